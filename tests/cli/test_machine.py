"""Faults of the machine leave whole files, no stray process, and a clear message."""

import contextlib
import itertools
import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from ashdsl.pipeline.building import generated
from ashdsl.pipeline.commands import requests
from tests.cli.samples import DICE, counting

# Kills itself between replacing one generated file and the next.
KILLED_WHILE_WRITING = """
import os, signal, ashdsl.cli
from ashdsl.pipeline.storage import files
replace = files._replace
files._replace = lambda *paths: (replace(*paths), os.kill(os.getpid(), signal.SIGKILL))
ashdsl.cli.main()
"""


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def busy_workers(process):
    def busy():
        assert process.poll() is None, process.communicate()
        try:
            return [child for child in psutil.Process(process.pid).children() if child.cpu_times().user > 0.3]
        except psutil.NoSuchProcess:
            return []

    return wait_until(busy)


@pytest.fixture
def built(project):
    project.write("specs/a.ash", DICE)
    project.run("build")
    return project.files()


@pytest.mark.parametrize(
    ("number", "code", "words"),
    [(signal.SIGINT, 130, b"Interrupted"), (signal.SIGTERM, 143, b"Terminated"), (signal.SIGKILL, -9, b"")],
    ids=["ctrl-c", "terminated", "killed"],
)
def test_a_build_that_is_stopped(project, built, number, code, words):
    project.replace("specs/a.ash", "1..400", "1..900000000")
    process = project.spawn("build", "--jobs", "1")
    workers = busy_workers(process)
    process.send_signal(number)
    _, err = process.communicate(timeout=60)
    assert (process.returncode, words in err, b"Traceback" in err) == (code, True, False)
    wait_until(lambda: all(map(is_gone, workers)))
    assert project.files() == built


def test_an_idle_watch_that_is_terminated(project, built):
    process = project.spawn("build", "--watch", "--jobs", "1")
    assert any(b"Watching" in line for line in process.stderr)
    time.sleep(0.3)
    process.terminate()
    _, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (143, b"Terminated. No file was left half written.\n")


def test_workers_that_keep_dying(project, built):
    project.replace("specs/a.ash", "1..400", "1..900000000")
    process = project.spawn("build", "--jobs", "1")
    busy_workers(process)

    def has_given_up():
        try:
            for child in psutil.Process(process.pid).children():
                child.kill()
        except psutil.NoSuchProcess:
            pass
        return process.poll() is not None

    wait_until(has_given_up)
    _, err = process.communicate()
    assert (process.returncode, b"error[WORKER]" in err, b"Traceback" in err) == (1, True, False)
    assert project.files() == built


def test_a_build_killed_while_it_writes(project, built):
    project.replace("specs/a.ash", "odds = 300", "odds = 500")
    project.run("build", "--out", "new")
    new = project.files("new")
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, "build"]).returncode == -9
    left = project.files()
    assert all(left[name] in (built[name], new[name]) for name in new)
    assert left not in (built, new)
    project.run("build")
    assert project.files() == new


def test_a_kill_at_any_rename_or_removal_is_noticed_and_mended(project):
    class Killed(BaseException):
        pass

    def dying(act, steps_left):
        def step(*arguments, **options):
            if next(steps_left, None) is None:
                raise Killed
            return act(*arguments, **options)

        return step

    project.write("specs/a.ash", counting(extra="sweep wide of s { params.n in 1..2 }"))
    gone = project.write("specs/b.ash", counting())
    project.run("build")
    old = project.files()
    project.replace("specs/a.ash", "wide", "broad")
    Path(gone).unlink()
    project.run("build")
    new = project.files()
    wanted = {name.removeprefix("a/"): data.decode() for name, data in new.items()}
    folders = {Path("generated/a"): wanted, Path("generated/b"): {}}

    for steps in itertools.count():
        shutil.rmtree("generated")
        for name, data in old.items():
            project.write(f"generated/{name}", data)
        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
            steps_left = iter(range(steps))
            for name in ("replace", "unlink"):
                patch.setattr(Path, name, dying(getattr(Path, name), steps_left))
            generated.synchronise(folders)
            break
        left = {name: data for name, data in project.files().items() if "unfinished" not in name}
        assert bool(generated.synchronise(folders)) == (left != new)
        assert project.files() == new
    assert steps > 8


def test_a_full_disk(project, built):
    project.replace("specs/a.ash", "odds = 300", "odds = 500")
    limit = (2000, 2000)
    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    process = project.spawn(
        "build", env=env, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    )
    _, err = process.communicate()
    assert process.returncode == 1
    assert b"generated/a/sim.py: error[DISK_FULL]" in err
    assert project.files() == built


def test_two_builds_at_once(project):
    expected = []
    for n in (1, 2):
        project.write(f"v{n}/a.ash", counting().replace("n = 3", f"n = {n}"))
        project.run("build", f"v{n}/a.ash")
        expected.append(project.files(f"v{n}/generated"))
    processes = [project.spawn("build", f"v{n}/a.ash", "--out", "both") for n in (1, 2)]
    errors = [process.communicate()[1] for process in processes]
    assert [process.returncode for process in processes] == [0, 0], errors
    assert project.files("both") in expected


def test_a_reader_that_stops_reading(project):
    reader, writer = os.pipe()
    os.close(reader)
    process = project.spawn("measure", project.write("a.ash", counting()), stdout=writer)
    os.close(writer)
    assert process.communicate()[1] == b""


def test_recording_to_stdout_keeps_the_file_behind_it(project):
    spec = project.write("a.ash", counting())
    with open(project.write("log", "earlier\n"), "a") as log:
        project.spawn("record", spec, "s", "--seeds", "7", "-o", "/dev/stdout", stdout=log).communicate()
    assert project.read("log") == 'earlier\n{"commands": ["go"], "seed": 7}\n'


def test_a_file_in_the_way(project):
    project.write("generated", "mine")
    assert "`generated` is a file" in project.run("build", project.write("a.ash", counting()), code=2).err


def test_a_bug_says_that_it_is_one(project, monkeypatch):
    monkeypatch.delenv("ASHDSL_DEBUG")
    monkeypatch.setattr(requests, "measure", lambda *_: {}["missing"])
    error = project.run("measure", project.write("a.ash", counting()), code=70).err
    assert "a bug in ashdsl" in error
    assert "report" in error
    assert "Traceback" not in error
