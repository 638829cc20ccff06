"""Where each part of a program's state lies in memory. Every value has a cell of 8 bytes.

A piece is the address of its design, its zone and its fields; none is 0. A design is its own piece, followed
by its index and its stats. A zone is the address of two pointers, `begin` and `end`, to its pieces.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from ashdsl.backends.wasm.instructions import PAGE_BITS, VECTOR_BYTES
from ashdsl.builtins import MAX_DEPTH, MAX_NESTED_LOOPS, MAX_PIECES
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir

CELL: Final = 8
POINTER: Final = 4

ZONE_OF: Final = 4
"""Where a piece has its zone. A removed one has an odd number there: 1 + the next on its list."""
FIXED: Final = 2
"""The zone of a design's own piece."""
END_OF: Final = 4
"""Where a zone has its `end`."""
SLACK: Final = 1024
"""A zone's `begin` wanders within one aligned stretch of this many bytes, so both ends are cheap."""
HEADROOM: Final = 128
"""Where in that stretch an emptied zone begins."""

FAULT: Final = 8
"""The number of the fault that caused a trap, from 1."""
SNAPSHOT_TOP: Final = 12
CHECKPOINT: Final = 16
"""The address of the copy that is held, or 0."""
HEAP_LIMIT: Final = 20
KEPT: Final = 32
"""A checkpoint copies from here to `Memory.kept_end` as one block."""
HEAP_TOP: Final = 32
DICE: Final = 48
STREAM_BYTES: Final = 32

SLOTS_IN_MEMORY: Final = 1024
"""The host keeps the slots after these, and all that have a histogram."""
SLOT_BYTES: Final = 64


class KindLayout(NamedTuple):
    members: dict[str, int]
    """The offset of each field in a piece, and of each stat in a design."""
    piece_bytes: int
    """Also the offset of a design's index."""
    design_bytes: int
    designs: range
    """Their addresses."""
    removed: int
    """The head of the list of removed pieces."""
    free: int
    """The head of the list of those that may be used again."""


def is_reference(of: ir.Type) -> bool:
    return of.tag in ("text", "data")


class Memory:
    def __init__(self, program: ir.Program, snapshot_loops: int) -> None:
        self._top = DICE + STREAM_BYTES * len(abi.Stream)
        cells = [variable.name for variable in program.variables if not is_reference(variable.type)]
        cells += [zone.name for zone in program.zones]
        self.globals = {name: self._reserve(CELL) for name in cells}
        """The address of a variable, a zone, a table's cells or a stack's length."""
        for array in program.arrays:
            self.globals[array.name] = self._reserve(CELL if array.stack else CELL * array.size)
        lists = [self._reserve(CELL) for _ in program.kinds]
        self.kept_end = self._reserve(0, VECTOR_BYTES)

        self.params = {param.name: self._reserve(CELL) for param in program.params}
        self.kinds = {kind.name: self._place(kind, at) for kind, at in zip(program.kinds, lists, strict=True)}
        self.items: dict[str, int] = {}
        """Where an empty zone begins, and where a stack's cells do."""
        for kind in program.kinds:
            self.globals[kind.every] = self._reserve(CELL, CELL)
            self.items[kind.every] = self._reserve(POINTER * len(kind.designs))
        self.slots = self._reserve(SLOTS_IN_MEMORY * SLOT_BYTES, SLOT_BYTES)

        # Seats are copies that the limit on pieces does not count.
        longest = POINTER * (MAX_PIECES + len(program.names.get("seat", ()))) + VECTOR_BYTES
        for zone in program.zones:
            self.items[zone.name] = self._reserve(SLACK + longest, SLACK) + HEADROOM
        for array in program.arrays:
            if array.stack:
                self.items[array.name] = self._reserve(CELL * array.size + VECTOR_BYTES, VECTOR_BYTES)
        longest = max([longest, *(POINTER * len(kind.designs) + VECTOR_BYTES for kind in program.kinds)])
        self.snapshots = self._reserve(min(snapshot_loops, MAX_NESTED_LOOPS) * (MAX_DEPTH + 2) * longest)
        self.heap = self._reserve(0, VECTOR_BYTES)
        """Pieces lie from here on, and memory grows with them."""
        self.pages = (self.heap >> PAGE_BITS) + 2

    def _reserve(self, size: int, alignment: int = 1) -> int:
        start = self._top + -self._top % alignment
        self._top = start + size
        return start

    def _place(self, kind: ir.Kind, lists: int) -> KindLayout:
        piece_bytes = CELL * (1 + len(kind.fields))
        members = {field.name: CELL * at for at, field in enumerate(kind.fields, 1)}
        members |= {stat.name: piece_bytes + CELL * at for at, stat in enumerate(kind.stats, 1)}
        size = piece_bytes + CELL * (1 + len(kind.stats))
        first = self._reserve(size * len(kind.designs), CELL)
        return KindLayout(members, piece_bytes, size, range(first, self._top, size), lists, lists + POINTER)
