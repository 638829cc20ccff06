"""Takes nodes apart and puts them together again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import cast

from ashdsl.ir import nodes as ir

Loop = ir.While | ir.ForRange | ir.ForEach
ExprChange = Callable[[ir.Expr], ir.Expr]
BlockChange = Callable[[ir.Block], ir.Block]


def operands(node: ir.Expr) -> tuple[ir.Expr, ...]:
    if isinstance(node, (ir.Local, ir.Const, ir.Global)):
        return ()
    match node:
        case ir.Op() | ir.Call():
            return node.args
        case ir.Stat() | ir.Field():
            return (node.piece,)
        case ir.Cell():
            return (node.array, node.index)
        case ir.Name():
            return (node.index,)
        case ir.Cond():
            return (node.test, node.then, node.otherwise)
        case ir.Record():
            return tuple(value for _, value in node.entries)
    return ()


def with_operands(node: ir.Expr, change: ExprChange) -> ir.Expr:
    """Calls `change` in the order of evaluation."""
    match node:
        case ir.Op():
            return ir.Op(node.type, node.name, tuple([change(arg) for arg in node.args]), node.site)
        case ir.Call():
            return ir.Call(node.type, node.function, tuple([change(arg) for arg in node.args]))
        case ir.Stat() | ir.Field():
            return type(node)(node.type, change(node.piece), node.name)
        case ir.Cell():
            return ir.Cell(node.type, cast(ir.Global, change(node.array)), change(node.index))
        case ir.Name():
            return ir.Name(node.type, node.table, change(node.index))
        case ir.Cond():
            return ir.Cond(node.type, change(node.test), change(node.then), change(node.otherwise))
        case ir.Record():
            return ir.Record(node.type, tuple([(key, change(value)) for key, value in node.entries]))
    return node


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
            return (node.zone,)
        case ir.Let():
            return (node.local, node.value)
    return ()


def blocks(node: ir.Stmt) -> tuple[ir.Block, ...]:
    if isinstance(node, ir.If):
        return (*[body for _, body in node.arms], node.otherwise)
    if isinstance(node, ir.Switch):
        return (*[body for _, body in node.cases], node.otherwise)
    return (node.body,) if isinstance(node, Loop) else ()


def with_blocks(node: ir.Stmt, change: BlockChange) -> ir.Stmt:
    if isinstance(node, ir.If):
        return ir.If(tuple([(test, change(body)) for test, body in node.arms]), change(node.otherwise))
    if isinstance(node, ir.Switch):
        cases = tuple([(case, change(body)) for case, body in node.cases])
        return ir.Switch(node.value, cases, change(node.otherwise))
    return replace(node, body=change(node.body)) if isinstance(node, Loop) else node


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
        case ir.Return(value=ir.Expr() as value):
            return ir.Return(change(value))
        case ir.While():
            return ir.While(change(node.test), node.body)
        case ir.ForRange():
            return ir.ForRange(
                cast(ir.Local, change(node.local)), change(node.start), change(node.stop), node.body
            )
        case ir.ForEach():
            return ir.ForEach(cast(ir.Local, change(node.local)), change(node.zone), node.body, node.snapshot)
    return node


def substitute(body: ir.Block, change: ExprChange) -> ir.Block:
    """Changes each statement's expressions, at every depth. `change` sees to their operands."""

    def block(inner: ir.Block) -> ir.Block:
        return tuple([with_blocks(with_values(node, change), block) for node in inner])

    return block(body)


def expand(body: ir.Block, change: Callable[[ir.Stmt], Iterable[ir.Stmt]]) -> ir.Block:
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


def is_op(node: ir.Expr, *names: str) -> bool:
    return isinstance(node, ir.Op) and node.name in names


def with_bodies(program: ir.Program, change: Callable[[ir.Function], ir.Block]) -> ir.Program:
    functions = (ir.Function(old.name, old.params, old.result, change(old)) for old in program.functions)
    return replace(program, functions=tuple(functions))


def local_names(function: ir.Function) -> set[str]:
    counters = (
        node.local for node in statements(function.body) if isinstance(node, ir.ForRange | ir.ForEach)
    )
    used = (*function.params, *counters, *expressions_in(function.body))
    return {node.name for node in used if isinstance(node, ir.Local)}
