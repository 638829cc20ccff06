"""A simulator that ashdsl generated. Edit the spec, not this file.

Use `start` and `load`, or run: python sim.py --seed 7 --commands "..."
"""

import json
import re
import sys
import traceback
from typing import Any


# fmt: off
TUNABLES = {
    "params.litThreshold": 40,
    "params.shifted": 0,
    "landfall.target": 1,
    "ashfall.target": 2,
    "barter.target": 1,
    "welcome.target": 2,
    "supper.target": 1,
    "secrets.target": 3,
    "parting.target": 3,
    "crossroads.tension": 4,
    "crossroads.target": 4,
    "passage.tension": 4,
    "passage.target": 4,
    "storm.tension": 5,
    "storm.target": 5,
    "shelter.target": 2,
    "doorstep.tension": 4,
    "doorstep.target": 4,
    "ascent.tension": 4,
    "ascent.target": 4,
    "kindling.tension": 5,
    "kindling.target": 5,
    "reckoning.tension": 4,
    "reckoning.target": 4,
    "daybreak.target": 2,
}
# fmt: on


def derive(s):
    if not is_pinned(s, "landfall.tension"):
        s.params.landfall_tension = checked(
            1 + (2 if s.params.shifted >= 1 else 0), "derive#1"
        )
    if not is_pinned(s, "ashfall.tension"):
        s.params.ashfall_tension = checked(
            2 + (2 if s.params.shifted >= 2 else 0), "derive#2"
        )
    if not is_pinned(s, "barter.tension"):
        s.params.barter_tension = checked(
            1 + (2 if s.params.shifted >= 3 else 0), "derive#3"
        )
    if not is_pinned(s, "welcome.tension"):
        s.params.welcome_tension = checked(
            2 + (2 if s.params.shifted >= 4 else 0), "derive#4"
        )
    if not is_pinned(s, "supper.tension"):
        s.params.supper_tension = checked(
            1 + (2 if s.params.shifted >= 5 else 0), "derive#5"
        )
    if not is_pinned(s, "secrets.tension"):
        s.params.secrets_tension = checked(
            3 + (2 if s.params.shifted >= 6 else 0), "derive#6"
        )
    if not is_pinned(s, "parting.tension"):
        s.params.parting_tension = checked(
            3 + (2 if s.params.shifted >= 7 else 0), "derive#7"
        )
    if not is_pinned(s, "shelter.tension"):
        s.params.shelter_tension = checked(
            2 + (2 if s.params.shifted >= 8 else 0), "derive#8"
        )
    if not is_pinned(s, "daybreak.tension"):
        s.params.daybreak_tension = checked(
            2 + (2 if s.params.shifted >= 9 else 0), "derive#9"
        )


def scene_jetty(s):
    take_step(s, "scene_jetty#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "You land on a grey coast, "
            + str(s.darkNights)
            + " nights after its light failed.",
        }
    )
    return NO_SCENE


def choice_jetty_hail(s):
    s.lines = []
    s.taken[BRANCH_jetty_hail] = 1
    s.affection = checked(s.affection + 10, "choice_jetty_hail#1")
    travel(s, SCENE_market)
    return NO_REASON


def choice_jetty_haul(s):
    s.lines = []
    s.taken[BRANCH_jetty_haul] = 1
    s.coins = checked(s.coins + 1, "choice_jetty_haul#1")
    travel(s, SCENE_market)
    return NO_REASON


def choice_jetty_roam(s):
    s.lines = []
    s.taken[BRANCH_jetty_roam] = 1
    travel(s, SCENE_strand)
    return NO_REASON


def scene_strand(s):
    take_step(s, "scene_strand#1")
    s.lines.append({"speaker": None, "text": "Warm ash settles on the ribs of a ship."})
    return NO_SCENE


def choice_strand_comb(s):
    s.lines = []
    s.taken[BRANCH_strand_comb] = 1
    s.sawWreck = True
    travel(s, SCENE_wreck)
    return NO_REASON


def choice_strand_trek(s):
    s.lines = []
    s.taken[BRANCH_strand_trek] = 1
    travel(s, SCENE_market)
    return NO_REASON


def scene_wreck(s):
    take_step(s, "scene_wreck#1")
    s.lines.append(
        {"speaker": None, "text": "The hold has not been picked quite clean."}
    )
    return NO_SCENE


def choice_wreck_rope(s):
    s.lines = []
    s.taken[BRANCH_wreck_rope] = 1
    s.hasRope = True
    travel(s, SCENE_market)
    return NO_REASON


def choice_wreck_cask(s):
    s.lines = []
    s.taken[BRANCH_wreck_cask] = 1
    s.oil = checked(s.oil + 1, "choice_wreck_cask#1")
    travel(s, SCENE_market)
    return NO_REASON


def choice_wreck_quit(s):
    s.lines = []
    s.taken[BRANCH_wreck_quit] = 1
    travel(s, SCENE_market)
    return NO_REASON


def scene_market(s):
    take_step(s, "scene_market#1")
    s.lines.append(
        {"speaker": None, "text": "One stall is open, under a sagging awning."}
    )
    return NO_SCENE


def choice_market_buy(s):
    s.lines = []
    s.taken[BRANCH_market_buy] = 1
    s.oil = checked(s.oil + 1, "choice_market_buy#1")
    s.coins = checked(s.coins - 1, "choice_market_buy#2")
    travel(s, SCENE_cottage)
    return NO_REASON


def choice_market_tea(s):
    s.lines = []
    s.taken[BRANCH_market_tea] = 1
    s.affection = checked(s.affection + 10, "choice_market_tea#1")
    s.coins = checked(s.coins - 1, "choice_market_tea#2")
    travel(s, SCENE_cottage)
    return NO_REASON


def choice_market_sell(s):
    s.lines = []
    s.taken[BRANCH_market_sell] = 1
    s.coins = checked(s.coins + 2, "choice_market_sell#1")
    travel(s, SCENE_cottage)
    return NO_REASON


def choice_market_nod(s):
    s.lines = []
    s.taken[BRANCH_market_nod] = 1
    travel(s, SCENE_cottage)
    return NO_REASON


def scene_cottage(s):
    take_step(s, "scene_cottage#1")
    s.lines.append(
        {"speaker": None, "text": "Maren's step is the only one that has been swept."}
    )
    return NO_SCENE


def choice_cottage_knock(s):
    s.lines = []
    s.taken[BRANCH_cottage_knock] = 1
    s.affection = checked(s.affection + 10, "choice_cottage_knock#1")
    travel(s, SCENE_kitchen)
    return NO_REASON


def choice_cottage_barge(s):
    s.lines = []
    s.taken[BRANCH_cottage_barge] = 1
    travel(s, SCENE_kitchen)
    return NO_REASON


def choice_cottage_pry(s):
    s.lines = []
    s.taken[BRANCH_cottage_pry] = 1
    travel(s, SCENE_shed)
    return NO_REASON


def scene_shed(s):
    take_step(s, "scene_shed#1")
    s.lines.append(
        {"speaker": None, "text": "You can carry one thing without clanking."}
    )
    return NO_SCENE


def choice_shed_can(s):
    s.lines = []
    s.taken[BRANCH_shed_can] = 1
    s.oil = checked(s.oil + 1, "choice_shed_can#1")
    travel(s, SCENE_kitchen)
    return NO_REASON


def choice_shed_coil(s):
    s.lines = []
    s.taken[BRANCH_shed_coil] = 1
    s.hasRope = True
    travel(s, SCENE_kitchen)
    return NO_REASON


def scene_kitchen(s):
    take_step(s, "scene_kitchen#1")
    s.lines.append(
        {"speaker": "Maren", "text": "My knees gave out before the lamp did."}
    )
    return NO_SCENE


def choice_kitchen_stir(s):
    s.lines = []
    s.taken[BRANCH_kitchen_stir] = 1
    s.affection = checked(s.affection + 10, "choice_kitchen_stir#1")
    travel(s, SCENE_loft)
    return NO_REASON


def choice_kitchen_ask(s):
    s.lines = []
    s.taken[BRANCH_kitchen_ask] = 1
    s.affection = checked(s.affection + 10, "choice_kitchen_ask#1")
    travel(s, SCENE_loft)
    return NO_REASON


def choice_kitchen_eat(s):
    s.lines = []
    s.taken[BRANCH_kitchen_eat] = 1
    travel(s, SCENE_loft)
    return NO_REASON


def scene_loft(s):
    take_step(s, "scene_loft#1")
    s.lines.append(
        {"speaker": None, "text": "A journal props up the short leg of the bed."}
    )
    return NO_SCENE


def choice_loft_read(s):
    s.lines = []
    s.taken[BRANCH_loft_read] = 1
    s.foundJournal = True
    travel(s, SCENE_pages)
    return NO_REASON


def choice_loft_nap(s):
    s.lines = []
    s.taken[BRANCH_loft_nap] = 1
    travel(s, SCENE_porch)
    return NO_REASON


def scene_pages(s):
    take_step(s, "scene_pages#1")
    s.lines.append(
        {"speaker": None, "text": "It lists every ship she saved, and one she did not."}
    )
    return NO_SCENE


def choice_pages_own(s):
    s.lines = []
    s.taken[BRANCH_pages_own] = 1
    s.affection = checked(s.affection + 10, "choice_pages_own#1")
    travel(s, SCENE_porch)
    return NO_REASON


def choice_pages_hide(s):
    s.lines = []
    s.taken[BRANCH_pages_hide] = 1
    travel(s, SCENE_porch)
    return NO_REASON


def scene_porch(s):
    take_step(s, "scene_porch#1")
    s.lines.append(
        {"speaker": "Maren", "text": "Take the key. I will follow at my own pace."}
    )
    return NO_SCENE


