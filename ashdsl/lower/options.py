"""The list of legal commands as a policy reads it: each is an opcode and its indices, in a row of numbers."""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.diagnostics import Span
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Opcode, Phase
from ashdsl.ir.build import Operand, all_of, assign, call, cell, either, give, number, op, run, when
from ashdsl.lower import secrets
from ashdsl.lower.commands import Offer, open_menu
from ashdsl.lower.questions import argument, argument_at
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Asking, Unit
from ashdsl.model import code


def chosen(unit: Unit) -> list[ir.Global]:
    """Where a policy leaves the command that it chose."""
    return [unit.machine.opcode, *unit.machine.indices]


def choose(unit: Unit, *option: Operand) -> list[ir.Stmt]:
    return [assign(place, value) for place, value in zip(chosen(unit), option, strict=False)]


def list_choices(unit: Unit) -> ir.Stmt:
    """The legal commands, less those that the deciding seat's policy goes without."""
    return run(unit.name("list_choices") if unit.omits else "list_legal")


def option_count(unit: Unit) -> ir.Expr:
    return op("div", op("size", unit.machine.options), len(chosen(unit)))


def option_at(body: Body, position: ir.Expr, into: list[ir.Stmt]) -> list[ir.Expr]:
    width = len(chosen(body.unit))
    start = body.hold(op("mul", position, width), "start", into)
    return [cell(body.machine.options, op("add", start, at) if at else start) for at in range(width)]


def take(body: Body, position: ir.Expr) -> list[ir.Stmt]:
    lines: list[ir.Stmt] = []
    option = option_at(body, position, lines)
    return [*lines, *choose(body.unit, *option)]


def take_option_params(body: Body) -> list[ir.Local]:
    return [body.parameter(place.name) for place in chosen(body.unit)]


def chosen_position(unit: Unit) -> ir.Expr:
    """Where the list has the command that was chosen, or -1."""

    def find() -> list[ir.Stmt]:
        body, turn = Body(unit, ""), list[ir.Stmt]()
        position = body.temporary("position")
        parts = zip(option_at(body, position, turn), chosen(unit), strict=True)
        turn += when(all_of(op("eq", *pair) for pair in parts), give(position))
        return [ir.ForRange(position, number(0), option_count(unit), tuple(turn)), give(-1)]

    return call(unit.helper(("chosen_position",), find, result=ir.INT), result=ir.INT)


def unless_stuck(body: Body) -> tuple[ir.Local, list[ir.Stmt]]:
    """How a policy begins: it counts its choices, and with none it concedes."""
    unit, count = body.unit, body.temporary("count")
    stuck = either(unit.in_fight, Opcode.CONCEDE, Opcode.NOTHING)
    return count, [
        list_choices(unit),
        ir.Let(count, option_count(unit)),
        *when(op("eq", count, 0), assign(unit.machine.opcode, stuck), ir.Return()),
    ]


def open_offer(body: Body, offer: Offer) -> list[ir.Stmt]:
    """Comes before `bind_argument`."""
    return [] if isinstance(offer.menu, Asking) else open_menu(body, [offer], "args")


def bind_argument(
    body: Body,
    offer: Offer,
    at: int,
    indices: Sequence[ir.Expr],
    local: code.Local,
    read_at: Span | None = None,
) -> list[ir.Stmt]:
    """An answer is found in whichever question waits. With `read_at`, a policy is about to look at it."""
    arg, lines = offer.command.args[at], list[ir.Stmt]()
    is_answer = isinstance(offer.menu, Asking)
    if is_answer and not isinstance(arg.source, code.Numbers):
        value = argument(body.unit, offer.command.name, at, indices)
    else:
        value = argument_at(body, arg, indices[at], lines)
    lines.append(ir.Let(held := body.bind(local, never_none=True), value))
    body.stand_for(arg.local, held)
    if read_at and not isinstance(arg.source, code.Numbers):
        is_known = secrets.may_read(body.unit, held, body.unit.mover)
        if is_answer or body.unit.secrecy.is_guarded(arg.source):
            lines += secrets.peek_unless(body, is_known, read_at)
    return lines


def send_chosen(unit: Unit) -> list[ir.Stmt]:
    machine = unit.machine
    send = ir.Do(call("dispatch", *chosen(unit), result=ir.INT))
    if not unit.offers_outside_fights:
        return [send]
    stuck = op("eq", machine.opcode, Opcode.NOTHING)
    return when(stuck, assign(machine.phase, Phase.BLOCKED), otherwise=[send])
