"""`ashdsl report`."""

from __future__ import annotations

import contextlib
import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import click

from ashdsl.cli import console, options
from ashdsl.cli.trouble import FAILED
from ashdsl.cli.workers import open_runner
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.pipeline.storage import layout
from ashdsl.wording.phrases import phrase

if TYPE_CHECKING:
    from ashdsl.report.document import Report

states = click.option(
    "--states",
    type=click.IntRange(0, 3_000_000),
    default=5000,
    show_default=True,
    help="Explore each entry up to this many states; 0 for not at all.",
)


@click.command()
@options.spec
@click.option(
    "--out",
    "-o",
    type=options.PATH,
    metavar="FILE",
    help="By default, generated/<spec>/report.html; for a chart, stdout.",
)
@click.option("--format", type=click.Choice(["html", "svg"], case_sensitive=False), default="html")
@click.option("--chart", metavar="NAME", help="Give this one chart as SVG; by default, the first.")
@states
@options.flags("seeds", "settings", "variants", "target", "jobs", "cluster")
def command(flags: options.Flags, path: Path, out: Path | None, chart: str | None, states: int) -> None:
    """Write one HTML file, which works offline, with every table and chart of SPEC."""
    as_svg = flags.format == "svg" or chart is not None or (out is not None and out.suffix.lower() == ".svg")
    folder = layout.generated_folder(path)
    if out is None and not as_svg:
        out = folder / layout.REPORT
    with open_runner(flags) as runner:
        from ashdsl.analysis.faults import Abandoned
        from ashdsl.pipeline.building.built import FILES, Built
        from ashdsl.pipeline.commands.reporting import Reporter
        from ashdsl.pipeline.commands.requests import input_warnings, require_seeds
        from ashdsl.pipeline.compiling.compilation import Compilation
        from ashdsl.pipeline.storage.exports import require_spare
        from ashdsl.pipeline.storage.files import replacing, shown_path

        written = Compilation.open(path, target=flags.target)
        compilation = written.with_variants(flags.variants).with_settings(flags.settings)
        compilation.require_sound()
        console.complain(notice.diagnostic() for notice in input_warnings(runner, compilation))
        if runner.seeds is not None:
            require_seeds(compilation.spec, runner.seeds, "--seeds")
        if out:
            require_spare(compilation, out)
        built = Built(runner, compilation)
        address = _address(folder / layout.PROTOTYPE, out.parent if out else Path())
        reporter = Reporter(built, address)
        report = reporter.report(flags.variants, flags.settings)
        if as_svg:
            text = _one_chart(report, chart)
        else:
            # The links carry the changed numbers themselves, so the page inside is the spec as written.
            is_as_written = compilation is written and not flags.seeds
            page = built if is_as_written else Built(replace(runner, seeds=None), written)
            prototype = None
            with contextlib.suppress(Abandoned):
                prototype = FILES[layout.PROTOTYPE](page)
            text = reporter.explored(report, states).html(address, prototype)
    if out:
        with replacing(out) as file:
            file.write(text.encode("utf-8", "replace"))
        console.say(phrase("Wrote {path}.", path=shown_path(out)))
    else:
        console.show_file(text)
    console.complain(report.failures)
    if report.failures:
        click.get_current_context().exit(FAILED)


def _address(page: Path, seen_from: Path) -> str:
    try:
        return quote(os.fsencode(Path(os.path.relpath(page, seen_from)).as_posix()))
    except ValueError:  # On Windows, another drive.
        return page.as_uri()


def _one_chart(report: Report, name: str | None) -> str:
    from ashdsl.pipeline.commands.names import lookup

    pictures = report.pictures
    if name is None and not pictures:
        fix = phrase("Add a study with several seeds, a loop or a sweep.")
        raise InputError(Diagnostic("NO_CHART", phrase("The spec has nothing to chart."), "--format", fix))
    return lookup("chart", next(iter(pictures)) if name is None else name, pictures).svg() + "\n"
