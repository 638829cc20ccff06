"""Each step of a playthrough, in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ashdsl.analysis.elements import Arrays, holder_of
from ashdsl.analysis.playthroughs import changed_fields, journey_fields, question_text
from ashdsl.analysis.rejections import rejection_text
from ashdsl.analysis.result import Row
from ashdsl.analysis.standings import Ranks, Rivals
from ashdsl.diagnostics import display_width
from ashdsl.harness.kernel import Kernel
from ashdsl.harness.pool import Pool
from ashdsl.harness.trace import Playthrough, Step, Trace
from ashdsl.model.spec import Spec
from ashdsl.report.page import value_text
from ashdsl.report.screen import option_title
from ashdsl.report.terminal import printable
from ashdsl.wording.language import said
from ashdsl.wording.phrases import joined, phrase

MOST_STEPS = 5000
STEPS_AT_EACH_END = 20
MOST_LEDGER_ROWS_READ = 500_000
"""Each view holds the whole ledger."""
MOST_PIECE_CHANGES = 12
MOST_ELEMENTS = 12
MOST_LINES_BEFORE_LIMIT = 200


@dataclass(frozen=True)
class Moment:
    """Where a playthrough stands between two commands."""

    fields: Row = field(default_factory=dict)
    results: Sequence[bool] = ()
    """Whether each fight in the ledger was won."""
    is_fighting: bool = False
    pieces: Mapping[str, Row | None] = field(default_factory=dict)
    zones: Mapping[str, Sequence[Row] | None] = field(default_factory=dict)
    ranks: Ranks = None
    question: Row | None = None
    """The view, while one waits."""

    @property
    def fights_begun(self) -> int:
        return len(self.results) + self.is_fighting

    def then(self, digest: Row, view: Row | None) -> Moment:
        """What faulted stays as it was."""
        fields = dict(digest or self.fields)
        if view is None:
            return replace(self, fields=fields, question=None)
        # The question is told apart from what a command changed.
        if view.get("asking") and fields.get("asking") == view["asking"]:
            del fields["asking"]
        return Moment(
            fields,
            [fight["won"] for fight in view["ledger"]],
            view["phase"] == "fight",
            {item["name"]: item["piece"] for item in view["pieces"]},
            {zone["name"]: zone["pieces"] for zone in view["zones"]},
            view.get("ranks"),
            view if view.get("asking") else None,
        )

    def titles(self, zone: str, kinds: set[str]) -> list[str]:
        """Those of a zone in view, if it is of one of the kinds."""
        return [f'"{piece["title"]}"' for piece in self.zones.get(zone) or () if piece["kind"] in kinds]

    def answer(self, command: str) -> str:
        """Who chose what, if the command answers a question."""
        if self.question is None:
            return ""
        seat, options = self.question["active"], self.question["options"]
        title = next((option_title(option) for option in options if option["command"] == command), "")
        return ": ".join(filter(None, [seat, title and f'"{title}"']))


def follow(
    pool: Pool, spec: Spec, kernel: Kernel, playthrough: Playthrough, trace: Trace
) -> Iterator[Moment]:
    """The start, and then what each command left; nothing for a playthrough that is too long."""
    count = len(trace.steps)
    if count > MOST_STEPS or count * len(trace.status.ledger) > MOST_LEDGER_ROWS_READ:
        return
    session = pool.session(kernel, replace(playthrough, commands=(), policies=()))
    fields = Arrays(spec).fields
    yield (moment := Moment().then(fields(session.trace().digest), session.view()))
    for step in trace.steps:
        yield (moment := moment.then(fields(session.send(step.command).digest), session.view()))


def fight_texts(rivals: Rivals, results: Sequence[bool], ranks: Ranks) -> Iterator[str]:
    """For the fights that one command ended. Ranks are known only of the last, until the next begins."""
    for number, won in enumerate(results, 1):
        result = rivals.result(won, ranks if number == len(results) else None)
        yield (
            phrase("The fight is over: {result}.", result=result)
            if rivals.seats
            else phrase("The fight is {result}.", result=result)
        )


def outcome_text(spec: Spec, rivals: Rivals, trace: Trace) -> str:
    status = trace.status
    if status.phase != "over":
        word = {"blocked": phrase("Blocked"), "fault": phrase("Faulted")}.get(
            status.phase, phrase("Not over yet")
        )
        text = (
            phrase("{word} in scene {scene}.", word=word, scene=spec.scene_title(status.scene))
            if status.scene
            else word + "."
        )
        return (
            joined(" ", text, question_text(status.active, status.asking, trace.prompt))
            if status.asking
            else text
        )
    if status.ending:
        return phrase("Ending: {ending}.", ending=status.ending)
    if status.ledger or not status.ended:
        return phrase("It is over.")
    text = phrase("It is over: {result}.", result=rivals.result(status.won, status.ranks))
    if status.ranks and len(status.ranks) > 2:
        ranked = sorted(status.ranks.items(), key=lambda item: item[1])
        text += phrase(" Ranks: {names}.", names=", ".join((f"{seat} {rank}" for seat, rank in ranked)))
    return text


def transcript(
    spec: Spec, rivals: Rivals, trace: Trace, moments: Iterator[Moment], language: str | None = None
) -> list[str]:
    steps = _steps(spec, rivals, trace, moments, language)
    return [printable(line) for line in (*steps, outcome_text(spec, rivals, trace))]


def _indented(indent: str, lines: Iterable[object]) -> Iterator[str]:
    """A text keeps its line breaks."""
    return (indent + row if row else "" for line in lines for row in said(str(line)).split("\n"))


def _ends_of(lines: Sequence[object]) -> list[str]:
    texts = list(map(str, lines))
    if len(texts) <= MOST_LINES_BEFORE_LIMIT:
        return texts
    gap = phrase("({number:,} lines are left out)", number=len(texts) - 2 * STEPS_AT_EACH_END)
    return [*texts[:STEPS_AT_EACH_END], said(gap), *texts[-STEPS_AT_EACH_END:]]


def _steps(
    spec: Spec, rivals: Rivals, trace: Trace, moments: Iterator[Moment], language: str | None
) -> Iterator[str]:
    steps = list(enumerate(trace.steps, 1))
    if len(steps) > MOST_STEPS:
        steps = steps[:STEPS_AT_EACH_END] + steps[-STEPS_AT_EACH_END:]
    digits = len(str(len(trace.steps))) + 2
    width = min(12, max((display_width(step.command) for _, step in steps), default=0))
    indent = " " * (digits + 2)
    rejections = {
        reason: rejection_text(spec, reason, language=language)
        for reason in {step.reason for _, step in steps}
        if reason
    }
    lasting, titled = journey_fields(spec), {kind.name for kind in spec.kinds if kind.computes_titles}
    before = next(moments, Moment())
    # An endless loop may have said the same thing many thousand times.
    is_endless = trace.status.fault is not None and trace.status.fault.code == "limit"
    opening = _ends_of(trace.opening) if is_endless and not steps else trace.opening
    yield from _indented(indent, (*opening, *fight_texts(rivals, before.results, before.ranks)))
    for index, (number, step) in enumerate(steps):
        if index == STEPS_AT_EACH_END and number > index + 1:
            yield phrase(
                "{indent}({number:,} commands are left out; --format json has them all)",
                indent=indent,
                number=number - index - 1,
            )
        after = next(moments, before)
        if (asked := before.question) and asked["prompt"]:
            yield from _indented(indent, [question_text(asked["active"], asked["asking"], asked["prompt"])])
        changes, sequel = _effects(step, before, after, lasting, titled)
        effect = ", ".join(map(said, [rejections[step.reason], *changes] if step.reason else changes))
        effect = "  ".join(filter(None, [before.answer(step.command), effect]))
        sequel = [*fight_texts(rivals, after.results[len(before.results) :], after.ranks), *sequel]
        if is_endless and number == len(trace.steps):
            sequel = _ends_of(sequel)
        padding = " " * max(0, width - display_width(step.command))
        yield f"{number:>{digits}}  {step.command}{padding}  {effect}".rstrip()
        yield from _indented(indent, sequel)
        before = after


def _effects(
    step: Step, before: Moment, after: Moment, lasting: set[str], titled: set[str]
) -> tuple[list[str], list[str]]:
    """What a command changed, and the lines that go under it. The `titled` kinds compute their titles."""
    sequel = list(map(str, step.lines))
    names = changed_fields(before.fields, after.fields)
    pieces = list(_piece_changes(before, after))
    if after.fights_begun > before.fights_begun:
        # The game's fields now belong to the new fight, and the command did not set them.
        fresh = [name for name in names if holder_of(name) not in lasting]
        setup = _abridged({name: f"{name} {_shown(after.fields.get(name))}" for name in fresh})
        names = [name for name in names if holder_of(name) in lasting]
        pieces = [change for change in pieces if holder_of(change.holder) in lasting]
        if after.is_fighting:
            sequel.append(
                phrase("A fight begins")
                + (phrase(": {setup}", setup=", ".join(map(said, setup))) if setup else ".")
            )
    told = {name: (before.fields.get(name), after.fields.get(name)) for name in names}
    changes = _abridged(
        {name: _change(name, old, after.titles(name, titled) or new) for name, (old, new) in told.items()}
    )
    news = [change for change in pieces if not change.repeats(told)]
    changes += map(str, news[:MOST_PIECE_CHANGES])
    if len(news) > MOST_PIECE_CHANGES:
        changes.append(phrase("and {number:,} more", number=len(news) - MOST_PIECE_CHANGES))
    return changes, sequel


def _change(name: str, old: object, new: object) -> str:
    return f"{name} {_shown(new)}" if isinstance(new, list) else f"{name} {_shown(old)} -> {_shown(new)}"


def _abridged(texts: Mapping[str, str]) -> list[str]:
    """By field. Many elements of one array are only counted."""
    by_holder: dict[str, list[str]] = {}
    for name, text in texts.items():
        by_holder.setdefault(holder_of(name), []).append(text)
    return [
        text
        for holder, own in by_holder.items()
        for text in (
            own
            if len(own) <= MOST_ELEMENTS
            else [phrase("{holder} ({number:,} elements)", holder=holder, number=len(own))]
        )
    ]


def _shown(value: object) -> str:
    return (
        said(phrase("({number} pieces)", number=len(value)))
        if isinstance(value, list) and len(value) > 7
        else value_text(value)
    )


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
        if piece and (was := before.pieces.get(holder)) and _identity(was) == _identity(piece):
            yield from _compared(holder, None, piece, [was])
    for holder, pieces in after.zones.items():
        if not pieces or not (earlier := before.zones.get(holder)) or earlier == pieces:
            continue
        # A view does not tell pieces apart, so those of one design and title are paired in order.
        old = _by_identity(earlier)
        for identity, new in _by_identity(pieces).items():
            peers = [piece for _, piece in old.get(identity, ())]
            for at, (index, piece) in enumerate(new):
                if len(peers) == len(new):
                    yield from _compared(holder, index, piece, [peers[at]])
                elif len(peers) > len(new):
                    yield from _compared(holder, index, piece, peers)


def _identity(piece: Row) -> object:
    return piece["design"], piece["title"]


def _by_identity(pieces: Sequence[Row]) -> dict[object, list[tuple[int, Row]]]:
    groups: dict[object, list[tuple[int, Row]]] = {}
    for index, piece in enumerate(pieces):
        groups.setdefault(_identity(piece), []).append((index, piece))
    return groups


def _compared(holder: str, index: int | None, piece: Row, earlier: Sequence[Row]) -> Iterator[PieceChange]:
    """`piece` was one of `earlier`."""
    for name, value in piece["fields"].items():
        values = list(dict.fromkeys(was["fields"][name] for was in earlier))
        if value not in values:
            yield PieceChange(holder, index, name, (*values, value) if len(values) == 1 else (value,))
