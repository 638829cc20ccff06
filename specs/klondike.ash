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
  # The waste behaves like a column, so it is number 0: `column[0]` holds the turned card that can be played.
  zone stock of card hidden
  zone under[8] of card hidden
  zone column[8] of card
  zone pile[family] of card                   # the foundations

  setup {
    copy every card to stock
    shuffle stock
    for n in 1..7 {
      repeat n { move stock[0] to under[n] }
      uncover(n)
    }
  }

  command turn "Turn the stock" as t when size(stock) > 0 {
    move column[0] to under[0]
    repeat min(params.cardsTurned, size(stock)) { move stock[0] to under[0] }
    uncover(0)
  }
  command redeal "Turn the waste over" as r when size(stock) == 0 and size(column[0]) > 0 {
    require pass < params.passes else lastPass "That was the last pass"
    pass += 1
    move under[0] to stock
    move column[0] to stock
  }
  command resign "Give up" when size(stock) == 0 { resigned = true }

  command shift(
    c in column[0] + column[1] + column[2] + column[3] + column[4] + column[5] + column[6] + column[7],
    p in every place where fits(c, p)
  ) "{c} to {p}" as s {
    let from = columnOf(c)
    let onto = if p == foundation then pile[c.suit] else column[p.number]
    for x in column[from] where x.rank <= c.rank { move x to onto }  # the cards that lie on it go with it
    uncover(from)
    moves += 1
  }

  win when home() == 52
  lose when resigned or moves >= params.moveLimit

  show {
    cardsHome = home() of 52; pass of params.passes; moves
    pile; stock; under[0]; column[0]
    under[1]; column[1]
    under[2]; column[2]
    under[3]; column[3]
    under[4]; column[4]
    under[5]; column[5]
    under[6]; column[6]
    under[7]; column[7]
  }
}

# ---------------------------------------------------------------- the table

rule home() -> int { return sum(f in every family: size(pile[f])) }
rule last(cards: zone of card) -> card { return cards[size(cards) - 1] }
rule columnOf(c: card) -> int { return sum(n in 0..7 where c in column[n]: n) }

rule fits(c: card, p: place) -> bool {
  if p == foundation { return c.rank == size(pile[c.suit]) + 1 and c == last(column[columnOf(c)]) }
  let onto = column[p.number]
  if size(onto) == 0 { return c.rank == 13 }
  return c.rank == last(onto).rank - 1 and c.colour != last(onto).colour
}

rule uncover(n: int) {
  if size(column[n]) == 0 and size(under[n]) > 0 { move last(under[n]) to column[n] }
}

# ---------------------------------------------------------------- a bot

# It never makes a move that it could take back, so it never goes round in circles.
rule gain(c: card, p: place) -> int {
  let from = columnOf(c)
  if p == foundation { return 20 }
  if from == 0 { return 5 }
  if indexOf(c) > 0 { return -1 }
  if size(under[from]) > 0 { return 30 + size(under[from]) }
  return if c.rank == 13 then -1 else 10
}

policy digger {
  turn = 1; redeal = 1; resign = 0
  shift(c, p) = gain(c, p)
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

# In `s1,3`, the first number counts the open cards from the left, and the second is the place.
rule clearTable() { for n in 1..7 { move column[n] to stock; move under[n] to stock } }
rule put(design: card, cards: zone of card) { move first(c in stock where c is design) to cards }

test theDeal {
  expect size(stock) == 24
  expect all(n in 1..7: size(under[n]) == n - 1 and size(column[n]) == 1)
}

test aRunMovesWholeAndUncoversACard {
  given {
    clearTable()
    put(club2, under[1]); put(heart9, column[1]); put(spade8, column[1]); put(club10, column[2])
  }
  commands = "s0,2"
  expect size(column[2]) == 3 and column[2][2] is spade8 and column[1][0] is club2 and size(under[1]) == 0
}

test coloursMustAlternate {
  given { clearTable(); put(spade9, column[1]); put(club10, column[2]) }
  commands = "s0,2"
  expect rejects == 1
}

test onlyAKingFillsAGap {
  given { clearTable(); put(heartQ, column[1]); put(clubK, column[2]) }
  commands = "s0,3 s1,3"
  expect rejects == 1 and column[3][0] is clubK
}

test aCoveredCardCannotGoHome {
  given { clearTable(); put(heartA, pile[heart]); put(heart2, column[1]); put(spadeA, column[1]) }
  commands = "s0,0 s1,0 s0,0"
  expect rejects == 1 and size(pile[heart]) == 2 and size(pile[spade]) == 1
}

test theStockRunsOut {
  set params.passes = 2
  commands = "t t t t t t t t r t t t t t t t t r"
  expect pass == 2 and rejects == 1 and size(under[0]) == 23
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

# ---- The prototype

table {
  top {
    stock as pile click turn, redeal
    under[0] + column[0] as pile
    pile as pile click shift(foundation)
  }
  middle {
    under[1] + column[1] as column click shift(place1)
    under[2] + column[2] as column click shift(place2)
    under[3] + column[3] as column click shift(place3)
    under[4] + column[4] as column click shift(place4)
    under[5] + column[5] as column click shift(place5)
    under[6] + column[6] as column click shift(place6)
    under[7] + column[7] as column click shift(place7)
  }
  bottom { cardsHome as gauge; pass; moves }
  kind card { suit = nth(self.suit, "♠", "♥", "♦", "♣"); rank }
}

help {
  title = "Klondike"
  "Move all 52 cards to the four foundations, each suit in order from its ace up to its king. Click or drag a card that is lit."
  "In the seven columns, a card goes on the next higher one of the other colour, and the cards that lie on it go with it. Only a king may fill an empty column. A card that is uncovered turns face up."
  "Click the stock to turn {params.cardsTurned} cards, of which the top one can be played. You may go through it {params.passes} times. A card on a foundation stays there."
  pass: "How many times you have gone through the stock."
}

# @en "column[0]" = Waste
# @en pile = Foundation
# @en spade = Spades
# @en heart = Hearts
# @en diamond = Diamonds
# @en club = Clubs
