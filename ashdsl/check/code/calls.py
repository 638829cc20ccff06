"""Calls: of rules, hooks, built-in functions and queries."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any, Final, cast

from ashdsl.builtins import AGGREGATES, FUNCTIONS, QUERIES, Signature
from ashdsl.check.code.effects import READS, ROLLS, pure
from ashdsl.check.code.names import expect_kind
from ashdsl.check.code.place import Place, piece_of
from ashdsl.check.code.types import ERROR, invalid
from ashdsl.check.context import Routine
from ashdsl.check.report import counted
from ashdsl.model import code
from ashdsl.model.code import Expr
from ashdsl.model.types import BOOL, ENDING, INT, EnumType, IntType, Type
from ashdsl.syntax import tree

_QUERY: Final = pure("A query")
_VALUE_TYPES: Final[dict[str, Type]] = {"sum": INT, "all": BOOL, "least": INT, "most": INT}
_RESULT_TYPES: Final[dict[str, Type]] = {"count": INT, "sum": INT, "any": BOOL, "all": BOOL}
_FOREIGN: Final = {"len": "size", "length": "size", "random": "roll", "rand": "roll", "randint": "roll"}


def call(frame: Place, node: tree.Call, hint: Type | None) -> Expr:
    if isinstance(node.callee, tree.Member):
        return _hook_call(frame, node, node.callee)
    name, rules = node.callee.text, frame.context.rules
    if name in QUERIES and (_binding(node) or name not in rules):
        return _query(frame, node, name)
    if name in FUNCTIONS:
        if name in rules:
            return invalid(node.span)
        return _function(frame, node, name, hint)
    if rule := rules.get(name):
        frame.report.refer(node.callee, rule)
        args = _arguments(frame, node, rule)
        return invalid(node.span) if args is None else code.RuleCall(node.span, rule.type, name, args)
    if name in AGGREGATES:
        message = f"`{name}` looks at all the runs of a study, so it cannot stand here."
        fix = "Use it in a metric, outside any other aggregate. Over a zone, use `sum`, `least` or `most`."
        return frame.fail("MISPLACED", node.callee.span, message, fix)
    fix = f"Declare it: `rule {name}(…) {{ … }}`."
    candidates: Iterable[str] = itertools.chain(rules, FUNCTIONS, QUERIES, AGGREGATES)
    if name in _FOREIGN:
        fix, candidates = f"Write `{FUNCTIONS[_FOREIGN[name]].usage}`.", []
    elif name == "range":
        fix, candidates = "A range is written `A..B`, and includes both its ends: `for i in 1..n`.", []
    elif any(name in kind.hooks for kind in frame.context.kinds.values()):
        fix, candidates = f"It is a hook. Call it on a piece: `PIECE.{name}(…)`.", []
    elif name in frame.context.signals:
        fix, candidates = f"It is a signal. Raise it: `emit {name}`.", []
    frame.report.unknown(node.callee, f"There is no rule `{name}`.", candidates, fix)
    return _abandon(frame, node)


def _abandon(frame: Place, node: tree.Call) -> Expr:
    """Checks what can be checked of a call that is wrong."""
    if not _binding(node):
        for arg in node.args:
            frame.infer(arg, ERROR)
    return invalid(node.span)


def _hook_call(frame: Place, node: tree.Call, callee: tree.Member) -> Expr:
    piece = frame.value(callee.owner)
    kind = expect_kind(frame, piece, callee.name)
    hook = kind.hooks.find(callee.name) if kind else None
    if hook is None:
        return _abandon(frame, node)
    args = _arguments(frame, node, hook)
    return invalid(node.span) if args is None else code.HookCall(node.span, hook.type, piece, hook.name, args)


def _arguments(frame: Place, node: tree.Call, routine: Routine) -> tuple[Expr, ...] | None:
    count = len(routine.params)
    if not fits(frame, node, routine.name, Signature(count, count, routine.usage, "")):
        _abandon(frame, node)
        return None
    frame.effects.calls.setdefault(routine.effects, node.span)
    return tuple(
        [frame.expect(arg, type_) for arg, (_, type_) in zip(node.args, routine.params, strict=True)]
    )


def fits(frame: Place, node: tree.Call, name: str, signature: Signature, *, filters: bool = False) -> bool:
    """Whether the call has the right shape; if not, that is reported."""
    fix = f"Write `{signature.usage}`."
    if extra := node.value or (None if filters else node.where):
        message = f"`{name}` takes no `{':' if extra is node.value else 'where'}` part."
        if name in ("min", "max"):
            fix = f"Over a zone, write `{QUERIES['least' if name == 'min' else 'most'].usage}`."
        frame.report.error("WRONG_ARGUMENTS", extra.span, message, fix)
        return False
    given = len(node.args)
    if given < signature.fewest or (signature.most is not None and given > signature.most):
        takes = counted(signature.fewest, "argument") + (" or more" if signature.most is None else "")
        frame.report.error(
            "WRONG_ARGUMENTS", node.span, f"`{name}` takes {takes}, and is given {given}.", fix
        )
        return False
    return True


def _function(frame: Place, node: tree.Call, name: str, hint: Type | None) -> Expr:
    signature = FUNCTIONS[name]
    if not fits(frame, node, name, signature):
        return invalid(node.span)
    if name == "visits":
        return _visits(frame, node)
    if name == "after":
        return _after(frame, node)
    if signature.rolls:
        frame.effects.add(ROLLS, node.span)
    type_: Type = BOOL if name == "chance" else INT
    if name == "size":
        args = [frame.zone(node.args[0])]
    elif name == "nth":
        index = frame.value(node.args[0])
        if not isinstance(index.type, IntType | EnumType) or index.type == ENDING:
            index = frame.mismatch(index, INT)
        values, type_ = frame.alike(node.args[1:], hint)
        args = [index, *values]
    else:
        args = [frame.expect(arg, INT) for arg in node.args]
    return code.Function(node.span, type_, cast(Any, name), tuple(args))


def _after(frame: Place, node: tree.Call) -> Expr:
    if not frame.may_look_ahead:
        message = "`after` tries out a command, so it can stand only in a policy's score."
        fix = "Write it in the score itself, not in a rule or in another `after`."
        return frame.fail("MISPLACED", node.callee.span, message, fix)
    frame.may_look_ahead = False
    value = frame.value(node.args[0])
    frame.may_look_ahead = True
    if value.type not in (INT, BOOL):
        fix = "Read the number or make the comparison inside `after(…)`."
        return frame.unfit(value, "a number or a test", fix)
    return code.After(node.span, value.type, value)


def _visits(frame: Place, node: tree.Call) -> Expr:
    context, report, arg = frame.context, frame.report, node.args[0]
    frame.effects.add(READS, node.span)
    if isinstance(arg, tree.Member) and isinstance(arg.owner, tree.Name):
        scene = context.scenes.find(arg.owner)
        if scene and arg.name.text in scene.choices:
            report.refer(arg.name, scene.choices[arg.name.text])
            return code.Visits(node.span, INT, scene.name, arg.name.text)
        if scene:
            message = f"The scene `{scene.name}` has no choice `{arg.name.text}`."
            report.unknown(arg.name, message, scene.choices, "`visits` counts scenes and choices.")
    elif not isinstance(arg, tree.Name):
        message = "`visits` takes the name of a scene or a choice."
        report.error("WRONG_ARGUMENTS", arg.span, message, "Write `visits(name)` or `visits(scene.choice)`.")
    elif arg.text in context.scenes:
        context.scenes.find(arg)
        return code.Visits(node.span, INT, arg.text, None)
    elif len(scenes := context.choices.get(arg.text, [])) == 1:
        report.refer(arg, scenes[0].choices[arg.text])
        return code.Visits(node.span, INT, scenes[0].name, arg.text)
    elif scenes:
        message = f"{len(scenes)} scenes have a choice `{arg.text}`."
        report.error("AMBIGUOUS", arg.span, message, f"Say which: `visits({scenes[0].name}.{arg.text})`.")
    else:
        message = f"There is no scene or choice `{arg.text}`."
        report.unknown(
            arg, message, itertools.chain(context.scenes, context.choices), "Name a scene or a choice."
        )
    return invalid(node.span)


def _binding(node: tree.Call) -> tuple[tree.Name, tree.Expr] | None:
    match node.args:
        case (tree.Compare(operator="in", left=tree.Name() as name, right=zone),):
            return name, zone
    return None


def _query(frame: Place, node: tree.Call, name: str) -> Expr:
    binding = _binding(node)
    fix = f"Write `{QUERIES[name].usage}`."
    if binding is None:
        return frame.fail("WRONG_ARGUMENTS", node.span, f"`{name}` looks through the pieces of a zone.", fix)
    if name in _VALUE_TYPES and node.value is None:
        return frame.fail("WRONG_ARGUMENTS", node.span, f"`{name}` needs a value after a `:`.", fix)
    if name == "pick":
        frame.effects.add(ROLLS, node.span)
    outer = frame.enter(frame.context.site(_QUERY), node.span)
    zone = frame.zone(binding[1])
    with frame.loop(node.callee.span):
        local = frame.bind(binding[0], piece_of(zone))
        where = frame.expect(node.where, BOOL) if node.where else None
        value = frame.expect(node.value, _VALUE_TYPES.get(name, BOOL)) if node.value else None
    frame.effects = outer
    if value and name not in _VALUE_TYPES:
        where = code.Logic(where.span.to(value.span), BOOL, "and", (where, value)) if where else value
        value = None
    return code.Query(
        node.span, _RESULT_TYPES.get(name, local.type), cast(Any, name), local, zone, where, value
    )
