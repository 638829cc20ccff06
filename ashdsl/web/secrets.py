"""What a spec declares secret. The kernel keeps the secrets; the page only has to draw what is left."""

from __future__ import annotations

from ashdsl.model import code
from ashdsl.model.spec import Spec, Zone
from ashdsl.model.types import PieceType, Type


def secrets(spec: Spec) -> dict[str, object]:
    return {
        "recounts": _recounts(spec),
        "hasPrivate": _has_private(spec),
        "backs": _backs(spec),
        "maskedFields": _masked_fields(spec),
    }


def _hidden_zones(spec: Spec) -> list[Zone]:
    """Those whose pieces the kernel masks wherever they are named."""
    game, seats = spec.game, spec.game.seats if spec.game else None
    zones = (*spec.zones, *(game.zones if game else ()), *(seats.zones if seats else ()))
    return [zone for zone in zones if zone.hidden and not zone.was_open]


def _recounts(spec: Spec) -> bool:
    """Whether the kernel has `recount`, as a move may be more than every seat can know."""
    game = spec.game
    if not game or not game.seats:
        return False
    fields = (*spec.fields, *game.fields, *game.seats.fields)
    return bool(_hidden_zones(spec)) or any(field.imagined is not None for field in fields)


def _has_private(spec: Spec) -> bool:
    """Whether one seat may know what another does not."""
    seats = spec.game.seats if spec.game else None
    return seats is not None and (
        any(zone.hidden and not zone.facedown for zone in seats.zones)
        or any(field.imagined is not None for field in seats.fields)
        or any(isinstance(node, code.Say | code.Reveal) and node.audience for node in code.walk(spec.played))
    )


def _backs(spec: Spec) -> list[str]:
    """The hidden zones that each seat is shown of its own, so that its view says how large they are."""
    game = spec.game
    if not game or not game.seats:
        return []
    shown = {item.label for item in game.show or ()}
    return [zone.name for zone in game.seats.zones if zone.hidden and f"me.{zone.name}" in shown]


def _masked_fields(spec: Spec) -> list[str]:
    """As `KIND.FIELD`, those that a view may give as null because the viewer does not know them."""
    seats = spec.game.seats if spec.game else None
    unseen: list[Type] = [PieceType(zone.kind) for zone in _hidden_zones(spec)]
    return [
        *(f"{kind.name}.{f.name}" for kind in spec.kinds for f in kind.fields if f.type in unseen),
        *(f"seat.{f.name}" for f in (seats.fields if seats else ()) if f.imagined or f.type in unseen),
    ]
