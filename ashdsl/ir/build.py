"""Short ways to make IR nodes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import IntEnum

from ashdsl.ir import nodes as ir
from ashdsl.ir.operations import OPERATIONS
from ashdsl.ir.program import Kind
from ashdsl.ir.types import Scalar, element_of

Operand = ir.Expr | int | bool | str | None

TRUE = ir.Const(ir.BOOL, True)
FALSE = ir.Const(ir.BOOL, False)
NULL = ir.Const(ir.DATA, None)
OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
_RESULTS = {known.value: known for known in Scalar}
_ZEROS: dict[ir.Type, ir.Value] = {ir.INT: 0, ir.WORD: 0, ir.BOOL: False, ir.TEXT: ""}


def number(value: int, label: str = "") -> ir.Const:
    if isinstance(value, IntEnum):
        label = f"{type(value).__name__.upper()}_{value.name}"
    return ir.Const(ir.INT, int(value), label)


def operand(value: Operand) -> ir.Expr:
    if isinstance(value, ir.ExprBase):
        return value
    if isinstance(value, bool):
        return TRUE if value else FALSE
    if isinstance(value, int):
        return number(value)
    return NULL if value is None else ir.Const(ir.TEXT, value)


def zero(of: ir.Type) -> ir.Const:
    return ir.Const(of, _ZEROS.get(of))


def op(name: str, *operands: Operand, site: str | None = None) -> ir.Op:
    args = tuple([operand(value) for value in operands])
    result = OPERATIONS[name].result
    if result in _RESULTS:
        return ir.Op(_RESULTS[result], name, args, site)
    return ir.Op(args[0].type if result == "first" else element_of(args[0].type), name, args, site)


def convert(value: ir.Expr, to: ir.Type) -> ir.Expr:
    if value.type == to:
        return value
    if isinstance(value, ir.Const) and to != ir.TEXT:
        return ir.Const(to, value.value, value.label)
    return ir.Op(to, "convert", (value,))


def cell(holder: ir.Expr, index: Operand) -> ir.Cell:
    return ir.Cell(element_of(holder.type), holder, operand(index))


def entry(table: str, index: Operand, of: ir.Type = ir.DATA) -> ir.Expr:
    """What a table has at an index."""
    return convert(cell(ir.Table(ir.DATA, table), index), of)


def text_stats(kind: Kind, piece: ir.Expr) -> dict[str, ir.Expr]:
    return {name: entry(table, op("design_index", piece), ir.TEXT) for name, table in kind.text_stats.items()}


def fault(code: str, site: str) -> ir.Stmt:
    return ir.Fault(code, ir.Const(ir.SITE, site))


def do(name: str, *operands: Operand, site: str | None = None) -> ir.Stmt:
    return ir.Do(op(name, *operands, site=site))


def call(function: str, *operands: Operand, result: ir.Type = ir.VOID) -> ir.Call:
    return ir.Call(result, function, tuple([operand(value) for value in operands]))


def run(function: str, *operands: Operand) -> ir.Stmt:
    return ir.Do(call(function, *operands))


def assign(target: ir.Expr, value: Operand) -> ir.Stmt:
    return ir.Assign(target, operand(value))


def increase(target: ir.Expr, amount: Operand = 1, site: str | None = None) -> ir.Stmt:
    return ir.Assign(target, op("add", target, amount, site=site))


def give(value: Operand) -> ir.Stmt:
    return ir.Return(operand(value))


def when(test: ir.Expr | None, *body: ir.Stmt, otherwise: Iterable[ir.Stmt] = ()) -> list[ir.Stmt]:
    """An `if`; with no test, its body."""
    if test is None or test == TRUE:
        return list(body)
    rest = tuple(otherwise)
    if len(rest) == 1 and isinstance(rest[0], ir.If):
        return [ir.If(((test, body), *rest[0].arms), rest[0].otherwise)]
    return [ir.If(((test, body),), rest)] if body or rest else []


def switch(
    value: ir.Expr, cases: Iterable[tuple[ir.Const, Sequence[ir.Stmt]]], otherwise: Iterable[ir.Stmt] = ()
) -> list[ir.Stmt]:
    arms = tuple((case, tuple(body)) for case, body in cases)
    return [ir.Switch(value, arms, tuple(otherwise))] if arms else list(otherwise)


def halved(node: ir.Switch) -> ir.If:
    """The same as two switches of half the size, for a target that is slow on a long one."""
    cases = sorted(node.cases, key=lambda case: case[0].value or 0)
    middle = len(cases) // 2
    low, high = (
        ir.Switch(node.value, tuple(half), node.otherwise) for half in (cases[:middle], cases[middle:])
    )
    return ir.If(((op("lt", node.value, cases[middle][0]), (low,)),), (high,))


def either(test: ir.Expr, then: Operand, otherwise: Operand) -> ir.Expr:
    first, second = operand(then), operand(otherwise)
    return ir.Cond(first.type if first.type == second.type else ir.DATA, test, first, second)


def negate(test: ir.Expr) -> ir.Expr:
    if isinstance(test, ir.Op) and test.name == "not":
        return test.args[0]
    if isinstance(test, ir.Op) and test.name in OPPOSITE:
        return op(OPPOSITE[test.name], *test.args)
    return op("not", test)


def all_of(tests: Iterable[ir.Expr | None]) -> ir.Expr:
    given = [test for test in tests if test is not None]
    return op("and", *given) if len(given) > 1 else given[0] if given else TRUE


def any_of(tests: Iterable[ir.Expr]) -> ir.Expr:
    given = list(tests)
    return op("or", *given) if len(given) > 1 else given[0] if given else FALSE


def record(entries: Iterable[tuple[str, Operand]] = (), /, **named: Operand) -> ir.Record:
    return ir.Record(ir.DATA, tuple((key, operand(value)) for key, value in (*entries, *named.items())))


class Scope:
    """Hands out names that follow the wanted ones and differ from one another."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._last: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        name = wanted
        while name in self._taken:
            self._last[wanted] = self._last.get(wanted, 1) + 1
            name = f"{wanted}_{self._last[wanted]}"
        self._taken.add(name)
        return name
