"""Tournaments and impacts, which play one study with one policy after another."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ashdsl.builtins import MAX_IMPACT_ROWS, MAX_IMPACT_RUNS, MAX_PLAYERS, MAX_RUNS
from ashdsl.check.context import Context
from ashdsl.check.declarations.policies import omission, playable
from ashdsl.check.declarations.settings import Settings
from ashdsl.check.measurements.studies import entry_of, pinned_by, playing_count, seeds_of, threshold_of
from ashdsl.check.placeholders import number
from ashdsl.check.report import Symbol, article, counted
from ashdsl.check.tunables.derivation import Constants
from ashdsl.diagnostics import Span, listed
from ashdsl.model import code, spec
from ashdsl.model.types import BOOL, INT, PieceType, ZoneType
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import joined, phrase

_SEAT = PieceType("seat")


def require_subject(context: Context, name: tree.Name, roles: Sequence[str]) -> None:
    symbol = context.measures.find(name)
    if symbol and symbol.role not in roles:
        message = phrase(
            "`{name}` is {role}, which cannot be measured this way.",
            name=name.text,
            role=article(symbol.role),
        )
        context.report.error(
            "WRONG_TYPE",
            name.span,
            message,
            phrase("Name a {roles}.", roles=joined(phrase(" or a "), *map(phrase, roles))),
        )


def can_stand_in(context: Context, study: spec.Study, span: Span) -> bool:
    """Reports it if no other policy can take the place of the study's first."""
    if study.replay:
        message = phrase(
            "The study `{name}` replays recordings, so it has no policy to change.", name=study.name
        )
        context.report.error("WRONG_TYPE", span, message, phrase("Name a study that has a `policy`."))
    if not study.policies:
        return False
    first, *others = study.policies
    follows = any(isinstance(node, code.SeatOf) and node.policy == first for node in code.walk(study.metrics))
    if follows and first in others and (study.swapped or study.rotated):
        message = phrase(
            "Only the first `{first}` of `{name}` is changed, and `seatOf({first})` may be another.",
            first=first,
            name=study.name,
        )
        fix = phrase(
            "Give its other seats a policy of their own: `policy rival from {first} {{}}`.", first=first
        )
        context.report.error("WRONG_ARGUMENTS", span, message, fix)
    return True


def _names(context: Context, node: tree.Expr | None, key: str, example: str) -> list[tree.Name]:
    """One name, or several with commas between."""
    if isinstance(node, tree.Name):
        return [node]
    if isinstance(node, tree.Lineup) and not node.turning:
        seen: dict[str, tree.Name] = {}
        for name in node.policies:
            if (first := seen.setdefault(name.text, name)) is not name:
                context.report.repeated(f"`{name.text}`", name.span, first.span)
        return list(seen.values())
    if node:
        message = phrase("`{key}` takes only names, with commas between them.", key=key)
        context.report.error(
            "WRONG_TYPE",
            node.span,
            message,
            phrase("Write it like `{key} = {example}`.", key=key, example=example),
        )
    return []


def _thresholds(
    constants: Constants, node: tree.Tournament | tree.Impact, metric: str
) -> tuple[spec.Threshold, ...]:
    lines = only(node.members, tree.Threshold)
    for name in (line.metric for line in lines if line.metric.text != metric):
        message = phrase(
            "The thresholds of {role} are on `{metric}`.",
            role=article(type(node).__name__.lower()),
            metric=metric,
        )
        constants.context.report.error(
            "UNKNOWN_NAME", name.span, message, phrase("Write `{metric}`.", metric=metric)
        )
    return tuple(threshold_of(constants, line) for line in lines)


