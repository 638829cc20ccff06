"""What `think` finds, in small games whose best play is known. `benchmarks.bots` has the long matches."""

import pytest

from tests.bots.measuring import share
from tests.parity.summaries import study_everywhere
from tests.parity.targets import ROOT, build_text

LOCK = """
game g {{
  state {{ lucky = false; over = false; die = 0 }}
  flow {{
    choose {{ choice coin {{ lucky = chance(600) }}; choice lock {{ {lock} }} }}
    over = true
  }}
  win when over and lucky
}}
"""


@pytest.mark.parametrize(
    "lock",
    [
        "let a = choose turn(n in 1..4); let b = choose turn(n in 1..4); lucky = a == 3 and b == 2",
        "die = roll(1, 3); let a = choose turn(n in 1..3); lucky = a == die",
    ],
    ids=["two moves deep", "after a roll"],
)
def test_it_plans_where_random_playouts_mislead(lock):
    game = LOCK.format(lock=lock)
    assert share(game, "think 600") >= 970
    assert share(game, "search 600") < 750


def test_it_pays_to_learn_a_secret_and_does_not_count_on_knowing_it_otherwise():
    game = """
    kind card { side = 0 }
    card heads { side = 1 }
    card tails {}
    game g {
      state { gold = 0; peeked = false }
      zone pile of card facedown
      flow {
        copy every card to pile; shuffle pile
        choose { choice trust; choice peek { gold -= 1; peeked = true; reveal pile[0] } }
        let n = choose call(n in 0..1)
        if n == pile[0].side { gold += 10 }
      }
    }"""
    assert share(game, "think 200 for gold", "peeked and gold == 9") == 1000


def test_a_narrow_sure_win_is_preferred_to_a_gamble():
    game = """
    game g {
      seats a, b { state { points = 0 } }
      flow {
        choose { choice gamble { a.points = if chance(700) then 100 else -1 }; choice sure { a.points = 1 } }
      }
      score(s) = s.points
    }"""
    assert share(game, "think 200", "a.points == 1") >= 950


def test_each_of_three_seats_seeks_its_own_goal():
    # If `a` passes, `b` takes the pot. Only a seat that wanted to hurt `c` would give it to `a`.
    game = """
    game g {
      seats a, b, c { state { gold = 0 } }
      flow {
        choose by a { choice settle { a.gold = 4; return }; choice pass }
        choose by b { choice grab { b.gold = 9 }; choice cede { a.gold = 9 } }
      }
      score(s) = s.gold
    }"""
    assert share(game, "think 100 for me.gold", "a.gold == 4") == 1000


@pytest.mark.parametrize("unit", [1, 1000, 10**11])
def test_a_goal_may_be_of_any_size(unit):
    game = f"""
    game g {{
      state {{ gold = 0; best = false }}
      flow {{
        let n = choose dig(n in 0..4)
        best = n == 3; gold = {unit} * (roll(-4, 4) + (if best then 1 else 0))
      }}
    }}"""
    assert share(game, "think 60 for gold", "best") == 1000


DICE = """
game g {{
  state {{ gold = 0; picked = 0 }}
  flow {{ picked = choose dig(n in 0..3); gold = roll(1, 100) + (if picked == 0 then {bonus} else 0) }}
}}
policy habit {{ dig(n) = if n == 2 then 1 else 0 }}
"""


def test_the_models_move_stands_until_another_is_better():
    assert share(DICE.format(bonus=0), "think 40 like habit for gold", "picked == 2") == 1000
    # The same dice for each move show a lead that is far smaller than the luck.
    assert share(DICE.format(bonus=1), "think 40 like habit for gold", "picked == 0") == 1000


def test_it_goes_without_a_command_in_its_playouts_too():
    game = """
    game g {
      state { gold = 0 }
      flow {
        choose { choice walk { gold = 5 }; choice climb { choose { choice jump { gold = 9 }; choice rest } } }
      }
    }
    policy bold = think 50 for gold"""
    assert share(game, "bold without jump", "gold == 5") == 1000


def test_between_fights_it_plays_to_the_end():
    game = """
    state { armed = false }
    game g { command strike {}; win when armed; lose when not armed }
    story tale {
      scene camp { choice sleep "Sleep" -> road; choice forge "Forge" { armed = true } -> road }
      scene road { fight g() won -> home lost -> grave }
      ending home {}
      ending grave {}
    }"""
    assert share(game, "think 10", "ending == home") == 1000
    assert share(game, "think 10 for ending == grave", "ending == grave") == 1000


def test_a_playout_that_never_ends_is_cut_short():
    game = """
    game g {
      state { out = false; wait = 0 }
      command idle { wait += 1 }
      command leave when wait == 0 { out = true }
      win when out
    }
    policy lazy { idle = 1 }"""
    assert share(game, "think 6 like lazy", seeds=3) == 1000


def test_more_commands_than_playouts_and_more_playouts_than_the_tree_holds():
    wide = "game g { state { n = 0 }; flow { n = choose say(k in 0..99999) } }"
    assert share(wide, "think 50 for n", "n >= 98000", seeds=5) == 1000
    deep = """
    game g {
      state { sum = 0; luck = 0 }
      flow {
        choose { choice low; choice high { sum = 1 } }
        luck = roll(1, 1000000)
        choose { choice dig(n in 1..20) }
      }
    }
    policy plain {}"""
    assert share(deep, "think 30000 like plain for sum", "sum == 1", seeds=1) == 1000


def test_the_order_of_sealed_answers_favours_neither_seat():
    text = (ROOT / "specs/bids.ash").read_text("utf-8").partition("# Bids as near")[0].replace("= 13", "= 6")
    first, second = (share(text, "think 100", f"rank({seat}) == 2", seeds=500) for seat in ("west", "east"))
    assert abs(first - second) < 100


def test_it_looks_ahead_at_each_of_two_sealed_questions_in_one_flow():
    text = """game g {
      seats a, b { state { points = 0 } }
      flow {
        choose by every seat { choice bid(n in 1..3) { me.points += n } }
        choose by every seat { choice bid(n in 1..3) { me.points -= n } }
      }
      score(s) = s.points
    }"""
    assert share(text, "think 60", "a.points == 2 and b.points == 2", seeds=5) == 1000


def test_it_loses_no_game_of_tic_tac_toe():
    game = (ROOT / "benchmarks/peers/noughts.ash").read_text("utf-8")
    assert share(game, "think 1000", "seatOf(random).lined", "thinker, random swapped", 150) == 0


@pytest.mark.parametrize(
    ("name", "policy"),
    [
        ("hearts", "think 12 like wary"),
        ("bids", "think 30"),
        ("four", "think 40"),
        ("kuhn", "think 50 for me.chips"),
    ],
)
def test_all_targets_think_alike(name, policy):
    study = "study alike { policy = thinker, random; seeds = 1..1; metric m = total(score(active)) }"
    built = build_text(
        f"{(ROOT / f'specs/{name}.ash').read_text('utf-8')}\npolicy thinker = {policy}\n{study}"
    )
    assert study_everywhere(built, built.spec.studies[-1], range(1, 2), reference=False)["faultCount"] == 0
