"""The table of targets. A printer is imported only when it prints."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from ashdsl.builtins import NAMED_TARGETS

if TYPE_CHECKING:
    from ashdsl.harness.kernel import Kernel, Target
    from ashdsl.ir.program import Program


def _python(program: Program) -> str:
    from ashdsl.backends.python.printer import print_python

    return print_python(program)


def _javascript(program: Program) -> str:
    from ashdsl.backends.js.printer import print_js

    return print_js(program)


def _wasm(program: Program) -> str:
    from ashdsl.backends.wasm.printer import print_wasm

    return print_wasm(program)


TARGETS: Final[dict[Target, Callable[[Program], str]]] = {"py": _python, "js": _javascript, "wasm": _wasm}
"""Those of every spec. They need nothing installed."""
ALL_TARGETS: Final = (*TARGETS, *NAMED_TARGETS)

REFERENCE_TARGET: Final[Target] = "py"
"""Parity holds the others to this one."""
PLAY_TARGET: Final[Target] = "js"
"""For single playthroughs, tests and loops, unless `--target` says otherwise."""
STUDY_TARGET: Final[Target] = "wasm"


def print_kernel(target: Target, program: Program) -> str:
    if target in TARGETS:
        return TARGETS[target](program)
    text: str = importlib.import_module(f"ashdsl.backends.{target}.printer").print_kernel(program)
    return text


def kernel_of(target: Target, text: str) -> Kernel:
    from ashdsl.harness.kernel import Kernel

    if target in TARGETS:
        return Kernel(target, text)
    from ashdsl.pipeline.compiling.hosts import serving_command

    return Kernel(target, text, serving_command)
