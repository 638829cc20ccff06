"""The syntax tree: a spec as it is written, with no name resolved.

Chains (`a + b - c`, `a and b and c`, `else if`) are flat, and the parser refuses deep nesting, so a
recursive walk is safe. Brackets leave no node. Members are in source order and may repeat: it is the
checker that knows which of them are needed, and how often.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeVar, dataclass_transform

from ashdsl.diagnostics import Span

_T = TypeVar("_T")


@dataclass_transform(frozen_default=True, eq_default=False)
def node(cls: type[_T]) -> type[_T]:
    # Without a docstring, dataclass() spends most of its time making one up.
    cls.__doc__ = cls.__doc__ or cls.__name__
    # mypy keeps it frozen. Doing so at run time too would cost every command a tenth of a second.
    return dataclass(eq=False, repr=False)(cls)


@node
class Node:
    span: Span

    def __repr__(self) -> str:
        shown = (repr(value) for name, value in vars(self).items() if name != "span")
        return f"{type(self).__name__}({', '.join(shown)})"


def walk(root: object) -> Iterator[Node]:
    """Each node in `root`, which is a node or tuples of them, parents first."""
    pending = [root]
    while pending:
        item = pending.pop()
        if isinstance(item, Node):
            yield item
            pending.extend(reversed(vars(item).values()))
        elif type(item) is tuple:
            pending.extend(reversed(item))


# ---------------------------------------------------------------- expressions


class Expr(Node):
    pass


@node
class Name(Expr):
    """Any name, declared or used, NFKC-normalised. `self` and `params` are names too."""

    text: str


@node
class Constant(Expr):
    """A number from 0 to 10¹², `true`, `false` or `none`. A minus sign is a Negate."""

    value: int | bool | None


@node
class Text(Expr):
    """Escapes are undone, and no part is an empty string."""

    parts: tuple[str | Expr, ...]


@node
class Quoted(Node):
    """A path, a title or a script. Braces in it are plain characters."""

    value: str


@node
class Every(Expr):
    kind: Name


@node
class Member(Expr):
    """`owner.name`"""

    owner: Expr
    name: Name


@node
class Index(Expr):
    zone: Expr
    index: Expr


@node
class Call(Expr):
    """`callee(args [where TEST] [: VALUE])`. In a query, the one argument is the Compare `x in ZONE`."""

    callee: Name | Member
    args: tuple[Expr, ...]
    where: Expr | None
    value: Expr | None


@node
class Negate(Expr):
    operand: Expr


@node
class Not(Expr):
    operand: Expr


@node
class Step(Node):
    """The span runs from the start of the chain to the end of this operand."""

    operator: Literal["+", "-", "*", "/", "%"]
    operand: Expr


@node
class Arithmetic(Expr):
    """Operators of one precedence, folded from the left."""

    first: Expr
    steps: tuple[Step, ...]


@node
class Compare(Expr):
    operator: Literal["==", "!=", "<", "<=", ">", ">=", "is", "in", "not in"]
    left: Expr
    right: Expr


@node
class Logic(Expr):
    operator: Literal["and", "or"]
    operands: tuple[Expr, ...]


@node
class Conditional(Expr):
    arms: tuple[tuple[Expr, Expr], ...]
    otherwise: Expr


@node
class Copy(Expr):
    source: Expr
    zone: Expr
    top: bool


@node
class Range(Expr):
    """`low..high`: only a Field's whole value, a Binding's source or a sweep's axis."""

    low: Expr
    high: Expr


@node
class Ratio(Expr):
    """`a to b`: only a Field's whole value."""

    numerator: Expr
    denominator: Expr


@node
class Lineup(Expr):
    """`a, b [swapped]` or `a swapped`: only a Field's whole value. One policy alone is a Name."""

    policies: tuple[Name, ...]
    swapped: bool


# ---------------------------------------------------------------- statements


class Stmt(Node):
    pass


Block = tuple[Stmt, ...]


@node
class TypeName(Node):
    """`name`, or `zone of name`."""

    name: Name
    zone: bool


@node
class Binding(Node):
    """`name in source [where TEST]`. The arguments of commands and choices have no `where`."""

    name: Name
    source: Expr
    where: Expr | None


