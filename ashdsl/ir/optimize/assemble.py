"""Gives the passes' result the form that linking expects."""

from __future__ import annotations

from dataclasses import replace

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope, assign, op, run, zero
from ashdsl.ir.optimize.calls import RUN, function_named
from ashdsl.ir.optimize.hoist import split_run
from ashdsl.ir.program import Program


def assemble(program: Program) -> Program:
    kept = [function for function in program.functions if function.name != RUN]
    return replace(program, functions=tuple(map(declared, (*kept, *_run_functions(program)))))


def _run_functions(program: Program) -> tuple[ir.Function, ir.Function]:
    """One run stays a function of its own, since V8 optimises a function that is called often soonest."""
    whole = function_named(program, RUN)
    split = split_run(whole, program)
    name = Scope(function.name for function in program.functions).claim("play_run")
    scope = Scope(tree.local_names(whole))
    study, first, last = (ir.Local(ir.INT, scope.claim(name)) for name in ("study", "first", "last"))
    params = (*whole.params, *split.handed_on)
    # A fault in what is done once belongs to the first run, and comes again when the next is tried.
    body = (
        assign(ir.Global(ir.INT, "run"), first),
        *split.once,
        ir.ForRange(whole.params[0], first, op("add", last, 1), (run(name, *params),)),
    )
    return (
        ir.Function(name, params, ir.VOID, split.each_run),
        ir.Function(RUN, (study, first, last), ir.VOID, body),
    )


def declared(function: ir.Function) -> ir.Function:
    """A local's `Let` is its first assignment if that comes before every use, and else opens the function."""
    homes: dict[ir.Local, int] = {}
    outermost: dict[ir.Local, None] = {}
    bound, open_blocks, count = set(function.params), set(), 0

    def survey(body: ir.Block) -> None:
        nonlocal count
        number = count = count + 1
        open_blocks.add(number)
        for node in body:
            if isinstance(node, tree.Counted):
                bound.add(node.local)
            target = node.target if isinstance(node, ir.Assign) else None
            for used in reversed(tree.expressions(tree.values(node)[isinstance(target, ir.Local) :])):
                if isinstance(used, ir.Local) and homes.get(used) not in open_blocks:
                    outermost[used] = None
            if isinstance(target, ir.Local) and homes.setdefault(target, number) not in open_blocks:
                outermost[target] = None
            for inner in tree.blocks(node):
                survey(inner)
        open_blocks.remove(number)

    survey(function.body)
    waiting = homes.keys() - outermost.keys() - bound

    def declare(body: ir.Block) -> ir.Block:
        lines: list[ir.Stmt] = []
        for node in body:
            if isinstance(node, ir.Assign) and isinstance(node.target, ir.Local) and node.target in waiting:
                waiting.remove(node.target)
                node = ir.Let(node.target, node.value)
            lines.append(tree.with_blocks(node, declare))
        return tuple(lines)

    opening = (ir.Let(local, zero(local.type)) for local in outermost if local not in bound)
    return replace(function, body=(*opening, *declare(function.body)))
