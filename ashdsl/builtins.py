"""The language's built-in names, operators and limits."""

import operator
from collections.abc import Callable
from enum import Enum
from typing import Any, Final, NamedTuple

from ashdsl.wording.phrases import phrase

MAX_INT: Final = 10**12
MAX_SEED: Final = 2**32 - 1
MAX_OUTCOMES: Final = 2**32
MINSTD_MODULUS: Final = 2147483647
MINSTD_MULTIPLIER: Final = 48271

# A run.
MAX_PIECES: Final = 4096
MAX_DEPTH: Final = 64
MAX_STEPS: Final = 100_000
MAX_NESTED_QUERY_STEPS: Final = 20_000_000
MAX_CONSTANT_QUERY_STEPS: Final = 1_000_000
"""Lower, because the checker is slower than a kernel and must still refuse quickly."""
MAX_ARGUMENT: Final = 10**9 - 1
MAX_OPTIONS: Final = 1_000_000
MAX_COMMANDS: Final = 1_000_000
MAX_TEXT: Final = 10_000
MAX_FIGHTS: Final = 10_000
MAX_NOTED: Final = 65_536
MAX_THOUGHT: Final = 1_000_000
"""Playouts of `think`, for one decision."""
LONGEST_PLAYOUT: Final = 2_000
"""Commands, after which `think` judges a playout as it stands."""

# Source.
MAX_FILE_BYTES: Final = 8 * 2**20
MAX_FILES: Final = 256
MAX_PICTURE_BYTES: Final = 2 * 2**20
MAX_PICTURE_SIDE: Final = 4096
MAX_ALL_PICTURE_BYTES: Final = 48 * 2**20
WORKBOOK_ROWS: Final = 2**20
WORKBOOK_COLUMNS: Final = 2**14
MAX_ELEMENTS: Final = 10_000
MAX_ZONES_IN_ARRAY: Final = 400
MAX_JOINED: Final = 32
MAX_NESTED_LOOPS: Final = 16
MAX_NESTED_BLOCKS: Final = 40
MAX_NESTED_BRACKETS: Final = 50

# Measuring.
MAX_RUNS: Final = 10**9
MAX_SWEEP_POINTS: Final = 100_000
MAX_LOOP_TURNS: Final = 100_000
MAX_METRIC_ROWS: Final = 100_000
MAX_SHRINK: Final = 1_000_000
MAX_PLAYERS: Final = 100
MAX_IMPACT_ROWS: Final = 2_000
MAX_IMPACT_RUNS: Final = 1_000_000
"""For each row. A hash of each run is kept."""
RUN_HASHES: Final = 2**31 - 1
"""Those hashes are below this prime."""
STAND_INS: Final = ("the lineup.first", "the lineup.second")
"""The tunables that put other policies in a lineup. No spec can name them."""


class Limit(Enum):
    """What the fault `limit` can mean: what went past which number, and what to do about it."""

    STEPS = (
        phrase("one command took more than {most:,} loop turns, calls and scene entries", most=MAX_STEPS),
        phrase("Look for a loop, a rule or a `goto` that never stops, or a `flow` that has nothing to ask."),
    )
    DEPTH = (
        phrase("calls went more than {most} deep", most=MAX_DEPTH),
        phrase("Look for a rule or hook that keeps calling itself."),
    )
    PIECES = (
        phrase("the zones would hold more than {most:,} pieces", most=MAX_PIECES),
        phrase("Copy fewer, or `remove` spent ones."),
    )
    QUERY_STEPS = (
        phrase(
            "nested or long queries looked at more than {most:,} items in one command",
            most=MAX_NESTED_QUERY_STEPS,
        ),
        phrase("Compute the inner query once, with `let`, or keep its result in a field."),
    )
    TEXT = (
        phrase("a text grew past {most:,} characters", most=MAX_TEXT),
        phrase("Look for a text that keeps taking itself in."),
    )
    OPTIONS = (
        phrase("more than {most:,} commands were on offer at once", most=MAX_OPTIONS),
        phrase("Narrow the ranges and zones of the arguments, or split the command in two."),
    )
    ARGUMENT = (
        phrase("an argument's range ends past {most:,}", most=MAX_ARGUMENT),
        phrase("Cap its end with `min`."),
    )
    COMMANDS = (
        phrase("the playthrough took more than {most:,} commands", most=MAX_COMMANDS),
        phrase("See that it can end, and that the policy makes for the end."),
    )
    FIGHTS = (
        phrase("the playthrough had more than {most:,} fights", most=MAX_FIGHTS),
        phrase("See that the fights come to an end."),
    )
    RETURNS = (
        phrase("more than {most} scenes were noted by `then` and not returned to", most=MAX_DEPTH),
        phrase("Leave the scene with `-> back`, or drop the `then`."),
    )
    NOTED = (
        phrase("more than {most:,} reactions, or pieces of loops, were waiting their turn", most=MAX_NOTED),
        phrase("Look for a rule that keeps calling itself from a reaction or a loop."),
    )
    PENDING = (
        phrase("an ink story had more tunnels, threads or choices under way than it has room for"),
        phrase("Look for a tunnel that never reaches `->->`, or a thread that keeps starting itself."),
    )
    ROWS = (
        phrase("a metric has more than {most:,} rows", most=MAX_METRIC_ROWS),
        phrase("Narrow the range of its rows."),
    )
    LOOP = (
        phrase(
            "a loop has a negative `gain`, `delay` or `turns`, or more than {most:,} turns",
            most=MAX_LOOP_TURNS,
        ),
        phrase("Keep them within those bounds."),
    )


