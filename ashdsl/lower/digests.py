"""The digest and the status: what a host reads to know where a playthrough stands."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Phase
from ashdsl.ir.build import (
    NULL,
    Operand,
    assign,
    cell,
    do,
    either,
    entry,
    give,
    increase,
    number,
    op,
    record,
    when,
)
from ashdsl.ir.types import ArrayType, EnumType, PieceType, RecordType, Scalar, StackType, Stored, ZoneType
from ashdsl.lower import arrays, channels, games, seats, secrets
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import stored
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types
from ashdsl.model import spec as model

Labelled = tuple[str, code.Expr]


def as_data(value: ir.Expr, of: Stored) -> ir.Expr:
    match of:
        case EnumType():
            return entry(of.table, value)
        case PieceType():
            return op("design_name", value)
        case ZoneType():
            return op("design_names", value)
        case Scalar():
            return value
        case RecordType() | StackType() | ArrayType():
            raise AssertionError(f"a spec has no value of {of}")
        case _:
            assert_never(of)


def whole(body: Body, value: code.Expr) -> ir.Expr:
    """As data. An array gives nested lists."""
    if not isinstance(shape := value.type, types.ArrayType):
        return as_data(body.expr(value), stored(shape))
    inner, result = body.outline("array", value, ir.DATA)
    lines: list[ir.Stmt] = []
    start = inner.hold(arrays.start_of(inner, value), "start", lines)

    def nested(sizes: tuple[types.Size, ...], index: ir.Expr, into: list[ir.Stmt]) -> ir.Expr:
        if not sizes:
            element = arrays.element_at(inner, value, arrays.plus(start, index))
            if inner.is_watched and inner.unit.secrecy.may_point_at_unseen(value):
                shown = inner.hold(element, "element", into)
                return secrets.masked(inner.unit, shown, as_data(shown, stored(shape.element)))
            return as_data(element, stored(shape.element))
        items, at, turn = inner.temporary("items", ir.DATA), inner.temporary("index"), list[ir.Stmt]()
        turn.append(
            do("push", items, nested(sizes[1:], arrays.plus(arrays.times(index, sizes[0].length), at), turn))
        )
        into += [ir.Let(items, op("list")), ir.ForRange(at, number(0), number(sizes[0].length), tuple(turn))]
        return items

    items = nested(shape.sizes, number(0), lines)
    inner.finish([*lines, give(items)], ir.DATA)
    return result


def takes_part(unit: Unit, value: code.Expr) -> ir.Expr | None:
    """For a seat's field or zone in `game_state`, the test that the seat plays, if it may not."""
    match value:
        case (
            code.Member(piece=code.Literal(value=str(seat)))
            | code.SeatZone(seat=code.Literal(value=str(seat)))
        ):
            if unit.playing_count and (index := unit.storage.index("seat", seat)):
                return op("gt", unit.playing, index)
    return None


def asking(unit: Unit) -> ir.Expr:
    """The name of the first choice of the question that waits, or null."""
    assert unit.machine.waiting
    return either(unit.is_waiting, entry("asking", cell(unit.machine.waiting, 0)), None)


def state_of(fields: Iterable[model.Field], zones: Iterable[model.Zone]) -> list[Labelled]:
    return [
        *((field.name, code.StateRef(field.span, field.type, field.name)) for field in fields),
        *((zone.name, code.ZoneRef(zone.span, zone.type, zone.name)) for zone in zones),
    ]


def game_state(game: model.Game) -> list[Labelled]:
    found = state_of(game.fields, game.zones)
    if table := game.seats:
        for name in table.names:
            seat = code.Literal(table.span, types.SEAT, name)
            found += [
                (f"{name}.{f.name}", code.Member(f.span, f.type, seat, f.name, "var")) for f in table.fields
            ]
            found += [
                (f"{name}.{zone.name}", code.SeatZone(zone.span, zone.type, seat, zone.name))
                for zone in table.zones
            ]
    return found


