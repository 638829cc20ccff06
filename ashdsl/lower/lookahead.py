"""The copy that a look-ahead plays on: one of the states that the seat to move cannot tell from the true one.

It is made in two steps. `forget_secrets` leaves the same state whatever the truth was, and is done once for a
decision. `determinize` then gives fresh dice and imagines each secret, once for each playout.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from ashdsl.builtins import MINSTD_MODULUS
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Opcode, Stream
from ashdsl.ir.build import assign, call, cell, do, negate, number, op, run, when, zero
from ashdsl.ir.types import PieceType, element_of, kind_of
from ashdsl.lower import arrays, games, options
from ashdsl.lower.asking import carriers
from ashdsl.lower.playthrough import reseed
from ashdsl.lower.seats import seat_at
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import SEAT
from ashdsl.lower.unit import Asking, Unit
from ashdsl.model import spec as model


def lower_look_aheads(unit: Unit) -> None:
    """Comes after every frame is known."""
    if not unit.looks_ahead:
        return
    machine, seed, seat = unit.machine, ir.Local(ir.INT, "seed"), ir.Local(ir.INT, "seat")
    lines = [assign(machine.seed, seed)]
    if machine.fight_seed:
        # Minstd's neighbouring seeds give much the same first draws, so its seed is drawn too.
        lines += [
            do("reseed", Stream.FLAVOUR, seed, 1),
            assign(machine.fight_seed, op("add", op("draw", Stream.FLAVOUR, MINSTD_MODULUS - 1), 1)),
        ]
    lines += reseed(unit)
    if unit.secrecy.has_any:
        lines.append(assign(machine.is_watched, False))
    body = Body(unit, unit.name("imagine_secrets"), stream=Stream.WORLD)
    body.params.append(body.temporary(seat.name))
    dealing = [do("deal_faces", every, seat, site=unit.notes_site) for every in _noted(unit)]
    body.finish([*dealing, *_imagine_fields(body, seat)])
    if unit.functions[body.name].body:
        lines += when(negate(machine.imagining), run(body.name, unit.mover))
    unit.define(unit.name("determinize"), lines, [seed])
    if unit.has_unknowns:
        _lower_forgetting(unit)
    for guesser in unit.guessers:
        _lower_guessing(unit, guesser)


def _noted(unit: Unit) -> list[ir.Expr]:
    return [unit.storage.every[kind] for kind in unit.noted_kinds]


def _lower_forgetting(unit: Unit) -> None:
    body = Body(unit, unit.name("forget_secrets"))
    seat = body.temporary("seat")

    def blank(field: model.Field, owner: ir.Expr | None) -> list[ir.Stmt]:
        return [games.set_field(body, field, owner, zero)]

    def forget_place(place: ir.Expr) -> list[ir.Stmt]:
        return [do("forget_place", place, seat)] if kind_of(place.type) in unit.noted_kinds else []

    def unseal(_: Asking, sealed: list[Callable[[ir.Expr], ir.Expr]]) -> list[ir.Stmt]:
        earlier = body.temporary("earlier")
        places = [place(earlier) for place in sealed]
        return [ir.ForRange(earlier, number(0), seat, tuple(assign(p, zero(p.type)) for p in places))]

    held: list[ir.Stmt] = []
    for stack in unit.stacks.lasting:
        piece = ir.Local(element_of(stack.type), f"in_{stack.name}")
        if isinstance(piece.type, PieceType) and (turn := forget_place(piece)):
            held.append(ir.ForEach(piece, stack, tuple(turn)))
    body.finish(
        [
            *when(unit.machine.imagining, ir.Return()),
            ir.Let(seat, unit.mover),
            *(do("begin_forgetting", every, site=unit.notes_site) for every in _noted(unit)),
            *_each_unseen_field(body, seat, blank),
            *_each_sealing(unit, unseal),
            *games.each_reference(unit, forget_place),
            *held,
            *(do("forget_faces", every, seat) for every in _noted(unit)),
        ]
    )


def _each_unseen_field(
    body: Body, seat: ir.Expr, act: Callable[[model.Field, ir.Expr | None], Iterable[ir.Stmt]]
) -> Iterator[ir.Stmt]:
    """In the order in which they got their first values."""
    unit, game = body.unit, body.unit.spec.game
    earlier = (*unit.spec.fields, *(game.fields[: game.seats_at] if game else ()))
    yield from (line for field in unit.secrecy.fields if field in earlier for line in act(field, None))
    if game and game.seats and unit.secrecy.seat_fields:
        owner = body.bind(game.seats.self_local, never_none=True)
        turn = [line for field in unit.secrecy.seat_fields for line in act(field, owner)]
        is_other = op("ne", op("design_index", owner), seat)
        yield ir.ForEach(owner, unit.storage.every["seat"], tuple(when(is_other, *turn)))
    yield from (line for field in unit.secrecy.fields if field not in earlier for line in act(field, None))


def _imagine_fields(body: Body, seat: ir.Expr) -> list[ir.Stmt]:
    def imagine(field: model.Field, owner: ir.Expr | None) -> list[ir.Stmt]:
        value = field.imagined
        assert value
        return [games.set_field(body, field, owner, lambda _: body.expr(value))]

    lines = list(_each_unseen_field(body, seat, imagine))
    return [*body.unit.prepare(), assign(body.machine.stream, Stream.WORLD), *lines] if lines else []


def _each_sealing(
    unit: Unit, act: Callable[[Asking, list[Callable[[ir.Expr], ir.Expr]]], list[ir.Stmt]]
) -> Iterator[ir.Stmt]:
    """For the `choose by every seat` that waits. `act` gets the places of its sealed answers, by seat."""
    for asking in (asking for asking in unit.askings if asking.question.is_for_all):
        assert unit.machine.waiting
        is_here = op("and", unit.is_waiting, op("eq", cell(unit.machine.waiting, 0), asking.point))
        yield from when(is_here, *act(asking, list(_sealed(unit, asking).values())))


def _sealed(unit: Unit, asking: Asking) -> dict[str, Callable[[ir.Expr], ir.Expr]]:
    """They are in the frame of the function that asks, which lies just above the question's own."""
    assert unit.frames
    offsets: Counter[ir.Global | None] = Counter()
    names, found = unit.sealed_locals[asking.question].values(), {}
    for part in ("function", "callee"):
        point = next(point for point in unit.frames.points if getattr(point, part) == asking.function)
        for kept in point.locals:
            if part == "callee" and kept.unmarked in names and kept.stack:
                found[kept.unmarked] = _element(kept.stack, offsets[kept.stack])
            offsets[kept.stack] += kept.length or 1
    return found


