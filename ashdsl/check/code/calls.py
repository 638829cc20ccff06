"""Calls: of rules, hooks, built-in functions and queries."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any, Final, cast

from ashdsl.builtins import AGGREGATES, FUNCTIONS, LOOKUPS, QUERIES, Signature
from ashdsl.check.code.environment import Environment
from ashdsl.check.code.names import dotted, piece_kind
from ashdsl.check.context import Routine
from ashdsl.check.effects import READS, ROLLS, pure
from ashdsl.check.placeholders import ERROR, invalid
from ashdsl.check.report import counted
from ashdsl.diagnostics import Note, listed
from ashdsl.model import code
from ashdsl.model.code import Expr
from ashdsl.model.types import BOOL, ENDING, INT, SEAT, EnumType, IntType, Type
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

_QUERY: Final = pure(phrase("A query"))
_VALUE_TYPES: Final[dict[str, Type]] = {"sum": INT, "all": BOOL, "least": INT, "most": INT}
_RESULT_TYPES: Final[dict[str, Type]] = {"count": INT, "sum": INT, "any": BOOL, "all": BOOL}
_FOREIGN: Final = {"len": "size", "length": "size", "random": "roll", "rand": "roll", "randint": "roll"}


def call(env: Environment, node: tree.Call, hint: Type | None) -> Expr:
    if isinstance(node.callee, tree.Member):
        return _hook_call(env, node, node.callee)
    name, rules = node.callee.text, env.context.rules
    if name in QUERIES and (_binding(node) or name not in rules):
        return _query(env, node, name)
    if name in FUNCTIONS:
        if name in rules:
            return invalid(node.span)
        return _function(env, node, name, hint)
    if rule := rules.get(name):
        env.report.refer(node.callee, rule)
        args = _arguments(env, node, rule)
        return _abandon(env, node) if args is None else code.RuleCall(node.span, rule.type, name, args)
    if name in LOOKUPS:
        return _lookup(env, node, name) if fits(env, node, name, LOOKUPS[name]) else invalid(node.span)
    if name in AGGREGATES:
        message = phrase("`{name}` looks at all the runs of a study, so it cannot stand here.", name=name)
        fix = phrase(
            "Use it in a metric, outside any other aggregate. Over a zone, use `sum`, `least` or `most`."
        )
        return env.fail("MISPLACED", node.callee.span, message, fix)
    fix = phrase("Declare it: `rule {name}(…) {{ … }}`.", name=name)
    candidates: Iterable[str] = itertools.chain(rules, FUNCTIONS, LOOKUPS, QUERIES, AGGREGATES)
    if name in _FOREIGN:
        fix, candidates = phrase("Write `{usage}`.", usage=FUNCTIONS[_FOREIGN[name]].usage), []
    elif name == "range":
        fix, candidates = (
            phrase("A range is written `A..B`, and includes both its ends: `for i in 1..n`."),
            [],
        )
    elif any(name in kind.hooks for kind in env.context.kinds.values()):
        fix, candidates = phrase("It is a hook. Call it on a piece: `PIECE.{name}(…)`.", name=name), []
    elif name in env.context.signals:
        carried = "(VALUE)" if env.context.signals[name].params else ""
        fix, candidates = (
            phrase("It is a signal. Raise it: `emit {name}{carried}`.", name=name, carried=carried),
            [],
        )
    elif name == "choose":
        fix, candidates = phrase("A question needs a name: `let chosen = choose NAME(c in ZONE)`."), []
    env.report.unknown(node.callee, phrase("There is no rule `{name}`.", name=name), candidates, fix)
    return _abandon(env, node)


def _abandon(env: Environment, node: tree.Call) -> Expr:
    """Checks what can be checked of a call that is wrong."""
    if not _binding(node):
        for arg in node.args:
            env.infer(arg, ERROR)
    return invalid(node.span)


def _hook_call(env: Environment, node: tree.Call, callee: tree.Member) -> Expr:
    piece = env.value(callee.owner)
    kind = piece_kind(env, piece, callee.name)
    hook = kind.hooks.find(callee.name) if kind else None
    if hook is None or (args := _arguments(env, node, hook)) is None:
        return _abandon(env, node)
    return code.HookCall(node.span, hook.type, piece, hook.name, args)


def _arguments(env: Environment, node: tree.Call, routine: Routine) -> tuple[Expr, ...] | None:
    count = len(routine.params)
    declared = [Note(phrase("it is declared here"), routine.span)] if routine.span else []
    if not fits(env, node, routine.name, Signature(count, count, routine.call, ""), notes=declared):
        return None
    env.effects.calls.setdefault(routine.effects, node.span)
    return tuple([env.expect(arg, type_) for arg, (_, type_) in zip(node.args, routine.params, strict=True)])


def fits(
    env: Environment,
    node: tree.Call,
    name: str,
    signature: Signature,
    *,
    filters: bool = False,
    notes: Iterable[Note] = (),
) -> bool:
    """Whether the call has the right shape; if not, that is reported."""
    fix = phrase("Write `{usage}`.", usage=signature.usage)
    if extra := node.value or (None if filters else node.where):
        message = phrase(
            "`{name}` takes no `{value}` part.", name=name, value=":" if extra is node.value else "where"
        )
        if name in ("min", "max"):
            fix = phrase(
                "Over a zone, write `{usage}`.", usage=QUERIES["least" if name == "min" else "most"].usage
            )
        env.report.error("WRONG_ARGUMENTS", extra.span, message, fix)
        return False
    given = len(node.args)
    if given < signature.fewest or (signature.most is not None and given > signature.most):
        takes = counted(signature.fewest, "argument") + (phrase(" or more") if signature.most is None else "")
        message = phrase("`{name}` takes {takes}, and is given {given}.", name=name, takes=takes, given=given)
        env.report.error("WRONG_ARGUMENTS", node.span, message, fix, notes)
        return False
    return True


def _function(env: Environment, node: tree.Call, name: str, hint: Type | None) -> Expr:
    signature = FUNCTIONS[name]
    if not fits(env, node, name, signature):
        return invalid(node.span)
    if name == "visits":
        return _visits(env, node)
    if name == "after":
        return _after(env, node)
    if signature.rolls:
        env.effects.add(ROLLS, node.span)
    type_: Type = BOOL if name == "chance" else INT
    if name == "size":
        args = [env.zone(node.args[0])]
    elif name == "nth":
        index = env.value(node.args[0])
        if not isinstance(index.type, IntType | EnumType) or index.type == ENDING:
            index = env.mismatch(index, INT)
        values, type_ = env.alike(node.args[1:], hint)
        args = [index, *values]
    else:
        args = [env.expect(arg, INT) for arg in node.args]
    return code.Function(node.span, type_, cast(Any, name), tuple(args))


def _lookup(env: Environment, node: tree.Call, name: str) -> Expr:
    context, (arg,) = env.context, node.args
    if name != "indexOf" and "seat" not in context.kinds:
        fix = phrase(
            "Give the game seats, `seats first, second {{ … }}`, or declare your own `rule {name}(…)`.",
            name=name,
        )
        env.report.unknown(
            tree.Name(node.callee.span, name), phrase("`{name}` needs a game with seats.", name=name), (), fix
        )
        return invalid(node.span)
    env.effects.add(READS, node.span)
    if name == "seatOf":
        return _seat_of(env, node)
    if name == "score" and context.standing is None:
        fix = phrase("Write `score(s) = …` in the game, with `end when` or a `flow`.")
        env.report.unknown(tree.Name(node.callee.span, name), phrase("The game has no `score`."), (), fix)
        return invalid(node.span)
    if name in ("score", "rank") and context.standing:
        env.effects.calls.setdefault(context.standing, node.span)
    subject = env.piece(arg) if name in ("owner", "indexOf") else env.expect(arg, SEAT)
    return code.Lookup(node.span, SEAT if name in ("next", "owner") else INT, cast(Any, name), subject)


def _seat_of(env: Environment, node: tree.Call) -> Expr:
    (arg,) = node.args
    if not env.lineup:
        message = phrase(
            "`seatOf` asks about the `policy` line of a study or a test, and there is none here."
        )
        return env.fail(
            "MISPLACED", node.span, message, phrase("Use it in a metric or an `expect`, beside such a line.")
        )
    if not (isinstance(arg, tree.Name) and arg.text in env.lineup):
        fix = phrase("Name {names}.", names=listed(dict.fromkeys(env.lineup)))
        return env.fail(
            "WRONG_ARGUMENTS", arg.span, phrase("`seatOf` takes one of the policies that play here."), fix
        )
    if policy := env.context.policies.get(arg.text):
        env.report.refer(arg, policy)
    return code.SeatOf(node.span, SEAT, arg.text, env.lineup)


def _after(env: Environment, node: tree.Call) -> Expr:
    if not env.may_look_ahead:
        message = phrase("`after` tries out a command, so it can stand only in a policy's score.")
        fix = phrase("Write it in the score itself, not in a rule or in another `after`.")
        return env.fail("MISPLACED", node.callee.span, message, fix)
    env.may_look_ahead = False
    value = env.value(node.args[0])
    env.may_look_ahead = True
    if value.type not in (INT, BOOL):
        fix = phrase("Read the number or make the comparison inside `after(…)`.")
        return env.unfit(value, phrase("a number or a test"), fix)
    return code.After(node.span, value.type, value)


def _visits(env: Environment, node: tree.Call) -> Expr:
    context, report, arg = env.context, env.report, node.args[0]
    env.effects.add(READS, node.span)
    path = dotted(arg)
    if path in context.places:
        return code.Visits(node.span, INT, path, None)
    if "." in path and path.partition(".")[0] in context.places:
        message = phrase("There is no scene or choice `{arg}`.", arg=path)
        report.unknown(
            tree.Name(arg.span, path), message, context.places, phrase("Name a scene or a choice.")
        )
    elif isinstance(arg, tree.Member) and isinstance(arg.owner, tree.Name):
        if scene := context.scenes.find(arg.owner):
            message = phrase(
                "The scene `{name}` has no choice `{name2}`.", name=scene.name, name2=arg.name.text
            )
            if report.look_up(
                arg.name, scene.choices, message, phrase("`visits` counts scenes and choices.")
            ):
                return code.Visits(node.span, INT, scene.name, arg.name.text)
    elif not isinstance(arg, tree.Name):
        message = phrase("`visits` takes the name of a scene or a choice.")
        report.error(
            "WRONG_ARGUMENTS", arg.span, message, phrase("Write `visits(NAME)` or `visits(SCENE.CHOICE)`.")
        )
    elif arg.text in context.scenes:
        context.scenes.find(arg)
        return code.Visits(node.span, INT, arg.text, None)
    elif len(scenes := context.choices.get(arg.text, [])) == 1:
        report.refer(arg, scenes[0].choices[arg.text])
        return code.Visits(node.span, INT, scenes[0].name, arg.text)
    elif scenes:
        message = phrase("{number} scenes have a choice `{arg}`.", number=len(scenes), arg=arg.text)
        report.error(
            "AMBIGUOUS",
            arg.span,
            message,
            phrase("Say which: `visits({name}.{arg})`.", name=scenes[0].name, arg=arg.text),
        )
    else:
        message = phrase("There is no scene or choice `{arg}`.", arg=arg.text)
        candidates = itertools.chain(context.places, context.scenes, context.choices)
        report.unknown(arg, message, candidates, phrase("Name a scene or a choice."))
    return invalid(node.span)


def _binding(node: tree.Call) -> tuple[tree.Name, tree.Expr] | None:
    match node.args:
        case (tree.Compare(operator="in", left=tree.Name() as name, right=zone),):
            return name, zone
    return None


def _query(env: Environment, node: tree.Call, name: str) -> Expr:
    binding = _binding(node)
    fix = phrase("Write `{usage}`.", usage=QUERIES[name].usage)
    if binding is None:
        return env.fail(
            "WRONG_ARGUMENTS",
            node.span,
            phrase("`{name}` looks through the pieces of a zone.", name=name),
            fix,
        )
    if name in _VALUE_TYPES and node.value is None:
        return env.fail(
            "WRONG_ARGUMENTS", node.span, phrase("`{name}` needs a value after a `:`.", name=name), fix
        )
    if name == "pick":
        env.effects.add(ROLLS, node.span)
    with env.collecting(env.context.site(_QUERY), node.span):
        source, item = env.zone_or_numbers(binding[1])
        with env.loop(node.callee.span):
            local = env.bind(binding[0], item)
            where = env.expect(node.where, BOOL) if node.where else None
            value = env.expect(node.value, _VALUE_TYPES.get(name, BOOL)) if node.value else None
    if isinstance(source, code.Numbers) and name not in _RESULT_TYPES:
        message = phrase("`{name}` gives a piece or `none`, so it looks only through a zone.", name=name)
        return env.fail(
            "WRONG_TYPE", source.span, message, phrase("Use a `for`, or `count`, `sum`, `any` or `all`.")
        )
    if value and name not in _VALUE_TYPES:
        where = code.Logic(where.span.to(value.span), BOOL, "and", (where, value)) if where else value
        value = None
    result = _RESULT_TYPES.get(name, local.type)
    return code.Query(node.span, result, cast(Any, name), local, source, where, value)
