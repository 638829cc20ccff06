"""What each part of ink means. inkjs 2.4.0 gives the lines of STORIES too, but for `division`."""

import pytest

from tests.ink.stories import checked, told

MANY_ITEMS = ", ".join(f"i{number}" for number in range(1, 81))
STORIES = {
    "glue": ("a <>\n\nb\n<> c\n{false: x}\nd -> k\n== k\ne\n-> END", ["a b c", "d e"]),
    "blanks": (
        'VAR s = ""\na \t {s} b{" "}c\n{s}\n\\{ \\| \\} \\-> /* gone */d // gone',
        ["a b c", "{ | } -> d"],
    ),
    "a function's ends": (
        "<{f()}>\n<{g()}>\n== function f\nx\ny\n== function g\nz {false: w}",
        ["<x", "y>", "<z >"],
    ),
    "precedence": ("{3 * 3 / 2} {7 - 2 - 1} {not 0 == 1} {1 or 0 and 0} {true + true}", ["3 4 true false 2"]),
    "division": ("{-7 / 2} {-7 % 2}", ["-3 -1"]),
    "order": (
        "VAR x = 1\n{x + up() + x} {false and up()} {x}\n== function up\n~ x++\n~ return x",
        ["5 false 3"],
    ),
    "alternatives": ("- (a) {x|y}{&1|2}{!p|q}{a < 4:-> a}", ["x1py2qy1y2"]),
    "mixed values": (
        'VAR v = 0\n{v}\n~ v = true\n{v}\n~ v = "s"\n{v}\n~ v = ""\n[{v}]',
        ["0", "true", "s", "[]"],
    ),
    "no result": ("[{f(0)}][{f(1)}]\n== function f(n)\n{n:\n~ return 0\n}", ["[][0]"]),
    "strings": (
        'VAR s = "oak tree"\n{s ? "k t"} {s != "oak"} {"12" == 12} {s + 1}',
        ["true true true oak tree1"],
    ),
    "ref to a knot": (
        "VAR a = 1\nVAR b = 5\n-> up(a) -> up(b) -> up(b) ->\n{a} {b}\n== up(ref n)\n~ n++\n->->",
        ["2 7"],
    ),
    "ref to a temp whose knot is entered again": (
        "-> a(1) ->\n== a(n)\n~ temp t = n * 10\n-> b(t, n) ->\n{n: -> a(0) ->}\n{t}\n->->\n"
        "== b(ref r, n)\n{n: -> a(0) ->}\n-> up(r) ->\n->->\n== up(ref r)\n~ r++\n->->",
        ["1", "1", "11"],
    ),
    "a thread's ref is to its own copy": (
        "-> a\n== a\n~ temp t = 1\n<- b(t)\n{t}\n-> END\n== b(ref r)\n~ r++\n{r}\n-> DONE",
        ["2", "1"],
    ),
    "tunnel in itself": ("-> t(2) ->\n== t(n)\n{n: -> t(n - 1) ->}\n{n}\n->->", ["0", "1", "2"]),
    "onward": ("-> k(1)\n== k(n)\n{n}\n{n == 2: -> END}\n-> t ->\nno\n-> END\n== t\n->-> k(2)", ["1", "2"]),
    "thread keeps temps": ("-> k(0)\n== k(n)\n{n < 2:\n<- k(n + 1)\n}\n{n}\n-> DONE", ["2", "1", "0"]),
    "long list": (
        f"LIST L = {MANY_ITEMS}\n~ L = (i2, i36, i72)\n~ L++\n"
        "{L}; {LIST_MAX(L)}; {LIST_COUNT(LIST_INVERT(L))}",
        ["i3, i37, i73; i73; 77"],
    ),
    "emptied list": ("LIST L = a, b\nVAR v = (a)\n~ v -= a\n[{v}] {LIST_ALL(v)} {v < b}", ["[] a, b true"]),
    "names of the language": ("VAR won = 1\nVAR 2nd = 2\n-> back\n== back\n{won + 2nd}\n-> END", ["3"]),
}


@pytest.mark.parametrize("name", STORIES)
def test_a_story_says(name):
    text, lines = STORIES[name]
    assert told(checked(text).require()) == lines


def test_a_shuffle_deals_each_before_any_comes_again():
    spec = checked("- (a) {~x|y|z} {shuffle once: p|q} {shuffle stopping: u|v|w}\n{a < 6: -> a}").require()
    runs = [[line.split() for line in told(spec, seed=seed)] for seed in range(40)]
    for lines in runs:
        assert (
            sorted(line[0] for line in lines[:3]) == sorted(line[0] for line in lines[3:]) == ["x", "y", "z"]
        )
        assert sorted(word for line in lines for word in line[1:]) == ["p", "q", "u", "v", "w", "w", "w", "w"]
    assert len({tuple(line[0] for line in lines[:3]) for lines in runs}) == 6


def test_dice_cover_their_range():
    spec = checked("LIST L = (a), b, (c)\n{RANDOM(1, 2)}{LIST_RANDOM(L)}").require()
    assert {told(spec, seed=seed)[0] for seed in range(40)} == {"1a", "1c", "2a", "2c"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_files_and_includes(encoding):
    main, part = "INCLUDE part.ink\n灯 /* a\nb */\n* [Go] -> k\n", "First\n== k\nDone\n-> END\n"
    main, part = (text.replace("\n", "\r\n").encode(encoding) for text in (main, part))
    assert told(checked(main, part=part).require(), "go") == ["First", "灯", "Done"]


def test_an_external_is_its_rule_or_else_its_fallback():
    story = 'EXTERNAL greet(who, n)\nA {greet("Al", 2)} B\n== function greet(who, n)\n~ return n'
    rule = 'use "tale.ink"\nrule greet(who: text, n: int) -> int { say "Hi, {who}."; return n * 10 }'
    assert told(checked(story).require()) == ["A 2 B"]
    assert told(checked(rule, main="game.ash", tale=story).require()) == ["A", "Hi, Al.", "20 B"]


def test_there_is_room_for_64_tunnels_threads_and_choices():
    tunnels = "-> t(64) ->\nOut.\n== t(n)\n{n > 1: -> t(n - 1) ->}\n->->"
    threads = "-> a ->\n== a\n-> b ->\n== b\n-> c(64) ->\n"
    threads += "== c(n)\n{n > 1: <- c(n - 1)}\n+ [{n}] Took {n}. -> END"
    assert told(checked(tunnels).require()) == ["Out."]
    assert told(checked(threads).require(), "option63") == ["Took 64."]
