"""For a hasty program: a policy chooses as the legal commands are found, and no list of them is made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ashdsl.builtins import MAX_INT
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.abi import Stream
from ashdsl.ir.build import all_of, assign, call, cell, either, give, increase, number, op, when
from ashdsl.ir.program import Life, Variable
from ashdsl.ir.types import ArrayType
from ashdsl.lower import secrets
from ashdsl.lower.commands import Offer, candidate_counter
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Unit
from ashdsl.model import code
from ashdsl.model import spec as model
from ashdsl.model.control import locals_read, looked_at

Visit = Callable[[int, Offer, Sequence[ir.Expr]], list[ir.Stmt]]
"""Is given an offer's place from 1, the offer, and its indices."""


class Picked(NamedTuple):
    lines: list[ir.Stmt]
    place: ir.Expr
    """Of the offer, from 1."""
    indices: Sequence[ir.Expr]


class Picking:
    """`if_none` is run, and must leave, if none of the first `needed` offers is legal."""

    def __init__(
        self, body: Body, offers: Sequence[Offer], seat: ir.Expr | None, needed: int, if_none: list[ir.Stmt]
    ) -> None:
        self.body = body
        self.unit = body.unit
        self.offers = offers
        self.seat = seat
        self.needed = needed
        self.if_none = if_none
        self.arity = max((len(offer.command.args) for offer in offers), default=0)

    def by(self, policy: model.Policy) -> Picked:
        return self._best(policy) if isinstance(policy, model.ScorePolicy) else self._at_random()

    def _each_legal(self, visit: Visit, has_none: ir.Expr, *undo: ir.Stmt) -> list[ir.Stmt]:
        counter, lines = candidate_counter(self.body, self.offers)
        for place, offer in enumerate(self.offers, 1):
            lines += offer.each_candidate(
                self.body,
                counter,
                lambda _, indices, place=place, offer=offer: when(  # type: ignore[misc]
                    offer.is_legal(self.body), *visit(place, offer, indices)
                ),
                restarts=False,
            )
            lines += when(has_none, *undo, *self.if_none) if place == self.needed else []
        return lines if self.offers else self.if_none

    def _at_random(self) -> Picked:
        body, count = self.body, self.body.temporary("count")
        room = ArrayType(ir.INT, self.unit.most_options + 1)
        columns = [
            body.storage.once(Variable("found", room, Life.LOCAL), str(at)) for at in range(self.arity + 1)
        ]
        is_alone = len(self.offers) == 1

        def keep(place: int, _: Offer, indices: Sequence[ir.Expr]) -> list[ir.Stmt]:
            parts = [*zip(columns, (number(place), *indices), strict=False)][is_alone:]
            return [*(assign(cell(column, count), part) for column, part in parts), increase(count)]

        listing = tuple(self._each_legal(keep, op("eq", count, 0)))
        if any(
            not isinstance(arg.source, code.Numbers) for offer in self.offers for arg in offer.command.args
        ):
            listing = tree.expand(listing, _without_branch(count))
        drawn = body.temporary("drawn")
        lines = [ir.Let(count, number(0)), *listing, ir.Let(drawn, op("below", Stream.POLICY, count))]
        place, *indices = (cell(column, drawn) for column in columns)
        return Picked(lines, number(1) if is_alone else place, indices)

    def _best(self, policy: model.ScorePolicy) -> Picked:
        body, machine = self.body, self.unit.machine
        record, best, stream = map(body.temporary, ("record", "best", "stream"))
        chosen = [body.temporary("chosen") for _ in range(self.arity)]

        def weigh(place: int, offer: Offer, indices: Sequence[ir.Expr]) -> list[ir.Stmt]:
            score = body.temporary("score")
            keeping = [assign(record, score), assign(best, place), *map(assign, chosen, indices)]
            return [*self._scoring(policy, offer, score), *when(op("gt", score, record), *keeping)]

        lines = [
            ir.Let(record, number(-MAX_INT - 1)),
            *(ir.Let(local, number(0)) for local in (best, *chosen)),
            ir.Let(stream, machine.stream),
            assign(machine.stream, Stream.POLICY),
            *self._each_legal(weigh, op("eq", best, 0), assign(machine.stream, stream)),
        ]
        return Picked(lines, best, chosen)

    def _scoring(self, policy: model.ScorePolicy, offer: Offer, result: ir.Local) -> list[ir.Stmt]:
        body, unit, key = self.body, self.unit, (offer.scene, offer.command.name)
        score = next((each for each in policy.scores if (each.scene, each.command) == key), None)
        if score is None:
            return [ir.Let(result, number(0))]
        watcher = op("design_index", self.seat) if self.seat else number(0)
        seen, lines = looked_at(score.value), list[ir.Stmt]()
        for param, arg in zip(score.params, offer.command.args, strict=False):
            if param in seen and unit.secrecy.is_guarded(arg.source):
                is_known = secrets.may_read(unit, body.local(arg.local), watcher)
                lines += body.fault_if(op("not", is_known), "hiddenZone", score.value.span)
        args = [body.local(arg.local) for arg in offer.command.args[: len(score.params)]]
        scorer = _lower_score(unit, policy, score)
        value = ir.Let(result, call(scorer, *args, *([self.seat] if score.me else []), result=ir.INT))
        if not unit.secrecy.has_any:
            return [*lines, value]
        machine = unit.machine
        watching = [assign(machine.watcher, watcher), assign(machine.is_watched, True)]
        return [*lines, *watching, value, assign(machine.is_watched, False)]


def _lower_score(unit: Unit, policy: model.ScorePolicy, score: model.Score) -> str:
    name = unit.name("score", policy.name, *filter(None, (score.scene, score.command)))
    if name not in unit.functions:
        body = Body(unit, name, stream=Stream.POLICY, declared=policy.span)
        for param in (*score.params, *filter(None, [score.me])):
            body.take(param, never_none=True)
        read = locals_read(score.value)
        given = [ir.Let(body.bind(local), body.expr(value)) for local, value in score.given if local in read]
        # The optimiser follows numbers through locals, but not designs.
        designs: dict[ir.Expr, ir.Expr] = {line.local: line.value for line in given if _is_design(line.value)}
        body.is_watched = True
        lines = [line for line in given if line.local not in designs]
        body.finish([*lines, give(tree.replaced(body.expr(score.value), designs))], ir.INT)
    return name


def _is_design(node: ir.Expr) -> bool:
    return (
        isinstance(node, ir.Op) and node.name == "at" and not node.site and all(map(tree.is_plain, node.args))
    )


def _without_branch(count: ir.Local) -> Callable[[ir.Stmt], list[ir.Stmt]]:
    """Every candidate is written down, and only a legal one counted: no processor can guess which are."""

    def change(node: ir.Stmt) -> list[ir.Stmt]:
        match node:
            case ir.If(arms=((test, (*stores, ir.Assign(target=target, value=ir.Op(args=(_, step))))),)) if (
                target == count and all(_is_store(each, count) for each in stores)
            ):
                inner = step.test if isinstance(step, ir.Cond) else None
                return [*stores, increase(count, either(all_of([test, inner]), 1, 0))]
        return [node]

    return change


def _is_store(node: ir.Stmt, count: ir.Local) -> bool:
    return isinstance(node, ir.Assign) and isinstance(node.target, ir.Cell) and node.target.index == count
