"""The one walk over the IR that prints source text. A target overrides what differs."""

from __future__ import annotations

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import ClassVar, NamedTuple, assert_never

from ashdsl.builtins import MAX_INT
from ashdsl.ir import nodes as ir
from ashdsl.ir.program import Module
from ashdsl.ir.types import PieceType, RecordType, Scalar

LONGEST_ROW = 76
NUMBERS_IN_A_ROW = 16


class Binding(IntEnum):
    CHOICE = 0
    """Also of the operators on bits, which languages rank differently."""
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
            name = f"u{wanted}" if wanted.startswith("__") else wanted.removeprefix("$")
            while name in self:
                name += "_"
            self._given[key] = name
            self._taken.add(name)
        return self._given[key]


class Walker(ABC):
    RESERVED: ClassVar[frozenset[str]]
    """Keywords, and the names that the printed code and the runtime use."""
    RESERVED_ATTRIBUTES: ClassVar[frozenset[str]]
    IDENTIFIERS: ClassVar[type[Identifiers]] = Identifiers
    INDENT: ClassVar[str]
    INFIX: ClassVar[Mapping[str, tuple[str, Binding]]]
    FORMS: ClassVar[Mapping[str, str]]
    """A primitive as a call or an access. `{0}` is an operand, `{a0}` one that must be an atom, `{all}` all
    of them and `{site}` the site. Where the site or the first operand matters, the key says so, as in
    `add!` and `size data`; such a form comes before the operator."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.top = self.IDENTIFIERS(self.RESERVED)
        self.attribute = self.IDENTIFIERS(self.RESERVED_ATTRIBUTES | {"histograms"})
        self.member = self.IDENTIFIERS(self.RESERVED_ATTRIBUTES)
        # The runtimes use MAX_INT too.
        labels = sorted(
            module.labels, key=lambda node: (node.label.partition("_")[0], node.value, node.label)
        )
        named = [("MAX_INT", MAX_INT), *((node.label, node.value) for node in labels)]
        self.constants = {self.top(label, (label, value)): value for label, value in named}
        for function in module.functions:
            self.top(function.name)
        for variable in module.variables:
            self.attribute(variable.name)
        self.tables = {name: self.top(_table_name(name), ("table", name)) for name in module.tables}
        self.classes = {of: self.top(_class_name(of), of) for of in module.records}
        self.local = self.IDENTIFIERS(self.top)

    def functions(self) -> Iterator[str]:
        for function in self.module.functions:
            self.local = self.IDENTIFIERS(self.top)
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
            case ir.Global() | ir.Param():
                return Code(f"s.{self.attribute(node.name)}")
            case ir.Const():
                text = self.top(node.label, (node.label, node.value)) if node.label else self.constant(node)
                return Code(text, Binding.SIGN if text.startswith("-") else Binding.ATOM)
            case ir.Call():
                return Code(f"{self.top(node.function)}({', '.join(['s', *map(self.text, node.args)])})")
            case ir.Field():
                return Code(f"{self.atom(node.owner)}.{self.member(node.name)}")
            case ir.Cell():
                form = "cell text" if node.index.type == ir.TEXT else f"cell {_sort(node.holder.type)}"
                return self.formed(self.FORMS.get(form) or self.FORMS["cell"], (node.holder, node.index))
            case ir.Table():
                return Code(self.tables[node.name])
            case ir.Cond():
                return self.choice(self.expr(node.test), self.expr(node.then), self.expr(node.otherwise))
            case ir.Record():
                return self.record([(key, self.text(value)) for key, value in node.entries])
            case _:
                assert_never(node)

    def constant(self, node: ir.Const) -> str:
        return self.literal(node.value)

    def op(self, node: ir.Op) -> Code:
        name, args = node.name, node.args
        if name == "new":
            assert isinstance(node.type, PieceType | RecordType)
            return Code(self.FORMS["new"].format(self.classes[node.type]))
        if name == "convert":
            # A table is read as text only where it holds text. Other data may be a number.
            is_known = node.type == ir.TEXT and args[0].type == ir.DATA and _is_in_table(args[0])
            form = not is_known and self.FORMS.get(f"{_sort(args[0].type)} to {_sort(node.type)}")
            return self.formed(form, args) if form else self.expr(args[0])
        if name == "concat" and len(args) < 2:
            return self.expr(args[0]) if args else Code('""')
        special = f"{name}!" if node.site else f"{name} {_sort(args[0].type)}" if args else name
        if special in self.FORMS or name not in self.INFIX:
            return self.formed(self.FORMS.get(special) or self.FORMS[name], args, node.site)
        return self.infix(*self.INFIX[name], [self.expr(arg) for arg in args])

    def formed(self, form: str, operands: Sequence[ir.Expr], site: str | None = None) -> Code:
        args = [self.expr(operand) for operand in operands]
        texts = [arg.text for arg in args]
        atoms = {f"a{position}": arg.at(Binding.ATOM) for position, arg in enumerate(args[:2])}
        text = form.format(*texts, **atoms, all=", ".join(texts), site=site and quote(site))
        return Code(text, Binding.ATOM if form[-1] in ")]" or " " not in form else Binding.CHOICE)

    def infix(self, symbol: str, binding: Binding, args: list[Code]) -> Code:
        # Comparisons chain in Python and rank differently in JS, so each inner one gets brackets.
        first = args[0].at(binding + (binding == Binding.COMPARISON))
        return Code(f" {symbol} ".join([first, *(arg.at(binding + 1) for arg in args[1:])]), binding)

    def checked(self, node: ir.Op) -> Code:
        """For a target whose numbers cannot wrap, so that a result can be tested once it is made."""
        return Code(
            f"checked({self.text(ir.Op(node.type, node.name, node.args))}, {self.literal(node.site)})"
        )

    def data(self, value: object, depth: int = 0, spread: int = 0) -> str:
        """A constant. One that is long, or among the first `spread` levels, has a line for each item."""
        if isinstance(value, Mapping):
            ends, items = (
                "{}",
                [f"{self.key(k)}: {self.data(v, depth + 1, spread)}" for k, v in value.items()],
            )
        elif isinstance(value, list | tuple):
            ends, items = "[]", [self.data(item, depth + 1, spread) for item in value]
        else:
            return self.literal(value)
        if not items or (depth >= spread and sum(map(len, items)) + 2 * len(items) <= LONGEST_ROW):
            return ends[0] + ", ".join(items) + ends[1]
        if all(type(item) is int for item in value) and not isinstance(value, Mapping):
            items = [
                ", ".join(items[at : at + NUMBERS_IN_A_ROW]) for at in range(0, len(items), NUMBERS_IN_A_ROW)
            ]
        inside = "".join(f"{self.INDENT * (depth + 1)}{item},\n" for item in items)
        return f"{ends[0]}\n{inside}{self.INDENT * depth}{ends[1]}"

    def key(self, name: str) -> str:
        return quote(name)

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


def _is_in_table(node: ir.Expr) -> bool:
    return isinstance(node, ir.Cell) and (isinstance(node.holder, ir.Table) or _is_in_table(node.holder))


def _sort(of: ir.Type) -> str:
    return of.value if isinstance(of, Scalar) else "reference"


def _table_name(table: str) -> str:
    return "TUNABLES" if table == "tunables" else f"TABLE_{table.replace(' ', '_')}"


def _class_name(of: PieceType | RecordType) -> str:
    return f"Piece_{of.kind}" if isinstance(of, PieceType) else of.name
