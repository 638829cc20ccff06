"""What commands, a scene's choices and answers share: their indices, their refusal and their listing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ashdsl.builtins import CONCEDE, MAX_ARGUMENT, Limit
from ashdsl.diagnostics import Span
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import (
    any_of,
    assign,
    call,
    cell,
    do,
    give,
    increase,
    negate,
    number,
    op,
    run,
    switch,
    when,
)
from ashdsl.lower import secrets
from ashdsl.lower.sources import Pieces
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Asking, Unit
from ashdsl.model import code
from ashdsl.model.control import locals_read


class _Choices(NamedTuple):
    """The indices that an argument can have. Without pieces, each is the argument itself."""

    pieces: Pieces | None
    first: ir.Expr
    stop: ir.Expr

    @classmethod
    def of(cls, body: Body, arg: code.Argument, into: list[ir.Stmt]) -> _Choices:
        if not isinstance(arg.source, code.Numbers):
            pieces = Pieces.of(body, arg.source, into, looks=False)
            return cls(pieces, number(0), pieces.size)
        first, stop = body.bounds(arg.source, into)
        # The checker has seen to the bounds that are written out.
        if not isinstance(arg.source.low, code.Literal):
            into += body.fault_if(op("lt", first, 0), "badIndex", arg.source.span)
        if not isinstance(arg.source.high, code.Literal):
            into += body.fault_if(op("gt", stop, MAX_ARGUMENT + 1), Limit.ARGUMENT, arg.source.span)
        return cls(None, first, stop)

    @property
    def size(self) -> ir.Expr:
        return self.stop if self.pieces else op("max", 0, op("sub", self.stop, self.first))

    def leave_out(self, index: ir.Expr) -> ir.Expr:
        beyond = op("ge", index, self.stop)
        return beyond if self.pieces else any_of([op("lt", index, self.first), beyond])

    def bind(self, body: Body, arg: code.Argument, index: ir.Expr) -> ir.Let:
        return ir.Let(body.bind(arg.local, never_none=True), self.pieces.at(index) if self.pieces else index)


Menu = str | Asking | None
"""What is on offer together: a scene's choices, a question's, or with None the game's commands."""


def menu_name(menu: Menu) -> str:
    return menu.function if isinstance(menu, Asking) else menu or ""


def open_question(body: Body, asking: Asking, root: object) -> list[ir.Stmt]:
    """Declares those of the waiting question's locals that `root` reads."""
    body.arrays |= asking.arrays
    read = locals_read(root)
    frame = [local for local in asking.captured if not body.knows(local)]
    bound = [body.bind(local, never_none=local is asking.question.me) for local in frame]
    wanted = [made for made, local in zip(bound, frame, strict=True) if local in read]
    return body.unit.stacks.peek(body.name, bound, wanted, body.temporary)


def open_menu(body: Body, offers: Sequence[Offer], *parts: str) -> list[ir.Stmt]:
    """Declares the locals from outside that these parts of the offers read."""
    roots = [tuple(getattr(offer.command, part) for part in parts) for offer in offers]
    if offers and isinstance(asking := offers[0].menu, Asking):
        return open_question(body, asking, (asking.question.prompt if "label" in parts else None, *roots))
    active = body.machine.active
    lines = (body.let_me(offer.command.me, active, root) for offer, root in zip(offers, roots, strict=True))
    return [line for each in lines for line in each]


TESTS = ("args", "when", "requires")


