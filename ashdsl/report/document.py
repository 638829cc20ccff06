"""The parts that the report is made of, and the HTML file of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum, auto
from typing import NamedTuple

from ashdsl.analysis.result import Notice, Result, folded
from ashdsl.analysis.showing import RunLink
from ashdsl.diagnostics import Diagnostic
from ashdsl.report import palette
from ashdsl.report.definitions import Definition
from ashdsl.report.page import Bounds, Signed, Table, cell_text, interval_text
from ashdsl.report.picture import Picture
from ashdsl.report.templates import render
from ashdsl.wording.phrases import phrase


@dataclass(frozen=True)
class Cell:
    value: object
    link: RunLink | None = None
    tone: palette.Tone = "plain"
    aside: str = ""
    """Shown small beside the value."""

    @property
    def is_number(self) -> bool:
        return type(self.value) in (int, Signed, Decimal)

    @property
    def order(self) -> object:
        """What it sorts by, if not by its text."""
        return sum(self.value) if isinstance(self.value, Bounds) else self.value if self.is_number else None

    def __str__(self) -> str:
        return interval_text(self.value) if isinstance(self.value, Bounds) else cell_text(self.value)


@dataclass(frozen=True)
class Grid(Table):
    """Its title gives the policy and the runs behind it."""

    rows: Sequence[Sequence[Cell]]
    link: RunLink | None = None
    """For a table of one run."""

    @property
    def asides(self) -> list[int | None]:
        """For each column of numbers, the letters of the longest note beside one."""
        columns = zip(*self.rows, strict=True)
        return [max((len(cell.aside) for cell in cells if cell.is_number), default=None) for cells in columns]


class Gallery(NamedTuple):
    name: str
    pictures: Sequence[Picture]
    legend: str = ""

    @property
    def named(self) -> list[tuple[str, Picture]]:
        """For `--chart`, as in `NAME.METRIC`."""
        return [(f"{self.name}.{picture.title.split()[0]}", picture) for picture in self.pictures]


class Prose(NamedTuple):
    sentences: Sequence[str]


class Listing(NamedTuple):
    title: str
    items: Sequence[Cell]


class Fold(NamedTuple):
    """Blocks under a heading that opens and shuts. With no title, they are a column beside a tall block."""

    title: str
    blocks: Sequence[Block]
    is_open: bool = False
    aside: str = ""


class Glossary(NamedTuple):
    definitions: Sequence[Definition]


Block = Grid | Gallery | Prose | Listing | Fold | Glossary


class Rank(IntEnum):
    """The order of findings. Those up to CLOSE_BREAK call for a change."""

    ERROR = auto()
    MISREAD = auto()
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
    about: Sequence[str] = ()
    """The names of what it finds unused."""

    @property
    def is_urgent(self) -> bool:
        return self.rank <= Rank.CLOSE_BREAK


def _pictures(blocks: Iterable[Block]) -> Iterator[tuple[str, Picture]]:
    for block in blocks:
        if isinstance(block, Fold):
            yield from _pictures(block.blocks)
        elif isinstance(block, Gallery):
            yield from block.named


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
                names = {"code": phrase(error.code), "place": str(error.place or self.name)}
                claim, step = phrase("An error, {code}, at {place}.", **names), phrase("Mend that first.")
                found.append(Finding(Rank.ERROR, "certain", claim, section.anchor, step=step))
        return sorted(found, key=lambda finding: finding.rank)

    @property
    def failures(self) -> list[Diagnostic]:
        return list(dict.fromkeys(failure for section in self.sections for failure in section.failures))

    @property
    def pictures(self) -> dict[str, Picture]:
        """The first of each name."""
        named = list(_pictures(block for section in self.sections for block in section.blocks))
        return dict(named) | dict(reversed(named))

    def html(self, address: str, prototype: str | None = None) -> str:
        """Links go to the page at `address`, or to the copy of it that `prototype` gives."""
        page = {"report": self, "address": address, "prototype": prototype, "palette": palette}
        return render("report.html.jinja", **page, link_to=RunLink.of)
