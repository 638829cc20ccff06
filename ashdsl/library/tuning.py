"""Tunables, which are checked here and then never change."""

from ashdsl.ir.abi import Shape
from ashdsl.library.fitting import drop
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
    if known.loads and s.unset is not None:
        drop(name)
    else:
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
            pin(str(key), given[str(key)])
    derive()
    if known.recycles:
        s.heap_floor = allocated()


def pin(name: str, value: Data) -> None:
    if known.renames and s.unset is not None and table("renamed")[f"tunables.{name}"] is not None:
        name = str(table("renamed")[f"tunables.{name}"][0])
    parts = split_name(name)
    misfits = s.misfits
    if str(parts[1]) == "":
        refuse_tunable(name)
    else:
        values: Data = {}
        values[str(parts[1])] = value
        set_tunables(str(parts[0]), values)
    if s.misfits == misfits:
        s.pinned[name] = value


def tunable(name: Data) -> Data:
    """What it comes to, as `start` would take it."""
    parts = split_name(str(name))
    return tunables_of(str(parts[0]))[str(parts[1])]
