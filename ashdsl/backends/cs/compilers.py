"""Compiles C# for .NET or Mono. The SDK's compiler is called directly, since MSBuild is slow."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

RUNTIME_CONFIG: Final = {
    "runtimeOptions": {
        "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"},
        "rollForward": "LatestMajor",
        "configProperties": {"System.Globalization.Invariant": True, "System.GC.Concurrent": False},
    }
}

COMPILER_SETTINGS: Final = {
    # It would need ICU only to translate its messages.
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    # It ends before a heap for each core, or recompiling its own hot code, could pay.
    "DOTNET_gcServer": "0",
    "DOTNET_TieredPGO": "0",
    "DOTNET_TC_CallCounting": "0",
}


class Compiler(NamedTuple):
    runtime: Path
    command: tuple[str, ...]
    is_mono: bool

    def compile(self, sources: Iterable[Path], program: Path, *options: str) -> str:
        """Gives what the compiler said, which is nothing unless it warns."""
        command = [
            *self.command,
            "-optimize+",
            "-codepage:65001",
            *options,
            f"-out:{program}",
            *map(str, sources),
        ]
        done = subprocess.run(command, capture_output=True, check=True, env=os.environ | COMPILER_SETTINGS)
        return (done.stdout + done.stderr).decode(errors="replace")

    def starting(self, program: Path) -> list[Path]:
        """The command that runs it."""
        if not self.is_mono:
            program.with_suffix(".runtimeconfig.json").write_text(json.dumps(RUNTIME_CONFIG), "utf-8")
        return [self.runtime, program]


@cache
def compiler_for(runtime: Path) -> Compiler:
    if runtime.name.lower().startswith("mono"):
        if mcs := shutil.which("mcs", path=runtime.parent) or shutil.which("mcs"):
            return Compiler(runtime, (mcs,), True)
        raise FileNotFoundError("Mono's compiler, `mcs`, is not installed.")
    listed = subprocess.run([runtime, "--list-sdks"], capture_output=True, text=True, check=False).stdout
    # The newest is the last.
    for version, folder in reversed(re.findall(r"^(\S+) \[(.*)\]$", listed, re.MULTILINE)):
        sdk = Path(folder, version)
        # .NET Standard 2.0 is what every Unity and Godot has.
        csc, library = sdk / "Roslyn/bincore/csc.dll", sdk / "ref/netstandard.dll"
        if csc.is_file() and library.is_file():
            return Compiler(runtime, (str(runtime), str(csc), "-nologo", "-noconfig", f"-r:{library}"), False)
    raise FileNotFoundError("no .NET SDK is installed, and a runtime alone cannot compile.")
