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


def next_seat(s, seat):
    return s.seats[remainder(seat.design.index + 1, 2)]


def rule_pay(s, loser, stake):
    take_step(s, "rule_pay#1")
    present(loser, "rule_pay#2")
    loser.chips = checked(loser.chips - stake, "rule_pay#3")
    piece = next_seat(s, present(loser, "rule_pay#4"))
    piece.chips = checked(piece.chips + stake, "rule_pay#5")


def seat_hand(s, seat):
    if seat.design.index == SEAT_opener:
        return s.opener_hand
    return s.dealer_hand


def rule_showdown_least(s):
    best = None
    record = 0
    for s_ in s.seats:
        score_ = piece_at(seat_hand(s, s_), 0, "rule_showdown_least#1").design.height
        if best is None or score_ < record:
            best = s_
            record = score_
    return best


def rule_showdown(s, stake):
    take_step(s, "rule_showdown#1")
    for s_ in s.seats:
        take_step(s, "rule_showdown#2")
    rule_pay(s, rule_showdown_least(s), stake)


def deciding_seat(s):
    return s.kept_seat[0] if len(s.waiting) > 0 else s.active


def sees_card(s, zone, seat):
    if zone is s.deck:
        return False
    if zone is s.opener_hand:
        return seat == SEAT_opener
    if zone is s.dealer_hand:
        return seat == SEAT_dealer
    return True


def rule_holds_look(s, s_):
    zone = seat_hand(s, present(s_, "rule_holds_look#1"))
    if s.scoring and not sees_card(s, zone, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "rule_holds_look#2")
    return zone


def rule_holds(s, s_, d):
    take_step(s, "rule_holds#1")
    return same_design_card(s, piece_at(rule_holds_look(s, s_), 0, "rule_holds#2"), d)


def rule_deal_first(s, a):
    for c in s.deck:
        if same_design_card(s, c, a):
            return c
    return None


def rule_deal_first_2(s, b):
    for c in s.deck:
        if same_design_card(s, c, b):
            return c
    return None


def rule_deal(s, a, b):
    take_step(s, "rule_deal#1")
    for s_ in s.seats:
        take_step(s, "rule_deal#2")
        move_zone_card(s, seat_hand(s, s_), s.deck)
    move_piece_card(s, rule_deal_first(s, a), s.opener_hand, "rule_deal#3")
    move_piece_card(s, rule_deal_first_2(s, b), s.dealer_hand, "rule_deal#4")


def text_card(s, self_):
    take_step(s, "text_card#1")
    return ""


def score(s, s_):
    return s_.chips


def state_kuhn(s):
    s.active = s.seats[0]
    for self_ in s.seats:
        self_.chips = 0


def setup_kuhn(s):
    copy_zone_card(s, s.every_card, s.deck, "setup_kuhn#1")
    shuffle_card_xoshiro(s, s.fight_dice, s.deck)
    for s_ in s.seats:
        take_step(s, "setup_kuhn#2")
        move_piece_card(
            s, piece_at(s.deck, 0, "setup_kuhn#3"), seat_hand(s, s_), "setup_kuhn#4"
        )


def flow(s):
    at = 0
    s_index = 0
    s_ = None
    skipping = False
    answer_ = 0
    me = None
    answer_2 = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_flow_at_choose_check:
            skipping = pop_kept_int(s) != 0
            s_index = pop_kept_int(s)
            s_ = pop_kept_seat(s)
        elif at == AT_flow_at_choose_fold:
            me = pop_kept_seat(s)
    else:
        s_index = 0
    while at != 0 or s_index < len(s.seats):
        if at == 0:
            s_ = s.seats[s_index]
            take_step(s, "flow#1")
            skipping = False
        if at <= AT_flow_at_choose_check:
            at = 0
            answer_ = flow_choose_check(s, s_)
            if len(s.waiting) > 0:
                s.kept_seat.append(s_)
                s.kept_int.append(s_index)
                s.kept_int.append(1 if skipping else 0)
                s.waiting.append(AT_flow_at_choose_check)
                return
            if answer_ == 1:
                skipping = True
        if not skipping if at == 0 else at <= AT_flow_at_choose_fold:
            if at == 0:
                me = next_seat(s, s_)
            at = 0
            answer_2 = flow_choose_fold(s, me)
            if len(s.waiting) > 0:
                s.kept_seat.append(me)
                s.waiting.append(AT_flow_at_choose_fold)
                return
            if answer_2 == 1:
                rule_pay(s, me, 1)
            else:
                rule_showdown(s, 2)
            return
        s_index += 1
    rule_showdown(s, 1)


def judge(s):
    pass


def go_on(s):
    s.phase = PHASE_SCENE
    s.stream = STREAM_WORLD
    s.phase = PHASE_OVER


def setup(s):
    pass


def start_(s):
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        setup(s)
        state_kuhn(s)
        s.fights = 1
    begin_fight(s)
    if len(s.waiting) > 0:
        s.waiting.append(AT_start_at_begin_fight)
        return
    if s.ended:
        go_on(s)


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
    start_(s)
    settle(s)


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


def concede(s):
    s.conceded = s.seats[s.conceder]
    s.won = s.conceder != 0 and first_is_alone_ahead(s)
    s.ended = True
    return NO_REASON


def attempt(s, opcode):
    if opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    elif opcode == OPCODE_CONCEDE:
        return concede(s)
    else:
        return REASON_notOffered if opcode > OPCODE_CONCEDE else REASON_unknownCommand


def carry_out(s, opcode, fighting):
    reason = attempt(s, opcode)
    if reason != NO_REASON:
        s.refusal = reason
        s.rejects += 1
    elif fighting:
        if not s.ended:
            judge(s)
        if s.ended:
            go_on(s)


def dispatch(s, opcode):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        raise Fault("limit", "dispatch#1")
    s.commands += 1
    s.steps = 0
    fighting = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting else STREAM_WORLD
    if fighting and opcode == OPCODE_CONCEDE:
        s.conceder = deciding_seat(s).design.index
        abandon(s)
    if len(s.waiting) > 0:
        s.refusal = answer(s, opcode)
        if s.refusal != NO_REASON:
            s.rejects += 1
        else:
            resume(s)
    else:
        s.refusal = NO_REASON
        carry_out(s, opcode, fighting)
    settle(s)
    return s.refusal


def flow_choose_check(s, me):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    s.kept_seat.append(me)
    s.waiting.append(AT_flow_choose_check)
    return 0


