"""Keeps secrets from scores and views, and notes what the seats learn.

While a score or a view runs, a seat is the watcher. Reading what it does not know is then a fault in a
score. In a view it sets `peeked`, and what was being computed is left out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from ashdsl.diagnostics import Span
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Seer
from ashdsl.ir.build import (
    FALSE,
    TRUE,
    all_of,
    any_of,
    assign,
    call,
    do,
    either,
    give,
    negate,
    number,
    op,
    when,
)
from ashdsl.ir.types import is_zone, kind_of
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types
from ashdsl.model import spec as model
from ashdsl.model.control import hands_on

if TYPE_CHECKING:
    from ashdsl.lower.expressions import Expressions
    from ashdsl.lower.function import FunctionBuilder

UNKNOWN = "?"


def sees(unit: Unit, zone: ir.Expr, seat: ir.Expr) -> ir.Expr:
    return op("sees", zone, seat) if kind_of(zone.type) in unit.secrecy.hidden_kinds else TRUE


def knows(unit: Unit, place: ir.Expr, seat: ir.Expr) -> ir.Expr:
    """A piece, or all the pieces of a zone."""
    if kind_of(place.type) not in unit.secrecy.hidden_kinds:
        return TRUE
    return op("knows_all" if is_zone(place.type) else "knows", place, seat, site=unit.notes_site)


def may_read(unit: Unit, place: ir.Expr, seat: ir.Expr) -> ir.Expr:
    """`place` can be evaluated again."""
    kind, test = kind_of(place.type), "eq" if is_zone(place.type) else "lies_in"
    if kind not in unit.secrecy.guarded_kinds:
        return TRUE
    once_open = [op(test, place, z.ref) for z in unit.storage.hidden_zones(kind) if z.declared.was_open]
    return any_of([*once_open, knows(unit, place, seat)])


def watching(unit: Unit, seat: ir.Expr, lines: Iterable[ir.Stmt]) -> list[ir.Stmt]:
    if not unit.secrecy.has_any:
        return list(lines)
    machine = unit.machine
    begin = [assign(machine.watcher, seat), assign(machine.is_watched, True), assign(machine.scoring, False)]
    return [*begin, *lines, assign(machine.is_watched, False)]


def scoring(unit: Unit, lines: list[ir.Stmt]) -> list[ir.Stmt]:
    """In a playout all is imagined, and there is nothing to keep."""
    if not unit.secrecy.has_any:
        return lines
    machine = unit.machine
    is_real = negate(machine.imagining) if unit.looks_ahead else TRUE
    begin = [assign(machine.watcher, unit.mover), assign(machine.is_watched, is_real)]
    end = [assign(flag, False) for flag in (machine.is_watched, machine.scoring)]
    return [*begin, assign(machine.scoring, True), *lines, *end]


def peek_unless(body: FunctionBuilder, is_known: ir.Expr, span: Span) -> list[ir.Stmt]:
    machine = body.machine
    if body.unit.is_hasty:
        peek = [body.fault("hiddenZone", span)]
    else:
        peek = [*body.fault_if(machine.scoring, "hiddenZone", span), assign(machine.peeked, True)]
    unknown = None if is_known == FALSE else negate(is_known)
    return [] if is_known == TRUE else when(all_of([machine.is_watched, unknown]), *peek)


def guarded(
    body: FunctionBuilder, value: ir.Expr, span: Span, is_known: Callable[[ir.Expr], ir.Expr] | None = None
) -> ir.Expr:
    """The value, with a peek unless the watcher knows it. By default it is a piece or a zone."""
    unit = body.unit
    inner = type(body)(unit, unit.fresh_name(f"{body.name}_look"))
    given = inner.parameter("value", value.type)
    test = is_known(given) if is_known else may_read(unit, given, unit.machine.watcher)
    inner.finish([*peek_unless(inner, test, span), give(given)], value.type)
    return call(inner.name, value, result=value.type)


def field_guarded(body: Expressions, node: code.Expr, value: ir.Expr) -> ir.Expr:
    """For a hidden field, `value` is its seat; or without one, any value that is computed as it is read."""
    if not (body.is_watched and body.unit.secrecy.is_hidden_field(node)):
        return value
    if isinstance(node, code.Member):
        watcher = body.machine.watcher
        return guarded(body, value, node.span, lambda seat: op("eq", op("design_index", seat), watcher))
    return guarded(body, value, node.span, lambda _: FALSE)


def veiled(unit: Unit, text: ir.Expr) -> ir.Expr:
    """A question mark in its place, if computing it peeks."""
    peeked, was, made = unit.machine.peeked, ir.Local(ir.BOOL, "had_peeked"), ir.Local(ir.TEXT, "text")
    opening = [ir.Let(was, peeked), assign(peeked, False), give(was)]
    closing = [*when(peeked, assign(peeked, was), give(UNKNOWN)), assign(peeked, was), give(made)]
    opened = call(unit.helper(("begin_veil",), lambda: opening, result=ir.BOOL), result=ir.BOOL)
    return call(
        unit.helper(("veil",), lambda: closing, was, made, result=ir.TEXT), opened, text, result=ir.TEXT
    )


def witnessed(unit: Unit, lines: Iterable[ir.Stmt]) -> list[ir.Stmt]:
    """For what really happens, as a test or a playout does not."""
    return [do("start_noting"), *lines, do("stop_noting")] if unit.noted_kinds else list(lines)


def is_noted(unit: Unit, zone: code.Expr | code.Numbers) -> bool:
    return (
        not isinstance(zone, code.Numbers)
        and types.kind_of(zone.type) in unit.noted_kinds
        and unit.secrecy.may_be_hidden(zone)
    )


def searched(unit: Unit, source: code.Expr | code.Numbers, zones: Iterable[ir.Expr]) -> list[ir.Stmt]:
    return [do("note_search", zone) for zone in zones] if is_noted(unit, source) else []


def is_search(loop: code.For) -> bool:
    """Whether it may treat the zone's pieces differently, and keep a trace of that."""
    nodes = list(code.walk(loop.body))
    calls = (code.RuleCall, code.HookCall)
    forks = loop.where or any(isinstance(n, (*calls, code.If, code.OneOf, code.Question)) for n in nodes)
    is_kept = any(
        isinstance(node, (*calls, code.Move, code.Remove, code.Copy, code.Reveal))
        or (isinstance(node, code.Assign | code.Return) and node.value and types.kind_of(node.value.type))
        for node in nodes
    )
    return bool(forks) and is_kept


