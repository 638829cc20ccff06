"""Lowers a whole spec."""

from __future__ import annotations

from dataclasses import replace

from ashdsl.ir.program import Program
from ashdsl.lower import (
    channels,
    commands,
    digests,
    games,
    glances,
    loading,
    lookahead,
    loops,
    playthrough,
    recounting,
    shown,
    studies,
    tunables,
    views,
)
from ashdsl.lower.callees import Callees
from ashdsl.lower.doubts import find_doubts
from ashdsl.lower.policies import Policies
from ashdsl.lower.unit import Unit
from ashdsl.model.spec import Spec
from ashdsl.model.wording import Script


def lower(spec: Spec, census: bool = False, speaks: bool = True) -> Program:
    """A program that only measures need not speak, and is then that of a spec with no translations."""
    spec = spec if speaks and not census else replace(spec, script=Script())
    unit = Unit(spec, census)
    offered = commands.menus(unit)
    # Functions are printed in this order: what the designer wrote comes first.
    Callees(unit).lower_all()
    if spec.game:
        games.lower_game(unit, spec.game, offered[None])
    channels.lower_channels(unit)
    asked = playthrough.lower_playthrough(unit, offered)
    commands.lower_words(unit)
    policies = Policies(unit, offered)
    if spec.game:
        games.lower_fight_start(unit, spec.game, policies.scripts.restart)
    if spec.questions:
        playthrough.lower_waiting(unit, asked)
    lookahead.lower_look_aheads(unit)
    commands.lower_listing(unit, offered)
    tunables.lower_tunables(unit)
    loops.lower_loops(unit)
    studies.lower_tests(unit)
    most_slots = studies.lower_studies(unit)
    digests.lower_digest(unit)
    digests.lower_status(unit)
    digests.lower_situation(unit)
    views.lower_view(unit, offered)
    views.lower_design(unit)
    glances.lower_glance(unit)
    recounting.lower_recounting(unit, offered)
    loading.lower_loading(unit)
    playthrough.lower_reset(unit)
    secret = shown.secret_rolls(spec, unit.calls, unit.secrecy) if unit.rolls else set()
    open_rolls = frozenset(site for site, node in unit.rolls.items() if node not in secret)
    doubts, cursors = find_doubts(unit), tuple(policies.scripts.cursors)
    return replace(unit.program(most_slots), open_rolls=open_rolls, doubts=doubts, cursors=cursors)
