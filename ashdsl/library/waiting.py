"""The functions that wait for an answer: their texts, and their frames in a save."""

from ashdsl.ir.abi import Shape
from ashdsl.library.fitting import drop, expect, find_name, is_absent, matched
from ashdsl.library.prelude import *

SEAL_MODULUS = 1_000_000_007


def drop_texts() -> None:
    s.texts = []


def first_texts(count: int) -> Data:
    """The list is never changed in place, so that copies of a state and checkpoints can share it."""
    texts: Data = []
    for index in range(count):
        push(texts, s.texts[index])
    return texts


def keep_text(text: str) -> None:
    s.texts = first_texts(len(s.texts))
    push(s.texts, text)


def kept_text(index: int) -> str:
    return str(s.texts[index]) if index >= 0 and index < len(s.texts) else ""


def take_text() -> str:
    text = kept_text(len(s.texts) - 1)
    s.texts = first_texts(len(s.texts) - 1)
    return text


def save_frames() -> Data:
    frames: Data = []
    cursors: Data = {}
    for point in s.waiting:
        kept: Data = {}
        for local in table("frame")[point][2]:
            stack = str(local[2])
            start = 0 if cursors[stack] is None else int(cursors[stack])
            values: Data = []
            for offset in range(max(1, int(local[3]))):
                push(values, save_kept(int(local[1]), start + offset))
            cursors[stack] = start + len(values)
            kept[str(local[0])] = values if int(local[3]) > 0 else values[0]
        push(frames, {"at": table("resume point")[point], "mark": table("frame")[point][3], "locals": kept})
    return frames


def refuse_place(frame: Data, why: str) -> None:
    expect(shape(frame) == Shape.RECORD and shape(frame["at"]) == Shape.TEXT, "waiting")
    raise ValueError(f"the save waits at '{frame['at']}'{why}")


def find_point(frame: Data) -> int:
    """See `link/places.py`."""
    mark = frame["mark"]
    if mark is None:
        return position(table("resume point"), frame["at"])
    expect(shape(mark) == Shape.LIST, "waiting")
    for at in range(1, len(mark)):
        found = position(table("place hash"), mark[at])
        if found >= 0:
            point = int(table("place")[found])
            if position(table("frame")[point][4], mark[0]) < 0:
                refuse_place(
                    frame, ", and the loops, sums, arrays, reactions or sealed choices around it have changed"
                )
            return point
    if position(table("resume point"), frame["at"]) > 0:
        refuse_place(frame, ", and this spec has more or fewer places of that name")
    return -1


def load_frames(frames: Data) -> None:
    if known.keeps_texts:
        drop_texts()
    callee = 0
    for frame in frames:
        expect(shape(frame) == Shape.RECORD, "waiting")
        point = find_point(frame)
        if point <= 0:
            refuse_place(frame, ", which this spec no longer has, or reaches in another way")
        layout = table("frame")[point]
        if int(layout[1]) != callee:
            refuse_place(frame, ", which no longer leads to its question")
        if bool(layout[5]) and has_lost_pieces():
            refuse_place(frame, " in a loop over a zone, and some of its pieces are gone")
        callee = int(layout[0])
        push(s.waiting, point)
        load_locals(frame, layout[2])
    expect(callee == 0 or position(table("outermost"), callee) >= 0, "waiting")


def read_reaction(name: Data) -> int:
    """One that is gone keeps its place among the noted, and does nothing there."""
    number = find_name(table("reaction"), name)
    if number >= 0:
        return number
    drop(f"reactions.{name}")
    return len(table("reaction")) - 1


def has_lost_pieces() -> bool:
    for name in keys(s.sources):
        if len(s.sources[str(name)]["rows"]) < int(s.sources[str(name)]["count"]):
            return True
    return False


def load_locals(frame: Data, layout: Data) -> None:
    naming = 5 if frame["mark"] is None else 0
    like: Data = {}
    for local in layout:
        like[str(local[naming])] = 0
    saved = matched(frame["locals"], like, "waiting", False)
    for local in layout:
        name = str(local[naming])
        kept = saved[name]
        if is_absent(kept):
            kept = local[4]
            if kept is None:
                refuse_place(frame, f", which now needs the local '{name}'")
        values = kept if int(local[3]) > 0 else [kept]
        expect(shape(values) == Shape.LIST and len(values) == max(1, int(local[3])), "waiting")
        misfits = s.misfits
        for value in values:
            load_kept(int(local[1]), value, name)
        if s.misfits > misfits:
            refuse_place(frame, f", and this spec no longer has what the local '{name}' holds")


def saved_frames(waiting: Data) -> Data:
    """None at all if the save is from before the spec asked anything."""
    if waiting is None:
        return []
    expect(shape(waiting) == Shape.RECORD and shape(waiting["frames"]) == Shape.LIST, "waiting")
    if known.asks:
        expect(shape(waiting["seal"]) == Shape.INT and int(waiting["seal"]) == seal_of(waiting, 0), "waiting")
    return waiting["frames"]


def seal_of(value: Data, depth: int) -> int:
    """A checksum, as no test of each value could tell whether waiting code can go on from them all."""
    expect(depth < 10, "waiting")
    seal = shape(value)
    if shape(value) == Shape.INT:
        seal += (int(value) % SEAL_MODULUS + SEAL_MODULUS) * 7
    elif shape(value) == Shape.BOOL:
        seal += 7 if bool(value) else 0
    elif shape(value) == Shape.TEXT:
        for letter in letters(str(value)):
            seal = (seal * 131 + code_point(str(letter))) % SEAL_MODULUS
    elif shape(value) == Shape.LIST:
        for item in value:
            seal = (seal * 131 + seal_of(item, depth + 1)) % SEAL_MODULUS
    elif shape(value) == Shape.RECORD:
        # A store may put keys in any order.
        for key in keys(value):
            if depth > 0 or str(key) != "seal":
                seal += seal_of([key, value[str(key)]], depth + 1)
    return seal % SEAL_MODULUS
