"""Each step of a playthrough, in words."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ashdsl.analysis.playthroughs import changed_fields, journey_fields
from ashdsl.analysis.rejections import rejection_text
from ashdsl.analysis.result import Row
from ashdsl.diagnostics import display_width
from ashdsl.harness.kernel import Kernel
from ashdsl.harness.pool import Pool
from ashdsl.harness.trace import Playthrough, Status, Step, Trace
from ashdsl.model.spec import Spec
from ashdsl.report.page import value_text
from ashdsl.report.terminal import printable

MOST_STEPS = 5000
STEPS_AT_EACH_END = 20
MOST_LEDGER_ROWS_READ = 500_000
"""Each view holds the whole ledger."""
MOST_PIECE_CHANGES = 12


@dataclass(frozen=True)
class Moment:
    """Where a playthrough stands between two commands."""

    fields: Row = field(default_factory=dict)
    results: Sequence[bool] = ()
    """Whether each fight in the ledger was won."""
    is_fighting: bool = False
    pieces: Mapping[str, Row | None] = field(default_factory=dict)
    zones: Mapping[str, Sequence[Row] | None] = field(default_factory=dict)

    @property
    def fights_begun(self) -> int:
        return len(self.results) + self.is_fighting

    def then(self, digest: str | None, view: Row | None) -> Moment:
        """What faulted stays as it was."""
        fields = json.loads(digest) if digest else self.fields
        if view is None:
            return replace(self, fields=fields)
        return Moment(
            fields,
            [fight["won"] for fight in view["ledger"]],
            view["phase"] == "fight",
            {item["name"]: item["piece"] for item in view["pieces"]},
            {zone["name"]: zone["pieces"] for zone in view["zones"]},
        )


def follow(pool: Pool, kernel: Kernel, playthrough: Playthrough, trace: Trace) -> Iterator[Moment]:
    """The start, and then what each command left; nothing for a playthrough that is too long."""
    count = len(trace.steps)
    if count > MOST_STEPS or count * len(trace.status.ledger) > MOST_LEDGER_ROWS_READ:
        return
    session = pool.session(kernel, replace(playthrough, commands=(), policies=()))
    yield (moment := Moment().then(session.trace().digest, session.view()))
    for step in trace.steps:
        yield (moment := moment.then(session.send(step.command).digest, session.view()))


def fight_text(won: bool) -> str:
    return f"The fight is {'won' if won else 'lost'}."


def outcome_text(status: Status) -> str:
    if status.phase != "over":
        word = {"blocked": "Blocked", "fault": "Faulted"}.get(status.phase, "Not over yet")
        return f"{word} in scene {status.scene}." if status.scene else f"{word}."
    if status.ending:
        return f"Ending: {status.ending}."
    if status.ledger or not status.ended:
        return "It is over."
    return f"It is over: {'won' if status.won else 'lost'}."


def transcript(spec: Spec, trace: Trace, moments: Iterator[Moment]) -> list[str]:
    return [printable(line) for line in (*_steps(spec, trace, moments), outcome_text(trace.status))]


def _steps(spec: Spec, trace: Trace, moments: Iterator[Moment]) -> Iterator[str]:
    steps = list(enumerate(trace.steps, 1))
    if len(steps) > MOST_STEPS:
        steps = steps[:STEPS_AT_EACH_END] + steps[-STEPS_AT_EACH_END:]
    digits = len(str(len(trace.steps))) + 2
    width = min(12, max((display_width(step.command) for _, step in steps), default=0))
    indent = " " * (digits + 2)
    rejections = {
        reason: rejection_text(spec, reason) for reason in {step.reason for _, step in steps} if reason
    }
    lasting = journey_fields(spec)
    before = next(moments, Moment())
    yield from (f"{indent}{line}" for line in (*trace.opening, *map(fight_text, before.results)))
    for index, (number, step) in enumerate(steps):
        if index == STEPS_AT_EACH_END and number > index + 1:
            yield f"{indent}({number - index - 1:,} commands are left out; --format json has them all)"
        after = next(moments, before)
        changes, sequel = _effects(step, before, after, lasting)
        effect = ", ".join([rejections[step.reason], *changes] if step.reason else changes)
        padding = " " * max(0, width - display_width(step.command))
        yield f"{number:>{digits}}  {step.command}{padding}  {effect}".rstrip()
        yield from (f"{indent}{line}" for line in sequel)
        before = after


def _effects(step: Step, before: Moment, after: Moment, lasting: set[str]) -> tuple[list[str], list[str]]:
    """What a command changed, and the lines that go under it."""
    sequel = [*map(fight_text, after.results[len(before.results) :]), *map(str, step.lines)]
    names = changed_fields(before.fields, after.fields)
    pieces = list(_piece_changes(before, after))
    if after.fights_begun > before.fights_begun:
        # The game's fields now belong to the new fight, and the command did not set them.
        setup = [f"{name} {_shown(after.fields.get(name))}" for name in names if name not in lasting]
        names = [name for name in names if name in lasting]
        pieces = [change for change in pieces if change.holder in lasting]
        if after.is_fighting:
            sequel.append("A fight begins" + (f": {', '.join(setup)}" if setup else "."))
    told = {name: (before.fields.get(name), after.fields.get(name)) for name in names}
    changes = [
        f"{name} {_shown(new)}" if isinstance(new, list) else f"{name} {_shown(old)} -> {_shown(new)}"
        for name, (old, new) in told.items()
    ]
    news = [change for change in pieces if not change.repeats(told)]
    changes += map(str, news[:MOST_PIECE_CHANGES])
    if len(news) > MOST_PIECE_CHANGES:
        changes.append(f"and {len(news) - MOST_PIECE_CHANGES:,} more")
    return changes, sequel


def _shown(value: object) -> str:
    return f"({len(value)} pieces)" if isinstance(value, list) and len(value) > 7 else value_text(value)


@dataclass(frozen=True)
class PieceChange:
    holder: str
    """The field or zone that has the piece."""
    index: int | None
    name: str
    values: tuple[Any, ...]
    """Before and after; only after, where it is not known which piece this one was."""

    def repeats(self, told: Mapping[str, object]) -> bool:
        """Whether a field of the digest with much the same name made the same change."""
        return any(self.name.casefold() in name.casefold() and told[name] == self.values for name in told)

    def __str__(self) -> str:
        place = self.holder if self.index is None else f"{self.holder}[{self.index}]"
        return f"{place}.{self.name} {' -> '.join(map(value_text, self.values))}"


def _piece_changes(before: Moment, after: Moment) -> Iterator[PieceChange]:
    for holder, piece in after.pieces.items():
        if piece and (was := before.pieces.get(holder)) and was["design"] == piece["design"]:
            yield from _compared(holder, None, piece, [was])
    for holder, pieces in after.zones.items():
        if not pieces or not (earlier := before.zones.get(holder)) or earlier == pieces:
            continue
        # A view does not tell pieces apart, so those of one design are paired in order.
        old = _by_design(earlier)
        for design, new in _by_design(pieces).items():
            peers = [piece for _, piece in old.get(design, ())]
            for at, (index, piece) in enumerate(new):
                if len(peers) == len(new):
                    yield from _compared(holder, index, piece, [peers[at]])
                elif len(peers) > len(new):
                    yield from _compared(holder, index, piece, peers)


def _by_design(pieces: Sequence[Row]) -> dict[str, list[tuple[int, Row]]]:
    groups: dict[str, list[tuple[int, Row]]] = {}
    for index, piece in enumerate(pieces):
        groups.setdefault(piece["design"], []).append((index, piece))
    return groups


def _compared(holder: str, index: int | None, piece: Row, earlier: Sequence[Row]) -> Iterator[PieceChange]:
    """`piece` was one of `earlier`."""
    for name, value in piece["fields"].items():
        values = list(dict.fromkeys(was["fields"][name] for was in earlier))
        if value not in values:
            yield PieceChange(holder, index, name, (*values, value) if len(values) == 1 else (value,))
