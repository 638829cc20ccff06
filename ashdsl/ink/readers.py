"""The study that an ink file gets when no spec gives it one: readers who choose at random."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from ashdsl.builtins import RANDOM_POLICY
from ashdsl.ink.frame import BUILT_IN
from ashdsl.ink.making import At
from ashdsl.ink.unit import Unit
from ashdsl.syntax import tree

READERS: Final = 10_000
ROW: Final = "knot"


def default_study(unit: Unit, scenes: Sequence[tree.Scene]) -> list[tree.Declaration]:
    at, flows = At(unit.outline.top.span), unit.outline.flows[1:]
    reached = {f.path: at.compare(at.call("visits", f.path), ">", 0) for f in flows if f.role == "knot"}
    ended = {s.name.text: at.compare("ending", "==", s.name.text) for s in scenes if s.is_ending}
    places = list({**reached, **ended})
    enum = at.name(ROW)

    def metric(name: str, tests: dict[str, tree.Expr]) -> tree.Metric:
        is_row = at.call("nth", ROW, *(place in tests for place in places))
        holds = at.call("nth", ROW, *(tests.get(place, False) for place in places))
        rows = tree.Binding(at.span, at.name(ROW), tree.Every(at.span, enum), is_row)
        return tree.Metric(at.span, at.name(name), rows, at.call("permille", holds))

    members: tuple[tree.Field | tree.Metric | tree.Threshold, ...] = (
        at.field("policy", RANDOM_POLICY),
        at.field("seeds", tree.Range(at.span, at.expr(1), at.expr(READERS))),
        tree.Metric(at.span, at.name("outOfContent"), None, at.name("blocked")),
        tree.Metric(at.span, at.name("coverage"), None, at.name("coveragePermille")),
        *(metric(name, tests) for name, tests in (("endsIn", ended), ("reaches", reached)) if tests),
        tree.Threshold(at.span, at.name("outOfContent"), "==", at.expr(0), True),
    )
    taken = {*BUILT_IN, *unit.fields, "blocked", "coveragePermille"}
    names = tuple(at.name(f"{place}_" if place in taken else place) for place in places)
    return [
        *[tree.Enum(at.span, enum, names)] * bool(names),
        tree.Study(at.span, at.name("readers"), members),
    ]
