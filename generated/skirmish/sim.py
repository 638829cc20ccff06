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


def rule_power_itself(s, depth, c):
    return present(c, "rule_power_itself#1").design.might


def add_listener_of_power(s, reaction, card_piece, order, first):
    if max(len(s.heard_now), len(s.orders_now)) >= 65536:
        raise Fault("limit", "add_listener_of_power#1")
    s.heard_now.append(reaction)
    s.hearer_card_now.append(card_piece)
    rank_ = len(s.orders_now)
    s.orders_now.append(order)
    at = len(s.heard_now) - 1
    while at > first and s.orders_now[rank_ - 1] > order:
        s.heard_now[at] = s.heard_now[at - 1]
        s.hearer_card_now[at] = seen_piece_card(s, s.hearer_card_now[at - 1])
        s.orders_now[rank_] = s.orders_now[rank_ - 1]
        at -= 1
        rank_ -= 1
    s.heard_now[at] = reaction
    s.hearer_card_now[at] = card_piece
    s.orders_now[rank_] = order


def note_card_hearing_power(s, depth, c, first, zone):
    for piece in listed_zone_card(s, seen_zone_card(s, zone)):
        if piece.design.index == CARD_drummer:
            add_listener_of_power(s, REACTION_drummer_after_power, piece, 0, first)
        elif piece.design.index == CARD_captain:
            add_listener_of_power(s, REACTION_captain_after_power, piece, 0, first)
        elif piece.design.index == CARD_warlord:
            add_listener_of_power(s, REACTION_warlord_after_power, piece, 1, first)


def note_listeners_of_power(s, depth, c, first):
    note_card_hearing_power(s, depth, c, first, s.north_board)
    note_card_hearing_power(s, depth, c, first, s.south_board)
    del s.orders_now[len(s.orders_now) - (len(s.heard_now) - first) :]


def drummer_after_power(s, depth, self_, m, result):
    if depth > 64:
        raise Fault("limit", "drummer_after_power#1")
    take_step(s, "drummer_after_power#2")
    result = checked(result + 1, "drummer_after_power#3")
    return result


def index_of_card(s, piece):
    return -1 if lies_in_card(s, piece, s.removed_card) else index_of_card_(s, piece)


def magnitude(s, value):
    return max(value, -value)


def captain_after_power(s, depth, self_, m, result):
    if depth > 64:
        raise Fault("limit", "captain_after_power#1")
    take_step(s, "captain_after_power#2")
    result = checked(result + 1, "captain_after_power#3")
    return result


def warlord_after_power(s, depth, self_, m, result):
    if depth > 64:
        raise Fault("limit", "warlord_after_power#1")
    take_step(s, "warlord_after_power#2")
    result = checked(result * 2, "warlord_after_power#3")
    return result


def rule_power(s, depth, c):
    if depth > 64:
        raise Fault("limit", "rule_power#1")
    take_step(s, "rule_power#2")
    first = len(s.heard_now)
    note_listeners_of_power(s, depth, c, first)
    stop = len(s.heard_now)
    result = rule_power_itself(s, depth, c)
    for listener in range(first, stop):
        if s.heard_now[listener] == REACTION_drummer_after_power:
            self_ = seen_piece_card(s, s.hearer_card_now[listener])
            if (
                rule_ally(s, depth + 1, self_, c)
                and magnitude(
                    s,
                    checked(
                        index_of_card(s, c) - index_of_card(s, self_), "rule_power#3"
                    ),
                )
                == 1
            ):
                result = drummer_after_power(s, depth + 1, self_, c, result)
        elif s.heard_now[listener] == REACTION_captain_after_power:
            self_2 = seen_piece_card(s, s.hearer_card_now[listener])
            if rule_ally(s, depth + 1, self_2, c):
                result = captain_after_power(s, depth + 1, self_2, c, result)
        elif s.heard_now[listener] == REACTION_warlord_after_power:
            self_3 = seen_piece_card(s, s.hearer_card_now[listener])
            if rule_ally(s, depth + 1, self_3, c):
                result = warlord_after_power(s, depth + 1, self_3, c, result)
    del s.heard_now[first:]
    del s.hearer_card_now[first:]
    return result


def rule_health_itself(s, depth, c):
    return checked(
        present(c, "rule_health_itself#1").design.hp
        - present(c, "rule_health_itself#2").wounds,
        "rule_health_itself#3",
    )


def add_listener_of_health(s, reaction, card_piece):
    if len(s.heard_now) >= 65536:
        raise Fault("limit", "add_listener_of_health#1")
    s.heard_now.append(reaction)
    s.hearer_card_now.append(card_piece)


def note_card_hearing_health(s, depth, zone):
    for piece in listed_zone_card(s, seen_zone_card(s, zone)):
        if piece.design.index == CARD_captain:
            add_listener_of_health(s, REACTION_captain_after_health, piece)


def note_listeners_of_health(s, depth):
    note_card_hearing_health(s, depth, s.north_board)
    note_card_hearing_health(s, depth, s.south_board)


def captain_after_health(s, depth, self_, m, result):
    if depth > 64:
        raise Fault("limit", "captain_after_health#1")
    take_step(s, "captain_after_health#2")
    result = checked(result + 1, "captain_after_health#3")
    return result


def rule_health(s, depth, c):
    if depth > 64:
        raise Fault("limit", "rule_health#1")
    take_step(s, "rule_health#2")
    first = len(s.heard_now)
    note_listeners_of_health(s, depth)
    stop = len(s.heard_now)
    result = rule_health_itself(s, depth, c)
    for listener in range(first, stop):
        if s.heard_now[listener] == REACTION_captain_after_health:
            self_ = seen_piece_card(s, s.hearer_card_now[listener])
            if rule_ally(s, depth + 1, self_, c):
                result = captain_after_health(s, depth + 1, self_, c, result)
    del s.heard_now[first:]
    del s.hearer_card_now[first:]
    return result


def rule_price_itself(s, depth, c):
    return present(c, "rule_price_itself#1").design.cost


def add_listener_of_price(s, reaction, card_piece, order, first):
    if max(len(s.heard_now), len(s.orders_now)) >= 65536:
        raise Fault("limit", "add_listener_of_price#1")
    s.heard_now.append(reaction)
    s.hearer_card_now.append(card_piece)
    rank_ = len(s.orders_now)
    s.orders_now.append(order)
    at = len(s.heard_now) - 1
    while at > first and s.orders_now[rank_ - 1] > order:
        s.heard_now[at] = s.heard_now[at - 1]
        s.hearer_card_now[at] = seen_piece_card(s, s.hearer_card_now[at - 1])
        s.orders_now[rank_] = s.orders_now[rank_ - 1]
        at -= 1
        rank_ -= 1
    s.heard_now[at] = reaction
    s.hearer_card_now[at] = card_piece
    s.orders_now[rank_] = order


def note_card_hearing_price(s, depth, c, first, zone):
    for piece in listed_zone_card(s, seen_zone_card(s, zone)):
        if piece.design.index == CARD_adept:
            add_listener_of_price(s, REACTION_adept_after_price, piece, 0, first)
        elif piece.design.index == CARD_bailiff:
            add_listener_of_price(s, REACTION_bailiff_after_price, piece, 0, first)


def note_listeners_of_price(s, depth, c, first):
    add_listener_of_price(s, REACTION_after_price, None, 9, first)
    note_card_hearing_price(s, depth, c, first, s.north_board)
    note_card_hearing_price(s, depth, c, first, s.south_board)
    del s.orders_now[len(s.orders_now) - (len(s.heard_now) - first) :]


def after_price(s, depth, c, result):
    if depth > 64:
        raise Fault("limit", "after_price#1")
    take_step(s, "after_price#2")
    result = max(result, 0)
    return result


def adept_after_price(s, depth, self_, c, result):
    if depth > 64:
        raise Fault("limit", "adept_after_price#1")
    take_step(s, "adept_after_price#2")
    result = checked(result - 1, "adept_after_price#3")
    return result


def owner_card(s, piece):
    if (
        lies_in_card(s, piece, s.north_deck)
        or lies_in_card(s, piece, s.north_hand)
        or lies_in_card(s, piece, s.north_wares)
        or lies_in_card(s, piece, s.north_keep)
        or lies_in_card(s, piece, s.north_board)
        or lies_in_card(s, piece, s.north_grave)
    ):
        return s.seats[SEAT_north]
    if (
        lies_in_card(s, piece, s.south_deck)
        or lies_in_card(s, piece, s.south_hand)
        or lies_in_card(s, piece, s.south_wares)
        or lies_in_card(s, piece, s.south_keep)
        or lies_in_card(s, piece, s.south_board)
        or lies_in_card(s, piece, s.south_grave)
    ):
        return s.seats[SEAT_south]
    return None


def bailiff_after_price(s, depth, self_, c, result):
    if depth > 64:
        raise Fault("limit", "bailiff_after_price#1")
    take_step(s, "bailiff_after_price#2")
    result = checked(result + 1, "bailiff_after_price#3")
    return result


def rule_price(s, depth, c):
    if depth > 64:
        raise Fault("limit", "rule_price#1")
    take_step(s, "rule_price#2")
    first = len(s.heard_now)
    note_listeners_of_price(s, depth, c, first)
    stop = len(s.heard_now)
    result = rule_price_itself(s, depth, c)
    for listener in range(first, stop):
        if s.heard_now[listener] == REACTION_after_price:
            result = after_price(s, depth + 1, c, result)
        elif s.heard_now[listener] == REACTION_adept_after_price:
            self_ = seen_piece_card(s, s.hearer_card_now[listener])
            if present(c, "rule_price#3").design.spell and owner_card(
                s, c
            ) is owner_card(s, self_):
                result = adept_after_price(s, depth + 1, self_, c, result)
        elif s.heard_now[listener] == REACTION_bailiff_after_price:
            self_2 = seen_piece_card(s, s.hearer_card_now[listener])
            if not present(c, "rule_price#4").design.spell and owner_card(
                s, c
            ) is not owner_card(s, self_2):
                result = bailiff_after_price(s, depth + 1, self_2, c, result)
    del s.heard_now[first:]
    del s.hearer_card_now[first:]
    return result


