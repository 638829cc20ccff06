# A card game for two. Take turns to draw a card and play one; whoever has more life at the end wins.
# Change a number, run `ashdsl build`, and see what it did.
# Play it with `ashdsl run specs/versus.ash`, or open generated/versus/prototype.html.

params { startLife = 20; handSize = 3 }

# ---------------------------------------------------------------- cards

# What every card has. `count` is how many are in each deck, and a card that `stays` goes on your table.
kind card {
  count = 2; amount = 0; stays = false
  on play(s: seat) {}                         # `s` plays it, and `next(s)` is the rival
}

card strike "Strike" {
  count = 6; amount = 3
  text = "Deal {self.amount}."
  on play(s: seat) { hurt(next(s), self.amount) }
}

# `choose` asks a question, and waits for the answer. With nothing to choose, it gives `none`.
card smash "Smash" {
  amount = 2
  text = "Break a card on your rival's table, then deal {self.amount}."
  on play(s: seat) {
    let broken = choose target(c in next(s).table) "Break {c}"
    if broken != none { move broken to next(s).discard }
    hurt(next(s), self.amount)
  }
}

# A question can have several choices, and `by` says who must answer.
card threat "Threat" {
  amount = 5
  text = "Your rival discards a card, or takes {self.amount}."
  on play(s: seat) {
    choose "Discard a card, or take the blow?" by next(s) {
      choice drop(c in me.hand) "Discard {c}" { move c to me.discard }
      choice endure "Take the blow" { hurt(me, self.amount) }
    }
  }
}

# A card in a `live` zone can react `before`, `after` or `instead of` any rule.
card shield "Shield" {
  amount = 1; stays = true
  text = "Each blow to you deals {self.amount} less."
  before hurt(s, n) when s == owner(self) { n -= self.amount }
}

# ---------------------------------------------------------------- rules

game versus {
  # Each seat has its own copy of these. Nobody sees into a `facedown` zone, and only you into a `hidden` one.
  seats north, south {
    state { life = params.startLife }
    zone deck of card facedown
    zone hand of card hidden
    zone table of card live
    zone discard of card
  }

  setup {
    for s in every seat {
      for c in every card { repeat c.count { copy c to s.deck } }
      shuffle s.deck
      repeat params.handSize { draw(s) }
    }
    draw(north)
  }

  # `active` is the seat whose turn it is, and `me` the one that sends the command.
  command play(c in me.hand) "Play {c}" as p {
    move c to if c.stays then me.table else me.discard
    c.play(me)
    active = next(me)
    draw(active)
  }

  # The higher score wins, and equal scores are a draw.
  end when any(s in every seat: s.life == 0) or size(active.hand) == 0
  score(s) = s.life
}

rule draw(s: seat) { if size(s.deck) > 0 { move s.deck[0] to s.hand } }
rule hurt(s: seat, n: int) { s.life = clamp(s.life - n, 0, s.life) }

# ---------------------------------------------------------------- measuring

# A policy plays in your place. This one scores each legal command or answer, and sends the best.
policy greedy {
  play(c) = if c.stays then 10 else if c is smash and size(next(me).table) > 0 then 8 else c.amount
  drop(c) = -c.amount
  endure = -threat.amount
}

# A study plays many games and boils them down to metrics. Permille is per thousand: 750 is 75%.
# With the same policy on both sides, any gap comes from who starts.
study fairness {
  policy = greedy
  seeds = 1..2000
  metric wins(s in every seat) = permille(rank(next(s)) == 2)
  metric draws = permille(rank(north) == rank(south))

  # A change that breaks a threshold is reported as a CROSS.
  threshold wins <= 600
}

# Does skill pay? `swapped` plays each deal from both sides.
study skill {
  policy = greedy, random swapped
  seeds = 1..1000
  metric greedyWins = permille(rank(seatOf(random)) == 2)
  threshold greedyWins >= 600
}

# A test pins down one rule. Every build runs it. `p0` plays the first card of the hand.
test aShieldSoftensAThreat {
  given { copy threat to top of north.hand; copy shield to south.table }
  commands = "p0 endure"
  expect south.life == params.startLife - max(0, threat.amount - shield.amount)
}

test smashBreaksTheShieldFirst {
  given { copy smash to top of north.hand; copy shield to south.table }
  commands = "p0 target0"
  expect size(south.table) == 0 and south.life == params.startLife - smash.amount
}

# ---------------------------------------------------------------- the prototype

table { seat { life; table as row; hand as fan; deck as pile; discard as pile } }

help {
  "Take turns to play one card. Whoever has more life when a hand is empty, or a life is gone, wins."
  # @zh = 双方轮流打出一张牌。有人手牌打完或生命归零时，生命较多者获胜。
}

# What the prototype calls these names in a Chinese browser. Your own names and texts may be in Chinese too.
# @zh north = 北家
# @zh south = 南家
# @zh life = 生命
# @zh deck = 牌库
# @zh hand = 手牌
# @zh table = 场上
# @zh discard = 弃牌堆
# @zh "Strike" = 打击
# @zh "Smash" = 粉碎
# @zh "Threat" = 威胁
# @zh "Shield" = 盾牌
# @zh "Discard a card, or take the blow?" = 弃一张牌，还是承受伤害？
# @zh "Take the blow" = 承受伤害
