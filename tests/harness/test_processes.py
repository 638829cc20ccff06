"""Workers that die, and parents that do."""

import itertools
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from ashdsl.harness.kernel import HarnessError, Kernel
from ashdsl.harness.node import find_node
from ashdsl.harness.pool import Pool
from ashdsl.harness.summary import Job
from ashdsl.harness.trace import Playthrough
from ashdsl.pipeline.compiling.compilation import Compilation

LADDER = Compilation.open(Path(__file__).with_name("ladder.ash"))
ENDLESS = {
    "py": "open({path!r}, 'w').close()\nwhile True: pass",
    "js": "import fs from 'node:fs'; fs.writeFileSync({path!r}, ''); for (;;);",
}
PARENT = """
import sys
from ashdsl.harness import process
from ashdsl.harness.kernel import Kernel
from ashdsl.harness.pool import Pool
process.HAS_LIFELINE &= sys.argv.pop() == "True"
try:
    with Pool(2) as pool:
        pool.warm(sys.argv[1])
        pool.plan(Kernel(*sys.argv[1:]), "", {})
except KeyboardInterrupt:
    print("interrupted")
"""


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("target", ["py", "js"])
@pytest.mark.parametrize(
    ("stop", "lifeline"), [(signal.SIGINT, True), (signal.SIGKILL, True), (signal.SIGKILL, False)]
)
def test_workers_end_with_their_parent_in_the_middle_of_a_run(target, stop, lifeline, tmp_path):
    began = tmp_path / "began"
    command = [sys.executable, "-c", PARENT, target, ENDLESS[target].format(path=str(began)), str(lifeline)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as parent:
        eventually(lambda: began.exists() and len(psutil.Process(parent.pid).children()) == 2)
        workers = psutil.Process(parent.pid).children()
        parent.send_signal(stop)
        try:
            eventually(lambda: all(map(has_ended, workers)))
        finally:
            for worker in itertools.filterfalse(has_ended, workers):
                worker.kill()
        assert parent.communicate(timeout=30)[0] == (b"interrupted\n" if stop == signal.SIGINT else b"")


@pytest.mark.parametrize(("target", "runs"), [("py", 5_000), ("js", 500_000)])
def test_a_killed_worker_changes_no_result(target, runs):
    job = Job(LADDER.kernel(target), "heights", range(runs))
    before, killed = set(psutil.Process().children()), []

    def kill_once(_):
        if not killed:
            killed.extend(set(psutil.Process().children()) - before)
            killed[0].kill()

    with Pool(2) as pool:
        assert pool.summary(job, kill_once) == pool.summary(job)
    assert killed and set(psutil.Process().children()) <= before


@pytest.mark.parametrize(
    "kernel",
    [
        Kernel("py", "import os; os.write(2, '内存'.encode()); os._exit(7)"),
        Kernel("js", "console.error('内存'); process.exit(7)"),
    ],
)
def test_a_worker_that_keeps_dying_is_reported(kernel):
    with Pool(2) as pool:
        with pytest.raises(HarnessError, match=r"(?s)worker stopped with exit code 7.*内存"):
            pool.plan(kernel, "", {})
        assert pool.play(LADDER.kernel(kernel.target), Playthrough("ladder")).status.phase == "fight"


def test_the_environment_does_not_reach_the_workers(monkeypatch):
    hostile = {"PATH": "", "NODE_OPTIONS": "--require missing", "PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    for name, value in hostile.items():
        monkeypatch.setenv(name, value)
    with Pool(1) as pool:
        for target in ("py", "js"):
            trace = pool.play(LADDER.kernel(target), Playthrough("ladder", commands=("c",)))
            assert trace.lines[0].speaker == "向导"


def test_ashdsl_node_names_another_node(monkeypatch, tmp_path):
    link = tmp_path / "我的 node"
    link.symlink_to(find_node())
    monkeypatch.setenv("ASHDSL_NODE", str(link))
    with Pool(1) as pool:
        assert pool.plan(LADDER.kernel("js"), "heights", {}).rows
    link.unlink()
    for message in ("not a file", "Node did not start"):
        with Pool(2) as pool, pytest.raises(HarnessError, match=message):
            pool.warm("js")
            pool.plan(LADDER.kernel("js"), "heights", {})
        link.write_text("not a program")
