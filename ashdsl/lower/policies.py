"""Policies. Each leaves the command that it chose in the machine's `opcode` and indices."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ashdsl.builtins import MAX_OUTCOMES
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import INDEX_CAP, Opcode, Phase, Stream
from ashdsl.ir.build import (
    Operand,
    assign,
    call,
    cell,
    do,
    either,
    give,
    increase,
    negate,
    number,
    op,
    run,
    switch,
    when,
)
from ashdsl.ir.program import Life, Variable
from ashdsl.ir.types import ArrayType, kind_of
from ashdsl.lower import lookahead, seats
from ashdsl.lower.commands import Menu, Offer, open_menu
from ashdsl.lower.questions import argument, argument_at
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Asking, Unit
from ashdsl.model import code
from ashdsl.model import spec as model
from ashdsl.model.control import locals_read, looked_at

_INDICES = re.compile(r"([0-9]+(,[0-9]+)*)?")


class Policies:
    def __init__(self, unit: Unit, offered: dict[Menu, list[Offer]]) -> None:
        self.unit = unit
        self.machine = unit.machine
        self.offers = {
            (offer.scene, offer.command.name): offer for items in offered.values() for offer in items
        }
        self._opcodes = [*map(number, Opcode), *unit.opcodes.values()]
        self.width = 1 + len(unit.machine.indices)
        """How many numbers one option takes."""
        self.restart_scripts: list[ir.Stmt] = []
        """For the start of each fight."""
        cases = []
        for policy in unit.spec.policies:
            body = Body(unit, unit.name("policy", policy.name), stream=Stream.POLICY)
            body.finish(self._choose(body, policy))
            cases.append((unit.storage.named("policy", policy.name), [run(body.name)]))
        asked = ir.Local(ir.INT, "policy")
        unit.define("choose_command", [assign(self.machine.word, 0), *switch(asked, cases)], [asked])
        if unit.looks_ahead:
            lookahead.lower_determinizing(unit)

    def _choose(self, body: Body, policy: model.Policy) -> list[ir.Stmt]:
        if isinstance(policy, model.ScriptPolicy):
            return self._script(body, policy)
        count = body.temporary("count")
        stuck = either(self.unit.in_fight, Opcode.CONCEDE, Opcode.NOTHING)
        lines = [
            run("list_legal"),
            ir.Let(count, op("div", op("size", self.machine.options), self.width)),
            *when(op("eq", count, 0), assign(self.machine.opcode, stuck), ir.Return()),
        ]
        match policy:
            case model.RandomPolicy():
                return [*lines, *self._take(body, op("below", Stream.POLICY, count))]
            case model.ScorePolicy():
                scoring = [assign(self.machine.stream, Stream.POLICY), assign(self.machine.scoring, True)]
                best = self._best(body, count, self._lower_scores(policy))
                return [*lines, *scoring, *best, assign(self.machine.scoring, False)]
        # Every command is tried on the same deals, which makes their totals easier to tell apart.
        seed = body.temporary("seed")
        lines.append(ir.Let(seed, op("draw", Stream.POLICY, MAX_OUTCOMES)))
        best = self._best(body, count, self._lower_search(policy), seed)
        return [*lines, *when(op("eq", count, 1), *self._take(body, number(0)), otherwise=best)]

    def _option(self, body: Body, position: ir.Expr, into: list[ir.Stmt]) -> list[ir.Expr]:
        start = body.hold(op("mul", position, self.width), "start", into)
        return [
            cell(self.machine.options, op("add", start, offset) if offset else start)
            for offset in range(self.width)
        ]

    def _take(self, body: Body, position: ir.Expr) -> list[ir.Stmt]:
        lines: list[ir.Stmt] = []
        option = self._option(body, position, lines)
        return [*lines, *self._set(*option)]

    def _set(self, opcode: Operand, *indices: Operand) -> list[ir.Stmt]:
        places = [self.machine.opcode, *self.machine.indices]
        return [assign(place, value) for place, value in zip(places, [opcode, *indices], strict=False)]

    def _best(self, body: Body, count: ir.Expr, scorer: str, *extra: ir.Expr) -> list[ir.Stmt]:
        best, record, position, score = (
            body.temporary(name) for name in ("best", "record", "position", "score")
        )
        turn = self.unit.restart_steps()
        option = self._option(body, position, turn)
        turn.append(ir.Let(score, call(scorer, *extra, *option, result=ir.INT)))
        beats = op("or", op("eq", position, 0), op("gt", score, record))
        turn += when(beats, assign(best, position), assign(record, score))
        every = ir.ForRange(position, number(0), count, tuple(turn))
        return [ir.Let(best, number(0)), ir.Let(record, number(0)), every, *self._take(body, best)]

    def _take_option(self, body: Body) -> list[ir.Local]:
        return [body.parameter(place.name) for place in (self.machine.opcode, *self.machine.indices)]

    def _lower_scores(self, policy: model.ScorePolicy) -> str:
        body = Body(self.unit, self.unit.name("scores", policy.name))
        opcode, *indices = self._take_option(body)
        cases = []
        for score in policy.scores:
            # A question in code that cannot be reached is never lowered.
            if (offer := self.offers.get((score.scene, score.command))) is None:
                continue
            scorer = self._lower_score(policy, score, offer)
            cases.append(
                (offer.opcode, [give(call(scorer, *indices[: len(offer.command.args)], result=ir.INT))])
            )
        body.finish(switch(opcode, cases, [give(0)]), ir.INT)
        return body.name

    def _lower_score(self, policy: model.ScorePolicy, score: model.Score, offer: Offer) -> str:
        name = self.unit.name("score", policy.name, *filter(None, (offer.scene, offer.command.name)))
        body = Body(self.unit, name, stream=Stream.POLICY, declared=policy.span)
        indices = [body.parameter(f"{arg.local.name}_index") for arg in offer.command.args]
        nodes = list(code.walk(score.value))
        read, is_answer = locals_read(score.value), isinstance(offer.menu, Asking)
        seen = looked_at(score.value)
        lines = [] if is_answer else open_menu(body, [offer], "args")
        for at, (arg, param, index) in enumerate(
            zip(offer.command.args, score.params, indices, strict=False)
        ):
            if not is_answer:
                value = argument_at(body, arg, index, lines, score.value.span if param in seen else None)
            elif param in read:
                is_piece = not isinstance(arg.source, code.Numbers)
                value = argument(self.unit, score.command, at, indices) if is_piece else index
            else:
                continue
            lines.append(ir.Let(body.bind(param, never_none=True), value))
            body.stand_for(arg.local, body.local(param))
            if is_answer and param in seen and self.unit.storage.hidden_zones(kind_of(value.type)):
                lines += body.guard_hidden(body.local(param), score.value.span)
        lines += body.let_me(score.me, self.unit.decider if score.me else None, score.value)
        for local, given in score.given:
            lines += [ir.Let(body.bind(local), body.expr(given))] if local in read else []
        body.may_score = True
        if any(isinstance(node, code.After) for node in nodes):
            body.trial = [offer.opcode, *indices, *[number(0)] * (self.width - 1 - len(indices))]
        body.finish([*lines, give(body.expr(score.value))], ir.INT)
        return name

    def _lower_search(self, policy: model.SearchPolicy) -> str:
        unit, machine = self.unit, self.machine
        body = Body(unit, unit.name("playouts", policy.name), stream=Stream.POLICY, declared=policy.span)
        seed = body.parameter("seed")
        tried = self._take_option(body)
        total, playout = body.temporary("total"), body.temporary("playout")
        lines: list[ir.Stmt] = [ir.Let(total, number(0))]
        goal: ir.Expr = machine.won
        take_seat: list[ir.Stmt] = []
        if machine.active:
            mover = body.hold(unit.decider, "mover", lines)
            lines += body.let_me(policy.me, mover, policy.goal)
            take_seat = [assign(machine.active, mover)]
            goal = either(op("eq", unit.mover, 0), machine.won, op("and", machine.ended, negate(machine.won)))
            if unit.spec.game and unit.spec.game.standing:
                goal = op("and", machine.ended, op("eq", seats.rank(unit, mover), 1))
        value = body.as_int(policy.goal) if policy.goal else either(goal, 1, 0)
        turn = (
            do("checkpoint"),
            run(unit.name("determinize"), op("mod", op("add", seed, playout), MAX_OUTCOMES)),
            assign(machine.in_playout, True),
            ir.Do(call("dispatch", *tried, result=ir.INT)),
            play_out(unit, [run(unit.name("policy", "random"))]),
            *unit.prepare(),
            *take_seat,
            increase(total, value, body.site(policy.span)),
            do("rollback"),
        )
        body.finish(
            [*lines, ir.ForRange(playout, number(0), body.expr(policy.playouts), turn), give(total)], ir.INT
        )
        return body.name

    def _script(self, body: Body, policy: model.ScriptPolicy) -> list[ir.Stmt]:
        unit = self.unit

        def in_scenes(word: str) -> list[ir.Stmt]:
            elsewhere = self._set(*self._read_word(word, unit.storage.tables.get("answers", {})))
            cases = [
                (unit.storage.named("scene", scene.name), reading)
                for scene in unit.spec.scenes
                if (reading := self._reading(word, scene.name)) != elsewhere
            ]
            return switch(self.machine.scene, cases, elsewhere)

        in_fights = [self._reading(word, None) for word in policy.words]
        fighting = self._follow_script(body, policy, in_fights, in_fight=True)
        if not unit.offers_outside_fights:
            return [*unit.restart_steps(), *fighting]
        waiting = self._follow_script(
            body, policy, [in_scenes(word) for word in policy.words], in_fight=False
        )
        return [*unit.restart_steps(), *when(unit.in_fight, *fighting, otherwise=waiting)]

    def _reading(self, word: str, scene: str | None) -> list[ir.Stmt]:
        tables: Mapping[str, Any] = self.unit.storage.tables
        menu, answers = tables["menus"][self.unit.storage.index("scene", scene)], tables.get("answers", {})
        asked, unasked = (
            self._set(*self._read_word(word, each)) for each in (menu | answers, answers | menu)
        )
        return asked if asked == unasked else when(self.unit.is_waiting, *asked, otherwise=unasked)

    def _read_word(self, word: str, menu: Any) -> list[ir.Const]:
        """As the library's `read_word`, but beforehand, so that a study reads no text."""
        tables: Mapping[str, Any] = self.unit.storage.tables
        names = [name for name in menu if word.startswith(name) and _INDICES.fullmatch(word, len(name))]
        if not names:
            return [number(Opcode.UNKNOWN)]
        name = max(names, key=len)
        digits = [index.lstrip("0") for index in word[len(name) :].split(",") if index]
        if len(digits) != tables["commands"][menu[name]][1]:
            return [number(Opcode.MALFORMED)]
        indices = (INDEX_CAP if len(index) > 9 else int(index or "0") for index in digits)
        return [self._opcodes[menu[name]], *map(number, indices)]

    def _follow_script(
        self, body: Body, policy: model.ScriptPolicy, settings: Sequence[list[ir.Stmt]], *, in_fight: bool
    ) -> list[ir.Stmt]:
        spent = self._set(Opcode.CONCEDE if in_fight else Opcode.NOTHING)
        if not settings:
            return spent
        place, lap = (self._cursor(name, policy, in_fight=in_fight) for name in ("place", "lap"))
        cases = []
        for at, (word, opcode) in enumerate(zip(policy.words, settings, strict=True)):
            onward = [assign(place, at + 1)] if at + 1 < len(settings) else [assign(place, 0), increase(lap)]
            said = assign(self.machine.word, self.unit.storage.index("words", word))
            cases.append((number(at), [said, *opcode, *onward]))
        return when(op("ge", lap, body.expr(policy.times)), *spent, otherwise=switch(place, cases))

    def _cursor(self, name: str, policy: model.ScriptPolicy, *, in_fight: bool) -> ir.Expr:
        storage = self.unit.storage
        owners = (policy.name,) if in_fight else (policy.name, "outside")
        if not storage.seats:
            variable = storage.once(Variable(name, ir.INT, Life.GAME), *owners)
            self.restart_scripts += [assign(variable, 0)] if in_fight else []
            return variable
        by_seat = storage.once(
            Variable(name, ArrayType(ir.INT, len(storage.seats.names)), Life.GAME), *owners
        )
        self.restart_scripts += [do("clear", by_seat)] if in_fight else []
        return cell(by_seat, self.unit.mover)


def play_out(unit: Unit, choose: list[ir.Stmt]) -> ir.Stmt:
    """Sends what `choose` chooses until the playthrough stops."""
    machine = unit.machine
    send = ir.Do(call("dispatch", machine.opcode, *machine.indices, result=ir.INT))
    if not unit.offers_outside_fights:
        return ir.While(unit.running, (*choose, send))
    stuck = op("eq", machine.opcode, Opcode.NOTHING)
    return ir.While(
        unit.running, (*choose, *when(stuck, assign(machine.phase, Phase.BLOCKED), otherwise=[send]))
    )
