"""Random specs and moves, on the reference and on every target.

The examples are the same on each run. `ASHDSL_EXAMPLES=2000 pytest tests/parity` tries that many new ones,
and cuts a failing spec down.
"""

import os
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

from ashdsl.diagnostics import InputError
from tests.parity.expressions import DESIGNS, EDGES, MEMBERS
from tests.parity.reduce import reduce_spec
from tests.parity.specs import FEATURES, POLICIES, SpecWriter
from tests.parity.summaries import loop_everywhere, study_everywhere
from tests.parity.targets import build_text
from tests.parity.transcript import Ask, Script, play_everywhere, relay

LONG_RUN = int(os.environ.get("ASHDSL_EXAMPLES", 0))

numbers = st.integers(-9, 9) | st.sampled_from([sign * edge for edge in EDGES for sign in (1, -1)])
tunables = st.fixed_dictionaries(
    {},
    optional={
        "params.p": numbers,
        "params.r": numbers,
        "params.flag": st.booleans(),
        "params.pet": st.sampled_from(DESIGNS),
        "ace.cost": numbers,
        "two.marks": numbers,
        "jack.tint": st.sampled_from(MEMBERS),
    },
)
words = st.sampled_from(["go", "p0", "play1", "pair0,1", "pair2,0", "p9", "pair0", "go0", "oops", "concede"])
policies = st.sampled_from(POLICIES).map(lambda name: Ask((name,)))
moves = st.lists(st.one_of(st.integers(0, 20), words, policies), min_size=12, max_size=25).map(tuple)


@st.composite
def specs(draw):
    features = {feature for feature in FEATURES if draw(st.booleans())}
    risk = draw(st.sampled_from([0, 0.003, 0.02, 0.1]))
    return SpecWriter(Random(draw(st.integers(0, 2**64))), risk, features).write()


def agree(text, seed, moves, tunables):
    built = build_text(text)
    for entry in built.spec.entries:
        play_everywhere(built, Script(entry.name, seed, moves, tunables))
        relay(built, Script(entry.name, seed, moves, tunables))
    for study in built.spec.studies:
        study_everywhere(built, study, range(2, 8), tunables)
    for loop in built.spec.loops:
        loop_everywhere(built, loop.name, tunables)


def failure(text, *plan):
    try:
        agree(text, *plan)
    except (InputError, ValueError):
        return None
    except Exception as error:
        return type(error)


# The checker raises it.
@pytest.mark.filterwarnings("ignore:The recursion limit")
@settings(
    max_examples=LONG_RUN or 12,
    derandomize=not LONG_RUN,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(specs(), st.integers(1, 2**31 - 2), moves, tunables)
def test_every_target_agrees_with_the_reference(text, seed, moves, tunables):
    try:
        agree(text, seed, moves, tunables)
    except Exception:
        if LONG_RUN and (kind := failure(text, seed, moves, tunables)):
            note(reduce_spec(text, lambda shorter: failure(shorter, seed, moves, tunables) is kind))
        raise
