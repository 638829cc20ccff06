"""`without`. While such a policy decides, what it omits is on a stack, and so holds in its playouts too."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import (
    TRUE,
    Operand,
    all_of,
    assign,
    call,
    cell,
    do,
    give,
    increase,
    negate,
    number,
    op,
    run,
    switch,
    when,
)
from ashdsl.ir.program import Variable
from ashdsl.ir.types import StackType
from ashdsl.lower import options, secrets
from ashdsl.lower.commands import Offer
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import designs_table
from ashdsl.lower.unit import Unit
from ashdsl.model import spec as model
from ashdsl.model import types

_ANY_DESIGN = -1
_WIDTH = 3
"""An entry is a seat, a command and a design."""


class Omissions:
    def __init__(self, unit: Unit, offers: Iterable[Offer]) -> None:
        self.unit = unit
        policies = [each for each in unit.spec.players.values() if isinstance(each, model.WithoutPolicy)]
        omissions = [omission for policy in policies for omission in policy.omissions]
        unit.storage.name_table("omitted", [omission.command for omission in omissions])
        self._by_design = {(o.command, o.design.type) for o in omissions if o.design}
        sizes = [len(unit.storage.names[designs_table(kind)]) for kind in unit.storage.kinds]
        self._first_design = dict(zip(unit.storage.kinds, accumulate(sizes, initial=0), strict=False))
        """The designs of all kinds are numbered in one row."""
        # A policy that thinks may omit, and so may the one that plays its playouts.
        room = 2 * _WIDTH * max(len(policy.omissions) for policy in policies)
        self._stack = unit.storage.declare(Variable("omitted", StackType(ir.INT, room)))
        self._lower_listing(self._lower_test(offers))

    def decide(self, body: Body, policy: model.WithoutPolicy) -> list[ir.Stmt]:
        unit, before = self.unit, body.temporary("before")
        lines: list[ir.Stmt] = [ir.Let(before, op("size", self._stack))]
        for omission in policy.omissions:
            design: Operand = _ANY_DESIGN
            if omission.design:
                kind = types.kind_of(omission.design.type)
                index = unit.storage.named(designs_table(kind), str(omission.design.value))
                design = self._numbered(kind, index)
            entry = (unit.mover, unit.storage.named("omitted", omission.command), design)
            lines += [do("push", self._stack, part) for part in entry]
        decision = run(unit.name("policy", policy.base))
        if isinstance(unit.spec.players[policy.base], model.ScriptPolicy):
            decision = self._next_word_that_is_not_omitted(decision)
        return [*lines, decision, do("truncate", self._stack, before)]

    def _numbered(self, kind: str, index: ir.Expr) -> ir.Expr:
        return op("add", index, first) if (first := self._first_design[kind]) else index

    def _next_word_that_is_not_omitted(self, next_word: ir.Stmt) -> ir.Stmt:
        unit, position = self.unit, options.chosen_position(self.unit)
        turn = (
            *(assign(place, 0) for place in (unit.machine.word, *unit.machine.indices)),
            next_word,
            run("list_legal"),
            *when(op("lt", position, 0), ir.Break()),
            options.list_choices(unit),
            *when(op("ge", position, 0), ir.Break()),
        )
        return ir.While(TRUE, turn)

    def _omits(self, command: str, design: Operand) -> ir.Expr:
        wanted = [ir.Local(ir.INT, name) for name in ("command", "design")]
        at = ir.Local(ir.INT, "entry")
        parts = (cell(self._stack, op("add", op("mul", at, _WIDTH), offset)) for offset in range(_WIDTH))
        matches = all_of(op("eq", *pair) for pair in zip(parts, (self.unit.mover, *wanted), strict=True))
        count = op("div", op("size", self._stack), _WIDTH)
        body = [ir.ForRange(at, number(0), count, tuple(when(matches, give(True)))), give(False)]
        name = self.unit.helper(("omits",), lambda: body, *wanted, result=ir.BOOL)
        return call(name, self.unit.storage.named("omitted", command), design, result=ir.BOOL)

    def _lower_test(self, offers: Iterable[Offer]) -> str:
        unit = self.unit
        body = Body(unit, unit.name("is_omitted"))
        opcode, *indices = options.take_option_params(body)
        cases = []
        for offer in (offer for offer in offers if offer.command.name in unit.storage.names["omitted"]):
            name, args = offer.command.name, offer.command.args
            lines = when(self._omits(name, _ANY_DESIGN), give(True))
            if any((name, arg.local.type) in self._by_design for arg in args):
                lines += options.open_offer(body, offer)
                for at, arg in enumerate(args):
                    lines += options.bind_argument(body, offer, at, indices, arg.local)
                    if (name, arg.local.type) in self._by_design:
                        piece, kind = body.local(arg.local), types.kind_of(arg.local.type)
                        is_it = self._omits(name, self._numbered(kind, op("design_index", piece)))
                        # To pass over a face-down piece would be to look at it.
                        lines += when(all_of([is_it, secrets.knows(unit, piece, unit.mover)]), give(True))
            cases.append((offer.opcode, lines))
        body.finish([*switch(opcode, cases), give(False)], ir.BOOL)
        return body.name

    def _lower_listing(self, is_omitted: str) -> None:
        unit, listed = self.unit, self.unit.machine.options
        body, turn = Body(unit, unit.name("list_choices")), list[ir.Stmt]()
        kept, position = body.temporary("kept"), body.temporary("position")
        option = options.option_at(body, position, turn)
        keep = [line for part in option for line in (assign(cell(listed, kept), part), increase(kept))]
        turn += [*unit.restart_steps(), *when(negate(call(is_omitted, *option, result=ir.BOOL)), *keep)]
        body.finish(
            [
                run("list_legal"),
                *when(op("eq", op("size", self._stack), 0), ir.Return()),
                ir.Let(kept, number(0)),
                ir.ForRange(position, number(0), options.option_count(unit), tuple(turn)),
                # If nothing is left, nothing has been overwritten.
                *when(op("gt", kept, 0), do("truncate", listed, kept)),
            ]
        )
