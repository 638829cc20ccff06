"""Policies. Each leaves the command that it chose in the machine's `opcode` and indices."""

from __future__ import annotations

from typing import assert_never

from ashdsl.builtins import MAX_OUTCOMES, RANDOM_POLICY
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Stream
from ashdsl.ir.build import assign, call, do, give, increase, number, op, run, switch, when
from ashdsl.lower import imagining, options, seats, secrets
from ashdsl.lower.commands import Menu, Offer
from ashdsl.lower.omitting import Omissions
from ashdsl.lower.scripts import Scripts
from ashdsl.lower.statements import Body
from ashdsl.lower.thinking import Thinker
from ashdsl.lower.unit import Asking, Unit
from ashdsl.model import code
from ashdsl.model import spec as model
from ashdsl.model.control import locals_read, looked_at


class Policies:
    def __init__(self, unit: Unit, offered: dict[Menu, list[Offer]]) -> None:
        self.unit = unit
        self.machine = unit.machine
        self.offers = {
            (offer.scene, offer.command.name): offer for items in offered.values() for offer in items
        }
        self.scripts = Scripts(unit)
        self.omissions = Omissions(unit, self.offers.values()) if unit.omits else None
        cases = []
        for policy in unit.spec.players.values():
            body = Body(unit, unit.name("policy", policy.name), stream=Stream.POLICY)
            body.finish(self._decide(body, policy))
            cases.append((unit.storage.named("policy", policy.name), [run(body.name)]))
        asked = ir.Local(ir.INT, "policy")
        unit.define("choose_command", [assign(self.machine.word, 0), *switch(asked, cases)], [asked])

    def _decide(self, body: Body, policy: model.Policy) -> list[ir.Stmt]:
        if isinstance(policy, model.ScriptPolicy):
            return self.scripts.next_word(body, policy)
        if isinstance(policy, model.WithoutPolicy):
            assert self.omissions
            return self.omissions.decide(body, policy)
        count, lines = options.unless_stuck(body)
        match policy:
            case model.RandomPolicy():
                return [*lines, *options.take(body, op("below", Stream.POLICY, count))]
            case model.ScorePolicy():
                best = self._best(body, count, self._lower_scores(policy))
                return [*lines, assign(self.machine.stream, Stream.POLICY), *secrets.scoring(self.unit, best)]
            case model.SearchPolicy():
                # Every command is tried on the same deals, which makes their totals easier to tell apart.
                seed = body.temporary("seed")
                lines.append(ir.Let(seed, op("draw", Stream.POLICY, MAX_OUTCOMES)))
                best = self._best(body, count, self._lower_search(policy), seed)
            case model.ThinkPolicy():
                best = Thinker(self.unit, policy).decide(body, count)
            case _:
                assert_never(policy)
        return [*lines, *when(op("eq", count, 1), *options.take(body, number(0)), otherwise=best)]

    def _best(self, body: Body, count: ir.Expr, scorer: str, *extra: ir.Expr) -> list[ir.Stmt]:
        best, record, position, score = (
            body.temporary(name) for name in ("best", "record", "position", "score")
        )
        turn = self.unit.restart_steps()
        option = options.option_at(body, position, turn)
        turn.append(ir.Let(score, call(scorer, *extra, *option, result=ir.INT)))
        beats = op("or", op("eq", position, 0), op("gt", score, record))
        turn += when(beats, assign(best, position), assign(record, score))
        every = ir.ForRange(position, number(0), count, tuple(turn))
        return [ir.Let(best, number(0)), ir.Let(record, number(0)), every, *options.take(body, best)]

    def _lower_scores(self, policy: model.ScorePolicy) -> str:
        body = Body(self.unit, self.unit.name("scores", policy.name))
        opcode, *indices = options.take_option_params(body)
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
        read, seen = locals_read(score.value), looked_at(score.value)
        lines = options.open_offer(body, offer)
        for at, param in enumerate(score.params):
            if param in read or not isinstance(offer.menu, Asking):
                read_at = score.value.span if param in seen else None
                lines += options.bind_argument(body, offer, at, indices, param, read_at)
        lines += body.let_me(score.me, self.unit.decider if score.me else None, score.value)
        for local, given in score.given:
            lines += [ir.Let(body.bind(local), body.expr(given))] if local in read else []
        body.is_watched = True
        if any(isinstance(node, code.After) for node in code.walk(score.value)):
            body.trial = [offer.opcode, *indices, *[number(0)] * (len(self.machine.indices) - len(indices))]
        body.finish([*lines, give(body.expr(score.value))], ir.INT)
        return name

    def _lower_search(self, policy: model.SearchPolicy) -> str:
        unit, machine = self.unit, self.machine
        body = Body(unit, unit.name("playouts", policy.name), stream=Stream.POLICY, declared=policy.span)
        seed = body.parameter("seed")
        tried = options.take_option_params(body)
        total, playout = body.temporary("total"), body.temporary("playout")
        lines: list[ir.Stmt] = [ir.Let(total, number(0))]
        mover = body.hold(unit.decider, "mover", lines) if machine.active else None
        lines += body.let_me(policy.me, mover, policy.goal)
        value = body.as_int(policy.goal) if policy.goal else seats.share_of_first(unit, mover)
        turn = (
            *imagining.imagine(unit, op("mod", op("add", seed, playout), MAX_OUTCOMES)),
            assign(machine.in_playout, True),
            ir.Do(call("dispatch", *tried, result=ir.INT)),
            play_out(unit, [run(unit.name("policy", RANDOM_POLICY))], is_real=False),
            *unit.prepare(),
            *([assign(machine.active, mover)] if machine.active else []),
            increase(total, value, body.site(policy.span)),
            do("rewind"),
        )
        playouts = ir.ForRange(playout, number(0), body.expr(policy.playouts), turn)
        body.finish([*lines, *imagining.unknowing(unit, [playouts]), give(total)], ir.INT)
        return body.name


def play_out(unit: Unit, choose: list[ir.Stmt], *, is_real: bool = True) -> ir.Stmt:
    """Sends what `choose` chooses until the playthrough stops."""
    send = options.send_chosen(unit)
    return ir.While(unit.running, (*choose, *(secrets.witnessed(unit, send) if is_real else send)))
