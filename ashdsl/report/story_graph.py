"""A story's scenes and branches as SVG."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ashdsl.analysis.result import Result
from ashdsl.model.spec import Story
from ashdsl.report.graph_layout import Edge, Route, lay_out
from ashdsl.report.palette import BLUE, INK, PALE_BLUE, RED
from ashdsl.report.picture import RIM, Mark, Picture, pair, text_width
from ashdsl.wording.phrases import phrase

MOST_BRANCHES = 600
SCENE_HEIGHT = 26
LABEL_HEIGHT = 13
TAKEN = "#7fa1c6"
UNTAKEN = {"stroke": RED, "stroke_dasharray": "4 3"}


class Label(NamedTuple):
    name: str
    runs: int
    address: str | None

    @property
    def text(self) -> str:
        return f"{self.name} {self.runs or '×'}"


def story_graph(story: Story, result: Result, addresses: Mapping[str, str]) -> Picture | None:
    """None for a story too large to read as a picture. Branches between the same scenes share an arrow."""
    traffic: Mapping[str, int] = result.summary["branches"]
    blocked = {n.details["scene"]: n.details["count"] for n in result.warnings if n.code == "BLOCKED"}
    if len(traffic) > MOST_BRANCHES:
        return None
    edges = _edges(story, traffic, addresses)
    names = dict.fromkeys([*(scene.name for scene in story.scenes), *(head for _, head in edges)])
    shown = {name: _shown(name, blocked.get(name)) for name in names}
    sizes = {name: complex(round(text_width(shown[name], 12)) + 24, SCENE_HEIGHT) for name in names}
    rooms = {
        edge: complex(max(text_width(label.text) for label in labels), LABEL_HEIGHT * len(labels))
        for edge, labels in edges.items()
    }
    middles, routes = lay_out(sizes, rooms)
    graph, busiest = Picture("graph"), max([1, *traffic.values()])
    for edge, labels in edges.items():
        draw_arrow(graph, routes[edge], min(1, sum(label.runs for label in labels) / busiest))
    for edge, labels in edges.items():
        _labels(graph, routes[edge].label_at, labels)
    # A run reaches the scenes that it remembered, to go back to.
    taken = (arrow for scene in story.scenes for name, arrow in scene.branches if arrow and traffic[name])
    reached = {story.scenes[0].name, *(arrow.then for arrow in taken)}
    reached |= {name for edge, labels in edges.items() if any(x.runs for x in labels) for name in edge}
    endings = {scene.name for scene in story.scenes if scene.is_ending}
    for name, at in middles.items():
        fill = "white" if name not in reached else BLUE if name in endings else PALE_BLUE
        half, look = sizes[name] / 2, {} if name in reached else UNTAKEN
        look = {"stroke": RED} if name in blocked else look
        graph.box(at - half, at + half, rx=13 if name in endings else 4, fill=fill, **look)
        graph.text(shown[name], at, "white" if fill == BLUE else RED if name in blocked else INK, size=12)
    return graph


def draw_arrow(graph: Picture, route: Route, share: float) -> None:
    """`share` is of the runs on the busiest branch."""
    (start, *curve), tip, thickness = route.curve, route.tip, 1 + 3 * share
    look = {"stroke": TAKEN, "stroke_width": thickness} if share else UNTAKEN
    graph.add("path", route.curve, d=f"M{pair(start)}C{' '.join(map(pair, curve))}", fill="none", **look)
    across = (tip - curve[-1]) / abs(tip - curve[-1]) * 1j * (2.5 + thickness / 2)
    graph.path(curve[-1] + across, tip, curve[-1] - across, fill=TAKEN if share else RED)


def _labels(graph: Picture, at: complex, labels: Sequence[Label]) -> None:
    for line, (name, runs, address) in enumerate(labels):
        place = at + (line - (len(labels) - 1) / 2) * LABEL_HEIGHT * 1j
        graph.text(labels[line].text, place, INK if runs else RED, "start", **RIM)
        count = Mark("tspan", {"font-weight": "bold", "fill": BLUE if runs else RED}, str(runs or "×"))
        text = graph.marks.pop()._replace(text=f"{name} ", inner=[count])
        link = Mark("a", {"href": address, "class": "run", "target": "_blank"}, inner=[text])
        graph.marks.append(link if address else text)


def _edges(story: Story, traffic: Mapping[str, int], addresses: Mapping[str, str]) -> dict[Edge, list[Label]]:
    edges: dict[Edge, list[Label]] = {}
    for scene in story.scenes:
        for branch, arrow in scene.branches:
            # Where `back` leads depends on the run, so each scene has its own box for it.
            head = scene.name if arrow is None else arrow.scene or f"{scene.name}.back"
            name = branch.partition(".")[2] + (f" (then {arrow.then})" if arrow and arrow.then else "")
            label = Label(name, traffic[branch], addresses.get(branch))
            edges.setdefault((scene.name, head), []).append(label)
    return edges


def _shown(name: str, blocked: int | None) -> str:
    if blocked:
        return phrase("{scene}: {count:,} blocked", scene=name, count=blocked)
    return "↩ back" if "." in name else name
