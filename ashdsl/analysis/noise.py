"""95% intervals, in integers and fractions, so that every machine prints the same ones."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import NormalDist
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

    def within(self, least: int, most: int) -> Interval:
        return Interval(max(self.low, least), min(self.high, most))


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

    @property
    def full_reach(self) -> Fraction:
        return Fraction(max(self.reach, self.least_reach))

    def interval(self, value: int) -> Interval:
        """Of the value that the metric, which truncates, would have after endless runs."""
        reach = self.full_reach
        if reach == 0:
            return Interval(value, value)
        return _holding(value, int(self.estimate - reach), int(self.estimate + reach))

    def gap(self, other: Jackknife) -> tuple[Fraction, Fraction]:
        """How far it lies above another from the same seeds, and half the width of that gap's interval."""
        paired = self.less(other)
        return Fraction(paired.estimate), paired.full_reach

    def less(self, other: Jackknife) -> Jackknife:
        """Both are from the same seeds, so the luck that they share cancels."""
        shifts = [own - others for own, others in zip(self.shifts, other.shifts, strict=True)]
        least = _root(self.least_reach**2 + other.least_reach**2)
        return Jackknife(self.estimate - other.estimate, shifts, least)

    def of_a_share(self, seeds: int) -> Jackknife:
        """In per mille. It also allows for the seeds that would go otherwise, but are too rare to be met."""
        unseen = 1000 * Z * Z / (seeds + Z * Z)
        return replace(self, least_reach=_root(self.full_reach**2 + unseen**2))

    def outward(self, delta: int) -> Interval:
        return _outward(delta, self.estimate, self.full_reach)

    def stands_out(self, among: int) -> bool:
        """From 0. Of so many with a true value of 0, luck makes any do so at most 1 time in 20."""
        freedom = len(self.shifts) - 1
        return abs(Fraction(self.estimate)) > self.full_reach * _t(among, freedom) / _t(1, freedom)


def _t(tests: int, freedom: int) -> Fraction:
    """Student's t at 1 - 2.5% / tests, by the Cornish-Fisher series."""
    z = Fraction(round(1000 * NormalDist().inv_cdf(1 - 0.025 / tests)), 1000)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum((term / freedom**power for power, term in enumerate(terms)), Fraction())


def _outward(delta: int, centre: Number, reach: Number) -> Interval:
    if reach == 0:
        return Interval(delta, delta)
    return _holding(delta, math.floor(centre - reach), math.ceil(centre + reach))


def delta_interval(before: Jackknife, after: Jackknife, delta: int, paired: bool) -> Interval:
    """Paired studies ran the same seeds in each block, so the luck that they share cancels."""
    reach = after.less(before).reach if paired else _root(before.reach**2 + after.reach**2)
    return _outward(delta, after.estimate - before.estimate, reach)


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
