"""ashdsl as a user gets it: installed outside the checkout, with no Node on PATH."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent.parent
SHIPPED = ("ashdsl", "grammar", "pyproject.toml", "README.md", ".gitignore")


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_wheel(source, scratch):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", scratch / "dist", source)
    return next((scratch / "dist").glob("*.whl"))


def from_git(source, scratch):
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init"], ["add", "."], ["commit", "-m", "Save"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("requirement", [from_wheel, from_git])
def test_build_runs_outside_the_checkout(tmp_path, requirement):
    source, site, project = tmp_path / "source", tmp_path / "site", tmp_path / "project"
    source.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile"]
    run(sys.executable, "-m", "pip", "install", *offline, "--target", site, requirement(source, tmp_path))
    shutil.rmtree(source)
    (project / "specs").mkdir(parents=True)
    for name in ("minimal", "expedition"):
        for path in ROOT.glob(f"specs/{name}.*"):
            shutil.copy(path, project / "specs")

    # The libraries come from this environment; -S keeps out its link to the checkout.
    libraries = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    environment = {**os.environ, "PATH": str(project), "PYTHONPATH": libraries}
    python = [sys.executable, "-S"]
    where = run(*python, "-c", "import ashdsl; print(ashdsl.__file__)", cwd=project, env=environment)
    assert Path(where.strip()).is_relative_to(site)
    run(*python, "-m", "ashdsl", "build", cwd=project, env=environment)

    shutil.copy(ROOT / "specs/campaign.ash", project)
    run(*python, "-m", "ashdsl", "report", "campaign.ash", "-o", "r.html", cwd=project, env=environment)
    page = (project / "r.html").read_text("utf-8")
    assert all(f'title="paths.{name}"' in page for name in ("graph", "ending"))

    for name in ("minimal", "expedition"):
        for file in ("sim.py", "kernel.js", "prototype.html", "metrics.csv", "digests.txt"):
            built, committed = (top / "generated" / name / file for top in (project, ROOT))
            assert built.read_bytes() == committed.read_bytes(), file


def test_the_required_packages_leave_room_under_400_mb():
    pending = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    files = set()
    while pending:
        wanted = Requirement(pending.pop())
        if not wanted.marker or wanted.marker.evaluate({"extra": ""}):
            found = distribution(wanted.name)
            files |= {Path(file.locate()) for file in found.files}
            pending += found.requires or ()
    # ashdsl itself, pip and the blocks of the disk take the rest.
    assert 100e6 < sum(file.stat().st_size for file in files if file.exists()) < 330e6
