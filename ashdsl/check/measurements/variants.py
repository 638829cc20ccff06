"""Checks the bodies of variants and rounds, which are no part of the spec as written."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from functools import cached_property

from ashdsl.check.code.statements import check_rule
from ashdsl.check.context import Routine, Scene
from ashdsl.check.declarations.declare import signature
from ashdsl.check.declarations.journeys import check_scene
from ashdsl.check.declarations.pieces import check_design
from ashdsl.check.effects import CHANGES, Effects, check_demands, settle
from ashdsl.check.report import Report, holds
from ashdsl.check.sources.amend import Draft, Key, key_of, revise
from ashdsl.check.tunables.derivation import Constants, Tunables
from ashdsl.diagnostics import Diagnostic, Note
from ashdsl.model.types import kind_of
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase

Changes = Sequence[tree.Set | tree.Amend]


class Variants:
    def __init__(self, constants: Constants, recheck: Callable[[Changes], Report]) -> None:
        """`recheck` checks the whole spec again, with changes."""
        self.constants = constants
        self.context = constants.context
        self.report = constants.context.report
        self.recheck = recheck
        self.known = {(each.code, each.place) for each in self.report.diagnostics}

    def check_all(self, nodes: Sequence[tree.Declaration]) -> None:
        for node in nodes:
            if isinstance(node, tree.Variant):
                self._check(node, "variant", ())
            elif isinstance(node, tree.Rounds):
                earlier: list[tree.Amend] = []
                for each in only(node.members, tree.Variant):
                    self._check(each, "round", earlier)
                    earlier += only(each.members, tree.Amend)

    def _check(self, node: tree.Variant, role: str, earlier: Sequence[tree.Amend]) -> None:
        report, mark = self.report, self.context.mark()
        if report.is_full:
            return
        changes = [*earlier, *node.members]
        sufficed = self._try(changes, role)
        check_demands(self.context.sites[mark.sites :], report)
        found, references = report.diagnostics[mark.diagnostics :], report.references[mark.references :]
        self.context.roll_back(mark)
        if not sufficed or (found and only(changes, tree.Amend)):
            whole = self.recheck(changes)
            found, references = whole.diagnostics, whole.references
        report.references += [each for each in references if holds(node.span, each.span)]
        for diagnostic in found:
            if (diagnostic.code, diagnostic.place) not in self.known:
                self.known.add((diagnostic.code, diagnostic.place))
                report.diagnostics.append(_blamed(diagnostic, node, role))

    def _try(self, changes: Changes, role: str) -> bool:
        """Checks the changes by themselves. False if they may affect the check of anything else."""
        trial = self.constants.fork()
        for change in changes:
            if isinstance(change, tree.Amend):
                if not self._try_amendment(change.declaration, trial):
                    return False
            elif role == "variant":
                trial.apply(change)
            else:
                # What a round starts from depends on which rounds before it are accepted.
                trial.assignment(change)
        self.report.diagnostics += trial.values.diagnostics()
        return True

    @cached_property
    def _declarations(self) -> dict[Key | None, tree.Node]:
        sorts = (tree.Design, tree.Scene, tree.Rule)
        return {key_of(node): node for node in self.context.declared if isinstance(node, sorts)}

    def _try_amendment(self, new: tree.Amendable, trial: Constants) -> bool:
        context, old = self.context, self._declarations.get(key_of(new))
        if old is None or not isinstance(new, tree.Named):
            return False
        symbol = context.declared[old]
        self.report.refer(new.name, symbol)
        if isinstance(new, tree.Rule) and isinstance(symbol, Routine):
            own = signature(context, "rule", new)
            check_rule(context, new, own)
            return own.usage == symbol.usage and _is_free(symbol.effects)
        if isinstance(new, tree.Scene) and isinstance(symbol, Scene):
            draft = Draft(old)
            revise(draft, new, self.report)
            scene = draft.finish()
            check_scene(context, scene, symbol)
            # Policies and `visits` depend on the names and arguments of choices.
            commands = [choice.command for choice in only(new.members, tree.Choice)]
            return not any(
                command.args
                or any(offer.types for offer in context.offers[command.name.text])
                or (command.name.text in context.choices and command.name.text not in symbol.choices)
                for command in commands
            )
        return (
            isinstance(new, tree.Design)
            and new.kind.text == kind_of(symbol.type)
            and self._try_design(new, trial)
        )

    def _try_design(self, new: tree.Design, trial: Constants) -> bool:
        kind = self.context.kinds[new.kind.text]
        hooks = [kind.hooks.get(hook.name.text) for hook in only(new.members, tree.Hook)]
        if not all(hook and _is_free(hook.effects) for hook in hooks):
            return False
        settle([kind.text])
        tunables = Tunables()
        self.report.refer(new.kind, kind)
        check_design(self.context, kind, new, tunables)
        for field in only(new.members, tree.Field):
            if tunable := tunables.written.get(f"{new.name.text}.{field.name.text}"):
                if tunable.formula:
                    return False
                trial.values.pin(tunable.name, tunable.value)
        return True


def _is_free(effects: Effects) -> bool:
    """Whether code may do anything, because nothing that must be pure can be calling it."""
    settle([effects])
    return bool(effects.mask & CHANGES)


def _blamed(diagnostic: Diagnostic, node: tree.Variant, role: str) -> Diagnostic:
    if diagnostic.span and holds(node.span, diagnostic.span):
        return diagnostic
    note = Note(
        phrase("this happens under the {role} `{name}`", role=phrase(role), name=node.name.text),
        node.name.span,
    )
    return dataclasses.replace(diagnostic, notes=(*diagnostic.notes, note))
