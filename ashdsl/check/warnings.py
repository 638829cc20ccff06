"""What is allowed, and probably not meant."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ashdsl.check.context import Context, Slot
from ashdsl.check.effects import IMPURE, READS, settle
from ashdsl.diagnostics import Diagnostic, Span, is_meant
from ashdsl.graph import reach
from ashdsl.model import spec


def loose_fields(context: Context) -> list[Slot]:
    """The top-level fields that are only assigned, or only read."""
    return [s for s in context.slots if s.role == "field" and not s.in_game and s.read != s.assigned]


def find_warnings(context: Context, stories: Sequence[spec.Story]) -> list[Diagnostic]:
    found = [_unread(slot) for slot in context.slots if slot.role in ("param", "stat") and not slot.read]
    found += context.report.warnings
    if stories:
        found += map(_loose, loose_fields(context))
    for story in stories:
        found += _stranded(story)
    # A rule set offers more than any one game needs, and its user cannot edit it.
    own = (each for each in found if each.span and not each.span.source.name.startswith("std:"))
    return [each for each in own if each.span and not is_meant(each.code, each.span)]


def _warning(code: str, span: Span | None, message: str, fix: str) -> Diagnostic:
    return Diagnostic(code, message, span, fix, "warning")


def _unread(slot: Slot) -> Diagnostic:
    name = f"The stat `{slot.name}` of `{slot.owner.name}`" if slot.owner else f"`params.{slot.name}`"
    message = f"{name} is read by no rule, so changing it changes nothing."
    return _warning("UNREAD_TUNABLE", slot.span, message, "Use it in a rule, or remove it.")


def _loose(slot: Slot) -> Diagnostic:
    if slot.assigned:
        fix = "Let a gate or a line depend on it, or remove it."
        return _warning("NEVER_READ", slot.span, f"`{slot.name}` is assigned and never read.", fix)
    fix = "Let a choice change it, or make it a param."
    settle([slot.effects])
    if slot.node and slot.effects.mask & (IMPURE | READS):
        # A param may neither roll dice nor read the state.
        value = slot.node.value.span.text
        value = value if len(value) <= 60 and value.isprintable() else "…"
        fix = f"Give it a plain first value, and assign it at the start: `setup {{ {slot.name} = {value} }}`."
    return _warning("NEVER_ASSIGNED", slot.span, f"`{slot.name}` is read and never assigned.", fix)


def _stranded(story: spec.Story) -> Iterator[Diagnostic]:
    exits = {scene.name: [arrow for _, arrow in scene.branches if arrow] for scene in story.scenes}
    leads = {
        name: [target for arrow in arrows for target in (arrow.scene, arrow.then) if target]
        for name, arrows in exits.items()
    }
    reached = set(reach([story.scenes[0].name], leads.__getitem__))
    for scene in story.scenes:
        if scene.name not in reached:
            message = f"Nothing leads to `{scene.name}` from the start of the story."
            fix = f"Add a branch with `-> {scene.name}`, or remove it."
            yield _warning("UNREACHED_SCENE", scene.span, message, fix)
        if not scene.is_ending and all(a.scene == scene.name and not a.then for a in exits[scene.name]):
            fix = f"Add a `choice` or a `goto` that leads on, or write `ending {scene.name}`."
            message = f"A run can be stuck in scene `{scene.name}`, which has no way out."
            yield _warning("DEAD_END", scene.span, message, fix)
