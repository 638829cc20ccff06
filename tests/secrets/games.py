"""Writes small random games that are full of secrets, with bots whose moves hang on all that they imagine."""

import os
from functools import lru_cache
from random import Random

from ashdsl.pipeline.compiling.targets import TARGETS
from tests.parity.targets import build_text, import_kernel

LONG_RUN = int(os.environ.get("ASHDSL_EXAMPLES", 0))

TURNS = 9
BOTS = ["peering", "searcher", "thinker", "schooled", "abstainer", "choosy"]
WHISPERED = {"stow", "left", "right", "pin"}
"""The choices that go into a hidden field, so that the others see only that one was made."""

HIDDEN = ["deck", "deck", "stash", "me.hand", "me.hand", "next(me).hand", "me.pile"]
POINTERS = ["mark", "mark", "me.eye", "pins[0]", "pins[1]"]

FRAME = """\
kind card {{ n = 0; var link: card = none; text = "{{self.link}}" }}
card one {{ n = 1 }}
card two {{ n = 2 }}
card three {{ n = 3; after pass {reaction} }}
zone stash of card hidden
setup {{ copy every card to stash; shuffle stash }}
rule worth(c: card) -> int {{ return if c == none then 0 else c.n }}
rule mixed(h: int, n: int) -> int {{ return (h * h + 31 * h + n * 17 + 5) % 10007 }}
rule zoned(h: int, z: zone of card) -> int {{
  let total = h
  for c in z {{ total = mixed(total, worth(c) + 50 * worth(c.link)) }}
  return total
}}
rule fingerprint() -> int {{
  let h = zoned(zoned(zoned(mixed(noise, pot), deck), stash), table)
  h = mixed(mixed(mixed(h, worth(mark)), worth(pins[0])), worth(pins[1]))
  for s in every seat {{
    h = mixed(mixed(zoned(zoned(h, s.hand), s.pile), s.points + 9 * s.code), s.dice[0] + 2 * s.dice[1])
    h = mixed(mixed(h, worth(s.eye)), worth(s.plan))
  }}
  return h
}}
rule die(high: int) -> int {{ return roll(0, high) }}
rule stow(s: seat, n: int) {{ s.dice[1] = n }}
rule pass(s: seat, done: int) {{ trace = mixed(trace, done); turns += 1; active = next(s) }}
game g {{
  seats {seats} {{
    state {{
      points = 0
      code = 0 hidden as roll(0, 1)
      dice[2] = roll(0, 1) hidden
      eye: card = none
      plan: card = none hidden
    }}
    zone hand of card hidden live
    zone pile of card facedown
  }}
  state {{ trace = 0; turns = 0; noise = 0; pot = roll(0, 2) hidden }}
  state {{ mark: card = none; pins[2]: card = none }}
  zone deck of card facedown
  zone table of card
  setup {{
    repeat {copies} {{ copy every card to deck }}
    shuffle deck
    for s in every seat {{ {deal} }}
    copy two to table
    {shown}
  }}
  command wait(k in 0..3) {{ noise = noise * 4 % 64 + k; pass(me, k) }}
{commands}
  end when turns >= {turns}
  score(s) = s.points + s.code + s.dice[0] + worth(s.eye) + sum(c in s.hand: c.n)
  show {{
    me.hand; me.pile; deck; stash; table; mark; pins; pot; me.code; me.dice; me.eye; a.dice; b.plan; b.eye
    topmost = if size(deck) > 0 then deck[0].n else 0
    held = sum(c in a.hand: c.n)
    marked = worth(mark)
  }}
}}
expedition road {{ encounters = 2; fight g() }}
policy peering {{ {scores} }}
policy plain {{ wait(k) = (k + sum(c in me.hand: c.n) + me.code) % 4 - 2 + roll(0, 1) }}
policy searcher = search 1 for fingerprint()
policy thinker = think 14
policy schooled = think 12 like plain for if me == a then fingerprint() % 100 else me.points
policy abstainer = thinker without wait
policy choosy = random{omissions}
study survey {{ play = g; policy = {lineup}; seeds = 1..6; metric m = total(trace) }}
"""


