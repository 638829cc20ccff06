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
from typing import Any, cast

from ashdsl.analysis.measurement import PROBE_RUNS, ROWS_ADVICE, Measurement, Runs
from ashdsl.analysis.result import Notice, Result, Row, counted
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.studies import threshold_notice
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import KernelError, Tunables
from ashdsl.model.spec import Sweep


def point_count(sweep: Sweep) -> int:
    return math.prod(len(axis.values) for axis in sweep.axes)


def grid(subject: Subject, sweep: Sweep) -> Iterator[tuple[Row, Tunables]]:
    """Each point by the axes' labels, and as a kernel takes it. The last axis changes fastest."""
    for values in itertools.product(*(axis.values for axis in sweep.axes)):
        pairs = list(zip(sweep.axes, values, strict=True))
        tunables = {**subject.tunables, **{axis.tunable: value for axis, value in pairs}}
        yield {axis.label: value for axis, value in pairs}, cast(Tunables, tunables)


def point_text(point: Row) -> str:
    return ", ".join(f"{label} = {setting_text(value)}" for label, value in point.items())


def setting_text(value: object) -> str:
    """A tunable's value as a spec writes it."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def metric_column(name: str, taken: Collection[str]) -> str:
    """A metric may share its name with one of a table's own columns."""
    return f"metric.{name}" if name in taken else name


def sweep_result(
    runner: Runner, subject: Subject, sweep: Sweep, visit: Callable[[Measurement], None] | None = None
) -> Result:
    """`visit` is shown each point's measurement."""
    base = Runs.of(runner, subject, sweep.subject)
    axes = [axis.label for axis in sweep.axes]
    taken = {*axes, "blocked", "crossed", "broken"}
    rows: list[Row] = []
    metrics: dict[str, None] = {}
    first_cross: dict[str, Row] = {}
    on_the_line: list[Row] = []
    warnings: list[Notice] = []
    failures: list[Diagnostic] = []
    for point, measured in _measure_grid(runner, base, sweep):
        if visit:
            visit(measured)
        values = {metric_column(name, taken): value for name, value in measured.values.items()}
        metrics |= dict.fromkeys(values)
        broken = list(measured.marked("broken"))
        rows.append(
            {**point, **values, "blocked": measured.blocked, "crossed": measured.crossed, "broken": broken}
        )
        found = []
        for name, reading in measured.readings.items():
            if reading.crossed and name not in first_cross:
                first_cross[name] = point
                found.append(threshold_notice("CROSS", sweep.subject, reading, "is", "the first to break"))
            if reading.on_the_line:
                on_the_line.append({"metric": name, "point": point})
                found.append(
                    threshold_notice("ON_THE_LINE", sweep.subject, reading, "is", "exactly on the line of")
                )
        found += [
            Notice("BROKEN_INVARIANT", f"invariant `{name}` breaks.", {"invariant": name}) for name in broken
        ]
        warnings += [at_point(notice, sweep, point) for notice in found]
        failures = failures or measured.runs.faults(runner, measured.summary)

    summary: dict[str, Any] = {"points": len(rows), "firstCross": first_cross, "onTheLine": on_the_line}
    summary |= {"study": sweep.subject, "axes": axes, "metrics": list(metrics)}
    notes = [f"{name} first crosses at {point_text(point)}." for name, point in first_cross.items()]
    if base.study.thresholds and not first_cross:
        notes.append("Every point holds its thresholds.")
    rows = [{**dict.fromkeys([*axes, *metrics]), **row} for row in rows]
    columns = [*axes, *metrics, "blocked", "crossed"]
    caption = f"{counted(len(rows), 'point')} of study {sweep.subject}: {base.caption} each"
    return Result("sweep", sweep.name, columns, rows, summary, caption, notes, warnings, failures)


def at_point(notice: Notice, sweep: Sweep, point: Row) -> Notice:
    placed = notice.within(f"In sweep `{sweep.name}` at {point_text(point)}, ", sweep=sweep.name, point=point)
    gist = f"In sweep `{sweep.name}`, {notice.message} The points, as ({', '.join(point)}):"
    return replace(placed, gist=gist, item=f"({', '.join(map(setting_text, point.values()))})")


@contextlib.contextmanager
def naming_refusals(
    subject: Subject, sweep: Sweep, attempt: Callable[[Iterable[Tunables]], Iterable[object]]
) -> Iterator[None]:
    """If the kernel refuses a point's tunables, finds the first such point, by `attempt`, and says why."""
    try:
        yield
    except KernelError as error:
        if not error.refused:
            raise
        points = list(grid(subject, sweep))

        def refuses_up_to(last: int) -> bool:
            try:
                deque(attempt(tunables for _, tunables in points[: last + 1]), 0)
            except KernelError:
                return True
            return False

        point, _ = points[bisect.bisect_left(range(len(points) - 1), True, key=refuses_up_to)]
        message = f"Sweep `{sweep.name}` cannot be measured at {point_text(point)}."
        causes = [Diagnostic("BAD_SWEEP_POINT", message, sweep.span, "Leave that value out of the axis.")]
        try:
            _ = subject.with_settings(
                [f"{label}={setting_text(value)}" for label, value in point.items()]
            ).spec
            causes.append(Diagnostic("REFUSED", str(error), fix=ROWS_ADVICE))
        except InputError as cause:
            causes += cause.diagnostics
        raise InputError(*causes) from None


def _measure_grid(runner: Runner, base: Runs, sweep: Sweep) -> Iterator[tuple[Row, Measurement]]:
    points = list(grid(base.subject, sweep))
    jobs = [replace(base.job, tunables=tunables) for _, tunables in points]
    planned = functools.partial(runner.pool.plans, base.job.kernel, sweep.subject)
    with (
        naming_refusals(base.subject, sweep, planned),
        runner.meter(sweep.name, len(jobs) * len(base.job.runs)) as progress,
    ):
        if len(base.job.runs) > PROBE_RUNS:
            replace(base, job=jobs[0]).require_ending(
                runner, runner.pool.summary(jobs[0].part(0, PROBE_RUNS))
            )
        plans, summaries = planned(job.tunables for job in jobs), runner.pool.summaries(jobs, progress)
        for (point, _), job, plan, summary in zip(points, jobs, plans, summaries, strict=True):
            runs = replace(base, job=job)
            if job is not jobs[-1]:
                runs.require_ending(runner, summary)
            yield point, Measurement(runs, plan, summary)
