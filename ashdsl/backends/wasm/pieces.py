"""Pieces: what they are, and how they are copied, moved and removed."""

from __future__ import annotations

from typing import Final

from ashdsl.backends.wasm import heap, zones
from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.frame import Emitter, Frame, known
from ashdsl.backends.wasm.instructions import Code, Operand, Place, i32, i64
from ashdsl.backends.wasm.memory import CELL, FIXED, ZONE_OF
from ashdsl.backends.wasm.module import Signature
from ashdsl.backends.wasm.zones import Zone, zone_at, zone_of
from ashdsl.builtins import MAX_PIECES
from ashdsl.ir import nodes as ir


def design_of(frame: Frame, piece: ir.Expr) -> Operand:
    """0 for none."""
    if address := zones.own_piece(frame, piece):
        return address
    return i32.at(frame.expr(piece)).get if frame.unit.has_copies(piece.type.kind) else frame.expr(piece)


def _home(piece: Code) -> Place:
    return i32.at(piece, ZONE_OF)


def _is_gone(piece: Code) -> Code:
    return i32.and_(_home(piece).get, 1)


def _checked(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    piece = frame.operand(node.args[0], lines)
    lines.append(frame.fault_if(i32.eqz(piece), "nonePiece", node.site))
    if node.name == "changeable":
        lines.append(frame.fault_if(i32.eq(_home(piece).get, FIXED), "fixedPiece", node.site))
    return b"".join(lines) + piece


def _design_index(frame: Frame, node: ir.Op) -> Code:
    piece = node.args[0]
    return i64.at(design_of(frame, piece), frame.memory.kinds[piece.type.kind].piece_bytes).get


def _same_design(frame: Frame, node: ir.Op) -> Code:
    left, right = (design_of(frame, arg) for arg in node.args)
    if isinstance(left, int) or isinstance(right, int):
        return i32.eq(left, right)
    lines: list[Code] = []
    left = frame.hold(left, lines)
    return b"".join(lines) + i32.and_(i32.eq(left, right), i32.ne(left, 0))


def _contains(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    piece, zone = (frame.operand(arg, lines) for arg in node.args)
    return b"".join(lines) + i32.eq(_home(piece).get, zone)


def _count(frame: Frame, more: Operand, site: str | None = None) -> Code:
    count = frame.variable("pieces")
    if not count:
        return b""
    total = frame.temporary(i64.type)
    check = frame.fault_if(i64.gt(total.get, MAX_PIECES), "limit", site)
    return total.set(i64.add(count.get, more)) + check + count.set(total.get)


def _clone(frame: Frame, kind: str, piece: Code, zone: Zone, made: Place) -> Code:
    cells = range(CELL, frame.memory.kinds[kind].piece_bytes, CELL)
    fields = [i64.at(made.get, offset).set(i64.at(piece, offset).get) for offset in cells]
    header = i32.at(made.get).set(i32.at(piece).get) + _home(made.get).set(zone.address)
    return b"".join([heap.allocate(frame, kind, made), header, *fields])


def _copy(frame: Frame, node: ir.Op) -> Code:
    source, target, top = node.args
    lines: list[Code] = []
    piece, zone, held = frame.operand(source, lines), zone_of(frame, target, lines), frame.operand(top, lines)
    made = frame.temporary()
    lines += [
        frame.fault_if(i32.eqz(piece), "nonePiece", node.site),
        _count(frame, 1, node.site),
        _clone(frame, source.type.kind, piece, zone, made),
        zones.add(frame, made.get, zone, top, held),
    ]
    return b"".join(lines) + made.get


def _transfer(frame: Frame, node: ir.Op) -> Code:
    """`copy_all` and `move_all`."""
    lines: list[Code] = []
    source, target = (zone_of(frame, arg, lines) for arg in node.args[:2])
    held = frame.operand(node.args[2], lines)

    def make(piece: Code, made: Place) -> Code:
        if node.name == "copy_all":
            return _clone(frame, node.args[0].type.kind, piece, target, made)
        return made.set(piece) + _home(piece).set(target.address)

    poured = zones.by_end(node.args[2], held, lambda top: zones.pour(frame, source, target, top, make))
    if node.name == "copy_all":
        return b"".join(lines) + _count(frame, source.size, node.site) + poured
    return b"".join(lines) + code.when(i32.ne(source.address, target.address), poured, source.emptied())


def _lift_from_home(frame: Frame, piece: Place) -> Code:
    lines: list[Code] = []
    zone = zone_at(frame.hold(_home(piece.get).get, lines))
    return b"".join(lines) + zones.lift(frame, zone, piece.get)


def _lifted(frame: Frame, node: ir.Op, lines: list[Code]) -> tuple[Code, Code]:
    """Evaluates the first operand. Gives that piece, and the code that takes it out of its zone."""
    operand = node.args[0]
    piece = frame.operand(operand, lines)
    if (
        isinstance(operand, ir.Op)
        and operand.name == "at"
        and isinstance(source := operand.args[0], ir.Global)
        and source.name not in frame.unit.every
        and all(isinstance(arg, ir.Global | ir.Local | ir.Const) for arg in node.args[1:])
    ):
        zone = zone_of(frame, source, lines)
        first = known(operand.args[1]) == 0
        return piece, zones.drop_first(frame, zone, zone.begin.get) if first else zones.lift(
            frame, zone, piece
        )
    lift = frame.helper("lift", Signature(i32.type), _lift_from_home)
    # None has the zone 0, and FIXED is the next even number.
    odd = i32.or_(_is_gone(piece), i32.le_u(_home(piece).get, FIXED))
    checks = b""
    if node.site:
        fixed = frame.fault_if(i32.eq(_home(piece).get, FIXED), "fixedPiece", node.site)
        checks = code.rarely(odd, fixed, frame.fault("nonePiece", node.site))
    return piece, checks + code.call(lift, piece)


def _move(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    piece, lift = _lifted(frame, node, lines)
    zone, held = zone_of(frame, node.args[1], lines), frame.operand(node.args[2], lines)
    return b"".join(
        [*lines, lift, zones.add(frame, piece, zone, node.args[2], held), _home(piece).set(zone.address)]
    )


def _remove(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    piece, lift = _lifted(frame, node, lines)
    return b"".join([*lines, lift, heap.discard(frame, node.args[0].type.kind, piece), _count(frame, -1)])


def _retire(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    zone, kind = zone_of(frame, node.args[0], lines), node.args[0].type.kind
    gone = zones.each(frame, zone.begin.get, zone.end.get, lambda piece: heap.discard(frame, kind, piece))
    work = (gone, _count(frame, i64.sub(0, zone.size)), zone.emptied())
    return b"".join(lines) + code.when(i32.ne(zone.begin.get, zone.end.get), *work)


PRIMITIVES: Final[dict[str, Emitter]] = {
    "present": _checked,
    "changeable": _checked,
    "design_index": _design_index,
    "same_design": _same_design,
    "is_fixed": lambda frame, node: i32.eq(_home(frame.expr(node.args[0])).get, FIXED),
    "is_gone": lambda frame, node: _is_gone(frame.expr(node.args[0])),
    "contains": _contains,
    "copy": _copy,
    "copy_all": _transfer,
    "move": _move,
    "move_all": _transfer,
    "remove": _remove,
    "retire": _retire,
}
