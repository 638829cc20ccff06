"""What the checks of a `table` share."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from ashdsl.check.report import Report, Symbol
from ashdsl.diagnostics import listed, nearest
from ashdsl.model import spec
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase

_N = TypeVar("_N", bound=tree.Node)
_T = TypeVar("_T")


def is_of_rule_set(node: tree.Node) -> bool:
    return node.span.source.name.startswith("std:")


def table_lines(nodes: Iterable[tree.Node], sort: type[_N]) -> list[_N]:
    """A rule set's come first, so that the spec's own replace them."""
    tables = sorted(only(nodes, tree.Table), key=lambda table: not is_of_rule_set(table))
    return [line for table in tables for line in only(table.lines, sort)]


def if_it_fits(report: Report, check: Callable[[_N], _T], node: _N) -> _T | None:
    """A spec can amend away what a line of its rule set names, and cannot edit that line."""
    before = len(report.diagnostics)
    checked = check(node)
    if is_of_rule_set(node) and len(report.diagnostics) > before:
        del report.diagnostics[before:]
        return None
    return checked


def shown_items(checked: spec.Spec) -> tuple[spec.Shown, ...]:
    return (*(checked.show or ()), *(checked.game.show or () if checked.game else ()))


def captions(report: Report, nodes: Collection[tree.Node], checked: spec.Spec) -> dict[str, Symbol]:
    """The names that `show` gives, as in `left = 20 - pot`."""
    types, found = {item.label: item.value.type for item in shown_items(checked)}, dict[str, Symbol]()
    members = [member for game in only(nodes, tree.Game) for member in game.members]
    for show in only([*nodes, *members], tree.Show):
        for name in (item.label for item in show.members if item.label and item.label.text in types):
            symbol = Symbol("shown value", name.text, name.span, types[name.text])
            report.refer(name, found.setdefault(name.text, symbol))
    return found


def is_one_of(report: Report, word: tree.Name, words: Collection[str], complaint: str) -> bool:
    if word.text not in words:
        near = nearest(word.text, words)
        fix = (
            phrase("Did you mean `{near}`?", near=near)
            if near
            else phrase("Write {words}.", words=listed(words))
        )
        report.error(
            "UNKNOWN_NAME",
            word.span,
            phrase("{complaint} `{word}`.", complaint=complaint, word=word.text),
            fix,
        )
    return word.text in words
