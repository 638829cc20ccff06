"""Runs a study, and reads its metrics from the sums."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from ashdsl.analysis import noise
from ashdsl.analysis.faults import Abandoned, explain_fault
from ashdsl.analysis.formulas import Formula, SmoothFormula, Totals
from ashdsl.analysis.result import counted
from ashdsl.analysis.runner import RecordingFile, Runner, Subject
from ashdsl.analysis.thresholds import Reading
from ashdsl.builtins import MAX_METRIC_ROWS
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import KernelError, Tunables
from ashdsl.harness.summary import FAULTS_KEPT, Job, Plan, Row, Slot, Summary, run_numbers
from ashdsl.harness.trace import Playthrough
from ashdsl.model import code
from ashdsl.model.spec import Metric, Study

MOST_ROWS_WITH_INTERVALS = 2000
PROBE_RUNS = FAULTS_KEPT
MOST_FAULTS_EXPLAINED = 3
ROWS_ADVICE = f"A metric may have {MAX_METRIC_ROWS:,} rows, and what picks them must not fault."


@dataclass(frozen=True)
class Runs:
    """The runs of a study under one set of tunables, before they are played."""

    subject: Subject
    study: Study
    job: Job
    file: RecordingFile | None

    @staticmethod
    def of(runner: Runner, subject: Subject, name: str, overrides: Tunables | None = None) -> Runs:
        study = runner.study(subject, name)
        file = subject.recordings(study) if study.replay else None
        numbers = range(len(file.recordings)) if file else run_numbers(study.seeds, study.swapped)
        tunables = {**subject.tunables, **(overrides or {})}
        job = Job(subject.study_kernel(study), name, numbers, tunables, file.recordings if file else None)
        return Runs(subject, study, job, file)

    @property
    def per_seed(self) -> int:
        return 2 if self.study.swapped else 1

    @property
    def seed_count(self) -> int:
        return len(self.job.runs) // self.per_seed

    def seed(self, run: int) -> int:
        return self.file.recordings[run].seed if self.file else run // self.per_seed

    def line(self, run: int) -> int | None:
        return self.file.lines[run] if self.file else None

    def is_swapped(self, run: int) -> bool:
        return run % self.per_seed == 1

    def describe(self, run: int) -> str:
        if self.file:
            return f"{self.file.path}:{self.line(run)}"
        return f"seed {self.seed(run)}{', swapped' if self.is_swapped(run) else ''}"

    def playthrough(self, run: int) -> Playthrough:
        commands = self.file.recordings[run].commands if self.file else ()
        policies = self.study.policies[::-1] if self.is_swapped(run) else self.study.policies
        return Playthrough(self.study.entry, self.seed(run), self.job.tunables, commands, policies)

    @property
    def caption(self) -> str:
        study = self.study
        if study.replay:
            return f"{study.entry}, replaying {study.replay.path}, {counted(len(self.job.runs), 'run')}"
        policy = ", ".join(study.policies) + (" swapped" if study.swapped else "")
        seeds = f"seeds {study.seeds[0]}..{study.seeds[-1]}"
        return f"{study.entry}, policy {policy}, {seeds}, {counted(len(self.job.runs), 'run')}"

    def faults(self, runner: Runner, summary: Summary) -> list[Diagnostic]:
        """One for each of the first few places at which runs faulted."""
        first_at_site = {fault.site: fault for fault in reversed(summary.faults)}
        explained = []
        for fault in sorted(first_at_site.values())[:MOST_FAULTS_EXPLAINED]:
            where = f"in study `{self.study.name}` at {self.describe(fault.run)}"
            if summary.fault_count > 1:
                where += f", one of {summary.fault_count:,} that fault"
            playthrough = self.playthrough(fault.run)
            explained.append(explain_fault(runner, self.subject, playthrough, fault.code, fault.site, where))
        return explained

    def require_ending(self, runner: Runner, summary: Summary) -> None:
        """Runs that go on to a limit are slow, so a study gives up when its first faults are all such."""
        if len(summary.faults) == FAULTS_KEPT and all(fault.code == "limit" for fault in summary.faults):
            message = f"Study `{self.study.name}` was given up, after {FAULTS_KEPT} runs that passed a limit."
            first = Summary(fault_count=1, faults=summary.faults[:1])
            raise Abandoned(*self.faults(runner, first), Diagnostic("ABANDONED", message))


@dataclass(frozen=True)
class Measurement:
    runs: Runs
    plan: Plan
    summary: Summary
    blocks: Sequence[tuple[int, Summary]] = ()
    """Each block's number of runs, and their sums. Empty where intervals are not wanted."""
    _jackknives: dict[str, noise.Jackknife | None] = field(default_factory=dict, repr=False)

    @cached_property
    def rows(self) -> dict[str, tuple[Metric, Row]]:
        return metric_rows(self.runs.study, self.plan)

    @cached_property
    def readings(self) -> dict[str, Reading]:
        study, readings = self.runs.study, {}
        limits = {m.name: [t for t in study.thresholds if t.metric == m.name] for m in study.metrics}
        for name, (metric, row) in self.rows.items():
            value = Formula(metric, row, self._totals(name)).result()
            readings[name] = Reading(name, None if value is None else int(value), limits[metric.name])
        with_rows = {row.metric for row in self.plan.rows}
        for name, thresholds in limits.items():
            if thresholds and name not in with_rows:
                readings[name] = Reading(name, None, thresholds, has_rows=False)
        return readings

    @property
    def values(self) -> dict[str, int | None]:
        return {name: reading.value for name, reading in self.readings.items()}

    @property
    def crossed(self) -> list[str]:
        return [name for name, reading in self.readings.items() if reading.crossed]

    def marked(self, kind: str) -> dict[str, Slot]:
        """The marks of that kind that some run got. A slot's `lowest` is the first such run."""
        slots = self.summary.slots
        return {self.plan.marks[n].name: slots[n] for n in self._mark_slots.get(kind, ()) if n in slots}

    @cached_property
    def finished(self) -> int:
        return self._count(self.summary, "runs")

    @cached_property
    def blocked(self) -> int:
        return self._count(self.summary, "blocked")

    @cached_property
    def traffic(self) -> dict[str, int]:
        """How many runs took each branch of the story."""
        taken = self.marked("branch")
        return {
            name: taken[name].count if name in taken else 0
            for story in self.runs.subject.spec.stories
            if story.name == self.runs.study.entry
            for scene in story.scenes
            for name, _ in scene.branches
        }

    def example(self, name: str) -> int | None:
        """A run that shows the metric: the first with its first aggregate's highest (or lowest) value."""
        metric, row = self.rows[name]
        slot = self.summary.slots.get(row.slot) if metric.aggregates else None
        if slot is None:
            return None
        return slot.lowest_run if metric.aggregates[0].name == "lowest" else slot.highest_run

    def jackknife(self, name: str) -> noise.Jackknife | None:
        if name not in self._jackknives:
            self._jackknives[name] = self._jackknife(name)
        return self._jackknives[name]

    def interval(self, name: str) -> noise.Interval | None:
        value = self.readings[name].value
        if value is None or not self.blocks:
            return None
        metric, row = self.rows[name]
        # These two need independent runs, which the two sides of a swapped seed are not.
        if isinstance(metric.formula, code.AggregateRef) and not self.runs.study.swapped:
            aggregate = metric.aggregates[metric.formula.index]
            slot = self.summary.slots.get(row.slot + metric.formula.index)
            if slot and aggregate.name == "permille":
                return noise.wilson(slot.total, slot.count)
            if slot and slot.histogram and aggregate.percent:
                percent = Formula(metric, row, self._totals(name)).value(aggregate.percent)
                return noise.order_statistics(slot.histogram, percent)
        jackknife = self.jackknife(name)
        return jackknife.interval(value) if jackknife else None

    def _jackknife(self, name: str) -> noise.Jackknife | None:
        metric, row = self.rows[name]
        if not self.blocks or not is_sampled(metric):
            return None
        whole, size = self._totals(name), len(self.runs.job.runs)
        estimates = [SmoothFormula(metric, row, whole).result()]
        for (block_size, block), (finished, blocked) in zip(self.blocks, self._block_counts, strict=True):
            slots = [noise.without(slot, block.slots.get(n)) for n, slot in enumerate(whole.slots, row.slot)]
            rest = Totals(slots, whole.runs - finished, whole.blocked - blocked, None)
            estimates.append(SmoothFormula(metric, row, rest, Fraction(size, size - block_size)).result())
        known = [estimate for estimate in estimates if estimate is not None]
        return noise.Jackknife.of(known[0], known[1:]) if len(known) == len(estimates) else None

    def _totals(self, name: str) -> Totals:
        metric, row = self.rows[name]
        slots = [self.summary.slots.get(row.slot + index) for index in range(len(metric.aggregates))]
        return Totals(slots, self.finished, self.blocked, self._coverage)

    @cached_property
    def _coverage(self) -> int | None:
        return 1000 * sum(map(bool, self.traffic.values())) // len(self.traffic) if self.traffic else None

    @cached_property
    def _block_counts(self) -> list[tuple[int, int]]:
        return [(self._count(block, "runs"), self._count(block, "blocked")) for _, block in self.blocks]

    @cached_property
    def _mark_slots(self) -> dict[str, list[int]]:
        slots: dict[str, list[int]] = {}
        for number, mark in enumerate(self.plan.marks):
            slots.setdefault(mark.kind, []).append(number)
        return slots

    def _count(self, summary: Summary, kind: str) -> int:
        return sum(summary.slots[n].count for n in self._mark_slots.get(kind, ()) if n in summary.slots)


