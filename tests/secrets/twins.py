"""Pairs of real playthroughs that differ in a secret, and what a kernel makes of each."""

import json
from collections import Counter
from functools import cache
from itertools import count
from typing import NamedTuple

from tests.parity.transcript import first_difference
from tests.reference import dice
from tests.secrets.games import BOTS, LONG_RUN
from tests.secrets.witness import Witnessed


class Move(NamedTuple):
    pick: int
    """A place in the list of legal commands, counting round and round."""
    luck: int
    """Seeds the dice for this one move."""


class Leak(AssertionError):
    pass


def dice_of(luck):
    return dice.Xoshiro(luck, dice.FIRST_FIGHT)


def reloaded(kernel, play, luck):
    """With the dice of the rules replaced. A policy's dice follow from the seed, which is always the same."""
    save = json.loads(play.save())
    save["machine"]["seed"] = 1
    save["dice"]["fight"] = save["dice"]["world"] = list(dice_of(luck).words)
    return kernel.load(json.dumps(save))


class History:
    """`like` is another, which this one follows only while some seat cannot tell them apart."""

    def __init__(self, spec, kernel, entry, seed, moves, like=None):
        self.kernel, self.entry, self.seed, self.moves = kernel, entry, seed, moves
        self.words, self.sealed, self.truths, self.deciders = [], [], [], []
        self.forks = []
        """Steps, each with another move that might have been made there in secret."""
        self.alike = dict.fromkeys(spec.game.seats.names, -1)
        """By seat, after how many moves it has last seen the same in both."""
        play = Witnessed(spec, entry, seed)
        play.seed, self.sights, self.counts = 1, play.sights, []
        for step, move in enumerate([*moves, None]):
            assert not play.fault, play.fault
            self.truths.append((play.digest(), play.waiting and self.words[-1:]))
            self.deciders.append(None if play.done() else play.decider.design)
            self.sealed.append(
                play.waiting and play.waiting.question.is_for_all and play.decider.design != "a"
            )
            self.counts.append({seat: len(sights) for seat, sights in play.sights.items()})
            for seat, sights in play.sights.items() if like and step < len(like.counts) else ():
                if sights == like.sights[seat][: like.counts[step][seat]]:
                    self.alike[seat] = step
            if move is None or play.done() or (like and step not in self.alike.values()):
                break
            legal = play.legal()
            self.words.append(legal[move.pick % len(legal)])
            name = self.words[-1].rstrip("0123456789")
            others = [at for at, word in enumerate(legal) if play.waiting or word.startswith(name)]
            if name != "wait":
                self.forks += [
                    (step, move._replace(pick=at)) for at in others if legal[at] != self.words[-1]
                ][:2]
            rolled = play.dice
            rolled.words = dice_of(move.luck).words
            play.send(self.words[-1])
            if rolled.words != dice_of(move.luck).words:
                self.forks += [(step, move._replace(luck=move.luck + more)) for more in (1, 2)]
        self.after, self.answers = cache(self._after), cache(self._answers)
        self.view, self.events, self.recount = cache(self._view), cache(self._events), cache(self._recount)

    def _after(self, step):
        if step == 0:
            return self.kernel.start(self.entry, self.seed)
        play = reloaded(self.kernel, self.after(step - 1), self.moves[step - 1].luck)
        assert play.send(self.words[step - 1]) is None
        return play

    def _answers(self, step):
        """The dice that are still to be rolled differ too."""
        luck = hash((self.seed, self.moves)) % 2**31
        play = reloaded(self.kernel, self.after(step), luck)
        words = play.legal()[4:][step % 2 :: 1 if LONG_RUN else 4]
        previews = {f"preview of {word}": play.preview(word) for word in words or play.legal()[:2]}
        return {bot: play.copy().choose(bot) for bot in BOTS} | previews

    def _view(self, step, viewer):
        return self.after(step).view(viewer) | {"seed": None}

    def _events(self, step, viewer):
        return self.after(step).events(viewer)

    def _recount(self, step, end, seat):
        play = reloaded(self.kernel, self.after(step), self.moves[end - 1].luck)
        return play.recount(self.words[step:end], seat)

    def seen(self, seat, last):
        """All that the kernel has told the seat."""
        told = {}
        for step in range(last + 1):
            for viewer in (seat, "*"):
                told[f"view({viewer}) after {step}"] = self.view(step, viewer)
                told[f"events({viewer}) of move {step}"] = self.events(step, viewer)
            end = next((end for end in range(step + 1, last + 1) if not self.sealed[end]), None)
            if end:
                told[f"recount of move {step + 1}"] = self.recount(step, end, seat)
        return told


def altered(random, history):
    """Another deal, or other choices or dice in one or two moves."""
    if not history.forks or random.random() < 0.3:
        return same_hand(random, history), history.moves
    moves = list(history.moves)
    for step, move in random.choices(history.forks, k=random.choice([1, 1, 2])):
        moves[step] = move
    return history.seed, tuple(moves)


def same_hand(random, history):
    """A seed that gives one of the seats what it has."""
    seat = random.choice(list(history.alike))

    def dealt(seed):
        digest = json.loads(history.kernel.start(history.entry, seed).digest())
        return digest[f"{seat}.hand"], digest[f"{seat}.dice"]

    wanted = dealt(history.seed)
    return next(seed for seed in count(random.randrange(2**30)) if dealt(seed) == wanted)


def compare_twins(spec, kernel, random, twins):
    """Raises a Leak, or counts the pairs whose views and whose moves were compared."""
    entry = random.choice(["g", "g", "road"])
    moves = tuple(Move(random.randrange(1000), random.randrange(2**31)) for _ in range(18))
    first, compared = History(spec, kernel, entry, random.randrange(2**31), moves), Counter()
    for _ in range(twins):
        second = History(spec, kernel, entry, *altered(random, first), like=first)
        for seat, last in second.alike.items():
            steps = [step for step in range(last + 1) if first.truths[step] != second.truths[step]]
            if not steps:
                continue
            compared["views"] += 1
            difference = first_difference(first.seen(seat, last), second.seen(seat, last))
            for step in [step for step in steps if first.deciders[step] == seat][-1:]:
                compared["moves"] += 1
                difference = difference or first_difference(
                    first.answers(step), second.answers(step), f"the move after {step} of "
                )
            if difference:
                plays = (
                    f"{entry}, seed {each.seed}: {' '.join(each.words[:last])}" for each in (first, second)
                )
                raise Leak("\n".join([f"for {seat}, {difference}", *plays]))
    return compared
