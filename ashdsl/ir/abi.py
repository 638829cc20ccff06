"""What lowering, the library and the targets' runtimes all know by name or number."""

from enum import IntEnum
from typing import Final


class Phase(IntEnum):
    """A playthrough goes on while its phase is below OVER."""

    FIGHT = 0
    SCENE = 1
    OVER = 2
    BLOCKED = 3
    FAULT = 4


class Stream(IntEnum):
    WORLD = 0
    POLICY = 1
    FIGHT = 2
    FLAVOUR = 3


class Opcode(IntEnum):
    """The first command numbers; the spec's own follow."""

    NOTHING = 0
    UNKNOWN = 1
    MALFORMED = 2
    CONCEDE = 3


class Shape(IntEnum):
    """What a value from the host is. An INT is whole, and within ±2⁵³."""

    NULL = 0
    BOOL = 1
    INT = 2
    TEXT = 3
    LIST = 4
    RECORD = 5
    OTHER = 6


class Seer(IntEnum):
    """Who looks, or who sees into a zone, where that is no one seat."""

    ALL = -1
    """Every seat. As a viewer, it knows only what they all do."""
    NOBODY = -2


class Previewing(IntEnum):
    """What a preview is running."""

    NOTHING = 0
    TESTS = 1
    RULES = 2
    TABLE = 3


class Aim(IntEnum):
    """What sort of goal `think` has."""

    FIRST_PLACE = 0
    TEST = 1
    NUMBER = 2


class Descent(IntEnum):
    """What a playout does at a node, where the tree picks no move."""

    FOLLOW = -1
    """It asks the policy that plays the playouts, and stays in the tree."""
    LEAVE = -2


class Marker(IntEnum):
    """Noncharacters, by their code points. A passage is OPEN, its key, a TAG before each tag, BODY, its text
    with each insertion between HOLE and FILLED, and CLOSE. A name is OPEN, the name and CLOSE."""

    OPEN = 0xFDD0
    TAG = 0xFDD1
    BODY = 0xFDD2
    HOLE = 0xFDD3
    FILLED = 0xFDD4
    CLOSE = 0xFDD5


WHOLE_SHARE: Final = 1000
"""Of first place."""
TREE_ROOM: Final = 2**20
"""Numbers in the tree of `think`. A full tree stops growing."""
MOST_BUCKETS: Final = TREE_ROOM // 7
"""Twice the nodes that the tree can have."""
MOST_CANDIDATES: Final = 4096
"""Of more commands than this, `think` tries an even spread."""

INDEX_CAP: Final = 10**9
"""A larger index in a word is read as this, which no zone reaches."""

MOST_CHECKPOINTS: Final = 3
"""That are kept at one time."""

LOWERED: Final = {
    "derive": "(): computes the tunables that follow others.",
    "reset": "(): forgets the playthrough.",
    "begin": "(entry, seed, test): starts a playthrough; test 0 is none.",
    "dispatch": "(opcode, index…) -> reason: sends a command; reason 0 is none.",
    "list_legal": "(): fills `options` with an opcode and its indices for each command.",
    "choose_command": "(policy): sets `opcode` and the indices; a script sets `word` too.",
    "active_seat": "() -> the index of the seat to move.",
    "forget_removed": "(): sets to none what refers to a removed piece.",
    "start_anew": "(seed, computes): an empty state to load into, with first values if it `computes`.",
    "fill_in": "(unset): gives the other first values, to the elements that are listed for each field.",
    "wait_on": "(): moves on from a loaded scene that has no legal choice.",
    "is_answerable": "() -> whether the waiting question has a legal answer, in a program that asks.",
    "is_consistent": "() -> whether a loaded state is one that the machine can be in.",
    "make_digest": "() -> data.",
    "make_status": "(deep) -> data; unless `deep`, it runs none of the spec's code.",
    "make_situation": "() -> data: what a search needs of the status, and the branches taken.",
    "make_table": "(seat) -> data: a view's `values`, `pieces` and `zones`.",
    "make_view": "(seat) -> data, in which each option's `command` is its opcode.",
    "make_designed": "(name, are_copies) -> data: a list of its own piece, or of its copies; else null.",
    "make_glance": "(seat) -> data: the fields that a view shows as they are. It runs no rule.",
    "check_expects": "(test) -> data.",
    "plan_study": "(study) -> data.",
    "run_study": "(study, first, last): plays and observes those runs; `run` says how far it came.",
    "sample_study": "(study): observes the present state as the run `run`.",
    "run_loop": "(loop) -> data.",
}
"""The functions that every program has, for the library to call."""

RECOUNT: Final = "make_recount"
"""(opcode, index…, words, seat) -> data. Only a program whose seats keep secrets from one another has it."""

IS_WATCHED: Final = "is_watched"
"""A variable that only some programs have, and that the library knows by this name."""

ABANDON: Final = "abandon"
"""(): forgets all that waits. Only a program with `Frames` has it."""
