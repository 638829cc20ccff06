"""Where each part of a program's state lies in memory.

A variable has a cell of 8 bytes. A list's cell holds two pointers, `begin` and `end`, to its elements.
Records and pieces lie on the heap, and a reference is an address, or 0 for none.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import accumulate
from typing import Final, NamedTuple

from ashdsl.backends.wasm.instructions import PAGE_BITS, VECTOR_BYTES
from ashdsl.builtins import MAX_DEPTH, MAX_NESTED_LOOPS, MAX_PIECES
from ashdsl.ir import nodes as ir
from ashdsl.ir.program import Module, Variable
from ashdsl.ir.types import ArrayType, ListType, StackType, element_of, is_zone

CELL: Final = 8
POINTER: Final = 4
SLACK: Final = 1024
"""A zone's `begin` wanders within one aligned stretch of this many bytes, so both ends are cheap."""
HEADROOM: Final = 128
"""Where in that stretch an emptied zone begins."""

FAULT_CODE: Final = 8
"""From 1, the code of the fault that caused a trap."""
FAULT_SITE: Final = 12
SNAPSHOT_TOP: Final = 16
HEAP_LIMIT: Final = 20
HEAP_TOP: Final = 24


class RecordLayout(NamedTuple):
    offsets: dict[str, int]
    size: int


def is_reference(of: ir.Type) -> bool:
    """Whether it is a value of the host's, which memory cannot hold."""
    return of is ir.TEXT or of is ir.DATA


def size_of(of: ir.Type) -> int:
    return CELL if of is ir.INT else POINTER


class Memory:
    def __init__(self, module: Module) -> None:
        self._top = HEAP_TOP + CELL
        stored = [variable for variable in module.variables if not is_reference(variable.ref.type)]
        self.cells = {variable.name: self._reserve(CELL) for variable in stored}
        self.cells_end = self._top
        self.records = {of: _laid_out(fields) for of, fields in module.records.items()}
        # Seats are copies that the limit on pieces does not count.
        self._zone_capacity = MAX_PIECES + len(module.program.tables["seat"])
        self.rooms = {
            v.name: 1 << (v.type.length - 1).bit_length() for v in stored if isinstance(v.type, ArrayType)
        }
        """For how many elements each array has room: a power of two, so that `peek` can mask an index."""
        self.items = {v.name: self._place(v) for v in stored if isinstance(v.ref.type, ListType)}
        """Where each list begins while it is empty."""
        self.snapshots = self._reserve(
            MAX_NESTED_LOOPS * (MAX_DEPTH + 2) * (POINTER * self._zone_capacity + VECTOR_BYTES)
        )
        self.heap = self._reserve(0, VECTOR_BYTES)
        """Memory grows with what lies from here on."""
        self.pages = (self.heap >> PAGE_BITS) + 2

    def _reserve(self, size: int, alignment: int = 1) -> int:
        start = self._top + -self._top % alignment
        self._top = start + size
        return start

    def _place(self, variable: Variable) -> int:
        of = variable.type
        count = of.capacity if isinstance(of, StackType) else self.rooms.get(variable.name)
        room = size_of(element_of(variable.ref.type)) * (self._zone_capacity if count is None else count)
        if is_zone(variable.ref.type):
            return self._reserve(SLACK + room + VECTOR_BYTES, SLACK) + HEADROOM
        return self._reserve(room, CELL)


def _laid_out(fields: Mapping[str, ir.Type]) -> RecordLayout:
    names = sorted(fields, key=lambda name: -size_of(fields[name]))
    *offsets, size = accumulate((size_of(fields[name]) for name in names), initial=0)
    return RecordLayout(dict(zip(names, offsets, strict=True)), max(CELL, size + -size % CELL))
