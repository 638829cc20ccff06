"""What the first runs of a study used: the designs they played, the lines they showed, their endings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ashdsl.analysis.measurement import PROBE_RUNS, Runs
from ashdsl.analysis.result import Row, counted, listed
from ashdsl.analysis.runner import Runner
from ashdsl.harness.summary import Slot, Summary
from ashdsl.model import code
from ashdsl.model.spec import Design, Scene, Spec
from ashdsl.model.types import kind_of

MOST_RUNS = 2000
GROWTH = 8


class Use(NamedTuple):
    kind: str
    design: Design
    commands: Slot | None
    choices: Slot | None
    """The runs in which it was an argument of an accepted choice. A slot's `lowest` is the first."""


@dataclass(frozen=True)
class Census:
    runs: int
    """How many of the study's runs it is of."""
    uses: Sequence[Use]
    """Each design of the kinds that a command or choice takes first."""
    lines: Mapping[code.Say, Slot | None]
    endings: Mapping[str, Slot]
    """Those that were reached. A run that finishes without one counts under the empty name."""

    @property
    def unplayed(self) -> list[Use]:
        return [use for use in self.uses if not use.commands and not use.choices]

    @property
    def unshown(self) -> list[code.Say]:
        return [say for say, slot in self.lines.items() if slot is None]

    def summary(self) -> Row:
        unshown = [{"place": line_place(say), "source": line_source(say)} for say in self.unshown]
        unplayed = [use.design.name for use in self.unplayed]
        return {"censusRuns": self.runs, "unplayed": unplayed, "unshown": unshown}

    def notes(self) -> Iterator[str]:
        sample = counted(self.runs, "run")
        if self.unplayed:
            yield f"Never played in {sample}: {listed([use.design.name for use in self.unplayed], 40)}."
        if self.unshown:
            yield f"Lines never shown in {sample}: {listed([line_place(say) for say in self.unshown])}."


def line_place(say: code.Say) -> str:
    return f"{say.span.source.name}:{say.span.line}"


def line_source(say: code.Say) -> str:
    return " ".join(say.span.text.split())


def take_census(runner: Runner, runs: Runs, counts: bool = False) -> Census:
    """Unless the `counts` are wanted, it stops as soon as everything has been seen."""
    spec, entry = runs.subject.spec, runs.study.entry
    scenes = [scene for story in spec.stories if story.name == entry for scene in story.scenes]
    designs, says = _playable(spec, scenes), _sayable(spec, entry, scenes)
    size = min(MOST_RUNS, len(runs.job.runs))
    if not (designs or says or counts):
        return Census(size, (), {}, {})
    job = replace(runs.job, kernel=runs.subject.census_kernel())
    marks = runner.pool.plan(job.kernel, job.study, job.tunables).marks
    whole, done = Summary(), 0
    with runner.meter(f"{job.study}, what is used", size) as progress:
        while True:
            stop = min(size, done * GROWTH or PROBE_RUNS)
            whole.add(runner.pool.summary(job.part(done, stop), progress))
            done = stop
            seen = {
                m.name: whole.slots[n] for n, m in enumerate(marks) if m.kind == "used" and n in whole.slots
            }
            census = Census(
                size,
                [Use(k, d, seen.get(f"command {d.name}"), seen.get(f"choice {d.name}")) for k, d in designs],
                {say: seen.get(f"say {index}") for index, say in says},
                {name: seen[key] for name in (*spec.endings, "") if (key := f"ending {name}") in seen},
            )
            if done == size or not (counts or census.unplayed or census.unshown):
                return census


def _playable(spec: Spec, scenes: Sequence[Scene]) -> list[tuple[str, Design]]:
    commands = [choice.command for scene in scenes for choice in scene.choices]
    if spec.game and _fights(scenes):
        commands += spec.game.commands
    # Later arguments are mostly targets, which nobody expects to be played.
    taken = {kind_of(zone.type) for command in commands for zone in command.zones[:1]}
    return [(kind.name, design) for kind in spec.kinds if kind.name in taken for design in kind.designs]


def _sayable(spec: Spec, entry: str, scenes: Sequence[Scene]) -> list[tuple[int, code.Say]]:
    """Without the lines of the spec's other entries."""
    others = tuple(journey for journey in (*spec.stories, *spec.expeditions) if journey.name != entry)
    foreign = set(code.walk((others, None if _fights(scenes) else spec.game)))
    return [(index, say) for index, say in enumerate(spec.says) if say not in foreign]


def _fights(scenes: Sequence[Scene]) -> bool:
    return not scenes or any(scene.fight for scene in scenes)
