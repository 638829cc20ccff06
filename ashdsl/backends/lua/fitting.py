"""Keeps each function within Lua's limits: 200 locals, 250 registers, 200 levels of nesting, and in LuaJIT
jumps of 32,767 instructions. One that might pass them keeps its locals in a table, and is cut into parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import call, cell, give, halved, op, when
from ashdsl.ir.program import Module
from ashdsl.ir.types import RecordType

MOST_CASES: Final = 8
MOST_OPERANDS: Final = 30
MOST_LOCALS: Final = 90
"""At one time. A block counts as two, which also bounds the nesting."""
MOST_REGISTERS: Final = 90
"""For one expression, and so its nesting too."""
MOST_NODES: Final = 3000
"""A node takes at most about six instructions."""
SMALL: Final = MOST_NODES // 6
LOOP_LOCALS: Final = 6
CONSTRUCTOR_REGISTERS: Final = 50
"""Lua stores a table's items that many at a time."""

FRAME: Final = ir.Local(RecordType("frame"), "$frame")
RESULT: Final = ir.Field(ir.DATA, FRAME, "$result")
EXIT: Final = ir.Field(ir.DATA, FRAME, "$exit")


def fitted(module: Module) -> Module:
    functions: list[ir.Function] = []
    is_any_wide = any(len(function.params) > MOST_OPERANDS for function in module.functions)
    for function in module.functions:
        function = _narrowed(function) if is_any_wide else function
        function = replace(function, body=tree.expand(function.body, _without_switch))
        functions += [function] if _fits(function) else _Cutter(function).functions()
    return replace(module, functions=tuple(functions))


def _without_switch(node: ir.Stmt) -> ir.Block:
    if not isinstance(node, ir.Switch):
        return (node,)
    if len(node.cases) > MOST_CASES:
        return tree.expand((halved(node),), _without_switch)
    return (ir.If(tuple((op("eq", node.value, case), body) for case, body in node.cases), node.otherwise),)


def _narrowed(function: ir.Function) -> ir.Function:
    """A long row of arguments travels as one list."""

    def narrow(node: ir.Expr) -> ir.Expr:
        node = tree.with_operands(node, narrow)
        is_wide = isinstance(node, ir.Call) and len(node.args) > MOST_OPERANDS
        return (
            replace(node, args=(op("list", *node.args),)) if is_wide and isinstance(node, ir.Call) else node
        )

    body, given = tree.substitute(function.body, narrow), ir.Local(ir.DATA, "$arguments")
    if len(function.params) <= MOST_OPERANDS:
        return replace(function, body=body)
    unpacked = (ir.Let(param, cell(given, at)) for at, param in enumerate(function.params))
    return replace(function, params=(given,), body=(*unpacked, *body))


def _fits(function: ir.Function) -> bool:
    values = [value for node in tree.statements(function.body) for value in tree.values(node)]
    nodes = len(tree.expressions(values))
    return (
        nodes <= MOST_NODES
        and _locals(function.body) <= MOST_LOCALS
        and max(map(_registers, values), default=0) <= MOST_REGISTERS
    )


def _locals(block: ir.Block) -> int:
    declared = most = 0
    for node in block:
        declared += isinstance(node, ir.Let)
        own = LOOP_LOCALS if isinstance(node, ir.ForRange | ir.ForEach) else 0
        most = max(most, declared, *(declared + own + 2 + _locals(inner) for inner in tree.blocks(node)))
    return most


def _registers(node: ir.Expr) -> int:
    """An upper bound: any operation may be a call, which holds its earlier operands."""
    inner = [_registers(operand) for operand in tree.operands(node)]
    if isinstance(node, ir.Record) or tree.is_op(node, "list"):
        return 4 + min(2 * len(inner), CONSTRUCTOR_REGISTERS) + max(inner, default=0)
    return max([3 + at + needed for at, needed in enumerate(inner)], default=1)


