"""Tournaments, impacts and sweeps over policies give the same on every target, optimised or not."""

import pytest

from ashdsl.analysis.runner import Runner
from ashdsl.harness.pool import Pool
from ashdsl.pipeline.commands import requests
from ashdsl.pipeline.compiling import compilation
from ashdsl.pipeline.compiling.targets import TARGETS

# The last seeds, so that the numbers of the runs pass 32 bits.
SPEC = """
kind card { worth = 0 }
card high { worth = 3 }
card low { worth = 1 }
game draft {
  seats a, b, c { state { points = 0 } }
  flow {
    repeat 2 {
      for s in every seat {
        let got = choose take(got in every card) by s or pass
        if got != none { s.points += got.worth + roll(0, 1) }
      }
    }
  }
  score(s) = s.points
}
policy keen { take(got) = got.worth }
policy idle { pass = 1 }
study rounds_played {
  policy = keen, random rotated
  seeds = 4294967284..4294967295
  metric taken = permille(seatOf(keen).points >= 6)
}
tournament league { players = keen, idle, random; seeds = 4294967284..4294967295 }
impact cards of rounds_played { without = take }
sweep skill of rounds_played { policy in [idle, keen, random] }
"""


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    path = tmp_path_factory.mktemp("trials") / "draft.ash"
    path.write_text(SPEC)
    with Pool(1) as pool:

        def measure(target):
            results = requests.measure(Runner(pool), compilation.Compilation.open(path, target=target), None)
            return {result.name: result.json() for result in results}

        yield measure, measure("py")


def test_the_results_follow_from_the_rules(measured):
    _, found = measured
    pairs = {(row["player"], row["rival"]): row for row in found["league"]["rows"]}
    assert (pairs["keen", "idle"]["wins"], pairs["idle", "keen"]["losses"]) == (36, 36)
    rows = [
        (row["design"], row["with"], row["without"], row["changedRuns"]) for row in found["cards"]["rows"]
    ]
    assert rows == [("high", 1000, 0, 36), ("low", 1000, 1000, 0)]
    assert [row["taken"] for row in found["skill"]["rows"][:2]] == [0, 1000]


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("fewest_optimised", [1, 10**9])
def test_every_kernel_agrees(measured, monkeypatch, target, fewest_optimised):
    measure, expected = measured
    monkeypatch.setattr(compilation, "SEEDS_WORTH_OPTIMIZING", fewest_optimised)
    assert measure(target) == expected
