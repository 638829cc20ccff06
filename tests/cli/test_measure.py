import json
import shlex

import openpyxl
import pytest

import ashdsl
from ashdsl.diagnostics import InputError
from ashdsl.pipeline.compiling import targets
from tests.cli.samples import DICE, FORK, codes, counting, having, table, values


def test_results_do_not_depend_on_workers_or_target(project, target):
    spec = project.write("a.ash", DICE)
    assert project.json("measure", spec, "--jobs", 3, "--target", target) == project.json(
        "measure", spec, "-j", 1
    )


def test_formulas_truncate_and_go_blank(project):
    expected = {
        "-total(x) / 5": -2,
        "-total(x) % 5": -2,
        "total(x) * 1000000000000 * 1000000000000": 12 * 10**24,
        "total(x) / (runs - 4)": None,
        "mean(x where x > 3)": None,
        "total(x where x > 3)": 0,
        "if runs > 0 then clamp(highest(x), 5, 9) else 1 / total(0)": 5,
        "nth(runs, 1, abs(-lowest(x)))": 3,
        "entropy(x)": 0,
    }
    metrics = "\n".join(f"metric m{index} = {formula}" for index, formula in enumerate(expected))
    result = project.json("measure", project.write("a.ash", counting(f"{metrics}\nthreshold m3 >= 0")), "s")
    assert list(values(result).values()) == list(expected.values())
    assert [row["metric"] for row in result["rows"] if row["crossed"]] == ["m3"]


def test_a_sweep_and_a_set_never_compile_again(project, monkeypatch):
    printed = []
    monkeypatch.setenv("ASHDSL_CACHE", str(project.root / "cache"))
    monkeypatch.setitem(
        targets.TARGETS, "js", lambda p, real=targets.TARGETS["js"]: printed.append(p) or real(p)
    )
    extra = """params { base = 1 }
    sweep w of s { params.base in 1..3 }
    variant v { set params.base = 5 }
    rounds r of s { seed = 1; round a { set params.n = 7 } }"""
    spec = project.write("a.ash", counting(extra=extra).replace("n = 3", "n = 2 * params.base"))
    results = project.json("measure", spec, "--set", "base=4", "--target", "js")["results"]
    assert values(results["s"]) == {"sum": 32}
    assert [row["sum"] for row in results["w"]["rows"]] == [8, 16, 24]
    assert results["r"]["rows"][0]["sum"] == 28
    assert project.json("review", spec, "--target", "js")["rows"][0]["after"] == 40
    # One kernel for all the studies, and one for single playthroughs.
    assert [program.plays for program in printed] == [False, True]


def test_a_damaged_cache_is_rebuilt(project, monkeypatch):
    monkeypatch.setenv("ASHDSL_CACHE", str(project.root / "cache"))
    spec = project.write("a.ash", counting())
    expected = project.json("measure", spec)
    entries = list((project.root / "cache").rglob("*.entry"))
    assert entries
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-200])
    assert project.json("measure", spec) == expected
    monkeypatch.setenv("ASHDSL_CACHE", str(project.root / spec / "no folder can be here"))
    assert project.json("measure", spec) == expected


@pytest.mark.parametrize(
    ("rules", "stop"),
    [
        ("", (None, None)),
        ("roundBudget = 1", ("a", "budget")),
        ("stallLimit = 2", ("c", "stall")),
        ("stallLimit = 2; roundBudget = 3", ("c", "stall")),
        ("stopOnRejected = true; roundBudget = 2", ("b", "invariant")),
    ],
)
def test_stop_rules(project, rules, stop):
    steps = {"a": 3, "b": 100, "c": 3, "d": 5}
    rounds = "\n".join(f"round {name} {{ set params.n = {n} }}" for name, n in steps.items())
    spec = project.write("a.ash", counting(extra=f"rounds r of s {{ seed = 1\n{rules}\n{rounds} }}"))
    summary = project.json("measure", spec, "r")["summary"]
    assert (summary["stoppedAt"], summary["stopReason"]) == stop


def test_a_row_per_run(project):
    spec = project.write("a.ash", FORK.replace("metric 进", "metric spread = entropy(ending); metric 进"))
    rate = values(project.json("measure", spec, "bots", "--runs", "runs.csv"))["进城率"]
    assert (project.root / "runs.csv").read_bytes().startswith(b"\xef\xbb\xbfseed,outcome,ending,")
    rows = table(project.read("runs.csv")[1:])
    assert [row["seed"] for row in rows] == [str(seed) for seed in range(1, 21)]
    assert {(row["ending"], row["ending == 城"]) for row in rows} == {("城", "true"), ("家", "false")}
    assert 50 * sum(row["ending"] == "城" for row in rows) == rate

    project.run("measure", spec, "--runs", "runs.xlsx")
    header, *cells = openpyxl.load_workbook("runs.xlsx").active.values
    assert list(header) == list(rows[0])
    assert [(row[0], row[2]) for row in cells] == [(int(row["seed"]), row["ending"]) for row in rows]


