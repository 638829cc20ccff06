"""The designer's panel, and that its studies give what `measure` gives."""

import json

import pytest

from ashdsl.analysis.playthroughs import run_tests
from ashdsl.analysis.review import measure_studies
from ashdsl.pipeline.compiling.compilation import Compilation

FORMULAS = """
params { sides = 6; spare = 0 }
game dice {
  state { face = roll(1, params.sides) }
  win when face > 3
  lose when true
}
study all {
  play = dice
  policy = random
  seeds = 1..499
  metric huge = total(face * 100000000000) * total(face) * 1000003 / 7
  metric negative = -total(face) / 7 + (0 - total(face)) % 11 + mean(-face)
  metric blank = 1 / params.spare
  metric unseen = mean(face where face > 99)
  metric zero = total(face where face > 99)
  metric lazy = if runs > 0 or 1 / params.spare > 0 then 1 else 1 / params.spare
  metric logic = if not (runs < 5 and runs != 3) then (if permille(won) >= 20 then 1 else 2) else 3
  metric bounds = min(lowest(face), 3, 2) + max(highest(face), 1) + abs(-runs) + clamp(runs, 1, 50)
  metric picked = nth(lowest(face), 10, 20, 30) + nth(-4, 1, 2) + nth(runs, 100, 200)
  metric ranks(p in 0..4) = percentile(face, 25 * p)
  metric spread(n in 1..9) = entropy(face % n)
  metric flat = entropy(face > 0)
}
"""
LINEUPS = """
enum mood { calm; bold }
params { players = 2; sides = 6 }
game raffle {
  seats a, b, c, d { playing = params.players; state { face = 0; felt = calm } }
  flow {
    choose by every seat {
      choice dare { me.felt = bold; me.face = roll(1, params.sides) }
      choice wait { me.face = 3 }
    }
  }
  score(s) = s.face
}
policy daring { dare = 1 }
study round {
  policy = daring, random rotated
  seeds = 3..40
  metric games = runs
  metric daringFirst = permille(rank(seatOf(daring)) == 1)
  metric first(s in every seat) = permille(rank(s) == 1)
  metric moods(m in every mood) = total(count(s in every seat where s.felt == m))
}
study pinned {
  set params.players = 4
  set params.sides = 20
  policy = daring, random swapped
  seeds = 1..40
  metric faces(s in every seat) = total(s.face)
}
rounds tries of pinned { round fewer { set params.players = 3 } }
"""


def panel_values(player):
    player.page.wait_for_function("!document.querySelector('.study[aria-busy=true]')")
    rows = player.page.evaluate(
        """[...document.querySelectorAll("tr[data-metric]")].map((row) => [
          row.closest(".study").dataset.study, row.dataset.metric, row.querySelector(".after").textContent,
        ])"""
    )
    return {(study, name): None if text == "—" else int(text.replace("−", "-")) for study, name, text in rows}


@pytest.mark.parametrize(
    ("spec", "setting"),
    [
        ("minimal", "params.enemyHp=24"),
        ("expedition", "params.punishHp=3"),
        ("campaign", "strike.damage=4"),
        ("lighthouse", "params.litThreshold=70"),
        ("lost_property", "params.minutes=9"),
        ("duel", "oar3.suit=lanterns"),
        ("deckbuilder", "params.floors=13"),
        pytest.param(FORMULAS, "params.sides=37", id="formulas"),
        pytest.param(LINEUPS, "params.players=3", id="lineups"),
    ],
)
def test_studies_give_what_measure_gives(visit, spec, setting):
    player = visit(spec, f"set={setting.replace('=', '%3D')}")
    player.press("panel")
    built = player.built
    changed = measure_studies(built.runner, built.compilation.with_settings([setting]))
    expected = {(study, name): v for study, each in changed.items() for name, v in each.values.items()}
    assert panel_values(player) == expected
    assert any(each.values != built.measurements[study].values for study, each in changed.items())


def test_a_study_says_how_its_runs_are_played(visit):
    player = visit(LINEUPS)
    player.press("panel")
    caption = '[data-study="round"] h3 small'
    assert player.text(caption) == "policy daring, random rotated, runs: 76"
    player.tune("params.players", 4)
    assert panel_values(player)["round", "games"] == 152
    assert player.text(caption).endswith("runs: 152")
    assert player.text('[data-study="pinned"] p').endswith("params.players = 4, params.sides = 20.")
    player.page.evaluate("__ashdeck.iterated()")
    assert "d.face" in player.digest({"params.players": 4, "params.sides": 20})


