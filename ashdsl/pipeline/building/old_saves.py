"""What a build says of the saves that were made under its base."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from ashdsl.analysis.result import Notice
from ashdsl.ir.program import Program
from ashdsl.link.outliving import refused_places, replacements

_MOST_NAMED: Final = 5


def save_warnings(old: Program, new: Program, a_save: str) -> Iterator[Notice]:
    if places := refused_places(old, new):
        message = f"{a_save} is refused if it stands {_some(places, '; or ')}."
        fix = "If players have such saves, undo that, or declare a new name with `rename OLD to NEW`."
        yield Notice("SAVES_REFUSED", message, {"places": places}, fix=fix)
    for gone, added in replacements(old, new):
        message = f"{a_save} loses {_names(gone)}, and has nothing for the new {_names(added)}."
        line = f"{gone[0]} to {added[0]}" if len(gone) == len(added) == 1 else "OLD to NEW"
        fix = f"If that is a change of name and players have such saves, write `rename {line}`."
        yield Notice("SAVES_DROP", message, {"gone": gone, "new": added}, fix=fix)


def _names(names: Sequence[str]) -> str:
    return _some([f"`{name}`" for name in names], ", ")


def _some(parts: Sequence[str], between: str) -> str:
    more = [f"{len(parts) - _MOST_NAMED:,} more"] if len(parts) > _MOST_NAMED else []
    return between.join([*parts[:_MOST_NAMED], *more])
