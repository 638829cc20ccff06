"""Each policy against each other, from every seat, on the same seeds."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ashdsl.analysis import noise
from ashdsl.analysis.comparisons import Comparison, Estimate
from ashdsl.analysis.leaders import Lead, lead_among
from ashdsl.analysis.measurement import Measurement, Runs, measure_each
from ashdsl.analysis.result import Result, Row, counted
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.harness.summary import Summary
from ashdsl.model.spec import Tournament
from ashdsl.wording.phrases import clauses, phrase

SHARE = "sharePermille"
COLUMNS = ("player", "rival", "wins", "draws", "losses", SHARE, "interval")


class Record(NamedTuple):
    wins: int
    draws: int
    losses: int

    @staticmethod
    def of(measured: Measurement, summary: Summary) -> Record:
        (wins,), (draws,) = (measured.slots(name, summary) for name in ("wins", "draws"))
        if wins is None or draws is None:
            return Record(0, 0, 0)
        return Record(wins.total, draws.total, wins.count - wins.total - draws.total)

    @staticmethod
    def total(records: Iterable[Record]) -> Record:
        return Record(*map(sum, zip(*records, strict=True)))

    @property
    def share(self) -> Fraction | None:
        return Fraction(1000 * self.wins + 500 * self.draws, sum(self)) if any(self) else None


def pairs_of(players: Sequence[str], seats: int) -> list[tuple[str, str]]:
    """Those that must be played. With two seats, a pair's games are also those of its mirror."""
    return list((itertools.combinations if seats == 2 else itertools.permutations)(players, 2))


def play_tournament(runner: Runner, subject: Subject, tournament: Tournament) -> Standings:
    base = Runs.of(runner, subject, tournament.name)
    lineups = [base.led_by(*pair) for pair in pairs_of(base.study.stand_ins, base.per_seed)]
    return Standings(base, tournament.thresholds, list(measure_each(lineups, [base.plan()] * len(lineups))))


@dataclass(frozen=True)
class Standings(Comparison):
    @property
    def players(self) -> Sequence[str]:
        return self.runs.study.stand_ins

    @cached_property
    def estimates(self) -> Mapping[str, Estimate]:
        return {f"{SHARE}[{player}]": self._estimate(blocks) for player, blocks in self._overall.items()}

    @cached_property
    def lead(self) -> Lead | None:
        samples = {p: sample for p in self.players if (sample := self.jackknife(f"{SHARE}[{p}]"))}
        differ = len({sample.estimate for sample in samples.values()}) > 1
        return lead_among(self.runs, SHARE, "highest", samples) if differ else None

    def table(self, explained: bool) -> Result:
        runs, seats = self.runs, self.runs.per_seed
        rows = [
            {"player": player, "rival": rival, **self._facts(self._records[player, rival])}
            for player, rival in itertools.permutations(self.players, 2)
        ]
        standings = [
            {"metric": name, "player": player, **self._facts(blocks), **self.verdict(name)}
            for name, (player, blocks) in zip(self.estimates, self._overall.items(), strict=True)
        ]
        standings.sort(key=lambda row: (row[SHARE] is None, -(row[SHARE] or 0)))
        summary = {"entry": runs.study.entry, "seats": seats, "standings": standings}
        summary |= {"leader": self.lead and self.lead.json()}
        seeds = phrase("seeds {seeds}..{seeds2}", seeds=runs.study.seeds[0], seeds2=runs.study.seeds[-1])
        extent = phrase(
            "{runs} for each of {pairs}",
            runs=counted(len(runs.job.runs), "run"),
            pairs=counted(len(self.parts), "pair"),
        )
        caption = clauses(
            runs.study.entry, *runs.pins(), phrase("{seeds} from every seat", seeds=seeds), extent
        )
        notes: list[str] = [phrase("A draw counts half.")]
        if seats > 2:
            even = 1000 // seats
            notes += [phrase("The rival has all other seats, so an even share is about {even}.", even=even)]
        notes += [self.lead.text()] if self.lead else []
        return Result("tournament", runs.study.name, COLUMNS, list(rows), summary, caption, notes)

    @cached_property
    def _records(self) -> dict[tuple[str, ...], list[Record]]:
        """For each ordered pair, by block of seeds."""
        records = {}
        for part in self.parts:
            pair, blocks = part.runs.study.policies, [summary for _, summary in part.blocks]
            records[pair] = [Record.of(part, summary) for summary in blocks or [part.summary]]
            if self.runs.per_seed == 2:
                records[pair[::-1]] = [Record(*reversed(record)) for record in records[pair]]
        return records

    @cached_property
    def _overall(self) -> dict[str, list[Record]]:
        def against_all(player: str) -> list[Record]:
            by_rival = (self._records[player, rival] for rival in self.players if rival != player)
            return list(map(Record.total, zip(*by_rival, strict=True)))

        return {player: against_all(player) for player in self.players}

    def _facts(self, blocks: Sequence[Record]) -> Row:
        estimate = self._estimate(blocks)
        return {**Record.total(blocks)._asdict(), SHARE: estimate.value, "interval": estimate.bounds}

    def _estimate(self, blocks: Sequence[Record]) -> Estimate:
        whole = Record.total(blocks)
        if (share := whole.share) is None:
            return Estimate(None)
        if sum(map(any, blocks)) < noise.FEWEST_SEEDS:
            return Estimate(int(share))
        rests = (Record(*(all_ - own for all_, own in zip(whole, block, strict=True))) for block in blocks)
        shifts = [int(((rest.share or 0) - share) * noise.FINE) for rest in rests]
        jackknife = noise.Jackknife(share, shifts).of_a_share(min(self.runs.seed_count, sum(whole)))
        return Estimate(int(share), jackknife.interval(int(share)).within(0, 1000), jackknife)
