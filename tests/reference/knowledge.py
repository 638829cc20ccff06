"""What the seats know, after docs/language/secrets.md. Without seats, the one player is None."""

from functools import cached_property

from ashdsl.model import code
from ashdsl.model.origins import Origins
from ashdsl.model.types import kind_of
from tests.reference.values import Fault
from tests.reference.world import World

CALLS = (code.RuleCall, code.HookCall)


def rolls(node):
    return isinstance(node, code.Function | code.Query) and node.name in ("roll", "chance", "pick")


def finds_by_test(loop):
    """Whether a `for` can both tell its pieces apart and do something with one."""
    nodes = list(code.walk(loop.body))
    tells = loop.where or any(isinstance(n, (*CALLS, code.If, code.OneOf, code.Question)) for n in nodes)
    values = [node.value for node in nodes if isinstance(node, code.Assign | code.Return) and node.value]
    acts = any(isinstance(node, (*CALLS, code.Move, code.Remove, code.Copy, code.Reveal)) for node in nodes)
    return tells and (acts or any(kind_of(value.type) for value in values))


def sees(seat, zone):
    return bool(zone) and (not zone.hidden or (seat is not None and zone.owner is seat and not zone.facedown))


class Knowledge(World):
    def __init__(self, spec, seed):
        super().__init__(spec, seed)
        self.viewers = self.seats or [None]
        self.witnessed = self.watched = self.peeked = False
        """Whether a command really runs; whether a score or a prompt does; whether that read a secret."""
        self.named = []
        fields = [*spec.fields, *(self.game.fields if self.game else ())]
        self.secret_fields = {field.name for field in fields if field.imagined}
        self.secret_seat_fields = {f.name for f in self.game.seats.fields if f.imagined} if self.seats else ()

    def knows(self, seat, piece):
        return piece is None or seat not in piece.strangers | piece.searchers

    # Reading.

    def peek(self, span):
        if self.scoring:
            raise Fault("hiddenZone", span)
        self.peeked = True

    def look_at(self, piece, span):
        if self.watched and not self.knows(self.decider, piece) and not (piece.zone and piece.zone.was_open):
            self.peek(span)
        return piece

    def look_into(self, zone, span):
        if self.watched and not zone.was_open and any(self.decider in p.strangers for p in zone.pieces):
            self.peek(span)
        return zone.pieces

    # Remembering.

    @cached_property
    def origins(self):
        return Origins(self.spec)

    def is_secret_place(self, index):
        def is_secret(node):
            if isinstance(node, code.Member):
                return kind_of(node.piece.type) == "seat" and node.name in self.secret_seat_fields
            return node.name in self.secret_fields if isinstance(node, code.StateRef) else rolls(node)

        return any(map(is_secret, self.origins.of(index)))

    def single_out(self, zone, forgets=False):
        if self.witnessed and len(zone.pieces) > 1:
            blind = {seat for seat in self.viewers if not sees(seat, zone)}
            for piece in zone.pieces:
                piece.searchers |= blind
                piece.strangers |= blind if forgets else set()

    def note_choice(self, command, env, chooser):
        tests = (command.when, command.requires, *(arg.where for arg in command.args))
        tested = {node.local for node in code.walk(tests) if isinstance(node, code.LocalRef)}
        for arg in command.args:
            zone = getattr(env[arg.local], "zone", None)
            if zone and (arg.local in tested or sees(chooser, zone)):
                self.single_out(zone)

    def show_to(self, seat, piece):
        if piece.zone and seat in piece.strangers & piece.searchers:
            for other in piece.zone.pieces:
                is_equal = (other.design, other.vars) == (piece.design, piece.vars)
                if is_equal and seat in other.searchers - other.strangers:
                    other.strangers.add(seat)
                    break
        self.learn(seat, [piece])

    def learn(self, seat, pieces):
        for piece in pieces:
            piece.strangers.discard(seat)
            piece.searchers.discard(seat)

    def note_leaving(self, piece, zone):
        """Before one piece goes to the zone, or with None out of the playthrough."""
        for seat in self.viewers:
            if sees(seat, zone):
                self.show_to(seat, piece)
            elif seat in piece.searchers and zone is not piece.zone:
                candidates = [other for other in piece.zone.pieces if seat in other.searchers]
                for other in candidates if len(candidates) > 1 else ():
                    other.strangers.add(seat)
                piece.searchers.discard(seat)

    def note_all_leaving(self, pieces, zone):
        for seat in self.viewers:
            self.learn(seat, pieces if sees(seat, zone) else ())

    def note_copy(self, made, original, zone):
        for seat in self.viewers:
            if sees(seat, zone):
                self.show_to(seat, original)
            else:
                made.strangers.add(seat)
                made.searchers |= original.searchers & {seat}

    def address_lines(self, seats):
        """When the command has run out."""
        for line, pieces in self.named:
            held = [piece for piece in pieces if piece and piece.zone and piece.zone.hidden]
            holders = {
                piece.zone.owner
                for piece in held
                if sees(piece.zone.owner, piece.zone) and not all(self.knows(seat, piece) for seat in seats)
            }
            if len(holders) == 1:
                line["to"] = holders.pop().design
