"""Follows a knot's choices and gathers, and cuts it into blocks wherever the flow can leave or arrive."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ashdsl.ink import natives
from ashdsl.ink import nodes as ink
from ashdsl.ink.blocks import Block
from ashdsl.ink.choices import Offerer
from ashdsl.ink.expressions import tested
from ashdsl.ink.making import At, is_constant
from ashdsl.ink.outline import identifier
from ashdsl.ink.prose import Leap
from ashdsl.ink.values import TEST, Value
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

Point = ink.Choice | ink.Gather


class Section(NamedTuple):
    """A choice or a gather, what follows it, and the deeper weave after that. The first has no point."""

    point: Point | None
    content: Sequence[ink.Item]
    deeper: Sequence[ink.Item]


class Woven(NamedTuple):
    through: Block
    """Where the flow is once it has passed the first choices, or all if there are none."""
    is_gathered: bool
    """That block ends a gather, and no choice is pending in it."""
    loose: list[Block]
    """They go on at the next gather."""


def _sections(items: Sequence[ink.Item], depth: int) -> Iterator[Section]:
    starts = [at for at, item in enumerate(items) if isinstance(item, Point) and item.depth <= depth]
    for start, end in itertools.pairwise([-1, *starts, len(items)]):
        point, rest = items[start] if start >= 0 else None, items[start + 1 : end]
        split = next((at for at, item in enumerate(rest) if isinstance(item, Point)), len(rest))
        yield Section(point if isinstance(point, Point) else None, rest[:split], rest[split:])


class Weaver(Offerer):
    _fought: ink.Node | None = None

    def make(self) -> None:
        flow, is_top = self.flow, self.flow is self.unit.outline.top
        items = list(flow.content)
        if is_top:
            self.count_visit(flow, flow.span)
            last = items[-1].span if items else flow.span
            items += [ink.Gather(last, 1, None), ink.Divert(last, "jump", ink.Name(last, ("DONE",)), ())]
        elif not items and flow.stitches and not flow.stitches[0].params:
            self.enter_first_stitch(flow.stitches[0])
            return
        woven = self._weave(items, 1)
        self._run_out(woven.loose)
        self.start(woven.through)
        self.stop(is_done=is_top)

    def _run_out(self, blocks: Sequence[Block]) -> None:
        for block in blocks:
            self.start(block)
            self.stop(is_done=False)

    def _weave(self, items: Sequence[ink.Item], depth: int | None = None) -> Woven:
        depth = depth or next((item.depth for item in items if isinstance(item, Point)), 1)
        main, loose, has_choices, is_gathered = self.block, list[Block](), False, False
        through: Block | None = None
        for point, content, deeper in _sections(items, depth):
            if isinstance(point, ink.Choice):
                main.offers.append(point)
                has_choices, is_gathered = True, False
                loose += self._choice(point, content, deeper)
                continue
            if point:
                if not has_choices:
                    loose.append(main)
                elif through:
                    self._run_out([main])
                else:
                    through = main
                self._gather(point, loose)
                loose, has_choices, is_gathered = [], False, True
            self.content(content)
            main = self.block
            if deeper:
                main, is_gathered, more = self._weave(deeper)
                loose += more
        if through is None:
            return Woven(main, is_gathered, loose)
        self._run_out([] if is_gathered else [main])
        return Woven(through, False, [*loose, main] if is_gathered else loose)

    def _gather(self, node: ink.Gather, arriving: Sequence[Block]) -> None:
        place = self.unit.outline.points.get(node)
        gather = self.graph.entry(place) if place else self.new_block(node.span)
        for block in arriving:
            self.start(block)
            self.go(gather)
        self.start(gather)
        if place:
            self.count_visit(place, node.span)

    def _choice(
        self, node: ink.Choice, content: Sequence[ink.Item], deeper: Sequence[ink.Item]
    ) -> list[Block]:
        """Gives its loose ends."""
        place = self.unit.outline.points[node]
        self.start(self.graph.entry(place))
        self.count_visit(place, node.span)
        self.content((*node.start, *node.taken, *content))
        if not deeper:
            return [self.block]
        through, is_gathered, loose = self._weave(deeper)
        self._run_out([] if is_gathered else [through])
        return [*loose, through] if is_gathered else loose

    def item(self, node: ink.Item) -> None:
        if self.is_taping:
            super().item(node)
            return
        self.block.last = node.span
        if fight := self._opening_fight(node):
            self._fight(fight)
        if isinstance(node, ink.Conditional | ink.Alternatives) and self._can_leave(node):
            self._branch(node)
        else:
            super().item(node)

    def leap(self, node: Leap) -> None:
        if isinstance(node, ink.Return):
            message = phrase("`return` can stand only in a function.")
            self.error("MISPLACED", node.span, message, phrase("To leave a tunnel, write `->->`."))
        elif self.is_taping or self.lines is not self.block.lines or isinstance(node, Point):
            message = phrase("A label, a tag or a string cannot hold a divert or a choice.")
            self.error("MISPLACED", node.span, message, phrase("Move it to a line of its own."))
        elif isinstance(node, ink.Divert):
            self.divert(node)
        else:
            self.leave_tunnel(node)

    def _can_leave(self, node: ink.Node) -> bool:
        leaps = ink.Divert | ink.TunnelReturn | ink.Choice
        is_outermost = self.lines is self.block.lines
        return is_outermost and any(isinstance(each, leaps) or self.is_fight(each) for each in ink.walk(node))

    def _branch(self, node: ink.Conditional | ink.Alternatives) -> None:
        at, before = At(node.span), len(self.lines)
        arms = self.arms(node)
        if len(self.lines) > before:
            # A scene's exits do not know its locals.
            chosen = self.unit.field("next", at.span)
            self.act(at.assign(chosen, at.cases(((test, place) for place, (test, _) in enumerate(arms)), -1)))
            tests = (
                t if is_constant(t, True) else at.compare(chosen, "==", n) for n, (t, _) in enumerate(arms)
            )
            arms = [(test, content) for test, (_, content) in zip(tests, arms, strict=True)]
        fork, after = self.block, self.new_block(node.span)
        for test, content in arms:
            self.start(self.new_block(content[-1].span if content else node.span))
            fork.lead(self.block, test)
            woven = self._weave(content)
            self._run_out(woven.loose)
            self.start(woven.through)
            self.go(after)
        fork.lead(after)
        self.start(after)

    def _opening_fight(self, node: ink.Item) -> ink.Call | None:
        """A fight ends its scene, so nothing may have been worked out before it."""
        first: ink.Expr | None = None
        match node:
            case ink.Evaluate():
                first = node.call
            case ink.Assign():
                first = node.value
            case ink.Conditional():
                first = node.subject or node.arms[0].test
        first = first.operand if isinstance(first, ink.Unary) else first
        return first if isinstance(first, ink.Call) and self.is_fight(first) else None

    def _fight(self, node: ink.Call) -> None:
        """The EXTERNAL's parameters are the params that it overrides."""
        at, params = At(node.span), self.unit.outline.externals[node.name.text].params
        natives.has_arity(self, node, len(params))
        overrides = []
        for param, value in zip(params, self.values(node.args), strict=False):
            name, is_test = identifier(param.name), value.shape == TEST
            kept = self.unit.field(f"fight.{name}" + ".test" * is_test, at.span, False if is_test else 0)
            self.act(at.assign(kept, self.truth(value) if is_test else self.as_number(value)))
            overrides.append(At(param.span).field(name, at.name(kept)))
        fight = Block(self.flow, node.span, self.graph.name(self.flow, "fight"))
        self.block.lead(fight)
        self.start(self.new_block(node.span))
        fight.fight = tree.Fight(node.span, at.name(node.name.text), tuple(overrides)), self.block
        self._fought = node

    def call(self, node: ink.Call) -> Value:
        return tested(tree.Name(node.span, "won")) if node is self._fought else super().call(node)
