"""Asks a worker to search a kernel's states; explore.mjs does the work."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, cast

from ashdsl.harness.kernel import Kernel, Tunables
from ashdsl.harness.pool import Pool

GoalKind = Literal[
    "outcome", "win", "draw", "invariant", "fault", "offerFault", "deadEnd", "noCommand", "endless"
]
Goal = tuple[GoalKind, str]


class Question(NamedTuple):
    entry: str
    tunables: Tunables
    seed: int | None
    """None for every way that ideal dice can fall."""
    policies: tuple[str, ...]
    """With none, every command is tried."""
    cap: int
    conceding: bool
    rejecting: bool
    """Whether those can change anything."""
    seats: Sequence[str]
    """Those whose wins and draws are goals."""
    solving: bool
    """Whether a `Solution` is wanted."""


@dataclass(frozen=True)
class Way:
    kind: GoalKind
    name: str
    """For a fault, its code and site with a space between."""
    commands: tuple[str, ...]
    seed: int | None
    """None if no seed was found whose dice fall as the way needs."""
    shortest: bool
    forced: bool
    """It concedes or has a command rejected, and no way was found without."""


class Solution(NamedTuple):
    """Of a game without dice, by legal commands."""

    positions: int
    games: int | None
    """None if there are cycles, or too many to count."""
    cycles: bool
    winner: str | None
    """The seat that can force a win."""


@dataclass(frozen=True)
class Exploration:
    states: int
    complete: bool
    legal_complete: bool
    """Of the search by legal commands alone."""
    ways: tuple[Way, ...]
    branches: frozenset[str]
    forced_branches: frozenset[str]
    odds: Mapping[Goal, Fraction] | None
    """Under a policy: exact if complete, else lower bounds. None if they grew too long."""
    has_dice: bool
    """Only when solving: whether a command was seen to lead to several positions."""
    solution: Solution | None
    frontier: frozenset[str]
    """The scenes of the states that were not followed to the end; empty for the start."""


def _goal(text: str) -> Goal:
    kind, _, name = text.partition(" ")
    return cast(GoalKind, kind), name


def search(pool: Pool, kernel: Kernel, question: Question) -> Exploration:
    """The kernel must have been linked for a search."""
    item = {**question._asdict(), "tunables": dict(question.tunables)}
    # Its worker would search on, so nothing is gained by leaving it.
    found = next(pool.glancing(None).apply(kernel, "explore", [item], {}))
    ways = [
        Way(*_goal(way["goal"]), tuple(way["commands"]), way["seed"], way["shortest"], way["forced"])
        for way in found["ways"]
    ]
    odds, solved = found["odds"], found["solution"]
    return Exploration(
        found["states"],
        found["complete"],
        found["legalComplete"],
        tuple(ways),
        frozenset(found["branches"]),
        frozenset(found["forcedBranches"]),
        None
        if odds is None
        else {_goal(goal): Fraction(int(top, 16), int(of, 16)) for goal, top, of in odds},
        found["hasDice"],
        solved and Solution(**solved | {"games": solved["games"] and int(solved["games"])}),
        frozenset(found["frontier"]),
    )
