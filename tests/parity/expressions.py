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


class Array(NamedTuple):
    name: str
    sizes: tuple
    type: str
    is_local: bool = False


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
    arrays: tuple = ()
    seats: tuple = ()
    locals: dict = field(default_factory=dict)
    lets: frozenset = frozenset()
    changes: bool = False
    rolls: bool = False
    result: str = "void"
    can_jump: bool = False
    can_return: bool = True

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
    def __init__(self, random, risk, features):
        self.random = random
        self.features = features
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

    def element(self, array, scope, depth):
        def index(size):
            if size == "hue":
                return self.value("hue", scope, depth)
            number = self.value("int", scope, depth)
            return number if self.maybe(self.risk) else self.one(size - 1, f"abs({number}) % {size}")

        return f"{array.name}[{', '.join(str(index(size)) for size in array.sizes)}]"

    def some_element(self, type, scope, depth):
        array = self.one(*(array for array in scope.arrays if array.type == type))
        return array and self.element(array, scope, depth)

    def seat(self, scope, depth=1):
        def owner():
            card = self.value("card", scope.pure, depth - 1)
            guarded = f"(if owner({card}) == none then south else owner({card}))"
            return f"owner({card})" if self.maybe(self.risk) else guarded

        named = [*scope.seats, *[name for name, its in scope.locals.items() if its == "seat"] * 3]
        return self.one(*named, *[lambda: f"next({self.seat(scope, depth - 1)})", owner] * (depth > 0))

    def range(self, scope, depth):
        return f"{self.one(0, 1)}..{self.one(2, lambda: self.value('int', scope, depth) + ' % 4')}"

    def source(self, type, scope, depth):
        if type == "card":
            return self.zone(scope, depth)
        return self.range(scope, depth) if type == "int" else f"every {type}"

    def item_type(self, scope):
        return self.one(*["card"] * 5, "int", "hue", *["seat"] * bool(scope.seats))

    def value(self, type, scope, depth=2):
        if type == "seat":
            return self.seat(scope, depth)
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
            *[lambda: self.some_element(type, scope, deeper)] * 2,
        ]
        forms = {"int": self.numbers, "bool": self.tests, "card": self.pieces, "text": self.texts}.get(type)
        own = forms(scope, sub, deeper) if forms else [lambda: self.name(type, scope)]
        if type == "hue":
            own.append(lambda: f"{self.piece(scope, deeper)}.{self.one('tint', 'shade')}")
        if type == ZONE and scope.seats:
            own.append(lambda: f"{self.seat(scope, deeper)}.held")
        return self.one(*general, *own)

    def piece(self, scope, depth):
        """A card that is seldom `none`."""
        if "self" in scope.locals and scope.locals["self"] == "card" and self.maybe(0.4):
            return "self"
        piece = self.value("card", scope, depth)
        return f"({piece})" if self.maybe(self.risk * 2) else f"some({piece})"

    def zone(self, scope, depth, joins=True):
        def one():
            return self.value(ZONE, scope, depth - self.random.randint(0, 2))

        if joins and self.maybe(0.2):
            return f"({' + '.join(self.several(2, 3, one))})"
        return "every card" if self.maybe(0.15) else one()

    def call(self, type, scope, depth):
        rule = self.one(*(r for r in scope.rules if r.result == type and (r.pure or scope.changes)))
        if rule is None:
            return None
        receiver = f"{self.piece(scope, depth)}." if rule.is_hook else ""
        return f"{receiver}{rule.name}({', '.join(self.value(t, scope, depth) for _, t in rule.params)})"

    def query(self, name, scope, depth, value_type=None):
        local = self.one("c", "d")
        type = self.item_type(scope) if name in ("count", "sum", "any", "all") else "card"
        inner = scope.pure.having(local, type)
        where = f" where {self.value('bool', inner, depth)}" if self.maybe(0.6) else ""
        value = f": {self.value(value_type, inner, depth)}" if value_type else ""
        return f"{name}({local} in {self.source(type, scope.pure, depth)}{where}{value})"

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
            lambda: f"indexOf({sub('card')})",
            *[lambda: f"{self.one('rank', 'score' if 'score' in self.features else 'rank')}({sub('seat')})"]
            * bool(scope.seats),
            *[lambda: f"{self.seat(scope, depth)}.f0"] * bool(scope.seats),
        ]

    def tests(self, scope, sub, depth):
        def equal(type):
            return f"({sub(type)} {self.one('==', '!=')} {sub(type)})"

        return [
            *[lambda: f"({sub('int')} {self.one('<', '<=', '>', '>=')} {sub('int')})"] * 4,
            *[lambda: equal(self.one(*STORED))] * 2,
            *[lambda: f"({self.one(' and ', ' or ').join(self.several(2, 3, sub))})"] * 3,
            *[lambda: equal("seat"), lambda: f"({sub('seat')} in every seat)"] * bool(scope.seats),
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
                return f"({self.zone(scope, depth)})[{self.one(0, 1, lambda: sub('int'))}]"
            if self.maybe(0.2):
                join, at = " + ".join(self.several(2, 3, lambda: self.name(ZONE, scope))), self.one(0, 2, 4)
                return f"(if size({join}) > {at} then ({join})[{at}] else none)"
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
        zone = self.value(ZONE, scope, depth - 1)
        return self.one(
            zone, f"top of {zone}", lambda: f"{zone} at {self.value('int', scope, depth - 1)} % 5"
        )

    def texts(self, scope, sub, depth):
        def hole():
            return "{" + self.value(self.one(*STORED, "text"), scope.pure, depth) + "}"

        return [
            *[lambda: '"' + "".join(self.several(0, 4, lambda: self.one(self.one(*WORDS), hole))) + '"'] * 6
        ]
