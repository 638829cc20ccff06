"""A study at each point of a grid of tunables, on one kernel."""

from __future__ import annotations

import bisect
import contextlib
import functools
import itertools
import math
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import cast

from ashdsl.analysis.crossings import Stop, Terrain
from ashdsl.analysis.measurement import (
    MOST_ROWS_WITH_INTERVALS,
    ROWS_ADVICE,
    Measurement,
    Runs,
    bad_playing,
    measure_each,
)
from ashdsl.analysis.result import Notice, Result, Row, counted, setting_text
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.studies import BREAKS, ON_THE_LINE, fraction_note, threshold_notice
from ashdsl.builtins import STAND_INS
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import KernelError, Refusal, Tunables
from ashdsl.model.spec import Sweep
from ashdsl.wording.phrases import phrase


def point_count(sweep: Sweep) -> int:
    return math.prod(len(axis.values) for axis in sweep.axes)


def grid(base: Tunables, sweep: Sweep) -> Iterator[tuple[Row, Tunables]]:
    """Each point by the axes' labels, and as a kernel takes it. The last axis changes fastest."""
    for values in itertools.product(*(axis.values for axis in sweep.axes)):
        pairs = list(zip(sweep.axes, values, strict=True))
        tunables = {**base, **{axis.tunable: value for axis, value in pairs}}
        yield {axis.label: value for axis, value in pairs}, cast(Tunables, tunables)


def point_text(point: Row) -> str:
    return ", ".join(f"{label} = {setting_text(value)}" for label, value in point.items())


def settings_of(values: Row) -> list[str]:
    """Each as `--set` takes it."""
    return [f"{name}={setting_text(value)}" for name, value in values.items()]


def metric_column(name: str, taken: Collection[str]) -> str:
    """A metric may share its name with one of a table's own columns."""
    return f"metric.{name}" if name in taken else name


def sweep_result(
    runner: Runner,
    subject: Subject,
    sweep: Sweep,
    intervals: bool = True,
    visit: Callable[[Measurement], None] | None = None,
) -> Result:
    """`visit` is shown each point's measurement."""
    base = Runs.of(runner, subject, sweep.name if sweep.trial else sweep.subject)
    axes, count = [axis.label for axis in sweep.axes], point_count(sweep)
    taken = {*axes, "blocked", "crossed", "broken"}
    intervals &= count * len(base.study.metrics) <= MOST_ROWS_WITH_INTERVALS
    varied, sizes = [axis.tunable for axis in sweep.axes], set[int]()
    result = Result("sweep", sweep.name, warnings=list(base.overruled(varied)))
    noises: list[Row] = []
    stops: list[Stop] = []
    metrics: dict[str, None] = {}
    first_cross: dict[str, Row] = {}
    on_the_line: list[Row] = []
    for point, measured in _measure_grid(base, sweep, intervals):
        if visit:
            visit(measured)
        sizes.add(len(measured.runs.job.runs))
        values = {metric_column(name, taken): value for name, value in measured.values.items()}
        metrics |= dict.fromkeys(values)
        broken = list(measured.marked("broken"))
        outcome = {"blocked": measured.blocked, "crossed": measured.crossed, "broken": broken}
        result.rows.append({**point, **values, **outcome})
        has_room = count * len(values) <= MOST_ROWS_WITH_INTERVALS
        bounded = [name for name in measured.rows if intervals and (has_room or "[" not in name)]
        noises.append({metric_column(name, taken): measured.certainty(name) for name in bounded})
        stops.append(Stop.of(point, {axis: setting_text(point[axis]) for axis in axes}, measured, bounded))
        found = []
        for name, reading in measured.readings.items():
            if reading.crossed and name not in first_cross:
                first_cross[name] = point
                found.append(threshold_notice("CROSS", sweep.subject, reading, BREAKS))
            if reading.on_the_line:
                on_the_line.append({"metric": name, "point": point})
                found.append(threshold_notice("ON_THE_LINE", sweep.subject, reading, ON_THE_LINE))
        found += [
            Notice("BROKEN_INVARIANT", phrase("invariant `{name}` breaks.", name=name), {"invariant": name})
            for name in broken
        ]
        result.warnings += [at_point(notice, sweep, point) for notice in found]
        result.failures = result.failures or measured.runs.faults(measured.summary)

    size = (phrase("{min:,} to ", min=min(sizes)) if len(sizes) > 1 else "") + counted(max(sizes), "run")
    result.caption = phrase(
        "{points} of study {subject}: {conditions}, {size} each",
        points=counted(count, "point"),
        subject=sweep.subject,
        conditions=base.conditions(varied),
        size=size,
    )
    terrain = Terrain(sweep, base, stops)
    result.summary = {"points": count, "firstCross": first_cross, "onTheLine": on_the_line}
    result.summary |= {"study": sweep.subject, "axes": axes, "metrics": list(metrics), "noise": noises}
    result.summary |= {"runs": max(sizes) if len(sizes) == 1 else None, **terrain.summary()}
    result.summary |= {"policies": list(sweep.trial.stand_ins)} if sweep.trial else {}
    result.notes = [*terrain.notes(), *fraction_note(item for row in noises for item in row.values())]
    if any(len(row) < len(metrics) for row in noises) and count * len(metrics) > MOST_ROWS_WITH_INTERVALS:
        result.notes.append(phrase("The sweep is too large to give each value an interval."))
    result.rows = [{**dict.fromkeys([*axes, *metrics]), **row} for row in result.rows]
    result.columns = [*axes, *metrics, "blocked", "crossed"]
    return result