class Offer:
    def __init__(self, unit: Unit, menu: Menu, command: code.Command, *, once: bool = False) -> None:
        self.unit = unit
        self.menu = menu
        self.scene = scene = menu if isinstance(menu, str) else None
        self.command = command
        self.once = once
        self.opcode = unit.opcodes[scene, command.name]
        self.key = (command.name,) if menu is None else (menu_name(menu), command.name)
        self.can_refuse = bool(once or command.when or command.requires)
        outer = menu.captured if isinstance(menu, Asking) else (command.me,)
        read = locals_read((command.when, command.requires))
        self._tested = [
            *(arg.local for arg in command.args),
            *(each for each in outer if each and each in read),
        ]

    @property
    def sender(self) -> str:
        return self.unit.name("command" if self.menu is None else "choice", *self.key)

    def sent(self, indices: Sequence[ir.Expr]) -> tuple[ir.Const, list[ir.Stmt]]:
        """Its case in a switch on the opcode."""
        return self.opcode, [give(call(self.sender, *indices[: len(self.command.args)], result=ir.INT))]

    def refusal(self, body: Body) -> ir.Expr:
        """The reason for rejecting it, once `body` has bound its arguments."""
        return call(self.unit.name("refuse", *self.key), *map(body.local, self._tested), result=ir.INT)

    def is_legal(self, body: Body) -> ir.Expr | None:
        return op("eq", self.refusal(body), reason(self.unit, None)) if self.can_refuse else None

    def lower(self, stream: abi.Stream | None, accepted: Callable[[Body], Iterable[ir.Stmt]]) -> None:
        """Defines the function that sends it. `accepted` gives what happens then."""
        unit = self.unit
        self.lower_refusal()
        body = Body(unit, self.sender, stream=stream, declared=self.command.span)
        lines = open_menu(body, [self], *TESTS, *([] if isinstance(self.menu, Asking) else ["body"]))
        indices = [body.parameter(f"{arg.local.name}_index") for arg in self.command.args]
        if unit.is_hasty:
            body.finish(
                [*lines, *self.bound(body, indices), *accepted(body), give(reason(unit, None))], ir.INT
            )
            return
        for arg, index in zip(self.command.args, indices, strict=True):
            choices = _Choices.of(body, arg, lines)
            lines += when(choices.leave_out(index), give(reason(unit, "badIndex")))
            lines.append(choices.bind(body, arg, index))
            if arg.where:
                lines += when(negate(body.expr(arg.where)), give(reason(unit, "notOffered")))
        if self.can_refuse:
            why = body.temporary("reason")
            lines += [ir.Let(why, self.refusal(body)), *when(op("ne", why, reason(unit, None)), give(why))]
        lines.append(do("tell_acceptance"))
        unseen = (arg for arg in self.command.args if unit.secrecy.may_be_hidden(arg.source))
        lines += [do("tell_argument", body.local(arg.local)) for arg in unseen]
        if unit.census:
            pieces = [body.local(arg.local) for arg in self.command.args]
            lines += unit.census.taken("command" if self.scene is None else "choice", pieces)
        # That of a sealed answer is noted once all are in.
        if not (isinstance(self.menu, Asking) and self.menu.question.is_for_all):
            args = [body.local(arg.local) for arg in self.command.args]
            lines += secrets.chosen(unit, self.command, args, unit.mover) if unit.noted_kinds else []
        body.finish([*lines, *forget_lines(unit), *accepted(body), give(reason(unit, None))], ir.INT)

    def bound(self, body: Body, indices: Sequence[ir.Expr]) -> list[ir.Stmt]:
        """Declares its arguments, by indices that are known to be legal."""
        lines: list[ir.Stmt] = []
        for arg, index in zip(self.command.args, indices, strict=False):
            if isinstance(arg.source, code.Numbers):
                # The test never fails, but tells the optimiser how large the number can be.
                high = arg.source.high.value if isinstance(arg.source.high, code.Literal) else MAX_ARGUMENT
                assert isinstance(high, int)
                known = op("in_range", index, high + 1, site=body.site(arg.source.span))
                lines.append(ir.Let(body.bind(arg.local, never_none=True), known))
            else:
                lines.append(_Choices.of(body, arg, lines).bind(body, arg, index))
        return lines

    def lower_refusal(self) -> None:
        unit, command = self.unit, self.command
        if not self.can_refuse or unit.name("refuse", *self.key) in unit.functions:
            return
        body = Body(unit, unit.name("refuse", *self.key), declared=command.span)
        body.arrays |= self.menu.arrays if isinstance(self.menu, Asking) else {}
        for at, local in enumerate(self._tested):
            body.take(local, never_none=at < len(command.args) or local is command.me)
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
        visit: Callable[[Sequence[Pieces | None], Sequence[ir.Expr]], Iterable[ir.Stmt]],
        *,
        restarts: bool = True,
    ) -> list[ir.Stmt]:
        """Loops over its arguments, the last fastest. `visit` gets their zones, if any, and indices."""

        def nest(zones: list[Pieces | None], indices: list[ir.Expr]) -> list[ir.Stmt]:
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
            bound = choices.bind(body, arg, index)
            restart = self.unit.restart_steps() if arg.where and restarts else []
            passing = when(body.optional(arg.where), *nest([*zones, choices.pieces], [*indices, index]))
            inner = (bound, *restart, *passing)
            if self.unit.is_hasty and choices.pieces and choices.pieces.is_plain:
                walk = ir.ForEach(bound.local, choices.pieces.zones[0], (*passing, increase(index)))
                return [*lines, ir.Let(index, number(0)), walk]
            return [*lines, ir.ForRange(index, choices.first, choices.stop, inner)]

        return nest([], [])


