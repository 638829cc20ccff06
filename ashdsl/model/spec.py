"""A spec's declarations. Every tuple is in source order unless it says otherwise."""

from __future__ import annotations

import dataclasses
import typing
from collections.abc import Iterable, Mapping
from functools import cached_property

from ashdsl.diagnostics import Span
from ashdsl.model.code import After, Block, Command, Expr, Literal, Local, Node, Question, Say, Value, walk
from ashdsl.model.presentation import Help, Table
from ashdsl.model.types import ArrayType, PieceType, Size, Type, ZoneType
from ashdsl.model.wording import Script


class Named(Node):
    name: str
    span: Span
    """Of the name, where it is declared."""


class Enum(Named):
    members: tuple[str, ...]


class Tunable(Named):
    """`params.x`, `DESIGN.stat`, `DESIGN.var`, `BEAT.tension` or `LOOP.gain`.

    A design's field is listed only if the design gives it, a `set` changes it, or the kind's default
    is no Literal. The others have the kind's default, and can be set all the same.
    """

    type: Type
    value: Value
    formula: Expr | None
    """How it follows other tunables; None for a literal or after a `set`. `self` is a Literal here."""
    kind: str | None
    """For a design's field, the design's kind."""


class Rule(Named):
    """A rule or a hook. A hook's first parameter is `self`. With a result, every path returns."""

    params: tuple[Local, ...]
    result: Type
    body: Block


class Reaction(Node):
    span: Span
    """Of the rule's name in it."""
    timing: typing.Literal["before", "instead of", "after"]
    rule: str
    piece: Local | None
    """`self`, unless it stands at the top level."""
    params: tuple[Local, ...]
    """One for each of the rule's, whether or not they are named."""
    result: Local | None
    """In an `after` of a rule that has one. `when` can read it, and `order` cannot."""
    when: Expr | None
    order: Expr | None
    body: Block


class KindField(Named):
    role: typing.Literal["stat", "var", "tally"]
    type: Type
    default: Value
    """Where the default is no Literal, any value of the type: each design then has a Tunable."""


class TextStat(Named):
    """It is fixed, so it is no tunable."""

    values: tuple[str, ...]
    """One for each design."""
    places: tuple[Span, ...]


class Design(Named):
    title: str | None
    hooks: tuple[Rule, ...]
    text: Rule | None
    """`text = …`, as a hook that returns it."""
    computed_title: Rule | None = None
    reactions: tuple[Reaction, ...] = ()


class Kind(Named):
    fields: tuple[KindField, ...]
    hooks: tuple[Rule, ...]
    text: Rule | None
    designs: tuple[Design, ...]
    computed_title: Rule | None = None
    """For each design that computes none of its own."""
    reactions: tuple[Reaction, ...] = ()
    text_stats: tuple[TextStat, ...] = ()
    face: tuple[tuple[str, str], ...] = ()
    """What its `table` computes for each piece: a name, and the hook that gives it as a text."""

    @property
    def without_face(self) -> Kind:
        drawn = {hook for _, hook in self.face}
        hooks = tuple(hook for hook in self.hooks if hook.name not in drawn)
        return dataclasses.replace(self, hooks=hooks, face=()) if drawn else self

    @cached_property
    def computes_titles(self) -> bool:
        return bool(self.computed_title) or any(design.computed_title for design in self.designs)


class Field(Named):
    type: Type
    initial: Expr
    """For an array, it is computed for each element."""
    imagined: Expr | None = None
    """If it is hidden, what a look-ahead computes in its place."""


class Zone(Named):
    kind: str
    hidden: bool
    facedown: bool = False
    """Hidden, and from its own seat too."""
    live: bool = False
    sizes: tuple[Size, ...] = ()
    was_open: bool = False
    """A rule set has turned it face down since specs began to use it, so their code may still read it."""

    @property
    def type(self) -> ZoneType | ArrayType:
        one = ZoneType(PieceType(self.kind))
        return ArrayType(one, self.sizes) if self.sizes else one


