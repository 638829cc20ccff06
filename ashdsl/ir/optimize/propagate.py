"""Follows the ranges of values through each function, and drops the tests and checks that they decide."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Final, NamedTuple

from ashdsl.builtins import MAX_INT, MAX_STEPS
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import TRUE, assign, fault, increase, op, when
from ashdsl.ir.optimize import ranges
from ashdsl.ir.optimize.calls import pruned
from ashdsl.ir.optimize.counters import growth
from ashdsl.ir.optimize.effects import BREAK, Effects
from ashdsl.ir.optimize.folding import Facts, Folder, common, forget, learn
from ashdsl.ir.optimize.variables import STEPS
from ashdsl.ir.program import Program

MOST_WAYS: Final = 10
DEEPEST: Final = 24
SPARE_SIZE: Final = 16
"""By how many expressions the code may grow when a test is copied into the ways that lead to it."""

# A branching statement is built last, because its arms may still grow.
Lines = list[ir.Stmt | Callable[[], Sequence[ir.Stmt]]]


class Way(NamedTuple):
    """A place in the new code that control can reach."""

    lines: Lines
    facts: Facts
    depth: int


def propagate(program: Program) -> Program:
    propagator = _Propagator(program)
    return pruned(tree.with_bodies(program, lambda function: propagator.body(function.body, {}, 0)[0]))


def _built(lines: Lines) -> ir.Block:
    return tuple([node for line in lines for node in ((line,) if isinstance(line, ir.Node) else line())])


def _joined(ways: Sequence[Way], at: Way) -> list[Way]:
    return [Way(at.lines, reduce(common, [way.facts for way in ways]), at.depth)] if ways else []


def _upheld(hopes: Facts, ways: Sequence[Way]) -> Facts:
    return {
        place: known
        for place, known in hopes.items()
        if all(ranges.within(way.facts.get(place, ranges.EXACT), known) for way in ways)
    }


class _Propagator:
    def __init__(self, program: Program) -> None:
        self.effects = Effects(program)
        self.folder = Folder(self.effects)
        self.fold = self.folder.fold
        self.zones = [self.effects.variable(zone.name) for zone in program.zones]
        self.breaks: list[Way] = []

    def body(self, body: ir.Block, facts: Facts, depth: int) -> tuple[ir.Block, list[Way]]:
        start = Way([], facts, depth)
        ways = self.block(body, start)
        return _built(start.lines), ways

    def block(self, body: ir.Block, start: Way) -> list[Way]:
        ways = [start]
        for node in body:
            if len(ways) > MOST_WAYS or not self.pays_to_copy(node, ways):
                ways = _joined(ways, start)
            ways = [onward for way in ways for onward in self.statement(node, way)]
        return ways

    def pays_to_copy(self, node: ir.Stmt, ways: list[Way]) -> bool:
        """Whether to go on along each way apart, since some of them know how the next test comes out."""
        if len(ways) < 2 or any(way.depth > DEEPEST for way in ways):
            return False
        if isinstance(node, ir.Do) and tree.is_op(node.value, "release"):
            return True
        if not isinstance(node, ir.If) or len(node.arms) > 1:
            return False
        ((test, then),) = node.arms
        tests = [self.fold(test, dict(way.facts))[0] for way in ways]
        outcomes = [test.value if isinstance(test, ir.Const) else None for test in tests]
        if outcomes.count(None) * 2 > len(ways):
            return False
        copies = {True: tree.size(then), False: tree.size(node.otherwise)}
        grown = sum(
            size * (len(ways) - outcomes.count(not outcome) - 1)
            for outcome, size in copies.items()
            if outcomes.count(not outcome) < len(ways)
        )
        return grown <= SPARE_SIZE * len(ways)

    def statement(self, node: ir.Stmt, way: Way) -> list[Way]:
        match node:
            case ir.Assign():
                self.assignment(node, way)
            case ir.Do():
                self.action(node.value, way)
            case ir.If():
                return self.branch(node, way)
            case ir.Switch():
                return self.switch(node, way)
            case ir.While() | ir.ForRange() | ir.ForEach():
                return self.loop(node, way)
            case _:
                way.lines.append(tree.with_values(node, lambda value: self.fold(value, way.facts)[0]))
                self.breaks += [way] if isinstance(node, ir.Break) else []
                return []
        return [way]

    def assignment(self, node: ir.Assign, way: Way) -> None:
        facts, place = way.facts, self.effects.place(node.target)
        value, known = self.fold(node.value, facts)
        if not place:
            target = tree.with_operands(node.target, lambda operand: self.fold(operand, facts)[0])
            way.lines.append(ir.Assign(target, value))
            forget(facts, self.effects.of_target(target).writes)
            return
        if value == node.target or (isinstance(value, ir.Const) and facts.get(place) == known == ranges.NO):
            return
        way.lines.extend(self.checked_on_one_side(node.target, value, facts))
        forget(facts, place)
        if ranges.is_tracked(node.target.type):
            learn(facts, place, known)
        if tree.is_op(value, "min") and not (
            self.effects.of(value).reads & place or self.effects.changes(value)
        ):
            for operand in tree.operands(value):
                self.folder.order(node.target, operand, facts)

    def checked_on_one_side(self, target: ir.Expr, value: ir.Expr, facts: Facts) -> list[ir.Stmt]:
        """A sum that can overflow in only one direction needs only one comparison."""
        if isinstance(value, ir.Op) and value.site and value.name in ("add", "sub") and target.type == ir.INT:
            known = [self.fold(arg, dict(facts))[1] for arg in value.args]
            result = self.folder.unchecked(value, known, facts)
            if result and not self.effects.changes(value):
                for name, limit, allowed in (
                    ("gt", MAX_INT, (-MAX_INT, 4 * MAX_INT)),
                    ("lt", -MAX_INT, (-4 * MAX_INT, MAX_INT)),
                ):
                    if ranges.within(result, allowed):
                        check = when(op(name, target, limit), fault("overflow", value.site))
                        return [assign(target, op(value.name, *value.args)), *check]
        return [ir.Assign(target, value)]

    def action(self, value: ir.Expr, way: Way) -> None:
        facts, name = way.facts, value.name if isinstance(value, ir.Op) else ""
        if name == "take_step":
            low, high = self.fold(STEPS, facts)[1]
            way.lines.append(increase(STEPS) if high < MAX_STEPS else ir.Do(value))
            learn(facts, self.effects.place(STEPS), (min(low + 1, MAX_STEPS), min(high + 1, MAX_STEPS)))
            return
        if name in ("retire", "clear") and self.folder.size(tree.operands(value)[0], facts) == ranges.NO:
            return
        value, _ = self.fold(value, facts)
        if self.effects.of(value).writes:
            way.lines.append(ir.Do(value))
        if name == "clear_zones":
            for place in (*self.zones, self.effects.variable("pieces")):
                learn(facts, place, ranges.NO)

    def branch(self, node: ir.If, way: Way) -> list[Way]:
        arms: list[tuple[ir.Expr, Lines]] = []
        ways: list[Way] = []
        facts, last = way.facts, node.otherwise
        for test, body in node.arms:
            test, _ = self.fold(test, facts)
            if not isinstance(test, ir.Const):
                arm = Way([], self.folder.assume(test, True, dict(facts)), way.depth + 1)
                arms.append((test, arm.lines))
                ways += self.block(body, arm)
                self.folder.assume(test, False, facts)
            elif test.value:
                last = body
                break
        if not arms:
            return self.block(last, way)
        rest = Way([], facts, way.depth + 1)
        way.lines.append(
            lambda: [ir.If(tuple((test, _built(lines)) for test, lines in arms), _built(rest.lines))]
        )
        return ways + self.block(last, rest)

    def switch(self, node: ir.Switch, way: Way) -> list[Way]:
        value, (low, high) = self.fold(node.value, way.facts)
        cases = [(case, body) for case, body in node.cases if low <= int(case.value or 0) <= high]
        if low == high or not cases:
            return self.block(cases[0][1] if cases else node.otherwise, way)
        arms: list[tuple[ir.Const, ir.Block]] = []
        ways: list[Way] = []
        for case, body in cases:
            facts = self.folder.assume(op("eq", value, case), True, dict(way.facts))
            made, onward = self.body(body, facts, way.depth + 1)
            arms.append((case, made))
            ways += onward
        otherwise, onward = self.body(node.otherwise, way.facts, way.depth + 1)
        way.lines.append(ir.Switch(value, tuple(arms), otherwise))
        # Joined at once: a break that was copied into a case would leave only the switch.
        return _joined(ways + onward, way)

    def loop(self, node: tree.Loop, way: Way) -> list[Way]:
        facts = way.facts
        if isinstance(node, ir.While):
            if self.fold(node.test, dict(facts))[0] == ir.Const(ir.BOOL, False):
                return [way]
            counted = ranges.EXACT
        elif isinstance(node, ir.ForRange):
            (start, (low, _)), (stop, (_, high)) = self.fold(node.start, facts), self.fold(node.stop, facts)
            node, counted = ir.ForRange(node.local, start, stop, node.body), (low, max(low, high - 1))
        else:
            node = ir.ForEach(node.local, self.fold(node.items, facts)[0], node.body, node.snapshot)
            counted = self.folder.rank_in(node.items)
        head, hopes = self.at_each_turn(node, facts)
        outer = self.breaks
        while True:
            self.breaks, inside = [], head | hopes
            test = self.fold(node.test, inside)[0] if isinstance(node, ir.While) else None
            after = dict(inside)
            if isinstance(node, ir.While):
                assert test
                self.folder.assume(test, True, inside)
                self.folder.assume(test, False, after)
            else:
                learn(inside, self.effects.place(node.local), counted)
            body, again = self.body(node.body, inside, way.depth + 1)
            kept = _upheld(hopes, again)
            if kept == hopes:
                break
            hopes = kept
        way.lines.append(ir.While(test, body) if test else tree.with_blocks(node, lambda _: body))
        leaving, self.breaks = self.breaks, outer
        return _joined(leaving if test == TRUE and leaving else [Way([], after, 0), *leaving], way)

    def at_each_turn(self, node: tree.Loop, before: Facts) -> tuple[Facts, Facts]:
        """What holds whenever the loop begins a turn; and what may, if each turn restores it."""
        head, changed = dict(before), self.effects.of(node).writes
        forget(head, changed)
        for place, amount in growth(node, self.effects).items():
            if place in before and before[place][1] + amount <= MAX_INT:
                head[place] = (before[place][0], before[place][1] + amount)
        # Trying costs another pass over the body, so it is kept for the loop of a script, which breaks.
        if not self.effects.of_all(node.body).writes & BREAK:
            return head, {}
        return head, {place: known for place, known in before.items() if place not in head}
