"""A story as blocks of straight code and the ways between them. Each block that is left becomes a scene."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final, Literal

from ashdsl.diagnostics import Span
from ashdsl.graph import reach
from ashdsl.ink import nodes as ink
from ashdsl.ink.making import At, is_constant
from ashdsl.ink.outline import Place, unused
from ashdsl.ink.unit import Unit
from ashdsl.syntax import tree

OUTCOMES: Final = ("back", "blocked", "fault", "endless", "won", "lost")
"""Words that no ending can be called."""

Resumption = Literal["tunnel", "thread"]
Exit = tuple[tree.Expr, "Block"]


@dataclass(eq=False)
class Block:
    """With no way out, and unless it is an ending, a run is blocked in it."""

    flow: Place
    span: Span
    name: str = ""
    """Only one that a run can rest in needs a name that outlasts an edit."""
    lines: list[tree.Stmt] = field(default_factory=list)
    exits: list[Exit] = field(default_factory=list)
    choices: list[tuple[tree.Command, Block]] = field(default_factory=list)
    otherwise: Block | None = None
    fight: tuple[tree.Fight, Block] | None = None
    is_ending: bool = False
    offers: list[ink.Choice] = field(default_factory=list)
    """The choices that it ends with, until it is known what follows them."""
    last: Span | None = None
    """Of the latest content in it."""

    @property
    def onward(self) -> list[Block]:
        """Where it leads with no choice taken."""
        return [*(block for _, block in self.exits), *([self.fight[1]] if self.fight else [])]

    @property
    def successors(self) -> list[Block]:
        return [*self.onward, *(block for _, block in self.choices), *filter(None, [self.otherwise])]

    @property
    def sole_exit(self) -> Block | None:
        return self.exits[0][1] if self.exits and is_constant(self.exits[0][0], True) else None

    def lead(self, target: Block, test: tree.Expr | None = None) -> None:
        if not (self.exits and is_constant(self.exits[-1][0], True)):
            self.exits.append((test or At(self.span).expr(True), target))


class Graph:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.entries: dict[Place, Block] = {}
        self.links: dict[Place, dict[Place, None]] = {}
        """The knots that each knot diverts to."""
        self.stops: list[tuple[Block, bool]] = []
        """Where the flow ends, and whether by `DONE`."""
        self.menus: dict[Block, ink.Choice] = {}
        self.unsettled: list[Block] = []
        """Those that start inside a thread, or with choices on offer already."""
        self.deferred: dict[Block, list[Exit]] = {}
        """The ways into deferred choices, by the block that follows their offer."""
        self.loose_ends: list[Block] = []
        self.widest_frame = 0
        self.resumers: dict[Resumption, Block] = {}
        self._named: dict[str, Block] = {}
        self._names: set[str] = set()

    def entry(self, place: Place) -> Block:
        return self.entries.setdefault(place, Block(place.flows[-1], place.span))

    def name(self, flow: Place, word: str) -> str:
        self._names.add(name := unused(f"{flow.path}.{word}", self._names))
        return name

    def ending(self, flow: Place, span: Span) -> Block:
        name = "end" if flow is self.unit.outline.top else flow.path
        name += ".end" * (name in OUTCOMES)
        return self._named.setdefault(name, Block(flow, span, name, is_ending=True))

    def dead_end(self, flow: Place, span: Span) -> Block:
        return Block(flow, span, self.name(flow, "stuck"))

    def _popping(self, flow: Place, at: At) -> Block:
        """Its exits go on from the point whose number is on top of the stack."""
        pop = at.assign(self.unit.field("next", at.span), at.call(self.unit.helper("stack", "pop")))
        return Block(flow, at.span, lines=[pop])

    def resumer(self, sort: Resumption, span: Span) -> Block:
        if sort not in self.resumers:
            self.resumers[sort] = self._popping(self.unit.outline.top, At(span))
            if sort == "thread":
                self.resumers[sort].lines.insert(0, At(span).run(self.unit.helper("threads", "join")))
        return self.resumers[sort]

    def settle(self, option: str) -> None:
        """Leads each stop on, now that it is known where choices and threads can be pending."""
        unsettled = set(reach(self.unsettled, lambda block: block.onward))
        for block, choice in self.menus.items():
            if block in unsettled:
                self.unit.facts.learn(choice, "deferred")
        stops = dict(self.stops)
        for block in stops:
            if block in unsettled and (joining := self.resumers.get("thread")):
                block.lead(joining, At(block.span).compare(self.unit.own("forked"), ">", 0))
        # A stop leads only to the choices that can be pending there, so that `explore` can rule out more.
        pending: dict[Block, list[Exit]] = {}
        for start, exits in self.deferred.items():
            for block in reach([start], lambda each: each.onward):
                if block in stops:
                    pending.setdefault(block, []).extend(exits)
        for block, is_done in stops.items():
            at = At(block.last or block.span)
            if block in pending:
                offering = self._offering(block.flow, at, option, pending[block])
                block.lead(offering, at.compare(self.unit.own("offered"), ">", 0))
            last = self.ending(block.flow, at.span) if is_done else self.dead_end(block.flow, at.span)
            self.loose_ends += [last] * (not is_done and block not in unsettled)
            block.lead(last)

    def _offering(self, flow: Place, at: At, option: str, exits: Iterable[Exit]) -> Block:
        """Where the choices that have been collected are shown. A save's lists may lie among them."""
        unit = self.unit
        name = f"{flow.path}.options" + (f"_{unit.lists.layout}" if unit.lists.entries else "")
        if name not in self._named:
            chosen = self._popping(flow, at)
            options = tree.Range(at.span, at.expr(0), at.math(unit.own("shown"), "-", 1))
            label = at.text(at.call(unit.own("label"), "number"))
            body = (at.run(unit.own("take"), "number"), *next_turn(unit, at))
            binding = tree.Binding(at.span, at.name("number"), options)
            command = tree.Command(at.span, at.name(option), (binding,), label, None, None, body)
            fallback = Block(flow, at.span, lines=[at.run(unit.own("take"), -1)])
            fallback.lead(chosen)
            self._names.add(name)
            self._named[name] = Block(flow, at.span, name, choices=[(command, chosen)], otherwise=fallback)
        ((_, chosen),) = self._named[name].choices
        chosen.exits = list(dict.fromkeys([*chosen.exits, *exits]))
        return self._named[name]

    def reached(self, starts: Iterable[Place]) -> list[Block]:
        return list(reach(map(self.entry, starts), lambda block: block.successors))

    def scenes(self) -> list[tree.Scene]:
        """The start comes first. A knot that nothing leads to is kept, so that its lines are listed."""
        flows = [flow for flow in self.unit.outline.flows if flow.role != "function"]
        blocks = self.reached(flows)
        sources = Counter(after for block in blocks for after in block.successors)
        sources.update(map(self.entry, flows))
        for block in blocks:
            while (
                (after := block.sole_exit)
                and after is not block
                and sources[after] == 1
                and not after.is_ending
            ):
                _absorb(block, after)
        start, blocks = self.entry(flows[0]), self.reached(flows)
        self._names.update(self._named)
        numbers: Counter[Place] = Counter()
        for block in blocks:
            numbers[block.flow] += 1
            block.name = block.name or self.name(block.flow, str(numbers[block.flow]))
        order = {flow: place for place, flow in enumerate(flows)}
        blocks.sort(key=lambda block: (block is not start, order[block.flow], block.span.start))
        return [_scene(block) for block in blocks]


