"""Things are added to generated specs, and old saves still open. ASHDSL_EXAMPLES is how many specs."""

import json
import os
import re
from itertools import cycle
from random import Random

import pytest

from ashdsl.link.outliving import refused_places
from ashdsl.pipeline.compiling.targets import TARGETS
from tests.parity.specs import random_spec
from tests.saves.editing import built, kernel

# Each is a place in the text, and what is put after it. None of these changes how a run goes on.
IDLE = [
    (r"\A", "state { added = 7 + params.p % 2; added_row[3] = 1; added_piece: card = ace }\n"),
    (r"\A", "zone added_pile of card hidden\nzone added_lanes[2] of card\n"),
    (r"\A", "params { added_knob = 3 }\nsignal added_signal\n"),
    (r"\A", "channel added_channel { start = 4; charge added_charge on win = 1 }\n"),
    (r"\A", "kind token { var worn = 0 }\ntoken coin {}\nzone purse of token\n"),
    (r"\A", "rule added_rule() { choose { choice added_answer } }\n"),
    (r"^kind card \{\n", "var added_wear = 5; tally added_count\n"),
    (r"^game g \{\n", "state { added_pot = 2 }; zone added_tray of card\n"),
    (r"seats north, south(, west)? \{\n", "state { added_life = 20 }; zone added_rack of card\n"),
]
DESIGN = (r"\Z", "card added_card {}\n")
LIVELY = [
    (r"\n(?= *otherwise\b)", "once choice added_once -> s0\n"),
    (r"\n(?= *scene aside)", "scene added_scene { choice stay -> s0 }\n"),
    # A sealed question is left as it is: a new choice there refuses the saves that wait at it.
    (r"^ *choose\b(?!.*by every).*\{\n", "choice added_choice\n"),
]


def grown(text, additions, random):
    for place, addition in random.sample(additions, random.randint(len(additions) // 2, len(additions))):
        text = re.sub(place, lambda found, more=addition: found[0] + more, text, count=1, flags=re.MULTILINE)
    return text


def asks_for_each_design(text):
    """A save that waits in such a loop is refused once there is another design."""
    frames = built(text).program.frames
    return frames and any("for ace" in point.setting for point in frames.points)


def saves_of(text, random):
    """Each save of a playthrough, with the words and the digests that followed."""
    old, saves, steps = kernel(text), [], []
    try:
        play = old.start(built(text).spec.entries[-1].name, random.randint(1, 999))
        while not play.done() and len(steps) < 12:
            save, word = play.save(), random.choice(play.legal() or ["concede"])
            steps.append([word, play.send(word), play.status()["lines"], play.legal()])
            saves.append(save)
    except old.Fault:
        pass
    return [(save, steps[at : len(saves)]) for at, save in enumerate(saves)]


def assert_kept(before, after):
    if isinstance(before, dict):
        for key, value in before.items():
            assert_kept(value, after[key])
    elif isinstance(before, list):
        for pair in zip(before, after, strict=True):
            assert_kept(*pair)
    else:
        assert before == after


def opened(new, save, target):
    play = kernel(new, target).load(save)
    before, after = json.loads(save), json.loads(play.save())
    assert play.dropped() == []
    for section in ("state", "zones", "channels", "tallies", "visits", "dice", "tunables"):
        assert_kept(before.get(section, {}), after.get(section, {}))
    return play


@pytest.mark.parametrize("first", range(0, int(os.environ.get("ASHDSL_EXAMPLES", 4)), 4))
def test_old_saves_open_and_play_on(first):
    targets, count = cycle(TARGETS), 0
    for seed in range(first, first + 4):
        random, target = Random(seed), next(targets)
        old = random_spec(random)
        idle = grown(old, IDLE, random)
        lively = grown(idle, LIVELY if asks_for_each_design(old) else [DESIGN, *LIVELY], random)
        assert refused_places(built(old).program, built(idle).program) == [], seed
        for save, steps in saves_of(old, random):
            play, count = opened(idle, save, target), count + 1
            for word, *outcome in steps:
                assert [play.send(word), play.status()["lines"], play.legal()] == outcome, seed
            opened(lively, save, "py")
    assert count > 0
