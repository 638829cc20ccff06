"""Tournaments, impacts and sweeps over policies, in each command that measures."""

import shlex
from urllib.parse import parse_qs

import pytest

from ashdsl.harness.pool import Pool
from tests.cli.samples import codes, having, table
from tests.report.samples import CALLS, SHOP


def by(result, *keys):
    return {" ".join(row[key] for key in keys): row for row in result["rows"]}


def records(result):
    rows = by(result, "player", "rival").items()
    return {pair: [row[key] for key in ("wins", "draws", "losses", "sharePermille")] for pair, row in rows}


def summary_of(project, command):
    return project.json(*shlex.split(command)[1:])["summary"]


@pytest.fixture
def calls(project):
    return project.write("calls.ash", CALLS)


@pytest.fixture
def shop(project):
    return project.write("shop.ash", SHOP)


def test_a_tournament_plays_each_pair_from_both_seats(project, calls, target):
    """The first seat's bonus of 1 makes up for calling 1 less, and no more."""
    result = project.json("measure", calls, "league", "--target", target)
    assert records(result) == {
        "high mid": [20, 20, 0, 750],
        "high low": [40, 0, 0, 1000],
        "mid high": [0, 20, 20, 250],
        "mid low": [20, 20, 0, 750],
        "low high": [0, 0, 40, 0],
        "low mid": [0, 20, 20, 250],
    }
    standings = [
        (row["metric"], row["sharePermille"], row["crossed"]) for row in result["summary"]["standings"]
    ]
    assert standings == [
        ("sharePermille[high]", 875, True),
        ("sharePermille[mid]", 500, False),
        ("sharePermille[low]", 125, False),
    ]
    # Wilson's bound for 20 of 20 seeds.
    assert by(result, "player", "rival")["high low"]["interval"] == [838, 1000]
    assert result["summary"]["runs"] == 120 and "CROSS" in codes(result)


def test_with_more_seats_the_rival_has_all_the_others(project, calls):
    found = records(project.json("measure", calls, "league", "--set", "players=3", "--seeds", "1..2"))
    assert found["high mid"] == [2, 4, 0, 666]
    assert found["mid high"] == [0, 2, 4, 166]
    project.replace(calls, "seeds = 1..20;", "seeds = 1..2; set params.players = 4; set params.bonus = 0;")
    result = project.json("measure", calls, "league", "--set", "players=3")
    assert records(result)["mid low"] == [8, 0, 0, 1000] and "SET_BY_STUDY" in codes(result)
    assert {row["interval"] for row in result["rows"]} == {None}


def test_a_tournament_under_win_when_has_no_draws(project, calls):
    project.replace(
        calls, "score(s) = s.said", "win when b.said > 0 and a.said > b.said; lose when b.said > 0"
    )
    assert records(project.json("measure", calls, "league"))["high mid"] == [40, 0, 0, 1000]
    found = records(project.json("measure", calls, "league", "--set", "bonus=2"))
    assert found["high mid"] == [20, 0, 20, 500]


def test_an_impact_gives_what_each_design_causes(project, shop, target):
    """It takes the dearest twice; the ruby is on offer only where the die shows 1."""
    result = project.json("measure", shop, "worth", "--target", target)
    lucky = project.json("measure", shop, "plain")["rows"][1]["value"]
    assert 0 < lucky < 40
    total = 10 * 40 + 8 * lucky
    keys = ("with", "without", "delta", "changedRuns")
    assert {name: [row[key] for key in keys] for name, row in by(result, "design").items()} == {
        "ruby": [total, 400, 8 * lucky, lucky],
        "gold": [total, total - 8 * (40 - lucky), 8 * (40 - lucky), 40 - lucky],
        "tin": [total, total, 0, 0],
        "ghost": [total, total, 0, 0],
    }
    assert [row["standsOut"] for row in result["rows"]] == [True, True, False, False]
    assert [row["interval"] is None for row in result["rows"]] == [False, False, True, True]


