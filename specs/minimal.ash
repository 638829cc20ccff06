# The smallest playable fight, and five rounds of tuning on it.

use "std:combat"

rng minstd

params { rewardGold = 5 }                     # meant: UNREAD_TUNABLE, for rounds that move nothing

card strike "打击" { count = 4; cost = 1; damage = 5 }
card guard "防御" { count = 2; cost = 1; block = 3 }

policy scripted = script "p0 p0 e" * 5

test baseline {
  play = combat
  seed = 7
  set params.enemyHp = 20
  set params.enemyAttack = 4
  commands = "p0 p0 e p0 p0 e p0 p0"
  expect won and playerHp == 28 and turn == 3
}

study margin {
  play = combat
  policy = scripted
  seeds = 101..132
  metric hpMarginPermille = 1000 * total(playerHp) / (runs * params.playerHp)
  threshold hpMarginPermille >= 400
}

rounds tuning of margin {
  seed = 7
  round R1 { set params.energyMax = 3 }
  round R2 { set params.enemyHp = 24 }
  round R3 { set params.enemyAttack = 5 }
  round R4 { set params.energyMax = -1 }
  round R5 { set params.rewardGold = 7 }
}

rounds stopLoss of margin {
  seed = 7
  roundBudget = 10
  stallLimit = 2
  stopOnRejected = true
  round S1 { set params.enemyHp = 24 }
  round S2 { set params.rewardGold = 7 }
  round S3 { set params.rewardGold = 9 }
  round S4 { set params.enemyAttack = 5 }
}

# ---- The prototype

table {
  middle { enemyHp as gauge; playerHp as gauge }
}

help {
  title = "The smallest fight"
  "Bring the enemy's health to 0 before it does the same to you. It strikes for {params.enemyAttack} each time that you end your turn."
}
