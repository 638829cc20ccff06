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


def zone_pile(s, index):
    if index == 0:
        return s.pile_spade
    elif index == 1:
        return s.pile_heart
    elif index == 2:
        return s.pile_diamond
    else:
        return s.pile_club


def rule_home_sum(s):
    total = 0
    for f in range(4):
        total = checked(total + len(zone_pile(s, f)), "rule_home_sum#1")
    return total


def rule_home(s):
    take_step(s, "rule_home#1")
    return rule_home_sum(s)


def rule_last(s, cards):
    take_step(s, "rule_last#1")
    return piece_at(
        seen_zone_card(s, cards), checked(len(cards) - 1, "rule_last#2"), "rule_last#3"
    )


def zone_column(s, index):
    if index == 0:
        return s.column_0
    elif index == 1:
        return s.column_1
    elif index == 2:
        return s.column_2
    elif index == 3:
        return s.column_3
    elif index == 4:
        return s.column_4
    elif index == 5:
        return s.column_5
    elif index == 6:
        return s.column_6
    else:
        return s.column_7


def rule_columnOf_sum(s, c):
    total = 0
    for n in range(8):
        if lies_in_card(s, c, zone_column(s, in_range(s, n, 8, "rule_columnOf_sum#1"))):
            total = checked(total + n, "rule_columnOf_sum#2")
    return total


def rule_columnOf(s, c):
    take_step(s, "rule_columnOf#1")
    return rule_columnOf_sum(s, c)


def rule_fits(s, c, p):
    take_step(s, "rule_fits#1")
    if p is s.every_place[PLACE_foundation]:
        return present(c, "rule_fits#2").design.rank == checked(
            len(zone_pile(s, present(c, "rule_fits#3").design.suit)) + 1, "rule_fits#4"
        ) and c is rule_last(
            s, zone_column(s, in_range(s, rule_columnOf(s, c), 8, "rule_fits#5"))
        )
    onto = zone_column(
        s, in_range(s, present(p, "rule_fits#6").design.number, 8, "rule_fits#7")
    )
    if len(onto) == 0:
        return present(c, "rule_fits#8").design.rank == 13
    return (
        present(c, "rule_fits#9").design.rank
        == checked(
            present(rule_last(s, onto), "rule_fits#10").design.rank - 1, "rule_fits#11"
        )
        and present(c, "rule_fits#12").design.colour
        != present(rule_last(s, onto), "rule_fits#13").design.colour
    )


def zone_under(s, index):
    if index == 0:
        return s.under_0
    elif index == 1:
        return s.under_1
    elif index == 2:
        return s.under_2
    elif index == 3:
        return s.under_3
    elif index == 4:
        return s.under_4
    elif index == 5:
        return s.under_5
    elif index == 6:
        return s.under_6
    else:
        return s.under_7


def rule_uncover(s, n):
    take_step(s, "rule_uncover#1")
    if (
        len(zone_column(s, in_range(s, n, 8, "rule_uncover#2"))) == 0
        and len(zone_under(s, in_range(s, n, 8, "rule_uncover#3"))) > 0
    ):
        move_piece_card(
            s,
            rule_last(s, zone_under(s, in_range(s, n, 8, "rule_uncover#4"))),
            zone_column(s, in_range(s, n, 8, "rule_uncover#5")),
            "rule_uncover#6",
        )


def rule_gain(s, c, p):
    take_step(s, "rule_gain#1")
    from_ = rule_columnOf(s, c)
    if p is s.every_place[PLACE_foundation]:
        return 20
    if from_ == 0:
        return 5
    if index_of_card(s, c) > 0:
        return -1
    if len(zone_under(s, in_range(s, from_, 8, "rule_gain#2"))) > 0:
        return checked(
            30 + len(zone_under(s, in_range(s, from_, 8, "rule_gain#3"))), "rule_gain#4"
        )
    return -1 if present(c, "rule_gain#5").design.rank == 13 else 10


def rule_clearTable(s):
    take_step(s, "rule_clearTable#1")
    for n in range(1, 8):
        take_step(s, "rule_clearTable#2")
        move_zone_card(
            s, zone_column(s, in_range(s, n, 8, "rule_clearTable#3")), s.stock
        )
        move_zone_card(
            s, zone_under(s, in_range(s, n, 8, "rule_clearTable#4")), s.stock
        )


def rule_put_first(s, design_):
    for c in s.stock:
        if same_design_card(s, c, design_):
            return c
    return None


def rule_put(s, design_, cards):
    take_step(s, "rule_put#1")
    move_piece_card(s, rule_put_first(s, design_), cards, "rule_put#2")


def hook_card_face_suit_nth(s, self_):
    position_ = self_.design.suit
    if position_ <= 0:
        return "♠"
    if position_ <= 1:
        return "♥"
    if position_ <= 2:
        return "♦"
    return "♣"


def hook_card_face_suit(s, self_):
    take_step(s, "hook_card_face_suit#1")
    return hook_card_face_suit_nth(s, self_)


def text_card(s, self_):
    take_step(s, "text_card#1")
    return title_of_card(s, self_)


def text_place(s, self_):
    take_step(s, "text_place#1")
    return "﷐8f716fce4a﷒Put it here.﷕"


def state_klondike(s):
    s.pass_ = 1
    s.moves = 0
    s.resigned = False


def setup_klondike(s):
    copy_zone_card(s, s.every_card, s.stock, "setup_klondike#1")
    watched_shuffle_card_xoshiro(s, s.fight_dice, s.stock)
    for n in range(1, 8):
        take_step(s, "setup_klondike#2")
        for _ in range(n):
            take_step(s, "setup_klondike#3")
            move_piece_card(
                s,
                piece_at(s.stock, 0, "setup_klondike#4"),
                zone_under(s, in_range(s, n, 8, "setup_klondike#5")),
                "setup_klondike#6",
            )
        rule_uncover(s, n)


def refuse_turn(s):
    if len(s.stock) <= 0:
        return REASON_notOffered
    return NO_REASON


