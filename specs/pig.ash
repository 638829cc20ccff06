# Pig, the dice game. Roll as often as you dare: each roll adds to your pot, but a 1 loses the pot and the
# turn. Hold to bank the pot. The first to bank 100 wins.

params {
  goal = 100; sides = 6
  holdAt = 20                                 # the pot at which the usual bot holds
  rivalHoldsAt = 25                           # and the one that it is compared with
}

game pig {
  seats Red, Blue {
    state { score = 0 }
  }
  state {
    pot = 0; die = 0; turn = 1
    firstBank = 0                             # what the game's first turn brought
  }

  command roll "Roll the die" as r {
    die = roll(1, params.sides)
    if die == 1 {
      say "{active} rolls a 1{if pot > 0 then " and loses {pot}" else ""}."
      pass()
    } else {
      pot += die
    }
  }
  command hold "Bank {pot}" as h {
    require pot > 0 else emptyPot "Roll first"
    say "{active} banks {pot}."
    active.score += pot
    if turn == 1 { firstBank = pot }
    pass()
  }

  win when Red.score >= params.goal
  lose when Blue.score >= params.goal

  show { Red.score of params.goal; Blue.score of params.goal; pot; lastRoll = die }
}

rule pass() {
  pot = 0
  turn += 1
  active = if active == Red then Blue else Red
}

rule enough(mark: int) -> bool { return pot >= mark or active.score + pot >= params.goal }

policy steady { roll = 1; hold = if enough(params.holdAt) then 2 else 0 }
policy rival { roll = 1; hold = if enough(params.rivalHoldsAt) then 2 else 0 }

# Worked out exactly, these are 534.7, 624.5 and 8141.8.
study mirror {
  policy = steady
  seeds = 1..5000
  metric starterWinsPermille = permille(won)
  metric firstTurnBustPermille = permille(firstBank == 0)
  metric firstTurnMilli = mean(1000 * firstBank)
  threshold starterWinsPermille <= 560        # going first may help, but not by much
}

study match {
  policy = rival, steady swapped
  seeds = 1..500
  metric rivalWinsPermille = permille(won != swapped)
}

sweep nerve of match { params.rivalHoldsAt in 10..40 step 5 }

test holdingBanksThePot {
  given { Red.score = 30; pot = 12 }
  commands = "h"
  expect Red.score == 42 and pot == 0 and active == Blue
}

test aOneLosesOnlyThePot {
  set params.sides = 1
  given { Red.score = 30; pot = 12 }
  commands = "r"
  expect Red.score == 30 and pot == 0 and active == Blue
}

test thePotMustBeBankedToWin {
  given { Red.score = 90; pot = 15 }
  expect not ended
}

test anEmptyPotCannotBeHeld {
  commands = "h"
  expect rejects == 1 and active == Red
}

# ---- The prototype

table {
  middle { lastRoll as die click roll; pot as number }
  seat { score as gauge }
}

help {
  title = "Pig"
  "Be the first to bank {params.goal}. Roll as often as you dare: each roll adds to your pot, but a 1 loses the pot and ends your turn."
  "Bank the pot to keep it. That ends your turn too."
  pot: "What this turn has brought so far. It is not yours until you bank it."
  score: "What this player has banked."
}
