"""Finds, among the changes that a spec already measures, one that mends a broken threshold."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from ashdsl.analysis.measurement import Measurement
from ashdsl.analysis.phrases import joined, phrase
from ashdsl.analysis.result import Result
from ashdsl.analysis.sweeps import setting_text
from ashdsl.analysis.thresholds import Reading, straddles


def cures(measured: Measurement, broken: Sequence[Reading], results: Sequence[Result]) -> Iterator[str]:
    """Each mends those rows, breaks nothing new, and blocks no more runs."""
    study, names = measured.runs.study.name, {reading.name for reading in broken}
    for result in results:
        if result.kind == "sweep" and result.summary["study"] == study:
            if points := list(_points(measured, broken, result)):
                is_close, _, change = min(points)
                text = phrase(
                    "Try `{change}`: it holds there in sweep `{name}`.", change=change, name=result.name
                )
                yield joined(" ", text, phrase("That may be luck.")) if is_close else text
        elif result.kind == "review":
            stuck = {path["variant"] for path in result.summary["changedPaths"] if path["blockedIn"]}
            for variant, group in itertools.groupby(result.rows, lambda row: row["variant"]):
                rows = list(group)
                held = {
                    r["metric"]
                    for r in rows
                    if r["study"] == study and r["after"] is not None and not r["crossed"]
                }
                crossed = {row["metric"] for row in rows if row["level"] == "CROSS"}
                if names <= held and crossed.issubset(measured.crossed) and variant not in stuck:
                    yield phrase("Try variant `{name}`: it holds there.", name=variant)


def _points(
    measured: Measurement, broken: Sequence[Reading], sweep: Result
) -> Iterator[tuple[bool, int, str]]:
    """Whether it holds only within noise, how far it is from the spec as written, and its `set` lines."""
    subject, others = measured.runs.subject, set(measured.crossed) - {reading.name for reading in broken}
    axes, now = next(item.axes for item in subject.spec.sweeps if item.name == sweep.name), subject.values({})
    for row, noise in zip(sweep.rows, sweep.summary["noise"], strict=True):
        if others.issuperset(row["crossed"]) and not row["broken"] and row["blocked"] <= measured.blocked:
            moved = [axis for axis in axes if row[axis.label] != now.get(axis.tunable)]
            yield (
                any(
                    straddles(t, noise.get(r.name, {}).get("interval")) for r in broken for t in r.thresholds
                ),
                sum(_distance(row[axis.label], now.get(axis.tunable)) for axis in moved),
                "; ".join(f"set {axis.label} = {setting_text(row[axis.label])}" for axis in moved),
            )


def _distance(value: object, now: object) -> int:
    """In thousandths of the present value."""
    return 1000 * abs(value - now) // max(1, abs(now)) if type(value) is int and type(now) is int else 1000
