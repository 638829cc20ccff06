"""Places a graph's boxes in rows, and its arrows between them.

igraph's Sugiyama layout orders each row and lines the rows up. It knows no sizes, so they are added here.
"""

from __future__ import annotations

import itertools
import math
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

GAP = 14
LABEL_GAP = 6
LOOP_WIDTH = 24
HEAD_LENGTH = 7
MOST_TRIES, MOST_STOPS_TRIED = 100, 20_000

Edge = tuple[str, str]
Layout = tuple[dict[str, complex], dict[Edge, "Route"]]
"""Each box's middle, and each arrow."""


class Route(NamedTuple):
    curve: list[complex]
    """Its start, and then three points for each Bézier piece."""
    tip: complex
    label_at: complex
    """The middle of the label's left side."""


@dataclass(eq=False)
class _Stop:
    """A box, or the place where an arrow crosses a row."""

    row: int
    size: complex = 0
    label: complex = 0
    """The room that it needs on its right."""
    x: float = 0
    top: float = 0
    bottom: float = 0
    above: list[_Stop] = field(default_factory=list)
    below: list[_Stop] = field(default_factory=list)

    @property
    def middle(self) -> complex:
        return complex(self.x, (self.top + self.bottom) / 2)

    def port(self, other: _Stop) -> complex:
        """Where the arrow to `other` meets it. Those on one side are spread along it."""
        side, others = (1, self.below) if other.row > self.row else (-1, self.above)
        share = (sorted(others, key=lambda stop: stop.x).index(other) + 1) / (len(others) + 1) - 0.5
        return self.middle + complex(share * self.size.real * 0.8, side * self.size.imag / 2)


def lay_out(sizes: Mapping[str, complex], labels: Mapping[Edge, complex]) -> Layout:
    """A size is width + height * 1j. Boxes take the even rows, and labels the odd ones."""
    boxes = {name: _Stop(2 * rank, sizes[name]) for name, rank in _ranks(list(sizes), list(labels)).items()}
    chains = {}
    for (tail, head), label in labels.items():
        if tail == head:
            boxes[tail].label = label + LOOP_WIDTH + LABEL_GAP
            continue
        first, last = boxes[tail], boxes[head]
        step = 1 if first.row < last.row else -1
        chain = chains[tail, head] = [first, *map(_Stop, range(first.row + step, last.row, step)), last]
        chain[1].label = label + LABEL_GAP
        for upper, lower in itertools.pairwise(chain[::step]):
            upper.below.append(lower)
            lower.above.append(upper)
    stops = [*boxes.values(), *(stop for chain in chains.values() for stop in chain[1:-1])]
    rows = _ordered(stops)
    _place_across(rows)
    _place_down(rows)
    routes = {edge: _route(chains[edge]) if edge in chains else _loop(boxes[edge[0]]) for edge in labels}
    return {name: box.middle for name, box in boxes.items()}, routes


def _ranks(names: Sequence[str], edges: Sequence[Edge]) -> dict[str, int]:
    """Arrows point down, except that in a cycle the earlier name is the higher."""
    import igraph

    numbers = {name: number for number, name in enumerate(names)}
    pairs = [(numbers[tail], numbers[head]) for tail, head in edges if tail != head]
    cycle = igraph.Graph(len(names), pairs, directed=True).connected_components().membership
    downward = [sorted((a, b)) if cycle[a] == cycle[b] else (a, b) for a, b in pairs]
    graph, ranks = igraph.Graph(len(names), downward, directed=True), [0] * len(names)
    for number in graph.topological_sorting():
        ranks[number] = max((ranks[higher] + 1 for higher in graph.predecessors(number)), default=0)
    return dict(zip(names, ranks, strict=True))


