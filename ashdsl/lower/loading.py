"""What a load needs of the spec's own code: first values for what the save lacks, and a way to play on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ashdsl.builtins import MINSTD_MODULUS
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Phase, Stream
from ashdsl.ir.build import all_of, assign, call, cell, convert, do, give, negate, op, run, when, zero
from ashdsl.ir.types import element_of
from ashdsl.lower import games, playthrough, secrets
from ashdsl.lower.calls import callee
from ashdsl.lower.secrecy import rolls
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import lowered
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types
from ashdsl.model import spec as model


def lower_loading(unit: Unit) -> None:
    """Comes after `lower_waiting`, since nothing here is to wait in its turn."""
    unit.storage.tables["scene offers"] = [
        [],
        *(["fight"] * bool(s.fight) + ["choices"] * bool(s.choices) for s in unit.spec.scenes),
    ]
    _lower_starting_anew(unit)
    _lower_filling_in(unit)
    machine, lines = unit.machine, []
    if (onward := unit.name("wait_in_scene")) in unit.functions:
        at_rest = all_of([op("eq", machine.phase, Phase.SCENE), negate(unit.is_waiting)])
        lines = when(at_rest, *unit.prepare(), *secrets.witnessed(unit, [run(onward)]))
    unit.define("wait_on", [*lines, *(playthrough.come_to_rest(unit) if lines else [])])


def _lower_starting_anew(unit: Unit) -> None:
    machine, body = unit.machine, Body(unit, "start_anew", stream=Stream.WORLD)
    seed, computes = body.parameter("seed"), body.parameter("computes", ir.BOOL)
    lines = [run("reset"), assign(machine.seed, seed), assign(machine.phase, Phase.SCENE)]
    if machine.fight_seed:
        lines.append(assign(machine.fight_seed, op("max", 1, op("min", seed, MINSTD_MODULUS - 1))))
    lines += [*playthrough.reseed(unit), *when(computes, *playthrough.first_values(body))]
    lines += games.forget(unit, lambda piece: negate(op("is_fixed", piece)))
    lines += [assign(machine.active, zero(machine.active.type))] if machine.active else []
    body.finish([*lines, do("clear_zones")])


class _FirstValues(Body):
    """Reads a field of the game as the fight began with it, so that a new `most = hp` is not today's `hp`."""

    def expr(self, node: code.Expr) -> ir.Expr:
        if (key := _field_read(node)) and (name := self.unit.name("first", *key)) in self.unit.functions:
            seat = [self.piece(node.piece, node.span)] if isinstance(node, code.Member) else []
            return call(name, *seat, result=lowered(node.type))
        return super().expr(node)


def _field_read(node: code.Node) -> tuple[str, str] | None:
    if isinstance(node, code.Member) and types.kind_of(node.piece.type) == "seat":
        return ("seat", node.name)
    return ("game", node.name) if isinstance(node, code.StateRef) else None


def _in_order(game: model.Game) -> list[tuple[model.Field, model.Seats | None]]:
    own: list[tuple[model.Field, model.Seats | None]] = [(field, None) for field in game.fields]
    split, seats = game.seats_at + 1, game.seats
    return [*own[:split], *((field, seats) for field in (seats.fields if seats else ())), *own[split:]]


def _lower_first_values(unit: Unit, fields: Sequence[tuple[model.Field, model.Seats | None]]) -> None:
    """What was rolled, or comes from a zone or a rule, cannot be had again. It is read as it was loaded."""
    read = set(map(_field_read, code.walk(tuple(field.initial for field, _ in fields))))
    for field, seats in fields:
        key = ("seat" if seats else "game", field.name)
        is_wanted = key in read and not isinstance(field.type, types.ArrayType)
        if is_wanted and not any(map(_is_passing, code.walk(field.initial))):
            body = _FirstValues(unit, unit.name("first", *key), stream=Stream.WORLD)
            if seats:
                body.take(seats.self_local, never_none=True)
            body.finish([give(body.expr(field.initial))], lowered(field.type))


def _is_passing(node: code.Node) -> bool:
    is_zone = isinstance(node, code.ZoneRef | code.SeatZone | code.Query | code.Copy)
    return rolls(node) or is_zone or callee(node) is not None


def _lower_filling_in(unit: Unit) -> None:
    """The game's fields, and those that hold pieces, are computed once the rest is loaded."""
    machine, storage, game = unit.machine, unit.storage, unit.spec.game
    in_game = _in_order(game) if game else []
    _lower_first_values(unit, in_game)
    body = _FirstValues(unit, "fill_in", stream=Stream.WORLD)
    unset = body.parameter("unset", ir.DATA)
    lines = unit.prepare()
    for stack, leader in unit.stacks.parallel.items():
        padding = do("push", stack, zero(element_of(stack.type)))
        lines.append(ir.While(op("lt", op("size", stack), op("size", leader)), (padding,)))
    if active := machine.active:
        first = assign(active, op("at", storage.every["seat"], 0))
        lines += when(op("eq", active, zero(active.type)), first)
    for field in unit.spec.fields:
        if types.kind_of(types.element_of(field.type)):
            lines += _fill(body, unset, field)
    for field, seats in in_game:
        lines += _fill(body, unset, field, seats)
    body.finish([*lines, *playthrough.come_to_rest(unit)])


def _fill(
    body: Body, unset: ir.Expr, field: model.Field, seats: model.Seats | None = None
) -> Iterator[ir.Stmt]:
    """`unset` has a list of the elements, or of the seats, that lack a value."""
    storage, each = body.storage, body.temporary("lacking", ir.DATA)
    at, lines = convert(each, ir.INT), list[ir.Stmt]()
    length = field.type.length if isinstance(field.type, types.ArrayType) else 0
    place: ir.Expr
    if seats:
        index = op("div", at, length) if length else at
        seat = body.bind(seats.self_local, never_none=True)
        lines.append(ir.Let(seat, op("at", storage.every["seat"], index)))
        what = f"state.seat.{field.name}" if length else f"fields.seat.{field.name}"
        place = storage.seat_arrays[field.name] if length else ir.Field(lowered(field.type), seat, field.name)
    else:
        what, place = f"state.{field.name}", storage.fields[field.name]
    lines.append(assign(cell(place, at) if length else place, body.expr(field.initial)))
    yield from when(op("ne", cell(unset, what), None), ir.ForEach(each, cell(unset, what), tuple(lines)))
