"""All that rules can read and change."""

from collections import Counter
from contextlib import contextmanager

from ashdsl.model.types import BOOL, INT, EnumType, PieceType
from tests.reference import dice
from tests.reference.values import Fault, Piece, Zone

ZEROS = {INT: 0, BOOL: False}


class World:
    def __init__(self, spec, seed):
        self.spec = spec
        self.seed = seed
        self.game = game = spec.game
        self.rules = {rule.name: rule for rule in spec.rules}
        self.kinds = {kind.name: kind for kind in spec.kinds}
        self.designs = {design.name: design for kind in spec.kinds for design in kind.designs}
        self.members = {enum.name: enum.members for enum in spec.enums}

        self.fixed = {}
        self.every = {}
        names = {kind.name: [design.name for design in kind.designs] for kind in spec.kinds}
        names["seat"] = game.seats.names if game and game.seats else ()
        for kind, designs in names.items():
            zone = self.every[kind] = Zone()
            zone.pieces = [Piece(kind, name, zone=zone, fixed=kind != "seat") for name in designs]
            self.fixed |= {piece.design: piece for piece in zone.pieces}
        self.seats = self.every["seat"].pieces
        for seat in self.seats:
            seat.zones = {zone.name: Zone(zone.hidden, seat) for zone in game.seats.zones}
            seat.vars = {field.name: self.zero(field.type) for field in game.seats.fields}

        self.zones = {zone.name: Zone(zone.hidden) for zone in spec.zones + (game.zones if game else ())}
        self.game_zones = [self.zones[zone.name] for zone in (game.zones if game else ())]
        self.game_zones += [zone for seat in self.seats for zone in seat.zones.values()]
        self.all_zones = [self.zones[zone.name] for zone in spec.zones] + self.game_zones
        self.state = {f.name: self.zero(f.type) for f in [*spec.fields, *(game.fields if game else ())]}
        self.accounts = Counter()
        self.tallies = Counter()
        self.visits = Counter()
        self.lines = []

        self.tunables = {}
        self.overrides = {}
        self.overridden = False
        self.won = self.ended = self.swapped = self.scoring = False
        self.rejects = self.encounter = self.steps = self.depth = 0
        self.ending = None
        self.active = self.seats[0] if self.seats else None
        self.dice = self.outside_dice = dice.Xoshiro(seed, dice.OUTSIDE)
        self.policy_dice = dice.Xoshiro(seed, dice.POLICIES)
        self.flavour_dice = dice.Xoshiro(seed, dice.FLAVOUR)

    def zero(self, type):
        return self.members.get(type.name, [None])[0] if isinstance(type, EnumType) else ZEROS.get(type)

    def constant(self, value, type):
        return self.fixed[value] if isinstance(type, PieceType) and value is not None else value

    def design_field(self, piece, name):
        field = next(field for field in self.kinds[piece.kind].fields if field.name == name)
        return self.constant(self.tunables.get(f"{piece.design}.{name}", field.default), field.type)

    def show(self, value):
        if isinstance(value, Piece):
            design = self.designs.get(value.design)
            return value.design if design is None or design.title is None else design.title
        return str(value).lower() if value is None or isinstance(value, bool) else str(value)

    @contextmanager
    def meanwhile(self, **settings):
        before = {name: getattr(self, name) for name in settings}
        vars(self).update(settings)
        try:
            yield
        finally:
            vars(self).update(before)

    def step(self, span):
        self.steps += 1
        if self.steps > 100_000:
            raise Fault("limit", span)

    def look_into(self, zone, span):
        if self.scoring and zone.hidden and (zone.owner is None or zone.owner is not self.active):
            raise Fault("hiddenZone", span)
        return zone.pieces

    def duplicate(self, piece):
        names = [field.name for field in self.kinds[piece.kind].fields if field.role == "var"]
        fields = {name: self.design_field(piece, name) for name in names} if piece.fixed else piece.vars
        return Piece(piece.kind, piece.design, dict(fields))

    def place(self, pieces, zone, top):
        for piece in pieces:
            if piece.zone:
                piece.zone.pieces.remove(piece)
            piece.zone = zone
        index = 0 if top else len(zone.pieces)
        zone.pieces[index:index] = pieces

    def forget(self, is_gone, others=()):
        """Turns references to the pieces that are gone into `none`."""
        pieces = [*self.seats, *others, *(piece for zone in self.all_zones for piece in zone.pieces)]
        for fields in [self.state, *(piece.vars for piece in pieces)]:
            for name, value in fields.items():
                if isinstance(value, Piece) and is_gone(value):
                    fields[name] = None
