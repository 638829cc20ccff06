import csv
import io
import re
from html import unescape
from pathlib import Path
from urllib.parse import parse_qs
from xml.etree import ElementTree

import pytest

import ashdsl
from ashdsl.report import palette
from ashdsl.wording.chinese import catalogue
from tests.report.samples import AWKWARD, HOSTILE, TITLES

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return ["".join(node.itertext()) for node in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def chart(project, *arguments):
    return project.run(*arguments, "--format", "svg").out


def test_a_two_axis_sweep_is_a_heat_map_with_its_values(project):
    spec = project.example("expedition")
    rows = project.json("measure", spec, "punishment")["rows"]
    svg = chart(project, "measure", spec, "punishment")
    for metric in ("crossingEncounter", "rejectSharePermille"):
        assert " ".join(str(row[metric]) for row in rows) in " ".join(texts(svg))
    assert svg.count(f'fill="{palette.RED}"') == sum(bool(row["crossed"]) for row in rows)
    assert "policy scripted" in svg
    assert svg == chart(project, "measure", spec, "punishment")


def test_a_ledger_shows_its_limit_and_crossing(project):
    svg = chart(project, "run", project.example("expedition"), "--seed", 99, "--policy", "scripted")
    assert {"frustration", ">= 100", "137", "runHp", "<= 0"} <= set(texts(svg))


def test_a_one_axis_sweep_is_a_line_with_its_threshold(project):
    svg = chart(project, "measure", project.example("lighthouse"), "litThreshold")
    assert {"params.litThreshold", ">= 1500", "1747", "1500"} <= set(texts(svg))


def test_a_story_is_a_graph_with_its_traffic_and_untaken_branches(project):
    arguments = ("measure", project.example("lighthouse"), "recorded", "--set", "litThreshold=80")
    traffic = project.json(*arguments)["summary"]["branches"]
    shown = texts(chart(project, *arguments))
    assert [text for text in shown if "×" in text] == ["stay ×"]
    assert {f"{name.split('.')[1]} {runs}" for name, runs in traffic.items() if runs} <= set(shown)


def test_a_drift_looks_the_same_in_both_directions(project):
    spec = project.example("minimal")
    project.append(spec, "variant up { set params.enemyHp = 15 }\nvariant down { set params.enemyHp = 24 }")
    assert sorted(row["delta"] > 0 for row in project.json("review", spec)["rows"]) == [False, True]
    svg = chart(project, "review", spec)
    assert svg.count(f'fill="{palette.TONES["drift"]}"') == 2
    assert palette.RED not in svg


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["measure", "specs/minimal.ash", "--format", "svg"], "Name one of margin, tuning, stopLoss"),
        (["run", "specs/minimal.ash", "--commands", "e", "--format", "svg"], "NO_CHART"),
        (["report", "specs/minimal.ash", "--chart", "tuning.hpMargin"], "`tuning.hpMarginPermille`"),
        (["report", "specs/minimal.ash", "-o", "specs/minimal.ash"], "would overwrite a spec"),
        (["report", "specs/minimal.ash", "-o", "specs"], "This is a folder"),
        (["report", "specs/absent.ash"], "UNREADABLE_FILE"),
        (["serve", "specs/absent.ash"], "UNREADABLE_FILE"),
    ],
)
def test_bad_requests_are_explained_and_write_nothing(project, arguments, words):
    project.example("minimal")
    assert words in project.run(*arguments, code=2).err
    assert project.files() == {}


def test_a_title_stays_text_in_charts_csv_and_markdown(project):
    spec = project.write("odd.ash", HOSTILE)
    for svg in (
        chart(project, "measure", spec, "each"),
        project.run("report", spec, "--chart", "each.uses").out,
    ):
        assert set(TITLES) <= set(texts(svg))
        assert {node.tag.removeprefix(SVG) for node in ElementTree.fromstring(svg).iter()} <= {
            *("svg", "g", "path", "rect", "line", "text", "tspan")
        }
    table = project.run("measure", spec, "steps", "--format", "csv").out
    digest = next(csv.DictReader(io.StringIO(table)))["digest"]
    assert digest.startswith("{") and TITLES[0] in digest
    markdown = project.run("review", spec, "--format", "markdown").out
    assert "&lt;/script&gt;" in markdown and "<" not in markdown


