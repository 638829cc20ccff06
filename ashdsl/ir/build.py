"""Short ways to make IR nodes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import IntEnum

from ashdsl.ir import nodes as ir
from ashdsl.ir.primitives import PRIMITIVES

Operand = ir.Expr | int | bool | str | None

TRUE = ir.Const(ir.BOOL, True)
FALSE = ir.Const(ir.BOOL, False)
NULL = ir.Const(ir.DATA, None)
_OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
_RESULTS = {known.tag: known for known in (ir.INT, ir.BOOL, ir.TEXT, ir.DATA, ir.VOID)}


def number(value: int, label: str = "") -> ir.Const:
    if isinstance(value, IntEnum):
        label = f"{type(value).__name__.upper()}_{value.name}"
    return ir.Const(ir.INT, int(value), label)


def operand(value: Operand) -> ir.Expr:
    match value:
        case ir.Expr():
            return value
        case bool():
            return TRUE if value else FALSE
        case int():
            return number(value)
        case str():
            return ir.Const(ir.TEXT, value)
    return NULL


def zero(of: ir.Type) -> ir.Expr:
    match of.tag:
        case "int":
            return number(0)
        case "bool":
            return FALSE
        case "text":
            return operand("")
        case "data":
            return op("list")
    return ir.Const(of, None)


def op(name: str, *operands: Operand, site: str | None = None) -> ir.Op:
    args = tuple([operand(value) for value in operands])
    match PRIMITIVES[name].result:
        case "first":
            result = args[0].type
        case "element":
            result = ir.Type("piece", args[0].type.kind)
        case tag:
            result = _RESULTS[tag]  # type: ignore[index]
    return ir.Op(result, name, args, site)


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


def either(test: ir.Expr, then: Operand, otherwise: Operand) -> ir.Expr:
    first, second = operand(then), operand(otherwise)
    return ir.Cond(first.type if first.type == second.type else ir.DATA, test, first, second)


def negate(test: ir.Expr) -> ir.Expr:
    if isinstance(test, ir.Op) and test.name == "not":
        return test.args[0]
    if isinstance(test, ir.Op) and test.name in _OPPOSITES:
        return op(_OPPOSITES[test.name], *test.args)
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
