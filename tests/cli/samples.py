"""Small specs whose results can be worked out by hand."""

import csv
import io


def counting(metrics="metric sum = total(x)", seeds="1..4", extra=""):
    """One command ends the game, with `x` equal to `params.n`."""
    return f"""
params {{ n = 3 }}
game once {{
  state {{ x = 0 }}
  command go {{ x = params.n }}
  win when x != 0
  invariant small = x < 100
}}
study s {{
  play = once
  policy = random
  seeds = {seeds}
  {metrics}
}}
{extra}
"""


DICE = """
params { odds = 300; unused = 1 }
game toss {
  state { hit = false; face = 0 }
  command go { hit = chance(params.odds); face = roll(1, 100) }
  win when face > 0
}
study s {
  play = toss
  policy = random
  seeds = 1..400
  metric rate = permille(hit)
  metric sum = 1000 * total(if hit then 1 else 0) / runs
  metric median = percentile(face, 50)
  metric best = highest(face)
  metric fixed = params.odds
}
"""

# With `hit = 9`, hpLeft goes from 19 to 4.
NERF = """
params { hit = 3 }
game g { state { hp = 30; t = 0 }; command a { hp -= roll(1, params.hit); t += 1 }; win when t == 5 }
study s { policy = random; seeds = 1..200; metric hpLeft = mean(hp); threshold hpLeft >= 15 }
"""

FORK = """
params { open = true }
state { coins = 0 }
story walk {
  scene 路口 {
    say 老人 "往哪边走？"
    choice left "向左" { coins += 1 } -> gate
    choice right "向右" -> 家
  }
  scene gate { choice enter "进门" when params.open -> 城 }
  ending 家 { say "回家了。" }
  ending 城 { say "进城了。" }
}
study bots { play = walk; policy = random; seeds = 1..20; metric 进城率 = permille(ending == 城) }
"""
REPLAY = 'study people { play = walk; replay = "walk.jsonl"; metric 进城率 = permille(ending == 城) }\n'

AMBUSH = """
params { foeHp = 2 }
state { gold = 0 }
game brawl {
  state { foe = params.foeHp; swings = 0 }
  command hit { foe -= 1; swings += 1 }
  win when foe <= 0
}
story road {
  scene inn { choice rest { gold += 1 } -> door }
  scene door { choice leave -> ditch }
  scene ditch { fight brawl() won -> home lost -> home }
  ending home {}
}
expedition twice { encounters = 2; before { say "Next!" }; fight brawl(); after { gold += 5 } }
"""


def having(row, expected):
    """`row` without the keys that `expected` lacks."""
    return {key: row[key] for key in expected}


def assert_rows(rows, expected):
    assert [having(row, wanted) for row, wanted in zip(rows, expected, strict=True)] == expected


def values(result):
    return {row["metric"]: row["value"] for row in result["rows"]}


def codes(result, key="warnings"):
    return [notice["code"] for notice in result[key]]


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


GATE = """
kind thing { worth = 0 }
thing ring {}
params { purse = 3; toll = 5; Toll = 0; share = 10 / params.toll; charm = ring }
state { coins = params.purse }
story road {
  scene gate {
    choice pay "Pay" { require coins >= params.toll else poor "Too dear"; coins -= params.toll } -> town
    choice walk "Walk round" -> town
  }
  ending town {}
}
policy knock = script "pay walk"
policy stroll = script "walk"
study knocker { policy = knock; seeds = 1; metric kept = total(coins); metric refused = total(rejects) }
study walker { policy = stroll; seeds = 1; metric kept = total(coins) }
study pinned {
  policy = knock; seeds = 1; set toll = 1; set Toll = 2
  metric kept = total(coins); metric refused = total(rejects)
}
study again {
  replay = "runs.jsonl"
  metric kept = total(coins); metric refused = total(rejects)
  # threshold kept >= 9
}
variant rich { set purse = 9 }
variant restated { set purse = 3 }
variant amended { set purse = 3; amend thing ring { worth = 1 } }
rounds trials of again { round usual { set purse = 3 } }
"""
GATE_LINES = [
    {"format": 2, "commands": ["pay", "walk"], "rejected": [0]},
    {"format": 2, "commands": ["pay", "walk"], "rejected": [0], "set": {"params.purse": 4}},
    {"format": 2, "commands": ["pay"], "set": {"params.purse": 9, "params.charm": None}},
    {"format": 2, "commands": ["pay"], "set": {"params.toll": 3}},
]
