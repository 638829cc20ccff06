"""Who takes part in a fight, how it runs to its end, and how each seat did."""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.check.code.expressions import Expressions
from ashdsl.check.code.statements import Body
from ashdsl.check.context import Context
from ashdsl.check.declarations.settings import at_most_one
from ashdsl.check.effects import ASKS, Effects, constant, settle
from ashdsl.diagnostics import Note, Span
from ashdsl.graph import shortest_path
from ashdsl.model import code, spec
from ashdsl.model.code import Expr
from ashdsl.model.control import is_endless
from ashdsl.model.types import BOOL, INT, SEAT
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase


def playing_of(context: Context, members: Sequence[tree.Node]) -> Expr | None:
    if node := at_most_one(context.report, only(members, tree.Playing), "`playing`"):
        env = Expressions(context, context.playing)
        context.playing_count = env.demanding(constant("`playing`"), node.count, INT)
    return context.playing_count


def outcome_of(context: Context, game: tree.Game, word: str) -> Expr | None:
    written = [node for node in only(game.members, tree.Outcome) if node.word == word]
    at_most_one(context.report, written, f"`{word} when`", phrase("Join the two tests with `or`."))
    tests = [Expressions(context).pure(f"`{word} when`", node.test, BOOL) for node in written]
    return tests[0] if tests else None


def standing_of(context: Context, game: tree.Game) -> spec.Standing | None:
    report, outcomes = context.report, only(game.members, tree.Outcome)
    node = at_most_one(
        report, only(game.members, tree.Standing), "`score`", phrase("Part tie-breaks with `,`.")
    )
    if node is None:
        if (end := next((each for each in outcomes if each.word == "end"), None)) and not report.may_exist(
            "score"
        ):
            fix = phrase("Add `score(s) = …`, or write `win when` and `lose when` in its place.")
            report.error("MISSING", end.span, phrase("`end when` needs a `score`, to say who did best."), fix)
        return None
    for outcome in outcomes:
        if outcome.word != "end":
            message = phrase(
                "A game with a `score` is won by it, so it has no `{word} when`.", word=outcome.word
            )
            fix = phrase(
                "Put this test in `end when`, and let the score say who won: `score(s) = if … then 1 else 0`."
            )
            report.error(
                "MISPLACED", outcome.span, message, fix, [Note(phrase("the score is here"), node.span)]
            )
    if "seat" not in context.kinds:
        fix = phrase("Give the game seats, `seats first, second { … }`, or write `win when` and `lose when`.")
        report.error("MISSING", node.span, phrase("`score` compares seats, and the game has none."), fix)
        return None
    flows = only(game.members, tree.Phase)
    if not (outcomes or flows or report.may_exist("end") or report.may_exist("flow")):
        report.error(
            "MISSING",
            node.span,
            phrase("Nothing ends this game, so it is never scored."),
            phrase("Add `end when TEST`."),
        )
    env = Expressions(context, context.standing)
    seat = env.bind(node.seat, SEAT)
    return spec.Standing(
        node.span, seat, tuple([env.pure(phrase("A `score`"), value, INT) for value in node.values])
    )


def flow_of(context: Context, game: tree.Game, effects: Effects) -> code.Block | None:
    node = at_most_one(
        context.report, only(game.members, tree.Phase), "`flow`", phrase("Join the two blocks.")
    )
    if node is None:
        return None
    if commands := only(game.members, tree.Command):
        message = phrase("A game with a `flow` asks for each move, so this command would never be offered.")
        fix = phrase("Make it a `choice` of a `choose` in the flow.")
        note = Note(phrase("the flow is here"), node.span._replace(end=node.span.start + len("flow")))
        context.report.error("MISPLACED", commands[0].name.span, message, fix, [note])
    return Body(context, effects).block(node.body)


def check_ends(context: Context, game: spec.Game, flow: Effects) -> None:
    """Needs every body."""
    settle([flow])
    for node in code.walk(game.flow) if not flow.mask & ASKS else ():
        if isinstance(node, code.While) and is_endless(node) and not _has_return(node):
            message = phrase("This loop never ends, and the flow never asks, so nothing can stop it.")
            fix = phrase(
                "A flow tests `win`, `lose` and `end` only at a `choose`. Ask here, or give the loop a test."
            )
            context.report.error("ENDLESS_FLOW", node.test.span, message, fix)
    if game.standing and context.standing:
        fix = phrase("Compute it from the state, without `score` or `rank`.")
        _refuse_circle(context, context.standing, game.standing.span, fix)
    if context.playing_count:
        _refuse_circle(
            context, context.playing, context.playing_count.span, phrase("Leave `every seat` out of it.")
        )


def _has_return(node: code.Node) -> bool:
    return any(isinstance(inner, code.Return) for inner in code.walk(node))


def _refuse_circle(context: Context, effects: Effects, span: Span, fix: str) -> None:
    if shortest_path(effects, lambda each: each.calls, lambda each: each is effects):
        context.report.error(
            "CYCLE", span, phrase("`{name}` is written in terms of itself.", name=effects.name), fix
        )
