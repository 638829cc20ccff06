"""A story on every target: its lines, labels, tags, saves and faults."""

import pytest

from ashdsl.harness.trace import Playthrough
from tests.ink.stories import built, turn
from tests.parity.targets import build_file
from tests.parity.transcript import Script, play_everywhere, relay
from tests.targets.agreement import assert_agreement, played

MUSEUM = "tests/conformance/cases/ink.ash"


def test_lines_and_labels(target):
    play = build_file(MUSEUM).kernels[target].start("museum", 1)
    assert turn(play)[1] == ["Pay 3 coins", "Ask for a name"]
    play.send("ask_ask_again_for")
    assert turn(play) == (["Tock, you wait again."], ["Pay 3 coins", "Ask again for Bo"])
    play.send("ticket")
    play.send("a_map")
    assert turn(play) == (
        [
            '"A map, please."',
            "You have two and two left.",
            "From 4 to 3. Bo waves.",
            "Nothing to do, 1 turns on.",
        ],
        ["To the attic (6)", "To the clocks (5)", "Count", "Go home"],
    )
    play.send("option1")
    assert turn(play) == (["Seen: foyer, maps, clocks."], ["To the attic (6)", "Count", "Go home"])
    play.send("option1")
    assert turn(play)[0] == [
        "brass, iron; maps, clocks; iron; clocks; foyer, iron, attic.",
        "true true true 1",
        "false 2 10 1 0 x3y 4",
        "three",
        "Goodbye.",
    ]


def test_tags_and_ids(target):
    play = build_file(MUSEUM).kernels[target].start("museum", 1)
    lines = play.status()["lines"]
    assert [line["tags"] for line in lines] == [["author: nobody", "mood: calm", "bell 7"], [], []]
    assert len({line["lineId"] for line in lines} - {None}) == 3
    assert [event["tags"] for event in play.events() if event["type"] == "said"] == [
        each["tags"] for each in lines
    ]
    assert [option["tags"] for option in play.view()["options"]] == [["till"], []]
    assert [value["name"] for value in play.view()["values"]] == ["purse"]


@pytest.mark.parametrize("moves", [(0, 0, 1, 0, 0), (1, 1, 0, 1, 2, 0)])
def test_the_reference_agrees_and_a_save_goes_on_anywhere(moves):
    script = Script("museum", 1, moves)
    assert len(play_everywhere(build_file(MUSEUM), script)) > 4
    relay(build_file(MUSEUM), script)


def test_csharp_and_lua_agree():
    commands = ("ask_ask_again_for", "ticket", "a_map", "option1", "option1")
    assert_agreement(build_file(MUSEUM), [played(Playthrough("museum", 1, {}, commands))])


def test_a_save_outlasts_an_edit_elsewhere():
    old = 'VAR s = "x"\n~ s = "y"\n-> t ->\nBack, {s}.\n== t\n* [Go] ->->'
    new = 'VAR z = "w"\nNew {z}.\n' + old + "\n* [Stay] -> END"
    play = built(new).kernels["py"].load(built(old).kernels["py"].start("tale", 1).save())
    assert turn(play)[1] == ["Go", "Stay"]
    play.send("go")
    assert turn(play) == (["Back, y."], [])


def test_a_rule_can_ask_charge_a_channel_and_override_a_fight():
    story = """You stake {staked()}.
* [On] {duel(4): Won.|Lost.}
EXTERNAL bet()
EXTERNAL duel(skill)
== function staked
~ return bet() * 2
"""
    spec = """use "tale.ink"
params { skill = 1 }
signal staking(amount: int)
channel debt { charge bets on staking(n) = n }
rule bet() -> int { let n = choose stake(n in 1..3); emit staking(n); return n }
game duel { command wait {}; win when params.skill == 4 }"""
    game = built(spec, main="game.ash", tale=story)
    script = Script("tale", 1, ("stake3", "on"))
    frames = play_everywhere(game, script)
    assert [[line["text"] for line in frame["lines"]] for frame in frames] == [
        ["You stake"],
        ["6."],
        ["Won."],
    ]
    assert frames[-1]["accounts"]["debt"][0] == 3
    relay(game, script)


def test_a_save_is_not_misread_after_a_list_or_a_temp_is_added():
    old = "LIST L = a, b\n-> k\n== k\n~ L = b\n-> t ->\n-> END\n== t\n* [Go] Holds: {L}. ->->"
    new = old.replace("a, b", "z, a, b").replace("~ L = b", "~ temp n = 1\n~ L = b")
    play = built(new).kernels["py"].load(built(old).kernels["py"].start("tale", 1).save())
    assert any(".L." in name for name in play.dropped())
    play.send("go")
    assert (turn(play)[0], play.status()["phase"]) == (["Holds: ."], "blocked")
