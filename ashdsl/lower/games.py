"""The game: how a fight begins, is judged and ends."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ashdsl.builtins import MAX_FIGHTS, MINSTD_MODULUS, MINSTD_MULTIPLIER, Limit
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Phase, Stream
from ashdsl.ir.build import (
    all_of,
    any_of,
    assign,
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
    zero,
)
from ashdsl.ir.program import WAITING, Address, Life, Variable
from ashdsl.ir.types import ListType, PieceType, element_of, kind_of
from ashdsl.lower import arrays, channels, seats
from ashdsl.lower.commands import Offer
from ashdsl.lower.rules import called_body
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import lowered
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types
from ashdsl.model import spec as model


def lower_game(unit: Unit, game: model.Game, offers: Iterable[Offer]) -> None:
    _lower_initialisers(unit, game)
    body = Body(unit, unit.name("setup", game.name), stream=Stream.FIGHT)
    body.finish([line for setup in game.setups for line in body.section(setup)])
    for offer in offers:
        offer.lower(Stream.FIGHT, lambda body, offer=offer: body.section(offer.command.body))  # type: ignore[misc]
    if game.flow is not None:
        body = Body(unit, unit.name("flow"), stream=Stream.FIGHT, declared=game.span)
        body.finish(body.block(game.flow))
    for invariant in game.invariants:
        _lower_invariant(unit, invariant)
    _lower_judging(unit, game)


def initialise(body: Body, field: model.Field, seat: ir.Expr | None = None) -> ir.Stmt:
    return set_field(body, field, seat, lambda _: body.expr(field.initial))


def set_field(
    body: Body, field: model.Field, seat: ir.Expr | None, value: Callable[[ir.Type], ir.Expr]
) -> ir.Stmt:
    """`value` is given the type, and is computed for each element of an array."""
    if not isinstance(field.type, types.ArrayType):
        place = ir.Field(lowered(field.type), seat, field.name) if seat else body.storage.fields[field.name]
        return assign(place, value(place.type))
    elements = (body.storage.seat_arrays if seat else body.storage.fields)[field.name]
    start = arrays.times(op("design_index", seat), field.type.length) if seat else number(0)
    at = body.temporary("element")
    return arrays.set_each(at, elements, start, field.type.length, value(element_of(elements.type)))


def _lower_initialisers(unit: Unit, game: model.Game) -> None:
    body = Body(unit, unit.name("state", game.name))
    fields = [initialise(body, field) for field in game.fields]
    of_seats: list[ir.Stmt] = []
    if game.seats and unit.machine.active:
        every = unit.storage.every["seat"]
        seat = body.bind(game.seats.self_local, never_none=True)
        own = [initialise(body, field, seat) for field in game.seats.fields]
        fields.insert(0, assign(unit.machine.active, op("at", every, 0)))
        of_seats = [ir.ForEach(seat, every, tuple(own))] if own else []
    split = game.seats_at + 1
    checked = [ir.Do(unit.playing)] if unit.playing_count else []
    body.finish([*checked, *fields[:split], *of_seats, *fields[split:]])


def _lower_invariant(unit: Unit, invariant: model.Definition) -> None:
    body = called_body(unit, ("invariant", invariant.name), invariant.span)
    value = body.expr(invariant.value)
    if not unit.overrides:
        body.finish([give(value)], ir.BOOL)
        return
    was, holds = body.temporary("was_overridden", ir.BOOL), body.temporary("holds", ir.BOOL)
    seen = [*unit.set_overridden(True), ir.Let(holds, value), *unit.set_overridden(was)]
    body.finish([ir.Let(was, unit.machine.overridden), *seen, give(holds)], ir.BOOL)


def broken_flag(unit: Unit, invariant: model.Definition) -> ir.Global:
    flag = Variable("broken", ir.BOOL, Life.HISTORY, Address("broken", invariant.name))
    return unit.storage.once(flag, invariant.name)


def _lower_judging(unit: Unit, game: model.Game) -> None:
    body = Body(unit, unit.name("judge"))
    lines: list[ir.Stmt] = []
    for invariant in game.invariants:
        holds = body.call(unit.name("invariant", invariant.name), result=ir.BOOL)
        lines += when(negate(holds), assign(broken_flag(unit, invariant), True))
    if unit.searches and lines:
        # What a playout breaks is forgotten.
        lines = when(negate(unit.machine.imagining), *lines)
    outcomes = [(test, won) for test, won in ((game.win, True), (game.lose, False)) if test]
    arms = tuple((body.expr(test), tuple(end_fight(body, won=won))) for test, won in outcomes)
    if game.end:
        arms += ((body.expr(game.end), tuple(end_fight(body, won=seats.first_is_alone_ahead(unit)))),)
    body.finish([*lines, *([ir.If(arms)] if arms else [])])


def end_fight(body: Body, *, won: bool | ir.Expr) -> list[ir.Stmt]:
    machine = body.machine
    if isinstance(won, bool):
        signal = body.emit("win" if won else "loss")
    else:
        signal = when(machine.won, *body.emit("win"), otherwise=body.emit("loss"))
    return [assign(machine.won, won), assign(machine.ended, True), do("tell_end", machine.won), *signal]


def concede(body: Body, sender: ir.Expr) -> list[ir.Stmt]:
    """`sender` is the seat's index."""
    unit, game = body.unit, body.unit.spec.game
    if not (game and game.seats):
        return end_fight(body, won=False)
    quitter = seats.conceded(unit)
    ahead: ir.Expr | None = None
    if game.standing:
        ahead = seats.first_is_alone_ahead(unit)
    elif unit.playing != number(2):
        ahead = op("eq", unit.playing, 2)
    noted = [assign(quitter, seats.seat_at(unit, sender))] if quitter else []
    return [*noted, *end_fight(body, won=all_of([op("ne", sender, 0), ahead]))]


