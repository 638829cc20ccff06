"""Writes random well-typed statements, one to a line."""

from itertools import count

from tests.parity.expressions import STORED, ZONE, ExpressionWriter

OUTERMOST = 2
"""How many blocks may nest inside a body."""


def braces(head, lines, tail=""):
    return [f"{head} {{".lstrip(), *(f"  {line}" for line in lines), f"}} {tail}".rstrip()]


class StatementWriter(ExpressionWriter):
    def __init__(self, random, risk):
        super().__init__(random, risk)
        self.numbering = count()

    def block(self, scope, depth=OUTERMOST, most=3):
        lines, declared = [], set()
        for _ in range(self.random.randint(0 if self.maybe(0.1) else 1, most)):
            if self.maybe(0.2) and (name := self.one(*sorted({"u", "v", "w"} - declared))):
                type = self.one(*STORED, "text", ZONE)
                lines.append(f"let {name} = {self.value(type, scope)}")
                scope = scope.having(name, type, assignable=True)
                declared.add(name)
            else:
                lines += self.statement(scope, depth)
        if scope.result != "void":
            if depth == OUTERMOST or self.maybe(0.15):
                lines.append(f"return {self.value(scope.result, scope)}")
        elif depth < OUTERMOST and self.maybe(0.04):
            lines.append("return")
        return lines

    def statement(self, scope, depth):
        forms = [lambda: self.assignment(scope)] * 5
        if depth > 0:
            forms += [lambda f=f: f(scope, depth - 1) for f in (self.branch, self.walk, self.loop)]
            forms += [lambda: self.oneof(scope, depth - 1)] * scope.changes
        if scope.changes:
            forms += [lambda: self.zone_change(scope)] * 3 + [lambda: self.effect(scope)] * 3
        return self.one(*forms) or []

    def assignment(self, scope):
        targets = [(name, scope.locals[name]) for name in sorted(scope.lets)]
        if scope.changes:
            targets += scope.assignable
        if scope.changes and self.maybe(0.3):
            fields = [("marks", "int"), ("marks", "int"), ("lit", "bool"), ("shade", "hue"), ("link", "card")]
            name, type = self.one(*fields, ("seen", "int"))
            if name == "seen":
                return [f"{self.piece(scope, 1)}.seen {self.one('=', '+=')} {self.value(type, scope)}"]
            return self.with_own_piece(scope, lambda piece, s: self.assign(f"{piece}.{name}", type, s))
        return [self.assign(*self.one(*targets), scope)] if targets else None

    def assign(self, target, type, scope):
        operator = self.one("=", "+=", "+=", "-=", "*=") if type == "int" else "="
        value = "none" if type == "card" and self.maybe(0.1) else self.value(type, scope, self.one(1, 2, 3))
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
            lambda: [f"copy {self.zone(scope, 1)} to {self.place(scope, 1)}"] if self.maybe(0.3) else None,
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
        )
        return [line]

    def say(self, scope):
        hole = self.one(self.value("text", scope.pure), lambda: f"{self.piece(scope.pure, 1)}.text")
        return f'say {self.one("", "Yan ")}"{{{hole}}}"'

    def branch(self, scope, depth):
        lines = braces(f"if {self.value('bool', scope)}", self.block(scope, depth))
        for _ in range(self.one(0, 0, 1, 2)):
            lines += braces(f"else if {self.value('bool', scope)}", self.block(scope, depth))
        return lines + (braces("else", self.block(scope, depth)) if self.maybe(0.5) else [])

    def walk(self, scope, depth):
        name = self.one("c", "d")
        inner = scope.having(name, "card")
        where = f" where {self.value('bool', inner)}" if self.maybe(0.4) else ""
        return braces(f"for {name} in {self.zone(scope, 1)}{where}", self.block(inner, depth))

    def loop(self, scope, depth):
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
