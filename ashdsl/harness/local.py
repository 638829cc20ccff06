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
class _Workers:
    """The workers of one runtime."""

    idle: list[Worker] = field(default_factory=list)
    """The one used last, whose code is warmest, is taken first."""
    size: int = 0
    """Starting, idle and busy."""
    starting: int = 0
    waiting: int = 0
    failure: HarnessError | None = None
    """Why the last one did not start."""


class LocalWorkers:
    """At most `width` requests run at once. A worker is started only when a request finds none free."""

    batch_seconds = (0.005, 0.1)

    def __init__(self, width: int) -> None:
        self.width = width
        self._threads = ThreadPoolExecutor(width, "ashdsl")
        self._changed = threading.Condition()
        self._workers: dict[Runtime, _Workers] = {"Python": _Workers(), "Node": _Workers()}
        self._alive: set[Worker] = set()
        self._closed = False

    def warm(self, runtime: Runtime, count: int) -> None:
        with self._changed:
            while self._workers[runtime].size < min(count, self.width):
                self._start(runtime)

    def submit(self, kernel: Kernel, request: Request) -> Pending:
        return self._threads.submit(self.call, kernel, request)

    def call(self, kernel: Kernel, request: Request) -> Reply:
        try:
            return self._call_once(kernel, request)
        except WorkerDiedError:
            # A request gives the same result on any worker. Idle ones may have met the same fate.
            with self._changed:
                workers = self._workers[runtime_of(kernel.target)]
                while workers.idle:
                    self._dismiss(workers.idle.pop())
            return self._call_once(kernel, request)

    def reserve(self, runtime: Runtime) -> Worker:
        """A worker for the caller alone, until they are all closed."""
        worker = self._take(runtime)
        with self._changed:
            self._workers[runtime].size -= 1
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
                    self._workers[worker.runtime].idle.append(worker)
                self._changed.notify_all()

    def _take(self, runtime: Runtime) -> Worker:
        """Whichever comes first: a worker that finishes, or a new one."""
        workers = self._workers[runtime]
        with self._changed:
            workers.waiting += 1
            try:
                while not self._closed:
                    if workers.idle:
                        return workers.idle.pop()
                    if workers.failure and not workers.size:
                        failure, workers.failure = workers.failure, None
                        raise failure
                    if (
                        not workers.failure
                        and workers.starting < workers.waiting
                        and workers.size < self.width
                    ):
                        self._start(runtime)
                    else:
                        self._changed.wait()
                raise HarnessError("The workers have been stopped.")
            finally:
                workers.waiting -= 1
                self._changed.notify_all()

    def _start(self, runtime: Runtime) -> None:
        workers = self._workers[runtime]
        workers.size += 1
        workers.starting += 1
        threading.Thread(target=self._greet, args=(runtime,), daemon=True).start()

    def _greet(self, runtime: Runtime) -> None:
        workers = self._workers[runtime]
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
            workers.starting -= 1
            workers.failure = failure
            if failure:
                workers.size -= 1
            else:
                workers.idle.append(worker)
            self._changed.notify_all()

    def _dismiss(self, worker: Worker) -> None:
        worker.kill()
        self._alive.discard(worker)
        self._workers[worker.runtime].size -= 1
