"""How a playthrough starts, takes a command and comes to rest."""

from __future__ import annotations

from typing import NamedTuple

from ashdsl.builtins import MAX_COMMANDS, MAX_FIGHTS, MAX_SEED, MINSTD_MODULUS, Limit
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Opcode, Phase, Stream
from ashdsl.ir.build import (
    Operand,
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
    switch,
    when,
    zero,
)
from ashdsl.ir.program import Life, ResumePoint, Variable
from ashdsl.ir.types import ArrayType, RecordType, StackType, ZoneType
from ashdsl.lower import channels, games, journeys, questions, resuming, secrets, waiting
from ashdsl.lower.commands import Menu, Offer, forget_lines, reason
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Unit
from ashdsl.model import code
from ashdsl.model import spec as model


class Route(NamedTuple):
    """How one entry starts, and how it goes on when a fight has ended."""

    entry: model.Named
    start: list[ir.Stmt]
    after_fight: list[ir.Stmt]


def lower_playthrough(unit: Unit, offered: dict[Menu, list[Offer]]) -> list[ResumePoint]:
    """Gives the points at which its questions wait."""
    spec, machine = unit.spec, unit.machine
    stories = journeys.Stories(unit, offered)
    routes = [Route(item, *journeys.lower_expedition(unit, item)) for item in spec.expeditions]
    routes += [Route(story, stories.start(story), stories.after_fight()) for story in spec.stories]
    if spec.game:
        finish = [*games.leave_fight(unit), *journeys.test_limits(unit), assign(machine.phase, Phase.OVER)]
        start = [assign(machine.fights, 1), run(unit.name("begin_fight")), *_go_on_if_ended(unit)]
        routes.insert(0, Route(spec.game, start, finish))
        onward = _by_entry(unit, [(route.entry, route.after_fight) for route in routes])
        unit.define(unit.name("go_on"), [*games.stop_playout(unit, ir.Return()), *onward])
    _lower_begin(unit, routes)
    _lower_attempt(unit, offered)
    _lower_dispatch(unit, stories)
    if onward := stories.after_rejection():
        unit.define(unit.name("wait_in_scene"), onward)
    asked = questions.lower_questions(unit, offered) if machine.waiting else []
    removes = code.Remove in unit.used
    unit.define("forget_removed", games.forget(unit, lambda piece: op("is_gone", piece)) if removes else [])
    unit.define("active_seat", [give(unit.mover)], result=ir.INT)
    _lower_consistency(unit)
    return asked


def lower_waiting(unit: Unit, asked: list[ResumePoint]) -> None:
    """Comes after all that a playthrough can run."""
    roots = [unit.name(name) for name in ("start", "carry_out", "go_on", "wait_in_scene")]
    resuming.make_resumable(unit, asked, roots, drivers=("begin", "dispatch"))
    waiting.lower_settling(unit)


def _by_entry(unit: Unit, cases: list[tuple[model.Named, list[ir.Stmt]]]) -> list[ir.Stmt]:
    if len(cases) == 1:
        return cases[0][1]
    return switch(
        unit.machine.entry, [(unit.storage.named("entry", entry.name), lines) for entry, lines in cases]
    )


def _go_on_if_ended(unit: Unit) -> list[ir.Stmt]:
    return when(unit.machine.ended, run(unit.name("go_on")))


def come_to_rest(unit: Unit) -> list[ir.Stmt]:
    if unit.machine.waiting:
        return [run(unit.name("settle")), do("release")]
    return [*([run("forget_removed")] if code.Remove in unit.used else []), do("release")]


def reseed(unit: Unit) -> list[ir.Stmt]:
    seed = unit.machine.seed
    streams = ((Stream.WORLD, 0), (Stream.POLICY, 1), (Stream.FLAVOUR, MAX_SEED))
    return [*(do("reseed", stream, seed, k) for stream, k in streams), games.reseed_fight(unit)]


def first_values(body: Body) -> list[ir.Stmt]:
    """Of the top-level fields and the channels."""
    lines: list[ir.Stmt] = []
    for item in body.unit.spec.globals:
        if isinstance(item, model.Field):
            lines.append(games.initialise(body, item))
        else:
            value = body.storage.accounts[item.name]
            lines += [assign(value, body.expr(item.start)), assign(channels.start_of(body.unit, item), value)]
    return lines


