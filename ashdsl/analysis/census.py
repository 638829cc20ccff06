"""What the first runs of a study used: the designs they played, the lines they showed, their endings."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ashdsl.analysis.measurement import PROBE_RUNS, Runs
from ashdsl.analysis.result import Row, counted, listed
from ashdsl.harness.summary import Mark, Slot, Summary
from ashdsl.model import code
from ashdsl.model.spec import Design, Scene, Spec
from ashdsl.model.types import kind_of
from ashdsl.wording.phrases import phrase

MOST_RUNS = 2000
GROWTH = 8
WAYS = ("command", "choice", "held")


class Use(NamedTuple):
    kind: str
    design: Design
    is_playable: bool
    """Whether a command or a flow's answer takes its kind. If only choices do, to hold it is to use it."""
    is_dealt: bool
    """Whether such a command takes it from a zone."""
    commands: Slot | None
    choices: Slot | None
    """The runs in which it was an argument of an accepted choice. A slot's `lowest` is the first."""
    held: Slot | None

    @property
    def is_unused(self) -> bool:
        if self.choices and not self.commands:
            # Where commands take its kind from a zone, the choice may only have bought it.
            return self.is_dealt and bool(self.held)
        return not self.commands and (self.is_playable or not self.held)


@dataclass(frozen=True)
class Census:
    runs: int
    """How many of the study's runs it is of."""
    uses: Sequence[Use]
    """Each design of the kinds that a command or choice takes first."""
    lines: Mapping[code.Say, Slot | None]
    endings: Mapping[str, Slot]
    """Those that were reached. A run that finishes without one counts under the empty name."""
    firsts: Sequence[int] = ()
    """The first run with each ending or result, and blocked in each scene."""
    branches: Collection[str] = ()

    @property
    def unplayed(self) -> list[Use]:
        return [use for use in self.uses if use.is_unused]

    @property
    def unshown(self) -> list[code.Say]:
        """A line of ink may be compiled more than once."""
        shown = {say.span for say, slot in self.lines.items() if slot}
        found = {say.span: say for say in self.lines if say.span not in shown}.values()
        parts = sorted(
            (say for say in found if isinstance(say, code.SayPart)),
            key=lambda say: (say.span.source.name, say.span.start),
        )
        return [*(say for say in found if not isinstance(say, code.SayPart)), *parts]

    @property
    def unshown_by_place(self) -> dict[str, bool]:
        shown = {line_place(say) for say, slot in self.lines.items() if slot}
        return {line_place(say): line_place(say) not in shown for say in self.lines}

    def summary(self) -> Row:
        unshown = [{"place": line_place(say), "source": line_source(say)} for say in self.unshown]
        unplayed = [use.design.name for use in self.unplayed]
        held = {use.design.name: use.held.count for use in self.unplayed if use.held}
        return {"censusRuns": self.runs, "unplayed": unplayed, "heldUnplayed": held, "unshown": unshown}

    def notes(self) -> Iterator[str]:
        sample = counted(self.runs, "run")
        if absent := [use.design.name for use in self.unplayed if not use.held]:
            yield phrase(
                "Never played or held in {sample}: {absent}.", sample=sample, absent=listed(absent, 40)
            )
        if idle := [
            phrase("{name} (held in {number:,})", name=u.design.name, number=u.held.count)
            for u in self.unplayed
            if u.held
        ]:
            yield phrase("Held but never played in {sample}: {idle}.", sample=sample, idle=listed(idle, 40))
        if self.unshown:
            yield phrase(
                "Lines never shown in {sample}: {names}.",
                sample=sample,
                names=listed(_places(self.unshown)),
            )


def line_place(say: code.Say) -> str:
    return f"{say.span.source.name}:{say.span.line}"


def _places(says: Sequence[code.Say]) -> list[str]:
    """The parts of one line are named once."""
    places = {line_place(say) if isinstance(say, code.SayPart) else say: line_place(say) for say in says}
    return list(places.values())


def line_source(say: code.Say) -> str:
    return " ".join(say.span.text.split())


def take_census(runs: Runs, counts: bool = False) -> Census:
    """Unless the `counts` are wanted, it stops as soon as everything has been seen."""
    runner, spec, entry = runs.runner, runs.subject.spec, runs.study.entry
    scenes = [scene for story in spec.stories if story.name == entry for scene in story.scenes]
    foreign = _foreign(spec, entry, scenes)
    designs, says = _playable(spec, scenes, foreign), _sayable(spec, foreign)
    size = runs.spare(MOST_RUNS)
    if not (designs or says or counts):
        return Census(size, (), {}, {})
    job = replace(runs.job, kernel=runs.subject.census_kernel())
    plan = runner.pool.plan(job.kernel, job.study, job.tunables)
    whole, done = Summary(), 0
    with runner.meter(phrase("{study}, what is used", study=job.study), size) as progress:
        while True:
            stop = min(size, done * GROWTH or PROBE_RUNS)
            whole.add(runner.pool.summary(job.part(done, stop), progress))
            done = stop
            marked = plan.marked(whole)
            seen = {mark.name: slot for mark, slot in marked.items() if mark.kind == "used"}
            census = Census(
                size,
                [Use(*facts, *(seen.get(f"{way} {facts[1].name}") for way in WAYS)) for facts in designs],
                {say: seen.get(f"say {index}") for index, say in says},
                {name: seen[key] for name in (*spec.endings, "") if (key := f"ending {name}") in seen},
                sorted({slot.lowest for mark, slot in marked.items() if _is_outcome(mark)}),
                {mark.name for mark in marked if mark.kind == "branch"},
            )
            if done == size or not (counts or census.unplayed or census.unshown):
                return census
            if counts:
                runs.require_ending(whole)


def _is_outcome(mark: Mark) -> bool:
    return mark.kind == "blocked" or mark.name.partition(" ")[0] in ("ending", "won", "lost", "first")


def _playable(
    spec: Spec, scenes: Sequence[Scene], foreign: Collection[code.Node]
) -> list[tuple[str, Design, bool, bool]]:
    game = spec.game if _fights(scenes) else None
    answers = [
        answer for question in spec.questions if question not in foreign for answer in question.choices
    ]
    choices = [*(choice.command for scene in scenes for choice in scene.choices), *answers]
    commands = list(game.commands) if game else []
    if game and game.flow is not None:
        # A flow's answers stand in for commands. What a piece asks is mostly for a target.
        of_pieces = set(code.walk((spec.kinds, spec.reactions)))
        commands += [answer for answer in answers if answer not in of_pieces]
    # Later arguments are mostly targets, which nobody expects to be played.
    chosen, played = (
        {kind_of(zone.type) for c in menu for zone in c.zones[:1]} for menu in (choices, commands)
    )
    kinds = [kind for kind in spec.kinds if kind.name in chosen | played]
    dealt = {kind_of(zone.type) for c in commands for zone in c.zones[:1] if not isinstance(zone, code.Every)}
    return [(k.name, design, k.name in played, k.name in dealt) for k in kinds for design in k.designs]


def _foreign(spec: Spec, entry: str, scenes: Sequence[Scene]) -> set[code.Node]:
    """The code of the spec's other entries."""
    others = tuple(journey for journey in (*spec.stories, *spec.expeditions) if journey.name != entry)
    return set(code.walk((others, None if _fights(scenes) else spec.game)))


def _sayable(spec: Spec, foreign: Collection[code.Node]) -> list[tuple[int, code.Say]]:
    return [(index, say) for index, say in enumerate(spec.says) if say not in foreign]


def _fights(scenes: Sequence[Scene]) -> bool:
    return not scenes or any(scene.fight for scene in scenes)
