"""Studies that rotate their policies or set tunables of their own, in each command that uses a study."""

import json
import shlex

import pytest

from tests.cli.samples import codes, table, values

# Each seat calls once. `high` calls 3, `mid` 2 and `low` 1; the one die is the same for every seat.
TABLE = """
params { players = 2; bonus = 0 }
enum size { small; large }
game calls {
  seats a, b, c, d { playing = params.players; state { said = 0 } }
  state { die = roll(0, 1) }
  flow { for s in every seat { s.said = choose call(n in 1..3) by s; s.said += params.bonus } }
  score(s) = s.said
}
policy high { call(n) = n }
policy mid { call(n) = -abs(n - 2) }
policy low { call(n) = -n }
study turning {
  set params.players = 3
  policy = high, low rotated
  seeds = 1..50
  metric first(s in every seat) = permille(rank(s) == 1)
  metric called = mean(seatOf(high).said)
  metric heads = permille(die == 1)
  metric sized(z in every size) = permille((a.said > 2) == (z == large))
  threshold called >= 4
}
"""


@pytest.fixture
def spec(project):
    return project.write("calls.ash", TABLE)


def test_each_seat_has_its_turn_and_the_last_policy_fills_the_lineup(project, spec, target):
    result = project.json("measure", spec, "turning", "--target", target)
    found = values(result)
    assert result["summary"]["runs"] == 150
    assert [found.get(f"first[{seat}]") for seat in "abcd"] == [333, 333, 333, None]
    assert (found["called"], found["sized[small]"], found["sized[large]"]) == (3, 666, 333)


@pytest.mark.parametrize(
    ("lineup", "players", "calls"),
    [
        ("high, mid, low rotated", 4, ["3211", "1321", "1132", "2113"]),
        ("high, low swapped", 3, ["311", "131"]),
        ("high, low swapped", 2, ["31", "13"]),
        ("high, mid", 4, ["3222"]),
    ],
)
def test_recordings_and_the_table_of_runs_seat_the_policies_as_the_study_does(
    project, lineup, players, calls
):
    text = TABLE.replace("high, low rotated", lineup).replace("players = 3", f"players = {players}")
    spec = project.write(
        "calls.ash", text.replace("metric heads", "metric own = total(a.said); metric heads")
    )
    project.run("record", spec, "turning", "--seeds", "7..7", "-o", "runs.jsonl")
    recorded = [json.loads(line) for line in project.read("runs.jsonl").splitlines()]
    assert [(r["commands"], r["seed"]) for r in recorded] == [([f"call{n}" for n in run], 7) for run in calls]
    project.run("measure", spec, "turning", "--seeds", "7..7", "--runs", "runs.csv")
    rows = table(project.read("runs.csv").lstrip("\ufeff"))
    assert [(row["seed"], row["a.said"]) for row in rows] == [("7", run[0]) for run in calls]
    if "rotated" in lineup:
        assert [row["turn"] for row in rows] == ["0", "1", "2", "3"]


def test_the_runs_of_one_seed_count_as_one_sample(project, spec):
    def width(*flags):
        rows = project.json("measure", spec, "turning", *flags)["rows"]
        low, high = next(row["interval"] for row in rows if row["metric"] == "heads")
        return high - low

    rotated = width("--seeds", "1..400")
    project.replace(spec, " rotated", "")
    # Three times the runs would give 0.58 of the width, if they were independent.
    assert rotated > 0.8 * width("--seeds", "1..400")


@pytest.mark.parametrize("where", ["", "where not swapped"])
def test_a_share_that_every_run_hits_is_only_as_sure_as_its_seeds(project, spec, where):
    project.replace(spec, "permille(die == 1)", f"permille(die >= 0 {where})")
    rows = project.json("measure", spec, "turning")["rows"]
    # Wilson's interval of 50 in 50; of 150 in 150 it would begin at 975.
    assert next(row["interval"] for row in rows if row["metric"] == "heads") == [928, 1000]


def test_an_axis_wins_over_the_study_and_may_change_the_runs_of_a_seed(project, spec):
    project.append(spec, "sweep crowd of turning { params.players in 2..4 }")
    result = project.json("measure", spec, "crowd", "--set", "players=4")
    assert [row["first[a]"] for row in result["rows"]] == [500, 333, 250]
    assert [point["heads"]["runs"] for point in result["summary"]["noise"]] == [100, 150, 200]
    assert len({tuple(point["heads"]["interval"]) for point in result["summary"]["noise"]}) == 1
    assert "SET_BY_STUDY" not in codes(result)
    assert "100 to 200 runs each" in project.run("measure", spec, "crowd").out


