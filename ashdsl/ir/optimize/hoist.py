"""Finds the start of a run that is the same in every run, such as building a deck that is only copied."""

from __future__ import annotations

from typing import NamedTuple

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope
from ashdsl.ir.optimize.effects import FAULT, FLAGS, Effects
from ashdsl.ir.program import Life, Program
from ashdsl.ir.types import ListType


class Split(NamedTuple):
    once: ir.Block
    each_run: ir.Block
    handed_on: tuple[ir.Local, ...]


def split_run(run: ir.Function, program: Program) -> Split:
    if not any(isinstance(node, tree.Counted) for node in run.body):
        return Split((), run.body, ())
    effects = Effects(program)
    variables = [
        v.ref for v in program.variables if v.life != Life.TUNED and not isinstance(v.ref.type, ListType)
    ]
    # The rest of a run must leave alone the zones and arrays that are set once. Variables can be set again.
    lasting = effects.state
    while True:
        once, each_run = _split(run, effects, lasting)
        both = effects.of_all(once).writes & effects.of_all(each_run).writes & effects.state
        spoilt = both & ~effects.of_all(variables).reads
        if not spoilt:
            break
        lasting &= ~spoilt
    scope = Scope(tree.local_names(run))
    for variable in variables:
        if effects.place(variable) & both:
            kept = ir.Local(variable.type, scope.claim(variable.name))
            once, each_run = (*once, ir.Assign(kept, variable)), (ir.Assign(variable, kept), *each_run)
    wanted = effects.of_all(each_run).reads
    targets = (node.target for node in tree.statements(once) if isinstance(node, ir.Assign))
    handed_on = (node for node in targets if isinstance(node, ir.Local) and effects.place(node) & wanted)
    return Split(once, each_run, tuple(dict.fromkeys(handed_on)))


def _split(run: ir.Function, effects: Effects, lasting: int) -> tuple[ir.Block, ir.Block]:
    varying, seen = effects.of_all(run.params).reads, 0
    unset = effects.state & ~sum(map(effects.variable, effects.every))
    barred = FLAGS & ~FAULT | effects.state & ~lasting
    chosen: list[int] = []
    for at, node in enumerate(run.body):
        reads, writes = effects.of(node)
        if reads & (varying | unset) or writes & (varying | seen | barred):
            # Faults keep their order, since FAULT is among the writes.
            varying, seen = varying | writes, seen | reads
            if writes & FLAGS & ~FAULT:
                barred |= FAULT
        else:
            chosen.append(at)
            unset &= ~writes
    # Only loops are worth it, with what must come before them.
    once: set[int] = set()
    read = written = 0
    for at in reversed(chosen):
        reads, writes = effects.of(run.body[at])
        if isinstance(run.body[at], tree.Loop) or writes & (read | written) or reads & written:
            once.add(at)
            read, written = read | reads, written | writes
    return (
        tuple(node for at, node in enumerate(run.body) if at in once),
        tuple(node for at, node in enumerate(run.body) if at not in once),
    )
