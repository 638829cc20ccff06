"""The longest and deepest code that the language allows works on every target."""

import json
import subprocess
import sys

import pytest

from ashdsl.backends.python.formatting import format_python
from tests.limits import inputs
from tests.parity.targets import build_text, import_kernel
from tests.parity.transcript import Script, play_everywhere

BUMP = "rule bump(n: int) -> int { x += 1; return n }"
ASK = "rule ask() -> int { return choose n(i in 0..1) }"


def chain(template, count, joint):
    return joint.join(template.replace("%", str(i)) for i in range(count))


def deepest():
    """16 loops, 40 blocks with the game's and the command's, and 50 brackets."""
    core = "x += " + inputs.nested("(params.n * bump(1) + ", "1", ")", 49)
    core = inputs.nested("if bump(0) == 1 {} else if bump(1) == 1 {\n", core, "\n}", 22)
    return inputs.nested("while bump(x) < 1 {\n", core, "\n}", 1).replace(
        core, inputs.nested("for c% in pile where bump(1) == 1 {\n", core, "\n}", 15)
    )


# The body of a command, and `x` after it.
LONG = {
    "500 else-if arms": ("let n = 499\n" + chain("if n == % { x = % }", 500, " else "), 499),
    "3,000 else-if arms": ("let n = 2999\n" + chain("if n == % { x = % }", 3000, " else "), 2999),
    "500 arms with effects": (chain("if x + bump(%) == 998 { x += 1000 }", 500, " else "), 1500),
    "500 arms of a value": ("x = " + chain("if params.n + 498 == % then % else", 500, " ") + " -1", 499),
    "500 arms of a value, with effects": (
        "let n = " + chain("if x + bump(%) == 998 then % else", 500, " ") + " -1; x += n",
        999,
    ),
    "a 3,000-term sum": ("x = " + chain("params.n", 3000, " + "), 3000),
    "a 3,000-term product": ("x = 7 * " + chain("params.n / params.n", 1500, " * "), 7),
    "a sum with effects": ("let n = " + chain("x + bump(0)", 500, " + ") + "; x = n", 124750),
    "3,000 conditions": ("if " + chain("x < 1%", 3000, " and ") + " { x = 1 }", 1),
    "conditions with effects": ("if " + chain("x + bump(0) < 0", 500, " or ") + " { x = 0 }", 500),
    "500 options of nth": (f"x = nth(params.n + 497, {chain('% + x', 500, ', ')})", 498),
    "500 arguments of max": (f"x = max({chain('% + x', 500, ', ')})", 499),
    "500 arms of oneof": ("oneof {\n" + chain("x { x = -% }", 499, "\n") + "\n1 { x = 1 }\n}", 1),
    "3,000 holes in a text": ('say "' + chain("{x}", 3000, " ") + '"', 0),
    # Pitfall: Python allows 20 nested loops, and so the language allows 16.
    "16 loops": (inputs.loops(16), 1),
    "16 queries": (inputs.queries(16), 1),
    "40 blocks": (inputs.blocks(38), 1),
    "50 brackets": (inputs.brackets(50), 51),
    "50 brackets of mixed operators": (
        "x = " + inputs.nested("(1 + params.n * -params.n / -params.n * ", "1", " - 0)", 50),
        51,
    ),
    "50 brackets of conditions": (
        "if " + inputs.nested("(x + bump(0) < 0 or x + bump(0) > 0 and ", "true", ")", 49) + " { x += 1 }",
        99,
    ),
    "all at once": (deepest(), 1 + 15 + 44 + 50 + 1),
}


@pytest.mark.parametrize("name", LONG)
def test_long_or_deep_code(name):
    body, wanted = LONG[name]
    built = build_text(inputs.game(body, f"{BUMP}\nexpedition road {{ encounters = 1; fight g() }}"))
    last = play_everywhere(built, Script("road", moves=("go",)))[-1]
    assert last["fault"] is None
    assert json.loads(last["digest"])["x"] == wanted


def deepest_with_questions():
    """Each block can ask before and after the next, in its test too, and can be left by `continue`."""
    skip = "if x < 0 { continue }\n"
    core = (
        "let list[2] = ask(); if "
        + inputs.nested("(x < 0 or ask() == 1 and ", "true", ")", 45)
        + " { x += list[1] }"
    )
    core = inputs.nested(f"{skip}if ask() == 0 {{}} else if ask() == 1 {{\n", core, "\n}\nask()", 21)
    return inputs.nested(f"for c% in pile where ask() == 1 {{\n{skip}shuffle pile\n", core, "\n}\nask()", 16)


