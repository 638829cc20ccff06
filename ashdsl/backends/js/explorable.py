"""Prints the JS kernel that `explore` searches: its dice can be steered, and it exports `probe`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ashdsl.backends import layout
from ashdsl.backends.js.printer import RUNTIME_FILES, JsWalker, runtime
from ashdsl.backends.walker import Code, quote
from ashdsl.builtins import MAX_OUTCOMES
from ashdsl.ir import nodes as ir

COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")


def _is_op(node: object, name: str) -> bool:
    return isinstance(node, ir.Op) and node.name == name


def _shuffling_functions(program: ir.Program) -> set[str]:
    callers: dict[str, list[str]] = {}
    pending = []
    for function in program.functions:
        for node in ir.walk(function.body):
            if isinstance(node, ir.Call):
                callers.setdefault(node.function, []).append(function.name)
            elif _is_op(node, "shuffle"):
                pending.append(function.name)
    found: set[str] = set()
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += callers.get(name, [])
    return found


class ExplorableWalker(JsWalker):
    """A shuffle need not tell equal pieces apart, unless the code under way holds one of them.

    So whatever may shuffle first says what is held: a local, or a kind's name for any piece of it.
    """

    FORMS: ClassVar[Mapping[str, str]] = {
        **JsWalker.FORMS,
        "below": "$roll(s.dice[{0}], 0, {1} - 1, null)",
        "roll": "$roll(s.dice[{0}], {1}, {2}, {site})",
        "chance": "$chance(s.dice[{0}], {1})",
        "weighted": "$weighted(s.dice[{0}], [{rest}], {site})",
        "shuffle": "$shuffle(s, s.dice[{0}], {1})",
    }

    def __init__(self, program: ir.Program) -> None:
        super().__init__(program)
        self._shuffling = _shuffling_functions(program)
        self._params = {self.top(function.name): function.params for function in program.functions}
        self._held: list[str] = []
        self._held_by_next_block: list[str] = []
        self._outermost: ir.Expr | None = None

    def function(self, name: str, params: str, body: ir.Block) -> list[str]:
        self._held = [self.text(param) for param in self._params[name] if param.type.tag == "piece"]
        return super().function(name, params, body)

    def indented(self, block: ir.Block) -> list[str]:
        outer = self._held
        self._held, self._held_by_next_block = [*outer, *self._held_by_next_block], []
        lines = super().indented(block)
        self._held = outer
        return lines

    def statement(self, node: ir.Stmt) -> list[str]:
        match node:
            case ir.Assign(target=ir.Global(name="fight_seed"), value=ir.Op(name="roll") as seed):
                return [f"{self.text(node.target)} = {self._as(JsWalker.FORMS['roll'], seed)};"]
            case ir.ForEach():
                kind = [quote(node.local.type.kind)] if node.snapshot else []
                self._held_by_next_block = [self.text(node.local), *kind]
        lines = super().statement(node)
        if isinstance(node, ir.Let) and node.local.type.tag == "piece":
            self._held.append(self.text(node.local))
        return lines

    def expr(self, node: ir.Expr) -> Code:
        outermost = self._outermost
        self._outermost = outermost or node
        code = super().expr(node)
        self._outermost = outermost
        if not (_is_op(node, "shuffle") or (isinstance(node, ir.Call) and node.function in self._shuffling)):
            return code
        # Inside a larger expression, an earlier operand may be a piece that no local names.
        kinds = {
            quote(part.type.kind)
            for part in ir.walk(outermost)
            if isinstance(part, ir.Expr) and part.type.tag == "piece" and not isinstance(part, ir.Local)
        }
        held = [*self._held, *sorted(kinds)]
        return Code(f"$holding([{', '.join(held)}], () => {code.text})") if held else code

    def op(self, node: ir.Op) -> Code:
        match node:
            case ir.Op(name="below", args=(_, ir.Const(value=count))) if count == MAX_OUTCOMES:
                # This seeds the dice of a policy's look ahead, and ideal dice have no seed.
                return Code(self._as(JsWalker.FORMS["below"], node))
            case ir.Op(args=(left, right)) if node.name in COMPARISONS and (
                _is_op(left, "roll") != _is_op(right, "roll")
            ):
                sides = [
                    self._as("$range(s.dice[{0}], {1}, {2}, {site})", side)
                    if isinstance(side, ir.Op) and side.name == "roll"
                    else self.text(side)
                    for side in (left, right)
                ]
                return Code(f"$compare({', '.join(sides)}, (a, b) => a {self.INFIX[node.name][0]} b)")
        return super().op(node)

    def _as(self, form: str, node: ir.Op) -> str:
        return form.format(*map(self.text, node.args), site=self.literal(node.site))


def print_explorable(program: ir.Program) -> str:
    walker = ExplorableWalker(program)
    support = runtime((*RUNTIME_FILES, "steering", "probe"))
    text = layout.render("js/kernel.js.jinja", walker, walker.functions(), runtime=support)
    return f"{text}\nexport {{ $probe as probe }};\n"
