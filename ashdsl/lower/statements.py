"""Statements."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from ashdsl.builtins import MAX_OUTCOMES
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import all_of, any_of, assign, do, number, op, record, when
from ashdsl.lower.expressions import Expressions
from ashdsl.model import code, types


class Body(Expressions):
    def block(self, statements: code.Block) -> ir.Block:
        return tuple([line for statement in statements for line in self._statement(statement)])

    def section(self, statements: code.Block) -> ir.Block:
        """A block that more code follows; if it can `return`, it needs a function of its own."""
        if not any(isinstance(node, code.Return) for node in code.walk(statements)):
            return self.block(statements)
        inner, result = self.outline("body", statements, ir.VOID)
        inner.finish(inner.block(statements))
        return (ir.Do(result),)

    def emit(self, signal: str, value: ir.Expr | None = None) -> list[ir.Stmt]:
        args = [] if value is None else [value]
        if signal in self.unit.signals:
            return [ir.Do(self.call(self.unit.name("emit", signal), *args))]
        return [ir.Let(self.temporary("unheard", arg.type), arg) for arg in args]

    def _statement(self, node: code.Stmt) -> Iterable[ir.Stmt]:
        match node:
            case code.Let():
                value = self.expr(node.value)
                return [ir.Let(self.bind(node.local, never_none=self.is_never_none(node.value)), value)]
            case code.Assign():
                return self._assign(node)
            case code.Evaluate():
                return [ir.Do(self.expr(node.value))]
            case code.If():
                arms = tuple([(self.expr(test), self.block(body)) for test, body in node.arms])
                return [ir.If(arms, self.block(node.otherwise))]
            case code.For():
                return self._for(node)
            case code.ForNumbers():
                return self._for_numbers(node)
            case code.Repeat():
                times = self.expr(node.times)
                turn = (self.step(node.span), *self.block(node.body))
                return [ir.ForRange(self.temporary("_"), number(0), times, turn)]
            case code.While():
                return [ir.While(self.expr(node.test), (self.step(node.span), *self.block(node.body)))]
            case code.Return():
                return [ir.Return(self.optional(node.value))]
            case code.Emit():
                return self.emit(node.signal, self.optional(node.value))
            case code.Say():
                line = record(speaker=node.speaker, text=self.text(node.text))
                census = self.unit.census
                return [do("push", self.machine.lines, line), *(census.said(node) if census else ())]
            case code.Move() if isinstance(node.source.type, types.ZoneType):
                return [do("move_zone", self.expr(node.source), self.expr(node.zone), node.top)]
            case code.Move():
                piece, zone = self.expr(node.source), self.expr(node.zone)
                return [do("move_piece", piece, zone, node.top, site=self.site(node.span))]
            case code.Remove():
                return [do("remove_piece", self.expr(node.piece), site=self.site(node.span))]
            case code.Shuffle():
                return [do("shuffle", self.stream, self.expr(node.zone))]
            case code.OneOf():
                return self._flavour(node) if node.flavour else self._oneof(node)
            case _:
                assert_never(node)

    def _assign(self, node: code.Assign) -> list[ir.Stmt]:
        before: list[ir.Stmt] = []
        if isinstance(node.target, code.Member):
            owner = node.target.piece
            if node.target.role == "tally" or owner.type == types.SEAT:
                piece = self.piece(owner, node.target.span)
            else:
                piece = op("changeable", self.expr(owner), site=self.site(node.target.span))
            if isinstance(owner, code.LocalRef):
                # No expression can assign a local, so it needs no second name.
                before += [] if isinstance(piece, ir.Local) else [ir.Do(piece)]
                piece = self.local(owner.local)
            else:
                piece = self.hold(piece, "piece", before)
            target = self.member(node.target, piece)
        else:
            target = self.expr(node.target)
        is_active = isinstance(node.target, code.Status)
        value = self.piece(node.value, node.span) if is_active else self.expr(node.value)
        if node.operator:
            value = self.arithmetic(node.operator, target, value, node.span)
        return [*before, ir.Assign(target, value)]

    def _for(self, node: code.For) -> list[ir.Stmt]:
        before: list[ir.Stmt] = []
        fixed = isinstance(node.zone, code.Every)
        changes = not fixed and self.unit.calls.changes_zones((node.where, node.body))
        zone = self.look_into(node.zone)
        if changes:
            zone = self.hold(zone, "zone", before)
        piece = self.bind(node.local, never_none=True)
        step = self.step(node.span)
        test = all_of([op("lies_in", piece, zone) if changes else None, self.optional(node.where)])
        return [*before, ir.ForEach(piece, zone, (step, *when(test, *self.block(node.body))), changes)]

    def bounds(self, numbers: code.Numbers, into: list[ir.Stmt]) -> tuple[ir.Expr, ir.Expr]:
        """The first number, and the one after the last."""
        low, high = self.hold(self.expr(numbers.low), "low", into), self.expr(numbers.high)
        if isinstance(high, ir.Const) and isinstance(high.value, int):
            return low, number(high.value + 1)
        return low, self.hold(op("add", high, 1), "stop", into)

    def _for_numbers(self, node: code.ForNumbers) -> list[ir.Stmt]:
        before: list[ir.Stmt] = []
        low, stop = self.bounds(node.numbers, before)
        local, step = self.bind(node.local), self.step(node.span)
        turn = (step, *when(self.optional(node.where), *self.block(node.body)))
        return [*before, ir.ForRange(local, low, stop, turn)]

    def _oneof(self, node: code.OneOf) -> list[ir.Stmt]:
        lines: list[ir.Stmt] = []
        weights = [self.hold(self.expr(weight), "weight", lines) for weight, _ in node.arms]
        negative = [op("lt", weight, 0) for weight in weights if not _is_natural(weight)]
        if negative:
            lines += self.fault_if(any_of(negative), "badDice", node.span)
        totals: list[ir.Expr] = []
        for weight in weights:
            totals.append(self.hold(_plus(totals[-1], weight), "total", lines) if totals else weight)
        draw = self.temporary("draw")
        lines.append(
            ir.Let(draw, op("weighted", self.stream, *totals or [number(0)], site=self.site(node.span)))
        )
        arms = [
            (op("le", draw, upto), self.block(body))
            for upto, (_, body) in zip(totals, node.arms, strict=True)
        ]
        if len(arms) < 2:
            return [*lines, *(line for _, body in arms for line in body)]
        return [*lines, ir.If(tuple(arms[:-1]), arms[-1][1])]

    def _flavour(self, node: code.OneOf) -> list[ir.Stmt]:
        outer, self.stream = self.stream, number(abi.Stream.FLAVOUR)
        lines = self._oneof(node)
        self.stream = outer
        if not any(isinstance(part, code.RuleCall | code.HookCall) for part in code.walk(node)):
            return lines
        current, was = self.machine.stream, self.temporary("stream")
        return [ir.Let(was, current), assign(current, abi.Stream.FLAVOUR), *lines, assign(current, was)]


def _is_natural(value: ir.Expr) -> bool:
    return isinstance(value, ir.Const) and isinstance(value.value, int) and value.value >= 0


def _plus(left: ir.Expr, right: ir.Expr) -> ir.Expr:
    match left, right:
        case ir.Const(value=int(first)), ir.Const(value=int(second)):
            return number(min(first + second, MAX_OUTCOMES + 1))
    return op("add", left, right)
