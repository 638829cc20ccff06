"""Deals what a seat cannot know again, in a look-ahead.

A piece's face is its design and its fields. Faces change places and pieces do not, so that whatever refers
to a piece still finds one in its zone. All is first put in order, so that the truth affects no deal.
"""

from ashdsl.library.dice import draw, shuffle
from ashdsl.library.knowing import ALONE, SEEN, SHARED, is_loose, lot_of, mingle, require_notes, sees, set_lot
from ashdsl.library.prelude import *
from ashdsl.library.steering import steered_roll


def begin_forgetting(like: Zone, site: Site) -> None:
    require_notes(site)
    s.ranked = 0
    for number in range(kind(like).hidings):
        for piece in hiding(like, number):
            piece.rank = 0


def forget_place(piece: Piece, seat: int) -> None:
    """Which of the loose pieces it is, the seat cannot tell."""
    is_unseen = piece is not NONE and piece.zone is not NONE and not sees(piece.zone, seat)
    if is_unseen and is_loose(piece, seat) and piece.rank == 0:
        mingle(piece.zone, seat, SEEN)
        s.ranked += 1
        piece.rank = s.ranked


def forget_faces(like: Zone, seat: int) -> None:
    kind(like).is_jumbled = False
    for number in range(kind(like).hidings):
        sort_loose(hiding(like, number), seat)
    truncate(kind(like).places, 0)
    for number in range(kind(like).hidings):
        for piece in hiding(like, number):
            if lot_of(piece, seat) >= SHARED:
                gather_lot(like, seat, lot_of(piece, seat))
    # What the other seats have seen is no more the seat's to know.
    for number in range(kind(like).hidings):
        for each in hiding(like, number):
            for other in range(known.seats):
                set_note(each, other, 2 * ALONE + (1 if other == seat and is_loose(each, seat) else 0))


def lift_loose(zone: Zone, seat: int) -> Zone:
    spare = kind(zone).spare
    truncate(spare, 0)
    for piece in zone:
        if is_loose(piece, seat):
            push(spare, piece)
    return spare


def lay_loose(zone: Zone, seat: int) -> None:
    laid = 0
    for index in range(len(zone)):
        if is_loose(zone[index], seat):
            zone[index] = kind(zone).spare[laid]
            laid += 1


def lies_before(first: Piece, second: Piece, seat: int) -> bool:
    if first.rank != second.rank:
        return first.rank > second.rank
    if lot_of(first, seat) != lot_of(second, seat):
        return lot_of(first, seat) < lot_of(second, seat)
    return lot_of(first, seat) < SHARED and sorts_before(first, second)


def sort_loose(zone: Zone, seat: int) -> None:
    loose = lift_loose(zone, seat)
    for index in range(len(loose)):
        piece = loose[index]
        if piece.rank > 0 or lot_of(piece, seat) < SHARED:
            kind(zone).is_jumbled = True
        at = index
        while at > 0 and lies_before(piece, loose[at - 1], seat):
            loose[at] = loose[at - 1]
            at -= 1
        loose[at] = piece
    lay_loose(zone, seat)


def gather_lot(like: Zone, seat: int, lot: int) -> None:
    places = kind(like).places
    start = len(places)
    for number in range(kind(like).hidings + 1):
        for piece in hiding(like, number):
            if lot_of(piece, seat) == lot:
                set_lot(piece, seat, ALONE)
                push(places, piece)
    gap = len(places) - start
    while gap > 1:
        gap = gap // 3 + 1 if gap > 2 else 1
        for index in range(start + gap, len(places)):
            at = index
            while at - gap >= start and sorts_before(places[at], places[at - gap]):
                swap_faces(places[at], places[at - gap])
                at -= gap
    push(places, NONE)


def deal_faces(like: Zone, seat: int, site: Site) -> None:
    places = kind(like).places
    start = 0
    for end in range(len(places)):
        if places[end] is NONE:
            count = end - start
            while count > 1:
                other = (
                    steered_roll(s.world_dice, 0, count - 1, site)
                    if known.steers
                    else draw(s.world_dice, count)
                )
                count -= 1
                swap_faces(places[start + count], places[start + other])
            start = end + 1
    for number in range(kind(like).hidings if kind(like).is_jumbled else 0):
        shuffle(s.world_dice, lift_loose(hiding(like, number), seat))
        lay_loose(hiding(like, number), seat)