def choice_porch_key(s):
    s.lines = []
    s.taken[BRANCH_porch_key] = 1
    s.hasKey = True
    travel(s, SCENE_fork)
    return NO_REASON


def choice_porch_hug(s):
    s.lines = []
    s.taken[BRANCH_porch_hug] = 1
    s.hasKey = True
    s.affection = checked(s.affection + 10, "choice_porch_hug#1")
    travel(s, SCENE_fork)
    return NO_REASON


def choice_porch_slip(s):
    s.lines = []
    s.taken[BRANCH_porch_slip] = 1
    travel(s, SCENE_fork)
    return NO_REASON


def scene_fork(s):
    take_step(s, "scene_fork#1")
    s.lines.append({"speaker": None, "text": "The signpost is buried to its arms."})
    return NO_SCENE


def choice_fork_cliff(s):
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
    s.lines = []
    s.taken[BRANCH_fork_flats] = 1
    travel(s, SCENE_causeway)
    return NO_REASON


def scene_ledge(s):
    take_step(s, "scene_ledge#1")
    s.lines.append(
        {"speaker": None, "text": "The path narrows to the width of a boot."}
    )
    return NO_SCENE


def refuse_ledge_tie(s):
    if not s.hasRope:
        return REASON_notOffered
    return NO_REASON


def choice_ledge_tie(s):
    reason = refuse_ledge_tie(s)
    if reason != NO_REASON:
        return reason
    s.lines = []
    s.taken[BRANCH_ledge_tie] = 1
    travel(s, SCENE_squall)
    return NO_REASON


def choice_ledge_crawl(s):
    s.lines = []
    s.taken[BRANCH_ledge_crawl] = 1
    s.soaked = True
    travel(s, SCENE_squall)
    return NO_REASON


def scene_causeway(s):
    take_step(s, "scene_causeway#1")
    s.lines.append({"speaker": None, "text": "Black water slides between the stones."})
    return NO_SCENE


def choice_causeway_wade(s):
    s.lines = []
    s.taken[BRANCH_causeway_wade] = 1
    s.soaked = True
    travel(s, SCENE_squall)
    return NO_REASON


def choice_causeway_hop(s):
    s.lines = []
    s.taken[BRANCH_causeway_hop] = 1
    travel(s, SCENE_squall)
    return NO_REASON


def scene_squall(s):
    take_step(s, "scene_squall#1")
    s.lines.append({"speaker": None, "text": "The wind turns, full of cinders."})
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
    s.lines.append({"speaker": None, "text": "You share half a roof with a gull."})
    return NO_SCENE


def choice_chapel_ring(s):
    s.lines = []
    s.taken[BRANCH_chapel_ring] = 1
    s.bellRung = True
    travel(s, SCENE_door)
    return NO_REASON


def choice_chapel_dry(s):
    s.lines = []
    s.taken[BRANCH_chapel_dry] = 1
    s.soaked = False
    travel(s, SCENE_door)
    return NO_REASON


def choice_chapel_feed(s):
    s.lines = []
    s.taken[BRANCH_chapel_feed] = 1
    s.fedGull = True
    travel(s, SCENE_door)
    return NO_REASON


def scene_door(s):
    take_step(s, "scene_door#1")
    s.lines.append(
        {"speaker": None, "text": "The lighthouse door rattles in its frame."}
    )
    return NO_SCENE


def choice_door_enter(s):
    s.lines = []
    s.taken[BRANCH_door_enter] = 1
    travel(s, SCENE_stair)
    return NO_REASON


def scene_stair(s):
    take_step(s, "scene_stair#1")
    s.lines.append(
        {
            "speaker": None,
            "text": "Maren catches up with you at the foot of the stairs.",
        }
    )
    return NO_SCENE


def choice_stair_arm(s):
    s.lines = []
    s.taken[BRANCH_stair_arm] = 1
    s.affection = checked(s.affection + 10, "choice_stair_arm#1")
    travel(s, SCENE_lampRoom)
    return NO_REASON


def choice_stair_rush(s):
    s.lines = []
    s.taken[BRANCH_stair_rush] = 1
    travel(s, SCENE_lampRoom)
    return NO_REASON


def choice_stair_plod(s):
    s.lines = []
    s.taken[BRANCH_stair_plod] = 1
    travel(s, SCENE_lampRoom)
    return NO_REASON


def scene_lampRoom(s):
    take_step(s, "scene_lampRoom#1")
    s.lines.append({"speaker": None, "text": "The lens is whole, but the well is dry."})
    return NO_SCENE


def refuse_lampRoom_fill(s):
    if s.oil < 1:
        return REASON_notOffered
    return NO_REASON


def choice_lampRoom_fill(s):
    reason = refuse_lampRoom_fill(s)
    if reason != NO_REASON:
        return reason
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
    s.lines = []
    s.taken[BRANCH_lampRoom_burn] = 1
    s.foundJournal = False
    s.lampLit = True
    travel(s, SCENE_gallery)
    return NO_REASON


def choice_lampRoom_blow(s):
    s.lines = []
    s.taken[BRANCH_lampRoom_blow] = 1
    travel(s, SCENE_gallery)
    return NO_REASON


def scene_gallery(s):
    take_step(s, "scene_gallery#1")
    s.lines.append({"speaker": None, "text": "A sail is standing in towards the reef."})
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
        {"speaker": None, "text": "The light swings out, and the ship comes about."}
    )
    return NO_SCENE


def choice_beam_wave(s):
    s.lines = []
    s.taken[BRANCH_beam_wave] = 1
    travel(s, SCENE_question)
    return NO_REASON


def choice_beam_trim(s):
    s.lines = []
    s.taken[BRANCH_beam_trim] = 1
    travel(s, SCENE_question)
    return NO_REASON


def scene_gloom(s):
    take_step(s, "scene_gloom#1")
    s.lines.append(
        {"speaker": None, "text": "The ship feels her way by the sound of the surf."}
    )
    return NO_SCENE


def choice_gloom_yell(s):
    s.lines = []
    s.taken[BRANCH_gloom_yell] = 1
    s.shouted = True
    travel(s, SCENE_question)
    return NO_REASON


def choice_gloom_pray(s):
    s.lines = []
    s.taken[BRANCH_gloom_pray] = 1
    travel(s, SCENE_question)
    return NO_REASON


def scene_question(s):
    take_step(s, "scene_question#1")
    s.lines.append({"speaker": "Maren", "text": "Somebody has to be here tomorrow."})
    return NO_SCENE


def refuse_question_stay(s):
    if not (s.foundJournal and s.affection >= s.params.litThreshold):
        return REASON_notOffered
    return NO_REASON


def choice_question_stay(s):
    reason = refuse_question_stay(s)
    if reason != NO_REASON:
        return reason
    s.lines = []
    s.taken[BRANCH_question_stay] = 1
    travel(s, SCENE_keeper)
    return NO_REASON


def choice_question_sail(s):
    s.lines = []
    s.taken[BRANCH_question_sail] = 1
    travel(s, SCENE_ferry)
    return NO_REASON


def choice_question_sit(s):
    s.lines = []
    s.taken[BRANCH_question_sit] = 1
    travel(s, SCENE_vigil)
    return NO_REASON


def scene_vigil(s):
    take_step(s, "scene_vigil#1")
    s.lines.append({"speaker": None, "text": "The last hour is the coldest."})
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
    s.lines.append({"speaker": None, "text": "The coast fades astern, grey into grey."})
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
        {"speaker": None, "text": "By morning the ash has covered the glass."}
    )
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
        {"speaker": None, "text": "The sun comes up and takes over the watch."}
    )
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
        {"speaker": None, "text": "The next page of the journal is in your hand."}
    )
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
    s.dice[STREAM_WORLD].reseed(s.seed, 0)
    s.dice[STREAM_POLICY].reseed(s.seed, 1)
    s.dice[STREAM_FLAVOUR].reseed(s.seed, 4294967295)
    s.dice[STREAM_FIGHT].reseed(s.seed, s.encounter + 2)
    setup(s)
    travel(s, SCENE_jetty)


