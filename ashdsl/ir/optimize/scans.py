"""Takes the first turns of a scan along an array with no branch.

Such a loop mostly ends within them, at a turn that no processor can guess. That is not so of one that is made
for each cell of a board, which meets much the same cells at each move; so those in counted loops stay.
"""

from __future__ import annotations

from contextlib import suppress
from functools import reduce
from typing import Final, NamedTuple

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import TRUE, Scope, any_of, assign, either, negate
from ashdsl.ir.optimize.calls import reached_from
from ashdsl.ir.optimize.speculation import Speculation, blind, only_counts
from ashdsl.ir.program import Program

BLIND_TURNS: Final = 2
LARGEST_TURN: Final = 100

Values = dict[ir.Expr, ir.Expr]
"""For each local that the turns so far have assigned, what holds its value."""


class _Exit(NamedTuple):
    test: ir.Expr
    values: Values


class _NoScan(Exception):
    pass


def begin_scans_blind(program: Program) -> Program:
    if not any(_may_scan(node) for function in program.functions for node in tree.statements(function.body)):
        return program
    speculation = Speculation(program)
    loops = (
        node
        for each in program.functions
        for node in tree.statements(each.body)
        if isinstance(node, tree.Counted)
    )
    calls = (node for loop in loops for node in tree.expressions_in(loop.body) if isinstance(node, ir.Call))
    repeated = reached_from(program, *(node.function for node in calls))

    def changed(function: ir.Function) -> ir.Block:
        scope = Scope(tree.local_names(function))

        def block(body: ir.Block) -> ir.Block:
            return tuple(line for node in body for line in statement(node))

        def statement(node: ir.Stmt) -> list[ir.Stmt]:
            if _may_scan(node):
                with suppress(_NoScan):
                    return _Turns(speculation, scope).before(node)
            return [node if isinstance(node, tree.Counted) else tree.with_blocks(node, block)]

        return function.body if function.name in repeated else block(function.body)

    return tree.with_bodies(program, changed)


def _may_scan(node: ir.Stmt) -> bool:
    parts = tree.expressions_in((node,)) if isinstance(node, ir.While) else []
    return len(parts) <= LARGEST_TURN and any(isinstance(part, ir.Cell) for part in parts)


def _breaks(body: ir.Block) -> bool:
    return bool(body) and isinstance(body[-1], ir.Break)


class _Turns:
    """Runs turns on copies of the loop's locals, and notes where each would have left it."""

    def __init__(self, speculation: Speculation, scope: Scope) -> None:
        self.speculation = speculation
        self.scope = scope
        self.lines: list[ir.Stmt] = []
        self.exits: list[_Exit] = []

    def before(self, loop: ir.Stmt) -> list[ir.Stmt]:
        assert isinstance(loop, ir.While)
        leaving = () if loop.test == TRUE else (ir.If(((negate(loop.test), (ir.Break(),)),)),)
        values: Values = {}
        self.block((*leaving, *loop.body) * BLIND_TURNS, values)
        if not self.exits:
            raise _NoScan
        has_ended = self.held(any_of(each.test for each in self.exits))
        changed = dict.fromkeys(local for each in self.exits for local in each.values)
        ended = tuple(assign(local, self.at_first_exit(local)) for local in changed)
        return [*self.lines, ir.If(((has_ended, ended),), (*map(assign, values, values.values()), loop))]

    def at_first_exit(self, local: ir.Expr) -> ir.Expr:
        def unless(later: ir.Expr, earlier: _Exit) -> ir.Expr:
            value = earlier.values.get(local, local)
            return value if value == later else either(earlier.test, value, later)

        *others, last = self.exits
        return reduce(unless, reversed(others), last.values.get(local, local))

    def block(self, body: ir.Block, values: Values) -> None:
        for node in body:
            match node:
                case ir.Assign(target=ir.Local()):
                    values[node.target] = self.held(self.value(node.value, values))
                case _ if only_counts(node):
                    self.lines += tree.substitute((node,), lambda value: tree.replaced(value, values))
                case ir.If():
                    self.branch(node, values)
                case _:
                    raise _NoScan

    def branch(self, node: ir.If, values: Values) -> None:
        (test, then), *others = node.arms
        otherwise = (ir.If(tuple(others), node.otherwise),) if others else node.otherwise
        if not _breaks(then):
            test, then, otherwise = negate(test), otherwise, then
        if not (_breaks(then) and all(isinstance(each, ir.Assign) for each in then[:-1])):
            raise _NoScan
        leaves, on_leaving = self.held(self.value(test, values)), dict(values)
        self.block(then[:-1], on_leaving)
        self.exits.append(_Exit(leaves, on_leaving))
        self.block(otherwise, values)

    def value(self, node: ir.Expr, values: Values) -> ir.Expr:
        if not self.speculation.is_plain_work(node):
            raise _NoScan

        def current(part: ir.Expr) -> ir.Expr:
            if tree.is_op(part, "peek"):
                return self.held(tree.replaced(part, values))
            made = values.get(part) or tree.with_operands(part, current)
            # Only a test of few and plain operands is printed with no branch.
            return made if made.type == ir.BOOL or tree.is_plain(made) else self.held(made)

        return current(blind(node))

    def held(self, value: ir.Expr) -> ir.Expr:
        if isinstance(value, ir.Const):
            return value
        local = ir.Local(value.type, self.scope.claim("blind"))
        self.lines.append(assign(local, value))
        return local