def metric_rows(study: Study, plan: Plan) -> dict[str, tuple[Metric, Row]]:
    metrics = {metric.name: metric for metric in study.metrics}
    return {
        row.metric if row.row is None else f"{row.metric}[{row.row}]": (metrics[row.metric], row)
        for row in plan.rows
    }


def study_values(metric: Metric) -> set[str]:
    return {node.name for node in code.walk(metric.formula) if isinstance(node, code.StudyValue)}


def is_sampled(metric: Metric) -> bool:
    """An extreme, like coverage, only grows with more runs, so it has no true value to bound."""
    names = {aggregate.name for aggregate in metric.aggregates} | study_values(metric)
    return bool(names - {"runs"}) and not names & {"lowest", "highest", "coveragePermille"}


def measure(runner: Runner, runs: Runs, intervals: bool = True) -> Measurement:
    job = runs.job
    try:
        plan = runner.pool.plan(job.kernel, job.study, job.tunables)
    except KernelError as error:
        if not error.refused:
            raise
        message = f"The metrics of study `{job.study}` cannot be listed ({error})."
        raise InputError(Diagnostic("BAD_METRIC_ROWS", message, runs.study.span, ROWS_ADVICE)) from None
    parts = job.blocks(noise.BLOCKS, runs.per_seed)
    intervals &= runs.seed_count >= noise.FEWEST_SEEDS and len(plan.rows) <= MOST_ROWS_WITH_INTERVALS
    # The first block comes in two, so that runs that never end are noticed at once.
    sizes = [len(part.runs) for part in parts]
    is_split = sizes[0] > PROBE_RUNS
    if is_split:
        parts[:1] = [parts[0].part(0, PROBE_RUNS), parts[0].part(PROBE_RUNS, sizes[0])]
    whole, blocks = Summary(), []
    with runner.meter(job.study, len(job.runs)) as progress:
        for part, summary in zip(parts, runner.pool.summaries(parts, progress), strict=True):
            whole.add(summary)
            if intervals:
                blocks.append(summary)
            if part is not parts[-1]:
                runs.require_ending(runner, whole)
    if is_split and intervals:
        blocks[:2] = [Summary.merged(blocks[:2])]
    return Measurement(runs, plan, whole, list(zip(sizes, blocks, strict=False)))
