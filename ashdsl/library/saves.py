"""Saves: JSON by names, in which a piece is known by its zone and index."""

from ashdsl.builtins import MAX_PIECES, MAX_SEED, MINSTD_MODULUS
from ashdsl.ir.abi import Phase, Shape, Stream
from ashdsl.library.dice import finish_seeding, reseed
from ashdsl.library.fitting import (
    drop,
    expect,
    expect_list,
    find_name,
    has_key,
    is_absent,
    matched,
)
from ashdsl.library.identity import load_ids, restart_ids, save_ids
from ashdsl.library.prelude import *
from ashdsl.library.snapshots import rebase
from ashdsl.library.speaking import WORDINGS_FORMAT, remarked, unmark
from ashdsl.library.tuning import tune
from ashdsl.library.values import copied_rows, describe, read_design, same_data
from ashdsl.library.waiting import load_frames, refuse_place, saved_frames

SAVE_FORMAT = 1


def save() -> Data:
    saved: Data = {"format": SAVE_FORMAT, "tunables": s.pinned}
    state = unmarked_state() if known.speaks else save_state()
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


def unmarked_state() -> Data:
    wordings: Data = {"format": WORDINGS_FORMAT, "lines": [], "texts": []}
    plain: Data = {"format": WORDINGS_FORMAT, "lines": [], "texts": []}
    lines = s.lines
    s.lines = copied_rows(lines)
    for line in s.lines:
        line["text"] = unmark(line["text"], wordings["lines"])
        push(plain["lines"], line["text"])
    if known.keeps_texts:
        for text in s.texts:
            push(plain["texts"], unmark(text, wordings["texts"]))
        s.texts = plain["texts"]
    state = save_state()
    s.lines = lines
    if known.keeps_texts:
        s.texts = wordings["texts"]
    if not same_data(wordings, plain):
        state["wordings"] = wordings
    return state


def mark_again(wordings: Data) -> None:
    for at in range(len(s.lines)):
        s.lines[at]["text"] = remarked(s.lines[at]["text"], wordings, "lines", at)
    if known.keeps_texts:
        for at in range(len(s.texts)):
            s.texts[at] = remarked(s.texts[at], wordings, "texts", at)


def load(saved: Data) -> None:
    expect_sections(saved)
    s.dropped = []
    s.unset = {}
    tune(saved["tunables"])
    for at in range(len(s.dropped)):
        s.dropped[at] = f"tunables.{s.dropped[at]}"
    if known.tells:
        restart_ids()
    frames = saved_frames(saved["waiting"])
    if not known.asks and len(frames) > 0:
        refuse_place(frames[0], ", which this spec no longer has")
    # First values can fault, so a save that has every value computes none.
    load_sections(saved, False)
    if len(keys(s.unset)) > 0:
        load_sections(saved, True)
    if known.asks:
        load_frames(frames)
    expect_place()
    lines = read_rows(saved["machine"]["lines"], "machine.lines")
    s.lines = []
    fill_in(s.unset)
    s.lines = lines
    if known.speaks:
        mark_again(saved["wordings"])
    # Only now, so that a first value has rolled other dice than these.
    load_streams(saved["dice"])
    reseed(s.policy_dice, s.seed, Stream.POLICY)
    if known.has_notes:
        is_told = shape(saved["knowledge"]) == Shape.RECORD and has_same_seats()
        load_knowledge(saved["knowledge"] if is_told else {})
    s.unset = None
    s.fault = saved["fault"]
    expect(is_flat(s.fault) if s.phase == Phase.FAULT else s.fault is None, "fault")
    expect(is_consistent(), "machine")
    if known.asks and len(s.waiting) > 0 and s.phase < Phase.OVER and not is_answerable():
        refuse_place(frames[0], ", which this spec leaves with no legal answer")
    if known.tells:
        load_ids(saved["ids"])
        s.is_live = True
    wait_on()
    if known.tells:
        s.is_live = False
        rebase()


def expect_sections(saved: Data) -> None:
    if shape(saved) != Shape.RECORD or not has_key(saved, "format"):
        raise ValueError("the save has no format")
    if shape(saved["format"]) != Shape.INT or int(saved["format"]) != SAVE_FORMAT:
        found = describe(saved["format"])
        raise ValueError(f"the save has format {found}, and this kernel reads format {SAVE_FORMAT}")
    for section in ["tunables", "machine", "zones", "dice"]:
        expect(shape(saved[str(section)]) == Shape.RECORD, str(section))
    expect(has_key(saved, "fault"), "fault")
    expect(saved["machine"]["active"] is not None or not has_key(saved["machine"], "active"), "machine")
    seed = saved["machine"]["seed"]
    expect(shape(seed) == Shape.INT and int(seed) >= 0 and int(seed) <= MAX_SEED, "machine.seed")


def load_sections(saved: Data, computes: bool) -> None:
    """Over a new state, so that what the save lacks stays as it starts."""
    start_anew(int(saved["machine"]["seed"]), computes)
    s.unset = {}
    s.sources = {}
    blank = save_state()
    told: Data = ["state", "channels", "tallies", "visits", "broken", "overrides", "zones"]
    for section in told:
        if blank[str(section)] is None:
            blank[str(section)] = {}
    fitted: Data = {}
    for section in keys(blank):
        name = str(section)
        fitted[name] = matched(saved[name], blank[name], name, position(told, section) >= 0)
    load_state(fitted)
    for key in ["won", "ended", "rejects", "commands", "fights", "encounter"]:
        expect(s.unset[f"machine.{key}"] is None, f"machine.{key}")


