"""Measures a study, loop, sweep or rounds, whichever a name stands for."""

from __future__ import annotations

from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.loops import loop_result, loop_sweep_result
from ashdsl.analysis.measurement import Runs, measure
from ashdsl.analysis.result import Result
from ashdsl.analysis.rounds import rounds_result
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.studies import study_result
from ashdsl.analysis.sweeps import point_count, sweep_result
from ashdsl.model.spec import Loop, Rounds, Spec, Study, Sweep

Measurable = Study | Loop | Sweep | Rounds


def measurables(spec: Spec) -> dict[str, Measurable]:
    items: list[Measurable] = [*spec.studies, *spec.loops, *spec.sweeps, *spec.rounds]
    return {item.name: item for item in items}


def study_behind(spec: Spec, item: Measurable) -> Study | None:
    name = item.subject if isinstance(item, Sweep) else item.study if isinstance(item, Rounds) else item.name
    return next((study for study in spec.studies if study.name == name), None)


def run_count(runner: Runner, subject: Subject, item: Measurable) -> int:
    study = study_behind(subject.spec, item)
    times = len(item.rounds) + 1 if isinstance(item, Rounds) else 1
    times *= point_count(item) if isinstance(item, Sweep) else 1
    return times * runner.run_count(subject, study.name) if study else 0


def measured_result(runner: Runner, subject: Subject, item: Measurable, intervals: bool = True) -> Result:
    """A sweep or rounds is quicker without `intervals`."""
    try:
        match item:
            case Study():
                return study_result(measure(Runs.of(runner, subject, item.name)))
            case Loop():
                return loop_result(runner, subject, item.name)
            case Rounds():
                return rounds_result(runner, subject, item, intervals)
            case Sweep() if study_behind(subject.spec, item):
                return sweep_result(runner, subject, item, intervals)
            case Sweep():
                return loop_sweep_result(runner, subject, item)
    except Abandoned as abandoned:
        return Result(type(item).__name__.lower(), item.name, failures=abandoned.failures)
