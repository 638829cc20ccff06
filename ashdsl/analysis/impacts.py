"""What each design causes: a study against itself, on the same seeds, with a policy that leaves it alone."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ashdsl.analysis.comparisons import Comparison, Estimate
from ashdsl.analysis.measurement import Measurement, Runs, is_just, measure, measure_each
from ashdsl.analysis.result import Result, Row, counted, listed
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.showing import MOST_MOVES
from ashdsl.builtins import MAX_IMPACT_RUNS, RUN_HASHES
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.graph import reach
from ashdsl.harness.summary import Mark
from ashdsl.lower.calls import bodies_of, callee
from ashdsl.lower.secrecy import rolls
from ashdsl.model import code
from ashdsl.model.spec import Absence, Impact, ScorePolicy, Spec
from ashdsl.wording.phrases import phrase

COLUMNS = ("design", "with", "without", "delta", "interval", "changedRuns", "standsOut")
RUNS_SEARCHED = 16
"""Of a row's changed runs, for one in which the metric moves as it does over all."""


class Effect(NamedTuple):
    absence: Absence
    without: Measurement
    changed: int
    first_changed: Sequence[int]
    """A few of those runs, in which neither side faults."""


def measure_impact(runner: Runner, subject: Subject, impact: Impact) -> Effects:
    base = measure(Runs.of(runner, subject, impact.name))
    if impact.reading not in base.rows:
        message = phrase(
            "Study `{subject}` has no row `{reading}`.", subject=impact.subject, reading=impact.reading
        )
        fix = phrase("Its rows are {names}.", names=listed(list(base.rows)) or phrase("none at all"))
        raise InputError(Diagnostic("BAD_METRIC_ROWS", message, impact.span, fix))
    sent, idle, numbers = _take_hashes(base), _never_sent(base), base.runs.job.runs
    effects = {absence: Effect(absence, base, 0, ()) for absence in impact.absences}
    played = [each for each in impact.absences if not (each.is_design and each.name in idle)]
    lineups = [base.runs.led_by(absence.policy) for absence in played]
    for absence, part in zip(played, measure_each(lineups, [base.plan] * len(played)), strict=True):
        now = _take_hashes(part)
        sides = [
            {(key // RUN_HASHES - numbers[0]) % MAX_IMPACT_RUNS for key in keys}
            for keys in (sent - now, now - sent)
        ]
        firsts = [numbers[at] for at in heapq.nsmallest(RUNS_SEARCHED, sides[0] & sides[1])]
        effects[absence] = Effect(absence, part, len(sides[0] | sides[1]), firsts)
    parts = [base, *(effects[absence].without for absence in played)]
    return Effects(base.runs, impact.thresholds, parts, impact, list(effects.values()))


def _take_hashes(measured: Measurement) -> set[int]:
    """One for each run that did not fault. They are not kept, so that memory does not grow with the rows."""
    number = measured.plan.marks.index(Mark("played", ""))
    for _, block in measured.blocks:
        block.slots.pop(number, None)
    slot = measured.summary.slots.pop(number, None)
    return set(slot.histogram or ()) if slot else set()


def _never_sent(base: Measurement) -> set[str]:
    """Designs whose rows need not be played. A policy that only scores, with no dice, chooses the same
    whether or not it is offered what it never chose."""
    runs, spec = base.runs, base.runs.subject.spec
    is_slow_or_small = runs.is_slow or len(runs.study.stand_ins) < 3
    if is_slow_or_small or base.summary.fault_count or not _only_scores(spec, runs.study.policies[0]):
        return set()
    job, pool = replace(runs.job, kernel=runs.subject.census_kernel()), runs.runner.pool
    with runs.runner.meter(phrase("{study}, what is used", study=job.study), len(job.runs)) as progress:
        marked = pool.plan(job.kernel, job.study, job.tunables).marked(pool.summary(job, progress))
    uses = (mark.name.partition(" ") for mark in marked if mark.kind == "used")
    used = {name for way, _, name in uses if way in ("command", "choice")}
    return {design.name for kind in spec.kinds for design in kind.designs} - used


def _only_scores(spec: Spec, name: str) -> bool:
    if not isinstance(policy := spec.underlying(name), ScorePolicy):
        return False
    bodies = bodies_of(spec, None)

    def calls(root: object) -> Iterator[tuple[str, ...]]:
        return filter(None, map(callee, code.walk(root)))

    reached = reach(calls(policy), lambda each: calls(tuple(bodies[each])))
    return not any(
        isinstance(node, code.After | code.OneOf) or rolls(node)
        for node in code.walk((policy, *(part for each in reached for part in bodies[each])))
    )


@dataclass(frozen=True)
class Effects(Comparison):
    impact: Impact
    effects: Sequence[Effect]

    @cached_property
    def estimates(self) -> Mapping[str, Estimate]:
        return {f"delta[{effect.absence.name}]": self._estimate(effect) for effect in self.effects}

    def table(self, explained: bool) -> Result:
        runs, impact = self.runs, self.impact
        rows = [self._row(effect) for effect in self.effects]
        if explained:
            rows = [
                {**row, "run": self._parting(e, row["delta"])}
                for row, e in zip(rows, self.effects, strict=True)
            ]
        rows.sort(key=lambda row: (row["delta"] is None, -(row["delta"] or 0)))
        summary = {"study": impact.subject, "metric": impact.reading, "commands": list(impact.commands)}
        summary |= {"entry": runs.study.entry, "policy": list(runs.study.policies)}
        caption = phrase(
            "{reading} of study {subject}, with and without {commands}: {conditions}, {runs} each",
            reading=impact.reading,
            subject=impact.subject,
            commands=", ".join(impact.commands),
            conditions=runs.conditions(),
            runs=counted(len(runs.job.runs), "run"),
        )
        return Result("impact", impact.name, COLUMNS, rows, summary, caption, list(self._notes(rows)))

    @property
    def _base(self) -> Measurement:
        return self.parts[0]

    @property
    def _has_rivals(self) -> bool:
        game = self.runs.subject.spec.game
        return bool(game and game.seats and len(game.seats.names) > 1)

    @cached_property
    def _tested(self) -> int:
        """A row in which no run changed cannot stand out by luck."""
        return sum(effect.changed > 0 for effect in self.effects)

    def _estimate(self, effect: Effect) -> Estimate:
        name, sides = self.impact.reading, (self._base, effect.without)
        (first, second), (one, other) = (s.values[name] for s in sides), (s.sample(name) for s in sides)
        if first is None or second is None:
            return Estimate(None)
        if one is None or other is None:
            return Estimate(first - second)
        gap = one.less(other)
        if is_share := is_just(self._base.rows[name][0], "permille"):
            gap = gap.of_a_share(min(self.runs.seed_count, *(side.runs_behind(name) or 0 for side in sides)))
        interval = gap.outward(first - second)
        interval = interval.within(-1000, 1000) if is_share else interval
        # Where no run changed, the runs say nothing of how large a change would be.
        return Estimate(first - second, interval if effect.changed else None, gap)

    def _row(self, effect: Effect) -> Row:
        name, reading = f"delta[{effect.absence.name}]", self.impact.reading
        estimate, stands_out = self.estimates[name], None if effect.changed else False
        if effect.changed and estimate.jackknife:
            stands_out = bool(estimate.value) and estimate.jackknife.stands_out(among=self._tested)
        return {
            "design": effect.absence.name,
            "with": self._base.values[reading],
            "without": effect.without.values[reading],
            "delta": estimate.value,
            "interval": estimate.bounds,
            "changedRuns": effect.changed,
            "standsOut": stands_out,
            "unfinished": len(self.runs.job.runs) - effect.without.finished,
            "policy": effect.absence.policy,
            **self.verdict(name),
        }

    def _notes(self, rows: Sequence[Row]) -> Iterator[str]:
        if any(row["changedRuns"] and row["standsOut"] is not None for row in rows):
            clear = [row["design"] for row in rows if row["standsOut"]]
            pattern = phrase("Beyond noise, allowing for {count:,} row(s): {names}.")
            yield phrase(pattern, count=self._tested, names=listed(clear) or phrase("none"))
        if self._has_rivals and len(self.runs.study.policies) == 1:
            yield phrase(
                "Every seat goes without, so a strong design may show nothing. "
                "To take it from one seat, give the study a lineup: `policy = {policy}, OTHER rotated`.",
                policy=self.runs.study.policies[0],
            )
        if idle := [row["design"] for row in rows if not row["changedRuns"]]:
            yield phrase(
                "No run changes without {names}: "
                "the policy is never offered them, or takes them only if it must.",
                names=listed(idle, 40),
            )
        if shown := max(
            (row for row in rows if row.get("run")), key=lambda row: abs(row["delta"] or 0), default=None
        ):
            run = shown["run"]
            yield phrase(
                "With and without {design}, these two runs part at command {step}:",
                design=shown["design"],
                step=run["step"],
            )
            yield from (f"  {run[side]['repeat']}" for side in ("with", "without"))

    def _parting(self, effect: Effect, delta: int | None) -> Row | None:
        """One seed with and without the design, and the command at which the two part."""
        if not effect.first_changed:
            return None
        run, subject = self._telling_run(effect, delta or 0), self.runs.subject
        sides = [side.runs.playthrough(run) for side in (self._base, effect.without)]
        moves = [each.commands for each in self.runs.runner.pool.recordings(subject.kernel(), sides)]
        step = next((n for n, (a, b) in enumerate(itertools.zip_longest(*moves), 1) if a != b), 0)
        found: dict[str, object] = {"seed": self.runs.seed(run), "turn": self.runs.turn(run), "step": step}
        for key, side, commands in zip(("with", "without"), sides, moves, strict=True):
            link = subject.link(side.scripted(commands[:step])) if step <= MOST_MOVES else None
            found[key] = {
                "command": commands[step - 1] if 0 < step <= len(commands) else None,
                "link": f"{link}&curtain=up" if link and self._has_rivals else link,
                "repeat": subject.command_line(side),
            }
        return found

    def _telling_run(self, effect: Effect, delta: int) -> int:
        name, numbers = self.impact.reading, effect.first_changed
        if not delta or self.runs.is_slow:
            return numbers[0]

        def values(side: Measurement) -> list[int | None]:
            jobs = [replace(side.runs.job, runs=range(run, run + 1)) for run in numbers]
            slots = (side.slots(name, summary) for summary in self.runs.runner.pool.summaries(jobs))
            return [None if (own := side.unrounded(name, each, 1)) is None else int(own) for each in slots]

        pairs = zip(numbers, values(self._base), values(effect.without), strict=True)
        return next(
            (n for n, a, b in pairs if a is not None and b is not None and (a - b) * delta > 0), numbers[0]
        )