def _element(stack: ir.Expr, start: int) -> Callable[[ir.Expr], ir.Expr]:
    return lambda seat: cell(stack, arrays.plus(number(start), seat))


def _lower_guessing(unit: Unit, guesser: str) -> None:
    """Has that function answer for each seat whose answer is sealed, as if it were asked now."""
    body, machine = Body(unit, unit.name("answers_by", guesser)), unit.machine
    asked, seat = cell(unit.stacks.of_locals(SEAT), 0), body.temporary("seat")

    def guess(asking: Asking, _: object) -> list[ir.Stmt]:
        earlier, places = body.temporary("earlier"), _sealed(unit, asking)
        names = unit.sealed_locals[asking.question]
        answered = [assign(places[names[None]](earlier), machine.answer)]
        for position, choice in enumerate(asking.question.choices, 1):
            given = zip(choice.args, carriers(unit.storage, choice), strict=True)
            kept = [
                assign(places[names[arg.local]](earlier), value)
                for arg, value in given
                if names[arg.local] in places
            ]
            answered += when(op("eq", machine.answer, position), *kept)
        answer = ir.Do(call(unit.name("answer"), *options.chosen(unit), result=ir.INT))
        turn = (
            assign(asked, seat_at(unit, earlier)),
            run(guesser),
            *when(op("gt", machine.opcode, Opcode.CONCEDE), answer, *answered),
        )
        return [ir.ForRange(earlier, number(0), seat, turn), assign(asked, seat_at(unit, seat))]

    body.finish([ir.Let(seat, unit.mover), *_each_sealing(unit, guess)])
