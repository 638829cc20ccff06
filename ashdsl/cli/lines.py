"""`ashdsl lines`."""

from __future__ import annotations

from pathlib import Path

import click

from ashdsl.analysis.result import counted
from ashdsl.cli import console, options
from ashdsl.pipeline.commands.lines import choose_languages, po_file, with_ids
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.storage.exports import export_table, require_table_path
from ashdsl.pipeline.storage.files import shown_path, write_files
from ashdsl.translations.recording import WIDTHS, script_rows
from ashdsl.translations.survey import Survey
from ashdsl.wording.language import said
from ashdsl.wording.phrases import joined, phrase


@click.command()
@options.spec
@click.option(
    "--language", "given", multiple=True, metavar="TAG", help="Such as zh or pt-BR; may be repeated."
)
@click.option("--ids", is_flag=True, help="Write each text's id into the spec, so that rewording keeps it.")
@click.option(
    "--script", type=options.PATH, metavar="FILE", help="Write a recording script, as .csv or .xlsx."
)
@click.option("--page", is_flag=True, help="List the prototype's own words too, such as Undo.")
def command(path: Path, given: tuple[str, ...], ids: bool, script: Path | None, page: bool) -> None:
    """Write or update NAME.TAG.po beside SPEC, for each --language, or else for each that has such a file."""
    compilation = Compilation.open(path)
    survey = compilation.survey
    languages = choose_languages(survey, given)
    if not (languages or ids or script):
        raise click.UsageError(
            said(phrase("The spec has no PO file yet. Give --language TAG, --ids or --script FILE."))
        )
    if script:
        require_table_path(compilation, script, "--script")

    files = [po_file(survey, path, language, with_page=page) for language in languages]
    files += with_ids(survey.passages) if ids else ()
    write_files({each.path.resolve(): each.data for each in files if each.data is not None})
    news = [each.news for each in files]
    if ids and len(files) == len(languages):
        news.append(phrase("Every text has its id."))
    if any(each.data for each in files):
        survey = Compilation.open(path).survey
    if script:
        news += _write_script(survey, languages, script)
    news += [str(each) for each in survey.progress() if each.language in languages]
    console.show(joined("", *(line + "\n" for line in news)))


def _write_script(survey: Survey, languages: list[str], path: Path) -> list[str]:
    rows = list(script_rows(survey, languages))
    export_table(rows, path, "lines", [*WIDTHS.values(), *[WIDTHS["text"]] * len(languages)])
    news = [phrase("Wrote {path}: {news}.", path=shown_path(path), news=counted(len(rows) - 1, "line"))]
    if any(each.role == "line" and each.id_goes_at is not None for each in survey.passages):
        news.append(phrase("Rewording a line changes its id. Before you record, fix the ids with --ids."))
    return news
