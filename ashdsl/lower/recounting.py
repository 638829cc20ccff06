"""What a seat may know of another's move. It knows an argument if it does before or after the move."""

from __future__ import annotations

from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import NULL, TRUE, all_of, assign, call, do, either, give, op, record, switch, when
from ashdsl.lower import options, secrets, views
from ashdsl.lower.commands import Menu, Offer, by_menu, open_menu
from ashdsl.lower.questions import argument_at
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Asking, Unit
from ashdsl.model import code, types


def lower_recounting(unit: Unit, offered: dict[Menu, list[Offer]]) -> None:
    if not unit.secrecy.between_seats:
        return
    body = Body(unit, abi.RECOUNT)
    opcode, *indices = options.take_option_params(body)
    words, seat = body.parameter("words", ir.DATA), body.parameter("seat")

    def case(offer: Offer) -> tuple[ir.Const, list[ir.Stmt]]:
        own = indices[: len(offer.command.args)]
        return offer.opcode, [give(call(_lower_offer(offer), *own, words, seat, result=ir.DATA))]

    cases = {menu: switch(opcode, map(case, offers)) for menu, offers in offered.items()}
    body.finish(
        [*secrets.watching(unit, seat, [*unit.prepare(), *by_menu(unit, cases)]), give(None)], ir.DATA
    )


def _lower_offer(offer: Offer) -> str:
    unit, command = offer.unit, offer.command
    body = Body(unit, unit.name("recount", *offer.key), declared=command.span)
    indices = [body.parameter(f"{arg.local.name}_index") for arg in command.args]
    words, seat = body.parameter("words", ir.DATA), body.parameter("seat")
    is_private, is_own = command in unit.secrecy.private, op("eq", seat, unit.mover)
    lines = when(op("not", is_own), give(record(name=None, label=None, pieces=op("list")))) * is_private
    lines += open_menu(body, [offer], "args", "label")
    for arg, index in zip(command.args, indices, strict=True):
        value = argument_at(body, arg, index, lines)
        lines.append(ir.Let(body.bind(arg.local, never_none=True), value))

    # To have known a piece in a hand is not to know that it was the one chosen.
    choosing = secrets.chosen(unit, command, [body.local(arg.local) for arg in command.args], unit.mover)
    lines += secrets.witnessed(unit, choosing) if choosing else []

    body.is_watched = True
    label = body.temporary("label", ir.DATA)
    lines.append(ir.Let(label, NULL))
    if text := views.label_of(unit, command):
        body.doubted = views.held_pieces(unit, offer.menu)
        own = body.veiled(text)
        # A number or a text that a rule holds may have been worked out from a secret.
        captured = offer.menu.captured if isinstance(offer.menu, Asking) else ()
        others = [each for each in captured if not types.kind_of(each.type)]
        body.doubted = [*body.doubted, *others]
        lines.append(assign(label, either(is_own, own, body.veiled(text)) if others else own))

    pieces = [body.local(arg.local) for arg in command.args if not isinstance(arg.source, code.Numbers)]
    shown = [body.hold(views.shown_argument(unit, piece), "shown", lines) for piece in pieces]
    before = [body.hold(secrets.may_read(unit, piece, seat), "was_known", lines) for piece in pieces]
    lines += [assign(unit.machine.is_watched, False), do("send_all", words)]
    known = [
        was if was == TRUE else op("or", was, secrets.may_read(unit, piece, seat))
        for was, piece in zip(before, pieces, strict=True)
    ]
    told = op("list", *(either(test, each, None) for test, each in zip(known, shown, strict=True)))
    made = record(name=command.name, label=either(all_of(known), label, None), pieces=told)
    body.finish([*lines, give(made)], ir.DATA)
    return body.name
