"""Chooses the charts for each kind of result."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ashdsl.analysis.phrases import joined, phrase
from ashdsl.analysis.result import Result, Row
from ashdsl.analysis.runner import Subject
from ashdsl.analysis.sweeps import point_text, setting_text
from ashdsl.analysis.thresholds import threshold_text
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.model.spec import DesignRows, Metric, Spec, Story, Study
from ashdsl.report import charts
from ashdsl.report.charts import Line, Point
from ashdsl.report.page import with_noise
from ashdsl.report.palette import Tone
from ashdsl.report.picture import Picture, heading, stacked
from ashdsl.report.story_graph import story_graph

MOST_CHARTS = 24
MOST_CELLS = 2500
MOST_POINTS = 2000
MOST_BARS = 400
BLANK = "—"
INTERVAL_LEGEND = "Each value has its 95% interval. Red breaks a threshold."
REVIEW_LEGEND = "Red crosses a threshold, and violet moved. A grey number in brackets is within noise."


def charts_of(result: Result, subject: Subject) -> list[Picture]:
    draw = DRAWERS.get(result.kind)
    return list(itertools.islice(draw(result, subject), MOST_CHARTS)) if draw and result.rows else []


def result_svg(result: Result, subject: Subject) -> str:
    """One picture: the graph of a story's study, or else all of the result's charts."""
    title = f"{result.kind.removeprefix('loop ')} {result.name}"
    story = story_of(subject.spec, result.summary.get("entry"))
    if story and (graph := story_graph(story, result.summary["branches"], {})):
        return graph.titled(f"{title}: {result.caption}").svg() + "\n"
    caption = [result.caption, REVIEW_LEGEND] if result.kind == "review" else [result.caption]
    if drawn := charts_of(result, subject):
        return stacked([heading(title, caption), *drawn]) + "\n"
    needs = {
        "run": "A run has one if it has fights and a channel.",
        "review": "It needs a change to compare.",
    }
    fix = needs.get(result.kind, "Use another format.")
    raise InputError(Diagnostic("NO_CHART", f"There is no chart of {title}.", "--format", fix))


def story_of(spec: Spec, entry: str | None) -> Story | None:
    return next((story for story in spec.stories if story.name == entry), None)


def study_named(spec: Spec, name: str) -> Study:
    return next(study for study in spec.studies if study.name == name)


def design_titles(spec: Spec) -> dict[str, str]:
    return {design.name: design.title or design.name for kind in spec.kinds for design in kind.designs}


def rows_by_metric(result: Result) -> dict[str, dict[str, Row]]:
    """A metric without rows of its own has the one row with the empty name."""
    found: dict[str, dict[str, Row]] = {}
    for row in result.rows:
        metric, _, key = row["metric"].removesuffix("]").partition("[")
        found.setdefault(metric, {})[key] = row
    return found


def _charted(result: Result) -> list[str]:
    """The metrics of a sweep or rounds that move, those with rows last; if none does, those with a value."""
    rows = [*result.rows, *filter(None, [result.summary.get("baseMetrics")])]
    noises = [*result.summary["noise"], result.summary.get("baseNoise", {})]
    values = {
        name: {
            with_noise(row.get(name), noise.get(name, {}))[0]
            for row, noise in zip(rows, noises, strict=False)
        }
        for name in result.summary["metrics"]
    }
    names = [name for name in values if len(values[name]) > 1] or [n for n in values if None not in values[n]]
    return sorted(names, key=lambda name: name.endswith("]"))


def _thresholds(study: Study, name: str) -> list[Line]:
    metric = name.partition("[")[0]
    return [Line(item.bound, threshold_text([item])) for item in study.thresholds if item.metric == metric]


def _tone(crossed: bool) -> Tone:
    return "broken" if crossed else "plain"


def _reading(x: int | str, row: Row) -> Point:
    return _point(x, row["value"], row, row["crossed"])


def _point(x: int | str, value: int | None, noise: Row, crossed: bool) -> Point:
    shown, bounds = with_noise(value, noise)
    interval = (bounds.low, bounds.high) if bounds else None
    return Point(x, shown, _tone(crossed), interval, BLANK if value is None else None)


def gauges(result: Result, study: Study) -> Iterator[Picture]:
    for metric, rows in rows_by_metric(result).items():
        row = rows.get("")
        if row and row["value"] is not None and (len(set(row["interval"] or ())) > 1 or row["threshold"]):
            yield charts.gauge(_reading(metric, row), _thresholds(study, metric))


def rows_chart(spec: Spec, study: Study, metric: Metric, rows: Mapping[str, Row]) -> Picture:
    assert metric.rows
    lines = _thresholds(study, metric.name)
    if not isinstance(metric.rows, DesignRows):
        points = _thinned([_reading(int(key), row) for key, row in rows.items()])
        return charts.curve(metric.name, metric.rows.local.name, points, lines)
    titles = design_titles(spec)
    # Two designs with one title could not be told apart.
    distinct = len({titles.get(key, key) for key in rows}) == len(rows)
    points = [_reading(titles.get(key, key) if distinct else key, row) for key, row in rows.items()]
    points.sort(key=lambda point: (point.y is None, -(point.y or 0)))
    if len(points) > MOST_BARS:
        points[MOST_BARS // 2 : -MOST_BARS // 2] = [Point("…", None)]
    return charts.bars(metric.name, points, lines)


def _study(result: Result, subject: Subject) -> Iterator[Picture]:
    study, found = study_named(subject.spec, result.name), rows_by_metric(result)
    for metric in study.metrics:
        rows = found.get(metric.name, {})
        if metric.rows and rows and "" not in rows:
            yield rows_chart(subject.spec, study, metric, rows)
        elif rows and rows[""]["value"] is not None:
            yield charts.gauge(_reading(metric.name, rows[""]), _thresholds(study, metric.name))


def tension_chart(story: Story, subject: Subject) -> Picture:
    values: Mapping[str, Any] = subject.values({})
    tension, target = (
        [Point(beat.name, values[f"{beat.name}.{field}"]) for beat in story.beats[:MOST_POINTS]]
        for field in ("tension", "target")
    )
    return charts.curve(phrase("beats"), "", tension, beside=target)


def _ledger(result: Result, subject: Subject) -> Iterator[Picture]:
    """Each channel after each fight."""
    for name, account in result.summary["channels"].items():
        points = [Point(row["encounter"], row[name], _tone(row["crossed"] == name)) for row in result.rows]
        limit = account["limit"]
        lines = [] if limit is None else [Line(limit, f"{account['operator']} {limit}")]
        yield charts.curve(name, phrase("encounter"), _thinned(points), lines, stepped=True)


def _loop(result: Result, subject: Subject) -> Iterator[Picture]:
    fields = result.summary
    points = _thinned([Point(row["turn"], row["x"]) for row in result.rows])
    band = (fields["bandLo"], fields["bandHi"]) if fields["asymptotic"] == "stable" else None
    moments = (
        [Line(fields["settle"], phrase("settles at {turn}", turn=fields["settle"]))]
        if fields["horizon"] == "pass"
        else []
    )
    near = []
    if band and fields["e0"]:
        edge = (
            band[0] - fields["settledWithin"]
            if result.rows[0]["x"] < band[0]
            else band[1] + fields["settledWithin"]
        )
        near = [Line(edge, str(edge))]
    yield charts.curve(result.name, phrase("turn"), points, band=band, moments=moments, near=near)


def _thinned(points: list[Point]) -> list[Point]:
    stride = -(-len(points) // MOST_POINTS)
    return [*points[:-1:stride], points[-1]]


def _over_axes(
    title: str, result: Result, points: Sequence[Point], lines: Sequence[Line]
) -> Iterator[Picture]:
    """`points` has each row's value. Past two axes, there is a map for each setting of the earlier ones."""
    *outer, last = result.summary["axes"]
    pairs = list(zip(result.rows, points, strict=True))
    if not outer:
        numeric = all(type(row[last]) is int for row in result.rows)
        placed = [replace(p, x=row[last] if numeric else setting_text(row[last])) for row, p in pairs]
        yield charts.curve(title, last, _thinned(placed), lines)
        return
    down = outer.pop()
    if len({row[down] for row in result.rows}) < len({row[last] for row in result.rows}) > 6:
        down, last = last, down
    for point, group in itertools.groupby(pairs, lambda pair: {axis: pair[0][axis] for axis in outer}):
        cells = [replace(p, x=setting_text(row[last]), row=setting_text(row[down])) for row, p in group]
        if len(cells) <= MOST_CELLS:
            words = [
                title,
                joined(" and ", *(line.label for line in lines)),
                point and f"({point_text(point)})",
            ]
            yield charts.heat_map(joined(" ", *filter(None, words)), last, down, cells)


