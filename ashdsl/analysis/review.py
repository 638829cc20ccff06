"""Change by metric: each variant against the spec, or the spec against an earlier one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ashdsl.analysis import divergence
from ashdsl.analysis.classify import COLUMNS, are_paired, classify, count_levels, levels_text, metric_table
from ashdsl.analysis.measurement import Measurement, Runs, measure
from ashdsl.analysis.result import Notice, Result, Row
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.studies import study_failures, study_notices
from ashdsl.diagnostics import Diagnostic

MOST_RUNS_LISTED = 1000


def measure_studies(runner: Runner, subject: Subject, intervals: bool = True) -> dict[str, Measurement]:
    return {
        study.name: measure(runner, Runs.of(runner, subject, study.name), intervals)
        for study in subject.spec.studies
    }


def review_result(
    runner: Runner,
    name: str,
    before: Mapping[str, Measurement],
    changed: Mapping[str, Subject],
    explained: bool = True,
) -> Result:
    """`changed` holds each variant by name. Unless `explained`, the result has only levels."""
    table = metric_table(before)
    rows: list[Row] = []
    changed_runs: list[Row] = []
    warnings: list[Notice] = []
    failures: list[Diagnostic] = []
    captions: dict[str, None] = {}
    for variant, subject in changed.items():
        after = measure_studies(runner, subject, intervals=explained)
        shifts = classify(table, after)
        reasons: dict[tuple[str, str], Row] = {}
        notices = [notice for shift in shifts for notice in shift.notices()]
        for study, new in after.items():
            captions[f"Study {study}: {new.runs.caption}."] = None
            if not explained:
                continue
            notices += study_notices(runner, new)
            failures += [
                replace(f, message=f"With {variant}: {f.message}") for f in study_failures(runner, new)
            ]
            if study in before and are_paired(before[study], new):
                moved = [shift.metric for shift in shifts if shift.study == study and shift.has_moved]
                moved = [metric for metric in moved if metric in new.rows and metric in before[study].rows]
                found = divergence.find_differences(runner, before[study], new, moved)
                changed_runs.append({"variant": variant, **_changed_runs(new.runs, found)})
                reasons |= _reasons(runner, before[study].runs, new.runs, found, moved)
        rows += [
            {
                "variant": variant,
                **shift.row(before.get(shift.study), after.get(shift.study)),
                "why": reasons.get((shift.study, shift.metric)),
            }
            for shift in shifts
        ]
        warnings += [notice.within(f"With {variant}: ", variant=variant) for notice in notices]
    counts = count_levels(rows)
    summary = {**counts, "changedRuns": changed_runs}
    columns, notes = ("variant", *COLUMNS), [f"{levels_text(counts, rows)}."]
    if any(row["why"] and row["why"]["linkShows"] == "before" for row in rows):
        notes.append("Where a variant amends rules, its link shows the run before the change.")
    return Result("review", name, columns, rows, summary, " ".join(captions), notes, warnings, failures)


def _changed_runs(runs: Runs, found: divergence.Differences) -> Row:
    listed = found.changed[:MOST_RUNS_LISTED]
    return {
        "study": runs.study.name,
        "count": len(found.changed),
        "compared": found.compared,
        "seeds": None if runs.file else list(dict.fromkeys(map(runs.seed, listed))),
        "lines": [runs.line(run) for run in listed] if runs.file else None,
    }


def _reasons(
    runner: Runner, old: Runs, new: Runs, found: divergence.Differences, moved: Sequence[str]
) -> dict[tuple[str, str], Row]:
    first_runs = {metric: found.first_runs[metric] for metric in moved if metric in found.first_runs}
    chosen = list(dict.fromkeys(first_runs.values()))[: divergence.MOST_DIVERGENCES]
    divergences = {run: divergence.explain_divergence(runner, old, new, run) for run in chosen}
    return {
        (new.study.name, metric): divergences[run] for metric, run in first_runs.items() if run in divergences
    }
