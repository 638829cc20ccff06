"""Prints an optimised program. CPython pays dearly for a call, so the common cases are written in line."""

from __future__ import annotations

from collections import Counter
from typing import Final

from ashdsl.backends.python.walker import PythonWalker
from ashdsl.backends.walker import Binding, Code, quote
from ashdsl.ir import nodes as ir
from ashdsl.ir.program import Module
from ashdsl.ir.tree import is_op
from ashdsl.ir.types import ListType

SMALL: Final = 2**30 - 1
"""CPython has a quick way to compare ints up to this size."""
DEEPEST: Final = 6
"""These forms take more brackets, and Python's parser allows only so many."""


def _is_name(node: ir.Expr) -> bool:
    """Whether it may be evaluated twice, and sooner or later than its neighbours."""
    return isinstance(node, ir.Local | ir.Const | ir.Param)


class InliningWalker(PythonWalker):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._depth = 0
        self._held: dict[ir.Expr, str] = {}

    def function(self, name: str, params: str, body: ir.Block) -> list[str]:
        nodes = list(ir.walk(body))
        self._held, opening = {}, []
        if name != "derive" and any(isinstance(node, ir.While | ir.ForRange) for node in nodes):
            for node, uses in Counter(node for node in nodes if self._stays(node)).items():
                if uses > 1 and isinstance(node, ir.Param | ir.Global):
                    local = self.local(node.name, node)
                    opening.append(f"{self.INDENT}{local} = {self.text(node)}")
                    self._held[node] = local
        head, *lines = super().function(name, params, body)
        self._held = {}
        return [head, *opening, *lines]

    def _stays(self, node: object) -> bool:
        return isinstance(node, ir.Param) or (isinstance(node, ir.Global) and isinstance(node.type, ListType))

    def expr(self, node: ir.Expr) -> Code:
        if isinstance(node, ir.Param | ir.Global) and node in self._held:
            return Code(self._held[node])
        return super().expr(node)

    def op(self, node: ir.Op) -> Code:
        self._depth += 1
        code = (self._in_line(node) if self._depth <= DEEPEST else None) or super().op(node)
        self._depth -= 1
        return code

    def _in_line(self, node: ir.Op) -> Code | None:
        match node.name, node.args:
            case "add" | "sub" | "mul", _ if node.site:
                first, value = self._kept(ir.Op(node.type, node.name, node.args))
                slow = f"checked({value}, {quote(node.site)})"
                return Code(
                    f"{value} if {first} < {SMALL} and {value} > -{SMALL} else {slow}", Binding.CHOICE
                )
            case "min" | "max", (left, right) if _is_name(left) or _is_name(right):
                (first, value), other = (
                    self._kept(right if _is_name(left) else left),
                    (left if _is_name(left) else right),
                )
                symbol = "<" if node.name == "min" else ">"
                return Code(
                    f"{value} if {first} {symbol} {self.atom(other)} else {self.atom(other)}", Binding.CHOICE
                )
            case "div" | "mod", (left, ir.Const(type=ir.INT, value=int(by))) if by > 0:
                (first, value), symbol = self._kept(left), "//" if node.name == "div" else "%"
                return Code(
                    f"{value} {symbol} {by} if {first} >= 0 else -(-{value} {symbol} {by})", Binding.CHOICE
                )
            case "gt" | "lt", (ir.Local() as left, ir.Const(value=int(limit))) if (
                limit > SMALL if node.name == "gt" else limit < -SMALL
            ):
                name, (symbol, sign) = self.text(left), (">", "") if node.name == "gt" else ("<", "-")
                return Code(f"{name} {symbol} {sign}{SMALL} and {name} {symbol} {limit}", Binding.AND)
            case "ge", (ir.Const(value=0), ir.Op(name="size", args=(zone,))):
                return Code(f"not {self.atom(zone)}", Binding.NOT)
            case "present", (piece,) if node.site:
                return Code(f"{self.atom(piece)} or present(None, {quote(node.site)})", Binding.OR)
        return None

    def _kept(self, node: ir.Expr) -> tuple[str, str]:
        """The text that evaluates it, and the text that gives its value again."""
        if _is_name(node):
            return self.atom(node), self.atom(node)
        spare = self.local("value", InliningWalker)
        return f"({spare} := {self.text(node)})", spare

    def statement(self, node: ir.Stmt) -> list[str]:
        match node:
            case ir.Assign(
                target=ir.Local(), value=ir.Op(name="add" | "sub" | "mul", site=str(site)) as value
            ):
                name = self.text(node.target)
                return [
                    f"{name} = {self.text(ir.Op(value.type, value.name, value.args))}",
                    f"if {name} > {SMALL} or {name} < -{SMALL}:",
                    f"{self.INDENT}checked({name}, {quote(site)})",
                ]
            case ir.Do(value=ir.Op(name="take", args=(zone, at))) if not is_op(at, "position"):
                return [f"del {self.atom(zone)}[{self.text(at)}]"]
        return super().statement(node)
