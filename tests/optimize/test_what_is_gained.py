"""What the passes achieve, what they must leave alone, and the limits of their work."""

from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from ashdsl.ir import nodes as ir
from ashdsl.ir.optimize import ranges, specialize
from ashdsl.ir.printer import print_ir
from ashdsl.pipeline.compiling.compilation import SEEDS_WORTH_OPTIMIZING, Compilation
from ashdsl.pipeline.compiling.targets import print_kernel
from tests.optimize.same import assert_same, fault_codes
from tests.parity.targets import ROOT, build_file, build_text, import_kernel

FIGHT = "benchmarks/baselines/fight.ash"


def primitives(program):
    return {n.name for f in program.functions for n in ir.walk(f.body) if isinstance(n, ir.Op)}


def fight_with(hook, more=""):
    text = (ROOT / FIGHT).read_text().replace("cost = 2;", f"cost = 2; on play() {{\n{hook}\n}};")
    return build_text(text + more).program


def test_the_benchmark_fight_is_one_function_that_allocates_nothing():
    optimised = specialize(build_file(FIGHT).program, "speed")
    (run,) = (function for function in optimised.functions if function.name == "play_run")
    assert not any(isinstance(node, ir.Call) for node in ir.walk(run.body))
    assert not primitives(optimised) & {"copy_piece", "copy_zone", "move_piece", "clear_zones", "concat"}
    assert {node.name for node in ir.walk(run.body) if isinstance(node, ir.Global)} == {
        *("run", "deck", "draw", "hand")
    }


def test_the_result_does_not_depend_on_the_tunables():
    program = build_file(FIGHT).program
    zeros = {owner: dict.fromkeys(values, 0) for owner, values in program.tables["tunables"].items()}
    other = replace(program, tables={**program.tables, "tunables": zeros})
    assert print_ir(specialize(other, "speed")) == print_ir(specialize(program, "speed"))
    assert specialize(other, "speed").tables["tunables"] == zeros


@pytest.mark.parametrize(
    ("hook", "more"),
    [
        ("if size(hand) > 0 and hand[0] == hand[size(hand) - 1] { played += 1 }", ""),
        ("move self to hand", ""),
        ("for c in hand { move c to draw }", ""),
        (
            "last = self",
            "state { last: card = none }\nstudy s { play = combat; policy = scripted; seeds = 1..2 }",
        ),
        ("let c = hand[0]\nshuffle hand\nmove c to discard", ""),
    ],
)
def test_pieces_that_a_rule_can_tell_apart_keep_their_identity(hook, more):
    program = fight_with(hook + "\nif last == hand[0] { played += 1 }" * bool(more), more)
    assert "take" not in primitives(specialize(program, "speed"))
    assert_same(program, "speed", range(1, 30))


@pytest.mark.parametrize(
    "hook",
    [
        "move discard to draw\nshuffle draw",
        "if size(draw) > 0 { played += draw[0].cost }",
        "let pile = if turn > 1 then draw else hand\nplayed += size(pile)",
        "copy ember to top of draw",
    ],
)
def test_a_pile_that_is_looked_at_or_filled_again(hook):
    program = fight_with(hook)
    assert "take" in primitives(specialize(program, "speed"))
    assert_same(program, "speed", range(1, 30))


def test_the_last_step_and_the_first_too_many():
    program = fight_with("repeat params.spins { block += 0 }", "params { spins = 1 }")
    settings = [{"params.spins": spins} for spins in (99_998, 99_999)]
    outcomes = assert_same(program, "speed", range(1, 3), settings, targets=["js", "wasm"])
    assert [fault_codes([outcome]) for outcome in outcomes] == [set(), {"limit"}]


@pytest.mark.parametrize(
    "hook",
    [
        "repeat 1 {\n" * 15 + "nested(1)" + "\n}" * 15,
        "if turn > 0 {\n" * 37 + "nested(2)" + "\n}" * 37,
        "played += " + "(if " * 22 + "turn" + " > 1 then turn else 2)" * 22,
        "played += " + " + ".join(["turn"] * 45),
        " else ".join(f"if dealt == {n} {{ played += {n} }}" for n in range(500)),
    ],
    ids=["loops", "blocks", "choices", "sum", "arms"],
)
def test_code_as_deep_or_as_long_as_the_language_allows(hook):
    nested = "rule nested(n: int) {\n" + "repeat n {\n" * 8 + "played += 1" + "\n}" * 8 + "\n}"
    assert_same(fight_with(hook, nested), "speed", range(1, 3), targets=["py"])


def test_inlining_is_bounded():
    rules = "".join(f"rule r{n}() {{ r{n + 1}(); r{n + 1}() }}\n" for n in range(40))
    program = fight_with("r0()", rules + "rule r40() { played += 1 }")
    assert len(print_ir(specialize(program, "speed"))) < 3 * len(print_ir(program))
    assert fault_codes(assert_same(program, "speed", range(1, 3), targets=["js"])) == {"limit"}


def truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


@pytest.mark.parametrize(
    ("name", "meaning"),
    {
        "sub": lambda a, b: a - b,
        "mul": lambda a, b: a * b,
        "div": lambda a, b: truncated(a, b),
        "mod": lambda a, b: a - b * truncated(a, b),
        "min": min,
        "max": max,
    }.items(),
)
def test_a_range_holds_every_result(name, meaning):
    spans = [(low, high) for low in range(-4, 5) for high in range(low, 5)]
    for first, second in product(spans, spans):
        low, high = ranges.arithmetic(name, [first, second])
        pairs = product(range(first[0], first[1] + 1), range(second[0], second[1] + 1))
        assert all(low <= meaning(a, b) <= high for a, b in pairs if b or name not in ("div", "mod"))


def test_only_a_large_study_gets_an_optimised_kernel():
    compilation = Compilation.open(Path(ROOT / FIGHT))
    (small,) = compilation.spec.studies
    large = compilation.study_kernel(replace(small, seeds=range(1, SEEDS_WORTH_OPTIMIZING + 1)))
    plain = print_kernel(large.target, replace(compilation.program, plays=False))
    assert compilation.study_kernel(small).text == plain != large.text
    slots = import_kernel(large.target, large.text).Lab().run("speed", 1, 10_000)["slots"]
    assert slots[-1][2] == "189103"


@pytest.mark.parametrize(("pile", "is_shared"), [("", True), ("facedown", False)])
def test_designs_are_shared_under_a_look_ahead_unless_it_must_imagine_them(pile, is_shared):
    rules = (ROOT / "ashdsl/std/combat.ash").read_text("utf-8").replace("facedown", pile)
    bot = "\npolicy p = search 3\nstudy s { play = combat; policy = p; seeds = 1..2; metric m = mean(turn) }"
    program = build_text((ROOT / FIGHT).read_text().replace('use "std:combat"', rules) + bot).program
    assert [kind.is_flyweight for kind in specialize(program, "s").kinds] == [is_shared]
    assert_same(program, "s", range(1, 10))
