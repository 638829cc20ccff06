"""Leaks and faults that generated games have shown, each cut down to a few lines."""

import json

import pytest

from tests.parity.targets import build_text

SPEC = """
kind card {{ n = 0 }}
card one {{ n = 1 }}
card two {{ n = 2 }}
kind coin {{}}
coin penny {{}}
{top}
game g {{
  seats a, b {{ zone hand of card hidden; zone purse of coin hidden }}
  state {{ guess = 0 }}
  zone deck of card facedown
  zone table of card
  {game}
}}
"""


def kernel_of(game, top=""):
    return build_text(SPEC.format(game=game, top=top)).kernels["py"]


def played(kernel, words, seed=1, entry="g"):
    play = kernel.start(entry, seed)
    assert [play.send(word) for word in words.split()] == [None] * len(words.split())
    return play


def test_a_fault_in_a_view_veils_no_later_line():
    kernel = kernel_of(
        """setup { copy mask to a.hand; copy mask to table }
        command go { say "{table[0].text}" }
        show { table; broken = 1 / guess }""",
        'card mask { text = "{pot}" }; state { pot = 7 hidden }',
    )
    play = kernel.start("g", 1)
    with pytest.raises(kernel.Fault):
        play.view("a")
    play.send("go")
    assert play.status()["lines"][0]["text"] == "7"


def test_a_fault_in_a_score_leaves_the_rules_free_to_read():
    kernel = kernel_of(
        "setup { copy two to deck }; command go {}; digest { top = topmost() }",
        "rule topmost() -> int { return deck[0].n }; policy nosy { go = topmost() }",
    )
    play = kernel.start("g", 1)
    with pytest.raises(kernel.Fault):
        play.choose("nosy")
    assert json.loads(play.digest()) == {"top": 2}


def test_a_prompt_hides_a_piece_that_an_array_holds():
    kernel = kernel_of(
        'setup { copy two to deck }; command go { let c[1] = deck[0]; choose "{c[0]}" { choice ok } }'
    )
    assert played(kernel, "go").view("a")["prompt"] == "?"


def test_an_index_into_joined_zones_looks_only_at_its_piece():
    kernel = kernel_of(
        """setup { copy one to table; copy two to deck }
        command go {}
        show { open = (table + deck)[0].n; shut = (table + deck)[1].n }"""
    )
    assert [item["value"] for item in kernel.start("g", 1).view("a")["values"]] == [1, None]


def test_a_rolled_index_into_joined_zones_loses_the_places():
    kernel = kernel_of(
        """setup { copy every card to deck; reveal deck }
        command go { move (deck + table)[roll(0, 1)] to b.hand }
        show { deck }"""
    )
    assert not played(kernel, "go").view("a")["zones"][0].get("known")


def test_a_recount_does_not_tell_which_known_piece_was_chosen():
    kernel = kernel_of(
        """setup { copy every card to a.hand; reveal a.hand }
        command bury(c in me.hand) "Bury {c}" { move c to deck }"""
    )
    play = kernel.start("g", 1)
    assert play.recount(["bury0"], "b") == play.recount(["bury1"], "b")
    assert play.recount(["bury1"], "a")["label"] == "Bury two"


def test_a_showdown_between_two_kinds_is_for_everyone():
    kernel = kernel_of(
        """setup { copy one to a.hand; copy penny to b.purse }
        command go { say "{a.hand[0]} {b.purse[0]}" }"""
    )
    assert played(kernel, "go").status()["lines"] == [{"speaker": None, "text": "one penny"}]


def test_the_copy_of_a_piece_that_was_singled_out_is_not_shown():
    kernel = kernel_of(
        """setup { copy every card to deck; reveal deck }
        command go { copy deck[roll(0, 1)] to b.hand }
        show { b.hand }"""
    )
    assert not played(kernel, "go").view("a")["zones"][0].get("known")


def test_what_a_fight_clears_away_unseen_stays_in_doubt():
    kernel = kernel_of(
        """command hide { copy every card to deck; shuffle deck; move deck[0] to stash; over = true }
        command call(n in 1..2) { guess = n }
        state { over = false }
        win when over""",
        """zone stash of card hidden
        expedition road { encounters = 2; fight g() }
        policy looker { hide = -1; call(n) = if after(stash[0].n == guess) then 1 else 0 }""",
    )
    plays = [played(kernel, "hide", seed, "road") for seed in range(1, 61)]
    guesses = {(*json.loads(play.digest())["stash"], play.choose("looker")) for play in plays}
    assert guesses == {(truth, guess) for truth in ("one", "two") for guess in ("call1", "call2")}


