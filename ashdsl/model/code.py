"""Typed expressions and statements.

Chains (`a + b - c`, `a and b and c`, `else if`) are flat, so a tree is only as deep as its brackets
and blocks.
"""

from __future__ import annotations

import typing
from collections.abc import Iterator
from dataclasses import dataclass
from typing import dataclass_transform

from ashdsl.diagnostics import Span
from ashdsl.model.types import TEXT, Type

_T = typing.TypeVar("_T")


@dataclass_transform(frozen_default=True, eq_default=False)
def record(cls: type[_T]) -> type[_T]:
    """A frozen dataclass compared by identity, which is quicker to define and to hash."""
    # Without a docstring, dataclass() spends most of its time making one up.
    cls.__doc__ = cls.__doc__ or cls.__name__
    # mypy keeps it frozen. Doing so at run time too would cost every command a tenth of a second.
    return dataclass(eq=False, repr=False)(cls)


Value = int | bool | str | None
"""A constant. An enum member, a design, a seat or an ending is its name."""


class Node:
    def __repr__(self) -> str:
        shown = (f"{name}={value!r}" for name, value in vars(self).items() if name != "span")
        return f"{type(self).__name__}({', '.join(shown)})"


@record
class Local(Node):
    """A `let`, an argument, a loop's variable or `self`. Two locals may share a name."""

    name: str
    type: Type
    span: Span


@record
class Expr(Node):
    span: Span
    type: Type


@record
class Literal(Expr):
    """`none` has the type that its context needs: a kind's, or ENDING."""

    value: Value


@record
class Text(Expr):
    parts: tuple[str | Expr, ...]

    @property
    def can_grow(self) -> bool:
        """Whether it takes in a text that is not written out inside it."""
        holes = tuple(part for part in self.parts if isinstance(part, Expr) and part.type == TEXT)
        sources = (LocalRef, RuleCall, HookCall, PieceText)
        return any(isinstance(node, sources) and node.type == TEXT for node in walk(holes))


@record
class LocalRef(Expr):
    local: Local


@record
class StateRef(Expr):
    """A top-level field or one of the game's."""

    name: str


@record
class ParamRef(Expr):
    """A tunable that is no design's, by its full name: `params.x`, `BEAT.tension`, `LOOP.gain`."""

    name: str


@record
class ZoneRef(Expr):
    name: str


@record
class SeatZone(Expr):
    seat: Expr
    name: str


@record
class Every(Expr):
    """Stands only where a zone is read in place; it is never stored, passed, shuffled or moved."""

    kind: str


@record
class Member(Expr):
    """`piece.name`. A seat's fields are `var`s."""

    piece: Expr
    name: str
    role: typing.Literal["stat", "var", "tally"]


@record
class PieceText(Expr):
    piece: Expr


@record
class Status(Expr):
    name: typing.Literal["won", "ended", "rejects", "encounter", "ending", "active", "swapped"]


@record
class AccountRef(Expr):
    """A channel's value or a charge's total."""

    name: str


@record
class InvariantRef(Expr):
    name: str


@record
class Visits(Expr):
    scene: str
    choice: str | None


@record
class Step(Node):
    """The span runs from the start of the chain to the end of this operand."""

    span: Span
    operator: typing.Literal["+", "-", "*", "/", "%"]
    operand: Expr


@record
class Arithmetic(Expr):
    """Folded from the left."""

    first: Expr
    steps: tuple[Step, ...]


@record
class Negate(Expr):
    """A negative number as written is a Literal."""

    operand: Expr


@record
class Not(Expr):
    operand: Expr


@record
class Logic(Expr):
    operator: typing.Literal["and", "or"]
    operands: tuple[Expr, ...]


@record
class Compare(Expr):
    operator: typing.Literal["==", "!=", "<", "<=", ">", ">=", "is"]
    left: Expr
    right: Expr


@record
class Contains(Expr):
    """`piece in zone`; `not in` is a Not around it."""

    piece: Expr
    zone: Expr


@record
class Conditional(Expr):
    arms: tuple[tuple[Expr, Expr], ...]
    otherwise: Expr


@record
class Function(Expr):
    name: typing.Literal["min", "max", "abs", "clamp", "size", "nth", "roll", "chance"]
    args: tuple[Expr, ...]


@record
class Index(Expr):
    zone: Expr
    index: Expr


@record
class Query(Expr):
    """`value` is set for `sum all least most`; for the others a VALUE has joined `where`."""

    name: typing.Literal["count", "sum", "any", "all", "first", "least", "most", "pick"]
    local: Local
    zone: Expr
    where: Expr | None
    value: Expr | None


@record
class RuleCall(Expr):
    name: str
    args: tuple[Expr, ...]


@record
class HookCall(Expr):
    piece: Expr
    name: str
    args: tuple[Expr, ...]


@record
class Copy(Expr):
    """Gives the new piece; VOID when the source is a zone."""

    source: Expr
    zone: Expr
    top: bool


@record
class After(Expr):
    """Stands only in a policy's score itself, never in a rule or in another After."""

    value: Expr


@record
class AggregateRef(Expr):
    """In a metric's formula: `Metric.aggregates[index]`."""

    index: int


@record
class ConstantRef(Expr):
    """In a metric's formula: `Metric.constants[index]`."""

    index: int


@record
class StudyValue(Expr):
    """In a metric's formula."""

    name: typing.Literal["runs", "blocked", "coveragePermille"]


@record
class Stmt(Node):
    span: Span


Block = tuple[Stmt, ...]


@record
class Let(Stmt):
    local: Local
    value: Expr


@record
class Assign(Stmt):
    """The target is a LocalRef, a StateRef, a `var` or `tally` Member, or the Status `active`.

    A Member's piece is evaluated, and checked for `none` and `every`, before the value.
    """

    target: Expr
    operator: typing.Literal["+", "-", "*"] | None
    value: Expr


@record
class If(Stmt):
    arms: tuple[tuple[Expr, Block], ...]
    otherwise: Block


@record
class For(Stmt):
    local: Local
    zone: Expr
    where: Expr | None
    body: Block


@record
class Numbers(Node):
    """`low..high`, both included."""

    span: Span
    low: Expr
    high: Expr


@record
class ForNumbers(Stmt):
    local: Local
    numbers: Numbers
    where: Expr | None
    body: Block


@record
class Repeat(Stmt):
    times: Expr
    body: Block


@record
class While(Stmt):
    test: Expr
    body: Block


@record
class Return(Stmt):
    """Without a value it also leaves the body of a command, a choice, a scene or a `setup`."""

    value: Expr | None


@record
class Evaluate(Stmt):
    """A call or a `copy` whose result is not used."""

    value: Expr


@record
class Emit(Stmt):
    signal: str
    value: Expr | None


@record
class Say(Stmt):
    speaker: str | None
    text: Expr


@record
class Move(Stmt):
    """The source is a piece or a zone."""

    source: Expr
    zone: Expr
    top: bool


@record
class Remove(Stmt):
    piece: Expr


@record
class Shuffle(Stmt):
    zone: Expr


@record
class OneOf(Stmt):
    arms: tuple[tuple[Expr, Block], ...]
    flavour: bool
    """It can do nothing but `say`, so all its dice come from the flavour stream."""


def walk(root: object) -> Iterator[Node]:
    """Each node in `root`, which is a node or tuples of them, parents first and in source order."""
    pending = [root]
    while pending:
        item = pending.pop()
        if isinstance(item, Node):
            yield item
            pending.extend(reversed(vars(item).values()))
        elif type(item) is tuple:
            pending.extend(reversed(item))
