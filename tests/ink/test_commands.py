"""The command line, on an ink file as it is."""

import pytest

from tests.manual.pages import blocks

(CELLAR,) = (
    block.text for block in blocks("docs/ink.md") if block.language == "ink" and "cellar" in block.text
)


def test_the_manuals_three_commands(project):
    project.write("cellar.ink", CELLAR)
    assert project.run("check", "cellar.ink").err == ""

    measured = project.json("measure", "cellar.ink", "readers", "--jobs", "1", code=1)
    blocked = next(notice for notice in measured["warnings"] if notice["code"] == "BLOCKED")
    assert blocked["commands"] == ["go_down"] and "cellar.ink:13:" in str(blocked)
    assert 4800 < blocked["count"] < 5200

    explored = project.json("explore", "cellar.ink")["summary"]
    assert (explored["complete"], explored["unreachable"]) == (True, ["cellar.unlock_the_door", "garden"])


def test_a_build_and_its_report(project):
    project.write("cellar.ink", CELLAR.replace("* {key}", "* {not key}"))
    project.run("build", "cellar.ink", "--jobs", "1")
    assert "reaches[garden]" in project.read("generated/cellar/metrics.csv")
    project.run("report", "cellar.ink", "--jobs", "1")
    report = project.read("generated/cellar/report.html")
    assert "Coverage by knot" in report and "line 12 · 10,000 runs" in report


def test_a_search_that_stops_early_still_rules_out_what_lies_behind_it(project):
    text = "VAR n = 0\n{n: -> early}\n- (loop)\n+ [More]\n~ n += n + 1\n{n < 0: -> late}\n-> loop\n"
    project.write("tale.ink", text + "== early\n-> END\n== late\n-> END\n")
    summary = project.json("explore", "tale.ink", "--states", "10")["summary"]
    assert (summary["complete"], summary["unreachable"], summary["notFound"]) == (False, ["early"], ["late"])


@pytest.mark.parametrize(("knot", "cause"), [("-> k", "loop turns"), ("-> k ->\n-> END", "tunnels")])
def test_an_endless_story_is_a_located_fault(project, knot, cause):
    project.write("tale.ink", f"-> k\n\n== k\n{knot}")
    error = project.run("run", "tale.ink", "--policy", "random", code=1).err
    assert cause in error and ("tale.ink:3:" in error or "tale.ink:4:" in error)


@pytest.mark.parametrize("start", ["-> k", "* [Go] -> k"])
def test_an_endless_loop_is_abridged_and_named_by_its_knot(project, start):
    project.write("tale.ink", f"{start}\n== k\nRound.\n-> k")
    result = project.run("run", "tale.ink", "--policy", "random", code=1)
    assert result.out.count("Round.") == 40 and "lines are left out" in result.out
    assert "Faulted in scene k.\n" in result.out and "in scene `k`." in result.err


def test_ids_are_never_written_into_ink(project):
    project.write("tale.ink", text := 'She says "go"\n')
    project.run("lines", "tale.ink", "--ids", "--language", "de")
    assert project.read("tale.ink") == text
    project.replace("tale.de.po", 'go\\""\nmsgstr ""', 'go\\""\nmsgstr "Sie sagt: geh"')
    assert "Sie sagt: geh" in project.run("run", "tale.ink", "--policy", "random", "--language", "de").out


def test_a_passage_adds_a_card_and_starts_a_fight(project):
    spec = project.example("toll")
    project.append(spec, 'test armed { commands = "help_the_smith go_to_the_bridge fight concede"')
    project.append(spec, "expect size(deck) == 9 and ending == river and visits(village) == 1 }")
    project.run("run", spec, "--test", "armed")


def test_tune_edits_a_constant_where_it_stands_and_fmt_leaves_ink_alone(project):
    text = "CONST NEED = 9 // of six\n{RANDOM(1, 6) >= NEED: -> END}\n-> k\n== k\n* {false} No -> END\n"
    project.write("tale.ink", text)
    project.run("tune", "tale.ink", "readers", "--vary", "params.NEED in [1, 9]", "--write", "--jobs", "1")
    assert "does not lay out ink" in project.run("fmt", "tale.ink", code=2).err
    assert project.read("tale.ink") == text.replace("9", "1")
