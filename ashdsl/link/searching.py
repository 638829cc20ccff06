"""Links the kernel that `explore` searches: its dice can be steered, and its state has a key."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ashdsl.graph import reach
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import TRUE, all_of, do, op, zero
from ashdsl.ir.optimize.calls import callees
from ashdsl.ir.program import Life, Module, Program
from ashdsl.ir.types import ArrayType, PieceType, StackType, kind_of
from ashdsl.link.linker import Linker, entry_points, site_of
from ashdsl.link.symbols import OWN, Search

_OUTCOMES: Final = {"lt": "<", "le": "<=", "eq": "=", "ne": "<>", "ge": ">=", "gt": ">"}


def link_for_search(program: Program, search: Search) -> Module:
    return _SearchLinker(program, search).module(
        (
            *(name for name in entry_points(program, recycles=True) if name not in ("retell", "told")),
            "steer",
            "state_key",
            "restore_key",
            "situation",
        )
    )


class _SearchLinker(Linker):
    """A shuffle need not tell equal pieces apart, unless a field or the code under way holds one of them."""

    def __init__(self, program: Program, search: Search) -> None:
        super().__init__(program, search=search)
        callers: dict[str, list[str]] = {function.name: [] for function in program.functions}
        for function in program.functions:
            for callee in callees(function):
                callers[callee].append(function.name)
        direct = (f.name for f in program.functions if any(map(_is_shuffle, tree.expressions_in(f.body))))
        self._shuffling = set(reach(direct, callers.__getitem__))
        self._holders = {
            v.name
            for v in program.variables
            if v.life != Life.TUNED and isinstance(v.type, StackType | ArrayType) and kind_of(v.ref.type)
        }
        lowered = self.lowered
        self.lowered = lambda name: self._with_holds(lowered(name))

    def _with_holds(self, function: ir.Function) -> ir.Function:
        if function.name not in self._shuffling:
            return function
        held = [self._hold(param) for param in function.params if isinstance(param.type, PieceType)]
        return ir.Function(
            function.name, function.params, function.result, self._holding(function.body, held)
        )

    def _hold(self, piece: ir.Local) -> ir.Expr:
        """Always true."""
        return op("eq", self.call("hold", piece), piece)

    def _hold_all(self, of: ir.Type) -> ir.Expr:
        return self.call("hold_all", self.kinds[kind_of(of)].every)

    def _holding(self, body: ir.Block, outer: list[ir.Expr]) -> ir.Block:
        held = list(outer)
        lines: list[ir.Stmt] = []
        for node in body:
            inside = list(held)
            if isinstance(node, ir.ForEach):
                inside += [self._hold(node.local), *[self._hold_all(node.local.type)] * node.snapshot]
            made = tree.with_blocks(node, lambda block, inside=inside: self._holding(block, inside))  # type: ignore[misc]
            if isinstance(made, ir.Do) and self._may_shuffle(made.value):
                lines += map(ir.Do, self._needed(made.value, held))
            else:
                made = tree.with_values(made, lambda value: self._guarded(value, held))
            lines.append(made)
            if isinstance(node, ir.Let) and isinstance(node.local.type, PieceType):
                held.append(self._hold(node.local))
        return tuple(lines)

    def _may_shuffle(self, value: ir.Expr) -> bool:
        parts = tree.expressions([value])
        return any(
            _is_shuffle(n) or (isinstance(n, ir.Call) and n.function in self._shuffling) for n in parts
        )

    def _needed(self, value: ir.Expr, held: list[ir.Expr]) -> list[ir.Expr]:
        # An operand may be a piece that no local names.
        unnamed = (n.type for n in tree.expressions([value]) if not isinstance(n, ir.Local))
        return [*held, *map(self._hold_all, dict.fromkeys(of for of in unnamed if isinstance(of, PieceType)))]

    def _guarded(self, value: ir.Expr, held: list[ir.Expr]) -> ir.Expr:
        holds = all_of(self._needed(value, held)) if self._may_shuffle(value) else TRUE
        return value if holds == TRUE else ir.Cond(value.type, holds, value, zero(value.type))

    def statement(self, node: ir.Stmt) -> Iterable[ir.Stmt]:
        match node:
            case ir.Assign(target=ir.Field() | ir.Global() as place) if isinstance(place.type, PieceType):
                if not (place.name.startswith(OWN) or isinstance(node.value, ir.Const)):
                    node = ir.Assign(place, self.call("hold", node.value))
            case ir.Assign(target=ir.Cell(holder=ir.Global() as items)) if items.name in self._holders:
                node = ir.Assign(node.target, self.call("hold", node.value))
            case ir.Do(value=ir.Op(name="push", args=(ir.Global() as items, piece))) if (
                items.name in self._holders
            ):
                node = do("push", items, self.call("hold", piece))
        return super().statement(node)

    def expr(self, node: ir.Expr) -> ir.Expr:
        match node:
            case ir.Op(args=(left, right)) if node.name in _OUTCOMES and _is_roll(left) != _is_roll(right):
                outcomes = [sign in _OUTCOMES[node.name] for sign in "<=>"]
                name = "roll_is" if _is_roll(left) else "is_to_roll"
                node = self.call(name, self._opened(left), self._opened(right), *outcomes)
        return super().expr(node)

    def _opened(self, side: ir.Expr) -> ir.Expr:
        if isinstance(side, ir.Op) and _is_roll(side):
            return self.call("open_roll", self.dice(side.args[0]), *side.args[1:], site_of(side))
        return side

    def expanded(self, node: ir.Op) -> ir.Expr:
        match node.name, node.args:
            case "below", (stream, count):
                return self.call("steered_roll", self.dice(stream), 0, op("sub", count, 1), site_of(node))
            case "roll", (stream, low, high):
                return self.call("steered_roll", self.dice(stream), low, high, site_of(node))
            case "weighted", (stream, *totals):
                return self.call("steered_weighted", self.dice(stream), op("list", *totals), site_of(node))
            case "chance" | "shuffle", (stream, other):
                return self.call(f"steered_{node.name}", self.dice(stream), other)
        return super().expanded(node)


def _is_shuffle(node: ir.Expr) -> bool:
    return tree.is_op(node, "shuffle")


def _is_roll(node: ir.Expr) -> bool:
    return tree.is_op(node, "roll")
