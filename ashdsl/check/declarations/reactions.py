"""`before`, `instead of` and `after`."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable

from ashdsl.check.code.environment import LocalSymbol
from ashdsl.check.code.statements import Body
from ashdsl.check.context import Context, Kind, Routine
from ashdsl.check.effects import READS, Effects
from ashdsl.check.placeholders import ERROR
from ashdsl.check.report import counted
from ashdsl.model import spec
from ashdsl.model.code import Local
from ashdsl.model.types import BOOL, INT, VOID
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase


def reactions_of(
    context: Context, members: Iterable[tree.Node], kind: Kind | None = None, owner: str = ""
) -> tuple[spec.Reaction, ...]:
    checked = (_reaction(context, node, kind, owner) for node in tree.only(members, tree.Reaction))
    return tuple(filter(None, checked))


def _reaction(context: Context, node: tree.Reaction, kind: Kind | None, owner: str) -> spec.Reaction | None:
    rule, span = _rule(context, node), node.rule.span
    heading = f"{node.timing} {node.rule.text}"
    body = Body(
        context, Effects(phrase("{heading}` of `{owner}", heading=heading, owner=owner) if owner else heading)
    )
    piece = result = None
    if kind:
        body.bind_self(piece := Local("self", kind.piece, span))
    types = [type_ for _, type_ in rule.params] if rule else [ERROR] * len(node.params)
    assignable = node.timing != "after"
    if_self = phrase("Give the argument a name, and compare that: `when NAME == self`.")
    named = zip(node.params, types, strict=False)
    params = [body.bind(name, type_, assignable, if_self) for name, type_ in named]
    for param in params:
        body.locals[param.name].if_assigned = phrase(
            "The rule has run by now. To change what it is given, use `before`."
        )
    params += [Local(name, type_, span) for name, type_ in (rule.params[len(params) :] if rule else ())]
    order = body.pure(phrase("An `order`"), node.order, INT) if node.order else None
    gives = rule.type if rule else ERROR
    if node.timing == "after" and gives != VOID and "result" not in body.locals:
        result = Local("result", gives, span)
        body.locals["result"] = LocalSymbol("local", "result", None, gives, result, assignable=True)
    when = body.pure(phrase("A `when`"), node.when, BOOL) if node.when else None
    body.result = gives if node.timing == "instead of" else VOID
    block = body.returning(node.body, f"`instead of {node.rule.text}`", span)
    if rule is None:
        return None
    rule.effects.calls[body.effects] = span
    if kind:
        # Whether it is heard depends on where the piece lies.
        body.effects.add(READS, span)
        if not kind.is_live:
            message = phrase(
                "Only a piece in a `live` zone reacts, and no zone of `{name}` is one.", name=kind.name
            )
            fix = phrase("Mark the zone where it is in play: `zone NAME of {name} live`.", name=kind.name)
            context.report.warn("NEVER_HEARD", span, message, fix)
    return spec.Reaction(span, node.timing, rule.name, piece, tuple(params), result, when, order, block)


def _wrapper(kind: Kind, hook: Routine) -> str:
    """A rule that only calls the hook."""
    heading = dataclasses.replace(hook, name="perform", params=(("piece", kind.piece), *hook.params)).usage
    call = f"piece.{hook.name}({', '.join(name for name, _ in hook.params)})"
    return f"rule {heading} {{ {'' if hook.type == VOID else 'return '}{call} }}"


def _rule(context: Context, node: tree.Reaction) -> Routine | None:
    name, report = node.rule, context.report
    rule = context.rules.get(name.text)
    if rule is None:
        if hooked := next((kind for kind in context.kinds.values() if name.text in kind.hooks), None):
            message = phrase("`{name}` is a hook, and only a rule can be reacted to.", name=name.text)
            wrapper = _wrapper(hooked, hooked.hooks[name.text])
            report.error(
                "MISPLACED",
                name.span,
                message,
                phrase("Call it from a rule, and react to that: `{wrapper}`.", wrapper=wrapper),
            )
        elif name.text in context.signals:
            message = phrase("`{name}` is a signal, and only a rule can be reacted to.", name=name.text)
            report.error(
                "MISPLACED", name.span, message, phrase("Put the `emit` in a rule, and react to that.")
            )
        else:
            fix = phrase(
                "A reaction names a rule. Put what happens in `rule {name}(…) {{ … }}`, and call that.",
                name=name.text,
            )
            report.unknown(name, phrase("There is no rule `{name}`.", name=name.text), context.rules, fix)
        return None
    report.refer(name, rule)
    if len(node.params) not in (0, len(rule.params)):
        takes = counted(len(rule.params), "argument")
        message = phrase(
            "`{name}` takes {takes}, and this reaction names {number}.",
            name=rule.name,
            takes=takes,
            number=len(node.params),
        )
        names = f"({', '.join(each for each, _ in rule.params)})" if rule.params else ""
        report.error(
            "WRONG_ARGUMENTS",
            name.span,
            message,
            phrase("Write `{timing} {name}{names}`.", timing=node.timing, name=rule.name, names=names),
        )
        return None
    return rule