class _Cutter:
    """Works from the inside out, so whatever a step is given fits already."""

    def __init__(self, function: ir.Function) -> None:
        self._function = function
        self._parts: list[ir.Function] = []

    def functions(self) -> list[ir.Function]:
        function = self._function
        opening = [ir.Let(FRAME, ir.Op(FRAME.type, "new", ())), *map(_stored, function.params)]
        return [replace(function, body=(*opening, *self._block(function.body))), *self._parts]

    def _part(self, result: ir.Type, body: ir.Block) -> ir.Expr:
        name = f"{self._function.name} part {len(self._parts) + 1}"
        self._parts.append(ir.Function(name, (FRAME,), result, body))
        return call(name, FRAME, result=result)

    def _expr(self, node: ir.Expr) -> ir.Expr:
        if isinstance(node, ir.Local):
            return _slot(node)
        if isinstance(node, ir.Op) and node.name in ("and", "or", "min", "max", "concat"):
            while len(node.args) > MOST_OPERANDS:
                groups = (
                    node.args[at : at + MOST_OPERANDS] for at in range(0, len(node.args), MOST_OPERANDS)
                )
                node = replace(node, args=tuple([replace(node, args=group) for group in groups]))
        return tree.with_operands(node, self._operand)

    def _operand(self, node: ir.Expr) -> ir.Expr:
        node = self._expr(node)
        if _registers(node) > MOST_REGISTERS // 2 or len(tree.expressions([node])) > SMALL:
            return self._part(node.type, (ir.Return(node),))
        return node

    def _statement(self, node: ir.Stmt) -> ir.Stmt:
        match node:
            case ir.Let():
                return ir.Assign(_slot(node.local), self._operand(node.value))
            case ir.Assign():
                return ir.Assign(self._expr(node.target), self._operand(node.value))
            case ir.Do():
                return ir.Do(self._expr(node.value))
            case ir.Fault():
                return replace(node, site=self._operand(node.site))
            case ir.ForRange():
                start, stop = self._operand(node.start), self._operand(node.stop)
                return ir.ForRange(node.local, start, stop, (_stored(node.local), *self._inner(node.body)))
            case ir.ForEach():
                body = (_stored(node.local), *self._inner(node.body))
                return replace(node, items=self._operand(node.items), body=body)
        node = tree.with_blocks(tree.with_values(node, self._operand), self._inner)
        return self._chain(node) if isinstance(node, ir.If) else node

    def _inner(self, block: ir.Block) -> ir.Block:
        block = self._block(block)
        return self._apart(block) if tree.size(block) > SMALL or _locals(block) > MOST_LOCALS // 2 else block

    def _chain(self, node: ir.If) -> ir.If:
        runs = _runs([tree.size((ir.Do(test), *body)) for test, body in node.arms])
        rest = node.otherwise
        for run in reversed(runs[1:]):
            rest = self._apart((ir.If(node.arms[run], rest),))
        return ir.If(node.arms[runs[0]], rest)

    def _block(self, block: ir.Block) -> ir.Block:
        block = tuple(map(self._statement, block))
        while len(runs := _runs([tree.size((node,)) for node in block])) > 1:
            block = tuple([node for run in runs for node in self._apart(block[run])])
        return block

    def _apart(self, block: ir.Block) -> ir.Block:
        """The part tells its caller whether to `return` or to `break`."""
        exits: dict[str, ir.Stmt] = {}

        def leaving(inner: ir.Block, is_in_loop: bool) -> Iterator[ir.Stmt]:
            for node in inner:
                if isinstance(node, ir.Return):
                    exits["return"] = ir.Return(RESULT)
                    yield from [ir.Assign(RESULT, node.value)] if node.value not in (None, RESULT) else []
                    yield give("return")
                elif isinstance(node, ir.Break) and not is_in_loop:
                    exits["break"] = node
                    yield give("break")
                else:
                    loops = is_in_loop or isinstance(node, tree.Loop)
                    yield tree.with_blocks(node, partial(left, is_in_loop=loops))

        def left(inner: ir.Block, is_in_loop: bool) -> ir.Block:
            return tuple(leaving(inner, is_in_loop))

        called = self._part(ir.DATA, left(block, False))
        onward = [node for word, exit_ in exits.items() for node in when(op("eq", EXIT, word), exit_)]
        return (ir.Assign(EXIT, called), *onward) if exits else (ir.Do(called),)


def _slot(local: ir.Local) -> ir.Field:
    return ir.Field(local.type, FRAME, local.name)


def _stored(local: ir.Local) -> ir.Stmt:
    return ir.Assign(_slot(local), local)


def _runs(sizes: Sequence[int]) -> list[slice]:
    """Stretches of at most MOST_NODES, unless one item has more."""
    starts, total = [0], 0
    for at, size in enumerate(sizes):
        if total and total + size > MOST_NODES:
            starts.append(at)
            total = 0
        total += size
    return [slice(start, stop) for start, stop in zip(starts, [*starts[1:], len(sizes)], strict=True)]
