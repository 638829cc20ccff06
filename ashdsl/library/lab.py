"""Many runs on one state: what the members of a runtime's `Lab` do."""

from ashdsl.builtins import MAX_INT
from ashdsl.ir.abi import Phase
from ashdsl.library.play import send, start_play
from ashdsl.library.prelude import *
from ashdsl.library.snapshots import leave_look_ahead
from ashdsl.library.values import read_name

FAULTS_KEPT = 10
CARRY = 10**15
"""A total is kept in two parts, so that no number of runs takes it past what an int holds."""


def plan(study: Data) -> Data:
    return plan_study(read_name(table("study"), study, "the study"))


def loop(name: Data) -> Data:
    return run_loop(read_name(table("loop"), name, "the loop"))


def open_study(study: Data) -> Data:
    """Empties the slots, and gives the study's number."""
    number = read_name(table("study"), study, "the study")
    if s.open_study != number + 1:
        for _ in range(int(plan_study(number)["slots"]) - len(s.slots)):
            push(s.slots, Slot())
        s.open_study = number + 1
        if known.has_notes:
            s.needs_notes = False
        if known.recycles:
            s.heap_floor = allocated()
    for slot in s.slots:
        slot.count = 0
        slot.total = 0
        slot.carried = 0
        slot.lowest = MAX_INT + 1
        slot.highest = -MAX_INT - 1
    s.fault_count = 0
    s.faults = []
    return number


def observe(number: int, value: int) -> None:
    slot = s.slots[number]
    slot.count += 1
    total = slot.total + value
    if total >= CARRY or total <= -CARRY:
        slot.carried += total // CARRY
        total %= CARRY
    slot.total = total
    if value < slot.lowest:
        slot.lowest = value
        slot.lowest_run = s.run
    if value > slot.highest:
        slot.highest = value
        slot.highest_run = s.run


def play_runs(study: Data, first: Data, last: Data) -> None:
    if known.has_notes:
        s.is_forgetful = not s.needs_notes
    run_study(int(study), int(first), int(last))


def replay_run(study: Data, run: Data, seed: Data, words: Data, rejected: Data) -> Data:
    """Sends the words and observes the run. Gives where they stopped fitting, if they did."""
    s.run = int(run)
    start_play(table("study entry")[int(study)], seed, None)
    step = 0
    reason: Data = None
    while step < len(words) and s.phase != Phase.OVER:
        if s.phase > Phase.OVER:
            reason = "notOffered"
            break
        in_fight = s.phase == Phase.FIGHT
        reason = send(words[step])
        if reason is not None and not in_fight and position(rejected, step) < 0:
            break
        reason = None
        step += 1
    sample_study(int(study))
    if s.phase == Phase.OVER:
        return None
    command = words[step] if step < len(words) else None
    return {"run": run, "scene": table("scene")[s.scene], "step": step, "command": command, "reason": reason}


def note_fault(code: Data, site: Data) -> Data:
    """Gives the last run that need not be played again."""
    if known.is_hasty:
        raise ValueError("a run may have faulted, which this kernel cannot tell")
    leave_look_ahead()
    if known.has_notes and str(code) == "forgetful":
        s.needs_notes = True
        return s.run - 1
    s.fault_count += 1
    if len(s.faults) < FAULTS_KEPT:
        push(s.faults, {"run": s.run, "code": code, "site": site})
    return s.run


def total_text(high: int, low: int) -> str:
    if high < 0:
        return "-" + total_text(-high, -low)
    if high > 0 and low < 0:
        return total_text(high - 1, low + CARRY)
    if high == 0:
        return str(low)
    text = str(high)
    for _ in range(len(letters(str(CARRY - 1))) - len(letters(str(low)))):
        text += "0"
    return text + str(low)


def summary() -> Data:
    rows: Data = []
    for number in range(len(s.slots)):
        slot = s.slots[number]
        if slot.count > 0:
            total = total_text(slot.carried, slot.total)
            push(
                rows,
                [number, slot.count, total, slot.lowest, slot.highest, slot.lowest_run, slot.highest_run],
            )
    return {"slots": rows, "faultCount": s.fault_count, "faults": s.faults}
