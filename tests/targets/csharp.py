"""Compiles many kernels in one call, because .NET's compiler takes seconds to start."""

import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from ashdsl.backends.cs.compilers import compiler_for
from ashdsl.backends.cs.hosting import server_of
from ashdsl.harness.proxy import connect

STRICT = {
    # The language of Unity 2018.3, every warning that the compiler has, and a game that checks arithmetic.
    "dotnet": ("-langversion:7.3", "-warn:9999", "-checked+"),
    "mono": ("-warn:4",),
}
serving = {}
"""By runtime and a kernel's text, the command that serves it."""


@cache
def scratch():
    return tempfile.TemporaryDirectory(prefix="ashdsl-")


def program_of(runtime, sources, *options):
    """The command that runs it. It must compile with no warning."""
    found = shutil.which(runtime)
    assert found, f"{runtime} is not on PATH; tests/run installs it"
    compiler, folder = compiler_for(Path(found)), Path(tempfile.mkdtemp(dir=scratch().name))
    files = [folder / f"{number}.cs" for number in range(len(sources))]
    for file, source in zip(files, sources, strict=True):
        file.write_bytes(source.encode())
    try:
        said = compiler.compile(
            files, folder / "a.exe", *STRICT[runtime], f"-doc:{folder / 'a.xml'}", *options
        )
    except subprocess.CalledProcessError as error:
        said = (error.stdout + error.stderr).decode()
    assert not said, said[:3000]
    return [*map(str, compiler.starting(folder / "a.exe"))]


def compile_together(runtime, kernels):
    """Their specs need different names."""
    if kernels := [kernel for kernel in kernels if (runtime, kernel) not in serving]:
        command = program_of(runtime, [*kernels, server_of(kernels)])
        serving.update({(runtime, kernel): [*command, str(at)] for at, kernel in enumerate(kernels)})


def served(runtime, kernel):
    compile_together(runtime, [kernel])
    return connect(serving[runtime, kernel])
