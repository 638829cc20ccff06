"""What the library's code can name: types, the state, primitives, and functions that are made elsewhere."""

# mypy: disable-error-code="empty-body"

from typing import Any, TypeVar

_F = TypeVar("_F")

Data = Any
Word = int
Site = str
Flag = bool
"""Known when linking. A function is written out once for each value."""


class Design:
    index: int


class Piece:
    """A function that takes a piece or a zone is written out once for each kind."""

    design: Design
    zone: "Zone"
    """Its kind's `every` for a design's own piece, and none once it is removed."""
    number: int
    """Its place in its kind's `kept`."""
    next: "Piece"
    depth: int
    """How many checkpoints were kept when it was made."""
    is_held: bool
    is_copied: bool
    """In a hasty program: in this run or an earlier one."""
    rank: int
    """While a look-ahead forgets: from 1, in the order in which the state refers to pieces; else 0."""


Zone = list[Piece]
NONE: Any = None
"""No piece, or no zone."""


class Xoshiro:
    """Most streams of most runs are never drawn from, so until the first draw `a` and `b` hold the seed."""

    a: Word
    b: Word
    c: Word
    d: Word
    is_seeded: bool


class Minstd:
    x: Word


Dice = Xoshiro | Minstd | int
"""A stream, or its number. A function that takes one is written out once for each."""


class Slot:
    count: int
    total: int
    carried: int
    lowest: int
    highest: int
    lowest_run: int
    highest_run: int


class Roll:
    low: int
    high: int


class Machine:
    """The variables that lowering declares."""

    entry: int
    test: int
    seed: int
    phase: int
    scene: int
    fights: int
    lines: Data
    ledger: Data
    pieces: int
    steps: int
    run: int
    opcode: int
    word: int
    options: list[int]
    waiting: list[int]
    is_watched: bool
    world_dice: Xoshiro
    policy_dice: Xoshiro
    fight_dice: Xoshiro | Minstd
    flavour_dice: Xoshiro


class Thought:
    """Of `think`, for one decision. No checkpoint carries it."""

    tree: list[int]
    buckets: list[int]
    """Where each node lies, by its key."""
    trail: list[int]
    """For each step of this playout in the tree: the node, the edge and the seat."""
    candidates: list[int]
    """For each edge of the root, its position among the commands. The favourite is the first."""
    contenders: list[int]
    """The edges of the root that are still tried."""
    leads: list[int]
    """For each edge of the root, the sum of what it got more than the favourite on the same deal."""
    squared_leads: list[int]
    worths: list[int]
    """This and the next three are by seat."""
    origins: list[int]
    worst: list[int]
    finest: list[int]
    thinker: int
    aim: int
    enough: int
    """A worth that no move need better."""
    has_favourite: bool
    favourite_worth: int
    has_met_luck: bool
    playouts_left: int
    played: int
    rounds_left: int
    turn: int
    deal: int
    trial: int
    node: int
    mover: int
    has_grown: bool
    goal_unit: int
    margins: int
    usual_margin: int


class State(Machine, Thought):
    """The library's own. A kernel has those that it uses."""

    pinned: Data
    dropped: Data
    unset: Data
    """Null but during a load. For each value that the save did not give, the elements that lack it."""
    element: int
    """The one that is being loaded."""
    misfits: int
    """Goes up whenever a value is lacking or dropped."""
    sources: Data
    """For each zone, the `count` of its saved rows, and the `rows` that its pieces came from."""
    fault: Data
    packed: list[int]
    cursor: int
    checkpoints: int
    kept_lines: Data
    kept_ledger: Data
    texts: Data
    earlier_texts: Data
    heap_floor: int
    slots: list[Slot]
    open_study: int
    fault_count: int
    faults: Data
    guide: Data
    is_noting: bool
    is_forgetful: bool
    """A study keeps no notes until a policy asks what a seat knows."""
    needs_notes: bool
    ranked: int
    is_live: bool
    """A host's command runs, so pieces get their ids."""
    last_ids: Data
    """For each viewer."""
    viewer: int
    base: Data
    """The state from which `words` lead here; null for the start."""
    words: Data
    is_telling: bool
    previewing: int
    happenings: Data
    """In a replay for `events`, before those that the viewer is not shown are left out."""
    arrivals: int
    """How many of the last happenings are of the latest `move` or `copy`."""
    glances_left: int
    glanced: Data
    """The values by name, and the pieces' fields by id, at the last glance."""
    sights: Data
    language: Data
    """Null for the texts as they are written."""
    spoken: Data
    spoken_count: int
    open_line: int
    """From 1, the line that the next part may go on with."""
    gap: int
    is_broken: bool
    is_glued: bool
    silent_gaps: Data
    """For each `compose_open` with no part since, the gap before it and the rest of this chain."""
    next_tags: Data


class Kind:
    every: Zone
    names: Data
    titles: Data
    is_seat: Flag
    is_flyweight: Flag
    is_numbered: Flag
    """Whether a copy of the state must tell which piece is which."""
    kept: Zone
    cursor: int
    removed: Piece
    free: Piece
    is_held: bool
    name: str
    is_told: Flag
    """Its pieces have ids, and events tell of them."""
    has_notes: Flag
    hidings: int
    """How many hidden zones it has."""
    gone: Zone
    picked: Piece
    passed_over: Zone
    """The other candidates of the `pick` that gave it."""
    mentioned: Zone
    mentions: Data
    """For each of those pieces, the index of its line and how many seats play."""
    places: Zone
    """The pieces of each lot that a look-ahead deals, and after each lot a none."""
    is_jumbled: bool
    """Whether it matters which of a zone's loose pieces lies where."""
    spare: Zone


