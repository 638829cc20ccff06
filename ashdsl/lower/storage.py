"""Where each part of a spec's state lives in the program."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from ashdsl.builtins import MAX_OPTIONS, REASONS
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import Scope, number, op
from ashdsl.model import code, types
from ashdsl.model import spec as model

SEAT = ir.Type("piece", "seat")


def lowered(of: types.Type) -> ir.Type:
    match of:
        case types.IntType() | types.EnumType():
            return ir.INT
        case types.BoolType():
            return ir.BOOL
        case types.TextType():
            return ir.TEXT
        case types.VoidType():
            return ir.VOID
        case types.PieceType():
            return ir.Type("piece", of.kind)
        case types.ZoneType():
            return ir.Type("zone", of.piece.kind)
        case _:
            assert_never(of)


def names_table(of: types.Type) -> str | None:
    """The table that names the type's values, if it is an enum."""
    return "ending" if of == types.ENDING else f"enum {of.name}" if isinstance(of, types.EnumType) else None


def designs_table(kind: str) -> str:
    return "seat" if kind == SEAT.kind else f"kind {kind}"


class PlacedZone(NamedTuple):
    label: str
    ref: ir.Global
    hidden: bool
    seat: str | None
    in_game: bool


class Storage:
    def __init__(self, spec: model.Spec) -> None:
        self._scope = Scope()
        self.variables: list[ir.Variable] = []
        self.arrays: list[ir.Array] = []
        self.zones: list[ir.Zone] = []
        self.names: dict[str, tuple[str | None, ...]] = {}
        self._numbers: dict[str, dict[str | None, int]] = {}
        self._on_demand: dict[tuple[str, ...], ir.Global] = {}

        game = spec.game
        self.seats = game.seats if game else None
        self._name_things(spec)
        self.machine = Machine(self, spec)
        fields = [*spec.fields, *(game.fields if game else ())]
        self.fields = {
            field.name: self.variable(field.name, field.type, ir.Saved("state", field.name))
            for field in fields
        }
        accounts = [item.name for channel in spec.channels for item in (channel, *channel.charges)]
        self.accounts = {
            name: self.variable(name, types.INT, ir.Saved("channels", name)) for name in accounts
        }
        self.placed = {zone.name: self._place(zone, None, in_game=False) for zone in spec.zones}
        self.placed |= (
            {zone.name: self._place(zone, None, in_game=True) for zone in game.zones} if game else {}
        )
        self.every = {kind.name: self._every(kind.name) for kind in spec.kinds}
        if self.seats:
            for seat in self.seats.names:
                self.placed |= {
                    f"{seat}.{zone.name}": self._place(zone, seat, in_game=True) for zone in self.seats.zones
                }
            # Seats are pieces whose fields change, so they are copies in a zone of their own.
            self.seat_designs = self._every("seat")
            self.every["seat"] = self.zone("seats", "seat", "every seat")

    def _name_things(self, spec: model.Spec) -> None:
        reasons = [need.reason for _, command in spec.commands for need in command.requires]
        scripts = [policy for policy in spec.policies if isinstance(policy, model.ScriptPolicy)]
        self.name_table("phase", [phase.name.lower() for phase in abi.Phase])
        self.name_table("reason", [None, *REASONS, *reasons])
        self.name_table("entry", [entry.name for entry in spec.entries])
        self.name_table("scene", [None, *(scene.name for scene in spec.scenes)])
        self.name_table("ending", [None, *spec.endings])
        self.name_table("branch", [name for scene in spec.scenes for name, _ in scene.branches])
        self.name_table("policy", [policy.name for policy in spec.policies])
        self.name_table("words", [None, *(word for script in scripts for word in script.words)])
        self.name_table("study", [study.name for study in spec.studies])
        self.names["study entry"] = tuple(study.entry for study in spec.studies)
        self.name_table("test", [None, *(test.name for test in spec.tests)])
        self.name_table("loop", [loop.name for loop in spec.loops])
        self.name_table("seat", self.seats.names if self.seats else ())
        for enum in spec.enums:
            self.name_table(f"enum {enum.name}", enum.members)
        for kind in spec.kinds:
            self.name_table(designs_table(kind.name), [design.name for design in kind.designs])

    def name_table(self, table: str, names: Iterable[str | None]) -> None:
        self.names[table] = tuple(dict.fromkeys(names))
        self._numbers[table] = {name: index for index, name in enumerate(self.names[table])}

    def index(self, table: str, name: str | None) -> int:
        return self._numbers[table][name]

    def named(self, table: str, name: str | None) -> ir.Const:
        """The number of `name` in a table, labelled so that the code reads well."""
        prefix = table.split()[-1].upper()
        label = f"NO_{prefix}" if name is None else f"{prefix}_{name.replace('.', '_')}"
        return number(self.index(table, name), label)

    def constant(self, value: code.Value, of: types.Type) -> ir.Expr:
        if table := names_table(of):
            assert not isinstance(value, int)
            return self.named(table, value)
        if isinstance(value, str) and isinstance(of, types.PieceType):
            return op("at", self.every[of.kind], self.named(designs_table(of.kind), value))
        return ir.Const(lowered(of), value)

    def variable(
        self, name: str, of: types.Type, saved: ir.Saved | None = None, names: str | None = None
    ) -> ir.Global:
        return self.declare(ir.Variable(name, lowered(of), saved, names or names_table(of)))

    def declare(self, variable: ir.Variable) -> ir.Global:
        self.variables.append(variable._replace(name=self._scope.claim(variable.name)))
        return ir.Global(variable.type, self.variables[-1].name)

    def array(self, array: ir.Array) -> ir.Global:
        self.arrays.append(array._replace(name=self._scope.claim(array.name)))
        return ir.Global(ir.ARRAY, self.arrays[-1].name)

    def zone(self, name: str, kind: str, saved: str | None) -> ir.Global:
        self.zones.append(ir.Zone(self._scope.claim(name), kind, saved))
        return ir.Global(ir.Type("zone", kind), self.zones[-1].name)

    def once(self, item: ir.Variable | ir.Array, *owners: str) -> ir.Global:
        """Declares `item` for those owners at its first use, so that a spec has only what it needs."""
        key = (item.name, *owners)
        if key not in self._on_demand:
            named = item._replace(name="_".join(key).replace(".", "_"))
            self._on_demand[key] = self.array(named) if isinstance(named, ir.Array) else self.declare(named)
        return self._on_demand[key]

    def tally(self, kind: str, name: str) -> ir.Global:
        table = designs_table(kind)
        saved = ir.Saved("tallies", f"{kind}.{name}")
        return self.once(ir.Array("tally", len(self.names[table]), False, saved, table), kind, name)

    def visits(self, scene: str, choice: str | None) -> ir.Global:
        label = scene if choice is None else f"{scene}.{choice}"
        return self.once(ir.Variable("visits", ir.INT, ir.Saved("visits", label)), label)

    def _every(self, kind: str) -> ir.Global:
        return ir.Global(ir.Type("zone", kind), self._scope.claim(f"every_{kind}"))

    def _place(self, zone: model.Zone, seat: str | None, *, in_game: bool) -> PlacedZone:
        label = f"{seat}.{zone.name}" if seat else zone.name
        return PlacedZone(
            label, self.zone(label.replace(".", "_"), zone.kind, label), zone.hidden, seat, in_game
        )

    def hidden_zones(self, kind: str) -> list[PlacedZone]:
        return [zone for zone in self.placed.values() if zone.hidden and zone.ref.type.kind == kind]


