"""What a typed line does, and how a transcript tells fights and pieces."""

import json

import pytest

from tests.cli.samples import AMBUSH

TEAHOUSE = """
kind 客 { var 杯 = 0 }
kind 茶 { 火 = 1 }
客 书生 {}
客 镖师 {}
茶 龙井 {}
茶 普洱 { 火 = 9 }
game 营业 {
  state { 炭 = 5; 掌柜: 客 = none }
  zone 座 of 客
  zone 后堂 of 客 hidden
  zone 柜 of 茶
  setup {
    for c in every 客 { copy c to 座 }
    for t in every 茶 { copy t to 柜 }
    copy 书生 to 座
    copy 镖师 to 后堂
    掌柜 = 后堂[0]
    reveal 掌柜
  }
  command 上茶(c in 座, t in 柜) "给{c}上{t}" as 上 { require t.火 <= 炭 else 没炭; c.杯 += 1 }
  command bid(n in 1..3) { 炭 -= n }
  command 送客 { remove 座[0]; for c in 座 { c.杯 += 2 } }
  command wait "Add some coal" { 炭 += 1; 掌柜.杯 += 1 }
  lose when 炭 > 7
}
"""


@pytest.mark.parametrize(
    ("typed", "sent", "told"),
    [
        ("上茶 1 0", ["上1,0"], ""),
        ("上 1，0 wait 1", ["上1,0", "wait", "上0,0"], "\n1 is 上0,0\n"),
        ("上茶1 0", ["上1,0"], ""),
        ("给镖师上龙井", ["上1,0"], "给镖师上龙井 is 上1,0"),
        ("add some  coal", ["wait"], ""),
        ("bid 2 bid1", ["bid2", "bid1"], ""),
        ("concede", ["concede"], ""),
        ("给书生上龙井", [], "fits options 1, 5"),
        ("上茶 1", [], "Did you mean `上0,0`, `上0,1`"),
        ("上9,0", [], "`上9,0` is not on offer"),
        ("wiat 1", [], "`wiat` is no command here. Did you mean `wait`?"),
        ("99 1", [], "There is no option 99."),
        ("wait 上0,1 wait 1", ["wait", "上0,1"], "rejected, 没炭\nNot played: wait 1"),
    ],
)
def test_a_typed_line(project, typed, sent, told):
    done = project.run("run", project.write("a.ash", TEAHOUSE), "--format", "json", typed=f"{typed}\n")
    summary = json.loads(done.out)["summary"]
    assert (summary["commands"], summary["rejects"]) == (sent, sent.count("上0,1"))
    assert told in done.err


def test_the_vars_of_pieces_are_shown(project):
    shown = project.run("run", project.write("a.ash", TEAHOUSE), "--commands", "上2,0 wait 送客").out
    assert [line.split(None, 2)[2] for line in shown.splitlines()[1:4]] == [
        "座[2].杯 0 -> 1",
        "炭 5 -> 6, 掌柜.杯 0 -> 1",
        "座 [镖师 书生], 座[0].杯 0 -> 2, 座[1].杯 3",
    ]


def test_the_vars_of_a_piece_that_the_player_has_not_seen_are_not(project):
    spec = project.write("a.ash", TEAHOUSE.replace("reveal 掌柜", ""))
    assert project.run("run", spec, "--commands", "wait").out.splitlines()[1].endswith("炭 5 -> 6")


def test_the_next_setup_is_no_effect_of_the_last_command(project):
    spec = project.write("a.ash", AMBUSH)
    shown = project.run("run", spec, "twice", "--commands", "hit hit concede").out
    assert [line.strip() for line in shown.splitlines()[1:9]] == [
        "Next!",
        "1  hit      foe 2 -> 1, swings 0 -> 1",
        "2  hit      gold 0 -> 5",
        "The fight is won.",
        "Next!",
        "A fight begins: foe 2, swings 0",
        "3  concede  gold 5 -> 10",
        "The fight is lost.",
    ]
    assert (
        "2  leave\n     A fight begins.\n" in project.run("run", spec, "road", "--commands", "rest leave").out
    )
