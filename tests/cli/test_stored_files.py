"""Recordings and metrics.csv, as people save them."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashdsl.analysis.classify import Entry
from ashdsl.diagnostics import InputError, Source, Span
from ashdsl.harness.summary import Recording
from ashdsl.pipeline.storage.metrics_file import metrics_text, read_metrics
from ashdsl.pipeline.storage.recordings import read_recordings
from tests.cli.samples import counting

TWO = [{"commands": ["向左", "p0,1"]}, {"commands": [], "seed": 7}]
LINES = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in TWO)
TABLE = {("测试", "rate[1]"): Entry(-1500, "== 3"), ("s", "m"): Entry(None, "")}
CSV = "study,metric,value,threshold\n测试,rate[1],-1500,'== 3\ns,m,,\n"


def recordings(data, tmp_path):
    place = Span(Source("a.ash", "replay"), 0, 6)
    data = data.encode() if isinstance(data, str) else data
    return read_recordings(tmp_path / "r.jsonl", lambda _: data, place, minstd=False)


@pytest.mark.parametrize(
    "data",
    [
        *(LINES.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "gb18030")),
        LINES.replace("\n", "\r\n\r\n").strip(),
        LINES.replace("\n", "\n\ufeff"),
        LINES.replace("7", "7.0").replace("{", '{"format": 1, "speed": 2, '),
        LINES.replace('["向左", "p0,1"]', '"向左 p0,1"').replace("seed", "Seed"),
        json.dumps(TWO, indent=2),
    ],
    ids=range(9),
)
def test_recordings_are_read(data, tmp_path):
    assert recordings(data, tmp_path).recordings == (Recording(1, ("向左", "p0,1")), Recording(7, ()))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('{"commands": ["a"', "not JSON"),
        ("{“commands”: []}", "straight double quotes"),
        ("<<<<<<< HEAD", "merge marker"),
        ("# Tuesday", "no comments"),
        ('{"commands": ["a",]}', "no comma before"),
        ('{"commands": [], "seed": null}', "whole number"),
        ('["a", "b"]', "an object in braces"),
        ("[]", "an object in braces"),
        ('{"commands": [1]}', "a list of words"),
        ('{"commands": ["\\ud800"]}', "half of a character"),
        ('{"commands": [], "seed": -1}', "from 0 to 4294967295"),
        ('{"commands": [], "seed": 1.5}', "whole number"),
        ('{"commands": [], "seed": true}', "whole number"),
        ('{"commands": [], "seed": 1e999999}', "whole number"),
        ('{"commands": [], "seeds": 5}', "Did you mean"),
        ('{"commands": [], "seed": 1, "seed": 2}', "twice"),
        ('{"commands": [], "format": 3}', "not of format 1 or 2"),
        ('{"commands": [], "seed": 1, "Seed": 2}', "twice"),
        ('{"format": 2, "commands": ["a"], "rejected": [1]}', "from 0 to 0"),
        ('{"format": 2, "commands": ["a"], "rejected": ["a"]}', "from 0 to 0"),
        ('{"format": 2, "commands": ["a"], "rejected": 0}', "must be a list"),
        ('{"format": 2, "commands": [], "sets": {}}', "Did you mean"),
        ('{"format": 2, "commands": [], "set": ["a=1"]}', "an object in braces"),
        ('{"format": 2, "commands": [], "set": {"a.b": 1.5}}', "a whole number"),
        ('{"format": 2, "commands": [], "set": {"a.b": "\\ud800"}}', "no name can have"),
        pytest.param("[" * 100_000, "too many brackets", id="deep"),
    ],
)
def test_a_malformed_recording_is_named(line, words, tmp_path):
    with pytest.raises(InputError) as caught:
        recordings(f"{LINES}\n{line}\n{LINES}{line}", tmp_path)
    assert [error.span.line for error in caught.value.diagnostics] == [4, 7]
    assert words in caught.value.diagnostics[0].message


def test_the_metric_table_keeps_a_threshold_from_being_a_formula():
    assert metrics_text(TABLE) == CSV


@pytest.mark.parametrize(
    "data",
    [
        *(CSV.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "gb18030")),
        CSV.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        ("sep=;\n" + CSV.replace(",", ";").replace("1500", "1.500,00")).encode(),
        ("Metrics,,,\n,,,\n" + CSV.replace("study,metric", " Study ,METRIC") + ",,,\n").encode(),
        CSV.replace("-1500", '"-1,500"').replace("'", "").encode(),
        *(CSV.replace("-1500", n).encode() for n in ("-1500.0", "-1.500E+03", "(1 500)", "－１５００")),
    ],
    ids=range(11),
)
def test_a_metric_table_is_read_as_spreadsheets_save_it(data):
    assert read_metrics(data, "metrics.csv", "") == TABLE


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CSV.replace("s,m,,", "<<<<<<< HEAD\ns,m,1,\n=======\ns,m,2,\n>>>>>>> b"), r"csv:3:1.*merge marker"),
        (CSV.replace("-1500", "1.23457E+11"), "csv:2:1.*rounded by a spreadsheet"),
        (CSV.replace("-1500", "15.5"), "not a whole number"),
        (CSV.replace("-1500", "15.000"), "thousands or decimals"),
        (CSV + "s,m,4,\n", "a second time"),
        (CSV + "s,cut", "lacks"),
        (CSV.replace("value", "mean"), "no header"),
    ],
    ids=range(7),
)
def test_a_damaged_metric_table_is_named(text, words):
    with pytest.raises(InputError, match=words):
        read_metrics(text.encode(), "metrics.csv", "")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, 90), st.integers(0, 6), st.text(max_size=6))
def test_no_edit_of_either_file_gives_a_traceback(tmp_path_factory, start, length, text):
    folder = tmp_path_factory.getbasetemp()
    for original, read in (
        (LINES, lambda d: recordings(d, folder).lines),
        (CSV, lambda d: read_metrics(d, "m", "")),
    ):
        try:
            assert len(read((original[:start] + text + original[start + length :]).encode())) >= 1
        except InputError as error:
            assert error.diagnostics[0].place


def test_a_conflict_stops_a_build_unless_git_has_the_table(project):
    project.run("build", project.write("a.ash", counting()))
    path, sound = "generated/a/metrics.csv", project.read("generated/a/metrics.csv")
    project.append(path, "<<<<<<< HEAD")
    assert "merge marker" in project.run("build", "a.ash", code=2).err
    project.write(path, sound)
    project.commit()
    project.append(path, "<<<<<<< HEAD")
    assert project.json("build", "a.ash")["summary"]["OK"] == 1
    assert project.read(path) == sound


def test_a_conflict_in_the_only_commit_has_a_way_out(project):
    project.run("build", project.write("a.ash", counting()))
    path, sound = "generated/a/metrics.csv", project.read("generated/a/metrics.csv")
    project.append(path, "<<<<<<< HEAD")
    project.commit()
    assert "Mend the file or delete it, commit that" in project.run("build", "a.ash", code=2).err
    Path(path).unlink()
    project.commit()
    project.run("build", "a.ash")
    assert project.read(path) == sound
