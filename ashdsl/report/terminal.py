"""Pages as aligned plain text."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click

from ashdsl.diagnostics import display_width
from ashdsl.report.page import Link, Page, Table, cell_text
from ashdsl.wording.language import said
from ashdsl.wording.phrases import phrase

# DRIFT has a size and no direction, so it has one neutral colour.
COLOURS = {"CROSS": "red", "DRIFT": "cyan", "NEW": "blue", "GONE": "blue", "BROKEN": "red", "miss": "yellow"}


def printable(text: str) -> str:
    """On one line in the user's language, with nothing that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", re.sub(r"[\t\n]", " ", said(text)))


@dataclass(frozen=True)
class Terminal:
    colour: bool = False
    spell: Callable[[str], str] = str
    """Rewrites what the console cannot encode. That changes widths, so it comes before aligning."""

    def page(self, page: Page) -> str:
        heading = [self._style(printable(page.title), bold=True), printable(page.caption)]
        blocks = [heading, *map(self.table, page.tables), [printable(note) for note in page.notes]]
        return "\n\n".join("\n".join(filter(None, block)) for block in blocks if any(block)) + "\n"

    def table(self, table: Table) -> list[str]:
        if isinstance(table.rows[0][-1], Link):
            return self._table_with_links(table)
        grid = [
            [self.spell(printable(cell_text(value))) for value in row] for row in (table.headers, *table.rows)
        ]
        widths = [max(map(display_width, column)) for column in zip(*grid, strict=True)]
        numeric = [table.is_numeric(column) for column in range(len(widths))]
        grid.insert(1, ["-" * width for width in widths])

        colours = {said(phrase(word)): colour for word, colour in COLOURS.items()}

        def cell(text: str, column: int) -> str:
            padding = " " * (widths[column] - display_width(text))
            text = self._style(text, colour=colours[text]) if text in colours else text
            return padding + text if numeric[column] else text + padding

        lines = ["  ".join(cell(text, column) for column, text in enumerate(row)).rstrip() for row in grid]
        return [printable(table.title), *lines] if table.title else lines

    def _table_with_links(self, table: Table) -> list[str]:
        """An address is too long for a column, so each gets a line under its row."""
        lines = self.table(Table(table.headers[:-1], [row[:-1] for row in table.rows], table.title))
        shown = lines[: -len(table.rows)]
        for line, row in zip(lines[-len(table.rows) :], table.rows, strict=True):
            path, _, fragment = cell_text(row[-1]).rpartition("#")
            shown += [line, f"  {Path(path).absolute().as_uri()}#{fragment}"]
        return shown

    def _style(self, text: str, colour: str | None = None, bold: bool | None = None) -> str:
        return click.style(text, fg=colour, bold=bold) if self.colour and text else text