def test_a_metric_that_loses_its_rows_breaks_its_threshold(visit):
    rows = "metric few(n in 1..7 - params.sides) = runs; threshold few > 0; metric flat"
    player = visit(FORMULAS.replace("metric flat", rows), "set=params.sides%3D7")
    player.press("panel")
    assert panel_values(player)["all", "few"] is None
    assert "> 0" in player.page.locator("tr[data-metric=few] .breaks").text_content()


def test_a_change_replays_the_moves_and_is_classified(visit):
    player = visit("minimal", "seed=7&moves=p0+p0+e+p0+p0+e+p0+p0")
    player.press("panel")

    def row():
        return panel_values(player)["margin", "hpMarginPermille"], player.text(".level")

    assert row() == (870, "OK")
    player.tune("params.enemyHp", "２４")
    assert row() == (527, "DRIFT")
    assert player.digest({"params.enemyHp": 24})["enemyHp"] == 4
    player.tune("params.enemyAttack", 5)
    assert row() == (363, "CROSS")
    player.tune("params.handSize", "2.5")
    assert player.address["set"] == ["params.enemyHp=24", "params.enemyAttack=5"]
    player.page.reload()
    assert row() == (363, "CROSS")
    player.press("reset")
    assert row() == (870, "OK")
    assert player.text(".outcome h2") == "Victory"


def test_moves_after_an_early_end_come_back(visit):
    player = visit("minimal", "seed=7&moves=p0+p0+e+p0+p0&set=enemyHp%3D1")
    assert "ignored" in player.text(".outcome")
    player.press("panel")
    player.press("reset")
    assert player.digest()["played"] == 4


def test_seed_policy_undo_and_log(visit):
    player = visit("minimal")
    player.press("panel")
    player.tune("Seed", 7)
    player.press("step")
    assert player.moves == ["p0"]
    assert "Energy 2 → 1" in player.text(".log li")
    player.press("undo")
    player.press("finish")
    assert player.moves == ["p0", "p0", "e", "p0", "p0", "e", "p0", "p0"]
    player.press("undo")
    player.press("auto")
    player.page.locator(".outcome").wait_for()
    assert player.digest()["won"]


def test_what_is_copied_can_be_pasted_into_the_spec(visit, tmp_path):
    player = visit("campaign", "seed=5&set=params.trustNeeded%3D10")
    player.press("panel")
    player.press("finish")

    def copied(what):
        player.press(f"copy {what}")
        return player.page.locator("textarea").input_value()

    assert json.loads(copied("recording")) == {
        "format": 2,
        "commands": player.moves,
        "seed": 5,
        "set": {"params.trustNeeded": 10},
    }
    assert copied("link") == player.page.url
    path = tmp_path / "pasted.ash"
    path.write_text(player.built.compilation.path.read_text("utf-8") + copied("variant") + copied("test"))
    (outcome,) = run_tests(player.built.runner, Compilation.open(path))
    assert outcome.failures == []
    assert json.loads(outcome.digest) == player.digest({"params.trustNeeded": 10})
    assert Compilation.open(path, ["fromPrototype"]).tunables == {"params.trustNeeded": 10}


def test_a_loop_follows_its_tunables(visit):
    player = visit("feedback")
    assert "Settles at turn 15" in player.text(".loop")
    player.tune("gold.gain", 1050)
    assert "Unstable" in player.text(".loop")


DERIVED = """
enum hue { red; blue }
params { a = 2; share = 60 / params.a; tone = if params.a > 4 then blue else red }
params { pick = if params.a > 4 then two else one }
kind card { worth = params.share + 1; var left = params.a + 10 }
card one {}
card two {}
game idle {}
"""


def test_a_formula_shows_what_it_now_comes_to(visit):
    player = visit(DERIVED)
    player.press("panel")
    player.page.locator(".knobs summary", has_text="one").click()

    def field(name):
        return player.page.get_by_label(name, exact=True)

    def numbers():
        return [
            field(name).get_attribute("placeholder") for name in ("params.share", "one.worth", "one.left")
        ]

    player.tune("params.a", 5)
    assert numbers() == ["12", "13", "15"]
    assert [field(f"params.{name}").input_value() for name in ("tone", "pick")] == ["blue", "two"]
    player.tune("params.a", 0)
    assert numbers() == ["—"] * 3
    player.press("reset")
    assert numbers() == ["30", "31", "12"]
