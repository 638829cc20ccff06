"""Statements."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from ashdsl.builtins import MAX_OUTCOMES, Limit
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import (
    FALSE,
    Operand,
    all_of,
    any_of,
    assign,
    do,
    increase,
    negate,
    number,
    op,
    record,
    when,
)
from ashdsl.ir.types import ArrayType
from ashdsl.lower import arrays, asking, secrets
from ashdsl.lower.expressions import Expressions
from ashdsl.lower.sources import Pieces, each_noted, is_one_zone
from ashdsl.lower.storage import stored
from ashdsl.model import code, types
from ashdsl.model.control import jumps_out


class Body(Expressions):
    def block(self, statements: code.Block) -> ir.Block:
        lines: list[ir.Stmt] = []
        stretch, test = list[ir.Stmt](), None
        for node in statements:
            if self.skipping and isinstance(node, code.Jump) and node.word == "continue":
                stretch.append(assign(self.skipping, True))
                break
            if self.machine.waiting and self.unit.calls.asks(node):
                self.unit.surroundings.note_types(self.name, node)
            stretch += self._statement(node)
            # The IR has no `continue`, so what follows one is guarded.
            if self.skipping and "continue" in jumps_out((node,)):
                lines += when(test, *stretch)
                stretch, test = [], negate(self.skipping)
        return (*lines, *when(test, *stretch))

    def _turn(self, statements: code.Block) -> ir.Block:
        """The body of a loop."""
        outer = self.skipping
        self.skipping = self.temporary("skipping", ir.BOOL) if "continue" in jumps_out(statements) else None
        lines = (*([ir.Let(self.skipping, FALSE)] if self.skipping else []), *self.block(statements))
        self.skipping = outer
        return lines

    def _turn_if(self, test: ir.Expr | None, loop: code.For | code.ForNumbers) -> list[ir.Stmt]:
        """A `where` can act or fault, so it is made even for an empty block."""
        lines = self._turn(loop.body)
        return [ir.If(((test, ()),), ())] if test and loop.where and not lines else when(test, *lines)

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
            case code.Let(local=code.Local(type=types.ArrayType())):
                return self._let_array(node)
            case code.Jump():
                return [ir.Break()]
            case code.Choose():
                return asking.choose(self, node.question)
            case code.Let():
                value = self.expr(node.value)
                if isinstance(node.value, code.Literal) and node.local not in self.unit.assigned:
                    self.unit.surroundings.literals[node.local] = node.value.value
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
                turn = (self.step(node.span), *self._turn(node.body))
                return [ir.ForRange(self.temporary("_"), number(0), times, turn)]
            case code.While():
                return [ir.While(self.expr(node.test), (self.step(node.span), *self._turn(node.body)))]
            case code.Return():
                return [ir.Return(self.optional(node.value))]
            case code.Emit():
                return self.emit(node.signal, self.optional(node.value))
            case code.SayPart():
                said = self.unit.census.said(node) if self.unit.census else ()
                return [do("compose_part", self.text(node.text), node.is_spaced), *said]
            case code.Compose():
                texts = [self.storage.wording.as_written(self.text(node.text))] if node.text else []
                return [do(f"compose_{node.mark}", *texts)]
            case code.Visit():
                return self._visit(node.place)
            case code.Overflow():
                return [self.fault(Limit.PENDING, node.span)]
            case code.Say():
                return self._say(node)
            case code.Reveal():
                return secrets.revealed(self, node)
            case code.Move() if node.at:
                return self.insert(node)[0]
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

    def _say(self, node: code.Say) -> list[ir.Stmt]:
        parts: list[tuple[str, Operand]] = [("speaker", node.speaker), ("text", self.text(node.text))]
        if node.audience:
            parts.append(("to", op("design_name", self.piece(node.audience, node.span))))
        return [
            do("push", self.machine.lines, record(parts)),
            do("tell_line"),
            *([] if node.audience else secrets.mentioned(self, node.text)),
            *(self.unit.census.said(node) if self.unit.census else ()),
        ]

    def _visit(self, place: str) -> list[ir.Stmt]:
        storage, is_read = self.storage, (place, None) in self.unit.visited
        lines = [increase(storage.visits(place, None))] if is_read else []
        return [*lines, storage.take_branch(place)] if storage.has("branch", place) else lines

    def _let_array(self, node: code.Let) -> list[ir.Stmt]:
        shape = stored(node.local.type)
        assert isinstance(shape, ArrayType)
        self.arrays[node.local], start = self.room_for(node.local.name, shape)
        local = self.bind(node.local)
        elements = self.arrays[node.local]
        # A frame must not keep what an earlier call left in the elements that are still to come.
        blank = [arrays.blank(self, elements, local, shape.length)] * self.unit.calls.asks(node.value)
        return [ir.Let(local, start), *blank, arrays.fill(self, elements, local, shape.length, node.value)]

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
        elif isinstance(node.target, code.Element):
            index = self.hold(arrays.flat_index(self, node.target), "index", before)
            target = arrays.element_at(self, node.target.array, index)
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
        asks = self.unit.calls.asks((node.where, node.body))
        # A frame that held a join's size could not be checked against the zones of a save.
        changes = not fixed and self.unit.calls.changes_zones((node.where, node.body))
        changes |= asks and isinstance(node.zone, code.Join)
        is_plain = is_one_zone(self, node.zone) and not node.first_seat
        searches = secrets.is_noted(self.unit, node.zone) and secrets.is_search(node)
        if is_plain and not changes:
            zone = self.look_into(node.zone)
            pieces = Pieces([op("note_search", zone) if searches else zone])
        else:
            pieces = Pieces.of(self, node.zone, before)
            before += secrets.searched(self.unit, node.zone, pieces.zones) if searches else []
        first = node.first_seat and self.hold(
            op("design_index", self.piece(node.first_seat, node.span)), "first", before
        )
        piece = self.bind(node.local, never_none=True)
        step = self.step(node.span)
        test = all_of([pieces.holds(piece) if changes else None, self.optional(node.where)])
        turn = (step, *self._turn_if(test, node))
        if first:
            passed = self.temporary("passed")
            seat = ir.Let(piece, pieces.at(op("mod", op("add", first, passed), pieces.size)))
            return [*before, ir.ForRange(passed, number(0), pieces.size, (seat, *turn))]
        if changes and (asks or not is_plain):
            return [*before, *each_noted(self, pieces.zones, piece, turn, node.span)]
        return [
            *before,
            ir.ForEach(piece, pieces.zones[0], turn, True) if changes else pieces.each(self, piece, turn),
        ]

    def _for_numbers(self, node: code.ForNumbers) -> list[ir.Stmt]:
        before: list[ir.Stmt] = []
        low, stop = self.bounds(node.numbers, before)
        local, step = self.bind(node.local), self.step(node.span)
        turn = (step, *self._turn_if(self.optional(node.where), node))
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
