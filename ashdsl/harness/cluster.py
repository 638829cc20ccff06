"""Sends batches to a dask.distributed scheduler, whose workers each start local workers for them."""

from __future__ import annotations

import hashlib
import logging
import socket
import time
from concurrent.futures import CancelledError
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from ashdsl.harness.batches import Pending
from ashdsl.harness.kernel import HarnessError, Kernel, KernelError
from ashdsl.harness.local import LocalWorkers, usable_cores
from ashdsl.harness.process import Reply, Request
from ashdsl.wording.phrases import phrase

CONNECT_SECONDS = 10.0
DESERTED_SECONDS = 60.0
"""How long to wait for a scheduler that has no workers."""
RECOUNT_SECONDS = 2.0
SOURCE_SUFFIXES = (".py", ".js", ".mjs", ".lua", ".cs", ".jinja", ".ash")


def _edition() -> str:
    """The version and a hash of the code, since many commits share a version."""
    package, digest = Path(__file__).parents[1], hashlib.sha256()
    for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*")):
        if name.endswith(SOURCE_SUFFIXES) and "/." not in f"/{name}":
            digest.update(name.encode() + b"\0" + (package / name).read_bytes().replace(b"\r\n", b"\n"))
    return f"{version('ashdsl')} (code {digest.hexdigest()[:12]})"


# Taken as the code is loaded: a worker goes on running that code after an upgrade.
EDITION = _edition()

# It starts nothing until a task arrives.
_local = LocalWorkers(usable_cores())


def _hold(kernel: Kernel) -> Kernel:
    """As a task's result, a kernel travels to each worker once, and is made again if they all die."""
    return kernel


def _serve(kernel: Kernel, request: dict[str, Any], sender: str) -> Reply:
    """Runs on the cluster."""
    if sender != EDITION:
        raise HarnessError(
            phrase(
                "A worker of the cluster, on {gethostname}, has ashdsl {edition}, and this machine "
                "has {sender}. Install the same commit on both, and start the worker again.",
                gethostname=socket.gethostname(),
                edition=EDITION,
                sender=sender,
            )
        )
    return _local.submit(kernel, Request(**request)).result()


class Cluster:
    # A task costs the scheduler about a millisecond, and a round trip many.
    batch_seconds = (0.2, 1.0)

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            fix = phrase('In your clone of ashdsl, run `pip install ".[cluster]"`.')
            raise HarnessError(phrase("`--cluster` needs dask. {fix}", fix=fix)) from None
        # What goes wrong is reported once, as a HarnessError.
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._address = address
        self._kernels: dict[str, Any] = {}
        self._threads, self._counted, self._last_manned = 0, -RECOUNT_SECONDS, time.monotonic()
        connect: Any = distributed.Client
        try:
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise HarnessError(
                phrase(
                    "No dask scheduler answers at `{address}` ({error}). Give the address that `dask "
                    "scheduler` prints, such as tcp://HOST:8786.",
                    address=address,
                    error=error,
                )
            ) from None

    @property
    def width(self) -> int:
        """Counted afresh now and then, because workers come and go."""
        now = time.monotonic()
        if now - self._counted >= RECOUNT_SECONDS:
            if self._threads:
                self._last_manned = now
            try:
                self._threads, self._counted = sum(self._client.nthreads().values()), now
            except Exception as error:
                raise self.failure(error) from None
            if not self._threads and now - self._last_manned > DESERTED_SECONDS:
                raise HarnessError(
                    phrase(
                        "The scheduler at `{address}` has no workers. Start some with `dask worker "
                        "{address}`.",
                        address=self._address,
                    )
                )
        return max(1, self._threads)

    def submit(self, kernel: Kernel, request: Request) -> Pending:
        try:
            if kernel.key not in self._kernels:
                self._kernels[kernel.key] = self._client.submit(
                    _hold, replace(kernel, exact=None), key=f"kernel-{kernel.key}"
                )
            held = self._kernels[kernel.key]
            return _Task(self, self._client.submit(_serve, held, request._asdict(), EDITION, pure=False))
        except Exception as error:
            raise self.failure(error) from None

    def failure(self, error: BaseException) -> HarnessError:
        # What dask raises for a lost scheduler names only its own tasks and sockets.
        if isinstance(error, CancelledError) or self._client.status != "running":
            return HarnessError(
                phrase(
                    "The scheduler at `{address}` stopped, or the connection to it was lost. Start it "
                    "and its workers, and run this again.",
                    address=self._address,
                )
            )
        return HarnessError(
            phrase(
                "The cluster at `{address}` failed ({name}: {error}). Check that its scheduler is "
                "running, and that each worker has this commit of ashdsl.",
                address=self._address,
                name=type(error).__name__,
                error=error,
            )
        )

    def close(self) -> None:
        self._kernels.clear()
        self._client.close()


class _Task(NamedTuple):
    cluster: Cluster
    future: Any

    def result(self, timeout: float | None = None, may_retry: bool = True) -> Reply:
        try:
            reply: Reply = self.future.result(timeout)
        except (TimeoutError, HarnessError, KernelError):
            raise
        except Exception as error:
            # Dask raises this when its own wait is cancelled, which a worker's death can cause.
            if isinstance(error, UnboundLocalError) and may_retry:
                return self.result(timeout, may_retry=False)
            raise self.cluster.failure(error) from None
        return reply

    def cancel(self) -> None:
        self.future.release()
