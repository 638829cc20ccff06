import difflib
import json

import pytest

from ashdsl.pipeline.compiling import targets
from tests.cli.samples import DICE, codes, counting, having, table

CHANGE = ["before", "after", "delta", "level"]


def changed_lines(before, after):
    diff = difflib.unified_diff(before.decode().splitlines(), after.decode().splitlines(), n=0)
    return [line[0] for line in list(diff)[2:] if line[0] in "+-"]


def test_an_edit_drifts_and_another_crosses(project):
    spec = project.example("minimal")
    assert project.json("build")["summary"]["NEW"] == 1
    project.commit()
    unchanged = project.json("build")
    assert [row["level"] for row in unchanged["rows"]] == ["OK"]
    assert unchanged["summary"]["written"] == []
    assert unchanged["summary"]["parity"]["steps"] > unchanged["summary"]["parity"]["runs"] > 0
    project.run("build", "--check", "--strict")

    edits = [("enemyHp = 24", [870, 527, -343, "DRIFT"]), ("enemyAttack = 5", [870, 363, -507, "CROSS"])]
    for edit, expected in edits:
        before = project.files()
        project.append(spec, f"set params.{edit}")
        assert f"+margin,hpMarginPermille,{expected[1]},>= 400" in project.run("build", "--check", code=1).out
        assert project.files() == before
        for _ in range(2):
            (row,) = project.json("build")["rows"]
            assert list(having(row, CHANGE).values()) == expected
        assert row["standsOut"]
        for kernel in ("minimal/sim.py", "minimal/kernel.js"):
            assert changed_lines(before[kernel], project.files()[kernel]) == ["-", "+"]
    assert "CROSS" in codes(project.json("build"))
    assert codes(project.json("build", "--strict", code=1), "errors") == ["STRICT"]

    project.commit()
    assert "STANDING" in codes(project.json("build", "--strict"))
    assert project.json("build", "--base", "HEAD~1", "--out", "elsewhere")["summary"]["CROSS"] == 1
    assert "UNKNOWN_COMMIT" in project.run("build", "--base", "nowhere", code=2).err


def test_files_have_no_trace_of_the_folder_or_the_workers(project):
    project.run("build", project.example("minimal"))
    for name in ("minimal.ash", "minimal.zh.po"):
        project.write(f"别 处/{name}", project.read(f"specs/{name}").replace("\n", "\r\n"))
    project.run("build", "别 处/minimal.ash", "--jobs", 1, "--target", "py")
    files = project.files()
    assert project.files("别 处/generated") == files
    assert {"sim.py", "kernel.js", "kernel.d.ts", "metrics.csv", "digests.txt", "tables/tuning.csv"} <= {
        name.removeprefix("minimal/") for name in files
    }
    assert b"Micros" not in files["minimal/tables/tuning.csv"]
    assert (
        files["minimal/metrics.csv"] == b"study,metric,value,threshold\nmargin,hpMarginPermille,870,>= 400\n"
    )
    assert b'test baseline {"block":0,' in files["minimal/digests.txt"]


def test_every_kind_of_table_is_written(project):
    for name in ("expedition", "feedback", "campaign"):
        project.example(name)
    result = project.json("build", "--out", "out")
    assert codes(result).count("BASELINE_MARGIN") == 1
    lengths = {
        name: len(table(data.decode())) for name, data in project.files("out").items() if "tables/" in name
    }
    assert lengths == {
        "expedition/tables/patience.csv": 10,
        "expedition/tables/punishment.csv": 12,
        "feedback/tables/gold.csv": 21,
        "feedback/tables/stability.csv": 40,
        "feedback/tables/bench.csv": 20,
        "campaign/tables/review.csv": 6,
    }


def test_the_examples_that_stray_on_purpose_build_without_a_warning(project):
    for name in ("minimal", "lighthouse", "feedback"):
        project.example(name)
    assert project.run("build").err == ""
    assert "warning" not in project.run("check").err
    project.replace("specs/feedback.ash", "meant: DESIGN_POINT_LOST\n", "\n")
    project.replace("specs/feedback.ash", "gain = 930", "gain = 990")
    said = project.run("build", "specs/feedback.ash").err
    assert "`bench`" in said and "`stability`" not in said and "BASELINE_MARGIN" in said


def test_a_broken_threshold_cannot_be_marked_as_meant(project):
    spec = project.write("a.ash", counting("metric sum = 1; threshold sum > 1  # meant: CROSS, STANDING"))
    assert [codes(project.json("build", spec)) for _ in range(2)] == [["CROSS"], ["STANDING"]]


def test_only_its_own_files_are_removed(project):
    project.write("specs/a.ash", counting(extra="sweep wide of s { params.n in 1..2 }"))
    project.write("specs/b.ash", counting())
    project.run("build")
    own = [
        project.write(f"generated/{name}", "mine") for name in ("a/tables/notes.csv", "b/notes", "c/sim.py")
    ]
    project.write("specs/a.ash", counting("metric other = 1"))
    (project.root / "specs/b.ash").unlink()
    assert "generated/a/tables/wide.csv" in project.json("build", "--check", code=1)["summary"]["stale"]
    rows = project.json("build")["rows"]
    assert [(row["spec"], row["level"]) for row in rows] == [("a", "NEW"), ("a", "GONE"), ("b", "GONE")]
    assert [project.read(name) for name in own] == ["mine"] * 3
    left = {f"generated/{name}" for name in project.files() if "tables" in name or not name.startswith("a/")}
    assert left == set(own)


def test_soft_warnings(project):
    project.write("specs/a.ash", counting("metric sum = total(x); threshold sum >= 1"))
    project.run("build")
    project.replace("specs/a.ash", "sum >= 1", "sum >= 12")
    project.append("specs/a.ash", "params { idle = 1 }")
    assert sorted(codes(project.json("build"))) == ["ON_THE_LINE", "THRESHOLD_CHANGED", "UNREAD_TUNABLE"]


@pytest.mark.parametrize(
    ("spec", "code"),
    [
        (counting(extra='test t { play = once; commands = "go"; expect x == 4 }'), "TEST_FAILED"),
        (counting("metric sum = total(x); hard threshold sum < 12"), "HARD_THRESHOLD"),
        (counting(extra="set params.n = 100"), "BROKEN_INVARIANT"),
        (counting().replace("x = params.n", "x = params.n / x"), "FAULT"),
    ],
    ids=["test", "threshold", "invariant", "fault"],
)
def test_failures_exit_with_1(project, spec, code):
    assert codes(project.json("build", project.write("a.ash", spec), code=1), "errors") == [code]


def test_bad_input_writes_nothing_and_shows_every_spec(project):
    project.write("specs/a.ash", DICE)
    project.write("specs/b.ash", DICE.replace("chance(params.odds)", "chance(params.ods)"))
    project.write("specs/c.ash", "game {")
    errors = project.run("build", code=2).err
    assert "specs/b.ash:5:" in errors
    assert "specs/c.ash:1:" in errors
    assert not (project.root / "generated").exists()


def test_targets_that_differ_are_not_written(project, monkeypatch):
    printer = targets.TARGETS["js"]
    monkeypatch.setenv("ASHDSL_CACHE", str(project.root / "cache"))
    monkeypatch.setitem(targets.TARGETS, "js", lambda program: printer(program).replace("4242", "4243"))
    spec = project.write("a.ash", counting().replace("x = params.n", "x = 4242 % 10 + params.n"))
    assert "seed 1" in json.dumps(project.json("build", spec, code=1)["errors"])
    assert not (project.root / "generated").exists()
