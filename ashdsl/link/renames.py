"""The names that a save may still have for what the spec has renamed."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from ashdsl.ir.program import WAITING, Life, Program

_MOST_PARTS: Final = 6
"""A name with more renamed parts is known only with all of them renamed, or none."""


def former_names(name: str, renames: Mapping[str, Sequence[str]], *, is_joined: bool = False) -> list[str]:
    """For a name such as `north.pile[hearts]`. The compiler joins the parts of its own names with `_`."""
    if not (found := sorted((new for new in renames if new in name), key=len, reverse=True)):
        return []
    letter = r"[^\W_]" if is_joined else r"\w"
    parts = re.split(f"(?<!{letter})({'|'.join(map(re.escape, found))})(?!{letter})", name)
    ways = [(part, *renames[part]) if at % 2 else (part,) for at, part in enumerate(parts)]
    if len(parts) // 2 > _MOST_PARTS:
        ways = [way[1:2] or way for way in ways]
    return [former for way in itertools.product(*ways) if (former := "".join(way)) != name]


def renamed_table(program: Program) -> dict[str, list[str]]:
    """For each former name, what it may be called now. A tunable's begins with `tunables.`."""
    table: dict[str, list[str]] = {}
    for name, is_joined in dict.fromkeys(_saved_names(program)):
        for former in former_names(name, program.renames, is_joined=is_joined):
            table.setdefault(former, []).append(name)
    tunables = dict.fromkeys(_tunables(program))
    for name in tunables:
        formers = (former for former in former_names(name, program.renames) if former not in tunables)
        table |= {f"tunables.{former}": [name] for former in formers}
    return table


def _saved_names(program: Program) -> Iterator[tuple[str, bool]]:
    for variable in program.variables:
        if variable.address and variable.life != Life.TUNED:
            yield variable.address.key, variable.address.section == WAITING
    for table, names in program.tables.items():
        if table in ("entry", "scene", "ending", "seat", "reaction") or table.startswith(("enum ", "kind ")):
            yield from ((name, table == "reaction") for name in names if name)
    for kind in program.kinds:
        yield from ((field.name, False) for field in kind.fields)
    for point in program.frames.points if program.frames else ():
        yield from ((kept.name, True) for kept in point.locals)


def _tunables(program: Program) -> Iterator[str]:
    yield from (".".join(v.address) for v in program.variables if v.life == Life.TUNED and v.address)
    for kind in program.kinds:
        for design in program.tables[kind.names] if kind.name != "seat" else ():
            yield from (f"{design}.{member.name}" for member in kind.members)
