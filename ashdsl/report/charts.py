"""The shapes of chart."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ashdsl.report.axes import Number, Scale, bands, bottom_axis, left_axis
from ashdsl.report.page import Bounds, interval_text
from ashdsl.report.palette import BLUE, GRID, INK, PALE_BLUE, QUIET, RED, TONES, Tone
from ashdsl.report.picture import RIM, Picture, text_width

WIDTH = 330
HEIGHT = 170
BAR_STEP = 18
CELL_HEIGHT = 28
GAUGE_HEIGHT = 34
MOST_LABELS = 12
MOST_DOTS = 60


@dataclass(frozen=True)
class Point:
    x: int | str
    y: Number | None
    tone: Tone = "plain"
    interval: Bounds | None = None
    label: str | None = None
    """By default, `y`."""
    row: str = ""
    """In a heat map."""

    @property
    def name(self) -> str:
        """A phrase stays one, so that it keeps its Chinese."""
        return self.x if isinstance(self.x, str) else str(self.x)

    @property
    def text(self) -> str:
        return self.label if self.label is not None else "" if self.y is None else str(self.y)


@dataclass(frozen=True)
class Line:
    """A threshold, a limit or the like."""

    at: int
    label: str


def _values(points: Sequence[Point], lines: Sequence[Line]) -> list[Number]:
    """All that a scale must reach."""
    values = [value for point in points for value in (point.y, *(point.interval or ())) if value is not None]
    return [*values, *(line.at for line in lines)]


def _uprights(chart: Picture, lines: Sequence[Line], x: Scale, height: float, colour: str = RED) -> None:
    """Each is named outside the plot, where no mark can cover it."""
    for line in lines:
        chart.path(x(line.at), complex(x(line.at), height), stroke=colour, stroke_dasharray="5 3")
        chart.text(line.label, x(line.at) - 9j, colour)


def _levels(chart: Picture, lines: Sequence[Line], y: Scale, width: float, colour: str = RED) -> None:
    for line in lines:
        chart.path(y(line.at) * 1j, complex(width, y(line.at)), stroke=colour, stroke_dasharray="5 3")
        chart.text(line.label, complex(width + 4, y(line.at)), colour, "start")


def bars(title: str, points: Sequence[Point], lines: Sequence[Line] = ()) -> Picture:
    """One for each point, from the top down."""
    chart, width, height = Picture(), WIDTH - 125, BAR_STEP * len(points)
    values = [0, *_values(points, lines)]
    x = Scale(min(values), max(values) if any(values) else 1, 0, width)
    rows = [(number + 0.5) * BAR_STEP for number in range(len(points))]
    for _, place in x.ticks():
        chart.path(place, complex(place, height), stroke=GRID)
    for point, y in zip(points, rows, strict=True):
        if point.y is not None:
            chart.box(complex(x(0), y - 8), complex(x(point.y), y + 8), fill=TONES[point.tone], opacity=0.7)
        if point.interval:
            chart.path(*(complex(x(end), y) for end in point.interval), stroke=INK)
        chart.text(point.text, complex(width + 7, y), anchor="start")
    _uprights(chart, lines, x, height)
    chart.path(x(0), complex(x(0), height), stroke=QUIET)
    bottom_axis(chart, x.ticks(), height, length=width)
    left_axis(chart, [(point.name, y) for point, y in zip(points, rows, strict=True)])
    return chart.titled(title)


def gauge(point: Point, lines: Sequence[Line]) -> Picture:
    """One value with its interval, on a scale of its own that reaches its thresholds."""
    assert point.y is not None
    # It keeps the room of a threshold's name, so that gauges side by side are level.
    chart, width, colour = Picture(covered=[-14.5j]), WIDTH - 50, TONES[point.tone]
    x = Scale.around(_values([point], lines), 0, width)
    if point.interval:
        chart.path(*(x(end) + 23j for end in point.interval), stroke=colour, stroke_width=6, opacity=0.35)
    chart.dot(x(point.y) + 23j, 4.2, colour)
    _uprights(chart, lines, x, GAUGE_HEIGHT)
    chart.text(point.text, x(point.y) + 11j, font_weight="bold", **RIM)
    bottom_axis(chart, x.ticks(), GAUGE_HEIGHT, length=width)
    return chart.titled(point.name)


def _stretches(points: Sequence[Point], is_known: Callable[[Point], object]) -> Iterator[list[Point]]:
    """A curve breaks off where it is not known."""
    groups = itertools.groupby(points, lambda point: bool(is_known(point)))
    return (list(group) for known, group in groups if known)


def curve(
    title: str,
    x_title: str,
    points: Sequence[Point],
    lines: Sequence[Line] = (),
    *,
    stepped: bool = False,
    beside: Sequence[Point] = (),
    band: tuple[int, int] | None = None,
    moments: Sequence[Line] = (),
    near: Sequence[Line] = (),
) -> Picture:
    """`beside` is a dashed curve, `band` a range of y, `moments` are values of x, and `near` of y."""
    chart, width = Picture(), WIDTH - (40 if lines or beside or near else 0)
    numbers, few = [point.x for point in points if isinstance(point.x, int)], len(points) <= MOST_LABELS
    x = Scale(min(numbers, default=0), max(numbers, default=0), 16, width - 16)
    y = Scale.around([*_values([*points, *beside], lines), *(band or ())], HEIGHT, 0)
    if len(numbers) == len(points):
        across, angle = {str(number): x(number) for number in numbers}, 0
        ticks = list(across.items()) if few else x.ticks(8)
    else:
        across = bands((point.name for point in points), width / len(points))
        ticks, angle = list(across.items()), _slant(list(across), width / len(points))
    points = sorted(points, key=lambda point: across[point.name])

    def place(point: Point, value: Number | None) -> complex:
        assert value is not None
        return complex(across[point.name], y(value))

    def trace(points: Sequence[Point], **look: str) -> None:
        for stretch in _stretches(points, lambda point: point.y is not None):
            places = [place(point, point.y) for point in stretch]
            steps = [at for a, b in itertools.pairwise(places) for at in (complex(b.real, a.imag), b)]
            chart.path(*([places[0], *steps] if stepped else places), **look)

    for _, level in y.ticks():
        chart.path(level * 1j, complex(width, level), stroke=GRID)
    if band:
        low, high = (y(end) * 1j for end in band)
        chart.path(low, low + width, high + width, high, fill=PALE_BLUE, stroke=PALE_BLUE)
    for stretch in _stretches(points, lambda point: point.interval):
        lows, highs = zip(*([place(p, end) for end in p.interval or ()] for p in stretch), strict=True)
        chart.path(*lows, *reversed(highs), fill=PALE_BLUE, stroke=PALE_BLUE)
    chart.path(0, HEIGHT * 1j, stroke=QUIET)
    bottom_axis(chart, ticks, HEIGHT, x_title, length=width, angle=angle)
    left_axis(chart, y.ticks())
    trace(beside, stroke=QUIET, stroke_dasharray="4 3", stroke_width="3", opacity="0.6")
    _levels(chart, lines, y, width)
    _levels(chart, near, y, width, QUIET)
    _uprights(chart, moments, x, HEIGHT, QUIET)
    trace(points, stroke=BLUE, stroke_width="2")
    dots = [p for p in points if p.y is not None and (len(points) <= MOST_DOTS or p.tone != "plain")]
    for point in dots:
        chart.dot(place(point, point.y), 3.7 if few else 2.6, TONES[point.tone])
    for point in [point for point in dots if (few and not stepped) or point.tone != "plain"][:MOST_LABELS]:
        chart.text(point.text, place(point, point.y) - 12j, TONES[point.tone], **RIM)
    return chart.titled(title)


def _slant(names: Sequence[str], step: float) -> int:
    """The angle of labels that stand `step` apart."""
    needs = (text_width(a) + text_width(b) + 6 for a, b in itertools.pairwise(names))
    return -40 if max(needs, default=0) > 2 * step else 0


def heat_map(
    title: str, x_title: str, row_title: str, cells: Sequence[Point], ends: Sequence[int] = ()
) -> Picture:
    """A plain cell is shaded by its value, on a scale that reaches the `ends`, and any other by its tone."""
    known = [cell.y for cell in cells if cell.y is not None and cell.tone == "plain"] or [0]
    known += ends
    shade = Scale(min(known), max(known), 0.1, 1)
    names, rows = list(dict.fromkeys(cell.name for cell in cells)), dict.fromkeys(cell.row for cell in cells)
    intervals = [interval_text(cell.interval) for cell in cells]
    widest = max(*(text_width(cell.text) for cell in cells), *(text_width(text, 9) for text in intervals))
    width = max(40, min(80, (WIDTH - 40) // len(names)), widest + 14)
    if (heading := max(map(text_width, names)) + 8) * len(names) <= WIDTH - 80:
        width = max(width, heading)
    height = CELL_HEIGHT + 10 if any(intervals) else CELL_HEIGHT if len(rows) <= MOST_LABELS else BAR_STEP
    chart, across, down = Picture(), bands(names, width), bands(rows, height)
    half = complex(width / 2 - 1, height / 2 - 1)
    for cell, interval in zip(cells, intervals, strict=True):
        if cell.tone == "plain" and cell.y is not None:
            depth = shade(cell.y) if shade.low < shade.high else shade.start
        else:
            depth = {"broken": 0.9, "drift": 0.4}.get(cell.tone, 0.12)
        at, ink = complex(across[cell.name], down[cell.row]), "white" if depth > 0.65 else INK
        chart.box(at - half, at + half, fill=TONES[cell.tone], opacity=depth)
        chart.text(cell.text, at - 6j if any(intervals) else at, ink)
        chart.text(interval, at + 8j, ink, size=9)
    bottom_axis(chart, across.items(), height * len(rows), x_title, angle=_slant(names, width))
    left_axis(chart, list(down.items()), row_title)
    return chart.titled(title)