def indexed(unit: Unit, source: code.Expr, index: code.Expr, zone: ir.Expr) -> ir.Expr:
    is_lost = is_noted(unit, source) and unit.secrecy.is_secret_place(index)
    return op("note_search", zone) if is_lost else zone


def chosen(unit: Unit, command: code.Command, args: Iterable[ir.Expr], seat: ir.Expr) -> list[ir.Stmt]:
    def is_tested(arg: code.Argument) -> bool:
        tests = (command.when, command.requires, *(each.where for each in command.args))
        return any(isinstance(node, code.LocalRef) and node.local is arg.local for node in code.walk(tests))

    pairs = zip(command.args, args, strict=True)
    return [
        do("note_choice", piece, seat, is_tested(arg)) for arg, piece in pairs if is_noted(unit, arg.source)
    ]


def reacting(body: Expressions, reaction: model.Reaction) -> list[ir.Stmt]:
    """A piece that moves itself has been singled out by what it is."""
    piece = reaction.piece
    if piece and types.kind_of(piece.type) in body.unit.noted_kinds and hands_on(reaction.body, piece):
        return [do("note_choice", body.local(piece), 0, True)]
    return []


def revealed(body: Expressions, node: code.Reveal) -> list[ir.Stmt]:
    source = body.expr(node.source)
    seat = op("design_index", body.piece(node.audience, node.span)) if node.audience else number(Seer.ALL)
    return [do("reveal_zone" if is_zone(source.type) else "reveal_piece", source, seat)]


def mentioned(body: Expressions, text: code.Expr) -> list[ir.Stmt]:
    """For each piece that a line names, since it may be one that the line's hearers do not know."""
    return [do("note_mention", body.expr(piece), body.unit.playing) for piece in named_in(body.unit, text)]


def named_in(unit: Unit, text: code.Expr | str) -> list[code.Expr]:
    if isinstance(text, str | code.Literal) or not unit.secrecy.between_seats:
        return []
    if isinstance(text, code.Text):
        return [piece for part in text.parts for piece in named_in(unit, part)]
    piece = text.piece if isinstance(text, code.PieceTitle | code.PieceText) else text
    return (
        [piece]
        if not isinstance(piece, code.Literal) and types.kind_of(piece.type) in unit.noted_kinds
        else []
    )


def masked(unit: Unit, piece: ir.Expr, shown: ir.Expr) -> ir.Expr:
    """`shown`, or null unless the watcher knows the piece."""
    if kind_of(piece.type) not in unit.secrecy.guarded_kinds:
        return shown
    return either(may_read(unit, piece, unit.machine.watcher), shown, None)
