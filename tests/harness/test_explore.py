import itertools
import random
import shlex
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from ashdsl.analysis.runner import Runner
from ashdsl.harness.summary import Job
from ashdsl.harness.trace import Playthrough
from ashdsl.pipeline.commands.requests import explore

SPECS = Path(__file__).parents[2] / "specs"


class Answer:
    """Checks on the Python target that each way which has a seed leads where it says."""

    def __init__(self, pool, compilation, **question):
        result = explore(Runner(pool), compilation, **question).json()
        self.summary = result["summary"]
        self.rows = {row["outcome"]: row for row in result["rows"]}
        self.warnings = {(item["code"], item["name"]): item for item in result["warnings"]}
        self.odds = {name: row["probability"] for name, row in self.rows.items() if row["reachable"]}
        for name, way in [*self.rows.items(), *((key[1], item) for key, item in self.warnings.items())]:
            if way["seed"] is None or way.get("code") in ("NO_WAY_OUT", "NO_COMMAND") or name == "endless":
                continue
            played = Playthrough(result["name"], way["seed"], compilation.tunables, tuple(way["commands"]))
            trace = pool.play(compilation.kernel("py"), played)
            status = trace.status
            facts = [
                status.phase,
                status.ending,
                status.scene,
                *status.broken,
                trace.fault and trace.fault.code,
            ]
            assert name in [*facts, status.ended and ("won" if status.won else "lost")]


@pytest.fixture
def ask(pool, compiled):
    return lambda text, *settings, **question: Answer(pool, compiled(text, *settings), **question)


def toss(body, wins, extra=""):
    """A game of one command, which wins if `wins` holds after `body`."""
    return f"""{extra}
    game toss {{
      state {{ n = 0; over = false }}
      command go {{ {body}; over = true }}
      win when over and ({wins})
      lose when over
    }}"""


def test_keeper_can_be_reached_at_70_and_not_at_80(project):
    spec = project.example("lighthouse")
    at_70, at_80 = (project.json("explore", spec, "--set", f"litThreshold={n}") for n in (70, 80))
    assert [row["outcome"] for row in at_70["rows"] if not row["reachable"]] == ["blocked"]
    assert {row["outcome"]: row["reachable"] for row in at_80["rows"]}["keeper"] is False
    assert at_70["summary"]["complete"] and at_80["summary"]["complete"]
    assert (at_70["summary"]["unreachable"], at_80["summary"]["unreachable"]) == ([], ["question.stay"])
    for row in at_70["rows"][:4] + at_80["rows"][:3]:
        replayed = project.json(*shlex.split(row["replay"])[1:])["summary"]
        assert (replayed["ending"], replayed["commands"]) == (row["outcome"], row["commands"])
        assert replayed["rejects"] == 0


def test_past_the_cap_nothing_is_called_impossible(project):
    words = ["explore", project.example("lighthouse"), "--set", "litThreshold=80", "--states", 50]
    text = project.run(*words).out
    assert "not found in 50 states" in text and "cannot" not in text
    result = project.json(*words)
    assert False not in [row["reachable"] for row in result["rows"]]
    assert result["summary"]["unreachable"] == [] and "question.stay" in result["summary"]["notFound"]


def scripted_fight_is_won(deck, attack):
    """`minimal.ash` under "p0 p0 e", written out apart from the compiler."""
    hand, draw, player, enemy = list(deck[:3]), list(deck[3:]), 30, 20
    for _ in range(5):
        block = 0
        for card in hand[:2]:
            block += 3 * (card == "guard")
            enemy -= 5 * (card == "strike")
            if enemy <= 0:
                return True
        player -= max(0, attack - block)
        if player <= 0:
            break
        hand, draw = (hand[2:] + draw)[:3], (hand[2:] + draw)[3:]
    return False


@pytest.mark.parametrize("attack", [17, 15, 19])
def test_probabilities_equal_a_count_over_all_720_shuffles(ask, attack):
    shuffles = itertools.permutations(["strike"] * 4 + ["guard"] * 2)
    counts = Counter("won" if scripted_fight_is_won(deck, attack) else "lost" for deck in shuffles)
    answer = ask((SPECS / "minimal.ash").read_text("utf-8"), f"enemyAttack={attack}", policy="scripted")
    assert counts.total() == 720
    assert answer.odds == {name: str(Fraction(count, 720)) for name, count in counts.items()}


def test_a_seed_says_whether_that_deal_can_be_won(ask):
    text = (SPECS / "minimal.ash").read_text("utf-8")
    won = {seed: ask(text, "turnLimit=2", seed=seed).rows["won"] for seed in (1, 11)}
    assert (won[11]["reachable"], won[11]["seed"], won[1]["reachable"]) == (True, 11, False)
    assert won[1]["answer"] == "cannot happen with seed 1"


