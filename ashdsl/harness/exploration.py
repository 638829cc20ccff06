"""Asks a worker to search a kernel's states; explore.mjs does the work."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from ashdsl.harness.kernel import Kernel, Tunables
from ashdsl.harness.pool import Pool

GoalKind = Literal["outcome", "invariant", "fault", "offerFault", "deadEnd", "noCommand", "endless"]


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


@dataclass(frozen=True)
class Exploration:
    states: int
    complete: bool
    legal_complete: bool
    """Of the search by legal commands alone."""
    ways: tuple[Way, ...]
    branches: frozenset[str]
    forced_branches: frozenset[str]
    odds: Mapping[str, Fraction] | None
    """By outcome, under a policy: exact if complete, else lower bounds. None if they grew too long."""


def search(pool: Pool, kernel: Kernel, question: Question) -> Exploration:
    """The kernel must have been linked for a search."""
    item = {**question._asdict(), "tunables": dict(question.tunables)}
    found = next(pool.apply(kernel, "explore", [item], {}))
    ways = []
    for way in found["ways"]:
        kind, _, name = way["goal"].partition(" ")
        ways.append(Way(kind, name, tuple(way["commands"]), way["seed"], way["shortest"], way["forced"]))
    odds = found["odds"]
    return Exploration(
        found["states"],
        found["complete"],
        found["legalComplete"],
        tuple(ways),
        frozenset(found["branches"]),
        frozenset(found["forcedBranches"]),
        None if odds is None else {name: Fraction(int(top, 16), int(of, 16)) for name, top, of in odds},
    )
