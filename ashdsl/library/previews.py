"""`preview`: the events that a command is sure to cause, up to where dice or a secret would decide.

There the command is cut short by a fault, so nothing that follows can leave a trace. A runtime calls
`preview` on a copy; after a fault `preview_so_far`; and after a fault in that, `previewed`.
"""

from ashdsl.ir.abi import Phase, Previewing
from ashdsl.library.events import sight_of, told
from ashdsl.library.identity import is_known
from ashdsl.library.knowing import sees, stop_watching
from ashdsl.library.play import send
from ashdsl.library.prelude import *
from ashdsl.library.telling import MOST_GLANCES, glance


def preview(command: Data) -> Data:
    s.viewer = active_seat()
    s.happenings = []
    view = make_view(s.viewer)
    status = make_status(False)
    is_blind = view["sealed"] is not None and bool(view["sealed"])
    is_blind = is_blind or position(table("unsure question"), status["asking"]) >= 0
    s.sights = {"before": sight_of(view), "after": sight_of(view), "status": {}, "is_unsure": True}
    s.sights["is_blind"] = is_blind
    s.sights["setting"] = setting()
    s.glanced = [{}, {}]
    s.glances_left = MOST_GLANCES
    # The view tells which commands are legal, so their tests may read anything.
    s.previewing = Previewing.TESTS
    is_over = s.phase >= Phase.OVER
    if send(command) is not None or is_over:
        return []
    s.previewing = Previewing.TABLE
    s.is_telling = False
    s.sights["after"] = sight_of(make_table(s.viewer))
    s.sights["has_table"] = True
    if known.asks and len(s.waiting) > 0:
        s.sights["after"]["prompt"] = make_view(s.viewer)["prompt"]
    s.previewing = Previewing.NOTHING
    s.sights["status"] = make_status(False)
    s.sights["is_unsure"] = False
    return previewed()


def setting() -> str:
    """Where this changes, `show` may list other things, and those may not be set up yet."""
    return f"{s.phase} {s.scene} {s.fights}"


def preview_so_far() -> Data:
    """Adds what the view computes at that point."""
    s.is_telling = s.previewing >= Previewing.RULES
    glance()
    if s.sights is not None and s.previewing == Previewing.RULES and str(s.sights["setting"]) == setting():
        s.is_telling = False
        s.previewing = Previewing.TABLE
        stop_watching()
        forget_removed()
        midway = sight_of(make_table(s.viewer))
        # A zone that is in view only at this point must not be laid.
        midway["zones"] = s.sights["before"]["zones"]
        s.sights["after"] = midway
        s.sights["has_table"] = True
    return previewed()


def previewed() -> Data:
    events: Data = []
    if s.sights is not None:
        s.sights["lines"] = s.lines
        events = told()
    if s.sights is None or bool(s.sights["is_unsure"]):
        push(events, {"type": "unsure"})
    return events


def tell_acceptance() -> None:
    if s.previewing == Previewing.TESTS:
        s.previewing = Previewing.RULES
        s.is_telling = True
        glance()
        if bool(s.sights["is_blind"]):
            doubt()


def tell_argument(piece: Piece) -> None:
    seen_piece(piece)


def doubt() -> None:
    if s.previewing == Previewing.RULES:
        raise Fault("unsure", known.any_site)


def passes(in_views: Flag) -> bool:
    """True, unless it stops a preview. A view does not mask what is merely unshown."""
    if in_views and s.previewing == Previewing.TABLE:
        raise Fault("unsure", known.any_site)
    doubt()
    return True


def before_draw(bound: int) -> int:
    doubt()
    return bound


def before_shuffle(zone: Zone) -> Zone:
    doubt()
    return zone


def seen_zone(zone: Zone) -> Zone:
    if s.previewing == Previewing.RULES and len(zone) > 0 and not sees(zone, s.viewer):
        doubt()
    return zone


def listed_zone(zone: Zone) -> Zone:
    if s.previewing != Previewing.NOTHING and is_unshown(zone):
        passes(True)
    elif s.previewing == Previewing.RULES and is_personal(zone):
        mine = s.sights["before"]["zones"][str(zone_name(zone))]
        if mine is None:
            doubt()
    return zone


def ordered_zone(zone: Zone) -> Zone:
    if s.previewing == Previewing.RULES and is_shuffled(zone):
        doubt()
    return zone


def seen_piece(piece: Piece) -> Piece:
    if s.previewing == Previewing.RULES and piece is not NONE and not is_known(piece, s.viewer):
        doubt()
    return piece


def seen_seat(seat: Piece) -> Piece:
    if s.previewing == Previewing.RULES and seat is not NONE and seat.design.index != s.viewer:
        doubt()
    return seat


def unshown_seat(seat: Piece) -> Piece:
    passes(True)
    return seat
