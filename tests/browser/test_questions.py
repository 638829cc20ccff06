"""Questions, results and arrays, played by clicks and keys."""

import pytest

TOWERS = """
enum sign { suns; moons }
params { players = 3 }
kind tile { var height = 0; title = "Tower {self.height}" }
tile tower {}
state { omens[sign] = 0 }
zone shelf[2] of tile
zone satchel of tile
setup {
  let s = choose bless(s in every sign) "Bless the {s}"
  omens[s] += 1
  for n in 0..1 { let t = copy tower to shelf[n]; t.height = 90 + n }
}
game towers {
  seats a, b, c, d, e, f {
    playing = params.players
    state { points = 0; built[sign] = 0; pin = 7000 + roll(1, 999) }
    zone vault[sign] of tile hidden
  }
  state { heat[3, 2] = 0 }
  zone bag[2] of tile facedown
  zone plot[2, 2] of tile
  setup {
    for n in 41..52 { let t = copy tower to bag[1]; t.height = n }
    for s in every seat { move bag[1][0] to s.vault[moons] }
  }
  flow {
    say "Make a wish."
    choose "How many?" by every seat {
      choice wish(n in 1..3) "Wish for {n}" { me.points = n }
      choice abstain "Abstain"
    }
    let peeked = bag[1][0]
    reveal peeked to active
    choose { choice keep "Keep {peeked}" { move peeked to me.vault[suns] } }
    choose by b {
      choice build(t in me.vault[suns] + me.vault[moons], x in 0..1) "Build in lane {x}" {
        move t to plot[x, 1]; heat[2, x] += 5; me.built[moons] += 1
      }
    }
    choose by b { choice rest "Rest" }
  }
  score(s) = s.points
  show { isBare = bag[1][0] == none; heat; plot; bag; me.vault; me.built; me.pin; f.points }
}
story pilgrimage {
  scene gate {
    say "A pedlar blocks the gate."
    let t = choose buy(t in shelf[0] + shelf[1]) "Buy {t}" or refuse "Walk on"
    if t != none { move t to satchel }
    choose "Will you vouch?" by b { choice vouch "Vouch" }
    choice enter "Enter" -> yard
  }
  scene yard { fight towers() won -> home lost -> home }
  ending home {}
}
"""
STALL = """
kind fruit { left = 2 }
fruit fig "Fig" {}
fruit plum "Plum" { left = 5 }
game stall {
  zone tray of fruit
  setup { copy every fruit to tray }
  flow { choose { choice buy(f in tray) "Buy {f} ({f.left} left)" } }
}
"""
GAME = "entry=towers&moves=bless0"


def test_a_story_asks_before_its_first_scene_and_in_it(visit):
    player = visit(TOWERS)
    player.press("reveal")
    assert player.texts(".choice") == ["Bless the suns", "Bless the moons"]
    player.page.keyboard.press("2")
    assert player.text("#spoken").endswith("A to answer. Buy …")
    assert player.texts('[data-array="omens"] .line > div') == ["0Suns", "1Moons"]
    player.click(".tray button:has-text('Tower 91')")
    player.press("reveal")
    assert player.texts(".question > *") == ["B", "Will you vouch?"]
    assert player.moves == ["bless1", "buy1"]
    player.press("undo")
    player.press("reveal")
    player.send("refuse")
    assert player.digest()["satchel"] == []


def test_bots_answer_in_a_scene_and_leave_its_choices_to_the_person(visit):
    player = visit(TOWERS, "rival=random&seat=c")
    assert len(player.moves) == 3
    assert "A pedlar blocks the gate." in player.text(".passage")
    player.send("enter")
    assert player.text(".question span") == "How many?"
    player.press("undo")
    assert player.texts(".choice") == ["Enter"]


def test_a_sealed_answer_is_shown_nowhere_until_the_last_is_in(visit):
    player = visit(TOWERS, GAME)
    player.press("panel")
    player.press("reveal")
    player.send("wish3")
    for _ in range(2):
        assert [word for word in ("wish3", "Wish for 3") if word in player.page.content()] == []
        assert player.moves == ["bless0"]
        assert player.texts(".curtain > :is(.passage, h2)") == ["Make a wish.", "B to answer"]
        assert player.text(".log li") == "A: Answers in secret"
        player.page.reload()
    for answer in ("abstain", "wish1"):
        player.press("reveal")
        player.send(answer)
    assert player.moves == ["bless0", "wish3", "abstain", "wish1"]
    assert player.texts(".recap span") == ["Wish for 3", "Abstain", "Wish for 1"]
    assert "A: Wish for 3" in player.text(".log")


