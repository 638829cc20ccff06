"""Lowers one study to a hasty program, which need be right only if no run faults.

It must fault wherever the plain program would, and may fault elsewhere; the harness then plays those runs on
the plain one. So it can answer a question where it is asked, trust its policies, and keep no notes.
"""

from __future__ import annotations

from dataclasses import replace

from ashdsl.builtins import MAX_COMMANDS
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Opcode, Stream
from ashdsl.ir.build import (
    all_of,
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
    switch,
    when,
)
from ashdsl.ir.program import Program
from ashdsl.lower import channels, commands, games, playthrough, studies, tunables
from ashdsl.lower.asking import carriers
from ashdsl.lower.callees import Callees
from ashdsl.lower.commands import TESTS, Menu, Offer, by_menu, menu_name, open_menu
from ashdsl.lower.options import choose
from ashdsl.lower.picking import Picking
from ashdsl.lower.questions import taking_captured
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Asking, Unit
from ashdsl.model import code, types
from ashdsl.model import spec as model
from ashdsl.model.wording import Script


def lower_hasty(whole: model.Spec, study: model.Study) -> Program:
    """For a study of which `whole.suits_haste` holds."""
    policies = tuple(whole.players[name] for name in dict.fromkeys(study.policies))
    spec = replace(
        whole,
        policies=policies,
        studies=(study,),
        stand_ins=(),
        sweeps=(),
        comparisons=(),
        tests=(),
        script=Script(),
    )
    unit = Unit(spec, is_hasty=True)
    offered = commands.menus(unit)
    Callees(unit).lower_all()
    if spec.game:
        games.lower_game(unit, spec.game, offered[None])
    channels.lower_channels(unit)
    playthrough.lower_playthrough(unit, offered)
    commands.lower_words(unit)
    if spec.game:
        games.lower_fight_start(unit, spec.game, [])
    for policy in policies:
        _lower_policy(unit, policy, offered)
    for asking in unit.askings:
        _lower_question(unit, study, asking)
    tunables.lower_tunables(unit)
    most_slots = studies.lower_studies(unit)
    playthrough.lower_reset(unit)
    return replace(unit.program(most_slots), is_hasty=True)


def _lower_policy(unit: Unit, policy: model.Policy, offered: dict[Menu, list[Offer]]) -> None:
    stuck = assign(unit.machine.opcode, either(unit.in_fight, Opcode.CONCEDE, Opcode.NOTHING))
    calls = {}
    for menu, offers in offered.items():
        body = Body(unit, unit.name("pick", policy.name, "in", menu_name(menu)))
        opening = open_menu(body, offers, *TESTS)
        picked = Picking(body, offers, unit.machine.active, len(offers), [ir.Return()]).by(policy)
        cases = [
            (number(place), choose(unit, offer.opcode, *picked.indices[: len(offer.command.args)]))
            for place, offer in enumerate(offers, 1)
        ]
        taking = switch(picked.place, cases[:-1], cases[-1][1]) if cases else []
        body.finish([*opening, *picked.lines, *taking])
        calls[menu] = [run(body.name)]
    unit.define(unit.name("policy", policy.name), [*unit.prepare(), stuck, *by_menu(unit, calls)])


def _lower_question(unit: Unit, study: model.Study, asking: Asking) -> None:
    body = taking_captured(unit, asking, asking.function)
    seat = op("design_index", body.params[0]) if unit.machine.active else number(0)
    lines = [run("forget_removed")] * bool(unit.removed_kinds)
    if flowing := games.flowing(unit):
        is_reached = op("eq", seat, 0) if asking.question.is_for_all else None
        lines += when(all_of([flowing, is_reached]), run(unit.name("judge")))
    by_policy = {
        name: [
            give(call(_lower_answering(unit, unit.spec.players[name], asking), *body.params, result=ir.INT))
        ]
        for name in dict.fromkeys(study.policies)
    }
    answers = [by_policy[name] for name in study.policies]
    body.finish([*lines, *studies.by_seat(body, study, seat, answers)], ir.INT)


def _lower_answering(unit: Unit, policy: model.Policy, asking: Asking) -> str:
    """Its function does all that sending the answer would, and gives the choice's place."""
    question, machine = asking.question, unit.machine
    body = taking_captured(unit, asking, unit.name("pick", policy.name, "at", asking.function))
    offers = [Offer(unit, asking, choice) for choice in question.choices]
    for offer in offers:
        offer.lower_refusal()
    has_none = not asking.is_short or isinstance(question.choices[0].args[0].local.type, types.PieceType)
    unasked = give(0) if has_none else body.fault("noOption", question.span)
    seat = body.params[0] if machine.active else None
    picked = Picking(body, offers, seat, 1 if asking.is_short else len(offers), [unasked]).by(policy)
    is_stopped = op("or", negate(unit.running), op("ge", machine.commands, MAX_COMMANDS))
    sending = [
        *body.fault_if(is_stopped, "limit", question.span),
        *[do("expect_few_pieces", site=body.site(question.span))] * (code.Remove in unit.used),
        increase(machine.commands),
        *unit.restart_steps(),
        assign(machine.stream, either(unit.in_fight, Stream.FIGHT, Stream.WORLD)),
    ]
    cases = []
    for place, offer in enumerate(offers, 1):
        lines = offer.bound(body, picked.indices)
        args = (body.local(arg.local) for arg in offer.command.args)
        cases.append(
            (number(place), [*lines, *map(assign, carriers(unit.storage, offer.command), args), give(place)])
        )
    body.finish([*picked.lines, *sending, *switch(picked.place, cases[:-1], cases[-1][1])], ir.INT)
    return body.name
