# Plays the cards of docs/recipes.md. A test's name starts with that of its card.
# A test that sends a word which must be rejected says so by expecting `rejects`.

card filler "Filler" { spell = true }
card giant "Giant" { cost = 4; might = 5; hp = 5 }

# North holds only `d` and has 10 mana. Each deck is Sentry, Filler, Giant, Filler, Sentry.
rule start(d: card) {
  for s in every seat {
    for c in s.deck + s.hand { remove c }
    for i in 0..4 { copy nth(i, sentry, filler, giant, filler, sentry) to s.deck }
  }
  copy d to north.hand
  north.mana = 10
}
rule field(s: seat, d: card) { let m = copy d to s.board; m.ready = true }
rule give(s: seat, d: card, n: int) { repeat n { copy d to s.hand } }

test insightDraws {
  given { start(insight) }
  commands = "play0"
  expect size(north.hand) == 2 and north.hand[1] is filler and size(north.deck) == 3
}

test extortAsksTheRival {
  given { start(extort); draw(south, 3) }
  commands = "play0 drop2 drop0"
  expect size(south.hand) == 1 and south.hand[0] is filler and south.grave[0] is giant and active == north
}
test extortStopsAtAnEmptyHand {
  given { start(extort); draw(south, 1) }
  commands = "play0 drop0 pass"
  expect size(south.grave) == 1 and active == south
}

test foreseeKeepsOne {
  given { start(foresee) }
  commands = "play0 take3 take2"
  expect rejects == 1 and size(north.hand) == 1 and north.hand[0] is giant and size(north.peek) == 0
  expect north.deck[0] is filler and north.deck[2] is sentry and north.deck[3] is filler
}

test musterFindsOnlyCreatures {
  given { start(muster) }
  commands = "play0 take1 take2"
  expect rejects == 1 and north.hand[0] is giant and size(north.deck) == 4 and size(north.peek) == 0
}

test reviveMindsTheCost {
  given { start(revive); copy giant to north.grave; field(north, sentry); hurt(north.board[0], 3) }
  commands = "play0 raise0 raise2 raise1"
  expect rejects == 2 and north.board[0] is sentry and north.board[0].wounds == 0
}

test sparkHitsItsTarget {
  given { start(spark); field(north, sentry); field(south, giant) }
  commands = "play0 aim1"
  expect north.board[0].wounds == 0 and south.board[0].wounds == 2
}
test sparkWithNoTarget { given { start(spark) }; commands = "play0 pass"; expect active == south }

test quakeHitsBothBoards {
  given { start(quake); field(north, sentry); field(south, rat); field(south, giant) }
  commands = "play0"
  expect north.board[0].wounds == 1 and size(south.board) == 1 and south.board[0].wounds == 1
}

test forkMends { given { start(fork) }; commands = "play0 mend"; expect north.life == 24 and south.life == 20 }
test forkBurns { given { start(fork) }; commands = "play0 burn"; expect north.life == 20 and south.life == 18 }

test siftCanStop {
  given { start(sift); give(north, giant, 4) }
  commands = "play0 drop0 done"
  expect size(north.deck) == 4 and size(north.hand) == 4 and north.hand[3] is sentry
}
test siftTakesThreeAtMost {
  given { start(sift); give(north, giant, 4) }
  commands = "play0 drop0 drop0 drop0 drop0"
  expect rejects == 1 and size(north.deck) == 2 and size(north.grave) == 4
}

test bargainTaken {
  given { start(bargain); field(north, sentry) }
  commands = "play0 offer0"
  expect size(north.board) == 0 and size(north.hand) == 2
}
test bargainDeclined {
  given { start(bargain); field(north, sentry) }
  commands = "play0 done"
  expect size(north.board) == 1 and size(north.hand) == 0
}

test surgeSpendsWhatIsLeft {
  given { start(surge) }
  commands = "play0 pay10 pay7"
  expect rejects == 1 and north.mana == 2 and south.life == 13
}

