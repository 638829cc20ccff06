"""What only C# has: its names, its compilers' limits, and its typed classes."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

from ashdsl.backends.cs import names, walker
from ashdsl.harness.trace import Playthrough
from tests.conformance import test_names, test_text
from tests.limits import inputs
from tests.limits.test_within import ASK, BUMP, LONG, LONG_AND_ASKING
from tests.parity.targets import ROOT
from tests.targets import csharp
from tests.targets.agreement import (
    LONG_RUN,
    RUNTIMES,
    assert_agreement,
    compile_csharp,
    hosted,
    named,
    played,
    python_of,
    source_of,
)

CS = ["cs"]
RUNTIME = [path.read_text("utf-8") for path in (ROOT / "ashdsl/backends/cs/runtime").iterdir()]
ROLES = list(test_names.ROLES) if LONG_RUN else ["state", "var", "rule", "local"]
ODD_NAMES = "打击 𠀀 u20000 a·b ℘ _ __ __arglist value Piece_zzKind zz_end zz_each " + "long" * 200
ODD_TEXT = test_text.SPEC.replace("*/", r"*/ \" \\\" \\u0022 \\ ', ] #if")
CODE = {name: (body, 0, x) for name, (body, x) in LONG.items() if LONG_RUN or name == "all at once"}
CODE |= {f"asking, {name}": case for name, case in LONG_AND_ASKING.items() if LONG_RUN}

GAME = """
state { total = 2; held[2]: card = none }
params { n = 1; sure = false }
kind card { cost = 1; art = ""; var link: card = none }
card ember "余烬" { art = "ember.png" }
game g {
  zone hand of card
  setup { copy ember to hand; held[1] = hand[0] }
  command go(c in hand) { total *= params.n; say "{total}"; remove c }
  command fail { total = 1 / (total + 6) }
  show { total; held; params.sure; hand }
}
"""


def usable(words):
    return sorted(set(words) - set(test_names.RESERVED.split()))


@cache
def with_odd_names(role):
    """Those of C#, and every name with a capital that a kernel's own code has."""
    in_use = re.findall(r"\b[A-Z]\w*", re.sub(r'//.*|".*"', "", "\n".join(RUNTIME)))
    candidates = {*names.KEYWORDS, *walker.NAMES_IN_USE, *ODD_NAMES.split(), *in_use, "WithTunablesOf"}
    candidates -= {"kind", "enum"} if role == "kind" else set()
    parts = test_names.ROLES[role]
    _, numbers = test_names.build_with_all_allowed(parts, usable(candidates))
    return named(role, test_names.spec_text(parts, numbers)), numbers


def with_long_code(name):
    return named(f"long {list(CODE).index(name)}", inputs.game(CODE[name][0], f"{BUMP}\n{ASK}"))


def with_odd_text():
    return named("灰\u2028烬\n\"'𠀀", ODD_TEXT)


@pytest.fixture(scope="module")
def compiled_at_once():
    builts = [*(with_odd_names(role)[0] for role in ROLES), *map(with_long_code, CODE), with_odd_text()]
    compile_csharp(builts)


@pytest.mark.parametrize("role", ROLES)
def test_names_that_mean_something_to_csharp(role, compiled_at_once):
    (built, numbers), parts = with_odd_names(role), test_names.ROLES[role]
    words = test_names.fill(parts.word, numbers)
    moves = (*words, "zzFight", "zzGo") if parts.scene else ("zzFight", "zzGo", *words)

    def digest(kernel):
        play = kernel.start("zzTale")
        return [[play.send(move) for move in (*moves, "concede")], play.digest(), play.save()]

    ((_, last, _),) = assert_agreement(built, [digest], CS)
    assert f'"zzSum":{sum(numbers.values())}' in last


@pytest.mark.parametrize("name", CODE)
def test_long_or_deep_code(name, compiled_at_once):
    _, questions, wanted = CODE[name]
    for runtime, kernel in hosted(with_long_code(name), CS):
        play = kernel.start("g")
        assert {play.send(word) for word in ["go", *["n1"] * questions]} == {None}
        assert json.loads(play.save())["state"]["x"] == wanted, runtime


def test_odd_characters(compiled_at_once):
    assert_agreement(with_odd_text(), [played(Playthrough("g", commands=("go0",)))], CS)


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("lost_property", "LostProperty"), ("7-up", "_7Up"), ("v1.2", "V1_2"), ("灰烬", "灰烬"), ("--", "Spec")],
)
def test_the_namespace(name, wanted):
    assert names.namespace_of(name) == f"Ashdsl.{wanted}"


@pytest.mark.parametrize("runtime", RUNTIMES["cs"] if LONG_RUN else ["mono"])
def test_a_game_uses_two_kernels_through_their_classes(runtime):
    built, other = named("ember-game", GAME), named("7-up system", inputs.game("x = 1"))
    sources = [
        source_of(built, "cs"),
        source_of(other, "cs"),
        Path(__file__).with_name("UseKernels.cs").read_text("utf-8"),
    ]
    printed = subprocess.check_output(csharp.program_of(runtime, sources), encoding="utf-8")
    play = python_of(built).start("g", 2**32 - 1, {"params.n": -3, "params.sure": True})
    first = json.dumps(play.view(), ensure_ascii=False, separators=(",", ":"))
    reason = play.send("nope")
    play.send("go0")
    assert printed.splitlines() == [
        "1 余烬 1 ember.png True",
        "ember True ember",
        f"go0,fail null {reason} null",
        "total -6",
        "-6",
        "1 hand 0",
        "held [null,null]",
        first,
        play.save(),
        "0 fail False",
        "divisionByZero ember-game.ash:10 True True",
        "ArgumentException the seed must be a whole number from 0 to 4294967295, not -1",
        "ArgumentException the save is not JSON text",
        "InvalidCastException ember.png is not an int",
        "InvalidCastException 1 is not a text",
        "ArgumentException a command must be text, not null",
        reason,
        python_of(other).start().digest(),
    ]


def test_a_kernel_needs_nothing_that_il2cpp_lacks():
    code = re.sub(r"//.*", "", source_of(named("ember-game", GAME), "cs"))
    assert set(re.findall(r"global::(System[\w.]*)", code)) == {
        "System",
        "System.Collections.Generic",
        "System.Collections.IEnumerable",
        "System.Collections.IEnumerable.GetEnumerator",
        "System.Collections.IEnumerator",
        "System.Globalization",
        "System.Runtime.CompilerServices",
        "System.Text",
    }
    assert re.findall(r"\b(?:typeof|GetType|Activator|dynamic|unsafe|extern)\b", code) == []


def test_the_runtime_is_short():
    assert sum(len(text.splitlines()) for text in RUNTIME) < 450
