"""Text and data, which are the host's values. No study's runs need them to be quick."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.instructions import Code
from ashdsl.backends.wasm.unit import Emitter, Writer
from ashdsl.ir import nodes as ir


def _convert(writer: Writer, node: ir.Op) -> Code:
    (source,), to = node.args, node.type
    value = writer.expr(source)
    match source.type, to:
        case ir.INT, ir.WORD:
            return value + code.NARROW
        case ir.WORD, ir.INT:
            return value + code.WIDEN
        case ir.DATA, ir.INT:
            return writer.host("to_int", value) + code.FROM_FLOAT
        case ir.DATA, ir.BOOL:
            return writer.host("to_bool", value)
        case ir.INT, _:
            value = writer.host("from_int", value + code.TO_FLOAT)
        case ir.BOOL, _:
            value = writer.host("from_bool", value)
    return writer.host("to_text", value) if to == ir.TEXT else value


def _folded(writer: Writer, first: Code, join: str, items: Iterable[ir.Expr]) -> Code:
    lines = [first]
    for item in items:
        with writer.scope():
            lines.append(writer.host(join, writer.expr(item)))
    return b"".join(lines)


def _list(writer: Writer, items: Iterable[ir.Expr]) -> Code:
    return _folded(writer, writer.host("list"), "push", items)


def record(writer: Writer, node: ir.Record) -> Code:
    keys = writer.constant(tuple(key for key, _ in node.entries))
    return writer.host("record", keys, _list(writer, (value for _, value in node.entries)))


def read_cell(writer: Writer, node: ir.Cell) -> Code:
    if node.index.type == ir.TEXT:
        return writer.host("item", writer.expr(node.holder), writer.expr(node.index))
    return writer.host("element", writer.expr(node.holder), writer.small(node.index))


def _by_host(after: Code = b"") -> Emitter:
    return lambda writer, node: writer.host(node.name, *map(writer.expr, node.args)) + after


PRIMITIVES: Final[dict[str, Emitter]] = {
    "convert": _convert,
    "concat": lambda writer, node: _folded(writer, writer.constant(""), "concat", node.args),
    "list": lambda writer, node: _list(writer, node.args),
    "letters": _by_host(),
    "code_point": _by_host(code.FROM_FLOAT),
    "keys": _by_host(),
    "shape": _by_host(code.FROM_FLOAT),
    "tabulate": lambda writer, node: writer.host(
        "tabulate", writer.small(node.args[0]), writer.expr(node.args[1]) + code.TO_FLOAT
    ),
}
ON_DATA: Final[dict[str, Emitter]] = {
    "size": _by_host(code.FROM_FLOAT),
    "position": _by_host(code.FROM_FLOAT),
    "push": _by_host(code.DROP),
}
"""The primitives of lists, where the list is data."""
