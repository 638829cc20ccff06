# Fiefs: a deck-building game for two to four seats.
# Play an action, spend your treasure on cards, and draw five more. Most land wins.

params {
  players = 2
  mixed = false                               # true draws the ten kingdom piles by lot
  turnLimit = 100
}

enum sorts { action; treasure; land; burden }
enum shelves { basic; usual; spare }          # always in the supply; the usual ten; the rest

kind card {
  sort = action; shelf = spare; pile = 10; cost = 0
  cards = 0; actions = 0; buys = 0; coins = 0; vp = 0
  attacks = false; shields = false
  var owed = 0
  tally left                                  # in its pile
  on play(s: seat) {}
  on hit(r: seat) {}                          # an attack, on each rival who does not fend it off
  on worth(s: seat) -> int { return self.vp }
}

# ---- Cards

card penny "Penny" { shelf = basic; sort = treasure; coins = 1; pile = 60 - 7 * params.players; text = "Spends as 1." }
card shilling "Shilling" { shelf = basic; sort = treasure; cost = 3; coins = 2; pile = 40; text = "Spends as 2." }
card crown "Crown" { shelf = basic; sort = treasure; cost = 6; coins = 3; pile = 30; text = "Spends as 3." }
card croft "Croft" { shelf = basic; sort = land; cost = 2; vp = 1; pile = landPile(); text = "Scores 1." }
card manor "Manor" { shelf = basic; sort = land; cost = 5; vp = 3; pile = landPile(); text = "Scores 3." }
card shire "Shire" { shelf = basic; sort = land; cost = 8; vp = 6; pile = landPile(); text = "Scores 6." }
card blight "Blight" { shelf = basic; sort = burden; vp = -1; pile = 10 * (params.players - 1); text = "Scores -1." }

card sieve "Sieve" {
  shelf = usual; cost = 2; actions = 1
  text = "Act again. Swap as much of your hand as you like for fresh cards."
  on play(s: seat) {
    let swaps = 0
    while true {
      let c = choose swap(c in s.hand) "Swap {c}" or done "Draw {swaps}"
      if c == none { break }
      move c to s.discard
      swaps += 1
    }
    draw(s, swaps)
  }
}
card pyre "Pyre" {
  shelf = usual; cost = 2
  text = "Scrap as many as four of the cards you hold."
  on play(s: seat) {
    repeat 4 {
      let c = choose scrap(c in s.hand) "Scrap {c}" or done "Stop"
      if c == none { break }
      move c to heap
    }
  }
}
card palisade "Palisade" {
  shelf = usual; cost = 2; cards = 2; shields = true
  text = "Draw {self.cards}. While you hold it, show it to fend off an attack."
}
card commons "Commons" { shelf = usual; cost = 3; cards = 1; actions = 2; text = "Draw one, and act twice more." }
card forge "Forge" { shelf = usual; cost = 4; cards = 3; text = "Draw {self.cards}." }
card levy "Levy" {
  shelf = usual; cost = 4; coins = 2; attacks = true
  text = "{self.coins} coins. Attack: rivals keep only three cards."
  on hit(r: seat) { shed(r, size(r.hand) - 3) }
}
card mason "Mason" {
  shelf = usual; cost = 4
  text = "Scrap a card you hold, and take one at most 2 dearer."
  on play(s: seat) {
    let old = choose scrap(c in s.hand) "Scrap {c}"
    if old != none { move old to heap; acquire(s, old.cost + 2, s.discard) }
  }
}
card echo "Echo" {
  shelf = usual; cost = 4
  text = "Lay down another action, if you like, and have it happen twice."
  on play(s: seat) {
    let c = choose double(c in s.hand where c.sort == action) "Play {c} twice" or done "Play nothing"
    if c != none { move c to table; perform(s, c); perform(s, c) }
  }
}
card quay "Quay" {
  shelf = usual; cost = 5; cards = 1; actions = 1; buys = 1; coins = 1
  text = "One more of everything: card, action, purchase and coin."
}
card hexer "Hexer" {
  shelf = usual; cost = 5; cards = 2; attacks = true
  text = "Draw {self.cards}. Attack: a Blight for each rival."
  on hit(r: seat) { gain(r, blight, r.discard) }
}

