"""What a build says of the saves that were made under its base."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from ashdsl.analysis.result import Notice
from ashdsl.ir.program import Program
from ashdsl.link.outliving import refused_places, replacements
from ashdsl.wording.phrases import joined, phrase

_MOST_NAMED: Final = 5


def save_warnings(old: Program, new: Program, a_save: str) -> Iterator[Notice]:
    if places := refused_places(old, new):
        message = phrase(
            "{a_save} is refused if it stands {some}.", a_save=a_save, some=_some(places, phrase("; or "))
        )
        fix = phrase("If players have such saves, undo that, or declare a new name with `rename OLD to NEW`.")
        yield Notice("SAVES_REFUSED", message, {"places": places}, fix=fix)
    for gone, added in replacements(old, new):
        message = phrase(
            "{a_save} loses {names}, and has nothing for the new {names2}.",
            a_save=a_save,
            names=_names(gone),
            names2=_names(added),
        )
        line = f"{gone[0]} to {added[0]}" if len(gone) == len(added) == 1 else "OLD to NEW"
        fix = phrase(
            "If that is a change of name and players have such saves, write `rename {line}`.", line=line
        )
        yield Notice("SAVES_DROP", message, {"gone": gone, "new": added}, fix=fix)


def _names(names: Sequence[str]) -> str:
    return _some([f"`{name}`" for name in names], ", ")


def _some(parts: Sequence[str], between: str) -> str:
    more = [phrase("{number:,} more", number=len(parts) - _MOST_NAMED)] if len(parts) > _MOST_NAMED else []
    return joined(between, *parts[:_MOST_NAMED], *more)
