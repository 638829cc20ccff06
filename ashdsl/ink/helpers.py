"""Declares the stacks and the rules that a compiled story has turned out to need."""

from __future__ import annotations

from pathlib import Path
from typing import Final, NamedTuple, cast

from ashdsl.builtins import MAX_DEPTH, MAX_ELEMENTS
from ashdsl.diagnostics import Source, Span
from ashdsl.ink.blocks import Graph
from ashdsl.ink.lists import BITS
from ashdsl.ink.making import At
from ashdsl.ink.output import Token
from ashdsl.ink.unit import Unit
from ashdsl.ink.values import BAND, NOTHING
from ashdsl.syntax import tree
from ashdsl.syntax.parser import parse

TEMPLATE: Final = Path(__file__).with_name("helpers.ash.jinja")
OWN: Final = "my_"
MOST_PENDING: Final = 64
USUAL_TUNNELS: Final = 3
"""There is room for that many deferred choices, and as many threads, each inside this many tunnels."""
TAPE_ROOM: Final = 512


class Room(NamedTuple):
    stack: int
    threads: int
    offers: int
    tape: int


def _room(graph: Graph) -> Room:
    has_tunnels, frame = "tunnel" in graph.resumers, max(1, graph.widest_frame)
    usual = frame * (1 + USUAL_TUNNELS * has_tunnels)
    sizes = (
        frame * (1 + MAX_DEPTH * has_tunnels),
        MOST_PENDING * (usual + 1),
        MOST_PENDING * (usual + 2),
        TAPE_ROOM,
    )
    return Room(*(min(size, MAX_ELEMENTS) for size in sizes))


def helpers(unit: Unit, graph: Graph) -> list[tree.Declaration]:
    lists, at = unit.lists, At(unit.outline.top.span)
    groups = unit.helpers | ({"stack", "tape"} if "offers" in unit.helpers else set())
    if not (groups or unit.shuffles or lists.is_used):
        return []
    import jinja2

    origins = list(lists.declared)
    text = jinja2.Template(TEMPLATE.read_text("utf-8"), trim_blocks=True, lstrip_blocks=True).render(
        groups=groups,
        shuffles=unit.shuffles,
        room=_room(graph),
        lists=lists,
        origins=[origins.index(entry.origin) for entry in lists.entries],
        masks=[lists.masks(lists.of_origin(origin)) for origin in origins],
        BAND=BAND,
        BITS=BITS,
        NOTHING=NOTHING,
        Token=Token,
    )
    parsed = parse(Source(TEMPLATE.name, text))
    assert not parsed.diagnostics, parsed.diagnostics[0].render()
    found = [cast(tree.Declaration, _adopted(node, unit, at.span)) for node in parsed.declarations]
    if "tape" in groups:
        spelt = at.cases(
            ((at.compare("token", "==", code), words) for code, words in unit.tokens.items()), at.text()
        )
        found.append(at.rule(unit.own("spelt"), ["token"], "text", [tree.Return(at.span, spelt)]))
    if lists.is_used:
        names = (At(item.span).text(item.name) for item, _ in lists.entries)
        named = at.call("nth", "index", *names, at.text())
        found.append(at.rule(unit.own("item_name"), ["index"], "text", [tree.Return(at.span, named)]))
    return found


def _adopted(part: object, unit: Unit, span: Span) -> object:
    """As if the story had written it, so that no message names the template."""
    if type(part) is tuple:
        return tuple(_adopted(each, unit, span) for each in part)
    if isinstance(part, tree.Name):
        return tree.Name(
            span, unit.own(part.text.removeprefix(OWN)) if part.text.startswith(OWN) else part.text
        )
    if isinstance(part, tree.Node):
        parts = {name: _adopted(value, unit, span) for name, value in vars(part).items()}
        return type(part)(**parts | {"span": span})  # type: ignore[arg-type]
    return part