def seat_keep(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_keep
    return s.south_keep


def rule_life(s, depth, s_):
    if depth > 64:
        raise Fault("limit", "rule_life#1")
    take_step(s, "rule_life#2")
    return rule_health(
        s,
        depth + 1,
        piece_at(
            listed_zone_card(
                s, seen_zone_card(s, seat_keep(s, present(s_, "rule_life#3")))
            ),
            0,
            "rule_life#4",
        ),
    )


def seat_board(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_board
    return s.south_board


def rule_ally(s, depth, m, other):
    if depth > 64:
        raise Fault("limit", "rule_ally#1")
    take_step(s, "rule_ally#2")
    return other is not m and lies_in_card(
        s, other, seat_board(s, present(owner_card(s, m), "rule_ally#3"))
    )


def rule_aim(s, depth):
    result = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        if depth > 64:
            raise Fault("limit", "rule_aim#1")
        take_step(s, "rule_aim#2")
    result = rule_aim_choose_target(s, s.active)
    if len(s.waiting) > 0:
        s.waiting.append(AT_rule_aim_at_choose_target)
        return None
    return seen_piece_card(s, s.carried_card_0) if result == 1 else None


def rule_hurt_itself(s, depth, t, n):
    changeable_card(s, t, "rule_hurt_itself#1")
    t.wounds = checked(t.wounds + n, "rule_hurt_itself#2")


def is_reacting_now(s, reaction, card_piece):
    for listener in s.reacting_now:
        if (
            s.heard_now[listener] == reaction
            and seen_piece_card(s, s.hearer_card_now[listener]) is card_piece
        ):
            return True
    return False


def add_listener_of_hurt(s, reaction, card_piece, order, first):
    if max(len(s.heard_now), len(s.orders_now)) >= 65536:
        raise Fault("limit", "add_listener_of_hurt#1")
    s.heard_now.append(reaction)
    s.hearer_card_now.append(card_piece)
    rank_ = len(s.orders_now)
    s.orders_now.append(order)
    at = len(s.heard_now) - 1
    while at > first and s.orders_now[rank_ - 1] > order:
        s.heard_now[at] = s.heard_now[at - 1]
        s.hearer_card_now[at] = seen_piece_card(s, s.hearer_card_now[at - 1])
        s.orders_now[rank_] = s.orders_now[rank_ - 1]
        at -= 1
        rank_ -= 1
    s.heard_now[at] = reaction
    s.hearer_card_now[at] = card_piece
    s.orders_now[rank_] = order


def note_card_hearing_hurt(s, depth, t, n, first, zone):
    for piece in listed_zone_card(s, seen_zone_card(s, zone)):
        if not is_reacting_now(s, REACTION_card_instead_of_hurt, piece):
            add_listener_of_hurt(s, REACTION_card_instead_of_hurt, piece, 0, first)
        if piece.design.index == CARD_monk:
            if not is_reacting_now(s, REACTION_monk_after_hurt, piece):
                add_listener_of_hurt(s, REACTION_monk_after_hurt, piece, 0, first)
        elif piece.design.index == CARD_briar:
            if not is_reacting_now(s, REACTION_briar_after_hurt, piece):
                add_listener_of_hurt(s, REACTION_briar_after_hurt, piece, 0, first)
        elif piece.design.index == CARD_warden:
            if not is_reacting_now(s, REACTION_warden_before_hurt, piece):
                add_listener_of_hurt(s, REACTION_warden_before_hurt, piece, 1, first)
        elif piece.design.index == CARD_zealot:
            if not is_reacting_now(s, REACTION_zealot_before_hurt, piece):
                add_listener_of_hurt(s, REACTION_zealot_before_hurt, piece, 0, first)


def note_listeners_of_hurt(s, depth, t, n, first):
    note_card_hearing_hurt(s, depth, t, n, first, s.north_board)
    note_card_hearing_hurt(s, depth, t, n, first, s.south_board)
    del s.orders_now[len(s.orders_now) - (len(s.heard_now) - first) :]


def warden_before_hurt(s, depth, self_, t, n):
    if depth > 64:
        raise Fault("limit", "warden_before_hurt#1")
    take_step(s, "warden_before_hurt#2")
    tell_reaction_of_card(s, self_, "before", "hurt")
    n = min(n, 1)
    s.carried_int_1 = n
    return


def pop_reacting_now(s):
    last = len(s.reacting_now) - 1
    value = s.reacting_now[last]
    del s.reacting_now[last:]
    return value


def zealot_before_hurt(s, depth, self_, t, n):
    if depth > 64:
        raise Fault("limit", "zealot_before_hurt#1")
    take_step(s, "zealot_before_hurt#2")
    tell_reaction_of_card(s, self_, "before", "hurt")
    n = checked(n * 2, "zealot_before_hurt#3")
    s.carried_int_1 = n
    return


def next_seat(s, seat):
    return s.seats[remainder(seat.design.index + 1, 2)]


def card_instead_of_hurt(s, depth, self_, t, n):
    if depth > 64:
        raise Fault("limit", "card_instead_of_hurt#1")
    take_step(s, "card_instead_of_hurt#2")
    tell_reaction_of_card(s, self_, "instead of", "hurt")
    changeable_card(s, self_, "card_instead_of_hurt#3")
    self_.warded = False


def monk_after_hurt(s, depth, self_, t, n):
    if depth > 64:
        raise Fault("limit", "monk_after_hurt#1")
    take_step(s, "monk_after_hurt#2")
    tell_reaction_of_card(s, self_, "after", "hurt")
    rule_draw(s, depth + 1, owner_card(s, self_))


def briar_after_hurt_pick(s, depth, self_):
    zone = seat_board(
        s, next_seat(s, present(owner_card(s, self_), "briar_after_hurt_pick#1"))
    )
    s.passed.clear()
    for index in range(len(listed_zone_card(s, zone))):
        x = listed_zone_card(s, seen_zone_card(s, zone))[index]
        if rule_health(s, depth + 1, x) > 0:
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    lucky = draw_by_stream(s, s.stream, before_draw(s, len(s.passed)))
    if is_noting(s):
        for candidate in range(len(s.passed)):
            note_candidate_card(
                s,
                listed_zone_card(s, seen_zone_card(s, zone))[s.passed[candidate]],
                candidate,
                candidate == lucky,
            )
    return listed_zone_card(s, seen_zone_card(s, zone))[s.passed[lucky]]


def briar_after_hurt(s, depth, self_, t, n):
    if depth > 64:
        raise Fault("limit", "briar_after_hurt#1")
    take_step(s, "briar_after_hurt#2")
    tell_reaction_of_card(s, self_, "after", "hurt")
    m = briar_after_hurt_pick(s, depth, self_)
    if m is not None:
        rule_hurt(s, depth + 1, m, 1)


def rule_hurt(s, depth, t, n):
    if depth > 64:
        raise Fault("limit", "rule_hurt#1")
    take_step(s, "rule_hurt#2")
    first = len(s.heard_now)
    note_listeners_of_hurt(s, depth, t, n, first)
    stop = len(s.heard_now)
    for listener in range(first, stop):
        if s.heard_now[listener] == REACTION_warden_before_hurt:
            self_ = seen_piece_card(s, s.hearer_card_now[listener])
            s.reacting_now.append(listener)
            if lies_in_card(
                s, t, seat_keep(s, present(owner_card(s, self_), "rule_hurt#3"))
            ):
                warden_before_hurt(s, depth + 1, self_, t, n)
                n = s.carried_int_1
            pop_reacting_now(s)
        elif s.heard_now[listener] == REACTION_zealot_before_hurt:
            self_2 = seen_piece_card(s, s.hearer_card_now[listener])
            s.reacting_now.append(listener)
            if lies_in_card(
                s,
                t,
                seat_keep(
                    s, next_seat(s, present(owner_card(s, self_2), "rule_hurt#4"))
                ),
            ):
                zealot_before_hurt(s, depth + 1, self_2, t, n)
                n = s.carried_int_1
            pop_reacting_now(s)
    for listener_2 in range(first, stop):
        if s.heard_now[listener_2] == REACTION_card_instead_of_hurt:
            self_3 = seen_piece_card(s, s.hearer_card_now[listener_2])
            s.reacting_now.append(listener_2)
            if t is self_3 and self_3.warded:
                card_instead_of_hurt(s, depth + 1, self_3, t, n)
                pop_reacting_now(s)
                del s.heard_now[first:]
                del s.hearer_card_now[first:]
                return
            pop_reacting_now(s)
    rule_hurt_itself(s, depth, t, n)
    for listener_3 in range(first, stop):
        if s.heard_now[listener_3] == REACTION_monk_after_hurt:
            self_4 = seen_piece_card(s, s.hearer_card_now[listener_3])
            s.reacting_now.append(listener_3)
            if t is self_4:
                monk_after_hurt(s, depth + 1, self_4, t, n)
            pop_reacting_now(s)
        elif s.heard_now[listener_3] == REACTION_briar_after_hurt:
            self_5 = seen_piece_card(s, s.hearer_card_now[listener_3])
            s.reacting_now.append(listener_3)
            if t is self_5:
                briar_after_hurt(s, depth + 1, self_5, t, n)
            pop_reacting_now(s)
    del s.heard_now[first:]
    del s.hearer_card_now[first:]


def seat_grave(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_grave
    return s.south_grave


def rule_bury_itself(s, depth, m, i):
    move_piece_card(
        s,
        m,
        seat_grave(s, present(owner_card(s, m), "rule_bury_itself#1")),
        "rule_bury_itself#2",
    )


def add_listener_of_bury(s, reaction, card_piece):
    if len(s.heard_now) >= 65536:
        raise Fault("limit", "add_listener_of_bury#1")
    s.heard_now.append(reaction)
    s.hearer_card_now.append(card_piece)


def note_card_hearing_bury(s, depth, zone):
    for piece in listed_zone_card(s, seen_zone_card(s, zone)):
        if piece.design.index == CARD_sapper:
            add_listener_of_bury(s, REACTION_sapper_after_bury, piece)
        elif piece.design.index == CARD_nest:
            add_listener_of_bury(s, REACTION_nest_after_bury, piece)
        elif piece.design.index == CARD_revenant:
            add_listener_of_bury(s, REACTION_revenant_instead_of_bury, piece)


def note_listeners_of_bury(s, depth):
    note_card_hearing_bury(s, depth, s.north_board)
    note_card_hearing_bury(s, depth, s.south_board)


def revenant_instead_of_bury(s, depth, self_, m, i):
    if depth > 64:
        raise Fault("limit", "revenant_instead_of_bury#1")
    take_step(s, "revenant_instead_of_bury#2")
    tell_reaction_of_card(s, self_, "instead of", "bury")
    note_choice_card(s, self_, 0, True)
    changeable_card(s, self_, "revenant_instead_of_bury#3")
    self_.wounds = 0
    rule_receive(s, depth + 1, owner_card(s, self_), self_)


def sapper_after_bury(s, depth, self_, m, i):
    if depth > 64:
        raise Fault("limit", "sapper_after_bury#1")
    take_step(s, "sapper_after_bury#2")
    tell_reaction_of_card(s, self_, "after", "bury")
    rule_hurt(
        s,
        depth + 1,
        piece_at(
            listed_zone_card(
                s,
                seen_zone_card(
                    s,
                    seat_keep(
                        s,
                        next_seat(
                            s, present(owner_card(s, self_), "sapper_after_bury#3")
                        ),
                    ),
                ),
            ),
            0,
            "sapper_after_bury#4",
        ),
        2,
    )


def nest_after_bury(s, depth, self_, m, i):
    if depth > 64:
        raise Fault("limit", "nest_after_bury#1")
    take_step(s, "nest_after_bury#2")
    tell_reaction_of_card(s, self_, "after", "bury")
    for _ in range(2):
        take_step(s, "nest_after_bury#3")
        rule_summon(s, depth + 1, s.every_card[CARD_mite], owner_card(s, self_), i)


def rule_bury(s, depth, m, i):
    if depth > 64:
        raise Fault("limit", "rule_bury#1")
    take_step(s, "rule_bury#2")
    first = len(s.heard_now)
    note_listeners_of_bury(s, depth)
    stop = len(s.heard_now)
    for listener in range(first, stop):
        if s.heard_now[listener] == REACTION_revenant_instead_of_bury:
            self_ = seen_piece_card(s, s.hearer_card_now[listener])
            if m is self_:
                revenant_instead_of_bury(s, depth + 1, self_, m, i)
                del s.heard_now[first:]
                del s.hearer_card_now[first:]
                return
    rule_bury_itself(s, depth, m, i)
    for listener_2 in range(first, stop):
        if s.heard_now[listener_2] == REACTION_sapper_after_bury:
            self_2 = seen_piece_card(s, s.hearer_card_now[listener_2])
            if m is self_2:
                sapper_after_bury(s, depth + 1, self_2, m, i)
        elif s.heard_now[listener_2] == REACTION_nest_after_bury:
            self_3 = seen_piece_card(s, s.hearer_card_now[listener_2])
            if m is self_3:
                nest_after_bury(s, depth + 1, self_3, m, i)
    del s.heard_now[first:]
    del s.hearer_card_now[first:]


def rule_summon_copy(s, depth, d, s_, i):
    zone = seat_board(s, present(s_, "rule_summon_copy#1"))
    made = copy_piece_card(s, d, zone, "rule_summon_copy#2")
    bring_up_card(s, listed_zone_card(s, zone), 1, i)
    tell_place_card(s, zone, i)
    return made


def rule_summon(s, depth, d, s_, i):
    if depth > 64:
        raise Fault("limit", "rule_summon#1")
    take_step(s, "rule_summon#2")
    if (
        len(listed_zone_card(s, seat_board(s, present(s_, "rule_summon#3"))))
        < s.params_rowLimit
    ):
        rule_summon_copy(s, depth, d, s_, i)


def seat_hand(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_hand
    return s.south_hand


def rule_receive(s, depth, s_, c):
    if depth > 64:
        raise Fault("limit", "rule_receive#1")
    take_step(s, "rule_receive#2")
    if (
        len(listed_zone_card(s, seat_hand(s, present(s_, "rule_receive#3"))))
        < s.params_handLimit
    ):
        move_piece_card(
            s, c, seat_hand(s, present(s_, "rule_receive#4")), "rule_receive#5"
        )
    else:
        move_piece_card(
            s, c, seat_grave(s, present(s_, "rule_receive#6")), "rule_receive#7"
        )


def seat_deck(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_deck
    return s.south_deck


def rule_draw(s, depth, s_):
    if depth > 64:
        raise Fault("limit", "rule_draw#1")
    take_step(s, "rule_draw#2")
    if len(listed_zone_card(s, seat_deck(s, present(s_, "rule_draw#3")))) > 0:
        rule_receive(
            s,
            depth + 1,
            s_,
            piece_at(
                listed_zone_card(
                    s, seen_zone_card(s, seat_deck(s, present(s_, "rule_draw#4")))
                ),
                0,
                "rule_draw#5",
            ),
        )
    else:
        present(s_, "rule_draw#6")
        s_.hunger = checked(s_.hunger + 1, "rule_draw#7")
        rule_hurt(
            s,
            depth + 1,
            piece_at(
                listed_zone_card(
                    s, seen_zone_card(s, seat_keep(s, present(s_, "rule_draw#8")))
                ),
                0,
                "rule_draw#9",
            ),
            unshown_seat_seat(s, present(s_, "rule_draw#10")).hunger,
        )


def rule_begin(s, depth, s_):
    if depth > 64:
        raise Fault("limit", "rule_begin#1")
    take_step(s, "rule_begin#2")
    s.active = present(s_, "rule_begin#3")
    present(s_, "rule_begin#4")
    s_.turns = checked(s_.turns + 1, "rule_begin#5")
    present(s_, "rule_begin#6")
    s_.mana = min(present(s_, "rule_begin#7").turns, 10)
    for m in listed_zone_card(
        s, seen_zone_card(s, seat_board(s, present(s_, "rule_begin#8")))
    ):
        take_step(s, "rule_begin#9")
        changeable_card(s, m, "rule_begin#10")
        m.ready = True
    rule_draw(s, depth + 1, s_)


def rule_reap_first(s, depth):
    zone = seat_board(s, s.active)
    zone_2 = seat_board(s, next_seat(s, s.active))
    for x_index in range(
        len(listed_zone_card(s, zone)) + len(listed_zone_card(s, zone_2))
    ):
        x = (
            listed_zone_card(s, seen_zone_card(s, zone))[x_index]
            if x_index < len(listed_zone_card(s, zone))
            else listed_zone_card(s, seen_zone_card(s, zone_2))[
                x_index - len(listed_zone_card(s, zone))
            ]
        )
        if rule_health(s, depth + 1, x) <= 0:
            return x
    return None


def rule_reap(s, depth):
    if depth > 64:
        raise Fault("limit", "rule_reap#1")
    take_step(s, "rule_reap#2")
    while True:
        take_step(s, "rule_reap#3")
        m = rule_reap_first(s, depth)
        if m is None:
            break
        rule_bury(s, depth + 1, m, index_of_card(s, m))


def rule_gainFrom(s, depth, t, blow):
    if depth > 64:
        raise Fault("limit", "rule_gainFrom#1")
    take_step(s, "rule_gainFrom#2")
    return (
        0
        if present(t, "rule_gainFrom#3").warded or blow < rule_health(s, depth + 1, t)
        else (
            99
            if is_design_card(s, t, CARD_hero)
            else checked(
                checked(
                    2 * present(t, "rule_gainFrom#4").design.cost, "rule_gainFrom#5"
                )
                + 1,
                "rule_gainFrom#6",
            )
        )
    )


def rule_field(s, depth, s_, d):
    if depth > 64:
        raise Fault("limit", "rule_field#1")
    take_step(s, "rule_field#2")
    m = copy_piece_card(
        s, d, seat_board(s, present(s_, "rule_field#3")), "rule_field#4"
    )
    changeable_card(s, m, "rule_field#5")
    m.ready = True


def rule_hold(s, depth, d):
    if depth > 64:
        raise Fault("limit", "rule_hold#1")
    take_step(s, "rule_hold#2")
    copy_piece_card_top(s, d, s.north_hand, "rule_hold#3")
    piece = s.seats[SEAT_north]
    piece.mana = 10


def hook_slinger_play(s, depth, self_, s_):
    result = None
    if len(s.waiting) > 0:
        pop_waiting(s)
        depth = pop_kept_int(s)
    result = rule_aim(s, depth + 1)
    if len(s.waiting) > 0:
        s.kept_int.append(depth)
        s.waiting.append(AT_hook_slinger_play_at_rule_aim)
        return
    rule_hurt(s, depth + 1, result, 1)


def seat_wares(s, seat):
    if seat.design.index == SEAT_north:
        return s.north_wares
    return s.south_wares


def hook_pedlar_play_pick_any(s, depth, s_, d):
    zone = seat_wares(s, present(s_, "hook_pedlar_play_pick_any#1"))
    s.query_steps += len(listed_zone_card(s, zone))
    if s.query_steps > 20000000:
        raise Fault("limit", "hook_pedlar_play_pick_any#2")
    for c in listed_zone_card(s, seen_zone_card(s, zone)):
        if same_design_card(s, c, d):
            return True
    return False


def hook_pedlar_play_pick(s, depth, s_):
    s.passed.clear()
    for index in range(len(s.every_card)):
        d = s.every_card[index]
        if d.design.copies > 0 and not hook_pedlar_play_pick_any(s, depth, s_, d):
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    lucky = draw_by_stream(s, s.stream, before_draw(s, len(s.passed)))
    if is_noting(s):
        for candidate in range(len(s.passed)):
            note_candidate_card(
                s, s.every_card[s.passed[candidate]], candidate, candidate == lucky
            )
    return s.every_card[s.passed[lucky]]


def hook_pedlar_play(s, depth, self_, s_):
    answer_ = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
        s_ = pop_kept_seat(s)
        depth = pop_kept_int(s)
    else:
        for _ in range(3):
            take_step(s, "hook_pedlar_play#1")
            copy_piece_card(
                s,
                hook_pedlar_play_pick(s, depth, s_),
                seat_wares(s, present(s_, "hook_pedlar_play#2")),
                "hook_pedlar_play#3",
            )
    answer_ = hook_pedlar_play_choose_adopt(s, s.active, s_)
    if len(s.waiting) > 0:
        s.kept_int.append(depth)
        s.kept_seat.append(s_)
        s.waiting.append(AT_hook_pedlar_play_at_choose_adopt)
        return
    if answer_ == 1:
        c = seen_piece_card(s, s.carried_card_0)
        rule_receive(s, depth + 1, s_, c)
    zone = seat_wares(s, present(s_, "hook_pedlar_play#4"))
    for c_2 in list(listed_zone_card(s, seen_zone_card(s, zone))):
        take_step(s, "hook_pedlar_play#5")
        if lies_in_card(s, c_2, zone):
            remove_piece_card(s, c_2, "hook_pedlar_play#6")


def hook_dart_play(s, depth, self_, s_):
    result = None
    if len(s.waiting) > 0:
        pop_waiting(s)
        depth = pop_kept_int(s)
    result = rule_aim(s, depth + 1)
    if len(s.waiting) > 0:
        s.kept_int.append(depth)
        s.waiting.append(AT_hook_dart_play_at_rule_aim)
        return
    rule_hurt(s, depth + 1, result, 2)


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


def hook_tremor_play(s, depth, self_, s_):
    zone = seat_board(s, present(s_, "hook_tremor_play#1"))
    zone_2 = seat_board(s, next_seat(s, present(s_, "hook_tremor_play#2")))
    if (
        len(s.unvisited_card)
        + (len(listed_zone_card(s, zone)) + len(listed_zone_card(s, zone_2)))
        >= 65536
    ):
        raise Fault("limit", "hook_tremor_play#4")
    s.unvisited_card.append(None)
    note_card(s, zone_2)
    note_card(s, zone)
    while s.unvisited_card[len(s.unvisited_card) - 1] is not None:
        m = pop_unvisited_card(s)
        take_step(s, "hook_tremor_play#3")
        if lies_in_card(s, m, zone) or lies_in_card(s, m, zone_2):
            rule_hurt(s, depth + 1, m, 2)
    drop_unvisited_card(s)


def hook_card_play(s, depth, self_, s_):
    at = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
    else:
        if depth > 64:
            raise Fault("limit", "hook_card_play#1")
        take_step(s, "hook_card_play#2")
    case_ = -1
    if at == AT_hook_card_play_at_hook_slinger_play:
        case_ = CARD_slinger
    elif at == AT_hook_card_play_at_hook_pedlar_play:
        case_ = CARD_pedlar
    elif at == AT_hook_card_play_at_hook_dart_play:
        case_ = CARD_dart
    else:
        if at == 0:
            case_ = self_.design.index
    if case_ == CARD_slinger:
        at = 0
        hook_slinger_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_slinger_play)
            return
    elif case_ == CARD_pedlar:
        at = 0
        hook_pedlar_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_pedlar_play)
            return
    elif case_ == CARD_dart:
        at = 0
        hook_dart_play(s, depth, self_, s_)
        if len(s.waiting) > 0:
            s.waiting.append(AT_hook_card_play_at_hook_dart_play)
            return
    elif case_ == CARD_tremor:
        hook_tremor_play(s, depth, self_, s_)


def hook_card_face_cost(s, depth, self_):
    if depth > 64:
        raise Fault("limit", "hook_card_face_cost#1")
    take_step(s, "hook_card_face_cost#2")
    return (
        ""
        if is_design_card(s, self_, CARD_hero)
        else str(rule_price(s, depth + 1, self_))
    )


def hook_card_face_power(s, depth, self_):
    if depth > 64:
        raise Fault("limit", "hook_card_face_power#1")
    take_step(s, "hook_card_face_power#2")
    return (
        ""
        if is_design_card(s, self_, CARD_hero) or self_.design.spell
        else str(rule_power(s, depth + 1, self_))
    )


def hook_card_face_health(s, depth, self_):
    if depth > 64:
        raise Fault("limit", "hook_card_face_health#1")
    take_step(s, "hook_card_face_health#2")
    return "" if self_.design.spell else str(rule_health(s, depth + 1, self_))


def hook_card_face_copies(s, depth, self_):
    if depth > 64:
        raise Fault("limit", "hook_card_face_copies#1")
    take_step(s, "hook_card_face_copies#2")
    return str(
        checked(2 * self_.design.copies, "hook_card_face_copies#3")
        if self_.design.copies > 0
        else 2 if is_design_card(s, self_, CARD_hero) else 8
    )


def text_page(s, depth, self_):
    return "﷐page.text﷒The first blow glances off it.﷕"


def text_sapper(s, depth, self_):
    return "﷐sapper.text﷒As it falls, it hurts the other hero for 2.﷕"


def text_slinger(s, depth, self_):
    return "﷐slinger.text﷒Arrives with a shot for 1, at anyone.﷕"


def text_drummer(s, depth, self_):
    return "﷐drummer.text﷒Those on either side of it have 1 more power.﷕"


def text_adept(s, depth, self_):
    return "﷐adept.text﷒You cast spells for 1 less.﷕"


def text_nest(s, depth, self_):
    return "﷐nest.text﷒Where it falls, two Mites crawl out.﷕"


def text_pedlar(s, depth, self_):
    return "﷐pedlar.text﷒Arrives with three different cards. Keep one.﷕"


def text_monk(s, depth, self_):
    return "﷐monk.text﷒Each blow that it takes draws you a card.﷕"


def text_briar(s, depth, self_):
    return "﷐briar.text﷒Answers each blow by pricking some enemy minion for 1.﷕"


def text_bailiff(s, depth, self_):
    return "﷐bailiff.text﷒Must be attacked first. Your rival pays 1 more for minions.﷕"


def text_warden(s, depth, self_):
    return "﷐warden.text﷒No blow costs your hero more than 1, whatever has swelled it.﷕"


def text_zealot(s, depth, self_):
    return "﷐zealot.text﷒Blows to the other hero count double.﷕"


def text_revenant(s, depth, self_):
    return "﷐revenant.text﷒It does not fall, but goes back to your hand, healed.﷕"


def text_captain(s, depth, self_):
    return "﷐captain.text﷒The rest of your row has 1 more power and 1 more health.﷕"


def text_warlord(s, depth, self_):
    return "﷐warlord.text﷒The rest of your row has double power, bonuses included.﷕"


def text_dart(s, depth, self_):
    return "﷐dart.text﷒Hurts anyone for 2.﷕"


def text_tremor(s, depth, self_):
    return "﷐tremor.text﷒Hurts both rows for 2.﷕"


def text_card(s, depth, self_):
    if depth > 64:
        raise Fault("limit", "text_card#1")
    take_step(s, "text_card#2")
    if self_.design.index == CARD_page:
        return text_page(s, depth, self_)
    elif self_.design.index == CARD_sapper:
        return text_sapper(s, depth, self_)
    elif self_.design.index == CARD_slinger:
        return text_slinger(s, depth, self_)
    elif self_.design.index == CARD_drummer:
        return text_drummer(s, depth, self_)
    elif self_.design.index == CARD_adept:
        return text_adept(s, depth, self_)
    elif self_.design.index == CARD_nest:
        return text_nest(s, depth, self_)
    elif self_.design.index == CARD_pedlar:
        return text_pedlar(s, depth, self_)
    elif self_.design.index == CARD_monk:
        return text_monk(s, depth, self_)
    elif self_.design.index == CARD_briar:
        return text_briar(s, depth, self_)
    elif self_.design.index == CARD_bailiff:
        return text_bailiff(s, depth, self_)
    elif self_.design.index == CARD_warden:
        return text_warden(s, depth, self_)
    elif self_.design.index == CARD_zealot:
        return text_zealot(s, depth, self_)
    elif self_.design.index == CARD_revenant:
        return text_revenant(s, depth, self_)
    elif self_.design.index == CARD_captain:
        return text_captain(s, depth, self_)
    elif self_.design.index == CARD_warlord:
        return text_warlord(s, depth, self_)
    elif self_.design.index == CARD_dart:
        return text_dart(s, depth, self_)
    elif self_.design.index == CARD_tremor:
        return text_tremor(s, depth, self_)
    else:
        return ""


def score(s, s_):
    return max(min(rule_life(s, 0 + 1, s_), 1), 0)


def state_skirmish(s):
    s.active = s.seats[0]
    for self_ in s.seats:
        self_.mana = 0
        self_.turns = 0
        self_.hunger = 0


def setup_skirmish(s):
    for s_ in s.seats:
        take_step(s, "setup_skirmish#1")
        copy_piece_card(
            s, s.every_card[CARD_hero], seat_keep(s, s_), "setup_skirmish#2"
        )
        for d in s.every_card:
            take_step(s, "setup_skirmish#3")
            for _ in range(d.design.copies):
                take_step(s, "setup_skirmish#4")
                copy_piece_card(s, d, seat_deck(s, s_), "setup_skirmish#5")
        watched_shuffle_card_xoshiro(s, s.fight_dice, seat_deck(s, s_))
        for u__2 in range(3 if s_ is s.seats[SEAT_north] else 4):
            take_step(s, "setup_skirmish#6")
            rule_draw(s, 0 + 1, s_)
    rule_begin(s, 0 + 1, s.seats[SEAT_north])


def refuse_play(s, c, i, me):
    if rule_price(s, 0 + 1, c) > me.mana:
        return REASON_tooDear
    if len(listed_zone_card(s, seat_board(s, me))) >= s.params_rowLimit:
        return REASON_rowFull
    return NO_REASON


def deciding_seat(s):
    return s.kept_seat[0] if len(s.waiting) > 0 else s.active


def command_play(s, c_index, i_index):
    me = None
    c = None
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        me = s.active
        zone = seat_hand(s, me)
        if c_index >= len(listed_zone_card(s, zone)):
            return REASON_badIndex
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        if c.design.spell:
            return REASON_notOffered
        stop = len(listed_zone_card(s, seat_board(s, me))) + 1
        if stop > 1000000000:
            raise Fault("limit", "command_play#1")
        if i_index < 0 or i_index >= stop:
            return REASON_badIndex
        i = i_index
        reason = refuse_play(s, c, i, me)
        if reason != NO_REASON:
            return reason
        tell_acceptance(s)
        tell_argument_card(s, c)
        note_choice_card(s, c, deciding_seat(s).design.index, True)
        me.mana = checked(me.mana - rule_price(s, 0 + 1, c), "command_play#2")
        changeable_card(s, c, "command_play#3")
        c.ready = False
        zone_2 = seat_board(s, me)
        move_piece_card(s, c, zone_2, "command_play#4")
        bring_up_card(s, listed_zone_card(s, zone_2), 1, i)
        tell_place_card(s, zone_2, i)
    hook_card_play(s, 0 + 1, c, me)
    if len(s.waiting) > 0:
        s.waiting.append(AT_command_play_at_hook_card_play)
        return 0
    rule_reap(s, 0 + 1)
    return NO_REASON


def refuse_cast(s, c, me):
    if rule_price(s, 0 + 1, c) > me.mana:
        return REASON_tooDear
    return NO_REASON


def command_cast(s, c_index):
    me = None
    c = None
    if len(s.waiting) > 0:
        pop_waiting(s)
    else:
        me = s.active
        zone = seat_hand(s, me)
        if c_index >= len(listed_zone_card(s, zone)):
            return REASON_badIndex
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        if not c.design.spell:
            return REASON_notOffered
        reason = refuse_cast(s, c, me)
        if reason != NO_REASON:
            return reason
        tell_acceptance(s)
        tell_argument_card(s, c)
        note_choice_card(s, c, deciding_seat(s).design.index, True)
        me.mana = checked(me.mana - rule_price(s, 0 + 1, c), "command_cast#1")
        move_piece_card(s, c, seat_grave(s, me), "command_cast#2")
    hook_card_play(s, 0 + 1, c, me)
    if len(s.waiting) > 0:
        s.waiting.append(AT_command_cast_at_hook_card_play)
        return 0
    rule_reap(s, 0 + 1)
    return NO_REASON


def refuse_attack_any(s, depth, me):
    zone = seat_board(s, next_seat(s, me))
    for x in listed_zone_card(s, seen_zone_card(s, zone)):
        if x.design.guard:
            return True
    return False


def refuse_attack(s, m, t, me):
    if not (t.design.guard or not refuse_attack_any(s, 0, me)):
        return REASON_guarded
    return NO_REASON


def command_attack(s, m_index, t_index):
    me = s.active
    zone = seat_board(s, me)
    if m_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    m = listed_zone_card(s, seen_zone_card(s, zone))[m_index]
    if not m.ready:
        return REASON_notOffered
    zone_2 = seat_keep(s, next_seat(s, me))
    zone_3 = seat_board(s, next_seat(s, me))
    if t_index >= len(listed_zone_card(s, zone_2)) + len(listed_zone_card(s, zone_3)):
        return REASON_badIndex
    t = (
        listed_zone_card(s, seen_zone_card(s, zone_2))[t_index]
        if t_index < len(listed_zone_card(s, zone_2))
        else listed_zone_card(s, seen_zone_card(s, zone_3))[
            t_index - len(listed_zone_card(s, zone_2))
        ]
    )
    reason = refuse_attack(s, m, t, me)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    changeable_card(s, m, "command_attack#1")
    m.ready = False
    answer_ = rule_power(s, 0 + 1, t)
    rule_hurt(s, 0 + 1, t, rule_power(s, 0 + 1, m))
    if answer_ > 0:
        rule_hurt(s, 0 + 1, m, answer_)
    rule_reap(s, 0 + 1)
    return NO_REASON


def command_endTurn(s):
    me = s.active
    tell_acceptance(s)
    rule_begin(s, 0 + 1, next_seat(s, me))
    rule_reap(s, 0 + 1)
    return NO_REASON


def judge_any(s, depth):
    for s_ in s.seats:
        if rule_life(s, depth + 1, s_) <= 0:
            return True
    return False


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
    if judge_any(s, 0):
        s.won = first_is_alone_ahead(s)
        s.ended = True
        tell_end(s, s.won)


def go_on(s):
    s.phase = PHASE_SCENE
    s.stream = STREAM_WORLD
    s.phase = PHASE_OVER


def setup(s):
    pass


def start_(s):
    setup(s)
    state_skirmish(s)
    s.fights = 1
    begin_fight(s)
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


def concede(s):
    tell_acceptance(s)
    s.conceded = s.seats[s.conceder]
    s.won = s.conceder != 0 and first_is_alone_ahead(s)
    s.ended = True
    tell_end(s, s.won)
    return NO_REASON


def attempt(s, opcode, index0, index1):
    at = 0
    result = 0
    result_2 = 0
    if len(s.waiting) > 0:
        at = pop_waiting(s)
    case_ = -1
    if at == AT_attempt_at_command_play:
        case_ = COMMAND_play
    elif at == AT_attempt_at_command_cast:
        case_ = COMMAND_cast
    else:
        if at == 0:
            case_ = opcode
    if case_ == COMMAND_play:
        at = 0
        result = command_play(s, index0, index1)
        if len(s.waiting) > 0:
            s.waiting.append(AT_attempt_at_command_play)
            return 0
        return result
    elif case_ == COMMAND_cast:
        at = 0
        result_2 = command_cast(s, index0)
        if len(s.waiting) > 0:
            s.waiting.append(AT_attempt_at_command_cast)
            return 0
        return result_2
    elif case_ == COMMAND_attack:
        return command_attack(s, index0, index1)
    elif case_ == COMMAND_endTurn:
        return command_endTurn(s)
    elif case_ == OPCODE_MALFORMED:
        return REASON_badIndex
    elif case_ == OPCODE_CONCEDE:
        return concede(s)
    else:
        return REASON_notOffered if opcode > OPCODE_CONCEDE else REASON_unknownCommand


def carry_out(s, opcode, index0, index1, fighting_):
    reason = 0
    if len(s.waiting) > 0:
        pop_waiting(s)
        fighting_ = pop_kept_int(s) != 0
    reason = attempt(s, opcode, index0, index1)
    if len(s.waiting) > 0:
        s.kept_int.append(1 if fighting_ else 0)
        s.waiting.append(AT_carry_out_at_attempt)
        return
    if reason != NO_REASON:
        s.refusal = reason
        s.rejects += 1
    elif fighting_:
        if not s.ended:
            judge(s)
        if s.ended:
            go_on(s)


def dispatch(s, opcode, index0, index1):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        raise Fault("limit", "dispatch#1")
    s.commands += 1
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    fighting_ = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting_ else STREAM_WORLD
    if fighting_ and opcode == OPCODE_CONCEDE:
        s.conceder = deciding_seat(s).design.index
        abandon(s)
    if len(s.waiting) > 0:
        s.refusal = answer(s, opcode, index0, index1)
        if s.refusal != NO_REASON:
            s.rejects += 1
        else:
            retire_card(s, s.removed_card)
            resume(s)
    else:
        s.refusal = NO_REASON
        carry_out(s, opcode, index0, index1, fighting_)
    settle(s)
    return s.refusal


def can_rule_aim_choose_target(s, me):
    candidates = 0
    candidates += (
        len(s.north_keep) + len(s.north_board) + len(s.south_keep) + len(s.south_board)
    )
    if candidates > 1000000:
        raise Fault("limit", "can_rule_aim_choose_target#1")
    for t_index in range(
        len(s.north_keep) + len(s.north_board) + len(s.south_keep) + len(s.south_board)
    ):
        t = (
            s.north_keep[t_index]
            if t_index < len(s.north_keep)
            else (
                s.north_board[t_index - len(s.north_keep)]
                if t_index - len(s.north_keep) < len(s.north_board)
                else (
                    s.south_keep[t_index - len(s.north_keep) - len(s.north_board)]
                    if t_index - len(s.north_keep) - len(s.north_board)
                    < len(s.south_keep)
                    else s.south_board[
                        t_index
                        - len(s.north_keep)
                        - len(s.north_board)
                        - len(s.south_keep)
                    ]
                )
            )
        )
        return True
    return False


def rule_aim_choose_target(s, me):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if not can_rule_aim_choose_target(s, me):
        return 0
    s.kept_seat.append(me)
    s.waiting.append(AT_rule_aim_choose_target)
    return 0


def choice_rule_aim_choose_target_target(s, t_index):
    if t_index >= len(s.north_keep) + len(s.north_board) + len(s.south_keep) + len(
        s.south_board
    ):
        return REASON_badIndex
    t = (
        s.north_keep[t_index]
        if t_index < len(s.north_keep)
        else (
            s.north_board[t_index - len(s.north_keep)]
            if t_index - len(s.north_keep) < len(s.north_board)
            else (
                s.south_keep[t_index - len(s.north_keep) - len(s.north_board)]
                if t_index - len(s.north_keep) - len(s.north_board) < len(s.south_keep)
                else s.south_board[
                    t_index - len(s.north_keep) - len(s.north_board) - len(s.south_keep)
                ]
            )
        )
    )
    tell_acceptance(s)
    s.answer = 1
    s.carried_card_0 = t
    return NO_REASON


def can_hook_pedlar_play_choose_adopt(s, me, s_):
    candidates = 0
    zone = seat_wares(s, present(s_, "can_hook_pedlar_play_choose_adopt#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "can_hook_pedlar_play_choose_adopt#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
        return True
    return False


def hook_pedlar_play_choose_adopt(s, me, s_):
    if len(s.waiting) > 0:
        s.waiting.clear()
        s.kept_seat.clear()
        return s.answer
    forget_removed(s)
    if not can_hook_pedlar_play_choose_adopt(s, me, s_):
        return 0
    s.kept_seat.append(me)
    s.kept_seat.append(s_)
    s.waiting.append(AT_hook_pedlar_play_choose_adopt)
    return 0


def choice_hook_pedlar_play_choose_adopt_adopt(s, c_index):
    s_ = s.kept_seat[1]
    zone = seat_wares(s, present(s_, "choice_hook_pedlar_play_choose_adopt_adopt#1"))
    if c_index >= len(listed_zone_card(s, zone)):
        return REASON_badIndex
    c = listed_zone_card(s, seen_zone_card(s, zone))[c_index]
    tell_acceptance(s)
    tell_argument_card(s, c)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    s.answer = 1
    s.carried_card_0 = c
    return NO_REASON


def answer(s, opcode, index0, index1):
    if s.waiting[0] == AT_rule_aim_choose_target:
        if opcode == ANSWER_target:
            return choice_rule_aim_choose_target_target(s, index0)
    elif s.waiting[0] == AT_hook_pedlar_play_choose_adopt:
        if opcode == ANSWER_adopt:
            return choice_hook_pedlar_play_choose_adopt_adopt(s, index0)
    if opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    if opcode <= OPCODE_CONCEDE:
        return REASON_unknownCommand
    return REASON_notOffered


def still_rule_aim_choose_target(s):
    me = s.kept_seat[0]
    return can_rule_aim_choose_target(s, me)


def still_hook_pedlar_play_choose_adopt(s):
    me = s.kept_seat[0]
    s_ = s.kept_seat[1]
    return can_hook_pedlar_play_choose_adopt(s, me, s_)


def is_answerable(s):
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    if s.waiting[0] == AT_rule_aim_choose_target:
        return still_rule_aim_choose_target(s)
    elif s.waiting[0] == AT_hook_pedlar_play_choose_adopt:
        return still_hook_pedlar_play_choose_adopt(s)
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


def score_greedy_play(s, c_index, i_index):
    me = s.active
    zone = seat_hand(s, me)
    c = zone[c_index]
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_greedy_play#1")
        s.peeked = True
    i = i_index
    me_2 = deciding_seat(s)
    return checked(
        checked(
            20 + checked(4 * c.design.cost, "score_greedy_play#2"),
            "score_greedy_play#3",
        )
        - magnitude(
            s,
            checked(
                checked(2 * i, "score_greedy_play#4") - len(seat_board(s, me_2)),
                "score_greedy_play#5",
            ),
        ),
        "score_greedy_play#6",
    )


def score_greedy_cast(s, c_index):
    me = s.active
    zone = seat_hand(s, me)
    c = zone[c_index]
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_greedy_cast#1")
        s.peeked = True
    me_2 = deciding_seat(s)
    return (
        checked(
            10
            * checked(
                checked(
                    len(seat_board(s, next_seat(s, me_2))) - len(seat_board(s, me_2)),
                    "score_greedy_cast#2",
                )
                - 1,
                "score_greedy_cast#3",
            ),
            "score_greedy_cast#4",
        )
        if is_design_card(s, c, CARD_tremor)
        else 15
    )


def score_greedy_attack(s, m_index, t_index):
    me = s.active
    zone = seat_board(s, me)
    m = zone[m_index]
    zone_2 = seat_keep(s, next_seat(s, me))
    zone_3 = seat_board(s, next_seat(s, me))
    t = zone_2[t_index] if t_index < len(zone_2) else zone_3[t_index - len(zone_2)]
    return checked(
        checked(
            checked(
                5 + (2 if is_design_card(s, t, CARD_hero) else 0),
                "score_greedy_attack#1",
            )
            + rule_gainFrom(s, 0 + 1, t, rule_power(s, 0 + 1, m)),
            "score_greedy_attack#2",
        )
        - rule_gainFrom(s, 0 + 1, m, rule_power(s, 0 + 1, t)),
        "score_greedy_attack#3",
    )


def argument_target_0_rule_aim_choose_target(s, index_0):
    return (
        s.north_keep[index_0]
        if index_0 < len(s.north_keep)
        else (
            s.north_board[index_0 - len(s.north_keep)]
            if index_0 - len(s.north_keep) < len(s.north_board)
            else (
                s.south_keep[index_0 - len(s.north_keep) - len(s.north_board)]
                if index_0 - len(s.north_keep) - len(s.north_board) < len(s.south_keep)
                else s.south_board[
                    index_0 - len(s.north_keep) - len(s.north_board) - len(s.south_keep)
                ]
            )
        )
    )


def argument_target_0(s, index_0):
    return argument_target_0_rule_aim_choose_target(s, index_0)


def score_greedy_target(s, t_index):
    t = argument_target_0(s, t_index)
    if s.is_watched and not knows_card(s, t, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_greedy_target#1")
        s.peeked = True
    me = deciding_seat(s)
    return (
        -1
        if owner_card(s, t) is me
        else checked(
            rule_gainFrom(s, 0 + 1, t, 1) + rule_power(s, 0 + 1, t),
            "score_greedy_target#2",
        )
    )


def argument_adopt_0_hook_pedlar_play_choose_adopt(s, index_0):
    s_ = s.kept_seat[1]
    zone = seat_wares(
        s, present(s_, "argument_adopt_0_hook_pedlar_play_choose_adopt#1")
    )
    return zone[index_0]


def argument_adopt_0(s, index_0):
    return argument_adopt_0_hook_pedlar_play_choose_adopt(s, index_0)


def score_greedy_adopt(s, c_index):
    c = argument_adopt_0(s, c_index)
    if s.is_watched and not knows_card(s, c, deciding_seat(s).design.index, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_greedy_adopt#1")
        s.peeked = True
    return c.design.cost


def score_greedy_endTurn(s):
    return 1


def scores_greedy(s, opcode, index0, index1):
    if opcode == COMMAND_play:
        return score_greedy_play(s, index0, index1)
    elif opcode == COMMAND_cast:
        return score_greedy_cast(s, index0)
    elif opcode == COMMAND_attack:
        return score_greedy_attack(s, index0, index1)
    elif opcode == ANSWER_target:
        return score_greedy_target(s, index0)
    elif opcode == ANSWER_adopt:
        return score_greedy_adopt(s, index0)
    elif opcode == COMMAND_endTurn:
        return score_greedy_endTurn(s)
    else:
        return 0


def policy_greedy(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = deciding_seat(s).design.index
    s.is_watched = True
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        s.query_steps = 0
        start__ = position_ * 3
        score_ = scores_greedy(
            s, s.options[start__], s.options[start__ + 1], s.options[start__ + 2]
        )
        if position_ == 0 or score_ > record:
            best = position_
            record = score_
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
    start__ = draw_xoshiro(s, s.policy_dice, count) * 3
    s.opcode = s.options[start__]
    s.index0 = s.options[start__ + 1]
    s.index1 = s.options[start__ + 2]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_greedy:
        policy_greedy(s)
    elif policy == POLICY_random:
        policy_random(s)


def given_aurasInOrder(s):
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_warlord])
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_mite])
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_captain])
    rule_hold(s, 0 + 1, s.every_card[CARD_drummer])


def given_pricesStopAtZero(s):
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_adept])
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_adept])
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_bailiff])
    rule_hold(s, 0 + 1, s.every_card[CARD_page])
    rule_hold(s, 0 + 1, s.every_card[CARD_tremor])
    rule_hold(s, 0 + 1, s.every_card[CARD_dart])


