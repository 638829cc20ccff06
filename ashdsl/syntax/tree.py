"""The syntax tree: a spec as it is written, with no name resolved.

Chains (`a + b - c`, `a and b and c`, `else if`) are flat, and the parser refuses deep nesting, so a
recursive walk is safe. Brackets leave no node. Members are in source order and may repeat: it is the
checker that knows which of them are needed, and how often.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypeVar

from ashdsl.diagnostics import Span
from ashdsl.nodes import IdentityNode, walker
from ashdsl.syntax.marks import Mark


class Node(IdentityNode):
    span: Span


walk = walker(Node)


# ---------------------------------------------------------------- expressions


class ExprBase(Node):
    pass


class Name(ExprBase):
    """Any name, declared or used, NFKC-normalised. `self` and `params` are names too."""

    text: str


class Constant(ExprBase):
    """A number from 0 to 10¹², `true`, `false` or `none`. A minus sign is a Negate."""

    value: int | bool | None


class Text(ExprBase):
    """Escapes are undone, and no part is an empty string."""

    parts: tuple[str | Expr, ...]
    mark: Mark | None = None


class Quoted(Node):
    """A path, a title or a script. Braces in it are plain characters."""

    value: str


class Every(ExprBase):
    kind: Name


class Member(ExprBase):
    """`owner.name`"""

    owner: Expr
    name: Name


class Index(ExprBase):
    """Of a zone or an array."""

    holder: Expr
    indices: tuple[Expr, ...]


class Call(ExprBase):
    """`callee(args [where TEST] [: VALUE])`. In a query, the one argument is the Compare `x in ZONE`."""

    callee: Name | Member
    args: tuple[Expr, ...]
    where: Expr | None
    value: Expr | None


class Negate(ExprBase):
    operand: Expr


class Not(ExprBase):
    operand: Expr


class Step(Node):
    """The span runs from the start of the chain to the end of this operand."""

    operator: Literal["+", "-", "*", "/", "%"]
    operand: Expr


class Arithmetic(ExprBase):
    """Operators of one precedence, folded from the left."""

    first: Expr
    steps: tuple[Step, ...]


class Compare(ExprBase):
    operator: Literal["==", "!=", "<", "<=", ">", ">=", "is", "is not", "in", "not in"]
    left: Expr
    right: Expr


class Logic(ExprBase):
    operator: Literal["and", "or"]
    operands: tuple[Expr, ...]


class Conditional(ExprBase):
    arms: tuple[tuple[Expr, Expr], ...]
    otherwise: Expr


class Copy(ExprBase):
    source: Expr
    zone: Expr
    top: bool
    at: Expr | None


class ShortChoose(ExprBase):
    """Only the whole value of a `let`, an assignment or a `return`. Neither command has a body."""

    prompt: Text | None
    choice: Command
    asked: Expr | None
    declining: Command | None


class Range(ExprBase):
    """`low..high`: only a Field's whole value, what follows an `in`, or a sweep's axis."""

    low: Expr
    high: Expr


class Ratio(ExprBase):
    """`a to b`: only a Field's whole value."""

    numerator: Expr
    denominator: Expr


class Lineup(ExprBase):
    """`a, b`, perhaps with a word after it: only a Field's whole value. One policy alone is a Name."""

    policies: tuple[Name, ...]
    turning: Literal["swapped", "rotated"] | None


Expr = (
    Name | Constant | Text | Every | Member | Index | Call | Negate | Not | Arithmetic | Compare | Logic
    | Conditional | Copy | ShortChoose | Range | Ratio | Lineup
)  # fmt: skip


# ---------------------------------------------------------------- statements


class StmtBase(Node):
    pass


class TypeName(Node):
    """`name`, or `zone of name`."""

    name: Name
    zone: bool


class Binding(Node):
    """`name in source [where TEST]`"""

    name: Name
    source: Expr
    where: Expr | None = None


