"""A story's scenes and branches as SVG, placed by Graphviz."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ashdsl.diagnostics import display_width
from ashdsl.model.spec import Story
from ashdsl.report import palette
from ashdsl.report.drawing import draw
from ashdsl.report.templates import render

MOST_BRANCHES = 600
POINTS_PER_INCH = 72
SCENE_LETTER, SCENE_HEIGHT = 7.2, 26
LABEL_LETTER, LABEL_HEIGHT = 6.0, 13
MARGIN = 8
TITLE_HEIGHT = 28


class Label(NamedTuple):
    name: str
    runs: int
    address: str | None

    @property
    def text(self) -> str:
        return f"{self.name} {self.runs or '×'}"


class Box(NamedTuple):
    name: str
    x: float
    y: float
    width: float
    is_ending: bool
    is_reached: bool


class Arrow(NamedTuple):
    path: str
    head: str
    x: float
    y: float
    labels: list[Label]
    thickness: float
    """0 if no run took it."""


def story_graph(
    story: Story, traffic: Mapping[str, int], addresses: Mapping[str, str], title: str = ""
) -> str | None:
    """None for a story too large to read as a picture. Branches between the same scenes share an arrow."""
    if len(traffic) > MOST_BRANCHES:
        return None
    edges = _edges(story, traffic, addresses)
    names = dict.fromkeys([*(scene.name for scene in story.scenes), *(head for _, head in edges)])
    numbers = {name: str(number) for number, name in enumerate(names)}
    widths = {name: display_width(_shown(name)) * SCENE_LETTER + 22 for name in names}
    # Graphviz gets sizes and no text, so that no font of this machine changes the picture.
    box = {"label": "", "shape": "box", "fixedsize": "true", "height": SCENE_HEIGHT / POINTS_PER_INCH}
    nodes = [{"name": numbers[n], "attributes": {**box, "width": widths[n] / POINTS_PER_INCH}} for n in names]
    links = []
    for (tail, head), labels in edges.items():
        width = math.ceil(max(display_width(label.text) for label in labels) * LABEL_LETTER) + 10
        size = f'width="{min(width, 2000)}" height="{LABEL_HEIGHT * len(labels) + 4}"'
        room = f'<table border="0" cellpadding="0" fixedsize="true" {size}><tr><td></td></tr></table>'
        # An arrow that left by the side would run through the label of a loop.
        port = "s" if tail != head and (tail, tail) in edges else ""
        look = {"label": {"html": room}, "arrowsize": 0.7, "tailport": port}
        links.append({"tail": numbers[tail], "head": numbers[head], "attributes": look})
    gaps = {"nodesep": 0.22, "ranksep": 0.14}
    graph = draw("graph", {"graphAttributes": gaps, "nodes": nodes, "edges": links})
    routes = {(str(edge["tail"]), str(edge["head"])): edge for edge in graph.get("edges", ())}
    _, _, right, top = map(float, graph["bb"].split(","))
    bottom = top + MARGIN + (TITLE_HEIGHT if title else 0)

    def place(text: str) -> complex:
        x, y = map(float, text.split(",")[-2:])
        return complex(round(x + MARGIN, 1), round(bottom - y, 1))

    reached = {story.scenes[0].name, *_reached(story, traffic)}
    reached |= {name for pair, labels in edges.items() if any(x.runs for x in labels) for name in pair}
    endings = {scene.name for scene in story.scenes if scene.is_ending}
    boxes = []
    for name, number in numbers.items():
        at = place(graph["objects"][int(number)]["pos"])
        boxes.append(
            Box(_shown(name), at.real, at.imag, round(widths[name]), name in endings, name in reached)
        )
    busiest = max(1, *traffic.values(), 0)
    arrows = []
    for (tail, head), labels in edges.items():
        edge = routes[numbers[tail], numbers[head]]
        tip, *curve = map(place, edge["pos"].split())
        runs, at = min(busiest, sum(label.runs for label in labels)), place(edge["lp"])
        thickness = round(1 + 3 * runs / busiest, 1) if runs else 0
        path = f"M{_pair(curve[0])}C{' '.join(map(_pair, curve[1:]))}"
        arrows.append(Arrow(path, _head(curve[-1], tip, thickness), at.real, at.imag, labels, thickness))
    return render(
        "story.svg.jinja",
        width=math.ceil(max(right, display_width(title) * SCENE_LETTER) + 2 * MARGIN),
        height=math.ceil(bottom + MARGIN),
        title=title,
        boxes=boxes,
        arrows=arrows,
        palette=palette,
        scene_height=SCENE_HEIGHT,
        label_height=LABEL_HEIGHT,
    )


def _edges(
    story: Story, traffic: Mapping[str, int], addresses: Mapping[str, str]
) -> dict[tuple[str, str], list[Label]]:
    edges: dict[tuple[str, str], list[Label]] = {}
    for scene in story.scenes:
        for branch, arrow in scene.branches:
            # Where `back` leads depends on the run, so each scene has its own box for it.
            head = scene.name if arrow is None else arrow.scene or f"{scene.name}.back"
            name = branch.partition(".")[2] + (f" (then {arrow.then})" if arrow and arrow.then else "")
            label = Label(name, traffic[branch], addresses.get(branch))
            edges.setdefault((scene.name, head), []).append(label)
    return edges


def _reached(story: Story, traffic: Mapping[str, int]) -> Iterator[str]:
    """The scenes that some run remembered, to go back to."""
    for scene in story.scenes:
        yield from (arrow.then for name, arrow in scene.branches if arrow and arrow.then and traffic[name])


def _shown(name: str) -> str:
    return "↩ back" if "." in name else name


def _pair(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"


def _head(base: complex, tip: complex, thickness: float) -> str:
    across = (tip - base) / (abs(tip - base) or 1) * 1j * (2.5 + thickness / 2)
    return " ".join(map(_pair, (base + across, tip, base - across)))