@pytest.mark.parametrize(
    "deed",
    [
        "let at = roll(0, 1); move deck[at] to b.hand",
        "move deck[die()] to b.hand",
        "take(roll(0, 1))",
        "move deck[pot] to b.hand",
        "let at = roll(0, 2); move table[0] to deck at at",
    ],
)
def test_a_place_that_dice_or_a_secret_gave_is_not_told(deed):
    kernel = kernel_of(
        f"setup {{ copy every card to deck; reveal deck; copy one to table }}; command go {{ {deed} }}",
        """state { pot = roll(0, 1) hidden }
        rule die() -> int { return roll(0, 1) }
        rule take(at: int) { let c = deck[at]; shelve(c) }
        rule shelve(c: card) { move c to b.hand }""",
    )
    assert len(told_to_a(kernel)) == 1


@pytest.mark.parametrize(
    "deed",
    [
        "repeat roll(0, 2) { pot += 1 }",
        "while roll(0, 1) == 1 { pot += 1 }",
        "for i in 1..roll(1, 3) { pot = i }",
        "for s in every seat where roll(0, 1) == 1 { pot += 1 }",
    ],
)
def test_a_roll_that_counts_out_a_secret_is_not_told(deed):
    assert len(told_to_a(kernel_of(f"command go {{ {deed} }}", "state { pot = 0 hidden }"))) == 1


def test_a_piece_that_moves_itself_does_not_tell_where_it_lay():
    kernel = kernel_of(
        """zone aura of card hidden live
        setup { copy one to aura; copy shy to aura; shuffle aura; copy two to aura at 1; reveal aura[1] }
        command go { ring() }""",
        "rule ring() {}; card shy { after ring { move self to deck } }",
    )
    assert len(told_to_a(kernel)) == 1


def test_a_move_within_a_zone_does_not_tell_whether_a_field_points_at_it():
    kernel = kernel_of(
        """setup { copy every card to deck; shuffle deck; mark = deck[0] }
        command go { move most(x in deck: x.n) to deck }
        command call(n in 1..2) { guess = n }""",
        """state { mark: card = none }
        policy looker { go = -1; call(n) = if after(indexOf(mark) + 1 == guess) then 1 else 0 }""",
    )
    plays = [played(kernel, "go", seed) for seed in range(1, 61)]
    guesses = {(json.loads(play.save())["state"]["mark"][1], play.choose("looker")) for play in plays}
    assert len(guesses) == 4


def told_to_a(kernel):
    plays = [played(kernel, "go", seed) for seed in range(1, 9)]
    return {json.dumps([play.events("a"), play.view("a")["zones"]]) for play in plays}


BONUS = "state { bonus = 0 hidden }"
SHUFFLED = "setup { copy every card to deck; shuffle deck }"
DEALT = "setup { copy every card to a.hand }\n"
PLAY = 'command play(c in me.hand, k in 0..1) "Play {c} for {k}" { move c to table; %s }\n'


@pytest.mark.parametrize(
    ("game", "label"),
    [
        (PLAY % "if c.n == 1 { bonus += 2 }; guess = k", "Play one for 1"),
        (PLAY % "bonus = k", None),
        (PLAY % "let same = k; bonus = same", None),
        (PLAY % "if k == 0 { return }; bonus = 1", None),
        (PLAY % "bonus = 1" + "command feign(c in me.hand) { move c to table; bonus = 2 }", None),
        (PLAY.replace("table", "deck") % "bonus = 1", None),
    ],
)
def test_a_play_that_assigns_a_secret_is_told_only_if_the_table_tells_it(game, label):
    told = kernel_of(DEALT + game, BONUS).start("g").recount(["play0,1"], "b")
    assert (told["name"], told["label"]) == (label and "play", label)


@pytest.mark.parametrize("name", ["c", "c.title", "c.text"])
def test_a_line_that_names_a_card_in_hand_is_for_its_holder(name):
    play = played(
        kernel_of(f'command go {{ let c = deck[0]; move c to me.hand; say "{{{name}}}!" }}\n' + SHUFFLED),
        "go",
    )
    assert [len(play.view(seat)["lines"]) for seat in "ab"] == [1, 0]
