"""What follows an `in`: a zone, zones that are joined, the seats that take part, or numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

from ashdsl.builtins import MAX_NOTED, Limit
from ashdsl.diagnostics import Span
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import all_of, any_of, cell, do, either, number, op, run, when, zero
from ashdsl.ir.types import PieceType, kind_of
from ashdsl.model import code

if TYPE_CHECKING:
    from ashdsl.lower.expressions import Expressions
    from ashdsl.lower.function import FunctionBuilder


def is_one_zone(body: FunctionBuilder, node: code.Expr) -> bool:
    is_cut_short = isinstance(node, code.Every) and node.kind == "seat" and body.unit.playing_count
    return not (is_cut_short or isinstance(node, code.Join))


class Pieces(NamedTuple):
    """Its expressions can be evaluated again."""

    zones: list[ir.Expr]
    playing: ir.Expr | None = None
    """For the seats, if only the first ones take part."""

    @classmethod
    def of(cls, body: Expressions, node: code.Expr, into: list[ir.Stmt], *, looks: bool = True) -> Pieces:
        parts = node.zones if isinstance(node, code.Join) else (node,)
        zones = [
            body.hold(body.look_into(part) if looks else body.expr(part), "zone", into) for part in parts
        ]
        is_whole = len(zones) > 1 or is_one_zone(body, node)
        return cls(zones, None if is_whole else body.hold(body.unit.playing, "playing", into))

    @property
    def is_plain(self) -> bool:
        return len(self.zones) == 1 and not self.playing

    @property
    def size(self) -> ir.Expr:
        sizes: list[ir.Expr] = [op("size", zone) for zone in self.zones]
        return self.playing or reduce(lambda total, size: op("add", total, size), sizes)

    def located(self, index: ir.Expr, make: Callable[[ir.Expr, ir.Expr], ir.Expr]) -> ir.Expr:
        """What `make` gives for the zone that has the index, and the index within that zone."""
        first, *rest = self.zones
        if not rest:
            return make(first, index)
        later = Pieces(rest).located(op("sub", index, op("size", first)), make)
        return either(op("lt", index, op("size", first)), make(first, index), later)

    def at(self, index: ir.Expr) -> ir.Expr:
        return self.located(index, lambda zone, within: op("at", zone, within))

    def holds(self, piece: ir.Expr) -> ir.Expr:
        if self.playing:
            return all_of(
                [op("ne", piece, zero(piece.type)), op("lt", op("design_index", piece), self.playing)]
            )
        return any_of(op("lies_in", piece, zone) for zone in self.zones)

    def each_by_zone(self, body: FunctionBuilder, piece: ir.Local, turn: ir.Block) -> list[ir.Stmt]:
        """As `each`, but quicker and longer. `turn` does not break."""
        if self.playing:
            return [self.each(body, piece, turn)]
        return [ir.ForEach(piece, zone, turn) for zone in self.zones]

    def each(self, body: FunctionBuilder, piece: ir.Local, turn: Iterable[ir.Stmt]) -> ir.Stmt:
        """`turn` leaves the zones alone."""
        if self.is_plain:
            return ir.ForEach(piece, self.zones[0], tuple(turn))
        index = body.temporary(f"{piece.name}_index")
        return ir.ForRange(index, number(0), self.size, (ir.Let(piece, self.at(index)), *turn))


def each_noted(
    body: FunctionBuilder, zones: list[ir.Expr], piece: ir.Local, turn: ir.Block, span: Span
) -> list[ir.Stmt]:
    """Visits the pieces that the zones hold now. They are noted in the state, above a `none`."""
    of = PieceType(kind_of(piece.type))
    unit, none = body.unit, zero(of)
    stack = unit.stacks.stack(f"unvisited_{of.kind}", of, lasts=bool(unit.spec.questions))
    zone, index = ir.Local(stack.type, "zone"), ir.Local(ir.INT, "index")
    backwards = op("at", zone, op("sub", op("sub", op("size", zone), 1), index))
    noting = [ir.ForRange(index, number(0), op("size", zone), (do("push", stack, backwards),))]
    note = unit.helper(("note", of.kind), lambda: noting, zone, result=ir.VOID)
    dropping = [ir.While(op("ne", unit.stacks.pop(stack), none), ())]
    drop = run(unit.helper(("drop_unvisited", of.kind), lambda: dropping, result=ir.VOID))

    def leaving(node: ir.Stmt) -> list[ir.Stmt]:
        if not isinstance(node, ir.Return):
            return [node]
        if node.value is None or isinstance(node.value, ir.Const | ir.Local):
            return [drop, node]
        result = body.temporary("result", node.value.type)
        return [ir.Let(result, node.value), drop, ir.Return(result)]

    needed = op("add", op("size", stack), Pieces(zones).size)
    has_more = op("ne", cell(stack, op("sub", op("size", stack), 1)), none)
    return [
        *when(op("ge", needed, MAX_NOTED), body.fault(Limit.NOTED, span)),
        do("push", stack, none),
        *(run(note, each) for each in reversed(zones)),
        ir.While(has_more, (ir.Let(piece, unit.stacks.pop(stack)), *tree.expand(turn, leaving))),
        drop,
    ]
