"""Expressions and statements. Each node is run by the method that has its class's name."""

from contextlib import contextmanager

from ashdsl.model import code
from ashdsl.model.types import ArrayType, EnumType, PieceType
from tests.reference.knowledge import Knowledge, finds_by_test
from tests.reference.reactions import call_rule
from tests.reference.values import OPERATORS, Fault, Piece, Zone, calculate, places


class Returned(Exception):
    pass


class Jumped(Exception):
    pass


def present(piece, span):
    if piece is None:
        raise Fault("nonePiece", span)
    return piece


def changeable(piece, span):
    if present(piece, span).fixed:
        raise Fault("fixedPiece", span)
    return piece


def movable(piece, span):
    if changeable(piece, span).zone is None:
        raise Fault("nonePiece", span)
    return piece


class Evaluator(Knowledge):
    def __init__(self, spec, seed, changes):
        super().__init__(spec, seed)
        self.removed = []
        self.doubted = ()
        """In a prompt, the locals of the rule that asks."""
        by_name = {tunable.name: tunable for tunable in spec.tunables}
        self.tunables = {name: tunable.value for name, tunable in by_name.items()} | changes
        for name in spec.derivation:
            if name not in changes:
                value = self.run(by_name[name].formula, {})
                self.tunables[name] = getattr(value, "design", value)

    def run(self, node, env):
        value = self.unlooked(node, env)
        return (
            self.look_at(value, node.span) if isinstance(value, Piece) and self.points(node, env) else value
        )

    def unlooked(self, node, env):
        return getattr(self, type(node).__name__)(node, env)

    def points(self, node, env):
        """Whether it reads what may hold any piece, shown or not."""
        holder = node.array if isinstance(node, code.Element) else node
        if isinstance(holder, code.LocalRef):
            return env is self.doubted[0] and holder.local in self.doubted[1] if self.doubted else False
        return isinstance(holder, code.StateRef) or (isinstance(holder, code.Member) and holder.role == "var")

    def holds(self, test, env):
        return test is None or self.run(test, env)

    def block(self, statements, env):
        for statement in statements:
            self.run(statement, env)

    def body(self, statements, env):
        try:
            self.block(statements, env)
        except Returned as returned:
            return returned.args[0]

    def afresh(self, expression, env):
        """Evaluates with a count of steps of its own."""
        with self.meanwhile(steps=0):
            return self.run(expression, env)

    def turn(self, statements, env):
        """Runs the block of a loop, and gives whether the loop goes on."""
        try:
            self.block(statements, env)
        except Jumped as jumped:
            return jumped.args[0] == "continue"
        return True

    @contextmanager
    def calling(self, span):
        self.step(span)
        if self.depth == 64:
            raise Fault("limit", span)
        with self.meanwhile(depth=self.depth + 1):
            yield

    def call(self, hook, values, span):
        with self.calling(span):
            return self.body(hook.body, dict(zip(hook.params, values, strict=True)))

    def initialise(self, holder, key, type, initial, env):
        value = self.zero(type)
        if isinstance(type, ArrayType):
            holder[key] = value
        for store, at, _ in places(value, holder, key):
            store[at] = self.run(initial, env)

    def zones_of(self, source, env):
        return [self.run(part, env) for part in (source.zones if isinstance(source, code.Join) else [source])]

    def pieces_in(self, source, env, searches=False):
        zones = self.zones_of(source, env)
        for zone in zones if searches else ():
            self.single_out(zone)
        return [piece for zone in zones for piece in self.look_into(zone, source.span)]

    def element(self, node, env):
        """The list that holds it, and its index there."""
        inner = self.run(node.array, env)
        for written in node.indices:
            items, index = inner.items, self.ordinal(written, env)
            if not 0 <= index < len(items):
                raise Fault("badIndex", node.span)
            inner = items[index]
        return items, index

    # Seats.

    def playing(self):
        count = self.game.seats.playing
        if count is None:
            return self.seats
        with self.meanwhile(depth=0):
            number = self.run(count, {})
        if not 1 <= number <= len(self.seats):
            raise Fault("badIndex", count.span)
        return self.seats[:number]

    def seats_from(self, first):
        seats = self.playing()
        start = self.seats.index(first) % len(seats)
        return seats[start:] + seats[:start]

    def score(self, seat, position=0):
        standing = self.game.standing
        with self.meanwhile(depth=0):
            return self.run(standing.values[position], {standing.seat: seat})

    def did_better(self, seat, other):
        if self.conceded in (seat, other):
            return other is self.conceded
        if self.game.standing is None:
            return not self.conceded and (seat if self.won else other) is self.seats[0]
        leads = (self.score(seat, i) - self.score(other, i) for i in range(len(self.game.standing.values)))
        return next(filter(None, leads), 0) > 0

    def rank(self, seat):
        return 1 + sum(self.did_better(other, seat) for other in self.playing() if other is not seat)

    def emit(self, signal, value=None):
        for channel in self.spec.channels:
            for charge in channel.charges:
                if charge.signal == signal:
                    amount = self.run(charge.amount, {charge.argument: value})
                    names = channel.name, charge.name
                    totals = [calculate("+", self.accounts[name], amount, charge.span) for name in names]
                    self.accounts[channel.name], self.accounts[charge.name] = totals

    def below(self, outcomes, span):
        if not 1 <= outcomes <= 2**32:
            raise Fault("badDice", span)
        return self.dice.below(outcomes)

    def ordinal(self, expression, env):
        value = self.run(expression, env)
        return (
            self.members[expression.type.name].index(value)
            if isinstance(expression.type, EnumType)
            else value
        )

    # Expressions.

    def Literal(self, node, env):
        return self.constant(node.value, node.type)

    def Text(self, node, env):
        text = "".join(p if isinstance(p, str) else self.insertion(p, env) for p in node.parts)
        if len(text) > 10_000 and node.can_grow:
            raise Fault("limit", node.span)
        return text

    def insertion(self, node, env):
        with self.meanwhile(peeked=False):
            text = self.show(self.run(node, env))
            return "?" if self.peeked else text

    def LocalRef(self, node, env):
        return env[node.local]

    def StateRef(self, node, env):
        if self.watched and node.name in self.secret_fields:
            self.peek(node.span)
        return self.state[node.name]

    def ParamRef(self, node, env):
        if self.overridden and node.name in self.overrides:
            return self.overrides[node.name]
        return self.constant(self.tunables[node.name], node.type)

    def ZoneRef(self, node, env):
        return self.zones[node.name]

    def SeatZone(self, node, env):
        return present(self.run(node.seat, env), node.span).zones[node.name]

    def Every(self, node, env):
        return Zone(pieces=self.playing()) if node.kind == "seat" else self.every[node.kind]

    def Element(self, node, env):
        items, index = self.element(node, env)
        return items[index]

    def Lookup(self, node, env):
        subject = (self.unlooked if node.name == "owner" else self.run)(node.subject, env)
        if node.name in ("owner", "indexOf"):
            zone = subject.zone if subject and subject.zone in self.all_zones else None
            if node.name == "owner":
                return zone and zone.owner
            return zone.pieces.index(subject) if zone else -1
        seat = present(subject, node.span)
        if node.name == "next":
            return (self.seats_from(seat) * 2)[1]
        return self.rank(seat) if node.name == "rank" else self.score(seat)

    def SeatOf(self, node, env):
        return next((seat for seat in self.playing() if self.lineup[seat] == node.policy), None)

    def PieceTitle(self, node, env):
        piece = self.run(node.piece, env)
        kind = piece and self.kinds.get(piece.kind)
        if not (kind and kind.computes_titles):
            return self.show(piece)
        rule = self.designs[piece.design].computed_title or kind.computed_title
        with self.calling((kind.computed_title or kind).span):
            return self.body(rule.body, {rule.params[0]: piece}) if rule else self.show(piece)

    def Member(self, node, env):
        piece = present(self.run(node.piece, env), node.span)
        is_secret = piece.kind == "seat" and node.name in self.secret_seat_fields
        if self.watched and is_secret and piece is not self.decider:
            self.peek(node.span)
        if node.role == "tally":
            return self.tallies[piece.design, node.name]
        for stat in self.kinds[piece.kind].text_stats if piece.kind in self.kinds else ():
            if stat.name == node.name:
                return stat.values[self.kinds[piece.kind].designs.index(self.designs[piece.design])]
        if node.role == "stat" or piece.fixed:
            return self.design_field(piece, node.name)
        return piece.vars[node.name]

    def PieceText(self, node, env):
        piece = present(self.run(node.piece, env), node.span)
        rule = self.designs[piece.design].text or self.kinds[piece.kind].text
        if rule is None:
            self.step(self.kinds[piece.kind].span)
            return ""
        return self.call(rule, [piece], self.kinds[piece.kind].span)

    def Status(self, node, env):
        return getattr(self, node.name)

    def AccountRef(self, node, env):
        return self.accounts[node.name]

    def InvariantRef(self, node, env):
        with self.meanwhile(overridden=True):
            return self.run(next(i.value for i in self.game.invariants if i.name == node.name), {})

    def Visits(self, node, env):
        return self.visits[node.scene, node.choice]

    def Arithmetic(self, node, env):
        value = self.run(node.first, env)
        for step in node.steps:
            value = calculate(step.operator, value, self.run(step.operand, env), step.span)
        return value

    def Negate(self, node, env):
        return -self.run(node.operand, env)

    def Not(self, node, env):
        return not self.run(node.operand, env)

    def Logic(self, node, env):
        decisive = node.operator == "or"
        for operand in node.operands:
            if self.run(operand, env) == decisive:
                return decisive
        return not decisive

    def Compare(self, node, env):
        read = self.ordinal if node.operator[0] in "<>" else self.run
        sides = node.left, node.right
        # To ask whether a field holds this very piece, or none, is only to ask where its piece lies.
        spared = next((s for s in sides if node.operator in ("==", "!=") and self.points(s, env)), None)
        return OPERATORS[node.operator](*[(self.unlooked if s is spared else read)(s, env) for s in sides])

    def Contains(self, node, env):
        return self.unlooked(node.piece, env) in self.pieces_in(node.zone, env)

    def chosen(self, node, env):
        for test, outcome in node.arms:
            if self.run(test, env):
                return outcome
        return node.otherwise

    def Conditional(self, node, env):
        return self.run(self.chosen(node, env), env)

    def Function(self, node, env):
        if node.name == "nth":
            index, *options = node.args
            return self.run(options[max(0, min(self.ordinal(index, env), len(options) - 1))], env)
        if node.name == "size":
            return sum(len(zone.pieces) for zone in self.zones_of(node.args[0], env))
        match node.name, [self.run(arg, env) for arg in node.args]:
            case "min", values:
                return min(values)
            case "max", values:
                return max(values)
            case "abs", [x]:
                return abs(x)
            case "clamp", [x, low, high]:
                return max(low, min(x, high))
            case "roll", [low, high]:
                return low + self.below(high - low + 1, node.span)
            case "chance", [permille]:
                return self.below(1000, node.span) < permille
        raise NotImplementedError(node.name)

    def Index(self, node, env):
        zones = self.zones_of(node.zone, env)
        for zone in zones if any(zone.hidden for zone in zones) and self.is_secret_place(node.index) else ():
            self.single_out(zone)
        index, pieces = self.run(node.index, env), [piece for zone in zones for piece in zone.pieces]
        if not 0 <= index < len(pieces):
            raise Fault("badIndex", node.span)
        return self.look_at(pieces[index], node.span)

    def Query(self, node, env):
        found, total = [], 0
        is_range = isinstance(node.source, code.Numbers)
        searches = node.name in ("first", "least", "most", "pick")
        items = self.run(node.source, env) if is_range else self.pieces_in(node.source, env, searches)
        if len(items) > 20_000_000:
            raise Fault("limit", node.span)
        for piece in items:
            env[node.local] = self.numbered(piece, node.local.type)
            if not self.holds(node.where, env):
                continue
            value = self.run(node.value, env) if node.value else 1
            if node.name in ("any", "first"):
                return piece if node.name == "first" else True
            if node.name == "all" and not value:
                return False
            if node.name in ("sum", "count"):
                total = calculate("+", total, value, node.span)
            found.append((value, piece))
        if found and node.name == "pick":
            return found[self.below(len(found), node.span)][1]
        if found and node.name in ("least", "most"):
            return (min if node.name == "least" else max)(found, key=lambda pair: pair[0])[1]
        return {"count": total, "sum": total, "any": False, "all": True}.get(node.name)

    def RuleCall(self, node, env):
        return call_rule(self, self.rules[node.name], [self.run(arg, env) for arg in node.args])

    def HookCall(self, node, env):
        piece = present(self.run(node.piece, env), node.span)
        values = [self.run(arg, env) for arg in node.args]
        owners = self.designs[piece.design], self.kinds[piece.kind]
        hooks = [hook for owner in owners for hook in owner.hooks if hook.name == node.name]
        return self.call(hooks[0], [piece, *values], hooks[-1].span)

    def Copy(self, node, env):
        source, zone = self.run(node.source, env), self.run(node.zone, env)
        at = node.at and self.run(node.at, env)
        originals = source.pieces if isinstance(source, Zone) else [present(source, node.span)]
        if len(originals) + sum(len(zone.pieces) for zone in self.all_zones) > 4096:
            raise Fault("limit", node.span)
        copies = [self.duplicate(piece) for piece in originals]
        for made, original in list(zip(copies, originals, strict=True))[:: -1 if node.top else 1]:
            self.note_copy(made, original, zone)
        self.arrive(copies, zone, node, at)
        return None if isinstance(source, Zone) else copies[0]

    def arrive(self, pieces, zone, node, at):
        self.place(pieces, zone, node.top, at)
        if zone.hidden and node.at and self.is_secret_place(node.at):
            self.single_out(zone)

    # Statements.

    def Let(self, node, env):
        self.initialise(env, node.local, node.local.type, node.value, env)

    def Assign(self, node, env):
        match target := node.target:
            case code.LocalRef():
                store, key = env, target.local
            case code.StateRef():
                store, key = self.state, target.name
            case code.Element():
                store, key = self.element(target, env)
            case code.Status():
                store, key = vars(self), target.name
            case code.Member(role="tally"):
                piece = present(self.run(target.piece, env), target.span)
                store, key = self.tallies, (piece.design, target.name)
            case _:
                store, key = changeable(self.run(target.piece, env), target.span).vars, target.name
        old = store[key]
        value = self.run(node.value, env)
        if isinstance(target, code.Status):
            present(value, node.span)
        store[key] = calculate(node.operator, old, value, node.span) if node.operator else value

    def If(self, node, env):
        self.block(self.chosen(node, env), env)

    def For(self, node, env):
        zones = self.zones_of(node.zone, env)
        pieces = [piece for zone in zones for piece in self.look_into(zone, node.span)]
        for zone in zones if any(zone.hidden for zone in zones) and finds_by_test(node) else ():
            self.single_out(zone)
        if node.first_seat:
            pieces = self.seats_from(present(self.run(node.first_seat, env), node.span))
        for piece in pieces:
            self.step(node.span)
            env[node.local] = piece
            is_there = piece.zone in zones or isinstance(node.zone, code.Every)
            if is_there and self.holds(node.where, env) and not self.turn(node.body, env):
                break

    def Numbers(self, node, env):
        return range(self.run(node.low, env), self.run(node.high, env) + 1)

    def ForNumbers(self, node, env):
        for number in self.run(node.numbers, env):
            self.step(node.span)
            env[node.local] = self.numbered(number, node.local.type)
            if self.holds(node.where, env) and not self.turn(node.body, env):
                break

    def Repeat(self, node, env):
        for _ in range(self.run(node.times, env)):
            self.step(node.span)
            if not self.turn(node.body, env):
                break

    def While(self, node, env):
        while self.run(node.test, env):
            self.step(node.span)
            if not self.turn(node.body, env):
                break

    def Jump(self, node, env):
        raise Jumped(node.word)

    def Return(self, node, env):
        raise Returned(self.run(node.value, env) if node.value else None)

    def Evaluate(self, node, env):
        self.run(node.value, env)

    def Emit(self, node, env):
        self.emit(node.signal, self.run(node.value, env) if node.value else None)

    def Say(self, node, env):
        line = {"speaker": node.speaker, "text": self.show(self.run(node.text, env))}
        if node.audience:
            line["to"] = present(self.run(node.audience, env), node.span).design
        self.lines.append(line)
        if not node.audience and isinstance(node.text, code.Text):
            parts = [
                p.piece if isinstance(p, code.PieceTitle | code.PieceText) else p for p in node.text.parts
            ]
            pieces = [p for p in parts if not isinstance(p, str) and isinstance(p.type, PieceType)]
            self.named.append((line, [self.afresh(piece, env) for piece in pieces]))

    def SayPart(self, node, env):
        self.stream.part(self.lines, self.run(node.text, env) + " " * node.is_spaced)

    def Compose(self, node, env):
        if node.text:
            self.run(node.text, env)
        self.stream.mark(self.lines, node.mark)

    def Visit(self, node, env):
        self.visits[node.place, None] += 1
        if any(node.place in story.branch_names for story in self.spec.stories):
            self.branches.add(node.place)

    def Overflow(self, node, env):
        raise Fault("limit", node.span)

    def Reveal(self, node, env):
        source = self.run(node.source, env)
        for seat in [present(self.run(node.audience, env), node.span)] if node.audience else self.viewers:
            if isinstance(source, Zone):
                self.learn(seat, source.pieces)
            elif source:
                self.show_to(seat, source)

    def Move(self, node, env):
        source, zone = self.run(node.source, env), self.run(node.zone, env)
        at = node.at and self.run(node.at, env)
        pieces = list(source.pieces) if isinstance(source, Zone) else [movable(source, node.span)]
        if isinstance(source, Zone):
            self.note_all_leaving(pieces, zone)
        else:
            self.note_leaving(source, zone)
        self.arrive(pieces, zone, node, at)

    def Remove(self, node, env):
        piece = movable(self.run(node.piece, env), node.span)
        self.note_leaving(piece, None)
        piece.zone.pieces.remove(piece)
        piece.zone = None
        self.removed.append(piece)

    def Shuffle(self, node, env):
        zone = self.run(node.zone, env)
        self.single_out(zone, forgets=True)
        pieces = zone.pieces
        for i in range(len(pieces) - 1, 0, -1):
            j = self.dice.below(i + 1)
            pieces[i], pieces[j] = pieces[j], pieces[i]

    def OneOf(self, node, env):
        with self.meanwhile(dice=self.flavour_dice if node.flavour else self.dice):
            weights = [self.run(weight, env) for weight, _ in node.arms]
            if min(weights) < 0:
                raise Fault("badDice", node.span)
            drawn = self.below(sum(weights), node.span)
            arm = next(i for i in range(len(weights)) if sum(weights[: i + 1]) > drawn)
            self.block(node.arms[arm][1], env)
