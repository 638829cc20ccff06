"""python -m benchmarks [--rounds N] [PART ...]. Exits with 1 if a ratio misses its target."""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks import commands, games, one_thread, passes
from benchmarks.table import HEADING

PARTS = {
    "games": games.games,
    "search": games.search,
    "fight": one_thread.fight,
    "deckbuilder": one_thread.deckbuilder,
    "engines": one_thread.engines,
    "story": one_thread.story,
    "passes": passes.passes,
    "hasty-passes": passes.hasty_passes,
    "cores": commands.cores,
    "cold": commands.cold,
    "watch": commands.watch,
    "watch-fiefs": commands.watch_fiefs,
    "memory": commands.memory,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    if options.rounds < 1 or not set(options.parts) <= set(PARTS):
        parser.error(f"give at least one round, and parts from: {', '.join(PARTS)}")
    print(HEADING)
    met = True
    for name in options.parts or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            for row in PARTS[name](options.rounds, Path(scratch)):
                print(row.line(), flush=True)
                met &= row.met
    return 0 if met else 1


sys.exit(main())
