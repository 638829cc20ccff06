"""What each of the optimiser's narrower passes gains: the fight with it, beside the fight without."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from ashdsl.ir.optimize.hoist import Split
from benchmarks.contestants import Contestant, kernel
from benchmarks.one_thread import FIGHT, Race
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
