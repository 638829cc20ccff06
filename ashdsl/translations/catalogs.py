"""The translations that one file gives for one language, whether it is a PO file or has comments."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from ashdsl.diagnostics import Source, Span
from ashdsl.translations.languages import Plurals, usual_plurals

NAME: Final = "name"
"""The context of an entry that translates a name."""
PAGE: Final = "page:"
"""Starts the context of one of the prototype's own phrases."""
_BUILT_IN: Final = {
    "name": "名称 名字 名 卡名 牌名 名稱",
    "title": "标题 显示名 显示名称 標題 顯示名 顯示名稱",
    "text": "描述 文本 说明 文字 說明",
}


class Entry(NamedTuple):
    span: Span
    context: str | None
    original: str
    forms: tuple[str, ...]
    """More than one if it has plurals."""
    is_fuzzy: bool = False
    may_be_name: bool = False
    may_be_text: bool = True
    is_bare: bool = False
    """A comment gives it with no quotes."""


@dataclass(frozen=True, eq=False)
class Catalog:
    language: str
    source: Source
    entries: tuple[Entry, ...]
    is_comments: bool = False
    stated_plurals: Plurals | None = None
    is_main: bool = False
    """It is the PO file of the spec itself, and not of a file that the spec uses."""

    @property
    def is_of_rule_set(self) -> bool:
        return self.source.name.startswith("std:")

    @cached_property
    def plurals(self) -> Plurals:
        return self.stated_plurals or usual_plurals(self.language)

    @cached_property
    def names(self) -> dict[str, str]:
        return {e.original: e.forms[0] for e in self.entries if e.may_be_name and not e.is_fuzzy}

    @cached_property
    def phrases(self) -> dict[str, str]:
        ready = (each for each in self.entries if not each.is_fuzzy)
        return {
            each.context.removeprefix(PAGE): each.forms[0]
            for each in ready
            if each.context and each.context.startswith(PAGE)
        }

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        return {each.context: each for each in self.entries if each.context and each.may_be_text}

    @cached_property
    def by_original(self) -> dict[str, list[Entry]]:
        """The last comes first, since a later comment replaces an earlier one."""
        found: dict[str, list[Entry]] = {}
        for each in reversed(self.entries):
            if each.may_be_text:
                found.setdefault(each.original, []).append(each)
        return found


def glossary(catalogs: Iterable[Catalog]) -> list[tuple[str, str]]:
    """Each name with each of its translations, and with the Chinese for a design's own parts."""
    built_in = [(name, word) for name, words in _BUILT_IN.items() for word in words.split()]
    # Of two comments that give one word to two names, the later wins.
    own = (list(each.names.items())[:: -1 if each.is_comments else 1] for each in catalogs)
    return [*(pair for pairs in own for pair in pairs), *built_in]
