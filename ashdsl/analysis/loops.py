"""Feedback loops: whether one settles at all, and whether it does so within the turns of a game."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ashdsl.analysis.result import Notice, Result, Row, counted
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.sweeps import at_point, grid, naming_refusals
from ashdsl.harness.kernel import Tunables
from ashdsl.model.spec import Sweep
from ashdsl.wording.phrases import joined, phrase

# What the kernel calls a loop.
VERDICTS = (
    phrase("stable"),
    phrase("critical"),
    phrase("unstable"),
    phrase("pass"),
    phrase("miss"),
    phrase("na"),
)
SETTINGS = ("start", "gain", "delay", "inject", "turns")
FIELDS = ("bandLo", "bandHi", "e0", "settle", "asymptotic", "horizon", "xEnd", "margin")


def loop_result(runner: Runner, subject: Subject, name: str) -> Result:
    (found,) = runner.pool.loops(subject.kernel(), name, [subject.tunables], series=True)
    fields: dict[str, Any] = {key: found.fields[key] for key in FIELDS}
    values = subject.values({})
    caption = ", ".join(f"{key} {values[f'{name}.{key}']}" for key in SETTINGS)
    shrink = _shrink(subject, name)
    notes: list[str] = [
        phrase("In the long run it is {verdict}, whatever the delay.", verdict=phrase(fields["asymptotic"]))
    ]
    if fields["asymptotic"] == "stable":
        notes += [
            phrase(
                "It would come to rest in the band {bandLo}..{bandHi}, and starts {e0} from it.", **fields
            ),
            phrase("Within the game it {outcome}.", outcome=_outcome(fields)),
            _meaning(shrink),
        ]
        if (end := fields["xEnd"]) is not None:
            gap = max(0, fields["bandLo"] - end, end - fields["bandHi"])
            notes.append(
                phrase("At the last turn it is {end}, which is {gap} from the band.", end=end, gap=gap)
            )
        fields["settledWithin"] = fields["e0"] * shrink[0] // shrink[1]
    if fields["xEnd"] is None:
        notes.append(phrase("It overflows after turn {turn}.", turn=len(found.series) - 1))
    rows: list[Row] = [{"turn": turn, "x": x} for turn, x in enumerate(found.series)]
    warnings = [_baseline_margin(name, fields, shrink)]
    return Result("loop", name, ("turn", "x"), rows, fields, caption, notes, warnings)


def loop_sweep_result(runner: Runner, subject: Subject, sweep: Sweep) -> Result:
    loop = sweep.subject
    points = list(grid(subject.tunables, sweep))
    computed = functools.partial(runner.pool.loops, subject.kernel(), loop)
    with naming_refusals(subject, subject.tunables, sweep, computed):
        baseline, *found = computed([subject.tunables, *(tunables for _, tunables in points)])
    rows: list[Row] = []
    warnings = [_baseline_margin(loop, baseline.fields, _shrink(subject, loop))]
    tried: Counter[int] = Counter()
    passing: dict[int, list[int]] = {}
    for (point, tunables), result in zip(points, found, strict=True):
        rows.append({**point, **{key: result.fields[key] for key in FIELDS}})
        gain, delay = _settings(subject, tunables, [f"{loop}.gain", f"{loop}.delay"])
        tried[delay] += 1
        gains = passing.setdefault(delay, [])
        if result.fields["horizon"] == "pass":
            gains.append(gain)
        else:
            lost = Notice(
                "DESIGN_POINT_LOST",
                phrase("the loop {outcome}.", outcome=_outcome(result.fields)),
                {"loop": loop},
            )
            warnings.append(at_point(lost, sweep, point))

    delays = sorted(passing)
    passed = sum(map(len, passing.values()))
    axes = [axis.label for axis in sweep.axes]
    summary: dict[str, Any] = {
        "points": len(rows),
        "passed": passed,
        "passedByDelay": {str(delay): len(passing[delay]) for delay in delays},
        "highestPassingGainByDelay": {str(delay): max(passing[delay], default=None) for delay in delays},
        "designPoint": {key: baseline.fields[key] for key in ("settle", "margin")},
        "loop": loop,
        "axes": axes,
    }
    notes = [
        phrase("{passed:,} of {count:,} point(s) settle within the game.", passed=passed, count=len(rows)),
        _meaning(_shrink(subject, loop)),
    ]
    for delay in delays:
        best = (
            phrase("; the highest passing gain is {max}", max=max(passing[delay])) if passing[delay] else ""
        )
        notes.append(
            phrase(
                "At delay {delay}, {number:,} of {tried:,} pass{best}.",
                delay=delay,
                number=len(passing[delay]),
                tried=tried[delay],
                best=best,
            )
        )
    caption = phrase("{points} of loop {loop}", points=counted(len(rows), "point"), loop=loop)
    return Result("loop sweep", sweep.name, [*axes, *FIELDS], rows, summary, caption, notes, warnings)


def as_shown(row: Row) -> Row:
    """For a loop that has not settled, the stored `settle` and `margin` only stand for "later"."""
    if row.get("horizon", "pass") == "pass":
        return row
    return {**row, "settle": f"> {row['settle'] - 1}" if row["horizon"] == "miss" else None, "margin": None}


def _settings(subject: Subject, tunables: Tunables, names: Sequence[str]) -> list[int]:
    values = tunables if all(name in tunables for name in names) else subject.values(tunables)
    return [int(values[name] or 0) for name in names]


def _shrink(subject: Subject, name: str) -> tuple[int, int]:
    return next(loop.shrink for loop in subject.spec.loops if loop.name == name)


def _meaning(shrink: tuple[int, int]) -> str:
    return phrase(
        "To settle is to stay within {kept}/{whole} of the first gap to the band "
        "(`shrink = {kept} to {whole}`).",
        kept=shrink[0],
        whole=shrink[1],
    )


def _outcome(fields: Row) -> str:
    if fields["horizon"] == "pass":
        return phrase(
            "settles at turn {settle}, with {count:,} turn(s) to spare", count=fields["margin"], **fields
        )
    if fields["horizon"] == "miss":
        return phrase("is stable, but does not settle before the last turn")
    return phrase("is {verdict}, because its gain is not below 1000", verdict=phrase(fields["asymptotic"]))


def _baseline_margin(name: str, fields: Row, shrink: tuple[int, int]) -> Notice:
    details = {"loop": name, "settle": fields["settle"], "margin": fields["margin"]}
    message = phrase("Loop `{name}` as written {outcome}.", name=name, outcome=_outcome(fields))
    if fields["horizon"] == "pass":
        message = phrase(
            "For information, nothing to mend: loop `{name}` passes. It {outcome}.",
            name=name,
            outcome=_outcome(fields),
        )
        message = joined(" ", message, _meaning(shrink))
    return Notice("BASELINE_MARGIN", message, details)
