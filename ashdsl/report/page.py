"""A result as people read it, before it becomes plain text or Markdown."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple, Self

Column = tuple[str, Sequence[object]]


class Link(str):
    """The address of a run in the prototype."""


class Signed(int):
    """A delta, which shows its sign."""

    def __str__(self) -> str:
        return f"{self:+}" if self else "0"


class Bounds(NamedTuple):
    low: int | Decimal
    high: int | Decimal


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    title: str = ""

    @classmethod
    def of_columns(cls, columns: Iterable[Column], title: str = "") -> Self:
        headers, cells = zip(*columns, strict=True)
        return cls(headers, list(zip(*cells, strict=True)), title)

    def without_empty_columns(self, but: Collection[str] = ()) -> Self:
        columns = zip(self.headers, zip(*self.rows, strict=True), strict=False)
        kept = [(header, cells) for header, cells in columns if header in but or any(map(cell_text, cells))]
        return self.of_columns(kept, self.title) if kept else self

    def is_numeric(self, column: int) -> bool:
        kinds = {type(row[column]) for row in self.rows if row[column] not in (None, "")}
        return bool(kinds) and kinds <= {int, Signed, Decimal}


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
        case Bounds():
            return " .. ".join(map(str, value))
        case str():
            return value
        case Mapping():
            return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        case list() | tuple():
            return " ".join(cell_text(item) for item in value)
    return str(value)


def interval_text(bounds: Bounds | None) -> str:
    return " … ".join(map(str, bounds or ()))


def value_text(value: object) -> str:
    """A value of the game, as a spec would write it."""
    return (
        "none" if value is None else f"[{cell_text(value)}]" if isinstance(value, list) else cell_text(value)
    )