class Let(StmtBase):
    name: Name
    sizes: tuple[Expr, ...] | None
    type: TypeName | None
    value: Expr


class Assign(StmtBase):
    """The target can be any expression; the operator is None for a plain `=`."""

    target: Expr
    operator: Literal["+", "-", "*"] | None
    value: Expr


class If(StmtBase):
    arms: tuple[tuple[Expr, Block], ...]
    otherwise: Block


class For(StmtBase):
    binding: Binding
    first_seat: Expr | None
    body: Block


class Repeat(StmtBase):
    times: Expr
    body: Block


class While(StmtBase):
    test: Expr
    body: Block


class Return(StmtBase):
    value: Expr | None


class Evaluate(StmtBase):
    value: Call | Copy


class Emit(StmtBase):
    signal: Name
    value: Expr | None


class Say(StmtBase):
    speaker: str | None
    text: Expr
    audience: Expr | None = None


class SayPart(Say):
    """This and the next three have no syntax: only an ink story has them. See `model/code.py`."""

    is_spaced: bool = False


class Compose(StmtBase):
    mark: Literal["space", "break", "glue", "open", "close", "tag"]
    text: Expr | None


class Visit(StmtBase):
    place: Name


class Overflow(StmtBase):
    pass


class Move(StmtBase):
    source: Expr
    zone: Expr
    top: bool
    at: Expr | None


class Jump(StmtBase):
    word: Literal["break", "continue"]


class Reveal(StmtBase):
    source: Expr
    audience: Expr | None


class Choose(StmtBase):
    prompt: Text | None
    asked: Expr | None
    choices: tuple[Command, ...]


class Remove(StmtBase):
    piece: Expr


class Shuffle(StmtBase):
    zone: Expr


class OneOf(StmtBase):
    arms: tuple[tuple[Expr, Block], ...]


class Require(StmtBase):
    """It parses wherever a statement does."""

    test: Expr
    reason: Name
    message: Text | None


Stmt = (
    Let | Assign | If | For | Repeat | While | Return | Evaluate | Emit | Say | Move | Remove | Shuffle
    | OneOf | Require | Jump | Reveal | Choose | Compose | Visit | Overflow
)  # fmt: skip
Block = tuple[Stmt, ...]


# ---------------------------------------------------------------- pieces, state and rules


class Named(Node):
    name: Name


class Secrecy(Node):
    """`hidden [as imagined]`, after a state field."""

    imagined: Expr | None


class Field(Named):
    """Any `[var] name [: type] = value`: a param, a stat, `text`, a state field, an override of a
    fight, or a setting such as `start`, `seeds` or `play`. `var` parses only in kinds and designs."""

    type: TypeName | None
    value: Expr
    var: bool = False
    sizes: tuple[Expr, ...] | None = None
    secrecy: Secrecy | None = None


class Parameter(Named):
    type: TypeName


class Rule(Named):
    params: tuple[Parameter, ...]
    result: TypeName | None
    body: Block


class Hook(Named):
    params: tuple[Parameter, ...]
    result: TypeName | None
    body: Block


class Reaction(Node):
    timing: Literal["before", "instead of", "after"]
    rule: Name
    params: tuple[Name, ...]
    when: Expr | None
    order: Expr | None
    body: Block


class Tally(Named):
    pass


class Kind(Named):
    members: tuple[PieceMember, ...]


class Design(Named):
    kind: Name
    title: Quoted | None
    members: tuple[PieceMember, ...]


class Sheet(Node):
    """`card from "cards.csv"`"""

    kind: Name
    path: Quoted


class Use(Node):
    path: Quoted


class Rng(Named):
    pass


class Rename(Node):
    old: Name
    new: Name


class Targets(Node):
    names: tuple[Name, ...]


class Enum(Named):
    members: tuple[Name, ...]


class Params(Node):
    members: tuple[Field, ...]


class State(Node):
    members: tuple[Field, ...]


