"""What only a target that manages its own memory and integers can get wrong."""

import json
import resource
import subprocess
import sys

import pytest

from ashdsl.backends.wasm.functions import PRIMITIVES
from ashdsl.backends.wasm.printer import print_wasm
from ashdsl.ir import operations
from tests.parity.remote import import_in_node
from tests.parity.targets import ROOT, build_file, build_text, import_kernel
from tests.parity.transcript import Ask, KernelPlayer, Script, compare, transcript

SPEC = """
params {{ a = 0; b = 0 }}
kind card {{ var marks = 0; var link: card = none }}
card token {{}}
{top}
game trial {{
  zone pile of card
  zone other of card
  state {{ n = 0; held: card = none }}
  {game}
}}
"""
WATCHED = "\nexport const bytes = () => EXPORTS.memory.buffer.byteLength;"


def build(game, top=""):
    return build_text(SPEC.format(game=game, top=top))


def last_frame(built, *moves, **tunables):
    """After checking that Python sees the same at every step."""
    script = Script("trial", 1, moves, {f"params.{name}": value for name, value in tunables.items()})
    played = {
        target: transcript(built.spec, KernelPlayer(built.kernels[target], script), script)
        for target in ("py", "wasm")
    }
    compare(played)
    return played["wasm"][-1]


def test_every_primitive_is_printed():
    assert PRIMITIVES.keys() == {*operations.PRIMITIVES, *operations.MANUAL_MEMORY, *operations.HASTY}


def test_a_product_that_would_wrap_is_an_overflow():
    built = build("command both { n = params.a * params.b }; command fixed { n = params.a * 4294967296 }")
    for word in ("both", "fixed"):
        assert last_frame(built, word, a=2**32, b=2**32)["fault"].code == "overflow"
    assert last_frame(built, "both", a=-(10**6), b=10**6)["save"]["state"]["n"] == -(10**12)
    assert last_frame(built, "both", a=10**6 + 1, b=10**6)["fault"].code == "overflow"
    assert last_frame(built, "fixed", a=-232)["save"]["state"]["n"] == -232 * 2**32
    assert last_frame(built, "fixed", a=-233)["fault"].code == "overflow"


def test_ten_million_runs_keep_exact_totals_in_the_same_memory():
    built = build(
        "setup { copy token to pile }; command go {}; win when true",
        """study many {
          play = trial; policy = random; seeds = 1..2
          metric up = mean(params.a); metric down = mean(-params.a)
        }""",
    )
    kernel = import_in_node(print_wasm(built.specialize("many").program) + WATCHED)
    lab, before = kernel.Lab({"params.a": 10**12}), kernel.bytes()
    totals = [int(slot[2]) for slot in lab.run("many", 1, 10**7)["slots"]]
    assert totals[1:] == [10**19, -(10**19)]
    assert kernel.bytes() == before


@pytest.mark.parametrize("policy", ["random", "ahead"])
def test_removed_pieces_are_used_again(policy):
    built = build(
        """setup { repeat 50 { copy token to pile } }
        command go { for c in pile { remove c; copy token to pile }; n += 1 }
        command also { n += 1 }
        win when n >= 1500""",
        "policy ahead = search 1",
    )
    kernel = import_in_node(print_wasm(built.program) + WATCHED)
    play, before = kernel.start(), kernel.bytes()
    for _ in range(400 if policy == "random" else 2):
        play.send(play.choose(policy))
    assert kernel.bytes() == before


def test_a_removed_piece_keeps_its_fields_while_the_heap_grows():
    built = build(
        """command go {
          let first = copy token to pile
          first.marks = 7
          remove first
          repeat 30000 { let c = copy token to pile; c.marks = 1; remove c }
          n += first.marks
          held = copy token to other
        }"""
    )
    assert last_frame(built, "go", "go")["save"]["state"] == {"n": 14, "held": ["other", 1]}