def check_tournament(constants: Constants, node: tree.Tournament) -> spec.Tournament:
    context, report, name = constants.context, constants.context.report, node.name
    settings = Settings(report, node)
    entry = entry_of(context, settings)
    constants, pins = pinned_by(constants, node.members)
    written, seats = settings.needed("players", "POLICY, random"), playing_count(constants)
    names = _names(context, written, "players", "POLICY, random")
    players = tuple(each.text for each in names if playable(context, each))
    if isinstance(written, tree.Name):
        fix = phrase("Add a rival, as in `players = POLICY, random`.")
        report.error("WRONG_ARGUMENTS", written.span, phrase("A tournament needs two players or more."), fix)
    elif written:
        fix = phrase("Split them among several tournaments.")
        constants.within(
            len(names), range(MAX_PLAYERS + 1), written.span, phrase("The number of players"), fix
        )
    if seats < 2 and not report.may_exist("seats"):
        message = phrase(
            "A tournament needs two seats or more, and the game has {seats} in play.",
            seats=counted(seats, "seat"),
        )
        fix = phrase("To compare policies that play alone, write `sweep NAME of STUDY { policy in [A, B] }`.")
        report.error("WRONG_ARGUMENTS", name.span, message, fix)
    pairs = len(players) * (len(players) - 1) // (2 if seats == 2 else 1)
    lines = settings.needed("seeds", "1..1000")
    seeds = seeds_of(constants, lines, seats * pairs) if lines else range(0)
    trial = spec.Study(name.text, name.span, entry, players[:2], False, seeds, None, _outcomes(name.span), ())
    trial = replace(trial, rotated=True, pins=tuple(pins.items()), role="tournament", stand_ins=players)
    return spec.Tournament(name.text, name.span, trial, _thresholds(constants, node, "sharePermille"))


def _outcomes(span: Span) -> tuple[spec.Metric, ...]:
    """How often the first policy of two has rank 1 alone, and how often with others."""

    def is_first(seat: code.Expr) -> code.Expr:
        return code.Compare(span, BOOL, "==", code.Lookup(span, INT, "rank", seat), number(span, 1))

    def metric(name: str, is_shared: bool) -> spec.Metric:
        seat = code.Local("seat", _SEAT, span)
        everyone = code.Every(span, ZoneType(_SEAT), "seat")
        firsts = code.Query(
            span, INT, "count", seat, everyone, is_first(code.LocalRef(span, _SEAT, seat)), None
        )
        company = code.Compare(span, BOOL, ">" if is_shared else "==", firsts, number(span, 1))
        player = code.SeatOf(span, _SEAT, "player", ("player", "rival"))
        share = spec.Aggregate(
            span, "permille", code.Logic(span, BOOL, "and", (is_first(player), company)), None, None
        )
        return spec.Metric(name, span, None, code.AggregateRef(span, INT, 0), (share,), ())

    return metric("wins", False), metric("draws", True)


