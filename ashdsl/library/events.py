"""`events`: what the last command did, as one seat may know it.

Sending a command records only its word. `retell` plays it again on a copy, and sets what happened against the
seat's views before and after: that decides what the seat is told, and supplies what only a view computes.
"""

from ashdsl.library.play import begin_live, read_viewer, send
from ashdsl.library.prelude import *
from ashdsl.library.snapshots import restore_state
from ashdsl.library.speaking import add_wording, speak_line
from ashdsl.library.telling import MOST_GLANCES, glance
from ashdsl.library.values import same_data


def retell(seat: Data) -> Data:
    """Changes the state, so it is for a copy. If the command faults, `told` gives what came before that."""
    s.viewer = read_viewer(seat)
    s.sights = None
    s.happenings = []
    sights: Data = {"after": sight_of(make_view(s.viewer)), "before": sight_of(None), "lines": s.lines}
    sights["status"] = make_status(False)
    words = s.words
    if s.base is not None:
        restore_state(s.base)
    elif len(words) > 0:
        begin_live(s.entry, s.seed, s.test)
    s.words = []
    for index in range(len(words) - 1):
        send(words[index])
    if len(words) > 0:
        sights["before"] = sight_of(make_view(s.viewer))
    s.sights = sights
    s.glanced = [{}, {}]
    s.glances_left = MOST_GLANCES
    s.is_telling = True
    if len(words) > 0:
        glance()
        sights["refusal"] = send(words[len(words) - 1])
    elif s.base is None:
        begin_live(s.entry, s.seed, s.test)
    return told()


def sight_of(view: Data) -> Data:
    """A view's items by their names, and its pieces by their ids."""
    sight: Data = {"values": {}, "pieces": {}, "zones": {}, "faces": {}, "prompt": None}
    if view is not None:
        sight["prompt"] = view["prompt"]
        for section in ["values", "pieces", "zones"]:
            for item in view[str(section)]:
                sight[str(section)][str(item["name"])] = item
                add_face(sight["faces"], item["piece"])
                for piece in [] if item["pieces"] is None else item["pieces"]:
                    add_face(sight["faces"], piece)
    return sight


def add_face(faces: Data, piece: Data) -> None:
    if piece is not None and piece["id"] is not None:
        faces[face_key(piece)] = piece


def face_key(piece: Data) -> str:
    """Not the bare number, since JS lists such keys by size and the other targets as they came."""
    return f"#{int(piece['id'])}"


def told() -> Data:
    events: Data = []
    if s.sights is None:
        return events
    s.is_telling = False
    before = s.sights["before"]
    # What a client that has followed the events so far would hold.
    held: Data = {"values": merged(before["values"], {}), "faces": merged(before["faces"], {})}
    held["zones"] = merged(before["zones"], {})
    fresh = fresh_zones()
    for name in keys(fresh):
        if int(fresh[str(name)]) < 0:
            lay_empty(str(name), held, events)
    for index in range(len(s.happenings)):
        happening = s.happenings[index]
        if str(happening["type"]) != "cleared":
            pass_on(happening, held, events)
        elif same_data(fresh[str(happening["zone"][0])], index):
            lay_empty(str(happening["zone"][0]), held, events)
    if s.sights["is_unsure"] is None or not bool(s.sights["is_unsure"]):
        settle(held, events)
    elif s.sights["has_table"] is not None:
        settle_faces(held, events)
        settle_values(held, events)
    status = s.sights["status"]
    if status["asking"] is not None and s.sights["refusal"] is None:
        prompt = s.sights["after"]["prompt"]
        push(events, {"type": "asked", "seat": status["active"], "name": status["asking"], "prompt": prompt})
        if known.speaks:
            add_wording(events[len(events) - 1], prompt, "prompt", "promptId", "promptTags")
    return events


def merged(first: Data, second: Data) -> Data:
    both: Data = {}
    for source in [first, second]:
        for key in keys(source):
            both[str(key)] = source[str(key)]
    return both


def fresh_zones() -> Data:
    """Those that come into view and are filled by this command: when each was last cleared, or else -1."""
    sizes: Data = {}
    cleared: Data = {}
    for index in range(len(s.happenings)):
        happening = s.happenings[index]
        if str(happening["type"]) == "cleared":
            sizes[str(happening["zone"][0])] = 0
            cleared[str(happening["zone"][0])] = index
        elif position(["made", "moved", "removed"], happening["type"]) >= 0:
            count_in(sizes, happening["zone"], 1)
            count_in(sizes, happening["from"], -1)
    fresh: Data = {}
    for key in keys(s.sights["after"]["zones"]):
        name = str(key)
        size = 0 if sizes[name] is None else int(sizes[name])
        if s.sights["before"]["zones"][name] is None and size == int(
            s.sights["after"]["zones"][name]["size"]
        ):
            fresh[name] = -1 if cleared[name] is None else int(cleared[name])
    return fresh


def count_in(sizes: Data, place: Data, more: int) -> None:
    if place is not None:
        name = str(place[0])
        sizes[name] = more + (0 if sizes[name] is None else int(sizes[name]))


def lay_empty(name: str, held: Data, events: Data) -> None:
    zone = s.sights["after"]["zones"][name]
    empty = merged(zone, {"size": 0, "pieces": None if zone["pieces"] is None else []})
    if zone["known"] is not None:
        empty["known"] = []
    held["zones"][name] = empty
    push(events, merged({"type": "laid"}, empty))


