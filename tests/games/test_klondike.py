"""Klondike's share of deals with no move at all, against a count over every deal."""

from collections import Counter
from fractions import Fraction
from math import comb, sqrt

from tests.cli.samples import values
from tests.reference.dice import Xoshiro

# The fight ends with its first move, since one is enough to tell.
FIRST_MOVE = ["--set", "moveLimit=1", "--set", "passes=1"]
OPEN_IN_COLUMNS = (0, 2, 5, 9, 14, 20, 27)
OPEN_IN_STOCK = range(30, 52, 3)


def exact_dead_share():
    """No ace among the 7 open cards and the 8 that the stock shows, and none of them fits on an open one.

    The 48 other cards make 24 pairs of one rank and colour, in two chains from 2 to king in which each
    pair fits on the next. The open cards come from pairs that are not neighbours, and each such pair above
    a 2 bars the pair below it from the stock.
    """
    ways = Counter({(0, 0, False): 1})
    for rank in [*range(2, 14)] * 2:
        before, ways = ways, Counter()
        for (taken, barred, used_last), count in before.items():
            ways[taken, barred, False] += count
            if rank == 2 or not used_last:
                for cards in (1, 2):
                    ways[taken + cards, barred + 2 * (rank > 2), True] += count * comb(2, cards)
    dead = sum(count * comb(41 - barred, 8) for (taken, barred, _), count in ways.items() if taken == 7)
    return Fraction(dead, comb(52, 7) * comb(45, 8))


def is_dead(seed):
    pack, dice = [(rank, suit in (1, 2)) for suit in range(4) for rank in range(1, 14)], Xoshiro(seed, 2)
    for high in range(51, 0, -1):
        low = dice.below(high + 1)
        pack[high], pack[low] = pack[low], pack[high]
    columns = {pack[place] for place in OPEN_IN_COLUMNS}
    shown = [pack[place] for place in (*OPEN_IN_COLUMNS, *OPEN_IN_STOCK)]
    return not any(rank == 1 or (rank + 1, not red) in columns for rank, red in shown)


def dead_per_million(project, spec, runs):
    measured = project.json("measure", spec, "patience", "--seeds", f"1..{runs}", *FIRST_MOVE)
    return values(measured)["deadDealsPerMillion"]


def test_the_share_of_dead_deals_is_the_exact_one(project):
    spec, share, runs = project.example("klondike"), exact_dead_share(), 100_000
    assert f"{float(10**6 * share):,.1f}" in project.read(spec)
    assert abs(dead_per_million(project, spec, runs) / 10**6 - share) <= 3 * sqrt(share * (1 - share) / runs)


def test_the_same_deals_are_dead(project):
    dead = sum(map(is_dead, range(1, 5001)))
    assert dead > 5
    assert dead_per_million(project, project.example("klondike"), 5000) == 200 * dead
