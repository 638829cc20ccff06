"""Fixtures for tests that use the command line as a designer would."""

import gc
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from ashdsl.cli import ashdsl
from ashdsl.pipeline.compiling.targets import TARGETS

ROOT = Path(__file__).parent.parent


# Before any test module is imported, so that the developer's own language changes no result.
os.environ["ASHDSL_LANG"] = "en"
# Hundreds of processes would each compile the whole package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# As the command line does.
gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # Workers share it, as a designer's commands would.
        own = tmp_path_factory.getbasetemp()
        patch.setenv(
            "ASHDSL_CACHE", str((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache")
        )
        yield


@pytest.fixture(params=list(TARGETS))
def target(request):
    return request.param


class Done(NamedTuple):
    code: int
    out: str
    err: str


class Project:
    """An empty folder, which is also the working one."""

    def __init__(self, root):
        self.root = root

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def append(self, name, text):
        self.write(name, f"{self.read(name)}\n{text}\n")

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def example(self, name):
        """Copies an example, with its recordings and pictures, into specs/."""
        (self.root / "specs").mkdir(exist_ok=True)
        for path in (ROOT / "specs").glob(f"{name}.*"):
            shutil.copy(path, self.root / "specs")
        if "art/" in self.read(f"specs/{name}.ash"):
            shutil.copytree(ROOT / "specs/art", self.root / "specs/art", dirs_exist_ok=True)
        return f"specs/{name}.ash"

    def files(self, folder="generated"):
        top = self.root / folder
        return {
            path.relative_to(top).as_posix(): path.read_bytes() for path in top.rglob("*") if path.is_file()
        }

    def git(self, *arguments):
        identity = [
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        ]
        done = subprocess.run(["git", *identity, *arguments], cwd=self.root, check=True, capture_output=True)
        return done.stdout.decode().strip()

    def commit(self):
        if not (self.root / ".git").exists():
            self.git("init")
        self.git("add", ".")
        self.git("commit", "-m", "Save")

    def run(self, *arguments, code=0, typed=None):
        """Runs a command in this process, and checks its exit code."""
        result = CliRunner().invoke(ashdsl, [*map(str, arguments)], input=typed, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return Done(result.exit_code, result.stdout, result.stderr)

    def json(self, *arguments, code=0):
        return json.loads(self.run(*arguments, "--format", "json", code=code).out)

    def spawn(self, *arguments, env=(), **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        environment = {**os.environ, "PYTHONPATH": str(ROOT), **dict(env)}
        # A shell starts a background job with Ctrl-C ignored, which its children would inherit.
        options.setdefault("preexec_fn", lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        return subprocess.Popen([sys.executable, "-m", "ashdsl", *arguments], env=environment, **options)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ASHDSL_DEBUG", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    return Project(tmp_path)