def if_any_is_legal(body: Body, offers: Sequence[Offer], leave: ir.Stmt) -> list[ir.Stmt]:
    counter, lines = candidate_counter(body, offers)
    for offer in offers:
        lines += offer.each_candidate(
            body,
            counter,
            lambda _zones, _indices, offer=offer: when(offer.is_legal(body), leave),  # type: ignore[misc]
            restarts=False,
        )
    return lines


def _count_candidates(body: Body, counter: ir.Expr, more: ir.Expr, span: Span) -> list[ir.Stmt]:
    return [
        increase(counter, more),
        *body.fault_if(op("gt", counter, body.unit.most_options), Limit.OPTIONS, span),
    ]


def candidate_counter(body: Body, offers: Sequence[Offer]) -> tuple[ir.Local, list[ir.Stmt]]:
    counter = body.temporary("candidates")
    plain = sum(not offer.command.args for offer in offers)
    return counter, [ir.Let(counter, number(plain))] if plain < len(offers) else []


def reason(unit: Unit, name: str | None) -> ir.Const:
    return unit.storage.named("reason", name)


def forget_lines(unit: Unit) -> list[ir.Stmt]:
    if unit.composes:
        return [assign(unit.machine.lines, op("list")), do("begin_composing")]
    return [assign(unit.machine.lines, op("list"))] if code.Say in unit.used else []


def menus(unit: Unit) -> dict[Menu, list[Offer]]:
    """Those of questions are added once the code that holds them has been lowered."""
    game = unit.spec.game
    found: dict[Menu, list[Offer]] = {None: [Offer(unit, None, c) for c in game.commands]} if game else {}
    for scene in unit.spec.scenes:
        if scene.choices:
            found[scene.name] = [Offer(unit, scene.name, c.command, once=c.once) for c in scene.choices]
    return found


def by_menu(unit: Unit, lines: Mapping[Menu, list[ir.Stmt]]) -> list[ir.Stmt]:
    """Runs the lines of the menu that is on offer, if any."""
    in_scenes = [
        (unit.storage.named("scene", name), body) for name, body in lines.items() if isinstance(name, str)
    ]
    waiting = when(op("eq", unit.machine.phase, abi.Phase.SCENE), *switch(unit.machine.scene, in_scenes))
    unasked = when(unit.in_fight, *lines[None], otherwise=waiting) if None in lines else waiting
    asked = [(menu.point, body) for menu, body in lines.items() if isinstance(menu, Asking)]
    if unit.machine.waiting is None:
        return unasked
    return when(
        unit.is_waiting, *when(unit.running, *switch(cell(unit.machine.waiting, 0), asked)), otherwise=unasked
    )


def lower_listing(unit: Unit, offered: dict[Menu, list[Offer]]) -> None:
    calls = {menu: [run(_lower_menu(unit, menu, offers))] for menu, offers in offered.items()}
    unit.define("list_legal", [*unit.prepare(), do("clear", unit.machine.options), *by_menu(unit, calls)])


def _lower_menu(unit: Unit, menu: Menu, offers: Sequence[Offer]) -> str:
    body = Body(unit, unit.name("legal", "in", menu_name(menu)) if menu else unit.name("legal", "commands"))
    counter, lines = candidate_counter(body, offers)
    lines += open_menu(body, offers, *TESTS)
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
    answers: dict[str, int] = {}
    for name, choices in unit.spec.answers.items():
        shorts = [choice.short for choice in choices if choice.short]
        answers |= dict.fromkeys([name, *shorts], len(spelt))
        spelt.append((shorts[0] if shorts else name, len(choices[0].args)))
    if answers:
        unit.storage.tables["answers"] = answers
    unit.storage.tables |= {"commands": spelt, "menus": menus}
