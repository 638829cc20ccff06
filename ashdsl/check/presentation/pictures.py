"""Which design, scene or speaker names which picture. The files are read with the spec's recordings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from ashdsl.check.context import Context
from ashdsl.check.presentation.lines import table_lines
from ashdsl.check.report import Symbol
from ashdsl.model import spec
from ashdsl.model.presentation import Look, Picture
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase


def check_pictures(
    context: Context, nodes: Iterable[tree.Node], checked: spec.Spec, looks: Iterable[Look]
) -> tuple[Picture, ...]:
    """One that a line names replaces one from a stat."""
    found = {(each.role, each.name): each for each in _from_stats(checked, looks)}
    firsts: dict[str, tree.Picture] = {}
    for node in table_lines(nodes, tree.Picture):
        subject = node.subject
        name = subject if isinstance(subject, tree.Name) else tree.Name(subject.span, subject.value)
        if (first := firsts.setdefault(name.text, node)) is not node:
            context.report.repeated(phrase("The picture of `{name}`", name=name.text), node.span, first.span)
        for role in _roles(context, checked, name):
            found[role, name.text] = Picture(node.path.span, role, name.text, node.path.value)
    return tuple(found.values())


def _from_stats(checked: spec.Spec, looks: Iterable[Look]) -> Iterator[Picture]:
    stats = {(look.kind, name) for look in looks for word, name in look.parts if word == "picture"}
    for kind in checked.kinds:
        for stat in (stat for stat in kind.text_stats if (kind.name, stat.name) in stats):
            for design, path, place in zip(kind.designs, stat.values, stat.places, strict=True):
                # Windows puts quotes round a path that is copied.
                if plain := path.strip().strip('"'):
                    yield Picture(place, "design", design.name, plain)


def _roles(
    context: Context, checked: spec.Spec, name: tree.Name
) -> list[Literal["design", "scene", "speaker"]]:
    speakers = {say.speaker for say in checked.says if say.speaker}
    designs = {key: each for key, each in context.values.items() if each.role in ("design", "seat")}
    roles: list[Literal["design", "scene", "speaker"]] = ["speaker"] if name.text in speakers else []
    symbol: Symbol | None = designs.get(name.text) or context.scenes.get(name.text)
    if symbol:
        context.report.refer(name, symbol)
        roles.append("design" if name.text in designs else "scene")
    if not roles:
        message = phrase("There is no design, seat, scene or speaker `{name}`.", name=name.text)
        fix = phrase("Name one that the spec has. A speaker is written as in its `say`.")
        context.report.unknown(name, message, [*designs, *context.scenes, *sorted(speakers)], fix)
    return roles
