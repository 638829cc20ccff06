"""`ashdsl tune`."""

from __future__ import annotations

from pathlib import Path

import click

from ashdsl.cli import console, options, output
from ashdsl.cli.workers import open_runner
from ashdsl.pipeline.commands.requests import with_input_warnings
from ashdsl.pipeline.commands.tuning import tune, write_change
from ashdsl.wording.language import said
from ashdsl.wording.phrases import phrase


@click.command()
@options.spec
@click.argument("study")
@click.option(
    "--vary", "varied", multiple=True, required=True, metavar='"TUNABLE in A..B"', help="May be repeated."
)
@click.option(
    "--trials",
    type=click.IntRange(20, 100_000),
    default=500,
    show_default=True,
    help="The most points to try.",
)
@click.option("--write", is_flag=True, help="Put the numbers into the spec.")
@options.flags("seeds", "settings", "variants", "target", "jobs", "cluster")
@options.formats()
def command(
    flags: options.Flags, path: Path, study: str, varied: tuple[str, ...], trials: int, write: bool
) -> None:
    """Find the smallest change to the varied tunables that meets every threshold of STUDY."""
    if write and (flags.settings or flags.variants):
        raise click.UsageError(
            said(phrase("--write changes the spec as written: put the --set or --variant into it first."))
        )
    with open_runner(flags) as runner:
        compilation = flags.open(path)
        result = tune(runner, compilation, study, varied, trials)
    result = with_input_warnings(runner, result, compilation)
    if write and result.summary["set"]:
        result.summary["written"] = written = write_change(compilation, result.summary["set"])
        result.notes.append(phrase("Wrote {written}.", written=", ".join(written)))
    output.show_result(result, flags.format)
    if variant := result.summary["variant"]:
        match flags.format:
            case "table":
                console.show(f"\n{variant}\n")
            case "markdown":
                console.show_file("\n" + "".join(f"    {line}\n" for line in variant.splitlines()))
            case "csv":
                console.say(variant)