def test_blocked_runs_and_untaken_branches(project):
    spec = project.write("a.ash", FORK)
    result = project.json("measure", spec, "bots", "--set", "open=false")
    summary, (warning,) = result["summary"], result["warnings"]
    assert summary["runs"] + summary["blocked"] == 20
    assert summary["untaken"] == ["gate.enter"]
    assert having(warning, ["code", "scene", "count"]) == {
        "code": "BLOCKED",
        "scene": "gate",
        "count": summary["blocked"],
    }
    again = project.json(*shlex.split(warning["fix"].partition("ashdsl ")[2]))["summary"]
    assert (again["phase"], again["seed"]) == ("blocked", warning["seed"])


FAULTY = """
params { n = 1 }
rule share(total: int) -> int { return total / params.n }
rule pay() -> int { return share(10) }
game once {
  state { x = 0 }
  command go { x = pay() }
  win when x != 0
}
study s { play = once; policy = random; seeds = 5..8; metric sum = total(x) }
sweep w of s { params.n in [1, 0] }
variant v { set params.n = 0 }
rounds r of s { seed = 1; round a { amend game once { command go { x = pay() / 0 } } } }
"""


@pytest.mark.parametrize("arguments", [["s", "--set", "n=0"], ["s", "--variant", "v"], ["w"]], ids=" ".join)
def test_a_fault_shows_its_line_its_calls_and_how_to_repeat_it(project, target, arguments):
    error = project.run("measure", project.write("a.ash", FAULTY), *arguments, "--target", target, code=1).err
    assert "a.ash:3:" in error.partition("error[FAULT]")[0].splitlines()[-1]
    assert (
        error.index("total / params.n") < error.index("called from `pay`") < error.index("called from `go`")
    )
    again = project.json(*shlex.split(error.partition("Repeat it with: ashdsl ")[2]), code=1)["summary"]
    assert (again["fault"], again["seed"]) == ("divisionByZero", 5)


def test_a_round_that_faults_is_rolled_back_and_can_be_repeated(project):
    result = project.json("measure", project.write("a.ash", FAULTY), "r", code=1)
    assert not result["rows"][0]["accepted"]
    repeat = shlex.split(result["errors"][0]["fix"].partition("ashdsl ")[2])
    assert project.json(*repeat, code=1)["summary"]["fault"] == "divisionByZero"


@pytest.mark.parametrize(
    ("name", "words"),
    [("ratio", "`params.n` cannot be computed"), ("rows", "100000"), ("lag", "params.k = -1")],
)
def test_a_sweep_names_the_point_that_cannot_be_measured(project, name, words):
    extra = """params { k = 1 }
    loop l { start = 1; gain = 900; delay = params.k; inject = 1; turns = 9; shrink = 1 to 2 }
    sweep ratio of s { params.k in [1, 2, 0, 3] }
    sweep rows of s { params.k in [1, 1000000] }
    sweep lag of l { params.k in [1, 2, -1] }"""
    spec = counting("metric m(f in 1..params.k) = f", extra=extra).replace("n = 3", "n = 6 / params.k")
    error = project.run("measure", project.write("a.ash", spec), name, code=2).err
    assert f"Sweep `{name}` cannot be measured at params.k = " in error
    assert words in error


@pytest.mark.parametrize("way", ["goto", 'choice again "Again"'])
def test_a_story_that_never_ends_names_its_scene(project, way):
    study = "study s { play = walk; policy = random; seeds = 1..100000000; metric n = runs }"
    spec = project.write("a.ash", f"story walk {{ scene roundabout {{ {way} -> roundabout }} }}\n{study}")
    result = project.json("measure", spec, "s", code=1)
    assert codes(result, "errors") == ["FAULT", "ABANDONED"]
    assert "scene `roundabout`" in result["errors"][0]["message"]
    if way == "goto":
        assert "scene `roundabout`" in project.run("build", spec, code=1).err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["margn"], "Did you mean `margin`?"),
        (["--set", "enemyHP=3"], "enemyHp"),
        (["--set", "enemyHp=1.5"], "error["),
        (["--variant", "none"], "no variant `none`"),
        (["--seeds", "9..1"], "not a range of seeds"),
        (["--seeds", "0..9"], "from 1 to 2147483646"),
        (["--seeds", "1..2000000000"], "1,000,000,000"),
        (["--runs", "runs.txt"], ".csv or .xlsx"),
        (["--runs", "runs.xlsx", "--seeds", "1..2000000"], "1,048,575"),
        (["tuning", "--runs", "runs.csv"], "needs one study"),
        (["--jobs", "0"], "--jobs"),
    ],
    ids=str,
)
def test_bad_flags(project, arguments, words):
    done = project.run("measure", project.example("minimal"), *arguments, code=2)
    assert words in done.err
    assert not done.out


def test_load_returns_what_json_prints(project):
    path = project.example("campaign")
    spec = ashdsl.load(path)
    assert spec.run(seed=2, policy="random") == project.json("run", path, "--seed", 2, "--policy", "random")
    flags = ["--seeds", "1..50", "--set", "trustNeeded=30"]
    assert spec.measure(seeds=range(1, 51), set={"trustNeeded": 30}) == project.json("measure", path, *flags)
    review = spec.review(seeds="1..50")
    assert review == project.json("review", path, "--seeds", "1..50") == json.loads(json.dumps(review))
    with pytest.raises(InputError, match="paths"):
        spec.measure("path")
