"""What a game's commands and a scene's choices share: their indices, their refusal and their listing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ashdsl.builtins import CONCEDE, MAX_ARGUMENT, MAX_OPTIONS, Limit
from ashdsl.diagnostics import Span
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import any_of, assign, call, do, give, increase, negate, number, op, run, switch, when
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Unit
from ashdsl.model import code
from ashdsl.model import spec as model


class _Choices(NamedTuple):
    """The indices that an argument can have. Without a zone, each is the argument itself."""

    zone: ir.Expr | None
    first: ir.Expr
    stop: ir.Expr

    @classmethod
    def of(cls, body: Body, arg: model.Argument, into: list[ir.Stmt]) -> _Choices:
        if not isinstance(arg.source, code.Numbers):
            zone = body.hold(body.expr(arg.source), "zone", into)
            return cls(zone, number(0), op("size", zone))
        first, stop = body.bounds(arg.source, into)
        # The checker has seen to the bounds that are written out.
        if not isinstance(arg.source.low, code.Literal):
            into += body.fault_if(op("lt", first, 0), "badIndex", arg.source.span)
        if not isinstance(arg.source.high, code.Literal):
            into += body.fault_if(op("gt", stop, MAX_ARGUMENT + 1), Limit.ARGUMENT, arg.source.span)
        return cls(None, first, stop)

    @property
    def size(self) -> ir.Expr:
        return self.stop if self.zone else op("max", 0, op("sub", self.stop, self.first))

    def leave_out(self, index: ir.Expr) -> ir.Expr:
        beyond = op("ge", index, self.stop)
        return beyond if self.zone else any_of([op("lt", index, self.first), beyond])

    def bind(self, body: Body, arg: model.Argument, index: ir.Expr) -> ir.Stmt:
        return ir.Let(
            body.bind(arg.local, never_none=True), op("at", self.zone, index) if self.zone else index
        )


class Offer:
    """A command (`scene` is None) or a choice."""

    def __init__(self, unit: Unit, scene: str | None, command: model.Command, *, once: bool = False) -> None:
        self.unit = unit
        self.scene = scene
        self.command = command
        self.once = once
        self.opcode = unit.opcodes[scene, command.name]
        self.key = (command.name,) if scene is None else (scene, command.name)
        self.can_refuse = bool(once or command.when or command.requires)

    @property
    def sender(self) -> str:
        return self.unit.name("command" if self.scene is None else "choice", *self.key)

    def refusal(self, body: Body) -> ir.Expr:
        """The reason for rejecting it, once `body` has bound its arguments."""
        pieces = [body.local(arg.local) for arg in self.command.args]
        return call(self.unit.name("refuse", *self.key), *pieces, result=ir.INT)

    def is_legal(self, body: Body) -> ir.Expr | None:
        return op("eq", self.refusal(body), reason(self.unit, None)) if self.can_refuse else None

    def lower(self, stream: abi.Stream, accepted: Callable[[Body], Iterable[ir.Stmt]]) -> None:
        """Defines the function that sends it. `accepted` gives what happens then."""
        unit = self.unit
        if self.can_refuse:
            self._lower_refusal()
        body = Body(unit, self.sender, stream=stream, declared=self.command.span)
        lines: list[ir.Stmt] = []
        for arg in self.command.args:
            index = body.parameter(f"{arg.local.name}_index")
            choices = _Choices.of(body, arg, lines)
            lines += when(choices.leave_out(index), give(reason(unit, "badIndex")))
            lines.append(choices.bind(body, arg, index))
        if self.can_refuse:
            why = body.temporary("reason")
            lines += [ir.Let(why, self.refusal(body)), *when(op("ne", why, reason(unit, None)), give(why))]
        if unit.census:
            pieces = [body.local(arg.local) for arg in self.command.args]
            lines += unit.census.taken("command" if self.scene is None else "choice", pieces)
        body.finish([*lines, *forget_lines(unit), *accepted(body), give(reason(unit, None))], ir.INT)

    def _lower_refusal(self) -> None:
        unit, command = self.unit, self.command
        body = Body(unit, unit.name("refuse", *self.key), declared=command.span)
        for arg in command.args:
            body.take(arg.local, never_none=True)
        lines: list[ir.Stmt] = []
        if self.once and self.scene:
            spent = op("gt", unit.storage.visits(self.scene, command.name), 0)
            lines += when(spent, give(reason(unit, "notOffered")))
        if command.when:
            lines += when(negate(body.expr(command.when)), give(reason(unit, "notOffered")))
        for need in command.requires:
            lines += when(negate(body.expr(need.test)), give(reason(unit, need.reason)))
        body.finish([*lines, give(reason(unit, None))], ir.INT)

    def each_candidate(
        self,
        body: Body,
        counter: ir.Expr,
        visit: Callable[[Sequence[ir.Expr | None], Sequence[ir.Expr]], Iterable[ir.Stmt]],
    ) -> list[ir.Stmt]:
        """Loops over its arguments, the last fastest. `visit` gets their zones, if any, and indices."""

        def nest(zones: list[ir.Expr | None], indices: list[ir.Expr]) -> list[ir.Stmt]:
            if len(indices) == len(self.command.args):
                return list(visit(zones, indices))
            arg = self.command.args[len(indices)]
            lines: list[ir.Stmt] = []
            choices = _Choices.of(body, arg, lines)
            index = body.temporary(f"{arg.local.name}_index")
            if arg is self.command.args[-1]:
                # A range can be far longer than a zone, so a turn of one counts even if it offers nothing.
                count = op("max", 1, choices.size) if None in zones else choices.size
                lines += _count_candidates(body, counter, count, self.command.span)
            elif indices:
                # An empty last zone must not let the outer loops run for ever.
                lines += _count_candidates(body, counter, number(1), self.command.span)
            inner = (choices.bind(body, arg, index), *nest([*zones, choices.zone], [*indices, index]))
            return [*lines, ir.ForRange(index, choices.first, choices.stop, inner)]

        return nest([], [])


def _count_candidates(body: Body, counter: ir.Expr, more: ir.Expr, span: Span) -> list[ir.Stmt]:
    return [increase(counter, more), *body.fault_if(op("gt", counter, MAX_OPTIONS), Limit.OPTIONS, span)]


def candidate_counter(body: Body, offers: Sequence[Offer]) -> tuple[ir.Local, list[ir.Stmt]]:
    counter = body.temporary("candidates")
    plain = sum(not offer.command.args for offer in offers)
    return counter, [ir.Let(counter, number(plain))] if plain < len(offers) else []


def reason(unit: Unit, name: str | None) -> ir.Const:
    return unit.storage.named("reason", name)


def forget_lines(unit: Unit) -> list[ir.Stmt]:
    return [assign(unit.machine.lines, op("list"))] if code.Say in unit.used else []


def menus(unit: Unit) -> dict[str | None, list[Offer]]:
    """What can be on offer in a fight (None) and in each scene that has choices."""
    game = unit.spec.game
    found: dict[str | None, list[Offer]] = (
        {None: [Offer(unit, None, c) for c in game.commands]} if game else {}
    )
    for scene in unit.spec.scenes:
        if scene.choices:
            found[scene.name] = [Offer(unit, scene.name, c.command, once=c.once) for c in scene.choices]
    return found


def by_menu(unit: Unit, lines: dict[str | None, list[ir.Stmt]]) -> list[ir.Stmt]:
    """Runs the lines of the menu that is on offer, if any."""
    in_scenes = [
        (unit.storage.named("scene", name), body) for name, body in lines.items() if name is not None
    ]
    waiting = when(op("eq", unit.machine.phase, abi.Phase.SCENE), *switch(unit.machine.scene, in_scenes))
    return when(unit.in_fight, *lines[None], otherwise=waiting) if None in lines else waiting


def lower_listing(unit: Unit, offered: dict[str | None, list[Offer]]) -> None:
    calls = {menu: [run(_lower_menu(unit, menu, offers))] for menu, offers in offered.items()}
    unit.define("list_legal", [*unit.prepare(), do("clear", unit.machine.options), *by_menu(unit, calls)])


def _lower_menu(unit: Unit, menu: str | None, offers: Sequence[Offer]) -> str:
    body = Body(unit, unit.name("legal", "in", menu) if menu else unit.name("legal", "commands"))
    counter, lines = candidate_counter(body, offers)
    for offer in offers:

        def keep(_: object, indices: Sequence[ir.Expr], offer: Offer = offer) -> list[ir.Stmt]:
            padding = [number(0)] * (len(unit.machine.indices) - len(indices))
            pushes = [do("push", unit.machine.options, part) for part in (offer.opcode, *indices, *padding)]
            return [*(unit.restart_steps() if offer.can_refuse else ()), *when(offer.is_legal(body), *pushes)]

        lines += offer.each_candidate(body, counter, keep)
    body.finish(lines)
    return body.name


def lower_words(unit: Unit) -> None:
    """The tables by which the library reads and writes a command's word."""
    spelt: list[tuple[str, int]] = [*[("", 0)] * abi.Opcode.CONCEDE, (CONCEDE, 0)]
    menus: list[dict[str, int]] = [{} for _ in unit.storage.names["scene"]]
    menus[0][CONCEDE] = int(abi.Opcode.CONCEDE)
    for scene, command in unit.spec.commands:
        for name in filter(None, (command.name, command.short)):
            menus[unit.storage.index("scene", scene)].setdefault(name, len(spelt))
        spelt.append((command.short or command.name, len(command.args)))
    unit.storage.tables |= {"commands": spelt, "menus": menus}
