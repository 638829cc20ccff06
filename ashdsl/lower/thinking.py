"""`think`: the playouts of a tree search. The library's `thinking` keeps the tree, and says what to try.

A node is a position as the seat to move knows it: the open moves that led there, and what that seat sees. So
where secrets and dice make every playout differ, no node is met twice and only the first move is compared.
"""

from __future__ import annotations

from collections.abc import Iterator

from ashdsl.builtins import LONGEST_PLAYOUT, MAX_OUTCOMES, MAX_THOUGHT, RANDOM_POLICY
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Aim, Descent, Stream
from ashdsl.ir.build import (
    FALSE,
    TRUE,
    all_of,
    any_of,
    assign,
    call,
    do,
    either,
    give,
    increase,
    negate,
    number,
    op,
    run,
    when,
)
from ashdsl.lower import imagining, options, seats
from ashdsl.lower.observing import folded, observed
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Unit
from ashdsl.model import spec as model
from ashdsl.model import types


class Thinker:
    def __init__(self, unit: Unit, policy: model.ThinkPolicy) -> None:
        self.unit = unit
        self.machine = unit.machine
        self.policy = policy
        self.model = policy.like or RANDOM_POLICY
        """The policy that plays the playouts."""
        self.playing = unit.playing if unit.machine.active else number(1)

    def decide(self, body: Body, count: ir.Expr) -> list[ir.Stmt]:
        unit, policy = self.unit, self.policy
        seed, favourite, position = (body.temporary(name) for name in ("seed", "favourite", "position"))
        lines: list[ir.Stmt] = self._ask_model() if self.model != RANDOM_POLICY else []
        aim = (
            Aim.FIRST_PLACE if not policy.goal else Aim.TEST if policy.goal.type == types.BOOL else Aim.NUMBER
        )
        playouts = op("min", body.expr(policy.playouts), MAX_THOUGHT)
        turn = (
            ir.Let(position, op("next_trial")),
            *when(op("lt", position, 0), ir.Break()),
            run(self._lower_playout(), position, op("mod", op("add", seed, op("deal_number")), MAX_OUTCOMES)),
            do("rewind"),
        )
        return [
            *lines,
            ir.Let(favourite, options.chosen_position(unit) if lines else number(-1)),
            ir.Let(seed, op("draw", Stream.POLICY, MAX_OUTCOMES)),
            *unit.restart_steps(),
            do("begin_thought", count, favourite, playouts, seed, unit.mover, self.playing, aim),
            *imagining.unknowing(unit, [ir.While(TRUE, turn)]),
            *options.take(body, op("conclusion")),
        ]

    def _ask_model(self) -> list[ir.Stmt]:
        """It may omit commands that the thinker does not, so the list is made again."""
        omits = isinstance(self.unit.spec.players[self.model], model.WithoutPolicy)
        return [run(self.unit.name("policy", self.model)), *[options.list_choices(self.unit)] * omits]

    def _lower_playout(self) -> str:
        unit, machine, policy = self.unit, self.machine, self.policy
        body = Body(unit, unit.name("playout", policy.name), stream=Stream.POLICY, declared=policy.span)
        position, seed = body.parameter("position"), body.parameter("seed")
        path, sent, fights = (body.temporary(name) for name in ("path", "sent", "fights"))
        is_sure, is_exact = body.temporary("is_sure", ir.BOOL), body.temporary("is_exact", ir.BOOL)
        no_luck = all_of(
            [
                is_sure,
                op("eq", machine.fights, fights),
                negate(op("has_rolled", machine.fight_seed or number(0))),
            ]
        )
        descend = self._lower_descent()
        in_tree = (
            *self._note_move(path, is_sure),
            *options.send_chosen(unit),
            increase(sent),
            assign(is_sure, no_luck),
            *when(any_of([negate(unit.running), op("ge", sent, LONGEST_PLAYOUT)]), ir.Break()),
            *when(negate(call(descend, path, is_sure, result=ir.BOOL)), ir.Break()),
        )
        onward = (run(unit.name("policy", self.model)), *options.send_chosen(unit), increase(sent))
        body.finish(
            [
                *imagining.imagine(unit, seed, self._lower_guess(descend) if unit.seals else None),
                # With no goal of its own, a fight is played for its own sake.
                assign(machine.in_playout, FALSE if policy.goal else unit.in_fight),
                *([options.list_choices(unit)] if unit.seals else []),
                *options.take(body, position),
                *(ir.Let(local, number(0)) for local in (path, sent)),
                ir.Let(fights, machine.fights),
                ir.Let(is_sure, FALSE if unit.secrecy.between_seats else TRUE),
                ir.While(TRUE, in_tree),
                ir.Let(is_exact, all_of([is_sure, negate(unit.running)])),
                ir.While(all_of([unit.running, op("lt", sent, LONGEST_PLAYOUT)]), onward),
                *unit.prepare(),
                *self._judge(body),
                do("back_up", is_exact, no_luck),
            ]
        )
        return body.name

    def _lower_descent(self) -> str:
        """Its function chooses a command at the next node, or says that the playout has left the tree."""
        unit = self.unit
        body = Body(unit, unit.name("descend", self.policy.name), stream=Stream.POLICY)
        path, is_sure = body.parameter("path"), body.parameter("is_sure", ir.BOOL)
        count, position = body.temporary("count"), body.temporary("position")
        picking = [
            assign(
                position,
                op("enter_node", either(is_sure, path, observed(unit, path)), count, unit.mover, is_sure),
            ),
            *when(op("eq", position, Descent.LEAVE), give(False)),
            *when(
                op("eq", position, Descent.FOLLOW),
                *self._ask_model(),
                assign(position, op("max", 0, options.chosen_position(unit))),
            ),
            do("take_edge", position),
        ]
        lines = [
            options.list_choices(unit),
            ir.Let(count, options.option_count(unit)),
            *when(op("eq", count, 0), give(False)),
            ir.Let(position, number(0)),
            *when(op("gt", count, 1), *picking),
        ]
        body.finish([*lines, *options.take(body, position), give(True)], ir.BOOL)
        return body.name

    def _lower_guess(self, descend: str) -> str:
        """A seat that has answered has its node like one that has yet to, so the order favours nobody."""
        unit, name = self.unit, self.unit.name("guess", self.policy.name)
        is_in_tree = call(descend, -1, False, result=ir.BOOL)
        unit.define(name, when(negate(is_in_tree), run(unit.name("policy", self.model))))
        return name

    def _note_move(self, path: ir.Local, is_sure: ir.Local) -> list[ir.Stmt]:
        """Adds the chosen command to the path, as far as the other seats can tell what it was."""
        unit, machine = self.unit, self.machine
        whole: ir.Expr = path
        for part in options.chosen(unit):
            whole = folded(whole, part)
        private = [op("eq", machine.opcode, opcode) for opcode in self._private_opcodes()]
        lines = [assign(path, either(any_of(private), folded(path, 1), whole) if private else whole)]
        if unit.seals:
            return when(
                unit.is_sealed, assign(is_sure, False), assign(path, folded(path, 1)), otherwise=lines
            )
        return lines

    def _private_opcodes(self) -> list[ir.Const]:
        unit, secrecy = self.unit, self.unit.secrecy
        answers = ((None, choice) for question in unit.spec.questions for choice in question.choices)
        private = [
            unit.opcodes[scene, command.name]
            for scene, command in (*unit.spec.commands, *answers)
            if command in secrecy.private or any(map(secrecy.may_be_hidden, command.zones))
        ]
        return list(dict.fromkeys(private)) if secrecy.between_seats else []

    def _judge(self, body: Body) -> Iterator[ir.Stmt]:
        unit, policy, active = self.unit, self.policy, self.machine.active
        index, turn = body.temporary("seat"), unit.restart_steps()
        seat = body.hold(seats.seat_at(unit, index), "judged", turn) if active else None
        if policy.goal:
            turn += [*body.let_me(policy.me, seat, policy.goal), *([assign(active, seat)] if active else [])]
            turn.append(do("note_outcome", index, body.as_int(policy.goal), 0))
        else:
            turn.append(do("note_outcome", index, seats.share_of_first(unit, seat), seats.margin(unit, seat)))
        yield ir.ForRange(index, number(0), self.playing, tuple(turn))
