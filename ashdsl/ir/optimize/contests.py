"""In a search for the best, asks whether a candidate would beat the record before it asks whether it may.

Few do, so the second question, whose answer is hard to guess, is seldom asked.
"""

from __future__ import annotations

from collections import Counter
from typing import Final, NamedTuple

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import op, when
from ashdsl.ir.optimize.effects import BREAK, RETURN, Effects
from ashdsl.ir.optimize.speculation import Speculation, blind
from ashdsl.ir.program import Program

LARGEST_SCORE: Final = 80
_TESTS: Final = ("or", "eq", "gt", "lt")


class _Contest(NamedTuple):
    is_allowed: ir.Expr
    scoring: ir.Block
    beats: ir.Expr
    keeping: ir.Block


def score_first(program: Program) -> Program:
    effects, speculation = Effects(program), Speculation(program)

    def changer(function: ir.Function) -> tree.StmtChange:
        uses = Counter(_locals_in(function.body))

        def statement(node: ir.Stmt) -> list[ir.Stmt]:
            if not (found := _contest(node)):
                return [node]
            is_allowed, scoring, beats, keeping = found
            inside, written = Counter(_locals_in((node,))), effects.of_all(scoring).writes
            outside = effects.of_all(local for local in inside if uses[local] > inside[local]).reads
            tested = effects.of(is_allowed)
            if tested.writes or written & (outside | tested.reads | BREAK | RETURN):
                return [node]
            if not (_is_quick(scoring) and speculation.is_harmless(scoring)):
                return [node]
            both = op("and", op("seldom", beats), is_allowed)
            return [*tree.substitute(scoring, blind), *when(both, *keeping)]

        return statement

    return tree.expand_where(program, _contest, changer)


def _contest(node: ir.Stmt) -> _Contest | None:
    match node:
        case ir.If(
            arms=((is_allowed, (*scoring, ir.If(arms=((beats, keeping),), otherwise=()))),), otherwise=()
        ):
            # Before the comparison may stand a test for the first candidate.
            compared = tree.operands(beats)[-1] if tree.is_op(beats, "or") else beats
            parts = tree.expressions([beats])
            is_simple = all(
                isinstance(part, ir.Local | ir.Const) or tree.is_op(part, *_TESTS) for part in parts
            )
            if (
                is_simple
                and tree.is_op(compared, "gt", "lt")
                and ir.Assign(*tree.operands(compared)[::-1]) in keeping
            ):
                return _Contest(is_allowed, tuple(scoring), beats, keeping)
    return None


def _locals_in(body: ir.Block) -> list[ir.Expr]:
    return [node for node in tree.expressions_in(body) if isinstance(node, ir.Local)]


def _is_quick(body: ir.Block) -> bool:
    """Every candidate will be scored, so a call or a loop must stand behind some test."""
    is_small = tree.size(body) <= LARGEST_SCORE
    firsts = (
        value
        for node in body
        for value in (tree.values(node)[:1] if tree.blocks(node) else tree.values(node))
    )
    return is_small and not (
        any(isinstance(node, tree.Loop) for node in body) or any(map(_always_calls, firsts))
    )


def _always_calls(node: ir.Expr) -> bool:
    sure = tree.operands(node)[:1] if tree.is_lazy(node) else tree.operands(node)
    return isinstance(node, ir.Call) or any(map(_always_calls, sure))
