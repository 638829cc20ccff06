# The three forms of `choose`, in a game with commands.

enum hue { red; green; blue }
kind card { n = 0
  on use() {}
}
card low { n = 1 }
card mid { n = 3; on use() { let c = choose take(x in hand where x != self); note(self.n); note(c.n) } }
card high { n = 5 }
state { log = 0; top = 3 }
rule note(n: int) { log = log * 10 + n }

game g {
  state { depth = 0; held: card = none }
  zone hand of card
  zone bin of card
  setup { copy every card to hand }

  command long {
    say "before"
    choose "Which, of {size(hand)}?" {
      choice take(c in hand where c.n != 3) "Take {c}" as t { note(c.n) }
      choice pay(n in 1..top) { require n < 3 else dear "Too dear"; note(n) }
      choice never when false { note(9) }
      choice leave { return }
    }
    note(8)
    say "after"
  }
  command unasked { choose { choice take(c in bin) { note(1) }; choice never when false }; note(2) }
  command single { choose { choice leave { note(1) } } }
  command short { held = choose take(c in hand) or leave; note(1) }
  command empty { held = hand[0]; held = choose take(c in bin) or leave; note(1) }
  command number { log += choose pay(n in 2..top) }                              #: fault noOption noNumber
  command tint { let h = choose paint(t in every hue where t != red and top > 0); say "{h}" } #: fault noOption noMember
  command use(c in hand) { c.use() }
  command loops {
    for i in 1..4 {
      choose { choice skip { continue }; choice stop { break }; choice leave { return }; choice stay }
      note(i)
    }
    note(9)
  }
  command dips { depth = -1; choose { choice stay { depth = 0 }; choice leave } }
  command wins { depth = 5; choose { choice stay { depth = 0 }; choice leave } }
  command pair(a in hand where a.n > 1, b in hand where b.n < a.n) { note(a.n); note(b.n) }
  command divides { let n = choose pay(x in 0..1); log = 1 / n }                 #: fault divisionByZero afterAnAnswer
  command tests { choose { choice pay(n in 0..1) when 1 / n > 0 } }              #: fault divisionByZero onReachingIt
  command skips { repeat 1 { continue; choose { choice ghost(c in hand) } }; note(1) }
  command burns { repeat 60000 {}; choose { choice stay }; repeat 60000 {} }

  invariant afloat = depth >= 0
  win when depth == 5
}

test waits {
  commands = "long"
  expect log == 0
  #: legal ["t0", "t2", "pay1", "pay2", "leave"]
  #: asking "take"
  #: prompt "Which, of 3?"
  #: says ["before"]
  #: digest {"asking":"take","bin":[],"depth":0,"hand":["low","mid","high"],"held":null,"won":false}
}
test goesOn {
  commands = "long take2"
  expect log == 58
  #: asking null
  #: prompt null
  #: says ["before", "after"]
  #: digest {"bin":[],"depth":0,"hand":["low","mid","high"],"held":null,"won":false}
}
test refusals {
  commands = "stay long t1 t3 t pay3 pay0 never long stay oops pay2 pay2"
  expect log == 28 and rejects == 11
  #: reasons ["notOffered", null, "notOffered", "badIndex", "badIndex", "dear", "badIndex", "notOffered", "notOffered", "notOffered", "unknownCommand", null, "notOffered"]
}
test returnsFromTheCommand { commands = "long leave"; expect log == 0 and rejects == 0 }
test noLegalChoice { commands = "unasked"; expect log == 2 }
test oneOptionIsAsked {
  commands = "single"
  expect log == 0
  #: legal ["leave"]
}
test shortForm { commands = "short take1"; expect held == hand[1] and log == 1 }
test theOrIsLast {
  commands = "short"
  expect log == 0
  #: legal ["t0", "t1", "t2", "leave"]
}
test declined { commands = "short take1 short leave"; expect held == none and log == 11 }
test noPiece { commands = "empty"; expect held == none and log == 1 }
test aNumber { commands = "number pay1 pay3"; expect log == 3 and rejects == 1 }
test noNumber { given { top = 1 }; commands = "number"; expect true }
test aMember {
  commands = "tint paint0 paint3 paint2"
  expect true
  #: reasons [null, "notOffered", "badIndex", null]
  #: says ["blue"]
}
test noMember { given { top = 0 }; commands = "tint"; expect true }
test inAHook { commands = "use1 take1 take2"; expect log == 35 and rejects == 1 }
test continues { commands = "loops stay skip stay stay"; expect log == 1349 }
test breaks { commands = "loops stay stop"; expect log == 19 }
test returns { commands = "loops skip stay leave"; expect log == 2 }
test invariantsWait {
  commands = "dips stay"
  expect depth == 0
  #: broken []
}
test invariantsFollow {
  commands = "dips leave"
  expect depth == -1
  #: broken ["afloat"]
}
test theEndWaits { commands = "wins"; expect depth == 5 and not ended }
test theEndCanPass { commands = "wins stay"; expect not ended }
test theEndFollows { commands = "wins leave"; expect won }
test conceded {
  commands = "wins concede"
  expect ended and not won and depth == 5
  #: asking null
  #: legal []
}
test whereOfACommand {
  commands = "pair0,0 pair1,1 pair2,3 pair2,1"
  expect log == 53
  #: reasons ["notOffered", "notOffered", "badIndex", null]
}
test afterAnAnswer { commands = "divides pay0"; expect true }
test onReachingIt { commands = "tests"; expect true }
test neverReached { commands = "skips ghost0"; expect log == 1 and rejects == 1 }
test eachAnswerCountsItsOwnSteps { commands = "burns stay"; expect rejects == 0 }

policy haunted { ghost(c) = c.n }
policy drilled = script "long t2 short take0 number pay2 loops"

test aScriptAnswers { policy = drilled; expect log == 583 and held is low and ended and not won and rejects == 0 }
