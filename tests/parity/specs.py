"""Writes a whole random spec. The declarations' names are fixed, and all that they do is random."""

from dataclasses import replace

from tests.parity.expressions import DESIGNS, STORED, ZONE, Rule, Scope
from tests.parity.statements import StatementWriter, braces

FEATURES = ["seats", "expedition", "story", "loop", "minstd", "digest", "hidden"]
POLICIES = ["random", "scripted", "scored", "derived"]
COMMANDS = {"go": [], "play": ["a"], "pair": ["a", "b"]}
SCENES = ["s0", "s1", "s2", "s3"]

# With these, most runs get far before they fault.
PRELUDE = """\
enum hue { red; green; blue }
signal ping
signal hurt(amount: int)
zone deck of card
zone bin of card
rule some(c: card) -> card { return if c == none then ace else c }
rule at(z: zone of card, i: int) -> card { return if size(z) == 0 then none else z[abs(i) % size(z)] }
rule own(c: card) -> card {
  if c in deck or c in bin { return c }
  return copy some(c) to bin
}
setup { copy every card to deck }"""


class SpecWriter(StatementWriter):
    def __init__(self, random, risk, features):
        super().__init__(random, risk)
        self.features = features
        self.scope = Scope(zones=("deck", "bin"))

    def learn(self, **additions):
        self.scope = replace(
            self.scope, **{k: getattr(self.scope, k) + tuple(v) for k, v in additions.items()}
        )

    def write(self):
        lines = [PRELUDE, *["rng minstd"] * ("minstd" in self.features), *self.params()]
        lines += braces("state", self.fields("t", self.scope.free if self.maybe(0.3) else self.scope))
        starts = [self.value("int", self.scope, 0) for _ in range(2)]
        early = self.scope
        game_state = [*self.seats(), *braces("state", self.fields("g", self.scope.free))]
        self.learn_the_rest()
        lines += self.channels(starts) + self.rules_and_designs(early)
        lines += braces("setup", self.block(self.scope.free)) + self.game(game_state)
        entries = ["g"]
        for feature, entry in (("expedition", "road"), ("story", "tale")):
            if feature in self.features:
                lines += getattr(self, feature)()
                entries.append(entry)
        lines += self.feedback() * ("loop" in self.features) + self.policies() + self.study(entries[-1])
        return "\n".join(lines) + "\n"

    def params(self):
        self.learn(readable=[("params.p", "int"), ("params.q", "int"), ("params.flag", "bool")])
        self.learn(readable=[("params.tone", "hue"), ("params.pet", "card"), ("params.r", "int")])
        literals = zip(["p", "q", "flag", "tone", "pet"], ["int", "int", "bool", "hue", "card"], strict=True)
        lines = [f"{name} = {self.literal(type)}" for name, type in literals]
        return braces("params", [*lines, "r = if params.flag then params.p / 2 else params.q % 5 + 1"])

    def fields(self, prefix, scope, owners=("",)):
        lines = []
        for i, type in enumerate(["int", "card", *self.several(1, 2, lambda: self.one(*STORED))]):
            lines.append(f"{prefix}{i}: {type} = {self.value(type, scope, self.one(0, 0, 1))}")
            pairs = [(f"{owner}{prefix}{i}", type) for owner in owners]
            self.learn(readable=pairs, assignable=pairs)
        return lines

    def seats(self):
        if "seats" not in self.features:
            return []
        owners = ("north.", "south.", "active.")
        state = braces("state", self.fields("f", self.scope.free, owners))
        self.learn(zones=[f"{owner}held" for owner in owners], readable=[("(active == north)", "bool")])
        return braces("seats north, south", [*state, f"zone held of card{self.hidden()}"])

    def hidden(self):
        return " hidden" * ("hidden" in self.features)

    def learn_the_rest(self):
        numbers = ["rejects", "encounter", "pain", "life", "charge0", "charge5"]
        tests = ["won", "ended", "(ending == pain)", "(ending == none)"]
        if "story" in self.features:
            numbers += ["visits(s1)", "visits(s0.go)"]
        self.learn(readable=[(n, "int") for n in numbers] + [(t, "bool") for t in tests])
        self.learn(zones=["hand", "table"])

    def channels(self, starts):
        lines = []
        signals = ["hurt(n)", "loss", "ping", "win", "reject", "hurt(n)"]
        for i, (name, operator) in enumerate([("pain", ">="), ("life", "<=")]):
            body = [f"start = {starts[i]} % 10"]
            if self.maybe(0.7):
                margin = self.one(20, 100, 1000) * (1 if operator == ">=" else -1)
                body.append(f"limit {operator} {margin} + {self.value('int', self.scope, 1)} % 10")
            for k in range(3 * i, 3 * i + 3):
                scope = self.scope.having("n", "int") if "(" in signals[k] else self.scope
                body.append(f"charge charge{k} on {signals[k]} = {self.value('int', scope, 1)}")
            lines += braces(f"channel {name}", body)
        return lines

    def rule_text(self, rule):
        scope = replace(self.scope if rule.pure else self.scope.free, result=rule.result)
        for name, type in [*rule.params, *[("self", "card")] * rule.is_hook]:
            scope = scope.having(name, type)
        head = f"{'on' if rule.is_hook else 'rule'} {rule.name}({', '.join(map(': '.join, rule.params))})"
        return braces(
            head + ("" if rule.result == "void" else f" -> {rule.result}"), self.block(scope, most=2)
        )

    def rules_and_designs(self, early):
        """A rule calls only those before it, so none recurses."""
        lines = []
        members = {name: [] for name in ["kind", *DESIGNS]}
        for owner in ("kind", "two"):
            members[owner].append(f"text = {self.value('text', early.having('self', 'card'))}")
        for i in range(self.random.randint(2, 6)):
            pure = self.maybe(0.35)
            result = self.one(*STORED, "text", ZONE, *["void"] * 3 * (not pure))
            params = [(name, self.one(*STORED, ZONE)) for name in "xy"[: self.one(0, 1, 2)]]
            rule = Rule(f"r{i}", params, result, pure, is_hook=self.maybe(0.4))
            for owner in members if rule.is_hook else ():
                if owner == "kind" or self.maybe(0.3):
                    members[owner] += self.rule_text(rule)
            lines += [] if rule.is_hook else self.rule_text(rule)
            self.learn(rules=[rule])
        fields = ["cost = 1", "rare = false", "tint = green", "tally seen", "var link: card = none"]
        fields += [f"var marks = {self.one(0, 'params.q')}", "var lit = true", "var shade = blue"]
        lines += braces("kind card", fields + members["kind"])
        for design, title in zip(DESIGNS, ["", ' "二 \\"2\\""', ""], strict=True):
            stats = [f"cost = {self.one(self.literal('int'), 'params.r')}", f"tint = {self.literal('hue')}"]
            stats += [f"marks = {self.literal('int')}", "rare = params.flag"]
            lines += braces(f"card {design}{title}", [s for s in stats if self.maybe(0.5)] + members[design])
        return lines

    def command(self, word, name, tail=""):
        scope, args = self.scope, []
        for arg in COMMANDS[name]:
            args.append(f"{arg} in {self.one('hand', 'deck', lambda s=scope: self.zone(s, 1))}")
            scope = scope.having(arg, "card")
        head = f"{word} {name}" + (f"({', '.join(args)})" if args else "")
        if word != "command" or self.maybe(0.3):
            head += f' "do {{{self.value("text", scope, 1)}}}"'
        head += " as p" * (word == "command" and name == "play")
        head += f" when {self.value('bool', scope)}" if self.maybe(0.3) else ""
        body = [
            f'require {self.value("bool", scope)} else no{i} "no"' for i in range(self.one(0, 0, 0, 1, 2))
        ]
        if word == "command":
            body.append("moves += 1")
        if "seats" in self.features and self.maybe(0.6):
            body.append("active = if active == north then south else north")
        return braces(head, body + self.block(scope.free), tail)

    def game(self, state):
        lines = [*state, "state { moves = 0 }", "zone hand of card", f"zone table of card{self.hidden()}"]
        lines += braces("setup", ["copy every card to hand", *self.block(self.scope.free)])
        lines += [f"invariant sound = {self.value('bool', self.scope)}"]
        self.learn(readable=[("sound", "bool")])
        for name in COMMANDS:
            lines += self.command("command", name)
        lines += [f"win when moves >= {self.one(0, 3, 4, 5, 6, 7)} and {self.value('bool', self.scope)}"]
        lines += [f"lose when moves > {self.one(4, 9)}"]
        if "digest" in self.features:
            types = [*STORED, "text", ZONE]
            fields = [f"k{i} = {self.value(self.one(*types), self.scope)}" for i in range(3)]
            lines += braces("digest", ["g0", "g1", "hand", "table", "sound", *fields])
        return braces("game g", lines)

    def fight(self):
        params = [("p", "int"), ("q", "int"), ("flag", "bool"), ("tone", "hue")]
        overrides = [f"{name} = {self.value(t, self.scope, 1)}" for name, t in params if self.maybe(0.5)]
        return f"fight g({', '.join(overrides)})"

    def expedition(self):
        lines = [
            f"encounters = {self.one(3, 2, lambda: self.value('int', self.scope, 1) + ' % 4')}",
            self.fight(),
        ]
        for word in ("before", "after"):
            lines += braces(word, self.block(self.scope.free, most=2))
        return braces("expedition road", lines)

    def arrow(self):
        if self.maybe(0.03 + self.risk):
            return "-> back"
        scene = self.one(*SCENES, *SCENES, "good")
        return (
            f"-> {self.one(scene, 'aside')} then {self.one(*SCENES)}" if self.maybe(0.25) else f"-> {scene}"
        )

    def story(self):
        lines = ["beat calm { tension = params.p % 9; target = 2 }"]
        for name in SCENES:
            body = [*self.block(self.scope.free, 1, 2), f"goto tired when visits({name}) > 3 -> bad"]
            if self.maybe(0.4):
                body.append(f"goto gated when {self.value('bool', self.scope)} {self.arrow()}")
            if name != "s0" and self.maybe(0.5):
                body.append(f"{self.fight()} won {self.arrow()} lost {self.arrow()}")
            else:
                for choice in list(COMMANDS)[: self.one(1, 2, 3)]:
                    once = self.maybe(0.4)
                    arrow = "" if once and self.maybe(0.6) else self.arrow()
                    body += self.command("once choice" if once else "choice", choice, arrow)
                if self.maybe(0.6):
                    body += braces("otherwise", self.block(self.scope.free, 1, 2), self.arrow())
            lines += braces(f"scene {name} in calm", body)
        lines += braces("scene aside", [*self.block(self.scope.free, 1, 2), "goto -> back"])
        lines += braces("ending good", self.block(self.scope.free, 1, 2))
        return braces("story tale", [*lines, "ending bad {}"])

    def feedback(self):
        def amount():
            return self.one(self.literal("int"), self.random.randint(-5000, 5000), 10**9, "params.p")

        gain = self.one(0, 1, 500, 999, 1000, 1001, 9000, *[self.random.randrange(1000)] * 6)
        lines = [
            f"start = {amount()}",
            f"inject = {amount()}",
            f"gain = {gain}",
            f"delay = {self.one(0, 1, 4, 99)}",
        ]
        return braces(
            "loop gold", [*lines, f"turns = {self.one(0, 1, 20, 60)}", f"shrink = 1 to {self.one(2, 7)}"]
        )

    def policies(self):
        def score(name):
            scope = replace(self.scope, rolls=True)
            for arg in COMMANDS[name]:
                scope = scope.having(arg, "card")
            args = f"({', '.join(COMMANDS[name])})" if COMMANDS[name] else ""
            return f"{name}{args} = {self.value('int', scope)}"

        words = self.several(1, 4, lambda: self.one("go", "go", "p0", "play1", "pair0,1", "p99"))
        lines = [f'policy scripted = script "{" ".join(words)}" * {self.one(1, 3)}']
        lines += braces("policy scored", [score(name) for name in COMMANDS if self.maybe(0.8)])
        return lines + braces("policy derived from scored", [score(self.one(*COMMANDS))])

    def study(self, entry):
        policy = self.one(*POLICIES)
        if "seats" in self.features and self.maybe(0.7):
            policy += f", {self.one(*(name for name in POLICIES if name != policy))}"
            if self.maybe(0.6):
                policy += " swapped"
                self.learn(readable=[("swapped", "bool")] * 5)
        lines = [f"play = {entry}", f"policy = {policy}", "seeds = 1..4"]
        forms = [
            ("total", "int"),
            ("mean", "int"),
            ("lowest", "int"),
            ("highest", "int"),
            ("permille", "bool"),
        ]
        forms += [("percentile", "int"), ("entropy", "hue"), ("entropy", "card"), ("entropy", "int")]
        for i in range(3):
            rows, scope = self.one(
                ("", self.scope),
                ("(c in every card where c.cost > 0)", self.scope.having("c", "card")),
                ("(n in -1..params.r % 3)", self.scope.having("n", "int")),
            )
            name, type = self.one(*forms)
            where = f" where {self.value('bool', scope, 1)}" if self.maybe(0.4) else ""
            value = self.value(type, scope) + ", 50" * (name == "percentile")
            lines.append(
                f"metric m{i}{rows} = {name}({value}{where}) + {self.one(0, 'params.r', 'ace.cost')}"
            )
        return braces("study survey", [*lines, "metric spread = entropy(ending)"])
