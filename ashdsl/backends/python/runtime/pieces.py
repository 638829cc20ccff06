"""Pieces and zones. A piece's `zone` is the list that holds it, FIXED, or None once it is removed."""

from typing import Any

from .generated import MAX_PIECES, ZONES
from .values import Fault

FIXED = object()


def present(piece: Any, site: str) -> Any:
    if piece is None:
        raise Fault("nonePiece", site)
    return piece


def changeable(piece: Any, site: str) -> Any:
    if present(piece, site).zone is FIXED:
        raise Fault("fixedPiece", site)
    return piece


def same_design(a: Any, b: Any) -> bool:
    return a is not None and b is not None and a.design is b.design


def lies_in(piece: Any, zone: Any) -> bool:
    return piece is not None and piece.zone is zone


def piece_at(zone: list[Any], index: int, site: str) -> Any:
    if not 0 <= index < len(zone):
        raise Fault("badIndex", site)
    return zone[index]


def count_pieces(s: Any, more: int, site: str) -> None:
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def copy_piece(s: Any, piece: Any, zone: list[Any], top: bool, site: str) -> Any:
    made = present(piece, site).clone(zone)
    count_pieces(s, 1, site)
    zone.insert(0 if top else len(zone), made)
    return made


def copy_zone(s: Any, source: list[Any], zone: list[Any], top: bool, site: str) -> None:
    count_pieces(s, len(source), site)
    at = 0 if top else len(zone)
    zone[at:at] = [piece.clone(zone) for piece in source]


def lift_piece(piece: Any, site: str) -> None:
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is FIXED:
        raise Fault("fixedPiece", site)
    piece.zone.remove(piece)


def move_piece(piece: Any, zone: list[Any], top: bool, site: str) -> None:
    lift_piece(piece, site)
    zone.insert(0 if top else len(zone), piece)
    piece.zone = zone


def move_zone(source: list[Any], zone: list[Any], top: bool) -> None:
    if source is not zone:
        for piece in source:
            piece.zone = zone
        at = 0 if top else len(zone)
        zone[at:at] = source
        source.clear()


def remove_piece(s: Any, piece: Any, site: str) -> None:
    lift_piece(piece, site)
    piece.zone = None
    s.pieces -= 1


def retire_zone(s: Any, zone: list[Any]) -> None:
    for piece in zone:
        piece.zone = None
    s.pieces -= len(zone)
    zone.clear()


def clear_zones(s: Any) -> None:
    for attribute, _, _ in ZONES:
        setattr(s, attribute, [])
    s.pieces = 0


def title_of(piece: Any) -> Any:
    return "none" if piece is None else piece.design.title


def design_name(piece: Any) -> Any:
    return None if piece is None else piece.design.name


def design_names(zone: list[Any]) -> list[str]:
    return [piece.design.name for piece in zone]
