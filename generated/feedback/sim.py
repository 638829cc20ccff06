"""A simulator that ashdsl generated. Edit the spec, not this file.

Use `start` and `load`, or run: python sim.py --seed 7 --commands "..."
"""

import json
import re
import sys
import traceback
from typing import Any


# fmt: off
TUNABLES = {
    "params.rewardGold": 12,
    "params.turnLimit": 20,
    "gold.start": 100,
    "gold.gain": 930,
    "gold.delay": 1,
}
# fmt: on


def derive(s):
    if not is_pinned(s, "gold.inject"):
        s.params.gold_inject = s.params.rewardGold
    if not is_pinned(s, "gold.turns"):
        s.params.gold_turns = s.params.turnLimit


def setup(s):
    pass


def begin(s, entry, seed, test):
    reset(s)
    s.entry = entry
    s.seed = seed
    s.test = test
    s.phase = PHASE_SCENE
    s.dice[STREAM_WORLD].reseed(s.seed, 0)
    s.dice[STREAM_POLICY].reseed(s.seed, 1)
    s.dice[STREAM_FLAVOUR].reseed(s.seed, 4294967295)
    s.dice[STREAM_FIGHT].reseed(s.seed, s.encounter + 2)
    setup(s)


def attempt(s, order):
    if order == ORDER_MALFORMED:
        return REASON_badIndex
    else:
        return REASON_unknownCommand


def dispatch(s, order):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    s.commands += 1
    s.steps = 0
    fighting = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting else STREAM_WORLD
    reason = attempt(s, order)
    if reason != NO_REASON:
        s.rejects += 1
    return reason


def forget_removed(s):
    pass


def active_seat(s):
    return 0


def is_consistent(s):
    return (
        0 <= s.seed
        and s.seed <= 4294967295
        and 0 <= s.commands
        and s.commands <= 1000000
        and 0 <= s.rejects
        and s.rejects <= s.commands
        and 0 <= s.fights
        and s.fights <= 0
        and s.encounter == max(0, s.fights - 1)
        and (s.phase != PHASE_FIGHT or s.fights > 0 and not s.ended)
        and (s.phase != PHASE_SCENE or False)
    )


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 1)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    start_ = s.dice[STREAM_POLICY].below(count) * 1
    s.order = s.options[start_]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_random:
        policy_random(s)


def list_legal(s):
    s.steps = 0
    s.options = []


def loop_gold(s):
    if (
        s.params.gold_gain < 0
        or s.params.gold_delay < 0
        or s.params.gold_turns < 0
        or s.params.gold_turns > 100000
    ):
        raise Fault("limit", "loop_gold#1")
    return feed_back(
        s,
        s.params.gold_start,
        s.params.gold_gain,
        s.params.gold_delay,
        s.params.gold_inject,
        s.params.gold_turns,
        1,
        2,
    )


def feed_back(s, start_, gain, delay, inject, turns, kept, whole):
    s.series = []
    s.series.append(start_)
    series = [start_]
    fits = True
    while fits and len(s.series) <= turns:
        earlier = s.series[max(0, len(s.series) - 1 - delay)]
        fits = abs(earlier) <= divide(1000000000000, max(gain, 1))
        if fits:
            following = divide(gain * earlier, 1000) + inject
            fits = abs(following) <= 1000000000000
            if fits:
                s.series.append(following)
                series.append(following)
    if gain >= 1000:
        return {
            "bandLo": None,
            "bandHi": None,
            "e0": None,
            "settle": None,
            "asymptotic": "critical" if gain == 1000 else "unstable",
            "horizon": "na",
            "xEnd": s.series[turns] if fits else None,
            "margin": None,
            "series": series,
        }
    loss = 1000 - gain
    far = divide(abs(inject) * 1000, loss)
    near = 0 if abs(inject) == 0 else divide((abs(inject) - 1) * 1000, loss) + 1
    low = -far if inject < 0 else near
    high = -near if inject < 0 else far
    e0 = max(0, low - start_, start_ - high)
    close = divide(e0, whole) * kept + divide(remainder(e0, whole) * kept, whole)
    settle = turns + 1
    while (
        fits
        and settle > 0
        and max(0, low - s.series[settle - 1], s.series[settle - 1] - high) <= close
    ):
        settle += -1
    return {
        "bandLo": low,
        "bandHi": high,
        "e0": e0,
        "settle": settle,
        "asymptotic": "stable",
        "horizon": "pass" if settle <= turns else "miss",
        "xEnd": s.series[turns] if fits else None,
        "margin": turns - settle,
        "series": series,
    }


def run_loop(s, loop):
    if loop == LOOP_gold:
        return loop_gold(s)
    else:
        return None


