"""The report's own words, in English and Chinese."""

from __future__ import annotations

import functools
import tomllib
from pathlib import Path
from typing import NamedTuple


class Phrase(NamedTuple):
    en: str
    zh: str


@functools.cache
def chinese() -> dict[str, str]:
    """By the English, which is what the code says."""
    return tomllib.loads((Path(__file__).parent / "assets" / "chinese.toml").read_text("utf-8"))


def phrase(english: str, **values: object) -> Phrase:
    """`{name}` stands for a value, which may be a Phrase. `(s)` is a plural unless `count` is 1."""
    plural = english.replace("(s)", "" if values.get("count") == 1 else "s")
    return Phrase(
        *(
            pattern.format_map({name: v[side] if isinstance(v, Phrase) else v for name, v in values.items()})
            for side, pattern in enumerate((plural, chinese()[english]))
        )
    )


def joined(between: str, *parts: Phrase | str) -> Phrase:
    sides = zip(*((part, part) if isinstance(part, str) else part for part in parts), strict=True)
    return Phrase(*map(between.join, sides))


def translated(word: str) -> Phrase | str:
    """For a word of a table that the terminal prints too."""
    return Phrase(word, chinese()[word]) if word in chinese() else word
