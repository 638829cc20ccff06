"""Recordings that no longer fit the rules, and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ashdsl.analysis.measurement import Runs
from ashdsl.analysis.rejections import rejection_text
from ashdsl.analysis.result import Notice
from ashdsl.harness.summary import Misfit
from ashdsl.harness.trace import Status
from ashdsl.wording.phrases import phrase

FIXES = {
    "rejected": phrase("Restore the choice, or record again."),
    "ranOut": phrase("The run now needs more commands than were recorded, so record again."),
    "noChoice": phrase("Give the scene an `otherwise`, or a choice that is always legal."),
}


def misfit_notices(runs: Runs, misfits: Sequence[Misfit]) -> Iterator[Notice]:
    spec, study = runs.subject.spec, runs.study.name
    waiting = {scene.name for scene in spec.scenes if not scene.fight}
    # A summary gives these two alike, whether the scene was waiting or was blocked.
    unclear = [m for m in misfits if m.scene in waiting and m.reason in (None, "notOffered")]
    stops = _stops(runs, misfits if spec.questions else unclear)
    rejections = {reason: rejection_text(spec, reason) for reason in {m.reason for m in misfits} if reason}
    fixes: dict[str, str] = {}
    for misfit in misfits:
        playthrough = runs.playthrough(misfit.run)
        last = playthrough.commands[misfit.step - 1] if misfit.step else None
        after = phrase("after `{last}`", last=last) if last else phrase("at the start")
        names: dict[str, object] = {"scene": phrase("scene `{name}`", name=misfit.scene), "after": after}
        stop = stops.get(misfit.run)
        if stop and stop.asking:
            names["scene"] = phrase("the question `{name}`", name=stop.asking)
        if stop and stop.phase == "blocked":
            cause, problem = "noChoice", phrase("no choice is legal in {scene}, {after}", **names)
        elif misfit.reason:
            names |= {"command": misfit.command, "rejected": rejections[misfit.reason]}
            cause, problem = "rejected", phrase("in {scene}, `{command}` is {rejected}", **names)
        elif misfit.scene in waiting or (stop and stop.asking):
            cause = "ranOut"
            problem = phrase("the commands run out {after}, while {scene} waits for a choice", **names)
        else:
            fight = phrase("the fight in {scene}" if misfit.scene else "a fight", **names)
            cause, problem = "ranOut", phrase("the commands run out before {fight} is over", fight=fight)
        line = runs.line(misfit.run)
        if problem not in fixes:
            fixes[problem] = phrase(
                "{fixes} See line {line} with: {command}",
                fixes=FIXES[cause],
                line=line,
                command=runs.subject.command_line(playthrough),
            )
        yield Notice(
            "RECORDING_MISFIT",
            phrase(
                "The recording on line {line} no longer fits past {count:,} command(s): {problem}.",
                line=line,
                count=misfit.step,
                problem=problem,
            ),
            {
                "study": study,
                "line": line,
                "scene": misfit.scene,
                "asking": stop and stop.asking,
                "choice": misfit.command,
                "after": last,
                "cause": cause,
                "reason": misfit.reason if cause == "rejected" else None,
            },
            runs.describe(misfit.run),
            fixes[problem],
            gist=phrase(
                "Recordings of study `{study}` no longer fit: {problem}. Their lines:",
                study=study,
                problem=problem,
            ),
            item=str(line),
        )


def _stops(runs: Runs, misfits: Sequence[Misfit]) -> dict[int, Status]:
    """Plays each as far as it fits."""
    if not misfits:
        return {}
    wholes = ((runs.playthrough(misfit.run), misfit.step) for misfit in misfits)
    parts = (whole.scripted(whole.commands[:step]).encode() for whole, step in wholes)
    traces = runs.runner.pool.apply(runs.subject.kernel(), "play", parts, {"detailed": False})
    return {m.run: Status.decode(trace["status"]) for m, trace in zip(misfits, traces, strict=True)}
