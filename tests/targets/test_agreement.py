"""Conformance cases and examples, on each named target under each of its runtimes.

A few by default; `ASHDSL_EXAMPLES=1 tests/run tests/targets` has them all, and 3,000 cards.
"""

import json

import pytest

from ashdsl.harness.trace import Playthrough
from tests.limits import inputs
from tests.parity.targets import ROOT, build_file
from tests.targets.agreement import (
    LONG_RUN,
    assert_agreement,
    compile_csharp,
    hosted,
    named,
    played,
    python_of,
    spec_test,
    studied,
)


def specs_in(folder, usually):
    return sorted(path for path in (ROOT / folder).glob("*.ash") if LONG_RUN or path.stem in usually)


CASES = specs_in("tests/conformance/cases", ("arithmetic", "pieces", "reactions"))
EXAMPLES = specs_in("specs", ("deckbuilder", "hearts", "lighthouse"))
CARDS = 3000 if LONG_RUN else 300
SMALL = inputs.game('x += params.n * params.n; say "灰😀\\"/"')


@pytest.fixture(scope="module", autouse=True)
def compiled_at_once():
    compile_csharp(
        [*map(build_file, CASES + EXAMPLES), named("cards", inputs.cards(CARDS)), named("small", SMALL)]
    )


def loops_of(spec):
    return [lambda kernel, name=loop.name: kernel.Lab({}).loop(name) for loop in spec.loops]


def quick_studies(spec):
    return [study for study in spec.studies if study.policies and not any(map(spec.searches, study.policies))]


def test_a_replay_goes_on_past_a_noted_rejection():
    words = ["nothing", "nowhere"]
    built = build_file(ROOT / "specs/lighthouse.ash")

    def probe(kernel):
        return kernel.Lab({}).replay("recorded", [[1, words, noted] for noted in ([], [0], [0, 1])], 0)

    (summary,) = assert_agreement(built, [probe])
    assert [misfit["step"] for misfit in summary["misfits"]] == [0, 1, 2]


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_conformance_case(path):
    spec = (built := build_file(path)).spec
    studies = [studied(study, 2) for study in quick_studies(spec)]
    assert assert_agreement(built, [*map(spec_test, spec.tests), *studies, *loops_of(spec)])


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example(path):
    spec = (built := build_file(path)).spec
    # Under these seeds, 15 and 40 commands in 100 are odd ones.
    seeds, depth = ((1, 2, 3), 80) if LONG_RUN else ((2, 3), 20)
    probes = [played(Playthrough(e.name, seed), depth, mixed=True) for e in spec.entries for seed in seeds]
    probes += [
        spec_test(test) for test in spec.tests if LONG_RUN or not any(map(spec.searches, test.policies))
    ]
    for study in quick_studies(spec)[: None if LONG_RUN else 1]:
        guided = Playthrough(study.entry, 1, dict(study.pins), policies=study.policies)
        probes += [played(guided, 2 * depth), studied(study, 1)]
    assert assert_agreement(built, probes + loops_of(spec))


def test_many_cards():
    built, last = named("cards", inputs.cards(CARDS)), f"c{CARDS - 1}"
    playthrough = Playthrough("combat", 1, {f"{last}.count": 30, f"{last}.damage": 2}, policies=("random",))
    (_, steps, *_), _ = assert_agreement(built, [played(playthrough, 20), studied(built.spec.studies[0], 2)])
    assert last in steps[0][5]


def test_a_product_that_wraps_to_a_small_number_in_64_bits_still_faults():
    built = named("small", SMALL)
    ((_, steps, *_),) = assert_agreement(built, [played(Playthrough("g", 1, {"params.n": 2**32}, ("go",)))])
    assert steps[-1][4]["fault"]["code"] == "overflow"


def test_saves_that_are_written_otherwise_or_are_broken():
    built = named("small", SMALL)
    play = python_of(built).start()
    play.send("go")
    save = play.save()
    assert '"x":1' in save and "灰" in save
    sound = ["\ufeff" + json.dumps(json.loads(save), indent=1), save.replace('"x":1', '"x":0.1e1')]
    broken = [
        "",
        "[" * 5000,
        save[:-1],
        save + "x",
        save.replace("灰", "\\ud800"),
        save.replace("灰", "\n"),
        None,
    ]
    broken += [
        save.replace('"x":1', f'"x":{bad}')
        for bad in ("01", "1.", "1.5", "1e400", "nul", "1,", "{}", 2**64 + 1)
    ]
    for _, kernel in hosted(built):
        assert [kernel.load(text).save() for text in sound] == [save, save]
        for text in broken:
            with pytest.raises(ValueError, match=r"not JSON text|state\.x is damaged"):
                kernel.load(text)
