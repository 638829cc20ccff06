"""Gives pieces their ids as a host's command runs, and in a replay for `events` lists what happens."""

from ashdsl.ir.abi import Seer
from ashdsl.library.dice import roll, shuffle
from ashdsl.library.identity import drop_stale_ids, give_ids, good_id, id_or_null, is_known, viewer_of
from ashdsl.library.knowing import note_shuffle, reveal_piece, reveal_zone, sees
from ashdsl.library.prelude import *
from ashdsl.library.speaking import spoken
from ashdsl.library.values import same_data

MOST_GLANCES = 500
"""In one command. Later changes are told at its end."""


def glance() -> None:
    """Finds the values that have changed, so that no assignment need say so."""
    if s.is_telling and s.glances_left > 0:
        s.glances_left -= 1
        values = make_glance(s.viewer)
        for name in keys(values):
            earlier = s.glanced[0][str(name)]
            if earlier is not None and not same_data(earlier, values[str(name)]):
                push(s.happenings, {"type": "changed", "name": name, "value": values[str(name)]})
        s.glanced[0] = values
        glance_at_pieces()


def glance_at(zone: Zone) -> None:
    for piece in zone:
        number = good_id(piece, viewer_of(s.viewer))
        if number > 0:
            fields = plain_fields(piece, s.viewer)
            earlier = s.glanced[1][str(number)]
            s.glanced[1][str(number)] = fields
            if earlier is not None and not same_data(earlier, fields):
                push(s.happenings, about(piece, "altered", number))


def about(piece: Piece, what: str, number: int) -> Data:
    """Computing a text in the middle of a command could fault, so the views supply those later."""
    face: Data = None
    if number > 0:
        face = {
            "id": number,
            "kind": kind(piece).name,
            "design": kind(piece).names[piece.design.index],
            "title": kind(piece).titles[piece.design.index],
            "text": "",
            "stats": plain_stats(piece),
            "fields": plain_fields(piece, s.viewer),
        }
        if known.speaks:
            face["title"] = spoken(str(face["title"]))
        s.glanced[1][str(number)] = face["fields"]
    return {"type": what, "id": id_or_null(number), "piece": face, "zone": place_of(piece.zone)}


def place_of(zone: Zone) -> Data:
    """Its name, and whether it is hidden from anyone."""
    return None if zone is NONE else [zone_name(zone), seer_of(zone) != Seer.ALL]


def tell(happening: Data) -> None:
    if s.is_telling:
        glance()
        push(s.happenings, happening)


def before_change(piece: Piece) -> None:
    glance()
    drop_stale_ids(piece)
    s.arrivals = 0


def before_changes(zone: Zone) -> None:
    glance()
    for piece in zone:
        drop_stale_ids(piece)
    s.arrivals = 0


def index_in_zone(piece: Piece) -> int:
    """Only a replay looks for it."""
    is_placed = s.is_telling and piece is not NONE and piece.zone is not NONE
    return position(piece.zone, piece) if is_placed else 0


def after_move(piece: Piece, source: Zone, left: int, index: int) -> None:
    """From the index `left`. Without a source it has been made, and without a zone removed."""
    if not s.is_live:
        return
    was_known = id_of(piece, viewer_of(s.viewer)) > 0
    if piece.zone is not NONE:
        give_ids(piece)
    if s.is_telling:
        what = "made" if source is NONE else "removed" if piece.zone is NONE else "moved"
        happening = about(piece, what, id_of(piece, viewer_of(s.viewer)))
        happening["index"] = index if is_known(piece, s.viewer) else None
        happening["from"] = place_of(source)
        happening["fromIndex"] = left if was_known else None
        push(s.happenings, happening)
        s.arrivals += 1


def after_copy(made: Piece, original: Piece, index: int) -> None:
    """To see the copy is to see the original."""
    if kind(made).has_notes and original.zone is not NONE and original.zone is not kind(made).every:
        after_reveal(original, -1)
    after_move(made, NONE, 0, index)


def after_reveal(piece: Piece, index: int) -> None:
    if not s.is_live:
        return
    was_known = id_of(piece, viewer_of(s.viewer)) > 0
    give_ids(piece)
    number = id_of(piece, viewer_of(s.viewer))
    if s.is_telling and index >= 0 and number > 0 and not (was_known and sees(piece.zone, s.viewer)):
        happening = about(piece, "revealed", number)
        happening["index"] = index
        push(s.happenings, happening)


def told_reveal_piece(piece: Piece, seat: int) -> None:
    if piece is not NONE and piece.zone is not NONE and piece.zone is not kind(piece).every:
        before_change(piece)
        reveal_piece(piece, seat)
        after_reveal(piece, index_in_zone(piece) if seat == Seer.ALL or seat == s.viewer else -1)
    else:
        reveal_piece(piece, seat)


def told_reveal_zone(zone: Zone, seat: int) -> None:
    if zone is not kind(zone).every:
        before_changes(zone)
        reveal_zone(zone, seat)
        for index in range(len(zone)):
            after_reveal(zone[index], index if seat == Seer.ALL or seat == s.viewer else -1)


def watched_shuffle(dice: Dice, zone: Zone) -> None:
    if kind(zone).has_notes:
        note_shuffle(zone)
    shuffle(dice, zone)
    if kind(zone).is_told and s.is_telling:
        ids: Data = None
        if sees(zone, s.viewer):
            ids = []
            for piece in zone:
                push(ids, id_of(piece, viewer_of(s.viewer)))
        tell({"type": "shuffled", "zone": place_of(zone), "ids": ids})


def before_clearing(zone: Zone) -> None:
    if s.is_telling:
        glance()
        for piece in zone:
            number = good_id(piece, viewer_of(s.viewer))
            happening = about(piece, "removed", number)
            happening["from"] = happening["zone"]
            happening["fromIndex"] = 0 if number > 0 else None
            happening["zone"] = None
            happening["clears"] = True
            push(s.happenings, happening)
        push(s.happenings, {"type": "cleared", "zone": place_of(zone)})


def tell_place(zone: Zone, index: int) -> None:
    for offset in range(s.arrivals if s.is_telling else 0):
        happening = s.happenings[len(s.happenings) - s.arrivals + offset]
        is_seen = sees(zone, s.viewer)
        happening["index"] = max(0, min(index, len(zone) - s.arrivals)) + offset if is_seen else None


def told_roll(dice: Dice, low: int, high: int, site: Site) -> int:
    value = roll(dice, low, high, site)
    if s.is_telling:
        tell({"type": "rolled", "low": low, "high": high, "value": value})
    return value


def tell_line() -> None:
    if s.is_telling:
        tell({"type": "said", "line": len(s.lines) - 1})


def tell_end(won: bool) -> None:
    if s.is_telling:
        tell({"type": "ended", "won": won})


def tell_reaction(timing: str, rule: str) -> None:
    if s.is_telling:
        tell({"type": "reacted", "timing": timing, "rule": rule, "id": None, "piece": None})


def tell_reaction_of(piece: Piece, timing: str, rule: str) -> None:
    if s.is_telling and good_id(piece, viewer_of(s.viewer)) > 0:
        glance()
        happening = about(piece, "reacted", id_of(piece, viewer_of(s.viewer)))
        happening["timing"] = timing
        happening["rule"] = rule
        push(s.happenings, happening)
