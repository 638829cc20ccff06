"""Starts the workers for a command, and shows the progress of long work."""

from __future__ import annotations

import contextlib
import sys
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ashdsl.cli.options import Flags
from ashdsl.harness.pool import Pool, Progress
from ashdsl.pipeline.compiling.targets import STUDY_TARGET
from ashdsl.wording.language import said
from ashdsl.wording.phrases import phrase

if TYPE_CHECKING:
    import rich.progress

    from ashdsl.analysis.runner import Runner

QUIET_SECONDS = 0.7


@contextlib.contextmanager
def open_runner(flags: Flags, warm: int | None = None) -> Iterator[Runner]:
    """Import the compiler inside the block, so that the workers (`warm` of them) start meanwhile."""
    with Pool(flags.jobs, flags.cluster) as pool:
        pool.warm(flags.target or STUDY_TARGET, warm)
        from ashdsl.analysis.runner import Runner
        from ashdsl.pipeline.commands.requests import with_seeds

        yield with_seeds(Runner(pool, meter), flags.seeds)


@contextlib.contextmanager
def meter(label: str, total: int) -> Iterator[Progress | None]:
    """A bar on a terminal's stderr, once the work has taken long enough to want one."""
    if not sys.stderr.isatty():
        yield None
        return
    began, done = time.monotonic(), 0
    bar: rich.progress.Progress | None = None
    with contextlib.ExitStack() as stack:

        def advance(runs: int) -> None:
            nonlocal bar, done
            done += runs
            if bar is None and time.monotonic() - began > QUIET_SECONDS:
                bar = stack.enter_context(_bar())
                bar.add_task(said(label), total=total, completed=done)
            if bar is not None:
                bar.update(bar.task_ids[0], completed=done)

        yield advance


def _bar() -> rich.progress.Progress:
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TextColumn(said(phrase("{task.completed:,} of {task.total:,} runs"))),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
