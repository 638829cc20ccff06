"""Metrics: each is split into what the runs give, what the kernel computes, and a formula over both."""

from __future__ import annotations

import dataclasses
from typing import Any, Final, cast

from ashdsl.builtins import AGGREGATES, MAX_METRIC_ROWS
from ashdsl.check.code.calls import fits
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.code.names import STUDY_VALUES
from ashdsl.check.effects import IMPURE, READS, Demand, Effects, constant
from ashdsl.check.placeholders import ERROR, invalid, number
from ashdsl.check.tunables.derivation import Constants
from ashdsl.check.warnings import loose_fields
from ashdsl.diagnostics import Span
from ashdsl.model import code, spec
from ashdsl.model.code import Expr
from ashdsl.model.types import BOOL, INT, EnumType, Type, is_compound
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

_FORMULA: Final = Demand(
    phrase("Outside its aggregates, a metric"),
    IMPURE | READS,
    phrase("Say how the runs are put together: `mean(…)`, `total(…)`, `highest(…)` or `permille(…)`."),
)
_ROWS: Final = constant(phrase("The rows of a metric"))


def check_metric(
    constants: Constants, node: tree.Metric, story: spec.Story | None, known: bool, lineup: tuple[str, ...]
) -> spec.Metric:
    """`known` is whether the study's entry is known; if not, nothing is said about needing a story."""
    env = _Formula(constants, story, known)
    env.lineup = lineup
    rows = env.rows(node.rows) if node.rows else None
    env.in_formula = True
    formula = env.split(env.demanding(_FORMULA, node.value, INT))
    return spec.Metric(node.name.text, node.name.span, rows, formula, tuple(env.aggregates), tuple(env.parts))


