"""What the spec's code can call: rules, hooks, texts, titles, the score and the count of seats."""

from __future__ import annotations

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, cell, do, give, op, when
from ashdsl.ir.program import Variable
from ashdsl.ir.types import ArrayType
from ashdsl.lower import reactions, rules, seats
from ashdsl.lower.calls import Callee
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Unit
from ashdsl.model import code
from ashdsl.model import spec as model


class Callees:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self._rules = {rule.name: rule for rule in unit.spec.rules}
        self._kinds = {kind.name: kind for kind in unit.spec.kinds}
        self._listeners = reactions.listeners_by_rule(unit)

    def lower_all(self) -> None:
        wanted: list[Callee] = [("rule", name) for name in self._rules]
        for name, kind in self._kinds.items():
            wanted += [*(("hook", name, hook.name) for hook in kind.hooks), ("text", name)]
            wanted += [("title", name)] * kind.computes_titles
        for callee in (*wanted, ("playing",), ("score",)):
            self.lower(callee)

    def lower(self, callee: Callee) -> None:
        unit = self.unit
        match callee:
            case ("rule", name) if name in self._listeners:
                reactions.ReactedRule(unit, self._rules[name], self._listeners[name]).lower()
            case ("rule", name):
                rules.lower_rule(unit, self._rules[name])
            case ("title", kind):
                rules.lower_titles(unit, self._kinds[kind])
            case ("hook" | "text", kind, *hook):
                rules.lower_hooks(unit, self._kinds[kind], next(iter(hook), None))
            case ("playing",) if unit.playing_count:
                _lower_playing(unit, unit.playing_count)
            case ("score",) if unit.spec.game and unit.spec.game.standing:
                _lower_standing(unit, unit.spec.game.standing)


def _lower_playing(unit: Unit, count: code.Expr) -> None:
    body = Body(unit, unit.name("playing"), declared=count.span)
    last = op(
        "in_range",
        op("sub", body.expr(count), 1),
        len(unit.storage.names["seat"]),
        site=body.site(count.span),
    )
    body.finish([give(op("add", last, 1))], ir.INT)


def _lower_standing(unit: Unit, standing: model.Standing) -> None:
    for position, value in enumerate(standing.values):
        body = Body(unit, seats.score_name(unit, position), declared=standing.span)
        body.is_watched = ("score",) in unit.secrecy.watched
        body.take(standing.seat, never_none=True)
        score = body.expr(value)
        is_costly = any(isinstance(node, code.Query | code.RuleCall) for node in code.walk(value))
        if unit.is_hasty and is_costly and not unit.overrides:
            body.finish(_once_when_over(body, op("design_index", body.params[0]), score), ir.INT)
        else:
            body.finish([give(score)], ir.INT)


def _once_when_over(body: Body, seat: ir.Expr, value: ir.Expr) -> list[ir.Stmt]:
    """A study's metrics ask for each seat's score many times, and change nothing."""
    unit, steps = body.unit, body.machine.steps
    room = ArrayType(ir.INT, len(unit.storage.names["seat"]))
    has, kept, cost = (
        cell(unit.storage.once(Variable(part, room), body.name), seat) for part in ("has", "kept", "cost")
    )
    before, result = body.temporary("before"), body.temporary("result")
    keeping = [assign(has, 1), assign(kept, result), assign(cost, op("sub", steps, before))]
    return [
        *when(op("ne", has, 0), do("take_steps", cost), give(kept)),
        ir.Let(before, steps),
        ir.Let(result, value),
        *when(body.machine.sampling, *keeping),
        give(result),
    ]
