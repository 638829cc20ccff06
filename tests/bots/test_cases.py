"""Each spec in cases/ once fooled a look-ahead. Its hard thresholds are the right values."""

from pathlib import Path

import pytest

from ashdsl.builtins import COMPARISONS
from tests.bots.measuring import shares
from tests.parity.targets import build_file


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("cases").glob("*.ash")), ids=lambda p: p.stem
)
def test_a_case_holds_its_thresholds(path):
    found = shares(path.read_text("utf-8"))
    for study in build_file(path).spec.studies:
        (threshold,) = study.thresholds
        assert threshold.metric == study.metrics[-1].name
        assert COMPARISONS[threshold.operator](found[study.name], threshold.bound), study.name
