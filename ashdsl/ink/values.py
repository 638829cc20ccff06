"""ink's values as whole numbers. A variable has no declared type, so its shape is all that it is given."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Final, NamedTuple

from ashdsl.diagnostics import Span
from ashdsl.ink.outline import Place
from ashdsl.syntax import tree

BAND: Final = 10**10
"""ink's own numbers lie below it. Each other sort of value has a band of this width."""
MARKED_FALSE: Final = BAND
MARKED_TRUE: Final = BAND + 1
NOTHING: Final = BAND + 2
"""These three stand where a plain 0 or 1 would be printed as a number."""
STRINGS: Final = 2 * BAND
PLACES: Final = 3 * BAND


class Sort(Enum):
    NUMBER = auto()
    TEST = auto()
    LIST = auto()
    VOID = auto()
    BUILT = auto()
    """A string that is put together as the story runs."""


@dataclass(frozen=True)
class String:
    text: str
    span: Span = field(compare=False)


class Variable(NamedTuple):
    name: str
    role: str
    """`global`, `temp`, `pointer` for a knot's `ref`, or `local` in a function."""
    owner: Hashable = None


Atom = Sort | String | Place | Variable
Shape = frozenset[Atom]
"""It is empty while nothing is known. That of a pointer holds the variables that it can stand for."""

UNKNOWN: Final[Shape] = frozenset()
NUMBER: Final[Shape] = frozenset([Sort.NUMBER])
TEST: Final[Shape] = frozenset([Sort.TEST])
LIST: Final[Shape] = frozenset([Sort.LIST])
VOID: Final[Shape] = frozenset([Sort.VOID])
BUILT: Final[Shape] = frozenset([Sort.BUILT])


class Value(NamedTuple):
    shape: Shape
    words: tuple[tree.Expr, ...]
    """Pure numbers: several for a list, and else one."""
    is_bool: bool = False
    """The word is true or false, in place of 1 or 0."""


def strings_of(shape: Shape) -> list[String]:
    return sorted((atom for atom in shape if isinstance(atom, String)), key=lambda atom: atom.text)


def places_of(shape: Shape) -> list[Place]:
    return sorted((atom for atom in shape if isinstance(atom, Place)), key=lambda atom: atom.path)


def variables_of(shape: Shape) -> list[Variable]:
    return sorted((atom for atom in shape if isinstance(atom, Variable)), key=lambda atom: atom.name)


def sorts_of(shape: Shape) -> frozenset[object]:
    """Without which strings and which places."""
    return frozenset(atom if isinstance(atom, Sort) else type(atom) for atom in shape)


def is_numeric(shape: Shape) -> bool:
    return bool(shape & (NUMBER | TEST))


def can_be_blank(shape: Shape) -> bool:
    return Sort.VOID in shape or any(isinstance(atom, String) and not atom.text for atom in shape)


def marks_blanks(shape: Shape) -> bool:
    return is_numeric(shape) and can_be_blank(shape)