def lower_digest(unit: Unit) -> None:
    spec, machine, game = unit.spec, unit.machine, unit.spec.game
    body = Body(unit, "make_digest")

    def data(items: Iterable[Labelled]) -> dict[str, ir.Expr]:
        return {name: unit.storage.wording.as_written(whole(body, value)) for name, value in items}

    fields: dict[str, ir.Expr] = {}
    tests: dict[str, ir.Expr | None] = {}
    if game and game.digest is not None:
        fields = data((item.name, item.value) for item in game.digest)
    elif game:
        fields = {**data(game_state(game)), "won": machine.won}
        tests = {name: takes_part(unit, value) for name, value in game_state(game)}
        if machine.active:
            fields["active"] = op("design_name", machine.active)
    own_names = {*fields, *(item.name for item in (*spec.globals, *spec.zones))}
    if machine.waiting and not (game and game.digest is not None) and "asking" not in own_names:
        fields["asking"], tests["asking"] = asking(unit), unit.is_waiting
    journey = {
        **data(state_of(spec.open_fields, spec.zones)),
        **{channel.name: unit.storage.accounts[channel.name] for channel in spec.channels},
        "ending": entry("ending", machine.ending),
        "rejects": machine.rejects,
        **fields,
    }
    lines = [*unit.start_afresh(), *unit.set_overridden(True)]

    def giving(entries: dict[str, ir.Expr]) -> list[ir.Stmt]:
        if not any(tests.values()):
            return [give(record(sorted(entries.items())))]
        made = body.temporary("digest", ir.DATA)
        added = (when(tests.get(key), assign(cell(made, key), entries[key])) for key in sorted(entries))
        return [ir.Let(made, record()), *(line for each in added for line in each), give(made)]

    alone, with_journey = giving(fields), giving(journey)
    if game and len(spec.entries) > 1:
        lines += when(op("eq", machine.entry, unit.storage.named("entry", game.name)), *alone)
    body.finish([*lines, *(alone if game and len(spec.entries) == 1 else with_journey)], ir.DATA)


def lower_status(unit: Unit) -> None:
    machine = unit.machine
    body = Body(unit, "make_status")
    deep = body.parameter("deep", ir.BOOL)
    lines = [*unit.start_afresh(), *unit.set_overridden(False)]
    broken = _broken(body, lines)
    accounts = [_channel(body, channel, deep, lines) for channel in unit.spec.channels]
    more: list[tuple[str, Operand]] = [("asking", asking(unit))] if machine.waiting else []
    if unit.has_ranks:
        more.append(("ranks", _final_ranks(body, op("and", deep, machine.ended), lines)))
    status = record(
        entry=entry("entry", machine.entry),
        seed=machine.seed,
        phase=entry("phase", machine.phase),
        scene=entry("scene", machine.scene),
        ending=entry("ending", machine.ending),
        active=op("design_name", unit.decider) if machine.active else None,
        won=machine.won,
        ended=machine.ended,
        encounter=machine.encounter,
        rejects=machine.rejects,
        broken=broken,
        channels=op("list", *accounts),
        lines=machine.lines,
        ledger=machine.ledger,
    )
    body.finish([*lines, give(record([*status.entries, *more]))], ir.DATA)


def _final_ranks(body: Body, test: ir.Expr, into: list[ir.Stmt]) -> ir.Expr:
    """As the fight that has ended saw them."""
    unit, ranks = body.unit, body.temporary("ranks", ir.DATA)
    ranking = [*unit.set_overridden(True), assign(ranks, seats.ranks(unit)), *unit.set_overridden(False)]
    into += [ir.Let(ranks, NULL), *when(test, *ranking)]
    return ranks


def _broken(body: Body, into: list[ir.Stmt]) -> ir.Expr:
    broken, game = body.temporary("broken", ir.DATA), body.unit.spec.game
    into.append(ir.Let(broken, op("list")))
    for invariant in game.invariants if game else ():
        into += when(games.broken_flag(body.unit, invariant), do("push", broken, invariant.name))
    return broken


def lower_situation(unit: Unit) -> None:
    machine, body = unit.machine, Body(unit, "make_situation")
    branches, branch = body.temporary("branches", ir.DATA), body.temporary("branch")
    lines: list[ir.Stmt] = [ir.Let(branches, op("list"))]
    if count := len(unit.storage.names["branch"]):
        noted = when(
            op("ne", cell(unit.storage.taken(), branch), 0), do("push", branches, entry("branch", branch))
        )
        lines.append(ir.ForRange(branch, number(0), number(count), tuple(noted)))
    places = [(name, entry(name, getattr(machine, name))) for name in ("phase", "scene", "ending")]
    if machine.active:
        lines += unit.start_afresh()
        is_decided = op("and", machine.ended, op("eq", machine.phase, Phase.OVER))
        places += [
            ("active", op("design_name", unit.decider)),
            ("ranks", _final_ranks(body, is_decided, lines)),
        ]
    situation = record(places, won=machine.won, broken=_broken(body, lines), branches=branches)
    body.finish([*lines, give(situation)], ir.DATA)


def _channel(body: Body, channel: model.Channel, deep: ir.Expr, into: list[ir.Stmt]) -> ir.Expr:
    accounts = body.storage.accounts
    per_loss = body.temporary(f"{channel.name}_per_loss")
    on_loss = [increase(per_loss, body.expr(c.amount)) for c in channel.charges if c.signal == "loss"]
    into += [ir.Let(per_loss, number(0)), *when(deep, *on_loss)]
    limit: Operand = either(deep, body.expr(channel.limit.bound), None) if channel.limit else None
    return record(
        name=channel.name,
        value=accounts[channel.name],
        start=channels.start_of(body.unit, channel),
        operator=channel.limit.operator if channel.limit else None,
        limit=limit,
        charges=record((charge.name, accounts[charge.name]) for charge in channel.charges),
        perLoss=either(deep, per_loss, None),
    )
