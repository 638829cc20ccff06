"""Evaluates a metric's formula over the sums of many runs."""

from __future__ import annotations

import decimal
import functools
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from ashdsl.builtins import truncated
from ashdsl.harness.summary import Row, Slot
from ashdsl.ir import nodes as ir
from ashdsl.ir.evaluator import MEANINGS, Evaluator, Fault
from ashdsl.lower.formulas import Formulas
from ashdsl.model import code
from ashdsl.model.spec import Metric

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
class Formula:
    """A metric's row over some runs, in integers that truncate. It is what the lowered code calls."""

    metric: Metric
    row: Row
    slots: Sequence[Slot | None]
    """One for each aggregate."""
    runs: int
    blocked: int
    coverage: int | None
    weight: Number = 1
    """Brings sums over some of the runs up to the size of all of them."""
    quotient: Callable[[Any, Any], Number] = truncated

    def result(self) -> Number | None:
        try:
            return self.value(self.metric.formula)
        except (Blank, Fault):
            return None

    def smooth(self, **changes: Any) -> Number | None:
        """The result without truncating, whose steps a jackknife would mistake for noise."""
        return replace(self, quotient=Fraction, **changes).result()

    def value(self, node: code.Expr) -> Number:
        return _compiled(self.metric, node, self.quotient)(self)

    def slot(self, index: int) -> Slot:
        slot = self.slots[index]
        if slot is None or slot.count == 0:
            raise Blank
        return slot

    def percentile(self, histogram: Mapping[int, int], rank: Fraction) -> Number:
        value, below = ranked(histogram, rank)
        runs = histogram[value]
        if self.quotient is truncated or runs == sum(histogram.values()):
            return value
        return value - Fraction(1, 2) + Fraction(min(max(rank - below, Fraction()), Fraction(runs)), runs)


def _present(value: int | None) -> int:
    if value is None:
        raise Blank
    return value


_INPUTS: Mapping[str, Callable[..., Number]] = {
    "total": lambda f, at: f.weight * (f.slots[at].total if f.slots[at] else 0),
    "sum": lambda f, at: f.slot(at).total,
    "count": lambda f, at: f.slot(at).count,
    "lowest": lambda f, at: f.slot(at).lowest,
    "highest": lambda f, at: f.slot(at).highest,
    "entropy": lambda f, at: f.quotient(*millibits(f.slot(at).histogram).as_integer_ratio()),
    "percentile": lambda f, at, p: f.percentile(f.slot(at).histogram, Fraction(p * f.slot(at).count, 100)),
    "constant": lambda f, at: _present(f.row.constants[at]),
    "runs": lambda f: f.weight * f.runs,
    "blocked": lambda f: f.weight * f.blocked,
    "coveragePermille": lambda f: _present(f.coverage),
}


@functools.lru_cache(maxsize=4096)
def _compiled(
    metric: Metric, node: code.Expr, quotient: Callable[..., Number]
) -> Callable[[Formula], Number]:
    unit, current = Formulas(), threading.local()
    name = unit.lower("formula", node, metric.aggregates)

    def function(wanted: str) -> ir.Function | Callable[..., Number]:
        return unit.functions.get(wanted) or (lambda *args: _INPUTS[wanted](current.formula, *args))

    evaluator = Evaluator(function, {}, {}, {**MEANINGS, "div": quotient})

    def value(formula: Formula) -> Number:
        current.formula = formula
        result: Number = evaluator.call(name)
        return result

    return value
