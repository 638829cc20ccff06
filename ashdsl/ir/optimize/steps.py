"""Counts a hasty program's steps in bulk, and never fewer than it takes."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from ashdsl.builtins import MAX_DEPTH, MAX_STEPS
from ashdsl.graph import components, is_cycle
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope, assign, fault, number, op, when
from ashdsl.ir.optimize.calls import ROOTS, callees
from ashdsl.ir.optimize.variables import STEPS
from ashdsl.ir.program import Program

NOWHERE: Final = "nowhere"
"""Nobody reads where or why a hasty program faults."""
GIVE_UP: Final = fault("limit", NOWHERE)
RESTART: Final = assign(STEPS, 0)
SPENT: Final = ir.Local(ir.INT, "$steps")
FEW_TURNS: Final = 64
"""A loop that is known to take no more is paid for with the code around it."""


def charge(amount: ir.Expr) -> ir.Stmt:
    return ir.Do(op("take_steps", amount))


def spend(amount: ir.Expr) -> list[ir.Stmt]:
    too_many = when(op("gt", SPENT, MAX_STEPS), GIVE_UP)
    return [assign(SPENT, op("add", STEPS, amount)), *too_many, assign(STEPS, SPENT)]


def count_in_bulk(program: Program) -> Program:
    """Code is paid for in advance, by the loop or the recursive call around it."""
    functions = {function.name: function for function in program.functions}
    graph = {name: callees(function) for name, function in functions.items()}
    meter = _Meter()
    for group in components(graph, graph.__getitem__):
        meter.add([functions[name] for name in group], is_cycle(group, graph))
    # A question is tested before it is asked, so the plain program's count can span two of these.
    restart = assign(STEPS, MAX_STEPS // 2 + meter.unpaid + sum(meter.costs[name] for name in ROOTS))

    def spelt(node: ir.Stmt) -> list[ir.Stmt]:
        match node:
            case ir.Do(value=ir.Op(name="take_steps", args=(amount,))):
                return spend(amount)
        return [restart if node == RESTART else node]

    def body(function: ir.Function) -> ir.Block:
        opening = (restart, *spend(number(0))) if function.name in ROOTS else ()
        return (*opening, *tree.expand(meter.bodies[function.name], spelt))

    sites = {**program.sites, NOWHERE: next(iter(program.sites.values()))}
    return replace(tree.with_bodies(program, body), sites=sites)


class _Meter:
    def __init__(self) -> None:
        self.costs: dict[str, int] = {}
        """What a caller pays."""
        self.bodies: dict[str, ir.Block] = {}
        self.restarting: set[str] = set()
        self.unpaid = 0
        """The most that can have been paid in advance when the count restarts."""
        self._frames = 1
        self._scope = Scope()

    def add(self, group: list[ir.Function], is_recursive: bool) -> None:
        self.costs |= {function.name: 0 for function in group}
        restarts = any(self._restarts(function.body) for function in group)
        self.restarting.update(function.name for function in group if restarts)
        self._frames = MAX_DEPTH + 1 if is_recursive else 1
        for function in group:
            self._scope = Scope(tree.local_names(function))
            body, cost = self._block(function.body)
            if is_recursive:
                self.unpaid += cost * self._frames * restarts
                body = (charge(number(cost)), *body) if cost else body
            else:
                self.costs[function.name] = cost
            self.bodies[function.name] = body

    def _restarts(self, body: ir.Block) -> bool:
        calls = (node for node in tree.expressions_in(body) if isinstance(node, ir.Call))
        return RESTART in tree.statements(body) or any(node.function in self.restarting for node in calls)

    def _of_calls(self, node: ir.Stmt) -> int:
        parts = tree.expressions(tree.values(node))
        return sum(self.costs[part.function] for part in parts if isinstance(part, ir.Call))

    def _block(self, body: ir.Block) -> tuple[ir.Block, int]:
        made = [self._statement(node) for node in body]
        return tuple(line for lines, _ in made for line in lines), sum(cost for _, cost in made)

    def _statement(self, node: ir.Stmt) -> tuple[list[ir.Stmt], int]:
        match node:
            case ir.Do(value=ir.Op(name="take_step")):
                return [], 1
            case ir.Do(value=ir.Op(name="take_steps", args=(ir.Const(value=int(amount)),))):
                return [], amount
        inner = [self._block(body) for body in tree.blocks(node)]
        bodies, turn = iter(inner), max((cost for _, cost in inner), default=0)
        made, own = tree.with_blocks(node, lambda _: next(bodies)[0]), self._of_calls(node)
        if not isinstance(made, tree.Loop):
            return [made], own + turn
        lines, cost = self._loop(made, turn + own * isinstance(made, ir.While))
        return lines, own + cost

    def _loop(self, node: tree.Loop, turn: int) -> tuple[list[ir.Stmt], int]:
        if not turn:
            return [node], 0
        restarts = self._restarts((node,))
        self.unpaid += turn * self._frames * restarts
        may_leave = any(isinstance(each, ir.Break | ir.Return) for each in tree.statements(node.body))
        match node:
            case ir.ForRange(start=ir.Const(value=int(start)), stop=ir.Const(value=int(stop))) if (
                stop - start <= FEW_TURNS
            ):
                return [node], turn * max(0, stop - start)
            case ir.ForRange() if not (restarts or may_leave):
                first, last = (ir.Local(ir.INT, self._scope.claim(name)) for name in ("start", "stop"))
                turns = op("max", 0, op("sub", last, first))
                bounds = [assign(first, node.start), assign(last, node.stop), charge(op("mul", turns, turn))]
                return [*bounds, ir.ForRange(node.local, first, last, node.body)], 0
            case ir.ForEach() if not restarts:
                is_plain = tree.is_plain(node.items)
                zone = node.items if is_plain else ir.Local(node.items.type, self._scope.claim("zone"))
                paying = [
                    *[assign(zone, node.items)] * (not is_plain),
                    charge(op("mul", op("size", zone), turn)),
                ]
                return [*paying, ir.ForEach(node.local, zone, node.body, node.snapshot)], 0
        return [tree.with_blocks(node, lambda body: (charge(number(turn)), *body))], 0
