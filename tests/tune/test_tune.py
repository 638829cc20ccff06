import itertools
from fractions import Fraction

import pytest

from ashdsl.analysis.tune_search import Dimension, Search

AFTER_R3 = ["--variant", "tuning.R1", "--variant", "tuning.R2", "--variant", "tuning.R3"]

SUMS = """
params {
  a = 5   # the first
  b = -2; c = params.a * 2
}
game sums {
  state { x = params.a + params.b; y = params.c; luck = roll(0, 1) }
  win when true
  invariant sane = params.b < 8
}
study fit {
  policy = random
  seeds = 1..20
  metric x = mean(x)
  metric y = mean(y)
  THRESHOLDS
}
"""


def sums(project, thresholds):
    return project.write("sums.ash", SUMS.replace("THRESHOLDS", thresholds))


def vary(*axes):
    return [part for axis in axes for part in ("--vary", axis)]


def test_the_change_after_round_three_is_the_smallest_of_a_full_search(project):
    spec = project.example("minimal")
    axes = {"params.enemyHp": (range(15, 31), 24), "params.enemyAttack": (range(1, 9), 5)}
    written = [f"{name} in {values[0]}..{values[-1]}" for name, (values, _) in axes.items()]
    tuned = project.json("tune", spec, "margin", *AFTER_R3, *vary(*written))

    project.append(spec, f"sweep all of margin {{ {'; '.join(written)} }}")
    fits = [row for row in project.json("measure", spec, "all", *AFTER_R3)["rows"] if not row["crossed"]]

    def steps(point):
        return sum(abs(point.get(name, now) - now) for name, (_, now) in axes.items())

    assert steps(tuned["summary"]["set"]) == min(map(steps, fits)) == 1
    assert tuned["summary"]["set"] == {"params.enemyAttack": 4}
    assert (tuned["rows"][0]["before"], tuned["rows"][0]["after"]) == (363, 527)
    assert tuned["summary"]["complete"]
    assert tuned["summary"]["confirmedOn"] == [133, 164]

    project.append(spec, tuned["summary"]["variant"])
    assert project.json("measure", spec, "margin", "--variant", "tuned")["rows"][0]["value"] == 527


def test_five_tunables_repair_a_deckbuilder_with_one_card_far_too_strong(project):
    spec = project.example("deckbuilder")
    project.replace(spec, "damage = 17; damageUp = 6", "damage = 70; damageUp = 6")
    seeds = ["--seeds", "1..300"]
    crossed = [
        row["metric"] for row in project.json("measure", spec, "health", *seeds)["rows"] if row["crossed"]
    ]
    assert "winPermille" in crossed
    axes = [
        "dropForge.damage in 10..70 step 5",
        "dropForge.cost in 1..3",
        "dropForge.damageUp in 0..8",
        "dropForge.rating in 40..60",
        "params.startGold in 20..60",
    ]
    tuned = project.json("tune", spec, "health", *seeds, "--trials", 60, *vary(*axes), "--write")
    assert tuned["summary"]["found"]
    assert any(name.startswith("dropForge.") for name in tuned["summary"]["set"])
    assert not any(row["crossed"] for row in project.json("measure", spec, "health", *seeds)["rows"])


def test_write_edits_numbers_in_place_and_keeps_the_rest(project):
    spec = sums(project, "threshold x == 9; threshold y <= 14")
    before = "\ufeff" + project.read(spec).replace("\n", "\r\n")
    project.write(spec, before)
    project.run("tune", spec, "fit", *vary("a in 7..9", "b in -5..5"), "--write")
    after = before.replace("a = 5 ", "a = 7 ").replace("b = -2", "b = 2")
    assert (project.root / spec).read_bytes() == after.encode()


def test_write_adds_a_set_where_the_number_is_not_the_users(project):
    spec = project.example("minimal")
    project.append(spec, "set params.enemyHp = 24  # tougher\nset params.playerHp = params.playerHp - 10")
    project.run("tune", spec, "margin", *vary("enemyAttack in 1..8"), "--write")
    assert project.read(spec).endswith("params.playerHp - 10\n\nset params.enemyAttack = 3\n")


def test_write_does_not_disturb_a_set_that_reads_the_number(project):
    spec = sums(project, "threshold x == 5")
    project.append(spec, "set params.b = params.a - 7")
    project.run("tune", spec, "fit", *vary("a in 0..9"), "--write")
    assert project.json("measure", spec, "fit")["rows"][0]["value"] == 5


def test_where_nothing_fits_it_shows_the_nearest_miss_and_the_conflict(project):
    spec = sums(project, "threshold x >= 6; threshold x <= 100; threshold y <= 12")
    before = project.read(spec)
    tuned = project.json("tune", spec, "fit", *vary("a in 0..20"), "--write")
    assert tuned["summary"]["found"] is False
    assert tuned["summary"]["conflict"] == ["x >= 6", "y <= 12"]
    assert tuned["summary"]["nearest"] in ({"params.a": 6}, {"params.a": 7}, {"params.a": 8})
    assert [warning["code"] for warning in tuned["warnings"]] == ["NO_FIT"]
    assert project.read(spec) == before


def test_a_point_that_breaks_an_invariant_does_not_fit(project):
    tuned = project.json("tune", sums(project, "threshold x >= 13"), "fit", *vary("b in 0..20"))
    assert (tuned["summary"]["found"], tuned["summary"]["nearest"]) == (False, {"params.b": 7})


