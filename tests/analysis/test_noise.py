import random
from collections import Counter
from dataclasses import replace

import pytest

from ashdsl.analysis import noise
from ashdsl.analysis.classify import classify, metric_table
from ashdsl.analysis.measurement import Runs, measure
from ashdsl.analysis.runner import Runner
from ashdsl.harness.pool import Pool
from ashdsl.pipeline.compiling.compilation import Compilation
from tests.cli.samples import DICE, counting

TRIALS = 1000
SEEDS = 400
KNOWN = """
params { odds = 300 }
game toss {
  state { hit = false; face = 0 }
  command go { hit = chance(params.odds); face = roll(1, 1000) }
  win when face > 0
}
study s {
  play = toss; policy = random; seeds = 1..1
  metric rate = permille(hit)
  metric ratio = 1000 * total(if hit then face else 0) / total(face)
}
"""


def test_intervals_hold_the_true_value_95_times_in_100(project):
    before = Compilation.open(project.root / project.write("a.ash", KNOWN))
    after = before.with_settings(["odds=500"])
    truths = {"rate": 300, "ratio": 300}
    held = dict.fromkeys([*truths, "paired"], 0)
    with Pool(1) as pool:
        for trial in range(TRIALS):
            runner = Runner(pool, seeds=range(trial * SEEDS, (trial + 1) * SEEDS))
            old, new = (measure(Runs.of(runner, subject, "s")) for subject in (before, after))
            for name, truth in truths.items():
                low, high = old.interval(name)
                held[name] += low <= truth <= high
            low, high = classify(metric_table({"s": old}), {"s": new})[0].row(old, new)["interval"]
            held["paired"] += low <= 200 <= high
    assert {name: count for name, count in held.items() if not 930 <= count <= 970} == {}


@pytest.mark.parametrize("percent", [10, 50])
def test_a_percentile_is_held_as_often(percent):
    dice = random.Random(percent)
    samples = (Counter(dice.choices(range(10_000), k=SEEDS)) for _ in range(TRIALS))
    intervals = (noise.order_statistics(sample, percent) for sample in samples)
    assert 930 <= sum(low <= 100 * percent <= high for low, high in intervals) <= 970


def test_pairing_by_seed_narrows_a_delta(project):
    before = Compilation.open(project.root / project.write("a.ash", KNOWN))
    with Pool(1) as pool:
        runner = Runner(pool, seeds=range(4000))
        old = measure(Runs.of(runner, before, "s"))
        widths = []
        for other in (runner, replace(runner, seeds=range(4000, 8000))):
            new = measure(Runs.of(other, before.with_settings(["odds=320"]), "s"))
            low, high = classify(metric_table({"s": old}), {"s": new})[0].row(old, new)["interval"]
            widths.append(high - low)
    assert 3 * widths[0] < widths[1]


@pytest.mark.parametrize(
    ("hits", "runs", "interval"), [(0, 20, (0, 161)), (20, 20, (838, 1000)), (50, 100, (403, 596))]
)
def test_wilson(hits, runs, interval):
    assert noise.wilson(hits, runs) == interval


def test_only_what_is_sampled_has_an_interval(project):
    spec = project.write("a.ash", DICE)
    rows = project.json("measure", spec, "s")["rows"]
    assert [row["metric"] for row in rows if row["interval"]] == ["rate", "sum", "median"]
    assert not any(row["interval"] for row in project.json("measure", spec, "s", "--seeds", "1..9")["rows"])
    certain = project.write("b.ash", counting(seeds="1..47"))
    assert project.json("measure", certain, "s")["rows"][0]["interval"] == [141, 141]


def test_a_threshold_within_noise_says_how_many_seeds_settle_it(project):
    spec = project.write("a.ash", DICE.replace("metric sum", "threshold rate >= 280; metric sum"))

    def unsettled(*flags):
        return [
            w for w in project.json("measure", spec, "s", *flags)["warnings"] if w["code"] == "WITHIN_NOISE"
        ]

    (warning,) = unsettled()
    rate = project.json("measure", spec, "s")["rows"][0]["value"]
    textbook = 1.96**2 * rate * (1000 - rate) / (rate - 280) ** 2
    assert 0.7 * textbook < warning["seeds"] < 1.4 * textbook
    assert not unsettled("--seeds", "1..20000")
