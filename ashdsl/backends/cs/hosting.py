"""Makes a program that serves `Kernel.cs` to the harness."""

from __future__ import annotations

import base64
from collections.abc import Callable, Sequence
from pathlib import Path

from ashdsl.backends.cs.compilers import compiler_for
from ashdsl.backends.cs.printer import in_namespace
from ashdsl.backends.templates import pasted, template

HOST = ("cs/host/Lab.cs", "cs/host/Server.cs")
Fetch = Callable[[str, Callable[[], str]], str]
"""Gives what is kept under a key, or else makes it and keeps it."""


def server_of(kernels: Sequence[str]) -> str:
    """The rest of a program that holds these kernels. Its argument is the number of the one to serve."""
    namespaces = [kernel.partition("\nnamespace ")[2].partition(" ")[0] for kernel in kernels]
    hosts = [in_namespace(name, list(map(pasted, HOST))) for name in namespaces]
    return template("cs/host/Program.cs.jinja").render(namespaces=namespaces, hosts=hosts)


def command(runtime: Path, kernel: Path, fetch: Fetch) -> list[Path | str]:
    compiler, text = compiler_for(runtime), kernel.read_bytes().decode()
    server, program = kernel.with_name("Server.cs"), kernel.with_name("Server.exe")
    server.write_bytes((serving := server_of([text])).encode())

    def make() -> str:
        compiler.compile([kernel, server], program)
        return base64.b64encode(program.read_bytes()).decode()

    program.write_bytes(base64.b64decode(fetch("\n".join([*compiler.command, serving, text]), make)))
    return [*compiler.starting(program), "0"]
