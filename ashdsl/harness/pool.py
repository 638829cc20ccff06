"""The harness's front: each kind of work, spread over long-lived workers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from copy import copy
from functools import cache
from typing import Any

from ashdsl.harness.batches import ITEMS_PER_BATCH, Cutter, Executor, cut_items, cut_jobs, stream
from ashdsl.harness.batches import Progress as Progress
from ashdsl.harness.kernel import Kernel, Target, Tunables
from ashdsl.harness.local import LocalWorkers, usable_cores
from ashdsl.harness.process import Request, Worker, runtime_of
from ashdsl.harness.summary import Job, LoopResult, Plan, Recording, Summary
from ashdsl.harness.trace import Playthrough, Step, Trace


class Pool(ExitStack):
    """Workers start on first use. Any method may raise KernelError or HarnessError.

    Iterators give their results in order, in constant memory; several may be read in turn (`zip`).
    With a cluster, the runs of studies go there, and everything else stays on this machine.
    """

    def __init__(self, jobs: int | None = None, cluster: str | None = None) -> None:
        super().__init__()
        self._local = LocalWorkers(jobs or usable_cores())
        self._address = cluster
        self._for_studies = cache(self._open_for_studies)
        self._glance: Callable[[], None] | None = None
        self.callback(self._local.close)

    def glancing(self, glance: Callable[[], None] | None) -> Pool:
        """The same workers. `glance` is called between batches and while one is awaited, and may raise."""
        twin = copy(self)
        twin._glance = glance
        return twin

    def _stream(
        self, executor: Executor, cut: Cutter, progress: Progress | None
    ) -> Iterator[tuple[Any, Any]]:
        def advance(runs: int) -> None:
            if self._glance:
                self._glance()
            if progress:
                progress(runs)

        return stream(executor, cut, advance)

    def _open_for_studies(self) -> Executor:
        if self._address is None:
            return self._local
        from ashdsl.harness.cluster import Cluster

        cluster = Cluster(self._address)
        self.callback(cluster.close)
        return cluster

    def warm(self, target: Target, workers: int | None = None) -> None:
        """Starts workers without waiting for them, so that their start overlaps compiling."""
        self._local.warm(runtime_of(target), workers or self._local.width)

    def play(self, kernel: Kernel, playthrough: Playthrough, detailed: bool = False) -> Trace:
        (trace,) = self.apply(kernel, "play", [playthrough.encode()], {"detailed": detailed})
        return Trace.decode(trace)

    def session(self, kernel: Kernel, playthrough: Playthrough) -> Session:
        """Plays the playthrough's commands, and then waits for more."""
        return Session(self._local.take(runtime_of(kernel.target)), kernel, playthrough)

    def plan(self, kernel: Kernel, study: str, tunables: Tunables) -> Plan:
        return next(self.plans(kernel, study, [tunables]))

    def plans(self, kernel: Kernel, study: str, points: Iterable[Tunables]) -> Iterator[Plan]:
        items = ({"tunables": dict(point)} for point in points)
        return map(Plan.decode, self.apply(kernel, "plan", items, {"study": study}))

    def summary(self, job: Job, progress: Progress | None = None) -> Summary:
        return next(self.summaries([job], progress))

    def summaries(self, jobs: Iterable[Job], progress: Progress | None = None) -> Iterator[Summary]:
        """One for each job: the points of a sweep, or `job.blocks(40)`."""
        whole = None
        for item, result in self._stream(self._for_studies(), cut_jobs("summary", jobs), progress):
            if whole is None:
                whole = Summary.decode(result)
            else:
                whole.add(Summary.decode(result))
            if item["ends"]:
                yield whole
                whole = None

    def each_run(self, job: Job, progress: Progress | None = None) -> Iterator[tuple[int, Summary]]:
        """Each run's number, and the summary of that run alone."""
        cut = cut_jobs("each", [job], ITEMS_PER_BATCH)
        for item, results in self._stream(self._for_studies(), cut, progress):
            yield from enumerate(map(Summary.decode, results), item["first"])

    def recordings(
        self, kernel: Kernel, playthroughs: Iterable[Playthrough], progress: Progress | None = None
    ) -> Iterator[Recording]:
        """The commands that each playthrough's policies sent."""
        items = map(Playthrough.encode, playthroughs)
        for seed, words, rejected in self.apply(kernel, "record", items, {}, progress):
            yield Recording(seed, tuple(words), tuple(rejected))

    def loops(
        self, kernel: Kernel, name: str, points: Iterable[Tunables], series: bool = False
    ) -> Iterator[LoopResult]:
        items = ({"tunables": dict(point)} for point in points)
        for fields in self.apply(kernel, "loop", items, {"name": name, "series": series}):
            yield LoopResult(tuple(fields.pop("series")), fields)

    def apply(
        self,
        kernel: Kernel,
        operation: str,
        items: Iterable[Any],
        options: Mapping[str, Any],
        progress: Progress | None = None,
    ) -> Iterator[Any]:
        """A worker's own answer for each item; for the harness's other modules."""
        for _, result in self._stream(self._local, cut_items(kernel, operation, items, options), progress):
            yield result


class Session:
    """A playthrough that is played step by step, on a worker of its own."""

    def __init__(self, worker: Worker, kernel: Kernel, playthrough: Playthrough) -> None:
        self._worker = worker
        self._kernel = kernel
        self.restart(playthrough)

    def restart(self, playthrough: Playthrough) -> None:
        self._ask("open", playthrough.encode())

    def _ask(self, operation: str, item: Any = None) -> Any:
        return self._worker.call(self._kernel, Request(operation, [item])).results[0]

    def send(self, command: str) -> Step:
        return Step.decode(self._ask("send", command))

    def view(self) -> dict[str, Any] | None:
        """The kernel's `view()`; None if it faults, and then `trace().fault` says how."""
        view: dict[str, Any] | None = self._ask("view")
        return view

    def trace(self) -> Trace:
        """The playthrough so far."""
        return Trace.decode(self._ask("trace"))