card gleaner "Gleaner" {
  cost = 3; cards = 1; actions = 1
  text = "Draw one and act again. One of your discards may become your next draw."
  on play(s: seat) {
    choose { choice stack(c in s.discard) "Draw {c} next" { move c to top of s.deck }; choice done "Leave them" }
  }
}
card changer "Changer" {
  cost = 3; cards = 1; actions = 1
  text = "Draw one and act again. This turn's first Shilling spends as 1 more."
  on play(s: seat) { self.owed += 1 }
  after spend(c) when c is shilling { coins += self.owed; self.owed = 0 }
  before cleanUp { self.owed = 0 }
}
card runner "Runner" {
  cost = 3; coins = 2
  text = "{self.coins} coins. Turn your next card into the discards; an action may be played from there."
  on play(s: seat) {
    let c = turnUp(s, s.discard)
    if c == none or c.sort != action { return }
    choose { choice follow "Play {c}" { move c to table; perform(s, c) }; choice done "Leave it" }
  }
}
card joiner "Joiner" {
  cost = 3
  text = "Take a card priced 4 or less."
  on play(s: seat) { acquire(s, 4, s.discard) }
}
card reeve "Reeve" {
  cost = 4; attacks = true
  text = "A new Shilling is your next draw. Attack: rivals return a land they hold to their deck."
  on play(s: seat) { gain(s, shilling, s.deck) }
  on hit(r: seat) {
    let c = choose stack(c in r.hand where c.sort == land) "Put back {c}" by r
    if c == none { reveal r.hand } else { reveal c; move c to top of r.deck }
  }
}
card meadow "Meadow" {
  sort = land; cost = 4; pile = landPile()
  text = "Scores 1 for each full ten cards that you own."
  on worth(s: seat) -> int { return count(c in s.deck + s.hand + s.discard) / 10 }
}
card pawnshop "Pawnshop" {
  cost = 4
  text = "Scrap a Penny you hold, if you like, and get 3 coins for it."
  on play(s: seat) {
    let c = choose scrap(c in s.hand where c is penny) "Scrap {c}" or done "Keep it"
    if c != none { move c to heap; coins += 3 }
  }
}
card rustler "Rustler" {
  cost = 4; cards = 1; actions = 1; coins = 1
  text = "A card, an action and a coin. Then give up a card for each pile that has run out."
  on play(s: seat) { shed(s, emptyPiles()) }
}
card robber "Robber" {
  cost = 5; attacks = true
  text = "Take a Crown. Attack: rivals turn up two cards, lose a treasure better than a Penny, and discard the rest."
  on play(s: seat) { gain(s, crown, s.discard) }
  on hit(r: seat) {
    repeat 2 { turnUp(r, r.aside) }
    reveal r.aside
    let c = choose scrap(c in r.aside where c.sort == treasure and not c is penny) "Lose {c}" by r
    if c != none { move c to heap }
    move r.aside to r.discard
  }
}
card moot "Moot" {
  cost = 5; cards = 4; buys = 1
  text = "Draw {self.cards}, with one more purchase. Your rivals draw one."
  on play(s: seat) { for r in every seat from s where r != s { draw(r, 1) } }
}
card revel "Revel" { cost = 5; actions = 2; buys = 1; coins = 2; text = "Two coins, two actions, one purchase." }
card tutor "Tutor" { cost = 5; cards = 2; actions = 1; text = "Draw {self.cards}, and act again." }
card scribe "Scribe" {
  cost = 5
  text = "Fill your hand to seven. Actions that you pass over are discarded at the end."
  on play(s: seat) {
    while size(s.hand) < 7 {
      let c = turnUp(s, s.hand)
      if c == none { break }
      if c.sort == action { choose { choice keep "Keep {c}"; choice skip "Pass over {c}" { move c to s.aside } } }
    }
    move s.aside to s.discard
  }
}
card smelter "Smelter" {
  cost = 5
  text = "Trade a treasure you hold, if you like, for one at most 3 dearer. The old one is scrapped."
  on play(s: seat) {
    let old = choose scrap(c in s.hand where c.sort == treasure) "Scrap {c}" or done "Keep them"
    if old == none { return }
    move old to heap
    let new = choose take(d in supply where d.sort == treasure and within(d, old.cost + 3)) "Take {d}"
    if new != none { gain(s, new, s.hand) }
  }
}
card warder "Warder" {
  cost = 5; cards = 1; actions = 1
  text = "Draw one and act again. Peek at your next two: scrap, discard or return each."
  on play(s: seat) {
    repeat 2 { turnUp(s, s.aside) }
    while size(s.aside) > 0 {
      choose {
        choice stack(c in s.aside) "Put back {c}" { move c to top of s.deck }
        choice drop(c in s.aside) "Discard {c}" { move c to s.discard }
        choice scrap(c in s.aside) "Scrap {c}" { move c to heap }
      }
    }
  }
}
card wright "Wright" {
  cost = 6
  text = "A card priced 5 or less joins your hand. Then return one that you hold to your deck."
  on play(s: seat) {
    acquire(s, 5, s.hand)
    choose { choice stack(c in s.hand) "Put back {c}" { move c to top of s.deck } }
  }
}