def _ordered(stops: Sequence[_Stop]) -> list[list[_Stop]]:
    """The rows, each from the left. It gives each stop the number of its column as `x`."""
    import igraph

    def columns(start: Sequence[_Stop]) -> dict[_Stop, float]:
        numbers = {stop: number for number, stop in enumerate(start)}
        links = [(numbers[stop], numbers[lower]) for stop in start for lower in stop.below]
        graph = igraph.Graph(len(start), links, directed=True)
        places = graph.layout_sugiyama([stop.row for stop in start], maxiter=20)
        return {stop: x for stop, (x, _) in zip(start, places, strict=False)}

    # igraph only improves the order that it is given, so it gets several.
    dice, tries = random.Random(0), min(MOST_TRIES, MOST_STOPS_TRIED // len(stops))
    starts = [stops, *(sorted(stops, key=lambda _: dice.random()) for _ in range(tries))]
    for stop, x in min(map(columns, starts), key=_tangle).items():
        stop.x = x
    in_order = sorted(stops, key=lambda stop: (stop.row, stop.x))
    # igraph now and then gives two stops of a row the same column.
    for left, right in itertools.pairwise(in_order):
        if left.row == right.row and right.x <= left.x:
            right.x = math.nextafter(left.x, math.inf)
    return [list(row) for _, row in itertools.groupby(in_order, lambda stop: stop.row)]


def _tangle(columns: Mapping[_Stop, float]) -> tuple[int, float]:
    """How often arrows cross, and how far they go sideways."""
    rows: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for stop, x in columns.items():
        rows[stop.row] += [(x, columns[lower]) for lower in stop.below]
    pairs = (pair for links in rows.values() for pair in itertools.combinations(links, 2))
    crossings = sum((a - c) * (b - d) < 0 for (a, b), (c, d) in pairs)
    return crossings, sum(abs(a - b) for links in rows.values() for a, b in links)


def _place_across(rows: Sequence[Sequence[_Stop]]) -> None:
    """Puts each column halfway between its places when all are pushed left and right."""
    spans = sorted(
        (a.x, b.x, (a.size + b.size).real / 2 + a.label.real + GAP)
        for row in rows
        for a, b in itertools.pairwise([_Stop(0, x=-math.inf), *row, _Stop(0, x=math.inf)])
    )
    from_left, from_right = defaultdict[float, float](float), defaultdict[float, float](float)
    for left, right, room in spans:
        from_left[right] = max(from_left[right], from_left[left] + room)
    for left, right, room in reversed(spans):
        from_right[left] = max(from_right[left], from_right[right] + room)
    for stop in itertools.chain(*rows):
        stop.x = (from_left[stop.x] - from_right[stop.x]) / 2


def _place_down(rows: Sequence[Sequence[_Stop]]) -> None:
    """Leaves more room above a row whose arrows come from far aside."""
    y = 0.0
    for row in rows:
        if sideways := [abs(stop.x - upper.x) for stop in row for upper in stop.above]:
            y += min(45, HEAD_LENGTH + 4 + max(sideways) / 9)
        top, y = y, y + max(max(stop.size.imag, stop.label.imag) for stop in row)
        for stop in row:
            stop.top, stop.bottom = top, y


def _route(chain: Sequence[_Stop]) -> Route:
    """It runs straight through each row, and bends between them."""
    first, *between, last = chain
    step = 1 if first.row < last.row else -1
    foot, tip, stub = first.port(between[0]), last.port(between[-1]), step * HEAD_LENGTH * 1j
    # It leaves as straight as it arrives, or it would run into the head of its neighbour.
    places = [foot, foot + stub]
    for x, group in itertools.groupby(between, lambda stop: stop.x):
        straight = list(group)[::step]
        places += [complex(x, straight[0].top), complex(x, straight[-1].bottom)][::step]
    curve = places[:1]
    for start, end in itertools.pairwise([*places, tip - stub]):
        bend = (end - start).imag * 0.6j
        curve += [start + bend, end - bend, end]
    return Route(curve, tip, between[0].middle + LABEL_GAP)


def _loop(box: _Stop) -> Route:
    side = box.middle + box.size.real / 2
    out = side + LOOP_WIDTH * 1.25
    curve = [side - 6j, out - 14j, out + 14j, side + HEAD_LENGTH + 7j]
    return Route(curve, side + 6j, side + LOOP_WIDTH + LABEL_GAP)
