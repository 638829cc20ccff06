import json
import re

import pytest

from ashdsl.syntax.grammar import grammar
from ashdsl.syntax.tokens import RESERVED
from tests.syntax.samples import ROOT

EXTENSION = ROOT / "editors/vscode"


def read(name):
    return json.loads((EXTENSION / name).read_text("utf-8"))


def patterns():
    (entry,) = read("package.json")["contributes"]["grammars"]
    return [
        each["match"] for each in read(entry["path"])["repository"]["code"]["patterns"] if "match" in each
    ]


def test_the_files_that_it_names_are_there():
    package = read("package.json")
    assert (EXTENSION / package["main"]).is_file()
    assert read(package["contributes"]["languages"][0]["configuration"])["comments"] == {"lineComment": "#"}


def test_highlighting_knows_every_keyword():
    highlighted = set(re.findall(r"[a-z]+", " ".join(patterns())))
    assert RESERVED | grammar().keywords.keys() <= highlighted


@pytest.mark.parametrize(
    ("line", "keyword"),
    [
        ("  limit >= 3", "limit"),
        ("a; once choice x", "once choice"),
        ("  limit = 3", None),
        ("x = round", None),
    ],
)
def test_a_keyword_used_as_a_name_is_not_highlighted(line, keyword):
    match = re.search(next(each for each in patterns() if "expedition" in each), line)
    assert (match and match[1]) == keyword


@pytest.mark.parametrize(
    ("line", "keywords"),
    [
        ("  top { stock as pile click turn }", ["top", "click"]),
        ('  picture Clerk "clerk.svg"', ["picture"]),
        ("kind card { topLeft cost; hide up }", ["topLeft", "hide"]),
        ("  rank = click + 1", []),
        ("if a == click then top else left", []),
    ],
)
def test_the_words_of_a_table_are_highlighted_where_they_are_no_names(line, keywords):
    pattern = next(each for each in patterns() if "topLeft" in each)
    assert [word.strip() for word in re.findall(pattern, line)] == keywords
