"""A loop that moves the top piece of a pile at each turn moves all that the pile can give at once."""

from __future__ import annotations

from functools import partial

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import FALSE, Scope, assign, do, increase, number, op
from ashdsl.ir.optimize.effects import BREAK, Effects
from ashdsl.ir.program import Program


def deal_in_bulk(program: Program) -> Program:
    effects = Effects(program)

    def changed(function: ir.Function) -> ir.Block:
        if not any(map(_top_moved, tree.statements(function.body))):
            return function.body
        return tree.expand(function.body, partial(_dealt, effects, Scope(tree.local_names(function))))

    return tree.with_bodies(program, changed)


def _top_moved(node: ir.Stmt) -> tuple[ir.Expr, ir.Expr] | None:
    """The pile and the zone, if it moves the top of one to the end of the other."""
    match node:
        case ir.Do(value=ir.Op(name="move_piece", args=(ir.Op(name="at", args=(pile, index)), zone, top))):
            return (pile, zone) if index == number(0) and top == FALSE else None
    return None


def _dealt(effects: Effects, scope: Scope, loop: ir.Stmt) -> list[ir.Stmt]:
    moves = filter(None, map(_top_moved, tree.statements(loop.body))) if isinstance(loop, ir.ForRange) else ()
    pile, zone = next(iter(moves), (None, None))
    if not (isinstance(loop, ir.ForRange) and pile and zone):
        return [loop]
    *naming, last = _while_it_lasts(pile, loop.body) or (loop,)
    named = {line.target: line.value for line in naming if isinstance(line, ir.Assign)}
    parts = tree.expressions([pile, named.get(zone, zone)])
    is_only_a_deal = (
        _top_moved(last) == (pile, zone)
        and list(named) == [zone] * len(naming)
        and all(_only_names(part) and part not in named for part in parts)
        and loop.local not in tree.expressions_in(loop.body)
        and not effects.of_all(loop.body).writes & BREAK
    )
    is_design_pile = isinstance(pile, ir.Global) and pile.name in effects.every
    if (
        not is_only_a_deal
        or is_design_pile
        or effects.contents(pile) & effects.contents(named.get(zone, zone))
    ):
        return [loop]
    first, left, count = (ir.Local(ir.INT, scope.claim(name)) for name in ("first", "left", "count"))
    dealing = (*naming, do("deal", pile, zone, count), assign(left, op("sub", left, count)))
    turn = (
        assign(count, op("min", left, op("size", pile))),
        ir.If(((op("gt", count, 0), dealing),), (*loop.body, increase(left, -1))),
    )
    counting = (assign(first, loop.start), assign(left, op("sub", loop.stop, first)))
    return [*counting, ir.While(op("gt", left, 0), turn)]


def _only_names(node: ir.Expr) -> bool:
    """Whether no move can change it."""
    return tree.is_plain(node) or tree.is_op(node, "nth_zone", "design_index", "present")


def _while_it_lasts(pile: ir.Expr, body: ir.Block) -> ir.Block:
    """What a turn does where it finds a piece on the pile."""
    size = op("size", pile)
    outcomes: dict[ir.Expr, bool] = {
        op("eq", size, 0): False,
        op("ne", size, 0): True,
        op("gt", size, 0): True,
    }
    lines: list[ir.Stmt] = []
    pending = list(reversed(body))
    while pending:
        node = pending.pop()
        is_early = all(isinstance(line, ir.Assign) for line in lines)
        if is_early and isinstance(node, ir.If) and len(node.arms) == 1 and node.arms[0][0] in outcomes:
            test, then = node.arms[0]
            pending += reversed(then if outcomes[test] else node.otherwise)
        else:
            lines.append(node)
    return tuple(lines)
