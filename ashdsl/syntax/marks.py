"""What may follow a text: its id and tags, `@id(tag, key:value)`, or `@-` if it is never translated."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from ashdsl.diagnostics import Diagnostic, InputError, Span
from ashdsl.syntax.mending import Edit, mended_line
from ashdsl.wording.phrases import phrase

MARK: Final = re.compile(r'[ \t]*+([@＠][\w.-]*+(?:[ ]*+[(（][^()（）"{}\n]*+[)）]?)?)')
"""It takes more than is right, so that `read_mark` can say what is wrong."""
_WELL_FORMED: Final = re.compile(r"@(?:-|(\w+)|(\w*) *\(((?: *[\w:./-]+ *,)* *[\w:./-]+ *)\))")
_FULL_WIDTH: Final = str.maketrans("＠（），、：。．／－\u3000", "@(),,:../- ")


class Mark(NamedTuple):
    span: Span
    id: str
    """Empty if it has only tags."""
    tags: tuple[str, ...]

    @property
    def is_verbatim(self) -> bool:
        return not (self.id or self.tags)


def without_marks(code: str) -> str:
    return re.sub(f'(?<="){MARK.pattern}', "", code)


def read_mark(span: Span) -> Mark:
    if not (found := _WELL_FORMED.fullmatch(span.text)):
        plain = span.text.translate(_FULL_WIDTH)
        if _WELL_FORMED.fullmatch(plain):
            typed, meant = next(pair for pair in zip(span.text, plain, strict=True) if pair[0] != pair[1])
            message = phrase(
                "`{typed}` is not the plain `{plain}`. Type signs in English (half-width) mode.",
                typed=typed,
                plain=meant,
            )
            raise InputError(Diagnostic("FULL_WIDTH", message, span, mended_line([Edit(span, plain)])))
        message = phrase("An id is one word, and tags stand in brackets after it, with commas between them.")
        fix = phrase("Write `@ID`, `@ID(TAG, KEY:VALUE)` or `@(TAG)`.")
        raise InputError(Diagnostic("BAD_MARK", message, span, fix))
    return Mark(span, found[1] or found[2] or "", tuple(re.findall(r"[^ ,]+", found[3] or "")))
