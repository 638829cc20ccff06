"""`ashdsl check`."""

from __future__ import annotations

from pathlib import Path

import click

from ashdsl.analysis.result import Notice, Result, Row, counted
from ashdsl.cli import console, options, output
from ashdsl.cli.trouble import BAD_INPUT
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.pipeline.storage.layout import find_specs
from ashdsl.translations.survey import Progress
from ashdsl.wording.phrases import clauses, joined, phrase

COLUMNS = ("severity", "code", "place", "message", "fix")


@click.command()
@options.specs
@click.option("--ir", is_flag=True, help="Print the intermediate form that every target is made from.")
@options.flags("settings", "variants")
@options.formats()
def command(flags: options.Flags, paths: tuple[Path, ...], ir: bool) -> None:
    """Show the errors and warnings of each SPEC, or of each spec in specs/."""
    specs = find_specs(paths)
    found: list[Diagnostic] = []
    progress: list[tuple[str, Progress]] = []
    for path in specs:
        try:
            compilation = flags.open(path)
            compilation.require_sound()
        except InputError as error:
            found += error.diagnostics
            continue
        found += compilation.warnings
        progress += [(compilation.spec.name, each) for each in compilation.survey.progress()]
        if ir:
            from ashdsl.ir.printer import print_ir

            console.show_file(print_ir(compilation.program))

    errors = [diagnostic for diagnostic in found if diagnostic.severity == "error"]
    warnings = [Notice.of(diagnostic) for diagnostic in found if diagnostic.severity == "warning"]
    verdict = phrase(
        "{errors} and {warnings}",
        errors=counted(len(errors), "error"),
        warnings=counted(len(warnings), "warning"),
    )
    verdict += phrase(" in {specs}.", specs=counted(len(specs), "spec"))
    notes = [*(clauses(name, str(each)) for name, each in progress), verdict]
    if flags.format == "table":
        console.complain(found)
        (console.say if ir or errors else lambda text: console.show(text + "\n"))(joined("\n", *notes))
    else:
        rows: list[Row] = [{"severity": each.severity, **Notice.of(each).json()} for each in found]
        summary: dict[str, object] = {"specs": len(specs), "errors": len(errors), "warnings": len(warnings)}
        if progress:
            summary["languages"] = [{"spec": name, **each._asdict()} for name, each in progress]
        result = Result("check", "", COLUMNS, rows, summary, "", notes, warnings, errors)
        output.show_result(result, flags.format)
    if errors:
        click.get_current_context().exit(BAD_INPUT)
