"""Prints an optimised program. V8 inlines only so much into one function, so common cases are written out."""

from __future__ import annotations

from typing import Final

from ashdsl.backends.js.walker import JsWalker
from ashdsl.backends.walker import Binding, Code, quote
from ashdsl.builtins import MAX_INT
from ashdsl.ir import nodes as ir
from ashdsl.ir.types import ListType

SPARE: Final = "$value"
DEEPEST: Final = 6


class InliningWalker(JsWalker):
    _depth = 0

    def function(self, name: str, params: str, body: ir.Block) -> list[str]:
        head, *lines = super().function(name, params, body)
        return [
            head,
            *([f"{self.INDENT}let {SPARE};"] if any(SPARE in line for line in lines) else []),
            *lines,
        ]

    def op(self, node: ir.Op) -> Code:
        self._depth += 1
        code = (self._in_line(node) if self._depth <= DEEPEST else None) or super().op(node)
        self._depth -= 1
        return code

    def _in_line(self, node: ir.Op) -> Code | None:
        match node.name, node.args:
            case "add" | "sub" | "mul", _ if node.site:
                value = self.text(ir.Op(node.type, node.name, node.args))
                beyond = f"({SPARE} = {value}) > {MAX_INT} || {SPARE} < -{MAX_INT}"
                return Code(f"{beyond} ? checked({SPARE}, {quote(node.site)}) : {SPARE}", Binding.CHOICE)
            case "mul", (left, right) if node.type == ir.INT:
                return Code(f"{self.atom(left)} * {self.atom(right)} + 0", Binding.SUM)
            case "present", (piece,) if node.site:
                return Code(f"({self.atom(piece)} ?? present(null, {quote(node.site)}))")
        return None

    def statement(self, node: ir.Stmt) -> list[str]:
        match node:
            case ir.Do(value=ir.Op(name="take", args=(ir.Global() as zone, at))):
                name = self.text(zone)
                start = f"$at = {self.text(at)}, $items = {name}.items, $size = --{name}.size"
                return [f"for (let {start}; $at < $size; $at++) $items[$at] = $items[$at + 1];"]
            case ir.Do(value=ir.Op(name="push", args=(ir.Global(type=ListType()) as to, piece))):
                name = self.text(to)
                return [f"{SPARE} = {self.text(piece)};", f"{name}.items[{name}.size++] = {SPARE};"]
        return super().statement(node)
