"""Prints a program as `kernel.js`, and its types as `kernel.d.ts`."""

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

KEYWORDS = frozenset(
    """arguments await break case catch class const continue debugger default delete do else enum eval export
    extends false finally for function if implements import in instanceof interface let new null package
    private protected public return static super switch this throw true try typeof var void while with
    yield""".split()  # noqa: SIM905
)
NAMES_IN_USE = frozenset({"s", "Math", "String", "undefined"})
LINE_WIDTH = 100


@cache
def runtime(files: tuple[str, ...] = RUNTIME_FILES, folder: Path = Path(__file__).parent / "runtime") -> str:
    """The runtime's modules as parts of one: no imports, and only the exports that the template lists."""
    joined = "\n".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in files)
    return re.sub(r"^import \{[^}]*\} from .*\n(\n(?!import))?|^export ", "", joined, flags=re.MULTILINE)


class JsWalker(Walker):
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
        "mul": "checked(multiply({all}), {site})",
        "div": "divide({all}, {site})",
        "mod": "remainder({all}, {site})",
        "min": "Math.min({all})",
        "max": "Math.max({all})",
        "abs": "Math.abs({0})",
        "clamp": "clamp({all})",
        "present": "present({0}, {site})",
        "changeable": "changeable({0}, {site})",
        "design_index": "{a0}.design.index",
        "same_design": "sameDesign({all})",
        "is_fixed": "liesIn({0}, FIXED)",
        "is_gone": "liesIn({0}, null)",
        "contains": "liesIn({all})",
        "size": "{a0}.size",
        "at": "pieceAt({all}, {site})",
        "copy": "copyPiece(s, {all}, {site})",
        "copy_all": "copyZone(s, {all}, {site})",
        "move": "movePiece({all}, {site})",
        "move_all": "moveZone({all})",
        "remove": "removePiece(s, {0}, {site})",
        "retire": "retireZone(s, {0})",
        "clear_zones": "clearZones(s)",
        "take": "{a0}.take({1})",
        "put": "{a1}.add({0}, {2})",
        "put_all": "{a1}.addAll({0})",
        "empty": "{a0}.size = 0",
        "reseed": "s.dice[{0}].reseed({1}, {2})",
        "below": "drawBelow(s.dice[{0}], {1})",
        "roll": "rollDice(s.dice[{0}], {1}, {2}, {site})",
        "chance": "rollChance(s.dice[{0}], {1})",
        "weighted": "rollWeighted(s.dice[{0}], [{rest}], {site})",
        "shuffle": "shuffleZone(s.dice[{0}], {1})",
        "clear": "{a0}.clear()",
        "length": "{a0}.size",
        "push": "{a0}.push({1})",
        "pop": "{a0}.pop()",
        "step": "takeStep(s, {site})",
        "checkpoint": "checkpoint(s)",
        "rollback": "rollback(s)",
        "pinned": "s.params.pinned.has({0})",
        "observe": "observe(s, {all})",
        "tabulate": "tabulate(s, {all})",
        "characters": "[...{a0}].length",
        "digits": "String({0})",
        "title": "titleOf({0})",
        "design_name": "designName({0})",
        "design_names": "designNames({0})",
        "list": "[{all}]",
        "append": "{a0}.push({1})",
    }
    UNCHECKED: ClassVar[Mapping[str, str]] = {
        "at": "{a0}.items[{1}]",
        "mul": "multiply({all})",
        "div": "divide({all})",
        "mod": "remainder({all})",
    }

    def __init__(self, program: ir.Program) -> None:
        defined = identifiers_in(runtime(), r"^(?:async function|function|class|const) (\w+)")
        super().__init__(program, KEYWORDS | NAMES_IN_USE | defined | layout.TEMPLATE_NAMES)
        self._assigned: set[ir.Expr] = set()

    def literal(self, value: object) -> str:
        return quote(value) if isinstance(value, str) else "null" if value is None else str(value).lower()

    def initial(self, of: ir.Type) -> str:
        return {"int": "0", "bool": "false", "data": "[]"}.get(of.tag, "null")

    def choice(self, test: Code, then: Code, otherwise: Code) -> Code:
        return Code(f"{test.at(Binding.OR)} ? {then.at(Binding.OR)} : {otherwise.text}", Binding.CHOICE)

    def record(self, entries: list[tuple[str, str]]) -> Code:
        parts = [f"{_key(key)}: {value}" for key, value in entries]
        if sum(map(len, parts)) <= LINE_WIDTH // 2:
            return Code(f"{{ {', '.join(parts)} }}" if parts else "{}")
        lines = [self.INDENT + line for part in parts for line in f"{part},".split("\n")]
        return Code("\n".join(["{", *lines, "}"]))

    def op(self, node: ir.Op) -> Code:
        if node.name == "not":
            return Code(f"!{self.atom(node.args[0])}", Binding.SIGN)
        return super().op(node)

    def function(self, name: str, params: str, body: ir.Block) -> list[str]:
        self._assigned = {
            node.target
            for node in ir.walk(body)
            if isinstance(node, ir.Assign) and isinstance(node.target, ir.Local)
        }
        return self._braced(f"function {name}({params})", body)

    def _braced(self, opener: str, body: ir.Block) -> list[str]:
        return [f"{opener} {{", *self.indented(body), "}"]

    def indented(self, block: ir.Block) -> list[str]:
        return [line.replace("\n", f"\n{self.INDENT}") for line in super().indented(block)]

    def _declare(self, local: ir.Local) -> str:
        return f"{'let' if local in self._assigned else 'const'} {self.text(local)}"

    def statement(self, node: ir.Stmt) -> list[str]:
        match node:
            case ir.Let():
                return [f"{self._declare(node.local)} = {self.text(node.value)};"]
            case ir.Assign(value=ir.Op(name="add", args=(left, right), site=None)) if left == node.target:
                return [f"{self.text(left)} += {self.text(right)};"]
            case ir.Assign():
                return [f"{self.text(node.target)} = {self.text(node.value)};"]
            case ir.Do(value=ir.Op(name="release")):
                return []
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
            case ir.ForEach(snapshot=True):
                return self._braced(
                    f"for ({self._declare(node.local)} of {self.atom(node.zone)}.list())", node.body
                )
            case ir.ForEach():
                name = self.text(node.local)
                at, zone = f"{name}$at", f"{name}$in"
                opener = f"for (let {at} = 0, {zone} = {self.text(node.zone)}; {at} < {zone}.size; {at}++) {{"
                take = f"{self.INDENT}{self._declare(node.local)} = {zone}.items[{at}];"
                return [opener, take, *self.indented(node.body), "}"]
            case ir.Break():
                return ["break;"]
            case ir.Return():
                return ["return;" if node.value is None else f"return {self.text(node.value)};"]
            case ir.Fault():
                return [f"throw new Fault({quote(node.code)}, {quote(node.site)});"]
        raise AssertionError(f"cannot print {node!r}")

    def _if(self, node: ir.If) -> list[str]:
        lines: list[str] = []
        for test, body in node.arms:
            lines += [f"{'} else ' if lines else ''}if ({self.text(test)}) {{", *self.indented(body)]
        if node.otherwise:
            lines += ["} else {", *self.indented(node.otherwise)]
        return [*lines, "}"]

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


def _key(name: str) -> str:
    # Written plainly, this one key would set the object's prototype.
    if name == "__proto__":
        return f"[{quote(name)}]"
    return name if name.isidentifier() else quote(name)


def print_js(program: ir.Program) -> str:
    from ashdsl.backends.js.terse import TerseWalker

    walker = TerseWalker(program) if program.optimized else JsWalker(program)
    return layout.render("js/kernel.js.jinja", walker, walker.functions(), runtime=runtime())


def print_types(program: ir.Program) -> str:
    def union(names: tuple[str | None, ...]) -> str:
        return " | ".join(quote(name) for name in names if name is not None) or "never"

    def type_of(member: ir.Member) -> str:
        if member.type.tag == "piece":
            return f"{union(program.names.get(f'kind {member.type.kind}', ()))} | null"
        return (
            union(program.names[member.names])
            if member.names
            else {"int": "number"}.get(member.type.tag, "boolean")
        )

    return layout.template("js/kernel.d.ts.jinja").render(
        program=program, quote=quote, union=union, type_of=type_of
    )
