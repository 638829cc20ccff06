"""Measures a study, or whatever else a name stands for."""

from __future__ import annotations

from ashdsl.analysis.comparisons import Comparison
from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.impacts import measure_impact
from ashdsl.analysis.loops import loop_result, loop_sweep_result
from ashdsl.analysis.measurement import Runs, measure
from ashdsl.analysis.result import Result
from ashdsl.analysis.rounds import rounds_result
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.studies import comparison_result, study_result
from ashdsl.analysis.sweeps import point_count, sweep_result
from ashdsl.analysis.tournaments import pairs_of, play_tournament
from ashdsl.builtins import MAX_IMPACT_RUNS
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.model.spec import Impact, Loop, Rounds, Spec, Study, Sweep, Tournament
from ashdsl.wording.phrases import phrase

Measurable = Study | Loop | Sweep | Rounds | Tournament | Impact


def measurables(spec: Spec) -> dict[str, Measurable]:
    items: list[Measurable] = [*spec.studies, *spec.loops, *spec.sweeps, *spec.rounds, *spec.comparisons]
    return {item.name: item for item in items}


def study_behind(spec: Spec, item: Measurable) -> Study | None:
    name = item.subject if isinstance(item, Sweep) else item.study if isinstance(item, Rounds) else item.name
    return spec.playable_studies.get(name)


def run_count(runner: Runner, subject: Subject, item: Measurable) -> int:
    """Raises InputError if it is too many for an impact."""
    study = study_behind(subject.spec, item)
    each = runner.run_count(subject, study.name) if study else 0
    match item:
        case Rounds():
            return each * (len(item.rounds) + 1)
        case Sweep():
            return each * point_count(item)
        case Tournament():
            seats = each // len(runner.study(subject, item.name).seeds)
            return each * len(pairs_of(item.trial.stand_ins, seats))
        case Impact() if each > MAX_IMPACT_RUNS:
            message = phrase(
                "Each row of `{name}` would take {each:,} runs, and may take {most:,}.",
                name=item.name,
                each=each,
                most=MAX_IMPACT_RUNS,
            )
            raise InputError(Diagnostic("TOO_MANY_RUNS", message, item.span, phrase("Use fewer seeds.")))
        case Impact():
            return each * (len(item.absences) + 1)
    return each


def compare(runner: Runner, subject: Subject, item: Tournament | Impact) -> Comparison:
    if isinstance(item, Impact):
        return measure_impact(runner, subject, item)
    return play_tournament(runner, subject, item)


def measure_comparisons(runner: Runner, subject: Subject) -> dict[str, Comparison]:
    return {item.name: compare(runner, subject, item) for item in subject.spec.comparisons}


def measured_result(runner: Runner, subject: Subject, item: Measurable, intervals: bool = True) -> Result:
    """A sweep or rounds is quicker without `intervals`."""
    try:
        match item:
            case Study():
                return study_result(measure(Runs.of(runner, subject, item.name)))
            case Tournament() | Impact():
                return comparison_result(compare(runner, subject, item))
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
