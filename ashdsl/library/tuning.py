"""Tunables, which are checked here and then never change."""

from ashdsl.ir.abi import Shape
from ashdsl.library.prelude import *


def is_pinned(name: str) -> bool:
    return position(keys(s.pinned), name) >= 0


def split_name(name: str) -> Data:
    """What stands before the first dot, and after it."""
    parts: Data = ["", ""]
    at = 0
    for letter in letters(name):
        if at == 0 and str(letter) == ".":
            at = 1
        else:
            parts[at] = f"{parts[at]}{letter}"
    return parts


def refuse_tunable(name: str) -> None:
    raise ValueError(f"there is no tunable '{name}'; write params.NAME or DESIGN.STAT")


def tune(given: Data) -> None:
    if given is not None and shape(given) != Shape.RECORD:
        raise ValueError("tunables must map names to values")
    make_lists()
    make_designs()
    for owner in keys(table("tunables")):
        set_tunables(str(owner), table("tunables")[str(owner)])
    s.pinned = {}
    if given is not None:
        for key in keys(given):
            name = str(key)
            parts = split_name(name)
            if str(parts[1]) == "":
                refuse_tunable(name)
            values: Data = {}
            values[str(parts[1])] = given[name]
            set_tunables(str(parts[0]), values)
            s.pinned[name] = given[name]
    derive()
    if known.recycles:
        s.heap_floor = allocated()


def tunable(name: Data) -> Data:
    """What it comes to, as `start` would take it."""
    parts = split_name(str(name))
    return tunables_of(str(parts[0]))[str(parts[1])]
