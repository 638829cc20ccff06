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
                c = s.carried_card_0 if result == 1 else None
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
        for c_2 in list(zone):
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
        d = s.carried_card_0 if result_2 == 1 else None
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
    c = s.carried_card_0 if result == 1 else None
    if c is not None:
        pass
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
    for piece in zone:
        if piece.design.index == CARD_changer:
            add_listener_of_spend(s, REACTION_changer_after_spend, piece)


def note_listeners_of_spend(s, depth):
    note_card_hearing_spend(s, depth, s.table)


def changer_after_spend(s, depth, self_, c):
    if depth > 64:
        raise Fault("limit", "changer_after_spend#1")
    take_step(s, "changer_after_spend#2")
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
            self_ = s.hearer_card_now[listener]
            if is_design_card(s, c, CARD_shilling):
                changer_after_spend(s, depth + 1, self_, c)
    del s.heard_now[first:]
    del s.hearer_card_now[first:]


def rule_cleanUp_itself(s, depth, s_):
    move_zone_card(s, s.table, seat_discard(s, present(s_, "rule_cleanUp_itself#1")))
    move_zone_card(
        s,
        seat_hand(s, present(s_, "rule_cleanUp_itself#2")),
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
    for piece in zone:
        if piece.design.index == CARD_changer:
            add_listener_of_cleanUp(s, REACTION_changer_before_cleanUp, piece)


def note_listeners_of_cleanUp(s, depth):
    note_card_hearing_cleanUp(s, depth, s.table)


def changer_before_cleanUp(s, depth, self_, s_):
    if depth > 64:
        raise Fault("limit", "changer_before_cleanUp#1")
    take_step(s, "changer_before_cleanUp#2")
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
            self_ = s.hearer_card_now[listener]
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
            c = s.carried_card_0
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
    if len(seat_deck(s, present(s_, "rule_turnUp#3"))) == 0:
        move_zone_card(
            s,
            seat_discard(s, present(s_, "rule_turnUp#4")),
            seat_deck(s, present(s_, "rule_turnUp#5")),
        )
        shuffle_card_by_stream(s, s.stream, seat_deck(s, present(s_, "rule_turnUp#6")))
    if len(seat_deck(s, present(s_, "rule_turnUp#7"))) == 0:
        return None
    c = piece_at(seat_deck(s, present(s_, "rule_turnUp#8")), 0, "rule_turnUp#9")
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
        d = s.carried_card_0
        rule_gain(s, depth + 1, s_, d, into)


def rule_within(s, depth, d, budget):
    if depth > 64:
        raise Fault("limit", "rule_within#1")
    take_step(s, "rule_within#2")
    return (
        s.tally_card_left[present(d, "rule_within#3").design.index] > 0
        and present(d, "rule_within#4").design.cost <= budget
    )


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
    total = 0
    for c_index in range(len(zone) + len(zone_2) + len(zone_3) + len(zone_4)):
        c = (
            zone[c_index]
            if c_index < len(zone)
            else (
                zone_2[c_index - len(zone)]
                if c_index - len(zone) < len(zone_2)
                else (
                    zone_3[c_index - len(zone) - len(zone_2)]
                    if c_index - len(zone) - len(zone_2) < len(zone_3)
                    else zone_4[c_index - len(zone) - len(zone_2) - len(zone_3)]
                )
            )
        )
        total += 1
    return total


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
    for index in range(len(zone)):
        s.unvisited_card.append(zone[len(zone) - 1 - index])


def pop_unvisited_card(s):
    last = len(s.unvisited_card) - 1
    value = s.unvisited_card[last]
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
    if len(s.unvisited_card) + (len(zone) + len(zone_2)) >= 65536:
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
        c = s.carried_card_0 if result == 1 else None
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
        c = s.carried_card_0 if result == 1 else None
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
        old = s.carried_card_0 if result == 1 else None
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
        c = s.carried_card_0 if result == 1 else None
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
        c = s.carried_card_0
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
    c = s.carried_card_0 if result == 1 else None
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
    while at != 0 or len(seat_hand(s, present(s_, "hook_scribe_play#1"))) < 7:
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
        seat_aside(s, present(s_, "hook_scribe_play#7")),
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
        old = s.carried_card_0 if result == 1 else None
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
    new = s.carried_card_0 if result_2 == 1 else None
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
    while at != 0 or len(seat_aside(s, present(s_, "hook_warder_play#3"))) > 0:
        if at == 0:
            take_step(s, "hook_warder_play#4")
        at = 0
        answer_ = hook_warder_play_choose_stack(s, s.active, s_)
        if len(s.waiting) > 0:
            s.kept_seat.append(s_)
            s.waiting.append(AT_hook_warder_play_at_choose_stack)
            return
        if answer_ == 1:
            c = s.carried_card_0
            move_piece_card_top(
                s,
                c,
                seat_deck(s, present(s_, "hook_warder_play#5")),
                "hook_warder_play#6",
            )
        elif answer_ == 2:
            c_2 = s.carried_card_0
            move_piece_card(
                s,
                c_2,
                seat_discard(s, present(s_, "hook_warder_play#7")),
                "hook_warder_play#8",
            )
        elif answer_ == 3:
            c_3 = s.carried_card_0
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
        c = s.carried_card_0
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
            len(seat_hand(s, present(r, "hook_levy_hit#1"))) - 3, "hook_levy_hit#2"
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
    c = s.carried_card_0 if result == 1 else None
    if c is None:
        pass
    else:
        move_piece_card_top(
            s, c, seat_deck(s, present(r, "hook_reeve_hit#2")), "hook_reeve_hit#3"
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
        argument = present(r, "hook_robber_hit#3")
    result = hook_robber_hit_choose_scrap(s, argument, r)
    if len(s.waiting) > 0:
        s.kept_seat.append(r)
        s.waiting.append(AT_hook_robber_hit_at_choose_scrap)
        return
    c = s.carried_card_0 if result == 1 else None
    if c is not None:
        move_piece_card(s, c, s.heap, "hook_robber_hit#4")
    move_zone_card(
        s,
        seat_aside(s, present(r, "hook_robber_hit#5")),
        seat_discard(s, present(r, "hook_robber_hit#6")),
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
    total = 0
    for c_index in range(len(zone) + len(zone_2) + len(zone_3)):
        c = (
            zone[c_index]
            if c_index < len(zone)
            else (
                zone_2[c_index - len(zone)]
                if c_index - len(zone) < len(zone_2)
                else zone_3[c_index - len(zone) - len(zone_2)]
            )
        )
        total += 1
    return total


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


def text_penny(s, depth, self_):
    return "Spends as 1."


def text_shilling(s, depth, self_):
    return "Spends as 2."


def text_crown(s, depth, self_):
    return "Spends as 3."


def text_croft(s, depth, self_):
    return "Scores 1."


def text_manor(s, depth, self_):
    return "Scores 3."


def text_shire(s, depth, self_):
    return "Scores 6."


def text_blight(s, depth, self_):
    return "Scores -1."


def text_sieve(s, depth, self_):
    return "Act again. Swap as much of your hand as you like for fresh cards."


def text_pyre(s, depth, self_):
    return "Scrap as many as four of the cards you hold."


def text_palisade(s, depth, self_):
    return (
        "Draw "
        + str(self_.design.cards)
        + ". While you hold it, show it to fend off an attack."
    )


def text_commons(s, depth, self_):
    return "Draw one, and act twice more."


def text_forge(s, depth, self_):
    return "Draw " + str(self_.design.cards) + "."


def text_levy(s, depth, self_):
    return str(self_.design.coins) + " coins. Attack: rivals keep only three cards."


def text_mason(s, depth, self_):
    return "Scrap a card you hold, and take one at most 2 dearer."


def text_echo(s, depth, self_):
    return "Lay down another action, if you like, and have it happen twice."


def text_quay(s, depth, self_):
    return "One more of everything: card, action, purchase and coin."


def text_hexer(s, depth, self_):
    return "Draw " + str(self_.design.cards) + ". Attack: a Blight for each rival."


def text_gleaner(s, depth, self_):
    return "Draw one and act again. One of your discards may become your next draw."


def text_changer(s, depth, self_):
    return "Draw one and act again. This turn's first Shilling spends as 1 more."


def text_runner(s, depth, self_):
    return (
        str(self_.design.coins)
        + " coins. Turn your next card into the discards; an action may be played from there."
    )


def text_joiner(s, depth, self_):
    return "Take a card priced 4 or less."


def text_reeve(s, depth, self_):
    return "A new Shilling is your next draw. Attack: rivals return a land they hold to their deck."


def text_meadow(s, depth, self_):
    return "Scores 1 for each full ten cards that you own."


def text_pawnshop(s, depth, self_):
    return "Scrap a Penny you hold, if you like, and get 3 coins for it."


def text_rustler(s, depth, self_):
    return "A card, an action and a coin. Then give up a card for each pile that has run out."


def text_robber(s, depth, self_):
    return "Take a Crown. Attack: rivals turn up two cards, lose a treasure better than a Penny, and discard the rest."


def text_moot(s, depth, self_):
    return (
        "Draw "
        + str(self_.design.cards)
        + ", with one more purchase. Your rivals draw one."
    )


def text_revel(s, depth, self_):
    return "Two coins, two actions, one purchase."


def text_tutor(s, depth, self_):
    return "Draw " + str(self_.design.cards) + ", and act again."


def text_scribe(s, depth, self_):
    return (
        "Fill your hand to seven. Actions that you pass over are discarded at the end."
    )


def text_smelter(s, depth, self_):
    return "Trade a treasure you hold, if you like, for one at most 3 dearer. The old one is scrapped."


def text_warder(s, depth, self_):
    return (
        "Draw one and act again. Peek at your next two: scrap, discard or return each."
    )


def text_wright(s, depth, self_):
    return "A card priced 5 or less joins your hand. Then return one that you hold to your deck."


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


def score_sum(s, depth, s_):
    zone = seat_deck(s, s_)
    zone_2 = seat_hand(s, s_)
    zone_3 = seat_discard(s, s_)
    total = 0
    for c_index in range(len(zone) + len(zone_2) + len(zone_3)):
        c = (
            zone[c_index]
            if c_index < len(zone)
            else (
                zone_2[c_index - len(zone)]
                if c_index - len(zone) < len(zone_2)
                else zone_3[c_index - len(zone) - len(zone_2)]
            )
        )
        total = checked(total + hook_card_worth(s, depth + 1, c, s_), "score_sum#1")
    return total


def score(s, s_):
    return score_sum(s, 0, s_)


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
    return s.every_card[s.passed[draw_xoshiro(s, s.fight_dice, len(s.passed))]]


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
    if not invariant_noneLost(s, 0):
        s.broken_noneLost = True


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
    s.conceded = s.seats[s.conceder]
    s.won = s.conceder != 0 and first_is_alone_ahead(s)
    s.ended = True
    return NO_REASON


def attempt(s, opcode, index0):
    if opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    elif opcode == OPCODE_CONCEDE:
        return concede(s)
    else:
        return REASON_notOffered if opcode > OPCODE_CONCEDE else REASON_unknownCommand


def carry_out(s, opcode, index0, fighting):
    reason = attempt(s, opcode, index0)
    if reason != NO_REASON:
        s.refusal = reason
        s.rejects += 1
    elif fighting:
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
    fighting = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting else STREAM_WORLD
    if fighting and opcode == OPCODE_CONCEDE:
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
        carry_out(s, opcode, index0, fighting)
    settle(s)
    return s.refusal


def can_rule_takeTurn_choose_play(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_rule_takeTurn_choose_play#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_rule_takeTurn_choose_play#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    if c.design.sort != SORTS_action:
        return REASON_notOffered
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_rule_takeTurn_choose_play_done(s):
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
    s.answer = 1
    s.carried_card_0 = d
    return NO_REASON


def choice_rule_takeTurn_choose_buy_done(s):
    s.answer = 2
    return NO_REASON


def can_rule_defends_choose_raise(s, me, r, attack):
    candidates = 0
    zone = seat_hand(s, present(r, "can_rule_defends_choose_raise#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_rule_defends_choose_raise#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    if not c.design.shields:
        return REASON_notOffered
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_rule_defends_choose_raise_endure(s):
    s.answer = 2
    return NO_REASON


def can_rule_shed_choose_drop(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_rule_shed_choose_drop#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_rule_shed_choose_drop#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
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
    s.answer = 1
    s.carried_card_0 = d
    return NO_REASON


def can_hook_sieve_play_choose_swap(s, me, s_, swaps):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_sieve_play_choose_swap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_sieve_play_choose_swap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_sieve_play_choose_swap_done(s):
    s.answer = 2
    return NO_REASON


def can_hook_pyre_play_choose_scrap(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_pyre_play_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_pyre_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_pyre_play_choose_scrap_done(s):
    s.answer = 2
    return NO_REASON


def can_hook_mason_play_choose_scrap(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_mason_play_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_mason_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def can_hook_echo_play_choose_double(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_echo_play_choose_double#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_echo_play_choose_double#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    if c.design.sort != SORTS_action:
        return REASON_notOffered
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_echo_play_choose_double_done(s):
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_gleaner_play_choose_stack_done(s):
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
    s.answer = 1
    return NO_REASON


def choice_hook_runner_play_choose_follow_done(s):
    s.answer = 2
    return NO_REASON


def can_hook_pawnshop_play_choose_scrap(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_pawnshop_play_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_pawnshop_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    if not is_design_card(s, c, CARD_penny):
        return REASON_notOffered
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_pawnshop_play_choose_scrap_done(s):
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
    s.answer = 1
    return NO_REASON


def choice_hook_scribe_play_choose_keep_skip(s):
    s.answer = 2
    return NO_REASON


def can_hook_smelter_play_choose_scrap(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_smelter_play_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_smelter_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    if c.design.sort != SORTS_treasure:
        return REASON_notOffered
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_smelter_play_choose_scrap_done(s):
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
    old = s.kept_card[0]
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
    s.answer = 1
    s.carried_card_0 = d
    return NO_REASON


def can_hook_warder_play_choose_stack(s, me, s_):
    candidates = 0
    zone = seat_aside(s, present(s_, "can_hook_warder_play_choose_stack#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_warder_play_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        return True
    zone_2 = seat_aside(s, present(s_, "can_hook_warder_play_choose_stack#3"))
    candidates += len(zone_2)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_warder_play_choose_stack#4")
    for c_index_2 in range(len(zone_2)):
        c_2 = zone_2[c_index_2]
        return True
    zone_3 = seat_aside(s, present(s_, "can_hook_warder_play_choose_stack#5"))
    candidates += len(zone_3)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_warder_play_choose_stack#6")
    for c_index_3 in range(len(zone_3)):
        c_3 = zone_3[c_index_3]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_warder_play_choose_stack_drop(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "choice_hook_warder_play_choose_stack_drop#1"))
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    s.answer = 2
    s.carried_card_0 = c
    return NO_REASON


def choice_hook_warder_play_choose_stack_scrap(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_aside(s, present(s_, "choice_hook_warder_play_choose_stack_scrap#1"))
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    s.answer = 3
    s.carried_card_0 = c
    return NO_REASON


def can_hook_wright_play_choose_stack(s, me, s_):
    candidates = 0
    zone = seat_hand(s, present(s_, "can_hook_wright_play_choose_stack#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_wright_play_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def can_hook_reeve_hit_choose_stack(s, me, r):
    candidates = 0
    zone = seat_hand(s, present(r, "can_hook_reeve_hit_choose_stack#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_reeve_hit_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    if c.design.sort != SORTS_land:
        return REASON_notOffered
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def can_hook_robber_hit_choose_scrap(s, me, r):
    candidates = 0
    zone = seat_aside(s, present(r, "can_hook_robber_hit_choose_scrap#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "can_hook_robber_hit_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
    if c_index >= len(zone):
        return REASON_badIndex
    c = zone[c_index]
    if not (c.design.sort == SORTS_treasure and not is_design_card(s, c, CARD_penny)):
        return REASON_notOffered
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
        and len(s.seats) == 4
        and lies_in_seat(s, s.active, s.seats)
        and s.seats[0].design.index == 0
        and s.seats[1].design.index == 1
        and s.seats[2].design.index == 2
        and s.seats[3].design.index == 3
    )


def argument_play_0_rule_takeTurn_choose_play(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "argument_play_0_rule_takeTurn_choose_play#1"))
    return zone[index_0]


def argument_play_0(s, index_0):
    return argument_play_0_rule_takeTurn_choose_play(s, index_0)


def sees_one_card(s, piece, seat):
    if lies_in_card(s, piece, s.north_deck):
        return False
    if lies_in_card(s, piece, s.north_hand):
        return seat == SEAT_north
    if lies_in_card(s, piece, s.north_aside):
        return seat == SEAT_north
    if lies_in_card(s, piece, s.east_deck):
        return False
    if lies_in_card(s, piece, s.east_hand):
        return seat == SEAT_east
    if lies_in_card(s, piece, s.east_aside):
        return seat == SEAT_east
    if lies_in_card(s, piece, s.south_deck):
        return False
    if lies_in_card(s, piece, s.south_hand):
        return seat == SEAT_south
    if lies_in_card(s, piece, s.south_aside):
        return seat == SEAT_south
    if lies_in_card(s, piece, s.west_deck):
        return False
    if lies_in_card(s, piece, s.west_hand):
        return seat == SEAT_west
    if lies_in_card(s, piece, s.west_aside):
        return seat == SEAT_west
    return True


def score_plain_play(s, c_index):
    c = argument_play_0(s, c_index)
    if s.scoring and not sees_one_card(s, c, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_plain_play#1")
    return checked(
        checked(
            10 + checked(10 * c.design.actions, "score_plain_play#2"),
            "score_plain_play#3",
        )
        + c.design.cost,
        "score_plain_play#4",
    )


def argument_buy_0_rule_takeTurn_choose_buy(s, index_0):
    return s.supply[index_0]


def argument_buy_0(s, index_0):
    return argument_buy_0_rule_takeTurn_choose_buy(s, index_0)


def score_plain_buy(s, d_index):
    d = argument_buy_0(s, d_index)
    if s.scoring and not sees_one_card(s, d, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_plain_buy#1")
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
    if s.scoring and not sees_one_card(s, c, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_plain_drop#1")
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
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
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
    s.scoring = False


def score_forger_play(s, c_index):
    c = argument_play_0(s, c_index)
    if s.scoring and not sees_one_card(s, c, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_forger_play#1")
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
    if s.scoring and not sees_one_card(s, d, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_forger_buy#1")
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
    if s.scoring and not sees_one_card(s, c, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_forger_drop#1")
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
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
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
    s.scoring = False


def score_hexing_play(s, c_index):
    c = argument_play_0(s, c_index)
    if s.scoring and not sees_one_card(s, c, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_hexing_play#1")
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
    if s.scoring and not sees_one_card(s, d, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_hexing_buy#1")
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
    if s.scoring and not sees_one_card(s, c, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_hexing_drop#1")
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
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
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
    s.scoring = False


def score_dabbler_play(s, c_index):
    c = argument_play_0(s, c_index)
    if s.scoring and not sees_one_card(s, c, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_dabbler_play#1")
    return checked(
        checked(9 * c.design.actions, "score_dabbler_play#2")
        + roll_xoshiro(s, s.policy_dice, 1, 9, "score_dabbler_play#3"),
        "score_dabbler_play#4",
    )


def score_dabbler_buy(s, d_index):
    d = argument_buy_0(s, d_index)
    if s.scoring and not sees_one_card(s, d, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_dabbler_buy#1")
    return checked(
        checked(3 * d.design.cost, "score_dabbler_buy#2")
        - roll_xoshiro(s, s.policy_dice, 0, 5, "score_dabbler_buy#3"),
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
    if s.scoring and not sees_one_card(s, d, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_dabbler_take#1")
    return checked(
        d.design.cost + roll_xoshiro(s, s.policy_dice, 0, 2, "score_dabbler_take#2"),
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
    if s.scoring and not sees_one_card(s, c, deciding_seat(s).design.index):
        raise Fault("hiddenZone", "score_dabbler_scrap#1")
    return checked(
        roll_xoshiro(s, s.policy_dice, 0, 5, "score_dabbler_scrap#2") - c.design.cost,
        "score_dabbler_scrap#3",
    )


def score_dabbler_double(s, c_index):
    return roll_xoshiro(s, s.policy_dice, 1, 9, "score_dabbler_double#1")


def score_dabbler_swap(s, c_index):
    return roll_xoshiro(s, s.policy_dice, -3, 1, "score_dabbler_swap#1")


def score_dabbler_stack(s, c_index):
    return roll_xoshiro(s, s.policy_dice, 0, 4, "score_dabbler_stack#1")


def score_dabbler_drop(s, c_index):
    return roll_xoshiro(s, s.policy_dice, 0, 4, "score_dabbler_drop#1")


def score_dabbler_follow(s):
    return 1


def score_dabbler_skip(s):
    return roll_xoshiro(s, s.policy_dice, 0, 1, "score_dabbler_skip#1")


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
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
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
    s.scoring = False


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    start__ = draw_xoshiro(s, s.policy_dice, count) * 2
    s.opcode = s.options[start__]
    s.index0 = s.options[start__ + 1]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_plain:
        policy_plain(s)
    elif policy == POLICY_forger:
        policy_forger(s)
    elif policy == POLICY_hexing:
        policy_hexing(s)
    elif policy == POLICY_dabbler:
        policy_dabbler(s)
    elif policy == POLICY_random:
        policy_random(s)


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
    move_from_card(s, s.north_deck, 2, s.north_discard, "given_runnerThenGleaner#1")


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
        s, piece_at(s.north_deck, 4, "given_lastShire#1"), "given_lastShire#2"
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
    value = s.kept_card[last]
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
            dispatch(s, s.opcode, s.index0)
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
            dispatch(s, s.opcode, s.index0)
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
            dispatch(s, s.opcode, s.index0)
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
            dispatch(s, s.opcode, s.index0)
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
            dispatch(s, s.opcode, s.index0)
        sample_crowd(s)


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
        "kind": "seat",
        "design": design_name_seat(s, piece),
        "title": title_of_seat(s, piece),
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
        "kind": "card",
        "design": design_name_card(s, piece),
        "title": title_of_card(s, piece),
        "text": text_card(s, 0 + 1, piece),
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


def sees_card(s, zone, seat):
    if zone is s.north_deck:
        return False
    if zone is s.north_hand:
        return seat == SEAT_north
    if zone is s.north_aside:
        return seat == SEAT_north
    if zone is s.east_deck:
        return False
    if zone is s.east_hand:
        return seat == SEAT_east
    if zone is s.east_aside:
        return seat == SEAT_east
    if zone is s.south_deck:
        return False
    if zone is s.south_hand:
        return seat == SEAT_south
    if zone is s.south_aside:
        return seat == SEAT_south
    if zone is s.west_deck:
        return False
    if zone is s.west_hand:
        return seat == SEAT_west
    if zone is s.west_aside:
        return seat == SEAT_west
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
    pass


def show_choices_rule_takeTurn_choose_play(s, options):
    candidates = 1
    s_ = s.kept_seat[1]
    zone = seat_hand(s, present(s_, "show_choices_rule_takeTurn_choose_play#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_rule_takeTurn_choose_play#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
                        "Play " + title_of_card(s, c)
                        if sees_card(s, zone, deciding_seat(s).design.index)
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if sees_card(s, zone, deciding_seat(s).design.index)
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
            "label": "Go on to buy",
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
                    "label": "Buy "
                    + title_of_card(s, d)
                    + " ("
                    + str(s.tally_card_left[d.design.index])
                    + " left)",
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
            "label": "End the turn",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_rule_defends_choose_raise(s, options):
    candidates = 1
    r = s.kept_seat[1]
    attack = s.kept_card[0]
    zone = seat_hand(s, present(r, "show_choices_rule_defends_choose_raise#1"))
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_rule_defends_choose_raise#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
                        "Show " + title_of_card(s, c)
                        if sees_card(s, zone, deciding_seat(s).design.index)
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if sees_card(s, zone, deciding_seat(s).design.index)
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
            "label": "Suffer the " + title_of_card(s, attack),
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_rule_shed_choose_drop#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_drop,
                "name": "drop",
                "label": (
                    "Discard " + title_of_card(s, c)
                    if sees_card(s, zone, deciding_seat(s).design.index)
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if sees_card(s, zone, deciding_seat(s).design.index)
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
                    "label": "Take " + title_of_card(s, d),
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_sieve_play_choose_swap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_swap,
                "name": "swap",
                "label": (
                    "Swap " + title_of_card(s, c)
                    if sees_card(s, zone, deciding_seat(s).design.index)
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if sees_card(s, zone, deciding_seat(s).design.index)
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
            "label": "Draw " + str(swaps),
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_pyre_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_scrap,
                "name": "scrap",
                "label": (
                    "Scrap " + title_of_card(s, c)
                    if sees_card(s, zone, deciding_seat(s).design.index)
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if sees_card(s, zone, deciding_seat(s).design.index)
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
            "label": "Stop",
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_mason_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_scrap,
                "name": "scrap",
                "label": (
                    "Scrap " + title_of_card(s, c)
                    if sees_card(s, zone, deciding_seat(s).design.index)
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if sees_card(s, zone, deciding_seat(s).design.index)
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_echo_play_choose_double#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
                        "Play " + title_of_card(s, c) + " twice"
                        if sees_card(s, zone, deciding_seat(s).design.index)
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if sees_card(s, zone, deciding_seat(s).design.index)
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
            "label": "Play nothing",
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_gleaner_play_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_stack,
                "name": "stack",
                "label": "Draw " + title_of_card(s, c) + " next",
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
            "label": "Leave them",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_runner_play_choose_follow(s, options):
    c = s.kept_card[0]
    s.steps = 0
    s.query_steps = 0
    options.append(
        {
            "command": ANSWER_follow,
            "name": "follow",
            "label": "Play " + title_of_card(s, c),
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
            "label": "Leave it",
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_pawnshop_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
                        "Scrap " + title_of_card(s, c)
                        if sees_card(s, zone, deciding_seat(s).design.index)
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if sees_card(s, zone, deciding_seat(s).design.index)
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
            "label": "Keep it",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_hook_scribe_play_choose_keep(s, options):
    c = s.kept_card[0]
    s.steps = 0
    s.query_steps = 0
    options.append(
        {
            "command": ANSWER_keep,
            "name": "keep",
            "label": "Keep " + title_of_card(s, c),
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
            "label": "Pass over " + title_of_card(s, c),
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_smelter_play_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
                        "Scrap " + title_of_card(s, c)
                        if sees_card(s, zone, deciding_seat(s).design.index)
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if sees_card(s, zone, deciding_seat(s).design.index)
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
            "label": "Keep them",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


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
                present(old, "show_choices_hook_smelter_play_choose_take#2").design.cost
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
                    "label": "Take " + title_of_card(s, d),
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_warder_play_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_stack,
                "name": "stack",
                "label": (
                    "Put back " + title_of_card(s, c)
                    if sees_card(s, zone, deciding_seat(s).design.index)
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if sees_card(s, zone, deciding_seat(s).design.index)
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
    candidates += len(zone_2)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_warder_play_choose_stack#4")
    for c_index_2 in range(len(zone_2)):
        c_2 = zone_2[c_index_2]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_drop,
                "name": "drop",
                "label": (
                    "Discard " + title_of_card(s, c_2)
                    if sees_card(s, zone_2, deciding_seat(s).design.index)
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone_2),
                        "index": c_index_2,
                        "piece": (
                            show_piece_card(s, c_2)
                            if sees_card(s, zone_2, deciding_seat(s).design.index)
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
    candidates += len(zone_3)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_warder_play_choose_stack#6")
    for c_index_3 in range(len(zone_3)):
        c_3 = zone_3[c_index_3]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_scrap,
                "name": "scrap",
                "label": (
                    "Scrap " + title_of_card(s, c_3)
                    if sees_card(s, zone_3, deciding_seat(s).design.index)
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone_3),
                        "index": c_index_3,
                        "piece": (
                            show_piece_card(s, c_3)
                            if sees_card(s, zone_3, deciding_seat(s).design.index)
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_wright_play_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_stack,
                "name": "stack",
                "label": (
                    "Put back " + title_of_card(s, c)
                    if sees_card(s, zone, deciding_seat(s).design.index)
                    else None
                ),
                "args": [
                    {
                        "zone": zone_label_card(s, zone),
                        "index": c_index,
                        "piece": (
                            show_piece_card(s, c)
                            if sees_card(s, zone, deciding_seat(s).design.index)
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_reeve_hit_choose_stack#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
                        "Put back " + title_of_card(s, c)
                        if sees_card(s, zone, deciding_seat(s).design.index)
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if sees_card(s, zone, deciding_seat(s).design.index)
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
    candidates += len(zone)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_robber_hit_choose_scrap#2")
    for c_index in range(len(zone)):
        c = zone[c_index]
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
                        "Lose " + title_of_card(s, c)
                        if sees_card(s, zone, deciding_seat(s).design.index)
                        else None
                    ),
                    "args": [
                        {
                            "zone": zone_label_card(s, zone),
                            "index": c_index,
                            "piece": (
                                show_piece_card(s, c)
                                if sees_card(s, zone, deciding_seat(s).design.index)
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
    values = []
    pieces = []
    zones = []
    options = []
    prompt = None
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
        me = s.seats[seat]
        zones.append(show_zone_card(s, seat_hand(s, me), seat))
        me_2 = s.seats[seat]
        zones.append(show_zone_card(s, seat_aside(s, me_2), seat))
        me_3 = s.seats[seat]
        zones.append(show_zone_card(s, seat_deck(s, me_3), seat))
        me_4 = s.seats[seat]
        zones.append(show_zone_card(s, seat_discard(s, me_4), seat))
        zones.append(show_zone_card(s, s.table, seat))
        zones.append(show_zone_card(s, s.supply, seat))
        zones.append(show_zone_card(s, s.heap, seat))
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
    return {
        "values": values,
        "pieces": pieces,
        "zones": zones,
        "options": options,
        "prompt": prompt,
        "playing": playing_,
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
    s.conceded = None
    s.kept_seat.clear()
    s.flowing = False
    s.kept_card.clear()
    s.kept_int.clear()
    s.scoring = False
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
    number = read_name(s, TABLE_entry, "fiefs" if entry is None else entry, "the entry")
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
        for offset in range(1):
            indices.append(s.options[at + 1 + offset])
        words.append(write_word(s, s.options[at], indices))
        at += 1 + 1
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


def tunable(s, name):
    parts = split_name(s, as_text(name))
    return tunables_of(s, parts[0]).get(parts[1])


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
    return dispatch(s, opcode, index_at(s, indices, 0))


def chosen_indices(s):
    return [s.index0]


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
    load_pieces_card(
        s, s.removed_card, waiting.get("removed card"), "waiting.removed card"
    )
    state = save_.get("state")
    broken = save_.get("broken")
    tallies = save_.get("tallies")
    zones = save_.get("zones")
    load_pieces_card(s, s.supply, zones.get("supply"), "zones.supply")
    load_pieces_card(s, s.table, zones.get("table"), "zones.table")
    load_pieces_card(s, s.heap, zones.get("heap"), "zones.heap")
    load_pieces_card(s, s.north_deck, zones.get("north.deck"), "zones.north.deck")
    load_pieces_card(s, s.north_hand, zones.get("north.hand"), "zones.north.hand")
    load_pieces_card(s, s.north_aside, zones.get("north.aside"), "zones.north.aside")
    load_pieces_card(
        s, s.north_discard, zones.get("north.discard"), "zones.north.discard"
    )
    load_pieces_card(s, s.north_gains, zones.get("north.gains"), "zones.north.gains")
    load_pieces_card(s, s.east_deck, zones.get("east.deck"), "zones.east.deck")
    load_pieces_card(s, s.east_hand, zones.get("east.hand"), "zones.east.hand")
    load_pieces_card(s, s.east_aside, zones.get("east.aside"), "zones.east.aside")
    load_pieces_card(s, s.east_discard, zones.get("east.discard"), "zones.east.discard")
    load_pieces_card(s, s.east_gains, zones.get("east.gains"), "zones.east.gains")
    load_pieces_card(s, s.south_deck, zones.get("south.deck"), "zones.south.deck")
    load_pieces_card(s, s.south_hand, zones.get("south.hand"), "zones.south.hand")
    load_pieces_card(s, s.south_aside, zones.get("south.aside"), "zones.south.aside")
    load_pieces_card(
        s, s.south_discard, zones.get("south.discard"), "zones.south.discard"
    )
    load_pieces_card(s, s.south_gains, zones.get("south.gains"), "zones.south.gains")
    load_pieces_card(s, s.west_deck, zones.get("west.deck"), "zones.west.deck")
    load_pieces_card(s, s.west_hand, zones.get("west.hand"), "zones.west.hand")
    load_pieces_card(s, s.west_aside, zones.get("west.aside"), "zones.west.aside")
    load_pieces_card(s, s.west_discard, zones.get("west.discard"), "zones.west.discard")
    load_pieces_card(s, s.west_gains, zones.get("west.gains"), "zones.west.gains")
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
    items = waiting.get("unvisited_card")
    expect_list(s, items, 0, 65536, "waiting.unvisited_card")
    s.unvisited_card.clear()
    for at in range(len(items)):
        s.unvisited_card.append(None)
        s.unvisited_card[at] = read_piece_card(
            s, s.every_card, items[at], "waiting.unvisited_card"
        )
    load_zone_card(
        s, s.removed_card, waiting.get("removed card"), "waiting.removed card"
    )
    s.flowing = read_bool(s, waiting.get("flowing"), "waiting.flowing")
    s.actions = read_int(s, state.get("actions"), "state.actions")
    s.buys = read_int(s, state.get("buys"), "state.buys")
    s.coins = read_int(s, state.get("coins"), "state.coins")
    s.broken_noneLost = read_bool(s, broken.get("noneLost"), "broken.noneLost")
    expect(s, shape(tallies.get("card.left")) == SHAPE_RECORD, "tallies.card.left")
    names = list(tallies.get("card.left"))
    for at_2 in range(len(names)):
        index = read_name(s, TABLE_kind_card, names[at_2], "tallies.card.left")
        s.tally_card_left[index] = read_int(
            s, tallies.get("card.left").get(names[at_2]), "tallies.card.left"
        )
    load_zone_card(s, s.supply, zones.get("supply"), "zones.supply")
    load_zone_card(s, s.table, zones.get("table"), "zones.table")
    load_zone_card(s, s.heap, zones.get("heap"), "zones.heap")
    load_zone_card(s, s.north_deck, zones.get("north.deck"), "zones.north.deck")
    load_zone_card(s, s.north_hand, zones.get("north.hand"), "zones.north.hand")
    load_zone_card(s, s.north_aside, zones.get("north.aside"), "zones.north.aside")
    load_zone_card(
        s, s.north_discard, zones.get("north.discard"), "zones.north.discard"
    )
    load_zone_card(s, s.north_gains, zones.get("north.gains"), "zones.north.gains")
    load_zone_card(s, s.east_deck, zones.get("east.deck"), "zones.east.deck")
    load_zone_card(s, s.east_hand, zones.get("east.hand"), "zones.east.hand")
    load_zone_card(s, s.east_aside, zones.get("east.aside"), "zones.east.aside")
    load_zone_card(s, s.east_discard, zones.get("east.discard"), "zones.east.discard")
    load_zone_card(s, s.east_gains, zones.get("east.gains"), "zones.east.gains")
    load_zone_card(s, s.south_deck, zones.get("south.deck"), "zones.south.deck")
    load_zone_card(s, s.south_hand, zones.get("south.hand"), "zones.south.hand")
    load_zone_card(s, s.south_aside, zones.get("south.aside"), "zones.south.aside")
    load_zone_card(
        s, s.south_discard, zones.get("south.discard"), "zones.south.discard"
    )
    load_zone_card(s, s.south_gains, zones.get("south.gains"), "zones.south.gains")
    load_zone_card(s, s.west_deck, zones.get("west.deck"), "zones.west.deck")
    load_zone_card(s, s.west_hand, zones.get("west.hand"), "zones.west.hand")
    load_zone_card(s, s.west_aside, zones.get("west.aside"), "zones.west.aside")
    load_zone_card(s, s.west_discard, zones.get("west.discard"), "zones.west.discard")
    load_zone_card(s, s.west_gains, zones.get("west.gains"), "zones.west.gains")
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


def tunables_of(s, owner):
    if owner == "params":
        return {
            "players": s.params_players,
            "mixed": s.params_mixed,
            "turnLimit": s.params_turnLimit,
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
        s.params_players = read_int(s, value, name)
    elif number == 1:
        s.params_mixed = read_bool(s, value, name)
    elif number == 2:
        s.params_turnLimit = read_int(s, value, name)
    return number >= 0


def set_member_card(s, piece, member, value, name):
    number = position(TABLE_member_of_card, member)
    if number == 0:
        piece.design.sort = read_name(s, TABLE_enum_sorts, value, name)
    elif number == 1:
        piece.design.shelf = read_name(s, TABLE_enum_shelves, value, name)
    elif number == 2:
        piece.design.pile = read_int(s, value, name)
    elif number == 3:
        piece.design.cost = read_int(s, value, name)
    elif number == 4:
        piece.design.cards = read_int(s, value, name)
    elif number == 5:
        piece.design.actions = read_int(s, value, name)
    elif number == 6:
        piece.design.buys = read_int(s, value, name)
    elif number == 7:
        piece.design.coins = read_int(s, value, name)
    elif number == 8:
        piece.design.vp = read_int(s, value, name)
    elif number == 9:
        piece.design.attacks = read_bool(s, value, name)
    elif number == 10:
        piece.design.shields = read_bool(s, value, name)
    elif number == 11:
        piece.owed = read_int(s, value, name)
    return number >= 0


def retire_card(s, zone):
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
        elif index >= 0 and spelt[at] == "," and at + 1 < len(spelt):
            indices.append(index)
            index = -1
        else:
            return None
    if index >= 0:
        indices.append(index)
    return indices


def index_at(s, indices, at):
    return indices[at] if at < len(indices) else 0


def design_name_seat(s, piece):
    return None if piece is None else TABLE_seat[piece.design.index]


def design_names_card(s, zone):
    names = []
    for piece in zone:
        names.append(TABLE_kind_card[piece.design.index])
    return names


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
    for piece_2 in s.table:
        s.packed.append(piece_2.owed)
    for piece_3 in s.heap:
        s.packed.append(piece_3.owed)
    for piece_4 in s.north_deck:
        s.packed.append(piece_4.owed)
    for piece_5 in s.north_hand:
        s.packed.append(piece_5.owed)
    for piece_6 in s.north_aside:
        s.packed.append(piece_6.owed)
    for piece_7 in s.north_discard:
        s.packed.append(piece_7.owed)
    for piece_8 in s.north_gains:
        s.packed.append(piece_8.owed)
    for piece_9 in s.east_deck:
        s.packed.append(piece_9.owed)
    for piece_10 in s.east_hand:
        s.packed.append(piece_10.owed)
    for piece_11 in s.east_aside:
        s.packed.append(piece_11.owed)
    for piece_12 in s.east_discard:
        s.packed.append(piece_12.owed)
    for piece_13 in s.east_gains:
        s.packed.append(piece_13.owed)
    for piece_14 in s.south_deck:
        s.packed.append(piece_14.owed)
    for piece_15 in s.south_hand:
        s.packed.append(piece_15.owed)
    for piece_16 in s.south_aside:
        s.packed.append(piece_16.owed)
    for piece_17 in s.south_discard:
        s.packed.append(piece_17.owed)
    for piece_18 in s.south_gains:
        s.packed.append(piece_18.owed)
    for piece_19 in s.west_deck:
        s.packed.append(piece_19.owed)
    for piece_20 in s.west_hand:
        s.packed.append(piece_20.owed)
    for piece_21 in s.west_aside:
        s.packed.append(piece_21.owed)
    for piece_22 in s.west_discard:
        s.packed.append(piece_22.owed)
    for piece_23 in s.west_gains:
        s.packed.append(piece_23.owed)
    for piece_24 in s.seats:
        s.packed.append(piece_24.turns)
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
    for piece_25 in s.removed_card:
        s.packed.append(piece_25.owed)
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
    for piece_2 in s.table:
        piece_2.owed = next_number(s)
    for piece_3 in s.heap:
        piece_3.owed = next_number(s)
    for piece_4 in s.north_deck:
        piece_4.owed = next_number(s)
    for piece_5 in s.north_hand:
        piece_5.owed = next_number(s)
    for piece_6 in s.north_aside:
        piece_6.owed = next_number(s)
    for piece_7 in s.north_discard:
        piece_7.owed = next_number(s)
    for piece_8 in s.north_gains:
        piece_8.owed = next_number(s)
    for piece_9 in s.east_deck:
        piece_9.owed = next_number(s)
    for piece_10 in s.east_hand:
        piece_10.owed = next_number(s)
    for piece_11 in s.east_aside:
        piece_11.owed = next_number(s)
    for piece_12 in s.east_discard:
        piece_12.owed = next_number(s)
    for piece_13 in s.east_gains:
        piece_13.owed = next_number(s)
    for piece_14 in s.south_deck:
        piece_14.owed = next_number(s)
    for piece_15 in s.south_hand:
        piece_15.owed = next_number(s)
    for piece_16 in s.south_aside:
        piece_16.owed = next_number(s)
    for piece_17 in s.south_discard:
        piece_17.owed = next_number(s)
    for piece_18 in s.south_gains:
        piece_18.owed = next_number(s)
    for piece_19 in s.west_deck:
        piece_19.owed = next_number(s)
    for piece_20 in s.west_hand:
        piece_20.owed = next_number(s)
    for piece_21 in s.west_aside:
        piece_21.owed = next_number(s)
    for piece_22 in s.west_discard:
        piece_22.owed = next_number(s)
    for piece_23 in s.west_gains:
        piece_23.owed = next_number(s)
    for piece_24 in s.seats:
        piece_24.turns = next_number(s)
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
    for piece_25 in s.removed_card:
        piece_25.owed = next_number(s)
    s.flowing = next_number(s) != 0
    s.kept_card.clear()
    for at_5 in range(next_number(s)):
        s.kept_card.append(None)
        s.kept_card[at_5] = next_piece_card(s, s.every_card)
    s.kept_int.clear()
    for at_6 in range(next_number(s)):
        s.kept_int.append(0)
        s.kept_int[at_6] = next_number(s)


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
            stack = local[2]
            start__ = 0 if cursors.get(stack) is None else cursors.get(stack)
            values = []
            for offset in range(max(1, local[3])):
                values.append(save_kept(s, local[1], start__ + offset))
            cursors[stack] = start__ + len(values)
            kept[local[0]] = values if local[3] > 0 else values[0]
        frames.append({"at": TABLE_resume_point[point], "locals": kept})
    return frames


def save_zone_card(s, zone):
    rows = []
    for piece in zone:
        rows.append([TABLE_kind_card[piece.design.index], save_fields_card(s, piece)])
    return rows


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


def expect_list(s, value, fewest, most, what):
    expect(
        s,
        shape(value) == SHAPE_LIST and len(value) >= fewest and len(value) <= most,
        what,
    )


def read_piece_card(s, like, value, what):
    if value is None or shape(value) == SHAPE_TEXT:
        return read_design_card(s, like, value, what)
    expect_list(s, value, 2, 2, what)
    expect(s, shape(value[0]) == SHAPE_TEXT and shape(value[1]) == SHAPE_INT, what)
    zone = zone_named_card(s, like, value[0])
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


def is_pinned(s, name):
    return position(list(s.pinned), name) >= 0


def copy_zone_seat(s, source, zone, site):
    count_pieces(s, len(source), site)
    for index in range(len(source)):
        made = clone_seat(s, source[index], zone)
        zone.append(made)


def discard_card(s, piece):
    piece.zone = None


def is_design_card(s, piece, index):
    return piece is not None and piece.design.index == index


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


def in_range(s, index, length, site):
    if index < 0 or index >= length:
        raise Fault("badIndex", site)
    return index


def title_of_seat(s, piece):
    return "none" if piece is None else TABLE_seat[piece.design.index]


def title_of_card(s, piece):
    return "none" if piece is None else TABLE_title_of_card[piece.design.index]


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


def next_piece_card(s, like):
    number = next_number(s)
    if number < 0:
        return s.every_card[-1 - number]
    return None if number == 0 else s.card_kept[number - 1]


def zone_name_seat(s, zone):
    if zone is s.seats:
        return "every seat"
    return None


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


def finish_seeding(s, dice):
    seed = dice.a
    dice.a = mix(s, mix(s, seed + 2654435769 & 0xFFFFFFFF) + dice.b & 0xFFFFFFFF)
    dice.b = mix(s, (dice.a + seed & 0xFFFFFFFF) + 2654435769 & 0xFFFFFFFF)
    dice.c = mix(s, dice.b + 2654435769 & 0xFFFFFFFF)
    dice.d = mix(s, dice.c + 2654435769 & 0xFFFFFFFF)
    dice.is_seeded = True


def clone_card(s, piece, zone):
    made = Piece_card()
    made.design = piece.design
    made.zone = zone
    made.owed = piece.owed
    return made


def clone_seat(s, piece, zone):
    made = Piece_seat()
    made.design = piece.design
    made.zone = zone
    made.turns = piece.turns
    return made


def read_design_seat(s, like, value, what):
    return (
        None if value is None else s.every_seat[read_name(s, TABLE_seat, value, what)]
    )


def zone_named_seat(s, like, name):
    if name == "every seat":
        return s.seats
    return None


def read_design_card(s, like, value, what):
    return (
        None
        if value is None
        else s.every_card[read_name(s, TABLE_kind_card, value, what)]
    )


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


def load_fields_card(s, piece, values, what):
    piece.owed = read_int(s, values.get("owed"), what + ".owed")


def load_fields_seat(s, piece, values, what):
    piece.turns = read_int(s, values.get("turns"), what + ".turns")


def read_dice_word(s, value, most, what):
    expect(s, shape(value) == SHAPE_INT and value >= 0 and value <= most, what)
    return value


def load_kept(s, sort, value, what):
    if sort == 0:
        s.kept_seat.append(read_piece_seat(s, s.every_seat, value, what))
    elif sort == 1:
        s.kept_card.append(read_piece_card(s, s.every_card, value, what))
    elif sort == 2:
        s.kept_int.append(read_int(s, value, what))
    elif sort == 3:
        s.kept_int.append(read_name(s, TABLE_zone_of_card, value, what))


def design_name_card(s, piece):
    return None if piece is None else TABLE_kind_card[piece.design.index]


def take_step(s, site):
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)


def count_pieces(s, more, site):
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def lies_in_card(s, piece, zone):
    return piece is not None and piece.zone is zone


def shelve_piece_card(s, piece, zone, site):
    count_pieces(s, 1, site)
    zone.append(piece)
    piece.zone = zone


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


def copy_piece_card(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    made = clone_card(s, piece, zone)
    zone.append(made)
    return made


def move_from_card(s, source, index, zone, site):
    if index < 0 or index >= len(source):
        raise Fault("badIndex", site)
    piece = source.pop(index)
    zone.append(piece)
    piece.zone = zone


def remove_piece_card(s, piece, site):
    lift_piece_card(s, piece, site)
    discard_card(s, piece)
    s.pieces -= 1


def same_design_card(s, first, second):
    return first is not None and second is not None and first.design is second.design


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


def move_piece_card(s, piece, zone, site):
    lift_piece_card(s, piece, site)
    zone.append(piece)
    piece.zone = zone


def move_zone_card(s, source, zone):
    if source is not zone:
        for index in range(len(source)):
            piece = source[index]
            zone.append(piece)
            piece.zone = zone
        source.clear()


def shuffle_card_by_stream(s, dice, zone):
    if dice == STREAM_FIGHT:
        shuffle_card_xoshiro(s, s.fight_dice, zone)
    else:
        shuffle_card_xoshiro(s, other_dice(s, dice), zone)
    return


def copy_piece_card_top(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    made = clone_card(s, piece, zone)
    zone.insert(0, made)
    return made


def shuffle_card_xoshiro(s, dice, zone):
    count = len(zone)
    while count > 1:
        other = draw_xoshiro(s, dice, count)
        count -= 1
        piece = zone[count]
        zone[count] = zone[other]
        zone[other] = piece


def other_dice(s, stream):
    if stream == STREAM_WORLD:
        return s.world_dice
    return s.policy_dice if stream == STREAM_POLICY else s.flavour_dice


def changeable_card(s, piece, site):
    if piece is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_card:
        raise Fault("fixedPiece", site)
    return piece


def move_piece_card_top(s, piece, zone, site):
    lift_piece_card(s, piece, site)
    zone.insert(0, piece)
    piece.zone = zone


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
    [1, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [2, 0, [["me", 0, "kept_seat", 0]]],
    [
        3,
        0,
        [
            ["me", 0, "kept_seat", 0],
            ["r", 0, "kept_seat", 0],
            ["attack", 1, "kept_card", 0],
        ],
    ],
    [4, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [5, 0, [["me", 0, "kept_seat", 0], ["budget", 2, "kept_int", 0]]],
    [
        6,
        0,
        [
            ["me", 0, "kept_seat", 0],
            ["s", 0, "kept_seat", 0],
            ["swaps", 2, "kept_int", 0],
        ],
    ],
    [7, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [8, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [9, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [10, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [11, 0, [["me", 0, "kept_seat", 0], ["c", 1, "kept_card", 0]]],
    [12, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [13, 0, [["me", 0, "kept_seat", 0], ["c", 1, "kept_card", 0]]],
    [14, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [15, 0, [["me", 0, "kept_seat", 0], ["old", 1, "kept_card", 0]]],
    [16, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [17, 0, [["me", 0, "kept_seat", 0], ["s", 0, "kept_seat", 0]]],
    [18, 0, [["me", 0, "kept_seat", 0], ["r", 0, "kept_seat", 0]]],
    [19, 0, [["me", 0, "kept_seat", 0], ["r", 0, "kept_seat", 0]]],
    [20, 1, [["depth", 2, "kept_int", 0], ["s", 0, "kept_seat", 0]]],
    [20, 21, [["depth", 2, "kept_int", 0], ["s", 0, "kept_seat", 0]]],
    [20, 2, [["depth", 2, "kept_int", 0], ["s", 0, "kept_seat", 0]]],
    [
        21,
        38,
        [
            ["c", 1, "kept_card", 0],
            ["depth", 2, "kept_int", 0],
            ["s", 0, "kept_seat", 0],
        ],
    ],
    [
        21,
        22,
        [
            ["c", 1, "kept_card", 0],
            ["depth", 2, "kept_int", 0],
            ["first", 2, "kept_int", 0],
            ["passed", 2, "kept_int", 0],
            ["playing", 2, "kept_int", 0],
            ["r", 0, "kept_seat", 0],
            ["s", 0, "kept_seat", 0],
        ],
    ],
    [
        21,
        42,
        [
            ["c", 1, "kept_card", 0],
            ["depth", 2, "kept_int", 0],
            ["first", 2, "kept_int", 0],
            ["passed", 2, "kept_int", 0],
            ["playing", 2, "kept_int", 0],
            ["s", 0, "kept_seat", 0],
        ],
    ],
    [22, 3, []],
    [
        23,
        4,
        [["_", 2, "kept_int", 0], ["n", 2, "kept_int", 0], ["s", 0, "kept_seat", 0]],
    ],
    [
        24,
        5,
        [
            ["depth", 2, "kept_int", 0],
            ["into", 3, "kept_int", 0],
            ["s", 0, "kept_seat", 0],
        ],
    ],
    [
        25,
        6,
        [
            ["depth", 2, "kept_int", 0],
            ["s", 0, "kept_seat", 0],
            ["swaps", 2, "kept_int", 0],
        ],
    ],
    [26, 7, [["_", 2, "kept_int", 0], ["s", 0, "kept_seat", 0]]],
    [27, 8, [["depth", 2, "kept_int", 0], ["s", 0, "kept_seat", 0]]],
    [27, 24, []],
    [28, 9, [["depth", 2, "kept_int", 0], ["s", 0, "kept_seat", 0]]],
    [
        28,
        21,
        [
            ["c", 1, "kept_card", 0],
            ["depth", 2, "kept_int", 0],
            ["s", 0, "kept_seat", 0],
        ],
    ],
    [28, 21, []],
    [29, 10, [["s", 0, "kept_seat", 0]]],
    [
        30,
        11,
        [
            ["c", 1, "kept_card", 0],
            ["depth", 2, "kept_int", 0],
            ["s", 0, "kept_seat", 0],
        ],
    ],
    [30, 21, []],
    [31, 24, []],
    [32, 12, []],
    [33, 23, []],
    [
        34,
        13,
        [
            ["c", 1, "kept_card", 0],
            ["depth", 2, "kept_int", 0],
            ["s", 0, "kept_seat", 0],
        ],
    ],
    [35, 14, [["depth", 2, "kept_int", 0], ["s", 0, "kept_seat", 0]]],
    [35, 15, [["depth", 2, "kept_int", 0], ["s", 0, "kept_seat", 0]]],
    [36, 16, [["s", 0, "kept_seat", 0]]],
    [37, 24, [["s", 0, "kept_seat", 0]]],
    [37, 17, [["s", 0, "kept_seat", 0]]],
    [38, 25, []],
    [38, 26, []],
    [38, 27, []],
    [38, 28, []],
    [38, 29, []],
    [38, 30, []],
    [38, 31, []],
    [38, 32, []],
    [38, 33, []],
    [38, 34, []],
    [38, 35, []],
    [38, 36, []],
    [38, 37, []],
    [39, 23, []],
    [40, 18, [["r", 0, "kept_seat", 0]]],
    [41, 19, [["r", 0, "kept_seat", 0]]],
    [42, 39, []],
    [42, 40, []],
    [42, 41, []],
    [43, 20, []],
    [44, 45, []],
    [45, 43, []],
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
TABLE_outermost = [44]
TABLE_param = ["params.players", "params.mixed", "params.turnLimit"]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_policy = ["plain", "forger", "hexing", "dabbler", "random"]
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
TABLE_seat = ["north", "east", "south", "west"]
TABLE_study = ["chance", "classic", "kingdom", "medley", "crowd"]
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
TABLE_title_of_card = [
    "Penny",
    "Shilling",
    "Crown",
    "Croft",
    "Manor",
    "Shire",
    "Blight",
    "Sieve",
    "Pyre",
    "Palisade",
    "Commons",
    "Forge",
    "Levy",
    "Mason",
    "Echo",
    "Quay",
    "Hexer",
    "Gleaner",
    "Changer",
    "Runner",
    "Joiner",
    "Reeve",
    "Meadow",
    "Pawnshop",
    "Rustler",
    "Robber",
    "Moot",
    "Revel",
    "Tutor",
    "Scribe",
    "Smelter",
    "Warder",
    "Wright",
]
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
ENTRY_fiefs = 0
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
POLICY_plain = 0
POLICY_forger = 1
POLICY_hexing = 2
POLICY_dabbler = 3
POLICY_random = 4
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
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
SHELVES_basic = 0
SHELVES_usual = 1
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
        ],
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
        [0, "show_choices_hook_gleaner_play_choose_stack#2"],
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
        [0, "choice_hook_runner_play_choose_follow_done"],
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
        ],
        [1, "hook_reeve_hit#2", "hook_reeve_hit#3"],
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
        [1, "hook_pawnshop_play#1", "hook_pawnshop_play#2"],
        [5, "text_rustler"],
        [1, "hook_rustler_play"],
        [4, "text_robber"],
        [1, "hook_robber_play", "hook_robber_play#1"],
        [1, "hook_robber_hit"],
        [1, "hook_robber_hit#1", "hook_robber_hit#2"],
        [
            2,
            "hook_robber_hit#3",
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
        [1, "hook_robber_hit#4"],
        [1, "hook_robber_hit#5", "hook_robber_hit#6"],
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
            "show_choices_hook_smelter_play_choose_take#2",
            "show_choices_hook_smelter_play_choose_take#3",
        ],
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
        [0, "show_choices_hook_warder_play_choose_stack#2"],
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
        ],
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
        [0, "show_choices_hook_warder_play_choose_stack#6"],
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
        [6, "flow", "dispatch#1"],
        [2, "playing", "playing#1"],
        [14, "setup_fiefs#1", "setup_fiefs#2"],
        [1, "setup_fiefs#3"],
        [1, "setup_fiefs_pick_any#1", "setup_fiefs#4"],
        [2, "setup_fiefs#5"],
        [1, "setup_fiefs#6"],
        [1, "setup_fiefs#7", "setup_fiefs#8"],
        [1, "setup_fiefs#9", "setup_fiefs#10"],
        [5, "flow#1"],
        [5, "score", "score_sum#1", "tie_break_1"],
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
        [0, "show_choices_rule_takeTurn_choose_play#2"],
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
        [0, "show_choices_rule_takeTurn_choose_buy#1"],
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
        [3, "rule_within", "rule_within#1", "rule_within#2"],
        [0, "rule_within#3", "rule_within#4"],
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
        [3, "sample_classic#1", "sample_classic#2"],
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
        [7, "rule_arrange", "rule_arrange#1", "rule_arrange#2"],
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
    __slots__ = ["design", "zone", "owed", "number"]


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
        "west_discard", "west_gains", "every_seat", "seats",
        "carried_card_0", "heard_now", "hearer_card_now", "tally_card_left",
        "unvisited_card", "query_steps", "passed", "broken_noneLost",
        "conceder", "conceded", "refusal", "kept_seat", "removed_card",
        "answer", "flowing", "kept_card", "kept_int", "scoring", "deriving",
        "to_observe_chance", "to_tabulate_chance", "rotation",
        "to_observe_kingdom", "to_tabulate_kingdom", "to_observe_medley",
        "to_tabulate_medley", "to_observe_crowd", "to_tabulate_crowd",
        "pinned", "fault", "open_study", "slots", "fault_count", "faults",
        "packed", "cursor", "card_kept", "seat_kept", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.index0 = s.actions = s.buys = s.coins = 0
        s.params_players = s.params_turnLimit = s.query_steps = s.conceder = 0
        s.refusal = s.answer = s.deriving = s.rotation = 0
        s.open_study = s.fault_count = s.cursor = 0
        s.won = s.ended = s.params_mixed = s.broken_noneLost = False
        s.flowing = s.scoring = False
        s.lines = s.ledger = s.active = s.world_dice = None
        s.policy_dice = s.fight_dice = s.flavour_dice = s.carried_card_0 = None
        s.conceded = s.pinned = s.fault = s.faults = None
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
        s.heard_now = []
        s.hearer_card_now = []
        s.tally_card_left = []
        s.unvisited_card = []
        s.passed = []
        s.kept_seat = []
        s.removed_card = []
        s.kept_card = []
        s.kept_int = []
        s.to_observe_chance = []
        s.to_tabulate_chance = []
        s.to_observe_kingdom = []
        s.to_tabulate_kingdom = []
        s.to_observe_medley = []
        s.to_tabulate_medley = []
        s.to_observe_crowd = []
        s.to_tabulate_crowd = []
        s.slots = []
        s.packed = []
        s.card_kept = []
        s.seat_kept = []


def share_tunables(s, tuned):
    s.params_players = tuned.params_players
    s.params_mixed = tuned.params_mixed
    s.params_turnLimit = tuned.params_turnLimit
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