def check_expects(s, test):
    return None


def plan_study(s, study):
    return None


def run_study(s, study, first, last):
    pass


def sample_study(s, study):
    pass


def make_digest(s):
    s.steps = 0
    return {"ending": NAMES["ending"][s.ending], "rejects": s.rejects}


def make_status(s, deep):
    s.steps = 0
    broken = []
    return {
        "entry": NAMES["entry"][s.entry],
        "seed": s.seed,
        "phase": NAMES["phase"][s.phase],
        "scene": NAMES["scene"][s.scene],
        "ending": NAMES["ending"][s.ending],
        "active": None,
        "won": s.won,
        "ended": s.ended,
        "encounter": s.encounter,
        "rejects": s.rejects,
        "broken": broken,
        "channels": [],
        "lines": s.lines,
        "ledger": s.ledger,
    }


def make_view(s, seat):
    values = []
    pieces = []
    zones = []
    options = []
    s.steps = 0
    s.steps = 0
    return {"values": values, "pieces": pieces, "zones": zones, "options": options}


def reset(s):
    clear_zones(s)
    s.entry = 0
    s.seed = 0
    s.phase = 0
    s.scene = 0
    s.ending = 0
    s.won = False
    s.ended = False
    s.rejects = 0
    s.commands = 0
    s.fights = 0
    s.encounter = 0
    s.lines = []
    s.ledger = []
    s.pieces = 0
    s.steps = 0
    s.query_steps = 0
    s.stream = 0
    s.overridden = False
    s.scoring = False
    s.in_playout = False
    s.test = 0
    s.order = 0
    s.word = 0
    s.options = []
    s.series = []


# The state.


class Params:
    __slots__ = [
        "pinned",
        "rewardGold",
        "turnLimit",
        "gold_start",
        "gold_gain",
        "gold_delay",
        "gold_inject",
        "gold_turns",
    ]


class State:
    __slots__ = [
        "params",
        "dice",
        "kept",
        "slots",
        "fault",
        "entry",
        "seed",
        "phase",
        "scene",
        "ending",
        "won",
        "ended",
        "rejects",
        "commands",
        "fights",
        "encounter",
        "lines",
        "ledger",
        "pieces",
        "steps",
        "query_steps",
        "stream",
        "overridden",
        "scoring",
        "in_playout",
        "test",
        "run",
        "order",
        "word",
        "options",
        "series",
    ]


# fmt: off
LOOP_gold = 0
NO_REASON = 0
ORDER_NOTHING = 0
ORDER_MALFORMED = 2
ORDER_CONCEDE = 3
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
POLICY_random = 0
REASON_unknownCommand = 1
REASON_badIndex = 2
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STREAM_FLAVOUR = 3

MAX_INT = 1000000000000
MAX_SEED = 4294967295
MAX_PIECES = 4096
MAX_STEPS = 100000
INDEX_CAP = 1000000000
DEFAULT_ENTRY = None
MINSTD = False
ARITY = 0
CLASSES = [
]
NAMES = {
    "phase": ["fight", "scene", "over", "blocked", "fault"],
    "reason": [None, "unknownCommand", "badIndex", "notOffered"],
    "entry": [],
    "scene": [None],
    "ending": [None],
    "branch": [],
    "policy": ["random"],
    "words": [None],
    "study": [],
    "study entry": [],
    "test": [None],
    "loop": ["gold"],
    "seat": [],
}
# name, attribute, coding
PARAMS = [
    ["params.rewardGold", "rewardGold", "int"],
    ["params.turnLimit", "turnLimit", "int"],
    ["gold.start", "gold_start", "int"],
    ["gold.gain", "gold_gain", "int"],
    ["gold.delay", "gold_delay", "int"],
    ["gold.inject", "gold_inject", "int"],
    ["gold.turns", "gold_turns", "int"],
]
# name, attribute of `every`, whether its designs are tunable
KINDS = [
]
# kind, whether it is a stat, name, attribute, coding, default
MEMBERS = [
]
# kind, name, title
DESIGNS = [
]
# attribute, coding, section and key in a save
VARIABLES = [
    ["entry", "entry", "machine", "entry"],
    ["seed", "int", "machine", "seed"],
    ["phase", "phase", "machine", "phase"],
    ["scene", "scene", "machine", "scene"],
    ["ending", "ending", "machine", "ending"],
    ["won", "bool", "machine", "won"],
    ["ended", "bool", "machine", "ended"],
    ["rejects", "int", "machine", "rejects"],
    ["commands", "int", "machine", "commands"],
    ["fights", "int", "machine", "fights"],
    ["encounter", "int", "machine", "encounter"],
    ["lines", "data", "machine", "lines"],
    ["ledger", "data", "machine", "ledger"],
    ["pieces", "int", None, None],
    ["steps", "int", None, None],
    ["query_steps", "int", None, None],
    ["stream", "int", None, None],
    ["overridden", "bool", None, None],
    ["scoring", "bool", None, None],
    ["in_playout", "bool", None, None],
    ["test", "int", None, None],
    ["run", "int", None, None],
    ["order", "int", None, None],
    ["word", "int", None, None],
]
# attribute, size, whether it is a stack, names, section and key in a save
ARRAYS = [
    ["options", 1000000, True, None, None, None],
    ["series", 100001, True, None, None, None],
]
# attribute, kind, name in a save
ZONES = [
]
# name, short name, number of indices, scene (0 in a fight)
COMMANDS = [
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["concede", None, 0, 0],
]
# file, site, line
SITES = {"feedback.ash": {"loop_gold": 8, "loop_gold#1": 8}}
# fmt: on


