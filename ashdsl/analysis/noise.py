"""95% intervals, in integers and fractions, so that every machine prints the same ones."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from ashdsl.analysis.formulas import Number, ranked
from ashdsl.harness.summary import Slot
from ashdsl.model.spec import Threshold

BLOCKS = 40
FEWEST_SEEDS = 10
Z = Fraction(196, 100)
# Student's t at 97.5%, in thousandths, from 9 degrees of freedom to 39.
T = dict(
    enumerate(
        (
            *(2262, 2228, 2201, 2179, 2160, 2145, 2131, 2120, 2110, 2101, 2093, 2086, 2080, 2074, 2069, 2064),
            *(2060, 2056, 2052, 2048, 2045, 2042, 2040, 2037, 2035, 2032, 2030, 2028, 2026, 2024, 2023),
        ),
        start=FEWEST_SEEDS - 1,
    )
)
FINE = 10**9
"""Replicates and roots are kept to one part in this many, which keeps their fractions short."""


class Interval(NamedTuple):
    low: int
    high: int


def _root(value: Number) -> Fraction:
    return Fraction(math.isqrt(int(value * FINE * FINE)), FINE)


def _holding(value: int, low: int, high: int) -> Interval:
    return Interval(min(low, value), max(high, value))


@dataclass(frozen=True)
class Jackknife:
    estimate: Number
    """The metric without truncation."""
    shifts: Sequence[int]
    """How far it moves, times FINE, when each block of runs is left out."""
    least_reach: Number = 0
    """The shifts take a share for certain when all of a few runs agree."""

    @property
    def reach(self) -> Fraction:
        """Half the interval's width."""
        blocks = len(self.shifts)
        squares = sum(shift * shift for shift in self.shifts) - Fraction(sum(self.shifts) ** 2, blocks)
        return Fraction(T[blocks - 1], 1000) * _root(squares * (blocks - 1) / blocks) / FINE

    def interval(self, value: int) -> Interval:
        """Of the value that the metric, which truncates, would have after endless runs."""
        reach = max(self.reach, self.least_reach)
        if reach == 0:
            return Interval(value, value)
        return _holding(value, int(self.estimate - reach), int(self.estimate + reach))

    def gap(self, other: Jackknife) -> tuple[Fraction, Fraction]:
        """How far it lies above another from the same seeds, and half the width of that gap's interval."""
        paired = _difference(other, self)
        return Fraction(paired.estimate), max(paired.reach, _root(self.least_reach**2 + other.least_reach**2))


def _difference(before: Jackknife, after: Jackknife) -> Jackknife:
    shifts = [new - old for old, new in zip(before.shifts, after.shifts, strict=True)]
    return Jackknife(after.estimate - before.estimate, shifts)


def delta_interval(before: Jackknife, after: Jackknife, delta: int, paired: bool) -> Interval:
    """Paired studies ran the same seeds in each block, so the luck that they share cancels."""
    centre = after.estimate - before.estimate
    reach = _difference(before, after).reach if paired else _root(before.reach**2 + after.reach**2)
    if reach == 0:
        return Interval(delta, delta)
    return _holding(delta, math.floor(centre - reach), math.ceil(centre + reach))


def wilson(hits: int, runs: int, whole: int = 1000) -> Interval:
    """For a share in per mille. Unlike the jackknife, it is still right when nearly no run, or all, hit."""
    centre = hits + Z * Z / 2
    reach = Z * _root(Fraction(hits * (runs - hits), runs) + Z * Z / 4)
    low, high = (int(whole * bound / (runs + Z * Z)) for bound in (centre - reach, centre + reach))
    return _holding(whole * hits // runs, low, high)


def order_statistics(histogram: Mapping[int, int], percent: Number) -> Interval | None:
    """For a percentile. None where it is too near either end for so few runs to bound it."""
    runs = sum(histogram.values())
    share = Fraction(percent, 100)
    if not 0 < share < 1:
        return None
    reach = Z * _root(runs * share * (1 - share))
    low, high = math.floor(runs * share - reach), math.ceil(runs * share + reach) + 1
    if low < 1 or high > runs:
        return None
    return Interval(ranked(histogram, low)[0], ranked(histogram, high)[0])


def without(whole: Slot | None, part: Slot | None) -> Slot | None:
    """The extremes stay those of the whole; a formula that reads them gets no interval."""
    if whole is None or part is None:
        return whole
    histogram = None
    if whole.histogram is not None and part.histogram is not None:
        histogram = {value: count - part.histogram.get(value, 0) for value, count in whole.histogram.items()}
    return replace(whole, count=whole.count - part.count, total=whole.total - part.total, histogram=histogram)


def seeds_to_settle(threshold: Threshold, estimate: Number, interval: Interval, seeds: int) -> int | None:
    """About how many would put the line outside the interval, if the estimate stayed where it is."""
    # The metric truncates toward zero, so `<= 80` holds up to 81.
    line = threshold.bound
    if threshold.operator in ("<=", ">") and line >= 0:
        line += 1
    elif threshold.operator in (">=", "<") and line <= 0:
        line -= 1
    if estimate == line or threshold.operator == "==":
        return None
    reach = interval.high + 1 - estimate if line > estimate else estimate - interval.low
    return seeds_to_show(line - estimate, reach, seeds)


def seeds_to_show(gap: Number, reach: Number, seeds: int) -> int:
    """About how many would bring the reach down to the gap, to two digits."""
    needed = max(math.ceil(seeds * Fraction(reach, gap) ** 2), seeds + 1)
    unit: int = 10 ** max(0, len(str(needed)) - 2)
    return -(-needed // unit) * unit
