"""The table of targets. A printer is imported only when it prints."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from ashdsl.harness.kernel import Target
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

REFERENCE_TARGET: Final[Target] = "py"
"""Parity holds the others to this one."""
PLAY_TARGET: Final[Target] = "js"
"""For single playthroughs, tests and loops, unless `--target` says otherwise."""
STUDY_TARGET: Final[Target] = "wasm"