def listing_of(place: Data) -> Data:
    """The zone as either view has it."""
    if place is None:
        return None
    after = s.sights["after"]["zones"][str(place[0])]
    return s.sights["before"]["zones"][str(place[0])] if after is None else after


def is_told(place: Data) -> bool:
    """The size of a hidden zone is no secret, but `show` may keep all of an open one to itself."""
    return place is not None and (bool(place[1]) or listing_of(place) is not None)


def is_kept_back(place: Data) -> bool:
    return place is not None and not is_told(place)


def is_displayed(place: Data) -> bool:
    return listing_of(place) is not None and listing_of(place)["pieces"] is not None


def face_for(happening: Data, held: Data) -> Data:
    bare = happening["piece"]
    if bare is None:
        return None
    key = face_key(bare)
    whole = s.sights["after"]["faces"][key]
    whole = held["faces"][key] if whole is None else whole
    is_in_sight = whole is not None or is_displayed(happening["zone"]) or is_displayed(happening["from"])
    if not is_in_sight and (is_kept_back(happening["zone"]) or is_kept_back(happening["from"])):
        return None
    held["faces"][key] = bare if whole is None else merged(whole, {"fields": bare["fields"]})
    return held["faces"][key]


def pass_on(happening: Data, held: Data, events: Data) -> None:
    what = str(happening["type"])
    if what == "changed":
        pass_on_change(str(happening["name"]), happening["value"], held, events)
    elif what == "said":
        line = s.sights["lines"][int(happening["line"])]
        if line["to"] is None or position(table("seat"), line["to"]) == s.viewer:
            push(events, {"type": what, "speaker": line["speaker"], "text": line["text"]})
            if known.composes and known.speaks:
                events[len(events) - 1]["tags"] = line["tags"]
            if known.speaks:
                speak_line(events[len(events) - 1])
    elif what == "shuffled":
        if is_told(happening["zone"]):
            push(events, merged(happening, {"zone": happening["zone"][0]}))
    elif happening["zone"] is None and happening["from"] is None and happening["piece"] is None:
        push(events, happening)
    else:
        pass_on_piece(happening, held, events)


def pass_on_change(name: str, value: Data, held: Data, events: Data) -> None:
    shown = held["values"][name]
    after = s.sights["after"]["values"][name]
    if shown is not None and shown["hidden"] is None and (after is None or after["hidden"] is None):
        held["values"][name] = merged(shown, {"value": value})
        push(events, merged({"type": "changed"}, merged(held["values"][name], {"hidden": False})))


def pass_on_piece(happening: Data, held: Data, events: Data) -> None:
    what = str(happening["type"])
    if happening["clears"] is not None and held["zones"][str(happening["from"][0])] is None:
        return
    face = face_for(happening, held)
    event: Data = {"type": what, "id": None if face is None else face["id"], "piece": face}
    if what == "reacted":
        event = merged(event, {"timing": happening["timing"], "rule": happening["rule"]})
    elif what != "altered":
        if happening["from"] is not None:
            event["from"] = happening["from"][0]
            event["fromIndex"] = happening["fromIndex"] if is_told(happening["from"]) else None
        if happening["zone"] is not None:
            event["zone"] = happening["zone"][0]
            event["index"] = happening["index"] if is_told(happening["zone"]) else None
    has_moved = what != "reacted" and what != "altered"
    if face is not None or (has_moved and (is_told(happening["zone"]) or is_told(happening["from"]))):
        push(events, event)


def settle(held: Data, events: Data) -> None:
    """Tells whatever else differs: what is computed, and what has come into view or left it."""
    before = s.sights["before"]
    after = s.sights["after"]
    for section in ["values", "pieces", "zones"]:
        for name in keys(before[str(section)]):
            if after[str(section)][str(name)] is None:
                push(events, {"type": "left", "name": name, "section": section})
    for name in keys(after["zones"]):
        zone = after["zones"][str(name)]
        earlier = held["zones"][str(name)]
        if earlier is None or not same_data(earlier["known"], zone["known"]):
            push(events, merged({"type": "laid"}, zone))
    settle_faces(held, events)
    for name in keys(after["pieces"]):
        item = after["pieces"][str(name)]
        if not points_alike(before["pieces"][str(name)], item):
            push(events, merged({"type": "pointed"}, merged(item, {"hidden": item["hidden"] is not None})))
    settle_values(held, events)


def settle_faces(held: Data, events: Data) -> None:
    faces = s.sights["after"]["faces"]
    for key in keys(faces):
        face = faces[str(key)]
        if held["faces"][str(key)] is not None and not same_data(held["faces"][str(key)], face):
            push(events, {"type": "altered", "id": face["id"], "piece": face})


def settle_values(held: Data, events: Data) -> None:
    for name in keys(s.sights["after"]["values"]):
        value = s.sights["after"]["values"][str(name)]
        if not same_data(held["values"][str(name)], value):
            push(events, merged({"type": "changed"}, merged(value, {"hidden": value["hidden"] is not None})))


def points_alike(earlier: Data, later: Data) -> bool:
    if earlier is None or earlier["piece"] is None or later["piece"] is None or later["piece"]["id"] is None:
        return same_data(earlier, later)
    return same_data(earlier["piece"]["id"], later["piece"]["id"])
