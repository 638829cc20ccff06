"""What only Lua has: its limits, its two kinds of number, and its tables."""

import json
import subprocess

import pytest

from ashdsl.backends.lua import fitting, walker
from ashdsl.check.checker import check_text
from ashdsl.harness.trace import Playthrough
from tests.conformance import test_names, test_text
from tests.limits import inputs
from tests.limits.test_within import ASK, BUMP, LONG, LONG_AND_ASKING, chain
from tests.parity.targets import ROOT, Built, build_file, build_text
from tests.targets.agreement import (
    LONG_RUN,
    RUNTIMES,
    assert_agreement,
    hosted,
    played,
    python_of,
    source_of,
    spec_test,
)

LUA = ["lua"]
RUNTIME = sorted((ROOT / "ashdsl/backends/lua/runtime").iterdir())
each_runtime = pytest.mark.parametrize("runtime", RUNTIMES["lua"])

PAST_LUA = {
    "300 locals": (chain("let v% = x + %", 300, "\n") + "\nx = v0 + v299", 299),
    "300 arguments": (f"x = wide({chain('% + x', 300, ', ')})", 299),
    "a loop too long to jump over": (
        "for i in 0..5 { if i == 3 { break }\n" + chain("x += x / 100000 + %", 2500, "\n") + "; x = i }",
        2,
    ),
}
WIDE = f"rule wide({chain('p%: int', 300, ', ')}) -> int {{ return p0 + p299 }}"
USUALLY = ("500 arms with effects", "500 arguments of max", "50 brackets of mixed operators", "all at once")
CODE = {name: case for name, case in LONG.items() if LONG_RUN or name in USUALLY} | PAST_LUA


