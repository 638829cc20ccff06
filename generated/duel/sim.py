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


def rule_takeOne(s, s_):
    take_step(s, "rule_takeOne#1")
    if len(s.stock) > 0:
        move_piece_card(
            s,
            piece_at(seen_zone_card(s, s.stock), 0, "rule_takeOne#2"),
            seat_hand(s, present(s_, "rule_takeOne#3")),
            "rule_takeOne#4",
        )


def rule_follows_any(s):
    zone = seat_hand(s, s.active)
    for x in seen_zone_card(s, zone):
        if (
            x.design.suit
            == present(seen_piece_card(s, s.led), "rule_follows_any#1").design.suit
        ):
            return True
    return False


def rule_follows_any_2(s):
    zone = seat_shown(s, s.active)
    for x in seen_zone_card(s, zone):
        if (
            x.design.suit
            == present(seen_piece_card(s, s.led), "rule_follows_any_2#1").design.suit
        ):
            return True
    return False


def rule_follows(s, c):
    take_step(s, "rule_follows#1")
    if (
        s.led is None
        or present(c, "rule_follows#2").design.suit
        == present(seen_piece_card(s, s.led), "rule_follows#3").design.suit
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
    move_piece_card(s, c, s.table, "rule_lay#2")
    if s.led is None:
        s.led = c
        s.active = present(rule_rival(s, s.active), "rule_lay#3")
        return
    winner = (
        s.active
        if rule_beats(s, c, seen_piece_card(s, s.led))
        else rule_rival(s, s.active)
    )
    beaten = seen_piece_card(s, s.led) if winner is s.active else c
    present(winner, "rule_lay#4")
    winner.score = checked(
        winner.score + checked(1 + rule_lay_sum(s), "rule_lay#5"), "rule_lay#6"
    )
    hook_card_lost(s, present(beaten, "rule_lay#7"), rule_rival(s, winner))
    move_zone_card(s, s.table, s.taken)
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


def rule_thrift_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "rule_thrift_look#1")
        s.peeked = True
    return value


def rule_thrift_look_2(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "rule_thrift_look_2#1")
        s.peeked = True
    return value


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
        checked(
            1 + present(rule_thrift_look(s, s.led), "rule_thrift#10").design.toll,
            "rule_thrift#11",
        )
        + present(c, "rule_thrift#12").design.toll,
        "rule_thrift#13",
    )
    return checked(
        (
            checked(10 * pot, "rule_thrift#14")
            if rule_beats(s, c, rule_thrift_look_2(s, s.led))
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
    note_search_card(s, zone)
    if len(zone) == 0:
        return None
    return seen_zone_card(s, zone)[
        draw_by_stream(s, s.stream, before_draw(s, len(zone)))
    ]


def hook_rope1_lost(s, self_, owner):
    other = rule_rival(s, owner)
    c = hook_rope1_lost_pick(s, other)
    if c is not None:
        move_piece_card(
            s,
            c,
            seat_shown(s, present(other, "hook_rope1_lost#1")),
            "hook_rope1_lost#2",
        )


def hook_card_lost(s, self_, owner):
    take_step(s, "hook_card_lost#1")
    if self_.design.index == CARD_oar1:
        hook_oar1_lost(s, self_, owner)
    elif self_.design.index == CARD_rope1:
        hook_rope1_lost(s, self_, owner)


def text_oar1(s, self_):
    return (
        "﷐oar1.text#dcd6﷒Rank ﷓" + str(self_.design.rank) + "﷔. If it loses, score 1.﷕"
    )


def text_rope1(s, self_):
    return (
        "﷐rope1.text#dcd6﷒Rank ﷓"
        + str(self_.design.rank)
        + "﷔. If it loses, your rival lays a random card face up.﷕"
    )


def text_card(s, self_):
    take_step(s, "text_card#1")
    if self_.design.index == CARD_oar1:
        return text_oar1(s, self_)
    elif self_.design.index == CARD_rope1:
        return text_rope1(s, self_)
    else:
        return (
            "﷐5385a9b400#ae4d﷒Rank ﷓"
            + str(self_.design.rank)
            + "﷔, toll ﷓"
            + str(self_.design.toll)
            + "﷔﷕"
        )


def score(s, s_):
    return s_.score


def state_bridge(s):
    s.active = s.seats[0]
    for self_ in s.seats:
        self_.score = 0
    s.led = None
    s.tricks = 0


def setup_bridge(s):
    copy_zone_card(s, s.every_card, s.stock, "setup_bridge#1")
    watched_shuffle_card_xoshiro(s, s.fight_dice, s.stock)
    piece = s.seats[SEAT_north]
    piece.score = s.params_komi
    for _ in range(s.params_handSize):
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
    c = seen_zone_card(s, zone)[c_index]
    reason = refuse_play(s, c)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, s.active.design.index, True)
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
    c = seen_zone_card(s, zone)[c_index]
    reason = refuse_playShown(s, c)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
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


def is_above(s, seat, other):
    if seat is s.conceded:
        return False
    if other is s.conceded:
        return True
    lead_1 = score(s, seat) - score(s, other)
    if lead_1 != 0:
        return lead_1 > 0
    return False


def first_is_alone_ahead(s):
    for index in range(1, 2):
        if not is_above(s, s.seats[0], s.seats[index]):
            return False
    return True


def judge(s):
    if not invariant_cardsConserved(s):
        s.broken_cardsConserved = True
    if (
        checked(
            rule_held(s, s.seats[SEAT_north]) + rule_held(s, s.seats[SEAT_south]),
            "judge#1",
        )
        == 0
    ):
        s.won = first_is_alone_ahead(s)
        s.ended = True
        tell_end(s, s.won)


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
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    start_noting(s)
    setup(s)
    state_bridge(s)
    s.fights = 1
    begin_fight(s)
    if s.ended:
        go_on(s)
    stop_noting(s)


def concede(s):
    tell_acceptance(s)
    s.conceded = s.seats[s.active.design.index]
    s.won = s.active.design.index != 0 and first_is_alone_ahead(s)
    s.ended = True
    tell_end(s, s.won)
    return NO_REASON


def attempt(s, opcode, index0):
    if opcode == COMMAND_play:
        return command_play(s, index0)
    elif opcode == COMMAND_playShown:
        return command_playShown(s, index0)
    elif opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    elif opcode == OPCODE_CONCEDE:
        return concede(s)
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
    elif fighting_:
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
        0 <= s.commands
        and s.commands <= 1000000
        and 0 <= s.rejects
        and s.rejects <= s.commands
        and 0 <= s.fights
        and s.fights <= 10000
        and s.encounter == max(0, s.fights - 1)
        and (s.phase != PHASE_FIGHT or s.fights > 0 and not s.ended)
        and s.phase != PHASE_SCENE
        and lies_in_seat(s, s.active, s.seats)
    )


