"""What the functions of one module share, and what each of them has to itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.instructions import F64, REF, Code, Integers, Operand, Place, i32, i64
from ashdsl.backends.wasm.memory import FAULT_CODE, FAULT_SITE, Memory, is_reference
from ashdsl.backends.wasm.module import Binary, Signature
from ashdsl.ir import nodes as ir
from ashdsl.ir.program import Module

Constant = ir.Table | str | tuple[str, ...]
"""A table, a text, or the keys of a record."""

IMPORTS: Final = {
    "constant": Signature(i32.type, REF),
    "from_int": Signature(F64, REF),
    "from_bool": Signature(i32.type, REF),
    "to_int": Signature(REF, F64),
    "to_bool": Signature(REF, i32.type),
    "same": Signature(REF + REF, i32.type),
    "list": Signature(b"", REF),
    "position": Signature(REF + REF, F64),
    "element": Signature(REF + i32.type, REF),
    "put": Signature(REF * 3),
    "tabulate": Signature(i32.type + F64),
    "refuse": Signature(REF),
    **dict.fromkeys(("to_text", "letters", "keys"), Signature(REF, REF)),
    **dict.fromkeys(("size", "shape", "code_point"), Signature(REF, F64)),
    **dict.fromkeys(("concat", "push", "record", "item"), Signature(REF + REF, REF)),
}
"""What instance.js provides."""


def value_type(of: ir.Type) -> bytes:
    return i64.type if of is ir.INT else REF if is_reference(of) else b"" if of is ir.VOID else i32.type


def signature_of(function: ir.Function) -> Signature:
    return Signature(
        b"".join(value_type(param.type) for param in function.params), value_type(function.result)
    )


def integers(of: ir.Type) -> Integers:
    return i64 if of is ir.INT else i32


def known(node: ir.Expr) -> int | None:
    """The value of a constant int or bool."""
    return int(node.value) if isinstance(node, ir.Const) and isinstance(node.value, int) else None


class Unit:
    def __init__(self, module: Module) -> None:
        self.binary = Binary(IMPORTS)
        self.memory = Memory(module)
        self.zones = {zone.name for zone in module.program.zones}
        self.references = {
            variable.name: code.reference_global(self.binary.export_reference(f"variable {variable.name}"))
            for variable in module.variables
            if is_reference(variable.ref.type)
        }
        self.functions = {f.name: self.binary.declare(f.name, signature_of(f)) for f in module.functions}
        self.helpers: dict[str, int] = {}
        self.codes: dict[str, int] = {}
        self.sites: dict[str, int] = {}
        self.constants: dict[Constant, int] = {
            ir.Table(ir.DATA, name): at for at, name in enumerate(module.tables)
        }


class Writer(ABC):
    """One function's locals. The primitives are written against this."""

    def __init__(self, unit: Unit, params: bytes) -> None:
        self.unit = unit
        self.memory = unit.memory
        self.params = [code.local(index, bytes([of])) for index, of in enumerate(params)]
        self.local_types: list[bytes] = []
        self._busy: list[tuple[bytes, Place]] = []
        self._idle: dict[bytes, list[Place]] = {}

    @abstractmethod
    def expr(self, node: ir.Expr) -> Code: ...

    def temporary(self, of: bytes = i32.type) -> Place:
        """A local that is free again at the end of the innermost `scope`. It does not start as 0."""
        if idle := self._idle.get(of):
            place = idle.pop()
        else:
            place = code.local(len(self.params) + len(self.local_types), of)
            self.local_types.append(of)
        self._busy.append((of, place))
        return place

    @contextmanager
    def scope(self) -> Iterator[None]:
        before = len(self._busy)
        yield
        while len(self._busy) > before:
            of, place = self._busy.pop()
            self._idle.setdefault(of, []).append(place)

    def hold(self, value: Code, into: list[Code], of: bytes = i32.type) -> Code:
        """Evaluates it now, and gives code that reads it as often as needed."""
        place = self.temporary(of)
        into.append(place.set(value))
        return place.get

    def operand(self, node: ir.Expr, into: list[Code]) -> Code:
        value = self.expr(node)
        return (
            value if isinstance(node, ir.Const | ir.Local) else self.hold(value, into, value_type(node.type))
        )

    def small(self, node: ir.Expr) -> Code:
        """An int's low 32 bits."""
        value = known(node)
        return self.expr(node) + code.NARROW if value is None else i32(value & 0xFFFFFFFF)

    def site(self, site: str) -> Code:
        return i32(self.unit.sites.setdefault(site, len(self.unit.sites)))

    def fault(self, cause: str, site: Code) -> Code:
        """A trap, since a call to the host would make the code around it save its registers."""
        number = self.unit.codes.setdefault(cause, len(self.unit.codes) + 1)
        return i32.at(FAULT_CODE).set(number) + i32.at(FAULT_SITE).set(site) + code.TRAP

    def fault_if(self, test: Code, cause: str, site: str | None) -> Code:
        return code.rarely(test, self.fault(cause, self.site(site))) if site else b""

    def host(self, name: str, *operands: Operand) -> Code:
        return code.call(self.unit.binary.imports[name], *operands)

    def constant(self, value: Constant) -> Code:
        return self.host("constant", self.unit.constants.setdefault(value, len(self.unit.constants)))

    def helper(self, name: str, signature: Signature, write: Callable[..., Code]) -> int:
        """The function that `write` writes, given a writer and its parameters, when it is first asked for."""
        unit = self.unit
        if name not in unit.helpers:
            index = unit.helpers[name] = unit.binary.declare(f"({name})", signature)
            writer = type(self)(unit, signature.params)
            unit.binary.define(index, writer.local_types, write(writer, *writer.params))
        return unit.helpers[name]


Emitter = Callable[[Writer, ir.Op], Code]
"""Writes one primitive."""
