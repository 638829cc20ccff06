"""Lowers a whole spec."""

from __future__ import annotations

from ashdsl.ir import nodes as ir
from ashdsl.lower import channels, commands, digests, games, loops, playthrough, rules, studies, views
from ashdsl.lower.policies import Policies
from ashdsl.lower.unit import Unit
from ashdsl.model.spec import Spec


def lower(spec: Spec, census: bool = False) -> ir.Program:
    unit = Unit(spec, census)
    offered = commands.menus(unit)
    # Functions are printed in this order: what the designer wrote comes first.
    rules.lower_tunables(unit)
    rules.lower_rules(unit)
    if spec.game:
        games.lower_game(unit, spec.game, offered[None])
    channels.lower_channels(unit)
    playthrough.lower_playthrough(unit, offered)
    policies = Policies(unit, offered)
    if spec.game:
        games.lower_fight_start(unit, spec.game, policies.restart_scripts)
    commands.lower_listing(unit, offered)
    loops.lower_loops(unit)
    studies.lower_tests(unit)
    studies.lower_studies(unit)
    digests.lower_digest(unit)
    digests.lower_status(unit)
    views.lower_view(unit, offered)
    playthrough.lower_reset(unit)
    storage = unit.storage
    return ir.Program(
        name=spec.name,
        minstd=spec.minstd,
        default_entry=spec.default_entry,
        names=storage.names,
        variables=tuple(storage.variables),
        arrays=tuple(storage.arrays),
        zones=tuple(storage.zones),
        kinds=tuple(rules.kinds(unit)),
        params=tuple(rules.params(spec)),
        tunables={tunable.name: tunable.value for tunable in spec.tunables if tunable.formula is None},
        commands=commands.command_table(unit),
        functions=tuple(unit.functions.values()),
        sites=unit.sites,
    )
