"""The walk over a function's statements and expressions."""

from __future__ import annotations

from typing import Final

from ashdsl.backends.wasm import arithmetic, data, dice, heap, machine, pieces, zones
from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.arithmetic import jump_if
from ashdsl.backends.wasm.frame import Emitter, Frame, Unit, integers, known, value_type
from ashdsl.backends.wasm.instructions import BLOCK, END, LOOP, Code, Place, i32, i64
from ashdsl.backends.wasm.memory import SNAPSHOT_TOP, is_reference
from ashdsl.ir import nodes as ir

PRIMITIVES: Final[dict[str, Emitter]] = {
    name: emitter
    for part in (arithmetic, data, dice, heap, machine, pieces, zones)
    for name, emitter in part.PRIMITIVES.items()
}
_SNAPSHOT_TOP: Final = i32.at(SNAPSHOT_TOP)
_LONGEST_CHAIN: Final = 3
"""A switch with more cases jumps by a table."""


def _only_faults(body: ir.Block) -> bool:
    return len(body) == 1 and isinstance(body[0], ir.Fault)


class FunctionWriter(Frame):
    def __init__(self, unit: Unit, params: bytes) -> None:
        super().__init__(unit, params)
        self._locals: dict[str, Place] = {}
        self._result = ir.VOID
        self._snapshots: list[Place] = []
        """Where the snapshot of each open loop starts, outermost first."""

    def function(self, function: ir.Function) -> Code:
        self._result = function.result
        self._locals = {param.name: place for param, place in zip(function.params, self.params, strict=True)}
        return self.block(function.body) + (b"" if function.result == ir.VOID else code.TRAP)

    def block(self, body: ir.Block, way_out: int = 1) -> Code:
        """`way_out` is the depth of the branch that leaves the innermost loop; 1 in the loop's own body."""
        lines = []
        with self.scope():
            for node in body:
                if isinstance(node, ir.Let | ir.ForRange | ir.ForEach):
                    self._locals[node.local.name] = self.temporary(value_type(node.local.type))
                with self.scope():
                    lines.append(self._statement(node, way_out))
        return b"".join(lines)

    def _statement(self, node: ir.Stmt, way_out: int) -> Code:
        match node:
            case ir.Assign():
                return self._place(node.target).set(data.converted(self, node.value, node.target.type))
            case ir.Do():
                return self.expr(node.value) + (b"" if node.value.type == ir.VOID else code.DROP)
            case ir.Let():
                return self._place(node.local).set(data.converted(self, node.value, node.local.type))
            case ir.If():
                return self._if(node, way_out)
            case ir.Switch():
                return self._switch(node)
            case ir.While():
                enter, again = jump_if(self, node.test, False, 0), jump_if(self, node.test, True, 0)
                return b"".join((BLOCK, enter, LOOP, self.block(node.body), again, END, END))
            case ir.ForRange():
                at, stop = self._place(node.local), self.temporary(i64.type)
                bounds = at.set(self.expr(node.start)) + stop.set(self.expr(node.stop))
                onward = at.set(i64.add(at.get, 1))
                return bounds + code.while_(i64.lt(at.get, stop.get), self.block(node.body), onward)
            case ir.ForEach():
                return self._for_each(node)
            case ir.Break():
                return code.branch(way_out)
            case ir.Return():
                value = data.converted(self, node.value, self._result) if node.value else b""
                freed = _SNAPSHOT_TOP.set(self._snapshots[0].get) if self._snapshots else b""
                return value + freed + code.RETURN
            case ir.Fault():
                return self.fault(node.code, node.site)
        raise AssertionError(f"cannot print {node!r}")

    def _if(self, node: ir.If, way_out: int) -> Code:
        if len(node.arms) == 1 and not node.otherwise and _only_faults(node.arms[0][1]):
            test, body = node.arms[0]
            return code.rarely(self.expr(test), self.block(body))
        lines = [BLOCK]
        for test, body in node.arms:
            lines += [
                BLOCK,
                jump_if(self, test, False, 0),
                self.block(body, way_out + 2),
                code.branch(1),
                END,
            ]
        return b"".join([*lines, self.block(node.otherwise, way_out + 1), END])

    def _switch(self, node: ir.Switch) -> Code:
        """A block for each case, innermost first; its body follows the block's end."""
        count = len(node.cases)
        depths = {known(case) or 0: depth for depth, (case, _) in enumerate(node.cases)}
        lines = [BLOCK * (count + 2)]
        value = self.operand(node.value, lines)
        if count <= _LONGEST_CHAIN:
            lines += [code.branch_if(i64.eq(value, case), depth) for case, depth in depths.items()]
            lines.append(code.branch(count))
        else:
            span = range(min(depths), max(depths) + 1)
            index = i32.sub(value + code.NARROW, span.start)
            lines.append(code.branch_table(index, [depths.get(case, count) for case in span], count))
        for depth, (_, body) in enumerate(node.cases):
            lines += [END, self.block(body), code.branch(count - depth)]
        return b"".join([*lines, END, self.block(node.otherwise), END])

    def _for_each(self, node: ir.ForEach) -> Code:
        lines: list[Code] = []
        zone, local = zones.zone_of(self, node.zone, lines), self._place(node.local)

        def visit(piece: Code) -> Code:
            return local.set(piece) + self.block(node.body)

        if not node.snapshot:
            return b"".join(lines) + zones.each(self, zone.begin.get, zone.end.get, visit)
        start = self.temporary()
        self._snapshots.append(start)
        lines += [
            start.set(_SNAPSHOT_TOP.get),
            _SNAPSHOT_TOP.set(heap.copy_block(self, start.get, zone.begin.get, zone.extent)),
            zones.each(self, start.get, i32.add(start.get, zone.extent), visit),
            _SNAPSHOT_TOP.set(start.get),
        ]
        self._snapshots.pop()
        return b"".join(lines)

    def _place(self, node: ir.Expr) -> Place:
        memory, width = self.memory, integers(node.type)
        match node:
            case ir.Local():
                return self._locals[node.name]
            case ir.Global() if is_reference(node.type):
                return self.unit.references[node.name]
            case ir.Global():
                return width.at(memory.globals[node.name])
            case ir.Param():
                return width.at(memory.params[node.name])
            case ir.Stat():
                offset = memory.kinds[node.piece.type.kind].members[node.name]
                return width.at(pieces.design_of(self, node.piece), offset)
            case ir.Field():
                offset = memory.kinds[node.piece.type.kind].members[node.name]
                return width.at(zones.own_piece(self, node.piece) or self.expr(node.piece), offset)
            case ir.Cell():
                return machine.cell(self, node)
        raise AssertionError(f"cannot print {node!r}")

    def expr(self, node: ir.Expr) -> Code:
        match node:
            case ir.Op():
                return PRIMITIVES[node.name](self, node)
            case ir.Const():
                return self._constant(node)
            case ir.Global() if node.name in self.memory.items:
                return i32(self.memory.globals[node.name])
            case ir.Call():
                return code.call(self.unit.function(node.function), *map(self.expr, node.args))
            case ir.Cond():
                test = self.expr(node.test)
                then, otherwise = (
                    data.converted(self, arm, node.type) for arm in (node.then, node.otherwise)
                )
                return code.either(value_type(node.type), test, then, otherwise)
            case ir.Name():
                return self.host("name", self.constant(node.table), self.small(node.index))
            case ir.Record():
                return data.record(self, node)
        return self._place(node).get

    def _constant(self, node: ir.Const) -> Code:
        if isinstance(node.value, str):
            return self.constant(node.value)
        if not is_reference(node.type):
            return integers(node.type)(int(node.value or 0))
        if node.value is None:
            return code.NULL
        plain = ir.Const(ir.BOOL if isinstance(node.value, bool) else ir.INT, node.value)
        return data.converted(self, plain, node.type)
