"""Changes that build on one another, with rollback and the stop rules."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass

from ashdsl.analysis.faults import explain_fault
from ashdsl.analysis.measurement import Measurement, Runs, measure
from ashdsl.analysis.playthroughs import changed_fields
from ashdsl.analysis.result import Notice, Result, Row, listed
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.studies import broken_invariants, fraction_note, left_out, threshold_notice
from ashdsl.analysis.sweeps import metric_column
from ashdsl.diagnostics import Diagnostic
from ashdsl.model.spec import Rounds
from ashdsl.wording.phrases import joined, phrase

TIMINGS = ("kernelMicros", "resampleMicros")
COLUMNS = ("round", "accepted", "broken", "digest", "changedFields", "lines", *TIMINGS)
TAKEN = (*COLUMNS, "crossed")
STOP_REASONS = {
    "budget": phrase("the budget of rounds is spent"),
    "stall": phrase("the last accepted rounds moved no metric"),
    "invariant": phrase("a round was rejected"),
}


@dataclass(frozen=True)
class Trial:
    """One version of the spec: its run at the rounds' seed, and its study."""

    digest: Row | None
    measured: Measurement
    broken: list[str]
    faults: list[Diagnostic]
    micros: tuple[int, int]
    """By TIMINGS."""

    @property
    def values(self) -> Row:
        return {metric_column(name, TAKEN): value for name, value in self.measured.values.items()}

    @property
    def noise(self) -> Row:
        return {metric_column(name, TAKEN): self.measured.certainty(name) for name in self.measured.rows}


def rounds_result(runner: Runner, subject: Subject, rounds: Rounds, intervals: bool = True) -> Result:
    base = kept = _try(runner, subject, rounds, intervals)
    result = Result("rounds", rounds.name, failures=base.faults + broken_invariants(base.measured))
    result.warnings += base.measured.runs.overruled()
    rows, notes, noises = result.rows, result.notes, []
    metrics = dict.fromkeys(base.values)
    stalled, reason = 0, None
    for step in rounds.rounds:
        trial = _try(runner, kept.measured.runs.subject.varied(step), rounds, intervals)
        accepted = not trial.broken and not trial.faults
        changed = changed_fields(kept.digest or {}, trial.digest or {})
        own = (step.name, accepted, trial.broken, trial.digest, changed, len(step.changes))
        row = dict(zip(COLUMNS, (*own, *trial.micros), strict=True))
        rows.append({**row, **trial.values, "crossed": trial.measured.crossed})
        noises.append(trial.noise)
        notes += [joined(": ", step.name, note) for note in left_out(trial.measured)]
        metrics |= dict.fromkeys(trial.values)
        result.warnings += _notices(rounds, step.name, kept, trial)
        result.failures += trial.faults
        if accepted:
            stalled = stalled + 1 if trial.values == kept.values else 0
            kept = trial
        if rounds.budget and len(rows) >= rounds.budget:
            reason = "budget"
        if rounds.stall_limit and stalled >= rounds.stall_limit:
            reason = "stall"
        if rounds.stop_on_rejected and not accepted:
            reason = "invariant"
        if reason:
            break

    result.summary = {
        "baseDigest": base.digest,
        "finalDigest": kept.digest,
        "stoppedAt": rows[-1]["round"] if reason else None,
        "stopReason": reason,
        "baseMetrics": base.values,
        "baseNoise": base.noise,
        "noise": noises,
        "runs": len(base.measured.runs.job.runs),
        "metrics": list(metrics),
        "study": rounds.study,
    }
    note = phrase("Ran {count:,} round(s), and no stop rule applied.", count=len(rows))
    if reason:
        why = phrase(STOP_REASONS[reason])
        note = phrase(
            "Stopped at {round} for `{reason}`: {why}.", round=rows[-1]["round"], reason=reason, why=why
        )
    notes.insert(0, note)
    notes += fraction_note(item for row in (base.noise, *noises) for item in row.values())
    result.rows = [{**dict.fromkeys([*COLUMNS, *metrics]), **row} for row in rows]
    result.caption = phrase(
        "Study {study}: {caption}. Digests at seed {seed}.",
        study=rounds.study,
        caption=base.measured.runs.caption,
        seed=rounds.seed,
    )
    result.columns = [*COLUMNS, *metrics, "crossed"]
    return result


def _try(runner: Runner, subject: Subject, rounds: Rounds, intervals: bool) -> Trial:
    began = time.perf_counter_ns()
    runs = Runs.of(runner, subject, rounds.study)
    playthrough = runs.first(rounds.seed)
    trace = runs.play(playthrough)
    played = time.perf_counter_ns()
    measured = measure(runs, intervals)
    ended = time.perf_counter_ns()
    faults = runs.faults(measured.summary)
    if trace.fault and not faults:
        where = phrase("in rounds `{name}` at seed {seed}", name=rounds.name, seed=playthrough.seed)
        faults = [explain_fault(runner, subject, playthrough, trace.fault, where, trace)]
    broken = list(dict.fromkeys([*trace.status.broken, *measured.marked("broken")]))
    digest = json.loads(trace.digest) if trace.digest else None
    return Trial(digest, measured, broken, faults, ((played - began) // 1000, (ended - played) // 1000))


def _notices(rounds: Rounds, name: str, kept: Trial, trial: Trial) -> list[Notice]:
    before, moves = kept.measured.values, phrase("{metric} moves to {value}, which breaks {line}.")
    found = [
        threshold_notice("CROSS", rounds.study, reading, moves)
        for metric, reading in trial.measured.readings.items()
        if reading.level_since(before.get(metric)) == "CROSS"
    ]
    if broken := listed(trial.broken):
        found = [
            Notice(
                "ROLLED_BACK", phrase("the change is rolled back, because it breaks {broken}.", broken=broken)
            )
        ]
    known = [notice.message for notice in kept.measured.runs.overruled()]
    found += [notice for notice in trial.measured.runs.overruled() if notice.message not in known]
    context = phrase("In round {name} of `{rounds}`, ", name=name, rounds=rounds.name)
    return [notice.within(context, rounds=rounds.name, round=name) for notice in found]
