"""Pieces and zones."""

from ashdsl.builtins import MAX_PIECES, MAX_STEPS
from ashdsl.library.knowing import note_arrivals, note_clearing, note_copy, note_move, note_removal
from ashdsl.library.prelude import *
from ashdsl.library.telling import (
    after_copy,
    after_move,
    before_change,
    before_changes,
    before_clearing,
    glance,
)

SMALLEST_PIECE_BYTES = 16


def take_step(site: Site) -> None:
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)
    if known.tells and s.is_telling:
        glance()


def changeable(piece: Piece, site: Site) -> Piece:
    if piece is NONE:
        raise Fault("nonePiece", site)
    if piece.zone is kind(piece).every:
        raise Fault("fixedPiece", site)
    return piece


def same_design(first: Piece, second: Piece) -> bool:
    return first is not NONE and second is not NONE and first.design is second.design


def is_design(piece: Piece, index: int) -> bool:
    return piece is not NONE and piece.design.index == index


def was_copied(piece: Piece) -> bool:
    return kind(piece).is_flyweight or piece.is_copied


def lies_in(piece: Piece, zone: Zone) -> bool:
    return piece is not NONE and piece.zone is zone


def index_of(piece: Piece) -> int:
    if piece is NONE or piece.zone is NONE or piece.zone is kind(piece).every:
        return -1
    return position(piece.zone, piece)


def in_range(index: int, length: int, site: Site) -> int:
    if index < 0 or index >= length:
        raise Fault("badIndex", site)
    return index


def title_of(piece: Piece) -> str:
    return "none" if piece is NONE else str(kind(piece).titles[piece.design.index])


def design_name(piece: Piece) -> Data:
    return None if piece is NONE else kind(piece).names[piece.design.index]


def design_names(zone: Zone) -> Data:
    names: Data = []
    for piece in zone:
        push(names, kind(zone).names[piece.design.index])
    return names


def count_pieces(more: int, site: Site) -> None:
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def expect_few_pieces(site: Site) -> None:
    """A removed piece counts towards the limit while a waiting function holds it."""
    if allocated() - s.heap_floor > SMALLEST_PIECE_BYTES * MAX_PIECES // 2 or s.pieces > MAX_PIECES // 2:
        raise Fault("limit", site)


def add_copy(piece: Piece, zone: Zone, top: Flag) -> Piece:
    if known.is_hasty:
        piece.is_copied = True
    made = clone(piece, zone)
    (prepend if top else push)(zone, made)
    if kind(zone).has_notes:
        note_copy(made, piece)
    if kind(zone).is_told and s.is_live:
        after_copy(made, piece, 0 if top else len(zone) - 1)
    return made


def copy_piece(piece: Piece, zone: Zone, top: Flag, site: Site) -> Piece:
    if piece is NONE:
        raise Fault("nonePiece", site)
    count_pieces(1, site)
    if kind(zone).is_told and s.is_live:
        before_change(piece)
    return add_copy(piece, zone, top)


def copy_zone(source: Zone, zone: Zone, top: Flag, site: Site) -> None:
    count_pieces(len(source), site)
    if kind(zone).is_told and s.is_live:
        before_changes(source)
    for index in range(len(source)):
        # The two may be one zone, so a piece is counted from the end that does not grow.
        add_copy(source[len(source) - 1 - index if top else index], zone, top)


def movable_index(piece: Piece, site: Site) -> int:
    if piece is NONE or piece.zone is NONE:
        raise Fault("nonePiece", site)
    if piece.zone is kind(piece).every:
        raise Fault("fixedPiece", site)
    return position(piece.zone, piece)


def move_piece(piece: Piece, zone: Zone, top: Flag, site: Site) -> None:
    if known.is_hasty:
        source = changeable(piece, site).zone
        if source is NONE:
            raise Fault("nonePiece", site)
        # WebAssembly finds it and closes the gap in one pass.
        take(source, position(source, piece))
        (prepend if top else push)(zone, piece)
        piece.zone = zone
    else:
        index = movable_index(piece, site)
        carry(piece.zone, index, zone, top)