def _sweep(result: Result, subject: Subject) -> Iterator[Picture]:
    study = study_named(subject.spec, result.summary["study"])
    for name in _charted(result):
        pairs = zip(result.rows, result.summary["noise"], strict=True)
        points = [_point(0, row[name], noise.get(name, {}), name in row["crossed"]) for row, noise in pairs]
        yield from _over_axes(name, result, points, _thresholds(study, name))


def _loop_sweep(result: Result, subject: Subject) -> Iterator[Picture]:
    def point(row: Row) -> Point:
        if row["horizon"] == "pass":
            return Point(0, row["settle"])
        if row["horizon"] == "miss":
            return Point(0, row["settle"], "broken", label=phrase("miss"))
        return Point(0, None, "quiet", label=phrase(row["asymptotic"]))

    yield from _over_axes(phrase("settle"), result, [point(row) for row in result.rows], ())


def _rounds(result: Result, subject: Subject) -> Iterator[Picture]:
    study = study_named(subject.spec, result.summary["study"])
    for name in _charted(result):
        points = [
            _point(
                "·", result.summary["baseMetrics"].get(name), result.summary["baseNoise"].get(name, {}), False
            )
        ]
        for row, noise in zip(result.rows, result.summary["noise"], strict=True):
            if row["accepted"]:
                points.append(_point(row["round"], row[name], noise.get(name, {}), name in row["crossed"]))
            else:
                points.append(replace(points[-1], x=row["round"], tone="quiet", label="×"))
        yield charts.curve(name, "", points, _thresholds(study, name))


