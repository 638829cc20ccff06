import re
from dataclasses import replace
from pathlib import Path

import pytest

from ashdsl.harness.parity import compare, compare_summaries, differences, sample
from ashdsl.harness.pool import Pool
from ashdsl.harness.summary import Job
from ashdsl.harness.trace import Playthrough
from ashdsl.pipeline.compiling.compilation import Compilation

LADDER = Compilation.open(Path(__file__).with_name("ladder.ash"))
PYTHON, JS = LADDER.kernel("py"), LADDER.kernel("js")
RUNS = [Playthrough("ladder", seed, {"params.trap": 7}, policies=("steady",)) for seed in range(1, 41)]


def damaged(old, new):
    assert old in JS.text
    return replace(JS, text=JS.text.replace(old, new))


@pytest.mark.parametrize("mixed", [False, True])
def test_the_hash_depends_on_the_runs_and_on_nothing_else(pool, mixed):
    both = compare(pool, [PYTHON, JS], RUNS, mixed)
    with Pool(1) as single:
        assert compare(single, [JS], RUNS, mixed) == both
    assert (both.runs, both.mismatch) == (40, None) and both.steps > 80
    other = [replace(run, tunables={}) for run in RUNS]
    assert compare(pool, [JS], other, mixed).hash != both.hash


def test_equal_targets_need_no_second_look(pool, monkeypatch):
    monkeypatch.setattr("ashdsl.harness.parity._locate", lambda *_: pytest.fail("the hashes differ"))
    assert compare(pool, [PYTHON, JS], RUNS, mixed=True).runs == 40


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ('"tooLow"', '"tooHigh"', "view.options[1].reason"),
        ('"unknownCommand"', '"unknown"', "reason"),
        ('new Fault("divisionByZero"', 'new Fault("overflow"', "save.fault.code"),
        ("🪜", "梯", "save.machine.lines[0].text"),
        (
            'JSON.stringify(this._call("digest"))',
            'JSON.stringify(this._call("digest"), null, 1)',
            "the digest's text",
        ),
    ],
)
def test_each_thing_that_a_kernel_shows_is_compared(pool, old, new, field):
    assert compare(pool, [PYTHON, damaged(old, new)], RUNS, mixed=True).mismatch.difference.field == field


def test_the_whole_state_is_compared_also_where_no_view_is(pool):
    """Nothing shows the count of commands but a save, and an allowance of 1 skips those."""
    kernel = damaged("s.commands += 1;", "s.commands += s.commands === 1 ? 2 : 1;")
    mismatch = compare(pool, [PYTHON, kernel], RUNS, allowance=1).mismatch
    assert (len(mismatch.commands), mismatch.difference.field) == (2, "save.machine.commands")


def test_an_allowance_changes_no_hash(pool):
    assert compare(pool, [PYTHON, JS], RUNS, allowance=1) == compare(pool, [PYTHON, JS], RUNS)


def test_a_policy_that_chooses_otherwise_is_a_mismatch(pool):
    kernel = damaged("return TABLE_words[s.word];", 'return "leap";')
    assert compare(pool, [PYTHON, kernel], RUNS).mismatch.difference == ("the next command", '"c"', '"leap"')


def test_summaries_that_differ_name_the_run(pool):
    job = Job(PYTHON, "heights", range(1, 30))
    assert compare_summaries(pool, job, JS) is None
    message = compare_summaries(
        pool, job, damaged("slot.total = total;", "slot.total = total + (s.run === 17);")
    )
    assert re.fullmatch(
        r"py and js differ in study heights, run 17: slots.0.total is \d+ against \d+", message
    )


def test_true_is_not_one_and_key_order_is_nothing():
    assert list(differences("", {"a": [1], "b": 2}, {"b": 2, "a": [True]})) == [("a[0]", "1", "true")]


def test_a_sample_has_both_ends():
    assert (sample(range(10**9 + 1), 3), sample("ab", 5)) == ([0, 5 * 10**8, 10**9], ["a", "b"])


@pytest.mark.parametrize("name", ["campaign", "feedback"])
def test_verify_passes_on_an_example(project, name):
    result = project.json("verify", project.example(name), "--runs", 12)
    assert result["summary"]["equal"] and result["rows"] and all(row["equal"] for row in result["rows"])


def test_verify_names_the_seed_the_command_and_the_field_of_a_damaged_kernel(project):
    spec = project.example("minimal")
    project.run("build", spec)
    verify = ["verify", spec, "--kernels", "generated/minimal", "--runs", 20, "--seed", 8]
    assert "The targets agree" in project.run(*verify).out

    kernel = "generated/minimal/kernel.js"
    text, count = re.subn(r"s\.turn \+(=?) 1\b", r"s.turn +\1 2", project.read(kernel))
    assert count == 1
    project.write(kernel, text)
    error = project.run(*verify, code=1).err
    found = re.search(
        r'in combat, seed 8, after command (\d+), "(\w+)": save.state.turn\n  py: 2\n  js: 3', error
    )
    assert found[2] in ("e", "endTurn")
    assert len(re.search(r'--commands "?([\w ]+)', error)[1].split()) == int(found[1])

    project.write(kernel, text[: len(text) // 2])
    assert "kernel.js: error[BAD_KERNEL]" in project.run(*verify, code=1).err
    (project.root / kernel).unlink()
    assert "kernel.js: error[NO_KERNEL]" in project.run(*verify, code=2).err
