"""The functions that wait for an answer: their texts, and their frames in a save."""

from ashdsl.ir.abi import Shape
from ashdsl.library.prelude import *
from ashdsl.library.saves import expect, expect_key, expect_keys
from ashdsl.library.values import read_name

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
        push(frames, {"at": table("resume point")[point], "locals": kept})
    return frames


def load_frames(frames: Data) -> None:
    what = "waiting.frames"
    expect(shape(frames) == Shape.LIST, what)
    if known.keeps_texts:
        drop_texts()
    callee = 0
    for frame in frames:
        expect_keys(frame, {"at": 0, "locals": 0}, what)
        point = read_name(table("resume point"), frame["at"], f"a place in {what}")
        layout = table("frame")[point]
        expect(point > 0 and int(layout[1]) == callee, what)
        callee = int(layout[0])
        push(s.waiting, point)
        for local in layout[2]:
            name = str(local[0])
            expect_key(frame["locals"], name, f"{frame['at']}.")
            values = frame["locals"][name] if int(local[3]) > 0 else [frame["locals"][name]]
            expect(shape(values) == Shape.LIST and len(values) == max(1, int(local[3])), what)
            for value in values:
                load_kept(int(local[1]), value, f"{frame['at']}.{name}")
    expect(callee == 0 or position(table("outermost"), callee) >= 0, what)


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
