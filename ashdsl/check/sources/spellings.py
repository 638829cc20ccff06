"""Lets a spec call a stat or an enum's member what a translation calls it, as a sheet may."""

from __future__ import annotations

import dataclasses
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeVar

from ashdsl.syntax import tree
from ashdsl.syntax.tree import only

_N = TypeVar("_N", bound=tree.Node)


class Spellings:
    def __init__(self, glossary: Iterable[tuple[str, str]] = ()) -> None:
        """Each pair is a name and its translation. Words in ASCII are left to be slips of the pen."""
        self._names: dict[str, list[str]] = {}
        for name, word in glossary:
            if not word.isascii():
                self._names.setdefault(unicodedata.normalize("NFKC", word), []).append(name)

    def among(self, word: str, names: Collection[str]) -> str:
        """The one of the names that the word means, or else the word."""
        return word if word in names else next((n for n in self._names.get(word, ()) if n in names), word)

    def respelt(self, nodes: Sequence[tree.Declaration]) -> Sequence[tree.Declaration]:
        """With the stats of designs, `set` lines and sweeps by their own names, by which `amend` goes."""
        return _Respelling(self, nodes).all(nodes) if self._names else nodes


class _Respelling:
    def __init__(self, spellings: Spellings, nodes: Sequence[tree.Node]) -> None:
        self._spellings = spellings
        plain = [node.declaration if isinstance(node, tree.Amend) else node for node in nodes]
        self._kinds = {design.name.text: design.kind.text for design in only(plain, tree.Design)}
        self._stats: dict[str, set[str]] = {}
        for kind in only(plain, tree.Kind):
            own = (field.name.text for field in only(kind.members, tree.Field))
            self._stats.setdefault(kind.name.text, {"text", "title"}).update(own)

    def all(self, nodes: Sequence[_N]) -> tuple[_N, ...]:
        return tuple(map(self._one, nodes))

    def _one(self, node: _N) -> _N:
        changes: dict[str, object] = {}
        match node:
            case tree.Design():
                changes["members"] = tuple(
                    _with(each, name=self._stat(node.kind.text, each.name))
                    if isinstance(each, tree.Field)
                    else each
                    for each in node.members
                )
            case tree.Amend():
                changes["declaration"] = self._one(node.declaration)
            case (
                tree.Set(tunable=tree.Member(owner=tree.Name(text=design)) as stat)
                | tree.Axis(tunable=tree.Member(owner=tree.Name(text=design)) as stat)
            ):
                changes["tunable"] = _with(stat, name=self._stat(self._kinds.get(design, ""), stat.name))
            case tree.Sweep() | tree.Study() | tree.Test() | tree.Tournament() | tree.Impact():
                changes["members"] = self.all(node.members)
        return _with(node, **changes)

    def _stat(self, kind: str, name: tree.Name) -> tree.Name:
        own = self._spellings.among(name.text, self._stats.get(kind, ()))
        return name if own == name.text else tree.Name(name.span, own)


def _with(node: _N, **changes: Any) -> _N:
    """The very same node if nothing differs, since the checker knows nodes by identity."""
    is_same = all(getattr(node, name) == value for name, value in changes.items())
    return node if is_same else dataclasses.replace(node, **changes)
