"""What is allowed, and probably not meant."""

from __future__ import annotations

from collections.abc import Iterator

from ashdsl.check.context import Context, Slot
from ashdsl.check.effects import IMPURE, READS, settle
from ashdsl.check.secrecy import unshown
from ashdsl.diagnostics import Diagnostic, Span, is_meant
from ashdsl.graph import reach
from ashdsl.model import code, spec
from ashdsl.model.types import SEAT, TEXT, PieceType
from ashdsl.syntax.origins import InkSource
from ashdsl.wording.phrases import phrase


def loose_fields(context: Context) -> list[Slot]:
    """The top-level fields that are only assigned, or only read."""
    fields = (s for s in context.slots if s.role == "field" and not s.in_game and "." not in s.name)
    return [s for s in fields if s.read != s.assigned]


def find_warnings(context: Context, checked: spec.Spec) -> list[Diagnostic]:
    # A text stat is there for a client to read.
    tunable = (slot for slot in context.slots if slot.role in ("param", "stat") and slot.type != TEXT)
    found = [_unread(slot) for slot in tunable if not slot.read]
    found += context.report.warnings
    found += (*_never_equal(checked), *unshown(checked))
    if checked.stories:
        # In ink, a VAR that the story only reads is there for the game to set.
        found += (
            _loose(s)
            for s in loose_fields(context)
            if s.assigned or not (s.span and isinstance(s.span.source, InkSource))
        )
    for story in checked.stories:
        found += () if story.places else _stranded(story)
    # A rule set offers more than any one game needs, and its user cannot edit it.
    own = (each for each in found if each.span and not each.span.source.name.startswith("std:"))
    return [each for each in own if each.span and not is_meant(each.code, each.span)]


def _warning(code: str, span: Span | None, message: str, fix: str) -> Diagnostic:
    return Diagnostic(code, message, span, fix, "warning")


def _unread(slot: Slot) -> Diagnostic:
    name = (
        phrase("The stat `{name}` of `{name2}`", name=slot.name, name2=slot.owner.name)
        if slot.owner
        else f"`params.{slot.name}`"
    )
    message = phrase("{name} is read by no rule, so changing it changes nothing.", name=name)
    return _warning("UNREAD_TUNABLE", slot.span, message, phrase("Use it in a rule, or remove it."))


def _loose(slot: Slot) -> Diagnostic:
    if slot.assigned:
        fix = phrase("Let a gate or a line depend on it, or remove it.")
        return _warning(
            "NEVER_READ", slot.span, phrase("`{name}` is assigned and never read.", name=slot.name), fix
        )
    fix = phrase("Let a choice change it, or make it a param.")
    settle([slot.effects])
    if slot.node and slot.effects.mask & (IMPURE | READS):
        # A param may neither roll dice nor read the state.
        value = slot.node.value.span.text
        value = value if len(value) <= 60 and value.isprintable() else "…"
        fix = phrase(
            "Give it a plain first value, and assign it at the start: `setup {{ {name} = {value} }}`.",
            name=slot.name,
            value=value,
        )
    return _warning(
        "NEVER_ASSIGNED", slot.span, phrase("`{name}` is read and never assigned.", name=slot.name), fix
    )


def _never_equal(checked: spec.Spec) -> Iterator[Diagnostic]:
    """A design's name stands for its own fixed piece, which is never one of those in a zone."""
    copies: set[code.Local] = set()
    tests: list[code.Compare | code.Contains] = []

    def is_copy(node: code.Expr | code.Numbers) -> bool:
        match node:
            case code.Index(zone=source) | code.Query(source=source):
                return is_zone(source)
            case code.Chosen():
                return is_zone(node.question.choices[0].args[0].source)
        return isinstance(node, code.LocalRef) and node.local in copies

    def is_zone(source: code.Expr | code.Numbers) -> bool:
        return not isinstance(source, code.Every | code.Numbers)

    for node in code.walk(checked):
        match node:
            case code.For(zone=source) | code.Query(source=source) | code.Argument(source=source):
                copies.update([node.local] * is_zone(source))
            case code.Let() if is_copy(node.value):
                copies.add(node.local)
            case code.Assign(target=code.LocalRef(local=local)):
                copies.discard(local)
            case code.Compare(operator="==" | "!=") | code.Contains():
                tests.append(node)
    for test in tests:
        if isinstance(test, code.Contains):
            design, zone = _design_named(test.piece), test.zone
            mended = f"any(x in {zone.span.text}: x is {design})" if design and is_zone(zone) else ""
            mended = f"not {mended}" if mended and test.span.text.split()[1:2] == ["not"] else mended
        else:
            design = _design_named(test.right) or _design_named(test.left)
            other = next(filter(is_copy, (test.left, test.right)), None)
            mended = (
                f"{other.span.text} is {'not ' * (test.operator == '!=')}{design}" if design and other else ""
            )
        if mended:
            message = phrase(
                "`{design}` names a design, and the pieces in a zone are only copies of it.", design=design
            )
            yield _warning(
                "NEVER_EQUAL",
                test.span,
                message,
                phrase("To ask for the design, write `{mended}`.", mended=mended),
            )


def _design_named(node: code.Expr) -> str | None:
    is_design = isinstance(node, code.Literal) and isinstance(node.type, PieceType) and node.type != SEAT
    return node.span.text if is_design and isinstance(node, code.Literal) and node.value else None


def _stranded(story: spec.Story) -> Iterator[Diagnostic]:
    exits = {scene.name: [arrow for _, arrow in scene.branches if arrow] for scene in story.scenes}
    leads = {
        name: [target for arrow in arrows for target in (arrow.scene, arrow.then) if target]
        for name, arrows in exits.items()
    }
    reached = set(reach([story.scenes[0].name], leads.__getitem__))
    for scene in story.scenes:
        if scene.name not in reached:
            message = phrase("Nothing leads to `{name}` from the start of the story.", name=scene.name)
            fix = phrase("Add a branch with `-> {name}`, or remove it.", name=scene.name)
            yield _warning("UNREACHED_SCENE", scene.span, message, fix)
        if not scene.is_ending and all(a.scene == scene.name and not a.then for a in exits[scene.name]):
            fix = phrase(
                "Add a `choice` or a `goto` that leads on, or write `ending {name}`.", name=scene.name
            )
            message = phrase("A run can be stuck in scene `{name}`, which has no way out.", name=scene.name)
            yield _warning("DEAD_END", scene.span, message, fix)
