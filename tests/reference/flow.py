"""The course of a playthrough, as one call that pauses whenever it waits for a word.

The kernels keep what waits as data; here the stack is the state, which reads like the manual.
"""

from contextlib import suppress

from ashdsl.model import spec as model
from tests.reference import dice
from tests.reference.commands import Commands
from tests.reference.values import OPERATORS, Fault


class FightEnded(Exception):
    """Whatever waits in the fight is dropped."""


class LimitMet(Exception):
    """At a question outside a fight."""


class Flow(Commands):
    def __init__(self, spec, seed, changes):
        super().__init__(spec, seed, changes)
        self.stack = None
        self.flowing = False
        self.fights = 0
        self.broken = set()
        self.branches = set()
        self.ledger = []
        self.remembered = []
        self.script_places = {}

    def course(self, entry, given):
        with suppress(LimitMet):
            self.play_entry(entry, given)
        if self.phase != "blocked":
            self.phase = "over"

    def play_entry(self, entry, given):
        for item in self.spec.globals:
            if isinstance(item, model.Channel):
                self.accounts[item.name] = self.run(item.start, {})
            else:
                self.initialise(self.state, item.name, item.type, item.initial, {})
        for setup in self.spec.setups:
            self.body(setup, {})
        if entry is not self.game:
            self.body(given, {})
        if self.game:
            self.initialise_game()
        if entry is self.game:
            self.count_fight(None)
            self.fight((), given)
            self.crossed()
        elif isinstance(entry, model.Expedition):
            for _ in range(self.run(entry.encounters, {})):
                if self.encounter_in_ledger(entry.fight, entry.before, entry.after):
                    break
        else:
            self.story(entry)

    def initialise_game(self):
        game = self.game
        if self.seats:
            self.active = self.seats[0]
            self.playing()
        fields = [(self.state, field, {}) for field in game.fields]
        fields[game.seats_at : game.seats_at] = [
            (seat.vars, field, {game.seats.self_local: seat})
            for seat in self.seats
            for field in game.seats.fields
        ]
        for holder, field, env in fields:
            self.initialise(holder, field.name, field.type, field.initial, env)

    def rest(self):
        if self.removed:
            self.forget(lambda piece: piece.zone is None)

    def crossed(self):
        for channel in self.spec.channels:
            limit = channel.limit
            if limit and OPERATORS[limit.operator](self.accounts[channel.name], self.run(limit.bound, {})):
                self.ending = channel.name
                return channel.name
        return None

    def next_word(self):
        self.rest()
        word = self.stack.pause()
        if word == "concede" and self.phase == "fight":
            self.concede()
            raise FightEnded
        return word

    # Questions.

    def reach_question(self):
        self.rest()
        if self.flowing:
            with self.meanwhile(depth=0):
                self.judge()
            if self.ended:
                raise FightEnded

    def await_answer(self):
        while True:
            choice, env = self.try_word(self.next_word())
            if choice:
                return choice, env
            if self.phase != "fight" and self.crossed():
                raise LimitMet

    # Fights.

    def count_fight(self, span):
        if self.fights == 10_000:
            raise Fault("limit", span)
        self.encounter = self.fights
        self.fights += 1

    def encounter_in_ledger(self, fight, before=(), after=()):
        """Gives the channel that ended the playthrough, if one did."""
        self.count_fight(fight.span)
        opening, rejects = self.accounts.copy(), self.rejects
        self.body(before, {})
        self.fight(fight.overrides)
        self.body(after, {})
        row = {"encounter": self.encounter, "won": self.won, "rejects": self.rejects - rejects}
        for channel in self.spec.channels:
            row |= {c.name: self.accounts[c.name] - opening[c.name] for c in channel.charges}
            row[channel.name] = self.accounts[channel.name]
        self.ledger.append(row | {"crossed": self.crossed()})
        return self.ending

    def fight(self, overrides, given=()):
        game = self.game
        self.overrides = {name: self.run(value, {}) for name, value in overrides}
        gone = {piece for zone in self.game_zones for piece in zone.pieces}
        for zone in self.game_zones:
            zone.pieces = []
        self.forget(gone.__contains__)
        for piece in gone:
            piece.zone = None
        self.overrides = {name: None if value in gone else value for name, value in self.overrides.items()}
        self.phase = "fight"
        self.won = self.ended = False
        self.conceded = None
        self.script_places = {key: place for key, place in self.script_places.items() if key[1] != "fight"}
        self.overridden = True
        if self.spec.minstd:
            self.dice = dice.Minstd(self.seed, self.encounter)
        else:
            self.dice = dice.Xoshiro(self.seed, dice.FIRST_FIGHT + self.encounter)
        self.initialise_game()
        with suppress(FightEnded):
            for setup in (*game.setups, given):
                self.body(setup, {})
            self.take_commands() if game.flow is None else self.follow_flow()
        self.phase, self.overridden, self.dice = "scene", False, self.outside_dice

    def take_commands(self):
        self.judge()
        while not self.ended:
            command, env = self.try_word(self.next_word())
            if command:
                self.body(command.body, env)
                self.judge()

    def follow_flow(self):
        with self.meanwhile(flowing=True):
            self.body(self.game.flow, {})
        self.judge()
        if not self.ended:
            self.finish(won=bool(self.game.standing) and self.first_is_alone_ahead())

    def concede(self):
        self.lines, self.conceded, self.waiting = [], self.decider, None
        self.finish(won=bool(self.seats) and self.first_is_alone_ahead())

    def first_is_alone_ahead(self):
        first, *others = self.playing()
        return first is not self.conceded and all(self.did_better(first, other) for other in others)

    def judge(self):
        for invariant in self.game.invariants:
            if not self.run(invariant.value, {}):
                self.broken.add(invariant.name)
        if self.game.win and self.run(self.game.win, {}):
            self.finish(won=True)
        elif self.game.lose and self.run(self.game.lose, {}):
            self.finish(won=False)
        elif self.game.end and self.run(self.game.end, {}):
            self.finish(won=self.first_is_alone_ahead())

    def finish(self, won):
        self.won, self.ended = won, True
        self.emit("win" if won else "loss")

    # Stories.

    def story(self, story):
        scenes = {scene.name: scene for scene in story.scenes}
        name = story.scenes[0].name
        while arrow := self.visit(scenes[name]):
            if arrow.scene is None and not self.remembered:
                raise Fault("noReturn", arrow.span)
            name = arrow.scene or self.remembered.pop()
            if arrow.then:
                if len(self.remembered) == 64:
                    raise Fault("limit", arrow.span)
                self.remembered.append(arrow.then)

    def take(self, branch, arrow):
        if not any(story.places and self.scene in story.scenes for story in self.spec.stories):
            self.branches.add(f"{self.scene.name}.{branch}")
        return arrow

    def visit(self, scene):
        """Gives the arrow by which the scene is left; None ends the playthrough."""
        self.scene = scene
        self.step(scene.span)
        self.visits[scene.name, None] += scene.name not in self.story_places
        if scene.is_ending:
            self.ending = scene.name
        self.body(scene.body, {})
        if scene.is_ending:
            return None
        for goto in scene.gotos:
            if self.holds(goto.when, {}):
                return self.take(goto.name, goto.arrow)
        if not scene.fight:
            return self.wait(scene)
        if self.encounter_in_ledger(scene.fight.fight):
            return None
        return self.take("won", scene.fight.won) if self.won else self.take("lost", scene.fight.lost)

    def wait(self, scene):
        while True:
            self.rest()
            if next(self.legal_commands(afresh=False), None) is None:
                break
            command, env = self.try_word(self.next_word())
            arrow = None
            if command:
                arrow = self.take(command.name, next(c.arrow for c in scene.choices if c.command is command))
                self.visits[scene.name, command.name] += 1
                self.body(command.body, env)
            if self.crossed():
                return None
            if arrow:
                return arrow
        if scene.otherwise:
            self.take("otherwise", None)
            self.body(scene.otherwise.body, {})
            return scene.otherwise.arrow
        self.phase = "blocked"
        return None
