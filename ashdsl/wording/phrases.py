"""Sentences that remember how they were put together, so that they can be shown in Chinese too."""

from __future__ import annotations

from collections.abc import Mapping, Sequence


class Phrase(str):
    """The English text. A plain string is a spec's own words, and is the same in any language.

    `+` and `str()` keep a phrase. An f-string, `join` or any other method of `str` leaves only its English.
    """

    key: str
    """The pattern as it was written, by which its translation is found."""
    pattern: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        return self

    def __add__(self, other: str) -> str:
        return joined("", self, phrase(other) if other == "." else other) if other else self

    def __radd__(self, other: str) -> str:
        return joined("", other, self) if other else self


def phrase(key: str, /, **values: object) -> str:
    """`{name}` stands for a value, which may be a phrase. `(s)` is a plural unless `count` is 1.

    With no values, braces are plain text, and the phrase can be the `key` of a later call.
    """
    if not values and isinstance(key, Phrase):
        return key
    pattern = key.replace("(s)", "" if values["count"] == 1 else "s") if "count" in values else key
    return _made(pattern.format_map(values) if values else key, key, pattern, values)


def _made(english: str, key: str, pattern: str, values: Mapping[str, object]) -> Phrase:
    made = Phrase(english)
    made.key, made.pattern, made.values = key, pattern, values
    return made


def spelled(english: str, like: str) -> str:
    """For what only English has, such as articles and capitals: in Chinese it is `like`."""
    return _made(english, "{like}", english.replace("{", "{{").replace("}", "}}"), {"like": like})


def uncapitalised(text: str) -> str:
    return spelled(text[:1].lower() + text[1:], text)


def joined(between: str, *parts: object) -> str:
    """With `", "` between them, the parts are the items of a list."""
    if between in (", ", " and "):
        between = phrase(between)
    elif not any(isinstance(part, Phrase) for part in (between, *parts)):
        return between.join(map(str, parts))
    named = {f"part{number}": part for number, part in enumerate(parts)}
    joint = between if isinstance(between, Phrase) else phrase(between)
    return phrase("{joint}".join(f"{{{name}}}" for name in named), joint=joint, **named)


def clauses(*parts: object) -> str:
    """Parts of a sentence, for which Chinese has another comma than for a list."""
    return phrase(
        ", ".join(f"{{part{n}}}" for n in range(len(parts))), **{f"part{n}": p for n, p in enumerate(parts)}
    )


def series(items: Sequence[str], last: str = "or") -> str:
    """`a, b or c`; or with `and`."""
    if len(items) < 2:
        return items[0] if items else ""
    pattern = phrase("{some} or {last}") if last == "or" else phrase("{some} and {last}")
    return phrase(pattern, some=joined(", ", *items[:-1]), last=items[-1])


def strerror(error: OSError) -> str:
    """The system's reason. `borrowed.py` lists those that have a translation."""
    return phrase(error.strerror or str(error))


def number_of(count: int, noun: str) -> str:
    """Each noun has an entry of its own, because Chinese counts each with its own word."""
    return phrase(f"{{count:,}} {noun}(s)", count=count)
