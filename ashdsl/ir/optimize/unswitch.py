"""In a hasty program, a test that calls a rule and is the same at each turn is made once, before the loop."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import FALSE, TRUE, Scope, assign, op, when
from ashdsl.ir.optimize import ranges
from ashdsl.ir.optimize.effects import BREAK, FAULT, FLAGS, RETURN, Effects
from ashdsl.ir.optimize.steps import spend
from ashdsl.ir.optimize.variables import STEPS
from ashdsl.ir.program import Program
from ashdsl.ir.tree import Counted

LARGEST_LOOP: Final = 200
MOST_SPLITS: Final = 4


def unswitch_loops(program: Program) -> Program:
    effects = Effects(program)
    return tree.expand_where(
        program,
        lambda node: isinstance(node, Counted),
        lambda function: _Splitter(effects, function).statement,
    )


class _Splitter:
    def __init__(self, effects: Effects, function: ir.Function) -> None:
        self.effects = effects
        self.steps = effects.place(STEPS)
        self.scope = Scope(tree.local_names(function))

    def statement(self, node: ir.Stmt) -> list[ir.Stmt]:
        if not isinstance(node, Counted) or tree.size(node.body) > LARGEST_LOOP:
            return [node]
        # What a test costs is paid in advance, which would not do if the count restarted.
        restarts = self.effects.of(node).writes & self.effects.variable("commands") or any(
            isinstance(each, ir.Assign) and each.target == STEPS and isinstance(each.value, ir.Const)
            for each in tree.statements(node.body)
        )
        if restarts or self.effects.of_all(tree.values(node)).writes:
            return [node]
        turns = op("sub", node.stop, node.start) if isinstance(node, ir.ForRange) else op("size", node.items)
        made = self.split(node, turns, MOST_SPLITS)
        return made if made == [node] else when(op("gt", turns, 0), *made)

    def split(self, loop: Counted, turns: ir.Expr, left: int) -> list[ir.Stmt]:
        changing = self.effects.of(loop).writes & ~FLAGS & ~self.steps
        parts = tree.expressions_in(loop.body)
        is_worth = any(isinstance(part, ir.Call) and self.is_steady(part, changing) for part in parts)
        test = next(self.steady_tests(loop.body, changing), None) if left and is_worth else None
        inner = (each for each in tree.statements(loop.body) if isinstance(each, tree.Loop))
        # There is no telling how often an inner loop would have paid for it.
        if test is None or any(test in tree.expressions_in((each,)) for each in inner):
            return self.hoisted(loop, changing)
        outcome, before = (
            ir.Local(ir.BOOL, self.scope.claim("holds")),
            ir.Local(ir.INT, self.scope.claim("spent")),
        )
        lines = [assign(outcome, test)]
        if self.effects.of(test).writes & self.steps:
            times = op("mul", turns, parts.count(test))
            lines = [assign(before, STEPS), *lines, *spend(op("mul", op("sub", STEPS, before), times))]
        then, otherwise = (self.split(_given(loop, test, value), turns, left - 1) for value in (TRUE, FALSE))
        return [*lines, ir.If(((outcome, tuple(then)),), tuple(otherwise))]

    def hoisted(self, loop: Counted, changing: int) -> list[ir.Stmt]:
        """V8 reads memory again at each turn."""
        held: dict[ir.Expr, ir.Local] = {}

        def hold(node: ir.Expr, is_sure: bool) -> ir.Expr:
            is_read = isinstance(node, ir.Global | ir.Param) and ranges.is_tracked(node.type)
            reads, writes = self.effects.of(node)
            is_safe = is_read or (is_sure and bool(tree.operands(node)) and ranges.is_tracked(node.type))
            if node in held or (is_safe and not (writes or reads & (changing | self.steps))):
                return held.setdefault(node, ir.Local(node.type, self.scope.claim("steady")))
            # What follows a test may rest on it.
            sure = iter(
                [is_sure, *[is_sure and not (tree.is_lazy(node) or writes)] * len(tree.operands(node))]
            )
            return tree.with_operands(node, lambda operand: hold(operand, next(sure)))

        body, is_sure = list[ir.Stmt](), True
        for node in loop.body:
            if isinstance(node, ir.Assign):
                body.append(ir.Assign(node.target, hold(node.value, is_sure)))
            else:
                body += tree.substitute((node,), lambda value: hold(value, False))
            is_sure &= not self.effects.of(node).writes & FLAGS
        return (
            [*map(assign, held.values(), held), tree.with_blocks(loop, lambda _: tuple(body))]
            if held
            else [loop]
        )

    def is_steady(self, node: ir.Expr, changing: int) -> bool:
        reads, writes = self.effects.of(node)
        return not (reads & changing or writes & ~FAULT & ~self.steps)

    def steady_tests(self, body: ir.Block, changing: int) -> Iterator[ir.Expr]:
        """Those that a turn is likely to make, so that one is seldom made in vain."""
        for node in body:
            if isinstance(node, ir.Assign | ir.If):
                yield from self.tests_in(
                    node.value if isinstance(node, ir.Assign) else node.arms[0][0], changing
                )
            if self.effects.of(node).writes & (BREAK | RETURN):
                return

    def tests_in(self, node: ir.Expr, changing: int) -> Iterator[ir.Expr]:
        if isinstance(node, ir.Const):
            return
        if node.type == ir.BOOL and self.is_steady(node, changing):
            yield node
        for operand in (node.test,) if isinstance(node, ir.Cond) else tree.operands(node):
            yield from self.tests_in(operand, changing)
            if self.effects.of(operand).writes or (tree.is_op(node, "and") and _wants_one_design(operand)):
                return


def _wants_one_design(test: ir.Expr) -> bool:
    match test:
        case ir.Op(name="eq", args=(ir.Op(name="design_index"), ir.Const())):
            return True
    return False


def _given(loop: Counted, test: ir.Expr, value: ir.Const) -> Counted:
    """The loop, for where the test has that value."""

    def known(node: ir.Expr) -> ir.Expr:
        if node == test:
            return value
        node = tree.with_operands(node, known)
        if isinstance(node, ir.Op) and node.name in ("and", "or"):
            deciding = TRUE if node.name == "or" else FALSE
            if deciding in node.args:
                return op(node.name, *node.args[: node.args.index(deciding) + 1], deciding)
        return node

    made = tree.with_blocks(loop, lambda body: _decided(tree.substitute(body, known)))
    assert isinstance(made, Counted)
    return made


def _decided(body: ir.Block) -> ir.Block:
    """Without the branches that a constant decides."""
    lines: list[ir.Stmt] = []
    pending = list(reversed(body))
    while pending:
        node = pending.pop()
        if isinstance(node, ir.If):
            (test, then), *others = node.arms
            last = lines[-1] if lines else None
            if isinstance(last, ir.Assign) and last.target == test:
                test = last.value
            if isinstance(test, ir.Const):
                rest = (ir.If(tuple(others), node.otherwise),) if others else node.otherwise
                pending += reversed(then if test.value else rest)
                continue
        lines.append(node)
    return tuple(lines)
