"""Every name that a spec declares, and what the passes of one check share."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final, NamedTuple, TypeVar

from ashdsl import builtins
from ashdsl.check.effects import Demand, Effects
from ashdsl.check.placeholders import ERROR, PENDING
from ashdsl.check.report import Report, Scope, Symbol
from ashdsl.check.sources.spellings import Spellings
from ashdsl.diagnostics import Source, Span, listed
from ashdsl.model import code
from ashdsl.model.types import BOOL, ENDING, INT, SEAT, TEXT, VOID, EnumType, PieceType, Type, ZoneType
from ashdsl.syntax import tree
from ashdsl.wording.phrases import joined, phrase

BUILT_IN: Final = Span(Source("(built in)", "", "(built in)"), 0, 0)
PLAIN_TYPES: Final[dict[str, Type]] = {"int": INT, "bool": BOOL, "text": TEXT}
STATUS_TYPES: Final[dict[str, Type]] = dict(won=BOOL, ended=BOOL, rejects=INT, encounter=INT, ending=ENDING)

_S = TypeVar("_S", bound=Symbol)


@dataclass(eq=False, repr=False)
class Slot(Symbol):
    """A param, a field of the state, a kind or the seats, a channel, or a charge."""

    node: tree.Field | None = None
    owner: Kind | None = None
    order: int = -1
    """When it is initialised, among the fields and channels."""
    in_game: bool = False
    value: code.Expr | None = None
    imagined: code.Expr | None = None
    """For a hidden field, what a look-ahead computes in its place."""
    effects: Effects = field(default_factory=Effects)
    read: bool = False
    assigned: bool = False
    is_a_designs: bool = False
    """A `var` that only designs declare. The others start it as 0, false, none or the first member."""

    @property
    def hover(self) -> str:
        first = self.node.value.span.text if self.node else ""
        return super().hover + (f" = {first}" if first and len(first) <= 60 and "\n" not in first else "")


@dataclass(eq=False, repr=False)
class Routine(Symbol):
    """A rule, a hook, a signal or an invariant. `type` is that of its result."""

    params: tuple[tuple[str, Type], ...] = ()
    effects: Effects = field(default_factory=Effects)

    @property
    def usage(self) -> str:
        params = ", ".join(f"{name}: {type_.written}" for name, type_ in self.params)
        result = "" if self.type == VOID else f" -> {self.type.written}"
        return f"{self.name}({params}){result}"

    @property
    def call(self) -> str:
        """How it is called, with a placeholder for each argument."""
        blanks = (name.upper() if name.isascii() else "…" for name, _ in self.params)
        return f"{self.name}({', '.join(blanks)})"

    @property
    def hover(self) -> str:
        return (
            joined(" ", phrase(self.role), self.usage)
            if self.params or self.role in ("rule", "hook")
            else super().hover
        )


class Kind(Symbol):
    def __init__(self, name: str, node: tree.Kind | None, report: Report) -> None:
        super().__init__("kind", name, node.name.span if node else None)
        self.node = node
        self.piece = PieceType(name)
        self.fields: Scope[Slot] = Scope(report, "stat", phrase("The kind `{name}`", name=name))
        self.hooks: Scope[Routine] = Scope(report, "hook", phrase("The kind `{name}`", name=name))
        self.text = Effects(f"{name}.text")
        self.title: Effects | None = None
        """If it or any of its designs computes a title."""
        self.is_live = False
        self.designs: list[tree.Design] = []


@dataclass(eq=False, repr=False)
class TunableOwner(Symbol):
    """A beat or a loop: it has tunables, and is no value."""

    fields: dict[str, Symbol] = field(default_factory=dict)


@dataclass(eq=False, repr=False)
class Scene(Symbol):
    story: str = ""
    choices: dict[str, Symbol] = field(default_factory=dict)


class Offer(NamedTuple):
    """A command, or a scene's choice, as a policy sees it."""

    scene: str | None
    symbol: Symbol
    types: tuple[Type, ...]


class Answer(NamedTuple):
    """The first choice of its name in any question."""

    node: tree.Command
    offer: Offer


class Checkpoint(NamedTuple):
    diagnostics: int
    references: int
    sites: int


