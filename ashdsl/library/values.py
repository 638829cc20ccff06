"""Reads the values that a host gives, and refuses those that do not fit."""

from ashdsl.builtins import MAX_INT
from ashdsl.ir.abi import Shape
from ashdsl.library.fitting import find_name, misfit
from ashdsl.library.prelude import *

MOST_LISTED = 20


def describe(value: Data) -> str:
    if shape(value) == Shape.LIST or shape(value) == Shape.RECORD:
        return "that"
    return f"'{value}'" if shape(value) == Shape.TEXT else str(value)


def refuse_value(value: Data, what: str, wanted: str) -> None:
    """A load goes on without it."""
    if known.loads and s.unset is not None:
        misfit(value, what)
    else:
        raise ValueError(f"{what} must be {wanted}, not {describe(value)}")


def read_int(value: Data, first: int, what: str) -> int:
    if shape(value) == Shape.INT and int(value) <= MAX_INT and int(value) >= -MAX_INT:
        return int(value)
    refuse_value(value, what, "a whole number within ±10^12")
    return first


def read_bool(value: Data, first: bool, what: str) -> bool:
    if shape(value) == Shape.BOOL:
        return bool(value)
    refuse_value(value, what, "true or false")
    return first


def read_text(value: Data, first: str, what: str) -> str:
    if shape(value) == Shape.TEXT:
        return str(value)
    refuse_value(value, what, "text")
    return first


def read_member(names: Data, value: Data, first: int, what: str) -> int:
    if known.loads and s.unset is not None:
        number = find_name(names, value)
        if number >= 0:
            return number
        misfit(value, what)
        return first
    return read_name(names, value, what)


def read_name(names: Data, value: Data, what: str) -> int:
    number = position(names, value)
    if number < 0:
        listed = ""
        for index in range(min(len(names), MOST_LISTED)):
            if names[index] is not None:
                listed += f"{', ' if listed != '' else ''}{names[index]}"
        raise ValueError(f"{what} must be one of: {listed}; not {describe(value)}")
    return number


def same_data(first: Data, second: Data) -> bool:
    if shape(first) != shape(second):
        return False
    if shape(first) == Shape.LIST:
        is_same = len(first) == len(second)
        for index in range(len(first)):
            is_same = is_same and same_data(first[index], second[index])
        return is_same
    if shape(first) == Shape.RECORD:
        is_alike = len(keys(first)) == len(keys(second))
        for key in keys(first):
            is_alike = is_alike and same_data(first[str(key)], second[str(key)])
        return is_alike
    return position([first], second) == 0


def copied_rows(rows: Data) -> Data:
    copies: Data = []
    for row in rows:
        copied: Data = {}
        for key in keys(row):
            copied[str(key)] = row[str(key)]
        push(copies, copied)
    return copies


def read_design(like: Zone, value: Data, first: Piece, what: str) -> Piece:
    number = -1 if value is None else read_member(kind(like).names, value, -1, what)
    if number >= 0:
        return kind(like).every[number]
    return NONE if value is None else first
