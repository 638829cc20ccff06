"""Sentences that remember how they were put together, so that the report can give them in Chinese too."""

from __future__ import annotations

from collections.abc import Mapping


class Phrase(str):
    """The English text. A plain string is a spec's own words, and is the same in any language."""

    key: str
    """The pattern as it was written, by which its translation is found."""
    pattern: str
    values: Mapping[str, object]


def phrase(key: str, /, **values: object) -> Phrase:
    """`{name}` stands for a value, which may be a Phrase. `(s)` is a plural unless `count` is 1."""
    pattern = key.replace("(s)", "" if values.get("count") == 1 else "s")
    made = Phrase(pattern.format_map(values))
    made.key, made.pattern, made.values = key, pattern, values
    return made


def joined(between: str, *parts: object) -> str:
    if not any(isinstance(part, Phrase) for part in parts) and between not in (", ", " and "):
        return between.join(map(str, parts))
    pattern = between.join(f"{{part{number}}}" for number in range(len(parts)))
    return phrase(pattern, **{f"part{number}": part for number, part in enumerate(parts)})
