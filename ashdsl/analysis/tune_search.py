"""Searches a grid for the points that fit, nearest to the spec as written first."""

from __future__ import annotations

import heapq
import itertools
import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ashdsl.model.code import Value

Point = tuple[int, ...]
"""An index into each dimension's values."""
Miss = Fraction | float
Misses = Callable[[Sequence[Point]], Sequence[Miss]]
"""How far each point is from meeting the thresholds: 0 if it meets them, infinite if it cannot be used."""

BATCH = 16
PARENTS = 12
CHILDREN = 4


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
        self.misses: dict[Point, Miss] = {}
        self.complete = True
        """Whether every point smaller than the last one given has been measured."""
        self._measure = measure
        self._budget = budget
        self._dice = random.Random(1)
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
        self._evolve()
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

    def _evolve(self) -> None:
        """Tries changes to the best points so far, and leaves part of the budget for `_descend`.

        Optimisers that work in floats take another path on another processor, so this one uses none.
        """
        # Often one number is the cause, so each is first tried alone at its ends.
        ends = [(axis, end) for axis, d in enumerate(self.dimensions) for end in (0, len(d.values) - 1)]
        self._try([self.home, *(_with(self.home, axis, end) for axis, end in ends)])
        for _ in range(self._budget):
            best = heapq.nsmallest(PARENTS, self.misses, key=lambda p: (self.misses[p], self.steps(p), p))
            if len(self.misses) >= self._budget * (9 if self.misses[best[0]] else 7) // 10:
                return
            self._try([self._child(best) for _ in range(CHILDREN)])

    def _child(self, best: Sequence[Point]) -> Point:
        below, sizes = self._below, [len(dimension.values) for dimension in self.dimensions]
        parent, one, other = (best[below(1 + below(len(best)))] for _ in range(3))
        child = list(parent)
        if below(3) == 0:
            # The way from one good point to another follows a threshold that binds several numbers.
            child = [at + to - start for at, to, start in zip(parent, one, other, strict=True)]
        for _ in range(below(3) + (tuple(child) in self.misses)):
            axis = below(len(sizes))
            reach = sizes[axis] >> below(sizes[axis].bit_length())
            child[axis] += below(2 * reach + 1) - reach if below(4) else self.home[axis] - child[axis]
        return tuple(min(max(at, 0), size - 1) for at, size in zip(child, sizes, strict=True))

    def _below(self, bound: int) -> int:
        # Of a generator's methods, Python keeps only `random` the same from version to version.
        return int(self._dice.random() * 2**53) % bound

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