def deal(source: Zone, zone: Zone, count: int) -> None:
    for at in range(count):
        source[at].zone = zone
    transfer(source, zone, count)


def sift_out(piece: Piece, zone: Zone, top: Flag, sifted: Zone, site: Site) -> None:
    if piece.zone is sifted:
        (prepend if top else push)(zone, piece)
        piece.zone = zone
    else:
        move_piece(piece, zone, top, site)


def sift_in(zone: Zone, piece: Piece, kept: int) -> int:
    zone[kept] = piece
    return kept + (1 if piece.zone is zone else 0)


def move_from(source: Zone, index: int, zone: Zone, top: Flag, site: Site) -> None:
    if index < 0 or index >= len(source):
        raise Fault("badIndex", site)
    carry(source, index, zone, top)


def carry(source: Zone, index: int, zone: Zone, top: Flag) -> None:
    if kind(zone).is_told and s.is_live:
        before_change(source[index])
    if kind(zone).has_notes:
        note_move(source[index], zone)
    piece = take(source, index)
    (prepend if top else push)(zone, piece)
    piece.zone = zone
    if kind(zone).is_told and s.is_live:
        after_move(piece, source, index, 0 if top else len(zone) - 1)


def move_zone(source: Zone, zone: Zone, top: Flag) -> None:
    if kind(zone).is_told and s.is_live:
        before_changes(source)
    if known.is_hasty and not top and source is not zone:
        for moved in source:
            moved.zone = zone
        extend(zone, source)
        truncate(source, 0)
    elif source is not zone:
        count = len(source)
        for index in range(count):
            piece = source[count - 1 - index if top else index]
            (prepend if top else push)(zone, piece)
            piece.zone = zone
        truncate(source, 0)
        if kind(zone).has_notes:
            note_arrivals(zone)
        if kind(zone).is_told and s.is_live:
            first = 0 if top else len(zone) - count
            for at in range(first, first + count):
                after_move(zone[at], source, 0, at)


def bring_up(zone: Zone, arrived: int, index: int) -> None:
    first = max(index, 0)
    earlier = len(zone) - arrived
    if first < earlier:
        # Reversing two stretches, and then the whole, makes them change places.
        reverse_stretch(zone, first, earlier - 1)
        reverse_stretch(zone, earlier, len(zone) - 1)
        reverse_stretch(zone, first, len(zone) - 1)


def reverse_stretch(zone: Zone, first: int, last: int) -> None:
    while first < last:
        piece = zone[first]
        zone[first] = zone[last]
        zone[last] = piece
        first += 1
        last -= 1


def discard(piece: Piece) -> None:
    piece.zone = NONE
    if known.recycles:
        piece.next = kind(piece).removed
        kind(piece).removed = piece


def remove_piece(piece: Piece, site: Site) -> None:
    index = movable_index(piece, site)
    source = piece.zone
    if kind(piece).is_told and s.is_live:
        before_change(piece)
    if kind(piece).has_notes:
        note_removal(piece)
    take(source, index)
    discard(piece)
    s.pieces -= 1
    if kind(piece).is_told and s.is_live:
        after_move(piece, source, index, 0)


def shelve_piece(piece: Piece, zone: Zone, site: Site) -> None:
    count_pieces(1, site)
    push(zone, piece)
    piece.zone = zone


def retire(zone: Zone) -> None:
    if kind(zone).is_told:
        before_clearing(zone)
    if kind(zone).has_notes:
        note_clearing(zone)
    for piece in zone:
        discard(piece)
    s.pieces -= len(zone)
    truncate(zone, 0)


def release_removed(like: Zone) -> None:
    while kind(like).removed is not NONE:
        piece = kind(like).removed
        kind(like).removed = piece.next
        # A rollback brings back one that is older than the checkpoint.
        if (not known.asks or piece.zone is NONE) and (not known.looks_ahead or piece.depth == s.checkpoints):
            piece.next = kind(like).free
            kind(like).free = piece
