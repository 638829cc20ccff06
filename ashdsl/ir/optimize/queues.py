"""A shared zone that is filled first, and then only dealt from the top, stays put and is read in order."""

from __future__ import annotations

from dataclasses import replace

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope, assign, increase, number, op
from ashdsl.ir.optimize.calls import RUN, function_named
from ashdsl.ir.program import Program


def deal_in_place(program: Program) -> Program:
    # A rollback would put the zone back, but not the place that had been reached in it.
    if any(tree.is_op(node, "rollback") for f in program.functions for node in tree.expressions_in(f.body)):
        return program
    run = function_named(program, RUN)
    others = (function.body for function in program.functions if function is not run)
    elsewhere = {node for body in others for node in tree.expressions_in(body) if isinstance(node, ir.Global)}
    takes = (
        node for node in tree.expressions_in(run.body) if isinstance(node, ir.Op) and node.name == "take"
    )
    dealt = dict.fromkeys(take.args[0] for take in takes if take.args[1] == number(0))
    for zone in dealt:
        if isinstance(zone, ir.Global) and zone not in elsewhere and (body := _dealt_in_place(run, zone)):
            run = replace(run, body=body)
    return tree.with_bodies(program, lambda function: run.body if function.name == RUN else function.body)


def _dealt_in_place(run: ir.Function, zone: ir.Global) -> ir.Block | None:
    scope = Scope(tree.local_names(run))
    top, end = (ir.Local(ir.INT, scope.claim(f"{zone.name}_{name}")) for name in ("top", "end"))
    take, size = op("take", zone, 0), op("size", zone)
    has_any = op("gt", size, 0)
    start = next(at for at, node in enumerate(run.body) if take in tree.expressions_in((node,)))
    filling, dealing = run.body[:start], run.body[start:]
    uses = 0

    def counted(node: ir.Expr) -> ir.Expr:
        nonlocal uses
        if node in (size, has_any):
            uses += 1
            return op("sub", end, top) if node == size else op("lt", top, end)
        return tree.with_operands(node, counted)

    def in_order(node: ir.Stmt) -> list[ir.Stmt]:
        nonlocal uses
        match node:
            case ir.Do(value=ir.Op(name="push" | "prepend" as add, args=(to, piece))) if piece == take:
                uses += 1
                return [ir.Do(op(add, to, op("at", zone, top))), increase(top)]
        return [node]

    changed = tree.expand(tree.substitute(dealing, counted), in_order)
    if uses < tree.expressions_in(dealing).count(zone) or _has_another_name(filling, zone):
        return None
    return (*filling, assign(top, 0), assign(end, size), *changed)


def _has_another_name(body: ir.Block, zone: ir.Global) -> bool:
    return any(
        node.type == zone.type and not isinstance(node, ir.Global) for node in tree.expressions_in(body)
    )
