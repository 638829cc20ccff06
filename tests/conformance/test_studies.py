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
from tests.reference.studies import Measurement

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
    "name",
    "arithmetic arrays dice limits order pieces ranges reactions seats text tunables".split(),  # noqa: SIM905
)
def test_cases_as_a_study(name):
    spec = build_file(Path(__file__).with_name("cases") / f"{name}.ash").spec
    tests = [t for t in spec.tests if t.entry == spec.game.name and not t.commands and not t.policies]
    built = Built(as_study(spec, tests))
    for i, test in enumerate(tests):
        runs = range(test.seed, test.seed + 1)
        study_everywhere(built, built.spec.studies[0], runs, {**test.pins, WHICH: i})


def with_scripts(spec, tests):
    """A study for each test, whose script sends the test's commands."""
    span = spec.game.span
    policies, studies = [], []
    for test in tests:
        aggregates = tuple(model.Aggregate(span, "permille", expect, None, None) for expect in test.expects)
        metric = model.Metric("held", span, None, code.Literal(span, INT, 0), aggregates, ())
        policies.append(model.ScriptPolicy(test.name, span, test.commands, code.Literal(span, INT, 1)))
        studies.append(
            model.Study(test.name, span, test.entry, (test.name,), False, range(9), None, (metric,), ())
        )
    return replace(spec, policies=(*spec.policies, *policies), studies=tuple(studies), tests=())


@pytest.mark.parametrize(
    ("name", "tests"),
    [("waiting", ["localsRemember"]), ("flow", ["cutShortOnTheRoad"])],
)
def test_a_script_that_answers(name, tests):
    spec = build_file(Path(__file__).with_name("cases") / f"{name}.ash").spec
    built = Built(with_scripts(spec, [test for test in spec.tests if test.name in tests]))
    for study in built.spec.studies:
        study_everywhere(built, study, range(1, 3))


def rows(metric, **values):
    return {f"{metric}[{row}]": value for row, value in values.items()}


@pytest.mark.parametrize(
    ("name", "runs", "wanted"),
    [
        ("arrays", range(1, 4), rows("named", clubs=3, hearts=6)),
        # Two seeds, each with `humble` once in each of the three seats. It keeps a 5, and `proud` a 1.
        (
            "results",
            range(3, 9),
            rows("humbleAt", a=2, b=2, c=2) | rows("proudAt", a=4, b=2, c=0) | rows("kept", a=14, c=14),
        ),
        ("seat_rows", range(1, 101), rows("wins", a=1000, b=0)),
    ],
)
def test_rows_over_seats_and_enums(name, runs, wanted):
    built = build_file(Path(__file__).with_name("cases") / f"{name}.ash")
    (study,) = built.spec.studies
    study_everywhere(built, study, runs)
    assert Measurement(built.spec, study.name).run(runs).metrics() == wanted
