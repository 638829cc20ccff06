"""What each seat knows of each piece.

A piece has a note for each seat: twice its lot, and 1 more if it is loose. The seat cannot tell the pieces of
one lot apart. Of a zone's loose pieces it knows that they are there, but not which lies where.
"""

from ashdsl.builtins import MAX_PIECES
from ashdsl.ir.abi import Phase, Seer
from ashdsl.library.prelude import *
from ashdsl.library.values import copied_rows

SEEN = 0
ALONE = 1
"""Never seen, but never mixed with another, so that the rules tell what it is."""
SHARED = 2
"""The first of the lots proper."""


def lot_of(piece: Piece, seat: int) -> int:
    return note_of(piece, seat) // 2


def is_loose(piece: Piece, seat: int) -> bool:
    return note_of(piece, seat) % 2 == 1


def set_lot(piece: Piece, seat: int, lot: int) -> None:
    set_note(piece, seat, 2 * lot + note_of(piece, seat) % 2)


def sees(zone: Zone, seat: int) -> bool:
    seer = seer_of(zone)
    return seer == Seer.ALL or seer == seat


def require_notes(site: Site) -> None:
    if s.is_forgetful:
        raise Fault("forgetful", site)


def knows(piece: Piece, seat: int, site: Site) -> bool:
    if piece is NONE or (piece.zone is not NONE and sees(piece.zone, seat)):
        return True
    if not kind(piece).has_notes:
        return piece.zone is NONE and not known.is_hasty
    require_notes(site)
    return highest_note(piece, seat) == SEEN


def highest_note(piece: Piece, seat: int) -> int:
    if seat != Seer.ALL:
        return note_of(piece, seat)
    highest = SEEN
    for each in range(known.seats):
        highest = max(highest, note_of(piece, each))
    return highest


def knows_all(zone: Zone, seat: int, site: Site) -> bool:
    if sees(zone, seat) or len(zone) == 0:
        return True
    if not kind(zone).has_notes:
        return False
    require_notes(site)
    for piece in zone:  # noqa: SIM110
        if highest_note(piece, seat) // 2 != SEEN:
            return False
    return True


def list_known(zone: Zone, seat: int, found: Zone) -> None:
    """First those whose places it knows; then the others, in an order that tells nothing."""
    truncate(found, 0)
    if kind(zone).has_notes:
        for piece in zone:
            if highest_note(piece, seat) == SEEN:
                push(found, piece)
        placed = len(found)
        for loose in zone:
            if highest_note(loose, seat) == SEEN + 1:
                push(found, loose)
                at = len(found) - 1
                while at > placed and sorts_before(loose, found[at - 1]):
                    found[at] = found[at - 1]
                    at -= 1
                found[at] = loose


def stop_watching() -> None:
    """A fault in a score or a view leaves its watcher behind."""
    if known.watches:
        s.is_watched = False


def start_noting() -> None:
    if known.has_notes:
        s.is_noting = not s.is_forgetful
        if s.is_noting:
            open_notes()


def is_noting() -> bool:
    return known.has_notes and s.is_noting


def stop_noting() -> None:
    if known.has_notes and s.is_noting:
        s.is_noting = False
        close_notes()


def open_notes_of(like: Zone) -> None:
    kind(like).picked = NONE
    truncate(kind(like).mentioned, 0)
    kind(like).mentions = None


def see(piece: Piece, seat: int) -> None:
    """If it might be an equal piece that the seat already knew there, it is taken for that one."""
    if is_loose(piece, seat) and lot_of(piece, seat) != SEEN and piece.zone is not NONE:
        for other in piece.zone:
            is_equal = other.design is piece.design and same_fields(other, piece)
            if is_equal and note_of(other, seat) == SEEN + 1:
                set_note(other, seat, note_of(piece, seat))
                break
    set_note(piece, seat, SEEN)


def reveal_piece(piece: Piece, seat: int) -> None:
    if kind(piece).has_notes and piece is not NONE:
        for each in range(known.seats):
            if seat == Seer.ALL or seat == each:
                see(piece, each)


