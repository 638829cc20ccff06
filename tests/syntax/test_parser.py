import logging
import re

import lark
import pytest

from ashdsl.diagnostics import InputError, Span
from ashdsl.syntax import grammar, tree
from ashdsl.syntax.reader import read_expression
from ashdsl.syntax.source import from_text
from tests.syntax.samples import SPECS, in_rule, parsed, shape


def expression(text):
    return read_expression(Span(from_text(text, "cell"), 0, len(text)))


def brief(node):
    return re.sub(r"(?:Name|Constant)\('?(\w+)'?\)", r"\1", repr(node)).replace("'", "")


def test_the_grammar_has_no_conflicts(caplog, monkeypatch):
    monkeypatch.setattr(lark.logger, "level", logging.WARNING)
    with caplog.at_level(logging.WARNING, lark.logger.name):
        grammar.build_parser(debug=True)
    assert "conflict" not in caplog.text


@pytest.mark.parametrize("name", SPECS)
def test_each_name_in_a_spec_knows_its_place(name):
    result = parsed(SPECS[name])
    assert result.diagnostics == ()
    names = [node for node in tree.walk(result.declarations) if isinstance(node, tree.Name)]
    assert names and all(node.span.text == node.text for node in names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3 - 4", "Arithmetic(1, (Step(+, Arithmetic(2, (Step(*, 3),))), Step(-, 4)))"),
        ("1 - (2 - 3)", "Arithmetic(1, (Step(-, Arithmetic(2, (Step(-, 3),))),))"),
        ("a or b and not c == d", "Logic(or, (a, Logic(and, (b, Not(Compare(==, c, d))))))"),
        ("a order", None),
        ("--a.b[0]", "Negate(Negate(Index(Member(a, b), (0,))))"),
        ("c not in hand", "Compare(not in, c, hand)"),
        ("if a then 1 else if b then 2 else 3", "Conditional(((a, 1), (b, 2)), 3)"),
        ("sum(c in every card where t: v)", "Call(sum, (Compare(in, c, Every(card)),), t, v)"),
        ("copy a to top of b", "Copy(a, b, True, None)"),
        ("a is not b", "Compare(is not, a, b)"),
        ("copy a to at at at", "Copy(a, at, False, at)"),
        ("copy a to top", "Copy(a, top, False, None)"),
        (
            '"a{if b then "}{c}" else ""}"',
            "Text((a, Conditional(((b, Text((}, c), None)),), Text((), None))), None)",
        ),
        ("ｈｐ + 生命 * नमस्ते", "Arithmetic(hp, (Step(+, Arithmetic(生命, (Step(*, Name(नमस्ते)),))),))"),
        ("0001000000000000", "1000000000000"),
        ("50 % 3", "Arithmetic(50, (Step(%, 3),))"),
        ("1; 2", None),
        ("", None),
    ],
)
def test_expressions(text, expected):
    if expected is None:
        with pytest.raises(InputError):
            expression(text)
    else:
        assert brief(expression(text)) == expected


def test_escapes_are_undone():
    assert expression(r'"\"\{x}\\\n#"').parts == ('"{x}\\\n#',)


