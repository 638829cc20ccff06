"""`rename OLD to NEW`, by which a save that has the old name still opens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from ashdsl.check.report import Report, Symbol, article
from ashdsl.graph import reach
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

_ONE_OF_MANY: Final = ("choice", "command", "local", "parameter", "stat", "var", "tally")
"""Several scenes, rules or kinds can each have one of the same name."""


def check_renames(report: Report, nodes: Sequence[tree.Rename]) -> dict[str, tuple[str, ...]]:
    """For each name, those that it had before. Comes last, when every name has been declared."""
    declared: dict[str, dict[Symbol, None]] = {}
    for _, symbol in report.references if nodes else ():
        if symbol.span:
            declared.setdefault(symbol.name, {})[symbol] = None
    earlier: dict[str, list[str]] = {}
    later: dict[str, list[str]] = {}
    for node in nodes:
        earlier.setdefault(node.new.text, []).append(node.old.text)
        later.setdefault(node.old.text, []).append(node.new.text)
    for node in nodes:
        old, new = node.old.text, node.new.text
        symbols = [
            each for name in reach([new], lambda n: later.get(n, ())) for each in declared.get(name, ())
        ]
        roles = {symbol.role for symbol in symbols}
        if old == new:
            report.error(
                "BAD_RENAME",
                node.span,
                phrase("The two names are the same."),
                phrase("Write `rename OLD to NEW`."),
            )
        elif not symbols:
            fix = phrase("Rename the declaration too. If it is gone, remove this line.")
            report.unknown(
                node.new, phrase("Nothing in this spec is called `{new}`.", new=new), declared, fix
            )
        elif roles <= {symbol.role for symbol in declared.get(old, ())}.difference(_ONE_OF_MANY):
            message = phrase(
                "There is still {role} `{old}`, so a save would keep its value there.",
                role=article(min(roles)),
                old=old,
            )
            fix = phrase(
                "Write the old name first. If `{old}` is in use again, give that one another name.", old=old
            )
            report.error("BAD_RENAME", node.old.span, message, fix)
        elif len(declared.get(new, ())) == 1:
            report.refer(node.new, symbols[0])
    return {
        new: tuple(old for old in reach(olds, lambda name: earlier.get(name, ())) if old != new)
        for new, olds in earlier.items()
    }
