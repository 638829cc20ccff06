"""Rules and hooks."""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.builtins import MAX_DEPTH, Limit
from ashdsl.diagnostics import Span
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import give, op, switch, when, zero
from ashdsl.lower.calls import Callee
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import designs_table, lowered
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types
from ashdsl.model import spec as model


def called_body(unit: Unit, callee: Callee, declared: Span | None, name: str | None = None) -> Body:
    """A function that the spec's code calls, from whatever depth and with whichever dice."""
    body = Body(unit, name or unit.name(*callee), declared=declared)
    body.is_watched = callee in unit.secrecy.watched
    body.take_depth()
    return body


def lower_rule(unit: Unit, rule: model.Rule) -> None:
    body = called_body(unit, ("rule", rule.name), rule.span)
    for param in rule.params:
        body.take(param)
    body.finish([*count_call(body, rule.span), *body.block(rule.body)], lowered(rule.result))


def lower_hooks(unit: Unit, kind: model.Kind, name: str | None) -> None:
    """With no name, the `text`."""
    if name is None:
        own = [(design.name, design.text) for design in kind.designs if design.text]
        _lower_hook(unit, ("text", kind.name), kind.text or _blank_text(kind), own)
    else:
        own = [(design.name, hook) for design in kind.designs for hook in design.hooks if hook.name == name]
        _lower_hook(unit, ("hook", kind.name, name), next(h for h in kind.hooks if h.name == name), own)


def lower_titles(unit: Unit, kind: model.Kind) -> None:
    """The function takes `none` too."""
    piece = code.Local("self", types.PieceType(kind.name), kind.span)
    quoted = code.Return(
        kind.span, code.Text(kind.span, types.TEXT, (code.LocalRef(kind.span, piece.type, piece),))
    )
    default = kind.computed_title or model.Rule("title", kind.span, (piece,), types.TEXT, (quoted,))
    own = [(design.name, design.computed_title) for design in kind.designs if design.computed_title]
    _lower_hook(unit, ("title", kind.name), default, own)


def _blank_text(kind: model.Kind) -> model.Rule:
    piece = code.Local("self", types.PieceType(kind.name), kind.span)
    blank = code.Return(kind.span, code.Text(kind.span, types.TEXT, ()))
    return model.Rule("text", kind.span, (piece,), types.TEXT, (blank,))


def count_call(body: Body, span: Span) -> list[ir.Stmt]:
    too_deep = (
        body.fault_if(op("gt", body.depth, MAX_DEPTH), Limit.DEPTH, span)
        if body.unit.calls.counts_depth
        else []
    )
    return [*too_deep, body.step(span)]


def _take_hook_params(body: Body, hook: model.Rule) -> list[ir.Local]:
    return [body.take(param, never_none=param is hook.params[0]) for param in hook.params]


def _lower_hook(
    unit: Unit, callee: Callee, default: model.Rule, own: Sequence[tuple[str, model.Rule]]
) -> None:
    purpose, kind, *name = callee
    result = lowered(default.result)
    body = called_body(unit, callee, None if own else default.span)
    args = _take_hook_params(body, default)
    counted = count_call(body, default.span)
    if purpose == "title":
        counted = [*when(op("eq", args[0], zero(args[0].type)), give("none")), *counted]
    cases = []
    for design, hook in own:
        version = called_body(unit, callee, hook.span, unit.fresh_name("_".join([purpose, design, *name])))
        _take_hook_params(version, hook)
        version.finish(version.block(hook.body), result)
        value = body.call(version.name, *args, result=result)
        lines = [ir.Do(value)] if result == ir.VOID else [give(value)]
        cases.append((unit.storage.named(designs_table(kind), design), lines))
    body.finish([*counted, *switch(op("design_index", args[0]), cases, body.block(default.body))], result)
