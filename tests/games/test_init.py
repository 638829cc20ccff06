"""`ashdsl init`: its templates, what it leaves alone, and the source that it gives the workflow."""

import json
from importlib import metadata

import pytest
import yaml

from ashdsl.pipeline.storage.scaffold import WORKFLOW
from tests.conftest import ROOT


def written_source(project):
    steps = yaml.safe_load(project.read(WORKFLOW))["jobs"]["build"]["steps"]
    return steps[2]["env"]["WRITTEN_SOURCE"]


@pytest.fixture
def installed_from(project, monkeypatch):
    def pretend(origin):
        project.write("site/direct_url.json", origin if isinstance(origin, str) else json.dumps(origin))
        monkeypatch.setattr(
            metadata, "distribution", lambda _: metadata.Distribution.at(project.root / "site")
        )

    return pretend


@pytest.mark.parametrize(
    ("template", "tests"), [("fight", 1), ("deckbuilder", 1), ("story", 1), ("versus", 2)]
)
def test_a_template_builds_with_no_warning(project, template, tests):
    assert "cd '我的 game'" in project.run("init", "我的 game", "--template", template).out
    project.run("fmt", "--check", "我的 game/specs")
    built = project.json("build", "我的 game/specs")
    assert built["warnings"] == []
    assert built["summary"]["tests"] == {"passed": tests, "failed": 0}
    assert f"{template}/metrics.csv" in project.files("我的 game/generated")


@pytest.mark.parametrize("own", [False, True], ids=["init's", "this project's"])
def test_pages_and_kernels_are_marked_as_generated_and_tables_are_not(project, own):
    if own:
        project.write(".gitattributes", (ROOT / ".gitattributes").read_bytes())
    project.run("init")
    project.git("init")
    names = ["prototype.html", "sim.py", "kernel.js", "kernel.d.ts", "metrics.csv", "tables/a.csv"]
    found = project.git("check-attr", "linguist-generated", *(f"generated/a/{name}" for name in names))
    assert [line.split()[-1] for line in found.splitlines()] == ["set"] * 4 + ["unspecified"] * 2


def test_nothing_is_overwritten(project):
    mine = {"specs/cards.csv": b"mine", ".gitattributes": b"*.png binary\n", WORKFLOW.as_posix(): b""}
    mine[".gitignore"] = b"*.tmp\n"
    for name, content in mine.items():
        project.write(name, content)
    done = project.run("init", "--template", "deckbuilder")
    first = project.files(".")
    assert first == {**mine, "specs/deckbuilder.ash": first["specs/deckbuilder.ash"]}
    assert done.out.count("Kept") == 4
    assert "eol=lf" in done.err
    assert "generated/*/report.html" in done.err
    assert "Wrote" not in project.run("init", "--template", "deckbuilder").out
    assert project.files(".") == first


def test_a_link_that_leads_nowhere_is_kept(project):
    (project.root / ".gitattributes").symlink_to("gone")
    project.run("init")
    assert (project.root / ".gitattributes").is_symlink()
    assert not (project.root / "gone").exists()


@pytest.mark.parametrize("obstacle", ["game", "game/specs", "game/.github"])
def test_a_file_in_the_way_stops_everything(project, obstacle):
    project.write(obstacle, "mine")
    assert f"`{obstacle}` is a file" in project.run("init", "game", code=2).err
    assert project.files(".") == {obstacle: b"mine"}


GIT = {"vcs_info": {"vcs": "git", "commit_id": "0a1b", "requested_revision": "main"}}


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "https://example.invalid/a.git", **GIT}, "git+https://example.invalid/a.git@0a1b"),
        ({"url": "ssh://git@example.invalid/a", **GIT}, "git+ssh://git@example.invalid/a@0a1b"),
        (
            {"url": "https://example.invalid/a", "subdirectory": "tool", **GIT},
            "git+https://example.invalid/a@0a1b#subdirectory=tool",
        ),
        ({"url": "https://example.invalid/a.whl", "archive_info": {}}, "https://example.invalid/a.whl"),
        ({"url": "https://me:word@example.invalid/a", **GIT}, ""),
        ({"url": "https://example.invalid/a.whl?token=1", "archive_info": {}}, ""),
        ({"url": "https://localhost/a", **GIT}, ""),
        ({"url": "file:///home/me/ashdsl", **GIT}, ""),
        ({"url": "file:///home/me/ashdsl", "dir_info": {"editable": True}}, ""),
        ("", ""),
        ("[]", ""),
    ],
)
def test_the_source_is_where_this_copy_came_from(project, installed_from, origin, source):
    installed_from(origin)
    done = project.run("init")
    assert written_source(project) == source
    assert ("ASHDSL_SOURCE" in done.err) == (source == "")


def test_a_source_stays_text(project):
    source = './工具/a "b": #c \\ $d.whl'
    project.run("init", "--source", source)
    assert written_source(project) == source


@pytest.mark.parametrize(
    "source", ["ashdsl", "ashdsl==0.1.0", "", "./a\nb", "./${{ a }}", "git+https://me:word@example.invalid/a"]
)
def test_a_bad_source_is_refused(project, source):
    assert "BAD_SOURCE" in project.run("init", "--source", source, code=2).err
    assert project.files(".") == {}
