"""Which functions call which."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Final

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


def reach(roots: Iterable[str], targets: Callable[[str], Iterable[str]]) -> list[str]:
    """What the roots lead to, each after all that it leads to, unless they are in a cycle."""
    found: list[str] = []
    seen: set[str] = set()
    path = [("", iter(roots))]
    while path:
        name = next((name for name in path[-1][1] if name not in seen), None)
        if name is None:
            found.append(path.pop()[0])
        else:
            seen.add(name)
            path.append((name, iter(targets(name))))
    return found[:-1]


def groups(graph: Mapping[str, list[str]]) -> list[list[str]]:
    """The functions that call one another, callees first (Kosaraju's method)."""
    callers: dict[str, list[str]] = {name: [] for name in graph}
    for name, targets in graph.items():
        for target in targets:
            callers[target].append(name)
    found: list[list[str]] = []
    placed: set[str] = set()
    for name in reversed(reach(graph, graph.__getitem__)):
        if name not in placed:
            found.append(reach([name], lambda callee: (c for c in callers[callee] if c not in placed)))
            placed.update(found[-1])
    return found[::-1]


def pruned(program: Program) -> Program:
    """Without the functions that no root reaches."""
    functions = {function.name: function for function in program.functions}
    kept = reach(ROOTS, lambda name: callees(functions[name]))
    return replace(program, functions=tuple(functions[name] for name in kept))


def function_named(program: Program, name: str) -> ir.Function:
    return next(function for function in program.functions if function.name == name)
