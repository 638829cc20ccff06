"""A loop that moves only the piece that it visits needs no copy of the zone: it closes the gaps itself."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from functools import partial

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import TRUE, Scope, all_of, assign, do, op
from ashdsl.ir.optimize.effects import BREAK, RETURN, Effects
from ashdsl.ir.program import Program
from ashdsl.ir.types import is_zone


def sift_in_place(program: Program) -> Program:
    effects = Effects(program)
    return tree.expand_where(program, _walks_a_copy, lambda function: _Sifter(effects, function).statement)


def _walks_a_copy(node: ir.Stmt) -> bool:
    return isinstance(node, ir.ForEach) and node.snapshot


class _Sifter:
    def __init__(self, effects: Effects, function: ir.Function) -> None:
        self.effects = effects
        self.scope = Scope(tree.local_names(function))
        given: dict[ir.Expr, set[ir.Expr]] = defaultdict(set)
        for node in tree.statements(function.body):
            if isinstance(node, ir.Assign) and is_zone(node.target.type):
                given[node.target].add(node.value)
        self.zones: dict[ir.Expr, ir.Expr] = {
            local: values.pop()
            for local, values in given.items()
            if isinstance(local, ir.Local) and local not in function.params and len(values) == 1
        }
        """What each local stands for. To `Effects`, a local may be any zone of its kind."""

    def statement(self, loop: ir.Stmt) -> list[ir.Stmt]:
        if not (isinstance(loop, ir.ForEach) and loop.snapshot and tree.is_plain(loop.items)):
            return [loop]
        piece, zone = loop.local, loop.items
        reads, writes = self.effects.of_all(tree.substitute(loop.body, partial(self.seen_from, loop)))
        contents = self.effects.contents(self.zones.get(zone, zone))
        if writes & (contents | self.effects.place(piece) | self.effects.place(zone)):
            return [loop]
        body = _knowing_that_it_lies_there(loop)
        if not any(_moves(loop, node) for node in tree.expressions_in(body)):
            return [ir.ForEach(piece, zone, body)]
        if reads & contents or writes & (BREAK | RETURN):
            return [loop]

        def sifted(node: ir.Expr) -> ir.Expr:
            if isinstance(node, ir.Op) and _moves(loop, node):
                return replace(node, name="sift_out", args=(*node.args, zone))
            return node

        kept = ir.Local(ir.INT, self.scope.claim("kept"))
        turn = (*tree.substitute(body, sifted), assign(kept, op("sift_in", zone, piece, kept)))
        return [assign(kept, 0), ir.ForEach(piece, zone, turn), do("truncate", zone, kept)]

    def seen_from(self, loop: ir.ForEach, node: ir.Expr) -> ir.Expr:
        """Has the same effects, but for those on the loop's zone that sifting allows."""
        if node == op("lies_in", loop.local, loop.items):
            return TRUE
        if _moves(loop, node):
            node = op("push", tree.operands(node)[1], loop.local)
        if isinstance(node, ir.Local):
            found = self.zones.get(node, node)
            return found if tree.is_named(found) else node
        return tree.with_operands(node, partial(self.seen_from, loop))


def _moves(loop: ir.ForEach, node: ir.Expr) -> bool:
    return tree.is_op(node, "move_piece") and tree.operands(node)[0] == loop.local


def _knowing_that_it_lies_there(loop: ir.ForEach) -> ir.Block:
    """A turn opens with that test, since an earlier one might have moved the piece."""
    match loop.body:
        case (ir.If(arms=((test, then),), otherwise=()),):
            first, *rest = tree.operands(test) if tree.is_op(test, "and") else (test,)
            if first == op("lies_in", loop.local, loop.items):
                return (ir.If(((all_of(rest), then),)),) if rest else then
    return loop.body