class Known:
    """What is known when linking."""

    minstd: bool
    default_entry: Data
    arity: int
    longest_name: int
    has_numbered_names: bool
    looks_ahead: bool
    asks: bool
    keeps_texts: bool
    seats: int
    """At least 1."""
    has_notes: bool
    watches: bool
    has_seats: bool
    flows: bool
    loads: bool
    any_site: Site
    """For a fault that no host sees."""
    recounts: bool
    """Its seats keep secrets from one another."""
    renames: bool
    speaks: bool
    """It has translations, ids or tags."""
    composes: bool
    steers: bool
    tells: bool
    """It has `events`."""
    viewers: int
    """Each seat and then all of them together; or 1, if they all know the same pieces."""
    is_hasty: bool
    recycles: bool
    """The target collects no garbage."""


s = State()
known = Known()


class Fault(Exception):
    """Takes a code and a site."""


def kind(of: Piece | Zone) -> Kind: ...
def table(name: str) -> Data: ...
def word(value: int) -> Word: ...


# Primitives: see ir/operations.py. Python's own syntax stands for the others.
def lehmer(x: Word) -> Word: ...
def push(items: Any, item: Any) -> None: ...
def prepend(zone: Zone, piece: Piece) -> None: ...
def extend(zone: Zone, more: Zone) -> None: ...
def transfer(source: Zone, zone: Zone, count: int) -> None: ...
def take(zone: Zone, index: int) -> Piece: ...
def truncate(items: Any, size: int) -> None: ...
def position(items: Any, item: Any) -> int: ...
def letters(text: str) -> Data: ...
def code_point(letter: str) -> int: ...
def keys(record: Data) -> Data: ...
def shape(value: Data) -> int: ...
def allocated() -> int: ...
def consult(guide: Data, choices: Data) -> int: ...


# Lowered from the spec: see `abi.LOWERED`.
def derive() -> None: ...
def reset() -> None: ...
def begin(entry: int, seed: int, test: int) -> None: ...
def list_legal() -> None: ...
def choose_command(policy: int) -> None: ...
def active_seat() -> int: ...
def forget_removed() -> None: ...
def abandon() -> None: ...
def start_anew(seed: int, computes: bool) -> None: ...
def fill_in(unset: Data) -> None: ...
def wait_on() -> None: ...
def is_answerable() -> bool: ...
def is_consistent() -> bool: ...
def make_digest() -> Data: ...
def make_status(deep: bool) -> Data: ...
def make_situation() -> Data: ...
def make_table(seat: int) -> Data: ...
def make_view(seat: int) -> Data: ...
def make_designed(name: Data, are_copies: bool) -> Data: ...
def make_glance(seat: int) -> Data: ...
def check_expects(test: int) -> Data: ...
def plan_study(study: int) -> Data: ...
def run_study(study: int, first: int, last: int) -> None: ...
def sample_study(study: int) -> None: ...
def run_loop(loop: int) -> Data: ...


# Generated from the schema: see `link/linker.py`.
def make_lists() -> None: ...
def make_designs() -> None: ...
def set_tunables(owner: str, values: Data) -> None: ...
def set_param(name: str, value: Data) -> bool: ...
def set_member(piece: Piece, member: str, value: Data, name: str) -> bool: ...
def tunables_of(owner: str) -> Data: ...
def clone(piece: Piece, zone: Zone) -> Piece: ...
def same_fields(first: Piece, second: Piece) -> bool: ...
def clear_zones() -> None: ...
def release() -> None: ...
def pack_state(key: Flag) -> None: ...
def unpack_state(key: Flag, in_place: Flag) -> None: ...
def keep_frame() -> None: ...
def restore_frame(stays: Flag) -> None: ...
def drop_frames() -> None: ...
def save_state() -> Data: ...
def load_state(save: Data) -> None: ...
def save_fields(piece: Piece) -> Data: ...
def load_streams(dice: Data) -> None: ...
def load_fields(piece: Piece, values: Data) -> None: ...
def save_kept(sort: int, index: int) -> Data: ...
def load_kept(sort: int, value: Data, what: str) -> None: ...
def zone_name(zone: Zone) -> Data: ...
def zone_named(like: Zone, name: str) -> Zone: ...
def dispatch_read(opcode: int, indices: Data) -> int: ...
def chosen_indices() -> Data: ...
def recount_read(opcode: int, indices: Data, words: Data, seat: int) -> Data: ...
def id_of(piece: Piece, viewer: int) -> int: ...
def set_id(piece: Piece, viewer: int, number: int) -> None: ...
def plain_stats(piece: Piece) -> Data: ...
def plain_fields(piece: Piece, seat: int) -> Data: ...
def list_ids(viewer: int, into: Data) -> None: ...
def read_ids(viewer: int, ids: Data) -> None: ...
def glance_at_pieces() -> None: ...
def seer_of(zone: Zone) -> int: ...
def hiding(like: Zone, number: int) -> Zone: ...
def note_of(piece: Piece, seat: int) -> int: ...
def set_note(piece: Piece, seat: int, note: int) -> None: ...
def drop_references(piece: Piece) -> None: ...
def swap_faces(first: Piece, second: Piece) -> None: ...
def sorts_before(first: Piece, second: Piece) -> bool: ...
def open_notes() -> None: ...
def close_notes() -> None: ...
def is_unshown(zone: Zone) -> bool: ...
def is_personal(zone: Zone) -> bool: ...
def is_shuffled(zone: Zone) -> bool: ...
def save_cursors() -> Data: ...
def load_cursors(scripts: Data) -> None: ...
def save_knowledge() -> Data: ...
def load_knowledge(saved: Data) -> None: ...
