"""A list is a row of bits, one for each item of the story, in the order in which ink prints them."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from ashdsl.diagnostics import Span
from ashdsl.ink import nodes as ink
from ashdsl.ink.making import At, Operand
from ashdsl.ink.outline import Outline
from ashdsl.syntax import tree

BITS: Final = 36
"""To a word. The sum of two words is still a number of the language."""

Words = tuple[tree.Expr, ...]


class Entry(NamedTuple):
    item: ink.ListItem
    origin: str


class Lists:
    """An empty list remembers which LISTs it came from. If the story can ask, further words hold them."""

    def __init__(self, outline: Outline) -> None:
        self._story = outline.name
        self.declared = {
            name: each for name, each in outline.globals.items() if isinstance(each, ink.ListDeclaration)
        }
        entries = (Entry(item, name) for name, each in self.declared.items() for item in each.items)
        self.entries = sorted(entries, key=lambda entry: (entry.item.value, entry.origin))
        self.size = max(1, -(-len(self.entries) // BITS))
        self.remembers = bool(outline.called & {"LIST_ALL", "LIST_INVERT"})
        self.width = self.size * (1 + self.remembers)
        self.is_used = False
        layout = " ".join(f"{entry.origin}.{entry.item.name}" for entry in self.entries)
        self.layout = f"{zlib.crc32(layout.encode()):x}"
        """It is part of each name that a save has for bits, which are then dropped rather than misread."""
        self._named: dict[tuple[str, ...], list[int]] = {}
        for index, (item, origin) in enumerate(self.entries):
            for path in ((item.name,), (origin, item.name)):
                self._named.setdefault(path, []).append(index)

    def named(self, name: ink.Name) -> list[int]:
        return self._named.get(name.path, [])

    def masks(self, indices: Iterable[int]) -> list[int]:
        bits = sum(1 << index for index in set(indices))
        return [bits >> BITS * word & (1 << BITS) - 1 for word in range(self.size)]

    def of_origin(self, origin: str) -> list[int]:
        return [index for index, entry in enumerate(self.entries) if entry.origin == origin]

    def at(self, span: Span) -> ListCode:
        return ListCode(self, At(span))

    def helper(self, name: str) -> str:
        self.is_used = True
        return f"{self._story}.{name}"


class ListCode(NamedTuple):
    """Each of these may repeat the words that it is given."""

    lists: Lists
    at: At

    def call(self, name: str, *args: Operand) -> tree.Call:
        return self.at.call(self.lists.helper(name), *args)

    def items(self, words: Words) -> Words:
        return words[: self.lists.size]

    def made(self, items: Iterable[Operand], origins: Sequence[Operand] = ()) -> Words:
        return tuple(map(self.at.expr, (*items, *origins, *[0] * self.lists.width)))[: self.lists.width]

    def literal(self, indices: Iterable[int], origin: str = "") -> Words:
        return self.made(self.lists.masks(indices), self.lists.masks(self.lists.of_origin(origin)))

    def has_any(self, words: Words) -> tree.Expr:
        return self.at.any(self.at.compare(word, "!=", 0) for word in self.items(words))

    def every(self, words: Words) -> Words:
        """All the items of the LISTs that it is from."""
        remembered = words[self.lists.size :]
        return tuple(
            self.call("every", word, kept, *self.items(words)) for word, kept in enumerate(remembered)
        )

    def descended(self, items: Words, parent: Words) -> Words:
        origins = self.every(parent) if self.lists.remembers else ()
        return self.made(items, [self.at.either(self.has_any(items), 0, word) for word in origins])

    def combined(self, name: str, left: Words, right: Words) -> Words:
        return tuple(self.call(name, *pair) for pair in zip(self.items(left), right, strict=False))

    def equal(self, left: Words, right: Words) -> tree.Expr:
        return self.at.all(self.at.compare(a, "==", b) for a, b in zip(self.items(left), right, strict=False))

    def contains(self, left: Words, right: Words) -> tree.Expr:
        return self.at.all([self.has_any(right), self.equal(self.combined("both", left, right), right)])

    def each_word(self, name: str, *args: Operand) -> Words:
        return tuple(self.call(name, word, *args) for word in range(self.lists.size))

    def single(self, index: tree.Expr) -> Words:
        return self.made(self.each_word("bit", index))

    def end(self, name: str, words: Words) -> tree.Expr:
        """The index of its `lowest` or `highest` item, or -1."""
        return self.call(name, *self.items(words))

    def worth(self, name: str, words: Words) -> tree.Expr:
        return self.call("worth", self.end(name, words))

    def ordered(self, left: Words, operator: str, right: Words) -> tree.Expr:
        greater, lesser = (left, right) if ">" in operator else (right, left)
        pairs = [("lowest", "lowest"), ("highest", "highest")] if "=" in operator else [("lowest", "highest")]
        sign = ">=" if "=" in operator else ">"
        tests = (self.at.compare(self.worth(a, greater), sign, self.worth(b, lesser)) for a, b in pairs)
        is_above = self.at.any([self.at.negate(self.has_any(lesser)), self.at.all(tests)])
        return self.at.all([self.has_any(greater), is_above])
