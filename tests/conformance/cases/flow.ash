# A `flow`, and questions outside fights.

params { rounds = 2; greets = false; opens = false }
state { log = 0; gold = 0 }
channel temper { limit >= 2; charge slips on reject = 1 }
channel glory { charge wins on win = 1; charge losses on loss = 10 }
rule note(n: int) { log = log * 10 + n }
rule ask() -> int { return choose n(i in 0..9) }
setup { if params.greets { note(ask()) } }

game g {
  state { hp = 3; foe = 3 }
  zone chips of token
  setup { let c = held; if c != none { ask(); note(c.stamp.n) } }
  setup { if params.opens { foe = 0; note(ask()); foe = ask() } }
  flow {
    repeat params.rounds {
      choose {
        choice hit { foe -= 3 }
        choice fall { hp = -1 }
        choice dip { hp = 0; choose { choice never when false }; hp = 3 }
        choice flicker { hp = 0; hp = 3 }
        choice quit { return }
        choice wait
      }
      note(1)
    }
    note(2)
  }
  invariant whole = hp >= 0
  win when foe <= 0
  lose when hp <= 0
}

expedition road {
  encounters = 2
  before { note(ask()) }
  fight g(rounds = ask())
  after { if won { gold += ask() } }
}
expedition rush { encounters = 2; fight g(rounds = 1) }

# The card is removed, and the fight that then starts clears its token away.
kind card { var stamp: token = none }
kind token { var n = 7 }
card pass {}
token chip {}
zone kept of card
state { held: card = none }
expedition stamped {
  encounters = 2
  before { if encounter == 1 { held = copy pass to kept; held.stamp = copy chip to chips; remove held } }
  fight g()
}

story tale {
  scene gate {
    note(ask())
    choice wait "Wait" { note(7) }
    choice talk "Talk" { choose { choice wait { note(8) }; choice hit { note(9) } } }
    choice enter "Enter" { gold = ask() } -> yard
    choice pry "Pry" -> cellar
  }
  scene yard { fight g() won -> hall lost -> cellar }
  scene cellar { choice dig "Dig" when gold > temper -> hall; otherwise { note(ask()) } -> hall }
  ending hall { gold += ask() }
}

test runsOutUnwon { play = g; commands = "wait wait"; expect log == 112 and ended and not won and losses == 10 }
test neverAsks { play = g; set params.rounds = 0; expect log == 2 and ended and not won }
test wonAtAQuestion {
  play = g
  commands = "hit"
  expect log == 1 and won and glory == 1
  #: asking null
  #: phase "over"
}
test wonAsItRunsOut { play = g; commands = "wait hit"; expect log == 112 and won and glory == 1 }
test invariantAtAQuestion {
  play = g
  commands = "fall"
  expect log == 1 and ended and not won
  #: broken ["whole"]
}
test judgedThoughUnasked { play = g; commands = "dip"; expect log == 0 and hp == 0 and ended }
test notJudgedBetween { play = g; commands = "flicker"; expect not ended }
test returnEndsIt { play = g; commands = "quit"; expect log == 0 and ended and not won }
test notJudgedInSetup { play = g; set params.opens = true; commands = "n4 n3"; expect log == 4 and not ended }
test judgedAtTheFirstQuestion { play = g; set params.opens = true; commands = "n4 n0"; expect log == 4 and won }
test concededInSetup { play = g; set params.opens = true; commands = "concede"; expect log == 0 and glory == 10 }
test givenFollowsSetup { play = g; set params.opens = true; given { note(5) }; commands = "n4 n3"; expect log == 45 }

test inTheFirstSetup {
  play = g
  set params.greets = true
  commands = "concede"
  expect log == 0 and not ended
  #: phase "scene"
  #: reasons ["unknownCommand"]
}
test afterTheFirstSetup { play = g; set params.greets = true; commands = "n6 wait"; expect log == 61 }

test cutShortOnTheRoad {
  play = road
  commands = "n5 n3 hit n4 n6 n1 wait"
  expect log == 51612 and gold == 4 and rejects == 0
  #: phase "over"
  #: ledger [{"encounter": 0, "won": true, "rejects": 0, "slips": 0, "wins": 1, "losses": 0, "temper": 0, "glory": 1, "crossed": null}, {"encounter": 1, "won": false, "rejects": 0, "slips": 0, "wins": 0, "losses": 10, "temper": 0, "glory": 11, "crossed": null}]
}
test concededOnTheRoad { play = road; commands = "n5 n3 concede n6 n0"; expect log == 562 and losses == 20 }
test aLimitAtAQuestion {
  play = road
  commands = "hit hit"
  expect ending == temper and log == 0
  #: asking null
  #: ledger []
}
test noLimitInAFight { play = road; commands = "n5 n3 n1 n1 n1"; expect ending == none and temper == 3 }
test aClearedPieceIsStillRead { play = stamped; commands = "quit n0"; expect log == 7 and held == none }

test aSceneAsksFirst {
  play = tale
  commands = "wait n3 wait"
  expect log == 37
  #: reasons ["notOffered", null, null]
}
test aSharedName { play = tale; commands = "n3 talk wait wait talk talk hit"; expect log == 3879 and rejects == 1 }
test cutShortInAStory {
  play = tale
  commands = "n3 enter n2 hit"
  expect log == 31 and ending == hall and gold == 2
  #: phase "scene"
}
test anEndingAsks {
  play = tale
  commands = "n3 enter n2 hit n4"
  expect gold == 6
  #: phase "over"
}
test otherwiseAsks { play = tale; commands = "n3 pry n5 n1"; expect log == 35 and gold == 1 and visits(cellar) == 1 }
test otherwiseAfterARejection {
  play = tale
  commands = "n3 enter n1 quit oops n5 n1"
  expect log == 35 and gold == 2
  #: reasons [null, null, null, null, "unknownCommand", null, null]
}

policy drilled = script "n3 talk wait wait enter"
policy eager { n(i) = -abs(i - 2); wait = -1; talk = -1; hit = 1 }
policy ahead { enter = 1; hit = after(-foe); wait = after(-foe); n(i) = after(gold) }
policy solver = search 4

test aScriptOutsideFights {
  play = tale
  policy = drilled
  expect log == 387 and gold == 0 and rejects == 0
  #: asking "n"
}
test scoresServeBoth { play = tale; policy = eager; expect log == 21 and gold == 4 and ending == hall }
test afterAtAQuestion { play = tale; policy = ahead; expect gold == 18 and log == 1 and won }
test searchAtAQuestion { play = g; set params.rounds = 1; policy = solver; expect won }
# A playout stops with its fight. If it went on, the second fight would be judged in place of the first.
test searchStopsWithTheFight { play = rush; policy = solver; expect wins == 2 }
