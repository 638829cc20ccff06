"""Finds the runtime of a target that a spec names, and gets a kernel ready to be served by it."""

from __future__ import annotations

import functools
import importlib
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from ashdsl.builtins import NAMED_TARGETS
from ashdsl.diagnostics import listed
from ashdsl.harness.kernel import HarnessError, KernelError, Target
from ashdsl.pipeline.compiling.cache import DiskCache
from ashdsl.wording.phrases import phrase

MOST_SHOWN = 2000
_preparing = threading.Lock()


class NoRuntimeError(HarnessError):
    pass


def find_runtime(target: Target) -> Path:
    """The one that `ASHDSL_<TARGET>` names, or else the first on PATH."""
    variable, programs = f"ASHDSL_{target.upper()}", NAMED_TARGETS[target].runtimes
    chosen = os.environ.get(variable)
    if found := next(filter(None, map(shutil.which, [chosen] if chosen else programs)), None):
        return Path(found).absolute()
    if chosen:
        raise NoRuntimeError(
            phrase(
                "{variable} is `{chosen}`, which is not a program. Correct it, or unset it.",
                variable=variable,
                chosen=chosen,
            )
        )
    raise NoRuntimeError(
        phrase(
            "The target {target} needs {programs}, and none is on PATH. Install one, or set "
            "{variable} to its path.",
            target=target,
            programs=listed(programs, "or"),
            variable=variable,
        )
    )


def serving_command(target: Target, text: str, runtime: Path | None = None) -> list[str]:
    """It starts a process that serves the kernel, as harness/proxy.py describes."""
    with _preparing:
        return _prepared(target, text, runtime or find_runtime(target))


@functools.cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="ashdsl-", ignore_cleanup_errors=True)


@functools.lru_cache(maxsize=32)
def _prepared(target: Target, text: str, runtime: Path) -> list[str]:
    kernel = Path(tempfile.mkdtemp(dir=_scratch().name)) / NAMED_TARGETS[target].file
    kernel.write_bytes(text.encode())
    try:
        hosting = importlib.import_module(f"ashdsl.backends.{target}.hosting")
        command = hosting.command(runtime, kernel, DiskCache("hosts").fetch)
    except subprocess.CalledProcessError as error:
        outputs = (each for each in (error.stdout, error.stderr) if each)
        said = "".join(each if isinstance(each, str) else each.decode(errors="replace") for each in outputs)
        raise KernelError(
            target, phrase("It does not compile.\n{strip}", strip=said.strip()[:MOST_SHOWN])
        ) from None
    except OSError as error:
        raise HarnessError(
            phrase(
                "The target {target} cannot be run with `{runtime}`: {error}",
                target=target,
                runtime=runtime,
                error=error,
            )
        ) from None
    return list(map(str, command))
