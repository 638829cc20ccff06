"""`tune`: the smallest change to some tunables that meets a study's thresholds."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import cast

from ashdsl.analysis.measurement import PROBE_RUNS, Measurement, Runs
from ashdsl.analysis.result import Notice, Result, Row, counted, listed
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.sweeps import point_text
from ashdsl.analysis.thresholds import threshold_text
from ashdsl.analysis.tune_search import Dimension, Miss, Point, Search
from ashdsl.builtins import MAX_SEED, MINSTD_MODULUS
from ashdsl.harness.kernel import Refusal, Tunables
from ashdsl.model.code import Value
from ashdsl.model.spec import Axis, Threshold
from ashdsl.wording.phrases import joined, phrase

MOST_CONFIRMATIONS = 20
COLUMNS = ("metric", "before", "after", "confirmed", "threshold")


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

    def blocks_more(self, before: Outcome | None) -> bool:
        """Blocked runs are left out of metrics, so losing runs could pass for a fit."""
        return self.blocked > (before.blocked if before else 0)


class Tuning:
    def __init__(
        self, runner: Runner, subject: Subject, study: str, axes: Sequence[Axis], budget: int
    ) -> None:
        self.base = Runs.of(runner, subject, study)
        present = subject.values(self.base.job.tunables)
        self.dimensions = [Dimension.of(axis.tunable, axis.values, present[axis.tunable]) for axis in axes]
        self.search = Search(self.dimensions, self._misses, budget)
        self.outcomes: dict[Point, Outcome | None] = {}
        self.blocking: dict[Point, Outcome] = {}
        """The points that block more runs than the spec as it is. They are not among `outcomes`."""
        self.most_runs = min(budget, self.search.size) * len(self.base.job.runs)
        self._progress: Callable[[int], None] | None = None
        self._before: Outcome | None = None

    def change(self, point: Point) -> dict[str, Value]:
        pairs = zip(self.dimensions, point, strict=True)
        return {d.tunable: d.values[at] for d, at in pairs if d.values[at] != d.present}

    def _runs(self, change: dict[str, Value], seeds: range | None = None) -> Runs:
        runner = replace(self.base.runner, seeds=seeds or self.base.runner.seeds)
        return Runs.of(runner, self.base.subject, self.base.study.name, cast(Tunables, change))

    def _measure(self, many: Sequence[Runs]) -> list[Outcome | None]:
        pool, job, jobs = self.base.runner.pool, self.base.job, [runs.job for runs in many]
        try:
            plans = list(pool.plans(job.kernel, job.study, (each.tunables for each in jobs)))
            for runs in many:
                runs.require_rows()
            # A few runs first, since a point at which runs never end would take very long.
            probes = pool.summaries(each.part(0, PROBE_RUNS) for each in jobs)
            sound = {at: jobs[at] for at, probe in enumerate(probes) if not probe.fault_count}
            summaries = dict(zip(sound, pool.summaries(sound.values(), self._progress), strict=True))
        except Refusal:
            return [self._measure([runs])[0] for runs in many] if len(many) > 1 else [None]
        return [
            Outcome.of(Measurement(runs, plans[at], summaries[at])) if at in summaries else None
            for at, runs in enumerate(many)
        ]

    def _misses(self, points: Sequence[Point]) -> list[Miss]:
        outcomes = self._measure([self._runs(self.change(point)) for point in points])
        for point, outcome in zip(points, outcomes, strict=True):
            if outcome and outcome.blocks_more(self._before):
                self.blocking[point] = outcome
            else:
                self.outcomes[point] = outcome
        return [outcome.miss if outcome else math.inf for outcome in map(self.outcomes.get, points)]

    def _is_confirmed(self, again: Outcome | None, seeds: range) -> bool:
        if again is None or again.miss:
            return False
        return not (again.blocked and again.blocks_more(*self._measure([self._runs({}, seeds)])))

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
        search, base = self.search, self.base
        result = Result(
            "tune", base.study.name, COLUMNS, caption=base.caption, warnings=list(base.overruled())
        )
        unconfirmed: dict[Point, Outcome | None] = {}
        with base.runner.meter(phrase("tune {name}", name=result.name), self.most_runs) as self._progress:
            (self._before,) = self._measure([base])
            for attempt, point in enumerate(itertools.islice(search.fitting(), MOST_CONFIRMATIONS)):
                seeds = self._fresh_seeds(attempt)
                (again,) = self._measure([self._runs(self.change(point), seeds)]) if seeds else [None]
                if seeds is None or self._is_confirmed(again, seeds):
                    result.rows = self._rows(self.outcomes[point], again)
                    self._tell_fit(result, point, seeds, list(unconfirmed))
                    break
                unconfirmed[point] = again
            else:
                self._tell_miss(result, unconfirmed)
        result.summary["unconfirmed"] = [self.change(other) for other in unconfirmed]
        result.summary |= {"points": search.size, "tried": len(search.misses), "complete": search.complete}
        return result

    def _rows(self, after: Outcome | None, fresh: Outcome | None) -> list[Row]:
        sides = [outcome.values if outcome else {} for outcome in (self._before, after, fresh)]
        rows: list[Row] = []
        for metric in sides[0] | sides[1]:
            line = threshold_text([t for t in self.base.study.thresholds if t.metric == metric.split("[")[0]])
            cells = (metric, *(side.get(metric) for side in sides), line or None)
            rows.append(dict(zip(COLUMNS, cells, strict=True)))
        return rows

    @property
    def _tried(self) -> str:
        return phrase(
            "{tried:,} of {points}", tried=len(self.search.misses), points=counted(self.search.size, "point")
        )

    def _tell_fit(self, result: Result, point: Point, seeds: range | None, unconfirmed: list[Point]) -> None:
        change, tried, note = self.change(point), self._tried, result.notes.append
        result.summary = {
            "found": True,
            "set": change,
            "confirmedOn": [seeds[0], seeds[-1]] if seeds else None,
        }
        if not change:
            note(phrase("The spec meets every threshold as it is."))
        elif self.search.complete:
            note(
                phrase(
                    "This is the smallest change that fits: every smaller one was tried ({tried}).",
                    tried=tried,
                )
            )
        else:
            note(
                phrase(
                    "This is the smallest found in {tried}. A smaller one may exist: raise --trials to see.",
                    tried=tried,
                )
            )
        if unconfirmed:
            passed_over = listed([f"({self._text(other)})" for other in unconfirmed], 4)
            note(
                phrase(
                    "These fit the study's own seeds, and failed on new ones: {passed_over}.",
                    passed_over=passed_over,
                )
            )
        if seeds:
            note(
                phrase(
                    "Confirmed on seeds {seeds}..{seeds2}, which the search did not use.",
                    seeds=seeds[0],
                    seeds2=seeds[-1],
                )
            )
        else:
            message = phrase("The study has no other seeds to confirm this change on.")
            result.warnings.append(Notice("UNCONFIRMED", message))
        if (after := self.outcomes[point]) and after.blocked:
            message = phrase("{blocked:,} run(s) are still blocked.", blocked=after.blocked)
            fix = phrase("The metrics leave them out; `measure` shows where.")
            result.warnings.append(Notice("BLOCKED", message, fix=fix))

    def _tell_miss(self, result: Result, unconfirmed: dict[Point, Outcome | None]) -> None:
        """`unconfirmed` has what each point that fitted gave on new seeds."""
        search, note = self.search, result.notes.append
        if unconfirmed:
            changes = counted(len(unconfirmed), "change")
            message = phrase("{changes} fit the study's own seeds, and failed on new ones.", changes=changes)
            fix = phrase("The metrics are too noisy to tune by: use more seeds, with --seeds.")
        elif len(search.misses) == search.size:
            message = phrase("None of the {points} fits.", points=counted(search.size, "point"))
            fix = phrase("Widen a range, or vary another tunable.")
        else:
            message = phrase("No fit was found in {tried}.", tried=self._tried)
            fix = phrase("One may exist: raise --trials, or narrow the ranges.")
        if hollow := [point for point, outcome in self.blocking.items() if not outcome.miss]:
            first = min(hollow, key=search.rank)
            message += phrase(
                " At {points} the thresholds hold, but more runs are blocked than at present: "
                "{blocked:,} with {first}.",
                points=counted(len(hollow), "point"),
                blocked=self.blocking[first].blocked,
                first=self._text(first),
            )
        result.warnings.append(Notice("NO_FIT", message, fix=fix))
        usable = {point: outcome for point, outcome in self.outcomes.items() if outcome}
        nearest = min(unconfirmed or usable, key=lambda at: (usable[at].miss, search.rank(at)), default=())
        result.rows = self._rows(usable.get(nearest), unconfirmed.get(nearest))
        if self.blocking:
            note(
                phrase(
                    "Ruled out for more blocked runs than at present: {points}.",
                    points=counted(len(self.blocking), "point"),
                )
            )
        if faulty := len(self.outcomes) - len(usable):
            note(
                phrase(
                    "Ruled out for a fault or a broken invariant: {points}.", points=counted(faulty, "point")
                )
            )
        if unconfirmed:
            note(
                phrase(
                    "The table shows {nearest}, which fits the study's own seeds. On new ones "
                    "(`confirmed`) it failed: {failure}.",
                    nearest=self._text(nearest),
                    failure=_failure(unconfirmed[nearest]),
                )
            )
        elif nearest:
            note(phrase("The table shows the nearest miss: {nearest}.", nearest=self._text(nearest)))
        conflict = _conflict(self.base.study.thresholds, [outcome.broken for outcome in usable.values()])
        if named := [joined(" ", threshold.metric, threshold_text([threshold])) for threshold in conflict]:
            other = phrase("other ") if self.blocking or faulty else ""
            note(
                phrase(
                    "No {other}point tried meets {lines}.",
                    other=other,
                    lines=joined(phrase(" together with "), *named),
                )
            )
        change = self.change(nearest) if nearest else None
        result.summary = {"found": False, "set": {}, "nearest": change, "conflict": named}

    def _text(self, point: Point) -> str:
        return point_text(self.change(point)) or phrase("no change")


def _failure(outcome: Outcome | None) -> str:
    if outcome is None:
        return phrase("a run faulted or broke an invariant")
    failures = []
    for threshold in outcome.broken:
        value = outcome.values.get(threshold.metric)
        found = (
            phrase("{metric} is not {line}") if value is None else phrase("{metric} is {value}, not {line}")
        )
        failures.append(phrase(found, metric=threshold.metric, value=value, line=threshold_text([threshold])))
    return listed(sorted(failures)) or phrase("more runs were blocked than without the change")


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
