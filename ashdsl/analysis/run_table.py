"""A row for each run of a study: what each aggregate of its metrics saw."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ashdsl.analysis.measurement import Runs, metric_rows
from ashdsl.harness.summary import Plan, Slot, Summary
from ashdsl.model import code
from ashdsl.model.spec import Aggregate, Metric, Spec
from ashdsl.model.types import BOOL, ENDING, SEAT, EnumType, Type, kind_of
from ashdsl.wording.phrases import phrase

Names = Sequence[object] | None
"""What each number stands for, unless the value is an int."""


def _cell(slot: Slot | None, names: Names) -> object:
    if slot is None or names is None:
        return slot and slot.total
    return names[slot.total] if 0 <= slot.total < len(names) else None


def _names(spec: Spec, type: Type) -> Names:
    if type == BOOL:
        return (False, True)
    if type == ENDING:
        return (None, *spec.endings)
    if isinstance(type, EnumType):
        return next(enum.members for enum in spec.enums if enum.name == type.name)
    if type == SEAT:
        return spec.game.seats.names if spec.game and spec.game.seats else None
    return next(([d.name for d in kind.designs] for kind in spec.kinds if kind.name == kind_of(type)), None)


def _heading(metric: Metric, row: str | int | None, aggregate: Aggregate) -> str:
    text = aggregate.value.span.text + (f" where {aggregate.where.span.text}" if aggregate.where else "")
    nodes = code.walk((aggregate.value, aggregate.where))
    if metric.rows and any(isinstance(n, code.LocalRef) and n.local is metric.rows.local for n in nodes):
        text += f" [{metric.rows.local.name} = {row}]"
    return " ".join(text.split())


def _columns(runs: Runs, plan: Plan) -> dict[str, tuple[int, Names]]:
    columns: dict[str, tuple[int, Names]] = {}
    for metric, row in metric_rows(runs.study, plan).values():
        for slot, aggregate in enumerate(metric.aggregates, row.slot):
            names = _names(runs.subject.spec, aggregate.value.type)
            columns.setdefault(_heading(metric, row.row, aggregate), (slot, names))
    return columns


def _outcome(plan: Plan, summary: Summary) -> str:
    if summary.faults:
        return f"fault: {summary.faults[0].code}"
    marks = plan.marked(summary)
    words = ["finished" if kind == "runs" else f"{kind}: {name}" for kind, name in marks if kind != "branch"]
    return "; ".join(words)


def run_table(runs: Runs) -> Iterator[Sequence[object]]:
    """The header comes first."""
    runner, job, plan = runs.runner, runs.job, runs.plan()
    columns = _columns(runs, plan)
    extra: dict[str, Callable[[int], object]] = {"line": runs.line} if runs.file else {}
    extra |= {"swapped": lambda run: runs.turn(run) > 0} if runs.study.swapped else {}
    extra |= {"turn": runs.turn} if runs.study.rotated else {}
    yield ["seed", *extra, "outcome", *columns]
    with runner.meter(phrase("{study}, run by run", study=job.study), len(job.runs)) as progress:
        for run, summary in runner.pool.each_run(job, progress):
            which = (cell(run) for cell in extra.values())
            cells = (_cell(summary.slots.get(slot), names) for slot, names in columns.values())
            yield [runs.seed(run), *which, _outcome(plan, summary), *cells]
