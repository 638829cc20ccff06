"""CI runs no benchmark, so these keep a change elsewhere from breaking one unseen."""

import re
import subprocess
import sys

import pytest

from benchmarks import contestants, passes
from benchmarks.one_thread import FIGHT


def test_each_script_finds_what_it_imports():
    scripts = list(contestants.HERE.rglob("*.mjs"))
    imported = [
        s.parent / name for s in scripts for name in re.findall(r'from "(\.[^"]*)"', s.read_text("utf-8"))
    ]
    assert imported and [path for path in imported if not path.exists()] == []


@pytest.mark.parametrize("command", ["benchmarks", "benchmarks.against"])
def test_each_command_starts(command):
    shown = subprocess.check_output([sys.executable, "-m", command, "--help"], cwd=contestants.HERE.parent)
    assert b"--rounds" in shown


@pytest.mark.parametrize("name", passes.WITHOUT)
def test_a_kernel_without_a_pass_differs_and_gives_the_baselines_checksum(name, tmp_path):
    whole, without = (
        contestants.kernel(FIGHT, "speed", "py", 0, tmp_path),
        passes.without(name, "py", tmp_path),
    )
    assert whole.command[2].read_text("utf-8") != without.command[2].read_text("utf-8")
    assert without.play(2000)[0] == contestants.fight_in_python().play(2000)[0]
