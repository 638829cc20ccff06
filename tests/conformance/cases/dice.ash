# Stream 2 of seed 7 begins 247654268, 3979198496.

kind card { n = 0 }
card c0 {}
card c1 { n = 1 }
card c2 { n = 2 }
card c3 { n = 3 }
card c4 { n = 4 }
card c5 { n = 5 }
card c6 { n = 6 }
card c7 { n = 7 }
card c8 { n = 8 }
card c9 { n = 9 }
state { x = 0; y = 0; zero = 0; hit = false; held: card = none }
game g { zone pile of card; command wait {} }
rule raw() -> int { return roll(0, 4294967295) }

# Pitfall: a 32-bit hash product is exact.
test stream { play = g; seed = 7; given { x = raw(); y = raw() }; expect x == 247654268 and y == 3979198496 }
test highestSeed { play = g; seed = 4294967295; given { x = raw(); y = raw() }; expect x != y }
test lowestSeed { play = g; seed = 0; given { x = raw(); y = raw() }; expect x != y }
test rolls { play = g; seed = 7; given { x = roll(1, 6); y = roll(-5, 4) }; expect x == 3 and y == 1 }
test farRoll { play = g; seed = 7; given { x = roll(999999999001, 1000000000000) }; expect x == 999999999269 }
test unfairDrawIsRedrawn { play = g; seed = 7; given { raw(); x = roll(0, 2999999999) }; expect x != 979198496 }
test chanceIsStrict { play = g; seed = 7; given { hit = not chance(268) and chance(497) }; expect hit }
test chanceBeyondRange { play = g; seed = 7; given { hit = not chance(zero - 5) and chance(zero + 5000) }; expect hit }

test shuffled {
  play = g
  seed = 7
  given { copy every card to pile; shuffle pile; for c in pile { x = x * 10 + c.n } }
  expect x == 1697403528
}
test picked { play = g; seed = 7; given { held = pick(c in every card where c.n > 3) }; expect held == c6 }
test arms { play = g; seed = 7; given { oneof { 8 { x = 1 } zero { x = 2 } 1 { x = 3 } 1 { x = 4 } } }; expect x == 3 }

test certainRollDraws { play = g; seed = 7; given { y = roll(4, 4); x = raw() }; expect x == 3979198496 and y == 4 }
test certainChanceDraws { play = g; seed = 7; given { hit = chance(1000); x = raw() }; expect x == 3979198496 }
test unusedRollDraws { play = g; seed = 7; given { let d = roll(1, 2); x = raw() }; expect x == 3979198496 }
test certainArmDraws { play = g; seed = 7; given { oneof { 1 { y = 1 } }; x = raw() }; expect x == 3979198496 }
test certainPickDraws {
  play = g
  seed = 7
  given { held = pick(c in every card where c.n == 2); x = raw() }
  expect x == 3979198496 and held == c2
}
test nothingToDraw {
  play = g
  seed = 7
  given { held = pick(c in pile); shuffle pile; copy c0 to pile; shuffle pile; x = raw() }
  expect x == 247654268 and held == none
}
test flavourLeavesTheDice {
  play = g
  seed = 7
  given { oneof { 1 { say "same" } 2 { say "same" } }; x = raw() }
  expect x == 247654268
  #: says ["same"]
}
test widestWeights { play = g; seed = 7; given { oneof { 247654268 { x = 1 } 4047313028 { x = 2 } } }; expect x == 2 }

test emptyRange { play = g; given { x = roll(1, zero) }; expect true }                      #: fault badDice
test wideRange { play = g; given { x = roll(zero, 4294967296) }; expect true }              #: fault badDice
test widestRange { play = g; given { x = roll(zero - 1000000000000, 1000000000000) }; expect true }  #: fault badDice
test negativeWeight { play = g; given { oneof { 5 { x = 1 } zero - 1 { x = 2 } } }; expect true }    #: fault badDice
test noWeight { play = g; given { oneof { zero { x = 1 } } }; expect true }                 #: fault badDice
test heavyWeights { play = g; given { oneof { 4294967296 { x = 1 } zero + 1 { x = 2 } } }; expect true }  #: fault badDice
test flavourWithNoWeight { play = g; given { oneof { zero { say "a" } } }; expect true }    #: fault badDice
