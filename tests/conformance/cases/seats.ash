# Seats, and what a policy may see.

kind card { n = 0 }
card low { n = 1 }
card high { n = 5 }
state { log = 0; mover: seat = none }

game g {
  state { base = 10 }
  seats north, south {
    state { score = if self == north then base else base * 2; best: card = none }
    zone hand of card hidden
    zone open of card
  }
  state { gap = south.score - north.score }
  zone stock of card hidden
  setup { for s in every seat { copy every card to s.hand }; copy high to stock }
  command play(c in active.hand) as p {
    log = log * 10 + c.n
    active.score += c.n
    active.best = c
    move c to active.open
    active = rival(active)
  }
  win when size(south.hand) == 0 and north.score > south.score
  lose when size(south.hand) == 0
}
expedition road { encounters = 2; fight g() }
rule rival(s: seat) -> seat { return if s == north then south else north }
rule peek(z: zone of card) -> int { return z[0].n }                #: fault hiddenZone throughARule
rule walk() -> int { let n = 0; for c in stock { n += c.n }; return n }  #: fault hiddenZone byFor

policy bold { play(c) = c.n }
policy drilled = script "p1 p0"
policy shy { play(c) = -c.n }
policy fair { play(c) = c.n + size(stock) + size(rival(active).hand) + peek(active.hand) + count(x in rival(active).open) }
policy indexes { play(c) = stock[0].n }                            #: fault hiddenZone byIndex
policy queries { play(c) = sum(x in rival(active).hand: x.n) }     #: fault hiddenZone byQuery
policy contains { play(c) = if c in stock then 1 else 0 }          #: fault hiddenZone byIn
policy picks { play(c) = pick(x in stock).n }                      #: fault hiddenZone byPick
policy northern { play(c) = count(x in north.hand where x.n > 1) } #: fault hiddenZone onTheOtherTurn
policy passes { play(c) = peek(south.hand) }
policy walks { play(c) = walk() }

test start {
  play = g
  expect active == north and gap == 10 and size(every seat) == 2 and most(s in every seat: s.score) == south
  #: digest {"active":"north","base":10,"gap":10,"north.best":null,"north.hand":["low","high"],"north.open":[],"north.score":10,"south.best":null,"south.hand":["low","high"],"south.open":[],"south.score":20,"stock":["high"],"won":false}
}
test turns { play = g; commands = "p1 p0 p0"; expect active == south and north.score == 16 and south.best is low and south.best in south.open }
test seatAsText {
  play = g
  given { mover = south; mover.score = 1; say "{active} {mover} {south.score}" }
  expect mover != active
  #: says ["north south 1"]
}
test removedFromASeat { play = g; given { north.best = stock[0]; remove stock[0] }; expect north.best == none }
test resetEachFight { play = road; commands = "p1 concede"; expect active == north and north.score == 10 and size(north.open) == 0 and north.best == none }
test aPolicyEach { play = g; policy = bold, shy; expect log == 5115 and not won }
test onePolicyForAll { play = g; policy = shy; expect log == 1155 }
test eachSeatReadsItsOwnScript { play = g; policy = drilled; expect log == 5511 }
test whatMayBeSeen { play = g; policy = fair; expect log == 5511 }
test rulesSeeEverything { play = g; expect peek(south.hand) == 1 and walk() == 5 }

test byIndex { play = g; policy = indexes; expect true }
test byQuery { play = g; policy = queries; expect true }
test byIn { play = g; policy = contains; expect true }
test byPick { play = g; policy = picks; expect true }
test byFor { play = g; policy = walks; expect true }
test throughARule { play = g; policy = passes; expect true }
test onTheOtherTurn { play = g; policy = northern; expect true }
test fieldOfNoSeat { play = g; given { log = mover.score }; expect true }      #: fault nonePiece
test zoneOfNoSeat { play = g; given { log = size(mover.hand) }; expect true }  #: fault nonePiece
