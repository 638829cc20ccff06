"""Questions, arrays and results, as `run`, replays and `review` show them."""

import pytest

from tests.cli.samples import having

DUEL = """
params { players = 2; gift = 0 }
enum side { left; right }
game pots {
  seats ann, bo, cy { playing = params.players; state { coins[side] = 0 } }
  state { grid[2, 3] = 0 }
  flow {
    for s in every seat {
      choose "How many, {s}?" by s {
        choice take(n in 1..2) "Take {n}" {
          require n == 1 or s != cy else greedy "That is too many"
          me.coins[right] += n
          if n == 2 { grid[1, 2] += 1 + params.gift; me.coins[left] += params.gift }
        }
      }
    }
  }
  score(s) = s.coins[left] + s.coins[right]
}
study bots { policy = random; seeds = 1..20; metric corner = total(grid[1, 2]) }
"""


@pytest.fixture
def spec(project):
    return project.write("pots.ash", DUEL)


def test_a_transcript_has_each_question_and_the_elements_that_changed(project, spec, target):
    lines = project.run("run", spec, "--commands", "take2", "--target", target).out.splitlines()
    assert [line.strip() for line in lines[1:-1]] == [
        "ann is asked: How many, ann?",
        '1  take2  ann: "Take 2"  ann.coins[right] 0 -> 2, grid[1,2] 0 -> 1',
        "Not over yet. bo is asked: How many, bo?",
    ]
    summary = project.json("run", spec, "--commands", "take2", "--target", target)["summary"]
    expected = {"active": "bo", "asking": "take", "prompt": "How many, bo?", "ranks": None, "winner": None}
    assert having(summary, expected) == expected


@pytest.mark.parametrize(
    ("players", "commands", "winner", "text"),
    [
        (2, "take2 take1", "ann", "ann wins."),
        (2, "take1 take2", "bo", "bo wins."),
        (2, "take1 take1", None, "a draw between ann and bo."),
        (2, "take2 concede", "ann", "ann wins."),
        (3, "take2 take2 take1", None, "a draw between ann and bo. Ranks: ann 1, bo 1, cy 3."),
        (1, "take1", None, "won."),
        (1, "concede", None, "lost."),
    ],
)
def test_the_end_says_who_won(project, spec, players, commands, winner, text):
    words = ["run", spec, "--set", f"players={players}"]
    assert f"It is over: {text}" in project.run(*words, "--commands", commands).out.splitlines()
    assert f"It is over: {text}" in project.run(*words, typed=commands + "\n").out.splitlines()
    assert project.json(*words, "--commands", commands)["summary"]["winner"] == winner


@pytest.mark.parametrize(("seats", "text"), [("a, b", "b wins"), ("a, b, c", "a does not win")])
def test_a_game_with_seats_and_no_score_is_not_called_lost(project, seats, text):
    game = f"game g {{ seats {seats} {{}}; state {{ n = 0 }}; command go {{ n = 1 }}; lose when n == 1 }}"
    assert f"It is over: {text}." in project.run("run", project.write("g.ash", game), "--commands", "go").out


def test_a_drawn_fight_in_an_expedition_names_no_winner(project, spec):
    project.append(spec, "expedition twice { encounters = 2; fight pots() }")
    project.replace(spec, "policy = random", "play = pots; policy = random")
    text = project.run("run", spec, "twice", "--commands", "take1 take1 take1 take1").out
    told = [line.strip() for line in text.splitlines() if "The fight is" in line]
    assert told == ["The fight is over: ann does not win.", "The fight is over: a draw between ann and bo."]


def test_typed_play_shows_the_prompt_and_arrays_as_tables(project, spec):
    lines = project.run("run", spec, "--set", "players=3", typed="Take 2\n1\ntake2\n").out.splitlines()
    assert "cy is asked: How many, cy?" in lines
    assert "take2: rejected, greedy (That is too many)" in lines
    rows = [line.split() for line in lines]
    at = max(n for n, row in enumerate(rows) if row[:1] == ["grid"])
    assert [" ".join(row) for row in rows[at : at + 5]] == [
        "grid 0 1 2",
        "0 0 0 0",
        "1 0 0 1",
        "ann.coins left right",
        "0 2",
    ]


def test_a_script_is_told_why_an_answer_was_rejected(project, spec):
    text = project.run("run", spec, "--set", "players=3", "--commands", "take1 take1 take2").out
    assert "rejected, greedy (That is too many)" in text


def test_a_review_names_the_question_and_the_element(project, spec):
    why = project.json("review", spec, "--set", "gift=1")["rows"][0]["why"]
    seat = ("ann", "bo")[why["step"] - 1]
    assert why["question"] == {"seat": seat, "asking": "take", "prompt": f"How many, {seat}?"}
    assert {field["field"] for field in why["fields"]} == {f"{seat}.coins[left]", "grid[1,2]"}
    assert f"{seat} is asked: How many, {seat}?" in project.run("review", spec, "--set", "gift=1").out


def test_answers_are_recorded_and_replayed(project, spec):
    project.run("record", spec, "bots", "-o", "runs.jsonl")
    project.append(spec, 'study again { replay = "runs.jsonl"; metric corner = total(grid[1, 2]) }')
    results = project.json("measure", spec)["results"]
    assert results["again"]["rows"][0]["value"] == results["bots"]["rows"][0]["value"] > 0
    misfit = project.json("measure", spec, "again", "--set", "players=3")["warnings"][0]
    assert (misfit["cause"], misfit["asking"]) == ("ranOut", "take")
    assert "while the question `take` waits" in misfit["message"]


def test_a_recording_that_misses_a_question_before_the_fight_names_it(project, spec):
    project.run("record", spec, "bots", "-o", "runs.jsonl")
    project.append(spec, 'study again { replay = "runs.jsonl"; metric corner = total(grid[1, 2]) }')
    project.append(spec, "setup { choose { choice begin } }")
    message = project.json("measure", spec, "again")["warnings"][0]["message"]
    assert "the question `begin`" in message and "None" not in message


def test_a_card_on_offer_to_the_seats_is_not_held(project):
    summary = project.json("measure", project.example("fiefs"), "classic", "--seeds", "1..3")["summary"]
    assert "sieve" in summary["unplayed"] and "sieve" not in summary["heldUnplayed"]
    assert "croft" in summary["heldUnplayed"] and "forge" not in summary["unplayed"]


def test_what_a_flow_never_plays_is_listed(project):
    spec = project.write(
        "hand.ash",
        """
        kind card {}
        card kept {}
        card spent {}
        game g {
          zone hand of card
          setup { copy every card to hand }
          flow { let c = choose play(c in hand where c is spent); remove c }
        }
        study s { policy = random; seeds = 1..5; metric left = total(size(hand)) }""",
    )
    assert project.json("measure", spec, "s")["summary"]["heldUnplayed"] == {"kept": 5}
