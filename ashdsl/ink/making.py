"""Short ways to make nodes of a spec's syntax tree, each at a place in the ink file."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, cast

from ashdsl.diagnostics import Span
from ashdsl.syntax import tree

Operand = tree.Expr | int | str
"""A string is a name."""


def is_constant(node: tree.Expr, value: bool) -> bool:
    return isinstance(node, tree.Constant) and node.value is value


class At(NamedTuple):
    span: Span

    def expr(self, value: Operand) -> tree.Expr:
        if isinstance(value, str):
            return self.name(value)
        return tree.Constant(self.span, value) if isinstance(value, int) else value

    def name(self, text: str) -> tree.Name:
        return tree.Name(self.span, text)

    def text(self, *parts: str | tree.Expr) -> tree.Text:
        return tree.Text(self.span, tuple(part for part in parts if part != ""))

    def math(self, left: Operand, operator: str, right: Operand) -> tree.Expr:
        step = tree.Step(self.span, cast(Any, operator), self.expr(right))
        return tree.Arithmetic(self.span, self.expr(left), (step,))

    def compare(self, left: Operand, operator: str, right: Operand) -> tree.Expr:
        return tree.Compare(self.span, cast(Any, operator), self.expr(left), self.expr(right))

    def negate(self, test: tree.Expr) -> tree.Expr:
        return tree.Not(self.span, test)

    def all(self, tests: Iterable[tree.Expr]) -> tree.Expr:
        kept = tuple(test for test in tests if not is_constant(test, True))
        return tree.Logic(self.span, "and", kept) if len(kept) > 1 else kept[0] if kept else self.expr(True)

    def any(self, tests: Iterable[tree.Expr]) -> tree.Expr:
        kept = tuple(test for test in tests if not is_constant(test, False))
        return tree.Logic(self.span, "or", kept) if len(kept) > 1 else kept[0] if kept else self.expr(False)

    def either(self, test: tree.Expr, then: Operand, otherwise: Operand) -> tree.Expr:
        return self.cases([(test, then)], otherwise)

    def cases(self, arms: Iterable[tuple[tree.Expr, Operand]], otherwise: Operand) -> tree.Expr:
        made = tuple((test, self.expr(value)) for test, value in arms)
        return tree.Conditional(self.span, made, self.expr(otherwise)) if made else self.expr(otherwise)

    def call(self, name: str, *args: Operand) -> tree.Call:
        return tree.Call(self.span, self.name(name), tuple(map(self.expr, args)), None, None)

    def run(self, name: str, *args: Operand) -> tree.Stmt:
        return tree.Evaluate(self.span, self.call(name, *args))

    def let(self, name: str, value: Operand) -> tree.Stmt:
        return tree.Let(self.span, self.name(name), None, None, self.expr(value))

    def assign(self, name: str, value: Operand, operator: str | None = None) -> tree.Stmt:
        return tree.Assign(self.span, self.name(name), cast(Any, operator), self.expr(value))

    def when(self, test: tree.Expr, *lines: tree.Stmt) -> list[tree.Stmt]:
        return self.branch([(test, lines)])

    def branch(self, arms: Iterable[tuple[tree.Expr, Sequence[tree.Stmt]]]) -> list[tree.Stmt]:
        """An `if`, whose `else` is the first arm that always holds."""
        tested: list[tuple[tree.Expr, tree.Block]] = []
        otherwise: tree.Block = ()
        for test, lines in arms:
            if is_constant(test, True):
                otherwise = tuple(lines)
                break
            tested.append((test, tuple(lines)))
        return [tree.If(self.span, tuple(tested), otherwise)] if tested else list(otherwise)

    def field(self, name: str, value: Operand) -> tree.Field:
        return tree.Field(self.span, self.name(name), None, self.expr(value))

    def rule(
        self, name: str, params: Iterable[str], result: str | None, lines: Iterable[tree.Stmt]
    ) -> tree.Rule:
        """Each of its parameters is a number."""

        def type_named(text: str) -> tree.TypeName:
            return tree.TypeName(self.span, self.name(text), False)

        typed = tuple(tree.Parameter(self.span, self.name(param), type_named("int")) for param in params)
        return tree.Rule(
            self.span, self.name(name), typed, type_named(result) if result else None, tuple(lines)
        )