def test_a_sealed_bid_needs_a_curtain_and_a_bot_keeps_its_own(visit):
    player = visit("bids")
    player.press("reveal")
    player.send("bid12")
    player.press("undo")
    assert player.text(".curtain > h2") == "West to answer"
    player.page.get_by_label("Players").select_option(label="East vs level (bot)")
    assert (player.moves, player.texts(".recap span")) == ([], ["Answers in secret"])
    prize = player.text(".question span").removeprefix("Bid for the ").rstrip(".")
    player.send("bid0")
    assert player.texts(".recap span") == [f"Bid {prize}", "Bid 1", "Answers in secret"]


def test_no_seat_sees_into_a_facedown_zone_or_anothers_vault(visit):
    player = visit(TOWERS, f"{GAME}+abstain+abstain+abstain")
    player.press("panel")

    def heights_seen():
        document = player.page.content()
        return [
            height for height in range(41, 53) if f"Tower {height}" in document or f"ght {height}" in document
        ]

    assert heights_seen() == []
    assert "Pin" not in player.text("main") + player.page.get_attribute("canvas", "aria-label")
    player.press("reveal")
    assert player.texts(".actions .primary") == ["Keep Tower 44"]
    assert "Pin" in player.text(".plate.active")
    player.send("keep")
    assert heights_seen() == []
    assert "1 card goes from Bag 1 to A’s vault Suns" in player.text(".log li")
    player.press("reveal")
    assert heights_seen() == [42]


def test_arrays_are_grids_with_the_first_index_across(visit):
    player = visit(TOWERS, f"{GAME}+abstain+abstain+abstain+keep", width=360)
    player.press("reveal")
    player.click('[data-zone="b.vault[moons]"] button')
    player.send("build0,0")
    assert player.texts('[data-array="heat"] .file') == ["10", "000", "001", "052"]
    assert player.texts('[data-array="plot"] .file:nth-child(2) > :first-child .count') == ["1"]
    assert player.texts('[data-array="b.built"] .cell') == ["0", "1"]
    assert player.text("#spoken").startswith(
        "B: Build in lane 0: Tower 42. Tower 42 goes from B’s vault Moons to Plot 0, 1. Heat 2, 0 0 → 5. "
    )
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(
    ("wishes", "more", "verdict", "ranks"),
    [
        ("wish1+wish3+wish2", "", ["B wins"], ["1 B", "2 C", "3 A"]),
        ("wish2+wish2+wish1", "", ["A draw", "A and B share first place"], ["1 A", "1 B", "3 C"]),
        ("wish2+wish2", "", ["A draw"], []),
        ("wish1+wish3", "&rival=random&seat=e", ["Defeat", "B wins"], []),
        ("wish2+wish2", "&rival=random&seat=b", ["A draw"], []),
        ("+".join(["wish1"] * 5 + ["wish2"]), "", ["F wins"], ["1 F", "2 A", "2 B", "2 C", "2 D", "2 E"]),
    ],
)
def test_the_result_is_by_rank_among_the_seats_that_play(visit, wishes, more, verdict, ranks):
    count = wishes.count("wish")
    player = visit(TOWERS, f"{GAME}+{wishes}+keep+build0,0+rest&set=players%3D{count}{more}")
    assert player.texts(".outcome > :is(h2, p)") == verdict
    assert player.texts(".ranks li") == ranks
    assert player.page.locator(".plate").count() == count
    assert ("F’s points" in player.page.get_attribute("canvas", "aria-label")) == (count == 6)


def test_a_seat_that_concedes_ranks_last_and_a_drawn_fight_is_no_loss(visit):
    player = visit(TOWERS, f"{GAME}+wish3+wish1+wish2+concede", locale="zh-CN")
    assert player.texts(".outcome > :is(h2, p)") == ["A 认输", "C 获胜"]
    player = visit(TOWERS, "moves=bless0+refuse+vouch+enter+wish1+wish1+wish1+keep+build0,0+rest")
    assert player.text(".news") == "Fight 1: A draw"


def test_a_set_of_cards_is_picked_in_any_order(visit):
    player = visit("hearts", "rival=wary&set=passing%3Dtrue")
    titles = player.texts(".hands .title")
    assert len(set(titles)) == 13
    assert player.texts(".rival .count") == ["13"] * 3
    for index in (12, 3, 7):
        player.page.locator(".hands .card").nth(index).click()
    assert player.moves[0].startswith("pass")
    assert {titles[3], titles[7], titles[12]}.isdisjoint(player.texts(".hands .title"))
    assert player.text(".question span") == "Play …"
    player.digest({"params.passing": True})


def test_a_piece_has_its_label_where_that_says_more_than_the_question(visit):
    player = visit(STALL)
    assert player.texts('[data-zone="tray"] .offer > span') == ["Buy Fig (2 left)", "Buy Plum (5 left)"]
