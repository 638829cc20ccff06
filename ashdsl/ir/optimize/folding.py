"""Simplifies expressions by the ranges that are known where they stand."""

from __future__ import annotations

from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import FALSE, OPPOSITE, TRUE, negate, op
from ashdsl.ir.evaluator import constant_value
from ashdsl.ir.optimize import ranges
from ashdsl.ir.optimize.effects import FLAGS, Effects
from ashdsl.ir.optimize.ranges import NO, YES, Range
from ashdsl.ir.tree import operands, with_operands
from ashdsl.ir.types import PieceType, is_zone, kind_of

Facts = dict[int, Range]
"""By a place's bit: its value, or a zone's size. Also YES, by an `Effects.ordering` that holds."""
Folded = tuple[ir.Expr, Range]

MOST_FACTS: Final = 96
"""Facts are copied at each branch, so without a limit the work would grow with the square of a spec."""


def learn(facts: Facts, place: int, known: Range) -> None:
    facts.pop(place, None)
    facts[place] = known
    if len(facts) > MOST_FACTS:
        del facts[next(iter(facts))]


def forget(facts: Facts, places: int) -> None:
    if places > FLAGS:
        for place in [place for place in facts if place & places]:
            del facts[place]


def common(first: Facts, second: Facts) -> Facts:
    return {
        place: known if known == second[place] else ranges.hull(known, second[place])
        for place, known in first.items()
        if place in second
    }


class Folder:
    def __init__(self, effects: Effects) -> None:
        self.effects = effects

    def fold(self, node: ir.Expr, facts: Facts) -> Folded:
        """Leaves in `facts` what holds once it has been evaluated."""
        if isinstance(node, ir.Const):
            value = node.value
            return node, (int(value), int(value)) if isinstance(value, int) else _unnumbered(node)
        if isinstance(node, (ir.Local, ir.Global)):
            known = facts.get(self.effects.place(node)) if ranges.is_tracked(node.type) else None
            return (node, ranges.widest(node)) if known is None else (_constant(node, known) or node, known)
        if isinstance(node, ir.Op):
            made, known = self._logic(node, facts) if node.name in ("and", "or") else self._op(node, facts)
        elif isinstance(node, ir.Cond):
            made, known = self._choice(node, facts)
        else:
            made = with_operands(node, lambda operand: self.fold(operand, facts)[0])
            forget(facts, self.effects.own(made).writes)
            return made, ranges.widest(node)
        constant = _constant(made, known)
        return (constant if constant and not self.effects.of(made).writes else made), known

    def _op(self, node: ir.Op, facts: Facts) -> Folded:
        folded = [self.fold(arg, facts) for arg in node.args]
        args, known = tuple([arg for arg, _ in folded]), [of for _, of in folded]
        name, made = node.name, ir.Op(node.type, node.name, args, node.site)
        if (value := constant_value(made)) is not None:
            return ir.Const(node.type, value), (int(value), int(value))
        if name in OPPOSITE:
            return made, ranges.compare(name, *known) if _comparable(args, known) else ranges.EITHER
        if name == "not":
            return negate(args[0]), (1 - known[0][1], 1 - known[0][0])
        if (result := self.unchecked(made, known, facts)) is not None:
            return _arithmetic(made, known, result)
        if name in ("present", "changeable"):
            wanted = ranges.PRESENT if name == "present" else ranges.COPY
            rank = ranges.overlap(known[0], wanted)
            self._narrow(args[0], rank, facts)
            return (args[0] if ranges.within(known[0], wanted) else made), rank
        if name == "in_range":
            shortest, longest = known[1]
            is_safe = ranges.within(known[0], (0, shortest - 1))
            inside = ranges.overlap(known[0], (0, max(0, longest - 1)))
            self._narrow(args[0], inside, facts)
            return (args[0] if is_safe else made), inside
        if name == "same_design" and all(ranges.within(rank, ranges.PRESENT) for rank in known):
            return op("eq", *map(self._design_index, args)), ranges.EITHER
        if name == "size":
            return made, self.size(args[0], facts)
        if name == "at":
            is_safe = known[1][0] >= 0 and known[1][1] < self.size(args[0], facts)[0]
            return (ir.Op(node.type, name, args) if is_safe else made), self.rank_in(args[0])
        forget(facts, self.effects.own(made).writes)
        match name:
            case "roll":
                return made, ranges.hull(known[1], known[2])
            case "below" | "draw":
                return made, (0, max(0, known[1][1] - 1))
            case "design_index" if (index := self._design_index(args[0])) != made:
                return self.fold(index, facts)
            case "design_index":
                return made, (0, max(0, self.effects.designs[kind_of(args[0].type)] - 1))
            case "copy_piece" | "take":
                return made, ranges.PRESENT
        return made, ranges.widest(node)

    def _design_index(self, piece: ir.Expr) -> ir.Expr:
        match piece:
            case ir.Op(name="at", args=(ir.Global(name=zone), index), site=None) if (
                zone in self.effects.sizes
            ):
                return index
        return op("design_index", piece)

    def unchecked(self, node: ir.Op, known: list[Range], facts: Facts) -> Range | None:
        """As `ranges.arithmetic`; but paying a cost that was found affordable leaves no debt."""
        result = ranges.arithmetic(node.name, known)
        if not (result and node.name == "sub" and all(map(_is_named, node.args))):
            return result
        covered = self.effects.ordering(node.args[1], node.args[0]) in facts
        return ranges.overlap(result, (0, max(0, result[1]))) if covered else result

    def order(self, lesser: ir.Expr, greater: ir.Expr, facts: Facts) -> None:
        if _is_named(lesser) and _is_named(greater):
            learn(facts, self.effects.ordering(lesser, greater), YES)

    def size(self, zone: ir.Expr, facts: Facts) -> Range:
        if not is_zone(zone.type):
            return ranges.SIZE
        if not isinstance(zone, ir.Global):
            return facts.get(self.effects.extent(zone), ranges.ZONE_SIZE)
        if (count := self.effects.sizes.get(zone.name)) is not None:
            return count, count
        widest = ranges.ZONE_SIZE if zone.name in self.effects.zones else ranges.SIZE
        return facts.get(self.effects.place(zone), widest)

    def rank_in(self, zone: ir.Expr) -> Range:
        if not isinstance(zone, ir.Global) or zone.name in self.effects.zones:
            return ranges.COPY
        return ranges.OWN if zone.name in self.effects.every else ranges.ANY_PIECE

    def _logic(self, node: ir.Op, facts: Facts) -> Folded:
        going_on, stopping = (YES, NO) if node.name == "and" else (NO, YES)
        kept: list[ir.Expr] = []
        result, inner = going_on, dict(facts)
        for arg in node.args:
            made, known = self.fold(arg, inner)
            if made != (TRUE if going_on == YES else FALSE):
                kept.append(made)
            if known == stopping:
                result = stopping
                break
            result = ranges.hull(result, known)
            self.assume(made, going_on == YES, inner)
        forget(facts, self.effects.of(node).writes)
        if len(kept) < 2:
            return (kept[0] if kept else TRUE if going_on == YES else FALSE), result
        return ir.Op(ir.BOOL, node.name, tuple(kept)), result

    def _choice(self, node: ir.Cond, facts: Facts) -> Folded:
        test, _ = self.fold(node.test, facts)
        if isinstance(test, ir.Const) and node.then.type == node.otherwise.type == node.type:
            return self.fold(node.then if test.value else node.otherwise, facts)
        (then, first), (otherwise, second) = (
            self.fold(arm, self.assume(test, holds, dict(facts)))
            for arm, holds in ((node.then, True), (node.otherwise, False))
        )
        forget(facts, self.effects.of(node).writes)
        return ir.Cond(node.type, test, then, otherwise), ranges.hull(first, second)

    def assume(self, test: ir.Expr, holds: bool, facts: Facts) -> Facts:
        """Adds what follows from the outcome of a test that was just evaluated."""
        if not isinstance(test, ir.Op):
            self._narrow(test, YES if holds else NO, facts)
        elif self.effects.changes(test):
            pass
        elif test.name == "not":
            self.assume(test.args[0], not holds, facts)
        elif test.name == ("and" if holds else "or"):
            for arg in test.args:
                self.assume(arg, holds, facts)
        elif test.name in OPPOSITE:
            name = test.name if holds else OPPOSITE[test.name]
            left, right = known = [self._at_a_glance(arg, facts) for arg in test.args]
            if name in ("lt", "le", "gt", "ge"):
                lesser, greater = test.args if name in ("lt", "le") else test.args[::-1]
                self.order(lesser, greater, facts)
            if _comparable(test.args, known):
                self._narrow(test.args[0], ranges.narrowed(name, left, right), facts)
                self._narrow(test.args[1], ranges.narrowed(ranges.MIRRORED[name], right, left), facts)
        elif test.name == "lies_in" and holds:
            self._narrow(test.args[0], ranges.COPY, facts)
        return facts

    def _at_a_glance(self, node: ir.Expr, facts: Facts) -> Range:
        """Folding a test's operands again would triple the work at each test that they hold."""
        if isinstance(node, ir.Op) and node.name == "size":
            return self.size(node.args[0], facts)
        if isinstance(node, ir.Op | ir.Cond):
            return ranges.EXACT if node.type == ir.INT else ranges.widest(node)
        return ranges.widest(node) if operands(node) else self.fold(node, facts)[1]

    def _narrow(self, node: ir.Expr, known: Range, facts: Facts) -> None:
        if isinstance(node, ir.Op) and node.name == "size":
            if extent := self.effects.extent(node.args[0]):
                learn(facts, extent, known)
        elif isinstance(node, (ir.Local, ir.Global)):
            learn(facts, self.effects.place(node), known)