class Seats(Node):
    """The kind `seat` is not among `Spec.kinds`. No zone holds seats; `every seat` lists them."""

    span: Span
    names: tuple[str, ...]
    self_local: Local
    """The seat whose fields are being initialised."""
    fields: tuple[Field, ...]
    zones: tuple[Zone, ...]
    playing: Expr | None = None
    """Over tunables, and computed wherever it is needed."""


class Signal(Named):
    type: Type | None


class Charge(Named):
    signal: str
    argument: Local | None
    amount: Expr


class Limit(Node):
    operator: typing.Literal[">=", "<="]
    bound: Expr


class Channel(Named):
    start: Expr
    limit: Limit | None
    charges: tuple[Charge, ...]


class Definition(Named):
    """An invariant, or a field of the digest, which may be a zone."""

    value: Expr


class Shown(Node):
    label: str
    """As written: `hand`, `north.score`."""
    value: Expr
    maximum: Expr | None
    me: Local | None = None
    """With seats, the viewer."""


class Standing(Node):
    """`score(seat) = values`"""

    span: Span
    seat: Local
    values: tuple[Expr, ...]


class Game(Named):
    fields: tuple[Field, ...]
    zones: tuple[Zone, ...]
    seats: Seats | None
    seats_at: int
    """How many of `fields` come before `seats`."""
    setups: tuple[Block, ...]
    commands: tuple[Command, ...]
    win: Expr | None
    lose: Expr | None
    invariants: tuple[Definition, ...]
    digest: tuple[Definition, ...] | None
    show: tuple[Shown, ...] | None
    flow: Block | None = None
    end: Expr | None = None
    standing: Standing | None = None
    zones_before_seats: int = 0


class Fight(Node):
    span: Span
    overrides: tuple[tuple[str, Expr], ...]
    """By full name: `params.x`."""


class Expedition(Named):
    encounters: Expr
    """Pure, and read once, after the top-level setup."""
    before: Block
    fight: Fight
    after: Block


class Arrow(Node):
    span: Span
    scene: str | None
    """None for `back`."""
    then: str | None


class Goto(Named):
    when: Expr | None
    arrow: Arrow


class Choice(Node):
    command: Command
    once: bool
    arrow: Arrow | None


class Otherwise(Node):
    """The branch `scene.otherwise`."""

    body: Block
    arrow: Arrow


class SceneFight(Node):
    fight: Fight
    won: Arrow
    lost: Arrow


class Scene(Named):
    """A scene or an ending. No two scenes of a spec share a name, whatever their stories."""

    is_ending: bool
    beat: str | None
    body: Block
    gotos: tuple[Goto, ...]
    fight: SceneFight | None
    choices: tuple[Choice, ...]
    otherwise: Otherwise | None

    @property
    def branches(self) -> list[tuple[str, Arrow | None]]:
        """Each branch as `scene.name`, with where it leads."""
        found: list[tuple[str, Arrow | None]] = [(goto.name, goto.arrow) for goto in self.gotos]
        if self.fight:
            found += [("won", self.fight.won), ("lost", self.fight.lost)]
        found += [(choice.command.name, choice.arrow) for choice in self.choices]
        if self.otherwise:
            found.append(("otherwise", self.otherwise.arrow))
        return [(f"{self.name}.{name}", arrow) for name, arrow in found]


class Place(Named):
    """A part of an ink story, as its writer knows it. Its name is its whole path."""

    role: typing.Literal["knot", "stitch", "function", "choice", "gather"]
    parent: str | None
    leads: tuple[str, ...]
    """For a knot, the others that it diverts to."""


class Story(Named):
    beats: tuple[Named, ...]
    """Each has the tunables `BEAT.tension` and `BEAT.target`."""
    scenes: tuple[Scene, ...]
    """The start comes first."""
    places: tuple[Place, ...] = ()
    """Only an ink story has them, its top first. Its scenes are then the compiler's own."""

    @cached_property
    def branch_names(self) -> list[str]:
        """What coverage counts."""
        if self.places:
            return [place.name for place in self.places if place.role in ("knot", "stitch", "choice")]
        return [name for scene in self.scenes for name, _ in scene.branches]

    def located(self, branches: Iterable[str]) -> list[str]:
        """For a reader: places have their lines, and what lies in one that is listed is left out."""
        if not self.places:
            return list(branches)
        names = set(branches)
        outermost = (place for place in self.places if place.name in names and place.parent not in names)
        return [f"{place.name} ({place.span.source.name}:{place.span.line})" for place in outermost]


