"""The worksheets of an .xlsx workbook."""

from __future__ import annotations

import contextlib
import io
import re
import warnings
import zipfile
from collections.abc import Generator
from typing import Any, Final
from xml.etree import ElementTree

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet._reader import ROW_TAG, WorkSheetParser

from ashdsl.builtins import MAX_FILE_BYTES, WORKBOOK_COLUMNS, WORKBOOK_ROWS
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.sheets.grid import DATE, UNCOMPUTED, Grid, trimmed
from ashdsl.wording.phrases import phrase

_LITERALS: Final = re.compile(r'"[^"]*"|[\\_*].|\[.*?\]')
"""The parts of a number format in which `%` is only a sign, and does not scale the number."""
_EAST_ASIAN_DATES: Final = {*range(27, 37), *range(50, 59)}
"""Built-in formats that openpyxl takes for numbers, such as the 1月2日 that Excel makes of `1-2`."""
_NEVER_COMPUTED: Final = "{*}calcPr[@calcId='124519'][@fullCalcOnLoad='1']"
"""Left by XlsxWriter, which gives every formula the result 0."""


def read_workbook(data: bytes, path: str) -> list[Grid]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = (part for part in archive.infolist() if "/media/" not in part.filename)
        if sum(part.file_size for part in parts) > MAX_FILE_BYTES:
            message = phrase(
                "Unpacked, the workbook is larger than the limit of {most} MiB.", most=MAX_FILE_BYTES // 2**20
            )
            raise InputError(
                Diagnostic("FILE_TOO_LARGE", message, path, phrase("Save the one sheet as CSV."))
            )
        # On some damage openpyxl prints, and stdout holds results or the editor's protocol.
        with warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
            contents = (archive.read(name) for name in archive.namelist() if name == "xl/workbook.xml")
            is_stale = any(ElementTree.fromstring(xml).findall(_NEVER_COMPUTED) for xml in contents)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if grids := [_Worksheet(sheet, is_stale).grid(path) for sheet in sheets]:
                return grids
        message = phrase("No worksheet can be read. The workbook may be saved as Strict Open XML.")
    except InputError:
        raise
    except Exception:  # A damaged workbook makes openpyxl raise errors of any class.
        message = phrase(
            "This is not a plain .xlsx workbook: it is damaged, or is .xls or .ods, or has a password."
        )
    fix = phrase(
        "In the spreadsheet program, choose Save As, and the type Excel Workbook (.xlsx) or CSV UTF-8."
    )
    raise InputError(Diagnostic("BAD_SHEET", message, path, fix))


class _Worksheet(WorkSheetParser):
    """openpyxl's parser. Its worksheets either hide merges, or take seconds to fill in a merged column."""

    def __init__(self, sheet: Any, is_stale: bool) -> None:
        super().__init__(sheet._get_source(), sheet._shared_strings, data_only=True)
        self.date_formats = sheet.parent._date_formats
        self.sheet, self.is_stale = sheet, is_stale
        self.merges: list[str] = []

    def parse(self) -> Generator[tuple[int, list[dict[str, Any]]]]:
        """Only cells and merges: openpyxl refuses some filters and rules that spreadsheet programs write."""
        element: Any
        for _, element in ElementTree.iterparse(self.source):
            if element.tag == ROW_TAG:
                yield self.parse_row(element)
                element.clear()
            elif element.tag.endswith("}mergeCell"):
                self.merges.append(element.attrib["ref"])

    def parse_cell(self, element: ElementTree.Element) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if element.find("{*}f") is not None:
            is_empty_text = element.get("t") == "str" and element.find("{*}v") is not None
            if (cell["value"] is None and not is_empty_text) or (self.is_stale and cell["value"] == 0):
                cell["value"] = UNCOMPUTED
        return cell

    def grid(self, path: str) -> Grid:
        rows: dict[int, list[str]] = {}
        spanned = 0
        for number, cells in self.parse():
            texts = {
                c["column"]: _text(ReadOnlyCell(self.sheet, **c)) for c in cells if c["value"] is not None
            }
            width = max(texts, default=0)
            # A small file can stand for more cells than any CSV within the limit.
            spanned += width
            if not 0 < number <= WORKBOOK_ROWS or width > WORKBOOK_COLUMNS or spanned > MAX_FILE_BYTES:
                message = phrase(
                    "The sheet {title!r} reaches too far down or to the right.", title=self.sheet.title
                )
                fix = phrase("Copy its table into a new workbook.")
                raise InputError(Diagnostic("BAD_SHEET", message, path, fix))
            if row := trimmed(texts.get(column, "") for column in range(1, width + 1)):
                rows[number] = row
        return Grid(dict(sorted(rows.items())), self.sheet.title, merged=self._spread_merged(rows))

    def _spread_merged(self, rows: dict[int, list[str]]) -> dict[int, list[range]]:
        merged: dict[int, list[range]] = {}
        width, last = max(map(len, rows.values()), default=0), max(rows, default=0)
        for left, top, right, bottom in map(range_boundaries, self.merges):
            # LibreOffice writes a whole row as `3:3`.
            top, columns = top or 1, range((left or 1) - 1, min(right or width, width))
            if not any(rows.get(top, ())[columns.start :][:1]):
                continue
            merged.setdefault(top, []).append(columns)
            text = rows[top][columns.start]
            # Merged across, a row's first cell is only wide; a later one is the value of each column.
            across = columns if any(rows[top][: columns.start]) else columns[:1]
            for row in filter(None, map(rows.get, range(top, min(bottom or last, last) + 1))):
                row += [""] * (across.stop - len(row))
                row[across.start : across.stop] = [text] * len(across)
        return merged


def _text(cell: ReadOnlyCell) -> str:
    value = cell.value
    if isinstance(value, str):
        return value.replace("_x000D_", "").replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float) or cell.style_array.numFmtId in _EAST_ASIAN_DATES:
        return DATE
    # Fifteen digits are what a spreadsheet shows; a product such as 1.1 * 10 is off beyond them.
    return f"{value * 100:.15g}%" if "%" in _LITERALS.sub("", cell.number_format) else f"{value:.15g}"