class Context:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.values: Scope[Symbol] = Scope(report, "value")
        self.params: Scope[Slot] = Scope(report, "param")
        self.types: Scope[Symbol] = Scope(report, "kind or enum")
        self.rules: Scope[Routine] = Scope(report, "rule")
        self.signals: Scope[Routine] = Scope(report, "signal")
        self.entries: Scope[Symbol] = Scope(report, "game, expedition or story")
        self.scenes: Scope[Scene] = Scope(report, "scene")
        self.places: Scope[Symbol] = Scope(report, "knot")
        self.owners: Scope[TunableOwner] = Scope(report, "beat or loop")
        self.policies: Scope[Symbol] = Scope(report, "policy")
        self.measures: Scope[Symbol] = Scope(report, "study or loop")
        self.kinds: dict[str, Kind] = {}
        self.enums: dict[str, tuple[str, ...]] = {}
        self.endings: dict[str, Symbol] = {}
        self.choices: dict[str, list[Scene]] = {}
        """The scenes that have a choice of each name."""
        self.offers: dict[str, list[Offer]] = {}
        """By each name and short name."""
        self.answers: dict[str, Answer] = {}
        """By each name and short name."""
        self.unplayable: dict[str, tuple[str, str]] = {}
        """For each policy that no lineup can have, the message and the fix."""
        self.seat = Kind("seat", None, report)
        self.seats: tuple[str, ...] = ()
        self.seat_local: code.Local | None = None
        self.playing = Effects("playing")
        self.playing_count: code.Expr | None = None
        self.standing: Effects | None = None
        """If the game has a `score`."""
        self.spellings = Spellings()
        self.minstd = False
        self.targets: set[str] = set()

        self.slots: list[Slot] = []
        self.declared: dict[tree.Node, Symbol] = {}
        """The symbol of each declaration and member, also where its name was taken."""
        self.wanted: list[Slot] = []
        """The slots whose types were needed before they were known."""
        self.sites: list[Effects] = []
        """The places that demand something of their code."""
        self.oneofs: list[tuple[code.OneOf, Effects]] = []
        """Those that are flavour unless something in them changes the state."""

        for name, type_ in STATUS_TYPES.items():
            self.values[name] = Symbol("value", name, None, type_)
        for name in ("params", "self"):
            self.values[name] = Symbol("word", name, None, ERROR)
        for name in (*PLAIN_TYPES, "seat"):
            self.types[name] = Symbol("type", name, None)
        for name in builtins.SIGNALS:
            self.signals[name] = Routine("signal", name, None)
        self.policies[builtins.RANDOM_POLICY] = Symbol("policy", builtins.RANDOM_POLICY, None)

    def symbol_of(self, node: tree.Node, sort: type[_S]) -> _S:
        symbol = self.declared[node]
        assert isinstance(symbol, sort)
        return symbol

    def site(self, demand: Demand) -> Effects:
        effects = Effects("", demand)
        self.sites.append(effects)
        return effects

    def mark(self) -> Checkpoint:
        return Checkpoint(len(self.report.diagnostics), len(self.report.references), len(self.sites))

    def roll_back(self, mark: Checkpoint) -> None:
        """Forgets what was found since the mark."""
        del self.report.diagnostics[mark.diagnostics :]
        del self.report.references[mark.references :]
        del self.sites[mark.sites :]

    def type_of(self, symbol: Symbol) -> Type:
        if symbol.type is PENDING:
            assert isinstance(symbol, Slot)
            self.wanted.append(symbol)
            return ERROR
        return symbol.type

    def kind(self, name: tree.Name) -> Kind | None:
        if kind := self.kinds.get(name.text):
            self.report.refer(name, kind)
            return kind
        fix = phrase("Declare it: `kind {name} {{ … }}`.", name=name.text)
        if known := [kind for kind in self.kinds if kind != "seat"][:5]:
            fix += phrase(" Or use {known}.", known=listed(known))
        if name.text == "seat":
            fix = phrase("Give the game seats: `seats first, second { … }`.")
        elif name.text in self.types:
            fix = phrase(
                "`{name}` is a type of plain values. Name a kind, or use an array: `NAME[3] = …`.",
                name=name.text,
            )
        elif name.text == "instead":
            fix = phrase("For a reaction, write `instead of`.")
        self.report.unknown(name, phrase("There is no kind `{name}`.", name=name.text), self.kinds, fix)
        return None

    def zone_type(self, name: tree.Name) -> Type:
        kind = self.kind(name)
        if kind is self.seat:
            fix = phrase(
                "Give each seat a field, and go through them with `for s in every seat where s.FIELD`."
            )
            self.report.error("WRONG_TYPE", name.span, phrase("A zone cannot hold seats."), fix)
            return ERROR
        return ZoneType(kind.piece) if kind else ERROR

    def resolve(self, node: tree.TypeName | None) -> Type:
        if node is None:
            return VOID
        name = node.name.text
        if node.zone:
            return self.zone_type(node.name)
        if name in PLAIN_TYPES:
            return PLAIN_TYPES[name]
        if name == "seat":
            return SEAT if self.kind(node.name) else ERROR
        fix = phrase("A type is `int`, `bool`, `text`, an enum, a kind, or `zone of` a kind.")
        if symbol := self.report.look_up(
            node.name, self.types, phrase("There is no type `{name}`.", name=name), fix
        ):
            return PieceType(name) if symbol.role == "kind" else EnumType(name)
        return ERROR
