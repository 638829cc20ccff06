"""Foresees where a save of an earlier program would be refused by a later one; see `library/saves.py`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ashdsl.graph import reach
from ashdsl.ir.program import Program, ResumePoint
from ashdsl.link.places import Places
from ashdsl.link.renames import former_names


def refused_places(old: Program, new: Program) -> list[str]:
    """Each completes "a save that stands …"."""
    return list(dict.fromkeys([*_lost_stands(old, new), *_lost_questions(old, new)]))


def _successors(
    names: Iterable[str | None], renames: Mapping[str, Sequence[str]], *, is_joined: bool = False
) -> dict[str, int]:
    """The index of each name, by every spelling that a save may have for it."""
    present = {name: at for at, name in enumerate(names) if name}
    formers = {
        f: at for name, at in present.items() for f in former_names(name, renames, is_joined=is_joined)
    }
    return formers | present


def _lost_stands(old: Program, new: Program) -> Iterator[str]:
    entries, scenes = (_successors(new.tables[table], new.renames) for table in ("entry", "scene"))
    yield from (f"in `{name}`, which is gone" for name in old.tables["entry"] if name and name not in entries)
    offered = list(new.tables["scene offers"])
    for name, offers in zip(old.tables["scene"], old.tables["scene offers"], strict=True):
        if name in scenes:
            lost = (offer for offer in offers if offer not in offered[scenes[name]])
            yield from (f"at the scene `{name}`, which has no {offer} now" for offer in lost)
        elif name:
            yield f"at the scene `{name}`, which is gone"
    if new.flows and not old.flows and "fight" in old.tables["phase"]:
        yield "in a fight, as the game has a `flow` now"


def _lost_questions(old: Program, new: Program) -> Iterator[str]:
    if not old.frames:
        return
    points, later = old.frames.points, new.frames.points if new.frames else ()
    places, marks = Places(later, new.renames), Places(points, {}).marks
    for point, mark in zip(points, marks, strict=True):
        number = places.find(mark)
        if number is None:
            why = "which is gone"
        elif mark[0] not in places.settings[number - 1]:
            why = "whose loops, arrays or sealed choices have changed"
        elif needed := _new_local(point, later[number - 1], new.renames):
            why = f"which now needs the local `{needed}`"
        else:
            continue
        yield from (f"at the question `{choice}`, {why}" for choice in _questions_below(point, points))
    seats = _successors(new.tables.get("seat", ()), new.renames)
    before = [name for name in old.tables.get("seat", ()) if name]
    if before and [seats.get(name) for name in before] != sorted(set(seats.values())):
        yield "at any question, as the game has other seats now"


def _new_local(old: ResumePoint, new: ResumePoint, renames: Mapping[str, Sequence[str]]) -> str | None:
    saved = {kept.name for kept in old.locals}
    for kept in new.locals:
        if kept.default is None and saved.isdisjoint(
            [kept.name, *former_names(kept.name, renames, is_joined=True)]
        ):
            return kept.name
    return None


def _questions_below(point: ResumePoint, points: Sequence[ResumePoint]) -> list[str]:
    """The first choice of each question that may wait while this point does."""

    def inner(outer: ResumePoint) -> Iterator[ResumePoint]:
        return (each for each in points if each.function == outer.callee)

    return [each.choices[0] for each in reach([point], inner) if each.choices]
