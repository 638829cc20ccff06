"""Where no rule can tell two copies of a design apart, zones hold the design's own piece in their place.

Nothing is then allocated for a copy, and a move takes the piece from its known index without a search.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from ashdsl.builtins import MAX_PIECES
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import FALSE, assign, do, fault, increase, op, when
from ashdsl.ir.optimize.effects import Effects
from ashdsl.ir.optimize.origins import Origins, with_origins
from ashdsl.ir.program import Program
from ashdsl.ir.types import PieceType, kind_of

PIECES: Final = ir.Global(ir.INT, "pieces")
_HANDLING: Final = ("copy_piece", "copy_zone", "move_piece", "move_zone", "remove_piece", "retire")
_TELLING: Final = (
    *_HANDLING,
    "changeable",
    "is_fixed",
    "is_gone",
    "lies_in",
    "sift_out",
    "index_of",
    "knows",
    "knows_all",
)


def share_designs(program: Program) -> Program:
    kinds = {kind_of(zone.ref.type) for zone in program.zones}
    shared = kinds and kinds - _told_apart(program, trial=True)
    while shared:
        changed = _Sharer(Effects(program), shared).program(program)
        if not (refused := shared & _told_apart(changed, trial=False)):
            return _marked(_without_allocation(changed) if shared == kinds else changed, kinds - shared)
        shared -= refused
    return program


def _marked(program: Program, copied: set[str]) -> Program:
    marked = tuple(kind._replace(is_flyweight=kind.name not in copied) for kind in program.kinds)
    return replace(program, kinds=marked)


def _told_apart(program: Program, *, trial: bool) -> set[str]:
    """The kinds whose pieces need an identity. A trial supposes that all handling can be rewritten."""
    kinds = {kind.name for kind in program.kinds if kind.gone}
    for function in program.functions:
        if not function.name.startswith("derive"):
            targets = (node.target for node in tree.statements(function.body) if isinstance(node, ir.Assign))
            kinds.update(kind_of(target.owner.type) for target in targets if isinstance(target, ir.Field))
        for node in tree.expressions_in(function.body):
            match node:
                case ir.Op(name="eq" | "ne", args=args) if isinstance(args[0].type, PieceType):
                    if not any(isinstance(arg, ir.Const) for arg in args):
                        kinds.add(kind_of(args[0].type))
                case ir.Op(name=name) if name in _TELLING and not (trial and name in _HANDLING):
                    kinds.add(kind_of(node.args[0].type))
    return kinds


def _without_allocation(program: Program) -> Program:
    zones = [zone.ref for zone in program.zones]

    def plain(node: ir.Stmt) -> list[ir.Stmt]:
        if isinstance(node, ir.Do) and tree.is_op(node.value, "clear_zones"):
            return [*(do("clear", zone) for zone in zones), assign(PIECES, 0)]
        return [] if isinstance(node, ir.Do) and tree.is_op(node.value, "release") else [node]

    return tree.with_bodies(program, lambda function: tree.expand(function.body, plain))


def _put(piece: ir.Expr, zone: ir.Expr, top: ir.Expr) -> ir.Stmt:
    return do("push" if top == FALSE else "prepend", zone, piece)


def _room_for(count: ir.Expr | int, site: str | None) -> list[ir.Stmt]:
    check = when(op("gt", PIECES, MAX_PIECES), fault("limit", site)) if site else []
    return [increase(PIECES, count), *check]


class _Sharer:
    def __init__(self, effects: Effects, kinds: set[str]) -> None:
        self.effects = effects
        self.kinds = kinds

    def program(self, program: Program) -> Program:
        return with_origins(program, self.effects, self.handling)

    def handling(self, node: ir.Expr, origins: Origins) -> list[ir.Stmt] | None:
        """None leaves it as it is, and so keeps its kind from being shared."""
        if not (
            isinstance(node, ir.Op) and node.name in _HANDLING and kind_of(node.args[0].type) in self.kinds
        ):
            return None
        first, *rest = node.args
        if not all(map(tree.is_named, rest)) or self.effects.changes(first):
            return None
        match node.name, first, rest:
            case "copy_piece", _, _:
                there = [do("present", first, site=node.site)] if node.site else []
                return [*there, *_room_for(1, node.site), _put(first, *rest)]
            case "copy_zone" | "move_zone", ir.Global(), [ir.Global() as to, top] if (
                top == FALSE and to != first
            ):
                if node.name == "move_zone":
                    return [do("extend", to, first), do("clear", first)]
                return [*_room_for(op("size", first), node.site), do("extend", to, first)]
            case "retire", ir.Global(), _:
                return [assign(PIECES, op("sub", PIECES, op("size", first))), do("clear", first)]
            case "move_piece" | "remove_piece", _, _:
                at = origins.get(first, first)
                if isinstance(at, ir.Op) and at.name == "at" and self.is_changeable(at.args[0]):
                    taken = op("take", *at.args)
                    done = [_put(taken, *rest)] if rest else [ir.Do(taken), increase(PIECES, -1)]
                    return [ir.Do(at), *done]
        return None

    def is_changeable(self, zone: ir.Expr) -> bool:
        return not (isinstance(zone, ir.Global) and zone.name in self.effects.every)
