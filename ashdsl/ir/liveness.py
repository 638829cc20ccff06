"""Which locals may still be read after a statement."""

from __future__ import annotations

from collections.abc import Container, Iterable

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree

Live = frozenset[ir.Local]


def live_after(body: ir.Block, wanted: Container[int]) -> dict[int, Live]:
    """For each statement whose `id` is wanted. What the statement itself assigns is left out."""
    found: dict[int, Live] = {}

    def block(nodes: ir.Block, live: Live, at_break: Live, notes: bool) -> Live:
        for node in reversed(nodes):
            live = statement(node, live, at_break, notes)
        return live

    def statement(node: ir.Stmt, live: Live, at_break: Live, notes: bool) -> Live:
        if isinstance(node, tree.Loop):
            own = frozenset(() if isinstance(node, ir.While) else [node.local])
            head = live | _read(tree.values(node)) | (block(node.body, frozenset(), live, False) - own)
            if notes:
                block(node.body, head, live, True)
            return head
        if isinstance(node, ir.If | ir.Switch):
            arms = (block(arm, live, at_break, notes) for arm in tree.blocks(node))
            return _read(tree.values(node)).union(*arms)
        if isinstance(node, ir.Break | ir.Return | ir.Fault):
            return at_break if isinstance(node, ir.Break) else _read(tree.values(node))
        values = tree.values(node)
        if isinstance(node, ir.Let | ir.Assign) and isinstance(values[0], ir.Local):
            live, values = live - {values[0]}, values[1:]
        if notes and id(node) in wanted:
            found[id(node)] = live
        return live | _read(values)

    block(body, frozenset(), frozenset(), True)
    return found


def _read(values: Iterable[ir.Expr]) -> Live:
    return frozenset(node for node in tree.expressions(values) if isinstance(node, ir.Local))
