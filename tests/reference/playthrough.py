"""The kernels' interface, and the policies that need no copies of the playthrough."""

import json
import sys
import weakref
from contextlib import contextmanager

from ashdsl.model import code
from ashdsl.model import spec as model
from ashdsl.model.control import looked_at
from tests.reference.commands import Rejected
from tests.reference.flow import Flow
from tests.reference.stack import Stack
from tests.reference.values import Fault, Piece, plain

# 64 calls, each under 40 blocks and 50 brackets, take several frames a level.
FRAMES = 50_000


@contextmanager
def deep_stack():
    """Raised only for a while, so that a kernel in the same process keeps the usual limit."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(FRAMES)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


class Playthrough(Flow):
    """A fault in the constructor, `send` or `choose` is kept in `fault`; the other members raise it."""

    def __init__(self, spec, entry=None, seed=1, changes=None, given=()):
        super().__init__(spec, seed, dict(changes or {}))
        self.entry = next(e for e in spec.entries if e.name == (entry or spec.default_entry))
        self.fault = None
        self.sent = 0
        # The stack holds a second name for this state, so that it is dropped with the first.
        twin = object.__new__(type(self))
        twin.__dict__ = vars(self)
        self.stack = Stack(lambda: twin.course(twin.entry, given))
        weakref.finalize(self, self.stack.drop).atexit = False
        self.resume(None)

    @contextmanager
    def ending_on_fault(self):
        try:
            with deep_stack():
                yield
        except Fault as fault:
            self.fault, self.phase, self.waiting = fault, "fault", None
        self.rest()

    def resume(self, word):
        self.steps, self.named = 0, []
        with self.ending_on_fault(), self.meanwhile(witnessed=True):
            if self.sent > 1_000_000:
                raise Fault("limit", self.entry.span)
            self.stack.resume(word)
        if self.named and self.seats and not self.done():
            self.address_lines(self.playing())

    def done(self):
        return self.phase not in ("fight", "scene")

    def send(self, word):
        self.reason = None
        if not self.done():
            self.sent += 1
            self.resume(word)
        return self.reason

    @deep_stack()
    def legal(self):
        return [] if self.done() else [word for word, _, _ in self.legal_commands()]

    def choose(self, name):
        if not self.done():
            with self.ending_on_fault():
                return self.decide(next(policy for policy in self.spec.policies if policy.name == name))
        return None

    def decide(self, policy, omissions=()):
        if isinstance(policy, model.WithoutPolicy):
            return self.decide(self.spec.players[policy.base], policy.omissions)
        if isinstance(policy, model.ScriptPolicy):
            reader = policy.name, self.phase, self.decider
            place = self.script_places.get(reader, 0)
            if place >= len(policy.words) * self.afresh(policy.times, {}):
                return "concede" if self.phase == "fight" else None
            self.script_places[reader] = place + 1
            word = policy.words[place % len(policy.words)]
            return self.decide(policy, omissions) if omissions and self.passes_over(word, omissions) else word
        legal = self.options(omissions)
        if not legal:
            return "concede" if self.phase == "fight" else None
        if isinstance(policy, model.RandomPolicy):
            return legal[self.policy_dice.below(len(legal))][0]
        return max(legal, key=lambda option: self.worth(policy, *option[1:]))[0]

    def options(self, omissions):
        def is_omitted(_, command, values):
            known = [v.design for v in values if isinstance(v, Piece) and self.knows(self.decider, v)]
            named = (each for each in omissions if each.command == command.name)
            return any(each.design is None or each.design.value in known for each in named)

        legal = list(self.legal_commands())
        return [option for option in legal if not is_omitted(*option)] or legal

    def passes_over(self, word, omissions):
        try:
            meant, indices = self.read(word)
        except Rejected:
            return False
        words = {self.spellings(command)[0] + ",".join(map(str, indices)) for command in meant}
        legal, kept = ({option[0] for option in self.options(these)} for these in ((), omissions))
        return bool(words & (legal - kept))

    def worth(self, policy, command, values):
        scene = None if self.phase == "fight" or self.waiting else self.scene.name
        score = next((s for s in policy.scores if (s.scene, s.command) == (scene, command.name)), None)
        if score is None:
            return 0
        env = dict(zip(score.params, values, strict=False)) | {score.me: self.decider}
        read = {node.local for node in code.walk(score.value) if isinstance(node, code.LocalRef)}
        with self.meanwhile(scoring=True, watched=True, dice=self.policy_dice, steps=0):
            for param in score.params:
                if param in looked_at(score.value) and isinstance(env[param], Piece):
                    self.look_at(env[param], score.value.span)
            for local, value in score.given:
                env[local] = self.run(value, env) if local in read else None
            return self.run(score.value, env)

    def play_out(self, policies, turn=None):
        """Plays to the end, with the lineup moved on by `turn` seats. Gives the words sent."""
        words, filled = [], [*policies, *[policies[-1]] * len(self.seats)]
        count = len(self.seats)
        if turn is not None and not self.fault:
            with self.meanwhile(overridden=False):
                count = len(self.playing())
        self.lineup = {seat: filled[(i - (turn or 0)) % count] for i, seat in enumerate(self.seats)}
        while not self.done():
            word = self.choose(self.lineup.get(self.decider, policies[0]))
            if word is not None:
                words.append(word)
                self.send(word)
            elif not self.done():
                self.phase = "blocked"
        return words

    @deep_stack()
    def digest(self):
        game, fields = self.game, {}
        if self.entry is not game:
            fields |= {field.name: self.state[field.name] for field in self.spec.open_fields}
            fields |= {zone.name: self.zones[zone.name] for zone in self.spec.zones}
            fields |= {channel.name: self.accounts[channel.name] for channel in self.spec.channels}
            fields |= {"ending": self.ending, "rejects": self.rejects}
        if game and game.digest is not None:
            with self.meanwhile(steps=0, overridden=True):
                for field in sorted(game.digest, key=lambda field: field.name):
                    fields[field.name] = self.run(field.value, {})
        elif game:
            fields |= {field.name: self.state[field.name] for field in game.fields}
            fields |= {zone.name: self.zones[zone.name] for zone in game.zones} | {"won": self.won}
            with self.meanwhile(overridden=True):
                seats = self.playing() if len(self.seats) > 1 else self.seats
            for seat in seats:
                fields |= {f"{seat.design}.{name}": v for name, v in (seat.vars | seat.zones).items()}
            if self.seats:
                fields["active"] = self.active
        if self.waiting and not (game and game.digest is not None) and not self.declares("asking"):
            fields["asking"] = self.waiting.question.name
        fields = {name: plain(value) for name, value in fields.items()}
        return json.dumps(fields, ensure_ascii=False, sort_keys=True, separators=(",", ":"))

    def declares(self, name):
        return name in self.state or name in self.zones or any(c.name == name for c in self.spec.channels)

    @deep_stack()
    def ranks(self):
        with self.meanwhile(steps=0, overridden=True):
            return {seat.design: self.rank(seat) for seat in self.playing()} if self.ended else None

    @deep_stack()
    def prompt(self):
        asked = self.waiting.question if self.waiting and not self.done() else None
        if not (asked and asked.prompt):
            return None
        env = self.scope(asked)
        # An earlier turn of a loop may have left the local of a query behind.
        own = {node.local for node in code.walk(asked.prompt) if isinstance(node, code.Query)}
        with self.meanwhile(watched=True, doubted=(env, set(env) - own)):
            return self.afresh(asked.prompt, env)

    @deep_stack()
    def expects(self, test):
        return [self.afresh(expect, {}) for expect in test.expects]


def play_test(spec, test):
    play = Playthrough(spec, test.entry, test.seed, test.pins, test.given)
    for word in test.commands:
        play.send(word)
    if test.policies:
        play.play_out(test.policies)
    return play
