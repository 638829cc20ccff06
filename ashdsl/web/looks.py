"""How each zone and kind is drawn where no `table` says. That follows the rules, never a name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from ashdsl.graph import reach
from ashdsl.model import code
from ashdsl.model.presentation import Look
from ashdsl.model.spec import Kind, Spec, Zone
from ashdsl.model.types import INT, EnumType, PieceType, kind_of
from ashdsl.web.outline import type_key

Role = Literal["hand", "targets", "stock", "row", "pile"]


def looks(spec: Spec) -> dict[str, object]:
    usage = _Usage(spec)
    roles, declared = usage.roles(), {look.kind: look for look in spec.table.looks}
    in_hands = {zone.kind for zone in usage.zones if roles[zone.name] == "hand"}
    return {
        "zones": [
            {
                "name": zone.name,
                "role": roles[zone.name],
                "kind": zone.kind,
                "seated": zone in usage.seated,
                "isHidden": zone.hidden,
            }
            for zone in usage.zones
        ],
        "kinds": [
            _as_declared(usage.look(kind, kind.name in in_hands), declared.get(kind.name))
            for kind in spec.kinds
        ],
    }


def _as_declared(guess: dict[str, Any], look: Look | None) -> dict[str, Any]:
    """`parts` has what stands in each corner, and the suit, the rank and the number of copies."""
    given = look.parts if look else ()
    named = [name for word, name in given if word not in ("copies", "picture")]
    corner = guess.pop("corner")
    parts = {"topLeft": corner} if corner and corner not in named else {}
    parts |= {word: name for word, name in given if word not in ("mark", "hide", "picture")}
    return guess | {
        "shape": (look and look.shape) or guess["shape"],
        "parts": parts,
        "marks": [name for word, name in given if word == "mark"],
        "placed": [*named, *filter(None, [corner])],
        "untold": [] if look else guess["untold"],
        "tint": None if guess["tint"] in named else guess["tint"],
    }


class _Calls:
    """Follows code into the rules that it calls."""

    def __init__(self, spec: Spec) -> None:
        self._rules = {rule.name: rule for rule in spec.rules}

    def reached(self, root: object) -> Iterator[code.Node]:
        def called(part: object) -> list[str]:
            return [node.name for node in code.walk(part) if isinstance(node, code.RuleCall)]

        names = reach(called(root), lambda name: called(self._rules[name]))
        return code.walk((root, *(self._rules[name] for name in names)))


class _Usage:
    def __init__(self, spec: Spec) -> None:
        game = spec.game
        self.calls = _Calls(spec)
        self.seated = game.seats.zones if game and game.seats else ()
        self.zones = [*spec.zones, *(game.zones if game else ()), *self.seated]
        self.answers = [choice for question in spec.questions for choice in question.choices]
        self.in_play = list(code.walk(tuple(part for part in spec.played if part is not spec.setups)))
        self.read = _members(self.in_play)
        commands = game.commands if game else ()
        self.read_in_moves = _members(self.calls.reached((commands, game and game.flow, spec.kinds)))
        # What is asked turn after turn stands for commands. What a card asks has no say in the layout.
        turns = () if any(command.zones for command in commands) else (commands, game and game.flow)
        asked = [node for node in self.calls.reached(turns) if isinstance(node, code.Question)]
        self.moves = [*commands, *(choice for question in asked for choice in question.choices)]

    def is_private(self, zone: Zone) -> bool:
        """Whether its seat sees into it, and no other."""
        return zone in self.seated and zone.hidden and not zone.facedown

    def roles(self) -> dict[str, Role]:
        """Each zone has the last of these that applies to it."""
        looked_through = _zones_in(zone for node in self.in_play if (zone := _looked_through(node)))
        private = {zone.name for zone in self.zones if self.is_private(zone) and not zone.sizes}
        first = _zones_in(zone for move in self.moves for zone in move.zones[:1])
        later = _zones_in(zone for move in self.moves for zone in move.zones[1:])
        shared = {zone.name for zone in self.zones if zone not in self.seated}
        uses: list[tuple[Role, Iterable[str]]] = [
            ("pile", [zone.name for zone in self.zones]),
            ("row", looked_through | {zone.name for zone in self.zones if zone.live}),
            ("hand", private),
            ("stock", _zones_in(node.zone for node in self.in_play if isinstance(node, code.Shuffle))),
            ("targets", later),
            ("hand", first),
            # Beside a seat's own hand, what others can pick from too lies on the table.
            ("targets", first & (shared | later) - private if first & private else ()),
        ]
        return {name: role for role, names in uses for name in names}

    def look(self, kind: Kind, is_held: bool) -> dict[str, object]:
        def takes(sources: Iterable[code.Expr]) -> bool:
            return any(kind_of(source.type) == kind.name for source in sources)

        fields = [field for field in kind.fields if field.role != "tally"]
        stats = [f for f in fields if f.role == "stat" and (kind.name, f.name) in self.read]
        gauge = _gauge([field.name for field in fields if field.type == INT], kind)
        is_card = is_held or takes(zone for move in self.moves for zone in move.zones[:1])
        is_picked = takes(zone for move in (*self.moves, *self.answers) for zone in move.zones)
        numbers = [field.name for field in stats if field.type == INT]
        price = next((name for name in self._required(kind) if name in numbers), None)
        told = _names(code.walk(kind.text))
        changing = [field for field in fields if field.role == "var"]
        titles = (kind.computed_title, *(design.computed_title for design in kind.designs))
        titled = _names(self.calls.reached(titles))
        written = {*titled, *_names(self.calls.reached(tuple(design.text for design in kind.designs)))}
        return {
            "name": kind.name,
            "shape": "card" if is_card else "figure" if gauge or (is_picked and changing) else "token",
            "corner": price or next((name for name in numbers if name in told and not gauge), None),
            "tint": next((field.name for field in stats if isinstance(field.type, EnumType)), None),
            "gauge": gauge,
            "face": [field.name for field in stats if field.name not in titled],
            "untold": [
                name
                for name in (numbers if is_card and not told else ())
                if (kind.name, name) in self.read_in_moves and name not in written
            ],
            "told": told,
            "titled": [f.name for f in changing if f.name in titled and not isinstance(f.type, PieceType)]
            if kind.computes_titles
            else None,
            "fields": [(field.name, type_key(field.type), field.default) for field in fields],
        }

    def _required(self, kind: Kind) -> Iterator[str]:
        """The members that a move's tests hold below something: what a piece takes to play."""
        tests = (
            *(move.requires for move in self.moves),
            *(arg.where for move in self.moves for arg in move.args),
        )
        for node in self.calls.reached(tests):
            if isinstance(node, code.Compare) and node.operator in ("<=", "<", ">=", ">"):
                lesser = node.left if "<" in node.operator else node.right
                if isinstance(lesser, code.Member | code.RuleCall):
                    yield from (name for of, name in _members(self.calls.reached(lesser)) if of == kind.name)


