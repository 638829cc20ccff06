# Scenes, branches, visits and sub-scenes.

params { foe = 1 }
kind thing { good = false }
thing rock {}
thing gem { good = true }
state { log = 0; route = 0; held: thing = none }
zone bag of thing
setup { copy every thing to bag }
signal tire(n: int)
channel fatigue { start = 0; limit >= 3; charge tired on tire(n) = n; charge slips on reject = 1; charge falls on loss = 2 }
rule note(n: int) { log = log * 10 + n }

game g { state { foe = params.foe }; command hit { foe -= 1 }; win when foe <= 0 }

story tale {
  beat calm { tension = 2; target = params.foe }
  scene hub in calm {
    say "hub {visits(hub)}"
    goto when route == 1 -> sub then finale
    goto second when route == 1 or route == 2 -> stuck
    goto lost_ when route == 3 -> back                       #: fault noReturn nothingRemembered
    goto when route == 4 -> deep then finale
    goto when route == 5 -> mood
    once choice ask "Ask" { note(visits(ask)) }
    choice again "Again" { note(visits(hub.again)) } -> hub
    choice give(t in bag) "Give {t}" { require t.good else junk "No"; held = t; remove t; note(size(bag)) }
    choice brawl "Brawl" -> arena
    choice toil "Toil" { emit tire(3) } -> finale
    choice drain "Drain" -> pit
    choice slog "Slog" -> swamp
    say Guide "last"
  }
  scene deep { note(4); goto -> sub then middle }
  scene middle { note(6); goto -> back }
  scene sub { note(5); goto -> back }
  scene stuck { choice never "Never" when false -> finale }
  scene arena { note(7); fight g(foe = 2) won -> finale lost -> hub }
  scene pit {
    once choice dig "Dig" { note(1) }
    once choice climb "Climb" { note(2) }
    otherwise { note(3) } -> finale
  }
  scene swamp { emit tire(5); choice wade "Wade" -> finale }
  scene mood {
    choice polite "Ask" when slips == 0 -> finale
    otherwise { note(8) } -> finale
  }
  ending finale { say "end {log}" }
}

test opening {
  play = tale
  expect ending == none and visits(hub) == 1 and visits(ask) == 0 and calm.tension == 2 and calm.target == 1
  #: says ["hub 1", "Guide: last"]
  #: legal ["ask", "again", "give1", "brawl", "toil", "drain", "slog"]
  #: digest {"bag":["rock","gem"],"ending":null,"fatigue":0,"foe":1,"held":null,"log":0,"rejects":0,"route":0,"won":false}
}
test noArrowDoesNotEnter {
  play = tale
  commands = "ask ask again again"
  expect log == 112 and visits(hub) == 3 and visits(ask) == 1
  #: reasons [null, "notOffered", null, null]
}
test choiceArguments {
  play = tale
  commands = "give0 give1 give1"
  expect log == 1 and held == none and visits(give) == 1
  #: reasons ["junk", null, "badIndex"]
}
test onlyThisScenesChoices {
  play = tale
  commands = "concede dig"
  expect rejects == 2
  #: reasons ["unknownCommand", "unknownCommand"]
}
test firstGotoWins { play = tale; given { route = 1 }; expect log == 5 and ending == finale }
test nestedReturns { play = tale; given { route = 4 }; expect log == 456 and ending == finale }
test blocked {
  play = tale
  given { route = 2 }
  commands = "never"
  expect ending == none and rejects == 0
  #: phase "blocked"
}
test nothingRemembered { play = tale; given { route = 3 }; expect true }
test fightWon {
  play = tale
  commands = "brawl again hit hit"
  expect ending == finale and won and encounter == 0 and rejects == 1
  #: says ["hub 1", "Guide: last", "end 7"]
}
test fightLost { play = tale; commands = "brawl hit concede"; expect visits(hub) == 2 and foe == 1 and ended and encounter == 0 }
test limitTakesNoBranch { play = tale; commands = "brawl concede brawl concede"; expect ending == fatigue and visits(hub) == 2 and encounter == 1 }
test limitAfterAChoice { play = tale; commands = "toil"; expect ending == fatigue and visits(finale) == 0 }
test limitAfterARejection { play = tale; commands = "a b c d"; expect ending == fatigue and rejects == 3 }
test noLimitOnEntering { play = tale; commands = "slog"; expect ending == none and fatigue == 5 }
test otherwiseWhenSpent { play = tale; commands = "drain climb dig"; expect log == 213 and visits(pit) == 1 and ending == finale }
test waitsAfreshAfterARejection { play = tale; given { route = 5 }; commands = "rude"; expect log == 8 and ending == finale }
