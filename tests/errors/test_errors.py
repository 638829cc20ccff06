"""Each .ash file here marks what it must be told: `# error[CODE]: words of the message or the fix`."""

import re
from pathlib import Path

import pytest

from ashdsl.check.checker import check
from ashdsl.check.sources.gather import read_sources

HERE = Path(__file__).parent
MARK = re.compile(r"# (error|warning)\[(\w+)\]: (.*?)(?= +# (?:error|warning)\[|$)")


@pytest.mark.parametrize("path", sorted(HERE.glob("*.ash")), ids=lambda path: path.stem)
def test_the_marked_diagnostics_and_no_others(path):
    sources = read_sources(path, Path.read_bytes)
    checked = check(sources)
    expected = [
        ((file.name, number, severity, code), words)
        for file in sources.paths
        if file.is_file()
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
        for severity, code, words in MARK.findall(line)
    ]
    found = [
        ((Path(each.span.source.path).name, each.span.line, each.severity, each.code), each)
        for each in checked.diagnostics
    ]
    assert expected
    assert sorted(place for place, _ in found) == sorted(place for place, _ in expected)
    for place, words in expected:
        said = [" ".join([d.message, d.fix, *(n.message for n in d.notes)]) for at, d in found if at == place]
        assert any(words in text for text in said), (place, said)
    assert all(each.fix for each in checked.diagnostics)
    assert (checked.spec is None) == any(each.severity == "error" for each in checked.diagnostics)
