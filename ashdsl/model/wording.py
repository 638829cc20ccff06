"""A spec's texts as translators get them, and their translations."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from ashdsl.diagnostics import Span
from ashdsl.model.code import Node

PLURAL_SAMPLES: Final = (*range(200), 1_000_000)
"""Any other number has the form of 100 and its last two digits, or if it is whole millions, of a million."""
PluralRule = tuple[int, ...]
"""The form of each of the samples."""


class Plural(NamedTuple):
    """One of several forms, by the number that an insertion gives."""

    hole: int
    rule: PluralRule
    forms: tuple[Pattern, ...]

    def form_for(self, number: object) -> Pattern:
        size = abs(number) if isinstance(number, int) else 100
        return self.forms[self.rule[size if size < 200 else 100 + size % 100 if size % 1_000_000 else -1]]


Pattern = tuple[str | int | Plural, ...]
"""A number stands for that insertion of the original, from 0."""


class Hole(NamedTuple):
    name: str
    """By which a translation inserts it."""
    written: str
    is_number: bool = False
    is_optional: bool = False
    """It only chooses between written words, which another language may not need."""


class Passage(NamedTuple):
    """One text, at one place."""

    id: str
    key: str
    """By which a kernel finds the translation. It changes with the insertions, which a save has in order."""
    text: str
    """With `{name}` for each insertion."""
    holes: tuple[Hole, ...]
    span: Span
    role: str
    place: str
    speaker: str | None = None
    tags: tuple[str, ...] = ()
    id_goes_at: int | None = None
    """Where its file can take the id, if rewording would otherwise change that."""


class Name(NamedTuple):
    """One that a player may be shown."""

    role: str
    span: Span


@dataclass(frozen=True)
class Language:
    texts: Mapping[str, Pattern]
    """By the passages' keys."""
    names: Mapping[str, str]
    phrases: Mapping[str, str]
    """The prototype's own."""


@dataclass(frozen=True)
class Script:
    """Empty for a spec that has no translation, id or tag."""

    passages: Mapping[Node | tuple[Node, int], Passage] = field(default_factory=dict)
    """By a Text, a Wording, a Design for its title, or a TextStat and the index of a design."""
    languages: Mapping[str, Language] = field(default_factory=dict)
    """By their tags, such as `pt-BR`."""
    is_of_ink: bool = False
    """Its lines may have tags, even if it has no passage."""

    def __bool__(self) -> bool:
        return bool(self.passages or self.languages or self.is_of_ink)