def _is_named(node: ir.Expr) -> bool:
    return isinstance(node.owner if isinstance(node, ir.Field) else node, ir.Local | ir.Global | ir.Param)


def _unnumbered(node: ir.Const) -> Range:
    return ranges.NONE if isinstance(node.type, PieceType) else ranges.EXACT


def _comparable(args: tuple[ir.Expr, ...], known: list[Range]) -> bool:
    """Two pieces of one rank may differ, unless they are none."""
    of = args[0].type
    return of in (ir.INT, ir.BOOL) or (isinstance(of, PieceType) and ranges.NONE in known)


def _constant(node: ir.Expr, known: Range) -> ir.Const | None:
    if known[0] != known[1]:
        return None
    if node.type == ir.INT:
        return ir.Const(ir.INT, known[0])
    if node.type == ir.BOOL:
        return TRUE if known[0] else FALSE
    return ir.Const(node.type, None) if isinstance(node.type, PieceType) and known == ranges.NONE else None


def _arithmetic(node: ir.Op, known: list[Range], result: Range) -> Folded:
    if node.name in ("div", "mod"):
        safe = known[1][0] > 0 or known[1][1] < 0
    else:
        safe = ranges.within(result, ranges.CHECKED)
        result = ranges.overlap(result, ranges.CHECKED if node.site else ranges.EXACT)
    if node.site and not safe:
        return node, result
    if node.name in ("add", "sub") and node.args[1] == ir.Const(ir.INT, 0):
        return node.args[0], result
    return ir.Op(node.type, node.name, node.args), result
