"""Pig against its exact odds, worked out here from the rules alone."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from math import sqrt

from tests.cli.samples import values

GOAL, MARK, RUNS = 100, 20, 100_000


@cache
def turn_odds(mark):
    """The chance of each sum that a turn banks, for a player who holds at `mark`."""
    pots, banked = defaultdict(Fraction, {0: Fraction(1)}), defaultdict(Fraction)
    for pot in range(mark):
        banked[0] += pots[pot] / 6
        for face in range(2, 7):
            (pots if pot + face < mark else banked)[pot + face] += pots[pot] / 6
    return banked


@cache
def mover_wins(mine, theirs):
    def advancing(a, b):
        odds = turn_odds(min(MARK, GOAL - a))
        steps = ((a + gain, float(chance)) for gain, chance in odds.items() if gain and chance)
        return float(odds[0]), sum(
            p * (1 if total >= GOAL else 1 - mover_wins(b, total)) for total, p in steps
        )

    # Two busts lead back here, which leaves a linear equation.
    (my_bust, my_rest), (their_bust, their_rest) = advancing(mine, theirs), advancing(theirs, mine)
    return (my_rest + my_bust * (1 - their_bust - their_rest)) / (1 - my_bust * their_bust)


def test_the_study_meets_the_exact_odds(project):
    odds, wins = turn_odds(MARK), mover_wins(0, 0)
    mean = sum(gain * chance for gain, chance in odds.items())
    variance = sum((gain - mean) ** 2 * chance for gain, chance in odds.items())
    exact = {
        "starterWinsPermille": (wins, wins * (1 - wins)),
        "firstTurnBustPermille": (odds[0], odds[0] * (1 - odds[0])),
        "firstTurnMilli": (mean, variance),
    }
    spec = project.example("pig")
    measured = values(project.json("measure", spec, "mirror", "--seeds", f"1..{RUNS}"))
    for metric, (value, spread) in exact.items():
        assert f"{float(1000 * value):.1f}" in project.read(spec)
        # Three standard errors, and the half that truncation takes on average.
        assert abs(measured[metric] + 0.5 - 1000 * value) <= 3000 * sqrt(spread / RUNS) + 0.5, metric
