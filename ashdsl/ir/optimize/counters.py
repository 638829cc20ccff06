"""How often a loop can turn, and so how far it can count."""

from __future__ import annotations

from collections import Counter

from ashdsl.builtins import MAX_PIECES
from ashdsl.ir import nodes as ir
from ashdsl.ir.optimize.effects import Effects
from ashdsl.ir.tree import Loop, blocks, is_op, operands, values


def most_turns(loop: Loop, effects: Effects) -> int | None:
    match loop:
        case ir.ForRange(start=ir.Const(value=int(start)), stop=ir.Const(value=int(stop))):
            return max(0, stop - start)
        case ir.ForEach():
            return (
                effects.every.get(loop.items.name, MAX_PIECES)
                if isinstance(loop.items, ir.Global)
                else MAX_PIECES
            )
        case ir.While():
            tests = operands(loop.test) if is_op(loop.test, "and") else (loop.test,)
            return MAX_PIECES if any(_drains(loop, test, effects) for test in tests) else None
    return None


def _drains(loop: ir.While, test: ir.Expr, effects: Effects) -> bool:
    """Whether the test wants a piece in a zone that loses one at each turn."""
    match test:
        case ir.Op(name="gt", args=(ir.Op(name="size", args=(ir.Global() as zone,)), ir.Const(value=0))):
            parts: tuple[ir.Expr | ir.Stmt, ...] = (loop.test, *loop.body)
            writers = [node for node in parts if effects.of(node).writes & effects.place(zone)]
        case _:
            return False
    match writers:
        case [
            ir.Do(
                value=ir.Op(
                    name="move_piece", args=(ir.Op(name="at", args=(source, at)), ir.Global() as to, _)
                )
            )
        ]:
            return source == zone != to and not effects.changes(at)
    return False


def growth(loop: Loop, effects: Effects) -> dict[int, int]:
    """The places that the loop changes only by counting up, and by how much at most."""
    added: Counter[int] = Counter()
    spoilt = 0

    def visit(node: ir.Stmt, times: int) -> None:
        nonlocal spoilt
        match node:
            case ir.Do(value=ir.Op(name="take_step")):
                added[effects.variable("steps")] += times
                return
            case ir.Assign(value=ir.Op(name="add", args=(left, ir.Const(value=int(amount))))):
                if left == node.target and amount >= 0 and effects.place(left):
                    added[effects.place(left)] += times * amount
                    return
        turns = most_turns(node, effects) if isinstance(node, Loop) else 1
        if turns is None or not blocks(node):
            spoilt |= effects.of(node).writes
            return
        spoilt |= effects.of_all(values(node)).writes
        for body in blocks(node):
            for inner in body:
                visit(inner, times * turns)

    visit(loop, 1)
    return {place: amount for place, amount in added.items() if not place & spoilt}
