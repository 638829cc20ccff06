"""Recordings of format 2: rejected choices, and the tunables that they were played with."""

import json
from pathlib import Path

import pytest

from ashdsl.analysis.runner import Runner, changes_tunables
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.rebuild import Rebuilder
from tests.cli.samples import GATE, GATE_LINES


def gate(project, *lines, more=""):
    project.write("runs.jsonl", "".join(json.dumps(line) + "\n" for line in lines or GATE_LINES))
    return project.write("gate.ash", GATE + more)


def measured(project, *flags, study="again"):
    result = project.json("measure", "gate.ash", study, *flags)
    misfits = [each for each in result["warnings"] if each["code"] == "RECORDING_MISFIT"]
    return {row["metric"]: row["value"] for row in result["rows"]}, misfits


def line(**members):
    return {"format": 2, "commands": ["walk"], **members}


@pytest.mark.parametrize(
    ("study", "flags", "noted"),
    [
        ("knocker", [], {"rejected": [0]}),
        ("knocker", ["--set", "purse=4"], {"rejected": [0], "set": {"params.purse": 4}}),
        ("knocker", ["--variant", "rich"], {"set": {"params.purse": 9}}),
        ("knocker", ["--set", "charm=none"], {"rejected": [0], "set": {"params.charm": None}}),
        ("pinned", [], {"set": {"params.toll": 1, "params.Toll": 2}}),
    ],
)
def test_what_is_recorded_replays(project, study, flags, noted):
    project.run("record", gate(project), study, *flags, "-o", "runs.jsonl")
    recorded = json.loads(project.read("runs.jsonl"))
    assert recorded == {"format": 2, "commands": recorded["commands"], "seed": 1, **noted}
    assert measured(project) == (measured(project, *flags, study=study)[0], [])


def test_a_line_that_needs_neither_is_format_1(project):
    project.run("record", gate(project), "walker", "--set", "purse=3", "-o", "runs.jsonl")
    assert project.read("runs.jsonl") == '{"commands": ["walk"], "seed": 1}\n'


def test_a_rejection_in_a_fight_needs_no_note(project):
    spec = project.example("minimal")
    project.append(
        spec,
        'policy rash = script "p9 e"\nstudy rashly { policy = rash; seeds = 1; metric m = total(rejects) }',
    )
    result = project.json("measure", spec, "rashly")
    assert result["rows"][0]["value"] == 1
    project.run("record", spec, "rashly", "-o", "runs.jsonl")
    assert project.read("runs.jsonl") == '{"commands": ["p9", "e", "concede"], "seed": 1}\n'


def test_each_recording_has_its_own_tunables(project, target):
    gate(project)
    assert measured(project, "--target", target) == ({"kept": 3 + 4 + 4 + 0, "refused": 2}, [])


def test_format_1_takes_those_keys_for_notes(project):
    notes = {"set": {"params.purse": 9}, "rejected": [0]}
    gate(project, {"commands": ["walk"], **notes}, {"format": 1, "commands": ["pay", "walk"], **notes})
    project.append("runs.jsonl", '{"commands": ["walk"], "set": "second", "rejected": "by Ann"}')
    values, (misfit,) = measured(project)
    assert (values["kept"], misfit["line"], misfit["cause"]) == (6, 2, "rejected")


def test_another_rejection_is_a_misfit_and_its_command_line_has_the_tunables(project):
    tunables = {"params.purse": 4, "params.charm": None}
    gate(project, line(), line(commands=["pay", "pay", "walk"], rejected=[0], set=tunables))
    said = project.run("measure", "gate.ash", "again").err
    assert "no longer fit" in said
    assert '--commands "pay pay walk" --set params.purse=4 --set params.charm=none' in said


@pytest.mark.parametrize("flags", [["--set", "purse=3"], ["--variant", "restated"], ["--variant", "amended"]])
def test_a_change_wins_even_at_the_value_in_the_spec(project, flags):
    gate(project, line(set={"params.purse": 7}))
    assert measured(project, *flags)[0]["kept"] == 3


def test_a_study_a_sweep_and_a_round_win(project):
    more = """
study poor { replay = "runs.jsonl"; set purse = 1; metric kept = total(coins) }
sweep purses of again { purse in 2..3 }
"""
    gate(project, line(set={"params.purse": 7}), line(set={"params.purse": 8}), more=more)
    assert measured(project, study="poor")[0] == {"kept": 2}
    sweep = project.json("measure", "gate.ash", "purses")
    assert [row["kept"] for row in sweep["rows"]] == [4, 6]
    rounds = project.json("measure", "gate.ash", "trials")
    assert (rounds["rows"][-1]["kept"], rounds["rows"][-1]["digest"]["coins"]) == (6, 3)


def test_a_review_pairs_the_runs_and_links_to_their_tunables(project):
    gate(project, line(set={"params.purse": 7, "params.toll": 6}))
    said = project.run("review", "gate.ash", "--variant", "rich").out
    assert "set=params.purse%3D9&set=params.toll%3D6" in said


def test_an_edit_of_the_spec_does_not_reach_a_recording(project, warm_pool):
    path = Path(gate(project, line(set={"params.purse": 7}), line()))
    rebuilder = Rebuilder(Runner(warm_pool), None)
    rebuilder.open(path, Path.read_bytes)
    project.replace("gate.ash", "purse = 3; toll", "purse = 1; toll")
    assert rebuilder.open(path, Path.read_bytes).measurements["again"].values["kept"] == 7 + 1
    project.replace("gate.ash", "# threshold", "threshold")
    assert "SET_BY_STUDY" in project.run("tune", path, "again", "--vary", "purse in 1..9", code=2).err


def test_runs_with_other_tunables_prove_nothing_about_the_spec(project):
    compilation = Compilation.open(Path(gate(project)))
    assert changes_tunables(compilation, compilation.spec.playable_studies["again"])


@pytest.mark.parametrize(
    ("tunables", "words"),
    [
        ({"params.prse": 1}, "Did you mean `params.purse`?"),
        ({"purse": 1}, "Did you mean `params.purse`?"),
        ({"params.purse": True}, "`params.purse` cannot be True"),
        ({"params.charm": "hat"}, "`params.charm` cannot be 'hat'"),
        ({"params.toll": 0}, "cannot be computed"),
    ],
)
def test_a_wrong_tunable_is_an_error_at_its_line(project, tunables, words):
    said = project.run("check", gate(project, line(set={"params.purse": 1}), line(set=tunables)), code=2).err
    assert "runs.jsonl:2" in said and words in said and "record again" in said


def test_rows_follow_what_all_the_recordings_set(project):
    more = (
        'study each { replay = "runs.jsonl"; metric over(n in 1..params.purse) = total(max(0, coins - n)) }'
    )
    gate(project, line(set={"params.purse": 2}), more=more)
    assert measured(project, study="each")[0] == {"over[1]": 1, "over[2]": 0}
    gate(project, line(), line(set={"params.purse": 2}), more=more)
    said = project.run("measure", "gate.ash", "each", code=2).err
    assert "runs.jsonl:2" in said and "other rows" in said
