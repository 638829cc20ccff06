"""The examples, played by clicks and keys."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PUBLISHED = json.loads((ROOT / "tests/figures/published/minimal.json").read_text("utf-8"))
LEGAL = "#stage [data-legal]"


def fight(player):
    """Plays the leftmost card that can be played, or ends the turn, until the fight is over."""
    while player.has(".dock"):
        for selector in (".target", ".hands [data-legal]", ".actions [data-legal]"):
            if player.has(selector):
                player.click(selector)
                break


def test_clicks_win_the_smallest_fight(visit):
    player = visit("minimal", "seed=7")
    player.send("p0 p0 e p0 p0 e p0 p0")
    assert player.text(".outcome h2") == "Victory"
    assert player.digest() == PUBLISHED["baseDigest"]


def test_clicks_reach_an_ending(visit):
    player = visit("campaign", "seed=2")
    assert "The lamp has been dark for nine nights." in player.text(".passage")
    player.send("help read leave")
    while not player.has(".outcome"):
        fight(player) if player.has(".dock") else player.click(LEGAL)
    assert player.digest()["ending"] == "keeper"
    assert "You keep the light." in player.text(".passage")
    player.click(".past summary")
    player.page.locator(".past").get_by_text("Read the journal").wait_for()


def test_clicks_cross_the_frustration_budget(visit):
    player = visit("expedition", "seed=99")
    while not player.has(".outcome"):
        player.send("e")
    assert player.text(".outcome p") == "Frustration reached its limit"
    assert player.digest()["ending"] == "frustration"
    assert player.page.locator(".ledger .lost").count() == 3


def test_a_refused_card_says_why_and_counts(visit):
    player = visit("expedition", "seed=1&set=params.energyMax%3D0", locale="zh-CN")
    player.click(".hands [data-refused]")
    assert player.text(".notice") == "能量不足"
    assert player.digest({"params.energyMax": 0})["rejects"] == 1


def test_a_floor_of_the_deckbuilder_with_its_reward(visit):
    player = visit("deckbuilder")
    player.send("delve")
    enemies = player.page.locator('[data-zone="enemies"] .piece')
    assert ["Will hit for 6" in text for text in enemies.all_text_contents()] == [True, True]
    player.click('.hands [data-design="mallet"]')
    assert player.moves == ["delve"]
    enemies.nth(1).click()
    assert player.moves == ["delve", "a0,1"]
    assert "7 / 14" in enemies.nth(1).text_content()
    fight(player)
    assert player.text(".news") == "Fight 1 won"
    reward = player.page.locator(".offer .card").nth(1).get_attribute("data-design")
    player.send("take1")
    digest = player.digest()
    assert (digest["floor"], digest["deck"][-1]) == (2, reward)


def assert_unseen(player, seat):
    titles = {design.name: design.title for design in player.built.compilation.spec.kinds[0].designs}
    digest = player.page.evaluate("__ashdeck.snapshot()")
    document = player.page.content()
    secret = digest[f"{seat}.hand"] + digest["stock"]
    assert [name for name in secret if name in document or titles[name] in document] == []


SEALED_BIDS = """
kind card {}
card low "Bid 1" {}
card high "Bid 10" {}
game auction {
  seats east, west { state { bids = 0 }; zone hand of card hidden }
  setup {
    copy low to west.hand
    for s in every seat { repeat 2 { copy high to s.hand } }
  }
  command bid(c in active.hand) {
    say "{active} shows {c}."
    say "Next comes {next(me).hand[0]}."
    remove c
    active.bids += 1
    active = if active == east then west else east
  }
}
"""


def test_the_curtain_shows_what_was_said_but_no_hidden_card(visit):
    player = visit(SEALED_BIDS)
    player.press("reveal")
    player.click(LEGAL)
    assert player.text(".curtain .passage") == "east shows Bid 10."
    assert player.text(".curtain .plate .tile b") == "1"
    player.press("reveal")
    assert "Next comes Bid 1." in player.text(".passage")
    player.press("concede")
    assert player.text(".outcome h2") == "West concedes"


def test_a_whole_duel_against_a_policy(visit):
    player = visit("duel", "seed=3")
    player.page.get_by_label("Players").select_option(label="South vs careful (bot)")
    assert len(player.moves) == 1
    player.click(LEGAL)
    player.press("undo")
    assert len(player.moves) == 1
    while not player.has(".outcome"):
        assert_unseen(player, "north")
        player.click(LEGAL)
    assert player.text(".outcome h2") == ("Defeat" if player.digest()["won"] else "Victory")


def test_the_log_keeps_hidden_cards_hidden(visit):
    player = visit("duel", "seed=3&rival=eager")
    player.press("panel")
    player.click(LEGAL)
    log = player.text(".log")
    titles = {design.name: design.title for design in player.built.compilation.spec.kinds[0].designs}
    assert "1 card goes from Stock to South’s hand" in log
    assert [name for name in player.digest()["south.hand"] if titles[name] in log] == []


def test_keys_alone(visit):
    player = visit("deckbuilder")
    for key in ("1", "1", "Escape", "1", "ArrowRight", "ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    assert player.moves == ["delve", "a0,1"]
    assert player.page.evaluate("document.activeElement.matches('#stage [data-legal]')")
    player.page.keyboard.press("Control+z")
    assert player.moves == ["delve"]


def test_the_hook(visit):
    page = visit("minimal").page
    page.wait_for_function("__ashdeck.canvasDrawn")
    compact = {"separators": (",", ":"), "sort_keys": True}
    assert page.evaluate("__ashdeck.run()") == json.dumps(PUBLISHED["baseDigest"], **compact)
    assert page.evaluate("__ashdeck.iterated()") == json.dumps(PUBLISHED["rounds"][-1]["digest"], **compact)
    assert page.evaluate("__ashdeck.snapshot()") == PUBLISHED["rounds"][-1]["digest"]
    assert page.evaluate("[__ashdeck.margin(), __ashdeck.stopLossRound()]") == [870, "3"]
    assert page.evaluate("__ashdeck.stopLossRound('tuning')") is None
    assert json.loads(page.evaluate("__ashdeck.run('baseline')")) == PUBLISHED["baseDigest"]
    assert page.evaluate("[__ashdeck.spec['params.enemyHp'], __ashdeck.spec['guard.damage']]") == [20, 0]


def test_the_hook_plays_a_test_with_its_given(visit):
    player = visit("duel")
    assert player.page.evaluate("__ashdeck.run()") == player.built.tests[0].digest


@pytest.mark.parametrize(("name", "address"), [("deckbuilder", "moves=delve"), ("expedition", "")])
def test_a_fight_fits_a_small_phone(visit, name, address):
    player = visit(name, address, width=375, height=667)
    boxes = [each.bounding_box() for each in player.page.locator(".hands .card, .actions button").all()]
    assert len(boxes) > 4
    assert [box for box in boxes if box["y"] + box["height"] > 667 or box["x"] + box["width"] > 375] == []
    above = player.page.locator(".supplies").bounding_box()
    assert above["y"] + above["height"] <= min(box["y"] for box in boxes)
