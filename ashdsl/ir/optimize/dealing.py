"""A loop that moves the top piece of a pile at each turn moves all that the pile can give at once."""

from __future__ import annotations

from functools import partial
from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import FALSE, Scope, assign, do, increase, number, op
from ashdsl.ir.optimize.effects import BREAK, Effects
from ashdsl.ir.program import Program

_NAMING: Final = ("nth_zone", "design_index", "present")
"""No move changes what these give."""


def deal_in_bulk(program: Program) -> Program:
    effects = Effects(program)
    return tree.expand_where(
        program, _top_moved, lambda function: partial(_dealt, effects, Scope(tree.local_names(function)))
    )


def _top_moved(node: ir.Stmt) -> tuple[ir.Expr, ir.Expr] | None:
    """The pile and the zone, if it moves the top of one to the end of the other."""
    match node:
        case ir.Do(value=ir.Op(name="move_piece", args=(ir.Op(name="at", args=(pile, index)), zone, top))):
            return (pile, zone) if index == number(0) and top == FALSE else None
    return None


def _dealt(effects: Effects, scope: Scope, loop: ir.Stmt) -> list[ir.Stmt]:
    if not isinstance(loop, ir.ForRange):
        return [loop]
    ends = next(filter(None, map(_top_moved, tree.statements(loop.body))), None)
    if not ends or loop.local in tree.expressions_in(loop.body) or effects.of_all(loop.body).writes & BREAK:
        return [loop]
    pile, zone = ends
    *opening, last = _while_it_lasts(pile, loop.body) or (loop,)
    if _top_moved(last) != ends or not _are_always_apart(effects, pile, zone, opening):
        return [loop]
    first, left, count = (ir.Local(ir.INT, scope.claim(name)) for name in ("first", "left", "count"))
    dealing = (*opening, do("deal", pile, zone, count), assign(left, op("sub", left, count)))
    turn = (
        assign(count, op("min", left, op("size", pile))),
        ir.If(((op("gt", count, 0), dealing),), (*loop.body, increase(left, -1))),
    )
    counting = (assign(first, loop.start), assign(left, op("sub", loop.stop, first)))
    return [*counting, ir.While(op("gt", left, 0), turn)]


def _are_always_apart(effects: Effects, pile: ir.Expr, zone: ir.Expr, opening: list[ir.Stmt]) -> bool:
    """Whether they are the same two zones at each turn, and `opening` only finds the second."""
    match [line for line in opening if not (isinstance(line, ir.Do) and _is_check(line.value))]:
        case []:
            found = zone
        case [ir.Assign(target=ir.Local() as target, value=found)] if target == zone != pile:
            pass
        case _:
            return False
    parts = tree.expressions([pile, found])
    if not all(tree.is_plain(part) or tree.is_op(part, *_NAMING) for part in parts):
        return False
    is_design_pile = isinstance(pile, ir.Global) and pile.name in effects.every
    return not (is_design_pile or effects.contents(pile) & effects.contents(found))


def _is_check(node: ir.Expr) -> bool:
    return tree.is_op(node, "present") and tree.is_plain(tree.operands(node)[0])


def _unchecked(node: ir.Expr) -> ir.Expr:
    return tree.operands(node)[0] if _is_check(node) else tree.with_operands(node, _unchecked)


def _while_it_lasts(pile: ir.Expr, body: ir.Block) -> ir.Block:
    """What a turn does where it finds a piece on the pile."""
    size = op("size", _unchecked(pile))
    outcomes: dict[ir.Expr, bool] = {op(name, size, 0): name != "eq" for name in ("eq", "ne", "gt")}
    lines: list[ir.Stmt] = []
    pending = list(reversed(body))
    while pending:
        match node := pending.pop():
            case ir.If(arms=((test, then),)) if _unchecked(test) in outcomes and not any(
                map(_top_moved, lines)
            ):
                lines += map(ir.Do, filter(_is_check, tree.expressions([test])))
                pending += reversed(then if outcomes[_unchecked(test)] else node.otherwise)
            case _:
                lines.append(node)
    return tuple(lines)
