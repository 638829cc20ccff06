"""Writes out a short loop over a few known numbers, so that each turn has constants to fold."""

from __future__ import annotations

from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import number
from ashdsl.ir.program import Program

MOST_TURNS: Final = 8
LARGEST_TURN: Final = 24


def unroll_loops(program: Program) -> Program:
    return tree.with_bodies(program, lambda function: tree.expand(function.body, _unrolled))


def _unrolled(node: ir.Stmt) -> list[ir.Stmt]:
    match node:
        case ir.ForRange(start=ir.Const(value=int(start)), stop=ir.Const(value=int(stop))) if (
            stop - start <= MOST_TURNS
            and tree.size(node.body) <= LARGEST_TURN
            and not any(isinstance(each, ir.Break | tree.Loop) for each in tree.statements(node.body))
        ):
            return [line for turn in range(start, stop) for line in _turn(node, number(turn))]
    return [node]


def _turn(loop: ir.ForRange, value: ir.Const) -> ir.Block:
    return tree.substitute(loop.body, lambda node: tree.replaced(node, {loop.local: value}))