def test_too_many_seats_are_named_as_the_cause(project, spec):
    project.append(spec, "sweep crowd of turning { params.players in 4..5 }")
    assert "from 1 to 4" in project.run("measure", spec, "crowd", code=2).err
    project.replace(spec, "players = 3", "players = 5")
    assert "from 1 to 4" in project.run("measure", spec, "turning", code=2).err


def test_setting_what_a_study_sets_is_never_silently_in_vain(project, spec):
    project.append(spec, "variant full { set params.players = 4 }")
    project.append(spec, "rounds steps of turning { round more { set params.players = 4 } }")
    project.append(spec, "sweep gift of turning { params.bonus in 0..1 }")
    # 2 is what the spec has anyway.
    result = project.json("measure", spec, "turning", "--set", "players=2")
    assert result["summary"]["runs"] == 150 and "SET_BY_STUDY" in codes(result)
    assert "SET_BY_STUDY" not in codes(project.json("measure", spec, "turning", "--set", "players=3"))
    for words in (
        ["review", spec],
        ["review", spec, "--set", "players=4"],
        ["measure", spec, "steps"],
        ["measure", spec, "gift", "--set", "players=4"],
        ["record", spec, "turning", "-o", "runs.jsonl", "--set", "players=4"],
        ["tune", spec, "turning", "--vary", "bonus in 0..2", "--set", "players=4"],
    ):
        assert "setting it to 4 has no effect there" in project.run(*words).err, words
    assert "SET_BY_STUDY" in project.run("tune", spec, "turning", "--vary", "players in 2..4", code=2).err


def test_tune_keeps_what_the_study_sets(project, spec):
    result = project.json("tune", spec, "turning", "--vary", "bonus in 0..2")
    assert result["summary"]["set"] == {"params.bonus": 1}
    assert {row["metric"]: row["confirmed"] for row in result["rows"]}["first[c]"] == 333


def test_a_review_names_the_turn_and_its_command_repeats_it(project, spec):
    project.replace(
        spec, "metric heads", "metric third = total(c.said where seatOf(high) == c); metric heads"
    )
    rows = project.json("review", spec, "--set", "bonus=1")["rows"]
    why = next(row["why"] for row in rows if row["metric"] == "third")
    assert (why["run"], why["seed"], why["turn"]) == ("seed 1, rotated by 2", 1, 2)
    assert "params.players%3D3" in why["link"]
    digest = project.json(*shlex.split(why["repeat"])[1:])["summary"]["digest"]
    assert [digest[f"{seat}.said"] for seat in "abc"] == [2, 2, 4]


def test_a_policy_flag_may_name_fewer_than_the_seats(project, spec):
    play = ["run", spec, "--policy", "high,mid,low"]
    assert project.json(*play, "--set", "players=4")["summary"]["commands"] == [
        "call3",
        "call2",
        *["call1"] * 2,
    ]
    assert "3 policies for 2 seats" in project.run(*play, code=2).err


def test_build_verify_and_report(project, spec):
    project.append(spec, "sweep crowd of turning { params.players in 2..3 }")
    assert project.json("build", spec)["summary"]["parity"]["equal"]
    assert "turning,first[c],333," in project.read("generated/calls/metrics.csv")
    assert project.json("verify", spec, "--runs", 40)["summary"]["equal"]
    project.run("report", spec)
    page = project.read("generated/calls/report.html")
    for text in ("first, for each seat", "sized, for each size", "each seed from every seat", "players%3D3"):
        assert text in page


def test_rows_over_every_seat_meet_a_hard_threshold(project):
    spec = project.write(
        "rows.ash",
        """
        game g { seats a, b { state { points = 0 } }; command go { a.points = 1 }; win when a.points > 0 }
        study s {
          policy = random
          seeds = 1..100
          metric wins(s in every seat) = permille(s.points > 0)
          hard threshold wins <= 600
        }""",
    )
    assert values(project.json("measure", spec, "s", code=1)) == {"wins[a]": 1000, "wins[b]": 0}
    assert codes(project.json("build", spec, code=1), "errors") == ["HARD_THRESHOLD"]
