# What specs/deckbuilder.ash has to say once std:deckbuilder is in use, besides its designs, its story, its
# channel and its studies. test_deckbuilder.py takes those from the example.

use "std:deckbuilder"

amend params { heroDesign = founder; startHp = 66 }
params {
  floors = 12; startGold = 40
  restPercent = 35; scrapPrice = 55; relicPrice = 110
  patience = 48; heavyBlow = 7
}

enum room { plain; elite; boss }
amend kind card { tally pickedEarly }

state { gold = params.startGold; here = plain; scrapped = false }
zone shelf of relic
signal poorReward

rule price(c: card) -> int { return nth(c.tier, 0, 35, 60, 105, 0) }

amend rule populate() {
  if here == boss { spawn(sunkenBell) } else if here == elite { spawn(kilnWidow) } else {
    oneof {
      3 { spawn(rustHound) }
      3 { repeat 2 + floor / 6 { spawn(slagling) } }
      floor { spawn(rustHound); spawn(slagling) }
    }
  }
}

amend policy greedy {
  answer(c) = if asking is anneal then c.rating - 100 * c.up else (if c.playable then -c.rating else 100)
  delve = 10
  hunt = if hero.hp * 10 >= hero.maxHp * 7 then 20 else 0
  trade = if gold >= 70 then 30 else 0
  camp = 30
  take(c) = desire(c)
  skip = 38
  buy(c) = c.rating - 50
  buyRelic(r) = 40
  scrap(c) = if c is mallet then 12 else -1
  leave = 0
  sleep = if hero.hp * 2 < hero.maxHp then 200 else 0
  temper(c) = 1 + c.rating
}

policy blindDraft from greedy {
  take(c) = roll(1, 100)
  skip = 0
}
