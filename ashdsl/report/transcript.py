"""A playthrough in words: each step of one that was played, or what a player sees now."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from typing import Any

from ashdsl.analysis.playthroughs import changed_fields
from ashdsl.analysis.result import Row
from ashdsl.diagnostics import display_width
from ashdsl.harness.trace import Status, Trace
from ashdsl.model import code
from ashdsl.model.spec import Spec
from ashdsl.report.page import value_text
from ashdsl.report.terminal import printable

MOST_STEPS = 5000
STEPS_AT_EACH_END = 20
MOST_OPTIONS = 100
REASONS = {
    "unknownCommand": "there is no such command here",
    "badIndex": "an index is missing, extra or outside its zone",
    "notOffered": "it is not on offer now",
}


def rejection_text(spec: Spec, reason: str, message: str | None = None) -> str:
    message = message or REASONS.get(reason) or _written_message(spec, reason)
    return f"rejected, {reason}" + (f" ({message})" if message else "")


def _written_message(spec: Spec, reason: str) -> str | None:
    """The text of a `require`, if the reason has only one, and it is plain."""
    commands = [
        *(spec.game.commands if spec.game else ()),
        *(c.command for s in spec.scenes for c in s.choices),
    ]
    texts = {
        _plain(need.message) for command in commands for need in command.requires if need.reason == reason
    }
    return texts.pop() if len(texts) == 1 else None


def _plain(text: code.Expr | None) -> str | None:
    if isinstance(text, code.Text) and all(isinstance(part, str) for part in text.parts):
        return "".join(map(str, text.parts))
    return str(text.value) if isinstance(text, code.Literal) else None


def outcome_text(status: Status) -> str:
    if status.phase == "over":
        return f"Ending: {status.ending}." if status.ending else "It is over" + _last_fight(status)
    where = f" in scene {status.scene}" if status.scene else ""
    return {"blocked": f"Blocked{where}.", "fault": f"Faulted{where}."}.get(
        status.phase, f"Not over yet{where}."
    )


def _last_fight(status: Status) -> str:
    return "." if status.ledger or not status.ended else ": won." if status.won else ": lost."


def transcript(spec: Spec, start: Row, trace: Trace) -> list[str]:
    return [printable(line) for line in (*_steps(spec, start, trace), outcome_text(trace.status))]


def _steps(spec: Spec, fields: Row, trace: Trace) -> Iterator[str]:
    steps = list(enumerate(trace.steps, 1))
    if len(steps) > MOST_STEPS:
        steps = steps[:STEPS_AT_EACH_END] + steps[-STEPS_AT_EACH_END:]
    digits = len(str(len(trace.steps))) + 2
    width = min(12, max((display_width(step.command) for _, step in steps), default=0))
    indent = " " * (digits + 2)
    rejections = {
        reason: rejection_text(spec, reason) for reason in {step.reason for _, step in steps} if reason
    }
    yield from (f"{indent}{line}" for line in trace.opening)
    for index, (number, step) in enumerate(steps):
        if index == STEPS_AT_EACH_END and number > index + 1:
            yield f"{indent}({number - index - 1:,} commands are left out; --format json has them all)"
        after = json.loads(step.digest) if step.digest else fields
        changes = [_change(name, fields.get(name), after.get(name)) for name in changed_fields(fields, after)]
        effect = ", ".join([rejections[step.reason], *changes] if step.reason else changes)
        padding = " " * max(0, width - display_width(step.command))
        yield f"{number:>{digits}}  {step.command}{padding}  {effect}".rstrip()
        yield from (f"{indent}{line}" for line in step.lines)
        fields = after


def _change(name: str, before: object, after: object) -> str:
    if isinstance(after, list):
        return f"{name} {value_text(after)}" if len(after) <= 7 else f"{name} ({len(after)} pieces)"
    return f"{name} {value_text(before)} -> {value_text(after)}"


def screen(view: Mapping[str, Any]) -> Iterator[str]:
    """A kernel's `view()`: the state, and then the numbered options."""
    values = [
        f"{item['name']} {value_text(item['value'])}"
        + ("" if item["maximum"] is None else f"/{item['maximum']}")
        for item in view["values"]
    ]
    values += [
        f"{channel['name']} {channel['value']}"
        + (f" (limit {channel['operator']} {channel['limit']})" if channel["operator"] else "")
        for channel in view["channels"]
    ]
    if values:
        yield " | ".join(values)
    for item in view["pieces"]:
        if item["piece"]:
            yield f"{item['name']}: {_piece(item['piece'], 'fields')}"
    for zone in view["zones"]:
        if zone["pieces"] is None:
            yield f"{zone['name']}: {zone['size']} hidden"
        elif zone["pieces"]:
            yield f"{zone['name']}: {', '.join(_piece(piece, 'fields') for piece in zone['pieces'])}"
    for number, option in enumerate(view["options"][:MOST_OPTIONS], 1):
        pieces = " -> ".join(_argument(arg) for arg in option["args"])
        label = option["label"] or ("" if option["name"] == option["command"] else option["name"])
        refusal = f"  [{option['message'] or option['reason']}]" if option["reason"] else ""
        yield (
            f"{number:>3}) {option['command']}  {': '.join(filter(None, [label, pieces]))}".rstrip() + refusal
        )
    if len(view["options"]) > MOST_OPTIONS:
        yield f"     and {len(view['options']) - MOST_OPTIONS:,} more"


def _argument(argument: Mapping[str, Any]) -> str:
    piece = argument["piece"]
    if piece is None:
        return "(hidden)"
    return (
        f"{piece['title'] or piece['design']} ({piece['text']})" if piece["text"] else _piece(piece, "stats")
    )


def _piece(piece: Mapping[str, Any], part: str) -> str:
    numbers = ", ".join(f"{name} {value_text(value)}" for name, value in piece[part].items() if value)
    return f"{piece['title'] or piece['design']}{f' ({numbers})' if numbers else ''}"
