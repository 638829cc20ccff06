"""Lets each function that can ask stop at a question, and go on from there once it is answered.

The question pushes its resume point and returns. Seeing that, each caller pushes its live locals and its own
point, and returns too. To go on, the outermost is called again: it takes its frame back, skips to the call
where it stopped, and makes that call, which does the same.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import pairwise

from ashdsl.graph import reach
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import TRUE, Scope, all_of, assign, cell, do, either, number, op, switch, when, zero
from ashdsl.ir.liveness import live_after
from ashdsl.ir.optimize.calls import callees
from ashdsl.ir.program import Frames, ResumePoint
from ashdsl.lower.flattening import Flattening
from ashdsl.lower.surroundings import ZONE_LOOP
from ashdsl.lower.unit import Unit


def make_resumable(
    unit: Unit, questions: Sequence[ResumePoint], roots: Sequence[str], drivers: Collection[str]
) -> None:
    """`drivers` call the roots, and see to whatever comes of it. Defines the function `resume` for them."""
    callers: dict[str, list[str]] = {}
    for function in unit.functions.values():
        for callee in () if function.name in drivers else callees(function):
            callers.setdefault(callee, []).append(function.name)
    own = [point.function for point in questions]
    asking, points = set(reach(own, lambda name: callers.get(name, ()))), list(questions)
    resumed: list[ir.Stmt] = []
    assert unit.machine.waiting
    outermost = ir.Local(ir.INT, "outermost")
    for function in [
        each for each in unit.functions.values() if each.name in asking and each.name not in own
    ]:
        first = len(points) + 1
        unit.define(
            function.name, _Resumable(unit, function, asking, points).body(), function.params, function.result
        )
        if function.name in roots:
            is_here = all_of([op("ge", outermost, first), op("le", outermost, len(points))])
            again = ir.Call(
                function.result, function.name, tuple(zero(param.type) for param in function.params)
            )
            resumed += when(is_here, ir.Do(again))
    last = cell(unit.machine.waiting, op("sub", op("size", unit.machine.waiting), 1))
    unit.define(unit.name("resume"), [ir.Let(outermost, last), *resumed])
    unit.storage.name_table("resume point", [None, *(point.name for point in points)])
    unit.stacks.give_room(len(points))
    unit.frames = Frames(tuple(points), tuple(root for root in roots if root in asking))


class _Resumable:
    """The local `at` holds the point to skip to, until it is reached; else 0."""

    def __init__(
        self, unit: Unit, function: ir.Function, asking: Collection[str], points: list[ResumePoint]
    ) -> None:
        self.unit = unit
        self.function = function
        self.points = points
        self.flat = Flattening(function, asking)
        self.at = self.flat.new_number("at")
        calls = {id(n) for n in tree.statements(self.flat.body) if not tree.blocks(n) and self.flat.asks(n)}
        self.live = live_after(self.flat.body, calls)
        self.names = Scope()
        self.loops: list[ir.While] = []
        self.restoring: list[tuple[ir.Const, list[ir.Stmt]]] = []

    def body(self) -> list[ir.Stmt]:
        waiting = self.unit.machine.waiting
        assert waiting
        opening, lines = self._split(self.flat.body)
        declared = [ir.Let(local, zero(local.type)) for local in self.flat.declared]
        point = self.unit.stacks.pop(waiting)
        if len(self.restoring) == 1 and not any(self._reads_at(node) for node in tree.statements(lines)):
            going_on = [ir.Do(point), *self.restoring[0][1]]
            lines = tuple(node for node in lines if node != assign(self.at, 0))
        else:
            declared.insert(0, ir.Let(self.at, number(0)))
            going_on = [assign(self.at, point), *switch(self.at, [c for c in self.restoring if c[1]])]
        return [*declared, ir.If(((self.unit.is_waiting, tuple(going_on)),), opening), *lines]

    def _reads_at(self, node: ir.Stmt) -> bool:
        return node != assign(self.at, 0) and self.at in tree.expressions(tree.values(node))

    @property
    def _is_running(self) -> ir.Expr:
        return op("eq", self.at, 0)

    @property
    def _is_reached(self) -> ir.Expr:
        """Whether the code runs, or is to go on from one of the points so far."""
        return op("le", self.at, self.restoring[-1][0])

    def _block(self, body: ir.Block) -> ir.Block:
        opening, rest = self._split(body)
        return (*when(self._is_running, *opening), *rest) if rest else opening

    def _split(self, body: ir.Block) -> tuple[ir.Block, ir.Block]:
        """What comes before the first statement that can ask, and the rest."""
        starts = [*(at for at, node in enumerate(body) if self.flat.asks(node)), len(body)]
        lines: list[ir.Stmt] = []
        for start, stop in pairwise(starts):
            made = [*self._statement(body[start]), *body[start + 1 : stop]]
            lines += made if stop == len(body) else when(self._is_reached, *made)
        return body[: starts[0]], tuple(lines)

    def _statement(self, node: ir.Stmt) -> list[ir.Stmt]:
        match node:
            case ir.If():
                arms = []
                for test, body in node.arms:
                    before, made = len(self.points), self._block(body)
                    has_point = len(self.points) > before
                    arms.append(
                        (
                            either(self._is_running, test, self._is_reached)
                            if has_point
                            else all_of([self._is_running, test]),
                            made,
                        )
                    )
                return [ir.If(tuple(arms), self._block(node.otherwise))]
            case ir.While():
                test = TRUE if node.test == TRUE else op("or", op("ne", self.at, 0), node.test)
                self.loops.append(node)
                turn = self._block(node.body)
                self.loops.pop()
                return [ir.While(test, turn)]
            case ir.Switch():
                return self._switch(node)
        return self._call(node)

    def _switch(self, node: ir.Switch) -> list[ir.Stmt]:
        chosen = self.flat.new_number("case")
        cases, by_point = [], []
        for case, body in node.cases:
            before = len(self.restoring)
            cases.append((case, self._block(body)))
            by_point += [(point, [assign(chosen, case)]) for point, _ in self.restoring[before:]]
        finding = switch(self.at, by_point, when(self._is_running, assign(chosen, node.value)))
        return [
            ir.Let(chosen, number(-1)),
            *finding,
            ir.Switch(chosen, tuple(cases), self._block(node.otherwise)),
        ]

    def _call(self, node: ir.Stmt) -> list[ir.Stmt]:
        assert isinstance(node, ir.Do | ir.Assign) and isinstance(node.value, ir.Call)
        unit, own, callee = self.unit, self.function.name, node.value.function
        name = f"{own}.{self.names.claim(callee.removeprefix(f'{own}_'))}"
        live = sorted(self.live[id(node)], key=lambda local: local.name)
        stem = f"{own}.{unit.stems.get(callee, callee).removeprefix(f'{own}_')}"
        held = [self.flat.sources[local] for local in live if local in self.flat.sources]
        frame, setting = unit.stacks.layout(own, live), unit.surroundings.setting(own, live, self.loops, held)
        wording = unit.surroundings.wording(node.value.args)
        self.points.append(
            ResumePoint(name, own, callee, frame, stem, wording, setting, ZONE_LOOP in setting)
        )
        point = number(len(self.points), f"AT_{name.replace('.', '_at_')}")
        self.restoring.append((point, unit.stacks.take(own, live, self.flat.new_number)))
        leave = ir.Return(None if self.function.result == ir.VOID else zero(self.function.result))
        stopping = [
            *unit.stacks.keep(own, live, self.flat.new_number),
            do("push", unit.machine.waiting, point),
            leave,
        ]
        return [assign(self.at, 0), node, *when(unit.is_waiting, *stopping)]
