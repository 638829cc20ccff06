"""Writes small fights of plain cards, where scripts are unrolled and pieces shared if the rules allow it."""

ZONES = ["draw", "hand", "pile"]
NUMBERS = ["a", "b", "c"]
EDGES = [0, 1, 2, 3, 5, -1, -4, 700, 4096, 99_990, 10**6, 10**12, -(10**12), 10**12 - 3]
ASKING = """
state { cells[3] = 1; slots[2]: card = none }
rule ask() -> int { return choose i(x in 0..1) }
rule offer() { choose { choice y(x in hand); choice n } }
"""


class FightWriter:
    def __init__(self, random, asks=False):
        self.random = random
        self.asks = asks
        """With questions come arrays, joins and reactions."""

    def one(self, *choices):
        return self.random.choice(choices)

    def number(self, depth=2, card=False):
        if depth == 0 or self.random.random() < 0.3:
            stats = ["k.cost", "k.gain"] * 2 * card
            size = f"size({self.one(*ZONES)})"
            return self.one(
                *NUMBERS, *stats, "params.p", "params.q", size, "0", "1", "2", "7", "999999999999"
            )
        x, y = (self.number(depth - 1, card) for _ in range(2))
        return self.one(
            *[f"({x} + {y})", f"({x} - {y})"] * 3,
            *(f"({x} * {y})", f"({x} / {y})", f"({x} % {y})", f"({x} / 3)", f"({x} % 4)", f"abs({x})"),
            *(f"min({x}, {y})", f"max({x}, {y})", f"clamp({x}, 0, {y})", f"half({x})"),
            f"(if {self.test(depth - 1, card)} then {x} else {y})",
        )

    def test(self, depth=1, card=False):
        x, y = (self.number(depth, card) for _ in range(2))
        plain = f"{x} {self.one('<', '<=', '>', '>=', '==', '!=')} {y}"
        if depth == 0:
            return plain
        other = self.test(0, card)
        return self.one(plain, plain, f"({plain} and {other})", f"({plain} or {other})", f"not ({plain})")

    def statement(self, depth, card, calls):
        name, value, (source, to) = self.one(*NUMBERS), self.number(2, card), self.random.sample(ZONES, 2)
        cost, other = self.number(0, card), self.one(*NUMBERS)
        choices = [
            *[f"{name} {self.one('=', '+=', '-=')} {value}", f"{name} += {self.one(1, 2)}"] * 3,
            *[f"{name} {self.one('+=', '-=')} {self.number(0, card)}"] * 3,
            f"{name} -= min({name}, {self.number(0, card)})",
            f"if {cost} <= {name} {{ {self.one('', f'{other} -= 9;')} {name} -= {cost} }}",
            f"if true {{ let m{depth} = min({name}, {cost}); {other} += 3; {name} -= m{depth} }}",
            f"if size({source}) > 0 {{ move {source}[0] to {self.one('', 'top of ')}{to} }}",
            f"if size({source}) > 1 {{ remove {source}[{self.one(0, 1, 2)}] }}",
            f"while size({to}) < params.q and size({source}) > 0 {{ move {source}[0] to {to} }}",
            self.one(f"move {source} to {to}", f"copy {source} to {to}", f"shuffle {source}"),
            self.one(
                f"copy big to {to}", f"{name} = roll(0, 3)", f"for x in {source} {{ {name} += x.gain }}"
            ),
            *calls,
        ]
        if self.asks:
            choices += self.random.sample(self.newer_statements(name, source, to, card), 8)
        if depth:
            first, second = (self.block(depth - 1, card, calls) for _ in range(2))
            choices += [f"if {self.test(1, card)} {first} else {second}"] * 2
            choices += [f"repeat {self.one('2', 'params.p', name)} {{ {self.one(*NUMBERS)} += 1 }}"]
        return self.one(*choices)

    def newer_statements(self, name, source, to, card):
        index, test = self.one(0, 1, 3, f"abs({name}) % 3", name), self.test(0, card)
        return [
            f"choose {{ choice y(x in {source}) {{ move x to {to} }}; choice n {{ {name} += 1 }} }}",
            f"{name} += {self.number(0, card)} + ask()",
            f"if {test} and ask() > 0 {{ {name} -= 1 }}",
            f"for x in {source} {{ if ask() == 0 {{ break }}; {name} += x.gain }}",
            f"for x in {source} + {to} {{ if {test} {{ continue }}; move x to {to} }}",
            f"if size({source}) > 0 {{ let x = {source}[0]; remove x; {name} += ask() * x.gain }}",
            f"if size({source}) > 0 {{ move {source}[0] to {to} at {index} }}",
            f"if size({source} + {to}) > 2 {{ {name} += ({source} + {to})[{index}].gain }}",
            f"cells[{index}] += {self.number(0, card)}",
            f"{name} += cells[{index}] - count(i in 0..2: cells[i] > 0)",
            f"if true {{ let own[3] = {name}; own[{index}] = ask(); {name} = own[1] }}",
            f"if size({source}) > 0 {{ slots[0] = {source}[0] }}; if slots[0] != none {{ {name} += 1 }}",
        ]

    def newer_declarations(self):
        reactions = [
            "before half(n) when n > 4 { n -= 1 }",
            "after upkeep order params.p { b += ask() }",
            "amend card big { after half(n) order -n { result += self.gain } }",
            "amend card small { instead of upkeep when c > 0 { c -= 1; upkeep() } }",
        ]
        return "\n".join([ASKING, *self.random.sample(reactions, self.one(0, 0, 1, 2))])

    def block(self, depth=1, card=False, calls=("upkeep()",), first=()):
        lines = [self.statement(depth, card, calls) for _ in range(self.random.randint(1, 3))]
        return "{\n" + "\n".join([*first, *lines]) + "\n}"

    def scripted(self):
        known = ["p0", "p0", "p1", "p3", "e", "e", "p2", *["y0", "n", "i0", "i1", "i1", "i1"] * self.asks]
        words = " ".join(self.one(*known) for _ in range(self.one(1, 3, 4) * (1 + self.asks)))
        return f'= script "{words}" * {self.one("1", "4", "params.laps")}'

    def looking_ahead(self):
        goal = self.number()
        return self.one("= search 2", f"= search 1 for {goal}", f"{{ play(k) = after({goal}) }}")

    def write(self, looks_ahead=False):
        policy = self.looking_ahead() if looks_ahead else self.scripted()
        play = [f"require {self.test(0, True)} else refused", self.one("move k to pile", "remove k", "")]
        counted = ["moves += 1"] * looks_ahead
        opening = ["copy deck to draw", "shuffle draw", "move draw[0] to hand", "move draw[0] to hand"]
        return f"""
            {self.one("rng minstd", "")}
            params {{ p = 2; q = 3; laps = 3 }}
            kind card {{ count = 3; cost = 1; gain = 2 }}
            card big {{ cost = 2; gain = 5 }}
            card small {{ }}
            zone deck of card
            setup {{ for x in every card {{ repeat x.count {{ copy x to deck }} }} }}
            rule half(n: int) -> int {{ if n < 0 {{ return 0 }}; return n / 2 }}
            rule upkeep() {self.block(calls=[f"if {self.test()} {{ return }}"])}
            {self.newer_declarations() if self.asks else ""}
            game fight {{
              state {{ a = params.p; b = 0; c = {self.one("1", "params.q")}; moves = 0 }}
              zone draw of card {self.one("", "hidden") * looks_ahead}; zone hand of card; zone pile of card
              {"zone row of card live; setup { copy every card to row }" * self.asks}
              setup {self.block(first=opening)}
              command play(k in hand) as p {self.block(card=True, first=play + counted)}
              command end as e {self.block(first=counted)}
              invariant sound = {self.test()}
              win when a > 12
              lose when {self.one("b < -5", "c > params.q + 6")}{" or moves > 8" * looks_ahead}
            }}
            policy bot {policy}
            study survey {{
              play = fight; policy = bot; seeds = 1..8
              metric m = total({self.one(*NUMBERS)})
              metric n = total({self.number()})
              metric wins = permille(won)
              metric refusals = total(rejects)
            }}
        """

    def tunables(self):
        names = ["params.p", "params.q", "big.cost", "big.gain", "small.gain", "big.count"]
        return {name: self.one(*EDGES) for name in self.random.sample(names, self.one(1, 1, 2))}
