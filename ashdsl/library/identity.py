"""The ids of pieces. Each viewer numbers them as it comes to know them, so an id tells it nothing new.

An id is good only while its viewer knows the piece. Knowledge can fade unnoticed, but is gained only by a
move, a copy or a `reveal`; so those drop stale ids first, and give new ones afterwards.
"""

from ashdsl.builtins import MAX_INT
from ashdsl.ir.abi import Seer, Shape
from ashdsl.library.knowing import SEEN, highest_note, sees
from ashdsl.library.prelude import *


def seat_of_viewer(viewer: int) -> int:
    return viewer if viewer < known.seats else Seer.ALL


def viewer_of(seat: int) -> int:
    if known.viewers == 1:
        return 0
    return known.seats if seat == Seer.ALL else seat


def is_known(piece: Piece, seat: int) -> bool:
    if kind(piece).hidings == 0 or piece.zone is NONE or sees(piece.zone, seat):
        return True
    return kind(piece).has_notes and highest_note(piece, seat) == SEEN


def good_id(piece: Piece, viewer: int) -> int:
    return id_of(piece, viewer) if is_known(piece, seat_of_viewer(viewer)) else 0


def piece_id(piece: Piece) -> Data:
    if not known.tells or kind(piece).is_seat or piece.zone is kind(piece).every:
        return None
    return id_or_null(good_id(piece, viewer_of(s.viewer)))


def id_or_null(number: int) -> Data:
    return None if number == 0 else number


def drop_stale_ids(piece: Piece) -> None:
    if kind(piece).hidings > 0 and s.is_live and piece is not NONE:
        for viewer in range(known.viewers):
            set_id(piece, viewer, good_id(piece, viewer))


def give_id(piece: Piece, viewer: int) -> None:
    if id_of(piece, viewer) == 0 and is_known(piece, seat_of_viewer(viewer)):
        s.last_ids[viewer] = int(s.last_ids[viewer]) + 1
        set_id(piece, viewer, int(s.last_ids[viewer]))


def give_ids(piece: Piece) -> None:
    for viewer in range(known.viewers):
        give_id(piece, viewer)


def restart_ids() -> None:
    s.last_ids = []
    for _ in range(known.viewers):
        push(s.last_ids, 0)


def list_ids_in(zone: Zone, viewer: int, into: Data) -> None:
    for piece in zone:
        push(into, good_id(piece, viewer))


def read_ids_in(zone: Zone, viewer: int, ids: Data) -> None:
    for piece in zone:
        set_id(piece, viewer, 0 if ids is None else int(ids[s.cursor]))
        s.cursor += 1
        give_id(piece, viewer)


def all_ids() -> Data:
    """For each viewer, the last id that it gave, and then that of each piece in the order of the zones."""
    rows: Data = []
    for viewer in range(known.viewers):
        row: Data = [s.last_ids[viewer]]
        list_ids(viewer, row)
        push(rows, row)
    return rows


def set_all_ids(rows: Data) -> None:
    """With none, the pieces are numbered as they lie."""
    restart_ids()
    for viewer in range(known.viewers):
        if rows is not None:
            s.last_ids[viewer] = rows[viewer][0]
        s.cursor = 1
        read_ids(viewer, None if rows is None else rows[viewer])


def save_ids() -> Data:
    """Null if a load would number them so anyway."""
    rows = all_ids()
    for row in rows:
        last = 0
        for index in range(1, len(row)):
            if int(row[index]) != 0:
                last += 1
                if int(row[index]) != last:
                    return rows
        if int(row[0]) != last:
            return rows
    return None


def load_ids(rows: Data) -> None:
    """Ids that do not fit, as after an edit of the spec, are given anew."""
    set_all_ids(None)
    if shape(rows) == Shape.LIST and len(rows) == known.viewers:
        length = len(all_ids()[0])
        for row in rows:
            if shape(row) != Shape.LIST or len(row) != length or not are_ids(row):
                return
        set_all_ids(rows)


def are_ids(row: Data) -> bool:
    taken: Data = {}
    for index in range(len(row)):
        if (
            shape(row[index]) != Shape.INT
            or int(row[index]) < 0
            or int(row[index]) > min(int(row[0]), MAX_INT)
        ):
            return False
        if index > 0 and int(row[index]) > 0 and taken[str(row[index])] is not None:
            return False
        taken[str(row[index])] = None if index == 0 else True
    return True
