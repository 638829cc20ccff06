"""`rename OLD to NEW`, by which a save that has the old name still opens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from ashdsl.check.report import Report, Symbol, article
from ashdsl.graph import reach
from ashdsl.syntax import tree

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
            report.error("BAD_RENAME", node.span, "The two names are the same.", "Write `rename OLD to NEW`.")
        elif not symbols:
            fix = "Rename the declaration too. If it is gone, remove this line."
            report.unknown(node.new, f"Nothing in this spec is called `{new}`.", declared, fix)
        elif roles <= {symbol.role for symbol in declared.get(old, ())}.difference(_ONE_OF_MANY):
            message = f"There is still {article(min(roles))} `{old}`, so a save would keep its value there."
            fix = f"Write the old name first. If `{old}` is in use again, give that one another name."
            report.error("BAD_RENAME", node.old.span, message, fix)
        elif len(declared.get(new, ())) == 1:
            report.refer(node.new, symbols[0])
    return {
        new: tuple(old for old in reach(olds, lambda name: earlier.get(name, ())) if old != new)
        for new, olds in earlier.items()
    }
