"""Which runs a change reached, and where one of them first parts from its old self."""

from __future__ import annotations

import bisect
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ashdsl.analysis.elements import Arrays, holder_of
from ashdsl.analysis.measurement import Measurement, Runs, study_values
from ashdsl.analysis.playthroughs import journey_fields
from ashdsl.analysis.result import Row
from ashdsl.analysis.standings import Rivals
from ashdsl.harness.summary import Summary
from ashdsl.wording.phrases import phrase

FEWEST_COMPARED = 200
MOST_COMPARED = 10_000
SLOT_BUDGET = 200_000
"""Runs are compared one by one until about this many values have been."""
MOST_SEARCHES = 8
MOST_DIVERGENCES = 12
MOST_STEPS = 20_000

Share = Callable[[Summary], object]


def _marks(measured: Measurement, summary: Summary, kinds: Sequence[str]) -> object:
    marked = measured.plan.marked(summary).items()
    return {(mark, slot.count, slot.total) for mark, slot in marked if mark.kind in kinds}


def _share(measured: Measurement, metric_name: str) -> Share:
    """What some runs give to a metric, in terms that are the same for any version of the spec."""
    values = study_values(measured.rows[metric_name][0])
    kinds = [*values & {"runs", "blocked"}, *(["branch"] if "coveragePermille" in values else [])]

    def share(summary: Summary) -> object:
        slots = measured.slots(metric_name, summary)
        sums = tuple(slot and (slot.count, slot.total, slot.lowest, slot.highest) for slot in slots)
        return sums, _marks(measured, summary, kinds) if kinds else None

    return share


@dataclass(frozen=True)
class Differences:
    compared: int
    """How many of the first runs were compared one by one."""
    changed: Sequence[int]
    """Those that took other branches, or ended with other values."""
    first_runs: dict[str, int]
    """For each metric that moved, the first run that counts differently in it."""


