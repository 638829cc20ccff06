"""The program under construction."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from ashdsl.builtins import MAX_NESTED_QUERY_STEPS, MAX_OPTIONS, MAX_PIECES, Limit
from ashdsl.diagnostics import Span
from ashdsl.graph import reach
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import (
    FALSE,
    Operand,
    Scope,
    all_of,
    any_of,
    assign,
    call,
    cell,
    do,
    either,
    give,
    number,
    op,
    when,
)
from ashdsl.ir.program import Address, Frames, Life, Program, Variable
from ashdsl.ir.types import ListType, PieceType, kind_of
from ashdsl.lower.calls import CallGraph
from ashdsl.lower.census import Census
from ashdsl.lower.secrecy import Secrecy
from ashdsl.lower.stacks import Stacks
from ashdsl.lower.storage import SEAT, Storage, as_name, stored
from ashdsl.lower.surroundings import Surroundings
from ashdsl.model import code, types
from ashdsl.model import spec as model


@dataclass(frozen=True, eq=False)
class Asking:
    """A question, and the function that asks it."""

    question: code.Question
    function: str
    captured: tuple[code.Local, ...]
    """The seat that is asked, and the locals that its tests and texts read."""
    arrays: Mapping[code.Local, ir.Global]
    is_short: bool
    point: ir.Const


def may_be_long(query: code.Query) -> bool:
    """Whether it can take more turns than a zone would give it."""
    match query.source:
        case code.Numbers(low=code.Literal(value=int(low)), high=code.Literal(value=int(high))):
            return high - low >= MAX_PIECES
    return isinstance(query.source, code.Numbers)


class Unit:
    most_query_steps = MAX_NESTED_QUERY_STEPS

    def __init__(
        self, spec: model.Spec, census: bool = False, playing: code.Expr | None = None, is_hasty: bool = False
    ) -> None:
        self.spec = spec
        self.is_hasty = is_hasty
        """See `hasty.py`."""
        self.most_options = 4 * MAX_PIECES if is_hasty else MAX_OPTIONS
        self.storage = Storage(spec, waits=bool(spec.questions) and not is_hasty)
        self.machine = self.storage.machine
        self.census = Census(spec, self.storage) if census else None
        self.playing_count = self.storage.seats.playing if self.storage.seats else playing
        self.calls = CallGraph(spec, self.playing_count)
        self.secrecy = Secrecy(spec, self.calls)
        self.stacks = Stacks(self)
        self.surroundings = Surroundings(self)
        self.stems: dict[str, str] = {}
        """The name that was wanted for each function that may have a twin."""
        self.sealed_locals: dict[code.Question, dict[code.Local | None, str]] = {}
        """The arrays that hold each argument of a `choose by every seat`, and under None the choices."""
        self.guessers: dict[str, None] = {}
        """The functions by which look-aheads guess sealed answers."""
        self.askings: list[Asking] = []
        """The questions that have been lowered so far."""
        self.frames: Frames | None = None
        self.functions: dict[str, ir.Function] = {}
        self.sites: dict[str, Span] = {}
        self.limits: dict[str, Limit] = {}
        self.rolls: dict[str, code.Node] = {}
        """By their sites."""
        self._scope = Scope([*abi.LOWERED, abi.ABANDON, abi.RECOUNT])
        self._function_names: dict[tuple[str, ...], str] = {}
        self._site_counts: Counter[str] = Counter()

        self.signals = {charge.signal for channel in spec.channels for charge in channel.charges}
        """Those that charge something."""
        self.opcodes = {
            (scene, command.name): number(
                index, "_".join(filter(None, ("COMMAND", scene and as_name(scene), command.name)))
            )
            for index, (scene, command) in enumerate(spec.commands, len(abi.Opcode))
        }
        for index, name in enumerate(spec.answers, len(abi.Opcode) + len(self.opcodes)):
            self.opcodes[None, name] = number(index, f"ANSWER_{name}")
        self.assigned: set[code.Local] = set()
        self.visited: set[tuple[str, str | None]] = set()
        self.overrides: dict[str, ir.Global] = {}
        """For each param that some fight overrides, its value in the latest fight."""
        self.used: set[type] = set()
        self.counts_queries = False
        self.has_ranks = bool(spec.game and spec.game.standing)
        self.longest_join = 1
        self.removed_kinds: set[str] = set()
        for node in code.walk(spec):
            self._survey(node)
        hidden = [kind.name for kind in spec.kinds if kind.name in self.secrecy.hidden_kinds]
        self.noted_kinds = [kind for kind in hidden if self._needs_notes(kind) and not is_hasty]
        """Those of whose pieces it is kept what each seat knows."""
        for kind in hidden:
            self.storage.hide(kind, has_notes=kind in self.noted_kinds)

    def _needs_notes(self, kind: str) -> bool:
        """Whether a seat could come to know more of them than the zones that it sees now."""
        if self.looks_ahead or code.Reveal in self.used:
            return True
        held = [field.type for each in self.storage.kinds.values() for field in each.fields]
        held += [field.type for field in self.storage.fields.values()]  # type: ignore[misc]
        is_held = any(kind_of(of) == kind for of in held if isinstance(of, PieceType | ListType))
        return kind in self.secrecy.guarded_kinds and bool(
            self.storage.seats or self.machine.waiting or is_held
        )

    def _survey(self, node: code.Node) -> None:
        self.used.add(type(node))
        match node:
            case code.Assign(target=code.LocalRef(local=local)):
                self.assigned.add(local)
            case code.Visits():
                self.visited.add((node.scene, node.choice))
            case code.Query() if not self.counts_queries:
                inner = code.walk((node.where, node.value))
                self.counts_queries = may_be_long(node) or any(isinstance(part, code.Query) for part in inner)
            case code.Lookup(name="rank"):
                self.has_ranks = True
            case code.Join():
                self.longest_join = max(self.longest_join, len(node.zones))
            case code.Remove():
                self.removed_kinds.add(types.kind_of(node.piece.type))
            case model.Fight():
                for name, value in node.overrides:
                    variable = Variable("fight", stored(value.type), Life.GAME, Address("overrides", name))
                    self.overrides[name] = self.storage.once(variable, name)

    def program(self, most_slots: int = 0) -> Program:
        """As far as it has been lowered."""
        return Program(
            name=self.spec.name,
            minstd=self.spec.minstd,
            default_entry=self.spec.default_entry,
            tables=self.storage.tables,
            variables=tuple(self.storage.variables),
            kinds=tuple(self.storage.kinds.values()),
            functions=tuple(self.functions.values()),
            sites=self.sites,
            limits=self.limits,
            looks_ahead=self.looks_ahead,
            replays=any(study.replay for study in self.spec.studies),
            derives=bool(self.spec.derivation),
            plays=not self.census and "make_view" in self.functions,
            most_slots=most_slots,
            frames=self.frames,
            flows=bool(self.spec.game and self.spec.game.flow is not None),
            renames=dict(self.spec.renames),
            composes=self.composes,
        )

    @cached_property
    def shelved_kinds(self) -> list[str]:
        """Those of which a frame can hold a piece that lies in no zone.

        A removed piece keeps its fields, so it can lead to one that a new fight has cleared away.
        """

        def linked(kind: str) -> list[str]:
            return [f.type.kind for f in self.storage.kinds[kind].fields if isinstance(f.type, PieceType)]

        kinds = reach(self.removed_kinds, linked) if len(self.spec.entries) > 1 else self.removed_kinds
        return sorted(set(kinds) - {SEAT.kind}) if self.machine.waiting else []

    @property
    def looks_ahead(self) -> bool:
        return self.searches or code.After in self.used

    @property
    def searches(self) -> bool:
        return model.SearchPolicy in self.used or model.ThinkPolicy in self.used

    @property
    def composes(self) -> bool:
        return code.SayPart in self.used or code.Compose in self.used

    @property
    def omits(self) -> bool:
        return model.WithoutPolicy in self.used

    @cached_property
    def seals(self) -> bool:
        return any(question.is_for_all for question in self.spec.questions)

    @property
    def has_unknowns(self) -> bool:
        """Whether a look-ahead has anything to imagine but dice."""
        return bool(self.noted_kinds or self.secrecy.has_any or self.seals)

    @property
    def is_sealed(self) -> ir.Expr:
        """Whether a `choose by every seat` waits."""
        assert self.machine.waiting
        at = cell(self.machine.waiting, 0)
        points = [asking.point for asking in self.askings if asking.question.is_for_all]
        return all_of([self.is_waiting, any_of(op("eq", at, point) for point in points)])

    @cached_property
    def notes_site(self) -> str:
        """Of the fault by which a study finds that it must keep notes. No user sees it."""
        return self.site(
            "notes", next(z.declared.span for z in self.storage.placed.values() if z.declared.hidden)
        )

    def name(self, *key: str) -> str:
        """The name of the function that `key` stands for, whether or not it is defined yet."""
        if key not in self._function_names:
            self._function_names[key] = self._scope.claim("_".join(map(as_name, key)))
        return self._function_names[key]

    def fresh_name(self, wanted: str) -> str:
        self.stems[name := self._scope.claim(wanted)] = wanted
        return name

    def define(
        self, name: str, body: Iterable[ir.Stmt], params: Iterable[ir.Local] = (), result: ir.Type = ir.VOID
    ) -> None:
        self.functions[name] = ir.Function(name, tuple(params), result, tuple(body))

    def helper(
        self, key: tuple[str, ...], make: Callable[[], Iterable[ir.Stmt]], *params: ir.Local, result: ir.Type
    ) -> str:
        """A function that is defined at its first use."""
        name = self.name(*key)
        if name not in self.functions:
            self.define(name, make(), params, result)
        return name

    def site(self, function: str, span: Span, limit: Limit | None = None) -> str:
        # Numbered within the function, so that an edit elsewhere leaves this code as it is.
        self._site_counts[function] += 1
        label = f"{function}#{self._site_counts[function]}"
        self.sites[label] = span
        if limit:
            self.limits[label] = limit
        return label

    def param(self, name: str, of: ir.Type) -> ir.Expr:
        written = self.storage.params[name]
        if name not in self.overrides:
            return written
        present = either(self.machine.overridden, self.overrides[name], written)
        return call(self.helper(("param", name.split(".")[1]), lambda: [give(present)], result=of), result=of)

    def set_overridden(self, value: Operand) -> list[ir.Stmt]:
        return [assign(self.machine.overridden, value)] if self.overrides else []

    def restart_steps(self) -> list[ir.Stmt]:
        has_both = self.counts_queries and not self.is_hasty
        counters = [self.machine.steps, *([self.machine.query_steps] if has_both else [])]
        return [assign(counter, 0) for counter in counters]

    def prepare(self) -> list[ir.Stmt]:
        """What comes first in each function that the host calls and that runs the spec's code."""
        return [*self.start_afresh(), *self.set_overridden(self.in_fight)]

    def start_afresh(self) -> list[ir.Stmt]:
        """A fault in a view ends nothing, so it can leave reactions noted."""
        return [*self.restart_steps(), *(do("clear", stack) for stack in self.stacks.passing)]

    @property
    def is_waiting(self) -> ir.Expr:
        """To a function that can ask it means, after a call, to stop; and at its start, to go on."""
        return op("gt", op("size", self.machine.waiting), 0) if self.machine.waiting else FALSE

    @property
    def offers_outside_fights(self) -> bool:
        spec = self.spec
        return bool(spec.stories or (spec.questions and (spec.setups or spec.expeditions)))

    @property
    def playing(self) -> ir.Expr:
        """How many seats take part."""
        if self.playing_count is None:
            return number(len(self.storage.names["seat"]))
        return call(self.name("playing"), result=ir.INT)

    @property
    def decider(self) -> ir.Expr:
        """The seat that must answer, or else `active`."""
        active = self.machine.active
        assert active
        if self.machine.waiting is None:
            return active
        body = [give(either(self.is_waiting, cell(self.stacks.of_locals(SEAT), 0), active))]
        return call(self.helper(("deciding_seat",), lambda: body, result=SEAT), result=SEAT)

    @property
    def in_fight(self) -> ir.Expr:
        return op("eq", self.machine.phase, abi.Phase.FIGHT)

    @property
    def running(self) -> ir.Expr:
        return op("lt", self.machine.phase, abi.Phase.OVER)

    @property
    def mover(self) -> ir.Expr:
        """The index of the seat to move."""
        return op("design_index", self.decider) if self.machine.active else number(0)

    def seat_zone(self, seat: ir.Expr, name: str, of: ir.Type) -> ir.Expr:
        if self.is_hasty:
            zones = (self.storage.placed[f"{each}.{name}"].ref for each in self.storage.names["seat"])
            return ir.Op(of, "nth_zone", (op("design_index", seat), *zones))
        asked = ir.Local(SEAT, "seat")

        def body() -> Iterable[ir.Stmt]:
            *others, last = self.storage.names["seat"]
            for other in others:
                test = op("eq", op("design_index", asked), self.storage.named("seat", other))
                yield from when(test, give(self.storage.placed[f"{other}.{name}"].ref))
            yield give(self.storage.placed[f"{last}.{name}"].ref)

        return call(self.helper(("seat", name), body, asked, result=of), seat, result=of)