def next_turn(unit: Unit, at: At) -> list[tree.Stmt]:
    counts = unit.outline.called & {"TURNS", "TURNS_SINCE"}
    return [at.assign(unit.field("turns", at.span), 1, "+")] if counts else []


def _absorb(block: Block, after: Block) -> None:
    block.lines += after.lines
    block.exits, block.choices, block.otherwise, block.fight = (
        after.exits,
        after.choices,
        after.otherwise,
        after.fight,
    )
    if after.name:
        block.name, block.span, block.flow = after.name, after.span, after.flow
    after.lines, after.exits = [], []


def _scene(block: Block) -> tree.Scene:
    at, span = At(block.span), block.span

    def arrow(target: Block) -> tree.Arrow:
        return tree.Arrow(span, at.name(target.name), None)

    members: list[tree.SceneMember] = [*block.lines]
    for place, (test, target) in enumerate(block.exits):
        members.append(
            tree.Goto(
                span, at.name(f"exit.{place}"), None if is_constant(test, True) else test, arrow(target)
            )
        )
    members += [tree.Choice(command.span, command, False, arrow(target)) for command, target in block.choices]
    if block.otherwise:
        members.append(tree.Otherwise(span, (), arrow(block.otherwise)))
    if block.fight:
        members.append(tree.SceneFight(span, block.fight[0], arrow(block.fight[1]), arrow(block.fight[1])))
    return tree.Scene(span, at.name(block.name), block.is_ending, None, tuple(members))
