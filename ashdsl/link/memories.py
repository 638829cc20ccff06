"""Code from the schema for the policies' places in their scripts."""

from __future__ import annotations

from collections.abc import Iterator

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, give, record
from ashdsl.link.symbols import Symbols


def save_cursors(names: Symbols) -> Iterator[ir.Stmt]:
    scripts = ir.Local(ir.DATA, "scripts")
    yield ir.Let(scripts, record())
    for cursor in names.program.cursors:
        yield names.run("note_cursor", scripts, cursor.name, cursor.place, cursor.lap)
    yield give(scripts)


def load_cursors(names: Symbols, scripts: ir.Expr) -> Iterator[ir.Stmt]:
    for cursor in names.program.cursors:
        for part, kept in enumerate((cursor.place, cursor.lap)):
            yield assign(kept, names.call("cursor_in", scripts, cursor.name, cursor.length, part))
