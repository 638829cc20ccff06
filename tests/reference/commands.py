"""What can be sent: the game's commands, a scene's choices, and the answers to a question."""

import re
from typing import NamedTuple

from ashdsl.model import code
from ashdsl.model.types import PieceType
from tests.reference.evaluator import Evaluator, present
from tests.reference.values import Fault


class Rejected(Exception):
    pass


class Waiting(NamedTuple):
    question: code.Question
    seat: object
    env: dict


class Commands(Evaluator):
    """A subclass says what happens on reaching a question, and waits for its answer."""

    def __init__(self, spec, seed, changes):
        super().__init__(spec, seed, changes)
        self.phase = "scene"
        self.scene = self.reason = None
        self.answers = spec.answers

    def own_commands(self):
        """Those of the place where the playthrough is, each with whether it is a `once` that is spent."""
        if self.phase == "fight" or self.scene is None:
            return [(command, False) for command in (self.game.commands if self.game else ())]
        scene = self.scene
        return [(c.command, c.once and self.visits[scene.name, c.command.name] > 0) for c in scene.choices]

    def offered(self):
        if self.waiting:
            return [(choice, False) for choice in self.waiting.question.choices]
        return self.own_commands()

    def scope(self, command):
        return (self.waiting.env if self.waiting else {}) | {command.me: self.decider}

    def spellings(self, command):
        """An answer has each short name that some question gives it. The first is the one that is listed."""
        namesakes = self.answers.get(command.name, [])
        return [
            *(c.short for c in (namesakes if command in namesakes else [command]) if c.short),
            command.name,
        ]

    def refusal(self, command, spent, env):
        if spent or not self.holds(command.when, env):
            return "notOffered"
        return next((r.reason for r in command.requires if not self.run(r.test, env)), None)

    def candidates(self, args, indices, env, afresh):
        if not args:
            yield indices, env
            return
        allowed, value_at = self.choices(args[0], dict(env))
        for index in allowed:
            inner = env | {args[0].local: value_at(index)}
            if afresh:
                self.steps = 0
            if self.holds(args[0].where, inner):
                yield from self.candidates(args[1:], [*indices, index], inner, afresh)

    def choices(self, arg, env):
        """The indices that the argument can have, and a function to what each stands for."""
        if not isinstance(arg.source, code.Numbers):
            pieces = [piece for zone in self.zones_of(arg.source, env) for piece in zone.pieces]
            return range(len(pieces)), pieces.__getitem__
        numbers = self.run(arg.source, env)
        if numbers.start < 0:
            raise Fault("badIndex", arg.source.span)
        if numbers.stop > 10**9:
            raise Fault("limit", arg.source.span)
        return numbers, lambda number: self.numbered(number, arg.local.type)

    def legal_commands(self, afresh=True):
        for command, spent in self.offered():
            for indices, env in self.candidates(command.args, [], self.scope(command), afresh):
                if afresh:
                    self.steps = 0
                if not self.refusal(command, spent, env):
                    word = self.spellings(command)[0] + ",".join(map(str, indices))
                    yield word, command, [env[arg.local] for arg in command.args]

    def read(self, word):
        """The command that the word names, and its indices."""
        own = [command for command, _ in self.own_commands()]
        answers = [choices[0] for choices in self.answers.values()]
        readings = [
            (len(name), command)
            for command in ([*answers, *own] if self.waiting else [*own, *answers])
            for name in self.spellings(command)
            if re.fullmatch(re.escape(name) + "([0-9]+(,[0-9]+)*)?", word)
        ]
        can_concede = self.phase == "fight" or self.scene is None
        if not readings and can_concede and re.fullmatch("concede[0-9]+(,[0-9]+)*", word):
            raise Rejected("badIndex")
        if not readings:
            raise Rejected("unknownCommand")
        length, command = max(readings, key=lambda reading: reading[0])
        indices = [int(digits) for digits in re.findall("[0-9]+", word[length:])]
        if len(indices) != len(command.args):
            raise Rejected("badIndex")
        return self.answers[command.name] if command in answers else [command], indices

    def accept(self, word):
        meant, indices = self.read(word)
        command, spent = next((pair for pair in self.offered() if pair[0] in meant), (None, None))
        if command is None:
            raise Rejected("notOffered")
        env = self.scope(command)
        for arg, index in zip(command.args, indices, strict=True):
            allowed, value_at = self.choices(arg, env)
            if index not in allowed:
                raise Rejected("badIndex")
            env[arg.local] = value_at(index)
            if not self.holds(arg.where, env):
                raise Rejected("notOffered")
        if reason := self.refusal(command, spent, env):
            raise Rejected(reason)
        self.lines = []
        if not (self.waiting and self.waiting.question.is_for_all):
            self.note_choice(command, env, self.decider)
        return command, env

    def try_word(self, word):
        try:
            return self.accept(word)
        except Rejected as rejected:
            self.reason = rejected.args[0]
        self.rejects += 1
        self.emit("reject")
        return None, None

    # Questions.

    def ask(self, question, seat, env, needed):
        """Gives the choice that was sent and its locals, or None unless one of those `needed` is legal."""
        with self.meanwhile(waiting=Waiting(question, seat, env), depth=0):
            if any(command in needed for _, command, _ in self.legal_commands(afresh=False)):
                return self.await_answer()
        return None

    def seat_asked(self, question, env):
        return present(self.run(question.asked, env), question.asked.span) if question.asked else self.active

    def Chosen(self, node, env):
        question = node.question
        first, seat = question.choices[0], self.seat_asked(question, env)
        self.reach_question()
        answer = self.ask(question, seat, env, [first])
        if answer is None and not isinstance(node.type, PieceType):
            raise Fault("noOption", question.span)
        return answer[1][first.args[0].local] if answer and answer[0] is first else None

    def Choose(self, node, env):
        question = node.question
        seats = self.playing() if question.is_for_all else [self.seat_asked(question, env)]
        self.reach_question()
        answers = [self.ask(question, seat, env, question.choices) for seat in seats]
        for seat, answer in zip(seats, answers, strict=True):
            if answer and question.is_for_all:
                self.note_choice(*answer, seat)
        for choice, own in filter(None, answers):
            env |= {local: own[local] for local in (choice.me, *(arg.local for arg in choice.args))}
            self.block(choice.body, env)