VAULT = """
game vault {
  state { turns = 0; code = 0; gold = 0 }
  command left { turn(1) }
  command right { turn(2) }
  command back { turn(3) }
  command wait { turn(0) }
  win when turns == 10
  invariant solvent = gold >= 0
}
rule turn(notch: int) {
  turns += 1
  code = if notch == 1 + turns * turns / 3 % 3 then code + 1 else 0
  if code == 10 and chance(5) { gold -= 1 }
}
study luck { play = vault; policy = random; seeds = 1..100000; metric wins = permille(won) }
"""


def test_it_finds_a_bug_that_100000_random_runs_miss(pool, compiled):
    vault = compiled(VAULT)
    kernel = vault.kernel("js")
    slots = pool.summary(Job(kernel, "luck", range(1, 100_001))).slots
    marks = [tuple(mark) for mark in pool.plan(kernel, "luck", {}).marks]
    assert slots[marks.index(("runs", ""))].count == 100_000
    assert marks.index(("broken", "solvent")) not in slots
    answer = Answer(pool, vault)
    way = answer.warnings["CAN_BREAK_INVARIANT", "solvent"]
    assert (answer.summary["broken"], len(way["commands"]), way["shortest"]) == (["solvent"], 10, True)
    assert way["seed"] is not None


CARDS = """
kind card { var up = 0 }
card plain {}
card rare {}
zone pile of card
zone spare of card
state { marked: card = none }
setup { repeat 3 { copy plain to pile }; copy rare to pile }
rule mix() -> int { shuffle pile; return 0 }
rule onTop(c: card, unused: int) -> int { return if c == pile[0] then 1 else 0 }
"""


@pytest.mark.parametrize(
    ("body", "wins", "odds"),
    [
        ("n = roll(1, 6) + roll(1, 6)", "n == 7", "1/6"),
        ("if chance(1) and chance(2) and chance(500) { n = 1 }", "n == 1", "1/1000000"),
        ("if 10 >= roll(1, 1000000000) or roll(1, 4) != 2 { n = 1 }", "n == 1", "300000001/400000000"),
        ("oneof { 3000000 { n = 1 } 0 { n = 2 } 1000000 { n = 3 } }", "n == 1", "3/4"),
        ("if pick(c in pile) is rare { n = 1 }", "n == 1", "1/4"),
        ("shuffle pile", "pile[0] is plain", "3/4"),
        # Equal pieces stay apart while a local, a field, a loop or an operand holds one.
        ("let c = pile[0]; n = mix(); if c == pile[0] { n = 1 }", "n == 1", "1/4"),
        ("marked = pile[1]; shuffle pile", "marked == pile[0]", "1/4"),
        ("pile[0].up = 1; shuffle pile", "pile[0].up == 1", "1/4"),
        ("n = onTop(pile[0], mix())", "n == 1", "1/4"),
        (
            "for c in pile { n += 1; if n == 1 { shuffle pile }; if n == 2 { c.up = 1 } }",
            "pile[0].up == 1",
            "1/4",
        ),
    ],
)
def test_each_kind_of_dice_has_its_exact_odds(ask, body, wins, odds):
    assert ask(toss(body, wins, CARDS), policy="random", cap=2000).odds["won"] == odds


def test_a_deck_of_copies_is_searched_by_its_distinct_orders(ask):
    deal = "repeat 9 { copy plain to pile; copy rare to spare }; move spare[0] to pile; shuffle pile"
    assert ask(toss(deal, "pile[0] is rare", CARDS), policy="random", cap=500).odds["won"] == "1/7"


def test_a_walk_with_cycles_has_exact_odds(ask):
    ruin = """game ruin {
      state { coins = 3; bets = 0 }
      command bet { bets += 1; coins += if chance(400) then 1 else -1 }
      command wait {}
      win when coins == 10
      lose when coins == 0
    }"""
    expected = (1 - Fraction(3, 2) ** 3) / (1 - Fraction(3, 2) ** 10)
    assert ask(ruin, policy="random").odds == {"won": str(expected), "lost": str(1 - expected)}


@pytest.mark.parametrize("seed", range(6))
def test_random_stories_agree_with_iterating_their_chain(ask, seed):
    dice = random.Random(seed)
    places = [f"s{number}" for number in range(9)]
    exits = {place: dice.choices([*places, "good", "bad"], k=dice.randint(1, 3)) for place in places}
    scenes = []
    for place, ways in exits.items():
        choices = [f'choice {name} "Go" -> {to}' for name, to in zip("abc", ways, strict=False)]
        scenes += [f"scene {place} {{", *choices, "}"]
    answer = ask(
        "\n".join(["story maze {", *scenes, "ending good {}", "ending bad {}", "}"]), policy="random"
    )
    mass = Counter({"s0": 1.0})
    for _ in range(3000):
        before, mass = mass, Counter()
        for place, share in before.items():
            for to in exits.get(place, [place]):
                mass[to] += share / len(exits.get(place, [place]))
    odds = {name: Fraction(text) for name, text in answer.odds.items()}
    assert sum(odds.values()) == 1
    assert [odds.get(name, 0) for name in ("good", "bad")] == pytest.approx([mass["good"], mass["bad"]])


