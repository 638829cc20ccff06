"""Sources that are no .ash file."""

from dataclasses import dataclass
from typing import Final

from ashdsl.diagnostics import Source, Span
from ashdsl.wording.phrases import phrase

SEPARATOR: Final = " │ "


class Setting(Source):
    """A `--set`, whose `path` says all that there is to show."""


class InkSource(Source):
    """A file of an ink story."""


@dataclass(frozen=True, eq=False, repr=False)
class SheetSource(Source):
    """A sheet as text: each row is on the line of its number, with SEPARATOR between its cells."""

    sheet: str = ""
    headers: tuple[str, ...] = ()

    def cell_of(self, span: Span) -> str:
        """Where the span is, as a spreadsheet program would say it."""
        column = self.line_text(span.line)[: span.column - 1].count(SEPARATOR)
        letters, rest = "", column + 1
        while rest:
            rest, digit = divmod(rest - 1, 26)
            letters = chr(ord("A") + digit) + letters
        header = f" ({self.headers[column]})" if column < len(self.headers) and self.headers[column] else ""
        sheet = phrase("sheet {sheet!r}, ", sheet=self.sheet) if self.sheet else ""
        return phrase(
            "In {sheet}row {line}, column {letters}{header}",
            sheet=sheet,
            line=span.line,
            letters=letters,
            header=header,
        )