def attempt(s, order):
    if order < ORDER_porch_key:
        if order == ORDER_MALFORMED:
            return REASON_badIndex
        elif order == ORDER_jetty_hail:
            return choice_jetty_hail(s)
        elif order == ORDER_jetty_haul:
            return choice_jetty_haul(s)
        elif order == ORDER_jetty_roam:
            return choice_jetty_roam(s)
        elif order == ORDER_strand_comb:
            return choice_strand_comb(s)
        elif order == ORDER_strand_trek:
            return choice_strand_trek(s)
        elif order == ORDER_wreck_rope:
            return choice_wreck_rope(s)
        elif order == ORDER_wreck_cask:
            return choice_wreck_cask(s)
        elif order == ORDER_wreck_quit:
            return choice_wreck_quit(s)
        elif order == ORDER_market_buy:
            return choice_market_buy(s)
        elif order == ORDER_market_tea:
            return choice_market_tea(s)
        elif order == ORDER_market_sell:
            return choice_market_sell(s)
        elif order == ORDER_market_nod:
            return choice_market_nod(s)
        elif order == ORDER_cottage_knock:
            return choice_cottage_knock(s)
        elif order == ORDER_cottage_barge:
            return choice_cottage_barge(s)
        elif order == ORDER_cottage_pry:
            return choice_cottage_pry(s)
        elif order == ORDER_shed_can:
            return choice_shed_can(s)
        elif order == ORDER_shed_coil:
            return choice_shed_coil(s)
        elif order == ORDER_kitchen_stir:
            return choice_kitchen_stir(s)
        elif order == ORDER_kitchen_ask:
            return choice_kitchen_ask(s)
        elif order == ORDER_kitchen_eat:
            return choice_kitchen_eat(s)
        elif order == ORDER_loft_read:
            return choice_loft_read(s)
        elif order == ORDER_loft_nap:
            return choice_loft_nap(s)
        elif order == ORDER_pages_own:
            return choice_pages_own(s)
        elif order == ORDER_pages_hide:
            return choice_pages_hide(s)
        else:
            return REASON_unknownCommand
    else:
        if order == ORDER_porch_key:
            return choice_porch_key(s)
        elif order == ORDER_porch_hug:
            return choice_porch_hug(s)
        elif order == ORDER_porch_slip:
            return choice_porch_slip(s)
        elif order == ORDER_fork_cliff:
            return choice_fork_cliff(s)
        elif order == ORDER_fork_flats:
            return choice_fork_flats(s)
        elif order == ORDER_ledge_tie:
            return choice_ledge_tie(s)
        elif order == ORDER_ledge_crawl:
            return choice_ledge_crawl(s)
        elif order == ORDER_causeway_wade:
            return choice_causeway_wade(s)
        elif order == ORDER_causeway_hop:
            return choice_causeway_hop(s)
        elif order == ORDER_chapel_ring:
            return choice_chapel_ring(s)
        elif order == ORDER_chapel_dry:
            return choice_chapel_dry(s)
        elif order == ORDER_chapel_feed:
            return choice_chapel_feed(s)
        elif order == ORDER_door_enter:
            return choice_door_enter(s)
        elif order == ORDER_stair_arm:
            return choice_stair_arm(s)
        elif order == ORDER_stair_rush:
            return choice_stair_rush(s)
        elif order == ORDER_stair_plod:
            return choice_stair_plod(s)
        elif order == ORDER_lampRoom_fill:
            return choice_lampRoom_fill(s)
        elif order == ORDER_lampRoom_burn:
            return choice_lampRoom_burn(s)
        elif order == ORDER_lampRoom_blow:
            return choice_lampRoom_blow(s)
        elif order == ORDER_beam_wave:
            return choice_beam_wave(s)
        elif order == ORDER_beam_trim:
            return choice_beam_trim(s)
        elif order == ORDER_gloom_yell:
            return choice_gloom_yell(s)
        elif order == ORDER_gloom_pray:
            return choice_gloom_pray(s)
        elif order == ORDER_question_stay:
            return choice_question_stay(s)
        elif order == ORDER_question_sail:
            return choice_question_sail(s)
        elif order == ORDER_question_sit:
            return choice_question_sit(s)
        else:
            return REASON_unknownCommand


def dispatch(s, order):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        raise Fault("limit", "dispatch#1")
    s.commands += 1
    s.steps = 0
    fighting = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting else STREAM_WORLD
    reason = attempt(s, order)
    if reason != NO_REASON:
        s.rejects += 1
        if not fighting:
            if s.phase < PHASE_OVER:
                travel(s, wait_again(s))
    return reason


def forget_removed(s):
    pass


def active_seat(s):
    return 0


def is_consistent(s):
    return (
        0 <= s.seed
        and s.seed <= 4294967295
        and 0 <= s.commands
        and s.commands <= 1000000
        and 0 <= s.rejects
        and s.rejects <= s.commands
        and 0 <= s.fights
        and s.fights <= 0
        and s.encounter == max(0, s.fights - 1)
        and (s.phase != PHASE_FIGHT or s.fights > 0 and not s.ended)
        and (s.phase != PHASE_SCENE or s.entry == ENTRY_lighthouse and s.scene > 0)
    )


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 1)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    start_ = s.dice[STREAM_POLICY].below(count) * 1
    s.order = s.options[start_]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_random:
        policy_random(s)


def legal_in_jetty(s):
    s.options.append(ORDER_jetty_hail)
    s.options.append(ORDER_jetty_haul)
    s.options.append(ORDER_jetty_roam)


def legal_in_strand(s):
    s.options.append(ORDER_strand_comb)
    s.options.append(ORDER_strand_trek)


def legal_in_wreck(s):
    s.options.append(ORDER_wreck_rope)
    s.options.append(ORDER_wreck_cask)
    s.options.append(ORDER_wreck_quit)


def legal_in_market(s):
    s.options.append(ORDER_market_buy)
    s.options.append(ORDER_market_tea)
    s.options.append(ORDER_market_sell)
    s.options.append(ORDER_market_nod)


def legal_in_cottage(s):
    s.options.append(ORDER_cottage_knock)
    s.options.append(ORDER_cottage_barge)
    s.options.append(ORDER_cottage_pry)


def legal_in_shed(s):
    s.options.append(ORDER_shed_can)
    s.options.append(ORDER_shed_coil)


def legal_in_kitchen(s):
    s.options.append(ORDER_kitchen_stir)
    s.options.append(ORDER_kitchen_ask)
    s.options.append(ORDER_kitchen_eat)


def legal_in_loft(s):
    s.options.append(ORDER_loft_read)
    s.options.append(ORDER_loft_nap)


def legal_in_pages(s):
    s.options.append(ORDER_pages_own)
    s.options.append(ORDER_pages_hide)


def legal_in_porch(s):
    s.options.append(ORDER_porch_key)
    s.options.append(ORDER_porch_hug)
    s.options.append(ORDER_porch_slip)


def legal_in_fork(s):
    s.options.append(ORDER_fork_cliff)
    s.steps = 0
    if refuse_fork_flats(s) == NO_REASON:
        s.options.append(ORDER_fork_flats)


def legal_in_ledge(s):
    s.steps = 0
    if refuse_ledge_tie(s) == NO_REASON:
        s.options.append(ORDER_ledge_tie)
    s.options.append(ORDER_ledge_crawl)


def legal_in_causeway(s):
    s.options.append(ORDER_causeway_wade)
    s.options.append(ORDER_causeway_hop)


def legal_in_chapel(s):
    s.options.append(ORDER_chapel_ring)
    s.options.append(ORDER_chapel_dry)
    s.options.append(ORDER_chapel_feed)


def legal_in_door(s):
    s.options.append(ORDER_door_enter)


def legal_in_stair(s):
    s.options.append(ORDER_stair_arm)
    s.options.append(ORDER_stair_rush)
    s.options.append(ORDER_stair_plod)


def legal_in_lampRoom(s):
    s.steps = 0
    if refuse_lampRoom_fill(s) == NO_REASON:
        s.options.append(ORDER_lampRoom_fill)
    s.steps = 0
    if refuse_lampRoom_burn(s) == NO_REASON:
        s.options.append(ORDER_lampRoom_burn)
    s.options.append(ORDER_lampRoom_blow)


def legal_in_beam(s):
    s.options.append(ORDER_beam_wave)
    s.options.append(ORDER_beam_trim)


def legal_in_gloom(s):
    s.options.append(ORDER_gloom_yell)
    s.options.append(ORDER_gloom_pray)


def legal_in_question(s):
    s.steps = 0
    if refuse_question_stay(s) == NO_REASON:
        s.options.append(ORDER_question_stay)
    s.options.append(ORDER_question_sail)
    s.options.append(ORDER_question_sit)


def list_legal(s):
    s.steps = 0
    s.options = []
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


def run_loop(s, loop):
    return None


def check_expects(s, test):
    return None


def plan_recorded(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 28):
        marks.append(["blocked", NAMES["scene"][scene]])
    for branch in range(56):
        marks.append(["branch", NAMES["branch"][branch]])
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
                s.params.landfall_target,
                s.params.landfall_tension,
                s.params.ashfall_target,
                s.params.ashfall_tension,
                s.params.barter_target,
                s.params.barter_tension,
                s.params.welcome_target,
                s.params.welcome_tension,
                s.params.supper_target,
                s.params.supper_tension,
                s.params.secrets_target,
                s.params.secrets_tension,
                s.params.parting_target,
                s.params.parting_tension,
                s.params.crossroads_target,
                s.params.crossroads_tension,
                s.params.passage_target,
                s.params.passage_tension,
                s.params.storm_target,
                s.params.storm_tension,
                s.params.shelter_target,
                s.params.shelter_tension,
                s.params.doorstep_target,
                s.params.doorstep_tension,
                s.params.ascent_target,
                s.params.ascent_tension,
                s.params.kindling_target,
                s.params.kindling_tension,
                s.params.reckoning_target,
                s.params.reckoning_tension,
                s.params.daybreak_target,
                s.params.daybreak_tension,
            ],
        }
    )
    slot += 0
    s.steps = 0
    rows.append({"metric": "residual", "row": None, "slot": slot, "constants": []})
    slot += 0
    return {"marks": marks, "rows": rows}


