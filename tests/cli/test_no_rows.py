"""A threshold on a metric with no rows holds nowhere."""

import pytest

from tests.cli.samples import codes, counting

ROWS = "metric share(i in 1..params.n - 2) = total(x); threshold share <= 100"
CHANGES = """
sweep wide of s { params.n in 2..3 }
variant fewer { set params.n = 2 }
rounds steps of s { round empty { set params.n = 2 } }
"""


@pytest.fixture
def spec(project):
    """It has one row, and none once `n` is 2."""
    return project.write("a.ash", counting(ROWS, seeds="1..20", extra=CHANGES))


def crossed(result):
    return [row["metric"] for row in result["rows"] if row["crossed"]]


def test_measure_review_sweeps_and_rounds(project, spec):
    assert crossed(project.json("measure", spec, "s")) == []
    measured = project.json("measure", spec, "s", "--set", "n=2")
    assert crossed(measured) == ["share"]
    assert measured["warnings"][0]["message"] == "s.share is blank (it has no rows), which breaks <= 100."
    assert crossed(project.json("review", spec)) == ["share"]
    assert [row["crossed"] for row in project.json("measure", spec, "wide")["rows"]] == [["share"], []]
    assert project.json("measure", spec, "steps")["rows"][0]["crossed"] == ["share"]


def test_tune_does_not_mend_a_metric_by_emptying_it(project, spec):
    project.replace(spec, "<= 100", "<= 10")
    assert project.json("tune", spec, "s", "--vary", "n in 1..4")["summary"]["found"] is False


def test_a_build_fails_on_a_hard_threshold(project, spec):
    project.replace(spec, "threshold", "hard threshold")
    project.append(spec, "set params.n = 2")
    for level in ("NEW", "OK"):
        result = project.json("build", spec, code=1)
        assert codes(result, "errors") == ["HARD_THRESHOLD"]
        assert [(row["level"], row["crossed"]) for row in result["rows"]] == [(level, True)]


def test_a_plain_metric_that_becomes_one_with_no_rows_crosses(project):
    spec = project.write("a.ash", counting("metric share = total(x); threshold share <= 100"))
    project.commit()
    project.replace(spec, "metric share", "metric share(i in 1..params.n - 3)")
    assert project.json("review", spec, "--base", "HEAD")["summary"]["CROSS"] == 1


def test_the_report_and_the_charts(project, spec):
    project.append(spec, "set params.n = 2")
    project.run("report", spec)
    page = project.read("generated/a/report.html")
    assert "BROKEN" in page and "Every threshold holds" not in page
    assert "<svg" in project.run("measure", spec, "wide", "--format", "svg").out
    assert "NO_CHART" in project.run("measure", spec, "s", "--format", "svg", code=2).err
    project.run("measure", spec, "s", "--runs", "runs.csv")
