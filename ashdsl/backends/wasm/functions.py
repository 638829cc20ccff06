"""The walk over a function's statements and expressions."""

from __future__ import annotations

from typing import Final, assert_never

from ashdsl.backends.wasm import arithmetic, data, lists
from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.arithmetic import jump_if, tested, with_joined_bounds
from ashdsl.backends.wasm.guesses import are_cheap
from ashdsl.backends.wasm.instructions import BLOCK, END, LOOP, Code, Place, i32, i64
from ashdsl.backends.wasm.memory import SNAPSHOT_TOP, is_reference
from ashdsl.backends.wasm.unit import Emitter, Unit, Writer, integers, known, value_type
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import cell, convert, halved, number, op
from ashdsl.ir.tree import is_op, operands
from ashdsl.ir.types import ListType, PieceType, RecordType

PRIMITIVES: Final[dict[str, Emitter]] = {**arithmetic.PRIMITIVES, **data.PRIMITIVES, **lists.PRIMITIVES}
_SNAPSHOT_TOP: Final = i32.at(SNAPSHOT_TOP)
_LONGEST_CHAIN: Final = 3
"""A switch with more cases jumps by a table."""
_LONGEST_TABLE: Final = 256
"""V8 needs memory by the square of a switch's cases."""


def _only_faults(body: ir.Block) -> bool:
    return len(body) == 1 and isinstance(body[0], ir.Fault)


