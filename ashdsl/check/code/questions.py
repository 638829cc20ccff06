"""`choose`, in its three forms."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ashdsl.check.code.commands import check_command, check_command_names, offer_of
from ashdsl.check.context import Answer, Context
from ashdsl.check.effects import ASKS
from ashdsl.check.placeholders import ERROR
from ashdsl.check.report import Symbol
from ashdsl.diagnostics import Note, Span
from ashdsl.model import code
from ashdsl.model.code import Expr
from ashdsl.model.types import SEAT, TEXT, PieceType, Type
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

if TYPE_CHECKING:
    from ashdsl.check.code.statements import Body


def choose(body: Body, node: tree.Choose) -> code.Stmt:
    if not node.choices:
        fix = phrase('Give it some: `choose { choice yes "Yes" { … }; choice no "No" }`.')
        return code.Evaluate(
            node.span, body.fail("MISSING", node.span, phrase("This `choose` has no choices."), fix)
        )
    return code.Choose(node.span, _question(body, node.span, node.prompt, node.asked, node.choices))


def short_choose(body: Body, node: tree.ShortChoose) -> Expr:
    choices = [node.choice, *filter(None, [node.declining])]
    prompt, name = node.prompt, node.choice.args[0].name.text
    is_named = any(isinstance(part, tree.Name) and part.text == name for part in tree.walk(prompt))
    if prompt and is_named and name not in body.locals and name not in body.context.values:
        message = phrase(
            "The prompt is shown once, so it cannot name `{name}`. A label follows the argument.", name=name
        )
        fix = phrase("Write `{text} {text2}`.", text=node.choice.span.text, text2=prompt.span.text)
        fix = phrase("Leave `{name}` out of the prompt.", name=name) if node.choice.label else fix
        body.fail("MISPLACED", prompt.span.to(node.choice.span), message, fix)
        prompt = None
    question = _question(body, node.span, prompt, node.asked, choices)
    chosen = question.choices[0].args[0].local.type
    if question.is_for_all:
        fix = phrase(
            "Write `choose by every seat { choice … { … } }`, and keep each answer in a field of `me`."
        )
        return body.fail(
            "MISPLACED", node.span, phrase("This `choose` gives one answer, so it asks one seat."), fix
        )
    if node.declining and not isinstance(chosen, PieceType) and chosen != ERROR:
        message = phrase(
            "The option after `or` gives `none`, which cannot stand for {described}.",
            described=chosen.described,
        )
        fix = phrase("Write `choose { choice … { … }; choice … }`, with a block for each.")
        return body.fail("WRONG_TYPE", node.declining.span, message, fix)
    return code.Chosen(node.span, chosen, question)


def _question(
    body: Body, whole: Span, prompt: tree.Text | None, by: tree.Expr | None, nodes: Sequence[tree.Command]
) -> code.Question:
    span = whole._replace(end=whole.start + len("choose"))
    body.effects.add(ASKS, span)
    is_for_all = isinstance(by, tree.Every) and by.kind.text == "seat"
    asked = None if by is None else body.infer(by) if is_for_all else _seat(body, by)
    outer = body.me, body.sealed_at
    me = body.bind_me(span)
    shown = body.expect(prompt, TEXT) if prompt else None
    if is_for_all:
        with body.loop(span):
            body.sealed_at = body.loops
            choices = [check_command(body, node) for node in nodes]
    else:
        choices = [check_command(body, node) for node in nodes]
    body.me, body.sealed_at = outer
    firsts: dict[str, tree.Command] = {}
    for node, choice in zip(nodes, choices, strict=True):
        if (first := firsts.setdefault(choice.name, node)) is not node:
            body.report.repeated(
                phrase("The choice `{name}`", name=choice.name),
                node.name.span,
                first.name.span,
                phrase("Rename one."),
            )
        else:
            _declare(body.context, node, choice)
    return code.Question(span, shown, asked, tuple(choices), me)


def _seat(body: Body, node: tree.Expr) -> Expr:
    word = node.text if isinstance(node, tree.Name) and node.text not in body.locals else ""
    if word in ("all", "both", "each") and word not in body.context.values:
        return body.fail(
            "UNKNOWN_NAME",
            node.span,
            phrase("There is no seat `{word}`.", word=word),
            phrase("Write `every seat`."),
        )
    if "seat" in body.context.kinds or body.report.may_exist("seats"):
        return body.expect(node, SEAT)
    fix = phrase("Leave out the `by`, or give the game seats: `seats first, second { … }`.")
    return body.fail("MISPLACED", node.span, phrase("`by` names a seat, and there are none."), fix)


def _declare(context: Context, node: tree.Command, choice: code.Command) -> None:
    """A name is one command, however many questions use it."""
    own = Answer(node, offer_of(choice, Symbol("choice", choice.name, choice.span)))
    first = context.answers.get(choice.name, own)
    if first.offer.symbol.name != choice.name:
        context.report.clash(node.name, Symbol("short name", choice.name, first.node.name.span))
        return
    context.report.refer(node.name, first.offer.symbol)
    if first.offer.types != own.offer.types and ERROR not in (*first.offer.types, *own.offer.types):
        message = phrase(
            "`{name}` takes {listed} here, and {listed2} in another question.",
            name=choice.name,
            listed=_listed(own.offer.types),
            listed2=_listed(first.offer.types),
        )
        note = Note(phrase("the other is here"), first.node.name.span)
        context.report.error(
            "WRONG_ARGUMENTS", choice.span, message, phrase("Give this one another name."), [note]
        )
    for name in filter(None, (node.name, node.short)):
        other = context.answers.get(name.text)
        if other is None:
            context.answers[name.text] = first
            context.offers.setdefault(name.text, []).append(first.offer)
        elif other is not first:
            context.report.clash(name, other.offer.symbol)


def _listed(types: Sequence[Type]) -> str:
    return f"`({', '.join(each.written for each in types)})`" if types else phrase("no argument")


def check_answer_names(context: Context, commands: Sequence[tree.Command]) -> None:
    """`commands` are the game's, which are read beside the answers."""
    for command in commands:
        for name in filter(None, (command.name, command.short)):
            if answer := context.answers.get(name.text):
                taken = Symbol("command", name.text, name.span)
                is_short = answer.node.short and answer.node.short.text == name.text
                context.report.clash(
                    answer.node.short if answer.node.short and is_short else answer.node.name, taken
                )
    answers = {answer.node: None for answer in context.answers.values()}
    check_command_names(context, [*commands, *answers])
