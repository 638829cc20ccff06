"""What docs/language/policies.md says that `after` and `search` can and cannot see.

In each spec the seat `b` guesses a coin that it should not know.
"""

import pytest

from tests.parity.targets import build_text

SPEC = """
kind card {{ side = 0 }}
card heads {{ side = 1 }}
card tails {{}}
game g {{
  seats a, b {{ zone hand of card hidden; zone deck of card facedown }}
  state {{ right = false; coin = roll(0, 1); held: card = none }}
  zone pile of card
  flow {{ {flow} }}
  score(s) = if (s == b) == right then 1 else 0
}}
rule deal(z: zone of card) {{ copy every card to z; shuffle z }}
rule call() -> int {{ return choose guess(n in 0..1) by b }}
policy looker {{ guess(n) = if after(right) then 1 else 0 }}
policy searcher = search 8
study byAfter {{ policy = random, looker; seeds = 1..60; metric m = total(if right then 1 else 0) }}
study bySearch {{ policy = random, searcher; seeds = 1..60; metric m = total(if right then 1 else 0) }}
"""
SEEN = {
    "a field": "right = call() == coin",
    "the order of an open zone": "deal(pile); right = call() == pile[0].side",
    "the order of its own hidden zone": "deal(b.hand); right = call() == b.hand[0].side",
    "a piece that a field holds": "deal(a.hand); held = a.hand[0]; right = call() == held.side",
    "a piece that a waiting rule holds": "deal(a.hand); let c = a.hand[0]; right = call() == c.side",
    "a sealed answer": """choose by every seat {
      choice guess(n in 0..1) { if me == a { coin = n } else { right = n == coin } }
    }""",
}
UNSEEN = {
    "a rival's hidden zone": "deal(a.hand); right = call() == a.hand[0].side",
    "its own facedown zone": "deal(b.deck); right = call() == b.deck[0].side",
    "dice that are yet to be rolled": "right = call() == roll(0, 1)",
    "what was revealed": "deal(a.hand); reveal a.hand; right = call() == a.hand[0].side",
    "which pile never held a design": """copy heads to a.deck; copy tails to a.hand
      right = call() == a.deck[0].side""",
}


def right_guesses(flow):
    lab = build_text(SPEC.format(flow=flow)).kernels["py"].Lab({})
    return [int(lab.run(study, 1, 60)["slots"][-1][2]) for study in ("byAfter", "bySearch")]


@pytest.mark.parametrize("secret", SEEN)
def test_a_look_ahead_sees(secret):
    assert right_guesses(SEEN[secret]) == [60, 60]


@pytest.mark.parametrize("secret", UNSEEN)
def test_a_look_ahead_does_not_know(secret):
    assert max(right_guesses(UNSEEN[secret])) < 45
