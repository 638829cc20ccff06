"""Optimising changes no summary and no fault. Set `ASHDSL_EXAMPLES=500` to try more specs."""

import os
from random import Random

import pytest

from ashdsl.check.checker import check
from ashdsl.check.sources.gather import read_sources
from ashdsl.ir.optimize import PASSES
from ashdsl.ir.types import INT
from ashdsl.lower.program import lower
from tests.optimize.fights import EDGES, FightWriter
from tests.optimize.same import assert_same, fault_codes
from tests.parity.specs import random_spec
from tests.parity.targets import ROOT, build_file, build_text

EXAMPLES = int(os.environ.get("ASHDSL_EXAMPLES", 0))
FIGHT = "benchmarks/baselines/fight.ash"
SPECS = sorted([*ROOT.glob("specs/*.ash"), *ROOT.glob("tests/conformance/cases/*.ash")])


def metrics_of_state(built):
    own = {field.name for field in built.spec.fields} - {field.name for field in built.spec.open_fields}
    numbers = [
        v.address.key
        for v in built.program.variables
        if v.type == INT and v.address and v.address.section == "state" and v.address.key not in own
    ]
    return "".join(f"metric state{at} = total({name})\n" for at, name in enumerate(numbers))


def with_random_play(path):
    """The spec, with a study of each game or story that observes every number of its state."""
    built = build_file(path)
    metrics = metrics_of_state(built)
    added = "".join(
        f"\nstudy any{at} {{\nplay = {entry.name}\npolicy = random\nseeds = 1..4\n"
        f"{metrics}metric r = total(rejects)\n}}\n"
        for at, entry in enumerate(built.spec.entries[-1:])
    )
    sources = read_sources(path, lambda file: file.read_bytes() + added.encode() * (file == path))
    return check(sources).require()


@pytest.mark.parametrize(
    "path", [path for path in SPECS if path.stem != "feedback"], ids=lambda path: path.stem
)
def test_the_examples_and_the_conformance_cases(path):
    spec = with_random_play(path)
    played = [study for study in spec.studies if not study.replay]
    for study in played if EXAMPLES else played[:1]:
        assert_same(lower(spec), study.name, range(2, 6), targets=["js", "wasm"])


@pytest.mark.parametrize("count", range(len(PASSES) + 1))
@pytest.mark.parametrize(("path", "study"), [(FIGHT, "speed"), ("specs/campaign.ash", None)])
def test_each_pass_leaves_a_sound_program(path, study, count):
    built = build_file(path)
    study = study or built.spec.studies[0].name
    assert_same(built.program, study, range(1, 20), targets=["py"], passes=PASSES[:count])


def test_the_benchmark_fight_at_the_edges_of_each_tunable():
    program = build_file(FIGHT).program
    names = [f"{owner}.{name}" for owner, values in program.tables["tunables"].items() for name in values]
    settings = [{name: edge} for name in names for edge in (0, -4, 10**12, -(10**12))]
    settings += [
        {"params.enemyHp": 10**12, "strike.damage": -(10**12)},
        {"ember.count": 2044},
        {"ember.count": 5000},
    ]
    outcomes = assert_same(program, "speed", range(1, 5), settings)
    assert fault_codes(outcomes) == {"overflow", "limit"}


@pytest.mark.parametrize("looks_ahead", [False, True])
@pytest.mark.parametrize("seed", range(EXAMPLES or 12))
def test_generated_fights(seed, looks_ahead):
    writer = FightWriter(Random(seed))
    program = build_text(writer.write(looks_ahead)).program
    assert_same(program, "survey", range(1, 5), [{}, *(writer.tunables() for _ in range(6))])


@pytest.mark.parametrize("seed", range(EXAMPLES or 4))
def test_generated_fights_that_ask(seed):
    writer = FightWriter(Random(seed), asks=True)
    program = build_text(writer.write(looks_ahead=seed % 4 == 3)).program
    assert_same(program, "survey", range(1, 5), [{}, *(writer.tunables() for _ in range(6))])


@pytest.mark.parametrize("seed", range(EXAMPLES or 4))
def test_generated_specs(seed):
    random = Random(seed)
    built = build_text(random_spec(random))
    settings = [{}, *({name: random.choice(EDGES)} for name in ("params.p", "params.r", "ace.cost"))]
    assert_same(built.program, "survey", range(2, 8), settings)
