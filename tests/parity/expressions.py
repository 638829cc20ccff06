"""Writes random well-typed expressions, as text."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

EDGES = [
    10**12,
    10**12 - 1,
    5 * 10**11,
    10**6,
    2**31 - 1,
    2**31,
    2**32 - 1,
    2**32,
    3 * 10**9,
    94906267,
    65536,
]
MEMBERS = ["red", "green", "blue"]
DESIGNS = ["ace", "two", "jack"]
WORDS = ["a", "打击 𠀀", '\\"', "\\\\", "\\n", "\\{x}", "$\\{x}", "`", "'", "</script>", "%s", " ", "#"]
STORED = ["int", "int", "int", "bool", "hue", "card"]
ZONE = "zone of card"


class Rule(NamedTuple):
    name: str
    params: list
    result: str
    pure: bool
    is_hook: bool = False


@dataclass(frozen=True)
class Scope:
    """What an expression may use."""

    readable: tuple = ()
    """Pairs of text and type."""
    assignable: tuple = ()
    zones: tuple = ()
    rules: tuple = ()
    locals: dict = field(default_factory=dict)
    lets: frozenset = frozenset()
    changes: bool = False
    rolls: bool = False
    result: str = "void"

    def having(self, name, type, assignable=False):
        lets = self.lets | {name} if assignable else self.lets - {name}
        return replace(self, locals=self.locals | {name: type}, lets=lets)

    @property
    def pure(self):
        return replace(self, changes=False, rolls=False)

    @property
    def free(self):
        return replace(self, changes=True, rolls=True)


class ExpressionWriter:
    def __init__(self, random, risk):
        self.random = random
        self.risk = risk
        """How often, from 0 to 1, a form that may fault is left unguarded."""

    def one(self, *options):
        """One of the options; a function is called, and tried no more if it gives nothing."""
        options = list(options)
        while options:
            option = options.pop(self.random.randrange(len(options)))
            if (result := option() if callable(option) else option) is not None:
                return result
        return None

    def maybe(self, probability):
        return self.random.random() < probability

    def several(self, fewest, most, write):
        return [write() for _ in range(self.random.randint(fewest, most))]

    def literal(self, type):
        if type == "int":
            size = self.one(*EDGES) if self.maybe(self.risk * 2 + 0.02) else self.random.randint(0, 9)
            return f"-{size}" if self.maybe(0.25) else str(size)
        return self.one(*{"bool": ["true", "false"], "hue": MEMBERS, "card": DESIGNS, "text": ['"t"']}[type])

    def name(self, type, scope):
        local = [name for name, its in scope.locals.items() if its == type]
        others = scope.zones if type == ZONE else [text for text, its in scope.readable if its == type]
        return self.one(*local, *local, *local, *others)

    def value(self, type, scope, depth=2):
        if depth <= 0 or self.maybe(0.15):
            named = self.name(type, scope) if type == ZONE or self.maybe(0.7) else None
            return named or self.literal(type)
        deeper = depth - 1

        def sub(of=type):
            return self.value(of, scope, deeper)

        def conditional():
            arms = self.several(1, 2, lambda: f"if {sub('bool')} then {sub()} else ")
            return f"({''.join(arms)}{sub()})"

        general = [
            conditional,
            lambda: f"nth({sub(self.one('int', 'hue'))}, {', '.join(self.several(1, 3, sub))})",
            *[lambda: self.call(type, scope, deeper)] * 3,
        ]
        forms = {"int": self.numbers, "bool": self.tests, "card": self.pieces, "text": self.texts}.get(type)
        own = forms(scope, sub, deeper) if forms else [lambda: self.name(type, scope)]
        if type == "hue":
            own.append(lambda: f"{self.piece(scope, deeper)}.{self.one('tint', 'shade')}")
        return self.one(*general, *own)

    def piece(self, scope, depth):
        """A card that is seldom `none`."""
        if "self" in scope.locals and scope.locals["self"] == "card" and self.maybe(0.4):
            return "self"
        piece = self.value("card", scope, depth)
        return f"({piece})" if self.maybe(self.risk * 2) else f"some({piece})"

    def zone(self, scope, depth):
        return (
            "every card" if self.maybe(0.15) else self.value(ZONE, scope, depth - self.random.randint(0, 2))
        )

    def call(self, type, scope, depth):
        rule = self.one(*(r for r in scope.rules if r.result == type and (r.pure or scope.changes)))
        if rule is None:
            return None
        receiver = f"{self.piece(scope, depth)}." if rule.is_hook else ""
        return f"{receiver}{rule.name}({', '.join(self.value(t, scope, depth) for _, t in rule.params)})"

    def query(self, name, scope, depth, value_type=None):
        local = self.one("c", "d")
        inner = scope.pure.having(local, "card")
        where = f" where {self.value('bool', inner, depth)}" if self.maybe(0.6) else ""
        value = f": {self.value(value_type, inner, depth)}" if value_type else ""
        return f"{name}({local} in {self.zone(scope.pure, depth)}{where}{value})"

    def numbers(self, scope, sub, depth):
        def step():
            operator = self.one("+", "+", "-", "-", "*", "/", "%")
            if operator in "/%" and not self.maybe(self.risk):
                return f" {operator} " + self.one("2", "-3", "7", "1000", "4", lambda: f"max(1, {sub()})")
            return f" {operator} {sub()}"

        def roll():
            if self.maybe(self.risk):
                return f"roll({sub()}, {sub()})"
            return (
                f"roll({self.one(-3, 0, 1)}, {self.one(1, 6, 20, lambda: f'clamp({sub()}, 1, 3000000000)')})"
            )

        return [
            *[lambda: f"({sub()}{''.join(self.several(1, 3, step))})"] * 6,
            lambda: f"(-({sub()}))",
            lambda: f"{self.one('min', 'max')}({', '.join(self.several(2, 3, sub))})",
            lambda: self.one(lambda: f"abs({sub()})", lambda: f"clamp({sub()}, {sub()}, {sub()})"),
            lambda: f"size({self.zone(scope, depth)})",
            lambda: self.query(*self.one(("count", scope, depth), ("sum", scope, depth, "int"))),
            *[lambda: f"{self.piece(scope, depth)}.{self.one('cost', 'marks', 'marks', 'seen')}"] * 3,
            *[roll] * 2 * scope.rolls,
        ]

    def tests(self, scope, sub, depth):
        def equal(type):
            return f"({sub(type)} {self.one('==', '!=')} {sub(type)})"

        return [
            *[lambda: f"({sub('int')} {self.one('<', '<=', '>', '>=')} {sub('int')})"] * 4,
            *[lambda: equal(self.one(*STORED))] * 2,
            *[lambda: f"({self.one(' and ', ' or ').join(self.several(2, 3, sub))})"] * 3,
            lambda: f"(not {sub()})",
            lambda: f"({sub('card')} {self.one('== none', '!= none', lambda: 'is ' + sub('card'))})",
            lambda: f"({sub('card')} {self.one('in', 'not in')} {self.zone(scope, depth)})",
            lambda: self.query(self.one("any", "all"), scope, depth, "bool"),
            lambda: f"{self.piece(scope, depth)}.{self.one('rare', 'lit')}",
            *[lambda: f"chance({self.one(500, 500, lambda: sub('int'))})"] * scope.rolls,
        ]

    def pieces(self, scope, sub, depth):
        def index():
            if self.maybe(self.risk):
                return f"{self.value(ZONE, scope, depth)}[{self.one(0, 1, lambda: sub('int'))}]"
            return f"at({self.value(ZONE, scope, depth)}, {sub('int')})"

        return [
            *[index] * 3,
            lambda: self.query("first", scope, depth),
            lambda: self.query(self.one("least", "most"), scope, depth, "int"),
            lambda: f"{self.piece(scope, depth)}.link",
            *[lambda: self.query("pick", scope, depth)] * scope.rolls,
            *[lambda: f"(copy {self.piece(scope, depth)} to {self.place(scope, depth)})"] * scope.changes,
        ]

    def place(self, scope, depth):
        return self.one("", "top of ") + self.value(ZONE, scope, depth - 1)

    def texts(self, scope, sub, depth):
        def hole():
            return "{" + self.value(self.one(*STORED, "text"), scope.pure, depth) + "}"

        return [
            *[lambda: '"' + "".join(self.several(0, 4, lambda: self.one(self.one(*WORDS), hole))) + '"'] * 6
        ]
