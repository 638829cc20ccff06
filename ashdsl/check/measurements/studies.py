"""Studies and tests: what is played, by whom, on which seeds, and what is asked of it."""

from __future__ import annotations

from collections.abc import Mapping

from ashdsl.builtins import MAX_RUNS, MAX_SEED, MINSTD_MODULUS
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.context import Context
from ashdsl.check.declarations.command_words import check_test_words
from ashdsl.check.declarations.journeys import phase
from ashdsl.check.declarations.settings import Settings
from ashdsl.check.measurements.metrics import check_metric
from ashdsl.check.report import Scope, Symbol, counted
from ashdsl.check.tunables.derivation import Constants
from ashdsl.model import spec
from ashdsl.model.types import BOOL
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only


def seed_of(constants: Constants, node: tree.Expr | None) -> int | None:
    if node is None:
        return 1
    if constants.context.minstd:
        fix = f"Under `rng minstd`, seeds run from 1 to {MINSTD_MODULUS - 1}."
        return constants.number(node, "A seed", range(1, MINSTD_MODULUS), fix)
    return constants.number(node, "A seed", range(MAX_SEED + 1), f"Seeds run from 0 to {MAX_SEED}.")


def _entry(context: Context, settings: Settings) -> str:
    """Empty if it is wrong."""
    journeys = [name for name, entry in context.entries.items() if entry.role != "game"]
    if "play" not in settings and len(candidates := journeys or list(context.entries)) == 1:
        return candidates[0]
    node = settings.needed("play", next(iter(context.entries), "GAME"))
    if isinstance(node, tree.Name):
        return node.text if context.entries.find(node) else ""
    if node:
        message = "`play` takes the name of a game, an expedition or a story."
        context.report.error("WRONG_TYPE", node.span, message, "Write the name alone, without quotes.")
    return ""


def _lineup(context: Context, node: tree.Expr) -> tuple[tuple[str, ...], bool]:
    """The policies, and whether they are also played the other way round."""
    report = context.report
    if isinstance(node, tree.Name):
        node = tree.Lineup(node.span, (node,), False)
    if not isinstance(node, tree.Lineup):
        fix = "Declare it with `policy NAME …`, and write that name here."
        report.error("WRONG_TYPE", node.span, "`policy` takes the name of a policy.", fix)
        return (), False
    for name in node.policies:
        context.policies.find(name)
    given, seats = len(node.policies), len(context.seats)
    if given not in (1, seats) and not report.may_exist("seats"):
        message = f"There are {given} policies here, and {counted(seats, 'seat')}."
        report.error("WRONG_ARGUMENTS", node.span, message, "Give one policy for all, or one for each seat.")
    elif node.swapped and given != 2:
        message = "`swapped` needs two seats, with a policy for each."
        report.error("WRONG_ARGUMENTS", node.span, message, "Write `policy = a, b swapped`.")
    return tuple(name.text for name in node.policies), node.swapped


def _seeds(constants: Constants, node: tree.Expr, swapped: bool) -> range:
    first = seed_of(constants, node.low if isinstance(node, tree.Range) else node)
    last = seed_of(constants, node.high) if isinstance(node, tree.Range) else first
    if first is None or last is None:
        return range(0)
    if last < first:
        message = f"There are no seeds from {first} up to {last}."
        constants.context.report.error("OUT_OF_RANGE", node.span, message, f"Write `{last}..{first}`.")
    else:
        runs = (last - first + 1) * (2 if swapped else 1)
        constants.within(runs, range(MAX_RUNS + 1), node.span, "The number of runs", "Use fewer seeds.")
    return range(first, last + 1)


def check_study(constants: Constants, node: tree.Study, stories: Mapping[str, spec.Story]) -> spec.Study:
    context, report, name = constants.context, constants.context.report, node.name
    settings = Settings(report, node)
    entry = _entry(context, settings)
    policies: tuple[str, ...] = ()
    swapped, seeds, replay = False, range(0), None
    if "replay" in settings:
        replay = spec.Replay(settings["replay"].span, settings.plain_text("replay", '"runs.jsonl"') or "")
        if extra := next((key for key in ("policy", "seeds") if key in settings), None):
            message = "A replay takes its commands and seeds from the recordings."
            fix = "Keep either `replay`, or `policy` and `seeds`."
            report.error("MISPLACED", settings[extra].span, message, fix)
    else:
        if lineup := settings.needed("policy", "random"):
            policies, swapped = _lineup(context, lineup)
        if written := settings.needed("seeds", "1..1000"):
            seeds = _seeds(constants, written, swapped)
    names: Scope[Symbol] = Scope(report, "metric", f"The study `{name.text}`")
    metrics = []
    for metric in only(node.members, tree.Metric):
        names.declare(metric.name, Symbol("metric", metric.name.text, metric.name.span))
        metrics.append(check_metric(constants, metric, stories.get(entry), bool(entry)))
    thresholds = []
    for line in only(node.members, tree.Threshold):
        names.find(line.metric)
        bound = constants.number(line.bound, "A threshold") or 0
        thresholds.append(spec.Threshold(line.span, line.metric.text, line.operator, bound, line.hard))
    return spec.Study(
        name.text, name.span, entry, policies, swapped, seeds, replay, tuple(metrics), tuple(thresholds)
    )


def check_test(constants: Constants, node: tree.Test) -> spec.Test:
    context, report = constants.context, constants.context.report
    settings = Settings(report, node)
    entry = _entry(context, settings)
    commands = tuple((settings.plain_text("commands", '"NAME0 NAME"') or "").split())
    expected = (each for line in only(node.members, tree.Expect) for each in tree.walk(line))
    counts_rejects = any(isinstance(each, tree.Name) and each.text == "rejects" for each in expected)
    if commands:
        check_test_words(context, commands, settings["commands"].span, counts_rejects=counts_rejects)
    policies: tuple[str, ...] = ()
    if lineup := settings.get("policy"):
        policies, swapped = _lineup(context, lineup)
        if "commands" in settings:
            message = "A test is played by its `commands` or by a `policy`, not by both."
            report.error("MISPLACED", lineup.span, message, "Keep one of the two.")
        elif swapped:
            message = "A test is one run, so it cannot be `swapped`."
            report.error("MISPLACED", lineup.span, message, "Write a second test for the other way round.")
    pins = {}
    if sets := only(node.members, tree.Set):
        pinned = constants.fork()
        for line in sets:
            if target := pinned.apply(line):
                pins[target.name] = pinned.values.pinned[target.name]
    seed = seed_of(constants, settings.get("seed")) or 0
    given = phase(context, node.members, "given", observer=True)
    env = Expressions(context, observer=True)
    expects = tuple(env.pure("An `expect`", line.test, BOOL) for line in only(node.members, tree.Expect))
    return spec.Test(node.name.text, node.name.span, entry, seed, commands, policies, pins, given, expects)
