"""Foresees what a later program would refuse or drop of an earlier one's saves; see `library/saves.py`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ashdsl.graph import reach
from ashdsl.ir.program import Kept, Program, ResumePoint
from ashdsl.ir.types import Scalar
from ashdsl.link.places import Places
from ashdsl.link.renames import former_names
from ashdsl.wording.phrases import phrase


def refused_places(old: Program, new: Program) -> list[str]:
    """Each completes "a save that stands …"."""
    return list(dict.fromkeys([*_lost_stands(old, new), *_lost_questions(old, new)]))


def replacements(old: Program, new: Program) -> list[tuple[list[str], list[str]]]:
    """Names that are gone, with the new ones of their sort. One of those may be the same thing."""
    now, found = _families(new), []
    for family, before in _families(old).items():
        after = now.get(family, [])
        later = _successors(after, new.renames)
        heirs = {later[name] for name in before if name in later}
        gone = [name for name in before if name not in later]
        if gone and (added := [name for at, name in enumerate(after) if at not in heirs]):
            found.append((gone, added))
    return found


def _families(program: Program) -> dict[str, list[str]]:
    """The names under which a save keeps something, by sort."""
    families: defaultdict[str, list[str]] = defaultdict(list)
    for section, key in (variable.address for variable in program.variables if variable.address):
        if section in ("state", "zones", "channels", "tallies") and " " not in key:
            families[section].append(key.partition("[")[0].rpartition(".")[2])
    for kind in program.kinds:
        families["state" if kind.name == "seat" else f"fields {kind.name}"] += (f.name for f in kind.fields)
        families[f"designs {kind.name}"] += program.tables[kind.names]
    families |= {table: list(names) for table, names in program.tables.items() if table.startswith("enum ")}
    return {family: list(dict.fromkeys(names)) for family, names in families.items()}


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
    yield from (
        phrase("in `{name}`, which is gone", name=name)
        for name in old.tables["entry"]
        if name and name not in entries
    )
    offered = list(new.tables["scene offers"])
    for name, offers in zip(old.tables["scene"], old.tables["scene offers"], strict=True):
        if name in scenes:
            lost = (offer for offer in offers if offer not in offered[scenes[name]])
            yield from (
                phrase(
                    "at the scene `{name}`, which has no {offer} now",
                    name=name,
                    offer=phrase("fight" if offer == "fight" else "choices"),
                )
                for offer in lost
            )
        elif name:
            yield phrase("at the scene `{name}`, which is gone", name=name)
    if new.flows and not old.flows and "fight" in old.tables["phase"]:
        yield phrase("in a fight, as the game has a `flow` now")


def _lost_questions(old: Program, new: Program) -> Iterator[str]:
    if not old.frames:
        return
    points, later = old.frames.points, new.frames.points if new.frames else ()
    places, marks = Places(later, new.renames), Places(points, {}).marks
    choices = _successors((choice for point in later for choice in point.choices), new.renames)
    for point, mark in zip(points, marks, strict=True):
        number = places.find(mark)
        if number is None:
            why = ""
        elif mark[0] not in places.settings[number - 1]:
            why = phrase("as the loops, sums, arrays, reactions or sealed choices around it have changed")
        elif needed := _new_local(point, later[number - 1], new.renames):
            why = phrase("which now needs a local `{needed}` that the save lacks", needed=needed)
        else:
            continue
        for choice in _questions_below(point, points):
            lost = (
                phrase("which the rules now reach in another way")
                if choice in choices
                else phrase("which is gone")
            )
            yield phrase("at the question `{choice}`, {why}", choice=choice, why=why or lost)
    seats = _successors(new.tables.get("seat", ()), new.renames)
    before = [name for name in old.tables.get("seat", ()) if name]
    if before and [seats.get(name) for name in before] != sorted(set(seats.values())):
        yield phrase("at any question, as the game has other seats now")


def _new_local(old: ResumePoint, new: ResumePoint, renames: Mapping[str, Sequence[str]]) -> str | None:
    """Or one that now holds another sort of value."""
    saved = {kept.name: kept for kept in old.locals}
    for kept in new.locals:
        names = [kept.name, *former_names(kept.name, renames, is_joined=True)]
        was = next((saved[name] for name in names if name in saved), None)
        if _sort(was) != _sort(kept) if was else kept.default is None:
            return kept.name
    return None


def _sort(kept: Kept) -> object:
    """A kind or an enum may have been renamed."""
    return kept.type if isinstance(kept.type, Scalar) else type(kept.type)


def _questions_below(point: ResumePoint, points: Sequence[ResumePoint]) -> list[str]:
    """The first choice of each question that may wait while this point does."""

    def inner(outer: ResumePoint) -> Iterator[ResumePoint]:
        return (each for each in points if each.function == outer.callee)

    return [each.choices[0] for each in reach([point], inner) if each.choices]