def _zones_in(sources: Iterable[code.Expr]) -> set[str]:
    return {node.name for node in code.walk(tuple(sources)) if isinstance(node, code.ZoneRef | code.SeatZone)}


def _looked_through(node: code.Node) -> code.Expr | None:
    if isinstance(node, code.Query):
        return None if isinstance(node.source, code.Numbers) else node.source
    return node.zone if isinstance(node, code.For) else None


def _members(nodes: Iterable[code.Node]) -> dict[tuple[str, str], None]:
    """The kind and the name of each that is read, in order."""
    return {(kind_of(node.piece.type), node.name): None for node in nodes if isinstance(node, code.Member)}


def _names(nodes: Iterable[code.Node]) -> list[str]:
    return list(dict.fromkeys(name for _, name in _members(nodes)))


def _gauge(numbers: Sequence[str], kind: Kind) -> tuple[str, str] | None:
    """A `var` and its maximum, such as `x` with `maxX`, `xMax`, `max_x`, `最大x` or `x上限`."""
    known = {name.casefold().replace("_", ""): name for name in numbers}
    changing = {field.name for field in kind.fields if field.role == "var"}
    for plain, name in known.items():
        for maximum in (f"max{plain}", f"{plain}max", f"最大{plain}", f"{plain}上限"):
            if name in changing and maximum in known:
                return name, known[maximum]
    return None
