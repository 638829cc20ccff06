"""Reads the values that a host gives, and refuses those that do not fit."""

from ashdsl.builtins import MAX_INT
from ashdsl.ir.abi import Shape
from ashdsl.library.prelude import *

MOST_LISTED = 20


def describe(value: Data) -> str:
    if shape(value) == Shape.LIST or shape(value) == Shape.RECORD:
        return "that"
    return f"'{value}'" if shape(value) == Shape.TEXT else str(value)


def read_int(value: Data, what: str) -> int:
    if shape(value) != Shape.INT or int(value) > MAX_INT or int(value) < -MAX_INT:
        raise ValueError(f"{what} must be a whole number within ±10^12, not {describe(value)}")
    return int(value)


def read_bool(value: Data, what: str) -> bool:
    if shape(value) != Shape.BOOL:
        raise ValueError(f"{what} must be true or false, not {describe(value)}")
    return bool(value)


def read_text(value: Data, what: str) -> str:
    if shape(value) != Shape.TEXT:
        raise ValueError(f"{what} must be text, not {describe(value)}")
    return str(value)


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


def read_design(like: Zone, value: Data, what: str) -> Piece:
    return NONE if value is None else kind(like).every[read_name(kind(like).names, value, what)]