class Zone(Named):
    sizes: tuple[Expr, ...] | None
    kind: Name
    traits: tuple[Name, ...]
    """`hidden`, `facedown` and `live`."""


class Setup(Node):
    body: Block


class Signal(Named):
    param: Parameter | None


# ---------------------------------------------------------------- games


class Playing(Node):
    count: Expr


class Seats(Node):
    names: tuple[Name, ...]
    members: tuple[State | Zone | Playing, ...]


class Command(Named):
    args: tuple[Binding, ...]
    label: Text | None
    short: Name | None
    when: Expr | None
    body: Block


class Outcome(Node):
    """`win when TEST`, `lose when TEST` or `end when TEST`."""

    word: Literal["win", "lose", "end"]
    test: Expr


class Standing(Node):
    """`score(seat) = values`"""

    seat: Name
    values: tuple[Expr, ...]


class Invariant(Named):
    test: Expr


class DigestField(Named):
    value: Expr | None


class Digest(Node):
    members: tuple[DigestField, ...]


class Shown(Node):
    label: Name | None
    value: Expr
    maximum: Expr | None


class Show(Node):
    members: tuple[Shown, ...]


class Game(Named):
    members: tuple[GameMember, ...]


# ---------------------------------------------------------------- channels, expeditions and stories


class Limit(Node):
    operator: Literal[">=", "<="]
    bound: Expr


class Charge(Named):
    signal: Name
    argument: Name | None
    amount: Expr


class Channel(Named):
    members: tuple[Field | Limit | Charge, ...]


class Fight(Node):
    """An override written `params.x = …` has the name `x`."""

    game: Name
    overrides: tuple[Field, ...]


class Phase(Node):
    """`before { … }` or `after { … }` in an expedition, `given { … }` in a test, and a `flow`."""

    word: Literal["before", "after", "given", "flow"]
    body: Block


class Expedition(Named):
    members: tuple[Field | Fight | Phase, ...]


class Arrow(Node):
    """`-> scene [then scene]`. In `-> back`, the scene is the Name `back`."""

    scene: Name
    then: Name | None


class Goto(Node):
    name: Name | None
    when: Expr | None
    arrow: Arrow


class Choice(Node):
    """The command has no short name."""

    command: Command
    once: bool
    arrow: Arrow | None


class Otherwise(Node):
    body: Block
    arrow: Arrow


class SceneFight(Node):
    fight: Fight
    won: Arrow
    lost: Arrow


class Scene(Named):
    is_ending: bool
    beat: Name | None
    members: tuple[SceneMember, ...]


class Beat(Named):
    members: tuple[Field, ...]


class Place(Named):
    role: Literal["knot", "stitch", "function", "choice", "gather"]
    parent: str | None
    leads: tuple[str, ...]


class Story(Named):
    members: tuple[Beat | Scene, ...]
    places: tuple[Place, ...] = ()


class Loop(Named):
    members: tuple[Field, ...]


# ---------------------------------------------------------------- measuring


class Score(Named):
    """`[scene.]name[(params)] = value`"""

    scene: Name | None
    params: tuple[Name, ...]
    value: Expr


class ScorePolicy(Named):
    params: tuple[Parameter, ...] | None
    base: Name | None
    members: tuple[Score, ...]


class AppliedPolicy(Named):
    """`policy name = base(args)`"""

    base: Name
    args: tuple[Expr, ...]


class ScriptPolicy(Named):
    script: Quoted
    times: Expr | None


class RandomPolicy(Named):
    pass


class SearchPolicy(Named):
    playouts: Expr
    goal: Expr | None


class ThinkPolicy(Named):
    playouts: Expr
    like: Name | None
    goal: Expr | None


class Omission(Node):
    """`without command[(design)]`"""

    command: Name
    design: Name | None


class WithoutPolicy(Named):
    base: Name
    omissions: tuple[Omission, ...]


