"""What the printers write. `generated/` is the snapshot of it, which `ashdsl build --check` compares."""

import difflib
import subprocess
import sys
from pathlib import Path

import black
import pytest

from ashdsl.backends.js.printer import print_js
from ashdsl.backends.python.formatting import format_python
from ashdsl.backends.python.printer import print_python
from ashdsl.check.checker import check, check_text
from ashdsl.check.sources.gather import read_sources
from ashdsl.ir.verifier import problems
from ashdsl.lower.program import lower

ROOT = Path(__file__).parent.parent.parent

SPEC = """
params { base = 3; double = params.base * 2 }
kind token { weight = 1 }
token heavy { weight = 7 }
token light {}
rule twice(n: int) -> int { return n * 2 + 4 }
game pile {
  state { score = 0 }
  command add(t in every token) { score += twice(t.weight) + params.double }
  win when score > 50
}
"""


def printed(printer, text):
    return printer(lower(check_text(text).require()))


def changed_lines(printer, before, after):
    diff = difflib.unified_diff(*(printed(printer, text).splitlines() for text in (before, after)), n=0)
    return [line for line in diff if line.startswith("+") and not line.startswith("+++")]


@pytest.mark.parametrize("path", sorted((ROOT / "specs").glob("*.ash")), ids=lambda path: path.stem)
def test_each_example_lowers_to_a_sound_program(path):
    assert problems(lower(check(read_sources(path, Path.read_bytes)).require())) == []


@pytest.mark.parametrize("printer", [print_python, print_js])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("base = 3", "base = 1234"),
        ("weight = 1", "weight = 20"),
        ("weight = 7", "weight = 8"),
        ("+ 4", "+ 400"),
    ],
)
def test_changing_one_number_changes_one_line(printer, old, new):
    assert len(changed_lines(printer, SPEC, SPEC.replace(old, new))) == 1


@pytest.mark.parametrize("printer", [print_python, print_js])
def test_a_comment_changes_only_the_table_of_positions(printer):
    (line,) = changed_lines(printer, SPEC, "# A note.\n" + SPEC)
    assert "SITES" in line


def test_formatting_by_parts_is_what_black_would_write():
    text = format_python(printed(print_python, SPEC))
    assert black.format_str(text, mode=black.Mode()) == text


def test_only_changed_parts_are_formatted_again():
    cache = {}
    format_python(printed(print_python, SPEC), cache)
    known = set(cache)
    format_python(printed(print_python, SPEC.replace("+ 4", "+ 5").replace("base = 3", "base = 9")), cache)
    assert [part.split("(")[0] for part in cache.keys() - known] == ["def rule_twice"]


def test_the_simulator_needs_only_the_standard_library(tmp_path):
    (tmp_path / "sim.py").write_text(printed(print_python, SPEC), encoding="utf-8")
    command = [sys.executable, "-I", "-S", "sim.py", "--commands", "add0 add1"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == '{"score":36,"won":false}\n'
