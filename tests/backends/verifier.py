"""Finds mistakes that a lowering, an optimisation or the library could make."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import assert_never

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.operations import EXPANDED, OPERATIONS
from ashdsl.ir.program import Module, Program
from ashdsl.ir.types import ListType, PieceType, element_of, is_zone, written


def problems(unit: Program | Module) -> list[str]:
    """A module is held to exact types. Before linking, an int, a bool or a text can stand for data."""
    verifier = _Verifier(unit)
    for function in unit.functions:
        verifier.function = function
        verifier.block(function.body, set(function.params))
    return verifier.found


class _Verifier:
    function: ir.Function

    def __init__(self, unit: Program | Module) -> None:
        self.found: list[str] = []
        self.module = unit if isinstance(unit, Module) else None
        self.sites = {"", *(unit.program if isinstance(unit, Module) else unit).sites}
        self.tables = unit.tables
        self.functions = {function.name: function for function in unit.functions}
        self.variables = {variable.name: variable.ref.type for variable in unit.variables}

    def need(self, holds: bool, problem: str, node: object) -> None:
        if not holds:
            self.found.append(f"{self.function.name}: {problem}: {node!r:.300}")

    def fit(self, nodes: Iterable[ir.Expr], wanted: ir.Type) -> None:
        for node in nodes:
            stands_for = not self.module and wanted == ir.DATA and node.type in (ir.INT, ir.BOOL, ir.TEXT)
            self.need(node.type == wanted or stands_for, f"expected {written(wanted)}", node)

    def block(self, body: ir.Block, outer: set[ir.Local]) -> None:
        known = set(outer)
        for node in body:
            for value in tree.expressions(tree.values(node)[isinstance(node, ir.Let) :]):
                self.expr(value, known)
            self.statement(node)
            bound = {node.local} if isinstance(node, ir.ForRange | ir.ForEach) else set()
            for inner in tree.blocks(node):
                self.block(inner, known | bound)
            if isinstance(node, ir.Let):
                self.need(node.local not in known, "declared twice", node)
                known.add(node.local)

    def statement(self, node: ir.Stmt) -> None:
        match node:
            case ir.Let() | ir.Assign():
                self.fit([node.value], tree.values(node)[0].type)
            case ir.If() | ir.While():
                self.fit(tree.values(node), ir.BOOL)
            case ir.Switch() | ir.ForRange():
                self.fit(tree.values(node), ir.INT)
            case ir.ForEach():
                fits = _is_a("list", node.items.type) and element_of(node.items.type) == node.local.type
                self.need(fits, "wrong elements", node)
            case ir.Return():
                self.need((node.value is None) == (self.function.result == ir.VOID), "wrong result", node)
                self.fit(tree.values(node), self.function.result)
            case ir.Fault():
                self.fit([node.site], ir.SITE)
                self.need(
                    not isinstance(node.site, ir.Const) or node.site.value in self.sites, "no site", node
                )
            case ir.Refuse():
                self.fit([node.message], ir.TEXT)
            case ir.Do() | ir.Break():
                pass
            case _:
                assert_never(node)

    def expr(self, node: ir.Expr, known: set[ir.Local]) -> None:
        match node:
            case ir.Local():
                self.need(node in known, "unknown local", node)
            case ir.Global() | ir.Param():
                self.need(self.variables.get(node.name) == node.type, "unknown variable", node)
            case ir.Table():
                self.need(node.name in self.tables, "unknown table", node)
            case ir.Op():
                self.op(node)
            case ir.Field():
                self.need(not (self.module and node.is_stat), "a stat is left", node)
            case ir.Cell():
                by_key = (node.holder.type, node.index.type) == (ir.DATA, ir.TEXT)
                by_index = node.index.type == ir.INT and _is_a("list", node.holder.type)
                self.need(node.type == element_of(node.holder.type) and (by_key or by_index), "no cell", node)
            case ir.Cond():
                self.fit([node.test], ir.BOOL)
                self.fit([node.then, node.otherwise], node.type)
            case ir.Call():
                callee = self.functions.get(node.function)
                wanted = callee and [*(param.type for param in callee.params), callee.result]
                self.need(wanted == [*(arg.type for arg in node.args), node.type], "wrong call", node)
            case ir.Record():
                self.fit(tree.operands(node), ir.DATA)
            case ir.Const():
                pass
            case _:
                assert_never(node)

    def op(self, node: ir.Op) -> None:
        self.need(not (self.module and node.name in EXPANDED), "no primitive", node)
        self.need(_takes(OPERATIONS[node.name].params.split(), node.args), "wrong operands", node)
        self.need(node.site is None or node.site in self.sites, "unknown site", node)
        if node.name in ("push", "position", "prepend"):
            self.fit(node.args[1:], element_of(node.args[0].type))
        elif node.name in ("list", "eq", "ne", "add", "mul", "div", "mod"):
            self.fit(node.args, ir.DATA if node.name == "list" else node.args[0].type)


def _is_a(sort: str, of: ir.Type) -> bool:
    wider = {
        "any": True,
        "number": of in (ir.INT, ir.WORD),
        "piece": isinstance(of, PieceType),
        "zone": is_zone(of),
        "list": isinstance(of, ListType) or of == ir.DATA,
    }
    return wider.get(sort, sort == written(of))


def _takes(sorts: list[str], args: Sequence[ir.Expr]) -> bool:
    if sorts[-1:] == ["*"]:
        sorts = sorts[:-2] + sorts[-2:-1] * (len(args) - len(sorts) + 2)
    return len(sorts) == len(args) and all(map(_is_a, sorts, (arg.type for arg in args)))
