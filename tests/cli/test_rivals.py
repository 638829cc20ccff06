"""Commands on a game whose seats keep secrets from each other."""

import re

PEEK = """
kind card { worth = 0 }
card low { worth = 1 }
card high { worth = 9 }
game g {
  seats n, s { state { points = 0; turns = 0 }; zone hand of card hidden }
  setup { for x in every seat { copy every card to x.hand } }
  command play(c in me.hand) {
    me.points += c.worth; me.turns += 1; reveal me.hand to next(me); active = next(me)
  }
  end when s.turns == 1
  score(x) = x.points
}
policy greedy { play(c) = c.worth }
policy deep = think 10
study alone { policy = greedy; seeds = 1..20; metric first = permille(rank(n) == 1) }
study apart { policy = greedy, random rotated; seeds = 1..20; metric m = mean(score(seatOf(greedy))) }
impact shared of alone { without = play }
impact own of apart { without = play }
"""


def test_explore_passes_over_a_policy_that_thinks(project):
    found = project.run("explore", project.write("a.ash", PEEK)).out
    assert len(re.findall(r"^(?:n wins|s wins|draw) +can happen", found, re.MULTILINE)) == 3


def test_an_impact_says_when_every_seat_goes_without(project):
    spec = project.write("a.ash", PEEK)
    told = ["Every seat goes without" in project.run("measure", spec, name).out for name in ("shared", "own")]
    assert told == [True, False]


def test_an_impacts_links_lift_the_curtain(project):
    best = project.json("measure", project.write("a.ash", PEEK), "own")["rows"][0]
    assert best["design"] == "high" and best["run"]["with"]["link"].endswith("&curtain=up")
