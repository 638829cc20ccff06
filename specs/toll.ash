# A story in ink, whose EXTERNALs add a card to the deck and start a fight.

use "std:deckbuilder"
use "toll.ink"

set params.startHp = 20

card jab "Jab" { count = 5; damage = 4 }
card duck "Duck" { count = 3; block = 4 }
card hammer "Hammer" { damage = 12; tier = token }
fighter troll "Troll" { baseHp = 30; blow = 9 }

rule gain(c: card) { copy c to deck }

show { coins; deck }

study travellers {
  policy = random
  seeds = 1..1000
  metric crossing = permille(ending == across)
  metric paying = permille(visits(bridge.pay) > 0)
  metric armedWins = permille(won where visits(village.help_the_smith) > 0 and visits(bridge.fight) > 0)
  metric stuck = blocked
  threshold crossing >= 400
  hard threshold stuck == 0
}

help {
  title = "The Toll"
  "Get across the bridge. You can pay the troll, or fight it with your cards."
  coins: "What you can pay the toll with."
}
