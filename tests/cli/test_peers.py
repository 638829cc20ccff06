"""The examples agree with other implementations of the same games, in tests/figures/published/peers.json."""

import json
import math
from fractions import Fraction
from pathlib import Path

import pytest

PEERS = json.loads((Path(__file__).parents[1] / "figures/published/peers.json").read_text("utf-8"))
SAMPLED = sorted({(peer["spec"], peer["study"]) for peer in PEERS if not peer["exact"]})
ERRORS = 3.5
"""Standard errors of the difference. Two right programs are further apart once in 2,000 figures."""


def exact(spec, study):
    chosen = [peer for peer in PEERS if peer["exact"] and (peer["spec"], peer["study"]) == (spec, study)]
    return {peer["metric"]: Fraction(peer["fraction"]) for peer in chosen}


def permilles(project, spec, *flags):
    results = project.json("explore", spec, *flags)["summary"]["results"]
    return {row["winner"]: 1000 * Fraction(row["probability"]) for row in results}


def test_every_exact_figure_is_tested_below():
    studies = {(peer["spec"], peer["study"]) for peer in PEERS if peer["exact"]}
    assert studies == {("bids", "short"), ("kuhn", "chance"), ("kuhn", "equilibrium")}


def test_bids_exactly(project):
    found = permilles(project, project.example("bids"), "--set", "cards=4", "--policy", "random")
    assert {"firstWins": found["west"], "draws": found[None]} == exact("bids", "short")


@pytest.mark.parametrize(("study", "policy"), [("chance", "random"), ("equilibrium", "sound")])
def test_kuhn_exactly(project, study, policy):
    spec = project.example("kuhn")
    first_wins = permilles(project, spec, "--policy", policy)["opener"]
    # `explore` gives the odds of winning, so the opener is made to win with just so many chips.
    project.replace(
        spec, "score(s) = s.chips", "score(s) = if s == opener and s.chips == params.aim then 1 else 0"
    )
    project.append(spec, "params { aim = 0 }")
    odds = {
        n: permilles(project, spec, "--policy", policy, "--set", f"aim={n}")["opener"] for n in (-2, -1, 1, 2)
    }
    assert sum(odds.values()) == 1000
    found = {
        "firstWins": first_wins,
        "chipsMilli": sum(chips * share for chips, share in odds.items()),
        "calledPermille": odds[-2] + odds[2],
    }
    assert exact("kuhn", study).items() <= found.items()


@pytest.mark.parametrize(("spec", "study"), SAMPLED)
def test_sampled_figures_lie_within_the_noise_of_both_samples(project, spec, study):
    result = project.json("measure", project.example(spec), study)
    rows, runs = {row["metric"]: row for row in result["rows"]}, result["summary"]["runs"]
    for peer in (peer for peer in PEERS if (peer["spec"], peer["study"]) == (spec, study)):
        row = rows[peer["metric"]]
        if peer["metric"].endswith("Milli"):
            # The peers give no spread for a mean, so ours stands for both.
            variance = runs * ((row["interval"][1] - row["interval"][0]) / 4) ** 2
        else:
            variance = peer["value"] * (1000 - peer["value"])
        bound = ERRORS * math.sqrt(variance * (1 / runs + 1 / peer["runs"]))
        # A value's fraction is cut off.
        assert abs(row["value"] + 0.5 - peer["value"]) <= bound + 0.5, peer
