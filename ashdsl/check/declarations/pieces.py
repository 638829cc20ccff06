"""Kinds and their designs."""

from __future__ import annotations

from typing import Any, cast

from ashdsl.check.code.environment import LocalSymbol
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.code.names import kind_field
from ashdsl.check.code.statements import check_rule
from ashdsl.check.context import Context, Kind, Routine, Slot
from ashdsl.check.declarations.declare import is_title, signature
from ashdsl.check.declarations.first_values import TUNABLE, is_fixed_text
from ashdsl.check.declarations.reactions import reactions_of
from ashdsl.check.declarations.settings import at_most_one
from ashdsl.check.placeholders import ERROR, invalid, number
from ashdsl.check.tunables.derivation import Target, Tunables
from ashdsl.model import code, spec
from ashdsl.model.code import Local, Value
from ashdsl.model.types import BOOL, INT, TEXT, EnumType, Type, VoidType, ZoneType
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase


def check_kind(context: Context, kind: Kind, tunables: Tunables) -> spec.Kind:
    assert kind.node
    written = only(kind.node.members, tree.Hook)
    hooks = [check_rule(context, node, context.symbol_of(node, Routine), kind.piece) for node in written]
    texts = [field for field in only(kind.node.members, tree.Field) if field.name.text == "text"]
    text = at_most_one(context.report, texts, "`text`")
    fields = [
        spec.KindField(slot.name, slot.span, cast(Any, slot.role), slot.type, _default(context, slot))
        for slot in kind.fields.values()
        if slot.span and slot.type != TEXT
    ]
    text_rule = _text(context, kind, text) if text else None
    titles = [field for field in only(kind.node.members, tree.Field) if is_title(kind, field)]
    title = _text(context, kind, titles[0]) if at_most_one(context.report, titles, "`title`") else None
    reactions = reactions_of(context, kind.node.members, kind, kind.name)
    designs = tuple([check_design(context, kind, node, tunables) for node in kind.designs])
    span = kind.node.name.span
    texts_of = tuple(_text_stat(context, kind, slot) for slot in kind.fields.values() if slot.type == TEXT)
    return spec.Kind(
        kind.name, span, tuple(fields), tuple(hooks), text_rule, designs, title, reactions, texts_of
    )


def _text_stat(context: Context, kind: Kind, slot: Slot) -> spec.TextStat:
    assert slot.node
    values, places = [], []
    for design in kind.designs:
        own = (field.value for field in only(design.members, tree.Field) if field.name.text == slot.name)
        value = next(own, slot.node.value)
        places.append(value.span)
        if is_fixed_text(value):
            values.append("".join(map(str, value.parts)))
            continue
        values.append("")
        message = phrase("The stat `{name}` holds a fixed text.", name=slot.name)
        fix = phrase('Put it in quotes: `{name} = "{text}"`.', name=slot.name, text=value.span.text)
        if any(isinstance(each, tree.Text) for each in tree.walk(value)):
            fix = phrase(
                "Write `\\{` for a plain brace. A text that is computed belongs in `text`, or in a hook."
            )
        context.report.error("WRONG_TYPE", value.span, message, fix)
    return spec.TextStat(slot.name, slot.node.name.span, tuple(values), tuple(places))


def _default(context: Context, slot: Slot) -> Value:
    if isinstance(slot.value, code.Literal) and not slot.is_a_designs:
        return slot.value.value
    if isinstance(slot.type, EnumType) and (members := context.enums.get(slot.type.name)):
        return members[0]
    return 0 if slot.type == INT else False if slot.type == BOOL else None


def _text(context: Context, kind: Kind, node: tree.Field) -> spec.Rule:
    piece = Local("self", kind.piece, node.name.span)
    env = Expressions(context, kind.text if node.name.text == "text" else kind.title)
    env.in_title = node.name.text == "title"
    env.bind_self(piece)
    body = (code.Return(node.span, env.pure(phrase("A text"), node.value, TEXT)),)
    return spec.Rule(node.name.text, node.name.span, (piece,), TEXT, body)


