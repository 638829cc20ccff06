"""One function under construction: its locals, its fault sites and where it stands."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Self

from ashdsl.builtins import MAX_DEPTH, Limit
from ashdsl.diagnostics import Span
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import Operand, Scope, call, do, fault, number, op, when
from ashdsl.ir.program import Life, Variable
from ashdsl.ir.types import ArrayType, EnumType, Stored
from ashdsl.lower.storage import lowered, stored
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types
from ashdsl.model.control import locals_read


class FunctionBuilder:
    def __init__(
        self, unit: Unit, name: str, *, stream: abi.Stream | None = None, declared: Span | None = None
    ) -> None:
        """`stream` is given where only one can be in use; `declared` names the spec's own functions."""
        self.unit = unit
        self.storage = unit.storage
        self.machine = unit.machine
        self.name = name
        self.stream: ir.Expr = unit.machine.stream if stream is None else number(stream)
        self.params: list[ir.Local] = []
        self.depth: ir.Expr = number(0)
        self.is_watched = False
        """A policy's score or a view can reach this code, so secrets need a guard."""
        self.doubted: Collection[code.Local] = ()
        """Locals whose values the watcher may not know."""
        self.in_query = False
        self.trial: Sequence[ir.Expr] = ()
        """In a score, the number and indices of the command that `after` tries."""
        self.never_none: set[code.Local] = set()
        self.skipping: ir.Local | None = None
        """Set by a `continue` of the innermost loop."""
        self.arrays: dict[code.Local, ir.Global] = {}
        self._scope = Scope()
        self._locals: dict[code.Local, ir.Local] = {}
        if declared:
            unit.sites[name] = declared

    def temporary(self, name: str, of: ir.Type = ir.INT) -> ir.Local:
        return ir.Local(of, self._scope.claim(name))

    def parameter(self, name: str, of: ir.Type = ir.INT) -> ir.Local:
        self.params.append(self.temporary(name, of))
        return self.params[-1]

    def bind(self, local: code.Local, *, never_none: bool = False) -> ir.Local:
        self._locals[local] = self.temporary(local.name, lowered(local.type))
        self.describe(self._locals[local], stored(local.type), self.arrays.get(local))
        surroundings, key = self.unit.surroundings, (self.name, self._locals[local].name)
        surroundings.written.add(local.name)
        surroundings.constants[key] = surroundings.literals.get(local)
        if isinstance(local.type, types.ArrayType):
            surroundings.facts[key] += surroundings.numbering(local.type)
        if never_none and local not in self.unit.assigned:
            self.never_none.add(local)
        return self._locals[local]

    def describe(self, local: ir.Local, of: Stored, elements: ir.Global | None = None) -> None:
        """Notes what a frame needs to know of a local."""
        if isinstance(of, EnumType | ArrayType):
            self.unit.stacks.described[self.name, local.name] = of
        if elements:
            self.unit.stacks.arrays[self.name, local.name] = elements

    def room_for(self, name: str, of: ArrayType) -> tuple[ir.Global, ir.Expr]:
        """For a local array: the variable that holds its elements, and where they start in this call."""
        is_deep = bool(self.unit.calls.recursive) and isinstance(self.depth, ir.Local)
        every_depth = ArrayType(of.element, of.length * (MAX_DEPTH + 1 if is_deep else 1))
        elements = self.storage.declare(Variable(f"{self.name}_{name}", every_depth, Life.LOCAL))
        return elements, op("mul", self.depth, of.length) if is_deep else number(0)

    def knows(self, local: code.Local) -> bool:
        return local in self._locals

    def stand_for(self, local: code.Local, value: ir.Local) -> None:
        self._locals[local] = value

    def let_me(self, me: code.Local | None, seat: ir.Expr | None, root: object) -> list[ir.Stmt]:
        """Declares `me`, if `root` reads it."""
        if me is None or seat is None or self.knows(me) or me not in locals_read(root):
            return []
        return [ir.Let(self.bind(me, never_none=True), seat)]

    def take(self, local: code.Local, *, never_none: bool = False) -> ir.Local:
        """Binds a local of the spec as the next parameter."""
        self.params.append(self.bind(local, never_none=never_none))
        return self.params[-1]

    def take_depth(self) -> None:
        if self.unit.calls.counts_depth:
            self.depth = self.parameter("depth")
            self.unit.surroundings.depths.add((self.name, self.depth.name))

    def local(self, local: code.Local) -> ir.Local:
        return self._locals[local]

    def site(self, span: Span, limit: Limit | None = None) -> str:
        return self.unit.site(self.name, span, limit)

    def step(self, span: Span) -> ir.Stmt:
        return do("take_step", site=self.site(span, Limit.STEPS))

    def fault(self, cause: str | Limit, span: Span) -> ir.Stmt:
        if isinstance(cause, Limit):
            return fault("limit", self.site(span, cause))
        return fault(cause, self.site(span))

    def fault_if(self, test: ir.Expr, cause: str | Limit, span: Span) -> list[ir.Stmt]:
        return when(test, self.fault(cause, span))

    def call(self, name: str, *args: Operand, result: ir.Type = ir.VOID, deeper: bool = False) -> ir.Call:
        """Calls a function that began with `take_depth`."""
        if not self.unit.calls.counts_depth:
            return call(name, *args, result=result)
        return call(name, op("add", self.depth, 1) if deeper else self.depth, *args, result=result)

    def finish(self, body: Iterable[ir.Stmt], result: ir.Type = ir.VOID) -> None:
        statements = tuple(body)
        self.unit.define(self.name, statements, self.params, result)

    def outline(self, purpose: str, root: object, result: ir.Type) -> tuple[Self, ir.Call]:
        """A new function for `root`, which is given the locals that it reads; and the call of it."""
        inner = type(self)(self.unit, self.unit.fresh_name(f"{self.name}_{purpose}"))
        inner.stream, inner.in_query = self.stream, self.in_query
        inner.is_watched, inner.doubted = self.is_watched, self.doubted
        inner.take_depth()
        inner.arrays = self.arrays
        captured = [local for local in locals_read(root) if local in self._locals]
        for local in captured:
            inner.take(local, never_none=local in self.never_none)
        inner.trial = [inner.parameter("tried") for _ in self.trial]
        return inner, self.call(inner.name, *map(self.local, captured), *self.trial, result=result)
