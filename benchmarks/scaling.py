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
from typing import NamedTuple

from tests.limits import inputs

MOST_GROWTH = 12
MOST_FOR_BUILD = 3
MOST_FOR_WIDE_BUILD = 8
"""Times what `measure` costs."""
MOST_MEGABYTES = 400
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


class Cost(NamedTuple):
    seconds: float
    """Of processor time, in all processes."""
    megabytes: float
    """The peak of the largest process."""


def cost(command: str, text: str, sheet: str = "") -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (("spec.ash", text), ("cards.csv", sheet)):
            Path(folder, name).write_text(content, "utf-8")
        environment = os.environ | {"ASHDSL_CACHE": str(Path(folder, "cache"))}
        arguments = [sys.executable, "-m", "ashdsl", command, "spec.ash"]
        process = subprocess.Popen(arguments, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"`ashdsl {command}` failed.")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def growth() -> bool:
    print(f"{'processor seconds':<20}{'300':>8}{'3,000':>8}{'ratio':>8}{'MB':>8}")
    met = True
    for write in (inputs.cards, inputs.sheet, inputs.scenes):
        large = {}
        for command in ("check", "measure", "build"):
            files = [made if isinstance(made := write(count), tuple) else (made,) for count in (300, 3000)]
            small, large[command] = (cost(command, *each) for each in files)
            seconds, megabytes = large[command]
            ratio = seconds / small.seconds
            row = f"{command}, {write.__name__}"
            print(f"{row:<20}{small.seconds:8.2f}{seconds:8.2f}{ratio:8.1f}{megabytes:8.0f}", flush=True)
            met &= ratio <= MOST_GROWTH and megabytes < MOST_MEGABYTES
        ratio = large["build"].seconds / large["measure"].seconds
        print(f"{'  build / measure':<28}{ratio:8.1f}")
        met &= ratio <= MOST_FOR_BUILD
    return met


def width() -> bool:
    """Small specs with a very large state, or very many commands on offer."""
    print(f"{'processor seconds':<20}{'measure':>8}{'build':>8}{'ratio':>8}")
    ratios = []
    for write in (inputs.wide_range, inputs.wide_zone, inputs.flags):
        measured, built = (cost(command, write()).seconds for command in ("measure", "build"))
        ratios.append(built / measured)
        print(f"{write.__name__:<20}{measured:8.2f}{built:8.2f}{ratios[-1]:8.1f}", flush=True)
    return max(ratios) <= MOST_FOR_WIDE_BUILD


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
    parts = {"growth": growth, "width": width, "refusals": refusals}
    sys.exit(0 if all([parts[name]() for name in sys.argv[1:] or parts]) else 1)