def sample_recorded(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        entropy = s.ending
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
        "ending": NAMES["ending"][s.ending],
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
        "entry": NAMES["entry"][s.entry],
        "seed": s.seed,
        "phase": NAMES["phase"][s.phase],
        "scene": NAMES["scene"][s.scene],
        "ending": NAMES["ending"][s.ending],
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


def show_choices_jetty(s, options):
    options.append(
        {
            "command": ORDER_jetty_hail,
            "name": "hail",
            "label": "Greet the old keeper",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_jetty_haul,
            "name": "haul",
            "label": "Unload crates for a coin",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_jetty_roam,
            "name": "roam",
            "label": "Wander down the shore",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_strand(s, options):
    options.append(
        {
            "command": ORDER_strand_comb,
            "name": "comb",
            "label": "Search the hull",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_strand_trek,
            "name": "trek",
            "label": "Head for the village",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_wreck(s, options):
    options.append(
        {
            "command": ORDER_wreck_rope,
            "name": "rope",
            "label": "Cut a length of rigging",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_wreck_cask,
            "name": "cask",
            "label": "Roll out a cask of oil",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_wreck_quit,
            "name": "quit",
            "label": "Leave it to the crabs",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_market(s, options):
    options.append(
        {
            "command": ORDER_market_buy,
            "name": "buy",
            "label": "Buy lamp oil",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_market_tea,
            "name": "tea",
            "label": "Buy tea for the keeper",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_market_sell,
            "name": "sell",
            "label": "Sell your scarf",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_market_nod,
            "name": "nod",
            "label": "Nod and go by",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_cottage(s, options):
    options.append(
        {
            "command": ORDER_cottage_knock,
            "name": "knock",
            "label": "Knock, and wipe your boots",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_cottage_barge,
            "name": "barge",
            "label": "Walk straight in",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_cottage_pry,
            "name": "pry",
            "label": "Try the shed",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_shed(s, options):
    options.append(
        {
            "command": ORDER_shed_can,
            "name": "can",
            "label": "Take the oil can",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_shed_coil,
            "name": "coil",
            "label": "Take the coil of rope",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_kitchen(s, options):
    options.append(
        {
            "command": ORDER_kitchen_stir,
            "name": "stir",
            "label": "Take over the pot",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_kitchen_ask,
            "name": "ask",
            "label": "Ask about her years up there",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_kitchen_eat,
            "name": "eat",
            "label": "Eat in silence",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_loft(s, options):
    options.append(
        {
            "command": ORDER_loft_read,
            "name": "read",
            "label": "Ease it out",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_loft_nap,
            "name": "nap",
            "label": "Sleep",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_pages(s, options):
    options.append(
        {
            "command": ORDER_pages_own,
            "name": "own",
            "label": "Tell her you have read it",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_pages_hide,
            "name": "hide",
            "label": "Tuck it inside your coat",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_porch(s, options):
    options.append(
        {
            "command": ORDER_porch_key,
            "name": "key",
            "label": "Pocket it",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_porch_hug,
            "name": "hug",
            "label": "Take it, and her hand with it",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_porch_slip,
            "name": "slip",
            "label": "Hurry off without it",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_fork(s, options):
    options.append(
        {
            "command": ORDER_fork_cliff,
            "name": "cliff",
            "label": "Go by the cliff",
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
                "command": ORDER_fork_flats,
                "name": "flats",
                "label": "Go by the flats",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason],
                "message": None,
            }
        )


def show_choices_ledge(s, options):
    s.steps = 0
    reason = refuse_ledge_tie(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": ORDER_ledge_tie,
                "name": "tie",
                "label": "Rope yourself across",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason],
                "message": None,
            }
        )
    options.append(
        {
            "command": ORDER_ledge_crawl,
            "name": "crawl",
            "label": "Crawl through the spray",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_causeway(s, options):
    options.append(
        {
            "command": ORDER_causeway_wade,
            "name": "wade",
            "label": "Wade",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_causeway_hop,
            "name": "hop",
            "label": "Jump from stone to stone",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_chapel(s, options):
    options.append(
        {
            "command": ORDER_chapel_ring,
            "name": "ring",
            "label": "Ring the bell",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_chapel_dry,
            "name": "dry",
            "label": "Dry your clothes",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_chapel_feed,
            "name": "feed",
            "label": "Give up your crust",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_door(s, options):
    options.append(
        {
            "command": ORDER_door_enter,
            "name": "enter",
            "label": "Go in",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_stair(s, options):
    options.append(
        {
            "command": ORDER_stair_arm,
            "name": "arm",
            "label": "Give her your arm",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_stair_rush,
            "name": "rush",
            "label": "Run ahead",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_stair_plod,
            "name": "plod",
            "label": "Count the steps",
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
                "command": ORDER_lampRoom_fill,
                "name": "fill",
                "label": "Pour in oil",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason],
                "message": None,
            }
        )
    s.steps = 0
    reason_2 = refuse_lampRoom_burn(s)
    if reason_2 != REASON_notOffered:
        options.append(
            {
                "command": ORDER_lampRoom_burn,
                "name": "burn",
                "label": "Burn the journal",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason_2],
                "message": None,
            }
        )
    options.append(
        {
            "command": ORDER_lampRoom_blow,
            "name": "blow",
            "label": "Blow on the dead wick",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_beam(s, options):
    options.append(
        {
            "command": ORDER_beam_wave,
            "name": "wave",
            "label": "Wave to the deck",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_beam_trim,
            "name": "trim",
            "label": "Trim the wick",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_gloom(s, options):
    options.append(
        {
            "command": ORDER_gloom_yell,
            "name": "yell",
            "label": "Shout a warning",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_gloom_pray,
            "name": "pray",
            "label": "Hold your breath",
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
                "command": ORDER_question_stay,
                "name": "stay",
                "label": "Take her place",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason],
                "message": None,
            }
        )
    options.append(
        {
            "command": ORDER_question_sail,
            "name": "sail",
            "label": "Go down to the boat",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ORDER_question_sit,
            "name": "sit",
            "label": "Sit out the night",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def make_view(s, seat):
    values = []
    pieces = []
    zones = []
    options = []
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
    return {"values": values, "pieces": pieces, "zones": zones, "options": options}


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
    s.steps = 0
    s.query_steps = 0
    s.stream = 0
    s.overridden = False
    s.scoring = False
    s.in_playout = False
    s.test = 0
    s.order = 0
    s.word = 0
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
    s.options = []
    s.taken = [0] * 56


# The state.


class Params:
    __slots__ = [
        "pinned",
        "litThreshold",
        "shifted",
        "landfall_tension",
        "landfall_target",
        "ashfall_tension",
        "ashfall_target",
        "barter_tension",
        "barter_target",
        "welcome_tension",
        "welcome_target",
        "supper_tension",
        "supper_target",
        "secrets_tension",
        "secrets_target",
        "parting_tension",
        "parting_target",
        "crossroads_tension",
        "crossroads_target",
        "passage_tension",
        "passage_target",
        "storm_tension",
        "storm_target",
        "shelter_tension",
        "shelter_target",
        "doorstep_tension",
        "doorstep_target",
        "ascent_tension",
        "ascent_target",
        "kindling_tension",
        "kindling_target",
        "reckoning_tension",
        "reckoning_target",
        "daybreak_tension",
        "daybreak_target",
    ]


class State:
    __slots__ = [
        "params",
        "dice",
        "kept",
        "slots",
        "fault",
        "entry",
        "seed",
        "phase",
        "scene",
        "ending",
        "won",
        "ended",
        "rejects",
        "commands",
        "fights",
        "encounter",
        "lines",
        "ledger",
        "pieces",
        "steps",
        "query_steps",
        "stream",
        "overridden",
        "scoring",
        "in_playout",
        "test",
        "run",
        "order",
        "word",
        "affection",
        "oil",
        "foundJournal",
        "hasRope",
        "soaked",
        "lampLit",
        "coins",
        "hasKey",
        "sawWreck",
        "bellRung",
        "fedGull",
        "shouted",
        "darkNights",
        "springTide",
        "options",
        "taken",
    ]


# fmt: off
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
ENDING_ferry = 1
ENDING_cinders = 2
ENDING_dawn = 3
ENDING_keeper = 4
ENTRY_lighthouse = 0
NO_REASON = 0
NO_SCENE = 0
ORDER_NOTHING = 0
ORDER_MALFORMED = 2
ORDER_CONCEDE = 3
ORDER_jetty_hail = 4
ORDER_jetty_haul = 5
ORDER_jetty_roam = 6
ORDER_strand_comb = 7
ORDER_strand_trek = 8
ORDER_wreck_rope = 9
ORDER_wreck_cask = 10
ORDER_wreck_quit = 11
ORDER_market_buy = 12
ORDER_market_tea = 13
ORDER_market_sell = 14
ORDER_market_nod = 15
ORDER_cottage_knock = 16
ORDER_cottage_barge = 17
ORDER_cottage_pry = 18
ORDER_shed_can = 19
ORDER_shed_coil = 20
ORDER_kitchen_stir = 21
ORDER_kitchen_ask = 22
ORDER_kitchen_eat = 23
ORDER_loft_read = 24
ORDER_loft_nap = 25
ORDER_pages_own = 26
ORDER_pages_hide = 27
ORDER_porch_key = 28
ORDER_porch_hug = 29
ORDER_porch_slip = 30
ORDER_fork_cliff = 31
ORDER_fork_flats = 32
ORDER_ledge_tie = 33
ORDER_ledge_crawl = 34
ORDER_causeway_wade = 35
ORDER_causeway_hop = 36
ORDER_chapel_ring = 37
ORDER_chapel_dry = 38
ORDER_chapel_feed = 39
ORDER_door_enter = 40
ORDER_stair_arm = 41
ORDER_stair_rush = 42
ORDER_stair_plod = 43
ORDER_lampRoom_fill = 44
ORDER_lampRoom_burn = 45
ORDER_lampRoom_blow = 46
ORDER_beam_wave = 47
ORDER_beam_trim = 48
ORDER_gloom_yell = 49
ORDER_gloom_pray = 50
ORDER_question_stay = 51
ORDER_question_sail = 52
ORDER_question_sit = 53
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
PHASE_BLOCKED = 3
POLICY_random = 0
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_notOffered = 3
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
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STREAM_FLAVOUR = 3
STUDY_recorded = 0

MAX_INT = 1000000000000
MAX_SEED = 4294967295
MAX_PIECES = 4096
MAX_STEPS = 100000
INDEX_CAP = 1000000000
DEFAULT_ENTRY = "lighthouse"
MINSTD = False
ARITY = 0
CLASSES = [
]
NAMES = {
    "phase": ["fight", "scene", "over", "blocked", "fault"],
    "reason": [None, "unknownCommand", "badIndex", "notOffered"],
    "entry": ["lighthouse"],
    "scene": [None, "jetty", "strand", "wreck", "market", "cottage", "shed", "kitchen", "loft", "pages", "porch", "fork", "ledge", "causeway", "squall", "chapel", "door", "stair", "lampRoom", "gallery", "beam", "gloom", "question", "vigil", "ferry", "cinders", "dawn", "keeper"],
    "ending": [None, "ferry", "cinders", "dawn", "keeper"],
    "branch": ["jetty.hail", "jetty.haul", "jetty.roam", "strand.comb", "strand.trek", "wreck.rope", "wreck.cask", "wreck.quit", "market.buy", "market.tea", "market.sell", "market.nod", "cottage.knock", "cottage.barge", "cottage.pry", "shed.can", "shed.coil", "kitchen.stir", "kitchen.ask", "kitchen.eat", "loft.read", "loft.nap", "pages.own", "pages.hide", "porch.key", "porch.hug", "porch.slip", "fork.cliff", "fork.flats", "ledge.tie", "ledge.crawl", "causeway.wade", "causeway.hop", "squall.toChapel", "squall.toDoor", "chapel.ring", "chapel.dry", "chapel.feed", "door.enter", "stair.arm", "stair.rush", "stair.plod", "lampRoom.fill", "lampRoom.burn", "lampRoom.blow", "gallery.toBeam", "gallery.toGloom", "beam.wave", "beam.trim", "gloom.yell", "gloom.pray", "question.stay", "question.sail", "question.sit", "vigil.toCinders", "vigil.toDawn"],
    "policy": ["random"],
    "words": [None],
    "study": ["recorded"],
    "study entry": ["lighthouse"],
    "test": [None],
    "loop": [],
    "seat": [],
}
# name, attribute, coding
PARAMS = [
    ["params.litThreshold", "litThreshold", "int"],
    ["params.shifted", "shifted", "int"],
    ["landfall.tension", "landfall_tension", "int"],
    ["landfall.target", "landfall_target", "int"],
    ["ashfall.tension", "ashfall_tension", "int"],
    ["ashfall.target", "ashfall_target", "int"],
    ["barter.tension", "barter_tension", "int"],
    ["barter.target", "barter_target", "int"],
    ["welcome.tension", "welcome_tension", "int"],
    ["welcome.target", "welcome_target", "int"],
    ["supper.tension", "supper_tension", "int"],
    ["supper.target", "supper_target", "int"],
    ["secrets.tension", "secrets_tension", "int"],
    ["secrets.target", "secrets_target", "int"],
    ["parting.tension", "parting_tension", "int"],
    ["parting.target", "parting_target", "int"],
    ["crossroads.tension", "crossroads_tension", "int"],
    ["crossroads.target", "crossroads_target", "int"],
    ["passage.tension", "passage_tension", "int"],
    ["passage.target", "passage_target", "int"],
    ["storm.tension", "storm_tension", "int"],
    ["storm.target", "storm_target", "int"],
    ["shelter.tension", "shelter_tension", "int"],
    ["shelter.target", "shelter_target", "int"],
    ["doorstep.tension", "doorstep_tension", "int"],
    ["doorstep.target", "doorstep_target", "int"],
    ["ascent.tension", "ascent_tension", "int"],
    ["ascent.target", "ascent_target", "int"],
    ["kindling.tension", "kindling_tension", "int"],
    ["kindling.target", "kindling_target", "int"],
    ["reckoning.tension", "reckoning_tension", "int"],
    ["reckoning.target", "reckoning_target", "int"],
    ["daybreak.tension", "daybreak_tension", "int"],
    ["daybreak.target", "daybreak_target", "int"],
]
# name, attribute of `every`, whether its designs are tunable
KINDS = [
]
# kind, whether it is a stat, name, attribute, coding, default
MEMBERS = [
]
# kind, name, title
DESIGNS = [
]
# attribute, coding, section and key in a save
VARIABLES = [
    ["entry", "entry", "machine", "entry"],
    ["seed", "int", "machine", "seed"],
    ["phase", "phase", "machine", "phase"],
    ["scene", "scene", "machine", "scene"],
    ["ending", "ending", "machine", "ending"],
    ["won", "bool", "machine", "won"],
    ["ended", "bool", "machine", "ended"],
    ["rejects", "int", "machine", "rejects"],
    ["commands", "int", "machine", "commands"],
    ["fights", "int", "machine", "fights"],
    ["encounter", "int", "machine", "encounter"],
    ["lines", "data", "machine", "lines"],
    ["ledger", "data", "machine", "ledger"],
    ["pieces", "int", None, None],
    ["steps", "int", None, None],
    ["query_steps", "int", None, None],
    ["stream", "int", None, None],
    ["overridden", "bool", None, None],
    ["scoring", "bool", None, None],
    ["in_playout", "bool", None, None],
    ["test", "int", None, None],
    ["run", "int", None, None],
    ["order", "int", None, None],
    ["word", "int", None, None],
    ["affection", "int", "state", "affection"],
    ["oil", "int", "state", "oil"],
    ["foundJournal", "bool", "state", "foundJournal"],
    ["hasRope", "bool", "state", "hasRope"],
    ["soaked", "bool", "state", "soaked"],
    ["lampLit", "bool", "state", "lampLit"],
    ["coins", "int", "state", "coins"],
    ["hasKey", "bool", "state", "hasKey"],
    ["sawWreck", "bool", "state", "sawWreck"],
    ["bellRung", "bool", "state", "bellRung"],
    ["fedGull", "bool", "state", "fedGull"],
    ["shouted", "bool", "state", "shouted"],
    ["darkNights", "int", "state", "darkNights"],
    ["springTide", "bool", "state", "springTide"],
]
# attribute, size, whether it is a stack, names, section and key in a save
ARRAYS = [
    ["options", 1000000, True, None, None, None],
    ["taken", 56, False, None, None, None],
]
# attribute, kind, name in a save
ZONES = [
]
# name, short name, number of indices, scene (0 in a fight)
COMMANDS = [
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["concede", None, 0, 0],
    ["hail", None, 0, 1],
    ["haul", None, 0, 1],
    ["roam", None, 0, 1],
    ["comb", None, 0, 2],
    ["trek", None, 0, 2],
    ["rope", None, 0, 3],
    ["cask", None, 0, 3],
    ["quit", None, 0, 3],
    ["buy", None, 0, 4],
    ["tea", None, 0, 4],
    ["sell", None, 0, 4],
    ["nod", None, 0, 4],
    ["knock", None, 0, 5],
    ["barge", None, 0, 5],
    ["pry", None, 0, 5],
    ["can", None, 0, 6],
    ["coil", None, 0, 6],
    ["stir", None, 0, 7],
    ["ask", None, 0, 7],
    ["eat", None, 0, 7],
    ["read", None, 0, 8],
    ["nap", None, 0, 8],
    ["own", None, 0, 9],
    ["hide", None, 0, 9],
    ["key", None, 0, 10],
    ["hug", None, 0, 10],
    ["slip", None, 0, 10],
    ["cliff", None, 0, 11],
    ["flats", None, 0, 11],
    ["tie", None, 0, 12],
    ["crawl", None, 0, 12],
    ["wade", None, 0, 13],
    ["hop", None, 0, 13],
    ["ring", None, 0, 15],
    ["dry", None, 0, 15],
    ["feed", None, 0, 15],
    ["enter", None, 0, 16],
    ["arm", None, 0, 17],
    ["rush", None, 0, 17],
    ["plod", None, 0, 17],
    ["fill", None, 0, 18],
    ["burn", None, 0, 18],
    ["blow", None, 0, 18],
    ["wave", None, 0, 20],
    ["trim", None, 0, 20],
    ["yell", None, 0, 21],
    ["pray", None, 0, 21],
    ["stay", None, 0, 22],
    ["sail", None, 0, 22],
    ["sit", None, 0, 22],
]
# file, site, line
SITES = {"lighthouse.ash": {"derive#1": 20, "derive#2": 21, "derive#3": 22, "derive#4": 23, "derive#5": 24, "derive#6": 25, "derive#7": 26, "derive#8": 30, "derive#9": 35, "scene_jetty": 37, "scene_jetty#1": 37, "choice_jetty_hail": 39, "choice_jetty_hail#1": 39, "choice_jetty_haul": 40, "choice_jetty_haul#1": 40, "choice_jetty_roam": 41, "scene_strand": 43, "scene_strand#1": 43, "choice_strand_comb": 45, "choice_strand_trek": 46, "scene_wreck": 48, "scene_wreck#1": 48, "choice_wreck_rope": 50, "choice_wreck_cask": 51, "choice_wreck_cask#1": 51, "choice_wreck_quit": 52, "scene_market": 54, "scene_market#1": 54, "choice_market_buy": 56, "choice_market_buy#1": 56, "choice_market_buy#2": 56, "choice_market_tea": 57, "choice_market_tea#1": 57, "choice_market_tea#2": 57, "choice_market_sell": 58, "choice_market_sell#1": 58, "choice_market_nod": 59, "scene_cottage": 61, "scene_cottage#1": 61, "choice_cottage_knock": 63, "choice_cottage_knock#1": 63, "choice_cottage_barge": 64, "choice_cottage_pry": 65, "scene_shed": 67, "scene_shed#1": 67, "choice_shed_can": 69, "choice_shed_can#1": 69, "choice_shed_coil": 70, "scene_kitchen": 72, "scene_kitchen#1": 72, "choice_kitchen_stir": 74, "choice_kitchen_stir#1": 74, "choice_kitchen_ask": 75, "choice_kitchen_ask#1": 75, "choice_kitchen_eat": 76, "scene_loft": 78, "scene_loft#1": 78, "choice_loft_read": 80, "choice_loft_nap": 81, "scene_pages": 83, "scene_pages#1": 83, "choice_pages_own": 85, "choice_pages_own#1": 85, "choice_pages_hide": 86, "scene_porch": 88, "scene_porch#1": 88, "choice_porch_key": 90, "choice_porch_hug": 91, "choice_porch_hug#1": 91, "choice_porch_slip": 92, "scene_fork": 94, "scene_fork#1": 94, "choice_fork_cliff": 96, "refuse_fork_flats": 97, "choice_fork_flats": 97, "scene_ledge": 99, "scene_ledge#1": 99, "refuse_ledge_tie": 101, "choice_ledge_tie": 101, "choice_ledge_crawl": 102, "scene_causeway": 104, "scene_causeway#1": 104, "choice_causeway_wade": 106, "choice_causeway_hop": 107, "scene_squall": 109, "scene_squall#1": 109, "wait_squall": 109, "scene_chapel": 114, "scene_chapel#1": 114, "choice_chapel_ring": 116, "choice_chapel_dry": 117, "choice_chapel_feed": 118, "scene_door": 120, "scene_door#1": 120, "choice_door_enter": 122, "scene_stair": 124, "scene_stair#1": 124, "choice_stair_arm": 126, "choice_stair_arm#1": 126, "choice_stair_rush": 127, "choice_stair_plod": 128, "scene_lampRoom": 130, "scene_lampRoom#1": 130, "refuse_lampRoom_fill": 132, "choice_lampRoom_fill": 132, "choice_lampRoom_fill#1": 132, "refuse_lampRoom_burn": 133, "choice_lampRoom_burn": 133, "choice_lampRoom_blow": 134, "scene_gallery": 136, "scene_gallery#1": 136, "wait_gallery": 136, "scene_beam": 141, "scene_beam#1": 141, "choice_beam_wave": 143, "choice_beam_trim": 144, "scene_gloom": 146, "scene_gloom#1": 146, "choice_gloom_yell": 148, "choice_gloom_pray": 149, "scene_question": 151, "scene_question#1": 151, "refuse_question_stay": 153, "choice_question_stay": 153, "choice_question_sail": 154, "choice_question_sit": 155, "scene_vigil": 157, "scene_vigil#1": 157, "wait_vigil": 157, "scene_ferry": 163, "scene_ferry#1": 163, "wait_ferry": 163, "scene_cinders": 164, "scene_cinders#1": 164, "wait_cinders": 164, "scene_dawn": 165, "scene_dawn#1": 165, "wait_dawn": 165, "scene_keeper": 166, "scene_keeper#1": 166, "wait_keeper": 166, "dispatch#1": 18, "plan_recorded": 169, "sample_recorded": 169}}
# fmt: on


# Faults and integers.


FIGHTING, WAITING, FINISHED, STUCK, FAULTED = range(5)


class Fault(Exception):
    """The rules did something that has no meaning, such as dividing by zero."""

    def __init__(self, code: str, site: str) -> None:
        file = next(file for file, lines in SITES.items() if site in lines)
        self.code = code
        self.site = site
        self.position = f"{file}:{SITES[file][site]}"
        self.play: Any = None
        super().__init__(f"{self.position}: fault[{code}]")

    @property
    def calls(self) -> list[str]:
        """The spec's functions that were under way, outermost first."""
        names = [
            frame.f_code.co_name for frame, _ in traceback.walk_tb(self.__traceback__)
        ]
        return [
            name for name in names if any(name in lines for lines in SITES.values())
        ]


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


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def take_step(s: Any, site: str) -> None:
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)


def number_of(table: str, name: Any, what: str) -> int:
    if not isinstance(name, str | None) or name not in NAMES[table]:
        known = ", ".join(known for known in NAMES[table][:20] if known)
        raise ValueError(f"{what} must be one of: {known}; not {name!r}")
    return NAMES[table].index(name)


# Dice.


def mix32(x: int) -> int:
    x &= 0xFFFFFFFF
    x = (x ^ x >> 16) * 0x85EBCA6B & 0xFFFFFFFF
    x = (x ^ x >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
    return x ^ x >> 16


class Xoshiro:
    """xoshiro128**. Most streams of most runs are never drawn from, so seeding waits for the first draw."""

    __slots__ = ("k", "seed", "state")

    def __init__(self) -> None:
        self.reseed(0, 0)

    def reseed(self, seed: int, k: int) -> None:
        self.seed = seed
        self.k = k
        self.state: tuple[int, ...] = ()

    def words(self) -> tuple[int, ...]:
        if not self.state:
            golden = 0x9E3779B9
            a = mix32(mix32(self.seed + golden) + self.k)
            b = mix32(a + self.seed + golden)
            c = mix32(b + golden)
            self.state = (a, b, c, mix32(c + golden))
        return self.state

    def restore(self, words: Any) -> None:
        self.state = tuple(words)

    def below(self, n: int) -> int:
        a, b, c, d = self.state or self.words()
        while True:
            r = b * 5 & 0xFFFFFFFF
            r = (r << 7 | r >> 25) * 9 & 0xFFFFFFFF
            c ^= a
            d ^= b
            a, b, c = a ^ d, b ^ c, c ^ (b << 9 & 0xFFFFFFFF)
            d = (d << 11 | d >> 21) & 0xFFFFFFFF
            if r < 0x100000000 - 0x100000000 % n:
                self.state = (a, b, c, d)
                return r % n

    def shuffle(self, zone: list[Any]) -> None:
        for i in range(len(zone) - 1, 0, -1):
            j = self.below(i + 1)
            zone[i], zone[j] = zone[j], zone[i]


class Minstd:
    __slots__ = ("x",)

    def __init__(self) -> None:
        self.x = 1

    def reseed(self, seed: int, k: int) -> None:
        self.x = seed

    def words(self) -> tuple[int, ...]:
        return (self.x,)

    def restore(self, words: Any) -> None:
        (self.x,) = words

    def below(self, n: int) -> int:
        self.x = x = self.x * 48271 % 2147483647
        return x % n

    def shuffle(self, zone: list[Any]) -> None:
        x = self.x
        for i in range(len(zone) - 1, 0, -1):
            x = x * 48271 % 2147483647
            j = x % (i + 1)
            zone[i], zone[j] = zone[j], zone[i]
        self.x = x


def new_dice() -> list[Any]:
    """The streams of the world, of policies, of the fight and of flavour text."""
    return [Xoshiro(), Xoshiro(), Minstd() if MINSTD else Xoshiro(), Xoshiro()]


def roll_dice(dice: Any, low: int, high: int, site: str) -> int:
    if not 0 <= high - low <= 0xFFFFFFFF:
        raise Fault("badDice", site)
    drawn: int = dice.below(high - low + 1)
    return low + drawn


def roll_chance(dice: Any, permille: int) -> bool:
    return bool(dice.below(1000) < permille)


def roll_weighted(dice: Any, totals: list[int], site: str) -> int:
    return roll_dice(dice, 1, totals[-1], site)


# Pieces and zones. A piece's `zone` is the list that holds it, FIXED, or None once it is removed.


FIXED = object()


def present(piece: Any, site: str) -> Any:
    if piece is None:
        raise Fault("nonePiece", site)
    return piece


def changeable(piece: Any, site: str) -> Any:
    if present(piece, site).zone is FIXED:
        raise Fault("fixedPiece", site)
    return piece


def same_design(a: Any, b: Any) -> bool:
    return a is not None and b is not None and a.design is b.design


def lies_in(piece: Any, zone: Any) -> bool:
    return piece is not None and piece.zone is zone


def piece_at(zone: list[Any], index: int, site: str) -> Any:
    if not 0 <= index < len(zone):
        raise Fault("badIndex", site)
    return zone[index]


def count_pieces(s: Any, more: int, site: str) -> None:
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def copy_piece(s: Any, piece: Any, zone: list[Any], top: bool, site: str) -> Any:
    made = present(piece, site).clone(zone)
    count_pieces(s, 1, site)
    zone.insert(0 if top else len(zone), made)
    return made


def copy_zone(s: Any, source: list[Any], zone: list[Any], top: bool, site: str) -> None:
    count_pieces(s, len(source), site)
    at = 0 if top else len(zone)
    zone[at:at] = [piece.clone(zone) for piece in source]


def lift_piece(piece: Any, site: str) -> None:
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is FIXED:
        raise Fault("fixedPiece", site)
    piece.zone.remove(piece)


def move_piece(piece: Any, zone: list[Any], top: bool, site: str) -> None:
    lift_piece(piece, site)
    zone.insert(0 if top else len(zone), piece)
    piece.zone = zone


def move_zone(source: list[Any], zone: list[Any], top: bool) -> None:
    if source is not zone:
        for piece in source:
            piece.zone = zone
        at = 0 if top else len(zone)
        zone[at:at] = source
        source.clear()


def remove_piece(s: Any, piece: Any, site: str) -> None:
    lift_piece(piece, site)
    piece.zone = None
    s.pieces -= 1


def retire_zone(s: Any, zone: list[Any]) -> None:
    for piece in zone:
        piece.zone = None
    s.pieces -= len(zone)
    zone.clear()


def clear_zones(s: Any) -> None:
    for attribute, _, _ in ZONES:
        setattr(s, attribute, [])
    s.pieces = 0


def title_of(piece: Any) -> Any:
    return "none" if piece is None else piece.design.title


def design_name(piece: Any) -> Any:
    return None if piece is None else piece.design.name


def design_names(zone: list[Any]) -> list[str]:
    return [piece.design.name for piece in zone]


# New states, copies of a state, and the checkpoint that a policy looks ahead from.


def blank_value(coding: str) -> Any:
    if coding.startswith("piece "):
        return None
    return [] if coding == "data" else False if coding == "bool" else 0


def blank_state() -> Any:
    s = State()
    for attribute, coding, _, _ in VARIABLES:
        setattr(s, attribute, blank_value(coding))
    for attribute, size, is_stack, _, _, _ in ARRAYS:
        setattr(s, attribute, [] if is_stack else [0] * size)
    clear_zones(s)
    s.dice = new_dice()
    s.kept = s.fault = None
    s.slots = {}
    return s


def copy_values(source: Any, target: Any) -> None:
    """All but the zones and the tunables. References still lead to the source's pieces."""
    for attribute, coding, _, _ in VARIABLES:
        value = getattr(source, attribute)
        setattr(target, attribute, value[:] if coding == "data" else value)
    for attribute, *_ in ARRAYS:
        setattr(target, attribute, getattr(source, attribute)[:])
    for old, new in zip(source.dice, target.dice, strict=True):
        for attribute in old.__slots__:
            setattr(new, attribute, getattr(old, attribute))


def copy_state(source: Any) -> Any:
    s = blank_state()
    copy_values(source, s)
    s.params = source.params
    s.fault = source.fault
    for _, every, _ in KINDS:
        setattr(s, every, getattr(source, every))
    twins = {}
    for attribute, _, _ in ZONES:
        zone = getattr(s, attribute)
        for piece in getattr(source, attribute):
            twins[id(piece)] = piece.clone(zone)
            zone.append(twins[id(piece)])
    for holder in (s, *twins.values()):
        for attribute in holder.__slots__:
            twin = twins.get(id(getattr(holder, attribute)))
            if twin is not None:
                setattr(holder, attribute, twin)
    return s


def checkpoint(s: Any) -> None:
    values = State()
    values.dice = new_dice()
    copy_values(s, values)
    zones = [getattr(s, attribute) for attribute, _, _ in ZONES]
    s.kept = values, [
        (zone, [(piece, piece.clone(zone)) for piece in zone]) for zone in zones
    ]


def rollback(s: Any) -> None:
    (values, zones), s.kept = s.kept, None
    copy_values(values, s)
    for zone, pieces in zones:
        zone.clear()
        for piece, was in pieces:
            zone.append(piece)
            for attribute in piece.__slots__:
                setattr(piece, attribute, getattr(was, attribute))


# Tunables, which are checked here and then never change.


def is_pinned(s: Any, name: str) -> bool:
    return name in s.params.pinned


def decode_plain(coding: str, value: Any, what: str) -> Any:
    if coding == "int":
        if type(value) is not int or abs(value) > MAX_INT:
            raise ValueError(
                f"{what} must be a whole number within ±10^12, not {value!r}"
            )
    elif coding == "bool":
        if type(value) is not bool:
            raise ValueError(f"{what} must be true or false, not {value!r}")
    else:
        return number_of(coding, value, what)
    return value


def own_piece(s: Any, kind: str, design: Any, what: str) -> Any:
    every = next(every for name, every, _ in KINDS if name == kind)
    return getattr(s, every)[
        number_of("seat" if kind == "seat" else f"kind {kind}", design, what)
    ]


def decode_tunable(s: Any, coding: str, value: Any, what: str) -> Any:
    if not coding.startswith("piece "):
        return decode_plain(coding, value, what)
    return (
        None
        if value is None
        else own_piece(s, coding.removeprefix("piece "), value, what)
    )


def make_designs(s: Any) -> None:
    for (kind, every, _), (design_class, piece_class) in zip(
        KINDS, CLASSES, strict=True
    ):
        pieces = []
        for index, (_, name, title) in enumerate(
            row for row in DESIGNS if row[0] == kind
        ):
            piece = piece_class()
            piece.zone = FIXED
            piece.design = design = design_class()
            design.index, design.name, design.title = (
                index,
                name,
                name if title is None else title,
            )
            pieces.append(piece)
        setattr(s, every, pieces)


def tuned_state(tunables: Any) -> Any:
    if not isinstance(tunables, dict | None):
        raise ValueError("tunables must map names to values")
    s = blank_state()
    s.params = Params()
    s.params.pinned = dict(tunables or {})
    make_designs(s)
    values = {**TUNABLES, **s.params.pinned}

    def assign(
        holder: Any, attribute: str, coding: str, name: str, default: Any
    ) -> None:
        value = (
            decode_tunable(s, coding, values.pop(name), name)
            if name in values
            else default
        )
        setattr(holder, attribute, value)

    for name, attribute, coding in PARAMS:
        assign(s.params, attribute, coding, name, blank_value(coding))
    kinds = {kind: (getattr(s, every), tunable) for kind, every, tunable in KINDS}
    for kind, is_stat, name, attribute, coding, written in MEMBERS:
        pieces, tunable = kinds[kind]
        default = (
            blank_value(coding)
            if written is None
            else decode_tunable(s, coding, written, name)
        )
        for piece in pieces:
            holder = piece.design if is_stat else piece
            setattr(holder, attribute, default)
            if tunable:
                assign(
                    holder, attribute, coding, f"{piece.design.name}.{name}", default
                )
    if values:
        raise ValueError(
            f"there is no tunable {next(iter(values))!r}; write params.NAME or DESIGN.STAT"
        )
    derive(s)
    return s


# Saves: JSON by names, in which a piece is known by its zone and index.


SAVE_FORMAT = 1
# The policies' stream belongs to whoever is playing, and not to the game.
SAVED_STREAMS = (("world", 0), ("fight", 2), ("flavour", 3))


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def piece_fields(kind: str) -> list[Any]:
    return [row[2:5] for row in MEMBERS if row[0] == kind and not row[1]]


def save_state(s: Any) -> str:
    zones = [
        (getattr(s, attribute), kind, name) for attribute, kind, name in ZONES if name
    ]
    places = {
        id(piece): [name, index]
        for zone, _, name in zones
        for index, piece in enumerate(zone)
    }

    def encode(coding: str, value: Any) -> Any:
        if coding in NAMES:
            return NAMES[coding][value]
        if value is None or not coding.startswith("piece "):
            return value
        return value.design.name if value.zone is FIXED else places.get(id(value))

    save: dict[str, Any] = {
        "format": SAVE_FORMAT,
        "tunables": dict(sorted(s.params.pinned.items())),
    }
    for attribute, coding, section, key in VARIABLES:
        if section:
            save.setdefault(section, {})[key] = encode(coding, getattr(s, attribute))
    for attribute, _, is_stack, table, section, key in ARRAYS:
        if section:
            numbers = getattr(s, attribute)
            save.setdefault(section, {})[key] = (
                [NAMES[table][number] for number in numbers]
                if is_stack
                else {
                    name: n for name, n in zip(NAMES[table], numbers, strict=True) if n
                }
            )
    save["zones"] = {}
    for zone, kind, name in zones:
        fields = piece_fields(kind)
        save["zones"][name] = [
            [
                piece.design.name,
                {key: encode(coding, getattr(piece, at)) for key, at, coding in fields},
            ]
            for piece in zone
        ]
    save["dice"] = {name: s.dice[stream].words() for name, stream in SAVED_STREAMS}
    save["fault"] = s.fault
    return to_json(save)


def expect_shape(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"the save's {what} is damaged, or does not fit this spec")


def take_saved(holder: Any, key: str, what: str) -> Any:
    """Takes the value out, so that whatever is left over can be refused."""
    if not isinstance(holder, dict) or key not in holder:
        raise ValueError(f"the save has no {what}")
    return holder.pop(key)


def expect_used_up(holder: Any, what: str) -> None:
    expect_shape(isinstance(holder, dict), what)
    if holder:
        raise ValueError(
            f"the save has {what}.{next(iter(holder))}, which this spec does not"
        )


def is_flat(value: Any) -> bool:
    if isinstance(value, str):
        return not any("\ud800" <= char <= "\udfff" for char in value)
    return value is None or (isinstance(value, int) and abs(value) < 2**53)


def is_record(row: Any) -> bool:
    return isinstance(row, dict) and all(
        is_flat(key) and not "0" <= key[:1] <= "9" and is_flat(value)
        for key, value in row.items()
    )


def parse_save(text: Any) -> Any:
    def as_js_reads(digits: str) -> Any:
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    try:
        save = json.loads(text.removeprefix("\ufeff"), parse_float=as_js_reads)
    except (ValueError, RecursionError, AttributeError, TypeError):
        raise ValueError("the save is not JSON text") from None
    version = take_saved(save, "format", "format")
    if type(version) is not int or version != SAVE_FORMAT:
        raise ValueError(
            f"the save has format {version!r}, and this kernel reads format {SAVE_FORMAT}"
        )
    return save


def load_state(text: Any) -> Any:
    save = parse_save(text)
    tunables = take_saved(save, "tunables", "tunables")
    expect_shape(isinstance(tunables, dict), "tunables")
    s = tuned_state(tunables)
    zones = {
        name: (getattr(s, attribute), kind) for attribute, kind, name in ZONES if name
    }

    def decode(coding: str, value: Any, what: str) -> Any:
        if coding == "data":
            expect_shape(isinstance(value, list) and all(map(is_record, value)), what)
            return value
        if not coding.startswith("piece "):
            return decode_plain(coding, value, what)
        kind = coding.removeprefix("piece ")
        if value is None or (isinstance(value, str) and kind != "seat"):
            return None if value is None else own_piece(s, kind, value, what)
        expect_shape(
            isinstance(value, list) and [type(part) for part in value] == [str, int],
            what,
        )
        zone, held = zones.get(value[0], ([], ""))
        expect_shape(held == kind and 0 <= value[1] < len(zone), what)
        return zone[value[1]]

    made = []
    for name, (zone, kind) in zones.items():
        what, fields = f"zones.{name}", piece_fields(kind)
        rows = take_saved(save.get("zones"), name, what)
        expect_shape(isinstance(rows, list), what)
        s.pieces += 0 if kind == "seat" else len(rows)
        expect_shape(
            s.pieces <= MAX_PIECES
            and (kind != "seat" or len(rows) == len(NAMES["seat"])),
            what,
        )
        for row in rows:
            expect_shape(isinstance(row, list) and len(row) == 2, what)
            zone.append(own_piece(s, kind, row[0], f"a design in {what}").clone(zone))
            made.append((zone[-1], fields, row[1], what))
    for piece, fields, values, what in made:
        for key, attribute, coding in fields:
            setattr(
                piece,
                attribute,
                decode(
                    coding, take_saved(values, key, f"{what}.{key}"), f"{what}.{key}"
                ),
            )
        expect_used_up(values, what)
    for attribute, coding, section, key in VARIABLES:
        if section:
            what = f"{section}.{key}"
            setattr(
                s,
                attribute,
                decode(coding, take_saved(save.get(section), key, what), what),
            )
    load_arrays(s, save)
    load_dice(s, save)
    s.fault = take_saved(save, "fault", "fault")
    expect_shape(is_record(s.fault) if s.phase == FAULTED else s.fault is None, "fault")
    for section, rest in save.items():
        expect_used_up(rest, section)
    expect_shape(is_consistent(s), "machine")
    return s


def load_arrays(s: Any, save: Any) -> None:
    for attribute, size, is_stack, table, section, key in ARRAYS:
        if not section:
            continue
        what, numbers = f"{section}.{key}", getattr(s, attribute)
        value = take_saved(save.get(section), key, what)
        expect_shape(
            isinstance(value, list if is_stack else dict) and len(value) <= size, what
        )
        for name in value:
            expect_shape(name is not None, what)
            if is_stack:
                numbers.append(number_of(table, name, what))
            else:
                numbers[number_of(table, name, what)] = decode_plain(
                    "int", value[name], what
                )


def load_dice(s: Any, save: Any) -> None:
    for name, stream in SAVED_STREAMS:
        words = take_saved(save.get("dice"), name, f"dice.{name}")
        fits = isinstance(words, list) and len(words) == len(s.dice[stream].words())
        top = 2147483646 if fits and len(words) == 1 else 0xFFFFFFFF
        expect_shape(
            fits and all(type(word) is int and 0 <= word <= top for word in words),
            f"dice.{name}",
        )
        s.dice[stream].restore(words)
    s.dice[1].reseed(s.seed, 1)


# Commands as words: a name and its indices.


UNKNOWN_WORD, MALFORMED_WORD = 1, 2
INDICES = re.compile(r"([0-9]+(,[0-9]+)*)?")


def make_menus() -> dict[int, list[tuple[str, int]]]:
    """The names that each scene knows, longest first."""
    menus: dict[int, list[tuple[str, int]]] = {}
    for order, (name, short, _, scene) in enumerate(COMMANDS):
        menus.setdefault(scene, []).extend(
            (known, order) for known in (name, short) if known
        )
    return {
        scene: sorted(menu, key=lambda item: -len(item[0]))
        for scene, menu in menus.items()
    }


MENUS = make_menus()


def read_word(s: Any, word: str) -> list[int]:
    """The command's number, then ARITY indices."""
    for name, order in MENUS.get(0 if s.phase == FIGHTING else s.scene, ()):
        if word.startswith(name) and INDICES.fullmatch(word, len(name)):
            digits = [
                index.lstrip("0") for index in word[len(name) :].split(",") if index
            ]
            if len(digits) != COMMANDS[order][2]:
                return [MALFORMED_WORD] + [0] * ARITY
            indices = [
                INDEX_CAP if len(index) > 9 else int(index or "0") for index in digits
            ]
            return [order, *indices] + [0] * (ARITY - len(indices))
    return [UNKNOWN_WORD] + [0] * ARITY


def write_word(s: Any, order: int, indices: list[int]) -> str:
    name, short, arity, _ = COMMANDS[order]
    word: str = short or name
    digits = ",".join(map(str, indices[:arity]))
    # Where another command is named `go2`, index 2 of `go` is written `go02`.
    while arity and read_word(s, word + digits)[0] != order:
        word += "0"
    return word + digits


# The public interface.


# A call of the spec's can take several frames, and 64 of them may be under way.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


def stop_at_fault(s: Any, fault: Fault) -> None:
    if s.kept:
        rollback(s)
    s.phase = FAULTED
    s.fault = {"code": fault.code, "position": fault.position, "site": fault.site}
    forget_removed(s)


def check_seed(seed: Any) -> None:
    low, high = (1, 2147483646) if MINSTD else (0, MAX_SEED)
    if type(seed) is not int or not low <= seed <= high:
        raise ValueError(
            f"the seed must be a whole number from {low} to {high}, not {seed!r}"
        )


class Play:
    """One playthrough."""

    def __init__(self, state: Any) -> None:
        self._state = state

    def _call(self, function: Any, *args: Any, fatal: bool = False) -> Any:
        try:
            return function(self._state, *args)
        except Fault as fault:
            if fatal:
                stop_at_fault(self._state, fault)
            fault.play = self
            raise

    def done(self) -> bool:
        return bool(self._state.phase >= FINISHED)

    def legal(self) -> list[str]:
        self._call(list_legal)
        s = self._state
        return [
            write_word(s, s.options[at], s.options[at + 1 : at + 1 + ARITY])
            for at in range(0, len(s.options), 1 + ARITY)
        ]

    def send(self, command: str) -> Any:
        """None, or the reason for rejecting the command."""
        if not isinstance(command, str):
            raise ValueError(f"a command must be text, not {command!r}")
        return NAMES["reason"][
            self._call(dispatch, *read_word(self._state, command), fatal=True)
        ]

    def choose(self, policy: Any) -> Any:
        """The command that a policy would send. A list gives a policy to each seat."""
        s = self._state
        names = list(policy) if isinstance(policy, list | tuple) else [policy]
        if len(names) not in (1, max(1, len(NAMES["seat"]))):
            raise ValueError("give one policy, or one for each seat")
        numbers = [number_of("policy", name, "the policy") for name in names]
        if self.done():
            return None
        self._call(choose_command, numbers[active_seat(s) % len(numbers)], fatal=True)
        if s.word or not s.order:
            return NAMES["words"][s.word]
        return write_word(s, s.order, [getattr(s, f"index{at}") for at in range(ARITY)])

    def digest(self) -> str:
        return to_json(self._call(make_digest))

    def status(self) -> dict[str, Any]:
        s = self._state
        try:
            status = make_status(s, True)
        except Fault:
            status = make_status(s, False)
        logs = {
            name: [dict(row) for row in status[name]] for name in ("lines", "ledger")
        }
        return {**status, **logs, "fault": s.fault and dict(s.fault)}

    def view(self, seat: Any = None) -> dict[str, Any]:
        s = self._state
        view = self._call(
            make_view,
            active_seat(s) if seat is None else number_of("seat", seat, "the seat"),
        )
        for option in view["options"]:
            option["command"] = write_word(s, option["command"], option["indices"])
        return {**self.status(), **view}

    def expects(self, test: str) -> Any:
        return self._call(check_expects, number_of("test", test, "the test"))

    def copy(self) -> "Play":
        return Play(copy_state(self._state))

    def save(self) -> str:
        return save_state(self._state)


def begin_play(s: Any, entry: Any, seed: Any, test: Any) -> Play:
    check_seed(seed)
    number = number_of("entry", DEFAULT_ENTRY if entry is None else entry, "the entry")
    s.fault = None
    play = Play(s)
    play._call(begin, number, seed, number_of("test", test, "the test"), fatal=True)
    return play


def start(entry: Any = None, seed: int = 1, tunables: Any = None) -> Play:
    return begin_play(tuned_state(tunables), entry, seed, None)


def load(text: str) -> Play:
    return Play(load_state(text))


# Many runs on one state, for ashdsl's own use.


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
                misfit = self._follow(
                    self.start(NAMES["study entry"][number], seed), words
                )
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
                    None
                    if s.phase == FINISHED
                    else {"step": step, "command": word, "reason": "notOffered"}
                )
            fighting = s.phase == FIGHTING
            reason = play.send(word)
            if reason and not fighting and s.phase != FINISHED:
                return {"step": step, "command": word, "reason": reason}
        return (
            None
            if s.phase == FINISHED
            else {"step": len(words), "command": None, "reason": None}
        )

    def _note(self, fault: Fault, run: int) -> None:
        stop_at_fault(self._state, fault)
        self._fault_count += 1
        if len(self._faults) < FAULTS_KEPT:
            self._faults.append({"run": run, "code": fault.code, "site": fault.site})

    def _take_summary(self) -> dict[str, Any]:
        slots = [
            [
                slot,
                count,
                str(total),
                *extremes,
                [list(pair) for pair in sorted(histogram.items())] or None,
            ]
            for slot, (count, total, *extremes, histogram) in sorted(
                self._state.slots.items()
            )
        ]
        summary = {
            "slots": slots,
            "faultCount": self._fault_count,
            "faults": self._faults,
        }
        self._state.slots, self._fault_count, self._faults = {}, 0, []
        return summary


# The command line.


def main() -> int:
    import argparse

    parser = argparse.ArgumentParser(
        description="Plays the commands and prints the digest."
    )
    parser.add_argument("--entry")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--commands", default="")
    given = parser.parse_args()
    try:
        play = start(
            given.entry,
            int(given.seed) if re.fullmatch("[0-9]{1,10}", given.seed) else given.seed,
        )
        for word in re.findall("[^ \t\r\n\u00a0\u3000]+", given.commands):
            play.send(word)
        sys.stdout.buffer.write(play.digest().encode() + b"\n")
    except (Fault, ValueError) as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, Fault) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
