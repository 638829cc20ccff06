"""A row of the benchmark's table."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    ratios: Sequence[float]
    """One for each round; none if it could not be measured."""
    least: float | None = None
    most: float | None = None
    note: str = ""

    @property
    def met(self) -> bool:
        if not self.ratios:
            return False
        ratio = median(self.ratios)
        return (self.least is None or ratio >= self.least) and (self.most is None or ratio <= self.most)

    def line(self) -> str:
        target = f">= {self.least:.3g}" if self.least else f"<= {self.most:g}" if self.most else ""
        if not self.ratios:
            return f"| {self.work} | not measured | | {target} | | {self.note} |"
        verdict = "" if not target else "met" if self.met else "short"
        spread = f"{_figure(min(self.ratios))} to {_figure(max(self.ratios))}"
        cells = (self.work, _figure(median(self.ratios)), spread, target, verdict, self.note)
        return f"| {' | '.join(cells)} |"


HEADING = "| work | ratio | range | target | | medians |\n|---|---|---|---|---|---|"


def _figure(ratio: float) -> str:
    return f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:.2f}"


def ratios(first: Sequence[float], second: Sequence[float]) -> list[float]:
    return [a / b for a, b in zip(first, second, strict=True)]


def require_equal(checksums: dict[str, int]) -> None:
    if len(set(checksums.values())) > 1:
        raise SystemExit(f"The checksums differ: {checksums}")
