"""What docs/bots.md says that a bot knows. In each spec the seat `b` guesses a coin."""

import pytest

from tests.bots.measuring import shares

SPEC = """
kind card {{ var side = 0 }}
card heads {{ side = 1 }}
card tails {{}}
game g {{
  seats a, b {{ state {{ own = roll(0, 1) hidden }}; zone hand of card hidden; zone deck of card facedown }}
  state {{ right = false; coin = roll(0, 1); held: card = none }}
  zone pile of card
  flow {{ {flow} }}
  score(s) = if (s == b) == right then 1 else 0
}}
rule deal(z: zone of card) {{ copy every card to z; shuffle z }}
rule call() -> int {{ return choose guess(n in 0..1) by b }}
policy looker {{ guess(n) = if after(right) then 1 else 0 }}
policy searcher = search 8
policy thinker = think 16
study byAfter {{ policy = random, looker; seeds = 1..100; metric m = permille(right) }}
study bySearch {{ policy = random, searcher; seeds = 1..100; metric m = permille(right) }}
study byThink {{ policy = random, thinker; seeds = 1..100; metric m = permille(right) }}
"""
KNOWN = {
    "its own hidden field": "right = call() == b.own",
    "its own hidden zone": "deal(b.hand); right = call() == b.hand[0].side",
    "what was revealed": "deal(a.hand); reveal a.hand to b; right = call() == a.hand[0].side",
    "what it saw go there": "deal(pile); move pile[0] to a.hand; right = call() == a.hand[0].side",
    "the last card that it has not seen": """deal(a.deck); move a.deck[0] to pile
      right = call() == a.deck[0].side""",
    "which pile never held a design": """repeat 2 { copy heads to a.deck; copy tails to a.hand }
      shuffle a.deck; shuffle a.hand; right = call() == a.deck[0].side""",
}
KNOWN_UNFAIRLY = {
    "a field that is not hidden": "right = call() == coin",
    "what chance made": """copy (if chance(500) then heads else tails) to a.hand
      right = call() == a.hand[0].side""",
    "which design had a field changed": """deal(a.deck); a.deck[0].side += 2
      right = call() + 2 == most(c in a.deck: c.side).side""",
    "the zone of a piece that a field holds": """held = copy heads to a.deck; copy tails to a.deck
      shuffle a.deck; move a.deck[0] to a.hand; right = (call() == 1) == (held in a.hand)""",
    "a number in a local": "let n = roll(0, 1); right = call() == n",
}
UNKNOWN = {
    "a rival's hidden field": "right = call() == a.own",
    "a rival's hidden zone": "deal(a.hand); right = call() == a.hand[0].side",
    "its own facedown zone": "deal(b.deck); right = call() == b.deck[0].side",
    "dice that are yet to be rolled": "right = call() == roll(0, 1)",
    "a piece that a field holds": "deal(a.hand); held = a.hand[0]; right = call() == held.side",
    "a piece that a waiting rule holds": "deal(a.hand); let c = a.hand[0]; right = call() == c.side",
    "what was revealed to another": "deal(a.deck); reveal a.deck to a; right = call() == a.deck[0].side",
    "what was shuffled": "deal(a.hand); reveal a.hand; shuffle a.hand; right = call() == a.hand[0].side",
    "what was burnt": "deal(a.deck); remove a.deck[0]; right = call() == a.deck[0].side",
    "the copy of a pick": "copy pick(c in every card) to a.hand; right = call() == a.hand[0].side",
    "what was said": 'deal(a.deck); say "{a.deck[0]}"; right = call() == a.deck[0].side',
    "a sealed answer": """choose by every seat {
      choice guess(n in 0..1) { if me == a { coin = n } else { right = n == coin } }
    }""",
}


@pytest.mark.parametrize("what", KNOWN | KNOWN_UNFAIRLY)
def test_a_bot_knows(what):
    assert set(shares(SPEC.format(flow=(KNOWN | KNOWN_UNFAIRLY)[what])).values()) == {1000}


@pytest.mark.parametrize("what", UNKNOWN)
def test_a_bot_does_not_know(what):
    assert max(shares(SPEC.format(flow=UNKNOWN[what])).values()) < 680
