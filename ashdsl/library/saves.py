"""Saves: JSON by names, in which a piece is known by its zone and index."""

from ashdsl.builtins import MAX_PIECES, MAX_SEED, MINSTD_MODULUS
from ashdsl.ir.abi import Phase, Shape, Stream
from ashdsl.library.dice import finish_seeding, reseed
from ashdsl.library.identity import load_ids, restart_ids, save_ids
from ashdsl.library.prelude import *
from ashdsl.library.snapshots import rebase
from ashdsl.library.tuning import tune
from ashdsl.library.values import describe, read_design, read_name

SAVE_FORMAT = 1


def save() -> Data:
    saved: Data = {"format": SAVE_FORMAT, "tunables": s.pinned}
    state = save_state()
    for section in keys(state):
        saved[str(section)] = state[str(section)]
    if known.has_notes:
        knowledge = save_knowledge()
        for name in keys(knowledge):
            if knowledge[str(name)] is not None:
                saved["knowledge"] = knowledge
    ids = save_ids() if known.tells else None
    if ids is not None:
        saved["ids"] = ids
    saved["fault"] = s.fault
    return saved


def load(saved: Data) -> None:
    expect_key(saved, "format", "")
    if shape(saved["format"]) != Shape.INT or int(saved["format"]) != SAVE_FORMAT:
        found = describe(saved["format"])
        raise ValueError(f"the save has format {found}, and this kernel reads format {SAVE_FORMAT}")
    expect_key(saved, "tunables", "")
    expect(shape(saved["tunables"]) == Shape.RECORD, "tunables")
    tune(saved["tunables"])
    s.dropped = []
    expect_key(saved, "fault", "")
    if known.tells:
        restart_ids()
    blank = save()
    for section in keys(blank):
        is_free = str(section) == "tunables" or str(section) == "knowledge"
        if not is_free and shape(blank[str(section)]) == Shape.RECORD:
            expect_keys(saved[str(section)], blank[str(section)], str(section))
    for extra in keys(saved):
        if position(keys(blank), extra) < 0 and position(["knowledge", "ids"], extra) < 0:
            expect_keys(saved[str(extra)], {}, str(extra))
    load_state(saved)
    if known.has_notes:
        load_knowledge(saved["knowledge"] if shape(saved["knowledge"]) == Shape.RECORD else {})
    reseed(s.policy_dice, s.seed, Stream.POLICY)
    s.fault = saved["fault"]
    expect(is_flat(s.fault) if s.phase == Phase.FAULT else s.fault is None, "fault")
    expect(is_consistent(), "machine")
    if known.tells:
        load_ids(saved["ids"])
        rebase()


def dropped() -> Data:
    names: Data = []
    if s.dropped is not None:
        for name in s.dropped:
            push(names, name)
    return names


def expect(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"the save's {what} is damaged, or does not fit this spec")


def expect_key(holder: Data, key: str, prefix: str) -> None:
    if shape(holder) != Shape.RECORD or (holder[key] is None and position(keys(holder), key) < 0):
        raise ValueError(f"the save has no {prefix}{key}")


def expect_keys(holder: Data, like: Data, what: str) -> None:
    wanted = keys(like)
    for key in wanted:
        expect_key(holder, str(key), f"{what}.")
    if holder is not None:
        expect(shape(holder) == Shape.RECORD, what)
        for extra in keys(holder):
            if like[str(extra)] is None and position(wanted, extra) < 0:
                if what != "state":
                    raise ValueError(f"the save has {what}.{extra}, which this spec does not")
                push(s.dropped, f"{what}.{extra}")


def is_flat(row: Data) -> bool:
    if shape(row) != Shape.RECORD:
        return False
    for key in keys(row):
        # JS would put a key that is a number first.
        is_number = str(key) != "" and position(letters("0123456789"), letters(str(key))[0]) >= 0
        if is_number or shape(row[str(key)]) > Shape.TEXT:
            return False
    return True


def read_rows(rows: Data, what: str) -> Data:
    expect(shape(rows) == Shape.LIST, what)
    for row in rows:
        expect(is_flat(row), what)
    return rows


def expect_list(value: Data, fewest: int, most: int, what: str) -> None:
    expect(shape(value) == Shape.LIST and len(value) >= fewest and len(value) <= most, what)


def save_piece(piece: Piece) -> Data:
    if piece is NONE or piece.zone is NONE:
        return None
    if piece.zone is kind(piece).every:
        return kind(piece).names[piece.design.index]
    return [zone_name(piece.zone), position(piece.zone, piece)]


def read_piece(like: Zone, value: Data, what: str) -> Piece:
    if value is None or shape(value) == Shape.TEXT:
        return read_design(like, value, what)
    expect_list(value, 2, 2, what)
    expect(shape(value[0]) == Shape.TEXT and shape(value[1]) == Shape.INT, what)
    zone = zone_named(like, str(value[0]))
    expect(zone is not NONE and int(value[1]) >= 0 and int(value[1]) < len(zone), what)
    return zone[int(value[1])]


def save_zone(zone: Zone) -> Data:
    rows: Data = []
    for piece in zone:
        push(rows, [kind(zone).names[piece.design.index], save_fields(piece)])
    return rows


def load_pieces(zone: Zone, rows: Data, what: str) -> None:
    every = kind(zone).every
    if kind(zone).is_seat:
        expect_list(rows, len(every), len(every), what)
    else:
        expect_list(rows, 0, MAX_PIECES - s.pieces, what)
        s.pieces += len(rows)
    for row in rows:
        expect_list(row, 2, 2, what)
        push(zone, clone(every[read_name(kind(zone).names, row[0], f"a design in {what}")], zone))


def load_zone(zone: Zone, rows: Data, what: str) -> None:
    """Once every zone has its pieces, since a field may refer to any of them."""
    for index in range(len(zone)):
        values = rows[index][1]
        expect(values is not None, what)
        expect_keys(values, save_fields(zone[index]), what)
        load_fields(zone[index], values, what)


def save_dice(dice: Xoshiro | Minstd) -> Data:
    if isinstance(dice, Minstd):
        return [int(dice.x)]
    if not dice.is_seeded:
        finish_seeding(dice)
    return [int(dice.a), int(dice.b), int(dice.c), int(dice.d)]


def read_dice_word(value: Data, most: int, what: str) -> Word:
    expect(shape(value) == Shape.INT and int(value) >= 0 and int(value) <= most, what)
    return word(int(value))


def load_dice(dice: Xoshiro | Minstd, words: Data, what: str) -> None:
    if isinstance(dice, Minstd):
        expect_list(words, 1, 1, what)
        dice.x = read_dice_word(words[0], MINSTD_MODULUS - 1, what)
    else:
        expect_list(words, 4, 4, what)
        dice.a = read_dice_word(words[0], MAX_SEED, what)
        dice.b = read_dice_word(words[1], MAX_SEED, what)
        dice.c = read_dice_word(words[2], MAX_SEED, what)
        dice.d = read_dice_word(words[3], MAX_SEED, what)
        dice.is_seeded = True
