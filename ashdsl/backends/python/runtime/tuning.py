"""Tunables, which are checked here and then never change."""

from typing import Any

from .generated import CLASSES, DESIGNS, KINDS, MAX_INT, MEMBERS, PARAMS, TUNABLES, Params, derive
from .pieces import FIXED
from .snapshots import blank_state, blank_value
from .values import number_of


def is_pinned(s: Any, name: str) -> bool:
    return name in s.params.pinned


def decode_plain(coding: str, value: Any, what: str) -> Any:
    if coding == "int":
        if type(value) is not int or abs(value) > MAX_INT:
            raise ValueError(f"{what} must be a whole number within ±10^12, not {value!r}")
    elif coding == "bool":
        if type(value) is not bool:
            raise ValueError(f"{what} must be true or false, not {value!r}")
    else:
        return number_of(coding, value, what)
    return value


def own_piece(s: Any, kind: str, design: Any, what: str) -> Any:
    every = next(every for name, every, _ in KINDS if name == kind)
    return getattr(s, every)[number_of("seat" if kind == "seat" else f"kind {kind}", design, what)]


def decode_tunable(s: Any, coding: str, value: Any, what: str) -> Any:
    if not coding.startswith("piece "):
        return decode_plain(coding, value, what)
    return None if value is None else own_piece(s, coding.removeprefix("piece "), value, what)


def make_designs(s: Any) -> None:
    for (kind, every, _), (design_class, piece_class) in zip(KINDS, CLASSES, strict=True):
        pieces = []
        for index, (_, name, title) in enumerate(row for row in DESIGNS if row[0] == kind):
            piece = piece_class()
            piece.zone = FIXED
            piece.design = design = design_class()
            design.index, design.name, design.title = index, name, name if title is None else title
            pieces.append(piece)
        setattr(s, every, pieces)


def tuned_state(tunables: Any) -> Any:
    if not isinstance(tunables, dict | None):
        raise ValueError("tunables must map names to values")
    s = blank_state()
    s.params = Params()
    s.params.pinned = dict(tunables or {})
    make_designs(s)
    values = {**TUNABLES, **s.params.pinned}

    def assign(holder: Any, attribute: str, coding: str, name: str, default: Any) -> None:
        value = decode_tunable(s, coding, values.pop(name), name) if name in values else default
        setattr(holder, attribute, value)

    for name, attribute, coding in PARAMS:
        assign(s.params, attribute, coding, name, blank_value(coding))
    kinds = {kind: (getattr(s, every), tunable) for kind, every, tunable in KINDS}
    for kind, is_stat, name, attribute, coding, written in MEMBERS:
        pieces, tunable = kinds[kind]
        default = blank_value(coding) if written is None else decode_tunable(s, coding, written, name)
        for piece in pieces:
            holder = piece.design if is_stat else piece
            setattr(holder, attribute, default)
            if tunable:
                assign(holder, attribute, coding, f"{piece.design.name}.{name}", default)
    if values:
        raise ValueError(f"there is no tunable {next(iter(values))!r}; write params.NAME or DESIGN.STAT")
    derive(s)
    return s
