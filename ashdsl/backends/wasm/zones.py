"""A zone as a queue of pieces with two ends."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.frame import Emitter, Frame, known
from ashdsl.backends.wasm.instructions import Code, Place, advance, i32, i64
from ashdsl.backends.wasm.memory import END_OF, HEADROOM, POINTER, SLACK
from ashdsl.backends.wasm.module import Signature
from ashdsl.ir import nodes as ir

_LONGEST_SHIFT_IN_LINE: Final = 4


class Zone(NamedTuple):
    address: Code
    begin: Place
    end: Place
    start: int | None = None
    """Where it begins once emptied, if it is known which zone this is."""

    @property
    def extent(self) -> Code:
        """In bytes."""
        return i32.sub(self.end.get, self.begin.get)

    @property
    def size(self) -> Code:
        return i32.shr_u(self.extent, 2) + code.WIDEN

    def emptied(self) -> Code:
        start = self.start or i32.or_(i32.and_(self.begin.get, -SLACK), HEADROOM)
        return self.begin.set(start) + self.end.set(start)


def zone_at(address: code.Operand) -> Zone:
    return Zone(i32(address), i32.at(address), i32.at(address, END_OF))


def zone_named(frame: Frame, name: str) -> Zone:
    return zone_at(frame.memory.globals[name])._replace(start=frame.memory.items[name])


def zone_of(frame: Frame, node: ir.Expr, into: list[Code]) -> Zone:
    if isinstance(node, ir.Global) and node.name in frame.memory.items:
        return zone_named(frame, node.name)
    return zone_at(frame.operand(node, into))


def each(frame: Frame, begin: Code, end: Code, visit: Callable[[Code], Code]) -> Code:
    """Visits the pieces between two pointers, two blocks deep."""
    at, stop, piece = frame.temporary(), frame.temporary(), frame.temporary()
    turn = (piece.set(i32.at(at.get).get), visit(piece.get), advance(at, POINTER))
    return at.set(begin) + stop.set(end) + code.while_(i32.ne(at.get, stop.get), *turn)


def _slide(frame: Frame, address: Place, distance: Place) -> Code:
    zone = zone_at(address.get)
    moved = code.copy_bytes(i32.add(zone.begin.get, distance.get), zone.begin.get, zone.extent)
    return moved + advance(zone.begin, distance.get) + advance(zone.end, distance.get)


def _keep_in_stretch(frame: Frame, zone: Zone, begin: Code, distance: int) -> Code:
    slide = frame.helper("slide", Signature(i32.type * 2), _slide)
    return code.rarely(i32.eqz(i32.and_(begin, SLACK - 1)), code.call(slide, zone.address, distance))


def append(frame: Frame, zone: Zone, piece: Code) -> Code:
    at = frame.temporary()
    return at.set(zone.end.get) + i32.at(at.get).set(piece) + zone.end.set(i32.add(at.get, POINTER))


def prepend(frame: Frame, zone: Zone, piece: Code) -> Code:
    room = _keep_in_stretch(frame, zone, zone.begin.get, SLACK // 2)
    return room + advance(zone.begin, -POINTER) + i32.at(zone.begin.get).set(piece)


def by_end(top: ir.Expr, held: Code, write: Callable[[bool], Code]) -> Code:
    """What `write` gives for the top or for the bottom, whichever the operand says."""
    if (constant := known(top)) is not None:
        return write(bool(constant))
    return code.either(code.NOTHING, held, write(True), write(False))


def drop_first(frame: Frame, zone: Zone, begin: Code) -> Code:
    lines: list[Code] = []
    second = frame.hold(i32.add(begin, POINTER), lines)
    return b"".join(lines) + zone.begin.set(second) + _keep_in_stretch(frame, zone, second, -SLACK // 2)


def lift(frame: Frame, zone: Zone, piece: Code) -> Code:
    """Takes out a piece that is there. Those before it move along as they are searched."""
    at, carried, following = frame.temporary(), frame.temporary(), frame.temporary()
    here = i32.at(at.get)
    turn = (advance(at, POINTER), following.set(here.get), here.set(carried.get), carried.set(following.get))
    search = code.while_(i32.ne(carried.get, piece), *turn)
    return at.set(zone.begin.get) + carried.set(here.get) + search + drop_first(frame, zone, zone.begin.get)


def pour(frame: Frame, source: Zone, target: Zone, top: bool, make: Callable[[Code, Place], Code]) -> Code:
    """Adds what `make` leaves in a local for each piece of the source, in order."""
    made = frame.temporary()
    if not top:
        to = frame.temporary()

        def add(piece: Code) -> Code:
            return make(piece, made) + i32.at(to.get).set(made.get) + advance(to, POINTER)

        poured = each(frame, source.begin.get, source.end.get, add)
        return to.set(target.end.get) + poured + target.end.set(to.get)
    # The two can be one zone, which may slide, so the place is counted from its end.
    done, extent, piece = frame.temporary(), frame.temporary(), frame.temporary()
    turn = (
        advance(done, POINTER),
        piece.set(i32.at(i32.sub(source.end.get, done.get)).get),
        make(piece.get, made),
        prepend(frame, target, made.get),
    )
    return done.set(0) + extent.set(source.extent) + code.while_(i32.ne(done.get, extent.get), *turn)


def own_piece(frame: Frame, node: ir.Expr) -> int | None:
    """The address of a design that the node names outright."""
    if isinstance(node, ir.Op) and node.name == "at" and isinstance(zone := node.args[0], ir.Global):
        index, kind = known(node.args[1]), frame.unit.every.get(zone.name)
        if kind and index is not None and 0 <= index < len(kind.designs):
            return kind.designs[index]
    return None


def check_index(frame: Frame, zone: Zone, index: Code, site: str | None) -> Code:
    missing = i32.eq(zone.begin.get, zone.end.get) if index == i64(0) else i64.ge_u(index, zone.size)
    return frame.fault_if(missing, "badIndex", site)


def _at(frame: Frame, node: ir.Op) -> Code:
    if address := own_piece(frame, node):
        return i32(address)
    lines: list[Code] = []
    zone, index = zone_of(frame, node.args[0], lines), frame.operand(node.args[1], lines)
    lines.append(check_index(frame, zone, index, node.site))
    return b"".join(lines) + i32.at(i32.add(zone.begin.get, i32.shl(index + code.NARROW, 2))).get


def _size(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    zone = zone_of(frame, node.args[0], lines)
    return b"".join(lines) + zone.size


def _take(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    zone, index = zone_of(frame, node.args[0], lines), frame.operand(node.args[1], lines)
    begin, at = frame.hold(zone.begin.get, lines), frame.temporary()
    lines.append(at.set(i32.add(begin, i32.shl(index + code.NARROW, 2))))
    piece = frame.hold(i32.at(at.get).get, lines)
    before = i32.sub(at.get, POINTER)
    turn = i32.at(at.get).set(i32.at(before).get) + at.set(before)
    turns = known(node.args[1])
    in_line = turns is not None and turns <= _LONGEST_SHIFT_IN_LINE
    lines.append(turn * (turns or 0) if in_line else code.while_(i32.ne(at.get, begin), turn))
    return b"".join(lines) + drop_first(frame, zone, begin) + piece


def add(frame: Frame, piece: Code, zone: Zone, top: ir.Expr, held: Code) -> Code:
    return by_end(top, held, lambda first: (prepend if first else append)(frame, zone, piece))


def _put(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    piece, zone = frame.operand(node.args[0], lines), zone_of(frame, node.args[1], lines)
    held = frame.operand(node.args[2], lines)
    return b"".join(lines) + add(frame, piece, zone, node.args[2], held)


def _put_all(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    source, target = (zone_of(frame, arg, lines) for arg in node.args)
    to, at, stop = frame.temporary(), frame.temporary(), frame.temporary()
    lines += [to.set(target.end.get), at.set(source.begin.get), stop.set(source.end.get)]
    lines.append(target.end.set(i32.add(to.get, i32.sub(stop.get, at.get))))
    return b"".join(lines) + code.copy_vectors(to, at, stop.get)


def _empty(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    zone = zone_of(frame, node.args[0], lines)
    return b"".join(lines) + zone.emptied()


PRIMITIVES: Final[dict[str, Emitter]] = {
    "size": _size,
    "at": _at,
    "take": _take,
    "put": _put,
    "put_all": _put_all,
    "empty": _empty,
}