class _Formula(Expressions):
    def __init__(self, constants: Constants, story: spec.Story | None, known: bool) -> None:
        super().__init__(constants.context, observer=True)
        self.constants = constants
        self.story = story
        self.known = known
        self.in_formula = self.in_run = False
        self.aggregates: list[spec.Aggregate] = []
        self.parts: list[Expr] = []

    def rows(self, node: tree.Binding) -> spec.DesignRows | spec.RangeRows | None:
        source = node.source
        if isinstance(source, tree.Every):
            items, item = self.zone_or_numbers(source)
            local = self.bind(node.name, item)
            where = self.demanding(_ROWS, node.where, BOOL) if node.where else None
            if isinstance(items, code.Numbers):
                return spec.RangeRows(local, items.low, items.high, where)
            return spec.DesignRows(local, source.kind.text, where)
        if not isinstance(source, tree.Range):
            message = phrase(
                "A metric has a row for each design of a kind, seat, member of an enum or number of a range."
            )
            self.fail("WRONG_TYPE", source.span, message, phrase("Write `c in every KIND`, or `n in 1..10`."))
            self.bind(node.name, ERROR)
            return None
        low, high = self.demanding(_ROWS, source.low, INT), self.demanding(_ROWS, source.high, INT)
        first, last = (
            self.constants.number(low, phrase("The first row")),
            self.constants.number(high, phrase("The last row")),
        )
        if first is not None and last is not None and last >= first:
            count = last - first + 1
            allowed = range(MAX_METRIC_ROWS + 1)
            self.constants.within(
                count, allowed, source.span, phrase("The number of rows"), phrase("Narrow the range.")
            )
        if node.where:
            self.fail(
                "MISPLACED",
                node.where.span,
                phrase("A range of rows takes no `where`."),
                phrase("Narrow the range."),
            )
        return spec.RangeRows(self.bind(node.name, INT), low, high)

    def infer(self, node: tree.Expr, hint: Type | None = None) -> Expr:
        if isinstance(node, tree.Name) and node.text not in self.locals:
            if self.in_formula and node.text in STUDY_VALUES:
                return self._study_value(node)
            if self.in_run and node.text == "swapped" and node.text not in self.context.values:
                return code.Status(node.span, BOOL, "swapped")
        match node:
            case tree.Call(callee=tree.Name(text=name)) if self.in_formula and name in AGGREGATES:
                return self._aggregate(node, name)
        return super().infer(node, hint)

    def _study_value(self, node: tree.Name) -> Expr:
        span, name = node.span, node.text
        if name in ("runs", "blocked"):
            return code.StudyValue(span, INT, cast(Any, name))
        if self.story is None:
            message = phrase("`{name}` measures a story, and this study plays none.", name=name)
            fix = phrase("Write `play = STORY`.")
            return self.fail("MISPLACED", span, message, fix) if self.known else invalid(span)
        if name == "coveragePermille":
            return code.StudyValue(span, INT, "coveragePermille")
        if name == "consistencyResidual":
            return number(span, len(loose_fields(self.context)))
        gaps = [code.Step(span, "+", _gap(span, beat.name)) for beat in self.story.beats]
        total = code.Arithmetic(span, INT, number(span, 0), tuple(gaps)) if gaps else number(span, 0)
        steps = (code.Step(span, "*", number(span, 1000)), code.Step(span, "/", number(span, len(gaps))))
        return code.Arithmetic(span, INT, total, steps)

    def _aggregate(self, node: tree.Call, name: str) -> Expr:
        if not fits(self, node, name, AGGREGATES[name], filters=True):
            return invalid(node.span)
        percent = self._percent(node.args[1]) if name == "percentile" else None
        # The runs compute these, so what they read is no part of the formula's effects.
        outer, self.effects = self.effects, Effects()
        self.in_formula, self.in_run = False, True
        value = self.pure(phrase("A metric"), node.args[0])
        where = self.pure(phrase("A metric"), node.where, BOOL) if node.where else None
        self.effects, self.in_formula, self.in_run = outer, True, False
        wanted = BOOL if name == "permille" else INT
        if name == "entropy":
            if is_compound(value.type):
                fix = phrase("Give a value that can be counted, such as `size(ZONE)`.")
                self.unfit(value, phrase("a number, a test, an enum member or a piece"), fix)
        elif (value.type, wanted) == (BOOL, INT):
            fix = phrase("For the share of the runs in which a test holds, write `permille(…)`.")
            self.unfit(value, phrase("a number"), fix)
        elif value.type != wanted:
            self.mismatch(value, wanted)
        self.aggregates.append(spec.Aggregate(node.span, cast(Any, name), value, where, percent))
        return code.AggregateRef(node.span, INT, len(self.aggregates) - 1)

    def _percent(self, node: tree.Expr) -> Expr:
        subject = phrase("A percentile's rank")
        self.in_formula = False
        percent = self.demanding(constant(subject), node, INT)
        self.in_formula = True
        if not any(isinstance(each, code.LocalRef) for each in code.walk(percent)):
            fix = phrase("Give a number from 0 to 100. The median is `percentile(x, 50)`.")
            self.constants.number(percent, subject, range(101), fix)
        return self.split(percent)

    def split(self, node: Expr) -> Expr:
        """Replaces each part that is more than arithmetic with a ConstantRef."""
        split = self.split
        match node:
            case code.Literal() | code.AggregateRef() | code.StudyValue():
                return node
            case code.Arithmetic():
                steps = tuple([code.Step(s.span, s.operator, split(s.operand)) for s in node.steps])
                return code.Arithmetic(node.span, INT, split(node.first), steps)
            case code.Negate() | code.Not():
                return dataclasses.replace(node, operand=split(node.operand))
            case code.Logic():
                return dataclasses.replace(node, operands=tuple([split(each) for each in node.operands]))
            case code.Compare() if node.left.type in (INT, BOOL):
                return dataclasses.replace(node, left=split(node.left), right=split(node.right))
            case code.Conditional():
                arms = tuple([(split(test), split(value)) for test, value in node.arms])
                return dataclasses.replace(node, arms=arms, otherwise=split(node.otherwise))
            case code.Function(name="nth", args=(index, *values)) if isinstance(index.type, EnumType):
                positions = [number(index.span, position) for position in range(len(values))]
                index = code.Function(index.span, INT, "nth", (index, *positions))
                return dataclasses.replace(node, args=(self._part(index), *map(split, values)))
            case code.Function(name="min" | "max" | "abs" | "clamp" | "nth"):
                return dataclasses.replace(node, args=tuple([split(arg) for arg in node.args]))
        return self._part(node)

    def _part(self, node: Expr) -> Expr:
        for inner in code.walk(node):
            if isinstance(inner, code.AggregateRef | code.StudyValue):
                message = phrase(
                    "A result of all the runs can be used only in arithmetic, comparisons and `if`."
                )
                fix = phrase("Move the rule or the query inside the aggregate, or write its arithmetic out.")
                return self.fail("MISPLACED", inner.span, message, fix)
        self.parts.append(node)
        return code.ConstantRef(node.span, node.type, len(self.parts) - 1)


def _gap(span: Span, beat: str) -> Expr:
    tension, target = (code.ParamRef(span, INT, f"{beat}.{field}") for field in ("tension", "target"))
    difference = code.Arithmetic(span, INT, tension, (code.Step(span, "-", target),))
    return code.Function(span, INT, "abs", (difference,))
