"""What the report, the terminal and JSON say of a game: each sentence must be true of its numbers."""

import re
from html import unescape
from urllib.parse import parse_qs

import pytest

import ashdsl
from ashdsl.report import palette
from tests.report.samples import ORCHARD


def english(html):
    html = re.sub(r'<span lang="zh">.*?</span>', "", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def report(project, text, *flags, code=0):
    project.run("report", project.write("a.ash", text), "-o", "a.html", "--states", 0, *flags, code=code)
    return project.read("a.html")


def findings(page):
    return [
        english(item) for item in re.findall(r"(?s)<li.*?</li>", re.search(r"(?s)<aside.*</aside>", page)[0])
    ]


def test_the_page_opens_with_what_to_change_and_how_sure_that_is(project):
    page = report(project, ORCHARD)
    assert page.index("What to change next") < page.index("<section")
    broken, blocked, close, cut, leader, unplayed, *others = findings(page)
    assert broken.startswith("beyond noise sold is 276, which breaks >= 500.")
    assert "sold = permille(ending == market) 赶上集市的比例 · 至少一半的年景要过得去" in broken
    assert "276 (95% interval 225 … 333, 257 runs)" in broken
    change = re.search(r"Try set (\S+) = (\d+)", broken)
    mended = project.json("measure", "a.ash", "harvest", "--set", f"{change[1]}={change[2]}")
    assert not any(row["crossed"] for row in mended["rows"])

    assert "43 runs of study harvest could not go on from scene bridge" in blocked
    assert close.startswith("not sure edge breaks <= 400 for 无花果.")
    assert "ashdsl measure a.ash harvest --seeds 1..15000" in close
    assert "frostsSeen holds <= 0 only because its fraction is cut off" in cut and "0.622" in cut
    assert leader.startswith("beyond noise 无花果 has the highest edge, clear of every other row.")
    assert "No run plays 松露, 草帽." in unplayed
    assert any("tollUp" in text and "from 43 to 114" in text and "bridge.pay" in text for text in others)


def test_a_metric_that_repeats_the_policy_is_no_finding_and_comes_last(project):
    page = report(project, ORCHARD)
    assert not any("share" in text for text in findings(page)[:6])
    titles = re.findall(r"(?s)<details( open)?><summary><h3>(.*?)</h3>", page)
    assert [(bool(is_open), english(title)) for is_open, title in titles[:2]] == [
        (True, "edge, for each crop"),
        (False, "share, for each crop"),
    ]
    assert project.json("measure", "a.ash", "harvest")["summary"]["echoes"] == {"share": "liking"}
    # Once the game reads the stat, a metric that follows it says something of the game.
    project.replace("a.ash", "day += 1;", "day += 1; frosts += 0 * c.liking;")
    assert project.json("measure", "a.ash", "harvest")["summary"]["echoes"] == {}


def test_a_link_shows_what_its_number_says(project):
    extra = """
  metric typical = percentile(coins, 50)
  metric failed = 1000 - permille(won)
  metric odds = 1000 * permille(won where fig.sown == 0) / permille(won where fig.sown > 0)
  metric spread = entropy(ending)
  threshold sold"""
    page = report(project, ORCHARD.replace("\n  threshold sold", extra))

    def shown(name):
        cell = re.search(rf">{name}(?:</small>)?</td><td[^>]*>(.*?)</td>", page)[1]
        if not (link := re.search(r'href="[^#]*#([^"]*)"[^>]*>(-?\d+)<', cell)):
            return None
        parts = parse_qs(unescape(link[1]))
        run = project.json("run", "a.ash", "year", "--seed", *parts["seed"], "--commands", *parts["moves"])
        return int(link[2]), run["summary"]

    for number, name in enumerate(["pear", "plum", "fig", "bean", "yam"]):
        edge, run = shown(name)
        assert f"sow{number}" in run["commands"] and run["won"] == (edge > 0), name
    assert shown("bean")[0] < 0 < shown("fig")[0]
    value, run = shown("typical")
    assert run["digest"]["coins"] == value
    assert not shown("failed")[1]["won"]
    value, run = shown("odds")
    assert value < 1000 and not run["won"] and "sow2" not in run["commands"]
    assert shown("spread") is None


def test_a_design_that_works_by_being_held_is_not_called_unplayed(project):
    summary = project.json("measure", project.write("a.ash", ORCHARD), "harvest")["summary"]
    # The bell is only ever worn. The hat lies on the stall, and nobody can pay for it.
    assert summary["unplayed"] == ["truffle", "hat"] and summary["heldUnplayed"] == {}


def test_a_review_names_what_a_variant_blocks_and_what_a_level_hides(project):
    spec = project.write("a.ash", ORCHARD)
    paths = project.json("review", spec, "--variant", "tollUp")["summary"]["changedPaths"]
    facts = {"blockedBefore": 43, "blocked": 114, "blockedIn": ["bridge"], "untaken": ["bridge.pay"]}
    assert paths == [{"variant": "tollUp", "study": "harvest", **facts}]
    for form in ("table", "markdown"):
        shown = project.run("review", spec, "--format", form).out
        assert "blocked runs go from 43 to 114" in shown and "no run takes bridge.pay" in shown
        assert re.search(r"With hardy: .* are OK: frostsSeen 0.622 -(>|&gt;) 0.192", shown)


def test_a_heat_map_leaves_noise_grey(project):
    spec = project.write("a.ash", ORCHARD)
    rows = [row for row in project.json("review", spec)["rows"] if row["level"] == "DRIFT"]
    svg = project.run("review", spec, "--format", "svg").out
    assert any(row["standsOut"] is False for row in rows)
    assert svg.count(f'fill="{palette.TONES["drift"]}"') == sum(row["standsOut"] is not False for row in rows)
    assert re.search(r">\([-+]\d+\)<", svg)


DIAL = """
params { budget = 20; bias = 0; shut = false }
game spin {
  state { face = 0 }
  command go { face = roll(1, 1000) }
  win when face > 0
}
story hall {
  scene door { fight spin() won -> lock lost -> lock }
  scene lock { choice open "Open" when not params.shut or face > 500 -> out }
  ending out {}
}
study s {
  play = hall; policy = random; seeds = 1..200
  metric left = params.budget + mean(0 * face)
  metric rare = permille(face <= 500 + params.bias where face % 4 == 0)
  threshold left >= 50
}
"""


def sweep(project, axes, *flags):
    spec = project.write("a.ash", f"{DIAL}sweep w of s {{ {axes} }}")
    return project.json("measure", spec, "w", *flags), project.run("measure", spec, "w", *flags).out


@pytest.mark.parametrize("values", ["20..140 step 20", "[100, 20, 60, 40]"])
def test_a_sweep_says_between_which_points_the_line_is_crossed(project, values):
    result, shown = sweep(project, f"params.budget in {values}")
    ends = {"from": {"params.budget": 40}, "to": {"params.budget": 60}}
    assert result["summary"]["crossings"] == [{"metric": "left", "axis": "params.budget", **ends}]
    assert result["summary"]["firstCross"] == {"left": {"params.budget": 20}}
    assert "It crosses the line between params.budget = 40 (breaks) and 60 (holds)." in shown


def test_a_sweep_that_breaks_everywhere_crosses_nowhere(project):
    result, shown = sweep(project, "params.budget in [1, 2]; params.bias in [0, 400]")
    assert result["summary"]["crossings"] == [] and "at 4 of 4 points.\n" in shown


def test_each_point_has_the_interval_and_the_runs_of_its_own_study(project):
    result, shown = sweep(project, "params.bias in [0, 30, 400]")
    for row, noise in zip(result["rows"], result["summary"]["noise"], strict=True):
        alone = project.json("measure", "a.ash", "s", "--set", f"bias={row['params.bias']}")["rows"][1]
        assert noise["rare"] == {key: alone[key] for key in ("interval", "runs", "thousandths")}
        assert re.search(
            rf"{alone['value']} +{alone['interval'][0]} \.\. {alone['interval'][1]} +{alone['runs']}", shown
        )
    assert [(step["metric"], step["to"]) for step in result["summary"]["withinNoise"]] == [
        ("rare", {"params.bias": 30})
    ]
    assert "Luck alone could explain how rare moves between params.bias = 0 and 30." in shown
    assert project.run("measure", "a.ash", "w", "--format", "csv").out.startswith(
        "params.bias,left,rare,blocked,crossed\n"
    )


def test_every_point_holds_only_where_every_run_finished(project):
    assert "Every point holds" in sweep(project, "params.bias in [0, 1]", "--set", "budget=60")[1]
    shown = sweep(project, "params.shut in [false, true]", "--set", "budget=60")[1]
    assert "Every point holds" not in shown and "at 1 point: params.shut = true." in shown
    page = report(project, DIAL, "--set", "budget=60", "--set", "shut=true")
    assert "Every threshold holds" not in page and "Thresholds hold in the runs that finished" in page


def test_a_loop_says_what_settling_means_and_how_far_it_still_is(project):
    spec = project.example("feedback")
    assert project.json("measure", spec, "gold")["summary"]["settledWithin"] == 29
    page = english(report(project, project.read(spec)).partition("</aside>")[0])
    for shown in (page, project.run("measure", spec, "gold").out):
        assert "within 1/2 of the first gap" in shown and "it is 133, which is 25 from the band" in shown


def test_a_search_counts_what_a_study_reached(project):
    maze = """
state { depth = 0; trail = 0 }
story pit {
  scene step {
    depth += 1
    goto arrive when depth > 40 -> floor
    choice down "Down" { trail = (trail * 7 + roll(1, 6)) % 1000003 } -> step
    choice quit "Quit" when trail != 3 -> home
  }
  ending floor {}
  ending home {}
}
"""
    spec = project.write("a.ash", maze)
    assert project.json("explore", spec, "--states", 50)["rows"][0]["reachable"] is None
    project.append(
        spec, "policy bold { down = 1; quit = 0 }\nstudy s { policy = bold; seeds = 1..5; metric n = runs }"
    )
    result = project.json("explore", spec, "--states", 50)
    row = result["rows"][0]
    assert (row["outcome"], row["reachable"], row["shortest"], result["summary"]["notFound"]) == (
        "floor",
        True,
        False,
        [],
    )
    run = project.json("run", spec, "--seed", row["seed"], "--commands", " ".join(row["commands"]))
    assert run["summary"]["ending"] == "floor"
    assert project.json("explore", spec, "--states", 50, "--policy", "random")["rows"][0]["reachable"] is None


def lottery(bonuses):
    cards = "".join(f"card c{n} {{ bonus = {bonus} }}\n" for n, bonus in enumerate(bonuses))
    return f"""{cards}
kind card {{ bonus = 0 }}
game draw {{
  state {{ took: card = none; lucky = false }}
  command take(c in every card) {{ took = c; lucky = roll(1, 1000) <= 400 + c.bonus }}
  win when took != none
}}
study s {{ policy = random; seeds = 1..800; metric wins(c in every card) = permille(lucky where took is c) }}
"""


def highest(project, bonuses, trials, seeds=800):
    """The lead of each of many sets of seeds, measured on the same workers."""
    text = lottery(bonuses)
    study = text[text.index("study s") :]
    studies = (
        study.replace("study s", f"study s{n}").replace("1..800", f"{n * seeds + 1}..{(n + 1) * seeds}")
        for n in range(trials)
    )
    results = ashdsl.load(project.write("a.ash", text.replace(study, "".join(studies)))).measure()["results"]
    return [result["summary"]["leaders"][0] for result in results.values()]


def test_equal_designs_are_seldom_said_to_differ(project):
    leads = highest(project, [0] * 8, 100)
    assert sum(not lead["rivals"] for lead in leads) <= 2
    assert sum(lead["standsOut"] for lead in leads) <= 10


def test_the_true_leader_is_among_the_rivals_and_more_seeds_find_it(project):
    bonuses = [0, 0, 0, 20, 20, 40, 40, 100]
    leads = highest(project, bonuses, 40)
    assert sum(lead["row"] != "c7" for lead in leads) > 5
    assert all("c7" in (lead["row"], *lead["rivals"]) for lead in leads)
    needed = sorted(lead["seeds"] for lead in leads if lead["seeds"])[len(leads) // 2]
    (lead,) = highest(project, bonuses, 1, needed)
    assert (lead["row"], lead["rivals"], lead["seeds"]) == ("c7", [], None)


def test_a_share_that_few_runs_agree_on_is_not_taken_for_certain(project):
    text = (
        lottery([600, 500])
        .replace("1..800", "1..24")
        .replace("permille(lucky where took is c)", "permille(lucky where took is c) - 0")
    )
    result = project.json("measure", project.write("a.ash", text), "s")
    assert result["rows"][0]["value"] == 1000 and result["rows"][0]["interval"][0] < 800
    assert all(lead["rivals"] for lead in result["summary"]["leaders"])


def test_a_comment_belongs_to_one_metric_and_stays_text(project):
    study = (
        "# <b>`of` {t}</b>\nstudy t { play = spin; policy = random; seeds = 1..2; metric n = (runs) # of n\n}"
    )
    page = report(project, DIAL + study).partition('id="study-t"')[2]
    assert [unescape(text) for text in re.findall("<q>(.*?)</q>", page)] == ["<b>`of` {t}</b>", "of n"]
    assert "<b>n</b> = (runs)</code>" in page
