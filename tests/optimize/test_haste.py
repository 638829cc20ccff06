"""A hasty kernel gives what the plain one gives, or fails. `ASHDSL_EXAMPLES=500` tries more specs."""

from bisect import bisect
from dataclasses import replace
from random import Random

import pytest

from ashdsl.check.checker import check_text
from ashdsl.harness.pool import Pool
from ashdsl.harness.summary import Job
from ashdsl.ir.optimize import HASTY_PASSES
from ashdsl.model.spec import ScorePolicy
from ashdsl.pipeline.compiling.compilation import SEEDS_WORTH_OPTIMIZING, Compilation
from ashdsl.pipeline.compiling.targets import TARGETS
from tests.optimize.fights import EDGES, FightWriter
from tests.optimize.same import assert_hasty
from tests.optimize.test_same_results import EXAMPLES, SPECS, metrics_of_state, with_random_play
from tests.parity.specs import random_spec
from tests.parity.targets import build_file, build_text, import_kernel

GAME = """
params {{ n = 1 }}
kind card {{ var face = 0 }}
card one {{}}
game g {{
  seats a, b {{ zone hand of card hidden }}
  state {{ total = 0 }}
  zone pile of card
  setup {{ for s in every seat {{ repeat 3 {{ copy one to s.hand }} }} }}
  flow {{ {flow} }}
}}
rule tick() -> bool {{ return true }}
rule busy(n: int) -> bool {{ for i in 1..n {{ if i < 0 {{ return false }} }}; return true }}
rule ask() {{ choose {{ choice add(i in 1..2) {{ total += i }} }} }}
rule down(n: int) -> int {{ if n <= 0 {{ return 0 }}; return 1 + down(n - 1) }}
rule both(n: int) -> int {{ if n <= 0 {{ return leaf() }}; return both(n - 1) + both(0) }}
rule leaf() -> int {{ return if tick() then 1 else 0 }}
rule unused() {{ choose {{ choice peek(i in 1..2) {{}} }} }}
policy nosy {{ add(i) = i; peek(i) = if params.n > 1 then faceOf(next(me).hand) else i }}
rule faceOf(z: zone of card) -> int {{ return z[0].face }}
study s {{ policy = nosy; seeds = 1..{seeds}; metric m = total(total) }}
"""


def suited(spec, study="survey"):
    """With scores or whim in place of the policies that no hasty kernel plays."""
    plain = [each for each in spec.policies if isinstance(each, ScorePolicy) and each.name != "ahead"]
    plain.append(spec.players["random"])
    policies = (replace(plain[at % len(plain)], name=each.name) for at, each in enumerate(spec.policies))
    spec = replace(spec, policies=tuple(policies))
    if not spec.suits_haste(spec.playable_studies[study]):
        spec = replace(spec, game=replace(spec.game, win=None, lose=None, end=None))
    return spec


@pytest.mark.parametrize(
    "path", [path for path in SPECS if path.stem != "feedback"], ids=lambda path: path.stem
)
def test_the_examples_and_the_conformance_cases(path):
    spec = with_random_play(path)
    studies = [study for study in spec.studies if spec.suits_haste(study)]
    for study in studies if EXAMPLES else studies[-2:][:1]:
        counts = assert_hasty(spec, study.name, range(2, 8), [dict(study.pins)])
        assert not counts["gives up"] or path.parent.name == "cases", study.name


@pytest.mark.parametrize("count", range(len(HASTY_PASSES)))
def test_each_pass_leaves_a_sound_program(count):
    spec = build_file("specs/hearts.ash").spec
    assert assert_hasty(spec, "chance", range(3), passes=HASTY_PASSES[:count]) == {"agree": 3}


@pytest.mark.parametrize("seed", range(EXAMPLES or 4))
def test_generated_fights(seed):
    writer = FightWriter(Random(seed), asks=seed % 2 == 0)
    spec = suited(check_text(writer.write(False)).require())
    assert assert_hasty(spec, "survey", range(1, 5), [{}, *(writer.tunables() for _ in range(6))])


@pytest.mark.parametrize("seed", range(EXAMPLES or 3))
def test_generated_specs(seed):
    random = Random(seed)
    text = random_spec(random)
    text = text.replace("study survey {", "study survey {\n" + metrics_of_state(build_text(text)))
    settings = [{}, *({name: random.choice(EDGES)} for name in ("params.p", "params.r", "ace.cost"))]
    assert_hasty(suited(check_text(text).require()), "survey", range(2, 10), settings)


@pytest.mark.parametrize(
    "flow",
    [
        "repeat params.n { total += 1 }",
        "repeat 9 { total += 1 }; ask(); repeat params.n { total += 1 }",
        "for i in 0..params.n { if i == 0 { ask() } }",
        "while total < params.n { total += 1 }",
        "repeat params.n { choose { choice skip when not tick() {} } }",
        "repeat 45000 { total += 1 }; choose { choice go(c in me.hand) when busy(params.n) {} }",
        "total = count(c in a.hand where busy(params.n))",
        "total = count(i in 1..params.n where i > total)",
        "choose { choice go(i in 1..params.n) {} }",
        "total = down(params.n)",
        "total = both(params.n)",
        "repeat 3 { total += params.n * 1000000000 }",
        "repeat params.n { copy one to pile }",
        "let c = a.hand[0]; remove c; repeat params.n { copy one to pile }; ask(); total += c.face",
        "choose { choice peek(i in 1..2) {} }",
    ],
)
def test_it_fails_at_the_first_number_that_faults(flow):
    built = build_text(GAME.format(flow=flow, seeds=1))
    plain = import_kernel("js", TARGETS["js"](replace(built.program, plays=False)))
    first = bisect(
        range(2**25), False, 1, key=lambda n: bool(plain.Lab({"params.n": n}).run("s", 1, 1)["faults"])
    )
    assert assert_hasty(built.spec, "s", [1], [{"params.n": n} for n in (1, first)]) == {
        "agree": 1,
        "fault": 1,
    }


def test_runs_that_fault_are_played_again_on_a_kernel_that_can_tell(tmp_path):
    flow = "ask(); total += 7 / (roll(1, params.n) - 300)"
    text = GAME.format(flow=flow, seeds=SEEDS_WORTH_OPTIMIZING)
    (path := tmp_path / "g.ash").write_text(text)
    compilation = Compilation.open(path)
    kernel = compilation.study_kernel(compilation.spec.studies[0])
    with Pool(2) as pool:
        for sides, has_faults in ((200, False), (400, True)):
            hasty, plain = (
                pool.summary(Job(each, "s", range(3000), {"params.n": sides}))
                for each in (kernel, compilation.kernel("js"))
            )
            assert kernel.exact and hasty == plain and bool(plain.faults) == has_faults
