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
    "params.handSize": 5,
    "params.komi": 1,
    "oar1.rank": 1,
    "oar2.rank": 2,
    "oar3.rank": 3,
    "oar3.toll": 2,
    "oar4.rank": 4,
    "oar4.toll": 1,
    "oar5.rank": 5,
    "oar6.rank": 6,
    "rope1.suit": "ropes",
    "rope1.rank": 1,
    "rope2.suit": "ropes",
    "rope2.rank": 2,
    "rope3.suit": "ropes",
    "rope3.rank": 3,
    "rope3.toll": 2,
    "rope4.suit": "ropes",
    "rope4.rank": 4,
    "rope4.toll": 1,
    "rope5.suit": "ropes",
    "rope5.rank": 5,
    "rope6.suit": "ropes",
    "rope6.rank": 6,
    "lamp1.suit": "lanterns",
    "lamp1.rank": 1,
    "lamp2.suit": "lanterns",
    "lamp2.rank": 2,
    "lamp3.suit": "lanterns",
    "lamp3.rank": 3,
    "lamp3.toll": 2,
    "lamp4.suit": "lanterns",
    "lamp4.rank": 4,
    "lamp5.suit": "lanterns",
    "lamp5.rank": 5,
    "lamp6.suit": "lanterns",
    "lamp6.rank": 6,
    "lamp6.toll": -2,
}
# fmt: on


def derive(s):
    pass


def rule_rival(s, s_):
    take_step(s, "rule_rival#1")
    return s.seats[SEAT_south] if s_ is s.seats[SEAT_north] else s.seats[SEAT_north]


