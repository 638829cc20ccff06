"""Many runs on one state, for ashdsl's own use."""

from typing import Any

from .generated import NAMES, plan_study, run_loop, run_study, sample_study
from .play import Play, begin_play, stop_at_fault
from .tuning import tuned_state
from .values import FIGHTING, FINISHED, Fault, number_of

FAULTS_KEPT = 10


def observe(s: Any, slot: int, value: int) -> None:
    seen = s.slots.get(slot)
    if seen is None:
        s.slots[slot] = [1, value, value, value, s.run, s.run, {}]
        return
    seen[0] += 1
    seen[1] += value
    if value < seen[2]:
        seen[2], seen[4] = value, s.run
    elif value > seen[3]:
        seen[3], seen[5] = value, s.run


def tabulate(s: Any, slot: int, value: int) -> None:
    observe(s, slot, value)
    histogram = s.slots[slot][6]
    histogram[value] = histogram.get(value, 0) + 1


class Lab:
    def __init__(self, tunables: Any = None) -> None:
        self._state = tuned_state(tunables)
        self._faults: list[dict[str, Any]] = []
        self._fault_count = 0

    def start(self, entry: Any = None, seed: int = 1, test: Any = None) -> Play:
        return begin_play(self._state, entry, seed, test)

    def plan(self, study: str) -> Any:
        return plan_study(self._state, number_of("study", study, "the study"))

    def loop(self, name: str) -> Any:
        return run_loop(self._state, number_of("loop", name, "the loop"))

    def run(self, study: str, first: int, last: int) -> dict[str, Any]:
        s, number = self._state, number_of("study", study, "the study")
        while first <= last:
            try:
                run_study(s, number, first, last)
                break
            except Fault as fault:
                self._note(fault, s.run)
                first = s.run + 1
        return self._take_summary()

    def replay(self, study: str, recordings: Any, first: int) -> dict[str, Any]:
        s, number = self._state, number_of("study", study, "the study")
        misfits = []
        for run, (seed, words) in enumerate(recordings, first):
            try:
                misfit = self._follow(self.start(NAMES["study entry"][number], seed), words)
                s.run = run
                sample_study(s, number)
            except Fault as fault:
                self._note(fault, run)
                continue
            if misfit:
                misfits.append({"run": run, "scene": NAMES["scene"][s.scene], **misfit})
        return {**self._take_summary(), "misfits": misfits}

    def _follow(self, play: Play, words: list[str]) -> dict[str, Any] | None:
        """Sends the words, and says where they stopped fitting."""
        s = self._state
        for step, word in enumerate(words):
            if play.done():
                return (
                    None if s.phase == FINISHED else {"step": step, "command": word, "reason": "notOffered"}
                )
            fighting = s.phase == FIGHTING
            reason = play.send(word)
            if reason and not fighting and s.phase != FINISHED:
                return {"step": step, "command": word, "reason": reason}
        return None if s.phase == FINISHED else {"step": len(words), "command": None, "reason": None}

    def _note(self, fault: Fault, run: int) -> None:
        stop_at_fault(self._state, fault)
        self._fault_count += 1
        if len(self._faults) < FAULTS_KEPT:
            self._faults.append({"run": run, "code": fault.code, "site": fault.site})

    def _take_summary(self) -> dict[str, Any]:
        slots = [
            [slot, count, str(total), *extremes, [list(pair) for pair in sorted(histogram.items())] or None]
            for slot, (count, total, *extremes, histogram) in sorted(self._state.slots.items())
        ]
        summary = {"slots": slots, "faultCount": self._fault_count, "faults": self._faults}
        self._state.slots, self._fault_count, self._faults = {}, 0, []
        return summary
