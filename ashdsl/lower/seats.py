"""Which seats take part, which is next, whose a piece is, and how each did."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ashdsl.builtins import MAX_INT
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import WHOLE_SHARE, Phase
from ashdsl.ir.build import (
    all_of,
    any_of,
    assign,
    call,
    cell,
    either,
    entry,
    give,
    increase,
    negate,
    number,
    op,
    record,
    when,
    zero,
)
from ashdsl.ir.program import WAITING, Address, Life, Variable
from ashdsl.ir.types import ZoneType, kind_of
from ashdsl.lower.storage import SEAT
from ashdsl.lower.unit import Unit
from ashdsl.model import code

if TYPE_CHECKING:
    from ashdsl.lower.expressions import Expressions

_SEAT, _OTHER = ir.Local(SEAT, "seat"), ir.Local(SEAT, "other")


def seat_at(unit: Unit, index: ir.Expr) -> ir.Expr:
    return op("at", unit.storage.every["seat"], index)


def lookup(body: Expressions, node: code.Lookup) -> ir.Expr:
    unit = body.unit
    if node.name == "owner":
        return _owner(unit, body.unlooked(node.subject))
    if node.name == "indexOf":
        return _index_of(unit, body.expr(node.subject))
    seat = body.piece(node.subject, node.span)
    if node.name == "next":
        following = seat_at(unit, op("mod", op("add", op("design_index", _SEAT), 1), unit.playing))
        name = unit.helper(("next_seat",), lambda: [give(following)], _SEAT, result=SEAT)
        return call(name, seat, result=SEAT)
    return rank(unit, seat) if node.name == "rank" else score(unit, seat, 0)


def _owner(unit: Unit, value: ir.Expr) -> ir.Expr:
    kind, piece = kind_of(value.type), ir.Local(value.type, "piece")

    def body() -> Iterator[ir.Stmt]:
        for seat in unit.storage.names["seat"]:
            own = [zone for zone in unit.storage.placed.values() if (zone.seat, zone.kind) == (seat, kind)]
            if tests := [op("lies_in", piece, zone.ref) for zone in own]:
                yield from when(any_of(tests), give(seat_at(unit, unit.storage.named("seat", seat))))
        yield give(zero(SEAT))

    return call(unit.helper(("owner", kind), body, piece, result=SEAT), value, result=SEAT)


def shelf(unit: Unit, kind: str) -> ir.Global | None:
    """Where removed pieces lie while a question waits, if a waiting function holds them."""
    if kind not in unit.shelved_kinds:
        return None
    address = Address(WAITING, f"removed {kind}")
    return unit.storage.once(Variable("removed", ZoneType(kind), Life.GAME, address), kind)


def _index_of(unit: Unit, value: ir.Expr) -> ir.Expr:
    kind, piece = kind_of(value.type), ir.Local(value.type, "piece")
    no_zone = unit.storage.every["seat"] if value.type == SEAT else shelf(unit, kind)
    if no_zone is None:
        return op("index_of", value)
    body = [give(either(op("lies_in", piece, no_zone), -1, op("index_of", piece)))]
    return call(unit.helper(("index_of", kind), lambda: body, piece, result=ir.INT), value, result=ir.INT)


def seat_of(unit: Unit, node: code.SeatOf) -> ir.Expr:
    index, place = ir.Local(ir.INT, "index"), ir.Local(ir.INT, "place")
    last = len(node.lineup) - 1
    has_it = any_of(
        op("ge" if at == last else "eq", place, at)
        for at, name in enumerate(node.lineup)
        if name == node.policy
    )
    turn = (
        ir.Let(place, place_in_lineup(index, unit.playing, unit.machine.rotation)),
        *when(has_it, give(seat_at(unit, index))),
    )
    body = [ir.ForRange(index, number(0), unit.playing, turn), give(zero(SEAT))]
    return call(
        unit.helper(("seat_of", node.policy, "in", *node.lineup), lambda: body, result=SEAT), result=SEAT
    )


def place_in_lineup(seat: ir.Expr, playing: ir.Expr, rotation: ir.Expr) -> ir.Expr:
    return op("mod", op("sub", op("add", seat, playing), rotation), playing)


def conceded(unit: Unit) -> ir.Global | None:
    """The seat that gave up the latest fight, in a spec that reads ranks."""
    variable = Variable("conceded", SEAT, Life.GAME, Address("machine", "conceded"))
    return unit.storage.once(variable) if unit.has_ranks else None


def score_name(unit: Unit, position: int) -> str:
    return unit.name("tie_break", str(position)) if position else unit.name("score")


def score(unit: Unit, seat: ir.Expr, position: int) -> ir.Expr:
    return call(score_name(unit, position), seat, result=ir.INT)


def _is_above(unit: Unit, first: ir.Expr, second: ir.Expr) -> ir.Expr:
    def body() -> Iterator[ir.Stmt]:
        game, quitter = unit.spec.game, conceded(unit)
        assert game
        if quitter:
            yield from when(op("eq", _SEAT, quitter), give(False))
            yield from when(op("eq", _OTHER, quitter), give(True))
        if game.standing is None:
            if quitter:
                yield from when(op("ne", quitter, zero(SEAT)), give(False))
            yield give(op("eq", op("design_index", either(unit.machine.won, _SEAT, _OTHER)), 0))
            return
        for position in range(len(game.standing.values)):
            lead = ir.Local(ir.INT, f"lead_{position + 1}")
            yield ir.Let(lead, op("sub", score(unit, _SEAT, position), score(unit, _OTHER, position)))
            yield from when(op("ne", lead, 0), give(op("gt", lead, 0)))
        yield give(False)

    name = unit.helper(("is_above",), body, _SEAT, _OTHER, result=ir.BOOL)
    return call(name, first, second, result=ir.BOOL)


def rank(unit: Unit, seat: ir.Expr) -> ir.Expr:
    index, total = ir.Local(ir.INT, "index"), ir.Local(ir.INT, "rank")

    def body() -> list[ir.Stmt]:
        better = all_of([op("ne", _OTHER, _SEAT), _is_above(unit, _OTHER, _SEAT)])
        turn = (ir.Let(_OTHER, seat_at(unit, index)), *when(better, increase(total)))
        return [ir.Let(total, number(1)), ir.ForRange(index, number(0), unit.playing, turn), give(total)]

    return call(unit.helper(("rank",), body, _SEAT, result=ir.INT), seat, result=ir.INT)


def share_of_first(unit: Unit, seat: ir.Expr | None) -> ir.Expr:
    """At the end of a playout, out of WHOLE_SHARE. Without seats, it is all or nothing."""
    machine, spec = unit.machine, unit.spec
    is_over = op("eq", machine.phase, Phase.OVER)
    if seat is None:
        is_stopped = (
            op("gt", machine.ending, len(spec.endings) - len(spec.channels)) if spec.channels else None
        )
        return either(all_of([is_over, machine.won, is_stopped and negate(is_stopped)]), WHOLE_SHARE, 0)
    index, sharers = ir.Local(ir.INT, "index"), ir.Local(ir.INT, "sharers")

    def body() -> list[ir.Stmt]:
        turn = (
            ir.Let(_OTHER, seat_at(unit, index)),
            *when(
                op("ne", _OTHER, _SEAT),
                *when(_is_above(unit, _OTHER, _SEAT), give(0)),
                *when(negate(_is_above(unit, _SEAT, _OTHER)), increase(sharers)),
            ),
        )
        is_alone_and_lost = all_of([op("eq", unit.playing, 1), negate(machine.won)])
        return [
            *when(any_of([negate(is_over), negate(machine.ended), is_alone_and_lost]), give(0)),
            ir.Let(sharers, number(1)),
            ir.ForRange(index, number(0), unit.playing, turn),
            give(op("div", WHOLE_SHARE, sharers)),
        ]

    return call(unit.helper(("share_of_first",), body, _SEAT, result=ir.INT), seat, result=ir.INT)


def margin(unit: Unit, seat: ir.Expr | None) -> ir.Expr:
    """By how much its score is above the best of the others'; 0 in a game that has none."""
    if seat is None or not (unit.spec.game and unit.spec.game.standing):
        return number(0)
    index, own, least = (ir.Local(ir.INT, name) for name in ("index", "own", "least"))

    def body() -> list[ir.Stmt]:
        lead = op("sub", own, score(unit, _OTHER, 0))
        turn = (
            ir.Let(_OTHER, seat_at(unit, index)),
            *when(op("ne", _OTHER, _SEAT), assign(least, op("min", least, lead))),
        )
        return [
            ir.Let(own, score(unit, _SEAT, 0)),
            ir.Let(least, either(op("eq", unit.playing, 1), own, 2 * MAX_INT)),
            ir.ForRange(index, number(0), unit.playing, turn),
            give(least),
        ]

    return call(unit.helper(("margin",), body, _SEAT, result=ir.INT), seat, result=ir.INT)


def first_is_alone_ahead(unit: Unit) -> ir.Expr:
    index, first = ir.Local(ir.INT, "index"), seat_at(unit, number(0))

    def body() -> list[ir.Stmt]:
        turn = when(negate(_is_above(unit, first, seat_at(unit, index))), give(False))
        return [ir.ForRange(index, number(1), unit.playing, tuple(turn)), give(True)]

    return call(unit.helper(("first_is_alone_ahead",), body, result=ir.BOOL), result=ir.BOOL)


def ranks(unit: Unit) -> ir.Expr:
    """As data, by the name of each seat that takes part."""
    index, found = ir.Local(ir.INT, "index"), ir.Local(ir.DATA, "ranks")

    def body() -> list[ir.Stmt]:
        turn = assign(cell(found, entry("seat", index, ir.TEXT)), rank(unit, seat_at(unit, index)))
        return [ir.Let(found, record()), ir.ForRange(index, number(0), unit.playing, (turn,)), give(found)]

    return call(unit.helper(("ranks",), body, result=ir.DATA), result=ir.DATA)
