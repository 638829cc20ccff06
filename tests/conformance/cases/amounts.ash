# Numbers as the arguments of commands and choices.

kind card { cost = 1 }
card cheap {}
card dear { cost = 2 }
state { paid = 0 }

game g {
  state { low = 1; high = 3; last = 0 }
  zone hand of card
  setup { copy every card to hand }
  command bid(n in low..high) as b when n != 2 or last > 0 {    #: fault badIndex belowZero
    require n != last else same
    last = n
  }
  command pay(c in hand, n in 1..c.cost) "Pay {n}" { last = 10 * c.cost + n; paid += n }
  command pick(n in 0..0, c in hand) when c.cost > n + 1 { last = 50 }
  win when paid >= 4
}

story market {
  scene stall {
    choice tip(n in 2..3) { paid += n }
    choice go when paid > 0 -> home
  }
  ending home {}
}

policy generous { pay(c, n) = n; tip(n) = if paid == 0 then n else -1 }
policy foreseeing { pay(c, n) = after(paid) }
policy drilled = script "b3 pay1,2 pay1,3 pay1,2"

test listed {
  play = g
  expect last == 0
  #: legal ["b1", "b3", "pay0,1", "pay1,1", "pay1,2", "pick0,1"]
}
test carriesTheNumber { play = g; commands = "bid3"; expect last == 3 }
test afterAPiece { play = g; commands = "pay1,2"; expect last == 22 }
test beforeAPiece { play = g; commands = "pick0,1"; expect last == 50 }
test outside {
  play = g
  commands = "b0 b4 b b1,1 pay0,2 b2 b1 b1 b4294967297"
  expect rejects == 8
  #: reasons ["badIndex", "badIndex", "badIndex", "badIndex", "badIndex", "notOffered", null, "same", "badIndex"]
}
test emptyRange {
  play = g
  given { high = -5 }
  commands = "b1"
  expect rejects == 1
  #: legal ["pay0,1", "pay1,1", "pay1,2", "pick0,1"]
}
test largest {
  play = g
  given { low = 999999999; high = low }
  commands = "b1000000000 b99999999999 b999999999"
  expect last == 999999999 and rejects == 2
}
test belowZero { play = g; given { low = -1 }; commands = "b1"; expect true }
test scored { play = g; policy = generous; expect last == 22 and paid == 4 }
test foreseen { play = g; policy = foreseeing; expect last == 22 and paid == 4 }
test scripted { play = g; policy = drilled; expect won and rejects == 1 }
test atRandom { play = g; policy = random; expect won and rejects == 0 }
test inAScene {
  play = market
  commands = "tip1 tip2 tip3"
  expect paid == 5 and rejects == 1
  #: legal ["tip2", "tip3", "go"]
}
test scoredInAScene { play = market; policy = generous; expect paid == 3 and ending == home }