def test_a_policy_that_looks_ahead_or_follows_a_script_is_exact(ask):
    text = """
    rng minstd
    game pair {
      state { n = 0; turns = 0 }
      command safe { n = 2; turns = 9 }
      command bold { n = roll(1, 4); turns = 9 }
      command idle {}
      win when turns == 9 and n >= 3
      lose when turns == 9
    }
    policy peek { safe = after(n); bold = after(n) }
    policy patient = script "idle idle bold"
    """
    assert ask(text, policy="peek").odds["won"] == "1/4"
    assert ask(text, policy="patient").odds["won"] == "1/2"


TOWER = """
state { taken = 0; key = false }
channel temper { start = 0; limit >= 3; charge slips on reject = 1 }
game brawl { state { hp = 1 }; command hit { hp = 0 }; win when hp == 0 }
story tower {
  scene gate {
    choice enter "Enter" -> guard
    choice pace "Pace" { taken += 1 } -> gate
    choice beg "Beg" when visits(gate) >= 4 -> pitied
    choice well "Climb down" -> bottom
    choice maze "Wander" -> north
    choice fly "Fly" when key -> top
  }
  scene guard { fight brawl() won -> top lost -> cell }
  scene bottom { choice climb "Climb" when key -> gate }
  scene north { choice onward "On" -> south }
  scene south { choice onward "On" -> north }
  ending top {}
  ending cell {}
  ending pitied {}
}
"""


def test_conceding_rejections_dead_ends_and_loops(ask):
    answer = ask(TOWER)
    assert {name: (row["commands"], row["forced"]) for name, row in answer.rows.items()} == {
        "top": (["enter", "hit"], False),
        "cell": (["enter", "concede"], True),
        "pitied": (["pace", "pace", "pace", "beg"], False),
        "temper": (["?", "?", "?"], True),
        "blocked": (["well"], False),
    }
    facts = ("complete", "unreachable", "forced", "deadEnds", "endless")
    assert [answer.summary[key] for key in facts] == [
        True,
        ["gate.fly", "bottom.climb"],
        ["guard.lost"],
        ["bottom"],
        ["north", "south"],
    ]
    assert answer.warnings["NO_WAY_OUT", "north"]["commands"] == ["maze"]


@pytest.mark.parametrize(("limit", "sign"), [(">= 3", ""), ("<= -3", "-")])
def test_a_channel_past_its_limit_still_has_room_for_what_a_win_gives_back(ask, limit, sign):
    relief = "-2" if not sign else "2"
    answer = ask(f"""
    channel mood {{ start = 0; limit {limit}; charge slip on reject = {sign}1; charge joy on win = {relief} }}
    game brawl {{ state {{ hp = 1 }}; command hit {{ hp = 0 }}; win when hp == 0 }}
    channel pride {{ start = 0; limit >= 1; charge glory on win = 1 }}
    """)
    assert answer.summary["complete"]
    assert answer.rows["mood"]["commands"] == ["?", "?", "?", "concede"]
    assert answer.summary["states"] == 6 + 3


def test_a_fault_comes_with_its_line_and_a_seed(ask):
    answer = ask(toss("n = 10 / (roll(1, 50) - 37)", "n > 0"))
    warning = answer.warnings["CAN_FAULT", "divisionByZero"]
    assert "spec.ash:4:" in warning["place"] and warning["seed"] is not None
    assert answer.rows["fault"]["commands"] == ["go"]


def test_a_counter_that_overflows_is_not_merged_away(ask):
    text = "game grow { state { mass = 1 }; command feed { mass *= 1000 } }"
    assert ask(text).warnings["CAN_FAULT", "overflow"]["commands"] == ["feed"] * 5


def test_a_way_too_rare_for_any_seed_says_so(ask):
    answer = ask(toss("if chance(1) and chance(1) and chance(1) and chance(1) { n = 1 }", "n == 1"), cap=100)
    assert [answer.rows["won"][key] for key in ("reachable", "commands", "seed")] == [True, ["go"], None]


@pytest.mark.parametrize(
    "body", ["while chance(500) { n += 1 }", "while roll(1, 6) + 0 > 1 { n += 1 }", "n = roll(1, 4000000000)"]
)
def test_dice_without_end_give_bounds_and_no_proof(ask, body):
    answer = ask(toss(body, "n < 0"), policy="random", cap=300)
    lost, won = answer.rows["lost"], answer.rows["won"]
    assert (answer.summary["complete"], won["reachable"], lost["probability"]) == (False, None, None)
    assert lost["reachable"] and 0 <= Fraction(lost["atLeast"]) < 1


def test_bad_questions_are_refused(project):
    spec = project.write("toss.ash", toss("n = 1", "n == 1") + "\npolicy deep = search 5")
    assert "Measure it in a study" in project.run("explore", spec, "--policy", "deep", code=2).err
    assert "BAD_SEED" in project.run("explore", spec, "--seed", -1, code=2).err
    assert "Did you mean `toss`" in project.run("explore", spec, "tos", code=2).err
