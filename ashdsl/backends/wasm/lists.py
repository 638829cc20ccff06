"""Lists, as queues with two ends; and the heap."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.instructions import Code, Place, advance, i32, i64
from ashdsl.backends.wasm.memory import HEADROOM, HEAP_LIMIT, HEAP_TOP, POINTER, SLACK, size_of
from ashdsl.backends.wasm.module import Signature
from ashdsl.backends.wasm.unit import Emitter, Writer, integers, known
from ashdsl.ir import nodes as ir
from ashdsl.ir.types import PieceType, RecordType, element_of, is_zone

_LONGEST_SHIFT_IN_LINE: Final = 4
_LONGEST_ZEROING: Final = 512
_HEAP_TOP: Final = i32.at(HEAP_TOP)


class List(NamedTuple):
    address: Code
    begin: Place
    end: Place
    of: ir.Type
    """Its elements' type."""
    start: int | None = None
    """Where it begins once emptied, if it is known which list this is."""
    stays: bool = False
    """It always begins there."""

    @property
    def first(self) -> code.Operand:
        return self.start if self.start and self.stays else self.begin.get

    @property
    def extent(self) -> Code:
        """In bytes."""
        return i32.sub(self.end.get, self.first)

    @property
    def size(self) -> Code:
        return i32.shr_u(self.extent, size_of(self.of).bit_length() - 1) + code.WIDEN

    def offset(self, index: Code) -> Code:
        return i32.shl(index, size_of(self.of).bit_length() - 1)

    def cell(self, index: Code) -> Place:
        if isinstance(self.first, int):
            return integers(self.of).at(self.offset(index), self.first)
        return integers(self.of).at(i32.add(self.first, self.offset(index)))


def _list_at(address: code.Operand, of: ir.Type) -> List:
    return List(i32(address), i32.at(address), i32.at(address, POINTER), of)


def list_of(writer: Writer, node: ir.Expr, into: list[Code]) -> List:
    if not isinstance(node, ir.Global):
        return _list_at(writer.operand(node, into), element_of(node.type))
    found = _list_at(writer.memory.cells[node.name], element_of(node.type))
    return found._replace(start=writer.memory.items[node.name], stays=node.name not in writer.unit.zones)


def each(writer: Writer, items: List, begin: code.Operand, end: Code, visit: Callable[[Code], Code]) -> Code:
    """Visits the elements between two pointers, two blocks deep."""
    at, stop = writer.temporary(), writer.temporary()
    turn = (visit(integers(items.of).at(at.get).get), advance(at, size_of(items.of)))
    return at.set(begin) + stop.set(end) + code.while_(i32.ne(at.get, stop.get), *turn)


def _slide(writer: Writer, address: Place, distance: Place) -> Code:
    zone = _list_at(address.get, ir.WORD)
    moved = code.copy_bytes(i32.add(zone.begin.get, distance.get), zone.begin.get, zone.extent)
    return moved + advance(zone.begin, distance.get) + advance(zone.end, distance.get)


def _sliding(writer: Writer, zone: List, distance: code.Operand) -> Code:
    return code.call(writer.helper("slide", Signature(i32.type * 2), _slide), zone.address, distance)


def _keep_in_stretch(writer: Writer, zone: List, begin: Code, distance: int) -> Code:
    return code.rarely(i32.eqz(i32.and_(begin, SLACK - 1)), _sliding(writer, zone, distance))


def _emptied(begin: Code) -> Code:
    """Where a zone that begins there would begin once emptied."""
    return i32.or_(i32.and_(begin, -SLACK), HEADROOM)


