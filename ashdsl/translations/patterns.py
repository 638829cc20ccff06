"""What a translation can hold: `{name}` for an insertion, and `{name|one|many}` for words that follow it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Final

from ashdsl.diagnostics import listed, nearest
from ashdsl.model.wording import Hole, Pattern, Plural
from ashdsl.translations.catalogs import Catalog
from ashdsl.wording.phrases import phrase

_PART: Final = re.compile(r'\\([\\{}"n])|\{([^{}|]+)((?:\|[^{}|]*)*)\}')


class Misfit(Exception):
    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message)
        self.message, self.fix = message, fix


def escaped(text: str) -> str:
    return re.sub(r"[\\{}]", r"\\\g<0>", text)


class PatternReader:
    """For the forms of one translation."""

    def __init__(self, holes: Sequence[Hole], catalog: Catalog) -> None:
        self._holes, self._catalog = holes, catalog
        self._used: set[str] = set()

    @property
    def left_out(self) -> list[str]:
        names = (hole.name for hole in self._holes if not hole.is_optional)
        return [f"{{{name}}}" for name in dict.fromkeys(names) if name not in self._used]

    def read(self, forms: Sequence[str]) -> Pattern:
        """Raises Misfit."""
        patterns = tuple(_joined(self._parts(form)) for form in forms)
        if len(set(patterns)) == 1:
            return patterns[0]
        number = next((at for at, hole in enumerate(self._holes) if hole.is_number), None)
        if number is None:
            raise Misfit(
                phrase("This has plural forms, and the original inserts no number."),
                phrase("Give it one `msgstr`."),
            )
        return (Plural(number, self._catalog.plurals.rule, patterns),)

    def _parts(self, text: str) -> Iterator[str | int | Plural]:
        # A comment spells an insertion as the spec does, and that may have braces of its own.
        for hole in (hole for hole in self._holes if hole.name != hole.written):
            text = text.replace(f"{{{hole.written}}}", f"{{{hole.name}}}")
        position = 0
        for found in _PART.finditer(text):
            yield text[position : found.start()]
            position = found.end()
            if found[1]:
                yield found[1].replace("n", "\n")
            else:
                yield self._insertion(self._hole(found[2]), found[3].split("|")[1:])
        yield text[position:]

    def _insertion(self, hole: int, words: Sequence[str]) -> str | int | Plural:
        if len(set(words)) < 2:
            return words[0] if words else hole
        plurals = self._catalog.plurals
        if len(words) != plurals.forms:
            message = phrase(
                "This gives {given} plural forms, and `{language}` has {forms}.",
                given=len(words),
                language=self._catalog.language,
                forms=plurals.forms,
            )
            raise Misfit(
                message, phrase("Write `{code}`.", code=f"{{{self._holes[hole].name}{'|…' * plurals.forms}}}")
            )
        return Plural(hole, plurals.rule, tuple((word,) for word in words))

    def _hole(self, name: str) -> int:
        wanted = "".join(name.split())
        for at, hole in enumerate(self._holes):
            if "".join(hole.name.split()) == wanted:
                self._used.add(hole.name)
                return at
        known = list(dict.fromkeys(f"{{{hole.name}}}" for hole in self._holes))
        fix = (
            phrase("It has {insertions}.", insertions=listed(known, "and"))
            if known
            else phrase("For a plain brace, write `\\{`.")
        )
        if near := nearest(f"{{{name}}}", known):
            fix = phrase("Did you mean `{near}`?", near=near)
        shown = name if name.isprintable() and len(name) <= 40 else "…"
        raise Misfit(phrase("The original does not insert `{insertion}`.", insertion=f"{{{shown}}}"), fix)


def _joined(parts: Iterator[str | int | Plural]) -> Pattern:
    joined: list[str | int | Plural] = []
    for part in parts:
        if isinstance(part, str) and joined and isinstance(last := joined[-1], str):
            joined[-1] = last + part
        elif part != "":
            joined.append(part)
    return tuple(joined)
