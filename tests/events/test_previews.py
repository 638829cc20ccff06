"""A preview tells only what is sure. `tests/secrets/twins.py` holds generated games of secrets to that too.

ASHDSL_EXAMPLES is how many specs to generate.
"""

import json
import os
from functools import cache
from random import Random

import pytest

from ashdsl.backends.js.printer import print_js
from tests.parity.specs import random_spec
from tests.parity.targets import ROOT, build_file, build_text, import_kernel

UNSURE = {"type": "unsure"}
LONG_RUN = int(os.environ.get("ASHDSL_EXAMPLES", 0))
USUAL = ["deckbuilder", "fiefs", "four", "klondike", "pig", "skirmish"]
EXAMPLES = sorted(p.stem for p in ROOT.glob("specs/*.ash") if p.stem != "feedback") if LONG_RUN else USUAL


@cache
def example(name):
    return import_kernel("js", print_js(build_file(f"specs/{name}.ash").program))


def twin_of(kernel, play, random):
    """With other dice, and with the pieces that the mover does not know in one another's places."""
    save, view = json.loads(play.save()), play.view()
    for stream, words in save["dice"].items():
        save["dice"][stream] = [random.randrange(1, 2**31 - 1) for _ in words]
    seats = [name for name, _ in save["zones"].get("every seat", ())]
    mover = seats.index(view["active"]) if seats else 0
    for knowledge in save.get("knowledge", {}).values():
        notes = knowledge["notes"].items() if knowledge else ()
        places = [(zone, at) for zone, rows in notes for at, row in enumerate(rows) if row[mover] >= 4]
        pieces = random.sample([save["zones"][zone][at] for zone, at in places], len(places))
        for (zone, at), piece in zip(places, pieces, strict=True):
            save["zones"][zone][at] = piece
    twin = kernel.load(json.dumps(save))
    return twin if twin.view() == view else None


def bare(event):
    """Without what is computed, which a preview gives as it stands where it stops."""
    piece = event.get("piece")
    return event | {"maximum": None, "piece": piece and (piece["design"], piece["fields"])}


def assert_agrees(preview, events, follows_on):
    if preview[-1:] != [UNSURE]:
        assert preview == events
    elif not follows_on:
        sure, real = [*map(bare, preview[:-1])], [*map(bare, events)]
        shared = next((at for at, each in enumerate(sure) if real[at : at + 1] != [each]), len(sure))
        assert {each["type"] for each in sure[shared:]} <= {"altered", "changed"}


def check_a_playthrough(kernel, entry, seed, commands):
    """Gives how many events were previewed alike in a twin."""
    random, count = Random(seed), 0
    try:
        play = kernel.start(entry, seed)
        for _ in range(commands):
            if not play.legal():
                break
            word, save, before = random.choice(play.legal()), play.save(), play.status()
            preview, twin = play.preview(word), twin_of(kernel, play, random)
            assert play.save() == save
            if twin:
                assert twin.preview(word) == preview
                count += len(preview) - preview.count(UNSURE)
            play.send(word)
            # Where another table is laid, the events are told against that one.
            follows_on = any(play.status()[key] != before[key] for key in ("phase", "scene", "encounter"))
            assert_agrees(preview, play.events(before["active"]), follows_on)
    except kernel.Fault:
        pass
    return count


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_previews_alike_in_a_twin_and_as_it_then_plays(name):
    counts = [check_a_playthrough(example(name), None, seed, 25) for seed in range(1, 6 if LONG_RUN else 2)]
    assert sum(counts) > 5 or name == "bids"


def test_generated_specs():
    count = 0
    for seed in range(LONG_RUN or 3):
        built = build_text(random_spec(Random(seed)))
        try:
            kernel = import_kernel("js", print_js(built.program))
            count += check_a_playthrough(kernel, built.spec.entries[-1].name, seed + 1, 10)
        except AssertionError as error:
            error.add_note(f"in the spec of seed {seed}")
            raise
    assert count > 5


@pytest.mark.parametrize(
    ("name", "stem", "wanted"),
    [
        ("deckbuilder", "a", {"changed", "moved", "altered"}),
        ("deckbuilder", "e", {"moved", "altered", "unsure"}),
        ("four", "d", {"changed"}),
        ("klondike", "s", {"moved", "unsure"}),
        ("fiefs", "buy", {"changed", "made"}),
        ("skirmish", "a", {"altered"}),
        ("pig", "h", {"said", "changed"}),
    ],
)
def test_the_usual_moves_have_a_preview(name, stem, wanted):
    play = example(name).start(None, 1)
    while not (words := [word for word in play.legal() if word.rstrip("0123456789,") == stem]):
        play.send(play.choose("random"))
    assert wanted <= {event["type"] for event in play.preview(words[0])}


UNLISTED = """
kind card { n = 0 }
card low { n = 1 }
card high { n = 2 }
game g {
  seats a, b { state { luck = roll(0, 1); own = roll(0, 1) } }
  state { out = 0; rolled = roll(0, 1); tested = 0; relayed = 0; late = 0; plain = 0 }
  zone vault of card
  zone board of card
  setup {
    if chance(500) { tested = 1 }
    let kept = 0
    if chance(500) { kept = 1 }
    relayed = kept
    leave()
    copy pick(c in every card) to vault
  }
  command readRolled { out = rolled }
  command readTested { out = tested }
  command readRelayed { out = relayed }
  command readLate { out = late }
  command readMine { out = me.luck }
  command readTheirs { out = next(me).own }
  command readVault { for c in vault { move c to board } }
  command readPlain { out = plain + 5 }
  command readOwn { out = me.own + 5 }
  command testOnly { require rolled >= 0 else never; rolled += 1; out = 5 }
  command guess { let n = roll(0, 1); choose { choice tell { out = n } } }
  show { out; me.own; board }
}
rule leave() {
  if chance(500) { return }
  late = 1
}
"""


def test_what_dice_have_set_is_a_secret_while_show_leaves_it_out():
    play = import_kernel("js", print_js(build_text(UNLISTED).program)).start()
    sure = [word for word in play.legal() if play.preview(word) != [UNSURE]]
    assert sure == ["readPlain", "readOwn", "testOnly"]
    play.send("guess")
    assert play.preview("tell") == [UNSURE]
