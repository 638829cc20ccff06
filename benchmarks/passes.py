"""What each of the optimiser's narrower passes gains: a game with it, beside the game without."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from ashdsl.ir import optimize
from ashdsl.ir.optimize.hoist import Split
from benchmarks.contestants import HERE, Contestant, kernel
from benchmarks.one_thread import FIGHT, SPECS, Race
from benchmarks.table import Row

RUNS = 2_000_000
WITHOUT = {
    "scripts": ("scripts._unrolled", lambda *_: None),
    "counters": ("propagate.growth", lambda *_: {}),
    "flyweights": ("share_designs", lambda program: program),
    "queues": ("queues._dealt_in_place", lambda *_: None),
    "hoist": ("assemble.split_run", lambda run, _: Split((), run.body, ())),
}
"""For each pass, a function of it, and a stand-in that finds nothing to do."""
CARD_PASSES = ("sifting", "dealing", "contests", "stats")
HASTY_GAMES = (
    (SPECS / "fiefs.ash", "classic", 60_000, CARD_PASSES),
    (HERE / "specs/fleet.ash", "speed", 100_000, CARD_PASSES),
    (SPECS / "four.ash", "chance", 500_000, ("scans",)),
    (HERE / "specs/mosaic.ash", "speed", 200_000, ("scans",)),
)


def without(name: str, target: str, scratch: Path) -> Contestant:
    function, stand_in = WITHOUT[name]
    (folder := scratch / name).mkdir(exist_ok=True)
    module, _, attribute = f"ashdsl.ir.optimize.{function}".rpartition(".")
    with patch.object(sys.modules[module], attribute, stand_in):
        return kernel(FIGHT, "speed", target, RUNS, folder)


def passes(rounds: int, scratch: Path) -> Iterator[Row]:
    for target in ("wasm", "js"):
        entries = {f"without `{name}`": partial(without, name, target, scratch) for name in WITHOUT}
        race = Race({"all": partial(kernel, FIGHT, "speed", target, RUNS, scratch), **entries}, rounds)
        yield from (race.row(f"fight, {target}", "all", name) for name in entries)


def hasty_without(name: str, spec: Path, study: str, runs: int, scratch: Path) -> Contestant:
    (folder := scratch / name).mkdir(exist_ok=True)
    others = [each for each in optimize.HASTY_PASSES if not each.__module__.endswith(f".{name}")]
    with patch.object(optimize, "HASTY_PASSES", others):
        return kernel(spec, study, "wasm", runs, folder)


def hasty_passes(rounds: int, scratch: Path) -> Iterator[Row]:
    for spec, study, runs, names in HASTY_GAMES:
        entries = {
            f"without `{name}`": partial(hasty_without, name, spec, study, runs, scratch) for name in names
        }
        race = Race({"all": partial(kernel, spec, study, "wasm", runs, scratch), **entries}, rounds)
        yield from (race.row(spec.stem, "all", name) for name in entries)
