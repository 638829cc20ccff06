"""What is between quotes: where it ends, its escapes, and its `{…}` holes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ashdsl.builtins import MAX_NESTED_BRACKETS
from ashdsl.diagnostics import Diagnostic, InputError, Span
from ashdsl.syntax.mending import Edit, mended_line
from ashdsl.wording.phrases import phrase

ESCAPES = {'"': '"', "{": "{", "}": "}", "\\": "\\", "n": "\n"}

_TO_QUOTE_OR_BRACE = re.compile(r'(?>(?:[^"{}\\\n]++|\\[^\n])*)(["{}])')
_WITHOUT_HOLES = re.compile(r'"(?>(?:[^"\\\n]++|\\[^\n])*)"')
_ESCAPE = re.compile(r"\\(.?)")
_PLURAL_FORMS = re.compile(r'([\w.]+)\|([^|"\s][^|"]*)\|([^|"]+)')
_ESCAPE_OR_HOLE = re.compile(r"\\.|\{")


def string_end(quote: Span, stop: int) -> int | None:
    """Just past the quote that closes this one. Raises InputError if holes nest too deep in between."""
    if end := _closing(quote, stop):
        return end
    # A title may hold a lone brace. In a text, `pieces` reports it.
    plain = _WITHOUT_HOLES.match(quote.source.text, quote.start, stop)
    return plain.end() if plain else None


def _closing(opener: Span, stop: int) -> int | None:
    """Just past what closes a quote or a brace. Texts and holes nest in turn."""
    opened, position = [opener.text], opener.end
    while match := _TO_QUOTE_OR_BRACE.match(opener.source.text, position, stop):
        char, in_text, position = match[1], opened[-1] == '"', match.end()
        if char == "{" and not in_text:
            return None
        if char == ('"' if in_text else "}"):
            opened.pop()
            if not opened:
                return match.end()
        elif char in ('"', "{"):
            opened.append(char)
            if len(opened) > 2 * MAX_NESTED_BRACKETS + 1:
                raise InputError(too_deep(opener))
    return None


def unescape(span: Span) -> str:
    def meaning(match: re.Match[str]) -> str:
        if match[1] in ESCAPES:
            return ESCAPES[match[1]]
        place = Span(span.source, span.start + match.start(), span.start + match.start() + 1)
        message = phrase(
            'In a text, a backslash begins `\\"`, `\\{`, `\\n` or `\\\\`, which is the backslash itself.'
        )
        raise InputError(Diagnostic("BAD_ESCAPE", message, place, mended_line([Edit(place, "\\\\")])))

    return _ESCAPE.sub(meaning, span.text)


def pieces(span: Span) -> Iterator[str | Span]:
    """A text's plain stretches, and the insides of its holes. `span` leaves out the quotes."""
    source, plain_start, stop = span
    position = plain_start
    while match := _ESCAPE_OR_HOLE.search(source.text, position, stop):
        position = match.end()
        if match[0] != "{":
            continue
        brace = Span(source, match.start(), position)
        end = _closing(brace, stop)
        if end is None or not source.text[position : end - 1].strip():
            message = (
                phrase("There is no value between these braces.")
                if end
                else phrase("This `{` is never closed.")
            )
            fix = phrase("Write a value as `{name}`. For a plain brace, write `\\{`.")
            raise InputError(Diagnostic("BAD_TEXT", message, brace, fix))
        if forms := _PLURAL_FORMS.fullmatch(source.text, position, end - 1):
            message = phrase("Only a translation can list plural forms with `|`.")
            choice = f'{{if {forms[1]} == 1 then "{forms[2]}" else "{forms[3]}"}}'
            place = brace._replace(end=end)
            raise InputError(Diagnostic("BAD_TEXT", message, place, mended_line([Edit(place, choice)])))
        if plain_start < brace.start:
            yield unescape(Span(source, plain_start, brace.start))
        yield Span(source, position, end - 1)
        position = plain_start = end
    if plain_start < stop:
        yield unescape(Span(source, plain_start, stop))


def too_deep(place: Span) -> Diagnostic:
    message = phrase("This is nested more than {most} deep, which is the limit.", most=MAX_NESTED_BRACKETS)
    return Diagnostic("TOO_DEEP", message, place, phrase("Give the inner parts names, with `let` or a rule."))
