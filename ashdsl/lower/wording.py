"""Marks a spec's passages, so that `library/speaking.py` can translate the texts that they end up in."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Marker
from ashdsl.ir.build import Operand, op
from ashdsl.ir.program import Table
from ashdsl.model import code
from ashdsl.model.wording import Passage, Pattern, Plural, PluralRule, Script

_OPEN, _TAG, _BODY, _HOLE, _FILLED, _CLOSE = map(chr, Marker)
_MARKERS: Final = re.compile(f"{_OPEN}[^{_BODY}{_CLOSE}]*{_BODY}|[{_OPEN}-{_CLOSE}]")


def unmarked(text: str) -> str:
    return _MARKERS.sub("", text)


class Wording:
    """Without a script it leaves every text as it is."""

    def __init__(self, script: Script) -> None:
        self.script = script

    def joined(self, node: code.Text, parts: Iterable[Operand]) -> ir.Expr:
        """Each part is a string where the node's is."""
        if (passage := self.script.passages.get(node)) is None:
            return op("concat", *parts)
        marked: list[Operand] = []
        stretch = _opening(passage)
        for part in parts:
            if isinstance(part, str):
                stretch += part
            else:
                marked += [stretch + _HOLE, part]
                stretch = _FILLED
        return op("concat", *marked, stretch + _CLOSE)

    def fixed(self, owner: code.Node | tuple[code.Node, int], text: str) -> str:
        passage = self.script.passages.get(owner)
        return _opening(passage) + text + _CLOSE if passage else text

    def name(self, name: str) -> str:
        return _OPEN + name + _CLOSE if self.script else name

    def named(self, name: ir.Expr) -> ir.Expr:
        return op("concat", _OPEN, name, _CLOSE) if self.script else name

    def spoken(self, text: ir.Expr) -> ir.Expr:
        return op("spoken", text) if self.script and text.type == ir.TEXT else text

    def as_written(self, text: ir.Expr) -> ir.Expr:
        return op("as_written", text) if self.script and text.type == ir.TEXT else text

    def tables(self) -> dict[str, Table]:
        if not self.script:
            return {}
        rules: dict[PluralRule, int] = {}

        def part_of(part: str | int | Plural) -> object:
            if not isinstance(part, Plural):
                return part
            return [part.hole, rules.setdefault(part.rule, len(rules)), *map(listed, part.forms)]

        def listed(pattern: Pattern) -> list[object]:
            return [part_of(part) for part in pattern]

        # The page has the help, and no kernel shows it.
        keys = {passage.key for passage in self.script.passages.values() if passage.role != "help"}
        languages = self.script.languages.items()
        texts = {
            tag: {key: listed(pattern) for key, pattern in sorted(language.texts.items()) if key in keys}
            for tag, language in languages
        }
        names = {tag: dict(sorted(language.names.items())) for tag, language in languages}
        return {"texts in": texts, "names in": names, "plural rule": list(rules)}


def _opening(passage: Passage) -> str:
    return _OPEN + _TAG.join((passage.key, *passage.tags)) + _BODY
