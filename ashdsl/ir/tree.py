"""Takes nodes apart and puts them together again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import assert_never, cast

from ashdsl.ir import nodes as ir
from ashdsl.ir.program import Program

Counted = ir.ForRange | ir.ForEach
Loop = ir.While | Counted
ExprChange = Callable[[ir.Expr], ir.Expr]
StmtChange = Callable[[ir.Stmt], Iterable[ir.Stmt]]
BlockChange = Callable[[ir.Block], ir.Block]


def operands(node: ir.Expr) -> tuple[ir.Expr, ...]:
    match node:
        case ir.Local() | ir.Const() | ir.Global() | ir.Param() | ir.Table():
            return ()
        case ir.Op() | ir.Call():
            return node.args
        case ir.Field():
            return (node.owner,)
        case ir.Cell():
            return (node.holder, node.index)
        case ir.Cond():
            return (node.test, node.then, node.otherwise)
        case ir.Record():
            return tuple(value for _, value in node.entries)
        case _:
            assert_never(node)


def with_operands(node: ir.Expr, change: ExprChange) -> ir.Expr:
    """Calls `change` in the order of evaluation."""
    match node:
        case ir.Op():
            return ir.Op(node.type, node.name, tuple([change(arg) for arg in node.args]), node.site)
        case ir.Local() | ir.Const() | ir.Global() | ir.Param() | ir.Table():
            return node
        case ir.Call():
            return ir.Call(node.type, node.function, tuple([change(arg) for arg in node.args]))
        case ir.Field():
            return ir.Field(node.type, change(node.owner), node.name, node.is_stat)
        case ir.Cell():
            return ir.Cell(node.type, change(node.holder), change(node.index))
        case ir.Cond():
            return ir.Cond(node.type, change(node.test), change(node.then), change(node.otherwise))
        case ir.Record():
            return ir.Record(node.type, tuple([(key, change(value)) for key, value in node.entries]))
        case _:
            assert_never(node)


def replaced(node: ir.Expr, by: Mapping[ir.Expr, ir.Expr]) -> ir.Expr:
    """With each expression that is a key replaced, at any depth."""
    return by.get(node) or with_operands(node, lambda operand: replaced(operand, by))


def values(node: ir.Stmt) -> tuple[ir.Expr, ...]:
    """The statement's own expressions, with what it assigns, but not those of its blocks."""
    match node:
        case ir.Assign():
            return (node.target, node.value)
        case ir.If():
            return tuple([test for test, _ in node.arms])
        case ir.Do() | ir.Switch() | ir.Return():
            return () if node.value is None else (node.value,)
        case ir.While():
            return (node.test,)
        case ir.ForRange():
            return (node.start, node.stop)
        case ir.ForEach():
            return (node.items,)
        case ir.Let():
            return (node.local, node.value)
        case ir.Refuse():
            return (node.message,)
        case ir.Break() | ir.Fault():
            return ()
        case _:
            assert_never(node)


def blocks(node: ir.Stmt) -> tuple[ir.Block, ...]:
    match node:
        case ir.Assign() | ir.Do() | ir.Let() | ir.Return() | ir.Fault() | ir.Break() | ir.Refuse():
            return ()
        case ir.If():
            return (*[body for _, body in node.arms], node.otherwise)
        case ir.Switch():
            return (*[body for _, body in node.cases], node.otherwise)
        case ir.While() | ir.ForRange() | ir.ForEach():
            return (node.body,)
        case _:
            assert_never(node)


def with_blocks(node: ir.Stmt, change: BlockChange) -> ir.Stmt:
    match node:
        case ir.Assign() | ir.Do() | ir.Let() | ir.Return() | ir.Fault() | ir.Break() | ir.Refuse():
            return node
        case ir.If():
            return ir.If(tuple([(test, change(body)) for test, body in node.arms]), change(node.otherwise))
        case ir.Switch():
            cases = tuple([(case, change(body)) for case, body in node.cases])
            return ir.Switch(node.value, cases, change(node.otherwise))
        case ir.While() | ir.ForRange() | ir.ForEach():
            return replace(node, body=change(node.body))
        case _:
            assert_never(node)


