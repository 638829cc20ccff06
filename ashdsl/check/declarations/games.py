"""The game, and the commands that it shares with a story's choices."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping, Sequence

from ashdsl.builtins import CONCEDE, MAX_ARGUMENT, MAX_NESTED_LOOPS
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.code.statements import Body
from ashdsl.check.context import Context, Offer, Routine, Slot
from ashdsl.check.declarations.settings import at_most_one
from ashdsl.check.effects import pure
from ashdsl.check.report import Scope, Symbol, chain
from ashdsl.diagnostics import Note
from ashdsl.graph import components, cycle
from ashdsl.model import code, spec
from ashdsl.model.code import Expr
from ashdsl.model.types import BOOL, INT, TEXT, ZoneType
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only


def fields_of(context: Context, members: Iterable[tree.Node]) -> tuple[spec.Field, ...]:
    fields = []
    for state in only(members, tree.State):
        for node in state.members:
            slot = context.symbol_of(node, Slot)
            assert slot.value
            fields.append(spec.Field(slot.name, node.name.span, slot.type, slot.value))
    return tuple(fields)


def zones_of(members: Iterable[tree.Node]) -> tuple[spec.Zone, ...]:
    return tuple(spec.Zone(z.name.text, z.name.span, z.kind.text, z.hidden) for z in only(members, tree.Zone))


def setups_of(context: Context, members: Iterable[tree.Node]) -> tuple[code.Block, ...]:
    return tuple(Body(context).block(setup.body) for setup in only(members, tree.Setup))


def check_command(context: Context, node: tree.Command, symbol: Symbol, scene: str | None) -> spec.Command:
    body = Body(context)
    if len(node.args) > MAX_NESTED_LOOPS:
        limit = f"A command or a choice can take at most {MAX_NESTED_LOOPS} arguments."
        context.report.error("TOO_DEEP", node.name.span, limit, "Ask for the pieces in several steps.")
    args = []
    for binding in node.args:
        what = "range" if isinstance(binding.source, tree.Range) else "zone"
        with body.collecting(context.site(pure(f"The {what} of an argument")), binding.span):
            source, item = body.zone_or_numbers(binding.source)
        if isinstance(source, code.Numbers):
            _check_written_bounds(context, source)
        args.append(spec.Argument(body.bind(binding.name, item), source))
    label = body.expect(node.label, TEXT) if node.label else None
    when = body.pure("A `when`", node.when, BOOL) if node.when else None
    requires = []
    for require in itertools.takewhile(lambda statement: isinstance(statement, tree.Require), node.body):
        assert isinstance(require, tree.Require)
        test = body.pure("A `require`", require.test, BOOL)
        message = body.expect(require.message, TEXT) if require.message else None
        requires.append(spec.Requirement(require.span, test, require.reason.text, message))
    block = body.block(node.body[len(requires) :])
    short = node.short.text if node.short and node.short.text != node.name.text else None
    offer = Offer(scene, symbol, tuple(arg.local.type for arg in args))
    for word in (node.name.text, short):
        if word:
            context.offers.setdefault(word, []).append(offer)
    return spec.Command(
        node.name.text, node.name.span, short, tuple(args), label, when, tuple(requires), block
    )


def _check_written_bounds(context: Context, numbers: code.Numbers) -> None:
    """A bound that is computed faults when it runs, if it is wrong."""
    for bound in (numbers.low, numbers.high):
        value = bound.value if isinstance(bound, code.Literal) else None
        if isinstance(value, int) and not 0 <= value <= MAX_ARGUMENT:
            message = f"A number that is sent with a command must be from 0 to {MAX_ARGUMENT:,}."
            fix = "Start from 0, and subtract in the block." if value < 0 else "Use a coarser unit."
            context.report.error("OUT_OF_RANGE", bound.span, message, fix)


def check_command_names(context: Context, commands: Sequence[tree.Command]) -> None:
    """Each option on offer together must have a word that is read as that option."""
    indexed = {(command.short or command.name).text: command for command in commands if command.args}
    for command in commands:
        for name in filter(None, (command.name, command.short)):
            if name.text == CONCEDE:
                context.report.clash(name, Symbol("command", CONCEDE, None))
            stems = (name.text[:end] for end in range(len(name.text.rstrip("0123456789")), len(name.text)))
            if stem := next((stem for stem in stems if stem in indexed), None):
                message = (
                    f"`{name.text}` is also how `{stem}` is sent with the index {name.text[len(stem) :]}."
                )
                note = Note(f"`{stem}` is declared here", indexed[stem].name.span)
                context.report.error("AMBIGUOUS", name.span, message, "End this name with a letter.", [note])


def check_game(context: Context, node: tree.Game) -> spec.Game:
    report, members = context.report, node.members
    words: Scope[Symbol] = Scope(report, "command")
    commands = []
    for command in only(members, tree.Command):
        symbol = Symbol("command", command.name.text, command.name.span)
        words.declare(command.name, symbol)
        if command.short and command.short.text != symbol.name:
            words.declare(command.short, Symbol("short name", command.short.text, command.short.span))
        commands.append(check_command(context, command, symbol, None))
    check_command_names(context, only(members, tree.Command))
    seats, seats_at = None, 0
    if (written := only(members, tree.Seats)) and context.seat_local:
        inside = written[0].members
        seats = spec.Seats(
            written[0].span, context.seats, context.seat_local, fields_of(context, inside), zones_of(inside)
        )
        seats_at = len(fields_of(context, members[: members.index(written[0])]))
    digest = at_most_one(report, only(members, tree.Digest), "`digest`")
    return spec.Game(
        node.name.text,
        node.name.span,
        fields_of(context, members),
        zones_of(members),
        seats,
        seats_at,
        setups_of(context, members),
        tuple(commands),
        _outcome(context, node, "win"),
        _outcome(context, node, "lose"),
        _invariants(context, only(members, tree.Invariant)),
        _digest(context, digest) if digest else None,
        show_of(context, members),
    )


def _outcome(context: Context, game: tree.Game, word: str) -> Expr | None:
    written = [node for node in only(game.members, tree.Outcome) if node.word == word]
    at_most_one(context.report, written, f"`{word} when`", "Join the two tests with `or`.")
    tests = [Expressions(context).pure(f"`{word} when`", node.test, BOOL) for node in written]
    return tests[0] if tests else None


def _invariants(context: Context, nodes: Sequence[tree.Invariant]) -> tuple[spec.Definition, ...]:
    checked = {}
    for node in nodes:
        symbol = context.symbol_of(node, Routine)
        test = Expressions(context, symbol.effects).pure("An invariant", node.test, BOOL)
        checked[symbol.name] = spec.Definition(symbol.name, node.name.span, test)
    reads: Mapping[str, list[str]] = {
        name: [each.name for each in code.walk(invariant.value) if isinstance(each, code.InvariantRef)]
        for name, invariant in checked.items()
    }
    for component in components(reads, reads.__getitem__):
        if ring := cycle(component, component[0], reads.__getitem__):
            message = f"The invariant `{ring[0]}` is written in terms of itself: {chain(ring)}."
            fix = "Write out the test in one of them."
            context.report.error("CYCLE", checked[ring[0]].span, message, fix)
    return tuple(checked.values())


def _digest(context: Context, node: tree.Digest) -> tuple[spec.Definition, ...]:
    fields: dict[str, spec.Definition] = {}
    for member in node.members:
        name = member.name
        value = Expressions(context, observer=True).pure("A digest", member.value or name)
        if name.text in fields:
            context.report.repeated(f"The digest's `{name.text}`", name.span, fields[name.text].span)
        fields[name.text] = spec.Definition(name.text, name.span, value)
    return tuple(fields.values())


def check_digest_names(context: Context, game: spec.Game, added: Iterable[str]) -> None:
    """An expedition or a story adds fields to the digest, which the game's must leave free."""
    taken = {*added, "ending", "rejects"}
    for field in game.digest or ():
        same = (code.StateRef, code.ZoneRef, code.AccountRef, code.Status)
        if field.name in taken and not (isinstance(field.value, same) and field.value.name == field.name):
            message = f"The digest of an expedition or a story has a field `{field.name}` already."
            context.report.error("NAME_COLLISION", field.span, message, "Give this field another name.")


def _shown(context: Context, node: tree.Shown) -> spec.Shown:
    env = Expressions(context, observer=True)
    value = env.pure("`show`", node.value, INT if node.maximum else None)
    maximum = env.pure("`show`", node.maximum, INT) if node.maximum else None
    if node.label and isinstance(value.type, ZoneType):
        message = "A zone is shown under its own name."
        context.report.error("WRONG_TYPE", node.label.span, message, f"Remove `{node.label.text} =`.")
    label = node.label.text if node.label else " ".join(node.value.span.text.split())
    return spec.Shown(label, value, maximum)


def show_of(context: Context, members: Iterable[tree.Node]) -> tuple[spec.Shown, ...] | None:
    node = at_most_one(context.report, only(members, tree.Show), "`show`")
    if node is None:
        return None
    items = tuple(_shown(context, member) for member in node.members)
    firsts: dict[str, tree.Shown] = {}
    for item, member in zip(items, node.members, strict=True):
        if (first := firsts.setdefault(item.label, member)) is not member and (first.label or member.label):
            context.report.repeated(f"`{item.label}` in `show`", member.span, first.span)
    return items
