"""Drops what nothing will read: stores, seeds, text, and pieces put where nobody looks."""

from __future__ import annotations

from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import negate
from ashdsl.ir.optimize.calls import RUN, pruned
from ashdsl.ir.optimize.effects import FLAGS, Effects
from ashdsl.ir.program import Program

EXACT_NESTING: Final = 2
"""A loop's body is gone over until nothing changes, which would take too long in deeper loops."""


def drop_dead_code(program: Program) -> Program:
    effects = Effects(program)
    read_anywhere = effects.variable("run")
    for effect in effects.of_call.values():
        read_anywhere |= effect.reads

    def swept(function: ir.Function) -> ir.Block:
        at_end = FLAGS | (0 if function.name == RUN else read_anywhere)
        return _Sweeper(effects, at_end).block(function.body, at_end)[0]

    return pruned(tree.with_bodies(program, swept))


class _Sweeper:
    """Works backwards. `live` is the places that may be read later, and FLAGS."""

    def __init__(self, effects: Effects, at_end: int) -> None:
        self.effects = effects
        self.at_end = self.at_break = at_end
        self.nesting = 0

    def block(self, body: ir.Block, live: int) -> tuple[ir.Block, int]:
        kept: list[ir.Stmt] = []
        for node in reversed(body):
            if self.effects.of(node).writes & live:
                made, live = self.statement(node, live)
                kept += reversed(made)
        return tuple(reversed(kept)), live

    def statement(self, node: ir.Stmt, live: int) -> tuple[ir.Block, int]:
        effects = self.effects
        match node:
            case ir.Assign() if effects.of_target(node.target).writes & live:
                return (node,), live & ~effects.place(node.target) | effects.of(node).reads
            case ir.Assign() | ir.Do():
                return self.discarded(node.value, live)
            case ir.If() | ir.Switch():
                return self.branch(node, live)
            case ir.While() | ir.ForRange() | ir.ForEach():
                return self.loop(node, live)
            case ir.Return():
                return (node,), self.at_end | effects.of(node).reads
        return (node,), self.at_break if isinstance(node, ir.Break) else FLAGS

    def discarded(self, value: ir.Expr, live: int) -> tuple[ir.Block, int]:
        """What is left of an expression whose value nobody wants."""
        effects = self.effects
        if effects.own(value).writes & live or tree.is_lazy(value):
            return (ir.Do(value),), live & ~self.overwritten(value) | effects.of(value).reads
        return self.block(tuple(map(ir.Do, tree.operands(value))), live)

    def overwritten(self, value: ir.Expr) -> int:
        match value:
            case ir.Op(name="clear", args=(ir.Global() as place,)):
                return self.effects.place(place)
            case ir.Op(name="reseed", args=(ir.Const() as stream, _, _)):
                return self.effects.streams(stream)
        return 0

    def branch(self, node: ir.If | ir.Switch, live: int) -> tuple[ir.Block, int]:
        before = 0

        def arm(body: ir.Block) -> ir.Block:
            nonlocal before
            made, needed = self.block(body, live)
            before |= needed
            return made

        made = tree.with_blocks(node, arm)
        if isinstance(made, ir.If):
            made = self.tidied(made)
        elif isinstance(made, ir.Switch) and not made.otherwise:
            made = ir.Switch(made.value, tuple(case for case in made.cases if case[1]))
        tests = self.effects.of_all(tree.values(made))
        return ((made,), before | tests.reads) if any(tree.blocks(made)) or tests.writes else ((), live)

    def tidied(self, node: ir.If) -> ir.If:
        arms, otherwise = list(node.arms), node.otherwise
        if len(otherwise) == 1 and isinstance(otherwise[0], ir.If):
            arms, otherwise = [*arms, *otherwise[0].arms], otherwise[0].otherwise
        while len(arms) > 1 and not otherwise and not arms[-1][1] and not self.effects.of(arms[-1][0]).writes:
            arms.pop()
        if otherwise and not arms[-1][1]:
            arms[-1], otherwise = (negate(arms[-1][0]), otherwise), ()
        return ir.If(tuple(arms), otherwise)

    def loop(self, node: tree.Loop, live: int) -> tuple[ir.Block, int]:
        outer, self.at_break = self.at_break, live
        self.nesting += 1
        header = self.effects.of_all(tree.values(node))
        head = live | (header.reads if self.nesting <= EXACT_NESTING else self.effects.of(node).reads)
        own = 0 if isinstance(node, ir.While) else self.effects.place(node.local)
        while True:
            body, needed = self.block(node.body, head)
            if not needed & ~head & ~own:
                break
            head |= needed
        self.at_break = outer
        self.nesting -= 1
        if not body and not header.writes and not isinstance(node, ir.While):
            return (), live
        return (tree.with_blocks(node, lambda _: body),), head & ~own
