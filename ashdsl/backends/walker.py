"""The one walk over the IR that prints source text. A target overrides what differs."""

from __future__ import annotations

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator, Mapping
from enum import IntEnum
from typing import ClassVar, NamedTuple

from ashdsl.ir import nodes as ir


class Binding(IntEnum):
    CHOICE = 0
    OR = 1
    AND = 2
    NOT = 3
    COMPARISON = 4
    SUM = 5
    PRODUCT = 6
    SIGN = 7
    ATOM = 8


class Code(NamedTuple):
    text: str
    binding: Binding = Binding.ATOM

    def at(self, least: int) -> str:
        return self.text if self.binding >= least else f"({self.text})"


# Characters that could end a line or a page's script, or that an editor would hide.
_UNSAFE = re.compile("[<\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]")


def quote(text: str) -> str:
    """A string literal that JSON, Python and JS all read alike."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))


class Identifiers:
    """Gives each key an identifier of its own that means nothing else to the target."""

    def __init__(self, reserved: Container[str]) -> None:
        self._reserved = reserved
        self._given: dict[object, str] = {}
        self._taken: set[str] = set()

    def __contains__(self, name: object) -> bool:
        return name in self._taken or name in self._reserved

    def __call__(self, wanted: str, key: object = None) -> str:
        key = wanted if key is None else key
        if key not in self._given:
            # Python mangles a name that starts with two underscores, and both targets reserve some.
            name = f"u{wanted}" if wanted.startswith("__") else wanted
            while name in self:
                name += "_"
            self._given[key] = name
            self._taken.add(name)
        return self._given[key]


class Walker(ABC):
    RESERVED_ATTRIBUTES: ClassVar[frozenset[str]]
    INDENT: ClassVar[str]
    INFIX: ClassVar[Mapping[str, tuple[str, Binding]]]
    FORMS: ClassVar[Mapping[str, str]]
    """A primitive as a call or an access. `{0}` is an operand, `{a0}` one that must be an atom, `{all}`
    all of them, `{rest}` all but the first, and `{site}` the site."""
    UNCHECKED: ClassVar[Mapping[str, str]]
    """The forms that differ when there is no site."""

    def __init__(self, program: ir.Program, reserved: Container[str]) -> None:
        self.program = program
        self.top = Identifiers(reserved)
        self.constants: dict[str, int] = {}
        self.attribute = Identifiers(self.RESERVED_ATTRIBUTES | {"params", "dice", "kept", "slots", "fault"})
        self.member = Identifiers(
            self.RESERVED_ATTRIBUTES | {"design", "zone", "clone", "index", "name", "title", "pinned"}
        )
        for function in program.functions:
            self.top(function.name)
        for variable in program.variables:
            self.attribute(variable.name)
        for node in ir.walk(tuple(function.body for function in program.functions)):
            if isinstance(node, ir.Const) and node.label and isinstance(node.value, int):
                self.constants[self.top(node.label, (node.label, node.value))] = node.value
        self.local = Identifiers(self.top)

    def param(self, name: str) -> str:
        return self.member(name.removeprefix("params.").replace(".", "_"), name if "." in name else None)

    def class_name(self, role: str, kind: ir.Kind) -> str:
        return self.top(f"{role}_{kind.name}", (role, kind.name))

    def functions(self) -> Iterator[str]:
        for kind in self.program.kinds:
            self.class_name("Design", kind)
            self.class_name("Piece", kind)
        for function in self.program.functions:
            self.local = Identifiers(self.top)
            params = ["s", *(self.local(param.name) for param in function.params)]
            yield "\n".join(self.function(self.top(function.name), ", ".join(params), function.body))

    def indented(self, block: ir.Block) -> list[str]:
        return [self.INDENT + line for statement in block for line in self.statement(statement)]

    def text(self, node: ir.Expr) -> str:
        return self.expr(node).text

    def atom(self, node: ir.Expr) -> str:
        return self.expr(node).at(Binding.ATOM)

    def listed(self, nodes: Iterable[ir.Expr]) -> str:
        return ", ".join([self.text(node) for node in nodes])

    def expr(self, node: ir.Expr) -> Code:
        match node:
            case ir.Op():
                return self.op(node)
            case ir.Local():
                return Code(self.local(node.name))
            case ir.Global():
                return Code(f"s.{self.attribute(node.name)}")
            case ir.Const() if node.label:
                return Code(self.top(node.label, (node.label, node.value)))
            case ir.Const():
                text = self.literal(node.value)
                return Code(text, Binding.SIGN if text.startswith("-") else Binding.ATOM)
            case ir.Call():
                return Code(f"{self.top(node.function)}({', '.join(['s', *map(self.text, node.args)])})")
            case ir.Param():
                return Code(f"s.params.{self.param(node.name)}")
            case ir.Stat():
                return Code(f"{self.atom(node.piece)}.design.{self.member(node.name)}")
            case ir.Field():
                return Code(f"{self.atom(node.piece)}.{self.member(node.name)}")
            case ir.Cell():
                return Code(
                    self.UNCHECKED["at"].format(None, self.text(node.index), a0=self.atom(node.array))
                )
            case ir.Name():
                return Code(f"NAMES[{quote(node.table)}][{self.text(node.index)}]")
            case ir.Cond():
                return self.choice(self.expr(node.test), self.expr(node.then), self.expr(node.otherwise))
            case ir.Record():
                return self.record([(key, self.text(value)) for key, value in node.entries])
        raise AssertionError(f"cannot print {node!r}")

    def op(self, node: ir.Op) -> Code:
        name = node.name
        if name in ("present", "changeable") and not node.site:
            return self.expr(node.args[0])
        if name == "concat" and len(node.args) < 2:
            return self.expr(node.args[0]) if node.args else Code('""')
        args = [self.expr(arg) for arg in node.args]
        if name in self.INFIX:
            plain = self.infix(*self.INFIX[name], args)
            return Code(f"checked({plain.text}, {quote(node.site)})") if node.site else plain
        form = self.FORMS[name] if node.site or name not in self.UNCHECKED else self.UNCHECKED[name]
        texts = [arg.text for arg in args]
        atoms = {f"a{position}": arg.at(Binding.ATOM) for position, arg in enumerate(args[:2])}
        return Code(
            form.format(
                *texts, **atoms, all=", ".join(texts), rest=", ".join(texts[1:]), site=self.literal(node.site)
            )
        )

    def infix(self, symbol: str, binding: Binding, args: list[Code]) -> Code:
        # Comparisons chain in Python and rank differently in JS, so each inner one gets brackets.
        first = args[0].at(binding + (binding == Binding.COMPARISON))
        return Code(f" {symbol} ".join([first, *(arg.at(binding + 1) for arg in args[1:])]), binding)

    def row(self, values: Iterable[object]) -> str:
        return f"[{', '.join([self.literal(value) for value in values])}]"

    @abstractmethod
    def literal(self, value: object) -> str: ...

    @abstractmethod
    def choice(self, test: Code, then: Code, otherwise: Code) -> Code: ...

    @abstractmethod
    def record(self, entries: list[tuple[str, str]]) -> Code: ...

    @abstractmethod
    def function(self, name: str, params: str, body: ir.Block) -> list[str]: ...

    @abstractmethod
    def statement(self, node: ir.Stmt) -> list[str]: ...


def identifiers_in(source: str, pattern: str) -> frozenset[str]:
    return frozenset(re.findall(pattern, source, re.MULTILINE))
