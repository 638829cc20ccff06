"""An ink story as SVG: a box for each knot. Its stitches and choices would be too many, and go in a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from ashdsl.analysis.result import Result
from ashdsl.model.spec import Story
from ashdsl.report.graph_layout import lay_out
from ashdsl.report.palette import BLUE, INK, PALE_BLUE, RED
from ashdsl.report.picture import Picture, text_width
from ashdsl.report.story_graph import UNTAKEN, draw_arrow
from ashdsl.wording.phrases import joined, phrase

MOST_KNOTS = 200
KNOT_HEIGHT = 38
ARROW_SHARE = 0.1
"""No run counts its diverts, so all arrows are as thin."""


def knot_graph(story: Story, result: Result) -> Picture | None:
    traffic: Mapping[str, int] = result.summary["branches"]
    knots = {place.name: place for place in story.places if place.role == "knot"}
    if len(knots) > MOST_KNOTS:
        return None
    blocked: Counter[str] = Counter()
    for notice in result.warnings:
        if notice.code == "BLOCKED":
            blocked[notice.details["scene"].partition(".")[0]] += notice.details["count"]
    captions = {name: _caption(knot.span.line, traffic[name], blocked[name]) for name, knot in knots.items()}
    widths = {name: max(text_width(name, 12), text_width(captions[name])) for name in knots}
    sizes = {name: complex(round(width) + 20, KNOT_HEIGHT) for name, width in widths.items()}
    middles, routes = lay_out(
        sizes, {(name, lead): 0j for name, knot in knots.items() for lead in knot.leads}
    )
    graph = Picture("graph")
    for edge, route in routes.items():
        draw_arrow(graph, route, ARROW_SHARE if all(traffic[name] for name in edge) else 0)
    endings = {scene.name.partition(".")[0] for scene in story.scenes if scene.is_ending}
    for name, at in middles.items():
        fill = "white" if not traffic[name] else BLUE if name in endings else PALE_BLUE
        look = {"stroke": RED} if blocked[name] else {} if traffic[name] else UNTAKEN
        graph.box(
            at - sizes[name] / 2, at + sizes[name] / 2, rx=13 if name in endings else 4, fill=fill, **look
        )
        colour = "white" if fill == BLUE else RED if blocked[name] or not traffic[name] else INK
        graph.text(name, at - 7j, colour, size=12)
        graph.text(captions[name], at + 8j, colour)
    return graph


def _caption(line: int, runs: int, blocked: int) -> str:
    stuck = [phrase("{count:,} blocked", count=blocked)] if blocked else []
    return joined(" · ", phrase("line {line}", line=line), phrase("{count:,} run(s)", count=runs), *stuck)
