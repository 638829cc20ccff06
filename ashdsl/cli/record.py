"""`ashdsl record`."""

from __future__ import annotations

from pathlib import Path

import click

from ashdsl.analysis.result import counted
from ashdsl.cli import console, options
from ashdsl.cli.workers import open_runner
from ashdsl.pipeline.commands.requests import input_warnings
from ashdsl.pipeline.storage.exports import export_recordings
from ashdsl.wording.phrases import phrase


@click.command()
@options.spec
@click.argument("study")
@click.option(
    "-o", "--out", required=True, type=options.PATH, metavar="FILE", help="The .jsonl file to write."
)
@options.flags("seeds", "settings", "variants", "target", "jobs")
def command(flags: options.Flags, path: Path, study: str, out: Path) -> None:
    """Save the playthroughs of STUDY, for another study to replay after the rules have changed."""
    with open_runner(flags) as runner:
        compilation = flags.open(path)
        console.complain(notice.diagnostic() for notice in input_warnings(runner, compilation))
        runs = export_recordings(runner, compilation, study, out)
    console.complain(notice.diagnostic() for notice in runs.overruled())
    console.say(
        phrase("Wrote {recordings} to {out}.", recordings=counted(len(runs.job.runs), "recording"), out=out)
    )
