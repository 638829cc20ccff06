"""A kernel in another process, made to look like `sim.py`. worker.py loads this file, so it uses the
standard library only.

The process reads a line of JSON in UTF-8, answers with a line, and ends when its input does.

    request   {"handle": H, "member": NAME, "args": […], "dropped": [handles that will not be used again]}
    reply     {"value": JSON}
              {"handle": H}                                    from `Lab`, `start`, `load` and `copy`
              {"fault": [CODE, POSITION, SITE], "handle": H}   with the fault's playthrough, or null
              {"refused": TEXT}                                wrong input, such as a seed or a save
              {"crash": TEXT}

Handle 0 is the module. Members have the names and the arguments of `sim.py`; last arguments may be left out.
A playthrough also has `_call`, with the name of an entry point that takes nothing: `fighting`,
`said_lines` or `snapshot`. Keys keep the kernel's order. A line that does not start with `{"` is shown
if the process dies.
"""

from __future__ import annotations

import contextlib
import json
import subprocess
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any


class RemoteFault(Exception):
    def __init__(self, code: str, position: str, site: str, play: Remote | None) -> None:
        super().__init__(f"{position}: fault[{code}]")
        self.code, self.position, self.site, self.play = code, position, site, play


class Server:
    def __init__(self, command: Sequence[str]) -> None:
        self.dropped: list[int] = []
        self._name = command[0]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT)

    def __del__(self) -> None:
        with contextlib.suppress(AttributeError):
            self.stop()

    @property
    def is_alive(self) -> bool:
        return self._process.returncode is None

    def stop(self) -> None:
        self._process.kill()
        with contextlib.suppress(OSError):
            self._process.__exit__(None, None, None)

    def ask(self, **request: Any) -> Any:
        request["dropped"], self.dropped = self.dropped, []
        line = json.dumps(request).encode() + b"\n"
        try:
            reply = self._exchange(line)
        except BaseException:
            # Its reply would be taken for the next request's.
            self.stop()
            raise
        remote = Remote(self, reply["handle"]) if reply.get("handle") else None
        if "fault" in reply:
            code, position, site = reply["fault"]
            raise RemoteFault(code, position, site, remote)
        if "refused" in reply:
            raise ValueError(reply["refused"])
        if "crash" in reply:
            raise RuntimeError(reply["crash"])
        return remote or reply["value"]

    def _exchange(self, request: bytes) -> Any:
        assert self._process.stdin and self._process.stdout
        # If the process has died, reading says how.
        with contextlib.suppress(OSError):
            self._process.stdin.write(request)
            self._process.stdin.flush()
        said: deque[bytes] = deque(maxlen=12)
        for line in self._process.stdout:
            if line.startswith(b'{"'):
                return json.loads(line)
            said.append(line)
        raise RuntimeError(f"{self._name} stopped.\n{b''.join(said).decode(errors='replace')}".strip())


class Remote:
    """The module, a `Lab` or a playthrough."""

    Fault = RemoteFault

    def __init__(self, server: Server, handle: int) -> None:
        self._server, self._handle = server, handle

    def __del__(self) -> None:
        if self._handle:
            self._server.dropped.append(self._handle)

    def __getattr__(self, member: str) -> Callable[..., Any]:
        if member.startswith("_") and member != "_call":
            raise AttributeError(member)
        return lambda *args: self._server.ask(handle=self._handle, member=member, args=args)


def connect(command: Sequence[str]) -> Remote:
    return Remote(Server(command), 0)