COMPARISONS: Final[dict[str, Callable[[Any, Any], bool]]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def truncated(dividend: int, divisor: int) -> int:
    """The language's `/`, which rounds toward zero."""
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


class Signature(NamedTuple):
    fewest: int
    most: int | None
    usage: str
    meaning: str
    rolls: bool = False


FUNCTIONS: Final = {
    "min": Signature(2, None, "min(a, b)", phrase("The lowest of the values.")),
    "max": Signature(2, None, "max(a, b)", phrase("The highest of the values.")),
    "abs": Signature(1, 1, "abs(x)", phrase("x without its sign.")),
    "clamp": Signature(3, 3, "clamp(x, lo, hi)", phrase("x, kept between lo and hi.")),
    "size": Signature(1, 1, "size(ZONE)", phrase("How many pieces the zone holds.")),
    "nth": Signature(2, None, "nth(i, a, b, …)", phrase("The i-th value, from 0, with i clamped.")),
    "roll": Signature(2, 2, "roll(1, 6)", phrase("A random number; both ends are included."), rolls=True),
    "chance": Signature(1, 1, "chance(250)", phrase("True that many times in 1000."), rolls=True),
    "visits": Signature(1, 1, "visits(name)", phrase("Entries to a scene, or takings of a choice.")),
    "after": Signature(
        1, 1, "after(EXPR)", phrase("In a score: the value after trying the command."), rolls=True
    ),
}

LOOKUPS: Final = {
    "next": Signature(1, 1, "next(SEAT)", phrase("The seat after it, round the table.")),
    "owner": Signature(1, 1, "owner(PIECE)", phrase("The seat in whose zone it lies, or none.")),
    "indexOf": Signature(1, 1, "indexOf(PIECE)", phrase("Its index in its zone, or -1.")),
    "rank": Signature(1, 1, "rank(SEAT)", phrase("1, plus the number of seats that did better.")),
    "score": Signature(1, 1, "score(SEAT)", phrase("The first value of the game's `score`.")),
    "seatOf": Signature(
        1, 1, "seatOf(POLICY)", phrase("In a study: the first seat that the policy has in this run.")
    ),
}
"""Each yields to a rule of its name."""

QUERIES: Final = {
    "count": Signature(1, 1, "count(c in ZONE where TEST)", phrase("How many pieces pass the test.")),
    "sum": Signature(1, 1, "sum(c in ZONE: VALUE)", phrase("The values added up.")),
    "any": Signature(1, 1, "any(c in ZONE: TEST)", phrase("Whether some piece passes the test.")),
    "all": Signature(1, 1, "all(c in ZONE: TEST)", phrase("Whether every piece passes the test.")),
    "first": Signature(1, 1, "first(c in ZONE where TEST)", phrase("The first piece that passes, or none.")),
    "least": Signature(1, 1, "least(c in ZONE: VALUE)", phrase("The piece with the lowest value, or none.")),
    "most": Signature(1, 1, "most(c in ZONE: VALUE)", phrase("The piece with the highest value, or none.")),
    "pick": Signature(1, 1, "pick(c in ZONE where TEST)", phrase("A random piece, or none."), rolls=True),
}

AGGREGATES: Final = {
    "total": Signature(1, 1, "total(x)", phrase("The sum over all runs.")),
    "mean": Signature(1, 1, "mean(x)", phrase("The average over all runs, truncated.")),
    "lowest": Signature(1, 1, "lowest(x)", phrase("The lowest of any run.")),
    "highest": Signature(1, 1, "highest(x)", phrase("The highest of any run.")),
    "permille": Signature(1, 1, "permille(TEST)", phrase("In how many runs of 1000 the test holds.")),
    "percentile": Signature(2, 2, "percentile(x, p)", phrase("The p-th percentile, by nearest rank.")),
    "entropy": Signature(1, 1, "entropy(x)", phrase("How evenly x is spread, in millibits.")),
}

SIGNALS: Final = ("win", "loss", "reject")
REASONS: Final = ("unknownCommand", "badIndex", "notOffered")
CONCEDE: Final = "concede"
RANDOM_POLICY: Final = "random"

FAULTS: Final = {
    "divisionByZero": phrase("a number was divided by zero"),
    "overflow": phrase("a number went beyond ±10¹²"),
    "badIndex": phrase("there is nothing at that index"),
    "noOption": phrase("a question over numbers or an enum had no option"),
    "nonePiece": phrase("the piece is `none`, or was removed"),
    "fixedPiece": phrase("a piece of `every` cannot change"),
    "badDice": phrase("the dice have no outcome, a negative weight or more than 2³² outcomes"),
    "hiddenZone": phrase("a policy read a hidden zone, piece or field"),
    "noReturn": phrase("`back` has no scene to go back to"),
    "limit": phrase("the run passed a limit"),
}


class NamedTarget(NamedTuple):
    file: str
    runtimes: tuple[str, ...]
    """The programs that can run it, the best first."""


NAMED_TARGETS: Final = {
    "cs": NamedTarget("Kernel.cs", ("dotnet", "mono")),
    "lua": NamedTarget("kernel.lua", ("luajit", "lua5.4", "lua5.3", "lua5.2", "lua5.1", "lua")),
}
"""What a `targets` line can ask for. Each has a folder of its name in `backends/`."""
