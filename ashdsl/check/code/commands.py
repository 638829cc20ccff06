"""What a player can send: the game's commands, a scene's choices and the answers to a question."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ashdsl.builtins import CONCEDE, MAX_ARGUMENT, MAX_NESTED_LOOPS
from ashdsl.check.context import Context, Offer
from ashdsl.check.effects import pure
from ashdsl.check.report import Symbol
from ashdsl.diagnostics import Note
from ashdsl.model import code
from ashdsl.model.types import BOOL, TEXT
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

if TYPE_CHECKING:
    from ashdsl.check.code.statements import Body


def check_command(body: Body, node: tree.Command) -> code.Command:
    if len(node.args) > MAX_NESTED_LOOPS:
        limit = phrase("A command or a choice can take at most {most} arguments.", most=MAX_NESTED_LOOPS)
        body.report.error("TOO_DEEP", node.name.span, limit, phrase("Ask for the pieces in several steps."))
    body.locals = body.locals.new_child()
    args = tuple([_argument(body, binding) for binding in node.args])
    label = body.expect(node.label, TEXT) if node.label else None
    when = body.pure(phrase("A `when`"), node.when, BOOL) if node.when else None
    requires = []
    for require in itertools.takewhile(lambda statement: isinstance(statement, tree.Require), node.body):
        assert isinstance(require, tree.Require)
        test = body.pure(phrase("A `require`"), require.test, BOOL)
        message = body.expect(require.message, TEXT) if require.message else None
        requires.append(code.Requirement(require.span, test, require.reason.text, message))
    block = body.block(node.body[len(requires) :])
    body.locals = body.locals.parents
    name = node.name
    short = node.short.text if node.short and node.short.text != name.text else None
    return code.Command(name.text, name.span, short, args, label, when, tuple(requires), block, body.me)


def _argument(body: Body, binding: tree.Binding) -> code.Argument:
    what = phrase("range" if isinstance(binding.source, tree.Range) else "zone")
    with body.collecting(
        body.context.site(pure(phrase("The {what} of an argument", what=what))), binding.span
    ):
        source, item = body.zone_or_numbers(binding.source)
    if isinstance(source, code.Numbers):
        _check_written_bounds(body.context, source)
    local = body.bind(binding.name, item)
    where = body.pure(phrase("The `where` of an argument"), binding.where, BOOL) if binding.where else None
    return code.Argument(local, source, where)


def _check_written_bounds(context: Context, numbers: code.Numbers) -> None:
    """A bound that is computed faults when it runs, if it is wrong."""
    for bound in (numbers.low, numbers.high):
        value = bound.value if isinstance(bound, code.Literal) else None
        if isinstance(value, int) and not 0 <= value <= MAX_ARGUMENT:
            message = phrase(
                "A number that is sent with a command must be from 0 to {most:,}.", most=MAX_ARGUMENT
            )
            fix = (
                phrase("Start from 0, and subtract in the block.")
                if value < 0
                else phrase("Use a coarser unit.")
            )
            context.report.error("OUT_OF_RANGE", bound.span, message, fix)


def offer_of(command: code.Command, symbol: Symbol, scene: str | None = None) -> Offer:
    return Offer(scene, symbol, tuple(arg.local.type for arg in command.args))


def check_offered(body: Body, node: tree.Command, symbol: Symbol, scene: str | None) -> code.Command:
    """For a command of the game or a scene's choice."""
    body.bind_me(node.name.span)
    command = check_command(body, node)
    for word in filter(None, (command.name, command.short)):
        body.context.offers.setdefault(word, []).append(offer_of(command, symbol, scene))
    return command


def check_command_names(context: Context, commands: Sequence[tree.Command]) -> None:
    """Each option on offer together must have a word that is read as that option."""
    indexed = {(command.short or command.name).text: command for command in commands if command.args}
    for command in commands:
        for name in filter(None, (command.name, command.short)):
            if name.text == CONCEDE:
                context.report.clash(name, Symbol("command", CONCEDE, None))
            stems = (name.text[:end] for end in range(len(name.text.rstrip("0123456789")), len(name.text)))
            if stem := next((stem for stem in stems if stem in indexed), None):
                message = phrase(
                    "`{name}` is also how `{stem}` is sent with the index {name2}.",
                    name=name.text,
                    stem=stem,
                    name2=name.text[len(stem) :],
                )
                note = Note(phrase("`{stem}` is declared here", stem=stem), indexed[stem].name.span)
                context.report.error(
                    "AMBIGUOUS", name.span, message, phrase("End this name with a letter."), [note]
                )