class Loop(Named):
    """It has the tunables `LOOP.start`, `.gain`, `.delay`, `.inject` and `.turns`."""

    shrink: tuple[int, int]


class ScriptPolicy(Named):
    words: tuple[str, ...]
    times: Expr
    """Over tunables."""


class RandomPolicy(Named):
    pass


class Score(Node):
    """For the game's command or an answer (`scene` is None), or for one scene's choice."""

    scene: str | None
    command: str
    params: tuple[Local, ...]
    """They match its arguments."""
    value: Expr
    me: Local | None = None
    given: tuple[tuple[Local, Expr], ...] = ()
    """The policy's own arguments, which are over tunables."""


class ScorePolicy(Named):
    """Scores inherited through `from` are filled in."""

    scores: tuple[Score, ...]


class SearchPolicy(Named):
    playouts: Expr
    """Over tunables."""
    goal: Expr | None
    """A pure int or bool, read at the end of a playout with `active` set back to the mover."""
    me: Local | None = None


class ThinkPolicy(Named):
    playouts: Expr
    """Over tunables."""
    like: str | None
    """A policy of scores or a random one, perhaps without some commands."""
    goal: Expr | None
    """A pure int or bool, read for each seat at the end of a playout."""
    me: Local | None = None


class Omission(Node):
    command: str
    """The full name of a command, or of all the choices that have it."""
    design: Literal | None


class WithoutPolicy(Named):
    base: str
    """No WithoutPolicy: its omissions are among these."""
    omissions: tuple[Omission, ...]


Policy = ScriptPolicy | RandomPolicy | ScorePolicy | SearchPolicy | ThinkPolicy | WithoutPolicy


class Aggregate(Node):
    """`value` and `where` are pure and evaluated by each run. The value is an int, a bool, an enum
    member or (for `entropy`, by design) a piece."""

    span: Span
    name: typing.Literal["total", "mean", "lowest", "highest", "permille", "percentile", "entropy"]
    value: Expr
    where: Expr | None
    percent: Expr | None
    """For `percentile`; a formula without aggregates."""


class DesignRows(Node):
    local: Local
    kind: str
    where: Expr | None


class RangeRows(Node):
    local: Local
    low: Expr
    high: Expr
    """For `every ENUM` they are its members' places, and the local is a member."""
    where: Expr | None = None


class Metric(Named):
    rows: DesignRows | RangeRows | None
    """Their expressions are over tunables."""
    formula: Expr
    """An int, computed without bounds. It holds only ints and bools: Literal, Arithmetic, Negate, Not,
    Logic, Compare, Conditional, the Functions `min max abs clamp nth`, AggregateRef, ConstantRef and
    StudyValue. `tensionMaeMilli` and `consistencyResidual` are written out in these terms."""
    aggregates: tuple[Aggregate, ...]
    constants: tuple[Expr, ...]
    """The formula's other parts: ints and bools over tunables and the row. The kernel computes them."""


class Threshold(Node):
    span: Span
    metric: str
    operator: typing.Literal[">=", "<=", ">", "<", "=="]
    bound: int
    hard: bool


class Replay(Node):
    span: Span
    path: str
    """As written, relative to the file that `span` is in."""


class Study(Named):
    entry: str
    policies: tuple[str, ...]
    """By seat, and the last for all further seats; none for a replay."""
    swapped: bool
    seeds: range
    replay: Replay | None
    metrics: tuple[Metric, ...]
    thresholds: tuple[Threshold, ...]
    rotated: bool = False
    """Each seed is played once for each seat that takes part. In its run `t`, seat `i` has policy `i - t`."""
    pins: tuple[tuple[str, Value], ...] = ()
    """From its `set` lines."""
    role: typing.Literal["study", "sweep", "tournament", "impact"] = "study"
    """Any but the first makes it a trial: what that measurement plays, under that measurement's name."""
    stand_ins: tuple[str, ...] = ()
    """The policies that a kernel can be told to put first in the lineup, or in a tournament second."""

    @property
    def is_default(self) -> bool:
        """Whether it is the one that an ink file gets, whose rows do not compete."""
        return self.span.source.name.lower().endswith(".ink")


