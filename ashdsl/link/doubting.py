"""Marks each place where the rules read dice or a secret, which is where `preview` stops."""

from __future__ import annotations

from collections.abc import Iterator, Set
from functools import cached_property
from typing import Final

from ashdsl.graph import reach
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import any_of, give, op
from ashdsl.ir.optimize.calls import callees
from ashdsl.ir.types import ListType, PieceType, is_zone, kind_of
from ashdsl.link.symbols import Symbols

_DRAWS: Final = ("draw", "below", "roll", "chance", "weighted")
_READS_ZONE: Final = ("at", "move_zone", "copy_zone", "reveal_zone")


def is_shuffled(names: Symbols, zone: ir.Expr) -> list[ir.Stmt]:
    return _is_among(names, zone, names.program.doubts.shuffled)


def is_unshown(names: Symbols, zone: ir.Expr) -> list[ir.Stmt]:
    return _is_among(names, zone, names.program.doubts.unshown)


def is_personal(names: Symbols, zone: ir.Expr) -> list[ir.Stmt]:
    return _is_among(names, zone, names.program.doubts.masked)


def _is_among(names: Symbols, zone: ir.Expr, variables: frozenset[str]) -> list[ir.Stmt]:
    zones = (each.ref for each in names.zones_of(kind_of(zone.type)) if each.name in variables)
    return [give(any_of(op("eq", zone, each) for each in zones))]


class Doubting:
    def __init__(self, names: Symbols) -> None:
        self._names = names
        self._doubts = names.program.doubts
        self._hidden = {each.zone.name for kind in names.program.kinds for each in kind.hidings}
        self._functions = {function.name: function for function in names.program.functions}
        self._is_rule = False

    @cached_property
    def _in_rules(self) -> set[str]:
        return self._reached("dispatch")

    @cached_property
    def _in_views(self) -> set[str]:
        return self._reached("make_view") if self._doubts.unshown or self._doubts.unshown_of_seats else set()

    def _reached(self, root: str) -> set[str]:
        # What these read changes nothing that a seat is told.
        untold = {"forget_removed", *self._doubts.untold}

        def onward(name: str) -> Iterator[str]:
            called = callees(self._functions[name]) if name in self._functions else ()
            return (each for each in called if each not in untold)

        return set(reach([root], onward))

    def marked(self, function: ir.Function) -> ir.Block:
        """A view masks the other secrets itself, so there only what is unshown is marked."""
        self._is_rule = function.name in self._in_rules
        if self._is_rule or function.name in self._in_views:
            return tree.expand(function.body, lambda node: [self._statement(node)])
        return function.body

    def _statement(self, node: ir.Stmt) -> ir.Stmt:
        if isinstance(node, ir.Assign) and not isinstance(node.target, ir.Local):
            # What is only written, or only added to, tells nothing.
            target, value = tree.with_operands(node.target, self._read), node.value
            if isinstance(value, ir.Op) and value.name in ("add", "sub") and value.args[0] == node.target:
                return ir.Assign(
                    target, ir.Op(value.type, value.name, (target, self._read(value.args[1])), value.site)
                )
            return ir.Assign(target, self._read(value))
        if isinstance(node, ir.ForEach):
            items = self._zone(self._read(node.items))
            return ir.ForEach(node.local, items, node.body, node.snapshot)
        return tree.with_values(node, self._read)

    def _read(self, node: ir.Expr) -> ir.Expr:
        if isinstance(node, ir.Local | ir.Const):
            return node
        if tree.is_op(node, "eq", "ne") and any(isinstance(each, ir.Const) for each in tree.operands(node)):
            # That something refers to a piece is no secret.
            return tree.with_operands(node, self._within)
        is_kept = isinstance(node, ir.Global | ir.Field | ir.Cell) and isinstance(node.type, PieceType)
        if is_kept and self._is_rule and self._names.kinds[kind_of(node.type)].hidings:
            return self._names.call("seen_piece", self._within(node))
        return self._within(node)

    def _within(self, node: ir.Expr) -> ir.Expr:
        if isinstance(node, ir.Op):
            return self._op(node)
        names, node = self._names, tree.with_operands(node, self._read)
        match node:
            case ir.Global() if not isinstance(node.type, ListType):
                doubt = self._doubt_of(node.name)
                return ir.Cond(node.type, doubt, node, node) if doubt else node
            case ir.Cell(holder=ir.Global(name=name)) if doubt := self._doubt_of(name):
                return ir.Cell(
                    node.type, node.holder, ir.Cond(ir.INT, doubt, node.index, ir.Const(ir.INT, 0))
                )
            case ir.Field() if kind_of(node.owner.type) == "seat":
                if node.name in self._doubts.unshown_of_seats:
                    return ir.Field(
                        node.type, names.call("unshown_seat", node.owner), node.name, node.is_stat
                    )
                if node.name in self._doubts.masked_of_seats and self._is_rule:
                    return ir.Field(node.type, names.call("seen_seat", node.owner), node.name, node.is_stat)
        return node

    def _doubt_of(self, variable: str) -> ir.Expr | None:
        if variable in self._doubts.unshown:
            return self._names.call("passes", True)
        return (
            self._names.call("passes", False) if self._is_rule and variable in self._doubts.masked else None
        )

    def _op(self, node: ir.Op) -> ir.Expr:
        args = [self._read(arg) for arg in node.args]
        if node.name in _READS_ZONE:
            args[0] = self._zone(args[0], by_place=node.name == "at")
        elif node.name in ("size", "bring_up"):
            args[0] = self._listed(args[0], args[0])
        elif self._is_rule and node.name in _DRAWS:
            args[-1] = self._names.call("before_draw", args[-1])
        elif self._is_rule and node.name == "shuffle":
            args[-1] = self._names.call("before_shuffle", args[-1])
        return ir.Op(node.type, node.name, tuple(args), node.site)

    def _might_be(self, zone: ir.Expr, variables: Set[str]) -> bool:
        if not (variables and is_zone(zone.type)):
            return False
        if isinstance(zone, ir.Global):
            return zone.name in variables
        return any(each.name in variables for each in self._names.zones_of(kind_of(zone.type)))

    def _listed(self, zone: ir.Expr, marked: ir.Expr) -> ir.Expr:
        is_doubted = self._might_be(zone, self._doubts.unshown | self._doubts.masked)
        return self._names.call("listed_zone", marked) if is_doubted else marked

    def _zone(self, zone: ir.Expr, by_place: bool = False) -> ir.Expr:
        marked = zone
        if self._is_rule and by_place and self._might_be(zone, self._doubts.shuffled):
            marked = self._names.call("ordered_zone", marked)
        if self._is_rule and self._might_be(zone, self._hidden):
            marked = self._names.call("seen_zone", marked)
        return self._listed(zone, marked)
