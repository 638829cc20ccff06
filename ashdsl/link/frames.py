"""Code and tables by which a save names each waiting function, and the locals that it holds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import cell, do, either, give, number, op, switch, zero
from ashdsl.ir.program import Frames, Kept, Table
from ashdsl.ir.types import PieceType, value_type
from ashdsl.link.places import Places
from ashdsl.link.saving import Writer, read_value
from ashdsl.link.symbols import Symbols


def frame_tables(frames: Frames, sorts: list[Kept], renames: Mapping[str, Sequence[str]]) -> dict[str, Table]:
    """A row of `frame` is the function, its callee, the locals, the mark, the settings that it takes, and
    whether it walks a zone. A local's is its name, sort, stack, length, default and name without a mark."""
    numbers = {name: at for at, name in enumerate(dict.fromkeys(["", *(p.function for p in frames.points)]))}
    places = Places(frames.points, renames)

    def row(kept: Kept) -> list[object]:
        sort = sorts.index(Kept("", kept.type, kept.stack))
        return [
            kept.name,
            sort,
            kept.stack.name if kept.stack else "",
            kept.length,
            kept.default,
            kept.unmarked,
        ]

    rows = [
        [numbers[p.function], numbers[p.callee], list(map(row, p.locals)), mark, settings, p.walks_zone]
        for p, mark, settings in zip(frames.points, places.marks, places.settings, strict=True)
    ]
    return {
        "frame": [None, *rows],
        "outermost": [numbers[root] for root in frames.roots],
        "place hash": list(places.numbers),
        "place": list(places.numbers.values()),
    }


def save_kept(names: Symbols, sort: ir.Expr, index: ir.Expr) -> list[ir.Stmt]:
    def saved(kept: Kept) -> ir.Expr:
        if kept.stack is None:
            return op("kept_text", index)
        value = cell(kept.stack, index)
        return op("ne", value, 0) if kept.type == ir.BOOL else Writer(names).encoded(value, kept.type, [])

    cases = [(number(at), [give(saved(kept))]) for at, kept in enumerate(names.kept_sorts)]
    return switch(sort, cases, [give(None)])


def load_kept(names: Symbols, sort: ir.Expr, value: ir.Expr, what: ir.Expr) -> list[ir.Stmt]:
    def loaded(kept: Kept) -> ir.Stmt:
        if kept.stack is None:
            return do("keep_text", names.call("read_text", value, "", what))
        if isinstance(kept.type, PieceType):
            read = names.call("read_piece", names.kinds[kept.type.kind].every, value, zero(kept.type), what)
        else:
            read = read_value(names, kept.type, value, zero(value_type(kept.type)), what)
        return do("push", kept.stack, either(read, 1, 0) if kept.type == ir.BOOL else read)

    return switch(sort, [(number(at), [loaded(kept)]) for at, kept in enumerate(names.kept_sorts)])
