"""Cuts a program down to one study, and gives it the form that the passes work on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ashdsl.graph import reach
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import FALSE
from ashdsl.ir.operations import COMPOSING, KNOWING, NOTING, TELLING
from ashdsl.ir.optimize.calls import ROOTS, RUN, callees
from ashdsl.ir.program import Program
from ashdsl.ir.tree import expand, expressions_in, is_op, operands, substitute, with_operands


def focus(program: Program, study: str) -> Program:
    number = list(program.tables["study"]).index(study)
    functions = {function.name: function for function in program.functions}
    functions["plan_study"] = replace(functions["plan_study"], body=_case(functions["plan_study"], number))
    match _case(functions[RUN], number):
        case (ir.Do(value=ir.Call(function=runs)),):
            (loop,) = functions[runs].body
            assert isinstance(loop, ir.ForRange)
            functions[RUN] = ir.Function(RUN, (loop.local,), ir.VOID, loop.body)
        case _:
            raise ValueError(f"the study {study} plays no runs of its own")

    kept = reach(ROOTS, lambda name: callees(functions[name]))
    used = [node for name in kept for node in expressions_in(functions[name].body)]
    is_asked = any(is_op(node, *KNOWING) for node in used)
    idle: tuple[str, ...] = ("note_mention",) if is_asked else tuple(NOTING)
    idle += tuple(COMPOSING)
    removes = any(is_op(node, "remove_piece") for node in used)
    idle += () if removes or len(program.tables["entry"]) > 1 else ("expect_few_pieces",)

    def heeded(node: ir.Stmt) -> Iterable[ir.Stmt]:
        """Notes of what the seats know are kept only for a policy that reads them."""
        if isinstance(node, ir.Do) and is_op(node.value, *idle):
            return map(ir.Do, operands(node.value))
        return [] if isinstance(node, ir.Do) and is_op(node.value, *TELLING) else _loose(node)

    def plain(node: ir.Expr) -> ir.Expr:
        if not is_asked and is_op(node, "is_noting", "note_search"):
            return next(map(plain, operands(node)), FALSE)
        if isinstance(node, ir.Const):
            return ir.Const(node.type, node.value) if node.label else node
        return with_operands(node, plain)

    def loosened(old: ir.Function) -> ir.Function:
        return replace(old, body=substitute(expand(old.body, heeded), plain))

    focused = tuple(loosened(functions[name]) for name in kept)
    program = program if is_asked else program.without_notes()
    return replace(program, functions=focused, plays=False, optimized=True)


def _case(function: ir.Function, number: int) -> ir.Block:
    cases = (case for node in function.body if isinstance(node, ir.Switch) for case in node.cases)
    return next((body for case, body in cases if case.value == number), ())


def _loose(node: ir.Stmt) -> Iterable[ir.Stmt]:
    match node:
        case ir.Let():
            return [ir.Assign(node.local, node.value)]
        # Lines and ledgers are for the host alone. What goes into them may still fault or roll dice.
        case ir.Do(value=ir.Op(name="push", args=(ir.Global(type=ir.DATA), value))):
            return [ir.Do(value)]
        case ir.Assign(target=ir.Global(type=ir.DATA)):
            return [ir.Do(node.value)]
    return [node]
