"""Evaluates a metric's formula over the sums of many runs."""

from __future__ import annotations

import decimal
import functools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ashdsl.builtins import COMPARISONS, truncated
from ashdsl.harness.summary import Row, Slot
from ashdsl.model import code
from ashdsl.model.spec import Aggregate, Metric

Number = int | Fraction

LOG_SLACK = Fraction(1, 10**35)
"""More than the logarithms' error, so that an entropy of exactly 1500 is not cut to 1499."""


class Blank(Exception):
    """An aggregate of no runs, or a division by zero."""


@functools.lru_cache(maxsize=65536)
def _log(number: int) -> int:
    # `decimal` rounds `ln` correctly, so every machine gives the same digits.
    context = decimal.Context(prec=60)
    return int(context.scaleb(context.ln(number), 50))


def millibits(histogram: Mapping[int, int]) -> Fraction:
    runs = sum(histogram.values())
    spread = sum(count * times * _log(count) for count, times in Counter(histogram.values()).items() if count)
    return Fraction(1000 * (runs * _log(runs) - spread), runs * _log(2)) + LOG_SLACK


def ranked(histogram: Mapping[int, int], rank: Number) -> tuple[int, int]:
    """The value at that rank from 1, or the nearest there is, and how many runs lie below it."""
    below = 0
    values = sorted(value for value, count in histogram.items() if count)
    for value in values[:-1]:
        if below + histogram[value] >= rank:
            return value, below
        below += histogram[value]
    return values[-1], below


@dataclass(frozen=True)
class Totals:
    """A metric row's view of some runs."""

    slots: Sequence[Slot | None]
    """One for each aggregate."""
    runs: int
    blocked: int
    coverage: int | None


class Formula:
    """A metric as the language defines it, in integers that truncate."""

    def __init__(self, metric: Metric, row: Row, totals: Totals) -> None:
        self.metric = metric
        self.row = row
        self.totals = totals

    def result(self) -> Number | None:
        try:
            return self.value(self.metric.formula)
        except Blank:
            return None

    def value(self, node: code.Expr) -> Number:
        match node:
            case code.Literal(value=int(number)):
                return number
            case code.AggregateRef():
                return self._aggregate(self.metric.aggregates[node.index], self.totals.slots[node.index])
            case code.ConstantRef():
                return _present(self.row.constants[node.index])
            case code.StudyValue(name="coveragePermille"):
                return _present(self.totals.coverage)
            case code.StudyValue():
                return self.scaled(self.totals.runs if node.name == "runs" else self.totals.blocked)
            case code.Arithmetic():
                value = self.value(node.first)
                for step in node.steps:
                    value = self._apply(step.operator, value, self.value(step.operand))
                return value
            case code.Negate():
                return -self.value(node.operand)
            case code.Not():
                return not self.value(node.operand)
            case code.Logic():
                return (all if node.operator == "and" else any)(map(self.value, node.operands))
            case code.Compare():
                return COMPARISONS[node.operator](self.value(node.left), self.value(node.right))
            case code.Conditional():
                return self.value(next((arm for test, arm in node.arms if self.value(test)), node.otherwise))
            case code.Function():
                return self._function(node)
        raise AssertionError(f"a metric's formula holds {type(node).__name__}")

    def quotient(self, numerator: Number, denominator: Number) -> Number:
        return truncated(int(numerator), int(denominator))

    def scaled(self, total: int) -> Number:
        return total

    def percentile(self, histogram: Mapping[int, int], rank: Fraction) -> Number:
        return ranked(histogram, rank)[0]

    def _apply(self, symbol: str, left: Number, right: Number) -> Number:
        if symbol in "+-*":
            return left + right if symbol == "+" else left - right if symbol == "-" else left * right
        if right == 0:
            raise Blank
        return self.quotient(left, right) if symbol == "/" else left - right * int(Fraction(left, right))

    def _function(self, node: code.Function) -> Number:
        if node.name == "nth":
            index, *options = node.args
            return self.value(options[max(0, min(int(self.value(index)), len(options) - 1))])
        values = [self.value(argument) for argument in node.args]
        if node.name == "clamp":
            return max(values[1], min(values[0], values[2]))
        return (
            max(values[0], -values[0]) if node.name == "abs" else (min if node.name == "min" else max)(values)
        )

    def _aggregate(self, aggregate: Aggregate, slot: Slot | None) -> Number:
        if aggregate.name == "total":
            return self.scaled(slot.total if slot else 0)
        if slot is None or slot.count == 0:
            raise Blank
        match aggregate.name:
            case "mean":
                return self.quotient(slot.total, slot.count)
            case "permille":
                return self.quotient(1000 * slot.total, slot.count)
            case "lowest":
                return slot.lowest
            case "highest":
                return slot.highest
        assert slot.histogram is not None
        if aggregate.percent is None:
            return self.quotient(*millibits(slot.histogram).as_integer_ratio())
        return self.percentile(slot.histogram, Fraction(self.value(aggregate.percent) * slot.count, 100))


class SmoothFormula(Formula):
    """The same without truncating, whose steps a jackknife would mistake for noise."""

    def __init__(self, metric: Metric, row: Row, totals: Totals, weight: Number = 1) -> None:
        super().__init__(metric, row, totals)
        self.weight = weight
        """Brings sums over some of the runs up to the size of all of them."""

    def quotient(self, numerator: Number, denominator: Number) -> Number:
        return Fraction(numerator, denominator)

    def scaled(self, total: int) -> Number:
        return total * self.weight

    def percentile(self, histogram: Mapping[int, int], rank: Fraction) -> Number:
        value, below = ranked(histogram, rank)
        runs = histogram[value]
        if runs == sum(histogram.values()):
            return value
        return value - Fraction(1, 2) + Fraction(min(max(rank - below, Fraction()), Fraction(runs)), runs)


def _present(value: int | None) -> int:
    if value is None:
        raise Blank
    return value