def test_changed_runs_are_those_whose_recordings_differ(project, shop):
    project.append(shop, "policy sober = random without take(gold)")
    for name in ("random", "sober"):
        project.append(shop, f"study by_{name} {{ policy = {name}; seeds = 1..40; metric m = mean(purse) }}")
        project.run("record", shop, f"by_{name}", "-o", f"{name}.jsonl")
    project.append(shop, "impact chance of by_random { without = t }")
    pairs = zip(*(project.read(f"{name}.jsonl").splitlines() for name in ("random", "sober")), strict=True)
    differing = sum(first != second for first, second in pairs)
    rows = by(project.json("measure", shop, "chance"), "design")
    assert 0 < rows["gold"]["changedRuns"] == differing < 40
    assert rows["ghost"]["changedRuns"] == 0


def test_a_rows_runs_can_be_repeated_and_part_where_it_says(project, shop):
    run = by(project.json("measure", shop, "worth"), "design")["ruby"]["run"]
    sides = [summary_of(project, run[side]["repeat"]) for side in ("with", "without")]
    assert [side["digest"]["purse"] for side in sides] == [18, 10]
    assert run["step"] == 2 and "'" not in run["without"]["repeat"]
    for side, name in zip(sides, ("with", "without"), strict=True):
        assert parse_qs(run[name]["link"])["moves"] == [" ".join(side["commands"][:2])]
        assert run[name]["command"] == side["commands"][1]


def test_an_impact_of_several_commands_and_of_one_row(project, shop):
    project.append(
        shop,
        """
        policy poor = rich without take(ruby)
        study modest { policy = poor; seeds = 1..40; metric has(n in 0..20) = permille(purse == n) }
        impact all of modest { without = take, enter; metric = has[10]; seeds = 1..5 }
        impact none_such of modest { without = take; metric = has[21] }
        """,
    )
    rows = by(project.json("measure", shop, "all"), "design")
    assert {name: row["delta"] for name, row in rows.items() if row["changedRuns"]} == {
        "gold": 1000,
        "enter": 1000,
    }
    assert having(rows["gold"], ["interval", "standsOut", "changedRuns"]) == {
        "interval": None,
        "standsOut": None,
        "changedRuns": 5,
    }
    assert "no row `has[21]`" in project.run("measure", shop, "none_such", code=2).err


def test_a_fault_without_a_design_is_shown_with_the_run_that_repeats_it(project, shop):
    project.replace(shop, "purse += c.worth", "purse += c.worth * (c.worth - 1) / (c.worth - 1)")
    result = project.json("measure", shop, "worth", code=1)
    (error,) = result["errors"]
    assert "in impact `worth`" in error["message"] and "under rich without take(gold)" in error["message"]
    command = shlex.split(error["fix"].partition(": ")[2])[1:]
    assert project.json(*command, code=1)["summary"]["fault"] == "divisionByZero"
    gold = by(result, "design")["gold"]
    assert gold["changedRuns"] == gold["unfinished"] == result["summary"]["faults"] > 0


def test_a_policy_axis_takes_the_first_place_under_the_name_that_the_study_wrote(project, calls, target):
    project.append(
        calls,
        """
        study duel { policy = mid, low swapped; seeds = 1..3; metric said = total(seatOf(mid).said) }
        sweep skill of duel { policy in [low, high, mid]; bonus in [0, 10] }
        """,
    )
    rows = table(project.run("measure", calls, "skill", "--target", target, "--format", "csv").out)
    assert [(row["policy"], row["said"]) for row in rows] == [
        *(("low", "6"), ("low", "36"), ("high", "18"), ("high", "48"), ("mid", "12"), ("mid", "42")),
    ]


def test_a_param_called_policy_is_still_swept(project, shop):
    project.replace(shop, "params {", "params { policy = 0;")
    project.replace(shop, "purse += c.worth", "purse += params.policy")
    project.append(shop, "sweep old of plain { policy in [1, 2] }\nsweep new of plain { policy in [rich] }")
    assert [row["purses"] for row in project.json("measure", shop, "old")["rows"]] == [80, 160]
    assert project.json("measure", shop, "new")["summary"]["policies"] == ["rich"]
    project.replace(shop, "total(die)", "total(die); threshold lucky > 99")
    assert "cannot be tuned" in project.run("tune", shop, "plain", "--vary", "policy in [rich]", code=2).err