@node
class Let(Stmt):
    name: Name
    type: TypeName | None
    value: Expr


@node
class Assign(Stmt):
    """The target can be any expression; the operator is None for a plain `=`."""

    target: Expr
    operator: Literal["+", "-", "*"] | None
    value: Expr


@node
class If(Stmt):
    arms: tuple[tuple[Expr, Block], ...]
    otherwise: Block


@node
class For(Stmt):
    binding: Binding
    body: Block


@node
class Repeat(Stmt):
    times: Expr
    body: Block


@node
class While(Stmt):
    test: Expr
    body: Block


@node
class Return(Stmt):
    value: Expr | None


@node
class Evaluate(Stmt):
    value: Call | Copy


@node
class Emit(Stmt):
    signal: Name
    value: Expr | None


@node
class Say(Stmt):
    speaker: str | None
    text: Expr


@node
class Move(Stmt):
    source: Expr
    zone: Expr
    top: bool


@node
class Remove(Stmt):
    piece: Expr


@node
class Shuffle(Stmt):
    zone: Expr


@node
class OneOf(Stmt):
    arms: tuple[tuple[Expr, Block], ...]


@node
class Require(Stmt):
    """It parses wherever a statement does."""

    test: Expr
    reason: Name
    message: Text | None


# ---------------------------------------------------------------- pieces, state and rules


@node
class Named(Node):
    name: Name


@node
class Field(Named):
    """Any `[var] name [: type] = value`: a param, a stat, `text`, a state field, an override of a
    fight, or a setting such as `start`, `seeds` or `play`. `var` parses only in kinds and designs."""

    type: TypeName | None
    value: Expr
    var: bool


@node
class Parameter(Named):
    type: TypeName


@node
class Rule(Named):
    params: tuple[Parameter, ...]
    result: TypeName | None
    body: Block


@node
class Hook(Named):
    params: tuple[Parameter, ...]
    result: TypeName | None
    body: Block


class Tally(Named):
    pass


@node
class Kind(Named):
    members: tuple[Field | Tally | Hook, ...]


@node
class Design(Named):
    kind: Name
    title: Quoted | None
    members: tuple[Field | Tally | Hook, ...]


@node
class Sheet(Node):
    """`card from "cards.csv"`"""

    kind: Name
    path: Quoted


@node
class Use(Node):
    path: Quoted


class Rng(Named):
    pass


@node
class Enum(Named):
    members: tuple[Name, ...]


@node
class Params(Node):
    members: tuple[Field, ...]


@node
class State(Node):
    members: tuple[Field, ...]


@node
class Zone(Named):
    kind: Name
    hidden: bool


@node
class Setup(Node):
    body: Block


@node
class Signal(Named):
    param: Parameter | None


# ---------------------------------------------------------------- games


@node
class Seats(Node):
    names: tuple[Name, ...]
    members: tuple[State | Zone, ...]


@node
class Command(Named):
    args: tuple[Binding, ...]
    label: Text | None
    short: Name | None
    when: Expr | None
    body: Block


@node
class Outcome(Node):
    """`win when TEST` or `lose when TEST`."""

    word: Literal["win", "lose"]
    test: Expr


@node
class Invariant(Named):
    test: Expr


@node
class DigestField(Named):
    value: Expr | None


@node
class Digest(Node):
    members: tuple[DigestField, ...]


@node
class Shown(Node):
    label: Name | None
    value: Expr
    maximum: Expr | None


@node
class Show(Node):
    members: tuple[Shown, ...]


@node
class Game(Named):
    members: tuple[State | Zone | Seats | Setup | Command | Outcome | Invariant | Digest | Show, ...]


# ---------------------------------------------------------------- channels, expeditions and stories


@node
class Limit(Node):
    operator: Literal[">=", "<="]
    bound: Expr


@node
class Charge(Named):
    signal: Name
    argument: Name | None
    amount: Expr


@node
class Channel(Named):
    members: tuple[Field | Limit | Charge, ...]


@node
class Fight(Node):
    """An override written `params.x = …` has the name `x`."""

    game: Name
    overrides: tuple[Field, ...]