def choice_flow_choose_check_check(s):
    s.answer = 1
    return NO_REASON


def choice_flow_choose_check_bet(s):
    s.answer = 2
    return NO_REASON


def flow_choose_fold(s, me):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    s.kept_seat.append(me)
    s.waiting.append(AT_flow_choose_fold)
    return 0


def choice_flow_choose_fold_fold(s):
    s.answer = 1
    return NO_REASON


def choice_flow_choose_fold_call(s):
    s.answer = 2
    return NO_REASON


def answer(s, opcode):
    if s.waiting[0] == AT_flow_choose_check:
        if opcode == ANSWER_check:
            return choice_flow_choose_check_check(s)
        elif opcode == ANSWER_bet:
            return choice_flow_choose_check_bet(s)
    elif s.waiting[0] == AT_flow_choose_fold:
        if opcode == ANSWER_fold:
            return choice_flow_choose_fold_fold(s)
        elif opcode == ANSWER_call:
            return choice_flow_choose_fold_call(s)
    if opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    if opcode <= OPCODE_CONCEDE:
        return REASON_unknownCommand
    return REASON_notOffered


def forget_removed(s):
    pass


def active_seat(s):
    return deciding_seat(s).design.index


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
        and (s.phase != PHASE_OVER if len(s.waiting) > 0 else s.phase != PHASE_SCENE)
        and len(s.seats) == 2
        and lies_in_seat(s, s.active, s.seats)
        and s.seats[0].design.index == 0
        and s.seats[1].design.index == 1
    )


def score_sound_bet(s):
    me = deciding_seat(s)
    return (
        1
        if me is s.seats[SEAT_dealer]
        and (
            rule_holds(s, me, s.every_card[CARD_king])
            or rule_holds(s, me, s.every_card[CARD_jack])
            and roll_xoshiro(s, s.policy_dice, 1, 3, "score_sound_bet#1") == 1
        )
        else -1
    )


def score_sound_call(s):
    me = deciding_seat(s)
    return (
        1
        if rule_holds(s, me, s.every_card[CARD_king])
        or rule_holds(s, me, s.every_card[CARD_queen])
        and roll_xoshiro(s, s.policy_dice, 1, 3, "score_sound_call#1") == 1
        else -1
    )


def scores_sound(s, opcode):
    if opcode == ANSWER_bet:
        return score_sound_bet(s)
    elif opcode == ANSWER_call:
        return score_sound_call(s)
    else:
        return 0


def policy_sound(s):
    list_legal(s)
    count = divide(len(s.options), 1)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        start__ = position_ * 1
        score_ = scores_sound(s, s.options[start__])
        if position_ == 0 or score_ > record:
            best = position_
            record = score_
    start_2 = best * 1
    s.opcode = s.options[start_2]
    s.scoring = False


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 1)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    start__ = draw_xoshiro(s, s.policy_dice, count) * 1
    s.opcode = s.options[start__]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_sound:
        policy_sound(s)
    elif policy == POLICY_random:
        policy_random(s)


def given_checkedDown(s):
    rule_deal(s, s.every_card[CARD_queen], s.every_card[CARD_jack])


def given_aBluffWorks(s):
    rule_deal(s, s.every_card[CARD_jack], s.every_card[CARD_queen])


def given_aLateCall(s):
    rule_deal(s, s.every_card[CARD_queen], s.every_card[CARD_king])


def begin_fight(s):
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        retire_card(s, s.deck)
        retire_card(s, s.opener_hand)
        retire_card(s, s.dealer_hand)
        s.phase = PHASE_FIGHT
        s.won = False
        s.ended = False
        s.conceded = None
        reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
        s.stream = STREAM_FIGHT
        state_kuhn(s)
        setup_kuhn(s)
        if s.test == TEST_checkedDown:
            given_checkedDown(s)
        elif s.test == TEST_aBluffWorks:
            given_aBluffWorks(s)
        elif s.test == TEST_aLateCall:
            given_aLateCall(s)
        s.flowing = True
    flow(s)
    if len(s.waiting) > 0:
        s.waiting.append(AT_begin_fight_at_flow)
        return
    s.flowing = False
    judge(s)
    if not s.ended:
        s.won = first_is_alone_ahead(s)
        s.ended = True


def pop_kept_int(s):
    last = len(s.kept_int) - 1
    value = s.kept_int[last]
    del s.kept_int[last:]
    return value


def pop_kept_seat(s):
    last = len(s.kept_seat) - 1
    value = s.kept_seat[last]
    del s.kept_seat[last:]
    return value


def pop_waiting(s):
    last = len(s.waiting) - 1
    value = s.waiting[last]
    del s.waiting[last:]
    return value


def resume(s):
    outermost = s.waiting[len(s.waiting) - 1]
    if outermost >= 5 and outermost <= 5:
        start_(s)


def abandon(s):
    s.waiting.clear()
    s.kept_seat.clear()
    s.kept_int.clear()
    s.flowing = False


def settle(s):
    while len(s.waiting) > 0 and s.phase == PHASE_FIGHT and s.ended:
        abandon(s)
        go_on(s)


def legal_commands(s):
    pass


def legal_in_flow_choose_check(s):
    s.options.append(ANSWER_check)
    s.options.append(ANSWER_bet)


def legal_in_flow_choose_fold(s):
    s.options.append(ANSWER_fold)
    s.options.append(ANSWER_call)


def list_legal(s):
    s.steps = 0
    s.options.clear()
    if len(s.waiting) > 0:
        if s.phase < PHASE_OVER:
            if s.waiting[0] == AT_flow_choose_check:
                legal_in_flow_choose_check(s)
            elif s.waiting[0] == AT_flow_choose_fold:
                legal_in_flow_choose_fold(s)
    elif s.phase == PHASE_FIGHT:
        legal_commands(s)


def derive(s):
    pass


def expect_checkedDown(s):
    results = []
    s.steps = 0
    results.append(s.won and s.seats[SEAT_opener].chips == 1)
    return results


def expect_aBluffWorks(s):
    results = []
    s.steps = 0
    results.append(s.won and s.seats[SEAT_dealer].chips == -1)
    return results


def rank(s, seat):
    rank_ = 1
    for index in range(2):
        other = s.seats[index]
        if other is not seat and is_above(s, other, seat):
            rank_ += 1
    return rank_


