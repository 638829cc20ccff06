# A deckbuilder: climb a tower, add a card after each fight, and beat what waits at the top.
# Change a number here or in cards.csv, run `ashdsl build`, and see what it did.
# Play it with `ashdsl run specs/deckbuilder.ash`, or open generated/deckbuilder/prototype.html.

# The rule set brings the fight: piles, energy, statuses, intents, relics, and a bot called `greedy`.
use "std:deckbuilder"

amend params { startHp = 44 }                 # `amend` changes what the rule set declared
amend params { language = english }           # `chinese` words the cards and intents in Chinese
params { floors = 6; restHp = 10 }

# ---------------------------------------------------------------- cards

# A row for each card; edit it in any spreadsheet. `count` is how many you start with, and the others turn
# up as rewards. A card without a text describes its own stats.
card from "cards.csv"

# For anything that stats cannot say, give the card a hook. If only the hook uses `target`, the card also
# needs `aimed = true`.
amend card leech { on play() { heal(self.amount) } }
amend card fury { on turnStart() { hero.strength += self.amount } }

# ---------------------------------------------------------------- relics and enemies

relic shield "Old Shield" {
  amount = 2
  text = "Start each turn with {self.amount} Block."
  on turnStart() { hero.block += self.amount }
}

# Each fight picks one of the enemies that live on its floor, and brings `pack` of them.
fighter rat "Rat" { baseHp = 12; blow = 5; pack = 2; lastFloor = 3 }

# `think` sets the intent that the player sees, and `special` carries out any but hitting.
fighter knight "Hollow Knight" {
  baseHp = 36; blow = 11; firstFloor = 2; lastFloor = params.floors - 1
  on think() { intend(self, if turn % 3 == 0 then bracing else hitting, 1) }
  text = if self.intent == hitting then foretold(self) else worded("Will gain 8 Block and 2 Strength", "准备获得8点格挡和2点力量")
  on special() { self.block += 8; self.strength += 2 }
}

fighter witch "The Witch" {
  baseHp = 70; blow = 8; firstFloor = params.floors
  on think() { intend(self, if chance(300) then hexing else hitting, 2) }
  text = if self.intent == hitting then foretold(self) else worded("Will give you 2 Weak and 2 Poison", "准备施加2层虚弱和2层中毒")
  on special() { hero.weak += 2; hero.poison += 2 }
}

# ---------------------------------------------------------------- the run

story tower {
  scene stairs {
    floor += 1
    say "Floor {floor}. You have {hero.hp} HP."
    fight combat() won -> spoils lost -> fallen
  }

  scene spoils {
    goto when floor >= params.floors -> summit
    goto -> landing
  }

  scene landing {
    if floor == 3 { copy shield to relics; say "You find the {shield}." }
    reward(3)
    choice take(c in offer) "Take {c}" { draft(c) } -> stairs
    choice rest "Rest, and heal {params.restHp}" { heal(params.restHp) } -> stairs
  }

  ending summit { say "The tower is yours." }
  ending fallen { say "You fall on floor {floor}." }
}

# ---------------------------------------------------------------- measuring

# The bot knows how to fight. Here it learns this game's choices: it takes the one that scores highest.
amend policy greedy {
  take(c) = desire(c)
  rest = if hero.hp * 2 < hero.maxHp then 100 else 0
}

# A study plays many runs and boils them down to metrics. Permille is per thousand: 750 is 75%.
study balance {
  policy = greedy
  seeds = 1..1000
  metric winPermille = permille(ending == summit)
  metric winsWith(c in every card where draftable(c)) = permille(ending == summit where c.picked > 0)

  # A change that breaks a threshold is reported as a CROSS.
  threshold winPermille >= 400
  threshold winPermille <= 800
}

# A test pins down one rule. Every build runs it. `a0,0` aims the first card at the first enemy.
test leechHeals {
  play = combat
  given { hero.hp = 10; move hand to discard; copy leech to hand }
  commands = "a0,0"
  expect hero.hp == 10 + leech.amount
}

# What the prototype shows between fights, and tells a playtester. The rule set explains the fight.
show { hero; floor; deck; relics }
help { "Climb {params.floors} floors. After each fight, take a card or rest." }
