"""`ashdsl explore`."""

from __future__ import annotations

from pathlib import Path

import click

from ashdsl.analysis.explore import DEFAULT_STATES, MOST_STATES
from ashdsl.cli import options, output
from ashdsl.cli.workers import open_runner
from ashdsl.pipeline.commands.requests import explore, with_input_warnings


@click.command()
@options.spec
@click.argument("entry", required=False)
@click.option("--seed", type=int, help="Search this seed's dice only.")
@click.option("--policy", metavar="NAME", help="Give each outcome's probability under this policy, or a,b.")
@click.option(
    "--states",
    type=click.IntRange(1, MOST_STATES),
    default=DEFAULT_STATES,
    show_default=True,
    help="Stop after this many states.",
)
@options.flags("settings", "variants")
@options.formats()
def command(
    flags: options.Flags, path: Path, entry: str | None, seed: int | None, policy: str | None, states: int
) -> None:
    """Search ENTRY under all commands and all dice: what can happen, how, and what cannot."""
    with open_runner(options.Flags(target="js", jobs=1)) as runner:
        compilation = flags.open(path)
        result = explore(runner, compilation, entry, seed, policy, states)
    output.finish(with_input_warnings(runner, result, compilation), flags.format)
