"""Runs a study, and reads its metrics from the sums."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

from ashdsl.analysis import noise
from ashdsl.analysis.faults import Abandoned, explain_fault
from ashdsl.analysis.formulas import Formula, Number
from ashdsl.analysis.result import Notice, counted, listed, setting_text
from ashdsl.analysis.runner import Lineup, RecordingFile, Runner, Subject, tunables_of
from ashdsl.analysis.thresholds import Reading
from ashdsl.builtins import MAX_METRIC_ROWS, MAX_RUNS, STAND_INS
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import Refusal, Tunables
from ashdsl.harness.summary import FAULTS_KEPT, Job, Plan, Row, Slot, Summary, run_numbers
from ashdsl.harness.trace import Playthrough, Trace
from ashdsl.model import code
from ashdsl.model.spec import Metric, RangeRows, Spec, Study
from ashdsl.model.types import INT
from ashdsl.wording.phrases import clauses, joined, phrase, spelled

MOST_ROWS_WITH_INTERVALS = 2000
SMALL_VALUE = 10
FEW_UNITS = 3
FEW_HITS = 5
PROBE_RUNS = FAULTS_KEPT
MOST_FAULTS_EXPLAINED = 3
SLOW_SHARE = 20
ROWS_ADVICE = phrase(
    "A metric may have {most:,} rows, and what picks them must not fault.", most=MAX_METRIC_ROWS
)


@dataclass(frozen=True)
class Runs:
    """The runs of a study under one set of tunables, before they are played."""

    runner: Runner
    subject: Subject
    study: Study
    job: Job
    file: RecordingFile | None
    lineup: Lineup

    @staticmethod
    def of(runner: Runner, subject: Subject, name: str, settings: Tunables | None = None) -> Runs:
        """`settings` change the spec, so the study's own `set` lines and a recording's win over them."""
        study = runner.study(subject, name)
        file = subject.recordings(study) if study.replay else None
        tunables = {**tunables_of(subject, study, settings), **(file.shared if file else {})}
        lineup = Lineup.of(subject, study, tunables)
        numbers = range(len(file.recordings)) if file else run_numbers(study.seeds, lineup.turns)
        job = Job(subject.study_kernel(study), name, numbers, tunables, file.recordings if file else None)
        return Runs(runner, subject, study, job, file, lineup)

    def under(self, tunables: Tunables, varied: Collection[str]) -> Runs:
        """With these in place of all that it had. They may change how many runs a seed has.

        Those that are `varied` win over a recording's own."""
        file = self.file and self.file.without(varied)
        lineup = Lineup.of(self.subject, self.study, tunables)
        numbers = self.job.runs if self.file else run_numbers(self.study.seeds, lineup.turns)
        job = replace(self.job, runs=numbers, tunables=tunables, recordings=file.recordings if file else None)
        return replace(self, job=job, file=file, lineup=lineup)

    def led_by(self, *policies: str) -> Runs:
        """With these of a trial's stand-ins in the first places of its lineup."""
        lineup = (*policies, *self.study.policies[len(policies) :])
        study, job = replace(self.study, policies=lineup), replace(self.job, stand_ins=policies)
        return replace(self, study=study, job=job, lineup=self.lineup._replace(policies=lineup))

    @property
    def is_slow(self) -> bool:
        return any(map(self.subject.spec.searches, self.study.policies))

    def spare(self, wanted: int) -> int:
        """How many runs may be played again, to explain the numbers. A search is too slow for many."""
        seeds = -(-self.seed_count // SLOW_SHARE) if self.is_slow else self.seed_count
        return min(wanted, seeds * self.per_seed)

    @property
    def per_seed(self) -> int:
        return self.lineup.turns

    def blocks(self) -> list[Job]:
        """For the jackknife. The runs of one seed share their luck, so they stay together."""
        return self.job.blocks(noise.BLOCKS, self.per_seed)

    @property
    def seed_count(self) -> int:
        return len(self.job.runs) // self.per_seed

    def seed(self, run: int) -> int:
        return self.file.recordings[run].seed if self.file else run // self.per_seed

    def line(self, run: int) -> int | None:
        return self.file.lines[run] if self.file else None

    def turn(self, run: int) -> int:
        """How many seats the lineup has moved on."""
        return run % self.per_seed

    def describe(self, run: int) -> str:
        if self.file:
            return f"{self.file.path}:{self.line(run)}"
        turned = (
            phrase("seed {seed}, swapped") if self.study.swapped else phrase("seed {seed}, rotated by {turn}")
        )
        text = phrase(turned if self.turn(run) else "seed {seed}", seed=self.seed(run), turn=self.turn(run))
        if self.job.stand_ins:
            return phrase("{run}, under {policies}", run=text, policies=listed(self.job.stand_ins))
        return text

    @property
    def owner(self) -> str:
        return phrase("{role} `{name}`", role=phrase(self.study.role), name=self.study.name)

    def can_afford(self, seeds: int | None) -> bool:
        return seeds is not None and seeds * self.per_seed <= MAX_RUNS

    def advice(self, needed: int | None) -> str:
        """On a doubt that so many seeds would settle."""
        sizes = {"unit": phrase("recordings" if self.file else "seeds"), "has": self.seed_count}
        if not self.can_afford(needed):
            return phrase("More {unit} may not settle it; it has {has:,}.", **sizes)
        return phrase("About {needed:,} {unit} would settle it; it has {has:,}.", needed=needed, **sizes)

    def playthrough(self, run: int) -> Playthrough:
        commands = self.file.recordings[run].commands if self.file else ()
        tunables = {**self.job.tunables, **dict(self.file.recordings[run].tunables if self.file else ())}
        policies = self.lineup.seated(self.turn(run))
        return Playthrough(self.study.entry, self.seed(run), tunables, commands, policies)

    def first(self, seed: int) -> Playthrough:
        """The first run, at that seed unless it is a recording."""
        playthrough = self.playthrough(self.job.runs[0])
        return playthrough if self.file else replace(playthrough, seed=seed)

    def play(self, playthrough: Playthrough, detailed: bool = False) -> Trace:
        return self.runner.pool.play(self.subject.kernel(), playthrough, detailed)

    def plan(self) -> Plan:
        job = self.job
        try:
            plan = self.runner.pool.plan(job.kernel, job.study, job.tunables)
        except Refusal as error:
            if self.subject.playing(job.tunables) is None:
                raise InputError(bad_playing(self.subject.spec)) from None
            message = phrase(
                "The metrics of {owner} cannot be listed ({error}).", owner=self.owner, error=error
            )
            raise InputError(Diagnostic("BAD_METRIC_ROWS", message, self.study.span, ROWS_ADVICE)) from None
        self.require_rows()
        return plan

    def require_rows(self) -> None:
        """A slot is known by its number, so recordings can be summed only if their rows are the same."""
        job, file = self.job, self.file
        if file is None or file.tuned <= file.shared.keys():
            return
        plan = self.runner.pool.plan(job.kernel, job.study, job.tunables)
        for run, tunables in file.settings().items():
            try:
                own = self.runner.pool.plan(job.kernel, job.study, {**job.tunables, **tunables})
            except Refusal as error:
                message = phrase(
                    "This recording's `set` cannot be used in {owner} ({error}).",
                    owner=self.owner,
                    error=error,
                )
            else:
                if [row[:3] for row in own.rows] == [row[:3] for row in plan.rows]:
                    continue
                message = phrase(
                    "This recording's `set` gives the metrics of {owner} other rows.", owner=self.owner
                )
            fix = phrase("Move the recordings with this `set` to a file and a study of their own.")
            raise InputError(Diagnostic("BAD_RECORDING", message, file.spans[run], fix))

    def pins(self, but: Collection[str] = ()) -> list[str]:
        """The study's own `set` lines, as it could write them."""
        return [f"{name} = {setting_text(value)}" for name, value in self.study.pins if name not in but]

    def policies(self, varied: Collection[str] = ()) -> str:
        first, *others = self.study.policies
        return ", ".join(["…" if STAND_INS[0] in varied else first, *others])

    def conditions(self, varied: Collection[str] = ()) -> str:
        """All of the caption but the number of runs."""
        study = self.study
        if study.replay:
            played = [phrase("replaying {path}", path=study.replay.path)]
        else:
            turning = phrase(" swapped") if study.swapped else phrase(" rotated") if study.rotated else ""
            played = [
                phrase("policy {policies}{turning}", policies=self.policies(varied), turning=turning),
                phrase("seeds {seeds}..{seeds2}", seeds=study.seeds[0], seeds2=study.seeds[-1]),
            ]
        return clauses(study.entry, *self.pins(varied), *played)

    @property
    def caption(self) -> str:
        return clauses(self.conditions(), counted(len(self.job.runs), "run"))

    def overruled(self, varied: Collection[str] = ()) -> Iterator[Notice]:
        """A warning for each tunable that a flag, variant or round sets in vain."""
        subject, study = self.subject, self.study
        asked = {name: value for name, value in study.pins if name in subject.settings and name not in varied}
        values = subject.values({}) if asked else {}
        for name in (name for name, value in asked.items() if values[name] != value):
            message = phrase(
                "Study `{study}` sets {name} = {own} itself, so setting it to {value} has no effect there."
                if study.role == "study"
                else "`{study}` is played with {name} = {own}, so setting it to {value} has no effect there.",
                study=study.name,
                name=name,
                own=setting_text(asked[name]),
                value=setting_text(values[name]),
            )
            fix = phrase("Change the study's own `set` line, or sweep the study over that tunable.")
            yield Notice(
                "SET_BY_STUDY", message, {"study": study.name, "tunable": name}, str(study.span), fix
            )

    def faults(self, summary: Summary) -> list[Diagnostic]:
        """One for each of the first few places at which runs faulted."""
        first_at_site = {fault.site: fault for fault in reversed(summary.faults)}
        explained = []
        for fault in sorted(first_at_site.values())[:MOST_FAULTS_EXPLAINED]:
            where = phrase("in {owner} at {run}", owner=self.owner, run=self.describe(fault.run))
            if summary.fault_count > 1:
                where += phrase(", one of {fault_count:,} that fault", fault_count=summary.fault_count)
            playthrough = self.playthrough(fault.run)
            explained.append(explain_fault(self.runner, self.subject, playthrough, fault, where))
        return explained

    def require_ending(self, summary: Summary) -> None:
        """Runs that go on to a limit are slow, so a study gives up when its first faults are all such."""
        if len(summary.faults) == FAULTS_KEPT and all(fault.code == "limit" for fault in summary.faults):
            message = phrase(
                "`{name}` was given up, after {faults_kept} runs that passed a limit.",
                name=self.study.name,
                faults_kept=FAULTS_KEPT,
            )
            message = joined(" ", spelled(self.study.role.title(), phrase(self.study.role)), message)
            first = Summary(fault_count=1, faults=summary.faults[:1])
            raise Abandoned(*self.faults(first), Diagnostic("ABANDONED", message))

    def probe(self) -> None:
        """Plays the first few alone, so that runs that never end are noticed at once."""
        if not self.is_slow:
            self.require_ending(self.runner.pool.summary(self.job.part(0, PROBE_RUNS)))


@dataclass(frozen=True)
class Measurement:
    runs: Runs
    plan: Plan
    summary: Summary
    blocks: Sequence[tuple[int, Summary]] = ()
    """Each block's number of runs, and their sums. Empty where intervals are not wanted."""
    _jackknives: dict[str, noise.Jackknife | None] = field(default_factory=dict, repr=False)

    @property
    def parts(self) -> Sequence[Measurement]:
        """A Comparison has several."""
        return (self,)

    @cached_property
    def rows(self) -> dict[str, tuple[Metric, Row]]:
        return metric_rows(self.runs.study, self.plan)

    @cached_property
    def readings(self) -> dict[str, Reading]:
        study, readings = self.runs.study, {}
        limits = {m.name: [t for t in study.thresholds if t.metric == m.name] for m in study.metrics}
        for name, (metric, _) in self.rows.items():
            result = self.formula(name).result()
            value = None if result is None else int(result)
            readings[name] = reading = Reading(name, value, limits[metric.name])
            if value is not None and abs(value) < SMALL_VALUE and (reading.crossed or reading.on_the_line):
                exact = self._exact(name, value)
                readings[name] = replace(reading, exact=None if exact is None else thousandths(exact))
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
        return {mark.name: slot for mark, slot in self.plan.marked(self.summary).items() if mark.kind == kind}

    @cached_property
    def finished(self) -> int:
        return sum(slot.count for slot in self.marked("runs").values())

    @cached_property
    def blocked(self) -> int:
        return sum(slot.count for slot in self.marked("blocked").values())

    @cached_property
    def traffic(self) -> dict[str, int]:
        """How many runs took each branch of the story."""
        taken = self.marked("branch")
        return {
            name: taken[name].count if name in taken else 0
            for story in self.runs.subject.spec.stories
            if story.name == self.runs.study.entry
            for name in story.branch_names
        }

    def slots(self, name: str, summary: Summary | None = None) -> list[Slot | None]:
        """What the runs, or those of `summary`, gave to each of the metric's aggregates."""
        if name not in self.rows:
            return []
        metric, row = self.rows[name]
        return [(summary or self.summary).slots.get(row.slot + n) for n in range(len(metric.aggregates))]

    def runs_behind(self, name: str) -> int | None:
        """Where aggregates count different runs, the fewest."""
        return min((slot.count if slot else 0 for slot in self.slots(name)), default=None)

    def unrounded(self, name: str, slots: Sequence[Slot | None], runs: int) -> Number | None:
        """The formula over other sums, of so many runs, as if there were as many as here."""
        return self.formula(name).smooth(
            slots=slots, runs=runs, blocked=0, weight=Fraction(self.finished, runs)
        )

    def certainty(self, name: str) -> dict[str, Any]:
        """How sure the value is, for JSON."""
        interval = self.interval(name)
        return {
            "interval": list(interval) if interval else None,
            "runs": self.runs_behind(name),
            "thousandths": self._thousandths(name, interval),
        }

    def _exact(self, name: str, value: int) -> Number | None:
        """The value with its fraction, if it has one. A percentile has none."""
        metric, _ = self.rows[name]
        if not is_sampled(metric) or any(item.percent for item in metric.aggregates):
            return None
        exact = self.formula(name).smooth()
        is_cut = exact is not None and int(exact) == value and abs(Fraction(exact - value)) * noise.FINE >= 1
        return exact if is_cut else None

    def _thousandths(self, name: str, interval: noise.Interval | None) -> dict[str, Any] | None:
        """Where the fraction that was cut off is much of the value, or of its interval."""
        value = self.readings[name].value
        limit = SMALL_VALUE if not interval else 100 if interval.high - interval.low <= FEW_UNITS else 1
        if value is None or abs(value) >= limit or (exact := self._exact(name, value)) is None:
            return None
        bounds = None
        if interval and (share := self._bare(name, "permille")):
            bounds = list(noise.wilson(share.total, share.count, 1000**2))
        elif jackknife := self.jackknife(name):
            reach = jackknife.full_reach
            bounds = [math.floor(1000 * (exact - reach)), math.ceil(1000 * (exact + reach))]
        return {"value": int(1000 * exact), "interval": bounds and self._possible(name, bounds, 1000)}

    def sample(self, name: str) -> noise.Jackknife | None:
        """None if too few runs are behind it to compare."""
        behind = self.runs_behind(name)
        return self.jackknife(name) if behind is None or behind >= noise.FEWEST_SEEDS else None

    def jackknife(self, name: str) -> noise.Jackknife | None:
        if name not in self._jackknives:
            self._jackknives[name] = self._jackknife(name)
        return self._jackknives[name]

    def interval(self, name: str) -> noise.Interval | None:
        value = self.readings[name].value
        if value is None or not self.blocks:
            return None
        metric, _ = self.rows[name]
        if slot := self._bare(name, "permille"):
            return noise.wilson(slot.total, slot.count)
        if (slot := self._bare(name, "percentile")) and slot.histogram and metric.aggregates[0].percent:
            percent = self.formula(name).value(metric.aggregates[0].percent)
            return noise.order_statistics(slot.histogram, percent)
        jackknife = self.jackknife(name)
        return noise.Interval(*self._possible(name, jackknife.interval(value))) if jackknife else None

    def _possible(self, name: str, bounds: Sequence[int], unit: int = 1) -> list[int]:
        """A share lies between none and all."""
        is_share = is_just(self.rows[name][0], "permille")
        return [min(max(end, 0), 1000 * unit) if is_share else end for end in bounds]

    def _bare(self, name: str, aggregate: str) -> Slot | None:
        """Its slot, if the metric is just that aggregate of independent runs: one for each seed."""
        is_bare = is_just(self.rows[name][0], aggregate)
        return self.slots(name)[0] if is_bare and self.runs.per_seed == 1 else None

    def _jackknife(self, name: str) -> noise.Jackknife | None:
        metric, row = self.rows[name]
        whole, size, shifts = self.formula(name), len(self.runs.job.runs), []
        if not self.blocks or not is_sampled(metric) or (estimate := whole.smooth()) is None:
            return None
        for (block_size, block), (finished, blocked) in zip(self.blocks, self._block_counts, strict=True):
            slots = [noise.without(slot, block.slots.get(n)) for n, slot in enumerate(whole.slots, row.slot)]
            rest = {"runs": whole.runs - finished, "blocked": whole.blocked - blocked, "slots": slots}
            replicate = whole.smooth(weight=Fraction(size, size - block_size), **rest)
            if replicate is None:
                return None
            shifts.append(int((replicate - estimate) * noise.FINE))
        return noise.Jackknife(estimate, shifts, _least_reach(whole, self.runs.seed_count))

    def formula(self, name: str) -> Formula:
        return Formula(*self.rows[name], self.slots(name), self.finished, self.blocked, self._coverage)

    @cached_property
    def _coverage(self) -> int | None:
        return 1000 * sum(map(bool, self.traffic.values())) // len(self.traffic) if self.traffic else None

    @cached_property
    def _block_counts(self) -> list[tuple[int, int]]:
        blocks = [Measurement(self.runs, self.plan, summary) for _, summary in self.blocks]
        return [(block.finished, block.blocked) for block in blocks]


def is_just(metric: Metric, aggregate: str) -> bool:
    return isinstance(metric.formula, code.AggregateRef) and metric.aggregates[0].name == aggregate


def _least_reach(formula: Formula, seed_count: int) -> Fraction:
    """How far a share with few hits or misses can move the formula, which the jackknife understates."""
    slots, reaches = formula.slots, [Fraction()]
    for n, (aggregate, slot) in enumerate(zip(formula.metric.aggregates, slots, strict=True)):
        if slot is None or aggregate.name != "permille":
            continue
        # The runs of a seed may all agree, so there are no more samples than seeds.
        seeds = min(slot.count, seed_count)
        hits = round(Fraction(slot.total * seeds, slot.count))
        if min(hits, seeds - hits) < FEW_HITS:
            for end in noise.wilson(hits, seeds, 1000**2):
                moved = [*slots[:n], replace(slot, count=1000**2, total=end), *slots[n + 1 :]]
                at, there = formula.smooth(), formula.smooth(slots=moved)
                if at is not None and there is not None:
                    reaches.append(abs(Fraction(there - at)))
    return max(reaches)


def thousandths(number: Number) -> Decimal:
    return Decimal(f"{int(1000 * number)}e-3")


def metric_rows(study: Study, plan: Plan) -> dict[str, tuple[Metric, Row]]:
    metrics = {metric.name: metric for metric in study.metrics}
    return {
        row.metric if row.row is None else f"{row.metric}[{row.row}]": (metrics[row.metric], row)
        for row in plan.rows
    }


def has_numbered_rows(metric: Metric) -> bool:
    """The others are named: designs, seats and an enum's members."""
    return isinstance(metric.rows, RangeRows) and metric.rows.local.type == INT


def study_values(metric: Metric) -> set[str]:
    return {node.name for node in code.walk(metric.formula) if isinstance(node, code.StudyValue)}


def is_sampled(metric: Metric) -> bool:
    """An extreme, like coverage, only grows with more runs, so it has no true value to bound."""
    names = {aggregate.name for aggregate in metric.aggregates} | study_values(metric)
    return bool(names - {"runs"}) and not names & {"lowest", "highest", "coveragePermille"}


def bad_playing(spec: Spec) -> Diagnostic:
    seats = spec.game and spec.game.seats
    assert seats and seats.playing
    message = phrase(
        "`playing` must come to a number from 1 to {number}, and here it does not.", number=len(seats.names)
    )
    return Diagnostic(
        "BAD_PLAYING", message, seats.playing.span, phrase("Keep the tunables that it reads in range.")
    )


def measure(runs: Runs, intervals: bool = True) -> Measurement:
    runner, job = runs.runner, runs.job
    plan, parts = runs.plan(), runs.blocks()
    intervals &= runs.seed_count >= noise.FEWEST_SEEDS and len(plan.rows) <= MOST_ROWS_WITH_INTERVALS
    if len(parts[0].runs) > PROBE_RUNS:
        runs.probe()
    whole, blocks = Summary(), []
    with runner.meter(job.study, len(job.runs)) as progress:
        for part, summary in zip(parts, runner.pool.summaries(parts, progress), strict=True):
            whole.add(summary)
            if intervals:
                blocks.append((len(part.runs), summary))
            if part is not parts[-1]:
                runs.require_ending(whole)
    return Measurement(runs, plan, whole, blocks)


def measure_each(
    points: Sequence[Runs], plans: Iterable[Plan], intervals: bool = True, label: str = ""
) -> Iterator[Measurement]:
    """One study under several tunables or lineups, as one stream of work."""
    if not points:
        return
    first, runner = points[0], points[0].runner
    has_blocks = intervals and first.seed_count >= noise.FEWEST_SEEDS

    def parts(runs: Runs) -> list[Job]:
        return runs.blocks() if has_blocks else [runs.job]

    with runner.meter(label or first.job.study, sum(len(runs.job.runs) for runs in points)) as progress:
        if len(first.job.runs) > PROBE_RUNS:
            first.probe()
        summaries = runner.pool.summaries((part for runs in points for part in parts(runs)), progress)
        for runs, plan in zip(points, plans, strict=True):
            blocks = [(len(part.runs), next(summaries)) for part in parts(runs)]
            summary = Summary.merged(block for _, block in blocks)
            if runs is not points[-1]:
                runs.require_ending(summary)
            yield Measurement(runs, plan, summary, blocks if has_blocks else ())
