"""One pass over a story. What it learns may change code that it has made, so another pass follows."""

from __future__ import annotations

import zlib
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ashdsl.diagnostics import Diagnostic, Span
from ashdsl.ink.lists import Lists
from ashdsl.ink.making import At, Operand
from ashdsl.ink.outline import Outline, Place
from ashdsl.ink.values import NUMBER, PLACES, STRINGS, TEST, UNKNOWN, Shape, String, Variable
from ashdsl.syntax import tree

Trait = Literal["acts", "prints", "counted", "timed", "deferred", "marked"]
"""Of a function, a place, a choice, or the story: see `marks_tests`."""
Helper = Literal["stack", "threads", "offers", "tape", "marks"]


@dataclass
class Facts:
    """They only grow."""

    shapes: dict[Hashable, Shape] = field(default_factory=dict)
    traits: set[tuple[Hashable, Trait]] = field(default_factory=set)
    has_grown: bool = False

    def shape(self, holder: Hashable) -> Shape:
        return self.shapes.get(holder, UNKNOWN)

    def widen(self, holder: Hashable, more: Shape) -> Shape:
        if not more <= self.shape(holder):
            self.shapes[holder] = self.shape(holder) | more
            self.has_grown = True
        return self.shape(holder)

    def knows(self, subject: Hashable, trait: Trait) -> bool:
        return (subject, trait) in self.traits

    def learn(self, subject: Hashable, trait: Trait) -> None:
        self.has_grown |= not self.knows(subject, trait)
        self.traits.add((subject, trait))

    def marks_tests(self, shape: Shape) -> bool:
        """Unless the story prints what may be either, true is simply 1 among numbers."""
        return shape >= NUMBER | TEST and self.knows(None, "marked")


class Host:
    """What the spec around a story offers to its EXTERNALs."""

    def __init__(self, declarations: Sequence[tree.Node]) -> None:
        self.rules = {rule.name.text: rule for rule in tree.only(declarations, tree.Rule)}
        self.games = {game.name.text for game in tree.only(declarations, tree.Game)}
        commands = (node for node in tree.walk(tuple(declarations)) if isinstance(node, tree.Command))
        self.commands = {command.name.text for command in commands}


class Unit:
    def __init__(self, outline: Outline, host: Host, facts: Facts) -> None:
        self.outline = outline
        self.host = host
        self.facts = facts
        self.lists = Lists(outline)
        self.diagnostics: dict[Diagnostic, None] = {}
        self.fields: dict[str, tree.Field] = {}
        self.rules: list[tree.Rule] = []
        self.helpers: set[Helper] = set()
        self.shuffles: dict[str, tuple[int, bool]] = {}
        """For each one's rule, how many it draws from, and whether it then starts again."""
        self.tokens: dict[int, tree.Text] = {}
        """The texts that can stand on the tape."""
        self.temps: dict[Place, dict[str, Variable]] = {}
        self._owners: dict[int, str] = {}
        self._count = 0

    def own(self, name: str) -> str:
        """With its dot, it can be no name of the spec's."""
        return f"{self.outline.name}.{name}"

    def field(self, name: str, span: Span, first: Operand = 0) -> str:
        """One of the story's own, declared at its first use."""
        self.fields.setdefault(own := self.own(name), At(span).field(own, first))
        return own

    def helper(self, group: Helper, name: str) -> str:
        self.helpers.add(group)
        return self.own(name)

    def next_number(self) -> int:
        self._count += 1
        return self._count

    def code(self, band: int, key: str) -> int:
        """It follows from the key alone, so that a save's numbers keep their meaning after an edit."""
        number = band + zlib.crc32(key.encode(errors="surrogatepass"))
        while self._owners.setdefault(number, key) != key:
            number += 1
        return number

    def code_of(self, atom: String | Place | Variable) -> int:
        if isinstance(atom, String):
            return self.code(STRINGS, atom.text) if atom.text else 0
        return self.code(PLACES, atom.path if isinstance(atom, Place) else atom.name)

    def warn(self, code: str, span: Span, message: str, fix: str) -> None:
        self.diagnostics[Diagnostic(code, message, span, fix, "warning")] = None
