"""The examples give the figures in tests/figures/, on every target."""

import json
from pathlib import Path

import pytest

from ashdsl.pipeline.compiling.targets import TARGETS
from tests.cli.samples import assert_rows, codes, having, values

FIGURES = Path(__file__).parent.parent / "figures"
# To save time, the targets share out these examples' lines. A build compares them on every study.
IN_TURN = ("bids", "deckbuilder", "fiefs", "four", "hearts", "kuhn", "skirmish")
EXPECTED = [
    pytest.param(target, path.stem, json.loads(line), id=f"{target}-{path.stem}-{number}")
    for path in sorted(FIGURES.glob("expected/*.jsonl"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    for turn, target in enumerate(TARGETS)
    if path.stem not in IN_TURN or number % len(TARGETS) == turn
]


def published(name):
    return json.loads((FIGURES / "published" / f"{name}.json").read_text("utf-8"))


def test_minimal_by_settings(project, target):
    spec, figures = project.example("minimal"), published("minimal")
    changes = ["energyMax=3", "enemyHp=24", "enemyAttack=5", "energyMax=-1", "rewardGold=7"]
    play = ["run", spec, "--seed", 7, "--policy", "scripted", "--target", target]
    assert json.loads(project.run(*play).out.splitlines()[-1]) == figures["baseDigest"]
    kept = []
    for change, expected in zip(changes, figures["rounds"], strict=True):
        flags = [*kept, "--set", change]
        summary = project.json(*play, *flags)["summary"]
        assert (summary["digest"], summary["broken"]) == (expected["digest"], expected.get("broken", []))
        if "hpMarginPermille" in expected:
            measured = project.json("measure", spec, "margin", "--target", target, *flags)
            assert values(measured) == having(expected, ["hpMarginPermille"])
        kept = flags if expected["accepted"] else kept


def test_minimal_by_rounds(project, target):
    figures = published("minimal")
    results = project.json("measure", project.example("minimal"), "--target", target)["results"]
    assert_rows(results["tuning"]["rows"], figures["rounds"])
    summary = results["tuning"]["summary"]
    assert (summary["baseDigest"], summary["finalDigest"]) == (
        figures["baseDigest"],
        figures["rounds"][-1]["digest"],
    )
    assert summary["stopReason"] is None
    assert having(results["stopLoss"]["summary"], ["stoppedAt", "stopReason"]) == {
        "stoppedAt": "S3",
        "stopReason": "stall",
    }
    assert [row["round"] for row in results["stopLoss"]["rows"]] == ["S1", "S2", "S3"]


def test_expedition(project, target):
    spec, figures = project.example("expedition"), published("expedition")
    run = project.json("run", spec, "--seed", 99, "--policy", "scripted", "--target", target)
    assert_rows(run["rows"], figures["rows"])
    assert [row["crossed"] for row in run["rows"]] == [None] * 9 + ["frustration"]
    assert sum(not row["won"] for row in run["rows"]) == figures["losses"]
    summary = run["summary"]
    assert (summary["ending"], summary["rejects"]) == ("frustration", figures["rejects"])
    assert (
        summary["channels"]["frustration"]["sharePermille"]["rejectPoints"] == figures["rejectSharePermille"]
    )
    assert summary["channels"]["runHp"]["lossesToExhaust"] == figures["lossesToExhaustRunHp"]
    wanted = having(figures, ["crossingEncounter", "rejectSharePermille"])
    assert having(values(project.json("measure", spec, "patience", "--target", target)), wanted) == wanted


def test_feedback(project, target):
    figures = published("feedback")
    results = project.json("measure", project.example("feedback"), "--target", target)["results"]
    assert having(results["gold"]["summary"], figures["designPoint"]) == figures["designPoint"]
    assert len(results["gold"]["rows"]) == 21
    for name in ("stability", "bench"):
        assert_rows(results[name]["rows"], figures[name])
        assert results[name]["summary"]["passed"] == figures[f"{name}Passed"]
        lost = len(figures[name]) - figures[f"{name}Passed"]
        assert codes(results[name]) == ["BASELINE_MARGIN"] + ["DESIGN_POINT_LOST"] * lost
    assert (
        results["stability"]["summary"]["highestPassingGainByDelay"] == figures["highestPassingGainByDelay"]
    )
    assert results["bench"]["summary"]["passedByDelay"] == figures["benchPassedByDelay"]


def test_lighthouse_sweeps(project, target):
    figures = published("lighthouse")
    results = project.json("measure", project.example("lighthouse"), "--target", target)["results"]
    assert values(results["recorded"]) == figures["baseline"]
    for name in ("litThreshold", "beatShift"):
        assert_rows(results[name]["rows"], figures[name])
    assert results["beatShift"]["summary"]["firstCross"] == {"tension": {"params.shifted": 9}}
    on_the_line = [w["point"] for w in results["litThreshold"]["warnings"] if w["code"] == "ON_THE_LINE"]
    assert on_the_line == [{"params.litThreshold": 80}, {"params.litThreshold": 90}]


def test_lighthouse_review(project, target):
    figures = published("lighthouse")
    review = project.json("review", project.example("lighthouse"), "--target", target)
    assert having(review["summary"], figures["counts"]) == figures["counts"]
    assert_rows([row for row in review["rows"] if row["level"] != "OK"], figures["drifts"])


@pytest.mark.parametrize(("target", "name", "expected"), EXPECTED)
def test_larger_examples(project, target, name, expected):
    spec = project.example(name)
    if "study" in expected:
        measured = project.json(
            "measure", spec, expected["study"], "--seeds", expected["seeds"], "--target", target
        )
        assert values(measured) == expected["metrics"]
    else:
        flags = ["--seed", expected["seed"], "--policy", expected["policy"], "--target", target]
        summary = project.json("run", spec, *flags)["summary"]
        assert " ".join(summary["commands"]) == expected["commands"]
        keys = ["ending", "rejects", "digest", "text"]
        assert having(summary, keys) == having(expected, keys)
