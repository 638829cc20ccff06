"""Studies and tests: what is played, by whom, on which seeds, and what is asked of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ashdsl.builtins import MAX_RUNS, MAX_SEED, MINSTD_MODULUS
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.context import Context
from ashdsl.check.declarations.command_words import check_test_words
from ashdsl.check.declarations.journeys import phase
from ashdsl.check.declarations.policies import playable
from ashdsl.check.declarations.settings import Settings
from ashdsl.check.measurements.metrics import check_metric
from ashdsl.check.report import Scope, Symbol, counted
from ashdsl.check.tunables.derivation import Constants
from ashdsl.model import spec
from ashdsl.model.code import Value
from ashdsl.model.types import BOOL
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase


def seed_of(constants: Constants, node: tree.Expr | None) -> int | None:
    if node is None:
        return 1
    if constants.context.minstd:
        fix = phrase(
            "Under `rng minstd`, seeds run from 1 to {minstd_modulus}.", minstd_modulus=MINSTD_MODULUS - 1
        )
        return constants.number(node, phrase("A seed"), range(1, MINSTD_MODULUS), fix)
    return constants.number(
        node, phrase("A seed"), range(MAX_SEED + 1), phrase("Seeds run from 0 to {most}.", most=MAX_SEED)
    )


def entry_of(context: Context, settings: Settings) -> str:
    """Empty if it is wrong."""
    journeys = [name for name, entry in context.entries.items() if entry.role != "game"]
    if "play" not in settings and len(candidates := journeys or list(context.entries)) == 1:
        return candidates[0]
    node = settings.needed("play", next(iter(context.entries), "GAME"))
    if isinstance(node, tree.Name):
        return node.text if context.entries.find(node) else ""
    if node:
        message = phrase("`play` takes the name of a game, an expedition or a story.")
        context.report.error(
            "WRONG_TYPE", node.span, message, phrase("Write the name alone, without quotes.")
        )
    return ""


def playing_count(constants: Constants) -> int:
    """How many seats take part. A count that is out of range is left to fault."""
    context = constants.context
    count = constants.number(context.playing_count, "`playing`") if context.playing_count else None
    return count if count and 0 < count <= len(context.seats) else len(context.seats)


def _lineup(constants: Constants, node: tree.Expr) -> tuple[tuple[str, ...], str | None]:
    """The policies, and whether they are `swapped` or `rotated`."""
    context, report = constants.context, constants.context.report
    if isinstance(node, tree.Name):
        node = tree.Lineup(node.span, (node,), None)
    if not isinstance(node, tree.Lineup):
        fix = phrase("Declare it with `policy NAME …`, and write that name here.")
        report.error("WRONG_TYPE", node.span, phrase("`policy` takes the name of a policy."), fix)
        return (), None
    for name in node.policies:
        playable(context, name)
    given, seats = len(node.policies), playing_count(constants)
    if given > max(1, seats) and not report.may_exist("seats"):
        message = phrase(
            "There are {given} policies here, and {seats}.", given=given, seats=counted(seats, "seat")
        )
        fix = (
            phrase("Give one policy for all, or one for each seat.") if seats else phrase("Give one policy.")
        )
        report.error("WRONG_ARGUMENTS", node.span, message, fix)
    elif node.turning and not seats and not report.may_exist("seats"):
        message = phrase("`{turning}` needs seats, and there are none.", turning=node.turning)
        report.error(
            "WRONG_ARGUMENTS", node.span, message, phrase("Leave out `{turning}`.", turning=node.turning)
        )
    elif node.turning == "swapped" and (given != 2 or (seats > 2 and not context.playing_count)):
        fix = phrase("Write `policy = a, b {value}`.", value="rotated" if seats > 2 else "swapped")
        report.error(
            "WRONG_ARGUMENTS", node.span, phrase("`swapped` needs two seats, with a policy for each."), fix
        )
    elif node.turning and given == 1:
        message = phrase("With one policy for all, `rotated` would play the same run again and again.")
        report.error(
            "WRONG_ARGUMENTS", node.span, message, phrase("Leave it out, or write `policy = a, b rotated`.")
        )
    return tuple(name.text for name in node.policies), node.turning


def pinned_by(
    constants: Constants, members: Sequence[tree.Node], earlier: Sequence[tuple[str, Value]] = ()
) -> tuple[Constants, dict[str, Value]]:
    """The constants under `earlier` and the `set` lines among the members, and the values that those give."""
    sets = only(members, tree.Set)
    pinned = constants.fork() if sets or earlier else constants
    for name, value in earlier:
        pinned.values.pin(name, value)
    targets = [target for line in sets if (target := pinned.apply(line))]
    return pinned, dict(earlier) | {target.name: pinned.values.pinned[target.name] for target in targets}


def threshold_of(constants: Constants, line: tree.Threshold) -> spec.Threshold:
    bound = constants.number(line.bound, phrase("A threshold")) or 0
    return spec.Threshold(line.span, line.metric.text, line.operator, bound, line.hard)


def seeds_of(constants: Constants, node: tree.Expr, sides: int) -> range:
    first = seed_of(constants, node.low if isinstance(node, tree.Range) else node)
    last = seed_of(constants, node.high) if isinstance(node, tree.Range) else first
    if first is None or last is None:
        return range(0)
    if last < first:
        message = phrase("There are no seeds from {first} up to {last}.", first=first, last=last)
        constants.context.report.error(
            "OUT_OF_RANGE", node.span, message, phrase("Write `{last}..{first}`.", last=last, first=first)
        )
    else:
        runs = (last - first + 1) * sides
        constants.within(
            runs, range(MAX_RUNS + 1), node.span, phrase("The number of runs"), phrase("Use fewer seeds.")
        )
    return range(first, last + 1)


def check_study(constants: Constants, node: tree.Study, stories: Mapping[str, spec.Story]) -> spec.Study:
    context, report, name = constants.context, constants.context.report, node.name
    settings = Settings(report, node)
    entry = entry_of(context, settings)
    constants, pins = pinned_by(constants, node.members)
    policies: tuple[str, ...] = ()
    turning, seeds, replay = None, range(0), None
    if "replay" in settings:
        replay = spec.Replay(settings["replay"].span, settings.plain_text("replay", '"runs.jsonl"') or "")
        if extra := next((key for key in ("policy", "seeds") if key in settings), None):
            message = phrase("A replay takes its commands and seeds from the recordings.")
            fix = phrase("Keep either `replay`, or `policy` and `seeds`.")
            report.error("MISPLACED", settings[extra].span, message, fix)
    else:
        if lineup := settings.needed("policy", "random"):
            policies, turning = _lineup(constants, lineup)
        if written := settings.needed("seeds", "1..1000"):
            seeds = seeds_of(
                constants, written, {"swapped": 2, "rotated": playing_count(constants)}.get(turning or "", 1)
            )
    names: Scope[Symbol] = Scope(report, "metric", phrase("The study `{name}`", name=name.text))
    metrics = []
    for metric in only(node.members, tree.Metric):
        names.declare(metric.name, Symbol("metric", metric.name.text, metric.name.span))
        metrics.append(check_metric(constants, metric, stories.get(entry), bool(entry), policies))
    thresholds = []
    for line in only(node.members, tree.Threshold):
        names.find(line.metric)
        thresholds.append(threshold_of(constants, line))
    return spec.Study(
        name.text,
        name.span,
        entry,
        policies,
        turning == "swapped",
        seeds,
        replay,
        tuple(metrics),
        tuple(thresholds),
        turning == "rotated",
        tuple(pins.items()),
    )


def check_test(constants: Constants, node: tree.Test) -> spec.Test:
    context, report = constants.context, constants.context.report
    settings = Settings(report, node)
    entry = entry_of(context, settings)
    commands = tuple((settings.plain_text("commands", '"NAME0 NAME"') or "").split())
    expected = (each for line in only(node.members, tree.Expect) for each in tree.walk(line))
    counts_rejects = any(isinstance(each, tree.Name) and each.text == "rejects" for each in expected)
    if commands:
        check_test_words(context, commands, settings["commands"].span, counts_rejects=counts_rejects)
    policies: tuple[str, ...] = ()
    pinned, pins = pinned_by(constants, node.members)
    if lineup := settings.get("policy"):
        policies, turning = _lineup(pinned, lineup)
        if "commands" in settings:
            message = phrase("A test is played by its `commands` or by a `policy`, not by both.")
            report.error("MISPLACED", lineup.span, message, phrase("Keep one of the two."))
        elif turning:
            message = phrase("A test is one run, so it cannot be `{turning}`.", turning=turning)
            report.error(
                "MISPLACED", lineup.span, message, phrase("Write a second test for the other way round.")
            )
    seed = seed_of(constants, settings.get("seed")) or 0
    given = phase(context, node.members, "given")
    env = Expressions(context, observer=True)
    env.lineup = policies
    expects = tuple(
        env.pure(phrase("An `expect`"), line.test, BOOL) for line in only(node.members, tree.Expect)
    )
    return spec.Test(node.name.text, node.name.span, entry, seed, commands, policies, pins, given, expects)
