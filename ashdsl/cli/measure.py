"""`ashdsl measure`."""

from __future__ import annotations

from pathlib import Path

import click

from ashdsl.cli import console, options, output
from ashdsl.cli.workers import open_runner
from ashdsl.wording.phrases import phrase


@click.command()
@options.spec
@click.argument("name", required=False)
@click.option(
    "--runs", "runs_file", type=options.PATH, metavar="FILE", help="Write a row per run: .csv or .xlsx."
)
@options.flags("seeds", "settings", "variants", "target", "jobs", "cluster")
@options.formats("svg")
def command(flags: options.Flags, path: Path, name: str | None, runs_file: Path | None) -> None:
    """Measure the study, sweep, tournament, impact, loop or rounds called NAME, or all."""
    with open_runner(flags) as runner:
        from ashdsl.pipeline.commands import requests

        compilation = flags.open(path)
        if flags.format == "svg" and name is None:
            name = requests.only_measurable(compilation.spec)
        if runs_file:
            from ashdsl.pipeline.storage.exports import export_runs, runs_to_export

            runs = runs_to_export(runner, compilation, name, runs_file)
        results = requests.measure(runner, compilation, name)
        if runs_file and any(result.summary for result in results if result.name == runs.study.name):
            export_runs(runs, runs_file)

    if name is not None:
        output.finish(results[0], flags.format, compilation)
        return
    if not results:
        console.say(phrase("The spec has no study, tournament or loop to measure."))
    if flags.format != "json":
        # What is true of the whole spec is said once, at the end.
        seen: set[str] = set()
        for result in reversed(results):
            result.warnings = [notice for notice in result.warnings if notice.message not in seen]
            seen |= {notice.message for notice in result.warnings}
    output.finish_all(results, flags.format)
