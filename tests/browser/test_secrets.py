"""What one seat may not know is nowhere in its document, and what it may know reaches it."""

import re

import pytest

SPIES = """
params { deal = 0 }
enum side { loyal; traitor }
kind clue {}
clue knife "Knife" {}
clue rope "Rope" {}
clue vial "Vial" {}
game spies {
  seats ann, bob, cat {
    state { role = loyal hidden; code = 0 hidden; calls = 0 }
    zone hand of clue hidden
  }
  state { audit = 7100; vault = 8100 + params.deal hidden; marked: clue = none }
  zone deck of clue facedown
  setup {
    if params.deal == 0 { bob.role = traitor; copy knife to deck; copy rope to deck }
    else { cat.role = traitor; copy rope to deck; copy knife to deck }
    copy vial to deck
    for s in every seat { say to s "You are {s.role}." }
  }
  command peek "Peek" { reveal deck[0] to me; passOn(me) }
  command draw "Draw" when size(deck) > 0 {
    marked = deck[0]
    move deck[0] to me.hand
    say "{me} draws."
    passOn(me)
  }
  command pick(n in 1..2) "Pick {9100 + n}" { me.code = 9100 + n; passOn(me) }
  command tip "Tip" { say to next(next(me)) "Trust nobody."; passOn(me) }
  command flash(c in me.hand) "Flash" { reveal c; passOn(me) }
  command accuse "Accuse" { require me.role == loyal else guilty "A traitor cannot accuse"; passOn(me) }
  end when cat.calls == 3
  score(s) = s.calls
  show {
    ann.role; bob.role; cat.role; ann.code; bob.code; cat.code; vault of 9000; marked; deck
    ann.hand; bob.hand; cat.hand
  }
}
rule passOn(s: seat) { audit += 1; s.calls += 1; active = next(s) }
policy tipper { tip = 1 }
policy picker { pick(n) = if params.deal == 0 then n else 3 - n }
"""
WHISPER = """
game camp { seats ann, bob {} }
story night {
  scene fire {
    say "Night falls."
    say to bob "Flee."
    choose by ann { choice nod "Nod" }
    choose by bob { choice blink "Blink" }
    choice sleep "Sleep" -> dawn
  }
  ending dawn {}
}
"""


def document(player):
    """Less the designer's tunables, which say what was changed."""
    return player.page.evaluate(
        """[...document.querySelectorAll("main, #spoken, .log")].map((part) => part.outerHTML).join("")
          + document.querySelector("canvas").toDataURL()"""
    )


@pytest.mark.parametrize(
    ("more", "steps"),
    [("&rival=picker", ["tip"]), ("&moves=tip+{pick}+draw", [])],
    ids=["against bots", "at one screen"],
)
def test_a_seats_document_is_the_same_whatever_it_does_not_know(visit, more, steps):
    def seen(deal):
        player = visit(SPIES, f"set=deal%3D{deal}" + more.format(pick=f"pick{deal + 1}"))
        player.press("panel")
        documents = [document(player)]
        if player.has(".curtain"):
            player.press("reveal")
        for step in steps:
            player.send(step)
        return [*documents, document(player)], player.moves

    (first, moves), (second, other_moves) = seen(0), seen(1)
    assert moves != other_moves
    assert first == second


def test_what_is_masked_is_drawn_as_unknown(visit):
    player = visit(SPIES, "moves=pick1+draw+tip")
    assert player.texts(".curtain .tile b") == ["?"] * 6
    assert player.texts(".recap span") == ["Moves in secret", "Draw", "Tip"]
    player.press("reveal")
    assert player.texts(".plate.active .tile b") == ["Loyal", "9101"]
    assert player.texts(".supplies > .tile") == ["Vault?", "Marked?"]
    assert player.page.locator('.rival b[aria-label="unknown"]').count() == 4
    assert player.texts(".recap span")[0] == "Pick 9101"


def test_a_link_can_lift_the_curtain_once(visit):
    player = visit(SPIES, "moves=tip&curtain=up")
    assert player.texts(".private") == ["For Bob onlyYou are traitor."]
    player.send("tip")
    assert player.has(".curtain")


def test_the_region_and_the_log_tell_only_what_show_has(visit):
    player = visit(SPIES, "rival=tipper")
    player.press("panel")
    player.send("pick2")
    assert player.text("#spoken").startswith("Ann: Pick 9102. Ann’s code 0 → 9102. Bob: Tip. ")
    assert not re.search("audit|710", player.text("#spoken") + player.text(".log"), re.I)
    assert player.texts(".log code") == ["pick2"]


def test_a_private_line_waits_for_its_seat(visit):
    player = visit(SPIES, "moves=tip")
    assert not player.has(".private")
    player.press("reveal")
    assert player.texts(".private") == ["For Bob onlyYou are traitor."]
    player.send("tip")
    assert "Trust" not in player.page.content()
    player.press("reveal")
    assert player.texts(".private") == ["For Cat onlyYou are loyal.", "For Cat onlyTrust nobody."]
    assert player.text("#spoken").count("For Cat only: ") == 2


def test_a_private_line_outlasts_the_other_bots_moves(visit):
    player = visit(SPIES, "rival=tipper&seat=cat", locale="zh-CN")
    assert player.texts(".private") == ["仅 Cat 可见You are loyal.", "仅 Cat 可见Trust nobody."]


def test_a_peek_is_face_up_for_one_seat(visit):
    player = visit(SPIES, "rival=tipper", width=360)
    player.send("peek")
    assert player.texts('[data-known="deck"] :is(.title, .offer > span)') == ["Knife", "1 of 3"]
    assert "Seen in Deck: Knife" in player.text("#spoken")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    player = visit(SPIES, "rival=tipper&moves=peek+draw+tip+tip+draw+tip+tip+flash1")
    seen = player.texts('[data-known="bob.hand"] :is(.title, .offer > span)')
    assert seen == ["Knife", "Somewhere in it"]
    assert player.texts('[data-zone="bob.hand"] .title') == ["Rope"]
    player = visit(SPIES, "moves=peek")
    player.press("reveal")
    assert "knife" not in player.page.content().lower()


def test_why_a_move_was_refused_is_for_its_mover(visit):
    player = visit(SPIES, "moves=tip+accuse")
    player.press("panel")
    assert player.text(".log li") == "Bob: Tries a move that is refused"
    assert "traitor" not in player.page.content().lower()
    player.press("reveal")
    assert player.text(".notice") == "A traitor cannot accuse"


def test_a_line_for_one_seat_is_enough_for_a_curtain_in_a_scene(visit):
    player = visit(WHISPER)
    assert (player.text(".curtain .passage"), player.has(".private")) == ("Night falls.", False)
    player.press("reveal")
    assert "Flee" not in player.page.content()
    player.send("nod")
    player.press("reveal")
    assert player.texts(".scene .private") == ["For Bob onlyFlee."]
