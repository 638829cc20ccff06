"""What a build is compared with, and that no way of committing a CROSS turns it into an OK."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.samples import NERF, codes, counting
from tests.conftest import ROOT, Project
from tests.manual.pages import read

CROSS = [(19, 4, "CROSS")]


def changes(result):
    return [(row["before"], row["after"], row["level"]) for row in result["rows"]]


def save(project):
    project.run("build")
    project.commit()


@pytest.fixture
def nerf(project):
    """The spec is committed with its table, and then changed so that it crosses."""
    spec = project.write("specs/nerf.ash", NERF)
    save(project)
    project.replace(spec, "hit = 3", "hit = 9")
    return spec


def test_the_manuals_line_for_ci_fails_on_a_committed_cross(project, nerf):
    project.git("update-ref", "refs/remotes/origin/main", "HEAD")
    save(project)
    (line,) = re.findall(r"^ashdsl .*# in CI.*", read("docs/cli.md"), re.MULTILINE)
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        ["bash", "-c", f"'{sys.executable}' -m {line}"], env=environment, capture_output=True
    )
    assert (done.returncode, b"error[STRICT]" in done.stderr) == (1, True)
    assert f"Compared with commit {project.git('rev-parse', 'HEAD~')[:7]}." in done.stdout.decode()


def test_strict_says_when_it_has_nothing_to_compare(project, nerf):
    def is_said(*flags, code=0):
        return "NOTHING_TO_COMPARE" in codes(project.json("build", "--strict", *flags, code=code))

    assert not is_said(code=1)
    project.commit()
    assert is_said("--check") and is_said("--base", project.git("rev-parse", "HEAD"))
    assert "NOTHING_TO_COMPARE" not in codes(project.json("build"))
    project.append(nerf, "# An edit that moves nothing.")
    assert not is_said()
    project.commit()
    assert not is_said("--base", "HEAD~")
    assert is_said(project.write("other.ash", counting()), "--base", "HEAD~")


def test_each_build_names_its_base(project):
    def base(*flags):
        found = project.json("build", *flags)["summary"]["base"]
        return found["ref"], found["commit"], [tuple(table.values()) for table in found["tables"]]

    project.write("specs/a.ash", counting())
    assert base() == ("HEAD", None, [("a", "none", None)])
    assert base() == ("HEAD", None, [("a", "disk", "generated/a/metrics.csv")])
    project.commit()
    head, committed = project.git("rev-parse", "HEAD"), ("a", "commit", "generated/a/metrics.csv")
    project.write("specs/b.ash", NERF)
    project.run("build")
    assert base() == ("HEAD", head, [committed, ("b", "disk", "generated/b/metrics.csv")])
    assert (
        f"Compared with HEAD ({head[:7]}): a. Compared with the last build on disk: b."
        in project.run("build").out
    )
    assert base("--base", "@") == ("@", head, [committed, ("b", "none", None)])
    assert changes(project.json("build", "--base", "HEAD")) == [(12, 12, "OK"), (None, 19, "NEW")]


@pytest.mark.parametrize("name", ["specs/首领 一.ash", "elsewhere/nerf.ash"])
def test_a_rename_is_followed(project, nerf, name):
    project.write(name, project.read(nerf))
    Path(nerf).unlink()
    given = [] if name.startswith("specs") else [name]
    for _ in range(2):
        assert changes(project.json("build", *given)) == CROSS
    project.commit()
    result = project.json("build", *given, "--base", "HEAD~", "--check", "--strict", code=1)
    assert (changes(result), codes(result, "errors")) == (CROSS, ["STRICT"])
    assert result["rows"][0]["standsOut"]
    assert result["summary"]["base"]["tables"][0]["path"] == "generated/nerf/metrics.csv"
    assert changes(project.json("build", name, "--base", "HEAD~", "--out", "out")) == CROSS
    assert changes(project.json("review", name, "--base", "HEAD~")) == CROSS


def test_an_unlike_spec_is_no_rename_and_the_deleted_one_is_gone(project, nerf):
    Path(nerf).unlink()
    project.write("specs/other.ash", counting())
    save(project)
    assert changes(project.json("build", "--base", "HEAD~")) == [(None, 12, "NEW"), (19, None, "GONE")]


@pytest.mark.parametrize("edit", [(">= 15", ">= 25"), ("study s", "study t")], ids=["tightened", "renamed"])
def test_fail_on_broken(project, nerf, edit):
    project.write(nerf, NERF)
    project.run("build", "--fail-on", "broken")
    project.write(
        nerf, NERF.replace(*edit).replace("hit = 3", "hit = 9" if "study" in edit[0] else "hit = 3")
    )
    project.run("build", "--fail-on", "cross")
    for _ in range(2):
        assert codes(project.json("build", "--fail-on", "broken", code=1), "errors") == ["BROKEN_THRESHOLD"]
        project.git("add", ".")
        project.git("commit", "--allow-empty", "-m", "Save")


@pytest.mark.parametrize("reason", ["dubious ownership", "bad config", "not installed", "bad file"])
def test_a_refusal_of_git_is_passed_on(project, nerf, monkeypatch, reason):
    if reason == "dubious ownership":
        monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
        monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    elif reason == "bad config":
        project.append(".git/config", "[")
    elif reason == "not installed":
        monkeypatch.setenv("PATH", "")
    else:
        blob = project.git("rev-parse", "HEAD:generated/nerf/metrics.csv")
        Path(".git/objects", blob[:2], blob[2:]).unlink()
        reason = "generated/nerf/metrics.csv"
    for _ in range(2):
        result = project.json("build")
        (warning,) = (item for item in result["warnings"] if item["code"] == "GIT_REFUSED")
        assert reason in warning["message"]
        assert result["summary"]["base"]["tables"][0]["source"] == "disk"
    assert reason in project.run("build", "--base", "HEAD", code=2).err


def test_inside_a_git_hook(project, nerf, monkeypatch):
    monkeypatch.setenv("GIT_DIR", str(project.root / ".git"))
    for _ in range(2):
        assert changes(project.json("build")) == CROSS


@pytest.mark.parametrize("inner_spec", [False, True], ids=["used file", "spec"])
def test_a_submodule_is_read_at_the_commit_that_the_base_names(project, inner_spec):
    inner = Project(project.root / "shared")
    inner.write("rules.ash", NERF)
    inner.commit()
    spec = "shared/rules.ash" if inner_spec else project.write("a.ash", 'use "shared/rules.ash"')
    project.git("init")
    project.git("submodule", "add", "./shared")
    project.commit()
    for old, new in (("hit = 3", "hit = 5"), ("hit = 5", "hit = 9")):
        inner.replace("rules.ash", old, new)
        inner.commit()
    project.commit()
    assert changes(project.json("review", spec, "--base", "HEAD~")) == CROSS


def test_a_file_in_lfs_is_read_through_its_filter(project):
    """The filter stands in for git-lfs, which a machine may lack: git holds a pointer, and it the content."""
    store = (
        'f=$(git hash-object -w --stdin); printf "version https://git-lfs.github.com/spec/v1\\noid %s\\n" $f'
    )
    project.git("init")
    project.git("config", "filter.big.clean", store)
    project.git("config", "filter.big.smudge", "git cat-file blob $(sed -n 's/^oid //p')")
    project.write(".gitattributes", "rules.ash filter=big\n")
    project.write("rules.ash", NERF)
    spec = project.write("a.ash", 'use "rules.ash"')
    project.commit()
    project.replace("rules.ash", "hit = 3", "hit = 9")
    assert changes(project.json("review", spec, "--base", "HEAD")) == CROSS
    project.git("config", "--remove-section", "filter.big")
    assert "git lfs install" in project.run("review", spec, "--base", "HEAD", code=2).err


def test_repeats_of_fail_on_add_up(project, nerf):
    for first, second in (("broken", "cross"), ("cross", "broken")):
        result = project.json("build", "--fail-on", first, "--fail-on", second, code=1)
        assert codes(result, "errors") == ["STRICT", "BROKEN_THRESHOLD"]


@pytest.mark.parametrize("is_joined", [False, True], ids=["split", "joined"])
def test_a_rename_is_followed_through_used_files(project, is_joined):
    forms = [{"specs/nerf.ash": NERF}, {"specs/main.ash": 'use "lib/rules.ash"', "specs/lib/rules.ash": NERF}]
    before, after = reversed(forms) if is_joined else forms
    for name, text in before.items():
        project.write(name, text)
    save(project)
    for name in before:
        Path(name).unlink()
    for name, text in after.items():
        project.write(name, text.replace("hit = 3", "hit = 9"))
    save(project)
    result = project.json("build", "--check", "--strict", "--base", "HEAD~", code=1)
    assert (changes(result), codes(result, "errors")) == (CROSS, ["STRICT"])
    assert changes(project.json("review", next(iter(after)), "--base", "HEAD~")) == CROSS


FERRY = """
state { coins = 0 }
story ferry {
  scene bank { coins = roll(0, 3); choice pay when coins >= 3 -> home }
  ending home {}
}
study s { policy = random; seeds = 1..40; metric rich = mean(coins); threshold rich >= 3 }
"""


def test_a_threshold_that_holds_only_over_the_runs_that_finish_is_no_pass(project):
    spec = project.write("specs/ferry.ash", FERRY)
    count = project.json("measure", spec, "s")["summary"]["blocked"]
    row = {"spec": "ferry", "study": "s", "blocked": count, "runs": 40}
    named = f"leave them out: {count} of 40 in study s of ferry"
    for form in ("table", "markdown"):
        assert named in project.run("build", "--strict", "--format", form).out
    result = project.json("build", "--fail-on", "broken", code=1)
    assert codes(result, "errors") == ["BLOCKED_RUNS"]
    assert result["summary"]["blocked"] == [{**row, "meant": False}]

    project.replace(spec, "study s", "# meant: BLOCKED\nstudy s")
    result = project.json("build", "--fail-on", "broken")
    assert result["summary"]["blocked"] == [{**row, "meant": True}] and "BLOCKED" not in codes(result)


def test_a_recording_that_no_longer_fits_is_no_pass(project):
    project.write("specs/ferry.ash", FERRY.replace("policy = random; seeds = 1..40", 'replay = "a.jsonl"'))
    project.write("specs/a.jsonl", "".join(f'{{"commands": ["pay"], "seed": {n}}}\n' for n in range(1, 20)))
    assert codes(project.json("build", "--fail-on", "broken", code=1), "errors") == ["BLOCKED_RUNS"]