def test_braces_in_a_title_are_plain():
    designs = parsed('card a "${" {}\ncard b "{x}" {}').declarations
    assert [design.title.value for design in designs] == ["${", "{x}"]


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ('say Clerk "a"', "Say(Clerk, Text((a,), None), None)"),
        ('say "Old man" line', "Say(Old man, line, None)"),
        ("say Clerk nth(1, a)", "Say(Clerk, Call(nth, (1, a), None, None), None)"),
        ("say Clerk (line)", "Say(Clerk, line, None)"),
        ("say line(1)", "Say(None, Call(line, (1,), None, None), None)"),
        ('say to me "a"', "Say(None, Text((a,), None), me)"),
        ('say to next(s) Clerk "a"', "Say(Clerk, Text((a,), None), Call(next, (s,), None, None))"),
        ("say Clerk line to me", "Say(Clerk, line, me)"),
        ("say (line)", "Say(None, line, None)"),
        ("say(line)", "Evaluate(Call(say, (line,), None, None))"),
        ("let z: zone of card = a", "Let(z, None, TypeName(card, True), a)"),
        ("a.b *= 2", "Assign(Member(a, b), *, 2)"),
        ("if a {}\n  # why\n  else { return }", "If(((a, ()),), (Return(None),))"),
        ("oneof { 1 {} w {}\n 3 {} }", "OneOf(((1, ()), (w, ()), (3, ())))"),
        ("f(1,\n  2,\n)", "Evaluate(Call(f, (1, 2), None, None))"),
    ],
)
def test_statements(statement, expected):
    (rule,) = parsed(in_rule(statement)).declarations
    assert brief(rule.body[0]) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('card from "a.csv"', "Sheet(card, Quoted(a.csv))"),
        ("policy p = search 9 for won", "SearchPolicy(p, 9, won)"),
        ("policy p from q { s.c(x) = 1 }", "ScorePolicy(p, None, q, (Score(c, s, (x,), 1),))"),
        (
            "study s { policy = a, b swapped }",
            "Study(s, (Field(policy, None, Lineup((a, b), swapped), False, None, None),))",
        ),
        ("sweep s of t { x in 1..9 step 2 percent }", "Sweep(s, t, (Axis(x, Range(1, 9), 2, True),))"),
        ("amend ending e {}", "Amend(Scene(e, True, None, ()))"),
        (
            "amend card a { var x = 1 }",
            "Amend(Design(a, card, None, (Field(x, None, 1, True, None, None),)))",
        ),
        (
            "expedition e { fight g(params.x = 1) }",
            "Expedition(e, (Fight(g, (Field(x, None, 1, False, None, None),)),))",
        ),
        ("state burning {}", "Design(burning, state, None, ())"),
    ],
)
def test_declarations(text, expected):
    assert [brief(node) for node in parsed(text).declarations] == [expected]


def test_some_newlines_do_not_count():
    one_line = 'story s { scene a { fight g() won -> a lost -> b; choice c "C" {} -> a } }'
    broken_up = 'story s\n{\nscene a {\nfight g()\nwon\n-> a\nlost -> b;;\nchoice c "C" {\n}\n-> a } }'
    assert shape(broken_up.replace("won\n", "won ")) == shape(one_line)


EVERYWHERE = """
params { NAME = 1 }
state { NAME: NAME = NAME }
enum NAME { NAME; a }
kind NAME { NAME = 1; var NAME = 1; tally NAME; on NAME(NAME: NAME) -> NAME { return NAME } }
NAME NAME "Title" { NAME = NAME }
card NAME { NAME = 1 }
zone NAME of NAME hidden
signal NAME(NAME: zone of NAME)
rule NAME() {
  let NAME = NAME.NAME; NAME = 1; NAME += 1; NAME.NAME(); NAME(NAME); NAME[0].NAME = 1
  for NAME in NAME where NAME { move NAME to NAME; copy NAME to top of NAME; emit NAME(NAME) }
  oneof { NAME { say NAME NAME } NAME { say NAME } }
}
game NAME {
  seats NAME, NAME {}
  command NAME(NAME in NAME) as NAME when NAME { require NAME else NAME }
  invariant NAME = NAME
  digest { NAME; NAME = NAME }
  show { NAME; NAME of NAME; NAME = NAME of NAME }
}
channel NAME { limit >= NAME; charge NAME on NAME(NAME) = NAME }
story NAME {
  beat NAME {}
  scene NAME in NAME {
    NAME = 1; NAME(); NAME.NAME -= 1
    goto NAME when NAME -> NAME then NAME
    once choice NAME "" -> NAME
    fight NAME(NAME = NAME) won -> NAME lost -> NAME
  }
}
policy NAME from NAME { NAME(NAME) = NAME; NAME.NAME = 1 }
study NAME { policy = NAME, NAME swapped; metric NAME(NAME in NAME) = NAME; hard threshold NAME >= NAME }
sweep NAME of NAME { NAME.NAME in NAME..NAME step NAME percent }
rounds NAME of NAME { round NAME { set NAME.NAME = NAME } }
test NAME { play = NAME; expect NAME }
"""


