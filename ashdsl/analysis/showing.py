"""Finds a run that shows a number, and the address that opens it in the prototype."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple
from urllib.parse import parse_qs

from ashdsl.analysis.measurement import Measurement, Runs
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.harness.trace import Playthrough
from ashdsl.model import code

MOST_MOVES = 20_000


class RunLink(NamedTuple):
    fragment: str
    """What follows the `#` of the prototype's address."""

    @staticmethod
    def of(address: str | None) -> RunLink | None:
        return RunLink(address.rpartition("#")[2]) if address else None

    @property
    def seed(self) -> int:
        return int(parse_qs(self.fragment)["seed"][0])


class Links:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self._known: dict[tuple[Subject, str], RunLink | None] = {}

    def to_run(self, runs: Runs, run: int | None) -> RunLink | None:
        return None if run is None else self.to(runs.subject, runs.playthrough(run))

    def to(self, subject: Subject, playthrough: Playthrough) -> RunLink | None:
        key = subject, repr(playthrough)
        if key not in self._known:
            self._known[key] = self._follow(subject, playthrough)
        return self._known[key]

    def _follow(self, subject: Subject, playthrough: Playthrough) -> RunLink | None:
        if subject.link(playthrough) is None:
            return None
        if playthrough.policies:
            (recording,) = self.runner.pool.recordings(subject.kernel(), [playthrough])
            playthrough = replace(playthrough, commands=recording.commands, policies=())
        if len(playthrough.commands) > MOST_MOVES:
            return None
        return RunLink.of(subject.link(playthrough))

    def to_metrics(self, measured: Measurement, searched: int) -> dict[str, RunLink | None]:
        runs = showing_runs(self.runner, measured, searched)
        return {name: self.to_run(measured.runs, run) for name, run in runs.items()}


def showing_runs(runner: Runner, measured: Measurement, searched: int) -> dict[str, int | None]:
    """By a metric's first aggregate: the run with the extreme, one for which a `permille` holds, or else
    the one of the first `searched` that is nearest to the mean or percentile."""
    shown = {name: measured.example(name) for name in measured.rows}
    for name, (metric, row) in measured.rows.items():
        is_share = shown[name] is not None and metric.aggregates[0].name == "permille"
        if is_share and not measured.summary.slots[row.slot].total:
            shown[name] = None
    aims = {name: aim for name in measured.rows if (aim := _typical_value(measured, name)) is not None}
    nearest: dict[str, Fraction] = {}
    for run, summary in runner.pool.each_run(measured.runs.job.part(0, searched)) if aims else ():
        for name, aim in aims.items():
            slot = summary.slots.get(measured.rows[name][1].slot)
            # A run in which nothing happened shows nothing of a rare event.
            if slot and (slot.total or not aim):
                distance = abs(slot.total - aim)
                if name not in nearest or distance < nearest[name]:
                    nearest[name], shown[name] = distance, run
    return shown


def _typical_value(measured: Measurement, name: str) -> Fraction | None:
    metric, row = measured.rows[name]
    slot = measured.summary.slots.get(row.slot) if metric.aggregates else None
    if slot is None or metric.aggregates[0].name not in ("total", "mean", "percentile"):
        return None
    value = measured.values[name]
    if metric.aggregates[0].percent and isinstance(metric.formula, code.AggregateRef) and value is not None:
        return Fraction(value)
    return Fraction(slot.total, slot.count)
