import random
import re

import pytest

from ashdsl.syntax import tree
from ashdsl.syntax.forms import NAMED_BLOCKS, TOP_LEVEL_WORDS
from tests.syntax.samples import ROOT, SPECS, in_rule, parsed


def only_error(text):
    errors = parsed(text).diagnostics
    assert len(errors) == 1, [error.render() for error in errors]
    return errors[0]


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("if a = 1 { b = 2 }", "if a == 1 { b = 2 }"),
        ("if a&&!b || c {}", "if a and not b or c {}"),
        ("if a { } elif b { x = 1 } else { }", "if a { } else if b { x = 1 } else { }"),
        ("if 1 < x <= 3 {}", "if 1 < x and x <= 3 {}"),
        ("if x ≥ ３ or x ＜＝ 1 {}", "if x >= 3 or x <= 1 {}"),
        ("if a <> b {}", "if a != b {}"),
        ("if a then {}", "if a {}"),
        ("f（a，b）；x ＝ hand【0】。cost", "f(a,b);x = hand[0].cost"),
        ("say 老人 “你好，朋友。”", 'say 老人 "你好，朋友。"'),
        ('say "你好”', 'say "你好"'),
        ("say 'a'", 'say "a"'),
        ('say "{a = b}"', 'say "{a == b}"'),
        (r'say "C:\x"', r'say "C:\\x"'),
        ("x = 1 // why", "x = 1 # why"),
        ("x = 5.0", "x = 5"),
        ("x = 1,000", "x = 1000"),
        ("x\u200b = 1", "x = 1"),
        ("x++", "x += 1"),
        ("x == 1", "x = 1"),
        ("x = 1 y = 2", "x = 1; y = 2"),
        ("var x = 1", "let x = 1"),
        ("retrun 1", "return 1"),
        ("mvoe c to hand", "move c to hand"),
        ("move c hand", "move c to hand"),
        ("for c in hand wehre c.a {}", "for c in hand where c.a {}"),
        ("for c in hand if c.a {}", "for c in hand where c.a {}"),
    ],
)
def test_a_slip_shows_the_mended_line(typed, mended):
    error = only_error(in_rule(typed))
    assert (error.span.line, error.fix) == (2, f"Write: {mended}")
    assert parsed(in_rule(mended)).diagnostics == ()


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        (in_rule("x = 0.25"), 2, "FRACTION", "per mille, as 250"),
        (in_rule("if chance(50%) { x = 1 }"), 2, "FRACTION", "chance(500)"),
        (in_rule("x = 12.5%"), 2, "FRACTION", "as 125"),
        (in_rule("x = 150%"), 2, "FRACTION", "`x * 1500 / 1000`"),
        ("study s { threshold w >= 50% }", 1, "FRACTION", "as 500, and compare"),
        (in_rule("x = 20.5"), 2, "FRACTION", "10 times smaller: write 205,"),
        (in_rule("x = y * 1.25"), 2, "FRACTION", "`x * 125 / 100`"),
        (in_rule("x = 1.5 * y"), 2, "FRACTION", "`x * 15 / 10`"),
        (in_rule("x = y / 1.5"), 2, "FRACTION", "`x * 10 / 15`"),
        (in_rule("x = chance(0.3)"), 2, "FRACTION", "`chance(300)`"),
        (in_rule("x = chance(20.5)"), 2, "FRACTION", "`chance(205)`"),
        ('story s { ending 平安 "平安抵达" {} }', 1, "SYNTAX", '`ending 平安 { say "平安抵达" }`'),
        ("enum 味 { 清、浓、淡 }", 1, "SYNTAX", "Write: enum 味 { 清; 浓; 淡 }"),
        ("card a { b = 1，c = max(1, 2)，d = 3 }", 1, "SYNTAX", "{ b = 1; c = max(1, 2); d = 3 }"),
        ("card a { cost：1 }", 1, "SYNTAX", "Write: card a { cost = 1 }"),
        (in_rule("x = 1000000000001"), 2, "NUMBER_TOO_LARGE", "10¹²"),
        (in_rule("x = " + "9" * 9000), 2, "NUMBER_TOO_LARGE", "10¹²"),
        (in_rule("x = 1e6"), 2, "BAD_NUMBER", "plain digits"),
        (in_rule('say "\ud800"'), 2, "BAD_CHARACTER", "U+D800"),
        (in_rule("x = a ? 1 : 2"), 2, "BAD_CHARACTER", "if TEST then"),
        (in_rule('if a { say "abc }'), 2, "UNCLOSED_TEXT", "never closed"),
        ('card a "A {\n  cost = 1\n}', 1, "UNCLOSED_TEXT", "never closed"),
        (in_rule('say "a {b"'), 2, "BAD_TEXT", "\\{"),
        (in_rule("f(a, b"), 2, "UNCLOSED_BRACKET", "`)`"),
        (in_rule("f(a))"), 2, "UNOPENED", "`(`"),
        (in_rule("if a {\n    x = 1"), 2, "UNCLOSED_BLOCK", "`}`"),
        (in_rule("if a\n    x = 1\n  }"), 2, "MISSING_BRACE", "Write: if a {"),
        (in_rule("}"), 2, "UNOPENED", "closes nothing"),
        ("card a {\ncost = 1\ncard b {\ncost = 2\n}", 1, "UNCLOSED_BLOCK", "`}`"),
        (in_rule("let to = 3"), 2, "RESERVED_WORD", "`to`"),
        (in_rule("x = a\n  + b"), 3, "SYNTAX", "`( )`"),
        (in_rule("x = 1 + if a then 1 else 2"), 2, "SYNTAX", "+ (if …)"),
        (in_rule("x /= 2"), 2, "SYNTAX", "x = x / …"),
        (in_rule("require a"), 2, "SYNTAX", "require TEST else REASON"),
        (in_rule('choice a "A" -> b'), 2, "MISPLACED", "in a `scene`"),
        ('scene a {\n  say "a"\n  goto -> b\n}', 1, "MISPLACED", "in a `story`"),
        (in_rule("by s { x = 1 }"), 2, "SYNTAX", "Join it to the line above"),
        (in_rule("x = choose a(b)"), 2, "SYNTAX", "`choose NAME(c in ZONE)"),
        (in_rule("x = sum(c in z: a[c]) 1 2"), 2, "SYNTAX", "not `1`"),
        ("hp = 3", 1, "MISPLACED", "`params { … }`"),
        ("stduy s {\n  seeds = 1..3\n  metric a = 1\n}", 1, "UNKNOWN_KEYWORD", "Write: study s {"),
        ("parms { a = 1 }", 1, "UNKNOWN_KEYWORD", "`params`"),
        ("rule f { let x = 1 }", 1, "SYNTAX", "Write: rule f() {"),
        ("card a { cost: 1 }", 1, "SYNTAX", "cost = 1"),
        ("card a { cost = 1, hits = 2 }", 1, "SYNTAX", "cost = 1; hits = 2"),
        ("expedition e { fight g(a.b = 1) }", 1, "BAD_OVERRIDE", "only params"),
        ("set a = 1\n>>>>>>> theirs\n", 2, "MERGE_CONFLICT", "git merge"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_mistake_is_named(text, line, code, words):
    error = only_error(text)
    assert (error.span.line, error.code) == (line, code)
    assert words in error.render()


def test_planted_errors_are_reported_once_each():
    lines = ((ROOT / "ashdsl/std/deckbuilder.ash").read_text("utf-8") + SPECS["deckbuilder"]).split("\n")
    planted = []
    for old, new in [
        ("var stored = 0", "var stored = "),
        ("on play() { self.stored = 0 }", "on play() { self.stored = 0 "),
        ("if asking == none { finish(source) }", "if asking = none { finish(source) }"),
        ("    fade(hero)", "    fade(hero"),
        ("invariant handFits", "invarient handFits"),
        ('"Follow the scraping"', '"Follow the scraping'),
        ("choice skip", "choice skip skip skip"),
        ("threshold slog <= 18", "threshold slog <= 1.5"),
    ]:
        number = next(number for number, line in enumerate(lines) if old in line)
        lines[number] = lines[number].replace(old, new)
        planted.append(number + 1)
    assert [error.span.line for error in parsed("\n".join(lines)).diagnostics] == sorted(planted)


@pytest.mark.parametrize("brace", "{}")
def test_any_one_lost_brace_is_one_error(brace):
    text = SPECS["combat"]
    for match in re.finditer(r'"[^"\n]*"|#.*|[{}]', text):
        if match[0] != brace:
            continue
        error = only_error(text[: match.start()] + text[match.end() :])
        if brace == "}":
            between = text[error.span.start : match.end()]
            assert error.code == "UNCLOSED_BLOCK" and between.count("{") == between.count("}")


@pytest.mark.parametrize("sign", '{}()"')
def test_a_lost_sign_in_a_story_does_not_cascade(sign):
    story = SPECS["lost_property"]
    text = story[story.index("rule spend") : story.index("  scene register")] + "}"
    for match in re.finditer(re.escape(sign), text):
        assert len(parsed(text[: match.start()] + text[match.end() :]).diagnostics) <= 1


def test_a_broken_declaration_keeps_what_is_known():
    broken, whole = parsed("kind card {\n  cost = 1\n  hits = \n  block = 2\n}\ncard a {}").declarations
    assert isinstance(whole, tree.Design)
    assert (broken.keyword, broken.name.text) == ("kind", "card")
    assert {"cost", "hits", "block"} <= broken.words
    assert [field.name.text for field in broken.partial.members] == ["cost", "block"]


def mutated(text, dice):
    words = re.findall(r"\w+|\s+|.", text)
    extras = [*'{}()[]";,.=%\\#\n“！\0', "else", "if", "->", "say", "0.5", "//"]
    for _ in range(dice.randint(1, 4)):
        place = dice.randrange(len(words))
        words[place : place + dice.choice((0, 1, 1, 3))] = dice.sample(
            words + extras * 20, dice.randint(0, 2)
        )
    return "".join(words)


@pytest.mark.parametrize("name", ["combat", "campaign", "minimal", "feedback", "bids", "four"])
def test_every_error_in_a_mangled_spec_has_a_place_and_a_fix(name):
    dice = random.Random(name)
    for _ in range(60):
        result = parsed(mutated(SPECS[name], dice))
        assert all(error.span and error.fix for error in result.diagnostics)
        assert result.diagnostics or not any(isinstance(node, tree.Broken) for node in result.declarations)


def test_the_words_that_no_kind_may_take_are_those_that_hide_its_designs():
    def is_design(word):
        return isinstance(parsed(f"kind {word} {{}}\n{word} a {{}}").declarations[-1], tree.Design)

    assert {word for word in TOP_LEVEL_WORDS if not is_design(word)} == NAMED_BLOCKS
