"""A state as a row of numbers: for a copy, for a search's key, and for the checkpoints of a look-ahead."""

from ashdsl.library.identity import all_ids, set_all_ids
from ashdsl.library.prelude import *
from ashdsl.library.values import copied_rows


def next_number() -> int:
    s.cursor += 1
    return s.packed[s.cursor - 1]


def pack_zone(zone: Zone) -> None:
    push(s.packed, len(zone))
    for piece in zone:
        push(s.packed, piece.design.index)
        if kind(zone).is_numbered:
            piece.number = len(kind(zone).kept)
            push(kind(zone).kept, piece)


def unpack_zone(zone: Zone, in_place: Flag) -> None:
    truncate(zone, 0)
    for _ in range(next_number()):
        piece = kind(zone).every[next_number()]
        if in_place and not kind(zone).is_flyweight:
            design = piece.design
            piece = kind(zone).kept[kind(zone).cursor]
            if kind(zone).has_notes:
                piece.design = design
            kind(zone).cursor += 1
            piece.zone = zone
        elif not in_place:
            piece = clone(piece, zone)
            if kind(zone).is_numbered:
                push(kind(zone).kept, piece)
        push(zone, piece)


def piece_number(piece: Piece) -> int:
    """0 for none, and below 0 for a design's own piece."""
    if piece is NONE:
        return 0
    if kind(piece).is_flyweight or piece.zone is kind(piece).every:
        return -1 - piece.design.index
    return 0 if piece.zone is NONE else piece.number + 1


def next_piece(like: Zone) -> Piece:
    number = s.packed[s.cursor]
    s.cursor += 1
    if number < 0:
        return kind(like).every[-1 - number]
    return NONE if number == 0 else kind(like).kept[number - 1]


def pack_dice(dice: Xoshiro | Minstd) -> None:
    if isinstance(dice, Minstd):
        push(s.packed, int(dice.x))
    else:
        push(s.packed, 1 if dice.is_seeded else 0)
        push(s.packed, int(dice.a))
        push(s.packed, int(dice.b))
        push(s.packed, int(dice.c))
        push(s.packed, int(dice.d))


def unpack_dice(dice: Xoshiro | Minstd) -> None:
    if isinstance(dice, Minstd):
        dice.x = word(next_number())
    else:
        dice.is_seeded = next_number() != 0
        dice.a = word(next_number())
        dice.b = word(next_number())
        dice.c = word(next_number())
        dice.d = word(next_number())


def checkpoint() -> None:
    # Nothing reads what is said and logged in a look-ahead.
    if s.checkpoints == 0:
        s.kept_lines = s.lines
        s.kept_ledger = s.ledger
        s.lines = []
        s.ledger = []
    if known.keeps_texts:
        s.earlier_texts = [s.texts, s.earlier_texts]
    start = len(s.packed)
    keep_frame()
    push(s.packed, start)
    s.checkpoints += 1


def rollback() -> None:
    s.checkpoints -= 1
    start = s.packed[len(s.packed) - 1]
    s.cursor = start
    restore_frame(False)
    truncate(s.packed, start)
    if known.keeps_texts:
        s.texts = s.earlier_texts[0]
        s.earlier_texts = s.earlier_texts[1]
    if s.checkpoints == 0:
        s.lines = s.kept_lines
        s.ledger = s.kept_ledger


def rewind() -> None:
    s.cursor = s.packed[len(s.packed) - 1]
    restore_frame(True)
    if known.keeps_texts:
        s.texts = s.earlier_texts[0]
    s.lines = []
    s.ledger = []


def leave_look_ahead() -> None:
    if known.has_notes:
        s.is_noting = False
    if known.tells:
        s.is_live = False
    while known.looks_ahead and s.checkpoints > 0:
        rollback()


def packed_numbers(key: Flag) -> Data:
    pack_state(key)
    numbers: Data = []
    for number in s.packed:
        push(numbers, number)
    drop_frames()
    return numbers


def unpack_numbers(numbers: Data, key: Flag) -> None:
    for number in numbers:
        push(s.packed, int(number))
    s.cursor = 0
    clear_zones()
    unpack_state(key, False)
    drop_frames()


def state_now() -> Data:
    """It shares the lists of lines and of the ledger."""
    texts = s.texts if known.keeps_texts else None
    return [packed_numbers(False), s.lines, s.ledger, s.fault, texts, all_ids() if known.tells else None]


def rebase() -> None:
    """`events` replays from here on."""
    s.base = state_now()
    s.base[1] = copied_rows(s.lines)
    s.base[2] = copied_rows(s.ledger)
    s.words = []


def snapshot() -> Data:
    """The whole state but the tunables."""
    taken = state_now()
    if known.tells:
        push(taken, s.base)
        push(taken, s.words)
    return taken


def restore(taken: Data) -> None:
    """In a state that has the same tunables."""
    restore_state(taken)
    if known.tells:
        s.base = taken[6]
        s.words = []
        for each in taken[7]:
            push(s.words, each)


def restore_state(taken: Data) -> None:
    make_lists()
    unpack_numbers(taken[0], False)
    s.lines = copied_rows(taken[1])
    s.ledger = copied_rows(taken[2])
    s.fault = taken[3]
    if known.keeps_texts:
        s.texts = taken[4]
    if known.tells:
        set_all_ids(taken[5])


def state_key() -> Data:
    """States with equal keys have the same futures."""
    return packed_numbers(True)


def restore_key(numbers: Data) -> None:
    """No branch is taken and no invariant broken in the state that results."""
    leave_look_ahead()
    reset()
    unpack_numbers(numbers, True)
    s.fault = None
