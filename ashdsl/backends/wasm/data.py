"""Text and data, which are the host's values. No study's runs need them to be quick."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.frame import Emitter, Frame
from ashdsl.backends.wasm.instructions import Code
from ashdsl.backends.wasm.memory import is_reference
from ashdsl.backends.wasm.zones import zone_of
from ashdsl.ir import nodes as ir


def converted(frame: Frame, node: ir.Expr, wanted: ir.Type) -> Code:
    """An int or a bool can stand for data."""
    value = frame.expr(node)
    if not is_reference(wanted) or is_reference(node.type):
        return value
    return frame.host("int", value + code.TO_FLOAT) if node.type == ir.INT else frame.host("bool", value)


def _folded(frame: Frame, first: Code, join: str, items: Iterable[ir.Expr]) -> Code:
    lines = [first]
    for item in items:
        with frame.scope():
            lines.append(frame.host(join, converted(frame, item, ir.DATA)))
    return b"".join(lines)


def _list(frame: Frame, items: Iterable[ir.Expr]) -> Code:
    return _folded(frame, frame.host("list"), "append", items)


def record(frame: Frame, node: ir.Record) -> Code:
    keys = frame.constant(tuple(key for key, _ in node.entries))
    return frame.host("record", keys, _list(frame, (value for _, value in node.entries)))


def _design_names(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    zone = zone_of(frame, node.args[0], lines)
    return b"".join(lines) + frame.host("design_names", zone.begin.get, zone.end.get)


def _by_host(frame: Frame, node: ir.Op) -> Code:
    return frame.host(node.name, frame.expr(node.args[0]))


PRIMITIVES: Final[dict[str, Emitter]] = {
    "concat": lambda frame, node: _folded(frame, frame.constant(""), "concat", node.args),
    "digits": lambda frame, node: frame.host("digits", frame.expr(node.args[0]) + code.TO_FLOAT),
    "characters": _by_host,
    "title": _by_host,
    "design_name": _by_host,
    "design_names": _design_names,
    "pinned": _by_host,
    "list": lambda frame, node: _list(frame, node.args),
    "append": lambda frame, node: (
        _folded(frame, frame.expr(node.args[0]), "append", node.args[1:]) + code.DROP
    ),
}