def seat_hand(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_hand
    return s.south_hand


def seat_shown(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_shown
    return s.south_shown


def rule_held(s, s_):
    take_step(s, "rule_held#1")
    return checked(
        len(seat_hand(s, present(s_, "rule_held#2")))
        + len(seat_shown(s, present(s_, "rule_held#3"))),
        "rule_held#4",
    )


def rule_done(s):
    take_step(s, "rule_done#1")
    return (
        checked(
            rule_held(s, s.seats[SEAT_north]) + rule_held(s, s.seats[SEAT_south]),
            "rule_done#2",
        )
        == 0
    )


def rule_takeOne(s, s_):
    take_step(s, "rule_takeOne#1")
    if len(s.stock) > 0:
        move_piece(
            piece_at(s.stock, 0, "rule_takeOne#2"),
            seat_hand(s, present(s_, "rule_takeOne#3")),
            False,
            "rule_takeOne#4",
        )


def rule_follows_any(s):
    zone = seat_hand(s, s.active)
    for x in zone:
        if x.design.suit == present(s.led, "rule_follows_any#1").design.suit:
            return True
    return False


def rule_follows_any_2(s):
    zone = seat_shown(s, s.active)
    for x in zone:
        if x.design.suit == present(s.led, "rule_follows_any_2#1").design.suit:
            return True
    return False


def rule_follows(s, c):
    take_step(s, "rule_follows#1")
    if (
        s.led is None
        or present(c, "rule_follows#2").design.suit
        == present(s.led, "rule_follows#3").design.suit
    ):
        return True
    return not rule_follows_any(s) and not rule_follows_any_2(s)


def rule_beats(s, c, other):
    take_step(s, "rule_beats#1")
    return (
        present(c, "rule_beats#4").design.rank
        > present(other, "rule_beats#5").design.rank
        if present(c, "rule_beats#2").design.suit
        == present(other, "rule_beats#3").design.suit
        else present(c, "rule_beats#6").design.suit == SUITS_lanterns
    )


def rule_lay_sum(s):
    total = 0
    for x in s.table:
        total = checked(total + x.design.toll, "rule_lay_sum#1")
    return total


def rule_lay(s, c):
    take_step(s, "rule_lay#1")
    move_piece(c, s.table, False, "rule_lay#2")
    if s.led is None:
        s.led = c
        s.active = present(rule_rival(s, s.active), "rule_lay#3")
        return
    winner = s.active if rule_beats(s, c, s.led) else rule_rival(s, s.active)
    beaten = s.led if winner is s.active else c
    present(winner, "rule_lay#4")
    winner.score = checked(
        winner.score + checked(1 + rule_lay_sum(s), "rule_lay#5"), "rule_lay#6"
    )
    hook_card_lost(s, present(beaten, "rule_lay#7"), rule_rival(s, winner))
    move_zone(s.table, s.taken, False)
    s.led = None
    s.tricks = checked(s.tricks + 1, "rule_lay#8")
    rule_takeOne(s, winner)
    rule_takeOne(s, rule_rival(s, winner))
    s.active = present(winner, "rule_lay#9")


def rule_might(s, c):
    take_step(s, "rule_might#1")
    return checked(
        present(c, "rule_might#2").design.rank
        + (6 if present(c, "rule_might#3").design.suit == SUITS_lanterns else 0),
        "rule_might#4",
    )


def rule_thrift_count(s, c):
    total = 0
    for x in s.taken:
        if (
            x.design.suit == present(c, "rule_thrift_count#1").design.suit
            and x.design.rank > present(c, "rule_thrift_count#2").design.rank
        ):
            total += 1
    return total


def rule_thrift(s, c):
    take_step(s, "rule_thrift#1")
    if s.led is None:
        gone = rule_thrift_count(s, c)
        return (
            checked(
                20
                + checked(5 * present(c, "rule_thrift#4").design.toll, "rule_thrift#5"),
                "rule_thrift#6",
            )
            if gone
            == checked(6 - present(c, "rule_thrift#2").design.rank, "rule_thrift#3")
            else checked(
                -rule_might(s, c)
                - checked(8 * present(c, "rule_thrift#7").design.toll, "rule_thrift#8"),
                "rule_thrift#9",
            )
        )
    pot = checked(
        checked(1 + present(s.led, "rule_thrift#10").design.toll, "rule_thrift#11")
        + present(c, "rule_thrift#12").design.toll,
        "rule_thrift#13",
    )
    return checked(
        (
            checked(10 * pot, "rule_thrift#14")
            if rule_beats(s, c, s.led)
            else checked(-10 * pot, "rule_thrift#15")
        )
        - checked(2 * rule_might(s, c), "rule_thrift#16"),
        "rule_thrift#17",
    )


def hook_oar1_lost(s, self_, owner):
    present(owner, "hook_oar1_lost#1")
    owner.score = checked(owner.score + 1, "hook_oar1_lost#2")


def hook_rope1_lost_pick(s, other):
    zone = seat_hand(s, present(other, "hook_rope1_lost_pick#1"))
    if len(zone) == 0:
        return None
    return zone[s.dice[s.stream].below(len(zone))]


def hook_rope1_lost(s, self_, owner):
    other = rule_rival(s, owner)
    c = hook_rope1_lost_pick(s, other)
    if c is not None:
        move_piece(
            c,
            seat_shown(s, present(other, "hook_rope1_lost#1")),
            False,
            "hook_rope1_lost#2",
        )


def hook_card_lost(s, self_, owner):
    take_step(s, "hook_card_lost#1")
    if self_.design.index == CARD_oar1:
        hook_oar1_lost(s, self_, owner)
    elif self_.design.index == CARD_rope1:
        hook_rope1_lost(s, self_, owner)


def text_oar1(s, self_):
    return "Rank " + str(self_.design.rank) + ". If it loses, score 1."


def text_rope1(s, self_):
    return (
        "Rank "
        + str(self_.design.rank)
        + ". If it loses, your rival lays a random card face up."
    )


def text_card(s, self_):
    take_step(s, "text_card#1")
    if self_.design.index == CARD_oar1:
        return text_oar1(s, self_)
    elif self_.design.index == CARD_rope1:
        return text_rope1(s, self_)
    else:
        return "Rank " + str(self_.design.rank) + ", toll " + str(self_.design.toll)


def state_bridge(s):
    s.active = s.seats[0]
    for self_ in s.seats:
        self_.score = 0
    s.led = None
    s.tricks = 0


def setup_bridge(s):
    copy_zone(s, s.every_card, s.stock, False, "setup_bridge#1")
    s.dice[STREAM_FIGHT].shuffle(s.stock)
    piece = s.seats[SEAT_north]
    piece.score = s.params.komi
    for _ in range(s.params.handSize):
        take_step(s, "setup_bridge#2")
        rule_takeOne(s, s.seats[SEAT_north])
        rule_takeOne(s, s.seats[SEAT_south])


def refuse_play(s, c):
    if not rule_follows(s, c):
        return REASON_mustFollow
    return NO_REASON


def command_play(s, c_index):
    zone = seat_hand(s, s.active)
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    reason = refuse_play(s, c)
    if reason != NO_REASON:
        return reason
    rule_lay(s, c)
    return NO_REASON


def refuse_playShown(s, c):
    if not rule_follows(s, c):
        return REASON_mustFollow
    return NO_REASON


def command_playShown(s, c_index):
    zone = seat_shown(s, s.active)
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    reason = refuse_playShown(s, c)
    if reason != NO_REASON:
        return reason
    rule_lay(s, c)
    return NO_REASON


def invariant_cardsConserved(s):
    return checked(
        checked(
            checked(
                checked(len(s.stock) + len(s.table), "invariant_cardsConserved#1")
                + len(s.taken),
                "invariant_cardsConserved#2",
            )
            + rule_held(s, s.seats[SEAT_north]),
            "invariant_cardsConserved#3",
        )
        + rule_held(s, s.seats[SEAT_south]),
        "invariant_cardsConserved#4",
    ) == len(s.every_card)


def judge(s):
    if not invariant_cardsConserved(s):
        s.broken_cardsConserved = True
    if rule_done(s) and s.seats[SEAT_north].score > s.seats[SEAT_south].score:
        s.won = True
        s.ended = True
    elif rule_done(s):
        s.won = False
        s.ended = True


def go_on(s):
    s.phase = PHASE_SCENE
    s.stream = STREAM_WORLD
    s.phase = PHASE_OVER


def setup(s):
    pass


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
    state_bridge(s)
    s.fights = 1
    begin_fight(s)
    if s.ended:
        go_on(s)


def concede(s):
    s.won = False
    s.ended = True
    return NO_REASON


def attempt(s, order, index0):
    if order == ORDER_play:
        return command_play(s, index0)
    elif order == ORDER_playShown:
        return command_playShown(s, index0)
    elif order == ORDER_MALFORMED:
        return REASON_badIndex
    elif order == ORDER_CONCEDE:
        return concede(s)
    else:
        return REASON_unknownCommand


def dispatch(s, order, index0):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        raise Fault("limit", "dispatch#1")
    s.commands += 1
    s.steps = 0
    fighting = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting else STREAM_WORLD
    reason = attempt(s, order, index0)
    if reason != NO_REASON:
        s.rejects += 1
    elif fighting:
        if not s.ended:
            judge(s)
        if s.ended:
            go_on(s)
    return reason


def forget_removed(s):
    pass


def active_seat(s):
    return s.active.design.index


def is_consistent(s):
    return (
        0 <= s.seed
        and s.seed <= 4294967295
        and 0 <= s.commands
        and s.commands <= 1000000
        and 0 <= s.rejects
        and s.rejects <= s.commands
        and 0 <= s.fights
        and s.fights <= 10000
        and s.encounter == max(0, s.fights - 1)
        and (s.phase != PHASE_FIGHT or s.fights > 0 and not s.ended)
        and (s.phase != PHASE_SCENE or False)
        and len(s.seats) == 2
        and lies_in(s.active, s.seats)
        and s.seats[0].design.index == 0
        and s.seats[1].design.index == 1
    )


def score_eager_play(s, c_index):
    zone = seat_hand(s, s.active)
    c = zone[c_index]
    return rule_might(s, c)


def score_eager_playShown(s, c_index):
    zone = seat_shown(s, s.active)
    c = zone[c_index]
    return rule_might(s, c)


def scores_eager(s, order, index0):
    if order == ORDER_play:
        return score_eager_play(s, index0)
    elif order == ORDER_playShown:
        return score_eager_playShown(s, index0)
    else:
        return 0


def policy_eager(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    s.stream = STREAM_POLICY
    s.scoring = True
    best = 0
    record = 0
    for position in range(count):
        s.steps = 0
        start_ = position * 2
        score = scores_eager(s, s.options[start_], s.options[start_ + 1])
        if position == 0 or score > record:
            best = position
            record = score
    start_2 = best * 2
    s.order = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.scoring = False


def score_careful_play(s, c_index):
    zone = seat_hand(s, s.active)
    c = zone[c_index]
    return rule_thrift(s, c)


def score_careful_playShown(s, c_index):
    zone = seat_shown(s, s.active)
    c = zone[c_index]
    return checked(rule_thrift(s, c) + 1, "score_careful_playShown#1")


def scores_careful(s, order, index0):
    if order == ORDER_play:
        return score_careful_play(s, index0)
    elif order == ORDER_playShown:
        return score_careful_playShown(s, index0)
    else:
        return 0


def policy_careful(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    s.stream = STREAM_POLICY
    s.scoring = True
    best = 0
    record = 0
    for position in range(count):
        s.steps = 0
        start_ = position * 2
        score = scores_careful(s, s.options[start_], s.options[start_ + 1])
        if position == 0 or score > record:
            best = position
            record = score
    start_2 = best * 2
    s.order = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.scoring = False


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    start_ = s.dice[STREAM_POLICY].below(count) * 2
    s.order = s.options[start_]
    s.index0 = s.options[start_ + 1]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_eager:
        policy_eager(s)
    elif policy == POLICY_careful:
        policy_careful(s)
    elif policy == POLICY_random:
        policy_random(s)


def given_mustFollowSuit(s):
    move_zone(s.north_hand, s.taken, False)
    move_zone(s.south_hand, s.taken, False)
    move_zone(s.stock, s.taken, False)
    for c in list(s.taken):
        take_step(s, "given_mustFollowSuit#1")
        if lies_in(c, s.taken) and same_design(c, s.every_card[CARD_oar4]):
            move_piece(c, s.north_hand, False, "given_mustFollowSuit#2")
    for c_2 in list(s.taken):
        take_step(s, "given_mustFollowSuit#3")
        if lies_in(c_2, s.taken) and same_design(c_2, s.every_card[CARD_lamp6]):
            move_piece(c_2, s.south_hand, False, "given_mustFollowSuit#4")
    for c_3 in list(s.taken):
        take_step(s, "given_mustFollowSuit#5")
        if lies_in(c_3, s.taken) and same_design(c_3, s.every_card[CARD_oar2]):
            move_piece(c_3, s.south_hand, False, "given_mustFollowSuit#6")


def begin_fight(s):
    if (
        lies_in(s.led, s.stock)
        or lies_in(s.led, s.table)
        or lies_in(s.led, s.taken)
        or lies_in(s.led, s.north_hand)
        or lies_in(s.led, s.north_shown)
        or lies_in(s.led, s.south_hand)
        or lies_in(s.led, s.south_shown)
    ):
        s.led = None
    retire_zone(s, s.stock)
    retire_zone(s, s.table)
    retire_zone(s, s.taken)
    retire_zone(s, s.north_hand)
    retire_zone(s, s.north_shown)
    retire_zone(s, s.south_hand)
    retire_zone(s, s.south_shown)
    s.phase = PHASE_FIGHT
    s.won = False
    s.ended = False
    s.dice[STREAM_FIGHT].reseed(s.seed, s.encounter + 2)
    s.stream = STREAM_FIGHT
    state_bridge(s)
    setup_bridge(s)
    if s.test == TEST_mustFollowSuit:
        given_mustFollowSuit(s)
    judge(s)


def legal_commands(s):
    candidates = 0
    zone = seat_hand(s, s.active)
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_commands#1")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        if refuse_play(s, c) == NO_REASON:
            s.options.append(ORDER_play)
            s.options.append(c_index)
    zone_2 = seat_shown(s, s.active)
    candidates += len(zone_2)
    if candidates > 1000000:
        raise Fault("limit", "legal_commands#2")
    for c_index_2 in range(len(zone_2)):
        c_2 = zone_2[c_index_2]
        s.steps = 0
        if refuse_playShown(s, c_2) == NO_REASON:
            s.options.append(ORDER_playShown)
            s.options.append(c_index_2)


def list_legal(s):
    s.steps = 0
    s.options = []
    if s.phase == PHASE_FIGHT:
        legal_commands(s)


def run_loop(s, loop):
    return None


def expect_mustFollowSuit(s):
    results = []
    s.steps = 0
    results.append(
        s.rejects == 1
        and s.seats[SEAT_north].score
        == checked(s.params.komi + 2, "expect_mustFollowSuit#1")
        and s.active is s.seats[SEAT_north]
    )
    return results


def check_expects(s, test):
    if test == TEST_mustFollowSuit:
        return expect_mustFollowSuit(s)
    else:
        return None


def plan_mirror(s):
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "cardsConserved"])
    rows = []
    slot = 3
    s.steps = 0
    rows.append({"metric": "firstEdge", "row": None, "slot": slot, "constants": []})
    slot += 2
    s.steps = 0
    rows.append({"metric": "tiePermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append(
        {"metric": "blowoutPermille", "row": None, "slot": slot, "constants": []}
    )
    slot += 1
    return {"marks": marks, "rows": rows}


def sample_mirror(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        permille = 1 if s.seats[SEAT_north].score > s.seats[SEAT_south].score else 0
        s.steps = 0
        permille_2 = 1 if s.seats[SEAT_south].score > s.seats[SEAT_north].score else 0
        s.steps = 0
        permille_3 = 1 if s.seats[SEAT_north].score == s.seats[SEAT_south].score else 0
        s.steps = 0
        permille_4 = (
            1
            if abs(
                checked(
                    s.seats[SEAT_north].score - s.seats[SEAT_south].score,
                    "sample_mirror#1",
                )
            )
            >= 10
            else 0
        )
        observe(s, 3, permille)
        observe(s, 4, permille_2)
        observe(s, 5, permille_3)
        observe(s, 6, permille_4)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_cardsConserved:
        observe(s, 2, s.run)


def study_mirror(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_bridge, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_careful(s)
            dispatch(s, s.order, s.index0)
        sample_mirror(s)


def plan_matchup(s):
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "cardsConserved"])
    rows = []
    slot = 3
    s.steps = 0
    rows.append({"metric": "firstEdge", "row": None, "slot": slot, "constants": []})
    slot += 2
    s.steps = 0
    rows.append({"metric": "carefulFirst", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append({"metric": "carefulSecond", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows}


def sample_matchup(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        permille = 1 if s.seats[SEAT_north].score > s.seats[SEAT_south].score else 0
        s.steps = 0
        permille_2 = 1 if s.seats[SEAT_south].score > s.seats[SEAT_north].score else 0
        s.steps = 0
        counts = not s.swapped
        permille_3 = (
            (1 if s.seats[SEAT_north].score > s.seats[SEAT_south].score else 0)
            if counts
            else 0
        )
        s.steps = 0
        counts_2 = s.swapped
        permille_4 = (
            (1 if s.seats[SEAT_south].score > s.seats[SEAT_north].score else 0)
            if counts_2
            else 0
        )
        observe(s, 3, permille)
        observe(s, 4, permille_2)
        if counts:
            observe(s, 5, permille_3)
        if counts_2:
            observe(s, 6, permille_4)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_cardsConserved:
        observe(s, 2, s.run)


def study_matchup(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_bridge, divide(run, 2), NO_TEST)
        s.swapped = remainder(run, 2) == 1
        while s.phase < PHASE_OVER:
            if s.swapped:
                if s.active.design.index == SEAT_north:
                    policy_eager(s)
                elif s.active.design.index == SEAT_south:
                    policy_careful(s)
            else:
                if s.active.design.index == SEAT_north:
                    policy_careful(s)
                elif s.active.design.index == SEAT_south:
                    policy_eager(s)
            dispatch(s, s.order, s.index0)
        sample_matchup(s)


def plan_study(s, study):
    if study == STUDY_mirror:
        return plan_mirror(s)
    elif study == STUDY_matchup:
        return plan_matchup(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_mirror:
        study_mirror(s, first, last)
    elif study == STUDY_matchup:
        study_matchup(s, first, last)


def sample_study(s, study):
    if study == STUDY_mirror:
        sample_mirror(s)
    elif study == STUDY_matchup:
        sample_matchup(s)


def make_digest(s):
    s.steps = 0
    return {
        "active": design_name(s.active),
        "led": design_name(s.led),
        "north.hand": design_names(s.north_hand),
        "north.score": s.seats[SEAT_north].score,
        "north.shown": design_names(s.north_shown),
        "south.hand": design_names(s.south_hand),
        "south.score": s.seats[SEAT_south].score,
        "south.shown": design_names(s.south_shown),
        "stock": design_names(s.stock),
        "table": design_names(s.table),
        "taken": design_names(s.taken),
        "tricks": s.tricks,
        "won": s.won,
    }


def make_status(s, deep):
    s.steps = 0
    broken = []
    if s.broken_cardsConserved:
        broken.append("cardsConserved")
    return {
        "entry": NAMES["entry"][s.entry],
        "seed": s.seed,
        "phase": NAMES["phase"][s.phase],
        "scene": NAMES["scene"][s.scene],
        "ending": NAMES["ending"][s.ending],
        "active": design_name(s.active),
        "won": s.won,
        "ended": s.ended,
        "encounter": s.encounter,
        "rejects": s.rejects,
        "broken": broken,
        "channels": [],
        "lines": s.lines,
        "ledger": s.ledger,
    }


def show_piece_card(s, piece):
    if piece is None:
        return None
    s.steps = 0
    return {
        "kind": "card",
        "design": design_name(piece),
        "title": title_of(piece),
        "text": text_card(s, piece),
        "stats": {
            "suit": NAMES["enum suits"][piece.design.suit],
            "rank": piece.design.rank,
            "toll": piece.design.toll,
        },
        "fields": {},
    }


def zone_label_card(s, zone):
    if zone is s.stock:
        return "stock"
    if zone is s.table:
        return "table"
    if zone is s.taken:
        return "taken"
    if zone is s.north_hand:
        return "north.hand"
    if zone is s.north_shown:
        return "north.shown"
    if zone is s.south_hand:
        return "south.hand"
    if zone is s.south_shown:
        return "south.shown"
    return "every card"


def zone_seat_card(s, zone):
    if zone is s.north_hand:
        return "north"
    if zone is s.north_shown:
        return "north"
    if zone is s.south_hand:
        return "south"
    if zone is s.south_shown:
        return "south"
    return None


def sees_card(s, zone, seat):
    if zone is s.stock:
        return False
    if zone is s.north_hand:
        return seat == SEAT_north
    if zone is s.south_hand:
        return seat == SEAT_south
    return True


def show_zone_card(s, zone, seat):
    pieces = None
    if sees_card(s, zone, seat):
        pieces = []
        for piece in zone:
            pieces.append(show_piece_card(s, piece))
    return {
        "name": zone_label_card(s, zone),
        "seat": zone_seat_card(s, zone),
        "size": len(zone),
        "pieces": pieces,
    }


def show_commands(s, options):
    candidates = 0
    zone = seat_hand(s, s.active)
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_commands#1")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        reason = refuse_play(s, c)
        message = None
        s.steps = 0
        if not rule_follows(s, c):
            message = "You must follow suit"
        options.append(
            {
                "command": ORDER_play,
                "name": "play",
                "label": None,
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": show_piece_card(s, c),
                    }
                ],
                "indices": [c_index],
                "reason": NAMES["reason"][reason],
                "message": message,
            }
        )
    zone_2 = seat_shown(s, s.active)
    candidates += len(zone_2)
    if candidates > 1000000:
        raise Fault("limit", "show_commands#2")
    for c_index_2 in range(len(zone_2)):
        c_2 = zone_2[c_index_2]
        s.steps = 0
        reason_2 = refuse_playShown(s, c_2)
        message_2 = None
        s.steps = 0
        if not rule_follows(s, c_2):
            message_2 = "You must follow suit"
        options.append(
            {
                "command": ORDER_playShown,
                "name": "playShown",
                "label": None,
                "args": [
                    {
                        "zone": zone_label_card(s, zone_2),
                        "index": c_index_2,
                        "piece": show_piece_card(s, c_2),
                    }
                ],
                "indices": [c_index_2],
                "reason": NAMES["reason"][reason_2],
                "message": message_2,
            }
        )


def make_view(s, seat):
    values = []
    pieces = []
    zones = []
    options = []
    s.steps = 0
    values.append(
        {"name": "north.score", "value": s.seats[SEAT_north].score, "maximum": None}
    )
    values.append(
        {"name": "south.score", "value": s.seats[SEAT_south].score, "maximum": None}
    )
    zones.append(show_zone_card(s, s.table, seat))
    zones.append(show_zone_card(s, seat_hand(s, s.active), seat))
    zones.append(show_zone_card(s, s.north_shown, seat))
    zones.append(show_zone_card(s, s.south_shown, seat))
    zones.append(show_zone_card(s, s.stock, seat))
    s.steps = 0
    if seat == s.active.design.index:
        if s.phase == PHASE_FIGHT:
            show_commands(s, options)
    return {"values": values, "pieces": pieces, "zones": zones, "options": options}


def reset(s):
    clear_zones(s)
    copy_zone(s, s.every_seat, s.seats, False, None)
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
    s.active = None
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
    s.index0 = 0
    s.led = None
    s.tricks = 0
    s.broken_cardsConserved = False
    s.swapped = False
    s.options = []
    s.active = s.seats[0]


# The state.


class Params:
    __slots__ = ["pinned", "handSize", "komi"]


class Design_card:
    __slots__ = ["index", "name", "title", "suit", "rank", "toll"]


class Piece_card:
    __slots__ = ["design", "zone"]

    def clone(self, zone):
        piece = Piece_card()
        piece.design = self.design
        piece.zone = zone
        return piece


class Design_seat:
    __slots__ = ["index", "name", "title"]


class Piece_seat:
    __slots__ = ["design", "zone", "score"]

    def clone(self, zone):
        piece = Piece_seat()
        piece.design = self.design
        piece.zone = zone
        piece.score = self.score
        return piece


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
        "active",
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
        "index0",
        "led",
        "tricks",
        "broken_cardsConserved",
        "swapped",
        "options",
        "stock",
        "table",
        "taken",
        "north_hand",
        "north_shown",
        "south_hand",
        "south_shown",
        "seats",
        "every_card",
        "every_seat",
    ]


# fmt: off
CARD_oar1 = 0
CARD_oar2 = 1
CARD_oar4 = 3
CARD_rope1 = 6
CARD_lamp6 = 17
ENTRY_bridge = 0
NO_REASON = 0
NO_TEST = 0
ORDER_NOTHING = 0
ORDER_MALFORMED = 2
ORDER_CONCEDE = 3
ORDER_play = 4
ORDER_playShown = 5
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
POLICY_eager = 0
POLICY_careful = 1
POLICY_random = 2
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_mustFollow = 4
SEAT_north = 0
SEAT_south = 1
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STREAM_FLAVOUR = 3
STUDY_mirror = 0
STUDY_matchup = 1
SUITS_lanterns = 2
TEST_mustFollowSuit = 1

MAX_INT = 1000000000000
MAX_SEED = 4294967295
MAX_PIECES = 4096
MAX_STEPS = 100000
INDEX_CAP = 1000000000
DEFAULT_ENTRY = "bridge"
MINSTD = False
ARITY = 1
CLASSES = [
    (Design_card, Piece_card),
    (Design_seat, Piece_seat),
]
NAMES = {
    "phase": ["fight", "scene", "over", "blocked", "fault"],
    "reason": [None, "unknownCommand", "badIndex", "notOffered", "mustFollow"],
    "entry": ["bridge"],
    "scene": [None],
    "ending": [None],
    "branch": [],
    "policy": ["eager", "careful", "random"],
    "words": [None],
    "study": ["mirror", "matchup"],
    "study entry": ["bridge", "bridge"],
    "test": [None, "mustFollowSuit"],
    "loop": [],
    "seat": ["north", "south"],
    "enum suits": ["oars", "ropes", "lanterns"],
    "kind card": ["oar1", "oar2", "oar3", "oar4", "oar5", "oar6", "rope1", "rope2", "rope3", "rope4", "rope5", "rope6", "lamp1", "lamp2", "lamp3", "lamp4", "lamp5", "lamp6"],
}
# name, attribute, coding
PARAMS = [
    ["params.handSize", "handSize", "int"],
    ["params.komi", "komi", "int"],
]
# name, attribute of `every`, whether its designs are tunable
KINDS = [
    ["card", "every_card", True],
    ["seat", "every_seat", False],
]
# kind, whether it is a stat, name, attribute, coding, default
MEMBERS = [
    ["card", True, "suit", "suit", "enum suits", "oars"],
    ["card", True, "rank", "rank", "int", 0],
    ["card", True, "toll", "toll", "int", 0],
    ["seat", False, "score", "score", "int", None],
]
# kind, name, title
DESIGNS = [
    ["card", "oar1", "Skiff"],
    ["card", "oar2", "Punt"],
    ["card", "oar3", "Wherry"],
    ["card", "oar4", "Ferry"],
    ["card", "oar5", "Barge"],
    ["card", "oar6", "Galley"],
    ["card", "rope1", "Snare"],
    ["card", "rope2", "Twine"],
    ["card", "rope3", "Towline"],
    ["card", "rope4", "Halyard"],
    ["card", "rope5", "Hawser"],
    ["card", "rope6", "Cable"],
    ["card", "lamp1", "Spark"],
    ["card", "lamp2", "Wick"],
    ["card", "lamp3", "Taper"],
    ["card", "lamp4", "Torch"],
    ["card", "lamp5", "Brazier"],
    ["card", "lamp6", "Beacon"],
    ["seat", "north", None],
    ["seat", "south", None],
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
    ["active", "piece seat", "machine", "active"],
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
    ["index0", "int", None, None],
    ["led", "piece card", "state", "led"],
    ["tricks", "int", "state", "tricks"],
    ["broken_cardsConserved", "bool", "broken", "cardsConserved"],
    ["swapped", "bool", None, None],
]
# attribute, size, whether it is a stack, names, section and key in a save
ARRAYS = [
    ["options", 2000000, True, None, None, None],
]
# attribute, kind, name in a save
ZONES = [
    ["stock", "card", "stock"],
    ["table", "card", "table"],
    ["taken", "card", "taken"],
    ["north_hand", "card", "north.hand"],
    ["north_shown", "card", "north.shown"],
    ["south_hand", "card", "south.hand"],
    ["south_shown", "card", "south.shown"],
    ["seats", "seat", "every seat"],
]
# name, short name, number of indices, scene (0 in a fight)
COMMANDS = [
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["concede", None, 0, 0],
    ["play", "p", 1, 0],
    ["playShown", "s", 1, 0],
]
# file, site, line
SITES = {"duel.ash": {"rule_rival": 86, "rule_rival#1": 86, "rule_held": 87, "rule_held#1": 87, "rule_held#2": 87, "rule_held#3": 87, "rule_held#4": 87, "rule_done": 88, "rule_done#1": 88, "rule_done#2": 88, "rule_takeOne": 89, "rule_takeOne#1": 89, "rule_takeOne#2": 89, "rule_takeOne#3": 89, "rule_takeOne#4": 89, "rule_follows": 91, "rule_follows#1": 91, "rule_follows#2": 92, "rule_follows#3": 92, "rule_follows_any#1": 93, "rule_follows_any_2#1": 93, "rule_beats": 96, "rule_beats#1": 96, "rule_beats#2": 97, "rule_beats#3": 97, "rule_beats#4": 97, "rule_beats#5": 97, "rule_beats#6": 97, "rule_lay": 100, "rule_lay#1": 100, "rule_lay#2": 101, "rule_lay#3": 102, "rule_lay#4": 105, "rule_lay_sum#1": 105, "rule_lay#5": 105, "rule_lay#6": 105, "rule_lay#7": 106, "rule_lay#8": 109, "rule_lay#9": 111, "rule_might": 114, "rule_might#1": 114, "rule_might#2": 114, "rule_might#3": 114, "rule_might#4": 114, "rule_thrift": 117, "rule_thrift#1": 117, "rule_thrift_count#1": 119, "rule_thrift_count#2": 119, "rule_thrift#2": 120, "rule_thrift#3": 120, "rule_thrift#4": 120, "rule_thrift#5": 120, "rule_thrift#6": 120, "rule_thrift#7": 120, "rule_thrift#8": 120, "rule_thrift#9": 120, "rule_thrift#10": 122, "rule_thrift#11": 122, "rule_thrift#12": 122, "rule_thrift#13": 122, "rule_thrift#14": 123, "rule_thrift#15": 123, "rule_thrift#16": 123, "rule_thrift#17": 123, "hook_card_lost#1": 15, "hook_oar1_lost": 21, "hook_oar1_lost#1": 21, "hook_oar1_lost#2": 21, "hook_rope1_lost": 32, "hook_rope1_lost_pick#1": 34, "hook_rope1_lost#1": 35, "hook_rope1_lost#2": 35, "text_card#1": 14, "text_oar1": 20, "text_rope1": 31, "setup_bridge#1": 63, "setup_bridge#2": 66, "refuse_play": 69, "command_play": 69, "refuse_playShown": 73, "command_playShown": 73, "invariant_cardsConserved": 82, "invariant_cardsConserved#1": 82, "invariant_cardsConserved#2": 82, "invariant_cardsConserved#3": 82, "invariant_cardsConserved#4": 82, "dispatch#1": 51, "score_eager_play": 126, "score_eager_playShown": 126, "score_careful_play": 127, "score_careful_playShown": 127, "score_careful_playShown#1": 127, "given_mustFollowSuit": 157, "given_mustFollowSuit#1": 163, "given_mustFollowSuit#2": 163, "given_mustFollowSuit#3": 164, "given_mustFollowSuit#4": 164, "given_mustFollowSuit#5": 165, "given_mustFollowSuit#6": 165, "legal_commands#1": 69, "legal_commands#2": 73, "expect_mustFollowSuit": 157, "expect_mustFollowSuit#1": 168, "plan_mirror": 130, "sample_mirror": 130, "sample_mirror#1": 136, "plan_matchup": 143, "sample_matchup": 143, "show_commands#1": 69, "show_commands#2": 73}}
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
