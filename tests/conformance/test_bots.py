"""Policies that look ahead are strong, and yet see nothing that is hidden."""

import json
from random import Random

import pytest

from ashdsl.pipeline.compiling.targets import STUDY_TARGET
from tests.parity.summaries import study_everywhere
from tests.parity.targets import ROOT, STANDALONE, build_text

BOTS = """
policy searcher = search 200
policy hasty = search 6
policy greedy = search 6 for active.score - rival(active).score
policy peeker {
  play(c) = after(north.score - south.score + sum(x in north.hand: x.rank) - sum(x in south.hand: x.rank))
}
policy prophet { play(c) = after(if size(stock) > 0 then stock[0].rank else 0) }
policy plain { play(c) = after(tricks * 10 + size(table)) + roll(0, 3) }
study strength {
  play = bridge
  policy = searcher, random swapped
  seeds = 1..100
  metric asNorth = permille(north.score > south.score where not swapped)
  metric asSouth = permille(south.score > north.score where swapped)
}
study sample { play = bridge; policy = hasty, plain swapped; seeds = 1..2; metric gap = total(north.score) }
"""


@pytest.fixture(scope="module")
def duel():
    return build_text((ROOT / "specs/duel.ash").read_text("utf-8") + BOTS)


def test_search_beats_random_from_either_seat(duel):
    lab = duel.kernels[STUDY_TARGET].Lab({})
    slots = {slot: (count, int(total)) for slot, count, total, *_ in lab.run("strength", 2, 201)["slots"]}
    for row in lab.plan("strength")["rows"]:
        duels, wins = slots[row["slot"]]
        assert duels == 100
        assert wins >= 65, row["metric"]


def test_targets_look_ahead_alike(duel):
    study = next(study for study in duel.spec.studies if study.name == "sample")
    assert study_everywhere(duel, study, range(2, 6), reference=False)["faultCount"] == 0


def dealt_again(text, rival, random):
    """The save, with the rival's hand and the stock shuffled together."""
    save = json.loads(text)
    hand, stock = save["zones"][f"{rival}.hand"], save["zones"]["stock"]
    hidden = random.sample(hand + stock, len(hand + stock))
    hand[:], stock[:] = hidden[: len(hand)], hidden[len(hand) :]
    return json.dumps(save)


def choice(kernel, save, policy):
    try:
        return kernel.load(save).choose(policy)
    except kernel.Fault as fault:
        return fault.code


@pytest.mark.parametrize("target", STANDALONE)
@pytest.mark.parametrize("policy", ["careful", "hasty", "greedy", "peeker", "prophet", "plain"])
def test_hidden_cards_change_no_choice(duel, target, policy):
    kernel, random, chosen = duel.kernels[target], Random(1), set()
    for seed in (1, 2):
        play = kernel.start("bridge", seed)
        for _ in range(10):
            save = play.save()
            other = dealt_again(save, "south" if play.status()["active"] == "north" else "north", random)
            assert kernel.load(other).digest() != play.digest()
            chosen.add(word := choice(kernel, save, policy))
            assert choice(kernel, other, policy) == word
            play.send(play.choose("random"))
    assert len(chosen) > 2


BLIND = """
kind card { n = 0 }
card low { n = 1 }
card high { n = 9 }
game g {
  state { score = 0; turns = 0 }
  zone stock of card hidden
  setup { copy every card to stock; shuffle stock }
  command grab(c in stock) when encounter == 0 { score = c.n; turns += 1 }
  command heads { score = roll(0, 1) * 9; turns += 1 }
  command tails { score = 9 - roll(0, 1) * 9; turns += 1 }
  win when score == 9
  lose when turns > 0
}
policy reader { grab(c) = c.n }
policy namer { grab(c) = if c is high then 2 else 1 }
policy trier { grab(c) = after(score) + 1; heads = -1; tails = -1 }
policy searcher = search 1
policy gambler { grab(c) = -1; heads = after(score); tails = after(score) }
"""


@pytest.mark.parametrize("target", STANDALONE)
@pytest.mark.parametrize("policy", ["reader", "namer", "trier", "searcher", "gambler"])
def test_a_guess_stays_a_guess(target, policy):
    """Neither an argument from a hidden zone nor the fight's next roll can be read. Each guess is even."""
    kernel, wins = build_text(BLIND).kernels[target], 0
    for seed in range(100):
        play = kernel.start("g", seed)
        try:
            play.send(play.choose(policy))
        except kernel.Fault as fault:
            assert fault.code == "hiddenZone"
        wins += play.status()["won"]
    assert wins < 68


@pytest.mark.parametrize("target", STANDALONE)
@pytest.mark.parametrize("policy", ["hasty", "peeker"])
def test_looking_ahead_changes_nothing(duel, target, policy):
    play = duel.kernels[target].start("bridge", 3)
    before = play.save(), play.status()
    assert play.choose(policy) in play.legal()
    assert (play.save(), play.status()) == before
