"""Prints metrics' formulas as a module of the prototype. Its ints are BigInts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import ClassVar

from ashdsl.backends.js.walker import JsWalker
from ashdsl.backends.walker import Binding
from ashdsl.ir import nodes as ir
from ashdsl.ir.program import Module, Program


class _BigIntWalker(JsWalker):
    INFIX: ClassVar[Mapping[str, tuple[str, Binding]]] = {
        **JsWalker.INFIX,
        **{name: (symbol, Binding.PRODUCT) for name, symbol in (("mul", "*"), ("div", "/"), ("mod", "%"))},
    }
    FORMS: ClassVar[Mapping[str, str]] = {"min": "least({all})", "max": "most({all})", "not": "!{a0}"}

    def constant(self, node: ir.Const) -> str:
        return self.literal(node.value) + "n" * (node.type == ir.INT)


def print_formulas(program: Program, inputs: Iterable[str], formulas: Mapping[str, str]) -> str:
    """`formulas` has the function for each key. Dividing by zero throws a RangeError."""
    walker = _BigIntWalker(Module(program, program.functions, {}, (), {}, {}, ()))
    imported = ", ".join(map(walker.top, (*inputs, "least", "most")))
    table = "".join(f"  {walker.key(key)}: {walker.top(name)},\n" for key, name in formulas.items())
    parts = [f'import {{ {imported} }} from "./aggregates.js";', *walker.functions()]
    return "\n\n".join([*parts, f"export const FORMULAS = {{\n{table}}};"])
