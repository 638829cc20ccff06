"""What tournaments and impacts share: metrics that are worked out from one study under several lineups."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ashdsl.analysis import noise
from ashdsl.analysis.measurement import Measurement, Runs
from ashdsl.analysis.result import Result, Row
from ashdsl.analysis.thresholds import Reading, threshold_text
from ashdsl.model.spec import Threshold


class Estimate(NamedTuple):
    value: int | None
    interval: noise.Interval | None = None
    jackknife: noise.Jackknife | None = None

    @property
    def bounds(self) -> list[int] | None:
        return list(self.interval) if self.interval else None


@dataclass(frozen=True)
class Comparison(ABC):
    """It is judged and classified as a Measurement is."""

    runs: Runs
    """Of its trial, with no policy standing in."""
    thresholds: Sequence[Threshold]
    parts: Sequence[Measurement]
    """One for each lineup that was played."""

    @property
    @abstractmethod
    def estimates(self) -> Mapping[str, Estimate]:
        """By the name of the metric's row."""

    @abstractmethod
    def table(self, explained: bool) -> Result:
        """Without warnings and failures. Unless `explained`, it plays no more runs."""

    @cached_property
    def readings(self) -> dict[str, Reading]:
        return {name: Reading(name, each.value, self.thresholds) for name, each in self.estimates.items()}

    def interval(self, name: str) -> noise.Interval | None:
        return self.estimates[name].interval

    def jackknife(self, name: str) -> noise.Jackknife | None:
        return self.estimates[name].jackknife

    def verdict(self, name: str) -> Row:
        """What JSON says of a metric's thresholds."""
        return {"threshold": threshold_text(self.thresholds) or None, "crossed": self.readings[name].crossed}


Measured = Measurement | Comparison


class RunCounts(NamedTuple):
    played: int
    finished: int
    blocked: int
    faults: int

    @staticmethod
    def of(measured: Measured) -> RunCounts:
        counts = (
            (len(p.runs.job.runs), p.finished, p.blocked, p.summary.fault_count) for p in measured.parts
        )
        return RunCounts(*map(sum, zip(*counts, strict=True)))
