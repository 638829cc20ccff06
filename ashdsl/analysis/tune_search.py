"""Searches a grid for the points that fit, nearest to the spec as written first."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ashdsl.model.code import Value

Point = tuple[int, ...]
"""An index into each dimension's values."""
Misses = Callable[[Sequence[Point]], Sequence[float]]
"""How far each point is from meeting the thresholds: 0 if it meets them, infinite if it cannot be used."""

BATCH = 16


@dataclass(frozen=True)
class Dimension:
    tunable: str
    values: tuple[Value, ...]
    present: Value

    @staticmethod
    def of(tunable: str, values: Sequence[Value], present: Value) -> Dimension:
        """Leaving a number as it is counts as a choice, unless it lies outside the range given."""
        numbers = [value for value in values if type(value) is int]
        if numbers and isinstance(present, int):
            inside = [present] if min(numbers) <= present <= max(numbers) else []
            return Dimension(tunable, tuple(sorted({*numbers, *inside})), present)
        return Dimension(tunable, tuple(dict.fromkeys(values)), present)

    @property
    def is_numeric(self) -> bool:
        return type(self.present) is int

    @property
    def home(self) -> int:
        """The index of the value nearest to the present one."""
        if self.present in self.values:
            return self.values.index(self.present)
        first = self.values[0]
        is_above = isinstance(self.present, int) and isinstance(first, int) and self.present > first
        return len(self.values) - 1 if is_above else 0

    def steps(self, index: int, home: int) -> int:
        if self.is_numeric:
            return abs(index - home)
        return int(self.present in self.values and index != home)

    def share(self, index: int) -> Fraction:
        value = self.values[index]
        if isinstance(value, int) and isinstance(self.present, int):
            return Fraction(abs(value - self.present), max(1, abs(self.present)))
        return Fraction(value != self.present)


class Search:
    def __init__(self, dimensions: Sequence[Dimension], measure: Misses, budget: int) -> None:
        """`budget` is the most points that it measures."""
        self.dimensions = dimensions
        self.home: Point = tuple(dimension.home for dimension in dimensions)
        self.size = math.prod(len(dimension.values) for dimension in dimensions)
        self.misses: dict[Point, float] = {}
        self.complete = True
        """Whether every point smaller than the last one given has been measured."""
        self._measure = measure
        self._budget = budget
        self._by_steps: list[dict[int, list[int]]] = [{} for _ in dimensions]
        for dimension, home, groups in zip(dimensions, self.home, self._by_steps, strict=True):
            for index in range(len(dimension.values)):
                groups.setdefault(dimension.steps(index, home), []).append(index)

    def steps(self, point: Point) -> int:
        return sum(d.steps(at, home) for d, at, home in zip(self.dimensions, point, self.home, strict=True))

    def rank(self, point: Point) -> tuple[int, Fraction, Point]:
        """The smaller change has fewer steps; then a smaller sum of shares of the present values."""
        shares = (dimension.share(at) for dimension, at in zip(self.dimensions, point, strict=True))
        return self.steps(point), sum(shares, Fraction()), point

    def fitting(self) -> Iterator[Point]:
        """Each point found to fit. It measures only as much as the next one needs."""
        everything = self.size <= self._budget
        given: set[Point] = set()
        for point in self._scan(self._budget if everything else self._budget // 5):
            given.add(point)
            yield point
        if everything:
            return
        self.complete = False
        self._optimise(self._budget * 2 // 5)
        while found := [point for point, miss in self.misses.items() if miss == 0 and point not in given]:
            point = self._descend(min(found, key=self.rank), given)
            given.add(point)
            yield point

    def _try(self, points: Iterable[Point]) -> None:
        fresh = [point for point in dict.fromkeys(points) if point not in self.misses]
        fresh = fresh[: self._budget - len(self.misses)]
        self.misses |= zip(fresh, self._measure(fresh), strict=True)

    def _shell(self, steps: int, start: int = 0) -> Iterator[Point]:
        """The points that are exactly that many steps away."""
        groups = self._by_steps[start]
        if start == len(self._by_steps) - 1:
            yield from ((index,) for index in groups.get(steps, ()))
            return
        for taken in range(min(steps, max(groups)) + 1):
            for rest in self._shell(steps - taken, start + 1):
                yield from ((index, *rest) for index in groups.get(taken, ()))

    def _scan(self, most: int) -> Iterator[Point]:
        for steps in range(sum(map(max, self._by_steps)) + 1):
            shell = sorted(itertools.islice(self._shell(steps), most + 1), key=self.rank)
            if len(self.misses) + len(shell) > most:
                return
            for start in range(0, len(shell), BATCH):
                batch = shell[start : start + BATCH]
                self._try(batch)
                yield from (point for point in batch if self.misses[point] == 0)

    def _optimise(self, trials: int) -> None:
        import optuna

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=1))
        # Often one number is the cause, so each is first tried alone at its ends.
        for axis, dimension in enumerate(self.dimensions):
            for end in (0, len(dimension.values) - 1):
                study.enqueue_trial({str(at): index for at, index in enumerate(_with(self.home, axis, end))})

        def objective(trial: optuna.Trial) -> float:
            point = tuple(
                trial.suggest_int(str(axis), 0, len(dimension.values) - 1)
                for axis, dimension in enumerate(self.dimensions)
            )
            self._try([point])
            miss = self.misses.get(point, math.inf)
            # Below 0 for a point that fits, and the lower the fewer steps it takes.
            return miss or -1 / (1 + self.steps(point))

        study.optimize(objective, n_trials=trials)

    def _descend(self, point: Point, given: set[Point]) -> Point:
        """Takes back as much of the change as still fits."""
        while True:
            nearer = list(self._nearer(point))
            self._try(nearer)
            fits = [other for other in nearer if self.misses.get(other) == 0 and other not in given]
            best = min([point, *fits], key=self.rank)
            if best == point:
                return point
            point = best

    def _nearer(self, point: Point) -> Iterator[Point]:
        for axis, (at, home) in enumerate(zip(point, self.home, strict=True)):
            if at != home:
                for index in (home, (at + home) // 2, at - 1 if at > home else at + 1):
                    yield _with(point, axis, index)


def _with(point: Point, axis: int, index: int) -> Point:
    return (*point[:axis], index, *point[axis + 1 :])
