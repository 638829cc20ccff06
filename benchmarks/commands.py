"""Whole commands, by the clock, as a designer waits for them."""

import contextlib
import json
import os
import re
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.contestants import Missing, fight_in_c, in_c
from benchmarks.one_thread import FIGHT, SPECS
from benchmarks.table import Row, ratios, require_equal

MILLION = 10**6
ASHDSL = (sys.executable, "-m", "ashdsl")


def _environment(scratch: Path) -> dict[str, str]:
    """An installed package has its bytecode, so it is kept here even where the shell says not to."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return kept | {"ASHDSL_CACHE": str(scratch / "cache"), "PYTHONPYCACHEPREFIX": str(scratch / "bytecode")}


def _measuring(spec: Path, runs: int, *options: str) -> list[str]:
    return [*ASHDSL, "measure", str(spec), "speed", "--seeds", f"1..{runs}", "--format", "json", *options]


def _measure(spec: Path, runs: int, scratch: Path, *options: str) -> tuple[int, float]:
    """The checksum, and the seconds."""
    began = time.perf_counter()
    output = subprocess.check_output(_measuring(spec, runs, *options), env=_environment(scratch))
    return json.loads(output)["rows"][0]["value"], time.perf_counter() - began


def _million_in_c(scratch: Path) -> tuple[int, float]:
    checksum, rate = fight_in_c(scratch).play(MILLION)
    return checksum, MILLION / rate


def _timed_row(work: str, ours: list[float], theirs: list[float], most: float | None) -> Row:
    return Row(work, ratios(ours, theirs), most=most, note=f"{median(ours):.2f} s and {median(theirs):.2f} s")


def cores(rounds: int, scratch: Path) -> Iterator[Row]:
    """What a second core adds to the runs themselves: the time of a tiny study is taken off both."""
    work, runs, few = "two cores / one", 20 * MILLION, 20_000
    if (os.cpu_count() or 1) < 2:
        yield Row(work, [], 1.8, note="there is one core")
        return
    _measure(FIGHT, few, scratch)
    seconds: dict[int, list[float]] = {1: [], 2: []}
    ceiling = []
    for _ in range(rounds):
        with contextlib.suppress(Missing):
            ceiling.append(2 * _together(scratch, 1) / _together(scratch, 2))
        checksums = {}
        for jobs, times in seconds.items():
            checksums[f"-j {jobs}"], whole = _measure(FIGHT, runs, scratch, "-j", str(jobs))
            times.append(whole - _measure(FIGHT, few, scratch, "-j", str(jobs))[1])
        require_equal(checksums)
    note = f"{median(seconds[1]):.2f} s and {median(seconds[2]):.2f} s"
    yield Row(work, ratios(seconds[1], seconds[2]), 1.8, note=note)
    if ceiling:
        yield Row("two copies of fight.c at once / one", ceiling, note="what this machine allows")


def _together(scratch: Path, copies: int) -> float:
    command = [*fight_in_c(scratch).command, str(5 * MILLION)]
    began = time.perf_counter()
    for process in [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(copies)]:
        process.wait()
    return time.perf_counter() - began


def cold(rounds: int, scratch: Path) -> Iterator[Row]:
    work, spec = "`measure` of 10⁶ fights, new process", scratch / FIGHT.name
    text = FIGHT.read_text(encoding="utf-8")
    _measure(FIGHT, MILLION, scratch)
    edited, again, in_c = [], [], []
    for _ in range(rounds):
        # No cache has seen this text.
        spec.write_text(f"{text}# {time.time_ns()}\n", encoding="utf-8")
        try:
            results = {"fight.c": _million_in_c(scratch)}
        except Missing as reason:
            yield Row(work, [], most=5, note=str(reason))
            return
        results |= {name: _measure(spec, MILLION, scratch) for name in ("edited", "again")}
        require_equal({name: checksum for name, (checksum, _) in results.items()})
        for times, (_, seconds) in zip((in_c, edited, again), results.values(), strict=True):
            times.append(seconds)
    yield _timed_row(f"{work}, after an edit / fight.c", edited, in_c, 5)
    yield _timed_row(f"{work}, spec unchanged / fight.c", again, in_c, 5)


def _large_spec(enemy_hp: int) -> str:
    """The same fights, since no more cards are in the deck; but every tenth of the others has a hook."""
    text = FIGHT.read_text(encoding="utf-8").replace("1..10000", f"1..{MILLION}")
    cards = (
        f"card extra{n} {{ cost = {n % 4}; damage = {n % 11}; block = {n % 7}"
        + (f"; on play() {{ deal({n % 5}) }}" if n % 10 == 0 else "")
        + " }\n"
        for n in range(297)
    )
    return text.replace("enemyHp = 50", f"enemyHp = {enemy_hp}") + "".join(cards)


def watch(rounds: int, scratch: Path) -> Iterator[Row]:
    work = "`build --watch`, 300 cards, edit to table of 10⁶ fights / fight.c"
    yield _watched(work, lambda more: _large_spec(50 + more), "fight", MILLION, rounds, scratch)


def watch_fiefs(rounds: int, scratch: Path) -> Iterator[Row]:
    """With `classic` as its one study, and totals for its metrics, which the checksum is made of."""
    whole = (SPECS / "fiefs.ash").read_text("utf-8")
    classic = whole[whole.index("study classic") : whole.index("study kingdom")]
    classic = re.sub(r"permille\((.*)\)", r"total(if \1 then 1 else 0)", classic.replace("5000", "50000"))
    text = whole[: whole.index("study chance")] + classic + whole[whole.index("# ---- Tests") :]

    def edited(more: int) -> str:
        return text.replace("cost = 4; cards = 3", f"cost = 4; cards = {3 + more}")

    work = "`build --watch`, fiefs, edit to table of 10⁵ games / fiefs.c"
    yield _watched(work, edited, "fiefs", 100_000, rounds, scratch)


def _watched(work: str, text: Callable[[int], str], name: str, runs: int, rounds: int, scratch: Path) -> Row:
    """`text` gives the spec with one number raised by so much."""
    try:
        baseline = in_c(name, runs, scratch)
    except Missing as reason:
        return Row(work, [], most=3, note=str(reason))
    (spec := scratch / "watched.ash").write_text(text(0), encoding="utf-8")
    command = [*ASHDSL, "build", "--watch", "--format", "json", spec.name]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=scratch, env=_environment(scratch), **pipes) as watcher:

        def reach(stage: str) -> dict:
            for line in watcher.stdout:
                result = json.loads(line)
                if result["errors"]:
                    break
                if result["summary"].get("stage") == stage:
                    return result
            raise SystemExit(f"`build --watch` did not reach the stage {stage}")

        def edit(more: int) -> tuple[int, float]:
            time.sleep(0.5)
            began = time.perf_counter()
            spec.write_text(text(more), encoding="utf-8")
            table = reach("classified")
            seconds = time.perf_counter() - began
            reach("finished")
            totals = [row["after"] for row in table["rows"]]
            return sum(weight * total for weight, total in enumerate(totals, 1)), seconds

        ours, theirs = [], []
        try:
            reach("finished")
            for number in range(rounds):
                edit(1 + number)
                checksum, seconds = edit(0)
                expected, rate = baseline.play(runs)
                require_equal({f"{name}.c": expected, "--watch": checksum})
                ours.append(seconds)
                theirs.append(runs / rate)
        finally:
            watcher.terminate()
    return _timed_row(work, ours, theirs, 3)


def memory(_: int, scratch: Path) -> Iterator[Row]:
    def peak(runs: int) -> float:
        """Of the command and its workers, the largest process's."""
        # A process of its own counts the children, since the system keeps only the highest of all so far.
        command = [sys.executable, "-m", __name__, *_measuring(FIGHT, runs)]
        return float(subprocess.check_output(command, env=_environment(scratch)))

    _measure(FIGHT, 10**5, scratch)
    small, large = peak(10**5), peak(10**7)
    yield Row(
        "peak memory, 10⁷ fights / 10⁵", [large / small], most=1.1, note=f"{large:.0f} and {small:.0f} MB"
    )


if __name__ == "__main__":
    subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
    print(
        resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
        / (2**20 if sys.platform == "darwin" else 2**10)
    )