def check_impact(
    constants: Constants,
    node: tree.Impact,
    studies: Mapping[str, spec.Study],
    policies: Sequence[spec.Policy],
    stand_ins: dict[str, spec.WithoutPolicy],
) -> spec.Impact | None:
    """Adds the policies that it needs to `stand_ins`."""
    context, report, name = constants.context, constants.context.report, node.name
    require_subject(context, node.study, ("study",))
    settings, study = Settings(report, node), studies.get(node.study.text)
    constants, pins = pinned_by(constants, node.members, study.pins if study else ())
    commands = _names(context, settings.needed("without", "COMMAND"), "without", "COMMAND")
    left_out = _left_out(context, commands)
    thresholds = _thresholds(constants, node, "delta")
    if study is None or not (chosen := _metric(constants, settings, study)):
        return None
    trial = replace(study, name=name.text, span=name.span, metrics=chosen[:1], thresholds=(), role="impact")
    first = next((policy for policy in policies if policy.name in study.policies[:1]), None)
    if not can_stand_in(context, replace(trial, name=study.name), node.study.span) or first is None:
        return None
    turns = playing_count(constants) if study.rotated else 2 if study.swapped else 1
    seeds = seeds_of(constants, settings["seeds"], turns) if "seeds" in settings else study.seeds
    most, fix = (
        min(MAX_IMPACT_RUNS, MAX_RUNS // (len(left_out) + 1)),
        phrase("Give it fewer: `seeds = 1..10000`."),
    )
    constants.within(
        len(seeds) * turns, range(most + 1), name.span, phrase("The number of runs for each row"), fix
    )
    fix = phrase("Name a command that takes a kind with fewer designs.")
    if not constants.within(
        len(left_out), range(MAX_IMPACT_ROWS + 1), name.span, phrase("The number of rows"), fix
    ):
        return None
    base, earlier = (
        (first.base, first.omissions) if isinstance(first, spec.WithoutPolicy) else (first.name, ())
    )
    absences = []
    for row, omissions in left_out.items():
        words = (f"{each.command}({row})" if each.design else each.command for each in omissions)
        policy = " without ".join([first.name, *words])
        stand_ins.setdefault(policy, spec.WithoutPolicy(policy, name.span, base, (*earlier, *omissions)))
        absences.append(spec.Absence(row, bool(omissions[0].design), policy))
    trial = replace(trial, seeds=seeds, pins=tuple(pins.items()), stand_ins=tuple(a.policy for a in absences))
    full_names = tuple(dict.fromkeys(each.command for omissions in left_out.values() for each in omissions))
    return spec.Impact(
        name.text, name.span, study.name, trial, chosen[1], full_names, tuple(absences), thresholds
    )


def _left_out(context: Context, commands: Sequence[tree.Name]) -> dict[str, list[spec.Omission]]:
    """By row: each design that the commands can take, and each of them that takes none."""
    rows: dict[str, list[spec.Omission]] = {}
    for command, span in {omission(context, name).command: name.span for name in commands}.items():
        taken = {type_ for offer in context.offers.get(command, ()) for type_ in offer.types}
        kinds = [kind for kind in context.kinds.values() if kind.piece in taken]
        designs = [code.Literal(span, kind.piece, each.name.text) for kind in kinds for each in kind.designs]
        for design in designs:
            rows.setdefault(str(design.value), []).append(spec.Omission(command, design))
        if not designs:
            rows[f"{command}()" if command in context.values else command] = [spec.Omission(command, None)]
    return rows


def _metric(constants: Constants, settings: Settings, study: spec.Study) -> tuple[spec.Metric, str] | None:
    """The metric, and the name of its row."""
    report, metrics = constants.context.report, {metric.name: metric for metric in study.metrics}
    plain = [name for name, metric in metrics.items() if not metric.rows]
    if "metric" not in settings and len(plain) == len(metrics) == 1:
        return study.metrics[0], plain[0]
    node = settings.needed("metric", next(iter(plain), "METRIC"))
    name, row = node, None
    if isinstance(node, tree.Index) and len(node.indices) == 1:
        name, row = node.holder, node.indices[0]
    fix = (
        phrase("Name {plain}.", plain=listed(plain))
        if plain
        else phrase("Give the study a metric without rows, and name that.")
    )
    if not isinstance(name, tree.Name):
        if node:
            report.error(
                "WRONG_TYPE", node.span, phrase("`metric` takes the name of one of the study's metrics."), fix
            )
        return None
    symbols = {r.symbol.name: r.symbol for r in report.references if _declares(r.symbol, metrics)}
    if not report.look_up(
        name,
        symbols,
        phrase("The study `{name}` has no metric `{name2}`.", name=study.name, name2=name.text),
        fix,
    ):
        return None
    metric = metrics[name.text]
    if metric.rows and row:
        value = constants.computed(constants.checked(row, metric.rows.local.type, phrase("A metric's row")))
        return value and (metric, f"{metric.name}[{value[0]}]")
    if metric.rows:
        message = phrase("`{name}` has rows, and an impact compares one number.", name=metric.name)
        report.error(
            "WRONG_TYPE",
            name.span,
            message,
            phrase("Pick a row: `{name}[ROW]`. Or: {fix}", name=metric.name, fix=fix),
        )
    elif node and row:
        report.error(
            "WRONG_TYPE",
            node.span,
            phrase("`{name}` has no rows.", name=metric.name),
            phrase("Write `{name}`.", name=metric.name),
        )
    return None if metric.rows or row else (metric, metric.name)


def _declares(symbol: Symbol, metrics: Mapping[str, spec.Metric]) -> bool:
    return symbol.role == "metric" and symbol.name in metrics and metrics[symbol.name].span == symbol.span
