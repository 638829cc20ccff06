"""How a syntax error shows what was typed, and the line as it should be."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ashdsl.diagnostics import EXCERPT_WIDTH, Span
from ashdsl.wording.phrases import phrase

MENDED_LINE: Final = phrase("Write: ")
ROW_OF_COMMAS: Final = phrase("Between braces, items are parted by `;` or a new line")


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
        return (
            phrase("Write `{strip}` there.", strip=edits[0].text.strip()[:EXCERPT_WIDTH])
            if edits[0].text
            else phrase("Delete it.")
        )
    return MENDED_LINE + line


def shorten(text: str) -> str:
    return text if len(text) <= 40 else text[:39] + "…"