# ---- The game

game fiefs {
  seats north, east, south, west {
    playing = params.players
    state { turns = 0 }
    zone deck of card facedown
    zone hand of card hidden
    zone aside of card hidden
    zone discard of card
    zone gains of card                        # a record of all that the others saw it take
  }
  state { actions = 0; buys = 0; coins = 0 }
  zone supply of card                         # one piece stands for each pile
  zone table of card live
  zone heap of card

  setup {
    for d in every card where d.shelf == basic or (d.shelf == usual and not params.mixed) { copy d to supply }
    while params.mixed and count(d in supply where d.shelf != basic) < 10 {
      copy pick(d in every card where not any(p in supply: p is d)) to supply
    }
    for d in supply { d.left = d.pile }
    for s in every seat {
      repeat 7 { copy penny to s.discard }
      repeat 3 { copy croft to s.discard }
      draw(s, 5)
    }
  }
  flow {
    while shire.left > 0 and emptyPiles() < 3 and active.turns < params.turnLimit {
      takeTurn(active)
      active = next(active)
    }
  }
  score(s) = sum(c in s.deck + s.hand + s.discard: c.worth(s)), -s.turns

  invariant noneLost = size(table) + size(heap) == sum(s in every seat: 10 + size(s.gains) - held(s))
  show { active; actions; buys; coins; me.hand; me.aside; me.deck; me.discard; table; supply; heap }
}

rule takeTurn(s: seat) {
  actions = 1; buys = 1; coins = 0
  while actions > 0 {
    let c = choose play(c in s.hand where c.sort == action) "Play {c}" or done "Go on to buy"
    if c == none { break }
    actions -= 1
    move c to table
    perform(s, c)
  }
  for c in s.hand where c.sort == treasure { spend(c) }
  while buys > 0 {
    let d = choose buy(d in supply where within(d, coins)) "Buy {d} ({d.left} left)" or done "End the turn"
    if d == none { break }
    buys -= 1; coins -= d.cost
    gain(s, d, s.discard)
  }
  cleanUp(s)
}

rule perform(s: seat, c: card) {
  draw(s, c.cards)
  actions += c.actions; buys += c.buys; coins += c.coins
  c.play(s)
  for r in every seat from s where c.attacks and r != s { if not defends(r, c) { c.hit(r) } }
}

rule defends(r: seat, attack: card) -> bool {
  let c = choose raise(c in r.hand where c.shields) "Show {c}" by r or endure "Suffer the {attack}"
  if c != none { reveal c }
  return c != none
}

rule spend(c: card) { move c to table; coins += c.coins }
rule cleanUp(s: seat) { move table to s.discard; move s.hand to s.discard; draw(s, 5); s.turns += 1 }
rule draw(s: seat, n: int) { repeat n { turnUp(s, s.hand) } }
rule shed(s: seat, n: int) {
  repeat n { choose by s { choice drop(c in s.hand) "Discard {c}" { move c to s.discard } } }
}

