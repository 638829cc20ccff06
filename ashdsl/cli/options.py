"""The arguments and options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ashdsl.pipeline.compiling.targets import TARGETS

Command = TypeVar("Command", bound=Callable[..., Any])

FORMATS = ("table", "json", "csv", "markdown")
MOST_JOBS = 256
PATH = click.Path(path_type=Path, readable=False)

spec = click.argument("path", metavar="SPEC", type=PATH)
specs = click.argument("paths", metavar="[SPEC]...", type=PATH, nargs=-1)
settings = click.option(
    "--set", "settings", multiple=True, metavar="TUNABLE=VALUE", help="Change a tunable; may be repeated."
)
variants = click.option(
    "--variant",
    "variants",
    multiple=True,
    metavar="NAME",
    help="Apply a variant, or a round as ROUNDS.ROUND.",
)
target = click.option(
    "--target", type=click.Choice(list(TARGETS)), help="The kernel to run; results are the same."
)
jobs = click.option(
    "--jobs", "-j", type=click.IntRange(1, MOST_JOBS), help="Workers; by default, one a core."
)
cluster = click.option("--cluster", metavar="ADDRESS", help="Send the runs to this dask scheduler.")
seeds = click.option("--seeds", metavar="A..B", help="Use these seeds in place of the study's.")
seed = click.option("--seed", type=int, default=1, show_default=True, help="The seed of the dice.")


def formats(*more: str) -> Callable[[Command], Command]:
    choice = click.Choice([*FORMATS, *more], case_sensitive=False)
    return click.option("--format", "output_format", type=choice, default="table", help="By default, table.")
