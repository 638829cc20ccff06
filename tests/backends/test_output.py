"""What the printers write. `generated/` is the snapshot of it, which `ashdsl build --check` compares."""

import ast
import builtins
import difflib
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import black
import pytest

from ashdsl.backends.js.printer import RUNTIME, print_js
from ashdsl.backends.js.walker import JsWalker
from ashdsl.backends.python.formatting import format_python
from ashdsl.backends.python.printer import print_python
from ashdsl.backends.python.walker import PythonWalker
from ashdsl.backends.templates import pasted
from ashdsl.check.checker import check_text
from ashdsl.link.linker import link
from ashdsl.link.searching import link_for_search
from ashdsl.link.symbols import Search
from ashdsl.lower.program import lower
from tests.backends.verifier import problems
from tests.parity.specs import random_spec
from tests.parity.targets import build_file, build_text
from tests.parity.test_generated import COVERING_SEEDS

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


@pytest.mark.parametrize(
    "path",
    sorted([*ROOT.glob("specs/*.ash"), *ROOT.glob("tests/conformance/cases/*.ash")]),
    ids=lambda path: path.stem,
)
def test_each_example_lowers_to_a_sound_program(path):
    program = build_file(path).program
    modules = link(program), link(program, recycles=True), link_for_search(program, Search({}, True))
    assert [problem for unit in (program, *modules) for problem in problems(unit)] == []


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
@pytest.mark.parametrize("before", ["", "rule twice", "  win when"])
def test_a_comment_changes_one_short_line_at_most(printer, before):
    lines = changed_lines(printer, SPEC, SPEC.replace(before, f"# A note.\n{before}", 1))
    assert len(lines) <= 1 and all(len(line) < 100 for line in lines)


@pytest.mark.parametrize("printer", [print_python, print_js])
def test_the_rules_come_first_and_what_is_unused_is_left_out(printer):
    text = printed(printer, SPEC + "rule idle() { score += 1 }")
    assert re.search(r"^(?:def|function) (\w+)", text, re.MULTILINE)[1] == "rule_twice"
    defined = set(re.findall(r"^(?:def|function) (\w+)", text, re.MULTILINE))
    assert "make_digest" in defined
    unused = ("rule_idle", "shuffle", "move_", "checkpoint", "rollback", "observe", "run_loop", "steer")
    assert [name for name in defined if name.startswith(unused)] == []


def test_a_kinds_formula_is_written_once():
    def lines(count):
        designs = "".join(f"token t{n} {{ weight = {n} }}\n" for n in range(count))
        text = printed(
            print_python, SPEC.replace("weight = 1", "weight = 1; heft = self.weight * 2") + designs
        )
        return text.partition("# fmt: off")[0].count("\n")

    assert lines(300) == lines(3)


def is_black(text):
    return black.format_str(text, mode=black.Mode()) == text


@pytest.mark.parametrize(
    "path", ["specs/minimal.ash", "specs/lost_property.ash", "tests/conformance/cases/text.ash"]
)
def test_the_simulator_is_what_black_would_write(path):
    assert is_black(format_python(build_file(path).sources["py"]))


@pytest.mark.parametrize("seed", COVERING_SEEDS[:2])
def test_so_is_that_of_a_generated_spec(seed):
    assert is_black(format_python(build_text(random_spec(Random(seed))).sources["py"]))


def test_black_is_asked_once_for_each_shape_of_line():
    cache = {}
    format_python(printed(print_python, SPEC), cache)
    known = set(cache)
    renamed = format_python(
        printed(print_python, SPEC.replace("score", "count").replace("+ 4", "+ 5")), cache
    )
    assert set(cache) == known and "s.count" in renamed and "s.score" not in renamed


def test_no_generated_name_hides_one_that_a_runtime_uses():
    runtime = pasted("python/runtime.py")
    defined = {
        node.name for node in ast.parse(runtime).body if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    assert defined <= PythonWalker.RESERVED
    in_js = re.findall(
        r"^(?:async function|function|class|const) (\w+)", "\n".join(map(pasted, RUNTIME)), re.M
    )
    assert len(in_js) > 10 and set(in_js) <= JsWalker.RESERVED
    for path in ("specs/deckbuilder.ash", "tests/conformance/cases/arithmetic.ash"):
        assert not {f.name.lstrip("$") for f in link(build_file(path).program).functions} & set(dir(builtins))


@pytest.mark.parametrize(("folder", "files"), [("python", "runtime.py"), ("js", "runtime/*")])
def test_a_runtime_stays_thin(folder, files):
    lines = sum(
        path.read_text("utf-8").count("\n") for path in (ROOT / "ashdsl/backends" / folder).glob(files)
    )
    assert 0 < lines < 450


def test_the_simulator_needs_only_the_standard_library(tmp_path):
    (tmp_path / "sim.py").write_text(printed(print_python, SPEC), encoding="utf-8")
    command = [sys.executable, "-I", "-S", "sim.py", "--commands", "add0 add1"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == '{"score":36,"won":false}\n'
