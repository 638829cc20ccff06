"""Recordings that no longer fit the rules, and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ashdsl.analysis.measurement import Runs
from ashdsl.analysis.rejections import rejection_text
from ashdsl.analysis.result import Notice, counted
from ashdsl.analysis.runner import Runner
from ashdsl.harness.summary import Misfit

FIXES = {
    "rejected": "Restore the choice, or record again.",
    "ranOut": "The run now needs more commands than were recorded, so record again.",
    "noChoice": "Give the scene an `otherwise`, or a choice that is always legal.",
}


def misfit_notices(runner: Runner, runs: Runs, misfits: Sequence[Misfit]) -> Iterator[Notice]:
    spec, study = runs.subject.spec, runs.study.name
    waiting = {scene.name for scene in spec.scenes if not scene.fight}
    # A summary gives these two alike, whether the scene was waiting or was blocked.
    unclear = [
        misfit for misfit in misfits if misfit.scene in waiting and misfit.reason in (None, "notOffered")
    ]
    stuck = _blocked_runs(runner, runs, unclear)
    rejections = {reason: rejection_text(spec, reason) for reason in {m.reason for m in misfits} if reason}
    fixes: dict[str, str] = {}
    for misfit in misfits:
        playthrough = runs.playthrough(misfit.run)
        last = playthrough.commands[misfit.step - 1] if misfit.step else None
        after = f"after `{last}`" if last else "at the start"
        scene = f"scene `{misfit.scene}`"
        if misfit.run in stuck:
            cause, problem = "noChoice", f"no choice is legal in {scene}, {after}"
        elif misfit.reason:
            cause, problem = "rejected", f"in {scene}, `{misfit.command}` is {rejections[misfit.reason]}"
        elif misfit.scene in waiting:
            cause, problem = "ranOut", f"the commands run out {after}, while {scene} waits for a choice"
        else:
            fight = f"the fight in {scene}" if misfit.scene else "a fight"
            cause, problem = "ranOut", f"the commands run out before {fight} is over"
        line = runs.line(misfit.run)
        if problem not in fixes:
            fixes[problem] = f"{FIXES[cause]} See line {line} with: {runs.subject.command_line(playthrough)}"
        yield Notice(
            "RECORDING_MISFIT",
            f"The recording on line {line} no longer fits past {counted(misfit.step, 'command')}: {problem}.",
            {
                "study": study,
                "line": line,
                "scene": misfit.scene,
                "choice": misfit.command,
                "after": last,
                "cause": cause,
                "reason": misfit.reason if cause == "rejected" else None,
            },
            runs.describe(misfit.run),
            fixes[problem],
            gist=f"Recordings of study `{study}` no longer fit: {problem}. Their lines:",
            item=str(line),
        )


def _blocked_runs(runner: Runner, runs: Runs, misfits: Sequence[Misfit]) -> set[int]:
    """Plays each as far as it fits."""
    if not misfits:
        return set()
    wholes = (runs.playthrough(misfit.run) for misfit in misfits)
    parts = (
        replace(whole, commands=whole.commands[: misfit.step]).encode()
        for whole, misfit in zip(wholes, misfits, strict=True)
    )
    traces = runner.pool.apply(runs.subject.kernel(), "play", parts, {"detailed": False})
    return {m.run for m, trace in zip(misfits, traces, strict=True) if trace["status"]["phase"] == "blocked"}
