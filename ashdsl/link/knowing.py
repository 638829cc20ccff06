"""Code from the schema for what the seats know: the hidden zones, each piece's notes, and its face."""

from __future__ import annotations

from collections.abc import Iterator

from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Seer
from ashdsl.ir.build import assign, cell, either, give, number, op, record, switch, when, zero
from ashdsl.ir.types import PieceType, kind_of
from ashdsl.link.symbols import Symbols


def seer_of(names: Symbols, zone: ir.Expr) -> Iterator[ir.Stmt]:
    kind = names.kinds[kind_of(zone.type)]
    for known, seer in (*kind.hidings, *([(kind.gone, Seer.NOBODY)] if kind.gone else [])):
        yield from when(op("eq", zone, known), give(seer))
    yield give(Seer.ALL)


def hiding(names: Symbols, like: ir.Expr, at: ir.Expr) -> list[ir.Stmt]:
    kind = names.kinds[kind_of(like.type)]
    cases = [(number(index), [give(each.zone)]) for index, each in enumerate(kind.hidings)]
    return switch(at, cases, [give(kind.gone)])


def read_one(places: list[ir.Expr], at: ir.Expr) -> list[ir.Stmt]:
    """There is no place in a kernel without notes, which may still hold a policy that it never plays."""
    *others, last = ([give(place)] for place in places or [number(0)])
    return switch(at, [(number(index), lines) for index, lines in enumerate(others)], last)


def write_one(places: list[ir.Expr], at: ir.Expr, value: ir.Expr) -> list[ir.Stmt]:
    *others, last = [[assign(place, value)] for place in places] or [[]]
    return switch(at, [(number(index), lines) for index, lines in enumerate(others)], last)


def note_of(names: Symbols, piece: ir.Expr, seat: ir.Expr) -> list[ir.Stmt]:
    return read_one(names.notes(piece), seat)


def set_note(names: Symbols, piece: ir.Expr, seat: ir.Expr, note: ir.Expr) -> list[ir.Stmt]:
    return write_one(names.notes(piece), seat, note)


def drop_references(names: Symbols, piece: ir.Expr) -> list[ir.Stmt]:
    places = (field.of(piece) for field in names.kinds[kind_of(piece.type)].fields)
    return [assign(place, zero(place.type)) for place in places if isinstance(place.type, PieceType)]


def _face(names: Symbols, piece: ir.Expr) -> list[ir.Expr]:
    return [names.field(piece, "design"), *(f.of(piece) for f in names.kinds[kind_of(piece.type)].fields)]


def swap_faces(names: Symbols, first: ir.Expr, second: ir.Expr) -> Iterator[ir.Stmt]:
    for at, (left, right) in enumerate(zip(_face(names, first), _face(names, second), strict=True)):
        held = ir.Local(left.type, f"held_{at}")
        yield from (ir.Let(held, left), assign(left, right), assign(right, held))


def sorts_before(names: Symbols, first: ir.Expr, second: ir.Expr) -> Iterator[ir.Stmt]:
    def keys(piece: ir.Expr) -> list[ir.Expr]:
        return [op("design_index", piece), *map(_as_number, _face(names, piece)[1:])]

    for left, right in zip(keys(first), keys(second), strict=True):
        yield from when(op("ne", left, right), give(op("lt", left, right)))
    yield give(False)


def _as_number(value: ir.Expr) -> ir.Expr:
    if isinstance(value.type, PieceType):
        return either(op("eq", value, zero(value.type)), -1, op("design_index", value))
    return either(value, 1, 0) if value.type == ir.BOOL else value


def open_notes(names: Symbols) -> list[ir.Stmt]:
    return [names.run("open_notes_of", kind.every) for kind in names.noted_kinds]


def close_notes(names: Symbols) -> list[ir.Stmt]:
    steps = ("address_lines", "close_notes_of")
    return [names.run(step, kind.every) for step in steps for kind in names.noted_kinds]


def save_knowledge(names: Symbols) -> list[ir.Stmt]:
    return [give(record((kind.name, names.call("save_notes", kind.every)) for kind in names.noted_kinds))]


def load_knowledge(names: Symbols, saved: ir.Expr) -> list[ir.Stmt]:
    return [names.run("load_notes", kind.every, cell(saved, kind.name)) for kind in names.noted_kinds]
