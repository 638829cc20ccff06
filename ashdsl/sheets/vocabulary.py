"""The words that a sheet may use for a kind, its columns and their values."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Final

from ashdsl.sheets.cells import folded
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only

_BUILT_IN: Final = ("name", "title", "text")


class Vocabulary:
    def __init__(
        self, kind: str, declarations: Sequence[tree.Node], glossary: Sequence[tuple[str, str]]
    ) -> None:
        """`glossary` has names with their translations, of which the earlier win."""
        nodes = [n.declaration if isinstance(n, tree.Amend) else n for n in declarations]
        kinds = [each for each in only(nodes, tree.Kind) if each.name.text == kind]
        self._glossary = glossary
        self.has_kind = bool(kinds)
        self.declared = {node.name.text for node in nodes if isinstance(node, tree.Named)}
        self.stats = {field.name.text: field for each in kinds for field in only(each.members, tree.Field)}
        self.keys = list(dict.fromkeys([*_BUILT_IN, *self.stats]))
        self.sheet_names = {word.removesuffix("s") for word in (folded(kind), *self._glossed([kind]))}
        self.plain_headers = _spellings(self.keys)
        self.headers = self._glossed(self.keys) | self.plain_headers
        enums: dict[str, list[str]] = {}
        for enum in only(nodes, tree.Enum):
            enums.setdefault(enum.name.text, []).extend(member.text for member in enum.members)
        names = [name for members in enums.values() for name in members]
        names += [design.name.text for design in only(nodes, tree.Design)]
        anywhere = self._glossed(names) | _spellings(names)
        self.values: dict[str, dict[str, str]] = {}
        """For each stat, the enum members and designs by their spellings."""
        for key, stat in self.stats.items():
            # One word may stand for members of two enums; the stat's type or default tells which is its own.
            words = set(re.findall(r"\w+", stat.span.text)[1:])
            own = [name for enum, members in enums.items() if words & {enum, *members} for name in members]
            self.values[key] = anywhere | self._glossed(own) | _spellings(own) if own else anywhere

    def column(self, header: str) -> str | None:
        return self.headers.get(header) or self.headers.get(folded(header))

    def is_text_stat(self, key: str) -> bool:
        return key != "text" and isinstance(self.stats[key].value, tree.Text)

    def _glossed(self, names: Iterable[str]) -> dict[str, str]:
        wanted = set(names)
        return {folded(word): name for name, word in reversed(self._glossary) if name in wanted}


def _spellings(names: Iterable[str]) -> dict[str, str]:
    exact = {name: name for name in names}
    return {folded(name): name for name in reversed(exact)} | exact
