"""What an analysis is given: a spec that can be played, and workers to play it on."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Protocol, cast

from ashdsl.analysis.relevance import Bounds
from ashdsl.analysis.result import Notice
from ashdsl.builtins import MAX_RUNS, Limit
from ashdsl.diagnostics import Diagnostic, InputError, Span
from ashdsl.harness.kernel import Kernel, Target, Tunables
from ashdsl.harness.pool import Pool, Progress
from ashdsl.harness.summary import Recording
from ashdsl.harness.trace import Playthrough
from ashdsl.model.code import Value
from ashdsl.model.spec import Spec, Study, Variant
from ashdsl.wording.phrases import phrase

Meter = Callable[[str, int], contextlib.AbstractContextManager[Progress | None]]
"""Opens a progress bar with a label and a number of runs."""


@dataclass(frozen=True)
class RecordingFile:
    path: str
    recordings: tuple[Recording, ...]
    lines: tuple[int, ...]
    """Where each begins."""
    spans: tuple[Span, ...] = field(compare=False)

    def without(self, names: Collection[str]) -> RecordingFile:
        """With those tunables left to the study."""
        if self.tuned.isdisjoint(names):
            return self
        return replace(self, recordings=tuple(recording.without(names) for recording in self.recordings))

    def settings(self) -> dict[int, Tunables]:
        """Each different `set`, by the first recording that has it."""
        # Keyed by text, because 1 == True.
        firsts: dict[str, int] = {}
        for run, recording in enumerate(self.recordings):
            if recording.tunables:
                firsts.setdefault(repr(recording.tunables), run)
        return {run: dict(self.recordings[run].tunables) for run in firsts.values()}

    @cached_property
    def tuned(self) -> frozenset[str]:
        """The tunables that any recording sets."""
        return frozenset(name for recording in self.recordings for name, _ in recording.tunables)

    @cached_property
    def shared(self) -> Tunables:
        """What all of them set alike. It also holds for the metrics' rows and formulas."""
        sets = [dict(recording.tunables).items() for recording in self.recordings]
        return dict(pair for pair in sets[0] if all(pair in other for other in sets))


class Subject(Protocol):
    """A spec with some changes applied. `pipeline.compiling.compilation.Compilation` is the one there is."""

    @property
    def spec(self) -> Spec: ...

    @property
    def tunables(self) -> Tunables:
        """What its kernels must be given, since a `set` does not compile them again."""

    @property
    def settings(self) -> Collection[str]:
        """The tunables that its changes `set`, even to the value that they had."""

    def kernel(self, target: Target | None = None) -> Kernel: ...

    def study_kernel(self, study: Study) -> Kernel: ...

    def census_kernel(self) -> Kernel:
        """One that also marks what each run used."""

    def search_kernel(self, bounds: Bounds, seeded: bool, remembers: bool) -> Kernel:
        """Unless it `remembers`, what the seats know is no part of a state."""

    def formulas_module(self) -> str:
        """The metrics' formulas in JS, by `STUDY METRIC`."""

    def varied(self, variant: Variant) -> Subject: ...

    def with_settings(self, settings: Sequence[str]) -> Subject: ...

    def values(self, overrides: Tunables) -> Mapping[str, Value]:
        """Every tunable, after those that follow the overrides have been computed again."""

    def playing(self, overrides: Tunables) -> int | None:
        """How many seats take part: 1 in a game without any, and None if `playing` faults."""

    def recordings(self, study: Study) -> RecordingFile:
        """Without the tunables that the study or the changes `set`, since those win."""

    def site(self, site: str) -> Span | None:
        """The place of a fault, or of a rule that was under way."""

    def limit(self, site: str) -> Limit | None:
        """The limit that is passed by a fault there."""

    def command_line(self, playthrough: Playthrough) -> str:
        """The `ashdsl run` that repeats it."""

    def link(self, playthrough: Playthrough) -> str | None:
        """Opens its commands in the prototype; None if that was built from other rules."""


@dataclass(frozen=True)
class Runner:
    pool: Pool
    meter: Meter = lambda label, total: contextlib.nullcontext()
    seeds: range | None = None
    """Takes the place of each study's own."""
    warnings: Sequence[Notice] = ()
    """About the seeds as they were asked for."""

    def study(self, subject: Subject, name: str) -> Study:
        study = subject.spec.playable_studies[name]
        return study if self.seeds is None or study.replay else replace(study, seeds=self.seeds)

    def run_count(self, subject: Subject, name: str) -> int:
        study = self.study(subject, name)
        if study.replay:
            return len(subject.recordings(study).recordings)
        return len(study.seeds) * Lineup.of(subject, study, tunables_of(subject, study)).turns


def tunables_of(subject: Subject, study: Study, settings: Tunables | None = None) -> Tunables:
    """A study's own `set` lines come last, as a test's do."""
    return cast(Tunables, {**subject.tunables, **(settings or {}), **dict(study.pins)})


def changes_tunables(subject: Subject, study: Study) -> bool:
    """Whether its runs are of another game than the spec's, and so prove nothing about that."""
    recorded = subject.recordings(study).settings().values() if study.replay else ()
    pairs = [*study.pins, *(pair for tunables in recorded for pair in tunables.items())]
    values = subject.values({}) if pairs else {}
    return any(values[name] != value for name, value in pairs)


class Lineup(NamedTuple):
    """Which policy sits where, in each run of one seed."""

    policies: tuple[str, ...]
    playing: int
    turns: int
    """The runs of each seed."""

    @staticmethod
    def of(subject: Subject, study: Study, tunables: Tunables) -> Lineup:
        if len(study.policies) < 2:
            return Lineup(study.policies, 1, 1)
        # A count that faults does so in the kernel too, which says where.
        playing = subject.playing(tunables) or len(study.policies)
        return Lineup(study.policies, playing, playing if study.rotated else 2 if study.swapped else 1)

    def seated(self, turn: int) -> tuple[str, ...]:
        """As `--policy` takes them."""
        if not turn:
            return self.policies[: self.playing]
        places = ((seat - turn) % self.playing for seat in range(self.playing))
        return tuple(self.policies[min(place, len(self.policies) - 1)] for place in places)


def require_affordable(run_counts: Sequence[int]) -> None:
    if sum(run_counts) > MAX_RUNS:
        message = phrase(
            "This would take {number:,} runs, and one command may take {most:,}.",
            number=sum(run_counts),
            most=MAX_RUNS,
        )
        fix = phrase("Use fewer seeds or sweep points, or measure one thing at a time.")
        raise InputError(Diagnostic("TOO_MANY_RUNS", message, fix=fix))
