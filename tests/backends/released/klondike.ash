# Klondike patience. Build each suit up from its ace on the foundations. In the seven columns, build down in
# alternating colours; only a king may fill an empty one. The stock is turned three cards at a time.
# A card that has reached its foundation stays there.

params { cardsTurned = 3; passes = 3; moveLimit = 400 }

enum family { spade; heart; diamond; club }
enum ink { red; black }

kind card {
  colour = if self.suit == heart or self.suit == diamond then red else black
  rank = 1; suit = spade
  text = "{self}"
}
kind place { number = 0; text = "Put it here." }  # where a card can be sent

place foundation "Foundation" {}
place place1 "Column 1" { number = 1 }
place place2 "Column 2" { number = 2 }
place place3 "Column 3" { number = 3 }
place place4 "Column 4" { number = 4 }
place place5 "Column 5" { number = 5 }
place place6 "Column 6" { number = 6 }
place place7 "Column 7" { number = 7 }

game klondike {
  state { pass = 1; moves = 0; resigned = false }

  # The last card of a zone is the one that lies open on the table.
  zone stock of card hidden
  zone waste of card hidden                   # the turned cards under `turned`
  zone turned of card                         # the one of them that can be played
  zone spades of card; zone hearts of card; zone diamonds of card; zone clubs of card
  zone under1 of card hidden; zone column1 of card
  zone under2 of card hidden; zone column2 of card
  zone under3 of card hidden; zone column3 of card
  zone under4 of card hidden; zone column4 of card
  zone under5 of card hidden; zone column5 of card
  zone under6 of card hidden; zone column6 of card
  zone under7 of card hidden; zone column7 of card

  setup {
    copy every card to stock
    shuffle stock
    for p in every place where p != foundation {
      repeat p.number { move stock[0] to under(p.number) }
      uncover(under(p.number), column(p.number))
    }
  }

  command turn "Turn the stock" as t when size(stock) > 0 {
    move turned to waste
    repeat min(params.cardsTurned, size(stock)) { move stock[0] to waste }
    uncover(waste, turned)
  }
  command redeal "Turn the waste over" as r when size(stock) == 0 and size(turned) > 0 {
    require pass < params.passes else lastPass "That was the last pass"
    pass += 1
    move waste to stock
    move turned to stock
  }
  command resign "Give up" when size(stock) == 0 { resigned = true }

  command take(c in turned, p in every place) "{c} to {p}" as w when fits(c, 0, p) { carry(c, 0, p) }
  command one(c in column1, p in every place) "{c} to {p}" when fits(c, 1, p) { carry(c, 1, p) }
  command two(c in column2, p in every place) "{c} to {p}" when fits(c, 2, p) { carry(c, 2, p) }
  command three(c in column3, p in every place) "{c} to {p}" when fits(c, 3, p) { carry(c, 3, p) }
  command four(c in column4, p in every place) "{c} to {p}" when fits(c, 4, p) { carry(c, 4, p) }
  command five(c in column5, p in every place) "{c} to {p}" when fits(c, 5, p) { carry(c, 5, p) }
  command six(c in column6, p in every place) "{c} to {p}" when fits(c, 6, p) { carry(c, 6, p) }
  command seven(c in column7, p in every place) "{c} to {p}" when fits(c, 7, p) { carry(c, 7, p) }

  win when home() == 52
  lose when resigned or moves >= params.moveLimit

  show {
    cardsHome = home() of 52; pass of params.passes; moves
    spades; hearts; diamonds; clubs
    stock; turned
    under1; column1
    under2; column2
    under3; column3
    under4; column4
    under5; column5
    under6; column6
    under7; column7
  }
}

# ---------------------------------------------------------------- the table

# The turned card and the waste behave like a column and the cards under it, so they are number 0.
rule column(n: int) -> zone of card {
  return nth(n, turned, column1, column2, column3, column4, column5, column6, column7)
}
rule under(n: int) -> zone of card {
  return nth(n, waste, under1, under2, under3, under4, under5, under6, under7)
}
rule pileOf(c: card) -> zone of card { return nth(c.suit, spades, hearts, diamonds, clubs) }

rule home() -> int { return size(spades) + size(hearts) + size(diamonds) + size(clubs) }
rule last(cards: zone of card) -> card { return cards[size(cards) - 1] }

rule fits(c: card, from: int, p: place) -> bool {
  if p == foundation { return c.rank == size(pileOf(c)) + 1 and c == last(column(from)) }
  let onto = column(p.number)
  if size(onto) == 0 { return c.rank == 13 }
  return c.rank == last(onto).rank - 1 and c.colour != last(onto).colour
}

# The cards that lie on `c` go with it.
rule carry(c: card, from: int, p: place) {
  let onto = if p == foundation then pileOf(c) else column(p.number)
  for x in column(from) where x.rank <= c.rank { move x to onto }
  uncover(under(from), column(from))
  moves += 1
}

rule uncover(down: zone of card, up: zone of card) {
  if size(up) == 0 and size(down) > 0 { move last(down) to up }
}

# ---------------------------------------------------------------- a bot

# It never makes a move that it could take back, so it never goes round in circles.
rule gain(c: card, from: int, p: place) -> int {
  if p == foundation { return 20 }
  if from == 0 { return 5 }
  if c != column(from)[0] { return -1 }
  if size(under(from)) > 0 { return 30 + size(under(from)) }
  return if c.rank == 13 then -1 else 10
}