def with_values(node: ir.Stmt, change: ExprChange) -> ir.Stmt:
    match node:
        case ir.Assign():
            return ir.Assign(change(node.target), change(node.value))
        case ir.Do():
            return ir.Do(change(node.value))
        case ir.If():
            return ir.If(tuple([(change(test), body) for test, body in node.arms]), node.otherwise)
        case ir.Switch():
            return ir.Switch(change(node.value), node.cases, node.otherwise)
        case ir.Return():
            return node if node.value is None else ir.Return(change(node.value))
        case ir.While():
            return ir.While(change(node.test), node.body)
        case ir.ForRange():
            return ir.ForRange(
                cast(ir.Local, change(node.local)), change(node.start), change(node.stop), node.body
            )
        case ir.ForEach():
            return ir.ForEach(
                cast(ir.Local, change(node.local)), change(node.items), node.body, node.snapshot
            )
        case ir.Let():
            return ir.Let(cast(ir.Local, change(node.local)), change(node.value))
        case ir.Refuse():
            return ir.Refuse(change(node.message))
        case ir.Break() | ir.Fault():
            return node
        case _:
            assert_never(node)


def substitute(body: ir.Block, change: ExprChange) -> ir.Block:
    """Changes each statement's expressions, at every depth. `change` sees to their operands."""

    def block(inner: ir.Block) -> ir.Block:
        return tuple([with_blocks(with_values(node, change), block) for node in inner])

    return block(body)


def expand(body: ir.Block, change: StmtChange) -> ir.Block:
    """Puts any number of statements in the place of each, inner ones first."""

    def block(inner: ir.Block) -> ir.Block:
        return tuple([made for node in inner for made in change(with_blocks(node, block))])

    return block(body)


def statements(body: ir.Block) -> Iterator[ir.Stmt]:
    pending = list(body)
    while pending:
        node = pending.pop()
        yield node
        for inner in blocks(node):
            pending += inner


def expressions(roots: Iterable[ir.Expr]) -> list[ir.Expr]:
    """These and all their operands."""
    found = list(roots)
    for node in found:
        found += operands(node)
    return found


def expressions_in(body: ir.Block) -> list[ir.Expr]:
    return expressions([value for node in statements(body) for value in values(node)])


def size(body: ir.Block) -> int:
    return len(expressions_in(body))


def is_plain(node: ir.Expr) -> bool:
    """Whether it is a constant or a name, and so costs nothing to evaluate again."""
    return isinstance(node, ir.Const | ir.Local | ir.Global | ir.Param)


def is_named(node: ir.Expr) -> bool:
    """Whether it is plain, or a zone of a seat that is."""
    while is_op(node, "nth_zone", "design_index"):
        node = operands(node)[0]
    return is_plain(node)


def is_lazy(node: ir.Expr) -> bool:
    """Whether only its first operand is sure to be evaluated."""
    return isinstance(node, ir.Cond) or is_op(node, "and", "or")


def is_op(node: ir.Expr, *names: str) -> bool:
    return isinstance(node, ir.Op) and node.name in names


def with_bodies(program: Program, change: Callable[[ir.Function], ir.Block]) -> Program:
    functions = (ir.Function(old.name, old.params, old.result, change(old)) for old in program.functions)
    return replace(program, functions=tuple(functions))


def expand_where(
    program: Program, is_found: Callable[[ir.Stmt], object], changer: Callable[[ir.Function], StmtChange]
) -> Program:
    """Expands only the functions in which some statement is found, each by a change made for it."""

    def changed(function: ir.Function) -> ir.Block:
        has_any = any(map(is_found, statements(function.body)))
        return expand(function.body, changer(function)) if has_any else function.body

    return with_bodies(program, changed)


def local_names(function: ir.Function) -> set[str]:
    counters = (node.local for node in statements(function.body) if isinstance(node, Counted))
    used = (*function.params, *counters, *expressions_in(function.body))
    return {node.name for node in used if isinstance(node, ir.Local)}
