"""A CSV file or a workbook, as rows of cells that hold text."""

from __future__ import annotations

import contextlib
import csv
import dataclasses
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from ashdsl.builtins import MAX_FILE_BYTES
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.syntax.source import decode, encoding_of

_SAVE_AGAIN: Final = "Open it in the spreadsheet program, and save it as .xlsx or as CSV."
_SAVE_AS_UTF8: Final = "In the spreadsheet program, choose Save As, and the type CSV UTF-8 or .xlsx."
_LAST_ROW: Final = 2**20
_LAST_COLUMN: Final = 2**14
_MERGED: Final = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNCOMPUTED: Final = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)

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


def read_grids(data: bytes, path: str) -> list[Grid]:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "This workbook is in the old .xls format, or has a password."
        raise InputError(Diagnostic("BAD_SHEET", message, path, _SAVE_AGAIN))
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data, path)
    try:
        text = decode(data, path).text.rstrip("\x1a")
    except InputError as error:
        (found,) = error.diagnostics
        fix = _SAVE_AS_UTF8 if found.code == "BAD_ENCODING" else found.fix
        raise InputError(dataclasses.replace(found, fix=fix)) from None
    guess = _guess(encoding_of(data, path), text, path)
    separators = (separator for separator in ",;\t|" if separator == "," or separator in text)
    return [_separated(text, separator, path)._replace(guess=guess) for separator in separators]


def _guess(encoding: str, text: str, path: str) -> Diagnostic | None:
    """The same bytes are text in several legacy encodings, and only a reader can tell which is meant."""
    sample = re.search(r"[^\x00-\x9f][^\x00-\x1f\x7f-\x9f]{0,20}", text)
    if encoding.startswith("utf") or sample is None:
        return None
    line = text.count("\n", 0, sample.start()) + 1
    message = (
        f"This file is not UTF-8, so it was read as {encoding.upper()} (Simplified Chinese), which gives "
        f"`{sample[0]}` here. If it is in Big5 or another encoding, its words are garbled."
    )
    return Diagnostic("GUESSED_ENCODING", message, f"{path}:{line}", _SAVE_AS_UTF8, "warning")


def _separated(text: str, separator: str, path: str) -> Grid:
    rows: dict[int, list[str]] = {}
    number = 0
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            _keep(rows, number, cells)
    except csv.Error as error:
        message = f"Row {number + 1} has a quote that is not closed where its cell ends."
        fix = 'Put the whole cell in quotes, and double each quote inside it: "a ""b"" c".'
        if "limit" in str(error):
            message = f"Row {number + 1} has a cell that is too long, or a quote that is never closed."
        return Grid(rows, "", separator, Diagnostic("BAD_SHEET", message, f"{path}:{number + 1}", fix))
    return Grid(rows, "", separator)


def _keep(rows: dict[int, list[str]], number: int, cells: Iterable[str]) -> None:
    row = [cell.strip().strip("\ufeff\u200b") for cell in cells]
    while row and not row[-1]:
        row.pop()
    if row:
        rows[number] = row


def _workbook(data: bytes, path: str) -> list[Grid]:
    import openpyxl

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = (part for part in archive.infolist() if "/media/" not in part.filename)
        if sum(part.file_size for part in parts) > MAX_FILE_BYTES:
            message = f"Unpacked, the workbook is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB."
            raise InputError(Diagnostic("FILE_TOO_LARGE", message, path, "Save the one sheet as CSV."))
        # On some damage openpyxl prints, and stdout holds results or the editor's protocol.
        with warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [
                _worksheet(sheet, archive, path)
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            ]
    except InputError:
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise errors of any class.
        message = "This is not an .xlsx workbook, or it is damaged."
        raise InputError(Diagnostic("BAD_SHEET", message, path, _SAVE_AGAIN)) from error


def _worksheet(sheet: Any, archive: zipfile.ZipFile, path: str) -> Grid:
    from openpyxl.utils.cell import range_boundaries

    # Some programs record a wrong size, and openpyxl would stop there.
    sheet.reset_dimensions()
    rows: dict[int, list[str]] = {}
    spanned = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        # openpyxl fills every gap, so a small file can stand for more cells than any CSV within the limit.
        spanned += len(values)
        if number > _LAST_ROW or len(values) > _LAST_COLUMN or spanned > MAX_FILE_BYTES:
            message = f"The sheet {sheet.title!r} reaches too far down or to the right."
            raise InputError(Diagnostic("BAD_SHEET", message, path, "Copy its table into a new workbook."))
        if values:
            _keep(rows, number, map(_cell_text, values))
    # Reading row by row, openpyxl tells neither of merged cells nor of formulas without results.
    xml = archive.read(sheet._worksheet_path)
    width = max(map(len, rows.values()), default=0)

    def put(row: int, column: int, text: str) -> None:
        if row in rows and column <= width:
            rows[row] += [""] * (column - len(rows[row]))
            rows[row][column - 1] = text

    for place in _UNCOMPUTED.findall(xml):
        column, row, _, _ = range_boundaries(place.decode())
        put(row or 0, column or 0, UNCOMPUTED)
    last = max(rows, default=0)
    for place in _MERGED.findall(xml):
        left, top, right, bottom = (bound or 0 for bound in range_boundaries(place.decode()))
        if len(rows.get(top, ())) >= left and (text := rows[top][left - 1]):
            # Merged across, a lone cell is a heading; among other cells, it is the value of each column.
            across = range(left, min(right, width) + 1) if any(rows[top][: left - 1]) else [left]
            for row in range(top, min(bottom, last) + 1):
                for column in across:
                    put(row, column, text)
    return Grid(rows, sheet.title)


def _cell_text(value: object) -> str:
    if value is None or isinstance(value, str):
        return (value or "").replace("_x000D_", "").replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # Fifteen digits are what a spreadsheet shows; a product such as 1.1 * 10 is off beyond them.
        return f"{value:.15g}"
    return DATE
