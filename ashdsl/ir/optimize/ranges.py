"""The lowest and highest value that something can have, and the arithmetic of such ranges."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from ashdsl.builtins import MAX_INT, MAX_PIECES
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import OPPOSITE
from ashdsl.ir.types import PieceType

Range = tuple[int, int]

NO: Final = (0, 0)
YES: Final = (1, 1)
EITHER: Final = (0, 1)
CHECKED: Final = (-MAX_INT, MAX_INT)
EXACT: Final = (-(2**53), 2**53)
SIZE: Final = (0, MAX_INT)
ZONE_SIZE: Final = (0, MAX_PIECES)

# A piece is ranked as none, as a design's own, or as a copy.
NONE: Final = (0, 0)
OWN: Final = (1, 1)
COPY: Final = (2, 2)
PRESENT: Final = (1, 2)
ANY_PIECE: Final = (0, 2)


def widest(node: ir.Expr) -> Range:
    """What holds when nothing else is known. Only the machine's own locals can pass MAX_INT."""
    if node.type is ir.INT:
        return EXACT if isinstance(node, ir.Local) else CHECKED
    return EITHER if node.type is ir.BOOL else ANY_PIECE if isinstance(node.type, PieceType) else EXACT


def is_tracked(of: ir.Type) -> bool:
    return of is ir.INT or of is ir.BOOL or isinstance(of, PieceType)


def hull(first: Range, second: Range) -> Range:
    return min(first[0], second[0]), max(first[1], second[1])


def overlap(first: Range, second: Range) -> Range:
    """Where they have nothing in common the code cannot be reached, so any answer will do."""
    low, high = max(first[0], second[0]), min(first[1], second[1])
    return (low, high) if low <= high else second


def within(inner: Range, outer: Range) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def arithmetic(name: str, args: Sequence[Range]) -> Range | None:
    """Before any check for overflow. None if the primitive is not arithmetic."""
    match name, args:
        case "add", [(a, b), (c, d)]:
            return a + c, b + d
        case "sub", [(a, b), (c, d)]:
            return a - d, b - c
        case "mul", [(a, b), (c, d)]:
            corners = (a * c, a * d, b * c, b * d)
            return min(corners), max(corners)
        case "div", [(a, b), (c, d)] if c > 0:
            return (a // d if a >= 0 else -(-a // c)), (b // c if b >= 0 else -(-b // d))
        case "div", [(a, b), _]:
            return -max(-a, b), max(-a, b)
        case "mod", [(a, b), (c, d)]:
            largest = max(1, -c, d) - 1
            return max(min(a, 0), -largest), min(max(b, 0), largest)
        case "min", _:
            return min(low for low, _ in args), min(high for _, high in args)
        case "max", _:
            return max(low for low, _ in args), max(high for _, high in args)
    return None


MIRRORED: Final = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le", "eq": "eq", "ne": "ne"}


def compare(name: str, left: Range, right: Range) -> Range:
    if _always(name, left, right):
        return YES
    return NO if _always(OPPOSITE[name], left, right) else EITHER


def _always(name: str, left: Range, right: Range) -> bool:
    (a, b), (c, d) = left, right
    if name == "eq":
        return a == b == c == d
    if name == "ne":
        return b < c or d < a
    return b < c if name == "lt" else b <= c if name == "le" else a > d if name == "gt" else a >= d


def narrowed(name: str, left: Range, right: Range) -> Range:
    """What is left of `left` where the comparison holds."""
    (a, b), (c, d) = left, right
    if name == "ne":
        return overlap(left, (a + (a == c == d), b - (b == c == d))) if a < b else left
    allowed = {"lt": (a, d - 1), "le": (a, d), "gt": (c + 1, b), "ge": (c, b), "eq": right}[name]
    return overlap(left, allowed) if allowed[0] <= allowed[1] else left