class FunctionWriter(Writer):
    def __init__(self, unit: Unit, params: bytes) -> None:
        super().__init__(unit, params)
        self._locals: dict[str, Place] = {}
        self._snapshots: list[Place] = []
        """Where the snapshot of each open loop starts, outermost first."""

    def function(self, function: ir.Function) -> Code:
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
            case ir.Assign(target=ir.Cell(holder=holder, index=key)) if holder.type is ir.DATA:
                return self.host("put", *map(self.expr, (holder, convert(key, ir.DATA), node.value)))
            case ir.Assign():
                lines: list[Code] = []
                place = self._place(node.target, lines)
                return b"".join(lines) + place.set(self.expr(node.value))
            case ir.Do():
                return self.expr(node.value) + (b"" if node.value.type == ir.VOID else code.DROP)
            case ir.Let():
                return self._locals[node.local.name].set(self.expr(node.value))
            case ir.If():
                return self._if(node, way_out)
            case ir.Switch() if len(node.cases) > _LONGEST_TABLE:
                return self._if(halved(node), way_out)
            case ir.Switch():
                return self._switch(node)
            case ir.While():
                enter, again = jump_if(self, node.test, False, 0), jump_if(self, node.test, True, 0)
                return b"".join((BLOCK, enter, LOOP, self.block(node.body), again, END, END))
            case ir.ForRange() if zeroing := lists.zeroing(self, node):
                return zeroing
            case ir.ForRange():
                at, stop = self._locals[node.local.name], self.temporary(i64.type)
                bounds = at.set(self.expr(node.start)) + stop.set(self.expr(node.stop))
                onward = at.set(i64.add(at.get, 1))
                return bounds + code.while_(i64.lt(at.get, stop.get), self.block(node.body), onward)
            case ir.ForEach() if node.items.type is ir.DATA:
                items, index = (
                    ir.Local(ir.DATA, f"{node.local.name} items"),
                    ir.Local(ir.INT, f"{node.local.name} at"),
                )
                turn = (ir.Assign(node.local, cell(items, index)), *node.body)
                return self.block(
                    (ir.Let(items, node.items), ir.ForRange(index, number(0), op("size", items), turn))
                )
            case ir.ForEach():
                return self._for_each(node)
            case ir.Break():
                return code.branch(way_out)
            case ir.Return():
                value = self.expr(node.value) if node.value else b""
                freed = _SNAPSHOT_TOP.set(self._snapshots[0].get) if self._snapshots else b""
                return value + freed + code.RETURN
            case ir.Fault():
                return self.fault(node.code, self.expr(node.site))
            case ir.Refuse():
                return self.host("refuse", self.expr(node.message)) + code.TRAP
            case _:
                assert_never(node)

    def _if(self, node: ir.If, way_out: int) -> Code:
        if len(node.arms) == 1 and not node.otherwise and _only_faults(node.arms[0][1]):
            test, body = node.arms[0]
            causes = with_joined_bounds(test) if is_op(test, "or") else [test]
            return b"".join([code.rarely(tested(self, cause), self.block(body)) for cause in causes])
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
        zone, local = lists.list_of(self, node.items, lines), self._locals[node.local.name]

        def visit(piece: Code) -> Code:
            return local.set(piece) + self.block(node.body)

        if not node.snapshot:
            return b"".join(lines) + lists.each(self, zone, zone.first, zone.end.get, visit)
        start, to, source, stop = (self.temporary() for _ in range(4))
        self._snapshots.append(start)
        lines += [
            start.set(_SNAPSHOT_TOP.get),
            to.set(start.get),
            source.set(zone.first),
            stop.set(zone.end.get),
        ]
        lines += [
            code.copy_vectors(to, source, stop.get),
            _SNAPSHOT_TOP.set(to.get),
            lists.each(self, zone, start.get, i32.add(start.get, zone.extent), visit),
            _SNAPSHOT_TOP.set(start.get),
        ]
        self._snapshots.pop()
        return b"".join(lines)

    def _place(self, node: ir.Expr, into: list[Code]) -> Place:
        if isinstance(node, ir.Local):
            return self._locals[node.name]
        if isinstance(node, ir.Global | ir.Param):
            return self.unit.references.get(node.name) or integers(node.type).at(self.memory.cells[node.name])
        if isinstance(node, ir.Cell):
            return lists.list_of(self, node.holder, into).cell(self.small(node.index))
        assert isinstance(node, ir.Field) and isinstance(node.owner.type, PieceType | RecordType)
        return integers(node.type).at(
            self.expr(node.owner), self.memory.records[node.owner.type].offsets[node.name]
        )

    def expr(self, node: ir.Expr) -> Code:
        match node:
            case ir.Op():
                on_data = node.name in data.ON_DATA and node.args[0].type is ir.DATA
                return (data.ON_DATA if on_data else PRIMITIVES)[node.name](self, node)
            case ir.Const():
                return self._constant(node)
            case ir.Global() if isinstance(node.type, ListType):
                return i32(self.memory.cells[node.name])
            case ir.Cell() if node.holder.type is ir.DATA:
                return data.read_cell(self, node)
            case ir.Local() | ir.Global() | ir.Param() | ir.Field() | ir.Cell():
                lines: list[Code] = []
                place = self._place(node, lines)
                return b"".join(lines) + place.get
            case ir.Call():
                return code.call(self.unit.functions[node.function], *map(self.expr, node.args))
            case ir.Cond(then=ir.Const(value=1, type=ir.INT), otherwise=ir.Const(value=0)):
                return self.expr(node.test) + code.WIDEN
            case ir.Cond(then=ir.Const(value=0, type=ir.INT), otherwise=ir.Const(value=1)):
                return i32.eqz(self.expr(node.test)) + code.WIDEN
            case ir.Cond() if are_cheap(*operands(node)):
                return code.select(*map(self.expr, operands(node)))
            case ir.Cond():
                return code.either(
                    value_type(node.type), *map(self.expr, (node.test, node.then, node.otherwise))
                )
            case ir.Table():
                return self.constant(node)
            case ir.Record():
                return data.record(self, node)
            case _:
                assert_never(node)

    def _constant(self, node: ir.Const) -> Code:
        if isinstance(node.value, str):
            return self.site(node.value) if node.type is ir.SITE else self.constant(node.value)
        if not is_reference(node.type):
            return integers(node.type)(int(node.value or 0))
        if node.value is None:
            return code.NULL
        plain = ir.Const(ir.BOOL if isinstance(node.value, bool) else ir.INT, node.value)
        return self.expr(ir.Op(node.type, "convert", (plain,)))
