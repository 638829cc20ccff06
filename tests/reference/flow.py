"""The course of a playthrough, as a generator that yields whenever it waits and is sent a word.

The kernels keep no stack between commands; here the stack is the state, which reads like the manual.
"""

import re

from ashdsl.model import spec as model
from tests.reference import dice
from tests.reference.evaluator import Evaluator
from tests.reference.values import OPERATORS, Fault


class Rejected(Exception):
    pass


class Flow(Evaluator):
    def __init__(self, spec, seed, changes):
        super().__init__(spec, seed, changes)
        self.phase = "scene"
        self.scene = self.reason = None
        self.fights = 0
        self.broken = set()
        self.branches = set()
        self.ledger = []
        self.remembered = []
        self.script_places = {}

    def course(self, entry, given):
        for item in self.spec.globals:
            if isinstance(item, model.Channel):
                self.accounts[item.name] = self.run(item.start, {})
            else:
                self.state[item.name] = self.run(item.initial, {})
        for setup in self.spec.setups:
            self.body(setup, {})
        if entry is not self.game:
            self.body(given, {})
        if self.game:
            self.initialise_game()
        if entry is self.game:
            self.count_fight(None)
            yield from self.fight((), given)
            self.crossed()
        elif isinstance(entry, model.Expedition):
            for _ in range(self.run(entry.encounters, {})):
                if (yield from self.encounter_in_ledger(entry.fight, entry.before, entry.after)):
                    break
        else:
            yield from self.story(entry)
        if self.phase != "blocked":
            self.phase = "over"

    def initialise_game(self):
        game = self.game
        for field in game.fields[: game.seats_at]:
            self.state[field.name] = self.run(field.initial, {})
        for seat in self.seats:
            for field in game.seats.fields:
                seat.vars[field.name] = self.run(field.initial, {game.seats.self_local: seat})
        for field in game.fields[game.seats_at :]:
            self.state[field.name] = self.run(field.initial, {})

    def rest(self):
        if self.removed:
            self.forget(lambda piece: piece.zone is None)
            self.removed = []

    def crossed(self):
        for channel in self.spec.channels:
            limit = channel.limit
            if limit and OPERATORS[limit.operator](self.accounts[channel.name], self.run(limit.bound, {})):
                self.ending = channel.name
                return channel.name
        return None

    # Commands.

    def offered(self):
        """Each command, with whether it is a `once` that is spent."""
        if self.phase == "fight":
            return [(command, False) for command in self.game.commands]
        scene = self.scene
        return [(c.command, c.once and self.visits[scene.name, c.command.name] > 0) for c in scene.choices]

    def refusal(self, command, spent, env):
        if spent or not self.holds(command.when, env):
            return "notOffered"
        return next((r.reason for r in command.requires if not self.run(r.test, env)), None)

    def candidates(self, args, indices, env):
        if not args:
            yield indices, env
            return
        allowed, values = self.choices(args[0], dict(env))
        for index in allowed:
            yield from self.candidates(args[1:], [*indices, index], env | {args[0].local: values[index]})

    def choices(self, arg, env):
        """The indices that the argument can have, and what each stands for."""
        source = self.run(arg.source, env)
        if not isinstance(source, range):
            return range(len(source.pieces)), source.pieces
        if source.start < 0:
            raise Fault("badIndex", arg.source.span)
        if source.stop > 10**9:
            raise Fault("limit", arg.source.span)
        return source, range(source.stop)

    def legal_commands(self, afresh=True):
        for command, spent in self.offered():
            for indices, env in self.candidates(command.args, [], {}):
                if afresh:
                    self.steps = 0
                if not self.refusal(command, spent, env):
                    word = (command.short or command.name) + ",".join(map(str, indices))
                    yield word, command, [env[arg.local] for arg in command.args]

    def accept(self, word):
        readings = [
            (len(name), command, spent)
            for command, spent in self.offered()
            for name in (command.name, command.short)
            if name and re.fullmatch(re.escape(name) + "([0-9]+(,[0-9]+)*)?", word)
        ]
        if not readings and self.phase == "fight" and re.fullmatch("concede[0-9]+(,[0-9]+)*", word):
            raise Rejected("badIndex")
        if not readings:
            raise Rejected("unknownCommand")
        length, command, spent = max(readings, key=lambda reading: reading[0])
        indices = [int(digits) for digits in re.findall("[0-9]+", word[length:])]
        if len(indices) != len(command.args):
            raise Rejected("badIndex")
        env = {}
        for arg, index in zip(command.args, indices, strict=True):
            allowed, values = self.choices(arg, env)
            if index not in allowed:
                raise Rejected("badIndex")
            env[arg.local] = values[index]
        if reason := self.refusal(command, spent, env):
            raise Rejected(reason)
        self.lines = []
        return command, env

    def try_word(self, word):
        try:
            return self.accept(word)
        except Rejected as rejected:
            self.reason = rejected.args[0]
        self.rejects += 1
        self.emit("reject")
        return None, None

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
        yield from self.fight(fight.overrides)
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
        self.forget(gone.__contains__, self.removed)
        self.overrides = {name: None if value in gone else value for name, value in self.overrides.items()}
        self.phase = "fight"
        self.won = self.ended = False
        self.active = self.seats[0] if self.seats else None
        self.script_places = {key: place for key, place in self.script_places.items() if key[1] != "fight"}
        self.overridden = True
        if self.spec.minstd:
            self.dice = dice.Minstd(self.seed, self.encounter)
        else:
            self.dice = dice.Xoshiro(self.seed, dice.FIRST_FIGHT + self.encounter)
        self.initialise_game()
        for setup in (*game.setups, given):
            self.body(setup, {})
        self.judge()
        while not self.ended:
            self.rest()
            word = yield
            if word == "concede":
                self.lines = []
                self.finish(won=False)
                break
            command, env = self.try_word(word)
            if command:
                self.body(command.body, env)
                self.judge()
        self.phase, self.overridden, self.dice = "scene", False, self.outside_dice

    def judge(self):
        for invariant in self.game.invariants:
            if not self.run(invariant.value, {}):
                self.broken.add(invariant.name)
        if self.game.win and self.run(self.game.win, {}):
            self.finish(won=True)
        elif self.game.lose and self.run(self.game.lose, {}):
            self.finish(won=False)

    def finish(self, won):
        self.won, self.ended = won, True
        self.emit("win" if won else "loss")

    # Stories.

    def story(self, story):
        scenes = {scene.name: scene for scene in story.scenes}
        name = story.scenes[0].name
        while arrow := (yield from self.visit(scenes[name])):
            if arrow.scene is None and not self.remembered:
                raise Fault("noReturn", arrow.span)
            name = arrow.scene or self.remembered.pop()
            if arrow.then:
                if len(self.remembered) == 64:
                    raise Fault("limit", arrow.span)
                self.remembered.append(arrow.then)

    def take(self, branch, arrow):
        self.branches.add(f"{self.scene.name}.{branch}")
        return arrow

    def visit(self, scene):
        """Gives the arrow by which the scene is left; None ends the playthrough."""
        self.scene = scene
        self.step(scene.span)
        self.visits[scene.name, None] += 1
        if scene.is_ending:
            self.ending = scene.name
        self.body(scene.body, {})
        if scene.is_ending:
            return None
        for goto in scene.gotos:
            if self.holds(goto.when, {}):
                return self.take(goto.name, goto.arrow)
        if not scene.fight:
            return (yield from self.wait(scene))
        if (yield from self.encounter_in_ledger(scene.fight.fight)):
            return None
        return self.take("won", scene.fight.won) if self.won else self.take("lost", scene.fight.lost)

    def wait(self, scene):
        while True:
            self.rest()
            if next(self.legal_commands(afresh=False), None) is None:
                break
            command, env = self.try_word((yield))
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
