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
    "params.cardsTurned": 3,
    "params.passes": 3,
    "params.moveLimit": 400,
    "spadeA.rank": 1,
    "spadeA.suit": "spade",
    "spade2.rank": 2,
    "spade2.suit": "spade",
    "spade3.rank": 3,
    "spade3.suit": "spade",
    "spade4.rank": 4,
    "spade4.suit": "spade",
    "spade5.rank": 5,
    "spade5.suit": "spade",
    "spade6.rank": 6,
    "spade6.suit": "spade",
    "spade7.rank": 7,
    "spade7.suit": "spade",
    "spade8.rank": 8,
    "spade8.suit": "spade",
    "spade9.rank": 9,
    "spade9.suit": "spade",
    "spade10.rank": 10,
    "spade10.suit": "spade",
    "spadeJ.rank": 11,
    "spadeJ.suit": "spade",
    "spadeQ.rank": 12,
    "spadeQ.suit": "spade",
    "spadeK.rank": 13,
    "spadeK.suit": "spade",
    "heartA.rank": 1,
    "heartA.suit": "heart",
    "heart2.rank": 2,
    "heart2.suit": "heart",
    "heart3.rank": 3,
    "heart3.suit": "heart",
    "heart4.rank": 4,
    "heart4.suit": "heart",
    "heart5.rank": 5,
    "heart5.suit": "heart",
    "heart6.rank": 6,
    "heart6.suit": "heart",
    "heart7.rank": 7,
    "heart7.suit": "heart",
    "heart8.rank": 8,
    "heart8.suit": "heart",
    "heart9.rank": 9,
    "heart9.suit": "heart",
    "heart10.rank": 10,
    "heart10.suit": "heart",
    "heartJ.rank": 11,
    "heartJ.suit": "heart",
    "heartQ.rank": 12,
    "heartQ.suit": "heart",
    "heartK.rank": 13,
    "heartK.suit": "heart",
    "diamondA.rank": 1,
    "diamondA.suit": "diamond",
    "diamond2.rank": 2,
    "diamond2.suit": "diamond",
    "diamond3.rank": 3,
    "diamond3.suit": "diamond",
    "diamond4.rank": 4,
    "diamond4.suit": "diamond",
    "diamond5.rank": 5,
    "diamond5.suit": "diamond",
    "diamond6.rank": 6,
    "diamond6.suit": "diamond",
    "diamond7.rank": 7,
    "diamond7.suit": "diamond",
    "diamond8.rank": 8,
    "diamond8.suit": "diamond",
    "diamond9.rank": 9,
    "diamond9.suit": "diamond",
    "diamond10.rank": 10,
    "diamond10.suit": "diamond",
    "diamondJ.rank": 11,
    "diamondJ.suit": "diamond",
    "diamondQ.rank": 12,
    "diamondQ.suit": "diamond",
    "diamondK.rank": 13,
    "diamondK.suit": "diamond",
    "clubA.rank": 1,
    "clubA.suit": "club",
    "club2.rank": 2,
    "club2.suit": "club",
    "club3.rank": 3,
    "club3.suit": "club",
    "club4.rank": 4,
    "club4.suit": "club",
    "club5.rank": 5,
    "club5.suit": "club",
    "club6.rank": 6,
    "club6.suit": "club",
    "club7.rank": 7,
    "club7.suit": "club",
    "club8.rank": 8,
    "club8.suit": "club",
    "club9.rank": 9,
    "club9.suit": "club",
    "club10.rank": 10,
    "club10.suit": "club",
    "clubJ.rank": 11,
    "clubJ.suit": "club",
    "clubQ.rank": 12,
    "clubQ.suit": "club",
    "clubK.rank": 13,
    "clubK.suit": "club",
    "place1.number": 1,
    "place2.number": 2,
    "place3.number": 3,
    "place4.number": 4,
    "place5.number": 5,
    "place6.number": 6,
    "place7.number": 7,
}
# fmt: on