@node
class Phase(Node):
    """`before { … }` or `after { … }` in an expedition, and `given { … }` in a test."""

    word: Literal["before", "after", "given"]
    body: Block


@node
class Expedition(Named):
    members: tuple[Field | Fight | Phase, ...]


@node
class Arrow(Node):
    """`-> scene [then scene]`. In `-> back`, the scene is the Name `back`."""

    scene: Name
    then: Name | None


@node
class Goto(Node):
    name: Name | None
    when: Expr | None
    arrow: Arrow


@node
class Choice(Node):
    """The command has no short name."""

    command: Command
    once: bool
    arrow: Arrow | None


@node
class Otherwise(Node):
    body: Block
    arrow: Arrow


@node
class SceneFight(Node):
    fight: Fight
    won: Arrow
    lost: Arrow


@node
class Scene(Named):
    is_ending: bool
    beat: Name | None
    members: tuple[Stmt | Goto | Choice | Otherwise | SceneFight, ...]


@node
class Beat(Named):
    members: tuple[Field, ...]


@node
class Story(Named):
    members: tuple[Beat | Scene, ...]


@node
class Loop(Named):
    members: tuple[Field, ...]


# ---------------------------------------------------------------- measuring


@node
class Score(Named):
    """`[scene.]name[(params)] = value`"""

    scene: Name | None
    params: tuple[Name, ...]
    value: Expr


@node
class ScorePolicy(Named):
    base: Name | None
    members: tuple[Score, ...]


@node
class ScriptPolicy(Named):
    script: Quoted
    times: Expr | None


class RandomPolicy(Named):
    pass


@node
class SearchPolicy(Named):
    playouts: Expr
    goal: Expr | None


@node
class Metric(Named):
    rows: Binding | None
    value: Expr


@node
class Threshold(Node):
    metric: Name
    operator: Literal[">=", "<=", ">", "<", "=="]
    bound: Expr
    hard: bool


@node
class Study(Named):
    members: tuple[Field | Metric | Threshold, ...]


@node
class Axis(Node):
    tunable: Name | Member
    values: tuple[Expr, ...] | Range
    step: Expr | None
    percent: bool


@node
class Sweep(Named):
    subject: Name
    members: tuple[Axis, ...]


@node
class Set(Node):
    """A Member's owner is a Name here, as in an Axis."""

    tunable: Name | Member
    value: Expr


@node
class Amend(Node):
    """What follows `amend`, parsed as it would be without it. A Rule or a Command replaces its namesake."""

    declaration: Amendable


@node
class Variant(Named):
    """A `variant`, or one `round`."""

    members: tuple[Set | Amend, ...]


@node
class Rounds(Named):
    study: Name
    members: tuple[Field | Variant, ...]


@node
class Expect(Node):
    test: Expr


@node
class Test(Named):
    members: tuple[Field | Set | Phase | Expect, ...]


@node
class Broken(Node):
    """A top-level declaration with a syntax error, which has been reported."""

    keyword: str
    """Its first word, such as `rule` or a kind's name; empty if it starts with none."""
    name: Name | None
    words: frozenset[str]
    """Every word in it: any of them may be a name that it declares or reads."""
    partial: Declaration | None
    """What is left without the lines at fault, for the editor."""


Amendable = (
    Params | State | Enum | Kind | Design | Rule | Game | Command | Channel | Expedition | Story | Scene
    | Beat | Loop | ScorePolicy | ScriptPolicy | RandomPolicy | SearchPolicy | Study | Sweep | Test
)  # fmt: skip

Declaration = (
    Use | Rng | Params | State | Zone | Setup | Enum | Kind | Design | Sheet | Rule | Signal | Game
    | Channel | Expedition | Story | Loop | ScorePolicy | ScriptPolicy | RandomPolicy | SearchPolicy
    | Study | Sweep | Set | Amend | Variant | Rounds | Test | Show | Broken
)  # fmt: skip


_N = TypeVar("_N", bound=Node)


def only(members: Iterable[Node], sort: type[_N]) -> list[_N]:
    return [member for member in members if isinstance(member, sort)]
