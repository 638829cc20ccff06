"""Typed expressions and statements.

Chains (`a + b - c`, `a and b and c`, `else if`) are flat, so a tree is only as deep as its brackets
and blocks.
"""

from __future__ import annotations

import typing

from ashdsl.diagnostics import Span
from ashdsl.model.types import TEXT, Type
from ashdsl.nodes import IdentityNode, walker

Value = int | bool | str | None
"""A constant. An enum member, a design, a seat or an ending is its name."""


class Node(IdentityNode):
    """Any part of a checked spec."""


walk = walker(Node)


class Local(Node):
    """A `let`, an argument, a loop's variable or `self`. Two locals may share a name."""

    name: str
    type: Type
    span: Span


class ExprBase(Node):
    span: Span
    type: Type


class Literal(ExprBase):
    """`none` has the type that its context needs: a kind's, or ENDING."""

    value: Value
    is_self: bool = False
    """In a stat's formula, `self`: the design that the formula was checked for."""


class Text(ExprBase):
    parts: tuple[str | Expr, ...]

    @property
    def can_grow(self) -> bool:
        """Whether it takes in a text that is not written out inside it."""
        holes = tuple(part for part in self.parts if isinstance(part, ExprBase) and part.type == TEXT)
        sources = (LocalRef, RuleCall, HookCall, PieceText, PieceTitle)
        return any(isinstance(each, sources) and each.type == TEXT for each in walk(holes))


class LocalRef(ExprBase):
    local: Local


class StateRef(ExprBase):
    """A top-level field or one of the game's."""

    name: str


class ParamRef(ExprBase):
    """A tunable that is no design's, by its full name: `params.x`, `BEAT.tension`, `LOOP.gain`."""

    name: str


class ZoneRef(ExprBase):
    name: str


class SeatZone(ExprBase):
    seat: Expr
    name: str


class Every(ExprBase):
    """Stands only where a zone is read in place; it is never stored, passed, shuffled or moved."""

    kind: str


class Join(ExprBase):
    """`a + b`, which like Every is only read in place. No part is a Join."""

    zones: tuple[Expr, ...]


class Element(ExprBase):
    """Of an array, which is a StateRef, a LocalRef, a seat's Member, a ZoneRef or a SeatZone.

    Each index is checked as soon as it is computed.
    """

    array: Expr
    indices: tuple[Expr, ...]


class Member(ExprBase):
    """`piece.name`. A seat's fields are `var`s."""

    piece: Expr
    name: str
    role: typing.Literal["stat", "var", "tally"]


class PieceText(ExprBase):
    piece: Expr


class PieceTitle(ExprBase):
    """As a text shows the piece, which may be `none`. A text has this for a kind that computes titles."""

    piece: Expr


class SeatOf(ExprBase):
    """The first seat that has the policy in this run, or `none`. The lineup is as its study wrote it."""

    policy: str
    lineup: tuple[str, ...]


class Status(ExprBase):
    name: typing.Literal["won", "ended", "rejects", "encounter", "ending", "active", "swapped"]


class AccountRef(ExprBase):
    """A channel's value or a charge's total."""

    name: str


class InvariantRef(ExprBase):
    name: str


class Visits(ExprBase):
    scene: str
    """Or one of `Story.places`."""
    choice: str | None


class Step(Node):
    """The span runs from the start of the chain to the end of this operand."""

    span: Span
    operator: typing.Literal["+", "-", "*", "/", "%"]
    operand: Expr


class Arithmetic(ExprBase):
    """Folded from the left."""

    first: Expr
    steps: tuple[Step, ...]


class Negate(ExprBase):
    """A negative number as written is a Literal."""

    operand: Expr


class Not(ExprBase):
    operand: Expr


class Logic(ExprBase):
    operator: typing.Literal["and", "or"]
    operands: tuple[Expr, ...]


class Compare(ExprBase):
    operator: typing.Literal["==", "!=", "<", "<=", ">", ">=", "is"]
    left: Expr
    right: Expr


class Contains(ExprBase):
    """`piece in zone`; `not in` is a Not around it."""

    piece: Expr
    zone: Expr


class Conditional(ExprBase):
    arms: tuple[tuple[Expr, Expr], ...]
    otherwise: Expr


class Function(ExprBase):
    name: typing.Literal["min", "max", "abs", "clamp", "size", "nth", "roll", "chance"]
    args: tuple[Expr, ...]


class Lookup(ExprBase):
    """A built-in function of one seat, or for `owner` and `indexOf` of one piece."""

    name: typing.Literal["score", "rank", "next", "owner", "indexOf"]
    subject: Expr


class Index(ExprBase):
    zone: Expr
    index: Expr


class Query(ExprBase):
    """`value` is set for `sum all least most`; for the others a VALUE has joined `where`."""

    name: typing.Literal["count", "sum", "any", "all", "first", "least", "most", "pick"]
    local: Local
    source: Expr | Numbers
    where: Expr | None
    value: Expr | None


class RuleCall(ExprBase):
    name: str
    args: tuple[Expr, ...]


class HookCall(ExprBase):
    piece: Expr
    name: str
    args: tuple[Expr, ...]


class Copy(ExprBase):
    """Gives the new piece; VOID when the source is a zone."""

    source: Expr
    zone: Expr
    top: bool
    at: Expr | None = None
    """Computed last, and before anything is copied."""


class Chosen(ExprBase):
    """The short `choose`: the one argument of the first choice, or `none` for a second.

    The question is asked only if the first choice is legal.
    """

    question: Question


class After(ExprBase):
    """Stands only in a policy's score itself, never in a rule or in another After."""

    value: Expr


