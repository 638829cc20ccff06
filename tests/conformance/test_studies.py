"""The cases again, as studies, since only those go through the optimiser.

One study serves a whole file: a tunable says whose `given` runs and whose `expect`s are measured.
"""

from dataclasses import replace
from pathlib import Path

import pytest

from ashdsl.model import code
from ashdsl.model import spec as model
from ashdsl.model.types import BOOL, INT
from tests.parity.summaries import study_everywhere
from tests.parity.targets import Built, build_file

WHICH = "params.whichTest"


def as_study(spec, tests):
    span = spec.game.span

    def number(value):
        return code.Literal(span, INT, value)

    chosen = [
        code.Compare(span, BOOL, "==", code.ParamRef(span, INT, WHICH), number(i)) for i in range(len(tests))
    ]
    givens = code.If(span, tuple(zip(chosen, (test.given for test in tests), strict=True)), ())
    aggregates = tuple(
        model.Aggregate(span, "permille", expect, where, None)
        for test, where in zip(tests, chosen, strict=True)
        for expect in test.expects
    )
    metric = model.Metric("held", span, None, number(0), aggregates, ())
    return replace(
        spec,
        tunables=(*spec.tunables, model.Tunable(WHICH, span, INT, 0, None, None)),
        game=replace(spec.game, setups=(*spec.game.setups, (givens,))),
        policies=(*spec.policies, model.ScriptPolicy("quitter", span, (), number(0))),
        studies=(
            model.Study("cases", span, spec.game.name, ("quitter",), False, range(9), None, (metric,), ()),
        ),
        tests=(),
    )


@pytest.mark.parametrize(
    "name", ["arithmetic", "dice", "limits", "order", "pieces", "ranges", "seats", "text", "tunables"]
)
def test_cases_as_a_study(name):
    spec = build_file(Path(__file__).with_name("cases") / f"{name}.ash").spec
    tests = [t for t in spec.tests if t.entry == spec.game.name and not t.commands and not t.policies]
    built = Built(as_study(spec, tests))
    for i, test in enumerate(tests):
        runs = range(test.seed, test.seed + 1)
        study_everywhere(built, built.spec.studies[0], runs, {**test.pins, WHICH: i})
