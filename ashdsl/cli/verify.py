"""`ashdsl verify`."""

from __future__ import annotations

from pathlib import Path

import click

from ashdsl.builtins import MAX_RUNS
from ashdsl.cli import options, output
from ashdsl.cli.workers import open_runner


@click.command()
@options.spec
@click.option(
    "--runs",
    type=click.IntRange(1, MAX_RUNS),
    default=200,
    show_default=True,
    help="Playthroughs of each game, expedition and story.",
)
@click.option("--seed", type=int, default=1, show_default=True, help="The seed of the first playthrough.")
@click.option(
    "--kernels",
    "folder",
    type=options.PATH,
    metavar="DIR",
    help="Compare the kernels in DIR, in place of compiling.",
)
@click.option("--browser", is_flag=True, help="Also play the prototype in Chromium, and save a screenshot.")
@options.flags("settings", "variants", "target", "jobs")
@options.formats()
def command(
    flags: options.Flags, path: Path, runs: int, seed: int, folder: Path | None, browser: bool
) -> None:
    """Send legal and illegal commands to every target, and compare the whole state after each."""
    with open_runner(flags) as runner:
        from ashdsl.pipeline.building.verification import verify
        from ashdsl.pipeline.commands.requests import require_seeds, with_input_warnings

        compilation = flags.open(path)
        seeds = range(seed, seed + runs)
        require_seeds(compilation.spec, seeds, "--seed")
        result = verify(runner, compilation, seeds, folder)
        if browser and not result.failures:
            from ashdsl.pipeline.building.built import Built
            from ashdsl.pipeline.building.page_check import verify_page

            verify_page(Built(runner, compilation), seed, folder, result)
    output.finish(with_input_warnings(runner, result, compilation), flags.format)
