"""Which functions call which."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from ashdsl.graph import reach
from ashdsl.ir import nodes as ir
from ashdsl.ir.program import Program
from ashdsl.ir.tree import expressions_in

RUN: Final = "run_study"
"""Until `assemble` makes it the entry point of that name, it plays and observes one run. It sets all the
state that it reads, and neither its end nor a fault leaves any that will be read."""
ROOTS: Final = ("derive", "plan_study", RUN)


def callees(function: ir.Function) -> list[str]:
    """One for each call."""
    return [node.function for node in expressions_in(function.body) if isinstance(node, ir.Call)]


def pruned(program: Program) -> Program:
    """Without the functions that no root reaches."""
    functions = {function.name: function for function in program.functions}
    kept = reach(ROOTS, lambda name: callees(functions[name]))
    return replace(program, functions=tuple(functions[name] for name in kept))


def function_named(program: Program, name: str) -> ir.Function:
    return next(function for function in program.functions if function.name == name)
