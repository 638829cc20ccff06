"""What is new takes its first value, what is gone is dropped, and what is renamed is kept."""

import json
import re
from pathlib import Path

import pytest

from tests.saves.editing import edited, kernel, played, saved

INN, NEW_CHOICE, NEW_FIELD = (
    (Path(__file__).parent / f"{name}.ash").read_text("utf-8")
    for name in ("inn", "inn_new_choice", "inn_new_field")
)

TABLE = """
params { gift = 2; toll = 1 }
enum hue { red; green }
kind card { cost = 1; var marks = 0; tally plays }
card ace {}
card two { cost = 2 }
state { gold = 5; mood = red; grid[2, 2] = 0; paint[hue] = 0; best: card = none; last: card = none }
game table {
  seats north, south { state { hp = 20; bets[2] = 0 }; zone hand of card hidden }
  state { pot = 3 }
  zone bin of card
  zone shelf of card
  setup { for s in every seat { copy every card to s.hand }; copy ace to shelf }
  command play(c in active.hand) {
    c.marks += 1; c.plays += 1; move c to bin
    if best == none { best = c } else { last = c }
    gold += params.gift; pot += params.toll; active.hp -= 3; active.bets[1] = 4
    mood = green; grid[1, 0] = 7; grid[1, 1] = 8; paint[green] = 9
    active = next(active)
  }
  invariant rich = gold > 0
  win when size(bin) == 4
}
"""
GROWN = edited(
    TABLE,
    ("{ red; green }", "{ blue; red; green }"),
    ("var marks = 0;", "var marks = 0; var wear = 6; tally wins;"),
    ("card ace {}", "card joker {}\ncard ace { wear = 4 }"),
    ("gold = 5;", "gold = 5; purse = gold * params.gift;"),
    ("grid[2, 2] = 0", "grid[3, 3] = 1"),
    ("north, south", "north, east, south"),
    ("hp = 20; bets[2] = 0", "hp = 20; most = self.hp + 1; bets[3] = 1"),
    ("pot = 3", "pot = 3; stake = pot * 2"),
    ("zone bin of card", "zone crypt of card hidden\nzone bin of card"),
    ("invariant rich", "command rest { choose { choice nap { gold += 100 }; choice wake } }\ninvariant rich"),
    "channel noise { start = 11; charge din on win = 1 }",
)
SHRUNK = edited(
    TABLE,
    *[("; toll = 1", ""), ("pot += params.toll; ", ""), ("state { pot = 3 }", "")],
    *[("{ red; green }", "{ red }"), ("mood = green; ", ""), ("; paint[green] = 9", "")],
    *[("var marks = 0; ", ""), ("c.marks += 1; ", ""), ("card two { cost = 2 }", "")],
    *[("zone shelf of card", ""), ("; copy ace to shelf", ""), ("grid[2, 2]", "grid[2, 1]")],
)
NAMES = {
    **{"gift": "bonus", "hue": "tint", "green": "lime", "card": "tile", "cost": "price", "marks": "scars"},
    **{"plays": "uses", "two": "deuce", "gold": "coin", "grid": "board", "table": "parlour", "south": "west"},
    **{"hp": "life", "bets": "bids", "hand": "rack", "bin": "heap", "rich": "solvent"},
}
PINS = {"params.gift": 3, "params.toll": 2, "two.cost": 9}


def state(play):
    return json.loads(play.save())


@pytest.mark.parametrize("edit", [NEW_CHOICE, NEW_FIELD], ids=["choice", "field"])
def test_a_save_of_the_inn_plays_on(target, edit):
    play = kernel(edit, target).load(saved(INN, "wait ask"))
    assert play.dropped() == [] and play.status()["scene"] == "tale"
    new = ["sing"] * (edit is NEW_CHOICE)
    assert played(play, "nod").legal() == [*new, "wait", "leave"]
    assert played(play, " ".join([*new, "leave"])).status()["ending"] == "out"
    assert state(play)["state"] == ({"coins": 112} if new else {"coins": 12, "mood": 0})


def test_what_is_new_takes_its_first_value(target):
    play = kernel(GROWN, target).load(saved(TABLE, "play1 play0", PINS))
    now = state(play)
    assert play.dropped() == [] and now["tunables"] == PINS
    assert now["state"] == {
        **{"gold": 11, "purse": 15, "mood": "green", "best": ["bin", 0], "last": ["bin", 1]},
        **{"grid": [0, 0, 1, 7, 8, 1, 1, 1, 1], "paint": [0, 0, 9], "pot": 7, "stake": 6},
        "seat.bets": [0, 4, 1, 1, 1, 1, 0, 4, 1],
    }
    assert now["channels"] == {"noise": 11, "din": 0}
    assert now["zones"]["bin"] == [["two", {"marks": 1, "wear": 6}], ["ace", {"marks": 1, "wear": 4}]]
    assert now["zones"]["crypt"] == now["zones"]["east.hand"] == []
    seats = {name: (fields["hp"], fields["most"]) for name, fields in now["zones"]["every seat"]}
    assert seats == {"north": (17, 21), "east": (20, 21), "south": (17, 21)}
    assert state(played(play, "rest nap play0"))["state"]["gold"] == 114