def given_zealotDoubles(s):
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_zealot])


def given_wardenHasTheLastWord(s):
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_warden])
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_zealot])


def given_wardTakesOneBlow(s):
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_page])
    rule_hold(s, 0 + 1, s.every_card[CARD_slinger])
    rule_hold(s, 0 + 1, s.every_card[CARD_dart])


def given_mitesTakeItsPlace(s):
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_monk])
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_nest])
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_sapper])
    rule_hold(s, 0 + 1, s.every_card[CARD_tremor])


def given_briarsComeToAnEnd(s):
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_briar])
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_briar])


def given_fallsWithItsCaptain(s):
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_mite])
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_captain])
    piece = changeable_card(
        s,
        piece_at(s.south_board, 0, "given_fallsWithItsCaptain#1"),
        "given_fallsWithItsCaptain#2",
    )
    piece.wounds = 1
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_captain])


def given_revenantGoesHome(s):
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_revenant])
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_bailiff])
    piece = changeable_card(
        s,
        piece_at(s.north_board, 0, "given_revenantGoesHome#1"),
        "given_revenantGoesHome#2",
    )
    piece.wounds = 1


def given_pedlarWaits(s):
    rule_hold(s, 0 + 1, s.every_card[CARD_pedlar])


def given_bothFall(s):
    piece = changeable_card(
        s, piece_at(s.north_keep, 0, "given_bothFall#1"), "given_bothFall#2"
    )
    piece.wounds = 28
    piece_2 = changeable_card(
        s, piece_at(s.south_keep, 0, "given_bothFall#3"), "given_bothFall#4"
    )
    piece_2.wounds = 28
    rule_field(s, 0 + 1, s.seats[SEAT_north], s.every_card[CARD_sapper])
    rule_field(s, 0 + 1, s.seats[SEAT_south], s.every_card[CARD_sapper])


def begin_fight(s):
    retire_card(s, s.north_deck)
    retire_card(s, s.north_hand)
    retire_card(s, s.north_wares)
    retire_card(s, s.north_keep)
    retire_card(s, s.north_board)
    retire_card(s, s.north_grave)
    retire_card(s, s.south_deck)
    retire_card(s, s.south_hand)
    retire_card(s, s.south_wares)
    retire_card(s, s.south_keep)
    retire_card(s, s.south_board)
    retire_card(s, s.south_grave)
    s.phase = PHASE_FIGHT
    s.won = False
    s.ended = False
    s.conceded = None
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    s.stream = STREAM_FIGHT
    state_skirmish(s)
    setup_skirmish(s)
    if s.test == TEST_aurasInOrder:
        given_aurasInOrder(s)
    elif s.test == TEST_pricesStopAtZero:
        given_pricesStopAtZero(s)
    elif s.test == TEST_zealotDoubles:
        given_zealotDoubles(s)
    elif s.test == TEST_wardenHasTheLastWord:
        given_wardenHasTheLastWord(s)
    elif s.test == TEST_wardTakesOneBlow:
        given_wardTakesOneBlow(s)
    elif s.test == TEST_mitesTakeItsPlace:
        given_mitesTakeItsPlace(s)
    elif s.test == TEST_briarsComeToAnEnd:
        given_briarsComeToAnEnd(s)
    elif s.test == TEST_fallsWithItsCaptain:
        given_fallsWithItsCaptain(s)
    elif s.test == TEST_revenantGoesHome:
        given_revenantGoesHome(s)
    elif s.test == TEST_pedlarWaits:
        given_pedlarWaits(s)
    elif s.test == TEST_bothFall:
        given_bothFall(s)
    judge(s)