def _lower_begin(unit: Unit, routes: list[Route]) -> None:
    spec, machine = unit.spec, unit.machine
    body = Body(unit, unit.name("setup"), stream=Stream.WORLD)
    body.finish([*first_values(body), *(line for setup in spec.setups for line in body.section(setup))])

    entry, seed, test = (ir.Local(ir.INT, name) for name in ("entry", "seed", "test"))
    lines = [
        run("reset"),
        assign(machine.entry, entry),
        assign(machine.seed, seed),
        *([assign(machine.fight_seed, seed)] if machine.fight_seed else []),
        assign(machine.test, test),
        assign(machine.phase, Phase.SCENE),
        *reseed(unit),
    ]
    start = [
        run(body.name),
        *games.given(unit, in_fight=False),
        *([run(unit.name("state", spec.game.name))] if spec.game else []),
        *_by_entry(unit, [(route.entry, route.start) for route in routes]),
    ]
    if machine.waiting:
        unit.define(unit.name("start"), start)
        start = [run(unit.name("start"))]
    unit.define(
        "begin", [*lines, *secrets.witnessed(unit, [*start, *come_to_rest(unit)])], [entry, seed, test]
    )


def lower_reset(unit: Unit) -> None:
    """Comes last, since other lowerings declare variables as they need them."""
    storage, machine = unit.storage, unit.machine
    kept = {machine.run.name, *(variable.name for variable in unit.overrides.values())}
    lines = [do("clear_zones")]
    if machine.active:
        lines.append(do("copy_zone", storage.kinds["seat"].every, storage.every["seat"], False))
    for variable in storage.variables:
        if (
            variable.name in kept
            or variable.life == Life.TUNED
            or (variable.life == Life.LOCAL and variable.ref not in unit.stacks.passing)
        ):
            continue
        if isinstance(variable.type, StackType | ArrayType):
            lines.append(do("clear", variable.ref))
        elif not isinstance(variable.type, ZoneType | RecordType):
            lines.append(
                assign(variable.ref, op("list") if variable.type == ir.DATA else zero(variable.ref.type))
            )
    lines += [do("drop_texts")] * unit.stacks.keeps_texts + [do("begin_composing")] * unit.composes
    lines += [assign(variable, storage.params[name]) for name, variable in unit.overrides.items()]
    if machine.active:
        lines.append(assign(machine.active, op("at", storage.every["seat"], 0)))
    unit.define("reset", lines)


def _conceder(unit: Unit) -> ir.Expr:
    """With questions it is noted first, since conceding drops the one that waits."""
    return unit.storage.once(Variable("conceder", ir.INT, Life.LOCAL)) if unit.machine.waiting else unit.mover


def _lower_attempt(unit: Unit, offered: dict[Menu, list[Offer]]) -> None:
    machine, accepted = unit.machine, reason(unit, None)
    attempt = Body(unit, unit.name("attempt"))
    opcode = attempt.parameter("opcode")
    indices = [attempt.parameter(index.name) for index in machine.indices]
    cases = [offer.sent(indices) for offers in offered.values() for offer in offers]
    cases.append((number(Opcode.MALFORMED), [give(reason(unit, "badIndex"))]))
    if unit.spec.game:
        concede = Body(unit, unit.name("concede"))
        giving_up = [*forget_lines(unit), *games.concede(concede, _conceder(unit))]
        concede.finish([do("tell_acceptance"), *giving_up, give(accepted)], ir.INT)
        cases.append((number(Opcode.CONCEDE), [give(call(concede.name, result=ir.INT))]))
    other: ir.Expr = reason(unit, "unknownCommand")
    if machine.waiting:
        other = either(op("gt", opcode, Opcode.CONCEDE), reason(unit, "notOffered"), other)
    attempt.finish(switch(opcode, cases, [give(other)]), ir.INT)