policy digger {
  turn = 1; redeal = 1; resign = 0
  take(c, p) = gain(c, 0, p)
  one(c, p) = gain(c, 1, p)
  two(c, p) = gain(c, 2, p)
  three(c, p) = gain(c, 3, p)
  four(c, p) = gain(c, 4, p)
  five(c, p) = gain(c, 5, p)
  six(c, p) = gain(c, 6, p)
  seven(c, p) = gain(c, 7, p)
}

study patience {
  policy = digger
  seeds = 1..200
  metric winPermille = permille(won)
  metric cardsHome = mean(home())
  metric deadDealsPerMillion = mean(if moves == 0 then 1000000 else 0)  # exactly 2,500.2 of all deals
  threshold cardsHome >= 5
}

variant oneAtATime { set params.cardsTurned = 1 }

# ---------------------------------------------------------------- tests

rule clearTable() {
  for p in every place { move column(p.number) to stock; move under(p.number) to stock }
}
rule put(design: card, cards: zone of card) { move first(c in stock where c is design) to cards }

test theDeal {
  expect size(stock) == 24
  expect all(p in every place where p != foundation:
    size(under(p.number)) == p.number - 1 and size(column(p.number)) == 1)
}

test aRunMovesWholeAndUncoversACard {
  given {
    clearTable()
    put(club2, under1); put(heart9, column1); put(spade8, column1); put(club10, column2)
  }
  commands = "one0,2"
  expect size(column2) == 3 and column2[2] is spade8 and column1[0] is club2 and size(under1) == 0
}

test coloursMustAlternate {
  given { clearTable(); put(spade9, column1); put(club10, column2) }
  commands = "one0,2"
  expect rejects == 1
}

test onlyAKingFillsAGap {
  given { clearTable(); put(heartQ, column1); put(clubK, column2) }
  commands = "one0,3 two0,3"
  expect rejects == 1 and column3[0] is clubK
}

test aCoveredCardCannotGoHome {
  given { clearTable(); put(heartA, hearts); put(heart2, column1); put(spadeA, column1) }
  commands = "one0,0 one1,0 one0,0"
  expect rejects == 1 and size(hearts) == 2 and size(spades) == 1
}

test theStockRunsOut {
  set params.passes = 2
  commands = "t t t t t t t t r t t t t t t t t r"
  expect pass == 2 and rejects == 1 and size(waste) == 23
}

# ---------------------------------------------------------------- the pack

card spadeA "A♠" { rank = 1; suit = spade }
card spade2 "2♠" { rank = 2; suit = spade }
card spade3 "3♠" { rank = 3; suit = spade }
card spade4 "4♠" { rank = 4; suit = spade }
card spade5 "5♠" { rank = 5; suit = spade }
card spade6 "6♠" { rank = 6; suit = spade }
card spade7 "7♠" { rank = 7; suit = spade }
card spade8 "8♠" { rank = 8; suit = spade }
card spade9 "9♠" { rank = 9; suit = spade }
card spade10 "10♠" { rank = 10; suit = spade }
card spadeJ "J♠" { rank = 11; suit = spade }
card spadeQ "Q♠" { rank = 12; suit = spade }
card spadeK "K♠" { rank = 13; suit = spade }

card heartA "A♥" { rank = 1; suit = heart }
card heart2 "2♥" { rank = 2; suit = heart }
card heart3 "3♥" { rank = 3; suit = heart }
card heart4 "4♥" { rank = 4; suit = heart }
card heart5 "5♥" { rank = 5; suit = heart }
card heart6 "6♥" { rank = 6; suit = heart }
card heart7 "7♥" { rank = 7; suit = heart }
card heart8 "8♥" { rank = 8; suit = heart }
card heart9 "9♥" { rank = 9; suit = heart }
card heart10 "10♥" { rank = 10; suit = heart }
card heartJ "J♥" { rank = 11; suit = heart }
card heartQ "Q♥" { rank = 12; suit = heart }
card heartK "K♥" { rank = 13; suit = heart }

card diamondA "A♦" { rank = 1; suit = diamond }
card diamond2 "2♦" { rank = 2; suit = diamond }
card diamond3 "3♦" { rank = 3; suit = diamond }
card diamond4 "4♦" { rank = 4; suit = diamond }
card diamond5 "5♦" { rank = 5; suit = diamond }
card diamond6 "6♦" { rank = 6; suit = diamond }
card diamond7 "7♦" { rank = 7; suit = diamond }
card diamond8 "8♦" { rank = 8; suit = diamond }
card diamond9 "9♦" { rank = 9; suit = diamond }
card diamond10 "10♦" { rank = 10; suit = diamond }
card diamondJ "J♦" { rank = 11; suit = diamond }
card diamondQ "Q♦" { rank = 12; suit = diamond }
card diamondK "K♦" { rank = 13; suit = diamond }

card clubA "A♣" { rank = 1; suit = club }
card club2 "2♣" { rank = 2; suit = club }
card club3 "3♣" { rank = 3; suit = club }
card club4 "4♣" { rank = 4; suit = club }
card club5 "5♣" { rank = 5; suit = club }
card club6 "6♣" { rank = 6; suit = club }
card club7 "7♣" { rank = 7; suit = club }
card club8 "8♣" { rank = 8; suit = club }
card club9 "9♣" { rank = 9; suit = club }
card club10 "10♣" { rank = 10; suit = club }
card clubJ "J♣" { rank = 11; suit = club }
card clubQ "Q♣" { rank = 12; suit = club }
card clubK "K♣" { rank = 13; suit = club }
