"""What the policies remember, which a save leaves out: their dice, and their places in scripts."""

from ashdsl.builtins import MAX_INT, MAX_OUTCOMES
from ashdsl.ir.abi import Shape
from ashdsl.library.dice import finish_seeding
from ashdsl.library.prelude import *


def memory() -> Data:
    dice = s.policy_dice
    if not dice.is_seeded:
        finish_seeding(dice)
    return {"dice": [int(dice.a), int(dice.b), int(dice.c), int(dice.d)], "scripts": save_cursors()}


def remember(kept: Data) -> None:
    if not is_memory(kept):
        raise ValueError("the text is not one that memory() gave")
    dice = s.policy_dice
    dice.a = word(int(kept["dice"][0]))
    dice.b = word(int(kept["dice"][1]))
    dice.c = word(int(kept["dice"][2]))
    dice.d = word(int(kept["dice"][3]))
    dice.is_seeded = True
    load_cursors(kept["scripts"])


def is_memory(kept: Data) -> bool:
    if shape(kept) != Shape.RECORD or shape(kept["scripts"]) != Shape.RECORD:
        return False
    is_sound = are_counts(kept["dice"], MAX_OUTCOMES) and len(kept["dice"]) == 4
    for name in keys(kept["scripts"]):
        row = kept["scripts"][str(name)]
        is_sound = is_sound and are_counts(row, MAX_INT) and len(row) == 2
    return is_sound


def are_counts(row: Data, stop: int) -> bool:
    if shape(row) != Shape.LIST:
        return False
    is_sound = True
    for each in row:
        is_sound = is_sound and shape(each) == Shape.INT and int(each) >= 0 and int(each) < stop
    return is_sound


def note_cursor(scripts: Data, name: str, place: int, lap: int) -> None:
    if place > 0 or lap > 0:
        scripts[name] = [place, lap]


def cursor_in(scripts: Data, name: str, length: int, part: int) -> int:
    """A script that an edit has cut short of its place starts again."""
    row = scripts[name]
    return 0 if row is None or int(row[0]) >= length else int(row[part])