class Metric(Named):
    rows: Binding | None
    value: Expr


class Threshold(Node):
    metric: Name
    operator: Literal[">=", "<=", ">", "<", "=="]
    bound: Expr
    hard: bool


class Study(Named):
    members: tuple[Field | Metric | Threshold | Set, ...]


class Tournament(Named):
    members: tuple[Field | Threshold | Set, ...]


class Impact(Named):
    study: Name
    members: tuple[Field | Threshold | Set, ...]


class Axis(Node):
    tunable: Name | Member
    values: tuple[Expr, ...] | Range
    step: Expr | None
    percent: bool


class Sweep(Named):
    subject: Name
    members: tuple[Axis, ...]


class Set(Node):
    """A Member's owner is a Name here, as in an Axis."""

    tunable: Name | Member
    value: Expr


class Amend(Node):
    """What follows `amend`, parsed as it would be without it. A Rule or a Command replaces its namesake."""

    declaration: Amendable


class Variant(Named):
    """A `variant`, or one `round`."""

    members: tuple[Set | Amend, ...]


class Rounds(Named):
    study: Name
    members: tuple[Field | Variant, ...]


class Expect(Node):
    test: Expr


class Test(Named):
    members: tuple[Field | Set | Phase | Expect, ...]


class Click(Node):
    command: Name
    argument: Name | Constant | None


class Placing(Node):
    subject: Expr
    shape: Name | None
    clicks: tuple[Click, ...] | None


class Area(Node):
    word: Name
    placings: tuple[Placing, ...]


class Part(Node):
    """`topLeft cost = …`"""

    word: Name
    name: Name | None
    value: Expr | None


class Look(Node):
    kind: Name
    shape: Name | None
    parts: tuple[Part, ...]


class Picture(Node):
    subject: Name | Quoted
    path: Quoted


class Table(Node):
    lines: tuple[Area | Look | Picture, ...]


class Meaning(Node):
    term: Name | Text
    text: Text


class Help(Node):
    lines: tuple[Text | Field | Meaning, ...]


class Broken(Node):
    """A top-level declaration with a syntax error, which has been reported."""

    keyword: str
    """Its first word, such as `rule` or a kind's name; empty if it starts with none."""
    name: Name | None
    words: frozenset[str]
    """Every word in it: any of them may be a name that it declares or reads."""
    partial: Declaration | None
    """What is left without the lines at fault, for the editor."""


Policy = (
    ScorePolicy | AppliedPolicy | ScriptPolicy | RandomPolicy | SearchPolicy | ThinkPolicy | WithoutPolicy
)
Amendable = (
    Params | State | Enum | Kind | Design | Rule | Game | Command | Channel | Expedition | Story | Scene
    | Beat | Loop | Policy | Study | Sweep | Test | Reaction
)  # fmt: skip
Declaration = (
    Use | Rng | Params | State | Zone | Setup | Enum | Kind | Design | Sheet | Rule | Signal | Game
    | Channel | Expedition | Story | Loop | Policy | Study | Sweep | Set | Amend | Variant | Rounds | Test
    | Show | Reaction | Tournament | Impact | Targets | Rename | Table | Help | Broken
)  # fmt: skip
PieceMember = Field | Tally | Hook | Reaction
GameMember = State | Zone | Seats | Setup | Command | Phase | Outcome | Standing | Invariant | Digest | Show
SceneMember = Stmt | Goto | Choice | Otherwise | SceneFight
Item = (
    Declaration | PieceMember | GameMember | SceneMember | Name | DigestField | Shown | Limit | Charge
    | Fight | Phase | Beat | Scene | Score | Metric | Threshold | Axis | Expect | Playing
)  # fmt: skip
"""Whatever stands in a file, or among the `members` of another node."""


_N = TypeVar("_N", bound=Node)


def only(members: Iterable[Node], sort: type[_N]) -> list[_N]:
    return [member for member in members if isinstance(member, sort)]