def test_a_change_that_fits_only_by_luck_is_passed_over(project):
    spec = sums(project, "metric lucky = total(luck) + params.a")
    own, fresh = (
        project.json("measure", spec, "fit", "--seeds", s)["rows"][2]["value"] for s in ("1..20", "21..40")
    )
    assert own != fresh
    sums(
        project,
        f"metric lucky = total(luck) + params.a; threshold lucky {'>=' if own > fresh else '<='} {own}",
    )
    tuned = project.json("tune", spec, "fit", *vary("a in -20..30"))["summary"]
    assert tuned["unconfirmed"][0] == {}
    assert tuned["found"] and tuned["set"] and tuned["confirmedOn"][0] > 40

    alone = ("tune", spec, "fit", *vary("a in 5..5"))
    row = project.json(*alone)["rows"][2]
    assert (row["after"], row["confirmed"]) == (own, fresh)
    told = " ".join(project.run(*alone).out.split())
    assert f"it failed: lucky is {fresh}, not" in told and "nearest miss" not in told


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (vary("a"), "is not a tunable, `in` and its values"),
        (vary("a in 1..2 } variant x {"), "is not a tunable, `in` and its values"),
        (vary("aa in 1..2"), "Did you mean `a`?"),
        (vary("a in 3..1"), "1..3"),
        (vary("a in 1..2", "params.a in 1..3"), "varied twice"),
        ([*vary("a in 1..2"), "--write", "--set", "b=1"], "put the --set"),
    ],
)
def test_bad_flags_are_explained(project, arguments, message):
    assert message in project.run("tune", sums(project, "threshold x > 0"), "fit", *arguments, code=2).err


def test_a_study_without_thresholds_is_refused(project):
    assert "NO_THRESHOLD" in project.run("tune", sums(project, ""), "fit", *vary("a in 1..2"), code=2).err


def test_a_small_space_is_given_in_order_of_size():
    dimensions = [
        Dimension.of("a", range(5), 1),
        Dimension.of("b", [10, 20, 40], 25),
        Dimension.of("c", [True, False], False),
    ]
    search = Search(dimensions, lambda points: [0] * len(points), 500)
    everything = itertools.product(range(5), range(4), range(2))
    assert list(search.fitting()) == sorted(everything, key=search.rank)


def test_a_large_space_is_searched_within_the_budget_and_reproducibly():
    def found():
        dimensions = [Dimension.of(name, range(100), 50) for name in "abcde"]
        search = Search(
            dimensions, lambda points: [max(0, 80 - p[1]) + max(0, p[3] - 30) for p in points], 400
        )
        point = next(search.fitting())
        assert len(search.misses) <= 400 and not search.complete
        return point

    assert found() == found() == (50, 80, 50, 30, 50)


def test_the_search_takes_one_path_on_every_machine():
    """Two thresholds that each bind several numbers, so that the answer depends on the path."""

    def miss(a, b, c, d):
        return Fraction(max(0, abs(2 * a - 3 * b + c - 90) - 4), 90) + Fraction(max(0, 3000 - c * d), 3000)

    search = Search(
        [Dimension.of(name, range(100), 40) for name in "abcd"], lambda ps: [miss(*p) for p in ps], 500
    )
    point = next(search.fitting())
    assert miss(*point) == 0
    assert (point, len(search.misses)) == ((44, 27, 79, 40), 375)


GATED = """
params { toll = 1 }
state { spent = 0 }
story road {
  scene gate {
    choice dear when params.toll < 3 { spent = 10 } -> home
    choice cheap { spent = 1 } -> home
  }
  ending home {}
}
study taped { replay = "road.jsonl"; metric spent = mean(spent); threshold spent <= 2 }
"""


def test_losing_recordings_is_no_fit(project):
    project.write("road.jsonl", '{"commands": ["dear"]}\n{"commands": ["cheap"]}\n')
    tuned = project.json("tune", project.write("road.ash", GATED), "taped", *vary("toll in 1..5"))
    assert (tuned["summary"]["found"], tuned["summary"]["conflict"]) == (False, ["spent <= 2"])


FERRY = """
params { toll = 0; gift = 0 }
state { coins = 0 }
story ferry {
  scene bank { coins = roll(0, 3); choice pay when coins >= params.toll -> home }
  ending home {}
}
study s { policy = random; seeds = 1..40; metric rich = mean(coins) + params.gift; threshold rich >= 3 }
"""


def test_losing_runs_is_no_fit(project):
    spec = project.write("ferry.ash", FERRY)
    for axis in ("toll in 0..3", "toll in 1..3"):
        tuned = project.json("tune", spec, "s", *vary(axis))
        (warning,) = tuned["warnings"]
        assert (tuned["summary"]["found"], warning["code"]) == (False, "NO_FIT")
        assert "At 1 point the thresholds hold, but more runs are blocked" in warning["message"]


def test_runs_that_were_blocked_before_do_not_stop_a_fit(project):
    spec = project.write("ferry.ash", FERRY.replace("toll = 0", "toll = 2"))
    tuned = project.json("tune", spec, "s", *vary("toll in 2..3", "gift in 0..3"))
    assert tuned["summary"]["set"] == {"params.gift": 1}
    assert [warning["code"] for warning in tuned["warnings"]] == ["BLOCKED"]


def test_a_change_that_blocks_runs_only_on_new_seeds_is_not_confirmed(project):
    spec = project.write("ferry.ash", FERRY.replace("mean(coins) + params.gift", "params.toll * 3"))

    def blocks(seed):
        flags = ("--seeds", f"{seed}..{seed}", "--set", "toll=1")
        return project.json("measure", spec, "s", *flags)["summary"]["blocked"]

    seed = next(seed for seed in range(1, 40) if blocks(seed + 1) and not blocks(seed))
    told = project.run("tune", spec, "s", "--seeds", f"{seed}..{seed}", *vary("toll in 1..1")).out
    assert "it failed: more runs were blocked" in " ".join(told.split())
