"""Holds zh.po to the source. `python -m tests.wording` updates it, and lists what is missing."""

import ast
import re

import pytest

from ashdsl.wording.chinese import catalogue
from tests.wording.messages import excused, flattened, messages, stale, unmarked

# ashdsl's only numbers are integers, whose name click gives in English.
SAYS_LESS = {"{value!r} is not a valid {number_type}."}


def test_every_message_has_its_chinese():
    assert len(messages()) > 2000
    assert [key for key in messages() if key not in catalogue()] == []


def test_every_translation_has_its_message():
    assert stale(catalogue()) == []


def test_no_english_goes_around_the_catalogue():
    assert unmarked() == excused()
    assert flattened() == []


def test_a_translation_has_the_values_and_the_code_of_its_english():
    def parts(text):
        # A piece of a sentence may start inside its code, and then has words between two backticks.
        code = re.findall(r"`(?![,， ])[^`]*`", text) if not re.search(r"`[,，] ?\w|` \w+ `{", text) else []
        return set(re.findall(r"{[\w.]+(?:![rs])?(?::[^}]*)?}", text)), code

    def differs(english, chinese):
        (values, code), (its_values, _) = parts(english), parts(chinese)
        return values != its_values or any(each not in chinese for each in code)

    assert {english for english, chinese in catalogue().items() if differs(english, chinese)} == SAYS_LESS


@pytest.mark.parametrize(
    "code",
    [
        'fix = "Rename one."',
        'report.error("X", span, f"`{name}` is new.", fix)',
        'phrase("It is {what}.", what="a new thing")',
        'def f():\n what = "zone"\n phrase("It is {what}.", what=what)',
        """text = f"{name}: {counted(n, 'run')}" """,
        'text = ", ".join(each.described for each in types)',
    ],
)
def test_english_that_would_reach_a_user_is_found(code):
    sources = {"new.py": ast.parse(code)}
    assert unmarked(sources) or flattened(sources)
