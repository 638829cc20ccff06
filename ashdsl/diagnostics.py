"""Located errors and warnings, and how they are shown."""

from __future__ import annotations

import bisect
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from ashdsl.wording.phrases import joined, phrase, series

EXCERPT_WIDTH = 120


@dataclass(frozen=True, eq=False)
class Source:
    """One file's text, with every line end as `\\n`."""

    path: str
    """As the user would type it; messages show this."""
    text: str = field(repr=False)
    name: str = ""
    """Relative to the spec's folder, or `std:NAME`; generated files show this."""

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def line_text(self, line: int) -> str:
        start = self.line_starts[line - 1]
        end = self.text.find("\n", start)
        return self.text[start:] if end < 0 else self.text[start:end]


class Span(NamedTuple):
    """The characters `start` to `end` of a source. Lines and columns count from 1."""

    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return bisect.bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def to(self, other: Span) -> Span:
        return Span(self.source, self.start, other.end)

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}:{self.column}"


class Note(NamedTuple):
    """Another place that explains a diagnostic, such as the first of two declarations."""

    message: str
    span: Span


@dataclass(frozen=True)
class Diagnostic:
    code: str
    """In UPPER_SNAKE_CASE."""
    message: str
    place: Span | str | None = None
    """A span; or, where there is no text to show, a path or `path:line`."""
    fix: str = ""
    severity: Literal["error", "warning"] = "error"
    notes: tuple[Note, ...] = ()

    @property
    def span(self) -> Span | None:
        return self.place if isinstance(self.place, Span) else None

    @property
    def label(self) -> str:
        return phrase("error[{code}]" if self.severity == "error" else "warning[{code}]", code=self.code)

    def render(self) -> str:
        where = f"{self.place}: " if self.place else ""
        lines = [phrase("{where}{label}: {message}", where=where, label=self.label, message=self.message)]
        if self.span:
            lines += excerpt(self.span)
        for note in self.notes:
            lines += [f"  {note.span}: " + note.message, *excerpt(note.span)]
        if self.fix:
            lines.append(phrase("  fix: {fix}", fix=self.fix))
        return joined("\n", *lines)


class InputError(Exception):
    """The spec, a file or a flag is wrong. Any other exception is a bug in ashdsl."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(diagnostic.render() for diagnostic in self.diagnostics)


def is_meant(code: str, span: Span) -> bool:
    """Whether a comment `# meant: CODE` ends the span's first line, or stands alone above it."""
    mark = rf"(?:#|//)\s*meant\s*[:：].*(?<![A-Z_]){code}(?![A-Z_])"
    above = span.source.line_text(span.line - 1) if span.line > 1 else ""
    own = re.sub(r'"(?:\\.|[^"\\])*"', "", span.source.line_text(span.line))
    return bool(re.search(mark, own) or re.match(mark, above.lstrip()))


def display_width(text: str) -> int:
    """The terminal columns that `text` takes."""
    return sum(
        0 if unicodedata.combining(char) else 2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
    )


def excerpt(span: Span) -> list[str]:
    """The span's first line with a mark under it; a very long line is cut around the mark."""
    line = span.source.line_text(span.line)
    start = span.column - 1
    left = max(0, start - EXCERPT_WIDTH // 2) if len(line) > EXCERPT_WIDTH else 0
    right = left + EXCERPT_WIDTH
    end = min(start + span.end - span.start, right)
    before = ("…" if left else "") + _printable(line[left:start])
    marked = _printable(line[start:end])
    after = _printable(line[end:right]) + ("…" if len(line) > right else "")
    number = str(span.line)
    return [
        f"  {number} | {before}{marked}{after}".rstrip(),
        f"  {' ' * len(number)} | {' ' * display_width(before)}{'^' * max(1, display_width(marked))}",
    ]


def _printable(text: str) -> str:
    # A control character in a spec must not reach the terminal.
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", text.replace("\t", "    "))


def nearest(name: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `name` is most likely a misspelling of."""
    import difflib

    by_folded = {candidate.casefold(): candidate for candidate in candidates if candidate != name}
    # Half is the most that a two-character Chinese name with one slip can share.
    cutoff = 0.6 if name.isascii() else 0.5
    typed = name.casefold()

    def likeness(match: str) -> tuple[float, int]:
        in_place = sum(ours == theirs for ours, theirs in zip(typed, match, strict=False))
        return difflib.SequenceMatcher(None, match, typed).ratio(), in_place

    matches = difflib.get_close_matches(typed, by_folded, n=len(by_folded) or 1, cutoff=cutoff)
    longer = [other for other in by_folded if other.startswith(typed)]
    # A name that was cut short is likelier than a slip, unless the slip is a very small one.
    if longer and len(typed) >= (3 if typed.isascii() else 2):
        matches = [*longer, *(match for match in matches if likeness(match)[0] > 0.8)]
    return by_folded[max(matches, key=likeness)] if matches else None


def listed(names: Iterable[str], last: str = "or") -> str:
    return series([f"`{name}`" for name in names], last)


def quoted(span: Span) -> str:
    """The source text for a message, or `This` where it is too long."""
    return f"`{span.text}`" if span.end - span.start <= 40 and span.text.isprintable() else phrase("This")