test auctionIsSealed { given { start(auction) }; commands = "play0 bid3"; expect north.life == 20 }
test auctionGoesToTheHigherBid {
  given { start(auction) }
  commands = "play0 bid1 bid2"
  expect north.life == 19 and south.life == 18 and size(north.hand) == 0 and size(south.hand) == 2
}
test auctionTied {
  given { start(auction) }
  commands = "play0 bid1 bid1"
  expect north.life == 19 and count(c in north.hand + south.hand) == 0
}

test medicHeals { given { start(medic) }; commands = "play0"; expect north.life == 23 and north.board[0] is medic }
test heraldPlayedAndRevived {
  given { start(herald); give(north, revive, 1); copy herald to north.grave }
  commands = "play0 play0 raise0"
  expect north.life == 22 and size(north.board) == 2
}

test martyrStrikesBack {
  given { start(spark); field(south, martyr); field(south, martyr) }
  commands = "play0 aim0"
  expect north.life == 18 and south.life == 20 and south.grave[0] is martyr
}

test scholarDrawsOnItsOwnTurn {
  given { start(scholar) }
  commands = "play0 pass pass"
  expect size(north.hand) == 2 and size(south.hand) == 1
}

test acolyteOnceInEachTurn {
  given { start(acolyte); give(north, filler, 3); give(south, filler, 1) }
  commands = "play0 play0 play0 pass play0 pass play0"
  expect north.life == 24 and south.life == 20
}

test captainLeadsItsOwn {
  given { start(captain); field(north, sentry); field(south, sentry) }
  commands = "play0 attack0"
  expect south.life == 17 and power(north.board[1]) == 2 and power(south.board[0]) == 2
}
test captainFalls {
  given { start(spark); field(north, sentry); field(north, captain) }
  commands = "play0 aim1"
  expect power(north.board[0]) == 2
}

test mentorCheapensSpells {
  given { start(filler); give(north, giant, 1); give(south, filler, 1); field(north, mentor); field(north, mentor) }
  commands = "play0"
  expect north.mana == 10 and price(north.hand[0]) == 4 and price(south.hand[0]) == 1
}

test rallyLastsATurn {
  given { start(rally); give(north, sentry, 1); field(north, sentry) }
  commands = "play0 play0 attack0 pass pass attack0"
  expect south.life == 20 - 4 - 2 and power(north.board[1]) == 2
}

test bulwarkPrevents {
  given { start(filler); field(north, giant); field(north, bulwark); field(south, bulwark) }
  commands = "attack0 attack1"
  expect south.life == 16
}

test phoenixGoesHome {
  given { start(spark); field(south, phoenix) }
  commands = "play0 aim0"
  expect south.hand[0] is phoenix and size(south.board) == 0 and size(south.grave) == 0
}

test censorCounters {
  given { start(insight); field(south, censor) }
  commands = "play0 counter"
  expect size(north.hand) == 0 and north.mana == 9 and south.grave[0] is censor
}
test censorAllows {
  given { start(insight); field(north, censor); field(south, censor) }
  commands = "play0 allow"
  expect size(north.hand) == 2 and size(south.board) == 1
}

test bribeTakesTheAuraToo {
  given { start(bribe); field(north, sentry); field(south, captain); field(south, sentry) }
  commands = "play0 aim0"
  expect north.board[1] is captain and power(north.board[0]) == 3 and power(south.board[0]) == 2
}

test mirrorCopiesUnhurt {
  given { start(mirror); field(south, giant); hurt(south.board[0], 2) }
  commands = "play0 aim0"
  expect north.board[0] is giant and north.board[0].wounds == 0 and south.board[0].wounds == 2
  expect size(north.peek) == 0
}

test swarmLeavesNoBodies {
  given { start(swarm); give(north, spark, 1) }
  commands = "play0 play0 aim0"
  expect size(north.board) == 1 and power(north.board[0]) == 1 and not any(c in north.grave: c is rat)
}
