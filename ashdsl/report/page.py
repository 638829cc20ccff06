"""A result as people read it, before it becomes plain text or Markdown."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple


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
        return bool(values) and all(
            type(value) is int or isinstance(value, Signed | Decimal) for value in values
        )


@dataclass(frozen=True)
class Signed:
    """A delta, which shows its sign."""

    value: int


@dataclass(frozen=True)
class Bounds:
    low: int | Decimal
    high: int | Decimal
    is_signed: bool = False


def with_noise(value: int | None, noise: Mapping[str, Any]) -> tuple[int | Decimal | None, Bounds | None]:
    """A value and its interval, with their fractions where those matter."""
    if fine := noise.get("thousandths"):
        shown, *ends = (Decimal(f"{number}e-3") for number in (fine["value"], *(fine["interval"] or ())))
        return shown, Bounds(ends[0], ends[1]) if ends else None
    return value, Bounds(*noise["interval"]) if noise.get("interval") else None


def runs_column(
    noises: Sequence[Mapping[str, Any]], whole: int, given: list[list[int | None]]
) -> list[int | None]:
    """The runs behind each value; nothing if they are the whole study, or those last `given`."""
    runs = [noise.get("runs") for noise in noises]
    if (set(runs) <= {None, whole} and not given) or given[-1:] == [runs]:
        return []
    given.append(runs)
    return runs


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
        case Bounds():
            return " .. ".join(
                f"{end:+}" if value.is_signed and end else str(end) for end in (value.low, value.high)
            )
        case str():
            return value
        case Mapping():
            return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        case list() | tuple():
            return " ".join(cell_text(item) for item in value)
    return str(value)


def interval_text(bounds: Bounds | None) -> str:
    return cell_text(bounds).replace("..", "…")


def value_text(value: object) -> str:
    """A value of the game, as a spec would write it."""
    return (
        "none" if value is None else f"[{cell_text(value)}]" if isinstance(value, list) else cell_text(value)
    )
