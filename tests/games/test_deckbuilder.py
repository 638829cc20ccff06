"""`std:deckbuilder` carries a game that is only cards, cards that ask and react, and released specs."""

import json
import shutil
from pathlib import Path

import pytest

from tests.backends.test_stored_save import as_released
from tests.cli.samples import having, values
from tests.conftest import ROOT
from tests.parity.targets import build_file

HERE = Path(__file__).parent
ONE_CARD = 'use "std:deckbuilder"\ncard jab { count = 10; damage = 6 }'
EXPECTED = [
    json.loads(line)
    for line in (ROOT / "tests/figures/expected/deckbuilder.jsonl").read_text("utf-8").splitlines()
]
WAITING_ASK = """
amend rule ask(c: card) {
  let x = choose select(y in hand) "{y}"
  if x != none { c.chosen(x) }
}
"""


@pytest.mark.parametrize(("name", "tests"), [("stats.ash", 10), ("reacting.ash", 11)])
def test_cards_do_what_they_say_on_every_target(project, name, tests):
    built = project.json("build", shutil.copy(HERE / name, project.root))
    assert built["warnings"] == []
    assert built["summary"]["tests"] == {"passed": tests, "failed": 0}
    assert built["summary"]["parity"]["equal"]


def test_a_released_spec_plays_and_loads_as_it_did(target):
    stored = json.loads((HERE / "asking.json").read_text("utf-8"))
    kernel = build_file("tests/games/asking.ash").kernels[target]
    fresh = kernel.start("combat", 1)
    for word in stored["before"].split():
        fresh.send(word)
    for play in (fresh, kernel.load(stored["save"])):
        assert as_released(play.save()) == stored["save"]
        for word in stored["commands"].split():
            play.send(word)
        assert as_released(play.save()) == stored["later"]


def test_the_manual_makes_ask_wait(project):
    assert WAITING_ASK in (ROOT / "docs/rule-sets.md").read_text("utf-8")
    twice = (
        'amend card jab { on play() { ask(self); ask(self); say "Done." }; on chosen(c: card) { burn(c) } }'
    )
    spec = project.write("twice.ash", f"{ONE_CARD}\n{twice}\n{WAITING_ASK}")
    waiting, done = (
        project.json("run", spec, "--commands", words)["summary"]
        for words in ("a0,0 select0", "a0,0 select0 select0")
    )
    assert (waiting["text"], waiting["digest"]["spent"]) == ([], ["jab"])
    assert (done["text"], done["digest"]["spent"]) == (["Done."], ["jab", "jab"])


def test_the_example_gives_its_figures_with_choose_in_place_of_ask(project):
    spec, expected = project.example("deckbuilder"), EXPECTED[0]
    project.replace(spec, "answer(c) = if asking is", "select(c) = if inPlay[0] is")
    project.append(spec, WAITING_ASK)
    measured = project.json("measure", spec, expected["study"], "--seeds", expected["seeds"])
    assert values(measured) == expected["metrics"]


def test_a_fight_of_std_combat_can_be_given_a_live_zone(project):
    rally = "card rally { count = 3; damage = 1; before deal(n) { n += 2 } }"
    spec = project.write("live.ash", f'use "std:combat"\n{rally}')
    assert [row["code"] for row in project.json("check", spec)["rows"]] == ["NEVER_HEARD"]
    project.append(spec, "amend game combat { zone discard of card live }")
    assert project.json("run", spec, "--commands", "p0 p0")["summary"]["digest"]["dealt"] == 3 + 5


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
