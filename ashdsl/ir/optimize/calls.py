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


def reached_from(program: Program, *roots: str) -> dict[str, ir.Function]:
    functions = {function.name: function for function in program.functions}
    return {name: functions[name] for name in reach(roots, lambda name: callees(functions[name]))}


def pruned(program: Program) -> Program:
    """Without the functions that no root reaches."""
    return replace(program, functions=tuple(reached_from(program, *ROOTS).values()))


def function_named(program: Program, name: str) -> ir.Function:
    return next(function for function in program.functions if function.name == name)
