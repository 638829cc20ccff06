"""Queries. Each is the body of a function of its own."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from ashdsl.builtins import MAX_NESTED_QUERY_STEPS, MAX_PIECES, MAX_STEPS, Limit
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, cell, do, give, increase, negate, number, op, when, zero
from ashdsl.ir.program import Variable
from ashdsl.ir.types import StackType
from ashdsl.lower import secrets
from ashdsl.lower.sources import Pieces
from ashdsl.lower.unit import may_be_long
from ashdsl.model import code, types

if TYPE_CHECKING:
    from ashdsl.lower.expressions import Expressions

TURNS_IN_A_STEP: Final = MAX_NESTED_QUERY_STEPS // MAX_STEPS
"""A hasty program has one count for both limits."""
FEW_ZONES: Final = 4


def query(body: Expressions, node: code.Query) -> list[ir.Stmt]:
    lines: list[ir.Stmt] = []
    pieces, size = None, None
    if isinstance(node.source, code.Numbers):
        low, stop = body.bounds(node.source, lines)
        size = op("max", 0, op("sub", stop, low))
    else:
        pieces = Pieces.of(body, node.source, lines)
        if node.name in ("first", "least", "most", "pick"):
            lines += secrets.searched(body.unit, node.source, pieces.zones)
    if body.unit.is_hasty and (body.in_query or may_be_long(node)):
        turns = pieces.size if pieces else size
        lines.append(do("take_steps", op("add", op("div", turns, TURNS_IN_A_STEP), 1)))
    elif body.in_query or may_be_long(node):
        steps = body.machine.query_steps
        lines.append(increase(steps, pieces.size if pieces else size))
        lines += body.fault_if(op("gt", steps, body.unit.most_query_steps), Limit.QUERY_STEPS, node.span)
    if pieces and node.name == "count" and node.where is None and node.value is None:
        return [*lines, give(pieces.size)]
    body.in_query = True
    item = body.bind(node.local, never_none=True)
    test, value = body.optional(node.where), body.optional(node.value)

    def each(*statements: ir.Stmt) -> list[ir.Stmt]:
        turn = tuple(when(test, *statements))
        if pieces and body.unit.is_hasty and len(pieces.zones) <= FEW_ZONES:
            return pieces.each_by_zone(body, item, turn)
        return [pieces.each(body, item, turn) if pieces else ir.ForRange(item, low, stop, turn)]

    match node.name:
        case "count" | "sum":
            total = body.temporary("total")
            add = increase(total) if value is None else increase(total, value, body.site(node.span))
            return [*lines, ir.Let(total, number(0)), *each(add), give(total)]
        case "any":
            return [*lines, *each(give(True)), give(False)]
        case "all":
            assert value is not None
            return [*lines, *each(*when(negate(value), give(False))), give(True)]
        case "first":
            return [*lines, *each(give(item)), give(zero(item.type))]
        case "pick":
            assert pieces
            return [*lines, *_pick(body, item, pieces, test, _is_lottery(body, node))]
    assert value is not None
    best, record, score = body.temporary("best", item.type), body.temporary("record"), body.temporary("score")
    beats = op(
        "or", op("eq", best, zero(item.type)), op("lt" if node.name == "least" else "gt", score, record)
    )
    keep = each(ir.Let(score, value), *when(beats, assign(best, item), assign(record, score)))
    return [*lines, ir.Let(best, zero(item.type)), ir.Let(record, number(0)), *keep, give(best)]


def _is_lottery(body: Expressions, node: code.Query) -> bool:
    """Whether it picks in the open what may then be copied into hiding."""
    unit = body.unit
    return types.kind_of(node.type) in unit.noted_kinds and not unit.secrecy.may_be_hidden(node.source)


def _pick(
    body: Expressions, piece: ir.Local, pieces: Pieces, test: ir.Expr | None, is_lottery: bool
) -> Iterable[ir.Stmt]:
    count = pieces.size
    if test is not None:
        # The test is pure, so it holds no other `pick` and one stack serves them all.
        room = max(
            [MAX_PIECES * body.unit.longest_join, *(len(kind.designs) for kind in body.unit.spec.kinds)]
        )
        passed = body.storage.once(Variable("passed", StackType(ir.INT, room)))
        at = body.temporary("index")
        yield do("clear", passed)
        keep = (ir.Let(piece, pieces.at(at)), *when(test, do("push", passed, at)))
        yield ir.ForRange(at, number(0), count, keep)
        count = op("size", passed)
    yield from when(op("eq", count, 0), give(zero(piece.type)))
    index: ir.Expr = op("below", body.stream, count)
    if is_lottery:
        yield ir.Let(lucky := body.temporary("lucky"), index)
        index, each = lucky, body.temporary("candidate")
        candidate = pieces.at(each if test is None else cell(passed, each))
        noting = do("note_candidate", candidate, each, op("eq", each, lucky))
        yield from when(op("is_noting"), ir.ForRange(each, number(0), count, (noting,)))
    if test is not None:
        index = cell(passed, index)
    if len(pieces.zones) > 1:
        yield ir.Let(drawn := body.temporary("drawn"), index)
        index = drawn
    yield give(pieces.at(index))
