"""Several copies of a state at one time: checkpoints inside one another, and whole playthroughs."""

import json
from dataclasses import replace

import pytest

from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import MOST_CHECKPOINTS
from ashdsl.ir.build import do
from ashdsl.pipeline.compiling.targets import TARGETS
from tests.parity.targets import build_file, build_text, import_kernel

SPEC = """
kind card { var marks = 0; var link: card = none }
card token {}
game g {
  zone pile of card
  zone spent of card
  state { n = 0; held: card = none }
  setup { repeat 6 { copy token to pile } }
  command stir {
    n += roll(1, 1000)
    held = copy token to top of pile
    shuffle pile
    pile[0].marks += n
    pile[1].link = held
    move pile[2] to spent
    remove pile[3]
    copy token to pile
  }
  command keep {}
  command back {}
}
policy ahead { stir = after(n) }
"""


@pytest.mark.parametrize("target", TARGETS)
def test_checkpoints_nest(target):
    """No rule can nest them yet, so two commands are given the operations as their bodies."""
    program, bodies = build_text(SPEC).program, {"command_keep": "checkpoint", "command_back": "rollback"}

    def changed(function):
        added = (do(bodies[function.name]),) if function.name in bodies else ()
        return ir.Function(function.name, function.params, function.result, (*added, *function.body))

    source = TARGETS[target](replace(program, functions=tuple(map(changed, program.functions))))
    play, kept = import_kernel(target, source).start("g", 5), []
    for _ in range(2):
        for _ in range(MOST_CHECKPOINTS):
            play.send("stir")
            play.send("keep")
            kept.append(json.loads(play.save()) | {"ids": None})
        while kept:
            play.send("stir")
            assert json.loads(play.save())["zones"] != kept[-1]["zones"]
            play.send("back")
            assert json.loads(play.save()) | {"ids": None} == kept.pop()


@pytest.mark.parametrize("target", TARGETS)
def test_copies_go_their_own_ways(target):
    kernel = build_file("specs/deckbuilder.ash").kernels[target]
    play, copies, words = kernel.start("descent", 9), [], []
    for _ in range(25):
        copies.append(play.copy())
        words.append(play.choose("random"))
        play.send(words[-1])
    for at, twin in enumerate(copies):
        for word in words[at:]:
            twin.send(word)
        assert twin.save() == play.save()
