"""Shapes and text, as an SVG that is just large enough for them."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ashdsl.diagnostics import display_width
from ashdsl.report.palette import FONT, INK, QUIET
from ashdsl.report.templates import render
from ashdsl.report.terminal import printable
from ashdsl.wording.language import LANGUAGES, said

MARGIN = 6
FONT_SIZE = 11
STACK_GAP = 12

# It keeps lines from running through a label.
RIM: dict[str, Any] = {"stroke": "white", "stroke_width": 3}

Anchor = Literal["start", "middle", "end"]


def text_width(text: str, size: float = FONT_SIZE) -> float:
    """About that in Arial, in the wider language. No font is read, so every machine draws the same."""
    return size * max(sum(map(_hundredths, said(text, language))) for language in LANGUAGES) / 100


def _hundredths(letter: str) -> int:
    """Of the font's size. A sum of floats would depend on Python's version."""
    if display_width(letter) == 2 or letter in "…—MWmw@%":
        return 100
    return 31 if letter in " .,:;!|'()[]-fijlrtI" else 70 if letter.isupper() else 57


def pair(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"


class Mark(NamedTuple):
    tag: str
    attributes: dict[str, object]
    text: str = ""
    inner: Sequence[Mark] = ()
    """After the text."""


@dataclass
class Picture:
    """A place is the complex number x + yj, and y grows downwards. A `look` is of SVG attributes."""

    title: str = ""
    marks: list[Mark] = field(default_factory=list)
    covered: list[complex] = field(default_factory=list)

    def add(self, tag: str, covered: Iterable[complex], text: str = "", /, **look: object) -> None:
        self.covered += covered
        attributes = {k.replace("_", "-"): round(v, 2) if type(v) is float else v for k, v in look.items()}
        self.marks.append(Mark(tag, attributes, text))

    def path(self, *places: complex, fill: str = "none", **look: object) -> None:
        self.add("path", places, d="M" + "L".join(map(pair, places)), fill=fill, **look)

    def box(self, corner: complex, opposite: complex, **look: object) -> None:
        left, right = sorted((corner.real, opposite.real))
        top, bottom = sorted((corner.imag, opposite.imag))
        self.add("rect", (corner, opposite), x=left, y=top, width=right - left, height=bottom - top, **look)

    def dot(self, at: complex, radius: float, fill: str) -> None:
        self.box(at - radius * (1 + 1j), at + radius * (1 + 1j), rx=radius, fill=fill)

    def text(
        self,
        text: str,
        at: complex,
        fill: str = INK,
        anchor: Anchor = "middle",
        size: int = FONT_SIZE,
        angle: int = 0,
        **look: object,
    ) -> None:
        """`at` is halfway up the letters, and they are turned about it by `angle` degrees."""
        width = text_width(text, size) * (1.08 if "font_weight" in look else 1)
        start = {"start": 0, "middle": -width / 2, "end": -width}[anchor]
        turn = cmath.rect(1, math.radians(angle))
        corners = [at + turn * complex(x, y) for x in (start, start + width) for y in (-size / 2, size / 2)]
        look |= {"transform": f"rotate({angle},{pair(at)})"} if angle else {}
        look |= {"font_size": size, "text_anchor": anchor, "fill": fill}
        if text:
            self.add("text", corners, text, x=at.real, y=at.imag + 0.35 * size, **look)

    @property
    def corners(self) -> tuple[complex, complex]:
        across, down = [at.real for at in self.covered], [at.imag for at in self.covered]
        return complex(min(across), min(down)), complex(max(across), max(down))

    def titled(self, title: str) -> Picture:
        """Writes the title above all that has been drawn."""
        self.title = title
        self.text(title, self.corners[0] - 14j, anchor="start", size=13, font_weight="bold")
        return self

    def svg(self, language: str = "en") -> str:
        return stacked([self], language)


def heading(title: str, captions: Sequence[str]) -> Picture:
    picture = Picture()
    picture.text(title, 0, anchor="start", size=15, font_weight="bold")
    for line, caption in enumerate(captions):
        picture.text(caption, 19j + 15j * line, QUIET, "start", 12)
    return picture


def stacked(pictures: Sequence[Picture], language: str = "en") -> str:
    """One SVG, with each under the last."""
    groups, width, height = [], 0.0, 0.0
    for picture in pictures:
        first, last = picture.corners
        groups.append((pair(complex(MARGIN, MARGIN + height) - first), picture.marks))
        width, height = max(width, (last - first).real), height + (last - first).imag + STACK_GAP
    return render(
        "picture.svg.jinja",
        width=math.ceil(width) + 2 * MARGIN,
        height=math.ceil(height) - STACK_GAP + 2 * MARGIN,
        groups=groups,
        font=FONT,
        worded=lambda text: printable(said(text, language)),
    )