def run_lua(runtime, folder, built, script):
    (folder / "kernel.lua").write_text(source_of(built, "lua"), "utf-8")
    (folder / "use.lua").write_text(script, "utf-8")
    done = subprocess.run([runtime, "use.lua"], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def assert_x(built, commands, wanted):
    for runtime, kernel in hosted(built, LUA):
        play = kernel.start("g")
        assert [play.send(word) for word in commands] == [None] * len(commands)
        assert json.loads(play.save())["state"]["x"] == wanted, runtime


@pytest.mark.parametrize("name", CODE)
def test_long_or_deep_code(name):
    body, wanted = CODE[name]
    assert_x(build_text(inputs.game(body, f"{BUMP}\n{WIDE}")), ["go"], wanted)


@pytest.mark.parametrize("name", list(LONG_AND_ASKING)[: None if LONG_RUN else 1])
def test_long_or_deep_code_that_asks(name):
    body, questions, wanted = LONG_AND_ASKING[name]
    assert_x(build_text(inputs.game(body, ASK)), ["go", *["n1"] * questions], wanted)


def test_the_deepest_calls_through_the_deepest_queries():
    dive = inputs.nested("sum(c% in pile: ", "if n == 1 then 1 else 1 + dive(n - 1)", ")", 16)
    assert_x(
        build_text(inputs.game("x = dive(64)", f"rule dive(n: int) -> int {{ return {dive} }}")), ["go"], 64
    )


def test_code_that_is_cut_into_small_parts_means_the_same(monkeypatch):
    for name, value in {"MOST_NODES": 60, "SMALL": 10, "MOST_REGISTERS": 20, "MOST_OPERANDS": 3}.items():
        monkeypatch.setattr(fitting, name, value)
    monkeypatch.setattr(walker, "FUNCTIONS_IN_A_CHUNK", 100)
    built = Built(build_file("tests/conformance/cases/flow.ash").spec)
    assert source_of(built, "lua").count(" part ") > 1000
    assert_agreement(built, list(map(spec_test, built.spec.tests[::4])), LUA)


@pytest.mark.parametrize("role", test_names.ROLES if LONG_RUN else ("state", "var", "rule", "local"))
def test_names_that_mean_something_to_lua(role):
    names = {
        *walker.KEYWORDS,
        *walker.NAMES_IN_USE,
        "n",
        "frame",
        "histograms",
        "打",
        "u6253",
        "zz_in",
        "zz_at",
    }
    role = test_names.ROLES[role]
    built, _ = test_names.build_with_all_allowed(role, sorted(names - set(test_names.RESERVED.split())))
    assert_agreement(built, [played(Playthrough("zzTale", commands=("zzFight", "zzGo", "concede")))], LUA)


def test_odd_characters():
    text = test_text.SPEC.replace("*/", r"]] ]=] ]==] \\u0041 \\n 1 <")
    built = Built(check_text(text, "灰\u2028]=]\n").require())
    assert_agreement(built, [played(Playthrough("g", commands=("go0",)))], LUA)


def as_lua(value):
    """What `show` below prints for the table that stands for this JSON."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{k}={as_lua(v)}" for k, v in sorted(value.items()) if v is not None) + "}"
    if isinstance(value, list):
        return as_lua({at: False if each is None else each for at, each in enumerate(value, 1)})
    return str(value).lower() if isinstance(value, bool) else str(value)


GAME = """
state { zero = 0; held[2]: card = none }
params { n = 1; sure = false }
kind card { cost = 1; var link: card = none }
card ember "余烬" {}
game g {
  zone hand of card
  setup { copy ember to hand; held[1] = hand[0] }
  command go(c in hand) { zero = zero * -params.n; say "{zero}"; remove c }
  command fail { zero = 1 / zero }
  show { zero; held; hand; params.n }
}
"""
USE = """
setmetatable(_G, { __newindex = function(_, name) error("wrote " .. name) end })
local kernel = require("kernel")
getmetatable(_G).__index = function(_, name) error("read " .. name) end

local function show(value)
  if type(value) ~= "table" then return tostring(value) end
  assert(getmetatable(value) == nil)
  local keys, parts = {}, {}
  for key in pairs(value) do keys[#keys + 1] = key end
  table.sort(keys)
  for at, key in ipairs(keys) do parts[at] = key .. "=" .. show(value[key]) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local play = kernel.start("g", 14 / 2, { ["params.n"] = 6 / 2, ["params.sure"] = true })
print(show({ play:view(), play:legal(), play:dropped() }))
play:view().zones[1].pieces[1].stats.cost = 99
assert(play:copy():send("go0") == nil and play:send("nope") ~= nil and play:send("go0") == nil)
print(show({ play:view(), play:events(), play:status() }))
print(kernel.load(play:save()):save())
assert(play:choose({ "random" }) == "fail" and not play:done())

local _, fault = pcall(play.send, play, "fail")
assert(getmetatable(fault) == kernel.Fault and fault.play == play and play:done())
print(fault)
print(select(2, pcall(kernel.start, "g", 1.5)))
print(select(2, pcall(kernel.start, "g", 1, { ["params.n"] = { _G } })))
print(select(2, pcall(kernel.load, '"\\255"')))
print(select(2, pcall(play.send, "go0")))
"""


@each_runtime
def test_a_game_gets_plain_tables_and_no_globals(runtime, tmp_path):
    built = build_text(GAME)
    play = python_of(built).start("g", 7, {"params.n": 3, "params.sure": True})
    first = as_lua([play.view(), play.legal(), play.dropped()])
    play.send("nope"), play.send("go0")
    assert run_lua(runtime, tmp_path, built, USE) == [
        first,
        as_lua([play.view(), play.events(), play.status()]),
        play.save(),
        f"{built.spec.name}.ash:10: fault[divisionByZero]",
        "kernel: the seed must be a whole number from 0 to 4294967295, not 1.5",
        "kernel: params.n must be a whole number within ±10^12, not that",
        "kernel: the save is not JSON text",
        "kernel: call a member with a colon, as in play:send(word)",
    ]
    assert "value={1=false,2=" in first


@each_runtime
def test_dice_need_no_library_of_bits(runtime, tmp_path):
    built = build_text(inputs.game("x = roll(1, 4000000000)"))
    script = """
      bit, bit32, load = nil
      local play = require("kernel").start("g", 4294967295)
      play:send("go")
      print(play:save())
    """
    play = python_of(built).start("g", 2**32 - 1)
    play.send("go")
    assert run_lua(runtime, tmp_path, built, script) == [play.save()]


def test_the_runtime_is_short():
    assert sum(len(path.read_text("utf-8").splitlines()) for path in RUNTIME) < 400
