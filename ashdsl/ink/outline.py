"""A story's files as one: its places, its declarations, and what a name means where it stands."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Final, Literal

from ashdsl.builtins import CONCEDE
from ashdsl.diagnostics import Diagnostic, InputError, Note, Source, Span
from ashdsl.ink import nodes as ink
from ashdsl.ink.parser import parse
from ashdsl.wording.phrases import phrase

MOST_WORDS: Final = 4
LONGEST_WORD: Final = 32

Role = Literal["knot", "stitch", "function", "choice", "gather"]
Includer = Callable[[ink.Include], Source | None]
"""Gives None for a file that has been read already, or that it has reported."""


def identifier(name: str) -> str:
    """As a spec would write it. An ink name may start with a digit."""
    plain = "".join(c if f"_{c}".isidentifier() else "_" for c in unicodedata.normalize("NFKC", name))
    return plain if plain.isidentifier() else f"_{plain}"


@dataclass(eq=False)
class Place:
    """What can be diverted to, or have its visits counted. The top of the story counts as a knot."""

    role: Role
    path: str
    span: Span
    parent: Place | None = None
    params: tuple[ink.Parameter, ...] = ()
    content: list[ink.Item] = field(default_factory=list)
    inner: dict[str, Place] = field(default_factory=dict)
    """Its labels and stitches; for the top, its labels, and the knots and functions."""

    @property
    def stitches(self) -> list[Place]:
        return [each for each in self.inner.values() if each.role == "stitch"]

    @property
    def flows(self) -> list[Place]:
        """The knot, and the stitch if any, that it is or lies in."""
        outer = self.parent.flows if self.parent else []
        return outer if self.role in ("choice", "gather") else [*outer, self]

    def child(self, name: str) -> Place | None:
        """A knot also gives the labels of its stitches."""
        deeper = (stitch.inner[name] for stitch in self.stitches if name in stitch.inner)
        return self.inner.get(name) or next(deeper, None)


class Outline:
    def __init__(self, name: str, source: Source, include: Includer) -> None:
        """Raises InputError."""
        self.name = identifier(name)
        self.top = Place("knot", f"({self.name})", Span(source, 0, len(source.line_text(1))))
        self.flows = [self.top]
        """The knots, stitches and functions."""
        self.points: dict[ink.Choice | ink.Gather, Place] = {}
        self.globals: dict[str, ink.Global | ink.ListDeclaration] = {}
        self.externals: dict[str, ink.External] = {}
        self._errors: list[Diagnostic] = []
        self._read(source, include)
        for flow in self.flows:
            self._note_labels(flow)
        for known, declared in self.globals.items():
            if known in self.top.inner:
                self._repeated(declared.name, self.top.inner[known].span)
        if self._errors:
            raise InputError(*self._errors)
        self.called = {node.name.text for node in self.walk() if isinstance(node, ink.Call)}

    def walk(self) -> Iterator[ink.Node]:
        return ink.walk(tuple(tuple(flow.content) for flow in self.flows))

    def _read(self, source: Source, include: Includer) -> None:
        try:
            statements, declarations = parse(source)
        except InputError as error:
            self._errors += error.diagnostics
            return
        flow = knot = self.top
        for node in statements:
            if isinstance(node, ink.Include):
                if included := include(node):
                    self._read(included, include)
            elif isinstance(node, ink.Heading):
                flow = self._open(node, knot if node.role == "stitch" else self.top)
                knot = knot if node.role == "stitch" else flow
            else:
                flow.content.append(node)
        for declaration in declarations:
            self._declare(declaration)

    def _open(self, heading: ink.Heading, owner: Place) -> Place:
        # A stitch that no knot holds behaves as a knot.
        role = "knot" if heading.role == "stitch" and owner is self.top else heading.role
        self.flows.append(self._add(owner, role, heading.name))
        self.flows[-1].params = heading.params
        seen: dict[str, ink.Parameter] = {}
        for param in heading.params:
            if seen.setdefault(param.name, param) is not param:
                self._repeated(ink.Name(param.span, (param.name,)), seen[param.name].span)
        if owner.role == "function":
            message = phrase("A function cannot hold a stitch, a choice, a gather or a divert.")
            self._errors.append(Diagnostic("MISPLACED", message, heading.span, phrase("Move it to a knot.")))
        return self.flows[-1]

    def _add(self, owner: Place, role: Role, name: ink.Name) -> Place:
        path = identifier(name.text) if owner is self.top else f"{owner.path}.{identifier(name.text)}"
        is_outermost = owner is self.top and role in ("knot", "function")
        place = Place(role, path, name.span, None if is_outermost else owner)
        if owner.inner.setdefault(name.text, place) is not place:
            self._repeated(name, owner.inner[name.text].span)
        return place

    def _declare(self, node: ink.Declaration) -> None:
        if isinstance(node, ink.External):
            self.externals[node.name.text] = node
            return
        first = self.globals.setdefault(node.name.text, node)
        is_constant = isinstance(node, ink.Global) and node.is_constant
        if first is not node and not (is_constant and first.span.text.split() == node.span.text.split()):
            self._repeated(node.name, first.name.span)

    def _repeated(self, name: ink.Name, first: Span) -> None:
        message = phrase("The name `{name}` is taken.", name=name.text)
        notes = (Note(phrase("the other"), first),)
        self._errors.append(
            Diagnostic("DUPLICATE", message, name.span, phrase("Rename one of the two."), notes=notes)
        )

    def _note_labels(self, flow: Place) -> None:
        for node in ink.walk(tuple(flow.content)):
            if isinstance(node, ink.Choice | ink.Gather) and node.label:
                self.points[node] = self._add(
                    flow, "choice" if isinstance(node, ink.Choice) else "gather", node.label
                )
                self.points[node].span = node.span

    def name_choices(self, commands: Collection[str]) -> None:
        """One with no label goes by its first words, so that recordings and saves outlast other edits."""
        for flow in self.flows:
            taken = {*map(identifier, flow.inner), *commands, CONCEDE}
            for node in ink.walk(tuple(flow.content)):
                if isinstance(node, ink.Choice) and not node.label:
                    taken.add(word := unused(_first_words(node), taken))
                    self.points[node] = Place("choice", f"{flow.path}.{word}", node.span, flow)

    def find(self, name: ink.Name, flow: Place) -> Place | None:
        first, *others = name.path
        found = flow.inner.get(first)
        for outer in (*reversed(flow.flows), self.top):
            found = found or outer.child(first)
        for part in others:
            found = found and found.child(part)
        return found

    def visible(self, flow: Place) -> list[str]:
        """The names of places, for a suggestion. Nothing can divert to a function."""
        near = [pair for outer in (*flow.flows, self.top) for pair in outer.inner.items()]
        far = [(place.path, place) for place in (*self.flows[1:], *self.points.values())]
        return [name for name, place in near + far if place.role != "function"]


def unused(wanted: str, taken: Collection[str]) -> str:
    numbered = (f"{wanted}_{number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([wanted], numbered) if name not in taken)


def _first_words(choice: ink.Choice) -> str:
    shown = tuple(item for item in (*choice.start, *choice.offered) if not isinstance(item, ink.Tag))
    text = " ".join(node.text for node in ink.walk(shown) if isinstance(node, ink.Text))
    words = re.findall(r"\w+", re.sub("['’]", "", text).lower())[:MOST_WORDS]
    return identifier("_".join(words)[:LONGEST_WORD] or ("fallback" if choice.is_fallback else "choice"))
