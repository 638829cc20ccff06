"""A save in format 1 must open in every later release, so these files are never written again."""

import json
from pathlib import Path

import pytest

from ashdsl.pipeline.compiling.targets import TARGETS
from tests.parity.targets import build_file

HERE = Path(__file__).parent
# The kernels of 43291dd wrote each `save`. They loaded it, took the `commands`, and gave the rest.
SAVES = [json.loads(line) for line in (HERE / "saves_format1.jsonl").read_text("utf-8").splitlines()]


def as_released(save):
    """Without the optional sections that have been added since."""
    kept = {
        key: part for key, part in json.loads(save).items() if key not in ("knowledge", "ids", "wordings")
    }
    return json.dumps(kept, ensure_ascii=False, separators=(",", ":"))


def released_spec(name):
    """An example whose state has changed since is kept in `released/`, as it was."""
    kept = HERE / f"released/{name}.ash"
    return kept if kept.exists() else f"specs/{name}.ash"


@pytest.fixture(params=list(TARGETS))
def target(request):
    return request.param


@pytest.mark.parametrize("stored", SAVES, ids="{0[spec]}.{0[entry]}.{0[phase]}".format)
def test_a_released_save_plays_on_alike(target, stored):
    play = build_file(released_spec(stored["spec"])).kernels[target].load(stored["save"])
    assert play.save() == stored["save"] and play.dropped() == []
    for word in stored["commands"].split():
        play.send(word)
    assert play.digest() == stored["digest"]
    assert as_released(play.save()) == stored["later"]


def test_the_first_save_goes_on_to_the_expected_digest(target):
    # The save was taken after "help read leave p0" of the first run in this file.
    run = json.loads((HERE.parent / "figures/expected/campaign.jsonl").read_text("utf-8").splitlines()[1])
    kernel = build_file("specs/campaign.ash").kernels[target]
    play = kernel.load((HERE / "campaign_save_format1.json").read_text("utf-8"))
    for word in run["commands"].split()[4:]:
        play.send(word)
    assert json.loads(play.digest()) == run["digest"]


def test_a_save_at_a_question_goes_on(target):
    # It was taken after "spend keep spend pay0,1": north has sealed its spy, and south is asked.
    text = (HERE / "waiting_save_format1.json").read_text("utf-8")
    play = build_file(HERE / "released/waiting.ash").kernels[target].load(text)
    again, stored = json.loads(play.save()), json.loads(text)
    # Frames have since gained a mark, which the seal covers.
    for frame in again["waiting"]["frames"]:
        del frame["mark"]
    del again["waiting"]["seal"], stored["waiting"]["seal"]
    assert again == stored and play.dropped() == []
    assert play.send("pay0,1") is None
    assert [line["text"] for line in play.status()["lines"]] == ["spy 问 5 3"]
    assert play.send("keep") is None
    digest = json.loads(play.digest())
    assert (digest["north.paid"], digest["south.paid"]) == (100 + 10 * 1, 100 + 10 * (1 + 5 * 2 + 1 * 3))
    assert play.done() and digest["south.hand"] == ["spy", "spy"]
