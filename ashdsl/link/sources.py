"""The library's files, as syntax."""

from __future__ import annotations

import ast
import importlib
import inspect
from collections.abc import Mapping
from functools import cache
from typing import Final, NamedTuple

from ashdsl.ir import nodes as ir
from ashdsl.ir.types import ListType, PieceType, RecordType
from ashdsl.library import prelude

_FILES: Final = ("pieces", "dice", "values", "fitting", "tuning", "snapshots", "lab", "prelude")
_RARER_FILES: Final = ("play", "words", "saves", "steering", "loops", "waiting", "speaking")
_RAREST_FILES: Final = (
    "identity",
    "telling",
    "events",
    "previews",
    "memories",
    "knowing",
    "remembering",
    "imagining",
    "thinking",
    "tree",
    "composing",
)
_PLAIN: Final[Mapping[str, ir.Type]] = {
    "int": ir.INT,
    "bool": ir.BOOL,
    "Flag": ir.BOOL,
    "str": ir.TEXT,
    "Data": ir.DATA,
    "Word": ir.WORD,
    "Site": ir.SITE,
    "None": ir.VOID,
    "list[int]": ListType(ir.INT),
    "list[Slot]": ListType(RecordType("Slot")),
    **{name: RecordType(name) for name in ("Xoshiro", "Minstd", "Slot", "Roll")},
}


class Definition(NamedTuple):
    name: str
    params: Mapping[str, str]
    """Each one's annotation."""
    result: str
    body: list[ast.stmt]
    namespace: Mapping[str, object]


class _File(NamedTuple):
    functions: dict[str, Definition]
    classes: dict[str, dict[str, str]]


@cache
def _read(name: str) -> _File:
    module, found = importlib.import_module(f"ashdsl.library.{name}"), _File({}, {})
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef):
            params = {arg.arg: _annotation(arg.annotation) for arg in node.args.args}
            found.functions[node.name] = Definition(
                node.name, params, _annotation(node.returns), node.body, vars(module)
            )
        elif isinstance(node, ast.ClassDef):
            members = (line for line in node.body if isinstance(line, ast.AnnAssign))
            found.classes[node.name] = {ast.unparse(m.target): _annotation(m.annotation) for m in members}
    return found


def _annotation(node: ast.expr | None) -> str:
    assert node
    return node.id if isinstance(node, ast.Name) else ast.unparse(node).strip("'")


@cache
def definition(name: str) -> Definition:
    """A file is parsed only if the earlier ones lack the name."""
    files = (_read(file).functions for file in (*_FILES, *_RARER_FILES, *_RAREST_FILES))
    return next(functions[name] for functions in files if name in functions)


def members(record: str) -> Mapping[str, str]:
    """The annotations of one of the prelude's classes."""
    assert hasattr(prelude, record)
    return _read("prelude").classes[record]


def type_named(annotation: str, kind: str = "") -> ir.Type | None:
    """None where an argument decides, as it does the `kind` of a piece or zone."""
    if not kind or annotation in _PLAIN:
        return _PLAIN.get(annotation)
    piece = PieceType(kind)
    of_kind: dict[str, ir.Type] = {"Piece": piece, "Zone": ListType(piece), "Design": design_type(kind)}
    return of_kind.get(annotation)


def design_type(kind: str) -> RecordType:
    return RecordType(f"Design_{kind}")
