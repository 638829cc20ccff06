"""What a player sees in the terminal."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ashdsl.analysis.elements import Indices
from ashdsl.analysis.playthroughs import question_text
from ashdsl.diagnostics import display_width
from ashdsl.report.page import value_text
from ashdsl.wording.language import said
from ashdsl.wording.phrases import joined, phrase

MOST_OPTIONS = 100


def screen(view: Mapping[str, Any], arrays: Mapping[str, Indices]) -> Iterator[str]:
    """A kernel's `view()`: the state, any question, and then the numbered options."""
    values = [
        f"{item['name']} {value_text(item['value'])}"
        + ("" if item["maximum"] is None else f"/{item['maximum']}")
        for item in view["values"]
        if item["name"] not in arrays
    ]
    values += [
        f"{channel['name']} {channel['value']}"
        + (
            phrase(" (limit {operator} {limit})", operator=channel["operator"], limit=channel["limit"])
            if channel["operator"]
            else ""
        )
        for channel in view["channels"]
    ]
    if values:
        yield joined(" | ", *values)
    for item in view["values"]:
        if item["name"] in arrays:
            yield from _array(item["name"], item["value"], arrays[item["name"]])
    for item in view["pieces"]:
        if item["piece"]:
            yield f"{item['name']}: {_piece(item['piece'], 'fields')}"
    for zone in view["zones"]:
        if zone["pieces"] is None:
            yield phrase("{name}: {size} hidden", name=zone["name"], size=zone["size"])
        elif zone["pieces"]:
            yield f"{zone['name']}: {', '.join(_piece(piece, 'fields') for piece in zone['pieces'])}"
    if view.get("prompt"):
        yield question_text(view["active"], view["asking"], view["prompt"])
    for number, option in enumerate(view["options"][:MOST_OPTIONS], 1):
        refusal = f"  [{option['message'] or option['reason']}]" if option["reason"] else ""
        yield f"{number:>3}) {option['command']}  {option_text(option)}".rstrip() + refusal
    if len(view["options"]) > MOST_OPTIONS:
        yield phrase("     and {number:,} more", number=len(view["options"]) - MOST_OPTIONS)


def translated(
    view: Mapping[str, Any], arrays: Mapping[str, Indices], names: Mapping[str, str]
) -> tuple[Mapping[str, Any], Mapping[str, Indices]]:
    """What `screen` takes, with the names that it shows in another language."""

    def word(name: str) -> str:
        return re.sub(r"\w+", lambda part: names.get(part[0], part[0]), name)

    def inner(item: Any, key: str = "") -> Any:
        if isinstance(item, list):
            return [inner(each, key) for each in item]
        if isinstance(item, dict) and key in ("stats", "fields"):
            return {word(name): inner(each, "value") for name, each in item.items()}
        if isinstance(item, dict):
            return {name: inner(each, name) for name, each in item.items()}
        if isinstance(item, str) and key in ("name", "value", "active", "reason"):
            return word(item) if key == "name" else names.get(item, item)
        return item

    return inner(view), {word(name): sizes for name, sizes in arrays.items()}


def option_text(option: Mapping[str, Any]) -> str:
    pieces = " -> ".join(_argument(arg) for arg in option["args"])
    label = option["label"] or ("" if option["name"] == option["command"] else option["name"])
    is_said = all(_argument(arg) in label for arg in option["args"])
    return label if option["label"] and is_said else ": ".join(filter(None, [label, pieces]))


def option_title(option: Mapping[str, Any]) -> str:
    """Its label, or else the pieces that it takes."""
    pieces = [arg["piece"] for arg in option["args"] if arg["piece"]]
    return str(option["label"] or ", ".join(piece["title"] or piece["design"] for piece in pieces))


def _array(name: str, values: Sequence[Any], sizes: Indices) -> Iterator[str]:
    """The last index runs across, and any first one down."""
    rows = zip(sizes[0], values, strict=True) if len(sizes) > 1 else [("", values)]
    grid = [[name, *map(str, sizes[-1])]]
    grid += [[str(index), *("." if v is None else value_text(v) for v in row)] for index, row in rows]
    first, *others = (max(map(display_width, column)) for column in zip(*grid, strict=True))
    for line in grid:
        widths = zip(line, [first, *[max(others)] * len(others)], strict=True)
        yield " ".join(" " * (width - display_width(cell)) + cell for cell, width in widths)


def _argument(argument: Mapping[str, Any]) -> str:
    piece = argument["piece"]
    if piece is None:
        return said(phrase("(hidden)"))
    return (
        f"{piece['title'] or piece['design']} ({piece['text']})" if piece["text"] else _piece(piece, "stats")
    )


def _piece(piece: Mapping[str, Any], part: str) -> str:
    numbers = ", ".join(f"{name} {value_text(value)}" for name, value in piece[part].items() if value)
    return f"{piece['title'] or piece['design']}{f' ({numbers})' if numbers else ''}"
