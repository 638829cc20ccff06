"""The workers of this machine."""

from __future__ import annotations

import contextlib
import os
import threading
from concurrent.futures import ThreadPoolExecutor

from ashdsl.harness.batches import Pending
from ashdsl.harness.kernel import HarnessError, Kernel
from ashdsl.harness.process import Reply, Request, Runtime, Worker, WorkerDiedError, runtime_of
from ashdsl.wording.phrases import phrase


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalWorkers:
    """At most `width` requests run at once. A worker is started only when a request finds none free."""

    batch_seconds = (0.005, 0.1)

    def __init__(self, width: int) -> None:
        self.width = width
        self._threads = ThreadPoolExecutor(width, "ashdsl")
        self._lock = threading.RLock()
        self._idle: dict[Runtime, list[Worker]] = {"Python": [], "Node": []}
        """The one used last, whose code is warmest, is taken first."""
        self._alive: set[Worker] = set()
        self._closed = False

    def warm(self, runtime: Runtime, count: int) -> None:
        # If none starts, the request that needs one says why.
        with self._lock, contextlib.suppress(HarnessError):
            while sum(worker.runtime == runtime for worker in self._alive) < min(count, self.width):
                self._idle[runtime].insert(0, self._start(runtime))

    def submit(self, kernel: Kernel, request: Request) -> Pending:
        return self._threads.submit(self._call, kernel, request)

    def take(self, runtime: Runtime) -> Worker:
        """A worker for the caller alone, until they are all closed."""
        with self._lock:
            if self._closed:
                raise HarnessError(phrase("The workers have been stopped."))
            return self._idle[runtime].pop() if self._idle[runtime] else self._start(runtime)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
            while self._alive:
                self._alive.pop().kill()

    def _start(self, runtime: Runtime) -> Worker:
        worker = Worker(runtime)
        self._alive.add(worker)
        return worker

    def _call(self, kernel: Kernel, request: Request) -> Reply:
        try:
            return self._call_once(kernel, request)
        except WorkerDiedError:
            # A request gives the same result on any worker. Idle ones may have met the same fate.
            with self._lock:
                while idle := self._idle[runtime_of(kernel.target)]:
                    self._dismiss(idle.pop())
            return self._call_once(kernel, request)

    def _call_once(self, kernel: Kernel, request: Request) -> Reply:
        worker = self.take(runtime_of(kernel.target))
        try:
            return worker.call(kernel, request)
        finally:
            with self._lock:
                if worker.is_spent:
                    self._dismiss(worker)
                else:
                    self._idle[worker.runtime].append(worker)

    def _dismiss(self, worker: Worker) -> None:
        worker.kill()
        self._alive.discard(worker)
