"""Comments such as `# @zh name = 名字`, which give a name or a text in a person's language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from ashdsl.diagnostics import Source

_GLOSS: Final = re.compile(
    r'^[ \t]*#[ \t]*@(en|zh)[ \t]+(?:"([^"\n]+)"|(\w+))[ \t]*=[ \t]*(\S.*?)\s*$', re.MULTILINE
)


class Gloss(NamedTuple):
    language: str
    written: str
    shown: str


def glosses(sources: Iterable[Source], main: str = "") -> Iterator[Gloss]:
    """A rule set's come first and those of the file `main` last, so that a spec's own replace the others."""
    texts = {source.name: source.text for source in sources}
    for name in sorted(texts, key=lambda name: (not name.startswith("std:"), name == main)):
        for language, text, word, shown in _GLOSS.findall(texts[name]):
            yield Gloss(language, text or word, shown)
