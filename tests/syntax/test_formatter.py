import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashdsl.diagnostics import InputError
from ashdsl.syntax.formatter import format_source
from ashdsl.syntax.source import from_text
from ashdsl.syntax.tokens import NEWLINE
from tests.syntax.samples import SPECS, parsed, shape


def formatted(text):
    return format_source(from_text(text, "spec.ash"))


def comments(text):
    gaps = (token.text for token in parsed(text).tokens if token.kind == NEWLINE)
    return [row.strip() for gap in gaps for row in gap.split("\n") if row.strip()]


@pytest.mark.parametrize("name", SPECS)
def test_the_examples_are_in_the_layout(name):
    assert formatted(SPECS[name]) == SPECS[name]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ""),
        ("\n\n# alone  ", "# alone\n"),
        ("card\u3000a{cost=-1;;hits=2*-x;}", "card a { cost = -1; hits = 2 * -x }\n"),
        ("card a\n{\n\n}\n\n\n\ncard b { }", "card a {}\n\ncard b {}\n"),
        ("card a { cost = 1;\n\n\n\t\thits = 2 }", "card a {\n  cost = 1\n\n  hits = 2\n}\n"),
        ("setup{\n\nif(a){f (x [0] . y,1)}\nelse{}\n\n}", "setup {\n  if (a) { f(x[0].y, 1) } else {}\n}\n"),
        ("set x=f(1,\n2,g(\n3\n))", "set x = f(1,\n  2, g(\n    3\n  ))\n"),
        ("set x=if a then 1\nelse 2", "set x = if a then 1\n  else 2\n"),
        ("sweep s of t{x in[1,2]percent;y in 1 .. 2}", "sweep s of t { x in [1, 2] percent; y in 1..2 }\n"),
        ("setup{for i in-1 .. n+1 where i>0{}}", "setup { for i in -1..n + 1 where i > 0 {} }\n"),
        ("game g{command b(n in 1 .. 3){}}", "game g { command b(n in 1..3) {} }\n"),
        (
            "kind k{after  f (t,n)when t order-1{};instead  of f{}}",
            "kind k { after f(t, n) when t order -1 {}; instead of f {} }\n",
        ),
        ("state{b [7 ,6]=0;s [5] :k=none}", "state { b[7, 6] = 0; s[5]: k = none }\n"),
        ("zone c [ 7 ]of k  facedown  live", "zone c[7] of k facedown live\n"),
        (
            "game g{end when(x)>1;score (s)=s.p,-s.t;flow{move c to z[1]at-1}}",
            "game g { end when (x) > 1; score(s) = s.p, -s.t; flow { move c to z[1] at -1 } }\n",
        ),
        (
            'setup{x[1,2]=choose t (c in a+b where c.x)"T"by next (s)or no"No"}',
            'setup { x[1, 2] = choose t(c in a + b where c.x) "T" by next(s) or no "No" }\n',
        ),
        (
            'setup{choose"P"by(s){choice a{break}\nchoice b "B"\n{}}}',
            'setup {\n  choose "P" by (s) {\n    choice a { break }\n    choice b "B" {}\n  }\n}\n',
        ),
        ("setup{x=end -1}", "setup { x = end - 1 }\n"),
        ("show{a;b=1 of 2}", "show { a; b = 1 of 2 }\n"),
        ("setup {say(a);say  (a);say A  (a)}", "setup { say(a); say (a); say A (a) }\n"),
        ('set 名="{ a+1 }"#why', 'set 名 = "{ a+1 }"' + " " * 28 + "#why\n"),
        ("setup {\n# a\n\n\n      # b\n}", "setup {\n  # a\n\n  # b\n}\n"),
    ],
)
def test_layout(before, after):
    assert formatted(before) == after == formatted(after)


def test_a_file_with_errors_is_refused():
    with pytest.raises(InputError, match="never closed"):
        formatted("card a {")


def scrambled(text, dice):
    """The same tokens, with other spaces, lines, semicolons and comments wherever they are allowed."""
    pieces, depth, end = [], 0, 0
    for token in parsed(text).tokens:
        newline = dice.choice(["\n", "\n\n\n", " # 注 ; }\n", '\n\t#"\n\n  # b \n'])
        if token.kind in (NEWLINE, ";") and not depth:
            gap = token.text + "\n" * (token.kind == NEWLINE) + dice.choice(["", newline])
            pieces.append(gap)
        else:
            may_break = depth or token.kind in ("{", "}", "else", "->")
            if may_break and dice.random() < 0.15 and pieces[-1] not in ("won", "lost"):
                pieces.append(newline)
            elif token.start > end:
                pieces.append(dice.choice([" ", "  ", "\t", "\u3000"]))
            pieces += [dice.choice(["", ";", "; ;"]) * (token.kind == "}"), token.span.text]
            pieces += [dice.choice([newline, ";"])] * (token.kind == "{" and dice.random() < 0.3)
        depth += (token.kind in ("(", "[")) - (token.kind in (")", "]"))
        end = token.end
    return "".join(pieces)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    st.sampled_from(["combat", "campaign", "feedback", "lost_property", "duel", "bids", "four", "skirmish"]),
    st.randoms(use_true_random=True),
)
def test_formatting_keeps_the_tree_and_the_comments_and_settles(name, dice):
    messy = scrambled(SPECS[name], dice)
    tidy = formatted(messy)
    assert shape(tidy) == shape(SPECS[name])
    assert comments(tidy) == comments(messy)
    assert formatted(tidy) == tidy
