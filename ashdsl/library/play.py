"""One playthrough: what the members of a runtime's `Play` do."""

from ashdsl.builtins import MAX_SEED, MINSTD_MODULUS
from ashdsl.ir.abi import Opcode, Phase, Seer, Shape
from ashdsl.library.identity import restart_ids
from ashdsl.library.knowing import start_noting, stop_noting, stop_watching
from ashdsl.library.prelude import *
from ashdsl.library.snapshots import leave_look_ahead, rebase
from ashdsl.library.speaking import speak_view, spoken, spoken_lines
from ashdsl.library.values import copied_rows, describe, read_name
from ashdsl.library.words import read_word, write_word

LONGEST_REPLAY = 32
"""For `events`, the state is copied once in this many commands."""


def start_play(entry: Data, seed: Data, test: Data) -> None:
    low = 1 if known.minstd else 0
    high = MINSTD_MODULUS - 1 if known.minstd else MAX_SEED
    if shape(seed) != Shape.INT or int(seed) < low or int(seed) > high:
        raise ValueError(f"the seed must be a whole number from {low} to {high}, not {describe(seed)}")
    number = read_name(table("entry"), known.default_entry if entry is None else entry, "the entry")
    leave_look_ahead()
    begin_live(number, int(seed), read_name(table("test"), test, "the test"))


def begin_live(entry: int, seed: int, test: int) -> None:
    s.fault = None
    if known.has_notes:
        s.is_forgetful = False
    if known.tells:
        s.base = None
        s.words = []
        s.is_live = True
        restart_ids()
    begin(entry, seed, test)
    if known.tells:
        s.is_live = False


def stop_at_fault(code: Data, place: Data, site: Data) -> None:
    leave_look_ahead()
    stop_watching()
    s.phase = Phase.FAULT
    s.fault = {"code": code, "position": place, "site": site}
    if known.asks:
        abandon()
    forget_removed()


def done() -> Data:
    return s.phase >= Phase.OVER


def fighting() -> Data:
    return s.phase == Phase.FIGHT


def legal() -> Data:
    stop_watching()
    list_legal()
    words: Data = []
    at = 0
    while at < len(s.options):
        indices: Data = []
        for offset in range(known.arity):
            push(indices, s.options[at + 1 + offset])
        push(words, write_word(s.options[at], indices))
        at += 1 + known.arity
    return words


def send(command: Data) -> Data:
    if shape(command) != Shape.TEXT:
        raise ValueError(f"a command must be text, not {describe(command)}")
    reading = read_word(str(command))
    if known.tells:
        if len(s.words) >= LONGEST_REPLAY:
            rebase()
        push(s.words, command)
        s.is_live = True
    stop_watching()
    if known.has_notes:
        start_noting()
    reason = dispatch_read(int(reading[0]), reading[1])
    if known.has_notes:
        stop_noting()
    if known.tells:
        s.is_live = False
    return table("reason")[reason]


def send_all(words: Data) -> None:
    for each in words:
        send(each)


def recount(words: Data, seat: Data) -> Data:
    """Sends the words, so it is for a copy."""
    s.viewer = read_viewer(seat)
    if shape(words) != Shape.LIST or len(words) == 0 or position(legal(), words[0]) < 0:
        return None
    if known.recounts:
        reading = read_word(str(words[0]))
        return spoken_recount(recount_read(int(reading[0]), reading[1], words, s.viewer))
    for option in make_view(active_seat())["options"]:
        if write_word(int(option["command"]), option["indices"]) == str(words[0]):
            pieces: Data = []
            for argument in option["args"]:
                push(pieces, argument["piece"])
            return spoken_recount({"name": option["name"], "label": option["label"], "pieces": pieces})
    return None


def spoken_recount(move: Data) -> Data:
    if known.speaks and move is not None and move["label"] is not None:
        move["label"] = spoken(str(move["label"]))
    return move


def read_viewer(seat: Data) -> int:
    if shape(seat) == Shape.TEXT and str(seat) == "*":
        return Seer.ALL
    return active_seat() if seat is None else read_name(table("seat"), seat, "the seat")


def choose(policy: Data) -> Data:
    names = policy if shape(policy) == Shape.LIST else [policy]
    if len(names) < 1 or len(names) > max(1, len(table("seat"))):
        raise ValueError("give one policy, or one for each seat")
    numbers: Data = []
    for name in names:
        push(numbers, read_name(table("policy"), name, "the policy"))
    if s.phase >= Phase.OVER:
        return None
    stop_watching()
    choose_command(int(numbers[min(active_seat(), len(numbers) - 1)]))
    if s.word > 0 or s.opcode == Opcode.NOTHING:
        return table("words")[s.word]
    return write_word(s.opcode, chosen_indices())


def digest() -> Data:
    stop_watching()
    return make_digest()


def said_lines() -> Data:
    return spoken_lines(copied_rows(s.lines)) if known.speaks else copied_rows(s.lines)


def status(deep: Data) -> Data:
    stop_watching()
    found = make_status(bool(deep))
    found["lines"] = said_lines()
    found["ledger"] = copied_rows(s.ledger)
    found["fault"] = None if s.fault is None else copied_rows([s.fault])[0]
    return found


def situation() -> Data:
    found = make_situation()
    found["fault"] = s.fault
    return found


def view(seat: Data) -> Data:
    s.viewer = read_viewer(seat)
    found = make_view(s.viewer)
    for option in found["options"]:
        option["command"] = write_word(int(option["command"]), option["indices"])
    if known.speaks:
        speak_view(found)
    return found


def design(name: Data) -> Data:
    return designed(name, False)[0]


def copies(name: Data) -> Data:
    return designed(name, True)


def designed(name: Data, are_copies: bool) -> Data:
    """For a copy, since a text may fault."""
    found = make_designed(name, are_copies)
    if found is None:
        raise ValueError(f"there is no design {describe(name)}")
    for piece in found:
        piece["id"] = None
    return found


def expects(test: Data) -> Data:
    stop_watching()
    return check_expects(read_name(table("test"), test, "the test"))