def at_point(notice: Notice, sweep: Sweep, point: Row) -> Notice:
    context = phrase("In sweep `{name}` at {point}, ", name=sweep.name, point=point_text(point))
    placed = notice.within(context, sweep=sweep.name, point=point)
    gist = phrase(
        "In sweep `{name}`, {message} The points, as ({axes}):",
        name=sweep.name,
        message=notice.message,
        axes=", ".join(point),
    )
    return replace(placed, gist=gist, item=f"({', '.join(map(setting_text, point.values()))})")


@contextlib.contextmanager
def naming_refusals(
    subject: Subject, base: Tunables, sweep: Sweep, attempt: Callable[[Iterable[Tunables]], Iterable[object]]
) -> Iterator[None]:
    """If the kernel refuses a point's tunables, finds the first such point, by `attempt`, and says why."""
    try:
        yield
    except Refusal as error:
        points = list(grid(base, sweep))

        def refuses_up_to(last: int) -> bool:
            try:
                deque(attempt(tunables for _, tunables in points[: last + 1]), 0)
            except KernelError:
                return True
            return False

        point, tunables = points[bisect.bisect_left(range(len(points) - 1), True, key=refuses_up_to)]
        message = phrase(
            "Sweep `{name}` cannot be measured at {point_text}.",
            name=sweep.name,
            point_text=point_text(point),
        )
        causes = [
            Diagnostic("BAD_SWEEP_POINT", message, sweep.span, phrase("Leave that value out of the axis."))
        ]
        try:
            tuned = {axis.label: point[axis.label] for axis in sweep.axes if axis.tunable != STAND_INS[0]}
            _ = subject.with_settings(settings_of(tuned)).spec
            is_seated = subject.playing(_without_policy(tunables)) is not None
            refusal = Diagnostic("REFUSED", str(error), fix=ROWS_ADVICE)
            causes.append(refusal if is_seated else bad_playing(subject.spec))
        except InputError as cause:
            causes += cause.diagnostics
        raise InputError(*causes) from None


def _measure_grid(base: Runs, sweep: Sweep, intervals: bool) -> Iterator[tuple[Row, Measurement]]:
    """An axis wins over the study's own `set`, and over a recording's."""

    def runs_at(tunables: Tunables) -> Runs:
        runs = base.under(_without_policy(tunables), [axis.tunable for axis in sweep.axes])
        return runs.led_by(str(tunables[STAND_INS[0]])) if sweep.trial else runs

    points = [(point, runs_at(tunables)) for point, tunables in grid(base.job.tunables, sweep)]
    planned = functools.partial(base.runner.pool.plans, base.job.kernel, base.job.study)
    with naming_refusals(base.subject, base.job.tunables, sweep, planned):
        for _, runs in points:
            runs.require_rows()
        plans = planned(runs.job.tunables for _, runs in points)
        measured = measure_each([runs for _, runs in points], plans, intervals, sweep.name)
        yield from zip((point for point, _ in points), measured, strict=True)


def _without_policy(tunables: Tunables) -> Tunables:
    return {name: value for name, value in tunables.items() if name != STAND_INS[0]}
