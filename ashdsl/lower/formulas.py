"""A metric's formula, which is computed once all runs are in, on ints that have no bounds.

For what the runs gave, its code calls `INPUTS`, most with an aggregate's index; whoever runs it supplies
them. One that has no value, and a division by zero, leave the metric blank.
"""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.diagnostics import Span
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import call, give, op
from ashdsl.lower.expressions import ARITHMETIC, Expressions
from ashdsl.lower.storage import lowered
from ashdsl.lower.unit import Unit
from ashdsl.model import code
from ashdsl.model.spec import Aggregate, Spec

_OF_AN_AGGREGATE = ("total", "sum", "count", "lowest", "highest", "entropy", "percentile")
INPUTS = (*_OF_AN_AGGREGATE, "constant", "runs", "blocked", "coveragePermille")


class Formulas(Unit):
    def __init__(self) -> None:
        super().__init__(Spec("", False))
        self.aggregates: Sequence[Aggregate] = ()

    def lower(self, name: str, formula: code.Expr, aggregates: Sequence[Aggregate]) -> str:
        self.aggregates = aggregates
        body = _Formula(self, self.fresh_name(name))
        body.finish([give(body.expr(formula))], lowered(formula.type))
        return body.name


class _Formula(Expressions):
    unit: Formulas

    def _expr(self, node: code.Expr, of: ir.Type) -> ir.Expr:
        match node:
            case code.ConstantRef():
                return call("constant", node.index, result=of)
            case code.StudyValue():
                return call(node.name, result=of)
            case code.AggregateRef():
                aggregate = self.unit.aggregates[node.index]
                if aggregate.name not in ("mean", "permille"):
                    percent = [self.expr(aggregate.percent)] if aggregate.percent else []
                    return call(aggregate.name, node.index, *percent, result=of)
                total, count = (call(name, node.index, result=of) for name in ("sum", "count"))
                scaled = op("mul", 1000, total) if aggregate.name == "permille" else total
                return self.arithmetic("/", scaled, count, node.span)
        return super()._expr(node, of)

    def arithmetic(self, operator: str, left: ir.Expr, right: ir.Expr, span: Span) -> ir.Expr:
        return op(ARITHMETIC[operator], left, right, site=self.site(span) if operator in "/%" else None)
