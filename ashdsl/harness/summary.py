"""Many runs: what to run, and sums that merge exactly however the runs were split."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ashdsl.builtins import STAND_INS
from ashdsl.harness.kernel import Kernel, Tunables

FAULTS_KEPT = 10


class Recording(NamedTuple):
    seed: int
    commands: tuple[str, ...]
    rejected: tuple[int, ...] = ()
    """The indices of the commands whose rejection is no misfit."""
    tunables: tuple[tuple[str, int | bool | str], ...] = ()
    """Those that it is played with, in place of a job's."""

    def without(self, names: Container[str]) -> Recording:
        """With those tunables left to the job."""
        return self._replace(tunables=tuple(pair for pair in self.tunables if pair[0] not in names))


@dataclass(frozen=True)
class Job:
    """Some runs of a study, under one set of tunables."""

    kernel: Kernel
    study: str
    runs: range
    """Run numbers; see `run_numbers`. With recordings, their numbers, one each."""
    tunables: Tunables = field(default_factory=dict)
    recordings: tuple[Recording, ...] | None = None
    """For a study that replays."""
    stand_ins: tuple[str, ...] = ()
    """For a trial, the policies that take the first places of its lineup."""

    def part(self, start: int, stop: int) -> Job:
        """The job of the runs at these offsets."""
        recordings = None if self.recordings is None else self.recordings[start:stop]
        return replace(self, runs=self.runs[start:stop], recordings=recordings)

    def blocks(self, count: int, unit: int = 1) -> list[Job]:
        """At most `count` contiguous parts of nearly one size. A `unit` keeps the runs of a seed together."""
        units = -(-len(self.runs) // unit)
        count = max(1, min(count, units))
        return [self.part(i * units // count * unit, (i + 1) * units // count * unit) for i in range(count)]

    def stretch(self, start: int, stop: int) -> Job:
        """As `part`, but it ends where the tunables change, since a `Lab` has one set of them."""
        if recordings := self.recordings:
            rest = range(start, min(stop, len(recordings)))
            stop = next((at for at in rest if recordings[at].tunables != recordings[start].tunables), stop)
        return self.part(start, stop)

    def encode(self) -> dict[str, Any]:
        """Of one `stretch`."""
        recorded = dict(self.recordings[0].tunables) if self.recordings else {}
        return {
            "study": self.study,
            "first": self.runs.start,
            "count": len(self.runs),
            "tunables": {**self.tunables, **recorded, **dict(zip(STAND_INS, self.stand_ins, strict=False))},
            "recordings": self.recordings and [(r.seed, r.commands, r.rejected) for r in self.recordings],
        }


def run_numbers(seeds: range, per_seed: int) -> range:
    return range(per_seed * seeds.start, per_seed * seeds.stop)


class Mark(NamedTuple):
    kind: str
    """`runs`, `blocked`, `broken`, `branch`, `used` or `played`."""
    name: str


class Row(NamedTuple):
    metric: str
    row: str | int | None
    slot: int
    """That of its first aggregate; the others follow."""
    constants: tuple[int | bool | None, ...]


@dataclass(frozen=True)
class Plan:
    marks: tuple[Mark, ...]
    """Mark i has slot i."""
    rows: tuple[Row, ...]

    def marked(self, summary: Summary) -> dict[Mark, Slot]:
        """The marks that some run got, in order. A slot's `lowest` is the first such run."""
        return {self.marks[n]: summary.slots[n] for n in sorted(summary.slots) if n < len(self.marks)}

    @staticmethod
    def decode(data: Mapping[str, Any]) -> Plan:
        return Plan(
            tuple(Mark(*mark) for mark in data["marks"]),
            tuple(Row(r["metric"], r["row"], r["slot"], tuple(r["constants"])) for r in data["rows"]),
        )


@dataclass(slots=True)
class Slot:
    count: int
    total: int
    lowest: int
    highest: int
    lowest_run: int
    highest_run: int
    """The first run with that value."""
    histogram: dict[int, int] | None
    """Value to count, in no particular order."""

    def add(self, other: Slot) -> None:
        self.count += other.count
        self.total += other.total
        if (other.lowest, other.lowest_run) < (self.lowest, self.lowest_run):
            self.lowest, self.lowest_run = other.lowest, other.lowest_run
        if (-other.highest, other.highest_run) < (-self.highest, self.highest_run):
            self.highest, self.highest_run = other.highest, other.highest_run
        if self.histogram is not None and other.histogram is not None:
            for value, count in other.histogram.items():
                self.histogram[value] = self.histogram.get(value, 0) + count

    @staticmethod
    def decode(data: list[Any]) -> Slot:
        _, count, total, low, high, low_run, high_run, pairs = data
        return Slot(count, int(total), low, high, low_run, high_run, None if pairs is None else dict(pairs))


class RunFault(NamedTuple):
    run: int
    code: str
    site: str


class Misfit(NamedTuple):
    """A recording that no longer fits."""

    run: int
    scene: str | None
    step: int
    command: str | None
    """None if the commands ran out."""
    reason: str | None


@dataclass
class Summary:
    slots: dict[int, Slot] = field(default_factory=dict)
    """Only those that saw a value. In the summary of one run, a slot's value is its `total`."""
    fault_count: int = 0
    faults: list[RunFault] = field(default_factory=list)
    """The first ten."""
    misfits: list[Misfit] = field(default_factory=list)

    def add(self, other: Summary) -> None:
        """Takes in other runs, in any order. `other` is left as it was."""
        for number, slot in other.slots.items():
            if number in self.slots:
                self.slots[number].add(slot)
            else:
                histogram = None if slot.histogram is None else dict(slot.histogram)
                self.slots[number] = replace(slot, histogram=histogram)
        self.fault_count += other.fault_count
        if other.faults:
            self.faults = sorted(self.faults + other.faults)[:FAULTS_KEPT]
        if other.misfits:
            self.misfits = sorted(self.misfits + other.misfits, key=lambda misfit: misfit.run)

    @staticmethod
    def merged(parts: Iterable[Summary]) -> Summary:
        whole = Summary()
        for part in parts:
            whole.add(part)
        return whole

    @staticmethod
    def decode(data: Mapping[str, Any]) -> Summary:
        return Summary(
            {slot[0]: Slot.decode(slot) for slot in data["slots"]},
            data["faultCount"],
            [RunFault(fault["run"], fault["code"], fault["site"]) for fault in data["faults"]],
            [Misfit(*(misfit[key] for key in Misfit._fields)) for misfit in data.get("misfits", ())],
        )


@dataclass(frozen=True)
class LoopResult:
    series: tuple[int, ...]
    """Empty unless it was asked for."""
    fields: Mapping[str, int | str | None]
    """The loop's summary under its JSON names, from `bandLo` to `margin`."""
