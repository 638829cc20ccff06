"""`ashdsl record`."""

from __future__ import annotations

from pathlib import Path

import click

from ashdsl.analysis.result import counted
from ashdsl.cli import console, options
from ashdsl.cli.workers import open_runner
from ashdsl.harness.kernel import Target
from ashdsl.pipeline.commands.requests import input_warnings
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.storage.exports import export_recordings


@click.command()
@options.spec
@click.argument("study")
@click.option(
    "-o", "--out", required=True, type=options.PATH, metavar="FILE", help="The .jsonl file to write."
)
@options.seeds
@options.settings
@options.variants
@options.target
@options.jobs
def command(
    path: Path,
    study: str,
    out: Path,
    seeds: str | None,
    settings: tuple[str, ...],
    variants: tuple[str, ...],
    target: Target | None,
    jobs: int | None,
) -> None:
    """Save the playthroughs of STUDY, for another study to replay after the rules have changed."""
    with open_runner(target, jobs, seeds=seeds) as runner:
        compilation = Compilation.open(path, variants, settings, target)
        console.complain(notice.diagnostic() for notice in input_warnings(runner, compilation))
        count = export_recordings(runner, compilation, study, out)
    console.say(f"Wrote {counted(count, 'recording')} to {out}.")
