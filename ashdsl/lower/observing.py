"""A hash of what the seat to move sees, by which `think` knows a position again."""

from __future__ import annotations

from collections.abc import Iterator

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import Operand, assign, call, either, give, number, op, when, zero
from ashdsl.ir.types import ListType, PieceType, element_of
from ashdsl.lower import secrets
from ashdsl.lower.seats import seat_at
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import SEAT, lowered
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types

# The largest that keep each step within what every target holds exactly.
_BASE, _MODULUS = 8191, 1_000_000_000_039


def folded(total: ir.Expr, value: Operand) -> ir.Expr:
    return op("mod", op("add", op("mul", total, _BASE), value), _MODULUS)


def observed(unit: Unit, path: ir.Expr) -> ir.Expr:
    total = ir.Local(ir.INT, "hash")
    name = unit.helper(("observed",), lambda: _Observer(unit, total).lines(), total, result=ir.INT)
    return call(name, path, result=ir.INT)


class _Observer:
    def __init__(self, unit: Unit, total: ir.Local) -> None:
        self.unit = unit
        self.total = total
        self.body = Body(unit, "")
        self.body.temporary(total.name)
        self.seat = self.body.temporary("seat")

    def lines(self) -> Iterator[ir.Stmt]:
        unit, storage, game = self.unit, self.unit.storage, self.unit.spec.game
        yield ir.Let(self.seat, unit.mover)
        yield self._add(self.seat)
        yield from map(self._add, (unit.machine.scene, unit.machine.options, *storage.accounts.values()))
        for field in (*unit.spec.fields, *(game.fields if game else ())):
            yield from [] if field.imagined else [self._add(storage.fields[field.name])]
        if storage.seats:
            yield from self._seats()
        for placed in storage.placed.values():
            piece = self.body.temporary("piece", PieceType(placed.kind))
            faces: list[ir.Expr] = [
                op("design_index", piece),
                *(f.of(piece) for f in storage.kinds[placed.kind].fields),
            ]
            is_known = secrets.knows(unit, piece, self.seat) if placed.declared.hidden else None
            each = ir.ForEach(piece, placed.ref, tuple(when(is_known, *map(self._add, faces))))
            yield self._add(op("size", placed.ref))
            yield from when(
                None if code.Reveal in unit.used else secrets.sees(unit, placed.ref, self.seat), each
            )
        yield give(self.total)

    def _seats(self) -> Iterator[ir.Stmt]:
        unit, index = self.unit, self.body.temporary("index")
        assert unit.storage.seats
        turn: list[ir.Stmt] = []
        for field in unit.storage.seats.fields:
            if isinstance(field.type, types.ArrayType):
                at, start = self.body.temporary("at"), op("mul", index, field.type.length)
                elements = unit.storage.seat_arrays[field.name]
                add = self._add(ir.Cell(element_of(elements.type), elements, op("add", start, at)))
                line: ir.Stmt = ir.ForRange(at, number(0), number(field.type.length), (add,))
            else:
                line = self._add(ir.Field(lowered(field.type), seat_at(unit, index), field.name))
            turn += when(op("eq", index, self.seat) if field.imagined else None, line)
        yield from [ir.ForRange(index, number(0), unit.playing, tuple(turn))] if turn else []

    def _add(self, value: ir.Expr) -> ir.Stmt:
        if isinstance(value.type, ListType):
            item = self.body.temporary("item", value.type.element)
            return ir.ForEach(item, value, (self._add(item),))
        if isinstance(value.type, PieceType):
            known: ir.Expr = op("design_index", value)
            if value.type != SEAT and self.unit.storage.hidden_zones(value.type.kind):
                known = either(secrets.knows(self.unit, value, self.seat), known, -2)
            value = either(op("eq", value, zero(value.type)), -1, known)
        return assign(self.total, folded(self.total, either(value, 1, 0) if value.type == ir.BOOL else value))
