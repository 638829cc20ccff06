"""A hasty program's recursion: a rule that calls itself last becomes a loop, and only the rest test depth."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Final, NamedTuple

from ashdsl.builtins import MAX_DEPTH, Limit
from ashdsl.graph import components, is_cycle
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import TRUE, Scope, assign, do, give, increase, number, op, when
from ashdsl.ir.optimize.calls import callees
from ashdsl.ir.optimize.returns import with_last_returns
from ashdsl.ir.optimize.steps import NOWHERE, charge
from ashdsl.ir.program import Program

MOST_TURNS: Final = 24


def flatten_recursion(program: Program) -> Program:
    functions = {function.name: function for function in program.functions}
    graph = {name: callees(function) for name, function in functions.items()}
    untested: dict[str, int] = {}
    """How many calls deep each can go with no test of depth."""
    for group in components(graph, graph.__getitem__):
        below = max((untested.get(callee, 0) for name in group for callee in graph[name]), default=0)
        function, is_recursive = functions[group[0]], is_cycle(group, graph)
        bare = _with_deepest(program, function, None)
        looped = _as_loop(bare) if is_recursive and len(group) == 1 else None
        depth = below + (MOST_TURNS + 1 if looped else bare.body != function.body)
        if (looped or not is_recursive) and depth < MAX_DEPTH * 2 // 3:
            functions[function.name], untested[function.name] = looped or bare, depth
        else:
            untested |= dict.fromkeys(group, below)
            functions |= {name: _with_deepest(program, functions[name], MAX_DEPTH - below) for name in group}
    return replace(program, functions=tuple(functions.values()))


def _with_deepest(program: Program, function: ir.Function, deepest: int | None) -> ir.Function:
    """With None, it tests no depth."""

    def changed(node: ir.Stmt) -> list[ir.Stmt]:
        match node:
            case ir.If(
                arms=((ir.Op(args=(depth, _)), (ir.Fault(site=ir.Const(value=str(site))) as stop,)),)
            ) if program.limits.get(site) == Limit.DEPTH:
                return [] if deepest is None else when(op("gt", depth, deepest), stop)
        return [node]

    return replace(function, body=tuple(line for node in function.body for line in changed(node)))


def _as_loop(function: ir.Function) -> ir.Function | None:
    """If it calls itself once, as `return f(…)` or `return 1 + f(…)`, and only under `if`s."""
    rest = tuple(
        node for node in function.body if not any(tree.is_op(v, "take_step") for v in tree.values(node))
    )
    body = with_last_returns(rest)
    if body is None or function.result == ir.VOID or callees(function).count(function.name) > 1:
        return None
    returns = (node.value for node in tree.statements(body) if isinstance(node, ir.Return) and node.value)
    tail = next(filter(None, (_tail_call(function.name, value) for value in returns)), None)
    if tail is None or any(isinstance(node, ir.Switch) for node in tree.statements(body)):
        return None
    scope = Scope(tree.local_names(function))
    turns, result = ir.Local(ir.INT, scope.claim("turns")), ir.Local(function.result, scope.claim("result"))
    changed = {param: arg for param, arg in zip(function.params, tail.args, strict=True) if param != arg}
    held = [ir.Local(param.type, scope.claim(f"next_{param.name}")) for param in changed]
    onward = (*map(assign, held, changed.values()), *map(assign, changed, held))

    def looping(node: ir.Stmt) -> Iterable[ir.Stmt]:
        if not (isinstance(node, ir.Return) and node.value):
            return [node]
        is_tail = node.value == tail.whole
        return (*onward, increase(turns)) if is_tail else (assign(result, node.value), ir.Break())

    bounded = do("in_range", turns, MOST_TURNS + 1, site=NOWHERE)
    loop = ir.While(TRUE, (bounded, *tree.expand(body, looping)))
    # The sums on the way back all lie between the result and this.
    total = op("add", result, op("mul", turns, tail.more), site=NOWHERE) if tail.more else result
    # A constant is paid in advance, even for each cell of a board, so it must be small.
    steps = len(function.body) - len(rest)
    paying = [charge(number(2 * steps)), *when(op("gt", turns, 1), charge(op("mul", turns, steps)))]
    return replace(function, body=(assign(turns, 0), loop, *paying, give(total)))


class _Tail(NamedTuple):
    whole: ir.Expr
    args: tuple[ir.Expr, ...]
    more: ir.Const | None
    """What is added to the call's result."""


def _tail_call(name: str, value: ir.Expr) -> _Tail | None:
    parts = tree.operands(value) if tree.is_op(value, "add") else (value,)
    calls = [part for part in parts if isinstance(part, ir.Call) and part.function == name]
    more = [part for part in parts if isinstance(part, ir.Const)]
    return (
        _Tail(value, calls[0].args, next(iter(more), None)) if calls and len(more) == len(parts) - 1 else None
    )
