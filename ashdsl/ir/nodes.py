"""The IR's nodes. Operands are evaluated left to right, and a function's locals have unique names."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar, dataclass_transform

from ashdsl.diagnostics import Span

_T = TypeVar("_T")


@dataclass_transform(frozen_default=True)
def node(cls: type[_T]) -> type[_T]:
    """Compared by value. Only mypy keeps it frozen, which makes it quicker to define and to build."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(unsafe_hash=True)(cls)


class Type(NamedTuple):
    """`data` is a JSON value on its way to the host; any int, bool or text can stand for one."""

    tag: Literal["int", "bool", "text", "data", "piece", "zone", "array", "void"]
    kind: str = ""


INT = Type("int")
BOOL = Type("bool")
TEXT = Type("text")
DATA = Type("data")
ARRAY = Type("array")
VOID = Type("void")

Value = int | bool | str | None


@node
class Expr:
    type: Type


@node
class Const(Expr):
    """None is no piece, or JSON's null. Readable targets show `label` in place of the number."""

    value: Value
    label: str = ""


@node
class Local(Expr):
    name: str


@node
class Global(Expr):
    """A variable, a zone or an array of the state. Only a variable can be assigned."""

    name: str


@node
class Param(Expr):
    """Assigned only in `derive`, as are a Stat and a Field of a design's own piece."""

    name: str


@node
class Stat(Expr):
    """Of the piece's design. Here and in a Field, the piece is not none."""

    piece: Expr
    name: str


@node
class Field(Expr):
    piece: Expr
    name: str


@node
class Cell(Expr):
    """The index is in range."""

    array: Global
    index: Expr


@node
class Name(Expr):
    """`Program.names[table][index]`."""

    table: str
    index: Expr


@node
class Op(Expr):
    """One of `primitives.PRIMITIVES`. Without a site it is known not to fault."""

    name: str
    args: tuple[Expr, ...]
    site: str | None = None


@node
class Cond(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


@node
class Call(Expr):
    function: str
    args: tuple[Expr, ...]


@node
class Record(Expr):
    entries: tuple[tuple[str, Expr], ...]


@node
class Stmt:
    pass


Block = tuple[Stmt, ...]


@node
class Let(Stmt):
    """The local is known to the end of the block."""

    local: Local
    value: Expr


@node
class Assign(Stmt):
    """The target's own operands have no effect and do not depend on the value's."""

    target: Expr
    value: Expr


@node
class Do(Stmt):
    value: Expr


@node
class If(Stmt):
    arms: tuple[tuple[Expr, Block], ...]
    otherwise: Block = ()


@node
class Switch(Stmt):
    """The value has no effect. The cases are small, distinct and do not fall through."""

    value: Expr
    cases: tuple[tuple[Const, Block], ...]
    otherwise: Block = ()


@node
class While(Stmt):
    test: Expr
    body: Block


@node
class ForRange(Stmt):
    """The bounds are read once, `stop` is left out, and the body does not assign the local."""

    local: Local
    start: Expr
    stop: Expr
    body: Block


@node
class ForEach(Stmt):
    """With `snapshot`, walks the pieces that were there at first; without, the body changes no zone."""

    local: Local
    zone: Expr
    body: Block
    snapshot: bool = False


@node
class Break(Stmt):
    """Leaves the innermost loop, a While or a ForRange. No Switch stands between them."""


@node
class Return(Stmt):
    value: Expr | None = None


@node
class Fault(Stmt):
    code: str
    site: str


@node
class Function:
    name: str
    params: tuple[Local, ...]
    result: Type
    body: Block


class Saved(NamedTuple):
    """Where a value stands in a save: `save[section][key]`."""

    section: str
    key: str


class Variable(NamedTuple):
    """It starts as 0, false or none; a `data` one as an empty list of flat records."""

    name: str
    type: Type
    saved: Saved | None = None
    names: str | None = None
    """The table that names its values outside the kernel."""


class Array(NamedTuple):
    """Ints. A table has `size` of them, all 0 at first; a stack starts empty and holds at most `size`."""

    name: str
    size: int
    stack: bool
    saved: Saved | None = None
    names: str | None = None
    """In a save, names a table's indices or a stack's values."""


class Zone(NamedTuple):
    name: str
    kind: str
    saved: str | None
    """Its name in a save; None if it is always empty at rest."""


class Member(NamedTuple):
    """A param, a stat or a piece's field, by its name in the spec."""

    name: str
    type: Type
    names: str | None
    default: Value


class Design(NamedTuple):
    name: str
    title: str | None


class Kind(NamedTuple):
    name: str
    every: str
    """The zone that holds each design's own piece, by the design's index. It never changes."""
    stats: tuple[Member, ...]
    fields: tuple[Member, ...]
    designs: tuple[Design, ...]
    tunable: bool = True


class Command(NamedTuple):
    """How a word is read. Its number is its place in `Program.commands`."""

    name: str
    short: str | None
    arity: int
    menu: int
    """0 in a fight, else the scene's number; -1 for the numbers that no word names."""


@dataclass(frozen=True, eq=False, repr=False)
class Program:
    """The runtimes call the functions, and read the variables, that `abi` names."""

    name: str
    minstd: bool
    default_entry: str | None
    names: Mapping[str, tuple[str | None, ...]]
    variables: tuple[Variable, ...]
    arrays: tuple[Array, ...]
    zones: tuple[Zone, ...]
    kinds: tuple[Kind, ...]
    params: tuple[Member, ...]
    tunables: Mapping[str, Value]
    """The values written in the spec. `derive` computes the others, or they are the kind's default."""
    commands: tuple[Command, ...]
    functions: tuple[Function, ...]
    sites: Mapping[str, Span]
    """Each place that can fault, as `function#n`; and each function that the spec declares."""
    optimized: bool = False
    """Nobody will read its text, so a printer may choose the quickest form over the clearest."""

    @property
    def arity(self) -> int:
        """The most indices that a command takes."""
        return max(command.arity for command in self.commands)


def walk(root: object) -> Iterator[Expr | Stmt]:
    """Each node in `root`, which is a node or tuples of them, parents first."""
    pending = [root]
    while pending:
        item = pending.pop()
        if isinstance(item, Expr | Stmt):
            yield item
            pending.extend(reversed(vars(item).values()))
        elif type(item) is tuple:
            pending.extend(reversed(item))
