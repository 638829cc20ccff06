"""The loops that a hasty kernel rewrites, and their near misses. `ASHDSL_EXAMPLES=500` tries more."""

from random import Random

import pytest

from ashdsl.check.checker import check_text
from ashdsl.ir.optimize import specialize
from ashdsl.ir.printer import print_ir
from ashdsl.lower.hasty import lower_hasty
from tests.optimize.same import assert_hasty
from tests.optimize.test_same_results import EXAMPLES

GAME = """
params {{ case = 0; n = 3 }}
kind card {{ cost = 1; worth = 0; var worn = 0 }}
card low {{}}
card mid {{ cost = 2; worth = 5 }}
card high {{ cost = 4; worth = 3; after ring(k) {{ total += k + self.worn }} }}
card rare {{ cost = 9; before toll {{ total += 100 }} }}
kind chip {{ size = 1 }}
chip red {{}}
chip blue {{ size = 2 }}
game g {{
  seats a, b {{ zone deck of card; zone hand of card }}
  state {{ total = 0; x = 0; row[9] = 0; grid[3, 5] = 0; owners[5]: seat = none }}
  zone pile of card
  zone field of card live
  zone bag of chip
  zone pot of chip
  setup {{
    repeat 12 {{ copy pick(d in every card where d.cost < 9) to pile; copy pick(d in every chip) to bag }}
    for c in pile {{ c.worn = roll(0, 3) }}
    for s in every seat {{ copy pile to s.deck; shuffle s.deck; repeat roll(0, 6) {{ move s.deck[0] to s.hand }} }}
    for i in 0..8 {{ row[i] = roll(0, 3) }}
    for i in 0..2 {{ for j in 0..4 {{ grid[i, j] = roll(0, 2); owners[j] = if roll(0, 3) > 0 then a else none }} }}
    x = roll(-1, 5); active = if roll(0, 1) == 0 then a else b
  }}
  flow {{ {flow} }}
}}
{rules}
rule ring(k: int) {{ total += 1 }}
rule toll() {{ total += 1 }}
rule hash(z: zone of card) -> int {{
  let h = 1
  for c in z {{ h = (31 * h + 7 * c.cost + c.worn + (if c in z then 0 else 999)) % 1000003 }}
  return h
}}
rule chips(z: zone of chip) -> int {{ let h = 1; for c in z {{ h = (3 * h + c.size) % 1000003 }}; return h }}
rule ray(i: int, j: int, di: int, dj: int) -> int {{
  if i < 0 or i > 2 or j < 0 or j > 4 or grid[i, j] == 0 {{ return 0 }}
  return 1 + ray(i + di, j + dj, di, dj)
}}
rule unused() {{ choose {{ choice buy(c in pile); choice bet(c in pile); choice split(c in pile); choice done }} }}
policy keen {{
  buy(c) = if c is mid and total < 4 then 9 else 2 * c.worth - c.cost * params.n
  bet(c) = roll(0, 9)
  split(c) = 60 / c.worn
  done = 1
}}
study s {{
  policy = keen; seeds = 1..1
  metric numbers = total(1000 * total + x)
  metric open = total(hash(pile) + 3 * hash(field) + 5 * chips(bag) + 7 * chips(pot))
  metric own(s in every seat) = total(hash(s.deck) + 3 * hash(s.hand))
}}
"""

SIFT, DEAL, SCAN, CONTEST, STAT, HEARD = "sift_in(", "deal(", "peek(", "seldom(", "$derived", "was_copied("
REWRITTEN = [
    (SIFT, "for c in pile where c.cost > 1 { move c to field; total += c.worth }"),
    (SIFT, "for c in s.hand { if c.worn > 1 { move c to top of s.deck } else if c is low { move c to pile } }"),
    (SIFT, "for c in pile { move c to field; if c in pile { total += 1 }; if c.worn > 1 { move c to s.hand } }"),
    (SIFT, "for c in pile where c.worn > 0 { ring(2); move c to field }"),
    (SIFT, "for c in bag where c.size > 1 { move c to pot }"),
    (DEAL, "repeat x + params.n { if size(pile) > 0 { move pile[0] to s.hand } }"),
    (DEAL, "repeat 5 * x { if size(s.deck) == 0 { move s.hand to s.deck; shuffle s.deck }; move s.deck[0] to s.hand }"),
    (DEAL, "repeat 300 { copy mid to pile }; repeat 4 { repeat 70 + x { move pile[0] to field } }"),
    (DEAL, "repeat 600 { copy low to top of pile }; repeat 605 + x { move pile[0] to field }"),
    (SCAN, "total = ray(1, x, 0, 1) + 10 * ray(1, x, 0, -1) + 100 * ray(0, x, 1, params.n)"),
    (SCAN, "let i = x; while i >= 0 and i < 9 and row[i] > 0 { i += params.n }; total = i"),
    (SCAN, "let i = x; while true { i += 1; if i < 0 or i > 4 { i = 7; break }; if owners[i] != a { break } }; x = i"),
    (SCAN, "let i = 0; let n = 0; while i >= 0 and i < 9 and row[i] > 0 { n += row[i]; i += row[i] }; total = n"),
    (CONTEST, "let c = choose buy(c in pile where c.worn > 0) or done; if c != none { move c to field }"),
    (CONTEST, "let c = most(c in pile where c.worn < x: c.worth - c.worn); if c != none { move c to field }"),
    (STAT, "total = sum(c in pile + s.hand: if c is mid then 7 else c.cost * params.n + c.worth)"),
    (HEARD, "toll(); if x > 2 { copy rare to field }; toll()"),
]  # fmt: skip
LEFT_ALONE = [
    (SIFT, "for c in pile where c.cost > 1 { move c to field; total += size(pile) }"),
    (SIFT, "for c in pile where c.cost > 1 { move c to field; if c.worn == 2 { break } }"),
    (SIFT, "for c in pile where c.cost > 1 { move c to top of pile }"),
    (SIFT, "for c in s.hand { move c to active.hand }"),
    (SIFT, "for c in pile where c.cost > 1 { move c to field; if size(a.hand) > 0 { move a.hand[0] to pile } }"),
    (SIFT, "move pile to field; for c in field where c.worn > 0 { ring(2); move c to pile }"),
    (DEAL, "repeat x { move pile[0] to pile }"),
    (DEAL, "repeat x { if size(s.hand) > 0 { move s.hand[0] to active.hand } }"),
    (DEAL, "repeat x { move pile[0] to top of field }"),
    (DEAL, "repeat 20 { move pile[0] to field; if size(pile) == 0 { move field to pile } }"),
    (DEAL, "for i in 0..x { let z = if i > 1 then field else s.hand; move pile[0] to z }"),
    (SCAN, "for j in 0..4 { total += ray(0, j, 1, 0) }"),
    (SCAN, "let i = 0; while i < 9 and row[i] > 0 { row[i] -= 1; i += 1 }"),
    (SCAN, "let i = 0; while i >= 0 and i < 9 and row[i] > 0 and 6 / row[i] > 2 { i += 1 }; total = i"),
    (CONTEST, "let c = choose bet(c in pile where c.worn > 0) or done; if c != none { move c to field }"),
    (CONTEST, "let c = choose split(c in pile where c.worn > 0) or done; if c != none { move c to field }"),
    (CONTEST, "let top = 0; for c in pile where c.worn > 0 { let k = c.cost; x += 1; if k > top { top = k } }; total = top"),
    (STAT, "total = sum(c in pile: if c is mid then x else c.cost * c.worn + 1)"),
]  # fmt: skip


