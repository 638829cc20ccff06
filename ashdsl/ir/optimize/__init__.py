"""Turns a program into one that serves a single study, faster, with the same summaries and faults.

Between `focus` and `assemble` a program is in a looser form. It has three roots (see `calls.ROOTS`), and a
local needs no `Let`: it is a variable of its whole function. Each pass takes and gives that form.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir.optimize.assemble import assemble
from ashdsl.ir.optimize.dead import drop_dead_code
from ashdsl.ir.optimize.focus import focus
from ashdsl.ir.optimize.inline import inline_calls
from ashdsl.ir.optimize.propagate import propagate
from ashdsl.ir.optimize.queues import deal_in_place
from ashdsl.ir.optimize.scripts import unroll_script
from ashdsl.ir.optimize.tokens import share_pieces
from ashdsl.ir.optimize.tree import size
from ashdsl.ir.optimize.variables import localize_variables, spell_out_steps

__all__ = ["specialize"]

Pass = Callable[[ir.Program], ir.Program]


def _share_pieces(program: ir.Program) -> ir.Program:
    shared = share_pieces(program)
    return program if shared is program else drop_dead_code(propagate(shared))


PASSES: Final[tuple[Pass, ...]] = (
    unroll_script,
    inline_calls,
    propagate,
    drop_dead_code,
    _share_pieces,
    spell_out_steps,
    localize_variables,
    deal_in_place,
)

LARGEST: Final = 20_000
"""Past this many expressions the passes would take seconds, and only dead code is dropped."""


def specialize(program: ir.Program, study: str, passes: Sequence[Pass] = PASSES) -> ir.Program:
    """Serves only `Lab.plan` and `Lab.run` of that study. No pass reads `Program.tunables`."""
    improved = focus(program, study)
    large = sum(size(function.body) for function in improved.functions) > LARGEST
    for improve in (drop_dead_code,) if large else passes:
        improved = improve(improved)
    return assemble(improved, program)
