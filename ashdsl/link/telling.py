"""Code from the schema for ids and events."""

from __future__ import annotations

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import either, give, op, record, text_stats, zero
from ashdsl.ir.program import Member
from ashdsl.ir.types import PieceType, kind_of
from ashdsl.link.knowing import read_one, write_one
from ashdsl.link.saving import Writer
from ashdsl.link.symbols import Symbols


def id_of(names: Symbols, piece: ir.Expr, viewer: ir.Expr) -> list[ir.Stmt]:
    return read_one(names.ids(piece), viewer)


def set_id(names: Symbols, piece: ir.Expr, viewer: ir.Expr, value: ir.Expr) -> list[ir.Stmt]:
    return write_one(names.ids(piece), viewer, value)


def _plain(names: Symbols, member: Member, piece: ir.Expr, seat: ir.Expr | None) -> ir.Expr:
    value = member.of(piece)
    if not isinstance(member.type, PieceType):
        return Writer(names).encoded(value, member.type, [])
    if seat is None:
        return op("design_name", value)
    is_known = op("or", op("eq", value, zero(value.type)), names.call("is_known", value, seat))
    return either(is_known, op("design_name", value), None)


def plain_stats(names: Symbols, piece: ir.Expr) -> list[ir.Stmt]:
    kind = names.kinds[kind_of(piece.type)]
    stats = {m.name: _plain(names, m, piece, None) for m in kind.members if m.is_stat}
    stats |= {n: op("spoken", text) if names.speaks else text for n, text in text_stats(kind, piece).items()}
    return [give(record(stats.items()))]


def plain_fields(names: Symbols, piece: ir.Expr, seat: ir.Expr) -> list[ir.Stmt]:
    fields = names.kinds[kind_of(piece.type)].fields
    return [give(record((field.name, _plain(names, field, piece, seat)) for field in fields))]


def _zones(names: Symbols) -> list[ir.Global]:
    return [zone.ref for zone in names.program.zones if zone.address and kind_of(zone.ref.type) != "seat"]


def list_ids(names: Symbols, viewer: ir.Expr, into: ir.Expr) -> list[ir.Stmt]:
    return [names.run("list_ids_in", zone, viewer, into) for zone in _zones(names)]


def read_ids(names: Symbols, viewer: ir.Expr, ids: ir.Expr) -> list[ir.Stmt]:
    return [names.run("read_ids_in", zone, viewer, ids) for zone in _zones(names)]


def glance_at_pieces(names: Symbols) -> list[ir.Stmt]:
    return [names.run("glance_at", zone) for zone in _zones(names) if names.kinds[kind_of(zone.type)].fields]
