"""A compiled spec, as the harness takes it."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ashdsl.wording.phrases import phrase

Target = str
"""`py`, `js`, `wasm`, or one of `NAMED_TARGETS`."""
Tunables = Mapping[str, int | bool | str]
"""Changes by full name (`params.x`), as a kernel's `start` takes them."""


@dataclass(frozen=True)
class Kernel:
    target: Target
    text: str = field(repr=False)
    host: Callable[[Target, str], list[str]] | None = field(default=None, repr=False)
    """For a kernel that runs in a process of its own: gives the command that serves it to proxy.py."""
    exact: Callable[[], Kernel] | None = field(default=None, repr=False, compare=False)
    """For a hasty kernel, which fails wherever a run may have faulted: gives one that can tell."""

    @cached_property
    def key(self) -> str:
        """The name under which workers keep it."""
        return hashlib.sha256(f"{self.target}\n{self.text}".encode()).hexdigest()[:24]


class HarnessError(Exception):
    """The machine let us down: no Node, a worker that died, a cluster out of reach. The text is for users."""


@dataclass(eq=False)
class KernelError(Exception):
    """A kernel did not load, or raised something other than a `Fault`."""

    target: Target
    message: str

    def __str__(self) -> str:
        return phrase("the {target} kernel failed: {message}", target=self.target, message=self.message)


class Refusal(KernelError):
    """It refused an entry, seed, tunable or policy. Any other KernelError is a bug in the kernel."""

    def __str__(self) -> str:
        return self.message
