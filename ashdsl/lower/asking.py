"""`choose` where it stands: the call that asks, and the block that was chosen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, call, cell, either, number, op, when, zero
from ashdsl.ir.types import ArrayType
from ashdsl.lower import secrets
from ashdsl.lower.arrays import blank, plus
from ashdsl.lower.seats import seat_at
from ashdsl.lower.storage import Storage, lowered, stored
from ashdsl.lower.unit import Asking
from ashdsl.model import code
from ashdsl.model.control import is_always_legal, locals_read

if TYPE_CHECKING:
    from ashdsl.lower.expressions import Expressions
    from ashdsl.lower.statements import Body


def carriers(storage: Storage, choice: code.Command) -> list[ir.Global]:
    """Where an answer's arguments are once it has been accepted."""
    return [storage.carrier(lowered(arg.local.type), position) for position, arg in enumerate(choice.args)]


def _ask(
    body: Expressions, question: code.Question, seat: ir.Expr | None, *, is_short: bool = False
) -> ir.Expr:
    """Gives the place of the choice that was sent, from 1; or 0 if nothing was asked."""
    unit = body.unit
    read = locals_read((question.prompt, *((c.args, c.label, c.when, c.requires) for c in question.choices)))
    outer = [local for local in read if local is not question.me and body.knows(local)]
    name = unit.fresh_name(f"{body.name}_choose_{question.name}")
    point = number(len(unit.askings) + 1, f"AT_{name}")
    captured = (*filter(None, [question.me]), *outer)
    unit.askings.append(Asking(question, name, captured, body.arrays, is_short, point))
    return call(name, *filter(None, [seat]), *map(body.local, outer), result=ir.INT)


def _asked(body: Expressions, question: code.Question) -> ir.Expr | None:
    return body.piece(question.asked, question.asked.span) if question.asked else body.machine.active


def chosen(body: Expressions, node: code.Chosen) -> ir.Expr:
    (value,) = carriers(body.storage, node.question.choices[0])
    answer = _ask(body, node.question, _asked(body, node.question), is_short=True)
    return either(op("eq", answer, 1), value, zero(value.type))


def choose(body: Body, question: code.Question) -> list[ir.Stmt]:
    if question.is_for_all:
        return _choose_all(body, question)
    seat, lines = _asked(body, question), []
    if seat and question.me in locals_read(tuple(choice.body for choice in question.choices)):
        lines.append(ir.Let(me := body.bind(question.me, never_none=True), seat))
        seat = me
    answer = body.temporary("answer")
    is_sure = any(map(is_always_legal, question.choices))
    asked = ir.Let(answer, _ask(body, question, seat))
    return [*lines, asked, *_arms(body, question, answer, lambda c: [*carriers(body.storage, c)], is_sure)]


def _arms(
    body: Body,
    question: code.Question,
    answer: ir.Expr,
    values: Callable[[code.Command], list[ir.Expr]],
    is_sure: bool,
) -> list[ir.Stmt]:
    arms = []
    for position, choice in enumerate(question.choices, 1):
        read = locals_read(choice.body)
        given = zip(choice.args, values(choice), strict=True)
        lets = [
            ir.Let(body.bind(arg.local, never_none=True), value) for arg, value in given if arg.local in read
        ]
        arms.append((op("eq", answer, position), (*lets, *body.block(choice.body))))
    otherwise = arms.pop()[1] if is_sure else ()
    kept = tuple(arm for arm in arms if arm[1] or otherwise)
    return [ir.If(kept, otherwise)] if kept else list(otherwise)


def _choose_all(body: Body, question: code.Question) -> list[ir.Stmt]:
    """The answers wait in local arrays, by seat."""
    unit, lines = body.unit, list[ir.Stmt]()
    assert question.me

    def sealed(name: str, of: code.Local | None) -> Callable[[ir.Expr], ir.Expr]:
        shape = ArrayType(stored(of.type) if of else ir.INT, len(body.storage.names["seat"]))
        elements, start = body.room_for(name, shape)
        lines.append(ir.Let(local := body.temporary(name), start))
        body.describe(local, shape, elements)
        unit.sealed_locals.setdefault(question, {})[of] = local.name
        lines.append(blank(body, elements, local, shape.length))
        return lambda seat: cell(elements, plus(local, seat))

    answers = sealed("sealed", None)
    # An answer waits as the place of its choice, and an argument may be an index.
    said = [f"{c.name}({len(c.args)})" for c in question.choices]
    unit.surroundings.facts[body.name, unit.sealed_locals[question][None]] += said
    args = {
        c: [sealed(f"sealed_{c.name}_{arg.local.name}", arg.local) for arg in c.args]
        for c in question.choices
    }
    asked, answer = body.temporary("asked"), body.temporary("answer")
    sealing = [ir.Let(answer, _ask(body, question, seat_at(unit, asked))), assign(answers(asked), answer)]
    for position, choice in enumerate(question.choices, 1):
        given = zip(args[choice], carriers(body.storage, choice), strict=True)
        sealing += when(op("eq", answer, position), *(assign(place(asked), value) for place, value in given))
    lines.append(ir.ForRange(asked, number(0), unit.playing, tuple(sealing)))
    chooser = body.temporary("sealer")
    noting = [
        line
        for position, choice in enumerate(question.choices, 1)
        for line in when(
            op("eq", answers(chooser), position),
            *secrets.chosen(unit, choice, [place(chooser) for place in args[choice]], chooser),
        )
    ]
    lines += [ir.ForRange(chooser, number(0), unit.playing, tuple(noting))] if noting else []
    turn = body.temporary("turn")
    me = ir.Let(body.bind(question.me, never_none=True), seat_at(unit, turn))
    arms = _arms(body, question, answers(turn), lambda c: [place(turn) for place in args[c]], is_sure=False)
    return [*lines, ir.ForRange(turn, number(0), unit.playing, (me, *arms))]
