"""The IR as C#. An int is a `long`, a word a `uint`, and data an `object`.

`expr` gives code of exactly the node's type. `text` is for places that convert what they are given, and
leaves out suffixes and casts that would only be noise there.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from typing import ClassVar, Final, assert_never

from ashdsl.backends.braced import BracedWalker
from ashdsl.backends.cs.names import KEYWORDS, CsIdentifiers
from ashdsl.backends.walker import Binding, Code, quote
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.program import Module
from ashdsl.ir.types import ListType, PieceType, RecordType, Scalar

NAMES_IN_USE: Final = frozenset(
    """s Rules State Row Record JsonText Fault Sites Call WithTunablesOf Histograms ArgumentException
    InvalidOperationException Dictionary MethodImpl MethodImplOptions Inline Math CultureInfo PositionOf Lazy
    Checked Multiply Divisor Min Max Lehmer Present PieceAt Items Item Put Find Position
    Text Length Letters Keys Shape Tabulate Ignore Table""".split()  # noqa: SIM905
)
SCALARS: Final = {
    **{ir.INT: "long", ir.WORD: "uint", ir.BOOL: "bool", ir.DATA: "object", ir.VOID: "void"},
    **{ir.TEXT: "string", ir.SITE: "string"},
}
LINE_WIDTH: Final = 100
LONGEST_CHAIN: Final = 16
"""Of texts joined by `+`. The compilers recurse along such a chain."""


class CsWalker(BracedWalker):
    RESERVED = KEYWORDS | NAMES_IN_USE
    RESERVED_ATTRIBUTES = KEYWORDS | {"State", "Histograms"}
    IDENTIFIERS = CsIdentifiers
    INDENT = "    "
    INFIX: ClassVar[Mapping[str, tuple[str, Binding]]] = {
        **{"add": ("+", Binding.SUM), "sub": ("-", Binding.SUM), "concat": ("+", Binding.SUM)},
        **{"mul": ("*", Binding.PRODUCT), "div": ("/", Binding.PRODUCT), "mod": ("%", Binding.PRODUCT)},
        **{"eq": ("==", Binding.COMPARISON), "ne": ("!=", Binding.COMPARISON)},
        **{"lt": ("<", Binding.COMPARISON), "le": ("<=", Binding.COMPARISON)},
        **{"gt": (">", Binding.COMPARISON), "ge": (">=", Binding.COMPARISON)},
        **{"and": ("&&", Binding.AND), "or": ("||", Binding.OR)},
    }
    FORMS: ClassVar[Mapping[str, str]] = {
        "mul!": "Multiply({all}, {site})",
        "div!": "({a0} / Divisor({1}, {site}))",
        "mod!": "({a0} % Divisor({1}, {site}))",
        "not": "!{a0}",
        # A game may be compiled with checked arithmetic.
        "add word": "unchecked({a0} + {a1})",
        "mul word": "unchecked({a0} * {a1})",
        "int to word": "unchecked((uint){a0})",
        "xor": "{a0} ^ {a1}",
        "lehmer": "Lehmer({0})",
        "int to text": "Text({0})",
        "data to text": "Text({0})",
        "new": "new {0}()",
        "present": "Present({0}, {site})",
        "cell": "{a0}[{1}]",
        "cell data": "Items({0})[{1}]",
        "cell text": "Item({all})",
        "size": "{a0}.Size",
        "size data": "Items({0}).Size",
        "push": "{a0}.Add({1})",
        "push data": "Items({0}).Add({1})",
        "position": "Position({all})",
        "position data": "Find({all})",
        "at": "PieceAt({all}, {site})",
        "prepend": "{a0}.Prepend({1})",
        "take": "{a0}.Take({1})",
        "extend": "{a0}.Extend({1})",
        "truncate": "{a0}.Size = {1}",
        "letters": "Letters({0})",
        "code_point": "(long)char.ConvertToUtf32({0}, 0)",
        "keys": "Keys({0})",
        "shape": "Shape({0})",
        "tabulate": "Tabulate(s, {all})",
    }

    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._assigned: set[ir.Expr] = set()
        self._declared: dict[str, int] = {}
        for fields in module.records.values():
            for of in fields.values():
                self.type(of)
        # No field may have the name of its class.
        self.member = CsIdentifiers(self.RESERVED_ATTRIBUTES | {*self.classes.values()})

    def type(self, of: ir.Type) -> str:
        match of:
            case Scalar():
                return SCALARS[of]
            case ListType():
                return f"Row<{self.type(of.element)}>"
            case PieceType() | RecordType():
                # The module lists only the records of which something is made or read.
                name = f"Piece_{of.kind}" if isinstance(of, PieceType) else of.name
                return self.classes.setdefault(of, self.top(name, of))
            case _:
                assert_never(of)

    def field(self, of: ir.Type, name: str, has_list: bool) -> str:
        """Its declaration, with its first value where C# would give it another."""
        first = (
            f" = new {self.type(of)}()"
            if has_list and isinstance(of, ListType)
            else ' = ""' * (of == ir.TEXT)
        )
        return f"{self.type(of)} {name}{first}"

    def literal(self, value: object) -> str:
        return quote(value) if isinstance(value, str) else json.dumps(value)

    def table(self, value: object, spread: int = 0) -> str:
        """As JSON, because code that made 3,000 cards would be one huge method. `'` stands for `"`."""
        text = re.sub(r",(?=\n *[\]}])", "", self.data(value, 0, spread)).replace("'", r"\u0027")
        escaped = r"\\".join(part.replace(r"\"", r"\u0022") for part in text.split(r"\\"))
        return 'Table(@"{}")'.format(escaped.replace('"', "'"))

    def _cast(self, of: ir.Type, value: Code) -> Code:
        return Code(f"({self.type(of)}){value.at(Binding.SIGN)}", Binding.SIGN)

    def expr(self, node: ir.Expr) -> Code:
        match node:
            case ir.Local():
                return Code(self._name(node))
            case ir.Const(type=ir.INT, label=""):
                return Code(f"{node.value}L", super().expr(node).binding)
            case ir.Const() if node.value is None or node.type == ir.DATA:
                return self._cast(node.type, self._loose(node))
            case ir.Const(type=ir.WORD):
                return Code(f"{node.value}u")
        return super().expr(node)

    def _loose(self, node: ir.Expr) -> Code:
        match node:
            case ir.Const(type=ir.DATA, value=int(value)) if not isinstance(value, bool):
                return self.expr(ir.Const(ir.INT, value, node.label))
            case ir.Const() if node.type != ir.WORD:
                return super().expr(node)
            case ir.Op(type=ir.DATA, name="convert", args=(inner,)) if inner.type != ir.WORD:
                return self.expr(inner)
            case ir.Op(name="list", args=args):
                return self._initialised("Row<object>", [self.text(arg) for arg in args])
            case ir.Record():
                return super().expr(node)
        return self.expr(node)

    def text(self, node: ir.Expr) -> str:
        return self._loose(node).text

    def choice(self, test: Code, then: Code, otherwise: Code) -> Code:
        return Code(f"{test.at(Binding.OR)} ? {then.at(Binding.OR)} : {otherwise.text}", Binding.CHOICE)

    def record(self, entries: list[tuple[str, str]]) -> Code:
        return self._initialised("Record", [f"[{quote(key)}] = {value}" for key, value in entries])

    def _initialised(self, of: str, parts: list[str]) -> Code:
        if sum(map(len, parts)) <= LINE_WIDTH // 2:
            return Code(f"new {of} {{ {', '.join(parts)} }}" if parts else f"new {of}()")
        lines = [self.INDENT + line for part in parts for line in f"{part},".split("\n")]
        return Code("\n".join([f"new {of} {{", *lines, "}"]))

    def op(self, node: ir.Op) -> Code:
        match node.name, node.args:
            case "add" | "sub", _ if node.site:
                return Code(
                    f"Checked({self.text(ir.Op(node.type, node.name, node.args))}, {quote(node.site)})"
                )
            case "min" | "max", args:
                return Code(self._extreme(node.name.title(), [self.text(arg) for arg in args]))
            case "size", (ir.Op(name="letters", args=(text,)),):
                return Code(f"Length({self.text(text)})")
            case "list", _:
                return self._loose(node)
            case "concat", args if len(args) > LONGEST_CHAIN:
                return Code(f"string.Concat({self.listed(args)})")
            case "convert", (value,) if node.type not in (ir.TEXT, ir.WORD):
                is_boxed_word = (value.type, node.type) == (ir.WORD, ir.DATA)
                inner = self._cast(ir.INT, self.expr(value)) if is_boxed_word else self.expr(value)
                return self._cast(node.type, inner)
            case "convert", (value,):
                return self.formed(self.FORMS[f"{self._scalar(value)} to {self._scalar(node)}"], (value,))
            case "div" | "mod", (_, ir.Const(value=0)) if not node.site:
                # The optimiser has shown that this is never reached, but a compiler would refuse it.
                return self.formed(self.FORMS[f"{node.name}!"], node.args, "never")
            case name, (left, right) if name in self.INFIX and left.type != ir.WORD and not node.site:
                return self._binary(name, left, right)
        return super().op(node)

    @staticmethod
    def _scalar(node: ir.Expr) -> str:
        assert isinstance(node.type, Scalar)
        return node.type.value

    def _binary(self, name: str, left: ir.Expr, right: ir.Expr) -> Code:
        """One side is enough to make it a matter of `long`s."""
        is_plain = isinstance(left, ir.Const) and not isinstance(right, ir.Const)
        first, second = (
            (self._loose(left), self.expr(right)) if is_plain else (self.expr(left), self._loose(right))
        )
        if left.type == ir.DATA:
            first, second = (
                self.expr(left),
                Code("null") if right == ir.Const(ir.DATA, None) else self.expr(right),
            )
        code = self.infix(*self.INFIX[name], [first, second])
        # `f(a < b, c > (d))` would be read as a call of the generic `a<b, c>`.
        return Code(f"({code.text})") if name == "gt" and " > (" in code.text else code

    def _extreme(self, name: str, args: list[str]) -> str:
        if len(args) == 1:
            return args[0]
        half = len(args) // 2
        return f"{name}({self._extreme(name, args[:half])}, {self._extreme(name, args[half:])})"

    def functions(self) -> Iterator[str]:
        for function in self.module.functions:
            self.local, self._declared = CsIdentifiers(self.top), {}
            nodes = tree.statements(function.body)
            self._assigned = {node.target for node in nodes if isinstance(node, ir.Assign)}
            params = ", ".join(["State s", *map(self._declare, function.params)])
            *lines, end = self.function(
                f"{self.type(function.result)} {self.top(function.name)}", params, function.body
            )
            if function.result != ir.VOID and not _leaves(function.body):
                lines.append(f"{self.INDENT}throw new InvalidOperationException();")
            yield "\n".join([*lines, end])

    def function(self, name: str, params: str, body: ir.Block) -> list[str]:
        return self._braced(f"static {name}({params})", body)

    def _name(self, local: ir.Local, suffix: str = "") -> str:
        count = self._declared[local.name]
        wanted = local.name + (f"_{count}" if count > 1 else "") + suffix
        return self.local(wanted, (local.name, count, suffix))

    def _declare(self, local: ir.Local) -> str:
        """Under a new name each time, since C# keeps a name for a whole block, and the IR from its `Let`."""
        self._declared[local.name] = self._declared.get(local.name, 0) + 1
        return f"{self.type(local.type)} {self._name(local)}"

    def statement(self, node: ir.Stmt) -> list[str]:
        match node:
            case ir.Let():
                value = self.text(node.value)
                return [f"{self._declare(node.local)} = {value};"]
            case ir.Assign(
                value=ir.Op(type=ir.INT, name="add" | "sub" as sign, args=(left, right), site=None)
            ) if left == node.target:
                return [f"{self.text(left)} {self.INFIX[sign][0]}= {self.text(right)};"]
            case ir.Assign(target=ir.Cell(holder=holder, index=key)) if key.type == ir.TEXT:
                return [f"Put({self.listed((holder, key, node.value))});"]
            case ir.Assign():
                return [f"{self.text(node.target)} = {self.text(node.value)};"]
            case ir.Do(value=done):
                is_call = (
                    isinstance(done, ir.Call) or done.type == ir.VOID or tree.is_op(done, "present", "take")
                )
                return [f"{self.text(done)};" if is_call else f"Ignore({self.expr(done).text});"]
            case ir.If():
                return self._if(node)
            case ir.Switch():
                return self._switch(node)
            case ir.While():
                return self._braced(f"while ({self.text(node.test)})", node.body)
            case ir.ForRange():
                first, stop = self.text(node.start), self.text(node.stop)
                start, at = f"{self._declare(node.local)} = {first}", self._name(node.local)
                if not isinstance(node.stop, ir.Const):
                    end = self._name(node.local, "_end")
                    start, stop = f"{start}, {end} = {stop}", end
                return self._braced(f"for ({start}; {at} < {stop}; {at}++)", node.body)
            case ir.ForEach():
                return self._for_each(node)
            case ir.Break():
                return ["break;"]
            case ir.Return():
                return ["return;" if node.value is None else f"return {self.text(node.value)};"]
            case ir.Fault():
                return [f"throw new Fault({quote(node.code)}, {self.text(node.site)});"]
            case ir.Refuse():
                return [f"throw new ArgumentException({self.text(node.message)});"]
            case _:
                assert_never(node)

    def _for_each(self, node: ir.ForEach) -> list[str]:
        items = f"Items({self.text(node.items)})" if node.items.type == ir.DATA else self.atom(node.items)
        items += ".Copy()" if node.snapshot else ""
        declared = self._declare(node.local)
        if node.local not in self._assigned:
            return self._braced(f"foreach ({declared} in {items})", node.body)
        each = self._name(node.local, "_each")
        opener, *rest = self._braced(f"foreach (var {each} in {items})", node.body)
        return [opener, f"{self.INDENT}{declared} = {each};", *rest]

    def _switch(self, node: ir.Switch) -> list[str]:
        value = self.expr(node.value).text
        arms = [(f"case {self.text(case)}:", body) for case, body in node.cases]
        lines: list[str] = []
        for opener, body in [*arms, *([("default:", node.otherwise)] if node.otherwise else [])]:
            lines += [opener, *self.indented(body), *([] if _leaves(body) else [f"{self.INDENT}break;"])]
        inner = [self.INDENT + line.replace("\n", f"\n{self.INDENT}") for line in lines]
        return [f"switch ({value}) {{", *inner, "}"]


def _leaves(body: ir.Block) -> bool:
    """Whether C# can tell that its end is never reached."""
    match body[-1] if body else None:
        case ir.Return() | ir.Fault() | ir.Refuse():
            return True
        case ir.If() | ir.Switch() as last:
            return all(map(_leaves, tree.blocks(last)))
    return False
