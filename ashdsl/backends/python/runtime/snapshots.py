"""New states, copies of a state, and the checkpoint that a policy looks ahead from."""

from typing import Any

from .dice import new_dice
from .generated import ARRAYS, KINDS, VARIABLES, ZONES, State
from .pieces import clear_zones


def blank_value(coding: str) -> Any:
    if coding.startswith("piece "):
        return None
    return [] if coding == "data" else False if coding == "bool" else 0


def blank_state() -> Any:
    s = State()
    for attribute, coding, _, _ in VARIABLES:
        setattr(s, attribute, blank_value(coding))
    for attribute, size, is_stack, _, _, _ in ARRAYS:
        setattr(s, attribute, [] if is_stack else [0] * size)
    clear_zones(s)
    s.dice = new_dice()
    s.kept = s.fault = None
    s.slots = {}
    return s


def copy_values(source: Any, target: Any) -> None:
    """All but the zones and the tunables. References still lead to the source's pieces."""
    for attribute, coding, _, _ in VARIABLES:
        value = getattr(source, attribute)
        setattr(target, attribute, value[:] if coding == "data" else value)
    for attribute, *_ in ARRAYS:
        setattr(target, attribute, getattr(source, attribute)[:])
    for old, new in zip(source.dice, target.dice, strict=True):
        for attribute in old.__slots__:
            setattr(new, attribute, getattr(old, attribute))


def copy_state(source: Any) -> Any:
    s = blank_state()
    copy_values(source, s)
    s.params = source.params
    s.fault = source.fault
    for _, every, _ in KINDS:
        setattr(s, every, getattr(source, every))
    twins = {}
    for attribute, _, _ in ZONES:
        zone = getattr(s, attribute)
        for piece in getattr(source, attribute):
            twins[id(piece)] = piece.clone(zone)
            zone.append(twins[id(piece)])
    for holder in (s, *twins.values()):
        for attribute in holder.__slots__:
            twin = twins.get(id(getattr(holder, attribute)))
            if twin is not None:
                setattr(holder, attribute, twin)
    return s


def checkpoint(s: Any) -> None:
    values = State()
    values.dice = new_dice()
    copy_values(s, values)
    zones = [getattr(s, attribute) for attribute, _, _ in ZONES]
    s.kept = values, [(zone, [(piece, piece.clone(zone)) for piece in zone]) for zone in zones]


def rollback(s: Any) -> None:
    (values, zones), s.kept = s.kept, None
    copy_values(values, s)
    for zone, pieces in zones:
        zone.clear()
        for piece, was in pieces:
            zone.append(piece)
            for attribute in piece.__slots__:
                setattr(piece, attribute, getattr(was, attribute))
