"""`build` names the places at which a save of its base would be refused."""

import pytest

from ashdsl.link.outliving import refused_places, replacements
from tests.saves.editing import built, edited
from tests.saves.test_edits import GROWN, INN, NEW_CHOICE, NEW_FIELD, SHRUNK, TABLE
from tests.saves.test_questions import MARKET, OPENING, REFUSED

FLOWING = "game g { state { n = 0 }; %s; win when n > 1 }"
SEATED = edited(MARKET, ("zone hand", "seats a, b {}\nzone hand"))


def foreseen(old, new):
    return refused_places(built(old).program, built(new).program)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *[(INN, NEW_CHOICE), (INN, NEW_FIELD), (TABLE, GROWN), (TABLE, SHRUNK)],
        (INN, edited(INN, ("tale", "yarn"), "rename tale to yarn")),
        (SEATED, edited(SEATED, ("a, b", "a, c"), "rename b to c")),
        *((MARKET, edited(MARKET, *edits)) for edits in OPENING.values()),
    ],
    ids=lambda text: len(text),
)
def test_an_edit_that_saves_outlive(old, new):
    assert foreseen(old, new) == []


@pytest.mark.parametrize(
    ("old", "edits", "place"),
    [
        (INN, [("tale", "yarn")], "at the scene `tale`, which is gone"),
        (INN, [("inn", "pub")], "in `inn`, which is gone"),
        (INN, [('choice nod "Nod"', "goto on_")], "at the scene `tale`, which has no choices now"),
        (MARKET, REFUSED["no longer has"], "at the question `pay`, which is gone"),
        (
            MARKET,
            REFUSED["now needs the local 'extra'"],
            "at the question `pay`, which now needs a local `extra` that the save lacks",
        ),
        (
            MARKET,
            REFUSED["around it have changed"],
            "at the question `pay`, as the loops, sums, arrays, reactions or sealed choices "
            "around it have changed",
        ),
        (
            edited(MARKET, ("tax(due);", 'let sure = gold; tax(due); say "{sure}";')),
            [("sure = gold", "sure = gold > 0")],
            "at the question `pay`, which now needs a local `sure` that the save lacks",
        ),
        (
            edited(MARKET, ("after tax { gold += 100 }", "")),
            ["after tax { gold += 1 }"],
            "at the question `pay`, which the rules now reach in another way",
        ),
        (SEATED, [("a, b", "a, b, c")], "at any question, as the game has other seats now"),
        (
            FLOWING % "command go { n += 1 }",
            [("command go { n += 1 }", "flow { choose { choice go { n += 2 } } }")],
            "in a fight, as the game has a `flow` now",
        ),
    ],
    ids=lambda part: part if isinstance(part, str) and "`" in part else "",
)
def test_an_edit_that_refuses_some(old, edits, place):
    assert foreseen(old, edited(old, *edits)) == [place]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("gold", "coin"),
        ("hp", "life"),
        ("hand", "rack"),
        ("two", "deuce"),
        ("marks", "scars"),
        ("green", "lime"),
        ("south", "west"),
    ],
)
def test_a_name_that_takes_the_place_of_another(old, new):
    def found(*more):
        return replacements(built(TABLE).program, built(edited(TABLE, (old, new), *more)).program)

    assert found() == found(f"rename typo to {new}") == [([old], [new])]
    assert found(f"rename {old} to {new}") == []


@pytest.mark.parametrize("new", [GROWN, SHRUNK], ids=["grown", "shrunk"])
def test_what_only_comes_or_only_goes_replaces_nothing(new):
    assert replacements(built(TABLE).program, built(new).program) == []


def test_build_offers_the_line_that_keeps_a_renamed_field(project):
    spec = project.write("specs/inn.ash", INN)
    project.run("build")
    project.commit()
    project.write(spec, edited(INN, ("coins", "purse")))
    (warning,) = [each for each in project.json("build")["warnings"] if each["code"] == "SAVES_DROP"]
    assert warning["message"] == "A save of inn from HEAD loses `coins`, and has nothing for the new `purse`."
    assert "`rename coins to purse`" in warning["fix"]


def test_build_warns_until_the_rename_is_declared(project):
    def warnings():
        return [each for each in project.json("build")["warnings"] if each["code"] == "SAVES_REFUSED"]

    spec = project.write("specs/inn.ash", INN)
    assert warnings() == []
    project.commit()
    project.write(spec, edited(INN, ("tale", "yarn")))
    (warning,) = warnings()
    assert (
        warning["message"]
        == "A save of inn from HEAD is refused if it stands at the scene `tale`, which is gone."
    )
    project.append(spec, "rename tale to yarn\n")
    assert warnings() == []
