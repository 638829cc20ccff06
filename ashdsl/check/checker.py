"""The checker's entry: from a spec's declarations to the model, or to all that is wrong with them."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ashdsl.check.measurements.variants import Changes, Variants
from ashdsl.check.passes import run_passes
from ashdsl.check.report import MAX_ERRORS, Reference, Report, holds
from ashdsl.check.sources.gather import Sources, WrittenChange, text_sources
from ashdsl.check.sources.spellings import Spellings
from ashdsl.check.warnings import find_warnings
from ashdsl.diagnostics import Diagnostic, InputError, Source, is_meant
from ashdsl.model.spec import Change, Spec
from ashdsl.nodes import without_collecting
from ashdsl.syntax import tree
from ashdsl.syntax.origins import Setting, SheetSource
from ashdsl.syntax.tree import only
from ashdsl.translations.survey import Survey
from ashdsl.wording.phrases import phrase

# The deepest nesting that the parser allows takes a few thousand frames.
_FRAMES = 10_000


@dataclass(frozen=True)
class Checked:
    spec: Spec | None
    """None if there is an error."""
    diagnostics: tuple[Diagnostic, ...]
    """In source order: the errors and any guessed encoding, or if there are no errors, the warnings."""
    references: Sequence[Reference]
    """In no order, and there even when the spec has errors."""
    survey: Survey | None = None
    """None if there is an error."""

    def require(self) -> Spec:
        if self.spec is None:
            raise InputError(*self.diagnostics)
        return self.spec


@without_collecting()
def check(sources: Sources, changes: Sequence[Change] = ()) -> Checked:
    """With changes, the bodies of variants and rounds are not checked: they are for the spec as written."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _FRAMES))
    broken = only(sources.declarations, tree.Broken)
    nodes = sources.readable
    for change in changes:
        assert isinstance(change, WrittenChange)
        nodes.append(change.node)

    spellings = Spellings(sources.glossary)

    def recheck(more: Changes) -> Report:
        other = Report(broken, sources.complete)
        run_passes(sources.name, [*nodes, *more], other, spellings)
        return other

    report = Report(broken, sources.complete)
    spec, constants = run_passes(sources.name, nodes, report, spellings)
    errors = [each for each in sources.diagnostics if each.severity == "error"]
    warnings = [] if errors or report.diagnostics else find_warnings(constants.context, spec)
    if not changes:
        Variants(constants, recheck).check_all(nodes)
    # What is left of a declaration with a syntax error is checked only for the editor's sake.
    errors += [d for d in report.diagnostics if not (d.span and any(holds(b.span, d.span) for b in broken))]
    references = report.references
    if any(isinstance(node.span.source, SheetSource) for node in nodes):
        references = [each for each in dict.fromkeys(references) if _spells_its_name(each)]
    survey = Survey(spec, nodes, sources.catalogs)
    if not (errors := errors or list(survey.errors())):
        # A change may reword a text, which leaves nothing for a translator to mend.
        warnings += (
            [] if changes else [w for w in survey.warnings() if w.span and not is_meant(w.code, w.span)]
        )
        spec = dataclasses.replace(spec, script=survey.script())
        return Checked(spec, _placed(_ordered([*sources.diagnostics, *warnings], nodes)), references, survey)
    # A wrong guess may be the cause of the errors.
    errors = _ordered([*errors, *(d for d in sources.diagnostics if d.code == "GUESSED_ENCODING")], nodes)
    if len(errors) > MAX_ERRORS + 1:
        message = phrase("There are more errors, from here on.")
        fix = phrase("Mend the errors above, and run it again.")
        errors[MAX_ERRORS:] = [Diagnostic("TOO_MANY_ERRORS", message, errors[MAX_ERRORS].place, fix)]
    return Checked(None, _placed(errors), references)


def check_text(text: str, name: str = "spec") -> Checked:
    return check(text_sources(text, name))


def _spells_its_name(reference: Reference) -> bool:
    """A sheet's cell gives a stat its value without naming it."""
    return not isinstance(reference.span.source, SheetSource) or reference.span.text == reference.symbol.name


def _ordered(diagnostics: Sequence[Diagnostic], nodes: Iterable[tree.Node]) -> list[Diagnostic]:
    files: dict[Source, int] = {}
    for node in nodes if diagnostics else ():
        files.setdefault(node.span.source, len(files))

    def position(diagnostic: Diagnostic) -> tuple[int, str, int]:
        span = diagnostic.span
        return (files.get(span.source, -1), span.source.name, span.start) if span else (len(files), "", 0)

    return sorted(dict.fromkeys(diagnostics), key=position)


def _placed(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Says where each is in the user's terms, where its source is no .ash file."""
    placed = []
    for each in diagnostics:
        if each.span and isinstance(source := each.span.source, Setting):
            each = dataclasses.replace(each, place=source.path)
        elif each.span and isinstance(source, SheetSource):
            each = dataclasses.replace(
                each,
                message=phrase(
                    "{cell_of}: {message}", cell_of=source.cell_of(each.span), message=each.message
                ),
            )
        placed.append(each)
    return tuple(placed)
