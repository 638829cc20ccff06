"""`explore` on games with seats, questions and reactions."""

import functools
import itertools
import shlex
from fractions import Fraction

import pytest

from ashdsl.analysis.runner import Runner
from ashdsl.pipeline.commands.requests import explore

NOUGHTS = """
game noughts {
  seats x, o {}
  state { board[3, 3]: seat = none }
  command mark(i in 0..2, j in 0..2 where board[i, j] == none) { board[i, j] = me; active = next(me) }
  end when lined(x) or lined(o) or all(i in 0..8: board[i / 3, i % 3] != none)
  score(s) = if lined(s) then 1 else 0
}
rule lined(s: seat) -> bool {
  return (any(i in 0..2: all(j in 0..2: board[i, j] == s) or all(j in 0..2: board[j, i] == s))
    or all(i in 0..2: board[i, i] == s) or all(i in 0..2: board[i, 2 - i] == s))
}
"""

NIM = """
params { a = 3; b = 4; c = 5; players = 2 }
game nim {
  seats one, two, three { playing = params.players }
  state { heap[3] = 0 }
  setup { heap[0] = params.a; heap[1] = params.b; heap[2] = params.c }
  flow {
    while true {
      choose { choice take(h in 0..2, n in 1..heap[h]) { heap[h] -= n } }
      if all(h in 0..2: heap[h] == 0) { return }
      active = next(active)
    }
  }
  score(s) = if s == active then 1 else 0
}
"""


@pytest.fixture
def ask(pool, compiled):
    return lambda text, *settings, **how: explore(Runner(pool), compiled(text, *settings), **how).json()


def odds(result):
    return {row["outcome"]: row["probability"] for row in result["summary"]["results"] or result["rows"]}


def test_tic_tac_toe(project):
    spec = project.write("noughts.ash", NOUGHTS)
    summary = project.json("explore", spec)["summary"]
    assert (summary["positions"], summary["games"]) == (5478, 255_168)
    assert (summary["bestPlay"], summary["notGiven"]) == ({"result": "draw", "winner": None}, {})
    for row in summary["results"]:
        replayed = project.json(*shlex.split(row["replay"])[1:])["summary"]
        assert (replayed["phase"], replayed["winner"]) == ("over", row["winner"])
    result = project.json("explore", spec, "--policy", "random")
    assert odds(result) == {"x wins": "737/1260", "o wins": "121/420", "draw": "8/63"}
    assert [(row["outcome"], row["probability"]) for row in result["rows"]] == [
        ("won", "737/1260"),
        ("lost", "523/1260"),
    ]


@functools.cache
def nim_games(heaps):
    moves = [(*heaps[:h], left, *heaps[h + 1 :]) for h, size in enumerate(heaps) for left in range(size)]
    return sum(map(nim_games, moves)) or 1


def test_nim_is_won_by_the_first_seat_unless_the_heaps_cancel(pool, compiled):
    nim = compiled(NIM)
    for heaps in [(3, 4, 5), (1, 4, 5), (9, 9, 9), *itertools.combinations_with_replacement((1, 2, 3), 3)]:
        changed = nim.with_settings([f"{name}={size}" for name, size in zip("abc", heaps, strict=True)])
        summary = explore(Runner(pool), changed).summary
        assert summary["bestPlay"]["winner"] == ("one" if heaps[0] ^ heaps[1] ^ heaps[2] else "two")
        assert summary["games"] == nim_games(heaps)
        assert [row["reachable"] for row in summary["results"]] == [True, True, False]


def test_the_text_and_the_report_say_who_wins(project):
    spec = project.write("nim.ash", NIM)
    text = project.run("explore", spec).out
    project.run("report", spec)
    for output in (text, project.read("generated/nim/report.html")):
        assert "Under best play, one wins." in output and "two wins" in output
        assert f"There are {nim_games((3, 4, 5)):,} possible games." in output
    assert "lost" not in text


def race(commands, seats="seats a, b {}", extra=""):
    return f"""game race {{
      {seats}
      state {{ n = 0 }}
      {commands}
      win when n == 3
      lose when n > 3
    }}
    {extra}"""


STEP = "command step(k in 1..2) { n += k; active = next(me) }"
SEALED = "flow { choose by every seat { choice step(k in 1..2) { n += k } } }"
ALL = ("positions", "games", "bestPlay")


@pytest.mark.parametrize(
    ("text", "how", "why"),
    [
        (race(STEP.replace("+= k", "+= roll(1, k)")), {}, dict.fromkeys(ALL, "dice")),
        (race(SEALED), {}, dict.fromkeys(ALL, "secrets")),
        (
            race(STEP, "seats a, b { zone hand of card hidden }", "kind card {}"),
            {},
            dict.fromkeys(ALL, "secrets"),
        ),
        (race(STEP), {"cap": 3}, dict.fromkeys(ALL, "cap")),
        (race(STEP), {"seed": 1}, dict.fromkeys(ALL, "narrowed")),
        (race(STEP, "seats a, b, c {}"), {}, {"bestPlay": "seats"}),
        (race(STEP.replace("1..2", "0..2")), {}, {"games": "cycles"}),
        (race("command step { n = 1 / n }"), {}, {"bestPlay": "unranked"}),
        (
            race("state { t = 0 }; command go(k in 0..9) { t += 1; n = t / 101 * 3 }"),
            {},
            {"games": "tooMany"},
        ),
    ],
    ids=lambda value: "-".join(set(map(str, value.values()))) if isinstance(value, dict) else "",
)
def test_what_cannot_be_given_is_null_and_has_its_reason(ask, text, how, why):
    summary = ask(text, **how)["summary"]
    assert summary["notGiven"] == why
    assert [figure for figure in ALL if summary[figure] is None] == list(why)