# Faults and integers.


FIGHTING, WAITING, FINISHED, STUCK, FAULTED = range(5)


class Fault(Exception):
    """The rules did something that has no meaning, such as dividing by zero."""

    def __init__(self, code: str, site: str) -> None:
        file = next(file for file, lines in SITES.items() if site in lines)
        self.code = code
        self.site = site
        self.position = f"{file}:{SITES[file][site]}"
        self.play: Any = None
        super().__init__(f"{self.position}: fault[{code}]")

    @property
    def calls(self) -> list[str]:
        """The spec's functions that were under way, outermost first."""
        names = [
            frame.f_code.co_name for frame, _ in traceback.walk_tb(self.__traceback__)
        ]
        return [
            name for name in names if any(name in lines for lines in SITES.values())
        ]


def checked(value: int, site: str) -> int:
    if -MAX_INT <= value <= MAX_INT:
        return value
    raise Fault("overflow", site)


def divide(a: int, b: int, site: str = "") -> int:
    if b == 0:
        raise Fault("divisionByZero", site)
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int, site: str = "") -> int:
    return a - b * divide(a, b, site)


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def take_step(s: Any, site: str) -> None:
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)


def number_of(table: str, name: Any, what: str) -> int:
    if not isinstance(name, str | None) or name not in NAMES[table]:
        known = ", ".join(known for known in NAMES[table][:20] if known)
        raise ValueError(f"{what} must be one of: {known}; not {name!r}")
    return NAMES[table].index(name)


# Dice.


