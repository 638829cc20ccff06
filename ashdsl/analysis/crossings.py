"""What lies between the neighbouring points of a sweep: a threshold's line, or only noise."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ashdsl.analysis.measurement import Measurement, Runs
from ashdsl.analysis.noise import Jackknife
from ashdsl.analysis.result import Row, listed
from ashdsl.analysis.thresholds import straddles
from ashdsl.model.spec import Sweep
from ashdsl.wording.phrases import joined, phrase

MOST_NAMED = 3
MOST_METRICS = 12


class Stop(NamedTuple):
    """What is kept of one point."""

    point: Row
    settings: Mapping[str, str]
    """The point, as a spec writes it."""
    values: Mapping[str, int | None]
    crossed: Sequence[str]
    unsure: Sequence[str]
    """The metrics with a threshold inside their interval."""
    samples: Mapping[str, Jackknife | None]
    is_whole: bool
    """Whether every run finished, and kept the invariants."""

    @staticmethod
    def of(point: Row, settings: Mapping[str, str], measured: Measurement, bounded: Sequence[str]) -> Stop:
        lines = {name: measured.readings[name].thresholds for name in bounded}
        unsure = [name for name in lines if any(straddles(t, measured.interval(name)) for t in lines[name])]
        samples = {name: measured.sample(name) for name in bounded if measured.interval(name)}
        is_whole = measured.finished == len(measured.runs.job.runs) and not measured.marked("broken")
        return Stop(point, settings, measured.values, measured.crossed, unsure, samples, is_whole)

    def text(self, without: str = "") -> str:
        text = ", ".join(f"{axis} = {value}" for axis, value in self.settings.items() if axis != without)
        return f"({text})" if len(self.settings) > 1 else text


class Step(NamedTuple):
    axis: str
    first: Stop
    second: Stop

    def json(self, metric: str) -> Row:
        return {"metric": metric, "axis": self.axis, "from": self.first.point, "to": self.second.point}

    def text(self, metric: str) -> str:
        """It says on which side the metric breaks its threshold, if only one does."""
        ends = [stop.settings[self.axis] for stop in (self.first, self.second)]
        sides = [metric in stop.crossed for stop in (self.first, self.second)]
        if sides[0] != sides[1]:
            ends = [
                phrase("{at} (breaks)" if b else "{at} (holds)", at=at)
                for at, b in zip(ends, sides, strict=True)
            ]
        return phrase("between {axis} = {first} and {second}", axis=self.axis, first=ends[0], second=ends[1])

    def is_noise(self, metric: str) -> bool:
        """Whether the metric moves here by no more than luck could move it."""
        if any(metric not in stop.samples for stop in (self.first, self.second)):
            return False
        if self.first.values[metric] == self.second.values[metric]:
            return False
        first, second = self.first.samples[metric], self.second.samples[metric]
        if first is None or second is None:
            return True
        gap, reach = first.gap(second)
        return abs(gap) <= reach


@dataclass(frozen=True)
class Terrain:
    sweep: Sweep
    runs: Runs
    stops: Sequence[Stop]
    """In the order of the grid."""

    def _steps(self) -> Iterator[Step]:
        sizes = [len(axis.values) for axis in self.sweep.axes]
        for number, axis in enumerate(self.sweep.axes):
            stride, order = math.prod(sizes[number + 1 :]), list(range(len(axis.values)))
            order.sort(key=lambda n: value if type(value := axis.values[n]) is int else n)
            starts = (at for at in range(len(self.stops)) if at // stride % len(order) == 0)
            for start, (one, other) in itertools.product(starts, itertools.pairwise(order)):
                yield Step(axis.label, self.stops[start + one * stride], self.stops[start + other * stride])

    @cached_property
    def _crossings(self) -> dict[str, list[Step]]:
        found: dict[str, list[Step]] = {name: [] for stop in self.stops for name in stop.crossed}
        for step in self._steps() if found else ():
            for name in {*step.first.crossed} ^ {*step.second.crossed}:
                found[name].append(step)
        return found

    @cached_property
    def _noisy(self) -> dict[str, list[Step]]:
        names = dict.fromkeys(name for stop in self.stops for name in stop.samples)
        found = {name: [step for step in self._steps() if step.is_noise(name)] for name in names}
        return {name: steps for name, steps in found.items() if steps}

    def summary(self) -> Row:
        lists = {"crossings": self._crossings, "withinNoise": self._noisy}
        return {key: [s.json(name) for name, steps in by.items() for s in steps] for key, by in lists.items()}

    def notes(self) -> Iterator[str]:
        partial = [stop.text() for stop in self.stops if not stop.is_whole]
        unsure = list(dict.fromkeys(name for stop in self.stops for name in stop.unsure))
        if self.runs.study.thresholds and not self._crossings and not partial and not unsure:
            yield phrase("Every point holds its thresholds.")
        names = sorted(dict.fromkeys([*self._crossings, *unsure]), key=lambda name: "[" in name)
        yield from map(self._line, names[:MOST_METRICS])
        if partial:
            yield phrase(
                "Runs are blocked, fault or break an invariant at {count:,} point(s): {points}. "
                "The values there are of the runs that finished.",
                count=len(partial),
                points=listed(partial, MOST_NAMED),
            )
        if len(names) > MOST_METRICS:
            yield phrase("Also at or past a threshold: {names}.", names=listed(names[MOST_METRICS:]))
        plain = [name for name in self._noisy if "[" not in name]
        yield from map(self._luck, plain[:MOST_NAMED] or [*self._noisy][:1])

    def _places(self, steps: Sequence[Step], metric: str) -> list[str]:
        """A step that is the same at every setting of the other axes is named once."""
        alike: dict[str, list[Step]] = {}
        for step in steps:
            alike.setdefault(step.text(metric), []).append(step)
        lines = {axis.label: len(self.stops) // len(axis.values) for axis in self.sweep.axes}
        return [
            text
            if len(group) == lines[group[0].axis]
            else phrase(
                "{text} at {others}",
                text=text,
                others=listed([s.first.text(s.axis) for s in group], MOST_NAMED),
            )
            for text, group in alike.items()
        ]

    def _luck(self, name: str) -> str:
        steps, places = self._noisy[name], list[str]()
        for axis in self.sweep.axes:
            own = [step for step in steps if step.axis == axis.label]
            total = len(self.stops) // len(axis.values) * (len(axis.values) - 1)
            along = phrase(
                "in {some:,} of the {total:,} steps along {axis}", some=len(own), total=total, axis=axis.label
            )
            places += self._places(own, "") if len(own) < MOST_NAMED else [along]
        return phrase(
            "Luck alone could explain how {metric} moves {steps}.", metric=name, steps=listed(places)
        )

    def _line(self, name: str) -> str:
        sizes = {"broken": sum(name in stop.crossed for stop in self.stops), "count": len(self.stops)}
        parts = [
            phrase("{metric} breaks a threshold at {broken:,} of {count:,} point(s).", metric=name, **sizes)
        ]
        if steps := self._places(self._crossings.get(name, ()), name):
            parts.append(phrase("It crosses the line {steps}.", steps=listed(steps, MOST_NAMED)))
        if points := [stop.text() for stop in self.stops if name in stop.unsure]:
            parts.append(phrase("At {points} it could be on either side.", points=listed(points, MOST_NAMED)))
        return joined(" ", *parts)
