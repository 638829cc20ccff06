"""Follows where each local's piece was found, so that moving it takes no search."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.optimize.effects import Effects
from ashdsl.ir.program import Program

Origins = dict[ir.Expr, ir.Op]
"""For a local, the `at` that would still give it."""
Change = Callable[[ir.Expr, Origins], list[ir.Stmt] | None]
"""What to do in place of an action, or None to keep it."""


def with_origins(program: Program, effects: Effects, change: Change) -> Program:
    def surviving(origins: Origins, writes: int) -> Origins:
        return {local: at for local, at in origins.items() if not effects.of_all((local, at)).reads & writes}

    def block(body: ir.Block, origins: Origins) -> ir.Block:
        lines: list[ir.Stmt] = []
        for node in body:
            if tree.blocks(node):
                first = (node,) if isinstance(node, tree.Loop) else tree.values(node)
                inner = surviving(origins, effects.of_all(first).writes)
                lines.append(tree.with_blocks(node, partial(block, origins=inner)))
            else:
                made = change(node.value, origins) if isinstance(node, ir.Do) else None
                lines += [node] if made is None else made
            origins = surviving(origins, effects.of(node).writes)
            match node:
                case ir.Assign(target=ir.Local(), value=ir.Op(name="at") as at) if all(
                    map(tree.is_named, at.args)
                ) and node.target not in tree.expressions([at]):
                    origins[node.target] = replace(at, site=None)
        return tuple(lines)

    return tree.with_bodies(program, lambda function: block(function.body, {}))


def move_from_origins(program: Program) -> Program:
    def direct(node: ir.Expr, origins: Origins) -> list[ir.Stmt] | None:
        match node:
            case ir.Op(name="move_piece", args=(piece, zone, top)) if piece in origins and tree.is_named(
                zone
            ):
                return [ir.Do(replace(node, args=(origins[piece], zone, top)))]
        return None

    return with_origins(program, Effects(program), direct)