def test_a_link_opens_a_run_that_shows_its_number(project):
    spec = project.example("expedition")
    project.replace(spec, "1..2000", "1..60")
    project.run("report", spec, "-o", "far away/深/out.html", "--states", 0, "--set", "budget=140")
    page = project.read("far away/深/out.html")
    assert "policy scripted" in page and "60 runs, seeds 1..60" in page

    def digest(metric):
        address, value = re.search(
            rf'>{metric}</td><td[^>]*><a[^>]* href="([^"]*)"[^>]*>(\d+)<', page
        ).groups()
        path, _, fragment = unescape(address).partition("#")
        assert path == "../../generated/expedition/prototype.html"
        link = parse_qs(fragment)
        run = ("run", spec, *link["entry"], "--seed", *link["seed"], "--commands", *link["moves"])
        return int(value), project.json(*run, "--set", *link["set"])

    value, run = digest("frustrationAtEnd")
    assert run["summary"]["digest"]["frustration"] == value >= 140
    value, run = digest("earlyQuitter")
    assert run["rows"][-1]["encounter"] == value


def test_the_report_says_what_explore_proved_and_no_more(project):
    spec = project.example("lighthouse")
    project.write(spec, re.sub(r"(?ms)^variant M1.*", "", project.read(spec)))
    project.run("report", spec, "--set", "litThreshold=80")
    page = project.read("generated/lighthouse/report.html")
    assert re.search(r'>keeper</td><td[^>]*><span lang="en">cannot happen', page)
    assert "95% interval" in page
    project.run("report", spec, "--states", 5)
    page = project.read("generated/lighthouse/report.html")
    assert "not found in 5 states" in page and "cannot happen" not in page


def test_a_failing_spec_still_gets_its_report(project):
    spec = project.example("minimal")
    project.replace(spec, "playerHp == 28", "playerHp == 29")
    assert "TEST_FAILED" in project.run("report", spec, "--states", 0, code=1).err
    header = project.read("generated/minimal/report.html").partition("</header>")[0]
    assert "0 of 1 test passed" in header and ">1 error<" in header


def test_both_pages_use_the_chinese_of_the_tutorial():
    package = Path(ashdsl.__file__).parent
    tutorial = (Path(__file__).parents[2] / "docs/tutorial.zh.md").read_text("utf-8")
    terms = {english: word for word, english in re.findall(r"\*\*(\w+)\*\*（([a-z]+)）", tutorial)}
    terms |= {"studies": terms["study"], "command": "操作", "seed": "种子", "metric": "指标", "bot": "机器人"}
    script = (package / "web/scripts/phrases.js").read_text("utf-8")
    pairs = [*catalogue().items(), *re.findall(r'\[\s*"(.*?)",\s*"(.*?)",?\s*\]', script)]
    # Code is the same in any language, and a command of the shell is not a player's.
    pairs = [
        (re.sub(r"[^`]*`, or `.*|`[^`]*`", "", english), other)
        for english, other in pairs
        if "命令" not in other
    ]
    assert [
        other
        for english, other in pairs
        for term, word in terms.items()
        if re.search(rf"(?<!{{)\b{term}s?\b", english, re.I) and word not in other and term not in other
    ] == []


def test_awkward_results_are_all_drawn(project, capfd):
    project.run("report", project.write("迷.ash", AWKWARD), "--states", 50, code=1)
    page = project.read("generated/迷/report.html")
    shown = [texts(svg) for svg in re.findall(r"(?s)<figure[^>]*>(<svg.*?</svg>)</figure>", page)]
    assert all(shown) and "ERROR" not in capfd.readouterr().err
    assert {"走 ×", "爬 ×", "↩ back", "constructor", "n (params.flag = true)"} <= set().union(*shown)
    assert "divisionByZero" in page and "12 were blocked" in page
    assert ">—</td>" in page and "—</a>" not in page


def test_a_change_since_the_last_build_comes_first(project):
    spec = project.example("minimal")
    project.run("build")
    project.append(spec, "set params.enemyHp = 24")
    project.run("report", spec, "--states", 0)
    first = project.read("generated/minimal/report.html").split("<section")[1]
    assert 'id="changes"' in first and '<td class="drift">DRIFT' in first and 'data-value="-343"' in first
