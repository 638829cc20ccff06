"""What the seats know, in a save. Where a save does not say, they remember nothing."""

from ashdsl.builtins import MAX_PIECES
from ashdsl.ir.abi import Shape
from ashdsl.library.knowing import SEEN, SHARED, sees
from ashdsl.library.prelude import *
from ashdsl.library.saves import expect, expect_list, load_zone, save_zone
from ashdsl.library.values import read_name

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


def fits(like: Zone, saved: Data) -> bool:
    if shape(saved) != Shape.RECORD or shape(saved["notes"]) != Shape.RECORD:
        return False
    for number in range(kind(like).hidings):
        rows = saved["notes"][str(zone_name(hiding(like, number)))]
        if shape(rows) != Shape.LIST or len(rows) != len(hiding(like, number)):
            return False
    return True


def load_notes(like: Zone, saved: Data) -> None:
    what = "knowledge"
    is_told = fits(like, saved)
    for number in range(kind(like).hidings):
        zone = hiding(like, number)
        read_notes(zone, saved["notes"][str(zone_name(zone))] if is_told else None)
    if is_told:
        gone = kind(like).gone
        expect_list(saved["gone"], 0, MAX_PIECES, what)
        for row in saved["gone"]:
            expect_list(row, 2, 2, what)
            push(gone, clone(like[read_name(kind(like).names, row[0], f"a design in {what}")], gone))
        load_zone(gone, saved["gone"], what)
        for piece in gone:
            drop_references(piece)
        expect_list(saved["goneNotes"], len(gone), len(gone), what)
        read_notes(gone, saved["goneNotes"])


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
