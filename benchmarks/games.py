"""Real games beside hand-written C and OpenSpiel, and where a search spends its time."""

import json
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from ashdsl.harness.node import find_node
from benchmarks.contestants import HERE, Contestant, Missing, in_c, kernel, open_spiel
from benchmarks.one_thread import SPECS, Race
from benchmarks.table import Row, ratios

GAMES = (
    ("four", "chance", 500_000, 0.8, "connect_four"),
    ("hearts", "chance", 200_000, 0.5, "hearts(pass_cards=False)"),
    ("fiefs", "classic", 60_000, 0.4, None),
)
"""A spec, its study, how many runs, the target against C, and OpenSpiel's name for it."""
SPIEL_RUNS = 20_000
SEARCH_OWN = (
    *("checkpoint", "rollback", "rewind", "begin_forgetting", "forget_", "deal_faces", "reseed"),
    *("begin_thought", "next_trial", "deal_number", "enter_node", "take_edge", "has_rolled"),
    *("note_outcome", "back_up", "conclusion"),
)
"""The library's functions that copy the state, deal it again or keep the tree."""
IDLE_PIECES = """
kind token {{ var worn = 0 }}
token idle {{}}
game g {{
  state {{ turn = 0 }}
  zone heap of token
  setup {{ repeat {count} {{ copy idle to heap }} }}
  command wait {{ turn += 1; heap[0].worn += 1 }}
  win when turn >= 500
}}
policy peeking {{ wait = after(turn) }}
study s {{ policy = peeking; seeds = 1..1; metric turns = total(turn) }}
"""


def _written(path: Path, text: str) -> Path:
    path.write_text(text, "utf-8")
    return path


def games(rounds: int, scratch: Path) -> Iterator[Row]:
    for name, study, runs, least, peer in GAMES:
        ours = kernel(SPECS / f"{name}.ash", study, "wasm", runs, scratch)
        entries = {"wasm": lambda: ours, f"{name}.c": lambda: in_c(name, runs, scratch)}  # noqa: B023
        yield Race(entries, rounds).row(name, *entries, least)
        if peer:
            yield _beside_open_spiel(f"{name}: wasm / OpenSpiel's random playouts", ours, peer, rounds)
    yield _reactions(rounds, scratch)


def _beside_open_spiel(work: str, ours: Contestant, name: str, rounds: int) -> Row:
    """Its playouts run in C++, with dice of its own, and all from one deal."""
    try:
        pyspiel = open_spiel()
    except Missing as reason:
        return Row(work, [], note=str(reason))
    game, rates, theirs = pyspiel.load_game(name), [], []
    for seed in range(rounds):
        rates.append(ours.play(ours.runs)[1])
        state, dealer = game.new_initial_state(), Random(seed)
        while state.is_chance_node():
            state.apply_action(dealer.choice(state.legal_actions()))
        # Python can reach them only through a search, here of one step.
        playouts = pyspiel.RandomRolloutEvaluator(SPIEL_RUNS, seed)
        searcher, began = pyspiel.MCTSBot(game, playouts, 2, 1, 1000, False, seed, False), time.process_time()
        searcher.mcts_search(state)
        theirs.append(SPIEL_RUNS / (time.process_time() - began))
    return Row(work, ratios(rates, theirs), note=f"{median(rates):,.0f} and {median(theirs):,.0f} runs/s")


def _reactions(rounds: int, scratch: Path) -> Row:
    """With no `live` zone no card reacts. The games then differ, so turns are counted."""
    text = (SPECS / "skirmish.ash").read_text("utf-8")
    text += "study speed { policy = greedy; seeds = 1..1; metric turns = total(north.turns + south.turns) }"
    texts = {"heard": text, "deaf": text.replace(" of card live", " of card")}
    field = [
        kernel(_written(scratch / f"{n}.ash", t), "speed", "wasm", 5000, scratch) for n, t in texts.items()
    ]
    played = [[each.play(each.runs) for each in field] for _ in range(rounds)]
    heard, deaf = ([turns * rate / 5000 for turns, rate in side] for side in zip(*played, strict=True))
    note = f"{median(heard):,.0f} and {median(deaf):,.0f} turns/s"
    return Row("skirmish: wasm / the same with no card's reactions", ratios(heard, deaf), note=note)


def search(rounds: int, scratch: Path) -> Iterator[Row]:
    small, large = (
        kernel(
            _written(scratch / f"n{n}.ash", IDLE_PIECES.format(count=n)), "s", "wasm", 40_000 // n, scratch
        )
        for n in (40, 4000)
    )
    costs = [small.play(small.runs)[1] / large.play(large.runs)[1] / 100 for _ in range(rounds)]
    yield Row("a look-ahead's time for each piece, 4,000 pieces / 40", costs, most=1.5)
    for name, runs in (("four", 30), ("hearts", 8), ("fiefs", 1)):
        more = (
            "policy deep = think 1000\nstudy s { policy = deep, random; seeds = 1..1; metric m = total(1) }"
        )
        spec = _written(scratch / f"{name}.ash", (SPECS / f"{name}.ash").read_text("utf-8") + more)
        thinker = kernel(spec, "s", "wasm", runs, scratch)
        shares = [_share_in_playouts(thinker, scratch) for _ in range(rounds)]
        yield Row(f"{name}, `think 1000`: time in playouts / all", shares, 2 / 3)


def _share_in_playouts(thinker: Contestant, scratch: Path) -> float:
    """By V8's profiler, which can tell the functions apart only if it inlines none."""
    profiling = ["--cpu-prof", f"--cpu-prof-dir={scratch}", "--cpu-prof-name=profile", "--no-wasm-inlining"]
    command = [find_node(), *profiling, HERE / "kernel.mjs", *thinker.command[2:], str(thinker.runs)]
    subprocess.run(command, check=True, capture_output=True)
    nodes = {node["id"]: node for node in json.loads((scratch / "profile").read_text("utf-8"))["nodes"]}

    def samples(number: int, prefixes: tuple[str, ...], is_within: bool = False) -> int:
        node = nodes[number]
        is_within = is_within or node["callFrame"]["functionName"].startswith(prefixes)
        below = sum(samples(child, prefixes, is_within) for child in node.get("children", ()))
        return below + node.get("hitCount", 0) * is_within

    root = min(nodes)
    return 1 - samples(root, tuple(f"${name}" for name in SEARCH_OWN)) / samples(root, ("play_run",))
