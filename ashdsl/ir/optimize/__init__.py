"""Turns a program into one that serves a single study, faster, with the same summaries and faults.

Between `focus` and `assemble` a program is in a looser form. It has three roots (see `calls.ROOTS`), and a
local needs no `Let`: it is a variable of its whole function. Each pass takes and gives that form.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from ashdsl.ir.optimize.assemble import assemble
from ashdsl.ir.optimize.contests import score_first
from ashdsl.ir.optimize.dead import drop_dead_code
from ashdsl.ir.optimize.dealing import deal_in_bulk
from ashdsl.ir.optimize.designs import hold_designs
from ashdsl.ir.optimize.flyweights import share_designs
from ashdsl.ir.optimize.focus import focus
from ashdsl.ir.optimize.inline import inline_calls
from ashdsl.ir.optimize.origins import move_from_origins
from ashdsl.ir.optimize.propagate import propagate
from ashdsl.ir.optimize.queues import deal_in_place
from ashdsl.ir.optimize.recursion import flatten_recursion
from ashdsl.ir.optimize.scans import begin_scans_blind
from ashdsl.ir.optimize.scripts import unroll_script
from ashdsl.ir.optimize.sifting import sift_in_place
from ashdsl.ir.optimize.stats import derive_stats
from ashdsl.ir.optimize.steps import count_in_bulk
from ashdsl.ir.optimize.unroll import unroll_loops
from ashdsl.ir.optimize.unswitch import unswitch_loops
from ashdsl.ir.optimize.variables import localize_variables, spell_out_steps
from ashdsl.ir.program import Program
from ashdsl.ir.tree import size

__all__ = ["specialize"]

Pass = Callable[[Program], Program]


def _share_designs(program: Program) -> Program:
    shared = share_designs(program)
    return program if shared is program else drop_dead_code(propagate(shared))


PASSES: Final[tuple[Pass, ...]] = (
    unroll_script,
    inline_calls,
    propagate,
    drop_dead_code,
    _share_designs,
    spell_out_steps,
    localize_variables,
    deal_in_place,
)

HASTY_PASSES: Final[tuple[Pass, ...]] = (
    inline_calls,
    propagate,
    drop_dead_code,
    begin_scans_blind,
    unroll_loops,
    sift_in_place,
    derive_stats,
    score_first,
    unswitch_loops,
    propagate,
    drop_dead_code,
    _share_designs,
    move_from_origins,
    drop_dead_code,
    deal_in_bulk,
    hold_designs,
    localize_variables,
    deal_in_place,
)

LARGEST: Final = 20_000
"""Past this many expressions the passes would take seconds, and only dead code is dropped."""


def specialize(program: Program, study: str, passes: Sequence[Pass] | None = None) -> Program:
    """Serves only `Lab.plan` and `Lab.run` of that study. No pass reads a tunable's value."""
    improved = focus(program, study)
    if program.is_hasty:
        improved = count_in_bulk(flatten_recursion(improved))
    if passes is None:
        passes = HASTY_PASSES if program.is_hasty else PASSES
    large = sum(size(function.body) for function in improved.functions) > LARGEST
    for improve in (drop_dead_code,) if large else passes:
        improved = improve(improved)
    return assemble(improved)
