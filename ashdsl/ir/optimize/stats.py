"""What a loop works out from nothing but a piece's design and the tunables becomes a stat of that design."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope, assign
from ashdsl.ir.optimize.calls import RUN, reached_from
from ashdsl.ir.optimize.speculation import Speculation
from ashdsl.ir.program import Program
from ashdsl.ir.types import PieceType, kind_of

LEAST_WORK: Final = 7
"""In expressions. Reading a stat takes two loads."""


def derive_stats(program: Program) -> Program:
    """For a hasty program: a formula may overflow for a design that no run would have asked about."""
    deriver = _Deriver(program)
    # A formula of the spec's may call a rule before these stats are there.
    playing = set(reached_from(program, RUN)) - set(reached_from(program, "derive"))
    changed = tree.with_bodies(
        program, lambda old: tree.expand(old.body, deriver.statement) if old.name in playing else old.body
    )
    return tree.with_bodies(
        changed, lambda old: old.body + (deriver.filling(old) if old.name == "derive" else ())
    )


class _Deriver:
    def __init__(self, program: Program) -> None:
        self.speculation = Speculation(program)
        self.every = {kind.name: kind.every for kind in program.kinds}
        self.stats: dict[ir.Expr, ir.Field] = {}
        """By their formulas, in which `_design` stands for the piece."""

    def statement(self, loop: ir.Stmt) -> list[ir.Stmt]:
        if not (isinstance(loop, ir.ForEach) and isinstance(loop.local.type, PieceType)):
            return [loop]
        piece, design = loop.local, _design(loop.local.type)

        def derived(node: ir.Expr) -> ir.Expr:
            parts = tree.expressions([node]) if node.type in (ir.INT, ir.BOOL) else []
            if len(parts) < LEAST_WORK or piece not in parts or not self.rests_on_design(node, piece):
                return tree.with_operands(node, derived)
            made = ir.Field(node.type, design, f"$derived_{len(self.stats)}", is_stat=True)
            return replace(self.stats.setdefault(tree.replaced(node, {piece: design}), made), owner=piece)

        return [replace(loop, body=tree.substitute(loop.body, derived))]

    def rests_on_design(self, node: ir.Expr, piece: ir.Local) -> bool:
        match node:
            case ir.Const() | ir.Param():
                return True
            case ir.Field(owner=owner, is_stat=True) | ir.Op(name="design_index", args=(owner,)):
                return owner == piece
            case ir.Op() | ir.Cond() if self.speculation.is_plain_work(node):
                return all(self.rests_on_design(operand, piece) for operand in tree.operands(node))
        return False

    def filling(self, derive: ir.Function) -> ir.Block:
        scope, lines = Scope(tree.local_names(derive)), list[ir.Stmt]()
        for formula, stat in self.stats.items():
            each = ir.Local(stat.owner.type, scope.claim("design"))
            turn = assign(replace(stat, owner=each), tree.replaced(formula, {stat.owner: each}))
            lines.append(ir.ForEach(each, self.every[kind_of(each.type)], (turn,)))
        return tuple(lines)


def _design(of: ir.Type) -> ir.Local:
    return ir.Local(of, "$design")
