"""Runs each `test` in cases/ on the reference and on every target.

Besides its `expect`s, a test can have marks in comments:

    #: fault CODE [TEST]     it faults on this very line; by default, the mark is the test's above it
    #: says [...]            all the lines said
    #: reasons [...]         what each command's `send` gave
    #: digest {...}          the digest's exact text
    #: shown [...]           the name, value and maximum of each value in the last view
    #: faces [...]           the `face` of each piece in the zones of the last view
    #: KEY JSON              the last `legal`, `prompt`, or any key of the status
"""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

import pytest

from ashdsl import builtins
from ashdsl.model import code
from tests.parity.targets import build_file
from tests.parity.transcript import Faulted, lines_said, looks_ahead, play_everywhere, relay, script_of

CASES = sorted(Path(__file__).with_name("cases").glob("*.ash"))
ASKING = ("flow", "questions", "ranks", "reactions", "results", "waiting")


def read_marks(path):
    marks, current = defaultdict(dict), None
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if header := re.match(r"test (\w+)", line):
            current = marks[header[1]]
        if fault := re.search(r"#: fault (\w+) ?(\w+)?$", line):
            (marks[fault[2]] if fault[2] else current)["fault"] = Faulted(fault[1], number)
        elif mark := re.search(r"#: (\w+) (.*)", line):
            current[mark[1]] = mark[2] if mark[1] == "digest" else json.loads(mark[2])
    return marks


MARKS = {path: read_marks(path) for path in CASES}


@pytest.mark.parametrize(
    ("path", "name"),
    [pytest.param(path, name, id=f"{path.stem}.{name}") for path in CASES for name in MARKS[path]],
)
def test_case(path, name):
    built = build_file(path)
    test = next(test for test in built.spec.tests if test.name == name)
    frames = play_everywhere(built, script_of(test), reference=not looks_ahead(built.spec, test.policies))
    seen = frames[-1] | {"says": lines_said(frames), "reasons": [frame["reason"] for frame in frames[1:]]}
    if isinstance(seen.get("expects"), Faulted):
        seen["fault"] = seen["expects"]
    wanted = {"fault": None} | MARKS[path][name]
    if "shown" in wanted:
        seen["shown"] = [[item["name"], item["value"], item["maximum"]] for item in seen["view"]["values"]]
    if "faces" in wanted:
        seen["faces"] = [piece["face"] for zone in seen["view"]["zones"] for piece in zone["pieces"] or ()]
    assert {key: seen[key] for key in wanted} == wanted
    if not wanted["fault"]:
        assert [e.span.text for e, held in zip(test.expects, seen["expects"], strict=True) if not held] == []


@pytest.mark.parametrize("path", [path for path in CASES if path.stem in ASKING], ids=lambda path: path.stem)
def test_each_question_of_a_case_can_be_saved(path):
    built = build_file(path)
    for test in built.spec.tests:
        if test.commands:
            relay(built, script_of(test))


def test_each_fault_has_a_case():
    codes = {marks["fault"].code for tests in MARKS.values() for marks in tests.values() if "fault" in marks}
    assert codes == set(builtins.FAULTS)


def test_each_expression_and_statement_has_a_case():
    used = {type(node) for path in CASES for node in code.walk(build_file(path).spec)}
    unused = set(get_args(code.Expr | code.Stmt)) - used - {code.Invalid}
    # These stand only in a metric's formula, which no kernel evaluates.
    assert unused <= {code.AggregateRef, code.ConstantRef, code.StudyValue}


def test_only_the_seat_that_is_asked_is_shown_the_question(target):
    kernel = build_file(CASES[0].with_name("results.ash")).kernels[target]
    plays = [kernel.start("g", 1) for _ in range(2)]
    for play, sealed in zip(plays, ["give0", "give1"], strict=True):
        assert play.send("vote") is play.send(sealed) is None
    asked, other = plays[0].view("b"), plays[0].view("a")
    assert (asked["prompt"], [option["command"] for option in asked["options"]]) == (
        "b votes.",
        ["give0", "give1"],
    )
    assert (other["prompt"], other["options"]) == (None, [])
    assert plays[1].view("b") == asked
