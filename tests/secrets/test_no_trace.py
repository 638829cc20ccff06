"""What the seats know survives a save and a copy, and is the same in a study as in play."""

import json
from itertools import cycle, pairwise
from random import Random

import pytest

from tests.fuzz.mutations import mutate_json
from tests.fuzz.trials import loaded
from tests.parity.summaries import agreed
from tests.secrets.games import BOTS, LONG_RUN, built_game, python_kernel

SEEDS = range(LONG_RUN) or [7]


def views(built, play):
    return [play.view(seat) for seat in (*built.spec.game.seats.names, "*")]


@pytest.mark.parametrize("seed", SEEDS)
def test_saving_and_copying_change_no_later_view_or_move(seed):
    built, random, kernel = built_game(seed), Random(seed), python_kernel(seed)
    kernels, bots = cycle(built.kernels.values()), cycle(BOTS)
    steady, copied, runner = (kernel.start("road", seed + 1) for _ in range(3))
    while not steady.done():
        copied, runner = copied.copy(), next(kernels).load(runner.save())
        assert views(built, steady) == views(built, copied) == views(built, runner)
        # A copy keeps the policies' dice and a save does not. So `steady` itself never chooses.
        bot = next(bots)
        assert steady.copy().choose(bot) == copied.copy().choose(bot) == runner.choose(bot)
        word = random.choice(steady.legal())
        assert [play.send(word) for play in (steady, copied, runner)] == [None] * 3
    assert steady.save() == copied.save()
    assert json.loads(steady.save()) == json.loads(runner.save())


def played(built, kernel, seed):
    play, lineup = kernel.start("g", seed), list(built.spec.studies[0].policies)
    while not play.done():
        play.send(play.choose(lineup))
    return json.loads(play.digest())["trace"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_study_plays_as_choose_and_send_do(seed):
    """It begins without notes, and plays a run again when a policy asks for them."""
    built = built_game(seed)
    traces = [played(built, built.kernels["js"], run) for run in range(1, 7)]
    for kernel in [*built.kernels.values(), *built.specialize("survey").kernels.values()]:
        shared = kernel.Lab({})
        for lab, edges in [(shared, [1, 7]), (shared, [1, 3, 4, 7]), (None, [1, 2, 5, 7])]:
            for first, stop in pairwise(edges):
                summary = (lab or kernel.Lab({})).run("survey", first, stop - 1)
                wanted = traces[first - 1 : stop - 1]
                assert summary["faults"] == []
                assert summary["slots"][-1][1:5] == [len(wanted), str(sum(wanted)), min(wanted), max(wanted)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_knowledge_section_is_refused_or_played_alike(seed):
    built, random, opened = built_game(seed), Random(seed), []
    play = python_kernel(seed).start("road", seed + 1)
    while not play.done():
        save = json.loads(play.save())
        play.send(random.choice(play.legal()))
        if "knowledge" not in save:
            continue
        if random.random() < 0.5:
            mutate_json(random, save["knowledge"])
        else:
            rows = [row for zone in save["knowledge"]["card"]["notes"].values() for row in zone]
            for row in random.sample(rows + save["knowledge"]["card"]["goneNotes"], len(rows) // 2):
                row[random.randrange(len(row))] = random.choice([*range(10), 999_999, 1_000_000])
        plays = {target: loaded(kernel, json.dumps(save)) for target, kernel in built.kernels.items()}
        bot = random.choice(BOTS)
        outcomes = {target: {"then": each and goes_on(built, each, bot)} for target, each in plays.items()}
        opened.append(agreed(outcomes, "a damaged save")["then"] is not None)
    assert any(opened)


def goes_on(built, play, bot):
    assert play.send(play.choose(bot)) is None
    assert play.done() or play.send(play.choose("peering")) is None
    return [views(built, play), json.loads(play.save())]
