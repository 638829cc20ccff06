"""The IR as Python."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import ClassVar, assert_never

from ashdsl.backends.python.nesting import shallow
from ashdsl.backends.walker import LONGEST_ROW, Binding, Code, Walker, quote
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import halved, zero
from ashdsl.ir.types import ListType, Scalar

# Spelled out, so that the output does not depend on the Python that runs the compiler.
KEYWORDS = frozenset(
    """False None True and as assert async await break class continue def del elif else except finally for
    from global if import in is lambda nonlocal not or pass raise return try while with yield""".split()  # noqa: SIM905
)
NAMES_IN_USE = frozenset(
    """s self match case len list max min ord range str ValueError State ENTRY_POINTS SITES share_tunables
    json re sys traceback Any cache site_positions Fault checked divide remainder present piece_at
    position as_text shape tabulate to_json parse_json Play start load Lab main""".split()  # noqa: SIM905
)

LONGEST_ELIF_CHAIN = 40
"""Python nests each `elif` in the one before, and its compiler's stack is short."""
LONGEST_SUM = 8
VARIABLES_IN_A_ROW = 4
LONGEST_RECORD = 4
"""One with more entries, that is a statement's whole value, gets a line for each."""


class PythonWalker(Walker):
    RESERVED = KEYWORDS | NAMES_IN_USE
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
        "div": "divide({all})",
        "div!": "divide({all}, {site})",
        "mod": "remainder({all})",
        "mod!": "remainder({all}, {site})",
        "min": "min({all})",
        "max": "max({all})",
        "add word": "{a0} + {a1} & 0xFFFFFFFF",
        "mul word": "{a0} * {a1} & 0xFFFFFFFF",
        "mod word": "{a0} % {a1}",
        "xor": "{a0} ^ {a1}",
        "lehmer": "{a0} * 48271 % 2147483647",
        "int to text": "str({0})",
        "data to text": "as_text({0})",
        "new": "{0}()",
        "present": "present({0}, {site})",
        "cell": "{a0}[{1}]",
        "cell text": "{a0}.get({1})",
        "size": "len({0})",
        "push": "{a0}.append({1})",
        "position": "{a0}.index({1})",
        "position data": "position({all})",
        "at": "piece_at({all}, {site})",
        "prepend": "{a0}.insert(0, {1})",
        "take": "{a0}.pop({1})",
        "extend": "{a0}.extend({1})",
        "letters": "list({0})",
        "code_point": "ord({0})",
        "list": "[{all}]",
        "keys": "list({0})",
        "shape": "shape({0})",
        "tabulate": "tabulate(s, {all})",
    }

    def slots(self, names: Iterable[str], identifier: Callable[[str], str], *more: str) -> str:
        listed = ", ".join(quote(name) for name in (*map(identifier, names), *more))
        indent = self.INDENT * 2
        lines = textwrap.wrap(
            listed, LONGEST_ROW, initial_indent=indent, subsequent_indent=indent, break_long_words=False
        )
        inside = "\n".join(["", *lines, self.INDENT]) if len(lines) > 1 else listed
        return f"{self.INDENT}__slots__ = [{inside}]"

    def initial_values(self) -> Iterator[str]:
        """A few variables to a line, but for the lists."""
        alike: dict[str, list[str]] = {}
        for variable in self.module.variables:
            of = variable.ref.type
            value = "[]" if isinstance(of, ListType) else self.literal(zero(of).value)
            alike.setdefault(value, []).append(self.text(variable.ref))
        for value, places in alike.items():
            step = 1 if value == "[]" else VARIABLES_IN_A_ROW
            yield from (" = ".join([*places[at : at + step], value]) for at in range(0, len(places), step))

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
            case "eq" | "ne", (left, right) if left.type == ir.DATA or not isinstance(left.type, Scalar):
                symbol = "is" if node.name == "eq" else "is not"
                return self.infix(symbol, Binding.COMPARISON, [self.expr(left), self.expr(right)])
            case "add" | "sub" | "mul", _ if node.site:
                return self.checked(node)
            case "div", (word, ir.Const(type=ir.WORD, value=int(power))):
                return Code(f"{self.atom(word)} >> {power.bit_length() - 1}", Binding.CHOICE)
            case "truncate", (items, ir.Const(value=0)):
                return Code(f"{self.atom(items)}.clear()")
            case "truncate", (items, size):
                start = self.text(size)
                # black sets a space after all but a name or a number.
                gap = "" if start.replace("_", "").isalnum() else " "
                return Code(f"del {self.atom(items)}[{start}{gap}:]")
            case "sub", (ir.Const(value=0), value):
                return Code(f"-{self.atom(value)}", Binding.SIGN)
            case "concat", parts if len(parts) > LONGEST_SUM:
                return Code(f'"".join([{self.listed(parts)}])')
        return super().op(node)

    def function(self, name: str, params: str, body: ir.Block) -> list[str]:
        return [f"def {name}({params}):", *self.suite(shallow(body))]

    def suite(self, block: ir.Block) -> list[str]:
        return self.indented(block) or [f"{self.INDENT}pass"]

    def statement(self, node: ir.Stmt) -> list[str]:
        match node:
            case ir.Let():
                return self._ending_in(f"{self.text(node.local)} = ", node.value)
            case ir.Assign(
                value=ir.Op(type=ir.INT, name="add" | "sub" as name, args=(left, right), site=None)
            ) if left == node.target:
                return [f"{self.text(left)} {self.INFIX[name][0]}= {self.text(right)}"]
            case ir.Assign(target=ir.Cell(holder=holder, index=key)):
                return [f"{self.atom(holder)}[{self.text(key)}] = {self.text(node.value)}"]
            case ir.Assign():
                return [f"{self.text(node.target)} = {self.text(node.value)}"]
            case ir.Do(value=ir.Op(name="take", args=(zone, ir.Op(name="position", args=(same, piece))))) if (
                zone == same
            ):
                return [f"{self.atom(zone)}.remove({self.text(piece)})"]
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
                items = f"list({self.text(node.items)})" if node.snapshot else self.text(node.items)
                return [f"for {self.text(node.local)} in {items}:", *self.suite(node.body)]
            case ir.Break():
                return ["break"]
            case ir.Return():
                return ["return"] if node.value is None else self._ending_in("return ", node.value)
            case ir.Fault():
                return [f"raise Fault({quote(node.code)}, {self.text(node.site)})"]
            case ir.Refuse():
                return [f"raise ValueError({self.text(node.message)})"]
            case _:
                assert_never(node)

    def _ending_in(self, start: str, value: ir.Expr) -> list[str]:
        if not isinstance(value, ir.Record) or len(value.entries) <= LONGEST_RECORD:
            return [start + self.text(value)]
        return [
            start + "{",
            *(f"{self.INDENT}{quote(key)}: {self.text(v)}," for key, v in value.entries),
            "}",
        ]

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
        return self.statement(halved(node))
