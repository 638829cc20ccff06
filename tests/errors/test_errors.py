"""Each .ash file here marks what it must be told, as cases.py describes."""

import pytest

from tests.errors.cases import CASES, checked, marks_in, place_of, said_by


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_the_marked_diagnostics_and_no_others(path):
    sources, result = checked(path)
    marks = marks_in(sources)
    assert marks
    assert sorted(map(place_of, result.diagnostics)) == sorted(mark.place for mark in marks)
    for mark in marks:
        said = [said_by(each) for each in result.diagnostics if place_of(each) == mark.place]
        assert any(mark.words in text for text in said), (mark.place, said)
    assert (result.spec is None) == any(each.severity == "error" for each in result.diagnostics)
