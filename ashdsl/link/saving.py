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
    either,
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

_READERS = {ir.INT: "read_int", ir.BOOL: "read_bool", ir.TEXT: "read_text"}
_NEEDED = tuple(map(EnumType, ("entry", "phase", "scene")))
"""These say where a playthrough stands, so a load cannot do without them."""
_ARRAYS = "arrays"


def read_value(names: Symbols, of: Stored, value: ir.Expr, first: ir.Expr, what: Operand) -> ir.Expr:
    """A load takes `first` in the place of a value that does not fit; `start` refuses it."""
    if isinstance(of, PieceType):
        return names.call("read_design", names.kinds[of.kind].every, value, first, what)
    if isinstance(of, EnumType):
        return names.call("read_member", ir.Table(ir.DATA, of.table), value, first, what)
    assert isinstance(of, Scalar)
    return names.call(_READERS[of], value, first, what)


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

    def decode(self, place: ir.Expr, of: Stored, value: ir.Expr, what: str) -> list[ir.Stmt]:
        """What the save does not give stays as it is."""
        names = self.names
        lines: list[ir.Stmt] = []
        match of:
            case Scalar.DATA:
                return [assign(place, names.call("read_rows", value, what))]
            case EnumType(table=table) if of in _NEEDED:
                return [assign(place, names.call("needed_name", ir.Table(ir.DATA, table), value, table))]
            case Scalar() | EnumType():
                return [assign(place, read_value(names, of, value, place, what))]
            case PieceType():
                return [
                    assign(place, names.call("read_piece", names.kinds[of.kind].every, value, place, what))
                ]
            case ZoneType():
                return [names.run("load_zone", place, value, what.partition(".")[2])]
            case RecordType():
                return [names.run("load_dice", place, value, what)]
            case ArrayType(index=EnumType(table=table)):
                lines += [
                    names.run("expect", op("eq", op("shape", value), abi.Shape.RECORD), what),
                    do("clear", place),
                ]
                items, at = self.held("names", op("keys", value), lines), self.local("at", ir.INT)
                turn: list[ir.Stmt] = []
                key = self.held("key", convert(cell(items, at), ir.TEXT), turn)
                found = self.held("index", names.call("find_name", ir.Table(ir.DATA, table), key), turn)
                read = self.decode(cell(place, found), of.element, cell(value, key), what)
                gone = names.run("drop", op("concat", f"{what}.", key))
                turn += when(op("lt", found, 0), gone, otherwise=read)
            case ArrayType():
                items, at = self.held("items", value, lines), self.local("at", ir.INT)
                turn = [assign(names.state("element"), at)]
                turn += self.decode(cell(place, at), of.element, cell(items, at), what)
            case StackType():
                given = either(names.call("is_absent", value), op("list"), value)
                items, at = self.held("items", given, lines), self.local("at", ir.INT)
                lines.append(names.run("expect_list", items, 0, of.capacity, what))
                item, element = cell(items, at), of.element
                if isinstance(element, PieceType):
                    piece = names.call("needed_piece", names.kinds[element.kind].every, item, what)
                    turn = [do("push", place, piece)]
                elif element == EnumType("reaction"):
                    turn = [do("push", place, names.call("read_reaction", item))]
                else:
                    turn = [names.run("expect", op("ne", item, None), what), do("push", place, 0)]
                    turn += self.decode(cell(place, at), element, item, what)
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
    writer, sections = Writer(names), list[tuple[str, ir.Expr]]()
    lines: list[ir.Stmt] = []
    for section, members in _sections(names).items():
        entries = [(address.key, writer.encoded(v.ref, v.type, lines)) for address, v in members]
        if section == WAITING:
            entries.insert(0, ("frames", names.call("save_frames")))
        sections.append((section, held := writer.held(section, record(entries), lines)))
        if section == WAITING:
            lines.append(assign(cell(held, "seal"), names.call("seal_of", held, 0)))
        if arrays := [(address.key, _axes(v)) for address, v in members if v.axes]:
            sections.append((_ARRAYS, record(arrays)))
    return [*lines, give(record(sections))]


def _axes(array: Variable) -> ir.Expr:
    return op("list", *(ir.Table(ir.DATA, axis) if isinstance(axis, str) else axis for axis in array.axes))


def load_state(names: Symbols, save: ir.Expr) -> list[ir.Stmt]:
    """The save has every key, and all but the dice and the frames are read."""
    writer = Writer(names)
    making: list[ir.Stmt] = []
    lines: list[ir.Stmt] = []
    for section, members in _sections(names).items():
        if not members or section == "dice":
            continue
        holder = writer.held(section, cell(save, section), making)
        for address, variable in members:
            value: ir.Expr = cell(holder, address.key)
            of, what = variable.type, ".".join(address)
            if isinstance(of, ZoneType):
                making.append(names.run("load_pieces", variable.ref, value, address.key))
            elif isinstance(of, ArrayType) and variable.axes:
                saved_axes = cell(cell(save, _ARRAYS), address.key)
                value = names.call("rearranged", value, saved_axes, _axes(variable), of.length, what)
            lines += writer.decode(variable.ref, of, value, what)
    return making + lines


def load_streams(names: Symbols, dice: ir.Expr) -> Iterator[ir.Stmt]:
    for address, variable in _sections(names)["dice"]:
        yield from Writer(names).decode(
            variable.ref, variable.type, cell(dice, address.key), ".".join(address)
        )


def save_fields(names: Symbols, piece: ir.Expr) -> list[ir.Stmt]:
    writer, fields = Writer(names), names.kinds[kind_of(piece.type)].fields
    lines: list[ir.Stmt] = []
    values = record([(field.name, writer.encoded(field.of(piece), field.type, lines)) for field in fields])
    return [*lines, give(values)]


def load_fields(names: Symbols, piece: ir.Expr, values: ir.Expr) -> Iterator[ir.Stmt]:
    writer, kind = Writer(names), kind_of(piece.type)
    for field in names.kinds[kind].fields:
        what = f"fields.{kind}.{field.name}"
        yield from writer.decode(field.of(piece), field.type, cell(values, field.name), what)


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
