"""A simulator that ashdsl generated. Edit the spec, not this file.

Use `start` and `load`, or run: python sim.py --seed 7 --commands "..."
The spec's rules come first, then the machine that runs them, then the tunables.
"""

import json
import re
import sys
import traceback
from functools import cache
from typing import Any


def rule_spend(s, minutes):
    take_step(s, "rule_spend#1")
    s.left = max(
        0,
        checked(
            s.left - (minutes if s.named else checked(2 * minutes, "rule_spend#2")),
            "rule_spend#3",
        ),
    )


def text_thing(s, self_):
    take_step(s, "text_thing#1")
    return ""


def scene_door(s):
    take_step(s, "scene_door#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐25c02918bb﷒The office smells of other people's rain.﷕",
        }
    )
    tell_line(s)
    s.lines.append(
        {
            "speaker": "Clerk",
            "text": "﷐bd0b4c38bf﷒We close when the last tram goes. What did you lose?﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_door_truth(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_door_truth] = 1
    s.trust = checked(s.trust + 1, "choice_door_truth#1")
    s.lines.append({"speaker": "Clerk", "text": "﷐b763126c0b﷒Was. I see.﷕"})
    tell_line(s)
    travel(s, SCENE_counter)
    return NO_REASON


def choice_door_lie(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_door_lie] = 1
    s.visits_door_lie += 1
    s.lines.append(
        {"speaker": "Clerk", "text": "﷐07372befd6﷒That's most of our stock.﷕"}
    )
    tell_line(s)
    travel(s, SCENE_counter)
    return NO_REASON


def scene_counter_nth(s):
    position_ = checked(s.visits_counter - 1, "scene_counter_nth#1")
    if position_ <= 0:
        return "﷐b0f5cd034b﷒Ask away.﷕"
    if position_ <= 1:
        return "﷐f3cbaaaa21﷒Something else?﷕"
    return "﷐2bff932484﷒Still here.﷕"


def scene_counter_nth_2(s):
    position_ = remainder(s.visits_counter, 3)
    if position_ <= 0:
        return "﷐8e5aa282b7﷒A radiator knocks.﷕"
    if position_ <= 1:
        return "﷐1f243fbcd8﷒An umbrella slides down the wall.﷕"
    return "﷐72634ce2ae﷒The lamp hums.﷕"


def scene_counter(s):
    take_step(s, "scene_counter#1")
    s.visits_counter += 1
    if s.left > 0:
        s.lines.append({"speaker": "Clerk", "text": scene_counter_nth(s)})
        tell_line(s)
        s.lines.append({"speaker": None, "text": scene_counter_nth_2(s)})
        tell_line(s)
        s.lines.append(
            {
                "speaker": None,
                "text": "﷐b03246333b#f0a5﷒﷓"
                + str(s.left)
                + "﷔ ﷓"
                + ("﷐c8a3513f78﷒minute﷕" if s.left == 1 else "﷐2d77bcb7ec﷒minutes﷕")
                + "﷔ to go.﷕",
            }
        )
        tell_line(s)
    if s.left <= 3:
        s.lines.append(
            {
                "speaker": None,
                "text": "﷐af003942f6﷒The rails outside have started to sing.﷕",
            }
        )
        tell_line(s)
    if s.left == 0:
        s.taken[BRANCH_counter_outOfTime] = 1
        return SCENE_shutters
    return wait_counter(s)


def refuse_counter_askName(s):
    if s.visits_counter_askName > 0:
        return REASON_notOffered
    return NO_REASON


def choice_counter_askName(s):
    reason = refuse_counter_askName(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_counter_askName] = 1
    s.visits_counter_askName += 1
    s.named = True
    s.trust = checked(s.trust + 1, "choice_counter_askName#1")
    s.lines.append(
        {
            "speaker": "Clerk",
            "text": "﷐c27820918d﷒Oswin. Nobody has handed that question in before.﷕",
        }
    )
    tell_line(s)
    travel(s, wait_counter(s))
    return NO_REASON


def refuse_counter_askBook(s):
    if s.visits_counter_askBook > 0:
        return REASON_notOffered
    return NO_REASON


def choice_counter_askBook(s):
    reason = refuse_counter_askBook(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_counter_askBook] = 1
    s.visits_counter_askBook += 1
    rule_spend(s, 2)
    if len(s.remembered) >= 64:
        raise Fault("limit", "choice_counter_askBook#1")
    s.remembered.append(SCENE_counter)
    travel(s, SCENE_register)
    return NO_REASON


def refuse_counter_search(s):
    if s.visits_shelves >= 3:
        return REASON_notOffered
    return NO_REASON


def choice_counter_search(s):
    reason = refuse_counter_search(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_counter_search] = 1
    rule_spend(s, 2)
    if len(s.remembered) >= 64:
        raise Fault("limit", "choice_counter_search#1")
    s.remembered.append(SCENE_counter)
    travel(s, SCENE_shelves)
    return NO_REASON


def refuse_counter_press(s):
    if s.visits_counter_press > 0:
        return REASON_notOffered
    if s.visits_register <= 0:
        return REASON_notOffered
    if s.trust < s.params_trustNeeded:
        return REASON_stranger
    return NO_REASON


def choice_counter_press(s):
    reason = refuse_counter_press(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_counter_press] = 1
    s.visits_counter_press += 1
    s.lines.append(
        {
            "speaker": "Clerk",
            "text": "﷐8b14b1da54﷒She did. Tuesday. She asked if anyone had come looking.﷕",
        }
    )
    tell_line(s)
    travel(s, SCENE_counter)
    return NO_REASON


def choice_counter_offerUp(s, t_index):
    if t_index >= len(s.pockets):
        return REASON_badIndex
    t = s.pockets[t_index]
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_counter_offerUp] = 1
    rule_spend(s, 1)
    if t.design.hers:
        s.trust = checked(s.trust + 2, "choice_counter_offerUp#1")
        s.lines.append(
            {
                "speaker": "Clerk",
                "text": "﷐727a451c26﷒I have seen its twin. On a hand.﷕",
            }
        )
        tell_line(s)
    else:
        s.lines.append({"speaker": "Clerk", "text": "﷐101b6b84bb﷒Not one of ours.﷕"})
        tell_line(s)
    remove_piece_thing(s, t, "choice_counter_offerUp#2")
    if len(s.remembered) >= 64:
        raise Fault("limit", "choice_counter_offerUp#3")
    s.remembered.append(SCENE_counter)
    travel(s, SCENE_clock)
    return NO_REASON


def wait_counter(s):
    forget_removed(s)
    candidates = 4
    if refuse_counter_askName(s) == NO_REASON:
        return NO_SCENE
    if refuse_counter_askBook(s) == NO_REASON:
        return NO_SCENE
    if refuse_counter_search(s) == NO_REASON:
        return NO_SCENE
    if refuse_counter_press(s) == NO_REASON:
        return NO_SCENE
    candidates += len(s.pockets)
    if candidates > 1000000:
        raise Fault("limit", "wait_counter#1")
    for t_index in range(len(s.pockets)):
        t = s.pockets[t_index]
        return NO_SCENE
    s.taken[BRANCH_counter_otherwise] = 1
    return SCENE_shutters


def scene_register(s):
    take_step(s, "scene_register#1")
    s.visits_register += 1
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐339668162e﷒One green coat, handed in and signed out again. His thumb covers the name.﷕",
        }
    )
    tell_line(s)
    if s.visits_door_lie > 0:
        s.lines.append(
            {
                "speaker": "Clerk",
                "text": "﷐fa24fa85c1﷒A lot of reading, for nothing that matters.﷕",
            }
        )
        tell_line(s)
    s.taken[BRANCH_register_clock] = 1
    return SCENE_clock


