"""The kernels' interface, and the policies that need no copies of the playthrough."""

import json
import sys
from contextlib import contextmanager, suppress

from ashdsl.model import spec as model
from tests.reference.flow import Flow
from tests.reference.values import Fault, plain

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
        self.waiting = self.course(self.entry, given)
        self.resume(None)

    @contextmanager
    def ending_on_fault(self):
        try:
            with deep_stack():
                yield
        except Fault as fault:
            self.fault, self.phase = fault, "fault"
        self.rest()

    def resume(self, word):
        self.steps = 0
        with self.ending_on_fault(), suppress(StopIteration):
            if self.sent > 1_000_000:
                raise Fault("limit", self.entry.span)
            self.waiting.send(word)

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

    def decide(self, policy):
        if isinstance(policy, model.ScriptPolicy):
            reader = policy.name, self.phase, self.active
            place = self.script_places.get(reader, 0)
            if place >= len(policy.words) * self.afresh(policy.times, {}):
                return "concede" if self.phase == "fight" else None
            self.script_places[reader] = place + 1
            return policy.words[place % len(policy.words)]
        legal = list(self.legal_commands())
        if not legal:
            return "concede"
        if isinstance(policy, model.RandomPolicy):
            return legal[self.policy_dice.below(len(legal))][0]
        return max(legal, key=lambda option: self.score(policy, *option[1:]))[0]

    def score(self, policy, command, pieces):
        scene = None if self.phase == "fight" else self.scene.name
        for score in policy.scores:
            if (score.scene, score.command) == (scene, command.name):
                with self.meanwhile(scoring=True, dice=self.policy_dice):
                    return self.afresh(score.value, dict(zip(score.params, pieces, strict=False)))
        return 0

    def play_out(self, policies):
        """Plays to the end, each seat by its policy. Gives the words sent."""
        words = []
        while not self.done():
            word = self.choose(policies[self.seats.index(self.active) if len(policies) > 1 else 0])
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
            fields |= {field.name: self.state[field.name] for field in self.spec.fields}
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
            for seat in self.seats:
                fields |= {f"{seat.design}.{name}": v for name, v in (seat.vars | seat.zones).items()}
                fields["active"] = self.active
        fields = {name: plain(value) for name, value in fields.items()}
        return json.dumps(fields, ensure_ascii=False, sort_keys=True, separators=(",", ":"))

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
