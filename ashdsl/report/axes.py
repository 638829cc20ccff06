"""Where a chart's values lie, and the axes that say so."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from ashdsl.report.palette import QUIET
from ashdsl.report.picture import FONT_SIZE, Picture, text_width

TICK_LENGTH = 5
WIDEST_LABEL = 190

Number = int | Decimal
Tick = tuple[str, float]
"""A label and its place on the axis."""


@dataclass(frozen=True)
class Scale:
    low: Number
    high: Number
    start: float
    end: float
    """The places of `low` and `high`."""

    @staticmethod
    def around(values: Iterable[Number | None], start: float, end: float) -> Scale:
        """With room around the values. It goes below 0 only if they do."""
        known = [value for value in values if value is not None] or [0]
        low, high, is_fine = min(known), max(known), any(isinstance(value, Decimal) for value in known)
        margin = Decimal(high - low) / 8 if low < high and is_fine else max(1, (high - low) // 8)
        return Scale(low - margin if low < 0 else max(0, low - margin), high + margin, start, end)

    def __call__(self, value: Number) -> float:
        share = (value - self.low) / (self.high - self.low) if self.low < self.high else 0.5
        return self.start + float(share) * (self.end - self.start)

    def ticks(self, about: int = 5) -> list[Tick]:
        """Round numbers. None lies between two integers, unless the ends are fractions and close."""
        spread = self.high - self.low
        wanted = Decimal(spread) / about
        if type(spread) is int or not 0 < spread < 2:
            wanted = max(wanted, Decimal(1))
        steps = [Decimal(digit).scaleb(wanted.adjusted()) for digit in (1, 2, 5, 10)]
        step = min(steps, key=lambda step: max(step / wanted, wanted / step))
        values = [n * step for n in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)]
        # Past 28 digits Decimal rounds, which can put a value off the scale.
        return [(f"{value.normalize():f}", self(value)) for value in values if self.low <= value <= self.high]


def bands(names: Iterable[str], step: float) -> dict[str, float]:
    """The middle of each name's band."""
    return {name: (number + 0.5) * step for number, name in enumerate(dict.fromkeys(names))}


def bottom_axis(
    picture: Picture, ticks: Iterable[Tick], y: float, title: str = "", *, length: float = 0, angle: int = 0
) -> None:
    """With a `length` it has a line. A label that would run into the one before it is left out."""
    if length:
        picture.path(complex(0, y), complex(length, y), stroke=QUIET)
    free = -math.inf
    for label, x in sorted(ticks, key=lambda tick: tick[1]):
        reach = FONT_SIZE / 2 if angle else text_width(_shortened(label)) / 2
        if x - reach >= free:
            free = x + reach + (FONT_SIZE / 2 if label[-1:].isdigit() and not angle else 2)
            at = complex(x, y + 12)
            picture.text(_shortened(label), at, QUIET, "end" if angle else "middle", angle=angle)
            if length:
                picture.path(complex(x, y), complex(x, y + TICK_LENGTH), stroke=QUIET)
    if title:
        _, last = picture.corners
        picture.text(title, complex((length or last.real) / 2, last.imag + 10), QUIET)


def left_axis(picture: Picture, ticks: Sequence[Tick], title: str = "") -> None:
    for label, y in ticks:
        picture.text(_shortened(label), complex(-7, y), QUIET, "end")
    if title:
        middle = (ticks[0][1] + ticks[-1][1]) / 2
        picture.text(title, complex(picture.corners[0].real - 10, middle), QUIET, angle=-90)


def _shortened(label: str) -> str:
    while text_width(label) > WIDEST_LABEL:
        label = label[: min(len(label) - 2, WIDEST_LABEL // 3)] + "…"
    return label
