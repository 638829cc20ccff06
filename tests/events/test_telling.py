"""What the events of one command are, on every target, and what they keep to themselves."""

import json

import pytest

from tests.parity.targets import build_text

SPEC = """
kind card { art = "back.png"; var wounds = 0; text = "{self.wounds} wounds" }
card pawn {}
card rook { art = "rook.png"; after hurt(n) { self.wounds += n } }
card trap { before hurt { plan += 1 } }
game g {
  seats a, b {
    state { life = 9; code = 0 hidden }
    zone hand of card hidden live
  }
  state { plan = 0; spare = 0; odds = 0 }
  zone deck of card facedown
  zone board of card live
  zone vault of card
  setup { copy rook to board; repeat 2 { copy pawn to a.hand }; copy trap to a.hand; copy rook to deck }
  command hit { repeat 2 { hurt(1) }; say Crier "Ouch." }
  command throw { odds = roll(4, 4) }
  command lock { me.code = roll(5, 5); plan = roll(6, 6); say to me "Locked." }
  command guess { let n = roll(7, 7); choose { choice sure { odds = n } } }
  command play(c in me.hand) { move c to board at 0 }
  command bury(c in me.hand) { move c to deck }
  command peek { reveal deck[0] to b }
  command stash { copy pawn to vault; move board[0] to vault }
  command ask { choose "Well?" by b { choice fine } }
  command crash { a.life = 1; say "Before."; a.life = 1 / spare }
  command quit { b.life = 0 }
  win when b.life == 0
  show { a.life; b.life; a.code; odds; sum = a.life + b.life; me.hand; board; deck }
}
rule hurt(n: int) { b.life -= n }
"""


@pytest.fixture(scope="module")
def kernels():
    return build_text(SPEC).kernels


@pytest.fixture
def after(kernels, target):
    def play(words):
        playing = kernels[target].start("g", 1)
        for word in words.split():
            playing.send(word)
        return playing

    return play


def brief(events):
    def part(key, value):
        return value["design"] if key == "piece" and value else value

    skipped = ("maximum", "hidden")
    return [
        " ".join(str(part(*pair)) for pair in event.items() if pair[0] not in skipped) for event in events
    ]


def test_things_are_told_in_their_order(after):
    events = after("hit").events("b")
    blow = ["reacted 1 rook after hurt", "altered 1 rook"]
    assert brief(events) == [
        *["changed b.life 8", *blow, "changed b.life 7", *blow],
        *["said Crier Ouch.", "changed sum 16"],
    ]
    assert [event["piece"]["fields"] for event in events if event["type"] == "altered"] == [
        {"wounds": 1},
        {"wounds": 2},
    ]


def test_only_its_holder_hears_of_a_hidden_reaction(after):
    assert "reacted 4 trap before hurt" in brief(after("hit").events("a"))
    assert "trap" not in json.dumps([after("hit").events(seat) for seat in ("b", "*")])


def test_a_roll_is_told_unless_it_is_a_secret(after):
    assert brief(after("throw").events("b")) == ["rolled 4 4 4", "changed odds 4"]
    assert brief(after("lock").events("a")) == ["changed a.code 5", "said None Locked."]
    assert after("lock").events("b") == []
    assert brief(after("guess").events("b")) == ["asked a sure None"]


def test_a_piece_is_named_as_it_comes_into_sight(after):
    assert brief(after("play2").events("a")) == ["moved 4 trap a.hand 2 board 0"]
    assert brief(after("play2").events("b")) == ["moved 2 trap a.hand None board 0"]
    assert brief(after("bury2").events("b")) == ["moved None None a.hand None deck None"]


def test_no_id_tells_which_hidden_piece_it_was(after):
    for first, second in (("play0", "play1"), ("bury0", "bury2"), ("bury2 play0", "bury0 play0")):
        seen = [(play.events("b"), play.view("b")) for play in map(after, (first, second))]
        assert seen[0] == seen[1]


def test_a_reveal_is_for_its_audience(after):
    assert brief(after("peek").events("b"))[0] == "revealed 2 rook deck 0"
    assert after("peek").events("a") == after("peek").events("*") == []


def test_a_zone_that_show_leaves_out_keeps_its_pieces(after):
    assert brief(after("stash").events("a")) == ["moved 1 rook board 0 vault None"]


def test_a_question_and_the_end(after):
    assert brief(after("ask").events("b")) == ["asked b fine Well?"]
    assert brief(after("ask").events("a")) == ["asked b fine None"]
    assert after("ask oops").events("b") == []
    assert brief(after("quit").events("a")) == ["changed b.life 0", "ended True", "changed sum 9"]


def test_a_fault_tells_what_came_before_it(kernels, target, after):
    play = after("")
    with pytest.raises(kernels[target].Fault):
        play.send("crash")
    assert brief(play.events("a")) == ["changed a.life 1", "said None Before.", "changed sum 10"]


def test_asking_changes_nothing_and_a_copy_tells_the_same(after):
    play = after("throw " * 70 + "play2 hit")
    saved, events = play.save(), play.events("a")
    assert play.copy().events("a") == play.events("a") == events == after("play2 throw hit").events("a")
    assert play.save() == saved


def test_ids_outlast_a_save_and_a_load_lays_the_table(kernels, target, after):
    play = after("play1 bury0")
    loaded = kernels[target].load(play.save())
    assert [loaded.view(seat) for seat in "ab"] == [play.view(seat) for seat in "ab"]
    assert {event["type"] for event in loaded.events("a")} == {"laid", "changed"}
    assert loaded.send("play0") is play.send("play0") is None
    assert loaded.events("b") == play.events("b")


@pytest.mark.parametrize("ids", [None, 7, [[1]], "twice", "negative"])
def test_ids_that_do_not_fit_are_given_anew(kernels, target, after, ids):
    saved = json.loads(after("play1").save())
    number = {"twice": 1, "negative": -1}.get(str(ids))
    saved["ids"] = [[9, *[number] * (len(row) - 1)] for row in saved["ids"]] if number else ids
    zones = kernels[target].load(json.dumps(saved)).view("a")["zones"]
    found = [piece["id"] for zone in zones for piece in zone["pieces"] or ()]
    assert len(found) == len({number for number in found if number > 0}) == 4


def test_a_text_stat_is_in_views_and_events(after):
    play = after("stash")
    moved = [event["piece"] for event in play.events("a") if event["type"] == "moved"]
    hand = next(zone for zone in play.view("a")["zones"] if zone["name"] == "a.hand")
    assert [piece["stats"] for piece in moved] == [{"art": "rook.png"}]
    assert [piece["stats"] for piece in hand["pieces"]] == [{"art": "back.png"}] * 3


def test_computed_changes_are_told_in_the_order_of_the_view(target):
    spec = """
    kind card { text = "{n}" }
    card pawn {}
    game g {
      state { n = 0 }
      zone row of card
      setup { repeat 3 { copy pawn to top of row } }
      command tick { n += 1 }
    }"""
    play = build_text(spec).kernels[target].start("g", 1)
    play.send("tick")
    assert [event["id"] for event in play.events() if event["type"] == "altered"] == [3, 2, 1]
