"""Prints a program as `sim.py`."""

from __future__ import annotations

from ashdsl.backends.python.inlining import InliningWalker
from ashdsl.backends.python.walker import PythonWalker
from ashdsl.backends.templates import pasted, render
from ashdsl.ir.program import Program
from ashdsl.link.linker import link

RUNTIME_STARTS = "# The runtime."


def print_python(program: Program) -> str:
    """Runnable as it is; `format_python` lays it out for reading."""
    walker = (InliningWalker if program.optimized else PythonWalker)(link(program))
    _, heading, runtime = pasted("python/runtime.py").partition(RUNTIME_STARTS)
    return render("python/sim.py.jinja", walker, heading + runtime)
