"""Tokens and their kinds."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from ashdsl.diagnostics import Diagnostic, Source, Span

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


@dataclass(eq=False, slots=True)
class Token:
    kind: str
    text: str
    source: Source
    start: int
    end: int
    problem: Diagnostic | None = None
    type: str = ""
    """The grammar's terminal, once the parser has chosen it."""

    @property
    def span(self) -> Span:
        return Span(self.source, self.start, self.end)

    def replaced(self, kind: str, text: str = "") -> Token:
        return Token(kind, text or kind, self.source, self.start, self.end)

    def followed_by(self, kind: str) -> Token:
        """A token that was never typed, just after this one."""
        return Token(kind, "", self.source, self.end, self.end)

    def invalid(self, code: str, message: str, fix: str) -> Token:
        problem = Diagnostic(code, message, self.span, fix)
        return Token(INVALID, self.text, self.source, self.start, self.end, problem)
