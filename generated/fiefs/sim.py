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


def seat_hand(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_hand
    if seat.design.index == SEAT_east:
        return s.east_hand
    if seat.design.index == SEAT_south:
        return s.south_hand
    return s.west_hand


def seat_discard(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_discard
    if seat.design.index == SEAT_east:
        return s.east_discard
    if seat.design.index == SEAT_south:
        return s.south_discard
    return s.west_discard


def rule_takeTurn(s, depth, s_):
    at = 0
    c = None
    result = 0
    d = None
    result_2 = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_rule_takeTurn_at_choose_play:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
        elif at == AT_rule_takeTurn_at_rule_perform:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
        elif at == AT_rule_takeTurn_at_choose_buy:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
    else:
        if depth > 64:
            raise Fault("limit", "rule_takeTurn#1")
        take_step(s, "rule_takeTurn#2")
        s.actions = 1
        s.buys = 1
        s.coins = 0
    if at <= AT_rule_takeTurn_at_rule_perform:
        while at != 0 or s.actions > 0:
            if at == 0:
                take_step(s, "rule_takeTurn#3")
            if at <= AT_rule_takeTurn_at_choose_play:
                at = 0
                result = rule_takeTurn_choose_play(s, s.active, s_)
                if len(s.waiting) > 0:
                    s.kept_int.append(depth)
                    s.kept_seat.append(s_)
                    s.waiting.append(AT_rule_takeTurn_at_choose_play)
                    return
                c = seen_piece_card(s, s.carried_card_0) if result == 1 else None
                if c is None:
                    break
                s.actions = checked(s.actions - 1, "rule_takeTurn#4")
                move_piece_card(s, c, s.table, "rule_takeTurn#5")
            at = 0
            rule_perform(s, depth + 1, s_, c)
            if len(s.waiting) > 0:
                s.kept_int.append(depth)
                s.kept_seat.append(s_)
                s.waiting.append(AT_rule_takeTurn_at_rule_perform)
                return
        zone = seat_hand(s, present(s_, "rule_takeTurn#6"))
        note_search_card(s, zone)
        for c_2 in list(listed_zone_card(s, seen_zone_card(s, zone))):
            take_step(s, "rule_takeTurn#7")
            if lies_in_card(s, c_2, zone) and c_2.design.sort == SORTS_treasure:
                rule_spend(s, depth + 1, c_2)
    while at != 0 or s.buys > 0:
        if at == 0:
            take_step(s, "rule_takeTurn#8")
        at = 0
        result_2 = rule_takeTurn_choose_buy(s, s.active)
        if len(s.waiting) > 0:
            s.kept_int.append(depth)
            s.kept_seat.append(s_)
            s.waiting.append(AT_rule_takeTurn_at_choose_buy)
            return
        d = seen_piece_card(s, s.carried_card_0) if result_2 == 1 else None
        if d is None:
            break
        s.buys = checked(s.buys - 1, "rule_takeTurn#9")
        s.coins = checked(
            s.coins - present(d, "rule_takeTurn#10").design.cost, "rule_takeTurn#11"
        )
        rule_gain(s, depth + 1, s_, d, seat_discard(s, present(s_, "rule_takeTurn#12")))
    rule_cleanUp(s, depth + 1, s_)


def rule_perform(s, depth, s_, c):
    at = 0
    argument = None
    playing_ = 0
    first = 0
    passed = 0
    r = None
    result = False
    argument_2 = None
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_rule_perform_at_hook_card_play:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
            c = pop_kept_card(s)
        elif at == AT_rule_perform_at_rule_defends:
            s_ = pop_kept_seat(s)
            r = pop_kept_seat(s)
            playing_ = pop_kept_int(s)
            passed = pop_kept_int(s)
            first = pop_kept_int(s)
            depth = pop_kept_int(s)
            c = pop_kept_card(s)
        elif at == AT_rule_perform_at_hook_card_hit:
            s_ = pop_kept_seat(s)
            playing_ = pop_kept_int(s)
            passed = pop_kept_int(s)
            first = pop_kept_int(s)
            depth = pop_kept_int(s)
            c = pop_kept_card(s)
    else:
        if depth > 64:
            raise Fault("limit", "rule_perform#1")
        take_step(s, "rule_perform#2")
        rule_draw(s, depth + 1, s_, present(c, "rule_perform#3").design.cards)
        s.actions = checked(
            s.actions + present(c, "rule_perform#4").design.actions, "rule_perform#5"
        )
        s.buys = checked(
            s.buys + present(c, "rule_perform#6").design.buys, "rule_perform#7"
        )
        s.coins = checked(
            s.coins + present(c, "rule_perform#8").design.coins, "rule_perform#9"
        )
        argument = present(c, "rule_perform#10")
    if at <= AT_rule_perform_at_hook_card_play:
        at = 0
        hook_card_play(s, depth + 1, argument, s_)
        if len(s.waiting) > 0:
            s.kept_card.append(c)
            s.kept_int.append(depth)
            s.kept_seat.append(s_)
            s.waiting.append(AT_rule_perform_at_hook_card_play)
            return
        playing_ = playing(s)
        first = present(s_, "rule_perform#11").design.index
        passed = 0
    while at != 0 or passed < playing_:
        if at == 0:
            r = s.seats[remainder(first + passed, playing_)]
            take_step(s, "rule_perform#12")
        if (
            present(c, "rule_perform#13").design.attacks and r is not s_
            if at == 0
            else at <= AT_rule_perform_at_hook_card_hit
        ):
            if at <= AT_rule_perform_at_rule_defends:
                at = 0
                result = rule_defends(s, depth + 1, r, c)
                if len(s.waiting) > 0:
                    s.kept_card.append(c)
                    s.kept_int.append(depth)
                    s.kept_int.append(first)
                    s.kept_int.append(passed)
                    s.kept_int.append(playing_)
                    s.kept_seat.append(r)
                    s.kept_seat.append(s_)
                    s.waiting.append(AT_rule_perform_at_rule_defends)
                    return
            if not result if at == 0 else at <= AT_rule_perform_at_hook_card_hit:
                if at == 0:
                    argument_2 = present(c, "rule_perform#14")
                at = 0
                hook_card_hit(s, depth + 1, argument_2, r)
                if len(s.waiting) > 0:
                    s.kept_card.append(c)
                    s.kept_int.append(depth)
                    s.kept_int.append(first)
                    s.kept_int.append(passed)
                    s.kept_int.append(playing_)
                    s.kept_seat.append(s_)
                    s.waiting.append(AT_rule_perform_at_hook_card_hit)
                    return
        passed += 1


def rule_defends(s, depth, r, attack):
    c = None
    argument = None
    result = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        if depth > 64:
            raise Fault("limit", "rule_defends#1")
        take_step(s, "rule_defends#2")
        argument = present(r, "rule_defends#3")
    result = rule_defends_choose_raise(s, argument, r, attack)
    if len(s.waiting) > 0:
        s.waiting.append(AT_rule_defends_at_choose_raise)
        return False
    c = seen_piece_card(s, s.carried_card_0) if result == 1 else None
    if c is not None:
        told_reveal_piece_card(s, c, SEER_ALL)
    return c is not None


def rule_spend_itself(s, depth, c):
    move_piece_card(s, c, s.table, "rule_spend_itself#1")
    s.coins = checked(
        s.coins + present(c, "rule_spend_itself#2").design.coins, "rule_spend_itself#3"
    )


def add_listener_of_spend(s, reaction, card_piece):
    if len(s.heard_now) >= 65536:
        raise Fault("limit", "add_listener_of_spend#1")
    s.heard_now.append(reaction)
    s.hearer_card_now.append(card_piece)


def note_card_hearing_spend(s, depth, zone):
    for piece in listed_zone_card(s, seen_zone_card(s, zone)):
        if piece.design.index == CARD_changer:
            add_listener_of_spend(s, REACTION_changer_after_spend, piece)


def note_listeners_of_spend(s, depth):
    note_card_hearing_spend(s, depth, s.table)


def changer_after_spend(s, depth, self_, c):
    if depth > 64:
        raise Fault("limit", "changer_after_spend#1")
    take_step(s, "changer_after_spend#2")
    tell_reaction_of_card(s, self_, "after", "spend")
    s.coins = checked(s.coins + self_.owed, "changer_after_spend#3")
    changeable_card(s, self_, "changer_after_spend#4")
    self_.owed = 0


def rule_spend(s, depth, c):
    if depth > 64:
        raise Fault("limit", "rule_spend#1")
    take_step(s, "rule_spend#2")
    first = len(s.heard_now)
    note_listeners_of_spend(s, depth)
    stop = len(s.heard_now)
    rule_spend_itself(s, depth, c)
    for listener in range(first, stop):
        if s.heard_now[listener] == REACTION_changer_after_spend:
            self_ = seen_piece_card(s, s.hearer_card_now[listener])
            if is_design_card(s, c, CARD_shilling):
                changer_after_spend(s, depth + 1, self_, c)
    del s.heard_now[first:]
    del s.hearer_card_now[first:]


def rule_cleanUp_itself(s, depth, s_):
    move_zone_card(s, s.table, seat_discard(s, present(s_, "rule_cleanUp_itself#1")))
    move_zone_card(
        s,
        listed_zone_card(
            s, seen_zone_card(s, seat_hand(s, present(s_, "rule_cleanUp_itself#2")))
        ),
        seat_discard(s, present(s_, "rule_cleanUp_itself#3")),
    )
    rule_draw(s, depth + 1, s_, 5)
    present(s_, "rule_cleanUp_itself#4")
    s_.turns = checked(s_.turns + 1, "rule_cleanUp_itself#5")


def add_listener_of_cleanUp(s, reaction, card_piece):
    if len(s.heard_now) >= 65536:
        raise Fault("limit", "add_listener_of_cleanUp#1")
    s.heard_now.append(reaction)
    s.hearer_card_now.append(card_piece)


def note_card_hearing_cleanUp(s, depth, zone):
    for piece in listed_zone_card(s, seen_zone_card(s, zone)):
        if piece.design.index == CARD_changer:
            add_listener_of_cleanUp(s, REACTION_changer_before_cleanUp, piece)


def note_listeners_of_cleanUp(s, depth):
    note_card_hearing_cleanUp(s, depth, s.table)


def changer_before_cleanUp(s, depth, self_, s_):
    if depth > 64:
        raise Fault("limit", "changer_before_cleanUp#1")
    take_step(s, "changer_before_cleanUp#2")
    tell_reaction_of_card(s, self_, "before", "cleanUp")
    changeable_card(s, self_, "changer_before_cleanUp#3")
    self_.owed = 0


def rule_cleanUp(s, depth, s_):
    if depth > 64:
        raise Fault("limit", "rule_cleanUp#1")
    take_step(s, "rule_cleanUp#2")
    first = len(s.heard_now)
    note_listeners_of_cleanUp(s, depth)
    stop = len(s.heard_now)
    for listener in range(first, stop):
        if s.heard_now[listener] == REACTION_changer_before_cleanUp:
            self_ = seen_piece_card(s, s.hearer_card_now[listener])
            changer_before_cleanUp(s, depth + 1, self_, s_)
    rule_cleanUp_itself(s, depth, s_)
    del s.heard_now[first:]
    del s.hearer_card_now[first:]


def rule_draw(s, depth, s_, n):
    if depth > 64:
        raise Fault("limit", "rule_draw#1")
    take_step(s, "rule_draw#2")
    for _ in range(n):
        take_step(s, "rule_draw#3")
        rule_turnUp(s, depth + 1, s_, seat_hand(s, present(s_, "rule_draw#4")))


def rule_shed(s, depth, s_, n):
    at = 0
    _ = 0
    answer_ = 0
    argument = None
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_rule_shed_at_choose_drop:
            s_ = pop_kept_seat(s)
            n = pop_kept_int(s)
            _ = pop_kept_int(s)
    else:
        if depth > 64:
            raise Fault("limit", "rule_shed#1")
        take_step(s, "rule_shed#2")
        _ = 0
    while at != 0 or _ < n:
        if at == 0:
            take_step(s, "rule_shed#3")
            argument = present(s_, "rule_shed#4")
        at = 0
        answer_ = rule_shed_choose_drop(s, argument, s_)
        if len(s.waiting) > 0:
            s.kept_int.append(_)
            s.kept_int.append(n)
            s.kept_seat.append(s_)
            s.waiting.append(AT_rule_shed_at_choose_drop)
            return
        if answer_ == 1:
            c = seen_piece_card(s, s.carried_card_0)
            move_piece_card(
                s, c, seat_discard(s, present(s_, "rule_shed#5")), "rule_shed#6"
            )
        _ += 1


def seat_deck(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_deck
    if seat.design.index == SEAT_east:
        return s.east_deck
    if seat.design.index == SEAT_south:
        return s.south_deck
    return s.west_deck


def rule_turnUp(s, depth, s_, into):
    if depth > 64:
        raise Fault("limit", "rule_turnUp#1")
    take_step(s, "rule_turnUp#2")
    if len(listed_zone_card(s, seat_deck(s, present(s_, "rule_turnUp#3")))) == 0:
        move_zone_card(
            s,
            listed_zone_card(
                s, seen_zone_card(s, seat_discard(s, present(s_, "rule_turnUp#4")))
            ),
            seat_deck(s, present(s_, "rule_turnUp#5")),
        )
        watched_shuffle_card_by_stream(
            s,
            s.stream,
            before_shuffle_card(s, seat_deck(s, present(s_, "rule_turnUp#6"))),
        )
    if len(listed_zone_card(s, seat_deck(s, present(s_, "rule_turnUp#7")))) == 0:
        return None
    c = piece_at(
        listed_zone_card(
            s, seen_zone_card(s, seat_deck(s, present(s_, "rule_turnUp#8")))
        ),
        0,
        "rule_turnUp#9",
    )
    move_piece_card(s, c, into, "rule_turnUp#10")
    return c


def seat_gains(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_gains
    if seat.design.index == SEAT_east:
        return s.east_gains
    if seat.design.index == SEAT_south:
        return s.south_gains
    return s.west_gains


def rule_gain(s, depth, s_, d, into):
    if depth > 64:
        raise Fault("limit", "rule_gain#1")
    take_step(s, "rule_gain#2")
    if s.tally_card_left[present(d, "rule_gain#3").design.index] > 0:
        present(d, "rule_gain#4")
        s.tally_card_left[d.design.index] = checked(
            s.tally_card_left[d.design.index] - 1, "rule_gain#5"
        )
        copy_piece_card_top(s, d, into, "rule_gain#6")
        copy_piece_card(s, d, seat_gains(s, present(s_, "rule_gain#7")), "rule_gain#8")


def rule_acquire(s, depth, s_, budget, into):
    answer_ = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
        s_ = pop_kept_seat(s)
        into = numbered_zone_card(s, pop_kept_int(s))
        depth = pop_kept_int(s)
    else:
        if depth > 64:
            raise Fault("limit", "rule_acquire#1")
        take_step(s, "rule_acquire#2")
    answer_ = rule_acquire_choose_take(s, s.active, budget)
    if len(s.waiting) > 0:
        s.kept_int.append(depth)
        s.kept_int.append(zone_number_card(s, into))
        s.kept_seat.append(s_)
        s.waiting.append(AT_rule_acquire_at_choose_take)
        return
    if answer_ == 1:
        d = seen_piece_card(s, s.carried_card_0)
        rule_gain(s, depth + 1, s_, d, into)


def rule_within(s, depth, d, budget):
    if depth > 64:
        raise Fault("limit", "rule_within#1")
    take_step(s, "rule_within#2")
    return (
        s.tally_card_left[present(d, "rule_within#3").design.index] > 0
        and present(d, "rule_within#4").design.cost <= budget
    )


def rule_points_sum(s, depth, s_):
    zone = seat_deck(s, present(s_, "rule_points_sum#1"))
    zone_2 = seat_hand(s, present(s_, "rule_points_sum#2"))
    zone_3 = seat_discard(s, present(s_, "rule_points_sum#3"))
    total = 0
    for c_index in range(
        len(listed_zone_card(s, zone))
        + len(listed_zone_card(s, zone_2))
        + len(listed_zone_card(s, zone_3))
    ):
        c = (
            listed_zone_card(s, seen_zone_card(s, zone))[c_index]
            if c_index < len(listed_zone_card(s, zone))
            else (
                listed_zone_card(s, seen_zone_card(s, zone_2))[
                    c_index - len(listed_zone_card(s, zone))
                ]
                if c_index - len(listed_zone_card(s, zone))
                < len(listed_zone_card(s, zone_2))
                else listed_zone_card(s, seen_zone_card(s, zone_3))[
                    c_index
                    - len(listed_zone_card(s, zone))
                    - len(listed_zone_card(s, zone_2))
                ]
            )
        )
        total = checked(
            total + hook_card_worth(s, depth + 1, c, s_), "rule_points_sum#4"
        )
    return total


def rule_points(s, depth, s_):
    if depth > 64:
        raise Fault("limit", "rule_points#1")
    take_step(s, "rule_points#2")
    return rule_points_sum(s, depth, s_)


def rule_emptyPiles_count(s, depth):
    total = 0
    for d in s.supply:
        if s.tally_card_left[d.design.index] == 0:
            total += 1
    return total


def rule_emptyPiles(s, depth):
    if depth > 64:
        raise Fault("limit", "rule_emptyPiles#1")
    take_step(s, "rule_emptyPiles#2")
    return rule_emptyPiles_count(s, depth)


def rule_landPile(s, depth):
    if depth > 64:
        raise Fault("limit", "rule_landPile#1")
    take_step(s, "rule_landPile#2")
    return 8 if s.params_players == 2 else 12


def seat_aside(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_aside
    if seat.design.index == SEAT_east:
        return s.east_aside
    if seat.design.index == SEAT_south:
        return s.south_aside
    return s.west_aside


def rule_held_count(s, depth, s_):
    zone = seat_deck(s, present(s_, "rule_held_count#1"))
    zone_2 = seat_hand(s, present(s_, "rule_held_count#2"))
    zone_3 = seat_aside(s, present(s_, "rule_held_count#3"))
    zone_4 = seat_discard(s, present(s_, "rule_held_count#4"))
    return len(zone) + len(zone_2) + len(zone_3) + len(zone_4)


def rule_held(s, depth, s_):
    if depth > 64:
        raise Fault("limit", "rule_held#1")
    take_step(s, "rule_held#2")
    return rule_held_count(s, depth, s_)


def rule_staple(s, depth, d):
    if depth > 64:
        raise Fault("limit", "rule_staple#1")
    take_step(s, "rule_staple#2")
    return (
        checked(2 * present(d, "rule_staple#3").design.cost, "rule_staple#4")
        if is_design_card(s, d, CARD_shire)
        or is_design_card(s, d, CARD_crown)
        or is_design_card(s, d, CARD_shilling)
        else 0
    )


def note_card(s, zone):
    for index in range(len(listed_zone_card(s, zone))):
        s.unvisited_card.append(
            listed_zone_card(s, seen_zone_card(s, zone))[
                len(listed_zone_card(s, zone)) - 1 - index
            ]
        )


def pop_unvisited_card(s):
    last = len(s.unvisited_card) - 1
    value = seen_piece_card(s, s.unvisited_card[last])
    del s.unvisited_card[last:]
    return value


def drop_unvisited_card(s):
    while pop_unvisited_card(s) is not None:
        pass


def rule_arrange(s, depth, s_, a, b, c, x, y, z):
    if depth > 64:
        raise Fault("limit", "rule_arrange#1")
    take_step(s, "rule_arrange#2")
    zone = seat_hand(s, present(s_, "rule_arrange#3"))
    zone_2 = seat_deck(s, present(s_, "rule_arrange#4"))
    if (
        len(s.unvisited_card)
        + (len(listed_zone_card(s, zone)) + len(listed_zone_card(s, zone_2)))
        >= 65536
    ):
        raise Fault("limit", "rule_arrange#7")
    s.unvisited_card.append(None)
    note_card(s, zone_2)
    note_card(s, zone)
    while s.unvisited_card[len(s.unvisited_card) - 1] is not None:
        old = pop_unvisited_card(s)
        take_step(s, "rule_arrange#5")
        if lies_in_card(s, old, zone) or lies_in_card(s, old, zone_2):
            remove_piece_card(s, old, "rule_arrange#6")
    drop_unvisited_card(s)
    copy_piece_card(s, a, seat_hand(s, present(s_, "rule_arrange#8")), "rule_arrange#9")
    copy_piece_card(
        s, b, seat_hand(s, present(s_, "rule_arrange#10")), "rule_arrange#11"
    )
    copy_piece_card(
        s, c, seat_hand(s, present(s_, "rule_arrange#12")), "rule_arrange#13"
    )
    copy_piece_card(
        s, x, seat_deck(s, present(s_, "rule_arrange#14")), "rule_arrange#15"
    )
    copy_piece_card(
        s, y, seat_deck(s, present(s_, "rule_arrange#16")), "rule_arrange#17"
    )
    copy_piece_card(
        s, z, seat_deck(s, present(s_, "rule_arrange#18")), "rule_arrange#19"
    )
    for _ in range(2):
        take_step(s, "rule_arrange#20")
        copy_piece_card(
            s,
            s.every_card[CARD_croft],
            seat_hand(s, present(s_, "rule_arrange#21")),
            "rule_arrange#22",
        )
        copy_piece_card(
            s,
            s.every_card[CARD_croft],
            seat_deck(s, present(s_, "rule_arrange#23")),
            "rule_arrange#24",
        )


def hook_sieve_play(s, depth, self_, s_):
    at = 0
    swaps = 0
    c = None
    result = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_hook_sieve_play_at_choose_swap:
            swaps = pop_kept_int(s)
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
    else:
        swaps = 0
    while True:
        if at == 0:
            take_step(s, "hook_sieve_play#1")
        at = 0
        result = hook_sieve_play_choose_swap(s, s.active, s_, swaps)
        if len(s.waiting) > 0:
            s.kept_int.append(depth)
            s.kept_seat.append(s_)
            s.kept_int.append(swaps)
            s.waiting.append(AT_hook_sieve_play_at_choose_swap)
            return
        c = seen_piece_card(s, s.carried_card_0) if result == 1 else None
        if c is None:
            break
        move_piece_card(
            s, c, seat_discard(s, present(s_, "hook_sieve_play#2")), "hook_sieve_play#3"
        )
        swaps = checked(swaps + 1, "hook_sieve_play#4")
    rule_draw(s, depth + 1, s_, swaps)


def hook_pyre_play(s, depth, self_, s_):
    at = 0
    _ = 0
    c = None
    result = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_hook_pyre_play_at_choose_scrap:
            s_ = pop_kept_seat(s)
            _ = pop_kept_int(s)
    else:
        _ = 0
    while at != 0 or _ < 4:
        if at == 0:
            take_step(s, "hook_pyre_play#1")
        at = 0
        result = hook_pyre_play_choose_scrap(s, s.active, s_)
        if len(s.waiting) > 0:
            s.kept_int.append(_)
            s.kept_seat.append(s_)
            s.waiting.append(AT_hook_pyre_play_at_choose_scrap)
            return
        c = seen_piece_card(s, s.carried_card_0) if result == 1 else None
        if c is None:
            break
        move_piece_card(s, c, s.heap, "hook_pyre_play#2")
        _ += 1


def hook_mason_play(s, depth, self_, s_):
    at = 0
    old = None
    result = 0
    argument = 0
    argument_2 = None
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_hook_mason_play_at_choose_scrap:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
    if at <= AT_hook_mason_play_at_choose_scrap:
        at = 0
        result = hook_mason_play_choose_scrap(s, s.active, s_)
        if len(s.waiting) > 0:
            s.kept_int.append(depth)
            s.kept_seat.append(s_)
            s.waiting.append(AT_hook_mason_play_at_choose_scrap)
            return
        old = seen_piece_card(s, s.carried_card_0) if result == 1 else None
    if old is not None if at == 0 else at <= AT_hook_mason_play_at_rule_acquire:
        if at == 0:
            move_piece_card(s, old, s.heap, "hook_mason_play#1")
            argument = checked(
                present(old, "hook_mason_play#2").design.cost + 2, "hook_mason_play#3"
            )
            argument_2 = seat_discard(s, present(s_, "hook_mason_play#4"))
        at = 0
        rule_acquire(s, depth + 1, s_, argument, argument_2)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_mason_play_at_rule_acquire)
            return


def hook_echo_play(s, depth, self_, s_):
    at = 0
    c = None
    result = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_hook_echo_play_at_choose_double:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
        elif at == AT_hook_echo_play_at_rule_perform:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
            c = pop_kept_card(s)
    if at <= AT_hook_echo_play_at_choose_double:
        at = 0
        result = hook_echo_play_choose_double(s, s.active, s_)
        if len(s.waiting) > 0:
            s.kept_int.append(depth)
            s.kept_seat.append(s_)
            s.waiting.append(AT_hook_echo_play_at_choose_double)
            return
        c = seen_piece_card(s, s.carried_card_0) if result == 1 else None
    if c is not None if at == 0 else at <= AT_hook_echo_play_at_rule_perform_2:
        if at == 0:
            move_piece_card(s, c, s.table, "hook_echo_play#1")
        if at <= AT_hook_echo_play_at_rule_perform:
            at = 0
            rule_perform(s, depth + 1, s_, c)
            if len(s.waiting) > 0:
                s.kept_card.append(c)
                s.kept_int.append(depth)
                s.kept_seat.append(s_)
                s.waiting.append(AT_hook_echo_play_at_rule_perform)
                return
        at = 0
        rule_perform(s, depth + 1, s_, c)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_echo_play_at_rule_perform_2)
            return


def hook_gleaner_play(s, depth, self_, s_):
    answer_ = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
        s_ = pop_kept_seat(s)
    answer_ = hook_gleaner_play_choose_stack(s, s.active, s_)
    if len(s.waiting) > 0:
        s.kept_seat.append(s_)
        s.waiting.append(AT_hook_gleaner_play_at_choose_stack)
        return
    if answer_ == 1:
        c = seen_piece_card(s, s.carried_card_0)
        move_piece_card_top(
            s,
            c,
            seat_deck(s, present(s_, "hook_gleaner_play#1")),
            "hook_gleaner_play#2",
        )


def hook_changer_play(s, depth, self_, s_):
    changeable_card(s, self_, "hook_changer_play#1")
    self_.owed = checked(self_.owed + 1, "hook_changer_play#2")


def hook_runner_play(s, depth, self_, s_):
    at = 0
    c = None
    answer_ = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_hook_runner_play_at_choose_follow:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
            c = pop_kept_card(s)
    else:
        c = rule_turnUp(
            s, depth + 1, s_, seat_discard(s, present(s_, "hook_runner_play#1"))
        )
        if c is None or present(c, "hook_runner_play#2").design.sort != SORTS_action:
            return
    if at <= AT_hook_runner_play_at_choose_follow:
        at = 0
        answer_ = hook_runner_play_choose_follow(s, s.active, c)
        if len(s.waiting) > 0:
            s.kept_card.append(c)
            s.kept_int.append(depth)
            s.kept_seat.append(s_)
            s.waiting.append(AT_hook_runner_play_at_choose_follow)
            return
    if answer_ == 1 if at == 0 else at <= AT_hook_runner_play_at_rule_perform:
        if at == 0:
            move_piece_card(s, c, s.table, "hook_runner_play#3")
        at = 0
        rule_perform(s, depth + 1, s_, c)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_runner_play_at_rule_perform)
            return


def hook_joiner_play(s, depth, self_, s_):
    argument = None
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        argument = seat_discard(s, present(s_, "hook_joiner_play#1"))
    rule_acquire(s, depth + 1, s_, 4, argument)
    if len(s.waiting) > 0:
        s.waiting.append(AT_hook_joiner_play_at_rule_acquire)
        return


def hook_reeve_play(s, depth, self_, s_):
    rule_gain(
        s,
        depth + 1,
        s_,
        s.every_card[CARD_shilling],
        seat_deck(s, present(s_, "hook_reeve_play#1")),
    )


def hook_pawnshop_play(s, depth, self_, s_):
    c = None
    result = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
    result = hook_pawnshop_play_choose_scrap(s, s.active, s_)
    if len(s.waiting) > 0:
        s.waiting.append(AT_hook_pawnshop_play_at_choose_scrap)
        return
    c = seen_piece_card(s, s.carried_card_0) if result == 1 else None
    if c is not None:
        move_piece_card(s, c, s.heap, "hook_pawnshop_play#1")
        s.coins = checked(s.coins + 3, "hook_pawnshop_play#2")


def hook_rustler_play(s, depth, self_, s_):
    argument = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        argument = rule_emptyPiles(s, depth + 1)
    rule_shed(s, depth + 1, s_, argument)
    if len(s.waiting) > 0:
        s.waiting.append(AT_hook_rustler_play_at_rule_shed)
        return


def hook_robber_play(s, depth, self_, s_):
    rule_gain(
        s,
        depth + 1,
        s_,
        s.every_card[CARD_crown],
        seat_discard(s, present(s_, "hook_robber_play#1")),
    )


def hook_moot_play(s, depth, self_, s_):
    playing_ = playing(s)
    first = present(s_, "hook_moot_play#1").design.index
    for passed in range(playing_):
        r = s.seats[remainder(first + passed, playing_)]
        take_step(s, "hook_moot_play#2")
        if r is not s_:
            rule_draw(s, depth + 1, r, 1)


def hook_scribe_play(s, depth, self_, s_):
    at = 0
    c = None
    answer_ = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_hook_scribe_play_at_choose_keep:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
            c = pop_kept_card(s)
    while (
        at != 0
        or len(listed_zone_card(s, seat_hand(s, present(s_, "hook_scribe_play#1")))) < 7
    ):
        if at == 0:
            take_step(s, "hook_scribe_play#2")
            c = rule_turnUp(
                s, depth + 1, s_, seat_hand(s, present(s_, "hook_scribe_play#3"))
            )
            if c is None:
                break
        if (
            present(c, "hook_scribe_play#4").design.sort == SORTS_action
            if at == 0
            else at <= AT_hook_scribe_play_at_choose_keep
        ):
            at = 0
            answer_ = hook_scribe_play_choose_keep(s, s.active, c)
            if len(s.waiting) > 0:
                s.kept_card.append(c)
                s.kept_int.append(depth)
                s.kept_seat.append(s_)
                s.waiting.append(AT_hook_scribe_play_at_choose_keep)
                return
            if answer_ == 1:
                pass
            else:
                move_piece_card(
                    s,
                    c,
                    seat_aside(s, present(s_, "hook_scribe_play#5")),
                    "hook_scribe_play#6",
                )
    move_zone_card(
        s,
        listed_zone_card(
            s, seen_zone_card(s, seat_aside(s, present(s_, "hook_scribe_play#7")))
        ),
        seat_discard(s, present(s_, "hook_scribe_play#8")),
    )


def hook_smelter_play(s, depth, self_, s_):
    at = 0
    old = None
    result = 0
    new = None
    result_2 = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_hook_smelter_play_at_choose_scrap:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
        elif at == AT_hook_smelter_play_at_choose_take:
            s_ = pop_kept_seat(s)
            depth = pop_kept_int(s)
    if at <= AT_hook_smelter_play_at_choose_scrap:
        at = 0
        result = hook_smelter_play_choose_scrap(s, s.active, s_)
        if len(s.waiting) > 0:
            s.kept_int.append(depth)
            s.kept_seat.append(s_)
            s.waiting.append(AT_hook_smelter_play_at_choose_scrap)
            return
        old = seen_piece_card(s, s.carried_card_0) if result == 1 else None
        if old is None:
            return
        move_piece_card(s, old, s.heap, "hook_smelter_play#1")
    at = 0
    result_2 = hook_smelter_play_choose_take(s, s.active, old)
    if len(s.waiting) > 0:
        s.kept_int.append(depth)
        s.kept_seat.append(s_)
        s.waiting.append(AT_hook_smelter_play_at_choose_take)
        return
    new = seen_piece_card(s, s.carried_card_0) if result_2 == 1 else None
    if new is not None:
        rule_gain(
            s, depth + 1, s_, new, seat_hand(s, present(s_, "hook_smelter_play#2"))
        )


def hook_warder_play(s, depth, self_, s_):
    at = 0
    answer_ = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_hook_warder_play_at_choose_stack:
            s_ = pop_kept_seat(s)
    else:
        for _ in range(2):
            take_step(s, "hook_warder_play#1")
            rule_turnUp(
                s, depth + 1, s_, seat_aside(s, present(s_, "hook_warder_play#2"))
            )
    while (
        at != 0
        or len(listed_zone_card(s, seat_aside(s, present(s_, "hook_warder_play#3"))))
        > 0
    ):
        if at == 0:
            take_step(s, "hook_warder_play#4")
        at = 0
        answer_ = hook_warder_play_choose_stack(s, s.active, s_)
        if len(s.waiting) > 0:
            s.kept_seat.append(s_)
            s.waiting.append(AT_hook_warder_play_at_choose_stack)
            return
        if answer_ == 1:
            c = seen_piece_card(s, s.carried_card_0)
            move_piece_card_top(
                s,
                c,
                seat_deck(s, present(s_, "hook_warder_play#5")),
                "hook_warder_play#6",
            )
        elif answer_ == 2:
            c_2 = seen_piece_card(s, s.carried_card_0)
            move_piece_card(
                s,
                c_2,
                seat_discard(s, present(s_, "hook_warder_play#7")),
                "hook_warder_play#8",
            )
        elif answer_ == 3:
            c_3 = seen_piece_card(s, s.carried_card_0)
            move_piece_card(s, c_3, s.heap, "hook_warder_play#9")


def hook_wright_play(s, depth, self_, s_):
    at = 0
    argument = None
    answer_ = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
        if at == AT_hook_wright_play_at_rule_acquire:
            s_ = pop_kept_seat(s)
        elif at == AT_hook_wright_play_at_choose_stack:
            s_ = pop_kept_seat(s)
    else:
        argument = seat_hand(s, present(s_, "hook_wright_play#1"))
    if at <= AT_hook_wright_play_at_rule_acquire:
        at = 0
        rule_acquire(s, depth + 1, s_, 5, argument)
        if len(s.waiting) > 0:
            s.kept_seat.append(s_)
            s.waiting.append(AT_hook_wright_play_at_rule_acquire)
            return
    at = 0
    answer_ = hook_wright_play_choose_stack(s, s.active, s_)
    if len(s.waiting) > 0:
        s.kept_seat.append(s_)
        s.waiting.append(AT_hook_wright_play_at_choose_stack)
        return
    if answer_ == 1:
        c = seen_piece_card(s, s.carried_card_0)
        move_piece_card_top(
            s, c, seat_deck(s, present(s_, "hook_wright_play#2")), "hook_wright_play#3"
        )


def hook_card_play(s, depth, self_, s_):
    at = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
    else:
        if depth > 64:
            raise Fault("limit", "hook_card_play#1")
        take_step(s, "hook_card_play#2")
    case_ = -1
    if at == AT_hook_card_play_at_hook_sieve_play:
        case_ = CARD_sieve
    elif at == AT_hook_card_play_at_hook_pyre_play:
        case_ = CARD_pyre
    elif at == AT_hook_card_play_at_hook_mason_play:
        case_ = CARD_mason
    elif at == AT_hook_card_play_at_hook_echo_play:
        case_ = CARD_echo
    elif at == AT_hook_card_play_at_hook_gleaner_play:
        case_ = CARD_gleaner
    elif at == AT_hook_card_play_at_hook_runner_play:
        case_ = CARD_runner
    elif at == AT_hook_card_play_at_hook_joiner_play:
        case_ = CARD_joiner
    elif at == AT_hook_card_play_at_hook_pawnshop_play:
        case_ = CARD_pawnshop
    elif at == AT_hook_card_play_at_hook_rustler_play:
        case_ = CARD_rustler
    elif at == AT_hook_card_play_at_hook_scribe_play:
        case_ = CARD_scribe
    elif at == AT_hook_card_play_at_hook_smelter_play:
        case_ = CARD_smelter
    elif at == AT_hook_card_play_at_hook_warder_play:
        case_ = CARD_warder
    elif at == AT_hook_card_play_at_hook_wright_play:
        case_ = CARD_wright
    else:
        if at == 0:
            case_ = self_.design.index
    if case_ == CARD_sieve:
        at = 0
        hook_sieve_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_sieve_play)
            return
    elif case_ == CARD_pyre:
        at = 0
        hook_pyre_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_pyre_play)
            return
    elif case_ == CARD_mason:
        at = 0
        hook_mason_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_mason_play)
            return
    elif case_ == CARD_echo:
        at = 0
        hook_echo_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_echo_play)
            return
    elif case_ == CARD_gleaner:
        at = 0
        hook_gleaner_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_gleaner_play)
            return
    elif case_ == CARD_changer:
        hook_changer_play(s, depth, self_, s_)
    elif case_ == CARD_runner:
        at = 0
        hook_runner_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_runner_play)
            return
    elif case_ == CARD_joiner:
        at = 0
        hook_joiner_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_joiner_play)
            return
    elif case_ == CARD_reeve:
        hook_reeve_play(s, depth, self_, s_)
    elif case_ == CARD_pawnshop:
        at = 0
        hook_pawnshop_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_pawnshop_play)
            return
    elif case_ == CARD_rustler:
        at = 0
        hook_rustler_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_rustler_play)
            return
    elif case_ == CARD_robber:
        hook_robber_play(s, depth, self_, s_)
    elif case_ == CARD_moot:
        hook_moot_play(s, depth, self_, s_)
    elif case_ == CARD_scribe:
        at = 0
        hook_scribe_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_scribe_play)
            return
    elif case_ == CARD_smelter:
        at = 0
        hook_smelter_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_smelter_play)
            return
    elif case_ == CARD_warder:
        at = 0
        hook_warder_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_warder_play)
            return
    elif case_ == CARD_wright:
        at = 0
        hook_wright_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_wright_play)
            return


def hook_levy_hit(s, depth, self_, r):
    argument = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        argument = checked(
            len(listed_zone_card(s, seat_hand(s, present(r, "hook_levy_hit#1")))) - 3,
            "hook_levy_hit#2",
        )
    rule_shed(s, depth + 1, r, argument)
    if len(s.waiting) > 0:
        s.waiting.append(AT_hook_levy_hit_at_rule_shed)
        return


def hook_hexer_hit(s, depth, self_, r):
    rule_gain(
        s,
        depth + 1,
        r,
        s.every_card[CARD_blight],
        seat_discard(s, present(r, "hook_hexer_hit#1")),
    )


def hook_reeve_hit(s, depth, self_, r):
    c = None
    argument = None
    result = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
        r = pop_kept_seat(s)
    else:
        argument = present(r, "hook_reeve_hit#1")
    result = hook_reeve_hit_choose_stack(s, argument, r)
    if len(s.waiting) > 0:
        s.kept_seat.append(r)
        s.waiting.append(AT_hook_reeve_hit_at_choose_stack)
        return
    c = seen_piece_card(s, s.carried_card_0) if result == 1 else None
    if c is None:
        told_reveal_zone_card(
            s,
            listed_zone_card(
                s, seen_zone_card(s, seat_hand(s, present(r, "hook_reeve_hit#2")))
            ),
            SEER_ALL,
        )
    else:
        told_reveal_piece_card(s, c, SEER_ALL)
        move_piece_card_top(
            s, c, seat_deck(s, present(r, "hook_reeve_hit#3")), "hook_reeve_hit#4"
        )


def hook_robber_hit(s, depth, self_, r):
    c = None
    argument = None
    result = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
        r = pop_kept_seat(s)
    else:
        for _ in range(2):
            take_step(s, "hook_robber_hit#1")
            rule_turnUp(s, depth + 1, r, seat_aside(s, present(r, "hook_robber_hit#2")))
        told_reveal_zone_card(
            s,
            listed_zone_card(
                s, seen_zone_card(s, seat_aside(s, present(r, "hook_robber_hit#3")))
            ),
            SEER_ALL,
        )
        argument = present(r, "hook_robber_hit#4")
    result = hook_robber_hit_choose_scrap(s, argument, r)
    if len(s.waiting) > 0:
        s.kept_seat.append(r)
        s.waiting.append(AT_hook_robber_hit_at_choose_scrap)
        return
    c = seen_piece_card(s, s.carried_card_0) if result == 1 else None
    if c is not None:
        move_piece_card(s, c, s.heap, "hook_robber_hit#5")
    move_zone_card(
        s,
        listed_zone_card(
            s, seen_zone_card(s, seat_aside(s, present(r, "hook_robber_hit#6")))
        ),
        seat_discard(s, present(r, "hook_robber_hit#7")),
    )


def hook_card_hit(s, depth, self_, r):
    at = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
    else:
        if depth > 64:
            raise Fault("limit", "hook_card_hit#1")
        take_step(s, "hook_card_hit#2")
    case_ = -1
    if at == AT_hook_card_hit_at_hook_levy_hit:
        case_ = CARD_levy
    elif at == AT_hook_card_hit_at_hook_reeve_hit:
        case_ = CARD_reeve
    elif at == AT_hook_card_hit_at_hook_robber_hit:
        case_ = CARD_robber
    else:
        if at == 0:
            case_ = self_.design.index
    if case_ == CARD_levy:
        at = 0
        hook_levy_hit(s, depth, self_, r)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_hit_at_hook_levy_hit)
            return
    elif case_ == CARD_hexer:
        hook_hexer_hit(s, depth, self_, r)
    elif case_ == CARD_reeve:
        at = 0
        hook_reeve_hit(s, depth, self_, r)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_hit_at_hook_reeve_hit)
            return
    elif case_ == CARD_robber:
        at = 0
        hook_robber_hit(s, depth, self_, r)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_hit_at_hook_robber_hit)
            return


def hook_meadow_worth_count(s, depth, s_):
    zone = seat_deck(s, present(s_, "hook_meadow_worth_count#1"))
    zone_2 = seat_hand(s, present(s_, "hook_meadow_worth_count#2"))
    zone_3 = seat_discard(s, present(s_, "hook_meadow_worth_count#3"))
    return (
        len(listed_zone_card(s, zone))
        + len(listed_zone_card(s, zone_2))
        + len(listed_zone_card(s, zone_3))
    )


def hook_meadow_worth(s, depth, self_, s_):
    return divide(hook_meadow_worth_count(s, depth, s_), 10)


def hook_card_worth(s, depth, self_, s_):
    if depth > 64:
        raise Fault("limit", "hook_card_worth#1")
    take_step(s, "hook_card_worth#2")
    if self_.design.index == CARD_meadow:
        return hook_meadow_worth(s, depth, self_, s_)
    else:
        return self_.design.vp


def hook_card_face_left(s, depth, self_):
    if depth > 64:
        raise Fault("limit", "hook_card_face_left#1")
    take_step(s, "hook_card_face_left#2")
    return (
        str(s.tally_card_left[self_.design.index])
        if lies_in_card(s, self_, s.supply)
        else ""
    )


def hook_card_face_copies(s, depth, self_):
    if depth > 64:
        raise Fault("limit", "hook_card_face_copies#1")
    take_step(s, "hook_card_face_copies#2")
    return str(
        checked(
            self_.design.pile
            + checked(
                s.params_players
                * (
                    7
                    if is_design_card(s, self_, CARD_penny)
                    else 3 if is_design_card(s, self_, CARD_croft) else 0
                ),
                "hook_card_face_copies#3",
            ),
            "hook_card_face_copies#4",
        )
    )


def text_penny(s, depth, self_):
    return "﷐penny.text﷒Spends as 1.﷕"


def text_shilling(s, depth, self_):
    return "﷐shilling.text﷒Spends as 2.﷕"


def text_crown(s, depth, self_):
    return "﷐crown.text﷒Spends as 3.﷕"


def text_croft(s, depth, self_):
    return "﷐croft.text﷒Scores 1.﷕"


def text_manor(s, depth, self_):
    return "﷐manor.text﷒Scores 3.﷕"


def text_shire(s, depth, self_):
    return "﷐shire.text﷒Scores 6.﷕"


def text_blight(s, depth, self_):
    return "﷐blight.text﷒Scores -1.﷕"


def text_sieve(s, depth, self_):
    return (
        "﷐sieve.text﷒Act again. Swap as much of your hand as you like for fresh cards.﷕"
    )


def text_pyre(s, depth, self_):
    return "﷐pyre.text﷒Scrap as many as four of the cards you hold.﷕"


def text_palisade(s, depth, self_):
    return (
        "﷐palisade.text#4a17﷒Draw ﷓"
        + str(self_.design.cards)
        + "﷔. While you hold it, show it to fend off an attack.﷕"
    )


def text_commons(s, depth, self_):
    return "﷐commons.text﷒Draw one, and act twice more.﷕"


def text_forge(s, depth, self_):
    return "﷐forge.text#4a17﷒Draw ﷓" + str(self_.design.cards) + "﷔.﷕"


def text_levy(s, depth, self_):
    return (
        "﷐levy.text#34ef﷒﷓"
        + str(self_.design.coins)
        + "﷔ coins. Attack: rivals keep only three cards.﷕"
    )


def text_mason(s, depth, self_):
    return "﷐mason.text﷒Scrap a card you hold, and take one at most 2 dearer.﷕"


def text_echo(s, depth, self_):
    return "﷐echo.text﷒Lay down another action, if you like, and have it happen twice.﷕"


def text_quay(s, depth, self_):
    return "﷐quay.text﷒One more of everything: card, action, purchase and coin.﷕"


def text_hexer(s, depth, self_):
    return (
        "﷐hexer.text#4a17﷒Draw ﷓"
        + str(self_.design.cards)
        + "﷔. Attack: a Blight for each rival.﷕"
    )


def text_gleaner(s, depth, self_):
    return "﷐gleaner.text﷒Draw one and act again. One of your discards may become your next draw.﷕"


def text_changer(s, depth, self_):
    return "﷐changer.text﷒Draw one and act again. This turn's first Shilling spends as 1 more.﷕"


def text_runner(s, depth, self_):
    return (
        "﷐runner.text#34ef﷒﷓"
        + str(self_.design.coins)
        + "﷔ coins. Turn your next card into the discards; an action may be played from there.﷕"
    )


def text_joiner(s, depth, self_):
    return "﷐joiner.text﷒Take a card priced 4 or less.﷕"


def text_reeve(s, depth, self_):
    return "﷐reeve.text﷒A new Shilling is your next draw. Attack: rivals return a land they hold to their deck.﷕"


def text_meadow(s, depth, self_):
    return "﷐meadow.text﷒Scores 1 for each full ten cards that you own.﷕"


def text_pawnshop(s, depth, self_):
    return (
        "﷐pawnshop.text﷒Scrap a Penny you hold, if you like, and get 3 coins for it.﷕"
    )


def text_rustler(s, depth, self_):
    return "﷐rustler.text﷒A card, an action and a coin. Then give up a card for each pile that has run out.﷕"


def text_robber(s, depth, self_):
    return "﷐robber.text﷒Take a Crown. Attack: rivals turn up two cards, lose a treasure better than a Penny, and discard the rest.﷕"


def text_moot(s, depth, self_):
    return (
        "﷐moot.text#4a17﷒Draw ﷓"
        + str(self_.design.cards)
        + "﷔, with one more purchase. Your rivals draw one.﷕"
    )


def text_revel(s, depth, self_):
    return "﷐revel.text﷒Two coins, two actions, one purchase.﷕"


def text_tutor(s, depth, self_):
    return "﷐tutor.text#4a17﷒Draw ﷓" + str(self_.design.cards) + "﷔, and act again.﷕"


def text_scribe(s, depth, self_):
    return "﷐scribe.text﷒Fill your hand to seven. Actions that you pass over are discarded at the end.﷕"


def text_smelter(s, depth, self_):
    return "﷐smelter.text﷒Trade a treasure you hold, if you like, for one at most 3 dearer. The old one is scrapped.﷕"


def text_warder(s, depth, self_):
    return "﷐warder.text﷒Draw one and act again. Peek at your next two: scrap, discard or return each.﷕"


def text_wright(s, depth, self_):
    return "﷐wright.text﷒A card priced 5 or less joins your hand. Then return one that you hold to your deck.﷕"


def text_card(s, depth, self_):
    if depth > 64:
        raise Fault("limit", "text_card#1")
    take_step(s, "text_card#2")
    if self_.design.index == CARD_penny:
        return text_penny(s, depth, self_)
    elif self_.design.index == CARD_shilling:
        return text_shilling(s, depth, self_)
    elif self_.design.index == CARD_crown:
        return text_crown(s, depth, self_)
    elif self_.design.index == CARD_croft:
        return text_croft(s, depth, self_)
    elif self_.design.index == CARD_manor:
        return text_manor(s, depth, self_)
    elif self_.design.index == CARD_shire:
        return text_shire(s, depth, self_)
    elif self_.design.index == CARD_blight:
        return text_blight(s, depth, self_)
    elif self_.design.index == CARD_sieve:
        return text_sieve(s, depth, self_)
    elif self_.design.index == CARD_pyre:
        return text_pyre(s, depth, self_)
    elif self_.design.index == CARD_palisade:
        return text_palisade(s, depth, self_)
    elif self_.design.index == CARD_commons:
        return text_commons(s, depth, self_)
    elif self_.design.index == CARD_forge:
        return text_forge(s, depth, self_)
    elif self_.design.index == CARD_levy:
        return text_levy(s, depth, self_)
    elif self_.design.index == CARD_mason:
        return text_mason(s, depth, self_)
    elif self_.design.index == CARD_echo:
        return text_echo(s, depth, self_)
    elif self_.design.index == CARD_quay:
        return text_quay(s, depth, self_)
    elif self_.design.index == CARD_hexer:
        return text_hexer(s, depth, self_)
    elif self_.design.index == CARD_gleaner:
        return text_gleaner(s, depth, self_)
    elif self_.design.index == CARD_changer:
        return text_changer(s, depth, self_)
    elif self_.design.index == CARD_runner:
        return text_runner(s, depth, self_)
    elif self_.design.index == CARD_joiner:
        return text_joiner(s, depth, self_)
    elif self_.design.index == CARD_reeve:
        return text_reeve(s, depth, self_)
    elif self_.design.index == CARD_meadow:
        return text_meadow(s, depth, self_)
    elif self_.design.index == CARD_pawnshop:
        return text_pawnshop(s, depth, self_)
    elif self_.design.index == CARD_rustler:
        return text_rustler(s, depth, self_)
    elif self_.design.index == CARD_robber:
        return text_robber(s, depth, self_)
    elif self_.design.index == CARD_moot:
        return text_moot(s, depth, self_)
    elif self_.design.index == CARD_revel:
        return text_revel(s, depth, self_)
    elif self_.design.index == CARD_tutor:
        return text_tutor(s, depth, self_)
    elif self_.design.index == CARD_scribe:
        return text_scribe(s, depth, self_)
    elif self_.design.index == CARD_smelter:
        return text_smelter(s, depth, self_)
    elif self_.design.index == CARD_warder:
        return text_warder(s, depth, self_)
    elif self_.design.index == CARD_wright:
        return text_wright(s, depth, self_)
    else:
        return ""


def playing(s):
    return in_range(s, s.params_players - 1, 4, "playing#1") + 1


def score(s, s_):
    return rule_points(s, 0 + 1, s_)


def tie_break_1(s, s_):
    return -s_.turns


def state_fiefs(s):
    playing(s)
    s.active = s.seats[0]
    for self_ in s.seats:
        self_.turns = 0
    s.actions = 0
    s.buys = 0
    s.coins = 0


def setup_fiefs_count(s, depth):
    total = 0
    for d in s.supply:
        if d.design.shelf != SHELVES_basic:
            total += 1
    return total


def setup_fiefs_pick_any(s, depth, d):
    s.query_steps += len(s.supply)
    if s.query_steps > 20000000:
        raise Fault("limit", "setup_fiefs_pick_any#1")
    for p in s.supply:
        if same_design_card(s, p, d):
            return True
    return False


def setup_fiefs_pick(s, depth):
    s.passed.clear()
    for index in range(len(s.every_card)):
        d = s.every_card[index]
        if not setup_fiefs_pick_any(s, depth, d):
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    lucky = draw_xoshiro(s, s.fight_dice, before_draw(s, len(s.passed)))
    if is_noting(s):
        for candidate in range(len(s.passed)):
            note_candidate_card(
                s, s.every_card[s.passed[candidate]], candidate, candidate == lucky
            )
    return s.every_card[s.passed[lucky]]


def setup_fiefs(s):
    for d in s.every_card:
        take_step(s, "setup_fiefs#1")
        if (
            d.design.shelf == SHELVES_basic
            or d.design.shelf == SHELVES_usual
            and not s.params_mixed
        ):
            copy_piece_card(s, d, s.supply, "setup_fiefs#2")
    while s.params_mixed and setup_fiefs_count(s, 0) < 10:
        take_step(s, "setup_fiefs#3")
        copy_piece_card(s, setup_fiefs_pick(s, 0), s.supply, "setup_fiefs#4")
    for d_2 in s.supply:
        take_step(s, "setup_fiefs#5")
        s.tally_card_left[d_2.design.index] = d_2.design.pile
    playing_ = playing(s)
    for s_index in range(playing_):
        s_ = s.seats[s_index]
        take_step(s, "setup_fiefs#6")
        for _ in range(7):
            take_step(s, "setup_fiefs#7")
            copy_piece_card(
                s, s.every_card[CARD_penny], seat_discard(s, s_), "setup_fiefs#8"
            )
        for u__2 in range(3):
            take_step(s, "setup_fiefs#9")
            copy_piece_card(
                s, s.every_card[CARD_croft], seat_discard(s, s_), "setup_fiefs#10"
            )
        rule_draw(s, 0 + 1, s_, 5)


def next_seat(s, seat):
    return s.seats[remainder(seat.design.index + 1, playing(s))]


def flow(s):
    at = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
    while (
        at != 0
        or s.tally_card_left[s.every_card[CARD_shire].design.index] > 0
        and rule_emptyPiles(s, 0 + 1) < 3
        and s.active.turns < s.params_turnLimit
    ):
        if at == 0:
            take_step(s, "flow#1")
        at = 0
        rule_takeTurn(s, 0 + 1, s.active)
        if len(s.waiting) > 0:
            s.waiting.append(AT_flow_at_rule_takeTurn)
            return
        s.active = next_seat(s, s.active)


def invariant_noneLost_sum(s, depth):
    playing_ = playing(s)
    total = 0
    for s_index in range(playing_):
        s_ = s.seats[s_index]
        total = checked(
            total
            + checked(
                checked(10 + len(seat_gains(s, s_)), "invariant_noneLost_sum#1")
                - rule_held(s, depth + 1, s_),
                "invariant_noneLost_sum#2",
            ),
            "invariant_noneLost_sum#3",
        )
    return total


def invariant_noneLost(s, depth):
    return checked(
        len(s.table) + len(s.heap), "invariant_noneLost#1"
    ) == invariant_noneLost_sum(s, depth)


def judge(s):
    if not s.imagining:
        if not invariant_noneLost(s, 0):
            s.broken_noneLost = True


def go_on(s):
    if s.in_playout:
        s.phase = PHASE_OVER
        return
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
        state_fiefs(s)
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
    start_noting(s)
    start_(s)
    settle(s)
    stop_noting(s)


def is_above(s, seat, other):
    if seat is s.conceded:
        return False
    if other is s.conceded:
        return True
    lead_1 = score(s, seat) - score(s, other)
    if lead_1 != 0:
        return lead_1 > 0
    lead_2 = tie_break_1(s, seat) - tie_break_1(s, other)
    if lead_2 != 0:
        return lead_2 > 0
    return False


def first_is_alone_ahead(s):
    for index in range(1, playing(s)):
        if not is_above(s, s.seats[0], s.seats[index]):
            return False
    return True


def concede(s):
    tell_acceptance(s)
    s.conceded = s.seats[s.conceder]
    s.won = s.conceder != 0 and first_is_alone_ahead(s)
    s.ended = True
    tell_end(s, s.won)
    return NO_REASON


def attempt(s, opcode, index0):
    if opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    elif opcode == OPCODE_CONCEDE:
        return concede(s)
    else:
        return REASON_notOffered if opcode > OPCODE_CONCEDE else REASON_unknownCommand


def carry_out(s, opcode, index0, fighting_):
    reason = attempt(s, opcode, index0)
    if reason != NO_REASON:
        s.refusal = reason
        s.rejects += 1
    elif fighting_:
        if not s.ended:
            judge(s)
        if s.ended:
            go_on(s)


def deciding_seat(s):
    return s.kept_seat[0] if len(s.waiting) > 0 else s.active


def dispatch(s, opcode, index0):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        raise Fault("limit", "dispatch#1")
    s.commands += 1
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    fighting_ = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting_ else STREAM_WORLD
    if fighting_ and opcode == OPCODE_CONCEDE:
        s.conceder = deciding_seat(s).design.index
        abandon(s)
    if len(s.waiting) > 0:
        s.refusal = answer(s, opcode, index0)
        if s.refusal != NO_REASON:
            s.rejects += 1
        else:
            retire_card(s, s.removed_card)
            resume(s)
    else:
        s.refusal = NO_REASON
        carry_out(s, opcode, index0, fighting_)
    settle(s)
    return s.refusal


def can_rule_takeTurn_choose_play(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_rule_takeTurn_choose_play#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_rule_takeTurn_choose_play#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        if c.design.sort == SORTS_action:
            return True
    return False


def rule_takeTurn_choose_play(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_rule_takeTurn_choose_play(s, me, s_):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_rule_takeTurn_choose_play)
    return 0


def choice_rule_takeTurn_choose_play_play(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "choice_rule_takeTurn_choose_play_play#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    if c.design.sort != SORTS_action:
        return REASON_notOffered
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_rule_takeTurn_choose_play_done(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def can_rule_takeTurn_choose_buy(s, me):
    candidates = 0
    candidates += len(s.supply)
    if candidates > 1000000:
        raise Fault("limit", "can_rule_takeTurn_choose_buy#1")
    for d_index in range(len(s.supply)):
        d = s.supply[d_index]
        if rule_within(s, 0 + 1, d, s.coins):
            return True
    return False


def rule_takeTurn_choose_buy(s, me):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_rule_takeTurn_choose_buy(s, me):
        return 0
    s.kept_seat.append(me)
    s.waiting.append(AT_rule_takeTurn_choose_buy)
    return 0


def choice_rule_takeTurn_choose_buy_buy(s, d_index):
    if d_index >= len(s.supply):
        return REASON_badIndex
    d = s.supply[d_index]
    if not rule_within(s, 0 + 1, d, s.coins):
        return REASON_notOffered
    tell_acceptance(s)
    s.answer = 1
    s.carried_card_0 = d
    return NO_REASON


def choice_rule_takeTurn_choose_buy_done(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def can_rule_defends_choose_raise(s, me, r, attack):
    candidates = 0
    zone = seat_hand(s, present(r, "can_rule_defends_choose_raise#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_rule_defends_choose_raise#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        if c.design.shields:
            return True
    return False


def rule_defends_choose_raise(s, me, r, attack):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        s.kept_card.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_rule_defends_choose_raise(
        s, me, r, attack
    ):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(r)
    s.kept_card.append(attack)
    s.waiting.append(AT_rule_defends_choose_raise)
    return 0


def choice_rule_defends_choose_raise_raise(s, c_index):
    r = s.kept_seat[1]
    zone = seat_hand(s, present(r, "choice_rule_defends_choose_raise_raise#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    if not c.design.shields:
        return REASON_notOffered
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_rule_defends_choose_raise_endure(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def can_rule_shed_choose_drop(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_rule_shed_choose_drop#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_rule_shed_choose_drop#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        return True
    return False


def rule_shed_choose_drop(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_rule_shed_choose_drop(s, me, s_):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_rule_shed_choose_drop)
    return 0


def choice_rule_shed_choose_drop_drop(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "choice_rule_shed_choose_drop_drop#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def can_rule_acquire_choose_take(s, me, budget):
    candidates = 0
    candidates += len(s.supply)
    if candidates > 1000000:
        raise Fault("limit", "can_rule_acquire_choose_take#1")
    for d_index in range(len(s.supply)):
        d = s.supply[d_index]
        if rule_within(s, 0 + 1, d, budget):
            return True
    return False


def rule_acquire_choose_take(s, me, budget):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        s.kept_int.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_rule_acquire_choose_take(s, me, budget):
        return 0
    s.kept_seat.append(me)
    s.kept_int.append(budget)
    s.waiting.append(AT_rule_acquire_choose_take)
    return 0


def choice_rule_acquire_choose_take_take(s, d_index):
    budget = s.kept_int[0]
    if d_index >= len(s.supply):
        return REASON_badIndex
    d = s.supply[d_index]
    if not rule_within(s, 0 + 1, d, budget):
        return REASON_notOffered
    tell_acceptance(s)
    s.answer = 1
    s.carried_card_0 = d
    return NO_REASON


def can_hook_sieve_play_choose_swap(s, me, s_, swaps):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_sieve_play_choose_swap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_sieve_play_choose_swap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        return True
    return False


def hook_sieve_play_choose_swap(s, me, s_, swaps):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        s.kept_int.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_sieve_play_choose_swap(
        s, me, s_, swaps
    ):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.kept_int.append(swaps)
    s.waiting.append(AT_hook_sieve_play_choose_swap)
    return 0


def choice_hook_sieve_play_choose_swap_swap(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "choice_hook_sieve_play_choose_swap_swap#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_sieve_play_choose_swap_done(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def can_hook_pyre_play_choose_scrap(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_pyre_play_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_pyre_play_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        return True
    return False


def hook_pyre_play_choose_scrap(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_pyre_play_choose_scrap(s, me, s_):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_hook_pyre_play_choose_scrap)
    return 0


def choice_hook_pyre_play_choose_scrap_scrap(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "choice_hook_pyre_play_choose_scrap_scrap#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_pyre_play_choose_scrap_done(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def can_hook_mason_play_choose_scrap(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_mason_play_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_mason_play_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        return True
    return False


def hook_mason_play_choose_scrap(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_mason_play_choose_scrap(s, me, s_):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_hook_mason_play_choose_scrap)
    return 0


def choice_hook_mason_play_choose_scrap_scrap(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "choice_hook_mason_play_choose_scrap_scrap#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def can_hook_echo_play_choose_double(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_echo_play_choose_double#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_echo_play_choose_double#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        if c.design.sort == SORTS_action:
            return True
    return False


def hook_echo_play_choose_double(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_echo_play_choose_double(s, me, s_):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_hook_echo_play_choose_double)
    return 0


def choice_hook_echo_play_choose_double_double(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "choice_hook_echo_play_choose_double_double#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    if c.design.sort != SORTS_action:
        return REASON_notOffered
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_echo_play_choose_double_done(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def hook_gleaner_play_choose_stack(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_hook_gleaner_play_choose_stack)
    return 0


def choice_hook_gleaner_play_choose_stack_stack(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_discard(s, present(s_, "choice_hook_gleaner_play_choose_stack_stack#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_gleaner_play_choose_stack_done(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def hook_runner_play_choose_follow(s, me, c):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        s.kept_card.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    s.kept_seat.append(me)
    s.kept_card.append(c)
    s.waiting.append(AT_hook_runner_play_choose_follow)
    return 0


def choice_hook_runner_play_choose_follow_follow(s):
    tell_acceptance(s)
    s.answer = 1
    return NO_REASON


def choice_hook_runner_play_choose_follow_done(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def can_hook_pawnshop_play_choose_scrap(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_pawnshop_play_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_pawnshop_play_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        if is_design_card(s, c, CARD_penny):
            return True
    return False


def hook_pawnshop_play_choose_scrap(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_pawnshop_play_choose_scrap(
        s, me, s_
    ):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_hook_pawnshop_play_choose_scrap)
    return 0


def choice_hook_pawnshop_play_choose_scrap_scrap(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "choice_hook_pawnshop_play_choose_scrap_scrap#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    if not is_design_card(s, c, CARD_penny):
        return REASON_notOffered
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_pawnshop_play_choose_scrap_done(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def hook_scribe_play_choose_keep(s, me, c):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        s.kept_card.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    s.kept_seat.append(me)
    s.kept_card.append(c)
    s.waiting.append(AT_hook_scribe_play_choose_keep)
    return 0


def choice_hook_scribe_play_choose_keep_keep(s):
    tell_acceptance(s)
    s.answer = 1
    return NO_REASON


def choice_hook_scribe_play_choose_keep_skip(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def can_hook_smelter_play_choose_scrap(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_smelter_play_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_smelter_play_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        if c.design.sort == SORTS_treasure:
            return True
    return False


def hook_smelter_play_choose_scrap(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_smelter_play_choose_scrap(
        s, me, s_
    ):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_hook_smelter_play_choose_scrap)
    return 0


def choice_hook_smelter_play_choose_scrap_scrap(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "choice_hook_smelter_play_choose_scrap_scrap#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    if c.design.sort != SORTS_treasure:
        return REASON_notOffered
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_smelter_play_choose_scrap_done(s):
    tell_acceptance(s)
    s.answer = 2
    return NO_REASON


def can_hook_smelter_play_choose_take(s, me, old):
    candidates = 0
    candidates += len(s.supply)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_smelter_play_choose_take#1")
    for d_index in range(len(s.supply)):
        d = s.supply[d_index]
        if d.design.sort == SORTS_treasure and rule_within(
            s,
            0 + 1,
            d,
            checked(
                present(old, "can_hook_smelter_play_choose_take#2").design.cost + 3,
                "can_hook_smelter_play_choose_take#3",
            ),
        ):
            return True
    return False


def hook_smelter_play_choose_take(s, me, old):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        s.kept_card.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_smelter_play_choose_take(
        s, me, old
    ):
        return 0
    s.kept_seat.append(me)
    s.kept_card.append(old)
    s.waiting.append(AT_hook_smelter_play_choose_take)
    return 0


def choice_hook_smelter_play_choose_take_take(s, d_index):
    old = seen_piece_card(s, s.kept_card[0])
    if d_index >= len(s.supply):
        return REASON_badIndex
    d = s.supply[d_index]
    if not (
        d.design.sort == SORTS_treasure
        and rule_within(
            s,
            0 + 1,
            d,
            checked(
                present(old, "choice_hook_smelter_play_choose_take_take#1").design.cost
                + 3,
                "choice_hook_smelter_play_choose_take_take#2",
            ),
        )
    ):
        return REASON_notOffered
    tell_acceptance(s)
    s.answer = 1
    s.carried_card_0 = d
    return NO_REASON


def can_hook_warder_play_choose_stack(s, me, s_):
    candidates = 0
    zone = seat_aside(s, present(s_, "can_hook_warder_play_choose_stack#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_warder_play_choose_stack#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        return True
    zone_2 = seat_aside(s, present(s_, "can_hook_warder_play_choose_stack#3"))
    candidates += len(listed_zone_card(s, zone_2))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_warder_play_choose_stack#4")
    for c_index_2 in range(len(listed_zone_card(s, zone_2))):
        c_2 = listed_zone_card(s, seen_zone_card(s, zone_2))[c_index_2]
        return True
    zone_3 = seat_aside(s, present(s_, "can_hook_warder_play_choose_stack#5"))
    candidates += len(listed_zone_card(s, zone_3))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_warder_play_choose_stack#6")
    for c_index_3 in range(len(listed_zone_card(s, zone_3))):
        c_3 = listed_zone_card(s, seen_zone_card(s, zone_3))[c_index_3]
        return True
    return False


def hook_warder_play_choose_stack(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_warder_play_choose_stack(s, me, s_):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_hook_warder_play_choose_stack)
    return 0


def choice_hook_warder_play_choose_stack_stack(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "choice_hook_warder_play_choose_stack_stack#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_warder_play_choose_stack_drop(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "choice_hook_warder_play_choose_stack_drop#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    s.answer = 2
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_warder_play_choose_stack_scrap(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "choice_hook_warder_play_choose_stack_scrap#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    s.answer = 3
    s.carried_card_0 = c
    return NO_REASON


def can_hook_wright_play_choose_stack(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_wright_play_choose_stack#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_wright_play_choose_stack#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        return True
    return False


def hook_wright_play_choose_stack(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_wright_play_choose_stack(s, me, s_):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_hook_wright_play_choose_stack)
    return 0


def choice_hook_wright_play_choose_stack_stack(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "choice_hook_wright_play_choose_stack_stack#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def can_hook_reeve_hit_choose_stack(s, me, r):
    candidates = 0
    zone = seat_hand(s, present(r, "can_hook_reeve_hit_choose_stack#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_reeve_hit_choose_stack#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        if c.design.sort == SORTS_land:
            return True
    return False


def hook_reeve_hit_choose_stack(s, me, r):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_reeve_hit_choose_stack(s, me, r):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(r)
    s.waiting.append(AT_hook_reeve_hit_choose_stack)
    return 0


def choice_hook_reeve_hit_choose_stack_stack(s, c_index):
    r = s.kept_seat[1]
    zone = seat_hand(s, present(r, "choice_hook_reeve_hit_choose_stack_stack#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    if c.design.sort != SORTS_land:
        return REASON_notOffered
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def can_hook_robber_hit_choose_scrap(s, me, r):
    candidates = 0
    zone = seat_aside(s, present(r, "can_hook_robber_hit_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_robber_hit_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        if c.design.sort == SORTS_treasure and not is_design_card(s, c, CARD_penny):
            return True
    return False


def hook_robber_hit_choose_scrap(s, me, r):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if s.flowing:
        judge(s)
    if not (s.flowing and s.ended) and not can_hook_robber_hit_choose_scrap(s, me, r):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(r)
    s.waiting.append(AT_hook_robber_hit_choose_scrap)
    return 0


def choice_hook_robber_hit_choose_scrap_scrap(s, c_index):
    r = s.kept_seat[1]
    zone = seat_aside(s, present(r, "choice_hook_robber_hit_choose_scrap_scrap#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    if not (c.design.sort == SORTS_treasure and not is_design_card(s, c, CARD_penny)):
        return REASON_notOffered
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def answer(s, opcode, index0):
    if s.waiting[0] == AT_rule_takeTurn_choose_play:
        if opcode == ANSWER_play:
            return choice_rule_takeTurn_choose_play_play(s, index0)
        elif opcode == ANSWER_done:
            return choice_rule_takeTurn_choose_play_done(s)
    elif s.waiting[0] == AT_rule_takeTurn_choose_buy:
        if opcode == ANSWER_buy:
            return choice_rule_takeTurn_choose_buy_buy(s, index0)
        elif opcode == ANSWER_done:
            return choice_rule_takeTurn_choose_buy_done(s)
    elif s.waiting[0] == AT_rule_defends_choose_raise:
        if opcode == ANSWER_raise:
            return choice_rule_defends_choose_raise_raise(s, index0)
        elif opcode == ANSWER_endure:
            return choice_rule_defends_choose_raise_endure(s)
    elif s.waiting[0] == AT_rule_shed_choose_drop:
        if opcode == ANSWER_drop:
            return choice_rule_shed_choose_drop_drop(s, index0)
    elif s.waiting[0] == AT_rule_acquire_choose_take:
        if opcode == ANSWER_take:
            return choice_rule_acquire_choose_take_take(s, index0)
    elif s.waiting[0] == AT_hook_sieve_play_choose_swap:
        if opcode == ANSWER_swap:
            return choice_hook_sieve_play_choose_swap_swap(s, index0)
        elif opcode == ANSWER_done:
            return choice_hook_sieve_play_choose_swap_done(s)
    elif s.waiting[0] == AT_hook_pyre_play_choose_scrap:
        if opcode == ANSWER_scrap:
            return choice_hook_pyre_play_choose_scrap_scrap(s, index0)
        elif opcode == ANSWER_done:
            return choice_hook_pyre_play_choose_scrap_done(s)
    elif s.waiting[0] == AT_hook_mason_play_choose_scrap:
        if opcode == ANSWER_scrap:
            return choice_hook_mason_play_choose_scrap_scrap(s, index0)
    elif s.waiting[0] == AT_hook_echo_play_choose_double:
        if opcode == ANSWER_double:
            return choice_hook_echo_play_choose_double_double(s, index0)
        elif opcode == ANSWER_done:
            return choice_hook_echo_play_choose_double_done(s)
    elif s.waiting[0] == AT_hook_gleaner_play_choose_stack:
        if opcode == ANSWER_stack:
            return choice_hook_gleaner_play_choose_stack_stack(s, index0)
        elif opcode == ANSWER_done:
            return choice_hook_gleaner_play_choose_stack_done(s)
    elif s.waiting[0] == AT_hook_runner_play_choose_follow:
        if opcode == ANSWER_follow:
            return choice_hook_runner_play_choose_follow_follow(s)
        elif opcode == ANSWER_done:
            return choice_hook_runner_play_choose_follow_done(s)
    elif s.waiting[0] == AT_hook_pawnshop_play_choose_scrap:
        if opcode == ANSWER_scrap:
            return choice_hook_pawnshop_play_choose_scrap_scrap(s, index0)
        elif opcode == ANSWER_done:
            return choice_hook_pawnshop_play_choose_scrap_done(s)
    elif s.waiting[0] == AT_hook_scribe_play_choose_keep:
        if opcode == ANSWER_keep:
            return choice_hook_scribe_play_choose_keep_keep(s)
        elif opcode == ANSWER_skip:
            return choice_hook_scribe_play_choose_keep_skip(s)
    elif s.waiting[0] == AT_hook_smelter_play_choose_scrap:
        if opcode == ANSWER_scrap:
            return choice_hook_smelter_play_choose_scrap_scrap(s, index0)
        elif opcode == ANSWER_done:
            return choice_hook_smelter_play_choose_scrap_done(s)
    elif s.waiting[0] == AT_hook_smelter_play_choose_take:
        if opcode == ANSWER_take:
            return choice_hook_smelter_play_choose_take_take(s, index0)
    elif s.waiting[0] == AT_hook_warder_play_choose_stack:
        if opcode == ANSWER_stack:
            return choice_hook_warder_play_choose_stack_stack(s, index0)
        elif opcode == ANSWER_drop:
            return choice_hook_warder_play_choose_stack_drop(s, index0)
        elif opcode == ANSWER_scrap:
            return choice_hook_warder_play_choose_stack_scrap(s, index0)
    elif s.waiting[0] == AT_hook_wright_play_choose_stack:
        if opcode == ANSWER_stack:
            return choice_hook_wright_play_choose_stack_stack(s, index0)
    elif s.waiting[0] == AT_hook_reeve_hit_choose_stack:
        if opcode == ANSWER_stack:
            return choice_hook_reeve_hit_choose_stack_stack(s, index0)
    elif s.waiting[0] == AT_hook_robber_hit_choose_scrap:
        if opcode == ANSWER_scrap:
            return choice_hook_robber_hit_choose_scrap_scrap(s, index0)
    if opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    if opcode <= OPCODE_CONCEDE:
        return REASON_unknownCommand
    return REASON_notOffered


def still_rule_shed_choose_drop(s):
    me = s.kept_seat[0]
    s_ = s.kept_seat[1]
    return can_rule_shed_choose_drop(s, me, s_)


def still_rule_acquire_choose_take(s):
    me = s.kept_seat[0]
    budget = s.kept_int[0]
    return can_rule_acquire_choose_take(s, me, budget)


def still_hook_mason_play_choose_scrap(s):
    me = s.kept_seat[0]
    s_ = s.kept_seat[1]
    return can_hook_mason_play_choose_scrap(s, me, s_)


def still_hook_smelter_play_choose_take(s):
    me = s.kept_seat[0]
    old = s.kept_card[0]
    return can_hook_smelter_play_choose_take(s, me, old)


def still_hook_warder_play_choose_stack(s):
    me = s.kept_seat[0]
    s_ = s.kept_seat[1]
    return can_hook_warder_play_choose_stack(s, me, s_)


def still_hook_wright_play_choose_stack(s):
    me = s.kept_seat[0]
    s_ = s.kept_seat[1]
    return can_hook_wright_play_choose_stack(s, me, s_)


def still_hook_reeve_hit_choose_stack(s):
    me = s.kept_seat[0]
    r = s.kept_seat[1]
    return can_hook_reeve_hit_choose_stack(s, me, r)


def still_hook_robber_hit_choose_scrap(s):
    me = s.kept_seat[0]
    r = s.kept_seat[1]
    return can_hook_robber_hit_choose_scrap(s, me, r)


def is_answerable(s):
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    if s.waiting[0] == AT_rule_shed_choose_drop:
        return still_rule_shed_choose_drop(s)
    elif s.waiting[0] == AT_rule_acquire_choose_take:
        return still_rule_acquire_choose_take(s)
    elif s.waiting[0] == AT_hook_mason_play_choose_scrap:
        return still_hook_mason_play_choose_scrap(s)
    elif s.waiting[0] == AT_hook_smelter_play_choose_take:
        return still_hook_smelter_play_choose_take(s)
    elif s.waiting[0] == AT_hook_warder_play_choose_stack:
        return still_hook_warder_play_choose_stack(s)
    elif s.waiting[0] == AT_hook_wright_play_choose_stack:
        return still_hook_wright_play_choose_stack(s)
    elif s.waiting[0] == AT_hook_reeve_hit_choose_stack:
        return still_hook_reeve_hit_choose_stack(s)
    elif s.waiting[0] == AT_hook_robber_hit_choose_scrap:
        return still_hook_robber_hit_choose_scrap(s)
    return True


def forget_removed(s):
    pass


def active_seat(s):
    return deciding_seat(s).design.index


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
        and (s.phase != PHASE_OVER if len(s.waiting) > 0 else s.phase != PHASE_SCENE)
        and lies_in_seat(s, s.active, s.seats)
    )


def omits(s, command, design_):
    for entry in range(divide(len(s.omitted), 3)):
        if (
            s.omitted[entry * 3 + 0] == deciding_seat(s).design.index
            and s.omitted[entry * 3 + 1] == command
            and s.omitted[entry * 3 + 2] == design_
        ):
            return True
    return False


def argument_buy_0_rule_takeTurn_choose_buy(s, index_0):
    return s.supply[index_0]


def argument_buy_0(s, index_0):
    return argument_buy_0_rule_takeTurn_choose_buy(s, index_0)


def is_omitted(s, opcode, index0):
    if opcode == ANSWER_buy:
        if omits(s, OMITTED_buy, -1):
            return True
        d = argument_buy_0(s, index0)
        if omits(s, OMITTED_buy, d.design.index) and knows_card(
            s, d, deciding_seat(s).design.index, "notes#1"
        ):
            return True
    return False


def list_choices(s):
    list_legal(s)
    if len(s.omitted) == 0:
        return
    kept = 0
    for position_ in range(divide(len(s.options), 2)):
        start__ = position_ * 2
        s.steps = 0
        s.query_steps = 0
        if not is_omitted(s, s.options[start__], s.options[start__ + 1]):
            s.options[kept] = s.options[start__]
            kept += 1
            s.options[kept] = s.options[start__ + 1]
            kept += 1
    if kept > 0:
        del s.options[kept:]


def argument_play_0_rule_takeTurn_choose_play(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "argument_play_0_rule_takeTurn_choose_play#1"))
    return zone[index_0]


def argument_play_0(s, index_0):
    return argument_play_0_rule_takeTurn_choose_play(s, index_0)


def score_plain_play(s, c_index):
    c = argument_play_0(s, c_index)
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_plain_play#1")
        s.peeked = True
    return checked(
        checked(
            10 + checked(10 * c.design.actions, "score_plain_play#2"),
            "score_plain_play#3",
        )
        + c.design.cost,
        "score_plain_play#4",
    )


def score_plain_buy(s, d_index):
    d = argument_buy_0(s, d_index)
    if s.is_watched and not knows_card(s, d, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_plain_buy#1")
        s.peeked = True
    return rule_staple(s, 0 + 1, d)


def argument_drop_0_rule_shed_choose_drop(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "argument_drop_0_rule_shed_choose_drop#1"))
    return zone[index_0]


def argument_drop_0_hook_warder_play_choose_stack(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "argument_drop_0_hook_warder_play_choose_stack#1"))
    return zone[index_0]


def argument_drop_0(s, index_0):
    if s.waiting[0] == AT_rule_shed_choose_drop:
        return argument_drop_0_rule_shed_choose_drop(s, index_0)
    else:
        return argument_drop_0_hook_warder_play_choose_stack(s, index_0)


def score_plain_drop(s, c_index):
    c = argument_drop_0(s, c_index)
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_plain_drop#1")
        s.peeked = True
    return checked(
        checked(10 - c.design.coins, "score_plain_drop#2")
        - checked(2 * c.design.cards, "score_plain_drop#3"),
        "score_plain_drop#4",
    )


def score_plain_raise(s, c_index):
    return 9


def score_plain_done(s):
    return 1


def scores_plain(s, opcode, index0):
    if opcode == ANSWER_play:
        return score_plain_play(s, index0)
    elif opcode == ANSWER_buy:
        return score_plain_buy(s, index0)
    elif opcode == ANSWER_drop:
        return score_plain_drop(s, index0)
    elif opcode == ANSWER_raise:
        return score_plain_raise(s, index0)
    elif opcode == ANSWER_done:
        return score_plain_done(s)
    else:
        return 0


def policy_plain(s):
    list_choices(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = deciding_seat(s).design.index
    s.is_watched = not s.imagining
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        s.query_steps = 0
        start__ = position_ * 2
        score_ = scores_plain(s, s.options[start__], s.options[start__ + 1])
        if position_ == 0 or score_ > record:
            best = position_
            record = score_
    start_2 = best * 2
    s.opcode = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.is_watched = False
    s.scoring = False


def score_forger_play(s, c_index):
    c = argument_play_0(s, c_index)
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_forger_play#1")
        s.peeked = True
    return checked(
        checked(
            10 + checked(10 * c.design.actions, "score_forger_play#2"),
            "score_forger_play#3",
        )
        + c.design.cost,
        "score_forger_play#4",
    )


def score_forger_buy_count(s, depth, me, key):
    zone = seat_gains(s, me)
    total = 0
    for c in zone:
        if same_design_card(s, c, key):
            total += 1
    return total


def score_forger_buy(s, d_index):
    d = argument_buy_0(s, d_index)
    if s.is_watched and not knows_card(s, d, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_forger_buy#1")
        s.peeked = True
    me = deciding_seat(s)
    key = s.every_card[CARD_forge]
    n = 10
    return (
        checked(
            checked(2 * d.design.cost, "score_forger_buy#2") + 1, "score_forger_buy#3"
        )
        if same_design_card(s, d, key)
        and s.coins == d.design.cost
        and score_forger_buy_count(s, 0, me, key) < n
        else rule_staple(s, 0 + 1, d)
    )


def score_forger_drop(s, c_index):
    c = argument_drop_0(s, c_index)
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_forger_drop#1")
        s.peeked = True
    return checked(
        checked(10 - c.design.coins, "score_forger_drop#2")
        - checked(2 * c.design.cards, "score_forger_drop#3"),
        "score_forger_drop#4",
    )


def score_forger_raise(s, c_index):
    return 9


def score_forger_done(s):
    return 1


def scores_forger(s, opcode, index0):
    if opcode == ANSWER_play:
        return score_forger_play(s, index0)
    elif opcode == ANSWER_buy:
        return score_forger_buy(s, index0)
    elif opcode == ANSWER_drop:
        return score_forger_drop(s, index0)
    elif opcode == ANSWER_raise:
        return score_forger_raise(s, index0)
    elif opcode == ANSWER_done:
        return score_forger_done(s)
    else:
        return 0


def policy_forger(s):
    list_choices(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = deciding_seat(s).design.index
    s.is_watched = not s.imagining
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        s.query_steps = 0
        start__ = position_ * 2
        score_ = scores_forger(s, s.options[start__], s.options[start__ + 1])
        if position_ == 0 or score_ > record:
            best = position_
            record = score_
    start_2 = best * 2
    s.opcode = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.is_watched = False
    s.scoring = False


def score_hexing_play(s, c_index):
    c = argument_play_0(s, c_index)
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_hexing_play#1")
        s.peeked = True
    return checked(
        checked(
            10 + checked(10 * c.design.actions, "score_hexing_play#2"),
            "score_hexing_play#3",
        )
        + c.design.cost,
        "score_hexing_play#4",
    )


def score_hexing_buy_count(s, depth, me, key):
    zone = seat_gains(s, me)
    total = 0
    for c in zone:
        if same_design_card(s, c, key):
            total += 1
    return total


def score_hexing_buy(s, d_index):
    d = argument_buy_0(s, d_index)
    if s.is_watched and not knows_card(s, d, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_hexing_buy#1")
        s.peeked = True
    me = deciding_seat(s)
    key = s.every_card[CARD_hexer]
    n = 2
    return (
        checked(
            checked(2 * d.design.cost, "score_hexing_buy#2") + 1, "score_hexing_buy#3"
        )
        if same_design_card(s, d, key)
        and s.coins == d.design.cost
        and score_hexing_buy_count(s, 0, me, key) < n
        else rule_staple(s, 0 + 1, d)
    )


def score_hexing_drop(s, c_index):
    c = argument_drop_0(s, c_index)
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_hexing_drop#1")
        s.peeked = True
    return checked(
        checked(10 - c.design.coins, "score_hexing_drop#2")
        - checked(2 * c.design.cards, "score_hexing_drop#3"),
        "score_hexing_drop#4",
    )


def score_hexing_raise(s, c_index):
    return 9


def score_hexing_done(s):
    return 1


def scores_hexing(s, opcode, index0):
    if opcode == ANSWER_play:
        return score_hexing_play(s, index0)
    elif opcode == ANSWER_buy:
        return score_hexing_buy(s, index0)
    elif opcode == ANSWER_drop:
        return score_hexing_drop(s, index0)
    elif opcode == ANSWER_raise:
        return score_hexing_raise(s, index0)
    elif opcode == ANSWER_done:
        return score_hexing_done(s)
    else:
        return 0


def policy_hexing(s):
    list_choices(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = deciding_seat(s).design.index
    s.is_watched = not s.imagining
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        s.query_steps = 0
        start__ = position_ * 2
        score_ = scores_hexing(s, s.options[start__], s.options[start__ + 1])
        if position_ == 0 or score_ > record:
            best = position_
            record = score_
    start_2 = best * 2
    s.opcode = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.is_watched = False
    s.scoring = False


def observed(s, hash):
    seat = deciding_seat(s).design.index
    hash = remainder(hash * 8191 + seat, 1000000000039)
    hash = remainder(hash * 8191 + s.scene, 1000000000039)
    for item in s.options:
        hash = remainder(hash * 8191 + item, 1000000000039)
    hash = remainder(hash * 8191 + s.actions, 1000000000039)
    hash = remainder(hash * 8191 + s.buys, 1000000000039)
    hash = remainder(hash * 8191 + s.coins, 1000000000039)
    for index in range(playing(s)):
        hash = remainder(hash * 8191 + s.seats[index].turns, 1000000000039)
    hash = remainder(hash * 8191 + len(s.supply), 1000000000039)
    for piece in s.supply:
        hash = remainder(hash * 8191 + piece.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.table), 1000000000039)
    for piece_2 in s.table:
        hash = remainder(hash * 8191 + piece_2.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_2.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.heap), 1000000000039)
    for piece_3 in s.heap:
        hash = remainder(hash * 8191 + piece_3.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_3.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.north_deck), 1000000000039)
    for piece_4 in s.north_deck:
        if knows_card(s, piece_4, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_4.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_4.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.north_hand), 1000000000039)
    for piece_5 in s.north_hand:
        if knows_card(s, piece_5, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_5.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_5.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.north_aside), 1000000000039)
    for piece_6 in s.north_aside:
        if knows_card(s, piece_6, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_6.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_6.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.north_discard), 1000000000039)
    for piece_7 in s.north_discard:
        hash = remainder(hash * 8191 + piece_7.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_7.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.north_gains), 1000000000039)
    for piece_8 in s.north_gains:
        hash = remainder(hash * 8191 + piece_8.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_8.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.east_deck), 1000000000039)
    for piece_9 in s.east_deck:
        if knows_card(s, piece_9, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_9.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_9.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.east_hand), 1000000000039)
    for piece_10 in s.east_hand:
        if knows_card(s, piece_10, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_10.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_10.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.east_aside), 1000000000039)
    for piece_11 in s.east_aside:
        if knows_card(s, piece_11, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_11.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_11.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.east_discard), 1000000000039)
    for piece_12 in s.east_discard:
        hash = remainder(hash * 8191 + piece_12.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.east_gains), 1000000000039)
    for piece_13 in s.east_gains:
        hash = remainder(hash * 8191 + piece_13.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.south_deck), 1000000000039)
    for piece_14 in s.south_deck:
        if knows_card(s, piece_14, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_14.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_14.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.south_hand), 1000000000039)
    for piece_15 in s.south_hand:
        if knows_card(s, piece_15, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_15.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_15.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.south_aside), 1000000000039)
    for piece_16 in s.south_aside:
        if knows_card(s, piece_16, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_16.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_16.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.south_discard), 1000000000039)
    for piece_17 in s.south_discard:
        hash = remainder(hash * 8191 + piece_17.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_17.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.south_gains), 1000000000039)
    for piece_18 in s.south_gains:
        hash = remainder(hash * 8191 + piece_18.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_18.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.west_deck), 1000000000039)
    for piece_19 in s.west_deck:
        if knows_card(s, piece_19, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_19.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_19.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.west_hand), 1000000000039)
    for piece_20 in s.west_hand:
        if knows_card(s, piece_20, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_20.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_20.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.west_aside), 1000000000039)
    for piece_21 in s.west_aside:
        if knows_card(s, piece_21, seat, "notes#1"):
            hash = remainder(hash * 8191 + piece_21.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_21.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.west_discard), 1000000000039)
    for piece_22 in s.west_discard:
        hash = remainder(hash * 8191 + piece_22.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_22.owed, 1000000000039)
    hash = remainder(hash * 8191 + len(s.west_gains), 1000000000039)
    for piece_23 in s.west_gains:
        hash = remainder(hash * 8191 + piece_23.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_23.owed, 1000000000039)
    return hash


def chosen_position(s):
    for position_ in range(divide(len(s.options), 2)):
        start__ = position_ * 2
        if s.options[start__] == s.opcode and s.options[start__ + 1] == s.index0:
            return position_
    return -1


def descend_strong(s, path, is_sure):
    list_choices(s)
    count = divide(len(s.options), 2)
    if count == 0:
        return False
    position_ = 0
    if count > 1:
        position_ = enter_node(
            s,
            path if is_sure else observed(s, path),
            count,
            deciding_seat(s).design.index,
            is_sure,
        )
        if position_ == DESCENT_LEAVE:
            return False
        if position_ == DESCENT_FOLLOW:
            policy_plain(s)
            position_ = max(0, chosen_position(s))
        take_edge(s, position_)
    start__ = position_ * 2
    s.opcode = s.options[start__]
    s.index0 = s.options[start__ + 1]
    return True


def share_of_first(s, seat):
    if s.phase != PHASE_OVER or not s.ended or playing(s) == 1 and not s.won:
        return 0
    sharers = 1
    for index in range(playing(s)):
        other = s.seats[index]
        if other is not seat:
            if is_above(s, other, seat):
                return 0
            if not is_above(s, seat, other):
                sharers += 1
    return divide(1000, sharers)


def margin(s, seat):
    own = score(s, seat)
    least = own if playing(s) == 1 else 2000000000000
    for index in range(playing(s)):
        other = s.seats[index]
        if other is not seat:
            least = min(least, own - score(s, other))
    return least


def playout_strong(s, position_, seed):
    determinize(s, seed)
    s.imagining = True
    s.in_playout = s.phase == PHASE_FIGHT
    start__ = position_ * 2
    s.opcode = s.options[start__]
    s.index0 = s.options[start__ + 1]
    path = 0
    sent = 0
    fights = s.fights
    is_sure = False
    while True:
        path = (
            remainder(path * 8191 + 1, 1000000000039)
            if s.opcode == ANSWER_play
            or s.opcode == ANSWER_raise
            or s.opcode == ANSWER_drop
            or s.opcode == ANSWER_swap
            or s.opcode == ANSWER_scrap
            or s.opcode == ANSWER_double
            or s.opcode == ANSWER_stack
            else remainder(
                remainder(path * 8191 + s.opcode, 1000000000039) * 8191 + s.index0,
                1000000000039,
            )
        )
        dispatch(s, s.opcode, s.index0)
        sent += 1
        is_sure = is_sure and s.fights == fights and not has_rolled(s, 0)
        if s.phase >= PHASE_OVER or sent >= 2000:
            break
        if not descend_strong(s, path, is_sure):
            break
    is_exact = is_sure and s.phase >= PHASE_OVER
    while s.phase < PHASE_OVER and sent < 2000:
        policy_plain(s)
        dispatch(s, s.opcode, s.index0)
        sent += 1
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    for seat in range(playing(s)):
        s.steps = 0
        s.query_steps = 0
        judged = s.seats[seat]
        note_outcome(s, seat, share_of_first(s, judged), margin(s, judged))
    back_up(s, is_exact, is_sure and s.fights == fights and not has_rolled(s, 0))


def policy_strong(s):
    list_choices(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    if count == 1:
        start_2 = 0 * 2
        s.opcode = s.options[start_2]
        s.index0 = s.options[start_2 + 1]
    else:
        policy_plain(s)
        favourite = chosen_position(s)
        seed = draw_xoshiro(s, s.policy_dice, 4294967296)
        s.steps = 0
        s.query_steps = 0
        begin_thought(
            s,
            count,
            favourite,
            min(300, 1000000),
            seed,
            deciding_seat(s).design.index,
            playing(s),
            AIM_FIRST_PLACE,
        )
        checkpoint(s)
        forget_secrets(s)
        checkpoint(s)
        while True:
            position_ = next_trial(s)
            if position_ < 0:
                break
            playout_strong(s, position_, remainder(seed + deal_number(s), 4294967296))
            rewind(s)
        rollback(s)
        rollback(s)
        start__ = conclusion(s) * 2
        s.opcode = s.options[start__]
        s.index0 = s.options[start__ + 1]


def score_dabbler_play(s, c_index):
    c = argument_play_0(s, c_index)
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_dabbler_play#1")
        s.peeked = True
    return checked(
        checked(9 * c.design.actions, "score_dabbler_play#2")
        + told_roll_xoshiro(s, s.policy_dice, 1, 9, "score_dabbler_play#3"),
        "score_dabbler_play#4",
    )


def score_dabbler_buy(s, d_index):
    d = argument_buy_0(s, d_index)
    if s.is_watched and not knows_card(s, d, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_dabbler_buy#1")
        s.peeked = True
    return checked(
        checked(3 * d.design.cost, "score_dabbler_buy#2")
        - told_roll_xoshiro(s, s.policy_dice, 0, 5, "score_dabbler_buy#3"),
        "score_dabbler_buy#4",
    )


def argument_take_0_rule_acquire_choose_take(s, index_0):
    return s.supply[index_0]


def argument_take_0_hook_smelter_play_choose_take(s, index_0):
    return s.supply[index_0]


def argument_take_0(s, index_0):
    if s.waiting[0] == AT_rule_acquire_choose_take:
        return argument_take_0_rule_acquire_choose_take(s, index_0)
    else:
        return argument_take_0_hook_smelter_play_choose_take(s, index_0)


def score_dabbler_take(s, d_index):
    d = argument_take_0(s, d_index)
    if s.is_watched and not knows_card(s, d, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_dabbler_take#1")
        s.peeked = True
    return checked(
        d.design.cost
        + told_roll_xoshiro(s, s.policy_dice, 0, 2, "score_dabbler_take#2"),
        "score_dabbler_take#3",
    )


def argument_scrap_0_hook_pyre_play_choose_scrap(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "argument_scrap_0_hook_pyre_play_choose_scrap#1"))
    return zone[index_0]


def argument_scrap_0_hook_mason_play_choose_scrap(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "argument_scrap_0_hook_mason_play_choose_scrap#1"))
    return zone[index_0]


def argument_scrap_0_hook_pawnshop_play_choose_scrap(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_hand(
        s, present(s_, "argument_scrap_0_hook_pawnshop_play_choose_scrap#1")
    )
    return zone[index_0]


def argument_scrap_0_hook_smelter_play_choose_scrap(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_hand(
        s, present(s_, "argument_scrap_0_hook_smelter_play_choose_scrap#1")
    )
    return zone[index_0]


def argument_scrap_0_hook_warder_play_choose_stack(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_aside(
        s, present(s_, "argument_scrap_0_hook_warder_play_choose_stack#1")
    )
    return zone[index_0]


def argument_scrap_0_hook_robber_hit_choose_scrap(s, index_0):
    r = s.kept_seat[1]
    zone = seat_aside(s, present(r, "argument_scrap_0_hook_robber_hit_choose_scrap#1"))
    return zone[index_0]


def argument_scrap_0(s, index_0):
    if s.waiting[0] == AT_hook_pyre_play_choose_scrap:
        return argument_scrap_0_hook_pyre_play_choose_scrap(s, index_0)
    elif s.waiting[0] == AT_hook_mason_play_choose_scrap:
        return argument_scrap_0_hook_mason_play_choose_scrap(s, index_0)
    elif s.waiting[0] == AT_hook_pawnshop_play_choose_scrap:
        return argument_scrap_0_hook_pawnshop_play_choose_scrap(s, index_0)
    elif s.waiting[0] == AT_hook_smelter_play_choose_scrap:
        return argument_scrap_0_hook_smelter_play_choose_scrap(s, index_0)
    elif s.waiting[0] == AT_hook_warder_play_choose_stack:
        return argument_scrap_0_hook_warder_play_choose_stack(s, index_0)
    else:
        return argument_scrap_0_hook_robber_hit_choose_scrap(s, index_0)


def score_dabbler_scrap(s, c_index):
    c = argument_scrap_0(s, c_index)
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_dabbler_scrap#1")
        s.peeked = True
    return checked(
        told_roll_xoshiro(s, s.policy_dice, 0, 5, "score_dabbler_scrap#2")
        - c.design.cost,
        "score_dabbler_scrap#3",
    )


def score_dabbler_double(s, c_index):
    return told_roll_xoshiro(s, s.policy_dice, 1, 9, "score_dabbler_double#1")


def score_dabbler_swap(s, c_index):
    return told_roll_xoshiro(s, s.policy_dice, -3, 1, "score_dabbler_swap#1")


def score_dabbler_stack(s, c_index):
    return told_roll_xoshiro(s, s.policy_dice, 0, 4, "score_dabbler_stack#1")


def score_dabbler_drop(s, c_index):
    return told_roll_xoshiro(s, s.policy_dice, 0, 4, "score_dabbler_drop#1")


def score_dabbler_follow(s):
    return 1


def score_dabbler_skip(s):
    return told_roll_xoshiro(s, s.policy_dice, 0, 1, "score_dabbler_skip#1")


def scores_dabbler(s, opcode, index0):
    if opcode == ANSWER_play:
        return score_dabbler_play(s, index0)
    elif opcode == ANSWER_buy:
        return score_dabbler_buy(s, index0)
    elif opcode == ANSWER_take:
        return score_dabbler_take(s, index0)
    elif opcode == ANSWER_scrap:
        return score_dabbler_scrap(s, index0)
    elif opcode == ANSWER_double:
        return score_dabbler_double(s, index0)
    elif opcode == ANSWER_swap:
        return score_dabbler_swap(s, index0)
    elif opcode == ANSWER_stack:
        return score_dabbler_stack(s, index0)
    elif opcode == ANSWER_drop:
        return score_dabbler_drop(s, index0)
    elif opcode == ANSWER_follow:
        return score_dabbler_follow(s)
    elif opcode == ANSWER_skip:
        return score_dabbler_skip(s)
    else:
        return 0


def policy_dabbler(s):
    list_choices(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = deciding_seat(s).design.index
    s.is_watched = not s.imagining
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        s.query_steps = 0
        start__ = position_ * 2
        score_ = scores_dabbler(s, s.options[start__], s.options[start__ + 1])
        if position_ == 0 or score_ > record:
            best = position_
            record = score_
    start_2 = best * 2
    s.opcode = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.is_watched = False
    s.scoring = False


def policy_random(s):
    list_choices(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    start__ = draw_xoshiro(s, s.policy_dice, count) * 2
    s.opcode = s.options[start__]
    s.index0 = s.options[start__ + 1]


def policy_forger_without_buy_penny(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_penny)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_shilling(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_shilling)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_crown(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_crown)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_croft(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_croft)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_manor(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_manor)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_shire(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_shire)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_blight(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_blight)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_sieve(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_sieve)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_pyre(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_pyre)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_palisade(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_palisade)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_commons(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_commons)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_forge(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_forge)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_levy(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_levy)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_mason(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_mason)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_echo(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_echo)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_quay(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_quay)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_hexer(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_hexer)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_gleaner(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_gleaner)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_changer(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_changer)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_runner(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_runner)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_joiner(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_joiner)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_reeve(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_reeve)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_meadow(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_meadow)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_pawnshop(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_pawnshop)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_rustler(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_rustler)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_robber(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_robber)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_moot(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_moot)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_revel(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_revel)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_tutor(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_tutor)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_scribe(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_scribe)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_smelter(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_smelter)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_warder(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_warder)
    policy_forger(s)
    del s.omitted[before:]


def policy_forger_without_buy_wright(s):
    before = len(s.omitted)
    s.omitted.append(deciding_seat(s).design.index)
    s.omitted.append(OMITTED_buy)
    s.omitted.append(CARD_wright)
    policy_forger(s)
    del s.omitted[before:]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_plain:
        policy_plain(s)
    elif policy == POLICY_forger:
        policy_forger(s)
    elif policy == POLICY_hexing:
        policy_hexing(s)
    elif policy == POLICY_strong:
        policy_strong(s)
    elif policy == POLICY_dabbler:
        policy_dabbler(s)
    elif policy == POLICY_random:
        policy_random(s)
    elif policy == POLICY_forger_without_buy_penny:
        policy_forger_without_buy_penny(s)
    elif policy == POLICY_forger_without_buy_shilling:
        policy_forger_without_buy_shilling(s)
    elif policy == POLICY_forger_without_buy_crown:
        policy_forger_without_buy_crown(s)
    elif policy == POLICY_forger_without_buy_croft:
        policy_forger_without_buy_croft(s)
    elif policy == POLICY_forger_without_buy_manor:
        policy_forger_without_buy_manor(s)
    elif policy == POLICY_forger_without_buy_shire:
        policy_forger_without_buy_shire(s)
    elif policy == POLICY_forger_without_buy_blight:
        policy_forger_without_buy_blight(s)
    elif policy == POLICY_forger_without_buy_sieve:
        policy_forger_without_buy_sieve(s)
    elif policy == POLICY_forger_without_buy_pyre:
        policy_forger_without_buy_pyre(s)
    elif policy == POLICY_forger_without_buy_palisade:
        policy_forger_without_buy_palisade(s)
    elif policy == POLICY_forger_without_buy_commons:
        policy_forger_without_buy_commons(s)
    elif policy == POLICY_forger_without_buy_forge:
        policy_forger_without_buy_forge(s)
    elif policy == POLICY_forger_without_buy_levy:
        policy_forger_without_buy_levy(s)
    elif policy == POLICY_forger_without_buy_mason:
        policy_forger_without_buy_mason(s)
    elif policy == POLICY_forger_without_buy_echo:
        policy_forger_without_buy_echo(s)
    elif policy == POLICY_forger_without_buy_quay:
        policy_forger_without_buy_quay(s)
    elif policy == POLICY_forger_without_buy_hexer:
        policy_forger_without_buy_hexer(s)
    elif policy == POLICY_forger_without_buy_gleaner:
        policy_forger_without_buy_gleaner(s)
    elif policy == POLICY_forger_without_buy_changer:
        policy_forger_without_buy_changer(s)
    elif policy == POLICY_forger_without_buy_runner:
        policy_forger_without_buy_runner(s)
    elif policy == POLICY_forger_without_buy_joiner:
        policy_forger_without_buy_joiner(s)
    elif policy == POLICY_forger_without_buy_reeve:
        policy_forger_without_buy_reeve(s)
    elif policy == POLICY_forger_without_buy_meadow:
        policy_forger_without_buy_meadow(s)
    elif policy == POLICY_forger_without_buy_pawnshop:
        policy_forger_without_buy_pawnshop(s)
    elif policy == POLICY_forger_without_buy_rustler:
        policy_forger_without_buy_rustler(s)
    elif policy == POLICY_forger_without_buy_robber:
        policy_forger_without_buy_robber(s)
    elif policy == POLICY_forger_without_buy_moot:
        policy_forger_without_buy_moot(s)
    elif policy == POLICY_forger_without_buy_revel:
        policy_forger_without_buy_revel(s)
    elif policy == POLICY_forger_without_buy_tutor:
        policy_forger_without_buy_tutor(s)
    elif policy == POLICY_forger_without_buy_scribe:
        policy_forger_without_buy_scribe(s)
    elif policy == POLICY_forger_without_buy_smelter:
        policy_forger_without_buy_smelter(s)
    elif policy == POLICY_forger_without_buy_warder:
        policy_forger_without_buy_warder(s)
    elif policy == POLICY_forger_without_buy_wright:
        policy_forger_without_buy_wright(s)


def given_echoedHexer(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_echo],
        s.every_card[CARD_hexer],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_east],
        s.every_card[CARD_palisade],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )


def given_echoedEcho(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_echo],
        s.every_card[CARD_echo],
        s.every_card[CARD_commons],
        s.every_card[CARD_revel],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )


def given_levyAsksEachRival(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_levy],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )


def given_sieveThenPyre(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_sieve],
        s.every_card[CARD_pyre],
        s.every_card[CARD_penny],
        s.every_card[CARD_crown],
        s.every_card[CARD_shilling],
        s.every_card[CARD_penny],
    )


def given_masonAddsTwo(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_mason],
        s.every_card[CARD_crown],
        s.every_card[CARD_shilling],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )


def given_changerPaysOnce(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_echo],
        s.every_card[CARD_changer],
        s.every_card[CARD_shilling],
        s.every_card[CARD_shilling],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )


def given_runnerThenGleaner(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_runner],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_gleaner],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )
    move_from_card(
        s,
        seen_zone_card(s, s.north_deck),
        2,
        s.north_discard,
        "given_runnerThenGleaner#1",
    )


def given_robberSparesPennies(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_robber],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_east],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_crown],
        s.every_card[CARD_shilling],
    )


def given_reeveAndMoot(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_commons],
        s.every_card[CARD_reeve],
        s.every_card[CARD_moot],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_east],
        s.every_card[CARD_penny],
        s.every_card[CARD_manor],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )


def given_scribePassesOver(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_scribe],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_forge],
        s.every_card[CARD_tutor],
        s.every_card[CARD_crown],
    )


def given_warderThenSmelter(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_warder],
        s.every_card[CARD_smelter],
        s.every_card[CARD_shilling],
        s.every_card[CARD_penny],
        s.every_card[CARD_blight],
        s.every_card[CARD_quay],
    )


def given_rustlerThenPawnshop(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_rustler],
        s.every_card[CARD_pawnshop],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )
    piece = s.every_card[CARD_blight]
    s.tally_card_left[piece.design.index] = 0
    piece_2 = s.every_card[CARD_manor]
    s.tally_card_left[piece_2.design.index] = 0


def given_wrightAndJoiner(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_commons],
        s.every_card[CARD_wright],
        s.every_card[CARD_joiner],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )


def given_lastShire(s):
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_north],
        s.every_card[CARD_crown],
        s.every_card[CARD_crown],
        s.every_card[CARD_crown],
        s.every_card[CARD_meadow],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )
    remove_piece_card(
        s,
        piece_at(seen_zone_card(s, s.north_deck), 4, "given_lastShire#1"),
        "given_lastShire#2",
    )
    copy_piece_card(s, s.every_card[CARD_penny], s.north_deck, "given_lastShire#3")
    rule_arrange(
        s,
        0 + 1,
        s.seats[SEAT_east],
        s.every_card[CARD_shire],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
        s.every_card[CARD_penny],
    )
    piece = s.every_card[CARD_shire]
    s.tally_card_left[piece.design.index] = 1


def begin_fight(s):
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        retire_card(s, s.supply)
        retire_card(s, s.table)
        retire_card(s, s.heap)
        retire_card(s, s.north_deck)
        retire_card(s, s.north_hand)
        retire_card(s, s.north_aside)
        retire_card(s, s.north_discard)
        retire_card(s, s.north_gains)
        retire_card(s, s.east_deck)
        retire_card(s, s.east_hand)
        retire_card(s, s.east_aside)
        retire_card(s, s.east_discard)
        retire_card(s, s.east_gains)
        retire_card(s, s.south_deck)
        retire_card(s, s.south_hand)
        retire_card(s, s.south_aside)
        retire_card(s, s.south_discard)
        retire_card(s, s.south_gains)
        retire_card(s, s.west_deck)
        retire_card(s, s.west_hand)
        retire_card(s, s.west_aside)
        retire_card(s, s.west_discard)
        retire_card(s, s.west_gains)
        s.phase = PHASE_FIGHT
        s.won = False
        s.ended = False
        s.conceded = None
        reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
        s.stream = STREAM_FIGHT
        state_fiefs(s)
        setup_fiefs(s)
        if s.test == TEST_echoedHexer:
            given_echoedHexer(s)
        elif s.test == TEST_echoedEcho:
            given_echoedEcho(s)
        elif s.test == TEST_levyAsksEachRival:
            given_levyAsksEachRival(s)
        elif s.test == TEST_sieveThenPyre:
            given_sieveThenPyre(s)
        elif s.test == TEST_masonAddsTwo:
            given_masonAddsTwo(s)
        elif s.test == TEST_changerPaysOnce:
            given_changerPaysOnce(s)
        elif s.test == TEST_runnerThenGleaner:
            given_runnerThenGleaner(s)
        elif s.test == TEST_robberSparesPennies:
            given_robberSparesPennies(s)
        elif s.test == TEST_reeveAndMoot:
            given_reeveAndMoot(s)
        elif s.test == TEST_scribePassesOver:
            given_scribePassesOver(s)
        elif s.test == TEST_warderThenSmelter:
            given_warderThenSmelter(s)
        elif s.test == TEST_rustlerThenPawnshop:
            given_rustlerThenPawnshop(s)
        elif s.test == TEST_wrightAndJoiner:
            given_wrightAndJoiner(s)
        elif s.test == TEST_lastShire:
            given_lastShire(s)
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
        tell_end(s, s.won)


def pop_kept_seat(s):
    last = len(s.kept_seat) - 1
    value = s.kept_seat[last]
    del s.kept_seat[last:]
    return value


def pop_kept_int(s):
    last = len(s.kept_int) - 1
    value = s.kept_int[last]
    del s.kept_int[last:]
    return value


def pop_waiting(s):
    last = len(s.waiting) - 1
    value = s.waiting[last]
    del s.waiting[last:]
    return value


def pop_kept_card(s):
    last = len(s.kept_card) - 1
    value = seen_piece_card(s, s.kept_card[last])
    del s.kept_card[last:]
    return value


def numbered_zone_card(s, number):
    if number == 0:
        return s.supply
    elif number == 1:
        return s.table
    elif number == 2:
        return s.heap
    elif number == 3:
        return s.north_deck
    elif number == 4:
        return s.north_hand
    elif number == 5:
        return s.north_aside
    elif number == 6:
        return s.north_discard
    elif number == 7:
        return s.north_gains
    elif number == 8:
        return s.east_deck
    elif number == 9:
        return s.east_hand
    elif number == 10:
        return s.east_aside
    elif number == 11:
        return s.east_discard
    elif number == 12:
        return s.east_gains
    elif number == 13:
        return s.south_deck
    elif number == 14:
        return s.south_hand
    elif number == 15:
        return s.south_aside
    elif number == 16:
        return s.south_discard
    elif number == 17:
        return s.south_gains
    elif number == 18:
        return s.west_deck
    elif number == 19:
        return s.west_hand
    elif number == 20:
        return s.west_aside
    elif number == 21:
        return s.west_discard
    elif number == 22:
        return s.west_gains
    else:
        return None


def zone_number_card(s, zone):
    if zone is s.supply:
        return 0
    if zone is s.table:
        return 1
    if zone is s.heap:
        return 2
    if zone is s.north_deck:
        return 3
    if zone is s.north_hand:
        return 4
    if zone is s.north_aside:
        return 5
    if zone is s.north_discard:
        return 6
    if zone is s.north_gains:
        return 7
    if zone is s.east_deck:
        return 8
    if zone is s.east_hand:
        return 9
    if zone is s.east_aside:
        return 10
    if zone is s.east_discard:
        return 11
    if zone is s.east_gains:
        return 12
    if zone is s.south_deck:
        return 13
    if zone is s.south_hand:
        return 14
    if zone is s.south_aside:
        return 15
    if zone is s.south_discard:
        return 16
    if zone is s.south_gains:
        return 17
    if zone is s.west_deck:
        return 18
    if zone is s.west_hand:
        return 19
    if zone is s.west_aside:
        return 20
    if zone is s.west_discard:
        return 21
    if zone is s.west_gains:
        return 22
    return 0


def resume(s):
    outermost = s.waiting[len(s.waiting) - 1]
    if outermost >= 68 and outermost <= 68:
        start_(s)


def abandon(s):
    s.waiting.clear()
    s.unvisited_card.clear()
    s.kept_seat.clear()
    s.kept_card.clear()
    s.kept_int.clear()
    retire_card(s, s.removed_card)
    s.flowing = False


def shelve_card(s, piece):
    if lies_in_card(s, piece, None):
        shelve_piece_card(s, piece, s.removed_card, "shelve_card#1")


def settle(s):
    while len(s.waiting) > 0 and s.phase == PHASE_FIGHT and s.ended:
        abandon(s)
        go_on(s)
    forget_removed(s)
    for in_unvisited_card in s.unvisited_card:
        shelve_card(s, in_unvisited_card)
    for in_kept_card in s.kept_card:
        shelve_card(s, in_kept_card)


def imagine_secrets(s, seat):
    deal_faces_card(s, s.every_card, seat, "notes#1")


def determinize(s, seed):
    s.seed = seed
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    s.is_watched = False
    if not s.imagining:
        imagine_secrets(s, deciding_seat(s).design.index)


def forget_secrets(s):
    if s.imagining:
        return
    seat = deciding_seat(s).design.index
    begin_forgetting_card(s, s.every_card, "notes#1")
    for in_unvisited_card in s.unvisited_card:
        forget_place_card(s, in_unvisited_card, seat)
    for in_kept_card in s.kept_card:
        forget_place_card(s, in_kept_card, seat)
    forget_faces_card(s, s.every_card, seat)


def legal_commands(s):
    pass


def legal_in_rule_takeTurn_choose_play(s):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "legal_in_rule_takeTurn_choose_play#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_rule_takeTurn_choose_play#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_action:
            s.options.append(ANSWER_play)
            s.options.append(c_index)
    s.options.append(ANSWER_done)
    s.options.append(0)


def legal_in_rule_takeTurn_choose_buy(s):
    candidates = 1
    candidates += len(s.supply)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_rule_takeTurn_choose_buy#1")
    for d_index in range(len(s.supply)):
        d = s.supply[d_index]
        s.steps = 0
        s.query_steps = 0
        if rule_within(s, 0 + 1, d, s.coins):
            s.options.append(ANSWER_buy)
            s.options.append(d_index)
    s.options.append(ANSWER_done)
    s.options.append(0)


def legal_in_rule_defends_choose_raise(s):
    candidates = 1
    r = s.kept_seat[1]
    zone = seat_hand(s, present(r, "legal_in_rule_defends_choose_raise#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_rule_defends_choose_raise#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.shields:
            s.options.append(ANSWER_raise)
            s.options.append(c_index)
    s.options.append(ANSWER_endure)
    s.options.append(0)


def legal_in_rule_shed_choose_drop(s):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "legal_in_rule_shed_choose_drop#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_rule_shed_choose_drop#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.options.append(ANSWER_drop)
        s.options.append(c_index)


def legal_in_rule_acquire_choose_take(s):
    candidates = 0
    budget = s.kept_int[0]
    candidates += len(s.supply)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_rule_acquire_choose_take#1")
    for d_index in range(len(s.supply)):
        d = s.supply[d_index]
        s.steps = 0
        s.query_steps = 0
        if rule_within(s, 0 + 1, d, budget):
            s.options.append(ANSWER_take)
            s.options.append(d_index)


def legal_in_hook_sieve_play_choose_swap(s):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "legal_in_hook_sieve_play_choose_swap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_sieve_play_choose_swap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.options.append(ANSWER_swap)
        s.options.append(c_index)
    s.options.append(ANSWER_done)
    s.options.append(0)


def legal_in_hook_pyre_play_choose_scrap(s):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "legal_in_hook_pyre_play_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_pyre_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.options.append(ANSWER_scrap)
        s.options.append(c_index)
    s.options.append(ANSWER_done)
    s.options.append(0)


def legal_in_hook_mason_play_choose_scrap(s):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "legal_in_hook_mason_play_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_mason_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.options.append(ANSWER_scrap)
        s.options.append(c_index)


def legal_in_hook_echo_play_choose_double(s):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "legal_in_hook_echo_play_choose_double#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_echo_play_choose_double#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_action:
            s.options.append(ANSWER_double)
            s.options.append(c_index)
    s.options.append(ANSWER_done)
    s.options.append(0)


def legal_in_hook_gleaner_play_choose_stack(s):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_discard(s, present(s_, "legal_in_hook_gleaner_play_choose_stack#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_gleaner_play_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.options.append(ANSWER_stack)
        s.options.append(c_index)
    s.options.append(ANSWER_done)
    s.options.append(0)


def legal_in_hook_runner_play_choose_follow(s):
    s.options.append(ANSWER_follow)
    s.options.append(0)
    s.options.append(ANSWER_done)
    s.options.append(0)


def legal_in_hook_pawnshop_play_choose_scrap(s):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "legal_in_hook_pawnshop_play_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_pawnshop_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        if is_design_card(s, c, CARD_penny):
            s.options.append(ANSWER_scrap)
            s.options.append(c_index)
    s.options.append(ANSWER_done)
    s.options.append(0)


def legal_in_hook_scribe_play_choose_keep(s):
    s.options.append(ANSWER_keep)
    s.options.append(0)
    s.options.append(ANSWER_skip)
    s.options.append(0)


def legal_in_hook_smelter_play_choose_scrap(s):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "legal_in_hook_smelter_play_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_smelter_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_treasure:
            s.options.append(ANSWER_scrap)
            s.options.append(c_index)
    s.options.append(ANSWER_done)
    s.options.append(0)


def legal_in_hook_smelter_play_choose_take(s):
    candidates = 0
    old = s.kept_card[0]
    candidates += len(s.supply)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_smelter_play_choose_take#1")
    for d_index in range(len(s.supply)):
        d = s.supply[d_index]
        s.steps = 0
        s.query_steps = 0
        if d.design.sort == SORTS_treasure and rule_within(
            s,
            0 + 1,
            d,
            checked(
                present(old, "legal_in_hook_smelter_play_choose_take#2").design.cost
                + 3,
                "legal_in_hook_smelter_play_choose_take#3",
            ),
        ):
            s.options.append(ANSWER_take)
            s.options.append(d_index)


def legal_in_hook_warder_play_choose_stack(s):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "legal_in_hook_warder_play_choose_stack#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_warder_play_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.options.append(ANSWER_stack)
        s.options.append(c_index)
    zone_2 = seat_aside(s, present(s_, "legal_in_hook_warder_play_choose_stack#3"))
    candidates += len(zone_2)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_warder_play_choose_stack#4")
    for c_index_2 in range(len(zone_2)):
        c_2 = zone_2[c_index_2]
        s.options.append(ANSWER_drop)
        s.options.append(c_index_2)
    zone_3 = seat_aside(s, present(s_, "legal_in_hook_warder_play_choose_stack#5"))
    candidates += len(zone_3)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_warder_play_choose_stack#6")
    for c_index_3 in range(len(zone_3)):
        c_3 = zone_3[c_index_3]
        s.options.append(ANSWER_scrap)
        s.options.append(c_index_3)


def legal_in_hook_wright_play_choose_stack(s):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "legal_in_hook_wright_play_choose_stack#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_wright_play_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.options.append(ANSWER_stack)
        s.options.append(c_index)


def legal_in_hook_reeve_hit_choose_stack(s):
    candidates = 0
    r = s.kept_seat[1]
    zone = seat_hand(s, present(r, "legal_in_hook_reeve_hit_choose_stack#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_reeve_hit_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_land:
            s.options.append(ANSWER_stack)
            s.options.append(c_index)


def legal_in_hook_robber_hit_choose_scrap(s):
    candidates = 0
    r = s.kept_seat[1]
    zone = seat_aside(s, present(r, "legal_in_hook_robber_hit_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_robber_hit_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_treasure and not is_design_card(s, c, CARD_penny):
            s.options.append(ANSWER_scrap)
            s.options.append(c_index)


def list_legal(s):
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.options.clear()
    if len(s.waiting) > 0:
        if s.phase < PHASE_OVER:
            if s.waiting[0] == AT_rule_takeTurn_choose_play:
                legal_in_rule_takeTurn_choose_play(s)
            elif s.waiting[0] == AT_rule_takeTurn_choose_buy:
                legal_in_rule_takeTurn_choose_buy(s)
            elif s.waiting[0] == AT_rule_defends_choose_raise:
                legal_in_rule_defends_choose_raise(s)
            elif s.waiting[0] == AT_rule_shed_choose_drop:
                legal_in_rule_shed_choose_drop(s)
            elif s.waiting[0] == AT_rule_acquire_choose_take:
                legal_in_rule_acquire_choose_take(s)
            elif s.waiting[0] == AT_hook_sieve_play_choose_swap:
                legal_in_hook_sieve_play_choose_swap(s)
            elif s.waiting[0] == AT_hook_pyre_play_choose_scrap:
                legal_in_hook_pyre_play_choose_scrap(s)
            elif s.waiting[0] == AT_hook_mason_play_choose_scrap:
                legal_in_hook_mason_play_choose_scrap(s)
            elif s.waiting[0] == AT_hook_echo_play_choose_double:
                legal_in_hook_echo_play_choose_double(s)
            elif s.waiting[0] == AT_hook_gleaner_play_choose_stack:
                legal_in_hook_gleaner_play_choose_stack(s)
            elif s.waiting[0] == AT_hook_runner_play_choose_follow:
                legal_in_hook_runner_play_choose_follow(s)
            elif s.waiting[0] == AT_hook_pawnshop_play_choose_scrap:
                legal_in_hook_pawnshop_play_choose_scrap(s)
            elif s.waiting[0] == AT_hook_scribe_play_choose_keep:
                legal_in_hook_scribe_play_choose_keep(s)
            elif s.waiting[0] == AT_hook_smelter_play_choose_scrap:
                legal_in_hook_smelter_play_choose_scrap(s)
            elif s.waiting[0] == AT_hook_smelter_play_choose_take:
                legal_in_hook_smelter_play_choose_take(s)
            elif s.waiting[0] == AT_hook_warder_play_choose_stack:
                legal_in_hook_warder_play_choose_stack(s)
            elif s.waiting[0] == AT_hook_wright_play_choose_stack:
                legal_in_hook_wright_play_choose_stack(s)
            elif s.waiting[0] == AT_hook_reeve_hit_choose_stack:
                legal_in_hook_reeve_hit_choose_stack(s)
            elif s.waiting[0] == AT_hook_robber_hit_choose_scrap:
                legal_in_hook_robber_hit_choose_scrap(s)
    elif s.phase == PHASE_FIGHT:
        legal_commands(s)


def derive(s):
    s.seats.extend(s.every_seat)
    derive_stats(s, 0, 6)
    s.seats.clear()


def derive_stats(s, first, stop):
    for row in range(first, stop):
        s.deriving = TABLE_derived_design[row]
        formula = TABLE_derived_formula[row]
        if formula == 0:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".pile"):
                s.every_card[s.deriving].design.pile = checked(
                    60 - checked(7 * s.params_players, "derive_stats#1"),
                    "derive_stats#2",
                )
        elif formula == 1:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".pile"):
                s.steps = 0
                s.query_steps = 0
                s.every_card[s.deriving].design.pile = rule_landPile(s, 0 + 1)
        elif formula == 2:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".pile"):
                s.steps = 0
                s.query_steps = 0
                s.every_card[s.deriving].design.pile = rule_landPile(s, 0 + 1)
        elif formula == 3:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".pile"):
                s.steps = 0
                s.query_steps = 0
                s.every_card[s.deriving].design.pile = rule_landPile(s, 0 + 1)
        elif formula == 4:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".pile"):
                s.every_card[s.deriving].design.pile = checked(
                    10 * checked(s.params_players - 1, "derive_stats#3"),
                    "derive_stats#4",
                )
        elif formula == 5:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".pile"):
                s.steps = 0
                s.query_steps = 0
                s.every_card[s.deriving].design.pile = rule_landPile(s, 0 + 1)


def expect_echoedHexer(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 0
        and s.tally_card_left[s.every_card[CARD_blight].design.index] == 9
        and len(s.north_deck) == 1
        and s.coins == 4
        and s.active is s.seats[SEAT_north]
    )
    return results


def expect_echoedEcho(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(s.rejects == 0 and s.actions == 8 and s.buys == 3 and s.coins == 5)
    return results


def expect_levyAsksEachRival(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 1
        and len(s.east_hand) == 3
        and len(s.south_hand) == 4
        and s.active is s.seats[SEAT_north]
    )
    return results


def expect_sieveThenPyre(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 0
        and len(s.heap) == 1
        and is_design_card(s, piece_at(s.heap, 0, "expect_sieveThenPyre#1"), CARD_penny)
        and s.coins == 5
    )
    return results


def expect_masonAddsTwo(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 1
        and is_design_card(
            s, piece_at(s.north_discard, 0, "expect_masonAddsTwo#1"), CARD_manor
        )
        and s.coins == 3
    )
    return results


def expect_changerPaysOnce(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 0
        and s.coins
        == checked(
            checked(
                checked(2 + 2, "expect_changerPaysOnce#1") + 1,
                "expect_changerPaysOnce#2",
            )
            + 2,
            "expect_changerPaysOnce#3",
        )
    )
    return results


def expect_runnerThenGleaner(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 0
        and s.coins == 5
        and s.actions == 1
        and len(s.north_discard) == 0
        and is_design_card(
            s, piece_at(s.north_deck, 0, "expect_runnerThenGleaner#1"), CARD_penny
        )
    )
    return results


def expect_robberSparesPennies(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 1
        and is_design_card(
            s, piece_at(s.heap, 0, "expect_robberSparesPennies#1"), CARD_crown
        )
        and is_design_card(
            s, piece_at(s.east_discard, 0, "expect_robberSparesPennies#2"), CARD_penny
        )
        and is_design_card(
            s, piece_at(s.north_discard, 0, "expect_robberSparesPennies#3"), CARD_crown
        )
    )
    return results


def expect_reeveAndMoot(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 0
        and s.coins == 5
        and s.buys == 2
        and is_design_card(
            s, piece_at(s.east_hand, 4, "expect_reeveAndMoot#1"), CARD_manor
        )
    )
    return results


def expect_scribePassesOver(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 0
        and is_design_card(
            s, piece_at(s.north_discard, 0, "expect_scribePassesOver#1"), CARD_forge
        )
        and s.coins == 5
        and len(s.north_hand) == 4
    )
    return results


def expect_warderThenSmelter(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 0
        and is_design_card(
            s, piece_at(s.heap, 0, "expect_warderThenSmelter#1"), CARD_blight
        )
        and is_design_card(
            s, piece_at(s.north_deck, 0, "expect_warderThenSmelter#2"), CARD_quay
        )
        and s.coins == 4
    )
    return results


def expect_rustlerThenPawnshop(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(s.rejects == 0 and len(s.north_discard) == 2 and s.coins == 5)
    return results


def expect_wrightAndJoiner(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.rejects == 1
        and is_design_card(
            s, piece_at(s.north_deck, 0, "expect_wrightAndJoiner#1"), CARD_manor
        )
        and is_design_card(
            s, piece_at(s.north_discard, 0, "expect_wrightAndJoiner#2"), CARD_shilling
        )
    )
    return results


def rank(s, seat):
    rank_ = 1
    for index in range(playing(s)):
        other = s.seats[index]
        if other is not seat and is_above(s, other, seat):
            rank_ += 1
    return rank_


def expect_lastShire(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    results.append(
        s.ended
        and score(s, s.seats[SEAT_north]) == 10
        and score(s, s.seats[SEAT_east]) == 10
        and rank(s, s.seats[SEAT_east]) == 1
        and not s.won
    )
    return results


def check_expects(s, test):
    if test == TEST_echoedHexer:
        return expect_echoedHexer(s)
    elif test == TEST_echoedEcho:
        return expect_echoedEcho(s)
    elif test == TEST_levyAsksEachRival:
        return expect_levyAsksEachRival(s)
    elif test == TEST_sieveThenPyre:
        return expect_sieveThenPyre(s)
    elif test == TEST_masonAddsTwo:
        return expect_masonAddsTwo(s)
    elif test == TEST_changerPaysOnce:
        return expect_changerPaysOnce(s)
    elif test == TEST_runnerThenGleaner:
        return expect_runnerThenGleaner(s)
    elif test == TEST_robberSparesPennies:
        return expect_robberSparesPennies(s)
    elif test == TEST_reeveAndMoot:
        return expect_reeveAndMoot(s)
    elif test == TEST_scribePassesOver:
        return expect_scribePassesOver(s)
    elif test == TEST_warderThenSmelter:
        return expect_warderThenSmelter(s)
    elif test == TEST_rustlerThenPawnshop:
        return expect_rustlerThenPawnshop(s)
    elif test == TEST_wrightAndJoiner:
        return expect_wrightAndJoiner(s)
    elif test == TEST_lastShire:
        return expect_lastShire(s)
    else:
        return None


def plan_chance(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "noneLost"])
    rows = []
    slot = 3
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "firstWins", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "turnsMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    for s_index in range(playing(s)):
        s_ = s.seats[s_index]
        s.steps = 0
        s.query_steps = 0
        s.steps = 0
        s.query_steps = 0
        rows.append(
            {
                "metric": "pointsMilli",
                "row": design_name_seat(s, s_),
                "slot": slot,
                "constants": [],
            }
        )
        slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "scrapped", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_chance(s):
    if s.phase == PHASE_OVER:
        s.to_observe_chance.clear()
        s.to_tabulate_chance.clear()
        slot = 3
        s.steps = 0
        s.query_steps = 0
        s.to_observe_chance.append(1 if s.won else 0)
        s.to_observe_chance.append(slot)
        slot += 1
        s.steps = 0
        s.query_steps = 0
        s.to_observe_chance.append(
            checked(1000 * s.seats[SEAT_north].turns, "sample_chance#1")
        )
        s.to_observe_chance.append(slot)
        slot += 1
        for s_index in range(playing(s)):
            s_ = s.seats[s_index]
            s.steps = 0
            s.query_steps = 0
            s.steps = 0
            s.query_steps = 0
            s.to_observe_chance.append(checked(1000 * score(s, s_), "sample_chance#2"))
            s.to_observe_chance.append(slot)
            slot += 1
        s.steps = 0
        s.query_steps = 0
        s.to_observe_chance.append(len(s.heap))
        s.to_observe_chance.append(slot)
        slot += 1
        for pair in range(divide(len(s.to_observe_chance), 2)):
            observe(
                s, s.to_observe_chance[pair * 2 + 1], s.to_observe_chance[pair * 2 + 0]
            )
        for pair_2 in range(divide(len(s.to_tabulate_chance), 2)):
            observe(
                s,
                s.to_tabulate_chance[pair_2 * 2 + 1],
                s.to_tabulate_chance[pair_2 * 2 + 0],
            )
            tabulate(
                s,
                s.to_tabulate_chance[pair_2 * 2 + 1],
                s.to_tabulate_chance[pair_2 * 2 + 0],
            )
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_noneLost:
        observe(s, 2, s.run)


def study_chance(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_fiefs, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_random(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0)
            stop_noting(s)
        sample_chance(s)


def plan_classic(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "noneLost"])
    rows = []
    slot = 3
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "forgerWins", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "plainWins", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "draws", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def seat_of_forger_in_forger_plain(s):
    for index in range(playing(s)):
        place = remainder(index + playing(s) - s.rotation, playing(s))
        if place == 0:
            return s.seats[index]
    return None


def seat_of_plain_in_forger_plain(s):
    for index in range(playing(s)):
        place = remainder(index + playing(s) - s.rotation, playing(s))
        if place >= 1:
            return s.seats[index]
    return None


def sample_classic(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        permille = (
            1
            if rank(s, present(seat_of_forger_in_forger_plain(s), "sample_classic#1"))
            < rank(s, present(seat_of_plain_in_forger_plain(s), "sample_classic#2"))
            else 0
        )
        s.steps = 0
        s.query_steps = 0
        permille_2 = (
            1
            if rank(s, present(seat_of_plain_in_forger_plain(s), "sample_classic#3"))
            < rank(s, present(seat_of_forger_in_forger_plain(s), "sample_classic#4"))
            else 0
        )
        s.steps = 0
        s.query_steps = 0
        permille_3 = (
            1 if rank(s, s.seats[SEAT_north]) == rank(s, s.seats[SEAT_east]) else 0
        )
        observe(s, 3, permille)
        observe(s, 4, permille_2)
        observe(s, 5, permille_3)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_noneLost:
        observe(s, 2, s.run)


def study_classic(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        s.steps = 0
        s.query_steps = 0
        playing_ = playing(s)
        begin(s, ENTRY_fiefs, divide(run, 2), NO_TEST)
        s.rotation = remainder(run, 2)
        while s.phase < PHASE_OVER:
            place = remainder(
                deciding_seat(s).design.index + playing_ - s.rotation, playing_
            )
            if place == 0:
                policy_forger(s)
            else:
                policy_plain(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0)
            stop_noting(s)
        sample_classic(s)


def plan_kingdom(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "noneLost"])
    rows = []
    slot = 3
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "turnsMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    for s_index in range(playing(s)):
        s_ = s.seats[s_index]
        s.steps = 0
        s.query_steps = 0
        s.steps = 0
        s.query_steps = 0
        rows.append(
            {
                "metric": "pointsMilli",
                "row": design_name_seat(s, s_),
                "slot": slot,
                "constants": [],
            }
        )
        slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "scrapped", "row": None, "slot": slot, "constants": []})
    slot += 1
    for d in s.every_card:
        s.steps = 0
        s.query_steps = 0
        s.steps = 0
        s.query_steps = 0
        rows.append(
            {
                "metric": "gained",
                "row": design_name_card(s, d),
                "slot": slot,
                "constants": [],
            }
        )
        slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_kingdom_sum_count(s, depth, s_, d):
    zone = seat_gains(s, s_)
    s.query_steps += len(zone)
    if s.query_steps > 20000000:
        raise Fault("limit", "sample_kingdom_sum_count#1")
    total = 0
    for c in zone:
        if same_design_card(s, c, d):
            total += 1
    return total


def sample_kingdom_sum(s, depth, d):
    playing_ = playing(s)
    total = 0
    for s_index in range(playing_):
        s_ = s.seats[s_index]
        total = checked(
            total + sample_kingdom_sum_count(s, depth, s_, d), "sample_kingdom_sum#1"
        )
    return total


def sample_kingdom(s):
    if s.phase == PHASE_OVER:
        s.to_observe_kingdom.clear()
        s.to_tabulate_kingdom.clear()
        slot = 3
        s.steps = 0
        s.query_steps = 0
        s.to_observe_kingdom.append(
            checked(1000 * s.seats[SEAT_north].turns, "sample_kingdom#1")
        )
        s.to_observe_kingdom.append(slot)
        slot += 1
        for s_index in range(playing(s)):
            s_ = s.seats[s_index]
            s.steps = 0
            s.query_steps = 0
            s.steps = 0
            s.query_steps = 0
            s.to_observe_kingdom.append(
                checked(1000 * score(s, s_), "sample_kingdom#2")
            )
            s.to_observe_kingdom.append(slot)
            slot += 1
        s.steps = 0
        s.query_steps = 0
        s.to_observe_kingdom.append(len(s.heap))
        s.to_observe_kingdom.append(slot)
        slot += 1
        for d in s.every_card:
            s.steps = 0
            s.query_steps = 0
            s.steps = 0
            s.query_steps = 0
            s.to_observe_kingdom.append(sample_kingdom_sum(s, 0, d))
            s.to_observe_kingdom.append(slot)
            slot += 1
        for pair in range(divide(len(s.to_observe_kingdom), 2)):
            observe(
                s,
                s.to_observe_kingdom[pair * 2 + 1],
                s.to_observe_kingdom[pair * 2 + 0],
            )
        for pair_2 in range(divide(len(s.to_tabulate_kingdom), 2)):
            observe(
                s,
                s.to_tabulate_kingdom[pair_2 * 2 + 1],
                s.to_tabulate_kingdom[pair_2 * 2 + 0],
            )
            tabulate(
                s,
                s.to_tabulate_kingdom[pair_2 * 2 + 1],
                s.to_tabulate_kingdom[pair_2 * 2 + 0],
            )
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_noneLost:
        observe(s, 2, s.run)


def study_kingdom(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_fiefs, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_random(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0)
            stop_noting(s)
        sample_kingdom(s)


def plan_medley(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "noneLost"])
    rows = []
    slot = 3
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "turnsMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    for s_index in range(playing(s)):
        s_ = s.seats[s_index]
        s.steps = 0
        s.query_steps = 0
        s.steps = 0
        s.query_steps = 0
        rows.append(
            {
                "metric": "pointsMilli",
                "row": design_name_seat(s, s_),
                "slot": slot,
                "constants": [],
            }
        )
        slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "scrapped", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_medley(s):
    if s.phase == PHASE_OVER:
        s.to_observe_medley.clear()
        s.to_tabulate_medley.clear()
        slot = 3
        s.steps = 0
        s.query_steps = 0
        s.to_observe_medley.append(
            checked(1000 * s.seats[SEAT_north].turns, "sample_medley#1")
        )
        s.to_observe_medley.append(slot)
        slot += 1
        for s_index in range(playing(s)):
            s_ = s.seats[s_index]
            s.steps = 0
            s.query_steps = 0
            s.steps = 0
            s.query_steps = 0
            s.to_observe_medley.append(checked(1000 * score(s, s_), "sample_medley#2"))
            s.to_observe_medley.append(slot)
            slot += 1
        s.steps = 0
        s.query_steps = 0
        s.to_observe_medley.append(len(s.heap))
        s.to_observe_medley.append(slot)
        slot += 1
        for pair in range(divide(len(s.to_observe_medley), 2)):
            observe(
                s, s.to_observe_medley[pair * 2 + 1], s.to_observe_medley[pair * 2 + 0]
            )
        for pair_2 in range(divide(len(s.to_tabulate_medley), 2)):
            observe(
                s,
                s.to_tabulate_medley[pair_2 * 2 + 1],
                s.to_tabulate_medley[pair_2 * 2 + 0],
            )
            tabulate(
                s,
                s.to_tabulate_medley[pair_2 * 2 + 1],
                s.to_tabulate_medley[pair_2 * 2 + 0],
            )
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_noneLost:
        observe(s, 2, s.run)


def study_medley(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_fiefs, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_dabbler(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0)
            stop_noting(s)
        sample_medley(s)


def plan_crowd(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "noneLost"])
    rows = []
    slot = 3
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "hexingFirst", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "forgerFirst", "row": None, "slot": slot, "constants": []})
    slot += 1
    for s_index in range(playing(s)):
        s_ = s.seats[s_index]
        s.steps = 0
        s.query_steps = 0
        s.steps = 0
        s.query_steps = 0
        rows.append(
            {
                "metric": "seatFirst",
                "row": design_name_seat(s, s_),
                "slot": slot,
                "constants": [],
            }
        )
        slot += 1
    return {"sides": playing(s), "marks": marks, "rows": rows, "slots": slot}


def seat_of_hexing_in_hexing_forger_plain(s):
    for index in range(playing(s)):
        place = remainder(index + playing(s) - s.rotation, playing(s))
        if place == 0:
            return s.seats[index]
    return None


def seat_of_forger_in_hexing_forger_plain(s):
    for index in range(playing(s)):
        place = remainder(index + playing(s) - s.rotation, playing(s))
        if place == 1:
            return s.seats[index]
    return None


def sample_crowd(s):
    if s.phase == PHASE_OVER:
        s.to_observe_crowd.clear()
        s.to_tabulate_crowd.clear()
        slot = 3
        s.steps = 0
        s.query_steps = 0
        s.to_observe_crowd.append(
            1
            if rank(
                s, present(seat_of_hexing_in_hexing_forger_plain(s), "sample_crowd#1")
            )
            == 1
            else 0
        )
        s.to_observe_crowd.append(slot)
        slot += 1
        s.steps = 0
        s.query_steps = 0
        s.to_observe_crowd.append(
            1
            if rank(
                s, present(seat_of_forger_in_hexing_forger_plain(s), "sample_crowd#2")
            )
            == 1
            else 0
        )
        s.to_observe_crowd.append(slot)
        slot += 1
        for s_index in range(playing(s)):
            s_ = s.seats[s_index]
            s.steps = 0
            s.query_steps = 0
            s.steps = 0
            s.query_steps = 0
            s.to_observe_crowd.append(1 if rank(s, s_) == 1 else 0)
            s.to_observe_crowd.append(slot)
            slot += 1
        for pair in range(divide(len(s.to_observe_crowd), 2)):
            observe(
                s, s.to_observe_crowd[pair * 2 + 1], s.to_observe_crowd[pair * 2 + 0]
            )
        for pair_2 in range(divide(len(s.to_tabulate_crowd), 2)):
            observe(
                s,
                s.to_tabulate_crowd[pair_2 * 2 + 1],
                s.to_tabulate_crowd[pair_2 * 2 + 0],
            )
            tabulate(
                s,
                s.to_tabulate_crowd[pair_2 * 2 + 1],
                s.to_tabulate_crowd[pair_2 * 2 + 0],
            )
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_noneLost:
        observe(s, 2, s.run)


def study_crowd(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        s.steps = 0
        s.query_steps = 0
        playing_ = playing(s)
        begin(s, ENTRY_fiefs, divide(run, playing_), NO_TEST)
        s.rotation = remainder(run, playing_)
        while s.phase < PHASE_OVER:
            place = remainder(
                deciding_seat(s).design.index + playing_ - s.rotation, playing_
            )
            if place == 0:
                policy_hexing(s)
            elif place == 1:
                policy_forger(s)
            else:
                policy_plain(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0)
            stop_noting(s)
        sample_crowd(s)


def plan_league(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "noneLost"])
    rows = []
    slot = 3
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "wins", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "draws", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"sides": playing(s), "marks": marks, "rows": rows, "slots": slot}


def seat_of_player_in_player_rival(s):
    for index in range(playing(s)):
        place = remainder(index + playing(s) - s.rotation, playing(s))
        if place == 0:
            return s.seats[index]
    return None


def sample_league_count(s, depth):
    playing_ = playing(s)
    total = 0
    for seat_index in range(playing_):
        seat = s.seats[seat_index]
        if rank(s, seat) == 1:
            total += 1
    return total


def sample_league_count_2(s, depth):
    playing_ = playing(s)
    total = 0
    for seat_index in range(playing_):
        seat = s.seats[seat_index]
        if rank(s, seat) == 1:
            total += 1
    return total


def sample_league(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        permille = (
            1
            if rank(s, present(seat_of_player_in_player_rival(s), "sample_league#1"))
            == 1
            and sample_league_count(s, 0) == 1
            else 0
        )
        s.steps = 0
        s.query_steps = 0
        permille_2 = (
            1
            if rank(s, present(seat_of_player_in_player_rival(s), "sample_league#2"))
            == 1
            and sample_league_count_2(s, 0) > 1
            else 0
        )
        observe(s, 3, permille)
        observe(s, 4, permille_2)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_noneLost:
        observe(s, 2, s.run)


def study_league(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        s.steps = 0
        s.query_steps = 0
        playing_ = playing(s)
        begin(s, ENTRY_fiefs, divide(run, playing_), NO_TEST)
        s.rotation = remainder(run, playing_)
        while s.phase < PHASE_OVER:
            place = remainder(
                deciding_seat(s).design.index + playing_ - s.rotation, playing_
            )
            if place == 0:
                stand_in_first = s.stand_in_first
                if stand_in_first == IN_plain:
                    policy_plain(s)
                elif stand_in_first == IN_forger:
                    policy_forger(s)
                elif stand_in_first == IN_hexing:
                    policy_hexing(s)
                else:
                    policy_plain(s)
            else:
                stand_in_second = s.stand_in_second
                if stand_in_second == IN_plain:
                    policy_plain(s)
                elif stand_in_second == IN_forger:
                    policy_forger(s)
                elif stand_in_second == IN_hexing:
                    policy_hexing(s)
                else:
                    policy_forger(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0)
            stop_noting(s)
        sample_league(s)


def plan_purchases(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "noneLost"])
    marks.append(["played", ""])
    rows = []
    slot = 4
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "forgerWins", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_purchases(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        permille = (
            1
            if rank(s, present(seat_of_forger_in_forger_plain(s), "sample_purchases#1"))
            < rank(s, present(seat_of_plain_in_forger_plain(s), "sample_purchases#2"))
            else 0
        )
        observe(s, 4, permille)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_noneLost:
        observe(s, 2, s.run)


def study_purchases(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        s.steps = 0
        s.query_steps = 0
        playing_ = playing(s)
        begin(s, ENTRY_fiefs, divide(run, 2), NO_TEST)
        s.rotation = remainder(run, 2)
        sent = 1
        while s.phase < PHASE_OVER:
            place = remainder(
                deciding_seat(s).design.index + playing_ - s.rotation, playing_
            )
            if place == 0:
                stand_in_first = s.stand_in_first
                if stand_in_first == IN_forger_without_buy_penny:
                    policy_forger_without_buy_penny(s)
                elif stand_in_first == IN_forger_without_buy_shilling:
                    policy_forger_without_buy_shilling(s)
                elif stand_in_first == IN_forger_without_buy_crown:
                    policy_forger_without_buy_crown(s)
                elif stand_in_first == IN_forger_without_buy_croft:
                    policy_forger_without_buy_croft(s)
                elif stand_in_first == IN_forger_without_buy_manor:
                    policy_forger_without_buy_manor(s)
                elif stand_in_first == IN_forger_without_buy_shire:
                    policy_forger_without_buy_shire(s)
                elif stand_in_first == IN_forger_without_buy_blight:
                    policy_forger_without_buy_blight(s)
                elif stand_in_first == IN_forger_without_buy_sieve:
                    policy_forger_without_buy_sieve(s)
                elif stand_in_first == IN_forger_without_buy_pyre:
                    policy_forger_without_buy_pyre(s)
                elif stand_in_first == IN_forger_without_buy_palisade:
                    policy_forger_without_buy_palisade(s)
                elif stand_in_first == IN_forger_without_buy_commons:
                    policy_forger_without_buy_commons(s)
                elif stand_in_first == IN_forger_without_buy_forge:
                    policy_forger_without_buy_forge(s)
                elif stand_in_first == IN_forger_without_buy_levy:
                    policy_forger_without_buy_levy(s)
                elif stand_in_first == IN_forger_without_buy_mason:
                    policy_forger_without_buy_mason(s)
                elif stand_in_first == IN_forger_without_buy_echo:
                    policy_forger_without_buy_echo(s)
                elif stand_in_first == IN_forger_without_buy_quay:
                    policy_forger_without_buy_quay(s)
                elif stand_in_first == IN_forger_without_buy_hexer:
                    policy_forger_without_buy_hexer(s)
                elif stand_in_first == IN_forger_without_buy_gleaner:
                    policy_forger_without_buy_gleaner(s)
                elif stand_in_first == IN_forger_without_buy_changer:
                    policy_forger_without_buy_changer(s)
                elif stand_in_first == IN_forger_without_buy_runner:
                    policy_forger_without_buy_runner(s)
                elif stand_in_first == IN_forger_without_buy_joiner:
                    policy_forger_without_buy_joiner(s)
                elif stand_in_first == IN_forger_without_buy_reeve:
                    policy_forger_without_buy_reeve(s)
                elif stand_in_first == IN_forger_without_buy_meadow:
                    policy_forger_without_buy_meadow(s)
                elif stand_in_first == IN_forger_without_buy_pawnshop:
                    policy_forger_without_buy_pawnshop(s)
                elif stand_in_first == IN_forger_without_buy_rustler:
                    policy_forger_without_buy_rustler(s)
                elif stand_in_first == IN_forger_without_buy_robber:
                    policy_forger_without_buy_robber(s)
                elif stand_in_first == IN_forger_without_buy_moot:
                    policy_forger_without_buy_moot(s)
                elif stand_in_first == IN_forger_without_buy_revel:
                    policy_forger_without_buy_revel(s)
                elif stand_in_first == IN_forger_without_buy_tutor:
                    policy_forger_without_buy_tutor(s)
                elif stand_in_first == IN_forger_without_buy_scribe:
                    policy_forger_without_buy_scribe(s)
                elif stand_in_first == IN_forger_without_buy_smelter:
                    policy_forger_without_buy_smelter(s)
                elif stand_in_first == IN_forger_without_buy_warder:
                    policy_forger_without_buy_warder(s)
                elif stand_in_first == IN_forger_without_buy_wright:
                    policy_forger_without_buy_wright(s)
                else:
                    policy_forger(s)
            else:
                policy_plain(s)
            sent = remainder(sent * 1000003 + s.opcode, 2147483647)
            sent = remainder(sent * 1000003 + s.index0, 2147483647)
            start_noting(s)
            dispatch(s, s.opcode, s.index0)
            stop_noting(s)
        sample_purchases(s)
        observe(s, 3, 0)
        tabulate(s, 3, remainder(run, 1000000) * 2147483647 + sent)


def plan_study(s, study):
    if study == STUDY_chance:
        return plan_chance(s)
    elif study == STUDY_classic:
        return plan_classic(s)
    elif study == STUDY_kingdom:
        return plan_kingdom(s)
    elif study == STUDY_medley:
        return plan_medley(s)
    elif study == STUDY_crowd:
        return plan_crowd(s)
    elif study == STUDY_league:
        return plan_league(s)
    elif study == STUDY_purchases:
        return plan_purchases(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_chance:
        study_chance(s, first, last)
    elif study == STUDY_classic:
        study_classic(s, first, last)
    elif study == STUDY_kingdom:
        study_kingdom(s, first, last)
    elif study == STUDY_medley:
        study_medley(s, first, last)
    elif study == STUDY_crowd:
        study_crowd(s, first, last)
    elif study == STUDY_league:
        study_league(s, first, last)
    elif study == STUDY_purchases:
        study_purchases(s, first, last)


def make_digest(s):
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    digest_ = {}
    digest_["actions"] = s.actions
    digest_["active"] = design_name_seat(s, s.active)
    if len(s.waiting) > 0:
        digest_["asking"] = TABLE_asking[s.waiting[0]] if len(s.waiting) > 0 else None
    digest_["buys"] = s.buys
    digest_["coins"] = s.coins
    if playing(s) > 1:
        digest_["east.aside"] = design_names_card(s, s.east_aside)
    if playing(s) > 1:
        digest_["east.deck"] = design_names_card(s, s.east_deck)
    if playing(s) > 1:
        digest_["east.discard"] = design_names_card(s, s.east_discard)
    if playing(s) > 1:
        digest_["east.gains"] = design_names_card(s, s.east_gains)
    if playing(s) > 1:
        digest_["east.hand"] = design_names_card(s, s.east_hand)
    if playing(s) > 1:
        digest_["east.turns"] = s.seats[SEAT_east].turns
    digest_["heap"] = design_names_card(s, s.heap)
    digest_["north.aside"] = design_names_card(s, s.north_aside)
    digest_["north.deck"] = design_names_card(s, s.north_deck)
    digest_["north.discard"] = design_names_card(s, s.north_discard)
    digest_["north.gains"] = design_names_card(s, s.north_gains)
    digest_["north.hand"] = design_names_card(s, s.north_hand)
    digest_["north.turns"] = s.seats[SEAT_north].turns
    if playing(s) > 2:
        digest_["south.aside"] = design_names_card(s, s.south_aside)
    if playing(s) > 2:
        digest_["south.deck"] = design_names_card(s, s.south_deck)
    if playing(s) > 2:
        digest_["south.discard"] = design_names_card(s, s.south_discard)
    if playing(s) > 2:
        digest_["south.gains"] = design_names_card(s, s.south_gains)
    if playing(s) > 2:
        digest_["south.hand"] = design_names_card(s, s.south_hand)
    if playing(s) > 2:
        digest_["south.turns"] = s.seats[SEAT_south].turns
    digest_["supply"] = design_names_card(s, s.supply)
    digest_["table"] = design_names_card(s, s.table)
    if playing(s) > 3:
        digest_["west.aside"] = design_names_card(s, s.west_aside)
    if playing(s) > 3:
        digest_["west.deck"] = design_names_card(s, s.west_deck)
    if playing(s) > 3:
        digest_["west.discard"] = design_names_card(s, s.west_discard)
    if playing(s) > 3:
        digest_["west.gains"] = design_names_card(s, s.west_gains)
    if playing(s) > 3:
        digest_["west.hand"] = design_names_card(s, s.west_hand)
    if playing(s) > 3:
        digest_["west.turns"] = s.seats[SEAT_west].turns
    digest_["won"] = s.won
    return digest_


def ranks(s):
    ranks_ = {}
    for index in range(playing(s)):
        ranks_[TABLE_seat[index]] = rank(s, s.seats[index])
    return ranks_


def make_status(s, deep):
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    broken = []
    if s.broken_noneLost:
        broken.append("noneLost")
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


def show_piece_seat(s, piece):
    if piece is None:
        return None
    s.steps = 0
    s.query_steps = 0
    return {
        "id": piece_id_seat(s, piece),
        "kind": "seat",
        "design": design_name_seat(s, piece),
        "title": spoken(s, title_of_seat(s, piece)),
        "text": "",
        "stats": {},
        "fields": {"turns": piece.turns},
    }


def show_piece_card(s, piece):
    if piece is None:
        return None
    s.steps = 0
    s.query_steps = 0
    return {
        "id": piece_id_card(s, piece),
        "kind": "card",
        "design": design_name_card(s, piece),
        "title": spoken(s, title_of_card(s, piece)),
        "text": spoken(s, text_card(s, 0 + 1, piece)),
        "stats": {
            "sort": TABLE_enum_sorts[piece.design.sort],
            "shelf": TABLE_enum_shelves[piece.design.shelf],
            "pile": piece.design.pile,
            "cost": piece.design.cost,
            "cards": piece.design.cards,
            "actions": piece.design.actions,
            "buys": piece.design.buys,
            "coins": piece.design.coins,
            "vp": piece.design.vp,
            "attacks": piece.design.attacks,
            "shields": piece.design.shields,
        },
        "fields": {"owed": piece.owed},
        "face": {
            "left": spoken(s, hook_card_face_left(s, 0 + 1, piece)),
            "copies": spoken(s, hook_card_face_copies(s, 0 + 1, piece)),
        },
    }


def zone_label_card(s, zone):
    if zone is s.supply:
        return "supply"
    if zone is s.table:
        return "table"
    if zone is s.heap:
        return "heap"
    if zone is s.north_deck:
        return "north.deck"
    if zone is s.north_hand:
        return "north.hand"
    if zone is s.north_aside:
        return "north.aside"
    if zone is s.north_discard:
        return "north.discard"
    if zone is s.north_gains:
        return "north.gains"
    if zone is s.east_deck:
        return "east.deck"
    if zone is s.east_hand:
        return "east.hand"
    if zone is s.east_aside:
        return "east.aside"
    if zone is s.east_discard:
        return "east.discard"
    if zone is s.east_gains:
        return "east.gains"
    if zone is s.south_deck:
        return "south.deck"
    if zone is s.south_hand:
        return "south.hand"
    if zone is s.south_aside:
        return "south.aside"
    if zone is s.south_discard:
        return "south.discard"
    if zone is s.south_gains:
        return "south.gains"
    if zone is s.west_deck:
        return "west.deck"
    if zone is s.west_hand:
        return "west.hand"
    if zone is s.west_aside:
        return "west.aside"
    if zone is s.west_discard:
        return "west.discard"
    if zone is s.west_gains:
        return "west.gains"
    return "every card"


def zone_seat_card(s, zone):
    if zone is s.north_deck:
        return "north"
    if zone is s.north_hand:
        return "north"
    if zone is s.north_aside:
        return "north"
    if zone is s.north_discard:
        return "north"
    if zone is s.north_gains:
        return "north"
    if zone is s.east_deck:
        return "east"
    if zone is s.east_hand:
        return "east"
    if zone is s.east_aside:
        return "east"
    if zone is s.east_discard:
        return "east"
    if zone is s.east_gains:
        return "east"
    if zone is s.south_deck:
        return "south"
    if zone is s.south_hand:
        return "south"
    if zone is s.south_aside:
        return "south"
    if zone is s.south_discard:
        return "south"
    if zone is s.south_gains:
        return "south"
    if zone is s.west_deck:
        return "west"
    if zone is s.west_hand:
        return "west"
    if zone is s.west_aside:
        return "west"
    if zone is s.west_discard:
        return "west"
    if zone is s.west_gains:
        return "west"
    return None


def show_zone_card(s, zone, seat):
    pieces = None
    if sees_card(s, zone, seat):
        pieces = []
        for piece in listed_zone_card(s, zone):
            pieces.append(show_piece_card(s, piece))
    else:
        list_known_card(s, zone, seat, s.known_card)
        known = []
        for seen in s.known_card:
            known.append(
                {
                    "index": (
                        index_of_card(s, seen)
                        if knows_card(s, seen, seat, "notes#1")
                        else None
                    ),
                    "piece": show_piece_card(s, seen),
                }
            )
        return {
            "name": zone_label_card(s, zone),
            "seat": zone_seat_card(s, zone),
            "size": len(listed_zone_card(s, zone)),
            "pieces": pieces,
            "known": known,
        }
    return {
        "name": zone_label_card(s, zone),
        "seat": zone_seat_card(s, zone),
        "size": len(listed_zone_card(s, zone)),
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
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    if len(s.waiting) > 0 and not (s.phase == PHASE_FIGHT):
        pass
    else:
        pieces.append({"name": "active", "piece": show_piece_seat(s, s.active)})
        values.append({"name": "actions", "value": s.actions, "maximum": None})
        values.append({"name": "buys", "value": s.buys, "maximum": None})
        values.append({"name": "coins", "value": s.coins, "maximum": None})
        if seat != SEER_ALL:
            me = s.seats[seat]
            zones.append(show_zone_card(s, seat_hand(s, me), seat))
        for other in range(playing(s)):
            if other != seat:
                list_known_card(s, seat_hand(s, s.seats[other]), seat, s.known_card)
                if len(s.known_card) > 0:
                    zones.append(show_zone_card(s, seat_hand(s, s.seats[other]), seat))
        if seat != SEER_ALL:
            me_2 = s.seats[seat]
            zones.append(show_zone_card(s, seat_aside(s, me_2), seat))
        for other_2 in range(playing(s)):
            if other_2 != seat:
                list_known_card(s, seat_aside(s, s.seats[other_2]), seat, s.known_card)
                if len(s.known_card) > 0:
                    zones.append(
                        show_zone_card(s, seat_aside(s, s.seats[other_2]), seat)
                    )
        if seat != SEER_ALL:
            me_3 = s.seats[seat]
            zones.append(show_zone_card(s, seat_deck(s, me_3), seat))
        for other_3 in range(playing(s)):
            if other_3 != seat:
                list_known_card(s, seat_deck(s, s.seats[other_3]), seat, s.known_card)
                if len(s.known_card) > 0:
                    zones.append(
                        show_zone_card(s, seat_deck(s, s.seats[other_3]), seat)
                    )
        if seat != SEER_ALL:
            me_4 = s.seats[seat]
            zones.append(show_zone_card(s, seat_discard(s, me_4), seat))
        zones.append(show_zone_card(s, s.table, seat))
        zones.append(show_zone_card(s, s.supply, seat))
        zones.append(show_zone_card(s, s.heap, seat))
    s.is_watched = False
    return {"values": values, "pieces": pieces, "zones": zones}


def show_commands(s, options):
    pass


def show_choices_rule_takeTurn_choose_play(s, options):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "show_choices_rule_takeTurn_choose_play#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_rule_takeTurn_choose_play#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_action:
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_play,
                    "name": "play",
                    "label": (
                        "﷐6ba85ccfa6#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔﷕"
                        if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if knows_card(
                                    s, c, deciding_seat(s).design.index, "notes#1"
                                )
                                else None
                            ),
                        }
                    ],
                    "indices": [c_index],
                    "reason": None,
                    "message": None,
                }
            )
    options.append(
        {
            "command": ANSWER_done,
            "name": "done",
            "label": "﷐83ff096115﷒Go on to buy﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_rule_takeTurn_choose_buy(s, options):
    candidates = 1
    candidates += len(s.supply)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_rule_takeTurn_choose_buy#1")
    for d_index in range(len(s.supply)):
        d = s.supply[d_index]
        s.steps = 0
        s.query_steps = 0
        if rule_within(s, 0 + 1, d, s.coins):
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_buy,
                    "name": "buy",
                    "label": "﷐6a983982f1#e298﷒Buy ﷓"
                    + title_of_card(s, d)
                    + "﷔ (﷓"
                    + str(s.tally_card_left[d.design.index])
                    + "﷔ left)﷕",
                    "args": [
                        {
                            "zone": zone_label_card(s, s.supply),
                            "index": d_index,
                            "piece": show_piece_card(s, d),
                        }
                    ],
                    "indices": [d_index],
                    "reason": None,
                    "message": None,
                }
            )
    options.append(
        {
            "command": ANSWER_done,
            "name": "done",
            "label": "﷐d84ae97631﷒End the turn﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_rule_defends_choose_raise_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "show_choices_rule_defends_choose_raise_look#1")
        s.peeked = True
    return value


def begin_veil(s):
    had_peeked = s.peeked
    s.peeked = False
    return had_peeked


def veil(s, had_peeked, text):
    if s.peeked:
        s.peeked = had_peeked
        return "?"
    s.peeked = had_peeked
    return text


def show_choices_rule_defends_choose_raise(s, options):
    candidates = 1
    r = s.kept_seat[1]
    attack = s.kept_card[0]
    zone = seat_hand(s, present(r, "show_choices_rule_defends_choose_raise#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_rule_defends_choose_raise#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.shields:
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_raise,
                    "name": "raise",
                    "label": (
                        "﷐ad6c22571b#2e7d﷒Show ﷓" + title_of_card(s, c) + "﷔﷕"
                        if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if knows_card(
                                    s, c, deciding_seat(s).design.index, "notes#1"
                                )
                                else None
                            ),
                        }
                    ],
                    "indices": [c_index],
                    "reason": None,
                    "message": None,
                }
            )
    s.steps = 0
    s.query_steps = 0
    options.append(
        {
            "command": ANSWER_endure,
            "name": "endure",
            "label": veil(
                s,
                begin_veil(s),
                "﷐936c4a4153#fca3﷒Suffer the ﷓"
                + veil(
                    s,
                    begin_veil(s),
                    title_of_card(
                        s, show_choices_rule_defends_choose_raise_look(s, attack)
                    ),
                )
                + "﷔﷕",
            ),
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_rule_shed_choose_drop(s, options):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "show_choices_rule_shed_choose_drop#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_rule_shed_choose_drop#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_drop,
                "name": "drop",
                "label": (
                    "﷐79f2a8e8c2#2e7d﷒Discard ﷓" + title_of_card(s, c) + "﷔﷕"
                    if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if knows_card(
                                s, c, deciding_seat(s).design.index, "notes#1"
                            )
                            else None
                        ),
                    }
                ],
                "indices": [c_index],
                "reason": None,
                "message": None,
            }
        )


def show_choices_rule_acquire_choose_take(s, options):
    candidates = 0
    budget = s.kept_int[0]
    candidates += len(s.supply)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_rule_acquire_choose_take#1")
    for d_index in range(len(s.supply)):
        d = s.supply[d_index]
        s.steps = 0
        s.query_steps = 0
        if rule_within(s, 0 + 1, d, budget):
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_take,
                    "name": "take",
                    "label": "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕",
                    "args": [
                        {
                            "zone": zone_label_card(s, s.supply),
                            "index": d_index,
                            "piece": show_piece_card(s, d),
                        }
                    ],
                    "indices": [d_index],
                    "reason": None,
                    "message": None,
                }
            )


def show_choices_hook_sieve_play_choose_swap(s, options):
    candidates = 1
    s_ = s.kept_seat[1]
    swaps = s.kept_int[0]
    zone = seat_hand(s, present(s_, "show_choices_hook_sieve_play_choose_swap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_sieve_play_choose_swap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_swap,
                "name": "swap",
                "label": (
                    "﷐6ac79dabd2#2e7d﷒Swap ﷓" + title_of_card(s, c) + "﷔﷕"
                    if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if knows_card(
                                s, c, deciding_seat(s).design.index, "notes#1"
                            )
                            else None
                        ),
                    }
                ],
                "indices": [c_index],
                "reason": None,
                "message": None,
            }
        )
    s.steps = 0
    s.query_steps = 0
    options.append(
        {
            "command": ANSWER_done,
            "name": "done",
            "label": "﷐a0724642d4#ee0b﷒Draw ﷓" + str(swaps) + "﷔﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_pyre_play_choose_scrap(s, options):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "show_choices_hook_pyre_play_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_pyre_play_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_scrap,
                "name": "scrap",
                "label": (
                    "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕"
                    if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if knows_card(
                                s, c, deciding_seat(s).design.index, "notes#1"
                            )
                            else None
                        ),
                    }
                ],
                "indices": [c_index],
                "reason": None,
                "message": None,
            }
        )
    options.append(
        {
            "command": ANSWER_done,
            "name": "done",
            "label": "﷐eeac531bee﷒Stop﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_mason_play_choose_scrap(s, options):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "show_choices_hook_mason_play_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_mason_play_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_scrap,
                "name": "scrap",
                "label": (
                    "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕"
                    if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if knows_card(
                                s, c, deciding_seat(s).design.index, "notes#1"
                            )
                            else None
                        ),
                    }
                ],
                "indices": [c_index],
                "reason": None,
                "message": None,
            }
        )


def show_choices_hook_echo_play_choose_double(s, options):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "show_choices_hook_echo_play_choose_double#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_echo_play_choose_double#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_action:
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_double,
                    "name": "double",
                    "label": (
                        "﷐35e242da0a#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔ twice﷕"
                        if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if knows_card(
                                    s, c, deciding_seat(s).design.index, "notes#1"
                                )
                                else None
                            ),
                        }
                    ],
                    "indices": [c_index],
                    "reason": None,
                    "message": None,
                }
            )
    options.append(
        {
            "command": ANSWER_done,
            "name": "done",
            "label": "﷐d9b36f89d8﷒Play nothing﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_gleaner_play_choose_stack(s, options):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_discard(s, present(s_, "show_choices_hook_gleaner_play_choose_stack#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_gleaner_play_choose_stack#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_stack,
                "name": "stack",
                "label": "﷐85e3b1cb09#2e7d﷒Draw ﷓" + title_of_card(s, c) + "﷔ next﷕",
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": show_piece_card(s, c),
                    }
                ],
                "indices": [c_index],
                "reason": None,
                "message": None,
            }
        )
    options.append(
        {
            "command": ANSWER_done,
            "name": "done",
            "label": "﷐ee50274d4d﷒Leave them﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_runner_play_choose_follow_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault(
                "hiddenZone", "show_choices_hook_runner_play_choose_follow_look#1"
            )
        s.peeked = True
    return value


def show_choices_hook_runner_play_choose_follow(s, options):
    c = s.kept_card[0]
    s.steps = 0
    s.query_steps = 0
    options.append(
        {
            "command": ANSWER_follow,
            "name": "follow",
            "label": veil(
                s,
                begin_veil(s),
                "﷐6ba85ccfa6#2e7d﷒Play ﷓"
                + veil(
                    s,
                    begin_veil(s),
                    title_of_card(
                        s, show_choices_hook_runner_play_choose_follow_look(s, c)
                    ),
                )
                + "﷔﷕",
            ),
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    options.append(
        {
            "command": ANSWER_done,
            "name": "done",
            "label": "﷐243d83a111﷒Leave it﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_pawnshop_play_choose_scrap(s, options):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "show_choices_hook_pawnshop_play_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_pawnshop_play_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        if is_design_card(s, c, CARD_penny):
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_scrap,
                    "name": "scrap",
                    "label": (
                        "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕"
                        if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if knows_card(
                                    s, c, deciding_seat(s).design.index, "notes#1"
                                )
                                else None
                            ),
                        }
                    ],
                    "indices": [c_index],
                    "reason": None,
                    "message": None,
                }
            )
    options.append(
        {
            "command": ANSWER_done,
            "name": "done",
            "label": "﷐0a1b74b31e﷒Keep it﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_scribe_play_choose_keep_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault(
                "hiddenZone", "show_choices_hook_scribe_play_choose_keep_look#1"
            )
        s.peeked = True
    return value


def show_choices_hook_scribe_play_choose_keep_look_2(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault(
                "hiddenZone", "show_choices_hook_scribe_play_choose_keep_look_2#1"
            )
        s.peeked = True
    return value


def show_choices_hook_scribe_play_choose_keep(s, options):
    c = s.kept_card[0]
    s.steps = 0
    s.query_steps = 0
    options.append(
        {
            "command": ANSWER_keep,
            "name": "keep",
            "label": veil(
                s,
                begin_veil(s),
                "﷐1e3b85da07#2e7d﷒Keep ﷓"
                + veil(
                    s,
                    begin_veil(s),
                    title_of_card(
                        s, show_choices_hook_scribe_play_choose_keep_look(s, c)
                    ),
                )
                + "﷔﷕",
            ),
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    s.steps = 0
    s.query_steps = 0
    options.append(
        {
            "command": ANSWER_skip,
            "name": "skip",
            "label": veil(
                s,
                begin_veil(s),
                "﷐1f2fef738b#2e7d﷒Pass over ﷓"
                + veil(
                    s,
                    begin_veil(s),
                    title_of_card(
                        s, show_choices_hook_scribe_play_choose_keep_look_2(s, c)
                    ),
                )
                + "﷔﷕",
            ),
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_smelter_play_choose_scrap(s, options):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "show_choices_hook_smelter_play_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_smelter_play_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_treasure:
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_scrap,
                    "name": "scrap",
                    "label": (
                        "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕"
                        if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if knows_card(
                                    s, c, deciding_seat(s).design.index, "notes#1"
                                )
                                else None
                            ),
                        }
                    ],
                    "indices": [c_index],
                    "reason": None,
                    "message": None,
                }
            )
    options.append(
        {
            "command": ANSWER_done,
            "name": "done",
            "label": "﷐e2f0a29c77﷒Keep them﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_smelter_play_choose_take_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault(
                "hiddenZone", "show_choices_hook_smelter_play_choose_take_look#1"
            )
        s.peeked = True
    return value


def show_choices_hook_smelter_play_choose_take(s, options):
    candidates = 0
    old = s.kept_card[0]
    candidates += len(s.supply)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_smelter_play_choose_take#1")
    for d_index in range(len(s.supply)):
        d = s.supply[d_index]
        s.steps = 0
        s.query_steps = 0
        if d.design.sort == SORTS_treasure and rule_within(
            s,
            0 + 1,
            d,
            checked(
                present(
                    show_choices_hook_smelter_play_choose_take_look(s, old),
                    "show_choices_hook_smelter_play_choose_take#2",
                ).design.cost
                + 3,
                "show_choices_hook_smelter_play_choose_take#3",
            ),
        ):
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_take,
                    "name": "take",
                    "label": "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕",
                    "args": [
                        {
                            "zone": zone_label_card(s, s.supply),
                            "index": d_index,
                            "piece": show_piece_card(s, d),
                        }
                    ],
                    "indices": [d_index],
                    "reason": None,
                    "message": None,
                }
            )


def show_choices_hook_warder_play_choose_stack(s, options):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "show_choices_hook_warder_play_choose_stack#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_warder_play_choose_stack#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_stack,
                "name": "stack",
                "label": (
                    "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕"
                    if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if knows_card(
                                s, c, deciding_seat(s).design.index, "notes#1"
                            )
                            else None
                        ),
                    }
                ],
                "indices": [c_index],
                "reason": None,
                "message": None,
            }
        )
    zone_2 = seat_aside(s, present(s_, "show_choices_hook_warder_play_choose_stack#3"))
    candidates += len(listed_zone_card(s, zone_2))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_warder_play_choose_stack#4")
    for c_index_2 in range(len(listed_zone_card(s, zone_2))):
        c_2 = listed_zone_card(s, zone_2)[c_index_2]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_drop,
                "name": "drop",
                "label": (
                    "﷐79f2a8e8c2#2e7d﷒Discard ﷓" + title_of_card(s, c_2) + "﷔﷕"
                    if knows_card(s, c_2, deciding_seat(s).design.index, "notes#1")
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone_2),
                        "index": c_index_2,
                        "piece": (
                            show_piece_card(s, c_2)
                            if knows_card(
                                s, c_2, deciding_seat(s).design.index, "notes#1"
                            )
                            else None
                        ),
                    }
                ],
                "indices": [c_index_2],
                "reason": None,
                "message": None,
            }
        )
    zone_3 = seat_aside(s, present(s_, "show_choices_hook_warder_play_choose_stack#5"))
    candidates += len(listed_zone_card(s, zone_3))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_warder_play_choose_stack#6")
    for c_index_3 in range(len(listed_zone_card(s, zone_3))):
        c_3 = listed_zone_card(s, zone_3)[c_index_3]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_scrap,
                "name": "scrap",
                "label": (
                    "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c_3) + "﷔﷕"
                    if knows_card(s, c_3, deciding_seat(s).design.index, "notes#1")
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone_3),
                        "index": c_index_3,
                        "piece": (
                            show_piece_card(s, c_3)
                            if knows_card(
                                s, c_3, deciding_seat(s).design.index, "notes#1"
                            )
                            else None
                        ),
                    }
                ],
                "indices": [c_index_3],
                "reason": None,
                "message": None,
            }
        )


def show_choices_hook_wright_play_choose_stack(s, options):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "show_choices_hook_wright_play_choose_stack#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_wright_play_choose_stack#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_stack,
                "name": "stack",
                "label": (
                    "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕"
                    if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if knows_card(
                                s, c, deciding_seat(s).design.index, "notes#1"
                            )
                            else None
                        ),
                    }
                ],
                "indices": [c_index],
                "reason": None,
                "message": None,
            }
        )


def show_choices_hook_reeve_hit_choose_stack(s, options):
    candidates = 0
    r = s.kept_seat[1]
    zone = seat_hand(s, present(r, "show_choices_hook_reeve_hit_choose_stack#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_reeve_hit_choose_stack#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_land:
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_stack,
                    "name": "stack",
                    "label": (
                        "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕"
                        if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if knows_card(
                                    s, c, deciding_seat(s).design.index, "notes#1"
                                )
                                else None
                            ),
                        }
                    ],
                    "indices": [c_index],
                    "reason": None,
                    "message": None,
                }
            )


def show_choices_hook_robber_hit_choose_scrap(s, options):
    candidates = 0
    r = s.kept_seat[1]
    zone = seat_aside(s, present(r, "show_choices_hook_robber_hit_choose_scrap#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_robber_hit_choose_scrap#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        if c.design.sort == SORTS_treasure and not is_design_card(s, c, CARD_penny):
            s.steps = 0
            s.query_steps = 0
            options.append(
                {
                    "command": ANSWER_scrap,
                    "name": "scrap",
                    "label": (
                        "﷐601d352d27#2e7d﷒Lose ﷓" + title_of_card(s, c) + "﷔﷕"
                        if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if knows_card(
                                    s, c, deciding_seat(s).design.index, "notes#1"
                                )
                                else None
                            ),
                        }
                    ],
                    "indices": [c_index],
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
    prompt = None
    playing_ = []
    for index in range(playing(s)):
        playing_.append(TABLE_seat[index])
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    if seat == deciding_seat(s).design.index:
        if len(s.waiting) > 0:
            if s.phase < PHASE_OVER:
                if s.waiting[0] == AT_rule_takeTurn_choose_play:
                    show_choices_rule_takeTurn_choose_play(s, options)
                elif s.waiting[0] == AT_rule_takeTurn_choose_buy:
                    show_choices_rule_takeTurn_choose_buy(s, options)
                elif s.waiting[0] == AT_rule_defends_choose_raise:
                    show_choices_rule_defends_choose_raise(s, options)
                elif s.waiting[0] == AT_rule_shed_choose_drop:
                    show_choices_rule_shed_choose_drop(s, options)
                elif s.waiting[0] == AT_rule_acquire_choose_take:
                    show_choices_rule_acquire_choose_take(s, options)
                elif s.waiting[0] == AT_hook_sieve_play_choose_swap:
                    show_choices_hook_sieve_play_choose_swap(s, options)
                elif s.waiting[0] == AT_hook_pyre_play_choose_scrap:
                    show_choices_hook_pyre_play_choose_scrap(s, options)
                elif s.waiting[0] == AT_hook_mason_play_choose_scrap:
                    show_choices_hook_mason_play_choose_scrap(s, options)
                elif s.waiting[0] == AT_hook_echo_play_choose_double:
                    show_choices_hook_echo_play_choose_double(s, options)
                elif s.waiting[0] == AT_hook_gleaner_play_choose_stack:
                    show_choices_hook_gleaner_play_choose_stack(s, options)
                elif s.waiting[0] == AT_hook_runner_play_choose_follow:
                    show_choices_hook_runner_play_choose_follow(s, options)
                elif s.waiting[0] == AT_hook_pawnshop_play_choose_scrap:
                    show_choices_hook_pawnshop_play_choose_scrap(s, options)
                elif s.waiting[0] == AT_hook_scribe_play_choose_keep:
                    show_choices_hook_scribe_play_choose_keep(s, options)
                elif s.waiting[0] == AT_hook_smelter_play_choose_scrap:
                    show_choices_hook_smelter_play_choose_scrap(s, options)
                elif s.waiting[0] == AT_hook_smelter_play_choose_take:
                    show_choices_hook_smelter_play_choose_take(s, options)
                elif s.waiting[0] == AT_hook_warder_play_choose_stack:
                    show_choices_hook_warder_play_choose_stack(s, options)
                elif s.waiting[0] == AT_hook_wright_play_choose_stack:
                    show_choices_hook_wright_play_choose_stack(s, options)
                elif s.waiting[0] == AT_hook_reeve_hit_choose_stack:
                    show_choices_hook_reeve_hit_choose_stack(s, options)
                elif s.waiting[0] == AT_hook_robber_hit_choose_scrap:
                    show_choices_hook_robber_hit_choose_scrap(s, options)
        elif s.phase == PHASE_FIGHT:
            show_commands(s, options)
    s.is_watched = False
    return {
        "values": shown.get("values"),
        "pieces": shown.get("pieces"),
        "zones": shown.get("zones"),
        "options": options,
        "prompt": prompt,
        "playing": playing_,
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
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    index = position(TABLE_kind_card, name)
    if index >= 0:
        if not are_copies:
            show_designed_card(s, s.every_card, index, found)
        else:
            show_designed_card(s, s.supply, index, found)
            show_designed_card(s, s.table, index, found)
            show_designed_card(s, s.heap, index, found)
            show_designed_card(s, s.north_deck, index, found)
            show_designed_card(s, s.north_hand, index, found)
            show_designed_card(s, s.north_aside, index, found)
            show_designed_card(s, s.north_discard, index, found)
            show_designed_card(s, s.north_gains, index, found)
            show_designed_card(s, s.east_deck, index, found)
            show_designed_card(s, s.east_hand, index, found)
            show_designed_card(s, s.east_aside, index, found)
            show_designed_card(s, s.east_discard, index, found)
            show_designed_card(s, s.east_gains, index, found)
            show_designed_card(s, s.south_deck, index, found)
            show_designed_card(s, s.south_hand, index, found)
            show_designed_card(s, s.south_aside, index, found)
            show_designed_card(s, s.south_discard, index, found)
            show_designed_card(s, s.south_gains, index, found)
            show_designed_card(s, s.west_deck, index, found)
            show_designed_card(s, s.west_hand, index, found)
            show_designed_card(s, s.west_aside, index, found)
            show_designed_card(s, s.west_discard, index, found)
            show_designed_card(s, s.west_gains, index, found)
        return found
    s.is_watched = False
    return None


def make_glance(s, seat):
    values = {}
    values["actions"] = s.actions
    values["buys"] = s.buys
    values["coins"] = s.coins
    return values


def recount_rule_takeTurn_choose_play_play(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "recount_rule_takeTurn_choose_play_play#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    stop_noting(s)
    label = None
    label = "﷐6ba85ccfa6#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "play",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_rule_takeTurn_choose_play_done(s, words, seat):
    label = None
    label = "﷐83ff096115﷒Go on to buy﷕"
    s.is_watched = False
    send_all(s, words)
    return {"name": "done", "label": label if True else None, "pieces": []}


def recount_rule_takeTurn_choose_buy_buy(s, d_index, words, seat):
    d = s.supply[d_index]
    label = None
    label = (
        "﷐6a983982f1#e298﷒Buy ﷓"
        + title_of_card(s, d)
        + "﷔ (﷓"
        + str(s.tally_card_left[d.design.index])
        + "﷔ left)﷕"
    )
    shown = show_piece_card(s, d)
    was_known = knows_card(s, d, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "buy",
        "label": label if was_known or knows_card(s, d, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, d, seat, "notes#1") else None],
    }


def recount_rule_takeTurn_choose_buy_done(s, words, seat):
    label = None
    label = "﷐d84ae97631﷒End the turn﷕"
    s.is_watched = False
    send_all(s, words)
    return {"name": "done", "label": label if True else None, "pieces": []}


def recount_rule_defends_choose_raise_raise(s, c_index, words, seat):
    r = s.kept_seat[1]
    zone = seat_hand(s, present(r, "recount_rule_defends_choose_raise_raise#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    stop_noting(s)
    label = None
    label = "﷐ad6c22571b#2e7d﷒Show ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "raise",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_rule_defends_choose_raise_endure_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "recount_rule_defends_choose_raise_endure_look#1")
        s.peeked = True
    return value


def recount_rule_defends_choose_raise_endure(s, words, seat):
    attack = s.kept_card[0]
    label = None
    label = veil(
        s,
        begin_veil(s),
        "﷐936c4a4153#fca3﷒Suffer the ﷓"
        + veil(
            s,
            begin_veil(s),
            title_of_card(s, recount_rule_defends_choose_raise_endure_look(s, attack)),
        )
        + "﷔﷕",
    )
    s.is_watched = False
    send_all(s, words)
    return {"name": "endure", "label": label if True else None, "pieces": []}


def recount_rule_shed_choose_drop_drop(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "recount_rule_shed_choose_drop_drop#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    stop_noting(s)
    label = None
    label = "﷐79f2a8e8c2#2e7d﷒Discard ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "drop",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_rule_acquire_choose_take_take(s, d_index, words, seat):
    budget = s.kept_int[0]
    d = s.supply[d_index]
    label = None
    label = (
        "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕"
        if seat == deciding_seat(s).design.index
        else "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕"
    )
    shown = show_piece_card(s, d)
    was_known = knows_card(s, d, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "take",
        "label": label if was_known or knows_card(s, d, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, d, seat, "notes#1") else None],
    }


def recount_hook_sieve_play_choose_swap_swap(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "recount_hook_sieve_play_choose_swap_swap#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    stop_noting(s)
    label = None
    label = (
        "﷐6ac79dabd2#2e7d﷒Swap ﷓" + title_of_card(s, c) + "﷔﷕"
        if seat == deciding_seat(s).design.index
        else "﷐6ac79dabd2#2e7d﷒Swap ﷓" + title_of_card(s, c) + "﷔﷕"
    )
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "swap",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_sieve_play_choose_swap_done_look(s, value):
    if s.is_watched:
        if s.scoring:
            raise Fault("hiddenZone", "recount_hook_sieve_play_choose_swap_done_look#1")
        s.peeked = True
    return value


def recount_hook_sieve_play_choose_swap_done(s, words, seat):
    swaps = s.kept_int[0]
    label = None
    label = (
        "﷐a0724642d4#ee0b﷒Draw ﷓" + str(swaps) + "﷔﷕"
        if seat == deciding_seat(s).design.index
        else veil(
            s,
            begin_veil(s),
            "﷐a0724642d4#ee0b﷒Draw ﷓"
            + veil(
                s,
                begin_veil(s),
                str(recount_hook_sieve_play_choose_swap_done_look(s, swaps)),
            )
            + "﷔﷕",
        )
    )
    s.is_watched = False
    send_all(s, words)
    return {"name": "done", "label": label if True else None, "pieces": []}


def recount_hook_pyre_play_choose_scrap_scrap(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "recount_hook_pyre_play_choose_scrap_scrap#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    stop_noting(s)
    label = None
    label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "scrap",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_pyre_play_choose_scrap_done(s, words, seat):
    label = None
    label = "﷐eeac531bee﷒Stop﷕"
    s.is_watched = False
    send_all(s, words)
    return {"name": "done", "label": label if True else None, "pieces": []}


def recount_hook_mason_play_choose_scrap_scrap(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "recount_hook_mason_play_choose_scrap_scrap#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    stop_noting(s)
    label = None
    label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "scrap",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_echo_play_choose_double_double(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "recount_hook_echo_play_choose_double_double#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    stop_noting(s)
    label = None
    label = "﷐35e242da0a#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔ twice﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "double",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_echo_play_choose_double_done(s, words, seat):
    label = None
    label = "﷐d9b36f89d8﷒Play nothing﷕"
    s.is_watched = False
    send_all(s, words)
    return {"name": "done", "label": label if True else None, "pieces": []}


def recount_hook_gleaner_play_choose_stack_stack(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_discard(
        s, present(s_, "recount_hook_gleaner_play_choose_stack_stack#1")
    )
    c = zone[c_index]
    label = None
    label = "﷐85e3b1cb09#2e7d﷒Draw ﷓" + title_of_card(s, c) + "﷔ next﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "stack",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_gleaner_play_choose_stack_done(s, words, seat):
    label = None
    label = "﷐ee50274d4d﷒Leave them﷕"
    s.is_watched = False
    send_all(s, words)
    return {"name": "done", "label": label if True else None, "pieces": []}


def recount_hook_runner_play_choose_follow_follow_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault(
                "hiddenZone", "recount_hook_runner_play_choose_follow_follow_look#1"
            )
        s.peeked = True
    return value


def recount_hook_runner_play_choose_follow_follow(s, words, seat):
    c = s.kept_card[0]
    label = None
    label = veil(
        s,
        begin_veil(s),
        "﷐6ba85ccfa6#2e7d﷒Play ﷓"
        + veil(
            s,
            begin_veil(s),
            title_of_card(s, recount_hook_runner_play_choose_follow_follow_look(s, c)),
        )
        + "﷔﷕",
    )
    s.is_watched = False
    send_all(s, words)
    return {"name": "follow", "label": label if True else None, "pieces": []}


def recount_hook_runner_play_choose_follow_done(s, words, seat):
    label = None
    label = "﷐243d83a111﷒Leave it﷕"
    s.is_watched = False
    send_all(s, words)
    return {"name": "done", "label": label if True else None, "pieces": []}


def recount_hook_pawnshop_play_choose_scrap_scrap(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "recount_hook_pawnshop_play_choose_scrap_scrap#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    stop_noting(s)
    label = None
    label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "scrap",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_pawnshop_play_choose_scrap_done(s, words, seat):
    label = None
    label = "﷐0a1b74b31e﷒Keep it﷕"
    s.is_watched = False
    send_all(s, words)
    return {"name": "done", "label": label if True else None, "pieces": []}


def recount_hook_scribe_play_choose_keep_keep_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault(
                "hiddenZone", "recount_hook_scribe_play_choose_keep_keep_look#1"
            )
        s.peeked = True
    return value


def recount_hook_scribe_play_choose_keep_keep(s, words, seat):
    c = s.kept_card[0]
    label = None
    label = veil(
        s,
        begin_veil(s),
        "﷐1e3b85da07#2e7d﷒Keep ﷓"
        + veil(
            s,
            begin_veil(s),
            title_of_card(s, recount_hook_scribe_play_choose_keep_keep_look(s, c)),
        )
        + "﷔﷕",
    )
    s.is_watched = False
    send_all(s, words)
    return {"name": "keep", "label": label if True else None, "pieces": []}


def recount_hook_scribe_play_choose_keep_skip_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault(
                "hiddenZone", "recount_hook_scribe_play_choose_keep_skip_look#1"
            )
        s.peeked = True
    return value


def recount_hook_scribe_play_choose_keep_skip(s, words, seat):
    c = s.kept_card[0]
    label = None
    label = veil(
        s,
        begin_veil(s),
        "﷐1f2fef738b#2e7d﷒Pass over ﷓"
        + veil(
            s,
            begin_veil(s),
            title_of_card(s, recount_hook_scribe_play_choose_keep_skip_look(s, c)),
        )
        + "﷔﷕",
    )
    s.is_watched = False
    send_all(s, words)
    return {"name": "skip", "label": label if True else None, "pieces": []}


def recount_hook_smelter_play_choose_scrap_scrap(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "recount_hook_smelter_play_choose_scrap_scrap#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    stop_noting(s)
    label = None
    label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "scrap",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_smelter_play_choose_scrap_done(s, words, seat):
    label = None
    label = "﷐e2f0a29c77﷒Keep them﷕"
    s.is_watched = False
    send_all(s, words)
    return {"name": "done", "label": label if True else None, "pieces": []}


def recount_hook_smelter_play_choose_take_take(s, d_index, words, seat):
    old = s.kept_card[0]
    d = s.supply[d_index]
    label = None
    label = "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕"
    shown = show_piece_card(s, d)
    was_known = knows_card(s, d, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "take",
        "label": label if was_known or knows_card(s, d, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, d, seat, "notes#1") else None],
    }


def recount_hook_warder_play_choose_stack_stack(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "recount_hook_warder_play_choose_stack_stack#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    stop_noting(s)
    label = None
    label = "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "stack",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_warder_play_choose_stack_drop(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "recount_hook_warder_play_choose_stack_drop#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    stop_noting(s)
    label = None
    label = "﷐79f2a8e8c2#2e7d﷒Discard ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "drop",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_warder_play_choose_stack_scrap(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "recount_hook_warder_play_choose_stack_scrap#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    stop_noting(s)
    label = None
    label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "scrap",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_wright_play_choose_stack_stack(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "recount_hook_wright_play_choose_stack_stack#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    stop_noting(s)
    label = None
    label = "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "stack",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_reeve_hit_choose_stack_stack(s, c_index, words, seat):
    r = s.kept_seat[1]
    zone = seat_hand(s, present(r, "recount_hook_reeve_hit_choose_stack_stack#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    stop_noting(s)
    label = None
    label = "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "stack",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_hook_robber_hit_choose_scrap_scrap(s, c_index, words, seat):
    r = s.kept_seat[1]
    zone = seat_aside(s, present(r, "recount_hook_robber_hit_choose_scrap_scrap#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    stop_noting(s)
    label = None
    label = "﷐601d352d27#2e7d﷒Lose ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "scrap",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def make_recount(s, opcode, index0, words, seat):
    s.watcher = seat
    s.is_watched = True
    s.scoring = False
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    if len(s.waiting) > 0:
        if s.phase < PHASE_OVER:
            if s.waiting[0] == AT_rule_takeTurn_choose_play:
                if opcode == ANSWER_play:
                    return recount_rule_takeTurn_choose_play_play(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_done:
                    return recount_rule_takeTurn_choose_play_done(s, words, seat)
            elif s.waiting[0] == AT_rule_takeTurn_choose_buy:
                if opcode == ANSWER_buy:
                    return recount_rule_takeTurn_choose_buy_buy(s, index0, words, seat)
                elif opcode == ANSWER_done:
                    return recount_rule_takeTurn_choose_buy_done(s, words, seat)
            elif s.waiting[0] == AT_rule_defends_choose_raise:
                if opcode == ANSWER_raise:
                    return recount_rule_defends_choose_raise_raise(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_endure:
                    return recount_rule_defends_choose_raise_endure(s, words, seat)
            elif s.waiting[0] == AT_rule_shed_choose_drop:
                if opcode == ANSWER_drop:
                    return recount_rule_shed_choose_drop_drop(s, index0, words, seat)
            elif s.waiting[0] == AT_rule_acquire_choose_take:
                if opcode == ANSWER_take:
                    return recount_rule_acquire_choose_take_take(s, index0, words, seat)
            elif s.waiting[0] == AT_hook_sieve_play_choose_swap:
                if opcode == ANSWER_swap:
                    return recount_hook_sieve_play_choose_swap_swap(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_done:
                    return recount_hook_sieve_play_choose_swap_done(s, words, seat)
            elif s.waiting[0] == AT_hook_pyre_play_choose_scrap:
                if opcode == ANSWER_scrap:
                    return recount_hook_pyre_play_choose_scrap_scrap(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_done:
                    return recount_hook_pyre_play_choose_scrap_done(s, words, seat)
            elif s.waiting[0] == AT_hook_mason_play_choose_scrap:
                if opcode == ANSWER_scrap:
                    return recount_hook_mason_play_choose_scrap_scrap(
                        s, index0, words, seat
                    )
            elif s.waiting[0] == AT_hook_echo_play_choose_double:
                if opcode == ANSWER_double:
                    return recount_hook_echo_play_choose_double_double(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_done:
                    return recount_hook_echo_play_choose_double_done(s, words, seat)
            elif s.waiting[0] == AT_hook_gleaner_play_choose_stack:
                if opcode == ANSWER_stack:
                    return recount_hook_gleaner_play_choose_stack_stack(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_done:
                    return recount_hook_gleaner_play_choose_stack_done(s, words, seat)
            elif s.waiting[0] == AT_hook_runner_play_choose_follow:
                if opcode == ANSWER_follow:
                    return recount_hook_runner_play_choose_follow_follow(s, words, seat)
                elif opcode == ANSWER_done:
                    return recount_hook_runner_play_choose_follow_done(s, words, seat)
            elif s.waiting[0] == AT_hook_pawnshop_play_choose_scrap:
                if opcode == ANSWER_scrap:
                    return recount_hook_pawnshop_play_choose_scrap_scrap(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_done:
                    return recount_hook_pawnshop_play_choose_scrap_done(s, words, seat)
            elif s.waiting[0] == AT_hook_scribe_play_choose_keep:
                if opcode == ANSWER_keep:
                    return recount_hook_scribe_play_choose_keep_keep(s, words, seat)
                elif opcode == ANSWER_skip:
                    return recount_hook_scribe_play_choose_keep_skip(s, words, seat)
            elif s.waiting[0] == AT_hook_smelter_play_choose_scrap:
                if opcode == ANSWER_scrap:
                    return recount_hook_smelter_play_choose_scrap_scrap(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_done:
                    return recount_hook_smelter_play_choose_scrap_done(s, words, seat)
            elif s.waiting[0] == AT_hook_smelter_play_choose_take:
                if opcode == ANSWER_take:
                    return recount_hook_smelter_play_choose_take_take(
                        s, index0, words, seat
                    )
            elif s.waiting[0] == AT_hook_warder_play_choose_stack:
                if opcode == ANSWER_stack:
                    return recount_hook_warder_play_choose_stack_stack(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_drop:
                    return recount_hook_warder_play_choose_stack_drop(
                        s, index0, words, seat
                    )
                elif opcode == ANSWER_scrap:
                    return recount_hook_warder_play_choose_stack_scrap(
                        s, index0, words, seat
                    )
            elif s.waiting[0] == AT_hook_wright_play_choose_stack:
                if opcode == ANSWER_stack:
                    return recount_hook_wright_play_choose_stack_stack(
                        s, index0, words, seat
                    )
            elif s.waiting[0] == AT_hook_reeve_hit_choose_stack:
                if opcode == ANSWER_stack:
                    return recount_hook_reeve_hit_choose_stack_stack(
                        s, index0, words, seat
                    )
            elif s.waiting[0] == AT_hook_robber_hit_choose_scrap:
                if opcode == ANSWER_scrap:
                    return recount_hook_robber_hit_choose_scrap_scrap(
                        s, index0, words, seat
                    )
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
    s.active = None
    clear_zones(s)


def fill_in(s, unset):
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    if s.active is None:
        s.active = s.seats[0]
    if unset.get("state.actions") is not None:
        for lacking in unset.get("state.actions"):
            s.actions = 0
    if unset.get("fields.seat.turns") is not None:
        for lacking_2 in unset.get("fields.seat.turns"):
            self_ = s.seats[lacking_2]
            self_.turns = 0
    if unset.get("state.buys") is not None:
        for lacking_3 in unset.get("state.buys"):
            s.buys = 0
    if unset.get("state.coins") is not None:
        for lacking_4 in unset.get("state.coins"):
            s.coins = 0
    settle(s)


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
    s.waiting.clear()
    s.actions = 0
    s.buys = 0
    s.coins = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    for at in range(33):
        s.tally_card_left[at] = 0
    s.unvisited_card.clear()
    s.query_steps = 0
    s.passed.clear()
    s.broken_noneLost = False
    s.imagining = False
    s.in_playout = False
    s.conceded = None
    s.kept_seat.clear()
    s.flowing = False
    s.kept_card.clear()
    s.kept_int.clear()
    s.omitted.clear()
    s.scoring = False
    s.peeked = False
    s.is_watched = False
    s.watcher = 0
    s.deriving = 0
    s.to_observe_chance.clear()
    s.to_tabulate_chance.clear()
    s.rotation = 0
    s.to_observe_kingdom.clear()
    s.to_tabulate_kingdom.clear()
    s.to_observe_medley.clear()
    s.to_tabulate_medley.clear()
    s.to_observe_crowd.clear()
    s.to_tabulate_crowd.clear()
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
    number = read_name(s, TABLE_entry, "fiefs" if entry is None else entry, "the entry")
    leave_look_ahead(s)
    begin_live(s, number, seed, read_name(s, TABLE_test, test, "the test"))


def stop_at_fault(s, code, place, site):
    leave_look_ahead(s)
    stop_watching(s)
    s.phase = PHASE_FAULT
    s.fault = {"code": code, "position": place, "site": site}
    abandon(s)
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
    load_sections(s, saved, False)
    if len(list(s.unset)) > 0:
        load_sections(s, saved, True)
    load_frames(s, frames)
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
    if len(s.waiting) > 0 and s.phase < PHASE_OVER and not is_answerable(s):
        refuse_place(s, frames[0], ", which this spec leaves with no legal answer")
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
        settle_(s, held, events)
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
    if len(s.waiting) > 0:
        s.sights.get("after")["prompt"] = make_view(s, s.viewer).get("prompt")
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
        for in_tally_card_left in range(33):
            s.tally_card_left.append(0)


def make_designs(s):
    for card_index in range(len(TABLE_kind_card)):
        card_made = Piece_card()
        card_made.design = Design_card()
        card_made.design.index = card_index
        card_made.zone = s.every_card
        card_made.note_0 = 0
        card_made.note_1 = 0
        card_made.note_2 = 0
        card_made.note_3 = 0
        card_made.id_0 = 0
        card_made.id_1 = 0
        card_made.id_2 = 0
        card_made.id_3 = 0
        card_made.id_4 = 0
        s.every_card.append(card_made)
    for seat_index in range(len(TABLE_seat)):
        seat_made = Piece_seat()
        seat_made.design = Design_seat()
        seat_made.design.index = seat_index
        seat_made.zone = s.every_seat
        s.every_seat.append(seat_made)
    for card_piece in s.every_card:
        card_piece.design.sort = 0
        card_piece.design.shelf = 2
        card_piece.design.pile = 10
        card_piece.design.cost = 0
        card_piece.design.cards = 0
        card_piece.design.actions = 0
        card_piece.design.buys = 0
        card_piece.design.coins = 0
        card_piece.design.vp = 0
        card_piece.design.attacks = False
        card_piece.design.shields = False
        card_piece.owed = 0
    for seat_piece in s.every_seat:
        seat_piece.turns = 0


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
    while s.checkpoints > 0:
        rollback(s)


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
    for at in range(min(len(spelt), 7)):
        name = name + as_text(spelt[at])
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
    add_wording(s, view_, view_.get("prompt"), "prompt", "promptId", "promptTags")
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
    for _ in range(5):
        s.last_ids.append(0)


def saved_frames(s, waiting):
    if waiting is None:
        return []
    expect(
        s,
        shape(waiting) == SHAPE_RECORD and shape(waiting.get("frames")) == SHAPE_LIST,
        "waiting",
    )
    expect(
        s,
        shape(waiting.get("seal")) == SHAPE_INT
        and waiting.get("seal") == seal_of(s, waiting, 0),
        "waiting",
    )
    return waiting.get("frames")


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


def load_frames(s, frames):
    callee = 0
    for frame in frames:
        expect(s, shape(frame) == SHAPE_RECORD, "waiting")
        point = find_point(s, frame)
        if point <= 0:
            refuse_place(
                s, frame, ", which this spec no longer has, or reaches in another way"
            )
        layout = TABLE_frame[point]
        if layout[1] != callee:
            refuse_place(s, frame, ", which no longer leads to its question")
        if layout[5] and has_lost_pieces(s):
            refuse_place(
                s, frame, " in a loop over a zone, and some of its pieces are gone"
            )
        callee = layout[0]
        s.waiting.append(point)
        load_locals(s, frame, layout[2])
    expect(s, callee == 0 or position(TABLE_outermost, callee) >= 0, "waiting")


def expect_place(s):
    is_asking = len(s.waiting) > 0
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
    if s.phase == PHASE_FIGHT and not is_asking:
        raise ValueError(
            "the save stands between the commands of a fight, and the game has a flow now"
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


def refuse_place(s, frame, why):
    expect(
        s,
        shape(frame) == SHAPE_RECORD and shape(frame.get("at")) == SHAPE_TEXT,
        "waiting",
    )
    raise ValueError("the save waits at '" + as_text(frame.get("at")) + "'" + why)


def load_ids(s, rows):
    set_all_ids(s, None)
    if shape(rows) == SHAPE_LIST and len(rows) == 5:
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


def settle_(s, held, events):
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
            "players": s.params_players,
            "mixed": s.params_mixed,
            "turnLimit": s.params_turnLimit,
        }
    if owner == "the lineup":
        return {
            "first": TABLE_stand_in[s.stand_in_first],
            "second": TABLE_stand_in[s.stand_in_second],
        }
    card_index = position(TABLE_kind_card, owner)
    if card_index >= 0:
        return {
            "sort": TABLE_enum_sorts[s.every_card[card_index].design.sort],
            "shelf": TABLE_enum_shelves[s.every_card[card_index].design.shelf],
            "pile": s.every_card[card_index].design.pile,
            "cost": s.every_card[card_index].design.cost,
            "cards": s.every_card[card_index].design.cards,
            "actions": s.every_card[card_index].design.actions,
            "buys": s.every_card[card_index].design.buys,
            "coins": s.every_card[card_index].design.coins,
            "vp": s.every_card[card_index].design.vp,
            "attacks": s.every_card[card_index].design.attacks,
            "shields": s.every_card[card_index].design.shields,
            "owed": s.every_card[card_index].owed,
        }
    return {}


def set_param(s, name, value):
    number = position(TABLE_param, name)
    if number == 0:
        s.params_players = read_int(s, value, s.params_players, name)
    elif number == 1:
        s.params_mixed = read_bool(s, value, s.params_mixed, name)
    elif number == 2:
        s.params_turnLimit = read_int(s, value, s.params_turnLimit, name)
    elif number == 3:
        s.stand_in_first = read_member(s, TABLE_stand_in, value, s.stand_in_first, name)
    elif number == 4:
        s.stand_in_second = read_member(
            s, TABLE_stand_in, value, s.stand_in_second, name
        )
    return number >= 0


def set_member_card(s, piece, member, value, name):
    number = position(TABLE_member_of_card, member)
    if number == 0:
        piece.design.sort = read_member(
            s, TABLE_enum_sorts, value, piece.design.sort, name
        )
    elif number == 1:
        piece.design.shelf = read_member(
            s, TABLE_enum_shelves, value, piece.design.shelf, name
        )
    elif number == 2:
        piece.design.pile = read_int(s, value, piece.design.pile, name)
    elif number == 3:
        piece.design.cost = read_int(s, value, piece.design.cost, name)
    elif number == 4:
        piece.design.cards = read_int(s, value, piece.design.cards, name)
    elif number == 5:
        piece.design.actions = read_int(s, value, piece.design.actions, name)
    elif number == 6:
        piece.design.buys = read_int(s, value, piece.design.buys, name)
    elif number == 7:
        piece.design.coins = read_int(s, value, piece.design.coins, name)
    elif number == 8:
        piece.design.vp = read_int(s, value, piece.design.vp, name)
    elif number == 9:
        piece.design.attacks = read_bool(s, value, piece.design.attacks, name)
    elif number == 10:
        piece.design.shields = read_bool(s, value, piece.design.shields, name)
    elif number == 11:
        piece.owed = read_int(s, value, piece.owed, name)
    return number >= 0


def refuse_tunable(s, name):
    if s.unset is not None:
        drop(s, name)
    else:
        raise ValueError(
            "there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT"
        )


def rollback(s):
    s.checkpoints -= 1
    start__ = s.packed[len(s.packed) - 1]
    s.cursor = start__
    restore_frame(s)
    del s.packed[start__:]
    if s.checkpoints == 0:
        s.lines = s.kept_lines
        s.ledger = s.kept_ledger


def retire_card(s, zone):
    before_clearing_card(s, zone)
    note_clearing_card(s, zone)
    for piece in zone:
        discard_card(s, piece)
    s.pieces -= len(zone)
    zone.clear()


def read_indices(s, spelt, start__):
    indices = []
    digits = list("0123456789")
    index = -1
    for at in range(start__, len(spelt)):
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
    for viewer in range(5):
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
    for viewer in range(5):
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
    items = []
    for item in s.unvisited_card:
        items.append(save_piece_card(s, item))
    waiting = {
        "frames": save_frames(s),
        "test": TABLE_test[s.test],
        "unvisited_card": items,
        "removed card": save_zone_card(s, s.removed_card),
        "flowing": s.flowing,
    }
    waiting["seal"] = seal_of(s, waiting, 0)
    state = {"actions": s.actions, "buys": s.buys, "coins": s.coins}
    broken = {"noneLost": s.broken_noneLost}
    named = {}
    for at in range(len(s.tally_card_left)):
        if s.tally_card_left[at] != 0:
            named[TABLE_kind_card[at]] = s.tally_card_left[at]
    tallies = {"card.left": named}
    zones = {
        "supply": save_zone_card(s, s.supply),
        "table": save_zone_card(s, s.table),
        "heap": save_zone_card(s, s.heap),
        "north.deck": save_zone_card(s, s.north_deck),
        "north.hand": save_zone_card(s, s.north_hand),
        "north.aside": save_zone_card(s, s.north_aside),
        "north.discard": save_zone_card(s, s.north_discard),
        "north.gains": save_zone_card(s, s.north_gains),
        "east.deck": save_zone_card(s, s.east_deck),
        "east.hand": save_zone_card(s, s.east_hand),
        "east.aside": save_zone_card(s, s.east_aside),
        "east.discard": save_zone_card(s, s.east_discard),
        "east.gains": save_zone_card(s, s.east_gains),
        "south.deck": save_zone_card(s, s.south_deck),
        "south.hand": save_zone_card(s, s.south_hand),
        "south.aside": save_zone_card(s, s.south_aside),
        "south.discard": save_zone_card(s, s.south_discard),
        "south.gains": save_zone_card(s, s.south_gains),
        "west.deck": save_zone_card(s, s.west_deck),
        "west.hand": save_zone_card(s, s.west_hand),
        "west.aside": save_zone_card(s, s.west_aside),
        "west.discard": save_zone_card(s, s.west_discard),
        "west.gains": save_zone_card(s, s.west_gains),
        "every seat": save_zone_seat(s, s.seats),
    }
    dice = {
        "world": save_dice_xoshiro(s, s.world_dice),
        "fight": save_dice_xoshiro(s, s.fight_dice),
        "flavour": save_dice_xoshiro(s, s.flavour_dice),
    }
    return {
        "machine": machine,
        "waiting": waiting,
        "state": state,
        "broken": broken,
        "tallies": tallies,
        "zones": zones,
        "dice": dice,
    }


def save_notes_card(s, like):
    if is_blank_card(s, like):
        return None
    notes = {}
    for number in range(12):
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
    waiting = save_.get("waiting")
    load_pieces_card(s, s.removed_card, waiting.get("removed card"), "removed card")
    state = save_.get("state")
    broken = save_.get("broken")
    tallies = save_.get("tallies")
    zones = save_.get("zones")
    load_pieces_card(s, s.supply, zones.get("supply"), "supply")
    load_pieces_card(s, s.table, zones.get("table"), "table")
    load_pieces_card(s, s.heap, zones.get("heap"), "heap")
    load_pieces_card(s, s.north_deck, zones.get("north.deck"), "north.deck")
    load_pieces_card(s, s.north_hand, zones.get("north.hand"), "north.hand")
    load_pieces_card(s, s.north_aside, zones.get("north.aside"), "north.aside")
    load_pieces_card(s, s.north_discard, zones.get("north.discard"), "north.discard")
    load_pieces_card(s, s.north_gains, zones.get("north.gains"), "north.gains")
    load_pieces_card(s, s.east_deck, zones.get("east.deck"), "east.deck")
    load_pieces_card(s, s.east_hand, zones.get("east.hand"), "east.hand")
    load_pieces_card(s, s.east_aside, zones.get("east.aside"), "east.aside")
    load_pieces_card(s, s.east_discard, zones.get("east.discard"), "east.discard")
    load_pieces_card(s, s.east_gains, zones.get("east.gains"), "east.gains")
    load_pieces_card(s, s.south_deck, zones.get("south.deck"), "south.deck")
    load_pieces_card(s, s.south_hand, zones.get("south.hand"), "south.hand")
    load_pieces_card(s, s.south_aside, zones.get("south.aside"), "south.aside")
    load_pieces_card(s, s.south_discard, zones.get("south.discard"), "south.discard")
    load_pieces_card(s, s.south_gains, zones.get("south.gains"), "south.gains")
    load_pieces_card(s, s.west_deck, zones.get("west.deck"), "west.deck")
    load_pieces_card(s, s.west_hand, zones.get("west.hand"), "west.hand")
    load_pieces_card(s, s.west_aside, zones.get("west.aside"), "west.aside")
    load_pieces_card(s, s.west_discard, zones.get("west.discard"), "west.discard")
    load_pieces_card(s, s.west_gains, zones.get("west.gains"), "west.gains")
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
    s.test = read_member(s, TABLE_test, waiting.get("test"), s.test, "waiting.test")
    items = (
        []
        if is_absent(s, waiting.get("unvisited_card"))
        else waiting.get("unvisited_card")
    )
    expect_list(s, items, 0, 65536, "waiting.unvisited_card")
    for at in range(len(items)):
        s.unvisited_card.append(
            needed_piece_card(s, s.every_card, items[at], "waiting.unvisited_card")
        )
    load_zone_card(s, s.removed_card, waiting.get("removed card"), "removed card")
    s.flowing = read_bool(s, waiting.get("flowing"), s.flowing, "waiting.flowing")
    s.actions = read_int(s, state.get("actions"), s.actions, "state.actions")
    s.buys = read_int(s, state.get("buys"), s.buys, "state.buys")
    s.coins = read_int(s, state.get("coins"), s.coins, "state.coins")
    s.broken_noneLost = read_bool(
        s, broken.get("noneLost"), s.broken_noneLost, "broken.noneLost"
    )
    expect(s, shape(tallies.get("card.left")) == SHAPE_RECORD, "tallies.card.left")
    for at_ in range(33):
        s.tally_card_left[at_] = 0
    names = list(tallies.get("card.left"))
    for at_2 in range(len(names)):
        key = as_text(names[at_2])
        index = find_name(s, TABLE_kind_card, key)
        if index < 0:
            drop(s, "tallies.card.left." + key)
        else:
            s.tally_card_left[index] = read_int(
                s,
                tallies.get("card.left").get(key),
                s.tally_card_left[index],
                "tallies.card.left",
            )
    load_zone_card(s, s.supply, zones.get("supply"), "supply")
    load_zone_card(s, s.table, zones.get("table"), "table")
    load_zone_card(s, s.heap, zones.get("heap"), "heap")
    load_zone_card(s, s.north_deck, zones.get("north.deck"), "north.deck")
    load_zone_card(s, s.north_hand, zones.get("north.hand"), "north.hand")
    load_zone_card(s, s.north_aside, zones.get("north.aside"), "north.aside")
    load_zone_card(s, s.north_discard, zones.get("north.discard"), "north.discard")
    load_zone_card(s, s.north_gains, zones.get("north.gains"), "north.gains")
    load_zone_card(s, s.east_deck, zones.get("east.deck"), "east.deck")
    load_zone_card(s, s.east_hand, zones.get("east.hand"), "east.hand")
    load_zone_card(s, s.east_aside, zones.get("east.aside"), "east.aside")
    load_zone_card(s, s.east_discard, zones.get("east.discard"), "east.discard")
    load_zone_card(s, s.east_gains, zones.get("east.gains"), "east.gains")
    load_zone_card(s, s.south_deck, zones.get("south.deck"), "south.deck")
    load_zone_card(s, s.south_hand, zones.get("south.hand"), "south.hand")
    load_zone_card(s, s.south_aside, zones.get("south.aside"), "south.aside")
    load_zone_card(s, s.south_discard, zones.get("south.discard"), "south.discard")
    load_zone_card(s, s.south_gains, zones.get("south.gains"), "south.gains")
    load_zone_card(s, s.west_deck, zones.get("west.deck"), "west.deck")
    load_zone_card(s, s.west_hand, zones.get("west.hand"), "west.hand")
    load_zone_card(s, s.west_aside, zones.get("west.aside"), "west.aside")
    load_zone_card(s, s.west_discard, zones.get("west.discard"), "west.discard")
    load_zone_card(s, s.west_gains, zones.get("west.gains"), "west.gains")
    load_zone_seat(s, s.seats, zones.get("every seat"), "every seat")


def find_point(s, frame):
    mark = frame.get("mark")
    if mark is None:
        return position(TABLE_resume_point, frame.get("at"))
    expect(s, shape(mark) == SHAPE_LIST, "waiting")
    for at in range(1, len(mark)):
        found = position(TABLE_place_hash, mark[at])
        if found >= 0:
            point = TABLE_place[found]
            if position(TABLE_frame[point][4], mark[0]) < 0:
                refuse_place(
                    s,
                    frame,
                    ", and the loops, sums, arrays, reactions or sealed choices around it have changed",
                )
            return point
    if position(TABLE_resume_point, frame.get("at")) > 0:
        refuse_place(s, frame, ", and this spec has more or fewer places of that name")
    return -1


def has_lost_pieces(s):
    for name in list(s.sources):
        if len(s.sources.get(as_text(name)).get("rows")) < s.sources.get(
            as_text(name)
        ).get("count"):
            return True
    return False


def load_locals(s, frame, layout):
    naming = 5 if frame.get("mark") is None else 0
    like = {}
    for local in layout:
        like[as_text(local[naming])] = 0
    saved = matched(s, frame.get("locals"), like, "waiting", False)
    for local_2 in layout:
        name = as_text(local_2[naming])
        kept = saved.get(name)
        if is_absent(s, kept):
            kept = local_2[4]
            if kept is None:
                refuse_place(s, frame, ", which now needs the local '" + name + "'")
        values = kept if local_2[3] > 0 else [kept]
        expect(
            s,
            shape(values) == SHAPE_LIST and len(values) == max(1, local_2[3]),
            "waiting",
        )
        misfits = s.misfits
        for value in values:
            load_kept(s, local_2[1], value, name)
        if s.misfits > misfits:
            refuse_place(
                s,
                frame,
                ", and this spec no longer has what the local '" + name + "' holds",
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


def load_notes_card(s, like, saved):
    notes = fitting_notes_card(s, like, saved)
    for number in range(12):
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
    glance_at_card(s, s.supply)
    glance_at_card(s, s.table)
    glance_at_card(s, s.heap)
    glance_at_card(s, s.north_deck)
    glance_at_card(s, s.north_hand)
    glance_at_card(s, s.north_aside)
    glance_at_card(s, s.north_discard)
    glance_at_card(s, s.north_gains)
    glance_at_card(s, s.east_deck)
    glance_at_card(s, s.east_hand)
    glance_at_card(s, s.east_aside)
    glance_at_card(s, s.east_discard)
    glance_at_card(s, s.east_gains)
    glance_at_card(s, s.south_deck)
    glance_at_card(s, s.south_hand)
    glance_at_card(s, s.south_aside)
    glance_at_card(s, s.south_discard)
    glance_at_card(s, s.south_gains)
    glance_at_card(s, s.west_deck)
    glance_at_card(s, s.west_hand)
    glance_at_card(s, s.west_aside)
    glance_at_card(s, s.west_discard)
    glance_at_card(s, s.west_gains)
    glance_at_card(s, s.removed_card)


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


def list_known_card(s, zone, seat, found):
    found.clear()
    for piece in zone:
        if highest_note_card(s, piece, seat) == SEEN:
            found.append(piece)
    placed = len(found)
    for loose in zone:
        if highest_note_card(s, loose, seat) == SEEN + 1:
            found.append(loose)
            at = len(found) - 1
            while at > placed and sorts_before_card(s, loose, found[at - 1]):
                found[at] = found[at - 1]
                at -= 1
            found[at] = loose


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


def restore_frame(s):
    card_base = next_number(s)
    s.card_cursor = card_base + 0
    seat_base = next_number(s)
    s.seat_cursor = seat_base + 0
    unpack_state_in_place(s)
    s.steps = next_number(s)
    s.stream = next_number(s)
    s.run = next_number(s)
    s.opcode = next_number(s)
    s.word = next_number(s)
    s.index0 = next_number(s)
    s.options.clear()
    for at in range(next_number(s)):
        s.options.append(0)
        s.options[at] = next_number(s)
    s.query_steps = next_number(s)
    s.passed.clear()
    for at_2 in range(next_number(s)):
        s.passed.append(0)
        s.passed[at_2] = next_number(s)
    s.imagining = next_number(s) != 0
    s.in_playout = next_number(s) != 0
    s.omitted.clear()
    for at_3 in range(next_number(s)):
        s.omitted.append(0)
        s.omitted[at_3] = next_number(s)
    s.scoring = next_number(s) != 0
    s.peeked = next_number(s) != 0
    s.is_watched = next_number(s) != 0
    s.watcher = next_number(s)
    s.deriving = next_number(s)
    s.to_observe_chance.clear()
    for at_4 in range(next_number(s)):
        s.to_observe_chance.append(0)
        s.to_observe_chance[at_4] = next_number(s)
    s.to_tabulate_chance.clear()
    for at_5 in range(next_number(s)):
        s.to_tabulate_chance.append(0)
        s.to_tabulate_chance[at_5] = next_number(s)
    s.rotation = next_number(s)
    s.to_observe_kingdom.clear()
    for at_6 in range(next_number(s)):
        s.to_observe_kingdom.append(0)
        s.to_observe_kingdom[at_6] = next_number(s)
    s.to_tabulate_kingdom.clear()
    for at_7 in range(next_number(s)):
        s.to_tabulate_kingdom.append(0)
        s.to_tabulate_kingdom[at_7] = next_number(s)
    s.to_observe_medley.clear()
    for at_8 in range(next_number(s)):
        s.to_observe_medley.append(0)
        s.to_observe_medley[at_8] = next_number(s)
    s.to_tabulate_medley.clear()
    for at_9 in range(next_number(s)):
        s.to_tabulate_medley.append(0)
        s.to_tabulate_medley[at_9] = next_number(s)
    s.to_observe_crowd.clear()
    for at_10 in range(next_number(s)):
        s.to_observe_crowd.append(0)
        s.to_observe_crowd[at_10] = next_number(s)
    s.to_tabulate_crowd.clear()
    for at_11 in range(next_number(s)):
        s.to_tabulate_crowd.append(0)
        s.to_tabulate_crowd[at_11] = next_number(s)
    del s.card_kept[card_base:]
    del s.seat_kept[seat_base:]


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


def is_design_card(s, piece, index):
    return piece is not None and piece.design.index == index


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


def begin_thought(s, count, favourite, playouts, seed, seat, seats, aim):
    s.has_favourite = favourite >= 0
    s.playouts_left = playouts
    s.thinker = seat
    s.aim = aim
    s.enough = (
        FULL if aim == AIM_TEST or aim == AIM_FIRST_PLACE and seats > 1 else LARGEST + 1
    )
    s.deal = 0
    s.played = 0
    s.goal_unit = 1
    s.margins = 0
    s.usual_margin = 0
    s.has_met_luck = False
    clear_tree(s, playouts, seats)
    first = favourite if favourite >= 0 else remainder(seed, count)
    tried = max(1, min(count, playouts, MOST_CANDIDATES))
    s.candidates.clear()
    s.contenders.clear()
    s.leads.clear()
    s.squared_leads.clear()
    for index in range(tried):
        s.candidates.append(remainder(first + divide(index * count, tried), count))
        s.contenders.append(index)
        s.leads.append(0)
        s.squared_leads.append(0)
    new_node(s, 0, tried)
    s.turn = 0
    plan_rounds(s)


def checkpoint(s):
    if s.checkpoints == 0:
        s.kept_lines = s.lines
        s.kept_ledger = s.ledger
        s.lines = []
        s.ledger = []
    start__ = len(s.packed)
    keep_frame(s)
    s.packed.append(start__)
    s.checkpoints += 1


def next_trial(s):
    if s.playouts_left <= 0 or s.tree[SOLUTION] >= 0 or len(s.candidates) == 1:
        return -1
    if not is_in_rounds(s):
        s.deal += 1
        s.usual_margin = divide(s.margins, s.played)
        s.trial = best_edge(s, 0, s.thinker)
    else:
        if s.turn == len(s.contenders):
            end_round(s)
        if s.turn == 0 and s.playouts_left < len(s.contenders):
            return -1
        s.trial = s.contenders[s.turn]
        s.turn += 1
    s.playouts_left -= 1
    s.node = 0
    s.mover = s.thinker
    s.has_grown = False
    take_edge(s, s.trial)
    return s.candidates[s.trial]


def deal_number(s):
    return s.deal


def rewind(s):
    s.cursor = s.packed[len(s.packed) - 1]
    restore_frame_stays(s)
    s.lines = []
    s.ledger = []


def conclusion(s):
    best = s.tree[SOLUTION]
    if (
        best >= 0
        and mean_of(s, best) < s.enough
        and s.aim != AIM_NUMBER
        and len(s.worths) > 1
    ):
        best = hardest_to_answer(s, mean_of(s, best))
    if best < 0 and s.has_met_luck:
        rank_contenders(s)
        best = s.contenders[min(1 if s.has_favourite else 0, len(s.contenders) - 1)]
        if s.has_favourite and not leads_clearly(s, best):
            best = 0
    elif best < 0:
        best = most_trusted(s)
    return s.candidates[
        0 if s.has_favourite and mean_of(s, best) <= mean_of(s, 0) else best
    ]


def in_range(s, index, length, site):
    if index < 0 or index >= length:
        raise Fault("badIndex", site)
    return index


def listed_zone_card(s, zone):
    if s.previewing != PREVIEWING_NOTHING and is_unshown_card(s, zone):
        passes_in_views(s)
    elif s.previewing == PREVIEWING_RULES and is_personal_card(s, zone):
        mine = s.sights.get("before").get("zones").get(as_text(zone_name_card(s, zone)))
        if mine is None:
            doubt(s)
    return zone


def knows_card(s, piece, seat, site):
    if piece is None or piece.zone is not None and sees_card(s, piece.zone, seat):
        return True
    require_notes(s, site)
    return highest_note_card(s, piece, seat) == SEEN


def title_of_card(s, piece):
    return "none" if piece is None else TABLE_title_of_card[piece.design.index]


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
    pack_zone_card(s, s.supply)
    pack_zone_card(s, s.table)
    pack_zone_card(s, s.heap)
    pack_zone_card(s, s.north_deck)
    pack_zone_card(s, s.north_hand)
    pack_zone_card(s, s.north_aside)
    pack_zone_card(s, s.north_discard)
    pack_zone_card(s, s.north_gains)
    pack_zone_card(s, s.east_deck)
    pack_zone_card(s, s.east_hand)
    pack_zone_card(s, s.east_aside)
    pack_zone_card(s, s.east_discard)
    pack_zone_card(s, s.east_gains)
    pack_zone_card(s, s.south_deck)
    pack_zone_card(s, s.south_hand)
    pack_zone_card(s, s.south_aside)
    pack_zone_card(s, s.south_discard)
    pack_zone_card(s, s.south_gains)
    pack_zone_card(s, s.west_deck)
    pack_zone_card(s, s.west_hand)
    pack_zone_card(s, s.west_aside)
    pack_zone_card(s, s.west_discard)
    pack_zone_card(s, s.west_gains)
    pack_zone_seat(s, s.seats)
    pack_zone_card(s, s.gone_card)
    pack_zone_card(s, s.removed_card)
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
    s.packed.append(s.actions)
    s.packed.append(s.buys)
    s.packed.append(s.coins)
    for piece in s.supply:
        s.packed.append(piece.owed)
        s.packed.append(piece.note_0)
        s.packed.append(piece.note_1)
        s.packed.append(piece.note_2)
        s.packed.append(piece.note_3)
    for piece_2 in s.table:
        s.packed.append(piece_2.owed)
        s.packed.append(piece_2.note_0)
        s.packed.append(piece_2.note_1)
        s.packed.append(piece_2.note_2)
        s.packed.append(piece_2.note_3)
    for piece_3 in s.heap:
        s.packed.append(piece_3.owed)
        s.packed.append(piece_3.note_0)
        s.packed.append(piece_3.note_1)
        s.packed.append(piece_3.note_2)
        s.packed.append(piece_3.note_3)
    for piece_4 in s.north_deck:
        s.packed.append(piece_4.owed)
        s.packed.append(piece_4.note_0)
        s.packed.append(piece_4.note_1)
        s.packed.append(piece_4.note_2)
        s.packed.append(piece_4.note_3)
    for piece_5 in s.north_hand:
        s.packed.append(piece_5.owed)
        s.packed.append(piece_5.note_0)
        s.packed.append(piece_5.note_1)
        s.packed.append(piece_5.note_2)
        s.packed.append(piece_5.note_3)
    for piece_6 in s.north_aside:
        s.packed.append(piece_6.owed)
        s.packed.append(piece_6.note_0)
        s.packed.append(piece_6.note_1)
        s.packed.append(piece_6.note_2)
        s.packed.append(piece_6.note_3)
    for piece_7 in s.north_discard:
        s.packed.append(piece_7.owed)
        s.packed.append(piece_7.note_0)
        s.packed.append(piece_7.note_1)
        s.packed.append(piece_7.note_2)
        s.packed.append(piece_7.note_3)
    for piece_8 in s.north_gains:
        s.packed.append(piece_8.owed)
        s.packed.append(piece_8.note_0)
        s.packed.append(piece_8.note_1)
        s.packed.append(piece_8.note_2)
        s.packed.append(piece_8.note_3)
    for piece_9 in s.east_deck:
        s.packed.append(piece_9.owed)
        s.packed.append(piece_9.note_0)
        s.packed.append(piece_9.note_1)
        s.packed.append(piece_9.note_2)
        s.packed.append(piece_9.note_3)
    for piece_10 in s.east_hand:
        s.packed.append(piece_10.owed)
        s.packed.append(piece_10.note_0)
        s.packed.append(piece_10.note_1)
        s.packed.append(piece_10.note_2)
        s.packed.append(piece_10.note_3)
    for piece_11 in s.east_aside:
        s.packed.append(piece_11.owed)
        s.packed.append(piece_11.note_0)
        s.packed.append(piece_11.note_1)
        s.packed.append(piece_11.note_2)
        s.packed.append(piece_11.note_3)
    for piece_12 in s.east_discard:
        s.packed.append(piece_12.owed)
        s.packed.append(piece_12.note_0)
        s.packed.append(piece_12.note_1)
        s.packed.append(piece_12.note_2)
        s.packed.append(piece_12.note_3)
    for piece_13 in s.east_gains:
        s.packed.append(piece_13.owed)
        s.packed.append(piece_13.note_0)
        s.packed.append(piece_13.note_1)
        s.packed.append(piece_13.note_2)
        s.packed.append(piece_13.note_3)
    for piece_14 in s.south_deck:
        s.packed.append(piece_14.owed)
        s.packed.append(piece_14.note_0)
        s.packed.append(piece_14.note_1)
        s.packed.append(piece_14.note_2)
        s.packed.append(piece_14.note_3)
    for piece_15 in s.south_hand:
        s.packed.append(piece_15.owed)
        s.packed.append(piece_15.note_0)
        s.packed.append(piece_15.note_1)
        s.packed.append(piece_15.note_2)
        s.packed.append(piece_15.note_3)
    for piece_16 in s.south_aside:
        s.packed.append(piece_16.owed)
        s.packed.append(piece_16.note_0)
        s.packed.append(piece_16.note_1)
        s.packed.append(piece_16.note_2)
        s.packed.append(piece_16.note_3)
    for piece_17 in s.south_discard:
        s.packed.append(piece_17.owed)
        s.packed.append(piece_17.note_0)
        s.packed.append(piece_17.note_1)
        s.packed.append(piece_17.note_2)
        s.packed.append(piece_17.note_3)
    for piece_18 in s.south_gains:
        s.packed.append(piece_18.owed)
        s.packed.append(piece_18.note_0)
        s.packed.append(piece_18.note_1)
        s.packed.append(piece_18.note_2)
        s.packed.append(piece_18.note_3)
    for piece_19 in s.west_deck:
        s.packed.append(piece_19.owed)
        s.packed.append(piece_19.note_0)
        s.packed.append(piece_19.note_1)
        s.packed.append(piece_19.note_2)
        s.packed.append(piece_19.note_3)
    for piece_20 in s.west_hand:
        s.packed.append(piece_20.owed)
        s.packed.append(piece_20.note_0)
        s.packed.append(piece_20.note_1)
        s.packed.append(piece_20.note_2)
        s.packed.append(piece_20.note_3)
    for piece_21 in s.west_aside:
        s.packed.append(piece_21.owed)
        s.packed.append(piece_21.note_0)
        s.packed.append(piece_21.note_1)
        s.packed.append(piece_21.note_2)
        s.packed.append(piece_21.note_3)
    for piece_22 in s.west_discard:
        s.packed.append(piece_22.owed)
        s.packed.append(piece_22.note_0)
        s.packed.append(piece_22.note_1)
        s.packed.append(piece_22.note_2)
        s.packed.append(piece_22.note_3)
    for piece_23 in s.west_gains:
        s.packed.append(piece_23.owed)
        s.packed.append(piece_23.note_0)
        s.packed.append(piece_23.note_1)
        s.packed.append(piece_23.note_2)
        s.packed.append(piece_23.note_3)
    for piece_24 in s.seats:
        s.packed.append(piece_24.turns)
    for piece_25 in s.gone_card:
        s.packed.append(piece_25.owed)
        s.packed.append(piece_25.note_0)
        s.packed.append(piece_25.note_1)
        s.packed.append(piece_25.note_2)
        s.packed.append(piece_25.note_3)
    for at_2 in range(len(s.tally_card_left)):
        s.packed.append(s.tally_card_left[at_2])
    s.packed.append(len(s.unvisited_card))
    for at_3 in range(len(s.unvisited_card)):
        s.packed.append(piece_number_card(s, s.unvisited_card[at_3]))
    s.packed.append(1 if s.broken_noneLost else 0)
    s.packed.append(piece_number_seat(s, s.conceded))
    s.packed.append(len(s.kept_seat))
    for at_4 in range(len(s.kept_seat)):
        s.packed.append(piece_number_seat(s, s.kept_seat[at_4]))
    for piece_26 in s.removed_card:
        s.packed.append(piece_26.owed)
        s.packed.append(piece_26.note_0)
        s.packed.append(piece_26.note_1)
        s.packed.append(piece_26.note_2)
        s.packed.append(piece_26.note_3)
    s.packed.append(1 if s.flowing else 0)
    s.packed.append(len(s.kept_card))
    for at_5 in range(len(s.kept_card)):
        s.packed.append(piece_number_card(s, s.kept_card[at_5]))
    s.packed.append(len(s.kept_int))
    for at_6 in range(len(s.kept_int)):
        s.packed.append(s.kept_int[at_6])


def drop_frames(s):
    s.packed.clear()
    s.card_kept.clear()
    s.seat_kept.clear()


def list_ids(s, viewer, into):
    list_ids_in_card(s, s.supply, viewer, into)
    list_ids_in_card(s, s.table, viewer, into)
    list_ids_in_card(s, s.heap, viewer, into)
    list_ids_in_card(s, s.north_deck, viewer, into)
    list_ids_in_card(s, s.north_hand, viewer, into)
    list_ids_in_card(s, s.north_aside, viewer, into)
    list_ids_in_card(s, s.north_discard, viewer, into)
    list_ids_in_card(s, s.north_gains, viewer, into)
    list_ids_in_card(s, s.east_deck, viewer, into)
    list_ids_in_card(s, s.east_hand, viewer, into)
    list_ids_in_card(s, s.east_aside, viewer, into)
    list_ids_in_card(s, s.east_discard, viewer, into)
    list_ids_in_card(s, s.east_gains, viewer, into)
    list_ids_in_card(s, s.south_deck, viewer, into)
    list_ids_in_card(s, s.south_hand, viewer, into)
    list_ids_in_card(s, s.south_aside, viewer, into)
    list_ids_in_card(s, s.south_discard, viewer, into)
    list_ids_in_card(s, s.south_gains, viewer, into)
    list_ids_in_card(s, s.west_deck, viewer, into)
    list_ids_in_card(s, s.west_hand, viewer, into)
    list_ids_in_card(s, s.west_aside, viewer, into)
    list_ids_in_card(s, s.west_discard, viewer, into)
    list_ids_in_card(s, s.west_gains, viewer, into)
    list_ids_in_card(s, s.removed_card, viewer, into)


def clear_zones(s):
    s.supply.clear()
    s.table.clear()
    s.heap.clear()
    s.north_deck.clear()
    s.north_hand.clear()
    s.north_aside.clear()
    s.north_discard.clear()
    s.north_gains.clear()
    s.east_deck.clear()
    s.east_hand.clear()
    s.east_aside.clear()
    s.east_discard.clear()
    s.east_gains.clear()
    s.south_deck.clear()
    s.south_hand.clear()
    s.south_aside.clear()
    s.south_discard.clear()
    s.south_gains.clear()
    s.west_deck.clear()
    s.west_hand.clear()
    s.west_aside.clear()
    s.west_discard.clear()
    s.west_gains.clear()
    s.seats.clear()
    s.gone_card.clear()
    s.removed_card.clear()
    s.pieces = 0


def unpack_state(s):
    unpack_zone_card(s, s.supply)
    unpack_zone_card(s, s.table)
    unpack_zone_card(s, s.heap)
    unpack_zone_card(s, s.north_deck)
    unpack_zone_card(s, s.north_hand)
    unpack_zone_card(s, s.north_aside)
    unpack_zone_card(s, s.north_discard)
    unpack_zone_card(s, s.north_gains)
    unpack_zone_card(s, s.east_deck)
    unpack_zone_card(s, s.east_hand)
    unpack_zone_card(s, s.east_aside)
    unpack_zone_card(s, s.east_discard)
    unpack_zone_card(s, s.east_gains)
    unpack_zone_card(s, s.south_deck)
    unpack_zone_card(s, s.south_hand)
    unpack_zone_card(s, s.south_aside)
    unpack_zone_card(s, s.south_discard)
    unpack_zone_card(s, s.south_gains)
    unpack_zone_card(s, s.west_deck)
    unpack_zone_card(s, s.west_hand)
    unpack_zone_card(s, s.west_aside)
    unpack_zone_card(s, s.west_discard)
    unpack_zone_card(s, s.west_gains)
    unpack_zone_seat(s, s.seats)
    unpack_zone_card(s, s.gone_card)
    unpack_zone_card(s, s.removed_card)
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
    s.actions = next_number(s)
    s.buys = next_number(s)
    s.coins = next_number(s)
    for piece in s.supply:
        piece.owed = next_number(s)
        piece.note_0 = next_number(s)
        piece.note_1 = next_number(s)
        piece.note_2 = next_number(s)
        piece.note_3 = next_number(s)
    for piece_2 in s.table:
        piece_2.owed = next_number(s)
        piece_2.note_0 = next_number(s)
        piece_2.note_1 = next_number(s)
        piece_2.note_2 = next_number(s)
        piece_2.note_3 = next_number(s)
    for piece_3 in s.heap:
        piece_3.owed = next_number(s)
        piece_3.note_0 = next_number(s)
        piece_3.note_1 = next_number(s)
        piece_3.note_2 = next_number(s)
        piece_3.note_3 = next_number(s)
    for piece_4 in s.north_deck:
        piece_4.owed = next_number(s)
        piece_4.note_0 = next_number(s)
        piece_4.note_1 = next_number(s)
        piece_4.note_2 = next_number(s)
        piece_4.note_3 = next_number(s)
    for piece_5 in s.north_hand:
        piece_5.owed = next_number(s)
        piece_5.note_0 = next_number(s)
        piece_5.note_1 = next_number(s)
        piece_5.note_2 = next_number(s)
        piece_5.note_3 = next_number(s)
    for piece_6 in s.north_aside:
        piece_6.owed = next_number(s)
        piece_6.note_0 = next_number(s)
        piece_6.note_1 = next_number(s)
        piece_6.note_2 = next_number(s)
        piece_6.note_3 = next_number(s)
    for piece_7 in s.north_discard:
        piece_7.owed = next_number(s)
        piece_7.note_0 = next_number(s)
        piece_7.note_1 = next_number(s)
        piece_7.note_2 = next_number(s)
        piece_7.note_3 = next_number(s)
    for piece_8 in s.north_gains:
        piece_8.owed = next_number(s)
        piece_8.note_0 = next_number(s)
        piece_8.note_1 = next_number(s)
        piece_8.note_2 = next_number(s)
        piece_8.note_3 = next_number(s)
    for piece_9 in s.east_deck:
        piece_9.owed = next_number(s)
        piece_9.note_0 = next_number(s)
        piece_9.note_1 = next_number(s)
        piece_9.note_2 = next_number(s)
        piece_9.note_3 = next_number(s)
    for piece_10 in s.east_hand:
        piece_10.owed = next_number(s)
        piece_10.note_0 = next_number(s)
        piece_10.note_1 = next_number(s)
        piece_10.note_2 = next_number(s)
        piece_10.note_3 = next_number(s)
    for piece_11 in s.east_aside:
        piece_11.owed = next_number(s)
        piece_11.note_0 = next_number(s)
        piece_11.note_1 = next_number(s)
        piece_11.note_2 = next_number(s)
        piece_11.note_3 = next_number(s)
    for piece_12 in s.east_discard:
        piece_12.owed = next_number(s)
        piece_12.note_0 = next_number(s)
        piece_12.note_1 = next_number(s)
        piece_12.note_2 = next_number(s)
        piece_12.note_3 = next_number(s)
    for piece_13 in s.east_gains:
        piece_13.owed = next_number(s)
        piece_13.note_0 = next_number(s)
        piece_13.note_1 = next_number(s)
        piece_13.note_2 = next_number(s)
        piece_13.note_3 = next_number(s)
    for piece_14 in s.south_deck:
        piece_14.owed = next_number(s)
        piece_14.note_0 = next_number(s)
        piece_14.note_1 = next_number(s)
        piece_14.note_2 = next_number(s)
        piece_14.note_3 = next_number(s)
    for piece_15 in s.south_hand:
        piece_15.owed = next_number(s)
        piece_15.note_0 = next_number(s)
        piece_15.note_1 = next_number(s)
        piece_15.note_2 = next_number(s)
        piece_15.note_3 = next_number(s)
    for piece_16 in s.south_aside:
        piece_16.owed = next_number(s)
        piece_16.note_0 = next_number(s)
        piece_16.note_1 = next_number(s)
        piece_16.note_2 = next_number(s)
        piece_16.note_3 = next_number(s)
    for piece_17 in s.south_discard:
        piece_17.owed = next_number(s)
        piece_17.note_0 = next_number(s)
        piece_17.note_1 = next_number(s)
        piece_17.note_2 = next_number(s)
        piece_17.note_3 = next_number(s)
    for piece_18 in s.south_gains:
        piece_18.owed = next_number(s)
        piece_18.note_0 = next_number(s)
        piece_18.note_1 = next_number(s)
        piece_18.note_2 = next_number(s)
        piece_18.note_3 = next_number(s)
    for piece_19 in s.west_deck:
        piece_19.owed = next_number(s)
        piece_19.note_0 = next_number(s)
        piece_19.note_1 = next_number(s)
        piece_19.note_2 = next_number(s)
        piece_19.note_3 = next_number(s)
    for piece_20 in s.west_hand:
        piece_20.owed = next_number(s)
        piece_20.note_0 = next_number(s)
        piece_20.note_1 = next_number(s)
        piece_20.note_2 = next_number(s)
        piece_20.note_3 = next_number(s)
    for piece_21 in s.west_aside:
        piece_21.owed = next_number(s)
        piece_21.note_0 = next_number(s)
        piece_21.note_1 = next_number(s)
        piece_21.note_2 = next_number(s)
        piece_21.note_3 = next_number(s)
    for piece_22 in s.west_discard:
        piece_22.owed = next_number(s)
        piece_22.note_0 = next_number(s)
        piece_22.note_1 = next_number(s)
        piece_22.note_2 = next_number(s)
        piece_22.note_3 = next_number(s)
    for piece_23 in s.west_gains:
        piece_23.owed = next_number(s)
        piece_23.note_0 = next_number(s)
        piece_23.note_1 = next_number(s)
        piece_23.note_2 = next_number(s)
        piece_23.note_3 = next_number(s)
    for piece_24 in s.seats:
        piece_24.turns = next_number(s)
    for piece_25 in s.gone_card:
        piece_25.owed = next_number(s)
        piece_25.note_0 = next_number(s)
        piece_25.note_1 = next_number(s)
        piece_25.note_2 = next_number(s)
        piece_25.note_3 = next_number(s)
    for at_2 in range(len(s.tally_card_left)):
        s.tally_card_left[at_2] = next_number(s)
    s.unvisited_card.clear()
    for at_3 in range(next_number(s)):
        s.unvisited_card.append(None)
        s.unvisited_card[at_3] = next_piece_card(s, s.every_card)
    s.broken_noneLost = next_number(s) != 0
    s.conceded = next_piece_seat(s, s.every_seat)
    s.kept_seat.clear()
    for at_4 in range(next_number(s)):
        s.kept_seat.append(None)
        s.kept_seat[at_4] = next_piece_seat(s, s.every_seat)
    for piece_26 in s.removed_card:
        piece_26.owed = next_number(s)
        piece_26.note_0 = next_number(s)
        piece_26.note_1 = next_number(s)
        piece_26.note_2 = next_number(s)
        piece_26.note_3 = next_number(s)
    s.flowing = next_number(s) != 0
    s.kept_card.clear()
    for at_5 in range(next_number(s)):
        s.kept_card.append(None)
        s.kept_card[at_5] = next_piece_card(s, s.every_card)
    s.kept_int.clear()
    for at_6 in range(next_number(s)):
        s.kept_int.append(0)
        s.kept_int[at_6] = next_number(s)


def read_ids(s, viewer, ids):
    read_ids_in_card(s, s.supply, viewer, ids)
    read_ids_in_card(s, s.table, viewer, ids)
    read_ids_in_card(s, s.heap, viewer, ids)
    read_ids_in_card(s, s.north_deck, viewer, ids)
    read_ids_in_card(s, s.north_hand, viewer, ids)
    read_ids_in_card(s, s.north_aside, viewer, ids)
    read_ids_in_card(s, s.north_discard, viewer, ids)
    read_ids_in_card(s, s.north_gains, viewer, ids)
    read_ids_in_card(s, s.east_deck, viewer, ids)
    read_ids_in_card(s, s.east_hand, viewer, ids)
    read_ids_in_card(s, s.east_aside, viewer, ids)
    read_ids_in_card(s, s.east_discard, viewer, ids)
    read_ids_in_card(s, s.east_gains, viewer, ids)
    read_ids_in_card(s, s.south_deck, viewer, ids)
    read_ids_in_card(s, s.south_hand, viewer, ids)
    read_ids_in_card(s, s.south_aside, viewer, ids)
    read_ids_in_card(s, s.south_discard, viewer, ids)
    read_ids_in_card(s, s.south_gains, viewer, ids)
    read_ids_in_card(s, s.west_deck, viewer, ids)
    read_ids_in_card(s, s.west_hand, viewer, ids)
    read_ids_in_card(s, s.west_aside, viewer, ids)
    read_ids_in_card(s, s.west_discard, viewer, ids)
    read_ids_in_card(s, s.west_gains, viewer, ids)
    read_ids_in_card(s, s.removed_card, viewer, ids)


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


def save_frames(s):
    frames = []
    cursors = {}
    for point in s.waiting:
        kept = {}
        for local in TABLE_frame[point][2]:
            stack = as_text(local[2])
            start__ = 0 if cursors.get(stack) is None else cursors.get(stack)
            values = []
            for offset in range(max(1, local[3])):
                values.append(save_kept(s, local[1], start__ + offset))
            cursors[stack] = start__ + len(values)
            kept[as_text(local[0])] = values if local[3] > 0 else values[0]
        frames.append(
            {
                "at": TABLE_resume_point[point],
                "mark": TABLE_frame[point][3],
                "locals": kept,
            }
        )
    return frames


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
    for number in range(12):
        for piece in hiding_card(s, like, number):
            for seat in range(4):
                if note_of_card(s, piece, seat) != BLANK and not sees_card(
                    s, piece.zone, seat
                ):
                    return False
    return len(s.gone_card) == 0


def zone_name_card(s, zone):
    if zone is s.supply:
        return "supply"
    if zone is s.table:
        return "table"
    if zone is s.heap:
        return "heap"
    if zone is s.north_deck:
        return "north.deck"
    if zone is s.north_hand:
        return "north.hand"
    if zone is s.north_aside:
        return "north.aside"
    if zone is s.north_discard:
        return "north.discard"
    if zone is s.north_gains:
        return "north.gains"
    if zone is s.east_deck:
        return "east.deck"
    if zone is s.east_hand:
        return "east.hand"
    if zone is s.east_aside:
        return "east.aside"
    if zone is s.east_discard:
        return "east.discard"
    if zone is s.east_gains:
        return "east.gains"
    if zone is s.south_deck:
        return "south.deck"
    if zone is s.south_hand:
        return "south.hand"
    if zone is s.south_aside:
        return "south.aside"
    if zone is s.south_discard:
        return "south.discard"
    if zone is s.south_gains:
        return "south.gains"
    if zone is s.west_deck:
        return "west.deck"
    if zone is s.west_hand:
        return "west.hand"
    if zone is s.west_aside:
        return "west.aside"
    if zone is s.west_discard:
        return "west.discard"
    if zone is s.west_gains:
        return "west.gains"
    if zone is s.removed_card:
        return "removed card"
    return None


def hiding_card(s, like, number):
    if number == 0:
        return s.north_deck
    elif number == 1:
        return s.north_hand
    elif number == 2:
        return s.north_aside
    elif number == 3:
        return s.east_deck
    elif number == 4:
        return s.east_hand
    elif number == 5:
        return s.east_aside
    elif number == 6:
        return s.south_deck
    elif number == 7:
        return s.south_hand
    elif number == 8:
        return s.south_aside
    elif number == 9:
        return s.west_deck
    elif number == 10:
        return s.west_hand
    elif number == 11:
        return s.west_aside
    else:
        return s.gone_card


def notes_in_card(s, zone):
    rows = []
    for piece in zone:
        row = []
        for seat in range(4):
            row.append(note_of_card(s, piece, seat))
        rows.append(row)
    return rows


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


def expect_list(s, value, fewest, most, what):
    expect(
        s,
        shape(value) == SHAPE_LIST and len(value) >= fewest and len(value) <= most,
        what,
    )


def needed_piece_card(s, like, value, what):
    misfits = s.misfits
    piece = read_piece_card(s, like, value, None, what)
    if s.misfits > misfits:
        raise ValueError(
            "the save waits with a piece in " + what + " that this spec no longer has"
        )
    return piece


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


def find_name(s, names, name):
    number = position(names, name)
    return number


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


def load_kept(s, sort, value, what):
    if sort == 0:
        s.kept_seat.append(read_piece_seat(s, s.every_seat, value, None, what))
    elif sort == 1:
        s.kept_card.append(read_piece_card(s, s.every_card, value, None, what))
    elif sort == 2:
        s.kept_int.append(read_int(s, value, 0, what))
    elif sort == 3:
        s.kept_int.append(read_member(s, TABLE_zone_of_card, value, 0, what))


def read_dice_word(s, value, most, what):
    expect(s, shape(value) == SHAPE_INT and value >= 0 and value <= most, what)
    return value


def fitting_notes_card(s, like, saved):
    if shape(saved) != SHAPE_RECORD or shape(saved.get("notes")) != SHAPE_RECORD:
        return None
    zones = {}
    for number in range(12):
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
        if len(rows) > 0 and shape(rows[0]) == SHAPE_LIST and len(rows[0]) != 4:
            return None
    return notes


def read_notes_card(s, zone, rows):
    for index in range(len(zone)):
        for seat in range(4):
            note = BLANK
            if rows is not None:
                expect_list(s, rows[index], 4, 4, "knowledge")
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


def glance_at_card(s, zone):
    for piece in zone:
        number = good_id_card(s, piece, viewer_of(s, s.viewer))
        if number > 0:
            fields = plain_fields_card(s, piece, s.viewer)
            earlier = s.glanced[1].get(str(number))
            s.glanced[1][str(number)] = fields
            if earlier is not None and not same_data(s, earlier, fields):
                s.happenings.append(about_card(s, piece, "altered", number))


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


def piece_id_seat(s, piece):
    return None


def title_of_seat(s, piece):
    return "none" if piece is None else TABLE_title_of_seat[piece.design.index]


def sees_card(s, zone, seat):
    seer = seer_of_card(s, zone)
    return seer == SEER_ALL or seer == seat


def index_of_card(s, piece):
    if piece is None or piece.zone is None or piece.zone is s.every_card:
        return -1
    return piece.zone.index(piece)


def highest_note_card(s, piece, seat):
    if seat != SEER_ALL:
        return note_of_card(s, piece, seat)
    highest = SEEN
    for each in range(4):
        highest = max(highest, note_of_card(s, piece, each))
    return highest


def sorts_before_card(s, first, second):
    if first.design.index != second.design.index:
        return first.design.index < second.design.index
    if first.owed != second.owed:
        return first.owed < second.owed
    return False


def design_name_card(s, piece):
    return None if piece is None else TABLE_kind_card[piece.design.index]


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


def take_step(s, site):
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)
    if s.is_telling:
        glance(s)


def next_number(s):
    s.cursor += 1
    return s.packed[s.cursor - 1]


def unpack_state_in_place(s):
    unpack_zone_card_in_place(s, s.supply)
    unpack_zone_card_in_place(s, s.table)
    unpack_zone_card_in_place(s, s.heap)
    unpack_zone_card_in_place(s, s.north_deck)
    unpack_zone_card_in_place(s, s.north_hand)
    unpack_zone_card_in_place(s, s.north_aside)
    unpack_zone_card_in_place(s, s.north_discard)
    unpack_zone_card_in_place(s, s.north_gains)
    unpack_zone_card_in_place(s, s.east_deck)
    unpack_zone_card_in_place(s, s.east_hand)
    unpack_zone_card_in_place(s, s.east_aside)
    unpack_zone_card_in_place(s, s.east_discard)
    unpack_zone_card_in_place(s, s.east_gains)
    unpack_zone_card_in_place(s, s.south_deck)
    unpack_zone_card_in_place(s, s.south_hand)
    unpack_zone_card_in_place(s, s.south_aside)
    unpack_zone_card_in_place(s, s.south_discard)
    unpack_zone_card_in_place(s, s.south_gains)
    unpack_zone_card_in_place(s, s.west_deck)
    unpack_zone_card_in_place(s, s.west_hand)
    unpack_zone_card_in_place(s, s.west_aside)
    unpack_zone_card_in_place(s, s.west_discard)
    unpack_zone_card_in_place(s, s.west_gains)
    unpack_zone_seat_in_place(s, s.seats)
    unpack_zone_card_in_place(s, s.gone_card)
    unpack_zone_card_in_place(s, s.removed_card)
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
    s.actions = next_number(s)
    s.buys = next_number(s)
    s.coins = next_number(s)
    for piece in s.supply:
        piece.owed = next_number(s)
        piece.note_0 = next_number(s)
        piece.note_1 = next_number(s)
        piece.note_2 = next_number(s)
        piece.note_3 = next_number(s)
    for piece_2 in s.table:
        piece_2.owed = next_number(s)
        piece_2.note_0 = next_number(s)
        piece_2.note_1 = next_number(s)
        piece_2.note_2 = next_number(s)
        piece_2.note_3 = next_number(s)
    for piece_3 in s.heap:
        piece_3.owed = next_number(s)
        piece_3.note_0 = next_number(s)
        piece_3.note_1 = next_number(s)
        piece_3.note_2 = next_number(s)
        piece_3.note_3 = next_number(s)
    for piece_4 in s.north_deck:
        piece_4.owed = next_number(s)
        piece_4.note_0 = next_number(s)
        piece_4.note_1 = next_number(s)
        piece_4.note_2 = next_number(s)
        piece_4.note_3 = next_number(s)
    for piece_5 in s.north_hand:
        piece_5.owed = next_number(s)
        piece_5.note_0 = next_number(s)
        piece_5.note_1 = next_number(s)
        piece_5.note_2 = next_number(s)
        piece_5.note_3 = next_number(s)
    for piece_6 in s.north_aside:
        piece_6.owed = next_number(s)
        piece_6.note_0 = next_number(s)
        piece_6.note_1 = next_number(s)
        piece_6.note_2 = next_number(s)
        piece_6.note_3 = next_number(s)
    for piece_7 in s.north_discard:
        piece_7.owed = next_number(s)
        piece_7.note_0 = next_number(s)
        piece_7.note_1 = next_number(s)
        piece_7.note_2 = next_number(s)
        piece_7.note_3 = next_number(s)
    for piece_8 in s.north_gains:
        piece_8.owed = next_number(s)
        piece_8.note_0 = next_number(s)
        piece_8.note_1 = next_number(s)
        piece_8.note_2 = next_number(s)
        piece_8.note_3 = next_number(s)
    for piece_9 in s.east_deck:
        piece_9.owed = next_number(s)
        piece_9.note_0 = next_number(s)
        piece_9.note_1 = next_number(s)
        piece_9.note_2 = next_number(s)
        piece_9.note_3 = next_number(s)
    for piece_10 in s.east_hand:
        piece_10.owed = next_number(s)
        piece_10.note_0 = next_number(s)
        piece_10.note_1 = next_number(s)
        piece_10.note_2 = next_number(s)
        piece_10.note_3 = next_number(s)
    for piece_11 in s.east_aside:
        piece_11.owed = next_number(s)
        piece_11.note_0 = next_number(s)
        piece_11.note_1 = next_number(s)
        piece_11.note_2 = next_number(s)
        piece_11.note_3 = next_number(s)
    for piece_12 in s.east_discard:
        piece_12.owed = next_number(s)
        piece_12.note_0 = next_number(s)
        piece_12.note_1 = next_number(s)
        piece_12.note_2 = next_number(s)
        piece_12.note_3 = next_number(s)
    for piece_13 in s.east_gains:
        piece_13.owed = next_number(s)
        piece_13.note_0 = next_number(s)
        piece_13.note_1 = next_number(s)
        piece_13.note_2 = next_number(s)
        piece_13.note_3 = next_number(s)
    for piece_14 in s.south_deck:
        piece_14.owed = next_number(s)
        piece_14.note_0 = next_number(s)
        piece_14.note_1 = next_number(s)
        piece_14.note_2 = next_number(s)
        piece_14.note_3 = next_number(s)
    for piece_15 in s.south_hand:
        piece_15.owed = next_number(s)
        piece_15.note_0 = next_number(s)
        piece_15.note_1 = next_number(s)
        piece_15.note_2 = next_number(s)
        piece_15.note_3 = next_number(s)
    for piece_16 in s.south_aside:
        piece_16.owed = next_number(s)
        piece_16.note_0 = next_number(s)
        piece_16.note_1 = next_number(s)
        piece_16.note_2 = next_number(s)
        piece_16.note_3 = next_number(s)
    for piece_17 in s.south_discard:
        piece_17.owed = next_number(s)
        piece_17.note_0 = next_number(s)
        piece_17.note_1 = next_number(s)
        piece_17.note_2 = next_number(s)
        piece_17.note_3 = next_number(s)
    for piece_18 in s.south_gains:
        piece_18.owed = next_number(s)
        piece_18.note_0 = next_number(s)
        piece_18.note_1 = next_number(s)
        piece_18.note_2 = next_number(s)
        piece_18.note_3 = next_number(s)
    for piece_19 in s.west_deck:
        piece_19.owed = next_number(s)
        piece_19.note_0 = next_number(s)
        piece_19.note_1 = next_number(s)
        piece_19.note_2 = next_number(s)
        piece_19.note_3 = next_number(s)
    for piece_20 in s.west_hand:
        piece_20.owed = next_number(s)
        piece_20.note_0 = next_number(s)
        piece_20.note_1 = next_number(s)
        piece_20.note_2 = next_number(s)
        piece_20.note_3 = next_number(s)
    for piece_21 in s.west_aside:
        piece_21.owed = next_number(s)
        piece_21.note_0 = next_number(s)
        piece_21.note_1 = next_number(s)
        piece_21.note_2 = next_number(s)
        piece_21.note_3 = next_number(s)
    for piece_22 in s.west_discard:
        piece_22.owed = next_number(s)
        piece_22.note_0 = next_number(s)
        piece_22.note_1 = next_number(s)
        piece_22.note_2 = next_number(s)
        piece_22.note_3 = next_number(s)
    for piece_23 in s.west_gains:
        piece_23.owed = next_number(s)
        piece_23.note_0 = next_number(s)
        piece_23.note_1 = next_number(s)
        piece_23.note_2 = next_number(s)
        piece_23.note_3 = next_number(s)
    for piece_24 in s.seats:
        piece_24.turns = next_number(s)
    for piece_25 in s.gone_card:
        piece_25.owed = next_number(s)
        piece_25.note_0 = next_number(s)
        piece_25.note_1 = next_number(s)
        piece_25.note_2 = next_number(s)
        piece_25.note_3 = next_number(s)
    for at_2 in range(len(s.tally_card_left)):
        s.tally_card_left[at_2] = next_number(s)
    s.unvisited_card.clear()
    for at_3 in range(next_number(s)):
        s.unvisited_card.append(None)
        s.unvisited_card[at_3] = next_piece_card(s, s.every_card)
    s.broken_noneLost = next_number(s) != 0
    s.conceded = next_piece_seat(s, s.every_seat)
    s.kept_seat.clear()
    for at_4 in range(next_number(s)):
        s.kept_seat.append(None)
        s.kept_seat[at_4] = next_piece_seat(s, s.every_seat)
    for piece_26 in s.removed_card:
        piece_26.owed = next_number(s)
        piece_26.note_0 = next_number(s)
        piece_26.note_1 = next_number(s)
        piece_26.note_2 = next_number(s)
        piece_26.note_3 = next_number(s)
    s.flowing = next_number(s) != 0
    s.kept_card.clear()
    for at_5 in range(next_number(s)):
        s.kept_card.append(None)
        s.kept_card[at_5] = next_piece_card(s, s.every_card)
    s.kept_int.clear()
    for at_6 in range(next_number(s)):
        s.kept_int.append(0)
        s.kept_int[at_6] = next_number(s)


def copy_zone_seat(s, source, zone, site):
    count_pieces(s, len(source), site)
    for index in range(len(source)):
        add_copy_seat(s, source[index], zone)


def good_id_card(s, piece, viewer):
    return (
        id_of_card(s, piece, viewer)
        if is_known_card(s, piece, seat_of_viewer(s, viewer))
        else 0
    )


def viewer_of(s, seat):
    if 5 == 1:
        return 0
    return 4 if seat == SEER_ALL else seat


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


def seer_of_card(s, zone):
    if zone is s.north_deck:
        return SEER_NOBODY
    if zone is s.north_hand:
        return 0
    if zone is s.north_aside:
        return 0
    if zone is s.east_deck:
        return SEER_NOBODY
    if zone is s.east_hand:
        return 1
    if zone is s.east_aside:
        return 1
    if zone is s.south_deck:
        return SEER_NOBODY
    if zone is s.south_hand:
        return 2
    if zone is s.south_aside:
        return 2
    if zone is s.west_deck:
        return SEER_NOBODY
    if zone is s.west_hand:
        return 3
    if zone is s.west_aside:
        return 3
    if zone is s.gone_card:
        return SEER_NOBODY
    return SEER_ALL


def note_removal_card(s, piece):
    note_move_card(s, piece, s.gone_card)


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
        for seat in range(4):
            lot = lot_of_card(s, piece, seat)
            matters = matters or lot >= SHARED and has_lot_card(s, like, seat, lot, 12)
        if matters:
            gone[kept] = piece
            kept += 1
        else:
            piece.zone = None
    del gone[kept:]


def clear_tree(s, playouts, seats):
    s.tree.clear()
    s.trail.clear()
    s.buckets.clear()
    for _ in range(min(2 * max(1, playouts) + 1, MOST_BUCKETS)):
        s.buckets.append(0)
    s.worths.clear()
    s.origins.clear()
    s.worst.clear()
    s.finest.clear()
    for u__2 in range(seats):
        s.worths.append(0)
        s.origins.append(0)
        s.worst.append(0)
        s.finest.append(0)


def new_node(s, key, count):
    s.tree.append(key)
    s.tree.append(count)
    s.tree.append(0)
    s.tree.append(-1)
    for _ in range(count * EDGE):
        s.tree.append(0)


def plan_rounds(s):
    halvings = 1
    left = len(s.contenders)
    while left > 2:
        left = divide(left + 1, 2)
        halvings += 1
    s.rounds_left = max(1, divide(s.playouts_left, halvings * len(s.contenders)))


def keep_frame(s):
    s.packed.append(len(s.card_kept))
    s.packed.append(len(s.seat_kept))
    pack_state(s)
    s.packed.append(s.steps)
    s.packed.append(s.stream)
    s.packed.append(s.run)
    s.packed.append(s.opcode)
    s.packed.append(s.word)
    s.packed.append(s.index0)
    s.packed.append(len(s.options))
    for at in range(len(s.options)):
        s.packed.append(s.options[at])
    s.packed.append(s.query_steps)
    s.packed.append(len(s.passed))
    for at_2 in range(len(s.passed)):
        s.packed.append(s.passed[at_2])
    s.packed.append(1 if s.imagining else 0)
    s.packed.append(1 if s.in_playout else 0)
    s.packed.append(len(s.omitted))
    for at_3 in range(len(s.omitted)):
        s.packed.append(s.omitted[at_3])
    s.packed.append(1 if s.scoring else 0)
    s.packed.append(1 if s.peeked else 0)
    s.packed.append(1 if s.is_watched else 0)
    s.packed.append(s.watcher)
    s.packed.append(s.deriving)
    s.packed.append(len(s.to_observe_chance))
    for at_4 in range(len(s.to_observe_chance)):
        s.packed.append(s.to_observe_chance[at_4])
    s.packed.append(len(s.to_tabulate_chance))
    for at_5 in range(len(s.to_tabulate_chance)):
        s.packed.append(s.to_tabulate_chance[at_5])
    s.packed.append(s.rotation)
    s.packed.append(len(s.to_observe_kingdom))
    for at_6 in range(len(s.to_observe_kingdom)):
        s.packed.append(s.to_observe_kingdom[at_6])
    s.packed.append(len(s.to_tabulate_kingdom))
    for at_7 in range(len(s.to_tabulate_kingdom)):
        s.packed.append(s.to_tabulate_kingdom[at_7])
    s.packed.append(len(s.to_observe_medley))
    for at_8 in range(len(s.to_observe_medley)):
        s.packed.append(s.to_observe_medley[at_8])
    s.packed.append(len(s.to_tabulate_medley))
    for at_9 in range(len(s.to_tabulate_medley)):
        s.packed.append(s.to_tabulate_medley[at_9])
    s.packed.append(len(s.to_observe_crowd))
    for at_10 in range(len(s.to_observe_crowd)):
        s.packed.append(s.to_observe_crowd[at_10])
    s.packed.append(len(s.to_tabulate_crowd))
    for at_11 in range(len(s.to_tabulate_crowd)):
        s.packed.append(s.to_tabulate_crowd[at_11])


def begin_forgetting_card(s, like, site):
    require_notes(s, site)
    s.ranked = 0
    for number in range(12):
        for piece in hiding_card(s, like, number):
            piece.rank = 0


def forget_place_card(s, piece, seat):
    is_unseen = (
        piece is not None
        and piece.zone is not None
        and not sees_card(s, piece.zone, seat)
    )
    if is_unseen and is_loose_card(s, piece, seat) and piece.rank == 0:
        mingle_card(s, piece.zone, seat, SEEN)
        s.ranked += 1
        piece.rank = s.ranked


def forget_faces_card(s, like, seat):
    s.card_is_jumbled = False
    for number in range(12):
        sort_loose_card(s, hiding_card(s, like, number), seat)
    s.card_places.clear()
    for number_2 in range(12):
        for piece in hiding_card(s, like, number_2):
            if lot_of_card(s, piece, seat) >= SHARED:
                gather_lot_card(s, like, seat, lot_of_card(s, piece, seat))
    for number_3 in range(12):
        for each in hiding_card(s, like, number_3):
            for other in range(4):
                set_note_card(
                    s,
                    each,
                    other,
                    2 * ALONE
                    + (1 if other == seat and is_loose_card(s, each, seat) else 0),
                )


def is_in_rounds(s):
    return s.has_met_luck or s.played < len(s.candidates)


def best_edge(s, node, mover):
    if s.tree[node + SOLUTION] >= 0:
        return s.tree[node + SOLUTION]
    count = s.tree[node + COUNT]
    daring = DARING if node == 0 else DEEP_DARING
    reach = divide(
        (s.finest[mover] - s.worst[mover] + 1)
        * daring
        * root_of_log(s, s.tree[node + PASSES]),
        100,
    )
    best = -1
    record = 0
    index = remainder(s.deal, count)
    for _ in range(count):
        edge = edge_of(s, node, index)
        if s.tree[edge + VISITS] == 0:
            return index
        bound = s.tree[edge + MEAN]
        if s.tree[edge + PROVEN] == 0:
            bound += divide(reach, s.tree[edge + WEIGHT])
        if best < 0 or bound > record:
            best = index
            record = bound
        index = index + 1 if index + 1 < count else 0
    return best


def end_round(s):
    s.turn = 0
    s.deal += 1
    s.usual_margin = divide(s.margins, s.played)
    s.rounds_left -= 1
    if s.rounds_left == 0 and len(s.contenders) > 2:
        rank_contenders(s)
        del s.contenders[divide(len(s.contenders) + 1, 2) :]
        plan_rounds(s)


def take_edge(s, index):
    s.trail.append(s.node)
    s.trail.append(index)
    s.trail.append(s.mover)


def has_rolled(s, fight_seed):
    return is_used_xoshiro(s, s.fight_dice, fight_seed) or s.world_dice.is_seeded


def note_outcome(s, seat, reached, margin_):
    if s.aim == AIM_NUMBER:
        if s.played == 0:
            s.origins[seat] = reached
        while (
            divide(
                max(reached - s.origins[seat], s.origins[seat] - reached) * FINEST,
                s.goal_unit,
            )
            > LARGEST
        ):
            coarsen(s)
        s.worths[seat] = divide((reached - s.origins[seat]) * FINEST, s.goal_unit)
    elif s.aim == AIM_TEST:
        s.worths[seat] = reached * FULL
    else:
        size = min(max(margin_, -margin_), 1000000000)
        if s.played == 0 and seat == 0:
            s.usual_margin = size
        if seat == s.thinker:
            s.margins += size
        squashed = divide(MARGIN_WEIGHT * size, size + max(1, s.usual_margin))
        s.worths[seat] = divide(reached * FULL, WHOLE_SHARE) + (
            squashed if margin_ > 0 else -squashed
        )


def back_up(s, is_exact, had_no_luck):
    if not had_no_luck and s.played < len(s.candidates):
        s.has_met_luck = True
    if s.trial == 0:
        s.favourite_worth = s.worths[s.thinker]
    lead = s.worths[s.thinker] - s.favourite_worth
    s.leads[s.trial] += lead
    s.squared_leads[s.trial] += lead * lead
    s.played += 1
    learn(s, is_exact)


def restore_frame_stays(s):
    card_base = next_number(s)
    s.card_cursor = card_base + 0
    seat_base = next_number(s)
    s.seat_cursor = seat_base + 0
    unpack_state_in_place(s)
    s.steps = next_number(s)
    s.stream = next_number(s)
    s.run = next_number(s)
    s.opcode = next_number(s)
    s.word = next_number(s)
    s.index0 = next_number(s)
    s.options.clear()
    for at in range(next_number(s)):
        s.options.append(0)
        s.options[at] = next_number(s)
    s.query_steps = next_number(s)
    s.passed.clear()
    for at_2 in range(next_number(s)):
        s.passed.append(0)
        s.passed[at_2] = next_number(s)
    s.imagining = next_number(s) != 0
    s.in_playout = next_number(s) != 0
    s.omitted.clear()
    for at_3 in range(next_number(s)):
        s.omitted.append(0)
        s.omitted[at_3] = next_number(s)
    s.scoring = next_number(s) != 0
    s.peeked = next_number(s) != 0
    s.is_watched = next_number(s) != 0
    s.watcher = next_number(s)
    s.deriving = next_number(s)
    s.to_observe_chance.clear()
    for at_4 in range(next_number(s)):
        s.to_observe_chance.append(0)
        s.to_observe_chance[at_4] = next_number(s)
    s.to_tabulate_chance.clear()
    for at_5 in range(next_number(s)):
        s.to_tabulate_chance.append(0)
        s.to_tabulate_chance[at_5] = next_number(s)
    s.rotation = next_number(s)
    s.to_observe_kingdom.clear()
    for at_6 in range(next_number(s)):
        s.to_observe_kingdom.append(0)
        s.to_observe_kingdom[at_6] = next_number(s)
    s.to_tabulate_kingdom.clear()
    for at_7 in range(next_number(s)):
        s.to_tabulate_kingdom.append(0)
        s.to_tabulate_kingdom[at_7] = next_number(s)
    s.to_observe_medley.clear()
    for at_8 in range(next_number(s)):
        s.to_observe_medley.append(0)
        s.to_observe_medley[at_8] = next_number(s)
    s.to_tabulate_medley.clear()
    for at_9 in range(next_number(s)):
        s.to_tabulate_medley.append(0)
        s.to_tabulate_medley[at_9] = next_number(s)
    s.to_observe_crowd.clear()
    for at_10 in range(next_number(s)):
        s.to_observe_crowd.append(0)
        s.to_observe_crowd[at_10] = next_number(s)
    s.to_tabulate_crowd.clear()
    for at_11 in range(next_number(s)):
        s.to_tabulate_crowd.append(0)
        s.to_tabulate_crowd[at_11] = next_number(s)


def mean_of(s, candidate):
    return s.tree[edge_of(s, 0, candidate) + MEAN]


def hardest_to_answer(s, worth):
    best = s.tree[SOLUTION]
    for index in range(len(s.candidates)):
        if mean_of(s, index) >= worth and visits_of(s, index) > visits_of(s, best):
            best = index
    return best


def rank_contenders(s):
    start__ = 1 if s.has_favourite else 0
    for index in range(start__ + 1, len(s.contenders)):
        moved = s.contenders[index]
        at = index
        while at > start__ and mean_of(s, s.contenders[at - 1]) < mean_of(s, moved):
            s.contenders[at] = s.contenders[at - 1]
            at -= 1
        s.contenders[at] = moved


def leads_clearly(s, candidate):
    rounds = visits_of(s, candidate)
    lead = s.leads[candidate]
    scatter = max(0, s.squared_leads[candidate] - divide(lead, max(1, rounds)) * lead)
    return lead > root_of(s, scatter + divide(scatter, max(1, rounds - 1)))


def most_trusted(s):
    best = -1
    for index in range(len(s.candidates)):
        is_open = s.tree[edge_of(s, 0, index) + PROVEN] == 0
        if is_open and (best < 0 or is_better_tried(s, index, best)):
            best = index
    for index_2 in range(len(s.candidates)):
        if (
            best < 0
            or s.tree[edge_of(s, 0, index_2) + PROVEN] > 0
            and mean_of(s, index_2) > mean_of(s, best)
        ):
            best = index_2
    return best


def is_unshown_card(s, zone):
    return (
        zone is s.north_gains
        or zone is s.east_gains
        or zone is s.south_gains
        or zone is s.west_gains
    )


def is_personal_card(s, zone):
    return False


def passes_in_views(s):
    if s.previewing == PREVIEWING_TABLE:
        raise Fault("unsure", "rule_takeTurn")
    doubt(s)
    return True


def doubt(s):
    if s.previewing == PREVIEWING_RULES:
        raise Fault("unsure", "rule_takeTurn")


def require_notes(s, site):
    if s.is_forgetful:
        raise Fault("forgetful", site)


def piece_id_card(s, piece):
    if piece.zone is s.every_card:
        return None
    return id_or_null(s, good_id_card(s, piece, viewer_of(s, s.viewer)))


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


def save_kept(s, sort, index):
    if sort == 0:
        return save_piece_seat(s, s.kept_seat[index])
    elif sort == 1:
        return save_piece_card(s, s.kept_card[index])
    elif sort == 2:
        return s.kept_int[index]
    elif sort == 3:
        return TABLE_zone_of_card[s.kept_int[index]]
    else:
        return None


def save_fields_card(s, piece):
    return {"owed": piece.owed}


def save_fields_seat(s, piece):
    return {"turns": piece.turns}


def note_of_card(s, piece, seat):
    if seat == 0:
        return piece.note_0
    elif seat == 1:
        return piece.note_1
    elif seat == 2:
        return piece.note_2
    else:
        return piece.note_3


def clone_card(s, piece, zone):
    made = Piece_card()
    made.design = piece.design
    made.zone = zone
    made.owed = piece.owed
    made.note_0 = piece.note_0
    made.note_1 = piece.note_1
    made.note_2 = piece.note_2
    made.note_3 = piece.note_3
    made.id_0 = 0
    made.id_1 = 0
    made.id_2 = 0
    made.id_3 = 0
    made.id_4 = 0
    return made


def clone_seat(s, piece, zone):
    made = Piece_seat()
    made.design = piece.design
    made.zone = zone
    made.turns = piece.turns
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


def load_fields_card(s, piece, values):
    piece.owed = read_int(s, values.get("owed"), piece.owed, "fields.card.owed")


def load_fields_seat(s, piece, values):
    piece.turns = read_int(s, values.get("turns"), piece.turns, "fields.seat.turns")


def lies_in_card(s, piece, zone):
    return piece is not None and piece.zone is zone


def shelve_piece_card(s, piece, zone, site):
    count_pieces(s, 1, site)
    zone.append(piece)
    piece.zone = zone


def set_note_card(s, piece, seat, note):
    if seat == 0:
        piece.note_0 = note
    elif seat == 1:
        piece.note_1 = note
    elif seat == 2:
        piece.note_2 = note
    else:
        piece.note_3 = note


def drop_references_card(s, piece):
    pass


def seen_zone_card(s, zone):
    if (
        s.previewing == PREVIEWING_RULES
        and len(zone) > 0
        and not sees_card(s, zone, s.viewer)
    ):
        doubt(s)
    return zone


def plain_fields_card(s, piece, seat):
    return {"owed": piece.owed}


def is_displayed(s, place):
    return (
        listing_of(s, place) is not None
        and listing_of(s, place).get("pieces") is not None
    )


def is_kept_back(s, place):
    return place is not None and not is_told(s, place)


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


def unpack_zone_card_in_place(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_card[next_number(s)]
        design_ = piece.design
        piece = s.card_kept[s.card_cursor]
        piece.design = design_
        s.card_cursor += 1
        piece.zone = zone
        zone.append(piece)


def unpack_zone_seat_in_place(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_seat[next_number(s)]
        design_ = piece.design
        piece = s.seat_kept[s.seat_cursor]
        s.seat_cursor += 1
        piece.zone = zone
        zone.append(piece)


def count_pieces(s, more, site):
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def add_copy_seat(s, piece, zone):
    made = clone_seat(s, piece, zone)
    zone.append(made)
    return made


def tell_end(s, won):
    if s.is_telling:
        tell(s, {"type": "ended", "won": won})


def is_known_card(s, piece, seat):
    if 12 == 0 or piece.zone is None or sees_card(s, piece.zone, seat):
        return True
    return highest_note_card(s, piece, seat) == SEEN


def seat_of_viewer(s, viewer):
    return viewer if viewer < 4 else SEER_ALL


def id_of_card(s, piece, viewer):
    if viewer == 0:
        return piece.id_0
    elif viewer == 1:
        return piece.id_1
    elif viewer == 2:
        return piece.id_2
    elif viewer == 3:
        return piece.id_3
    else:
        return piece.id_4


def plain_stats_card(s, piece):
    return {
        "sort": TABLE_enum_sorts[piece.design.sort],
        "shelf": TABLE_enum_shelves[piece.design.shelf],
        "pile": piece.design.pile,
        "cost": piece.design.cost,
        "cards": piece.design.cards,
        "actions": piece.design.actions,
        "buys": piece.design.buys,
        "coins": piece.design.coins,
        "vp": piece.design.vp,
        "attacks": piece.design.attacks,
        "shields": piece.design.shields,
    }


def id_or_null(s, number):
    return None if number == 0 else number


def note_move_card(s, piece, zone):
    if (
        not s.is_noting
        or piece is None
        or piece.zone is None
        or piece.zone is s.every_card
    ):
        return
    is_missed = False
    for seat in range(4):
        if sees_card(s, zone, seat):
            see_card(s, piece, seat)
        elif is_loose_card(s, piece, seat) and zone is not piece.zone:
            mingle_card(s, piece.zone, seat, SEEN)
            set_note_card(s, piece, seat, 2 * lot_of_card(s, piece, seat))
        is_missed = is_missed or lot_of_card(s, piece, seat) >= SHARED
    if zone is s.gone_card and is_missed:
        keep_in_mind_card(s, piece)


def tell_acceptance(s):
    if s.previewing == PREVIEWING_TESTS:
        s.previewing = PREVIEWING_RULES
        s.is_telling = True
        glance(s)
        if s.sights.get("is_blind"):
            doubt(s)


def tell_argument_card(s, piece):
    seen_piece_card(s, piece)


def seen_piece_card(s, piece):
    if (
        s.previewing == PREVIEWING_RULES
        and piece is not None
        and not is_known_card(s, piece, s.viewer)
    ):
        doubt(s)
    return piece


def lot_of_card(s, piece, seat):
    return divide(note_of_card(s, piece, seat), 2)


def has_lot_card(s, like, seat, lot, zones):
    for number in range(zones):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == lot:
                return True
    return False


def same_design_card(s, first, second):
    return first is not None and second is not None and first.design is second.design


def is_loose_card(s, piece, seat):
    return remainder(note_of_card(s, piece, seat), 2) == 1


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


def sort_loose_card(s, zone, seat):
    loose = lift_loose_card(s, zone, seat)
    for index in range(len(loose)):
        piece = loose[index]
        if piece.rank > 0 or lot_of_card(s, piece, seat) < SHARED:
            s.card_is_jumbled = True
        at = index
        while at > 0 and lies_before_card(s, piece, loose[at - 1], seat):
            loose[at] = loose[at - 1]
            at -= 1
        loose[at] = piece
    lay_loose_card(s, zone, seat)


def gather_lot_card(s, like, seat, lot):
    places = s.card_places
    start__ = len(places)
    for number in range(12 + 1):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == lot:
                set_lot_card(s, piece, seat, ALONE)
                places.append(piece)
    gap = len(places) - start__
    while gap > 1:
        gap = divide(gap, 3) + 1 if gap > 2 else 1
        for index in range(start__ + gap, len(places)):
            at = index
            while at - gap >= start__ and sorts_before_card(
                s, places[at], places[at - gap]
            ):
                swap_faces_card(s, places[at], places[at - gap])
                at -= gap
    places.append(None)


def root_of_log(s, passes):
    result = ONE
    left = passes
    while left > 1:
        left = divide(left, 2)
        result += divide(ONE, 6)
    return result


def edge_of(s, node, index):
    return node + NODE + index * EDGE


def is_used_xoshiro(s, dice, seed):
    return dice.is_seeded


def enter_node(s, key, count, mover, is_sure):
    if s.has_grown:
        return DESCENT_LEAVE
    bucket = remainder(max(key, -key), len(s.buckets))
    while s.buckets[bucket] > 0 and s.tree[s.buckets[bucket] + KEY] != key:
        bucket = remainder(bucket + 1, len(s.buckets))
    s.node = s.buckets[bucket]
    s.mover = mover
    if s.node == 0:
        if len(s.tree) + NODE + count * EDGE > TREE_ROOM:
            return DESCENT_LEAVE
        s.node = len(s.tree)
        s.buckets[bucket] = s.node
        s.has_grown = True
        new_node(s, key, count)
        return DESCENT_FOLLOW
    if s.tree[s.node + COUNT] != count:
        return DESCENT_LEAVE
    if s.has_favourite and not is_sure and s.tree[s.node + PASSES] < PATIENCE * count:
        return DESCENT_FOLLOW
    return best_edge(s, s.node, mover)


def coarsen(s):
    s.goal_unit = s.goal_unit * COARSER
    s.favourite_worth = divide(s.favourite_worth, COARSER)
    for index in range(len(s.candidates)):
        s.leads[index] = divide(s.leads[index], COARSER)
        s.squared_leads[index] = divide(s.squared_leads[index], COARSER * COARSER)
    scale_tree(s, COARSER)


def learn(s, is_exact):
    for seat in range(len(s.worths)):
        is_first = s.tree[PASSES] == 0
        s.worst[seat] = (
            s.worths[seat] if is_first else min(s.worst[seat], s.worths[seat])
        )
        s.finest[seat] = (
            s.worths[seat] if is_first else max(s.finest[seat], s.worths[seat])
        )
    is_proof = is_exact
    at = len(s.trail) - 3
    while at >= 0:
        node = s.trail[at]
        edge = edge_of(s, node, s.trail[at + 1])
        worth = s.worths[s.trail[at + 2]]
        visits = s.tree[edge + VISITS] + 1
        s.tree[node + PASSES] += 1
        s.tree[edge + VISITS] = visits
        s.tree[edge + TOTAL] += worth
        s.tree[edge + WEIGHT] = refined_root(
            s, visits * ONE * ONE, s.tree[edge + WEIGHT] + ONE
        )
        if is_proof:
            s.tree[edge + PROVEN] = 1
            s.tree[edge + MEAN] = worth
            settle_node(s, node)
            is_proof = s.tree[node + SOLUTION] == s.trail[at + 1]
        elif s.tree[edge + PROVEN] == 0:
            s.tree[edge + MEAN] = divide(s.tree[edge + TOTAL], visits)
        at -= 3
    s.trail.clear()


def visits_of(s, candidate):
    return s.tree[edge_of(s, 0, candidate) + VISITS]


def root_of(s, value):
    guess = 1
    while guess * guess < divide(value, 4):
        guess = guess * 2
    return refined_root(s, value, guess * 2 + 1)


def is_better_tried(s, first, second):
    if visits_of(s, first) == visits_of(s, second):
        return mean_of(s, first) > mean_of(s, second)
    return visits_of(s, first) > visits_of(s, second)


def told_roll_xoshiro(s, dice, low, high, site):
    value = roll_xoshiro(s, dice, low, high, site)
    if s.is_telling:
        tell(s, {"type": "rolled", "low": low, "high": high, "value": value})
    return value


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
    elif viewer == 2:
        piece.id_2 = number
    elif viewer == 3:
        piece.id_3 = number
    else:
        piece.id_4 = number


def give_id_card(s, piece, viewer):
    if id_of_card(s, piece, viewer) == 0 and is_known_card(
        s, piece, seat_of_viewer(s, viewer)
    ):
        s.last_ids[viewer] = s.last_ids[viewer] + 1
        set_id_card(s, piece, viewer, s.last_ids[viewer])


def read_design_card(s, like, value, first, what):
    number = -1 if value is None else read_member(s, TABLE_kind_card, value, -1, what)
    if number >= 0:
        return s.every_card[number]
    return None if value is None else first


def zone_named_card(s, like, name):
    if name == "supply":
        return s.supply
    if name == "table":
        return s.table
    if name == "heap":
        return s.heap
    if name == "north.deck":
        return s.north_deck
    if name == "north.hand":
        return s.north_hand
    if name == "north.aside":
        return s.north_aside
    if name == "north.discard":
        return s.north_discard
    if name == "north.gains":
        return s.north_gains
    if name == "east.deck":
        return s.east_deck
    if name == "east.hand":
        return s.east_hand
    if name == "east.aside":
        return s.east_aside
    if name == "east.discard":
        return s.east_discard
    if name == "east.gains":
        return s.east_gains
    if name == "south.deck":
        return s.south_deck
    if name == "south.hand":
        return s.south_hand
    if name == "south.aside":
        return s.south_aside
    if name == "south.discard":
        return s.south_discard
    if name == "south.gains":
        return s.south_gains
    if name == "west.deck":
        return s.west_deck
    if name == "west.hand":
        return s.west_hand
    if name == "west.aside":
        return s.west_aside
    if name == "west.discard":
        return s.west_discard
    if name == "west.gains":
        return s.west_gains
    if name == "removed card":
        return s.removed_card
    return None


def is_noting(s):
    return s.is_noting


def note_search_card(s, zone):
    if s.is_noting:
        loosen_card(s, zone, ALONE)
    return zone


def copy_piece_card(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    if s.is_live:
        before_change_card(s, piece)
    return add_copy_card(s, piece, zone)


def move_from_card(s, source, index, zone, site):
    if index < 0 or index >= len(source):
        raise Fault("badIndex", site)
    carry_card(s, source, index, zone)


def remove_piece_card(s, piece, site):
    index = movable_index_card(s, piece, site)
    source = piece.zone
    if s.is_live:
        before_change_card(s, piece)
    note_removal_card(s, piece)
    source.pop(index)
    discard_card(s, piece)
    s.pieces -= 1
    if s.is_live:
        after_move_card(s, piece, source, index, 0)


def tell(s, happening):
    if s.is_telling:
        glance(s)
        s.happenings.append(happening)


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


def free_lot_card(s, like, seat):
    lot = SHARED
    while has_lot_card(s, like, seat, lot, 12 + 1):
        lot += 1
    return lot


def set_lot_card(s, piece, seat, lot):
    set_note_card(s, piece, seat, 2 * lot + remainder(note_of_card(s, piece, seat), 2))


def rename_lot_card(s, like, seat, old, new):
    for number in range(12 + 1):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == old:
                set_lot_card(s, piece, seat, new)


def lift_loose_card(s, zone, seat):
    spare = s.card_spare
    spare.clear()
    for piece in zone:
        if is_loose_card(s, piece, seat):
            spare.append(piece)
    return spare


def lies_before_card(s, first, second, seat):
    if first.rank != second.rank:
        return first.rank > second.rank
    if lot_of_card(s, first, seat) != lot_of_card(s, second, seat):
        return lot_of_card(s, first, seat) < lot_of_card(s, second, seat)
    return lot_of_card(s, first, seat) < SHARED and sorts_before_card(s, first, second)


def lay_loose_card(s, zone, seat):
    laid = 0
    for index in range(len(zone)):
        if is_loose_card(s, zone[index], seat):
            zone[index] = s.card_spare[laid]
            laid += 1


def swap_faces_card(s, first, second):
    held_0 = first.design
    first.design = second.design
    second.design = held_0
    held_1 = first.owed
    first.owed = second.owed
    second.owed = held_1


def deal_faces_card(s, like, seat, site):
    places = s.card_places
    start__ = 0
    for end in range(len(places)):
        if places[end] is None:
            count = end - start__
            while count > 1:
                other = draw_xoshiro(s, s.world_dice, count)
                count -= 1
                swap_faces_card(s, places[start__ + count], places[start__ + other])
            start__ = end + 1
    for number in range(12 if s.card_is_jumbled else 0):
        shuffle_card_xoshiro(
            s, s.world_dice, lift_loose_card(s, hiding_card(s, like, number), seat)
        )
        lay_loose_card(s, hiding_card(s, like, number), seat)


def scale_tree(s, divisor):
    for seat in range(len(s.worths)):
        s.worths[seat] = divide(s.worths[seat], divisor)
        s.worst[seat] = divide(s.worst[seat], divisor)
        s.finest[seat] = divide(s.finest[seat], divisor)
    node = 0
    while node < len(s.tree):
        for index in range(s.tree[node + COUNT]):
            s.tree[edge_of(s, node, index) + TOTAL] = divide(
                s.tree[edge_of(s, node, index) + TOTAL], divisor
            )
            s.tree[edge_of(s, node, index) + MEAN] = divide(
                s.tree[edge_of(s, node, index) + MEAN], divisor
            )
        node = edge_of(s, node, s.tree[node + COUNT])


def refined_root(s, value, above):
    guess = above
    while guess > 0 and divide(value, guess) < guess:
        guess = divide(guess + divide(value, guess), 2)
    return guess


def settle_node(s, node):
    best = -1
    is_whole = True
    for index in range(s.tree[node + COUNT]):
        edge = edge_of(s, node, index)
        if s.tree[edge + PROVEN] == 0:
            is_whole = False
        elif best < 0 or s.tree[edge + MEAN] > s.tree[edge_of(s, node, best) + MEAN]:
            best = index
    if is_whole or s.tree[edge_of(s, node, best) + MEAN] >= s.enough:
        s.tree[node + SOLUTION] = best


def roll_xoshiro(s, dice, low, high, site):
    if high < low or high - low >= MAX_OUTCOMES:
        raise Fault("badDice", site)
    return low + draw_xoshiro(s, dice, high - low + 1)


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
    for seat in range(4):
        if len(zone) > 1 and not sees_card(s, zone, seat):
            for piece in zone:
                set_note_card(s, piece, seat, 2 * lot_of_card(s, piece, seat) + 1)
            mingle_card(s, zone, seat, lowest)


def before_change_card(s, piece):
    glance(s)
    drop_stale_ids_card(s, piece)
    s.arrivals = 0


def add_copy_card(s, piece, zone):
    made = clone_card(s, piece, zone)
    zone.append(made)
    note_copy_card(s, made, piece)
    if s.is_live:
        after_copy_card(s, made, piece, len(zone) - 1)
    return made


def before_draw(s, bound):
    doubt(s)
    return bound


def note_candidate_card(s, piece, number, is_picked):
    if number == 0:
        s.card_passed_over.clear()
    if is_picked:
        s.card_picked = piece
    elif len(s.card_passed_over) < MAX_PIECES:
        s.card_passed_over.append(piece)


def carry_card(s, source, index, zone):
    if s.is_live:
        before_change_card(s, source[index])
    note_move_card(s, source[index], zone)
    piece = source.pop(index)
    zone.append(piece)
    piece.zone = zone
    if s.is_live:
        after_move_card(s, piece, source, index, len(zone) - 1)


def movable_index_card(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_card:
        raise Fault("fixedPiece", site)
    return piece.zone.index(piece)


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


def move_piece_card(s, piece, zone, site):
    index = movable_index_card(s, piece, site)
    carry_card(s, piece.zone, index, zone)


def same_fields_card(s, first, second):
    return first.owed == second.owed


def shuffle_card_xoshiro(s, dice, zone):
    count = len(zone)
    while count > 1:
        other = draw_xoshiro(s, dice, count)
        count -= 1
        piece = zone[count]
        zone[count] = zone[other]
        zone[other] = piece


def drop_stale_ids_card(s, piece):
    if 12 > 0 and s.is_live and piece is not None:
        for viewer in range(5):
            set_id_card(s, piece, viewer, good_id_card(s, piece, viewer))


def note_copy_card(s, made, original):
    if not s.is_noting:
        return
    for seat in range(4):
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


def watched_shuffle_card_by_stream(s, dice, zone):
    note_shuffle_card(s, zone)
    shuffle_card_by_stream(s, dice, zone)
    if s.is_telling:
        ids = None
        if sees_card(s, zone, s.viewer):
            ids = []
            for piece in zone:
                ids.append(id_of_card(s, piece, viewer_of(s, s.viewer)))
        tell(s, {"type": "shuffled", "zone": place_of_card(s, zone), "ids": ids})


def before_shuffle_card(s, zone):
    doubt(s)
    return zone


def give_ids_card(s, piece):
    for viewer in range(5):
        give_id_card(s, piece, viewer)


def copy_piece_card_top(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    if s.is_live:
        before_change_card(s, piece)
    return add_copy_card_top(s, piece, zone)


def note_lottery_card(s, made):
    for seat in range(4):
        if not sees_card(s, made.zone, seat):
            set_note_card(s, made, seat, 2 * free_lot_card(s, made.zone, seat))
    for other in s.card_passed_over:
        copied = keep_in_mind_card(s, other)
        for each in range(4 if copied is not None else 0):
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


def before_changes_card(s, zone):
    glance(s)
    for piece in zone:
        drop_stale_ids_card(s, piece)
    s.arrivals = 0


def note_arrivals_card(s, zone):
    if s.is_noting:
        for seat in range(4):
            if sees_card(s, zone, seat):
                reveal_zone_card(s, zone, seat)
            else:
                mingle_card(s, zone, seat, ALONE)


def note_shuffle_card(s, zone):
    if s.is_noting:
        loosen_card(s, zone, SEEN)


def shuffle_card_by_stream(s, dice, zone):
    if dice == STREAM_FIGHT:
        shuffle_card_xoshiro(s, s.fight_dice, zone)
    else:
        shuffle_card_xoshiro(s, other_dice(s, dice), zone)
    return


def told_reveal_piece_card(s, piece, seat):
    if piece is not None and piece.zone is not None and piece.zone is not s.every_card:
        before_change_card(s, piece)
        reveal_piece_card(s, piece, seat)
        after_reveal_card(
            s,
            piece,
            (
                index_in_zone_card(s, piece)
                if seat == SEER_ALL or seat == s.viewer
                else -1
            ),
        )
    else:
        reveal_piece_card(s, piece, seat)


def tell_reaction_of_card(s, piece, timing, rule):
    if s.is_telling and good_id_card(s, piece, viewer_of(s, s.viewer)) > 0:
        glance(s)
        happening = about_card(
            s, piece, "reacted", id_of_card(s, piece, viewer_of(s, s.viewer))
        )
        happening["timing"] = timing
        happening["rule"] = rule
        s.happenings.append(happening)


def changeable_card(s, piece, site):
    if piece is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_card:
        raise Fault("fixedPiece", site)
    return piece


def add_copy_card_top(s, piece, zone):
    made = clone_card(s, piece, zone)
    zone.insert(0, made)
    note_copy_card(s, made, piece)
    if s.is_live:
        after_copy_card(s, made, piece, 0)
    return made


def reveal_zone_card(s, zone, seat):
    for each in range(4):
        if seat == SEER_ALL or seat == each:
            for piece in zone:
                set_note_card(s, piece, each, SEEN)


def other_dice(s, stream):
    if stream == STREAM_WORLD:
        return s.world_dice
    return s.policy_dice if stream == STREAM_POLICY else s.flavour_dice


def move_piece_card_top(s, piece, zone, site):
    index = movable_index_card(s, piece, site)
    carry_card_top(s, piece.zone, index, zone)


def reveal_piece_card(s, piece, seat):
    if piece is not None:
        for each in range(4):
            if seat == SEER_ALL or seat == each:
                see_card(s, piece, each)


def index_in_zone_card(s, piece):
    is_placed = s.is_telling and piece is not None and piece.zone is not None
    return piece.zone.index(piece) if is_placed else 0


def told_reveal_zone_card(s, zone, seat):
    if zone is not s.every_card:
        before_changes_card(s, zone)
        reveal_zone_card(s, zone, seat)
        for index in range(len(zone)):
            after_reveal_card(
                s, zone[index], index if seat == SEER_ALL or seat == s.viewer else -1
            )


def carry_card_top(s, source, index, zone):
    if s.is_live:
        before_change_card(s, source[index])
    note_move_card(s, source[index], zone)
    piece = source.pop(index)
    zone.insert(0, piece)
    piece.zone = zone
    if s.is_live:
        after_move_card(s, piece, source, index, 0)


# fmt: off
TABLE_answers = {
    "play": 4,
    "done": 5,
    "buy": 6,
    "raise": 7,
    "endure": 8,
    "drop": 9,
    "take": 10,
    "swap": 11,
    "scrap": 12,
    "double": 13,
    "stack": 14,
    "follow": 15,
    "keep": 16,
    "skip": 17,
}
TABLE_asking = [
    None,
    "play",
    "buy",
    "raise",
    "drop",
    "take",
    "swap",
    "scrap",
    "scrap",
    "double",
    "stack",
    "follow",
    "scrap",
    "keep",
    "scrap",
    "take",
    "stack",
    "stack",
    "stack",
    "scrap",
]
TABLE_commands = [
    ["", 0],
    ["", 0],
    ["", 0],
    ["concede", 0],
    ["play", 1],
    ["done", 0],
    ["buy", 1],
    ["raise", 1],
    ["endure", 0],
    ["drop", 1],
    ["take", 1],
    ["swap", 1],
    ["scrap", 1],
    ["double", 1],
    ["stack", 1],
    ["follow", 0],
    ["keep", 0],
    ["skip", 0],
]
TABLE_derived_design = [0, 3, 4, 5, 6, 22]
TABLE_derived_formula = [0, 1, 2, 3, 4, 5]
TABLE_ending = [None]
TABLE_entry = ["fiefs"]
TABLE_enum_shelves = ["basic", "usual", "spare"]
TABLE_enum_sorts = ["action", "treasure", "land", "burden"]
TABLE_frame = [
    None,
    [
        1,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 1534703286, 1854901651, 1604779034, 2029314834],
        [0],
        False,
    ],
    [
        2,
        0,
        [["me", 0, "kept_seat", 0, None, "me"]],
        [0, 1528039193, 1943259976, 1583572842, 801156058],
        [0],
        False,
    ],
    [
        3,
        0,
        [
            ["me", 0, "kept_seat", 0, None, "me"],
            ["r", 0, "kept_seat", 0, None, "r"],
            ["attack", 1, "kept_card", 0, None, "attack"],
        ],
        [0, 1356388289, 769954936, 591973010, 1707072833],
        [0],
        False,
    ],
    [
        4,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 1887354649, 350881408, 404308332],
        [0],
        False,
    ],
    [
        5,
        0,
        [
            ["me", 0, "kept_seat", 0, None, "me"],
            ["budget", 2, "kept_int", 0, None, "budget"],
        ],
        [0, 1459455328, 320140299, 1858640244],
        [0],
        False,
    ],
    [
        6,
        0,
        [
            ["me", 0, "kept_seat", 0, None, "me"],
            ["s", 0, "kept_seat", 0, None, "s"],
            ["swaps", 2, "kept_int", 0, None, "swaps"],
        ],
        [0, 286909398, 1495141121, 1009964195, 653125190],
        [0],
        False,
    ],
    [
        7,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 408635904, 698662773, 1060161956, 2099627438],
        [0],
        False,
    ],
    [
        8,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 2122692595, 1670387709, 1020236385],
        [0],
        False,
    ],
    [
        9,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 1980376022, 1557873786, 619812452, 780020112],
        [0],
        False,
    ],
    [
        10,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 776543949, 640183434, 742082942, 1366885150],
        [0],
        False,
    ],
    [
        11,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["c", 1, "kept_card", 0, None, "c"]],
        [0, 576656367, 2072472247, 74073578, 706093549],
        [0],
        False,
    ],
    [
        12,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 637051116, 245214026, 75853956, 1258598062],
        [0],
        False,
    ],
    [
        13,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["c", 1, "kept_card", 0, None, "c"]],
        [0, 1208498880, 271559118, 1372054834, 1208281993],
        [0],
        False,
    ],
    [
        14,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 2019986299, 294852550, 1444948927, 1795498173],
        [0],
        False,
    ],
    [
        15,
        0,
        [
            ["me", 0, "kept_seat", 0, None, "me"],
            ["old", 1, "kept_card", 0, None, "old"],
        ],
        [0, 76161450, 1105042794, 801713949],
        [0],
        False,
    ],
    [
        16,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 781229893, 779344295, 1254715892, 2027860640, 2134351172],
        [0],
        False,
    ],
    [
        17,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 1636671141, 1331357076, 1001505757],
        [0],
        False,
    ],
    [
        18,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["r", 0, "kept_seat", 0, None, "r"]],
        [0, 2145743236, 2073347769, 641388829],
        [0],
        False,
    ],
    [
        19,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["r", 0, "kept_seat", 0, None, "r"]],
        [0, 1430864880, 1964425238, 480147397],
        [0],
        False,
    ],
    [
        20,
        1,
        [
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 2140291425, 277398097, 1080828921, 1732132081],
        [0],
        False,
    ],
    [
        20,
        21,
        [
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 1179168408, 906097694],
        [0],
        False,
    ],
    [
        20,
        2,
        [
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 2118351895, 676870117, 1312811577, 805991481],
        [0],
        False,
    ],
    [
        21,
        38,
        [
            ["c", 1, "kept_card", 0, None, "c"],
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 1942141300, 1318238666],
        [0],
        False,
    ],
    [
        21,
        22,
        [
            ["c", 1, "kept_card", 0, None, "c"],
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["first", 2, "kept_int", 0, None, "first"],
            ["passed", 2, "kept_int", 0, None, "passed"],
            ["playing", 2, "kept_int", 0, None, "playing"],
            ["r", 0, "kept_seat", 0, None, "r"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [428703563, 560563979, 2088517333],
        [428703563],
        False,
    ],
    [
        21,
        42,
        [
            ["c", 1, "kept_card", 0, None, "c"],
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["first", 2, "kept_int", 0, None, "first"],
            ["passed", 2, "kept_int", 0, None, "passed"],
            ["playing", 2, "kept_int", 0, None, "playing"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [428703563, 1580914327, 2098127891],
        [428703563],
        False,
    ],
    [22, 3, [], [0, 565485923, 1668524256, 1754992526, 1249299072], [0], False],
    [
        23,
        4,
        [
            ["_", 2, "kept_int", 0, None, "_"],
            ["n", 2, "kept_int", 0, None, "n"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [428703563, 1600931832, 1793935682, 813108325],
        [428703563],
        False,
    ],
    [
        24,
        5,
        [
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["into", 3, "kept_int", 0, None, "into"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 2113260919, 1830009801, 1300339077],
        [0],
        False,
    ],
    [
        25,
        6,
        [
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
            ["swaps", 2, "kept_int", 0, None, "swaps"],
        ],
        [0, 905057281, 655967427, 753973909, 909084784],
        [0],
        False,
    ],
    [
        26,
        7,
        [["_", 2, "kept_int", 0, None, "_"], ["s", 0, "kept_seat", 0, None, "s"]],
        [1122804273, 1807752233, 1731429357, 1068381857, 241320846],
        [1122804273],
        False,
    ],
    [
        27,
        8,
        [
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 1368870674, 755444581, 1973067305],
        [0],
        False,
    ],
    [27, 24, [], [0, 710840667, 946152721], [0], False],
    [
        28,
        9,
        [
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 1178700722, 1341737744, 1249622982, 195241691],
        [0],
        False,
    ],
    [
        28,
        21,
        [
            ["c", 1, "kept_card", 0, None, "c"],
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 1998971479],
        [0],
        False,
    ],
    [28, 21, [], [0, 311135109], [0], False],
    [
        29,
        10,
        [["s", 0, "kept_seat", 0, None, "s"]],
        [0, 1153587621, 1757368338, 812861754, 1964516815],
        [0],
        False,
    ],
    [
        30,
        11,
        [
            ["c", 1, "kept_card", 0, None, "c"],
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 112518200, 1755669981, 773680326, 1917922842],
        [0],
        False,
    ],
    [30, 21, [], [0, 1602324280, 25186767], [0], False],
    [31, 24, [], [0, 1503824413, 900921644], [0], False],
    [32, 12, [], [0, 1946278869, 1074436050, 412557982, 892851967], [0], False],
    [33, 23, [], [0, 1199894328, 176949299], [0], False],
    [
        34,
        13,
        [
            ["c", 1, "kept_card", 0, None, "c"],
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 1796738571, 1848174092, 1403780021, 1248392462],
        [0],
        False,
    ],
    [
        35,
        14,
        [
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 1552776364, 1594108766, 1012332394, 1078035596],
        [0],
        False,
    ],
    [
        35,
        15,
        [
            ["call depth", 2, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 797075901, 1071305384, 76385068],
        [0],
        False,
    ],
    [
        36,
        16,
        [["s", 0, "kept_seat", 0, None, "s"]],
        [0, 1836162362, 1625613631, 942210071, 1938577222, 232132775],
        [0],
        False,
    ],
    [
        37,
        24,
        [["s", 0, "kept_seat", 0, None, "s"]],
        [0, 1989661860, 553686956],
        [0],
        False,
    ],
    [
        37,
        17,
        [["s", 0, "kept_seat", 0, None, "s"]],
        [0, 197770688, 30267660, 1493286948],
        [0],
        False,
    ],
    [38, 25, [], [0, 1220073506, 1880549531], [0], False],
    [38, 26, [], [0, 1527880716, 1589680098], [0], False],
    [38, 27, [], [0, 1197191960, 237567288], [0], False],
    [38, 28, [], [0, 1903418987, 1053884021], [0], False],
    [38, 29, [], [0, 2143234559, 481306420], [0], False],
    [38, 30, [], [0, 28973526, 1347410719], [0], False],
    [38, 31, [], [0, 1981251399, 431101690], [0], False],
    [38, 32, [], [0, 271163309, 138712637], [0], False],
    [38, 33, [], [0, 700018555, 857063447], [0], False],
    [38, 34, [], [0, 1843656228, 958712956], [0], False],
    [38, 35, [], [0, 489967854, 745574031], [0], False],
    [38, 36, [], [0, 1268838106, 827117506], [0], False],
    [38, 37, [], [0, 1224398554, 536176492], [0], False],
    [39, 23, [], [0, 2090173172, 742356647], [0], False],
    [
        40,
        18,
        [["r", 0, "kept_seat", 0, None, "r"]],
        [0, 362894049, 889453089, 1842340617],
        [0],
        False,
    ],
    [
        41,
        19,
        [["r", 0, "kept_seat", 0, None, "r"]],
        [0, 684533196, 998374542, 1662798274],
        [0],
        False,
    ],
    [42, 39, [], [0, 1998382557, 104904613], [0], False],
    [42, 40, [], [0, 928615214, 1423443404], [0], False],
    [42, 41, [], [0, 1989336311, 1852311325], [0], False],
    [43, 20, [], [0, 2140332996, 1424552820], [0], False],
    [44, 45, [], [0, 2019457591, 703834732], [0], False],
    [45, 43, [], [0, 126091360, 751075675], [0], False],
]
TABLE_kind_card = [
    "penny",
    "shilling",
    "crown",
    "croft",
    "manor",
    "shire",
    "blight",
    "sieve",
    "pyre",
    "palisade",
    "commons",
    "forge",
    "levy",
    "mason",
    "echo",
    "quay",
    "hexer",
    "gleaner",
    "changer",
    "runner",
    "joiner",
    "reeve",
    "meadow",
    "pawnshop",
    "rustler",
    "robber",
    "moot",
    "revel",
    "tutor",
    "scribe",
    "smelter",
    "warder",
    "wright",
]
TABLE_member_of_card = [
    "sort",
    "shelf",
    "pile",
    "cost",
    "cards",
    "actions",
    "buys",
    "coins",
    "vp",
    "attacks",
    "shields",
    "owed",
]
TABLE_menus = [{"concede": 3}]
TABLE_names_in = {
    "en": {"discard": "Discard pile", "heap": "Scrap heap", "table": "In play"},
    "zh": {
        "Attack": "攻击",
        "Scrap": "废弃",
        "action": "行动",
        "actions": "行动",
        "active": "当前玩家",
        "aside": "旁置",
        "attacks": "发动攻击",
        "basic": "基本",
        "burden": "负担",
        "buy": "购买",
        "buys": "购买",
        "cards": "抽牌",
        "coins": "钱币",
        "copies": "份数",
        "cost": "价格",
        "deck": "牌库",
        "discard": "弃牌堆",
        "double": "打出两次",
        "drop": "弃掉",
        "east": "东家",
        "fiefs": "封地",
        "gains": "已获得的牌",
        "hand": "手牌",
        "heap": "废牌堆",
        "land": "土地",
        "left": "剩余",
        "north": "北家",
        "owed": "待付钱币",
        "pile": "每堆张数",
        "play": "打出",
        "raise": "亮出",
        "scrap": "废弃",
        "shelf": "牌组",
        "shields": "抵挡攻击",
        "sort": "类型",
        "south": "南家",
        "spare": "备选",
        "stack": "放到牌库顶",
        "supply": "供应区",
        "swap": "换掉",
        "table": "已打出",
        "take": "获得",
        "treasure": "财宝",
        "usual": "常用",
        "vp": "分数",
        "west": "西家",
    },
}
TABLE_outermost = [44]
TABLE_param = [
    "params.players",
    "params.mixed",
    "params.turnLimit",
    "the lineup.first",
    "the lineup.second",
]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_place = [
    1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5,
    5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 9, 9, 9,
    9, 10, 10, 10, 10, 11, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13,
    13, 14, 14, 14, 14, 15, 15, 15, 16, 16, 16, 16, 16, 17, 17, 17,
    18, 18, 18, 19, 19, 19, 20, 20, 20, 20, 21, 21, 22, 22, 22, 22,
    23, 23, 24, 24, 25, 25, 26, 26, 26, 26, 27, 27, 27, 28, 28, 28,
    29, 29, 29, 29, 30, 30, 30, 30, 31, 31, 31, 32, 32, 33, 33, 33,
    33, 34, 35, 36, 36, 36, 36, 37, 37, 37, 37, 38, 38, 39, 39, 40,
    40, 40, 40, 41, 41, 42, 42, 42, 42, 43, 43, 43, 43, 44, 44, 44,
    45, 45, 45, 45, 45, 46, 46, 47, 47, 47, 48, 48, 49, 49, 50, 50,
    51, 51, 52, 52, 53, 53, 54, 54, 55, 55, 56, 56, 57, 57, 58, 58,
    59, 59, 60, 60, 61, 61, 62, 62, 62, 63, 63, 63, 64, 64, 65, 65,
    66, 66, 67, 67, 68, 68, 69, 69,
]
TABLE_place_hash = [
    1534703286, 1854901651, 1604779034, 2029314834, 1528039193, 1943259976, 1583572842, 801156058, 1356388289, 769954936, 591973010, 1707072833, 1887354649, 350881408, 404308332, 1459455328,
    320140299, 1858640244, 286909398, 1495141121, 1009964195, 653125190, 408635904, 698662773, 1060161956, 2099627438, 2122692595, 1670387709, 1020236385, 1980376022, 1557873786, 619812452,
    780020112, 776543949, 640183434, 742082942, 1366885150, 576656367, 2072472247, 74073578, 706093549, 637051116, 245214026, 75853956, 1258598062, 1208498880, 271559118, 1372054834,
    1208281993, 2019986299, 294852550, 1444948927, 1795498173, 76161450, 1105042794, 801713949, 781229893, 779344295, 1254715892, 2027860640, 2134351172, 1636671141, 1331357076, 1001505757,
    2145743236, 2073347769, 641388829, 1430864880, 1964425238, 480147397, 2140291425, 277398097, 1080828921, 1732132081, 1179168408, 906097694, 2118351895, 676870117, 1312811577, 805991481,
    1942141300, 1318238666, 560563979, 2088517333, 1580914327, 2098127891, 565485923, 1668524256, 1754992526, 1249299072, 1600931832, 1793935682, 813108325, 2113260919, 1830009801, 1300339077,
    905057281, 655967427, 753973909, 909084784, 1807752233, 1731429357, 1068381857, 241320846, 1368870674, 755444581, 1973067305, 710840667, 946152721, 1178700722, 1341737744, 1249622982,
    195241691, 1998971479, 311135109, 1153587621, 1757368338, 812861754, 1964516815, 112518200, 1755669981, 773680326, 1917922842, 1602324280, 25186767, 1503824413, 900921644, 1946278869,
    1074436050, 412557982, 892851967, 1199894328, 176949299, 1796738571, 1848174092, 1403780021, 1248392462, 1552776364, 1594108766, 1012332394, 1078035596, 797075901, 1071305384, 76385068,
    1836162362, 1625613631, 942210071, 1938577222, 232132775, 1989661860, 553686956, 197770688, 30267660, 1493286948, 1220073506, 1880549531, 1527880716, 1589680098, 1197191960, 237567288,
    1903418987, 1053884021, 2143234559, 481306420, 28973526, 1347410719, 1981251399, 431101690, 271163309, 138712637, 700018555, 857063447, 1843656228, 958712956, 489967854, 745574031,
    1268838106, 827117506, 1224398554, 536176492, 2090173172, 742356647, 362894049, 889453089, 1842340617, 684533196, 998374542, 1662798274, 1998382557, 104904613, 928615214, 1423443404,
    1989336311, 1852311325, 2140332996, 1424552820, 2019457591, 703834732, 126091360, 751075675,
]
TABLE_plural_rule = []
TABLE_policy = [
    "plain",
    "forger",
    "hexing",
    "strong",
    "dabbler",
    "random",
    "forger without buy(penny)",
    "forger without buy(shilling)",
    "forger without buy(crown)",
    "forger without buy(croft)",
    "forger without buy(manor)",
    "forger without buy(shire)",
    "forger without buy(blight)",
    "forger without buy(sieve)",
    "forger without buy(pyre)",
    "forger without buy(palisade)",
    "forger without buy(commons)",
    "forger without buy(forge)",
    "forger without buy(levy)",
    "forger without buy(mason)",
    "forger without buy(echo)",
    "forger without buy(quay)",
    "forger without buy(hexer)",
    "forger without buy(gleaner)",
    "forger without buy(changer)",
    "forger without buy(runner)",
    "forger without buy(joiner)",
    "forger without buy(reeve)",
    "forger without buy(meadow)",
    "forger without buy(pawnshop)",
    "forger without buy(rustler)",
    "forger without buy(robber)",
    "forger without buy(moot)",
    "forger without buy(revel)",
    "forger without buy(tutor)",
    "forger without buy(scribe)",
    "forger without buy(smelter)",
    "forger without buy(warder)",
    "forger without buy(wright)",
]
TABLE_reason = [None, "unknownCommand", "badIndex", "notOffered"]
TABLE_resume_point = [
    None,
    "rule_takeTurn_choose_play",
    "rule_takeTurn_choose_buy",
    "rule_defends_choose_raise",
    "rule_shed_choose_drop",
    "rule_acquire_choose_take",
    "hook_sieve_play_choose_swap",
    "hook_pyre_play_choose_scrap",
    "hook_mason_play_choose_scrap",
    "hook_echo_play_choose_double",
    "hook_gleaner_play_choose_stack",
    "hook_runner_play_choose_follow",
    "hook_pawnshop_play_choose_scrap",
    "hook_scribe_play_choose_keep",
    "hook_smelter_play_choose_scrap",
    "hook_smelter_play_choose_take",
    "hook_warder_play_choose_stack",
    "hook_wright_play_choose_stack",
    "hook_reeve_hit_choose_stack",
    "hook_robber_hit_choose_scrap",
    "rule_takeTurn.choose_play",
    "rule_takeTurn.rule_perform",
    "rule_takeTurn.choose_buy",
    "rule_perform.hook_card_play",
    "rule_perform.rule_defends",
    "rule_perform.hook_card_hit",
    "rule_defends.choose_raise",
    "rule_shed.choose_drop",
    "rule_acquire.choose_take",
    "hook_sieve_play.choose_swap",
    "hook_pyre_play.choose_scrap",
    "hook_mason_play.choose_scrap",
    "hook_mason_play.rule_acquire",
    "hook_echo_play.choose_double",
    "hook_echo_play.rule_perform",
    "hook_echo_play.rule_perform_2",
    "hook_gleaner_play.choose_stack",
    "hook_runner_play.choose_follow",
    "hook_runner_play.rule_perform",
    "hook_joiner_play.rule_acquire",
    "hook_pawnshop_play.choose_scrap",
    "hook_rustler_play.rule_shed",
    "hook_scribe_play.choose_keep",
    "hook_smelter_play.choose_scrap",
    "hook_smelter_play.choose_take",
    "hook_warder_play.choose_stack",
    "hook_wright_play.rule_acquire",
    "hook_wright_play.choose_stack",
    "hook_card_play.hook_sieve_play",
    "hook_card_play.hook_pyre_play",
    "hook_card_play.hook_mason_play",
    "hook_card_play.hook_echo_play",
    "hook_card_play.hook_gleaner_play",
    "hook_card_play.hook_runner_play",
    "hook_card_play.hook_joiner_play",
    "hook_card_play.hook_pawnshop_play",
    "hook_card_play.hook_rustler_play",
    "hook_card_play.hook_scribe_play",
    "hook_card_play.hook_smelter_play",
    "hook_card_play.hook_warder_play",
    "hook_card_play.hook_wright_play",
    "hook_levy_hit.rule_shed",
    "hook_reeve_hit.choose_stack",
    "hook_robber_hit.choose_scrap",
    "hook_card_hit.hook_levy_hit",
    "hook_card_hit.hook_reeve_hit",
    "hook_card_hit.hook_robber_hit",
    "flow.rule_takeTurn",
    "start.begin_fight",
    "begin_fight.flow",
]
TABLE_scene = [None]
TABLE_scene_offers = [[]]
TABLE_seat = ["north", "east", "south", "west"]
TABLE_stand_in = [
    None,
    "plain",
    "forger",
    "hexing",
    "forger without buy(penny)",
    "forger without buy(shilling)",
    "forger without buy(crown)",
    "forger without buy(croft)",
    "forger without buy(manor)",
    "forger without buy(shire)",
    "forger without buy(blight)",
    "forger without buy(sieve)",
    "forger without buy(pyre)",
    "forger without buy(palisade)",
    "forger without buy(commons)",
    "forger without buy(forge)",
    "forger without buy(levy)",
    "forger without buy(mason)",
    "forger without buy(echo)",
    "forger without buy(quay)",
    "forger without buy(hexer)",
    "forger without buy(gleaner)",
    "forger without buy(changer)",
    "forger without buy(runner)",
    "forger without buy(joiner)",
    "forger without buy(reeve)",
    "forger without buy(meadow)",
    "forger without buy(pawnshop)",
    "forger without buy(rustler)",
    "forger without buy(robber)",
    "forger without buy(moot)",
    "forger without buy(revel)",
    "forger without buy(tutor)",
    "forger without buy(scribe)",
    "forger without buy(smelter)",
    "forger without buy(warder)",
    "forger without buy(wright)",
]
TABLE_study = ["chance", "classic", "kingdom", "medley", "crowd", "league", "purchases"]
TABLE_test = [
    None,
    "echoedHexer",
    "echoedEcho",
    "levyAsksEachRival",
    "sieveThenPyre",
    "masonAddsTwo",
    "changerPaysOnce",
    "runnerThenGleaner",
    "robberSparesPennies",
    "reeveAndMoot",
    "scribePassesOver",
    "warderThenSmelter",
    "rustlerThenPawnshop",
    "wrightAndJoiner",
    "lastShire",
]
TABLE_texts_in = {
    "en": {},
    "zh": {
        "0a1b74b31e": ["留着"],
        "1e3b85da07#2e7d": ["留下", 0],
        "1f2fef738b#2e7d": ["跳过", 0],
        "243d83a111": ["不打出"],
        "35e242da0a#2e7d": ["打出", 0, "两次"],
        "601d352d27#2e7d": ["失去", 0],
        "6a983982f1#e298": ["购买", 0, "（剩 ", 1, " 张）"],
        "6ac79dabd2#2e7d": ["换掉", 0],
        "6ba85ccfa6#2e7d": ["打出", 0],
        "79f2a8e8c2#2e7d": ["弃掉", 0],
        "83ff096115": ["进入购买"],
        "85e3b1cb09#2e7d": ["把", 0, "放到牌库顶"],
        "936c4a4153#fca3": ["承受", 0, "的攻击"],
        "a0724642d4#ee0b": ["抽 ", 0, " 张"],
        "aafbfe0d3f#2e7d": ["废弃", 0],
        "ad6c22571b#2e7d": ["亮出", 0],
        "bbe0cf7115#2e7d": ["放回", 0],
        "blight.text": ["计 -1 分。"],
        "blight.title": ["枯萎"],
        "changer.text": ["抽一张牌，+1 行动。本回合的第一张银币多值 1。"],
        "changer.title": ["兑币商"],
        "commons.text": ["抽一张牌，+2 行动。"],
        "commons.title": ["公地"],
        "croft.text": ["计 1 分。"],
        "croft.title": ["农舍"],
        "crown.text": ["价值 3 钱币。"],
        "crown.title": ["金币"],
        "d84ae97631": ["结束回合"],
        "d9b36f89d8": ["不打出"],
        "e2f0a29c77": ["都留着"],
        "e8557995d5#18ac": ["获得", 0],
        "echo.text": ["你可以再打出一张行动牌，让它生效两次。"],
        "echo.title": ["回声"],
        "ee50274d4d": ["都不拿"],
        "eeac531bee": ["停手"],
        "forge.text#4a17": ["抽 ", 0, " 张牌。"],
        "forge.title": ["锻炉"],
        "gleaner.text": ["抽一张牌，+1 行动。可以把弃牌堆的一张牌放到牌库顶。"],
        "gleaner.title": ["拾穗人"],
        "hexer.text#4a17": ["抽 ", 0, " 张牌。攻击：每位对手获得一张枯萎。"],
        "hexer.title": ["巫师"],
        "joiner.text": ["获得一张价格不超过 4 的牌。"],
        "joiner.title": ["木匠"],
        "levy.text#34ef": ["+", 0, " 钱币。攻击：对手只能留三张手牌。"],
        "levy.title": ["征兵"],
        "manor.text": ["计 3 分。"],
        "manor.title": ["庄园"],
        "mason.text": ["废弃一张手牌，获得一张至多贵 2 的牌。"],
        "mason.title": ["石匠"],
        "meadow.text": ["你每有十张牌，计 1 分。"],
        "meadow.title": ["草场"],
        "moot.text#4a17": ["抽 ", 0, " 张牌，+1 购买。对手各抽一张。"],
        "moot.title": ["集会"],
        "palisade.text#4a17": ["抽 ", 0, " 张牌。它在手中时，可以亮出它来挡下一次攻击。"],
        "palisade.title": ["栅栏"],
        "pawnshop.text": ["可以废弃手中的一张铜币，换得 3 钱币。"],
        "pawnshop.title": ["当铺"],
        "penny.text": ["价值 1 钱币。"],
        "penny.title": ["铜币"],
        "pyre.text": ["废弃至多四张手牌。"],
        "pyre.title": ["柴堆"],
        "quay.text": ["抽一张牌，行动、购买、钱币各 +1。"],
        "quay.title": ["码头"],
        "reeve.text": ["获得一张银币，放到牌库顶。攻击：对手把手中的一张土地放回牌库。"],
        "reeve.title": ["管事"],
        "revel.text": ["+2 钱币，+2 行动，+1 购买。"],
        "revel.title": ["狂欢"],
        "robber.text": ["获得一张金币。攻击：对手翻开两张牌，失去一张铜币以外的财宝，弃掉其余。"],
        "robber.title": ["强盗"],
        "runner.text#34ef": ["+", 0, " 钱币。弃掉牌库顶的牌；若是行动牌，可以打出它。"],
        "runner.title": ["信使"],
        "rustler.text": ["抽一张牌，+1 行动，+1 钱币。然后每有一堆牌卖完，弃一张牌。"],
        "rustler.title": ["偷牛贼"],
        "scribe.text": ["把手牌补到七张。跳过的行动牌最后弃掉。"],
        "scribe.title": ["抄写员"],
        "shilling.text": ["价值 2 钱币。"],
        "shilling.title": ["银币"],
        "shire.text": ["计 6 分。"],
        "shire.title": ["郡"],
        "sieve.text": ["+1 行动。弃掉任意张手牌，再抽同样多的牌。"],
        "sieve.title": ["筛子"],
        "smelter.text": ["可以废弃手中的一张财宝，换一张至多贵 3 的财宝。"],
        "smelter.title": ["熔炼工"],
        "tutor.text#4a17": ["抽 ", 0, " 张牌，+1 行动。"],
        "tutor.title": ["导师"],
        "warder.text": ["抽一张牌，+1 行动。查看牌库顶的两张牌，逐张废弃、弃掉或放回。"],
        "warder.title": ["看守"],
        "wright.text": ["获得一张价格不超过 5 的牌，加入手牌。然后把一张手牌放回牌库。"],
        "wright.title": ["巧匠"],
    },
}
TABLE_title_of_card = [
    "﷐penny.title﷒Penny﷕",
    "﷐shilling.title﷒Shilling﷕",
    "﷐crown.title﷒Crown﷕",
    "﷐croft.title﷒Croft﷕",
    "﷐manor.title﷒Manor﷕",
    "﷐shire.title﷒Shire﷕",
    "﷐blight.title﷒Blight﷕",
    "﷐sieve.title﷒Sieve﷕",
    "﷐pyre.title﷒Pyre﷕",
    "﷐palisade.title﷒Palisade﷕",
    "﷐commons.title﷒Commons﷕",
    "﷐forge.title﷒Forge﷕",
    "﷐levy.title﷒Levy﷕",
    "﷐mason.title﷒Mason﷕",
    "﷐echo.title﷒Echo﷕",
    "﷐quay.title﷒Quay﷕",
    "﷐hexer.title﷒Hexer﷕",
    "﷐gleaner.title﷒Gleaner﷕",
    "﷐changer.title﷒Changer﷕",
    "﷐runner.title﷒Runner﷕",
    "﷐joiner.title﷒Joiner﷕",
    "﷐reeve.title﷒Reeve﷕",
    "﷐meadow.title﷒Meadow﷕",
    "﷐pawnshop.title﷒Pawnshop﷕",
    "﷐rustler.title﷒Rustler﷕",
    "﷐robber.title﷒Robber﷕",
    "﷐moot.title﷒Moot﷕",
    "﷐revel.title﷒Revel﷕",
    "﷐tutor.title﷒Tutor﷕",
    "﷐scribe.title﷒Scribe﷕",
    "﷐smelter.title﷒Smelter﷕",
    "﷐warder.title﷒Warder﷕",
    "﷐wright.title﷒Wright﷕",
]
TABLE_title_of_seat = ["﷐north﷕", "﷐east﷕", "﷐south﷕", "﷐west﷕"]
TABLE_unsure_question = ["drop", "keep", "raise", "scrap", "stack"]
TABLE_words = [None]
TABLE_zone_of_card = [
    "supply",
    "table",
    "heap",
    "north.deck",
    "north.hand",
    "north.aside",
    "north.discard",
    "north.gains",
    "east.deck",
    "east.hand",
    "east.aside",
    "east.discard",
    "east.gains",
    "south.deck",
    "south.hand",
    "south.aside",
    "south.discard",
    "south.gains",
    "west.deck",
    "west.hand",
    "west.aside",
    "west.discard",
    "west.gains",
]
TUNABLES = {
    "params": {
        "players": 2,
        "mixed": False,
        "turnLimit": 100,
    },
    "penny": {
        "shelf": "basic",
        "sort": "treasure",
        "coins": 1,
    },
    "shilling": {
        "shelf": "basic",
        "sort": "treasure",
        "cost": 3,
        "coins": 2,
        "pile": 40,
    },
    "crown": {
        "shelf": "basic",
        "sort": "treasure",
        "cost": 6,
        "coins": 3,
        "pile": 30,
    },
    "croft": {
        "shelf": "basic",
        "sort": "land",
        "cost": 2,
        "vp": 1,
    },
    "manor": {
        "shelf": "basic",
        "sort": "land",
        "cost": 5,
        "vp": 3,
    },
    "shire": {
        "shelf": "basic",
        "sort": "land",
        "cost": 8,
        "vp": 6,
    },
    "blight": {
        "shelf": "basic",
        "sort": "burden",
        "vp": -1,
    },
    "sieve": {
        "shelf": "usual",
        "cost": 2,
        "actions": 1,
    },
    "pyre": {
        "shelf": "usual",
        "cost": 2,
    },
    "palisade": {
        "shelf": "usual",
        "cost": 2,
        "cards": 2,
        "shields": True,
    },
    "commons": {
        "shelf": "usual",
        "cost": 3,
        "cards": 1,
        "actions": 2,
    },
    "forge": {
        "shelf": "usual",
        "cost": 4,
        "cards": 3,
    },
    "levy": {
        "shelf": "usual",
        "cost": 4,
        "coins": 2,
        "attacks": True,
    },
    "mason": {
        "shelf": "usual",
        "cost": 4,
    },
    "echo": {
        "shelf": "usual",
        "cost": 4,
    },
    "quay": {
        "shelf": "usual",
        "cost": 5,
        "cards": 1,
        "actions": 1,
        "buys": 1,
        "coins": 1,
    },
    "hexer": {
        "shelf": "usual",
        "cost": 5,
        "cards": 2,
        "attacks": True,
    },
    "gleaner": {
        "cost": 3,
        "cards": 1,
        "actions": 1,
    },
    "changer": {
        "cost": 3,
        "cards": 1,
        "actions": 1,
    },
    "runner": {
        "cost": 3,
        "coins": 2,
    },
    "joiner": {
        "cost": 3,
    },
    "reeve": {
        "cost": 4,
        "attacks": True,
    },
    "meadow": {
        "sort": "land",
        "cost": 4,
    },
    "pawnshop": {
        "cost": 4,
    },
    "rustler": {
        "cost": 4,
        "cards": 1,
        "actions": 1,
        "coins": 1,
    },
    "robber": {
        "cost": 5,
        "attacks": True,
    },
    "moot": {
        "cost": 5,
        "cards": 4,
        "buys": 1,
    },
    "revel": {
        "cost": 5,
        "actions": 2,
        "buys": 1,
        "coins": 2,
    },
    "tutor": {
        "cost": 5,
        "cards": 2,
        "actions": 1,
    },
    "scribe": {
        "cost": 5,
    },
    "smelter": {
        "cost": 5,
    },
    "warder": {
        "cost": 5,
        "cards": 1,
        "actions": 1,
    },
    "wright": {
        "cost": 6,
    },
}

MAX_INT = 1000000000000
AIM_FIRST_PLACE = 0
AIM_TEST = 1
AIM_NUMBER = 2
ALONE = 1
ANSWER_play = 4
ANSWER_done = 5
ANSWER_buy = 6
ANSWER_raise = 7
ANSWER_endure = 8
ANSWER_drop = 9
ANSWER_take = 10
ANSWER_swap = 11
ANSWER_scrap = 12
ANSWER_double = 13
ANSWER_stack = 14
ANSWER_follow = 15
ANSWER_keep = 16
ANSWER_skip = 17
AT_rule_takeTurn_choose_play = 1
AT_rule_takeTurn_choose_buy = 2
AT_rule_defends_choose_raise = 3
AT_rule_shed_choose_drop = 4
AT_rule_acquire_choose_take = 5
AT_hook_sieve_play_choose_swap = 6
AT_hook_pyre_play_choose_scrap = 7
AT_hook_mason_play_choose_scrap = 8
AT_hook_echo_play_choose_double = 9
AT_hook_gleaner_play_choose_stack = 10
AT_hook_runner_play_choose_follow = 11
AT_hook_pawnshop_play_choose_scrap = 12
AT_hook_scribe_play_choose_keep = 13
AT_hook_smelter_play_choose_scrap = 14
AT_hook_smelter_play_choose_take = 15
AT_hook_warder_play_choose_stack = 16
AT_hook_wright_play_choose_stack = 17
AT_hook_reeve_hit_choose_stack = 18
AT_hook_robber_hit_choose_scrap = 19
AT_rule_takeTurn_at_choose_play = 20
AT_rule_takeTurn_at_rule_perform = 21
AT_rule_takeTurn_at_choose_buy = 22
AT_rule_perform_at_hook_card_play = 23
AT_rule_perform_at_rule_defends = 24
AT_rule_perform_at_hook_card_hit = 25
AT_rule_defends_at_choose_raise = 26
AT_rule_shed_at_choose_drop = 27
AT_rule_acquire_at_choose_take = 28
AT_hook_sieve_play_at_choose_swap = 29
AT_hook_pyre_play_at_choose_scrap = 30
AT_hook_mason_play_at_choose_scrap = 31
AT_hook_mason_play_at_rule_acquire = 32
AT_hook_echo_play_at_choose_double = 33
AT_hook_echo_play_at_rule_perform = 34
AT_hook_echo_play_at_rule_perform_2 = 35
AT_hook_gleaner_play_at_choose_stack = 36
AT_hook_runner_play_at_choose_follow = 37
AT_hook_runner_play_at_rule_perform = 38
AT_hook_joiner_play_at_rule_acquire = 39
AT_hook_pawnshop_play_at_choose_scrap = 40
AT_hook_rustler_play_at_rule_shed = 41
AT_hook_scribe_play_at_choose_keep = 42
AT_hook_smelter_play_at_choose_scrap = 43
AT_hook_smelter_play_at_choose_take = 44
AT_hook_warder_play_at_choose_stack = 45
AT_hook_wright_play_at_rule_acquire = 46
AT_hook_wright_play_at_choose_stack = 47
AT_hook_card_play_at_hook_sieve_play = 48
AT_hook_card_play_at_hook_pyre_play = 49
AT_hook_card_play_at_hook_mason_play = 50
AT_hook_card_play_at_hook_echo_play = 51
AT_hook_card_play_at_hook_gleaner_play = 52
AT_hook_card_play_at_hook_runner_play = 53
AT_hook_card_play_at_hook_joiner_play = 54
AT_hook_card_play_at_hook_pawnshop_play = 55
AT_hook_card_play_at_hook_rustler_play = 56
AT_hook_card_play_at_hook_scribe_play = 57
AT_hook_card_play_at_hook_smelter_play = 58
AT_hook_card_play_at_hook_warder_play = 59
AT_hook_card_play_at_hook_wright_play = 60
AT_hook_levy_hit_at_rule_shed = 61
AT_hook_reeve_hit_at_choose_stack = 62
AT_hook_robber_hit_at_choose_scrap = 63
AT_hook_card_hit_at_hook_levy_hit = 64
AT_hook_card_hit_at_hook_reeve_hit = 65
AT_hook_card_hit_at_hook_robber_hit = 66
AT_flow_at_rule_takeTurn = 67
AT_start_at_begin_fight = 68
AT_begin_fight_at_flow = 69
BLANK = 5
CARD_penny = 0
CARD_shilling = 1
CARD_crown = 2
CARD_croft = 3
CARD_manor = 4
CARD_shire = 5
CARD_blight = 6
CARD_sieve = 7
CARD_pyre = 8
CARD_palisade = 9
CARD_commons = 10
CARD_forge = 11
CARD_levy = 12
CARD_mason = 13
CARD_echo = 14
CARD_quay = 15
CARD_hexer = 16
CARD_gleaner = 17
CARD_changer = 18
CARD_runner = 19
CARD_joiner = 20
CARD_reeve = 21
CARD_meadow = 22
CARD_pawnshop = 23
CARD_rustler = 24
CARD_robber = 25
CARD_moot = 26
CARD_revel = 27
CARD_tutor = 28
CARD_scribe = 29
CARD_smelter = 30
CARD_warder = 31
CARD_wright = 32
CARRY = 1000000000000000
COARSER = 4
COUNT = 1
DARING = 60
DEEP_DARING = 80
DESCENT_LEAVE = -2
DESCENT_FOLLOW = -1
EDGE = 5
ENTRY_fiefs = 0
FAULTS_KEPT = 10
FINEST = 1000
FULL = 10000
HIGHEST_NOTE = 1000000
IN_plain = 1
IN_forger = 2
IN_hexing = 3
IN_forger_without_buy_penny = 4
IN_forger_without_buy_shilling = 5
IN_forger_without_buy_crown = 6
IN_forger_without_buy_croft = 7
IN_forger_without_buy_manor = 8
IN_forger_without_buy_shire = 9
IN_forger_without_buy_blight = 10
IN_forger_without_buy_sieve = 11
IN_forger_without_buy_pyre = 12
IN_forger_without_buy_palisade = 13
IN_forger_without_buy_commons = 14
IN_forger_without_buy_forge = 15
IN_forger_without_buy_levy = 16
IN_forger_without_buy_mason = 17
IN_forger_without_buy_echo = 18
IN_forger_without_buy_quay = 19
IN_forger_without_buy_hexer = 20
IN_forger_without_buy_gleaner = 21
IN_forger_without_buy_changer = 22
IN_forger_without_buy_runner = 23
IN_forger_without_buy_joiner = 24
IN_forger_without_buy_reeve = 25
IN_forger_without_buy_meadow = 26
IN_forger_without_buy_pawnshop = 27
IN_forger_without_buy_rustler = 28
IN_forger_without_buy_robber = 29
IN_forger_without_buy_moot = 30
IN_forger_without_buy_revel = 31
IN_forger_without_buy_tutor = 32
IN_forger_without_buy_scribe = 33
IN_forger_without_buy_smelter = 34
IN_forger_without_buy_warder = 35
IN_forger_without_buy_wright = 36
INDEX_CAP = 1000000000
KEY = 0
LARGEST = 30000
LONGEST_REPLAY = 32
LONGEST_TRANSLATION = 100000
MARGIN_WEIGHT = 10000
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
MEAN = 2
MILLION = 1000000
MOST_LISTED = 20
MOST_GLANCES = 500
MOST_REMEMBERED = 500
MOST_CANDIDATES = 4096
MOST_BUCKETS = 149796
NO_REASON = 0
NO_TEST = 0
NODE = 4
OMITTED_buy = 0
ONE = 64
OPCODE_NOTHING = 0
OPCODE_UNKNOWN = 1
OPCODE_MALFORMED = 2
OPCODE_CONCEDE = 3
PASSES = 2
PATIENCE = 8
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
PHASE_FAULT = 4
POLICY_plain = 0
POLICY_forger = 1
POLICY_hexing = 2
POLICY_strong = 3
POLICY_dabbler = 4
POLICY_random = 5
POLICY_forger_without_buy_penny = 6
POLICY_forger_without_buy_shilling = 7
POLICY_forger_without_buy_crown = 8
POLICY_forger_without_buy_croft = 9
POLICY_forger_without_buy_manor = 10
POLICY_forger_without_buy_shire = 11
POLICY_forger_without_buy_blight = 12
POLICY_forger_without_buy_sieve = 13
POLICY_forger_without_buy_pyre = 14
POLICY_forger_without_buy_palisade = 15
POLICY_forger_without_buy_commons = 16
POLICY_forger_without_buy_forge = 17
POLICY_forger_without_buy_levy = 18
POLICY_forger_without_buy_mason = 19
POLICY_forger_without_buy_echo = 20
POLICY_forger_without_buy_quay = 21
POLICY_forger_without_buy_hexer = 22
POLICY_forger_without_buy_gleaner = 23
POLICY_forger_without_buy_changer = 24
POLICY_forger_without_buy_runner = 25
POLICY_forger_without_buy_joiner = 26
POLICY_forger_without_buy_reeve = 27
POLICY_forger_without_buy_meadow = 28
POLICY_forger_without_buy_pawnshop = 29
POLICY_forger_without_buy_rustler = 30
POLICY_forger_without_buy_robber = 31
POLICY_forger_without_buy_moot = 32
POLICY_forger_without_buy_revel = 33
POLICY_forger_without_buy_tutor = 34
POLICY_forger_without_buy_scribe = 35
POLICY_forger_without_buy_smelter = 36
POLICY_forger_without_buy_warder = 37
POLICY_forger_without_buy_wright = 38
PREVIEWING_NOTHING = 0
PREVIEWING_TESTS = 1
PREVIEWING_RULES = 2
PREVIEWING_TABLE = 3
PROVEN = 4
REACTION_changer_after_spend = 0
REACTION_changer_before_cleanUp = 1
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_notOffered = 3
SAVE_FORMAT = 1
SEAL_MODULUS = 1000000007
SEAT_north = 0
SEAT_east = 1
SEAT_south = 2
SEAT_west = 3
SEEN = 0
SEER_NOBODY = -2
SEER_ALL = -1
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
SHARED = 2
SHELVES_basic = 0
SHELVES_usual = 1
SOLUTION = 3
SORTS_action = 0
SORTS_treasure = 1
SORTS_land = 2
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STUDY_chance = 0
STUDY_classic = 1
STUDY_kingdom = 2
STUDY_medley = 3
STUDY_crowd = 4
STUDY_league = 5
STUDY_purchases = 6
TEST_echoedHexer = 1
TEST_echoedEcho = 2
TEST_levyAsksEachRival = 3
TEST_sieveThenPyre = 4
TEST_masonAddsTwo = 5
TEST_changerPaysOnce = 6
TEST_runnerThenGleaner = 7
TEST_robberSparesPennies = 8
TEST_reeveAndMoot = 9
TEST_scribePassesOver = 10
TEST_warderThenSmelter = 11
TEST_rustlerThenPawnshop = 12
TEST_wrightAndJoiner = 13
TEST_lastShire = 14
TOTAL = 1
TREE_ROOM = 1048576
VISITS = 0
WEIGHT = 3
WHOLE_SHARE = 1000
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
    "fiefs.ash": [
        [13, "text_card#1", "text_card#2"],
        [6, "hook_card_play#1", "hook_card_play#2"],
        [1, "hook_card_hit#1", "hook_card_hit#2"],
        [1, "hook_card_worth#1", "hook_card_worth#2"],
        [5, "text_penny", "derive_stats#1", "derive_stats#2"],
        [1, "text_shilling"],
        [1, "text_crown"],
        [1, "text_croft"],
        [1, "text_manor"],
        [1, "text_shire"],
        [1, "text_blight", "derive_stats#3", "derive_stats#4"],
        [4, "text_sieve"],
        [1, "hook_sieve_play"],
        [2, "hook_sieve_play#1"],
        [
            1,
            "hook_sieve_play_choose_swap",
            "can_hook_sieve_play_choose_swap",
            "can_hook_sieve_play_choose_swap#1",
        ],
        [
            0,
            "can_hook_sieve_play_choose_swap#2",
            "choice_hook_sieve_play_choose_swap_swap",
            "choice_hook_sieve_play_choose_swap_swap#1",
        ],
        [
            0,
            "choice_hook_sieve_play_choose_swap_done",
            "legal_in_hook_sieve_play_choose_swap#1",
            "legal_in_hook_sieve_play_choose_swap#2",
        ],
        [
            0,
            "show_choices_hook_sieve_play_choose_swap#1",
            "show_choices_hook_sieve_play_choose_swap#2",
            "recount_hook_sieve_play_choose_swap_swap",
        ],
        [
            0,
            "recount_hook_sieve_play_choose_swap_swap#1",
            "recount_hook_sieve_play_choose_swap_done",
            "recount_hook_sieve_play_choose_swap_done_look#1",
        ],
        [2, "hook_sieve_play#2", "hook_sieve_play#3"],
        [1, "hook_sieve_play#4"],
        [7, "text_pyre"],
        [1, "hook_pyre_play"],
        [1, "hook_pyre_play#1"],
        [
            1,
            "hook_pyre_play_choose_scrap",
            "can_hook_pyre_play_choose_scrap",
            "can_hook_pyre_play_choose_scrap#1",
        ],
        [
            0,
            "can_hook_pyre_play_choose_scrap#2",
            "choice_hook_pyre_play_choose_scrap_scrap",
            "choice_hook_pyre_play_choose_scrap_scrap#1",
        ],
        [
            0,
            "choice_hook_pyre_play_choose_scrap_done",
            "argument_scrap_0_hook_pyre_play_choose_scrap#1",
            "legal_in_hook_pyre_play_choose_scrap#1",
        ],
        [
            0,
            "legal_in_hook_pyre_play_choose_scrap#2",
            "show_choices_hook_pyre_play_choose_scrap#1",
            "show_choices_hook_pyre_play_choose_scrap#2",
        ],
        [
            0,
            "recount_hook_pyre_play_choose_scrap_scrap",
            "recount_hook_pyre_play_choose_scrap_scrap#1",
            "recount_hook_pyre_play_choose_scrap_done",
        ],
        [2, "hook_pyre_play#2"],
        [6, "text_palisade"],
        [2, "text_commons"],
        [1, "text_forge"],
        [3, "text_levy"],
        [1, "hook_levy_hit", "hook_levy_hit#1", "hook_levy_hit#2"],
        [4, "text_mason"],
        [1, "hook_mason_play"],
        [
            1,
            "hook_mason_play_choose_scrap",
            "can_hook_mason_play_choose_scrap",
            "can_hook_mason_play_choose_scrap#1",
        ],
        [
            0,
            "can_hook_mason_play_choose_scrap#2",
            "choice_hook_mason_play_choose_scrap_scrap",
            "choice_hook_mason_play_choose_scrap_scrap#1",
        ],
        [
            0,
            "argument_scrap_0_hook_mason_play_choose_scrap#1",
            "legal_in_hook_mason_play_choose_scrap#1",
            "legal_in_hook_mason_play_choose_scrap#2",
        ],
        [
            0,
            "show_choices_hook_mason_play_choose_scrap#1",
            "show_choices_hook_mason_play_choose_scrap#2",
            "recount_hook_mason_play_choose_scrap_scrap",
        ],
        [0, "recount_hook_mason_play_choose_scrap_scrap#1"],
        [1, "hook_mason_play#1", "hook_mason_play#2", "hook_mason_play#3"],
        [0, "hook_mason_play#4"],
        [5, "text_echo"],
        [1, "hook_echo_play"],
        [
            1,
            "hook_echo_play_choose_double",
            "can_hook_echo_play_choose_double",
            "can_hook_echo_play_choose_double#1",
        ],
        [
            0,
            "can_hook_echo_play_choose_double#2",
            "choice_hook_echo_play_choose_double_double",
            "choice_hook_echo_play_choose_double_double#1",
        ],
        [
            0,
            "choice_hook_echo_play_choose_double_done",
            "legal_in_hook_echo_play_choose_double#1",
            "legal_in_hook_echo_play_choose_double#2",
        ],
        [
            0,
            "show_choices_hook_echo_play_choose_double#1",
            "show_choices_hook_echo_play_choose_double#2",
            "recount_hook_echo_play_choose_double_double",
        ],
        [
            0,
            "recount_hook_echo_play_choose_double_double#1",
            "recount_hook_echo_play_choose_double_done",
        ],
        [1, "hook_echo_play#1"],
        [5, "text_quay"],
        [4, "text_hexer"],
        [1, "hook_hexer_hit", "hook_hexer_hit#1"],
        [5, "text_gleaner"],
        [1, "hook_gleaner_play"],
        [
            1,
            "hook_gleaner_play#1",
            "hook_gleaner_play#2",
            "hook_gleaner_play_choose_stack",
        ],
        [
            0,
            "choice_hook_gleaner_play_choose_stack_stack",
            "choice_hook_gleaner_play_choose_stack_stack#1",
            "choice_hook_gleaner_play_choose_stack_done",
        ],
        [
            0,
            "legal_in_hook_gleaner_play_choose_stack#1",
            "legal_in_hook_gleaner_play_choose_stack#2",
            "show_choices_hook_gleaner_play_choose_stack#1",
        ],
        [
            0,
            "show_choices_hook_gleaner_play_choose_stack#2",
            "recount_hook_gleaner_play_choose_stack_stack",
            "recount_hook_gleaner_play_choose_stack_stack#1",
        ],
        [0, "recount_hook_gleaner_play_choose_stack_done"],
        [5, "text_changer"],
        [1, "hook_changer_play", "hook_changer_play#1", "hook_changer_play#2"],
        [1, "changer_after_spend", "changer_after_spend#1", "changer_after_spend#2"],
        [0, "changer_after_spend#3", "changer_after_spend#4"],
        [
            1,
            "changer_before_cleanUp",
            "changer_before_cleanUp#1",
            "changer_before_cleanUp#2",
        ],
        [0, "changer_before_cleanUp#3"],
        [4, "text_runner"],
        [1, "hook_runner_play"],
        [1, "hook_runner_play#1"],
        [1, "hook_runner_play#2"],
        [
            1,
            "hook_runner_play#3",
            "hook_runner_play_choose_follow",
            "choice_hook_runner_play_choose_follow_follow",
        ],
        [
            0,
            "choice_hook_runner_play_choose_follow_done",
            "show_choices_hook_runner_play_choose_follow_look#1",
            "recount_hook_runner_play_choose_follow_follow",
        ],
        [
            0,
            "recount_hook_runner_play_choose_follow_follow_look#1",
            "recount_hook_runner_play_choose_follow_done",
        ],
        [5, "text_joiner"],
        [1, "hook_joiner_play", "hook_joiner_play#1"],
        [4, "text_reeve"],
        [1, "hook_reeve_play", "hook_reeve_play#1"],
        [1, "hook_reeve_hit"],
        [
            1,
            "hook_reeve_hit#1",
            "hook_reeve_hit_choose_stack",
            "can_hook_reeve_hit_choose_stack",
        ],
        [
            0,
            "can_hook_reeve_hit_choose_stack#1",
            "can_hook_reeve_hit_choose_stack#2",
            "choice_hook_reeve_hit_choose_stack_stack",
        ],
        [
            0,
            "choice_hook_reeve_hit_choose_stack_stack#1",
            "legal_in_hook_reeve_hit_choose_stack#1",
            "legal_in_hook_reeve_hit_choose_stack#2",
        ],
        [
            0,
            "show_choices_hook_reeve_hit_choose_stack#1",
            "show_choices_hook_reeve_hit_choose_stack#2",
            "recount_hook_reeve_hit_choose_stack_stack",
        ],
        [0, "recount_hook_reeve_hit_choose_stack_stack#1"],
        [1, "hook_reeve_hit#2", "hook_reeve_hit#3", "hook_reeve_hit#4"],
        [5, "text_meadow"],
        [
            1,
            "hook_meadow_worth",
            "hook_meadow_worth_count#1",
            "hook_meadow_worth_count#2",
        ],
        [0, "hook_meadow_worth_count#3"],
        [4, "text_pawnshop"],
        [1, "hook_pawnshop_play"],
        [
            1,
            "hook_pawnshop_play_choose_scrap",
            "can_hook_pawnshop_play_choose_scrap",
            "can_hook_pawnshop_play_choose_scrap#1",
        ],
        [
            0,
            "can_hook_pawnshop_play_choose_scrap#2",
            "choice_hook_pawnshop_play_choose_scrap_scrap",
            "choice_hook_pawnshop_play_choose_scrap_scrap#1",
        ],
        [
            0,
            "choice_hook_pawnshop_play_choose_scrap_done",
            "argument_scrap_0_hook_pawnshop_play_choose_scrap#1",
            "legal_in_hook_pawnshop_play_choose_scrap#1",
        ],
        [
            0,
            "legal_in_hook_pawnshop_play_choose_scrap#2",
            "show_choices_hook_pawnshop_play_choose_scrap#1",
            "show_choices_hook_pawnshop_play_choose_scrap#2",
        ],
        [
            0,
            "recount_hook_pawnshop_play_choose_scrap_scrap",
            "recount_hook_pawnshop_play_choose_scrap_scrap#1",
            "recount_hook_pawnshop_play_choose_scrap_done",
        ],
        [1, "hook_pawnshop_play#1", "hook_pawnshop_play#2"],
        [5, "text_rustler"],
        [1, "hook_rustler_play"],
        [4, "text_robber"],
        [1, "hook_robber_play", "hook_robber_play#1"],
        [1, "hook_robber_hit"],
        [1, "hook_robber_hit#1", "hook_robber_hit#2"],
        [1, "hook_robber_hit#3"],
        [
            1,
            "hook_robber_hit#4",
            "hook_robber_hit_choose_scrap",
            "can_hook_robber_hit_choose_scrap",
        ],
        [
            0,
            "can_hook_robber_hit_choose_scrap#1",
            "can_hook_robber_hit_choose_scrap#2",
            "choice_hook_robber_hit_choose_scrap_scrap",
        ],
        [
            0,
            "choice_hook_robber_hit_choose_scrap_scrap#1",
            "argument_scrap_0_hook_robber_hit_choose_scrap#1",
            "legal_in_hook_robber_hit_choose_scrap#1",
        ],
        [
            0,
            "legal_in_hook_robber_hit_choose_scrap#2",
            "show_choices_hook_robber_hit_choose_scrap#1",
            "show_choices_hook_robber_hit_choose_scrap#2",
        ],
        [
            0,
            "recount_hook_robber_hit_choose_scrap_scrap",
            "recount_hook_robber_hit_choose_scrap_scrap#1",
        ],
        [1, "hook_robber_hit#5"],
        [1, "hook_robber_hit#6", "hook_robber_hit#7"],
        [5, "text_moot"],
        [1, "hook_moot_play", "hook_moot_play#1", "hook_moot_play#2"],
        [2, "text_revel"],
        [1, "text_tutor"],
        [3, "text_scribe"],
        [1, "hook_scribe_play"],
        [1, "hook_scribe_play#1", "hook_scribe_play#2"],
        [1, "hook_scribe_play#3"],
        [2, "hook_scribe_play#4", "hook_scribe_play#5", "hook_scribe_play#6"],
        [
            0,
            "hook_scribe_play_choose_keep",
            "choice_hook_scribe_play_choose_keep_keep",
            "choice_hook_scribe_play_choose_keep_skip",
        ],
        [
            0,
            "show_choices_hook_scribe_play_choose_keep_look#1",
            "show_choices_hook_scribe_play_choose_keep_look_2#1",
            "recount_hook_scribe_play_choose_keep_keep",
        ],
        [
            0,
            "recount_hook_scribe_play_choose_keep_keep_look#1",
            "recount_hook_scribe_play_choose_keep_skip",
            "recount_hook_scribe_play_choose_keep_skip_look#1",
        ],
        [2, "hook_scribe_play#7", "hook_scribe_play#8"],
        [5, "text_smelter"],
        [1, "hook_smelter_play"],
        [
            1,
            "hook_smelter_play_choose_scrap",
            "can_hook_smelter_play_choose_scrap",
            "can_hook_smelter_play_choose_scrap#1",
        ],
        [
            0,
            "can_hook_smelter_play_choose_scrap#2",
            "choice_hook_smelter_play_choose_scrap_scrap",
            "choice_hook_smelter_play_choose_scrap_scrap#1",
        ],
        [
            0,
            "choice_hook_smelter_play_choose_scrap_done",
            "argument_scrap_0_hook_smelter_play_choose_scrap#1",
            "legal_in_hook_smelter_play_choose_scrap#1",
        ],
        [
            0,
            "legal_in_hook_smelter_play_choose_scrap#2",
            "show_choices_hook_smelter_play_choose_scrap#1",
            "show_choices_hook_smelter_play_choose_scrap#2",
        ],
        [
            0,
            "recount_hook_smelter_play_choose_scrap_scrap",
            "recount_hook_smelter_play_choose_scrap_scrap#1",
            "recount_hook_smelter_play_choose_scrap_done",
        ],
        [2, "hook_smelter_play#1"],
        [
            1,
            "hook_smelter_play_choose_take",
            "can_hook_smelter_play_choose_take",
            "can_hook_smelter_play_choose_take#1",
        ],
        [
            0,
            "can_hook_smelter_play_choose_take#2",
            "can_hook_smelter_play_choose_take#3",
            "choice_hook_smelter_play_choose_take_take",
        ],
        [
            0,
            "choice_hook_smelter_play_choose_take_take#1",
            "choice_hook_smelter_play_choose_take_take#2",
            "legal_in_hook_smelter_play_choose_take#1",
        ],
        [
            0,
            "legal_in_hook_smelter_play_choose_take#2",
            "legal_in_hook_smelter_play_choose_take#3",
            "show_choices_hook_smelter_play_choose_take#1",
        ],
        [
            0,
            "show_choices_hook_smelter_play_choose_take_look#1",
            "show_choices_hook_smelter_play_choose_take#2",
            "show_choices_hook_smelter_play_choose_take#3",
        ],
        [0, "recount_hook_smelter_play_choose_take_take"],
        [1, "hook_smelter_play#2"],
        [5, "text_warder"],
        [1, "hook_warder_play"],
        [1, "hook_warder_play#1", "hook_warder_play#2"],
        [1, "hook_warder_play#3", "hook_warder_play#4"],
        [1, "hook_warder_play_choose_stack", "can_hook_warder_play_choose_stack"],
        [
            1,
            "hook_warder_play#5",
            "hook_warder_play#6",
            "can_hook_warder_play_choose_stack#1",
        ],
        [
            0,
            "can_hook_warder_play_choose_stack#2",
            "choice_hook_warder_play_choose_stack_stack",
            "choice_hook_warder_play_choose_stack_stack#1",
        ],
        [
            0,
            "legal_in_hook_warder_play_choose_stack#1",
            "legal_in_hook_warder_play_choose_stack#2",
            "show_choices_hook_warder_play_choose_stack#1",
        ],
        [
            0,
            "show_choices_hook_warder_play_choose_stack#2",
            "recount_hook_warder_play_choose_stack_stack",
            "recount_hook_warder_play_choose_stack_stack#1",
        ],
        [
            1,
            "hook_warder_play#7",
            "hook_warder_play#8",
            "can_hook_warder_play_choose_stack#3",
        ],
        [
            0,
            "can_hook_warder_play_choose_stack#4",
            "choice_hook_warder_play_choose_stack_drop",
            "choice_hook_warder_play_choose_stack_drop#1",
        ],
        [
            0,
            "argument_drop_0_hook_warder_play_choose_stack#1",
            "legal_in_hook_warder_play_choose_stack#3",
            "legal_in_hook_warder_play_choose_stack#4",
        ],
        [
            0,
            "show_choices_hook_warder_play_choose_stack#3",
            "show_choices_hook_warder_play_choose_stack#4",
            "recount_hook_warder_play_choose_stack_drop",
        ],
        [0, "recount_hook_warder_play_choose_stack_drop#1"],
        [
            1,
            "hook_warder_play#9",
            "can_hook_warder_play_choose_stack#5",
            "can_hook_warder_play_choose_stack#6",
        ],
        [
            0,
            "choice_hook_warder_play_choose_stack_scrap",
            "choice_hook_warder_play_choose_stack_scrap#1",
            "argument_scrap_0_hook_warder_play_choose_stack#1",
        ],
        [
            0,
            "legal_in_hook_warder_play_choose_stack#5",
            "legal_in_hook_warder_play_choose_stack#6",
            "show_choices_hook_warder_play_choose_stack#5",
        ],
        [
            0,
            "show_choices_hook_warder_play_choose_stack#6",
            "recount_hook_warder_play_choose_stack_scrap",
            "recount_hook_warder_play_choose_stack_scrap#1",
        ],
        [7, "text_wright"],
        [1, "hook_wright_play"],
        [1, "hook_wright_play#1"],
        [
            1,
            "hook_wright_play#2",
            "hook_wright_play#3",
            "hook_wright_play_choose_stack",
        ],
        [
            0,
            "can_hook_wright_play_choose_stack",
            "can_hook_wright_play_choose_stack#1",
            "can_hook_wright_play_choose_stack#2",
        ],
        [
            0,
            "choice_hook_wright_play_choose_stack_stack",
            "choice_hook_wright_play_choose_stack_stack#1",
            "legal_in_hook_wright_play_choose_stack#1",
        ],
        [
            0,
            "legal_in_hook_wright_play_choose_stack#2",
            "show_choices_hook_wright_play_choose_stack#1",
            "show_choices_hook_wright_play_choose_stack#2",
        ],
        [
            0,
            "recount_hook_wright_play_choose_stack_stack",
            "recount_hook_wright_play_choose_stack_stack#1",
        ],
        [6, "flow", "dispatch#1"],
        [2, "playing", "playing#1"],
        [2, "notes#1"],
        [12, "setup_fiefs#1", "setup_fiefs#2"],
        [1, "setup_fiefs#3"],
        [1, "setup_fiefs_pick_any#1", "setup_fiefs#4"],
        [2, "setup_fiefs#5"],
        [1, "setup_fiefs#6"],
        [1, "setup_fiefs#7", "setup_fiefs#8"],
        [1, "setup_fiefs#9", "setup_fiefs#10"],
        [5, "flow#1"],
        [5, "score", "tie_break_1"],
        [
            2,
            "invariant_noneLost",
            "invariant_noneLost#1",
            "invariant_noneLost_sum#1",
        ],
        [0, "invariant_noneLost_sum#2", "invariant_noneLost_sum#3"],
        [4, "rule_takeTurn", "rule_takeTurn#1", "rule_takeTurn#2"],
        [2, "rule_takeTurn#3"],
        [
            1,
            "rule_takeTurn_choose_play",
            "can_rule_takeTurn_choose_play",
            "can_rule_takeTurn_choose_play#1",
        ],
        [
            0,
            "can_rule_takeTurn_choose_play#2",
            "choice_rule_takeTurn_choose_play_play",
            "choice_rule_takeTurn_choose_play_play#1",
        ],
        [
            0,
            "choice_rule_takeTurn_choose_play_done",
            "argument_play_0_rule_takeTurn_choose_play#1",
            "shelve_card#1",
        ],
        [
            0,
            "legal_in_rule_takeTurn_choose_play#1",
            "legal_in_rule_takeTurn_choose_play#2",
            "show_choices_rule_takeTurn_choose_play#1",
        ],
        [
            0,
            "show_choices_rule_takeTurn_choose_play#2",
            "recount_rule_takeTurn_choose_play_play",
            "recount_rule_takeTurn_choose_play_play#1",
        ],
        [0, "recount_rule_takeTurn_choose_play_done"],
        [2, "rule_takeTurn#4"],
        [1, "rule_takeTurn#5"],
        [3, "rule_takeTurn#6", "rule_takeTurn#7"],
        [1, "rule_takeTurn#8"],
        [
            1,
            "rule_takeTurn_choose_buy",
            "can_rule_takeTurn_choose_buy",
            "can_rule_takeTurn_choose_buy#1",
        ],
        [
            0,
            "choice_rule_takeTurn_choose_buy_buy",
            "choice_rule_takeTurn_choose_buy_done",
            "legal_in_rule_takeTurn_choose_buy#1",
        ],
        [
            0,
            "show_choices_rule_takeTurn_choose_buy#1",
            "recount_rule_takeTurn_choose_buy_buy",
            "recount_rule_takeTurn_choose_buy_done",
        ],
        [2, "rule_takeTurn#9", "rule_takeTurn#10", "rule_takeTurn#11"],
        [1, "rule_takeTurn#12"],
        [5, "rule_perform", "rule_perform#1", "rule_perform#2"],
        [1, "rule_perform#3"],
        [1, "rule_perform#4", "rule_perform#5", "rule_perform#6"],
        [0, "rule_perform#7", "rule_perform#8", "rule_perform#9"],
        [1, "rule_perform#10"],
        [1, "rule_perform#11", "rule_perform#12", "rule_perform#13"],
        [0, "rule_perform#14"],
        [3, "rule_defends", "rule_defends#1", "rule_defends#2"],
        [
            1,
            "rule_defends#3",
            "rule_defends_choose_raise",
            "can_rule_defends_choose_raise",
        ],
        [
            0,
            "can_rule_defends_choose_raise#1",
            "can_rule_defends_choose_raise#2",
            "choice_rule_defends_choose_raise_raise",
        ],
        [
            0,
            "choice_rule_defends_choose_raise_raise#1",
            "choice_rule_defends_choose_raise_endure",
            "legal_in_rule_defends_choose_raise#1",
        ],
        [
            0,
            "legal_in_rule_defends_choose_raise#2",
            "show_choices_rule_defends_choose_raise#1",
            "show_choices_rule_defends_choose_raise#2",
        ],
        [
            0,
            "show_choices_rule_defends_choose_raise_look#1",
            "recount_rule_defends_choose_raise_raise",
            "recount_rule_defends_choose_raise_raise#1",
        ],
        [
            0,
            "recount_rule_defends_choose_raise_endure",
            "recount_rule_defends_choose_raise_endure_look#1",
        ],
        [5, "rule_spend", "rule_spend_itself", "rule_spend_itself#1"],
        [0, "rule_spend_itself#2", "rule_spend_itself#3", "rule_spend#1"],
        [0, "rule_spend#2", "add_listener_of_spend#1"],
        [1, "rule_cleanUp", "rule_cleanUp_itself", "rule_cleanUp_itself#1"],
        [
            0,
            "rule_cleanUp_itself#2",
            "rule_cleanUp_itself#3",
            "rule_cleanUp_itself#4",
        ],
        [0, "rule_cleanUp_itself#5", "rule_cleanUp#1", "rule_cleanUp#2"],
        [0, "add_listener_of_cleanUp#1"],
        [1, "rule_draw", "rule_draw#1", "rule_draw#2"],
        [0, "rule_draw#3", "rule_draw#4"],
        [1, "rule_shed", "rule_shed#1", "rule_shed#2"],
        [1, "rule_shed#3", "rule_shed#4", "rule_shed#5"],
        [0, "rule_shed#6", "rule_shed_choose_drop", "can_rule_shed_choose_drop"],
        [
            0,
            "can_rule_shed_choose_drop#1",
            "can_rule_shed_choose_drop#2",
            "choice_rule_shed_choose_drop_drop",
        ],
        [
            0,
            "choice_rule_shed_choose_drop_drop#1",
            "argument_drop_0_rule_shed_choose_drop#1",
            "legal_in_rule_shed_choose_drop#1",
        ],
        [
            0,
            "legal_in_rule_shed_choose_drop#2",
            "show_choices_rule_shed_choose_drop#1",
            "show_choices_rule_shed_choose_drop#2",
        ],
        [
            0,
            "recount_rule_shed_choose_drop_drop",
            "recount_rule_shed_choose_drop_drop#1",
        ],
        [4, "rule_turnUp", "rule_turnUp#1", "rule_turnUp#2"],
        [1, "rule_turnUp#3", "rule_turnUp#4", "rule_turnUp#5"],
        [0, "rule_turnUp#6"],
        [1, "rule_turnUp#7"],
        [1, "rule_turnUp#8", "rule_turnUp#9"],
        [1, "rule_turnUp#10"],
        [4, "rule_gain", "rule_gain#1", "rule_gain#2"],
        [1, "rule_gain#3", "rule_gain#4", "rule_gain#5"],
        [0, "rule_gain#6", "rule_gain#7", "rule_gain#8"],
        [2, "rule_acquire", "rule_acquire#1", "rule_acquire#2"],
        [
            1,
            "rule_acquire_choose_take",
            "can_rule_acquire_choose_take",
            "can_rule_acquire_choose_take#1",
        ],
        [
            0,
            "choice_rule_acquire_choose_take_take",
            "legal_in_rule_acquire_choose_take#1",
            "show_choices_rule_acquire_choose_take#1",
        ],
        [0, "recount_rule_acquire_choose_take_take"],
        [3, "rule_within", "rule_within#1", "rule_within#2"],
        [0, "rule_within#3", "rule_within#4"],
        [1, "rule_points", "rule_points#1", "rule_points#2"],
        [0, "rule_points_sum#1", "rule_points_sum#2", "rule_points_sum#3"],
        [0, "rule_points_sum#4"],
        [1, "rule_emptyPiles", "rule_emptyPiles#1", "rule_emptyPiles#2"],
        [1, "rule_landPile", "rule_landPile#1", "rule_landPile#2"],
        [1, "rule_held", "rule_held#1", "rule_held#2"],
        [0, "rule_held_count#1", "rule_held_count#2", "rule_held_count#3"],
        [0, "rule_held_count#4"],
        [4, "rule_staple", "rule_staple#1", "rule_staple#2"],
        [0, "rule_staple#3", "rule_staple#4"],
        [3, "score_plain_play", "score_plain_buy", "score_plain_drop"],
        [0, "score_plain_raise", "score_plain_done"],
        [1, "score_plain_play#1", "score_plain_play#2", "score_plain_play#3"],
        [0, "score_plain_play#4", "score_forger_play#1", "score_forger_play#2"],
        [0, "score_forger_play#3", "score_forger_play#4", "score_hexing_play#1"],
        [0, "score_hexing_play#2", "score_hexing_play#3", "score_hexing_play#4"],
        [1, "score_plain_buy#1"],
        [1, "score_plain_drop#1", "score_plain_drop#2", "score_plain_drop#3"],
        [0, "score_plain_drop#4", "score_forger_drop#1", "score_forger_drop#2"],
        [0, "score_forger_drop#3", "score_forger_drop#4", "score_hexing_drop#1"],
        [0, "score_hexing_drop#2", "score_hexing_drop#3", "score_hexing_drop#4"],
        [6, "score_forger_buy#1", "score_forger_buy#2", "score_forger_buy#3"],
        [0, "score_hexing_buy#1", "score_hexing_buy#2", "score_hexing_buy#3"],
        [2, "score_forger_play", "score_forger_buy", "score_forger_drop"],
        [0, "score_forger_raise", "score_forger_done"],
        [1, "score_hexing_play", "score_hexing_buy", "score_hexing_drop"],
        [0, "score_hexing_raise", "score_hexing_done"],
        [1, "playout_strong"],
        [3, "score_dabbler_play", "score_dabbler_buy", "score_dabbler_take"],
        [0, "score_dabbler_scrap", "score_dabbler_double", "score_dabbler_swap"],
        [0, "score_dabbler_stack", "score_dabbler_drop", "score_dabbler_follow"],
        [0, "score_dabbler_skip"],
        [1, "score_dabbler_play#1", "score_dabbler_play#2", "score_dabbler_play#3"],
        [0, "score_dabbler_play#4"],
        [1, "score_dabbler_buy#1", "score_dabbler_buy#2", "score_dabbler_buy#3"],
        [0, "score_dabbler_buy#4"],
        [1, "score_dabbler_take#1", "score_dabbler_take#2", "score_dabbler_take#3"],
        [
            1,
            "score_dabbler_scrap#1",
            "score_dabbler_scrap#2",
            "score_dabbler_scrap#3",
        ],
        [
            1,
            "score_dabbler_double#1",
            "score_dabbler_swap#1",
            "score_dabbler_stack#1",
        ],
        [0, "score_dabbler_drop#1", "score_dabbler_skip#1"],
        [3, "plan_chance", "sample_chance"],
        [4, "sample_chance#1"],
        [1, "sample_chance#2"],
        [4, "plan_classic", "sample_classic"],
        [3, "sample_classic#1", "sample_classic#2", "sample_purchases#1"],
        [0, "sample_purchases#2"],
        [1, "sample_classic#3", "sample_classic#4"],
        [4, "plan_kingdom", "sample_kingdom"],
        [5, "sample_kingdom#1"],
        [1, "sample_kingdom#2"],
        [2, "sample_kingdom_sum_count#1", "sample_kingdom_sum#1"],
        [3, "plan_medley", "sample_medley"],
        [4, "sample_medley#1"],
        [1, "sample_medley#2"],
        [4, "plan_crowd", "sample_crowd"],
        [4, "sample_crowd#1"],
        [1, "sample_crowd#2"],
        [4, "plan_league", "sample_league", "sample_league#1"],
        [0, "sample_league#2"],
        [1, "plan_purchases", "sample_purchases"],
        [5, "rule_arrange", "rule_arrange#1", "rule_arrange#2"],
        [1, "rule_arrange#3", "rule_arrange#4", "rule_arrange#5"],
        [0, "rule_arrange#6", "rule_arrange#7"],
        [1, "rule_arrange#8", "rule_arrange#9", "rule_arrange#10"],
        [0, "rule_arrange#11", "rule_arrange#12", "rule_arrange#13"],
        [1, "rule_arrange#14", "rule_arrange#15", "rule_arrange#16"],
        [0, "rule_arrange#17", "rule_arrange#18", "rule_arrange#19"],
        [1, "rule_arrange#20", "rule_arrange#21", "rule_arrange#22"],
        [0, "rule_arrange#23", "rule_arrange#24"],
        [4, "given_echoedHexer", "expect_echoedHexer"],
        [8, "given_echoedEcho", "expect_echoedEcho"],
        [5, "given_levyAsksEachRival", "expect_levyAsksEachRival"],
        [6, "given_sieveThenPyre", "expect_sieveThenPyre"],
        [3, "expect_sieveThenPyre#1"],
        [2, "given_masonAddsTwo", "expect_masonAddsTwo"],
        [3, "expect_masonAddsTwo#1"],
        [2, "given_changerPaysOnce", "expect_changerPaysOnce"],
        [
            3,
            "expect_changerPaysOnce#1",
            "expect_changerPaysOnce#2",
            "expect_changerPaysOnce#3",
        ],
        [2, "given_runnerThenGleaner", "expect_runnerThenGleaner"],
        [1, "given_runnerThenGleaner#1", "given_runnerThenGleaner#2"],
        [2, "expect_runnerThenGleaner#1"],
        [2, "given_robberSparesPennies", "expect_robberSparesPennies"],
        [
            6,
            "expect_robberSparesPennies#1",
            "expect_robberSparesPennies#2",
            "expect_robberSparesPennies#3",
        ],
        [2, "given_reeveAndMoot", "expect_reeveAndMoot"],
        [6, "expect_reeveAndMoot#1"],
        [2, "given_scribePassesOver", "expect_scribePassesOver"],
        [3, "expect_scribePassesOver#1"],
        [2, "given_warderThenSmelter", "expect_warderThenSmelter"],
        [3, "expect_warderThenSmelter#1", "expect_warderThenSmelter#2"],
        [2, "given_rustlerThenPawnshop", "expect_rustlerThenPawnshop"],
        [5, "given_wrightAndJoiner", "expect_wrightAndJoiner"],
        [3, "expect_wrightAndJoiner#1", "expect_wrightAndJoiner#2"],
        [3, "given_lastShire", "expect_lastShire"],
        [2, "given_lastShire#1", "given_lastShire#2", "given_lastShire#3"],
        [
            16,
            "hook_card_face_left",
            "hook_card_face_left#1",
            "hook_card_face_left#2",
        ],
        [
            2,
            "hook_card_face_copies",
            "hook_card_face_copies#1",
            "hook_card_face_copies#2",
        ],
        [0, "hook_card_face_copies#3", "hook_card_face_copies#4"],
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
        "design", "zone", "note_0", "note_1", "note_2", "note_3", "id_0",
        "id_1", "id_2", "id_3", "id_4", "owed", "rank", "number"
    ]


class Design_card:
    __slots__ = [
        "index", "sort", "shelf", "pile", "cost", "cards", "actions",
        "buys", "coins", "vp", "attacks", "shields"
    ]


class Piece_seat:
    __slots__ = ["design", "zone", "turns", "number"]


class Design_seat:
    __slots__ = ["index"]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "active", "world_dice", "policy_dice", "fight_dice", "flavour_dice",
        "pieces", "test", "steps", "stream", "run", "opcode", "word",
        "index0", "options", "waiting", "actions", "buys", "coins",
        "params_players", "params_mixed", "params_turnLimit", "supply",
        "table", "heap", "every_card", "north_deck", "north_hand",
        "north_aside", "north_discard", "north_gains", "east_deck",
        "east_hand", "east_aside", "east_discard", "east_gains",
        "south_deck", "south_hand", "south_aside", "south_discard",
        "south_gains", "west_deck", "west_hand", "west_aside",
        "west_discard", "west_gains", "every_seat", "seats", "gone_card",
        "carried_card_0", "heard_now", "hearer_card_now", "tally_card_left",
        "unvisited_card", "query_steps", "passed", "broken_noneLost",
        "imagining", "in_playout", "conceder", "conceded", "refusal",
        "kept_seat", "removed_card", "answer", "flowing", "kept_card",
        "kept_int", "omitted", "scoring", "peeked", "is_watched", "watcher",
        "deriving", "to_observe_chance", "to_tabulate_chance", "rotation",
        "to_observe_kingdom", "to_tabulate_kingdom", "to_observe_medley",
        "to_tabulate_medley", "to_observe_crowd", "to_tabulate_crowd",
        "stand_in_first", "stand_in_second", "known_card", "pinned",
        "fault", "words", "is_live", "viewer", "base", "dropped", "unset",
        "sights", "happenings", "glanced", "glances_left", "is_telling",
        "language", "spoken", "previewing", "open_study", "slots",
        "needs_notes", "fault_count", "faults", "is_forgetful", "misfits",
        "is_noting", "checkpoints", "last_ids", "sources", "packed",
        "cursor", "kept_lines", "kept_ledger", "spoken_count", "card_kept",
        "card_cursor", "seat_kept", "seat_cursor", "card_picked",
        "card_mentioned", "card_mentions", "has_favourite", "playouts_left",
        "thinker", "aim", "enough", "deal", "played", "goal_unit",
        "margins", "usual_margin", "has_met_luck", "candidates",
        "contenders", "leads", "squared_leads", "turn", "tree", "trial",
        "node", "mover", "has_grown", "worths", "element", "trail",
        "buckets", "origins", "worst", "finest", "rounds_left", "ranked",
        "card_is_jumbled", "card_places", "favourite_worth", "card_spare",
        "arrivals", "card_passed_over", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.index0 = s.actions = s.buys = s.coins = 0
        s.params_players = s.params_turnLimit = s.query_steps = s.conceder = 0
        s.refusal = s.answer = s.watcher = s.deriving = 0
        s.rotation = s.stand_in_first = s.stand_in_second = s.viewer = 0
        s.glances_left = s.previewing = s.open_study = s.fault_count = 0
        s.misfits = s.checkpoints = s.cursor = s.spoken_count = 0
        s.card_cursor = s.seat_cursor = s.playouts_left = s.thinker = 0
        s.aim = s.enough = s.deal = s.played = 0
        s.goal_unit = s.margins = s.usual_margin = s.turn = 0
        s.trial = s.node = s.mover = s.element = 0
        s.rounds_left = s.ranked = s.favourite_worth = s.arrivals = 0
        s.won = s.ended = s.params_mixed = s.broken_noneLost = False
        s.imagining = s.in_playout = s.flowing = s.scoring = False
        s.peeked = s.is_watched = s.is_live = s.is_telling = False
        s.needs_notes = s.is_forgetful = s.is_noting = s.has_favourite = False
        s.has_met_luck = s.has_grown = s.card_is_jumbled = False
        s.lines = s.ledger = s.active = s.world_dice = None
        s.policy_dice = s.fight_dice = s.flavour_dice = s.carried_card_0 = None
        s.conceded = s.pinned = s.fault = s.words = None
        s.base = s.dropped = s.unset = s.sights = None
        s.happenings = s.glanced = s.language = s.spoken = None
        s.faults = s.last_ids = s.sources = s.kept_lines = None
        s.kept_ledger = s.card_picked = s.card_mentions = None
        s.options = []
        s.waiting = []
        s.supply = []
        s.table = []
        s.heap = []
        s.every_card = []
        s.north_deck = []
        s.north_hand = []
        s.north_aside = []
        s.north_discard = []
        s.north_gains = []
        s.east_deck = []
        s.east_hand = []
        s.east_aside = []
        s.east_discard = []
        s.east_gains = []
        s.south_deck = []
        s.south_hand = []
        s.south_aside = []
        s.south_discard = []
        s.south_gains = []
        s.west_deck = []
        s.west_hand = []
        s.west_aside = []
        s.west_discard = []
        s.west_gains = []
        s.every_seat = []
        s.seats = []
        s.gone_card = []
        s.heard_now = []
        s.hearer_card_now = []
        s.tally_card_left = []
        s.unvisited_card = []
        s.passed = []
        s.kept_seat = []
        s.removed_card = []
        s.kept_card = []
        s.kept_int = []
        s.omitted = []
        s.to_observe_chance = []
        s.to_tabulate_chance = []
        s.to_observe_kingdom = []
        s.to_tabulate_kingdom = []
        s.to_observe_medley = []
        s.to_tabulate_medley = []
        s.to_observe_crowd = []
        s.to_tabulate_crowd = []
        s.known_card = []
        s.slots = []
        s.packed = []
        s.card_kept = []
        s.seat_kept = []
        s.card_mentioned = []
        s.candidates = []
        s.contenders = []
        s.leads = []
        s.squared_leads = []
        s.tree = []
        s.worths = []
        s.trail = []
        s.buckets = []
        s.origins = []
        s.worst = []
        s.finest = []
        s.card_places = []
        s.card_spare = []
        s.card_passed_over = []


def share_tunables(s, tuned):
    s.params_players = tuned.params_players
    s.params_mixed = tuned.params_mixed
    s.params_turnLimit = tuned.params_turnLimit
    s.every_card = tuned.every_card
    s.every_seat = tuned.every_seat
    s.stand_in_first = tuned.stand_in_first
    s.stand_in_second = tuned.stand_in_second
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