# Moves the deck's top card and gives it. The discards become the deck when it has run out.
rule turnUp(s: seat, into: zone of card) -> card {
  if size(s.deck) == 0 { move s.discard to s.deck; shuffle s.deck }
  if size(s.deck) == 0 { return none }
  let c = s.deck[0]
  move c to into
  return c
}

rule gain(s: seat, d: card, into: zone of card) {
  if d.left > 0 { d.left -= 1; copy d to top of into; copy d to s.gains }
}
rule acquire(s: seat, budget: int, into: zone of card) {
  choose { choice take(d in supply where within(d, budget)) "Take {d}" { gain(s, d, into) } }
}

rule within(d: card, budget: int) -> bool { return d.left > 0 and d.cost <= budget }
rule emptyPiles() -> int { return count(d in supply where d.left == 0) }
rule landPile() -> int { return if params.players == 2 then 8 else 12 }
rule held(s: seat) -> int { return count(c in s.deck + s.hand + s.aside + s.discard) }

# ---- Players and measurements

rule staple(d: card) -> int { return if d is shire or d is crown or d is shilling then 2 * d.cost else 0 }

# Buys the dearest of Shire, Crown and Shilling that it can.
policy plain {
  play(c) = 10 + 10 * c.actions + c.cost
  buy(d) = staple(d)
  drop(c) = 10 - c.coins - 2 * c.cards
  raise = 9
  done = 1
}
# The same, but with exactly the price of `key` it buys that, up to `n` times.
policy money(key: card, n: int) from plain {
  buy(d) = if d is key and coins == d.cost and count(c in me.gains: c is key) < n then 2 * d.cost + 1 else staple(d)
}
policy forger = money(forge, 10)
policy hexing = money(hexer, 2)

# Buys dear cards and plays all that it can, but otherwise decides by whim.
policy dabbler {
  play(c) = 9 * c.actions + roll(1, 9)
  buy(d) = 3 * d.cost - roll(0, 5)
  take(d) = d.cost + roll(0, 2)
  scrap(c) = roll(0, 5) - c.cost
  double = roll(1, 9); swap = roll(-3, 1); stack = roll(0, 4); drop = roll(0, 4); follow = 1; skip = roll(0, 1)
}

study chance {
  policy = random
  seeds = 1..1000
  metric firstWins = permille(won)
  metric turnsMilli = mean(1000 * north.turns)
  metric pointsMilli(s in every seat) = mean(1000 * score(s))
  metric scrapped = total(size(heap))
}

study classic {
  policy = forger, plain swapped
  seeds = 1..5000
  metric forgerWins = permille(rank(seatOf(forger)) < rank(seatOf(plain)))
  metric plainWins = permille(rank(seatOf(plain)) < rank(seatOf(forger)))
  metric draws = permille(rank(north) == rank(east))
}

study kingdom {
  set params.mixed = true
  set params.players = 3
  policy = random
  seeds = 1..1000
  metric turnsMilli = mean(1000 * north.turns)
  metric pointsMilli(s in every seat) = mean(1000 * score(s))
  metric scrapped = total(size(heap))
  metric gained(d in every card) = total(sum(s in every seat: count(c in s.gains where c is d)))
}

study medley {
  set params.mixed = true
  policy = dabbler
  seeds = 1..1000
  metric turnsMilli = mean(1000 * north.turns)
  metric pointsMilli(s in every seat) = mean(1000 * score(s))
  metric scrapped = total(size(heap))
}

study crowd {
  set params.players = 4
  policy = hexing, forger, plain rotated
  seeds = 1..500
  metric hexingFirst = permille(rank(seatOf(hexing)) == 1)
  metric forgerFirst = permille(rank(seatOf(forger)) == 1)
  metric seatFirst(s in every seat) = permille(rank(s) == 1)
}

# ---- Tests. The supply begins: Penny, Shilling, Crown, Croft, Manor, Shire, Blight.

# Gives a seat the hand a, b, c and the deck x, y, z, each with two Crofts behind.
rule arrange(s: seat, a: card, b: card, c: card, x: card, y: card, z: card) {
  for old in s.hand + s.deck { remove old }
  copy a to s.hand; copy b to s.hand; copy c to s.hand
  copy x to s.deck; copy y to s.deck; copy z to s.deck
  repeat 2 { copy croft to s.hand; copy croft to s.deck }
}

