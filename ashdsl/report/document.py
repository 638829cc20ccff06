"""The parts that the report is made of, and the HTML file of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from markupsafe import Markup

from ashdsl.analysis.result import Notice, Result, folded
from ashdsl.analysis.showing import RunLink
from ashdsl.diagnostics import Diagnostic
from ashdsl.report import palette
from ashdsl.report.page import Signed, cell_text
from ashdsl.report.templates import render
from ashdsl.report.words import Phrase, phrase, translated

MOST_ROWS = 2000
MOST_WARNINGS = 30

Text = Phrase | str
"""A plain string is a spec's own words, and is the same in both languages."""


@dataclass(frozen=True)
class Cell:
    value: object
    link: RunLink | None = None
    tone: palette.Tone = "plain"
    aside: Text = ""
    """Shown small beside the value."""

    @property
    def number(self) -> int | None:
        value = self.value.value if isinstance(self.value, Signed) else self.value
        return value if type(value) is int else None

    @property
    def text(self) -> Text:
        return self.value if isinstance(self.value, Phrase) else cell_text(self.value)


@dataclass(frozen=True)
class Grid:
    title: Text
    headers: Sequence[Text]
    rows: Sequence[Sequence[Cell]]
    source: Text = ""
    """The policy and the runs behind it."""
    link: RunLink | None = None
    """For a table of one run."""
    shape: Literal["grid"] = "grid"

    @property
    def numeric(self) -> list[bool]:
        return [any(cell.number is not None for cell in column) for column in zip(*self.rows, strict=True)]

    @property
    def aside_lengths(self) -> list[int]:
        """For each column, the letters of the longest note beside a number."""
        return [
            max((len(cell.aside) for cell in column if cell.number is not None), default=0)
            for column in zip(*self.rows, strict=True)
        ]

    def without_empty_columns(self) -> Grid:
        kept = [n for n in range(len(self.headers)) if any(row[n].text for row in self.rows)]
        rows = [[row[n] for n in kept] for row in self.rows]
        return replace(self, headers=[self.headers[n] for n in kept], rows=rows)


@dataclass(frozen=True)
class Figure:
    name: str
    """For `--chart`."""
    draw: Callable[[], str]

    @cached_property
    def svg(self) -> str:
        return self.draw()


@dataclass(frozen=True)
class Gallery:
    title: Text
    figures: Sequence[Figure]
    legend: Text = ""
    shape: Literal["gallery"] = "gallery"


@dataclass(frozen=True)
class Prose:
    sentences: Sequence[Text]
    shape: Literal["prose"] = "prose"


@dataclass(frozen=True)
class Listing:
    title: Text
    items: Sequence[Cell]
    shape: Literal["listing"] = "listing"


@dataclass(frozen=True)
class Column:
    """Blocks that stand together beside a tall one."""

    blocks: Sequence[Block]
    shape: Literal["column"] = "column"


Block = Grid | Gallery | Prose | Listing | Column


def _figures(blocks: Sequence[Block]) -> Iterator[Figure]:
    for block in blocks:
        if isinstance(block, Column):
            yield from _figures(block.blocks)
        elif isinstance(block, Gallery):
            yield from block.figures


@dataclass(frozen=True)
class Section:
    kind: str
    name: str
    blocks: Sequence[Block]
    warnings: Sequence[Notice] = ()
    failures: Sequence[Diagnostic] = ()
    is_marked: bool = False
    """Whether the spec as written needs attention here."""

    @staticmethod
    def of(
        result: Result, blocks: Sequence[Block], marked: bool = False, shown: Sequence[str] = ()
    ) -> Section:
        """`shown` are the codes of the warnings that the blocks already make plain."""
        warnings = folded([notice for notice in result.warnings if notice.code not in shown])
        kind = result.kind.removeprefix("loop ")
        return Section(kind, result.name, blocks, warnings, result.failures, marked or bool(result.failures))

    def link_of(self, notice: Notice) -> RunLink | None:
        return RunLink.of(notice.details.get("link"))

    @property
    def anchor(self) -> str:
        return f"{self.kind}-{self.name}".removesuffix("-")


@dataclass(frozen=True)
class Report:
    name: str
    changes: str
    """The `--variant` and `--set` that it was made with."""
    headline: Sequence[Cell]
    sections: Sequence[Section]

    @property
    def failures(self) -> list[Diagnostic]:
        return list(dict.fromkeys(failure for section in self.sections for failure in section.failures))

    @property
    def figures(self) -> list[Figure]:
        return [figure for section in self.sections for figure in _figures(section.blocks)]

    def html(self, address: str, prototype: str | None = None) -> str:
        """Links go to the page at `address`, or to the copy of it that `prototype` gives."""
        return render(
            "report.html.jinja",
            report=self,
            address=address,
            prototype=prototype,
            palette=palette,
            phrase=phrase,
            translated=translated,
            trusted=Markup,
            most_rows=MOST_ROWS,
            most_warnings=MOST_WARNINGS,
        )