class Axis(Node):
    span: Span
    label: str
    """The tunable's name as written."""
    tunable: str
    """For an axis of policies, the first of STAND_INS."""
    values: tuple[Value, ...]
    """With `percent` applied."""


class Sweep(Named):
    subject: str
    """A study or a loop."""
    axes: tuple[Axis, ...]
    trial: Study | None = None
    """If it has an axis of policies."""


class Tournament(Named):
    trial: Study
    """Its stand-ins are the players. Its metrics count the first one's `wins` and `draws`."""
    thresholds: tuple[Threshold, ...]


class Absence(Node):
    """One row of an impact."""

    name: str
    """The design's, or that of a command which takes none."""
    is_design: bool
    policy: str


class Impact(Named):
    subject: str
    trial: Study
    """It has just the one metric."""
    reading: str
    """That metric's name, or `m[row]`."""
    commands: tuple[str, ...]
    absences: tuple[Absence, ...]
    thresholds: tuple[Threshold, ...]


class Change(Node):
    """One `set` or `amend`. Checking the spec again with it gives the changed spec."""

    span: Span
    verb: typing.Literal["set", "amend"]


class Variant(Named):
    """A variant, or one round."""

    changes: tuple[Change, ...]


class Rounds(Named):
    study: str
    seed: int
    budget: int | None
    stall_limit: int | None
    stop_on_rejected: bool
    rounds: tuple[Variant, ...]


class Test(Named):
    entry: str
    seed: int
    commands: tuple[str, ...]
    policies: tuple[str, ...]
    pins: Mapping[str, Value]
    given: Block
    expects: tuple[Expr, ...]


