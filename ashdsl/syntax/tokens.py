"""Tokens, and the slips that can be mended in them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from ashdsl.diagnostics import EXCERPT_WIDTH, Diagnostic, Source, Span

# A reserved word or a sign is its own kind. These are the other kinds.
WORD: Final = "<word>"
NUMBER: Final = "<number>"
STRING: Final = "<string>"
NEWLINE: Final = "<newline>"
END: Final = "<end>"
INVALID: Final = "<invalid>"

RESERVED: Final = frozenset(
    "and or not if then else in is where every true false none let for repeat while return copy move "  # noqa: SIM905
    "remove shuffle emit oneof require to of as on when".split()
)

MAX_ERRORS: Final = 50
MENDED_LINE: Final = "Write: "
ROW_OF_COMMAS: Final = "Between braces, items are parted by `;` or a new line"


class Token:
    __slots__ = ("end", "kind", "problem", "source", "start", "text", "type")

    def __init__(
        self, kind: str, text: str, source: Source, start: int, end: int, problem: Diagnostic | None = None
    ) -> None:
        self.kind = kind
        self.text = text
        self.source = source
        self.start = start
        self.end = end
        self.problem = problem
        self.type = ""
        """The grammar's terminal, once the parser has chosen it."""

    @property
    def span(self) -> Span:
        return Span(self.source, self.start, self.end)

    def replaced(self, kind: str, text: str = "") -> Token:
        return Token(kind, text or kind, self.source, self.start, self.end)

    def followed_by(self, kind: str) -> Token:
        """A token that was never typed, just after this one."""
        return Token(kind, "", self.source, self.end, self.end)

    def invalid(self, problem: Diagnostic) -> Token:
        return Token(INVALID, self.text, self.source, self.start, self.end, problem)

    def __repr__(self) -> str:
        return f"Token({self.kind!r}, {self.text!r})"


class Edit(NamedTuple):
    span: Span
    text: str


def mended_line(edits: Sequence[Edit]) -> str:
    """A fix that shows the line as it should be. The edits are on one line, in order."""
    first = edits[0].span
    text = first.source.text
    position = first.start - first.column + 1
    line_end = position + len(first.source.line_text(first.line))
    pieces = []
    for span, replacement in edits:
        pieces += [text[position : span.start], replacement]
        position = span.end
    line = ("".join(pieces) + text[position:line_end]).strip().replace("\t", " ")
    if len(line) > EXCERPT_WIDTH or not line.replace("\u3000", "").replace("\xa0", "").isprintable():
        return f"Write `{edits[0].text.strip()[:EXCERPT_WIDTH]}` there." if edits[0].text else "Delete it."
    return MENDED_LINE + line


def shorten(text: str) -> str:
    return text if len(text) <= 40 else text[:39] + "…"
