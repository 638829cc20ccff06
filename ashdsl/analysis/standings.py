"""Who won a fight, in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ashdsl.analysis.runner import Subject
from ashdsl.harness.kernel import Tunables
from ashdsl.wording.phrases import joined, phrase

Ranks = Mapping[str, int] | None


class Rivals(NamedTuple):
    seats: Sequence[str]
    """Those that take part. One seat alone has no rival, so then there are none."""
    can_draw: bool

    @staticmethod
    def of(subject: Subject, tunables: Tunables) -> Rivals:
        game = subject.spec.game
        if game is None or game.seats is None:
            return Rivals((), False)
        seats = game.seats.names[: subject.playing(tunables)]
        return Rivals(seats if len(seats) > 1 else (), game.standing is not None or len(seats) > 2)

    def firsts(self, won: bool, ranks: Ranks) -> list[str]:
        """The seats with rank 1. There are none if it is only known that the first seat did not win."""
        if not self.seats:
            return []
        if ranks:
            return [seat for seat, rank in ranks.items() if rank == 1]
        return [self.seats[0]] if won else [] if self.can_draw else [self.seats[1]]

    def result(self, won: bool, ranks: Ranks) -> str:
        if not self.seats:
            return phrase("won" if won else "lost")
        match self.firsts(won, ranks):
            case []:
                return phrase("{seat} does not win", seat=self.seats[0])
            case [winner]:
                return wins(winner)
            case drawn:
                seats = phrase("{some} and {last}", some=joined(", ", *drawn[:-1]), last=drawn[-1])
                return phrase("a draw between {seats}", seats=seats)


def wins(seat: str) -> str:
    return phrase("{seat} wins", seat=seat)