class Spec(Node):
    name: str
    """The file's name without `.ash`."""
    minstd: bool
    enums: tuple[Enum, ...] = ()
    kinds: tuple[Kind, ...] = ()
    tunables: tuple[Tunable, ...] = ()
    derivation: tuple[str, ...] = ()
    """The tunables that have a formula, each after all that it reads."""
    globals: tuple[Field | Channel, ...] = ()
    """Top-level fields and channels, which are initialised in this order."""
    zones: tuple[Zone, ...] = ()
    setups: tuple[Block, ...] = ()
    rules: tuple[Rule, ...] = ()
    signals: tuple[Signal, ...] = ()
    """With the built-in ones."""
    game: Game | None = None
    expeditions: tuple[Expedition, ...] = ()
    stories: tuple[Story, ...] = ()
    loops: tuple[Loop, ...] = ()
    policies: tuple[Policy, ...] = ()
    """With the built-in `random`."""
    studies: tuple[Study, ...] = ()
    sweeps: tuple[Sweep, ...] = ()
    variants: tuple[Variant, ...] = ()
    rounds: tuple[Rounds, ...] = ()
    tests: tuple[Test, ...] = ()
    show: tuple[Shown, ...] | None = None
    """The top-level `show`, which stands in for the top-level fields and zones in a view."""
    reactions: tuple[Reaction, ...] = ()
    """Those at the top level."""
    stand_ins: tuple[WithoutPolicy, ...] = ()
    """The policies that measurements make for themselves. A kernel takes their names like any other."""
    comparisons: tuple[Tournament | Impact, ...] = ()
    renames: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Each new name with all those that it had before."""
    targets: tuple[str, ...] = ()
    """Those that its `targets` lines name."""
    table: Table = Table()
    help: Help = Help()
    script: Script = dataclasses.field(default_factory=Script)

    @cached_property
    def playable_studies(self) -> dict[str, Study]:
        """Every study that a kernel knows, by name: those that are written, and then the trials."""
        trials = [*(sweep.trial for sweep in self.sweeps), *(each.trial for each in self.comparisons)]
        return {study.name: study for study in (*self.studies, *trials) if study}

    @cached_property
    def players(self) -> dict[str, Policy]:
        """Every policy that a kernel knows, by name."""
        return {policy.name: policy for policy in (*self.policies, *self.stand_ins)}

    def underlying(self, name: str) -> Policy:
        """The policy of that name, or the one that it is `without` something."""
        policy = self.players[name]
        return self.players[policy.base] if isinstance(policy, WithoutPolicy) else policy

    def searches(self, name: str) -> bool:
        """Whether the policy plays many playouts for each of its moves."""
        return isinstance(self.underlying(name), SearchPolicy | ThinkPolicy)

    def suits_haste(self, study: Study) -> bool:
        """Whether a hasty program can play it: its policies send only legal commands and never look ahead,
        and no fight can end while a question waits."""
        policies = [self.players[name] for name in study.policies]
        game = self.game
        ends_early = game and game.flow is not None and self.questions and (game.win or game.lose or game.end)
        return (
            bool(policies)
            and not (ends_early or study.stand_ins or study.role == "impact")
            and all(isinstance(policy, RandomPolicy | ScorePolicy) for policy in policies)
            and not any(isinstance(node, After) for node in walk(tuple(policies)))
        )

    @property
    def played(self) -> tuple[object, ...]:
        """The parts that hold the statements of a playthrough. What a `table` computes is none of them."""
        return (
            self.setups,
            self.rules,
            self.reactions,
            tuple(kind.without_face for kind in self.kinds),
            self.game,
            self.expeditions,
            self.stories,
        )

    @cached_property
    def questions(self) -> list[Question]:
        return [each for each in walk(self.played) if isinstance(each, Question)]

    @property
    def offers(self) -> list[Command]:
        """The game's commands, the scenes' choices and those of every question."""
        answers = (choice for question in self.questions for choice in question.choices)
        return [*(command for _, command in self.commands), *answers]

    @property
    def answers(self) -> dict[str, list[Command]]:
        """The choices of all questions, by name."""
        found: dict[str, list[Command]] = {}
        for question in self.questions:
            for choice in question.choices:
                found.setdefault(choice.name, []).append(choice)
        return found

    @property
    def fields(self) -> list[Field]:
        return [item for item in self.globals if isinstance(item, Field)]

    @property
    def open_fields(self) -> list[Field]:
        """Without those that the ink compiler keeps for itself, whose names have a dot."""
        return [field for field in self.fields if "." not in field.name]

    @property
    def channels(self) -> list[Channel]:
        return [item for item in self.globals if isinstance(item, Channel)]

    @property
    def scenes(self) -> list[Scene]:
        return [scene for story in self.stories for scene in story.scenes]

    def scene_title(self, name: str) -> str:
        """The writer of an ink story knows a scene only by its knot or stitch."""
        made = (scene for story in self.stories if story.places for scene in story.scenes)
        is_made = any(scene.name == name and not scene.is_ending for scene in made)
        return name.rpartition(".")[0] if is_made else name

    @property
    def commands(self) -> list[tuple[str | None, Command]]:
        """The game's commands, then each choice with its scene."""
        in_fights = [(None, command) for command in self.game.commands] if self.game else []
        return [*in_fights, *((s.name, choice.command) for s in self.scenes for choice in s.choices)]

    @property
    def says(self) -> list[Say]:
        """Each `say` that a player may see."""
        return list({each: None for each in walk(self.played) if isinstance(each, Say)})

    @property
    def endings(self) -> list[str]:
        """The names that `ending` can take."""
        return [scene.name for scene in self.scenes if scene.is_ending] + [c.name for c in self.channels]

    @property
    def entries(self) -> list[Game | Expedition | Story]:
        return [*([self.game] if self.game else []), *self.expeditions, *self.stories]

    @property
    def default_entry(self) -> str | None:
        """The one expedition or story, else the game."""
        journeys = [*self.expeditions, *self.stories]
        if len(journeys) == 1:
            return journeys[0].name
        return self.game.name if self.game else None
