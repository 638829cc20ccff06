"""A cursor over an ink file. What a character means there depends on all before it, so there is no lexer."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from ashdsl.diagnostics import Diagnostic, InputError, Source, Span
from ashdsl.ink import nodes as ink
from ashdsl.wording.phrases import phrase

MOST_NESTED: Final = 30
WORD: Final = r"(?![0-9]+\b)\w+"
_COMMENT: Final = re.compile(r"//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)")


class TooDeep(InputError):
    """No other reading of the text is tried after it."""


class Scanner:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.at = 0
        self._depth = 0
        self._cuts, self._removed = [0], [0]
        """Where comments were taken out, and how many characters up to there."""
        self.text = _COMMENT.sub(self._without_comment, source.text)

    def _without_comment(self, comment: re.Match[str]) -> str:
        if comment[0].startswith("/*") and not comment[0][2:].endswith("*/"):
            span = Span(self.source, comment.start(), comment.start() + 2)
            message = phrase("This comment is never closed.")
            raise InputError(Diagnostic("SYNTAX", message, span, phrase("Add `{sign}`.", sign="*/")))
        kept = "\n" * comment[0].count("\n")
        self._cuts.append(comment.start() - self._removed[-1] + len(kept))
        self._removed.append(self._removed[-1] + len(comment[0]) - len(kept))
        return kept

    def span(self, start: int) -> Span:
        """From there to the cursor, without the spaces at its ends."""
        written = self.text[start : self.at]
        if written.strip():
            start += len(written) - len(written.lstrip())
        last = start + len(written.strip()) - 1
        first = self._in_source(start)
        return Span(self.source, first, self._in_source(last) + 1 if last >= start else first)

    def _in_source(self, at: int) -> int:
        return at + self._removed[bisect.bisect_right(self._cuts, at) - 1]

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def sign(self, pattern: str) -> re.Match[str] | None:
        """Takes it with the spaces before it."""
        return self.take(rf"[ \t]*+(?:{pattern})")

    def error(self, message: str, fix: str, start: int | None = None) -> InputError:
        if start is None:
            self.sign("")
            start = self.at
            self.take(r"\w+|.")
        return InputError(Diagnostic("SYNTAX", message, self.span(start), fix))

    def expect(self, sign: str) -> None:
        if not self.sign(re.escape(sign)):
            raise self.error(
                phrase("`{sign}` is missing here.", sign=sign), phrase("Add `{sign}`.", sign=sign)
            )

    def name(self, *, is_dotted: bool = False) -> ink.Name | None:
        start = self.at
        if not (found := self.sign(rf"{WORD}(?:[ \t]*\.[ \t]*{WORD})*" if is_dotted else WORD)):
            return None
        return ink.Name(self.span(start), tuple(re.findall(r"\w+", found[0])))

    def needed_name(self, *, is_dotted: bool = False) -> ink.Name:
        if name := self.name(is_dotted=is_dotted):
            return name
        raise self.error(phrase("A name is missing here."), phrase("Write one with letters, digits and `_`."))

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        try:
            if self._depth > MOST_NESTED:
                raise self.too_deep(self.at - 1)
            yield
        finally:
            self._depth -= 1

    def too_deep(self, start: int) -> TooDeep:
        message = phrase("This is nested too deeply, or is too long a formula.")
        fix = phrase("Move a part of it to a knot or a function.")
        return TooDeep(Diagnostic("TOO_DEEP", message, self.span(start), fix))
