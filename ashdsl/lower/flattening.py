"""Prepares a function that can ask, so that it can stop at each call and go on from there.

Each call that can ask becomes a statement of its own, with plain arguments. Each loop around one becomes a
`While` over locals, and the locals that are used on both sides of one are declared once, at the start.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Container

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import FALSE, TRUE, Scope, assign, cell, increase, negate, number, op, when
from ashdsl.ir.types import ListType


def _is_inert(node: ir.Expr) -> bool:
    """Whether it is a name, a constant, or a sum of them that cannot fault."""
    is_sum = isinstance(node, ir.Op) and node.name == "add" and not node.site
    return all(map(_is_inert, tree.operands(node))) if is_sum else tree.is_plain(node)


class Flattening:
    def __init__(self, function: ir.Function, asking: Container[str]) -> None:
        self._asking = asking
        self.scope = Scope(tree.local_names(function))
        self.declared: dict[ir.Local, None] = {}
        self.sources: dict[ir.Local, ir.Expr] = {}
        """What each temporary that waits in the middle of an expression stands for."""
        self.body = self._block(function.body)

    def asks(self, node: ir.Node) -> bool:
        return any(isinstance(part, ir.Call) and part.function in self._asking for part in ir.walk(node))

    def _set(self, local: ir.Local, value: ir.Expr) -> ir.Stmt:
        self.declared[local] = None
        return assign(local, value)

    def new_number(self, name: str) -> ir.Local:
        return ir.Local(ir.INT, self.scope.claim(name))

    def _temporary(self, name: str, of: ir.Type) -> ir.Local:
        self.declared[local := ir.Local(of, self.scope.claim(name))] = None
        return local

    def _held(self, value: ir.Expr, into: list[ir.Stmt], name: str = "held") -> ir.Expr:
        """No call can assign a local, and no list is ever assigned."""
        is_list = isinstance(value, ir.Global) and isinstance(value.type, ListType)
        is_steady = _is_inert(value) and not any(isinstance(part, ir.Global) for part in ir.walk(value))
        if is_list or is_steady or isinstance(value, ir.Table):
            return value
        into.append(assign(local := self._temporary(name, value.type), value))
        self.sources[local] = value
        return local

    def _block(self, body: ir.Block) -> ir.Block:
        asking = [at for at, node in enumerate(body) if self.asks(node)]
        if not asking:
            return body
        last_use = {n: at for at, node in enumerate(body) for n in ir.walk(node) if isinstance(n, ir.Local)}
        lines: list[ir.Stmt] = []
        for at, node in enumerate(body):
            stop = bisect_left(asking, at)
            if isinstance(node, ir.Let) and stop < len(asking) and last_use[node.local] >= asking[stop]:
                node = self._set(node.local, node.value)
            if stop < len(asking) and asking[stop] == at:
                self._statement(node, lines)
            else:
                lines.append(node)
        return tuple(lines)

    def _statement(self, node: ir.Stmt, lines: list[ir.Stmt]) -> None:
        match node:
            case ir.Do(value=ir.Call() as value) | ir.Assign(target=ir.Local(), value=ir.Call() as value) if (
                value.function in self._asking
            ):
                made = self._plain_call(value, lines)
                lines.append(ir.Do(made) if isinstance(node, ir.Do) else ir.Assign(node.target, made))
            case ir.Assign():
                lines.append(ir.Assign(node.target, self._lifted(node.value, lines)))
            case ir.If():
                self._if(node, lines)
            case ir.While() if self.asks(node.test):
                turn = (*when(negate(node.test), ir.Break()), *node.body)
                lines.append(ir.While(TRUE, self._block(turn)))
            case ir.ForRange() | ir.ForEach() if any(map(self.asks, node.body)):
                self._counted(node, lines)
            case ir.ForRange():
                start = self._held(self._lifted(node.start, lines), lines)
                lines.append(ir.ForRange(node.local, start, self._lifted(node.stop, lines), node.body))
            case ir.ForEach():
                lines.append(
                    ir.ForEach(node.local, self._lifted(node.items, lines), node.body, node.snapshot)
                )
            case _:
                lifted = tree.with_values(node, lambda value: self._lifted(value, lines))
                lines.append(tree.with_blocks(lifted, self._block))

    def _if(self, node: ir.If, lines: list[ir.Stmt]) -> None:
        (test, body), *rest = node.arms
        if not any(self.asks(later) for later, _ in rest):
            arms = ((self._lifted(test, lines), body), *rest)
            lines.append(tree.with_blocks(ir.If(arms, node.otherwise), self._block))
            return
        # In a row and not nested, since a chain may be long.
        lines.append(assign(undecided := self._temporary("undecided", ir.BOOL), TRUE))
        tests = (when(undecided, *when(test, assign(undecided, FALSE), *body)) for test, body in node.arms)
        lines += self._block((*(line for each in tests for line in each), *when(undecided, *node.otherwise)))

    def _counted(self, node: ir.ForRange | ir.ForEach, lines: list[ir.Stmt]) -> None:
        if isinstance(node, ir.ForRange):
            counter = node.local
            lines.append(self._set(counter, self._lifted(node.start, lines)))
            stop = self._lifted(node.stop, lines)
            assigned = [each.target for each in tree.statements(node.body) if isinstance(each, ir.Assign)]
            if not isinstance(stop, ir.Const | ir.Local) or stop in assigned:
                lines.append(assign(last := self._temporary("stop", ir.INT), stop))
                stop = last
            turn = node.body
        else:
            assert not node.snapshot, "such a loop notes its pieces in the state"
            items = self._lifted(node.items, lines)
            if not isinstance(items, ir.Global):
                lines.append(assign(zone := self._temporary("zone", items.type), items))
                items = zone
            counter, stop = self._temporary(f"{node.local.name}_index", ir.INT), op("size", items)
            lines.append(assign(counter, number(0)))
            turn = (ir.Let(node.local, cell(items, counter)), *node.body)
        lines.append(ir.While(op("lt", counter, stop), self._block((*turn, increase(counter)))))

    def _plain_call(self, node: ir.Call, lines: list[ir.Stmt]) -> ir.Expr:
        """Its arguments are evaluated again on the way back to the question, so they must do nothing."""
        acting = [at for at, arg in enumerate(node.args) if not _is_inert(arg)]
        early = node.args[: acting[-1] + 1] if acting else ()
        held = [self._held(self._lifted(arg, lines), lines, "argument") for arg in early]
        return ir.Call(node.type, node.function, (*held, *node.args[len(early) :]))

    def _lifted(self, node: ir.Expr, lines: list[ir.Stmt]) -> ir.Expr:
        """Moves its calls that can ask into `lines`, with all that must be evaluated before them."""
        if not self.asks(node):
            return node
        if isinstance(node, ir.Call) and node.function in self._asking:
            return self._held(self._plain_call(node, lines), lines, "result")
        parts = list(tree.operands(node))
        is_lazy = isinstance(node, ir.Cond) or tree.is_op(node, "and", "or")
        if is_lazy and any(map(self.asks, parts[1:])):
            return self._lazy(node, lines)
        last = max(at for at, part in enumerate(parts) if self.asks(part))
        for at in range(last + 1):
            parts[at] = self._lifted(parts[at], lines)
            if at < last:
                parts[at] = self._held(parts[at], lines)
        given = iter(parts)
        return tree.with_operands(node, lambda _: next(given))

    def _lazy(self, node: ir.Expr, lines: list[ir.Stmt]) -> ir.Expr:
        value = self._temporary("value", node.type)
        self.sources[value] = node
        if isinstance(node, ir.Cond):
            steps = when(node.test, assign(value, node.then), otherwise=[assign(value, node.otherwise)])
        else:
            first, *rest = tree.operands(node)
            goes_on = value if tree.is_op(node, "and") else negate(value)
            steps = [
                assign(value, first),
                *(line for part in rest for line in when(goes_on, assign(value, part))),
            ]
        lines += self._block(tuple(steps))
        return value
