"""Expeditions and stories. Between commands, the scene and the count of fights say where a playthrough is."""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.builtins import MAX_DEPTH, Limit
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Phase, Stream
from ashdsl.ir.build import (
    FALSE,
    assign,
    call,
    cell,
    do,
    either,
    give,
    increase,
    negate,
    op,
    run,
    switch,
    when,
)
from ashdsl.ir.program import Address, Life, Variable
from ashdsl.ir.types import EnumType, StackType
from ashdsl.lower import channels, games
from ashdsl.lower.commands import TESTS, Menu, Offer, if_any_is_legal, open_menu, reason
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Unit
from ashdsl.model import spec as model


def test_limits(unit: Unit) -> list[ir.Stmt]:
    met = channels.limit_met(unit)
    return [] if met == FALSE else [ir.Do(met)]


def lower_expedition(unit: Unit, expedition: model.Expedition) -> tuple[list[ir.Stmt], list[ir.Stmt]]:
    """Gives the lines that start it, and those that go on after a fight."""
    machine = unit.machine
    planned = unit.storage.once(Variable("encounters", ir.INT, Life.GAME, Address("machine", "encounters")))

    close = Body(unit, unit.name("after", expedition.name), stream=Stream.WORLD, declared=expedition.span)
    after = close.section(expedition.after)
    close.finish([*games.leave_fight(unit), *after, *test_limits(unit), channels.close_ledger_row(unit)])

    march = Body(
        unit, unit.name("expedition", expedition.name), stream=Stream.WORLD, declared=expedition.span
    )
    turn = [
        *when(op("ge", machine.fights, planned), assign(machine.phase, Phase.OVER), ir.Return()),
        *games.fight(march, expedition.fight, ir.Return(), expedition.before),
        *when(machine.ended, run(close.name)),
    ]
    march.finish([ir.While(op("eq", machine.phase, Phase.SCENE), tuple(turn))])

    start = Body(unit, unit.name("start", expedition.name), stream=Stream.WORLD)
    start.finish([assign(planned, start.expr(expedition.encounters)), run(march.name)])
    return [run(start.name)], [run(close.name), run(march.name)]


