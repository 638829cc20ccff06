"""What the functions of one module share, and what each of them has to itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.instructions import F64, REF, Code, Integers, Operand, Place, i32, i64
from ashdsl.backends.wasm.memory import FAULT, Memory, is_reference
from ashdsl.backends.wasm.module import Module, Signature
from ashdsl.ir import nodes as ir

IMPORTS: Final = {
    "constant": Signature(i32.type, REF),
    "int": Signature(F64, REF),
    "bool": Signature(i32.type, REF),
    "name": Signature(REF + i32.type, REF),
    "same": Signature(REF + REF, i32.type),
    "concat": Signature(REF + REF, REF),
    "characters": Signature(REF, i64.type),
    "digits": Signature(F64, REF),
    "title": Signature(i32.type, REF),
    "design_name": Signature(i32.type, REF),
    "design_names": Signature(i32.type + i32.type, REF),
    "list": Signature(b"", REF),
    "append": Signature(REF + REF, REF),
    "record": Signature(REF + REF, REF),
    "slice": Signature(REF, REF),
    "pinned": Signature(REF, i32.type),
    "observe": Signature(i32.type + F64),
    "tabulate": Signature(i32.type + F64),
}
"""What runtime/host.js provides."""


def value_type(of: ir.Type) -> bytes:
    return i64.type if of.tag == "int" else REF if is_reference(of) else b"" if of == ir.VOID else i32.type


def signature_of(function: ir.Function) -> Signature:
    return Signature(
        b"".join(value_type(param.type) for param in function.params), value_type(function.result)
    )


def integers(of: ir.Type) -> Integers:
    return i64 if of.tag == "int" else i32


def known(node: ir.Expr) -> int | None:
    """The value of a constant int or bool."""
    return int(node.value) if isinstance(node, ir.Const) and isinstance(node.value, int) else None


class Unit:
    def __init__(self, program: ir.Program) -> None:
        self.program = program
        self.module = Module(IMPORTS)
        self.used: set[tuple[str, str]] = set()
        """Each primitive, with the kind of its first operand."""
        snapshot_loops = 0
        for node in ir.walk(tuple(function.body for function in program.functions)):
            if isinstance(node, ir.Op):
                self.used.add((node.name, node.args[0].type.kind if node.args else ""))
            elif isinstance(node, ir.ForEach):
                snapshot_loops += node.snapshot
        self.memory = Memory(program, snapshot_loops)
        self.arrays = {array.name: array for array in program.arrays}
        self.every = {kind.every: self.memory.kinds[kind.name] for kind in program.kinds}
        self._globals: dict[str, Place] = {}
        self.references = {
            variable.name: self.reference(f"variable {variable.name}")
            for variable in program.variables
            if is_reference(variable.type)
        }
        self.faults: dict[tuple[str, str], int] = {}
        self.constants: dict[str | tuple[str, ...], int] = {}
        """Texts, and the keys of records."""
        self.helpers: dict[str, int] = {}
        self.functions = {function.name: function for function in program.functions}
        self._indices: dict[str, int] = {}
        self.unwritten: list[tuple[int, ir.Function]] = []

    def function(self, name: str) -> int:
        """Its index. Only the functions that are asked for get written."""
        if name not in self._indices:
            function = self.functions[name]
            self._indices[name] = self.module.declare(name, signature_of(function))
            self.unwritten.append((self._indices[name], function))
        return self._indices[name]

    def reference(self, name: str) -> Place:
        if name not in self._globals:
            self._globals[name] = code.reference_global(self.module.export_reference(name))
        return self._globals[name]

    def has_copies(self, kind: str) -> bool:
        """If not, each piece of the kind is its design."""
        return ("copy", kind) in self.used or ("copy_all", kind) in self.used

    def removes(self, kind: str) -> bool:
        return ("remove", kind) in self.used or ("retire", kind) in self.used

    @property
    def looks_ahead(self) -> bool:
        return ("checkpoint", "") in self.used


class Frame(ABC):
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

    def variable(self, name: str) -> Place | None:
        """An int that primitives keep, if the program still has it."""
        return i64.at(self.memory.globals[name]) if name in self.memory.globals else None

    def fault(self, kind: str, site: str) -> Code:
        """A trap, since a call to the host would make the code around it save its registers."""
        number = self.unit.faults.setdefault((kind, site), len(self.unit.faults) + 1)
        return i32.at(FAULT).set(number) + code.TRAP

    def fault_if(self, test: Code, kind: str, site: str | None) -> Code:
        return code.rarely(test, self.fault(kind, site)) if site else b""

    def host(self, name: str, *operands: Operand) -> Code:
        return code.call(self.unit.module.imports[name], *operands)

    def constant(self, value: str | tuple[str, ...]) -> Code:
        return self.host("constant", self.unit.constants.setdefault(value, len(self.unit.constants)))

    def helper(self, name: str, signature: Signature, write: Callable[..., Code]) -> int:
        """The function that `write` writes, given a frame and its parameters, when it is first asked for."""
        unit = self.unit
        if name not in unit.helpers:
            index = unit.helpers[name] = unit.module.declare(f"({name})", signature)
            frame = type(self)(unit, signature.params)
            unit.module.define(index, frame.local_types, write(frame, *frame.params))
        return unit.helpers[name]


Emitter = Callable[[Frame, ir.Op], Code]
"""Writes one primitive."""
