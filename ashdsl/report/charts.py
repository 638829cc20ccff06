"""The shapes of chart, in Altair."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

import altair as alt

from ashdsl.report.drawing import draw
from ashdsl.report.palette import BLUE, FONT, GRID, INK, PALE_BLUE, QUIET, RED, TONES, Tone
from ashdsl.report.terminal import printable
from ashdsl.report.words import said

WIDTH = 330
HEIGHT = 170
BAR_STEP = 18
CELL_HEIGHT = 28
DIGIT_WIDTH = 7
MOST_LABELS = 12
MOST_DOTS = 60

Chart = alt.LayerChart | alt.VConcatChart
Number = int | Decimal


@dataclass(frozen=True)
class Point:
    x: int | str
    y: Number | None
    tone: Tone = "plain"
    interval: Sequence[Number] | None = None
    label: str | None = None
    """By default, `y`."""
    row: str = ""
    """In a heat map."""

    @property
    def text(self) -> str:
        return self.label if self.label is not None else "" if self.y is None else str(self.y)


@dataclass(frozen=True)
class Line:
    """A threshold, a limit or the like."""

    at: int
    label: str


def _layer(rows: Iterable[dict[str, Any]]) -> alt.Chart:
    # The fields have fixed names, because Vega reads dots and brackets in one as a path.
    return alt.Chart({"values": list(rows)})


def _data(points: Iterable[Point], ordinal: bool = True) -> alt.Chart:
    return _layer(
        {
            "x": str(point.x) if ordinal and isinstance(point.x, int) else point.x,
            "y": None if point.y is None else float(point.y),
            "low": float(point.interval[0]) if point.interval else None,
            "high": float(point.interval[1]) if point.interval else None,
            "text": point.text,
            "colour": TONES[point.tone],
        }
        for point in points
    )


def _colour() -> alt.Color:
    return alt.Color("colour:N", scale=None)


def _lines(lines: Sequence[Line], axis: Literal["x", "y"], colour: str = RED) -> list[alt.Chart]:
    """Each is named outside the plot, where no mark can cover it."""
    data = _layer({"at": float(line.at), "text": line.label} for line in lines)
    rule = data.mark_rule(color=colour, strokeDash=[5, 3])
    if axis == "x":
        name = data.mark_text(color=colour, baseline="bottom", dy=-3)
        layers = [rule.encode(x="at:Q"), name.encode(x="at:Q", y=alt.value(0), text="text:N")]
    else:
        name = data.mark_text(color=colour, align="left", dx=4)
        layers = [rule.encode(y="at:Q"), name.encode(y="at:Q", x=alt.value("width"), text="text:N")]
    return layers if lines else []


def _labels(data: alt.Chart, **look: Any) -> list[alt.Chart]:
    """Each has a white rim, so that no line runs through its digits."""
    data = data.encode(text="text:N")
    return [data.mark_text(stroke="white", strokeWidth=4, strokeJoin="round", **look), data.mark_text(**look)]


def _whole(values: Iterable[Number | None], /, most: int = 5, **axis: Any) -> alt.Axis:
    """No tick lies between two integers, unless the values span less than two."""
    known = [value for value in values if value is not None] or [0]
    spread = max(known) - min(known)
    if spread < 2 and any(isinstance(value, Decimal) for value in known):
        return alt.Axis(tickCount=4, format="~f", **axis)
    return alt.Axis(tickCount=max(1, min(most, math.ceil(spread))), tickMinStep=1, format="d", **axis)


def _ends(values: Iterable[Number | None]) -> tuple[Number, Number]:
    """Of a scale with room around the values, which goes below 0 only if they do."""
    known = [value for value in values if value is not None] or [0]
    spread, is_fine = max(known) - min(known), any(isinstance(value, Decimal) for value in known)
    margin = Decimal(spread) / 8 if spread and is_fine else max(1, spread // 8)
    return min(known) - margin if min(known) < 0 else max(0, min(known) - margin), max(known) + margin


def _chart(layers: Sequence[alt.Chart], title: str, width: int, height: int) -> alt.LayerChart:
    return alt.LayerChart(layer=list(layers), title=title, width=width, height=height)


def bars(title: str, points: Sequence[Point], lines: Sequence[Line] = ()) -> Chart:
    """One for each point, from the top down."""
    values = [0, *(point.y for point in points), *(line.at for line in lines)]
    data = _data(points).encode(
        y=alt.Y("x:N", sort=None, axis=alt.Axis(title=None, ticks=False, labelPadding=5))
    )
    # Stacking, which is the default, fails on a label such as `constructor`.
    x = alt.X("y:Q", stack=None, axis=_whole(values, title=None))
    layers = [
        data.mark_bar(opacity=0.7).encode(x=x, color=_colour()),
        data.mark_rule(color=INK).encode(x="low:Q", x2="high:Q"),
        *_lines(lines, "x"),
        data.mark_text(align="left", dx=7).encode(x=alt.value("width"), text="text:N"),
    ]
    return _chart(layers, title, WIDTH - 125, BAR_STEP * len(points) + 4)


def gauge(point: Point, lines: Sequence[Line]) -> Chart:
    """One value with its interval, on a scale of its own that reaches its thresholds."""
    ends = _ends([point.y, *(point.interval or ()), *(line.at for line in lines)])
    scale = alt.Scale(domain=[float(end) for end in ends], nice=False)
    x = alt.X("y:Q", scale=scale, axis=_whole(ends, title=None, grid=False))
    data = _data([point]).encode(y=alt.value(23))
    layers = [
        data.mark_point(filled=True, size=70, opacity=1).encode(x=x, color=_colour()),
        data.mark_rule(strokeWidth=6, opacity=0.35).encode(x="low:Q", x2="high:Q", color=_colour()),
        *_lines(lines, "x"),
        *_labels(data.encode(x="y:Q"), dy=-12, fontWeight="bold"),
        # It keeps the room of a threshold's name, so that gauges side by side are level.
        data.mark_rule(opacity=0).encode(x="y:Q", y=alt.value(-13), y2=alt.value(0)),
    ]
    return _chart(layers, str(point.x), WIDTH - 50, 34)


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
) -> Chart:
    """`beside` is a dashed curve, `band` a range of y, `moments` are values of x, and `near` of y."""
    places = [point.x for point in points if isinstance(point.x, int)]
    ordinal, few = len(places) < len(points), len(points) <= MOST_LABELS
    if ordinal:
        slanted = sum(len(str(point.x)) + 2 for point in points) * DIGIT_WIDTH > WIDTH
        x = alt.X("x:O", sort=None, axis=alt.Axis(title=x_title or None, labelAngle=-45 if slanted else 0))
    else:
        axis = _whole(places, 8, title=x_title, grid=False)
        if few:
            axis = alt.Axis(values=places, format="d", title=x_title, grid=False)
        x = alt.X("x:Q", axis=axis, scale=alt.Scale(zero=False, nice=False, padding=16))
    values = [*(point.y for point in (*points, *beside)), *(line.at for line in lines), *(band or ())]
    values += [bound for point in points for bound in point.interval or ()]
    ends = _ends(values)
    scale = alt.Scale(domain=[float(end) for end in ends], nice=False, zero=False)
    y = alt.Y("y:Q", axis=_whole(ends, title=None), scale=scale)
    data = _data(points, ordinal).encode(x=x, y=y)
    layers = []
    if band:
        area = _layer([{"low": float(band[0]), "high": float(band[1])}])
        layers.append(area.mark_rect(color=PALE_BLUE, stroke=PALE_BLUE).encode(y="low:Q", y2="high:Q"))
    if any(point.interval for point in points):
        layers.append(data.mark_area(color=PALE_BLUE).encode(y="low:Q", y2="high:Q"))
    if beside:
        other = _data(beside, ordinal).encode(x=x, y=y)
        layers.append(other.mark_line(color=QUIET, strokeDash=[4, 3], strokeWidth=3, opacity=0.6))
    layers += [*_lines(lines, "y"), *_lines(moments, "x", QUIET), *_lines(near, "y", QUIET)]
    layers.append(data.mark_line(color=BLUE, interpolate="step-after" if stepped else "linear"))
    dots = [point for point in points if len(points) <= MOST_DOTS or point.tone != "plain"]
    marked = _data(dots, ordinal).encode(x=x, y=y, color=_colour())
    layers.append(marked.mark_point(filled=True, size=55 if few else 28, opacity=1))
    named = _data(
        [point for point in dots if (few and not stepped) or point.tone != "plain"][:MOST_LABELS], ordinal
    )
    layers += _labels(named.encode(x=x, y=y, color=_colour()), dy=-12)
    return _chart(layers, title, WIDTH - (40 if lines or beside or near else 0), HEIGHT)


def heat_map(title: str, x_title: str, row_title: str, cells: Sequence[Point]) -> Chart:
    """A plain cell is shaded by its value, and any other by its tone."""
    known = [cell.y for cell in cells if cell.y is not None and cell.tone == "plain"] or [0]
    low, spread = min(known), (max(known) - min(known)) or 1
    columns, rows = len({cell.x for cell in cells}), len({cell.row for cell in cells})
    under = max(len(" … ".join(map(str, cell.interval or ()))) for cell in cells)
    step = max(
        40,
        min(80, (WIDTH - 40) // columns),
        DIGIT_WIDTH * max(len(cell.text) for cell in cells) + 12,
        5 * under + 12,
    )
    values = []
    for cell in cells:
        if cell.tone == "plain" and cell.y is not None:
            fill, depth = BLUE, 0.1 + 0.9 * float((cell.y - low) / spread)
        else:
            fill, depth = TONES[cell.tone], {"broken": 0.9, "drift": 0.4}.get(cell.tone, 0.12)
        place = {"x": str(cell.x), "row": cell.row, "text": cell.text}
        place["under"] = " … ".join(map(str, cell.interval or ()))
        values.append({**place, "colour": fill, "depth": depth, "ink": "white" if depth > 0.65 else INK})
    heading = max(len(str(cell.x)) for cell in cells) * DIGIT_WIDTH
    if heading * columns <= WIDTH - 80:
        step = max(step, heading)
    slanted = heading > step
    bare: dict[str, Any] = {"ticks": False, "domain": False, "labelPadding": 5}
    data = _layer(values).encode(
        x=alt.X("x:O", sort=None, axis=alt.Axis(title=x_title or None, labelAngle=-35 * slanted, **bare)),
        y=alt.Y("row:O", sort=None, axis=alt.Axis(title=row_title or None, **bare)),
    )
    ink = alt.Color("ink:N", scale=None)
    layers = [
        data.mark_rect(stroke="white", strokeWidth=2).encode(
            color=_colour(), fillOpacity=alt.FillOpacity("depth:Q", scale=None)
        ),
        data.mark_text(dy=-6 if under else 0).encode(text="text:N", color=ink),
        *([data.mark_text(dy=8, fontSize=9).encode(text="under:N", color=ink)] if under else []),
    ]
    return _chart(
        layers,
        title,
        step * columns,
        (CELL_HEIGHT + 10 if under else CELL_HEIGHT if rows <= MOST_LABELS else BAR_STEP) * rows,
    )


def stacked(charts: Sequence[Chart], title: str = "", subtitle: Sequence[str] = ()) -> Chart:
    heading = alt.TitleParams(title, subtitle=list(subtitle), fontSize=15, offset=14)
    return alt.VConcatChart(vconcat=list(charts), spacing=22, title=heading if title else alt.Undefined)


def to_svg(chart: Chart, language: str = "en") -> str:
    config = {
        "font": FONT,
        "aria": False,
        "view": {"stroke": None},
        "title": {"anchor": "start", "color": INK, "subtitleColor": QUIET, "fontSize": 13, "offset": 10},
        "text": {"color": INK, "fontSize": 11},
        "axis": {
            **dict.fromkeys(("labelColor", "titleColor", "domainColor", "tickColor"), QUIET),
            "gridColor": GRID,
            "labelFontSize": 11,
            "labelLimit": 170,
            "titleFontWeight": "normal",
        },
    }
    return str(draw("chart", _worded({**chart.to_dict(validate=False), "config": config}, language)))


def _worded(value: Any, language: str) -> Any:
    if isinstance(value, dict):
        return {key: _worded(item, language) for key, item in value.items()}
    if isinstance(value, list):
        return [_worded(item, language) for item in value]
    return printable(said(value, language)) if isinstance(value, str) else value
