"""Comments such as `# @zh name = 名字`, which give a name or a text in a person's language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from ashdsl.diagnostics import Source

_GLOSS: Final = re.compile(r'^[ \t]*#[ \t]*@(en|zh)(?:[ \t]+(?:"([^"\n]+)"|(\w+)))?[ \t]*=[ \t]*(\S.*?)\s*$')
_TEXT_OR_COMMENT: Final = re.compile(r'"((?:[^"\\]|\\.)*+)"?|#.*')


class Gloss(NamedTuple):
    language: str
    written: str
    shown: str


def glosses(sources: Iterable[Source], main: str = "", *, only_named: bool = False) -> Iterator[Gloss]:
    """A rule set's come first and those of the file `main` last, so that a spec's own replace the others.

    One with no name is for the last text on the nearest line above it that is no comment.
    """
    texts = {source.name: source.text for source in sources}
    for name in sorted(texts, key=lambda name: (not name.startswith("std:"), name == main)):
        above = ""
        for line in texts[name].split("\n") if "@" in texts[name] else ():
            if found := _GLOSS.match(line):
                language, text, word, shown = found.groups()
                if written := text or word or ("" if only_named else above):
                    yield Gloss(language, written, shown)
            elif not line.lstrip().startswith("#"):
                above = next(filter(None, reversed(_TEXT_OR_COMMENT.findall(line))), "")
