"""The workers of this machine."""

from __future__ import annotations

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from ashdsl.harness.batches import Pending
from ashdsl.harness.kernel import HarnessError, Kernel
from ashdsl.harness.process import Reply, Request, Runtime, Worker, WorkerDiedError, runtime_of


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass
class _Bench:
    """The workers of one runtime."""

    idle: list[Worker] = field(default_factory=list)
    """The one used last, whose code is warmest, is taken first."""
    size: int = 0
    """Starting, idle and busy."""
    starting: int = 0
    waiting: int = 0
    failure: HarnessError | None = None
    """Why the last one did not start."""


class Crew:
    """At most `width` requests run at once. A worker is started only when a request finds none free."""

    batch_seconds = (0.005, 0.1)

    def __init__(self, width: int) -> None:
        self.width = width
        self._threads = ThreadPoolExecutor(width, "ashdsl")
        self._changed = threading.Condition()
        self._benches: dict[Runtime, _Bench] = {"Python": _Bench(), "Node": _Bench()}
        self._alive: set[Worker] = set()
        self._closed = False

    def warm(self, runtime: Runtime, count: int) -> None:
        with self._changed:
            while self._benches[runtime].size < min(count, self.width):
                self._start(runtime)

    def submit(self, kernel: Kernel, request: Request) -> Pending:
        return self._threads.submit(self.call, kernel, request)

    def call(self, kernel: Kernel, request: Request) -> Reply:
        try:
            return self._call_once(kernel, request)
        except WorkerDiedError:
            # A request gives the same result on any worker. Idle ones may have met the same fate.
            with self._changed:
                bench = self._benches[runtime_of(kernel.target)]
                while bench.idle:
                    self._dismiss(bench.idle.pop())
            return self._call_once(kernel, request)

    def reserve(self, runtime: Runtime) -> Worker:
        """A worker for the caller alone, until the crew is closed."""
        worker = self._take(runtime)
        with self._changed:
            self._benches[runtime].size -= 1
            self._changed.notify_all()
        return worker

    def close(self) -> None:
        with self._changed:
            self._closed = True
            workers = list(self._alive)
            self._changed.notify_all()
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.kill()

    def _call_once(self, kernel: Kernel, request: Request) -> Reply:
        worker = self._take(runtime_of(kernel.target))
        died = False
        try:
            return worker.call(kernel, request)
        except WorkerDiedError:
            died = True
            raise
        finally:
            with self._changed:
                if died or worker.is_full:
                    self._dismiss(worker)
                else:
                    self._benches[worker.runtime].idle.append(worker)
                self._changed.notify_all()

    def _take(self, runtime: Runtime) -> Worker:
        """Whichever comes first: a worker that finishes, or a new one."""
        bench = self._benches[runtime]
        with self._changed:
            bench.waiting += 1
            try:
                while not self._closed:
                    if bench.idle:
                        return bench.idle.pop()
                    if bench.failure and not bench.size:
                        failure, bench.failure = bench.failure, None
                        raise failure
                    if not bench.failure and bench.starting < bench.waiting and bench.size < self.width:
                        self._start(runtime)
                    else:
                        self._changed.wait()
                raise HarnessError("The workers have been stopped.")
            finally:
                bench.waiting -= 1
                self._changed.notify_all()

    def _start(self, runtime: Runtime) -> None:
        bench = self._benches[runtime]
        bench.size += 1
        bench.starting += 1
        threading.Thread(target=self._greet, args=(runtime,), daemon=True).start()

    def _greet(self, runtime: Runtime) -> None:
        bench = self._benches[runtime]
        failure = None
        try:
            with self._changed:
                if self._closed:
                    return
                worker = Worker(runtime)
                self._alive.add(worker)
            worker.read()
        except HarnessError as error:
            failure = error
        with self._changed:
            bench.starting -= 1
            bench.failure = failure
            if failure:
                bench.size -= 1
            else:
                bench.idle.append(worker)
            self._changed.notify_all()

    def _dismiss(self, worker: Worker) -> None:
        worker.kill()
        self._alive.discard(worker)
        self._benches[worker.runtime].size -= 1
