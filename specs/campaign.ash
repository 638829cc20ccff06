# Cards, patience and story gates in one playthrough.

use "std:combat"

params { trustNeeded = 20 }

card strike "Strike" { count = 5; cost = 1; damage = 5 }
card guard "Guard" { count = 3; cost = 1; block = 3 }
card flare "Flare" {
  cost = 2
  text = "Deal {4 * turn} damage. It grows each turn."
  on play() { deal(4 * turn) }
}

state {
  trust = 0
  hasJournal = false
}

channel frustration {
  start = 0
  limit >= 100
  charge lossPoints on loss = 40
  charge rejectPoints on reject = 1
}

story crossing {
  beat arrival { tension = 1; target = 1 }
  beat peril { tension = 4; target = 5 }

  scene pier in arrival {
    say Yan "The lamp has been dark for nine nights."
    choice help "Offer to help" { trust += 20 } -> hut
    choice pass "Walk on" -> road
  }
  scene hut in arrival {
    choice read "Read the journal" when not hasJournal {
      hasJournal = true
      copy flare to deck
    } -> hut
    choice leave "Set out" -> road
  }
  scene road in peril {
    say "Something rises from the ash."
    fight combat(enemyHp = 25, enemyAttack = 9) won -> tower lost -> ditch
  }
  scene ditch in peril {
    choice retry "Get up" -> road
    choice detour "Take the goat path" when frustration >= 60 -> tower
  }
  scene tower in peril {
    goto toKeeper when hasJournal and trust >= params.trustNeeded -> keeper
    goto toDawn -> dawn
  }
  ending keeper { say "You keep the light." }
  ending dawn { say "You leave at dawn, trust at {trust}." }
}

study paths {
  play = crossing
  policy = random
  seeds = 1..1000
  metric coverage = coveragePermille
  metric endingEntropy = entropy(ending)
  metric tension = tensionMaeMilli
  threshold coverage >= 850
  threshold endingEntropy >= 1000
  hard threshold tension <= 1000
}

variant stricterKeeper { set params.trustNeeded = 30 }

variant shortcut {
  amend scene pier {
    choice swim "Swim for the tower" -> tower
  }
}

# ---- The prototype

table {
  middle { enemyHp as gauge; playerHp as gauge }
  kind card { copies = max(1, self.count) }
}

help {
  title = "The Crossing"
  "Reach the lighthouse across the ash. What you choose on the way decides how the story ends, and one fight stands in your path."
  "If you lose the fight you can get up and try again, but not for ever: when frustration reaches its limit, the game is over."
  trust: "How well the people of the coast think of you."
  frustration: "It rises when you lose a fight, and a little when you try a move that is refused."
}

# @en hasJournal = Journal
