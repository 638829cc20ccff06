"""python -m benchmarks.bots [--games N] [PART ...]: `think`'s strength. Exits with 1 if it is short."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from ashdsl.analysis.noise import wilson
from ashdsl.harness.node import find_node
from ashdsl.pipeline.compiling.compilation import Compilation
from benchmarks.contestants import HERE, kernel, open_spiel

SPECS = HERE.parent / "specs"
PLAYOUTS = 1000
UCT_CONSTANT = 2
"""That of OpenSpiel's own example."""
SHARE = "mean(if rank(seatOf(thinker)) == 1 then 1000 / count(s in every seat where rank(s) == 1) else 0)"


class Finding(NamedTuple):
    match: str
    result: str
    target: str = ""
    is_met: bool = True

    def line(self) -> str:
        verdict = self.target and ("met" if self.is_met else "short")
        return f"| {self.match} | {self.result} | {self.target} | {verdict} |"


class Thinker:
    """`think` in the wasm kernel of `four`, in a process of its own."""

    def __init__(self, scratch: Path) -> None:
        spec = _extended(SPECS / "four.ash", f"policy thinker = think {PLAYOUTS}", scratch)
        (path := scratch / "four.mjs").write_text(Compilation.open(spec).kernel("wasm").text, "utf-8")
        command = [find_node(), HERE / "thinker.mjs", path, "thinker"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def move(self, seed: int, columns: list[int]) -> int:
        assert self._process.stdin and self._process.stdout
        print(seed, *(f"d{column}" for column in columns), file=self._process.stdin, flush=True)
        return int(self._process.stdout.readline()[1:])

    def close(self) -> None:
        self._process.communicate()


def _extended(spec: Path, more: str, scratch: Path) -> Path:
    (path := scratch / spec.name).write_text(f"{spec.read_text('utf-8')}\n{more}\n", "utf-8")
    return path


def _rivals(pyspiel: Any, game: Any, seed: int) -> dict[str, Any]:
    """Both have the solver on, and one random playout for each simulation."""
    import numpy as np
    from open_spiel.python.algorithms import mcts

    dice = np.random.RandomState(seed)
    playouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return {
        "C++": pyspiel.MCTSBot(game, playouts, UCT_CONSTANT, PLAYOUTS, 1000, True, seed, False),
        "Python": mcts.MCTSBot(
            game, UCT_CONSTANT, PLAYOUTS, mcts.RandomRolloutEvaluator(1, dice), random_state=dice
        ),
    }


def four(games: int, scratch: Path) -> Iterator[Finding]:
    pyspiel, thinker, outcomes = open_spiel(), Thinker(scratch), list[float]()
    game = pyspiel.load_game("connect_four")
    for number in range(games):
        state, rival, seat = game.new_initial_state(), _rivals(pyspiel, game, number)["C++"], number % 2
        while not state.is_terminal():
            is_ours = state.current_player() == seat
            seed = 100 * number + len(state.history())
            state.apply_action(thinker.move(seed, state.history()) if is_ours else rival.step(state))
        outcomes.append(state.returns()[seat])
    thinker.close()
    wins, draws, losses = (outcomes.count(result) for result in (1, 0, -1))
    share, (low, high) = 500 * (2 * wins + draws) // games, wilson(wins + draws // 2, games)
    result = f"{share} ({low} to {high}): {wins} won, {draws} drawn, {losses} lost"
    yield Finding(f"`four`, {games} games against OpenSpiel's MCTSBot", result, ">= 500", share >= 500)


def speed(games: int, scratch: Path) -> Iterator[Finding]:
    """On first moves, where neither side can stop early with a proof. A study's rival concedes at once."""
    pyspiel = open_spiel()
    game = pyspiel.load_game("connect_four")
    study = "study first { policy = thinker, quitter; seeds = 1..1; metric discs = total(discs()) }"
    more = f'policy thinker = think {PLAYOUTS}\npolicy quitter = script "concede"\n{study}'
    thinker = kernel(_extended(SPECS / "four.ash", more, scratch), "first", "wasm", 200, scratch)
    rounds: dict[str, list[tuple[float, float]]] = {"C++": [], "Python": []}
    for seed in range(11):
        moves, each_second = thinker.play(thinker.runs)
        assert moves == thinker.runs
        for name, rival in _rivals(pyspiel, game, seed).items():
            turns, began = 40 if name == "C++" else 2, time.process_time()
            for _ in range(turns):
                rival.step(game.new_initial_state())
            rounds[name].append((1 / each_second, (time.process_time() - began) / turns))
    for name, times in rounds.items():
        ratios = sorted(theirs / ours for ours, theirs in times)
        rates = " and ".join(f"{PLAYOUTS / median(each):,.0f}" for each in zip(*times, strict=True))
        result = f"{median(ratios):.1f} ({ratios[0]:.1f} to {ratios[-1]:.1f}): {rates} a second"
        yield Finding(f"`four`, playouts / those of MCTSBot in {name}", result, ">= 3", median(ratios) >= 3)


def _measured(spec: Path, policy: str, study: str, scratch: Path) -> tuple[int, int, int]:
    """The study's one metric, and its interval."""
    path = _extended(spec, f"policy thinker = {policy}\nstudy match {{ {study} }}", scratch)
    command = [sys.executable, "-m", "ashdsl", "measure", path, "match", "--format", "json"]
    (row,) = json.loads(subprocess.check_output(command))["rows"]
    return row["value"], *row["interval"]


def _share(name: str, policy: str, lineup: str, seeds: int, least: int, scratch: Path) -> Finding:
    study = f"policy = thinker, {lineup}; seeds = 1..{seeds}; metric share = {SHARE}"
    share, low, high = _measured(SPECS / f"{name}.ash", policy, study, scratch)
    match = f"`{name}`, `{policy}` against `{lineup}`, {seeds} seeds"
    return Finding(match, f"{share} ({low} to {high})", f">= {least}", share >= least)


def fiefs(games: int, scratch: Path) -> Iterator[Finding]:
    yield _share("fiefs", "think 300 like plain", "forger swapped", games // 2, 800, scratch)


def hearts(games: int, scratch: Path) -> Iterator[Finding]:
    yield _share("hearts", "think 1000", "random rotated", games // 4, 450, scratch)


def bids(games: int, scratch: Path) -> Iterator[Finding]:
    study = f"policy = thinker; seeds = 1..{5 * games}; metric share = {SHARE}"
    share, low, high = _measured(SPECS / "bids.ash", "think 300", study, scratch)
    match = f"`bids`, the first of two `think 300`, {5 * games} games"
    yield Finding(match, f"{share} ({low} to {high})", "500, within noise", low <= 500 <= high)


def noughts(games: int, scratch: Path) -> Iterator[Finding]:
    seeds = 25 * games // 2
    metric = "metric lost = total(rank(seatOf(thinker)) - 1)"
    study = f"policy = thinker, random swapped; seeds = 1..{seeds}; {metric}"
    lost, _, _ = _measured(HERE / "peers/noughts.ash", "think 1000", study, scratch)
    yield Finding(
        f"tic-tac-toe, `think 1000` against `random`, {2 * seeds:,} games", f"{lost} lost", "0", not lost
    )


PARTS: dict[str, Callable[[int, Path], Iterator[Finding]]] = {
    part.__name__: part for part in (four, speed, noughts, fiefs, hearts, bids)
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--games", type=int, default=400)
    options = parser.parse_args()
    if options.games < 40 or not set(options.parts) <= set(PARTS):
        parser.error(f"give at least 40 games, and parts from: {', '.join(PARTS)}")
    print("| match | result | target | |\n|---|---|---|---|")
    is_met = True
    for name in options.parts or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            for finding in PARTS[name](options.games, Path(scratch)):
                print(finding.line(), flush=True)
                is_met &= finding.is_met
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