def pop_waiting(s):
    last = len(s.waiting) - 1
    value = s.waiting[last]
    del s.waiting[last:]
    return value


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


def resume(s):
    outermost = s.waiting[len(s.waiting) - 1]
    if outermost >= 14 and outermost <= 14:
        carry_out(s, 0, 0, 0, False)


def abandon(s):
    s.waiting.clear()
    s.unvisited_card.clear()
    s.kept_seat.clear()
    s.kept_int.clear()
    retire_card(s, s.removed_card)


def shelve_card(s, piece):
    if lies_in_card(s, piece, None):
        shelve_piece_card(s, piece, s.removed_card, "shelve_card#1")


def settle(s):
    forget_removed(s)
    for in_unvisited_card in s.unvisited_card:
        shelve_card(s, in_unvisited_card)


def legal_commands(s):
    candidates = 1
    me = s.active
    me_2 = s.active
    me_3 = s.active
    zone = seat_hand(s, me)
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        if not c.design.spell:
            stop = len(listed_zone_card(s, seat_board(s, me))) + 1
            if stop > 1000000000:
                raise Fault("limit", "legal_commands#1")
            candidates += max(0, stop - 0)
            if candidates > 1000000:
                raise Fault("limit", "legal_commands#2")
            for i_index in range(stop):
                i = i_index
                s.steps = 0
                s.query_steps = 0
                if refuse_play(s, c, i, me) == NO_REASON:
                    s.options.append(COMMAND_play)
                    s.options.append(c_index)
                    s.options.append(i_index)
    zone_2 = seat_hand(s, me_2)
    candidates += len(listed_zone_card(s, zone_2))
    if candidates > 1000000:
        raise Fault("limit", "legal_commands#3")
    for c_index_2 in range(len(listed_zone_card(s, zone_2))):
        c_2 = listed_zone_card(s, zone_2)[c_index_2]
        s.steps = 0
        s.query_steps = 0
        if c_2.design.spell:
            s.steps = 0
            s.query_steps = 0
            if refuse_cast(s, c_2, me_2) == NO_REASON:
                s.options.append(COMMAND_cast)
                s.options.append(c_index_2)
                s.options.append(0)
    zone_3 = seat_board(s, me_3)
    for m_index in range(len(listed_zone_card(s, zone_3))):
        m = listed_zone_card(s, zone_3)[m_index]
        s.steps = 0
        s.query_steps = 0
        if m.ready:
            zone_4 = seat_keep(s, next_seat(s, me_3))
            zone_5 = seat_board(s, next_seat(s, me_3))
            candidates += len(listed_zone_card(s, zone_4)) + len(
                listed_zone_card(s, zone_5)
            )
            if candidates > 1000000:
                raise Fault("limit", "legal_commands#4")
            for t_index in range(
                len(listed_zone_card(s, zone_4)) + len(listed_zone_card(s, zone_5))
            ):
                t = (
                    listed_zone_card(s, zone_4)[t_index]
                    if t_index < len(listed_zone_card(s, zone_4))
                    else listed_zone_card(s, zone_5)[
                        t_index - len(listed_zone_card(s, zone_4))
                    ]
                )
                s.steps = 0
                s.query_steps = 0
                if refuse_attack(s, m, t, me_3) == NO_REASON:
                    s.options.append(COMMAND_attack)
                    s.options.append(m_index)
                    s.options.append(t_index)
    s.options.append(COMMAND_endTurn)
    s.options.append(0)
    s.options.append(0)


def legal_in_rule_aim_choose_target(s):
    candidates = 0
    candidates += (
        len(s.north_keep) + len(s.north_board) + len(s.south_keep) + len(s.south_board)
    )
    if candidates > 1000000:
        raise Fault("limit", "legal_in_rule_aim_choose_target#1")
    for t_index in range(
        len(s.north_keep) + len(s.north_board) + len(s.south_keep) + len(s.south_board)
    ):
        t = (
            s.north_keep[t_index]
            if t_index < len(s.north_keep)
            else (
                s.north_board[t_index - len(s.north_keep)]
                if t_index - len(s.north_keep) < len(s.north_board)
                else (
                    s.south_keep[t_index - len(s.north_keep) - len(s.north_board)]
                    if t_index - len(s.north_keep) - len(s.north_board)
                    < len(s.south_keep)
                    else s.south_board[
                        t_index
                        - len(s.north_keep)
                        - len(s.north_board)
                        - len(s.south_keep)
                    ]
                )
            )
        )
        s.options.append(ANSWER_target)
        s.options.append(t_index)
        s.options.append(0)


def legal_in_hook_pedlar_play_choose_adopt(s):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_wares(s, present(s_, "legal_in_hook_pedlar_play_choose_adopt#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "legal_in_hook_pedlar_play_choose_adopt#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.options.append(ANSWER_adopt)
        s.options.append(c_index)
        s.options.append(0)


def list_legal(s):
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    s.options.clear()
    if len(s.waiting) > 0:
        if s.phase < PHASE_OVER:
            if s.waiting[0] == AT_rule_aim_choose_target:
                legal_in_rule_aim_choose_target(s)
            elif s.waiting[0] == AT_hook_pedlar_play_choose_adopt:
                legal_in_hook_pedlar_play_choose_adopt(s)
    elif s.phase == PHASE_FIGHT:
        legal_commands(s)


def derive(s):
    s.seats.extend(s.every_seat)
    derive_stats(s, 0, 1)
    s.seats.clear()


def derive_stats(s, first, stop):
    for row in range(first, stop):
        s.deriving = TABLE_derived_design[row]
        formula = TABLE_derived_formula[row]
        if formula == 0:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".hp"):
                s.every_card[s.deriving].design.hp = s.params_heroHp


def expect_aurasInOrder(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        s.rejects == 0
        and is_design_card(
            s, piece_at(s.north_board, 2, "expect_aurasInOrder#1"), CARD_drummer
        )
        and s.seats[SEAT_north].mana == 8
    )
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        rule_power(s, 0 + 1, piece_at(s.north_board, 1, "expect_aurasInOrder#2")) == 6
        and rule_power(s, 0 + 1, piece_at(s.north_board, 0, "expect_aurasInOrder#3"))
        == 5
        and rule_health(s, 0 + 1, piece_at(s.north_board, 1, "expect_aurasInOrder#4"))
        == 2
    )
    return results


def expect_pricesStopAtZero(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        rule_price(s, 0 + 1, piece_at(s.north_hand, 0, "expect_pricesStopAtZero#1"))
        == 0
        and rule_price(s, 0 + 1, piece_at(s.north_hand, 1, "expect_pricesStopAtZero#2"))
        == 2
        and rule_price(s, 0 + 1, piece_at(s.north_hand, 2, "expect_pricesStopAtZero#3"))
        == 2
    )
    return results