def find_differences(old: Measurement, new: Measurement, moved: Sequence[str]) -> Differences:
    """The two must have played the same runs."""
    runner, width = new.runs.runner, max(1, len(old.summary.slots))
    count = new.runs.spare(max(FEWEST_COMPARED, min(MOST_COMPARED, SLOT_BUDGET // width)))
    shares = {name: (_share(old, name), _share(new, name)) for name in old.rows if name in new.rows}
    rows = [[row[:3] for row in side.plan.rows] for side in (old, new)]
    same_slots = old.plan.marks == new.plan.marks and rows[0] == rows[1]
    kinds = ("runs", "blocked", "broken", "branch")
    changed, first_runs, wanted = [], dict[str, int](), set(moved)
    with runner.meter(phrase("{name}, run by run", name=old.runs.study.name), count) as progress:
        earlier = runner.pool.each_run(old.runs.job.part(0, count), progress)
        later = runner.pool.each_run(new.runs.job.part(0, count))
        for (run, before), (_, after) in zip(earlier, later, strict=True):
            if same_slots and before.slots == after.slots:
                continue
            differing = {name for name in wanted if shares[name][0](before) != shares[name][1](after)}
            first_runs |= dict.fromkeys(differing, run)
            wanted -= differing
            if (
                differing
                or _marks(old, before, kinds) != _marks(new, after, kinds)
                or any(was(before) != now(after) for was, now in shares.values())
            ):
                changed.append(run)
    for name in [name for name in moved if name in wanted][: 0 if new.runs.is_slow else MOST_SEARCHES]:
        if (found := _search(old, new, count, *shares[name])) is not None:
            first_runs[name] = found
    return Differences(count, changed, first_runs)


def _search(old: Measurement, new: Measurement, start: int, was: Share, now: Share) -> int | None:
    """Narrows down to a run past `start`, by the first part whose sums differ."""
    if start == len(old.runs.job.runs) or was(old.summary) == now(new.summary):
        return None
    jobs = [side.runs.job.part(start, len(side.runs.job.runs)) for side in (old, new)]
    while len(jobs[0].runs) > 1:
        for parts in zip(jobs[0].blocks(16), jobs[1].blocks(16), strict=True):
            before, after = new.runs.runner.pool.summaries(parts)
            if was(before) != now(after):
                jobs = list(parts)
                break
        else:
            return None
    return jobs[0].runs[0]


@dataclass(frozen=True)
class Moment:
    command: str | None
    fields: dict[str, Any]


def _moments(runs: Runs, run: int) -> list[Moment]:
    """The start, and then what each command left."""
    playthrough = runs.playthrough(run)
    commands = [step.command for step in runs.play(playthrough).steps[:MOST_STEPS]]
    start, trace = runs.play(playthrough.scripted(())), runs.play(playthrough.scripted(commands), True)
    fields = Arrays(runs.subject.spec).fields
    moments = [Moment(None, fields(start.digest))]
    moments += [Moment(s.command, {**fields(s.digest), "(rejected)": s.reason}) for s in trace.steps]
    # No digest shows these, and they are often all that differs.
    if trace.status.ranks:
        rivals = Rivals.of(runs.subject, playthrough.tunables)
        moments[-1].fields["(result)"] = rivals.result(trace.status.won, trace.status.ranks)
    if trace.status.phase == "blocked":
        moments[-1].fields[phrase("(blocked in)")] = trace.status.scene
    moments[-1].fields["(fault)"] = trace.fault.code if trace.fault else None
    return moments


def _first_fight(runs: Runs, run: int, moments: Sequence[Moment]) -> int:
    """The first of the moments by which a fight has begun, or their number if none does."""
    spec, playthrough = runs.subject.spec, runs.playthrough(run)
    if spec.game is None or all(story.name != playthrough.entry for story in spec.stories):
        return 0
    commands = tuple(moment.command or "" for moment in moments[1:])

    def has_begun(step: int) -> bool:
        status = runs.play(playthrough.scripted(commands[:step])).status
        return status.phase == "fight" or bool(status.ledger)

    return bisect.bisect_left(range(len(moments)), True, key=has_begun)


def _question(runs: Runs, run: int, moments: Sequence[Moment]) -> Row | None:
    """The one that waits after these."""
    if not runs.subject.spec.questions:
        return None
    trace = runs.play(runs.playthrough(run).scripted(moment.command or "" for moment in moments))
    status = trace.status
    return {"seat": status.active, "asking": status.asking, "prompt": trace.prompt} if status.asking else None


def explain_divergence(old: Runs, new: Runs, run: int) -> Row:
    before, after = _moments(old, run), _moments(new, run)
    why: dict[str, Any] = {
        "run": new.describe(run),
        "seed": new.seed(run),
        "line": new.line(run),
        "swapped": new.turn(run) > 0,
        "turn": new.turn(run),
        "step": None,
        "command": None,
        "commandBefore": None,
        "question": None,
        "fields": [],
    }
    ended = Moment(None, {})
    # Until a fight begins, the game's fields hold first values that have had no effect.
    first_fight = min(_first_fight(old, run, before), _first_fight(new, run, after))
    lasting = journey_fields(old.subject.spec) | journey_fields(new.subject.spec)
    for step, (was, now) in enumerate(itertools.zip_longest(before, after, fillvalue=ended)):
        earlier, later = was.fields or before[-1].fields, now.fields or after[-1].fields
        fields = [
            {"field": name, "before": earlier.get(name), "after": later.get(name)}
            for name in earlier | later
            if earlier.get(name) != later.get(name)
            and (step >= first_fight or holder_of(name) in lasting or name.startswith("("))
        ]
        fields.sort(key=lambda field: isinstance(field["after"], list))
        if fields or was.command != now.command:
            why |= {"step": step, "command": now.command, "commandBefore": was.command, "fields": fields}
            why["question"] = _question(new, run, after[1:step]) if step and now.command else None
            break

    def link(side: Runs, moments: list[Moment]) -> str | None:
        shown = moments[1 : why["step"] + 1 if why["step"] else None]
        return side.subject.link(side.playthrough(run).scripted(moment.command or "" for moment in shown))

    # The prototype takes other numbers, but not amended rules.
    address = link(new, after)
    why |= {"link": address or link(old, before), "linkShows": "after" if address else "before"}
    return why | {"repeat": new.subject.command_line(new.playthrough(run))}
