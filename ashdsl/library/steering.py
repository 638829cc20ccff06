"""Dice for `explore`. A guide picks among a draw's distinct outcomes; without one, the dice are real.

It is given a number of equal outcomes or a list of weights, and gives an index.
"""

from ashdsl.builtins import MAX_OUTCOMES
from ashdsl.library.dice import chance, roll, shuffle
from ashdsl.library.knowing import note_shuffle
from ashdsl.library.prelude import *


def steer(guide: Data) -> None:
    s.guide = guide


def open_roll(dice: Dice, low: int, high: int, site: Site) -> Roll:
    """The values that a roll may still take."""
    left = Roll()
    left.low = low
    left.high = high
    if s.guide is None or high < low or high - low >= MAX_OUTCOMES:
        left.low = roll(dice, low, high, site)
        left.high = left.low
    return left


def steered_roll(dice: Dice, low: int, high: int, site: Site) -> int:
    left = open_roll(dice, low, high, site)
    return left.low if left.low == left.high else low + consult(s.guide, high - low + 1)


def happens(ways: int, of: int) -> bool:
    return ways >= of or (ways > 0 and consult(s.guide, [ways, of - ways]) == 0)


def roll_is(left: Roll, other: int, lower: Flag, equal: Flag, higher: Flag) -> bool:
    """A roll that is only compared has two outcomes, however many sides the die has."""
    sides = left.high - left.low + 1
    under = max(0, min(sides, other - left.low))
    over = max(0, min(sides, left.high - other))
    return happens(
        (under if lower else 0) + (sides - under - over if equal else 0) + (over if higher else 0), sides
    )


def is_to_roll(other: int, left: Roll, lower: Flag, equal: Flag, higher: Flag) -> bool:
    return roll_is(left, other, higher, equal, lower)


def steered_chance(dice: Dice, permille: int) -> bool:
    return chance(dice, permille) if s.guide is None else happens(permille, 1000)


def choose_weighted(weights: Data) -> int:
    return 0 if len(weights) == 1 else consult(s.guide, weights)


def steered_weighted(dice: Dice, totals: Data, site: Site) -> int:
    left = open_roll(dice, 1, int(totals[len(totals) - 1]), site)
    if left.low == left.high:
        return left.low
    distinct: Data = []
    weights: Data = []
    before = 0
    for total in totals:
        if int(total) > before:
            push(distinct, total)
            push(weights, int(total) - before)
            before = int(total)
    return int(distinct[choose_weighted(weights)])


def hold(piece: Piece) -> Piece:
    """Until the command is over, a shuffle tells it from its equals."""
    if piece is not NONE:
        piece.is_held = True
    return piece


def hold_all(like: Zone) -> bool:
    kind(like).is_held = True
    return True


def are_alike(first: Piece, second: Piece) -> bool:
    if first.is_held or second.is_held or kind(first).is_held:
        return first is second
    return first.design is second.design and same_fields(first, second)


def steered_shuffle(dice: Dice, zone: Zone) -> None:
    """Orders that differ only in which of two equal pieces lies where are one outcome."""
    if kind(zone).has_notes:
        note_shuffle(zone)
    if s.guide is None:
        shuffle(dice, zone)
        return
    # Each piece is moved to the bottom in its turn. Those yet to be moved keep their order.
    for done in range(len(zone)):
        firsts: Data = []
        lasts: Data = []
        counts: Data = []
        for index in range(len(zone) - done):
            pile = 0
            while pile < len(firsts) and not are_alike(zone[int(firsts[pile])], zone[index]):
                pile += 1
            if pile == len(firsts):
                push(firsts, index)
                push(lasts, index)
                push(counts, 0)
            lasts[pile] = index
            counts[pile] = int(counts[pile]) + 1
        push(zone, take(zone, int(lasts[choose_weighted(counts)])))
