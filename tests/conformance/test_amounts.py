"""Numbers as arguments: what a view shows of them, their limits, and studies, which are optimised."""

import pytest

from ashdsl.check.checker import check_text
from tests.parity.summaries import study_everywhere
from tests.parity.targets import Built
from tests.parity.transcript import Faulted, play_everywhere, script_of

AUCTION = """
kind card {}
card lot {}
game g {
  state { purse = 3; bids = 0 }
  zone hand of card
  setup { copy lot to hand }
  command bid(n in 2..purse) { purse -= n; bids += 1 }
  command sell(n in 1..1, c in hand) "Sell {c}" { purse += n; remove c }
  command beg(n in 1..2) "Ask for {n} more" { purse += roll(0, n); bids += 1 }
  win when purse == 0
  lose when bids >= 6
}
policy bold { bid(n) = n }
policy drilled = script "bid1 beg2 bid2 bid3"
test start { expect true }
"""


def last_frame(text):
    built = Built(check_text(text).require())
    return play_everywhere(built, script_of(built.spec.tests[0]), reference=False)[-1]


def test_an_option_tells_its_number_and_lists_only_pieces():
    options = last_frame(AUCTION)["view"]["options"]
    assert [(o["command"], o["label"], o["indices"], len(o["args"])) for o in options] == [
        ("bid2", "bid 2", [2], 0),
        ("bid3", "bid 3", [3], 0),
        ("sell1,0", "Sell lot 1", [1, 0], 1),
        ("beg1", "Ask for 1 more", [1], 0),
        ("beg2", "Ask for 2 more", [2], 0),
    ]


@pytest.mark.parametrize("args", ["n in 0..1000000", "n in far..far", "n in 0..999999999, c in empty"])
def test_too_many_or_too_large_is_a_fault(args):
    text = f"""kind card {{}}; zone empty of card; state {{ far = 1000000000 }}
    game g {{ command bid({args}) {{}} }}
    test t {{ policy = random; expect true }}"""
    assert last_frame(text)["fault"] == Faulted("limit", 2)


def test_studies_agree():
    policies = ("random", "bold", "drilled")
    studies = (f"study {p}Study {{ policy = {p}; seeds = 1..30; metric m = total(purse) }}" for p in policies)
    built = Built(check_text("\n".join([AUCTION, *studies])).require())
    assert all(study_everywhere(built, study, range(30)) for study in built.spec.studies)