def _drop_first(writer: Writer, zone: List, begin: Code) -> Code:
    lines: list[Code] = []
    second = writer.hold(i32.add(begin, POINTER), lines)
    return b"".join(lines) + zone.begin.set(second) + _keep_in_stretch(writer, zone, second, -SLACK // 2)


def _size(writer: Writer, items: List) -> Code:
    return items.size


def _at(writer: Writer, zone: List, index: Code, site: str) -> Code:
    missing = i32.eq(zone.first, zone.end.get) if index == i64(0) else i64.ge_u(index, zone.size)
    return writer.fault_if(missing, "badIndex", site) + zone.cell(index + code.NARROW).get


def _push(writer: Writer, items: List, item: Code) -> Code:
    at = writer.temporary()
    stored = integers(items.of).at(at.get).set(item)
    return at.set(items.end.get) + stored + items.end.set(i32.add(at.get, size_of(items.of)))


def _prepend(writer: Writer, zone: List, piece: Code) -> Code:
    room = _keep_in_stretch(writer, zone, zone.begin.get, SLACK // 2)
    return room + advance(zone.begin, -POINTER) + i32.at(zone.begin.get).set(piece)


def _position(writer: Writer, zone: List, piece: Code) -> Code:
    at = writer.temporary()
    search = code.while_(i32.ne(i32.at(at.get).get, piece), advance(at, POINTER))
    return at.set(zone.first) + search + i32.shr_u(i32.sub(at.get, zone.first), 2) + code.WIDEN


def _truncate(writer: Writer, items: List, size: Code) -> Code:
    if size != i64(0) or items.stays or not isinstance(items.of, PieceType):
        return items.end.set(i32.add(items.first, items.offset(size + code.NARROW)))
    start = items.start or _emptied(items.begin.get)
    return items.begin.set(start) + items.end.set(start)


def _on_list(write: Callable[..., Code]) -> Emitter:
    """Evaluates the operands, so that `write` can read each as often as it needs."""

    def emit(writer: Writer, node: ir.Op) -> Code:
        lines: list[Code] = []
        items = list_of(writer, node.args[0], lines)
        rest = [writer.operand(arg, lines) for arg in node.args[1:]]
        return b"".join(lines) + write(writer, items, *rest, *([node.site] if node.site else []))

    return emit


def _take(writer: Writer, node: ir.Op) -> Code:
    """Those before it move along."""
    lines: list[Code] = []
    zone, at = list_of(writer, node.args[0], lines), writer.temporary()
    here = i32.at(at.get)
    match node.args[1]:
        case ir.Op(name="position", args=(same, wanted)) if same == node.args[0]:
            piece, begin = writer.operand(wanted, lines), writer.hold(zone.begin.get, lines)
            carried, following = writer.temporary(), writer.temporary()
            turn = (
                advance(at, POINTER)
                + following.set(here.get)
                + here.set(carried.get)
                + carried.set(following.get)
            )
            far = at.set(begin) + carried.set(here.get) + code.while_(i32.ne(carried.get, piece), turn)
            # No processor can guess where in a hand a card lies.
            found = at.set(i32.add(begin, zone.offset(code.first_of_sixteen(begin, piece))))
            near = found + code.close_up_sixteen(at.get) + advance(zone.end, -POINTER)
            is_short = i32.le_u(i32.sub(zone.end.get, begin), 16 * POINTER)
            lines.append(code.either(code.NOTHING, is_short, near, far + _drop_first(writer, zone, begin)))
            return b"".join(lines) + piece
        case index:
            offset = zone.offset(writer.operand(index, lines) + code.NARROW)
            begin = writer.hold(zone.begin.get, lines)
            lines.append(at.set(i32.add(begin, offset)))
            piece, before, turns = writer.hold(here.get, lines), i32.sub(at.get, POINTER), known(index)
            turn = here.set(i32.at(before).get) + at.set(before)
            in_line = turns is not None and turns <= _LONGEST_SHIFT_IN_LINE
            lines.append(turn * (turns or 0) if in_line else code.while_(i32.ne(at.get, begin), turn))
    return b"".join(lines) + _drop_first(writer, zone, begin) + piece


def _append(writer: Writer, target: List, first: Code, stop: Code) -> Code:
    to, at = writer.temporary(), writer.temporary()
    grown = target.end.set(i32.add(to.get, i32.sub(stop, at.get)))
    return to.set(target.end.get) + at.set(first) + grown + code.copy_vectors(to, at, stop)


def _transfer(writer: Writer, node: ir.Op) -> Code:
    lines: list[Code] = []
    source, target = (list_of(writer, arg, lines) for arg in node.args[:2])
    count = writer.hold(writer.small(node.args[2]), lines)
    begin = writer.hold(source.begin.get, lines)
    onward = writer.hold(i32.add(begin, source.offset(count)), lines)
    lines += [_append(writer, target, begin, onward), source.begin.set(onward)]
    back = _sliding(writer, source, i32.sub(_emptied(begin), onward))
    return b"".join(lines) + code.rarely(i32.ge_u(i32.xor(begin, onward), SLACK), back)


def _extend(writer: Writer, node: ir.Op) -> Code:
    assert is_zone(node.args[0].type)
    lines: list[Code] = []
    target, source = (list_of(writer, arg, lines) for arg in node.args)
    stop = writer.hold(source.end.get, lines)
    return b"".join(lines) + _append(writer, target, i32(source.first), stop)


def zeroing(writer: Writer, loop: ir.ForRange) -> Code | None:
    """For a loop that only zeroes a short stretch of an array."""
    match loop.body:
        case (
            ir.Assign(target=ir.Cell(holder=ir.Global() as array) as cell, value=ir.Const(value=None | 0)),
        ):
            start, size = writer.memory.items.get(array.name), (known(loop.stop) or 0) * size_of(cell.type)
        case _:
            return None
    is_whole = cell.index == loop.local and known(loop.start) == 0 and array.name not in writer.unit.zones
    if not (start and is_whole and code.VECTOR_BYTES <= size <= _LONGEST_ZEROING):
        return None
    # The last may overlap the one before it.
    offsets = [*range(0, size - code.VECTOR_BYTES, code.VECTOR_BYTES), size - code.VECTOR_BYTES]
    return b"".join(code.zero_vector(start + offset) for offset in offsets)


def _grow(writer: Writer) -> Code:
    """To half as much again, and a page to spare. If the machine refuses, the next write traps."""
    wanted = i32.add(i32.shr_u(_HEAP_TOP.get, code.PAGE_BITS), i32.shr_u(_HEAP_TOP.get, code.PAGE_BITS + 1))
    grown = i32.sub(i32.add(wanted, 2), code.PAGES) + code.GROW + code.DROP
    return grown + i32.at(HEAP_LIMIT).set(i32.shl(i32.sub(code.PAGES, 1), code.PAGE_BITS))


def _new(writer: Writer, node: ir.Op) -> Code:
    assert isinstance(node.type, PieceType | RecordType)
    made, grow = writer.temporary(), writer.helper("grow", Signature(b""), _grow)
    # Reading back what was just stored can stall a processor.
    top = i32.add(made.get, writer.memory.records[node.type].size)
    taken = made.set(_HEAP_TOP.get) + _HEAP_TOP.set(top)
    return taken + code.rarely(i32.gt_u(top, i32.at(HEAP_LIMIT).get), code.call(grow)) + made.get


def _present(writer: Writer, node: ir.Op) -> Code:
    lines: list[Code] = []
    piece = writer.operand(node.args[0], lines)
    return b"".join(lines) + writer.fault_if(i32.eqz(piece), "nonePiece", node.site) + piece


def _nth_zone(writer: Writer, node: ir.Op) -> Code:
    """Each seat's zones are declared alike, so those of one name mostly lie evenly apart."""
    cells = [writer.memory.cells[zone.name] for zone in node.args[1:] if isinstance(zone, ir.Global)]
    stride = cells[min(1, len(cells) - 1)] - cells[0]
    if all(cell == cells[0] + at * stride for at, cell in enumerate(cells)):
        return i32.add(i32.mul(writer.small(node.args[0]), stride), cells[0])
    lines: list[Code] = []
    index, found = writer.hold(writer.small(node.args[0]), lines), i32(cells[0])
    for at, cell in enumerate(cells[1:], 1):
        found = code.select(i32.eq(index, at), i32(cell), found)
    return b"".join(lines) + found


def _peek(writer: Writer, node: ir.Op) -> Code:
    array, index = node.args
    assert isinstance(array, ir.Global)
    size = size_of(node.type)
    offset = i32.and_(_scaled(writer, index, size), size * (writer.memory.rooms[array.name] - 1))
    return integers(node.type).at(offset, writer.memory.items[array.name]).get


def _scaled(writer: Writer, node: ir.Expr, factor: int) -> Code:
    """An int times a factor, in 32 bits and term by term, so that neighbouring cells share their terms."""
    match node:
        case ir.Op(name="add" | "sub", args=args, site=None):
            return (i32.add if node.name == "add" else i32.sub)(
                *(_scaled(writer, arg, factor) for arg in args)
            )
        case ir.Op(name="mul", args=(term, ir.Const(value=int(more))), site=None):
            return _scaled(writer, term, factor * more)
    return i32.mul(writer.small(node), factor & 0xFFFFFFFF)


PRIMITIVES: Final[dict[str, Emitter]] = {
    "size": _on_list(_size),
    "at": _on_list(_at),
    "push": _on_list(_push),
    "prepend": _on_list(_prepend),
    "position": _on_list(_position),
    "truncate": _on_list(_truncate),
    "take": _take,
    "transfer": _transfer,
    "extend": _extend,
    "nth_zone": _nth_zone,
    "peek": _peek,
    "new": _new,
    "present": _present,
    "allocated": lambda writer, node: _HEAP_TOP.get + code.WIDEN,
    "free_after": lambda writer, node: _HEAP_TOP.set(writer.small(node.args[0])),
}
