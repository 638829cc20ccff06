"""What the seats know, in a save. Where a save does not say, they remember nothing."""

from ashdsl.builtins import MAX_PIECES
from ashdsl.ir.abi import Shape
from ashdsl.library.fitting import expect, expect_list, is_absent, matched
from ashdsl.library.knowing import SEEN, SHARED, sees
from ashdsl.library.prelude import *
from ashdsl.library.saves import load_pieces, load_zone, save_zone

HIGHEST_NOTE = 1_000_000
BLANK = 2 * SHARED + 1
"""Every piece that a seat cannot see is loose, and all are of one lot."""


def save_notes(like: Zone) -> Data:
    """Null while the seats know no more than they would on loading a save that does not say."""
    if is_blank(like):
        return None
    notes: Data = {}
    for number in range(kind(like).hidings):
        notes[str(zone_name(hiding(like, number)))] = notes_in(hiding(like, number))
    return {"notes": notes, "gone": save_zone(kind(like).gone), "goneNotes": notes_in(kind(like).gone)}


def is_blank(like: Zone) -> bool:
    for number in range(kind(like).hidings):
        for piece in hiding(like, number):
            for seat in range(known.seats):
                if note_of(piece, seat) != BLANK and not sees(piece.zone, seat):
                    return False
    return len(kind(like).gone) == 0


def notes_in(zone: Zone) -> Data:
    rows: Data = []
    for piece in zone:
        row: Data = []
        for seat in range(known.seats):
            push(row, note_of(piece, seat))
        push(rows, row)
    return rows


def fitting_notes(like: Zone, saved: Data) -> Data:
    """By the zones' present names; or null, if a zone or the seats do not fit them."""
    if shape(saved) != Shape.RECORD or shape(saved["notes"]) != Shape.RECORD:
        return None
    zones: Data = {}
    for number in range(kind(like).hidings):
        zones[str(zone_name(hiding(like, number)))] = number
    notes = matched(saved["notes"], zones, "knowledge", False)
    for name in keys(zones):
        if is_absent(notes[str(name)]):
            notes[str(name)] = []
        rows = notes[str(name)]
        if shape(rows) != Shape.LIST or len(rows) != len(hiding(like, int(zones[str(name)]))):
            return None
        if len(rows) > 0 and shape(rows[0]) == Shape.LIST and len(rows[0]) != known.seats:
            return None
    return notes


def load_notes(like: Zone, saved: Data) -> None:
    notes = fitting_notes(like, saved)
    for number in range(kind(like).hidings):
        zone = hiding(like, number)
        read_notes(zone, None if notes is None else notes[str(zone_name(zone))])
    if notes is not None:
        load_gone(kind(like).gone, saved)


def load_gone(gone: Zone, saved: Data) -> None:
    """They are no part of the game, so they count neither as pieces nor as dropped."""
    pieces = s.pieces
    dropped = s.dropped
    s.pieces = 0
    s.dropped = []
    expect_list(saved["gone"], 0, MAX_PIECES, "knowledge")
    expect_list(saved["goneNotes"], len(saved["gone"]), len(saved["gone"]), "knowledge")
    load_pieces(gone, saved["gone"], "")
    load_zone(gone, saved["gone"], "")
    rows: Data = []
    for at in s.sources[""]["rows"]:
        push(rows, saved["goneNotes"][int(at)])
    read_notes(gone, rows)
    for piece in gone:
        drop_references(piece)
    s.pieces = pieces
    s.dropped = dropped


def read_notes(zone: Zone, rows: Data) -> None:
    for index in range(len(zone)):
        for seat in range(known.seats):
            note = BLANK
            if rows is not None:
                expect_list(rows[index], known.seats, known.seats, "knowledge")
                written = rows[index][seat]
                is_number = shape(written) == Shape.INT
                expect(is_number and int(written) >= 0 and int(written) <= HIGHEST_NOTE, "knowledge")
                note = int(written)
            set_note(zone[index], seat, SEEN if sees(zone, seat) else note)