def _review(result: Result, subject: Subject) -> Iterator[Picture]:
    """Change by metric, without the rows of a metric that no change moved beyond noise."""

    def cell(row: Row) -> Point:
        label = f"{row['delta']:+}" if row["delta"] else row["level"]
        if row["level"] == "DRIFT" and row["standsOut"] is False:
            return Point(row["metric"], None, "quiet", label=f"({label})", row=row["variant"])
        tones: dict[str, Tone] = {"CROSS": "broken", "DRIFT": "drift"}
        return Point(row["metric"], None, tones.get(row["level"], "quiet"), label=label, row=row["variant"])

    for study in dict.fromkeys(row["study"] for row in result.rows):
        cells = [cell(row) for row in result.rows if row["study"] == study]
        moved = {cell.x for cell in cells if cell.tone != "quiet" or cell.label in ("NEW", "GONE")}
        cells = [cell for cell in cells if cell.x in moved or "[" not in str(cell.x)]
        if len({cell.x for cell in cells}) > min(6, len({cell.row for cell in cells})):
            cells = [replace(cell, x=cell.row, row=str(cell.x)) for cell in cells]
        if 0 < len(cells) <= MOST_CELLS:
            yield charts.heat_map(study, "", "", cells)


DRAWERS = {
    "study": _study,
    "run": _ledger,
    "loop": _loop,
    "sweep": _sweep,
    "loop sweep": _loop_sweep,
    "rounds": _rounds,
    "review": _review,
}
