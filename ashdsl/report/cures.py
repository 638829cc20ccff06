"""Finds, among the changes that a spec already measures, one that mends a broken threshold."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence

from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.measurement import Measurement, Runs, measure
from ashdsl.analysis.result import Result, setting_text
from ashdsl.analysis.studies import unsettled
from ashdsl.analysis.sweeps import grid
from ashdsl.analysis.thresholds import Reading, straddles
from ashdsl.diagnostics import InputError
from ashdsl.harness.kernel import Tunables
from ashdsl.wording.phrases import joined, phrase

MOST_POINTS_TRIED = 3


def cures(
    studies: Mapping[str, Measurement], study: str, broken: Sequence[Reading], results: Sequence[Result]
) -> Iterator[str]:
    """Each mends those rows, and in no study breaks anything new or blocks more runs."""
    names = {reading.name for reading in broken}
    for result in results:
        if result.kind == "sweep" and "policies" not in result.summary and result.summary["study"] == study:
            points = sorted(_points(studies[study], broken, result), key=lambda point: point[:3])
            for _, _, change, tunables in points[:MOST_POINTS_TRIED]:
                if (doubts := _doubts(studies, tunables)) is not None:
                    pattern = phrase("Try `{change}`: it holds there in sweep `{name}`.")
                    yield joined(" ", phrase(pattern, change=change, name=result.name), *doubts[:1])
        elif result.kind == "review":
            stuck = {path["variant"] for path in result.summary["changedPaths"] if path["blockedIn"]}
            standing = {(name, metric) for name, measured in studies.items() for metric in measured.crossed}
            for variant, group in itertools.groupby(result.rows, lambda row: row["variant"]):
                rows = list(group)
                held = {
                    r["metric"]
                    for r in rows
                    if r["study"] == study and r["after"] is not None and not r["crossed"]
                }
                crossed = {(row["study"], row["metric"]) for row in rows if row["crossed"]}
                if names <= held and crossed <= standing and variant not in stuck:
                    yield phrase("Try variant `{name}`: it holds there.", name=variant)


def _doubts(studies: Mapping[str, Measurement], tunables: Tunables) -> list[str] | None:
    """What may hold only by luck under those tunables; None if they harm a study."""
    doubts: list[str] = []
    for name, now in studies.items():
        try:
            then = measure(Runs.of(now.runs.runner, now.runs.subject, name, tunables))
        except (Abandoned, InputError):
            return None
        is_worse = then.finished < now.finished or then.marked("broken").keys() - now.marked("broken")
        if is_worse or set(then.crossed) - set(now.crossed):
            return None
        doubts += [
            phrase("That {metric} holds there may be luck.", metric=f"{name}.{reading.name}")
            for reading in then.readings.values()
            if not reading.crossed and any(unsettled(then, reading))
        ]
    return doubts


def _points(
    measured: Measurement, broken: Sequence[Reading], result: Result
) -> Iterator[tuple[bool, int, str, Tunables]]:
    """Whether it holds only within noise, how far it is from the spec as written, and its `set` lines."""
    subject, others = measured.runs.subject, set(measured.crossed) - {reading.name for reading in broken}
    sweep = next(item for item in subject.spec.sweeps if item.name == result.name)
    # A `set` in the spec would not reach a recording that has its own.
    if (file := measured.runs.file) and any(axis.tunable in file.tuned for axis in sweep.axes):
        return
    now, pins = subject.values(measured.runs.job.tunables), dict(measured.runs.study.pins)
    points = zip(result.rows, result.summary["noise"], grid(subject.tunables, sweep), strict=True)
    for row, noise, (_, tunables) in points:
        # A `set` in the spec would not reach a tunable that the study sets.
        if any(row[axis.label] != pins.get(axis.tunable, row[axis.label]) for axis in sweep.axes):
            continue
        if others.issuperset(row["crossed"]) and not row["broken"] and row["blocked"] <= measured.blocked:
            moved = [axis for axis in sweep.axes if row[axis.label] != now.get(axis.tunable)]
            yield (
                any(
                    straddles(t, noise.get(r.name, {}).get("interval")) for r in broken for t in r.thresholds
                ),
                sum(_distance(row[axis.label], now.get(axis.tunable)) for axis in moved),
                "; ".join(f"set {axis.label} = {setting_text(row[axis.label])}" for axis in moved),
                {name: value for name, value in tunables.items() if name not in pins},
            )


def _distance(value: object, now: object) -> int:
    """In thousandths of the present value."""
    return 1000 * abs(value - now) // max(1, abs(now)) if type(value) is int and type(now) is int else 1000
