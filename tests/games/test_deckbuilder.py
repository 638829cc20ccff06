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
ONE_CARD = 'use "std:deckbuilder"\ncard jab { count = 10; damage = 6 }'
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
    assert summary["tests"] == {"passed": 10, "failed": 0}
    assert summary["parity"]["equal"]


TEXTS = [
    ("Deal 6.", "造成6点伤害。"),
    ("Deal 2, 3 times. Apply 2 Vulnerable.", "造成2点伤害，共3次。施加2层易伤。"),
    (
        "Apply 1 Weak to every enemy. Apply 4 Poison to every enemy.",
        "对所有敌人施加1层虚弱。对所有敌人施加4层中毒。",
    ),
    (
        "Gain 3 Block. Gain 2 Strength. Gain 1 energy. Draw 2. Retain. Exhaust.",
        "获得3点格挡。获得2点力量。获得1点能量。抽2张牌。保留。消耗。",
    ),
    (
        "Spend all energy. Deal 4 to every enemy for each energy.",
        "花费所有能量。对所有敌人造成4点伤害，每点能量一次。",
    ),
    ("Deal 5.", "造成5点伤害。"),
    ("Cannot be played.", "不能打出。"),
    ("Will hit for 10", "准备攻击 10"),
]


@pytest.mark.parametrize(("column", "language"), [(0, "english"), (1, "chinese")])
def test_cards_and_intents_describe_themselves(project, column, language):
    spec = project.write("texts.ash", (HERE / "stats.ash").read_bytes())
    project.append(spec, f"amend params {{ language = {language} }}\n")
    project.append(spec, "setup { for c in every card where c != ward { say c.text }; say foretold(rat) }")
    said = project.json("run", spec, "--commands", "e")["summary"]["text"]
    assert said == [pair[column] for pair in TEXTS]


@pytest.mark.parametrize(
    ("enemies", "says"),
    [
        ("fighter rat { baseHp = 9; firstFloor = 1 }", "everyFloorHasAnEnemy"),
        ("fighter rat { baseHp = 9; pack = 0 }", "everyFloorHasAnEnemy"),
        ("fighter rat { blow = 3 }", "everyEnemyHasBaseHp"),
        ("fighter rat { baseHp = 9 }; fighter ogre { maxHp = 30 }", "everyEnemyHasBaseHp"),
        ("amend card jab { damage = 0; amount = 1; on play() { strike(hero, target, 1) } }", "aimed = true"),
    ],
)
def test_a_slip_stops_a_study(project, enemies, says):
    study = "study s { policy = greedy; seeds = 1..2; metric wins = permille(won) }"
    spec = project.write("slip.ash", f"{ONE_CARD}\n{enemies}\n{study}")
    assert says in project.run("measure", spec, code=1).err


def test_one_card_is_a_game(project):
    spec = project.write("one.ash", ONE_CARD)
    digest = project.json("run", spec, "--policy", "greedy")["summary"]["digest"]
    assert having(digest, ["won", "slain", "turn"]) == {"won": True, "slain": ["dummy"], "turn": 2}
