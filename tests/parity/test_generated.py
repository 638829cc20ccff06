"""Random specs and moves, on the reference and on every target.

The examples are the same on each run. `ASHDSL_EXAMPLES=2000 pytest tests/parity` tries that many new ones,
and cuts a failing spec down.
"""

import os
from dataclasses import replace
from itertools import product, takewhile
from random import Random
from typing import get_args

import pytest
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

from ashdsl.diagnostics import InputError
from ashdsl.model import code
from ashdsl.model import spec as model
from tests.parity.expressions import DESIGNS, EDGES, MEMBERS
from tests.parity.reduce import reduce_spec
from tests.parity.specs import POLICIES, random_spec
from tests.parity.summaries import loop_everywhere, study_everywhere
from tests.parity.targets import build_text
from tests.parity.transcript import Ask, Script, looks_ahead, play_everywhere, relay

LONG_RUN = int(os.environ.get("ASHDSL_EXAMPLES", 0))

LOOKING_AHEAD = (
    Ask(("ahead",)),
    Ask(("ahead",)),
    Ask(("thinker",)),
    1,
    Ask(("pondering",)),
    Ask(("planner",)),
) * 2

COVERING_SEEDS = [4, 7, 17]
"""Between them, their specs hold all the CONSTRUCTS. If a change to the writer spoils that, add one."""
TRAITS = [
    *[(code.Question, "is_for_all"), (code.Argument, "where"), (code.For, "first_seat")],
    *[(code.Move, "at"), (code.Copy, "at"), (model.Reaction, "order"), (model.Zone, "sizes")],
    *[(model.Game, "flow"), (model.Game, "standing"), (model.Seats, "playing")],
    *[(model.Score, "given"), (model.Study, "rotated"), (model.Field, "imagined"), (code.Say, "audience")],
    *[(code.Reveal, "audience"), (model.Omission, "design"), (model.ThinkPolicy, "like")],
]
ONLY_OF_INK = {code.Compose, code.Visit, code.Overflow}
"""No spec can write these. tests/ink holds them to the reference."""
CONSTRUCTS = {
    *set(get_args(code.Expr | code.Stmt)) - {code.Invalid, code.StudyValue, *ONLY_OF_INK},
    *TRAITS,
    *product(["before", "instead of", "after"], [False, True]),
    *["score", "rank", "next", "owner", "indexOf", "break", "continue"],
}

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
WORDS = "go p0 play1 pair0,1 pair2,0 p9 pair0 go0 oops concede yes no k0 take1 take number2 tone3 both0,1"
words = st.sampled_from(WORDS.split())
policies = st.sampled_from(POLICIES).map(lambda name: Ask((name,)))
moves = st.lists(st.one_of(st.integers(0, 20), words, policies), min_size=12, max_size=25).map(tuple)


@st.composite
def specs(draw):
    return random_spec(Random(draw(st.integers(0, 2**64))))


def leaves_no_trace(built, script):
    """The reference cannot look ahead, but it must get as far on the words that were chosen."""
    frames = play_everywhere(built, script, reference=False)
    frames = list(takewhile(lambda frame: isinstance(frame.get("word", ""), str), frames))
    assert play_everywhere(built, replace(script, moves=tuple(f["word"] for f in frames[1:]))) == frames


def agree(text, seed, moves, tunables):
    built = build_text(text)
    for entry in built.spec.entries:
        play_everywhere(built, Script(entry.name, seed, moves, tunables))
        relay(built, Script(entry.name, seed, moves, tunables))
    if "ahead" in built.spec.players:
        leaves_no_trace(built, Script(built.spec.entries[-1].name, seed, LOOKING_AHEAD, tunables))
    for study in built.spec.studies:
        study_everywhere(built, study, range(2, 8), tunables, not looks_ahead(built.spec, study.policies))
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
    max_examples=LONG_RUN or 4,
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


def constructs(nodes):
    """The kinds of node, and their forms."""
    found = set()
    for node in nodes:
        found.add(type(node))
        found.update((type(node), trait) for of, trait in TRAITS if type(node) is of and getattr(node, trait))
        if isinstance(node, model.Reaction):
            found.add((node.timing, bool(node.piece)))
        elif isinstance(node, code.Lookup | code.Jump):
            found.add(node.name if isinstance(node, code.Lookup) else node.word)
    return found


def test_each_construct_agrees_with_the_reference():
    texts = [random_spec(Random(seed)) for seed in COVERING_SEEDS]
    assert CONSTRUCTS - constructs(code.walk(tuple(build_text(text).spec for text in texts))) == set()
    for text in texts:
        agree(text, 1, (0, 1, "oops", 2, Ask(("scored",)), 3) * 3, {})
