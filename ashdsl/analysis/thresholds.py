"""Whether a value holds its thresholds, and the level of a change."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ashdsl.builtins import COMPARISONS
from ashdsl.model.spec import Threshold

Level = Literal["OK", "DRIFT", "CROSS", "NEW", "GONE"]
LEVELS: tuple[Level, ...] = ("OK", "DRIFT", "CROSS", "NEW", "GONE")


def holds(threshold: Threshold, value: int | None) -> bool:
    """Exactly on the line is no break, unless the threshold says `>` or `<`."""
    return value is not None and COMPARISONS[threshold.operator](value, threshold.bound)


def threshold_text(thresholds: Sequence[Threshold]) -> str:
    return " and ".join(f"{'hard ' if t.hard else ''}{t.operator} {t.bound}" for t in thresholds)


def value_text(value: int | None) -> str:
    return "blank" if value is None else str(value)


@dataclass(frozen=True)
class Reading:
    """One row of a metric."""

    name: str
    """`m`, or `m[row]`."""
    value: int | None
    thresholds: Sequence[Threshold]
    has_rows: bool = True
    """A metric with thresholds and no rows reads as one blank, so that they break."""

    @property
    def text(self) -> str:
        return value_text(self.value) + ("" if self.has_rows else " (it has no rows)")

    @property
    def broken(self) -> list[Threshold]:
        return [threshold for threshold in self.thresholds if not holds(threshold, self.value)]

    @property
    def crossed(self) -> bool:
        return bool(self.broken)

    @property
    def on_the_line(self) -> list[Threshold]:
        return [t for t in self.thresholds if t.operator in (">=", "<=") and t.bound == self.value]

    def level_since(self, before: int | None) -> Level:
        return "OK" if self.value == before else "CROSS" if self.crossed else "DRIFT"
