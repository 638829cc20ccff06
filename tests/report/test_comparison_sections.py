"""Tournaments, impacts and sweeps over policies in the report, in charts and under `--watch`."""

import html
import re

from tests.report.running import running
from tests.report.samples import CALLS, SHOP


def texts(svg):
    return [html.unescape(text) for text in re.findall(r"<text[^>]*>([^<]*)</text>", svg)]


def test_a_tournament_has_a_matrix_and_its_broken_threshold_comes_first(project):
    spec = project.write("calls.ash", CALLS)
    shown = texts(project.run("measure", spec, "--format", "svg").out)
    assert [text for text in shown if text.isdigit()][:6] == ["750", "1000", "250", "750", "0", "250"]
    project.run("report", spec, "--states", 0)
    first = project.read("generated/calls/report.html").partition("<aside")[2].split("<li")[1]
    assert "sharePermille breaks &lt;= 800 for high." in first and 'href="#tournament-league"' in first


def test_an_impacts_chart_is_ranked_and_titles_stay_text(project):
    spec = project.write(
        "shop.ash", SHOP + "set gold.worth = 2\nsweep skill of plain { policy in [random, rich] }"
    )
    shown = texts(project.run("measure", spec, "worth", "--format", "svg").out)
    assert [text for text in shown if text in ("Gold", "Tin", "<i>Ruby</i>")] == ["<i>Ruby</i>", "Gold"]
    project.run("report", spec, "--states", 0)
    page = project.read("generated/shop/report.html").partition("<script type=")[0]
    assert "Taking &lt;i&gt;Ruby&lt;/i&gt;, Gold raises purses." in page and "<i>" not in page
    assert {"random", "rich"} <= set(texts(page.partition('id="sweep-skill"')[2]))


def test_a_watch_gives_the_studies_first_and_then_the_impact(project):
    project.write("specs/shop.ash", SHOP)
    project.run("build")
    with running(project, "build", "--watch") as watch:
        said = watch.until("Watching 1 spec")
    assert said.index("purses") < said.index("2 OK") < said.index("delta[ruby]") < said.index("4 OK")
    assert "GONE" not in said
    project.run("build", "--check")
