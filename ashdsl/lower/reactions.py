"""A rule that has reactions. A call notes its listeners, and goes through them once for each timing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ashdsl.builtins import MAX_NOTED, Limit
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import (
    all_of,
    any_of,
    assign,
    call,
    cell,
    do,
    give,
    negate,
    number,
    op,
    run,
    switch,
    when,
    zero,
)
from ashdsl.ir.types import EnumType, PieceType
from ashdsl.lower import secrets
from ashdsl.lower.calls import reactions_of
from ashdsl.lower.rules import called_body, count_call
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import PlacedZone, designs_table, lowered, stored
from ashdsl.lower.unit import Unit
from ashdsl.model import spec as model

TABLE = "reaction"
FEW_DESIGNS = 8


class Listener(NamedTuple):
    kind: str | None
    design: str | None
    reaction: model.Reaction
    function: str
    number: ir.Const


def listeners_by_rule(unit: Unit) -> dict[str, list[Listener]]:
    found: dict[str, list[Listener]] = {}
    names: list[str] = []
    for kind, design, reaction in reactions_of(unit.spec):
        owner = design or kind
        name = unit.fresh_name(
            "_".join([*([owner.name] if owner else []), *reaction.timing.split(), reaction.rule])
        )
        case = number(len(names), f"REACTION_{name}")
        listener = Listener(
            kind.name if kind else None, design.name if design else None, reaction, name, case
        )
        found.setdefault(reaction.rule, []).append(listener)
        names.append(name)
    if names:
        # The last stands for one that a save had noted, and that the spec has lost.
        unit.storage.name_table(TABLE, [*names, None])
    return found


def live_zones(unit: Unit) -> list[PlacedZone]:
    """In the order in which their pieces hear a call."""
    spec, game = unit.spec, unit.spec.game
    declared = [(False, zone) for zone in (*spec.zones, *(game.zones if game else ()))]
    if game and game.seats:
        at = len(spec.zones) + game.zones_before_seats
        declared[at:at] = [(True, zone) for zone in game.seats.zones]
    return [placed for own, zone in declared if zone.live for placed in unit.storage.zones[own, zone.name]]


class ReactedRule:
    def __init__(self, unit: Unit, rule: model.Rule, listeners: Sequence[Listener]) -> None:
        self.unit = unit
        self.rule = rule
        self.listeners = listeners
        self.callee = ("rule", rule.name)
        self.result = lowered(rule.result)
        self.lasts = self.callee in unit.calls.asking
        stack = unit.stacks.stack
        self.heard = stack("heard", EnumType(TABLE), lasts=self.lasts)
        kinds = dict.fromkeys(kind.name for kind, *_ in reactions_of(unit.spec) if kind)
        self.hearers = {kind: stack(f"hearer_{kind}", PieceType(kind), lasts=self.lasts) for kind in kinds}
        """Beside `heard`, the piece whose reaction it is."""
        self.running = (
            stack("reacting", ir.INT, lasts=self.lasts) if self.callee in unit.calls.recursive else None
        )
        """The places in `heard` of those under way, if a call can come round to the rule again."""
        has_order = any(listener.reaction.order for listener in listeners)
        self.orders = stack("orders", ir.INT, lasts=False) if has_order else None

    def lower(self) -> None:
        rule, unit = self.rule, self.unit
        body = called_body(unit, self.callee, rule.span)
        args = [body.take(param) for param in rule.params]
        itself = called_body(unit, self.callee, rule.span, unit.fresh_name(f"{body.name}_itself"))
        for param in rule.params:
            itself.take(param)
        itself.finish(itself.block(rule.body), self.result)
        first, stop = body.temporary("first"), body.temporary("stop")
        if self.lasts:
            unit.stacks.parallel |= dict.fromkeys(self.hearers.values(), self.heard)
            # Only their order tells twins apart in `heard`.
            twins = [each.function for each in self.listeners if unit.stems[each.function] != each.function]
            unit.surroundings.facts[body.name, ""] += [*twins, *["reacting"] * bool(self.running)]
        result = None if self.result == ir.VOID else body.temporary("result", self.result)
        if result:
            body.describe(result, stored(rule.result))
        forgetting = [do("truncate", stack, first) for stack in (self.heard, *self.hearers.values())]

        def hear(timing: str) -> list[ir.Stmt]:
            listeners = [each for each in self.listeners if each.reaction.timing == timing]
            if not listeners:
                return []
            at = body.temporary("listener")
            cases = [
                (each.number, self._turn(body, each, at, args, result, forgetting)) for each in listeners
            ]
            return [ir.ForRange(at, first, stop, tuple(switch(cell(self.heard, at), cases)))]

        own = body.call(itself.name, *args, result=self.result)
        counting = count_call(body, rule.span)
        noting = ir.Do(body.call(self._lower_noting(), *([*args, first] if self.orders else [])))
        size, opening = op("size", self.heard), [*hear("before"), *hear("instead of")]
        acting, closing = ir.Let(result, own) if result else ir.Do(own), [*hear("after"), *forgetting]
        if unit.is_hasty:
            is_heard, has_noted = self._may_be_heard(), op("gt", stop, first)
            opening = when(is_heard, assign(first, size), noting, assign(stop, size), *opening)
            opening = [ir.Let(first, number(0)), ir.Let(stop, number(0)), *opening]
            closing = when(op("seldom", has_noted) if is_heard else has_noted, *closing)
        else:
            opening = [ir.Let(first, size), noting, ir.Let(stop, size), *opening]
        body.finish([*counting, *opening, acting, *closing, *([give(result)] if result else [])], self.result)

    def _may_be_heard(self) -> ir.Expr | None:
        """Where a few designs listen, a study often has none of them."""
        designs = dict.fromkeys((each.kind, each.design) for each in self.listeners)
        storage, tests = self.unit.storage, []
        for kind, design in designs:
            if kind is None or design is None or len(designs) > FEW_DESIGNS:
                return None
            own = op("at", storage.kinds[kind].every, storage.named(designs_table(kind), design))
            tests.append(op("was_copied", own))
        return op("seldom", any_of(tests))

    def _turn(
        self,
        body: Body,
        listener: Listener,
        at: ir.Local,
        args: list[ir.Local],
        result: ir.Local | None,
        forgetting: list[ir.Stmt],
    ) -> list[ir.Stmt]:
        reaction, stacks = listener.reaction, self.unit.stacks
        lines: list[ir.Stmt] = []
        given = list(args)
        for param, arg in zip(reaction.params, args, strict=True):
            body.stand_for(param, arg)
        if reaction.piece and listener.kind:
            given.insert(0, body.bind(reaction.piece, never_none=True))
            lines.append(ir.Let(given[0], cell(self.hearers[listener.kind], at)))
        if reaction.result and result:
            body.stand_for(reaction.result, result)
            given.append(result)
        changed = self._lower_reaction(listener)
        replaces = reaction.timing == "instead of"
        gives = self.result if replaces or reaction.result else ir.VOID
        value = body.call(listener.function, *given, result=gives, deeper=True)
        instead = body.temporary("instead", gives) if replaces and result else None
        reacting: list[ir.Stmt] = [ir.Let(instead, value) if instead else ir.Do(value)]
        if reaction.result and result:
            reacting = [assign(result, value)]
        reacting += [
            assign(args[i], stacks.from_stored(carrier, args[i].type)) for i, carrier in changed.items()
        ]
        begin = [do("push", self.running, at)] if self.running else []
        end: list[ir.Stmt] = [ir.Do(stacks.pop(self.running))] if self.running else []
        if replaces:
            reacting += [*end, *forgetting, ir.Return(instead)]
        return [*lines, *begin, *when(body.optional(reaction.when), *reacting), *end]

    def _lower_reaction(self, listener: Listener) -> dict[int, ir.Global]:
        """Gives, by their places, where a `before` leaves the arguments that it can assign."""
        unit, reaction = self.unit, listener.reaction
        body = called_body(unit, self.callee, reaction.span, listener.function)
        if reaction.piece:
            body.take(reaction.piece, never_none=True)
        params = [body.take(param) for param in reaction.params]
        result = body.take(reaction.result) if reaction.result else None
        assigned = [
            i for i, p in enumerate(reaction.params) if p in unit.assigned and reaction.timing == "before"
        ]
        values = {i: unit.stacks.as_stored(params[i]) for i in assigned}
        changed = {i: unit.storage.carrier(value.type, i) for i, value in values.items()}
        leave = [*(assign(changed[i], value) for i, value in values.items()), ir.Return(result)]
        told: list[ir.Stmt] = []
        # A rule that only computes is called for every test and score, and its reactions are no news.
        if self.callee in unit.calls.acting:
            own = [body.local(reaction.piece)] if reaction.piece else []
            told.append(
                do("tell_reaction_of" if own else "tell_reaction", *own, reaction.timing, self.rule.name)
            )
        told += secrets.reacting(body, reaction)
        lines = (*count_call(body, reaction.span), *told, *body.block(reaction.body))
        if result or changed:
            lines = tree.expand(
                (*lines, ir.Return()), lambda node: leave if isinstance(node, ir.Return) else [node]
            )
        body.finish(lines, self.result if result or reaction.timing == "instead of" else ir.VOID)
        return changed

    def _lower_noting(self) -> str:
        unit = self.unit
        body, given = self._noting("note", "listeners", "of")
        lines = [
            line for each in self.listeners if not each.kind for line in self._note(body, each, None, given)
        ]
        by_kind = {
            kind: self._lower_noting_in(kind)
            for kind in dict.fromkeys(each.kind for each in self.listeners)
            if kind
        }
        for zone in live_zones(unit):
            if zone.kind in by_kind:
                lines.append(ir.Do(body.call(by_kind[zone.kind], *given, zone.ref)))
        if self.orders:
            noted = op("sub", op("size", self.heard), given[-1])
            lines.append(do("truncate", self.orders, op("sub", op("size", self.orders), noted)))
        body.finish(lines)
        return body.name

    def _noting(self, *words: str) -> tuple[Body, list[ir.Local]]:
        """For an `order`, the function takes the rule's arguments, and where this call's listeners start."""
        body = called_body(self.unit, self.callee, None, self.unit.name(*words, self.rule.name))
        return body, [*map(body.take, self.rule.params), body.parameter("first")] if self.orders else []

    def _lower_noting_in(self, kind: str) -> str:
        body, given = self._noting("note", kind, "hearing")
        zone = body.parameter("zone", self.hearers[kind].type)
        piece = body.temporary("piece", PieceType(kind))
        by_design: dict[str | None, list[ir.Stmt]] = {}
        for each in self.listeners:
            if each.kind == kind:
                by_design.setdefault(each.design, []).extend(self._note(body, each, piece, given))
        shared = by_design.pop(None, [])
        cases = [
            (body.storage.named(designs_table(kind), design), lines) for design, lines in by_design.items()
        ]
        body.finish([ir.ForEach(piece, zone, (*shared, *switch(op("design_index", piece), cases)))])
        return body.name

    def _note(
        self, body: Body, listener: Listener, piece: ir.Local | None, given: Sequence[ir.Local]
    ) -> list[ir.Stmt]:
        reaction = listener.reaction
        for local, value in zip((reaction.piece, *reaction.params), (piece, *given), strict=False):
            if local and value:
                body.stand_for(local, value)
        who = [
            listener.number,
            *(piece if piece and kind == listener.kind else zero(PieceType(kind)) for kind in self.hearers),
        ]
        order = [body.optional(reaction.order) or number(0), given[-1]] if self.orders else []
        is_free = (
            negate(call(self._lower_running_test(self.running), *who, result=ir.BOOL))
            if self.running
            else None
        )
        return when(is_free, run(self._lower_adding(), *who, *order))

    @property
    def _who(self) -> dict[ir.Global, ir.Local]:
        """Each stack that says who hears, with a parameter for its value."""
        pieces = {stack: ir.Local(PieceType(kind), f"{kind}_piece") for kind, stack in self.hearers.items()}
        return {self.heard: ir.Local(ir.INT, "reaction"), **pieces}

    def _lower_running_test(self, running: ir.Global) -> str:
        at, who = ir.Local(ir.INT, "listener"), self._who
        same = all_of(op("eq", cell(stack, at), value) for stack, value in who.items())
        lines = [ir.ForEach(at, running, tuple(when(same, give(True)))), give(False)]
        return self.unit.helper(("is", running.name), lambda: lines, *who.values(), result=ir.BOOL)

    def _lower_adding(self) -> str:
        who, orders = self._who, self.orders
        order, first, at, rank = (ir.Local(ir.INT, name) for name in ("order", "first", "at", "rank"))
        key = ("add", "listener", "of", self.rule.name)

        def lines() -> Iterator[ir.Stmt]:
            body = Body(self.unit, self.unit.name(*key))
            fullest = (
                op("max", op("size", self.heard), op("size", orders)) if orders else op("size", self.heard)
            )
            yield from body.fault_if(op("ge", fullest, MAX_NOTED), Limit.NOTED, self.rule.span)
            yield from (do("push", stack, value) for stack, value in who.items())
            if orders:
                places = [*((stack, at, value) for stack, value in who.items()), (orders, rank, order)]
                yield from (ir.Let(rank, op("size", orders)), do("push", orders, order))
                yield ir.Let(at, op("sub", op("size", self.heard), 1))
                later = all_of([op("gt", at, first), op("gt", cell(orders, op("sub", rank, 1)), order)])
                shift = [assign(cell(stack, i), cell(stack, op("sub", i, 1))) for stack, i, _ in places]
                yield ir.While(later, (*shift, *(assign(i, op("sub", i, 1)) for i in (at, rank))))
                yield from (assign(cell(stack, i), value) for stack, i, value in places)

        return self.unit.helper(
            key, lines, *who.values(), *([order, first] if orders else []), result=ir.VOID
        )
