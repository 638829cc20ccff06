"""The types of the IR's values, and the richer ones by which the schema describes what is stored."""

from __future__ import annotations

from enum import Enum
from typing import Final, assert_never

from ashdsl.nodes import NodeBase, value_node


class Scalar(Enum):
    INT = "int"
    """Within ±2⁵³, so that a double or 64 bits hold it."""
    BOOL = "bool"
    WORD = "word"
    """32 bits without a sign. Its arithmetic wraps."""
    TEXT = "text"
    DATA = "data"
    """A JSON value, on its way to the host or from it."""
    SITE = "site"
    """A key of `Program.sites`."""
    VOID = "void"

    # Enum's own is written in Python, and every node that is hashed hashes its type.
    __hash__ = object.__hash__


INT: Final = Scalar.INT
BOOL: Final = Scalar.BOOL
WORD: Final = Scalar.WORD
TEXT: Final = Scalar.TEXT
DATA: Final = Scalar.DATA
SITE: Final = Scalar.SITE
VOID: Final = Scalar.VOID


@value_node
class PieceType(NodeBase):
    """A reference to a piece, or none."""

    kind: str


@value_node
class RecordType(NodeBase):
    """A reference to one of the library's records, or to a design."""

    name: str


@value_node
class ListType(NodeBase):
    """A reference to one of the state's lists, or none. Code never makes a list."""

    element: Type


Type = Scalar | PieceType | RecordType | ListType


@value_node
class EnumType(NodeBase):
    """A number that is known outside the kernel by its name in a table."""

    table: str


@value_node
class ZoneType(NodeBase):
    """A list of pieces that lie there, and in no other zone."""

    kind: str


@value_node
class StackType(NodeBase):
    """A list that starts empty."""

    element: Stored
    capacity: int


@value_node
class ArrayType(NodeBase):
    """A list that always has `length` elements."""

    element: Stored
    length: int
    index: EnumType | None = None


Stored = Scalar | PieceType | RecordType | EnumType | ZoneType | StackType | ArrayType


def value_type(of: Stored) -> Type:
    match of:
        case Scalar() | PieceType() | RecordType():
            return of
        case EnumType():
            return INT
        case ZoneType():
            return zone_of(of.kind)
        case StackType() | ArrayType():
            return ListType(value_type(of.element))
        case _:
            assert_never(of)


def zone_of(kind: str) -> ListType:
    return ListType(PieceType(kind))


def kind_of(of: Type) -> str:
    """The kind of a piece, or of a zone's pieces; empty for any other type."""
    inner = of.element if isinstance(of, ListType) else of
    return inner.kind if isinstance(inner, PieceType) else ""


def is_zone(of: Type) -> bool:
    return isinstance(of, ListType) and isinstance(of.element, PieceType)


def element_of(of: Type) -> Type:
    """Of a list, or of data."""
    return of.element if isinstance(of, ListType) else DATA


def written(of: Type | Stored) -> str:
    match of:
        case Scalar():
            return of.value
        case PieceType():
            return f"piece {of.kind}"
        case RecordType():
            return of.name
        case EnumType():
            return f"name of {of.table}"
        case ZoneType():
            return f"zone of {of.kind}"
        case ListType():
            return f"list of {written(of.element)}"
        case StackType():
            return f"at most {of.capacity} of {written(of.element)}"
        case ArrayType():
            return f"{of.length} of {written(of.element)}"
        case _:
            assert_never(of)
