"""The arguments and options that several commands share."""

from __future__ import annotations

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from ashdsl.pipeline.compiling.targets import ALL_TARGETS

if TYPE_CHECKING:
    from ashdsl.harness.kernel import Target
    from ashdsl.pipeline.compiling.compilation import Compilation

Command = Callable[..., None]

FORMATS = ("table", "json", "csv", "markdown")
MOST_JOBS = 256
PATH = click.Path(path_type=Path, readable=False)

spec = click.argument("path", metavar="SPEC", type=PATH)
specs = click.argument("paths", metavar="[SPEC]...", type=PATH, nargs=-1)

FLAGS = {
    "seeds": click.option("--seeds", metavar="A..B", help="Use these seeds in place of the study's."),
    "settings": click.option(
        "--set", "settings", multiple=True, metavar="TUNABLE=VALUE", help="Change a tunable; may be repeated."
    ),
    "variants": click.option(
        "--variant",
        "variants",
        multiple=True,
        metavar="NAME",
        help="Apply a variant, or a round as ROUNDS.ROUND.",
    ),
    "target": click.option(
        "--target", type=click.Choice(ALL_TARGETS), help="The kernel to run; results are the same."
    ),
    "jobs": click.option(
        "--jobs", "-j", type=click.IntRange(1, MOST_JOBS), help="Workers; by default, one a core."
    ),
    "cluster": click.option("--cluster", metavar="ADDRESS", help="Send the runs to this dask scheduler."),
}


class Flags(NamedTuple):
    """How a spec is opened, where it is run, and how the result is shown."""

    seeds: str | None = None
    settings: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    target: Target | None = None
    jobs: int | None = None
    cluster: str | None = None
    format: str = "table"

    def open(self, path: Path) -> Compilation:
        from ashdsl.pipeline.compiling.compilation import Compilation

        return Compilation.open(path, self.variants, self.settings, self.target)


def flags(*names: str) -> Callable[[Command], Command]:
    """Gives a command these of FLAGS. Its first argument gathers each option that Flags has."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def gathering(**given: Any) -> None:
            command(Flags(**{name: given.pop(name) for name in Flags._fields if name in given}), **given)

        for name in reversed(names):
            FLAGS[name](gathering)
        return gathering

    return decorate


def formats(*more: str) -> Callable[[Command], Command]:
    choice = click.Choice([*FORMATS, *more], case_sensitive=False)
    return click.option("--format", type=choice, default="table", help="By default, table.")
