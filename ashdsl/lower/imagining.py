"""How a policy enters a look-ahead. `lookahead` defines the functions that this calls."""

from __future__ import annotations

from ashdsl.builtins import RANDOM_POLICY
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, do, negate, run, when
from ashdsl.lower.unit import Unit


def forget(unit: Unit) -> list[ir.Stmt]:
    return [run(unit.name("forget_secrets"))] * unit.has_unknowns


def unknowing(unit: Unit, lines: list[ir.Stmt]) -> list[ir.Stmt]:
    """For many playouts of one decision, each of which ends with a `rewind`."""
    lines = [do("checkpoint"), *lines, do("rollback")]
    return [do("checkpoint"), *forget(unit), *lines, do("rollback")] if unit.has_unknowns else lines


def imagine(unit: Unit, seed: ir.Expr, guess: str | None = None) -> list[ir.Stmt]:
    """`guess` is the function that chooses a sealed answer. In a playout, only the dice are new."""
    lines = [run(unit.name("determinize"), seed)]
    begin = [assign(unit.machine.imagining, True)]
    if not unit.seals:
        return [*lines, *begin]
    guess = guess or unit.name("policy", RANDOM_POLICY)
    unit.guessers[guess] = None
    return [*lines, *when(negate(unit.machine.imagining), *begin, run(unit.name("answers_by", guess)))]