def test_a_seat_that_can_stall_for_ever_is_not_beaten(ask):
    text = race("command wait { active = next(me) }; command slip { n = if me == a then 4 else 3 }")
    assert ask(text)["summary"]["bestPlay"] == {"result": "noWin", "winner": None}


def test_the_seat_that_is_asked_decides_and_not_the_active_one(ask):
    summary = ask(race("command offer { n = choose take(k in 3..4) by b }"))["summary"]
    assert (summary["positions"], summary["games"], summary["bestPlay"]["winner"]) == (4, 2, "b")


def test_a_puzzle_has_positions_too(ask):
    summary = ask(race("command step(k in 1..2) { n += k }", ""))["summary"]
    assert [summary[key] for key in (*ALL, "results")] == [5, 5, {"result": "won", "winner": None}, []]


PILE = """
kind card {}
card plain {}
zone pile of card live
setup { repeat 4 { copy plain to pile } }
game g {
  state { n = 0; seen = 0; marks[2] = 0; held[2]: card = none }
  flow { BODY }
  win when n == 1
}
rule pause() { choose { choice wait } }
rule prize() -> int { return 0 }
"""


@pytest.mark.parametrize(
    ("body", "extra", "won"),
    [
        ("seen = roll(0, 3); pause(); n = prize()", "after prize() when seen == 2 { result = 1 }", "1/4"),
        ("seen = roll(0, 3); pause(); choose { choice go(k in 1..1 where seen == 2) { n = k } }", "", "1/4"),
        ("marks[roll(0, 1)] += 1; pause(); n = marks[1]", "", "1/2"),
        ("let k = roll(0, 3); pause(); n = k", "", "1/4"),
        ("let ks[2] = roll(0, 1); pause(); n = ks[0] * ks[1]", "", "1/4"),
        (
            'let k = roll(1, 4); let word = "{k}"; pause(); say "{word}"; pause(); say "{word}"; n = 1',
            "",
            "1",
        ),
        # Equal pieces stay apart while a waiting rule holds one.
        ("let c = pile[0]; pause(); shuffle pile; pause(); if c == pile[0] { n = 1 }", "", "1/4"),
        ("let c = choose take(x in pile); shuffle pile; if c == pile[0] { n = 1 }", "", "1/4"),
        ("held[1] = pile[0]; pause(); shuffle pile; if held[1] == pile[0] { n = 1 }", "", "1/4"),
        (
            "for c in pile { seen += 1; pause(); if seen == 1 { shuffle pile }; "
            "if seen == 2 and c == pile[0] { n = 1 } }",
            "",
            "1/4",
        ),
        (
            "pause()",
            "amend card plain { after pause() { seen += 1; if seen == 1 { shuffle pile }; "
            "if seen == 2 and self == pile[0] { n = 1 } } }",
            "1/4",
        ),
    ],
)
def test_what_only_a_reaction_or_a_waiting_rule_reads_is_not_merged_away(ask, body, extra, won):
    assert odds(ask(PILE.replace("BODY", body) + extra, policy="random"))["won"] == won


def test_a_rejected_answer_outside_a_fight_can_meet_a_limit(ask):
    result = ask("""
    channel mood { start = 0; limit >= 1; charge slip on blunder = 1; charge cheer on relief = -1 }
    signal blunder
    signal relief
    setup { emit blunder; choose { choice begin }; emit relief }
    game g { state { n = 0 }; command go { n = 1 }; win when n == 1 }
    """)
    assert {row["outcome"]: row["commands"] for row in result["rows"]}["mood"] == ["?"]
    assert result["summary"]["complete"]


def test_a_study_with_other_tunables_shows_nothing_of_this_game(ask):
    text = """
    params { goal = -1 }
    game g { state { n = 0 }; command go { n += 1 }; win when n == params.goal; lose when n == 50 }
    study easy { set params.goal = 30; policy = random; seeds = 1..2; metric wins = permille(won) }
    """
    assert ask(text, cap=5)["rows"][0]["reachable"] is None
    assert ask(text, "goal=30", cap=5)["rows"][0]["reachable"] is True


def test_a_search_that_stops_early_takes_each_result_from_the_studies(ask):
    text = """
    game g {
      seats a, b, c { state { n = 0 } }
      flow { repeat 30 { choose { choice wait } }; for s in every seat { s.n = roll(1, 60) } }
      score(s) = s.n
    }
    study s { policy = random; seeds = 1..400; metric wins = permille(won) }"""
    assert [row["reachable"] for row in ask(text, cap=5)["summary"]["results"]] == [True] * 4


def test_a_score_that_faults_only_for_the_ranks_is_found(ask):
    result = ask("""game g {
      seats a, b, c { state { n = 0 } }
      flow { choose { choice go { b.n = 1 } } }
      score(s) = if s == c then 1 / s.n else s.n
    }""")
    assert result["summary"]["faults"] == ["divisionByZero"]


def test_probabilities_of_seats_and_draws_add_up(ask):
    result = ask(NIM, "players=3", "a=1", "b=2", "c=2", policy="random")
    assert list(odds(result)) == ["one wins", "two wins", "three wins", "draw"]
    assert sum(map(Fraction, odds(result).values())) == 1
