"""The harness's front: each kind of work, spread over long-lived workers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Self

from ashdsl.harness.kernel import Kernel, Target, Tunables
from ashdsl.harness.summary import Job, LoopResult, Plan, Recording, Summary
from ashdsl.harness.trace import Playthrough, Step, Trace

Progress = Callable[[int], None]
"""Told how many more runs have finished."""


class Pool:
    """Workers start on first use. Any method may raise KernelError or HarnessError.

    Iterators give their results in order, in constant memory; several may be read in turn (`zip`).
    """

    def __init__(self, jobs: int | None = None, cluster: str | None = None) -> None:
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        raise NotImplementedError

    def warm(self, target: Target, workers: int | None = None) -> None:
        """Starts workers without waiting for them, so that their start overlaps compiling."""
        raise NotImplementedError

    def play(self, kernel: Kernel, playthrough: Playthrough, detailed: bool = False) -> Trace:
        raise NotImplementedError

    def session(self, kernel: Kernel, playthrough: Playthrough) -> Session:
        """Plays the playthrough's commands, and then waits for more."""
        raise NotImplementedError

    def plan(self, kernel: Kernel, study: str, tunables: Tunables) -> Plan:
        raise NotImplementedError

    def plans(self, kernel: Kernel, study: str, points: Iterable[Tunables]) -> Iterator[Plan]:
        raise NotImplementedError

    def summary(self, job: Job, progress: Progress | None = None) -> Summary:
        raise NotImplementedError

    def summaries(self, jobs: Iterable[Job], progress: Progress | None = None) -> Iterator[Summary]:
        """One for each job: the points of a sweep, or `job.blocks(40)`."""
        raise NotImplementedError

    def each_run(self, job: Job, progress: Progress | None = None) -> Iterator[tuple[int, Summary]]:
        """Each run's number, and the summary of that run alone."""
        raise NotImplementedError

    def recordings(
        self, kernel: Kernel, playthroughs: Iterable[Playthrough], progress: Progress | None = None
    ) -> Iterator[Recording]:
        """The commands that each playthrough's policies sent."""
        raise NotImplementedError

    def loops(
        self, kernel: Kernel, name: str, points: Iterable[Tunables], series: bool = False
    ) -> Iterator[LoopResult]:
        raise NotImplementedError


class Session:
    """A playthrough that is played step by step."""

    def send(self, command: str) -> Step:
        raise NotImplementedError

    def choose(self, policies: Sequence[str]) -> str | None:
        raise NotImplementedError

    def view(self, seat: str | None = None) -> dict[str, Any] | None:
        """The kernel's `view()`; None if it faults, and then `trace().fault` says how."""
        raise NotImplementedError

    def trace(self) -> Trace:
        """The playthrough so far."""
        raise NotImplementedError
