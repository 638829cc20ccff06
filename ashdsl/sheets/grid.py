"""A sheet as rows of cells that hold text, whatever file it came from."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from ashdsl.diagnostics import Diagnostic

UNCOMPUTED: Final = "#UNCOMPUTED!"
"""Stands for a formula that was saved without its result."""
DATE: Final = "#DATE!"


class Grid(NamedTuple):
    """One way to read the file: a worksheet, or the CSV split at one separator."""

    rows: dict[int, list[str]]
    """Those that are not empty, by their number from 1."""
    sheet: str = ""
    separator: str = ""
    problem: Diagnostic | None = None
    """Why it could be read no further."""
    guess: Diagnostic | None = None
    """A warning, if the file does not tell its encoding."""
    merged: Mapping[int, Sequence[range]] = {}
    """The columns, from 0, of each merged cell that starts in a row."""


def trimmed(cells: Iterable[str]) -> list[str]:
    row = [cell.strip().strip("\ufeff\u200b") for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row
