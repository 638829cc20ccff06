"""The copy that `after` and `search` play on: new dice, and the hidden zones dealt again."""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.builtins import MINSTD_MODULUS
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Stream
from ashdsl.ir.build import assign, call, do, give, negate, number, op, run, when, zero
from ashdsl.ir.program import Life, Variable
from ashdsl.ir.types import PieceType, ZoneType
from ashdsl.lower.playthrough import reseed
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import PlacedZone
from ashdsl.lower.unit import Unit
from ashdsl.model import spec as model


def lower_determinizing(unit: Unit) -> None:
    """Makes the state one of those that the seat to move cannot tell from it."""
    machine, seed = unit.machine, ir.Local(ir.INT, "seed")
    lines = [assign(machine.scoring, False), assign(machine.seed, seed)]
    if machine.fight_seed:
        # Minstd's neighbouring seeds give much the same first draws, so its seed is drawn too.
        lines += [
            do("reseed", Stream.FLAVOUR, seed, 1),
            assign(machine.fight_seed, op("add", op("draw", Stream.FLAVOUR, MINSTD_MODULUS - 1), 1)),
        ]
    lines += reseed(unit)
    for kind in unit.spec.kinds:
        if hidden := unit.storage.hidden_zones(kind.name):
            lines.append(run(_lower_redeal(unit, kind, hidden)))
    unit.define(unit.name("determinize"), lines, [seed])


def _lower_redeal(unit: Unit, kind: model.Kind, hidden: Sequence[PlacedZone]) -> str:
    """Sorts the unseen pieces before shuffling them, so that where they lay leaves no trace."""
    body = Body(unit, unit.name("redeal", kind.name))
    unseen, pool = (
        unit.storage.declare(Variable(f"{name}_{kind.name}", ZoneType(kind.name), Life.SCRATCH))
        for name in ("unseen", "sorted")
    )
    gather: list[ir.Stmt] = []
    deal: list[ir.Stmt] = []
    for zone in hidden:
        count = body.temporary(f"{zone.ref.name}_size")
        taken = (assign(count, op("size", zone.ref)), do("move_zone", zone.ref, unseen, False))
        gather += [ir.Let(count, number(0)), *when(negate(unit.sees(zone.ref, unit.mover)), *taken)]
        deal.append(
            ir.ForRange(
                body.temporary("_"), number(0), count, (do("move_piece", op("at", pool, 0), zone.ref, False),)
            )
        )
    of = PieceType(kind.name)
    least, piece = body.temporary("least", of), body.temporary("piece", of)
    earlier = call(_lower_comparison(unit, kind, of), piece, least, result=ir.BOOL)
    select = (
        ir.Let(least, op("at", unseen, 0)),
        ir.ForEach(piece, unseen, tuple(when(earlier, assign(least, piece)))),
        do("move_piece", least, pool, False),
    )
    body.finish(
        [*gather, ir.While(op("gt", op("size", unseen), 0), select), do("shuffle", Stream.WORLD, pool), *deal]
    )
    return body.name


def _lower_comparison(unit: Unit, kind: model.Kind, of: ir.Type) -> str:
    def keys(piece: ir.Expr) -> list[ir.Expr]:
        fields = [field.of(piece) for field in unit.storage.kinds[kind.name].fields]
        return [op("design_index", piece), *map(_rank, fields)]

    first, second = ir.Local(of, "first"), ir.Local(of, "second")
    lines = [
        line
        for left, right in zip(keys(first), keys(second), strict=True)
        for line in when(op("ne", left, right), give(op("lt", left, right)))
    ]
    name = unit.name("sorts_before", kind.name)
    unit.define(name, [*lines, give(False)], [first, second], ir.BOOL)
    return name


def _rank(value: ir.Expr) -> ir.Expr:
    if isinstance(value.type, PieceType):
        return ir.Cond(ir.INT, op("eq", value, zero(value.type)), number(-1), op("design_index", value))
    return ir.Cond(ir.INT, value, number(1), number(0)) if value.type == ir.BOOL else value
