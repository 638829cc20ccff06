"""A result as people read it, before it becomes plain text or Markdown."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Link(NamedTuple):
    text: str
    address: str


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    """JSON values or Links."""
    title: str = ""

    def is_numeric(self, column: int) -> bool:
        values = [row[column] for row in self.rows if row[column] not in (None, "")]
        return bool(values) and all(type(value) is int or isinstance(value, Signed) for value in values)


@dataclass(frozen=True)
class Signed:
    """A delta, which shows its sign."""

    value: int


@dataclass(frozen=True)
class Page:
    title: str
    caption: str
    tables: Sequence[Table]
    notes: Sequence[str]


def cell_text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "true" if value else "false"
        case Link():
            return value.address
        case Signed():
            return f"{value.value:+}" if value.value else "0"
        case Mapping():
            return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        case list() | tuple():
            return " ".join(cell_text(item) for item in value)
    return str(value)


def value_text(value: object) -> str:
    """A value of the game, as a spec would write it."""
    return (
        "none" if value is None else f"[{cell_text(value)}]" if isinstance(value, list) else cell_text(value)
    )
