"""The loops that a hasty kernel rewrites, and their near misses. `ASHDSL_EXAMPLES=500` tries more."""

import re
from random import Random

import pytest

from ashdsl.ir.optimize import specialize
from ashdsl.ir.printer import print_ir
from ashdsl.lower.hasty import lower_hasty
from tests.optimize.loops import LoopWriter, spec_of
from tests.optimize.same import assert_hasty
from tests.optimize.test_same_results import EXAMPLES

MARKS = {
    "sift": "sift_in(",
    "deal": "deal(",
    "scan": "peek(",
    "contest": "seldom(",
    "stat": "$derived",
    "heard": "was_copied(",
}
"""What each rewriting leaves in the printed IR."""


def cases(text):
    return [(MARKS[name], body) for name, body in re.findall(r"^(\w+): (.*(?:\n  .*)?)", text, re.MULTILINE)]


REWRITTEN = cases("""
sift: for c in pile where c.cost > 1 { move c to field; total += c.worth }
sift: for c in s.hand { if c.worn > 1 { move c to top of s.deck } else if c is low { move c to pile } }
sift: for c in pile { move c to field; if c in pile { total += 1 }; if c.worn > 1 { move c to s.hand } }
sift: for c in pile where c.worn > 0 { ring(2); move c to field }
sift: for c in bag where c.size > 1 { move c to pot }
deal: repeat x + params.n { if size(pile) > 0 { move pile[0] to s.hand } }
deal: repeat 5 * x { if size(s.deck) == 0 { move s.hand to s.deck; shuffle s.deck }
  move s.deck[0] to s.hand }
deal: repeat x { if size(r.deck) > 0 { move r.deck[0] to pile } }
deal: repeat 300 { copy mid to pile }; repeat 4 { repeat 70 + x { move pile[0] to field } }
deal: repeat 600 { copy low to top of pile }; repeat 605 + x { move pile[0] to field }
scan: total = ray(1, x, 0, 1) + 10 * ray(1, x, 0, -1) + 100 * ray(0, x, 1, params.n)
scan: let i = x; while i >= 0 and i < 9 and row[i] > 0 { i += params.n }; total = i
scan: let i = x; while true { i += 1; if i < 0 or i > 4 { i = 7; break }; if owners[i] != a { break } }; x = i
scan: let i = 0; let n = 0; while i >= 0 and i < 9 and row[i] > 0 { n += row[i]; i += row[i] }; total = n
contest: let c = choose buy(c in pile where c.worn > 0) or done; if c != none { move c to field }
contest: let c = most(c in pile where c.worn < x: c.worth - c.worn); if c != none { move c to field }
stat: total = sum(c in pile + s.hand: if c is mid then 7 else c.cost * params.n + c.worth)
heard: toll(); if x > 2 { copy rare to field }; toll()
""")
LEFT_ALONE = cases("""
sift: for c in pile where c.cost > 1 { move c to field; total += size(pile) }
sift: for c in pile where c.cost > 1 { move c to field; if c.worn == 2 { break } }
sift: for c in pile where c.cost > 1 { move c to top of pile }
sift: for c in s.hand { move c to active.hand }
sift: for c in pile where c.cost > 1 { move c to field; if size(a.hand) > 0 { move a.hand[0] to pile } }
sift: move pile to field; for c in field where c.worn > 0 { ring(2); move c to pile }
deal: repeat x { move pile[0] to pile }
deal: repeat x { if size(s.hand) > 0 { move s.hand[0] to active.hand } }
deal: repeat x { move pile[0] to top of field }
deal: repeat 20 { move pile[0] to field; if size(pile) == 0 { move field to pile } }
deal: for i in 0..x { let z = if i > 1 then field else s.hand; move pile[0] to z }
scan: for j in 0..4 { total += ray(0, j, 1, 0) }
scan: let i = 0; while i < 9 and row[i] > 0 { row[i] -= 1; i += 1 }
scan: let i = 0; while i >= 0 and i < 9 and row[i] > 0 and 6 / row[i] > 2 { i += 1 }; total = i
contest: let c = choose bet(c in pile where c.worn > 0) or done; if c != none { move c to field }
contest: let c = choose split(c in pile where c.worn > 0) or done; if c != none { move c to field }
contest: let top = 0; for c in pile where c.worn > 0 { let k = c.cost; x += 1; if k > top { top = k } }
  total = top
stat: total = sum(c in pile: if c is mid then x else c.cost * c.worn + 1)
""")


def rewritten(*bodies):
    spec = spec_of(bodies)
    return print_ir(specialize(lower_hasty(spec, spec.playable_studies["s"]), "s"))


def test_which_loops_are_rewritten():
    idle = rewritten("total = 1")
    wrong = [body for mark, body in REWRITTEN if rewritten(body).count(mark) <= idle.count(mark)]
    wrong += [body for mark, body in LEFT_ALONE if rewritten(body).count(mark) > idle.count(mark)]
    assert wrong == []
    together = rewritten(*(body for _, body in REWRITTEN))
    assert all(together.count(mark) > idle.count(mark) for mark, _ in REWRITTEN)


@pytest.mark.parametrize("listed", [REWRITTEN, LEFT_ALONE], ids=["rewritten", "left alone"])
def test_they_give_what_the_plain_kernel_gives(listed):
    settings = [{"params.case": at, "params.n": n} for at in range(len(listed)) for n in (1, -2)]
    counts = assert_hasty(spec_of([body for _, body in listed]), "s", range(1, 9), settings)
    assert counts["agree"] > 9 * counts["fault"] and not counts["gives up"]


@pytest.mark.parametrize("seed", range(EXAMPLES or 1))
def test_generated_loops(seed):
    random = Random(seed)
    writer = LoopWriter(random)
    bodies = [f"if true {{ {writer.loop()} }}; {writer.loop()}" for _ in range(12)]
    settings = [{"params.case": at, "params.n": random.randint(-2, 3)} for at in range(len(bodies))]
    assert assert_hasty(spec_of(bodies), "s", range(1, 9), settings)["agree"]


def test_a_search_of_every_cell_in_every_direction_is_not_given_up():
    rays = " + ".join(f"ray(i % 3, j % 5, {di}, {dj})" for di in (-1, 0, 1) for dj in (-1, 0, 1) if di or dj)
    body = f"repeat 4 {{ for i in 0..7 {{ for j in 0..7 {{ total += {rays} }} }} }}"
    assert assert_hasty(spec_of([body]), "s", [1]) == {"agree": 1}
