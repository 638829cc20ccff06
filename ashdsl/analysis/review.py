"""Change by metric: each variant against the spec, or the spec against an earlier one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ashdsl.analysis import divergence
from ashdsl.analysis.classify import COLUMNS, are_paired, classify, count_levels, levels_text, metric_table
from ashdsl.analysis.comparisons import Measured
from ashdsl.analysis.measurement import SMALL_VALUE, Measurement, Runs, measure, thousandths
from ashdsl.analysis.measuring import measure_comparisons
from ashdsl.analysis.result import Result, Row, listed
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.studies import study_failures, study_notices
from ashdsl.wording.phrases import joined, phrase, spelled

MOST_RUNS_LISTED = 1000


def measure_studies(runner: Runner, subject: Subject, intervals: bool = True) -> dict[str, Measurement]:
    return {s.name: measure(Runs.of(runner, subject, s.name), intervals) for s in subject.spec.studies}


def review_result(
    runner: Runner,
    name: str,
    before: Mapping[str, Measured],
    changed: Mapping[str, Subject],
    explained: bool = True,
    compares: bool = False,
) -> Result:
    """`changed` holds each variant by name. Unless `explained`, the result has only levels.

    It has tournaments and impacts only if it `compares`, since each costs as much as many studies.
    """
    result, table = Result("review", name, ("variant", *COLUMNS)), metric_table(before)
    changed_runs: list[Row] = []
    paths: list[Row] = []
    captions: dict[str, None] = {}
    for variant, subject in changed.items():
        context = phrase("With {variant}: {text}", variant=variant, text="")
        studies = measure_studies(runner, subject, intervals=explained)
        comparisons = measure_comparisons(runner, subject) if compares else {}
        after: dict[str, Measured] = {**studies, **comparisons}
        captions |= {
            phrase("Study {study}: {caption}.", study=study, caption=new.runs.caption): None
            for study, new in studies.items()
        }
        tables = (new.table(explained=False) for new in comparisons.values())
        captions |= {
            phrase(
                "{kind} {name}: {caption}.",
                kind=spelled(each.kind.title(), phrase(each.kind)),
                name=each.name,
                caption=each.caption,
            ): None
            for each in tables
        }
        shifts = classify(table, after)
        reasons: dict[tuple[str, str], Row] = {}
        notices = [notice for shift in shifts for notice in shift.notices()]
        for study, new in after.items() if explained else ():
            notices += study_notices(new)
            result.failures += [replace(f, message=context + f.message) for f in study_failures(new)]
            if not (isinstance(old := before.get(study), Measurement) and isinstance(new, Measurement)):
                continue
            paths.append({"variant": variant, **_paths(old, new)})
            for text in (*path_notes(paths[-1]), *_hidden_moves(old, new)):
                result.notes.append(phrase("With {variant}: {text}", variant=variant, text=text))
            if are_paired(old, new):
                moved = [shift.metric for shift in shifts if shift.study == study and shift.has_moved]
                moved = [metric for metric in moved if metric in new.rows and metric in old.rows]
                found = divergence.find_differences(old, new, moved)
                changed_runs.append({"variant": variant, **_changed_runs(new.runs, found)})
                reasons |= _reasons(old.runs, new.runs, found, moved)
        for shift in shifts:
            row = shift.row(before.get(shift.study), after.get(shift.study))
            result.rows.append({"variant": variant, **row, "why": reasons.get((shift.study, shift.metric))})
        result.warnings += [notice.within(context, variant=variant) for notice in notices]
    counts = count_levels(result.rows)
    result.summary = {**counts, "changedRuns": changed_runs, "changedPaths": paths}
    result.caption = joined(" ", *captions)
    result.notes.insert(0, levels_text(counts, result.rows) + ".")
    if any(row["why"] and row["why"]["linkShows"] == "before" for row in result.rows):
        result.notes.append(phrase("Where a variant amends rules, its link shows the run before the change."))
    return result


def _paths(old: Measurement, new: Measurement) -> Row:
    """Metrics leave out blocked runs, so a change can shut a way and move none of them."""
    was = old.marked("blocked")
    more = {
        scene: slot.count - (was[scene].count if scene in was else 0)
        for scene, slot in new.marked("blocked").items()
    }
    return {
        "study": new.runs.study.name,
        "blockedBefore": old.blocked,
        "blocked": new.blocked,
        "blockedIn": [scene for scene, count in more.items() if count > 0],
        "untaken": [name for name, count in new.traffic.items() if not count and old.traffic.get(name) != 0],
    }


def path_notes(paths: Row) -> Iterator[str]:
    if paths["blockedIn"] or paths["blocked"] != paths["blockedBefore"]:
        text = phrase("in study `{study}`, blocked runs go from {blockedBefore:,} to {blocked:,}.", **paths)
        scenes = list(filter(None, paths["blockedIn"]))
        yield joined(" ", text, phrase("More stop in {scenes}.", scenes=listed(scenes))) if scenes else text
    if paths["untaken"]:
        yield phrase(
            "in study `{study}`, no run takes {branches}.", branches=listed(paths["untaken"]), **paths
        )


def _hidden_moves(old: Measurement, new: Measurement) -> Iterator[str]:
    """Those that move by a tenth or more, and are OK only because their fractions are cut off."""
    moves = []
    for name, value in new.values.items() if are_paired(old, new) else ():
        is_small = value is not None and abs(value) < SMALL_VALUE and name in old.rows
        if not is_small or value != old.readings[name].value or old.slots(name) == new.slots(name):
            continue
        first, second = old.sample(name), new.sample(name)
        if first and second and any(side.certainty(name)["thousandths"] for side in (old, new)):
            gap, reach = first.gap(second)
            ends = [thousandths(side.estimate) for side in (first, second)]
            if abs(gap) > reach and 10 * abs(ends[1] - ends[0]) >= abs(ends[0]):
                moves.append(f"{name} {ends[0]} -> {ends[1]}")
    if moves:
        yield phrase(
            "in study `{study}`, these move beyond noise but keep their whole part, and so are OK: {moves}.",
            study=new.runs.study.name,
            moves=listed(moves, 6),
        )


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
    old: Runs, new: Runs, found: divergence.Differences, moved: Sequence[str]
) -> dict[tuple[str, str], Row]:
    first_runs = {metric: found.first_runs[metric] for metric in moved if metric in found.first_runs}
    chosen = list(dict.fromkeys(first_runs.values()))[: new.spare(divergence.MOST_DIVERGENCES)]
    divergences = {run: divergence.explain_divergence(old, new, run) for run in chosen}
    return {
        (new.study.name, metric): divergences[run] for metric, run in first_runs.items() if run in divergences
    }
