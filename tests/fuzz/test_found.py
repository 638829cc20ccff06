"""Inputs that the fuzzer found."""

import io
import zipfile
from pathlib import Path

from ashdsl.check.sources.gather import read_sources
from tests.fuzz.trials import workbook_parts


def test_a_workbook_with_a_missing_style_prints_nothing(capsys):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in workbook_parts().items():
            archive.writestr(name, content.replace(b'name="Normal" xfId="0"', b'name="Normal" xfId="1"'))
    files = {"spec.ash": b'kind card {}; card from "cards.xlsx"', "cards.xlsx": data.getvalue()}
    sources = read_sources(Path("spec.ash"), lambda path: files[path.name])
    assert [diagnostic.code for diagnostic in sources.diagnostics] == ["BAD_SHEET"]
    assert capsys.readouterr().out == ""
