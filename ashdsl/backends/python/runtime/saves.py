"""Saves: JSON by names, in which a piece is known by its zone and index."""

import json
from typing import Any

from .generated import ARRAYS, MAX_PIECES, MEMBERS, NAMES, VARIABLES, ZONES, is_consistent
from .pieces import FIXED
from .tuning import decode_plain, own_piece, tuned_state
from .values import FAULTED, number_of

SAVE_FORMAT = 1
# The policies' stream belongs to whoever is playing, and not to the game.
SAVED_STREAMS = (("world", 0), ("fight", 2), ("flavour", 3))


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def piece_fields(kind: str) -> list[Any]:
    return [row[2:5] for row in MEMBERS if row[0] == kind and not row[1]]


def save_state(s: Any) -> str:
    zones = [(getattr(s, attribute), kind, name) for attribute, kind, name in ZONES if name]
    places = {id(piece): [name, index] for zone, _, name in zones for index, piece in enumerate(zone)}

    def encode(coding: str, value: Any) -> Any:
        if coding in NAMES:
            return NAMES[coding][value]
        if value is None or not coding.startswith("piece "):
            return value
        return value.design.name if value.zone is FIXED else places.get(id(value))

    save: dict[str, Any] = {"format": SAVE_FORMAT, "tunables": dict(sorted(s.params.pinned.items()))}
    for attribute, coding, section, key in VARIABLES:
        if section:
            save.setdefault(section, {})[key] = encode(coding, getattr(s, attribute))
    for attribute, _, is_stack, table, section, key in ARRAYS:
        if section:
            numbers = getattr(s, attribute)
            save.setdefault(section, {})[key] = (
                [NAMES[table][number] for number in numbers]
                if is_stack
                else {name: n for name, n in zip(NAMES[table], numbers, strict=True) if n}
            )
    save["zones"] = {}
    for zone, kind, name in zones:
        fields = piece_fields(kind)
        save["zones"][name] = [
            [piece.design.name, {key: encode(coding, getattr(piece, at)) for key, at, coding in fields}]
            for piece in zone
        ]
    save["dice"] = {name: s.dice[stream].words() for name, stream in SAVED_STREAMS}
    save["fault"] = s.fault
    return to_json(save)


def expect_shape(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"the save's {what} is damaged, or does not fit this spec")


def take_saved(holder: Any, key: str, what: str) -> Any:
    """Takes the value out, so that whatever is left over can be refused."""
    if not isinstance(holder, dict) or key not in holder:
        raise ValueError(f"the save has no {what}")
    return holder.pop(key)


def expect_used_up(holder: Any, what: str) -> None:
    expect_shape(isinstance(holder, dict), what)
    if holder:
        raise ValueError(f"the save has {what}.{next(iter(holder))}, which this spec does not")


def is_flat(value: Any) -> bool:
    if isinstance(value, str):
        return not any("\ud800" <= char <= "\udfff" for char in value)
    return value is None or (isinstance(value, int) and abs(value) < 2**53)


def is_record(row: Any) -> bool:
    return isinstance(row, dict) and all(
        is_flat(key) and not "0" <= key[:1] <= "9" and is_flat(value) for key, value in row.items()
    )


def parse_save(text: Any) -> Any:
    def as_js_reads(digits: str) -> Any:
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    try:
        save = json.loads(text.removeprefix("\ufeff"), parse_float=as_js_reads)
    except (ValueError, RecursionError, AttributeError, TypeError):
        raise ValueError("the save is not JSON text") from None
    version = take_saved(save, "format", "format")
    if type(version) is not int or version != SAVE_FORMAT:
        raise ValueError(f"the save has format {version!r}, and this kernel reads format {SAVE_FORMAT}")
    return save


def load_state(text: Any) -> Any:
    save = parse_save(text)
    tunables = take_saved(save, "tunables", "tunables")
    expect_shape(isinstance(tunables, dict), "tunables")
    s = tuned_state(tunables)
    zones = {name: (getattr(s, attribute), kind) for attribute, kind, name in ZONES if name}

    def decode(coding: str, value: Any, what: str) -> Any:
        if coding == "data":
            expect_shape(isinstance(value, list) and all(map(is_record, value)), what)
            return value
        if not coding.startswith("piece "):
            return decode_plain(coding, value, what)
        kind = coding.removeprefix("piece ")
        if value is None or (isinstance(value, str) and kind != "seat"):
            return None if value is None else own_piece(s, kind, value, what)
        expect_shape(isinstance(value, list) and [type(part) for part in value] == [str, int], what)
        zone, held = zones.get(value[0], ([], ""))
        expect_shape(held == kind and 0 <= value[1] < len(zone), what)
        return zone[value[1]]

    made = []
    for name, (zone, kind) in zones.items():
        what, fields = f"zones.{name}", piece_fields(kind)
        rows = take_saved(save.get("zones"), name, what)
        expect_shape(isinstance(rows, list), what)
        s.pieces += 0 if kind == "seat" else len(rows)
        expect_shape(s.pieces <= MAX_PIECES and (kind != "seat" or len(rows) == len(NAMES["seat"])), what)
        for row in rows:
            expect_shape(isinstance(row, list) and len(row) == 2, what)
            zone.append(own_piece(s, kind, row[0], f"a design in {what}").clone(zone))
            made.append((zone[-1], fields, row[1], what))
    for piece, fields, values, what in made:
        for key, attribute, coding in fields:
            setattr(
                piece, attribute, decode(coding, take_saved(values, key, f"{what}.{key}"), f"{what}.{key}")
            )
        expect_used_up(values, what)
    for attribute, coding, section, key in VARIABLES:
        if section:
            what = f"{section}.{key}"
            setattr(s, attribute, decode(coding, take_saved(save.get(section), key, what), what))
    load_arrays(s, save)
    load_dice(s, save)
    s.fault = take_saved(save, "fault", "fault")
    expect_shape(is_record(s.fault) if s.phase == FAULTED else s.fault is None, "fault")
    for section, rest in save.items():
        expect_used_up(rest, section)
    expect_shape(is_consistent(s), "machine")
    return s


def load_arrays(s: Any, save: Any) -> None:
    for attribute, size, is_stack, table, section, key in ARRAYS:
        if not section:
            continue
        what, numbers = f"{section}.{key}", getattr(s, attribute)
        value = take_saved(save.get(section), key, what)
        expect_shape(isinstance(value, list if is_stack else dict) and len(value) <= size, what)
        for name in value:
            expect_shape(name is not None, what)
            if is_stack:
                numbers.append(number_of(table, name, what))
            else:
                numbers[number_of(table, name, what)] = decode_plain("int", value[name], what)


def load_dice(s: Any, save: Any) -> None:
    for name, stream in SAVED_STREAMS:
        words = take_saved(save.get("dice"), name, f"dice.{name}")
        fits = isinstance(words, list) and len(words) == len(s.dice[stream].words())
        top = 2147483646 if fits and len(words) == 1 else 0xFFFFFFFF
        expect_shape(fits and all(type(word) is int and 0 <= word <= top for word in words), f"dice.{name}")
        s.dice[stream].restore(words)
    s.dice[1].reseed(s.seed, 1)
