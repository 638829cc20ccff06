"""The parts that the report is made of, and the HTML file of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import IntEnum, auto
from typing import Literal

from markupsafe import Markup

from ashdsl.analysis.phrases import phrase
from ashdsl.analysis.result import Notice, Result, folded
from ashdsl.analysis.showing import RunLink
from ashdsl.diagnostics import Diagnostic
from ashdsl.report import palette
from ashdsl.report.definitions import Definition
from ashdsl.report.page import Bounds, Signed, cell_text, interval_text
from ashdsl.report.templates import render
from ashdsl.report.words import LANGUAGES, bilingual, said, translated

MOST_ROWS = 2000
MOST_WARNINGS = 30
MOST_FINDINGS = 5


@dataclass(frozen=True)
class Cell:
    value: object
    link: RunLink | None = None
    tone: palette.Tone = "plain"
    aside: str = ""
    """Shown small beside the value."""

    @property
    def number(self) -> int | Decimal | None:
        value = self.value.value if isinstance(self.value, Signed) else self.value
        return value if type(value) is int or isinstance(value, Decimal) else None

    @property
    def order(self) -> int | Decimal | None:
        """What it sorts by, if not by its text."""
        return self.value.low + self.value.high if isinstance(self.value, Bounds) else self.number

    @property
    def text(self) -> str:
        return interval_text(self.value) if isinstance(self.value, Bounds) else cell_text(self.value)


@dataclass(frozen=True)
class Grid:
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    source: str = ""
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
    draw: Callable[[str], str]
    """In a language."""

    @property
    def by_language(self) -> dict[str, str]:
        """With no words of the report's own, there is one for both."""
        drawn = {language: self.draw(language) for language in LANGUAGES}
        return drawn if len(set(drawn.values())) > 1 else {"": drawn["en"]}


@dataclass(frozen=True)
class Gallery:
    figures: Sequence[Figure]
    legend: str = ""
    shape: Literal["gallery"] = "gallery"


@dataclass(frozen=True)
class Prose:
    sentences: Sequence[str]
    shape: Literal["prose"] = "prose"


@dataclass(frozen=True)
class Listing:
    title: str
    items: Sequence[Cell]
    shape: Literal["listing"] = "listing"


@dataclass(frozen=True)
class Column:
    """Blocks that stand together beside a tall one."""

    blocks: Sequence[Block]
    shape: Literal["column"] = "column"


@dataclass(frozen=True)
class Fold:
    """Blocks under a heading that opens and shuts."""

    title: str
    blocks: Sequence[Block]
    is_open: bool = False
    aside: str = ""
    shape: Literal["fold"] = "fold"


@dataclass(frozen=True)
class Glossary:
    definitions: Sequence[Definition]
    shape: Literal["glossary"] = "glossary"


Block = Grid | Gallery | Prose | Listing | Column | Fold | Glossary


class Rank(IntEnum):
    """The order of findings. Those up to CLOSE_BREAK call for a change."""

    ERROR = auto()
    BROKEN = auto()
    STUCK = auto()
    CLOSE_BREAK = auto()
    CLOSE = auto()
    CHANGE = auto()
    WATCHED_LEADER = auto()
    UNUSED = auto()
    HARMFUL_VARIANT = auto()
    VARIANT = auto()
    LEADER = auto()
    NEAREST = auto()
    SURVEY = auto()
    NOISE = auto()


@dataclass(frozen=True)
class Finding:
    rank: Rank
    sureness: str
    """`certain`, `beyond noise`, `not sure` or `these runs only`."""
    claim: str
    anchor: str
    details: Sequence[str] = ()
    step: str = ""
    """What to do next."""
    definition: Definition | None = None

    @property
    def is_urgent(self) -> bool:
        return self.rank <= Rank.CLOSE_BREAK


def _figures(blocks: Sequence[Block]) -> Iterator[Figure]:
    for block in blocks:
        if isinstance(block, Column | Fold):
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
    findings: Sequence[Finding] = ()

    @staticmethod
    def of(result: Result, blocks: Sequence[Block], shown: Sequence[str], *findings: Finding) -> Section:
        """`shown` are the codes of the warnings that the blocks already make plain."""
        warnings = folded([notice for notice in result.warnings if notice.code not in shown])
        return Section(
            result.kind.removeprefix("loop "), result.name, blocks, warnings, result.failures, findings
        )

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
    across: Sequence[Finding] = ()
    """The findings that no one section can make."""

    @property
    def findings(self) -> list[Finding]:
        found = [*self.across, *(finding for section in self.sections for finding in section.findings)]
        for section in self.sections:
            for error in {f.code: f for f in section.failures[::-1] if f.code != "HARD_THRESHOLD"}.values():
                names = {"code": translated(error.code), "place": str(error.place or self.name)}
                claim, step = phrase("An error, {code}, at {place}.", **names), phrase("Mend that first.")
                found.append(Finding(Rank.ERROR, "certain", claim, section.anchor, step=step))
        return sorted(found, key=lambda finding: finding.rank)

    def section_at(self, anchor: str) -> Section:
        return next(section for section in self.sections if section.anchor == anchor)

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
            words=bilingual,
            said=said,
            most_findings=MOST_FINDINGS,
            trusted=Markup,
            most_rows=MOST_ROWS,
            most_warnings=MOST_WARNINGS,
        )
