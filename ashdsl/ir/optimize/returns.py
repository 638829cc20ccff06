"""Rewrites a function so that nothing follows a return, as inlining needs."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir.tree import Loop, blocks, statements, with_blocks

MOST_EARLY_RETURNS: Final = 10
"""Each one nests what follows it."""


class _Tangled(Exception):
    pass


def with_last_returns(body: ir.Block) -> ir.Block | None:
    """None where that would take a copy of some code, or a jump out of a loop."""
    try:
        return _rewritten(body, 0)
    except _Tangled:
        return None


def _rewritten(body: ir.Block, early: int) -> ir.Block:
    for at, node in enumerate(body):
        if not any(isinstance(inner, ir.Return) for inner in statements((node,))):
            continue
        if isinstance(node, ir.Return):
            return body[: at + 1]
        rest = body[at + 1 :]
        ways_on = sum(map(_falls_through, blocks(node)))
        if isinstance(node, Loop) or (rest and ways_on > 1) or early > MOST_EARLY_RETURNS:
            raise _Tangled

        def arm(inner: ir.Block, rest: ir.Block = rest) -> ir.Block:
            return _rewritten(inner + rest if _falls_through(inner) else inner, early + 1)

        return (*body[:at], with_blocks(node, arm))
    return body


def _falls_through(body: ir.Block) -> bool:
    if body and isinstance(body[-1], ir.If | ir.Switch):
        return any(map(_falls_through, blocks(body[-1])))
    return not (body and isinstance(body[-1], ir.Return | ir.Fault))


def at_returns(body: ir.Block, give: Callable[[ir.Expr], Iterable[ir.Stmt]]) -> ir.Block:
    """Replaces the returns of a rewritten body."""
    if not body:
        return body
    last = body[-1]
    if isinstance(last, ir.Return):
        return body[:-1] if last.value is None else (*body[:-1], *give(last.value))
    return (*body[:-1], with_blocks(last, lambda inner: at_returns(inner, give)))
