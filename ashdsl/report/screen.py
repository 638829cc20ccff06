"""What a player sees in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ashdsl.report.page import value_text

MOST_OPTIONS = 100


def screen(view: Mapping[str, Any]) -> Iterator[str]:
    """A kernel's `view()`: the state, and then the numbered options."""
    values = [
        f"{item['name']} {value_text(item['value'])}"
        + ("" if item["maximum"] is None else f"/{item['maximum']}")
        for item in view["values"]
    ]
    values += [
        f"{channel['name']} {channel['value']}"
        + (f" (limit {channel['operator']} {channel['limit']})" if channel["operator"] else "")
        for channel in view["channels"]
    ]
    if values:
        yield " | ".join(values)
    for item in view["pieces"]:
        if item["piece"]:
            yield f"{item['name']}: {_piece(item['piece'], 'fields')}"
    for zone in view["zones"]:
        if zone["pieces"] is None:
            yield f"{zone['name']}: {zone['size']} hidden"
        elif zone["pieces"]:
            yield f"{zone['name']}: {', '.join(_piece(piece, 'fields') for piece in zone['pieces'])}"
    for number, option in enumerate(view["options"][:MOST_OPTIONS], 1):
        refusal = f"  [{option['message'] or option['reason']}]" if option["reason"] else ""
        yield f"{number:>3}) {option['command']}  {option_text(option)}".rstrip() + refusal
    if len(view["options"]) > MOST_OPTIONS:
        yield f"     and {len(view['options']) - MOST_OPTIONS:,} more"


def option_text(option: Mapping[str, Any]) -> str:
    pieces = " -> ".join(_argument(arg) for arg in option["args"])
    label = option["label"] or ("" if option["name"] == option["command"] else option["name"])
    return ": ".join(filter(None, [label, pieces]))


def _argument(argument: Mapping[str, Any]) -> str:
    piece = argument["piece"]
    if piece is None:
        return "(hidden)"
    return (
        f"{piece['title'] or piece['design']} ({piece['text']})" if piece["text"] else _piece(piece, "stats")
    )


def _piece(piece: Mapping[str, Any], part: str) -> str:
    numbers = ", ".join(f"{name} {value_text(value)}" for name, value in piece[part].items() if value)
    return f"{piece['title'] or piece['design']}{f' ({numbers})' if numbers else ''}"
