"""Following the report's advice does no harm, and its pictures leave no trouble out."""

import re

import pytest

from tests.report.test_findings import DIAL, findings, report

SWEEP = "sweep w of s { params.budget in [20, 60, 100] }\n"


def other_study(line):
    runs = "play = spin; policy = random; seeds = 1..200"
    return f"study t {{ {runs}; metric m = {line[0]}; threshold m {line[1]} }}\n"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (("params.budget", "<= 70"), "Try set params.budget = 60: it holds there in sweep w.$"),
        (("params.budget", "<= 30"), "ashdsl tune"),
        (("abs(params.budget - 60)", ">= 1"), "Try set params.budget = 100"),
        (("permille(face <= 440 + params.budget)", "<= 520"), "That t.m holds there may be luck"),
    ],
)
def test_a_cure_is_tried_on_every_study(project, line, advice):
    assert re.search(advice, findings(report(project, DIAL + SWEEP + other_study(line)))[0])


def test_a_variant_is_no_cure_if_it_breaks_a_metric_of_the_same_name_elsewhere(project):
    other = other_study(("params.budget", "<= 30")).replace(" m ", " left ")
    page = report(project, DIAL + other + "variant more { set params.budget = 60 }")
    assert "Try variant" not in findings(page)[0]


@pytest.mark.parametrize(("budget", "harms"), [(40, False), (10, True)])
def test_a_step_toward_a_broken_threshold_is_not_called_harmful(project, budget, harms):
    page = report(project, DIAL + f"variant step {{ set params.budget = {budget} }}")
    (found,) = (text for text in findings(page) if "Variant step" in text)
    assert ("Do not keep" in found, "still outside >= 50, as it was before" in found) == (harms, not harms)


def test_a_misread_sheet_comes_before_the_numbers_that_it_may_explain(project):
    project.write("gems.csv", "name,Glitter\nruby,3\n")
    first, second, *_ = findings(report(project, DIAL + 'kind gem { shine = 0 }\ngem from "gems.csv"'))
    assert "UNUSED_COLUMN" in first and "Look at that first" in first and "left is 20" in second


def test_a_proof_takes_the_place_of_a_doubt(project):
    text = """
state { keys = 0 }
story hall {
  scene lock { keys += 1; choice open "Open" -> out; choice pry "Pry" when keys > 1 -> out }
  ending out {}
}
study s { policy = random; seeds = 1..9; metric n = runs }
"""
    assert "No run takes lock.pry" in " ".join(findings(report(project, text)))
    project.run("report", "a.ash", "-o", "a.html")
    found = " ".join(findings(project.read("a.html")))
    assert "No player can take lock.pry" in found and "No run takes" not in found


def test_pictures_mark_blocked_runs(project):
    spec = project.write("a.ash", DIAL + "sweep w of s { params.shut in [false, true] }")
    blocked = project.json("measure", spec, "s", "--set", "shut=true")["summary"]["blocked"]
    graph = project.run("measure", spec, "s", "--set", "shut=true", "--format", "svg").out
    assert f">lock: {blocked} blocked<" in graph
    chart = project.run("measure", spec, "w", "--format", "svg").out
    assert len(re.findall(r">\d+\*<", chart)) == 1 and "leaves out runs that were blocked" in chart


def test_a_loop_that_has_not_settled_is_given_no_turn(project):
    text = "loop pot { start = 2; gain = 990; delay = 1; inject = 20; turns = 12; shrink = 1 to 2 }\n"
    page = report(project, text + "sweep w of pot { pot.gain in [800, 990] }")
    assert page.count(">&gt; 12<") == 2 and ">-1<" not in page
    assert re.search(r"> 12 +stable +miss +116\n", project.run("measure", "a.ash", "w").out)


def test_a_mean_opens_the_nearest_run_even_if_that_is_zero(project):
    page = report(
        project, DIAL.replace("  threshold", "  metric few = mean(if face > 900 then 2 else 0)\n  threshold")
    )
    assert "if face &gt; 900 then 2 else 0 → 0" in page
