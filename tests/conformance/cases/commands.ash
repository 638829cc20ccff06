# Offering, rejecting and judging.

kind card { cost = 0 }
card free {}
card dear { cost = 5 }
channel noise { start = 0; charge rejected on reject = 1; charge wins on win = 10; charge losses on loss = 100 }

game g {
  state { energy = 3; hp = 5; foe = 5; last = 0; zero = 0 }
  zone hand of card
  setup { copy free to hand; copy dear to hand; copy free to hand }
  command play(c in hand) as p when energy > 0 {
    require c.cost <= energy else noEnergy "Need {c.cost}"
    require c.cost < 5 else tooDear
    last = 1
    remove c
  }
  command pair(a in hand, b in hand) when a != b and a is b { last = 2 }
  command pa { last = 3; if last == 3 { return }; last = 0 }
  command hurt when false { hp -= 1 }
  command both when last == 3 { hp = 0; foe = 0 }
  command die when last == 3 { hp = 0 }
  command spend when last == 3 { energy = -1 - energy }
  command trap when last == 9 and 1 / zero == 0 {}       #: fault divisionByZero faultInGate
  win when foe <= 0
  lose when hp <= 0
  invariant solvent = energy >= 0
}

test legalOrder {
  play = g
  expect not won and not ended and solvent
  #: legal ["p0", "p2", "pair0,2", "pair2,0", "pa"]
  #: digest {"energy":3,"foe":5,"hand":["free","dear","free"],"hp":5,"last":0,"won":false,"zero":0}
}
test bothNames { play = g; commands = "play2 p0"; expect size(hand) == 1 and rejects == 0 }
test longestName { play = g; commands = "pair0,2"; expect last == 2 }
test reasons {
  play = g
  commands = "nope p3 p p0,0 pa0 pair0 pair0,3 pair0,0 hurt p1 P0 p99999999999999999999999 p4294967296"
  expect rejects == 13 and noise == 13 and last == 0 and size(hand) == 3
  #: reasons ["unknownCommand", "badIndex", "badIndex", "badIndex", "badIndex", "badIndex", "badIndex", "notOffered", "notOffered", "noEnergy", "unknownCommand", "badIndex", "badIndex"]
}
test secondRequire {
  play = g
  given { energy = 9 }
  commands = "p1 p0"
  expect rejects == 1
  #: reasons ["tooDear", null]
}
test whenBeforeRequire {
  play = g
  given { energy = 0 }
  commands = "p1 p7"
  expect rejects == 2
  #: reasons ["notOffered", "badIndex"]
}

# Pitfall: the index `１` in a command is no index.
test asciiDigitsOnly {
  play = g
  commands = "p０ p٠ p² p-0 p+0 p0, p,0 p0.0 p0x0 p0_0 p1e0 pair0，2 __proto__ constructor concede0"
  expect rejects == 15 and size(hand) == 3
}
test returnLeavesTheBody { play = g; commands = "pa"; expect last == 3 }
test winComesFirst {
  play = g
  commands = "pa both nope pa"
  expect won and ended and wins == 10 and losses == 0 and rejects == 0
  #: legal []
  #: phase "over"
}
test losing { play = g; commands = "pa die"; expect not won and ended and noise == 100 }
test conceding { play = g; commands = "concede concede"; expect not won and ended and noise == 100 and rejects == 0 }
test judgedAfterSetup { play = g; given { foe = 0 }; expect won and noise == 10 }
test brokenIsRemembered {
  play = g
  commands = "pa spend spend"
  expect solvent and not ended
  #: broken ["solvent"]
}
test brokenAtTheEnd {
  play = g
  given { foe = 0; energy = -1 }
  expect won and not solvent
  #: broken ["solvent"]
}
test faultInGate { play = g; given { last = 9 }; commands = "trap"; expect true }
