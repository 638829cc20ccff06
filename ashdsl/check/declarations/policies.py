"""Policies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final, assert_never

from ashdsl.builtins import MAX_INT, MAX_THOUGHT, RANDOM_POLICY
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.context import BUILT_IN, Context, Offer
from ashdsl.check.declarations.command_words import check_script_word
from ashdsl.check.effects import ASKS, CHANGES, SAYS, Demand
from ashdsl.check.placeholders import ERROR, number
from ashdsl.check.report import chain, counted
from ashdsl.check.tunables.derivation import Constants
from ashdsl.graph import components, cycle
from ashdsl.model import spec
from ashdsl.model.code import Expr, Literal, Local
from ashdsl.model.control import locals_read
from ashdsl.model.types import BOOL, INT, PieceType, Type, is_compound, kind_of
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

_SCORE: Final = Demand(phrase("A score"), ASKS | CHANGES | SAYS)

_Scores = dict[tuple[str | None, str], spec.Score]
_Scoring = tree.ScorePolicy | tree.AppliedPolicy


def note_unplayable(context: Context, declarations: Sequence[tree.Declaration]) -> None:
    for node in declarations:
        if isinstance(node, tree.ScorePolicy) and node.params:
            name = node.name.text
            fix = phrase(
                "Give them in a policy of its own, and name that: `policy NAME = {name}(…)`.", name=name
            )
            context.unplayable[name] = phrase("The policy `{name}` takes arguments.", name=name), fix


def check_policies(constants: Constants, declarations: Sequence[tree.Declaration]) -> tuple[spec.Policy, ...]:
    context = constants.context
    scores = _inherited_scores(constants, [node for node in declarations if isinstance(node, _Scoring)])
    written = [node for node in declarations if isinstance(node, tree.Policy)]
    omitting = _omitting(context, tree.only(written, tree.WithoutPolicy))
    policies: list[spec.Policy] = []
    for node in written:
        match node:
            case tree.ScorePolicy(name=name) | tree.AppliedPolicy(name=name):
                if name.text not in context.unplayable:
                    policies.append(spec.ScorePolicy(name.text, name.span, tuple(scores[node].values())))
            case tree.ThinkPolicy():
                policies.append(_think(constants, node))
            case tree.WithoutPolicy():
                policies.append(omitting[node])
            case tree.ScriptPolicy():
                policies.append(_script(constants, node))
            case tree.SearchPolicy():
                policies.append(_search(constants, node))
            case tree.RandomPolicy():
                policies.append(spec.RandomPolicy(node.name.text, node.name.span))
            case _:
                assert_never(node)
    _check_models(context, tree.only(written, tree.ThinkPolicy), {each.name: each for each in policies})
    return (*policies, spec.RandomPolicy(RANDOM_POLICY, BUILT_IN))


def _count(constants: Constants, node: tree.Expr, subject: str, fewest: int, most: int = MAX_INT) -> Expr:
    checked = constants.checked(node, INT, subject)
    constants.number(checked, subject, range(fewest, most + 1))
    return checked


def _script(constants: Constants, node: tree.ScriptPolicy) -> spec.Policy:
    words = node.script.value.split()
    for word in dict.fromkeys(words):
        check_script_word(constants.context, word, node.script.span)
    times = (
        _count(constants, node.times, phrase("A script's count"), 0)
        if node.times
        else number(node.script.span, 1)
    )
    return spec.ScriptPolicy(node.name.text, node.name.span, tuple(words), times)


def _goal(context: Context, node: tree.SearchPolicy | tree.ThinkPolicy) -> tuple[Expr | None, Local | None]:
    env, goal = Expressions(context, observer=True), None
    me = env.bind_me(node.name.span)
    if node.goal:
        goal = env.pure(phrase("The goal of a search"), node.goal)
        if goal.type not in (INT, BOOL):
            goal = env.mismatch(goal, INT)
    return goal, me


def _lacks_a_game(context: Context) -> bool:
    has_game = any(entry.role == "game" for entry in context.entries.values())
    return not has_game and not context.report.may_exist("game")


def _search(constants: Constants, node: tree.SearchPolicy) -> spec.Policy:
    context = constants.context
    playouts = _count(constants, node.playouts, phrase("The number of playouts"), 1)
    if _lacks_a_game(context):
        message = phrase("`search` plays fights out, and there is no game.")
        fix = phrase("Use `random`, give the choices scores, or write `think N for GOAL`.")
        context.report.error("MISSING", node.name.span, message, fix)
    return spec.SearchPolicy(node.name.text, node.name.span, playouts, *_goal(context, node))


def _think(constants: Constants, node: tree.ThinkPolicy) -> spec.Policy:
    context = constants.context
    playouts = _count(constants, node.playouts, phrase("The number of playouts"), 1, MAX_THOUGHT)
    if node.goal is None and _lacks_a_game(context):
        message = phrase("There is no game to win, so `think` must be told what to seek.")
        fix = phrase("Add a goal, such as `for ending == {next}`.", next=next(iter(context.endings), "NAME"))
        context.report.error("MISSING", node.span, message, fix)
    like = node.like.text if node.like and playable(context, node.like) else None
    return spec.ThinkPolicy(node.name.text, node.name.span, playouts, like, *_goal(context, node))


def playable(context: Context, name: tree.Name) -> bool:
    """Reports it if that is no policy, or one that cannot play."""
    if name.text in context.unplayable:
        context.report.error("WRONG_TYPE", name.span, *context.unplayable[name.text])
    return bool(context.policies.find(name)) and name.text not in context.unplayable


def _check_models(
    context: Context, nodes: Sequence[tree.ThinkPolicy], policies: Mapping[str, spec.Policy]
) -> None:
    for like in (node.like for node in nodes if node.like):
        model = policies.get(like.text)
        model = policies.get(model.base) if isinstance(model, spec.WithoutPolicy) else model
        if isinstance(model, spec.ScriptPolicy | spec.SearchPolicy | spec.ThinkPolicy):
            why = (
                phrase("follows a script")
                if isinstance(model, spec.ScriptPolicy)
                else phrase("plays playouts itself")
            )
            message = phrase(
                "The policy `{like}` {why}, so it cannot play the playouts of `think`.",
                like=like.text,
                why=why,
            )
            context.report.error(
                "WRONG_TYPE", like.span, message, phrase("Name a policy of scores, or `random`.")
            )


def _omitting(context: Context, nodes: Sequence[tree.WithoutPolicy]) -> dict[tree.Node, spec.WithoutPolicy]:
    by_name = {node.name.text: node for node in reversed(nodes)}
    bases = {node: [by_name[node.base.text]] if node.base.text in by_name else [] for node in nodes}
    made: dict[tree.Node, spec.WithoutPolicy] = {}
    for component in components(nodes, bases.__getitem__):
        _refuse_circle(
            context, cycle(component, component[0], bases.__getitem__), phrase("Remove one `without`.")
        )
        for node in component:
            playable(context, node.base)
            own = tuple(omission(context, each.command, each.design) for each in node.omissions)
            inner = next((made[base] for base in bases[node] if base in made), None)
            base, omissions = (inner.base, inner.omissions + own) if inner else (node.base.text, own)
            made[node] = spec.WithoutPolicy(node.name.text, node.name.span, base, omissions)
    return made


def _refuse_circle(context: Context, ring: Sequence[tree.Named] | None, fix: str) -> None:
    if ring:
        message = phrase(
            "These policies build on one another in a circle: {chain}.",
            chain=chain([n.name.text for n in ring]),
        )
        context.report.error("CYCLE", ring[0].name.span, message, fix)


def omission(context: Context, command: tree.Name, design: tree.Name | None = None) -> spec.Omission:
    report, offers = context.report, context.offers.get(command.text, [])
    if not offers:
        message = phrase("There is no command or choice `{command}`.", command=command.text)
        report.unknown(command, message, context.offers, phrase("`without` names a command or a choice."))
        return spec.Omission(command.text, None)
    name = offers[0].symbol.name
    if name == command.text:
        report.refer(command, offers[0].symbol)
    value = Expressions(context, observer=True).value(design) if design else None
    if value is None or value.type == ERROR:
        return spec.Omission(name, None)
    if not (isinstance(value, Literal) and isinstance(value.type, PieceType)):
        message = phrase("`{text}` is not a design.", text=value.span.text)
        report.error(
            "WRONG_TYPE",
            value.span,
            message,
            phrase("Name a design, or write `without {name}` alone.", name=name),
        )
        return spec.Omission(name, None)
    if not any(value.type in offer.types for offer in offers):
        message = phrase(
            "`{name}` takes no `{kind}`, so it is never sent with `{value}`.",
            name=name,
            kind=value.type.kind,
            value=value.value,
        )
        report.error(
            "WRONG_TYPE",
            value.span,
            message,
            phrase("Name what it takes, or write `without {name}` alone.", name=name),
        )
    return spec.Omission(name, value)


def _inherited_scores(constants: Constants, nodes: Sequence[_Scoring]) -> Mapping[_Scoring, _Scores]:
    context = constants.context
    by_name = {node.name.text: node for node in reversed(nodes)}
    bases: dict[_Scoring, list[_Scoring]] = {node: [] for node in nodes}
    for node in nodes:
        if node.base and context.policies.find(node.base):
            if node.base.text in by_name:
                bases[node].append(by_name[node.base.text])
            else:
                message = phrase("The policy `{base}` has no scores to build on.", base=node.base.text)
                fix = phrase("Name a policy with a block of scores.")
                context.report.error("WRONG_TYPE", node.base.span, message, fix)
    scores: dict[_Scoring, _Scores] = {}
    envs = {node: _with_params(context, node) for node in nodes}
    for component in components(nodes, bases.__getitem__):
        _refuse_circle(
            context, cycle(component, component[0], bases.__getitem__), phrase("Remove one `from`.")
        )
        for node in component:
            scores[node] = {}
            for base in bases[node]:
                given = _arguments(constants, node, envs[base])
                scores[node] = {k: replace(s, given=s.given + given) for k, s in scores.get(base, {}).items()}
            if isinstance(node, tree.ScorePolicy):
                scores[node] |= _own_scores(envs[node], node)
    return scores


def _with_params(context: Context, node: _Scoring) -> Expressions:
    env = Expressions(context, observer=True)
    env.may_look_ahead = True
    for param in (node.params or ()) if isinstance(node, tree.ScorePolicy) else ():
        if is_compound(type_ := context.resolve(param.type)):
            fix = phrase("It can take numbers, true or false, enum members and designs.")
            type_ = env.fail(
                "WRONG_TYPE",
                param.type.span,
                phrase("A policy cannot take {described}.", described=type_.described),
                fix,
            ).type
        env.bind(param.name, type_)
    return env


def _arguments(constants: Constants, node: _Scoring, base: Expressions) -> tuple[tuple[Local, Expr], ...]:
    assert node.base
    params = [bound.local for bound in base.locals.values() if bound.local]
    args, name = node.args if isinstance(node, tree.AppliedPolicy) else (), node.base.text
    if len(args) != len(params):
        message = phrase(
            "The policy `{name}` takes {arguments}, and is given {number}.",
            name=name,
            arguments=counted(len(params), "argument"),
            number=len(args),
        )
        applied = f"{name}({', '.join(p.name.upper() if p.name.isascii() else '…' for p in params)})"
        fix = phrase("Write `{applied}`.", applied=applied)
        if isinstance(node, tree.ScorePolicy):
            fix = phrase(
                "Give them in a policy of its own, and build on that: `policy NAME = {applied}`.",
                applied=applied,
            )
        constants.context.report.error("WRONG_ARGUMENTS", node.base.span, message, fix)
        return ()
    subject = phrase("A policy's argument")
    return tuple((p, constants.checked(arg, p.type, subject)) for p, arg in zip(params, args, strict=True))


def _own_scores(env: Expressions, node: tree.ScorePolicy) -> _Scores:
    context = env.context
    scores: _Scores = {}
    seen: dict[tuple[str | None, str], tree.Score] = {}
    # A score that names its scene comes last, so that it wins.
    for score in sorted(node.members, key=lambda score: score.scene is not None):
        offers = _offers(context, score)
        command = offers[0].symbol.name if offers else score.name.text
        key = (score.scene.text if score.scene else None, command)
        if seen.setdefault(key, score) is not score:
            context.report.repeated(
                phrase("The score of `{command}`", command=command), score.name.span, seen[key].name.span
            )
        checked: dict[tuple[Type, ...], tuple[tuple[Local, ...], Expr, Local | None]] = {}
        for offer in offers:
            if offer.types not in checked:
                checked[offer.types] = _score(env, score, offer.types)
            name = offer.symbol.name
            scores[offer.scene, name] = spec.Score(offer.scene, name, *checked[offer.types])
        if not offers:
            _score(env, score, (ERROR,) * len(score.params))
    return scores


def _offers(context: Context, score: tree.Score) -> list[Offer]:
    """The command and the choices that a score is for."""
    report, name = context.report, score.name
    offers = context.offers.get(name.text, [])
    if score.scene:
        scene = context.scenes.find(score.scene)
        if scene is None:
            return []
        offers = [offer for offer in offers if offer.scene == scene.name]
        if not offers:
            message = phrase("The scene `{name}` has no choice `{name2}`.", name=scene.name, name2=name.text)
            report.unknown(name, message, scene.choices, phrase("Name one of its choices."))
    elif not offers:
        message = phrase("There is no command or choice `{name}`.", name=name.text)
        report.unknown(
            name, message, context.offers, phrase("Each line of a policy scores a command or a choice.")
        )
    fitting = [offer for offer in offers if len(score.params) in (0, len(offer.types))]
    if offers and not fitting:
        takes = len(offers[0].types)
        message = phrase(
            "`{name}` takes {arguments}, and its score names {number}.",
            name=name.text,
            arguments=counted(takes, "argument"),
            number=len(score.params),
        )
        fix = (
            phrase("Name each of its arguments, or none.")
            if takes
            else phrase("Write `{name} = …`.", name=name.text)
        )
        report.error("WRONG_ARGUMENTS", name.span, message, fix)
    if fitting and fitting[0].symbol.name == name.text:
        report.refer(name, fitting[0].symbol)
    return fitting


def _score(
    env: Expressions, node: tree.Score, types: tuple[Type, ...]
) -> tuple[tuple[Local, ...], Expr, Local | None]:
    env.locals = env.locals.new_child()
    me = env.bind_me(node.name.span)
    params = [env.bind(name, type_) for name, type_ in zip(node.params, types, strict=False)]
    params += [Local("argument", type_, node.name.span) for type_ in types[len(params) :]]
    value = env.demanding(_SCORE, node.value, INT)
    env.locals = env.locals.parents
    for name, param in zip(node.params, params, strict=False):
        kind = env.context.kinds.get(kind_of(param.type))
        if (
            kind
            and any(design.name.text == name.text for design in kind.designs)
            and param not in locals_read(value)
        ):
            message = phrase(
                "Here `{name}` only names the argument, so every `{kind}` gets this score.",
                name=name.text,
                kind=kind.name,
            )
            fix = phrase("Name it `c`, and test it: `if c is {name} then … else 0`.", name=name.text)
            env.report.warn("HIDES_DESIGN", name.span, message, fix)
    return tuple(params), value, me