@pytest.mark.parametrize("word", sorted(grammar.grammar().keywords))
def test_a_keyword_that_is_not_reserved_can_be_any_name(word):
    expected = [text.replace("'NAME'", repr(word)) for text in shape(EVERYWHERE)]
    assert shape(EVERYWHERE.replace("NAME", word)) == expected


def test_long_chains_are_flat():
    arms = " else ".join(f"if x == {n} {{ y = {n} }}" for n in range(3000))
    values = " ".join(f"if x == {n} then {n} else" for n in range(3000))
    (rule,) = parsed(in_rule(f"{arms}; a = {' + '.join(['1'] * 5000)}; b = {values} 0")).declarations
    statement, total, choice, _ = rule.body
    assert (len(statement.arms), len(total.value.steps), len(choice.value.arms)) == (3000, 4999, 3000)


NESTINGS = {
    "brackets": (50, lambda n: f"set x = {'(' * n}1{')' * n}"),
    "blocks": (40, lambda n: f"setup {'{ if a ' * (n - 1)}{{{'}' * n}"),
    "texts": (50, lambda n: "set x = " + '"{' * n + "1" + '}"' * n),
    "not": (50, lambda n: f"set x = {'not ' * n}a"),
    "members": (50, lambda n: f"set x = a{'.b' * n}"),
    "then": (50, lambda n: f"set x = {'if a then ' * n}1{' else 2' * n}"),
}


@pytest.mark.parametrize("name", NESTINGS)
def test_nesting_has_a_limit(name):
    limit, write = NESTINGS[name]
    assert parsed(write(limit)).diagnostics == ()
    for depth in (limit + 1, 3000):
        assert [error.code for error in parsed(write(depth)).diagnostics] == ["TOO_DEEP"]


@pytest.mark.parametrize("junk", ["a b c d\n", "$", '"\n', "x = = 1\n", "}\n"])
def test_a_file_of_junk_is_not_read_through(junk, monkeypatch):
    monkeypatch.setattr("ashdsl.syntax.parser.FIRST_PART_TOKENS", 1000)
    result = parsed(junk * 100_000)
    assert len(result.tokens) <= 1000 and 1 < len(result.diagnostics) <= 51
    assert result.diagnostics[-1].code == "TOO_MANY_ERRORS"


@pytest.mark.parametrize("part", range(1000, 1400, 41))
def test_a_file_tried_in_parts_gives_the_same_tree(part, monkeypatch):
    text = SPECS["campaign"] + "set x = (\n" + "f(1) +\n" * 300 + "1)"
    whole = shape(text)
    monkeypatch.setattr("ashdsl.syntax.parser.FIRST_PART_TOKENS", part)
    assert shape(text) == whole


def test_the_parser_is_cached_and_a_damaged_one_is_rebuilt(tmp_path, monkeypatch):
    built, builds = grammar.load_parser(), []
    monkeypatch.setattr(grammar, "build_parser", lambda: builds.append(1) or built)
    monkeypatch.setenv("ASHDSL_CACHE", str(tmp_path))
    grammar.load_parser()
    assert grammar.load_parser() is not built and len(builds) == 1

    (saved,) = tmp_path.iterdir()
    saved.write_bytes(saved.read_bytes()[:-100])
    grammar.load_parser()
    grammar.load_parser()
    assert len(builds) == 2

    monkeypatch.setenv("ASHDSL_CACHE", str(saved / "not a folder"))
    assert grammar.load_parser() is built


def test_the_word_end_does_not_end_a_line():
    assert parsed("state { a = 1 end b = 2 }").diagnostics
    assert parsed("game g { ; when a }").diagnostics
    (rule,) = parsed("rule f() -> int { return end }").declarations
    assert rule.body[0].value.text == "end"
