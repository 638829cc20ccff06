"""The IR as Lua that means the same with doubles and with 64-bit integers. A word has no sign, none is nil,
and a list counts from 1 and keeps its size in `n`."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, assert_never

from ashdsl.backends.walker import Binding, Code, Identifiers, Walker, quote
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import number, op, zero
from ashdsl.ir.types import ListType

KEYWORDS = frozenset(
    """and break do else elseif end false for function global goto if in local nil not or repeat return then
    true until while""".split()  # noqa: SIM905
)
NAMES_IN_USE = frozenset(
    """s _ _ENV F T floor min max fault refuse checked multiply divide remainder multiply_words xor present
    piece_at push prepend take extend position copied record item put keys shape as_text letters code_point
    tabulate""".split()  # noqa: SIM905
)
WORDS = 2**32
EXACT_FACTOR = 2**21
"""A word times less than this is exact in a double."""
LINE_WIDTH = 100
FUNCTIONS_IN_A_CHUNK = 5000
"""Each is two of the 65,536 constants that LuaJIT allows the function around it."""


def lua_text(text: str) -> str:
    """Lua 5.1 has no escape but the decimal one, of a byte."""

    def escaped(match: re.Match[str]) -> str:
        if match[0] in ("\\\\", '\\"', "\\n"):
            return match[0]
        letter: str = json.loads(f'"{match[0]}"')
        return letter if letter == "<" else "".join(f"\\{byte:03}" for byte in letter.encode())

    return re.sub(r"\\(u....|.)", escaped, quote(text))


def _is_name(name: str) -> bool:
    return name.isascii() and name.isidentifier() and name not in KEYWORDS


def _access(name: str) -> str:
    return f".{name}" if _is_name(name) else f"[{lua_text(name)}]"


def _is_truthy(node: ir.Expr) -> bool:
    """Whether it can be neither nil nor false."""
    match node:
        case ir.Const():
            return node.value is not None and node.value is not False
        case ir.Op(name="convert") if node.type == ir.DATA:
            return _is_truthy(node.args[0])
        case ir.Cond():
            return _is_truthy(node.then) and _is_truthy(node.otherwise)
    is_new = isinstance(node, ir.Record) or (isinstance(node, ir.Op) and node.name == "list")
    return is_new or node.type in (ir.INT, ir.WORD, ir.TEXT, ir.SITE)


class LuaWalker(Walker):
    RESERVED = KEYWORDS | NAMES_IN_USE
    RESERVED_ATTRIBUTES = frozenset()
    INDENT = "  "
    INFIX: ClassVar[Mapping[str, tuple[str, Binding]]] = {
        "add": ("+", Binding.SUM),
        "sub": ("-", Binding.SUM),
        "mul": ("*", Binding.PRODUCT),
        "eq": ("==", Binding.COMPARISON),
        "ne": ("~=", Binding.COMPARISON),
        "lt": ("<", Binding.COMPARISON),
        "le": ("<=", Binding.COMPARISON),
        "gt": (">", Binding.COMPARISON),
        "ge": (">=", Binding.COMPARISON),
        "and": ("and", Binding.AND),
        "or": ("or", Binding.OR),
        "concat": ("..", Binding.SUM),
    }
    # A site is the last operand.
    FORMS: ClassVar[Mapping[str, str]] = {
        "mul!": "multiply({all})",
        "div": "divide({all})",
        "mod": "remainder({all})",
        "min": "min({all})",
        "max": "max({all})",
        "add word": f"({{0}} + {{a1}}) % {WORDS}",
        "mul word": "multiply_words({all})",
        "div word": "floor({a0} / {a1})",
        "mod word": "{a0} % {a1}",
        "xor": "xor({all})",
        "lehmer": "{a0} * 48271 % 2147483647",
        "int to word": f"{{a0}} % {WORDS}",
        "int to text": "as_text({0})",
        "data to text": "as_text({0})",
        "present": "present({all})",
        "cell text": "item({all})",
        "push": "push({all})",
        "position": "position({all})",
        "at": "piece_at({all})",
        "prepend": "prepend({all})",
        "take": "take({all})",
        "extend": "extend({all})",
        "letters": "letters({0})",
        "code_point": "code_point({0})",
        "keys": "keys({0})",
        "shape": "shape({0})",
        "tabulate": "tabulate(s, {all})",
    }

    def chunks(self, functions: Sequence[str]) -> list[Sequence[str]]:
        return [
            functions[at : at + FUNCTIONS_IN_A_CHUNK] for at in range(0, len(functions), FUNCTIONS_IN_A_CHUNK)
        ]

    def functions(self) -> Iterator[str]:
        # Functions and tables are fields of F and T, so a local may have any of their names.
        for function in self.module.functions:
            self.local = Identifiers(self.RESERVED)
            params = ", ".join(["s", *map(self.text, function.params)])
            yield "\n".join(self.function(self.callee(function.name), params, function.body))

    def callee(self, function: str) -> str:
        return f"F{_access(self.top(function))}"

    def table(self, name: str) -> str:
        return f"T{_access(self.tables[name].removeprefix('TABLE_'))}"

    def field(self, name: str) -> str:
        """As a constructor names it."""
        return _access(name).removeprefix(".")

    def initial(self, of: ir.Type) -> str:
        return "{ n = 0 }" if isinstance(of, ListType) else self.constant(zero(of))

    def json_text(self, value: object, spread: int = 0) -> str:
        """A constant as JSON in a long string: it keeps its nulls and its order, and is one Lua constant."""
        text = re.sub(r",(\n *[\]}])", r"\1", self.data(value, spread=spread))
        level = "=" * max((len(run) + 1 for run in re.findall(r"\](=+)(?=\])", text)), default=1)
        return f"[{level}[{text}]{level}]"

    def literal(self, value: object) -> str:
        """Of JSON, for `data`."""
        return quote(value) if isinstance(value, str) else json.dumps(value)

    def constant(self, node: ir.Const) -> str:
        value = node.value
        return lua_text(value) if isinstance(value, str) else "nil" if value is None else self.literal(value)

    def _local(self, name: str, role: str = "") -> str:
        """Only LuaJIT takes names beyond ASCII."""
        wanted = re.sub(r"[^\w$]", lambda match: f"u{ord(match[0]):04x}", name, flags=re.ASCII)
        wanted = wanted.removeprefix("$").replace("$", "_") + role
        return self.local(wanted, (name, role))

    def _prefix(self, node: ir.Expr) -> str:
        """What `.` or `[` can follow."""
        code = self.expr(node)
        is_bare = code.binding == Binding.ATOM and code.text[0] not in '{"' and not isinstance(node, ir.Const)
        return code.text if is_bare else f"({code.text})"

    def _from_one(self, index: ir.Expr, shift: int = 1) -> str:
        match index:
            case ir.Const(value=int(value), label=""):
                return str(value + shift)
            case ir.Op(name="add" | "sub", args=(rest, ir.Const(value=int(value), label="")), site=None):
                return self._from_one(rest, shift + (value if index.name == "add" else -value))
        return self.text(op("add" if shift > 0 else "sub", index, number(abs(shift))) if shift else index)

    def expr(self, node: ir.Expr) -> Code:
        match node:
            case ir.Local():
                return Code(self._local(node.name))
            case ir.Global() | ir.Param():
                return Code(f"s{_access(self.attribute(node.name))}")
            case ir.Const():
                text = self.constant(node) + (f" --[[{node.label}]]" if node.label else "")
                return Code(text, Binding.SIGN if text.startswith("-") else Binding.ATOM)
            case ir.Call():
                return Code(f"{self.callee(node.function)}({', '.join(['s', *map(self.text, node.args)])})")
            case ir.Field():
                return Code(self._prefix(node.owner) + _access(self.member(node.name)))
            case ir.Cell() if node.index.type != ir.TEXT:
                return Code(f"{self._prefix(node.holder)}[{self._from_one(node.index)}]")
            case ir.Table():
                return Code(self.table(node.name))
            case ir.Cond() if not _is_truthy(node.then):
                # `and` and `or` would pass over a nil or a false, unless it is in a table.
                then, otherwise = (Code(f"{{ {self.text(each)} }}") for each in (node.then, node.otherwise))
                return Code(f"({self.choice(self.expr(node.test), then, otherwise).text})[1]")
        return super().expr(node)

    def choice(self, test: Code, then: Code, otherwise: Code) -> Code:
        return Code(f"{test.at(Binding.AND)} and {then.at(Binding.NOT)} or {otherwise.text}", Binding.CHOICE)

    def record(self, entries: list[tuple[str, str]]) -> Code:
        return Code(f"record({self._braced([f'{lua_text(key)}, {value}' for key, value in entries])})")

    def _braced(self, parts: list[str]) -> str:
        if sum(map(len, parts)) <= LINE_WIDTH // 2:
            return f"{{ {', '.join(parts)} }}" if parts else "{}"
        return "\n".join(
            ["{", *(self.INDENT + line for part in parts for line in f"{part},".split("\n")), "}"]
        )

    def op(self, node: ir.Op) -> Code:
        match node.name, node.args:
            case "add" | "sub", _ if node.site:
                return self.formed(
                    "checked({all})", (op(node.name, *node.args), ir.Const(ir.SITE, node.site))
                )
            case name, args if node.site:
                form = self.FORMS.get(f"{name}!") or self.FORMS[name]
                return self.formed(form, (*args, ir.Const(ir.SITE, node.site)))
            case "mul", (word, ir.Const(type=ir.WORD, value=int(factor))) if (
                factor < EXACT_FACTOR or factor.bit_count() == 1
            ):
                return Code(f"{self.atom(word)} * {factor} % {WORDS}", Binding.PRODUCT)
            case "not", (test,):
                return Code(f"not {self.atom(test)}", Binding.SIGN)
            case "new", _:
                return Code("{}")
            case "size", (items,):
                return Code(f"{self._prefix(items)}.n")
            case "list", items:
                return Code(self._braced([f"n = {len(items)}", *map(self.text, items)]))
        return super().op(node)

    def function(self, name: str, params: str, body: ir.Block) -> list[str]:
        opener = f"function {name}({params})" if name[1] == "." else f"{name} = function({params})"
        return [opener, *self.indented(body), "end"]

    def indented(self, block: ir.Block) -> list[str]:
        # Lua allows nothing after these in a block.
        last = next(
            (at for at, node in enumerate(block) if isinstance(node, ir.Return | ir.Break)), len(block)
        )
        lines = super().indented(block[: last + 1])
        return [line.replace("\n", f"\n{self.INDENT}") for line in lines]

    def statement(self, node: ir.Stmt) -> list[str]:
        match node:
            case ir.Let():
                return [f"local {self.text(node.local)} = {self.text(node.value)}"]
            case ir.Assign(target=ir.Cell(holder=holder, index=key)) if key.type == ir.TEXT:
                return [f"put({self.listed((holder, key, node.value))})"]
            case ir.Assign():
                return [_parted(f"{self.text(node.target)} = {self.text(node.value)}")]
            case ir.Do(value=ir.Op(name="truncate", args=(items, size))):
                return [_parted(f"{self._prefix(items)}.n = {self.text(size)}")]
            case ir.Do(value=ir.Call() | ir.Op(type=ir.VOID) | ir.Op(name="take" | "present" | "at")):
                return [self.text(node.value)]
            case ir.Do():
                return [f"do local _ = {self.text(node.value)} end"]
            case ir.If():
                lines: list[str] = []
                for test, body in node.arms:
                    lines += [f"{'elseif' if lines else 'if'} {self.text(test)} then", *self.indented(body)]
                return [*lines, *(["else", *self.indented(node.otherwise)] if node.otherwise else []), "end"]
            case ir.Switch():
                raise AssertionError("`fitted` leaves no switch")
            case ir.While():
                return [f"while {self.text(node.test)} do", *self.indented(node.body), "end"]
            case ir.ForRange():
                bounds = f"{self.text(node.start)}, {self._from_one(node.stop, -1)}"
                return [f"for {self.text(node.local)} = {bounds} do", *self.indented(node.body), "end"]
            case ir.ForEach():
                return self._for_each(node)
            case ir.Break():
                return ["break"]
            case ir.Return():
                return ["return" if node.value is None else f"return {self.text(node.value)}"]
            case ir.Fault():
                return [f"fault({lua_text(node.code)}, {self.text(node.site)})"]
            case ir.Refuse():
                return [f"refuse({self.text(node.message)})"]
            case _:
                assert_never(node)

    def _for_each(self, node: ir.ForEach) -> list[str]:
        items = f"copied({self.text(node.items)})" if node.snapshot else self.text(node.items)
        is_steady = isinstance(node.items, ir.Global | ir.Table) and not node.snapshot
        held, at = (
            items if is_steady else self._local(node.local.name, "_in"),
            self._local(node.local.name, "_at"),
        )
        take = f"{self.INDENT}local {self.text(node.local)} = {held}[{at}]"
        loop = [f"for {at} = 1, {held}.n do", take, *self.indented(node.body), "end"]
        return loop if is_steady else [f"do local {held} = {items}", *loop[:-1], "end end"]


def _parted(statement: str) -> str:
    """Lua would take a first bracket for a call of what ends the line before."""
    return f"do {statement} end" if statement.startswith("(") else statement
