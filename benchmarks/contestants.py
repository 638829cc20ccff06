"""Programs that play a number of runs on one thread, and print a checksum and their rate."""

import importlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from ashdsl.harness.kernel import Target
from ashdsl.harness.node import find_node
from ashdsl.ir.program import Program
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.hosts import serving_command
from ashdsl.pipeline.compiling.targets import TARGETS, print_kernel

HERE = Path(__file__).parent
PEERS = Path(os.environ.get("ASHDSL_PEERS") or Path(tempfile.gettempdir()) / "ashdsl-peers")
RULEBOOK = "rl_language_core==0.4.18"
OPEN_SPIEL = "open_spiel==2.0.2"
INKJS = "inkjs@2.4.0"


class Missing(Exception):
    """Why a baseline or a peer cannot run here."""


@dataclass(frozen=True)
class Contestant:
    command: tuple[str | Path, ...]
    runs: int
    """Enough for a few tenths of a second."""

    def play(self, runs: int) -> tuple[int, float]:
        """The checksum, and the runs a second."""
        result = json.loads(subprocess.check_output([*self.command, str(runs)]))
        return result["checksum"], result["perSecond"]


def _program(name: str | Path) -> Path:
    if found := shutil.which(name):
        return Path(found)
    raise Missing(f"there is no `{name}`")


def _tool(*command: str | Path) -> None:
    done = subprocess.run([_program(command[0]), *command[1:]], capture_output=True, text=True, check=False)
    if done.returncode:
        last_line = done.stderr.strip().rpartition("\n")[2]
        raise Missing(f"`{Path(command[0]).name}` failed: {last_line}")


def kernel(spec: Path, study: str, target: Target, runs: int, scratch: Path) -> Contestant:
    path = scratch / f"{spec.stem}_{target}.{'py' if target == 'py' else 'mjs'}"
    compilation = Compilation.open(spec)
    played = compilation.spec.playable_studies[study]
    program = compilation.optimized(played, is_hasty=compilation.tries_haste(played, target))
    path.write_text(TARGETS[target](program), encoding="utf-8")
    # Where seats are swapped, the seed 1 is that of the runs 2 and 3.
    return Contestant((*driver(target), path, study, *["2"] * (played.swapped and target != "py")), runs)


def in_node(program: Program, study: str, runs: int, path: Path) -> Contestant:
    path.write_text(TARGETS["js"](program), encoding="utf-8")
    return Contestant((*driver("js"), path, study), runs)


def hosted(program: Program, study: str, target: Target, runtime: str, runs: int) -> Contestant:
    command = serving_command(target, print_kernel(target, program), _program(runtime))
    return Contestant((sys.executable, HERE / "hosted.py", *command, study), runs)


def driver(target: str) -> tuple[str | Path, Path]:
    return (sys.executable, HERE / "kernel.py") if target == "py" else (find_node(), HERE / "kernel.mjs")


def in_c(name: str, runs: int, scratch: Path) -> Contestant:
    _tool("cc", "-O2", HERE / f"baselines/{name}.c", "-o", scratch / f"{name}_c")
    return Contestant((scratch / f"{name}_c",), runs)


def fight_in_c(scratch: Path) -> Contestant:
    return in_c("fight", 2_000_000, scratch)


def fight_in_python() -> Contestant:
    # fight.py times itself by the clock; every other rate here is by processor time.
    script = (
        "import json, runpy, sys, time;"
        "fight, runs = runpy.run_path(sys.argv[1])['fight'], int(sys.argv[2]);"
        "began = time.process_time(); checksum = sum(map(fight, range(1, runs + 1)));"
        "print(json.dumps({'checksum': checksum, 'perSecond': runs / (time.process_time() - began)}))"
    )
    return Contestant((sys.executable, "-c", script, HERE / "baselines/fight.py"), 50_000)


def fight_in_rulebook(scratch: Path) -> Contestant:
    compiler = PEERS / "rulebook/bin/rlc"
    if not compiler.exists():
        _tool(sys.executable, "-m", "pip", "install", "--no-deps", "--target", PEERS / "rulebook", RULEBOOK)
    _tool(compiler, HERE / "peers/fight.rl", "--O2", "--compile", "-o", scratch / "fight.o")
    _tool("cc", "-O2", HERE / "peers/fight_main.c", scratch / "fight.o", "-o", scratch / "fight_rl")
    return Contestant((scratch / "fight_rl",), 2_000_000)


def open_spiel() -> ModuleType:
    if not (PEERS / "open_spiel").exists():
        _tool(sys.executable, "-m", "pip", "install", "--target", PEERS / "open_spiel", OPEN_SPIEL)
    sys.path.append(str(PEERS / "open_spiel"))
    return importlib.import_module("pyspiel")


def story_in_ink() -> Contestant:
    inkjs = PEERS / "ink/node_modules/inkjs/dist/ink-full.mjs"
    if not inkjs.exists():
        _tool("npm", "install", "--prefix", PEERS / "ink", INKJS)
    return Contestant((find_node(), "--no-warnings", HERE / "peers/lighthouse.mjs", inkjs), 1_000)
