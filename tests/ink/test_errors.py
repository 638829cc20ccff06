"""What is refused, and where."""

import random

import pytest

from tests.conftest import ROOT
from tests.ink.stories import checked

ERRORS = [
    ("a\nVAR x = 1.5", "INK_FRACTION", 2),
    ("a\n{POW(2, 3)}", "INK_FRACTION", 2),
    ('VAR s = "a"\n~ s = s + "b"', "INK_STRING", 2),
    ('VAR n = 1\n{"a{n}" == "a1": yes}', "INK_STRING", 2),
    ("a\nEXTERNAL f()\n{f()}", "INK_EXTERNAL", 2),
    ("== function f\n~ temp t = 0\n~ g(t, t)\n== function g(ref a, ref b)\n~ a = b", "INK_REF", 3),
    ("== a(ref r)\n~ temp t = 0\n-> b(t)\n== b(ref r)\n-> a(r)", "INK_REF", 5),
    ("LIST L = a\nVAR v = 0\n~ v = a", "WRONG_TYPE", 2),
    ("LIST L = a\n{L * 2}", "WRONG_TYPE", 2),
    ("VAR v = 0\n-> v", "WRONG_TYPE", 2),
    ("a\n-> f\n== function f\nb", "WRONG_TYPE", 2),
    ("VAR a = 1\nVAR b = a", "WRONG_TYPE", 2),
    ("/* a\nb */ c\n-> nowhere", "UNKNOWN_NAME", 3),
    ("== function f\n{nothing}", "UNKNOWN_NAME", 2),
    ("a\n-> k(1)\n== k\nb", "WRONG_ARGUMENTS", 2),
    ("CONST C = 1\n~ C = 2", "NOT_ASSIGNABLE", 2),
    ("LIST A = x\nLIST B = x\n{x}", "AMBIGUOUS", 3),
    ("== k\na\n== k\nb", "DUPLICATE", 3),
    ("== function f\n* a", "MISPLACED", 2),
    ("== k\n~ return", "MISPLACED", 2),
    ("a\n{true:\nb\n", "SYNTAX", 2),
    ("a\n* [b", "SYNTAX", 2),
    ("a\nb | c", "SYNTAX", 2),
    ("a\n/* b", "SYNTAX", 2),
    ("a\n{" + "9" * 5000 + "}", "SYNTAX", 2),
    ("a\n" + '{"' * 500, "TOO_DEEP", 2),
    ("a\n{" + "1 + " * 5000 + "1}", "TOO_DEEP", 2),
    ("a\nINCLUDE gone.ink", "UNREADABLE_FILE", 2),
    ("a\nb\ufdd0", "BAD_CHARACTER", 2),
]


@pytest.mark.parametrize(("text", "code", "line"), ERRORS, ids=lambda value: str(value)[:30])
def test_an_error_has_its_line_and_a_fix(text, code, line):
    result = checked(text)
    first = result.diagnostics[0]
    assert (result.spec, first.code, first.span.source.name, first.span.line) == (
        None,
        code,
        "tale.ink",
        line,
    )
    assert first.fix


def test_an_error_points_into_the_included_file():
    (error,) = checked("INCLUDE part.ink\n-> k", part="== k\n\n-> kk").diagnostics
    assert (error.span.source.name, error.span.line, error.fix) == ("part.ink", 3, "Did you mean `k`?")


def test_a_function_is_not_suggested_for_a_divert():
    (error,) = checked("-> homme\n== function homm\na\n== home\n-> END").diagnostics
    assert error.fix == "Did you mean `home`?"


def test_loose_ends_and_lost_knots_are_warnings():
    text = "{RANDOM(0, 1): -> a | -> b}\n== a\nOpen.\n== b\n-> END\n== c\n-> END\n"
    text += "== d // meant: UNREACHED_SCENE\n-> END"
    assert [(each.code, each.span.line) for each in checked(text).diagnostics] == [
        ("DEAD_END", 3),
        ("UNREACHED_SCENE", 6),
    ]


def test_a_damaged_story_compiles_or_is_refused_in_its_own_terms():
    text, dice = (ROOT / "tests/conformance/cases/museum.ink").read_text("utf-8"), random.Random(19)
    for _ in range(40):
        at = dice.randrange(len(text))
        damaged = (
            text[:at] + dice.choice(["", *'{}|[]()*-~"#=:\n', "->", "<-"]) + text[at + dice.randrange(9) :]
        )
        result = checked(damaged)
        assert result.spec or all(each.fix and "tale." not in each.message for each in result.diagnostics)
