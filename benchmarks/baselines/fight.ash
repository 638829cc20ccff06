# The benchmark fight. The checksum for seeds 1..10000 is 189103.

use "std:combat"

rng minstd

set params.handSize = 4
set params.energyMax = 3
set params.playerHp = 60
set params.enemyHp = 50
set params.enemyAttack = 7

card strike { count = 3; cost = 1; damage = 6 }
card guard { count = 2; cost = 1; block = 5 }
card ember { count = 5; cost = 2; damage = 8 }

policy scripted = script "p0 p1 p0 e" * 6

study speed {
  play = combat
  policy = scripted
  seeds = 1..10000
  metric checksum = total((if won then 1 else 0) + turn + played + rejects)
}
