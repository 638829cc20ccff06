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


def scene_jetty(s):
    take_step(s, "scene_jetty#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐5175a7305c#2f64﷒You land on a grey coast, ﷓"
            + str(s.darkNights)
            + "﷔ nights after its light failed.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_jetty_hail(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_jetty_hail] = 1
    s.affection = checked(s.affection + 10, "choice_jetty_hail#1")
    travel(s, SCENE_market)
    return NO_REASON


def choice_jetty_haul(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_jetty_haul] = 1
    s.coins = checked(s.coins + 1, "choice_jetty_haul#1")
    travel(s, SCENE_market)
    return NO_REASON


def choice_jetty_roam(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_jetty_roam] = 1
    travel(s, SCENE_strand)
    return NO_REASON


def scene_strand(s):
    take_step(s, "scene_strand#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐65bc8d4a8c﷒Warm ash settles on the ribs of a ship.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_strand_comb(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_strand_comb] = 1
    s.sawWreck = True
    travel(s, SCENE_wreck)
    return NO_REASON


def choice_strand_trek(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_strand_trek] = 1
    travel(s, SCENE_market)
    return NO_REASON


def scene_wreck(s):
    take_step(s, "scene_wreck#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐00b4168d5f﷒The hold has not been picked quite clean.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_wreck_rope(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_wreck_rope] = 1
    s.hasRope = True
    travel(s, SCENE_market)
    return NO_REASON


def choice_wreck_cask(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_wreck_cask] = 1
    s.oil = checked(s.oil + 1, "choice_wreck_cask#1")
    travel(s, SCENE_market)
    return NO_REASON


def choice_wreck_quit(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_wreck_quit] = 1
    travel(s, SCENE_market)
    return NO_REASON


def scene_market(s):
    take_step(s, "scene_market#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐7a261200f1﷒One stall is open, under a sagging awning.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_market_buy(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_market_buy] = 1
    s.oil = checked(s.oil + 1, "choice_market_buy#1")
    s.coins = checked(s.coins - 1, "choice_market_buy#2")
    travel(s, SCENE_cottage)
    return NO_REASON


def choice_market_tea(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_market_tea] = 1
    s.affection = checked(s.affection + 10, "choice_market_tea#1")
    s.coins = checked(s.coins - 1, "choice_market_tea#2")
    travel(s, SCENE_cottage)
    return NO_REASON


def choice_market_sell(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_market_sell] = 1
    s.coins = checked(s.coins + 2, "choice_market_sell#1")
    travel(s, SCENE_cottage)
    return NO_REASON


def choice_market_nod(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_market_nod] = 1
    travel(s, SCENE_cottage)
    return NO_REASON


def scene_cottage(s):
    take_step(s, "scene_cottage#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐1d4d557f0f﷒Maren's step is the only one that has been swept.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_cottage_knock(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_cottage_knock] = 1
    s.affection = checked(s.affection + 10, "choice_cottage_knock#1")
    travel(s, SCENE_kitchen)
    return NO_REASON


def choice_cottage_barge(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_cottage_barge] = 1
    travel(s, SCENE_kitchen)
    return NO_REASON


def choice_cottage_pry(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_cottage_pry] = 1
    travel(s, SCENE_shed)
    return NO_REASON


def scene_shed(s):
    take_step(s, "scene_shed#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐2aa633fd42﷒You can carry one thing without clanking.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_shed_can(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_shed_can] = 1
    s.oil = checked(s.oil + 1, "choice_shed_can#1")
    travel(s, SCENE_kitchen)
    return NO_REASON


def choice_shed_coil(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_shed_coil] = 1
    s.hasRope = True
    travel(s, SCENE_kitchen)
    return NO_REASON


def scene_kitchen(s):
    take_step(s, "scene_kitchen#1")
    s.lines.append(
        {
            "speaker": "Maren",
            "text": "﷐1238451a57﷒My knees gave out before the lamp did.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_kitchen_stir(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_kitchen_stir] = 1
    s.affection = checked(s.affection + 10, "choice_kitchen_stir#1")
    travel(s, SCENE_loft)
    return NO_REASON


def choice_kitchen_ask(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_kitchen_ask] = 1
    s.affection = checked(s.affection + 10, "choice_kitchen_ask#1")
    travel(s, SCENE_loft)
    return NO_REASON


def choice_kitchen_eat(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_kitchen_eat] = 1
    travel(s, SCENE_loft)
    return NO_REASON


def scene_loft(s):
    take_step(s, "scene_loft#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐d97c50588f﷒A journal props up the short leg of the bed.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_loft_read(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_loft_read] = 1
    s.foundJournal = True
    travel(s, SCENE_pages)
    return NO_REASON


def choice_loft_nap(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_loft_nap] = 1
    travel(s, SCENE_porch)
    return NO_REASON


def scene_pages(s):
    take_step(s, "scene_pages#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐3c0d93c79a﷒It lists every ship she saved, and one she did not.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_pages_own(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_pages_own] = 1
    s.affection = checked(s.affection + 10, "choice_pages_own#1")
    travel(s, SCENE_porch)
    return NO_REASON


def choice_pages_hide(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_pages_hide] = 1
    travel(s, SCENE_porch)
    return NO_REASON


def scene_porch(s):
    take_step(s, "scene_porch#1")
    s.lines.append(
        {
            "speaker": "Maren",
            "text": "﷐29d6f79b49﷒Take the key. I will follow at my own pace.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_porch_key(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_porch_key] = 1
    s.hasKey = True
    travel(s, SCENE_fork)
    return NO_REASON


def choice_porch_hug(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_porch_hug] = 1
    s.hasKey = True
    s.affection = checked(s.affection + 10, "choice_porch_hug#1")
    travel(s, SCENE_fork)
    return NO_REASON


def choice_porch_slip(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_porch_slip] = 1
    travel(s, SCENE_fork)
    return NO_REASON


def scene_fork(s):
    take_step(s, "scene_fork#1")
    s.lines.append(
        {"speaker": None, "text": "﷐89781e8df3﷒The signpost is buried to its arms.﷕"}
    )
    tell_line(s)
    return NO_SCENE


def choice_fork_cliff(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_fork_cliff] = 1
    travel(s, SCENE_ledge)
    return NO_REASON


def refuse_fork_flats(s):
    if s.springTide:
        return REASON_notOffered
    return NO_REASON


def choice_fork_flats(s):
    reason = refuse_fork_flats(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_fork_flats] = 1
    travel(s, SCENE_causeway)
    return NO_REASON


def scene_ledge(s):
    take_step(s, "scene_ledge#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐10f5e534ed﷒The path narrows to the width of a boot.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def refuse_ledge_tie(s):
    if not s.hasRope:
        return REASON_notOffered
    return NO_REASON


def choice_ledge_tie(s):
    reason = refuse_ledge_tie(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_ledge_tie] = 1
    travel(s, SCENE_squall)
    return NO_REASON


def choice_ledge_crawl(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_ledge_crawl] = 1
    s.soaked = True
    travel(s, SCENE_squall)
    return NO_REASON


def scene_causeway(s):
    take_step(s, "scene_causeway#1")
    s.lines.append(
        {"speaker": None, "text": "﷐96e5d6e7df﷒Black water slides between the stones.﷕"}
    )
    tell_line(s)
    return NO_SCENE


def choice_causeway_wade(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_causeway_wade] = 1
    s.soaked = True
    travel(s, SCENE_squall)
    return NO_REASON


def choice_causeway_hop(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_causeway_hop] = 1
    travel(s, SCENE_squall)
    return NO_REASON


def scene_squall(s):
    take_step(s, "scene_squall#1")
    s.lines.append(
        {"speaker": None, "text": "﷐4fc6be2277﷒The wind turns, full of cinders.﷕"}
    )
    tell_line(s)
    if s.soaked:
        s.taken[BRANCH_squall_toChapel] = 1
        return SCENE_chapel
    s.taken[BRANCH_squall_toDoor] = 1
    return SCENE_door


def wait_squall(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_chapel(s):
    take_step(s, "scene_chapel#1")
    s.lines.append(
        {"speaker": None, "text": "﷐5653c51fb3﷒You share half a roof with a gull.﷕"}
    )
    tell_line(s)
    return NO_SCENE


def choice_chapel_ring(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_chapel_ring] = 1
    s.bellRung = True
    travel(s, SCENE_door)
    return NO_REASON


def choice_chapel_dry(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_chapel_dry] = 1
    s.soaked = False
    travel(s, SCENE_door)
    return NO_REASON


def choice_chapel_feed(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_chapel_feed] = 1
    s.fedGull = True
    travel(s, SCENE_door)
    return NO_REASON


def scene_door(s):
    take_step(s, "scene_door#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐9fd0e7e223﷒The lighthouse door rattles in its frame.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_door_enter(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_door_enter] = 1
    travel(s, SCENE_stair)
    return NO_REASON


def scene_stair(s):
    take_step(s, "scene_stair#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐f767f3e5cc﷒Maren catches up with you at the foot of the stairs.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_stair_arm(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_stair_arm] = 1
    s.affection = checked(s.affection + 10, "choice_stair_arm#1")
    travel(s, SCENE_lampRoom)
    return NO_REASON


def choice_stair_rush(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_stair_rush] = 1
    travel(s, SCENE_lampRoom)
    return NO_REASON


def choice_stair_plod(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_stair_plod] = 1
    travel(s, SCENE_lampRoom)
    return NO_REASON


def scene_lampRoom(s):
    take_step(s, "scene_lampRoom#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐a7f54ffe2c﷒The lens is whole, but the well is dry.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def refuse_lampRoom_fill(s):
    if s.oil < 1:
        return REASON_notOffered
    return NO_REASON


def choice_lampRoom_fill(s):
    reason = refuse_lampRoom_fill(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_lampRoom_fill] = 1
    s.oil = checked(s.oil - 1, "choice_lampRoom_fill#1")
    s.lampLit = True
    travel(s, SCENE_gallery)
    return NO_REASON


def refuse_lampRoom_burn(s):
    if not s.foundJournal:
        return REASON_notOffered
    return NO_REASON


def choice_lampRoom_burn(s):
    reason = refuse_lampRoom_burn(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_lampRoom_burn] = 1
    s.foundJournal = False
    s.lampLit = True
    travel(s, SCENE_gallery)
    return NO_REASON


def choice_lampRoom_blow(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_lampRoom_blow] = 1
    travel(s, SCENE_gallery)
    return NO_REASON


def scene_gallery(s):
    take_step(s, "scene_gallery#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐71646463ea﷒A sail is standing in towards the reef.﷕",
        }
    )
    tell_line(s)
    if s.lampLit:
        s.taken[BRANCH_gallery_toBeam] = 1
        return SCENE_beam
    s.taken[BRANCH_gallery_toGloom] = 1
    return SCENE_gloom


def wait_gallery(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_beam(s):
    take_step(s, "scene_beam#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐facafe011b﷒The light swings out, and the ship comes about.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_beam_wave(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_beam_wave] = 1
    travel(s, SCENE_question)
    return NO_REASON


def choice_beam_trim(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_beam_trim] = 1
    travel(s, SCENE_question)
    return NO_REASON


def scene_gloom(s):
    take_step(s, "scene_gloom#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐321a5fcb93﷒The ship feels her way by the sound of the surf.﷕",
        }
    )
    tell_line(s)
    return NO_SCENE


def choice_gloom_yell(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_gloom_yell] = 1
    s.shouted = True
    travel(s, SCENE_question)
    return NO_REASON


def choice_gloom_pray(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_gloom_pray] = 1
    travel(s, SCENE_question)
    return NO_REASON


def scene_question(s):
    take_step(s, "scene_question#1")
    s.lines.append(
        {"speaker": "Maren", "text": "﷐47740a8945﷒Somebody has to be here tomorrow.﷕"}
    )
    tell_line(s)
    return NO_SCENE


def refuse_question_stay(s):
    if not (s.foundJournal and s.affection >= s.params_litThreshold):
        return REASON_notOffered
    return NO_REASON


def choice_question_stay(s):
    reason = refuse_question_stay(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_question_stay] = 1
    travel(s, SCENE_keeper)
    return NO_REASON


def choice_question_sail(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_question_sail] = 1
    travel(s, SCENE_ferry)
    return NO_REASON


def choice_question_sit(s):
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_question_sit] = 1
    travel(s, SCENE_vigil)
    return NO_REASON


def scene_vigil(s):
    take_step(s, "scene_vigil#1")
    s.lines.append(
        {"speaker": None, "text": "﷐136b430456﷒The last hour is the coldest.﷕"}
    )
    tell_line(s)
    if not s.lampLit:
        s.taken[BRANCH_vigil_toCinders] = 1
        return SCENE_cinders
    s.taken[BRANCH_vigil_toDawn] = 1
    return SCENE_dawn


def wait_vigil(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_ferry(s):
    take_step(s, "scene_ferry#1")
    s.ending = ENDING_ferry
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐e2f4f859db﷒The coast fades astern, grey into grey.﷕",
        }
    )
    tell_line(s)
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_ferry(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_cinders(s):
    take_step(s, "scene_cinders#1")
    s.ending = ENDING_cinders
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐0fa69d004d﷒By morning the ash has covered the glass.﷕",
        }
    )
    tell_line(s)
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_cinders(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_dawn(s):
    take_step(s, "scene_dawn#1")
    s.ending = ENDING_dawn
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐0f1081ac99﷒The sun comes up and takes over the watch.﷕",
        }
    )
    tell_line(s)
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_dawn(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_keeper(s):
    take_step(s, "scene_keeper#1")
    s.ending = ENDING_keeper
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐073e1784fe﷒The next page of the journal is in your hand.﷕",
        }
    )
    tell_line(s)
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_keeper(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def enter(s, scene):
    if scene == SCENE_jetty:
        return scene_jetty(s)
    elif scene == SCENE_strand:
        return scene_strand(s)
    elif scene == SCENE_wreck:
        return scene_wreck(s)
    elif scene == SCENE_market:
        return scene_market(s)
    elif scene == SCENE_cottage:
        return scene_cottage(s)
    elif scene == SCENE_shed:
        return scene_shed(s)
    elif scene == SCENE_kitchen:
        return scene_kitchen(s)
    elif scene == SCENE_loft:
        return scene_loft(s)
    elif scene == SCENE_pages:
        return scene_pages(s)
    elif scene == SCENE_porch:
        return scene_porch(s)
    elif scene == SCENE_fork:
        return scene_fork(s)
    elif scene == SCENE_ledge:
        return scene_ledge(s)
    elif scene == SCENE_causeway:
        return scene_causeway(s)
    elif scene == SCENE_squall:
        return scene_squall(s)
    elif scene == SCENE_chapel:
        return scene_chapel(s)
    elif scene == SCENE_door:
        return scene_door(s)
    elif scene == SCENE_stair:
        return scene_stair(s)
    elif scene == SCENE_lampRoom:
        return scene_lampRoom(s)
    elif scene == SCENE_gallery:
        return scene_gallery(s)
    elif scene == SCENE_beam:
        return scene_beam(s)
    elif scene == SCENE_gloom:
        return scene_gloom(s)
    elif scene == SCENE_question:
        return scene_question(s)
    elif scene == SCENE_vigil:
        return scene_vigil(s)
    elif scene == SCENE_ferry:
        return scene_ferry(s)
    elif scene == SCENE_cinders:
        return scene_cinders(s)
    elif scene == SCENE_dawn:
        return scene_dawn(s)
    elif scene == SCENE_keeper:
        return scene_keeper(s)
    else:
        return NO_SCENE


def travel(s, scene):
    while scene != NO_SCENE:
        s.scene = scene
        scene = enter(s, scene)


def wait_again(s):
    if s.scene == SCENE_squall:
        return wait_squall(s)
    elif s.scene == SCENE_gallery:
        return wait_gallery(s)
    elif s.scene == SCENE_vigil:
        return wait_vigil(s)
    elif s.scene == SCENE_ferry:
        return wait_ferry(s)
    elif s.scene == SCENE_cinders:
        return wait_cinders(s)
    elif s.scene == SCENE_dawn:
        return wait_dawn(s)
    elif s.scene == SCENE_keeper:
        return wait_keeper(s)
    else:
        return NO_SCENE


def setup(s):
    s.affection = 0
    s.oil = 0
    s.foundJournal = False
    s.hasRope = False
    s.soaked = False
    s.lampLit = False
    s.coins = 2
    s.hasKey = False
    s.sawWreck = False
    s.bellRung = False
    s.fedGull = False
    s.shouted = False
    s.darkNights = 12
    s.springTide = False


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
    travel(s, SCENE_jetty)


def attempt(s, opcode):
    if opcode < COMMAND_porch_key:
        if opcode == OPCODE_MALFORMED:
            return REASON_badIndex
        elif opcode == COMMAND_jetty_hail:
            return choice_jetty_hail(s)
        elif opcode == COMMAND_jetty_haul:
            return choice_jetty_haul(s)
        elif opcode == COMMAND_jetty_roam:
            return choice_jetty_roam(s)
        elif opcode == COMMAND_strand_comb:
            return choice_strand_comb(s)
        elif opcode == COMMAND_strand_trek:
            return choice_strand_trek(s)
        elif opcode == COMMAND_wreck_rope:
            return choice_wreck_rope(s)
        elif opcode == COMMAND_wreck_cask:
            return choice_wreck_cask(s)
        elif opcode == COMMAND_wreck_quit:
            return choice_wreck_quit(s)
        elif opcode == COMMAND_market_buy:
            return choice_market_buy(s)
        elif opcode == COMMAND_market_tea:
            return choice_market_tea(s)
        elif opcode == COMMAND_market_sell:
            return choice_market_sell(s)
        elif opcode == COMMAND_market_nod:
            return choice_market_nod(s)
        elif opcode == COMMAND_cottage_knock:
            return choice_cottage_knock(s)
        elif opcode == COMMAND_cottage_barge:
            return choice_cottage_barge(s)
        elif opcode == COMMAND_cottage_pry:
            return choice_cottage_pry(s)
        elif opcode == COMMAND_shed_can:
            return choice_shed_can(s)
        elif opcode == COMMAND_shed_coil:
            return choice_shed_coil(s)
        elif opcode == COMMAND_kitchen_stir:
            return choice_kitchen_stir(s)
        elif opcode == COMMAND_kitchen_ask:
            return choice_kitchen_ask(s)
        elif opcode == COMMAND_kitchen_eat:
            return choice_kitchen_eat(s)
        elif opcode == COMMAND_loft_read:
            return choice_loft_read(s)
        elif opcode == COMMAND_loft_nap:
            return choice_loft_nap(s)
        elif opcode == COMMAND_pages_own:
            return choice_pages_own(s)
        elif opcode == COMMAND_pages_hide:
            return choice_pages_hide(s)
        else:
            return REASON_unknownCommand
    else:
        if opcode == COMMAND_porch_key:
            return choice_porch_key(s)
        elif opcode == COMMAND_porch_hug:
            return choice_porch_hug(s)
        elif opcode == COMMAND_porch_slip:
            return choice_porch_slip(s)
        elif opcode == COMMAND_fork_cliff:
            return choice_fork_cliff(s)
        elif opcode == COMMAND_fork_flats:
            return choice_fork_flats(s)
        elif opcode == COMMAND_ledge_tie:
            return choice_ledge_tie(s)
        elif opcode == COMMAND_ledge_crawl:
            return choice_ledge_crawl(s)
        elif opcode == COMMAND_causeway_wade:
            return choice_causeway_wade(s)
        elif opcode == COMMAND_causeway_hop:
            return choice_causeway_hop(s)
        elif opcode == COMMAND_chapel_ring:
            return choice_chapel_ring(s)
        elif opcode == COMMAND_chapel_dry:
            return choice_chapel_dry(s)
        elif opcode == COMMAND_chapel_feed:
            return choice_chapel_feed(s)
        elif opcode == COMMAND_door_enter:
            return choice_door_enter(s)
        elif opcode == COMMAND_stair_arm:
            return choice_stair_arm(s)
        elif opcode == COMMAND_stair_rush:
            return choice_stair_rush(s)
        elif opcode == COMMAND_stair_plod:
            return choice_stair_plod(s)
        elif opcode == COMMAND_lampRoom_fill:
            return choice_lampRoom_fill(s)
        elif opcode == COMMAND_lampRoom_burn:
            return choice_lampRoom_burn(s)
        elif opcode == COMMAND_lampRoom_blow:
            return choice_lampRoom_blow(s)
        elif opcode == COMMAND_beam_wave:
            return choice_beam_wave(s)
        elif opcode == COMMAND_beam_trim:
            return choice_beam_trim(s)
        elif opcode == COMMAND_gloom_yell:
            return choice_gloom_yell(s)
        elif opcode == COMMAND_gloom_pray:
            return choice_gloom_pray(s)
        elif opcode == COMMAND_question_stay:
            return choice_question_stay(s)
        elif opcode == COMMAND_question_sail:
            return choice_question_sail(s)
        elif opcode == COMMAND_question_sit:
            return choice_question_sit(s)
        else:
            return REASON_unknownCommand


def dispatch(s, opcode):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        raise Fault("limit", "dispatch#1")
    s.commands += 1
    s.steps = 0
    fighting_ = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting_ else STREAM_WORLD
    reason = attempt(s, opcode)
    if reason != NO_REASON:
        s.rejects += 1
        if not fighting_:
            if s.phase < PHASE_OVER:
                travel(s, wait_again(s))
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
            if s.entry == ENTRY_lighthouse
            else s.phase != PHASE_SCENE
        )
        and s.phase != PHASE_FIGHT
    )


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 1)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    start_ = draw_xoshiro(s, s.policy_dice, count) * 1
    s.opcode = s.options[start_]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_random:
        policy_random(s)


def legal_in_jetty(s):
    s.options.append(COMMAND_jetty_hail)
    s.options.append(COMMAND_jetty_haul)
    s.options.append(COMMAND_jetty_roam)


def legal_in_strand(s):
    s.options.append(COMMAND_strand_comb)
    s.options.append(COMMAND_strand_trek)


def legal_in_wreck(s):
    s.options.append(COMMAND_wreck_rope)
    s.options.append(COMMAND_wreck_cask)
    s.options.append(COMMAND_wreck_quit)


def legal_in_market(s):
    s.options.append(COMMAND_market_buy)
    s.options.append(COMMAND_market_tea)
    s.options.append(COMMAND_market_sell)
    s.options.append(COMMAND_market_nod)


def legal_in_cottage(s):
    s.options.append(COMMAND_cottage_knock)
    s.options.append(COMMAND_cottage_barge)
    s.options.append(COMMAND_cottage_pry)


def legal_in_shed(s):
    s.options.append(COMMAND_shed_can)
    s.options.append(COMMAND_shed_coil)


def legal_in_kitchen(s):
    s.options.append(COMMAND_kitchen_stir)
    s.options.append(COMMAND_kitchen_ask)
    s.options.append(COMMAND_kitchen_eat)


def legal_in_loft(s):
    s.options.append(COMMAND_loft_read)
    s.options.append(COMMAND_loft_nap)


def legal_in_pages(s):
    s.options.append(COMMAND_pages_own)
    s.options.append(COMMAND_pages_hide)


def legal_in_porch(s):
    s.options.append(COMMAND_porch_key)
    s.options.append(COMMAND_porch_hug)
    s.options.append(COMMAND_porch_slip)


def legal_in_fork(s):
    s.options.append(COMMAND_fork_cliff)
    s.steps = 0
    if refuse_fork_flats(s) == NO_REASON:
        s.options.append(COMMAND_fork_flats)


def legal_in_ledge(s):
    s.steps = 0
    if refuse_ledge_tie(s) == NO_REASON:
        s.options.append(COMMAND_ledge_tie)
    s.options.append(COMMAND_ledge_crawl)


def legal_in_causeway(s):
    s.options.append(COMMAND_causeway_wade)
    s.options.append(COMMAND_causeway_hop)


def legal_in_chapel(s):
    s.options.append(COMMAND_chapel_ring)
    s.options.append(COMMAND_chapel_dry)
    s.options.append(COMMAND_chapel_feed)


def legal_in_door(s):
    s.options.append(COMMAND_door_enter)


def legal_in_stair(s):
    s.options.append(COMMAND_stair_arm)
    s.options.append(COMMAND_stair_rush)
    s.options.append(COMMAND_stair_plod)


def legal_in_lampRoom(s):
    s.steps = 0
    if refuse_lampRoom_fill(s) == NO_REASON:
        s.options.append(COMMAND_lampRoom_fill)
    s.steps = 0
    if refuse_lampRoom_burn(s) == NO_REASON:
        s.options.append(COMMAND_lampRoom_burn)
    s.options.append(COMMAND_lampRoom_blow)


def legal_in_beam(s):
    s.options.append(COMMAND_beam_wave)
    s.options.append(COMMAND_beam_trim)


def legal_in_gloom(s):
    s.options.append(COMMAND_gloom_yell)
    s.options.append(COMMAND_gloom_pray)


def legal_in_question(s):
    s.steps = 0
    if refuse_question_stay(s) == NO_REASON:
        s.options.append(COMMAND_question_stay)
    s.options.append(COMMAND_question_sail)
    s.options.append(COMMAND_question_sit)


def list_legal(s):
    s.steps = 0
    s.options.clear()
    if s.phase == PHASE_SCENE:
        if s.scene == SCENE_jetty:
            legal_in_jetty(s)
        elif s.scene == SCENE_strand:
            legal_in_strand(s)
        elif s.scene == SCENE_wreck:
            legal_in_wreck(s)
        elif s.scene == SCENE_market:
            legal_in_market(s)
        elif s.scene == SCENE_cottage:
            legal_in_cottage(s)
        elif s.scene == SCENE_shed:
            legal_in_shed(s)
        elif s.scene == SCENE_kitchen:
            legal_in_kitchen(s)
        elif s.scene == SCENE_loft:
            legal_in_loft(s)
        elif s.scene == SCENE_pages:
            legal_in_pages(s)
        elif s.scene == SCENE_porch:
            legal_in_porch(s)
        elif s.scene == SCENE_fork:
            legal_in_fork(s)
        elif s.scene == SCENE_ledge:
            legal_in_ledge(s)
        elif s.scene == SCENE_causeway:
            legal_in_causeway(s)
        elif s.scene == SCENE_chapel:
            legal_in_chapel(s)
        elif s.scene == SCENE_door:
            legal_in_door(s)
        elif s.scene == SCENE_stair:
            legal_in_stair(s)
        elif s.scene == SCENE_lampRoom:
            legal_in_lampRoom(s)
        elif s.scene == SCENE_beam:
            legal_in_beam(s)
        elif s.scene == SCENE_gloom:
            legal_in_gloom(s)
        elif s.scene == SCENE_question:
            legal_in_question(s)


def derive(s):
    if not is_pinned(s, "landfall.tension"):
        s.landfall_tension = checked(
            1 + (2 if s.params_shifted >= 1 else 0), "derive#1"
        )
    if not is_pinned(s, "ashfall.tension"):
        s.ashfall_tension = checked(2 + (2 if s.params_shifted >= 2 else 0), "derive#2")
    if not is_pinned(s, "barter.tension"):
        s.barter_tension = checked(1 + (2 if s.params_shifted >= 3 else 0), "derive#3")
    if not is_pinned(s, "welcome.tension"):
        s.welcome_tension = checked(2 + (2 if s.params_shifted >= 4 else 0), "derive#4")
    if not is_pinned(s, "supper.tension"):
        s.supper_tension = checked(1 + (2 if s.params_shifted >= 5 else 0), "derive#5")
    if not is_pinned(s, "secrets.tension"):
        s.secrets_tension = checked(3 + (2 if s.params_shifted >= 6 else 0), "derive#6")
    if not is_pinned(s, "parting.tension"):
        s.parting_tension = checked(3 + (2 if s.params_shifted >= 7 else 0), "derive#7")
    if not is_pinned(s, "shelter.tension"):
        s.shelter_tension = checked(2 + (2 if s.params_shifted >= 8 else 0), "derive#8")
    if not is_pinned(s, "daybreak.tension"):
        s.daybreak_tension = checked(
            2 + (2 if s.params_shifted >= 9 else 0), "derive#9"
        )


def plan_recorded(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 28):
        marks.append(["blocked", TABLE_scene[scene]])
    for branch in range(56):
        marks.append(["branch", TABLE_branch[branch]])
    rows = []
    slot = 85
    s.steps = 0
    rows.append({"metric": "coverage", "row": None, "slot": slot, "constants": []})
    slot += 0
    s.steps = 0
    rows.append({"metric": "endingEntropy", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append(
        {
            "metric": "tension",
            "row": None,
            "slot": slot,
            "constants": [
                s.landfall_target,
                s.landfall_tension,
                s.ashfall_target,
                s.ashfall_tension,
                s.barter_target,
                s.barter_tension,
                s.welcome_target,
                s.welcome_tension,
                s.supper_target,
                s.supper_tension,
                s.secrets_target,
                s.secrets_tension,
                s.parting_target,
                s.parting_tension,
                s.crossroads_target,
                s.crossroads_tension,
                s.passage_target,
                s.passage_tension,
                s.storm_target,
                s.storm_tension,
                s.shelter_target,
                s.shelter_tension,
                s.doorstep_target,
                s.doorstep_tension,
                s.ascent_target,
                s.ascent_tension,
                s.kindling_target,
                s.kindling_tension,
                s.reckoning_target,
                s.reckoning_tension,
                s.daybreak_target,
                s.daybreak_tension,
            ],
        }
    )
    slot += 0
    s.steps = 0
    rows.append({"metric": "residual", "row": None, "slot": slot, "constants": []})
    slot += 0
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_recorded(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        entropy = s.ending
        observe(s, 85, entropy)
        tabulate(s, 85, entropy)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    for branch in range(56):
        if s.taken[branch] != 0:
            observe(s, branch + 29, s.run)


def plan_study(s, study):
    if study == STUDY_recorded:
        return plan_recorded(s)
    else:
        return None


def run_study(s, study, first, last):
    pass


def sample_study(s, study):
    if study == STUDY_recorded:
        sample_recorded(s)


def make_digest(s):
    s.steps = 0
    return {
        "affection": s.affection,
        "bellRung": s.bellRung,
        "coins": s.coins,
        "darkNights": s.darkNights,
        "ending": TABLE_ending[s.ending],
        "fedGull": s.fedGull,
        "foundJournal": s.foundJournal,
        "hasKey": s.hasKey,
        "hasRope": s.hasRope,
        "lampLit": s.lampLit,
        "oil": s.oil,
        "rejects": s.rejects,
        "sawWreck": s.sawWreck,
        "shouted": s.shouted,
        "soaked": s.soaked,
        "springTide": s.springTide,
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


def make_table(s, seat):
    values = []
    pieces = []
    zones = []
    s.steps = 0
    values.append({"name": "affection", "value": s.affection, "maximum": None})
    values.append({"name": "oil", "value": s.oil, "maximum": None})
    values.append({"name": "foundJournal", "value": s.foundJournal, "maximum": None})
    values.append({"name": "hasRope", "value": s.hasRope, "maximum": None})
    values.append({"name": "soaked", "value": s.soaked, "maximum": None})
    values.append({"name": "lampLit", "value": s.lampLit, "maximum": None})
    values.append({"name": "coins", "value": s.coins, "maximum": None})
    values.append({"name": "hasKey", "value": s.hasKey, "maximum": None})
    values.append({"name": "sawWreck", "value": s.sawWreck, "maximum": None})
    values.append({"name": "bellRung", "value": s.bellRung, "maximum": None})
    values.append({"name": "fedGull", "value": s.fedGull, "maximum": None})
    values.append({"name": "shouted", "value": s.shouted, "maximum": None})
    values.append({"name": "darkNights", "value": s.darkNights, "maximum": None})
    values.append({"name": "springTide", "value": s.springTide, "maximum": None})
    return {"values": values, "pieces": pieces, "zones": zones}


def show_choices_jetty(s, options):
    options.append(
        {
            "command": COMMAND_jetty_hail,
            "name": "hail",
            "label": "﷐76732b7e5c﷒Greet the old keeper﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_jetty_haul,
            "name": "haul",
            "label": "﷐dd4c5cb9a9﷒Unload crates for a coin﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_jetty_roam,
            "name": "roam",
            "label": "﷐300659545e﷒Wander down the shore﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_strand(s, options):
    options.append(
        {
            "command": COMMAND_strand_comb,
            "name": "comb",
            "label": "﷐3d9c0412c1﷒Search the hull﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_strand_trek,
            "name": "trek",
            "label": "﷐9e6383c720﷒Head for the village﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_wreck(s, options):
    options.append(
        {
            "command": COMMAND_wreck_rope,
            "name": "rope",
            "label": "﷐1c83e000a6﷒Cut a length of rigging﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_wreck_cask,
            "name": "cask",
            "label": "﷐0208822e2d﷒Roll out a cask of oil﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_wreck_quit,
            "name": "quit",
            "label": "﷐a5eed977e0﷒Leave it to the crabs﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_market(s, options):
    options.append(
        {
            "command": COMMAND_market_buy,
            "name": "buy",
            "label": "﷐35f0c1feb6﷒Buy lamp oil﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_market_tea,
            "name": "tea",
            "label": "﷐84afa0148d﷒Buy tea for the keeper﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_market_sell,
            "name": "sell",
            "label": "﷐47c18afae7﷒Sell your scarf﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_market_nod,
            "name": "nod",
            "label": "﷐92db335a87﷒Nod and go by﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_cottage(s, options):
    options.append(
        {
            "command": COMMAND_cottage_knock,
            "name": "knock",
            "label": "﷐12f633842c﷒Knock, and wipe your boots﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_cottage_barge,
            "name": "barge",
            "label": "﷐314a5a7967﷒Walk straight in﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_cottage_pry,
            "name": "pry",
            "label": "﷐cda8ec123c﷒Try the shed﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_shed(s, options):
    options.append(
        {
            "command": COMMAND_shed_can,
            "name": "can",
            "label": "﷐40c5576e35﷒Take the oil can﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_shed_coil,
            "name": "coil",
            "label": "﷐e126531a45﷒Take the coil of rope﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_kitchen(s, options):
    options.append(
        {
            "command": COMMAND_kitchen_stir,
            "name": "stir",
            "label": "﷐6d358c67e8﷒Take over the pot﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_kitchen_ask,
            "name": "ask",
            "label": "﷐67433a0819﷒Ask about her years up there﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_kitchen_eat,
            "name": "eat",
            "label": "﷐13a58ece30﷒Eat in silence﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_loft(s, options):
    options.append(
        {
            "command": COMMAND_loft_read,
            "name": "read",
            "label": "﷐e2c36ba6c5﷒Ease it out﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_loft_nap,
            "name": "nap",
            "label": "﷐fdb8052043﷒Sleep﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_pages(s, options):
    options.append(
        {
            "command": COMMAND_pages_own,
            "name": "own",
            "label": "﷐de913c6913﷒Tell her you have read it﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_pages_hide,
            "name": "hide",
            "label": "﷐1bc2abb26e﷒Tuck it inside your coat﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_porch(s, options):
    options.append(
        {
            "command": COMMAND_porch_key,
            "name": "key",
            "label": "﷐b037a6acf4﷒Pocket it﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_porch_hug,
            "name": "hug",
            "label": "﷐15f16341ed﷒Take it, and her hand with it﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_porch_slip,
            "name": "slip",
            "label": "﷐a57100ca07﷒Hurry off without it﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_fork(s, options):
    options.append(
        {
            "command": COMMAND_fork_cliff,
            "name": "cliff",
            "label": "﷐b4320b1864﷒Go by the cliff﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    s.steps = 0
    reason = refuse_fork_flats(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_fork_flats,
                "name": "flats",
                "label": "﷐b8973cafe2﷒Go by the flats﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )


def show_choices_ledge(s, options):
    s.steps = 0
    reason = refuse_ledge_tie(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_ledge_tie,
                "name": "tie",
                "label": "﷐62b87553a1﷒Rope yourself across﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )
    options.append(
        {
            "command": COMMAND_ledge_crawl,
            "name": "crawl",
            "label": "﷐2a6a2cb079﷒Crawl through the spray﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_causeway(s, options):
    options.append(
        {
            "command": COMMAND_causeway_wade,
            "name": "wade",
            "label": "﷐63f6eee335﷒Wade﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_causeway_hop,
            "name": "hop",
            "label": "﷐31d1f8c05e﷒Jump from stone to stone﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_chapel(s, options):
    options.append(
        {
            "command": COMMAND_chapel_ring,
            "name": "ring",
            "label": "﷐c1f5a9ff4e﷒Ring the bell﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_chapel_dry,
            "name": "dry",
            "label": "﷐08dce9ff5f﷒Dry your clothes﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_chapel_feed,
            "name": "feed",
            "label": "﷐a9f62479c9﷒Give up your crust﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_door(s, options):
    options.append(
        {
            "command": COMMAND_door_enter,
            "name": "enter",
            "label": "﷐4232fca1e8﷒Go in﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_stair(s, options):
    options.append(
        {
            "command": COMMAND_stair_arm,
            "name": "arm",
            "label": "﷐b891d2f436﷒Give her your arm﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_stair_rush,
            "name": "rush",
            "label": "﷐2618476733﷒Run ahead﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_stair_plod,
            "name": "plod",
            "label": "﷐c97691b153﷒Count the steps﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_lampRoom(s, options):
    s.steps = 0
    reason = refuse_lampRoom_fill(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_lampRoom_fill,
                "name": "fill",
                "label": "﷐c8fbaba3a4﷒Pour in oil﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )
    s.steps = 0
    reason_2 = refuse_lampRoom_burn(s)
    if reason_2 != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_lampRoom_burn,
                "name": "burn",
                "label": "﷐41412de219﷒Burn the journal﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_2],
                "message": None,
            }
        )
    options.append(
        {
            "command": COMMAND_lampRoom_blow,
            "name": "blow",
            "label": "﷐ce3242f888﷒Blow on the dead wick﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_beam(s, options):
    options.append(
        {
            "command": COMMAND_beam_wave,
            "name": "wave",
            "label": "﷐f44f25d43f﷒Wave to the deck﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_beam_trim,
            "name": "trim",
            "label": "﷐0a4abf8059﷒Trim the wick﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_gloom(s, options):
    options.append(
        {
            "command": COMMAND_gloom_yell,
            "name": "yell",
            "label": "﷐ccf7112c60﷒Shout a warning﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_gloom_pray,
            "name": "pray",
            "label": "﷐6a68f27f7d﷒Hold your breath﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_question(s, options):
    s.steps = 0
    reason = refuse_question_stay(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_question_stay,
                "name": "stay",
                "label": "﷐b3017590c5﷒Take her place﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )
    options.append(
        {
            "command": COMMAND_question_sail,
            "name": "sail",
            "label": "﷐25022f841d﷒Go down to the boat﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": COMMAND_question_sit,
            "name": "sit",
            "label": "﷐ddba3697df﷒Sit out the night﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def make_view(s, seat):
    shown = make_table(s, seat)
    options = []
    s.steps = 0
    if s.phase == PHASE_SCENE:
        if s.scene == SCENE_jetty:
            show_choices_jetty(s, options)
        elif s.scene == SCENE_strand:
            show_choices_strand(s, options)
        elif s.scene == SCENE_wreck:
            show_choices_wreck(s, options)
        elif s.scene == SCENE_market:
            show_choices_market(s, options)
        elif s.scene == SCENE_cottage:
            show_choices_cottage(s, options)
        elif s.scene == SCENE_shed:
            show_choices_shed(s, options)
        elif s.scene == SCENE_kitchen:
            show_choices_kitchen(s, options)
        elif s.scene == SCENE_loft:
            show_choices_loft(s, options)
        elif s.scene == SCENE_pages:
            show_choices_pages(s, options)
        elif s.scene == SCENE_porch:
            show_choices_porch(s, options)
        elif s.scene == SCENE_fork:
            show_choices_fork(s, options)
        elif s.scene == SCENE_ledge:
            show_choices_ledge(s, options)
        elif s.scene == SCENE_causeway:
            show_choices_causeway(s, options)
        elif s.scene == SCENE_chapel:
            show_choices_chapel(s, options)
        elif s.scene == SCENE_door:
            show_choices_door(s, options)
        elif s.scene == SCENE_stair:
            show_choices_stair(s, options)
        elif s.scene == SCENE_lampRoom:
            show_choices_lampRoom(s, options)
        elif s.scene == SCENE_beam:
            show_choices_beam(s, options)
        elif s.scene == SCENE_gloom:
            show_choices_gloom(s, options)
        elif s.scene == SCENE_question:
            show_choices_question(s, options)
    return {
        "values": shown.get("values"),
        "pieces": shown.get("pieces"),
        "zones": shown.get("zones"),
        "options": options,
    }


def make_designed(s, name, are_copies):
    index = 0
    found = []
    s.steps = 0
    return None


def make_glance(s, seat):
    values = {}
    values["affection"] = s.affection
    values["oil"] = s.oil
    values["foundJournal"] = s.foundJournal
    values["hasRope"] = s.hasRope
    values["soaked"] = s.soaked
    values["lampLit"] = s.lampLit
    values["coins"] = s.coins
    values["hasKey"] = s.hasKey
    values["sawWreck"] = s.sawWreck
    values["bellRung"] = s.bellRung
    values["fedGull"] = s.fedGull
    values["shouted"] = s.shouted
    values["darkNights"] = s.darkNights
    values["springTide"] = s.springTide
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
        s.affection = 0
        s.oil = 0
        s.foundJournal = False
        s.hasRope = False
        s.soaked = False
        s.lampLit = False
        s.coins = 2
        s.hasKey = False
        s.sawWreck = False
        s.bellRung = False
        s.fedGull = False
        s.shouted = False
        s.darkNights = 12
        s.springTide = False
    clear_zones(s)


def fill_in(s, unset):
    s.steps = 0


def wait_on(s):
    if s.phase == PHASE_SCENE and not False:
        s.steps = 0
        wait_in_scene(s)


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
    s.options.clear()
    s.affection = 0
    s.oil = 0
    s.foundJournal = False
    s.hasRope = False
    s.soaked = False
    s.lampLit = False
    s.coins = 0
    s.hasKey = False
    s.sawWreck = False
    s.bellRung = False
    s.fedGull = False
    s.shouted = False
    s.darkNights = 0
    s.springTide = False
    for at in range(56):
        s.taken[at] = 0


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
        s, TABLE_entry, "lighthouse" if entry is None else entry, "the entry"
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
        for offset in range(0):
            indices.append(s.options[at + 1 + offset])
        words.append(write_word(s, s.options[at], indices))
        at += 1 + 0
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


def replay_run(s, study, run, seed, words, rejected):
    s.run = run
    start_play(s, TABLE_study_entry[study], seed, None)
    step = 0
    reason = None
    while step < len(words) and s.phase != PHASE_OVER:
        if s.phase > PHASE_OVER:
            reason = "notOffered"
            break
        in_fight = s.phase == PHASE_FIGHT
        reason = send(s, words[step])
        if reason is not None and not in_fight and position(rejected, step) < 0:
            break
        reason = None
        step += 1
    sample_study(s, study)
    if s.phase == PHASE_OVER:
        return None
    command = words[step] if step < len(words) else None
    return {
        "run": run,
        "scene": TABLE_scene[s.scene],
        "step": step,
        "command": command,
        "reason": reason,
    }


def tunable(s, name):
    parts = split_name(s, as_text(name))
    return tunables_of(s, as_text(parts[0])).get(as_text(parts[1]))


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
        for in_taken in range(56):
            s.taken.append(0)


def make_designs(s):
    pass


def set_tunables(s, owner, values):
    for key in list(values):
        member = as_text(key)
        name = owner + "." + member
        value = values.get(member)
        if not set_param(s, name, value):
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
    return dispatch(s, opcode)


def chosen_indices(s):
    return []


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


def split_name(s, name):
    parts = ["", ""]
    at = 0
    for letter in list(name):
        if at == 0 and as_text(letter) == ".":
            at = 1
        else:
            parts[at] = as_text(parts[at]) + as_text(letter)
    return parts


def tunables_of(s, owner):
    if owner == "params":
        return {"litThreshold": s.params_litThreshold, "shifted": s.params_shifted}
    if owner == "landfall":
        return {"tension": s.landfall_tension, "target": s.landfall_target}
    if owner == "ashfall":
        return {"tension": s.ashfall_tension, "target": s.ashfall_target}
    if owner == "barter":
        return {"tension": s.barter_tension, "target": s.barter_target}
    if owner == "welcome":
        return {"tension": s.welcome_tension, "target": s.welcome_target}
    if owner == "supper":
        return {"tension": s.supper_tension, "target": s.supper_target}
    if owner == "secrets":
        return {"tension": s.secrets_tension, "target": s.secrets_target}
    if owner == "parting":
        return {"tension": s.parting_tension, "target": s.parting_target}
    if owner == "crossroads":
        return {"tension": s.crossroads_tension, "target": s.crossroads_target}
    if owner == "passage":
        return {"tension": s.passage_tension, "target": s.passage_target}
    if owner == "storm":
        return {"tension": s.storm_tension, "target": s.storm_target}
    if owner == "shelter":
        return {"tension": s.shelter_tension, "target": s.shelter_target}
    if owner == "doorstep":
        return {"tension": s.doorstep_tension, "target": s.doorstep_target}
    if owner == "ascent":
        return {"tension": s.ascent_tension, "target": s.ascent_target}
    if owner == "kindling":
        return {"tension": s.kindling_tension, "target": s.kindling_target}
    if owner == "reckoning":
        return {"tension": s.reckoning_tension, "target": s.reckoning_target}
    if owner == "daybreak":
        return {"tension": s.daybreak_tension, "target": s.daybreak_target}
    return {}


def set_param(s, name, value):
    number = position(TABLE_param, name)
    if number == 0:
        s.params_litThreshold = read_int(s, value, s.params_litThreshold, name)
    elif number == 1:
        s.params_shifted = read_int(s, value, s.params_shifted, name)
    elif number == 2:
        s.landfall_tension = read_int(s, value, s.landfall_tension, name)
    elif number == 3:
        s.landfall_target = read_int(s, value, s.landfall_target, name)
    elif number == 4:
        s.ashfall_tension = read_int(s, value, s.ashfall_tension, name)
    elif number == 5:
        s.ashfall_target = read_int(s, value, s.ashfall_target, name)
    elif number == 6:
        s.barter_tension = read_int(s, value, s.barter_tension, name)
    elif number == 7:
        s.barter_target = read_int(s, value, s.barter_target, name)
    elif number == 8:
        s.welcome_tension = read_int(s, value, s.welcome_tension, name)
    elif number == 9:
        s.welcome_target = read_int(s, value, s.welcome_target, name)
    elif number == 10:
        s.supper_tension = read_int(s, value, s.supper_tension, name)
    elif number == 11:
        s.supper_target = read_int(s, value, s.supper_target, name)
    elif number == 12:
        s.secrets_tension = read_int(s, value, s.secrets_tension, name)
    elif number == 13:
        s.secrets_target = read_int(s, value, s.secrets_target, name)
    elif number == 14:
        s.parting_tension = read_int(s, value, s.parting_tension, name)
    elif number == 15:
        s.parting_target = read_int(s, value, s.parting_target, name)
    elif number == 16:
        s.crossroads_tension = read_int(s, value, s.crossroads_tension, name)
    elif number == 17:
        s.crossroads_target = read_int(s, value, s.crossroads_target, name)
    elif number == 18:
        s.passage_tension = read_int(s, value, s.passage_tension, name)
    elif number == 19:
        s.passage_target = read_int(s, value, s.passage_target, name)
    elif number == 20:
        s.storm_tension = read_int(s, value, s.storm_tension, name)
    elif number == 21:
        s.storm_target = read_int(s, value, s.storm_target, name)
    elif number == 22:
        s.shelter_tension = read_int(s, value, s.shelter_tension, name)
    elif number == 23:
        s.shelter_target = read_int(s, value, s.shelter_target, name)
    elif number == 24:
        s.doorstep_tension = read_int(s, value, s.doorstep_tension, name)
    elif number == 25:
        s.doorstep_target = read_int(s, value, s.doorstep_target, name)
    elif number == 26:
        s.ascent_tension = read_int(s, value, s.ascent_tension, name)
    elif number == 27:
        s.ascent_target = read_int(s, value, s.ascent_target, name)
    elif number == 28:
        s.kindling_tension = read_int(s, value, s.kindling_tension, name)
    elif number == 29:
        s.kindling_target = read_int(s, value, s.kindling_target, name)
    elif number == 30:
        s.reckoning_tension = read_int(s, value, s.reckoning_tension, name)
    elif number == 31:
        s.reckoning_target = read_int(s, value, s.reckoning_target, name)
    elif number == 32:
        s.daybreak_tension = read_int(s, value, s.daybreak_tension, name)
    elif number == 33:
        s.daybreak_target = read_int(s, value, s.daybreak_target, name)
    return number >= 0


def refuse_tunable(s, name):
    if s.unset is not None:
        drop(s, name)
    else:
        raise ValueError(
            "there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT"
        )


def is_pinned(s, name):
    return position(list(s.pinned), name) >= 0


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
    }
    state = {
        "affection": s.affection,
        "oil": s.oil,
        "foundJournal": s.foundJournal,
        "hasRope": s.hasRope,
        "soaked": s.soaked,
        "lampLit": s.lampLit,
        "coins": s.coins,
        "hasKey": s.hasKey,
        "sawWreck": s.sawWreck,
        "bellRung": s.bellRung,
        "fedGull": s.fedGull,
        "shouted": s.shouted,
        "darkNights": s.darkNights,
        "springTide": s.springTide,
    }
    zones = {}
    dice = {
        "world": save_dice_xoshiro(s, s.world_dice),
        "fight": save_dice_xoshiro(s, s.fight_dice),
        "flavour": save_dice_xoshiro(s, s.flavour_dice),
    }
    return {"machine": machine, "state": state, "zones": zones, "dice": dice}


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
    s.affection = read_int(s, state.get("affection"), s.affection, "state.affection")
    s.oil = read_int(s, state.get("oil"), s.oil, "state.oil")
    s.foundJournal = read_bool(
        s, state.get("foundJournal"), s.foundJournal, "state.foundJournal"
    )
    s.hasRope = read_bool(s, state.get("hasRope"), s.hasRope, "state.hasRope")
    s.soaked = read_bool(s, state.get("soaked"), s.soaked, "state.soaked")
    s.lampLit = read_bool(s, state.get("lampLit"), s.lampLit, "state.lampLit")
    s.coins = read_int(s, state.get("coins"), s.coins, "state.coins")
    s.hasKey = read_bool(s, state.get("hasKey"), s.hasKey, "state.hasKey")
    s.sawWreck = read_bool(s, state.get("sawWreck"), s.sawWreck, "state.sawWreck")
    s.bellRung = read_bool(s, state.get("bellRung"), s.bellRung, "state.bellRung")
    s.fedGull = read_bool(s, state.get("fedGull"), s.fedGull, "state.fedGull")
    s.shouted = read_bool(s, state.get("shouted"), s.shouted, "state.shouted")
    s.darkNights = read_int(
        s, state.get("darkNights"), s.darkNights, "state.darkNights"
    )
    s.springTide = read_bool(
        s, state.get("springTide"), s.springTide, "state.springTide"
    )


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
    s.packed.append(s.affection)
    s.packed.append(s.oil)
    s.packed.append(1 if s.foundJournal else 0)
    s.packed.append(1 if s.hasRope else 0)
    s.packed.append(1 if s.soaked else 0)
    s.packed.append(1 if s.lampLit else 0)
    s.packed.append(s.coins)
    s.packed.append(1 if s.hasKey else 0)
    s.packed.append(1 if s.sawWreck else 0)
    s.packed.append(1 if s.bellRung else 0)
    s.packed.append(1 if s.fedGull else 0)
    s.packed.append(1 if s.shouted else 0)
    s.packed.append(s.darkNights)
    s.packed.append(1 if s.springTide else 0)


def drop_frames(s):
    s.packed.clear()


def list_ids(s, viewer, into):
    pass


def clear_zones(s):
    s.pieces = 0


def unpack_state(s):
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
    s.affection = next_number(s)
    s.oil = next_number(s)
    s.foundJournal = next_number(s) != 0
    s.hasRope = next_number(s) != 0
    s.soaked = next_number(s) != 0
    s.lampLit = next_number(s) != 0
    s.coins = next_number(s)
    s.hasKey = next_number(s) != 0
    s.sawWreck = next_number(s) != 0
    s.bellRung = next_number(s) != 0
    s.fedGull = next_number(s) != 0
    s.shouted = next_number(s) != 0
    s.darkNights = next_number(s)
    s.springTide = next_number(s) != 0


def read_ids(s, viewer, ids):
    pass


def as_written(s, text):
    return put_into(s, None, text)


def save_dice_xoshiro(s, dice):
    if not dice.is_seeded:
        finish_seeding(s, dice)
    return [dice.a, dice.b, dice.c, dice.d]


def is_absent(s, value):
    return shape(value) == SHAPE_RECORD and len(list(value)) == 0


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


def read_bool(s, value, first, what):
    if shape(value) == SHAPE_BOOL:
        return value
    refuse_value(s, value, what, "true or false")
    return first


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


def refuse_value(s, value, what, wanted):
    if s.unset is not None:
        misfit(s, value, what)
    else:
        raise ValueError(what + " must be " + wanted + ", not " + describe(s, value))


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


def pack_dice_xoshiro(s, dice):
    s.packed.append(1 if dice.is_seeded else 0)
    s.packed.append(dice.a)
    s.packed.append(dice.b)
    s.packed.append(dice.c)
    s.packed.append(dice.d)


def next_number(s):
    s.cursor += 1
    return s.packed[s.cursor - 1]


def unpack_dice_xoshiro(s, dice):
    dice.is_seeded = next_number(s) != 0
    dice.a = next_number(s)
    dice.b = next_number(s)
    dice.c = next_number(s)
    dice.d = next_number(s)


def find_name(s, names, name):
    number = position(names, name)
    return number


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


def is_displayed(s, place):
    return (
        listing_of(s, place) is not None
        and listing_of(s, place).get("pieces") is not None
    )


def is_kept_back(s, place):
    return place is not None and not is_told(s, place)


def tell_acceptance(s):
    if s.previewing == PREVIEWING_TESTS:
        s.previewing = PREVIEWING_RULES
        s.is_telling = True
        glance(s)
        if s.sights.get("is_blind"):
            doubt(s)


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


def take_step(s, site):
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)
    if s.is_telling:
        glance(s)


def tell_line(s):
    if s.is_telling:
        tell(s, {"type": "said", "line": len(s.lines) - 1})


def doubt(s):
    if s.previewing == PREVIEWING_RULES:
        raise Fault("unsure", "scene_jetty")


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


def tell(s, happening):
    if s.is_telling:
        glance(s)
        s.happenings.append(happening)


# fmt: off
TABLE_branch = [
    "jetty.hail",
    "jetty.haul",
    "jetty.roam",
    "strand.comb",
    "strand.trek",
    "wreck.rope",
    "wreck.cask",
    "wreck.quit",
    "market.buy",
    "market.tea",
    "market.sell",
    "market.nod",
    "cottage.knock",
    "cottage.barge",
    "cottage.pry",
    "shed.can",
    "shed.coil",
    "kitchen.stir",
    "kitchen.ask",
    "kitchen.eat",
    "loft.read",
    "loft.nap",
    "pages.own",
    "pages.hide",
    "porch.key",
    "porch.hug",
    "porch.slip",
    "fork.cliff",
    "fork.flats",
    "ledge.tie",
    "ledge.crawl",
    "causeway.wade",
    "causeway.hop",
    "squall.toChapel",
    "squall.toDoor",
    "chapel.ring",
    "chapel.dry",
    "chapel.feed",
    "door.enter",
    "stair.arm",
    "stair.rush",
    "stair.plod",
    "lampRoom.fill",
    "lampRoom.burn",
    "lampRoom.blow",
    "gallery.toBeam",
    "gallery.toGloom",
    "beam.wave",
    "beam.trim",
    "gloom.yell",
    "gloom.pray",
    "question.stay",
    "question.sail",
    "question.sit",
    "vigil.toCinders",
    "vigil.toDawn",
]
TABLE_commands = [
    ["", 0],
    ["", 0],
    ["", 0],
    ["concede", 0],
    ["hail", 0],
    ["haul", 0],
    ["roam", 0],
    ["comb", 0],
    ["trek", 0],
    ["rope", 0],
    ["cask", 0],
    ["quit", 0],
    ["buy", 0],
    ["tea", 0],
    ["sell", 0],
    ["nod", 0],
    ["knock", 0],
    ["barge", 0],
    ["pry", 0],
    ["can", 0],
    ["coil", 0],
    ["stir", 0],
    ["ask", 0],
    ["eat", 0],
    ["read", 0],
    ["nap", 0],
    ["own", 0],
    ["hide", 0],
    ["key", 0],
    ["hug", 0],
    ["slip", 0],
    ["cliff", 0],
    ["flats", 0],
    ["tie", 0],
    ["crawl", 0],
    ["wade", 0],
    ["hop", 0],
    ["ring", 0],
    ["dry", 0],
    ["feed", 0],
    ["enter", 0],
    ["arm", 0],
    ["rush", 0],
    ["plod", 0],
    ["fill", 0],
    ["burn", 0],
    ["blow", 0],
    ["wave", 0],
    ["trim", 0],
    ["yell", 0],
    ["pray", 0],
    ["stay", 0],
    ["sail", 0],
    ["sit", 0],
]
TABLE_ending = [None, "ferry", "cinders", "dawn", "keeper"]
TABLE_entry = ["lighthouse"]
TABLE_menus = [
    {"concede": 3},
    {"hail": 4, "haul": 5, "roam": 6},
    {"comb": 7, "trek": 8},
    {"rope": 9, "cask": 10, "quit": 11},
    {"buy": 12, "tea": 13, "sell": 14, "nod": 15},
    {"knock": 16, "barge": 17, "pry": 18},
    {"can": 19, "coil": 20},
    {"stir": 21, "ask": 22, "eat": 23},
    {"read": 24, "nap": 25},
    {"own": 26, "hide": 27},
    {"key": 28, "hug": 29, "slip": 30},
    {"cliff": 31, "flats": 32},
    {"tie": 33, "crawl": 34},
    {"wade": 35, "hop": 36},
    {},
    {"ring": 37, "dry": 38, "feed": 39},
    {"enter": 40},
    {"arm": 41, "rush": 42, "plod": 43},
    {"fill": 44, "burn": 45, "blow": 46},
    {},
    {"wave": 47, "trim": 48},
    {"yell": 49, "pray": 50},
    {"stay": 51, "sail": 52, "sit": 53},
    {},
    {},
    {},
    {},
    {},
]
TABLE_names_in = {
    "en": {"foundJournal": "Journal", "hasKey": "Key", "hasRope": "Rope"},
    "zh": {
        "Maren": "玛伦",
        "affection": "好感",
        "beam": "光束",
        "bellRung": "敲过钟",
        "causeway": "堤道",
        "chapel": "小教堂",
        "cinders": "余烬",
        "coins": "硬币",
        "cottage": "小屋",
        "darkNights": "无灯之夜",
        "dawn": "黎明",
        "door": "塔门",
        "fedGull": "喂过海鸥",
        "ferry": "渡船",
        "fork": "岔路",
        "foundJournal": "日志",
        "gallery": "回廊",
        "gloom": "昏暗",
        "hasKey": "钥匙",
        "hasRope": "绳子",
        "jetty": "栈桥",
        "keeper": "守灯人",
        "kitchen": "厨房",
        "lampLit": "灯已点亮",
        "lampRoom": "灯室",
        "ledge": "崖径",
        "lighthouse": "灯塔",
        "loft": "阁楼",
        "market": "集市",
        "oil": "灯油",
        "pages": "书页",
        "porch": "门廊",
        "question": "抉择",
        "sawWreck": "看过沉船",
        "shed": "棚屋",
        "shouted": "呼喊过",
        "soaked": "湿透",
        "springTide": "大潮",
        "squall": "狂风",
        "stair": "楼梯",
        "strand": "海滩",
        "vigil": "守夜",
        "wreck": "沉船",
    },
}
TABLE_param = [
    "params.litThreshold",
    "params.shifted",
    "landfall.tension",
    "landfall.target",
    "ashfall.tension",
    "ashfall.target",
    "barter.tension",
    "barter.target",
    "welcome.tension",
    "welcome.target",
    "supper.tension",
    "supper.target",
    "secrets.tension",
    "secrets.target",
    "parting.tension",
    "parting.target",
    "crossroads.tension",
    "crossroads.target",
    "passage.tension",
    "passage.target",
    "storm.tension",
    "storm.target",
    "shelter.tension",
    "shelter.target",
    "doorstep.tension",
    "doorstep.target",
    "ascent.tension",
    "ascent.target",
    "kindling.tension",
    "kindling.target",
    "reckoning.tension",
    "reckoning.target",
    "daybreak.tension",
    "daybreak.target",
]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_plural_rule = []
TABLE_policy = ["random"]
TABLE_reason = [None, "unknownCommand", "badIndex", "notOffered"]
TABLE_scene = [
    None,
    "jetty",
    "strand",
    "wreck",
    "market",
    "cottage",
    "shed",
    "kitchen",
    "loft",
    "pages",
    "porch",
    "fork",
    "ledge",
    "causeway",
    "squall",
    "chapel",
    "door",
    "stair",
    "lampRoom",
    "gallery",
    "beam",
    "gloom",
    "question",
    "vigil",
    "ferry",
    "cinders",
    "dawn",
    "keeper",
]
TABLE_scene_offers = [
    [],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    [],
    ["choices"],
    ["choices"],
    ["choices"],
    ["choices"],
    [],
    ["choices"],
    ["choices"],
    ["choices"],
    [],
    [],
    [],
    [],
    [],
]
TABLE_seat = []
TABLE_study = ["recorded"]
TABLE_study_entry = ["lighthouse"]
TABLE_test = [None]
TABLE_texts_in = {
    "en": {},
    "zh": {
        "00b4168d5f": ["货舱还没有被搜刮干净。"],
        "0208822e2d": ["滚出一桶灯油"],
        "073e1784fe": ["日志的下一页，是你的笔迹。"],
        "08dce9ff5f": ["晾干衣服"],
        "0a4abf8059": ["修剪灯芯"],
        "0f1081ac99": ["太阳升起，接过了这班岗。"],
        "0fa69d004d": ["到了早晨，灰烬已经盖住了玻璃。"],
        "10f5e534ed": ["小路窄得只容得下一只靴子。"],
        "1238451a57": ["灯还没坏，我的膝盖先不行了。"],
        "12f633842c": ["敲门，擦净靴子"],
        "136b430456": ["最后一个钟头最冷。"],
        "13a58ece30": ["默默吃饭"],
        "15f16341ed": ["接过钥匙，也握住她的手"],
        "1bc2abb26e": ["把它揣进外套"],
        "1c83e000a6": ["割下一段索具"],
        "1d4d557f0f": ["只有玛伦门前的台阶扫过。"],
        "25022f841d": ["下去登船"],
        "2618476733": ["抢先跑上去"],
        "29d6f79b49": ["拿上钥匙。我慢慢跟上来。"],
        "2a6a2cb079": ["顶着浪花爬过去"],
        "2aa633fd42": ["只拿一样东西，才不会叮当作响。"],
        "300659545e": ["沿着海岸闲逛"],
        "314a5a7967": ["径直走进去"],
        "31d1f8c05e": ["踩着石头跳过去"],
        "321a5fcb93": ["船听着浪声，摸索前行。"],
        "35f0c1feb6": ["买灯油"],
        "3c0d93c79a": ["上面记着她救下的每一艘船，还有没能救下的那一艘。"],
        "3d9c0412c1": ["搜查船身"],
        "40c5576e35": ["拿油壶"],
        "41412de219": ["烧掉日志"],
        "4232fca1e8": ["进去"],
        "47740a8945": ["明天总得有人在这里。"],
        "47c18afae7": ["卖掉围巾"],
        "4fc6be2277": ["风转了向，裹满火星。"],
        "5175a7305c#2f64": ["你登上一片灰色的海岸，这里的灯已经熄了 ", 0, " 夜。"],
        "5653c51fb3": ["你和一只海鸥同在半片屋顶下。"],
        "62b87553a1": ["系上绳子过去"],
        "63f6eee335": ["蹚过去"],
        "65bc8d4a8c": ["温热的灰烬落在一艘船的肋骨上。"],
        "67433a0819": ["问起她在塔上的岁月"],
        "6a68f27f7d": ["屏住呼吸"],
        "6d358c67e8": ["接手照看锅子"],
        "71646463ea": ["一片帆正朝礁石驶来。"],
        "76732b7e5c": ["向年迈的守灯人问好"],
        "7a261200f1": ["只有一个摊子还开着，顶上的雨篷耷拉着。"],
        "84afa0148d": ["给守灯人买茶"],
        "89781e8df3": ["路标被埋得只剩下指路的横木。"],
        "92db335a87": ["点点头，走过去"],
        "96e5d6e7df": ["黑色的水在石头间滑过。"],
        "9e6383c720": ["往村里去"],
        "9fd0e7e223": ["灯塔的门在门框里哐当作响。"],
        "a57100ca07": ["不拿钥匙，匆匆上路"],
        "a5eed977e0": ["留给螃蟹吧"],
        "a7f54ffe2c": ["透镜完好，油槽却是干的。"],
        "a9f62479c9": ["让出你的面包皮"],
        "b037a6acf4": ["收进口袋"],
        "b3017590c5": ["接替她"],
        "b4320b1864": ["走悬崖"],
        "b891d2f436": ["伸手搀她"],
        "b8973cafe2": ["走滩涂"],
        "c1f5a9ff4e": ["敲钟"],
        "c8fbaba3a4": ["倒入灯油"],
        "c97691b153": ["数着台阶走"],
        "ccf7112c60": ["大声示警"],
        "cda8ec123c": ["去棚屋看看"],
        "ce3242f888": ["吹一吹熄灭的灯芯"],
        "d97c50588f": ["一本日志垫在那条短了一截的床腿下。"],
        "dd4c5cb9a9": ["卸货箱，挣一枚硬币"],
        "ddba3697df": ["坐等天亮"],
        "de913c6913": ["告诉她你读过了"],
        "e126531a45": ["拿那卷绳子"],
        "e2c36ba6c5": ["轻轻抽出来"],
        "e2f4f859db": ["海岸在船尾淡去，灰色融进灰色。"],
        "f44f25d43f": ["向甲板挥手"],
        "f767f3e5cc": ["玛伦在楼梯脚下赶上了你。"],
        "facafe011b": ["灯光扫了出去，船掉转了头。"],
        "fdb8052043": ["睡觉"],
    },
}
TABLE_unsure_question = []
TABLE_words = [None]
TUNABLES = {
    "params": {
        "litThreshold": 40,
        "shifted": 0,
    },
    "landfall": {
        "target": 1,
    },
    "ashfall": {
        "target": 2,
    },
    "barter": {
        "target": 1,
    },
    "welcome": {
        "target": 2,
    },
    "supper": {
        "target": 1,
    },
    "secrets": {
        "target": 3,
    },
    "parting": {
        "target": 3,
    },
    "crossroads": {
        "tension": 4,
        "target": 4,
    },
    "passage": {
        "tension": 4,
        "target": 4,
    },
    "storm": {
        "tension": 5,
        "target": 5,
    },
    "shelter": {
        "target": 2,
    },
    "doorstep": {
        "tension": 4,
        "target": 4,
    },
    "ascent": {
        "tension": 4,
        "target": 4,
    },
    "kindling": {
        "tension": 5,
        "target": 5,
    },
    "reckoning": {
        "tension": 4,
        "target": 4,
    },
    "daybreak": {
        "target": 2,
    },
}

MAX_INT = 1000000000000
BRANCH_jetty_hail = 0
BRANCH_jetty_haul = 1
BRANCH_jetty_roam = 2
BRANCH_strand_comb = 3
BRANCH_strand_trek = 4
BRANCH_wreck_rope = 5
BRANCH_wreck_cask = 6
BRANCH_wreck_quit = 7
BRANCH_market_buy = 8
BRANCH_market_tea = 9
BRANCH_market_sell = 10
BRANCH_market_nod = 11
BRANCH_cottage_knock = 12
BRANCH_cottage_barge = 13
BRANCH_cottage_pry = 14
BRANCH_shed_can = 15
BRANCH_shed_coil = 16
BRANCH_kitchen_stir = 17
BRANCH_kitchen_ask = 18
BRANCH_kitchen_eat = 19
BRANCH_loft_read = 20
BRANCH_loft_nap = 21
BRANCH_pages_own = 22
BRANCH_pages_hide = 23
BRANCH_porch_key = 24
BRANCH_porch_hug = 25
BRANCH_porch_slip = 26
BRANCH_fork_cliff = 27
BRANCH_fork_flats = 28
BRANCH_ledge_tie = 29
BRANCH_ledge_crawl = 30
BRANCH_causeway_wade = 31
BRANCH_causeway_hop = 32
BRANCH_squall_toChapel = 33
BRANCH_squall_toDoor = 34
BRANCH_chapel_ring = 35
BRANCH_chapel_dry = 36
BRANCH_chapel_feed = 37
BRANCH_door_enter = 38
BRANCH_stair_arm = 39
BRANCH_stair_rush = 40
BRANCH_stair_plod = 41
BRANCH_lampRoom_fill = 42
BRANCH_lampRoom_burn = 43
BRANCH_lampRoom_blow = 44
BRANCH_gallery_toBeam = 45
BRANCH_gallery_toGloom = 46
BRANCH_beam_wave = 47
BRANCH_beam_trim = 48
BRANCH_gloom_yell = 49
BRANCH_gloom_pray = 50
BRANCH_question_stay = 51
BRANCH_question_sail = 52
BRANCH_question_sit = 53
BRANCH_vigil_toCinders = 54
BRANCH_vigil_toDawn = 55
CARRY = 1000000000000000
COMMAND_jetty_hail = 4
COMMAND_jetty_haul = 5
COMMAND_jetty_roam = 6
COMMAND_strand_comb = 7
COMMAND_strand_trek = 8
COMMAND_wreck_rope = 9
COMMAND_wreck_cask = 10
COMMAND_wreck_quit = 11
COMMAND_market_buy = 12
COMMAND_market_tea = 13
COMMAND_market_sell = 14
COMMAND_market_nod = 15
COMMAND_cottage_knock = 16
COMMAND_cottage_barge = 17
COMMAND_cottage_pry = 18
COMMAND_shed_can = 19
COMMAND_shed_coil = 20
COMMAND_kitchen_stir = 21
COMMAND_kitchen_ask = 22
COMMAND_kitchen_eat = 23
COMMAND_loft_read = 24
COMMAND_loft_nap = 25
COMMAND_pages_own = 26
COMMAND_pages_hide = 27
COMMAND_porch_key = 28
COMMAND_porch_hug = 29
COMMAND_porch_slip = 30
COMMAND_fork_cliff = 31
COMMAND_fork_flats = 32
COMMAND_ledge_tie = 33
COMMAND_ledge_crawl = 34
COMMAND_causeway_wade = 35
COMMAND_causeway_hop = 36
COMMAND_chapel_ring = 37
COMMAND_chapel_dry = 38
COMMAND_chapel_feed = 39
COMMAND_door_enter = 40
COMMAND_stair_arm = 41
COMMAND_stair_rush = 42
COMMAND_stair_plod = 43
COMMAND_lampRoom_fill = 44
COMMAND_lampRoom_burn = 45
COMMAND_lampRoom_blow = 46
COMMAND_beam_wave = 47
COMMAND_beam_trim = 48
COMMAND_gloom_yell = 49
COMMAND_gloom_pray = 50
COMMAND_question_stay = 51
COMMAND_question_sail = 52
COMMAND_question_sit = 53
ENDING_ferry = 1
ENDING_cinders = 2
ENDING_dawn = 3
ENDING_keeper = 4
ENTRY_lighthouse = 0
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
MAX_STEPS = 100000
MAX_SEED = 4294967295
MAX_OUTCOMES = 4294967296
MILLION = 1000000
MOST_LISTED = 20
MOST_GLANCES = 500
MOST_REMEMBERED = 500
NO_REASON = 0
NO_SCENE = 0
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
SAVE_FORMAT = 1
SCENE_jetty = 1
SCENE_strand = 2
SCENE_wreck = 3
SCENE_market = 4
SCENE_cottage = 5
SCENE_shed = 6
SCENE_kitchen = 7
SCENE_loft = 8
SCENE_pages = 9
SCENE_porch = 10
SCENE_fork = 11
SCENE_ledge = 12
SCENE_causeway = 13
SCENE_squall = 14
SCENE_chapel = 15
SCENE_door = 16
SCENE_stair = 17
SCENE_lampRoom = 18
SCENE_gallery = 19
SCENE_beam = 20
SCENE_gloom = 21
SCENE_question = 22
SCENE_vigil = 23
SCENE_ferry = 24
SCENE_cinders = 25
SCENE_dawn = 26
SCENE_keeper = 27
SEER_ALL = -1
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STUDY_recorded = 0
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
    "replay_run": replay_run,
    "tunable": tunable,
}
# For each file: how many lines further down, and the sites that stand there.
SITES = {
    "lighthouse.ash": [
        [18, "dispatch#1"],
        [2, "derive#1"],
        [1, "derive#2"],
        [1, "derive#3"],
        [1, "derive#4"],
        [1, "derive#5"],
        [1, "derive#6"],
        [1, "derive#7"],
        [4, "derive#8"],
        [5, "derive#9"],
        [2, "scene_jetty", "scene_jetty#1"],
        [2, "choice_jetty_hail", "choice_jetty_hail#1"],
        [1, "choice_jetty_haul", "choice_jetty_haul#1"],
        [1, "choice_jetty_roam"],
        [2, "scene_strand", "scene_strand#1"],
        [2, "choice_strand_comb"],
        [1, "choice_strand_trek"],
        [2, "scene_wreck", "scene_wreck#1"],
        [2, "choice_wreck_rope"],
        [1, "choice_wreck_cask", "choice_wreck_cask#1"],
        [1, "choice_wreck_quit"],
        [2, "scene_market", "scene_market#1"],
        [2, "choice_market_buy", "choice_market_buy#1", "choice_market_buy#2"],
        [1, "choice_market_tea", "choice_market_tea#1", "choice_market_tea#2"],
        [1, "choice_market_sell", "choice_market_sell#1"],
        [1, "choice_market_nod"],
        [2, "scene_cottage", "scene_cottage#1"],
        [2, "choice_cottage_knock", "choice_cottage_knock#1"],
        [1, "choice_cottage_barge"],
        [1, "choice_cottage_pry"],
        [2, "scene_shed", "scene_shed#1"],
        [2, "choice_shed_can", "choice_shed_can#1"],
        [1, "choice_shed_coil"],
        [2, "scene_kitchen", "scene_kitchen#1"],
        [2, "choice_kitchen_stir", "choice_kitchen_stir#1"],
        [1, "choice_kitchen_ask", "choice_kitchen_ask#1"],
        [1, "choice_kitchen_eat"],
        [2, "scene_loft", "scene_loft#1"],
        [2, "choice_loft_read"],
        [1, "choice_loft_nap"],
        [2, "scene_pages", "scene_pages#1"],
        [2, "choice_pages_own", "choice_pages_own#1"],
        [1, "choice_pages_hide"],
        [2, "scene_porch", "scene_porch#1"],
        [2, "choice_porch_key"],
        [1, "choice_porch_hug", "choice_porch_hug#1"],
        [1, "choice_porch_slip"],
        [2, "scene_fork", "scene_fork#1"],
        [2, "choice_fork_cliff"],
        [1, "refuse_fork_flats", "choice_fork_flats"],
        [2, "scene_ledge", "scene_ledge#1"],
        [2, "refuse_ledge_tie", "choice_ledge_tie"],
        [1, "choice_ledge_crawl"],
        [2, "scene_causeway", "scene_causeway#1"],
        [2, "choice_causeway_wade"],
        [1, "choice_causeway_hop"],
        [2, "scene_squall", "scene_squall#1", "wait_squall"],
        [5, "scene_chapel", "scene_chapel#1"],
        [2, "choice_chapel_ring"],
        [1, "choice_chapel_dry"],
        [1, "choice_chapel_feed"],
        [2, "scene_door", "scene_door#1"],
        [2, "choice_door_enter"],
        [2, "scene_stair", "scene_stair#1"],
        [2, "choice_stair_arm", "choice_stair_arm#1"],
        [1, "choice_stair_rush"],
        [1, "choice_stair_plod"],
        [2, "scene_lampRoom", "scene_lampRoom#1"],
        [
            2,
            "refuse_lampRoom_fill",
            "choice_lampRoom_fill",
            "choice_lampRoom_fill#1",
        ],
        [1, "refuse_lampRoom_burn", "choice_lampRoom_burn"],
        [1, "choice_lampRoom_blow"],
        [2, "scene_gallery", "scene_gallery#1", "wait_gallery"],
        [5, "scene_beam", "scene_beam#1"],
        [2, "choice_beam_wave"],
        [1, "choice_beam_trim"],
        [2, "scene_gloom", "scene_gloom#1"],
        [2, "choice_gloom_yell"],
        [1, "choice_gloom_pray"],
        [2, "scene_question", "scene_question#1"],
        [2, "refuse_question_stay", "choice_question_stay"],
        [1, "choice_question_sail"],
        [1, "choice_question_sit"],
        [2, "scene_vigil", "scene_vigil#1", "wait_vigil"],
        [6, "scene_ferry", "scene_ferry#1", "wait_ferry"],
        [1, "scene_cinders", "scene_cinders#1", "wait_cinders"],
        [1, "scene_dawn", "scene_dawn#1", "wait_dawn"],
        [1, "scene_keeper", "scene_keeper#1", "wait_keeper"],
        [3, "plan_recorded", "sample_recorded"],
    ],
}


class Xoshiro:
    __slots__ = ["is_seeded", "a", "b", "c", "d"]


class Slot:
    __slots__ = [
        "count", "total", "carried", "lowest", "highest", "lowest_run",
        "highest_run"
    ]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "world_dice", "policy_dice", "fight_dice", "flavour_dice", "pieces",
        "test", "steps", "stream", "run", "opcode", "word", "options",
        "affection", "oil", "foundJournal", "hasRope", "soaked", "lampLit",
        "coins", "hasKey", "sawWreck", "bellRung", "fedGull", "shouted",
        "darkNights", "springTide", "params_litThreshold", "params_shifted",
        "landfall_tension", "landfall_target", "ashfall_tension",
        "ashfall_target", "barter_tension", "barter_target",
        "welcome_tension", "welcome_target", "supper_tension",
        "supper_target", "secrets_tension", "secrets_target",
        "parting_tension", "parting_target", "crossroads_tension",
        "crossroads_target", "passage_tension", "passage_target",
        "storm_tension", "storm_target", "shelter_tension",
        "shelter_target", "doorstep_tension", "doorstep_target",
        "ascent_tension", "ascent_target", "kindling_tension",
        "kindling_target", "reckoning_tension", "reckoning_target",
        "daybreak_tension", "daybreak_target", "taken", "pinned", "fault",
        "words", "is_live", "viewer", "base", "dropped", "unset", "sights",
        "happenings", "glanced", "glances_left", "is_telling", "language",
        "spoken", "previewing", "open_study", "slots", "fault_count",
        "faults", "misfits", "last_ids", "sources", "spoken_count",
        "packed", "cursor", "element", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.affection = s.oil = s.coins = s.darkNights = 0
        s.params_litThreshold = s.params_shifted = s.landfall_tension = s.landfall_target = 0
        s.ashfall_tension = s.ashfall_target = s.barter_tension = s.barter_target = 0
        s.welcome_tension = s.welcome_target = s.supper_tension = s.supper_target = 0
        s.secrets_tension = s.secrets_target = s.parting_tension = s.parting_target = 0
        s.crossroads_tension = s.crossroads_target = s.passage_tension = s.passage_target = 0
        s.storm_tension = s.storm_target = s.shelter_tension = s.shelter_target = 0
        s.doorstep_tension = s.doorstep_target = s.ascent_tension = s.ascent_target = 0
        s.kindling_tension = s.kindling_target = s.reckoning_tension = s.reckoning_target = 0
        s.daybreak_tension = s.daybreak_target = s.viewer = s.glances_left = 0
        s.previewing = s.open_study = s.fault_count = s.misfits = 0
        s.spoken_count = s.cursor = s.element = 0
        s.won = s.ended = s.foundJournal = s.hasRope = False
        s.soaked = s.lampLit = s.hasKey = s.sawWreck = False
        s.bellRung = s.fedGull = s.shouted = s.springTide = False
        s.is_live = s.is_telling = False
        s.lines = s.ledger = s.world_dice = s.policy_dice = None
        s.fight_dice = s.flavour_dice = s.pinned = s.fault = None
        s.words = s.base = s.dropped = s.unset = None
        s.sights = s.happenings = s.glanced = s.language = None
        s.spoken = s.faults = s.last_ids = s.sources = None
        s.options = []
        s.taken = []
        s.slots = []
        s.packed = []


def share_tunables(s, tuned):
    s.params_litThreshold = tuned.params_litThreshold
    s.params_shifted = tuned.params_shifted
    s.landfall_tension = tuned.landfall_tension
    s.landfall_target = tuned.landfall_target
    s.ashfall_tension = tuned.ashfall_tension
    s.ashfall_target = tuned.ashfall_target
    s.barter_tension = tuned.barter_tension
    s.barter_target = tuned.barter_target
    s.welcome_tension = tuned.welcome_tension
    s.welcome_target = tuned.welcome_target
    s.supper_tension = tuned.supper_tension
    s.supper_target = tuned.supper_target
    s.secrets_tension = tuned.secrets_tension
    s.secrets_target = tuned.secrets_target
    s.parting_tension = tuned.parting_tension
    s.parting_target = tuned.parting_target
    s.crossroads_tension = tuned.crossroads_tension
    s.crossroads_target = tuned.crossroads_target
    s.passage_tension = tuned.passage_tension
    s.passage_target = tuned.passage_target
    s.storm_tension = tuned.storm_tension
    s.storm_target = tuned.storm_target
    s.shelter_tension = tuned.shelter_tension
    s.shelter_target = tuned.shelter_target
    s.doorstep_tension = tuned.doorstep_tension
    s.doorstep_target = tuned.doorstep_target
    s.ascent_tension = tuned.ascent_tension
    s.ascent_target = tuned.ascent_target
    s.kindling_tension = tuned.kindling_tension
    s.kindling_target = tuned.kindling_target
    s.reckoning_tension = tuned.reckoning_tension
    s.reckoning_target = tuned.reckoning_target
    s.daybreak_tension = tuned.daybreak_tension
    s.daybreak_target = tuned.daybreak_target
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
