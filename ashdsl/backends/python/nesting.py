"""Python allows 100 levels of indentation. In a function that needs more, flags stand in for inner `if`s."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import all_of, negate, when

DEEPEST: Final = 45
"""Blocks. A long chain takes two levels for one."""
KEPT: Final = 20
"""The blocks that stay as they are. Below them each loop takes two levels, and Python allows 20 loops."""


def _depth(body: ir.Block) -> int:
    depth, level = 0, [body]
    while level:
        depth += 1
        level = [inner for block in level for node in block for inner in tree.blocks(node)]
    return depth


def shallow(body: ir.Block) -> ir.Block:
    flags = (ir.Local(ir.BOOL, f"$flag_{number}") for number in count(1))

    def kept(block: ir.Block, levels: int) -> ir.Block:
        if levels == 0:
            return tuple(guarded(block, None))
        return tuple([tree.with_blocks(node, lambda inner: kept(inner, levels - 1)) for node in block])

    def guarded(block: ir.Block, guard: ir.Expr | None) -> Iterator[ir.Stmt]:
        for node in block:
            if not isinstance(node, ir.If):
                yield from when(guard, tree.with_blocks(node, lambda inner: kept(inner, 0)))
                continue
            untaken = guard
            for test, arm in node.arms:
                yield ir.Let(taken := next(flags), all_of([untaken, test]))
                yield from guarded(arm, taken)
                yield ir.Let(rest := next(flags), all_of([untaken, negate(taken)]))
                untaken = rest
            yield from guarded(node.otherwise, untaken)

    return kept(body, KEPT) if _depth(body) > DEEPEST else body
