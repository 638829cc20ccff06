"""Studies as data, so that the page can measure them again on its own kernel; and how each `rounds` went."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from ashdsl.analysis.measurement import Measurement
from ashdsl.analysis.result import Result
from ashdsl.analysis.runner import Subject
from ashdsl.harness.kernel import Tunables
from ashdsl.model.spec import Metric, Rounds, Study


def studies(
    subject: Subject, measurements: Mapping[str, Measurement], trials: Mapping[str, Result]
) -> dict[str, object]:
    """A number that may pass 2⁵³ is decimal text."""
    spec = subject.spec
    return {
        "studies": [_study(subject, study) for study in spec.studies],
        "metrics": [_metric(study, metric) for study in spec.studies for metric in study.metrics],
        "built": [
            (study, name, None if value is None else str(value))
            for study, measured in measurements.items()
            for name, value in measured.values.items()
        ],
        "rounds": [_rounds(subject, rounds, trials[rounds.name]) for rounds in spec.rounds],
        "recordings": [
            (study.name, *recording)
            for study in spec.studies
            if study.replay
            for recording in subject.recordings(study).recordings
        ],
    }


def _study(subject: Subject, study: Study) -> dict[str, object]:
    spec = subject.spec
    branches = [name for story in spec.stories if story.name == study.entry for name in story.branch_names]
    return {
        "name": study.name,
        "entry": study.entry,
        "policies": study.policies,
        "swapped": study.swapped,
        "rotated": study.rotated,
        "pins": study.pins,
        "shared": list(subject.recordings(study).shared.items()) if study.replay else [],
        "seeds": None if study.replay else (study.seeds[0], study.seeds[-1]),
        "branches": list(dict.fromkeys(branches)),
    }


def _metric(study: Study, metric: Metric) -> dict[str, object]:
    return {
        "study": study.name,
        "name": metric.name,
        "aggregates": len(metric.aggregates),
        "thresholds": [(t.operator, str(t.bound)) for t in study.thresholds if t.metric == metric.name],
    }


def _rounds(subject: Subject, rounds: Rounds, result: Result) -> dict[str, object]:
    kept = kept_tunables(subject, rounds, result)
    return {
        "name": rounds.name,
        "study": rounds.study,
        "seed": rounds.seed,
        "hasStopRule": bool(rounds.budget or rounds.stall_limit or rounds.stop_on_rejected),
        "stoppedAt": str(len(result.rows)) if result.summary.get("stoppedAt") else None,
        "kept": None if kept is None else list(kept.items()),
    }


def kept_tunables(subject: Subject, rounds: Rounds, result: Result) -> Tunables | None:
    """Those after the accepted rounds. None if a round that was tried needs another kernel."""
    kept = subject
    for step, row in zip(rounds.rounds, result.rows, strict=False):
        amends = any(change.verb == "amend" for change in step.changes)
        if amends or (tried := kept.varied(step)).kernel("js").text != subject.kernel("js").text:
            return None
        if row["accepted"]:
            kept = tried
    # One that a round sets to the value that it had still wins over a recording's.
    values = kept.values({})
    restated = {name: values[name] for name in sorted(set(kept.settings) - set(subject.settings))}
    return cast(Tunables, {**kept.tunables, **restated})
