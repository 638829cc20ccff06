# Who is asked, who takes part, and how each seat did.

params { players = 3 }
kind card { n = 0 }
card low { n = 1 }
card high { n = 5 }
state { log = 0; nobody: seat = none }
channel glory { charge wins on win = 1; charge losses on loss = 10 }
rule note(n: int) { log = log * 10 + n }

game g {
  seats a, b, c, d {
    playing = params.players                                       #: fault badIndex tooMany
    state { points = 0; turns = 0; place = if self == a then 1 else if self == b then 2 else if self == c then 3 else 4 }
    zone hand of card hidden
  }
  state { over = false }
  zone pile of card facedown
  setup { for s in every seat { copy every card to s.hand }; copy low to pile }

  command stop { over = true }
  command pass { note(me.place); active = next(me) }
  command demand {
    choose "For {me}." by next(me) {
      choice give(x in me.hand) { note(me.place); note(active.place); move x to active.hand }
      choice refer { choose by next(me) { choice nod { note(me.place) } }; note(me.place) }
    }
  }
  command vote {
    let sent = 0
    choose "{me} votes." by every seat {
      choice give(x in me.hand) when log == 0 { note(me.place); note(x.n); sent += 1; remove x }
      choice bet(i in 1..2, x in a.hand) when me == c { note(i); note(x.n) }
    }
    note(sent)
  }
  command void { choose by nobody { choice nod } }                 #: fault nonePiece nobodyIsAsked
  command round { for s in every seat from next(me) { note(s.place) } }

  end when over
  score(s) = s.points, -s.turns
  show { me.place }
}

test whoPlays {
  expect size(every seat) == 3 and c in every seat and d not in every seat and (every seat)[2] == c
  expect next(a) == b and next(c) == a and sum(s in every seat: s.place) == 6
  expect d.place == 4 and size(d.hand) == 0
}
test theDigestListsThem {
  set params.players = 1
  expect next(a) == a and rank(a) == 1
  #: digest {"a.hand":["low","high"],"a.place":1,"a.points":0,"a.turns":0,"active":"a","over":false,"pile":["low"],"won":false}
}
test tooMany { set params.players = 5; expect true }
test fromASeat { commands = "pass round"; expect log == 1312 }
test owners { expect owner(b.hand[1]) == b and owner(pile[0]) == none and owner(low) == none and owner(first(x in d.hand)) == none }

test anotherSeatIsAsked {
  commands = "demand"
  expect active == a
  #: active "b"
  #: prompt "For b."
  #: shown [["me.place", 2, null]]
}
test meIsTheOneAsked { commands = "demand give1"; expect log == 21 and size(a.hand) == 3 and size(b.hand) == 1 }
test meInAnInnerQuestion { commands = "demand refer nod"; expect log == 32 }
test nobodyIsAsked { commands = "void"; expect true }
test answersStaySealed {
  commands = "vote give1 give0"
  expect log == 0 and size(a.hand) == 2
  #: active "c"
  #: prompt "c votes."
}
test blocksRunInOrderUntested { commands = "vote give1 give0 give1"; expect log == 1521353 }
test aSealedPieceMayBeRemoved { commands = "vote give1 bet2,1 give0 bet2,1"; expect log == 1521252 and rejects == 1 }
test aSeatIsPassedOver { given { move b.hand to pile }; commands = "vote give0 give1"; expect log == 11352 }

test firstAlone {
  given { a.points = 2; c.points = 1; d.points = 9 }
  commands = "stop"
  expect won and glory == 1 and score(a) == 2
  #: ranks {"a": 1, "b": 3, "c": 2}
}
test drawn {
  given { a.points = 2; c.points = 2 }
  commands = "stop"
  expect ended and not won and glory == 10
  #: ranks {"a": 1, "b": 3, "c": 1}
}
test tieBroken {
  given { a.turns = 1; b.turns = 1 }
  commands = "stop"
  expect not won
  #: ranks {"a": 2, "b": 2, "c": 1}
}
test scoresAtTheEdge { given { a.points = 1000000000000; b.points = -1000000000000 }; expect rank(a) == 1 and rank(b) == 3 }
test noRanksBeforeTheEnd {
  given { b.points = 1 }
  expect rank(b) == 1
  #: ranks null
}
test theLeaderConcedes {
  given { a.points = 2; c.points = 1 }
  commands = "concede"
  expect not won
  #: ranks {"a": 3, "b": 2, "c": 1}
}
test theSeatAskedConcedes {
  given { a.points = 1; b.points = 2 }
  commands = "demand concede"
  expect won and glory == 1
  #: ranks {"a": 1, "b": 3, "c": 2}
}
test concededAlone { set params.players = 1; commands = "concede"; expect not won }

policy likes(pet: card, bonus: int) { vote = 3 - log; stop = 2; give(x) = if x is pet then bonus * me.place else 1 }
policy humble = likes(low, params.players)
policy proud = likes(high, 2)
policy peeps from humble { bet(i, x) = x.n }                       #: fault hiddenZone anArgumentIsHidden
policy pries { stop = pile[0].n }                                  #: fault hiddenZone facedown
policy glances from humble { give(x) = count(y in active.hand) }   #: fault hiddenZone theActiveHand
policy hoards { demand = 2 - log; stop = 1; give(x) = after(sum(y in me.hand: y.n)); refer = -1 }

test aShortLineup { policy = humble, proud; expect log == 1125353 }
test anArgumentIsHidden { policy = peeps; expect true }
test facedown { policy = pries; expect true }
test theActiveHand { policy = glances; expect true }
test meInsideAfter { given { move b.hand[1] to top of b.hand }; policy = hoards; expect a.hand[2] is low and log == 21 }

study turns {
  policy = humble, proud rotated
  seeds = 1..2
  metric humbleAt(s in every seat) = total(if seatOf(humble) == s then 1 else 0)
  metric proudAt(s in every seat) = total(if seatOf(proud) == s then 1 else 0)
  metric kept(s in every seat where s != b) = total(s.hand[0].n)
}
