"""Tunables: the table of those that are written out, and the code for those that follow others."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import Operand, assign, do, entry, negate, number, op, run, switch, when
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import designs_table
from ashdsl.lower.unit import Unit
from ashdsl.model import code
from ashdsl.model.spec import Tunable


def lower_tunables(unit: Unit) -> None:
    written: dict[str, dict[str, code.Value]] = {}
    for tunable in unit.spec.tunables:
        if tunable.formula is None:
            owner, member = tunable.name.split(".")
            written.setdefault(owner, {})[member] = tunable.value
    unit.storage.tables["tunables"] = written

    by_name = {tunable.name: tunable for tunable in unit.spec.tunables}
    derived = [by_name[name] for name in unit.spec.derivation]
    body, rows = Body(unit, "derive"), 0
    lines: list[ir.Stmt] = []
    for of_designs, group in groupby(derived, lambda tunable: bool(tunable.kind)):
        if of_designs:
            first, rows = rows, rows + len(list(group))
            lines.append(run(unit.name("derive_stats"), first, rows))
        else:
            lines += [line for t in group for line in _derive(body, t, t.name, unit.storage.params[t.name])]
    if unit.storage.seats and lines:
        # No playthrough has seats yet, so their designs stand in.
        seats = unit.storage.every["seat"]
        lines = [do("extend", seats, unit.storage.kinds["seat"].every), *lines, do("clear", seats)]
    body.finish(lines)
    if rows:
        _lower_stats(unit, [tunable for tunable in derived if tunable.kind])


def _lower_stats(unit: Unit, derived: Sequence[Tunable]) -> None:
    """A kind's formula is written once. Two tables say which design is next, and by which formula."""
    storage, body = unit.storage, Body(unit, unit.name("derive_stats"))
    numbers: dict[object, int] = {}
    designs, formulas, cases = [], [], []
    for tunable in derived:
        assert tunable.kind and tunable.formula
        design, name = tunable.name.split(".")
        kind, key = storage.kinds[tunable.kind], (name, tunable.formula.span)
        if key not in numbers:
            numbers[key] = len(numbers)
            member = next(member for member in kind.members if member.name == name)
            target = member.of(op("at", kind.every, unit.machine.deriving))
            label = op("concat", entry(kind.names, unit.machine.deriving, ir.TEXT), f".{name}")
            cases.append((number(numbers[key]), list(_derive(body, tunable, label, target))))
        designs.append(storage.index(designs_table(kind.name), design))
        formulas.append(numbers[key])
    storage.tables |= {"derived design": designs, "derived formula": formulas}
    first, stop = body.parameter("first"), body.parameter("stop")
    row, formula = body.temporary("row"), body.temporary("formula")
    turn = (
        assign(unit.machine.deriving, entry("derived design", row, ir.INT)),
        ir.Let(formula, entry("derived formula", row, ir.INT)),
        *switch(formula, cases),
    )
    body.finish([ir.ForRange(row, first, stop, turn)])


def _derive(body: Body, tunable: Tunable, name: Operand, target: ir.Expr) -> Iterable[ir.Stmt]:
    assert tunable.formula
    takes_steps = any(
        isinstance(n, code.RuleCall | code.HookCall | code.Query) for n in code.walk(tunable.formula)
    )
    restart = body.unit.restart_steps() if takes_steps else []
    return when(negate(op("is_pinned", name)), *restart, assign(target, body.expr(tunable.formula)))
