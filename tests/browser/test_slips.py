"""What a player's or a designer's slip must not cost: an unseen move, a run, a secret or their place."""

import pytest

from tests.browser.conftest import centre_of

FORK = """
story tale {
  scene fork { choice left "Go left" -> glade }
  scene glade { choice rest "Rest" -> brook }
  scene brook { choice drink "Drink" -> home }
  ending home { say "You are home." }
}
"""
LONG = """
state { laps = 0 }
story hike {
  scene road {
    laps += 1
    repeat 12 { say "Lap {laps} goes on, as the last one did, past the same grey houses." }
    choice walk "Walk on" -> road
    choice gate "Try the gate" { require false else locked "It is locked" } -> road
  }
}
"""
DUEL = "seed=3"


def is_in_sight(player, selector):
    box = player.page.locator(selector).last.bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= player.page.viewport_size["height"]


def test_an_intent_says_what_it_does_and_the_log_what_it_did(visit):
    player = visit("deckbuilder", "seed=5&moves=delve")
    assert player.texts('[data-zone="enemies"] .text') == ["Will add a Dross to your discard pile"] * 2
    player.send("e")
    told = player.texts(".journal li:last-child .told")
    assert "Dross ×2 are added to Discard pile" in told


def test_a_card_shows_real_numbers_in_the_players_words(visit):
    player = visit("deckbuilder", "seed=1&moves=delve+a0,0+a1,0+p0+e+a4,0")
    assert player.text('.hands [data-design="mallet"] .text') == "Deal 9."
    player.page.hover('[data-zone="enemies"] .piece')
    assert "VulnerableTakes 140% damage from blows." in player.tip()
    player = visit("deckbuilder", "entry=combat&set=flywheel.count%3D30&set=flywheel.up%3D1")
    assert player.texts('.hands [data-design="flywheel"] :is(.corner, .mark)')[:2] == ["CostX", "Upgraded"]
    assert "Plain" not in visit("deckbuilder").text("main")


def test_a_blow_that_depends_on_its_target_gives_both_numbers(visit):
    player = visit("deckbuilder", "set=mallet.vulnerable%3D2&set=mallet.damage%3D5&moves=delve+a0,1")
    assert player.text('.hands [data-design="mallet"] .text') == "Deal 5–7. Apply 2 Vulnerable."
    player.click('.hands [data-design="mallet"]')
    assert player.texts(".target .forecast > :first-child") == ["Health −5", "Health −7"]


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize(
    ("spec", "address", "command"),
    [("minimal", "", "p0"), ("minimal", "", "e"), (FORK, "moves=left+rest", "drink")],
)
def test_a_double_click_makes_one_move(visit, spec, address, command, touch):
    player = visit(spec, address, touch=touch, width=390 if touch else 1280)
    before = player.moves
    player.twice(f'[data-command="{command}"]', touch)
    assert player.moves == [*before, command]
    assert player.has(".outcome") == (spec == FORK)


@pytest.mark.parametrize(("spec", "address"), [(FORK, "moves=left+rest"), ("duel", f"{DUEL}&curtain=up")])
def test_no_button_appears_under_the_pointer(visit, spec, address):
    for height in range(420, 900, 120):
        player = visit(spec, address, width=390, height=height)
        player.page.locator("#stage [data-legal]").last.scroll_into_view_if_needed()
        x, y = centre_of(player.page.locator("#stage [data-legal]").last)
        player.page.mouse.click(x, y)
        assert player.has(".outcome, .curtain")
        assert (
            player.page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button')", [x, y])
            is None
        )


def test_a_second_enter_does_not_leave_the_ending(visit):
    player = visit(FORK, "moves=left+rest")
    player.keys("ArrowRight", "Enter", "Enter", "1")
    assert (player.moves, player.text(".passage p:last-child")) == (
        ["left", "rest", "drink"],
        "You are home.",
    )
    player.keys("ArrowRight", "Enter")
    assert player.moves == []


@pytest.mark.parametrize("way", ["new", "restart", "menu"])
def test_a_new_run_can_be_undone(visit, way):
    player = visit("campaign", "seed=2&moves=help+read")
    before = player.address
    if way == "menu":
        player.page.get_by_label("Play", exact=True).select_option(label="Combat")
    else:
        player.press(way)
    assert (player.moves, player.has('[data-key="unshelve"]')) == ([], True)
    player.page.reload()
    player.press("undo")
    assert player.address == before


def test_undo_on_the_curtain_shows_no_hand_and_is_marked(visit):
    player = visit("duel", f"{DUEL}&curtain=up")
    player.click(".hands [data-legal]")
    player.press("undo")
    assert (player.text(".curtain > h2"), player.has(".hands")) == ("North to play", False)
    assert player.text(".notice") == "That move had shown a secret, so this run is marked."
    player.press("reveal")
    player.page.reload()
    assert (player.text(".peeks"), player.address["peeks"]) == ("Undone after a secret was shown: 1", ["1"])


