"""Chooses the charts for each kind of result."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ashdsl.analysis.measurement import Runs, has_numbered_rows
from ashdsl.analysis.result import Result, Row, setting_text
from ashdsl.analysis.runner import Subject
from ashdsl.analysis.sweeps import point_text
from ashdsl.analysis.thresholds import threshold_text
from ashdsl.analysis.tournaments import SHARE
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.model.spec import Metric, Spec, Story, Study
from ashdsl.report import charts
from ashdsl.report.charts import Line, Point
from ashdsl.report.knot_graph import knot_graph
from ashdsl.report.page import Signed
from ashdsl.report.palette import Tone
from ashdsl.report.picture import Picture, heading, stacked
from ashdsl.report.story_graph import story_graph
from ashdsl.report.values import BLANK, Value, series, telling_rows
from ashdsl.wording.phrases import joined, phrase

MOST_CHARTS = 24
MOST_CELLS = 2500
MOST_POINTS = 2000
MOST_BARS = 400
INTERVAL_LEGEND = phrase("Each value has its 95% interval. Red breaks a threshold.")
REVIEW_LEGEND = phrase("Red crosses a threshold, and violet moved. A number in brackets is within noise.")
IMPACT_LEGEND = phrase(
    "Each line is a 95% interval. Blue is beyond noise, allowing for the number of rows; "
    "grey may be luck. Red breaks a threshold."
)
BLOCKED_LEGEND = phrase("A grey value, or one marked *, leaves out runs that were blocked.")


def charts_of(result: Result, subject: Subject) -> list[Picture]:
    draw = DRAWERS.get(result.kind)
    return list(itertools.islice(draw(result, subject), MOST_CHARTS)) if draw and result.rows else []


def result_svg(result: Result, subject: Subject) -> str:
    """One picture: the graph of a story's study, or else all of the result's charts."""
    title = f"{result.kind.removeprefix('loop ')} {result.name}"
    named = joined(" ", phrase(result.kind.removeprefix("loop ")), result.name)
    story = story_of(subject.spec, result.summary.get("entry"))
    if story and (graph := knot_graph(story, result) if story.places else story_graph(story, result, {})):
        return graph.titled(f"{title}: {result.caption}").svg() + "\n"
    caption = [result.caption, *{"review": [REVIEW_LEGEND], "impact": [IMPACT_LEGEND]}.get(result.kind, [])]
    caption += [BLOCKED_LEGEND] if result.kind == "sweep" and any(r["blocked"] for r in result.rows) else []
    if drawn := charts_of(result, subject):
        return stacked([heading(title, caption), *drawn]) + "\n"
    needs = {
        "run": phrase("A run has one if it has fights and a channel."),
        "review": phrase("It needs a change to compare."),
        "impact": phrase("It needs a design that changes some run."),
    }
    fix = needs.get(result.kind, phrase("Use another format."))
    raise InputError(
        Diagnostic("NO_CHART", phrase("There is no chart of {title}.", title=named), "--format", fix)
    )


def story_of(spec: Spec, entry: str | None) -> Story | None:
    return next((story for story in spec.stories if story.name == entry), None)


def _study_named(spec: Spec, name: str) -> Study:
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


def _charted(result: Result, subject: Subject) -> list[tuple[str, list[Value], list[Line]]]:
    """The metrics of a sweep or rounds that move, the broken first; if none does, those with a value."""
    values = {name: series(result, name) for name in result.summary["metrics"]}
    shown = {name: {value.shown for value in values[name]} for name in values}
    names = [name for name in shown if len(shown[name]) > 1] or [n for n in shown if None not in shown[n]]
    names.sort(key=lambda name: (not any(value.is_crossed for value in values[name]), name.endswith("]")))
    study = _study_named(subject.spec, result.summary["study"])
    return [(name, values[name], _thresholds(study, name)) for name in names]


def _thresholds(study: Study, name: str) -> list[Line]:
    metric = name.partition("[")[0]
    return [Line(item.bound, threshold_text([item])) for item in study.thresholds if item.metric == metric]


def _point(x: int | str, value: Value) -> Point:
    label = BLANK if value.shown is None else None
    return Point(x, value.shown, "broken" if value.is_crossed else "plain", value.bounds, label)


def gauge(study: Study, row: Row) -> Picture:
    return charts.gauge(_point(row["metric"], Value.of(row)), _thresholds(study, row["metric"]))


def rows_chart(spec: Spec, study: Study, metric: Metric, rows: Mapping[str, Row]) -> Picture:
    assert metric.rows
    lines = _thresholds(study, metric.name)
    if has_numbered_rows(metric):
        points = _thinned([_point(int(key), Value.of(row)) for key, row in rows.items()])
        return charts.curve(metric.name, metric.rows.local.name, points, lines)
    points = [_point(key, Value.of(row)) for key, row in rows.items()]
    # Seats and an enum's members have an order of their own.
    if design_titles(spec).keys() >= rows.keys():
        points.sort(key=lambda point: (point.y is None, -(point.y or 0)))
    return _titled_bars(spec, metric.name, points, lines)


def _titled_bars(spec: Spec, title: str, points: list[Point], lines: Sequence[Line]) -> Picture:
    """Designs go by their titles, unless two have the same."""
    titles = design_titles(spec)
    if len({titles.get(point.name, point.name) for point in points}) == len(points):
        points = [replace(point, x=titles.get(point.name, point.name)) for point in points]
    if len(points) > MOST_BARS:
        points[MOST_BARS // 2 : -MOST_BARS // 2] = [Point("…", None)]
    return charts.bars(title, points, lines)


def _comparison_lines(spec: Spec, name: str) -> list[Line]:
    lines = next(each.thresholds for each in spec.comparisons if each.name == name)
    return [Line(line.bound, threshold_text([line])) for line in lines]


def _tournament(result: Result, subject: Subject) -> Iterator[Picture]:
    """The strongest comes first, on both axes."""
    standings, pairs = (
        result.summary["standings"],
        {(row["player"], row["rival"]): row for row in result.rows},
    )

    def share(name: str, row: Row) -> Point:
        return _point(name, Value.of({**row, "value": row[SHARE]}))

    cells = [
        replace(
            share(rival, pairs[player, rival]) if player != rival else Point(rival, None, "quiet"), row=player
        )
        for player, rival in itertools.product([row["player"] for row in standings], repeat=2)
    ]
    if len(cells) <= MOST_CELLS:
        yield charts.heat_map(SHARE, phrase("rival"), phrase("player"), cells, (0, 1000))
    points = [share(row["player"], row) for row in standings]
    yield charts.bars(phrase("overall"), points, _comparison_lines(subject.spec, result.name))


def impact_tone(row: Row) -> Tone:
    return "broken" if row["crossed"] else "plain" if row["standsOut"] else "quiet"


def _impact(result: Result, subject: Subject) -> Iterator[Picture]:
    def point(row: Row) -> Point:
        label = BLANK if row["delta"] is None else str(Signed(row["delta"]))
        return replace(
            _point(row["design"], Value.of({**row, "value": row["delta"]})),
            tone=impact_tone(row),
            label=label,
        )

    if points := list(map(point, telling_rows(result))):
        title = phrase("{metric} with, less without", metric=result.summary["metric"])
        yield _titled_bars(subject.spec, title, points, _comparison_lines(subject.spec, result.name))


def _study(result: Result, subject: Subject) -> Iterator[Picture]:
    study, found = _study_named(subject.spec, result.name), rows_by_metric(result)
    for metric in study.metrics:
        rows = found.get(metric.name, {})
        if metric.rows and rows and "" not in rows:
            yield rows_chart(subject.spec, study, metric, rows)
        elif rows and rows[""]["value"] is not None:
            yield gauge(study, rows[""])


def tension_chart(story: Story, runs: Runs) -> Picture:
    values: Mapping[str, Any] = runs.subject.values(runs.job.tunables)
    tension, target = (
        [Point(beat.name, values[f"{beat.name}.{field}"]) for beat in story.beats[:MOST_POINTS]]
        for field in ("tension", "target")
    )
    return charts.curve(phrase("beats"), "", tension, beside=target)


def _ledger(result: Result, subject: Subject) -> Iterator[Picture]:
    """Each channel after each fight."""
    for name, account in result.summary["channels"].items():
        points = [
            Point(r["encounter"], r[name], "broken" if r["crossed"] == name else "plain") for r in result.rows
        ]
        limit = account["limit"]
        lines = [] if limit is None else [Line(limit, f"{account['operator']} {limit}")]
        yield charts.curve(name, phrase("encounter"), _thinned(points), lines, stepped=True)


def _loop(result: Result, subject: Subject) -> Iterator[Picture]:
    fields = result.summary
    points = _thinned([Point(row["turn"], row["x"]) for row in result.rows])
    band = (fields["bandLo"], fields["bandHi"]) if fields["asymptotic"] == "stable" else None
    moments, near = [], []
    if fields["horizon"] == "pass":
        moments = [Line(fields["settle"], phrase("settles at {turn}", turn=fields["settle"]))]
    if band and fields["e0"]:
        within = fields["settledWithin"]
        edge = band[0] - within if result.rows[0]["x"] < band[0] else band[1] + within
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
        # Policies have no order, so nothing lies between two of them.
        has_order = not result.summary.get("policies")
        yield (
            charts.curve(title, last, _thinned(placed), lines)
            if has_order
            else charts.bars(title, placed, lines)
        )
        return
    down, limits = outer.pop(), joined(" and ", *(line.label for line in lines))
    if len({row[down] for row in result.rows}) < len({row[last] for row in result.rows}) > 6:
        down, last = last, down
    for point, group in itertools.groupby(pairs, lambda pair: {axis: pair[0][axis] for axis in outer}):
        cells = [replace(p, x=setting_text(row[last]), row=setting_text(row[down])) for row, p in group]
        if len(cells) <= MOST_CELLS:
            words = filter(None, [title, limits, point and f"({point_text(point)})"])
            yield charts.heat_map(joined(" ", *words), last, down, cells)


def _sweep(result: Result, subject: Subject) -> Iterator[Picture]:
    def point(value: Value, row: Row) -> Point:
        made = _point(0, value)
        tone = "quiet" if made.tone == "plain" else made.tone
        return replace(made, tone=tone, label=f"{made.text}*") if row["blocked"] else made

    for name, values, lines in _charted(result, subject):
        yield from _over_axes(name, result, list(map(point, values, result.rows)), lines)


def _loop_sweep(result: Result, subject: Subject) -> Iterator[Picture]:
    def point(row: Row) -> Point:
        if row["horizon"] == "pass":
            return Point(0, row["settle"])
        if row["horizon"] == "miss":
            return Point(0, row["settle"], "broken", label=phrase("miss"))
        return Point(0, None, "quiet", label=phrase(row["asymptotic"]))

    yield from _over_axes(phrase("settle"), result, [point(row) for row in result.rows], ())


def _rounds(result: Result, subject: Subject) -> Iterator[Picture]:
    for name, (base, *values), lines in _charted(result, subject):
        points = [_point("·", base)]
        for row, value in zip(result.rows, values, strict=True):
            rolled_back = replace(points[-1], x=row["round"], tone="quiet", label="×")
            points.append(_point(row["round"], value) if row["accepted"] else rolled_back)
        yield charts.curve(name, "", points, lines)


def _review(result: Result, subject: Subject) -> Iterator[Picture]:
    """Change by metric, without the rows of a metric that no change moved beyond noise."""

    def cell(row: Row) -> Point:
        label = f"{row['delta']:+}" if row["delta"] else row["level"]
        is_noise = row["standsOut"] is False
        label = f"({label})" if is_noise else label
        tones: dict[str, Tone] = {"CROSS": "broken", "DRIFT": "quiet" if is_noise else "drift"}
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
    "tournament": _tournament,
    "impact": _impact,
    "review": _review,
}
