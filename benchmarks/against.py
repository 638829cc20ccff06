"""python -m benchmarks.against CHECKOUT [--rounds N]: is anything slower here than in another checkout?

Each round runs both in turn, so that a ratio compares neighbours in time.
Above 1, this checkout is the faster. It exits with 1 if a row is more than a tenth slower.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest.mock import patch

from benchmarks import commands
from benchmarks.contestants import HERE, Contestant, driver
from benchmarks.one_thread import FIGHT, RANDOM_STORIES, SPECS, Race
from benchmarks.table import HEADING, Row, ratios

LEAST = 0.9
PRINT_KERNEL = (
    "import sys; from pathlib import Path; from benchmarks.contestants import kernel;"
    "kernel(Path(sys.argv[1]), sys.argv[2], sys.argv[3], 0, Path(sys.argv[4]))"
)


def kernels(checkouts: dict[str, Path], rounds: int, scratch: Path) -> Iterator[Row]:
    story = scratch / "lighthouse.ash"
    story.write_text((SPECS / story.name).read_text("utf-8") + RANDOM_STORIES, "utf-8")
    works = [
        (FIGHT, "speed", {"wasm": 2_000_000, "js": 2_000_000, "py": 50_000}),
        (SPECS / "deckbuilder.ash", "health", {"wasm": 6000, "js": 3000, "py": 100}),
        (story, "speed", {"wasm": 500_000}),
    ]
    for spec, study, targets in works:
        for target, runs in targets.items():
            entries = {
                name: _printing(checkout, spec, study, target, runs, scratch / name)
                for name, checkout in checkouts.items()
            }
            yield Race(entries, rounds).row(f"{spec.stem}, {target}", *checkouts, LEAST)


def _printing(
    checkout: Path, spec: Path, study: str, target: str, runs: int, folder: Path
) -> Callable[[], Contestant]:
    def prepare() -> Contestant:
        folder.mkdir(exist_ok=True)
        command = [sys.executable, "-c", PRINT_KERNEL, spec, study, target, folder]
        subprocess.run(command, cwd=checkout, env=os.environ | {"PYTHONPATH": str(checkout)}, check=True)
        (path,) = folder.glob(f"{spec.stem}_{target}.*")
        return Contestant((*driver(target), path, study), runs)

    return prepare


def whole_commands(checkouts: dict[str, Path], rounds: int, scratch: Path) -> Iterator[Row]:
    """Each of these is a ratio to a baseline already, so the two checkouts' are set side by side."""
    for part in (commands.cores, commands.cold, commands.watch, commands.memory):
        found: dict[str, dict[str, list[float]]] = {}
        for _ in range(1 if part is commands.memory else rounds):
            for name, checkout in checkouts.items():
                folder = scratch / f"{name} {part.__name__}"
                folder.mkdir(exist_ok=True)
                with patch.dict(os.environ, PYTHONPATH=str(checkout), PYTHONSAFEPATH="1"):
                    for row in part(1, folder):
                        if row.least or row.most:
                            costs = row.ratios if row.most else [1 / ratio for ratio in row.ratios]
                            found.setdefault(row.work, {}).setdefault(name, []).extend(costs)
        for work, costs in found.items():
            yield Row(work, ratios(costs["there"], costs["here"]), LEAST)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.against")
    parser.add_argument("checkout", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help="kernels, commands or, by default, both")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    checkouts = {"here": HERE.parent, "there": options.checkout.resolve()}
    parts = {"kernels": kernels, "commands": whole_commands}
    print(HEADING)
    met = True
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.parts or parts:
            for row in parts[name](checkouts, options.rounds, Path(scratch)):
                print(row.line(), flush=True)
                met &= row.met
    return 0 if met else 1


sys.exit(main())
