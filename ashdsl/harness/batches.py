"""Cuts work into batches of a useful duration, keeps the workers fed, and gives the results in order."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple, Protocol

from ashdsl.harness.kernel import Kernel, KernelError
from ashdsl.harness.process import Reply, Request
from ashdsl.harness.summary import Job

Progress = Callable[[int], None]
"""Told how many more runs have finished."""

SOLO_SECONDS = 0.015
"""Work that is over by then stays on one worker."""
GROWTH = 16
BATCHES_PER_WORKER = 3
ITEMS_PER_BATCH = 2000
# A wait with no timeout ignores Ctrl-C on Windows.
POLL_SECONDS = 0.2


class Pending(Protocol):
    def result(self, timeout: float | None = None) -> Reply: ...
    def cancel(self) -> object: ...


class Executor(Protocol):
    @property
    def width(self) -> int: ...
    @property
    def batch_seconds(self) -> tuple[float, float]:
        """How long a batch should take at first, and at most."""

    def submit(self, kernel: Kernel, request: Request) -> Pending: ...


class Batch(NamedTuple):
    kernel: Kernel
    request: Request
    runs: int


Cutter = Callable[[int], Batch | None]
"""Gives the next batch, of at most so many runs."""


def stream(executor: Executor, cut: Cutter, progress: Progress | None) -> Iterator[tuple[Any, Any]]:
    """Each item that was sent, with its result."""
    flying: deque[tuple[Batch, Pending]] = deque()
    shortest, longest = executor.batch_seconds
    began, size = time.monotonic(), 1
    stand_ins: dict[str, Kernel] = {}
    """For each hasty kernel that has failed."""

    def submitted(batch: Batch) -> tuple[Batch, Pending]:
        kernel = stand_ins.get(batch.kernel.key, batch.kernel)
        return batch._replace(kernel=kernel), executor.submit(kernel, batch.request)

    try:
        while True:
            solo = time.monotonic() - began < SOLO_SECONDS
            while len(flying) < (1 if solo else BATCHES_PER_WORKER * executor.width) and (batch := cut(size)):
                flying.append(submitted(batch))
            if not flying:
                return
            try:
                reply = flying[0][1].result(SOLO_SECONDS if solo else POLL_SECONDS)
            except TimeoutError:
                # One run of a policy that searches can take seconds, and the bar must not wait for it.
                if progress:
                    progress(0)
                continue
            except KernelError:
                failed = flying[0][0]
                if failed.kernel.exact is None:
                    raise
                stand_ins[failed.kernel.key] = failed.kernel.exact()
                flying[0] = submitted(failed)
                continue
            done = flying.popleft()[0]
            # Batches lengthen as the work goes on, so that the last one never holds up the end for long.
            seconds = min(max(shortest, (time.monotonic() - began) / 20), longest)
            fitting = int(done.runs * seconds / max(reply.seconds, 1e-6))
            size = max(1, min(fitting, max(size, done.runs * GROWTH)))
            if progress:
                progress(done.runs)
            yield from zip(done.request.items, reply.results, strict=True)
    finally:
        for _, pending in flying:
            pending.cancel()


def cut_items(kernel: Kernel, operation: str, items: Iterable[Any], options: Mapping[str, Any]) -> Cutter:
    remaining = iter(items)

    def cut(size: int) -> Batch | None:
        taken = list(islice(remaining, min(size, ITEMS_PER_BATCH)))
        return Batch(kernel, Request(operation, taken, options), len(taken)) if taken else None

    return cut


def cut_jobs(operation: str, jobs: Iterable[Job], most: int = 2**40) -> Cutter:
    """A batch holds several small jobs, or part of a large one. The last part of a job says `ends`."""
    remaining = iter(jobs)
    job, offset = None, 0

    def cut(size: int) -> Batch | None:
        nonlocal job, offset
        size = min(size, most)
        kernel, runs = None, 0
        items: list[dict[str, Any]] = []
        while runs < size and len(items) < ITEMS_PER_BATCH:
            job = job or next(remaining, None)
            if job is None or (kernel and kernel.key != job.kernel.key):
                break
            kernel, part = job.kernel, job.stretch(offset, offset + size - runs)
            runs += len(part.runs)
            offset += len(part.runs)
            ends = offset == len(job.runs)
            items.append({**part.encode(), "ends": ends})
            if ends:
                job, offset = None, 0
        return Batch(kernel, Request(operation, items), runs) if kernel else None

    return cut