def command_turn(s):
    reason = refuse_turn(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    move_zone_card(s, s.column_0, s.under_0)
    for _ in range(min(s.params_cardsTurned, len(s.stock))):
        take_step(s, "command_turn#1")
        move_from_card(s, seen_zone_card(s, s.stock), 0, s.under_0, "command_turn#2")
    rule_uncover(s, 0)
    return NO_REASON


def refuse_redeal(s):
    if not (len(s.stock) == 0 and len(s.column_0) > 0):
        return REASON_notOffered
    if s.pass_ >= s.params_passes:
        return REASON_lastPass
    return NO_REASON


def command_redeal(s):
    reason = refuse_redeal(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.pass_ = checked(s.pass_ + 1, "command_redeal#1")
    move_zone_card(s, seen_zone_card(s, s.under_0), s.stock)
    move_zone_card(s, s.column_0, s.stock)
    return NO_REASON


def refuse_resign(s):
    if len(s.stock) != 0:
        return REASON_notOffered
    return NO_REASON


def command_resign(s):
    reason = refuse_resign(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.resigned = True
    return NO_REASON


def command_shift(s, c_index, p_index):
    if c_index >= len(s.column_0) + len(s.column_1) + len(s.column_2) + len(
        s.column_3
    ) + len(s.column_4) + len(s.column_5) + len(s.column_6) + len(s.column_7):
        return REASON_badIndex
    c = (
        s.column_0[c_index]
        if c_index < len(s.column_0)
        else (
            s.column_1[c_index - len(s.column_0)]
            if c_index - len(s.column_0) < len(s.column_1)
            else (
                s.column_2[c_index - len(s.column_0) - len(s.column_1)]
                if c_index - len(s.column_0) - len(s.column_1) < len(s.column_2)
                else (
                    s.column_3[
                        c_index - len(s.column_0) - len(s.column_1) - len(s.column_2)
                    ]
                    if c_index - len(s.column_0) - len(s.column_1) - len(s.column_2)
                    < len(s.column_3)
                    else (
                        s.column_4[
                            c_index
                            - len(s.column_0)
                            - len(s.column_1)
                            - len(s.column_2)
                            - len(s.column_3)
                        ]
                        if c_index
                        - len(s.column_0)
                        - len(s.column_1)
                        - len(s.column_2)
                        - len(s.column_3)
                        < len(s.column_4)
                        else (
                            s.column_5[
                                c_index
                                - len(s.column_0)
                                - len(s.column_1)
                                - len(s.column_2)
                                - len(s.column_3)
                                - len(s.column_4)
                            ]
                            if c_index
                            - len(s.column_0)
                            - len(s.column_1)
                            - len(s.column_2)
                            - len(s.column_3)
                            - len(s.column_4)
                            < len(s.column_5)
                            else (
                                s.column_6[
                                    c_index
                                    - len(s.column_0)
                                    - len(s.column_1)
                                    - len(s.column_2)
                                    - len(s.column_3)
                                    - len(s.column_4)
                                    - len(s.column_5)
                                ]
                                if c_index
                                - len(s.column_0)
                                - len(s.column_1)
                                - len(s.column_2)
                                - len(s.column_3)
                                - len(s.column_4)
                                - len(s.column_5)
                                < len(s.column_6)
                                else s.column_7[
                                    c_index
                                    - len(s.column_0)
                                    - len(s.column_1)
                                    - len(s.column_2)
                                    - len(s.column_3)
                                    - len(s.column_4)
                                    - len(s.column_5)
                                    - len(s.column_6)
                                ]
                            )
                        )
                    )
                )
            )
        )
    )
    if p_index >= len(s.every_place):
        return REASON_badIndex
    p = s.every_place[p_index]
    if not rule_fits(s, c, p):
        return REASON_notOffered
    tell_acceptance(s)
    from_ = rule_columnOf(s, c)
    onto = (
        zone_pile(s, c.design.suit)
        if p is s.every_place[PLACE_foundation]
        else zone_column(s, in_range(s, p.design.number, 8, "command_shift#1"))
    )
    zone = zone_column(s, in_range(s, from_, 8, "command_shift#2"))
    for x in list(seen_zone_card(s, zone)):
        take_step(s, "command_shift#3")
        if lies_in_card(s, x, zone) and x.design.rank <= c.design.rank:
            move_piece_card(s, x, onto, "command_shift#4")
    rule_uncover(s, from_)
    s.moves = checked(s.moves + 1, "command_shift#5")
    return NO_REASON


def judge(s):
    if rule_home(s) == 52:
        s.won = True
        s.ended = True
        tell_end(s, s.won)
    elif s.resigned or s.moves >= s.params_moveLimit:
        s.won = False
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
    setup(s)
    state_klondike(s)
    s.fights = 1
    begin_fight(s)
    if s.ended:
        go_on(s)


def concede(s):
    tell_acceptance(s)
    s.won = False
    s.ended = True
    tell_end(s, s.won)
    return NO_REASON


def attempt(s, opcode, index0, index1):
    if opcode == COMMAND_turn:
        return command_turn(s)
    elif opcode == COMMAND_redeal:
        return command_redeal(s)
    elif opcode == COMMAND_resign:
        return command_resign(s)
    elif opcode == COMMAND_shift:
        return command_shift(s, index0, index1)
    elif opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    elif opcode == OPCODE_CONCEDE:
        return concede(s)
    else:
        return REASON_unknownCommand


def dispatch(s, opcode, index0, index1):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        raise Fault("limit", "dispatch#1")
    s.commands += 1
    s.steps = 0
    fighting_ = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting_ else STREAM_WORLD
    reason = attempt(s, opcode, index0, index1)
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
        and s.phase != PHASE_SCENE
    )


def score_digger_turn(s):
    return 1


def score_digger_redeal(s):
    return 1


def score_digger_resign(s):
    return 0


def score_digger_shift(s, c_index, p_index):
    c = (
        s.column_0[c_index]
        if c_index < len(s.column_0)
        else (
            s.column_1[c_index - len(s.column_0)]
            if c_index - len(s.column_0) < len(s.column_1)
            else (
                s.column_2[c_index - len(s.column_0) - len(s.column_1)]
                if c_index - len(s.column_0) - len(s.column_1) < len(s.column_2)
                else (
                    s.column_3[
                        c_index - len(s.column_0) - len(s.column_1) - len(s.column_2)
                    ]
                    if c_index - len(s.column_0) - len(s.column_1) - len(s.column_2)
                    < len(s.column_3)
                    else (
                        s.column_4[
                            c_index
                            - len(s.column_0)
                            - len(s.column_1)
                            - len(s.column_2)
                            - len(s.column_3)
                        ]
                        if c_index
                        - len(s.column_0)
                        - len(s.column_1)
                        - len(s.column_2)
                        - len(s.column_3)
                        < len(s.column_4)
                        else (
                            s.column_5[
                                c_index
                                - len(s.column_0)
                                - len(s.column_1)
                                - len(s.column_2)
                                - len(s.column_3)
                                - len(s.column_4)
                            ]
                            if c_index
                            - len(s.column_0)
                            - len(s.column_1)
                            - len(s.column_2)
                            - len(s.column_3)
                            - len(s.column_4)
                            < len(s.column_5)
                            else (
                                s.column_6[
                                    c_index
                                    - len(s.column_0)
                                    - len(s.column_1)
                                    - len(s.column_2)
                                    - len(s.column_3)
                                    - len(s.column_4)
                                    - len(s.column_5)
                                ]
                                if c_index
                                - len(s.column_0)
                                - len(s.column_1)
                                - len(s.column_2)
                                - len(s.column_3)
                                - len(s.column_4)
                                - len(s.column_5)
                                < len(s.column_6)
                                else s.column_7[
                                    c_index
                                    - len(s.column_0)
                                    - len(s.column_1)
                                    - len(s.column_2)
                                    - len(s.column_3)
                                    - len(s.column_4)
                                    - len(s.column_5)
                                    - len(s.column_6)
                                ]
                            )
                        )
                    )
                )
            )
        )
    )
    p = s.every_place[p_index]
    return rule_gain(s, c, p)


def scores_digger(s, opcode, index0, index1):
    if opcode == COMMAND_turn:
        return score_digger_turn(s)
    elif opcode == COMMAND_redeal:
        return score_digger_redeal(s)
    elif opcode == COMMAND_resign:
        return score_digger_resign(s)
    elif opcode == COMMAND_shift:
        return score_digger_shift(s, index0, index1)
    else:
        return 0


def policy_digger(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = 0
    s.is_watched = True
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        start_ = position_ * 3
        score = scores_digger(
            s, s.options[start_], s.options[start_ + 1], s.options[start_ + 2]
        )
        if position_ == 0 or score > record:
            best = position_
            record = score
    start_2 = best * 3
    s.opcode = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.index1 = s.options[start_2 + 2]
    s.is_watched = False
    s.scoring = False


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    start_ = draw_xoshiro(s, s.policy_dice, count) * 3
    s.opcode = s.options[start_]
    s.index0 = s.options[start_ + 1]
    s.index1 = s.options[start_ + 2]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_digger:
        policy_digger(s)
    elif policy == POLICY_random:
        policy_random(s)


def given_aRunMovesWholeAndUncoversACard(s):
    rule_clearTable(s)
    rule_put(s, s.every_card[CARD_club2], s.under_1)
    rule_put(s, s.every_card[CARD_heart9], s.column_1)
    rule_put(s, s.every_card[CARD_spade8], s.column_1)
    rule_put(s, s.every_card[CARD_club10], s.column_2)


def given_coloursMustAlternate(s):
    rule_clearTable(s)
    rule_put(s, s.every_card[CARD_spade9], s.column_1)
    rule_put(s, s.every_card[CARD_club10], s.column_2)


def given_onlyAKingFillsAGap(s):
    rule_clearTable(s)
    rule_put(s, s.every_card[CARD_heartQ], s.column_1)
    rule_put(s, s.every_card[CARD_clubK], s.column_2)


def given_aCoveredCardCannotGoHome(s):
    rule_clearTable(s)
    rule_put(s, s.every_card[CARD_heartA], s.pile_heart)
    rule_put(s, s.every_card[CARD_heart2], s.column_1)
    rule_put(s, s.every_card[CARD_spadeA], s.column_1)


def begin_fight(s):
    retire_card(s, s.stock)
    retire_card(s, s.under_0)
    retire_card(s, s.under_1)
    retire_card(s, s.under_2)
    retire_card(s, s.under_3)
    retire_card(s, s.under_4)
    retire_card(s, s.under_5)
    retire_card(s, s.under_6)
    retire_card(s, s.under_7)
    retire_card(s, s.column_0)
    retire_card(s, s.column_1)
    retire_card(s, s.column_2)
    retire_card(s, s.column_3)
    retire_card(s, s.column_4)
    retire_card(s, s.column_5)
    retire_card(s, s.column_6)
    retire_card(s, s.column_7)
    retire_card(s, s.pile_spade)
    retire_card(s, s.pile_heart)
    retire_card(s, s.pile_diamond)
    retire_card(s, s.pile_club)
    s.phase = PHASE_FIGHT
    s.won = False
    s.ended = False
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    s.stream = STREAM_FIGHT
    state_klondike(s)
    setup_klondike(s)
    if s.test == TEST_aRunMovesWholeAndUncoversACard:
        given_aRunMovesWholeAndUncoversACard(s)
    elif s.test == TEST_coloursMustAlternate:
        given_coloursMustAlternate(s)
    elif s.test == TEST_onlyAKingFillsAGap:
        given_onlyAKingFillsAGap(s)
    elif s.test == TEST_aCoveredCardCannotGoHome:
        given_aCoveredCardCannotGoHome(s)
    judge(s)


def legal_commands(s):
    candidates = 3
    s.steps = 0
    if refuse_turn(s) == NO_REASON:
        s.options.append(COMMAND_turn)
        s.options.append(0)
        s.options.append(0)
    s.steps = 0
    if refuse_redeal(s) == NO_REASON:
        s.options.append(COMMAND_redeal)
        s.options.append(0)
        s.options.append(0)
    s.steps = 0
    if refuse_resign(s) == NO_REASON:
        s.options.append(COMMAND_resign)
        s.options.append(0)
        s.options.append(0)
    for c_index in range(
        len(s.column_0)
        + len(s.column_1)
        + len(s.column_2)
        + len(s.column_3)
        + len(s.column_4)
        + len(s.column_5)
        + len(s.column_6)
        + len(s.column_7)
    ):
        c = (
            s.column_0[c_index]
            if c_index < len(s.column_0)
            else (
                s.column_1[c_index - len(s.column_0)]
                if c_index - len(s.column_0) < len(s.column_1)
                else (
                    s.column_2[c_index - len(s.column_0) - len(s.column_1)]
                    if c_index - len(s.column_0) - len(s.column_1) < len(s.column_2)
                    else (
                        s.column_3[
                            c_index
                            - len(s.column_0)
                            - len(s.column_1)
                            - len(s.column_2)
                        ]
                        if c_index - len(s.column_0) - len(s.column_1) - len(s.column_2)
                        < len(s.column_3)
                        else (
                            s.column_4[
                                c_index
                                - len(s.column_0)
                                - len(s.column_1)
                                - len(s.column_2)
                                - len(s.column_3)
                            ]
                            if c_index
                            - len(s.column_0)
                            - len(s.column_1)
                            - len(s.column_2)
                            - len(s.column_3)
                            < len(s.column_4)
                            else (
                                s.column_5[
                                    c_index
                                    - len(s.column_0)
                                    - len(s.column_1)
                                    - len(s.column_2)
                                    - len(s.column_3)
                                    - len(s.column_4)
                                ]
                                if c_index
                                - len(s.column_0)
                                - len(s.column_1)
                                - len(s.column_2)
                                - len(s.column_3)
                                - len(s.column_4)
                                < len(s.column_5)
                                else (
                                    s.column_6[
                                        c_index
                                        - len(s.column_0)
                                        - len(s.column_1)
                                        - len(s.column_2)
                                        - len(s.column_3)
                                        - len(s.column_4)
                                        - len(s.column_5)
                                    ]
                                    if c_index
                                    - len(s.column_0)
                                    - len(s.column_1)
                                    - len(s.column_2)
                                    - len(s.column_3)
                                    - len(s.column_4)
                                    - len(s.column_5)
                                    < len(s.column_6)
                                    else s.column_7[
                                        c_index
                                        - len(s.column_0)
                                        - len(s.column_1)
                                        - len(s.column_2)
                                        - len(s.column_3)
                                        - len(s.column_4)
                                        - len(s.column_5)
                                        - len(s.column_6)
                                    ]
                                )
                            )
                        )
                    )
                )
            )
        )
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#1")
        for p_index in range(len(s.every_place)):
            p = s.every_place[p_index]
            s.steps = 0
            if rule_fits(s, c, p):
                s.options.append(COMMAND_shift)
                s.options.append(c_index)
                s.options.append(p_index)


def list_legal(s):
    s.steps = 0
    s.options.clear()
    if s.phase == PHASE_FIGHT:
        legal_commands(s)


def derive(s):
    derive_stats(s, 0, 52)


def derive_stats(s, first, stop):
    for row in range(first, stop):
        s.deriving = TABLE_derived_design[row]
        formula = TABLE_derived_formula[row]
        if formula == 0:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".colour"):
                s.every_card[s.deriving].design.colour = (
                    INK_red
                    if s.every_card[s.deriving].design.suit == FAMILY_heart
                    or s.every_card[s.deriving].design.suit == FAMILY_diamond
                    else INK_black
                )


def expect_theDeal_all(s):
    for n in range(1, 8):
        if not (
            len(zone_under(s, in_range(s, n, 8, "expect_theDeal_all#1")))
            == checked(n - 1, "expect_theDeal_all#2")
            and len(zone_column(s, in_range(s, n, 8, "expect_theDeal_all#3"))) == 1
        ):
            return False
    return True


def expect_theDeal(s):
    results = []
    s.steps = 0
    results.append(len(s.stock) == 24)
    s.steps = 0
    results.append(expect_theDeal_all(s))
    return results


def expect_aRunMovesWholeAndUncoversACard(s):
    results = []
    s.steps = 0
    results.append(
        len(s.column_2) == 3
        and is_design_card(
            s,
            piece_at(s.column_2, 2, "expect_aRunMovesWholeAndUncoversACard#1"),
            CARD_spade8,
        )
        and is_design_card(
            s,
            piece_at(s.column_1, 0, "expect_aRunMovesWholeAndUncoversACard#2"),
            CARD_club2,
        )
        and len(s.under_1) == 0
    )
    return results


def expect_coloursMustAlternate(s):
    results = []
    s.steps = 0
    results.append(s.rejects == 1)
    return results


def expect_onlyAKingFillsAGap(s):
    results = []
    s.steps = 0
    results.append(
        s.rejects == 1
        and is_design_card(
            s, piece_at(s.column_3, 0, "expect_onlyAKingFillsAGap#1"), CARD_clubK
        )
    )
    return results


def expect_aCoveredCardCannotGoHome(s):
    results = []
    s.steps = 0
    results.append(s.rejects == 1 and len(s.pile_heart) == 2 and len(s.pile_spade) == 1)
    return results


def expect_theStockRunsOut(s):
    results = []
    s.steps = 0
    results.append(s.pass_ == 2 and s.rejects == 1 and len(s.under_0) == 23)
    return results


def check_expects(s, test):
    if test == TEST_theDeal:
        return expect_theDeal(s)
    elif test == TEST_aRunMovesWholeAndUncoversACard:
        return expect_aRunMovesWholeAndUncoversACard(s)
    elif test == TEST_coloursMustAlternate:
        return expect_coloursMustAlternate(s)
    elif test == TEST_onlyAKingFillsAGap:
        return expect_onlyAKingFillsAGap(s)
    elif test == TEST_aCoveredCardCannotGoHome:
        return expect_aCoveredCardCannotGoHome(s)
    elif test == TEST_theStockRunsOut:
        return expect_theStockRunsOut(s)
    else:
        return None


def plan_patience(s):
    marks = [["runs", ""], ["blocked", ""]]
    rows = []
    slot = 2
    s.steps = 0
    rows.append({"metric": "winPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append({"metric": "cardsHome", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append(
        {"metric": "deadDealsPerMillion", "row": None, "slot": slot, "constants": []}
    )
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_patience(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        permille = 1 if s.won else 0
        s.steps = 0
        mean = rule_home(s)
        s.steps = 0
        mean_2 = 1000000 if s.moves == 0 else 0
        observe(s, 2, permille)
        observe(s, 3, mean)
        observe(s, 4, mean_2)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)


def study_patience(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_klondike, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_digger(s)
            dispatch(s, s.opcode, s.index0, s.index1)
        sample_patience(s)


def plan_study(s, study):
    if study == STUDY_patience:
        return plan_patience(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_patience:
        study_patience(s, first, last)


def make_digest_array(s):
    items = []
    for index in range(8):
        items.append(design_names_card(s, zone_under(s, index)))
    return items


def make_digest_array_2(s):
    items = []
    for index in range(8):
        items.append(design_names_card(s, zone_column(s, index)))
    return items


def make_digest_array_3(s):
    items = []
    for index in range(4):
        items.append(design_names_card(s, zone_pile(s, index)))
    return items


def make_digest(s):
    s.steps = 0
    return {
        "column": make_digest_array_2(s),
        "moves": s.moves,
        "pass": s.pass_,
        "pile": make_digest_array_3(s),
        "resigned": s.resigned,
        "stock": design_names_card(s, s.stock),
        "under": make_digest_array(s),
        "won": s.won,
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
            "colour": TABLE_enum_ink[piece.design.colour],
            "rank": piece.design.rank,
            "suit": TABLE_enum_family[piece.design.suit],
        },
        "fields": {},
        "face": {"suit": spoken(s, hook_card_face_suit(s, piece))},
    }


def zone_label_card(s, zone):
    if zone is s.stock:
        return "stock"
    if zone is s.under_0:
        return "under[0]"
    if zone is s.under_1:
        return "under[1]"
    if zone is s.under_2:
        return "under[2]"
    if zone is s.under_3:
        return "under[3]"
    if zone is s.under_4:
        return "under[4]"
    if zone is s.under_5:
        return "under[5]"
    if zone is s.under_6:
        return "under[6]"
    if zone is s.under_7:
        return "under[7]"
    if zone is s.column_0:
        return "column[0]"
    if zone is s.column_1:
        return "column[1]"
    if zone is s.column_2:
        return "column[2]"
    if zone is s.column_3:
        return "column[3]"
    if zone is s.column_4:
        return "column[4]"
    if zone is s.column_5:
        return "column[5]"
    if zone is s.column_6:
        return "column[6]"
    if zone is s.column_7:
        return "column[7]"
    if zone is s.pile_spade:
        return "pile[spade]"
    if zone is s.pile_heart:
        return "pile[heart]"
    if zone is s.pile_diamond:
        return "pile[diamond]"
    if zone is s.pile_club:
        return "pile[club]"
    return "every card"


def zone_seat_card(s, zone):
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
    values.append({"name": "cardsHome", "value": rule_home(s), "maximum": 52})
    values.append({"name": "pass", "value": s.pass_, "maximum": s.params_passes})
    values.append({"name": "moves", "value": s.moves, "maximum": None})
    for index in range(4):
        zones.append(show_zone_card(s, zone_pile(s, index), seat))
    zones.append(show_zone_card(s, s.stock, seat))
    zones.append(show_zone_card(s, s.under_0, seat))
    zones.append(show_zone_card(s, s.column_0, seat))
    zones.append(show_zone_card(s, s.under_1, seat))
    zones.append(show_zone_card(s, s.column_1, seat))
    zones.append(show_zone_card(s, s.under_2, seat))
    zones.append(show_zone_card(s, s.column_2, seat))
    zones.append(show_zone_card(s, s.under_3, seat))
    zones.append(show_zone_card(s, s.column_3, seat))
    zones.append(show_zone_card(s, s.under_4, seat))
    zones.append(show_zone_card(s, s.column_4, seat))
    zones.append(show_zone_card(s, s.under_5, seat))
    zones.append(show_zone_card(s, s.column_5, seat))
    zones.append(show_zone_card(s, s.under_6, seat))
    zones.append(show_zone_card(s, s.column_6, seat))
    zones.append(show_zone_card(s, s.under_7, seat))
    zones.append(show_zone_card(s, s.column_7, seat))
    s.is_watched = False
    return {"values": values, "pieces": pieces, "zones": zones}


def show_piece_place(s, piece):
    if piece is None:
        return None
    s.steps = 0
    return {
        "id": piece_id_place(s, piece),
        "kind": "place",
        "design": design_name_place(s, piece),
        "title": spoken(s, title_of_place(s, piece)),
        "text": spoken(s, text_place(s, piece)),
        "stats": {"number": piece.design.number},
        "fields": {},
    }


def zone_label_place(s, zone):
    return "every place"


def show_commands(s, options):
    candidates = 3
    s.steps = 0
    reason = refuse_turn(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_turn,
                "name": "turn",
                "label": "﷐2fd977918f﷒Turn the stock﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )
    s.steps = 0
    reason_2 = refuse_redeal(s)
    if reason_2 != REASON_notOffered:
        message = None
        s.steps = 0
        if not (s.pass_ < s.params_passes):
            message = "﷐659f48a13f﷒That was the last pass﷕"
        options.append(
            {
                "command": COMMAND_redeal,
                "name": "redeal",
                "label": "﷐297d1067d9﷒Turn the waste over﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_2],
                "message": message,
            }
        )
    s.steps = 0
    reason_3 = refuse_resign(s)
    if reason_3 != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_resign,
                "name": "resign",
                "label": "﷐3ae2d1116a﷒Give up﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_3],
                "message": None,
            }
        )
    for c_index in range(
        len(s.column_0)
        + len(s.column_1)
        + len(s.column_2)
        + len(s.column_3)
        + len(s.column_4)
        + len(s.column_5)
        + len(s.column_6)
        + len(s.column_7)
    ):
        c = (
            s.column_0[c_index]
            if c_index < len(s.column_0)
            else (
                s.column_1[c_index - len(s.column_0)]
                if c_index - len(s.column_0) < len(s.column_1)
                else (
                    s.column_2[c_index - len(s.column_0) - len(s.column_1)]
                    if c_index - len(s.column_0) - len(s.column_1) < len(s.column_2)
                    else (
                        s.column_3[
                            c_index
                            - len(s.column_0)
                            - len(s.column_1)
                            - len(s.column_2)
                        ]
                        if c_index - len(s.column_0) - len(s.column_1) - len(s.column_2)
                        < len(s.column_3)
                        else (
                            s.column_4[
                                c_index
                                - len(s.column_0)
                                - len(s.column_1)
                                - len(s.column_2)
                                - len(s.column_3)
                            ]
                            if c_index
                            - len(s.column_0)
                            - len(s.column_1)
                            - len(s.column_2)
                            - len(s.column_3)
                            < len(s.column_4)
                            else (
                                s.column_5[
                                    c_index
                                    - len(s.column_0)
                                    - len(s.column_1)
                                    - len(s.column_2)
                                    - len(s.column_3)
                                    - len(s.column_4)
                                ]
                                if c_index
                                - len(s.column_0)
                                - len(s.column_1)
                                - len(s.column_2)
                                - len(s.column_3)
                                - len(s.column_4)
                                < len(s.column_5)
                                else (
                                    s.column_6[
                                        c_index
                                        - len(s.column_0)
                                        - len(s.column_1)
                                        - len(s.column_2)
                                        - len(s.column_3)
                                        - len(s.column_4)
                                        - len(s.column_5)
                                    ]
                                    if c_index
                                    - len(s.column_0)
                                    - len(s.column_1)
                                    - len(s.column_2)
                                    - len(s.column_3)
                                    - len(s.column_4)
                                    - len(s.column_5)
                                    < len(s.column_6)
                                    else s.column_7[
                                        c_index
                                        - len(s.column_0)
                                        - len(s.column_1)
                                        - len(s.column_2)
                                        - len(s.column_3)
                                        - len(s.column_4)
                                        - len(s.column_5)
                                        - len(s.column_6)
                                    ]
                                )
                            )
                        )
                    )
                )
            )
        )
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#1")
        for p_index in range(len(s.every_place)):
            p = s.every_place[p_index]
            s.steps = 0
            if rule_fits(s, c, p):
                s.steps = 0
                options.append(
                    {
                        "command": COMMAND_shift,
                        "name": "shift",
                        "label": "﷐78db1680dd#3384﷒﷓"
                        + title_of_card(s, c)
                        + "﷔ to ﷓"
                        + title_of_place(s, p)
                        + "﷔﷕",
                        "args": [
                            {
                                "zone": zone_label_card(
                                    s,
                                    (
                                        s.column_0
                                        if c_index < len(s.column_0)
                                        else (
                                            s.column_1
                                            if c_index - len(s.column_0)
                                            < len(s.column_1)
                                            else (
                                                s.column_2
                                                if c_index
                                                - len(s.column_0)
                                                - len(s.column_1)
                                                < len(s.column_2)
                                                else (
                                                    s.column_3
                                                    if c_index
                                                    - len(s.column_0)
                                                    - len(s.column_1)
                                                    - len(s.column_2)
                                                    < len(s.column_3)
                                                    else (
                                                        s.column_4
                                                        if c_index
                                                        - len(s.column_0)
                                                        - len(s.column_1)
                                                        - len(s.column_2)
                                                        - len(s.column_3)
                                                        < len(s.column_4)
                                                        else (
                                                            s.column_5
                                                            if c_index
                                                            - len(s.column_0)
                                                            - len(s.column_1)
                                                            - len(s.column_2)
                                                            - len(s.column_3)
                                                            - len(s.column_4)
                                                            < len(s.column_5)
                                                            else (
                                                                s.column_6
                                                                if c_index
                                                                - len(s.column_0)
                                                                - len(s.column_1)
                                                                - len(s.column_2)
                                                                - len(s.column_3)
                                                                - len(s.column_4)
                                                                - len(s.column_5)
                                                                < len(s.column_6)
                                                                else s.column_7
                                                            )
                                                        )
                                                    )
                                                )
                                            )
                                        )
                                    ),
                                ),
                                "index": (
                                    c_index
                                    if c_index < len(s.column_0)
                                    else (
                                        c_index - len(s.column_0)
                                        if c_index - len(s.column_0) < len(s.column_1)
                                        else (
                                            c_index - len(s.column_0) - len(s.column_1)
                                            if c_index
                                            - len(s.column_0)
                                            - len(s.column_1)
                                            < len(s.column_2)
                                            else (
                                                c_index
                                                - len(s.column_0)
                                                - len(s.column_1)
                                                - len(s.column_2)
                                                if c_index
                                                - len(s.column_0)
                                                - len(s.column_1)
                                                - len(s.column_2)
                                                < len(s.column_3)
                                                else (
                                                    c_index
                                                    - len(s.column_0)
                                                    - len(s.column_1)
                                                    - len(s.column_2)
                                                    - len(s.column_3)
                                                    if c_index
                                                    - len(s.column_0)
                                                    - len(s.column_1)
                                                    - len(s.column_2)
                                                    - len(s.column_3)
                                                    < len(s.column_4)
                                                    else (
                                                        c_index
                                                        - len(s.column_0)
                                                        - len(s.column_1)
                                                        - len(s.column_2)
                                                        - len(s.column_3)
                                                        - len(s.column_4)
                                                        if c_index
                                                        - len(s.column_0)
                                                        - len(s.column_1)
                                                        - len(s.column_2)
                                                        - len(s.column_3)
                                                        - len(s.column_4)
                                                        < len(s.column_5)
                                                        else (
                                                            c_index
                                                            - len(s.column_0)
                                                            - len(s.column_1)
                                                            - len(s.column_2)
                                                            - len(s.column_3)
                                                            - len(s.column_4)
                                                            - len(s.column_5)
                                                            if c_index
                                                            - len(s.column_0)
                                                            - len(s.column_1)
                                                            - len(s.column_2)
                                                            - len(s.column_3)
                                                            - len(s.column_4)
                                                            - len(s.column_5)
                                                            < len(s.column_6)
                                                            else c_index
                                                            - len(s.column_0)
                                                            - len(s.column_1)
                                                            - len(s.column_2)
                                                            - len(s.column_3)
                                                            - len(s.column_4)
                                                            - len(s.column_5)
                                                            - len(s.column_6)
                                                        )
                                                    )
                                                )
                                            )
                                        )
                                    )
                                ),
                                "piece": show_piece_card(s, c),
                            },
                            {
                                "zone": zone_label_place(s, s.every_place),
                                "index": p_index,
                                "piece": show_piece_place(s, p),
                            },
                        ],
                        "indices": [c_index, p_index],
                        "reason": None,
                        "message": None,
                    }
                )


def make_view(s, seat):
    shown = make_table(s, seat)
    s.watcher = seat
    s.is_watched = True
    s.scoring = False
    options = []
    s.steps = 0
    list_legal(s)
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


def show_designed_place(s, zone, index, found):
    for piece in zone:
        if piece.design.index == index:
            found.append(show_piece_place(s, piece))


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
            show_designed_card(s, s.under_0, index, found)
            show_designed_card(s, s.under_1, index, found)
            show_designed_card(s, s.under_2, index, found)
            show_designed_card(s, s.under_3, index, found)
            show_designed_card(s, s.under_4, index, found)
            show_designed_card(s, s.under_5, index, found)
            show_designed_card(s, s.under_6, index, found)
            show_designed_card(s, s.under_7, index, found)
            show_designed_card(s, s.column_0, index, found)
            show_designed_card(s, s.column_1, index, found)
            show_designed_card(s, s.column_2, index, found)
            show_designed_card(s, s.column_3, index, found)
            show_designed_card(s, s.column_4, index, found)
            show_designed_card(s, s.column_5, index, found)
            show_designed_card(s, s.column_6, index, found)
            show_designed_card(s, s.column_7, index, found)
            show_designed_card(s, s.pile_spade, index, found)
            show_designed_card(s, s.pile_heart, index, found)
            show_designed_card(s, s.pile_diamond, index, found)
            show_designed_card(s, s.pile_club, index, found)
        return found
    index = position(TABLE_kind_place, name)
    if index >= 0:
        if not are_copies:
            show_designed_place(s, s.every_place, index, found)
        return found
    s.is_watched = False
    return None


def make_glance(s, seat):
    values = {}
    values["pass"] = s.pass_
    values["moves"] = s.moves
    return values


def start_anew(s, seed, computes):
    reset(s)
    s.seed = seed
    s.phase = PHASE_SCENE
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    clear_zones(s)


def fill_in(s, unset):
    s.steps = 0
    if unset.get("state.pass") is not None:
        for lacking in unset.get("state.pass"):
            s.pass_ = 1
    if unset.get("state.moves") is not None:
        for lacking_2 in unset.get("state.moves"):
            s.moves = 0
    if unset.get("state.resigned") is not None:
        for lacking_3 in unset.get("state.resigned"):
            s.resigned = False


def wait_on(s):
    pass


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
    s.index1 = 0
    s.options.clear()
    s.pass_ = 0
    s.moves = 0
    s.resigned = False
    s.watcher = 0
    s.is_watched = False
    s.scoring = False
    s.deriving = 0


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
        s, TABLE_entry, "klondike" if entry is None else entry, "the entry"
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
        for offset in range(2):
            indices.append(s.options[at + 1 + offset])
        words.append(write_word(s, s.options[at], indices))
        at += 1 + 2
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


def make_designs(s):
    for card_index in range(len(TABLE_kind_card)):
        card_made = Piece_card()
        card_made.design = Design_card()
        card_made.design.index = card_index
        card_made.zone = s.every_card
        card_made.id_0 = 0
        s.every_card.append(card_made)
    for place_index in range(len(TABLE_kind_place)):
        place_made = Piece_place()
        place_made.design = Design_place()
        place_made.design.index = place_index
        place_made.zone = s.every_place
        place_made.id_0 = 0
        s.every_place.append(place_made)
    for card_piece in s.every_card:
        card_piece.design.colour = 0
        card_piece.design.rank = 1
        card_piece.design.suit = 0
    for place_piece in s.every_place:
        place_piece.design.number = 0


def set_tunables(s, owner, values):
    card_index = position(TABLE_kind_card, owner)
    place_index = position(TABLE_kind_place, owner)
    for key in list(values):
        member = as_text(key)
        name = owner + "." + member
        value = values.get(member)
        if not (
            set_param(s, name, value)
            or card_index >= 0
            and set_member_card(s, s.every_card[card_index], member, value, name)
            or place_index >= 0
            and set_member_place(s, s.every_place[place_index], member, value, name)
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
    return dispatch(s, opcode, index_at(s, indices, 0), index_at(s, indices, 1))


def chosen_indices(s):
    return [s.index0, s.index1]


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
        return {
            "cardsTurned": s.params_cardsTurned,
            "passes": s.params_passes,
            "moveLimit": s.params_moveLimit,
        }
    card_index = position(TABLE_kind_card, owner)
    if card_index >= 0:
        return {
            "colour": TABLE_enum_ink[s.every_card[card_index].design.colour],
            "rank": s.every_card[card_index].design.rank,
            "suit": TABLE_enum_family[s.every_card[card_index].design.suit],
        }
    place_index = position(TABLE_kind_place, owner)
    if place_index >= 0:
        return {"number": s.every_place[place_index].design.number}
    return {}


def set_param(s, name, value):
    number = position(TABLE_param, name)
    if number == 0:
        s.params_cardsTurned = read_int(s, value, s.params_cardsTurned, name)
    elif number == 1:
        s.params_passes = read_int(s, value, s.params_passes, name)
    elif number == 2:
        s.params_moveLimit = read_int(s, value, s.params_moveLimit, name)
    return number >= 0


def set_member_card(s, piece, member, value, name):
    number = position(TABLE_member_of_card, member)
    if number == 0:
        piece.design.colour = read_member(
            s, TABLE_enum_ink, value, piece.design.colour, name
        )
    elif number == 1:
        piece.design.rank = read_int(s, value, piece.design.rank, name)
    elif number == 2:
        piece.design.suit = read_member(
            s, TABLE_enum_family, value, piece.design.suit, name
        )
    return number >= 0


def set_member_place(s, piece, member, value, name):
    number = position(TABLE_member_of_place, member)
    if number == 0:
        piece.design.number = read_int(s, value, piece.design.number, name)
    return number >= 0


def refuse_tunable(s, name):
    if s.unset is not None:
        drop(s, name)
    else:
        raise ValueError(
            "there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT"
        )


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
    state = {"pass": s.pass_, "moves": s.moves, "resigned": s.resigned}
    zones = {
        "stock": save_zone_card(s, s.stock),
        "under[0]": save_zone_card(s, s.under_0),
        "under[1]": save_zone_card(s, s.under_1),
        "under[2]": save_zone_card(s, s.under_2),
        "under[3]": save_zone_card(s, s.under_3),
        "under[4]": save_zone_card(s, s.under_4),
        "under[5]": save_zone_card(s, s.under_5),
        "under[6]": save_zone_card(s, s.under_6),
        "under[7]": save_zone_card(s, s.under_7),
        "column[0]": save_zone_card(s, s.column_0),
        "column[1]": save_zone_card(s, s.column_1),
        "column[2]": save_zone_card(s, s.column_2),
        "column[3]": save_zone_card(s, s.column_3),
        "column[4]": save_zone_card(s, s.column_4),
        "column[5]": save_zone_card(s, s.column_5),
        "column[6]": save_zone_card(s, s.column_6),
        "column[7]": save_zone_card(s, s.column_7),
        "pile[spade]": save_zone_card(s, s.pile_spade),
        "pile[heart]": save_zone_card(s, s.pile_heart),
        "pile[diamond]": save_zone_card(s, s.pile_diamond),
        "pile[club]": save_zone_card(s, s.pile_club),
    }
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
    zones = save_.get("zones")
    load_pieces_card(s, s.stock, zones.get("stock"), "stock")
    load_pieces_card(s, s.under_0, zones.get("under[0]"), "under[0]")
    load_pieces_card(s, s.under_1, zones.get("under[1]"), "under[1]")
    load_pieces_card(s, s.under_2, zones.get("under[2]"), "under[2]")
    load_pieces_card(s, s.under_3, zones.get("under[3]"), "under[3]")
    load_pieces_card(s, s.under_4, zones.get("under[4]"), "under[4]")
    load_pieces_card(s, s.under_5, zones.get("under[5]"), "under[5]")
    load_pieces_card(s, s.under_6, zones.get("under[6]"), "under[6]")
    load_pieces_card(s, s.under_7, zones.get("under[7]"), "under[7]")
    load_pieces_card(s, s.column_0, zones.get("column[0]"), "column[0]")
    load_pieces_card(s, s.column_1, zones.get("column[1]"), "column[1]")
    load_pieces_card(s, s.column_2, zones.get("column[2]"), "column[2]")
    load_pieces_card(s, s.column_3, zones.get("column[3]"), "column[3]")
    load_pieces_card(s, s.column_4, zones.get("column[4]"), "column[4]")
    load_pieces_card(s, s.column_5, zones.get("column[5]"), "column[5]")
    load_pieces_card(s, s.column_6, zones.get("column[6]"), "column[6]")
    load_pieces_card(s, s.column_7, zones.get("column[7]"), "column[7]")
    load_pieces_card(s, s.pile_spade, zones.get("pile[spade]"), "pile[spade]")
    load_pieces_card(s, s.pile_heart, zones.get("pile[heart]"), "pile[heart]")
    load_pieces_card(s, s.pile_diamond, zones.get("pile[diamond]"), "pile[diamond]")
    load_pieces_card(s, s.pile_club, zones.get("pile[club]"), "pile[club]")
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
    s.pass_ = read_int(s, state.get("pass"), s.pass_, "state.pass")
    s.moves = read_int(s, state.get("moves"), s.moves, "state.moves")
    s.resigned = read_bool(s, state.get("resigned"), s.resigned, "state.resigned")
    load_zone_card(s, s.stock, zones.get("stock"), "stock")
    load_zone_card(s, s.under_0, zones.get("under[0]"), "under[0]")
    load_zone_card(s, s.under_1, zones.get("under[1]"), "under[1]")
    load_zone_card(s, s.under_2, zones.get("under[2]"), "under[2]")
    load_zone_card(s, s.under_3, zones.get("under[3]"), "under[3]")
    load_zone_card(s, s.under_4, zones.get("under[4]"), "under[4]")
    load_zone_card(s, s.under_5, zones.get("under[5]"), "under[5]")
    load_zone_card(s, s.under_6, zones.get("under[6]"), "under[6]")
    load_zone_card(s, s.under_7, zones.get("under[7]"), "under[7]")
    load_zone_card(s, s.column_0, zones.get("column[0]"), "column[0]")
    load_zone_card(s, s.column_1, zones.get("column[1]"), "column[1]")
    load_zone_card(s, s.column_2, zones.get("column[2]"), "column[2]")
    load_zone_card(s, s.column_3, zones.get("column[3]"), "column[3]")
    load_zone_card(s, s.column_4, zones.get("column[4]"), "column[4]")
    load_zone_card(s, s.column_5, zones.get("column[5]"), "column[5]")
    load_zone_card(s, s.column_6, zones.get("column[6]"), "column[6]")
    load_zone_card(s, s.column_7, zones.get("column[7]"), "column[7]")
    load_zone_card(s, s.pile_spade, zones.get("pile[spade]"), "pile[spade]")
    load_zone_card(s, s.pile_heart, zones.get("pile[heart]"), "pile[heart]")
    load_zone_card(s, s.pile_diamond, zones.get("pile[diamond]"), "pile[diamond]")
    load_zone_card(s, s.pile_club, zones.get("pile[club]"), "pile[club]")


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


def is_pinned(s, name):
    return position(list(s.pinned), name) >= 0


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


def title_of_card(s, piece):
    return "none" if piece is None else TABLE_title_of_card[piece.design.index]


def title_of_place(s, piece):
    return "none" if piece is None else TABLE_title_of_place[piece.design.index]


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
    pack_zone_card(s, s.under_0)
    pack_zone_card(s, s.under_1)
    pack_zone_card(s, s.under_2)
    pack_zone_card(s, s.under_3)
    pack_zone_card(s, s.under_4)
    pack_zone_card(s, s.under_5)
    pack_zone_card(s, s.under_6)
    pack_zone_card(s, s.under_7)
    pack_zone_card(s, s.column_0)
    pack_zone_card(s, s.column_1)
    pack_zone_card(s, s.column_2)
    pack_zone_card(s, s.column_3)
    pack_zone_card(s, s.column_4)
    pack_zone_card(s, s.column_5)
    pack_zone_card(s, s.column_6)
    pack_zone_card(s, s.column_7)
    pack_zone_card(s, s.pile_spade)
    pack_zone_card(s, s.pile_heart)
    pack_zone_card(s, s.pile_diamond)
    pack_zone_card(s, s.pile_club)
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
    s.packed.append(s.pass_)
    s.packed.append(s.moves)
    s.packed.append(1 if s.resigned else 0)


def drop_frames(s):
    s.packed.clear()


def list_ids(s, viewer, into):
    list_ids_in_card(s, s.stock, viewer, into)
    list_ids_in_card(s, s.under_0, viewer, into)
    list_ids_in_card(s, s.under_1, viewer, into)
    list_ids_in_card(s, s.under_2, viewer, into)
    list_ids_in_card(s, s.under_3, viewer, into)
    list_ids_in_card(s, s.under_4, viewer, into)
    list_ids_in_card(s, s.under_5, viewer, into)
    list_ids_in_card(s, s.under_6, viewer, into)
    list_ids_in_card(s, s.under_7, viewer, into)
    list_ids_in_card(s, s.column_0, viewer, into)
    list_ids_in_card(s, s.column_1, viewer, into)
    list_ids_in_card(s, s.column_2, viewer, into)
    list_ids_in_card(s, s.column_3, viewer, into)
    list_ids_in_card(s, s.column_4, viewer, into)
    list_ids_in_card(s, s.column_5, viewer, into)
    list_ids_in_card(s, s.column_6, viewer, into)
    list_ids_in_card(s, s.column_7, viewer, into)
    list_ids_in_card(s, s.pile_spade, viewer, into)
    list_ids_in_card(s, s.pile_heart, viewer, into)
    list_ids_in_card(s, s.pile_diamond, viewer, into)
    list_ids_in_card(s, s.pile_club, viewer, into)


def clear_zones(s):
    s.stock.clear()
    s.under_0.clear()
    s.under_1.clear()
    s.under_2.clear()
    s.under_3.clear()
    s.under_4.clear()
    s.under_5.clear()
    s.under_6.clear()
    s.under_7.clear()
    s.column_0.clear()
    s.column_1.clear()
    s.column_2.clear()
    s.column_3.clear()
    s.column_4.clear()
    s.column_5.clear()
    s.column_6.clear()
    s.column_7.clear()
    s.pile_spade.clear()
    s.pile_heart.clear()
    s.pile_diamond.clear()
    s.pile_club.clear()
    s.pieces = 0


def unpack_state(s):
    unpack_zone_card(s, s.stock)
    unpack_zone_card(s, s.under_0)
    unpack_zone_card(s, s.under_1)
    unpack_zone_card(s, s.under_2)
    unpack_zone_card(s, s.under_3)
    unpack_zone_card(s, s.under_4)
    unpack_zone_card(s, s.under_5)
    unpack_zone_card(s, s.under_6)
    unpack_zone_card(s, s.under_7)
    unpack_zone_card(s, s.column_0)
    unpack_zone_card(s, s.column_1)
    unpack_zone_card(s, s.column_2)
    unpack_zone_card(s, s.column_3)
    unpack_zone_card(s, s.column_4)
    unpack_zone_card(s, s.column_5)
    unpack_zone_card(s, s.column_6)
    unpack_zone_card(s, s.column_7)
    unpack_zone_card(s, s.pile_spade)
    unpack_zone_card(s, s.pile_heart)
    unpack_zone_card(s, s.pile_diamond)
    unpack_zone_card(s, s.pile_club)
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
    s.pass_ = next_number(s)
    s.moves = next_number(s)
    s.resigned = next_number(s) != 0


def read_ids(s, viewer, ids):
    read_ids_in_card(s, s.stock, viewer, ids)
    read_ids_in_card(s, s.under_0, viewer, ids)
    read_ids_in_card(s, s.under_1, viewer, ids)
    read_ids_in_card(s, s.under_2, viewer, ids)
    read_ids_in_card(s, s.under_3, viewer, ids)
    read_ids_in_card(s, s.under_4, viewer, ids)
    read_ids_in_card(s, s.under_5, viewer, ids)
    read_ids_in_card(s, s.under_6, viewer, ids)
    read_ids_in_card(s, s.under_7, viewer, ids)
    read_ids_in_card(s, s.column_0, viewer, ids)
    read_ids_in_card(s, s.column_1, viewer, ids)
    read_ids_in_card(s, s.column_2, viewer, ids)
    read_ids_in_card(s, s.column_3, viewer, ids)
    read_ids_in_card(s, s.column_4, viewer, ids)
    read_ids_in_card(s, s.column_5, viewer, ids)
    read_ids_in_card(s, s.column_6, viewer, ids)
    read_ids_in_card(s, s.column_7, viewer, ids)
    read_ids_in_card(s, s.pile_spade, viewer, ids)
    read_ids_in_card(s, s.pile_heart, viewer, ids)
    read_ids_in_card(s, s.pile_diamond, viewer, ids)
    read_ids_in_card(s, s.pile_club, viewer, ids)


def as_written(s, text):
    return put_into(s, None, text)


def save_zone_card(s, zone):
    rows = []
    for piece in zone:
        rows.append([TABLE_kind_card[piece.design.index], save_fields_card(s, piece)])
    return rows


def save_dice_xoshiro(s, dice):
    if not dice.is_seeded:
        finish_seeding(s, dice)
    return [dice.a, dice.b, dice.c, dice.d]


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


def take_step(s, site):
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)
    if s.is_telling:
        glance(s)


def sees_card(s, zone, seat):
    seer = seer_of_card(s, zone)
    return seer == SEER_ALL or seer == seat


def is_design_card(s, piece, index):
    return piece is not None and piece.design.index == index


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


def retire_card(s, zone):
    before_clearing_card(s, zone)
    for piece in zone:
        discard_card(s, piece)
    s.pieces -= len(zone)
    zone.clear()


def in_range(s, index, length, site):
    if index < 0 or index >= length:
        raise Fault("badIndex", site)
    return index


def tell_end(s, won):
    if s.is_telling:
        tell(s, {"type": "ended", "won": won})


def piece_id_card(s, piece):
    if piece.zone is s.every_card:
        return None
    return id_or_null(s, good_id_card(s, piece, viewer_of(s, s.viewer)))


def design_name_card(s, piece):
    return None if piece is None else TABLE_kind_card[piece.design.index]


def piece_id_place(s, piece):
    if piece.zone is s.every_place:
        return None
    return id_or_null(s, good_id_place(s, piece, viewer_of(s, s.viewer)))


def design_name_place(s, piece):
    return None if piece is None else TABLE_kind_place[piece.design.index]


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


def pack_dice_xoshiro(s, dice):
    s.packed.append(1 if dice.is_seeded else 0)
    s.packed.append(dice.a)
    s.packed.append(dice.b)
    s.packed.append(dice.c)
    s.packed.append(dice.d)


def list_ids_in_card(s, zone, viewer, into):
    for piece in zone:
        into.append(good_id_card(s, piece, viewer))


def unpack_zone_card(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_card[next_number(s)]
        piece = clone_card(s, piece, zone)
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


def read_ids_in_card(s, zone, viewer, ids):
    for piece in zone:
        set_id_card(s, piece, viewer, 0 if ids is None else ids[s.cursor])
        s.cursor += 1
        give_id_card(s, piece, viewer)


def save_fields_card(s, piece):
    return {}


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
    made.id_0 = 0
    return made


def load_fields_card(s, piece, values):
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
    if zone is s.under_0:
        return SEER_NOBODY
    if zone is s.under_1:
        return SEER_NOBODY
    if zone is s.under_2:
        return SEER_NOBODY
    if zone is s.under_3:
        return SEER_NOBODY
    if zone is s.under_4:
        return SEER_NOBODY
    if zone is s.under_5:
        return SEER_NOBODY
    if zone is s.under_6:
        return SEER_NOBODY
    if zone is s.under_7:
        return SEER_NOBODY
    return SEER_ALL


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


def discard_card(s, piece):
    piece.zone = None


def copy_zone_card(s, source, zone, site):
    count_pieces(s, len(source), site)
    if s.is_live:
        before_changes_card(s, source)
    for index in range(len(source)):
        add_copy_card(s, source[index], zone)


def watched_shuffle_card_xoshiro(s, dice, zone):
    shuffle_card_xoshiro(s, dice, zone)
    if s.is_telling:
        ids = None
        if sees_card(s, zone, s.viewer):
            ids = []
            for piece in zone:
                ids.append(id_of_card(s, piece, viewer_of(s, s.viewer)))
        tell(s, {"type": "shuffled", "zone": place_of_card(s, zone), "ids": ids})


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
        if s.is_live:
            first = len(zone) - count
            for at in range(first, first + count):
                after_move_card(s, zone[at], source, 0, at)


def move_from_card(s, source, index, zone, site):
    if index < 0 or index >= len(source):
        raise Fault("badIndex", site)
    carry_card(s, source, index, zone)


def lies_in_card(s, piece, zone):
    return piece is not None and piece.zone is zone


def tell(s, happening):
    if s.is_telling:
        glance(s)
        s.happenings.append(happening)


def id_or_null(s, number):
    return None if number == 0 else number


def good_id_card(s, piece, viewer):
    return (
        id_of_card(s, piece, viewer)
        if is_known_card(s, piece, seat_of_viewer(s, viewer))
        else 0
    )


def viewer_of(s, seat):
    if 1 == 1:
        return 0
    return 1 if seat == SEER_ALL else seat


def good_id_place(s, piece, viewer):
    return (
        id_of_place(s, piece, viewer)
        if is_known_place(s, piece, seat_of_viewer(s, viewer))
        else 0
    )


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
    piece.id_0 = number


def give_id_card(s, piece, viewer):
    if id_of_card(s, piece, viewer) == 0 and is_known_card(
        s, piece, seat_of_viewer(s, viewer)
    ):
        s.last_ids[viewer] = s.last_ids[viewer] + 1
        set_id_card(s, piece, viewer, s.last_ids[viewer])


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


def count_pieces(s, more, site):
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def before_changes_card(s, zone):
    glance(s)
    for piece in zone:
        drop_stale_ids_card(s, piece)
    s.arrivals = 0


def add_copy_card(s, piece, zone):
    made = clone_card(s, piece, zone)
    zone.append(made)
    if s.is_live:
        after_copy_card(s, made, piece, len(zone) - 1)
    return made


def shuffle_card_xoshiro(s, dice, zone):
    count = len(zone)
    while count > 1:
        other = draw_xoshiro(s, dice, count)
        count -= 1
        piece = zone[count]
        zone[count] = zone[other]
        zone[other] = piece


def id_of_card(s, piece, viewer):
    return piece.id_0


def movable_index_card(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_card:
        raise Fault("fixedPiece", site)
    return piece.zone.index(piece)


def carry_card(s, source, index, zone):
    if s.is_live:
        before_change_card(s, source[index])
    piece = source.pop(index)
    zone.append(piece)
    piece.zone = zone
    if s.is_live:
        after_move_card(s, piece, source, index, len(zone) - 1)


def doubt(s):
    if s.previewing == PREVIEWING_RULES:
        raise Fault("unsure", "rule_home")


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


def index_of_card(s, piece):
    if piece is None or piece.zone is None or piece.zone is s.every_card:
        return -1
    return piece.zone.index(piece)


def is_known_card(s, piece, seat):
    if 9 == 0 or piece.zone is None or sees_card(s, piece.zone, seat):
        return True
    return False


def seat_of_viewer(s, viewer):
    return viewer if viewer < 1 else SEER_ALL


def is_known_place(s, piece, seat):
    if 0 == 0 or piece.zone is None or sees_place(s, piece.zone, seat):
        return True
    return False


def id_of_place(s, piece, viewer):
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


def plain_stats_card(s, piece):
    return {
        "colour": TABLE_enum_ink[piece.design.colour],
        "rank": piece.design.rank,
        "suit": TABLE_enum_family[piece.design.suit],
    }


def plain_fields_card(s, piece, seat):
    return {}


def zone_name_card(s, zone):
    if zone is s.stock:
        return "stock"
    if zone is s.under_0:
        return "under[0]"
    if zone is s.under_1:
        return "under[1]"
    if zone is s.under_2:
        return "under[2]"
    if zone is s.under_3:
        return "under[3]"
    if zone is s.under_4:
        return "under[4]"
    if zone is s.under_5:
        return "under[5]"
    if zone is s.under_6:
        return "under[6]"
    if zone is s.under_7:
        return "under[7]"
    if zone is s.column_0:
        return "column[0]"
    if zone is s.column_1:
        return "column[1]"
    if zone is s.column_2:
        return "column[2]"
    if zone is s.column_3:
        return "column[3]"
    if zone is s.column_4:
        return "column[4]"
    if zone is s.column_5:
        return "column[5]"
    if zone is s.column_6:
        return "column[6]"
    if zone is s.column_7:
        return "column[7]"
    if zone is s.pile_spade:
        return "pile[spade]"
    if zone is s.pile_heart:
        return "pile[heart]"
    if zone is s.pile_diamond:
        return "pile[diamond]"
    if zone is s.pile_club:
        return "pile[club]"
    return None


def drop_stale_ids_card(s, piece):
    if 9 > 0 and s.is_live and piece is not None:
        for viewer in range(1):
            set_id_card(s, piece, viewer, good_id_card(s, piece, viewer))


def after_copy_card(s, made, original, index):
    after_move_card(s, made, None, 0, index)


def before_change_card(s, piece):
    glance(s)
    drop_stale_ids_card(s, piece)
    s.arrivals = 0


def same_design_card(s, first, second):
    return first is not None and second is not None and first.design is second.design


def give_ids_card(s, piece):
    for viewer in range(1):
        give_id_card(s, piece, viewer)


def sees_place(s, zone, seat):
    seer = seer_of_place(s, zone)
    return seer == SEER_ALL or seer == seat


def seer_of_place(s, zone):
    return SEER_ALL


# fmt: off
TABLE_commands = [
    ["", 0],
    ["", 0],
    ["", 0],
    ["concede", 0],
    ["t", 0],
    ["r", 0],
    ["resign", 0],
    ["s", 2],
]
TABLE_derived_design = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
    16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
    32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47,
    48, 49, 50, 51,
]
TABLE_derived_formula = [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0,
]
TABLE_ending = [None]
TABLE_entry = ["klondike"]
TABLE_enum_family = ["spade", "heart", "diamond", "club"]
TABLE_enum_ink = ["red", "black"]
TABLE_kind_card = [
    "spadeA",
    "spade2",
    "spade3",
    "spade4",
    "spade5",
    "spade6",
    "spade7",
    "spade8",
    "spade9",
    "spade10",
    "spadeJ",
    "spadeQ",
    "spadeK",
    "heartA",
    "heart2",
    "heart3",
    "heart4",
    "heart5",
    "heart6",
    "heart7",
    "heart8",
    "heart9",
    "heart10",
    "heartJ",
    "heartQ",
    "heartK",
    "diamondA",
    "diamond2",
    "diamond3",
    "diamond4",
    "diamond5",
    "diamond6",
    "diamond7",
    "diamond8",
    "diamond9",
    "diamond10",
    "diamondJ",
    "diamondQ",
    "diamondK",
    "clubA",
    "club2",
    "club3",
    "club4",
    "club5",
    "club6",
    "club7",
    "club8",
    "club9",
    "club10",
    "clubJ",
    "clubQ",
    "clubK",
]
TABLE_kind_place = [
    "foundation",
    "place1",
    "place2",
    "place3",
    "place4",
    "place5",
    "place6",
    "place7",
]
TABLE_member_of_card = ["colour", "rank", "suit"]
TABLE_member_of_place = ["number"]
TABLE_menus = [
    {
        "concede": 3,
        "turn": 4,
        "t": 4,
        "redeal": 5,
        "r": 5,
        "resign": 6,
        "shift": 7,
        "s": 7,
    },
]
TABLE_names_in = {
    "en": {
        "club": "Clubs",
        "column[0]": "Waste",
        "diamond": "Diamonds",
        "heart": "Hearts",
        "pile": "Foundation",
        "spade": "Spades",
    },
    "zh": {
        "black": "黑色",
        "cardsHome": "已收的牌",
        "club": "梅花",
        "colour": "颜色",
        "column": "列",
        "column[0]": "翻开的牌",
        "diamond": "方块",
        "heart": "红心",
        "klondike": "克朗代克接龙",
        "moves": "步数",
        "number": "编号",
        "pass": "遍数",
        "pile": "收牌区",
        "rank": "点数",
        "red": "红色",
        "shift": "移动",
        "spade": "黑桃",
        "stock": "牌堆",
        "suit": "花色",
        "under": "盖着的牌",
    },
}
TABLE_param = ["params.cardsTurned", "params.passes", "params.moveLimit"]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_plural_rule = []
TABLE_policy = ["digger", "random"]
TABLE_reason = [None, "unknownCommand", "badIndex", "notOffered", "lastPass"]
TABLE_scene = [None]
TABLE_scene_offers = [[]]
TABLE_seat = []
TABLE_study = ["patience"]
TABLE_test = [
    None,
    "theDeal",
    "aRunMovesWholeAndUncoversACard",
    "coloursMustAlternate",
    "onlyAKingFillsAGap",
    "aCoveredCardCannotGoHome",
    "theStockRunsOut",
]
TABLE_texts_in = {
    "en": {},
    "zh": {
        "297d1067d9": ["重新翻一遍"],
        "2fd977918f": ["翻牌"],
        "3ae2d1116a": ["放弃"],
        "659f48a13f": ["已经是最后一遍"],
        "78db1680dd#3384": ["把 ", 0, " 移到", 1],
        "8f716fce4a": ["放到这里。"],
        "clubA.title": ["A♣"],
        "clubJ.title": ["J♣"],
        "clubK.title": ["K♣"],
        "clubQ.title": ["Q♣"],
        "diamondA.title": ["A♦"],
        "diamondJ.title": ["J♦"],
        "diamondK.title": ["K♦"],
        "diamondQ.title": ["Q♦"],
        "foundation.title": ["收牌区"],
        "heartA.title": ["A♥"],
        "heartJ.title": ["J♥"],
        "heartK.title": ["K♥"],
        "heartQ.title": ["Q♥"],
        "place1.title": ["第 1 列"],
        "place2.title": ["第 2 列"],
        "place3.title": ["第 3 列"],
        "place4.title": ["第 4 列"],
        "place5.title": ["第 5 列"],
        "place6.title": ["第 6 列"],
        "place7.title": ["第 7 列"],
        "spadeA.title": ["A♠"],
        "spadeJ.title": ["J♠"],
        "spadeK.title": ["K♠"],
        "spadeQ.title": ["Q♠"],
    },
}
TABLE_title_of_card = [
    "﷐spadeA.title﷒A♠﷕",
    "2♠",
    "3♠",
    "4♠",
    "5♠",
    "6♠",
    "7♠",
    "8♠",
    "9♠",
    "10♠",
    "﷐spadeJ.title﷒J♠﷕",
    "﷐spadeQ.title﷒Q♠﷕",
    "﷐spadeK.title﷒K♠﷕",
    "﷐heartA.title﷒A♥﷕",
    "2♥",
    "3♥",
    "4♥",
    "5♥",
    "6♥",
    "7♥",
    "8♥",
    "9♥",
    "10♥",
    "﷐heartJ.title﷒J♥﷕",
    "﷐heartQ.title﷒Q♥﷕",
    "﷐heartK.title﷒K♥﷕",
    "﷐diamondA.title﷒A♦﷕",
    "2♦",
    "3♦",
    "4♦",
    "5♦",
    "6♦",
    "7♦",
    "8♦",
    "9♦",
    "10♦",
    "﷐diamondJ.title﷒J♦﷕",
    "﷐diamondQ.title﷒Q♦﷕",
    "﷐diamondK.title﷒K♦﷕",
    "﷐clubA.title﷒A♣﷕",
    "2♣",
    "3♣",
    "4♣",
    "5♣",
    "6♣",
    "7♣",
    "8♣",
    "9♣",
    "10♣",
    "﷐clubJ.title﷒J♣﷕",
    "﷐clubQ.title﷒Q♣﷕",
    "﷐clubK.title﷒K♣﷕",
]
TABLE_title_of_place = [
    "﷐foundation.title﷒Foundation﷕",
    "﷐place1.title﷒Column 1﷕",
    "﷐place2.title﷒Column 2﷕",
    "﷐place3.title﷒Column 3﷕",
    "﷐place4.title﷒Column 4﷕",
    "﷐place5.title﷒Column 5﷕",
    "﷐place6.title﷒Column 6﷕",
    "﷐place7.title﷒Column 7﷕",
]
TABLE_unsure_question = []
TABLE_words = [None]
TUNABLES = {
    "params": {
        "cardsTurned": 3,
        "passes": 3,
        "moveLimit": 400,
    },
    "spadeA": {
        "rank": 1,
        "suit": "spade",
    },
    "spade2": {
        "rank": 2,
        "suit": "spade",
    },
    "spade3": {
        "rank": 3,
        "suit": "spade",
    },
    "spade4": {
        "rank": 4,
        "suit": "spade",
    },
    "spade5": {
        "rank": 5,
        "suit": "spade",
    },
    "spade6": {
        "rank": 6,
        "suit": "spade",
    },
    "spade7": {
        "rank": 7,
        "suit": "spade",
    },
    "spade8": {
        "rank": 8,
        "suit": "spade",
    },
    "spade9": {
        "rank": 9,
        "suit": "spade",
    },
    "spade10": {
        "rank": 10,
        "suit": "spade",
    },
    "spadeJ": {
        "rank": 11,
        "suit": "spade",
    },
    "spadeQ": {
        "rank": 12,
        "suit": "spade",
    },
    "spadeK": {
        "rank": 13,
        "suit": "spade",
    },
    "heartA": {
        "rank": 1,
        "suit": "heart",
    },
    "heart2": {
        "rank": 2,
        "suit": "heart",
    },
    "heart3": {
        "rank": 3,
        "suit": "heart",
    },
    "heart4": {
        "rank": 4,
        "suit": "heart",
    },
    "heart5": {
        "rank": 5,
        "suit": "heart",
    },
    "heart6": {
        "rank": 6,
        "suit": "heart",
    },
    "heart7": {
        "rank": 7,
        "suit": "heart",
    },
    "heart8": {
        "rank": 8,
        "suit": "heart",
    },
    "heart9": {
        "rank": 9,
        "suit": "heart",
    },
    "heart10": {
        "rank": 10,
        "suit": "heart",
    },
    "heartJ": {
        "rank": 11,
        "suit": "heart",
    },
    "heartQ": {
        "rank": 12,
        "suit": "heart",
    },
    "heartK": {
        "rank": 13,
        "suit": "heart",
    },
    "diamondA": {
        "rank": 1,
        "suit": "diamond",
    },
    "diamond2": {
        "rank": 2,
        "suit": "diamond",
    },
    "diamond3": {
        "rank": 3,
        "suit": "diamond",
    },
    "diamond4": {
        "rank": 4,
        "suit": "diamond",
    },
    "diamond5": {
        "rank": 5,
        "suit": "diamond",
    },
    "diamond6": {
        "rank": 6,
        "suit": "diamond",
    },
    "diamond7": {
        "rank": 7,
        "suit": "diamond",
    },
    "diamond8": {
        "rank": 8,
        "suit": "diamond",
    },
    "diamond9": {
        "rank": 9,
        "suit": "diamond",
    },
    "diamond10": {
        "rank": 10,
        "suit": "diamond",
    },
    "diamondJ": {
        "rank": 11,
        "suit": "diamond",
    },
    "diamondQ": {
        "rank": 12,
        "suit": "diamond",
    },
    "diamondK": {
        "rank": 13,
        "suit": "diamond",
    },
    "clubA": {
        "rank": 1,
        "suit": "club",
    },
    "club2": {
        "rank": 2,
        "suit": "club",
    },
    "club3": {
        "rank": 3,
        "suit": "club",
    },
    "club4": {
        "rank": 4,
        "suit": "club",
    },
    "club5": {
        "rank": 5,
        "suit": "club",
    },
    "club6": {
        "rank": 6,
        "suit": "club",
    },
    "club7": {
        "rank": 7,
        "suit": "club",
    },
    "club8": {
        "rank": 8,
        "suit": "club",
    },
    "club9": {
        "rank": 9,
        "suit": "club",
    },
    "club10": {
        "rank": 10,
        "suit": "club",
    },
    "clubJ": {
        "rank": 11,
        "suit": "club",
    },
    "clubQ": {
        "rank": 12,
        "suit": "club",
    },
    "clubK": {
        "rank": 13,
        "suit": "club",
    },
    "place1": {
        "number": 1,
    },
    "place2": {
        "number": 2,
    },
    "place3": {
        "number": 3,
    },
    "place4": {
        "number": 4,
    },
    "place5": {
        "number": 5,
    },
    "place6": {
        "number": 6,
    },
    "place7": {
        "number": 7,
    },
}

MAX_INT = 1000000000000
CARD_spadeA = 0
CARD_spade8 = 7
CARD_spade9 = 8
CARD_heartA = 13
CARD_heart2 = 14
CARD_heart9 = 21
CARD_heartQ = 24
CARD_club2 = 40
CARD_club10 = 48
CARD_clubK = 51
CARRY = 1000000000000000
COMMAND_turn = 4
COMMAND_redeal = 5
COMMAND_resign = 6
COMMAND_shift = 7
ENTRY_klondike = 0
FAMILY_heart = 1
FAMILY_diamond = 2
FAULTS_KEPT = 10
INDEX_CAP = 1000000000
INK_red = 0
INK_black = 1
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
PLACE_foundation = 0
POLICY_digger = 0
POLICY_random = 1
PREVIEWING_NOTHING = 0
PREVIEWING_TESTS = 1
PREVIEWING_RULES = 2
PREVIEWING_TABLE = 3
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_notOffered = 3
REASON_lastPass = 4
SAVE_FORMAT = 1
SEER_NOBODY = -2
SEER_ALL = -1
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STUDY_patience = 0
TEST_theDeal = 1
TEST_aRunMovesWholeAndUncoversACard = 2
TEST_coloursMustAlternate = 3
TEST_onlyAKingFillsAGap = 4
TEST_aCoveredCardCannotGoHome = 5
TEST_theStockRunsOut = 6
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
    "tunable": tunable,
}
# For each file: how many lines further down, and the sites that stand there.
SITES = {
    "klondike.ash": [
        [13, "text_card", "text_card#1"],
        [2, "text_place", "text_place#1"],
        [11, "dispatch#1"],
        [5, "notes#1"],
        [6, "setup_klondike#1"],
        [2, "setup_klondike#2"],
        [1, "setup_klondike#3", "setup_klondike#4", "setup_klondike#5"],
        [0, "setup_klondike#6"],
        [5, "refuse_turn", "command_turn"],
        [2, "command_turn#1", "command_turn#2", "command_turn#3"],
        [3, "refuse_redeal", "command_redeal"],
        [2, "command_redeal#1"],
        [4, "refuse_resign", "command_resign"],
        [2, "command_shift", "legal_commands#1", "show_commands#1"],
        [5, "command_shift#1"],
        [1, "command_shift#2", "command_shift#3", "command_shift#4"],
        [2, "command_shift#5"],
        [21, "rule_home", "rule_home#1", "rule_home_sum#1"],
        [1, "rule_last", "rule_last#1", "rule_last#2"],
        [0, "rule_last#3"],
        [1, "rule_columnOf", "rule_columnOf#1", "rule_columnOf_sum#1"],
        [0, "rule_columnOf_sum#2"],
        [2, "rule_fits", "rule_fits#1"],
        [1, "rule_fits#2", "rule_fits#3", "rule_fits#4"],
        [0, "rule_fits#5"],
        [1, "rule_fits#6", "rule_fits#7"],
        [1, "rule_fits#8"],
        [1, "rule_fits#9", "rule_fits#10", "rule_fits#11"],
        [0, "rule_fits#12", "rule_fits#13"],
        [3, "rule_uncover", "rule_uncover#1"],
        [1, "rule_uncover#2", "rule_uncover#3", "rule_uncover#4"],
        [0, "rule_uncover#5", "rule_uncover#6"],
        [6, "rule_gain", "rule_gain#1"],
        [5, "rule_gain#2", "rule_gain#3", "rule_gain#4"],
        [1, "rule_gain#5"],
        [3, "score_digger_turn", "score_digger_redeal", "score_digger_resign"],
        [0, "score_digger_shift"],
        [5, "plan_patience", "sample_patience"],
        [14, "rule_clearTable", "rule_clearTable#1", "rule_clearTable#2"],
        [0, "rule_clearTable#3", "rule_clearTable#4"],
        [1, "rule_put", "rule_put#1", "rule_put#2"],
        [2, "expect_theDeal"],
        [2, "expect_theDeal_all#1", "expect_theDeal_all#2", "expect_theDeal_all#3"],
        [
            3,
            "given_aRunMovesWholeAndUncoversACard",
            "expect_aRunMovesWholeAndUncoversACard",
        ],
        [
            6,
            "expect_aRunMovesWholeAndUncoversACard#1",
            "expect_aRunMovesWholeAndUncoversACard#2",
        ],
        [3, "given_coloursMustAlternate", "expect_coloursMustAlternate"],
        [6, "given_onlyAKingFillsAGap", "expect_onlyAKingFillsAGap"],
        [3, "expect_onlyAKingFillsAGap#1"],
        [3, "given_aCoveredCardCannotGoHome", "expect_aCoveredCardCannotGoHome"],
        [6, "expect_theStockRunsOut"],
        [82, "hook_card_face_suit", "hook_card_face_suit#1"],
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
    __slots__ = ["design", "zone", "id_0"]


class Design_card:
    __slots__ = ["index", "colour", "rank", "suit"]


class Piece_place:
    __slots__ = ["design", "zone", "id_0"]


class Design_place:
    __slots__ = ["index", "number"]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "world_dice", "policy_dice", "fight_dice", "flavour_dice", "pieces",
        "test", "steps", "stream", "run", "opcode", "word", "index0",
        "index1", "options", "pass_", "moves", "resigned",
        "params_cardsTurned", "params_passes", "params_moveLimit", "stock",
        "under_0", "under_1", "under_2", "under_3", "under_4", "under_5",
        "under_6", "under_7", "column_0", "column_1", "column_2",
        "column_3", "column_4", "column_5", "column_6", "column_7",
        "pile_spade", "pile_heart", "pile_diamond", "pile_club",
        "every_card", "every_place", "watcher", "is_watched", "scoring",
        "deriving", "pinned", "fault", "words", "is_live", "viewer", "base",
        "dropped", "unset", "sights", "happenings", "glanced",
        "glances_left", "is_telling", "language", "spoken", "previewing",
        "open_study", "slots", "fault_count", "faults", "misfits",
        "last_ids", "sources", "spoken_count", "packed", "cursor",
        "element", "arrivals", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.index0 = s.index1 = s.pass_ = s.moves = 0
        s.params_cardsTurned = s.params_passes = s.params_moveLimit = s.watcher = 0
        s.deriving = s.viewer = s.glances_left = s.previewing = 0
        s.open_study = s.fault_count = s.misfits = s.spoken_count = 0
        s.cursor = s.element = s.arrivals = 0
        s.won = s.ended = s.resigned = s.is_watched = False
        s.scoring = s.is_live = s.is_telling = False
        s.lines = s.ledger = s.world_dice = s.policy_dice = None
        s.fight_dice = s.flavour_dice = s.pinned = s.fault = None
        s.words = s.base = s.dropped = s.unset = None
        s.sights = s.happenings = s.glanced = s.language = None
        s.spoken = s.faults = s.last_ids = s.sources = None
        s.options = []
        s.stock = []
        s.under_0 = []
        s.under_1 = []
        s.under_2 = []
        s.under_3 = []
        s.under_4 = []
        s.under_5 = []
        s.under_6 = []
        s.under_7 = []
        s.column_0 = []
        s.column_1 = []
        s.column_2 = []
        s.column_3 = []
        s.column_4 = []
        s.column_5 = []
        s.column_6 = []
        s.column_7 = []
        s.pile_spade = []
        s.pile_heart = []
        s.pile_diamond = []
        s.pile_club = []
        s.every_card = []
        s.every_place = []
        s.slots = []
        s.packed = []


def share_tunables(s, tuned):
    s.params_cardsTurned = tuned.params_cardsTurned
    s.params_passes = tuned.params_passes
    s.params_moveLimit = tuned.params_moveLimit
    s.every_card = tuned.every_card
    s.every_place = tuned.every_place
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
