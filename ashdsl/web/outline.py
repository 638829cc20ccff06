"""What the page must know of a spec, beyond what its kernel says: entries, designs, tunables and names."""

from __future__ import annotations

from ashdsl.analysis.runner import Subject
from ashdsl.model import code
from ashdsl.model.spec import Field, ScorePolicy, SearchPolicy, Spec, ThinkPolicy, Zone
from ashdsl.model.types import ArrayType, EnumType, PieceType, Type
from ashdsl.web.languages import languages


def outline(subject: Subject) -> dict[str, object]:
    spec, game = subject.spec, subject.spec.game
    seats = game.seats if game else None
    entries = [{"name": entry.name, "sort": type(entry).__name__.lower()} for entry in spec.entries]
    return {
        "name": spec.name,
        "entries": entries,
        "defaultEntry": spec.default_entry,
        "seeds": (1, 2**31 - 2) if spec.minstd else (0, 2**32 - 1),
        "seats": seats.names if seats else (),
        "policies": tuple(policy.name for policy in spec.policies),
        "slowPolicies": [name for name in spec.players if spec.searches(name)],
        "adviser": _adviser(spec),
        "loops": tuple(loop.name for loop in spec.loops),
        "beats": [(scene.name, scene.beat) for scene in spec.scenes if scene.beat],
        "enums": [(enum.name, enum.members) for enum in spec.enums],
        "arrays": _arrays(spec),
        "designs": [(kind.name, design.name, design.title) for kind in spec.kinds for design in kind.designs],
        "pinned": list(subject.tunables.items()),
        "tunables": [
            (item.name, type_key(item.type), item.value, *lines)
            for item in spec.tunables
            for lines in [item.formula.span.text.split("\n") if item.formula else []]
        ],
        "overrides": _overrides(spec),
        "tests": [
            {
                "name": test.name,
                "entry": test.entry,
                "seed": test.seed,
                "commands": test.commands,
                "policies": test.policies,
                "pins": list(test.pins.items()),
            }
            for test in spec.tests
        ],
        "languages": languages(spec),
    }


def type_key(of: Type) -> str:
    sort = "enum " if isinstance(of, EnumType) else "piece " if isinstance(of, PieceType) else ""
    return sort + of.written


def _adviser(spec: Spec) -> str | None:
    """The policy that gives hints: the first of the strongest sort, and never a script or random."""
    sorts = (ThinkPolicy, SearchPolicy, ScorePolicy)
    return next((policy.name for sort in sorts for policy in spec.policies if isinstance(policy, sort)), None)


def _overrides(spec: Spec) -> list[tuple[str, str, str]]:
    """Each param that a fight sets anew: with the entry, and the scene or expedition that does."""
    fights = [(each.name, each.name, each.fight) for each in spec.expeditions]
    fights += [(story.name, s.name, s.fight.fight) for story in spec.stories for s in story.scenes if s.fight]
    return [
        (name, entry, place)
        for entry, place, fight in fights
        for name, value in fight.overrides
        if not any(isinstance(node, code.ParamRef) and node.name == name for node in code.walk(value))
    ]


def _arrays(spec: Spec) -> list[tuple[str, list[str | int]]]:
    """Each one's sizes, as an enum's name or a length: under `NAME`, `seat.NAME`, or `show LABEL`."""
    game, seats = spec.game, spec.game.seats if spec.game else None
    shared: list[Field | Zone] = [*spec.open_fields, *spec.zones, *(game.fields + game.zones if game else ())]
    named = [(item.name, item.type) for item in shared]
    named += [(f"seat.{item.name}", item.type) for item in (seats.fields + seats.zones if seats else ())]
    shown = (*(spec.show or ()), *(game.show or () if game else ()))
    named += [(f"show {item.label}", item.value.type) for item in shown]
    return [
        (name, [size.enum.name if size.enum else size.length for size in of.sizes])
        for name, of in named
        if isinstance(of, ArrayType)
    ]
