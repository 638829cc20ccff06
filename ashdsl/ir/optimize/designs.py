"""Reads a piece's design once, where a local is given the piece. For a hasty program only, since it reads
that of none too, which in WebAssembly is harmless."""

from __future__ import annotations

from collections import Counter

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope, assign, op
from ashdsl.ir.program import Program


def hold_designs(program: Program) -> Program:
    return tree.with_bodies(program, _holding)


def _read_piece(node: ir.Expr) -> ir.Local | None:
    match node:
        case ir.Op(name="design_index", args=(ir.Local() as piece,)):
            return piece
    return None


def _holding(function: ir.Function) -> ir.Block:
    reads = Counter(filter(None, map(_read_piece, tree.expressions_in(function.body))))
    scope = Scope(tree.local_names(function))
    held = {
        piece: ir.Local(ir.INT, scope.claim(f"{piece.name}_design")) for piece in reads if reads[piece] > 1
    }

    def reading(piece: ir.Expr) -> list[ir.Stmt]:
        return [assign(held[piece], op("design_index", piece))] if piece in held else []

    def known(node: ir.Expr) -> ir.Expr:
        piece = _read_piece(node)
        return held[piece] if piece in held else tree.with_operands(node, known)

    def followed(node: ir.Stmt) -> list[ir.Stmt]:
        if isinstance(node, ir.ForEach):
            return [ir.ForEach(node.local, node.items, (*reading(node.local), *node.body), node.snapshot)]
        return [node, *reading(node.target)] if isinstance(node, ir.Assign) else [node]

    if not held:
        return function.body
    opening = (line for param in function.params for line in reading(param))
    return (*opening, *tree.expand(tree.substitute(function.body, known), followed))
