"""A playthrough that is saved at a question goes on alike on any other target."""

import json
from itertools import permutations
from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from ashdsl.pipeline.compiling.targets import TARGETS
from tests.parity.targets import build_file
from tests.parity.test_generated import LONG_RUN
from tests.reference.playthrough import Playthrough


@pytest.mark.parametrize("name", ["bids", "hearts", "kuhn", "skirmish"])
@settings(
    max_examples=LONG_RUN or 6,
    derandomize=not LONG_RUN,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.integers(1, 2**32 - 1), st.sampled_from(list(permutations(TARGETS, 2))))
def test_a_save_at_a_random_question(name, seed, targets):
    built, random = build_file(f"specs/{name}.ash"), Random(seed)
    reference, words, questions = Playthrough(built.spec, seed=seed), [], []
    while not reference.done():
        questions += [len(words)] if reference.waiting else []
        words.append(random.choice(reference.legal()))
        reference.send(words[-1])
    assume(questions)
    stop = random.choice(questions)
    first, second = (built.kernels[target] for target in targets)
    play = first.start(built.spec.default_entry, seed)
    assert not any(map(play.send, words[:stop]))
    save = play.save()
    assert json.loads(save)["waiting"]["frames"]
    play = second.load(save)
    assert play.save() == save
    assert not any(map(play.send, words[stop:]))
    assert play.done() and play.digest() == reference.digest()
