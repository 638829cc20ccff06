# A card fight against one enemy. Change a number, run `ashdsl build`, and see what it did.
# Play it with `ashdsl run specs/fight.ash`, or open generated/fight/prototype.html.

# The rules come from a rule set: a hand, energy, Block, and an enemy that hits back each turn.
use "std:combat"

# `amend` changes what the rule set declared.
amend params {
  playerHp = 24
  enemyHp = 40
  enemyAttack = 6
}

# Each card is a design. `count` is how many are in the deck, and a stat that is left out is 0.
card strike "Strike" {
  count = 6; cost = 1; damage = 5
  text = "Deal {self.damage}."
}

card guard "Guard" {
  count = 4; cost = 1; block = 5
  text = "Gain {self.block} Block."
}

# For anything that stats cannot say, give the card a hook.
card finisher "Finisher" {
  count = 2; cost = 2; damage = 6
  text = "Deal {self.damage}, and 1 more for each card played so far."
  on play() { deal(played - 1) }
}

# A policy plays in your place. This one scores each legal command, and sends the best.
policy greedy {
  play(c) = c.damage + c.block
  endTurn = 0
}

# A study plays many fights and boils them down to metrics. Permille is per thousand: 750 is 75%.
study balance {
  policy = greedy
  seeds = 1..2000
  metric winPermille = permille(won)
  metric hpLeft = mean(playerHp where won)
  metric turns = mean(turn)

  # A change that breaks a threshold is reported as a CROSS.
  threshold winPermille >= 600
}

# Where does it break? See `ashdsl measure specs/fight.ash difficulty`.
sweep difficulty of balance { params.enemyHp in 32..52 step 4 }

# A test pins down one rule. Every build runs it. `p0` plays the first card of the hand.
test guardStopsDamage {
  given { move hand to discard; copy guard to hand }
  commands = "p0 e"
  expect playerHp == params.playerHp - max(0, params.enemyAttack - guard.block)
}

# What the prototype tells a playtester. The rule set explains the fight.
help { "Bring the enemy down. It strikes for {params.enemyAttack} whenever you end your turn." }
