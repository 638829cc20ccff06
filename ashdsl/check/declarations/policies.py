"""Policies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final, assert_never

from ashdsl.builtins import MAX_INT, RANDOM_POLICY
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.context import BUILT_IN, Context, Offer
from ashdsl.check.declarations.command_words import check_script_word
from ashdsl.check.effects import CHANGES, SAYS, Demand
from ashdsl.check.placeholders import ERROR, number
from ashdsl.check.report import chain, counted
from ashdsl.check.tunables.derivation import Constants
from ashdsl.graph import components, cycle
from ashdsl.model import spec
from ashdsl.model.code import Expr, Local
from ashdsl.model.types import BOOL, INT, Type
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only

_SCORE: Final = Demand("A score", CHANGES | SAYS)

_Scores = dict[tuple[str | None, str], spec.Score]


def check_policies(constants: Constants, declarations: Sequence[tree.Declaration]) -> tuple[spec.Policy, ...]:
    context = constants.context
    scores = _inherited_scores(context, only(declarations, tree.ScorePolicy))
    policies: list[spec.Policy] = []
    for node in [node for node in declarations if isinstance(node, tree.Policy)]:
        match node:
            case tree.ScorePolicy(name=name):
                policies.append(spec.ScorePolicy(name.text, name.span, tuple(scores[node].values())))
            case tree.ScriptPolicy():
                policies.append(_script(constants, node))
            case tree.SearchPolicy():
                policies.append(_search(constants, node))
            case tree.RandomPolicy():
                policies.append(spec.RandomPolicy(node.name.text, node.name.span))
            case _:
                assert_never(node)
    return (*policies, spec.RandomPolicy(RANDOM_POLICY, BUILT_IN))


def _count(constants: Constants, node: tree.Expr, subject: str, fewest: int) -> Expr:
    checked = constants.checked(node, INT, subject)
    constants.number(checked, subject, range(fewest, MAX_INT + 1))
    return checked


def _script(constants: Constants, node: tree.ScriptPolicy) -> spec.Policy:
    words = node.script.value.split()
    for word in dict.fromkeys(words):
        check_script_word(constants.context, word, node.script.span)
    times = (
        _count(constants, node.times, "A script's count", 0) if node.times else number(node.script.span, 1)
    )
    return spec.ScriptPolicy(node.name.text, node.name.span, tuple(words), times)


def _search(constants: Constants, node: tree.SearchPolicy) -> spec.Policy:
    context = constants.context
    playouts = _count(constants, node.playouts, "The number of playouts", 1)
    goal = None
    if node.goal:
        env = Expressions(context, observer=True)
        goal = env.pure("The goal of a search", node.goal)
        if goal.type not in (INT, BOOL):
            goal = env.mismatch(goal, INT)
    has_game = any(entry.role == "game" for entry in context.entries.values())
    if not has_game and not context.report.may_exist("game"):
        message = "`search` plays fights out, and there is no game."
        context.report.error("MISSING", node.name.span, message, "Use `random`, or give the choices scores.")
    return spec.SearchPolicy(node.name.text, node.name.span, playouts, goal)


def _inherited_scores(
    context: Context, nodes: Sequence[tree.ScorePolicy]
) -> Mapping[tree.ScorePolicy, _Scores]:
    by_name = {node.name.text: node for node in reversed(nodes)}
    bases: dict[tree.ScorePolicy, list[tree.ScorePolicy]] = {node: [] for node in nodes}
    for node in nodes:
        if node.base and context.policies.find(node.base):
            if node.base.text in by_name:
                bases[node].append(by_name[node.base.text])
            else:
                message = f"The policy `{node.base.text}` has no scores to build on."
                fix = "Name a policy with a block of scores."
                context.report.error("WRONG_TYPE", node.base.span, message, fix)
    scores: dict[tree.ScorePolicy, _Scores] = {}
    for component in components(nodes, bases.__getitem__):
        if ring := cycle(component, component[0], bases.__getitem__):
            message = (
                f"These policies build on one another in a circle: {chain([n.name.text for n in ring])}."
            )
            context.report.error("CYCLE", ring[0].name.span, message, "Remove one `from`.")
        for node in component:
            inherited = scores.get(bases[node][0], {}) if bases[node] else {}
            scores[node] = inherited | _own_scores(context, node)
    return scores


def _own_scores(context: Context, node: tree.ScorePolicy) -> _Scores:
    scores: _Scores = {}
    seen: dict[tuple[str | None, str], tree.Score] = {}
    # A score that names its scene comes last, so that it wins.
    for score in sorted(node.members, key=lambda score: score.scene is not None):
        offers = _offers(context, score)
        command = offers[0].symbol.name if offers else score.name.text
        key = (score.scene.text if score.scene else None, command)
        if seen.setdefault(key, score) is not score:
            context.report.repeated(f"The score of `{command}`", score.name.span, seen[key].name.span)
        checked: dict[tuple[Type, ...], tuple[tuple[Local, ...], Expr]] = {}
        for offer in offers:
            if offer.types not in checked:
                checked[offer.types] = _score(context, score, offer.types)
            name = offer.symbol.name
            scores[offer.scene, name] = spec.Score(offer.scene, name, *checked[offer.types])
        if not offers:
            _score(context, score, (ERROR,) * len(score.params))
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
            message = f"The scene `{scene.name}` has no choice `{name.text}`."
            report.unknown(name, message, scene.choices, "Name one of its choices.")
    elif not offers:
        message = f"There is no command or choice `{name.text}`."
        report.unknown(name, message, context.offers, "Each line of a policy scores a command or a choice.")
    fitting = [offer for offer in offers if len(score.params) in (0, len(offer.types))]
    if offers and not fitting:
        takes = len(offers[0].types)
        message = (
            f"`{name.text}` takes {counted(takes, 'argument')}, and its score names {len(score.params)}."
        )
        fix = "Name each of its arguments, or none." if takes else f"Write `{name.text} = …`."
        report.error("WRONG_ARGUMENTS", name.span, message, fix)
    if fitting and fitting[0].symbol.name == name.text:
        report.refer(name, fitting[0].symbol)
    return fitting


def _score(context: Context, node: tree.Score, types: tuple[Type, ...]) -> tuple[tuple[Local, ...], Expr]:
    env = Expressions(context, observer=True)
    env.may_look_ahead = True
    params = [env.bind(name, type_) for name, type_ in zip(node.params, types, strict=False)]
    params += [Local("argument", type_, node.name.span) for type_ in types[len(params) :]]
    return tuple(params), env.demanding(_SCORE, node.value, INT)
