"""The functions of each question: the one that asks it, and those that take its answers."""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Opcode
from ashdsl.ir.build import all_of, assign, call, cell, do, give, negate, number, op, run, switch, when
from ashdsl.ir.program import ResumePoint
from ashdsl.lower import games
from ashdsl.lower.asking import carriers
from ashdsl.lower.commands import Menu, Offer, if_any_is_legal, open_question, reason
from ashdsl.lower.sources import Pieces
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import lowered
from ashdsl.lower.unit import Asking, Unit
from ashdsl.model import code, types
from ashdsl.model.control import is_always_legal


def lower_questions(unit: Unit, offered: dict[Menu, list[Offer]]) -> list[ResumePoint]:
    """Adds their menus, and gives the point at which each waits."""
    points = []
    for asking in unit.askings:
        offered[asking] = [Offer(unit, asking, choice) for choice in asking.question.choices]
        points.append(_lower_asking(unit, asking, offered[asking]))
        for position, offer in enumerate(offered[asking], 1):
            offer.lower(None, lambda body, at=position, offer=offer: _accepted(body, offer.command, at))  # type: ignore[misc]
    unit.storage.tables["asking"] = [None, *(asking.question.name for asking in unit.askings)]
    _lower_answering(unit, offered)
    _lower_answerable(unit, offered)
    return points


def _accepted(body: Body, choice: code.Command, position: int) -> list[ir.Stmt]:
    given = zip(carriers(body.storage, choice), choice.args, strict=True)
    return [assign(body.machine.answer, position), *(assign(to, body.local(arg.local)) for to, arg in given)]


def taking_captured(unit: Unit, asking: Asking, name: str) -> Body:
    body = Body(unit, name, declared=asking.question.span)
    body.arrays |= asking.arrays
    for local in asking.captured:
        body.take(local, never_none=local is asking.question.me)
    return body


def _lower_asking(unit: Unit, asking: Asking, offers: Sequence[Offer]) -> ResumePoint:
    question, stacks, waiting = asking.question, unit.stacks, unit.machine.waiting
    assert waiting
    body = taking_captured(unit, asking, asking.function)
    frame = stacks.layout(body.name, body.params)
    emptied = [do("clear", stack) for stack in dict.fromkeys([waiting, *(k.stack for k in frame if k.stack)])]
    emptied += [do("drop_texts")] * any(kept.stack is None for kept in frame)
    lines = when(unit.is_waiting, *emptied, give(unit.machine.answer))
    lines += [run("forget_removed")] * bool(unit.removed_kinds)
    goes_on = None
    if (flowing := games.flowing(unit)) and unit.functions[unit.name("judge")].body:
        # All seats are asked one question, which is reached once.
        is_reached = op("eq", op("design_index", body.params[0]), 0) if question.is_for_all else None
        lines += when(all_of([flowing, is_reached]), run(unit.name("judge")))
        # A fight that has just ended stops here too, and all that waits is then dropped.
        goes_on = negate(all_of([flowing, unit.machine.ended]))
    needed = offers[:1] if asking.is_short else offers
    if not any(is_always_legal(offer.command) for offer in needed):
        test = taking_captured(unit, asking, unit.name("can", body.name))
        test.finish([*if_any_is_legal(test, needed, give(True)), give(False)], ir.BOOL)
        has_none = not asking.is_short or isinstance(question.choices[0].args[0].local.type, types.PieceType)
        unasked = give(0) if has_none else body.fault("noOption", question.span)
        lines += when(all_of([goes_on, negate(call(test.name, *body.params, result=ir.BOOL))]), unasked)
    body.finish(
        [
            *lines,
            *stacks.keep(body.name, body.params, body.temporary),
            do("push", waiting, asking.point),
            give(0),
        ],
        ir.INT,
    )
    choices = tuple(choice.name for choice in question.choices)
    texts = (question.prompt, *(choice.label for choice in question.choices))
    wording = " ".join([*choices, *(text.span.text for text in texts if text)])
    setting = unit.surroundings.setting(body.name, body.params)
    return ResumePoint(
        body.name, body.name, "", frame, unit.stems[body.name], wording, setting, False, choices
    )


def _lower_answerable(unit: Unit, offered: dict[Menu, list[Offer]]) -> None:
    """A question is asked only if it can be answered, but a save may bring it to other rules."""
    cases = []
    body = Body(unit, "is_answerable")
    for asking in unit.askings:
        if not any(is_always_legal(offer.command) for offer in offered[asking]):
            own = Body(unit, unit.name("still", asking.function))
            reads = tuple(code.LocalRef(local.span, local.type, local) for local in asking.captured)
            lines = open_question(own, asking, reads)
            test = call(unit.name("can", asking.function), *map(own.local, asking.captured), result=ir.BOOL)
            own.finish([*lines, give(test)], ir.BOOL)
            cases.append((asking.point, [give(call(own.name, result=ir.BOOL))]))
    assert unit.machine.waiting
    body.finish([*unit.prepare(), *switch(cell(unit.machine.waiting, 0), cases), give(True)], ir.BOOL)


def _lower_answering(unit: Unit, offered: dict[Menu, list[Offer]]) -> None:
    """Its function gives the reason for refusing a command while a question waits."""
    body = Body(unit, unit.name("answer"))
    assert unit.machine.waiting
    opcode = body.parameter("opcode")
    indices = [body.parameter(index.name) for index in unit.machine.indices]
    cases = [
        (asking.point, switch(opcode, [offer.sent(indices) for offer in offered[asking]]))
        for asking in unit.askings
    ]
    lines = [
        *switch(cell(unit.machine.waiting, 0), cases),
        *when(op("eq", opcode, Opcode.MALFORMED), give(reason(unit, "badIndex"))),
        *when(op("le", opcode, Opcode.CONCEDE), give(reason(unit, "unknownCommand"))),
    ]
    body.finish([*lines, give(reason(unit, "notOffered"))], ir.INT)


def argument(unit: Unit, name: str, position: int, indices: Sequence[ir.Expr]) -> ir.Expr:
    """For a policy's score: the piece that an answer takes at those indices, whichever question waits."""
    first = unit.spec.answers[name][0]
    of, key = lowered(first.args[position].local.type), ("argument", name, str(position))
    params = [ir.Local(ir.INT, f"index_{at}") for at in range(position + 1)]

    def find(asking: Asking, choice: code.Command) -> list[ir.Stmt]:
        body = Body(unit, unit.name(*key, asking.function))
        own = [body.parameter(param.name) for param in params]
        lines = open_question(body, asking, tuple(arg.source for arg in choice.args[: position + 1]))
        for arg, index in zip(choice.args, own, strict=False):
            value, is_read = argument_at(body, arg, index, lines), arg is choice.args[position]
            lines.append(give(value) if is_read else ir.Let(body.bind(arg.local, never_none=True), value))
        body.finish(lines, of)
        return [give(call(body.name, *params, result=of))]

    def by_question() -> list[ir.Stmt]:
        assert unit.machine.waiting
        choices = [(a, choice) for a in unit.askings for choice in a.question.choices if choice.name == name]
        *cases, (_, last) = [(asking.point, find(asking, choice)) for asking, choice in choices]
        return switch(cell(unit.machine.waiting, number(0)), cases, last)

    return call(unit.helper(key, by_question, *params, result=of), *indices[: position + 1], result=of)


def argument_at(body: Body, arg: code.Argument, index: ir.Expr, into: list[ir.Stmt]) -> ir.Expr:
    if isinstance(arg.source, code.Numbers):
        return index
    return Pieces.of(body, arg.source, into, looks=False).at(index)
