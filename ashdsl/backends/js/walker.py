"""The IR as JS. An int is a double, in which `+ 0` turns -0 into 0; a word is kept with a sign."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, assert_never

from ashdsl.backends.braced import BracedWalker
from ashdsl.backends.walker import Binding, Code, quote
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import zero
from ashdsl.ir.program import Module
from ashdsl.ir.types import ListType

KEYWORDS = frozenset(
    """arguments await break case catch class const continue debugger default delete do else enum eval export
    extends false finally for function if implements import in instanceof interface let new null package
    private protected public return static super switch this throw true try typeof var void while with
    yield""".split()  # noqa: SIM905
)
NAMES_IN_USE = frozenset(
    """s undefined Math String Object RangeError State ENTRY_POINTS SITES shareTunables sitePositions
    Fault checked multiply divide remainder lehmer present List pieceAt item put shape tabulate parseJson
    Play start load Lab main""".split()  # noqa: SIM905
)
LINE_WIDTH = 100


class JsWalker(BracedWalker):
    RESERVED = KEYWORDS | NAMES_IN_USE
    RESERVED_ATTRIBUTES = frozenset({"constructor"})
    INDENT = "  "
    INFIX: ClassVar[Mapping[str, tuple[str, Binding]]] = {
        "add": ("+", Binding.SUM),
        "sub": ("-", Binding.SUM),
        "eq": ("===", Binding.COMPARISON),
        "ne": ("!==", Binding.COMPARISON),
        "lt": ("<", Binding.COMPARISON),
        "le": ("<=", Binding.COMPARISON),
        "gt": (">", Binding.COMPARISON),
        "ge": (">=", Binding.COMPARISON),
        "and": ("&&", Binding.AND),
        "or": ("||", Binding.OR),
        "concat": ("+", Binding.SUM),
    }
    FORMS: ClassVar[Mapping[str, str]] = {
        "mul": "multiply({all})",
        "div": "divide({all})",
        "div!": "divide({all}, {site})",
        "mod": "remainder({all})",
        "mod!": "remainder({all}, {site})",
        "min": "Math.min({all})",
        "max": "Math.max({all})",
        "not": "!{a0}",
        "add word": "({a0} + {a1}) | 0",
        "mul word": "Math.imul({all})",
        "mod word": "({a0} >>> 0) % ({a1} >>> 0) | 0",
        "xor": "{a0} ^ {a1}",
        "lehmer": "lehmer({0})",
        "int to word": "{a0} | 0",
        "word to int": "{a0} >>> 0",
        "data to int": "{a0} + 0",
        "int to text": "String({0})",
        "data to text": "String({0})",
        "new": "new {0}()",
        "present": "present({0}, {site})",
        "cell": "{a0}.items[{1}]",
        "cell data": "{a0}[{1}]",
        "cell text": "item({all})",
        "size": "{a0}.size",
        "size data": "{a0}.length",
        "push": "{a0}.push({1})",
        "position": "{a0}.position({1})",
        "position data": "{a0}.indexOf({1})",
        "at": "pieceAt({all}, {site})",
        "prepend": "{a0}.prepend({1})",
        "take": "{a0}.take({1})",
        "extend": "{a0}.extend({1})",
        "truncate": "{a0}.size = {1}",
        "letters": "[...{a0}]",
        "code_point": "{a0}.codePointAt(0)",
        "list": "[{all}]",
        "keys": "Object.keys({0})",
        "shape": "shape({0})",
        "tabulate": "tabulate(s, {all})",
        "consult": "{a0}({1})",
    }

    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._assigned: set[ir.Expr] = set()

    def constant(self, node: ir.Const) -> str:
        if node.type == ir.WORD and isinstance(node.value, int):
            return str(node.value - (node.value >> 31 << 32))
        return self.literal(node.value)

    def key(self, name: str) -> str:
        # Written plainly, this one key would set the object's prototype.
        if name == "__proto__":
            return f"[{quote(name)}]"
        return name if name.isidentifier() else quote(name)

    def literal(self, value: object) -> str:
        return quote(value) if isinstance(value, str) else "null" if value is None else str(value).lower()

    def initial(self, of: ir.Type) -> str:
        return "new List()" if isinstance(of, ListType) else self.literal(zero(of).value)

    def choice(self, test: Code, then: Code, otherwise: Code) -> Code:
        return Code(f"{test.at(Binding.OR)} ? {then.at(Binding.OR)} : {otherwise.text}", Binding.CHOICE)

    def record(self, entries: list[tuple[str, str]]) -> Code:
        parts = [f"{self.key(key)}: {value}" for key, value in entries]
        if sum(map(len, parts)) <= LINE_WIDTH // 2:
            return Code(f"{{ {', '.join(parts)} }}" if parts else "{}")
        lines = [self.INDENT + line for part in parts for line in f"{part},".split("\n")]
        return Code("\n".join(["{", *lines, "}"]))

    def op(self, node: ir.Op) -> Code:
        match node.name, node.args:
            case "add" | "sub" | "mul", _ if node.site:
                # A product may be rounded, but only when it is far beyond the limit.
                return self.checked(node)
            case "div", (word, ir.Const(type=ir.WORD, value=int(power))):
                return Code(f"{self.atom(word)} >>> {power.bit_length() - 1}", Binding.CHOICE)
        return super().op(node)

    def function(self, name: str, params: str, body: ir.Block) -> list[str]:
        targets = (node.target for node in tree.statements(body) if isinstance(node, ir.Assign))
        self._assigned = {target for target in targets if isinstance(target, ir.Local)}
        return self._braced(f"function {name}({params})", body)

    def _declare(self, local: ir.Local) -> str:
        return f"{'let' if local in self._assigned else 'const'} {self.text(local)}"

    def statement(self, node: ir.Stmt) -> list[str]:
        match node:
            case ir.Let():
                return [f"{self._declare(node.local)} = {self.text(node.value)};"]
            case ir.Assign(
                value=ir.Op(type=ir.INT, name="add" | "sub" as sign, args=(left, right), site=None)
            ) if left == node.target:
                return [f"{self.text(left)} {self.INFIX[sign][0]}= {self.text(right)};"]
            case ir.Assign(target=ir.Cell(holder=holder, index=key)) if key.type == ir.TEXT:
                return [f"put({self.listed((holder, key, node.value))});"]
            case ir.Assign():
                return [f"{self.text(node.target)} = {self.text(node.value)};"]
            case ir.Do():
                return [f"{self.text(node.value)};"]
            case ir.If():
                return self._if(node)
            case ir.Switch():
                return self._switch(node)
            case ir.While():
                return self._braced(f"while ({self.text(node.test)})", node.body)
            case ir.ForRange():
                at, stop = self.text(node.local), self.text(node.stop)
                start = f"let {at} = {self.text(node.start)}"
                if not isinstance(node.stop, ir.Const):
                    start, stop = f"{start}, {at}$end = {stop}", f"{at}$end"
                return self._braced(f"for ({start}; {at} < {stop}; {at}++)", node.body)
            case ir.ForEach() if node.snapshot or node.items.type == ir.DATA:
                items = f"{self.atom(node.items)}.list()" if node.snapshot else self.text(node.items)
                return self._braced(f"for ({self._declare(node.local)} of {items})", node.body)
            case ir.ForEach():
                name = self.text(node.local)
                at, zone = f"{name}$at", f"{name}$in"
                opener = (
                    f"for (let {at} = 0, {zone} = {self.text(node.items)}; {at} < {zone}.size; {at}++) {{"
                )
                take = f"{self.INDENT}{self._declare(node.local)} = {zone}.items[{at}];"
                return [opener, take, *self.indented(node.body), "}"]
            case ir.Break():
                return ["break;"]
            case ir.Return():
                return ["return;" if node.value is None else f"return {self.text(node.value)};"]
            case ir.Fault():
                return [f"throw new Fault({quote(node.code)}, {self.text(node.site)});"]
            case ir.Refuse():
                return [f"throw new RangeError({self.text(node.message)});"]
            case _:
                assert_never(node)

    def _switch(self, node: ir.Switch) -> list[str]:
        # V8 makes a jump table only of literal cases, so the label goes in a comment.
        arms = [
            (f"case {case.value}:", f" // {case.label}" if case.label else "", body)
            for case, body in node.cases
        ]
        lines: list[str] = []
        for opener, comment, body in [*arms, *([("default:", "", node.otherwise)] if node.otherwise else [])]:
            leaves = bool(body) and isinstance(body[-1], ir.Return | ir.Fault)
            lines += [opener + comment, *self.indented(body), *([] if leaves else [f"{self.INDENT}break;"])]
        inner = [self.INDENT + line.replace("\n", f"\n{self.INDENT}") for line in lines]
        return [f"switch ({self.text(node.value)}) {{", *inner, "}"]
