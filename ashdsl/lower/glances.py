"""The fields that a view shows as they are. `events` compares them from step to step of a command."""

from __future__ import annotations

from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Seer
from ashdsl.ir.build import all_of, assign, cell, give, op, record, when
from ashdsl.lower.digests import as_data, game_state, state_of
from ashdsl.lower.seats import seat_at
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import stored
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types
from ashdsl.model import spec as model


def lower_glance(unit: Unit) -> None:
    spec, game, body = unit.spec, unit.spec.game, Body(unit, "make_glance")
    seat, found = body.parameter("seat"), body.temporary("values", ir.DATA)
    plainly = [*(state_of(spec.open_fields, ()) if spec.show is None else ())]
    plainly += game_state(game) if game and game.show is None else ()
    items = [*(model.Shown(label, value, None) for label, value in plainly), *(spec.show or ())]
    items += game.show or () if game else ()
    computed = {item.label for item in items if not _is_plain(item)}
    lines: list[ir.Stmt] = [ir.Let(found, record())]
    for item in {item.label: item for item in items if item.label not in computed}.values():
        value, tests = item.value, list[ir.Expr]()
        if isinstance(value, code.Member) and isinstance(value.piece, code.LocalRef):
            tests.append(op("ne", seat, Seer.ALL))
            read = body.member(value, seat_at(unit, seat))
        else:
            read = body.expr(value)
        # The view says whether the seat may know a hidden field.
        lines += when(all_of(tests), assign(cell(found, item.label), as_data(read, stored(value.type))))
    body.finish([*lines, give(found)], ir.DATA)


def _is_plain(item: model.Shown) -> bool:
    match item.value:
        case code.ExprBase(type=types.PieceType() | types.ZoneType() | types.ArrayType()):
            return False
        case code.Member(piece=code.Literal(type=types.SEAT, value=str()), role="var"):
            return True
        case code.Member(piece=code.LocalRef(local=local), role="var"):
            return local is item.me
    return isinstance(item.value, code.StateRef | code.AccountRef)
