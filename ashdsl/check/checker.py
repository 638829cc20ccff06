"""The checker's entry: from a spec's declarations to the model, or to all that is wrong with them."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ashdsl.check.passes import run_passes
from ashdsl.check.report import Reference, Report, holds
from ashdsl.check.settings import only
from ashdsl.check.sources import Setting, Sources, WrittenChange, text_sources
from ashdsl.check.variants import Changes, check_variants
from ashdsl.check.warnings import warn
from ashdsl.diagnostics import Diagnostic, InputError, Source
from ashdsl.model.spec import Change, Spec
from ashdsl.syntax import tree

# The deepest nesting that the parser allows takes a few thousand frames.
_FRAMES = 10_000


@dataclass(frozen=True)
class Checked:
    spec: Spec | None
    """None if there is an error."""
    diagnostics: tuple[Diagnostic, ...]
    """In source order. Warnings come only when there is no error."""
    references: Sequence[Reference]
    """In no order, and there even when the spec has errors."""

    def require(self) -> Spec:
        if self.spec is None:
            raise InputError(*self.diagnostics)
        return self.spec


def check(sources: Sources, changes: Sequence[Change] = ()) -> Checked:
    """With changes, the bodies of variants and rounds are not checked: they are for the spec as written."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _FRAMES))
    broken = only(sources.declarations, tree.Broken)
    nodes = [node.partial or node if isinstance(node, tree.Broken) else node for node in sources.declarations]
    for change in changes:
        assert isinstance(change, WrittenChange)
        nodes.append(change.node)

    def recheck(more: Changes) -> Report:
        other = Report(broken, sources.complete)
        run_passes(sources.name, [*nodes, *more], other)
        return other

    report = Report(broken, sources.complete)
    spec, constants = run_passes(sources.name, nodes, report)
    if not changes:
        check_variants(constants, nodes, recheck)
    if not sources.diagnostics and not report.diagnostics:
        warn(constants.context, spec.stories)
    # What is left of a declaration with a syntax error is checked only for the editor's sake.
    found = [d for d in report.diagnostics if not (d.span and any(holds(b.span, d.span) for b in broken))]
    diagnostics = _ordered([*sources.diagnostics, *found], nodes)
    failed = any(each.severity == "error" for each in diagnostics)
    return Checked(None if failed else spec, diagnostics, report.references)


def check_text(text: str, name: str = "spec") -> Checked:
    return check(text_sources(text, name))


def _ordered(diagnostics: Sequence[Diagnostic], nodes: Iterable[tree.Node]) -> tuple[Diagnostic, ...]:
    if not diagnostics:
        return ()
    files: dict[Source, int] = {}
    for node in nodes:
        files.setdefault(node.span.source, len(files))

    def position(diagnostic: Diagnostic) -> tuple[int, int]:
        span = diagnostic.span
        return (files.get(span.source, -1), span.start) if span else (-1, 0)

    return tuple(_placed(each) for each in sorted(dict.fromkeys(diagnostics), key=position))


def _placed(diagnostic: Diagnostic) -> Diagnostic:
    span = diagnostic.span
    if span and isinstance(span.source, Setting):
        return dataclasses.replace(diagnostic, place=span.source.path)
    return diagnostic