def score_eager_play(s, c_index):
    zone = seat_hand(s, s.active)
    c = zone[c_index]
    if s.is_watched and not knows_card(s, c, s.active.design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_eager_play#1")
        s.peeked = True
    return rule_might(s, c)


def score_eager_playShown(s, c_index):
    zone = seat_shown(s, s.active)
    c = zone[c_index]
    return rule_might(s, c)


def scores_eager(s, opcode, index0):
    if opcode == COMMAND_play:
        return score_eager_play(s, index0)
    elif opcode == COMMAND_playShown:
        return score_eager_playShown(s, index0)
    else:
        return 0


def policy_eager(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = s.active.design.index
    s.is_watched = True
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        start_ = position_ * 2
        score_ = scores_eager(s, s.options[start_], s.options[start_ + 1])
        if position_ == 0 or score_ > record:
            best = position_
            record = score_
    start_2 = best * 2
    s.opcode = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.is_watched = False
    s.scoring = False


def score_careful_play(s, c_index):
    zone = seat_hand(s, s.active)
    c = zone[c_index]
    if s.is_watched and not knows_card(s, c, s.active.design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_careful_play#1")
        s.peeked = True
    return rule_thrift(s, c)


def score_careful_playShown(s, c_index):
    zone = seat_shown(s, s.active)
    c = zone[c_index]
    return checked(rule_thrift(s, c) + 1, "score_careful_playShown#1")


def scores_careful(s, opcode, index0):
    if opcode == COMMAND_play:
        return score_careful_play(s, index0)
    elif opcode == COMMAND_playShown:
        return score_careful_playShown(s, index0)
    else:
        return 0


def policy_careful(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = s.active.design.index
    s.is_watched = True
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        start_ = position_ * 2
        score_ = scores_careful(s, s.options[start_], s.options[start_ + 1])
        if position_ == 0 or score_ > record:
            best = position_
            record = score_
    start_2 = best * 2
    s.opcode = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.is_watched = False
    s.scoring = False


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
    if policy == POLICY_eager:
        policy_eager(s)
    elif policy == POLICY_careful:
        policy_careful(s)
    elif policy == POLICY_random:
        policy_random(s)


def given_mustFollowSuit(s):
    move_zone_card(s, s.north_hand, s.taken)
    move_zone_card(s, s.south_hand, s.taken)
    move_zone_card(s, s.stock, s.taken)
    for c in list(s.taken):
        take_step(s, "given_mustFollowSuit#1")
        if lies_in_card(s, c, s.taken) and is_design_card(s, c, CARD_oar4):
            move_piece_card(s, c, s.north_hand, "given_mustFollowSuit#2")
    for c_2 in list(s.taken):
        take_step(s, "given_mustFollowSuit#3")
        if lies_in_card(s, c_2, s.taken) and is_design_card(s, c_2, CARD_lamp6):
            move_piece_card(s, c_2, s.south_hand, "given_mustFollowSuit#4")
    for c_3 in list(s.taken):
        take_step(s, "given_mustFollowSuit#5")
        if lies_in_card(s, c_3, s.taken) and is_design_card(s, c_3, CARD_oar2):
            move_piece_card(s, c_3, s.south_hand, "given_mustFollowSuit#6")


def given_equalScoresAreADraw(s):
    move_zone_card(s, s.north_hand, s.taken)
    move_zone_card(s, s.south_hand, s.taken)
    move_zone_card(s, s.stock, s.taken)
    for c in list(s.taken):
        take_step(s, "given_equalScoresAreADraw#1")
        if lies_in_card(s, c, s.taken) and is_design_card(s, c, CARD_oar2):
            move_piece_card(s, c, s.north_hand, "given_equalScoresAreADraw#2")
    for c_2 in list(s.taken):
        take_step(s, "given_equalScoresAreADraw#3")
        if lies_in_card(s, c_2, s.taken) and is_design_card(s, c_2, CARD_oar5):
            move_piece_card(s, c_2, s.south_hand, "given_equalScoresAreADraw#4")
    piece = s.seats[SEAT_north]
    piece.score = 1


def begin_fight(s):
    if (
        lies_in_card(s, s.led, s.stock)
        or lies_in_card(s, s.led, s.table)
        or lies_in_card(s, s.led, s.taken)
        or lies_in_card(s, s.led, s.north_hand)
        or lies_in_card(s, s.led, s.north_shown)
        or lies_in_card(s, s.led, s.south_hand)
        or lies_in_card(s, s.led, s.south_shown)
    ):
        s.led = None
    retire_card(s, s.stock)
    retire_card(s, s.table)
    retire_card(s, s.taken)
    retire_card(s, s.north_hand)
    retire_card(s, s.north_shown)
    retire_card(s, s.south_hand)
    retire_card(s, s.south_shown)
    s.phase = PHASE_FIGHT
    s.won = False
    s.ended = False
    s.conceded = None
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    s.stream = STREAM_FIGHT
    state_bridge(s)
    setup_bridge(s)
    if s.test == TEST_mustFollowSuit:
        given_mustFollowSuit(s)
    elif s.test == TEST_equalScoresAreADraw:
        given_equalScoresAreADraw(s)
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
            s.options.append(COMMAND_play)
            s.options.append(c_index)
    zone_2 = seat_shown(s, s.active)
    candidates += len(zone_2)
    if candidates > 1000000:
        raise Fault("limit", "legal_commands#2")
    for c_index_2 in range(len(zone_2)):
        c_2 = zone_2[c_index_2]
        s.steps = 0
        if refuse_playShown(s, c_2) == NO_REASON:
            s.options.append(COMMAND_playShown)
            s.options.append(c_index_2)


def list_legal(s):
    s.steps = 0
    s.options.clear()
    if s.phase == PHASE_FIGHT:
        legal_commands(s)


def derive(s):
    pass


def expect_mustFollowSuit(s):
    results = []
    s.steps = 0
    results.append(
        s.rejects == 1
        and s.seats[SEAT_north].score
        == checked(s.params_komi + 2, "expect_mustFollowSuit#1")
        and s.active is s.seats[SEAT_north]
    )
    return results


def rank(s, seat):
    rank_ = 1
    for index in range(2):
        other = s.seats[index]
        if other is not seat and is_above(s, other, seat):
            rank_ += 1
    return rank_


def expect_equalScoresAreADraw(s):
    results = []
    s.steps = 0
    results.append(
        s.ended
        and not s.won
        and rank(s, s.seats[SEAT_north]) == 1
        and rank(s, s.seats[SEAT_south]) == 1
    )
    return results


def check_expects(s, test):
    if test == TEST_mustFollowSuit:
        return expect_mustFollowSuit(s)
    elif test == TEST_equalScoresAreADraw:
        return expect_equalScoresAreADraw(s)
    else:
        return None


def plan_mirror(s):
    reset(s)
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
    return {"marks": marks, "rows": rows, "slots": slot}


def magnitude(s, value):
    return max(value, -value)


def sample_mirror(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        permille = 1 if s.seats[SEAT_north].score > s.seats[SEAT_south].score else 0
        s.steps = 0
        permille_2 = 1 if s.seats[SEAT_south].score > s.seats[SEAT_north].score else 0
        s.steps = 0
        permille_3 = (
            1 if rank(s, s.seats[SEAT_north]) == rank(s, s.seats[SEAT_south]) else 0
        )
        s.steps = 0
        permille_4 = (
            1
            if magnitude(
                s,
                checked(
                    s.seats[SEAT_north].score - s.seats[SEAT_south].score,
                    "sample_mirror#1",
                ),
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
            start_noting(s)
            dispatch(s, s.opcode, s.index0)
            stop_noting(s)
        sample_mirror(s)


def plan_matchup(s):
    reset(s)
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
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_matchup(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        permille = 1 if s.seats[SEAT_north].score > s.seats[SEAT_south].score else 0
        s.steps = 0
        permille_2 = 1 if s.seats[SEAT_south].score > s.seats[SEAT_north].score else 0
        s.steps = 0
        counts = s.rotation == 0
        permille_3 = (
            (1 if s.seats[SEAT_north].score > s.seats[SEAT_south].score else 0)
            if counts
            else 0
        )
        s.steps = 0
        counts_2 = s.rotation != 0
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
        s.rotation = remainder(run, 2)
        while s.phase < PHASE_OVER:
            place = remainder(s.active.design.index + 2 - s.rotation, 2)
            if place == 0:
                policy_careful(s)
            else:
                policy_eager(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0)
            stop_noting(s)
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


def make_digest(s):
    s.steps = 0
    return {
        "active": design_name_seat(s, s.active),
        "led": design_name_card(s, s.led),
        "north.hand": design_names_card(s, s.north_hand),
        "north.score": s.seats[SEAT_north].score,
        "north.shown": design_names_card(s, s.north_shown),
        "south.hand": design_names_card(s, s.south_hand),
        "south.score": s.seats[SEAT_south].score,
        "south.shown": design_names_card(s, s.south_shown),
        "stock": design_names_card(s, s.stock),
        "table": design_names_card(s, s.table),
        "taken": design_names_card(s, s.taken),
        "tricks": s.tricks,
        "won": s.won,
    }


def ranks(s):
    ranks_ = {}
    for index in range(2):
        ranks_[TABLE_seat[index]] = rank(s, s.seats[index])
    return ranks_


def make_status(s, deep):
    s.steps = 0
    broken = []
    if s.broken_cardsConserved:
        broken.append("cardsConserved")
    ranks_ = None
    if deep and s.ended:
        ranks_ = ranks(s)
    return {
        "entry": TABLE_entry[s.entry],
        "seed": s.seed,
        "phase": TABLE_phase[s.phase],
        "scene": TABLE_scene[s.scene],
        "ending": TABLE_ending[s.ending],
        "active": design_name_seat(s, s.active),
        "won": s.won,
        "ended": s.ended,
        "encounter": s.encounter,
        "rejects": s.rejects,
        "broken": broken,
        "channels": [],
        "lines": s.lines,
        "ledger": s.ledger,
        "ranks": ranks_,
    }


def show_piece_card(s, piece):
    if piece is None:
        return None
    s.steps = 0
    return {
        "id": piece_id_card(s, piece),
        "kind": "card",
        "design": design_name_card(s, piece),
        "title": spoken(s, title_of_card(s, piece)),
        "text": spoken(s, text_card(s, piece)),
        "stats": {
            "suit": TABLE_enum_suits[piece.design.suit],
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


def make_table(s, seat):
    s.watcher = seat
    s.is_watched = True
    s.scoring = False
    values = []
    pieces = []
    zones = []
    s.steps = 0
    values.append(
        {"name": "north.score", "value": s.seats[SEAT_north].score, "maximum": None}
    )
    values.append(
        {"name": "south.score", "value": s.seats[SEAT_south].score, "maximum": None}
    )
    zones.append(show_zone_card(s, s.table, seat))
    if seat != SEER_ALL:
        me = s.seats[seat]
        zones.append(show_zone_card(s, seat_hand(s, me), seat))
    zones.append(show_zone_card(s, s.north_shown, seat))
    zones.append(show_zone_card(s, s.south_shown, seat))
    zones.append(show_zone_card(s, s.stock, seat))
    s.is_watched = False
    return {"values": values, "pieces": pieces, "zones": zones}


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
            message = (
                "﷐511b836a30﷒You must follow suit﷕"
                if knows_card(s, c, s.active.design.index, "notes#1")
                else None
            )
        options.append(
            {
                "command": COMMAND_play,
                "name": "play",
                "label": None,
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if knows_card(s, c, s.active.design.index, "notes#1")
                            else None
                        ),
                    }
                ],
                "indices": [c_index],
                "reason": TABLE_reason[reason],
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
            message_2 = "﷐511b836a30﷒You must follow suit﷕"
        options.append(
            {
                "command": COMMAND_playShown,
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
                "reason": TABLE_reason[reason_2],
                "message": message_2,
            }
        )


def make_view(s, seat):
    shown = make_table(s, seat)
    s.watcher = seat
    s.is_watched = True
    s.scoring = False
    options = []
    s.steps = 0
    if seat == s.active.design.index:
        if s.phase == PHASE_FIGHT:
            show_commands(s, options)
    s.is_watched = False
    return {
        "values": shown.get("values"),
        "pieces": shown.get("pieces"),
        "zones": shown.get("zones"),
        "options": options,
    }


def show_designed_card(s, zone, index, found):
    for piece in zone:
        if piece.design.index == index:
            found.append(show_piece_card(s, piece))


def make_designed(s, name, are_copies):
    s.watcher = SEER_ALL
    s.is_watched = True
    s.scoring = False
    index = 0
    found = []
    s.steps = 0
    index = position(TABLE_kind_card, name)
    if index >= 0:
        if not are_copies:
            show_designed_card(s, s.every_card, index, found)
        else:
            show_designed_card(s, s.stock, index, found)
            show_designed_card(s, s.table, index, found)
            show_designed_card(s, s.taken, index, found)
            show_designed_card(s, s.north_hand, index, found)
            show_designed_card(s, s.north_shown, index, found)
            show_designed_card(s, s.south_hand, index, found)
            show_designed_card(s, s.south_shown, index, found)
        return found
    s.is_watched = False
    return None


def make_glance(s, seat):
    values = {}
    values["north.score"] = s.seats[SEAT_north].score
    values["south.score"] = s.seats[SEAT_south].score
    return values


def recount_play(s, c_index, words, seat):
    zone = seat_hand(s, s.active)
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, s.active.design.index, True)
    stop_noting(s)
    label = None
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "play",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_playShown(s, c_index, words, seat):
    zone = seat_shown(s, s.active)
    c = zone[c_index]
    label = None
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "playShown",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def make_recount(s, opcode, index0, words, seat):
    s.watcher = seat
    s.is_watched = True
    s.scoring = False
    s.steps = 0
    if s.phase == PHASE_FIGHT:
        if opcode == COMMAND_play:
            return recount_play(s, index0, words, seat)
        elif opcode == COMMAND_playShown:
            return recount_playShown(s, index0, words, seat)
    s.is_watched = False
    return None


def start_anew(s, seed, computes):
    reset(s)
    s.seed = seed
    s.phase = PHASE_SCENE
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    if not lies_in_card(s, s.led, s.every_card):
        s.led = None
    s.active = None
    clear_zones(s)


def fill_in(s, unset):
    s.steps = 0
    if s.active is None:
        s.active = s.seats[0]
    if unset.get("state.led") is not None:
        for lacking in unset.get("state.led"):
            s.led = None
    if unset.get("fields.seat.score") is not None:
        for lacking_2 in unset.get("fields.seat.score"):
            self_ = s.seats[lacking_2]
            self_.score = 0
    if unset.get("state.tricks") is not None:
        for lacking_3 in unset.get("state.tricks"):
            s.tricks = 0


def wait_on(s):
    pass


def reset(s):
    clear_zones(s)
    copy_zone_seat(s, s.every_seat, s.seats, "")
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
    s.test = 0
    s.steps = 0
    s.stream = 0
    s.opcode = 0
    s.word = 0
    s.index0 = 0
    s.options.clear()
    s.led = None
    s.tricks = 0
    s.watcher = 0
    s.scoring = False
    s.peeked = False
    s.is_watched = False
    s.broken_cardsConserved = False
    s.conceded = None
    s.rotation = 0
    s.active = s.seats[0]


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
        s, TABLE_entry, "bridge" if entry is None else entry, "the entry"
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
    start_noting(s)
    reason = dispatch_read(s, reading[0], reading[1])
    stop_noting(s)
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
    knowledge = save_knowledge(s)
    for name in list(knowledge):
        if knowledge.get(as_text(name)) is not None:
            saved["knowledge"] = knowledge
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
    is_told_ = shape(saved.get("knowledge")) == SHAPE_RECORD and has_same_seats(s)
    load_knowledge(s, saved.get("knowledge") if is_told_ else {})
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
    reading = read_word(s, as_text(words[0]))
    return spoken_recount(s, recount_read(s, reading[0], reading[1], words, s.viewer))


def plan(s, study):
    return plan_study(s, read_name(s, TABLE_study, study, "the study"))


def open_study(s, study):
    number = read_name(s, TABLE_study, study, "the study")
    if s.open_study != number + 1:
        for _ in range(plan_study(s, number).get("slots") - len(s.slots)):
            s.slots.append(Slot())
        s.open_study = number + 1
        s.needs_notes = False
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
    s.is_forgetful = not s.needs_notes
    run_study(s, study, first, last)


def note_fault(s, code, site):
    leave_look_ahead(s)
    if as_text(code) == "forgetful":
        s.needs_notes = True
        return s.run - 1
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


def make_designs(s):
    for card_index in range(len(TABLE_kind_card)):
        card_made = Piece_card()
        card_made.design = Design_card()
        card_made.design.index = card_index
        card_made.zone = s.every_card
        card_made.note_0 = 0
        card_made.note_1 = 0
        card_made.id_0 = 0
        card_made.id_1 = 0
        card_made.id_2 = 0
        s.every_card.append(card_made)
    for seat_index in range(len(TABLE_seat)):
        seat_made = Piece_seat()
        seat_made.design = Design_seat()
        seat_made.design.index = seat_index
        seat_made.zone = s.every_seat
        s.every_seat.append(seat_made)
    for card_piece in s.every_card:
        card_piece.design.suit = 0
        card_piece.design.rank = 0
        card_piece.design.toll = 0
    for seat_piece in s.every_seat:
        seat_piece.score = 0


def set_tunables(s, owner, values):
    card_index = position(TABLE_kind_card, owner)
    for key in list(values):
        member = as_text(key)
        name = owner + "." + member
        value = values.get(member)
        if not (
            set_param(s, name, value)
            or card_index >= 0
            and set_member_card(s, s.every_card[card_index], member, value, name)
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
    s.is_noting = False
    s.is_live = False


def begin_live(s, entry, seed, test):
    s.fault = None
    s.is_forgetful = False
    s.base = None
    s.words = []
    s.is_live = True
    restart_ids(s)
    begin(s, entry, seed, test)
    s.is_live = False


def stop_watching(s):
    s.is_watched = False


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
    for at in range(min(len(spelt), 9)):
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


def start_noting(s):
    s.is_noting = not s.is_forgetful
    if s.is_noting:
        open_notes(s)


def dispatch_read(s, opcode, indices):
    return dispatch(s, opcode, index_at(s, indices, 0))


def stop_noting(s):
    if s.is_noting:
        s.is_noting = False
        close_notes(s)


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


def save_knowledge(s):
    return {"card": save_notes_card(s, s.every_card)}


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
    for _ in range(3):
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
    if is_asking and not has_same_seats(s):
        raise ValueError(
            "the save waits at a question, and the game has other seats now"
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


def has_same_seats(s):
    rows = s.sources.get("every seat").get("rows")
    for at in range(len(rows)):
        if rows[at] != at:
            return False
    return s.sources.get("every seat").get("count") == len(rows)


def load_knowledge(s, saved):
    load_notes_card(s, s.every_card, saved.get("card"))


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
    if shape(rows) == SHAPE_LIST and len(rows) == 3:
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


def recount_read(s, opcode, indices, words, seat):
    return make_recount(s, opcode, index_at(s, indices, 0), words, seat)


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
        s.params_handSize = read_int(s, value, s.params_handSize, name)
    elif number == 1:
        s.params_komi = read_int(s, value, s.params_komi, name)
    return number >= 0


def set_member_card(s, piece, member, value, name):
    number = position(TABLE_member_of_card, member)
    if number == 0:
        piece.design.suit = read_member(
            s, TABLE_enum_suits, value, piece.design.suit, name
        )
    elif number == 1:
        piece.design.rank = read_int(s, value, piece.design.rank, name)
    elif number == 2:
        piece.design.toll = read_int(s, value, piece.design.toll, name)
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


def open_notes(s):
    open_notes_of_card(s, s.every_card)


def index_at(s, indices, at):
    return indices[at] if at < len(indices) else 0


def close_notes(s):
    address_lines_card(s, s.every_card)
    close_notes_of_card(s, s.every_card)


def design_name_seat(s, piece):
    return None if piece is None else TABLE_seat[piece.design.index]


def design_name_card(s, piece):
    return None if piece is None else TABLE_kind_card[piece.design.index]


def design_names_card(s, zone):
    names = []
    for piece in zone:
        names.append(TABLE_kind_card[piece.design.index])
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
    for viewer in range(3):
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
    for viewer in range(3):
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
        "active": save_piece_seat(s, s.active),
        "conceded": save_piece_seat(s, s.conceded),
    }
    state = {"led": save_piece_card(s, s.led), "tricks": s.tricks}
    broken = {"cardsConserved": s.broken_cardsConserved}
    zones = {
        "stock": save_zone_card(s, s.stock),
        "table": save_zone_card(s, s.table),
        "taken": save_zone_card(s, s.taken),
        "north.hand": save_zone_card(s, s.north_hand),
        "north.shown": save_zone_card(s, s.north_shown),
        "south.hand": save_zone_card(s, s.south_hand),
        "south.shown": save_zone_card(s, s.south_shown),
        "every seat": save_zone_seat(s, s.seats),
    }
    dice = {
        "world": save_dice_xoshiro(s, s.world_dice),
        "fight": save_dice_xoshiro(s, s.fight_dice),
        "flavour": save_dice_xoshiro(s, s.flavour_dice),
    }
    return {
        "machine": machine,
        "state": state,
        "broken": broken,
        "zones": zones,
        "dice": dice,
    }


def save_notes_card(s, like):
    if is_blank_card(s, like):
        return None
    notes = {}
    for number in range(3):
        notes[as_text(zone_name_card(s, hiding_card(s, like, number)))] = notes_in_card(
            s, hiding_card(s, like, number)
        )
    return {
        "notes": notes,
        "gone": save_zone_card(s, s.gone_card),
        "goneNotes": notes_in_card(s, s.gone_card),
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
    broken = save_.get("broken")
    zones = save_.get("zones")
    load_pieces_card(s, s.stock, zones.get("stock"), "stock")
    load_pieces_card(s, s.table, zones.get("table"), "table")
    load_pieces_card(s, s.taken, zones.get("taken"), "taken")
    load_pieces_card(s, s.north_hand, zones.get("north.hand"), "north.hand")
    load_pieces_card(s, s.north_shown, zones.get("north.shown"), "north.shown")
    load_pieces_card(s, s.south_hand, zones.get("south.hand"), "south.hand")
    load_pieces_card(s, s.south_shown, zones.get("south.shown"), "south.shown")
    load_pieces_seat(s, s.seats, zones.get("every seat"), "every seat")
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
    s.active = read_piece_seat(
        s, s.every_seat, machine.get("active"), s.active, "machine.active"
    )
    s.conceded = read_piece_seat(
        s, s.every_seat, machine.get("conceded"), s.conceded, "machine.conceded"
    )
    s.led = read_piece_card(s, s.every_card, state.get("led"), s.led, "state.led")
    s.tricks = read_int(s, state.get("tricks"), s.tricks, "state.tricks")
    s.broken_cardsConserved = read_bool(
        s,
        broken.get("cardsConserved"),
        s.broken_cardsConserved,
        "broken.cardsConserved",
    )
    load_zone_card(s, s.stock, zones.get("stock"), "stock")
    load_zone_card(s, s.table, zones.get("table"), "table")
    load_zone_card(s, s.taken, zones.get("taken"), "taken")
    load_zone_card(s, s.north_hand, zones.get("north.hand"), "north.hand")
    load_zone_card(s, s.north_shown, zones.get("north.shown"), "north.shown")
    load_zone_card(s, s.south_hand, zones.get("south.hand"), "south.hand")
    load_zone_card(s, s.south_shown, zones.get("south.shown"), "south.shown")
    load_zone_seat(s, s.seats, zones.get("every seat"), "every seat")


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


def load_notes_card(s, like, saved):
    notes = fitting_notes_card(s, like, saved)
    for number in range(3):
        zone = hiding_card(s, like, number)
        read_notes_card(
            s,
            zone,
            None if notes is None else notes.get(as_text(zone_name_card(s, zone))),
        )
    if notes is not None:
        load_gone_card(s, s.gone_card, saved)


def lies_in_seat(s, piece, zone):
    return piece is not None and piece.zone is zone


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


def read_member(s, names, value, first, what):
    if s.unset is not None:
        number = find_name(s, names, value)
        if number >= 0:
            return number
        misfit(s, value, what)
        return first
    return read_name(s, names, value, what)


def drop(s, what):
    s.misfits += 1
    if position(s.dropped, what) < 0:
        s.dropped.append(what)


def open_notes_of_card(s, like):
    s.card_picked = None
    s.card_mentioned.clear()
    s.card_mentions = None


def address_lines_card(s, like):
    for mention in range(len(s.card_mentioned) if s.phase < PHASE_OVER else 0):
        keeper = keeper_of_card(s, like, mention)
        if keeper is not None:
            s.lines[s.card_mentions[mention][0]]["to"] = keeper


def close_notes_of_card(s, like):
    for mention in range(len(s.card_mentioned)):
        keeper = keeper_of_card(s, like, mention)
        at = s.card_mentions[mention][0]
        line = s.lines[at]
        if (
            keeper is not None
            and line.get("to") is not None
            and as_text(line.get("to")) != as_text(keeper)
        ):
            s.lines[at] = {"speaker": line.get("speaker"), "text": line.get("text")}
    drop_forgotten_card(s, like)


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


def knows_card(s, piece, seat, site):
    if piece is None or piece.zone is not None and sees_card(s, piece.zone, seat):
        return True
    require_notes(s, site)
    return highest_note_card(s, piece, seat) == SEEN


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
    pack_zone_card(s, s.stock)
    pack_zone_card(s, s.table)
    pack_zone_card(s, s.taken)
    pack_zone_card(s, s.north_hand)
    pack_zone_card(s, s.north_shown)
    pack_zone_card(s, s.south_hand)
    pack_zone_card(s, s.south_shown)
    pack_zone_seat(s, s.seats)
    pack_zone_card(s, s.gone_card)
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
    s.packed.append(piece_number_seat(s, s.active))
    pack_dice_xoshiro(s, s.world_dice)
    pack_dice_xoshiro(s, s.policy_dice)
    pack_dice_xoshiro(s, s.fight_dice)
    pack_dice_xoshiro(s, s.flavour_dice)
    s.packed.append(s.pieces)
    s.packed.append(s.test)
    s.packed.append(piece_number_card(s, s.led))
    s.packed.append(s.tricks)
    for piece in s.stock:
        s.packed.append(piece.note_0)
        s.packed.append(piece.note_1)
    for piece_2 in s.table:
        s.packed.append(piece_2.note_0)
        s.packed.append(piece_2.note_1)
    for piece_3 in s.taken:
        s.packed.append(piece_3.note_0)
        s.packed.append(piece_3.note_1)
    for piece_4 in s.north_hand:
        s.packed.append(piece_4.note_0)
        s.packed.append(piece_4.note_1)
    for piece_5 in s.north_shown:
        s.packed.append(piece_5.note_0)
        s.packed.append(piece_5.note_1)
    for piece_6 in s.south_hand:
        s.packed.append(piece_6.note_0)
        s.packed.append(piece_6.note_1)
    for piece_7 in s.south_shown:
        s.packed.append(piece_7.note_0)
        s.packed.append(piece_7.note_1)
    for piece_8 in s.seats:
        s.packed.append(piece_8.score)
    for piece_9 in s.gone_card:
        s.packed.append(piece_9.note_0)
        s.packed.append(piece_9.note_1)
    s.packed.append(1 if s.broken_cardsConserved else 0)
    s.packed.append(piece_number_seat(s, s.conceded))


def drop_frames(s):
    s.packed.clear()
    s.card_kept.clear()
    s.seat_kept.clear()


def list_ids(s, viewer, into):
    list_ids_in_card(s, s.stock, viewer, into)
    list_ids_in_card(s, s.table, viewer, into)
    list_ids_in_card(s, s.taken, viewer, into)
    list_ids_in_card(s, s.north_hand, viewer, into)
    list_ids_in_card(s, s.north_shown, viewer, into)
    list_ids_in_card(s, s.south_hand, viewer, into)
    list_ids_in_card(s, s.south_shown, viewer, into)


def clear_zones(s):
    s.stock.clear()
    s.table.clear()
    s.taken.clear()
    s.north_hand.clear()
    s.north_shown.clear()
    s.south_hand.clear()
    s.south_shown.clear()
    s.seats.clear()
    s.gone_card.clear()
    s.pieces = 0


def unpack_state(s):
    unpack_zone_card(s, s.stock)
    unpack_zone_card(s, s.table)
    unpack_zone_card(s, s.taken)
    unpack_zone_card(s, s.north_hand)
    unpack_zone_card(s, s.north_shown)
    unpack_zone_card(s, s.south_hand)
    unpack_zone_card(s, s.south_shown)
    unpack_zone_seat(s, s.seats)
    unpack_zone_card(s, s.gone_card)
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
    s.active = next_piece_seat(s, s.every_seat)
    unpack_dice_xoshiro(s, s.world_dice)
    unpack_dice_xoshiro(s, s.policy_dice)
    unpack_dice_xoshiro(s, s.fight_dice)
    unpack_dice_xoshiro(s, s.flavour_dice)
    s.pieces = next_number(s)
    s.test = next_number(s)
    s.led = next_piece_card(s, s.every_card)
    s.tricks = next_number(s)
    for piece in s.stock:
        piece.note_0 = next_number(s)
        piece.note_1 = next_number(s)
    for piece_2 in s.table:
        piece_2.note_0 = next_number(s)
        piece_2.note_1 = next_number(s)
    for piece_3 in s.taken:
        piece_3.note_0 = next_number(s)
        piece_3.note_1 = next_number(s)
    for piece_4 in s.north_hand:
        piece_4.note_0 = next_number(s)
        piece_4.note_1 = next_number(s)
    for piece_5 in s.north_shown:
        piece_5.note_0 = next_number(s)
        piece_5.note_1 = next_number(s)
    for piece_6 in s.south_hand:
        piece_6.note_0 = next_number(s)
        piece_6.note_1 = next_number(s)
    for piece_7 in s.south_shown:
        piece_7.note_0 = next_number(s)
        piece_7.note_1 = next_number(s)
    for piece_8 in s.seats:
        piece_8.score = next_number(s)
    for piece_9 in s.gone_card:
        piece_9.note_0 = next_number(s)
        piece_9.note_1 = next_number(s)
    s.broken_cardsConserved = next_number(s) != 0
    s.conceded = next_piece_seat(s, s.every_seat)


def read_ids(s, viewer, ids):
    read_ids_in_card(s, s.stock, viewer, ids)
    read_ids_in_card(s, s.table, viewer, ids)
    read_ids_in_card(s, s.taken, viewer, ids)
    read_ids_in_card(s, s.north_hand, viewer, ids)
    read_ids_in_card(s, s.north_shown, viewer, ids)
    read_ids_in_card(s, s.south_hand, viewer, ids)
    read_ids_in_card(s, s.south_shown, viewer, ids)


def as_written(s, text):
    return put_into(s, None, text)


def save_piece_seat(s, piece):
    if piece is None or piece.zone is None:
        return None
    if piece.zone is s.every_seat:
        return TABLE_seat[piece.design.index]
    return [zone_name_seat(s, piece.zone), piece.zone.index(piece)]


def save_piece_card(s, piece):
    if piece is None or piece.zone is None:
        return None
    if piece.zone is s.every_card:
        return TABLE_kind_card[piece.design.index]
    return [zone_name_card(s, piece.zone), piece.zone.index(piece)]


def save_zone_card(s, zone):
    rows = []
    for piece in zone:
        rows.append([TABLE_kind_card[piece.design.index], save_fields_card(s, piece)])
    return rows


def save_zone_seat(s, zone):
    rows = []
    for piece in zone:
        rows.append([TABLE_seat[piece.design.index], save_fields_seat(s, piece)])
    return rows


def save_dice_xoshiro(s, dice):
    if not dice.is_seeded:
        finish_seeding(s, dice)
    return [dice.a, dice.b, dice.c, dice.d]


def is_blank_card(s, like):
    for number in range(3):
        for piece in hiding_card(s, like, number):
            for seat in range(2):
                if note_of_card(s, piece, seat) != BLANK and not sees_card(
                    s, piece.zone, seat
                ):
                    return False
    return len(s.gone_card) == 0


def zone_name_card(s, zone):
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
    return None


def hiding_card(s, like, number):
    if number == 0:
        return s.stock
    elif number == 1:
        return s.north_hand
    elif number == 2:
        return s.south_hand
    else:
        return s.gone_card


def notes_in_card(s, zone):
    rows = []
    for piece in zone:
        row = []
        for seat in range(2):
            row.append(note_of_card(s, piece, seat))
        rows.append(row)
    return rows


def lies_in_card(s, piece, zone):
    return piece is not None and piece.zone is zone


def is_absent(s, value):
    return shape(value) == SHAPE_RECORD and len(list(value)) == 0


def load_pieces_card(s, zone, rows, name):
    what = "zones." + name
    every = s.every_card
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
        design_ = find_name(s, TABLE_kind_card, rows[at][0])
        if design_ < 0:
            drop(s, "designs." + as_text(rows[at][0]))
        else:
            zone.append(clone_card(s, every[design_], zone))
            sources.append(at)
            s.pieces += 1
    s.sources[name] = {"count": len(rows), "rows": sources}


def load_pieces_seat(s, zone, rows, name):
    what = "zones." + name
    every = s.every_seat
    sources = []
    for seat in every:
        zone.append(clone_seat(s, seat, zone))
        sources.append(-1)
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
        design_ = find_name(s, TABLE_seat, rows[at][0])
        if design_ < 0:
            drop(s, "designs." + as_text(rows[at][0]))
        else:
            expect(s, sources[design_] < 0, what)
            sources[design_] = at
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


def read_bool(s, value, first, what):
    if shape(value) == SHAPE_BOOL:
        return value
    refuse_value(s, value, what, "true or false")
    return first


def read_piece_seat(s, like, value, first, what):
    is_pair = shape(value) == SHAPE_LIST and len(value) == 2
    if not (is_pair and shape(value[0]) == SHAPE_TEXT and shape(value[1]) == SHAPE_INT):
        return read_design_seat(s, like, value, first, what)
    names = list(s.sources)
    number = find_name(s, names, value[0])
    zone = None if number < 0 else zone_named_seat(s, like, as_text(names[number]))
    index = -1
    if zone is not None:
        source = s.sources.get(as_text(names[number]))
        expect(s, value[1] >= 0 and value[1] < source.get("count"), what)
        index = position(source.get("rows"), value[1])
    if index < 0:
        drop(s, what)
    return None if index < 0 else zone[index]


def read_piece_card(s, like, value, first, what):
    is_pair = shape(value) == SHAPE_LIST and len(value) == 2
    if not (is_pair and shape(value[0]) == SHAPE_TEXT and shape(value[1]) == SHAPE_INT):
        return read_design_card(s, like, value, first, what)
    names = list(s.sources)
    number = find_name(s, names, value[0])
    zone = None if number < 0 else zone_named_card(s, like, as_text(names[number]))
    index = -1
    if zone is not None:
        source = s.sources.get(as_text(names[number]))
        expect(s, value[1] >= 0 and value[1] < source.get("count"), what)
        index = position(source.get("rows"), value[1])
    if index < 0:
        drop(s, what)
    return None if index < 0 else zone[index]


def load_zone_card(s, zone, rows, name):
    for index in range(len(zone)):
        at = s.sources.get(name).get("rows")[index]
        values = None if at < 0 else rows[at][1]
        s.element = index
        load_fields_card(
            s,
            zone[index],
            matched(
                s, values, save_fields_card(s, zone[index]), "fields." + "card", True
            ),
        )


def load_zone_seat(s, zone, rows, name):
    for index in range(len(zone)):
        at = s.sources.get(name).get("rows")[index]
        values = None if at < 0 else rows[at][1]
        s.element = index
        load_fields_seat(
            s,
            zone[index],
            matched(
                s, values, save_fields_seat(s, zone[index]), "fields." + "seat", True
            ),
        )


def read_dice_word(s, value, most, what):
    expect(s, shape(value) == SHAPE_INT and value >= 0 and value <= most, what)
    return value


def fitting_notes_card(s, like, saved):
    if shape(saved) != SHAPE_RECORD or shape(saved.get("notes")) != SHAPE_RECORD:
        return None
    zones = {}
    for number in range(3):
        zones[as_text(zone_name_card(s, hiding_card(s, like, number)))] = number
    notes = matched(s, saved.get("notes"), zones, "knowledge", False)
    for name in list(zones):
        if is_absent(s, notes.get(as_text(name))):
            notes[as_text(name)] = []
        rows = notes.get(as_text(name))
        if shape(rows) != SHAPE_LIST or len(rows) != len(
            hiding_card(s, like, zones.get(as_text(name)))
        ):
            return None
        if len(rows) > 0 and shape(rows[0]) == SHAPE_LIST and len(rows[0]) != 2:
            return None
    return notes


def read_notes_card(s, zone, rows):
    for index in range(len(zone)):
        for seat in range(2):
            note = BLANK
            if rows is not None:
                expect_list(s, rows[index], 2, 2, "knowledge")
                written = rows[index][seat]
                is_number = shape(written) == SHAPE_INT
                expect(
                    s,
                    is_number and written >= 0 and written <= HIGHEST_NOTE,
                    "knowledge",
                )
                note = written
            set_note_card(
                s, zone[index], seat, SEEN if sees_card(s, zone, seat) else note
            )


def load_gone_card(s, gone, saved):
    pieces = s.pieces
    dropped_ = s.dropped
    s.pieces = 0
    s.dropped = []
    expect_list(s, saved.get("gone"), 0, MAX_PIECES, "knowledge")
    expect_list(
        s,
        saved.get("goneNotes"),
        len(saved.get("gone")),
        len(saved.get("gone")),
        "knowledge",
    )
    load_pieces_card(s, gone, saved.get("gone"), "")
    load_zone_card(s, gone, saved.get("gone"), "")
    rows = []
    for at in s.sources.get("").get("rows"):
        rows.append(saved.get("goneNotes")[at])
    read_notes_card(s, gone, rows)
    for piece in gone:
        drop_references_card(s, piece)
    s.pieces = pieces
    s.dropped = dropped_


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


def sees_card(s, zone, seat):
    seer = seer_of_card(s, zone)
    return seer == SEER_ALL or seer == seat


def refuse_value(s, value, what, wanted):
    if s.unset is not None:
        misfit(s, value, what)
    else:
        raise ValueError(what + " must be " + wanted + ", not " + describe(s, value))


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


def copy_zone_seat(s, source, zone, site):
    count_pieces(s, len(source), site)
    for index in range(len(source)):
        add_copy_seat(s, source[index], zone)


def retire_card(s, zone):
    before_clearing_card(s, zone)
    note_clearing_card(s, zone)
    for piece in zone:
        discard_card(s, piece)
    s.pieces -= len(zone)
    zone.clear()


def tell_end(s, won):
    if s.is_telling:
        tell(s, {"type": "ended", "won": won})


def keeper_of_card(s, like, mention):
    piece = s.card_mentioned[mention]
    if piece.zone is not None and seer_of_card(s, piece.zone) >= 0:
        for seat in range(s.card_mentions[mention][1]):
            if note_of_card(s, piece, seat) != SEEN:
                return TABLE_seat[seer_of_card(s, piece.zone)]
    return None


def drop_forgotten_card(s, like):
    gone = s.gone_card
    kept = 0
    for index in range(len(gone)):
        piece = gone[index]
        matters = False
        for seat in range(2):
            lot = lot_of_card(s, piece, seat)
            matters = matters or lot >= SHARED and has_lot_card(s, like, seat, lot, 3)
        if matters:
            gone[kept] = piece
            kept += 1
        else:
            piece.zone = None
    del gone[kept:]


def take_step(s, site):
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)
    if s.is_telling:
        glance(s)


def seen_piece_card(s, piece):
    if (
        s.previewing == PREVIEWING_RULES
        and piece is not None
        and not is_known_card(s, piece, s.viewer)
    ):
        doubt(s)
    return piece


def require_notes(s, site):
    if s.is_forgetful:
        raise Fault("forgetful", site)


def highest_note_card(s, piece, seat):
    if seat != SEER_ALL:
        return note_of_card(s, piece, seat)
    highest = SEEN
    for each in range(2):
        highest = max(highest, note_of_card(s, piece, each))
    return highest


def piece_id_card(s, piece):
    if piece.zone is s.every_card:
        return None
    return id_or_null(s, good_id_card(s, piece, viewer_of(s, s.viewer)))


def title_of_card(s, piece):
    return "none" if piece is None else TABLE_title_of_card[piece.design.index]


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


def pack_zone_card(s, zone):
    s.packed.append(len(zone))
    for piece in zone:
        s.packed.append(piece.design.index)
        piece.number = len(s.card_kept)
        s.card_kept.append(piece)


def pack_zone_seat(s, zone):
    s.packed.append(len(zone))
    for piece in zone:
        s.packed.append(piece.design.index)
        piece.number = len(s.seat_kept)
        s.seat_kept.append(piece)


def piece_number_seat(s, piece):
    if piece is None:
        return 0
    if piece.zone is s.every_seat:
        return -1 - piece.design.index
    return 0 if piece.zone is None else piece.number + 1


def pack_dice_xoshiro(s, dice):
    s.packed.append(1 if dice.is_seeded else 0)
    s.packed.append(dice.a)
    s.packed.append(dice.b)
    s.packed.append(dice.c)
    s.packed.append(dice.d)


def piece_number_card(s, piece):
    if piece is None:
        return 0
    if piece.zone is s.every_card:
        return -1 - piece.design.index
    return 0 if piece.zone is None else piece.number + 1


def list_ids_in_card(s, zone, viewer, into):
    for piece in zone:
        into.append(good_id_card(s, piece, viewer))


def unpack_zone_card(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_card[next_number(s)]
        piece = clone_card(s, piece, zone)
        s.card_kept.append(piece)
        zone.append(piece)


def unpack_zone_seat(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_seat[next_number(s)]
        piece = clone_seat(s, piece, zone)
        s.seat_kept.append(piece)
        zone.append(piece)


def next_number(s):
    s.cursor += 1
    return s.packed[s.cursor - 1]


def next_piece_seat(s, like):
    number = s.packed[s.cursor]
    s.cursor += 1
    if number < 0:
        return s.every_seat[-1 - number]
    return None if number == 0 else s.seat_kept[number - 1]


def unpack_dice_xoshiro(s, dice):
    dice.is_seeded = next_number(s) != 0
    dice.a = next_number(s)
    dice.b = next_number(s)
    dice.c = next_number(s)
    dice.d = next_number(s)


def next_piece_card(s, like):
    number = s.packed[s.cursor]
    s.cursor += 1
    if number < 0:
        return s.every_card[-1 - number]
    return None if number == 0 else s.card_kept[number - 1]


def read_ids_in_card(s, zone, viewer, ids):
    for piece in zone:
        set_id_card(s, piece, viewer, 0 if ids is None else ids[s.cursor])
        s.cursor += 1
        give_id_card(s, piece, viewer)


def zone_name_seat(s, zone):
    if zone is s.seats:
        return "every seat"
    return None


def save_fields_card(s, piece):
    return {}


def save_fields_seat(s, piece):
    return {"score": piece.score}


def note_of_card(s, piece, seat):
    if seat == 0:
        return piece.note_0
    else:
        return piece.note_1


def expect_list(s, value, fewest, most, what):
    expect(
        s,
        shape(value) == SHAPE_LIST and len(value) >= fewest and len(value) <= most,
        what,
    )


def clone_card(s, piece, zone):
    made = Piece_card()
    made.design = piece.design
    made.zone = zone
    made.note_0 = piece.note_0
    made.note_1 = piece.note_1
    made.id_0 = 0
    made.id_1 = 0
    made.id_2 = 0
    return made


def clone_seat(s, piece, zone):
    made = Piece_seat()
    made.design = piece.design
    made.zone = zone
    made.score = piece.score
    return made


def read_design_seat(s, like, value, first, what):
    number = -1 if value is None else read_member(s, TABLE_seat, value, -1, what)
    if number >= 0:
        return s.every_seat[number]
    return None if value is None else first


def zone_named_seat(s, like, name):
    if name == "every seat":
        return s.seats
    return None


def read_design_card(s, like, value, first, what):
    number = -1 if value is None else read_member(s, TABLE_kind_card, value, -1, what)
    if number >= 0:
        return s.every_card[number]
    return None if value is None else first


def zone_named_card(s, like, name):
    if name == "stock":
        return s.stock
    if name == "table":
        return s.table
    if name == "taken":
        return s.taken
    if name == "north.hand":
        return s.north_hand
    if name == "north.shown":
        return s.north_shown
    if name == "south.hand":
        return s.south_hand
    if name == "south.shown":
        return s.south_shown
    return None


def load_fields_card(s, piece, values):
    pass


def load_fields_seat(s, piece, values):
    piece.score = read_int(s, values.get("score"), piece.score, "fields.seat.score")


def set_note_card(s, piece, seat, note):
    if seat == 0:
        piece.note_0 = note
    else:
        piece.note_1 = note


def drop_references_card(s, piece):
    pass


def is_displayed(s, place):
    return (
        listing_of(s, place) is not None
        and listing_of(s, place).get("pieces") is not None
    )


def is_kept_back(s, place):
    return place is not None and not is_told(s, place)


def seer_of_card(s, zone):
    if zone is s.stock:
        return SEER_NOBODY
    if zone is s.north_hand:
        return 0
    if zone is s.south_hand:
        return 1
    if zone is s.gone_card:
        return SEER_NOBODY
    return SEER_ALL


def note_choice_card(s, piece, chooser, is_by_test):
    if (
        is_noting(s)
        and piece.zone is not None
        and (is_by_test or sees_card(s, piece.zone, chooser))
    ):
        note_search_card(s, piece.zone)


def send_all(s, words):
    for each in words:
        send(s, each)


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


def add_copy_seat(s, piece, zone):
    made = clone_seat(s, piece, zone)
    zone.append(made)
    return made


def before_clearing_card(s, zone):
    if s.is_telling:
        glance(s)
        for piece in zone:
            number = good_id_card(s, piece, viewer_of(s, s.viewer))
            happening = about_card(s, piece, "removed", number)
            happening["from"] = happening.get("zone")
            happening["fromIndex"] = 0 if number > 0 else None
            happening["zone"] = None
            happening["clears"] = True
            s.happenings.append(happening)
        s.happenings.append({"type": "cleared", "zone": place_of_card(s, zone)})


def note_clearing_card(s, zone):
    if s.is_noting and seer_of_card(s, zone) != SEER_ALL:
        for piece in zone:
            note_removal_card(s, piece)


def discard_card(s, piece):
    piece.zone = None


def copy_zone_card(s, source, zone, site):
    count_pieces(s, len(source), site)
    if s.is_live:
        before_changes_card(s, source)
    for index in range(len(source)):
        add_copy_card(s, source[index], zone)


def watched_shuffle_card_xoshiro(s, dice, zone):
    note_shuffle_card(s, zone)
    shuffle_card_xoshiro(s, dice, zone)
    if s.is_telling:
        ids = None
        if sees_card(s, zone, s.viewer):
            ids = []
            for piece in zone:
                ids.append(id_of_card(s, piece, viewer_of(s, s.viewer)))
        tell(s, {"type": "shuffled", "zone": place_of_card(s, zone), "ids": ids})


def move_zone_card(s, source, zone):
    if s.is_live:
        before_changes_card(s, source)
    if source is not zone:
        count = len(source)
        for index in range(count):
            piece = source[index]
            zone.append(piece)
            piece.zone = zone
        source.clear()
        note_arrivals_card(s, zone)
        if s.is_live:
            first = len(zone) - count
            for at in range(first, first + count):
                after_move_card(s, zone[at], source, 0, at)


def is_design_card(s, piece, index):
    return piece is not None and piece.design.index == index


def move_piece_card(s, piece, zone, site):
    index = movable_index_card(s, piece, site)
    carry_card(s, piece.zone, index, zone)


def seen_zone_card(s, zone):
    if (
        s.previewing == PREVIEWING_RULES
        and len(zone) > 0
        and not sees_card(s, zone, s.viewer)
    ):
        doubt(s)
    return zone


def tell_acceptance(s):
    if s.previewing == PREVIEWING_TESTS:
        s.previewing = PREVIEWING_RULES
        s.is_telling = True
        glance(s)
        if s.sights.get("is_blind"):
            doubt(s)


def tell_argument_card(s, piece):
    seen_piece_card(s, piece)


def tell(s, happening):
    if s.is_telling:
        glance(s)
        s.happenings.append(happening)


def lot_of_card(s, piece, seat):
    return divide(note_of_card(s, piece, seat), 2)


def has_lot_card(s, like, seat, lot, zones):
    for number in range(zones):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == lot:
                return True
    return False


def is_known_card(s, piece, seat):
    if 3 == 0 or piece.zone is None or sees_card(s, piece.zone, seat):
        return True
    return highest_note_card(s, piece, seat) == SEEN


def doubt(s):
    if s.previewing == PREVIEWING_RULES:
        raise Fault("unsure", "rule_rival")


def id_or_null(s, number):
    return None if number == 0 else number


def good_id_card(s, piece, viewer):
    return (
        id_of_card(s, piece, viewer)
        if is_known_card(s, piece, seat_of_viewer(s, viewer))
        else 0
    )


def viewer_of(s, seat):
    if 3 == 1:
        return 0
    return 2 if seat == SEER_ALL else seat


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


def set_id_card(s, piece, viewer, number):
    if viewer == 0:
        piece.id_0 = number
    elif viewer == 1:
        piece.id_1 = number
    else:
        piece.id_2 = number


def give_id_card(s, piece, viewer):
    if id_of_card(s, piece, viewer) == 0 and is_known_card(
        s, piece, seat_of_viewer(s, viewer)
    ):
        s.last_ids[viewer] = s.last_ids[viewer] + 1
        set_id_card(s, piece, viewer, s.last_ids[viewer])


def is_noting(s):
    return s.is_noting


def note_search_card(s, zone):
    if s.is_noting:
        loosen_card(s, zone, ALONE)
    return zone


def about_card(s, piece, what, number):
    face = None
    if number > 0:
        face = {
            "id": number,
            "kind": "card",
            "design": TABLE_kind_card[piece.design.index],
            "title": TABLE_title_of_card[piece.design.index],
            "text": "",
            "stats": plain_stats_card(s, piece),
            "fields": plain_fields_card(s, piece, s.viewer),
        }
        face["title"] = spoken(s, as_text(face.get("title")))
        s.glanced[1][str(number)] = face.get("fields")
    return {
        "type": what,
        "id": id_or_null(s, number),
        "piece": face,
        "zone": place_of_card(s, piece.zone),
    }


def place_of_card(s, zone):
    return (
        None
        if zone is None
        else [zone_name_card(s, zone), seer_of_card(s, zone) != SEER_ALL]
    )


def note_removal_card(s, piece):
    note_move_card(s, piece, s.gone_card)


def before_changes_card(s, zone):
    glance(s)
    for piece in zone:
        drop_stale_ids_card(s, piece)
    s.arrivals = 0


def add_copy_card(s, piece, zone):
    made = clone_card(s, piece, zone)
    zone.append(made)
    note_copy_card(s, made, piece)
    if s.is_live:
        after_copy_card(s, made, piece, len(zone) - 1)
    return made


def note_shuffle_card(s, zone):
    if s.is_noting:
        loosen_card(s, zone, SEEN)


def shuffle_card_xoshiro(s, dice, zone):
    count = len(zone)
    while count > 1:
        other = draw_xoshiro(s, dice, count)
        count -= 1
        piece = zone[count]
        zone[count] = zone[other]
        zone[other] = piece


def id_of_card(s, piece, viewer):
    if viewer == 0:
        return piece.id_0
    elif viewer == 1:
        return piece.id_1
    else:
        return piece.id_2


def note_arrivals_card(s, zone):
    if s.is_noting:
        for seat in range(2):
            if sees_card(s, zone, seat):
                reveal_zone_card(s, zone, seat)
            else:
                mingle_card(s, zone, seat, ALONE)


def after_move_card(s, piece, source, left, index):
    if not s.is_live:
        return
    was_known = id_of_card(s, piece, viewer_of(s, s.viewer)) > 0
    if piece.zone is not None:
        give_ids_card(s, piece)
    if s.is_telling:
        what = (
            "made" if source is None else "removed" if piece.zone is None else "moved"
        )
        happening = about_card(
            s, piece, what, id_of_card(s, piece, viewer_of(s, s.viewer))
        )
        happening["index"] = index if is_known_card(s, piece, s.viewer) else None
        happening["from"] = place_of_card(s, source)
        happening["fromIndex"] = left if was_known else None
        s.happenings.append(happening)
        s.arrivals += 1


def movable_index_card(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_card:
        raise Fault("fixedPiece", site)
    return piece.zone.index(piece)


def carry_card(s, source, index, zone):
    if s.is_live:
        before_change_card(s, source[index])
    note_move_card(s, source[index], zone)
    piece = source.pop(index)
    zone.append(piece)
    piece.zone = zone
    if s.is_live:
        after_move_card(s, piece, source, index, len(zone) - 1)


def seat_of_viewer(s, viewer):
    return viewer if viewer < 2 else SEER_ALL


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


def loosen_card(s, zone, lowest):
    for seat in range(2):
        if len(zone) > 1 and not sees_card(s, zone, seat):
            for piece in zone:
                set_note_card(s, piece, seat, 2 * lot_of_card(s, piece, seat) + 1)
            mingle_card(s, zone, seat, lowest)


def plain_stats_card(s, piece):
    return {
        "suit": TABLE_enum_suits[piece.design.suit],
        "rank": piece.design.rank,
        "toll": piece.design.toll,
    }


def plain_fields_card(s, piece, seat):
    return {}


def note_move_card(s, piece, zone):
    if (
        not s.is_noting
        or piece is None
        or piece.zone is None
        or piece.zone is s.every_card
    ):
        return
    is_missed = False
    for seat in range(2):
        if sees_card(s, zone, seat):
            see_card(s, piece, seat)
        elif is_loose_card(s, piece, seat) and zone is not piece.zone:
            mingle_card(s, piece.zone, seat, SEEN)
            set_note_card(s, piece, seat, 2 * lot_of_card(s, piece, seat))
        is_missed = is_missed or lot_of_card(s, piece, seat) >= SHARED
    if zone is s.gone_card and is_missed:
        keep_in_mind_card(s, piece)


def drop_stale_ids_card(s, piece):
    if 3 > 0 and s.is_live and piece is not None:
        for viewer in range(3):
            set_id_card(s, piece, viewer, good_id_card(s, piece, viewer))


def note_copy_card(s, made, original):
    if not s.is_noting:
        return
    for seat in range(2):
        if sees_card(s, made.zone, seat):
            see_card(s, original, seat)
            set_note_card(s, made, seat, SEEN)
        elif lot_of_card(s, made, seat) == SEEN:
            set_lot_card(s, made, seat, ALONE)
    if original is s.card_picked and seer_of_card(s, made.zone) != SEER_ALL:
        note_lottery_card(s, made)


def after_copy_card(s, made, original, index):
    if original.zone is not None and original.zone is not s.every_card:
        after_reveal_card(s, original, -1)
    after_move_card(s, made, None, 0, index)


def reveal_zone_card(s, zone, seat):
    for each in range(2):
        if seat == SEER_ALL or seat == each:
            for piece in zone:
                set_note_card(s, piece, each, SEEN)


def mingle_card(s, zone, seat, lowest):
    count = 0
    joined = SEEN
    for piece in zone:
        if is_loose_card(s, piece, seat) and lot_of_card(s, piece, seat) >= lowest:
            count += 1
            joined = max(joined, lot_of_card(s, piece, seat))
    if count > 1:
        if joined < SHARED:
            joined = free_lot_card(s, zone, seat)
        for each in zone:
            lot = lot_of_card(s, each, seat)
            if is_loose_card(s, each, seat) and lot >= lowest and lot != joined:
                set_lot_card(s, each, seat, joined)
                if lot >= SHARED:
                    rename_lot_card(s, zone, seat, lot, joined)


def give_ids_card(s, piece):
    for viewer in range(3):
        give_id_card(s, piece, viewer)


def before_change_card(s, piece):
    glance(s)
    drop_stale_ids_card(s, piece)
    s.arrivals = 0


def is_loose_card(s, piece, seat):
    return remainder(note_of_card(s, piece, seat), 2) == 1


def see_card(s, piece, seat):
    if (
        is_loose_card(s, piece, seat)
        and lot_of_card(s, piece, seat) != SEEN
        and piece.zone is not None
    ):
        for other in piece.zone:
            is_equal = other.design is piece.design and same_fields_card(
                s, other, piece
            )
            if is_equal and note_of_card(s, other, seat) == SEEN + 1:
                set_note_card(s, other, seat, note_of_card(s, piece, seat))
                break
    set_note_card(s, piece, seat, SEEN)


def keep_in_mind_card(s, piece):
    gone = s.gone_card
    made = None if len(gone) >= MAX_PIECES else clone_card(s, piece, gone)
    if made is not None:
        drop_references_card(s, made)
        gone.append(made)
    return made


def set_lot_card(s, piece, seat, lot):
    set_note_card(s, piece, seat, 2 * lot + remainder(note_of_card(s, piece, seat), 2))


def note_lottery_card(s, made):
    for seat in range(2):
        if not sees_card(s, made.zone, seat):
            set_note_card(s, made, seat, 2 * free_lot_card(s, made.zone, seat))
    for other in s.card_passed_over:
        copied = keep_in_mind_card(s, other)
        for each in range(2 if copied is not None else 0):
            set_note_card(s, copied, each, note_of_card(s, made, each))


def after_reveal_card(s, piece, index):
    if not s.is_live:
        return
    was_known = id_of_card(s, piece, viewer_of(s, s.viewer)) > 0
    give_ids_card(s, piece)
    number = id_of_card(s, piece, viewer_of(s, s.viewer))
    if (
        s.is_telling
        and index >= 0
        and number > 0
        and not (was_known and sees_card(s, piece.zone, s.viewer))
    ):
        happening = about_card(s, piece, "revealed", number)
        happening["index"] = index
        s.happenings.append(happening)


def free_lot_card(s, like, seat):
    lot = SHARED
    while has_lot_card(s, like, seat, lot, 3 + 1):
        lot += 1
    return lot


def rename_lot_card(s, like, seat, old, new):
    for number in range(3 + 1):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == old:
                set_lot_card(s, piece, seat, new)


def same_fields_card(s, first, second):
    return True


def draw_by_stream(s, dice, count):
    return (
        draw_xoshiro(s, s.fight_dice, count)
        if dice == STREAM_FIGHT
        else draw_xoshiro(s, other_dice(s, dice), count)
    )


def before_draw(s, bound):
    doubt(s)
    return bound


def other_dice(s, stream):
    if stream == STREAM_WORLD:
        return s.world_dice
    return s.policy_dice if stream == STREAM_POLICY else s.flavour_dice


# fmt: off
TABLE_commands = [["", 0], ["", 0], ["", 0], ["concede", 0], ["p", 1], ["s", 1]]
TABLE_ending = [None]
TABLE_entry = ["bridge"]
TABLE_enum_suits = ["oars", "ropes", "lanterns"]
TABLE_kind_card = [
    "oar1",
    "oar2",
    "oar3",
    "oar4",
    "oar5",
    "oar6",
    "rope1",
    "rope2",
    "rope3",
    "rope4",
    "rope5",
    "rope6",
    "lamp1",
    "lamp2",
    "lamp3",
    "lamp4",
    "lamp5",
    "lamp6",
]
TABLE_member_of_card = ["suit", "rank", "toll"]
TABLE_menus = [{"concede": 3, "play": 4, "p": 4, "playShown": 5, "s": 5}]
TABLE_names_in = {
    "en": {"playShown": "Play"},
    "zh": {
        "bridge": "过桥费",
        "hand": "手牌",
        "lanterns": "灯笼",
        "north": "北家",
        "oars": "桨",
        "play": "打出",
        "playShown": "打出明牌",
        "rank": "点数",
        "ropes": "绳",
        "score": "得分",
        "shown": "明牌",
        "south": "南家",
        "stock": "牌堆",
        "suit": "花色",
        "table": "桌面",
        "taken": "已赢的牌",
        "toll": "过桥费",
    },
}
TABLE_param = ["params.handSize", "params.komi"]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_plural_rule = []
TABLE_policy = ["eager", "careful", "random"]
TABLE_reason = [None, "unknownCommand", "badIndex", "notOffered", "mustFollow"]
TABLE_scene = [None]
TABLE_scene_offers = [[]]
TABLE_seat = ["north", "south"]
TABLE_study = ["mirror", "matchup"]
TABLE_test = [None, "mustFollowSuit", "equalScoresAreADraw"]
TABLE_texts_in = {
    "en": {},
    "zh": {
        "511b836a30": ["必须跟同花色"],
        "5385a9b400#ae4d": ["点数 ", 0, "，过桥费 ", 1],
        "lamp1.title": ["火星"],
        "lamp2.title": ["灯芯"],
        "lamp3.title": ["细烛"],
        "lamp4.title": ["火把"],
        "lamp5.title": ["火盆"],
        "lamp6.title": ["烽火"],
        "oar1.text#dcd6": ["点数 ", 0, "。若输掉这一墩，得 1 分。"],
        "oar1.title": ["小艇"],
        "oar2.title": ["撑篙船"],
        "oar3.title": ["舢板"],
        "oar4.title": ["渡船"],
        "oar5.title": ["驳船"],
        "oar6.title": ["桨帆船"],
        "rope1.text#dcd6": ["点数 ", 0, "。若输掉这一墩，对手随机亮出一张手牌。"],
        "rope1.title": ["绳套"],
        "rope2.title": ["细绳"],
        "rope3.title": ["纤绳"],
        "rope4.title": ["帆索"],
        "rope5.title": ["粗缆"],
        "rope6.title": ["锚索"],
    },
}
TABLE_title_of_card = [
    "﷐oar1.title﷒Skiff﷕",
    "﷐oar2.title﷒Punt﷕",
    "﷐oar3.title﷒Wherry﷕",
    "﷐oar4.title﷒Ferry﷕",
    "﷐oar5.title﷒Barge﷕",
    "﷐oar6.title﷒Galley﷕",
    "﷐rope1.title﷒Snare﷕",
    "﷐rope2.title﷒Twine﷕",
    "﷐rope3.title﷒Towline﷕",
    "﷐rope4.title﷒Halyard﷕",
    "﷐rope5.title﷒Hawser﷕",
    "﷐rope6.title﷒Cable﷕",
    "﷐lamp1.title﷒Spark﷕",
    "﷐lamp2.title﷒Wick﷕",
    "﷐lamp3.title﷒Taper﷕",
    "﷐lamp4.title﷒Torch﷕",
    "﷐lamp5.title﷒Brazier﷕",
    "﷐lamp6.title﷒Beacon﷕",
]
TABLE_unsure_question = []
TABLE_words = [None]
TUNABLES = {
    "params": {
        "handSize": 5,
        "komi": 1,
    },
    "oar1": {
        "rank": 1,
    },
    "oar2": {
        "rank": 2,
    },
    "oar3": {
        "rank": 3,
        "toll": 2,
    },
    "oar4": {
        "rank": 4,
        "toll": 1,
    },
    "oar5": {
        "rank": 5,
    },
    "oar6": {
        "rank": 6,
    },
    "rope1": {
        "suit": "ropes",
        "rank": 1,
    },
    "rope2": {
        "suit": "ropes",
        "rank": 2,
    },
    "rope3": {
        "suit": "ropes",
        "rank": 3,
        "toll": 2,
    },
    "rope4": {
        "suit": "ropes",
        "rank": 4,
        "toll": 1,
    },
    "rope5": {
        "suit": "ropes",
        "rank": 5,
    },
    "rope6": {
        "suit": "ropes",
        "rank": 6,
    },
    "lamp1": {
        "suit": "lanterns",
        "rank": 1,
    },
    "lamp2": {
        "suit": "lanterns",
        "rank": 2,
    },
    "lamp3": {
        "suit": "lanterns",
        "rank": 3,
        "toll": 2,
    },
    "lamp4": {
        "suit": "lanterns",
        "rank": 4,
    },
    "lamp5": {
        "suit": "lanterns",
        "rank": 5,
    },
    "lamp6": {
        "suit": "lanterns",
        "rank": 6,
        "toll": -2,
    },
}

MAX_INT = 1000000000000
ALONE = 1
BLANK = 5
CARD_oar1 = 0
CARD_oar2 = 1
CARD_oar4 = 3
CARD_oar5 = 4
CARD_rope1 = 6
CARD_lamp6 = 17
CARRY = 1000000000000000
COMMAND_play = 4
COMMAND_playShown = 5
ENTRY_bridge = 0
FAULTS_KEPT = 10
HIGHEST_NOTE = 1000000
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
NO_TEST = 0
OPCODE_NOTHING = 0
OPCODE_UNKNOWN = 1
OPCODE_MALFORMED = 2
OPCODE_CONCEDE = 3
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
PHASE_FAULT = 4
POLICY_eager = 0
POLICY_careful = 1
POLICY_random = 2
PREVIEWING_NOTHING = 0
PREVIEWING_TESTS = 1
PREVIEWING_RULES = 2
PREVIEWING_TABLE = 3
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_mustFollow = 4
SAVE_FORMAT = 1
SEAT_north = 0
SEAT_south = 1
SEEN = 0
SEER_NOBODY = -2
SEER_ALL = -1
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
SHARED = 2
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STUDY_mirror = 0
STUDY_matchup = 1
SUITS_lanterns = 2
TEST_mustFollowSuit = 1
TEST_equalScoresAreADraw = 2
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
    "duel.ash": [
        [14, "text_card#1"],
        [1, "hook_card_lost#1"],
        [5, "text_oar1"],
        [1, "hook_oar1_lost", "hook_oar1_lost#1", "hook_oar1_lost#2"],
        [10, "text_rope1"],
        [1, "hook_rope1_lost"],
        [2, "hook_rope1_lost_pick#1"],
        [1, "hook_rope1_lost#1", "hook_rope1_lost#2"],
        [16, "dispatch#1"],
        [7, "notes#1"],
        [5, "setup_bridge#1"],
        [3, "setup_bridge#2"],
        [3, "refuse_play", "command_play", "legal_commands#1"],
        [0, "show_commands#1", "recount_play"],
        [4, "refuse_playShown", "command_playShown", "legal_commands#2"],
        [0, "show_commands#2", "recount_playShown"],
        [5, "judge#1"],
        [1, "score"],
        [
            2,
            "invariant_cardsConserved",
            "invariant_cardsConserved#1",
            "invariant_cardsConserved#2",
        ],
        [0, "invariant_cardsConserved#3", "invariant_cardsConserved#4"],
        [4, "rule_rival", "rule_rival#1"],
        [1, "rule_held", "rule_held#1", "rule_held#2"],
        [0, "rule_held#3", "rule_held#4"],
        [1, "rule_takeOne", "rule_takeOne#1", "rule_takeOne#2"],
        [0, "rule_takeOne#3", "rule_takeOne#4"],
        [2, "rule_follows", "rule_follows#1"],
        [1, "rule_follows#2", "rule_follows#3"],
        [1, "rule_follows_any#1", "rule_follows_any_2#1"],
        [3, "rule_beats", "rule_beats#1"],
        [1, "rule_beats#2", "rule_beats#3", "rule_beats#4"],
        [0, "rule_beats#5", "rule_beats#6"],
        [3, "rule_lay", "rule_lay#1"],
        [1, "rule_lay#2"],
        [1, "rule_lay#3"],
        [3, "rule_lay#4", "rule_lay_sum#1", "rule_lay#5"],
        [0, "rule_lay#6"],
        [1, "rule_lay#7"],
        [3, "rule_lay#8"],
        [2, "rule_lay#9"],
        [3, "rule_might", "rule_might#1", "rule_might#2"],
        [0, "rule_might#3", "rule_might#4"],
        [3, "rule_thrift", "rule_thrift#1"],
        [2, "rule_thrift_count#1", "rule_thrift_count#2"],
        [1, "rule_thrift#2", "rule_thrift#3", "rule_thrift#4"],
        [0, "rule_thrift#5", "rule_thrift#6", "rule_thrift#7"],
        [0, "rule_thrift#8", "rule_thrift#9"],
        [2, "rule_thrift_look#1", "rule_thrift#10", "rule_thrift#11"],
        [0, "rule_thrift#12", "rule_thrift#13"],
        [1, "rule_thrift_look_2#1", "rule_thrift#14", "rule_thrift#15"],
        [0, "rule_thrift#16", "rule_thrift#17"],
        [3, "score_eager_play", "score_eager_play#1", "score_eager_playShown"],
        [1, "score_careful_play", "score_careful_play#1", "score_careful_playShown"],
        [0, "score_careful_playShown#1"],
        [3, "plan_mirror", "sample_mirror"],
        [6, "sample_mirror#1"],
        [7, "plan_matchup", "sample_matchup"],
        [14, "given_mustFollowSuit", "expect_mustFollowSuit"],
        [6, "given_mustFollowSuit#1", "given_mustFollowSuit#2"],
        [1, "given_mustFollowSuit#3", "given_mustFollowSuit#4"],
        [1, "given_mustFollowSuit#5", "given_mustFollowSuit#6"],
        [3, "expect_mustFollowSuit#1"],
        [4, "given_equalScoresAreADraw", "expect_equalScoresAreADraw"],
        [4, "given_equalScoresAreADraw#1", "given_equalScoresAreADraw#2"],
        [1, "given_equalScoresAreADraw#3", "given_equalScoresAreADraw#4"],
    ],
}


class Xoshiro:
    __slots__ = ["is_seeded", "a", "b", "c", "d"]


class Slot:
    __slots__ = [
        "count", "total", "carried", "lowest", "highest", "lowest_run",
        "highest_run"
    ]


class Piece_card:
    __slots__ = [
        "design", "zone", "note_0", "note_1", "id_0", "id_1", "id_2",
        "number"
    ]


class Design_card:
    __slots__ = ["index", "suit", "rank", "toll"]


class Piece_seat:
    __slots__ = ["design", "zone", "score", "number"]


class Design_seat:
    __slots__ = ["index"]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "active", "world_dice", "policy_dice", "fight_dice", "flavour_dice",
        "pieces", "test", "steps", "stream", "run", "opcode", "word",
        "index0", "options", "led", "tricks", "params_handSize",
        "params_komi", "stock", "table", "taken", "every_card",
        "north_hand", "north_shown", "south_hand", "south_shown",
        "every_seat", "seats", "gone_card", "watcher", "scoring", "peeked",
        "is_watched", "broken_cardsConserved", "conceded", "rotation",
        "pinned", "fault", "words", "is_live", "viewer", "base", "dropped",
        "unset", "sights", "happenings", "glanced", "glances_left",
        "is_telling", "language", "spoken", "previewing", "open_study",
        "slots", "needs_notes", "fault_count", "faults", "is_forgetful",
        "misfits", "is_noting", "last_ids", "sources", "spoken_count",
        "packed", "cursor", "card_picked", "card_mentioned",
        "card_mentions", "card_kept", "seat_kept", "element", "arrivals",
        "card_passed_over", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.index0 = s.tricks = s.params_handSize = s.params_komi = 0
        s.watcher = s.rotation = s.viewer = s.glances_left = 0
        s.previewing = s.open_study = s.fault_count = s.misfits = 0
        s.spoken_count = s.cursor = s.element = s.arrivals = 0
        s.won = s.ended = s.scoring = s.peeked = False
        s.is_watched = s.broken_cardsConserved = s.is_live = s.is_telling = False
        s.needs_notes = s.is_forgetful = s.is_noting = False
        s.lines = s.ledger = s.active = s.world_dice = None
        s.policy_dice = s.fight_dice = s.flavour_dice = s.led = None
        s.conceded = s.pinned = s.fault = s.words = None
        s.base = s.dropped = s.unset = s.sights = None
        s.happenings = s.glanced = s.language = s.spoken = None
        s.faults = s.last_ids = s.sources = s.card_picked = None
        s.card_mentions = None
        s.options = []
        s.stock = []
        s.table = []
        s.taken = []
        s.every_card = []
        s.north_hand = []
        s.north_shown = []
        s.south_hand = []
        s.south_shown = []
        s.every_seat = []
        s.seats = []
        s.gone_card = []
        s.slots = []
        s.packed = []
        s.card_mentioned = []
        s.card_kept = []
        s.seat_kept = []
        s.card_passed_over = []


def share_tunables(s, tuned):
    s.params_handSize = tuned.params_handSize
    s.params_komi = tuned.params_komi
    s.every_card = tuned.every_card
    s.every_seat = tuned.every_seat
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
