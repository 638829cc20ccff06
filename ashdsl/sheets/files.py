"""A CSV file or a workbook, as grids."""

from __future__ import annotations

import csv
import dataclasses
import io
import re
from typing import Final

from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.sheets.grid import Grid, trimmed
from ashdsl.syntax.source import decode, encoding_of
from ashdsl.wording.phrases import phrase

_SAVE_AS_UTF8: Final = phrase("In the spreadsheet program, choose Save As, and the type CSV UTF-8 or .xlsx.")


def read_grids(data: bytes, path: str) -> list[Grid]:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from ashdsl.sheets.workbook import read_workbook

        return read_workbook(data, path)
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
    message = phrase(
        "This file is not UTF-8, so it was read as {upper} (Simplified Chinese), which gives "
        "`{sample}` here. If it is in Big5 or another encoding, its words are garbled.",
        upper=encoding.upper(),
        sample=sample[0],
    )
    return Diagnostic("GUESSED_ENCODING", message, f"{path}:{line}", _SAVE_AS_UTF8, "warning")


def _separated(text: str, separator: str, path: str) -> Grid:
    rows: dict[int, list[str]] = {}
    number = 0
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            if row := trimmed(cells):
                rows[number] = row
    except csv.Error as error:
        message = phrase(
            "Row {number} has a quote that is not closed where its cell ends.", number=number + 1
        )
        fix = phrase('Put the whole cell in quotes, and double each quote inside it: "a ""b"" c".')
        if "limit" in str(error):
            message = phrase(
                "Row {number} has a cell that is too long, or a quote that is never closed.",
                number=number + 1,
            )
        return Grid(rows, "", separator, Diagnostic("BAD_SHEET", message, f"{path}:{number + 1}", fix))
    return Grid(rows, "", separator)
