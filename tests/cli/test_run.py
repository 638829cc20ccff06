import json

import pytest

from tests.cli.samples import FORK, codes, counting, table


def test_each_step_and_each_reason_is_shown(project):
    shown = project.run("run", project.example("minimal"), "--seed", 7, "--commands", "p0 p0 p0 p9 x e").out
    for words in (
        "energy 2 -> 1",
        "noEnergy (Not enough energy)",
        "badIndex",
        "unknownCommand",
        "Not over yet",
    ):
        assert words in shown
    assert json.loads(shown.splitlines()[-1])["turn"] == 2


def test_the_ledger_as_csv(project):
    arguments = ["run", project.example("expedition"), "--seed", 99, "--policy", "scripted"]
    last = table(project.run(*arguments, "--format", "csv").out)[-1]
    assert list(last.values()) == ["9", "false", "8", "40", "8", "-4", "137", "52", "frustration"]
    assert "15 losses alone would exhaust it" in project.run(*arguments).out


def test_a_story_is_played_in_the_terminal(project):
    spec = project.write("a.ash", FORK)
    shown = project.run("run", spec, typed="?\n9\n１\n:undo\nleft enter\nignored\n").out
    for words in ("老人: 往哪边走？", "1) left  向左", "进城了。", '--commands "left enter"'):
        assert words in shown
    assert json.loads(shown.splitlines()[-1]) == {"coins": 1, "ending": "城", "rejects": 0}


@pytest.mark.parametrize("typed", ["p0\n", "p0\n:quit\np0\n"])
def test_stopping_early_still_gives_the_result(project, typed):
    done = project.run("run", project.example("minimal"), "--format", "json", typed=typed)
    assert json.loads(done.out)["summary"]["commands"] == ["p0"]
    assert "endTurn" in done.err


def test_a_seat_does_not_see_the_other_hand(project):
    shown = project.run("run", project.example("duel"), typed=":quit\n").out
    screen, prompt, _ = shown.partition("north> ")
    assert prompt
    assert ("north.hand: Wherry" in screen, "stock: 8 hidden" in screen, "Twine" in screen) == (
        True,
        True,
        False,
    )


def test_a_test_can_be_played_alone(project):
    test = 'test t { play = once; set params.n = 5; commands = "go go"; expect x == 6 }'
    result = project.json("run", project.write("a.ash", counting(extra=test)), "--test", "t", code=1)
    assert result["summary"]["digest"]["x"] == 5
    assert (codes(result), codes(result, "errors")) == (["IGNORED_COMMANDS"], ["TEST_FAILED"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["combt"], "Did you mean `combat`?"),
        (["--policy", "scriptd"], "Did you mean `scripted`?"),
        (["--policy", "random,random"], "2 policies for 1 seat"),
        (["--seed", "-1"], "BAD_SEED"),
        (["--seed", str(2**53 + 1)], "BAD_SEED"),
        (["--test", "baseline", "--seed", "2"], "its own"),
    ],
    ids=str,
)
def test_bad_flags(project, arguments, words):
    assert words in project.run("run", project.example("minimal"), *arguments, code=2).err


def test_check(project):
    assert "NO_SPECS" in project.run("check", code=2).err
    spec = project.example("minimal")
    project.append(spec, "params { idle = 1 }")
    assert "warning[UNREAD_TUNABLE]" in project.run("check").err
    assert "refill" in project.run("check", spec, "--ir").out
    project.append(spec, "set params.enemyHP = 1")
    assert project.json("check", code=2)["summary"]["errors"] == 1
    assert "missing.ash" in project.run("check", "missing.ash", code=2).err
    assert "Did you mean `measure`?" in project.run("mesure", code=2).err
