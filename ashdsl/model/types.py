"""The types of values. Each knows how it is `written` in a spec, and `described` to a designer."""

import math
from dataclasses import dataclass
from typing import Final, assert_never

from ashdsl.wording.phrases import phrase


@dataclass(frozen=True)
class IntType:
    written = "int"
    described = phrase("a number")


@dataclass(frozen=True)
class BoolType:
    written = "bool"
    described = phrase("true or false")


@dataclass(frozen=True)
class TextType:
    written = "text"
    described = phrase("a text")


@dataclass(frozen=True)
class VoidType:
    written = "void"
    described = phrase("no value")


@dataclass(frozen=True)
class EnumType:
    name: str

    @property
    def written(self) -> str:
        return "ending" if self == ENDING else self.name

    @property
    def described(self) -> str:
        return phrase("an ending") if self == ENDING else phrase("a member of `{name}`", name=self.name)


@dataclass(frozen=True)
class PieceType:
    kind: str

    @property
    def written(self) -> str:
        return self.kind

    @property
    def described(self) -> str:
        return (
            phrase("a seat")
            if self.kind == "seat"
            else phrase("a piece of the kind `{kind}`", kind=self.kind)
        )


@dataclass(frozen=True)
class ZoneType:
    piece: PieceType

    @property
    def written(self) -> str:
        return f"zone of {self.piece.written}"

    @property
    def described(self) -> str:
        return phrase("a zone of `{written}`", written=self.piece.written)


@dataclass(frozen=True)
class Size:
    """One of an array's two at most. It is indexed by a number, or by a member of an enum."""

    length: int
    enum: EnumType | None = None


@dataclass(frozen=True)
class ArrayType:
    """No value has it: an array is only indexed, or given whole to `digest` or `show`."""

    element: "Type"
    sizes: tuple[Size, ...]
    described = phrase("an array")

    @property
    def written(self) -> str:
        sizes = ", ".join(size.enum.name if size.enum else str(size.length) for size in self.sizes)
        return f"[{sizes}] of {self.element.written}"

    @property
    def length(self) -> int:
        return math.prod(size.length for size in self.sizes)


Type = IntType | BoolType | TextType | VoidType | EnumType | PieceType | ZoneType | ArrayType

INT: Final = IntType()
BOOL: Final = BoolType()
TEXT: Final = TextType()
VOID: Final = VoidType()
ENDING: Final = EnumType("<ending>")
"""The type of `ending`: its values are `none` and `Spec.endings`."""
SEAT: Final = PieceType("seat")


def kind_of(of: Type) -> str:
    """The kind of a piece, or of a zone's pieces; empty for any other type."""
    if isinstance(of, ZoneType):
        return of.piece.kind
    return of.kind if isinstance(of, PieceType) else ""


def element_of(of: Type) -> Type:
    """Of an array; any other type is its own."""
    return of.element if isinstance(of, ArrayType) else of


def is_compound(of: Type) -> bool:
    """Whether a value is more than one number, so that no field, signal or aggregate can hold it."""
    match of:
        case IntType() | BoolType() | VoidType() | EnumType() | PieceType():
            return False
        case TextType() | ZoneType() | ArrayType():
            return True
        case _:
            assert_never(of)
