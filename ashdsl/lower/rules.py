"""Rules, hooks and tunables."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ashdsl.builtins import MAX_DEPTH
from ashdsl.diagnostics import Span
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, give, negate, op, switch, when
from ashdsl.lower.calls import Callee
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import designs_table, lowered, names_table
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types
from ashdsl.model import spec as model


def called_body(unit: Unit, callee: Callee, declared: Span | None, name: str | None = None) -> Body:
    """A function that the spec's code calls, from whatever depth and with whichever dice."""
    body = Body(unit, name or unit.name(*callee), declared=declared)
    body.may_score = callee in unit.calls.scoring
    body.take_depth()
    return body


def lower_rules(unit: Unit) -> None:
    for rule in unit.spec.rules:
        body = called_body(unit, ("rule", rule.name), rule.span)
        for param in rule.params:
            body.take(param)
        body.finish([*_count_call(body, rule.span), *body.block(rule.body)], lowered(rule.result))
    for kind in unit.spec.kinds:
        for hook in kind.hooks:
            own = [(d.name, h) for d in kind.designs for h in d.hooks if h.name == hook.name]
            _lower_hook(unit, ("hook", kind.name, hook.name), hook, own)
        own = [(design.name, design.text) for design in kind.designs if design.text]
        _lower_hook(unit, ("text", kind.name), kind.text or _blank_text(kind), own)


def _blank_text(kind: model.Kind) -> model.Rule:
    piece = code.Local("self", types.PieceType(kind.name), kind.span)
    blank = code.Return(kind.span, code.Text(kind.span, types.TEXT, ()))
    return model.Rule("text", kind.span, (piece,), types.TEXT, (blank,))


def _count_call(body: Body, span: Span) -> list[ir.Stmt]:
    too_deep = (
        body.fault_if(op("gt", body.depth, MAX_DEPTH), "limit", span) if body.unit.calls.counts_depth else []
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
    counted = _count_call(body, default.span)
    cases = []
    for design, hook in own:
        version = called_body(unit, callee, hook.span, unit.fresh_name("_".join([purpose, design, *name])))
        _take_hook_params(version, hook)
        version.finish(version.block(hook.body), result)
        value = body.call(version.name, *args, result=result)
        lines = [ir.Do(value)] if result == ir.VOID else [give(value)]
        cases.append((unit.storage.named(designs_table(kind), design), lines))
    body.finish([*counted, *switch(op("design_index", args[0]), cases, body.block(default.body))], result)


def lower_tunables(unit: Unit) -> None:
    body = Body(unit, "derive")
    tunables = {tunable.name: tunable for tunable in unit.spec.tunables}
    roles = {(kind.name, field.name): field.role for kind in unit.spec.kinds for field in kind.fields}
    lines: list[ir.Stmt] = []
    for name in unit.spec.derivation:
        tunable = tunables[name]
        assert tunable.formula is not None
        target: ir.Expr = ir.Param(lowered(tunable.type), name)
        if tunable.kind:
            design, field = name.split(".")
            piece = unit.storage.constant(design, types.PieceType(tunable.kind))
            target = (ir.Stat if roles[tunable.kind, field] == "stat" else ir.Field)(
                target.type, piece, field
            )
        restart = unit.restart_steps() if _takes_steps(tunable.formula) else []
        lines += when(negate(op("pinned", name)), *restart, assign(target, body.expr(tunable.formula)))
    body.finish(lines)


def _takes_steps(formula: code.Expr) -> bool:
    return any(isinstance(node, code.RuleCall | code.HookCall | code.Query) for node in code.walk(formula))


def _member(name: str, of: types.Type, default: code.Value) -> ir.Member:
    return ir.Member(name, lowered(of), names_table(of), default)


def params(spec: model.Spec) -> Iterable[ir.Member]:
    return (_member(tunable.name, tunable.type, None) for tunable in spec.tunables if not tunable.kind)


def kinds(unit: Unit) -> Iterable[ir.Kind]:
    storage = unit.storage
    for kind in unit.spec.kinds:
        stats, fields = (
            tuple(
                _member(field.name, field.type, field.default) for field in kind.fields if field.role == role
            )
            for role in ("stat", "var")
        )
        designs = tuple(ir.Design(design.name, design.title) for design in kind.designs)
        yield ir.Kind(kind.name, storage.every[kind.name].name, stats, fields, designs)
    if storage.seats:
        fields = tuple(_member(field.name, field.type, None) for field in storage.seats.fields)
        designs = tuple(ir.Design(name, None) for name in storage.seats.names)
        yield ir.Kind("seat", storage.seat_designs.name, (), fields, designs, tunable=False)
