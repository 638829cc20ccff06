"""Follows the workflow that `ashdsl init` writes, step by step, as a runner would but with no network."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from ashdsl.pipeline.storage.scaffold import WORKFLOW
from tests.cli.samples import NERF
from tests.conftest import ROOT
from tests.install.test_installed import from_wheel

NO_COMMIT = "0" * 40


class Job(NamedTuple):
    failed_step: str | None
    log: str
    summary: str


def push(before):
    return {"github.event.repository.default_branch": "main", "github.event.before": before}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return from_wheel(ROOT, tmp_path_factory.mktemp("wheel"))


def set_up_python(folder):
    """A new environment. It borrows this one's libraries, but not its link to the checkout."""
    venv.create(folder, symlinks=True)
    version = f"python{sys.version_info.major}.{sys.version_info.minor}"
    (folder / "lib" / version / "site-packages/libraries.pth").write_text(sysconfig.get_path("purelib"))
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_IGNORE_INSTALLED": "1"}
    tools = os.pathsep.join([str(folder / "bin"), str(Path(shutil.which("git")).parent), os.defpath])
    return {**offline, "PATH": tools}


@pytest.fixture
def run_job(project, tmp_path_factory):
    def run(context, install=True):
        runner = tmp_path_factory.mktemp("runner")
        checkout, summary = runner / "checkout", runner / "summary.md"
        summary.touch()
        environment = {"ASHDSL_CACHE": os.environ["ASHDSL_CACHE"], "GITHUB_STEP_SUMMARY": str(summary)}

        def expand(match):
            return next(filter(None, (context.get(name.strip()) for name in match[1].split("||"))), "")

        job, log = yaml.safe_load(project.read(WORKFLOW))["jobs"]["build"], ""
        assert job["defaults"]["run"]["shell"] == "bash"
        for step in job["steps"]:
            if step.get("uses", "").startswith("actions/checkout@"):
                depth = step.get("with", {}).get("fetch-depth", 1)
                # With Windows' setting, which .gitattributes has to withstand.
                flags = ["--config", "core.autocrlf=true", *([f"--depth={depth}"] if depth else [])]
                project.git("clone", *flags, project.root.as_uri(), checkout)
            elif step.get("uses", "").startswith("actions/setup-python@"):
                here = {
                    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
                    "PYTHONPATH": str(ROOT),
                }
                environment |= set_up_python(runner / "python") if install else here
            elif install or step["name"] != "Install ashdsl":
                assert "${{" not in step["run"]
                own = {name: re.sub(r"\$\{\{(.*?)\}\}", expand, text) for name, text in step["env"].items()}
                done = subprocess.run(
                    ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
                    cwd=checkout,
                    env=environment | own,
                    capture_output=True,
                    encoding="utf-8",
                )
                log += done.stdout + done.stderr
                if done.returncode:
                    return Job(step["name"], log, summary.read_text("utf-8"))
        return Job(None, log, summary.read_text("utf-8"))

    return run


def test_a_first_push_a_stale_one_and_a_pull_request(project, run_job, wheel):
    project.run("init", "--source", wheel)
    project.run("build")
    project.commit()
    project.git("branch", "-M", "main")
    first = run_job(push(NO_COMMIT))
    assert first.failed_step is None, first.log
    assert "3 OK, 0 DRIFT, 0 CROSS" in first.summary
    assert "NOTHING_TO_COMPARE" in first.summary

    project.git("checkout", "-b", "topic")
    project.replace("specs/fight.ash", "enemyHp = 40", "enemyHp = 52")
    project.commit()
    stale = run_job(push("HEAD~1"))
    assert stale.failed_step == "Build and classify"
    assert "A build would change" in stale.summary

    project.run("build")
    project.replace(WORKFLOW, str(wheel), "./gone.whl")
    project.commit()
    event = {"github.base_ref": "main", "github.event.before": "HEAD~1"}
    request = run_job({**event, "vars.ASHDSL_SOURCE": str(wheel)})
    assert request.failed_step == "Build and classify", request.log
    assert "STALE" not in request.summary
    assert re.search(r"^\|.*winPermille.*CROSS.*\|$", request.summary, re.MULTILINE)


def test_which_pushes_fail(project, run_job):
    project.run("init")
    (project.root / "specs/fight.ash").unlink()
    project.write("specs/nerf.ash", NERF)
    project.run("build")
    project.commit()
    project.git("branch", "-M", "main")

    def commit(old, new, file="specs/nerf.ash"):
        project.replace(file, old, new)
        project.run("build")
        project.commit()

    def failure(before):
        job = run_job(push(before), install=False)
        assert "### build" in job.summary, job.log
        return job.failed_step and re.search(r"^- \*\*(\w+)", job.summary, re.MULTILINE)[1]

    project.git("checkout", "-b", "topic")
    commit("hit = 3", "hit = 9")
    assert failure(NO_COMMIT) == "STRICT"
    commit("params", "# A later push.\nparams")
    assert failure("HEAD~") == "STRICT"

    project.git("checkout", "main")
    before = project.git("rev-parse", "HEAD")
    project.replace("specs/nerf.ash", "hit = 3", "hit = 9")
    project.run("build")
    project.git("commit", "--all", "--amend", "--no-edit")
    assert failure(before) == "STRICT", "a forced push"

    commit("hit = 9", "hit = 3")
    commit(">= 15", ">= 25")
    assert failure("HEAD~") is None
    commit("FAIL_ON: cross", "FAIL_ON: broken", WORKFLOW)
    assert failure("HEAD~") == "BROKEN_THRESHOLD"


@pytest.mark.parametrize("variable", ["", "ashdsl"])
def test_with_no_source_it_fails_and_installs_nothing(project, run_job, monkeypatch, variable):
    monkeypatch.setattr("ashdsl.pipeline.storage.scaffold.installed_source", lambda: None)
    project.run("init")
    project.commit()
    job = run_job({"vars.ASHDSL_SOURCE": variable})
    assert job.failed_step == "Install ashdsl"
    assert re.fullmatch(
        r"::error::It is not known where to install ashdsl from\..*ASHDSL_SOURCE.*\n", job.log
    )
