"""Prints a program as `kernel.lua`."""

from __future__ import annotations

from ashdsl.backends.lua.fitting import fitted
from ashdsl.backends.lua.walker import LuaWalker
from ashdsl.backends.templates import render
from ashdsl.ir.program import Program
from ashdsl.link.linker import link


def print_kernel(program: Program) -> str:
    # The template includes the runtime itself, because a Lua local must stand above its uses.
    return render("lua/kernel.lua.jinja", LuaWalker(fitted(link(program))), "")
