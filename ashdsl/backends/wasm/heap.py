"""The room that pieces take: new at the heap's top, or from a list of released ones."""

from __future__ import annotations

from typing import Final

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.frame import Emitter, Frame
from ashdsl.backends.wasm.instructions import Code, Place, i32, i64
from ashdsl.backends.wasm.memory import CHECKPOINT, HEAP_LIMIT, HEAP_TOP, ZONE_OF
from ashdsl.backends.wasm.module import Signature
from ashdsl.backends.wasm.zones import zone_named
from ashdsl.ir import nodes as ir

TOP: Final = i32.at(HEAP_TOP)


def _grow(frame: Frame, needed: Place) -> Code:
    """To half as much again. If the machine refuses, the next write traps."""
    wanted = i32.add(i32.shr_u(needed.get, code.PAGE_BITS), i32.shr_u(needed.get, code.PAGE_BITS + 1))
    grown = i32.sub(i32.add(wanted, 2), code.PAGES) + code.GROW + code.DROP
    return grown + i32.at(HEAP_LIMIT).set(i32.shl(i32.sub(code.PAGES, 1), code.PAGE_BITS))


def make_room(frame: Frame, top: Code) -> Code:
    """The last page is kept spare, so a copy may run a little over."""
    grow = frame.helper("grow", Signature(i32.type), _grow)
    return code.rarely(i32.gt_u(top, i32.at(HEAP_LIMIT).get), code.call(grow, top))


def _link(piece: Code, head: Place) -> Code:
    return i32.at(piece, ZONE_OF).set(i32.or_(head.get, 1)) + head.set(piece)


def _unlink(piece: Code, head: Place) -> Code:
    return head.set(i32.and_(i32.at(piece, ZONE_OF).get, -2))


def allocate(frame: Frame, kind: str, made: Place) -> Code:
    layout = frame.memory.kinds[kind]
    fresh = made.set(TOP.get) + TOP.set(i32.add(made.get, layout.piece_bytes)) + make_room(frame, TOP.get)
    if not frame.unit.removes(kind):
        return fresh
    free = i32.at(layout.free)
    return made.set(free.get) + code.either(code.NOTHING, i32.eqz(made.get), fresh, _unlink(made.get, free))


def discard(frame: Frame, kind: str, piece: Code) -> Code:
    """It keeps its design and fields until `release`."""
    return _link(piece, i32.at(frame.memory.kinds[kind].removed))


def forget_lists(frame: Frame) -> Code:
    kinds = frame.memory.kinds.items()
    return b"".join(i64.at(layout.removed).set(0) for kind, layout in kinds if frame.unit.removes(kind))


def _release(frame: Frame, node: ir.Op) -> Code:
    lines = []
    for kind, layout in frame.memory.kinds.items():
        if frame.unit.removes(kind):
            removed, piece = i32.at(layout.removed), frame.temporary()
            # One that is older than a held checkpoint can still be read, and a rollback brings it back.
            young = i32.gt_u(piece.get, i32.at(CHECKPOINT).get)
            freed = code.when(young, _link(piece.get, i32.at(layout.free)))
            lines.append(code.while_(removed.get, piece.set(removed.get), _unlink(piece.get, removed), freed))
    return b"".join(lines)


def _clear_zones(frame: Frame, node: ir.Op) -> Code:
    lines = [TOP.set(frame.memory.heap), forget_lists(frame)]
    lines += [zone_named(frame, zone.name).emptied() for zone in frame.unit.program.zones]
    if count := frame.variable("pieces"):
        lines.append(count.set(0))
    return b"".join(lines)


def _copy_block(frame: Frame, target: Place, source: Place, size: Place) -> Code:
    stop = frame.temporary()
    return stop.set(i32.add(source.get, size.get)) + code.copy_vectors(target, source, stop.get) + target.get


def copy_block(frame: Frame, target: code.Operand, source: code.Operand, size: code.Operand) -> Code:
    """Copies whole vectors, so a little more than `size`, and leaves the address after the last."""
    return code.call(
        frame.helper("copy", Signature(i32.type * 3, i32.type), _copy_block), target, source, size
    )


PRIMITIVES: Final[dict[str, Emitter]] = {"release": _release, "clear_zones": _clear_zones}
