"""Checks the bodies of variants and rounds, which are no part of the spec as written."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence

from ashdsl.check.effects import check_demands
from ashdsl.check.report import Report, holds
from ashdsl.check.settings import only
from ashdsl.check.tunables import Constants
from ashdsl.diagnostics import Diagnostic, Note
from ashdsl.syntax import tree

Changes = Sequence[tree.Set | tree.Amend]


def check_variants(
    constants: Constants, nodes: Sequence[tree.Node], recheck: Callable[[Changes], Report]
) -> None:
    """`recheck` checks the whole spec again, with changes."""
    variants = _Variants(constants, recheck)
    for node in nodes:
        if isinstance(node, tree.Variant):
            variants.check(node, "variant", ())
        elif isinstance(node, tree.Rounds):
            earlier: list[tree.Amend] = []
            for each in only(node.members, tree.Variant):
                variants.check(each, "round", earlier)
                earlier += only(each.members, tree.Amend)


class _Variants:
    def __init__(self, constants: Constants, recheck: Callable[[Changes], Report]) -> None:
        self.constants = constants
        self.context = constants.context
        self.report = constants.context.report
        self.recheck = recheck
        self.known = {(each.code, each.place) for each in self.report.diagnostics}

    def check(self, node: tree.Variant, role: str, earlier: Sequence[tree.Amend]) -> None:
        mark = self.context.mark()
        if earlier or only(node.members, tree.Amend):
            report = self.recheck([*earlier, *node.members])
            self.report.references += [each for each in report.references if holds(node.span, each.span)]
            found = report.diagnostics
        else:
            self._try_sets(only(node.members, tree.Set), role)
            check_demands(self.context.sites[mark.sites :], self.report)
            found = self.report.diagnostics[mark.diagnostics :]
            del self.report.diagnostics[mark.diagnostics :]
        for diagnostic in found:
            if (diagnostic.code, diagnostic.place) not in self.known:
                self.known.add((diagnostic.code, diagnostic.place))
                self.report.diagnostics.append(_blamed(diagnostic, node, role))

    def _try_sets(self, sets: Sequence[tree.Set], role: str) -> None:
        if role == "round":
            # What a round starts from depends on which rounds before it are accepted.
            for line in sets:
                self.constants.assignment(line)
            return
        trial = self.constants.fork()
        for line in sets:
            trial.apply(line)
        self.report.diagnostics += trial.values.diagnostics()


def _blamed(diagnostic: Diagnostic, node: tree.Variant, role: str) -> Diagnostic:
    if diagnostic.span and holds(node.span, diagnostic.span):
        return diagnostic
    note = Note(f"this happens under the {role} `{node.name.text}`", node.name.span)
    return dataclasses.replace(diagnostic, notes=(*diagnostic.notes, note))
