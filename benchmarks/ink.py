"""python -m benchmarks.ink STORY INKJS: random readers of an ink story, here and under inkjs, on one thread.

INKJS is a folder in which `npm install inkjs` has been run. Neither time includes compiling. It exits with 1
if the shares of readers who reach some knot differ by more than noise.
"""

import argparse
import json
import math
import subprocess
import sys
import time
from pathlib import Path

from ashdsl.harness.node import find_node

READERS = Path(__file__).with_name("peers") / "readers.mjs"
MOST_DEVIATIONS = 4
"""Standard deviations. With 3, one of a hundred knots would often stray by luck."""


def measure(story: Path, runs: int) -> tuple[float, dict[str, int]]:
    command = ["measure", str(story), "readers", "--seeds", f"1..{runs}", "--jobs", "1", "--format", "json"]
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "ashdsl", *command], capture_output=True, check=True)
    return time.perf_counter() - start, json.loads(done.stdout)["summary"]["branches"]


def deviations(ours: int, our_runs: int, theirs: int, their_runs: int) -> float:
    share = (ours + theirs) / (our_runs + their_runs)
    spread = math.sqrt(share * (1 - share) * (1 / our_runs + 1 / their_runs))
    return abs(ours / our_runs - theirs / their_runs) / spread if spread else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("story", type=Path)
    parser.add_argument("inkjs", type=Path)
    parser.add_argument("--runs", type=int, default=50_000, help="whose shares are compared")
    parser.add_argument("--inkjs-runs", type=int, default=1000)
    parser.add_argument("--timed-runs", type=int, default=1_000_000, help="on top of those")
    flags = parser.parse_args()

    peer = [str(find_node()), str(READERS), str(flags.inkjs), str(flags.story), str(flags.inkjs_runs)]
    theirs = json.loads(subprocess.run(peer, capture_output=True, check=True).stdout)
    measure(flags.story, flags.runs)  # It fills the cache of kernels.
    short, ours = measure(flags.story, flags.runs)
    long, _ = measure(flags.story, flags.runs + flags.timed_runs)

    worst = 0.0
    print("| knot | ashdsl | inkjs | deviations |\n|---|--:|--:|--:|")
    for knot, count in theirs["reached"].items():
        if knot in ours:
            apart = deviations(ours[knot], flags.runs, count, flags.inkjs_runs)
            worst = max(worst, apart)
            print(
                f"| {knot} | {ours[knot] / flags.runs:.1%} | {count / flags.inkjs_runs:.1%} | {apart:.1f} |"
            )
    our_rate, their_rate = flags.timed_runs / (long - short), flags.inkjs_runs / theirs["seconds"]
    print(f"\nPlaythroughs a second: {our_rate:,.0f} against {their_rate:,.0f}.")
    print(f"That is {our_rate / their_rate:,.0f} times as many.")
    print(f"The whole command takes {short:.1f} s for {flags.runs:,} readers, once its kernel is cached.")
    return int(worst > MOST_DEVIATIONS)


if __name__ == "__main__":
    sys.exit(main())
