"""Finds the names that a player may be shown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ashdsl.model import code, spec
from ashdsl.model.wording import Name
from ashdsl.syntax.origins import InkSource


def find_names(checked: spec.Spec) -> dict[str, Name]:
    found: dict[str, Name] = {}
    for name, each in _names(checked):
        found.setdefault(name, each)
    return found


def _names(checked: spec.Spec) -> Iterator[tuple[str, Name]]:
    def each_of(role: str, items: Iterable[spec.Named | code.Command]) -> Iterator[tuple[str, Name]]:
        return ((item.name, Name(role, item.span)) for item in items)

    game = checked.game
    seats = game.seats if game else None
    yield from ((say.speaker, Name("speaker", say.span)) for say in checked.says if say.speaker)
    yield from each_of("entry", (*checked.entries, *checked.loops))
    if not checked.help.title and checked.entries:
        yield checked.name, Name("spec", checked.entries[-1].span)
    yield from each_of(
        "scene", (s for story in checked.stories for s in story.scenes if s.is_ending or not story.places)
    )
    yield from ((name, Name("seat", seats.span)) for name in seats.names) if seats else ()
    shown = (*(checked.show or ()), *(game.show or () if game else ()))
    for item in shown:
        # The page words `north.hand` part by part, and a formula as a whole.
        parts = item.label.split(".")
        is_path = all(map(str.isidentifier, parts))
        if is_path or not re.fullmatch(r"[\w.]+\[[\w, ]+\]", item.label):
            yield parts[-1] if is_path else item.label, Name("value", item.value.span)
    if checked.show is None and (checked.stories or not game or game.show is None):
        yield from each_of("value", checked.open_fields)
    if game and game.show is None:
        yield from each_of("value", (*game.fields, *(seats.fields if seats else ())))
    yield from each_of(
        "zone", (*checked.zones, *(game.zones if game else ()), *(seats.zones if seats else ()))
    )
    for channel in checked.channels:
        yield from each_of("channel", (channel, *channel.charges))
    for kind in checked.kinds:
        yield from each_of("stat", (field for field in kind.fields if field.role != "tally"))
        yield from ((name, Name("stat", kind.span)) for name, _ in kind.face)
        yield from each_of("design", (each for each in kind.designs if not each.title))
    yield from (
        (member, Name("member", enum.span))
        for enum in checked.enums
        if not isinstance(enum.span.source, InkSource)
        for member in enum.members
    )
    yield from each_of("command", (each for each in checked.offers if each.args or not each.label))
    needs = (need for each in checked.offers for need in each.requires if not need.message)
    yield from ((need.reason, Name("reason", need.span)) for need in needs)
    yield from ((each.term, Name("keyword", each.wording.span)) for each in checked.help.meanings)
