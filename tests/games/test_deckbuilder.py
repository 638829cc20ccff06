"""`std:deckbuilder` carries the example deckbuilder, and a game that is only cards."""

import json
import shutil
from pathlib import Path

import pytest

from ashdsl.syntax import tree
from ashdsl.syntax.parser import parse
from ashdsl.syntax.source import decode
from tests.cli.samples import having, values
from tests.conftest import ROOT

HERE = Path(__file__).parent
EXPECTED = [
    json.loads(line)
    for line in (ROOT / "tests/figures/expected/deckbuilder.jsonl").read_text("utf-8").splitlines()
]


@pytest.fixture
def foundry(project):
    example = parse(decode((ROOT / "specs/deckbuilder.ash").read_bytes(), "deckbuilder.ash"))
    content = tree.Design | tree.Story | tree.Channel | tree.Study
    kept = [node.span.text for node in example.declarations if isinstance(node, content)]
    return project.write("foundry.ash", "\n".join([(HERE / "foundry.ash").read_text("utf-8"), *kept]))


def test_the_example_gives_its_figures_on_the_rule_set(project, foundry):
    assert project.json("check", foundry)["rows"] == []
    for expected in EXPECTED:
        if "study" in expected:
            measured = project.json("measure", foundry, expected["study"], "--seeds", expected["seeds"])
            assert values(measured) == expected["metrics"]
        else:
            flags = ["--seed", expected["seed"], "--policy", expected["policy"]]
            summary = project.json("run", foundry, *flags)["summary"]
            assert " ".join(summary["commands"]) == expected["commands"]
            keys = ["ending", "rejects", "digest", "text"]
            assert having(summary, keys) == having(expected, keys)


def test_stats_do_what_they_say_on_every_target(project):
    summary = project.json("build", shutil.copy(HERE / "stats.ash", project.root))["summary"]
    assert summary["tests"] == {"passed": 8, "failed": 0}
    assert summary["parity"]["equal"]


def test_a_card_without_a_text_describes_its_stats(project):
    spec = project.write("texts.ash", (HERE / "stats.ash").read_bytes())
    project.append(spec, "setup { for c in every card { say c.text } }")
    assert project.json("run", spec, "--commands", "e")["summary"]["text"] == [
        "Deal 6.",
        "Deal 2, 3 times. Apply 2 Vulnerable.",
        "Apply 1 Weak to every enemy. Apply 4 Poison to every enemy.",
        "Gain 3 Block. Gain 2 Strength. Gain 1 energy. Draw 2. Retain. Exhaust.",
        "Spend all energy. Deal 4 to every enemy for each energy.",
        "Cannot be played.",
    ]


def test_one_card_is_a_game(project):
    spec = project.write("one.ash", 'use "std:deckbuilder"\ncard jab { count = 10; damage = 6 }')
    digest = project.json("run", spec, "--policy", "greedy")["summary"]["digest"]
    assert having(digest, ["won", "slain", "turn"]) == {"won": True, "slain": ["dummy"], "turn": 2}