class AggregateRef(ExprBase):
    """In a metric's formula: `Metric.aggregates[index]`."""

    index: int


class ConstantRef(ExprBase):
    """In a metric's formula: `Metric.constants[index]`."""

    index: int


class StudyValue(ExprBase):
    """In a metric's formula."""

    name: typing.Literal["runs", "blocked", "coveragePermille"]


class Invalid(ExprBase):
    """In place of code with an error, while the check goes on. No checked spec holds one."""


Expr = (
    Literal | Text | LocalRef | StateRef | ParamRef | ZoneRef | SeatZone | Every | Member | PieceText
    | Status | AccountRef | InvariantRef | Visits | Arithmetic | Negate | Not | Logic | Compare | Contains
    | Conditional | Function | Index | Query | RuleCall | HookCall | Copy | After | AggregateRef
    | ConstantRef | StudyValue | Invalid | Join | Element | PieceTitle | SeatOf | Lookup | Chosen
)  # fmt: skip


class StmtBase(Node):
    span: Span


class Let(StmtBase):
    """For an array, the value is computed for each element."""

    local: Local
    value: Expr


class Assign(StmtBase):
    """The target is a LocalRef, a StateRef, a `var` or `tally` Member, an Element, or the Status `active`.

    A Member's piece is evaluated, and checked for `none` and `every`, before the value; so are indices.
    """

    target: Expr
    operator: typing.Literal["+", "-", "*"] | None
    value: Expr


class If(StmtBase):
    arms: tuple[tuple[Expr, Block], ...]
    otherwise: Block


class For(StmtBase):
    local: Local
    zone: Expr
    where: Expr | None
    body: Block
    first_seat: Expr | None = None
    """Over `every seat`, where to start."""


class Numbers(Node):
    """`low..high`, both included. For `every ENUM`, its members' places; the local is then a member."""

    span: Span
    low: Expr
    high: Expr


class ForNumbers(StmtBase):
    local: Local
    numbers: Numbers
    where: Expr | None
    body: Block


class Repeat(StmtBase):
    times: Expr
    body: Block


class While(StmtBase):
    test: Expr
    body: Block


class Return(StmtBase):
    """Without a value it also leaves the body of a command, a choice, a scene or a `setup`."""

    value: Expr | None


class Evaluate(StmtBase):
    """A call or a `copy` whose result is not used."""

    value: Expr


class Emit(StmtBase):
    signal: str
    value: Expr | None


class Say(StmtBase):
    speaker: str | None
    text: Expr
    audience: Expr | None = None
    """The one seat that hears it, which is computed after the text."""


class SayPart(Say):
    """Goes on with the line that an earlier part began, unless a Compose has broken it.

    Its text is not empty, and has no blanks at its ends.
    """

    is_spaced: bool = False
    """A space follows it."""


class Compose(StmtBase):
    """Says how the parts around it are joined.

    `space` and `break` stand between two parts. `glue` takes back the breaks since the last part, and those
    until the next. Between `open` and `close`, breaks before the first part are dropped, and breaks and
    spaces after the last. A `tag` is for the line under way, or else for the next.
    """

    mark: typing.Literal["space", "break", "glue", "open", "close", "tag"]
    text: Expr | None
    """Of a tag."""


class Visit(StmtBase):
    """Counts a visit to one of `Story.places`."""

    place: str


class Overflow(StmtBase):
    """The fault `limit`, for a story whose stacks are full."""


class Reveal(StmtBase):
    """The source is a piece, which may be `none`, or a zone. With no audience, it is for every seat."""

    source: Expr
    audience: Expr | None


class Move(StmtBase):
    """The source is a piece or a zone."""

    source: Expr
    zone: Expr
    top: bool
    at: Expr | None = None
    """Computed last, and before anything is moved."""


class Jump(StmtBase):
    word: typing.Literal["break", "continue"]


class Argument(Node):
    """`c in hand` or `n in 1..3`. The source and the test are pure, and may read the arguments before it."""

    local: Local
    source: Expr | Numbers
    where: Expr | None = None


class Requirement(Node):
    span: Span
    test: Expr
    reason: str
    message: Expr | None


class Command(Node):
    """A command of the game, a scene's choice or a question's."""

    name: str
    span: Span
    """Of the name."""
    short: str | None
    args: tuple[Argument, ...]
    label: Expr | None
    when: Expr | None
    requires: tuple[Requirement, ...]
    body: Block
    me: Local | None = None
    """With seats, the one that sends it. The choices of one question share it."""

    @property
    def zones(self) -> list[Expr]:
        """Of the arguments that are pieces."""
        return [arg.source for arg in self.args if not isinstance(arg.source, Numbers)]


class Question(Node):
    """`asked` is computed on reaching it, before anything is tested. Without it, the seat is `active`."""

    span: Span
    prompt: Expr | None
    asked: Expr | None
    choices: tuple[Command, ...]
    me: Local | None

    @property
    def is_for_all(self) -> bool:
        return isinstance(self.asked, Every)

    @property
    def name(self) -> str:
        return self.choices[0].name


class Choose(StmtBase):
    question: Question


class Remove(StmtBase):
    piece: Expr


class Shuffle(StmtBase):
    zone: Expr


class OneOf(StmtBase):
    arms: tuple[tuple[Expr, Block], ...]
    flavour: bool
    """It can do nothing but `say`, so all its dice come from the flavour stream."""


Stmt = (
    Let | Assign | If | For | ForNumbers | Repeat | While | Return | Evaluate | Emit | Say | Move | Remove
    | Shuffle | OneOf | Jump | Choose | Reveal | Compose | Visit | Overflow
)  # fmt: skip
Block = tuple[Stmt, ...]
