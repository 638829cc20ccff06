"""Prints a program as `sim.py`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import ClassVar

from ashdsl.backends import layout
from ashdsl.backends.walker import Binding, Code, Walker, identifiers_in, quote
from ashdsl.ir import nodes as ir

RUNTIME_FILES = ("values", "dice", "pieces", "snapshots", "tuning", "saves", "words", "play", "lab", "main")

# Spelled out, so that the output does not depend on the Python that runs the compiler.
KEYWORDS = frozenset(
    """False None True and as assert async await break class continue def del elif else except finally for
    from global if import in is lambda nonlocal not or pass raise return try while with yield""".split()  # noqa: SIM905
)
NAMES_IN_USE = frozenset({"s", "self", "abs", "len", "list", "max", "min", "range", "str", "match", "case"})

LONGEST_ELIF_CHAIN = 40
"""Python nests each `elif` in the one before, and its compiler's stack is short."""
LONGEST_SUM = 8


@cache
def runtime() -> str:
    folder = Path(__file__).parent / "runtime"
    parts = [(folder / f"{name}.py").read_text(encoding="utf-8") for name in RUNTIME_FILES]
    # Each file is a docstring, then imports; the template has the standard library's.
    header = re.compile(r'\A"""(.*?)"""\n(?:\n|import .*\n|from .* \([^)]*\)\n|from .*\n)*')
    return "\n\n".join(header.sub(lambda match: f"# {match[1]}\n\n\n", part) for part in parts)


