"""Fits a save to a spec that may have been edited since: finds its names, and notes what has no place.

An empty record stands for a value that the save lacks.
"""

from ashdsl.builtins import MAX_INT
from ashdsl.ir.abi import Shape
from ashdsl.library.prelude import *


def expect(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"the save's {what} is damaged")


def expect_list(value: Data, fewest: int, most: int, what: str) -> None:
    expect(shape(value) == Shape.LIST and len(value) >= fewest and len(value) <= most, what)


def is_absent(value: Data) -> bool:
    return shape(value) == Shape.RECORD and len(keys(value)) == 0


def has_key(holder: Data, key: str) -> bool:
    return holder[key] is not None or position(keys(holder), key) >= 0


def find_name(names: Data, name: Data) -> int:
    """Where it stands, or else what it has been renamed to; or -1."""
    number = position(names, name)
    if known.renames and shape(name) == Shape.TEXT and table("renamed")[str(name)] is not None:
        for later in table("renamed")[str(name)]:
            if number < 0:
                number = position(names, later)
    return number


def needed_name(names: Data, name: Data, what: str) -> int:
    """For where the save stands, which cannot be dropped."""
    number = find_name(names, name)
    if number < 0:
        expect(shape(name) == Shape.TEXT, what)
        raise ValueError(f"the save needs the {what} '{name}', which this spec no longer has")
    return number


def drop(what: str) -> None:
    s.misfits += 1
    if position(s.dropped, what) < 0:
        push(s.dropped, what)


def misfit(value: Data, what: str) -> None:
    """What the value was for is to take its first value."""
    s.misfits += 1
    if not is_absent(value):
        # No spec at all could have written any other.
        is_large = shape(value) == Shape.INT and (int(value) > MAX_INT or int(value) < -MAX_INT)
        expect(shape(value) < Shape.RECORD and not is_large, what)
        drop(what)
    if s.unset[what] is None:
        s.unset[what] = []
    push(s.unset[what], s.element)


def matched(holder: Data, like: Data, what: str, is_told: bool) -> Data:
    """The values of `holder` under the keys of `like`."""
    found: Data = {}
    wanted = keys(like)
    for key in wanted:
        found[str(key)] = {}
    if holder is not None:
        expect(shape(holder) == Shape.RECORD, what)
        for key in keys(holder):
            later = find_name(wanted, key) if known.renames and not has_key(like, str(key)) else -1
            if has_key(like, str(key)):
                if is_absent(holder[str(key)]) and shape(like[str(key)]) != Shape.RECORD:
                    expect(False, f"{what}.{key}")
                found[str(key)] = holder[str(key)]
            elif known.renames and later >= 0 and not has_key(holder, str(wanted[later])):
                found[str(wanted[later])] = holder[str(key)]
            elif is_told:
                drop(f"{what}.{key}")
    return found


def axis_length(axis: Data) -> int:
    return int(axis) if shape(axis) == Shape.INT else len(axis)


def rearranged(values: Data, saved_axes: Data, axes: Data, length: int, what: str) -> Data:
    """An array's elements, each at the indices that it had. An axis is a length, or a list of names."""
    if is_absent(saved_axes) and shape(values) == Shape.LIST and len(values) == length:
        return values
    found: Data = []
    for _ in range(length):
        push(found, {})
    if is_absent(saved_axes):
        misfit(values, what)
        s.unset[what] = []
        return found
    expect_list(saved_axes, 1, 3, what)
    expect(shape(values) == Shape.LIST, what)
    count = 1
    for axis in saved_axes:
        is_axis = shape(axis) == Shape.INT or shape(axis) == Shape.LIST
        expect(is_axis and axis_length(axis) > 0 and axis_length(axis) <= len(values) // count, what)
        count *= axis_length(axis)
    expect(count == len(values), what)
    for at in range(count):
        index = index_now(at, count, saved_axes, axes) if len(saved_axes) == len(axes) else -1
        if index < 0:
            drop(what)
        else:
            found[index] = values[at]
    return found


def index_now(at: int, count: int, saved_axes: Data, axes: Data) -> int:
    index = 0
    for number in range(len(axes)):
        was = saved_axes[number]
        count //= axis_length(was)
        step = at // count % axis_length(was)
        if shape(was) != shape(axes[number]):
            return -1
        if shape(was) == Shape.LIST:
            step = find_name(axes[number], was[step])
        if step < 0 or step >= axis_length(axes[number]):
            return -1
        index = index * axis_length(axes[number]) + step
    return index
