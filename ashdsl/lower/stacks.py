"""The stacks that hold what code needs after a question: its locals, and the pieces that a loop has left."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ashdsl.builtins import MAX_DEPTH, MAX_NOTED
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, call, cell, do, either, give, number, op, switch, when, zero
from ashdsl.ir.program import WAITING, Address, Kept, Life, Variable
from ashdsl.ir.types import ArrayType, EnumType, ListType, PieceType, StackType, Stored, element_of, kind_of

if TYPE_CHECKING:
    from ashdsl.lower.unit import Unit

NewLocal = Callable[[str], ir.Local]
"""Gives a number with a name that the function does not use yet."""


class Stacks:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.storage = unit.storage
        self.described: dict[tuple[str, str], Stored] = {}
        """By function and local, what more the spec says of its type."""
        self.arrays: dict[tuple[str, str], ir.Global] = {}
        """For each local that is an array, where the elements are."""
        self.lasting: list[ir.Global] = []
        """All the stacks that can hold something while a question waits."""
        self.passing: list[ir.Global] = []
        """Those that only code uses which never asks."""
        self.parallel: dict[ir.Global, ir.Global] = {}
        """Each of these is as long as the other."""
        self.keeps_texts = False
        self._room: defaultdict[str, Counter[ir.Global]] = defaultdict(Counter)
        """For each function, what its largest frame takes of each stack."""

    def stack(self, name: str, element: Stored, *, lasts: bool) -> ir.Global:
        """One that is bounded by MAX_NOTED."""
        of = StackType(element, MAX_NOTED)
        variable = (
            Variable(name, of, Life.GAME, Address(WAITING, name)) if lasts else Variable(name, of, Life.LOCAL)
        )
        made = self.storage.once(variable, *([] if lasts else ["now"]))
        if made not in (known := self.lasting if lasts else self.passing):
            known.append(made)
        return made

    def of_locals(self, of: ir.Type) -> ir.Global:
        """Each kind has one, and all that is a number shares another."""
        element: Stored = of if isinstance(of, PieceType) else ir.INT
        made = self.storage.once(
            Variable("kept", StackType(element, 0), Life.GAME),
            kind_of(of) if isinstance(of, PieceType) else "int",
        )
        if made not in self.lasting:
            self.lasting.append(made)
        return made

    def pop(self, stack: ir.Global) -> ir.Expr:
        of = element_of(stack.type)
        last, value = ir.Local(ir.INT, "last"), ir.Local(of, "value")
        body = [
            ir.Let(last, op("sub", op("size", stack), 1)),
            ir.Let(value, cell(stack, last)),
            do("truncate", stack, last),
            give(value),
        ]
        return call(self.unit.helper(("pop", stack.name), lambda: body, result=of), result=of)

    def as_stored(self, value: ir.Expr) -> ir.Expr:
        """A zone becomes its number."""
        if not isinstance(value.type, ListType):
            return value
        kind, zone = kind_of(value.type), ir.Local(value.type, "zone")
        tests = (when(op("eq", zone, known), give(at)) for at, known in enumerate(self._zones(kind)))
        body = [*(line for test in tests for line in test), give(0)]
        return call(
            self.unit.helper(("zone_number", kind), lambda: body, zone, result=ir.INT), value, result=ir.INT
        )

    def from_stored(self, value: ir.Expr, of: ir.Type) -> ir.Expr:
        if not isinstance(of, ListType):
            return op("ne", value, 0) if of == ir.BOOL and value.type == ir.INT else value
        kind, at = kind_of(of), ir.Local(ir.INT, "number")
        body = switch(
            at, [(number(i), [give(zone)]) for i, zone in enumerate(self._zones(kind))], [give(zero(of))]
        )
        return call(self.unit.helper(("numbered_zone", kind), lambda: body, at, result=of), value, result=of)

    def _zones(self, kind: str) -> list[ir.Global]:
        placed = [zone for zone in self.storage.placed.values() if zone.kind == kind]
        self.storage.name_table(f"zone of {kind}", [zone.label for zone in placed])
        return [zone.ref for zone in placed]

    def layout(self, function: str, locals_: Sequence[ir.Local]) -> tuple[Kept, ...]:
        """Makes room for one frame of these."""
        frame: list[Kept] = []
        surroundings = self.unit.surroundings
        names = surroundings.saved_names(function, locals_)
        for local in locals_:
            key, name = (function, local.name), names[local.name]
            kept = Kept(name, self.described.get(key) or ir.INT, None, unmarked=local.name)
            if isinstance(of := kept.type, ArrayType):
                elements = self.of_locals(element_of(self.arrays[key].type))
                frame.append(kept._replace(type=of.element, stack=elements, length=of.length))
                frame.append(
                    Kept(f"{name} start", ir.INT, self.of_locals(ir.INT), 0, None, f"{local.name} start")
                )
            elif isinstance(local.type, ListType):
                self._zones(kind := kind_of(local.type))
                frame.append(kept._replace(type=EnumType(f"zone of {kind}"), stack=self.of_locals(ir.INT)))
            else:
                self.keeps_texts |= local.type == ir.TEXT
                stack = None if local.type == ir.TEXT else self.of_locals(local.type)
                default = 0 if key in surroundings.depths else surroundings.constants.get(key)
                frame.append(
                    kept._replace(type=self.described.get(key) or local.type, stack=stack, default=default)
                )
        needed: Counter[ir.Global] = Counter()
        for kept in frame:
            if kept.stack:
                needed[kept.stack] += kept.length or 1
        self._room[function] |= needed
        return tuple(frame)

    def keep(self, function: str, locals_: Sequence[ir.Local], new: NewLocal) -> list[ir.Stmt]:
        lines: list[ir.Stmt] = []
        for local in locals_:
            if array := self._array(function, local, new):
                at, length, element = array
                lines.append(ir.ForRange(at, number(0), number(length), (self._push(element),)))
            lines.append(self._push(local))
        return lines

    def take(self, function: str, locals_: Sequence[ir.Local], new: NewLocal) -> list[ir.Stmt]:
        """Undoes `keep`."""
        lines: list[ir.Stmt] = []
        for local in reversed(locals_):
            lines.append(assign(local, self._popped(local.type)))
            if array := self._array(function, local, new):
                at, length, element = array
                backwards = cell(element.holder, op("sub", op("add", local, length - 1), at))
                turn = assign(backwards, self._popped(element.type))
                lines.append(ir.ForRange(at, number(0), number(length), (turn,)))
        return lines

    def peek(
        self, function: str, locals_: Sequence[ir.Local], wanted: Sequence[ir.Local], new: NewLocal
    ) -> list[ir.Stmt]:
        """Declares some of the locals of the question's own frame, which is at the bottom of each stack."""
        offsets: Counter[ir.Global | None] = Counter()

        def place(of: ir.Type, length: int = 1) -> tuple[ir.Global | None, int]:
            stack = None if of == ir.TEXT else self.of_locals(of)
            offsets[stack] += length
            return stack, offsets[stack] - length

        def read(stack: ir.Global | None, index: ir.Expr, of: ir.Type) -> ir.Expr:
            return self.from_stored(cell(stack, index), of) if stack else op("kept_text", index)

        lines: list[ir.Stmt] = []
        for local in locals_:
            filling: list[ir.Stmt] = []
            if array := self._array(function, local, new):
                at, length, element = array
                stack, offset = place(element.type, length)
                turn = assign(element, read(stack, op("add", at, offset), element.type))
                filling.append(ir.ForRange(at, number(0), number(length), (turn,)))
            stack, offset = place(local.type)
            if local in wanted:
                lines += [ir.Let(local, read(stack, number(offset), local.type)), *filling]
        return lines

    def _array(self, function: str, local: ir.Local, new: NewLocal) -> tuple[ir.Local, int, ir.Cell] | None:
        """A counter, the array's length, and its element at the counter."""
        of = self.described.get((function, local.name))
        if not isinstance(of, ArrayType):
            return None
        at = new(f"in_{local.name}")
        return at, of.length, cell(self.arrays[function, local.name], op("add", local, at))

    def _push(self, value: ir.Expr) -> ir.Stmt:
        if value.type == ir.TEXT:
            return do("keep_text", value)
        kept = either(value, 1, 0) if value.type == ir.BOOL else self.as_stored(value)
        return do("push", self.of_locals(value.type), kept)

    def _popped(self, of: ir.Type) -> ir.Expr:
        return op("take_text") if of == ir.TEXT else self.from_stored(self.pop(self.of_locals(of)), of)

    def give_room(self, points: int) -> None:
        """A function waits at most once at each depth."""
        depths = MAX_DEPTH + 2 if self.unit.calls.recursive else 1
        assert self.storage.machine.waiting
        rooms = sum(self._room.values(), Counter({self.storage.machine.waiting: points}))
        for stack, room in rooms.items():
            self.storage.resize(stack, room * depths)