def test_a_spec_with_only_a_tournament_is_built_classified_and_reviewed(project):
    spec = project.write("specs/calls.ash", CALLS)
    assert project.json("build")["summary"]["parity"]["equal"]
    assert "league,sharePermille[mid],500,<= 800\n" in project.read("generated/calls/metrics.csv")
    assert len(table(project.read("generated/calls/tables/league.csv"))) == 6
    project.commit()
    reviewed = project.json("review", spec, "--set", "bonus=0")
    project.append(spec, "set params.bonus = 0")
    built = project.json("build", "--strict", code=1)
    for result in (reviewed, built):
        assert [(row["delta"], row["level"]) for row in result["rows"]] == [
            (125, "CROSS"),
            (0, "OK"),
            (-125, "DRIFT"),
        ]
        assert result["rows"][0]["interval"]
    project.replace(spec, "threshold", "hard threshold")
    assert codes(project.json("measure", spec, "league", code=1), "errors") == ["HARD_THRESHOLD"]


def test_an_impact_is_built_and_reviewed_under_a_variant(project, shop):
    project.append(shop, "variant dull { set ruby.worth = 0 }")
    project.run("build", shop)
    assert "worth,delta[tin],0,<= 1000\n" in project.read("generated/shop/metrics.csv")
    (header, *_) = project.read("generated/shop/tables/worth.csv").splitlines()
    assert header == "design,with,without,delta,interval,changedRuns,standsOut"
    rows = by(project.json("review", shop), "study", "metric")
    assert having(rows["worth delta[ruby]"], ["after", "level"]) == {"after": 0, "level": "DRIFT"}
    assert rows["worth delta[gold]"]["after"] == 320


def test_rows_that_are_near_one_threshold_share_a_warning(project, calls):
    project.replace(calls, "<= 800", "<= 680")
    assert codes(project.json("measure", calls, "league", "--seeds", "1..10")).count("WITHIN_NOISE") == 2
    (warning,) = [
        line for line in project.run("measure", calls, "--seeds", "1..10").err.splitlines() if "NOISE" in line
    ]
    assert warning.endswith("sharePermille[high], sharePermille[mid].")


def test_too_many_runs_are_refused_at_once(project, shop, calls):
    assert "TOO_MANY_RUNS" in project.run("measure", shop, "worth", "--seeds", "0..1000000", code=2).err
    assert "1,200,000,000 runs" in project.run("measure", calls, "--seeds", "1..200000000", code=2).err


def test_a_search_is_not_played_many_times_over(project, shop, monkeypatch):
    """All that a report and a build add to a study of 200 runs; and Python searches only near the end."""
    text = SHOP.partition("study")[0] + "policy deep = think 3\n"
    project.write(shop, text + "study slow { policy = deep; seeds = 1..200; metric m = mean(purse) }")
    runs, searched_in_python = [], []
    submit = Pool.__dict__["apply"]

    def noting(pool, kernel, operation, items, *others):
        items = list(items)
        played = [item for item in items if item.get("policies")]
        runs.extend(played)
        searched_in_python.extend(item for item in played if kernel.target == "py")
        return submit(pool, kernel, operation, items, *others)

    def counting(method):
        def counted(pool, jobs, *others):
            jobs = list(jobs) if method.__name__ == "summaries" else jobs
            runs.extend(run for job in (jobs if isinstance(jobs, list) else [jobs]) for run in job.runs)
            return method(pool, jobs, *others)

        return counted

    monkeypatch.setattr(Pool, "apply", noting)
    for name in ("summaries", "each_run"):
        monkeypatch.setattr(Pool, name, counting(getattr(Pool, name)))
    for command in (["report", shop, "--states", 0], ["build", shop]):
        runs.clear()
        project.run(*command)
        assert 200 < len(runs) <= 230
    assert [len(item["commands"]) for item in searched_in_python] == [1]
