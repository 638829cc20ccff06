"""Each seat's view can be rebuilt from its events alone. ASHDSL_EXAMPLES is how many specs to generate."""

import os
from random import Random

import pytest

from ashdsl.backends.js.printer import print_js
from tests.events.follower import Follower, table_of
from tests.parity.specs import random_spec
from tests.parity.targets import ROOT, build_file, build_text, import_kernel

EXAMPLES = sorted(path.stem for path in ROOT.glob("specs/*.ash") if path.stem != "feedback")


def follow_a_playthrough(built, entry, seed, commands):
    """Gives how many events there were."""
    kernel, random, count = import_kernel("js", print_js(built.program)), Random(seed), 0
    game = built.spec.game
    seats = [*game.seats.names[:3], "*"] if game and game.seats else [None]
    followers, reason = {seat: Follower() for seat in seats}, None
    try:
        play = kernel.start(entry, seed)
        for _ in range(commands):
            for seat, follower in followers.items():
                view, events = play.view(seat), play.events(seat)
                follower.follow(events)
                count += len(events)
                assert follower.table == table_of(view)
                assert follower.relaid == []
                if reason is None:
                    assert follower.lines == [
                        {key: n[key] for key in n if key != "to"} for n in view["lines"]
                    ]
                    assert follower.prompt == view.get("prompt")
            if play.done():
                break
            reason = play.send(random.choice([*play.legal() * 9, "oops"]))
    except kernel.Fault:
        pass
    return count


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example(name):
    built = build_file(f"specs/{name}.ash")
    assert follow_a_playthrough(built, built.spec.entries[-1].name, 1, 40) > 10


def test_generated_specs():
    count, seeds = 0, range(int(os.environ.get("ASHDSL_EXAMPLES", 8)))
    for seed in seeds:
        built = build_text(random_spec(Random(seed)))
        try:
            count += follow_a_playthrough(built, built.spec.entries[-1].name, seed + 1, 15)
        except AssertionError as error:
            error.add_note(f"in the spec of seed {seed}")
            raise
    assert count > 50 * len(seeds)