def test_undoing_what_showed_nothing_is_not_marked(visit):
    player = visit("pig", "moves=r+h")
    player.press("undo")
    assert not player.has(".peeks")
    player.press("undo")
    assert player.has(".peeks")


@pytest.mark.parametrize(
    "keys", [None, ["1", "1"], ["ArrowRight", "Enter", "Enter"], ["ArrowRight", " ", " "]]
)
def test_no_gesture_made_twice_lifts_the_curtain(visit, keys):
    player = visit("duel", f"{DUEL}&curtain=up", touch=not keys, width=390)
    player.keys(*keys) if keys else player.twice(".hands [data-legal]", touch=True)
    assert (len(player.moves), player.text(".curtain > h2")) == (1, "South to play")


@pytest.mark.parametrize("start", ["moves=p0", "curtain=up", "rival=eager&seat=north"])
def test_another_seat_is_taken_only_through_the_curtain(visit, start):
    player = visit("duel", f"{DUEL}&{start}")
    player.page.get_by_label("Players").select_option(label="South vs careful (bot)")
    for _ in range(2):
        assert (player.text(".curtain > h2"), player.has("[data-design]")) == ("This seat is South’s", False)
        player.page.reload()
    player.press("reveal")
    player.page.get_by_label("Players").select_option(label="South vs eager (bot)")
    assert player.has(".hands")


def test_each_change_is_this_moves(visit):
    player = visit("pig")
    while "loses" not in player.text(".passage"):
        pot = int(player.text('[data-value="pot"] b'))
        player.send("h" if pot > 15 else "r")
    assert player.text(".passage") == f"Blue rolls a 1 and loses {pot}."
    assert player.texts(".shift") == [f"−{pot}"]


def test_a_move_that_the_rules_no_longer_have_is_named_and_the_rest_set_aside(visit, prototypes):
    player = visit(FORK)
    player.send("left rest drink")
    page, renamed = prototypes.get(FORK)[1], prototypes.get(FORK.replace("choice rest", "choice doze"))[1]
    kept = page.read_bytes()
    try:
        page.write_bytes(renamed.read_bytes())
        player.page.reload()
    finally:
        page.write_bytes(kept)
    assert player.text(".notice") == (
        "Move 2, “rest”, no longer fits the rules (There is no such command here). Moves set aside: 2."
    )
    assert player.page.evaluate("__ashdeck.snapshot().rejects") == 0
    player.page.reload()
    assert player.has(".outcome")


def test_a_move_that_was_refused_is_refused_again_and_one_that_was_not_is_set_aside(visit):
    player = visit("expedition", "set=params.energyMax%3D0")
    player.send("p0 e")
    player.page.reload()
    assert (player.digest({"params.energyMax": 0})["rejects"], player.has(".notice")) == (1, False)
    player = visit("minimal")
    player.send("p0 p0 e")
    player.press("panel")
    player.tune("params.energyMax", 1)
    assert "Move 2, “p0”, no longer fits the rules (Not enough energy)" in player.text(".notice")
    player.send("e")
    assert player.moves == ["p0", "e"]


def test_a_script_keeps_its_place(visit):
    player = visit("minimal")
    player.press("panel")
    for _ in range(2):
        player.press("step")
    player.page.reload()
    player.press("step")
    assert player.moves == ["p0", "p0", "e"]
    player.page.reload()
    player.press("undo")
    player.tune("params.enemyHp", 50)
    player.press("step")
    assert player.moves == ["p0", "p0", "e"]


def test_the_panel_says_that_a_story_overrides_a_tunable(visit):
    player = visit("campaign")
    player.press("panel")
    note = '.knob:has([aria-label="params.enemyHp"]) .breaks'
    assert player.text(note) == "Road sets its own, so a change does not reach that fight."
    player.page.get_by_label("Play", exact=True).select_option(label="Combat")
    assert player.text(note) == ""


@pytest.mark.parametrize(
    ("control", "moves"), [('[data-command="e"]', ["e", "e"]), ('[data-key="undo"]', [])]
)
def test_a_click_after_typing_a_number_counts(visit, control, moves):
    player = visit("minimal", "moves=e")
    player.press("panel")
    player.page.get_by_label("params.enemyHp", exact=True).fill("33")
    player.page.mouse.click(*centre_of(player.page.locator(control)), delay=30)
    assert (player.address["set"], player.moves) == (["params.enemyHp=33"], moves)


def test_new_lines_and_a_refusal_stay_in_sight(visit):
    player = visit(LONG, "moves=walk+walk+walk", width=390, height=1400)
    player.click(".past summary")
    player.page.locator(".past > div").wait_for()
    player.send("walk")
    assert player.has(".past[open]")
    assert is_in_sight(player, ".fresh-lines")
    player = visit(LONG, width=390, height=600)
    player.page.locator('[data-command="gate"]').scroll_into_view_if_needed()
    player.send("gate")
    assert is_in_sight(player, ".notice") and is_in_sight(player, '[data-command="gate"]')
    player.send("walk")
    assert is_in_sight(player, ".fresh-lines > h2")
