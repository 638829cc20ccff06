"""A measured study as a result, with its warnings and failures."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal

from ashdsl.analysis import noise
from ashdsl.analysis.census import Census, take_census
from ashdsl.analysis.measurement import Measurement
from ashdsl.analysis.misfits import misfit_notices
from ashdsl.analysis.result import Notice, Result, counted, listed
from ashdsl.analysis.runner import Runner
from ashdsl.analysis.thresholds import Reading, holds, threshold_text
from ashdsl.diagnostics import Diagnostic

SMALL_VALUE = 10
THRESHOLD_FIX = "Change the design, or move the threshold if the line itself is wrong."


def study_result(runner: Runner, measured: Measurement, census: Census | None = None) -> Result:
    runs = measured.runs
    census = census or take_census(runner, runs)
    rows = [
        {
            "metric": name,
            "value": reading.value,
            "crossed": reading.crossed,
            "threshold": threshold_text(reading.thresholds) or None,
            "interval": list(interval) if (interval := measured.interval(name)) else None,
        }
        for name, reading in measured.readings.items()
    ]
    untaken = [name for name, count in measured.traffic.items() if not count]
    summary = {
        "runs": measured.finished,
        "blocked": measured.blocked,
        "faults": measured.summary.fault_count,
        "broken": list(measured.marked("broken")),
        "entry": runs.study.entry,
        "policy": list(runs.study.policies),
        "branches": measured.traffic,
        "untaken": untaken,
        **census.summary(),
    }
    notes = []
    if measured.finished < len(runs.job.runs):
        left_out = f"{measured.blocked:,} were blocked and {measured.summary.fault_count:,} faulted"
        notes.append(f"{counted(measured.finished, 'run')} finished; {left_out}, and are left out.")
    if untaken:
        notes.append(f"No run took {listed(untaken, 40)}.")
    notes += [*census.notes(), *_truncation_notes(measured)]
    warnings = [
        threshold_notice("CROSS", runs.study.name, reading, "is", "which breaks")
        for reading in measured.readings.values()
        if reading.crossed
    ]
    warnings += study_notices(runner, measured)
    columns = ("metric", "value", "crossed")
    failures = study_failures(runner, measured)
    return Result("study", runs.study.name, columns, rows, summary, runs.caption, notes, warnings, failures)


def _truncation_notes(measured: Measurement) -> Iterator[str]:
    """A small value whose interval is one number looks certain, though its fraction was cut off."""
    cut = []
    for name, reading in measured.readings.items():
        if reading.value is None or abs(reading.value) >= SMALL_VALUE:
            continue
        interval = measured.interval(name)
        jackknife = measured.jackknife(name) if interval and interval.low == interval.high else None
        if jackknife and (thousandths := int(1000 * jackknife.estimate)) != 1000 * reading.value:
            cut.append(f"{name} is {Decimal(thousandths).scaleb(-3)}")
    if cut:
        yield (
            f"Values and intervals drop their fractions: with them, {listed(cut, 4)}. "
            "To keep three more digits, scale the metric, as in `mean(1000 * x)`."
        )


def threshold_notice(code: str, study: str, reading: Reading, verb: str, relation: str) -> Notice:
    thresholds = reading.on_the_line if code == "ON_THE_LINE" else reading.broken
    return Notice(
        code,
        f"{study}.{reading.name} {verb} {reading.text}, {relation} {threshold_text(thresholds)}.",
        {"study": study, "metric": reading.name},
        str(thresholds[0].span),
    )


def study_notices(runner: Runner, measured: Measurement) -> Iterator[Notice]:
    """Those that do not depend on what the metrics were before."""
    study = measured.runs.study.name
    for reading in measured.readings.values():
        if reading.on_the_line:
            yield threshold_notice("ON_THE_LINE", study, reading, "is", "exactly on the line of")
        yield from _unsettled(measured, reading)
    yield from _blocked(runner, measured)


def _unsettled(measured: Measurement, reading: Reading) -> Iterator[Notice]:
    interval = measured.interval(reading.name) if reading.thresholds else None
    if interval is None or reading.value is None:
        return
    runs = measured.runs
    for threshold in reading.thresholds:
        inside = [*interval, *([threshold.bound] if interval.low <= threshold.bound <= interval.high else [])]
        if len({holds(threshold, value) for value in inside}) == 1:
            continue
        jackknife = measured.jackknife(reading.name)
        estimate = jackknife.estimate if jackknife else reading.value
        needed = noise.seeds_to_settle(threshold, estimate, interval, runs.seed_count)
        unit = "recordings" if runs.file else "seeds"
        advice = f"About {needed:,} {unit} would settle it" if needed else f"More {unit} may not settle it"
        yield Notice(
            "WITHIN_NOISE",
            f"{runs.study.name}.{reading.name} is {reading.value}, and its threshold "
            f"{threshold_text([threshold])} lies inside its 95% interval, {interval.low}..{interval.high}. "
            f"{advice}; it has {runs.seed_count:,}.",
            {"study": runs.study.name, "metric": reading.name, "seeds": needed},
            str(threshold.span),
        )


def _blocked(runner: Runner, measured: Measurement) -> Iterator[Notice]:
    runs, study = measured.runs, measured.runs.study.name
    if runs.file is None:
        for scene, slot in measured.marked("blocked").items():
            yield Notice(
                "BLOCKED",
                f"{counted(slot.count, 'run')} of study `{study}` could not go on"
                f"{f' from scene `{scene}`' if scene else ''}, "
                f"first at {runs.describe(slot.lowest)}.",
                {"study": study, "scene": scene, "seed": runs.seed(slot.lowest), "count": slot.count},
                fix=f"See it with: {runs.subject.command_line(runs.playthrough(slot.lowest))}",
            )
    else:
        yield from misfit_notices(runner, runs, measured.summary.misfits)


def study_failures(runner: Runner, measured: Measurement) -> list[Diagnostic]:
    runs = measured.runs
    failures = runs.faults(runner, measured.summary) + broken_invariants(measured)
    for reading in measured.readings.values():
        failures += [
            Diagnostic(
                "HARD_THRESHOLD",
                f"{runs.study.name}.{reading.name} is {reading.text}, which breaks a hard threshold.",
                threshold.span,
                THRESHOLD_FIX,
            )
            for threshold in reading.broken
            if threshold.hard
        ]
    return failures


def broken_invariants(measured: Measurement) -> list[Diagnostic]:
    runs, game = measured.runs, measured.runs.subject.spec.game
    spans = {invariant.name: invariant.span for invariant in game.invariants} if game else {}
    return [
        Diagnostic(
            "BROKEN_INVARIANT",
            f"Invariant `{name}` breaks in {counted(slot.count, 'run')} of study `{runs.study.name}`, "
            f"first at {runs.describe(slot.lowest)}.",
            spans.get(name),
            f"Repeat it with: {runs.subject.command_line(runs.playthrough(slot.lowest))}",
        )
        for name, slot in measured.marked("broken").items()
    ]
