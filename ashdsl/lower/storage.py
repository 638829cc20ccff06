"""Where each part of a spec's state lives in the program."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, assert_never

from ashdsl.builtins import MAX_OPTIONS, REASONS
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import Scope, assign, cell, number, op
from ashdsl.ir.program import WAITING, Address, Hiding, Kind, Life, Member, Table, Variable
from ashdsl.ir.types import (
    ArrayType,
    EnumType,
    ListType,
    PieceType,
    RecordType,
    StackType,
    Stored,
    ZoneType,
    value_type,
    written,
)
from ashdsl.lower.wording import Wording
from ashdsl.model import code, types
from ashdsl.model import spec as model

SEAT = PieceType("seat")


def stored(of: types.Type) -> Stored:
    match of:
        case types.IntType():
            return ir.INT
        case types.BoolType():
            return ir.BOOL
        case types.TextType():
            return ir.TEXT
        case types.VoidType():
            return ir.VOID
        case types.EnumType():
            return EnumType("ending" if of == types.ENDING else f"enum {of.name}")
        case types.PieceType():
            return PieceType(of.kind)
        case types.ZoneType():
            return ZoneType(of.piece.kind)
        case types.ArrayType():
            return ArrayType(stored(of.element), of.length)
        case _:
            assert_never(of)


def lowered(of: types.Type) -> ir.Type:
    """A local that is an array holds the index at which its elements start."""
    return ir.INT if isinstance(of, types.ArrayType) else value_type(stored(of))


def names_table(of: types.Type) -> str | None:
    """The table that names the type's values, if it is an enum."""
    return named.table if isinstance(named := stored(of), EnumType) else None


def _axes(of: types.Type) -> tuple[int | str, ...]:
    sizes = of.sizes if isinstance(of, types.ArrayType) else ()
    return tuple(f"enum {size.enum.name}" if size.enum else size.length for size in sizes)


def as_name(text: str) -> str:
    """For a name that the compiler has put together, such as a stand-in's."""
    return "_".join(filter(None, re.split(r"[. ()]", text)))


def designs_table(kind: str) -> str:
    return "seat" if kind == SEAT.kind else f"kind {kind}"


class PlacedZone(NamedTuple):
    label: str
    ref: ir.Global
    declared: model.Zone
    seat: str | None
    in_game: bool

    @property
    def kind(self) -> str:
        return self.declared.kind


