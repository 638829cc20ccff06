"""`ashdsl build`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from ashdsl.analysis.result import folded
from ashdsl.cli import console, options, output
from ashdsl.cli.workers import open_runner
from ashdsl.pipeline.building.build import Build, BuildOptions


@click.command()
@options.specs
@click.option("--out", type=options.PATH, metavar="DIR", help="Write to DIR/<spec>/, not generated/<spec>/.")
@click.option("--base", metavar="REF", help="Classify against the table at this commit; by default, HEAD.")
@click.option("--check", is_flag=True, help="Write nothing; print the diff, and fail if a file is stale.")
@click.option("--strict", is_flag=True, help="Fail on a CROSS, as --fail-on cross does.")
@click.option(
    "--fail-on",
    type=click.Choice(["cross", "broken"]),
    multiple=True,
    help="Fail on a CROSS, or on any broken threshold or blocked run; may be repeated.",
)
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved, until Ctrl-C.")
@options.flags("target", "jobs", "cluster")
@options.formats()
def command(
    flags: options.Flags,
    paths: tuple[Path, ...],
    out: Path | None,
    base: str | None,
    check: bool,
    strict: bool,
    fail_on: tuple[str, ...],
    watch: bool,
) -> None:
    """Compile each SPEC, or each spec in specs/; run its tests, check parity, measure and classify."""
    strict = strict or "cross" in fail_on
    asked = BuildOptions(paths, out, base, check, strict, flags.target, "broken" in fail_on)
    with open_runner(flags) as runner:
        if watch:
            from ashdsl.cli.watch import WatchedBuild

            WatchedBuild(runner, asked, flags.format).run()
        result = Build(runner, asked).finish()
    if flags.format == "table" and folded(result.warnings):
        # They come first here, so that the table is what stays on the screen.
        output.show_remarks(replace(result, failures=[]), flags.format)
        console.say("")
        result.warnings = []
    if diff := result.summary.get("diff"):
        if flags.format == "table":
            console.show(diff + "\n")
        elif flags.format != "json":
            console.say(diff)
    output.finish(result, flags.format)
