"""All that rules can read and change."""

from collections import Counter
from contextlib import contextmanager

from ashdsl.model.types import BOOL, INT, ArrayType, EnumType, PieceType
from tests.reference import dice
from tests.reference.composing import Stream
from tests.reference.values import Array, Fault, Piece, Zone, places

ZEROS = {INT: 0, BOOL: False}


def zone_for(declared, owner=None):
    return Array.of(
        declared.sizes, lambda: Zone(declared.hidden, owner, [], declared.facedown, declared.was_open)
    )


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
            seat.zones = {zone.name: zone_for(zone, seat) for zone in game.seats.zones}
            seat.vars = {field.name: self.zero(field.type) for field in game.seats.fields}

        in_game = list(game.zones if game else ())
        self.zones = {zone.name: zone_for(zone) for zone in (*spec.zones, *in_game)}
        if self.seats:
            in_game[game.zones_before_seats : game.zones_before_seats] = game.seats.zones
        self.game_zones = self.placed(in_game)
        self.all_zones = self.placed(spec.zones) + self.game_zones
        self.live_zones = self.placed([zone for zone in (*spec.zones, *in_game) if zone.live])
        self.state = {f.name: self.zero(f.type) for f in [*spec.fields, *(game.fields if game else ())]}
        self.accounts = Counter()
        self.tallies = Counter()
        self.visits = Counter()
        self.lines = []
        self.stream = Stream()
        self.story_places = {place.name for story in spec.stories for place in story.places}

        self.tunables = {}
        self.overrides = {}
        self.overridden = False
        self.won = self.ended = self.swapped = self.scoring = False
        self.rejects = self.encounter = self.steps = self.depth = 0
        self.ending = self.waiting = self.conceded = self.lineup = None
        self.reacting = []
        owners = [spec, *spec.kinds, *self.designs.values()]
        self.reacted = {reaction.rule for owner in owners for reaction in owner.reactions}
        self.active = self.seats[0] if self.seats else None
        self.dice = self.outside_dice = dice.Xoshiro(seed, dice.OUTSIDE)
        self.policy_dice = dice.Xoshiro(seed, dice.POLICIES)
        self.flavour_dice = dice.Xoshiro(seed, dice.FLAVOUR)

    def placed(self, declared):
        """The zones of these declarations; a seat's once for each seat, and an array's by index."""
        of_seats = self.game.seats.zones if self.seats else ()
        return [
            zone
            for each in declared
            for home in ([seat.zones for seat in self.seats] if each in of_seats else [self.zones])
            for *_, zone in places(home[each.name])
        ]

    @property
    def decider(self):
        return self.waiting.seat if self.waiting else self.active

    def numbered(self, number, type):
        return self.members[type.name][number] if isinstance(type, EnumType) else number

    def zero(self, type):
        if isinstance(type, ArrayType):
            return Array.of(type.sizes, lambda: self.zero(type.element))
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

    def duplicate(self, piece):
        names = [field.name for field in self.kinds[piece.kind].fields if field.role == "var"]
        fields = {name: self.design_field(piece, name) for name in names} if piece.fixed else piece.vars
        return Piece(piece.kind, piece.design, dict(fields))

    def place(self, pieces, zone, top, at=None):
        for piece in pieces:
            if piece.zone:
                piece.zone.pieces.remove(piece)
            piece.zone = zone
        index = 0 if top else len(zone.pieces) if at is None else max(at, 0)
        zone.pieces[index:index] = pieces

    def forget(self, is_gone):
        """Turns references to the pieces that are gone into `none`."""
        pieces = [*self.seats, *(piece for zone in self.all_zones for piece in zone.pieces)]
        for fields in [self.state, *(piece.vars for piece in pieces)]:
            for holder, key, value in (p for name in fields for p in places(fields[name], fields, name)):
                if isinstance(value, Piece) and is_gone(value):
                    holder[key] = None
