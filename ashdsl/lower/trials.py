"""What a trial has beyond a study: policies that are chosen at run time, and a hash of what was sent."""

from __future__ import annotations

from typing import Final

from ashdsl.builtins import MAX_IMPACT_RUNS, RUN_HASHES, STAND_INS
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, number, op, run, switch
from ashdsl.ir.program import Address, Life, Variable
from ashdsl.ir.types import EnumType
from ashdsl.lower.unit import Unit
from ashdsl.model.spec import Study

_TABLE: Final = "stand in"
_HASH: Final = ir.Local(ir.INT, "sent")
_MULTIPLIER: Final = 1_000_003
"""A hash times this is still exact in JS."""

START_HASH: Final = ir.Let(_HASH, number(1))


def policy_at(unit: Unit, study: Study, place: int) -> list[ir.Stmt]:
    """Lets the policy at that place of the lineup choose: the one that stands in, or else the study's own."""
    storage, own = unit.storage, [run(unit.name("policy", study.policies[place]))]
    if not study.stand_ins or place >= (2 if study.role == "tournament" else 1):
        return own
    if _TABLE not in storage.names:
        studies = unit.spec.playable_studies.values()
        storage.name_table(_TABLE, [None, *(name for each in studies for name in each.stand_ins)])
    address = Address(*STAND_INS[place].split("."))
    tunable = storage.once(Variable("stand_in", EnumType(_TABLE), Life.TUNED, address), address.key)
    cases = [(storage.named(_TABLE, name), [run(unit.name("policy", name))]) for name in study.stand_ins]
    chosen = ir.Local(ir.INT, tunable.name)
    return [ir.Let(chosen, ir.Param(tunable.type, tunable.name)), *switch(chosen, cases, own)]


def hash_command(unit: Unit) -> list[ir.Stmt]:
    """For the command that has just been chosen."""
    parts = (unit.machine.opcode, *unit.machine.indices)
    return [assign(_HASH, op("mod", op("add", op("mul", _HASH, _MULTIPLIER), p), RUN_HASHES)) for p in parts]


def signature(run_number: ir.Expr) -> ir.Expr:
    """One number that tells which run it was, and what was sent in it."""
    return op("add", op("mul", op("mod", run_number, MAX_IMPACT_RUNS), RUN_HASHES), _HASH)
