"""The reference is only worth asking if it gives the known figures itself."""

import json
from functools import cache
from pathlib import Path

import pytest

from ashdsl.check.checker import check
from ashdsl.check.sources.gather import read_sources
from tests.reference.dice import Xoshiro
from tests.reference.loops import run_loop
from tests.reference.playthrough import Playthrough, play_test
from tests.reference.studies import Measurement

ROOT = Path(__file__).parents[2]
LARGER = ["campaign", "deckbuilder", "duel", "lost_property"]
ASKING = ["bids", "fiefs", "four", "hearts", "kuhn", "skirmish"]


@cache
def example(name):
    return check(read_sources(ROOT / "specs" / f"{name}.ash", Path.read_bytes)).require()


def json_lines(path):
    return [json.loads(line) for line in (ROOT / path).read_text("utf-8").splitlines()]


def expected(name, key):
    return [row for row in json_lines(f"tests/figures/expected/{name}.jsonl") if key in row]


def published(name):
    return json.loads((ROOT / f"tests/figures/published/{name}.json").read_text("utf-8"))


def test_dice():
    dice = Xoshiro(7, 2)
    assert [dice.draw(), dice.draw()] == [247654268, 3979198496]


@pytest.mark.parametrize("name", LARGER + ASKING)
def test_whole_runs(name):
    for run in expected(name, "commands"):
        chooser = Playthrough(example(name), seed=run["seed"])
        assert chooser.play_out(run["policy"].split(", ")) == run["commands"].split()
        play = Playthrough(example(name), seed=run["seed"])
        said = list(play.lines)
        for word in run["commands"].split():
            assert play.send(word) is None
            said += play.lines
        assert json.loads(play.digest()) == run["digest"]
        assert [": ".join(filter(None, line.values())) for line in said] == run["text"]


@pytest.mark.parametrize("name", ["campaign", "lost_property"])
def test_studies(name):
    for study in expected(name, "study"):
        first, last = map(int, study["seeds"].split(".."))
        assert (
            Measurement(example(name), study["study"]).run(range(first, last + 1)).metrics()
            == study["metrics"]
        )


@pytest.mark.parametrize("name", ["minimal", "deckbuilder", "duel", "lost_property", *ASKING])
def test_the_examples_own_tests(name):
    for test in example(name).tests:
        assert all(play_test(example(name), test).expects(test))


def test_minimal():
    changes = {}
    steps = [("energyMax", 3), ("enemyHp", 24), ("enemyAttack", 5), ("energyMax", -1)]
    for (param, value), figures in zip(steps, published("minimal")["rounds"], strict=False):
        changes[f"params.{param}"] = value
        play = Playthrough(example("minimal"), seed=7, changes=changes)
        play.play_out(["scripted"])
        assert json.loads(play.digest()) == figures["digest"]
        assert sorted(play.broken) == figures.get("broken", [])
        metrics = Measurement(example("minimal"), "margin", changes).run(range(101, 133)).metrics()
        assert metrics.items() <= figures.items() or "hpMarginPermille" not in figures


def test_expedition():
    play = Playthrough(example("expedition"), seed=99)
    play.play_out(["scripted"])
    rows = published("expedition")["rows"]
    assert [{key: row[key] for key in rows[0]} for row in play.ledger] == rows
    assert play.ending == "frustration"


def test_feedback():
    for cell in published("feedback")["stability"]:
        point = {key: cell[key] for key in ("gold.gain", "gold.delay")}
        assert (
            cell.items() - point.items()
            <= {**run_loop(example("feedback"), "gold", point), "series": 0}.items()
        )


@pytest.mark.parametrize("row", [0, 4])
def test_lighthouse(row):
    point = published("lighthouse")["litThreshold"][row]
    changes = {"params.litThreshold": point["params.litThreshold"]}
    recordings = [line["commands"] for line in json_lines("specs/lighthouse.jsonl")]
    measurement = Measurement(example("lighthouse"), "recorded", changes).replay(recordings)
    blocked = 500 - len(measurement.marks["runs", ""])
    assert measurement.metrics() | changes | {"blocked": blocked} == point | {"tension": 0}