def expect_place() -> None:
    """Its scene or game is still there, but may no longer wait for what the save does."""
    is_asking = known.asks and len(s.waiting) > 0
    if s.phase == Phase.FIGHT or (s.phase == Phase.SCENE and not is_asking):
        what = "fight" if s.phase == Phase.FIGHT else "choices"
        if s.scene > 0 and position(table("scene offers")[s.scene], what) < 0:
            raise ValueError(
                f"the save stands at the scene '{table('scene')[s.scene]}', which has no {what} now"
            )
    if known.flows and s.phase == Phase.FIGHT and not is_asking:
        raise ValueError("the save stands between the commands of a fight, and the game has a flow now")
    if known.has_seats and is_asking and not has_same_seats():
        raise ValueError("the save waits at a question, and the game has other seats now")


def has_same_seats() -> bool:
    if not known.has_seats:
        return True
    rows = s.sources["every seat"]["rows"]
    for at in range(len(rows)):
        if int(rows[at]) != at:
            return False
    return int(s.sources["every seat"]["count"]) == len(rows)


def dropped() -> Data:
    names: Data = []
    if s.dropped is not None:
        for name in s.dropped:
            push(names, name)
    return names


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


def save_piece(piece: Piece) -> Data:
    if piece is NONE or piece.zone is NONE:
        return None
    if piece.zone is kind(piece).every:
        return kind(piece).names[piece.design.index]
    return [zone_name(piece.zone), position(piece.zone, piece)]


def read_piece(like: Zone, value: Data, first: Piece, what: str) -> Piece:
    """One that was dropped is none, as if it had been removed."""
    is_pair = shape(value) == Shape.LIST and len(value) == 2
    if not (is_pair and shape(value[0]) == Shape.TEXT and shape(value[1]) == Shape.INT):
        return read_design(like, value, first, what)
    names = keys(s.sources)
    number = find_name(names, value[0])
    zone = NONE if number < 0 else zone_named(like, str(names[number]))
    index = -1
    if zone is not NONE:
        source = s.sources[str(names[number])]
        expect(int(value[1]) >= 0 and int(value[1]) < int(source["count"]), what)
        index = position(source["rows"], value[1])
    if index < 0:
        drop(what)
    return NONE if index < 0 else zone[index]


def needed_piece(like: Zone, value: Data, what: str) -> Piece:
    misfits = s.misfits
    piece = read_piece(like, value, NONE, what)
    if s.misfits > misfits:
        raise ValueError(f"the save waits with a piece in {what} that this spec no longer has")
    return piece


def save_zone(zone: Zone) -> Data:
    rows: Data = []
    for piece in zone:
        push(rows, [kind(zone).names[piece.design.index], save_fields(piece)])
    return rows


def load_pieces(zone: Zone, rows: Data, name: str) -> None:
    """Notes in `sources` which row each piece came from. A new seat came from -1."""
    what = f"zones.{name}"
    every = kind(zone).every
    sources: Data = []
    if kind(zone).is_seat:
        for seat in every:
            push(zone, clone(seat, zone))
            push(sources, -1)
    if is_absent(rows):
        rows = []
    expect_list(rows, 0, MAX_PIECES - s.pieces, what)
    for at in range(len(rows)):
        expect_list(rows[at], 2, 2, what)
        expect(shape(rows[at][0]) == Shape.TEXT and shape(rows[at][1]) == Shape.RECORD, what)
        design = find_name(kind(zone).names, rows[at][0])
        if design < 0:
            drop(f"designs.{rows[at][0]}")
        elif kind(zone).is_seat:
            expect(int(sources[design]) < 0, what)
            sources[design] = at
        else:
            push(zone, clone(every[design], zone))
            push(sources, at)
            s.pieces += 1
    s.sources[name] = {"count": len(rows), "rows": sources}


def load_zone(zone: Zone, rows: Data, name: str) -> None:
    """Once every zone has its pieces, since a field may refer to any of them."""
    for index in range(len(zone)):
        at = int(s.sources[name]["rows"][index])
        values = None if at < 0 else rows[at][1]
        s.element = index
        load_fields(zone[index], matched(values, save_fields(zone[index]), f"fields.{kind(zone).name}", True))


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
    expect(
        shape(words) == Shape.LIST and (len(words) == 4 or (len(words) == 1 and what == "dice.fight")), what
    )
    if len(words) != (1 if isinstance(dice, Minstd) else 4):
        drop(what)
    elif isinstance(dice, Minstd):
        dice.x = read_dice_word(words[0], MINSTD_MODULUS - 1, what)
    else:
        dice.a = read_dice_word(words[0], MAX_SEED, what)
        dice.b = read_dice_word(words[1], MAX_SEED, what)
        dice.c = read_dice_word(words[2], MAX_SEED, what)
        dice.d = read_dice_word(words[3], MAX_SEED, what)
        dice.is_seeded = True
