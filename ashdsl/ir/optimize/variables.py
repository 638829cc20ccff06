"""Turns state that only the run's own function touches into locals, which targets keep in registers."""

from __future__ import annotations

from typing import Final

from ashdsl.builtins import MAX_STEPS
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope, fault, increase, op, when
from ashdsl.ir.optimize import ranges
from ashdsl.ir.optimize.calls import RUN, function_named
from ashdsl.ir.optimize.effects import Effects
from ashdsl.ir.program import Life, Program

STEPS: Final = ir.Global(ir.INT, "steps")


def spell_out_steps(program: Program) -> Program:
    """So that `steps` is a variable like any other."""

    def spelt(node: ir.Stmt) -> list[ir.Stmt]:
        match node:
            case ir.Do(value=ir.Op(name="take_step", site=str(site))):
                return [increase(STEPS), *when(op("gt", STEPS, MAX_STEPS), fault("limit", site))]
        return [node]

    return tree.with_bodies(program, lambda function: tree.expand(function.body, spelt))


def localize_variables(program: Program) -> Program:
    effects, run = Effects(program), function_named(program, RUN)
    shared = effects.variable("run")
    for node in tree.expressions_in(run.body):
        if isinstance(node, ir.Call | ir.Op):
            reads, writes = effects.own(node)
            shared |= reads | writes
    scope = Scope(tree.local_names(run))
    made = {
        variable.name: ir.Local(variable.ref.type, scope.claim(variable.name))
        for variable in program.variables
        if variable.life != Life.TUNED
        and ranges.is_tracked(variable.ref.type)
        and not effects.variable(variable.name) & shared
    }

    def local(node: ir.Expr) -> ir.Expr:
        return made.get(node.name, node) if isinstance(node, ir.Global) else tree.with_operands(node, local)

    body = tree.substitute(run.body, local)
    return tree.with_bodies(program, lambda function: body if function is run else function.body)
