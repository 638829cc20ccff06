"""Code from the schema that writes each value as a save has it, and reads it again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import assert_never

from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import (
    Operand,
    Scope,
    assign,
    cell,
    convert,
    do,
    entry,
    give,
    number,
    op,
    record,
    when,
    zero,
)
from ashdsl.ir.program import WAITING, Address, Life, Variable
from ashdsl.ir.types import (
    ArrayType,
    EnumType,
    PieceType,
    RecordType,
    Scalar,
    StackType,
    ZoneType,
    element_of,
    kind_of,
)
from ashdsl.ir.types import Stored as Stored
from ashdsl.link.symbols import Symbols

_READERS = {ir.INT: "read_int", ir.BOOL: "read_bool", ir.DATA: "read_rows"}


def read_tunable(names: Symbols, of: Stored, value: ir.Expr, what: Operand) -> ir.Expr:
    if isinstance(of, PieceType):
        return names.call("read_design", names.kinds[of.kind].every, value, what)
    if isinstance(of, EnumType):
        return names.call("read_name", ir.Table(ir.DATA, of.table), value, what)
    assert isinstance(of, Scalar)
    return names.call(_READERS[of], value, what)


class Writer:
    def __init__(self, names: Symbols) -> None:
        self.names = names
        self._scope = Scope(["save", "piece", "values", "what"])

    def local(self, name: str, of: ir.Type = ir.DATA) -> ir.Local:
        return ir.Local(of, self._scope.claim(name))

    def held(self, name: str, value: ir.Expr, into: list[ir.Stmt]) -> ir.Local:
        into.append(ir.Let(local := self.local(name, value.type), value))
        return local

    def encoded(self, value: ir.Expr, of: Stored, into: list[ir.Stmt]) -> ir.Expr:
        match of:
            case Scalar():
                return value
            case EnumType():
                return entry(of.table, value)
            case PieceType():
                return self.names.call("save_piece", value)
            case ZoneType():
                return self.names.call("save_zone", value)
            case RecordType():
                return self.names.call("save_dice", value)
            case ArrayType(index=EnumType(table=table)):
                found, at = self.held("named", record(), into), self.local("at", ir.INT)
                turn: list[ir.Stmt] = []
                item = cell(value, at)
                turn.append(
                    assign(cell(found, entry(table, at, ir.TEXT)), self.encoded(item, of.element, turn))
                )
                kept = when(op("ne", item, zero(item.type)), *turn)
                into.append(ir.ForRange(at, number(0), op("size", value), tuple(kept)))
                return found
            case StackType() | ArrayType():
                found, each = self.held("items", op("list"), into), self.local("item", element_of(value.type))
                turn = []
                turn.append(do("push", found, self.encoded(each, of.element, turn)))
                into.append(ir.ForEach(each, value, tuple(turn)))
                return found
            case _:
                assert_never(of)

    def decode(self, place: ir.Expr, of: Stored, value: ir.Expr, what: Operand) -> list[ir.Stmt]:
        names = self.names
        lines: list[ir.Stmt] = []
        match of:
            case Scalar() | EnumType():
                return [assign(place, read_tunable(names, of, value, what))]
            case PieceType():
                return [assign(place, names.call("read_piece", names.kinds[of.kind].every, value, what))]
            case ZoneType():
                return [names.run("load_zone", place, value, what)]
            case RecordType():
                return [names.run("load_dice", place, value, what)]
            case ArrayType(index=EnumType() as index):
                lines.append(names.run("expect", op("eq", op("shape", value), abi.Shape.RECORD), what))
                items, at = self.held("names", op("keys", value), lines), self.local("at", ir.INT)
                turn: list[ir.Stmt] = []
                found = self.held("index", read_tunable(names, index, cell(items, at), what), turn)
                item = cell(value, convert(cell(items, at), ir.TEXT))
                turn += self.decode(cell(place, found), of.element, item, what)
            case StackType() | ArrayType():
                may_be_none = isinstance(of.element, PieceType) or of.element == EnumType("ending")
                sizes = (0, of.capacity) if isinstance(of, StackType) else (of.length, of.length)
                items, at = self.held("items", value, lines), self.local("at", ir.INT)
                lines += [names.run("expect_list", items, *sizes, what), do("truncate", place, 0)]
                turn = [
                    *([] if may_be_none else [names.run("expect", op("ne", cell(items, at), None), what)]),
                    do("push", place, zero(element_of(place.type))),
                    *self.decode(cell(place, at), of.element, cell(items, at), what),
                ]
            case _:
                assert_never(of)
        return [*lines, ir.ForRange(at, number(0), op("size", items), tuple(turn))]


def _sections(names: Symbols) -> dict[str, list[tuple[Address, Variable]]]:
    found: dict[str, list[tuple[Address, Variable]]] = {}
    for variable in names.program.variables:
        if variable.address and variable.life != Life.TUNED:
            found.setdefault(variable.address.section, []).append((variable.address, variable))
    if names.program.frames:
        found.setdefault(WAITING, [])
    last = {name: found.pop(name) for name in ("tallies",) if name in found}
    last |= {name: found.pop(name, []) for name in ("zones", "dice")}
    return found | last


def save_state(names: Symbols) -> list[ir.Stmt]:
    writer, sections = Writer(names), []
    lines: list[ir.Stmt] = []
    for section, members in _sections(names).items():
        entries = [(address.key, writer.encoded(v.ref, v.type, lines)) for address, v in members]
        if section == WAITING:
            entries.insert(0, ("frames", names.call("save_frames")))
        sections.append((section, held := writer.held(section, record(entries), lines)))
        if section == WAITING:
            lines.append(assign(cell(held, "seal"), names.call("seal_of", held, 0)))
    return [*lines, give(record(sections))]


def load_state(names: Symbols, save: ir.Expr) -> list[ir.Stmt]:
    writer = Writer(names)
    making: list[ir.Stmt] = []
    lines: list[ir.Stmt] = []
    for section, members in _sections(names).items():
        holder = writer.held(section, cell(save, section), making) if members else save
        for address, variable in members:
            value, what = cell(holder, address.key), ".".join(address)
            if isinstance(variable.type, ZoneType):
                making.append(names.run("load_pieces", variable.ref, value, what))
            lines += writer.decode(variable.ref, variable.type, value, what)
    if names.program.frames:
        holder = cell(save, WAITING)
        seal = names.call("read_int", cell(holder, "seal"), "waiting.seal")
        making.insert(0, names.run("expect", op("eq", seal, names.call("seal_of", holder, 0)), WAITING))
        lines.append(names.run("load_frames", cell(holder, "frames")))
    return making + lines


def save_fields(names: Symbols, piece: ir.Expr) -> list[ir.Stmt]:
    writer, fields = Writer(names), names.kinds[kind_of(piece.type)].fields
    lines: list[ir.Stmt] = []
    values = record([(field.name, writer.encoded(field.of(piece), field.type, lines)) for field in fields])
    return [*lines, give(values)]


def load_fields(names: Symbols, piece: ir.Expr, values: ir.Expr, what: ir.Expr) -> Iterator[ir.Stmt]:
    writer = Writer(names)
    for field in names.kinds[kind_of(piece.type)].fields:
        label = op("concat", what, f".{field.name}")
        yield from writer.decode(field.of(piece), field.type, cell(values, field.name), label)


def _named_zones(names: Symbols, like: ir.Expr) -> list[tuple[str, ir.Expr]]:
    return [(zone.address.key, zone.ref) for zone in names.zones_of(kind_of(like.type)) if zone.address]


def zone_name(names: Symbols, zone: ir.Expr) -> Iterator[ir.Stmt]:
    for name, known in _named_zones(names, zone):
        yield from when(op("eq", zone, known), give(name))
    yield give(None)


def zone_named(names: Symbols, like: ir.Expr, name: ir.Expr) -> Iterator[ir.Stmt]:
    for known, zone in _named_zones(names, like):
        yield from when(op("eq", name, known), give(zone))
    yield give(zero(like.type))