def test_what_is_gone_is_dropped_and_reported(target):
    play = kernel(SHRUNK, target).load(saved(TABLE, "play1 play0", PINS))
    gone = "tunables.params.toll tunables.two.cost state.pot zones.shelf designs.two fields.card.marks"
    gone += " state.mood state.grid state.paint state.best tallies.card.plays.two"
    assert sorted(play.dropped()) == sorted(play.copy().dropped()) == sorted(gone.split())
    now = state(play)
    assert now["tunables"] == {"params.gift": 3} and now["zones"]["bin"] == [["ace", {}]]
    assert now["state"] == {
        **{"gold": 11, "mood": "red", "grid": [0, 7], "paint": [0], "best": None, "last": ["bin", 0]},
        "seat.bets": [0, 4, 0, 4],
    }
    assert kernel(SHRUNK, target).load(play.save()).dropped() == []


def renamed(text):
    return re.sub(r"\w+", lambda word: NAMES.get(word[0], word[0]), text)


def test_what_is_renamed_is_kept(target):
    lines = [f"rename {old} to {new}" for old, new in NAMES.items() if old != "gold"]
    text = edited(renamed(TABLE), *lines, "rename gold to cash", "rename cash to coin")
    play = kernel(text, target).load(saved(TABLE, "play1 play0", PINS))
    pins = {renamed(name): value for name, value in PINS.items()}
    assert play.dropped() == [] and play.save() == saved(text, "play1 play0", pins, target)


def test_a_field_of_another_type_starts_anew():
    play = kernel(edited(NEW_FIELD, ("mood = 0", "mood = true"))).load(saved(NEW_FIELD, "wait"))
    assert play.dropped() == ["state.mood"] and state(play)["state"] == {"coins": 11, "mood": True}


def test_a_once_choice_that_is_gone_or_renamed():
    save = saved(NEW_CHOICE, "sing")
    assert kernel(INN).load(save).dropped() == ["visits.door.sing"]
    text = edited(NEW_CHOICE, ("sing", "hum"), ("door", "gate"), "rename sing to hum", "rename door to gate")
    play = kernel(text).load(save)
    assert (play.dropped(), play.status()["scene"], play.legal()) == ([], "gate", ["ask", "wait", "leave"])


def test_a_scene_that_is_left_with_no_legal_choice_goes_on_by_its_otherwise():
    text = edited(INN, ('choice nod "Nod" -> back', "choice nod when coins > 9 -> back; otherwise -> out"))
    assert kernel(text).load(saved(INN, "ask")).status()["ending"] == "out"


@pytest.mark.parametrize(
    ("edit", "words", "message"),
    [
        (("tale", "yarn"), "ask", "the scene 'tale', which this spec no longer has"),
        (("door", "gate"), "ask", "the scene 'door', which this spec no longer has"),
        (("inn", "pub"), "", "the entry 'inn', which this spec no longer has"),
        (('choice nod "Nod"', "goto on_"), "ask", "the scene 'tale', which has no choices now"),
    ],
)
def test_a_save_that_needs_a_lost_scene_is_refused_by_name(edit, words, message):
    with pytest.raises(ValueError, match=message):
        kernel(edited(INN, edit)).load(saved(INN, words))


def test_a_save_elsewhere_opens_without_the_lost_scene():
    play = kernel(edited(INN, ("tale", "yarn"))).load(saved(INN, "ask nod"))
    assert play.dropped() == [] and play.legal() == ["wait", "leave"]


DAMAGE = [
    ("machine", [], "machine"),
    ("machine.seed", -1, "machine.seed"),
    ("machine.commands", "two", "machine.commands"),
    ("machine.active", None, "machine"),
    ("machine.phase", 3, "phase"),
    ("dice.world", [1, 2], "dice.world"),
    ("zones", None, "zones"),
    ("zones.bin", [["ace"]], "zones.bin"),
    ("zones.bin", 7, "zones.bin"),
    ("state", [], "state"),
    ("state.gold", 10**13, "state.gold"),
    ("state.gold", {"a": 1}, "state.gold"),
    ("state.gold", {}, "state.gold"),
    ("state.best", ["bin", 2], "state.best"),
    ("state.grid", [1, 2, 3], "state.grid"),
    ("arrays.grid", [0, 2], "state.grid"),
]


@pytest.mark.parametrize(("place", "value", "named"), DAMAGE)
def test_a_damaged_save_is_refused(target, place, value, named):
    save = json.loads(saved(TABLE, "play1 play0"))
    section, _, key = place.partition(".")
    (save[section] if key else save)[key or section] = value
    with pytest.raises(ValueError, match=f"the save's {named} is damaged"):
        kernel(GROWN, target).load(json.dumps(save))