class Storage:
    def __init__(self, spec: model.Spec, *, waits: bool) -> None:
        self.waits = waits
        """It can stop at a question."""
        self._scope = Scope()
        self._scope.claim(abi.IS_WATCHED)
        self.variables: list[Variable] = []
        self.names: dict[str, tuple[str | None, ...]] = {}
        self.tables: dict[str, Table] = {}
        """With the tables of names."""
        self._numbers: dict[str, dict[str | None, int]] = {}
        self._on_demand: dict[tuple[str, ...], ir.Global] = {}

        game = spec.game
        self.seats = game.seats if game else None
        self.wording = Wording(spec.script)
        self.tables |= self.wording.tables()
        self._name_things(spec)
        self.machine = Machine(self, spec)
        fields = [*spec.fields, *(game.fields if game else ())]
        self.fields = {f.name: self._saved("state", f.name, stored(f.type), _axes(f.type)) for f in fields}
        accounts = [item.name for channel in spec.channels for item in (channel, *channel.charges)]
        self.accounts = {name: self._saved("channels", name, ir.INT) for name in accounts}
        self.params = {tunable.name: self._param(tunable) for tunable in spec.tunables if not tunable.kind}
        self.placed: dict[str, PlacedZone] = {}
        self.zones: dict[tuple[bool, str], list[PlacedZone]] = {}
        """For each declaration, by whether it is a seat's: its zones, by seat and then by index."""
        self.seat_arrays: dict[str, ir.Global] = {}
        """Each holds the first seat's elements, then the next one's."""
        for zone in (*spec.zones, *(game.zones if game else ())):
            self._place(zone, None, in_game=zone not in spec.zones)
        self.kinds = {kind.name: self._kind_of_pieces(kind) for kind in spec.kinds}
        self.every = {name: kind.every for name, kind in self.kinds.items()}
        if self.seats:
            for seat in self.seats.names:
                for zone in self.seats.zones:
                    self._place(zone, seat, in_game=True)
            self.add_seats(self.seats.names, self.seats.fields)

    def add_seats(self, names: Iterable[str], fields: Iterable[model.Field]) -> None:
        """Seats are pieces whose fields change, so they are copies in a zone of their own."""
        self.name_table("seat", names)
        own = []
        for field in fields:
            if isinstance(of := stored(field.type), ArrayType):
                of = ArrayType(of.element, of.length * len(self.names["seat"]))
                self.seat_arrays[field.name] = self._saved(
                    "state", f"seat.{field.name}", of, ("seat", *_axes(field.type))
                )
            else:
                own.append(Member(field.name, of, False, None))
        titles = "title of seat" if self.wording.script else "seat"
        self.tables.setdefault(titles, [self.wording.name(str(name)) for name in self.names["seat"]])
        self.kinds["seat"] = self._kind("seat", titles, own)
        self.every["seat"] = self.declare(
            Variable("seats", ZoneType("seat"), Life.GAME, Address("zones", "every seat"))
        )

    def _name_things(self, spec: model.Spec) -> None:
        reasons = [need.reason for command in spec.offers for need in command.requires]
        scripts = [policy for policy in spec.policies if isinstance(policy, model.ScriptPolicy)]
        self.name_table("phase", [phase.name.lower() for phase in abi.Phase])
        self.name_table("reason", [None, *REASONS, *reasons])
        self.name_table("entry", [entry.name for entry in spec.entries])
        self.name_table("scene", [None, *(scene.name for scene in spec.scenes)])
        self.name_table("ending", [None, *spec.endings])
        self.name_table("branch", [name for story in spec.stories for name in story.branch_names])
        self.name_table("policy", spec.players)
        self.name_table("words", [None, *(word for script in scripts for word in script.words)])
        self.name_table("study", spec.playable_studies)
        self.tables["study entry"] = [study.entry for study in spec.playable_studies.values()]
        self.name_table("test", [None, *(test.name for test in spec.tests)])
        self.name_table("loop", [loop.name for loop in spec.loops])
        self.name_table("seat", self.seats.names if self.seats else ())
        for enum in spec.enums:
            self.name_table(f"enum {enum.name}", enum.members)
        for kind in spec.kinds:
            self.name_table(designs_table(kind.name), [design.name for design in kind.designs])

    def name_table(self, table: str, names: Iterable[str | None]) -> None:
        self.tables[table] = self.names[table] = tuple(dict.fromkeys(names))
        self._numbers[table] = {name: index for index, name in enumerate(self.names[table])}

    def index(self, table: str, name: str | None) -> int:
        return self._numbers[table][name]

    def has(self, table: str, name: str) -> bool:
        return name in self._numbers[table]

    def named(self, table: str, name: str | None) -> ir.Const:
        """The number of `name` in a table, labelled so that the code reads well."""
        prefix = table.split()[-1].upper()
        label = f"NO_{prefix}" if name is None else f"{prefix}_{as_name(name)}"
        return number(self.index(table, name), label)

    def constant(self, value: code.Value, of: types.Type) -> ir.Expr:
        if table := names_table(of):
            assert not isinstance(value, int)
            return self.named(table, value)
        if isinstance(value, str) and isinstance(of, types.PieceType):
            return op("at", self.every[of.kind], self.named(designs_table(of.kind), value))
        return ir.Const(lowered(of), value)

    def declare(self, variable: Variable) -> ir.Global:
        self.variables.append(variable._replace(name=self._scope.claim(re.sub(r"[.()]", "_", variable.name))))
        return self.variables[-1].ref

    def once(self, variable: Variable, *owners: str) -> ir.Global:
        """Declares it for those owners at its first use, so that a spec has only what it needs."""
        key = (variable.name, *owners)
        if key not in self._on_demand:
            self._on_demand[key] = self.declare(variable._replace(name="_".join(key)))
        return self._on_demand[key]

    def tally(self, kind: str, name: str) -> ir.Global:
        table = designs_table(kind)
        counts = ArrayType(ir.INT, len(self.names[table]), EnumType(table))
        return self.once(
            Variable("tally", counts, Life.GAME, Address("tallies", f"{kind}.{name}")), kind, name
        )

    def visits(self, scene: str, choice: str | None) -> ir.Global:
        label = scene if choice is None else f"{scene}.{choice}"
        return self.once(Variable("visits", ir.INT, Life.GAME, Address("visits", label)), label)

    def taken(self) -> ir.Global:
        """1 for each branch that this playthrough has taken. Only studies read it."""
        return self.once(Variable("taken", ArrayType(ir.INT, len(self.names["branch"]))))

    def take_branch(self, branch: str) -> ir.Stmt:
        return assign(cell(self.taken(), self.named("branch", branch)), 1)

    def carrier(self, of: ir.Type, position: int) -> ir.Global:
        """Takes a value of that type from one function to another."""
        assert not isinstance(of, ListType)
        return self.once(Variable("carried", of, Life.LOCAL), written(of).split()[-1], str(position))

    def resize(self, stack: ir.Global, capacity: int) -> None:
        at, variable = next((at, v) for at, v in enumerate(self.variables) if v.name == stack.name)
        assert isinstance(variable.type, StackType)
        self.variables[at] = variable._replace(type=StackType(variable.type.element, capacity))

    def hidden_zones(self, kind: str) -> list[PlacedZone]:
        return [zone for zone in self.placed.values() if zone.declared.hidden and zone.kind == kind]

    def _saved(self, section: str, name: str, of: Stored, axes: tuple[int | str, ...] = ()) -> ir.Global:
        return self.declare(Variable(name, of, Life.GAME, Address(section, name), axes))

    def _param(self, tunable: model.Tunable) -> ir.Param:
        address = Address(*tunable.name.split("."))
        ref = self.declare(Variable(tunable.name, stored(tunable.type), Life.TUNED, address))
        return ir.Param(ref.type, ref.name)

    def _place(self, zone: model.Zone, seat: str | None, *, in_game: bool) -> None:
        ranges = (self.names[f"enum {s.enum.name}"] if s.enum else range(s.length) for s in zone.sizes)
        for indices in itertools.product(*(map(str, each) for each in ranges)):
            label = ".".join(filter(None, (seat, zone.name))) + (f"[{','.join(indices)}]" if indices else "")
            name = "_".join(filter(None, (seat, zone.name, *indices)))
            ref = self.declare(Variable(name, ZoneType(zone.kind), Life.GAME, Address("zones", label)))
            self.placed[label] = PlacedZone(label, ref, zone, seat, in_game)
            self.zones.setdefault((seat is not None, zone.name), []).append(self.placed[label])

    def _kind_of_pieces(self, kind: model.Kind) -> Kind:
        titles = designs_table(kind.name)
        wording = self.wording
        if wording.script or any(design.title is not None for design in kind.designs):
            titles = f"title of {kind.name}"
            self.tables[titles] = [
                wording.name(d.name) if d.title is None else wording.fixed(d, d.title) for d in kind.designs
            ]
        members = [
            Member(field.name, stored(field.type), field.role == "stat", field.default)
            for field in kind.fields
            if field.role != "tally"
        ]
        texts = {stat.name: f"{stat.name} of each {kind.name}" for stat in kind.text_stats}
        for stat in kind.text_stats:
            self.tables[texts[stat.name]] = [wording.fixed((stat, at), v) for at, v in enumerate(stat.values)]
        return self._kind(kind.name, titles, members)._replace(text_stats=texts)

    def _kind(self, name: str, titles: str, members: Iterable[Member]) -> Kind:
        own_pieces = StackType(PieceType(name), len(self.names[designs_table(name)]))
        every = self.declare(Variable(f"every_{name}", own_pieces, Life.TUNED))
        return Kind(name, every, designs_table(name), titles, tuple(members))

    def hide(self, kind: str, *, has_notes: bool) -> None:
        def seer(zone: PlacedZone) -> int:
            return (
                self.index("seat", zone.seat) if zone.seat and not zone.declared.facedown else abi.Seer.NOBODY
            )

        hidings = tuple(Hiding(zone.ref, seer(zone)) for zone in self.hidden_zones(kind))
        gone = self.declare(Variable(f"gone_{kind}", ZoneType(kind), Life.GAME)) if has_notes else None
        self.kinds[kind] = self.kinds[kind]._replace(hidings=hidings, gone=gone)