def expect_aLateCall(s):
    results = []
    s.steps = 0
    results.append(
        s.rejects == 1
        and s.ended
        and s.seats[SEAT_opener].chips == -2
        and rank(s, s.seats[SEAT_dealer]) == 1
    )
    return results


def check_expects(s, test):
    if test == TEST_checkedDown:
        return expect_checkedDown(s)
    elif test == TEST_aBluffWorks:
        return expect_aBluffWorks(s)
    elif test == TEST_aLateCall:
        return expect_aLateCall(s)
    else:
        return None


def plan_chance(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    rows = []
    slot = 2
    s.steps = 0
    rows.append({"metric": "firstWins", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append({"metric": "chipsMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append(
        {"metric": "calledPermille", "row": None, "slot": slot, "constants": []}
    )
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def magnitude(s, value):
    return max(value, -value)


def sample_chance(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        permille = 1 if s.won else 0
        s.steps = 0
        mean = checked(1000 * s.seats[SEAT_opener].chips, "sample_chance#1")
        s.steps = 0
        permille_2 = 1 if magnitude(s, s.seats[SEAT_opener].chips) == 2 else 0
        observe(s, 2, permille)
        observe(s, 3, mean)
        observe(s, 4, permille_2)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)


def study_chance(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_kuhn, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_random(s)
            dispatch(s, s.opcode)
        sample_chance(s)


def plan_equilibrium(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    rows = []
    slot = 2
    s.steps = 0
    rows.append({"metric": "chipsMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_equilibrium(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        mean = checked(1000 * s.seats[SEAT_opener].chips, "sample_equilibrium#1")
        observe(s, 2, mean)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)


def study_equilibrium(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_kuhn, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_sound(s)
            dispatch(s, s.opcode)
        sample_equilibrium(s)


def plan_study(s, study):
    if study == STUDY_chance:
        return plan_chance(s)
    elif study == STUDY_equilibrium:
        return plan_equilibrium(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_chance:
        study_chance(s, first, last)
    elif study == STUDY_equilibrium:
        study_equilibrium(s, first, last)


def make_digest(s):
    s.steps = 0
    digest_ = {}
    digest_["active"] = design_name_seat(s, s.active)
    if len(s.waiting) > 0:
        digest_["asking"] = TABLE_asking[s.waiting[0]] if len(s.waiting) > 0 else None
    digest_["dealer.chips"] = s.seats[SEAT_dealer].chips
    digest_["dealer.hand"] = design_names_card(s, s.dealer_hand)
    digest_["deck"] = design_names_card(s, s.deck)
    digest_["opener.chips"] = s.seats[SEAT_opener].chips
    digest_["opener.hand"] = design_names_card(s, s.opener_hand)
    digest_["won"] = s.won
    return digest_


def ranks(s):
    ranks_ = {}
    for index in range(2):
        ranks_[TABLE_seat[index]] = rank(s, s.seats[index])
    return ranks_


def make_status(s, deep):
    s.steps = 0
    broken = []
    ranks_ = None
    if deep and s.ended:
        ranks_ = ranks(s)
    return {
        "entry": TABLE_entry[s.entry],
        "seed": s.seed,
        "phase": TABLE_phase[s.phase],
        "scene": TABLE_scene[s.scene],
        "ending": TABLE_ending[s.ending],
        "active": design_name_seat(s, deciding_seat(s)),
        "won": s.won,
        "ended": s.ended,
        "encounter": s.encounter,
        "rejects": s.rejects,
        "broken": broken,
        "channels": [],
        "lines": s.lines,
        "ledger": s.ledger,
        "asking": TABLE_asking[s.waiting[0]] if len(s.waiting) > 0 else None,
        "ranks": ranks_,
    }


def show_piece_card(s, piece):
    if piece is None:
        return None
    s.steps = 0
    return {
        "kind": "card",
        "design": design_name_card(s, piece),
        "title": title_of_card(s, piece),
        "text": text_card(s, piece),
        "stats": {"height": piece.design.height},
        "fields": {},
    }


def zone_label_card(s, zone):
    if zone is s.deck:
        return "deck"
    if zone is s.opener_hand:
        return "opener.hand"
    if zone is s.dealer_hand:
        return "dealer.hand"
    return "every card"


def zone_seat_card(s, zone):
    if zone is s.opener_hand:
        return "opener"
    if zone is s.dealer_hand:
        return "dealer"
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


def show_commands(s, options):
    pass


def show_choices_flow_choose_check(s, options):
    options.append(
        {
            "command": ANSWER_check,
            "name": "check",
            "label": "Check",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ANSWER_bet,
            "name": "bet",
            "label": "Bet 1",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_flow_choose_fold(s, options):
    options.append(
        {
            "command": ANSWER_fold,
            "name": "fold",
            "label": "Fold",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ANSWER_call,
            "name": "call",
            "label": "Call",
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
    prompt = None
    s.steps = 0
    if len(s.waiting) > 0 and not (s.phase == PHASE_FIGHT):
        pass
    else:
        zones.append(show_zone_card(s, s.deck, seat))
        values.append(
            {
                "name": "opener.chips",
                "value": s.seats[SEAT_opener].chips,
                "maximum": None,
            }
        )
        zones.append(show_zone_card(s, s.opener_hand, seat))
        values.append(
            {
                "name": "dealer.chips",
                "value": s.seats[SEAT_dealer].chips,
                "maximum": None,
            }
        )
        zones.append(show_zone_card(s, s.dealer_hand, seat))
    s.steps = 0
    if seat == deciding_seat(s).design.index:
        if len(s.waiting) > 0:
            if s.phase < PHASE_OVER:
                if s.waiting[0] == AT_flow_choose_check:
                    show_choices_flow_choose_check(s, options)
                elif s.waiting[0] == AT_flow_choose_fold:
                    show_choices_flow_choose_fold(s, options)
        elif s.phase == PHASE_FIGHT:
            show_commands(s, options)
    return {
        "values": values,
        "pieces": pieces,
        "zones": zones,
        "options": options,
        "prompt": prompt,
    }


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
    s.options.clear()
    s.waiting.clear()
    s.scoring = False
    s.kept_seat.clear()
    s.conceded = None
    s.flowing = False
    s.kept_int.clear()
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
            name = as_text(key)
            parts = split_name(s, name)
            if parts[1] == "":
                refuse_tunable(s, name)
            values = {}
            values[parts[1]] = given.get(name)
            set_tunables(s, parts[0], values)
            s.pinned[name] = given.get(name)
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
    number = read_name(s, TABLE_entry, "kuhn" if entry is None else entry, "the entry")
    leave_look_ahead(s)
    s.fault = None
    begin(s, number, seed, read_name(s, TABLE_test, test, "the test"))


def stop_at_fault(s, code, place, site):
    leave_look_ahead(s)
    s.phase = PHASE_FAULT
    s.fault = {"code": code, "position": place, "site": site}
    abandon(s)
    forget_removed(s)


def done(s):
    return s.phase >= PHASE_OVER


def legal(s):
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
    return TABLE_reason[dispatch_read(s, reading[0], reading[1])]


def choose(s, policy):
    names = policy if shape(policy) == SHAPE_LIST else [policy]
    if len(names) < 1 or len(names) > max(1, len(TABLE_seat)):
        raise ValueError("give one policy, or one for each seat")
    numbers = []
    for name in names:
        numbers.append(read_name(s, TABLE_policy, name, "the policy"))
    if s.phase >= PHASE_OVER:
        return None
    choose_command(s, numbers[min(active_seat(s), len(numbers) - 1)])
    if s.word > 0 or s.opcode == OPCODE_NOTHING:
        return TABLE_words[s.word]
    return write_word(s, s.opcode, chosen_indices(s))


def digest(s):
    return make_digest(s)


def status(s, deep):
    found = make_status(s, deep)
    found["lines"] = said_lines(s)
    found["ledger"] = copied_rows(s, s.ledger)
    found["fault"] = None if s.fault is None else copied_rows(s, [s.fault])[0]
    return found


def view(s, seat):
    found = make_view(
        s,
        active_seat(s) if seat is None else read_name(s, TABLE_seat, seat, "the seat"),
    )
    for option in found.get("options"):
        option["command"] = write_word(s, option.get("command"), option.get("indices"))
    return found


def said_lines(s):
    return copied_rows(s, s.lines)


def snapshot(s):
    return [packed_numbers(s), s.lines, s.ledger, s.fault]


def restore(s, taken):
    make_lists(s)
    unpack_numbers(s, taken[0])
    s.lines = copied_rows(s, taken[1])
    s.ledger = copied_rows(s, taken[2])
    s.fault = taken[3]


def save(s):
    saved = {"format": SAVE_FORMAT, "tunables": s.pinned}
    state = save_state(s)
    for section in list(state):
        saved[as_text(section)] = state.get(as_text(section))
    saved["fault"] = s.fault
    return saved


def load_(s, saved):
    expect_key(s, saved, "format", "")
    if shape(saved.get("format")) != SHAPE_INT or saved.get("format") != SAVE_FORMAT:
        found = describe(s, saved.get("format"))
        raise ValueError(
            "the save has format "
            + found
            + ", and this kernel reads format "
            + str(SAVE_FORMAT)
        )
    expect_key(s, saved, "tunables", "")
    expect(s, shape(saved.get("tunables")) == SHAPE_RECORD, "tunables")
    tune(s, saved.get("tunables"))
    expect_key(s, saved, "fault", "")
    blank = save(s)
    for section in list(blank):
        if (
            as_text(section) != "tunables"
            and shape(blank.get(as_text(section))) == SHAPE_RECORD
        ):
            expect_keys(
                s,
                saved.get(as_text(section)),
                blank.get(as_text(section)),
                as_text(section),
            )
    for extra in list(saved):
        if position(list(blank), extra) < 0:
            expect_keys(s, saved.get(as_text(extra)), {}, as_text(extra))
    load_state(s, saved)
    reseed_xoshiro(s, s.policy_dice, s.seed, STREAM_POLICY)
    s.fault = saved.get("fault")
    expect(
        s, is_flat(s, s.fault) if s.phase == PHASE_FAULT else s.fault is None, "fault"
    )
    expect(s, is_consistent(s), "machine")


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
        s.every_card.append(card_made)
    for seat_index in range(len(TABLE_seat)):
        seat_made = Piece_seat()
        seat_made.design = Design_seat()
        seat_made.design.index = seat_index
        seat_made.zone = s.every_seat
        s.every_seat.append(seat_made)
    for card_piece in s.every_card:
        card_piece.design.height = 0
    for seat_piece in s.every_seat:
        seat_piece.chips = 0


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


def split_name(s, name):
    parts = ["", ""]
    at = 0
    for letter in list(name):
        if at == 0 and as_text(letter) == ".":
            at = 1
        else:
            parts[at] = parts[at] + as_text(letter)
    return parts


def refuse_tunable(s, name):
    raise ValueError(
        "there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT"
    )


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
                listed = listed + ((", " if listed != "" else "") + names[index])
        raise ValueError(
            what + " must be one of: " + listed + "; not " + describe(s, value)
        )
    return number


def leave_look_ahead(s):
    pass


def write_word(s, opcode, indices):
    command = TABLE_commands[opcode]
    name = command[0]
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
        name = name + spelt[at]
        opcode = menu.get(name)
        if TABLE_answers.get(name) is not None and (
            opcode is None or len(s.waiting) > 0
        ):
            opcode = TABLE_answers.get(name)
        indices = None if opcode is None else read_indices(s, spelt, at + 1)
        if indices is not None:
            fits = len(indices) == TABLE_commands[opcode][1]
            reading = [opcode, indices] if fits else [OPCODE_MALFORMED, []]
    return reading


def dispatch_read(s, opcode, indices):
    return dispatch(s, opcode)


def chosen_indices(s):
    return []


def copied_rows(s, rows):
    copies = []
    for row in rows:
        copied = {}
        for key in list(row):
            copied[as_text(key)] = row.get(as_text(key))
        copies.append(copied)
    return copies


def packed_numbers(s):
    pack_state(s)
    numbers = []
    for number in s.packed:
        numbers.append(number)
    drop_frames(s)
    return numbers


def unpack_numbers(s, numbers):
    for number in numbers:
        s.packed.append(number)
    s.cursor = 0
    clear_zones(s)
    unpack_state(s)
    drop_frames(s)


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
    waiting = {
        "frames": save_frames(s),
        "test": TABLE_test[s.test],
        "flowing": s.flowing,
    }
    waiting["seal"] = seal_of(s, waiting, 0)
    zones = {
        "deck": save_zone_card(s, s.deck),
        "opener.hand": save_zone_card(s, s.opener_hand),
        "dealer.hand": save_zone_card(s, s.dealer_hand),
        "every seat": save_zone_seat(s, s.seats),
    }
    dice = {
        "world": save_dice_xoshiro(s, s.world_dice),
        "fight": save_dice_xoshiro(s, s.fight_dice),
        "flavour": save_dice_xoshiro(s, s.flavour_dice),
    }
    return {"machine": machine, "waiting": waiting, "zones": zones, "dice": dice}


def expect_key(s, holder, key, prefix):
    if (
        shape(holder) != SHAPE_RECORD
        or holder.get(key) is None
        and position(list(holder), key) < 0
    ):
        raise ValueError("the save has no " + prefix + key)


def expect(s, holds, what):
    if not holds:
        raise ValueError(
            "the save's " + what + " is damaged, or does not fit this spec"
        )


def expect_keys(s, holder, like, what):
    wanted = list(like)
    for key in wanted:
        expect_key(s, holder, as_text(key), what + ".")
    if holder is not None:
        expect(s, shape(holder) == SHAPE_RECORD, what)
        for extra in list(holder):
            if like.get(as_text(extra)) is None and position(wanted, extra) < 0:
                raise ValueError(
                    "the save has "
                    + what
                    + "."
                    + as_text(extra)
                    + ", which this spec does not"
                )


def load_state(s, save_):
    expect(
        s,
        read_int(s, save_.get("waiting").get("seal"), "waiting.seal")
        == seal_of(s, save_.get("waiting"), 0),
        "waiting",
    )
    machine = save_.get("machine")
    waiting = save_.get("waiting")
    zones = save_.get("zones")
    load_pieces_card(s, s.deck, zones.get("deck"), "zones.deck")
    load_pieces_card(s, s.opener_hand, zones.get("opener.hand"), "zones.opener.hand")
    load_pieces_card(s, s.dealer_hand, zones.get("dealer.hand"), "zones.dealer.hand")
    load_pieces_seat(s, s.seats, zones.get("every seat"), "zones.every seat")
    dice = save_.get("dice")
    s.entry = read_name(s, TABLE_entry, machine.get("entry"), "machine.entry")
    s.seed = read_int(s, machine.get("seed"), "machine.seed")
    s.phase = read_name(s, TABLE_phase, machine.get("phase"), "machine.phase")
    s.scene = read_name(s, TABLE_scene, machine.get("scene"), "machine.scene")
    s.ending = read_name(s, TABLE_ending, machine.get("ending"), "machine.ending")
    s.won = read_bool(s, machine.get("won"), "machine.won")
    s.ended = read_bool(s, machine.get("ended"), "machine.ended")
    s.rejects = read_int(s, machine.get("rejects"), "machine.rejects")
    s.commands = read_int(s, machine.get("commands"), "machine.commands")
    s.fights = read_int(s, machine.get("fights"), "machine.fights")
    s.encounter = read_int(s, machine.get("encounter"), "machine.encounter")
    s.lines = read_rows(s, machine.get("lines"), "machine.lines")
    s.ledger = read_rows(s, machine.get("ledger"), "machine.ledger")
    s.active = read_piece_seat(s, s.every_seat, machine.get("active"), "machine.active")
    s.conceded = read_piece_seat(
        s, s.every_seat, machine.get("conceded"), "machine.conceded"
    )
    s.test = read_name(s, TABLE_test, waiting.get("test"), "waiting.test")
    s.flowing = read_bool(s, waiting.get("flowing"), "waiting.flowing")
    load_zone_card(s, s.deck, zones.get("deck"), "zones.deck")
    load_zone_card(s, s.opener_hand, zones.get("opener.hand"), "zones.opener.hand")
    load_zone_card(s, s.dealer_hand, zones.get("dealer.hand"), "zones.dealer.hand")
    load_zone_seat(s, s.seats, zones.get("every seat"), "zones.every seat")
    load_dice_xoshiro(s, s.world_dice, dice.get("world"), "dice.world")
    load_dice_xoshiro(s, s.fight_dice, dice.get("fight"), "dice.fight")
    load_dice_xoshiro(s, s.flavour_dice, dice.get("flavour"), "dice.flavour")
    load_frames(s, save_.get("waiting").get("frames"))


def reseed_xoshiro(s, dice, seed, k):
    dice.a = seed
    dice.b = k
    dice.c = 0
    dice.d = 0
    dice.is_seeded = False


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
    return number >= 0


def set_member_card(s, piece, member, value, name):
    number = position(TABLE_member_of_card, member)
    if number == 0:
        piece.design.height = read_int(s, value, name)
    return number >= 0


def read_indices(s, spelt, start__):
    indices = []
    digits = list("0123456789")
    index = -1
    for at in range(start__, len(spelt)):
        digit = position(digits, spelt[at])
        if digit >= 0:
            index = min(max(index, 0) * 10 + digit, INDEX_CAP)
        elif index >= 0 and spelt[at] == "," and at + 1 < len(spelt):
            indices.append(index)
            index = -1
        else:
            return None
    if index >= 0:
        indices.append(index)
    return indices


def design_name_seat(s, piece):
    return None if piece is None else TABLE_seat[piece.design.index]


def design_names_card(s, zone):
    names = []
    for piece in zone:
        names.append(TABLE_kind_card[piece.design.index])
    return names


def pack_state(s):
    pack_zone_card(s, s.deck)
    pack_zone_card(s, s.opener_hand)
    pack_zone_card(s, s.dealer_hand)
    pack_zone_seat(s, s.seats)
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
    s.packed.append(len(s.waiting))
    for at in range(len(s.waiting)):
        s.packed.append(s.waiting[at])
    for piece_4 in s.seats:
        s.packed.append(piece_4.chips)
    s.packed.append(len(s.kept_seat))
    for at_2 in range(len(s.kept_seat)):
        s.packed.append(piece_number_seat(s, s.kept_seat[at_2]))
    s.packed.append(piece_number_seat(s, s.conceded))
    s.packed.append(1 if s.flowing else 0)
    s.packed.append(len(s.kept_int))
    for at_3 in range(len(s.kept_int)):
        s.packed.append(s.kept_int[at_3])


def drop_frames(s):
    s.packed.clear()
    s.seat_kept.clear()


def clear_zones(s):
    s.deck.clear()
    s.opener_hand.clear()
    s.dealer_hand.clear()
    s.seats.clear()
    s.pieces = 0


def unpack_state(s):
    unpack_zone_card(s, s.deck)
    unpack_zone_card(s, s.opener_hand)
    unpack_zone_card(s, s.dealer_hand)
    unpack_zone_seat(s, s.seats)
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
    s.waiting.clear()
    for at in range(next_number(s)):
        s.waiting.append(0)
        s.waiting[at] = next_number(s)
    for piece_4 in s.seats:
        piece_4.chips = next_number(s)
    s.kept_seat.clear()
    for at_2 in range(next_number(s)):
        s.kept_seat.append(None)
        s.kept_seat[at_2] = next_piece_seat(s, s.every_seat)
    s.conceded = next_piece_seat(s, s.every_seat)
    s.flowing = next_number(s) != 0
    s.kept_int.clear()
    for at_3 in range(next_number(s)):
        s.kept_int.append(0)
        s.kept_int[at_3] = next_number(s)


def save_piece_seat(s, piece):
    if piece is None or piece.zone is None:
        return None
    if piece.zone is s.every_seat:
        return TABLE_seat[piece.design.index]
    return [zone_name_seat(s, piece.zone), piece.zone.index(piece)]


def save_frames(s):
    frames = []
    cursors = {}
    for point in s.waiting:
        kept = {}
        for local in TABLE_frame[point][2]:
            stack = local[2]
            start__ = 0 if cursors.get(stack) is None else cursors.get(stack)
            values = []
            for offset in range(max(1, local[3])):
                values.append(save_kept(s, local[1], start__ + offset))
            cursors[stack] = start__ + len(values)
            kept[local[0]] = values if local[3] > 0 else values[0]
        frames.append({"at": TABLE_resume_point[point], "locals": kept})
    return frames


def seal_of(s, value, depth):
    expect(s, depth < 10, "waiting")
    seal = shape(value)
    if shape(value) == SHAPE_INT:
        seal += (remainder(value, SEAL_MODULUS) + SEAL_MODULUS) * 7
    elif shape(value) == SHAPE_BOOL:
        seal += 7 if value else 0
    elif shape(value) == SHAPE_TEXT:
        for letter in list(as_text(value)):
            seal = remainder(seal * 131 + ord(as_text(letter)), SEAL_MODULUS)
    elif shape(value) == SHAPE_LIST:
        for item in value:
            seal = remainder(seal * 131 + seal_of(s, item, depth + 1), SEAL_MODULUS)
    elif shape(value) == SHAPE_RECORD:
        for key in list(value):
            if depth > 0 or as_text(key) != "seal":
                seal += seal_of(s, [key, value.get(as_text(key))], depth + 1)
    return remainder(seal, SEAL_MODULUS)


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


def read_int(s, value, what):
    if shape(value) != SHAPE_INT or value > MAX_INT or value < -1000000000000:
        raise ValueError(
            what + " must be a whole number within ±10^12, not " + describe(s, value)
        )
    return value


def load_pieces_card(s, zone, rows, what):
    every = s.every_card
    expect_list(s, rows, 0, MAX_PIECES - s.pieces, what)
    s.pieces += len(rows)
    for row in rows:
        expect_list(s, row, 2, 2, what)
        zone.append(
            clone_card(
                s,
                every[read_name(s, TABLE_kind_card, row[0], "a design in " + what)],
                zone,
            )
        )


def load_pieces_seat(s, zone, rows, what):
    every = s.every_seat
    expect_list(s, rows, len(every), len(every), what)
    for row in rows:
        expect_list(s, row, 2, 2, what)
        zone.append(
            clone_seat(
                s, every[read_name(s, TABLE_seat, row[0], "a design in " + what)], zone
            )
        )


def read_bool(s, value, what):
    if shape(value) != SHAPE_BOOL:
        raise ValueError(what + " must be true or false, not " + describe(s, value))
    return value


def read_rows(s, rows, what):
    expect(s, shape(rows) == SHAPE_LIST, what)
    for row in rows:
        expect(s, is_flat(s, row), what)
    return rows


def read_piece_seat(s, like, value, what):
    if value is None or shape(value) == SHAPE_TEXT:
        return read_design_seat(s, like, value, what)
    expect_list(s, value, 2, 2, what)
    expect(s, shape(value[0]) == SHAPE_TEXT and shape(value[1]) == SHAPE_INT, what)
    zone = zone_named_seat(s, like, value[0])
    expect(s, zone is not None and value[1] >= 0 and value[1] < len(zone), what)
    return zone[value[1]]


def load_zone_card(s, zone, rows, what):
    for index in range(len(zone)):
        values = rows[index][1]
        expect(s, values is not None, what)
        expect_keys(s, values, save_fields_card(s, zone[index]), what)
        load_fields_card(s, zone[index], values, what)


def load_zone_seat(s, zone, rows, what):
    for index in range(len(zone)):
        values = rows[index][1]
        expect(s, values is not None, what)
        expect_keys(s, values, save_fields_seat(s, zone[index]), what)
        load_fields_seat(s, zone[index], values, what)


def load_dice_xoshiro(s, dice, words, what):
    expect_list(s, words, 4, 4, what)
    dice.a = read_dice_word(s, words[0], MAX_SEED, what)
    dice.b = read_dice_word(s, words[1], MAX_SEED, what)
    dice.c = read_dice_word(s, words[2], MAX_SEED, what)
    dice.d = read_dice_word(s, words[3], MAX_SEED, what)
    dice.is_seeded = True


def load_frames(s, frames):
    what = "waiting.frames"
    expect(s, shape(frames) == SHAPE_LIST, what)
    callee = 0
    for frame in frames:
        expect_keys(s, frame, {"at": 0, "locals": 0}, what)
        point = read_name(s, TABLE_resume_point, frame.get("at"), "a place in " + what)
        layout = TABLE_frame[point]
        expect(s, point > 0 and layout[1] == callee, what)
        callee = layout[0]
        s.waiting.append(point)
        for local in layout[2]:
            name = local[0]
            expect_key(s, frame.get("locals"), name, frame.get("at") + ".")
            values = (
                frame.get("locals").get(name)
                if local[3] > 0
                else [frame.get("locals").get(name)]
            )
            expect(
                s, shape(values) == SHAPE_LIST and len(values) == max(1, local[3]), what
            )
            for value in values:
                load_kept(s, local[1], value, frame.get("at") + "." + name)
    expect(s, callee == 0 or position(TABLE_outermost, callee) >= 0, what)


def lies_in_seat(s, piece, zone):
    return piece is not None and piece.zone is zone


def copy_zone_seat(s, source, zone, site):
    count_pieces(s, len(source), site)
    for index in range(len(source)):
        made = clone_seat(s, source[index], zone)
        zone.append(made)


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


def pack_zone_card(s, zone):
    s.packed.append(len(zone))
    for piece in zone:
        s.packed.append(piece.design.index)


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


def unpack_zone_card(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_card[next_number(s)]
        piece = clone_card(s, piece, zone)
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
    number = next_number(s)
    if number < 0:
        return s.every_seat[-1 - number]
    return None if number == 0 else s.seat_kept[number - 1]


def unpack_dice_xoshiro(s, dice):
    dice.is_seeded = next_number(s) != 0
    dice.a = next_number(s)
    dice.b = next_number(s)
    dice.c = next_number(s)
    dice.d = next_number(s)


def zone_name_seat(s, zone):
    if zone is s.seats:
        return "every seat"
    return None


def save_kept(s, sort, index):
    if sort == 0:
        return save_piece_seat(s, s.kept_seat[index])
    elif sort == 1:
        return s.kept_int[index]
    elif sort == 2:
        return s.kept_int[index] != 0
    else:
        return None


def save_fields_card(s, piece):
    return {}


def save_fields_seat(s, piece):
    return {"chips": piece.chips}


def finish_seeding(s, dice):
    seed = dice.a
    dice.a = mix(s, mix(s, seed + 2654435769 & 0xFFFFFFFF) + dice.b & 0xFFFFFFFF)
    dice.b = mix(s, (dice.a + seed & 0xFFFFFFFF) + 2654435769 & 0xFFFFFFFF)
    dice.c = mix(s, dice.b + 2654435769 & 0xFFFFFFFF)
    dice.d = mix(s, dice.c + 2654435769 & 0xFFFFFFFF)
    dice.is_seeded = True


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
    return made


def clone_seat(s, piece, zone):
    made = Piece_seat()
    made.design = piece.design
    made.zone = zone
    made.chips = piece.chips
    return made


def read_design_seat(s, like, value, what):
    return (
        None if value is None else s.every_seat[read_name(s, TABLE_seat, value, what)]
    )


def zone_named_seat(s, like, name):
    if name == "every seat":
        return s.seats
    return None


def load_fields_card(s, piece, values, what):
    pass


def load_fields_seat(s, piece, values, what):
    piece.chips = read_int(s, values.get("chips"), what + ".chips")


def read_dice_word(s, value, most, what):
    expect(s, shape(value) == SHAPE_INT and value >= 0 and value <= most, what)
    return value


def load_kept(s, sort, value, what):
    if sort == 0:
        s.kept_seat.append(read_piece_seat(s, s.every_seat, value, what))
    elif sort == 1:
        s.kept_int.append(read_int(s, value, what))
    elif sort == 2:
        s.kept_int.append(1 if read_bool(s, value, what) else 0)


def count_pieces(s, more, site):
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def retire_card(s, zone):
    for piece in zone:
        discard_card(s, piece)
    s.pieces -= len(zone)
    zone.clear()


def design_name_card(s, piece):
    return None if piece is None else TABLE_kind_card[piece.design.index]


def title_of_card(s, piece):
    return "none" if piece is None else TABLE_title_of_card[piece.design.index]


def mix(s, x):
    x = (x ^ (x >> 16)) * 2246822507 & 0xFFFFFFFF
    x = (x ^ (x >> 13)) * 3266489909 & 0xFFFFFFFF
    return x ^ (x >> 16)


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


def discard_card(s, piece):
    piece.zone = None


def copy_zone_card(s, source, zone, site):
    count_pieces(s, len(source), site)
    for index in range(len(source)):
        made = clone_card(s, source[index], zone)
        zone.append(made)


def shuffle_card_xoshiro(s, dice, zone):
    count = len(zone)
    while count > 1:
        other = draw_xoshiro(s, dice, count)
        count -= 1
        piece = zone[count]
        zone[count] = zone[other]
        zone[other] = piece


def take_step(s, site):
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)


def move_piece_card(s, piece, zone, site):
    lift_piece_card(s, piece, site)
    zone.append(piece)
    piece.zone = zone


def roll_xoshiro(s, dice, low, high, site):
    if high < low or high - low >= MAX_OUTCOMES:
        raise Fault("badDice", site)
    return low + draw_xoshiro(s, dice, high - low + 1)


def lift_piece_card(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    home = piece.zone
    if home is s.every_card:
        raise Fault("fixedPiece", site)
    home.remove(piece)


def move_zone_card(s, source, zone):
    if source is not zone:
        for index in range(len(source)):
            piece = source[index]
            zone.append(piece)
            piece.zone = zone
        source.clear()


def same_design_card(s, first, second):
    return first is not None and second is not None and first.design is second.design


# fmt: off
TABLE_answers = {"check": 4, "bet": 5, "fold": 6, "call": 7}
TABLE_asking = [None, "check", "fold"]
TABLE_commands = [
    ["", 0],
    ["", 0],
    ["", 0],
    ["concede", 0],
    ["check", 0],
    ["bet", 0],
    ["fold", 0],
    ["call", 0],
]
TABLE_ending = [None]
TABLE_entry = ["kuhn"]
TABLE_frame = [
    None,
    [1, 0, [["me", 0, "kept_seat", 0]]],
    [2, 0, [["me", 0, "kept_seat", 0]]],
    [
        3,
        1,
        [
            ["s", 0, "kept_seat", 0],
            ["s_index", 1, "kept_int", 0],
            ["skipping", 2, "kept_int", 0],
        ],
    ],
    [3, 2, [["me", 0, "kept_seat", 0]]],
    [4, 5, []],
    [5, 3, []],
]
TABLE_kind_card = ["jack", "queen", "king"]
TABLE_member_of_card = ["height"]
TABLE_menus = [{"concede": 3}]
TABLE_outermost = [4]
TABLE_param = []
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_policy = ["sound", "random"]
TABLE_reason = [None, "unknownCommand", "badIndex", "notOffered"]
TABLE_resume_point = [
    None,
    "flow_choose_check",
    "flow_choose_fold",
    "flow.choose_check",
    "flow.choose_fold",
    "start.begin_fight",
    "begin_fight.flow",
]
TABLE_scene = [None]
TABLE_seat = ["opener", "dealer"]
TABLE_study = ["chance", "equilibrium"]
TABLE_test = [None, "checkedDown", "aBluffWorks", "aLateCall"]
TABLE_title_of_card = ["Jack", "Queen", "King"]
TABLE_words = [None]
TUNABLES = {
    "jack": {
        "height": 1,
    },
    "queen": {
        "height": 2,
    },
    "king": {
        "height": 3,
    },
}

MAX_INT = 1000000000000
ANSWER_check = 4
ANSWER_bet = 5
ANSWER_fold = 6
ANSWER_call = 7
AT_flow_choose_check = 1
AT_flow_choose_fold = 2
AT_flow_at_choose_check = 3
AT_flow_at_choose_fold = 4
AT_start_at_begin_fight = 5
AT_begin_fight_at_flow = 6
CARD_jack = 0
CARD_queen = 1
CARD_king = 2
CARRY = 1000000000000000
ENTRY_kuhn = 0
FAULTS_KEPT = 10
INDEX_CAP = 1000000000
MAX_PIECES = 4096
MAX_STEPS = 100000
MAX_SEED = 4294967295
MAX_OUTCOMES = 4294967296
MOST_LISTED = 20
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
POLICY_sound = 0
POLICY_random = 1
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_notOffered = 3
SAVE_FORMAT = 1
SEAL_MODULUS = 1000000007
SEAT_opener = 0
SEAT_dealer = 1
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STUDY_chance = 0
STUDY_equilibrium = 1
TEST_checkedDown = 1
TEST_aBluffWorks = 2
TEST_aLateCall = 3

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
    "said_lines": said_lines,
    "snapshot": snapshot,
    "restore": restore,
    "save": save,
    "load": load_,
    "plan": plan,
    "open_study": open_study,
    "play_runs": play_runs,
    "note_fault": note_fault,
    "summary": summary,
    "expects": expects,
}
# For each file: how many lines further down, and the sites that stand there.
SITES = {
    "kuhn.ash": [
        [3, "text_card", "text_card#1"],
        [5, "flow", "dispatch#1"],
        [8, "setup_kuhn#1"],
        [2, "setup_kuhn#2", "setup_kuhn#3", "setup_kuhn#4"],
        [3, "flow#1"],
        [
            1,
            "flow_choose_check",
            "choice_flow_choose_check_check",
            "choice_flow_choose_check_bet",
        ],
        [
            1,
            "flow_choose_fold",
            "choice_flow_choose_fold_fold",
            "choice_flow_choose_fold_call",
        ],
        [5, "score"],
        [3, "rule_pay", "rule_pay#1", "rule_pay#2"],
        [0, "rule_pay#3", "rule_pay#4", "rule_pay#5"],
        [1, "rule_showdown", "rule_showdown#1"],
        [1, "rule_showdown#2"],
        [1, "rule_showdown_least#1"],
        [4, "rule_holds", "rule_holds#1", "rule_holds_look#1"],
        [0, "rule_holds_look#2", "rule_holds#2"],
        [1, "score_sound_bet", "score_sound_call"],
        [1, "score_sound_bet#1"],
        [1, "score_sound_call#1"],
        [3, "plan_chance", "sample_chance"],
        [4, "sample_chance#1"],
        [4, "plan_equilibrium", "sample_equilibrium"],
        [3, "sample_equilibrium#1"],
        [3, "rule_deal", "rule_deal#1"],
        [1, "rule_deal#2"],
        [1, "rule_deal#3"],
        [1, "rule_deal#4"],
        [3, "given_checkedDown", "expect_checkedDown"],
        [1, "given_aBluffWorks", "expect_aBluffWorks"],
        [1, "given_aLateCall", "expect_aLateCall"],
    ],
}


class Slot:
    __slots__ = [
        "count", "total", "carried", "lowest", "highest", "lowest_run",
        "highest_run"
    ]


class Xoshiro:
    __slots__ = ["a", "b", "c", "d", "is_seeded"]


class Piece_card:
    __slots__ = ["design", "zone"]


class Design_card:
    __slots__ = ["index", "height"]


class Piece_seat:
    __slots__ = ["design", "zone", "chips", "number"]


class Design_seat:
    __slots__ = ["index"]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "active", "world_dice", "policy_dice", "fight_dice", "flavour_dice",
        "pieces", "test", "steps", "stream", "run", "opcode", "word",
        "options", "waiting", "deck", "every_card", "opener_hand",
        "dealer_hand", "every_seat", "seats", "scoring", "kept_seat",
        "conceder", "conceded", "refusal", "answer", "flowing", "kept_int",
        "pinned", "fault", "open_study", "slots", "fault_count", "faults",
        "packed", "cursor", "seat_kept", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.conceder = s.refusal = s.answer = s.open_study = 0
        s.fault_count = s.cursor = 0
        s.won = s.ended = s.scoring = s.flowing = False
        s.lines = s.ledger = s.active = s.world_dice = None
        s.policy_dice = s.fight_dice = s.flavour_dice = s.conceded = None
        s.pinned = s.fault = s.faults = None
        s.options = []
        s.waiting = []
        s.deck = []
        s.every_card = []
        s.opener_hand = []
        s.dealer_hand = []
        s.every_seat = []
        s.seats = []
        s.kept_seat = []
        s.kept_int = []
        s.slots = []
        s.packed = []
        s.seat_kept = []


def share_tunables(s, tuned):
    s.every_card = tuned.every_card
    s.every_seat = tuned.every_seat
    s.pinned = tuned.pinned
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


def parse_save(text: Any) -> Any:
    def as_js_reads(digits: str) -> Any:
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    try:
        save = json.loads(text.removeprefix("\ufeff"), parse_float=as_js_reads)
        # Half a surrogate pair is no text.
        to_json(save).encode()
    except (ValueError, RecursionError, AttributeError, TypeError):
        raise ValueError("the save is not JSON text") from None
    return save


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

    def expects(self, test: str) -> Any:
        return self._call("expects", test)

    def copy(self) -> "Play":
        twin = Play(State())
        share_tunables(twin._state, self._state)
        twin._call("restore", self._call("snapshot"))
        return twin

    def save(self) -> str:
        return to_json(self._call("save"))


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
        for run, (seed, words) in enumerate(recordings, first):
            try:
                misfits.append(self.call("replay_run", number, run, seed, words))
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
    play._call("load", parse_save(text))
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
