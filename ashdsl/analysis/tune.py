"""`tune`: the smallest change to some tunables that meets a study's thresholds."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, cast

from ashdsl.analysis.measurement import PROBE_RUNS, Measurement, Runs
from ashdsl.analysis.result import Notice, Result, Row, counted, listed
from ashdsl.analysis.runner import Runner, Subject, no_meter
from ashdsl.analysis.sweeps import point_text
from ashdsl.analysis.thresholds import threshold_text
from ashdsl.analysis.tune_search import Dimension, Miss, Point, Search
from ashdsl.builtins import MAX_SEED, MINSTD_MODULUS
from ashdsl.harness.kernel import KernelError, Tunables
from ashdsl.model.code import Value
from ashdsl.model.spec import Axis, Threshold

MOST_CONFIRMATIONS = 20


@dataclass(frozen=True)
class Outcome:
    """What one point gave. The whole measurement would be too large to keep for each."""

    values: dict[str, int | None]
    broken: frozenset[Threshold]
    miss: Fraction
    """The sum of each broken threshold's gap, as a share of its bound."""
    blocked: int

    @staticmethod
    def of(measured: Measurement) -> Outcome | None:
        """None if a run faults or breaks an invariant, which no threshold makes up for."""
        if measured.summary.fault_count or measured.marked("broken"):
            return None
        gaps = [(item, reading.value) for reading in measured.readings.values() for item in reading.broken]
        miss = Fraction()
        for t, value in gaps:
            miss += 1 if value is None else Fraction(max(1, abs(value - t.bound)), max(1, abs(t.bound)))
        return Outcome(measured.values, frozenset(threshold for threshold, _ in gaps), miss, measured.blocked)


