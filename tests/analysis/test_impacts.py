"""An impact finds a planted card, and seldom flags one of cards that are all alike."""

from dataclasses import replace

import pytest

from ashdsl.analysis.impacts import measure_impact
from ashdsl.analysis.runner import Runner
from ashdsl.harness.pool import Pool
from ashdsl.pipeline.compiling.compilation import Compilation

# `blank` gives back the card, and the action or energy, that it took. The impact `alone` has no `titan`
# beside it, whose wins could hide what it does.
PLANTED = {
    "deckbuilder": """
        card titan { cost = 0; area = true; damage = 60; rating = 70 }
        card blank { cost = 0; draws = 1; exhausts = true; rating = 50 }
        impact planted of health { without = take; metric = winPermille; seeds = 1..150 }
    """,
    "fiefs": """
        card titan { shelf = usual; cost = 4; cards = 3; actions = 1; coins = 3; vp = 6 }
        card blank { shelf = usual; cost = 2; cards = 1; actions = 1 }
        params { titanScore = 20 }
        policy curious from plain {
          buy(d) = if d is titan then params.titanScore else if d is blank then 2 else staple(d)
        }
        study trying {
          policy = curious, plain swapped
          seeds = 1..150
          metric wins = permille(rank(seatOf(curious)) < rank(seatOf(plain)))
        }
        impact planted of trying { without = buy }
        impact alone of trying { without = buy; set params.titanScore = 0 }
    """,
}

ALIKE = """
kind card { worth = 3 }
{cards}
game draft {
  state { points = 0; picks = 0 }
  zone offer of card
  setup { deal() }
  command take(c in offer) {
    repeat 1 + indexOf(c) { points += roll(-c.worth, c.worth) }
    picks += 1
    deal()
  }
  win when picks == 6 and points > 0
  lose when picks == 6
}
rule deal() {
  for c in offer { remove c }
  repeat 3 { copy pick(c in every card where not any(x in offer: x is c)) to offer }
}
study drafts { policy = random; seeds = 1..200; metric wins = permille(won) }
impact planted of drafts { without = take }
"""


@pytest.fixture(scope="module")
def runner():
    with Pool(1) as pool:
        yield Runner(pool)


def rows_of(runner, compilation, name="planted"):
    impact = next(each for each in compilation.spec.comparisons if each.name == name)
    return {row["design"]: row for row in measure_impact(runner, compilation, impact).table(False).rows}


@pytest.mark.parametrize("example", PLANTED)
def test_a_card_that_is_too_strong_comes_first_and_one_that_does_nothing_is_not_flagged(
    project, runner, example
):
    spec = project.example(example)
    project.append(spec, PLANTED[example])
    compilation = Compilation.open(project.root / spec)
    rows = rows_of(runner, compilation)
    assert next(iter(rows)) == "titan" and rows["titan"]["standsOut"]
    blanks = [
        rows["blank"],
        *([rows_of(runner, compilation, "alone")["blank"]] if example == "fiefs" else []),
    ]
    assert all(row["changedRuns"] > 30 and row["standsOut"] is False for row in blanks)


def test_of_cards_that_are_alike_one_is_flagged_in_few_sets_of_seeds(project, runner):
    cards = "\n".join(f"card c{number} {{}}" for number in range(12))
    compilation = Compilation.open(project.root / project.write("alike.ash", ALIKE.replace("{cards}", cards)))
    sets = [range(first, first + 200) for first in range(1, 6000, 200)]
    impacts = [rows_of(replace(runner, seeds=seeds), compilation).values() for seeds in sets]
    assert all(row["changedRuns"] > 100 for rows in impacts for row in rows)
    assert 10 * sum(any(row["standsOut"] for row in rows) for rows in impacts) <= len(sets)
    # Each interval holds the true delta, 0, about 19 times in 20; so without the allowance many would be.
    misses = [not row["interval"][0] <= 0 <= row["interval"][1] for rows in impacts for row in rows]
    assert 1 <= 100 * sum(misses) // len(misses) <= 7
