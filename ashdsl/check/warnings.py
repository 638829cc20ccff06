"""What is allowed, and probably not meant."""

from __future__ import annotations

from ashdsl.check.context import Context, Slot
from ashdsl.check.graph import components
from ashdsl.model import spec


def loose_fields(context: Context) -> list[Slot]:
    """The top-level fields that are only assigned, or only read."""
    return [s for s in context.slots if s.role == "field" and not s.in_game and s.read != s.assigned]


def warn(context: Context, stories: tuple[spec.Story, ...]) -> None:
    report = context.report
    for slot in context.slots:
        # A rule set offers more than any one game needs, and its user cannot edit it.
        if slot.role in ("param", "stat") and not slot.read and slot.span:
            if not slot.span.source.name.startswith("std:"):
                name = (
                    f"The stat `{slot.name}` of `{slot.owner.name}`"
                    if slot.owner
                    else f"`params.{slot.name}`"
                )
                message = f"{name} is read by no rule, so changing it changes nothing."
                report.warn("UNREAD_TUNABLE", slot.span, message, "Use it in a rule, or remove it.")
    for slot in loose_fields(context) if stories else ():
        assert slot.span
        if slot.assigned:
            message = f"`{slot.name}` is assigned and never read."
            report.warn("NEVER_READ", slot.span, message, "Let a gate or a line depend on it, or remove it.")
        else:
            message = f"`{slot.name}` is read and never assigned."
            report.warn("NEVER_ASSIGNED", slot.span, message, "Let a choice change it, or make it a param.")
    for story in stories:
        _warn_of_scenes(context, story)


def _warn_of_scenes(context: Context, story: spec.Story) -> None:
    exits = {scene.name: [arrow for _, arrow in scene.branches if arrow] for scene in story.scenes}
    leads = {
        name: [target for arrow in arrows for target in (arrow.scene, arrow.then) if target]
        for name, arrows in exits.items()
    }
    reached = {
        name for component in components([story.scenes[0].name], leads.__getitem__) for name in component
    }
    for scene in story.scenes:
        if scene.name not in reached:
            message = f"Nothing leads to `{scene.name}` from the start of the story."
            fix = f"Add a branch with `-> {scene.name}`, or remove it."
            context.report.warn("UNREACHED_SCENE", scene.span, message, fix)
        if not scene.is_ending and all(a.scene == scene.name and not a.then for a in exits[scene.name]):
            fix = f"Add a `choice` or a `goto` that leads on, or write `ending {scene.name}`."
            context.report.warn("DEAD_END", scene.span, f"The scene `{scene.name}` has no way out.", fix)
