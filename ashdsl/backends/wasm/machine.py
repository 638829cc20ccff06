"""Arrays, the count of steps, checkpoints and slots."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from ashdsl.backends.wasm import heap
from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.frame import Emitter, Frame, known
from ashdsl.backends.wasm.instructions import Code, Operand, Place, advance, i32, i64
from ashdsl.backends.wasm.memory import CELL, CHECKPOINT, KEPT, SLOT_BYTES, SLOTS_IN_MEMORY
from ashdsl.backends.wasm.module import Signature
from ashdsl.backends.wasm.zones import zone_named
from ashdsl.builtins import MAX_STEPS
from ashdsl.ir import nodes as ir

_LONGEST_CLEARED_IN_LINE: Final = 64


def _array(frame: Frame, node: ir.Expr) -> ir.Array:
    assert isinstance(node, ir.Global)
    return frame.unit.arrays[node.name]


def _length(frame: Frame, array: ir.Array) -> Place:
    return i32.at(frame.memory.globals[array.name])


def _cell(frame: Frame, array: ir.Array, index: Code) -> Place:
    memory = frame.memory
    return i64.at(i32.shl(index, 3), (memory.items if array.stack else memory.globals)[array.name])


def cell(frame: Frame, node: ir.Cell) -> Place:
    return _cell(frame, _array(frame, node.array), frame.small(node.index))


def _clear(frame: Frame, node: ir.Op) -> Code:
    array = _array(frame, node.args[0])
    if array.stack:
        return _length(frame, array).set(0)
    first = frame.memory.globals[array.name]
    if array.size > _LONGEST_CLEARED_IN_LINE:
        return code.fill_with_zeros(first, CELL * array.size)
    return b"".join(i64.at(first, CELL * at).set(0) for at in range(array.size))


def _push(frame: Frame, node: ir.Op) -> Code:
    array = _array(frame, node.args[0])
    lines: list[Code] = []
    value, length = frame.operand(node.args[1], lines), _length(frame, array)
    at = frame.hold(length.get, lines)
    return b"".join(lines) + _cell(frame, array, at).set(value) + length.set(i32.add(at, 1))


def _pop(frame: Frame, node: ir.Op) -> Code:
    array = _array(frame, node.args[0])
    length = _length(frame, array)
    return advance(length, -1) + _cell(frame, array, length.get).get


def _step(frame: Frame, node: ir.Op) -> Code:
    steps = frame.variable("steps")
    if not steps:
        return b""
    count = frame.temporary(i64.type)
    check = frame.fault_if(i64.gt(count.get, MAX_STEPS), "limit", node.site)
    return count.set(i64.add(steps.get, 1)) + steps.set(count.get) + check


def _blocks(frame: Frame) -> Iterator[tuple[Operand, Operand]]:
    """The start and size of each part of the state. The first part says where the others are."""
    program, memory = frame.unit.program, frame.memory
    yield KEPT, memory.kept_end - KEPT
    yield memory.heap, i32.sub(heap.TOP.get, memory.heap)
    for zone in (zone_named(frame, zone.name) for zone in program.zones):
        yield zone.begin.get, zone.extent
    for array in program.arrays:
        if array.stack:
            yield memory.items[array.name], i32.shl(_length(frame, array).get, 3)


def _spares(frame: Frame) -> Iterator[tuple[Place, Place]]:
    """Each variable that holds a list of the host's, and the global for its copy."""
    for name, variable in frame.unit.references.items():
        yield variable, frame.unit.reference(f"kept {name}")


def _keep(frame: Frame) -> Code:
    """The copy goes on the heap's top, and pieces that are made later go after it."""
    at = frame.temporary()
    # The gap takes what restoring the heap writes past its end.
    lines = [at.set(i32.add(heap.TOP.get, code.VECTOR_BYTES)), i32.at(CHECKPOINT).set(at.get), at.get]
    lines += [i32.add(b"", i32.add(size, code.VECTOR_BYTES)) for _, size in _blocks(frame)]
    needed = frame.temporary()
    lines += [needed.set(b""), heap.make_room(frame, needed.get)]
    lines += [at.set(heap.copy_block(frame, at.get, start, size)) for start, size in _blocks(frame)]
    lines += [spare.set(frame.host("slice", variable.get)) for variable, spare in _spares(frame)]
    return b"".join([*lines, heap.TOP.set(at.get), heap.forget_lists(frame)])


def _restore(frame: Frame) -> Code:
    at = frame.temporary()
    lines = [at.set(i32.at(CHECKPOINT).get), i32.at(CHECKPOINT).set(0)]
    for start, size in _blocks(frame):
        lines.append(advance(at, i32.sub(heap.copy_block(frame, start, at.get, size), start)))
    return b"".join([*lines, *(variable.set(spare.get) for variable, spare in _spares(frame))])


def rollback(frame: Frame) -> int:
    return frame.helper("rollback", Signature(b""), _restore)


def _accumulate(frame: Frame, slot: Operand, value: Code) -> Code:
    """The total is kept as the sums of the values' high and low halves, so that no count of runs wraps it."""
    base = frame.memory.slots
    count, low, high, lowest, highest, lowest_run, highest_run = (
        i64.at(slot, base + CELL * at) for at in range(7)
    )
    run = frame.variable("run")
    assert run
    lines = (
        count.set(i64.add(count.get, 1)),
        low.set(i64.add(low.get, value + code.NARROW + code.WIDEN)),
        high.set(i64.add(high.get, i64.shr(value, 32))),
        code.when(i64.lt(value, lowest.get), lowest.set(value), lowest_run.set(run.get)),
        code.when(i64.gt(value, highest.get), highest.set(value), highest_run.set(run.get)),
    )
    return b"".join(lines)


def _observe_anywhere(frame: Frame, slot: Place, value: Place) -> Code:
    here = slot.set(i32.mul(slot.get, SLOT_BYTES)) + _accumulate(frame, slot.get, value.get)
    there = frame.host("observe", slot.get, value.get + code.TO_FLOAT)
    return code.either(code.NOTHING, i32.lt_u(slot.get, SLOTS_IN_MEMORY), here, there)


def _observe(frame: Frame, node: ir.Op) -> Code:
    slot, value = node.args
    if (number := known(slot)) is not None and number < SLOTS_IN_MEMORY:
        lines: list[Code] = []
        held = frame.operand(value, lines)
        return b"".join(lines) + _accumulate(frame, number * SLOT_BYTES, held)
    observe = frame.helper("observe", Signature(i32.type + i64.type), _observe_anywhere)
    return code.call(observe, frame.small(slot), frame.expr(value))


def _tabulate(frame: Frame, node: ir.Op) -> Code:
    return frame.host("tabulate", frame.small(node.args[0]), frame.expr(node.args[1]) + code.TO_FLOAT)


PRIMITIVES: Final[dict[str, Emitter]] = {
    "clear": _clear,
    "length": lambda frame, node: _length(frame, _array(frame, node.args[0])).get + code.WIDEN,
    "push": _push,
    "pop": _pop,
    "step": _step,
    "checkpoint": lambda frame, node: code.call(frame.helper("checkpoint", Signature(b""), _keep)),
    "rollback": lambda frame, node: code.call(rollback(frame)),
    "observe": _observe,
    "tabulate": _tabulate,
}
