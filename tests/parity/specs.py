"""Writes a whole random spec. The declarations' names are fixed, and all that they do is random."""

from dataclasses import replace

from tests.parity.expressions import DESIGNS, STORED, ZONE, Array, Rule, Scope
from tests.parity.statements import SIZES, StatementWriter, braces, declared

FEATURES = ["seats", "expedition", "story", "loop", "minstd", "digest", "hidden"]
FEATURES += ["questions", "flow", "reactions", "recursion", "arrays", "score", "playing", "titles", "ahead"]
POLICIES = ["random", "scripted", "scored", "derived", "abstaining"]
COMMANDS = {"go": [], "play": ["card"], "pair": ["card", "card"]}
WORDS = {"go": "go", "play": "play1", "pair": "pair0,1", "yes": "yes", "take": "take0", "number": "number1"}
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
        super().__init__(random, risk, features if "seats" in features else features - {"score", "playing"})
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
        game_state.insert(self.one(0, len(game_state)), "".join(self.array_of_zones("lanes")))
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
            first = self.value(type, scope, self.one(0, 0, 1))
            lines.append(f"{prefix}{i}: {type} = {first}{self.secret(type, scope)}")
            pairs = [(f"{owner}{prefix}{i}", type) for owner in owners]
            self.learn(readable=pairs, assignable=pairs)
        if "arrays" in self.features:
            array = Array(f"{prefix}s", self.one(*SIZES), self.one("int", "card", "card", "hue", "bool"))
            first = self.value(array.type, scope, 1)
            lines.append(f"{declared(array)}: {array.type} = {first}{self.secret(array.type, scope)}")
            self.learn(arrays=[array._replace(name=f"{owner}{array.name}") for owner in owners])
        return lines

    def secret(self, type, scope):
        if "hidden" not in self.features or self.maybe(0.7):
            return ""
        return self.one(" hidden", lambda: f" hidden as {self.value(type, replace(scope, changes=False), 1)}")

    def seats(self):
        if "seats" not in self.features:
            return []
        owners = ("north.", "south.", "active.")
        state = braces("state", self.fields("f", self.scope.free, owners))
        self.learn(zones=[f"{owner}held" for owner in owners], readable=[("(active == north)", "bool")])
        lines = [*state, f"zone held of card{self.marks()}", *self.array_of_zones("rows", owners)]
        if "playing" not in self.features:
            return braces("seats north, south", lines)
        return braces("seats north, south, west", [*lines, "playing = 3 - abs(params.q) % 2"])

    def array_of_zones(self, name, owners=("",)):
        if "arrays" not in self.features:
            return []
        array = Array(name, self.one(*SIZES), ZONE)
        self.learn(arrays=[array._replace(name=f"{owner}{name}") for owner in owners])
        return [f"zone {declared(array)} of card{self.marks()}"]

    def marks(self):
        hidden = self.one(" hidden", " hidden", " facedown") * ("hidden" in self.features)
        return hidden + " live" * ("reactions" in self.features)

    def learn_the_rest(self):
        numbers = ["rejects", "encounter", "pain", "life", "charge0", "charge5"]
        tests = ["won", "ended", "(ending == pain)", "(ending == none)"]
        if "story" in self.features:
            numbers += ["visits(s1)", "visits(s0.go)"]
        self.learn(readable=[(n, "int") for n in numbers] + [(t, "bool") for t in tests])
        self.learn(zones=["hand", "table"], seats=["north", "south", "active"] * ("seats" in self.features))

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

    def reaction(self, rule, in_piece):
        timing = self.one("before", "instead of", "after", "after")
        scope = self.scope.having("self", "card") if in_piece else self.scope
        # Each piece could call on all the others, so only one that has no piece calls its own rule.
        scope = scope if in_piece else replace(scope, rules=(*scope.rules, rule, rule))
        named = rule.params if self.maybe(0.8) else []
        for name, type in named:
            scope = scope.having(name, type, assignable=timing == "before")
        order = f" order {self.value('int', replace(scope, rules=self.scope.rules), 1)} % 3" * self.maybe(0.3)
        if timing == "after" and rule.result != "void":
            scope = scope.having("result", rule.result, assignable=True)
        when = f" when {self.value('bool', scope, 1)}" * self.maybe(0.9 if timing == "instead of" else 0.4)
        result = rule.result if timing == "instead of" else "void"
        block = self.block(replace(scope if rule.pure else scope.free, result=result), most=2)
        names = f"({', '.join(name for name, _ in named)})" if named else ""
        return braces(f"{timing} {rule.name}{names}{when}{order}", block)

    def recursive_rule(self):
        scope = replace(self.scope.free.having("x", "card", assignable=True), result="int")
        first, kept = self.value("card", scope, 1), Array("kept", (2,), "card", True)
        scope = replace(scope, arrays=(*scope.arrays, kept)).having("fuel", "int")
        inner = f"{self.value('int', scope, 1)} % 9 + nest(fuel % 3 - 1, {self.value('card', scope, 1)}) % 9"
        lines = [f"let kept[2] = {first}", f"let deeper = if fuel % 3 > 0 then {inner} else 0"]
        lines += self.block(scope.having("deeper", "int"), most=2)
        self.learn(rules=[Rule("nest", [("fuel", "int"), ("x", "card")], "int", False)] * 2)
        return braces("rule nest(fuel: int, x: card) -> int", lines)

    def rules_and_designs(self, early):
        """A rule calls only those before it."""
        lines = []
        members = {name: [] for name in ["kind", *DESIGNS]}
        for owner in ("kind", "two"):
            members[owner].append(f"text = {self.value('text', early.having('self', 'card'))}")
            if "titles" in self.features and self.maybe(0.7):
                members[owner].append(f'title = "{{self}} {owner} {{self.marks}}"')
        for i in range(self.random.randint(2, 6)):
            pure = self.maybe(0.35)
            result = self.one(*STORED, "text", ZONE, *["void"] * 3 * (not pure))
            params = [(name, self.one(*STORED, ZONE)) for name in "xy"[: self.one(0, 1, 2)]]
            rule = Rule(f"r{i}", params, result, pure, is_hook=self.maybe(0.4))
            for owner in members if rule.is_hook else ():
                if owner == "kind" or self.maybe(0.3):
                    members[owner] += self.rule_text(rule)
            lines += [] if rule.is_hook else self.rule_text(rule)
            for owner in [None, *members] * (not rule.is_hook and "reactions" in self.features):
                if self.maybe(0.3):
                    (members[owner] if owner else lines).extend(self.reaction(rule, bool(owner)))
            self.learn(rules=[rule])
        lines += self.recursive_rule() if "recursion" in self.features else []
        fields = ["cost = 1", "rare = false", "tint = green", "tally seen", "var link: card = none"]
        fields += [f"var marks = {self.one(0, 'params.q')}", "var lit = true", "var shade = blue"]
        lines += braces("kind card", fields + members["kind"])
        for design, title in zip(DESIGNS, ["", ' "二 \\"2\\""', ""], strict=True):
            stats = [f"cost = {self.one(self.literal('int'), 'params.r')}", f"tint = {self.literal('hue')}"]
            stats += [f"marks = {self.literal('int')}", "rare = params.flag"]
            lines += braces(f"card {design}{title}", [s for s in stats if self.maybe(0.5)] + members[design])
        return lines

    def command(self, word, name, tail=""):
        args, scope = self.arguments(name, COMMANDS.get(name, []), self.with_me(self.scope))
        head = f"{word} {name}{args}{self.label(scope) * (word != 'command' or self.maybe(0.3))}"
        when, body = self.conditions(scope)
        head += " as p" * (word == "command" and name == "play") + when
        if word == "command":
            body.append("moves += 1")
        if "seats" in self.features and self.maybe(0.6):
            body.append("active = if active == north then south else north")
        return braces(head, body + self.block(scope.free), tail)

    def game(self, state):
        lines = [*state, "state { moves = 0 }", "zone hand of card", f"zone table of card{self.marks()}"]
        dealing = [f"copy every card to {zone}" for zone in ["hand", *["table"] * self.maybe(0.5)]]
        lines += braces("setup", [*dealing, *self.block(self.scope.free)])
        lines += [f"invariant sound = {self.value('bool', self.scope)}"]
        self.learn(readable=[("sound", "bool")])
        if "flow" in self.features:
            scope = replace(self.scope.free, can_jump=True)
            turn = ["moves += 1", *self.question(scope, 1), *self.block(scope, 1)]
            lines += braces("flow", braces(f"repeat {self.one(2, 5, 8)}", turn))
        for name in () if "flow" in self.features else COMMANDS:
            lines += self.command("command", name)
        wins = f"moves >= {self.one(0, 3, 4, 5, 6, 7)} and {self.value('bool', self.scope)}"
        loses = f"moves > {self.one(4, 9)}"
        if "score" in self.features:
            lines += [
                f"end when {wins} or {loses}",
                f"score(s) = s.f0 % 3{', size(s.held)' * self.maybe(0.5)}",
            ]
        else:
            lines += [f"win when {wins}", f"lose when {loses}"]
        if "digest" in self.features:
            types = [*STORED, "text", ZONE]
            fields = [f"k{i} = {self.value(self.one(*types), self.scope)}" for i in range(3)]
            lines += braces(
                "digest",
                [
                    "g0",
                    "g1",
                    "hand",
                    "table",
                    "sound",
                    *fields,
                    *["gs", "lanes"] * ("arrays" in self.features),
                ],
            )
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
                for choice in [*COMMANDS, "yes"][: self.one(1, 2, 3, 4)]:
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
        def score(name, scope=self.scope, ahead=False):
            scope = replace(self.with_me(scope), rolls=not ahead)
            args = dict(zip("ab", self.offered[name], strict=False))
            for arg, type in args.items():
                scope = scope.having(arg, type)
            brackets = f"({', '.join(args)})" if args else ""
            value = self.value("int", scope)
            return f"{name}{brackets} = {f'after({value})' if ahead else value}"

        known = [word for name, word in WORDS.items() if name in self.offered]
        known += ["p0", "p99"] * ("flow" not in self.features)
        words = self.several(1, 4, lambda: self.one(*known, *known[:1], "concede" if not known else None))
        lines = [f'policy scripted = script "{" ".join(words)}" * {self.one(1, 3)}']
        leaning = self.scope.having("lean", "int").having("pet", "card")
        scores = [score(name, leaning) for name in self.offered if self.maybe(0.8)]
        lines += braces("policy leaning(lean: int, pet: card)", scores)
        lines.append(f"policy scored = leaning({self.one(2, 'params.r')}, {self.one('two', 'params.pet')})")
        if "ahead" in self.features:
            lines += braces("policy ahead", [score(name, ahead=True) for name in self.offered])
            lines.append(f"policy thinker = search 1{' for moves' * self.maybe(0.5)}")
            like = self.one("", " like scored", " like choosy")
            lines.append(f"policy choosy = random{self.omission()}")
            lines.append(f"policy pondering = think 4{like}{' for moves' * self.maybe(0.5)}")
            lines.append(f"policy planner = pondering{self.omission()}")
            lines.append(
                "study foresight { play = g; policy = ahead; seeds = 1..2; metric m = total(moves) }"
            )
        base = self.one("random", "scripted", "scored")
        lines.append(f"policy abstaining = {base}{''.join(self.several(1, 2, self.omission))}")
        return lines + braces("policy derived from scored", [score(self.one(*self.offered))])

    def omission(self):
        name = self.one(*self.offered)
        by_design = "card" in self.offered[name] and self.maybe(0.7)
        return f" without {name}{f'({self.one(*DESIGNS)})' * by_design}"

    def study(self, entry):
        policy = self.one(*POLICIES)
        if "seats" in self.features and self.maybe(0.7):
            policy += f", {self.one(*(name for name in POLICIES if name != policy))}"
            if self.maybe(0.6):
                first = policy.partition(",")[0]
                policy += self.one(" swapped", " rotated")
                self.learn(readable=[("swapped", "bool")] * 5 * policy.endswith("swapped"))
                self.learn(readable=[(f"(seatOf({first}) == south)", "bool")] * 5)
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
                ("(h in every hue where h != params.tone)", self.scope.having("h", "hue")),
                *[("(s in every seat)", self.scope.having("s", "seat"))] * bool(self.scope.seats),
            )
            name, type = self.one(*forms)
            where = f" where {self.value('bool', scope, 1)}" if self.maybe(0.4) else ""
            value = self.value(type, scope) + ", 50" * (name == "percentile")
            lines.append(
                f"metric m{i}{rows} = {name}({value}{where}) + {self.one(0, 'params.r', 'ace.cost')}"
            )
        return braces("study survey", [*lines, "metric spread = entropy(ending)"])


def random_spec(random):
    """Most features need seats or questions to show, so those two are drawn more often."""
    features = {
        name for name in FEATURES if random.random() < (0.75 if name in ("seats", "questions") else 0.5)
    }
    return SpecWriter(random, random.choice([0, 0, 0.003, 0.02, 0.1]), features).write()