def flowing(unit: Unit) -> ir.Global | None:
    """Whether the flow is under way, so that a question is a moment to judge the fight."""
    if not unit.spec.questions or unit.spec.game is None or unit.spec.game.flow is None:
        return None
    return unit.storage.once(Variable("flowing", ir.BOOL, Life.GAME, Address(WAITING, "flowing")))


def _play_flow(unit: Unit, game: model.Game) -> list[ir.Stmt]:
    flag, body = flowing(unit), Body(unit, unit.name("begin_fight"))
    lines = (
        [assign(flag, True), run(unit.name("flow")), assign(flag, False)]
        if flag
        else [run(unit.name("flow"))]
    )
    run_out = end_fight(body, won=seats.first_is_alone_ahead(unit) if game.standing else False)
    return [*lines, run(unit.name("judge")), *when(negate(unit.machine.ended), *run_out)]


def lower_fight_start(unit: Unit, game: model.Game, restart_scripts: list[ir.Stmt]) -> None:
    machine = unit.machine
    zones = [zone.ref for zone in unit.storage.placed.values() if zone.in_game]

    def leaving(piece: ir.Expr) -> ir.Expr | None:
        tests = [op("lies_in", piece, zone) for zone in zones if kind_of(zone.type) == kind_of(piece.type)]
        return any_of(tests) if tests else None

    next_seed: list[ir.Stmt] = []
    if machine.fight_seed:
        advanced = op("mod", op("mul", machine.fight_seed, MINSTD_MULTIPLIER), MINSTD_MODULUS)
        next_seed = when(op("gt", machine.encounter, 0), assign(machine.fight_seed, advanced))
    unit.define(
        unit.name("begin_fight"),
        [
            *forget(unit, leaving),
            *[do("retire", zone) for zone in zones],
            assign(machine.phase, Phase.FIGHT),
            assign(machine.won, False),
            assign(machine.ended, False),
            *([assign(quitter, zero(quitter.type))] if (quitter := seats.conceded(unit)) else []),
            *unit.set_overridden(True),
            *restart_scripts,
            *next_seed,
            reseed_fight(unit),
            assign(machine.stream, Stream.FIGHT),
            run(unit.name("state", game.name)),
            run(unit.name("setup", game.name)),
            *given(unit, in_fight=True),
            *([run(unit.name("judge"))] if game.flow is None else _play_flow(unit, game)),
        ],
    )