def spec_of(bodies):
    flow = "; ".join(f"if params.case == {at} {{ case{at}(next(active)) }}" for at in range(len(bodies)))
    rules = "\n".join(f"rule case{at}(s: seat) {{ {body} }}" for at, body in enumerate(bodies))
    return check_text(GAME.format(flow=flow, rules=rules)).require()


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


@pytest.mark.parametrize("cases", [REWRITTEN, LEFT_ALONE], ids=["rewritten", "left alone"])
def test_they_give_what_the_plain_kernel_gives(cases):
    settings = [{"params.case": at, "params.n": n} for at in range(len(cases)) for n in (1, -2)]
    counts = assert_hasty(spec_of([body for _, body in cases]), "s", range(1, 9), settings)
    assert counts["agree"] > 9 * counts["fault"] and not counts["gives up"]


def random_loop(random):
    one = lambda *choices: random.choice(choices)  # noqa: E731
    zone = lambda: one("pile", "field", "s.hand", "s.deck", "active.hand", "a.deck")  # noqa: E731
    number = lambda: one("x", "params.n", "total % 4", "2", f"size({zone()})")  # noqa: E731
    of_card = lambda: one("c.cost", "c.worn", "2 * c.worth - c.cost * params.n", "row[c.worn]", number())  # noqa: E731
    test = lambda: one(f"{of_card()} > {number()}", "c is mid", f"c in {zone()}", "c.worn > 1")  # noqa: E731
    source, step = zone(), one("1", "-1", "params.n", "2")

    def act():
        moving = f"move c to {one('', '', 'top of ')}{zone()}"
        others = (f"total += {of_card()}", "ring(1)", "toll()", f"copy c to {zone()}", "remove c", "break")
        return one(moving, moving, f"if {test()} {{ {moving} }}", f"if {test()} {{ {one(*others)} }}")

    def refill():
        empty = f"size({source}) {one('== 0', '== 0', '< 2')}"
        return one(
            "", f"if {empty} {{ {one(f'move {zone()} to {source}', 'total += 1', 'break', 'return')} }};"
        )

    def scan():
        return one(
            f"i += {step}",
            f"n += {one('1', 'i', 'x')}",
            f"if i < 0 or i > 8 or row[i] {one('==', '>')} {one('0', 'n', 'x')} {{ {one('', 'n += 5;', 'i = n;')} break }}",
            f"if n > {one('3', 'x')} {{ break }}",
        )

    return one(
        f"for c in {source} where {test()} {{ {act()}; {one('', act())} }}",
        f"repeat 2 * {number()} {{ {refill()} if size({source}) > 0 {{ move {source}[0] to {zone()} }}; {refill()} }}",
        f"let i = x; let n = 0; while i >= 0 and i < 9 and row[i] > 0 {{ {scan()}; {scan()}; i += 1 }}; total += 9 * i + n",
        f"let c = {one('most', 'least')}(c in {source} where {test()}: {of_card()} - {of_card()}); if c != none {{ c.worn = 0 }}",
    )  # fmt: skip


@pytest.mark.parametrize("seed", range(EXAMPLES or 1))
def test_generated_loops(seed):
    random = Random(seed)
    bodies = [f"if true {{ {random_loop(random)} }}; {random_loop(random)}" for _ in range(12)]
    settings = [{"params.case": at, "params.n": random.randint(-2, 3)} for at in range(len(bodies))]
    assert assert_hasty(spec_of(bodies), "s", range(1, 9), settings)["agree"]


def test_a_search_of_every_cell_in_every_direction_is_not_given_up():
    rays = " + ".join(f"ray(i % 3, j % 5, {di}, {dj})" for di in (-1, 0, 1) for dj in (-1, 0, 1) if di or dj)
    body = f"repeat 4 {{ for i in 0..7 {{ for j in 0..7 {{ total += {rays} }} }} }}"
    assert assert_hasty(spec_of([body]), "s", [1]) == {"agree": 1}
