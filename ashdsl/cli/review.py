"""`ashdsl review`."""

from __future__ import annotations

from pathlib import Path

import click

from ashdsl.cli import options, output
from ashdsl.cli.workers import open_runner
from ashdsl.pipeline.commands import requests
from ashdsl.pipeline.compiling.compilation import Compilation


@click.command()
@options.spec
@click.option("--base", metavar="REF", help="Compare the spec with its version at this commit.")
@click.option(
    "--variant", "variants", multiple=True, metavar="NAME", help="Review only this; may be repeated."
)
@options.flags("settings", "seeds", "target", "jobs", "cluster")
@options.formats("svg")
def command(flags: options.Flags, path: Path, base: str | None) -> None:
    """Compare each variant with the spec as written: what moved, whether it is noise, and why.

    With --set and no --variant, those settings are the change that is reviewed.
    """
    with open_runner(flags) as runner:
        compilation = Compilation.open(path, target=flags.target)
        result = requests.review(runner, compilation, flags.variants, flags.settings, base)
    output.finish(result, flags.format, compilation)