# The body of a command, how many questions it asks, and `x` after it.
LONG_AND_ASKING = {
    "all at once": (deepest_with_questions(), 2 * 16 + 3 * 21 + 2 + 45, 1),
    "nested questions": (
        inputs.nested("choose { choice n(i% in 1..1) {\n", "x = i0 + i18", "\n} }", 19),
        19,
        2,
    ),
    "100 else-if arms": (chain("if ask() + 98 == % { x = % }", 100, " else "), 100, 99),
    "a 100-term sum": ("x = " + chain("ask()", 100, " + "), 100, 100),
    "100 ways to continue": (
        "repeat 1 {\n" + chain("if ask() == 0 { continue }; x += 1", 100, "\n") + "}",
        100,
        100,
    ),
}


@pytest.mark.parametrize("name", LONG_AND_ASKING)
def test_long_or_deep_code_that_asks(name):
    body, questions, wanted = LONG_AND_ASKING[name]
    built = build_text(inputs.game(body, ASK))
    last = play_everywhere(built, Script("g", moves=("go", *["n1"] * questions)), every_step=False)[-1]
    assert (last["fault"], last["asking"], last["rejects"]) == (None, None, 0)
    assert last["save"]["state"]["x"] == wanted


def test_the_largest_frames():
    """The largest array at each depth, in a rule with many questions."""
    rule = "rule dive(n: int) { let list[10000] = n\n"
    rule += "if n > 1 { dive(n - 1) } else { choose { choice onward } }\n"
    rule += chain("if x < 0 { choose { choice onward } }", 100, "\n") + "\nx += list[9999] }"
    built = build_text(inputs.game("dive(64)", rule + "\npolicy p { onward = after(x) }"))
    for target in ("js", "wasm"):
        play = built.kernels[target].start("g", 1)
        assert play.send("go") is play.send(play.choose("p")) is None
        assert json.loads(play.save())["state"]["x"] == 64 * 65 // 2


@pytest.mark.parametrize(("count", "faults"), [(4094, False), (4095, True)])
def test_a_removed_piece_that_is_held_counts(count, faults):
    work = (
        f"let c = copy token to pile; remove c; repeat {count} {{ copy token to pile }}; ask(); x = c.marks"
    )
    built = build_text(inputs.game(work, ASK))
    frames = play_everywhere(built, Script("g", moves=("go", "n1")), reference=False, every_step=False)
    assert frames[-1]["phase"] == ("fault" if faults else "fight")


def test_the_deepest_code_survives_black():
    kernel = import_kernel(
        "py",
        format_python(build_text(inputs.game(f"{inputs.brackets(50)}\n{inputs.blocks(38)}")).sources["py"]),
    )
    assert kernel.start().send("go") is None


def test_the_deepest_calls_through_the_deepest_queries(tmp_path):
    """64 calls, each under 16 queries, which a target may make functions of."""
    rule = "rule dive(n: int) -> int { return " + inputs.nested(
        "sum(c% in pile: ", "if n == 1 then 1 else 1 + dive(n - 1)", ")", 16
    )
    built = build_text(inputs.game('say "{dive(64)}"', rule + " }"))
    assert play_everywhere(built, Script("g", moves=("go",)))[-1]["lines"][0]["text"] == "64"
    # On its own, sim.py starts with Python's usual 1,000 frames.
    (tmp_path / "sim.py").write_text(built.sources["py"], "utf-8")
    subprocess.run([sys.executable, tmp_path / "sim.py", "--commands", "go"], check=True, capture_output=True)


@pytest.mark.parametrize(("times", "faults"), [(5000, False), (5001, True)])
def test_the_last_step_of_queries_in_queries(times, faults):
    """An inner query counts as its zone's 4,000 pieces, even where it stops early."""
    work = f"repeat {times} {{ if any(a in pile: any(b in pile: b == a)) {{ x += 1 }} }}"
    built = build_text(inputs.game(work, "setup { repeat 3999 { copy token to pile } }"))
    frames = play_everywhere(built, Script("g", moves=("go", "go")), reference=False, every_step=False)
    assert frames[-1]["phase"] == ("fault" if faults else "fight")


@pytest.mark.parametrize(("count", "faults"), [(1_000_000, False), (1_000_001, True)])
def test_the_last_command(count, faults):
    policy = f'policy p = script "go" * {count - 1}'
    built = build_text(inputs.study("seeds = 1..1; metric m = total(x)", policy, "p"))
    for kernel in built.kernels.values():
        summary = kernel.Lab({}).run("s", 1, 1)
        assert [fault["code"] for fault in summary["faults"]] == ["limit"] * faults


@pytest.mark.parametrize(("count", "faults"), [(1000, False), (1001, True)])
def test_the_last_command_on_offer(count, faults):
    fill = f"setup {{ repeat {count - 1} {{ copy token to pile }} }}"
    game = f"game g {{ {fill}; command go(a in pile, b in pile) when false {{}} }}"
    study = "study s { play = g; policy = random; seeds = 1..1; metric m = runs }"
    for kernel in build_text(f"{inputs.PRELUDE}{game}\n{study}").kernels.values():
        assert [fault["code"] for fault in kernel.Lab({}).run("s", 1, 1)["faults"]] == ["limit"] * faults
