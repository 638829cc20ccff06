"""Writes a script's commands out in their order, so that each is known where it is carried out."""

from __future__ import annotations

from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import Scope, negate, number, when
from ashdsl.ir.optimize.calls import RUN, function_named
from ashdsl.ir.optimize.effects import Effects
from ashdsl.ir.program import Program
from ashdsl.ir.tree import local_names, with_bodies

MOST_WORDS: Final = 12


def unroll_script(program: Program) -> Program:
    run = function_named(program, RUN)
    lap = ir.Local(ir.INT, Scope(local_names(run)).claim("lap"))
    body = tuple(line for node in run.body for line in _unrolled(program, node, lap) or [node])
    return with_bodies(program, lambda function: body if function is run else function.body)


def _unrolled(program: Program, loop: ir.Stmt, counter: ir.Local) -> list[ir.Stmt] | None:
    match loop:
        case ir.While(test=running, body=(ir.Do(value=ir.Call(function=policy, args=())), *send)):
            pass
        case _:
            return None
    match function_named(program, policy).body:
        case (
            *prelude,
            ir.If(
                arms=((ir.Op(name="ge", args=(ir.Global() as lap, ir.Const() | ir.Param() as laps)), spent),),
                otherwise=(ir.Switch(value=ir.Global() as place, cases=words),),
            ),
        ) if len(words) <= MOST_WORDS:
            pass
        case _:
            return None
    effects = Effects(program)
    # A command that begins another fight starts the script again.
    if effects.of_all(send).writes & (effects.place(lap) | effects.place(place)):
        return None
    stop = when(negate(running), ir.Break())
    one_lap = tuple(line for _, word in words for line in (*prelude, *word, *send, *stop))
    return [
        *when(running, ir.ForRange(counter, number(0), laps, one_lap)),
        # A spent script concedes, and no other fight follows.
        *when(running, *prelude, *spent, *send),
    ]
