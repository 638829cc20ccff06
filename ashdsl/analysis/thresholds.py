"""Whether a value holds its thresholds, and the level of a change."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from ashdsl.builtins import COMPARISONS
from ashdsl.model.spec import Threshold
from ashdsl.wording.phrases import joined, phrase

Level = Literal["OK", "DRIFT", "CROSS", "NEW", "GONE"]
LEVELS: tuple[Level, ...] = ("OK", "DRIFT", "CROSS", "NEW", "GONE")


def holds(threshold: Threshold, value: int | None) -> bool:
    """Exactly on the line is no break, unless the threshold says `>` or `<`."""
    return value is not None and COMPARISONS[threshold.operator](value, threshold.bound)


def threshold_text(thresholds: Sequence[Threshold]) -> str:
    lines = [(f"{t.operator} {t.bound}", t.hard) for t in thresholds]
    return joined(" and ", *(phrase("hard {line}", line=line) if hard else line for line, hard in lines))


def straddles(threshold: Threshold, interval: Sequence[int] | None) -> bool:
    """Whether some of the interval holds it, and some does not."""
    low, high = interval or (0, 0)
    return len({holds(threshold, value) for value in (low, high, max(low, min(threshold.bound, high)))}) > 1


def value_text(value: int | None) -> str:
    return phrase("blank") if value is None else str(value)


@dataclass(frozen=True)
class Reading:
    """One row of a metric."""

    name: str
    """`m`, or `m[row]`."""
    value: int | None
    thresholds: Sequence[Threshold]
    has_rows: bool = True
    """A metric with thresholds and no rows reads as one blank, so that they break."""
    exact: Decimal | None = None
    """With its fraction, for a small value that is on or past a line."""

    @property
    def holds_by_truncation(self) -> bool:
        return any(not COMPARISONS[t.operator](self.exact, t.bound) for t in self.on_the_line if self.exact)

    @property
    def text(self) -> str:
        if self.exact:
            return phrase(
                "{value} ({exact} before its fraction is cut off)", value=self.value, exact=self.exact
            )
        return value_text(self.value) if self.has_rows else phrase("blank (it has no rows)")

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