class Stories:
    """Each function here gives the scene to enter next, or no scene to come to rest."""

    def __init__(self, unit: Unit, offered: dict[Menu, list[Offer]]) -> None:
        self.unit = unit
        self.machine = unit.machine
        self.storage = unit.storage
        self.rest = unit.storage.named("scene", None)
        self._places = {place.name for story in unit.spec.stories for place in story.places}
        self._entries: list[tuple[ir.Const, list[ir.Stmt]]] = []
        self._waits: list[tuple[ir.Const, list[ir.Stmt]]] = []
        self._outcomes: list[tuple[ir.Const, list[ir.Stmt]]] = []
        for scene in unit.spec.scenes:
            self._lower_scene(scene, offered.get(scene.name, []))
        if unit.spec.scenes:
            self._lower_travel()

    def travel(self, scene: ir.Expr) -> ir.Stmt:
        return run(self.unit.name("travel"), scene)

    def start(self, story: model.Story) -> list[ir.Stmt]:
        return [self.travel(self.storage.named("scene", story.scenes[0].name))]

    def after_fight(self) -> list[ir.Stmt]:
        return [self.travel(self._next("leave_fight"))] if self._outcomes else []

    def after_rejection(self) -> list[ir.Stmt]:
        return [self.travel(self._next("wait_again"))] if self._waits else []

    def _next(self, *key: str) -> ir.Expr:
        return call(self.unit.name(*key), result=ir.INT)

    def _lower_travel(self) -> None:
        unit, scene = self.unit, ir.Local(ir.INT, "scene")
        stay = [give(self.rest)]
        unit.define(unit.name("enter"), switch(scene, self._entries, stay), [scene], ir.INT)
        enter = (
            assign(self.machine.scene, scene),
            assign(scene, call(unit.name("enter"), scene, result=ir.INT)),
        )
        unit.define(unit.name("travel"), [ir.While(op("ne", scene, self.rest), enter)], [scene])
        if self._waits:
            unit.define(unit.name("wait_again"), switch(self.machine.scene, self._waits, stay), result=ir.INT)
        if self._outcomes:
            lines = [
                *games.leave_fight(unit),
                *test_limits(unit),
                channels.close_ledger_row(unit),
                *when(negate(unit.running), *stay),
                *switch(self.machine.scene, self._outcomes, stay),
            ]
            unit.define(unit.name("leave_fight"), lines, result=ir.INT)

    def _body(self, purpose: str, scene: model.Scene) -> Body:
        return Body(self.unit, self.unit.name(purpose, scene.name), stream=Stream.WORLD, declared=scene.span)

    def _lower_scene(self, scene: model.Scene, offers: Sequence[Offer]) -> None:
        number = self.storage.named("scene", scene.name)
        body = self._body("scene", scene)
        lines = [body.step(scene.span), *self._count_visit(scene.name, None)]
        if scene.is_ending:
            lines.append(assign(self.machine.ending, self.storage.named("ending", scene.name)))
        lines += body.section(scene.body)
        body.finish([*lines, *self._leave(body, scene, offers)], ir.INT)
        self._entries.append((number, [give(self._next("scene", scene.name))]))
        for choice, offer in zip(scene.choices, offers, strict=True):
            self._lower_choice(scene, choice, offer, offers)
        if scene.fight:
            outcome = self._body("outcome", scene)
            won = self._follow(outcome, f"{scene.name}.won", scene.fight.won)
            lost = self._follow(outcome, f"{scene.name}.lost", scene.fight.lost)
            outcome.finish([*when(self.machine.won, *won), *lost], ir.INT)
            self._outcomes.append((number, [give(self._next("outcome", scene.name))]))
        if _may_run_dry(offers):
            self._lower_wait(scene, offers)
            self._waits.append((number, [give(self._next("wait", scene.name))]))

    def _leave(self, body: Body, scene: model.Scene, offers: Sequence[Offer]) -> list[ir.Stmt]:
        if scene.is_ending:
            return [assign(self.machine.phase, Phase.OVER), give(self.rest)]
        lines: list[ir.Stmt] = []
        for goto in scene.gotos:
            lines += when(
                body.optional(goto.when), *self._follow(body, f"{scene.name}.{goto.name}", goto.arrow)
            )
            if goto.when is None:
                return lines
        if scene.fight:
            at_once = either(self.machine.ended, self._next("leave_fight"), self.rest)
            return [*lines, *games.fight(body, scene.fight.fight, give(self.rest)), give(at_once)]
        return [*lines, give(self._wait(scene, offers))]

    def _wait(self, scene: model.Scene, offers: Sequence[Offer]) -> ir.Expr:
        return self._next("wait", scene.name) if _may_run_dry(offers) else self.rest

    def _lower_wait(self, scene: model.Scene, offers: Sequence[Offer]) -> None:
        body = self._body("wait", scene)
        lines = [run("forget_removed"), *open_menu(body, offers, *TESTS)]
        lines += if_any_is_legal(body, offers, give(self.rest))
        if scene.otherwise:
            lines += [*self._mark(f"{scene.name}.otherwise"), *body.section(scene.otherwise.body)]
            lines.append(give(self._destination(body, scene.otherwise.arrow, lines)))
        else:
            lines += [assign(self.machine.phase, Phase.BLOCKED), give(self.rest)]
        body.finish(lines, ir.INT)

    def _lower_choice(
        self, scene: model.Scene, choice: model.Choice, offer: Offer, offers: Sequence[Offer]
    ) -> None:
        def accepted(body: Body) -> list[ir.Stmt]:
            name = choice.command.name
            lines = [
                *self._mark(f"{scene.name}.{name}"),
                *self._count_visit(scene.name, name, needed=choice.once),
                *body.section(choice.command.body),
            ]
            if (met := channels.limit_met(self.unit)) != FALSE:
                lines += when(met, give(reason(self.unit, None)))
            onward = (
                self._destination(body, choice.arrow, lines) if choice.arrow else self._wait(scene, offers)
            )
            return lines if onward == self.rest else [*lines, self.travel(onward)]

        offer.lower(Stream.WORLD, accepted)

    def _count_visit(self, scene: str, choice: str | None, *, needed: bool = False) -> list[ir.Stmt]:
        counted = needed or ((scene, choice) in self.unit.visited and scene not in self._places)
        return [increase(self.storage.visits(scene, choice))] if counted else []

    def _mark(self, branch: str) -> list[ir.Stmt]:
        """An ink story's branches are its places, which mark themselves."""
        is_own = self.storage.has("branch", branch) and branch not in self._places
        return [self.storage.take_branch(branch)] if is_own else []

    def _follow(self, body: Body, branch: str, arrow: model.Arrow) -> list[ir.Stmt]:
        lines = self._mark(branch)
        destination = self._destination(body, arrow, lines)
        return [*lines, give(destination)]

    def _destination(self, body: Body, arrow: model.Arrow, into: list[ir.Stmt]) -> ir.Expr:
        if arrow.scene is not None and arrow.then is None:
            return self.storage.named("scene", arrow.scene)
        scenes, address = StackType(EnumType("scene"), MAX_DEPTH), Address("machine", "remembered")
        remembered = self.storage.once(Variable("remembered", scenes, Life.GAME, address))
        destination: ir.Expr
        if arrow.scene is None:
            into += body.fault_if(op("eq", op("size", remembered), 0), "noReturn", arrow.span)
            last = op("sub", op("size", remembered), 1)
            destination = body.hold(cell(remembered, last), "scene", into)
            into.append(do("truncate", remembered, last))
        else:
            destination = self.storage.named("scene", arrow.scene)
        if arrow.then is not None:
            into += body.fault_if(op("ge", op("size", remembered), MAX_DEPTH), Limit.RETURNS, arrow.span)
            into.append(do("push", remembered, self.storage.named("scene", arrow.then)))
        return destination


def _may_run_dry(offers: Sequence[Offer]) -> bool:
    return all(offer.can_refuse or offer.command.args for offer in offers)