class GameWriter:
    def __init__(self, random):
        self.random = random
        self.names = ["wait"]
        self.with_pieces = []
        self.count = 0

    def one(self, *options):
        option = self.random.choice(options)
        return option() if callable(option) else option

    def fresh(self, stem):
        self.count += 1
        return f"{stem}{chr(96 + self.count % 26 + 1)}{chr(97 + self.count // 26)}"

    def hidden(self):
        return self.one(*HIDDEN)

    def zone(self):
        return self.one(self.hidden, self.hidden, self.hidden, "table")

    def place(self):
        zone = self.zone()
        return self.one(zone, zone, f"top of {zone}", f"{zone} at 1", f"{zone} at roll(0, 2)")

    def audience(self):
        return self.one("", " to me", " to me", " to next(me)")

    def choice(self, stem, with_piece=False):
        name = stem if stem in WHISPERED else self.fresh(stem)
        self.names += [name] * (name not in self.names)
        self.with_pieces += [name] * with_piece
        return name

    def deed(self, c):
        """What is done with a piece, which may be one that the doer does not know."""
        return self.one(
            *[lambda: f"move {c} to {self.place()}"] * 5,
            lambda: f"move {c} to table; me.points += {c}.n",
            lambda: f'move {c} to me.hand; say "{{me}} draws {{{c}}}."',
            lambda: f"move {c} to deck; shuffle deck; move deck[0] to {self.zone()}",
            *[lambda: f"reveal {c}{self.audience()}"] * 2,
            lambda: f"reveal {c}; move {c} to {self.place()}",
            lambda: f'reveal {c} to me; say to me "It is {{{c}}}."',
            lambda: f"remove {c}",
            lambda: f"copy {c} to table",
            *[lambda: f"{self.one(*POINTERS)} = {c}"] * 2,
            lambda: f"if size(table) > 0 {{ table[0].link = {c} }}",
            lambda: self.held(c),
        )

    def held(self, c):
        kept, keep, drop = self.fresh("kept"), self.choice("keep"), self.choice("drop")
        asked = self.one("", " by next(me)")
        prompt = f'"About {{{self.one(c, f"{kept}[0]")}}}"'
        choices = f'choice {keep} "Keep {{{c}}}"; choice {drop} {{ move {c} to {self.place()} }}'
        return f"let {kept}[1] = {c}; choose {prompt}{asked} {{ {choices} }}"

    def found(self):
        zone, c = self.zone(), self.fresh("c")
        finder = self.one(
            *[f"{zone}[0]"] * 4,
            f"{zone}[size({zone}) - 1]",
            f"{zone}[roll(0, size({zone}) - 1)]",
            f"({zone} + table)[roll(0, size({zone}) - 1)]",
            f"pick(x in {zone})",
            f"first(x in {zone} where x.n > 1)",
            f"most(x in {zone}: x.n)",
            lambda: (
                f'choose {self.choice("take", True)}(x in {zone}) "Take {{x}}"{self.one("", " by next(me)")}'
            ),
        )
        return f"if size({zone}) > 0 {{ let {c} = {finder}; if {c} != none {{ {self.deed(c)} }} }}"

    def indexed(self):
        """A place that is a secret, though the dice do not stand between the brackets."""
        zone, at, c = self.hidden(), self.fresh("at"), self.fresh("c")
        index = self.one(f"roll(0, size({zone}) - 1)", f"die(size({zone}) - 1)", f"pot % size({zone})")
        deed = self.one(
            lambda: f"let {c} = {zone}[{index}]; {self.deed(c)}",
            lambda: f"let {at} = {index}; let {c} = {zone}[{at}]; {self.deed(c)}",
            lambda: f"let {at} = {index}; if size(table) > 0 {{ move table[0] to {zone} at {at} }}",
        )
        return f"if size({zone}) > 0 {{ {deed} }}"

    def looped(self):
        c = self.fresh("c")
        return f"for {c} in {self.hidden()} {{ if {c}.n == 2 {{ {self.deed(c)}; break }} }}"

    def rolled(self):
        die = self.fresh("die")
        return self.one(
            "me.dice[1] = roll(0, 1)",
            "pot = roll(0, 2)",
            "pot = die(2)",
            "stow(me, roll(0, 1))",
            f"let {die} = roll(0, 1); me.dice[1] = {die}",
            "if roll(0, 1) == 0 { pot = 0 } else { pot = 1 }",
            "pot = 0; repeat roll(0, 2) { pot += 1 }",
            "pot = 0; while pot < 2 and roll(0, 1) == 1 { pot += 1 }",
            'say to me "{me.code} {pot}"',
        )

    def pointed(self):
        pointer, c = self.one(*POINTERS), self.fresh("c")
        return f"if {pointer} != none and indexOf({pointer}) >= 0 {{ let {c} = {pointer}; {self.deed(c)} }}"

    def sealed(self):
        give, bid = self.choice("give", True), self.choice("bid")
        target = self.one("next(me).hand", "deck", "table", "me.pile")
        return (
            f'choose by every seat {{ choice {give}(x in me.hand) "Give {{x}}" {{ move x to {target} }}; '
            f"choice {bid}(k in 0..1) {{ me.points += k }} }}"
        )

    def whispered(self):
        return self.one(
            lambda: f"me.code = choose {self.choice('stow')}(k in 0..1)",
            lambda: (
                f"choose {{ choice {self.choice('left')} {{ me.dice[0] = 0 }}; "
                f"choice {self.choice('right')} {{ me.dice[0] = 1 }} }}"
            ),
            lambda: f"me.plan = choose {self.choice('pin')}(x in {self.one('table', 'me.hand')})",
        )

    def action(self):
        return self.one(
            *[self.found] * 9,
            *[self.pointed] * 2,
            *[lambda: f"shuffle {self.hidden()}"] * 2,
            lambda: f"move {self.zone()} to {self.one('', 'top of ')}{self.hidden()}",
            *[lambda: f"reveal {self.hidden()}{self.audience()}"] * 2,
            lambda: f"copy pick(x in every card) to {self.hidden()}",
            *[self.rolled, self.indexed] * 2,
            self.looped,
            self.sealed,
            self.whispered,
        )

    def command(self):
        if self.random.random() < 0.4:
            head = f'{self.choice("use", True)}(c in {self.one("me.hand", "me.hand", self.zone)}) "Use {{c}}"'
            body = [self.deed("c")]
        else:
            head, body = self.choice("act"), [self.action()]
        body += [self.action() for _ in range(self.one(0, 0, 1))]
        lines = "".join(f"    {line}\n" for line in [*body, f"pass(me, {4 + self.count})"])
        return f"  command {head} {{\n{lines}  }}"

    def write(self):
        seats = "abcd"[: self.one(2, 2, 3, 3, 4)]
        commands = "\n".join(self.command() for _ in range(self.one(4, 5, 6)))
        draws = ["move deck[0] to s.hand"] * 2 + ["move deck[0] to s.pile"] * self.one(0, 1)
        omitted = self.random.sample(self.with_pieces, min(3, len(self.with_pieces)))
        return FRAME.format(
            seats=", ".join(seats),
            copies=len(seats) + 1,
            deal="; ".join(draws),
            shown=self.one(
                "", "reveal deck", "reveal deck to a; reveal b.hand", "reveal a.hand; reveal stash"
            ),
            reaction=self.one("{ pot = (pot + 1) % 3 }", "when turns == 4 { move self to deck }"),
            commands=commands,
            turns=TURNS,
            scores="; ".join(f"{name} = after(fingerprint())" for name in self.names),
            omissions=" without wait" + "".join(f" without {name}(two)" for name in omitted),
            lineup=f"{self.one('random', 'plain', *BOTS)}, {self.one(*BOTS)}",
        )


def random_game(seed):
    return GameWriter(Random(seed)).write()


@lru_cache(4)
def built_game(seed):
    return build_text(random_game(seed))


@lru_cache(4)
def python_kernel(seed):
    return import_kernel("py", TARGETS["py"](built_game(seed).program))
