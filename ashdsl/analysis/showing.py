"""Finds a run that shows a number, and the address that opens it in the prototype."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple
from urllib.parse import parse_qs

from ashdsl.analysis.formulas import Number
from ashdsl.analysis.measurement import Measurement, Runs
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.harness.summary import Slot
from ashdsl.harness.trace import Playthrough
from ashdsl.model import code
from ashdsl.model.types import BOOL

MOST_MOVES = 20_000
EXACT = ("lowest", "highest", "percentile")
"""These are some run's own value."""


class RunLink(NamedTuple):
    fragment: str
    """What follows the `#` of the prototype's address."""
    shows: str = ""
    """What the run gives to the metric, or the design that the run beside it goes without."""
    beside: str = ""
    """The fragment of a second run, which opens side by side with it."""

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
        if run is None or (runs.is_slow and run - runs.job.runs[0] >= runs.spare(len(runs.job.runs))):
            return None
        return self.to(runs.subject, runs.playthrough(run))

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
            playthrough = playthrough.scripted(recording.commands)
        if len(playthrough.commands) > MOST_MOVES:
            return None
        return RunLink.of(subject.link(playthrough))

    def to_metrics(self, measured: Measurement, searched: int) -> dict[str, RunLink | None]:
        links = {}
        for name, (run, slot) in _showing_runs(measured, searched).items():
            aggregate = measured.rows[name][0].aggregates[0]
            value = str(bool(slot.total)).lower() if aggregate.value.type == BOOL else slot.total
            link = self.to_run(measured.runs, run)
            links[name] = link and link._replace(
                shows=f"{' '.join(aggregate.value.span.text.split())} → {value}"
            )
        return links


def _showing_runs(measured: Measurement, searched: int) -> dict[str, tuple[int, Slot]]:
    """For each metric that has one, the run whose own value is nearest, and what it gave to the first
    aggregate. It is one of the first `searched`, or one with an extreme."""
    wanted = [name for name in measured.rows if _can_be_shown(measured, name)]
    firsts = [slot for name in wanted if (slot := measured.slots(name)[0])]
    runner, job = measured.runs.runner, measured.runs.job
    singles = dict(runner.pool.each_run(job.part(0, measured.runs.spare(searched)))) if wanted else {}
    extremes = {run for slot in firsts for run in (slot.lowest_run, slot.highest_run)} - set(singles)
    extremes = set() if measured.runs.is_slow else extremes
    parts = [job.part(job.runs.index(run), job.runs.index(run) + 1) for run in sorted(extremes)]
    singles |= zip(sorted(extremes), runner.pool.summaries(parts), strict=True)
    shown = {}
    for name in wanted:
        alike: dict[object, tuple[int, Slot, list[Slot | None]]] = {}
        for run, summary in singles.items():
            if (slots := measured.slots(name, summary))[0]:
                alike.setdefault(tuple(slot and slot.total for slot in slots), (run, slots[0], slots))
        misses = {run: (_miss(measured, name, slots), slot) for run, slot, slots in alike.values()}
        if fitting := [(miss, run) for run, (miss, _) in misses.items() if miss is not None]:
            shown[name] = min(fitting)[1], misses[min(fitting)[1]][1]
    return shown


def _can_be_shown(measured: Measurement, name: str) -> bool:
    """No one run shows a spread, or that something never happened."""
    aggregates, slots = measured.rows[name][0].aggregates, measured.slots(name)
    if not aggregates or not slots[0] or measured.readings[name].value is None:
        return False
    never = aggregates[0].name == "permille" and not slots[0].total
    return not never and all(aggregate.name != "entropy" for aggregate in aggregates)


def _miss(measured: Measurement, name: str, own: Sequence[Slot | None]) -> Number | None:
    """How far one run's own value is from the metric's; None if the run speaks against it."""
    metric, value = measured.rows[name][0], measured.readings[name].value
    whole = measured.slots(name)
    if isinstance(metric.formula, code.AggregateRef) and metric.aggregates[0].name in EXACT:
        return 0 if own[0] and own[0].total == value else None
    # A run is in only one of two groups that are compared, so the other keeps all its runs.
    others = [n for n, slot in enumerate(own) if slot is None and metric.aggregates[n].name != "total"]
    shown = measured.unrounded(name, [whole[n] if n in others else slot for n, slot in enumerate(own)], 1)
    aim = measured.unrounded(name, whole, measured.finished)
    even: Number | None = 0
    if others and len({aggregate.name for aggregate in metric.aggregates}) == 1:
        even = measured.unrounded(name, [whole[others[0]]] * len(own), 1)
    if shown is None or aim is None or even is None:
        return None
    is_mean = isinstance(metric.formula, code.AggregateRef) and metric.aggregates[0].name == "mean"
    if not is_mean and aim != even and (shown - even) * (aim - even) <= 0:
        return None
    return abs(Fraction(shown - aim))