def test_looking_ahead_brings_removed_pieces_back():
    built = build(
        """setup { repeat 6 { let c = copy token to pile; c.marks = roll(1, 99); c.link = pile[0] } }
        command burn(c in pile) { n += c.marks; remove c; let d = copy token to pile; d.marks = roll(1, 99) }
        win when n > 300""",
        "policy near { burn(c) = after(n) + c.marks }; policy far = search 3",
    )
    assert last_frame(built, *(Ask(("near",)), Ask(("far",))) * 6)["won"]


@pytest.mark.parametrize("move", ["move pile[0] to pile", "move pile[4] to top of pile"])
def test_a_zone_can_turn_round_for_ever(move):
    built = build(
        f"""setup {{ repeat 5 {{ n += 1; let c = copy token to pile; c.marks = n }} }}
        command go {{ repeat 10001 {{ {move} }} }}"""
    )
    marks = [fields["marks"] for _, fields in last_frame(built, "go")["save"]["zones"]["pile"]]
    assert marks == ([5, 1, 2, 3, 4] if "top" in move else [2, 3, 4, 5, 1])


def test_snapshots_are_dropped_by_a_return_and_by_a_fault():
    built = build(
        "setup { repeat 4096 { copy token to pile }; repeat 4 { dive(1) } }; command go {}; win when true",
        """rule dive(depth: int) {
          for c in pile { for d in pile {
            move d to pile
            if depth < 60 { dive(depth + 1) } else { n += 60 / roll(0, 5) }
            d.marks += 1
            return
          } }
        }
        study deep {
          play = trial; policy = random; seeds = 1..2
          metric x = mean(n + sum(c in pile: c.marks))
        }""",
    )
    expected, found = (built.kernels[target].Lab({}).run("deep", 1, 10) for target in ("js", "wasm"))
    assert found == expected
    assert 0 < found["faultCount"] < 10


def test_more_slots_than_memory_holds():
    built = build(
        "setup { n = roll(1, 50) }; command go {}; win when true",
        "study wide { play = trial; policy = random; seeds = 1..2; metric x(i in 1..1500) = mean(n * i) }",
    )
    expected, found = (built.kernels[target].Lab({}).run("wide", 1, 5) for target in ("py", "wasm"))
    assert found == expected
    assert len(found["slots"]) == 1501


def test_thousands_of_designs_with_hooks():
    designs = "\n".join(
        f"rune r{i} {{ cost = {i}; on worth() -> int {{ return {2 * i} }} }}" for i in range(3000)
    )
    built = build(
        "setup { for r in every rune { n += r.worth() - r.cost } }; command go {}; win when true",
        f"kind rune {{ cost = 0; on worth() -> int {{ return 0 }} }}\n{designs}",
    )
    play = import_kernel("wasm", print_wasm(built.program)).start("trial", 1, {"r2999.cost": 0})
    assert json.loads(play.save())["state"]["n"] == sum(range(3000)) + 2999


def test_playthroughs_take_turns_in_one_instance():
    built = build_file("specs/lost_property.ash")
    saves = {}
    for target in ("js", "wasm"):
        kernel = import_kernel(target, built.sources[target])
        plays = [kernel.start(None, seed) for seed in (1, 2, 3)]
        for play in plays * 12:
            play.send(play.choose("random") or "")
        saves[target] = [play.save() for play in plays]
    assert saves["wasm"] == saves["js"]
    assert len(set(saves["wasm"])) == 3


def test_the_benchmark_under_a_limit_on_addresses():
    done = subprocess.run(
        [sys.executable, "-m", "ashdsl", "measure", ROOT / "benchmarks/baselines/fight.ash", "--jobs", "1"],
        capture_output=True,
        text=True,
        cwd=ROOT,
        timeout=120,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (3 * 2**30, 3 * 2**30)),
    )
    assert "189103" in done.stdout.replace(",", ""), done.stderr


def test_printing_needs_no_templates():
    code = (
        "import sys; from tests.parity.targets import build_file, TARGETS;"
        "TARGETS['wasm'](build_file('specs/minimal.ash').program); print('jinja2' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "False\n"