def reseed_fight(unit: Unit) -> ir.Stmt:
    machine = unit.machine
    return do("reseed", Stream.FIGHT, machine.fight_seed or machine.seed, op("add", machine.encounter, 2))


def given(unit: Unit, *, in_fight: bool) -> list[ir.Stmt]:
    """Runs the `given` of the test under way, if this is its moment."""
    game = unit.spec.game.name if unit.spec.game else None
    cases = []
    for test in unit.spec.tests:
        if test.given and (test.entry == game) == in_fight:
            body = Body(unit, unit.name("given", test.name), declared=test.span)
            body.finish(body.block(test.given))
            cases.append((unit.storage.named("test", test.name), [run(body.name)]))
    return switch(unit.machine.test, cases)


def forget(unit: Unit, is_going: Callable[[ir.Expr], ir.Expr | None]) -> list[ir.Stmt]:
    """Sets to none each field that refers to a piece that is going."""

    def clear(place: ir.Expr) -> list[ir.Stmt]:
        test = is_going(place)
        return when(test, assign(place, zero(place.type))) if test else []

    return each_reference(unit, clear)


def each_reference(unit: Unit, act: Callable[[ir.Expr], list[ir.Stmt]]) -> list[ir.Stmt]:
    """For each field that holds a piece."""

    def visit(places: Iterable[ir.Expr]) -> list[ir.Stmt]:
        return [line for place in places if isinstance(place.type, PieceType) for line in act(place)]

    storage = unit.storage
    zones = [zone.ref for zone in storage.placed.values()] + (
        [storage.every["seat"]] if storage.seats else []
    )
    lines = visit([*storage.fields.values(), *unit.overrides.values()])
    for array in (*storage.fields.values(), *storage.seat_arrays.values()):
        at = ir.Local(ir.INT, f"in_{array.name}")
        if isinstance(array.type, ListType) and (inner := visit([cell(array, at)])):
            lines.append(ir.ForRange(at, number(0), op("size", array), tuple(inner)))
    for zone in zones:
        piece = ir.Local(PieceType(kind_of(zone.type)), f"in_{zone.name}")
        if inner := visit(field.of(piece) for field in storage.kinds[kind_of(zone.type)].fields):
            lines.append(ir.ForEach(piece, zone, tuple(inner)))
    return lines


def fight(body: Body, node: model.Fight, leave: ir.Stmt, before: code.Block = ()) -> list[ir.Stmt]:
    """Starts a fight of an expedition or story. It may be over at once, or with questions be played here."""
    unit, machine = body.unit, body.machine
    lines = [
        *body.fault_if(op("ge", machine.fights, MAX_FIGHTS), Limit.FIGHTS, node.span),
        assign(machine.encounter, machine.fights),
        increase(machine.fights),
        *channels.open_ledger_row(unit),
        *body.section(before),
    ]
    values = {name: body.hold(body.expr(value), name.split(".")[1], lines) for name, value in node.overrides}
    lines += [
        assign(kept, values.get(name, unit.storage.params[name])) for name, kept in unit.overrides.items()
    ]
    stop = stop_playout(unit, leave, machine.ended) if machine.waiting else []
    return [*lines, run(unit.name("begin_fight")), *stop]


def stop_playout(unit: Unit, leave: ir.Stmt, test: ir.Expr | None = None) -> list[ir.Stmt]:
    """A playout is judged by its fight, so it must not go on into the next one."""
    machine = unit.machine
    if not unit.searches:
        return []
    return when(all_of([machine.in_playout, test]), assign(machine.phase, Phase.OVER), leave)


def leave_fight(unit: Unit) -> list[ir.Stmt]:
    machine = unit.machine
    return [
        assign(machine.phase, Phase.SCENE),
        assign(machine.stream, Stream.WORLD),
        *unit.set_overridden(False),
    ]
