"""Feedback loops. The library's `feed_back` runs each."""

from __future__ import annotations

from ashdsl.builtins import MAX_LOOP_TURNS, Limit
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import any_of, call, give, op, switch
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Unit

_FIELDS = ("start", "gain", "delay", "inject", "turns")


def lower_loops(unit: Unit) -> None:
    cases = []
    for loop in unit.spec.loops:
        body = Body(unit, unit.name("loop", loop.name), declared=loop.span)
        fields = {name: unit.storage.params[f"{loop.name}.{name}"] for name in _FIELDS}
        negative = [op("lt", fields[name], 0) for name in ("gain", "delay", "turns")]
        refuse = body.fault_if(
            any_of([*negative, op("gt", fields["turns"], MAX_LOOP_TURNS)]), Limit.LOOP, loop.span
        )
        body.finish([*refuse, give(op("feed_back", *fields.values(), *loop.shrink))], ir.DATA)
        cases.append((unit.storage.named("loop", loop.name), [give(call(body.name, result=ir.DATA))]))
    asked = ir.Local(ir.INT, "loop")
    unit.define("run_loop", switch(asked, cases, [give(None)]), [asked], ir.DATA)
