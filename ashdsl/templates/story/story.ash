# A branching story. Change a number, run `ashdsl build`, and see which endings it opens or shuts.
# Play it with `ashdsl run specs/story.ash`, or open generated/story/prototype.html.

# The numbers to tune.
params { trustNeeded = 2; fare = 3; startCoins = 4 }

# What the story remembers.
state { trust = 0; coins = params.startCoins }

story crossing {
  # It starts at its first scene. A scene says its lines, and then offers its choices.
  scene quay {
    say Ferryman nth(visits(quay) - 1, "Last boat tonight.", "Well? Are you coming?")

    # A `once choice` goes away when it has been taken. `-> tale then quay` comes back here afterwards.
    once choice ask "Ask about the river" { trust += 1 } -> tale then quay
    once choice tea "Buy him tea (2 coins)" when coins >= 2 { coins -= 2; trust += 1 } -> quay

    # `when` hides a choice, and `require` shows it greyed out.
    choice pay "Pay the fare ({params.fare} coins)" {
      require coins >= params.fare else tooPoor "You do not have enough"
      coins -= params.fare
    } -> river
    choice favour "Ask for a favour" when trust >= params.trustNeeded -> river
    choice leave "Walk away" -> ashore
  }

  scene tale {
    say Ferryman "There is an island that no map shows. I only take friends there."
    goto -> back
  }

  # A scene can also branch by itself: the first `goto` whose test holds is taken.
  scene river {
    say "The lamps of the town sink into the mist."
    goto when trust >= params.trustNeeded -> island
    goto -> farBank
  }

  ending island { say "He turns the boat upstream, toward a light that should not be there." }
  ending farBank { say "You step onto the far bank, and he does not look back." }
  ending ashore { say "You spend the night on the quay." }
}

# A study plays many runs and boils them down to metrics. Permille is per thousand: 750 is 75%.
study readers {
  policy = random
  seeds = 1..2000
  metric islandPermille = permille(ending == island)
  metric ashorePermille = permille(ending == ashore)
  metric coverage = coveragePermille          # the share of the branches that some run took

  # A change that breaks a threshold is reported as a CROSS.
  threshold islandPermille >= 50
  threshold coverage == 1000
}

# A test pins down one way through. Every build runs it.
test walkingAway {
  commands = "ask leave"
  expect ending == ashore and trust == 1
}

# What the prototype tells a playtester.
help {
  "The last boat is about to leave. Find a way across the river."
  trust: "How well the ferryman thinks of you."
}
