"""The examples on the reference and on every target, and their saves from one target to the other."""

import json

import pytest

from tests.parity.summaries import loop_everywhere, study_everywhere
from tests.parity.targets import ROOT, STANDALONE, build_file
from tests.parity.test_generated import LONG_RUN
from tests.parity.transcript import Ask, Script, looks_ahead, play_everywhere
from tests.reference.test_figures import expected

EXAMPLES = [f"specs/{path.name}" for path in sorted((ROOT / "specs").glob("*.ash"))]


@pytest.mark.parametrize("path", EXAMPLES)
def test_agreement(path):
    built = build_file(path)
    for entry in built.spec.entries:
        play_everywhere(built, Script(entry.name, 5, (Ask(("random",)), 3, "p9", 1, "nope") * 8))
    # The reference is slow on long games, and an example's last study tends to use the most.
    for study in built.spec.studies[-1:] if built.spec.questions and not LONG_RUN else built.spec.studies:
        if study.policies and not looks_ahead(built.spec, study.policies):
            study_everywhere(built, study, range(2, 4))
    for loop in built.spec.loops:
        loop_everywhere(built, loop.name)


@pytest.mark.parametrize("name", ["campaign", "deckbuilder", "duel", "lost_property"])
def test_a_save_goes_on_in_the_other_target(name):
    """The playthrough changes targets after every command, in fights and between them."""
    kernels = [build_file(f"specs/{name}.ash").kernels[target] for target in STANDALONE]
    run = expected(name, "commands")[1]
    play = kernels[0].start(build_file(f"specs/{name}.ash").spec.default_entry, run["seed"])
    for turn, word in enumerate(run["commands"].split(), 1):
        save = play.save()
        play = kernels[turn % 2].load(save)
        assert play.save() == save
        assert play.send(word) is None
    assert json.loads(play.digest()) == run["digest"]
