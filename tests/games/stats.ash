# What std:deckbuilder makes of cards that have stats and no hooks. Each result is worked out by hand.

use "std:deckbuilder"

amend params { hpSpread = 0 }

card jab { count = 10; damage = 6 }
card flurry { damage = 2; hits = 3; vulnerable = 2 }
card fumes { area = true; weak = 1; poison = 4 }
card rally { cost = 0; block = 3; strength = 2; energy = 1; draws = 2; retains = true; exhausts = true }
card whirl { cost = 0; costX = true; area = true; damage = 4 }
card gas { type = skill; damage = 5; tier = token; on discarded() { hero.strength += 1 } }
card thorn { damage = 1; playable = false; tier = token }

fighter rat { baseHp = 20; blow = 10; pack = 2; lastFloor = 1 }
fighter ogre { hp = 100; blow = 10; firstFloor = 2; lastFloor = 2 }

card ward {
  type = power; tier = token
  on turnEnd() { hero.block += size(hand) }
  on cardDiscarded(c: card) { banked += c.damage }
}
relic bell { on turnEnd() { hero.block += 3 }; on cardDiscarded(c: card) { self.charge += 1 } }
relic drum { on turnStart() { energy += 1 } }

rule holding(c: card) { move hand to discard; copy c to hand }

test statusesComeAfterTheBlows {
  given { holding(flurry); copy jab to hand }
  commands = "a0,1 a0,1"
  expect enemies[0].hp == 20 and enemies[1].hp == 20 - 3 * 2 - 6 * 140 / 100
}

test anAreaCardReachesEveryEnemy {
  given { holding(fumes) }
  commands = "p0 e"
  expect all(e in enemies: e.hp == 16 and e.poison == 3 and e.weak == 0) and hero.hp == 60 - 2 * 7
}

test gainsGoToTheHero {
  given { holding(rally) }
  commands = "p0"
  expect hero.block == 3 and hero.strength == 2 and energy == 4 and size(hand) == 2 and spent[0] is rally
}

test allEnergyIsSpent {
  given { holding(whirl) }
  commands = "p0"
  expect energy == 0 and all(e in enemies: e.hp == 20 - 3 * 4)
}

test anUnplayableCardCannotBeAimed {
  given { holding(thorn) }
  commands = "a0,0"
  expect rejects == 1 and size(hand) == 1
}

test relicsSeeEachTurnStart {
  given { copy drum to relics }
  commands = "e"
  expect energy == 4
}

test aSkillDealsItsDamage {
  given { holding(gas) }
  commands = "a0,0"
  expect enemies[0].hp == 15 and hero.strength == 0
}

test hooksRunAtTheEndOfATurnAndOnEachDiscard {
  given { holding(gas); copy jab to hand; copy rally to hand; copy ward to powers; copy bell to relics }
  commands = "e"
  expect hero.hp == 60 - 20 + 3 + 3 and hero.strength == 1 and energy == 3 + 5 + 6 and relics[0].charge == 2
}

test eachFloorHasItsEnemies {
  given { floor = 2; populate() }
  expect size(enemies) == 3 and enemies[2] is ogre and enemies[2].hp == 110
}

test aRewardIsFullThoughNoCardIsRare {
  given { reward(9); draft(offer[0]) }
  expect size(offer) == 3 and size(deck) == 11 and deck[10].picked == 1 and whirl.offered == 1
}
