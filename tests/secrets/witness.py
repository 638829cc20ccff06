"""What a person in each seat would see of a playthrough, were it played on a table.

It uses neither the kernels' notes nor the reference's: only which zones are hidden from whom.
"""

from ashdsl.model import code
from tests.reference.knowledge import sees
from tests.reference.playthrough import Playthrough
from tests.reference.values import Piece, Zone, places
from tests.secrets.games import WHISPERED


class Witnessed(Playthrough):
    def __init__(self, spec, entry, seed):
        self.sights = {name: [] for name in spec.game.seats.names}
        super().__init__(spec, entry, seed)
        self.at_rest()

    def show_each(self, sight):
        for seat in self.seats:
            self.sights[seat.design].append(sight(seat))

    def face(self, seat, piece):
        return piece.design, self.whereabouts(seat, piece.vars["link"]), self.tokens(seat, piece)

    def tokens(self, seat, piece):
        """What points at a piece is as a token that lies on it. docs/bots.md lists this leak."""
        links = [each.vars["link"] for zone in self.all_zones if sees(seat, zone) for each in zone.pieces]
        return [at for at, value in enumerate([*self.values(seat), *links]) if value is piece]

    def whereabouts(self, seat, piece):
        if not isinstance(piece, Piece) or piece.kind == "seat":
            return getattr(piece, "design", piece)
        if piece.zone not in self.all_zones:
            return "gone"
        return self.all_zones.index(piece.zone), self.tokens(seat, piece)

    def table(self, seat):
        return [
            [self.face(seat, piece) for piece in zone.pieces] if sees(seat, zone) else len(zone.pieces)
            for zone in self.all_zones
        ]

    def values(self, seat):
        values = [value for name, value in self.state.items() if name not in self.secret_fields]
        for owner in self.seats:
            values += [
                v for name, v in owner.vars.items() if owner is seat or name not in self.secret_seat_fields
            ]
        if self.waiting and self.waiting.question.prompt:
            values += [value for local, value in self.waiting.env.items() if local.name.startswith("kept")]
        return [each for value in values for *_, each in places(value)]

    def shown(self, seat, pieces):
        return [(self.face(seat, piece), piece.zone.pieces.index(piece)) for piece in pieces]

    def run(self, node, env):
        value = super().run(node, env)
        if isinstance(node, code.Move | code.Copy | code.Remove | code.Shuffle | code.Reveal):
            self.show_each(lambda seat: (node.span, self.table(seat)))
        return value

    def Reveal(self, node, env):
        source, audience = self.run(node.source, env), node.audience and self.run(node.audience, env)
        pieces = source.pieces if isinstance(source, Zone) else [source]
        self.show_each(lambda seat: audience in (None, seat) and self.shown(seat, pieces))

    def Index(self, node, env):
        piece = super().Index(node, env)
        if isinstance(node.zone, code.ZoneRef) and not piece.zone.hidden:
            self.show_each(lambda seat: self.shown(seat, [piece]))
        return piece

    def note_leaving(self, piece, zone):
        """Of two equal pieces in sight, it is seen which one goes."""
        self.show_each(lambda seat: sees(seat, piece.zone) and self.shown(seat, [piece]))

    def arrive(self, pieces, zone, node, at):
        super().arrive(pieces, zone, node, at)
        self.show_each(lambda seat: sees(seat, zone) and at)

    def note_copy(self, made, original, zone):
        self.show_each(lambda seat: sees(seat, zone) and not original.fixed and self.shown(seat, [original]))

    def note_choice(self, command, env, chooser):
        def sight(seat):
            if seat is not chooser and command.name in WHISPERED:
                return "a whisper"
            return command.name, [pointed_at(seat, env[arg.local]) for arg in command.args]

        def pointed_at(seat, value):
            if not isinstance(value, Piece):
                return value
            is_open = sees(seat, value.zone) or not sees(chooser, value.zone)
            return is_open and (value.zone.pieces.index(value),)

        self.show_each(sight)

    def send(self, word):
        sender = self.decider
        reason = super().send(word)
        self.sights[sender.design].append(word)
        self.at_rest()
        return reason

    def at_rest(self):
        result = self.done() and (self.ranks(), self.won)

        def sight(seat):
            heard = [
                line["text"]
                for line in self.lines
                if line.get("to", self.done() and seat.design) == seat.design
            ]
            values = [self.whereabouts(seat, value) for value in self.values(seat)]
            asking = self.waiting and self.waiting.question.span
            return self.table(seat), values, heard, self.decider.design, asking, result, list(self.ledger)

        self.show_each(sight)
