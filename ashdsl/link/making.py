"""Code from the schema that makes a state: its lists, its designs and their copies, and its tunables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ashdsl.ir import abi, tree
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import (
    all_of,
    any_of,
    assign,
    cell,
    convert,
    do,
    give,
    negate,
    number,
    op,
    record,
    switch,
    when,
    zero,
)
from ashdsl.ir.program import Kind, Life, Member
from ashdsl.ir.types import ArrayType, EnumType, PieceType, RecordType, element_of, kind_of
from ashdsl.link import saving
from ashdsl.link.sources import design_type
from ashdsl.link.symbols import Symbols


def make_lists(names: Symbols) -> list[ir.Stmt]:
    lines: list[ir.Stmt] = []
    for variable in names.program.variables:
        if isinstance(variable.type, RecordType):
            lines += [
                assign(variable.ref, ir.Op(variable.type, "new", ())),
                names.run("reseed", variable.ref, 0, 0),
            ]
        elif isinstance(variable.type, ArrayType):
            fill = do("push", variable.ref, zero(element_of(variable.ref.type)))
            at = ir.Local(ir.INT, f"in_{variable.name}")
            lines.append(ir.ForRange(at, number(0), number(variable.type.length), (fill,)))
    # A target may share more than the tunables with the state that it copies.
    dice = names.state("world_dice")
    return when(op("eq", dice, zero(dice.type)), *lines)


def make_designs(names: Symbols) -> Iterator[ir.Stmt]:
    for kind in names.program.kinds:
        index, piece = (
            ir.Local(ir.INT, f"{kind.name}_index"),
            ir.Local(PieceType(kind.name), kind.name + "_made"),
        )
        design = names.field(piece, "design")
        turn: list[ir.Stmt] = [ir.Let(piece, ir.Op(piece.type, "new", ()))]
        if not kind.is_flyweight:
            turn.append(assign(design, ir.Op(design_type(kind.name), "new", ())))
        turn += [assign(names.field(design, "index"), index), assign(names.field(piece, "zone"), kind.every)]
        if names.program.is_hasty:
            turn += [
                assign(names.field(piece, "index"), index),
                assign(names.field(piece, "is_copied"), False),
            ]
        turn += [
            *(assign(note, 0) for note in (*names.notes(piece), *names.ids(piece))),
            do("push", kind.every, piece),
        ]
        yield ir.ForRange(index, number(0), op("size", ir.Table(ir.DATA, kind.names)), tuple(turn))
    for kind in names.program.kinds:
        piece = ir.Local(PieceType(kind.name), kind.name + "_piece")
        if defaults := tuple(assign(member.of(piece), _default(names, member)) for member in kind.members):
            yield ir.ForEach(piece, kind.every, defaults)


def _default(names: Symbols, member: Member) -> ir.Expr:
    if isinstance(member.type, EnumType):
        return number(0 if member.default is None else _index(names, member.type.table, member.default))
    if isinstance(member.type, PieceType) and member.default is not None:
        kind = names.kinds[member.type.kind]
        return cell(kind.every, _index(names, kind.names, member.default))
    of = member.of(zero(ir.VOID)).type
    return zero(of) if member.default is None else ir.Const(of, member.default)


def _index(names: Symbols, table: str, name: ir.Value) -> int:
    return list(names.tables[table]).index(name)


def clone(names: Symbols, piece: ir.Expr, zone: ir.Expr) -> Iterator[ir.Stmt]:
    kind, made = kind_of(piece.type), ir.Local(piece.type, "made")
    new = ir.Op(piece.type, "new", ())
    if names.recycles:
        free = names.of_kind(kind, "free")
        yield ir.Let(made, free)
        reuse = assign(free, names.field(made, "next"))
        yield from when(op("eq", made, zero(made.type)), assign(made, new), otherwise=[reuse])
        if names.program.looks_ahead:
            yield assign(names.field(made, "depth"), names.state("checkpoints"))
    else:
        yield ir.Let(made, new)
    if names.search:
        yield assign(names.field(made, "is_held"), False)
    yield assign(names.field(made, "design"), names.field(piece, "design"))
    if names.program.is_hasty:
        yield assign(names.field(made, "index"), names.field(piece, "index"))
    yield assign(names.field(made, "zone"), zone)
    yield from (assign(field.of(made), field.of(piece)) for field in names.kinds[kind].fields)
    yield from map(assign, names.notes(made), names.notes(piece))
    yield from (assign(place, 0) for place in names.ids(made))
    yield give(made)


def same_fields(names: Symbols, first: ir.Expr, second: ir.Expr) -> list[ir.Stmt]:
    fields = names.kinds[kind_of(first.type)].fields
    return [give(all_of(op("eq", field.of(first), field.of(second)) for field in fields))]


def clear_zones(names: Symbols) -> Iterator[ir.Stmt]:
    yield from (do("clear", zone.ref) for zone in names.program.zones)
    yield assign(names.state("pieces"), 0)
    if names.recycles:
        yield do("free_after", names.state("heap_floor"))
    for name in ("removed", "free") if names.recycles else ("is_held",) if names.search else ():
        places = (names.of_kind(kind.name, name) for kind in names.copied_kinds)
        yield from (assign(place, zero(place.type)) for place in places)


def release(names: Symbols) -> list[ir.Stmt]:
    kinds = names.copied_kinds
    if names.program.is_hasty:
        used = (node for function in names.program.functions for node in tree.expressions_in(function.body))
        removing = (tree.operands(node)[0] for node in used if tree.is_op(node, "remove_piece", "retire"))
        removed = {kind_of(node.type) for node in removing}
        kinds = [kind for kind in kinds if kind.name in removed]
    return [names.run("release_removed", kind.every) for kind in kinds]


def _tunable_kinds(names: Symbols, owner: ir.Expr) -> list[tuple[Kind, ir.Let]]:
    """Each with the index that `owner` has among its designs."""
    return [
        (
            kind,
            ir.Let(
                ir.Local(ir.INT, f"{kind.name}_index"), op("position", ir.Table(ir.DATA, kind.names), owner)
            ),
        )
        for kind in names.program.kinds
        if kind.name != "seat" and kind.members
    ]


def set_tunables(names: Symbols, owner: ir.Expr, values: ir.Expr) -> list[ir.Stmt]:
    key = ir.Local(ir.DATA, "key")
    member, name, value = ir.Local(ir.TEXT, "member"), ir.Local(ir.TEXT, "name"), ir.Local(ir.DATA, "value")
    kinds = _tunable_kinds(names, owner)
    tries = [
        op(
            "and",
            op("ge", i.local, 0),
            names.call("set_member", cell(kind.every, i.local), member, value, name),
        )
        for kind, i in kinds
    ]
    turn = (
        ir.Let(member, convert(key, ir.TEXT)),
        ir.Let(name, op("concat", owner, ".", member)),
        ir.Let(value, cell(values, member)),
        *when(
            negate(any_of([names.call("set_param", name, value), *tries])), names.run("refuse_tunable", name)
        ),
    )
    return [*(index for _, index in kinds), ir.ForEach(key, op("keys", values), turn)]


def _by_name(names: Symbols, table: str, name: ir.Expr, arms: dict[str, ir.Stmt]) -> list[ir.Stmt]:
    """Runs the arm of that name, and tells whether there is one."""
    names.tables[table] = list(arms)
    at = ir.Local(ir.INT, "number")
    cases = [(number(index), [line]) for index, line in enumerate(arms.values())]
    return [
        ir.Let(at, op("position", ir.Table(ir.DATA, table), name)),
        *switch(at, cases),
        give(op("ge", at, 0)),
    ]


def _params(names: Symbols) -> Iterable[tuple[str, str, ir.Expr, saving.Stored]]:
    return (
        (*v.address, v.ref, v.type) for v in names.program.variables if v.life == Life.TUNED and v.address
    )


def set_param(names: Symbols, name: ir.Expr, value: ir.Expr) -> list[ir.Stmt]:
    arms = {
        f"{owner}.{key}": assign(place, saving.read_value(names, of, value, place, name))
        for owner, key, place, of in _params(names)
    }
    return _by_name(names, "param", name, arms)


def set_member(
    names: Symbols, piece: ir.Expr, member: ir.Expr, value: ir.Expr, name: ir.Expr
) -> list[ir.Stmt]:
    kind = names.kinds[kind_of(piece.type)]
    arms = {
        m.name: assign(m.of(piece), saving.read_value(names, m.type, value, m.of(piece), name))
        for m in kind.members
    }
    return _by_name(names, f"member of {kind.name}", member, arms)


def tunables_of(names: Symbols, owner: ir.Expr) -> Iterator[ir.Stmt]:
    writer = saving.Writer(names)
    owners: dict[str, list[tuple[str, ir.Expr]]] = {}
    for section, key, place, of in _params(names):
        owners.setdefault(section, []).append((key, writer.encoded(place, of, [])))
    for section, entries in owners.items():
        yield from when(op("eq", owner, section), give(record(entries)))
    for kind, index in _tunable_kinds(names, owner):
        piece = cell(kind.every, index.local)
        values = record((m.name, writer.encoded(m.of(piece), m.type, [])) for m in kind.members)
        yield from (index, *when(op("ge", index.local, 0), give(values)))
    yield give(record())


def _spread(names: Symbols, indices: ir.Expr) -> list[ir.Expr]:
    return [names.call("index_at", indices, at) for at in range(len(names.indices))]


def dispatch_read(names: Symbols, opcode: ir.Expr, indices: ir.Expr) -> list[ir.Stmt]:
    return [give(ir.Call(ir.INT, "dispatch", (opcode, *_spread(names, indices))))]


def recount_read(names: Symbols, opcode: ir.Expr, indices: ir.Expr, *rest: ir.Expr) -> list[ir.Stmt]:
    return [give(ir.Call(ir.DATA, abi.RECOUNT, (opcode, *_spread(names, indices), *rest)))]


def chosen_indices(names: Symbols) -> list[ir.Stmt]:
    return [give(op("list", *names.indices))]
