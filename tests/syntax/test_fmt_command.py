import pytest
from click.testing import CliRunner

from ashdsl.cli import ashdsl

MESSY = 'card a "打击"{cost=1}\n\n\n# 注\n'
TIDY = 'card a "打击" { cost = 1 }\n\n# 注\n'


@pytest.fixture
def specs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "specs/牌 组").mkdir(parents=True)
    return tmp_path / "specs"


def fmt(*arguments, stdin=None):
    return CliRunner().invoke(ashdsl, ["fmt", *arguments], input=stdin)


def test_check_shows_the_change_and_writes_nothing(specs):
    (specs / "牌 组/a.ash").write_text(MESSY, "utf-8")
    result = fmt("--check")
    assert result.exit_code == 1 and '+card a "打击" { cost = 1 }' in result.stdout
    assert (specs / "牌 组/a.ash").read_text("utf-8") == MESSY
    assert (fmt().exit_code, fmt("--check").exit_code) == (0, 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_stays_as_it_was_saved(specs, encoding, line_end):
    (specs / "a.ash").write_text(MESSY, encoding, newline=line_end)
    assert "1 of 1 file changed" in fmt("specs/a.ash").stdout
    assert (specs / "a.ash").read_bytes() == TIDY.replace("\n", line_end).encode(encoding)


@pytest.mark.parametrize(("other", "words"), [("b.ash", "never closed"), ("missing.ash", "Cannot read")])
def test_nothing_is_written_if_any_file_is_bad(specs, other, words):
    (specs / "a.ash").write_text(MESSY, "utf-8")
    (specs / "b.ash").write_text("card b {")
    result = fmt("specs/a.ash", f"specs/{other}")
    assert result.exit_code == 2 and words in result.stderr
    assert (specs / "a.ash").read_text("utf-8") == MESSY


def test_standard_input():
    assert fmt("-", stdin=MESSY.encode()).stdout == TIDY
