import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashdsl.analysis.formulas import millibits, ranked
from ashdsl.builtins import truncated


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ([5], 0),
        ([13, 13], 1000),
        ([234, 117, 117], 1500),
        ([7] * 8, 3000),
        ([1, 1, 1], 1584),
        ([10**9 - 1, 1], 0),
    ],
)
def test_entropy_is_exact_on_a_whole_number(counts, expected):
    assert int(millibits(dict(enumerate(counts)))) == expected


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 10**6), min_size=1, max_size=20))
def test_entropy_agrees_with_floats(counts):
    shares = [count / sum(counts) for count in counts]
    expected = -1000 * sum(share * math.log2(share) for share in shares)
    assert float(millibits(dict(enumerate(counts)))) == pytest.approx(expected, abs=1e-6)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(-5, 5), min_size=1, max_size=30), st.integers(-2, 33))
def test_ranks_are_those_of_the_sorted_runs(values, rank):
    histogram = {value: values.count(value) for value in values}
    assert ranked(histogram, rank)[0] == sorted(values)[max(1, min(rank, len(values))) - 1]


def test_division_truncates_toward_zero():
    assert [truncated(a, b) for a in (7, -7) for b in (2, -2)] == [3, -3, -3, 3]