class PythonWalker(Walker):
    RESERVED_ATTRIBUTES = KEYWORDS | {"self"}
    INDENT = "    "
    INFIX: ClassVar[Mapping[str, tuple[str, Binding]]] = {
        "add": ("+", Binding.SUM),
        "sub": ("-", Binding.SUM),
        "mul": ("*", Binding.PRODUCT),
        "eq": ("==", Binding.COMPARISON),
        "ne": ("!=", Binding.COMPARISON),
        "lt": ("<", Binding.COMPARISON),
        "le": ("<=", Binding.COMPARISON),
        "gt": (">", Binding.COMPARISON),
        "ge": (">=", Binding.COMPARISON),
        "and": ("and", Binding.AND),
        "or": ("or", Binding.OR),
        "concat": ("+", Binding.SUM),
    }
    FORMS: ClassVar[Mapping[str, str]] = {
        "div": "divide({all}, {site})",
        "mod": "remainder({all}, {site})",
        "min": "min({all})",
        "max": "max({all})",
        "abs": "abs({0})",
        "clamp": "clamp({all})",
        "present": "present({0}, {site})",
        "changeable": "changeable({0}, {site})",
        "design_index": "{a0}.design.index",
        "same_design": "same_design({all})",
        "is_fixed": "lies_in({0}, FIXED)",
        "is_gone": "lies_in({0}, None)",
        "contains": "lies_in({all})",
        "size": "len({0})",
        "at": "piece_at({all}, {site})",
        "copy": "copy_piece(s, {all}, {site})",
        "copy_all": "copy_zone(s, {all}, {site})",
        "move": "move_piece({all}, {site})",
        "move_all": "move_zone({all})",
        "remove": "remove_piece(s, {0}, {site})",
        "retire": "retire_zone(s, {0})",
        "clear_zones": "clear_zones(s)",
        "take": "{a0}.pop({1})",
        "put": "{a1}.insert(0 if {2} else MAX_PIECES, {0})",
        "put_all": "{a1}.extend({0})",
        "empty": "{a0}.clear()",
        "reseed": "s.dice[{0}].reseed({1}, {2})",
        "below": "s.dice[{0}].below({1})",
        "roll": "roll_dice(s.dice[{0}], {1}, {2}, {site})",
        "chance": "roll_chance(s.dice[{0}], {1})",
        "weighted": "roll_weighted(s.dice[{0}], [{rest}], {site})",
        "shuffle": "s.dice[{0}].shuffle({1})",
        "length": "len({0})",
        "push": "{a0}.append({1})",
        "pop": "{a0}.pop()",
        "step": "take_step(s, {site})",
        "checkpoint": "checkpoint(s)",
        "rollback": "rollback(s)",
        "pinned": "is_pinned(s, {0})",
        "observe": "observe(s, {all})",
        "tabulate": "tabulate(s, {all})",
        "characters": "len({0})",
        "digits": "str({0})",
        "title": "title_of({0})",
        "design_name": "design_name({0})",
        "design_names": "design_names({0})",
        "list": "[{all}]",
        "append": "{a0}.append({1})",
    }
    UNCHECKED: ClassVar[Mapping[str, str]] = {
        "at": "{a0}[{1}]",
        "div": "divide({all})",
        "mod": "remainder({all})",
    }

    def __init__(self, program: ir.Program) -> None:
        defined = identifiers_in(runtime(), r"^(?:def |class )?(\w+)(?=[(:]| =)")
        super().__init__(program, KEYWORDS | NAMES_IN_USE | defined | layout.TEMPLATE_NAMES)

    def literal(self, value: object) -> str:
        return quote(value) if isinstance(value, str) else repr(value)

    def choice(self, test: Code, then: Code, otherwise: Code) -> Code:
        return Code(f"{then.at(Binding.OR)} if {test.at(Binding.OR)} else {otherwise.text}", Binding.CHOICE)

    def record(self, entries: list[tuple[str, str]]) -> Code:
        return Code("{" + ", ".join(f"{quote(key)}: {value}" for key, value in entries) + "}")

    def op(self, node: ir.Op) -> Code:
        match node.name, node.args:
            case "not", (test,):
                return Code(f"not {self.expr(test).at(Binding.SUM)}", Binding.NOT)
            case "eq" | "ne", (left, right) if left.type.tag in ("piece", "zone"):
                symbol = "is" if node.name == "eq" else "is not"
                return self.infix(symbol, Binding.COMPARISON, [self.expr(left), self.expr(right)])
            case "sub", (ir.Const(value=0), value) if not node.site:
                return Code(f"-{self.atom(value)}", Binding.SIGN)
            case "concat", parts if len(parts) > LONGEST_SUM:
                return Code(f'"".join([{self.listed(parts)}])')
        return super().op(node)

    def function(self, name: str, params: str, body: ir.Block) -> list[str]:
        return [f"def {name}({params}):", *self.suite(body)]

    def suite(self, block: ir.Block) -> list[str]:
        return self.indented(block) or [f"{self.INDENT}pass"]

    def statement(self, node: ir.Stmt) -> list[str]:
        match node:
            case ir.Let():
                return [f"{self.text(node.local)} = {self.text(node.value)}"]
            case ir.Assign(value=ir.Op(name="add", args=(left, right), site=None)) if left == node.target:
                return [f"{self.text(left)} += {self.text(right)}"]
            case ir.Assign():
                return [f"{self.text(node.target)} = {self.text(node.value)}"]
            case ir.Do(value=ir.Op(name="release")):
                return []
            case ir.Do(value=ir.Op(name="clear", args=(ir.Global(name=name) as array,))):
                size = next(
                    0 if item.stack else item.size for item in self.program.arrays if item.name == name
                )
                return [f"{self.text(array)} = {f'[0] * {size}' if size else '[]'}"]
            case ir.Do():
                return [self.text(node.value)]
            case ir.If():
                return self._chain([(self.text(test), body) for test, body in node.arms], node.otherwise)
            case ir.Switch():
                return self._switch(node)
            case ir.While():
                return [f"while {self.text(node.test)}:", *self.suite(node.body)]
            case ir.ForRange():
                bounds = [node.stop] if node.start == ir.Const(ir.INT, 0) else [node.start, node.stop]
                return [
                    f"for {self.text(node.local)} in range({self.listed(bounds)}):",
                    *self.suite(node.body),
                ]
            case ir.ForEach():
                zone = f"list({self.text(node.zone)})" if node.snapshot else self.text(node.zone)
                return [f"for {self.text(node.local)} in {zone}:", *self.suite(node.body)]
            case ir.Break():
                return ["break"]
            case ir.Return():
                return ["return" if node.value is None else f"return {self.text(node.value)}"]
            case ir.Fault():
                return [f"raise Fault({quote(node.code)}, {quote(node.site)})"]
        raise AssertionError(f"cannot print {node!r}")

    def _chain(self, arms: list[tuple[str, ir.Block]], otherwise: ir.Block) -> list[str]:
        flat = len(arms) > LONGEST_ELIF_CHAIN
        lines: list[str] = []
        for test, body in arms:
            opener = "case _ if" if flat else "elif" if lines else "if"
            lines += [f"{opener} {test}:", *self.suite(body)]
        if otherwise:
            lines += ["case _:" if flat else "else:", *self.suite(otherwise)]
        return ["match None:", *(self.INDENT + line for line in lines)] if flat else lines

    def _switch(self, node: ir.Switch) -> list[str]:
        if len(node.cases) <= LONGEST_ELIF_CHAIN:
            arms = [(self.text(ir.Op(ir.BOOL, "eq", (node.value, case))), body) for case, body in node.cases]
            return self._chain(arms, node.otherwise)
        # Halving keeps a story of thousands of scenes as quick as a short one.
        cases = sorted(node.cases, key=lambda case: case[0].value or 0)
        middle = len(cases) // 2
        low, high = (
            ir.Switch(node.value, tuple(half), node.otherwise) for half in (cases[:middle], cases[middle:])
        )
        return self._chain(
            [(self.text(ir.Op(ir.BOOL, "lt", (node.value, cases[middle][0]))), (low,))], (high,)
        )


def print_python(program: ir.Program) -> str:
    """Runnable as it is; `format_python` lays it out for reading."""
    from ashdsl.backends.python.terse import TerseWalker

    walker = TerseWalker(program) if program.optimized else PythonWalker(program)
    return layout.render("python/sim.py.jinja", walker, walker.functions(), runtime=runtime())
