"""Writes random well-typed statements, one to a line."""

from dataclasses import replace
from itertools import count

from tests.parity.expressions import STORED, ZONE, Array, ExpressionWriter

OUTERMOST = 2
"""How many blocks may nest inside a body."""
SIZES = [(3,), ("hue",), (2, "hue"), (2, 2)]
ANSWERS = {"yes": [], "no": [], "take": ["card"], "number": ["int"], "tone": ["hue"], "both": ["card", "int"]}


def braces(head, lines, tail=""):
    return [f"{head} {{".lstrip(), *(f"  {line}" for line in lines), f"}} {tail}".rstrip()]


def declared(array):
    return f"{array.name}[{', '.join(map(str, array.sizes))}]"


class StatementWriter(ExpressionWriter):
    def __init__(self, random, risk, features):
        super().__init__(random, risk, features)
        self.offered = {}
        """The types of the arguments of each command, choice and answer so far."""
        self.numbering = count()

    def block(self, scope, depth=OUTERMOST, most=3):
        lines, taken = [], set()
        for _ in range(self.random.randint(0 if self.maybe(0.1) else 1, most)):
            if self.maybe(0.2) and (name := self.one(*sorted({"u", "v", "w"} - taken))):
                type = self.one(*STORED, "text", ZONE)
                lines.append(f"let {name} = {self.value_or_answer(type, scope)}")
                scope = scope.having(name, type, assignable=True)
                taken.add(name)
            elif "arrays" in self.features and self.maybe(0.1):
                array = Array(f"list{next(self.numbering)}", self.one(*SIZES), self.one(*STORED), True)
                lines.append(f"let {declared(array)} = {self.value_or_answer(array.type, scope, 1)}")
                scope = replace(scope, arrays=(*scope.arrays, array, array))
            else:
                lines += self.statement(scope, depth)
        if scope.can_jump and self.maybe(0.2):
            lines.append(self.one("break", "continue"))
        elif not scope.can_return:
            pass
        elif scope.result != "void":
            if depth == OUTERMOST or self.maybe(0.15):
                lines.append(f"return {self.value_or_answer(scope.result, scope)}")
        elif depth < OUTERMOST and self.maybe(0.04):
            lines.append("return")
        return lines

    def statement(self, scope, depth):
        forms = [lambda: self.assignment(scope)] * 5
        if depth > 0:
            forms += [lambda f=f: f(scope, depth - 1) for f in (self.branch, self.walk, self.loop)]
            forms += [lambda: self.oneof(scope, depth - 1)] * scope.changes
            forms += [lambda: self.question(scope, depth - 1)] * 2 * self.can_ask(scope)
        if scope.changes:
            forms += [lambda: self.zone_change(scope)] * 3 + [lambda: self.effect(scope)] * 3
        return self.one(*forms) or []

    def assignment(self, scope):
        targets = [(name, scope.locals[name]) for name in sorted(scope.lets)]
        if scope.changes:
            targets += [*scope.assignable, *[("active", "seat")] * bool(scope.seats)]
        arrays = [array for array in scope.arrays if array.type != ZONE and (array.is_local or scope.changes)]
        if arrays and self.maybe(0.4):
            array = self.one(*arrays)
            return [self.assign(self.element(array, scope, 1), array.type, scope)]
        if scope.changes and self.maybe(0.3):
            fields = [("marks", "int"), ("marks", "int"), ("lit", "bool"), ("shade", "hue"), ("link", "card")]
            name, type = self.one(*fields, ("seen", "int"))
            if name == "seen":
                return [f"{self.piece(scope, 1)}.seen {self.one('=', '+=')} {self.value(type, scope)}"]
            return self.with_own_piece(scope, lambda piece, s: self.assign(f"{piece}.{name}", type, s))
        return [self.assign(*self.one(*targets), scope)] if targets else None

    def assign(self, target, type, scope):
        operator = self.one("=", "+=", "+=", "-=", "*=") if type == "int" else "="
        is_none = type == "card" and self.maybe(0.1)
        value = "none" if is_none else self.value_or_answer(type, scope, self.one(1, 2, 3))
        return f"{target} {operator} {value}"

    def with_own_piece(self, scope, write):
        """A statement about a piece that can be changed, unless the risk is taken."""
        if self.maybe(self.risk):
            return [write(self.piece(scope, 1), scope)]
        if self.maybe(0.5):
            return [write(f"own({self.value('card', scope, 1)})", scope)]
        inner = scope.having("e", "card")
        head = f"for e in {self.value(ZONE, scope, 0)} where {self.value('bool', inner.pure, 1)}"
        return braces(head, [write("e", inner)])

    def zone_change(self, scope):
        return self.one(
            lambda: [f"copy {self.piece(scope, 1)} to {self.place(scope, 2)}"],
            lambda: (
                [f"copy {self.zone(scope, 1, joins=False)} to {self.place(scope, 1)}"]
                if self.maybe(0.3)
                else None
            ),
            lambda: [f"move {self.value(ZONE, scope, 1)} to {self.place(scope, 1)}"],
            lambda: [f"shuffle {self.value(ZONE, scope, 1)}"],
            lambda: self.with_own_piece(scope, lambda piece, s: f"move {piece} to {self.place(s, 1)}"),
            lambda: self.with_own_piece(scope, lambda piece, s: f"remove {piece}"),
        )

    def effect(self, scope):
        line = self.one(
            *[lambda: self.call(self.one("void", "void", "int", "card"), scope, 1)] * 3,
            lambda: self.one("emit ping", f"emit hurt({self.value('int', scope, 1)})"),
            lambda: self.say(scope),
            *[lambda: self.reveal(scope)] * 2 * ("hidden" in self.features),
        )
        return [line]

    def say(self, scope):
        hole = self.one(self.value("text", scope.pure), lambda: f"{self.piece(scope.pure, 1)}.text")
        if "hidden" in self.features and self.maybe(0.4):
            hole = "} {".join(self.several(1, 2, lambda: self.value("card", scope.pure, 1)))
        return f'say{self.audience(scope, 0.25)} {self.one("", "Yan ")}"{{{hole}}}"'

    def audience(self, scope, probability):
        return f" to {self.seat(scope)}" if scope.seats and self.maybe(probability) else ""

    def reveal(self, scope):
        source = self.value(self.one("card", ZONE), scope.pure, 1)
        # With a bracket next, it would be the call of a rule of that name.
        source = self.name(ZONE, scope) if source.startswith("(") else source
        return f"reveal {source}{self.audience(scope, 0.6)}"

    def branch(self, scope, depth):
        lines = braces(f"if {self.value('bool', scope)}", self.block(scope, depth))
        for _ in range(self.one(0, 0, 1, 2)):
            lines += braces(f"else if {self.value('bool', scope)}", self.block(scope, depth))
        return lines + (braces("else", self.block(scope, depth)) if self.maybe(0.5) else [])

    def walk(self, scope, depth):
        name = self.one("c", "d")
        type = self.item_type(scope)
        inner = replace(scope.having(name, type), can_jump=True)
        start = f" from {self.seat(scope)}" if type == "seat" and self.maybe(0.5) else ""
        where = f" where {self.value('bool', inner)}" if self.maybe(0.4) else ""
        return braces(f"for {name} in {self.source(type, scope, 1)}{start}{where}", self.block(inner, depth))

    def loop(self, scope, depth):
        scope = replace(scope, can_jump=True)
        if self.maybe(0.6):
            return braces(f"repeat {self.value('int', scope, 1)} % 4", self.block(scope, depth))
        turns = f"turns{next(self.numbering)}"
        head = f"while {self.value('bool', scope)} and {turns} < 3"
        return [f"let {turns} = 0", *braces(head, [f"{turns} += 1", *self.block(scope, depth)])]

    def oneof(self, scope, depth):
        flavour = self.maybe(0.3)

        def arm(least):
            weight = self.value("int", scope, 1)
            weight = f"({weight})" if self.maybe(self.risk) else f"clamp({weight}, {least}, 5)"
            return braces(weight, [self.say(scope)] if flavour else self.block(scope, depth))

        arms = [*self.several(0, 2, lambda: arm(0)), arm(1)]
        return braces("oneof", [line for lines in arms for line in lines])

    # Questions.

    def can_ask(self, scope):
        return scope.changes and "questions" in self.features

    def with_me(self, scope):
        return scope.having("me", "seat") if scope.seats else scope

    def asked(self, scope):
        return f" by {self.seat(scope)}" if scope.seats and self.maybe(0.6) else ""

    def label(self, scope):
        return f' "do {{{self.value("text", scope.pure, 1)}}}"'

    def arguments(self, name, types, scope):
        """What stands between the brackets, with the brackets; and the scope that knows them."""
        self.offered[name], args = types, []
        for arg, type in zip("ab", types, strict=False):
            usual = ["hand", "deck"] if type == "card" else []
            source = self.one(*usual, lambda type=type, s=scope.pure: self.source(type, s, 1))
            scope = scope.having(arg, type)
            where = f" where {self.value('bool', scope.pure, 1)}" if self.maybe(0.2) else ""
            args.append(f"{arg} in {source}{where}")
        return f"({', '.join(args)})" if args else "", scope

    def conditions(self, scope):
        """A `when`, and the `require` lines."""
        when = f" when {self.value('bool', scope.pure)}" if self.maybe(0.3) else ""
        count = self.one(0, 0, 0, 1, 2)
        return when, [f'require {self.value("bool", scope.pure)} else no{i} "no"' for i in range(count)]

    def value_or_answer(self, type, scope, depth=2):
        name = next((name for name, types in ANSWERS.items() if types == [type]), None)
        if not (name and self.can_ask(scope) and self.maybe(0.15)):
            return self.value(type, scope, depth)
        args, inner = self.arguments(name, [type], self.with_me(scope))
        if type != "card" and not self.maybe(self.risk * 2):
            args = f"(a in {'every hue' if type == 'hue' else '1..3'})"
        declining = " or no" if type == "card" and self.maybe(0.4) else ""
        return f"choose {name}{args}{self.label(inner) * self.maybe(0.3)}{self.asked(scope)}{declining}"

    def question(self, scope, depth):
        inner, asked, lines = self.with_me(scope), self.asked(scope), []
        if scope.seats and self.maybe(0.3):
            inner, asked = replace(inner, can_jump=False, can_return=False), " by every seat"
        for name in self.random.sample(list(ANSWERS), self.one(1, 2, 2, 3)):
            args, own = self.arguments(name, ANSWERS[name], inner)
            when, requires = self.conditions(own)
            head = f"choice {name}{args}{self.label(own) * self.maybe(0.3)}{' as k' * (name == 'take')}{when}"
            lines += braces(head, requires + self.block(own, depth, 2))
        return braces(f"choose{self.label(inner) * self.maybe(0.4)}{asked}", lines)