class Machine:
    """The variables that every program has. They are declared first, so they keep their names."""

    def __init__(self, storage: Storage, spec: model.Spec) -> None:
        def kept(name: str, of: Stored = ir.INT, life: Life = Life.GAME) -> ir.Global:
            return storage.declare(Variable(name, of, life, Address("machine", name)))

        self._declare, self._variables = storage.declare, storage.variables
        self.entry = kept("entry", EnumType("entry"))
        self.seed = kept("seed", life=Life.DICE)
        self.phase = kept("phase", EnumType("phase"))
        self.scene = kept("scene", EnumType("scene"))
        self.ending = kept("ending", EnumType("ending"))
        self.won = kept("won", ir.BOOL)
        self.ended = kept("ended", ir.BOOL)
        self.rejects = kept("rejects")
        self.commands = kept("commands", life=Life.HISTORY)
        self.fights = kept("fights")
        self.encounter = kept("encounter")
        self.lines = kept("lines", ir.DATA, Life.HISTORY)
        self.ledger = kept("ledger", ir.DATA, Life.HISTORY)
        self.active = kept("active", SEAT) if storage.seats else None
        self.fight_seed = kept("fight_seed", life=Life.DICE) if spec.minstd else None
        for stream in abi.Stream:
            name = stream.name.lower()
            dice = RecordType("Minstd" if spec.minstd and stream == abi.Stream.FIGHT else "Xoshiro")
            # Flavour text decides nothing. The policies' dice belong to the player, and not to the game.
            life = Life.HISTORY if stream == abi.Stream.FLAVOUR else Life.DICE
            address = None if stream == abi.Stream.POLICY else Address("dice", name)
            storage.declare(Variable(f"{name}_dice", dice, life, address))
        self.pieces = storage.declare(Variable("pieces", ir.INT, Life.GAME))
        # Its `given` is still to come while a `setup` asks.
        address = Address(WAITING, "test") if spec.questions else None
        self.test = storage.declare(Variable("test", EnumType("test"), Life.HISTORY, address))
        self.steps, self.stream, self.run, self.opcode, self.word = map(
            self._scratch, ("steps", "stream", "run", "opcode", "word")
        )
        arity = max((len(command.args) for command in spec.offers), default=0)
        self.indices = [self._scratch(f"index{position}") for position in range(arity)]
        self.options = self._scratch("options", StackType(ir.INT, MAX_OPTIONS * (1 + arity)))
        points = Variable("waiting", StackType(EnumType("resume point"), 0), Life.GAME)
        self.waiting = storage.declare(points) if storage.waits else None

    def _scratch(self, name: str, of: Stored = ir.INT) -> ir.Global:
        return self._declare(Variable(name, of))

    @cached_property
    def query_steps(self) -> ir.Global:
        return self._scratch("query_steps")

    @cached_property
    def overridden(self) -> ir.Global:
        return self._scratch("overridden", ir.BOOL)

    @cached_property
    def sampling(self) -> ir.Global:
        """In a hasty program: the run is over."""
        return self._scratch("sampling", ir.BOOL)

    @cached_property
    def scoring(self) -> ir.Global:
        return self._scratch("scoring", ir.BOOL)

    @cached_property
    def is_watched(self) -> ir.Global:
        self._variables.append(Variable(abi.IS_WATCHED, ir.BOOL))
        return self._variables[-1].ref

    @cached_property
    def watcher(self) -> ir.Global:
        return self._scratch("watcher")

    @cached_property
    def peeked(self) -> ir.Global:
        return self._scratch("peeked", ir.BOOL)

    @cached_property
    def imagining(self) -> ir.Global:
        """Whether this is a look-ahead, in which the secrets have been dealt again."""
        return self._scratch("imagining", ir.BOOL)

    @cached_property
    def in_playout(self) -> ir.Global:
        return self._scratch("in_playout", ir.BOOL)

    @cached_property
    def answer(self) -> ir.Global:
        """Which of a question's choices was sent, from 1."""
        return self._declare(Variable("answer", ir.INT, Life.LOCAL))

    @cached_property
    def rotation(self) -> ir.Global:
        """By how many seats the lineup has moved on in this run."""
        return self._scratch("rotation")

    @cached_property
    def deriving(self) -> ir.Global:
        """The index of the design whose stat is being computed."""
        return self._scratch("deriving")
