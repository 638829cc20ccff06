"""The IR as text, for `ashdsl check --ir`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from ashdsl.ir import nodes as ir
from ashdsl.ir.program import Program
from ashdsl.ir.types import written


def print_ir(program: Program) -> str:
    lines = [f"var {v.name}: {written(v.type)}, {v.life.name.lower()}" for v in program.variables]
    for function in program.functions:
        params = ", ".join(f"{param.name}: {written(param.type)}" for param in function.params)
        lines += [
            "",
            *_block(f"function {function.name}({params}) -> {written(function.result)}", function.body),
        ]
    return "\n".join(lines) + "\n"


def _listed(nodes: Iterable[ir.Expr]) -> str:
    return ", ".join(map(_expr, nodes))


def _expr(node: ir.Expr) -> str:
    match node:
        case ir.Const():
            return node.label or repr(node.value)
        case ir.Local():
            return node.name
        case ir.Global() | ir.Param():
            return f"@{node.name}"
        case ir.Table():
            return f"tables[{node.name!r}]"
        case ir.Field():
            return f"{_expr(node.owner)}.{node.name}"
        case ir.Cell():
            return f"{_expr(node.holder)}[{_expr(node.index)}]"
        case ir.Op():
            return f"{node.name}{'!' if node.site else ''}({_listed(node.args)})"
        case ir.Cond():
            return f"({_expr(node.test)} ? {_expr(node.then)} : {_expr(node.otherwise)})"
        case ir.Call():
            return f"call {node.function}({_listed(node.args)})"
        case ir.Record():
            return "{" + ", ".join(f"{key}: {_expr(value)}" for key, value in node.entries) + "}"
        case _:
            assert_never(node)


def _block(opener: str, body: ir.Block) -> list[str]:
    return [f"{opener}:", *(f"  {line}" for statement in body for line in _statement(statement))]


def _arms(openers: Iterable[tuple[str, ir.Block]], otherwise: ir.Block) -> list[str]:
    lines = [line for opener, body in openers for line in _block(opener, body)]
    return lines + (_block("else", otherwise) if otherwise else [])


def _statement(node: ir.Stmt) -> list[str]:
    match node:
        case ir.Let():
            return [f"let {node.local.name} = {_expr(node.value)}"]
        case ir.Assign():
            return [f"{_expr(node.target)} = {_expr(node.value)}"]
        case ir.Do():
            return [_expr(node.value)]
        case ir.If():
            arms = (
                (f"{'elif' if at else 'if'} {_expr(test)}", body) for at, (test, body) in enumerate(node.arms)
            )
            return _arms(arms, node.otherwise)
        case ir.Switch():
            cases = _arms(((f"case {_expr(case)}", body) for case, body in node.cases), node.otherwise)
            return [f"switch {_expr(node.value)}:", *(f"  {line}" for line in cases)]
        case ir.While():
            return _block(f"while {_expr(node.test)}", node.body)
        case ir.ForRange():
            return _block(f"for {node.local.name} in {_expr(node.start)}..<{_expr(node.stop)}", node.body)
        case ir.ForEach():
            return _block(
                f"for {node.local.name} in {'a copy of ' * node.snapshot}{_expr(node.items)}", node.body
            )
        case ir.Break():
            return ["break"]
        case ir.Return():
            return ["return" if node.value is None else f"return {_expr(node.value)}"]
        case ir.Fault():
            return [f"fault {node.code} at {_expr(node.site)}"]
        case ir.Refuse():
            return [f"refuse {_expr(node.message)}"]
        case _:
            assert_never(node)
