"""The syntax tree: a spec as it is written, with no name resolved.

Chains (`a + b - c`, `a and b and c`, `else if`) are flat, and the parser refuses deep nesting, so a
recursive walk is safe. Brackets leave no node. Members are in source order and may repeat: it is the
checker that knows which of them are needed, and how often.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypeVar

from ashdsl.diagnostics import Span
from ashdsl.nodes import NodeBase, node, walker


@node
class Node(NodeBase):
    span: Span


walk = walker(Node)


# ---------------------------------------------------------------- expressions


class ExprBase(Node):
    pass


@node
class Name(ExprBase):
    """Any name, declared or used, NFKC-normalised. `self` and `params` are names too."""

    text: str


@node
class Constant(ExprBase):
    """A number from 0 to 10¹², `true`, `false` or `none`. A minus sign is a Negate."""

    value: int | bool | None


@node
class Text(ExprBase):
    """Escapes are undone, and no part is an empty string."""

    parts: tuple[str | Expr, ...]


@node
class Quoted(Node):
    """A path, a title or a script. Braces in it are plain characters."""

    value: str


@node
class Every(ExprBase):
    kind: Name


@node
class Member(ExprBase):
    """`owner.name`"""

    owner: Expr
    name: Name


@node
class Index(ExprBase):
    zone: Expr
    index: Expr


@node
class Call(ExprBase):
    """`callee(args [where TEST] [: VALUE])`. In a query, the one argument is the Compare `x in ZONE`."""

    callee: Name | Member
    args: tuple[Expr, ...]
    where: Expr | None
    value: Expr | None


@node
class Negate(ExprBase):
    operand: Expr


@node
class Not(ExprBase):
    operand: Expr


@node
class Step(Node):
    """The span runs from the start of the chain to the end of this operand."""

    operator: Literal["+", "-", "*", "/", "%"]
    operand: Expr


@node
class Arithmetic(ExprBase):
    """Operators of one precedence, folded from the left."""

    first: Expr
    steps: tuple[Step, ...]


@node
class Compare(ExprBase):
    operator: Literal["==", "!=", "<", "<=", ">", ">=", "is", "in", "not in"]
    left: Expr
    right: Expr


@node
class Logic(ExprBase):
    operator: Literal["and", "or"]
    operands: tuple[Expr, ...]


@node
class Conditional(ExprBase):
    arms: tuple[tuple[Expr, Expr], ...]
    otherwise: Expr


@node
class Copy(ExprBase):
    source: Expr
    zone: Expr
    top: bool


@node
class Range(ExprBase):
    """`low..high`: only a Field's whole value, a Binding's source or a sweep's axis."""

    low: Expr
    high: Expr


@node
class Ratio(ExprBase):
    """`a to b`: only a Field's whole value."""

    numerator: Expr
    denominator: Expr


@node
class Lineup(ExprBase):
    """`a, b [swapped]` or `a swapped`: only a Field's whole value. One policy alone is a Name."""

    policies: tuple[Name, ...]
    swapped: bool


Expr = (
    Name | Constant | Text | Every | Member | Index | Call | Negate | Not | Arithmetic | Compare | Logic
    | Conditional | Copy | Range | Ratio | Lineup
)  # fmt: skip


# ---------------------------------------------------------------- statements


class StmtBase(Node):
    pass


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
class Let(StmtBase):
    name: Name
    type: TypeName | None
    value: Expr


@node
class Assign(StmtBase):
    """The target can be any expression; the operator is None for a plain `=`."""

    target: Expr
    operator: Literal["+", "-", "*"] | None
    value: Expr


@node
class If(StmtBase):
    arms: tuple[tuple[Expr, Block], ...]
    otherwise: Block


@node
class For(StmtBase):
    binding: Binding
    body: Block


@node
class Repeat(StmtBase):
    times: Expr
    body: Block


@node
class While(StmtBase):
    test: Expr
    body: Block


@node
class Return(StmtBase):
    value: Expr | None


@node
class Evaluate(StmtBase):
    value: Call | Copy


@node
class Emit(StmtBase):
    signal: Name
    value: Expr | None


@node
class Say(StmtBase):
    speaker: str | None
    text: Expr


@node
class Move(StmtBase):
    source: Expr
    zone: Expr
    top: bool


@node
class Remove(StmtBase):
    piece: Expr


@node
class Shuffle(StmtBase):
    zone: Expr


@node
class OneOf(StmtBase):
    arms: tuple[tuple[Expr, Block], ...]


@node
class Require(StmtBase):
    """It parses wherever a statement does."""

    test: Expr
    reason: Name
    message: Text | None


Stmt = (
    Let | Assign | If | For | Repeat | While | Return | Evaluate | Emit | Say | Move | Remove | Shuffle
    | OneOf | Require
)  # fmt: skip
Block = tuple[Stmt, ...]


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
    members: tuple[PieceMember, ...]


@node
class Design(Named):
    kind: Name
    title: Quoted | None
    members: tuple[PieceMember, ...]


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
    members: tuple[GameMember, ...]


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
    members: tuple[SceneMember, ...]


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


Policy = ScorePolicy | ScriptPolicy | RandomPolicy | SearchPolicy
Amendable = (
    Params | State | Enum | Kind | Design | Rule | Game | Command | Channel | Expedition | Story | Scene
    | Beat | Loop | Policy | Study | Sweep | Test
)  # fmt: skip
Declaration = (
    Use | Rng | Params | State | Zone | Setup | Enum | Kind | Design | Sheet | Rule | Signal | Game
    | Channel | Expedition | Story | Loop | Policy | Study | Sweep | Set | Amend | Variant | Rounds | Test
    | Show | Broken
)  # fmt: skip
PieceMember = Field | Tally | Hook
GameMember = State | Zone | Seats | Setup | Command | Outcome | Invariant | Digest | Show
SceneMember = Stmt | Goto | Choice | Otherwise | SceneFight
Item = (
    Declaration | PieceMember | GameMember | SceneMember | Name | DigestField | Shown | Limit | Charge
    | Fight | Phase | Beat | Scene | Score | Metric | Threshold | Axis | Expect
)  # fmt: skip
"""Whatever stands in a file, or among the `members` of another node."""


_N = TypeVar("_N", bound=Node)


def only(members: Iterable[Node], sort: type[_N]) -> list[_N]:
    return [member for member in members if isinstance(member, sort)]
