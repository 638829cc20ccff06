# Sixteen fights of rising difficulty. Which runs out first: the hero's health or the player's patience?
# The deck deals 66 in all, so the losses begin at encounter 8 however well it is played.

use "std:combat"

rng minstd

set params.handSize = 4
set params.energyMax = 3
set params.playerHp = 60
set params.enemyHp = 52
set params.enemyAttack = 7

params {
  difficultyStep = 2
  punishHp = 4
  lossWeight = 10
  rejectWeight = 1
  budget = 100
}

card strike "打击" { count = 3; cost = 1; damage = 6 }
card guard "防御" { count = 2; cost = 1; block = 5 }
card cleave "重劈" { count = 2; cost = 2; damage = 12 }
card ember "余烬" { count = 3; cost = 2; damage = 8 }

channel frustration {
  start = 0
  limit >= params.budget
  charge lossPoints on loss = params.punishHp * params.lossWeight
  charge rejectPoints on reject = params.rejectWeight
}

channel runHp {
  start = params.playerHp
  limit <= 0
  charge lossHp on loss = -params.punishHp
}

expedition ashRoad {
  encounters = 16
  fight combat(enemyHp = params.enemyHp + encounter * params.difficultyStep)
}

policy scripted = script "p0 p1 p0 e" * 6

policy greedy {
  play(c) = 1 + 10 * c.damage / max(1, c.cost) + c.block
  endTurn = 0
}

study patience {
  play = ashRoad
  policy = scripted
  seeds = 99..99
  metric crossingEncounter = highest(encounter)
  metric frustrationAtEnd = highest(frustration)
  metric rejectSharePermille = 1000 * total(rejectPoints) / total(frustration)
  threshold crossingEncounter >= 8
}

study crowd {
  play = ashRoad
  policy = scripted
  seeds = 1..2000
  metric quitPermille = permille(ending == frustration)
  metric earlyQuitter = percentile(encounter, 10)
  metric meanRejects = mean(rejects)
}

study skilled {
  play = ashRoad
  policy = greedy
  seeds = 1..2000
  metric meanEncounter = mean(encounter)
}

sweep punishment of patience {
  params.punishHp in 2..8 step 2
  params.difficultyStep in [2, 4, 8]
}

# ---- The prototype

table {
  middle { enemyHp as gauge; playerHp as gauge }
}

help {
  title = "The Ash Road"
  "Last through sixteen fights, each against a tougher enemy. The enemy strikes for {params.enemyAttack} at the end of each of your turns."
  "A lost fight does not end the road, but it costs stamina and patience. When either reaches its limit, the game is over."
  frustration: "It rises with each lost fight, and a little with each move that is refused."
  runHp: "Each lost fight takes {params.punishHp}."
}

# @en runHp = Stamina
