"""Comments such as `# @zh name = 名字`, which give a name or a text in one language."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from ashdsl.diagnostics import InputError, Source, Span
from ashdsl.syntax.strings import string_end
from ashdsl.translations.catalogs import Catalog, Entry
from ashdsl.translations.languages import language_tag

_OPENING: Final = re.compile(r"^[ \t]*#[ \t]*@([A-Za-z][\w-]*)[ \t]*(\w*)", re.M)
_TRANSLATION: Final = re.compile(r"[ \t]*=[ \t]*(\S.*?)\s*$")
_QUOTE_OR_COMMENT: Final = re.compile(r'["#]')


def comment_catalogs(source: Source) -> list[Catalog]:
    entries: dict[str, list[Entry]] = {}
    for opening in _OPENING.finditer(source.text):
        if (entry := _entry(source, opening)) and (language := language_tag(opening[1])):
            entries.setdefault(language, []).append(entry)
    return [Catalog(language, source, tuple(own), is_comments=True) for language, own in entries.items()]


def comment_above(span: Span) -> str:
    """The comment just above its line, without translations and rulers."""
    rows, number = list[str](), span.line - 1
    while number and (row := span.source.line_text(number).strip()).startswith("#"):
        if not re.match(r"#\s*(@|meant\s*[:：]|[-=]{4})", row):
            rows.append(row.lstrip("#").strip())
        number -= 1
    return " ".join(filter(None, reversed(rows)))


def _entry(source: Source, opening: re.Match[str]) -> Entry | None:
    """One with no name or text of its own is for the last text on the nearest line of code above."""
    line = Span(source, opening.start(), opening.start()).line
    stop = opening.start() + len(source.line_text(line))
    original, position = opening[2], opening.end()
    if not original and (end := _text_end(source, position, stop)):
        original, position = source.text[position + 1 : end - 1], end
    is_named = bool(original)
    found = _TRANSLATION.match(source.text, position, stop)
    if not found or not (original := original or _text_above(source, line)):
        return None
    return Entry(
        Span(source, *found.span(1)),
        None,
        original,
        (found[1],),
        may_be_name=is_named,
        is_bare=bool(opening[2]),
    )


def _text_end(source: Source, start: int, stop: int) -> int | None:
    try:
        return (
            string_end(Span(source, start, start + 1), stop) if source.text.startswith('"', start) else None
        )
    except InputError:
        return None


def _text_above(source: Source, line: int) -> str:
    above = (n for n in range(line - 1, 0, -1) if not source.line_text(n).lstrip().startswith("#"))
    number = next(above, None)
    return "" if number is None else ["", *filter(None, _texts_in(source, number))][-1]


def _texts_in(source: Source, line: int) -> Iterator[str]:
    position = source.line_starts[line - 1]
    stop = position + len(source.line_text(line))
    while (sign := _QUOTE_OR_COMMENT.search(source.text, position, stop)) and (
        end := _text_end(source, sign.start(), stop)
    ):
        yield source.text[sign.end() : end - 1]
        position = end
