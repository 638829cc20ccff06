"""What a program and a target's runtime both know by name."""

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


class Order(IntEnum):
    """The first command numbers; the spec's own follow."""

    NOTHING = 0
    UNKNOWN = 1
    MALFORMED = 2
    CONCEDE = 3


INDEX_CAP: Final = 10**9
"""A larger index in a word is read as this, which no zone reaches."""

# `pieces` and `steps` are kept by primitives. A policy leaves its command in `order`, `index0`, `index1`…,
# and a script also leaves the word as written in `word`, an index into the table "words".
VARIABLES: Final = ("phase", "scene", "pieces", "steps", "run", "order", "word")

OPTIONS: Final = "options"
"""The stack that `list_legal` fills: a command's number, then `Program.arity` indices, for each."""

ENTRY_POINTS: Final = {
    "derive": "(): computes the tunables that follow others.",
    "begin": "(entry, seed, test): starts a playthrough; test 0 is none.",
    "dispatch": "(order, index…) -> reason: sends a command; reason 0 is none.",
    "list_legal": "(): fills OPTIONS.",
    "choose_command": "(policy): sets `order`. NOTHING means that it is stuck.",
    "active_seat": "() -> the index of the seat to move.",
    "forget_removed": "(): sets to none what refers to a removed piece.",
    "is_consistent": "() -> whether a loaded state is one that the machine can be in.",
    "make_digest": "() -> data.",
    "make_status": "(deep) -> data; unless `deep`, it runs none of the spec's code.",
    "make_view": "(seat) -> data, in which each option's `command` is its number.",
    "check_expects": "(test) -> data.",
    "plan_study": "(study) -> data.",
    "run_study": "(study, first, last): plays and observes those runs; `run` says how far it came.",
    "sample_study": "(study): observes the present state as the run `run`.",
    "run_loop": "(loop) -> data.",
}
