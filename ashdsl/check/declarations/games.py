"""The game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ashdsl.check.code.commands import check_offered
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.code.statements import Body
from ashdsl.check.context import Context, Routine, Slot
from ashdsl.check.declarations import results
from ashdsl.check.declarations.settings import at_most_one
from ashdsl.check.effects import Effects
from ashdsl.check.report import Scope, Symbol, chain
from ashdsl.graph import components, cycle
from ashdsl.model import code, spec
from ashdsl.model.types import BOOL, INT, ArrayType, ZoneType, element_of
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase


def fields_of(context: Context, members: Iterable[tree.Node]) -> tuple[spec.Field, ...]:
    fields = []
    for state in only(members, tree.State):
        for node in state.members:
            slot = context.symbol_of(node, Slot)
            assert slot.value
            fields.append(spec.Field(slot.name, node.name.span, slot.type, slot.value, slot.imagined))
    return tuple(fields)


def zones_of(context: Context, members: Iterable[tree.Node]) -> tuple[spec.Zone, ...]:
    return tuple(_zone(context, node) for node in only(members, tree.Zone))


def _zone(context: Context, node: tree.Zone) -> spec.Zone:
    traits, type_ = {word.text for word in node.traits}, context.declared[node].type
    sizes = type_.sizes if isinstance(type_, ArrayType) else ()
    facedown = "facedown" in traits
    hidden = facedown or "hidden" in traits
    was_open = facedown and node.span.source.name.startswith("std:")
    return spec.Zone(
        node.name.text, node.name.span, node.kind.text, hidden, facedown, "live" in traits, sizes, was_open
    )


def setups_of(context: Context, members: Iterable[tree.Node]) -> tuple[code.Block, ...]:
    return tuple(Body(context).block(setup.body) for setup in only(members, tree.Setup))


def check_game(context: Context, node: tree.Game, flow: Effects) -> spec.Game:
    """`flow` collects the effects of the flow."""
    report, members = context.report, node.members
    words: Scope[Symbol] = Scope(report, "command")
    commands = []
    for command in only(members, tree.Command):
        symbol = Symbol("command", command.name.text, command.name.span)
        words.declare(command.name, symbol)
        if command.short and command.short.text != symbol.name:
            words.declare(command.short, Symbol("short name", command.short.text, command.short.span))
        commands.append(check_offered(Body(context), command, symbol, None))
    seats, earlier = None, members[:0]
    if (written := only(members, tree.Seats)) and context.seat_local:
        inside = written[0].members
        own = fields_of(context, inside), zones_of(context, inside), results.playing_of(context, inside)
        seats = spec.Seats(written[0].span, context.seats, context.seat_local, *own)
        earlier = members[: members.index(written[0])]
    digest = at_most_one(report, only(members, tree.Digest), "`digest`")
    return spec.Game(
        node.name.text,
        node.name.span,
        fields_of(context, members),
        zones_of(context, members),
        seats,
        len(fields_of(context, earlier)),
        setups_of(context, members),
        tuple(commands),
        results.outcome_of(context, node, "win"),
        results.outcome_of(context, node, "lose"),
        _invariants(context, only(members, tree.Invariant)),
        _digest(context, digest) if digest else None,
        show_of(context, members),
        results.flow_of(context, node, flow),
        results.outcome_of(context, node, "end"),
        results.standing_of(context, node),
        len(only(earlier, tree.Zone)),
    )


def _invariants(context: Context, nodes: Sequence[tree.Invariant]) -> tuple[spec.Definition, ...]:
    checked = {}
    for node in nodes:
        symbol = context.symbol_of(node, Routine)
        test = Expressions(context, symbol.effects).pure(phrase("An invariant"), node.test, BOOL)
        checked[symbol.name] = spec.Definition(symbol.name, node.name.span, test)
    reads: Mapping[str, list[str]] = {
        name: [each.name for each in code.walk(invariant.value) if isinstance(each, code.InvariantRef)]
        for name, invariant in checked.items()
    }
    for component in components(reads, reads.__getitem__):
        if ring := cycle(component, component[0], reads.__getitem__):
            message = phrase(
                "The invariant `{ring}` is written in terms of itself: {chain}.",
                ring=ring[0],
                chain=chain(ring),
            )
            fix = phrase("Write out the test in one of them.")
            context.report.error("CYCLE", checked[ring[0]].span, message, fix)
    return tuple(checked.values())


def _digest(context: Context, node: tree.Digest) -> tuple[spec.Definition, ...]:
    fields: dict[str, spec.Definition] = {}
    for member in node.members:
        name = member.name
        value = Expressions(context, observer=True).whole(phrase("A digest"), member.value or name)
        if name.text in fields:
            context.report.repeated(
                phrase("The digest's `{name}`", name=name.text), name.span, fields[name.text].span
            )
        fields[name.text] = spec.Definition(name.text, name.span, value)
    return tuple(fields.values())


def check_digest_names(context: Context, game: spec.Game, added: Iterable[str]) -> None:
    """An expedition or a story adds fields to the digest, which the game's must leave free."""
    taken = {*added, "ending", "rejects"}
    for field in game.digest or ():
        same = (code.StateRef, code.ZoneRef, code.AccountRef, code.Status)
        if field.name in taken and not (isinstance(field.value, same) and field.value.name == field.name):
            message = phrase(
                "The digest of an expedition or a story has a field `{name}` already.", name=field.name
            )
            context.report.error(
                "NAME_COLLISION", field.span, message, phrase("Give this field another name.")
            )


def _shown(context: Context, node: tree.Shown) -> spec.Shown:
    env = Expressions(context, observer=True)
    me = env.bind_me(node.span)
    value = env.pure("`show`", node.value, INT) if node.maximum else env.whole("`show`", node.value)
    maximum = env.pure("`show`", node.maximum, INT) if node.maximum else None
    if node.label and isinstance(element_of(value.type), ZoneType):
        message = phrase("A zone is shown under its own name.")
        context.report.error(
            "WRONG_TYPE", node.label.span, message, phrase("Write `{text}` alone.", text=node.value.span.text)
        )
    label = node.label.text if node.label else " ".join(node.value.span.text.split())
    return spec.Shown(label, value, maximum, me)


def show_of(context: Context, members: Iterable[tree.Node]) -> tuple[spec.Shown, ...] | None:
    node = at_most_one(context.report, only(members, tree.Show), "`show`")
    if node is None:
        return None
    items = tuple(_shown(context, member) for member in node.members)
    firsts: dict[str, tree.Shown] = {}
    for item, member in zip(items, node.members, strict=True):
        if (first := firsts.setdefault(item.label, member)) is not member and (first.label or member.label):
            context.report.repeated(phrase("`{label}` in `show`", label=item.label), member.span, first.span)
    return items