def _lower_dispatch(unit: Unit, stories: journeys.Stories) -> None:
    machine, accepted = unit.machine, reason(unit, None)
    body = Body(unit, "dispatch")
    args = [body.parameter(place.name) for place in (machine.opcode, *machine.indices)]
    fighting, why = body.temporary("fighting", ir.BOOL), body.temporary("reason")
    too_many = _by_entry(
        unit, [(entry, [body.fault(Limit.COMMANDS, entry.span)]) for entry in unit.spec.entries]
    )
    outside = [*journeys.test_limits(unit), *when(unit.running, *stories.after_rejection())]
    counted = [increase(machine.rejects), *body.emit("reject")]
    rejected = [*counted, *(when(negate(fighting), *outside) if unit.spec.stories else ())]
    judged = [*when(negate(machine.ended), run(unit.name("judge"))), *_go_on_if_ended(unit)]
    lines = [
        *when(negate(unit.running), give(accepted)),
        *when(op("ge", machine.commands, MAX_COMMANDS), *too_many),
        increase(machine.commands),
        *unit.prepare(),
        ir.Let(fighting, unit.in_fight),
        assign(machine.stream, either(fighting, Stream.FIGHT, Stream.WORLD)),
    ]
    attempted = ir.Let(why, call(unit.name("attempt"), *args, result=ir.INT))
    onward = when(fighting, *judged) if unit.spec.game else []
    if machine.waiting is None:
        lines += [attempted, *when(op("ne", why, accepted), *rejected, otherwise=onward)]
        body.finish([*lines, *come_to_rest(unit), give(why)], ir.INT)
        return
    # A question may follow a rejection, so the reason cannot be a result.
    refusal = unit.storage.once(Variable("refusal", ir.INT, Life.LOCAL))
    carried = [attempted, *when(op("ne", why, accepted), assign(refusal, why), *rejected, otherwise=onward)]
    unit.define(unit.name("carry_out"), carried, [*args, fighting])
    if unit.spec.game:
        gives_up = all_of([fighting, op("eq", args[0], Opcode.CONCEDE)])
        lines += when(gives_up, assign(_conceder(unit), unit.mover), run(abi.ABANDON))
    if limits := journeys.test_limits(unit):
        counted += when(negate(fighting), *limits, *when(negate(unit.running), run(abi.ABANDON)))
    answered = [
        assign(refusal, call(unit.name("answer"), *args, result=ir.INT)),
        *when(
            op("ne", refusal, accepted),
            *counted,
            otherwise=[*waiting.unshelve(unit), run(unit.name("resume"))],
        ),
    ]
    unasked = [assign(refusal, accepted), run(unit.name("carry_out"), *args, fighting)]
    lines += when(unit.is_waiting, *answered, otherwise=unasked)
    body.finish([*lines, *come_to_rest(unit), give(refusal)], ir.INT)


def _lower_consistency(unit: Unit) -> None:
    machine, storage = unit.machine, unit.storage

    def between(value: ir.Expr, low: Operand, high: Operand) -> list[ir.Expr]:
        return [op("le", low, value), op("le", value, high)]

    in_story = any_of(op("eq", machine.entry, storage.named("entry", s.name)) for s in unit.spec.stories)
    waits, in_scene = op("eq", machine.phase, Phase.SCENE), op("gt", machine.scene, 0)
    placed = either(in_story, op("or", in_scene, negate(unit.running)), negate(waits))
    placed = placed if unit.spec.stories else negate(waits)
    if machine.waiting:
        placed = either(unit.is_waiting, op("ne", machine.phase, Phase.OVER), placed)
    tests = [
        *between(machine.commands, 0, MAX_COMMANDS),
        *between(machine.rejects, 0, machine.commands),
        *between(machine.fights, 0, MAX_FIGHTS),
        op("eq", machine.encounter, op("max", 0, op("sub", machine.fights, 1))),
        op("or", negate(unit.in_fight), all_of([op("gt", machine.fights, 0), negate(machine.ended)])),
        placed,
        None if unit.spec.game else negate(unit.in_fight),
        *(between(machine.fight_seed, 1, MINSTD_MODULUS - 1) if machine.fight_seed else ()),
    ]
    if machine.active:
        tests.append(op("lies_in", machine.active, storage.every["seat"]))
    unit.define("is_consistent", [give(all_of(tests))], result=ir.BOOL)