def expect_zealotDoubles(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(rule_life(s, 0 + 1, s.seats[SEAT_south]) == 24)
    return results


def expect_wardenHasTheLastWord(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(s.rejects == 0 and rule_life(s, 0 + 1, s.seats[SEAT_north]) == 29)
    return results


def expect_wardTakesOneBlow(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        s.rejects == 0 and len(s.south_board) == 0 and s.seats[SEAT_north].mana == 7
    )
    return results


def expect_mitesTakeItsPlace(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        len(s.south_board) == 3
        and is_design_card(
            s, piece_at(s.south_board, 1, "expect_mitesTakeItsPlace#1"), CARD_mite
        )
        and rule_health(
            s, 0 + 1, piece_at(s.south_board, 2, "expect_mitesTakeItsPlace#2")
        )
        == 1
    )
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        rule_life(s, 0 + 1, s.seats[SEAT_north]) == 28 and len(s.south_hand) == 5
    )
    return results


def expect_briarsComeToAnEnd(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        piece_at(s.north_grave, 0, "expect_briarsComeToAnEnd#1").wounds == 4
        and piece_at(s.south_grave, 0, "expect_briarsComeToAnEnd#2").wounds == 4
    )
    return results


def expect_fallsWithItsCaptain(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        len(s.south_board) == 0
        and is_design_card(
            s, piece_at(s.south_grave, 1, "expect_fallsWithItsCaptain#1"), CARD_mite
        )
    )
    return results


def expect_revenantGoesHome(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        s.rejects == 1
        and is_design_card(
            s, piece_at(s.north_hand, 4, "expect_revenantGoesHome#1"), CARD_revenant
        )
        and rule_health(
            s, 0 + 1, piece_at(s.north_hand, 4, "expect_revenantGoesHome#2")
        )
        == 3
        and len(s.north_grave) == 0
    )
    return results


def expect_pedlarWaits(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        s.rejects == 1
        and len(s.north_hand) == 5
        and len(s.north_wares) == 0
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


def expect_bothFall(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    results.append(
        s.ended
        and not s.won
        and rank(s, s.seats[SEAT_north]) == 1
        and rank(s, s.seats[SEAT_south]) == 1
    )
    return results


def check_expects(s, test):
    if test == TEST_aurasInOrder:
        return expect_aurasInOrder(s)
    elif test == TEST_pricesStopAtZero:
        return expect_pricesStopAtZero(s)
    elif test == TEST_zealotDoubles:
        return expect_zealotDoubles(s)
    elif test == TEST_wardenHasTheLastWord:
        return expect_wardenHasTheLastWord(s)
    elif test == TEST_wardTakesOneBlow:
        return expect_wardTakesOneBlow(s)
    elif test == TEST_mitesTakeItsPlace:
        return expect_mitesTakeItsPlace(s)
    elif test == TEST_briarsComeToAnEnd:
        return expect_briarsComeToAnEnd(s)
    elif test == TEST_fallsWithItsCaptain:
        return expect_fallsWithItsCaptain(s)
    elif test == TEST_revenantGoesHome:
        return expect_revenantGoesHome(s)
    elif test == TEST_pedlarWaits:
        return expect_pedlarWaits(s)
    elif test == TEST_bothFall:
        return expect_bothFall(s)
    else:
        return None


def plan_chance(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    rows = []
    slot = 2
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "firstWins", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "draws", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "turnsMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    for s_ in s.seats:
        s.steps = 0
        s.query_steps = 0
        s.steps = 0
        s.query_steps = 0
        rows.append(
            {
                "metric": "lifeMilli",
                "row": design_name_seat(s, s_),
                "slot": slot,
                "constants": [],
            }
        )
        slot += 1
    for d in s.every_card:
        s.steps = 0
        s.query_steps = 0
        s.steps = 0
        s.query_steps = 0
        rows.append(
            {
                "metric": "spent",
                "row": design_name_card(s, d),
                "slot": slot,
                "constants": [],
            }
        )
        slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_chance_count(s, depth, d):
    total = 0
    for c_index in range(len(s.north_grave) + len(s.south_grave)):
        c = (
            s.north_grave[c_index]
            if c_index < len(s.north_grave)
            else s.south_grave[c_index - len(s.north_grave)]
        )
        if same_design_card(s, c, d):
            total += 1
    return total


def sample_chance(s):
    if s.phase == PHASE_OVER:
        s.to_observe_chance.clear()
        s.to_tabulate_chance.clear()
        slot = 2
        s.steps = 0
        s.query_steps = 0
        s.to_observe_chance.append(1 if s.won else 0)
        s.to_observe_chance.append(slot)
        slot += 1
        s.steps = 0
        s.query_steps = 0
        s.to_observe_chance.append(
            1 if rank(s, s.seats[SEAT_north]) == rank(s, s.seats[SEAT_south]) else 0
        )
        s.to_observe_chance.append(slot)
        slot += 1
        s.steps = 0
        s.query_steps = 0
        s.to_observe_chance.append(
            checked(1000 * s.seats[SEAT_north].turns, "sample_chance#1")
        )
        s.to_observe_chance.append(slot)
        slot += 1
        for s_ in s.seats:
            s.steps = 0
            s.query_steps = 0
            s.steps = 0
            s.query_steps = 0
            s.to_observe_chance.append(
                checked(1000 * rule_life(s, 0 + 1, s_), "sample_chance#2")
            )
            s.to_observe_chance.append(slot)
            slot += 1
        for d in s.every_card:
            s.steps = 0
            s.query_steps = 0
            s.steps = 0
            s.query_steps = 0
            s.to_observe_chance.append(sample_chance_count(s, 0, d))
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


def study_chance(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_skirmish, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_random(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_chance(s)


def plan_skill(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    rows = []
    slot = 2
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "greedyWins", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "turnsMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def seat_of_random_in_greedy_random(s):
    for index in range(2):
        place = remainder(index + 2 - s.rotation, 2)
        if place >= 1:
            return s.seats[index]
    return None


def sample_skill(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        permille = (
            1
            if rank(s, present(seat_of_random_in_greedy_random(s), "sample_skill#1"))
            == 2
            else 0
        )
        s.steps = 0
        s.query_steps = 0
        mean = checked(1000 * s.seats[SEAT_north].turns, "sample_skill#2")
        observe(s, 2, permille)
        observe(s, 3, mean)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)


def study_skill(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_skirmish, divide(run, 2), NO_TEST)
        s.rotation = remainder(run, 2)
        while s.phase < PHASE_OVER:
            place = remainder(deciding_seat(s).design.index + 2 - s.rotation, 2)
            if place == 0:
                policy_greedy(s)
            else:
                policy_random(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_skill(s)


def plan_mirror(s):
    reset(s)
    marks = [["runs", ""], ["blocked", ""]]
    rows = []
    slot = 2
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "firstWins", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "turnsMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "marginMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_mirror(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        permille = 1 if s.won else 0
        s.steps = 0
        s.query_steps = 0
        mean = checked(1000 * s.seats[SEAT_north].turns, "sample_mirror#1")
        s.steps = 0
        s.query_steps = 0
        mean_2 = checked(
            1000
            * checked(
                rule_life(s, 0 + 1, s.seats[SEAT_north])
                - rule_life(s, 0 + 1, s.seats[SEAT_south]),
                "sample_mirror#2",
            ),
            "sample_mirror#3",
        )
        observe(s, 2, permille)
        observe(s, 3, mean)
        observe(s, 4, mean_2)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)


def study_mirror(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_skirmish, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_greedy(s)
            start_noting(s)
            dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_mirror(s)


def plan_study(s, study):
    if study == STUDY_chance:
        return plan_chance(s)
    elif study == STUDY_skill:
        return plan_skill(s)
    elif study == STUDY_mirror:
        return plan_mirror(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_chance:
        study_chance(s, first, last)
    elif study == STUDY_skill:
        study_skill(s, first, last)
    elif study == STUDY_mirror:
        study_mirror(s, first, last)


def make_digest(s):
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    digest_ = {}
    digest_["active"] = design_name_seat(s, s.active)
    if len(s.waiting) > 0:
        digest_["asking"] = TABLE_asking[s.waiting[0]] if len(s.waiting) > 0 else None
    digest_["north.board"] = design_names_card(s, s.north_board)
    digest_["north.deck"] = design_names_card(s, s.north_deck)
    digest_["north.grave"] = design_names_card(s, s.north_grave)
    digest_["north.hand"] = design_names_card(s, s.north_hand)
    digest_["north.hunger"] = s.seats[SEAT_north].hunger
    digest_["north.keep"] = design_names_card(s, s.north_keep)
    digest_["north.mana"] = s.seats[SEAT_north].mana
    digest_["north.turns"] = s.seats[SEAT_north].turns
    digest_["north.wares"] = design_names_card(s, s.north_wares)
    digest_["south.board"] = design_names_card(s, s.south_board)
    digest_["south.deck"] = design_names_card(s, s.south_deck)
    digest_["south.grave"] = design_names_card(s, s.south_grave)
    digest_["south.hand"] = design_names_card(s, s.south_hand)
    digest_["south.hunger"] = s.seats[SEAT_south].hunger
    digest_["south.keep"] = design_names_card(s, s.south_keep)
    digest_["south.mana"] = s.seats[SEAT_south].mana
    digest_["south.turns"] = s.seats[SEAT_south].turns
    digest_["south.wares"] = design_names_card(s, s.south_wares)
    digest_["won"] = s.won
    return digest_


def ranks(s):
    ranks_ = {}
    for index in range(2):
        ranks_[TABLE_seat[index]] = rank(s, s.seats[index])
    return ranks_


def make_status(s, deep):
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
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
    s.query_steps = 0
    return {
        "id": piece_id_card(s, piece),
        "kind": "card",
        "design": design_name_card(s, piece),
        "title": spoken(s, title_of_card(s, piece)),
        "text": spoken(s, text_card(s, 0 + 1, piece)),
        "stats": {
            "cost": piece.design.cost,
            "might": piece.design.might,
            "hp": piece.design.hp,
            "copies": piece.design.copies,
            "spell": piece.design.spell,
            "guard": piece.design.guard,
        },
        "fields": {
            "wounds": piece.wounds,
            "ready": piece.ready,
            "warded": piece.warded,
        },
        "face": {
            "cost": spoken(s, hook_card_face_cost(s, 0 + 1, piece)),
            "power": spoken(s, hook_card_face_power(s, 0 + 1, piece)),
            "health": spoken(s, hook_card_face_health(s, 0 + 1, piece)),
            "copies": spoken(s, hook_card_face_copies(s, 0 + 1, piece)),
        },
    }


def zone_label_card(s, zone):
    if zone is s.north_deck:
        return "north.deck"
    if zone is s.north_hand:
        return "north.hand"
    if zone is s.north_wares:
        return "north.wares"
    if zone is s.north_keep:
        return "north.keep"
    if zone is s.north_board:
        return "north.board"
    if zone is s.north_grave:
        return "north.grave"
    if zone is s.south_deck:
        return "south.deck"
    if zone is s.south_hand:
        return "south.hand"
    if zone is s.south_wares:
        return "south.wares"
    if zone is s.south_keep:
        return "south.keep"
    if zone is s.south_board:
        return "south.board"
    if zone is s.south_grave:
        return "south.grave"
    return "every card"


def zone_seat_card(s, zone):
    if zone is s.north_deck:
        return "north"
    if zone is s.north_hand:
        return "north"
    if zone is s.north_wares:
        return "north"
    if zone is s.north_keep:
        return "north"
    if zone is s.north_board:
        return "north"
    if zone is s.north_grave:
        return "north"
    if zone is s.south_deck:
        return "south"
    if zone is s.south_hand:
        return "south"
    if zone is s.south_wares:
        return "south"
    if zone is s.south_keep:
        return "south"
    if zone is s.south_board:
        return "south"
    if zone is s.south_grave:
        return "south"
    return None


def show_zone_card(s, zone, seat):
    pieces = None
    if sees_card(s, zone, seat):
        pieces = []
        for piece in listed_zone_card(s, zone):
            pieces.append(show_piece_card(s, piece))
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
    s.orders_now.clear()
    s.reacting_now.clear()
    if len(s.waiting) > 0 and not (s.phase == PHASE_FIGHT):
        pass
    else:
        zones.append(show_zone_card(s, s.north_keep, seat))
        zones.append(show_zone_card(s, s.north_board, seat))
        zones.append(show_zone_card(s, s.south_keep, seat))
        zones.append(show_zone_card(s, s.south_board, seat))
        if seat != SEER_ALL:
            me = s.seats[seat]
            values.append({"name": "me.mana", "value": me.mana, "maximum": None})
        if seat != SEER_ALL:
            me_2 = s.seats[seat]
            zones.append(show_zone_card(s, seat_hand(s, me_2), seat))
        if seat != SEER_ALL:
            me_3 = s.seats[seat]
            zones.append(show_zone_card(s, seat_wares(s, me_3), seat))
        if seat != SEER_ALL:
            me_4 = s.seats[seat]
            zones.append(show_zone_card(s, seat_deck(s, me_4), seat))
    s.is_watched = False
    return {"values": values, "pieces": pieces, "zones": zones}


def show_commands_any(s, depth, me):
    zone = seat_board(s, next_seat(s, me))
    for x in listed_zone_card(s, zone):
        if x.design.guard:
            return True
    return False


def show_commands(s, options):
    candidates = 1
    me = s.active
    me_2 = s.active
    me_3 = s.active
    zone = seat_hand(s, me)
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        if not c.design.spell:
            stop = len(listed_zone_card(s, seat_board(s, me))) + 1
            if stop > 1000000000:
                raise Fault("limit", "show_commands#1")
            candidates += max(0, stop - 0)
            if candidates > 1000000:
                raise Fault("limit", "show_commands#2")
            for i_index in range(stop):
                i = i_index
                s.steps = 0
                s.query_steps = 0
                reason = refuse_play(s, c, i, me)
                message = None
                s.steps = 0
                s.query_steps = 0
                if not (rule_price(s, 0 + 1, c) <= me.mana):
                    message = (
                        "﷐f8ce51ce52﷒Not enough mana﷕"
                        if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                        else None
                    )
                elif not (
                    len(listed_zone_card(s, seat_board(s, me))) < s.params_rowLimit
                ):
                    message = (
                        "﷐13e8a86fe9﷒Your row is full﷕"
                        if knows_card(s, c, deciding_seat(s).design.index, "notes#1")
                        else None
                    )
                options.append(
                    {
                        "command": COMMAND_play,
                        "name": "play",
                        "label": (
                            "﷐0241a84e8e#2bea﷒Play ﷓"
                            + title_of_card(s, c)
                            + "﷔ in place ﷓"
                            + str(checked(i + 1, "show_commands#3"))
                            + "﷔﷕"
                            if knows_card(
                                s, c, deciding_seat(s).design.index, "notes#1"
                            )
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
                        "indices": [c_index, i_index],
                        "reason": TABLE_reason[reason],
                        "message": message,
                    }
                )
    zone_2 = seat_hand(s, me_2)
    candidates += len(listed_zone_card(s, zone_2))
    if candidates > 1000000:
        raise Fault("limit", "show_commands#4")
    for c_index_2 in range(len(listed_zone_card(s, zone_2))):
        c_2 = listed_zone_card(s, zone_2)[c_index_2]
        s.steps = 0
        s.query_steps = 0
        if c_2.design.spell:
            s.steps = 0
            s.query_steps = 0
            reason_2 = refuse_cast(s, c_2, me_2)
            message_2 = None
            s.steps = 0
            s.query_steps = 0
            if not (rule_price(s, 0 + 1, c_2) <= me_2.mana):
                message_2 = (
                    "﷐f8ce51ce52﷒Not enough mana﷕"
                    if knows_card(s, c_2, deciding_seat(s).design.index, "notes#1")
                    else None
                )
            options.append(
                {
                    "command": COMMAND_cast,
                    "name": "cast",
                    "label": (
                        "﷐bde1f81243#2e7d﷒Cast ﷓" + title_of_card(s, c_2) + "﷔﷕"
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
                    "reason": TABLE_reason[reason_2],
                    "message": message_2,
                }
            )
    zone_3 = seat_board(s, me_3)
    for m_index in range(len(listed_zone_card(s, zone_3))):
        m = listed_zone_card(s, zone_3)[m_index]
        s.steps = 0
        s.query_steps = 0
        if m.ready:
            zone_4 = seat_keep(s, next_seat(s, me_3))
            zone_5 = seat_board(s, next_seat(s, me_3))
            candidates += len(listed_zone_card(s, zone_4)) + len(
                listed_zone_card(s, zone_5)
            )
            if candidates > 1000000:
                raise Fault("limit", "show_commands#5")
            for t_index in range(
                len(listed_zone_card(s, zone_4)) + len(listed_zone_card(s, zone_5))
            ):
                t = (
                    listed_zone_card(s, zone_4)[t_index]
                    if t_index < len(listed_zone_card(s, zone_4))
                    else listed_zone_card(s, zone_5)[
                        t_index - len(listed_zone_card(s, zone_4))
                    ]
                )
                s.steps = 0
                s.query_steps = 0
                reason_3 = refuse_attack(s, m, t, me_3)
                message_3 = None
                s.steps = 0
                s.query_steps = 0
                if not (t.design.guard or not show_commands_any(s, 0, me_3)):
                    message_3 = "﷐36ab967b15﷒A guard stands in the way﷕"
                options.append(
                    {
                        "command": COMMAND_attack,
                        "name": "attack",
                        "label": "﷐188a70db14#ceb4﷒﷓"
                        + title_of_card(s, m)
                        + "﷔ attacks ﷓"
                        + title_of_card(s, t)
                        + "﷔﷕",
                        "args": [
                            {
                                "zone": zone_label_card(s, zone_3),
                                "index": m_index,
                                "piece": show_piece_card(s, m),
                            },
                            {
                                "zone": zone_label_card(
                                    s,
                                    (
                                        zone_4
                                        if t_index < len(listed_zone_card(s, zone_4))
                                        else zone_5
                                    ),
                                ),
                                "index": (
                                    t_index
                                    if t_index < len(listed_zone_card(s, zone_4))
                                    else t_index - len(listed_zone_card(s, zone_4))
                                ),
                                "piece": show_piece_card(s, t),
                            },
                        ],
                        "indices": [m_index, t_index],
                        "reason": TABLE_reason[reason_3],
                        "message": message_3,
                    }
                )
    options.append(
        {
            "command": COMMAND_endTurn,
            "name": "endTurn",
            "label": "﷐d84ae97631﷒End the turn﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_rule_aim_choose_target(s, options):
    candidates = 0
    candidates += (
        len(s.north_keep) + len(s.north_board) + len(s.south_keep) + len(s.south_board)
    )
    if candidates > 1000000:
        raise Fault("limit", "show_choices_rule_aim_choose_target#1")
    for t_index in range(
        len(s.north_keep) + len(s.north_board) + len(s.south_keep) + len(s.south_board)
    ):
        t = (
            s.north_keep[t_index]
            if t_index < len(s.north_keep)
            else (
                s.north_board[t_index - len(s.north_keep)]
                if t_index - len(s.north_keep) < len(s.north_board)
                else (
                    s.south_keep[t_index - len(s.north_keep) - len(s.north_board)]
                    if t_index - len(s.north_keep) - len(s.north_board)
                    < len(s.south_keep)
                    else s.south_board[
                        t_index
                        - len(s.north_keep)
                        - len(s.north_board)
                        - len(s.south_keep)
                    ]
                )
            )
        )
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_target,
                "name": "target",
                "label": "﷐3506144638#5c6e﷒Aim at ﷓"
                + title_of_seat(s, owner_card(s, t))
                + "﷔'s ﷓"
                + title_of_card(s, t)
                + "﷔﷕",
                "args": [
                    {
                        "zone": zone_label_card(
                            s,
                            (
                                s.north_keep
                                if t_index < len(s.north_keep)
                                else (
                                    s.north_board
                                    if t_index - len(s.north_keep) < len(s.north_board)
                                    else (
                                        s.south_keep
                                        if t_index
                                        - len(s.north_keep)
                                        - len(s.north_board)
                                        < len(s.south_keep)
                                        else s.south_board
                                    )
                                )
                            ),
                        ),
                        "index": (
                            t_index
                            if t_index < len(s.north_keep)
                            else (
                                t_index - len(s.north_keep)
                                if t_index - len(s.north_keep) < len(s.north_board)
                                else (
                                    t_index - len(s.north_keep) - len(s.north_board)
                                    if t_index - len(s.north_keep) - len(s.north_board)
                                    < len(s.south_keep)
                                    else t_index
                                    - len(s.north_keep)
                                    - len(s.north_board)
                                    - len(s.south_keep)
                                )
                            )
                        ),
                        "piece": show_piece_card(s, t),
                    }
                ],
                "indices": [t_index],
                "reason": None,
                "message": None,
            }
        )


def show_choices_hook_pedlar_play_choose_adopt(s, options):
    candidates = 0
    s_ = s.kept_seat[1]
    zone = seat_wares(s, present(s_, "show_choices_hook_pedlar_play_choose_adopt#1"))
    candidates += len(listed_zone_card(s, zone))
    if candidates > 1000000:
        raise Fault("limit", "show_choices_hook_pedlar_play_choose_adopt#2")
    for c_index in range(len(listed_zone_card(s, zone))):
        c = listed_zone_card(s, zone)[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ANSWER_adopt,
                "name": "adopt",
                "label": (
                    "﷐1e3b85da07#2e7d﷒Keep ﷓" + title_of_card(s, c) + "﷔﷕"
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
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    if seat == deciding_seat(s).design.index:
        list_legal(s)
        if len(s.waiting) > 0:
            if s.phase < PHASE_OVER:
                if s.waiting[0] == AT_rule_aim_choose_target:
                    show_choices_rule_aim_choose_target(s, options)
                elif s.waiting[0] == AT_hook_pedlar_play_choose_adopt:
                    show_choices_hook_pedlar_play_choose_adopt(s, options)
        elif s.phase == PHASE_FIGHT:
            show_commands(s, options)
    s.is_watched = False
    return {
        "values": shown.get("values"),
        "pieces": shown.get("pieces"),
        "zones": shown.get("zones"),
        "options": options,
        "prompt": prompt,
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
    s.orders_now.clear()
    s.reacting_now.clear()
    index = position(TABLE_kind_card, name)
    if index >= 0:
        if not are_copies:
            show_designed_card(s, s.every_card, index, found)
        else:
            show_designed_card(s, s.north_deck, index, found)
            show_designed_card(s, s.north_hand, index, found)
            show_designed_card(s, s.north_wares, index, found)
            show_designed_card(s, s.north_keep, index, found)
            show_designed_card(s, s.north_board, index, found)
            show_designed_card(s, s.north_grave, index, found)
            show_designed_card(s, s.south_deck, index, found)
            show_designed_card(s, s.south_hand, index, found)
            show_designed_card(s, s.south_wares, index, found)
            show_designed_card(s, s.south_keep, index, found)
            show_designed_card(s, s.south_board, index, found)
            show_designed_card(s, s.south_grave, index, found)
        return found
    s.is_watched = False
    return None


def make_glance(s, seat):
    values = {}
    if seat != SEER_ALL:
        values["me.mana"] = s.seats[seat].mana
    return values


def recount_play(s, c_index, i_index, words, seat):
    me = s.active
    zone = seat_hand(s, me)
    c = zone[c_index]
    i = i_index
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    stop_noting(s)
    label = None
    label = (
        "﷐0241a84e8e#2bea﷒Play ﷓"
        + title_of_card(s, c)
        + "﷔ in place ﷓"
        + str(checked(i + 1, "recount_play#1"))
        + "﷔﷕"
    )
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "play",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_cast(s, c_index, words, seat):
    me = s.active
    zone = seat_hand(s, me)
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, True)
    stop_noting(s)
    label = None
    label = "﷐bde1f81243#2e7d﷒Cast ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "cast",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def recount_attack(s, m_index, t_index, words, seat):
    me = s.active
    zone = seat_board(s, me)
    m = zone[m_index]
    zone_2 = seat_keep(s, next_seat(s, me))
    zone_3 = seat_board(s, next_seat(s, me))
    t = zone_2[t_index] if t_index < len(zone_2) else zone_3[t_index - len(zone_2)]
    label = None
    label = (
        "﷐188a70db14#ceb4﷒﷓"
        + title_of_card(s, m)
        + "﷔ attacks ﷓"
        + title_of_card(s, t)
        + "﷔﷕"
    )
    shown = show_piece_card(s, m)
    shown_2 = show_piece_card(s, t)
    was_known = knows_card(s, m, seat, "notes#1")
    was_known_2 = knows_card(s, t, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "attack",
        "label": (
            label
            if (was_known or knows_card(s, m, seat, "notes#1"))
            and (was_known_2 or knows_card(s, t, seat, "notes#1"))
            else None
        ),
        "pieces": [
            shown if was_known or knows_card(s, m, seat, "notes#1") else None,
            shown_2 if was_known_2 or knows_card(s, t, seat, "notes#1") else None,
        ],
    }


def recount_endTurn(s, words, seat):
    label = None
    label = "﷐d84ae97631﷒End the turn﷕"
    s.is_watched = False
    send_all(s, words)
    return {"name": "endTurn", "label": label if True else None, "pieces": []}


def recount_rule_aim_choose_target_target(s, t_index, words, seat):
    t = (
        s.north_keep[t_index]
        if t_index < len(s.north_keep)
        else (
            s.north_board[t_index - len(s.north_keep)]
            if t_index - len(s.north_keep) < len(s.north_board)
            else (
                s.south_keep[t_index - len(s.north_keep) - len(s.north_board)]
                if t_index - len(s.north_keep) - len(s.north_board) < len(s.south_keep)
                else s.south_board[
                    t_index - len(s.north_keep) - len(s.north_board) - len(s.south_keep)
                ]
            )
        )
    )
    label = None
    label = (
        "﷐3506144638#5c6e﷒Aim at ﷓"
        + title_of_seat(s, owner_card(s, t))
        + "﷔'s ﷓"
        + title_of_card(s, t)
        + "﷔﷕"
    )
    shown = show_piece_card(s, t)
    was_known = knows_card(s, t, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "target",
        "label": label if was_known or knows_card(s, t, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, t, seat, "notes#1") else None],
    }


def recount_hook_pedlar_play_choose_adopt_adopt(s, c_index, words, seat):
    s_ = s.kept_seat[1]
    zone = seat_wares(s, present(s_, "recount_hook_pedlar_play_choose_adopt_adopt#1"))
    c = zone[c_index]
    start_noting(s)
    note_choice_card(s, c, deciding_seat(s).design.index, False)
    stop_noting(s)
    label = None
    label = "﷐1e3b85da07#2e7d﷒Keep ﷓" + title_of_card(s, c) + "﷔﷕"
    shown = show_piece_card(s, c)
    was_known = knows_card(s, c, seat, "notes#1")
    s.is_watched = False
    send_all(s, words)
    return {
        "name": "adopt",
        "label": label if was_known or knows_card(s, c, seat, "notes#1") else None,
        "pieces": [shown if was_known or knows_card(s, c, seat, "notes#1") else None],
    }


def make_recount(s, opcode, index0, index1, words, seat):
    s.watcher = seat
    s.is_watched = True
    s.scoring = False
    s.steps = 0
    s.query_steps = 0
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    if len(s.waiting) > 0:
        if s.phase < PHASE_OVER:
            if s.waiting[0] == AT_rule_aim_choose_target:
                if opcode == ANSWER_target:
                    return recount_rule_aim_choose_target_target(s, index0, words, seat)
            elif s.waiting[0] == AT_hook_pedlar_play_choose_adopt:
                if opcode == ANSWER_adopt:
                    return recount_hook_pedlar_play_choose_adopt_adopt(
                        s, index0, words, seat
                    )
    elif s.phase == PHASE_FIGHT:
        if opcode == COMMAND_play:
            return recount_play(s, index0, index1, words, seat)
        elif opcode == COMMAND_cast:
            return recount_cast(s, index0, words, seat)
        elif opcode == COMMAND_attack:
            return recount_attack(s, index0, index1, words, seat)
        elif opcode == COMMAND_endTurn:
            return recount_endTurn(s, words, seat)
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
    s.orders_now.clear()
    s.reacting_now.clear()
    if s.active is None:
        s.active = s.seats[0]
    if unset.get("fields.seat.mana") is not None:
        for lacking in unset.get("fields.seat.mana"):
            self_ = s.seats[lacking]
            self_.mana = 0
    if unset.get("fields.seat.turns") is not None:
        for lacking_2 in unset.get("fields.seat.turns"):
            self_2 = s.seats[lacking_2]
            self_2.turns = 0
    if unset.get("fields.seat.hunger") is not None:
        for lacking_3 in unset.get("fields.seat.hunger"):
            self_3 = s.seats[lacking_3]
            self_3.hunger = 0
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
    s.index1 = 0
    s.options.clear()
    s.waiting.clear()
    s.heard_now.clear()
    s.hearer_card_now.clear()
    s.orders_now.clear()
    s.reacting_now.clear()
    s.passed.clear()
    s.query_steps = 0
    s.unvisited_card.clear()
    s.kept_seat.clear()
    s.conceded = None
    s.scoring = False
    s.peeked = False
    s.is_watched = False
    s.watcher = 0
    s.kept_int.clear()
    s.deriving = 0
    s.to_observe_chance.clear()
    s.to_tabulate_chance.clear()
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
        s, TABLE_entry, "skirmish" if entry is None else entry, "the entry"
    )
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
        card_piece.design.cost = 0
        card_piece.design.might = 0
        card_piece.design.hp = 0
        card_piece.design.copies = 2
        card_piece.design.spell = False
        card_piece.design.guard = False
        card_piece.wounds = 0
        card_piece.ready = False
        card_piece.warded = False
    for seat_piece in s.every_seat:
        seat_piece.mana = 0
        seat_piece.turns = 0
        seat_piece.hunger = 0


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
    return dispatch(s, opcode, index_at(s, indices, 0), index_at(s, indices, 1))


def stop_noting(s):
    if s.is_noting:
        s.is_noting = False
        close_notes(s)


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
    return make_recount(
        s, opcode, index_at(s, indices, 0), index_at(s, indices, 1), words, seat
    )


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
            "heroHp": s.params_heroHp,
            "rowLimit": s.params_rowLimit,
            "handLimit": s.params_handLimit,
        }
    card_index = position(TABLE_kind_card, owner)
    if card_index >= 0:
        return {
            "cost": s.every_card[card_index].design.cost,
            "might": s.every_card[card_index].design.might,
            "hp": s.every_card[card_index].design.hp,
            "copies": s.every_card[card_index].design.copies,
            "spell": s.every_card[card_index].design.spell,
            "guard": s.every_card[card_index].design.guard,
            "wounds": s.every_card[card_index].wounds,
            "ready": s.every_card[card_index].ready,
            "warded": s.every_card[card_index].warded,
        }
    return {}


def set_param(s, name, value):
    number = position(TABLE_param, name)
    if number == 0:
        s.params_heroHp = read_int(s, value, s.params_heroHp, name)
    elif number == 1:
        s.params_rowLimit = read_int(s, value, s.params_rowLimit, name)
    elif number == 2:
        s.params_handLimit = read_int(s, value, s.params_handLimit, name)
    return number >= 0


def set_member_card(s, piece, member, value, name):
    number = position(TABLE_member_of_card, member)
    if number == 0:
        piece.design.cost = read_int(s, value, piece.design.cost, name)
    elif number == 1:
        piece.design.might = read_int(s, value, piece.design.might, name)
    elif number == 2:
        piece.design.hp = read_int(s, value, piece.design.hp, name)
    elif number == 3:
        piece.design.copies = read_int(s, value, piece.design.copies, name)
    elif number == 4:
        piece.design.spell = read_bool(s, value, piece.design.spell, name)
    elif number == 5:
        piece.design.guard = read_bool(s, value, piece.design.guard, name)
    elif number == 6:
        piece.wounds = read_int(s, value, piece.wounds, name)
    elif number == 7:
        piece.ready = read_bool(s, value, piece.ready, name)
    elif number == 8:
        piece.warded = read_bool(s, value, piece.warded, name)
    return number >= 0


def refuse_tunable(s, name):
    if s.unset is not None:
        drop(s, name)
    else:
        raise ValueError(
            "there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT"
        )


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
    items = []
    for item in s.unvisited_card:
        items.append(save_piece_card(s, item))
    waiting = {
        "frames": save_frames(s),
        "test": TABLE_test[s.test],
        "removed card": save_zone_card(s, s.removed_card),
        "unvisited_card": items,
    }
    waiting["seal"] = seal_of(s, waiting, 0)
    zones = {
        "north.deck": save_zone_card(s, s.north_deck),
        "north.hand": save_zone_card(s, s.north_hand),
        "north.wares": save_zone_card(s, s.north_wares),
        "north.keep": save_zone_card(s, s.north_keep),
        "north.board": save_zone_card(s, s.north_board),
        "north.grave": save_zone_card(s, s.north_grave),
        "south.deck": save_zone_card(s, s.south_deck),
        "south.hand": save_zone_card(s, s.south_hand),
        "south.wares": save_zone_card(s, s.south_wares),
        "south.keep": save_zone_card(s, s.south_keep),
        "south.board": save_zone_card(s, s.south_board),
        "south.grave": save_zone_card(s, s.south_grave),
        "every seat": save_zone_seat(s, s.seats),
    }
    dice = {
        "world": save_dice_xoshiro(s, s.world_dice),
        "fight": save_dice_xoshiro(s, s.fight_dice),
        "flavour": save_dice_xoshiro(s, s.flavour_dice),
    }
    return {"machine": machine, "waiting": waiting, "zones": zones, "dice": dice}


def save_notes_card(s, like):
    if is_blank_card(s, like):
        return None
    notes = {}
    for number in range(6):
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
    zones = save_.get("zones")
    load_pieces_card(s, s.north_deck, zones.get("north.deck"), "north.deck")
    load_pieces_card(s, s.north_hand, zones.get("north.hand"), "north.hand")
    load_pieces_card(s, s.north_wares, zones.get("north.wares"), "north.wares")
    load_pieces_card(s, s.north_keep, zones.get("north.keep"), "north.keep")
    load_pieces_card(s, s.north_board, zones.get("north.board"), "north.board")
    load_pieces_card(s, s.north_grave, zones.get("north.grave"), "north.grave")
    load_pieces_card(s, s.south_deck, zones.get("south.deck"), "south.deck")
    load_pieces_card(s, s.south_hand, zones.get("south.hand"), "south.hand")
    load_pieces_card(s, s.south_wares, zones.get("south.wares"), "south.wares")
    load_pieces_card(s, s.south_keep, zones.get("south.keep"), "south.keep")
    load_pieces_card(s, s.south_board, zones.get("south.board"), "south.board")
    load_pieces_card(s, s.south_grave, zones.get("south.grave"), "south.grave")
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
    load_zone_card(s, s.removed_card, waiting.get("removed card"), "removed card")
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
    load_zone_card(s, s.north_deck, zones.get("north.deck"), "north.deck")
    load_zone_card(s, s.north_hand, zones.get("north.hand"), "north.hand")
    load_zone_card(s, s.north_wares, zones.get("north.wares"), "north.wares")
    load_zone_card(s, s.north_keep, zones.get("north.keep"), "north.keep")
    load_zone_card(s, s.north_board, zones.get("north.board"), "north.board")
    load_zone_card(s, s.north_grave, zones.get("north.grave"), "north.grave")
    load_zone_card(s, s.south_deck, zones.get("south.deck"), "south.deck")
    load_zone_card(s, s.south_hand, zones.get("south.hand"), "south.hand")
    load_zone_card(s, s.south_wares, zones.get("south.wares"), "south.wares")
    load_zone_card(s, s.south_keep, zones.get("south.keep"), "south.keep")
    load_zone_card(s, s.south_board, zones.get("south.board"), "south.board")
    load_zone_card(s, s.south_grave, zones.get("south.grave"), "south.grave")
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
    for number in range(6):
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
    glance_at_card(s, s.north_deck)
    glance_at_card(s, s.north_hand)
    glance_at_card(s, s.north_wares)
    glance_at_card(s, s.north_keep)
    glance_at_card(s, s.north_board)
    glance_at_card(s, s.north_grave)
    glance_at_card(s, s.south_deck)
    glance_at_card(s, s.south_hand)
    glance_at_card(s, s.south_wares)
    glance_at_card(s, s.south_keep)
    glance_at_card(s, s.south_board)
    glance_at_card(s, s.south_grave)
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


def is_pinned(s, name):
    return position(list(s.pinned), name) >= 0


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


def listed_zone_card(s, zone):
    if s.previewing != PREVIEWING_NOTHING and is_unshown_card(s, zone):
        passes_in_views(s)
    elif s.previewing == PREVIEWING_RULES and is_personal_card(s, zone):
        mine = s.sights.get("before").get("zones").get(as_text(zone_name_card(s, zone)))
        if mine is None:
            doubt(s)
    return zone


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


def title_of_seat(s, piece):
    return "none" if piece is None else TABLE_title_of_seat[piece.design.index]


def title_of_card(s, piece):
    return "none" if piece is None else TABLE_title_of_card[piece.design.index]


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
    pack_zone_card(s, s.north_deck)
    pack_zone_card(s, s.north_hand)
    pack_zone_card(s, s.north_wares)
    pack_zone_card(s, s.north_keep)
    pack_zone_card(s, s.north_board)
    pack_zone_card(s, s.north_grave)
    pack_zone_card(s, s.south_deck)
    pack_zone_card(s, s.south_hand)
    pack_zone_card(s, s.south_wares)
    pack_zone_card(s, s.south_keep)
    pack_zone_card(s, s.south_board)
    pack_zone_card(s, s.south_grave)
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
    for piece in s.north_deck:
        s.packed.append(piece.wounds)
        s.packed.append(1 if piece.ready else 0)
        s.packed.append(1 if piece.warded else 0)
        s.packed.append(piece.note_0)
        s.packed.append(piece.note_1)
    for piece_2 in s.north_hand:
        s.packed.append(piece_2.wounds)
        s.packed.append(1 if piece_2.ready else 0)
        s.packed.append(1 if piece_2.warded else 0)
        s.packed.append(piece_2.note_0)
        s.packed.append(piece_2.note_1)
    for piece_3 in s.north_wares:
        s.packed.append(piece_3.wounds)
        s.packed.append(1 if piece_3.ready else 0)
        s.packed.append(1 if piece_3.warded else 0)
        s.packed.append(piece_3.note_0)
        s.packed.append(piece_3.note_1)
    for piece_4 in s.north_keep:
        s.packed.append(piece_4.wounds)
        s.packed.append(1 if piece_4.ready else 0)
        s.packed.append(1 if piece_4.warded else 0)
        s.packed.append(piece_4.note_0)
        s.packed.append(piece_4.note_1)
    for piece_5 in s.north_board:
        s.packed.append(piece_5.wounds)
        s.packed.append(1 if piece_5.ready else 0)
        s.packed.append(1 if piece_5.warded else 0)
        s.packed.append(piece_5.note_0)
        s.packed.append(piece_5.note_1)
    for piece_6 in s.north_grave:
        s.packed.append(piece_6.wounds)
        s.packed.append(1 if piece_6.ready else 0)
        s.packed.append(1 if piece_6.warded else 0)
        s.packed.append(piece_6.note_0)
        s.packed.append(piece_6.note_1)
    for piece_7 in s.south_deck:
        s.packed.append(piece_7.wounds)
        s.packed.append(1 if piece_7.ready else 0)
        s.packed.append(1 if piece_7.warded else 0)
        s.packed.append(piece_7.note_0)
        s.packed.append(piece_7.note_1)
    for piece_8 in s.south_hand:
        s.packed.append(piece_8.wounds)
        s.packed.append(1 if piece_8.ready else 0)
        s.packed.append(1 if piece_8.warded else 0)
        s.packed.append(piece_8.note_0)
        s.packed.append(piece_8.note_1)
    for piece_9 in s.south_wares:
        s.packed.append(piece_9.wounds)
        s.packed.append(1 if piece_9.ready else 0)
        s.packed.append(1 if piece_9.warded else 0)
        s.packed.append(piece_9.note_0)
        s.packed.append(piece_9.note_1)
    for piece_10 in s.south_keep:
        s.packed.append(piece_10.wounds)
        s.packed.append(1 if piece_10.ready else 0)
        s.packed.append(1 if piece_10.warded else 0)
        s.packed.append(piece_10.note_0)
        s.packed.append(piece_10.note_1)
    for piece_11 in s.south_board:
        s.packed.append(piece_11.wounds)
        s.packed.append(1 if piece_11.ready else 0)
        s.packed.append(1 if piece_11.warded else 0)
        s.packed.append(piece_11.note_0)
        s.packed.append(piece_11.note_1)
    for piece_12 in s.south_grave:
        s.packed.append(piece_12.wounds)
        s.packed.append(1 if piece_12.ready else 0)
        s.packed.append(1 if piece_12.warded else 0)
        s.packed.append(piece_12.note_0)
        s.packed.append(piece_12.note_1)
    for piece_13 in s.seats:
        s.packed.append(piece_13.mana)
        s.packed.append(piece_13.turns)
        s.packed.append(piece_13.hunger)
    for piece_14 in s.gone_card:
        s.packed.append(piece_14.wounds)
        s.packed.append(1 if piece_14.ready else 0)
        s.packed.append(1 if piece_14.warded else 0)
        s.packed.append(piece_14.note_0)
        s.packed.append(piece_14.note_1)
    for piece_15 in s.removed_card:
        s.packed.append(piece_15.wounds)
        s.packed.append(1 if piece_15.ready else 0)
        s.packed.append(1 if piece_15.warded else 0)
        s.packed.append(piece_15.note_0)
        s.packed.append(piece_15.note_1)
    s.packed.append(len(s.unvisited_card))
    for at_2 in range(len(s.unvisited_card)):
        s.packed.append(piece_number_card(s, s.unvisited_card[at_2]))
    s.packed.append(len(s.kept_seat))
    for at_3 in range(len(s.kept_seat)):
        s.packed.append(piece_number_seat(s, s.kept_seat[at_3]))
    s.packed.append(piece_number_seat(s, s.conceded))
    s.packed.append(len(s.kept_int))
    for at_4 in range(len(s.kept_int)):
        s.packed.append(s.kept_int[at_4])


def drop_frames(s):
    s.packed.clear()
    s.card_kept.clear()
    s.seat_kept.clear()


def list_ids(s, viewer, into):
    list_ids_in_card(s, s.north_deck, viewer, into)
    list_ids_in_card(s, s.north_hand, viewer, into)
    list_ids_in_card(s, s.north_wares, viewer, into)
    list_ids_in_card(s, s.north_keep, viewer, into)
    list_ids_in_card(s, s.north_board, viewer, into)
    list_ids_in_card(s, s.north_grave, viewer, into)
    list_ids_in_card(s, s.south_deck, viewer, into)
    list_ids_in_card(s, s.south_hand, viewer, into)
    list_ids_in_card(s, s.south_wares, viewer, into)
    list_ids_in_card(s, s.south_keep, viewer, into)
    list_ids_in_card(s, s.south_board, viewer, into)
    list_ids_in_card(s, s.south_grave, viewer, into)
    list_ids_in_card(s, s.removed_card, viewer, into)


def clear_zones(s):
    s.north_deck.clear()
    s.north_hand.clear()
    s.north_wares.clear()
    s.north_keep.clear()
    s.north_board.clear()
    s.north_grave.clear()
    s.south_deck.clear()
    s.south_hand.clear()
    s.south_wares.clear()
    s.south_keep.clear()
    s.south_board.clear()
    s.south_grave.clear()
    s.seats.clear()
    s.gone_card.clear()
    s.removed_card.clear()
    s.pieces = 0


def unpack_state(s):
    unpack_zone_card(s, s.north_deck)
    unpack_zone_card(s, s.north_hand)
    unpack_zone_card(s, s.north_wares)
    unpack_zone_card(s, s.north_keep)
    unpack_zone_card(s, s.north_board)
    unpack_zone_card(s, s.north_grave)
    unpack_zone_card(s, s.south_deck)
    unpack_zone_card(s, s.south_hand)
    unpack_zone_card(s, s.south_wares)
    unpack_zone_card(s, s.south_keep)
    unpack_zone_card(s, s.south_board)
    unpack_zone_card(s, s.south_grave)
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
    for piece in s.north_deck:
        piece.wounds = next_number(s)
        piece.ready = next_number(s) != 0
        piece.warded = next_number(s) != 0
        piece.note_0 = next_number(s)
        piece.note_1 = next_number(s)
    for piece_2 in s.north_hand:
        piece_2.wounds = next_number(s)
        piece_2.ready = next_number(s) != 0
        piece_2.warded = next_number(s) != 0
        piece_2.note_0 = next_number(s)
        piece_2.note_1 = next_number(s)
    for piece_3 in s.north_wares:
        piece_3.wounds = next_number(s)
        piece_3.ready = next_number(s) != 0
        piece_3.warded = next_number(s) != 0
        piece_3.note_0 = next_number(s)
        piece_3.note_1 = next_number(s)
    for piece_4 in s.north_keep:
        piece_4.wounds = next_number(s)
        piece_4.ready = next_number(s) != 0
        piece_4.warded = next_number(s) != 0
        piece_4.note_0 = next_number(s)
        piece_4.note_1 = next_number(s)
    for piece_5 in s.north_board:
        piece_5.wounds = next_number(s)
        piece_5.ready = next_number(s) != 0
        piece_5.warded = next_number(s) != 0
        piece_5.note_0 = next_number(s)
        piece_5.note_1 = next_number(s)
    for piece_6 in s.north_grave:
        piece_6.wounds = next_number(s)
        piece_6.ready = next_number(s) != 0
        piece_6.warded = next_number(s) != 0
        piece_6.note_0 = next_number(s)
        piece_6.note_1 = next_number(s)
    for piece_7 in s.south_deck:
        piece_7.wounds = next_number(s)
        piece_7.ready = next_number(s) != 0
        piece_7.warded = next_number(s) != 0
        piece_7.note_0 = next_number(s)
        piece_7.note_1 = next_number(s)
    for piece_8 in s.south_hand:
        piece_8.wounds = next_number(s)
        piece_8.ready = next_number(s) != 0
        piece_8.warded = next_number(s) != 0
        piece_8.note_0 = next_number(s)
        piece_8.note_1 = next_number(s)
    for piece_9 in s.south_wares:
        piece_9.wounds = next_number(s)
        piece_9.ready = next_number(s) != 0
        piece_9.warded = next_number(s) != 0
        piece_9.note_0 = next_number(s)
        piece_9.note_1 = next_number(s)
    for piece_10 in s.south_keep:
        piece_10.wounds = next_number(s)
        piece_10.ready = next_number(s) != 0
        piece_10.warded = next_number(s) != 0
        piece_10.note_0 = next_number(s)
        piece_10.note_1 = next_number(s)
    for piece_11 in s.south_board:
        piece_11.wounds = next_number(s)
        piece_11.ready = next_number(s) != 0
        piece_11.warded = next_number(s) != 0
        piece_11.note_0 = next_number(s)
        piece_11.note_1 = next_number(s)
    for piece_12 in s.south_grave:
        piece_12.wounds = next_number(s)
        piece_12.ready = next_number(s) != 0
        piece_12.warded = next_number(s) != 0
        piece_12.note_0 = next_number(s)
        piece_12.note_1 = next_number(s)
    for piece_13 in s.seats:
        piece_13.mana = next_number(s)
        piece_13.turns = next_number(s)
        piece_13.hunger = next_number(s)
    for piece_14 in s.gone_card:
        piece_14.wounds = next_number(s)
        piece_14.ready = next_number(s) != 0
        piece_14.warded = next_number(s) != 0
        piece_14.note_0 = next_number(s)
        piece_14.note_1 = next_number(s)
    for piece_15 in s.removed_card:
        piece_15.wounds = next_number(s)
        piece_15.ready = next_number(s) != 0
        piece_15.warded = next_number(s) != 0
        piece_15.note_0 = next_number(s)
        piece_15.note_1 = next_number(s)
    s.unvisited_card.clear()
    for at_2 in range(next_number(s)):
        s.unvisited_card.append(None)
        s.unvisited_card[at_2] = next_piece_card(s, s.every_card)
    s.kept_seat.clear()
    for at_3 in range(next_number(s)):
        s.kept_seat.append(None)
        s.kept_seat[at_3] = next_piece_seat(s, s.every_seat)
    s.conceded = next_piece_seat(s, s.every_seat)
    s.kept_int.clear()
    for at_4 in range(next_number(s)):
        s.kept_int.append(0)
        s.kept_int[at_4] = next_number(s)


def read_ids(s, viewer, ids):
    read_ids_in_card(s, s.north_deck, viewer, ids)
    read_ids_in_card(s, s.north_hand, viewer, ids)
    read_ids_in_card(s, s.north_wares, viewer, ids)
    read_ids_in_card(s, s.north_keep, viewer, ids)
    read_ids_in_card(s, s.north_board, viewer, ids)
    read_ids_in_card(s, s.north_grave, viewer, ids)
    read_ids_in_card(s, s.south_deck, viewer, ids)
    read_ids_in_card(s, s.south_hand, viewer, ids)
    read_ids_in_card(s, s.south_wares, viewer, ids)
    read_ids_in_card(s, s.south_keep, viewer, ids)
    read_ids_in_card(s, s.south_board, viewer, ids)
    read_ids_in_card(s, s.south_grave, viewer, ids)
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
    for number in range(6):
        for piece in hiding_card(s, like, number):
            for seat in range(2):
                if note_of_card(s, piece, seat) != BLANK and not sees_card(
                    s, piece.zone, seat
                ):
                    return False
    return len(s.gone_card) == 0


def zone_name_card(s, zone):
    if zone is s.north_deck:
        return "north.deck"
    if zone is s.north_hand:
        return "north.hand"
    if zone is s.north_wares:
        return "north.wares"
    if zone is s.north_keep:
        return "north.keep"
    if zone is s.north_board:
        return "north.board"
    if zone is s.north_grave:
        return "north.grave"
    if zone is s.south_deck:
        return "south.deck"
    if zone is s.south_hand:
        return "south.hand"
    if zone is s.south_wares:
        return "south.wares"
    if zone is s.south_keep:
        return "south.keep"
    if zone is s.south_board:
        return "south.board"
    if zone is s.south_grave:
        return "south.grave"
    if zone is s.removed_card:
        return "removed card"
    return None


def hiding_card(s, like, number):
    if number == 0:
        return s.north_deck
    elif number == 1:
        return s.north_hand
    elif number == 2:
        return s.north_wares
    elif number == 3:
        return s.south_deck
    elif number == 4:
        return s.south_hand
    elif number == 5:
        return s.south_wares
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


def read_member(s, names, value, first, what):
    if s.unset is not None:
        number = find_name(s, names, value)
        if number >= 0:
            return number
        misfit(s, value, what)
        return first
    return read_name(s, names, value, what)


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
        s.kept_int.append(read_int(s, value, 0, what))
    elif sort == 2:
        s.kept_int.append(1 if read_bool(s, value, False, what) else 0)


def read_dice_word(s, value, most, what):
    expect(s, shape(value) == SHAPE_INT and value >= 0 and value <= most, what)
    return value


def fitting_notes_card(s, like, saved):
    if shape(saved) != SHAPE_RECORD or shape(saved.get("notes")) != SHAPE_RECORD:
        return None
    zones = {}
    for number in range(6):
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


def sees_card(s, zone, seat):
    seer = seer_of_card(s, zone)
    return seer == SEER_ALL or seer == seat


def design_name_card(s, piece):
    return None if piece is None else TABLE_kind_card[piece.design.index]


def is_design_card(s, piece, index):
    return piece is not None and piece.design.index == index


def refuse_value(s, value, what, wanted):
    if s.unset is not None:
        misfit(s, value, what)
    else:
        raise ValueError(what + " must be " + wanted + ", not " + describe(s, value))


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
    if 3 == 1:
        return 0
    return 2 if seat == SEER_ALL else seat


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
    if zone is s.north_wares:
        return 0
    if zone is s.south_deck:
        return SEER_NOBODY
    if zone is s.south_hand:
        return 1
    if zone is s.south_wares:
        return 1
    if zone is s.gone_card:
        return SEER_NOBODY
    return SEER_ALL


def note_removal_card(s, piece):
    note_move_card(s, piece, s.gone_card)


def is_unshown_card(s, zone):
    return zone is s.north_grave or zone is s.south_grave


def is_personal_card(s, zone):
    return False


def passes_in_views(s):
    if s.previewing == PREVIEWING_TABLE:
        raise Fault("unsure", "rule_power")
    doubt(s)
    return True


def doubt(s):
    if s.previewing == PREVIEWING_RULES:
        raise Fault("unsure", "rule_power")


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
            matters = matters or lot >= SHARED and has_lot_card(s, like, seat, lot, 6)
        if matters:
            gone[kept] = piece
            kept += 1
        else:
            piece.zone = None
    del gone[kept:]


def lies_in_card(s, piece, zone):
    return piece is not None and piece.zone is zone


def piece_id_card(s, piece):
    if piece.zone is s.every_card:
        return None
    return id_or_null(s, good_id_card(s, piece, viewer_of(s, s.viewer)))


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
    return {"wounds": piece.wounds, "ready": piece.ready, "warded": piece.warded}


def save_fields_seat(s, piece):
    return {"mana": piece.mana, "turns": piece.turns, "hunger": piece.hunger}


def note_of_card(s, piece, seat):
    if seat == 0:
        return piece.note_0
    else:
        return piece.note_1


def find_name(s, names, name):
    number = position(names, name)
    return number


def clone_card(s, piece, zone):
    made = Piece_card()
    made.design = piece.design
    made.zone = zone
    made.wounds = piece.wounds
    made.ready = piece.ready
    made.warded = piece.warded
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
    made.mana = piece.mana
    made.turns = piece.turns
    made.hunger = piece.hunger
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


def read_design_seat(s, like, value, first, what):
    number = -1 if value is None else read_member(s, TABLE_seat, value, -1, what)
    if number >= 0:
        return s.every_seat[number]
    return None if value is None else first


def zone_named_seat(s, like, name):
    if name == "every seat":
        return s.seats
    return None


def load_fields_card(s, piece, values):
    piece.wounds = read_int(s, values.get("wounds"), piece.wounds, "fields.card.wounds")
    piece.ready = read_bool(s, values.get("ready"), piece.ready, "fields.card.ready")
    piece.warded = read_bool(
        s, values.get("warded"), piece.warded, "fields.card.warded"
    )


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


def load_fields_seat(s, piece, values):
    piece.mana = read_int(s, values.get("mana"), piece.mana, "fields.seat.mana")
    piece.turns = read_int(s, values.get("turns"), piece.turns, "fields.seat.turns")
    piece.hunger = read_int(s, values.get("hunger"), piece.hunger, "fields.seat.hunger")


def shelve_piece_card(s, piece, zone, site):
    count_pieces(s, 1, site)
    zone.append(piece)
    piece.zone = zone


def set_note_card(s, piece, seat, note):
    if seat == 0:
        piece.note_0 = note
    else:
        piece.note_1 = note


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
    return {"wounds": piece.wounds, "ready": piece.ready, "warded": piece.warded}


def is_displayed(s, place):
    return (
        listing_of(s, place) is not None
        and listing_of(s, place).get("pieces") is not None
    )


def is_kept_back(s, place):
    return place is not None and not is_told(s, place)


def send_all(s, words):
    for each in words:
        send(s, each)


def note_choice_card(s, piece, chooser, is_by_test):
    if (
        is_noting(s)
        and piece.zone is not None
        and (is_by_test or sees_card(s, piece.zone, chooser))
    ):
        note_search_card(s, piece.zone)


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


def is_known_card(s, piece, seat):
    if 6 == 0 or piece.zone is None or sees_card(s, piece.zone, seat):
        return True
    return highest_note_card(s, piece, seat) == SEEN


def seat_of_viewer(s, viewer):
    return viewer if viewer < 2 else SEER_ALL


def id_of_card(s, piece, viewer):
    if viewer == 0:
        return piece.id_0
    elif viewer == 1:
        return piece.id_1
    else:
        return piece.id_2


def plain_stats_card(s, piece):
    return {
        "cost": piece.design.cost,
        "might": piece.design.might,
        "hp": piece.design.hp,
        "copies": piece.design.copies,
        "spell": piece.design.spell,
        "guard": piece.design.guard,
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
    for seat in range(2):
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


def tell_end(s, won):
    if s.is_telling:
        tell(s, {"type": "ended", "won": won})


def lot_of_card(s, piece, seat):
    return divide(note_of_card(s, piece, seat), 2)


def has_lot_card(s, like, seat, lot, zones):
    for number in range(zones):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == lot:
                return True
    return False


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


def read_design_card(s, like, value, first, what):
    number = -1 if value is None else read_member(s, TABLE_kind_card, value, -1, what)
    if number >= 0:
        return s.every_card[number]
    return None if value is None else first


def zone_named_card(s, like, name):
    if name == "north.deck":
        return s.north_deck
    if name == "north.hand":
        return s.north_hand
    if name == "north.wares":
        return s.north_wares
    if name == "north.keep":
        return s.north_keep
    if name == "north.board":
        return s.north_board
    if name == "north.grave":
        return s.north_grave
    if name == "south.deck":
        return s.south_deck
    if name == "south.hand":
        return s.south_hand
    if name == "south.wares":
        return s.south_wares
    if name == "south.keep":
        return s.south_keep
    if name == "south.board":
        return s.south_board
    if name == "south.grave":
        return s.south_grave
    if name == "removed card":
        return s.removed_card
    return None


def is_noting(s):
    return s.is_noting


def note_search_card(s, zone):
    if s.is_noting:
        loosen_card(s, zone, ALONE)
    return zone


def same_design_card(s, first, second):
    return first is not None and second is not None and first.design is second.design


def index_of_card_(s, piece):
    if piece is None or piece.zone is None or piece.zone is s.every_card:
        return -1
    return piece.zone.index(piece)


def copy_piece_card(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    if s.is_live:
        before_change_card(s, piece)
    return add_copy_card(s, piece, zone)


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


def changeable_card(s, piece, site):
    if piece is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_card:
        raise Fault("fixedPiece", site)
    return piece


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


def keep_in_mind_card(s, piece):
    gone = s.gone_card
    made = None if len(gone) >= MAX_PIECES else clone_card(s, piece, gone)
    if made is not None:
        drop_references_card(s, made)
        gone.append(made)
    return made


def move_piece_card(s, piece, zone, site):
    index = movable_index_card(s, piece, site)
    carry_card(s, piece.zone, index, zone)


def bring_up_card(s, zone, arrived, index):
    first = max(index, 0)
    earlier = len(zone) - arrived
    if first < earlier:
        reverse_stretch_card(s, zone, first, earlier - 1)
        reverse_stretch_card(s, zone, earlier, len(zone) - 1)
        reverse_stretch_card(s, zone, first, len(zone) - 1)


def tell_place_card(s, zone, index):
    for offset in range(s.arrivals if s.is_telling else 0):
        happening = s.happenings[len(s.happenings) - s.arrivals + offset]
        is_seen = sees_card(s, zone, s.viewer)
        happening["index"] = (
            max(0, min(index, len(zone) - s.arrivals)) + offset if is_seen else None
        )


def tell(s, happening):
    if s.is_telling:
        glance(s)
        s.happenings.append(happening)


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


def unshown_seat_seat(s, seat):
    passes_in_views(s)
    return seat


def copy_piece_card_top(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    if s.is_live:
        before_change_card(s, piece)
    return add_copy_card_top(s, piece, zone)


def same_fields_card(s, first, second):
    return (
        first.wounds == second.wounds
        and first.ready == second.ready
        and first.warded == second.warded
    )


def free_lot_card(s, like, seat):
    lot = SHARED
    while has_lot_card(s, like, seat, lot, 6 + 1):
        lot += 1
    return lot


def set_lot_card(s, piece, seat, lot):
    set_note_card(s, piece, seat, 2 * lot + remainder(note_of_card(s, piece, seat), 2))


def rename_lot_card(s, like, seat, old, new):
    for number in range(6 + 1):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == old:
                set_lot_card(s, piece, seat, new)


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


def reverse_stretch_card(s, zone, first, last):
    while first < last:
        piece = zone[first]
        zone[first] = zone[last]
        zone[last] = piece
        first += 1
        last -= 1


def drop_stale_ids_card(s, piece):
    if 6 > 0 and s.is_live and piece is not None:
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


def add_copy_card_top(s, piece, zone):
    made = clone_card(s, piece, zone)
    zone.insert(0, made)
    note_copy_card(s, made, piece)
    if s.is_live:
        after_copy_card(s, made, piece, 0)
    return made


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


def tell_reaction_of_card(s, piece, timing, rule):
    if s.is_telling and good_id_card(s, piece, viewer_of(s, s.viewer)) > 0:
        glance(s)
        happening = about_card(
            s, piece, "reacted", id_of_card(s, piece, viewer_of(s, s.viewer))
        )
        happening["timing"] = timing
        happening["rule"] = rule
        s.happenings.append(happening)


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


def give_ids_card(s, piece):
    for viewer in range(3):
        give_id_card(s, piece, viewer)


def draw_by_stream(s, dice, count):
    return (
        draw_xoshiro(s, s.fight_dice, count)
        if dice == STREAM_FIGHT
        else draw_xoshiro(s, other_dice(s, dice), count)
    )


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


def other_dice(s, stream):
    if stream == STREAM_WORLD:
        return s.world_dice
    return s.policy_dice if stream == STREAM_POLICY else s.flavour_dice


# fmt: off
TABLE_answers = {"target": 8, "adopt": 9}
TABLE_asking = [None, "target", "adopt"]
TABLE_commands = [
    ["", 0],
    ["", 0],
    ["", 0],
    ["concede", 0],
    ["p", 2],
    ["c", 1],
    ["a", 2],
    ["e", 0],
    ["target", 1],
    ["adopt", 1],
]
TABLE_derived_design = [0]
TABLE_derived_formula = [0]
TABLE_ending = [None]
TABLE_entry = ["skirmish"]
TABLE_frame = [
    None,
    [
        1,
        0,
        [["me", 0, "kept_seat", 0, None, "me"]],
        [0, 825875436, 1285413978, 57363581],
        [0],
        False,
    ],
    [
        2,
        0,
        [["me", 0, "kept_seat", 0, None, "me"], ["s", 0, "kept_seat", 0, None, "s"]],
        [0, 45547614, 1310225086, 1975448550],
        [0],
        False,
    ],
    [3, 1, [], [0, 1852680863, 1606406960, 1422574142], [0], False],
    [
        4,
        3,
        [["call depth", 1, "kept_int", 0, 0, "depth"]],
        [0, 387610558, 1491235878],
        [0],
        False,
    ],
    [
        5,
        2,
        [
            ["call depth", 1, "kept_int", 0, 0, "depth"],
            ["s", 0, "kept_seat", 0, None, "s"],
        ],
        [0, 2134074978, 9391654, 360654471],
        [0],
        False,
    ],
    [
        6,
        3,
        [["call depth", 1, "kept_int", 0, 0, "depth"]],
        [0, 203177882, 1250825374],
        [0],
        False,
    ],
    [7, 4, [], [0, 1803907635, 1380848240], [0], False],
    [7, 5, [], [0, 396679380, 1470768559], [0], False],
    [7, 6, [], [0, 1142016619, 453714459], [0], False],
    [8, 7, [], [0, 581566842, 1220362307], [0], False],
    [9, 7, [], [0, 1974561285, 1373471654], [0], False],
    [10, 8, [], [0, 49304350, 1970744537], [0], False],
    [10, 9, [], [0, 466368955, 1314066191], [0], False],
    [
        11,
        10,
        [["fighting", 2, "kept_int", 0, None, "fighting"]],
        [0, 757274086, 1599809723],
        [0],
        False,
    ],
]
TABLE_kind_card = [
    "hero",
    "mite",
    "page",
    "sapper",
    "slinger",
    "drummer",
    "adept",
    "nest",
    "pedlar",
    "monk",
    "briar",
    "bailiff",
    "warden",
    "zealot",
    "revenant",
    "captain",
    "warlord",
    "dart",
    "tremor",
]
TABLE_member_of_card = [
    "cost",
    "might",
    "hp",
    "copies",
    "spell",
    "guard",
    "wounds",
    "ready",
    "warded",
]
TABLE_menus = [
    {
        "concede": 3,
        "play": 4,
        "p": 4,
        "cast": 5,
        "c": 5,
        "attack": 6,
        "a": 6,
        "endTurn": 7,
        "e": 7,
    },
]
TABLE_names_in = {
    "en": {"board": "Row", "keep": "Hero"},
    "zh": {
        "adopt": "留下",
        "attack": "攻击",
        "board": "战场",
        "cast": "施放",
        "copies": "份数",
        "cost": "费用",
        "deck": "牌库",
        "grave": "墓地",
        "guard": "守卫",
        "hand": "手牌",
        "health": "生命",
        "hp": "基础生命",
        "keep": "英雄",
        "mana": "法力",
        "might": "基础攻击力",
        "north": "北家",
        "play": "打出",
        "power": "攻击力",
        "ready": "可攻击",
        "skirmish": "遭遇战",
        "south": "南家",
        "spell": "法术",
        "target": "瞄准",
        "warded": "护盾",
        "wares": "待选",
        "wounds": "已受伤害",
    },
}
TABLE_outermost = [11]
TABLE_param = ["params.heroHp", "params.rowLimit", "params.handLimit"]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_place = [
    1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 5, 6, 6,
    7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14,
]
TABLE_place_hash = [
    825875436, 1285413978, 57363581, 45547614, 1310225086, 1975448550, 1852680863, 1606406960, 1422574142, 387610558, 1491235878, 2134074978, 9391654, 360654471, 203177882, 1250825374,
    1803907635, 1380848240, 396679380, 1470768559, 1142016619, 453714459, 581566842, 1220362307, 1974561285, 1373471654, 49304350, 1970744537, 466368955, 1314066191, 757274086, 1599809723,
]
TABLE_plural_rule = []
TABLE_policy = ["greedy", "random"]
TABLE_reason = [
    None,
    "unknownCommand",
    "badIndex",
    "notOffered",
    "tooDear",
    "rowFull",
    "guarded",
]
TABLE_resume_point = [
    None,
    "rule_aim_choose_target",
    "hook_pedlar_play_choose_adopt",
    "rule_aim.choose_target",
    "hook_slinger_play.rule_aim",
    "hook_pedlar_play.choose_adopt",
    "hook_dart_play.rule_aim",
    "hook_card_play.hook_slinger_play",
    "hook_card_play.hook_pedlar_play",
    "hook_card_play.hook_dart_play",
    "command_play.hook_card_play",
    "command_cast.hook_card_play",
    "attempt.command_play",
    "attempt.command_cast",
    "carry_out.attempt",
]
TABLE_scene = [None]
TABLE_scene_offers = [[]]
TABLE_seat = ["north", "south"]
TABLE_study = ["chance", "skill", "mirror"]
TABLE_test = [
    None,
    "aurasInOrder",
    "pricesStopAtZero",
    "zealotDoubles",
    "wardenHasTheLastWord",
    "wardTakesOneBlow",
    "mitesTakeItsPlace",
    "briarsComeToAnEnd",
    "fallsWithItsCaptain",
    "revenantGoesHome",
    "pedlarWaits",
    "bothFall",
]
TABLE_texts_in = {
    "en": {},
    "zh": {
        "0241a84e8e#2bea": ["把", 0, "放到第 ", 1, " 位"],
        "13e8a86fe9": ["你的一排已满"],
        "188a70db14#ceb4": [0, "攻击", 1],
        "1e3b85da07#2e7d": ["留下", 0],
        "3506144638#5c6e": ["瞄准", 0, "的", 1],
        "36ab967b15": ["有守卫挡路"],
        "adept.text": ["你的法术费用减 1。"],
        "adept.title": ["术士"],
        "bailiff.text": ["必须先攻击它。对手的随从费用加 1。"],
        "bailiff.title": ["执达吏"],
        "bde1f81243#2e7d": ["施放", 0],
        "briar.text": ["每受到一次伤害，就对随机一个敌方随从造成 1 点伤害。"],
        "briar.title": ["荆棘"],
        "captain.text": ["你的其他随从攻击力 +1，生命 +1。"],
        "captain.title": ["队长"],
        "d84ae97631": ["结束回合"],
        "dart.text": ["对任一目标造成 2 点伤害。"],
        "dart.title": ["飞镖"],
        "drummer.text": ["两侧的随从攻击力 +1。"],
        "drummer.title": ["鼓手"],
        "f8ce51ce52": ["法力不足"],
        "hero.title": ["英雄"],
        "mite.title": ["小虫"],
        "monk.text": ["它每受到一次伤害，你抽一张牌。"],
        "monk.title": ["僧侣"],
        "nest.text": ["阵亡时，原地爬出两只小虫。"],
        "nest.title": ["虫巢"],
        "page.text": ["第一次受到的伤害无效。"],
        "page.title": ["侍童"],
        "pedlar.text": ["登场时带来三张不同的牌，留下一张。"],
        "pedlar.title": ["货郎"],
        "revenant.text": ["不会阵亡，而是回到你的手牌，伤势痊愈。"],
        "revenant.title": ["归魂"],
        "sapper.text": ["阵亡时，对敌方英雄造成 2 点伤害。"],
        "sapper.title": ["工兵"],
        "slinger.text": ["登场时，对任一目标造成 1 点伤害。"],
        "slinger.title": ["投石手"],
        "tremor.text": ["对双方所有随从造成 2 点伤害。"],
        "tremor.title": ["地震"],
        "warden.text": ["无论有何加成，你的英雄每次至多受到 1 点伤害。"],
        "warden.title": ["守护者"],
        "warlord.text": ["你的其他随从攻击力加倍，加成也算在内。"],
        "warlord.title": ["军阀"],
        "zealot.text": ["敌方英雄受到的伤害加倍。"],
        "zealot.title": ["狂热者"],
    },
}
TABLE_title_of_card = [
    "﷐hero.title﷒Hero﷕",
    "﷐mite.title﷒Mite﷕",
    "﷐page.title﷒Page﷕",
    "﷐sapper.title﷒Sapper﷕",
    "﷐slinger.title﷒Slinger﷕",
    "﷐drummer.title﷒Drummer﷕",
    "﷐adept.title﷒Adept﷕",
    "﷐nest.title﷒Nest﷕",
    "﷐pedlar.title﷒Pedlar﷕",
    "﷐monk.title﷒Monk﷕",
    "﷐briar.title﷒Briar﷕",
    "﷐bailiff.title﷒Bailiff﷕",
    "﷐warden.title﷒Warden﷕",
    "﷐zealot.title﷒Zealot﷕",
    "﷐revenant.title﷒Revenant﷕",
    "﷐captain.title﷒Captain﷕",
    "﷐warlord.title﷒Warlord﷕",
    "﷐dart.title﷒Dart﷕",
    "﷐tremor.title﷒Tremor﷕",
]
TABLE_title_of_seat = ["﷐north﷕", "﷐south﷕"]
TABLE_unsure_question = []
TABLE_words = [None]
TUNABLES = {
    "params": {
        "heroHp": 30,
        "rowLimit": 7,
        "handLimit": 10,
    },
    "hero": {
        "copies": 0,
    },
    "mite": {
        "might": 1,
        "hp": 1,
        "copies": 0,
    },
    "page": {
        "cost": 1,
        "might": 1,
        "hp": 1,
        "warded": True,
    },
    "sapper": {
        "cost": 1,
        "might": 2,
        "hp": 1,
    },
    "slinger": {
        "cost": 2,
        "might": 2,
        "hp": 1,
    },
    "drummer": {
        "cost": 2,
        "might": 2,
        "hp": 2,
    },
    "adept": {
        "cost": 2,
        "might": 3,
        "hp": 2,
    },
    "nest": {
        "cost": 2,
        "might": 1,
        "hp": 2,
    },
    "pedlar": {
        "cost": 2,
        "might": 1,
        "hp": 1,
    },
    "monk": {
        "cost": 3,
        "might": 1,
        "hp": 4,
    },
    "briar": {
        "cost": 3,
        "might": 2,
        "hp": 4,
    },
    "bailiff": {
        "cost": 3,
        "might": 2,
        "hp": 5,
        "guard": True,
    },
    "warden": {
        "cost": 4,
        "might": 3,
        "hp": 5,
    },
    "zealot": {
        "cost": 4,
        "might": 3,
        "hp": 3,
    },
    "revenant": {
        "cost": 5,
        "might": 4,
        "hp": 3,
    },
    "captain": {
        "cost": 6,
        "might": 5,
        "hp": 5,
    },
    "warlord": {
        "cost": 7,
        "might": 4,
        "hp": 6,
    },
    "dart": {
        "spell": True,
        "cost": 1,
    },
    "tremor": {
        "spell": True,
        "cost": 4,
    },
}

MAX_INT = 1000000000000
ALONE = 1
ANSWER_target = 8
ANSWER_adopt = 9
AT_rule_aim_choose_target = 1
AT_hook_pedlar_play_choose_adopt = 2
AT_rule_aim_at_choose_target = 3
AT_hook_slinger_play_at_rule_aim = 4
AT_hook_pedlar_play_at_choose_adopt = 5
AT_hook_dart_play_at_rule_aim = 6
AT_hook_card_play_at_hook_slinger_play = 7
AT_hook_card_play_at_hook_pedlar_play = 8
AT_hook_card_play_at_hook_dart_play = 9
AT_command_play_at_hook_card_play = 10
AT_command_cast_at_hook_card_play = 11
AT_attempt_at_command_play = 12
AT_attempt_at_command_cast = 13
AT_carry_out_at_attempt = 14
BLANK = 5
CARD_hero = 0
CARD_mite = 1
CARD_page = 2
CARD_sapper = 3
CARD_slinger = 4
CARD_drummer = 5
CARD_adept = 6
CARD_nest = 7
CARD_pedlar = 8
CARD_monk = 9
CARD_briar = 10
CARD_bailiff = 11
CARD_warden = 12
CARD_zealot = 13
CARD_revenant = 14
CARD_captain = 15
CARD_warlord = 16
CARD_dart = 17
CARD_tremor = 18
CARRY = 1000000000000000
COMMAND_play = 4
COMMAND_cast = 5
COMMAND_attack = 6
COMMAND_endTurn = 7
ENTRY_skirmish = 0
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
POLICY_greedy = 0
POLICY_random = 1
PREVIEWING_NOTHING = 0
PREVIEWING_TESTS = 1
PREVIEWING_RULES = 2
PREVIEWING_TABLE = 3
REACTION_after_price = 0
REACTION_card_instead_of_hurt = 1
REACTION_sapper_after_bury = 2
REACTION_drummer_after_power = 3
REACTION_adept_after_price = 4
REACTION_nest_after_bury = 5
REACTION_monk_after_hurt = 6
REACTION_briar_after_hurt = 7
REACTION_bailiff_after_price = 8
REACTION_warden_before_hurt = 9
REACTION_zealot_before_hurt = 10
REACTION_revenant_instead_of_bury = 11
REACTION_captain_after_power = 12
REACTION_captain_after_health = 13
REACTION_warlord_after_power = 14
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_notOffered = 3
REASON_tooDear = 4
REASON_rowFull = 5
REASON_guarded = 6
SAVE_FORMAT = 1
SEAL_MODULUS = 1000000007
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
STUDY_chance = 0
STUDY_skill = 1
STUDY_mirror = 2
TEST_aurasInOrder = 1
TEST_pricesStopAtZero = 2
TEST_zealotDoubles = 3
TEST_wardenHasTheLastWord = 4
TEST_wardTakesOneBlow = 5
TEST_mitesTakeItsPlace = 6
TEST_briarsComeToAnEnd = 7
TEST_fallsWithItsCaptain = 8
TEST_revenantGoesHome = 9
TEST_pedlarWaits = 10
TEST_bothFall = 11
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
    "skirmish.ash": [
        [6, "text_card#1", "text_card#2"],
        [3, "hook_card_play#1", "hook_card_play#2"],
        [
            1,
            "card_instead_of_hurt",
            "card_instead_of_hurt#1",
            "card_instead_of_hurt#2",
        ],
        [0, "card_instead_of_hurt#3"],
        [8, "text_page"],
        [3, "text_sapper"],
        [1, "sapper_after_bury", "sapper_after_bury#1", "sapper_after_bury#2"],
        [0, "sapper_after_bury#3", "sapper_after_bury#4"],
        [4, "text_slinger"],
        [1, "hook_slinger_play"],
        [4, "text_drummer"],
        [1, "drummer_after_power", "drummer_after_power#1", "drummer_after_power#2"],
        [0, "drummer_after_power#3", "rule_power#3"],
        [4, "text_adept"],
        [1, "adept_after_price", "adept_after_price#1", "adept_after_price#2"],
        [0, "adept_after_price#3", "rule_price#3"],
        [4, "text_nest"],
        [1, "nest_after_bury", "nest_after_bury#1", "nest_after_bury#2"],
        [0, "nest_after_bury#3"],
        [4, "text_pedlar"],
        [1, "hook_pedlar_play"],
        [
            1,
            "hook_pedlar_play#1",
            "hook_pedlar_play_pick_any#1",
            "hook_pedlar_play_pick_any#2",
        ],
        [0, "hook_pedlar_play#2", "hook_pedlar_play#3"],
        [
            1,
            "hook_pedlar_play_choose_adopt",
            "can_hook_pedlar_play_choose_adopt",
            "can_hook_pedlar_play_choose_adopt#1",
        ],
        [
            0,
            "can_hook_pedlar_play_choose_adopt#2",
            "choice_hook_pedlar_play_choose_adopt_adopt",
            "choice_hook_pedlar_play_choose_adopt_adopt#1",
        ],
        [
            0,
            "argument_adopt_0_hook_pedlar_play_choose_adopt#1",
            "legal_in_hook_pedlar_play_choose_adopt#1",
            "legal_in_hook_pedlar_play_choose_adopt#2",
        ],
        [
            0,
            "show_choices_hook_pedlar_play_choose_adopt#1",
            "show_choices_hook_pedlar_play_choose_adopt#2",
            "recount_hook_pedlar_play_choose_adopt_adopt",
        ],
        [0, "recount_hook_pedlar_play_choose_adopt_adopt#1"],
        [1, "hook_pedlar_play#4", "hook_pedlar_play#5", "hook_pedlar_play#6"],
        [5, "text_monk"],
        [1, "monk_after_hurt", "monk_after_hurt#1", "monk_after_hurt#2"],
        [4, "text_briar"],
        [1, "briar_after_hurt", "briar_after_hurt#1", "briar_after_hurt#2"],
        [1, "briar_after_hurt_pick#1"],
        [6, "text_bailiff"],
        [1, "bailiff_after_price", "bailiff_after_price#1", "bailiff_after_price#2"],
        [0, "bailiff_after_price#3", "rule_price#4"],
        [4, "text_warden"],
        [1, "warden_before_hurt", "warden_before_hurt#1", "warden_before_hurt#2"],
        [0, "rule_hurt#3"],
        [4, "text_zealot"],
        [1, "zealot_before_hurt", "zealot_before_hurt#1", "zealot_before_hurt#2"],
        [0, "zealot_before_hurt#3", "rule_hurt#4"],
        [4, "text_revenant"],
        [
            1,
            "revenant_instead_of_bury",
            "revenant_instead_of_bury#1",
            "revenant_instead_of_bury#2",
        ],
        [0, "revenant_instead_of_bury#3"],
        [4, "text_captain"],
        [1, "captain_after_power", "captain_after_power#1", "captain_after_power#2"],
        [0, "captain_after_power#3"],
        [
            1,
            "captain_after_health",
            "captain_after_health#1",
            "captain_after_health#2",
        ],
        [0, "captain_after_health#3"],
        [4, "text_warlord"],
        [1, "warlord_after_power", "warlord_after_power#1", "warlord_after_power#2"],
        [0, "warlord_after_power#3"],
        [2, "hook_dart_play", "text_dart"],
        [3, "text_tremor"],
        [1, "hook_tremor_play", "hook_tremor_play#1", "hook_tremor_play#2"],
        [0, "hook_tremor_play#3", "hook_tremor_play#4"],
        [5, "dispatch#1"],
        [3, "notes#1"],
        [8, "setup_skirmish#1"],
        [1, "setup_skirmish#2"],
        [1, "setup_skirmish#3", "setup_skirmish#4", "setup_skirmish#5"],
        [2, "setup_skirmish#6"],
        [5, "refuse_play", "command_play", "command_play#1"],
        [0, "legal_commands#1", "legal_commands#2", "show_commands#1"],
        [0, "show_commands#2", "show_commands#3", "recount_play"],
        [0, "recount_play#1"],
        [3, "command_play#2"],
        [1, "command_play#3"],
        [1, "command_play#4"],
        [3, "refuse_cast", "command_cast", "legal_commands#3"],
        [0, "show_commands#4", "recount_cast"],
        [2, "command_cast#1"],
        [1, "command_cast#2"],
        [3, "refuse_attack", "command_attack", "legal_commands#4"],
        [0, "show_commands#5", "recount_attack"],
        [2, "command_attack#1"],
        [6, "command_endTurn", "recount_endTurn"],
        [3, "score"],
        [8, "rule_power", "rule_power_itself", "rule_power_itself#1"],
        [0, "rule_power#1", "rule_power#2", "add_listener_of_power#1"],
        [1, "rule_health", "rule_health_itself", "rule_health_itself#1"],
        [0, "rule_health_itself#2", "rule_health_itself#3", "rule_health#1"],
        [0, "rule_health#2", "add_listener_of_health#1"],
        [1, "rule_price", "rule_price_itself", "rule_price_itself#1"],
        [0, "rule_price#1", "rule_price#2", "add_listener_of_price#1"],
        [1, "after_price", "after_price#1", "after_price#2"],
        [2, "rule_life", "rule_life#1", "rule_life#2"],
        [0, "rule_life#3", "rule_life#4"],
        [1, "rule_ally", "rule_ally#1", "rule_ally#2"],
        [0, "rule_ally#3"],
        [1, "rule_aim", "rule_aim#1", "rule_aim#2"],
        [
            1,
            "rule_aim_choose_target",
            "can_rule_aim_choose_target",
            "can_rule_aim_choose_target#1",
        ],
        [
            0,
            "choice_rule_aim_choose_target_target",
            "shelve_card#1",
            "legal_in_rule_aim_choose_target#1",
        ],
        [
            0,
            "show_choices_rule_aim_choose_target#1",
            "recount_rule_aim_choose_target_target",
        ],
        [3, "rule_hurt", "rule_hurt_itself", "rule_hurt_itself#1"],
        [0, "rule_hurt_itself#2", "rule_hurt#1", "rule_hurt#2"],
        [0, "add_listener_of_hurt#1"],
        [1, "rule_bury", "rule_bury_itself", "rule_bury_itself#1"],
        [0, "rule_bury_itself#2", "rule_bury#1", "rule_bury#2"],
        [0, "add_listener_of_bury#1"],
        [1, "rule_summon", "rule_summon#1", "rule_summon#2"],
        [0, "rule_summon#3", "rule_summon_copy#1", "rule_summon_copy#2"],
        [1, "rule_receive", "rule_receive#1", "rule_receive#2"],
        [0, "rule_receive#3", "rule_receive#4", "rule_receive#5"],
        [0, "rule_receive#6", "rule_receive#7"],
        [1, "rule_draw", "rule_draw#1", "rule_draw#2"],
        [0, "rule_draw#3", "rule_draw#4", "rule_draw#5"],
        [0, "rule_draw#6", "rule_draw#7", "rule_draw#8"],
        [0, "rule_draw#9", "rule_draw#10"],
        [2, "rule_begin", "rule_begin#1", "rule_begin#2"],
        [1, "rule_begin#3"],
        [1, "rule_begin#4", "rule_begin#5", "rule_begin#6"],
        [0, "rule_begin#7"],
        [1, "rule_begin#8", "rule_begin#9", "rule_begin#10"],
        [5, "rule_reap", "rule_reap#1", "rule_reap#2"],
        [1, "rule_reap#3"],
        [9, "rule_gainFrom", "rule_gainFrom#1", "rule_gainFrom#2"],
        [1, "rule_gainFrom#3", "rule_gainFrom#4", "rule_gainFrom#5"],
        [0, "rule_gainFrom#6"],
        [4, "score_greedy_play", "score_greedy_cast", "score_greedy_attack"],
        [0, "score_greedy_target", "score_greedy_adopt", "score_greedy_endTurn"],
        [1, "score_greedy_play#1", "score_greedy_play#2", "score_greedy_play#3"],
        [0, "score_greedy_play#4", "score_greedy_play#5", "score_greedy_play#6"],
        [1, "score_greedy_cast#1", "score_greedy_cast#2", "score_greedy_cast#3"],
        [0, "score_greedy_cast#4"],
        [
            1,
            "score_greedy_attack#1",
            "score_greedy_attack#2",
            "score_greedy_attack#3",
        ],
        [1, "score_greedy_target#1", "score_greedy_target#2"],
        [1, "score_greedy_adopt#1"],
        [4, "plan_chance", "sample_chance"],
        [5, "sample_chance#1"],
        [1, "sample_chance#2"],
        [4, "plan_skill", "sample_skill"],
        [3, "sample_skill#1"],
        [1, "sample_skill#2"],
        [4, "plan_mirror", "sample_mirror"],
        [4, "sample_mirror#1"],
        [1, "sample_mirror#2", "sample_mirror#3"],
        [5, "rule_field", "rule_field#1", "rule_field#2"],
        [0, "rule_field#3", "rule_field#4", "rule_field#5"],
        [1, "rule_hold", "rule_hold#1", "rule_hold#2"],
        [0, "rule_hold#3"],
        [3, "given_aurasInOrder", "expect_aurasInOrder"],
        [3, "expect_aurasInOrder#1"],
        [
            1,
            "expect_aurasInOrder#2",
            "expect_aurasInOrder#3",
            "expect_aurasInOrder#4",
        ],
        [2, "given_pricesStopAtZero", "expect_pricesStopAtZero"],
        [
            2,
            "expect_pricesStopAtZero#1",
            "expect_pricesStopAtZero#2",
            "expect_pricesStopAtZero#3",
        ],
        [2, "given_zealotDoubles", "expect_zealotDoubles"],
        [5, "given_wardenHasTheLastWord", "expect_wardenHasTheLastWord"],
        [5, "given_wardTakesOneBlow", "expect_wardTakesOneBlow"],
        [5, "given_mitesTakeItsPlace", "expect_mitesTakeItsPlace"],
        [3, "expect_mitesTakeItsPlace#1", "expect_mitesTakeItsPlace#2"],
        [4, "given_briarsComeToAnEnd", "expect_briarsComeToAnEnd"],
        [3, "expect_briarsComeToAnEnd#1", "expect_briarsComeToAnEnd#2"],
        [2, "given_fallsWithItsCaptain", "expect_fallsWithItsCaptain"],
        [1, "given_fallsWithItsCaptain#1", "given_fallsWithItsCaptain#2"],
        [2, "expect_fallsWithItsCaptain#1"],
        [2, "given_revenantGoesHome", "expect_revenantGoesHome"],
        [1, "given_revenantGoesHome#1", "given_revenantGoesHome#2"],
        [2, "expect_revenantGoesHome#1", "expect_revenantGoesHome#2"],
        [2, "given_pedlarWaits", "expect_pedlarWaits"],
        [5, "given_bothFall", "expect_bothFall"],
        [1, "given_bothFall#1", "given_bothFall#2", "given_bothFall#3"],
        [0, "given_bothFall#4"],
        [
            10,
            "hook_card_face_cost",
            "hook_card_face_cost#1",
            "hook_card_face_cost#2",
        ],
        [
            1,
            "hook_card_face_power",
            "hook_card_face_power#1",
            "hook_card_face_power#2",
        ],
        [
            1,
            "hook_card_face_health",
            "hook_card_face_health#1",
            "hook_card_face_health#2",
        ],
        [
            3,
            "hook_card_face_copies",
            "hook_card_face_copies#1",
            "hook_card_face_copies#2",
        ],
        [0, "hook_card_face_copies#3"],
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
        "wounds", "ready", "warded", "number"
    ]


class Design_card:
    __slots__ = ["index", "cost", "might", "hp", "copies", "spell", "guard"]


class Piece_seat:
    __slots__ = ["design", "zone", "mana", "turns", "hunger", "number"]


class Design_seat:
    __slots__ = ["index"]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "active", "world_dice", "policy_dice", "fight_dice", "flavour_dice",
        "pieces", "test", "steps", "stream", "run", "opcode", "word",
        "index0", "index1", "options", "waiting", "params_heroHp",
        "params_rowLimit", "params_handLimit", "every_card", "north_deck",
        "north_hand", "north_wares", "north_keep", "north_board",
        "north_grave", "south_deck", "south_hand", "south_wares",
        "south_keep", "south_board", "south_grave", "every_seat", "seats",
        "gone_card", "heard_now", "hearer_card_now", "orders_now",
        "removed_card", "carried_card_0", "reacting_now", "carried_int_1",
        "passed", "query_steps", "unvisited_card", "kept_seat", "conceded",
        "conceder", "refusal", "answer", "scoring", "peeked", "is_watched",
        "watcher", "kept_int", "deriving", "to_observe_chance",
        "to_tabulate_chance", "rotation", "pinned", "fault", "words",
        "is_live", "viewer", "base", "dropped", "unset", "sights",
        "happenings", "glanced", "glances_left", "is_telling", "language",
        "spoken", "previewing", "open_study", "slots", "needs_notes",
        "fault_count", "faults", "is_forgetful", "misfits", "is_noting",
        "last_ids", "sources", "spoken_count", "packed", "cursor",
        "card_picked", "card_mentioned", "card_mentions", "card_kept",
        "seat_kept", "element", "arrivals", "card_passed_over", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.index0 = s.index1 = s.params_heroHp = s.params_rowLimit = 0
        s.params_handLimit = s.carried_int_1 = s.query_steps = s.conceder = 0
        s.refusal = s.answer = s.watcher = s.deriving = 0
        s.rotation = s.viewer = s.glances_left = s.previewing = 0
        s.open_study = s.fault_count = s.misfits = s.spoken_count = 0
        s.cursor = s.element = s.arrivals = 0
        s.won = s.ended = s.scoring = s.peeked = False
        s.is_watched = s.is_live = s.is_telling = s.needs_notes = False
        s.is_forgetful = s.is_noting = False
        s.lines = s.ledger = s.active = s.world_dice = None
        s.policy_dice = s.fight_dice = s.flavour_dice = s.carried_card_0 = None
        s.conceded = s.pinned = s.fault = s.words = None
        s.base = s.dropped = s.unset = s.sights = None
        s.happenings = s.glanced = s.language = s.spoken = None
        s.faults = s.last_ids = s.sources = s.card_picked = None
        s.card_mentions = None
        s.options = []
        s.waiting = []
        s.every_card = []
        s.north_deck = []
        s.north_hand = []
        s.north_wares = []
        s.north_keep = []
        s.north_board = []
        s.north_grave = []
        s.south_deck = []
        s.south_hand = []
        s.south_wares = []
        s.south_keep = []
        s.south_board = []
        s.south_grave = []
        s.every_seat = []
        s.seats = []
        s.gone_card = []
        s.heard_now = []
        s.hearer_card_now = []
        s.orders_now = []
        s.removed_card = []
        s.reacting_now = []
        s.passed = []
        s.unvisited_card = []
        s.kept_seat = []
        s.kept_int = []
        s.to_observe_chance = []
        s.to_tabulate_chance = []
        s.slots = []
        s.packed = []
        s.card_mentioned = []
        s.card_kept = []
        s.seat_kept = []
        s.card_passed_over = []


def share_tunables(s, tuned):
    s.params_heroHp = tuned.params_heroHp
    s.params_rowLimit = tuned.params_rowLimit
    s.params_handLimit = tuned.params_handLimit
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
