# Questions and reactions on std:deckbuilder. Each result is worked out by hand.

use "std:deckbuilder"

amend params { hpSpread = 0 }

card jab { count = 10; damage = 6 }
card guard { block = 5 }
card sift {
  on play() {
    repeat 2 {
      let c = choose toss(x in hand) "Discard {x}"
      if c != none { discardCard(c) }
    }
    drawCards(2)
  }
}
card recall {
  amount = 1
  on play() {
    let c = choose toss(x in discard) "Take back {x}"
    if c != none { move c to hand }
  }
}
card drain { area = true; damage = 4; after wound(d, n) when d != hero { heal(n) } }
card spikes { type = power; after strike(a, d, n) when d == hero { batter(a, 3) } }

fighter rat { baseHp = 20; blow = 10; pack = 2 }
fighter ooze { baseHp = 5; pack = 0; after wound(d, n) when d == self and n > 0 and d.hp == 0 { spawn(rat) } }
amend fighter player { after heal(n) when n > 9 { self.strength += 1 } }

relic charm { before wound(d, n) when d == hero { n -= 1 } }
relic ledger { after wound(d, n) when d == hero { self.charge += 1; if n == 0 { banked += 1 } } }
relic lens { before reward(n) { n += 1 } }
relic bell { on cardPlayed(c: card) { self.charge = size(discard) } }
relic ransom {
  instead of wound(d, n) when d == hero and n > 0 and self.charge == 0 {
    choose "You are about to lose {n}." {
      choice pay { self.charge = 1 }
      choice bleed { wound(d, n) }
    }
  }
}

amend policy greedy { toss(c) = if inPlay[0] is recall then c.block else -c.block }

rule holding(c: card) { move hand to draw; copy c to hand }

test aCardAsksTwiceAndThenGoesOn {
  given { holding(sift); copy jab to hand; copy guard to hand; copy drain to hand; copy bell to relics }
  commands = "p0 toss1 e toss1"
  expect rejects == 1 and size(hand) == 3 and relics[0].charge == 2
  expect discard[0] is guard and discard[1] is drain and discard[2] is sift
}

test anEmptyHandIsNotAsked {
  given { holding(sift) }
  commands = "p0"
  expect size(hand) == 2 and size(inPlay) == 0
}

# Recall and then the Guard are played in the one turn that there is.
test aScoreKnowsTheCardInPlay {
  set params.turnLimit = 1
  given { holding(recall); copy jab to discard; copy guard to discard }
  policy = greedy
  expect guard.casts == 1 and jab.casts == 0
}

test aRelicSoftensEachWound {
  given { copy charm to relics }
  commands = "e"
  expect hero.hp == 60 - 2 * 9
}

# Block stops the first blow of 10. The next turn begins with a Poison of 0.
test aWoundMayBeForNothing {
  given { copy ledger to relics; hero.block = 10 }
  commands = "e"
  expect relics[0].charge == 3 and energy == 3 + 1 and banked == 1
}

test aRelicAsksInTheEnemiesTurn {
  given { copy ransom to relics }
  commands = "e bleed pay"
  expect rejects == 0 and hero.hp == 50 and turn == 2 and size(hand) == 5
}

test aCardReactsOnlyWhileItIsPlayed {
  given { holding(drain); copy jab to hand; copy drain to hand; hero.hp = 30 }
  commands = "p0 a0,0"
  expect hero.hp == 30 + 2 * 4 and enemies[0].hp == 10
}

test aPowerReactsOnceItIsPlayed {
  given { holding(spikes); copy spikes to hand }
  commands = "p0 e"
  expect all(e in enemies: e.hp == 17)
}

test anEnemyReactsToItsOwnDeath {
  given { move enemies to slain; spawn(ooze) }
  commands = "a0,0"
  expect not ended and enemies[0] is rat
}

test theHeroReacts {
  given { heal(10) }
  expect hero.strength == 1
}

test aRelicWidensAReward {
  given { copy lens to relics; reward(3) }
  expect size(offer) == 4
}
