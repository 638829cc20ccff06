"""A save that waits at a question finds it again after an edit, or is refused by its name."""

import pytest

from tests.saves.editing import digest, edited, kernel, played, saved

MARKET = """
kind card { cost = 1 }
card ace {}
card spy { after tax { gold += 100 } }
state { gold = 0 }
rule tax(due: int) {
  choose "Pay?" { choice pay { gold += due }; choice dodge { gold -= 1 } }
}
game market {
  zone hand of card live
  setup { copy every card to hand }
  command trade {
    for n in 1..2 { let due = n * 10; tax(due); gold += due }
  }
  digest { gold }
}
"""
FIRST = "choice pay {"
TURNS = "for n in 1..2 {"

OPENING = {
    "a question before it": [("  choose ", "  choose { choice ponder }\n  choose ")],
    "a new first choice": [(FIRST, f"choice haggle; {FIRST}")],
    "another prompt": [("Pay?", "Well?")],
    "another call before it": [(TURNS, f"tax(0); {TURNS}")],
    "a new constant": [("tax(due);", "let extra = 0; tax(due); gold += extra;")],
    "a new reaction": [("card ace {}", "card ace { before tax { gold += 0 } }")],
    "a renamed rule": [("tax", "levy"), "rename tax to levy"],
    "a renamed local": [("due", "owed"), "rename due to owed"],
    "a renamed command": [("trade", "deal"), "rename trade to deal"],
}
REFUSED = {
    "no longer has": [('choose "Pay?" { choice pay { gold += due }; choice dodge { gold -= 1 } }', "")],
    "'rule_tax_itself_choose_pay', which this spec no longer has": [("tax", "levy")],
    "now needs the local 'extra'": [("tax(due);", "let extra = gold; tax(due); gold += extra;")],
    "around it have changed": [(TURNS, f"repeat 2 {{ {TURNS}"), ("gold += due }\n", "gold += due } }\n")],
    "no legal answer": [(FIRST, "choice pay when gold < 0 {"), ("dodge {", "dodge when gold < 0 {")],
}


@pytest.mark.parametrize("edit", OPENING)
def test_the_question_is_found_again(edit):
    play = kernel(edited(MARKET, *OPENING[edit])).load(saved(MARKET, "trade pay"))
    assert play.dropped() == []
    assert digest(played(play, "pay")) == {"gold": 2 * (10 + 20 + 100)}


def test_a_question_outlives_its_first_choice():
    play = kernel(edited(MARKET, ("choice pay { gold += due }; ", ""))).load(saved(MARKET, "trade pay"))
    assert digest(played(play, "dodge")) == {"gold": 120 - 1 + 100 + 20}


def test_a_reaction_that_is_gone_is_passed_over(target):
    text = edited(MARKET, ("after tax { gold += 100 }", ""), "after tax { gold += 1000 }")
    play = kernel(text, target).load(saved(MARKET, "trade"))
    assert play.dropped() == ["reactions.spy_after_tax"]
    play = kernel(text, target).load(play.save())
    assert play.dropped() == [] and digest(played(play, "pay pay")) == {"gold": 20 + 40 + 1000}


@pytest.mark.parametrize("message", REFUSED)
def test_a_question_that_cannot_go_on_is_refused_by_name(message):
    now = kernel(edited(MARKET, *REFUSED[message]))
    with pytest.raises(ValueError, match=f"the save waits at .*{message}"):
        now.load(saved(MARKET, "trade pay"))
    assert digest(now.load(saved(MARKET, "trade pay pay"))) == {"gold": 260}


PAINTING = """
enum hue { red; green }
state { coat = green; total = 0; paint[hue] = 0 }
rule asked() -> int { choose { choice one { return 1 }; choice two { return 2 } }; return 0 }
rule add(tint: hue, more: int) { paint[tint] += more }
game shop { command go { %s }; digest { total } }
"""
NEW_HUE = ("{ red; green }", "{ blue; red; green }")


@pytest.mark.parametrize(
    "body",
    [
        "total = total + asked(); coat = red",
        "if total + asked() > 0 { coat = red; total = 2 }",
        "total = (if coat == green then 0 else 5) + asked()",
    ],
)
def test_an_enum_may_grow_under_a_sum_that_waits(body):
    play = kernel(edited(PAINTING % body, NEW_HUE)).load(saved(PAINTING % body, "go"))
    assert digest(played(play, "two")) == {"total": 2}


@pytest.mark.parametrize("body", ["add(coat, asked())", "paint[coat] = asked()"])
def test_a_member_that_waits_as_a_number_is_not_taken_for_another(body):
    with pytest.raises(ValueError, match="around it have changed"):
        kernel(edited(PAINTING % body, NEW_HUE)).load(saved(PAINTING % body, "go"))


def test_sealed_answers_are_not_taken_for_those_of_a_new_choice():
    text = "game g { seats a, b {}; flow { choose by every seat { choice odd; choice even } } }"
    with pytest.raises(ValueError, match=r"the save waits at 'flow\.choose_odd'.*sealed choices"):
        kernel(edited(text, ("choice odd", "choice shy; choice odd"))).load(saved(text, "odd"))


SUMS = """
kind card { cost = 1; worth = 5 }
card ace {}
state { gold = 10; hp = 500 }
rule asked() -> int { return choose n(k in 0..9) }
rule pay(a: int, b: int, c: int) { gold = a - c; hp = b + c }
game g { command go { %s }; digest { gold } }
"""


@pytest.mark.parametrize(
    ("body", "later"),
    [
        ("gold = gold + hp * asked()", "gold = hp * asked() + gold"),
        ("pay(gold, hp, asked())", "pay(hp, gold, asked())"),
        ("gold += choose n(k in 0..9)", "hp += choose n(k in 0..9)"),
        ("gold = ace.cost + asked()", "gold = ace.worth + asked()"),
    ],
)
def test_half_a_sum_is_not_given_to_another_sum(body, later):
    with pytest.raises(ValueError, match="around it have changed"):
        kernel(SUMS % later).load(saved(SUMS % body, "go"))


def test_half_a_sum_outlives_a_new_number_and_a_new_name():
    later = edited(SUMS % "gold = gold * 3 + asked() * 100", ("gold", "coin"), "rename gold to coin")
    play = kernel(later).load(saved(SUMS % "gold = gold * 2 + asked()", "go"))
    assert digest(played(play, "n1"))["coin"] == 10 * 2 + 100


def test_a_place_among_the_designs_is_not_taken_for_another():
    text = SUMS % "for c in every card { gold += c.cost * asked() }"
    with pytest.raises(ValueError, match="around it have changed"):
        kernel(edited(text, ("card ace", "card two {}\ncard ace"))).load(saved(text, "go"))
