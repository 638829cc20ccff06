import signal
import threading

import pytest

from ashdsl.analysis.runner import Runner
from ashdsl.check.checker import check_text
from ashdsl.harness.pool import Pool
from ashdsl.pipeline.building.parity import check_parity
from ashdsl.pipeline.building.watching import Superseded, Watch
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.rebuild import retuning
from tests.report.running import running, save_by_rename

TOSS = """
use "../rules/numbers.ash"
kind token { worth = 0 }
token from "tokens.csv"
game toss {
  state { score = 0 }
  command take(t in every token) { score += t.worth + params.bonus }
  win when score > 0
}
study recorded {
  play = toss
  replay = "toss.jsonl"
  metric score = total(score)
  threshold score <= 50
}
"""


def after(result):
    return [(row["after"], row["level"]) for row in result["rows"]]


@pytest.fixture
def in_the_background():
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("in_the_background")
def test_a_number_changed_gives_the_table_and_then_the_files_of_a_plain_build(project):
    spec = project.example("minimal")
    project.run("build")
    project.commit()
    with running(project, "build", "--watch") as watch:
        assert "1 OK, 0 DRIFT" in watch.until("Watching 1 spec")
        project.append(spec, "set params.enemyHp = 24")
        watch.until("Watching 1 spec")
        save_by_rename(project, spec, project.read(spec) + "set params.enemyAttack = 5")
        said = watch.until("Watching 1 spec")
    assert said.index(" 363 ") < said.index("1 CROSS") < said.index("agree on")
    assert "Standing out from noise: hpMarginPermille" in said
    project.run("build", "--check")


def test_each_kind_of_input_is_watched_and_errors_stop_nothing(project):
    project.write("specs/toss.ash", TOSS)
    with running(project, "build", "--watch", "--format", "json") as watch:
        assert watch.stage("error")["errors"][0]["code"] == "UNREADABLE_FILE"
        project.write("specs/toss.jsonl", '{"commands": ["take0"]}\n')
        project.write("specs/tokens.csv", "name,worth\ncopper,1\ngold,10\n")
        project.write("rules/numbers.ash", "params { bonus = 0 }")
        assert after(watch.stage("classified")) == [(1, "NEW")]
        watch.stage("finished")
        edits = [
            ("rules/numbers.ash", "params { bonus = 2 }", (3, "DRIFT")),
            ("specs/toss.jsonl", '{"commands": ["take1"]}\n', (12, "DRIFT")),
            ("specs/tokens.csv", "name,worth\ncopper,1\ngold,60\n", (62, "CROSS")),
            ("rules/numbers.ash", "params { bonus = 3 }", (63, "CROSS")),
        ]
        for name, text, expected in edits:
            save_by_rename(project, name, text)
            assert after(watch.stage("classified")) == [expected]
            assert watch.stage("finished")["errors"] == []
        project.write("rules/numbers.ash", "params { bonus = }")
        assert "numbers.ash:1" in watch.stage("error")["errors"][0]["place"]
        assert ",63," in project.read("generated/toss/metrics.csv")
        project.example("feedback")
        assert watch.stage("finished")["summary"]["spec"] == "feedback"
        project.write("rules/numbers.ash", "params { bonus = 0 }")
        assert after(watch.stage("classified")) == [(60, "CROSS")]


SPEC = """
params { base = 2; twice = 2 * params.base }
kind token { worth = 0 }
token copper { worth = 1 }
game toss {
  state { score = 0 }
  command take(t in every token) { score += t.worth + params.twice + 7 }
  win when score > 0
}
study plain { play = toss; policy = random; seeds = 1..3; metric score = total(score) }
"""


@pytest.mark.parametrize(
    ("old", "new", "overrides"),
    [
        ("base = 2", "base = 30", {"params.base": 30}),
        ("worth = 1", "worth = -1", {"copper.worth": -1}),
        ("game toss {", "# A note.\ngame toss {", {}),
        ("+ 7", "+ 8", None),
        ("2 * params.base", "3 * params.base", None),
        ("2 * params.base", "4", None),
        ("worth = 0", "worth = 5", None),
        ("1..3", "1..4", None),
        ("copper {", 'copper "Copper" {', None),
    ],
)
def test_only_a_change_of_tunables_keeps_the_kernel(old, new, overrides):
    before, later = (check_text(text).require() for text in (SPEC, SPEC.replace(old, new)))
    assert retuning(before, later) == overrides


def test_a_save_that_changes_nothing_is_no_change_and_one_that_does_interrupts(project):
    path = project.root / project.write("a.ash", "one")
    watch = Watch([path])
    watch.begin(path).read(path)
    save_by_rename(project, "a.ash", "one")
    assert watch.stale() == []
    threading.Timer(0.05, save_by_rename, [project, "a.ash", "two"]).start()
    assert watch.wait() == [path]
    compilation = Compilation.open(project.root / project.write("b.ash", SPEC))
    with Pool(1) as pool:
        # Parity has no progress bar, and can take many seconds.
        with pytest.raises(Superseded):
            check_parity(watch.interrupting(Runner(pool)), compilation, {})
        assert check_parity(Runner(pool), compilation, {}).runs
