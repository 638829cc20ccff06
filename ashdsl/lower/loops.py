"""Feedback loops: the series, the band of fixed points, and when the series has settled."""

from __future__ import annotations

from ashdsl.builtins import MAX_INT, MAX_LOOP_TURNS, Limit
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import (
    TRUE,
    all_of,
    any_of,
    assign,
    call,
    cell,
    do,
    either,
    give,
    increase,
    number,
    op,
    record,
    switch,
    when,
)
from ashdsl.ir.program import Variable
from ashdsl.ir.types import StackType
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Unit

PER_MILLE = 1000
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
        result = call(unit.name("feed_back"), *fields.values(), *loop.shrink, result=ir.DATA)
        body.finish([*refuse, give(result)], ir.DATA)
        cases.append((unit.storage.named("loop", loop.name), [give(call(body.name, result=ir.DATA))]))
    if cases:
        _lower_feedback(unit)
    asked = ir.Local(ir.INT, "loop")
    unit.define("run_loop", switch(asked, cases, [give(None)]), [asked], ir.DATA)


def _magnitude(value: ir.Local) -> ir.Expr:
    return op("max", value, op("sub", 0, value))


def _lower_feedback(unit: Unit) -> None:
    body = Body(unit, unit.name("feed_back"))
    start, gain, delay, inject, turns, kept, whole = map(body.parameter, (*_FIELDS, "kept", "whole"))
    xs = unit.storage.declare(Variable("series", StackType(ir.INT, MAX_LOOP_TURNS + 1)))
    length = op("size", xs)
    series, fits = body.temporary("series", ir.DATA), body.temporary("fits", ir.BOOL)
    earlier, following = body.temporary("earlier"), body.temporary("following")
    # Each part is tested before it is computed, since overflow is a result here and no fault.
    turn = (
        ir.Let(earlier, cell(xs, op("max", 0, op("sub", op("sub", length, 1), delay)))),
        assign(fits, op("le", _magnitude(earlier), op("div", MAX_INT, op("max", gain, 1)))),
        *when(
            fits,
            ir.Let(following, op("add", op("div", op("mul", gain, earlier), PER_MILLE), inject)),
            assign(fits, op("le", _magnitude(following), MAX_INT)),
            *when(fits, do("push", xs, following), do("push", series, following)),
        ),
    )
    lines = [
        do("clear", xs),
        do("push", xs, start),
        ir.Let(series, op("list", start)),
        ir.Let(fits, TRUE),
        ir.While(all_of([fits, op("le", length, turns)]), turn),
    ]
    end = either(fits, cell(xs, turns), None)
    blanks = {"bandLo": None, "bandHi": None, "e0": None, "settle": None}
    asymptotic = either(op("eq", gain, PER_MILLE), "critical", "unstable")
    unstable = record(
        blanks.items(), asymptotic=asymptotic, horizon="na", xEnd=end, margin=None, series=series
    )
    lines += when(op("ge", gain, PER_MILLE), give(unstable))

    # For x > 0, x - gain * x / 1000 is loss * x / 1000 rounded up; the fixed points make that `inject`.
    loss, near, far, low, high = map(body.temporary, ("loss", "near", "far", "low", "high"))
    size = _magnitude(inject)
    lines += [
        ir.Let(loss, op("sub", PER_MILLE, gain)),
        ir.Let(far, op("div", op("mul", size, PER_MILLE), loss)),
        ir.Let(
            near,
            either(
                op("eq", size, 0), 0, op("add", op("div", op("mul", op("sub", size, 1), PER_MILLE), loss), 1)
            ),
        ),
        ir.Let(low, either(op("lt", inject, 0), op("sub", 0, far), near)),
        ir.Let(high, either(op("lt", inject, 0), op("sub", 0, near), far)),
    ]

    def distance(x: ir.Expr) -> ir.Expr:
        return op("max", 0, op("sub", low, x), op("sub", x, high))

    e0, close, settle = map(body.temporary, ("e0", "close", "settle"))
    # e0 * kept / whole, in two parts so that the product stays exact in every target.
    share = op(
        "add", op("mul", op("div", e0, whole), kept), op("div", op("mul", op("mod", e0, whole), kept), whole)
    )
    stays_close = op("le", distance(cell(xs, op("sub", settle, 1))), close)
    lines += [
        ir.Let(e0, distance(start)),
        ir.Let(close, share),
        ir.Let(settle, op("add", turns, number(1))),
        ir.While(all_of([fits, op("gt", settle, 0), stays_close]), (increase(settle, -1),)),
    ]
    summary = record(
        bandLo=low,
        bandHi=high,
        e0=e0,
        settle=settle,
        asymptotic="stable",
        horizon=either(op("le", settle, turns), "pass", "miss"),
        xEnd=end,
        margin=op("sub", turns, settle),
        series=series,
    )
    body.finish([*lines, give(summary)], ir.DATA)