def wait_register(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_shelves(s):
    take_step(s, "scene_shelves#1")
    s.visits_shelves += 1
    if s.visits_shelves == 1:
        s.lines.append(
            {
                "speaker": None,
                "text": "﷐000f791461﷒The shelves run back further than the building does.﷕",
            }
        )
        tell_line(s)
    return wait_shelves(s)


def refuse_shelves_high(s):
    if s.visits_shelves_high > 0:
        return REASON_notOffered
    return NO_REASON


def choice_shelves_high(s):
    reason = refuse_shelves_high(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_shelves_high] = 1
    s.visits_shelves_high += 1
    copy_piece_thing(s, s.every_thing[THING_key], s.pockets, "choice_shelves_high#1")
    if len(s.remembered) >= 64:
        raise Fault("limit", "choice_shelves_high#2")
    s.remembered.append(SCENE_dust)
    travel(s, SCENE_clock)
    return NO_REASON


def refuse_shelves_low(s):
    if s.visits_shelves_low > 0:
        return REASON_notOffered
    return NO_REASON


def choice_shelves_low(s):
    reason = refuse_shelves_low(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_shelves_low] = 1
    s.visits_shelves_low += 1
    copy_piece_thing(s, s.every_thing[THING_glove], s.pockets, "choice_shelves_low#1")
    travel(s, SCENE_dust)
    return NO_REASON


def wait_shelves(s):
    forget_removed(s)
    if refuse_shelves_high(s) == NO_REASON:
        return NO_SCENE
    if refuse_shelves_low(s) == NO_REASON:
        return NO_SCENE
    s.taken[BRANCH_shelves_otherwise] = 1
    s.lines.append(
        {"speaker": None, "text": "﷐9c7338abba﷒You have touched everything twice.﷕"}
    )
    tell_line(s)
    if len(s.remembered) == 0:
        raise Fault("noReturn", "wait_shelves#1")
    scene = s.remembered[len(s.remembered) - 1]
    del s.remembered[len(s.remembered) - 1 :]
    return scene


def scene_dust(s):
    take_step(s, "scene_dust#1")
    s.lines.append(
        {"speaker": None, "text": "﷐bb7b034477﷒You wipe your hands on your coat.﷕"}
    )
    tell_line(s)
    s.taken[BRANCH_dust_back] = 1
    if len(s.remembered) == 0:
        raise Fault("noReturn", "scene_dust#2")
    scene = s.remembered[len(s.remembered) - 1]
    del s.remembered[len(s.remembered) - 1 :]
    return scene


def wait_dust(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_clock(s):
    take_step(s, "scene_clock#1")
    draw = roll_xoshiro(s, s.flavour_dice, 1, before_draw(s, 3), "scene_clock#2")
    if draw <= 2:
        s.lines.append(
            {"speaker": None, "text": "﷐82bab615ec﷒The clock drops a minute.﷕"}
        )
        tell_line(s)
    else:
        s.lines.append(
            {
                "speaker": None,
                "text": "﷐5f43654128#6b86﷒﷓"
                + ("﷐bf554ac8bb﷒Oswin﷕" if s.named else "﷐ed7a47e585﷒The clerk﷕")
                + "﷔ checks his watch against the clock and believes neither.﷕",
            }
        )
        tell_line(s)
    s.taken[BRANCH_clock_back] = 1
    if len(s.remembered) == 0:
        raise Fault("noReturn", "scene_clock#3")
    scene = s.remembered[len(s.remembered) - 1]
    del s.remembered[len(s.remembered) - 1 :]
    return scene


def wait_clock(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_shutters(s):
    take_step(s, "scene_shutters#1")
    s.lines.append(
        {"speaker": None, "text": "﷐bff16831cc﷒He reaches for the shutter.﷕"}
    )
    tell_line(s)
    if s.visits_counter_press > 0:
        s.taken[BRANCH_shutters_toFound] = 1
        return SCENE_found
    if s.trust >= s.params_trustNeeded:
        s.taken[BRANCH_shutters_toNote] = 1
        return SCENE_note
    s.taken[BRANCH_shutters_tram] = 1
    return SCENE_tram


def wait_shutters(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_found(s):
    take_step(s, "scene_found#1")
    s.ending = ENDING_found
    s.lines.append(
        {
            "speaker": "Clerk",
            "text": "﷐411e49b3cd﷒She comes on Tuesdays. It's Monday. I could forget to lock up.﷕",
        }
    )
    tell_line(s)
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_found(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_note(s):
    take_step(s, "scene_note#1")
    s.ending = ENDING_note
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐a4cd4202c8﷒He writes your name on a tag and ties it to an empty hook.﷕",
        }
    )
    tell_line(s)
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_note(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_tram(s):
    take_step(s, "scene_tram#1")
    s.ending = ENDING_tram
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐c3a31ef8ac﷒You catch the tram. It is the only thing you were in time for.﷕",
        }
    )
    tell_line(s)
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_tram(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def enter(s, scene):
    if scene == SCENE_door:
        return scene_door(s)
    elif scene == SCENE_counter:
        return scene_counter(s)
    elif scene == SCENE_register:
        return scene_register(s)
    elif scene == SCENE_shelves:
        return scene_shelves(s)
    elif scene == SCENE_dust:
        return scene_dust(s)
    elif scene == SCENE_clock:
        return scene_clock(s)
    elif scene == SCENE_shutters:
        return scene_shutters(s)
    elif scene == SCENE_found:
        return scene_found(s)
    elif scene == SCENE_note:
        return scene_note(s)
    elif scene == SCENE_tram:
        return scene_tram(s)
    else:
        return NO_SCENE


def travel(s, scene):
    while scene != NO_SCENE:
        s.scene = scene
        scene = enter(s, scene)


def wait_again(s):
    if s.scene == SCENE_counter:
        return wait_counter(s)
    elif s.scene == SCENE_register:
        return wait_register(s)
    elif s.scene == SCENE_shelves:
        return wait_shelves(s)
    elif s.scene == SCENE_dust:
        return wait_dust(s)
    elif s.scene == SCENE_clock:
        return wait_clock(s)
    elif s.scene == SCENE_shutters:
        return wait_shutters(s)
    elif s.scene == SCENE_found:
        return wait_found(s)
    elif s.scene == SCENE_note:
        return wait_note(s)
    elif s.scene == SCENE_tram:
        return wait_tram(s)
    else:
        return NO_SCENE


def setup(s):
    s.left = s.params_minutes
    s.trust = 0
    s.named = False
    copy_piece_thing(s, s.every_thing[THING_stub], s.pockets, "setup#1")


def begin(s, entry, seed, test):
    reset(s)
    s.entry = entry
    s.seed = seed
    s.test = test
    s.phase = PHASE_SCENE
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    setup(s)
    travel(s, SCENE_door)
    forget_removed(s)


def attempt(s, opcode, index0):
    if opcode == COMMAND_door_truth:
        return choice_door_truth(s)
    elif opcode == COMMAND_door_lie:
        return choice_door_lie(s)
    elif opcode == COMMAND_counter_askName:
        return choice_counter_askName(s)
    elif opcode == COMMAND_counter_askBook:
        return choice_counter_askBook(s)
    elif opcode == COMMAND_counter_search:
        return choice_counter_search(s)
    elif opcode == COMMAND_counter_press:
        return choice_counter_press(s)
    elif opcode == COMMAND_counter_offerUp:
        return choice_counter_offerUp(s, index0)
    elif opcode == COMMAND_shelves_high:
        return choice_shelves_high(s)
    elif opcode == COMMAND_shelves_low:
        return choice_shelves_low(s)
    elif opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    else:
        return REASON_unknownCommand


def dispatch(s, opcode, index0):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        raise Fault("limit", "dispatch#1")
    s.commands += 1
    s.steps = 0
    fighting_ = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting_ else STREAM_WORLD
    reason = attempt(s, opcode, index0)
    if reason != NO_REASON:
        s.rejects += 1
        if not fighting_:
            if s.phase < PHASE_OVER:
                travel(s, wait_again(s))
    forget_removed(s)
    return reason


def wait_in_scene(s):
    travel(s, wait_again(s))


def forget_removed(s):
    pass


def active_seat(s):
    return 0


def is_consistent(s):
    return (
        0 <= s.commands
        and s.commands <= 1000000
        and 0 <= s.rejects
        and s.rejects <= s.commands
        and 0 <= s.fights
        and s.fights <= 10000
        and s.encounter == max(0, s.fights - 1)
        and (s.phase != PHASE_FIGHT or s.fights > 0 and not s.ended)
        and (
            s.scene > 0 or s.phase >= PHASE_OVER
            if s.entry == ENTRY_lostProperty
            else s.phase != PHASE_SCENE
        )
        and s.phase != PHASE_FIGHT
    )


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    start_ = draw_xoshiro(s, s.policy_dice, count) * 2
    s.opcode = s.options[start_]
    s.index0 = s.options[start_ + 1]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_random:
        policy_random(s)


def legal_in_door(s):
    s.options.append(COMMAND_door_truth)
    s.options.append(0)
    s.options.append(COMMAND_door_lie)
    s.options.append(0)


def legal_in_counter(s):
    candidates = 4
    s.steps = 0
    if refuse_counter_askName(s) == NO_REASON:
        s.options.append(COMMAND_counter_askName)
        s.options.append(0)
    s.steps = 0
    if refuse_counter_askBook(s) == NO_REASON:
        s.options.append(COMMAND_counter_askBook)
        s.options.append(0)
    s.steps = 0
    if refuse_counter_search(s) == NO_REASON:
        s.options.append(COMMAND_counter_search)
        s.options.append(0)
    s.steps = 0
    if refuse_counter_press(s) == NO_REASON:
        s.options.append(COMMAND_counter_press)
        s.options.append(0)
    candidates += len(s.pockets)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_counter#1")
    for t_index in range(len(s.pockets)):
        t = s.pockets[t_index]
        s.options.append(COMMAND_counter_offerUp)
        s.options.append(t_index)


def legal_in_shelves(s):
    s.steps = 0
    if refuse_shelves_high(s) == NO_REASON:
        s.options.append(COMMAND_shelves_high)
        s.options.append(0)
    s.steps = 0
    if refuse_shelves_low(s) == NO_REASON:
        s.options.append(COMMAND_shelves_low)
        s.options.append(0)


def list_legal(s):
    s.steps = 0
    s.options.clear()
    if s.phase == PHASE_SCENE:
        if s.scene == SCENE_door:
            legal_in_door(s)
        elif s.scene == SCENE_counter:
            legal_in_counter(s)
        elif s.scene == SCENE_shelves:
            legal_in_shelves(s)


def derive(s):
    pass


def expect_kindRoute(s):
    results = []
    s.steps = 0
    results.append(s.ending == ENDING_found and s.left == 1 and s.rejects == 0)
    return results


def expect_coldRoute(s):
    results = []
    s.steps = 0
    results.append(s.ending == ENDING_tram and s.left == 0 and s.rejects == 1)
    return results


def expect_onceMeansOnce(s):
    results = []
    s.steps = 0
    results.append(s.rejects == 1 and s.trust == 2)
    return results


def check_expects(s, test):
    if test == TEST_kindRoute:
        return expect_kindRoute(s)
    elif test == TEST_coldRoute:
        return expect_coldRoute(s)
    elif test == TEST_onceMeansOnce:
        return expect_onceMeansOnce(s)
    else:
        return None


def plan_readers(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 11):
        marks.append(["blocked", TABLE_scene[scene]])
    for branch in range(18):
        marks.append(["branch", TABLE_branch[branch]])
    rows = []
    slot = 30
    s.steps = 0
    rows.append({"metric": "coverage", "row": None, "slot": slot, "constants": []})
    slot += 0
    s.steps = 0
    rows.append({"metric": "foundPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append({"metric": "tramPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append({"metric": "medianLaps", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_readers(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        permille = 1 if s.ending == ENDING_found else 0
        s.steps = 0
        permille_2 = 1 if s.ending == ENDING_tram else 0
        s.steps = 0
        percentile = s.visits_counter
        observe(s, 30, permille)
        observe(s, 31, permille_2)
        observe(s, 32, percentile)
        tabulate(s, 32, percentile)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    for branch in range(18):
        if s.taken[branch] != 0:
            observe(s, branch + 12, s.run)


def study_readers(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_lostProperty, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_random(s)
            if s.opcode == OPCODE_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.opcode, s.index0)
        sample_readers(s)


def plan_study(s, study):
    if study == STUDY_readers:
        return plan_readers(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_readers:
        study_readers(s, first, last)


def make_digest(s):
    s.steps = 0
    return {
        "ending": TABLE_ending[s.ending],
        "left": s.left,
        "named": s.named,
        "pockets": design_names_thing(s, s.pockets),
        "rejects": s.rejects,
        "trust": s.trust,
    }


def make_status(s, deep):
    s.steps = 0
    broken = []
    return {
        "entry": TABLE_entry[s.entry],
        "seed": s.seed,
        "phase": TABLE_phase[s.phase],
        "scene": TABLE_scene[s.scene],
        "ending": TABLE_ending[s.ending],
        "active": None,
        "won": s.won,
        "ended": s.ended,
        "encounter": s.encounter,
        "rejects": s.rejects,
        "broken": broken,
        "channels": [],
        "lines": s.lines,
        "ledger": s.ledger,
    }


def show_piece_thing(s, piece):
    if piece is None:
        return None
    s.steps = 0
    return {
        "id": piece_id_thing(s, piece),
        "kind": "thing",
        "design": design_name_thing(s, piece),
        "title": spoken(s, title_of_thing(s, piece)),
        "text": spoken(s, text_thing(s, piece)),
        "stats": {"hers": piece.design.hers},
        "fields": {},
    }


def zone_label_thing(s, zone):
    if zone is s.pockets:
        return "pockets"
    return "every thing"


def zone_seat_thing(s, zone):
    return None


def show_zone_thing(s, zone, seat):
    pieces = None
    pieces = []
    for piece in zone:
        pieces.append(show_piece_thing(s, piece))
    return {
        "name": zone_label_thing(s, zone),
        "seat": zone_seat_thing(s, zone),
        "size": len(zone),
        "pieces": pieces,
    }


def make_table(s, seat):
    values = []
    pieces = []
    zones = []
    s.steps = 0
    values.append({"name": "left", "value": s.left, "maximum": None})
    values.append({"name": "trust", "value": s.trust, "maximum": None})
    values.append({"name": "named", "value": s.named, "maximum": None})
    zones.append(show_zone_thing(s, s.pockets, seat))
    return {"values": values, "pieces": pieces, "zones": zones}


def show_choices_door(s, options):
    options.append(
        {
            "command": COMMAND_door_truth,
            "name": "truth",
            "label": '﷐3fbc5b3b41﷒"It was my sister\'s."﷕',
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_door_lie,
            "name": "lie",
            "label": '﷐df5c73d882﷒"Nothing that matters."﷕',
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_counter(s, options):
    candidates = 4
    s.steps = 0
    reason = refuse_counter_askName(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_counter_askName,
                "name": "askName",
                "label": "﷐66c2ad1237﷒Ask his name﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )
    s.steps = 0
    reason_2 = refuse_counter_askBook(s)
    if reason_2 != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_counter_askBook,
                "name": "askBook",
                "label": "﷐e5c84099de﷒Ask about the register﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_2],
                "message": None,
            }
        )
    s.steps = 0
    reason_3 = refuse_counter_search(s)
    if reason_3 != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_counter_search,
                "name": "search",
                "label": "﷐a35c27dd02﷒Search the shelves﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_3],
                "message": None,
            }
        )
    s.steps = 0
    reason_4 = refuse_counter_press(s)
    if reason_4 != REASON_notOffered:
        message = None
        s.steps = 0
        if not (s.trust >= s.params_trustNeeded):
            message = "﷐4f522136cf﷒He would not tell a stranger﷕"
        options.append(
            {
                "command": COMMAND_counter_press,
                "name": "press",
                "label": "﷐28a3d6c0d9﷒Ask who signed for the coat﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_4],
                "message": message,
            }
        )
    candidates += len(s.pockets)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_counter#1")
    for t_index in range(len(s.pockets)):
        t = s.pockets[t_index]
        s.steps = 0
        options.append(
            {
                "command": COMMAND_counter_offerUp,
                "name": "offerUp",
                "label": "﷐9415d9585c#e3b9﷒Show him ﷓" + title_of_thing(s, t) + "﷔﷕",
                "args": [
                    {
                        "zone": zone_label_thing(s, s.pockets),
                        "index": t_index,
                        "piece": show_piece_thing(s, t),
                    }
                ],
                "indices": [t_index],
                "reason": None,
                "message": None,
            }
        )


def show_choices_shelves(s, options):
    s.steps = 0
    reason = refuse_shelves_high(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_shelves_high,
                "name": "high",
                "label": "﷐3a0c04f98a﷒Try the top shelf﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )
    s.steps = 0
    reason_2 = refuse_shelves_low(s)
    if reason_2 != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_shelves_low,
                "name": "low",
                "label": "﷐d33de04181﷒Try the bottom drawer﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_2],
                "message": None,
            }
        )


def make_view(s, seat):
    shown = make_table(s, seat)
    options = []
    s.steps = 0
    if s.phase == PHASE_SCENE:
        if s.scene == SCENE_door:
            show_choices_door(s, options)
        elif s.scene == SCENE_counter:
            show_choices_counter(s, options)
        elif s.scene == SCENE_shelves:
            show_choices_shelves(s, options)
    return {
        "values": shown.get("values"),
        "pieces": shown.get("pieces"),
        "zones": shown.get("zones"),
        "options": options,
    }


def show_designed_thing(s, zone, index, found):
    for piece in zone:
        if piece.design.index == index:
            found.append(show_piece_thing(s, piece))


def make_designed(s, name, are_copies):
    index = 0
    found = []
    s.steps = 0
    index = position(TABLE_kind_thing, name)
    if index >= 0:
        if not are_copies:
            show_designed_thing(s, s.every_thing, index, found)
        else:
            show_designed_thing(s, s.pockets, index, found)
        return found
    return None


def make_glance(s, seat):
    values = {}
    values["left"] = s.left
    values["trust"] = s.trust
    values["named"] = s.named
    return values


def start_anew(s, seed, computes):
    reset(s)
    s.seed = seed
    s.phase = PHASE_SCENE
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    if computes:
        s.left = s.params_minutes
        s.trust = 0
        s.named = False
    clear_zones(s)


def fill_in(s, unset):
    s.steps = 0
    forget_removed(s)


def wait_on(s):
    if s.phase == PHASE_SCENE and not False:
        s.steps = 0
        wait_in_scene(s)
    forget_removed(s)


def reset(s):
    clear_zones(s)
    s.entry = 0
    s.seed = 0
    s.phase = 0
    s.scene = 0
    s.ending = 0
    s.won = False
    s.ended = False
    s.rejects = 0
    s.commands = 0
    s.fights = 0
    s.encounter = 0
    s.lines = []
    s.ledger = []
    s.pieces = 0
    s.test = 0
    s.steps = 0
    s.stream = 0
    s.opcode = 0
    s.word = 0
    s.index0 = 0
    s.options.clear()
    s.left = 0
    s.trust = 0
    s.named = False
    for at in range(18):
        s.taken[at] = 0
    s.visits_door_lie = 0
    s.visits_counter = 0
    s.visits_counter_askName = 0
    s.visits_counter_askBook = 0
    s.remembered.clear()
    s.visits_shelves = 0
    s.visits_counter_press = 0
    s.visits_register = 0
    s.visits_shelves_high = 0
    s.visits_shelves_low = 0


def tune(s, given):
    if given is not None and shape(given) != SHAPE_RECORD:
        raise ValueError("tunables must map names to values")
    make_lists(s)
    make_designs(s)
    for owner in list(TUNABLES):
        set_tunables(s, as_text(owner), TUNABLES.get(as_text(owner)))
    s.pinned = {}
    if given is not None:
        for key in list(given):
            pin(s, as_text(key), given.get(as_text(key)))
    derive(s)


def start_play(s, entry, seed, test):
    low = 0
    high = MAX_SEED
    if shape(seed) != SHAPE_INT or seed < low or seed > high:
        raise ValueError(
            "the seed must be a whole number from "
            + str(low)
            + " to "
            + str(high)
            + ", not "
            + describe(s, seed)
        )
    number = read_name(
        s, TABLE_entry, "lostProperty" if entry is None else entry, "the entry"
    )
    leave_look_ahead(s)
    begin_live(s, number, seed, read_name(s, TABLE_test, test, "the test"))


def stop_at_fault(s, code, place, site):
    leave_look_ahead(s)
    stop_watching(s)
    s.phase = PHASE_FAULT
    s.fault = {"code": code, "position": place, "site": site}
    forget_removed(s)


def done(s):
    return s.phase >= PHASE_OVER


def legal(s):
    stop_watching(s)
    list_legal(s)
    words = []
    at = 0
    while at < len(s.options):
        indices = []
        for offset in range(1):
            indices.append(s.options[at + 1 + offset])
        words.append(write_word(s, s.options[at], indices))
        at += 1 + 1
    return words


def send(s, command):
    if shape(command) != SHAPE_TEXT:
        raise ValueError("a command must be text, not " + describe(s, command))
    reading = read_word(s, as_text(command))
    if len(s.words) >= LONGEST_REPLAY:
        rebase(s)
    s.words.append(command)
    s.is_live = True
    stop_watching(s)
    reason = dispatch_read(s, reading[0], reading[1])
    s.is_live = False
    return TABLE_reason[reason]


def choose(s, policy):
    names = policy if shape(policy) == SHAPE_LIST else [policy]
    if len(names) < 1 or len(names) > max(1, len(TABLE_seat)):
        raise ValueError("give one policy, or one for each seat")
    numbers = []
    for name in names:
        numbers.append(read_name(s, TABLE_policy, name, "the policy"))
    if s.phase >= PHASE_OVER:
        return None
    stop_watching(s)
    choose_command(s, numbers[min(active_seat(s), len(numbers) - 1)])
    if s.word > 0 or s.opcode == OPCODE_NOTHING:
        return TABLE_words[s.word]
    return write_word(s, s.opcode, chosen_indices(s))


def digest(s):
    stop_watching(s)
    return make_digest(s)


def status(s, deep):
    stop_watching(s)
    found = make_status(s, deep)
    found["lines"] = said_lines(s)
    found["ledger"] = copied_rows(s, s.ledger)
    found["fault"] = None if s.fault is None else copied_rows(s, [s.fault])[0]
    return found


def view(s, seat):
    s.viewer = read_viewer(s, seat)
    found = make_view(s, s.viewer)
    for option in found.get("options"):
        option["command"] = write_word(s, option.get("command"), option.get("indices"))
    speak_view(s, found)
    return found


def fighting(s):
    return s.phase == PHASE_FIGHT


def said_lines(s):
    return spoken_lines(s, copied_rows(s, s.lines))


def snapshot(s):
    taken = state_now(s)
    taken.append(s.base)
    taken.append(s.words)
    return taken


def restore(s, taken):
    restore_state(s, taken)
    s.base = taken[6]
    s.words = []
    for each in taken[7]:
        s.words.append(each)


def save(s):
    saved = {"format": SAVE_FORMAT, "tunables": s.pinned}
    state = unmarked_state(s)
    for section in list(state):
        saved[as_text(section)] = state.get(as_text(section))
    ids = save_ids(s)
    if ids is not None:
        saved["ids"] = ids
    saved["fault"] = s.fault
    return saved


def load_(s, saved):
    expect_sections(s, saved)
    s.dropped = []
    s.unset = {}
    tune(s, saved.get("tunables"))
    for at in range(len(s.dropped)):
        s.dropped[at] = "tunables." + as_text(s.dropped[at])
    restart_ids(s)
    frames = saved_frames(s, saved.get("waiting"))
    if len(frames) > 0:
        refuse_place(s, frames[0], ", which this spec no longer has")
    load_sections(s, saved, False)
    if len(list(s.unset)) > 0:
        load_sections(s, saved, True)
    expect_place(s)
    lines = read_rows(s, saved.get("machine").get("lines"), "machine.lines")
    s.lines = []
    fill_in(s, s.unset)
    s.lines = lines
    mark_again(s, saved.get("wordings"))
    load_streams(s, saved.get("dice"))
    reseed_xoshiro(s, s.policy_dice, s.seed, STREAM_POLICY)
    s.unset = None
    s.fault = saved.get("fault")
    expect(
        s, is_flat(s, s.fault) if s.phase == PHASE_FAULT else s.fault is None, "fault"
    )
    expect(s, is_consistent(s), "machine")
    load_ids(s, saved.get("ids"))
    s.is_live = True
    wait_on(s)
    s.is_live = False
    rebase(s)


def retell(s, seat):
    s.viewer = read_viewer(s, seat)
    s.sights = None
    s.happenings = []
    sights = {
        "after": sight_of(s, make_view(s, s.viewer)),
        "before": sight_of(s, None),
        "lines": s.lines,
    }
    sights["status"] = make_status(s, False)
    words = s.words
    if s.base is not None:
        restore_state(s, s.base)
    elif len(words) > 0:
        begin_live(s, s.entry, s.seed, s.test)
    s.words = []
    for index in range(len(words) - 1):
        send(s, words[index])
    if len(words) > 0:
        sights["before"] = sight_of(s, make_view(s, s.viewer))
    s.sights = sights
    s.glanced = [{}, {}]
    s.glances_left = MOST_GLANCES
    s.is_telling = True
    if len(words) > 0:
        glance(s)
        sights["refusal"] = send(s, words[len(words) - 1])
    elif s.base is None:
        begin_live(s, s.entry, s.seed, s.test)
    return told(s)


def told(s):
    events = []
    if s.sights is None:
        return events
    s.is_telling = False
    before = s.sights.get("before")
    held = {
        "values": merged(s, before.get("values"), {}),
        "faces": merged(s, before.get("faces"), {}),
    }
    held["zones"] = merged(s, before.get("zones"), {})
    fresh = fresh_zones(s)
    for name in list(fresh):
        if fresh.get(as_text(name)) < 0:
            lay_empty(s, as_text(name), held, events)
    for index in range(len(s.happenings)):
        happening = s.happenings[index]
        if as_text(happening.get("type")) != "cleared":
            pass_on(s, happening, held, events)
        elif same_data(s, fresh.get(as_text(happening.get("zone")[0])), index):
            lay_empty(s, as_text(happening.get("zone")[0]), held, events)
    if s.sights.get("is_unsure") is None or not s.sights.get("is_unsure"):
        settle(s, held, events)
    elif s.sights.get("has_table") is not None:
        settle_faces(s, held, events)
        settle_values(s, held, events)
    status_ = s.sights.get("status")
    if status_.get("asking") is not None and s.sights.get("refusal") is None:
        prompt = s.sights.get("after").get("prompt")
        events.append(
            {
                "type": "asked",
                "seat": status_.get("active"),
                "name": status_.get("asking"),
                "prompt": prompt,
            }
        )
        add_wording(
            s, events[len(events) - 1], prompt, "prompt", "promptId", "promptTags"
        )
    return events


def dropped(s):
    names = []
    if s.dropped is not None:
        for name in s.dropped:
            names.append(name)
    return names


def speak(s, language):
    if language is not None:
        if len(languages(s)) == 0:
            raise ValueError("this kernel has no translations")
        read_name(s, languages(s), language, "the language")
    s.language = language
    s.spoken = None


def languages(s):
    return list(TABLE_texts_in)


def translate(s, name):
    if shape(name) != SHAPE_TEXT:
        raise ValueError("a name must be text")
    return name_in(s, s.language, as_text(name))


def preview(s, command):
    s.viewer = active_seat(s)
    s.happenings = []
    view_ = make_view(s, s.viewer)
    status_ = make_status(s, False)
    is_blind = view_.get("sealed") is not None and view_.get("sealed")
    is_blind = is_blind or position(TABLE_unsure_question, status_.get("asking")) >= 0
    s.sights = {
        "before": sight_of(s, view_),
        "after": sight_of(s, view_),
        "status": {},
        "is_unsure": True,
    }
    s.sights["is_blind"] = is_blind
    s.sights["setting"] = setting(s)
    s.glanced = [{}, {}]
    s.glances_left = MOST_GLANCES
    s.previewing = PREVIEWING_TESTS
    is_over = s.phase >= PHASE_OVER
    if send(s, command) is not None or is_over:
        return []
    s.previewing = PREVIEWING_TABLE
    s.is_telling = False
    s.sights["after"] = sight_of(s, make_table(s, s.viewer))
    s.sights["has_table"] = True
    s.previewing = PREVIEWING_NOTHING
    s.sights["status"] = make_status(s, False)
    s.sights["is_unsure"] = False
    return previewed(s)


def preview_so_far(s):
    s.is_telling = s.previewing >= PREVIEWING_RULES
    glance(s)
    if (
        s.sights is not None
        and s.previewing == PREVIEWING_RULES
        and as_text(s.sights.get("setting")) == setting(s)
    ):
        s.is_telling = False
        s.previewing = PREVIEWING_TABLE
        stop_watching(s)
        forget_removed(s)
        midway = sight_of(s, make_table(s, s.viewer))
        midway["zones"] = s.sights.get("before").get("zones")
        s.sights["after"] = midway
        s.sights["has_table"] = True
    return previewed(s)


def previewed(s):
    events = []
    if s.sights is not None:
        s.sights["lines"] = s.lines
        events = told(s)
    if s.sights is None or s.sights.get("is_unsure"):
        events.append({"type": "unsure"})
    return events


def design(s, name):
    return designed(s, name, False)[0]


def copies(s, name):
    return designed(s, name, True)


def memory(s):
    dice = s.policy_dice
    if not dice.is_seeded:
        finish_seeding(s, dice)
    return {"dice": [dice.a, dice.b, dice.c, dice.d], "scripts": save_cursors(s)}


def remember(s, kept):
    if not is_memory(s, kept):
        raise ValueError("the text is not one that memory() gave")
    dice = s.policy_dice
    dice.a = kept.get("dice")[0]
    dice.b = kept.get("dice")[1]
    dice.c = kept.get("dice")[2]
    dice.d = kept.get("dice")[3]
    dice.is_seeded = True
    load_cursors(s, kept.get("scripts"))


def recount(s, words, seat):
    s.viewer = read_viewer(s, seat)
    if (
        shape(words) != SHAPE_LIST
        or len(words) == 0
        or position(legal(s), words[0]) < 0
    ):
        return None
    for option in make_view(s, active_seat(s)).get("options"):
        if write_word(s, option.get("command"), option.get("indices")) == as_text(
            words[0]
        ):
            pieces = []
            for argument in option.get("args"):
                pieces.append(argument.get("piece"))
            return spoken_recount(
                s,
                {
                    "name": option.get("name"),
                    "label": option.get("label"),
                    "pieces": pieces,
                },
            )
    return None


def plan(s, study):
    return plan_study(s, read_name(s, TABLE_study, study, "the study"))


def open_study(s, study):
    number = read_name(s, TABLE_study, study, "the study")
    if s.open_study != number + 1:
        for _ in range(plan_study(s, number).get("slots") - len(s.slots)):
            s.slots.append(Slot())
        s.open_study = number + 1
    for slot in s.slots:
        slot.count = 0
        slot.total = 0
        slot.carried = 0
        slot.lowest = MAX_INT + 1
        slot.highest = -1000000000000 - 1
    s.fault_count = 0
    s.faults = []
    return number


def play_runs(s, study, first, last):
    run_study(s, study, first, last)


def note_fault(s, code, site):
    leave_look_ahead(s)
    s.fault_count += 1
    if len(s.faults) < FAULTS_KEPT:
        s.faults.append({"run": s.run, "code": code, "site": site})
    return s.run


def summary(s):
    rows = []
    for number in range(len(s.slots)):
        slot = s.slots[number]
        if slot.count > 0:
            total = total_text(s, slot.carried, slot.total)
            rows.append(
                [
                    number,
                    slot.count,
                    total,
                    slot.lowest,
                    slot.highest,
                    slot.lowest_run,
                    slot.highest_run,
                ]
            )
    return {"slots": rows, "faultCount": s.fault_count, "faults": s.faults}


def expects(s, test):
    stop_watching(s)
    return check_expects(s, read_name(s, TABLE_test, test, "the test"))


def make_lists(s):
    if s.world_dice is None:
        s.world_dice = Xoshiro()
        reseed_xoshiro(s, s.world_dice, 0, 0)
        s.policy_dice = Xoshiro()
        reseed_xoshiro(s, s.policy_dice, 0, 0)
        s.fight_dice = Xoshiro()
        reseed_xoshiro(s, s.fight_dice, 0, 0)
        s.flavour_dice = Xoshiro()
        reseed_xoshiro(s, s.flavour_dice, 0, 0)
        for in_taken in range(18):
            s.taken.append(0)


def make_designs(s):
    for thing_index in range(len(TABLE_kind_thing)):
        thing_made = Piece_thing()
        thing_made.design = Design_thing()
        thing_made.design.index = thing_index
        thing_made.zone = s.every_thing
        thing_made.id_0 = 0
        s.every_thing.append(thing_made)
    for thing_piece in s.every_thing:
        thing_piece.design.hers = False


def set_tunables(s, owner, values):
    thing_index = position(TABLE_kind_thing, owner)
    for key in list(values):
        member = as_text(key)
        name = owner + "." + member
        value = values.get(member)
        if not (
            set_param(s, name, value)
            or thing_index >= 0
            and set_member_thing(s, s.every_thing[thing_index], member, value, name)
        ):
            refuse_tunable(s, name)


def pin(s, name, value):
    parts = split_name(s, name)
    misfits = s.misfits
    if as_text(parts[1]) == "":
        refuse_tunable(s, name)
    else:
        values = {}
        values[as_text(parts[1])] = value
        set_tunables(s, as_text(parts[0]), values)
    if s.misfits == misfits:
        s.pinned[name] = value


def describe(s, value):
    if shape(value) == SHAPE_LIST or shape(value) == SHAPE_RECORD:
        return "that"
    return "'" + as_text(value) + "'" if shape(value) == SHAPE_TEXT else as_text(value)


def read_name(s, names, value, what):
    number = position(names, value)
    if number < 0:
        listed = ""
        for index in range(min(len(names), MOST_LISTED)):
            if names[index] is not None:
                listed = listed + (
                    (", " if listed != "" else "") + as_text(names[index])
                )
        raise ValueError(
            what + " must be one of: " + listed + "; not " + describe(s, value)
        )
    return number


def leave_look_ahead(s):
    s.is_live = False


def begin_live(s, entry, seed, test):
    s.fault = None
    s.base = None
    s.words = []
    s.is_live = True
    restart_ids(s)
    begin(s, entry, seed, test)
    s.is_live = False


def stop_watching(s):
    pass


def write_word(s, opcode, indices):
    command = TABLE_commands[opcode]
    name = as_text(command[0])
    digits = ""
    for at in range(command[1]):
        digits = digits + (("," if at > 0 else "") + str(indices[at]))
    return name + digits


def read_word(s, text):
    spelt = list(text)
    menu = TABLE_menus[0 if s.phase == PHASE_FIGHT else s.scene]
    reading = [OPCODE_UNKNOWN, []]
    name = ""
    for at in range(min(len(spelt), 7)):
        name = name + as_text(spelt[at])
        opcode = menu.get(name)
        indices = None if opcode is None else read_indices(s, spelt, at + 1)
        if indices is not None:
            fits = len(indices) == TABLE_commands[opcode][1]
            reading = [opcode, indices] if fits else [OPCODE_MALFORMED, []]
    return reading


def rebase(s):
    s.base = state_now(s)
    s.base[1] = copied_rows(s, s.lines)
    s.base[2] = copied_rows(s, s.ledger)
    s.words = []


def dispatch_read(s, opcode, indices):
    return dispatch(s, opcode, index_at(s, indices, 0))


def chosen_indices(s):
    return [s.index0]


def copied_rows(s, rows):
    copies_ = []
    for row in rows:
        copied = {}
        for key in list(row):
            copied[as_text(key)] = row.get(as_text(key))
        copies_.append(copied)
    return copies_


def read_viewer(s, seat):
    if shape(seat) == SHAPE_TEXT and as_text(seat) == "*":
        return SEER_ALL
    return (
        active_seat(s) if seat is None else read_name(s, TABLE_seat, seat, "the seat")
    )


def speak_view(s, view_):
    for option in view_.get("options"):
        add_wording(s, option, option.get("label"), "label", "lineId", "tags")
        option["message"] = (
            None
            if option.get("message") is None
            else spoken(s, as_text(option.get("message")))
        )
    if view_.get("lines") is not None:
        spoken_lines(s, view_.get("lines"))


def spoken_lines(s, lines):
    for line in lines:
        speak_line(s, line)
    return lines


def state_now(s):
    texts = None
    return [packed_numbers(s), s.lines, s.ledger, s.fault, texts, all_ids(s)]


def restore_state(s, taken):
    make_lists(s)
    unpack_numbers(s, taken[0])
    s.lines = copied_rows(s, taken[1])
    s.ledger = copied_rows(s, taken[2])
    s.fault = taken[3]
    set_all_ids(s, taken[5])


def unmarked_state(s):
    wordings = {"format": WORDINGS_FORMAT, "lines": [], "texts": []}
    plain = {"format": WORDINGS_FORMAT, "lines": [], "texts": []}
    lines = s.lines
    s.lines = copied_rows(s, lines)
    for line in s.lines:
        line["text"] = unmark(s, line.get("text"), wordings.get("lines"))
        plain.get("lines").append(line.get("text"))
    state = save_state(s)
    s.lines = lines
    if not same_data(s, wordings, plain):
        state["wordings"] = wordings
    return state


def save_ids(s):
    rows = all_ids(s)
    for row in rows:
        last = 0
        for index in range(1, len(row)):
            if row[index] != 0:
                last += 1
                if row[index] != last:
                    return rows
        if row[0] != last:
            return rows
    return None


def expect_sections(s, saved):
    if shape(saved) != SHAPE_RECORD or not has_key(s, saved, "format"):
        raise ValueError("the save has no format")
    if shape(saved.get("format")) != SHAPE_INT or saved.get("format") != SAVE_FORMAT:
        found = describe(s, saved.get("format"))
        raise ValueError(
            "the save has format "
            + found
            + ", and this kernel reads format "
            + str(SAVE_FORMAT)
        )
    for section in ["tunables", "machine", "zones", "dice"]:
        expect(s, shape(saved.get(as_text(section))) == SHAPE_RECORD, as_text(section))
    expect(s, has_key(s, saved, "fault"), "fault")
    expect(
        s,
        saved.get("machine").get("active") is not None
        or not has_key(s, saved.get("machine"), "active"),
        "machine",
    )
    seed = saved.get("machine").get("seed")
    expect(
        s, shape(seed) == SHAPE_INT and seed >= 0 and seed <= MAX_SEED, "machine.seed"
    )


def restart_ids(s):
    s.last_ids = []
    for _ in range(1):
        s.last_ids.append(0)


def saved_frames(s, waiting):
    if waiting is None:
        return []
    expect(
        s,
        shape(waiting) == SHAPE_RECORD and shape(waiting.get("frames")) == SHAPE_LIST,
        "waiting",
    )
    return waiting.get("frames")


def refuse_place(s, frame, why):
    expect(
        s,
        shape(frame) == SHAPE_RECORD and shape(frame.get("at")) == SHAPE_TEXT,
        "waiting",
    )
    raise ValueError("the save waits at '" + as_text(frame.get("at")) + "'" + why)


def load_sections(s, saved, computes):
    start_anew(s, saved.get("machine").get("seed"), computes)
    s.unset = {}
    s.sources = {}
    blank = save_state(s)
    told_ = ["state", "channels", "tallies", "visits", "broken", "overrides", "zones"]
    for section in told_:
        if blank.get(as_text(section)) is None:
            blank[as_text(section)] = {}
    fitted = {}
    for section_2 in list(blank):
        name = as_text(section_2)
        fitted[name] = matched(
            s, saved.get(name), blank.get(name), name, position(told_, section_2) >= 0
        )
    load_state(s, fitted)
    for key in ["won", "ended", "rejects", "commands", "fights", "encounter"]:
        expect(
            s, s.unset.get("machine." + as_text(key)) is None, "machine." + as_text(key)
        )


def expect_place(s):
    is_asking = False
    if s.phase == PHASE_FIGHT or s.phase == PHASE_SCENE and not is_asking:
        what = "fight" if s.phase == PHASE_FIGHT else "choices"
        if s.scene > 0 and position(TABLE_scene_offers[s.scene], what) < 0:
            raise ValueError(
                "the save stands at the scene '"
                + TABLE_scene[s.scene]
                + "', which has no "
                + what
                + " now"
            )


def read_rows(s, rows, what):
    expect(s, shape(rows) == SHAPE_LIST, what)
    for row in rows:
        expect(s, is_flat(s, row), what)
    return rows


def mark_again(s, wordings):
    for at in range(len(s.lines)):
        s.lines[at]["text"] = remarked(
            s, s.lines[at].get("text"), wordings, "lines", at
        )


def load_streams(s, dice):
    load_dice_xoshiro(s, s.world_dice, dice.get("world"), "dice.world")
    load_dice_xoshiro(s, s.fight_dice, dice.get("fight"), "dice.fight")
    load_dice_xoshiro(s, s.flavour_dice, dice.get("flavour"), "dice.flavour")


def reseed_xoshiro(s, dice, seed, k):
    dice.a = seed
    dice.b = k
    dice.c = 0
    dice.d = 0
    dice.is_seeded = False


def expect(s, holds, what):
    if not holds:
        raise ValueError("the save's " + what + " is damaged")


def is_flat(s, row):
    if shape(row) != SHAPE_RECORD:
        return False
    for key in list(row):
        is_number = (
            as_text(key) != ""
            and position(list("0123456789"), list(as_text(key))[0]) >= 0
        )
        if is_number or shape(row.get(as_text(key))) > SHAPE_TEXT:
            return False
    return True


def load_ids(s, rows):
    set_all_ids(s, None)
    if shape(rows) == SHAPE_LIST and len(rows) == 1:
        length = len(all_ids(s)[0])
        for row in rows:
            if shape(row) != SHAPE_LIST or len(row) != length or not are_ids(s, row):
                return
        set_all_ids(s, rows)


def sight_of(s, view_):
    sight = {
        "values": {},
        "pieces": {},
        "zones": {},
        "faces": {},
        "prompt": None,
    }
    if view_ is not None:
        sight["prompt"] = view_.get("prompt")
        for section in ["values", "pieces", "zones"]:
            for item in view_.get(as_text(section)):
                sight.get(as_text(section))[as_text(item.get("name"))] = item
                add_face(s, sight.get("faces"), item.get("piece"))
                for piece in [] if item.get("pieces") is None else item.get("pieces"):
                    add_face(s, sight.get("faces"), piece)
    return sight


def glance(s):
    if s.is_telling and s.glances_left > 0:
        s.glances_left -= 1
        values = make_glance(s, s.viewer)
        for name in list(values):
            earlier = s.glanced[0].get(as_text(name))
            if earlier is not None and not same_data(
                s, earlier, values.get(as_text(name))
            ):
                s.happenings.append(
                    {
                        "type": "changed",
                        "name": name,
                        "value": values.get(as_text(name)),
                    }
                )
        s.glanced[0] = values
        glance_at_pieces(s)


def merged(s, first, second):
    both = {}
    for source in [first, second]:
        for key in list(source):
            both[as_text(key)] = source.get(as_text(key))
    return both


def fresh_zones(s):
    sizes = {}
    cleared = {}
    for index in range(len(s.happenings)):
        happening = s.happenings[index]
        if as_text(happening.get("type")) == "cleared":
            sizes[as_text(happening.get("zone")[0])] = 0
            cleared[as_text(happening.get("zone")[0])] = index
        elif position(["made", "moved", "removed"], happening.get("type")) >= 0:
            count_in(s, sizes, happening.get("zone"), 1)
            count_in(s, sizes, happening.get("from"), -1)
    fresh = {}
    for key in list(s.sights.get("after").get("zones")):
        name = as_text(key)
        size = 0 if sizes.get(name) is None else sizes.get(name)
        if s.sights.get("before").get("zones").get(
            name
        ) is None and size == s.sights.get("after").get("zones").get(name).get("size"):
            fresh[name] = -1 if cleared.get(name) is None else cleared.get(name)
    return fresh


def lay_empty(s, name, held, events):
    zone = s.sights.get("after").get("zones").get(name)
    empty = merged(
        s, zone, {"size": 0, "pieces": None if zone.get("pieces") is None else []}
    )
    if zone.get("known") is not None:
        empty["known"] = []
    held.get("zones")[name] = empty
    events.append(merged(s, {"type": "laid"}, empty))


def same_data(s, first, second):
    if shape(first) != shape(second):
        return False
    if shape(first) == SHAPE_LIST:
        is_same = len(first) == len(second)
        for index in range(len(first)):
            is_same = is_same and same_data(s, first[index], second[index])
        return is_same
    if shape(first) == SHAPE_RECORD:
        is_alike = len(list(first)) == len(list(second))
        for key in list(first):
            is_alike = is_alike and same_data(
                s, first.get(as_text(key)), second.get(as_text(key))
            )
        return is_alike
    return position([first], second) == 0


def pass_on(s, happening, held, events):
    what = as_text(happening.get("type"))
    if what == "changed":
        pass_on_change(
            s, as_text(happening.get("name")), happening.get("value"), held, events
        )
    elif what == "said":
        line = s.sights.get("lines")[happening.get("line")]
        if line.get("to") is None or position(TABLE_seat, line.get("to")) == s.viewer:
            events.append(
                {"type": what, "speaker": line.get("speaker"), "text": line.get("text")}
            )
            speak_line(s, events[len(events) - 1])
    elif what == "shuffled":
        if is_told(s, happening.get("zone")):
            events.append(merged(s, happening, {"zone": happening.get("zone")[0]}))
    elif (
        happening.get("zone") is None
        and happening.get("from") is None
        and happening.get("piece") is None
    ):
        events.append(happening)
    else:
        pass_on_piece(s, happening, held, events)


def settle(s, held, events):
    before = s.sights.get("before")
    after = s.sights.get("after")
    for section in ["values", "pieces", "zones"]:
        for name in list(before.get(as_text(section))):
            if after.get(as_text(section)).get(as_text(name)) is None:
                events.append({"type": "left", "name": name, "section": section})
    for name_2 in list(after.get("zones")):
        zone = after.get("zones").get(as_text(name_2))
        earlier = held.get("zones").get(as_text(name_2))
        if earlier is None or not same_data(s, earlier.get("known"), zone.get("known")):
            events.append(merged(s, {"type": "laid"}, zone))
    settle_faces(s, held, events)
    for name_3 in list(after.get("pieces")):
        item = after.get("pieces").get(as_text(name_3))
        if not points_alike(s, before.get("pieces").get(as_text(name_3)), item):
            events.append(
                merged(
                    s,
                    {"type": "pointed"},
                    merged(s, item, {"hidden": item.get("hidden") is not None}),
                )
            )
    settle_values(s, held, events)


def settle_faces(s, held, events):
    faces = s.sights.get("after").get("faces")
    for key in list(faces):
        face = faces.get(as_text(key))
        if held.get("faces").get(as_text(key)) is not None and not same_data(
            s, held.get("faces").get(as_text(key)), face
        ):
            events.append({"type": "altered", "id": face.get("id"), "piece": face})


def settle_values(s, held, events):
    for name in list(s.sights.get("after").get("values")):
        value = s.sights.get("after").get("values").get(as_text(name))
        if not same_data(s, held.get("values").get(as_text(name)), value):
            events.append(
                merged(
                    s,
                    {"type": "changed"},
                    merged(s, value, {"hidden": value.get("hidden") is not None}),
                )
            )


def add_wording(s, into, text, text_key, id_key, tags_key):
    words = []
    word = ""
    is_in_id = True
    spelt = list("" if text is None else as_text(text))
    for at in range(
        1, len(spelt) if len(spelt) > 0 and ord(as_text(spelt[0])) == MARKER_OPEN else 0
    ):
        point = ord(as_text(spelt[at]))
        if point == MARKER_TAG or point == MARKER_BODY:
            words.append(word)
            word = ""
            is_in_id = True
        elif as_text(spelt[at]) == "#":
            is_in_id = False
        elif is_in_id:
            word = word + as_text(spelt[at])
        if point == MARKER_BODY or point == MARKER_CLOSE:
            break
    tags = []
    for at_2 in range(1, len(words)):
        tags.append(words[at_2])
    into[text_key] = None if text is None else spoken(s, as_text(text))
    into[id_key] = words[0] if len(words) > 0 else None
    into[tags_key] = tags


def name_in(s, language, name):
    found = (
        None if language is None else TABLE_names_in.get(as_text(language)).get(name)
    )
    return name if found is None else as_text(found)


def setting(s):
    return str(s.phase) + " " + str(s.scene) + " " + str(s.fights)


def designed(s, name, are_copies):
    found = make_designed(s, name, are_copies)
    if found is None:
        raise ValueError("there is no design " + describe(s, name))
    for piece in found:
        piece["id"] = None
    return found


def finish_seeding(s, dice):
    seed = dice.a
    dice.a = mix(s, mix(s, seed + 2654435769 & 0xFFFFFFFF) + dice.b & 0xFFFFFFFF)
    dice.b = mix(s, (dice.a + seed & 0xFFFFFFFF) + 2654435769 & 0xFFFFFFFF)
    dice.c = mix(s, dice.b + 2654435769 & 0xFFFFFFFF)
    dice.d = mix(s, dice.c + 2654435769 & 0xFFFFFFFF)
    dice.is_seeded = True


def save_cursors(s):
    scripts = {}
    return scripts


def is_memory(s, kept):
    if shape(kept) != SHAPE_RECORD or shape(kept.get("scripts")) != SHAPE_RECORD:
        return False
    is_sound = (
        are_counts(s, kept.get("dice"), MAX_OUTCOMES) and len(kept.get("dice")) == 4
    )
    for name in list(kept.get("scripts")):
        row = kept.get("scripts").get(as_text(name))
        is_sound = is_sound and are_counts(s, row, MAX_INT) and len(row) == 2
    return is_sound


def load_cursors(s, scripts):
    pass


def spoken_recount(s, move):
    if move is not None and move.get("label") is not None:
        move["label"] = spoken(s, as_text(move.get("label")))
    return move


def total_text(s, high, low):
    if high < 0:
        return "-" + total_text(s, -high, -low)
    if high > 0 and low < 0:
        return total_text(s, high - 1, low + CARRY)
    if high == 0:
        return str(low)
    text = str(high)
    for _ in range(len(list(str(CARRY - 1))) - len(list(str(low)))):
        text = text + "0"
    return text + str(low)


def set_param(s, name, value):
    number = position(TABLE_param, name)
    if number == 0:
        s.params_minutes = read_int(s, value, s.params_minutes, name)
    elif number == 1:
        s.params_trustNeeded = read_int(s, value, s.params_trustNeeded, name)
    return number >= 0


def set_member_thing(s, piece, member, value, name):
    number = position(TABLE_member_of_thing, member)
    if number == 0:
        piece.design.hers = read_bool(s, value, piece.design.hers, name)
    return number >= 0


def refuse_tunable(s, name):
    if s.unset is not None:
        drop(s, name)
    else:
        raise ValueError(
            "there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT"
        )


def split_name(s, name):
    parts = ["", ""]
    at = 0
    for letter in list(name):
        if at == 0 and as_text(letter) == ".":
            at = 1
        else:
            parts[at] = as_text(parts[at]) + as_text(letter)
    return parts


def read_indices(s, spelt, start_):
    indices = []
    digits = list("0123456789")
    index = -1
    for at in range(start_, len(spelt)):
        digit = position(digits, spelt[at])
        if digit >= 0:
            index = min(max(index, 0) * 10 + digit, INDEX_CAP)
        elif index >= 0 and as_text(spelt[at]) == "," and at + 1 < len(spelt):
            indices.append(index)
            index = -1
        else:
            return None
    if index >= 0:
        indices.append(index)
    return indices


def index_at(s, indices, at):
    return indices[at] if at < len(indices) else 0


def design_names_thing(s, zone):
    names = []
    for piece in zone:
        names.append(TABLE_kind_thing[piece.design.index])
    return names


def spoken(s, text):
    if s.spoken is None or s.spoken_count >= MOST_REMEMBERED:
        s.spoken = {}
        s.spoken_count = 0
    if s.spoken.get(text) is None:
        s.spoken[text] = put_into(s, s.language, text)
        s.spoken_count += 1
    return as_text(s.spoken.get(text))


def speak_line(s, line):
    add_wording(s, line, line.get("text"), "text", "lineId", "tags")
    line["speakerName"] = (
        None
        if line.get("speaker") is None
        else name_in(s, s.language, as_text(line.get("speaker")))
    )


def packed_numbers(s):
    pack_state(s)
    numbers = []
    for number in s.packed:
        numbers.append(number)
    drop_frames(s)
    return numbers


def all_ids(s):
    rows = []
    for viewer in range(1):
        row = [s.last_ids[viewer]]
        list_ids(s, viewer, row)
        rows.append(row)
    return rows


def unpack_numbers(s, numbers):
    for number in numbers:
        s.packed.append(number)
    s.cursor = 0
    clear_zones(s)
    unpack_state(s)
    drop_frames(s)


def set_all_ids(s, rows):
    restart_ids(s)
    for viewer in range(1):
        if rows is not None:
            s.last_ids[viewer] = rows[viewer][0]
        s.cursor = 1
        read_ids(s, viewer, None if rows is None else rows[viewer])


def unmark(s, text, marked):
    marked.append(text)
    return as_written(s, as_text(text)) if shape(text) == SHAPE_TEXT else text


def save_state(s):
    items = []
    for item in s.remembered:
        items.append(TABLE_scene[item])
    machine = {
        "entry": TABLE_entry[s.entry],
        "seed": s.seed,
        "phase": TABLE_phase[s.phase],
        "scene": TABLE_scene[s.scene],
        "ending": TABLE_ending[s.ending],
        "won": s.won,
        "ended": s.ended,
        "rejects": s.rejects,
        "commands": s.commands,
        "fights": s.fights,
        "encounter": s.encounter,
        "lines": s.lines,
        "ledger": s.ledger,
        "remembered": items,
    }
    state = {"left": s.left, "trust": s.trust, "named": s.named}
    visits = {
        "door.lie": s.visits_door_lie,
        "counter": s.visits_counter,
        "counter.askName": s.visits_counter_askName,
        "counter.askBook": s.visits_counter_askBook,
        "shelves": s.visits_shelves,
        "counter.press": s.visits_counter_press,
        "register": s.visits_register,
        "shelves.high": s.visits_shelves_high,
        "shelves.low": s.visits_shelves_low,
    }
    zones = {"pockets": save_zone_thing(s, s.pockets)}
    dice = {
        "world": save_dice_xoshiro(s, s.world_dice),
        "fight": save_dice_xoshiro(s, s.fight_dice),
        "flavour": save_dice_xoshiro(s, s.flavour_dice),
    }
    return {
        "machine": machine,
        "state": state,
        "visits": visits,
        "zones": zones,
        "dice": dice,
    }


def has_key(s, holder, key):
    return holder.get(key) is not None or position(list(holder), key) >= 0


def matched(s, holder, like, what, is_told_):
    found = {}
    wanted = list(like)
    for key in wanted:
        found[as_text(key)] = {}
    if holder is not None:
        expect(s, shape(holder) == SHAPE_RECORD, what)
        for key_2 in list(holder):
            later = -1
            if has_key(s, like, as_text(key_2)):
                if (
                    is_absent(s, holder.get(as_text(key_2)))
                    and shape(like.get(as_text(key_2))) != SHAPE_RECORD
                ):
                    expect(s, False, what + "." + as_text(key_2))
                found[as_text(key_2)] = holder.get(as_text(key_2))
            elif is_told_:
                drop(s, what + "." + as_text(key_2))
    return found


def load_state(s, save_):
    machine = save_.get("machine")
    state = save_.get("state")
    visits = save_.get("visits")
    zones = save_.get("zones")
    load_pieces_thing(s, s.pockets, zones.get("pockets"), "pockets")
    s.entry = needed_name(s, TABLE_entry, machine.get("entry"), "entry")
    s.seed = read_int(s, machine.get("seed"), s.seed, "machine.seed")
    s.phase = needed_name(s, TABLE_phase, machine.get("phase"), "phase")
    s.scene = needed_name(s, TABLE_scene, machine.get("scene"), "scene")
    s.ending = read_member(
        s, TABLE_ending, machine.get("ending"), s.ending, "machine.ending"
    )
    s.won = read_bool(s, machine.get("won"), s.won, "machine.won")
    s.ended = read_bool(s, machine.get("ended"), s.ended, "machine.ended")
    s.rejects = read_int(s, machine.get("rejects"), s.rejects, "machine.rejects")
    s.commands = read_int(s, machine.get("commands"), s.commands, "machine.commands")
    s.fights = read_int(s, machine.get("fights"), s.fights, "machine.fights")
    s.encounter = read_int(
        s, machine.get("encounter"), s.encounter, "machine.encounter"
    )
    s.lines = read_rows(s, machine.get("lines"), "machine.lines")
    s.ledger = read_rows(s, machine.get("ledger"), "machine.ledger")
    items = [] if is_absent(s, machine.get("remembered")) else machine.get("remembered")
    expect_list(s, items, 0, 64, "machine.remembered")
    for at in range(len(items)):
        expect(s, items[at] is not None, "machine.remembered")
        s.remembered.append(0)
        s.remembered[at] = needed_name(s, TABLE_scene, items[at], "scene")
    s.left = read_int(s, state.get("left"), s.left, "state.left")
    s.trust = read_int(s, state.get("trust"), s.trust, "state.trust")
    s.named = read_bool(s, state.get("named"), s.named, "state.named")
    s.visits_door_lie = read_int(
        s, visits.get("door.lie"), s.visits_door_lie, "visits.door.lie"
    )
    s.visits_counter = read_int(
        s, visits.get("counter"), s.visits_counter, "visits.counter"
    )
    s.visits_counter_askName = read_int(
        s,
        visits.get("counter.askName"),
        s.visits_counter_askName,
        "visits.counter.askName",
    )
    s.visits_counter_askBook = read_int(
        s,
        visits.get("counter.askBook"),
        s.visits_counter_askBook,
        "visits.counter.askBook",
    )
    s.visits_shelves = read_int(
        s, visits.get("shelves"), s.visits_shelves, "visits.shelves"
    )
    s.visits_counter_press = read_int(
        s, visits.get("counter.press"), s.visits_counter_press, "visits.counter.press"
    )
    s.visits_register = read_int(
        s, visits.get("register"), s.visits_register, "visits.register"
    )
    s.visits_shelves_high = read_int(
        s, visits.get("shelves.high"), s.visits_shelves_high, "visits.shelves.high"
    )
    s.visits_shelves_low = read_int(
        s, visits.get("shelves.low"), s.visits_shelves_low, "visits.shelves.low"
    )
    load_zone_thing(s, s.pockets, zones.get("pockets"), "pockets")


def remarked(s, text, wordings, part, at):
    if shape(wordings) != SHAPE_RECORD or shape(text) != SHAPE_TEXT:
        return text
    marked = wordings.get(part)
    if (
        position([WORDINGS_FORMAT], wordings.get("format")) < 0
        or shape(marked) != SHAPE_LIST
        or at >= len(marked)
    ):
        return text
    return (
        marked[at]
        if shape(marked[at]) == SHAPE_TEXT
        and as_written(s, as_text(marked[at])) == as_text(text)
        else text
    )


def load_dice_xoshiro(s, dice, words, what):
    expect(
        s,
        shape(words) == SHAPE_LIST
        and (len(words) == 4 or len(words) == 1 and what == "dice.fight"),
        what,
    )
    if len(words) != 4:
        drop(s, what)
    else:
        dice.a = read_dice_word(s, words[0], MAX_SEED, what)
        dice.b = read_dice_word(s, words[1], MAX_SEED, what)
        dice.c = read_dice_word(s, words[2], MAX_SEED, what)
        dice.d = read_dice_word(s, words[3], MAX_SEED, what)
        dice.is_seeded = True


def are_ids(s, row):
    taken = {}
    for index in range(len(row)):
        if (
            shape(row[index]) != SHAPE_INT
            or row[index] < 0
            or row[index] > min(row[0], MAX_INT)
        ):
            return False
        if index > 0 and row[index] > 0 and taken.get(as_text(row[index])) is not None:
            return False
        taken[as_text(row[index])] = None if index == 0 else True
    return True


def add_face(s, faces, piece):
    if piece is not None and piece.get("id") is not None:
        faces[face_key(s, piece)] = piece


def glance_at_pieces(s):
    pass


def count_in(s, sizes, place, more):
    if place is not None:
        name = as_text(place[0])
        sizes[name] = more + (0 if sizes.get(name) is None else sizes.get(name))


def pass_on_change(s, name, value, held, events):
    shown = held.get("values").get(name)
    after = s.sights.get("after").get("values").get(name)
    if (
        shown is not None
        and shown.get("hidden") is None
        and (after is None or after.get("hidden") is None)
    ):
        held.get("values")[name] = merged(s, shown, {"value": value})
        events.append(
            merged(
                s,
                {"type": "changed"},
                merged(s, held.get("values").get(name), {"hidden": False}),
            )
        )


def is_told(s, place):
    return place is not None and (place[1] or listing_of(s, place) is not None)


def pass_on_piece(s, happening, held, events):
    what = as_text(happening.get("type"))
    if (
        happening.get("clears") is not None
        and held.get("zones").get(as_text(happening.get("from")[0])) is None
    ):
        return
    face = face_for(s, happening, held)
    event = {
        "type": what,
        "id": None if face is None else face.get("id"),
        "piece": face,
    }
    if what == "reacted":
        event = merged(
            s, event, {"timing": happening.get("timing"), "rule": happening.get("rule")}
        )
    elif what != "altered":
        if happening.get("from") is not None:
            event["from"] = happening.get("from")[0]
            event["fromIndex"] = (
                happening.get("fromIndex")
                if is_told(s, happening.get("from"))
                else None
            )
        if happening.get("zone") is not None:
            event["zone"] = happening.get("zone")[0]
            event["index"] = (
                happening.get("index") if is_told(s, happening.get("zone")) else None
            )
    has_moved = what != "reacted" and what != "altered"
    if (
        face is not None
        or has_moved
        and (is_told(s, happening.get("zone")) or is_told(s, happening.get("from")))
    ):
        events.append(event)


def points_alike(s, earlier, later):
    if (
        earlier is None
        or earlier.get("piece") is None
        or later.get("piece") is None
        or later.get("piece").get("id") is None
    ):
        return same_data(s, earlier, later)
    return same_data(s, earlier.get("piece").get("id"), later.get("piece").get("id"))


def mix(s, x):
    x = (x ^ (x >> 16)) * 2246822507 & 0xFFFFFFFF
    x = (x ^ (x >> 13)) * 3266489909 & 0xFFFFFFFF
    return x ^ (x >> 16)


def are_counts(s, row, stop):
    if shape(row) != SHAPE_LIST:
        return False
    is_sound = True
    for each in row:
        is_sound = is_sound and shape(each) == SHAPE_INT and each >= 0 and each < stop
    return is_sound


def read_int(s, value, first, what):
    if shape(value) == SHAPE_INT and value <= MAX_INT and value >= -1000000000000:
        return value
    refuse_value(s, value, what, "a whole number within ±10^12")
    return first


def read_bool(s, value, first, what):
    if shape(value) == SHAPE_BOOL:
        return value
    refuse_value(s, value, what, "true or false")
    return first


def drop(s, what):
    s.misfits += 1
    if position(s.dropped, what) < 0:
        s.dropped.append(what)


def draw_xoshiro(s, dice, count):
    if not dice.is_seeded:
        finish_seeding(s, dice)
    while True:
        b = dice.b
        c = dice.c ^ dice.a
        d = dice.d ^ b
        dice.a = dice.a ^ d
        dice.b = b ^ c
        dice.c = c ^ (b * 512 & 0xFFFFFFFF)
        dice.d = (d * 2048 & 0xFFFFFFFF) ^ (d >> 21)
        spun = b * 5 & 0xFFFFFFFF
        drawn = ((spun * 128 & 0xFFFFFFFF) ^ (spun >> 25)) * 9 & 0xFFFFFFFF
        if count == MAX_OUTCOMES:
            return drawn
        rest = drawn % count
        if drawn - rest + count <= MAX_OUTCOMES:
            return rest


def title_of_thing(s, piece):
    return "none" if piece is None else TABLE_title_of_thing[piece.design.index]


def put_into(s, language, text):
    made = ""
    passage = None
    for letter in list(text):
        point = ord(as_text(letter))
        if point < MARKER_OPEN or point > MARKER_CLOSE:
            made = made + as_text(letter)
        elif point == MARKER_OPEN:
            passage = {
                "outer": passage,
                "before": made,
                "key": None,
                "holes": [],
                "start": "",
            }
            made = ""
        elif passage is not None:
            if point == MARKER_CLOSE:
                made = as_text(passage.get("before")) + translation(
                    s, language, passage, made
                )
                passage = passage.get("outer")
            elif point == MARKER_HOLE:
                passage["start"] = made
                made = ""
            elif point == MARKER_FILLED:
                passage.get("holes").append(made)
                made = as_text(passage.get("start")) + made
                passage["start"] = ""
            else:
                passage["key"] = (
                    made if passage.get("key") is None else passage.get("key")
                )
                made = ""
    return made


def pack_state(s):
    pack_zone_thing(s, s.pockets)
    s.packed.append(s.entry)
    s.packed.append(s.seed)
    s.packed.append(s.phase)
    s.packed.append(s.scene)
    s.packed.append(s.ending)
    s.packed.append(1 if s.won else 0)
    s.packed.append(1 if s.ended else 0)
    s.packed.append(s.rejects)
    s.packed.append(s.commands)
    s.packed.append(s.fights)
    s.packed.append(s.encounter)
    pack_dice_xoshiro(s, s.world_dice)
    pack_dice_xoshiro(s, s.policy_dice)
    pack_dice_xoshiro(s, s.fight_dice)
    pack_dice_xoshiro(s, s.flavour_dice)
    s.packed.append(s.pieces)
    s.packed.append(s.test)
    s.packed.append(s.left)
    s.packed.append(s.trust)
    s.packed.append(1 if s.named else 0)
    s.packed.append(s.visits_door_lie)
    s.packed.append(s.visits_counter)
    s.packed.append(s.visits_counter_askName)
    s.packed.append(s.visits_counter_askBook)
    s.packed.append(len(s.remembered))
    for at in range(len(s.remembered)):
        s.packed.append(s.remembered[at])
    s.packed.append(s.visits_shelves)
    s.packed.append(s.visits_counter_press)
    s.packed.append(s.visits_register)
    s.packed.append(s.visits_shelves_high)
    s.packed.append(s.visits_shelves_low)


def drop_frames(s):
    s.packed.clear()


def list_ids(s, viewer, into):
    list_ids_in_thing(s, s.pockets, viewer, into)


def clear_zones(s):
    s.pockets.clear()
    s.pieces = 0


def unpack_state(s):
    unpack_zone_thing(s, s.pockets)
    s.entry = next_number(s)
    s.seed = next_number(s)
    s.phase = next_number(s)
    s.scene = next_number(s)
    s.ending = next_number(s)
    s.won = next_number(s) != 0
    s.ended = next_number(s) != 0
    s.rejects = next_number(s)
    s.commands = next_number(s)
    s.fights = next_number(s)
    s.encounter = next_number(s)
    unpack_dice_xoshiro(s, s.world_dice)
    unpack_dice_xoshiro(s, s.policy_dice)
    unpack_dice_xoshiro(s, s.fight_dice)
    unpack_dice_xoshiro(s, s.flavour_dice)
    s.pieces = next_number(s)
    s.test = next_number(s)
    s.left = next_number(s)
    s.trust = next_number(s)
    s.named = next_number(s) != 0
    s.visits_door_lie = next_number(s)
    s.visits_counter = next_number(s)
    s.visits_counter_askName = next_number(s)
    s.visits_counter_askBook = next_number(s)
    s.remembered.clear()
    for at in range(next_number(s)):
        s.remembered.append(0)
        s.remembered[at] = next_number(s)
    s.visits_shelves = next_number(s)
    s.visits_counter_press = next_number(s)
    s.visits_register = next_number(s)
    s.visits_shelves_high = next_number(s)
    s.visits_shelves_low = next_number(s)


def read_ids(s, viewer, ids):
    read_ids_in_thing(s, s.pockets, viewer, ids)


def as_written(s, text):
    return put_into(s, None, text)


def save_zone_thing(s, zone):
    rows = []
    for piece in zone:
        rows.append([TABLE_kind_thing[piece.design.index], save_fields_thing(s, piece)])
    return rows


def save_dice_xoshiro(s, dice):
    if not dice.is_seeded:
        finish_seeding(s, dice)
    return [dice.a, dice.b, dice.c, dice.d]


def is_absent(s, value):
    return shape(value) == SHAPE_RECORD and len(list(value)) == 0


def load_pieces_thing(s, zone, rows, name):
    what = "zones." + name
    every = s.every_thing
    sources = []
    if is_absent(s, rows):
        rows = []
    expect_list(s, rows, 0, MAX_PIECES - s.pieces, what)
    for at in range(len(rows)):
        expect_list(s, rows[at], 2, 2, what)
        expect(
            s,
            shape(rows[at][0]) == SHAPE_TEXT and shape(rows[at][1]) == SHAPE_RECORD,
            what,
        )
        design_ = find_name(s, TABLE_kind_thing, rows[at][0])
        if design_ < 0:
            drop(s, "designs." + as_text(rows[at][0]))
        else:
            zone.append(clone_thing(s, every[design_], zone))
            sources.append(at)
            s.pieces += 1
    s.sources[name] = {"count": len(rows), "rows": sources}


def needed_name(s, names, name, what):
    number = find_name(s, names, name)
    if number < 0:
        expect(s, shape(name) == SHAPE_TEXT, what)
        raise ValueError(
            "the save needs the "
            + what
            + " '"
            + as_text(name)
            + "', which this spec no longer has"
        )
    return number


def read_member(s, names, value, first, what):
    if s.unset is not None:
        number = find_name(s, names, value)
        if number >= 0:
            return number
        misfit(s, value, what)
        return first
    return read_name(s, names, value, what)


def expect_list(s, value, fewest, most, what):
    expect(
        s,
        shape(value) == SHAPE_LIST and len(value) >= fewest and len(value) <= most,
        what,
    )


def load_zone_thing(s, zone, rows, name):
    for index in range(len(zone)):
        at = s.sources.get(name).get("rows")[index]
        values = None if at < 0 else rows[at][1]
        s.element = index
        load_fields_thing(
            s,
            zone[index],
            matched(
                s, values, save_fields_thing(s, zone[index]), "fields." + "thing", True
            ),
        )


def read_dice_word(s, value, most, what):
    expect(s, shape(value) == SHAPE_INT and value >= 0 and value <= most, what)
    return value


def face_key(s, piece):
    return "#" + str(piece.get("id"))


def listing_of(s, place):
    if place is None:
        return None
    after = s.sights.get("after").get("zones").get(as_text(place[0]))
    return (
        s.sights.get("before").get("zones").get(as_text(place[0]))
        if after is None
        else after
    )


def face_for(s, happening, held):
    bare = happening.get("piece")
    if bare is None:
        return None
    key = face_key(s, bare)
    whole = s.sights.get("after").get("faces").get(key)
    whole = held.get("faces").get(key) if whole is None else whole
    is_in_sight = (
        whole is not None
        or is_displayed(s, happening.get("zone"))
        or is_displayed(s, happening.get("from"))
    )
    if not is_in_sight and (
        is_kept_back(s, happening.get("zone")) or is_kept_back(s, happening.get("from"))
    ):
        return None
    held.get("faces")[key] = (
        bare if whole is None else merged(s, whole, {"fields": bare.get("fields")})
    )
    return held.get("faces").get(key)


def refuse_value(s, value, what, wanted):
    if s.unset is not None:
        misfit(s, value, what)
    else:
        raise ValueError(what + " must be " + wanted + ", not " + describe(s, value))


def copy_piece_thing(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    if s.is_live:
        before_change_thing(s, piece)
    return add_copy_thing(s, piece, zone)


def piece_id_thing(s, piece):
    if piece.zone is s.every_thing:
        return None
    return id_or_null(s, good_id_thing(s, piece, viewer_of(s, s.viewer)))


def design_name_thing(s, piece):
    return None if piece is None else TABLE_kind_thing[piece.design.index]


def translation(s, language, passage, written):
    if language is None or passage.get("key") is None:
        return name_in(s, language, written)
    pattern = TABLE_texts_in.get(as_text(language)).get(as_text(passage.get("key")))
    if pattern is None:
        return written
    made = filled(s, pattern, passage.get("holes"))
    return (
        made
        if len(passage.get("holes")) == 0 or len(list(made)) <= LONGEST_TRANSLATION
        else written
    )


def pack_zone_thing(s, zone):
    s.packed.append(len(zone))
    for piece in zone:
        s.packed.append(piece.design.index)


def pack_dice_xoshiro(s, dice):
    s.packed.append(1 if dice.is_seeded else 0)
    s.packed.append(dice.a)
    s.packed.append(dice.b)
    s.packed.append(dice.c)
    s.packed.append(dice.d)


def list_ids_in_thing(s, zone, viewer, into):
    for piece in zone:
        into.append(good_id_thing(s, piece, viewer))


def unpack_zone_thing(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_thing[next_number(s)]
        piece = clone_thing(s, piece, zone)
        zone.append(piece)


def next_number(s):
    s.cursor += 1
    return s.packed[s.cursor - 1]


def unpack_dice_xoshiro(s, dice):
    dice.is_seeded = next_number(s) != 0
    dice.a = next_number(s)
    dice.b = next_number(s)
    dice.c = next_number(s)
    dice.d = next_number(s)


def read_ids_in_thing(s, zone, viewer, ids):
    for piece in zone:
        set_id_thing(s, piece, viewer, 0 if ids is None else ids[s.cursor])
        s.cursor += 1
        give_id_thing(s, piece, viewer)


def save_fields_thing(s, piece):
    return {}


def find_name(s, names, name):
    number = position(names, name)
    return number


def clone_thing(s, piece, zone):
    made = Piece_thing()
    made.design = piece.design
    made.zone = zone
    made.id_0 = 0
    return made


def misfit(s, value, what):
    s.misfits += 1
    if not is_absent(s, value):
        is_large = shape(value) == SHAPE_INT and (
            value > MAX_INT or value < -1000000000000
        )
        expect(s, shape(value) < SHAPE_RECORD and not is_large, what)
        drop(s, what)
    if s.unset.get(what) is None:
        s.unset[what] = []
    s.unset.get(what).append(s.element)


def load_fields_thing(s, piece, values):
    pass


def is_displayed(s, place):
    return (
        listing_of(s, place) is not None
        and listing_of(s, place).get("pieces") is not None
    )


def is_kept_back(s, place):
    return place is not None and not is_told(s, place)


def observe(s, number, value):
    slot = s.slots[number]
    slot.count += 1
    total = slot.total + value
    if total >= CARRY or total <= -1000000000000000:
        slot.carried += divide(total, CARRY)
        total = remainder(total, CARRY)
    slot.total = total
    if value < slot.lowest:
        slot.lowest = value
        slot.lowest_run = s.run
    if value > slot.highest:
        slot.highest = value
        slot.highest_run = s.run


def count_pieces(s, more, site):
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def before_change_thing(s, piece):
    glance(s)
    drop_stale_ids_thing(s, piece)
    s.arrivals = 0


def add_copy_thing(s, piece, zone):
    made = clone_thing(s, piece, zone)
    zone.append(made)
    if s.is_live:
        after_copy_thing(s, made, piece, len(zone) - 1)
    return made


def tell_acceptance(s):
    if s.previewing == PREVIEWING_TESTS:
        s.previewing = PREVIEWING_RULES
        s.is_telling = True
        glance(s)
        if s.sights.get("is_blind"):
            doubt(s)


def tell_line(s):
    if s.is_telling:
        tell(s, {"type": "said", "line": len(s.lines) - 1})


def remove_piece_thing(s, piece, site):
    index = movable_index_thing(s, piece, site)
    source = piece.zone
    if s.is_live:
        before_change_thing(s, piece)
    source.pop(index)
    discard_thing(s, piece)
    s.pieces -= 1
    if s.is_live:
        after_move_thing(s, piece, source, index, 0)


def id_or_null(s, number):
    return None if number == 0 else number


def good_id_thing(s, piece, viewer):
    return (
        id_of_thing(s, piece, viewer)
        if is_known_thing(s, piece, seat_of_viewer(s, viewer))
        else 0
    )


def viewer_of(s, seat):
    if 1 == 1:
        return 0
    return 1 if seat == SEER_ALL else seat


def take_step(s, site):
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)
    if s.is_telling:
        glance(s)


def filled(s, pattern, holes):
    made = ""
    for part in pattern:
        if shape(part) == SHAPE_TEXT:
            made = made + as_text(part)
        elif shape(part) == SHAPE_INT:
            made = made + inserted(s, holes, part)
        else:
            sample = plural_sample(s, inserted(s, holes, part[0]))
            made = made + filled(s, part[2 + TABLE_plural_rule[part[1]][sample]], holes)
    return made


def set_id_thing(s, piece, viewer, number):
    piece.id_0 = number


def give_id_thing(s, piece, viewer):
    if id_of_thing(s, piece, viewer) == 0 and is_known_thing(
        s, piece, seat_of_viewer(s, viewer)
    ):
        s.last_ids[viewer] = s.last_ids[viewer] + 1
        set_id_thing(s, piece, viewer, s.last_ids[viewer])


def drop_stale_ids_thing(s, piece):
    if 0 > 0 and s.is_live and piece is not None:
        for viewer in range(1):
            set_id_thing(s, piece, viewer, good_id_thing(s, piece, viewer))


def after_copy_thing(s, made, original, index):
    after_move_thing(s, made, None, 0, index)


def roll_xoshiro(s, dice, low, high, site):
    if high < low or high - low >= MAX_OUTCOMES:
        raise Fault("badDice", site)
    return low + draw_xoshiro(s, dice, high - low + 1)


def before_draw(s, bound):
    doubt(s)
    return bound


def doubt(s):
    if s.previewing == PREVIEWING_RULES:
        raise Fault("unsure", "rule_spend")


def tell(s, happening):
    if s.is_telling:
        glance(s)
        s.happenings.append(happening)


def movable_index_thing(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_thing:
        raise Fault("fixedPiece", site)
    return piece.zone.index(piece)


def discard_thing(s, piece):
    piece.zone = None


def after_move_thing(s, piece, source, left, index):
    if not s.is_live:
        return
    was_known = id_of_thing(s, piece, viewer_of(s, s.viewer)) > 0
    if piece.zone is not None:
        give_ids_thing(s, piece)
    if s.is_telling:
        what = (
            "made" if source is None else "removed" if piece.zone is None else "moved"
        )
        happening = about_thing(
            s, piece, what, id_of_thing(s, piece, viewer_of(s, s.viewer))
        )
        happening["index"] = index if is_known_thing(s, piece, s.viewer) else None
        happening["from"] = place_of_thing(s, source)
        happening["fromIndex"] = left if was_known else None
        s.happenings.append(happening)
        s.arrivals += 1


def is_known_thing(s, piece, seat):
    if 0 == 0 or piece.zone is None or sees_thing(s, piece.zone, seat):
        return True
    return False


def seat_of_viewer(s, viewer):
    return viewer if viewer < 1 else SEER_ALL


def id_of_thing(s, piece, viewer):
    return piece.id_0


def inserted(s, holes, at):
    return as_text(holes[at]) if at < len(holes) else ""


def plural_sample(s, number):
    digits = list("0123456789")
    rest = -1
    is_large = False
    for letter in list(number):
        digit = position(digits, letter)
        if digit >= 0:
            rest = max(rest, 0) * 10 + digit
            is_large = is_large or rest >= 200
            rest = remainder(rest, MILLION)
    if rest < 0:
        return 100
    if not is_large:
        return rest
    return 200 if rest == 0 else 100 + remainder(rest, 100)


def give_ids_thing(s, piece):
    for viewer in range(1):
        give_id_thing(s, piece, viewer)


def about_thing(s, piece, what, number):
    face = None
    if number > 0:
        face = {
            "id": number,
            "kind": "thing",
            "design": TABLE_kind_thing[piece.design.index],
            "title": TABLE_title_of_thing[piece.design.index],
            "text": "",
            "stats": plain_stats_thing(s, piece),
            "fields": plain_fields_thing(s, piece, s.viewer),
        }
        face["title"] = spoken(s, as_text(face.get("title")))
        s.glanced[1][str(number)] = face.get("fields")
    return {
        "type": what,
        "id": id_or_null(s, number),
        "piece": face,
        "zone": place_of_thing(s, piece.zone),
    }


def place_of_thing(s, zone):
    return (
        None
        if zone is None
        else [zone_name_thing(s, zone), seer_of_thing(s, zone) != SEER_ALL]
    )


def sees_thing(s, zone, seat):
    seer = seer_of_thing(s, zone)
    return seer == SEER_ALL or seer == seat


def plain_stats_thing(s, piece):
    return {"hers": piece.design.hers}


def plain_fields_thing(s, piece, seat):
    return {}


def zone_name_thing(s, zone):
    if zone is s.pockets:
        return "pockets"
    return None


def seer_of_thing(s, zone):
    return SEER_ALL


# fmt: off
TABLE_branch = [
    "door.truth",
    "door.lie",
    "counter.outOfTime",
    "counter.askName",
    "counter.askBook",
    "counter.search",
    "counter.press",
    "counter.offerUp",
    "counter.otherwise",
    "register.clock",
    "shelves.high",
    "shelves.low",
    "shelves.otherwise",
    "dust.back",
    "clock.back",
    "shutters.toFound",
    "shutters.toNote",
    "shutters.tram",
]
TABLE_commands = [
    ["", 0],
    ["", 0],
    ["", 0],
    ["concede", 0],
    ["truth", 0],
    ["lie", 0],
    ["askName", 0],
    ["askBook", 0],
    ["search", 0],
    ["press", 0],
    ["offerUp", 1],
    ["high", 0],
    ["low", 0],
]
TABLE_ending = [None, "found", "note", "tram"]
TABLE_entry = ["lostProperty"]
TABLE_kind_thing = ["stub", "glove", "key"]
TABLE_member_of_thing = ["hers"]
TABLE_menus = [
    {"concede": 3},
    {"truth": 4, "lie": 5},
    {"askName": 6, "askBook": 7, "search": 8, "press": 9, "offerUp": 10},
    {},
    {"high": 11, "low": 12},
    {},
    {},
    {},
    {},
    {},
    {},
]
TABLE_names_in = {
    "en": {"left": "Minutes left", "named": "Know his name"},
    "zh": {
        "Clerk": "职员",
        "clock": "时钟",
        "counter": "柜台",
        "door": "门口",
        "dust": "灰尘",
        "found": "找到了",
        "hers": "是她的",
        "left": "剩余分钟",
        "lostProperty": "失物招领处",
        "named": "知道他的名字",
        "note": "留下名字",
        "offerUp": "出示",
        "pockets": "口袋",
        "register": "登记簿",
        "shelves": "货架",
        "shutters": "卷帘",
        "tram": "电车",
        "trust": "信任",
    },
}
TABLE_param = ["params.minutes", "params.trustNeeded"]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_plural_rule = []
TABLE_policy = ["random"]
TABLE_reason = [None, "unknownCommand", "badIndex", "notOffered", "stranger"]
TABLE_scene = [
    None,
    "door",
    "counter",
    "register",
    "shelves",
    "dust",
    "clock",
    "shutters",
    "found",
    "note",
    "tram",
]
TABLE_scene_offers = [[], ["choices"], ["choices"], [], ["choices"], [], [], [], [], [], []]
TABLE_seat = []
TABLE_study = ["readers"]
TABLE_test = [None, "kindRoute", "coldRoute", "onceMeansOnce"]
TABLE_texts_in = {
    "en": {},
    "zh": {
        "000f791461": ["货架一直往里延伸，比这栋楼还要深。"],
        "07372befd6": ["我们这儿多半都是这种东西。"],
        "101b6b84bb": ["不是我们这儿的。"],
        "1f243fbcd8": ["一把伞顺着墙滑倒了。"],
        "25c02918bb": ["办公室里弥漫着别人淋过的雨的气味。"],
        "28a3d6c0d9": ["问是谁签字领走了外套"],
        "2bff932484": ["我还在。"],
        "2d77bcb7ec": ["分钟"],
        "339668162e": ["绿外套一件，交来过，又被签字领走了。他的拇指盖住了名字。"],
        "3a0c04f98a": ["翻翻最上层"],
        "3fbc5b3b41": ["“那原是我姐姐的。”"],
        "411e49b3cd": ["她每个星期二来。今天是星期一。我可能会忘了锁门。"],
        "4f522136cf": ["他不会告诉陌生人"],
        "5f43654128#6b86": [0, "拿怀表对了对钟，两个都不信。"],
        "66c2ad1237": ["问他的名字"],
        "72634ce2ae": ["灯嗡嗡地响。"],
        "727a451c26": ["我见过另一只。戴在一只手上。"],
        "82bab615ec": ["钟又走掉了一分钟。"],
        "8b14b1da54": ["是她自己。星期二。她还问有没有人来找过。"],
        "8e5aa282b7": ["暖气片响了一声。"],
        "9415d9585c#e3b9": ["给他看", 0],
        "9c7338abba": ["每样东西你都摸过两遍了。"],
        "a35c27dd02": ["去货架上找"],
        "a4cd4202c8": ["他把你的名字写在标签上，系在一只空挂钩上。"],
        "af003942f6": ["外面的铁轨开始嗡鸣。"],
        "b03246333b#f0a5": ["还剩 ", 0, " ", 1, "。"],
        "b0f5cd034b": ["问吧。"],
        "b763126c0b": ["原是。我明白了。"],
        "bb7b034477": ["你在外套上擦了擦手。"],
        "bd0b4c38bf": ["末班电车一走我们就关门。你丢了什么？"],
        "bf554ac8bb": ["奥斯温"],
        "bff16831cc": ["他伸手去拉卷帘。"],
        "c27820918d": ["奥斯温。还从没有人把这个问题交到这儿来。"],
        "c3a31ef8ac": ["你赶上了电车。这是你唯一赶上的东西。"],
        "c8a3513f78": ["分钟"],
        "d33de04181": ["翻翻最下面的抽屉"],
        "df5c73d882": ["“没什么要紧的。”"],
        "e5c84099de": ["问问登记簿"],
        "ed7a47e585": ["职员"],
        "f3cbaaaa21": ["还有别的事？"],
        "fa24fa85c1": ["为了不要紧的东西，看得倒挺仔细。"],
        "glove.title": ["一只绿手套"],
        "key.title": ["一枚琴键"],
        "stub.title": ["一张票根"],
    },
}
TABLE_title_of_thing = [
    "﷐stub.title﷒a ticket stub﷕",
    "﷐glove.title﷒a green glove﷕",
    "﷐key.title﷒a piano key﷕",
]
TABLE_unsure_question = []
TABLE_words = [None]
TUNABLES = {
    "params": {
        "minutes": 12,
        "trustNeeded": 2,
    },
    "glove": {
        "hers": True,
    },
}

MAX_INT = 1000000000000
BRANCH_door_truth = 0
BRANCH_door_lie = 1
BRANCH_counter_outOfTime = 2
BRANCH_counter_askName = 3
BRANCH_counter_askBook = 4
BRANCH_counter_search = 5
BRANCH_counter_press = 6
BRANCH_counter_offerUp = 7
BRANCH_counter_otherwise = 8
BRANCH_register_clock = 9
BRANCH_shelves_high = 10
BRANCH_shelves_low = 11
BRANCH_shelves_otherwise = 12
BRANCH_dust_back = 13
BRANCH_clock_back = 14
BRANCH_shutters_toFound = 15
BRANCH_shutters_toNote = 16
BRANCH_shutters_tram = 17
CARRY = 1000000000000000
COMMAND_door_truth = 4
COMMAND_door_lie = 5
COMMAND_counter_askName = 6
COMMAND_counter_askBook = 7
COMMAND_counter_search = 8
COMMAND_counter_press = 9
COMMAND_counter_offerUp = 10
COMMAND_shelves_high = 11
COMMAND_shelves_low = 12
ENDING_found = 1
ENDING_note = 2
ENDING_tram = 3
ENTRY_lostProperty = 0
FAULTS_KEPT = 10
INDEX_CAP = 1000000000
LONGEST_REPLAY = 32
LONGEST_TRANSLATION = 100000
MARKER_OPEN = 64976
MARKER_TAG = 64977
MARKER_BODY = 64978
MARKER_HOLE = 64979
MARKER_FILLED = 64980
MARKER_CLOSE = 64981
MAX_PIECES = 4096
MAX_STEPS = 100000
MAX_SEED = 4294967295
MAX_OUTCOMES = 4294967296
MILLION = 1000000
MOST_LISTED = 20
MOST_GLANCES = 500
MOST_REMEMBERED = 500
NO_REASON = 0
NO_SCENE = 0
NO_TEST = 0
OPCODE_NOTHING = 0
OPCODE_UNKNOWN = 1
OPCODE_MALFORMED = 2
OPCODE_CONCEDE = 3
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
PHASE_BLOCKED = 3
PHASE_FAULT = 4
POLICY_random = 0
PREVIEWING_NOTHING = 0
PREVIEWING_TESTS = 1
PREVIEWING_RULES = 2
PREVIEWING_TABLE = 3
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_notOffered = 3
REASON_stranger = 4
SAVE_FORMAT = 1
SCENE_door = 1
SCENE_counter = 2
SCENE_register = 3
SCENE_shelves = 4
SCENE_dust = 5
SCENE_clock = 6
SCENE_shutters = 7
SCENE_found = 8
SCENE_note = 9
SCENE_tram = 10
SEER_ALL = -1
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STUDY_readers = 0
TEST_kindRoute = 1
TEST_coldRoute = 2
TEST_onceMeansOnce = 3
THING_stub = 0
THING_glove = 1
THING_key = 2
WORDINGS_FORMAT = 1

ENTRY_POINTS = {
    "tune": tune,
    "start_play": start_play,
    "stop_at_fault": stop_at_fault,
    "done": done,
    "legal": legal,
    "send": send,
    "choose": choose,
    "digest": digest,
    "status": status,
    "view": view,
    "fighting": fighting,
    "said_lines": said_lines,
    "snapshot": snapshot,
    "restore": restore,
    "save": save,
    "load": load_,
    "retell": retell,
    "told": told,
    "dropped": dropped,
    "speak": speak,
    "languages": languages,
    "translate": translate,
    "preview": preview,
    "preview_so_far": preview_so_far,
    "previewed": previewed,
    "design": design,
    "copies": copies,
    "memory": memory,
    "remember": remember,
    "recount": recount,
    "plan": plan,
    "open_study": open_study,
    "play_runs": play_runs,
    "note_fault": note_fault,
    "summary": summary,
    "expects": expects,
}
# For each file: how many lines further down, and the sites that stand there.
SITES = {
    "lost_property.ash": [
        [7, "text_thing", "text_thing#1"],
        [6, "setup#1"],
        [3, "rule_spend", "rule_spend#1", "rule_spend#2"],
        [0, "rule_spend#3"],
        [2, "dispatch#1"],
        [1, "scene_door", "scene_door#1"],
        [3, "choice_door_truth"],
        [1, "choice_door_truth#1"],
        [3, "choice_door_lie"],
        [3, "scene_counter", "scene_counter#1", "wait_counter"],
        [3, "scene_counter_nth#1"],
        [9, "refuse_counter_askName", "choice_counter_askName"],
        [1, "choice_counter_askName#1"],
        [
            3,
            "refuse_counter_askBook",
            "choice_counter_askBook",
            "choice_counter_askBook#1",
        ],
        [
            1,
            "refuse_counter_search",
            "choice_counter_search",
            "choice_counter_search#1",
        ],
        [1, "refuse_counter_press", "choice_counter_press"],
        [4, "choice_counter_offerUp", "wait_counter#1", "legal_in_counter#1"],
        [0, "show_choices_counter#1"],
        [2, "choice_counter_offerUp#1"],
        [1, "choice_counter_offerUp#2"],
        [1, "choice_counter_offerUp#3"],
        [4, "scene_register", "scene_register#1", "wait_register"],
        [6, "scene_shelves", "scene_shelves#1", "wait_shelves"],
        [2, "refuse_shelves_high", "choice_shelves_high", "choice_shelves_high#1"],
        [0, "choice_shelves_high#2"],
        [1, "refuse_shelves_low", "choice_shelves_low", "choice_shelves_low#1"],
        [1, "wait_shelves#1"],
        [3, "scene_dust", "scene_dust#1", "wait_dust"],
        [2, "scene_dust#2"],
        [4, "scene_clock", "scene_clock#1", "wait_clock"],
        [1, "scene_clock#2"],
        [4, "scene_clock#3"],
        [3, "scene_shutters", "scene_shutters#1", "wait_shutters"],
        [7, "scene_found", "scene_found#1", "wait_found"],
        [1, "scene_note", "scene_note#1", "wait_note"],
        [1, "scene_tram", "scene_tram#1", "wait_tram"],
        [3, "plan_readers", "sample_readers"],
        [15, "expect_kindRoute"],
        [7, "expect_coldRoute"],
        [7, "expect_onceMeansOnce"],
    ],
}


class Xoshiro:
    __slots__ = ["is_seeded", "a", "b", "c", "d"]


class Slot:
    __slots__ = [
        "count", "total", "carried", "lowest", "highest", "lowest_run",
        "highest_run"
    ]


class Piece_thing:
    __slots__ = ["design", "zone", "id_0"]


class Design_thing:
    __slots__ = ["index", "hers"]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "world_dice", "policy_dice", "fight_dice", "flavour_dice", "pieces",
        "test", "steps", "stream", "run", "opcode", "word", "index0",
        "options", "left", "trust", "named", "params_minutes",
        "params_trustNeeded", "pockets", "every_thing", "taken",
        "visits_door_lie", "visits_counter", "visits_counter_askName",
        "visits_counter_askBook", "remembered", "visits_shelves",
        "visits_counter_press", "visits_register", "visits_shelves_high",
        "visits_shelves_low", "pinned", "fault", "words", "is_live",
        "viewer", "base", "dropped", "unset", "sights", "happenings",
        "glanced", "glances_left", "is_telling", "language", "spoken",
        "previewing", "open_study", "slots", "fault_count", "faults",
        "misfits", "last_ids", "sources", "spoken_count", "packed",
        "cursor", "element", "arrivals", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.index0 = s.left = s.trust = s.params_minutes = 0
        s.params_trustNeeded = s.visits_door_lie = s.visits_counter = s.visits_counter_askName = 0
        s.visits_counter_askBook = s.visits_shelves = s.visits_counter_press = s.visits_register = 0
        s.visits_shelves_high = s.visits_shelves_low = s.viewer = s.glances_left = 0
        s.previewing = s.open_study = s.fault_count = s.misfits = 0
        s.spoken_count = s.cursor = s.element = s.arrivals = 0
        s.won = s.ended = s.named = s.is_live = False
        s.is_telling = False
        s.lines = s.ledger = s.world_dice = s.policy_dice = None
        s.fight_dice = s.flavour_dice = s.pinned = s.fault = None
        s.words = s.base = s.dropped = s.unset = None
        s.sights = s.happenings = s.glanced = s.language = None
        s.spoken = s.faults = s.last_ids = s.sources = None
        s.options = []
        s.pockets = []
        s.every_thing = []
        s.taken = []
        s.remembered = []
        s.slots = []
        s.packed = []


def share_tunables(s, tuned):
    s.params_minutes = tuned.params_minutes
    s.params_trustNeeded = tuned.params_trustNeeded
    s.every_thing = tuned.every_thing
    s.pinned = tuned.pinned
    s.dropped = tuned.dropped
    s.language = tuned.language
# fmt: on


# The runtime.

# A call of the spec's can take several frames, and 64 of them may be under way.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


@cache
def site_positions() -> dict[str, str]:
    positions = {}
    for file, rows in SITES.items():
        line = 0
        for further, *sites in rows:
            line += further
            positions.update(dict.fromkeys(sites, f"{file}:{line}"))
    return positions


class Fault(Exception):
    """The rules did something that has no meaning, such as dividing by zero."""

    def __init__(self, code: str, site: str) -> None:
        self.code = code
        self.site = site
        self.position = site_positions()[site]
        self.play: Any = None
        super().__init__(f"{self.position}: fault[{code}]")

    @property
    def calls(self) -> list[str]:
        """The spec's functions that were under way, outermost first."""
        frames = traceback.walk_tb(self.__traceback__)
        names = [frame.f_code.co_name for frame, _ in frames]
        return [name for name in names if name in site_positions()]


def checked(value: int, site: str) -> int:
    if -MAX_INT <= value <= MAX_INT:
        return value
    raise Fault("overflow", site)


def divide(a: int, b: int, site: str = "") -> int:
    if b == 0:
        raise Fault("divisionByZero", site)
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int, site: str = "") -> int:
    return a - b * divide(a, b, site)


def present(piece: Any, site: str) -> Any:
    if piece is None:
        raise Fault("nonePiece", site)
    return piece


def piece_at(zone: list[Any], index: int, site: str) -> Any:
    if not 0 <= index < len(zone):
        raise Fault("badIndex", site)
    return zone[index]


def position(items: list[Any], item: Any) -> int:
    return items.index(item) if item in items else -1


def as_text(value: Any) -> str:
    # str() of an enum's member would give its name.
    return str.__str__(value) if isinstance(value, str) else str(value)


def shape(value: Any) -> int:
    """Null, bool, int, text, list, record or other, from 0."""
    if type(value) is int:
        return 2 if abs(value) < 2**53 else 6
    sorts: Any = (type(None), bool, (), str, (list, tuple), dict, object)
    return next(at for at, sort in enumerate(sorts) if isinstance(value, sort))


def tabulate(s: Any, slot: int, value: int) -> None:
    histogram = s.histograms.setdefault(slot, {})
    histogram[value] = histogram.get(value, 0) + 1


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def parse_json(text: Any, what: str) -> Any:
    def as_js_reads(digits: str) -> Any:
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    try:
        value = json.loads(text.removeprefix("\ufeff"), parse_float=as_js_reads)
        # Half a surrogate pair is no text.
        to_json(value).encode()
    except (ValueError, RecursionError, AttributeError, TypeError):
        raise ValueError(f"{what} is not JSON text") from None
    return value


class Play:
    """One playthrough."""

    def __init__(self, state: Any) -> None:
        self._state = state

    def _call(self, name: str, *args: Any, fatal: bool = False) -> Any:
        try:
            return ENTRY_POINTS[name](self._state, *args)
        except Fault as fault:
            if fatal:
                self._call("stop_at_fault", fault.code, fault.position, fault.site)
            fault.play = self
            raise

    def done(self) -> Any:
        return self._call("done")

    def legal(self) -> Any:
        return self._call("legal")

    def send(self, command: str) -> Any:
        """None, or the reason for rejecting the command."""
        return self._call("send", command, fatal=True)

    def choose(self, policy: Any) -> Any:
        """The command that a policy would send. A list gives a policy to each seat."""
        return self._call("choose", policy, fatal=True)

    def digest(self) -> str:
        return to_json(self._call("digest"))

    def status(self) -> Any:
        try:
            return self._call("status", True)
        except Fault:
            return self._call("status", False)

    def view(self, seat: Any = None) -> Any:
        view = self._call("view", seat)
        return {**self.status(), **view}

    def events(self, seat: Any = None) -> Any:
        return self.copy()._attempt("retell", [seat], "told")

    def preview(self, command: str) -> Any:
        return self.copy()._attempt("preview", [command], "preview_so_far", "previewed")

    def _attempt(self, name: str, args: Any, *fallbacks: str) -> Any:
        """After each fault, the next fallback."""
        try:
            return self._call(name, *args)
        except Fault:
            if not fallbacks:
                raise
        return self._attempt(fallbacks[0], [], *fallbacks[1:])

    def design(self, name: str) -> Any:
        return self.copy()._call("design", name)

    def copies(self, name: str) -> Any:
        return self.copy()._call("copies", name)

    def languages(self) -> Any:
        return self._call("languages")

    def speak(self, language: Any = None) -> None:
        """With None, texts are as the spec has them."""
        self._call("speak", language)

    def translate(self, name: str) -> Any:
        return self._call("translate", name)

    def memory(self) -> str:
        return to_json(self._call("memory"))

    def remember(self, text: str) -> None:
        self._call("remember", parse_json(text, "the memory"))

    def recount(self, words: Any, seat: Any = None) -> Any:
        return self.copy()._call("recount", words, seat)

    def expects(self, test: str) -> Any:
        return self._call("expects", test)

    def copy(self) -> "Play":
        twin = Play(State())
        share_tunables(twin._state, self._state)
        twin._call("restore", self._call("snapshot"))
        return twin

    def save(self) -> str:
        return to_json(self._call("save"))

    def dropped(self) -> Any:
        """The names of what the loaded save had, and this spec has no place for."""
        return self._call("dropped")


class Lab:
    """Many runs on one state, for ashdsl's own use."""

    def __init__(self, tunables: Any = None) -> None:
        self._state = State()
        self.call("tune", tunables)

    def call(self, name: str, *args: Any) -> Any:
        return ENTRY_POINTS[name](self._state, *args)

    def start(self, entry: Any = None, seed: int = 1, test: Any = None) -> Play:
        play = Play(self._state)
        play._call("start_play", entry, seed, test, fatal=True)
        return play

    def tunable(self, name: str) -> Any:
        return self.call("tunable", name)

    def plan(self, study: str) -> Any:
        return self.call("plan", study)

    def loop(self, name: str) -> Any:
        return self.call("loop", name)

    def run(self, study: str, first: int, last: int) -> Any:
        number = self._open(study)
        while first <= last:
            try:
                self.call("play_runs", number, first, last)
                break
            except Fault as fault:
                first = self.call("note_fault", fault.code, fault.site) + 1
        return self._summary()

    def replay(self, study: str, recordings: Any, first: int) -> Any:
        number, misfits = self._open(study), []
        for run, recording in enumerate(recordings, first):
            try:
                misfits.append(self.call("replay_run", number, run, *recording))
            except Fault as fault:
                self.call("note_fault", fault.code, fault.site)
        return {**self._summary(), "misfits": [*filter(None, misfits)]}

    def _open(self, study: str) -> Any:
        self._state.histograms = {}
        return self.call("open_study", study)

    def _summary(self) -> Any:
        summary = self.call("summary")
        for row in summary["slots"]:
            counts = self._state.histograms.get(row[0])
            row.append(counts and [list(pair) for pair in sorted(counts.items())])
        return summary


def start(entry: Any = None, seed: int = 1, tunables: Any = None) -> Play:
    return Lab(tunables).start(entry, seed)


def load(text: str) -> Play:
    play = Play(State())
    try:
        play._call("load", parse_json(text, "the save"))
    except Fault as fault:
        raise ValueError(f"the rules fault on this save: {fault}") from None
    return play


def main() -> int:
    import argparse

    parser = argparse.ArgumentParser(description="Plays commands; prints the digest.")
    parser.add_argument("--entry")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--commands", default="")
    given = parser.parse_args()
    is_number = re.fullmatch("[0-9]{1,10}", given.seed)
    try:
        play = start(given.entry, int(given.seed) if is_number else given.seed)
        for word in re.findall("[^ \t\r\n\u00a0\u3000]+", given.commands):
            play.send(word)
        sys.stdout.buffer.write(play.digest().encode() + b"\n")
    except (Fault, ValueError) as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, Fault) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
