"""How the cost grows with a spec's size, and how long it takes to refuse one that is past a limit.

    python -m benchmarks.scaling

Each command runs in a new process, with an empty cache for the larger specs and a 2 GB memory cap for the
refusals. It exits with 1 if a figure misses its target.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from tests.limits import inputs

MOST_GROWTH = 12
MOST_SECONDS = 5


def timed(work: Callable[[Path], object]) -> tuple[float, float]:
    """Seconds on the clock, and of processor time."""

    def processor() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    with tempfile.TemporaryDirectory() as folder:
        clock, used = time.perf_counter(), processor()
        work(Path(folder))
        return time.perf_counter() - clock, processor() - used


def cost(command: str, text: str) -> float:
    def work(folder: Path) -> None:
        (folder / "spec.ash").write_text(text, "utf-8")
        environment = os.environ | {"ASHDSL_CACHE": str(folder / "cache")}
        arguments = [sys.executable, "-m", "ashdsl", command, "spec.ash"]
        subprocess.run(arguments, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)

    return timed(work)[1]


def growth() -> bool:
    print(f"{'processor seconds':<20}{'300':>8}{'3,000':>8}{'ratio':>8}")
    ratios = []
    for write in (inputs.cards, inputs.scenes):
        for command in ("check", "measure", "build"):
            small, large = (cost(command, write(count)) for count in (300, 3000))
            ratios.append(large / small)
            print(
                f"{f'{command}, {write.__name__}':<20}{small:8.2f}{large:8.2f}{ratios[-1]:8.1f}", flush=True
            )
    return max(ratios) <= MOST_GROWTH


def refusals() -> bool:
    print(f"{'seconds to refuse':<20}{'clock':>8}{'cpu':>8}")
    slowest = 0.0
    for name, excess in inputs.excesses().items():

        def work(folder: Path, excess: inputs.Excess = excess) -> None:
            done = inputs.run_capped(excess, folder, timeout=600)
            if done.returncode != excess.exit_code:
                raise RuntimeError(done.stderr)

        clock, processor = timed(work)
        slowest = max(slowest, clock)
        print(f"{name:<20}{clock:8.2f}{processor:8.2f}", flush=True)
    return slowest <= MOST_SECONDS


if __name__ == "__main__":
    parts = {"growth": growth, "refusals": refusals}
    sys.exit(0 if all([parts[name]() for name in sys.argv[1:] or parts]) else 1)