def reveal_zone(zone: Zone, seat: int) -> None:
    if kind(zone).has_notes:
        for each in range(known.seats):
            if seat == Seer.ALL or seat == each:
                for piece in zone:
                    set_note(piece, each, SEEN)


def has_lot(like: Zone, seat: int, lot: int, zones: int) -> bool:
    """In that many of the hidden zones. After the last of them comes `gone`."""
    for number in range(zones):
        for piece in hiding(like, number):
            if lot_of(piece, seat) == lot:
                return True
    return False


def free_lot(like: Zone, seat: int) -> int:
    lot = SHARED
    while has_lot(like, seat, lot, kind(like).hidings + 1):
        lot += 1
    return lot


def mingle(zone: Zone, seat: int, lowest: int) -> None:
    """Joins the lots of the zone's loose pieces, from the lot `lowest` up."""
    count = 0
    joined = SEEN
    for piece in zone:
        if is_loose(piece, seat) and lot_of(piece, seat) >= lowest:
            count += 1
            joined = max(joined, lot_of(piece, seat))
    if count > 1:
        if joined < SHARED:
            joined = free_lot(zone, seat)
        for each in zone:
            lot = lot_of(each, seat)
            if is_loose(each, seat) and lot >= lowest and lot != joined:
                set_lot(each, seat, joined)
                if lot >= SHARED:
                    rename_lot(zone, seat, lot, joined)


def rename_lot(like: Zone, seat: int, old: int, new: int) -> None:
    for number in range(kind(like).hidings + 1):
        for piece in hiding(like, number):
            if lot_of(piece, seat) == old:
                set_lot(piece, seat, new)


def loosen(zone: Zone, lowest: int) -> None:
    for seat in range(known.seats):
        if len(zone) > 1 and not sees(zone, seat):
            for piece in zone:
                set_note(piece, seat, 2 * lot_of(piece, seat) + 1)
            mingle(zone, seat, lowest)


def note_shuffle(zone: Zone) -> None:
    if s.is_noting:
        loosen(zone, SEEN)


def note_search(zone: Zone) -> Zone:
    """What a seat has seen there is still there, unless a piece now leaves unseen."""
    if kind(zone).has_notes and s.is_noting:
        loosen(zone, ALONE)
    return zone


def note_choice(piece: Piece, chooser: int, is_by_test: bool) -> None:
    """To point at a card that lies face down is no secret."""
    if is_noting() and piece.zone is not NONE and (is_by_test or sees(piece.zone, chooser)):
        note_search(piece.zone)


def note_move(piece: Piece, zone: Zone) -> None:
    """Before the move."""
    if not s.is_noting or piece is NONE or piece.zone is NONE or piece.zone is kind(piece).every:
        return
    is_missed = False
    for seat in range(known.seats):
        if sees(zone, seat):
            see(piece, seat)
        elif is_loose(piece, seat) and zone is not piece.zone:
            mingle(piece.zone, seat, SEEN)
            set_note(piece, seat, 2 * lot_of(piece, seat))
        is_missed = is_missed or lot_of(piece, seat) >= SHARED
    if zone is kind(piece).gone and is_missed:
        keep_in_mind(piece)


def note_removal(piece: Piece) -> None:
    note_move(piece, kind(piece).gone)


def note_clearing(zone: Zone) -> None:
    """Before all its pieces are removed. They may share a lot with some that outlast the fight."""
    if s.is_noting and seer_of(zone) != Seer.ALL:
        for piece in zone:
            note_removal(piece)


def keep_in_mind(piece: Piece) -> Piece:
    """Without a copy among those that are gone, the rest of its lot would give it away."""
    gone = kind(piece).gone
    made = NONE if len(gone) >= MAX_PIECES else clone(piece, gone)
    if made is not NONE:
        drop_references(made)
        push(gone, made)
    return made


