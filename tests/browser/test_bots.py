"""Policies that think in a worker: as a rival, in the panel and for a hint."""

import json

import pytest

from ashdsl.harness.trace import Playthrough

PEBBLES = """
params { effort = 40; heap = 9 }
kind stone { size = 1 }
stone chip "Chip" {}
stone slab "Slab" { size = 2 }
game pebbles {
  seats ann, bob { state { last = 0 } }
  state { left = params.heap; luck = 0 }
  zone tray of stone
  setup { copy every stone to tray }
  command take(s in tray) "Take a {s}" {
    left -= s.size
    luck += roll(1, 6)
    if left <= 0 { me.last = 1 }
    active = next(me)
  }
  end when left <= 0
  score(s) = s.last
}
policy timid { take(s) = -s.size }
policy shallow = search params.effort
policy deep = think params.effort
study endless { policy = deep; seeds = 1..1; metric games = runs }
study quick { policy = timid; seeds = 1..9; metric rest = mean(left) }
"""
ARCHERY = """
kind mark { worth = 1 }
mark near {}
mark far { worth = 2 }
game archery {
  zone quiver of mark
  zone range of mark
  setup { copy every mark to quiver; copy every mark to range }
  command shoot(a in quiver, b in range) { remove b }
}
policy keen { shoot(a, b) = a.worth * b.worth }
"""
FOR_EVER = "set=effort%3D100000000"


def settle(player):
    player.page.wait_for_function("!document.querySelector('.thinking')")


def test_the_page_lives_while_a_rival_thinks(visit):
    player = visit(PEBBLES, f"rival=deep&{FOR_EVER}")
    player.page.keyboard.press("ArrowRight")
    player.page.keyboard.press("Enter")
    assert player.text(".thinking") == "Bob is thinking…"
    assert player.text("#spoken") == "Bob is thinking…"
    assert not player.has("#stage button")
    assert player.page.locator('[data-key="hint"]').is_disabled()
    player.press("panel")
    player.page.keyboard.press("Control+z")
    assert (player.moves, player.has(".thinking")) == ([], False)


def test_a_rivals_answer_is_told_and_gives_the_focus_back(visit):
    player = visit(PEBBLES, "rival=deep&set=heap%3D5")
    player.page.keyboard.press("ArrowRight")
    player.page.keyboard.press("Enter")
    settle(player)
    assert player.moves == ["take0", "take0"]
    assert player.text("#spoken").startswith("Ann: Take a Chip. Left 5 → 4.")
    assert "Bob: Take a Chip. Left 4 → 3." in player.text("#spoken")
    assert player.page.evaluate("document.activeElement.dataset.command") == "take0"


@pytest.mark.parametrize("change", ["undo", "restart", "tunable", "rival"])
def test_an_answer_to_an_earlier_position_is_dropped(visit, change):
    player = visit(PEBBLES, "rival=deep&set=heap%3D4")
    player.press("panel")
    player.page.evaluate(
        """(change) => {
          const find = (selector) => document.querySelector(selector);
          find('[data-command="take1"]').click();
          if (change === "rival") find('[data-key="Players"]').selectedIndex = 1;
          if (change === "rival") find('[data-key="Players"]').dispatchEvent(new Event("change"));
          else find(`[data-key="${change === "tunable" ? "reset" : change}"]`).click();
        }""",
        change,
    )
    settle(player)
    # The dropped answer would have won the game. This one comes after it.
    player.press("hint")
    settle(player)
    assert player.text(".advice").startswith("Hint from deep")
    assert len(player.moves) == (2 if change in ("tunable", "rival") else 0)
    assert player.digest({"params.heap": 9 if change == "tunable" else 4})["left"] > 0


@pytest.mark.parametrize("policies", [("deep", "random"), ("random", "shallow")])
def test_the_worker_plays_as_the_simulator_does_whatever_was_hinted(visit, policies):
    player = visit(PEBBLES, f"seed=5&rival={policies[1]}&set=heap%3D25&set=effort%3D3")
    player.press("hint")
    settle(player)
    player.press("panel")
    player.page.get_by_label("Policy").select_option(policies[0])
    player.press("finish")
    player.page.locator(".outcome").wait_for()
    run = Playthrough("pebbles", 5, {"params.heap": 25, "params.effort": 3}, policies=policies)
    trace = player.built.runner.pool.play(player.built.compilation.kernel("py"), run)
    assert player.moves == [step.command for step in trace.steps]
    assert player.page.evaluate("__ashdeck.snapshot()") == json.loads(trace.digest)


def test_the_panels_policy_can_be_paused_or_overtaken(visit):
    player = visit(PEBBLES, FOR_EVER)
    player.press("panel")
    player.page.get_by_label("Policy").select_option("deep")
    player.press("finish")
    assert (player.text(".thinking"), player.text('[data-key="auto"]')) == ("deep is thinking…", "Pause")
    player.press("auto")
    assert not player.has(".thinking")
    player.press("step")
    player.send("take1")
    assert (player.moves, player.has(".thinking")) == (["take1"], False)


@pytest.mark.parametrize(
    ("locale", "words"), [("en-US", "Hint from deep: Take a Slab"), ("zh-CN", "deep 的提示：Take a Slab")]
)
def test_a_hint_is_marked_told_and_taken_by_keys(visit, locale, words):
    player = visit(PEBBLES, "set=heap%3D2", locale=locale, width=360)
    player.page.keyboard.press("h")
    settle(player)
    assert (player.text(".advice"), player.text("#spoken"), player.moves) == (words, words, [])
    assert player.page.get_attribute("[data-hinted]", "aria-describedby") == "advice"
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    player.page.keyboard.press("Enter")
    assert (player.moves, player.has(".advice")) == (["take1"], False)


def test_a_policy_of_scores_hints_at_a_card_and_then_its_target(visit):
    player = visit(ARCHERY)
    player.press("hint")
    assert player.text(".advice") == "Hint from keen: Shoot Far → Far"
    for _ in range(2):
        player.page.keyboard.press("Enter")
    assert player.moves == ["shoot1,1"]


def test_a_worker_that_cannot_start_is_reported(browser, prototypes, tmp_path):
    head = """<head><meta http-equiv="Content-Security-Policy" content="worker-src 'none'">"""
    path = tmp_path / "hosted.html"
    path.write_text(prototypes.get(PEBBLES)[1].read_text("utf-8").replace("<head>", head, 1), "utf-8")
    with browser.new_page() as page:
        page.goto(f"{path.as_uri()}#rival=deep&seat=bob")
        assert page.locator(".notice").text_content() == "The bot could not be run."
        assert page.locator(".thinking").count() == 0


def test_a_slow_study_does_not_hold_up_the_others(visit):
    player = visit(PEBBLES, FOR_EVER)
    player.press("panel")
    player.page.locator('[data-study="quick"][aria-busy=false]').wait_for()
    assert player.page.get_attribute('[data-study="endless"]', "aria-busy") == "true"
