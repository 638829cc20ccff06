"""How each zone and kind is drawn. It is inferred from what the rules do with them, never from a name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from ashdsl.model import code
from ashdsl.model.code import Command
from ashdsl.model.spec import Kind, Spec
from ashdsl.model.types import INT, EnumType, kind_of
from ashdsl.web.outline import type_key

Role = Literal["hand", "targets", "stock", "row", "pile"]


def looks(spec: Spec) -> dict[str, object]:
    game = spec.game
    commands = game.commands if game else ()
    hooks = tuple((kind.hooks, kind.text, kind.designs) for kind in spec.kinds)
    in_play = list(code.walk((game, spec.rules, hooks, spec.stories, spec.expeditions)))
    read_in_play = {
        (kind_of(node.piece.type), node.name) for node in in_play if isinstance(node, code.Member)
    }
    roles = _roles(commands, in_play)
    shared = [*spec.zones, *(game.zones if game else ())]
    seated = game.seats.zones if game and game.seats else ()
    return {
        "zones": [
            {"name": z.name, "role": roles.get(z.name, "pile"), "hidden": z.hidden, "seated": z in seated}
            for z in (*shared, *seated)
        ],
        "kinds": [_kind(kind, commands, read_in_play) for kind in spec.kinds],
    }


def _zones_in(expr: code.Expr) -> Iterator[str]:
    return (node.name for node in code.walk(expr) if isinstance(node, code.ZoneRef | code.SeatZone))


def _looked_through(node: code.Node) -> code.Expr | None:
    if isinstance(node, code.Query):
        return None if isinstance(node.source, code.Numbers) else node.source
    return node.zone if isinstance(node, code.For) else None


def _roles(commands: Sequence[Command], in_play: Sequence[code.Node]) -> dict[str, Role]:
    """Each zone has the last of these that applies to it."""
    uses: dict[Role, list[code.Expr]] = {
        "row": [zone for node in in_play if (zone := _looked_through(node))],
        "stock": [node.zone for node in in_play if isinstance(node, code.Shuffle)],
        "targets": [zone for command in commands for zone in command.zones[1:]],
        "hand": [zone for command in commands for zone in command.zones[:1]],
    }
    return {name: role for role, zones in uses.items() for zone in zones for name in _zones_in(zone)}


def _kind(kind: Kind, commands: Sequence[Command], read_in_play: set[tuple[str, str]]) -> dict[str, object]:
    fields = [field for field in kind.fields if field.role != "tally"]
    stats = [f for f in fields if f.role == "stat" and (kind.name, f.name) in read_in_play]
    gauge = _gauge([field.name for field in fields if field.type == INT], kind)
    places = {
        at for command in commands for at, zone in enumerate(command.zones) if kind_of(zone.type) == kind.name
    }
    numbers = [field.name for field in stats if field.type == INT]
    price = next((name for name in _required(kind, commands) if name in numbers), None)
    told = _members(kind.text)
    changes = any(field.role == "var" for field in fields)
    return {
        "name": kind.name,
        "shape": "card" if 0 in places else "figure" if gauge or (places and changes) else "token",
        "corner": price or next((name for name in numbers if name in told and not gauge), None),
        "tint": next((field.name for field in stats if isinstance(field.type, EnumType)), None),
        "gauge": gauge,
        "face": [field.name for field in stats],
        "told": told,
        "fields": [(field.name, type_key(field.type), field.default) for field in fields],
    }


def _members(root: object) -> list[str]:
    return list(dict.fromkeys(node.name for node in code.walk(root) if isinstance(node, code.Member)))


def _required(kind: Kind, commands: Sequence[Command]) -> Iterator[str]:
    """The members that a `require` holds below something: what a piece takes to play."""
    for node in code.walk(tuple(command.requires for command in commands)):
        if isinstance(node, code.Compare) and node.operator in ("<=", "<", ">=", ">"):
            lesser = node.left if "<" in node.operator else node.right
            if isinstance(lesser, code.Member) and kind_of(lesser.piece.type) == kind.name:
                yield lesser.name


def _gauge(numbers: Sequence[str], kind: Kind) -> tuple[str, str] | None:
    """A `var` and its maximum, such as `x` with `maxX`, `xMax`, `max_x`, `最大x` or `x上限`."""
    known = {name.casefold().replace("_", ""): name for name in numbers}
    changing = {field.name for field in kind.fields if field.role == "var"}
    for plain, name in known.items():
        for maximum in (f"max{plain}", f"{plain}max", f"最大{plain}", f"{plain}上限"):
            if name in changing and maximum in known:
                return name, known[maximum]
    return None
