import itertools
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ashdsl.report import charts
from ashdsl.report.axes import Scale
from ashdsl.report.charts import Line, Point
from ashdsl.report.graph_layout import lay_out
from ashdsl.wording.phrases import phrase

BOX, LABEL = 60 + 26j, 50 + 13j

VALUES = {
    "one": [7],
    "zeros": [0, 0],
    "equal": [4, 4, 4],
    "negative": [-50, -3, 20],
    "blank": [None, None],
    "gaps": [1, None, 2],
    "fractions": [Decimal("0.004"), Decimal("0.009")],
    "huge": [10**40 + 123456, 10**40 + 123457],
    "many": list(range(40)),
}


@pytest.mark.parametrize("values", VALUES.values(), ids=VALUES)
@pytest.mark.parametrize("name", ["n", "很长的名字" * 30, "<b>&\x07"], ids=["short", "long", "markup"])
def test_any_values_give_a_picture_of_a_readable_size(values, name):
    points = [Point(f"{number}{name}", value) for number, value in enumerate(values)]
    for chart in (
        charts.bars("title", points, [Line(0, ">= 0")]),
        charts.curve("title", "x", points),
        charts.curve("title", "x", list(itertools.starmap(Point, enumerate(values))), stepped=True),
        charts.heat_map("title", "x", "y", points[:3]),
        charts.gauge(Point("title", values[0] or 0), []),
    ):
        svg = ElementTree.fromstring(chart.svg())
        assert "title" in svg.itertext()
        assert 30 < int(svg.get("width")) < 1000 and 30 < int(svg.get("height")) < 1000


@pytest.mark.parametrize(
    ("low", "high", "labels"),
    [
        (0, 1, "0 1"),
        (-22, 3, "-20 -15 -10 -5 0"),
        (940, 1510, "1000 1100 1200 1300 1400 1500"),
        (Decimal("0.000"), Decimal("0.210"), "0 0.05 0.1 0.15 0.2"),
    ],
)
def test_ticks_are_round_numbers(low, high, labels):
    assert [label for label, _ in Scale(low, high, 0, 100).ticks()] == labels.split()


def test_only_the_reports_own_words_turn_chinese():
    chart = charts.bars(phrase("ending"), [Point(phrase("none"), 1), Point("won", 2)])
    assert {"结局", "无", "won"} <= set(ElementTree.fromstring(chart.svg("zh")).itertext())


@settings(max_examples=60, derandomize=True, deadline=None)
@example([(pair[0], pair[1]) for pair in ("ab", "af", "ba", "bf", "cd", "da", "db", "dc", "de", "fb")])
@given(st.lists(st.tuples(*[st.sampled_from("abcdefgh")] * 2), max_size=16))
def test_no_box_or_label_of_a_graph_covers_another(edges):
    arguments = dict.fromkeys("abcdefgh", BOX), dict.fromkeys(edges, LABEL)
    middles, routes = lay_out(*arguments)
    assert (middles, routes) == lay_out(*arguments)
    areas = [(at, BOX) for at in middles.values()]
    areas += [(route.label_at + LABEL.real / 2, LABEL) for route in routes.values()]
    for (at, size), (other_at, other_size) in itertools.combinations(areas, 2):
        apart, needed = at - other_at, (size + other_size) / 2
        assert abs(apart.real) >= needed.real or abs(apart.imag) >= needed.imag


def test_branches_that_meet_again_are_placed_side_by_side():
    edges = [tuple(pair) for pair in ("ab", "ac", "ad", "be", "de", "cf", "cg", "dh")]
    middles, _ = lay_out(dict.fromkeys("abcdefgh", BOX), dict.fromkeys(edges, LABEL))
    assert sorted("bcd", key=lambda name: middles[name].real)[1] != "c"