def note_arrivals(zone: Zone) -> None:
    """After a whole zone has been moved there."""
    if s.is_noting:
        for seat in range(known.seats):
            if sees(zone, seat):
                reveal_zone(zone, seat)
            else:
                mingle(zone, seat, ALONE)


def note_candidate(piece: Piece, number: int, is_picked: bool) -> None:
    if kind(piece).has_notes:
        if number == 0:
            truncate(kind(piece).passed_over, 0)
        if is_picked:
            kind(piece).picked = piece
        elif len(kind(piece).passed_over) < MAX_PIECES:
            push(kind(piece).passed_over, piece)


def note_copy(made: Piece, original: Piece) -> None:
    """It has the original's notes so far."""
    if not s.is_noting:
        return
    for seat in range(known.seats):
        if sees(made.zone, seat):
            see(original, seat)
            set_note(made, seat, SEEN)
        elif lot_of(made, seat) == SEEN:
            set_lot(made, seat, ALONE)
    if original is kind(made).picked and seer_of(made.zone) != Seer.ALL:
        note_lottery(made)


def note_lottery(made: Piece) -> None:
    """A seat that did not see the copy of a `pick` takes it for any of the candidates."""
    for seat in range(known.seats):
        if not sees(made.zone, seat):
            set_note(made, seat, 2 * free_lot(made.zone, seat))
    for other in kind(made).passed_over:
        copied = keep_in_mind(other)
        for each in range(known.seats if copied is not NONE else 0):
            set_note(copied, each, note_of(made, each))


def note_mention(piece: Piece, playing: int) -> None:
    if kind(piece).has_notes and s.is_noting and piece is not NONE:
        if kind(piece).mentions is None:
            kind(piece).mentions = []
        if len(kind(piece).mentioned) < MAX_PIECES:
            push(kind(piece).mentioned, piece)
            push(kind(piece).mentions, [len(s.lines) - 1, playing])


def keeper_of(like: Zone, mention: int) -> Data:
    """The seat that has the piece in a hidden zone, if some other seat does not know it."""
    piece = kind(like).mentioned[mention]
    if piece.zone is not NONE and seer_of(piece.zone) >= 0:
        for seat in range(int(kind(like).mentions[mention][1])):
            if note_of(piece, seat) != SEEN:
                return table("seat")[seer_of(piece.zone)]
    return None


def address_lines(like: Zone) -> None:
    """A line that gives away one seat's piece is for that seat."""
    for mention in range(len(kind(like).mentioned) if s.phase < Phase.OVER else 0):
        keeper = keeper_of(like, mention)
        if keeper is not None:
            s.lines[int(kind(like).mentions[mention][0])]["to"] = keeper


def close_notes_of(like: Zone) -> None:
    """After `address_lines` for every kind. A line that gives away two seats' pieces is a showdown."""
    for mention in range(len(kind(like).mentioned)):
        keeper = keeper_of(like, mention)
        at = int(kind(like).mentions[mention][0])
        line = s.lines[at]
        if keeper is not None and line["to"] is not None and str(line["to"]) != str(keeper):
            s.lines[at] = {"speaker": line["speaker"], "text": line["text"]}
    drop_forgotten(like)


def drop_forgotten(like: Zone) -> None:
    """A piece that is gone matters only while it shares a lot with one in play."""
    gone = kind(like).gone
    kept = 0
    for index in range(len(gone)):
        piece = gone[index]
        matters = False
        for seat in range(known.seats):
            lot = lot_of(piece, seat)
            matters = matters or (lot >= SHARED and has_lot(like, seat, lot, kind(like).hidings))
        if matters:
            gone[kept] = piece
            kept += 1
        else:
            piece.zone = NONE
            if known.recycles:
                piece.next = kind(like).free
                kind(like).free = piece
    truncate(gone, kept)


def heard_lines(seat: int) -> Data:
    heard: Data = []
    for line in s.lines:
        if line["to"] is None or position(table("seat"), line["to"]) == seat:
            push(heard, line)
    return copied_rows(heard)