def check_design(context: Context, kind: Kind, node: tree.Design, tunables: Tunables) -> spec.Design:
    report, name = context.report, node.name.text
    hooks: dict[str, spec.Rule] = {}
    given: dict[str, tree.Field] = {}
    text = computed_title = None
    for member in node.members:
        if isinstance(member, tree.Reaction):
            continue
        key = member.name.text
        if isinstance(member, tree.Hook):
            if key in hooks:
                report.repeated(phrase("The hook `{key}`", key=key), member.name.span, hooks[key].span)
            elif hook := _hook(context, kind, member):
                hooks[key] = hook
        elif isinstance(member, tree.Tally):
            fix = phrase("Move it there: `amend kind {name} {{ tally {key} }}`.", name=kind.name, key=key)
            report.error(
                "MISPLACED", member.span, phrase("A tally is declared in the kind, not in a design."), fix
            )
        elif given.setdefault(key, member) is not member:
            report.repeated(f"`{key}`", member.name.span, given[key].name.span)
        elif key == "text":
            text = _text(context, kind, member)
        elif is_title(kind, member):
            computed_title = _text(context, kind, member)
        elif slot := _field(context, kind, name, member):
            _tunable(context, kind, name, slot, member, tunables)
    for slot in kind.fields.values():
        is_inherited = slot.name not in given and not slot.is_a_designs
        if slot.node and type(slot.value) is not code.Literal and is_inherited:
            # The default was checked with the kind. Here only `self` differs.
            mark = context.mark()
            _tunable(context, kind, name, slot, slot.node, tunables)
            context.roll_back(mark)
    title = node.title.value if node.title else None
    reactions = reactions_of(context, node.members, kind, name)
    return spec.Design(name, node.name.span, title, tuple(hooks.values()), text, computed_title, reactions)


def _field(context: Context, kind: Kind, design: str, node: tree.Field) -> Slot | None:
    report, name = context.report, node.name.text
    slot = kind.fields.get(name)
    if slot is None:
        return kind_field(Expressions(context), kind, node.name, f"`{design}`")
    report.refer(node.name, slot)
    if slot.role == "tally":
        fix = phrase("Remove this line, and add to it in a rule: `PIECE.{name} += 1`.", name=name)
        report.error(
            "MISPLACED",
            node.name.span,
            phrase("`{name}` is a tally, which always starts at 0.", name=name),
            fix,
        )
        return None
    if node.sizes and node is not slot.node:
        report.error(
            "MISPLACED",
            node.name.span,
            phrase("`{name}` is no array.", name=name),
            phrase("Give it one value."),
        )
    if node.var and slot.role == "stat":
        fix = phrase("Leave out `var` here, or write it in the kind.")
        report.error(
            "MISPLACED",
            node.name.span,
            phrase("`{name}` is a stat of `{kind}`, not a `var`.", name=name, kind=kind.name),
            fix,
        )
    if node.type and context.resolve(node.type) not in (slot.type, ERROR) and slot.type != ERROR:
        message = phrase(
            "The kind gives `{name}` the type `{written}`.", name=name, written=slot.type.written
        )
        report.error("WRONG_TYPE", node.type.span, message, phrase("Leave out the type here."))
    return slot


def _tunable(
    context: Context, kind: Kind, design: str, slot: Slot, node: tree.Field, tunables: Tunables
) -> None:
    if slot.type == TEXT:
        return
    target, value = Target(f"{design}.{slot.name}", slot.type, kind.name), node.value
    if type(value) is tree.Constant and type(value.value) is int and slot.type == INT:
        tunables.add(target, node.name.span, number(value.span, value.value), None)
        return
    env = Expressions(context, context.site(TUNABLE))
    env.locals["self"] = LocalSymbol("local", design, None, kind.piece)
    is_reported = node is slot.node and slot.type == ERROR
    checked = invalid(value.span) if is_reported else env.expect(value, slot.type)
    tunables.add(target, node.name.span, checked, env.effects)


def _plain_body(context: Context, result: Type) -> str:
    """The least that a hook with that result can hold."""
    if isinstance(result, ZoneType):
        return " return ZONE "
    plain = {INT: "0", BOOL: "false", TEXT: '""'}.get(result, "none")
    value = next(iter(context.enums.get(result.name, ())), "") if isinstance(result, EnumType) else plain
    return "" if isinstance(result, VoidType) else f" return {value} "


def _hook(context: Context, kind: Kind, node: tree.Hook) -> spec.Rule | None:
    own = signature(context, "hook", node)
    message = phrase("The kind `{name}` has no hook `{own}`.", name=kind.name, own=own.name)
    declared = f"on {own.usage} {{{_plain_body(context, own.type)}}}"
    fix = phrase(
        "Declare it there, and call it from a rule: `amend kind {name} {{ {declared} }}`.",
        name=kind.name,
        declared=declared,
    )
    if rule := context.rules.get(own.name):
        names = f"({', '.join(name for name, _ in rule.params)})" if rule.params else ""
        fix = phrase(
            "`{name}` is a rule. To act when it is called, write `after {name}{names} {{ … }}`.",
            name=rule.name,
            names=names,
        )
    if hook := context.report.look_up(node.name, kind.hooks, message, fix):
        mine, theirs = ([each.type, *(type_ for _, type_ in each.params)] for each in (own, hook))
        if mine == theirs:
            return check_rule(context, node, hook, kind.piece)
        if ERROR not in mine + theirs:
            message = phrase("This `{name}` does not take and give what the kind's does.", name=own.name)
            context.report.error(
                "WRONG_ARGUMENTS", node.name.span, message, phrase("Write `on {usage}`.", usage=hook.usage)
            )
            return None
    check_rule(context, node, own, kind.piece)
    return None
