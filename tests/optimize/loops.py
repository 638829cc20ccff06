"""A game with zones and arrays in a random state, and loops to run in it."""

from ashdsl.check.checker import check_text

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
    for s in every seat {{
      copy pile to s.deck; shuffle s.deck; repeat roll(0, 6) {{ move s.deck[0] to s.hand }}
    }}
    for i in 0..8 {{ row[i] = roll(0, 3) }}
    for i in 0..2 {{ for j in 0..4 {{ grid[i, j] = roll(0, 2) }} }}
    for j in 0..4 {{ owners[j] = if roll(0, 3) > 0 then a else none }}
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
rule unused() {{
  choose {{ choice buy(c in pile); choice bet(c in pile); choice split(c in pile); choice done }}
}}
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


def spec_of(bodies):
    """`params.case` picks the one that is run. It can name the seat `s`, and `r`, which may be none."""
    flow = "; ".join(f"if params.case == {at} {{ case{at}(next(active)) }}" for at in range(len(bodies)))
    rules = "\n".join(
        f"rule case{at}(s: seat) {{ let r = owners[2]; {body} }}" for at, body in enumerate(bodies)
    )
    return check_text(GAME.format(flow=flow, rules=rules)).require()


class LoopWriter:
    def __init__(self, random):
        self.random = random

    def one(self, *choices):
        return self.random.choice(choices)

    def loop(self):
        return self.one(self.sift, self.deal, self.scan, self.contest)()

    def zone(self):
        return self.one("pile", "field", "s.hand", "s.deck", "active.hand", "a.deck", "r.deck")

    def number(self):
        return self.one("x", "params.n", "total % 4", "2", f"size({self.zone()})")

    def of_card(self):
        return self.one("c.cost", "c.worn", "2 * c.worth - c.cost * params.n", "row[c.worn]", self.number())

    def test(self):
        return self.one(
            f"{self.of_card()} > {self.number()}", "c is mid", f"c in {self.zone()}", "c.worn > 1"
        )

    def act(self):
        moving = f"move c to {self.one('', '', 'top of ')}{self.zone()}"
        other = self.one(
            f"total += {self.of_card()}", "ring(1)", "toll()", f"copy c to {self.zone()}", "remove c", "break"
        )
        return self.one(moving, moving, f"if {self.test()} {{ {self.one(moving, other)} }}")

    def sift(self):
        return f"for c in {self.zone()} where {self.test()} {{ {self.act()}; {self.one('', self.act())} }}"

    def refill(self, pile):
        mend = self.one(f"move {self.zone()} to {pile}", "total += 1", "break", "return")
        return self.one("", f"if size({pile}) {self.one('== 0', '== 0', '< 2')} {{ {mend} }};")

    def deal(self):
        pile = self.zone()
        taking = f"if size({pile}) > 0 {{ move {pile}[0] to {self.zone()} }};"
        return f"repeat 2 * {self.number()} {{ {self.refill(pile)} {taking} {self.refill(pile)} }}"

    def step(self):
        stops = f"i < 0 or i > 8 or row[i] {self.one('==', '>')} {self.one('0', 'n', 'x')}"
        return self.one(
            f"i += {self.one('1', 'params.n')}",
            f"n += {self.one('1', 'i', 'x')}",
            f"if {stops} {{ {self.one('', 'n += 5;', 'i = n;')} break }}",
            f"if n > {self.one('3', 'x')} {{ break }}",
        )

    def scan(self):
        loop = f"while i >= 0 and i < 9 and row[i] > 0 {{ {self.step()}; {self.step()}; i += 1 }}"
        return f"let i = x; let n = 0; {loop}; total += 9 * i + n"

    def contest(self):
        among = f"c in {self.zone()} where {self.test()}: {self.of_card()} - {self.of_card()}"
        return f"let c = {self.one('most', 'least')}({among}); if c != none {{ c.worn = 0 }}"