# The Palisade fends off one of the two attacks.
test echoedHexer {
  given {
    arrange(north, echo, hexer, penny, penny, penny, penny)
    arrange(east, palisade, penny, penny, penny, penny, penny)
  }
  commands = "play0 double0 raise0 endure"
  expect rejects == 0 and blight.left == 9 and size(north.deck) == 1 and coins == 4 and active == north
}
test echoedEcho {
  given { arrange(north, echo, echo, commons, revel, penny, penny) }
  commands = "play0 double0 double0 double2"
  expect rejects == 0 and actions == 8 and buys == 3 and coins == 5
}
test levyAsksEachRival {
  set params.players = 3
  given { arrange(north, levy, penny, penny, penny, penny, penny) }
  commands = "play0 drop0 buy0 drop0 drop4"
  expect rejects == 1 and size(east.hand) == 3 and size(south.hand) == 4 and active == north
}
test sieveThenPyre {
  given { arrange(north, sieve, pyre, penny, crown, shilling, penny) }
  commands = "play0 swap2 swap2 done play0 scrap0 done"
  expect rejects == 0 and size(heap) == 1 and heap[0] is penny and coins == 5
}
test masonAddsTwo {
  given { arrange(north, mason, crown, shilling, penny, penny, penny) }
  commands = "play0 scrap1 take2 take4"
  expect rejects == 1 and north.discard[0] is manor and coins == 3
}
test changerPaysOnce {
  given { arrange(north, echo, changer, shilling, shilling, penny, penny) }
  commands = "play0 double0"
  expect rejects == 0 and coins == 2 + 2 + 1 + 2
}
test runnerThenGleaner {
  given { arrange(north, runner, penny, penny, gleaner, penny, penny); move north.deck[2] to north.discard }
  commands = "play0 follow stack0"
  expect rejects == 0 and coins == 5 and actions == 1 and size(north.discard) == 0 and north.deck[0] is penny
}
test robberSparesPennies {
  given {
    arrange(north, robber, penny, penny, penny, penny, penny)
    arrange(east, penny, penny, penny, penny, crown, shilling)
  }
  commands = "play0 scrap0 scrap1"
  expect rejects == 1 and heap[0] is crown and east.discard[0] is penny and north.discard[0] is crown
}
test reeveAndMoot {
  given {
    arrange(north, commons, reeve, moot, penny, penny, penny)
    arrange(east, penny, manor, penny, penny, penny, penny)
  }
  commands = "play0 play0 stack1 play0"
  expect rejects == 0 and coins == 5 and buys == 2 and east.hand[4] is manor
}
test scribePassesOver {
  given { arrange(north, scribe, penny, penny, forge, tutor, crown) }
  commands = "play0 skip keep"
  expect rejects == 0 and north.discard[0] is forge and coins == 5 and size(north.hand) == 4
}
test warderThenSmelter {
  given { arrange(north, warder, smelter, shilling, penny, blight, quay) }
  commands = "play0 scrap0 stack0 play0 scrap0 take2"
  expect rejects == 0 and heap[0] is blight and north.deck[0] is quay and coins == 4
}
test rustlerThenPawnshop {
  given { arrange(north, rustler, pawnshop, penny, penny, penny, penny); blight.left = 0; manor.left = 0 }
  commands = "play0 drop2 drop2 play0 scrap0"
  expect rejects == 0 and size(north.discard) == 2 and coins == 5
}
test wrightAndJoiner {
  given { arrange(north, commons, wright, joiner, penny, penny, penny) }
  commands = "play0 play0 take4 stack0 play0 take4 take1"
  expect rejects == 1 and north.deck[0] is manor and north.discard[0] is shilling
}
# Level on points, 3 + 6 + 1 against 4 + 6, so the seat with fewer turns wins.
test lastShire {
  given {
    arrange(north, crown, crown, crown, meadow, penny, penny); remove north.deck[4]; copy penny to north.deck
    arrange(east, shire, penny, penny, penny, penny, penny)
    shire.left = 1
  }
  commands = "buy5"
  expect ended and score(north) == 10 and score(east) == 10 and rank(east) == 1 and not won
}
