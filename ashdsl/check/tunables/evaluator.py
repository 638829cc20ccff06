"""Computes code that reads only tunables. It is lowered as for a kernel, so it faults as a run would."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ashdsl.builtins import Limit
from ashdsl.diagnostics import Span
from ashdsl.model import code, spec, types
from ashdsl.model.code import Expr, Value

if TYPE_CHECKING:
    from ashdsl.ir.evaluator import Evaluator
    from ashdsl.lower.constants import ConstantCode


class Fault(Exception):
    def __init__(self, code_: str, span: Span, limit: Limit | None = None) -> None:
        super().__init__(code_)
        self.code = code_
        self.span = span
        self.limit = limit


class Unknown(Exception):
    """The value depends on a mistake that is reported elsewhere."""


class _Lookup(dict[str, Any]):
    """A record, or the state, that asks for what it does not hold. It is equal only to itself."""

    def __init__(self, find: Callable[[str], Any], name: str = "") -> None:
        self.find = find
        self.name = name

    def __missing__(self, key: str) -> Any:
        return self.find(key)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other


class Library:
    """What constant code can call and look through. Outside that code, a piece is its design's name."""

    def __init__(self, known: spec.Spec, seats: Sequence[str], playing: Expr | None) -> None:
        """`known` has the enums, kinds, tunables, rules and reactions."""
        self._spec = known
        self._playing = playing
        self.every = {kind.name: [design.name for design in kind.designs] for kind in self._spec.kinds}
        self.every["seat"] = list(seats)
        self.kind_of = {design: name for name, designs in self.every.items() for design in designs}
        self.fields = {(kind.name, field.name): field for kind in self._spec.kinds for field in kind.fields}
        self.enums = {enum.name: enum.members for enum in self._spec.enums}
        self._functions: dict[Span, str | None] = {}
        self._read: Callable[[str], Value]

    def field(self, tunable: str) -> spec.KindField | None:
        """The kind's field behind `DESIGN.name`."""
        design, _, name = tunable.partition(".")
        field = self.fields.get((self.kind_of.get(design, ""), name))
        return field if field and field.role != "tally" else None

    def evaluate(self, expr: Expr, read: Callable[[str], Value], design: str = "") -> Value:
        """`read` gives a tunable, and `design` is `self`. Raises Fault or Unknown."""
        if isinstance(expr, code.ParamRef):
            return read(expr.name)
        from ashdsl.ir import evaluator

        unit, self._read = self._unit, read
        # A kind's formula is checked for each design, and lowered once.
        if expr.span not in self._functions or not design:
            self._functions[expr.span] = unit.lower(expr)
        if (function := self._functions[expr.span]) is None:
            raise Unknown
        own = self._pieces.get(design)
        self._state.update(unit.blank_lists())
        self._state.update({counter.name: 0 for counter in (unit.machine.steps, unit.machine.query_steps)})
        self._state[unit.machine.deriving.name] = own and own["$index"]
        try:
            value = self._evaluator.call(function)
        except evaluator.Fault as fault:
            raise Fault(fault.code, unit.sites[fault.site], unit.limits.get(fault.site)) from None
        if isinstance(expr.type, types.EnumType):
            return self.enums[expr.type.name][int(value)]
        return value.name if isinstance(value, _Lookup) else value

    @cached_property
    def _unit(self) -> ConstantCode:
        from ashdsl.lower.constants import ConstantCode

        return ConstantCode(self._spec, self.every["seat"], self._playing)

    @cached_property
    def _evaluator(self) -> Evaluator:
        from ashdsl.ir.evaluator import Evaluator
        from ashdsl.link.linker import Linker

        linker = Linker(self._unit.program())
        linker.lowered = self._unit.functions.__getitem__
        return Evaluator(linker.function, self._state, linker.tables)

    def _given(self, tunable: str, of: types.Type | None) -> Any:
        value = self._read(tunable)
        if isinstance(of, types.EnumType):
            return self.enums[of.name].index(str(value))
        return self._pieces[value] if isinstance(value, str) else value

    @cached_property
    def _state(self) -> _Lookup:
        storage = self._unit.storage
        params = {storage.params[t.name].name: t for t in self._spec.tunables if not t.kind}
        state = _Lookup(lambda name: self._given(params[name].name, params[name].type))
        for name, kind in storage.kinds.items():
            state[kind.every.name] = state[storage.every[name].name] = []
        return state

    @cached_property
    def _pieces(self) -> dict[str, _Lookup]:
        pieces = {}
        for kind in self._unit.storage.kinds.values():
            every = self._state[kind.every.name]
            for name in map(str, self._unit.storage.names[kind.names]):
                piece = pieces[name] = _Lookup(self._member_reader(kind.name, name), name)
                piece.update({"$design": piece, "$zone": every, "$index": len(every)})
                every.append(piece)
        return pieces

    def _member_reader(self, kind: str, design: str) -> Callable[[str], Any]:
        def read(name: str) -> Any:
            field = self.fields.get((kind, name))
            return self._given(f"{design}.{name}", field.type if field else None)

        return read