def mix32(x: int) -> int:
    x &= 0xFFFFFFFF
    x = (x ^ x >> 16) * 0x85EBCA6B & 0xFFFFFFFF
    x = (x ^ x >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
    return x ^ x >> 16


class Xoshiro:
    """xoshiro128**. Most streams of most runs are never drawn from, so seeding waits for the first draw."""

    __slots__ = ("k", "seed", "state")

    def __init__(self) -> None:
        self.reseed(0, 0)

    def reseed(self, seed: int, k: int) -> None:
        self.seed = seed
        self.k = k
        self.state: tuple[int, ...] = ()

    def words(self) -> tuple[int, ...]:
        if not self.state:
            golden = 0x9E3779B9
            a = mix32(mix32(self.seed + golden) + self.k)
            b = mix32(a + self.seed + golden)
            c = mix32(b + golden)
            self.state = (a, b, c, mix32(c + golden))
        return self.state

    def restore(self, words: Any) -> None:
        self.state = tuple(words)

    def below(self, n: int) -> int:
        a, b, c, d = self.state or self.words()
        while True:
            r = b * 5 & 0xFFFFFFFF
            r = (r << 7 | r >> 25) * 9 & 0xFFFFFFFF
            c ^= a
            d ^= b
            a, b, c = a ^ d, b ^ c, c ^ (b << 9 & 0xFFFFFFFF)
            d = (d << 11 | d >> 21) & 0xFFFFFFFF
            if r < 0x100000000 - 0x100000000 % n:
                self.state = (a, b, c, d)
                return r % n

    def shuffle(self, zone: list[Any]) -> None:
        for i in range(len(zone) - 1, 0, -1):
            j = self.below(i + 1)
            zone[i], zone[j] = zone[j], zone[i]


class Minstd:
    __slots__ = ("x",)

    def __init__(self) -> None:
        self.x = 1

    def reseed(self, seed: int, k: int) -> None:
        self.x = seed

    def words(self) -> tuple[int, ...]:
        return (self.x,)

    def restore(self, words: Any) -> None:
        (self.x,) = words

    def below(self, n: int) -> int:
        self.x = x = self.x * 48271 % 2147483647
        return x % n

    def shuffle(self, zone: list[Any]) -> None:
        x = self.x
        for i in range(len(zone) - 1, 0, -1):
            x = x * 48271 % 2147483647
            j = x % (i + 1)
            zone[i], zone[j] = zone[j], zone[i]
        self.x = x


def new_dice() -> list[Any]:
    """The streams of the world, of policies, of the fight and of flavour text."""
    return [Xoshiro(), Xoshiro(), Minstd() if MINSTD else Xoshiro(), Xoshiro()]


def roll_dice(dice: Any, low: int, high: int, site: str) -> int:
    if not 0 <= high - low <= 0xFFFFFFFF:
        raise Fault("badDice", site)
    drawn: int = dice.below(high - low + 1)
    return low + drawn


def roll_chance(dice: Any, permille: int) -> bool:
    return bool(dice.below(1000) < permille)


def roll_weighted(dice: Any, totals: list[int], site: str) -> int:
    return roll_dice(dice, 1, totals[-1], site)


# Pieces and zones. A piece's `zone` is the list that holds it, FIXED, or None once it is removed.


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


# New states, copies of a state, and the checkpoint that a policy looks ahead from.


def blank_value(coding: str) -> Any:
    if coding.startswith("piece "):
        return None
    return [] if coding == "data" else False if coding == "bool" else 0


def blank_state() -> Any:
    s = State()
    for attribute, coding, _, _ in VARIABLES:
        setattr(s, attribute, blank_value(coding))
    for attribute, size, is_stack, _, _, _ in ARRAYS:
        setattr(s, attribute, [] if is_stack else [0] * size)
    clear_zones(s)
    s.dice = new_dice()
    s.kept = s.fault = None
    s.slots = {}
    return s


def copy_values(source: Any, target: Any) -> None:
    """All but the zones and the tunables. References still lead to the source's pieces."""
    for attribute, coding, _, _ in VARIABLES:
        value = getattr(source, attribute)
        setattr(target, attribute, value[:] if coding == "data" else value)
    for attribute, *_ in ARRAYS:
        setattr(target, attribute, getattr(source, attribute)[:])
    for old, new in zip(source.dice, target.dice, strict=True):
        for attribute in old.__slots__:
            setattr(new, attribute, getattr(old, attribute))


def copy_state(source: Any) -> Any:
    s = blank_state()
    copy_values(source, s)
    s.params = source.params
    s.fault = source.fault
    for _, every, _ in KINDS:
        setattr(s, every, getattr(source, every))
    twins = {}
    for attribute, _, _ in ZONES:
        zone = getattr(s, attribute)
        for piece in getattr(source, attribute):
            twins[id(piece)] = piece.clone(zone)
            zone.append(twins[id(piece)])
    for holder in (s, *twins.values()):
        for attribute in holder.__slots__:
            twin = twins.get(id(getattr(holder, attribute)))
            if twin is not None:
                setattr(holder, attribute, twin)
    return s


def checkpoint(s: Any) -> None:
    values = State()
    values.dice = new_dice()
    copy_values(s, values)
    zones = [getattr(s, attribute) for attribute, _, _ in ZONES]
    s.kept = values, [
        (zone, [(piece, piece.clone(zone)) for piece in zone]) for zone in zones
    ]


def rollback(s: Any) -> None:
    (values, zones), s.kept = s.kept, None
    copy_values(values, s)
    for zone, pieces in zones:
        zone.clear()
        for piece, was in pieces:
            zone.append(piece)
            for attribute in piece.__slots__:
                setattr(piece, attribute, getattr(was, attribute))


# Tunables, which are checked here and then never change.


def is_pinned(s: Any, name: str) -> bool:
    return name in s.params.pinned


def decode_plain(coding: str, value: Any, what: str) -> Any:
    if coding == "int":
        if type(value) is not int or abs(value) > MAX_INT:
            raise ValueError(
                f"{what} must be a whole number within ±10^12, not {value!r}"
            )
    elif coding == "bool":
        if type(value) is not bool:
            raise ValueError(f"{what} must be true or false, not {value!r}")
    else:
        return number_of(coding, value, what)
    return value


def own_piece(s: Any, kind: str, design: Any, what: str) -> Any:
    every = next(every for name, every, _ in KINDS if name == kind)
    return getattr(s, every)[
        number_of("seat" if kind == "seat" else f"kind {kind}", design, what)
    ]


def decode_tunable(s: Any, coding: str, value: Any, what: str) -> Any:
    if not coding.startswith("piece "):
        return decode_plain(coding, value, what)
    return (
        None
        if value is None
        else own_piece(s, coding.removeprefix("piece "), value, what)
    )


def make_designs(s: Any) -> None:
    for (kind, every, _), (design_class, piece_class) in zip(
        KINDS, CLASSES, strict=True
    ):
        pieces = []
        for index, (_, name, title) in enumerate(
            row for row in DESIGNS if row[0] == kind
        ):
            piece = piece_class()
            piece.zone = FIXED
            piece.design = design = design_class()
            design.index, design.name, design.title = (
                index,
                name,
                name if title is None else title,
            )
            pieces.append(piece)
        setattr(s, every, pieces)


def tuned_state(tunables: Any) -> Any:
    if not isinstance(tunables, dict | None):
        raise ValueError("tunables must map names to values")
    s = blank_state()
    s.params = Params()
    s.params.pinned = dict(tunables or {})
    make_designs(s)
    values = {**TUNABLES, **s.params.pinned}

    def assign(
        holder: Any, attribute: str, coding: str, name: str, default: Any
    ) -> None:
        value = (
            decode_tunable(s, coding, values.pop(name), name)
            if name in values
            else default
        )
        setattr(holder, attribute, value)

    for name, attribute, coding in PARAMS:
        assign(s.params, attribute, coding, name, blank_value(coding))
    kinds = {kind: (getattr(s, every), tunable) for kind, every, tunable in KINDS}
    for kind, is_stat, name, attribute, coding, written in MEMBERS:
        pieces, tunable = kinds[kind]
        default = (
            blank_value(coding)
            if written is None
            else decode_tunable(s, coding, written, name)
        )
        for piece in pieces:
            holder = piece.design if is_stat else piece
            setattr(holder, attribute, default)
            if tunable:
                assign(
                    holder, attribute, coding, f"{piece.design.name}.{name}", default
                )
    if values:
        raise ValueError(
            f"there is no tunable {next(iter(values))!r}; write params.NAME or DESIGN.STAT"
        )
    derive(s)
    return s


# Saves: JSON by names, in which a piece is known by its zone and index.


SAVE_FORMAT = 1
# The policies' stream belongs to whoever is playing, and not to the game.
SAVED_STREAMS = (("world", 0), ("fight", 2), ("flavour", 3))


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def piece_fields(kind: str) -> list[Any]:
    return [row[2:5] for row in MEMBERS if row[0] == kind and not row[1]]


def save_state(s: Any) -> str:
    zones = [
        (getattr(s, attribute), kind, name) for attribute, kind, name in ZONES if name
    ]
    places = {
        id(piece): [name, index]
        for zone, _, name in zones
        for index, piece in enumerate(zone)
    }

    def encode(coding: str, value: Any) -> Any:
        if coding in NAMES:
            return NAMES[coding][value]
        if value is None or not coding.startswith("piece "):
            return value
        return value.design.name if value.zone is FIXED else places.get(id(value))

    save: dict[str, Any] = {
        "format": SAVE_FORMAT,
        "tunables": dict(sorted(s.params.pinned.items())),
    }
    for attribute, coding, section, key in VARIABLES:
        if section:
            save.setdefault(section, {})[key] = encode(coding, getattr(s, attribute))
    for attribute, _, is_stack, table, section, key in ARRAYS:
        if section:
            numbers = getattr(s, attribute)
            save.setdefault(section, {})[key] = (
                [NAMES[table][number] for number in numbers]
                if is_stack
                else {
                    name: n for name, n in zip(NAMES[table], numbers, strict=True) if n
                }
            )
    save["zones"] = {}
    for zone, kind, name in zones:
        fields = piece_fields(kind)
        save["zones"][name] = [
            [
                piece.design.name,
                {key: encode(coding, getattr(piece, at)) for key, at, coding in fields},
            ]
            for piece in zone
        ]
    save["dice"] = {name: s.dice[stream].words() for name, stream in SAVED_STREAMS}
    save["fault"] = s.fault
    return to_json(save)


def expect_shape(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"the save's {what} is damaged, or does not fit this spec")


def take_saved(holder: Any, key: str, what: str) -> Any:
    """Takes the value out, so that whatever is left over can be refused."""
    if not isinstance(holder, dict) or key not in holder:
        raise ValueError(f"the save has no {what}")
    return holder.pop(key)


def expect_used_up(holder: Any, what: str) -> None:
    expect_shape(isinstance(holder, dict), what)
    if holder:
        raise ValueError(
            f"the save has {what}.{next(iter(holder))}, which this spec does not"
        )


def is_flat(value: Any) -> bool:
    if isinstance(value, str):
        return not any("\ud800" <= char <= "\udfff" for char in value)
    return value is None or (isinstance(value, int) and abs(value) < 2**53)


def is_record(row: Any) -> bool:
    return isinstance(row, dict) and all(
        is_flat(key) and not "0" <= key[:1] <= "9" and is_flat(value)
        for key, value in row.items()
    )


def parse_save(text: Any) -> Any:
    def as_js_reads(digits: str) -> Any:
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    try:
        save = json.loads(text.removeprefix("\ufeff"), parse_float=as_js_reads)
    except (ValueError, RecursionError, AttributeError, TypeError):
        raise ValueError("the save is not JSON text") from None
    version = take_saved(save, "format", "format")
    if type(version) is not int or version != SAVE_FORMAT:
        raise ValueError(
            f"the save has format {version!r}, and this kernel reads format {SAVE_FORMAT}"
        )
    return save


def load_state(text: Any) -> Any:
    save = parse_save(text)
    tunables = take_saved(save, "tunables", "tunables")
    expect_shape(isinstance(tunables, dict), "tunables")
    s = tuned_state(tunables)
    zones = {
        name: (getattr(s, attribute), kind) for attribute, kind, name in ZONES if name
    }

    def decode(coding: str, value: Any, what: str) -> Any:
        if coding == "data":
            expect_shape(isinstance(value, list) and all(map(is_record, value)), what)
            return value
        if not coding.startswith("piece "):
            return decode_plain(coding, value, what)
        kind = coding.removeprefix("piece ")
        if value is None or (isinstance(value, str) and kind != "seat"):
            return None if value is None else own_piece(s, kind, value, what)
        expect_shape(
            isinstance(value, list) and [type(part) for part in value] == [str, int],
            what,
        )
        zone, held = zones.get(value[0], ([], ""))
        expect_shape(held == kind and 0 <= value[1] < len(zone), what)
        return zone[value[1]]

    made = []
    for name, (zone, kind) in zones.items():
        what, fields = f"zones.{name}", piece_fields(kind)
        rows = take_saved(save.get("zones"), name, what)
        expect_shape(isinstance(rows, list), what)
        s.pieces += 0 if kind == "seat" else len(rows)
        expect_shape(
            s.pieces <= MAX_PIECES
            and (kind != "seat" or len(rows) == len(NAMES["seat"])),
            what,
        )
        for row in rows:
            expect_shape(isinstance(row, list) and len(row) == 2, what)
            zone.append(own_piece(s, kind, row[0], f"a design in {what}").clone(zone))
            made.append((zone[-1], fields, row[1], what))
    for piece, fields, values, what in made:
        for key, attribute, coding in fields:
            setattr(
                piece,
                attribute,
                decode(
                    coding, take_saved(values, key, f"{what}.{key}"), f"{what}.{key}"
                ),
            )
        expect_used_up(values, what)
    for attribute, coding, section, key in VARIABLES:
        if section:
            what = f"{section}.{key}"
            setattr(
                s,
                attribute,
                decode(coding, take_saved(save.get(section), key, what), what),
            )
    load_arrays(s, save)
    load_dice(s, save)
    s.fault = take_saved(save, "fault", "fault")
    expect_shape(is_record(s.fault) if s.phase == FAULTED else s.fault is None, "fault")
    for section, rest in save.items():
        expect_used_up(rest, section)
    expect_shape(is_consistent(s), "machine")
    return s


def load_arrays(s: Any, save: Any) -> None:
    for attribute, size, is_stack, table, section, key in ARRAYS:
        if not section:
            continue
        what, numbers = f"{section}.{key}", getattr(s, attribute)
        value = take_saved(save.get(section), key, what)
        expect_shape(
            isinstance(value, list if is_stack else dict) and len(value) <= size, what
        )
        for name in value:
            expect_shape(name is not None, what)
            if is_stack:
                numbers.append(number_of(table, name, what))
            else:
                numbers[number_of(table, name, what)] = decode_plain(
                    "int", value[name], what
                )


def load_dice(s: Any, save: Any) -> None:
    for name, stream in SAVED_STREAMS:
        words = take_saved(save.get("dice"), name, f"dice.{name}")
        fits = isinstance(words, list) and len(words) == len(s.dice[stream].words())
        top = 2147483646 if fits and len(words) == 1 else 0xFFFFFFFF
        expect_shape(
            fits and all(type(word) is int and 0 <= word <= top for word in words),
            f"dice.{name}",
        )
        s.dice[stream].restore(words)
    s.dice[1].reseed(s.seed, 1)


# Commands as words: a name and its indices.


UNKNOWN_WORD, MALFORMED_WORD = 1, 2
INDICES = re.compile(r"([0-9]+(,[0-9]+)*)?")


def make_menus() -> dict[int, list[tuple[str, int]]]:
    """The names that each scene knows, longest first."""
    menus: dict[int, list[tuple[str, int]]] = {}
    for order, (name, short, _, scene) in enumerate(COMMANDS):
        menus.setdefault(scene, []).extend(
            (known, order) for known in (name, short) if known
        )
    return {
        scene: sorted(menu, key=lambda item: -len(item[0]))
        for scene, menu in menus.items()
    }


MENUS = make_menus()


def read_word(s: Any, word: str) -> list[int]:
    """The command's number, then ARITY indices."""
    for name, order in MENUS.get(0 if s.phase == FIGHTING else s.scene, ()):
        if word.startswith(name) and INDICES.fullmatch(word, len(name)):
            digits = [
                index.lstrip("0") for index in word[len(name) :].split(",") if index
            ]
            if len(digits) != COMMANDS[order][2]:
                return [MALFORMED_WORD] + [0] * ARITY
            indices = [
                INDEX_CAP if len(index) > 9 else int(index or "0") for index in digits
            ]
            return [order, *indices] + [0] * (ARITY - len(indices))
    return [UNKNOWN_WORD] + [0] * ARITY


def write_word(s: Any, order: int, indices: list[int]) -> str:
    name, short, arity, _ = COMMANDS[order]
    word: str = short or name
    digits = ",".join(map(str, indices[:arity]))
    # Where another command is named `go2`, index 2 of `go` is written `go02`.
    while arity and read_word(s, word + digits)[0] != order:
        word += "0"
    return word + digits


# The public interface.


# A call of the spec's can take several frames, and 64 of them may be under way.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


def stop_at_fault(s: Any, fault: Fault) -> None:
    if s.kept:
        rollback(s)
    s.phase = FAULTED
    s.fault = {"code": fault.code, "position": fault.position, "site": fault.site}
    forget_removed(s)


def check_seed(seed: Any) -> None:
    low, high = (1, 2147483646) if MINSTD else (0, MAX_SEED)
    if type(seed) is not int or not low <= seed <= high:
        raise ValueError(
            f"the seed must be a whole number from {low} to {high}, not {seed!r}"
        )


class Play:
    """One playthrough."""

    def __init__(self, state: Any) -> None:
        self._state = state

    def _call(self, function: Any, *args: Any, fatal: bool = False) -> Any:
        try:
            return function(self._state, *args)
        except Fault as fault:
            if fatal:
                stop_at_fault(self._state, fault)
            fault.play = self
            raise

    def done(self) -> bool:
        return bool(self._state.phase >= FINISHED)

    def legal(self) -> list[str]:
        self._call(list_legal)
        s = self._state
        return [
            write_word(s, s.options[at], s.options[at + 1 : at + 1 + ARITY])
            for at in range(0, len(s.options), 1 + ARITY)
        ]

    def send(self, command: str) -> Any:
        """None, or the reason for rejecting the command."""
        if not isinstance(command, str):
            raise ValueError(f"a command must be text, not {command!r}")
        return NAMES["reason"][
            self._call(dispatch, *read_word(self._state, command), fatal=True)
        ]

    def choose(self, policy: Any) -> Any:
        """The command that a policy would send. A list gives a policy to each seat."""
        s = self._state
        names = list(policy) if isinstance(policy, list | tuple) else [policy]
        if len(names) not in (1, max(1, len(NAMES["seat"]))):
            raise ValueError("give one policy, or one for each seat")
        numbers = [number_of("policy", name, "the policy") for name in names]
        if self.done():
            return None
        self._call(choose_command, numbers[active_seat(s) % len(numbers)], fatal=True)
        if s.word or not s.order:
            return NAMES["words"][s.word]
        return write_word(s, s.order, [getattr(s, f"index{at}") for at in range(ARITY)])

    def digest(self) -> str:
        return to_json(self._call(make_digest))

    def status(self) -> dict[str, Any]:
        s = self._state
        try:
            status = make_status(s, True)
        except Fault:
            status = make_status(s, False)
        logs = {
            name: [dict(row) for row in status[name]] for name in ("lines", "ledger")
        }
        return {**status, **logs, "fault": s.fault and dict(s.fault)}

    def view(self, seat: Any = None) -> dict[str, Any]:
        s = self._state
        view = self._call(
            make_view,
            active_seat(s) if seat is None else number_of("seat", seat, "the seat"),
        )
        for option in view["options"]:
            option["command"] = write_word(s, option["command"], option["indices"])
        return {**self.status(), **view}

    def expects(self, test: str) -> Any:
        return self._call(check_expects, number_of("test", test, "the test"))

    def copy(self) -> "Play":
        return Play(copy_state(self._state))

    def save(self) -> str:
        return save_state(self._state)


def begin_play(s: Any, entry: Any, seed: Any, test: Any) -> Play:
    check_seed(seed)
    number = number_of("entry", DEFAULT_ENTRY if entry is None else entry, "the entry")
    s.fault = None
    play = Play(s)
    play._call(begin, number, seed, number_of("test", test, "the test"), fatal=True)
    return play


def start(entry: Any = None, seed: int = 1, tunables: Any = None) -> Play:
    return begin_play(tuned_state(tunables), entry, seed, None)


def load(text: str) -> Play:
    return Play(load_state(text))


# Many runs on one state, for ashdsl's own use.


FAULTS_KEPT = 10


def observe(s: Any, slot: int, value: int) -> None:
    seen = s.slots.get(slot)
    if seen is None:
        s.slots[slot] = [1, value, value, value, s.run, s.run, {}]
        return
    seen[0] += 1
    seen[1] += value
    if value < seen[2]:
        seen[2], seen[4] = value, s.run
    elif value > seen[3]:
        seen[3], seen[5] = value, s.run


def tabulate(s: Any, slot: int, value: int) -> None:
    observe(s, slot, value)
    histogram = s.slots[slot][6]
    histogram[value] = histogram.get(value, 0) + 1


class Lab:
    def __init__(self, tunables: Any = None) -> None:
        self._state = tuned_state(tunables)
        self._faults: list[dict[str, Any]] = []
        self._fault_count = 0

    def start(self, entry: Any = None, seed: int = 1, test: Any = None) -> Play:
        return begin_play(self._state, entry, seed, test)

    def plan(self, study: str) -> Any:
        return plan_study(self._state, number_of("study", study, "the study"))

    def loop(self, name: str) -> Any:
        return run_loop(self._state, number_of("loop", name, "the loop"))

    def run(self, study: str, first: int, last: int) -> dict[str, Any]:
        s, number = self._state, number_of("study", study, "the study")
        while first <= last:
            try:
                run_study(s, number, first, last)
                break
            except Fault as fault:
                self._note(fault, s.run)
                first = s.run + 1
        return self._take_summary()

    def replay(self, study: str, recordings: Any, first: int) -> dict[str, Any]:
        s, number = self._state, number_of("study", study, "the study")
        misfits = []
        for run, (seed, words) in enumerate(recordings, first):
            try:
                misfit = self._follow(
                    self.start(NAMES["study entry"][number], seed), words
                )
                s.run = run
                sample_study(s, number)
            except Fault as fault:
                self._note(fault, run)
                continue
            if misfit:
                misfits.append({"run": run, "scene": NAMES["scene"][s.scene], **misfit})
        return {**self._take_summary(), "misfits": misfits}

    def _follow(self, play: Play, words: list[str]) -> dict[str, Any] | None:
        """Sends the words, and says where they stopped fitting."""
        s = self._state
        for step, word in enumerate(words):
            if play.done():
                return (
                    None
                    if s.phase == FINISHED
                    else {"step": step, "command": word, "reason": "notOffered"}
                )
            fighting = s.phase == FIGHTING
            reason = play.send(word)
            if reason and not fighting and s.phase != FINISHED:
                return {"step": step, "command": word, "reason": reason}
        return (
            None
            if s.phase == FINISHED
            else {"step": len(words), "command": None, "reason": None}
        )

    def _note(self, fault: Fault, run: int) -> None:
        stop_at_fault(self._state, fault)
        self._fault_count += 1
        if len(self._faults) < FAULTS_KEPT:
            self._faults.append({"run": run, "code": fault.code, "site": fault.site})

    def _take_summary(self) -> dict[str, Any]:
        slots = [
            [
                slot,
                count,
                str(total),
                *extremes,
                [list(pair) for pair in sorted(histogram.items())] or None,
            ]
            for slot, (count, total, *extremes, histogram) in sorted(
                self._state.slots.items()
            )
        ]
        summary = {
            "slots": slots,
            "faultCount": self._fault_count,
            "faults": self._faults,
        }
        self._state.slots, self._fault_count, self._faults = {}, 0, []
        return summary


# The command line.


def main() -> int:
    import argparse

    parser = argparse.ArgumentParser(
        description="Plays the commands and prints the digest."
    )
    parser.add_argument("--entry")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--commands", default="")
    given = parser.parse_args()
    try:
        play = start(
            given.entry,
            int(given.seed) if re.fullmatch("[0-9]{1,10}", given.seed) else given.seed,
        )
        for word in re.findall("[^ \t\r\n\u00a0\u3000]+", given.commands):
            play.send(word)
        sys.stdout.buffer.write(play.digest().encode() + b"\n")
    except (Fault, ValueError) as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, Fault) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
