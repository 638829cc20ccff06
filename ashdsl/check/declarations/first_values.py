"""The first values of params and fields, from which most of them take their types."""

from __future__ import annotations

from typing import Final, TypeGuard

from ashdsl.check.code.arrays import array_of
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.context import Context, Slot
from ashdsl.check.effects import ASKS, CHANGES, SAYS, Demand, Effects, constant
from ashdsl.check.placeholders import ERROR, PENDING, invalid
from ashdsl.check.report import chain
from ashdsl.model.code import Expr, Local
from ashdsl.model.types import TEXT, element_of, is_compound, kind_of
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

TUNABLE: Final = constant(phrase("A tunable"))
FIRST_VALUE: Final = Demand(phrase("A first value"), ASKS)
IMAGINED: Final = Demand(phrase("What follows `hidden as`"), ASKS | CHANGES | SAYS)


def check_first_values(context: Context) -> None:
    """Checks each first value after those whose types it needs, without recursion."""
    for root in context.slots:
        pending = [root]
        waiting: dict[Slot, None] = {}
        while pending:
            slot = pending[-1]
            if slot.node is None or slot.value is not None:
                waiting.pop(pending.pop(), None)
                continue
            waiting[slot] = None
            mark = context.mark()
            context.wanted.clear()
            value = _first_value(context, slot)
            if not context.wanted:
                _finish(context, slot, value)
                continue
            context.roll_back(mark)
            if again := next((wanted for wanted in context.wanted if wanted in waiting), None):
                _report_cycle(context, list(waiting), again)
                slot.type, slot.value = ERROR, invalid(value.span)
            else:
                pending += context.wanted
    for slot in context.slots:
        if slot.node and (secrecy := slot.node.secrecy):
            slot.imagined = slot.value
            if secrecy.imagined:
                env = _environment(context, slot, context.site(IMAGINED))
                slot.imagined = env.expect(secrecy.imagined, element_of(slot.type))


def _environment(context: Context, slot: Slot, effects: Effects) -> Expressions:
    assert slot.node
    env = Expressions(context, effects)
    if slot.owner is context.seat and context.seat_local:
        env.bind_self(context.seat_local)
    elif slot.owner:
        env.bind_self(Local("self", slot.owner.piece, slot.node.span))
    return env


def _first_value(context: Context, slot: Slot) -> Expr:
    assert slot.node
    slot.effects = context.site(FIRST_VALUE if slot.role == "field" else TUNABLE)
    env, value = _environment(context, slot, slot.effects), slot.node.value
    return env.value(value) if slot.type is PENDING else env.expect(value, element_of(slot.type))


def _finish(context: Context, slot: Slot, value: Expr) -> None:
    assert slot.node
    is_typed, slot.type = slot.type is not PENDING, value.type if slot.type is PENDING else slot.type
    is_text_stat = slot.role == "stat" and slot.type == TEXT and is_fixed_text(slot.node.value)
    if is_compound(element := element_of(slot.type)) and not is_text_stat:
        what = phrase("zone")
        fix = phrase(
            "Declare a zone on a line of its own: `zone {name} of {kind_of}`.",
            name=slot.name,
            kind_of=kind_of(element),
        )
        if element == TEXT:
            what = phrase("text that is computed") if slot.role == "stat" else phrase("text")
            fix = _in_place_of_text(slot, value)
        message = phrase(
            "The {role} `{name}` cannot hold a {what}.", role=phrase(slot.role), name=slot.name, what=what
        )
        context.report.error("WRONG_TYPE", (slot.node.type or value).span, message, fix)
        slot.type, value = ERROR, invalid(value.span)
    elif not is_typed and slot.role == "field":
        slot.type = array_of(context, slot.type, slot.node.sizes)
    slot.value = value


def is_fixed_text(node: tree.Expr) -> TypeGuard[tree.Text]:
    return isinstance(node, tree.Text) and all(isinstance(part, str) for part in node.parts)


def _in_place_of_text(slot: Slot, value: Expr) -> str:
    text = value.span.text if len(value.span.text) <= 40 and value.span.text.isprintable() else '"…"'
    signature = f"{slot.name}() -> text {{ return {text} }}"
    if slot.role == "stat" and slot.name == "title":
        return phrase('A title that is computed stands in quotes: `title = "{{{text}}}"`.', text=text)
    if slot.role == "stat":
        return phrase(
            "Use a hook, which a design can replace: `on {signature}`. Show it as `{{c.{name}()}}`.",
            signature=signature,
            name=slot.name,
        )
    if slot.role == "param":
        return phrase(
            "Make it a rule: `rule {signature}`. Show it as `{{{name}()}}`.",
            signature=signature,
            name=slot.name,
        )
    return phrase(
        "Keep an enum member, which is shown by its name: `enum NAME {{ a; b }}` and `{name} "
        '= a`. For other words, write `nth({name}, "…", "…")`.',
        name=slot.name,
    )


def _report_cycle(context: Context, waiting: list[Slot], again: Slot) -> None:
    assert again.node
    names = [slot.name for slot in [*waiting[waiting.index(again) :], again]]
    message = phrase("`{name}` is written in terms of itself: {chain}.", name=again.name, chain=chain(names))
    context.report.error("CYCLE", again.node.name.span, message, phrase("Give one of them a plain value."))