class Machine:
    """The variables that every program has. They are declared first, so they keep their names."""

    def __init__(self, storage: Storage, spec: model.Spec) -> None:
        def kept(name: str, of: ir.Type = ir.INT, names: str | None = None) -> ir.Global:
            return storage.declare(ir.Variable(name, of, ir.Saved("machine", name), names))

        def scratch(name: str, of: ir.Type = ir.INT) -> ir.Global:
            return storage.declare(ir.Variable(name, of))

        self.entry = kept("entry", names="entry")
        self.seed = kept("seed")
        self.phase = kept("phase", names="phase")
        self.scene = kept("scene", names="scene")
        self.ending = kept("ending", names="ending")
        self.won = kept("won", ir.BOOL)
        self.ended = kept("ended", ir.BOOL)
        self.rejects = kept("rejects")
        self.commands = kept("commands")
        self.fights = kept("fights")
        self.encounter = kept("encounter")
        self.lines = kept("lines", ir.DATA)
        self.ledger = kept("ledger", ir.DATA)
        self.active = kept("active", SEAT) if storage.seats else None
        self.fight_seed = kept("fight_seed") if spec.minstd else None
        self.pieces = scratch("pieces")
        self.steps = scratch("steps")
        self.query_steps = scratch("query_steps")
        self.stream = scratch("stream")
        self.overridden = scratch("overridden", ir.BOOL)
        self.scoring = scratch("scoring", ir.BOOL)
        self.in_playout = scratch("in_playout", ir.BOOL)
        self.test = scratch("test")
        self.run = scratch("run")
        self.order = scratch("order")
        self.word = scratch("word")
        arity = max((len(command.args) for _, command in spec.commands), default=0)
        self.indices = [scratch(f"index{position}") for position in range(arity)]
        self.options = storage.array(ir.Array(abi.OPTIONS, MAX_OPTIONS * (1 + arity), stack=True))
