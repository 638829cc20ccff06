"""Code from the schema that turns a state into a row of numbers, and back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import assert_never

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope, assign, cell, convert, do, either, entry, increase, number, op, when, zero
from ashdsl.ir.program import Life, Variable
from ashdsl.ir.types import (
    ArrayType,
    EnumType,
    PieceType,
    RecordType,
    Scalar,
    StackType,
    Stored,
    ZoneType,
    element_of,
)
from ashdsl.link.symbols import Symbols


class _Packer:
    """Zones come first and without their fields, so that any later value can refer to a piece."""

    def __init__(self, names: Symbols, unpacks: bool) -> None:
        self.names = names
        self.unpacks = unpacks
        self.next = names.call("next_number")
        self._scope = Scope()

    def variables(self, variables: Iterable[Variable], is_key: bool = False) -> Iterator[ir.Stmt]:
        bounds = self.names.search.bounds if is_key and self.names.search else {}
        for variable in variables:
            value: ir.Expr = variable.ref
            kept = bounds.get(".".join(variable.address or ()), (None, None))
            if kept is None:
                continue
            for name, bound in zip(("max", "min"), kept, strict=True):
                value = value if bound is None or self.unpacks else op(name, value, bound)
            yield from when(self._is_needed(variable) if is_key else None, *self.value(value, variable.type))

    def _is_needed(self, variable: Variable) -> ir.Expr | None:
        """The scene comes earlier in a key than anything that can be spent in it."""
        names, key = self.names, ".".join(variable.address or ())
        spent = names.search.spent if names.search else {}
        if not any(key in keys for keys in spent.values()):
            return None
        table = f"needs {variable.name}"
        names.tables[table] = [int(key not in spent.get(scene, ())) for scene in names.tables["scene"]]
        return op("ne", entry(table, names.state("scene"), ir.INT), 0)

    def value(self, place: ir.Expr, of: Stored) -> list[ir.Stmt]:
        names = self.names
        match of:
            case Scalar.DATA:
                return []
            case Scalar.BOOL:
                return self._number(place, either(place, 1, 0), op("ne", self.next, 0))
            case Scalar() | EnumType():
                return self._number(place, convert(place, ir.INT), convert(self.next, place.type))
            case PieceType():
                read = names.call("next_piece", names.kinds[of.kind].every)
                return self._number(place, names.call("piece_number", place), read)
            case RecordType():
                return [names.run("unpack_dice" if self.unpacks else "pack_dice", place)]
            case ZoneType():
                piece = ir.Local(PieceType(of.kind), self._scope.claim("piece"))
                own = () if names.kinds[of.kind].is_flyweight else names.kinds[of.kind].fields
                turn = tuple(line for field in own for line in self.value(field.of(piece), field.type))
                turn += tuple(line for note in names.notes(piece) for line in self.value(note, ir.INT))
                return [ir.ForEach(piece, place, turn)] if turn else []
            case StackType() | ArrayType():
                at = ir.Local(ir.INT, self._scope.claim("at"))
                turn = tuple(self.value(cell(place, at), of.element))
                if isinstance(of, StackType) and self.unpacks:
                    turn = (do("push", place, zero(element_of(place.type))), *turn)
                    return [do("clear", place), ir.ForRange(at, number(0), self.next, turn)]
                size = [do("push", names.state("packed"), op("size", place))] * isinstance(of, StackType)
                return [*size, ir.ForRange(at, number(0), op("size", place), turn)]
            case _:
                assert_never(of)

    def _number(self, place: ir.Expr, written: ir.Expr, read: ir.Expr) -> list[ir.Stmt]:
        packed, cursor = self.names.state("packed"), self.names.state("cursor")
        if not self.unpacks:
            return [do("push", packed, written)]
        if not self.names.program.optimized or self.next not in tree.expressions([read]):
            return [assign(place, read)]

        # A search restores the state for each playout, and V8 does not inline this call.
        def in_place(node: ir.Expr) -> ir.Expr:
            return cell(packed, cursor) if node == self.next else tree.with_operands(node, in_place)

        return [assign(place, in_place(read)), increase(cursor)]


def _carried(names: Symbols, key: ir.Const) -> list[Variable]:
    lives = {Life.GAME, Life.DICE, Life.HISTORY}
    if key.value:
        lives = {Life.GAME, Life.DICE} if names.search and names.search.has_dice else {Life.GAME}
    return [variable for variable in names.program.variables if variable.life in lives]


def pack_state(names: Symbols, key: ir.Const) -> Iterator[ir.Stmt]:
    yield from (names.run("pack_zone", zone.ref) for zone in names.program.zones)
    yield from _Packer(names, unpacks=False).variables(_carried(names, key), bool(key.value))


def unpack_state(names: Symbols, key: ir.Const, in_place: ir.Const) -> Iterator[ir.Stmt]:
    yield from (names.run("unpack_zone", zone.ref, in_place) for zone in names.program.zones)
    yield from _Packer(names, unpacks=True).variables(_carried(names, key), bool(key.value))


def _scratch(names: Symbols) -> list[Variable]:
    return [variable for variable in names.program.variables if variable.life == Life.SCRATCH]


def keep_frame(names: Symbols) -> Iterator[ir.Stmt]:
    packed = names.state("packed")
    for kind in names.copied_kinds:
        kept = names.of_kind(kind.name, "kept")
        yield do("push", packed, op("size", kept))
        if names.recycles:
            # What was free stays so, since a rollback takes back all that the look-ahead made.
            free = names.of_kind(kind.name, "free")
            yield from (do("push", kept, free), assign(free, zero(free.type)))
    if names.recycles:
        yield do("push", packed, op("allocated"))
    yield names.run("pack_state", False)
    yield from _Packer(names, unpacks=False).variables(_scratch(names))


def restore_frame(names: Symbols, stays: ir.Const) -> Iterator[ir.Stmt]:
    packer, after = _Packer(names, unpacks=True), []
    for kind in names.copied_kinds:
        kept, base = names.of_kind(kind.name, "kept"), ir.Local(ir.INT, f"{kind.name}_base")
        yield ir.Let(base, packer.next)
        yield assign(names.of_kind(kind.name, "cursor"), op("add", base, int(names.recycles)))
        if names.recycles:
            free = names.of_kind(kind.name, "free")
            yield assign(free, zero(free.type) if stays.value else cell(kept, base))
            yield assign(names.of_kind(kind.name, "removed"), zero(PieceType(kind.name)))
        after += [] if stays.value else [do("truncate", kept, base)]
    if names.recycles:
        yield do("free_after", packer.next)
    yield names.run("unpack_state", False, True)
    yield from (*packer.variables(_scratch(names)), *after)


def drop_frames(names: Symbols) -> Iterator[ir.Stmt]:
    yield do("clear", names.state("packed"))
    yield from (
        do("clear", names.of_kind(kind.name, "kept"))
        for kind in names.copied_kinds
        if kind.name in names.numbered
    )
