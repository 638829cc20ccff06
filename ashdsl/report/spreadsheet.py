"""Rows as CSV or as a workbook, in which text never turns into a formula."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence
from typing import IO

from ashdsl.analysis.result import Result
from ashdsl.report.page import cell_text

FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def csv_cell(value: object) -> str:
    text = cell_text(value)
    is_formula = text.lstrip(" ").startswith(FORMULA_STARTS) and not text.removeprefix("-").isdigit()
    return f"'{text}" if is_formula else text


def write_csv(file: IO[str], rows: Iterable[Iterable[object]]) -> None:
    csv.writer(file, lineterminator="\n").writerows(map(csv_cell, row) for row in rows)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    buffer = io.StringIO()
    write_csv(buffer, rows)
    return buffer.getvalue()


def to_csv(result: Result) -> str:
    return csv_text([result.columns, *([row.get(key) for key in result.columns] for row in result.rows)])


def write_workbook(
    file: IO[bytes], rows: Iterable[Sequence[object]], title: str = "runs", widths: Sequence[int] = ()
) -> None:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.styles import Alignment
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet(title)
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "A2"

    def cell(value: object) -> object:
        if value is None or isinstance(value, int):
            return value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("?", cell_text(value)))
        text.data_type = "s"
        if widths:
            text.alignment = Alignment(wrap_text=True, vertical="top")
        return text

    try:
        for row in rows:
            sheet.append([cell(value) for value in row])
    finally:
        # Saving also removes the sheet's own temporary file.
        workbook.save(file)
