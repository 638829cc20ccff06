"""One worker process, and the protocol that worker.py and worker.mjs speak.

Each message is a line of JSON in UTF-8. A worker answers each request in turn.

    request   {"kernel": KEY, "operation": NAME, "items": […], "options": {…}}, and for a new kernel its
              "text", or the "command" that serves it (see proxy.py)
    reply     {"seconds": S, "results": [one for each item]}
    failure   {"seconds": 0, "error": TEXT, "refused": BOOL, "loaded": BOOL}

Any other line is the process's own output, and is shown if it dies. A worker ends when its parent does.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple, cast

from ashdsl.harness.kernel import HarnessError, Kernel, KernelError, Refusal, Target
from ashdsl.harness.node import find_node, node_options
from ashdsl.wording.phrases import phrase, strerror

Runtime = Literal["Python", "Node"]

# Node never frees a module, so kernels are evicted by replacing the worker that holds them.
KERNELS_KEPT = 64
CHARACTERS_KEPT = 64_000_000
HOSTED_WEIGHT = CHARACTERS_KEPT // 8
"""What a kernel with a process of its own counts for."""
HAS_LIFELINE = sys.platform == "linux"
"""Elsewhere a Node worker watches its parent from a thread, which doubles the cost of starting it."""


def runtime_of(target: Target) -> Runtime:
    return "Node" if target in ("js", "wasm") else "Python"


class Request(NamedTuple):
    operation: str
    items: Sequence[Any]
    options: Mapping[str, Any] = {}


class Reply(NamedTuple):
    results: list[Any]
    seconds: float
    """Spent on the items, without loading the kernel."""


class WorkerDiedError(HarnessError):
    pass


class _Lifeline:
    """A pipe whose closing, by our death too, makes Linux kill the worker's process group."""

    def __init__(self) -> None:
        far, near = os.pipe()
        self.far, self.near = os.fdopen(far, "rb", 0), os.fdopen(near, "wb", 0)

    def tie(self, pid: int) -> None:
        assert sys.platform == "linux"
        import fcntl

        with self.far:
            fcntl.fcntl(self.far, fcntl.F_SETOWN, -pid)
            fcntl.fcntl(self.far, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(self.far, fcntl.F_SETFL, os.O_ASYNC)


class Worker:
    """Used by one thread at a time; any thread may `kill` it."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._kernels: dict[str, int] = {}
        self._output: deque[bytes] = deque(maxlen=8)
        here = Path(__file__).parent
        if runtime == "Python":
            command = [sys.executable, "-I", "-S", str(here / "worker.py")]
        else:
            command = [str(find_node()), *node_options(), "--no-warnings", str(here / "worker.mjs")]
            command += [] if HAS_LIFELINE else [str(os.getpid())]
        environment = {name: value for name, value in os.environ.items() if name != "NODE_OPTIONS"}
        self._lifeline = _Lifeline() if HAS_LIFELINE else None
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                # glibc reserves 64 MB for each thread's arena, which counts against `ulimit -v`.
                env={"MALLOC_ARENA_MAX": "2", **environment},
                pass_fds=[self._lifeline.far.fileno()] if self._lifeline else [],
                # Ctrl-C goes to the parent alone, which then stops its workers.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise HarnessError(
                phrase(
                    "{runtime} did not start from `{command}`: {reason}.",
                    runtime=runtime,
                    command=command[0],
                    reason=strerror(error),
                )
            ) from None
        if self._lifeline:
            self._lifeline.tie(self._process.pid)
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    @property
    def is_spent(self) -> bool:
        is_full = len(self._kernels) >= KERNELS_KEPT or sum(self._kernels.values()) >= CHARACTERS_KEPT
        return is_full or self._process.returncode is not None

    def call(self, kernel: Kernel, request: Request) -> Reply:
        message = {"kernel": kernel.key, **request._asdict()}
        if kernel.key not in self._kernels:
            host = kernel.host
            message |= {"command": host(kernel.target, kernel.text)} if host else {"text": kernel.text}
        # If the worker has died, reading says how.
        with contextlib.suppress(OSError, ValueError):
            self._requests.write(json.dumps(message).encode() + b"\n")
            self._requests.flush()
        reply = self._read()
        if reply.get("loaded", True):
            self._kernels[kernel.key] = HOSTED_WEIGHT if kernel.host else len(kernel.text)
        if "error" in reply:
            raise (Refusal if reply["refused"] else KernelError)(kernel.target, reply["error"])
        return Reply(reply["results"], reply["seconds"])

    def _read(self) -> Any:
        with contextlib.suppress(OSError, ValueError):
            for line in self._replies:
                if line.startswith(b'{"seconds":'):
                    return json.loads(line)
                # V8's native stack says nothing to a user, and would push out the reason.
                if line.strip() and not re.match(rb" *\d+: 0x", line):
                    self._output.append(line.rstrip()[:200])
        self.kill()
        code = self._process.returncode
        how = (
            phrase("was killed by signal {value}", value=-code)
            if code < 0
            else phrase("stopped with exit code {code}", code=code)
        )
        said = "".join(f"\n  {line.decode(errors='replace')}" for line in self._output)
        raise WorkerDiedError(
            phrase(
                "A {runtime} worker {how}. If the machine is short of memory, try `--jobs 1`.",
                runtime=self.runtime,
                how=how,
            )
            + (phrase(" Its last output:{said}", said=said) if said else "")
        )

    def kill(self) -> None:
        if sys.platform != "win32" and self._process.returncode is None:
            # With it go the processes that serve its kernels.
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        for pipe in (self._requests, self._replies, *([self._lifeline.near] if self._lifeline else [])):
            with contextlib.suppress(OSError):
                pipe.close()
