"""One check of a list of declarations, pass by pass."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence

from ashdsl.check.code.questions import check_answer_names
from ashdsl.check.code.statements import check_rule, mark_flavour
from ashdsl.check.context import BUILT_IN, Context, Routine
from ashdsl.check.declarations import games, journeys, results
from ashdsl.check.declarations.declare import declare
from ashdsl.check.declarations.first_values import check_first_values
from ashdsl.check.declarations.loops import add_tunables, check_loop
from ashdsl.check.declarations.pieces import check_kind
from ashdsl.check.declarations.policies import check_policies, note_unplayable
from ashdsl.check.declarations.reactions import reactions_of
from ashdsl.check.declarations.renames import check_renames
from ashdsl.check.effects import Effects, check_demands, check_order
from ashdsl.check.measurements.comparisons import check_impact, check_tournament
from ashdsl.check.measurements.studies import check_study, check_test
from ashdsl.check.measurements.sweeps import check_rounds, check_sweep, variant_of
from ashdsl.check.presentation.help import check_help
from ashdsl.check.presentation.lines import captions
from ashdsl.check.presentation.looks import check_looks
from ashdsl.check.presentation.pictures import check_pictures
from ashdsl.check.presentation.placings import check_placings
from ashdsl.check.report import Report
from ashdsl.check.sources.amend import amend
from ashdsl.check.sources.spellings import Spellings
from ashdsl.check.tunables.derivation import Constants, Target, Tunables, settle_tunables
from ashdsl.check.tunables.evaluator import Library
from ashdsl.model import spec
from ashdsl.model.presentation import Table
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only


def run_passes(
    name: str, written: Sequence[tree.Declaration], report: Report, spellings: Spellings
) -> tuple[spec.Spec, Constants]:
    """The spec means something only if nothing was reported."""
    nodes = amend(spellings.respelt(written), report)
    context = Context(report)
    context.spellings = spellings
    declare(context, nodes)
    note_unplayable(context, nodes)
    check_first_values(context)

    # Code, which needs every type and no value.
    tunables = Tunables()
    for param in context.params.values():
        assert param.span and param.value
        tunables.add(Target(f"params.{param.name}", param.type), param.span, param.value, param.effects)
    kinds = tuple(check_kind(context, kind, tunables) for kind in context.kinds.values() if kind.node)
    for story in only(nodes, tree.Story):
        for beat in only(story.members, tree.Beat):
            add_tunables(context, beat, tunables)
    loops = {loop: add_tunables(context, loop, tunables) for loop in only(nodes, tree.Loop)}
    rules = _rules(context, nodes)
    reactions = reactions_of(context, nodes)
    globals_ = _globals(context, nodes)
    zones = games.zones_of(context, nodes)
    setups = games.setups_of(context, nodes)
    show = games.show_of(context, nodes)
    flow, written_game = Effects(), only(nodes, tree.Game)[:1]
    game = next((games.check_game(context, node, flow) for node in written_game), None)
    expeditions = tuple(journeys.check_expedition(context, node) for node in only(nodes, tree.Expedition))
    stories = {node.name.text: journeys.check_story(context, node) for node in only(nodes, tree.Story)}
    check_answer_names(context, [each for node in written_game for each in only(node.members, tree.Command)])
    if game:
        results.check_ends(context, game, flow)
    if game and (expeditions or stories):
        games.check_digest_names(context, game, (each.name for each in (*globals_, *zones)))

    looks = check_looks(context, nodes)
    kinds = tuple(looks.dressed(kind) for kind in kinds)

    # What is computed from the tunables.
    enums = tuple(
        spec.Enum(name, context.types[name].span or BUILT_IN, members)
        for name, members in context.enums.items()
    )
    known = spec.Spec(
        "", False, enums, kinds, tuple(tunables.written.values()), rules=rules, reactions=reactions
    )
    library = Library(known, context.seats, context.playing_count)
    constants, settled, derivation = settle_tunables(context, tunables, library, only(nodes, tree.Set))
    studies = {node.name.text: check_study(constants, node, stories) for node in only(nodes, tree.Study)}
    policies = check_policies(constants, nodes)
    stand_ins: dict[str, spec.WithoutPolicy] = {}
    comparisons = [
        check_tournament(constants, node)
        if isinstance(node, tree.Tournament)
        else check_impact(constants, node, studies, policies, stand_ins)
        for node in nodes
        if isinstance(node, tree.Tournament | tree.Impact)
    ]
    checked = spec.Spec(
        name=name,
        minstd=context.minstd,
        renames=tuple(check_renames(report, only(nodes, tree.Rename)).items()),
        targets=tuple(sorted(context.targets)),
        enums=enums,
        kinds=kinds,
        tunables=settled,
        derivation=derivation,
        globals=globals_,
        zones=zones,
        setups=setups,
        rules=rules,
        signals=_signals(context),
        game=game,
        expeditions=expeditions,
        stories=tuple(stories.values()),
        loops=tuple(check_loop(constants, node, settings) for node, settings in loops.items()),
        policies=policies,
        studies=tuple(studies.values()),
        sweeps=tuple(check_sweep(constants, node, studies) for node in only(nodes, tree.Sweep)),
        variants=tuple(variant_of(node) for node in only(nodes, tree.Variant)),
        rounds=tuple(check_rounds(constants, node, studies) for node in only(nodes, tree.Rounds)),
        tests=tuple(check_test(constants, node) for node in only(nodes, tree.Test)),
        show=show,
        reactions=reactions,
        stand_ins=tuple(stand_ins.values()),
        comparisons=tuple(filter(None, comparisons)),
    )
    given = captions(report, nodes, checked)
    placings = check_placings(context, nodes, checked, given)
    table = Table(placings, looks.all, check_pictures(context, nodes, checked, looks.all))
    explained = check_help(context, nodes, checked, looks.names | given)
    checked = dataclasses.replace(checked, table=table, help=explained)

    # Effects, which need every body.
    check_demands(context.sites, report)
    stored = [slot for slot in context.slots if slot.order >= 0]
    outside = sum(not slot.in_game for slot in stored)
    for slot in stored:
        is_field = slot.role == "field"
        check_order(slot.name, slot.order, slot.effects, report, is_field=is_field, first_in_game=outside)
    mark_flavour(context)
    report.resolve_aliases()
    return checked, constants


def _rules(context: Context, nodes: Sequence[tree.Declaration]) -> tuple[spec.Rule, ...]:
    rules = []
    for node in only(nodes, tree.Rule):
        routine = context.symbol_of(node, Routine)
        rule = check_rule(context, node, routine)
        if context.rules[rule.name] is routine:
            rules.append(rule)
    return tuple(rules)


def _globals(context: Context, nodes: Sequence[tree.Declaration]) -> tuple[spec.Field | spec.Channel, ...]:
    found: list[spec.Field | spec.Channel] = []
    for node in nodes:
        if isinstance(node, tree.State):
            found += games.fields_of(context, [node])
        elif isinstance(node, tree.Channel):
            found.append(journeys.check_channel(context, node))
    return tuple(found)


def _signals(context: Context) -> tuple[spec.Signal, ...]:
    return tuple(
        spec.Signal(signal.name, signal.span or BUILT_IN, signal.params[0][1] if signal.params else None)
        for signal in context.signals.values()
    )