def derive(s):
    if not is_pinned(s, "spadeA.colour"):
        s.every_card[CARD_spadeA].design.colour = (
            INK_red
            if s.every_card[CARD_spadeA].design.suit == FAMILY_heart
            or s.every_card[CARD_spadeA].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spade2.colour"):
        s.every_card[CARD_spade2].design.colour = (
            INK_red
            if s.every_card[CARD_spade2].design.suit == FAMILY_heart
            or s.every_card[CARD_spade2].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spade3.colour"):
        s.every_card[CARD_spade3].design.colour = (
            INK_red
            if s.every_card[CARD_spade3].design.suit == FAMILY_heart
            or s.every_card[CARD_spade3].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spade4.colour"):
        s.every_card[CARD_spade4].design.colour = (
            INK_red
            if s.every_card[CARD_spade4].design.suit == FAMILY_heart
            or s.every_card[CARD_spade4].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spade5.colour"):
        s.every_card[CARD_spade5].design.colour = (
            INK_red
            if s.every_card[CARD_spade5].design.suit == FAMILY_heart
            or s.every_card[CARD_spade5].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spade6.colour"):
        s.every_card[CARD_spade6].design.colour = (
            INK_red
            if s.every_card[CARD_spade6].design.suit == FAMILY_heart
            or s.every_card[CARD_spade6].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spade7.colour"):
        s.every_card[CARD_spade7].design.colour = (
            INK_red
            if s.every_card[CARD_spade7].design.suit == FAMILY_heart
            or s.every_card[CARD_spade7].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spade8.colour"):
        s.every_card[CARD_spade8].design.colour = (
            INK_red
            if s.every_card[CARD_spade8].design.suit == FAMILY_heart
            or s.every_card[CARD_spade8].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spade9.colour"):
        s.every_card[CARD_spade9].design.colour = (
            INK_red
            if s.every_card[CARD_spade9].design.suit == FAMILY_heart
            or s.every_card[CARD_spade9].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spade10.colour"):
        s.every_card[CARD_spade10].design.colour = (
            INK_red
            if s.every_card[CARD_spade10].design.suit == FAMILY_heart
            or s.every_card[CARD_spade10].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spadeJ.colour"):
        s.every_card[CARD_spadeJ].design.colour = (
            INK_red
            if s.every_card[CARD_spadeJ].design.suit == FAMILY_heart
            or s.every_card[CARD_spadeJ].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spadeQ.colour"):
        s.every_card[CARD_spadeQ].design.colour = (
            INK_red
            if s.every_card[CARD_spadeQ].design.suit == FAMILY_heart
            or s.every_card[CARD_spadeQ].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "spadeK.colour"):
        s.every_card[CARD_spadeK].design.colour = (
            INK_red
            if s.every_card[CARD_spadeK].design.suit == FAMILY_heart
            or s.every_card[CARD_spadeK].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heartA.colour"):
        s.every_card[CARD_heartA].design.colour = (
            INK_red
            if s.every_card[CARD_heartA].design.suit == FAMILY_heart
            or s.every_card[CARD_heartA].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heart2.colour"):
        s.every_card[CARD_heart2].design.colour = (
            INK_red
            if s.every_card[CARD_heart2].design.suit == FAMILY_heart
            or s.every_card[CARD_heart2].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heart3.colour"):
        s.every_card[CARD_heart3].design.colour = (
            INK_red
            if s.every_card[CARD_heart3].design.suit == FAMILY_heart
            or s.every_card[CARD_heart3].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heart4.colour"):
        s.every_card[CARD_heart4].design.colour = (
            INK_red
            if s.every_card[CARD_heart4].design.suit == FAMILY_heart
            or s.every_card[CARD_heart4].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heart5.colour"):
        s.every_card[CARD_heart5].design.colour = (
            INK_red
            if s.every_card[CARD_heart5].design.suit == FAMILY_heart
            or s.every_card[CARD_heart5].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heart6.colour"):
        s.every_card[CARD_heart6].design.colour = (
            INK_red
            if s.every_card[CARD_heart6].design.suit == FAMILY_heart
            or s.every_card[CARD_heart6].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heart7.colour"):
        s.every_card[CARD_heart7].design.colour = (
            INK_red
            if s.every_card[CARD_heart7].design.suit == FAMILY_heart
            or s.every_card[CARD_heart7].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heart8.colour"):
        s.every_card[CARD_heart8].design.colour = (
            INK_red
            if s.every_card[CARD_heart8].design.suit == FAMILY_heart
            or s.every_card[CARD_heart8].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heart9.colour"):
        s.every_card[CARD_heart9].design.colour = (
            INK_red
            if s.every_card[CARD_heart9].design.suit == FAMILY_heart
            or s.every_card[CARD_heart9].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heart10.colour"):
        s.every_card[CARD_heart10].design.colour = (
            INK_red
            if s.every_card[CARD_heart10].design.suit == FAMILY_heart
            or s.every_card[CARD_heart10].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heartJ.colour"):
        s.every_card[CARD_heartJ].design.colour = (
            INK_red
            if s.every_card[CARD_heartJ].design.suit == FAMILY_heart
            or s.every_card[CARD_heartJ].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heartQ.colour"):
        s.every_card[CARD_heartQ].design.colour = (
            INK_red
            if s.every_card[CARD_heartQ].design.suit == FAMILY_heart
            or s.every_card[CARD_heartQ].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "heartK.colour"):
        s.every_card[CARD_heartK].design.colour = (
            INK_red
            if s.every_card[CARD_heartK].design.suit == FAMILY_heart
            or s.every_card[CARD_heartK].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamondA.colour"):
        s.every_card[CARD_diamondA].design.colour = (
            INK_red
            if s.every_card[CARD_diamondA].design.suit == FAMILY_heart
            or s.every_card[CARD_diamondA].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamond2.colour"):
        s.every_card[CARD_diamond2].design.colour = (
            INK_red
            if s.every_card[CARD_diamond2].design.suit == FAMILY_heart
            or s.every_card[CARD_diamond2].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamond3.colour"):
        s.every_card[CARD_diamond3].design.colour = (
            INK_red
            if s.every_card[CARD_diamond3].design.suit == FAMILY_heart
            or s.every_card[CARD_diamond3].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamond4.colour"):
        s.every_card[CARD_diamond4].design.colour = (
            INK_red
            if s.every_card[CARD_diamond4].design.suit == FAMILY_heart
            or s.every_card[CARD_diamond4].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamond5.colour"):
        s.every_card[CARD_diamond5].design.colour = (
            INK_red
            if s.every_card[CARD_diamond5].design.suit == FAMILY_heart
            or s.every_card[CARD_diamond5].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamond6.colour"):
        s.every_card[CARD_diamond6].design.colour = (
            INK_red
            if s.every_card[CARD_diamond6].design.suit == FAMILY_heart
            or s.every_card[CARD_diamond6].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamond7.colour"):
        s.every_card[CARD_diamond7].design.colour = (
            INK_red
            if s.every_card[CARD_diamond7].design.suit == FAMILY_heart
            or s.every_card[CARD_diamond7].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamond8.colour"):
        s.every_card[CARD_diamond8].design.colour = (
            INK_red
            if s.every_card[CARD_diamond8].design.suit == FAMILY_heart
            or s.every_card[CARD_diamond8].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamond9.colour"):
        s.every_card[CARD_diamond9].design.colour = (
            INK_red
            if s.every_card[CARD_diamond9].design.suit == FAMILY_heart
            or s.every_card[CARD_diamond9].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamond10.colour"):
        s.every_card[CARD_diamond10].design.colour = (
            INK_red
            if s.every_card[CARD_diamond10].design.suit == FAMILY_heart
            or s.every_card[CARD_diamond10].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamondJ.colour"):
        s.every_card[CARD_diamondJ].design.colour = (
            INK_red
            if s.every_card[CARD_diamondJ].design.suit == FAMILY_heart
            or s.every_card[CARD_diamondJ].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamondQ.colour"):
        s.every_card[CARD_diamondQ].design.colour = (
            INK_red
            if s.every_card[CARD_diamondQ].design.suit == FAMILY_heart
            or s.every_card[CARD_diamondQ].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "diamondK.colour"):
        s.every_card[CARD_diamondK].design.colour = (
            INK_red
            if s.every_card[CARD_diamondK].design.suit == FAMILY_heart
            or s.every_card[CARD_diamondK].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "clubA.colour"):
        s.every_card[CARD_clubA].design.colour = (
            INK_red
            if s.every_card[CARD_clubA].design.suit == FAMILY_heart
            or s.every_card[CARD_clubA].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "club2.colour"):
        s.every_card[CARD_club2].design.colour = (
            INK_red
            if s.every_card[CARD_club2].design.suit == FAMILY_heart
            or s.every_card[CARD_club2].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "club3.colour"):
        s.every_card[CARD_club3].design.colour = (
            INK_red
            if s.every_card[CARD_club3].design.suit == FAMILY_heart
            or s.every_card[CARD_club3].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "club4.colour"):
        s.every_card[CARD_club4].design.colour = (
            INK_red
            if s.every_card[CARD_club4].design.suit == FAMILY_heart
            or s.every_card[CARD_club4].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "club5.colour"):
        s.every_card[CARD_club5].design.colour = (
            INK_red
            if s.every_card[CARD_club5].design.suit == FAMILY_heart
            or s.every_card[CARD_club5].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "club6.colour"):
        s.every_card[CARD_club6].design.colour = (
            INK_red
            if s.every_card[CARD_club6].design.suit == FAMILY_heart
            or s.every_card[CARD_club6].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "club7.colour"):
        s.every_card[CARD_club7].design.colour = (
            INK_red
            if s.every_card[CARD_club7].design.suit == FAMILY_heart
            or s.every_card[CARD_club7].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "club8.colour"):
        s.every_card[CARD_club8].design.colour = (
            INK_red
            if s.every_card[CARD_club8].design.suit == FAMILY_heart
            or s.every_card[CARD_club8].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "club9.colour"):
        s.every_card[CARD_club9].design.colour = (
            INK_red
            if s.every_card[CARD_club9].design.suit == FAMILY_heart
            or s.every_card[CARD_club9].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "club10.colour"):
        s.every_card[CARD_club10].design.colour = (
            INK_red
            if s.every_card[CARD_club10].design.suit == FAMILY_heart
            or s.every_card[CARD_club10].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "clubJ.colour"):
        s.every_card[CARD_clubJ].design.colour = (
            INK_red
            if s.every_card[CARD_clubJ].design.suit == FAMILY_heart
            or s.every_card[CARD_clubJ].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "clubQ.colour"):
        s.every_card[CARD_clubQ].design.colour = (
            INK_red
            if s.every_card[CARD_clubQ].design.suit == FAMILY_heart
            or s.every_card[CARD_clubQ].design.suit == FAMILY_diamond
            else INK_black
        )
    if not is_pinned(s, "clubK.colour"):
        s.every_card[CARD_clubK].design.colour = (
            INK_red
            if s.every_card[CARD_clubK].design.suit == FAMILY_heart
            or s.every_card[CARD_clubK].design.suit == FAMILY_diamond
            else INK_black
        )


def rule_column_nth(s, n):
    position = n
    if position <= 0:
        return s.turned
    if position <= 1:
        return s.column1
    if position <= 2:
        return s.column2
    if position <= 3:
        return s.column3
    if position <= 4:
        return s.column4
    if position <= 5:
        return s.column5
    if position <= 6:
        return s.column6
    return s.column7


def rule_column(s, n):
    take_step(s, "rule_column#1")
    return rule_column_nth(s, n)


def rule_under_nth(s, n):
    position = n
    if position <= 0:
        return s.waste
    if position <= 1:
        return s.under1
    if position <= 2:
        return s.under2
    if position <= 3:
        return s.under3
    if position <= 4:
        return s.under4
    if position <= 5:
        return s.under5
    if position <= 6:
        return s.under6
    return s.under7


def rule_under(s, n):
    take_step(s, "rule_under#1")
    return rule_under_nth(s, n)


def rule_pileOf_nth(s, c):
    position = present(c, "rule_pileOf_nth#1").design.suit
    if position <= 0:
        return s.spades
    if position <= 1:
        return s.hearts
    if position <= 2:
        return s.diamonds
    return s.clubs


def rule_pileOf(s, c):
    take_step(s, "rule_pileOf#1")
    return rule_pileOf_nth(s, c)


def rule_home(s):
    take_step(s, "rule_home#1")
    return checked(
        checked(
            checked(len(s.spades) + len(s.hearts), "rule_home#2") + len(s.diamonds),
            "rule_home#3",
        )
        + len(s.clubs),
        "rule_home#4",
    )


def rule_last(s, cards):
    take_step(s, "rule_last#1")
    return piece_at(cards, checked(len(cards) - 1, "rule_last#2"), "rule_last#3")


def rule_fits(s, c, from_, p):
    take_step(s, "rule_fits#1")
    if p is s.every_place[PLACE_foundation]:
        return present(c, "rule_fits#2").design.rank == checked(
            len(rule_pileOf(s, c)) + 1, "rule_fits#3"
        ) and c is rule_last(s, rule_column(s, from_))
    onto = rule_column(s, present(p, "rule_fits#4").design.number)
    if len(onto) == 0:
        return present(c, "rule_fits#5").design.rank == 13
    return (
        present(c, "rule_fits#6").design.rank
        == checked(
            present(rule_last(s, onto), "rule_fits#7").design.rank - 1, "rule_fits#8"
        )
        and present(c, "rule_fits#9").design.colour
        != present(rule_last(s, onto), "rule_fits#10").design.colour
    )


def rule_carry(s, c, from_, p):
    take_step(s, "rule_carry#1")
    onto = (
        rule_pileOf(s, c)
        if p is s.every_place[PLACE_foundation]
        else rule_column(s, present(p, "rule_carry#2").design.number)
    )
    zone = rule_column(s, from_)
    for x in list(zone):
        take_step(s, "rule_carry#3")
        if lies_in(x, zone) and x.design.rank <= present(c, "rule_carry#4").design.rank:
            move_piece(x, onto, False, "rule_carry#5")
    rule_uncover(s, rule_under(s, from_), rule_column(s, from_))
    s.moves = checked(s.moves + 1, "rule_carry#6")


def rule_uncover(s, down, up):
    take_step(s, "rule_uncover#1")
    if len(up) == 0 and len(down) > 0:
        move_piece(rule_last(s, down), up, False, "rule_uncover#2")


def sees_card(s, zone, seat):
    if zone is s.stock:
        return False
    if zone is s.waste:
        return False
    if zone is s.under1:
        return False
    if zone is s.under2:
        return False
    if zone is s.under3:
        return False
    if zone is s.under4:
        return False
    if zone is s.under5:
        return False
    if zone is s.under6:
        return False
    if zone is s.under7:
        return False
    return True


def rule_gain_look(s, from_):
    zone = rule_column(s, from_)
    if s.scoring and not sees_card(s, zone, 0):
        raise Fault("hiddenZone", "rule_gain_look#1")
    return zone


def rule_gain(s, c, from_, p):
    take_step(s, "rule_gain#1")
    if p is s.every_place[PLACE_foundation]:
        return 20
    if from_ == 0:
        return 5
    if c is not piece_at(rule_gain_look(s, from_), 0, "rule_gain#2"):
        return -1
    if len(rule_under(s, from_)) > 0:
        return checked(30 + len(rule_under(s, from_)), "rule_gain#3")
    return -1 if present(c, "rule_gain#4").design.rank == 13 else 10


def rule_clearTable(s):
    take_step(s, "rule_clearTable#1")
    for p in s.every_place:
        take_step(s, "rule_clearTable#2")
        move_zone(rule_column(s, p.design.number), s.stock, False)
        move_zone(rule_under(s, p.design.number), s.stock, False)


def rule_put_first(s, design):
    for c in s.stock:
        if same_design(c, design):
            return c
    return None


def rule_put(s, design, cards):
    take_step(s, "rule_put#1")
    move_piece(rule_put_first(s, design), cards, False, "rule_put#2")


def text_card(s, self_):
    take_step(s, "text_card#1")
    return title_of(self_)


def text_place(s, self_):
    take_step(s, "text_place#1")
    return "Put it here."


def state_klondike(s):
    s.pass_ = 1
    s.moves = 0
    s.resigned = False


def setup_klondike(s):
    copy_zone(s, s.every_card, s.stock, False, "setup_klondike#1")
    s.dice[STREAM_FIGHT].shuffle(s.stock)
    for p in s.every_place:
        take_step(s, "setup_klondike#2")
        if p is not s.every_place[PLACE_foundation]:
            for _ in range(p.design.number):
                take_step(s, "setup_klondike#3")
                move_piece(
                    piece_at(s.stock, 0, "setup_klondike#4"),
                    rule_under(s, p.design.number),
                    False,
                    "setup_klondike#5",
                )
            rule_uncover(
                s, rule_under(s, p.design.number), rule_column(s, p.design.number)
            )


def refuse_turn(s):
    if len(s.stock) <= 0:
        return REASON_notOffered
    return NO_REASON


def command_turn(s):
    reason = refuse_turn(s)
    if reason != NO_REASON:
        return reason
    move_zone(s.turned, s.waste, False)
    for _ in range(min(s.params.cardsTurned, len(s.stock))):
        take_step(s, "command_turn#1")
        move_piece(
            piece_at(s.stock, 0, "command_turn#2"), s.waste, False, "command_turn#3"
        )
    rule_uncover(s, s.waste, s.turned)
    return NO_REASON


def refuse_redeal(s):
    if not (len(s.stock) == 0 and len(s.turned) > 0):
        return REASON_notOffered
    if s.pass_ >= s.params.passes:
        return REASON_lastPass
    return NO_REASON


def command_redeal(s):
    reason = refuse_redeal(s)
    if reason != NO_REASON:
        return reason
    s.pass_ = checked(s.pass_ + 1, "command_redeal#1")
    move_zone(s.waste, s.stock, False)
    move_zone(s.turned, s.stock, False)
    return NO_REASON


def refuse_resign(s):
    if len(s.stock) != 0:
        return REASON_notOffered
    return NO_REASON


def command_resign(s):
    reason = refuse_resign(s)
    if reason != NO_REASON:
        return reason
    s.resigned = True
    return NO_REASON


def refuse_take(s, c, p):
    if not rule_fits(s, c, 0, p):
        return REASON_notOffered
    return NO_REASON


def command_take(s, c_index, p_index):
    if c_index >= len(s.turned):
        return REASON_badIndex
    c = s.turned[c_index]
    if p_index >= len(s.every_place):
        return REASON_badIndex
    p = s.every_place[p_index]
    reason = refuse_take(s, c, p)
    if reason != NO_REASON:
        return reason
    rule_carry(s, c, 0, p)
    return NO_REASON


def refuse_one(s, c, p):
    if not rule_fits(s, c, 1, p):
        return REASON_notOffered
    return NO_REASON


def command_one(s, c_index, p_index):
    if c_index >= len(s.column1):
        return REASON_badIndex
    c = s.column1[c_index]
    if p_index >= len(s.every_place):
        return REASON_badIndex
    p = s.every_place[p_index]
    reason = refuse_one(s, c, p)
    if reason != NO_REASON:
        return reason
    rule_carry(s, c, 1, p)
    return NO_REASON


def refuse_two(s, c, p):
    if not rule_fits(s, c, 2, p):
        return REASON_notOffered
    return NO_REASON


def command_two(s, c_index, p_index):
    if c_index >= len(s.column2):
        return REASON_badIndex
    c = s.column2[c_index]
    if p_index >= len(s.every_place):
        return REASON_badIndex
    p = s.every_place[p_index]
    reason = refuse_two(s, c, p)
    if reason != NO_REASON:
        return reason
    rule_carry(s, c, 2, p)
    return NO_REASON


def refuse_three(s, c, p):
    if not rule_fits(s, c, 3, p):
        return REASON_notOffered
    return NO_REASON


def command_three(s, c_index, p_index):
    if c_index >= len(s.column3):
        return REASON_badIndex
    c = s.column3[c_index]
    if p_index >= len(s.every_place):
        return REASON_badIndex
    p = s.every_place[p_index]
    reason = refuse_three(s, c, p)
    if reason != NO_REASON:
        return reason
    rule_carry(s, c, 3, p)
    return NO_REASON


def refuse_four(s, c, p):
    if not rule_fits(s, c, 4, p):
        return REASON_notOffered
    return NO_REASON


def command_four(s, c_index, p_index):
    if c_index >= len(s.column4):
        return REASON_badIndex
    c = s.column4[c_index]
    if p_index >= len(s.every_place):
        return REASON_badIndex
    p = s.every_place[p_index]
    reason = refuse_four(s, c, p)
    if reason != NO_REASON:
        return reason
    rule_carry(s, c, 4, p)
    return NO_REASON


def refuse_five(s, c, p):
    if not rule_fits(s, c, 5, p):
        return REASON_notOffered
    return NO_REASON


def command_five(s, c_index, p_index):
    if c_index >= len(s.column5):
        return REASON_badIndex
    c = s.column5[c_index]
    if p_index >= len(s.every_place):
        return REASON_badIndex
    p = s.every_place[p_index]
    reason = refuse_five(s, c, p)
    if reason != NO_REASON:
        return reason
    rule_carry(s, c, 5, p)
    return NO_REASON


def refuse_six(s, c, p):
    if not rule_fits(s, c, 6, p):
        return REASON_notOffered
    return NO_REASON


def command_six(s, c_index, p_index):
    if c_index >= len(s.column6):
        return REASON_badIndex
    c = s.column6[c_index]
    if p_index >= len(s.every_place):
        return REASON_badIndex
    p = s.every_place[p_index]
    reason = refuse_six(s, c, p)
    if reason != NO_REASON:
        return reason
    rule_carry(s, c, 6, p)
    return NO_REASON


def refuse_seven(s, c, p):
    if not rule_fits(s, c, 7, p):
        return REASON_notOffered
    return NO_REASON


def command_seven(s, c_index, p_index):
    if c_index >= len(s.column7):
        return REASON_badIndex
    c = s.column7[c_index]
    if p_index >= len(s.every_place):
        return REASON_badIndex
    p = s.every_place[p_index]
    reason = refuse_seven(s, c, p)
    if reason != NO_REASON:
        return reason
    rule_carry(s, c, 7, p)
    return NO_REASON


def judge(s):
    if rule_home(s) == 52:
        s.won = True
        s.ended = True
    elif s.resigned or s.moves >= s.params.moveLimit:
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
    state_klondike(s)
    s.fights = 1
    begin_fight(s)
    if s.ended:
        go_on(s)


def concede(s):
    s.won = False
    s.ended = True
    return NO_REASON


def attempt(s, order, index0, index1):
    if order == ORDER_turn:
        return command_turn(s)
    elif order == ORDER_redeal:
        return command_redeal(s)
    elif order == ORDER_resign:
        return command_resign(s)
    elif order == ORDER_take:
        return command_take(s, index0, index1)
    elif order == ORDER_one:
        return command_one(s, index0, index1)
    elif order == ORDER_two:
        return command_two(s, index0, index1)
    elif order == ORDER_three:
        return command_three(s, index0, index1)
    elif order == ORDER_four:
        return command_four(s, index0, index1)
    elif order == ORDER_five:
        return command_five(s, index0, index1)
    elif order == ORDER_six:
        return command_six(s, index0, index1)
    elif order == ORDER_seven:
        return command_seven(s, index0, index1)
    elif order == ORDER_MALFORMED:
        return REASON_badIndex
    elif order == ORDER_CONCEDE:
        return concede(s)
    else:
        return REASON_unknownCommand


def dispatch(s, order, index0, index1):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        raise Fault("limit", "dispatch#1")
    s.commands += 1
    s.steps = 0
    fighting = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting else STREAM_WORLD
    reason = attempt(s, order, index0, index1)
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
        and s.fights <= 10000
        and s.encounter == max(0, s.fights - 1)
        and (s.phase != PHASE_FIGHT or s.fights > 0 and not s.ended)
        and (s.phase != PHASE_SCENE or False)
    )


def score_digger_turn(s):
    return 1


def score_digger_redeal(s):
    return 1


def score_digger_resign(s):
    return 0


def score_digger_take(s, c_index, p_index):
    c = s.turned[c_index]
    p = s.every_place[p_index]
    return rule_gain(s, c, 0, p)


def score_digger_one(s, c_index, p_index):
    c = s.column1[c_index]
    p = s.every_place[p_index]
    return rule_gain(s, c, 1, p)


def score_digger_two(s, c_index, p_index):
    c = s.column2[c_index]
    p = s.every_place[p_index]
    return rule_gain(s, c, 2, p)


def score_digger_three(s, c_index, p_index):
    c = s.column3[c_index]
    p = s.every_place[p_index]
    return rule_gain(s, c, 3, p)


def score_digger_four(s, c_index, p_index):
    c = s.column4[c_index]
    p = s.every_place[p_index]
    return rule_gain(s, c, 4, p)


def score_digger_five(s, c_index, p_index):
    c = s.column5[c_index]
    p = s.every_place[p_index]
    return rule_gain(s, c, 5, p)


def score_digger_six(s, c_index, p_index):
    c = s.column6[c_index]
    p = s.every_place[p_index]
    return rule_gain(s, c, 6, p)


def score_digger_seven(s, c_index, p_index):
    c = s.column7[c_index]
    p = s.every_place[p_index]
    return rule_gain(s, c, 7, p)


def scores_digger(s, order, index0, index1):
    if order == ORDER_turn:
        return score_digger_turn(s)
    elif order == ORDER_redeal:
        return score_digger_redeal(s)
    elif order == ORDER_resign:
        return score_digger_resign(s)
    elif order == ORDER_take:
        return score_digger_take(s, index0, index1)
    elif order == ORDER_one:
        return score_digger_one(s, index0, index1)
    elif order == ORDER_two:
        return score_digger_two(s, index0, index1)
    elif order == ORDER_three:
        return score_digger_three(s, index0, index1)
    elif order == ORDER_four:
        return score_digger_four(s, index0, index1)
    elif order == ORDER_five:
        return score_digger_five(s, index0, index1)
    elif order == ORDER_six:
        return score_digger_six(s, index0, index1)
    elif order == ORDER_seven:
        return score_digger_seven(s, index0, index1)
    else:
        return 0


def policy_digger(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    s.stream = STREAM_POLICY
    s.scoring = True
    best = 0
    record = 0
    for position in range(count):
        s.steps = 0
        start_ = position * 3
        score = scores_digger(
            s, s.options[start_], s.options[start_ + 1], s.options[start_ + 2]
        )
        if position == 0 or score > record:
            best = position
            record = score
    start_2 = best * 3
    s.order = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.index1 = s.options[start_2 + 2]
    s.scoring = False


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    start_ = s.dice[STREAM_POLICY].below(count) * 3
    s.order = s.options[start_]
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
    rule_put(s, s.every_card[CARD_club2], s.under1)
    rule_put(s, s.every_card[CARD_heart9], s.column1)
    rule_put(s, s.every_card[CARD_spade8], s.column1)
    rule_put(s, s.every_card[CARD_club10], s.column2)


def given_coloursMustAlternate(s):
    rule_clearTable(s)
    rule_put(s, s.every_card[CARD_spade9], s.column1)
    rule_put(s, s.every_card[CARD_club10], s.column2)


def given_onlyAKingFillsAGap(s):
    rule_clearTable(s)
    rule_put(s, s.every_card[CARD_heartQ], s.column1)
    rule_put(s, s.every_card[CARD_clubK], s.column2)


def given_aCoveredCardCannotGoHome(s):
    rule_clearTable(s)
    rule_put(s, s.every_card[CARD_heartA], s.hearts)
    rule_put(s, s.every_card[CARD_heart2], s.column1)
    rule_put(s, s.every_card[CARD_spadeA], s.column1)


def begin_fight(s):
    retire_zone(s, s.stock)
    retire_zone(s, s.waste)
    retire_zone(s, s.turned)
    retire_zone(s, s.spades)
    retire_zone(s, s.hearts)
    retire_zone(s, s.diamonds)
    retire_zone(s, s.clubs)
    retire_zone(s, s.under1)
    retire_zone(s, s.column1)
    retire_zone(s, s.under2)
    retire_zone(s, s.column2)
    retire_zone(s, s.under3)
    retire_zone(s, s.column3)
    retire_zone(s, s.under4)
    retire_zone(s, s.column4)
    retire_zone(s, s.under5)
    retire_zone(s, s.column5)
    retire_zone(s, s.under6)
    retire_zone(s, s.column6)
    retire_zone(s, s.under7)
    retire_zone(s, s.column7)
    s.phase = PHASE_FIGHT
    s.won = False
    s.ended = False
    s.dice[STREAM_FIGHT].reseed(s.seed, s.encounter + 2)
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
        s.options.append(ORDER_turn)
        s.options.append(0)
        s.options.append(0)
    s.steps = 0
    if refuse_redeal(s) == NO_REASON:
        s.options.append(ORDER_redeal)
        s.options.append(0)
        s.options.append(0)
    s.steps = 0
    if refuse_resign(s) == NO_REASON:
        s.options.append(ORDER_resign)
        s.options.append(0)
        s.options.append(0)
    for c_index in range(len(s.turned)):
        c = s.turned[c_index]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#1")
        for p_index in range(len(s.every_place)):
            p = s.every_place[p_index]
            s.steps = 0
            if refuse_take(s, c, p) == NO_REASON:
                s.options.append(ORDER_take)
                s.options.append(c_index)
                s.options.append(p_index)
    for c_index_2 in range(len(s.column1)):
        c_2 = s.column1[c_index_2]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#2")
        for p_index_2 in range(len(s.every_place)):
            p_2 = s.every_place[p_index_2]
            s.steps = 0
            if refuse_one(s, c_2, p_2) == NO_REASON:
                s.options.append(ORDER_one)
                s.options.append(c_index_2)
                s.options.append(p_index_2)
    for c_index_3 in range(len(s.column2)):
        c_3 = s.column2[c_index_3]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#3")
        for p_index_3 in range(len(s.every_place)):
            p_3 = s.every_place[p_index_3]
            s.steps = 0
            if refuse_two(s, c_3, p_3) == NO_REASON:
                s.options.append(ORDER_two)
                s.options.append(c_index_3)
                s.options.append(p_index_3)
    for c_index_4 in range(len(s.column3)):
        c_4 = s.column3[c_index_4]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#4")
        for p_index_4 in range(len(s.every_place)):
            p_4 = s.every_place[p_index_4]
            s.steps = 0
            if refuse_three(s, c_4, p_4) == NO_REASON:
                s.options.append(ORDER_three)
                s.options.append(c_index_4)
                s.options.append(p_index_4)
    for c_index_5 in range(len(s.column4)):
        c_5 = s.column4[c_index_5]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#5")
        for p_index_5 in range(len(s.every_place)):
            p_5 = s.every_place[p_index_5]
            s.steps = 0
            if refuse_four(s, c_5, p_5) == NO_REASON:
                s.options.append(ORDER_four)
                s.options.append(c_index_5)
                s.options.append(p_index_5)
    for c_index_6 in range(len(s.column5)):
        c_6 = s.column5[c_index_6]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#6")
        for p_index_6 in range(len(s.every_place)):
            p_6 = s.every_place[p_index_6]
            s.steps = 0
            if refuse_five(s, c_6, p_6) == NO_REASON:
                s.options.append(ORDER_five)
                s.options.append(c_index_6)
                s.options.append(p_index_6)
    for c_index_7 in range(len(s.column6)):
        c_7 = s.column6[c_index_7]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#7")
        for p_index_7 in range(len(s.every_place)):
            p_7 = s.every_place[p_index_7]
            s.steps = 0
            if refuse_six(s, c_7, p_7) == NO_REASON:
                s.options.append(ORDER_six)
                s.options.append(c_index_7)
                s.options.append(p_index_7)
    for c_index_8 in range(len(s.column7)):
        c_8 = s.column7[c_index_8]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#8")
        for p_index_8 in range(len(s.every_place)):
            p_8 = s.every_place[p_index_8]
            s.steps = 0
            if refuse_seven(s, c_8, p_8) == NO_REASON:
                s.options.append(ORDER_seven)
                s.options.append(c_index_8)
                s.options.append(p_index_8)


def list_legal(s):
    s.steps = 0
    s.options = []
    if s.phase == PHASE_FIGHT:
        legal_commands(s)


def run_loop(s, loop):
    return None


def expect_theDeal_all(s):
    for p in s.every_place:
        if p is not s.every_place[PLACE_foundation]:
            if not (
                len(rule_under(s, p.design.number))
                == checked(p.design.number - 1, "expect_theDeal_all#1")
                and len(rule_column(s, p.design.number)) == 1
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
        len(s.column2) == 3
        and same_design(
            piece_at(s.column2, 2, "expect_aRunMovesWholeAndUncoversACard#1"),
            s.every_card[CARD_spade8],
        )
        and same_design(
            piece_at(s.column1, 0, "expect_aRunMovesWholeAndUncoversACard#2"),
            s.every_card[CARD_club2],
        )
        and len(s.under1) == 0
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
        and same_design(
            piece_at(s.column3, 0, "expect_onlyAKingFillsAGap#1"),
            s.every_card[CARD_clubK],
        )
    )
    return results


def expect_aCoveredCardCannotGoHome(s):
    results = []
    s.steps = 0
    results.append(s.rejects == 1 and len(s.hearts) == 2 and len(s.spades) == 1)
    return results


def expect_theStockRunsOut(s):
    results = []
    s.steps = 0
    results.append(s.pass_ == 2 and s.rejects == 1 and len(s.waste) == 23)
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
    return {"marks": marks, "rows": rows}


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
            dispatch(s, s.order, s.index0, s.index1)
        sample_patience(s)


def plan_study(s, study):
    if study == STUDY_patience:
        return plan_patience(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_patience:
        study_patience(s, first, last)


def sample_study(s, study):
    if study == STUDY_patience:
        sample_patience(s)


def make_digest(s):
    s.steps = 0
    return {
        "clubs": design_names(s.clubs),
        "column1": design_names(s.column1),
        "column2": design_names(s.column2),
        "column3": design_names(s.column3),
        "column4": design_names(s.column4),
        "column5": design_names(s.column5),
        "column6": design_names(s.column6),
        "column7": design_names(s.column7),
        "diamonds": design_names(s.diamonds),
        "hearts": design_names(s.hearts),
        "moves": s.moves,
        "pass": s.pass_,
        "resigned": s.resigned,
        "spades": design_names(s.spades),
        "stock": design_names(s.stock),
        "turned": design_names(s.turned),
        "under1": design_names(s.under1),
        "under2": design_names(s.under2),
        "under3": design_names(s.under3),
        "under4": design_names(s.under4),
        "under5": design_names(s.under5),
        "under6": design_names(s.under6),
        "under7": design_names(s.under7),
        "waste": design_names(s.waste),
        "won": s.won,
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
            "colour": NAMES["enum ink"][piece.design.colour],
            "rank": piece.design.rank,
            "suit": NAMES["enum family"][piece.design.suit],
        },
        "fields": {},
    }


def zone_label_card(s, zone):
    if zone is s.stock:
        return "stock"
    if zone is s.waste:
        return "waste"
    if zone is s.turned:
        return "turned"
    if zone is s.spades:
        return "spades"
    if zone is s.hearts:
        return "hearts"
    if zone is s.diamonds:
        return "diamonds"
    if zone is s.clubs:
        return "clubs"
    if zone is s.under1:
        return "under1"
    if zone is s.column1:
        return "column1"
    if zone is s.under2:
        return "under2"
    if zone is s.column2:
        return "column2"
    if zone is s.under3:
        return "under3"
    if zone is s.column3:
        return "column3"
    if zone is s.under4:
        return "under4"
    if zone is s.column4:
        return "column4"
    if zone is s.under5:
        return "under5"
    if zone is s.column5:
        return "column5"
    if zone is s.under6:
        return "under6"
    if zone is s.column6:
        return "column6"
    if zone is s.under7:
        return "under7"
    if zone is s.column7:
        return "column7"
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


def show_piece_place(s, piece):
    if piece is None:
        return None
    s.steps = 0
    return {
        "kind": "place",
        "design": design_name(piece),
        "title": title_of(piece),
        "text": text_place(s, piece),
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
                "command": ORDER_turn,
                "name": "turn",
                "label": "Turn the stock",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason],
                "message": None,
            }
        )
    s.steps = 0
    reason_2 = refuse_redeal(s)
    if reason_2 != REASON_notOffered:
        message = None
        s.steps = 0
        if not (s.pass_ < s.params.passes):
            message = "That was the last pass"
        options.append(
            {
                "command": ORDER_redeal,
                "name": "redeal",
                "label": "Turn the waste over",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason_2],
                "message": message,
            }
        )
    s.steps = 0
    reason_3 = refuse_resign(s)
    if reason_3 != REASON_notOffered:
        options.append(
            {
                "command": ORDER_resign,
                "name": "resign",
                "label": "Give up",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason_3],
                "message": None,
            }
        )
    for c_index in range(len(s.turned)):
        c = s.turned[c_index]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#1")
        for p_index in range(len(s.every_place)):
            p = s.every_place[p_index]
            s.steps = 0
            reason_4 = refuse_take(s, c, p)
            if reason_4 != REASON_notOffered:
                options.append(
                    {
                        "command": ORDER_take,
                        "name": "take",
                        "label": title_of(c) + " to " + title_of(p),
                        "args": [
                            {
                                "zone": zone_label_card(s, s.turned),
                                "index": c_index,
                                "piece": show_piece_card(s, c),
                            },
                            {
                                "zone": zone_label_place(s, s.every_place),
                                "index": p_index,
                                "piece": show_piece_place(s, p),
                            },
                        ],
                        "indices": [c_index, p_index],
                        "reason": NAMES["reason"][reason_4],
                        "message": None,
                    }
                )
    for c_index_2 in range(len(s.column1)):
        c_2 = s.column1[c_index_2]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#2")
        for p_index_2 in range(len(s.every_place)):
            p_2 = s.every_place[p_index_2]
            s.steps = 0
            reason_5 = refuse_one(s, c_2, p_2)
            if reason_5 != REASON_notOffered:
                options.append(
                    {
                        "command": ORDER_one,
                        "name": "one",
                        "label": title_of(c_2) + " to " + title_of(p_2),
                        "args": [
                            {
                                "zone": zone_label_card(s, s.column1),
                                "index": c_index_2,
                                "piece": show_piece_card(s, c_2),
                            },
                            {
                                "zone": zone_label_place(s, s.every_place),
                                "index": p_index_2,
                                "piece": show_piece_place(s, p_2),
                            },
                        ],
                        "indices": [c_index_2, p_index_2],
                        "reason": NAMES["reason"][reason_5],
                        "message": None,
                    }
                )
    for c_index_3 in range(len(s.column2)):
        c_3 = s.column2[c_index_3]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#3")
        for p_index_3 in range(len(s.every_place)):
            p_3 = s.every_place[p_index_3]
            s.steps = 0
            reason_6 = refuse_two(s, c_3, p_3)
            if reason_6 != REASON_notOffered:
                options.append(
                    {
                        "command": ORDER_two,
                        "name": "two",
                        "label": title_of(c_3) + " to " + title_of(p_3),
                        "args": [
                            {
                                "zone": zone_label_card(s, s.column2),
                                "index": c_index_3,
                                "piece": show_piece_card(s, c_3),
                            },
                            {
                                "zone": zone_label_place(s, s.every_place),
                                "index": p_index_3,
                                "piece": show_piece_place(s, p_3),
                            },
                        ],
                        "indices": [c_index_3, p_index_3],
                        "reason": NAMES["reason"][reason_6],
                        "message": None,
                    }
                )
    for c_index_4 in range(len(s.column3)):
        c_4 = s.column3[c_index_4]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#4")
        for p_index_4 in range(len(s.every_place)):
            p_4 = s.every_place[p_index_4]
            s.steps = 0
            reason_7 = refuse_three(s, c_4, p_4)
            if reason_7 != REASON_notOffered:
                options.append(
                    {
                        "command": ORDER_three,
                        "name": "three",
                        "label": title_of(c_4) + " to " + title_of(p_4),
                        "args": [
                            {
                                "zone": zone_label_card(s, s.column3),
                                "index": c_index_4,
                                "piece": show_piece_card(s, c_4),
                            },
                            {
                                "zone": zone_label_place(s, s.every_place),
                                "index": p_index_4,
                                "piece": show_piece_place(s, p_4),
                            },
                        ],
                        "indices": [c_index_4, p_index_4],
                        "reason": NAMES["reason"][reason_7],
                        "message": None,
                    }
                )
    for c_index_5 in range(len(s.column4)):
        c_5 = s.column4[c_index_5]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#5")
        for p_index_5 in range(len(s.every_place)):
            p_5 = s.every_place[p_index_5]
            s.steps = 0
            reason_8 = refuse_four(s, c_5, p_5)
            if reason_8 != REASON_notOffered:
                options.append(
                    {
                        "command": ORDER_four,
                        "name": "four",
                        "label": title_of(c_5) + " to " + title_of(p_5),
                        "args": [
                            {
                                "zone": zone_label_card(s, s.column4),
                                "index": c_index_5,
                                "piece": show_piece_card(s, c_5),
                            },
                            {
                                "zone": zone_label_place(s, s.every_place),
                                "index": p_index_5,
                                "piece": show_piece_place(s, p_5),
                            },
                        ],
                        "indices": [c_index_5, p_index_5],
                        "reason": NAMES["reason"][reason_8],
                        "message": None,
                    }
                )
    for c_index_6 in range(len(s.column5)):
        c_6 = s.column5[c_index_6]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#6")
        for p_index_6 in range(len(s.every_place)):
            p_6 = s.every_place[p_index_6]
            s.steps = 0
            reason_9 = refuse_five(s, c_6, p_6)
            if reason_9 != REASON_notOffered:
                options.append(
                    {
                        "command": ORDER_five,
                        "name": "five",
                        "label": title_of(c_6) + " to " + title_of(p_6),
                        "args": [
                            {
                                "zone": zone_label_card(s, s.column5),
                                "index": c_index_6,
                                "piece": show_piece_card(s, c_6),
                            },
                            {
                                "zone": zone_label_place(s, s.every_place),
                                "index": p_index_6,
                                "piece": show_piece_place(s, p_6),
                            },
                        ],
                        "indices": [c_index_6, p_index_6],
                        "reason": NAMES["reason"][reason_9],
                        "message": None,
                    }
                )
    for c_index_7 in range(len(s.column6)):
        c_7 = s.column6[c_index_7]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#7")
        for p_index_7 in range(len(s.every_place)):
            p_7 = s.every_place[p_index_7]
            s.steps = 0
            reason_10 = refuse_six(s, c_7, p_7)
            if reason_10 != REASON_notOffered:
                options.append(
                    {
                        "command": ORDER_six,
                        "name": "six",
                        "label": title_of(c_7) + " to " + title_of(p_7),
                        "args": [
                            {
                                "zone": zone_label_card(s, s.column6),
                                "index": c_index_7,
                                "piece": show_piece_card(s, c_7),
                            },
                            {
                                "zone": zone_label_place(s, s.every_place),
                                "index": p_index_7,
                                "piece": show_piece_place(s, p_7),
                            },
                        ],
                        "indices": [c_index_7, p_index_7],
                        "reason": NAMES["reason"][reason_10],
                        "message": None,
                    }
                )
    for c_index_8 in range(len(s.column7)):
        c_8 = s.column7[c_index_8]
        candidates += len(s.every_place)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#8")
        for p_index_8 in range(len(s.every_place)):
            p_8 = s.every_place[p_index_8]
            s.steps = 0
            reason_11 = refuse_seven(s, c_8, p_8)
            if reason_11 != REASON_notOffered:
                options.append(
                    {
                        "command": ORDER_seven,
                        "name": "seven",
                        "label": title_of(c_8) + " to " + title_of(p_8),
                        "args": [
                            {
                                "zone": zone_label_card(s, s.column7),
                                "index": c_index_8,
                                "piece": show_piece_card(s, c_8),
                            },
                            {
                                "zone": zone_label_place(s, s.every_place),
                                "index": p_index_8,
                                "piece": show_piece_place(s, p_8),
                            },
                        ],
                        "indices": [c_index_8, p_index_8],
                        "reason": NAMES["reason"][reason_11],
                        "message": None,
                    }
                )


def make_view(s, seat):
    values = []
    pieces = []
    zones = []
    options = []
    s.steps = 0
    values.append({"name": "cardsHome", "value": rule_home(s), "maximum": 52})
    values.append({"name": "pass", "value": s.pass_, "maximum": s.params.passes})
    values.append({"name": "moves", "value": s.moves, "maximum": None})
    zones.append(show_zone_card(s, s.spades, seat))
    zones.append(show_zone_card(s, s.hearts, seat))
    zones.append(show_zone_card(s, s.diamonds, seat))
    zones.append(show_zone_card(s, s.clubs, seat))
    zones.append(show_zone_card(s, s.stock, seat))
    zones.append(show_zone_card(s, s.turned, seat))
    zones.append(show_zone_card(s, s.under1, seat))
    zones.append(show_zone_card(s, s.column1, seat))
    zones.append(show_zone_card(s, s.under2, seat))
    zones.append(show_zone_card(s, s.column2, seat))
    zones.append(show_zone_card(s, s.under3, seat))
    zones.append(show_zone_card(s, s.column3, seat))
    zones.append(show_zone_card(s, s.under4, seat))
    zones.append(show_zone_card(s, s.column4, seat))
    zones.append(show_zone_card(s, s.under5, seat))
    zones.append(show_zone_card(s, s.column5, seat))
    zones.append(show_zone_card(s, s.under6, seat))
    zones.append(show_zone_card(s, s.column6, seat))
    zones.append(show_zone_card(s, s.under7, seat))
    zones.append(show_zone_card(s, s.column7, seat))
    s.steps = 0
    list_legal(s)
    if s.phase == PHASE_FIGHT:
        show_commands(s, options)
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
    s.index0 = 0
    s.index1 = 0
    s.pass_ = 0
    s.moves = 0
    s.resigned = False
    s.options = []


# The state.


class Params:
    __slots__ = ["pinned", "cardsTurned", "passes", "moveLimit"]


class Design_card:
    __slots__ = ["index", "name", "title", "colour", "rank", "suit"]


class Piece_card:
    __slots__ = ["design", "zone"]

    def clone(self, zone):
        piece = Piece_card()
        piece.design = self.design
        piece.zone = zone
        return piece


class Design_place:
    __slots__ = ["index", "name", "title", "number"]


class Piece_place:
    __slots__ = ["design", "zone"]

    def clone(self, zone):
        piece = Piece_place()
        piece.design = self.design
        piece.zone = zone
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
        "index1",
        "pass_",
        "moves",
        "resigned",
        "options",
        "stock",
        "waste",
        "turned",
        "spades",
        "hearts",
        "diamonds",
        "clubs",
        "under1",
        "column1",
        "under2",
        "column2",
        "under3",
        "column3",
        "under4",
        "column4",
        "under5",
        "column5",
        "under6",
        "column6",
        "under7",
        "column7",
        "every_card",
        "every_place",
    ]


# fmt: off
CARD_spadeA = 0
CARD_spade2 = 1
CARD_spade3 = 2
CARD_spade4 = 3
CARD_spade5 = 4
CARD_spade6 = 5
CARD_spade7 = 6
CARD_spade8 = 7
CARD_spade9 = 8
CARD_spade10 = 9
CARD_spadeJ = 10
CARD_spadeQ = 11
CARD_spadeK = 12
CARD_heartA = 13
CARD_heart2 = 14
CARD_heart3 = 15
CARD_heart4 = 16
CARD_heart5 = 17
CARD_heart6 = 18
CARD_heart7 = 19
CARD_heart8 = 20
CARD_heart9 = 21
CARD_heart10 = 22
CARD_heartJ = 23
CARD_heartQ = 24
CARD_heartK = 25
CARD_diamondA = 26
CARD_diamond2 = 27
CARD_diamond3 = 28
CARD_diamond4 = 29
CARD_diamond5 = 30
CARD_diamond6 = 31
CARD_diamond7 = 32
CARD_diamond8 = 33
CARD_diamond9 = 34
CARD_diamond10 = 35
CARD_diamondJ = 36
CARD_diamondQ = 37
CARD_diamondK = 38
CARD_clubA = 39
CARD_club2 = 40
CARD_club3 = 41
CARD_club4 = 42
CARD_club5 = 43
CARD_club6 = 44
CARD_club7 = 45
CARD_club8 = 46
CARD_club9 = 47
CARD_club10 = 48
CARD_clubJ = 49
CARD_clubQ = 50
CARD_clubK = 51
ENTRY_klondike = 0
FAMILY_heart = 1
FAMILY_diamond = 2
INK_red = 0
INK_black = 1
NO_REASON = 0
NO_TEST = 0
ORDER_NOTHING = 0
ORDER_MALFORMED = 2
ORDER_CONCEDE = 3
ORDER_turn = 4
ORDER_redeal = 5
ORDER_resign = 6
ORDER_take = 7
ORDER_one = 8
ORDER_two = 9
ORDER_three = 10
ORDER_four = 11
ORDER_five = 12
ORDER_six = 13
ORDER_seven = 14
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
PLACE_foundation = 0
POLICY_digger = 0
POLICY_random = 1
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_notOffered = 3
REASON_lastPass = 4
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STREAM_FLAVOUR = 3
STUDY_patience = 0
TEST_theDeal = 1
TEST_aRunMovesWholeAndUncoversACard = 2
TEST_coloursMustAlternate = 3
TEST_onlyAKingFillsAGap = 4
TEST_aCoveredCardCannotGoHome = 5
TEST_theStockRunsOut = 6

MAX_INT = 1000000000000
MAX_SEED = 4294967295
MAX_PIECES = 4096
MAX_STEPS = 100000
INDEX_CAP = 1000000000
DEFAULT_ENTRY = "klondike"
MINSTD = False
ARITY = 2
CLASSES = [
    (Design_card, Piece_card),
    (Design_place, Piece_place),
]
NAMES = {
    "phase": ["fight", "scene", "over", "blocked", "fault"],
    "reason": [None, "unknownCommand", "badIndex", "notOffered", "lastPass"],
    "entry": ["klondike"],
    "scene": [None],
    "ending": [None],
    "branch": [],
    "policy": ["digger", "random"],
    "words": [None],
    "study": ["patience"],
    "study entry": ["klondike"],
    "test": [None, "theDeal", "aRunMovesWholeAndUncoversACard", "coloursMustAlternate", "onlyAKingFillsAGap", "aCoveredCardCannotGoHome", "theStockRunsOut"],
    "loop": [],
    "seat": [],
    "enum family": ["spade", "heart", "diamond", "club"],
    "enum ink": ["red", "black"],
    "kind card": ["spadeA", "spade2", "spade3", "spade4", "spade5", "spade6", "spade7", "spade8", "spade9", "spade10", "spadeJ", "spadeQ", "spadeK", "heartA", "heart2", "heart3", "heart4", "heart5", "heart6", "heart7", "heart8", "heart9", "heart10", "heartJ", "heartQ", "heartK", "diamondA", "diamond2", "diamond3", "diamond4", "diamond5", "diamond6", "diamond7", "diamond8", "diamond9", "diamond10", "diamondJ", "diamondQ", "diamondK", "clubA", "club2", "club3", "club4", "club5", "club6", "club7", "club8", "club9", "club10", "clubJ", "clubQ", "clubK"],
    "kind place": ["foundation", "place1", "place2", "place3", "place4", "place5", "place6", "place7"],
}
# name, attribute, coding
PARAMS = [
    ["params.cardsTurned", "cardsTurned", "int"],
    ["params.passes", "passes", "int"],
    ["params.moveLimit", "moveLimit", "int"],
]
# name, attribute of `every`, whether its designs are tunable
KINDS = [
    ["card", "every_card", True],
    ["place", "every_place", True],
]
# kind, whether it is a stat, name, attribute, coding, default
MEMBERS = [
    ["card", True, "colour", "colour", "enum ink", "red"],
    ["card", True, "rank", "rank", "int", 1],
    ["card", True, "suit", "suit", "enum family", "spade"],
    ["place", True, "number", "number", "int", 0],
]
# kind, name, title
DESIGNS = [
    ["card", "spadeA", "A♠"],
    ["card", "spade2", "2♠"],
    ["card", "spade3", "3♠"],
    ["card", "spade4", "4♠"],
    ["card", "spade5", "5♠"],
    ["card", "spade6", "6♠"],
    ["card", "spade7", "7♠"],
    ["card", "spade8", "8♠"],
    ["card", "spade9", "9♠"],
    ["card", "spade10", "10♠"],
    ["card", "spadeJ", "J♠"],
    ["card", "spadeQ", "Q♠"],
    ["card", "spadeK", "K♠"],
    ["card", "heartA", "A♥"],
    ["card", "heart2", "2♥"],
    ["card", "heart3", "3♥"],
    ["card", "heart4", "4♥"],
    ["card", "heart5", "5♥"],
    ["card", "heart6", "6♥"],
    ["card", "heart7", "7♥"],
    ["card", "heart8", "8♥"],
    ["card", "heart9", "9♥"],
    ["card", "heart10", "10♥"],
    ["card", "heartJ", "J♥"],
    ["card", "heartQ", "Q♥"],
    ["card", "heartK", "K♥"],
    ["card", "diamondA", "A♦"],
    ["card", "diamond2", "2♦"],
    ["card", "diamond3", "3♦"],
    ["card", "diamond4", "4♦"],
    ["card", "diamond5", "5♦"],
    ["card", "diamond6", "6♦"],
    ["card", "diamond7", "7♦"],
    ["card", "diamond8", "8♦"],
    ["card", "diamond9", "9♦"],
    ["card", "diamond10", "10♦"],
    ["card", "diamondJ", "J♦"],
    ["card", "diamondQ", "Q♦"],
    ["card", "diamondK", "K♦"],
    ["card", "clubA", "A♣"],
    ["card", "club2", "2♣"],
    ["card", "club3", "3♣"],
    ["card", "club4", "4♣"],
    ["card", "club5", "5♣"],
    ["card", "club6", "6♣"],
    ["card", "club7", "7♣"],
    ["card", "club8", "8♣"],
    ["card", "club9", "9♣"],
    ["card", "club10", "10♣"],
    ["card", "clubJ", "J♣"],
    ["card", "clubQ", "Q♣"],
    ["card", "clubK", "K♣"],
    ["place", "foundation", "Foundation"],
    ["place", "place1", "Column 1"],
    ["place", "place2", "Column 2"],
    ["place", "place3", "Column 3"],
    ["place", "place4", "Column 4"],
    ["place", "place5", "Column 5"],
    ["place", "place6", "Column 6"],
    ["place", "place7", "Column 7"],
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
    ["index0", "int", None, None],
    ["index1", "int", None, None],
    ["pass_", "int", "state", "pass"],
    ["moves", "int", "state", "moves"],
    ["resigned", "bool", "state", "resigned"],
]
# attribute, size, whether it is a stack, names, section and key in a save
ARRAYS = [
    ["options", 3000000, True, None, None, None],
]
# attribute, kind, name in a save
ZONES = [
    ["stock", "card", "stock"],
    ["waste", "card", "waste"],
    ["turned", "card", "turned"],
    ["spades", "card", "spades"],
    ["hearts", "card", "hearts"],
    ["diamonds", "card", "diamonds"],
    ["clubs", "card", "clubs"],
    ["under1", "card", "under1"],
    ["column1", "card", "column1"],
    ["under2", "card", "under2"],
    ["column2", "card", "column2"],
    ["under3", "card", "under3"],
    ["column3", "card", "column3"],
    ["under4", "card", "under4"],
    ["column4", "card", "column4"],
    ["under5", "card", "under5"],
    ["column5", "card", "column5"],
    ["under6", "card", "under6"],
    ["column6", "card", "column6"],
    ["under7", "card", "under7"],
    ["column7", "card", "column7"],
]
# name, short name, number of indices, scene (0 in a fight)
COMMANDS = [
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["concede", None, 0, 0],
    ["turn", "t", 0, 0],
    ["redeal", "r", 0, 0],
    ["resign", None, 0, 0],
    ["take", "w", 2, 0],
    ["one", None, 2, 0],
    ["two", None, 2, 0],
    ["three", None, 2, 0],
    ["four", None, 2, 0],
    ["five", None, 2, 0],
    ["six", None, 2, 0],
    ["seven", None, 2, 0],
]
# file, site, line
SITES = {"klondike.ash": {"rule_column": 93, "rule_column#1": 93, "rule_under": 96, "rule_under#1": 96, "rule_pileOf": 99, "rule_pileOf#1": 99, "rule_pileOf_nth#1": 99, "rule_home": 101, "rule_home#1": 101, "rule_home#2": 101, "rule_home#3": 101, "rule_home#4": 101, "rule_last": 102, "rule_last#1": 102, "rule_last#2": 102, "rule_last#3": 102, "rule_fits": 104, "rule_fits#1": 104, "rule_fits#2": 105, "rule_fits#3": 105, "rule_fits#4": 106, "rule_fits#5": 107, "rule_fits#6": 108, "rule_fits#7": 108, "rule_fits#8": 108, "rule_fits#9": 108, "rule_fits#10": 108, "rule_carry": 112, "rule_carry#1": 112, "rule_carry#2": 113, "rule_carry#3": 114, "rule_carry#4": 114, "rule_carry#5": 114, "rule_carry#6": 116, "rule_uncover": 119, "rule_uncover#1": 119, "rule_uncover#2": 120, "rule_gain": 126, "rule_gain#1": 126, "rule_gain_look#1": 129, "rule_gain#2": 129, "rule_gain#3": 130, "rule_gain#4": 131, "rule_clearTable": 159, "rule_clearTable#1": 159, "rule_clearTable#2": 160, "rule_put": 162, "rule_put#1": 162, "rule_put#2": 162, "text_card": 13, "text_card#1": 13, "text_place": 15, "text_place#1": 15, "setup_klondike#1": 43, "setup_klondike#2": 45, "setup_klondike#3": 46, "setup_klondike#4": 46, "setup_klondike#5": 46, "refuse_turn": 51, "command_turn": 51, "command_turn#1": 53, "command_turn#2": 53, "command_turn#3": 53, "refuse_redeal": 56, "command_redeal": 56, "command_redeal#1": 58, "refuse_resign": 62, "command_resign": 62, "refuse_take": 64, "command_take": 64, "refuse_one": 65, "command_one": 65, "refuse_two": 66, "command_two": 66, "refuse_three": 67, "command_three": 67, "refuse_four": 68, "command_four": 68, "refuse_five": 69, "command_five": 69, "refuse_six": 70, "command_six": 70, "refuse_seven": 71, "command_seven": 71, "dispatch#1": 26, "score_digger_turn": 134, "score_digger_redeal": 134, "score_digger_resign": 134, "score_digger_take": 134, "score_digger_one": 134, "score_digger_two": 134, "score_digger_three": 134, "score_digger_four": 134, "score_digger_five": 134, "score_digger_six": 134, "score_digger_seven": 134, "given_aRunMovesWholeAndUncoversACard": 170, "given_coloursMustAlternate": 179, "given_onlyAKingFillsAGap": 185, "given_aCoveredCardCannotGoHome": 191, "legal_commands#1": 64, "legal_commands#2": 65, "legal_commands#3": 66, "legal_commands#4": 67, "legal_commands#5": 68, "legal_commands#6": 69, "legal_commands#7": 70, "legal_commands#8": 71, "expect_theDeal": 164, "expect_theDeal_all#1": 167, "expect_aRunMovesWholeAndUncoversACard": 170, "expect_aRunMovesWholeAndUncoversACard#1": 176, "expect_aRunMovesWholeAndUncoversACard#2": 176, "expect_coloursMustAlternate": 179, "expect_onlyAKingFillsAGap": 185, "expect_onlyAKingFillsAGap#1": 188, "expect_aCoveredCardCannotGoHome": 191, "expect_theStockRunsOut": 197, "plan_patience": 146, "sample_patience": 146, "show_commands#1": 64, "show_commands#2": 65, "show_commands#3": 66, "show_commands#4": 67, "show_commands#5": 68, "show_commands#6": 69, "show_commands#7": 70, "show_commands#8": 71}}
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
