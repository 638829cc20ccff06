# What a seat knows, what it hears, and `without`.

kind card { n = 0 }
card low { n = 1 }
card high { n = 5 }

game g {
  seats north, south {
    state { code = 3 hidden; took = 0 }
    zone hand of card hidden
  }
  state { pot = 7 hidden as 2 }
  zone deck of card facedown
  zone table of card
  setup { copy every card to deck; for s in every seat { copy every card to s.hand } }
  command peek { reveal deck[0] to me }
  command tip { reveal deck[0] to next(me) }
  command flaunt { reveal me.hand }
  command nothing { reveal first(c in table) }
  command mix { shuffle deck }
  command bury { move deck[0] to deck }
  command seek { let c = most(x in deck: x.n) }
  command draw { let c = deck[0]; move c to me.hand; say "{me} draws {c}." }
  command announce { let c = deck[0]; move c to me.hand; reveal c; say "{me} shows {c}." }
  command showdown { say "{north.hand[0]} against {south.hand[1]}" }
  command whisper { say to next(me) "{me.code}" }
  command ask { let c = deck[0]; choose "Keep {c}?" { choice keep } }
  command play(c in me.hand) { me.took = c.n; move c to table }
  command raid { me.took = pot }
  command earn { me.took = 4 }
  command done { active = next(me) }
  win when north.took + south.took > 0
}

policy byTop { play(c) = if c.n == deck[0].n then 1 else 0 }    #: fault hiddenZone unseenTop
policy byPeeked { play(c) = deck[0].n }                          #: fault hiddenZone shownToAnother
policy byShuffled { play(c) = deck[0].n }                        #: fault hiddenZone shuffledAway
policy bySought { play(c) = deck[0].n }                          #: fault hiddenZone placeLost
policy byBottom { play(c) = if c.n == deck[1].n then 1 else 0 }
policy byRival { play(c) = if c.n == next(me).hand[1].n then 1 else 0 }
policy byOwnCode { play(c) = c.n * me.code }
policy byRivalCode { play(c) = next(me).code }                   #: fault hiddenZone anothersField
policy byPot { play(c) = pot }                                   #: fault hiddenZone nobodysField
policy tipping = script "tip done"
policy peeking = script "peek done"
policy mixing = script "tip mix done"
policy seeking = script "tip seek done"
policy burying = script "tip bury done"
policy flaunting = script "flaunt done"
policy hopeful { raid = after(me.took); earn = after(me.took) }
policy bold { play(c) = 1 + c.n; earn = 1 }
policy meek = bold without play(high)
policy idle = bold without play
policy drilled = script "play1 play0"
policy halfDrilled = drilled without play(high)

test unseenTop { policy = byTop }
test seenTop { policy = tipping, byTop; expect south.took == 1 }
test shownToAnother { policy = peeking, byPeeked }
test shuffledAway { policy = mixing, byShuffled }
test placeLost { policy = seeking, bySought }
test followedByItsPlace { policy = burying, byBottom; expect south.took == 1 }
test aRevealedHand { policy = flaunting, byRival; expect south.took == 5 }
test revealingNone { commands = "nothing earn"; expect north.took == 4 }
test ownField { policy = byOwnCode; expect north.took == 5 }
test anothersField { policy = byRivalCode }
test nobodysField { policy = byPot }
test aLookAheadTakesHiddenAs { policy = hopeful; expect north.took == 4 }
test rulesReadTheTruth { commands = "raid"; expect north.took == 7 }

test aLineForOneSeat {
  commands = "whisper"
  #: lines [{"speaker": null, "text": "3", "to": "south"}]
}
test aDrawIsToldToItsHolder {
  commands = "draw"
  #: lines [{"speaker": null, "text": "north draws low.", "to": "north"}]
}
test aRevealedDrawIsToldToAll {
  commands = "announce"
  #: lines [{"speaker": null, "text": "north shows low."}]
}
test aShowdownIsToldToAll {
  commands = "showdown"
  #: lines [{"speaker": null, "text": "low against high"}]
}
test aPromptHidesAnUnseenPiece {
  commands = "ask"
  #: prompt "Keep ??"
}
test aPromptNamesASeenPiece {
  commands = "peek ask"
  #: prompt "Keep low?"
}

test withoutADesign { policy = meek; expect north.took == 1 }
test withoutACommand { policy = idle; expect north.took == 4 }
test aScriptPassesOver { policy = halfDrilled; expect north.took == 1 }
