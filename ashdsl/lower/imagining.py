"""How a policy enters a look-ahead. `lookahead` defines the functions that this calls."""

from __future__ import annotations

from ashdsl.builtins import RANDOM_POLICY
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, do, negate, run, when
from ashdsl.lower.unit import Unit


def forget(unit: Unit) -> list[ir.Stmt]:
    return [run(unit.name("forget_secrets"))] * unit.has_unknowns


def unknowing(unit: Unit, lines: list[ir.Stmt]) -> list[ir.Stmt]:
    """For many playouts of one decision."""
    return [do("checkpoint"), *forget(unit), *lines, do("rollback")] if unit.has_unknowns else lines


def imagine(unit: Unit, seed: ir.Expr, model: str = RANDOM_POLICY) -> list[ir.Stmt]:
    """`model` is the policy that other seats are taken to have. In a playout, only the dice are new."""
    lines = [run(unit.name("determinize"), seed)]
    if not unit.has_unknowns:
        return lines
    begin = [assign(unit.machine.imagining, True)]
    if not unit.seals:
        return [*lines, *begin]
    unit.sealing_models[model] = None
    return [*lines, *when(negate(unit.machine.imagining), *begin, run(unit.name("guess_answers", model)))]
