"""A whole program. Its variables and kinds are the schema: the one description of the state."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from types import MappingProxyType
from typing import Any, Final, NamedTuple

from ashdsl.builtins import Limit
from ashdsl.diagnostics import Span
from ashdsl.ir import nodes as ir
from ashdsl.ir.types import PieceType, RecordType, Stored, Type, ZoneType, value_type


class Life(Enum):
    """How long a variable matters, which decides what carries it."""

    TUNED = auto()
    """Set with the tunables, and shared by the copies of a state."""
    GAME = auto()
    """Decides what happens next. It is in every copy, and in the key by which a search knows a state."""
    DICE = auto()
    """As GAME; but a search that tries every fall of the dice leaves it out."""
    HISTORY = auto()
    """Tells what has happened. It is in every copy, and in no key."""
    SCRATCH = auto()
    """Serves one command or one run of a study. Only a look-ahead has to bring it back."""
    LOCAL = auto()
    """Holds what one function hands to another, or a local array. It is written before it is read."""
    LIBRARY = auto()
    """The library sees to it."""


class Address(NamedTuple):
    """Where a value stands in a save, `save[section][key]`; or a tunable's name, `section.key`."""

    section: str
    key: str


WAITING: Final = "waiting"
"""The section of a save for all that waits on a question."""


class Variable(NamedTuple):
    """It starts as 0, false, none or an empty list."""

    name: str
    type: Stored
    life: Life = Life.SCRATCH
    address: Address | None = None
    axes: tuple[int | str, ...] = ()
    """For an array of the state: each one's length, or the table of its names."""

    @property
    def ref(self) -> ir.Global:
        return ir.Global(value_type(self.type), self.name)


class Member(NamedTuple):
    """A stat or a piece's field, by its name in the spec."""

    name: str
    type: Stored
    is_stat: bool
    default: ir.Value

    def of(self, piece: ir.Expr) -> ir.Field:
        return ir.Field(value_type(self.type), piece, self.name, self.is_stat)


class Hiding(NamedTuple):
    zone: ir.Global
    seer: int
    """The index of the one seat that sees into it, or `Seer.NOBODY`."""


class Kind(NamedTuple):
    name: str
    every: ir.Global
    """The list of each design's own piece, by the design's index."""
    names: str
    titles: str
    """Tables, by the design's index."""
    members: tuple[Member, ...]
    is_flyweight: bool = False
    """No piece is ever copied: zones hold the designs' own."""
    hidings: tuple[Hiding, ...] = ()
    gone: ir.Global | None = None
    """If each piece has a note of what each seat knows of it: the zone of those that left play unseen."""
    text_stats: Mapping[str, str] = MappingProxyType({})
    """For each, its table by the design's index."""

    @property
    def fields(self) -> list[Member]:
        return [member for member in self.members if not member.is_stat]


class Kept(NamedTuple):
    """A local of a waiting function."""

    name: str
    type: Stored
    stack: ir.Global | None
    """None for a text."""
    length: int = 0
    """For a local array, of which `type` is the element's."""
    default: ir.Value = None
    """What it must be if a save lacks it, where that is known."""
    unmarked: str = ""
    """Its name in the function, and in a saved frame that has no mark."""


class ResumePoint(NamedTuple):
    name: str
    function: str
    callee: str
    """What it waits for; empty if it is the question itself."""
    locals: tuple[Kept, ...]
    """In the order in which they are pushed."""
    stem: str
    """The name, without a number that tells it from its twins."""
    wording: str
    """The question's texts, or the call's arguments."""
    setting: str
    """All that gives the locals and the stacks their meaning, such as the loops around it."""
    walks_zone: bool = False
    """A loop around it counts through a zone."""
    choices: tuple[str, ...] = ()
    """If it is the question itself."""


class Cursor(NamedTuple):
    """Where one seat stands in a script, either in fights or outside them."""

    name: str
    place: ir.Expr
    lap: ir.Expr
    length: int


class Doubts(NamedTuple):
    """By their names, what `preview` must not read, beside the dice and the hidden zones."""

    masked: frozenset[str] = frozenset()
    """The variables that a view keeps from some seat."""
    unshown: frozenset[str] = frozenset()
    """Those that a view does not list, but may compute from."""
    masked_of_seats: frozenset[str] = frozenset()
    unshown_of_seats: frozenset[str] = frozenset()
    """The same, of a seat's fields."""
    shuffled: frozenset[str] = frozenset()
    """Open zones whose order a player may not be shown."""
    untold: frozenset[str] = frozenset()
    """Functions that may read anything, since no event follows from them."""


class Frames(NamedTuple):
    """The variable `waiting` has a resume point for each waiting function, the question first."""

    points: tuple[ResumePoint, ...]
    """The first has the number 1."""
    roots: tuple[str, ...]
    """The functions that can be outermost."""


Table = Sequence[Any] | Mapping[str, Any]


@dataclass(frozen=True, eq=False, repr=False)
class Program:
    """What lowering gives, and the optimiser. `link` adds the library, and so makes it a `Module`."""

    name: str
    minstd: bool
    default_entry: str | None
    tables: Mapping[str, Table]
    variables: tuple[Variable, ...]
    kinds: tuple[Kind, ...]
    functions: tuple[ir.Function, ...]
    sites: Mapping[str, Span]
    """Each place that can fault, as `function#n`; and each function that the spec declares."""
    limits: Mapping[str, Limit]
    """For each site of the fault `limit`, which one."""
    looks_ahead: bool = False
    replays: bool = False
    derives: bool = False
    """Some tunable follows others."""
    most_slots: int = 0
    """That any study can need."""
    plays: bool = True
    """If not, it serves only studies."""
    optimized: bool = False
    """It serves one study, and nobody will read its text."""
    is_hasty: bool = False
    """It is right only where it does not fault. See `lower/hasty.py`."""
    composes: bool = False
    """Some of its lines are said part by part."""
    open_rolls: frozenset[str] = frozenset()
    """The sites of the rolls that everyone sees."""
    doubts: Doubts = field(default_factory=Doubts)
    cursors: tuple[Cursor, ...] = ()
    frames: Frames | None = None
    """If it can ask a question."""
    flows: bool = False
    """Its game has a `flow`, so that a fight waits only at questions."""
    renames: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each name, those that a save may have for it."""

    @property
    def zones(self) -> list[Variable]:
        return [variable for variable in self.variables if isinstance(variable.type, ZoneType)]

    def without_notes(self) -> Program:
        """In it, a seat knows only the pieces that it sees now."""
        return replace(self, kinds=tuple(kind._replace(gone=None) for kind in self.kinds))


@dataclass(frozen=True, eq=False, repr=False)
class Module:
    """All that a target prints. Its code has only primitives, and each change of type is a `convert`."""

    program: Program
    functions: tuple[ir.Function, ...]
    entry_points: Mapping[str, str]
    """The function for each name that a runtime calls. They take data, and give data or nothing."""
    variables: tuple[Variable, ...]
    records: Mapping[PieceType | RecordType, Mapping[str, Type]]
    tables: Mapping[str, Table]
    labels: Sequence[ir.Const]
