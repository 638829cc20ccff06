"""A real scheduler and two workers, all on loopback."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from distributed import Client

from ashdsl.harness import cluster
from ashdsl.harness.kernel import HarnessError
from ashdsl.harness.pool import Pool
from ashdsl.harness.summary import Job
from ashdsl.pipeline.compiling.compilation import Compilation
from tests.conftest import ROOT

LADDER = Path(__file__).with_name("ladder.ash")


@pytest.fixture
def dask(tmp_path):
    with contextlib.ExitStack() as stack:

        def start(*words, env=None):
            loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", "dask", *words, *loopback]
            process = stack.enter_context(
                subprocess.Popen(command, cwd=tmp_path, env=env, stderr=subprocess.DEVNULL)
            )
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def address(dask, tmp_path):
    file = tmp_path / "scheduler.json"
    dask("scheduler", "--port", "0", "--scheduler-file", str(file))
    for _ in range(1200):
        with contextlib.suppress(OSError, ValueError):
            return json.loads(file.read_text())["address"]
        time.sleep(0.05)
    raise AssertionError("The scheduler did not start.")


def test_a_sweep_is_the_same_with_a_worker_killed_half_way(dask, address, tmp_path, monkeypatch):
    options = ["--nthreads", "1", "--no-nanny", "--local-directory", str(tmp_path)]
    workers = [dask("worker", address, "--name", name, *options) for name in ("doomed", "spared")]
    measure = [sys.executable, "-m", "ashdsl", "measure", str(LADDER), "goals", "--format", "csv"]
    measure += ["--seeds", "1..200000"]
    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=60)
        doomed = next(key for key, w in client.scheduler_info()["workers"].items() if w["name"] == "doomed")
        with subprocess.Popen([*measure, "--cluster", address], stdout=subprocess.PIPE) as remote:
            finished = set()
            while not (len(finished) >= 2 and (tasks := set(client.processing()[doomed]))):
                assert remote.poll() is None
                finished |= set(client.processing()[doomed])
                time.sleep(0.005)
            workers[0].kill()
            assert tasks and remote.poll() is None
            table = remote.communicate(timeout=120)[0]
    assert remote.returncode == 0 and table.count(b"\n") == 17
    assert table == subprocess.run(measure, capture_output=True, check=True).stdout

    workers[1].kill()
    monkeypatch.setattr(cluster, "DESERTED_SECONDS", 0.0)
    with Pool(1, address) as pool, pytest.raises(HarnessError, match="has no workers"):
        pool.summary(Job(Compilation.open(LADDER).kernel("js"), "heights", range(10)))


@pytest.mark.parametrize("edit", [b"", b"// Another commit.\r\n"], ids=["same", "other"])
def test_a_worker_must_have_the_same_code(dask, address, tmp_path, edit):
    copy = tmp_path / "copy"
    for folder in ("ashdsl", "grammar"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    script = copy / "ashdsl/harness/worker.mjs"
    script.write_bytes(script.read_bytes().replace(b"\n", b"\r\n") + edit)
    dask("worker", address, "--nthreads", "1", "--no-nanny", env={**os.environ, "PYTHONPATH": str(copy)})
    job = Job(Compilation.open(LADDER).kernel("js"), "heights", range(10))
    with Pool(1, address) as remote, Pool(1) as local:
        if edit:
            with pytest.raises(HarnessError, match="Install the same commit on both"):
                remote.summary(job)
        else:
            assert remote.summary(job) == local.summary(job)


def test_a_scheduler_that_stops_is_named(address):
    kernel = Compilation.open(LADDER).kernel("js")
    with contextlib.closing(cluster.Cluster(address)) as remote:
        waiting = cluster._Task(remote, remote._client.submit(cluster._hold, kernel))
        with Client(address, set_as_default=False) as client:
            client.shutdown()
        with pytest.raises(HarnessError, match=f"The scheduler at `{address}` stopped"):
            waiting.result(60)


def test_an_address_with_no_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(HarnessError, match=f"No dask scheduler answers at `{address}`"):
            cluster.Cluster(address)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(HarnessError, match=r'pip install "\.\[cluster\]"'):
        cluster.Cluster("")