class Tuning:
    def __init__(
        self, runner: Runner, subject: Subject, study: str, axes: Sequence[Axis], budget: int
    ) -> None:
        self.runner = runner
        self.base = Runs.of(runner, subject, study)
        present = subject.values({})
        self.dimensions = [Dimension.of(axis.tunable, axis.values, present[axis.tunable]) for axis in axes]
        self.search = Search(self.dimensions, self._misses, budget)
        self.outcomes: dict[Point, Outcome | None] = {}
        self.budget = budget
        self._progress: Callable[[int], None] | None = None
        self._before: Outcome | None = None

    def change(self, point: Point) -> dict[str, Value]:
        pairs = zip(self.dimensions, point, strict=True)
        return {d.tunable: d.values[at] for d, at in pairs if d.values[at] != d.present}

    def _runs(self, change: dict[str, Value], seeds: range | None = None) -> Runs:
        runner = replace(self.runner, meter=no_meter, seeds=seeds or self.runner.seeds)
        return Runs.of(runner, self.base.subject, self.base.study.name, cast(Tunables, change))

    def _measure(self, many: Sequence[Runs]) -> list[Outcome | None]:
        pool, jobs = self.runner.pool, [runs.job for runs in many]
        try:
            plans = list(
                pool.plans(self.base.job.kernel, self.base.job.study, (job.tunables for job in jobs))
            )
            # A few runs first, since a point at which runs never end would take very long.
            probes = pool.summaries(job.part(0, min(PROBE_RUNS, len(job.runs))) for job in jobs)
            sound = [at for at, probe in enumerate(probes) if not probe.fault_count]
            summaries = dict(
                zip(sound, pool.summaries((jobs[at] for at in sound), self._progress), strict=True)
            )
        except KernelError as error:
            if not error.refused:
                raise
            return [self._measure([runs])[0] for runs in many] if len(many) > 1 else [None]
        return [
            Outcome.of(Measurement(runs, plans[at], summaries[at])) if at in summaries else None
            for at, runs in enumerate(many)
        ]

    def _misses(self, points: Sequence[Point]) -> list[Miss]:
        outcomes = self._measure([self._runs(self.change(point)) for point in points])
        if self.base.study.replay:
            # Blocked runs are left out of metrics, so losing recordings could pass for a fit.
            outcomes = [None if outcome and self._blocks_more(outcome) else outcome for outcome in outcomes]
        self.outcomes |= zip(points, outcomes, strict=True)
        return [outcome.miss if outcome else math.inf for outcome in outcomes]

    def _blocks_more(self, outcome: Outcome) -> bool:
        return outcome.blocked > (self._before.blocked if self._before else 0)

    def _fresh_seeds(self, attempt: int) -> range | None:
        """As many as the study has, since a total or an extreme depends on that; new for each attempt."""
        used = self.base.study.seeds
        if self.base.study.replay:
            return None
        highest = MINSTD_MODULUS - 1 if self.base.subject.spec.minstd else MAX_SEED
        for start in (used.start + (attempt + 1) * len(used), used.start - (attempt + 1) * len(used)):
            if start >= 1 and start + len(used) - 1 <= highest:
                return range(start, start + len(used))
        return None

    def result(self) -> Result:
        name, most_points = self.base.study.name, min(self.budget, self.search.size)
        unconfirmed: dict[Point, Outcome | None] = {}
        with self.runner.meter(f"tune {name}", most_points * len(self.base.job.runs)) as self._progress:
            (self._before,) = self._measure([self.base])
            for attempt, point in enumerate(itertools.islice(self.search.fitting(), MOST_CONFIRMATIONS)):
                seeds = self._fresh_seeds(attempt)
                (again,) = self._measure([self._runs(self.change(point), seeds)]) if seeds else [None]
                if seeds is None or (again and not again.miss):
                    return self._found(point, again, seeds, list(unconfirmed))
                unconfirmed[point] = again
        return self._not_found(unconfirmed)

    def _rows(self, after: Outcome | None, fresh: Outcome | None) -> list[Row]:
        old, new, again = (outcome.values if outcome else {} for outcome in (self._before, after, fresh))
        thresholds = self.base.study.thresholds
        return [
            {
                "metric": metric,
                "before": old.get(metric),
                "after": new.get(metric),
                "confirmed": again.get(metric),
                "threshold": threshold_text([t for t in thresholds if t.metric == metric.split("[")[0]])
                or None,
            }
            for metric in old | new
        ]

    def _result(
        self, rows: list[Row], summary: dict[str, Any], notes: list[str], *warnings: Notice
    ) -> Result:
        search = self.search
        summary |= {"points": search.size, "tried": len(search.misses), "complete": search.complete}
        columns = ("metric", "before", "after", "confirmed", "threshold")
        return Result(
            "tune", self.base.study.name, columns, rows, summary, self.base.caption, notes, warnings
        )

    def _found(
        self,
        point: Point,
        fresh: Outcome | None,
        seeds: range | None,
        unconfirmed: list[Point],
    ) -> Result:
        change, search = self.change(point), self.search
        tried = f"{len(search.misses):,} of {counted(search.size, 'point')}"
        if not change:
            notes = ["The spec meets every threshold as it is."]
        elif search.complete:
            notes = [f"This is the smallest change that fits: every smaller one was tried ({tried})."]
        else:
            notes = [
                f"This is the smallest found in {tried}. A smaller one may exist: raise --trials to see."
            ]
        if unconfirmed:
            passed_over = listed([f"({self._text(other)})" for other in unconfirmed], 4)
            notes.append(f"These fit the study's own seeds, and failed on new ones: {passed_over}.")
        warnings = []
        if seeds:
            notes.append(f"Confirmed on seeds {seeds[0]}..{seeds[-1]}, which the search did not use.")
        else:
            warnings.append(Notice("UNCONFIRMED", "The study has no other seeds to confirm this change on."))
        if (after := self.outcomes[point]) and self._blocks_more(after):
            message = f"With this change {after.blocked:,} runs are blocked, which is more than before."
            warnings.append(
                Notice("BLOCKED", message, fix="The metrics leave them out; `measure` shows where.")
            )
        summary = {
            "found": True,
            "set": change,
            "confirmedOn": [seeds[0], seeds[-1]] if seeds else None,
            "unconfirmed": [self.change(other) for other in unconfirmed],
        }
        return self._result(self._rows(after, fresh), summary, notes, *warnings)

    def _not_found(self, unconfirmed: dict[Point, Outcome | None]) -> Result:
        """`unconfirmed` has what each point that fitted gave on new seeds."""
        search = self.search
        usable = {point: outcome for point, outcome in self.outcomes.items() if outcome}
        nearest = min(
            unconfirmed or usable, key=lambda point: (usable[point].miss, search.rank(point)), default=None
        )
        conflict = _conflict(self.base.study.thresholds, [outcome.broken for outcome in usable.values()])
        named = [f"{threshold.metric} {threshold_text([threshold])}" for threshold in conflict]
        if unconfirmed:
            message = (
                f"{counted(len(unconfirmed), 'change')} fit the study's own seeds, and failed on new ones."
            )
            fix = "The metrics are too noisy to tune by: use more seeds, with --seeds."
        elif len(search.misses) == search.size:
            message, fix = (
                f"None of the {counted(search.size, 'point')} fits.",
                "Widen a range, or vary another tunable.",
            )
        else:
            message = f"No fit was found in {len(search.misses):,} of {counted(search.size, 'point')}."
            fix = "One may exist: raise --trials, or narrow the ranges."
        if nearest is None:
            notes = [
                "At each point tried, a run faulted, broke an invariant or no longer fitted its recording."
            ]
        elif nearest in unconfirmed:
            failure = _failure(unconfirmed[nearest])
            notes = [
                f"The table shows {self._text(nearest)}, which fits the study's own seeds. "
                f"On new ones (`confirmed`) it failed: {failure}."
            ]
        else:
            notes = [f"The table shows the nearest miss: {self._text(nearest)}."]
        if named:
            notes.append(f"No point tried meets {' together with '.join(named)}.")
        summary = {
            "found": False,
            "set": {},
            "nearest": None if nearest is None else self.change(nearest),
            "conflict": named,
            "unconfirmed": [self.change(other) for other in unconfirmed],
        }
        rows = (
            self._rows(None, None)
            if nearest is None
            else self._rows(usable[nearest], unconfirmed.get(nearest))
        )
        return self._result(rows, summary, notes, Notice("NO_FIT", message, fix=fix))

    def _text(self, point: Point) -> str:
        return point_text(self.change(point)) or "no change"


def _failure(outcome: Outcome | None) -> str:
    if outcome is None:
        return "a run faulted or broke an invariant"
    failures = []
    for threshold in outcome.broken:
        value = outcome.values.get(threshold.metric)
        found = "is" if value is None else f"is {value},"
        failures.append(f"{threshold.metric} {found} not {threshold_text([threshold])}")
    return listed(sorted(failures))


def _conflict(thresholds: Sequence[Threshold], broken: Sequence[frozenset[Threshold]]) -> list[Threshold]:
    """Thresholds that no point meets together, though without any one of them some point does."""
    if not broken or not all(broken):
        return []
    kept = list(thresholds)
    for threshold in reversed(thresholds):
        rest = [other for other in kept if other is not threshold]
        if all(at_point.intersection(rest) for at_point in broken):
            kept = rest
    return kept
