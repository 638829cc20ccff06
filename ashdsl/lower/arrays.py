"""Arrays. The elements of one lie in a row, the last index counting up first; zones are variables apart."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, call, cell, give, number, op, switch, zero
from ashdsl.ir.evaluator import constant_value
from ashdsl.ir.types import element_of
from ashdsl.lower import secrets
from ashdsl.lower.storage import PlacedZone, Storage
from ashdsl.model import code, types

if TYPE_CHECKING:
    from ashdsl.lower.expressions import Expressions


def plus(left: ir.Expr, right: ir.Expr) -> ir.Expr:
    return right if left == number(0) else _folded(op("add", left, right))


def times(left: ir.Expr, factor: int) -> ir.Expr:
    return left if factor == 1 else _folded(op("mul", left, factor))


def _folded(node: ir.Op) -> ir.Expr:
    return node if (value := constant_value(node)) is None else number(value)


def shape_of(array: code.Expr) -> types.ArrayType:
    assert isinstance(array.type, types.ArrayType)
    return array.type


def zones_of(storage: Storage, node: code.ZoneRef | code.SeatZone) -> list[PlacedZone]:
    return storage.zones[isinstance(node, code.SeatZone), node.name]


def start_of(body: Expressions, array: code.Expr) -> ir.Expr:
    """The index of its first element."""
    match array:
        case code.LocalRef():
            return body.local(array.local)
        case code.Member(piece=seat) | code.SeatZone(seat=seat):
            is_guarded = body.is_watched and body.unit.secrecy.is_hidden_field(array)
            if isinstance(seat, code.Literal) and isinstance(seat.value, str) and not is_guarded:
                return number(body.storage.index("seat", seat.value) * shape_of(array).length)
            owner = secrets.field_guarded(body, array, body.piece(seat, array.span))
            return times(op("design_index", owner), shape_of(array).length)
    return secrets.field_guarded(body, array, number(0))


def flat_index(body: Expressions, node: code.Element) -> ir.Expr:
    start, index = start_of(body, node.array), None
    for written, size in zip(node.indices, shape_of(node.array).sizes, strict=True):
        value = body.expr(written)
        if not (size.enum or (isinstance(value, ir.Const) and value.value in range(size.length))):
            value = op("in_range", value, size.length, site=body.site(node.span))
        index = value if index is None else plus(times(index, size.length), value)
    assert index
    return plus(start, index)


def element_at(body: Expressions, array: code.Expr, index: ir.Expr) -> ir.Expr:
    storage = body.storage
    match array:
        case code.LocalRef():
            return cell(body.arrays[array.local], index)
        case code.Member():
            return cell(storage.seat_arrays[array.name], index)
        case code.StateRef():
            return cell(storage.fields[array.name], index)
    assert isinstance(array, code.ZoneRef | code.SeatZone)
    *zones, last = refs = [zone.ref for zone in zones_of(storage, array)]
    if isinstance(index, ir.Const) and isinstance(index.value, int):
        return refs[index.value]
    at = ir.Local(ir.INT, "index")
    cases = [(number(position), [give(zone)]) for position, zone in enumerate(zones)]
    key = ("seat" if isinstance(array, code.SeatZone) else "zone", array.name)
    name = body.unit.helper(key, lambda: switch(at, cases, [give(last)]), at, result=last.type)
    return call(name, index, result=last.type)


def fill(body: Expressions, elements: ir.Expr, start: ir.Expr, length: int, value: code.Expr) -> ir.Stmt:
    return set_each(body.temporary("element"), elements, start, length, body.expr(value))


def blank(body: Expressions, elements: ir.Expr, start: ir.Expr, length: int) -> ir.Stmt:
    return set_each(body.temporary("element"), elements, start, length, zero(element_of(elements.type)))


def set_each(at: ir.Local, elements: ir.Expr, start: ir.Expr, length: int, value: ir.Expr) -> ir.Stmt:
    return ir.ForRange(at, number(0), number(length), (assign(cell(elements, plus(start, at)), value),))
