# Channels, overrides and the ledger.

params { foe = 1; double = params.foe * 2; budget = 100; other = 0; rounds = 3 }
kind card { var marks = 0 }
card token {}
signal hurt(amount: int)
signal ping
state { log = 0; inBefore = 0; inAfter = 0; kept: card = none; stale = 0; lingering = 0; soundAfter = false }
zone bag of card

channel pain {
  start = 1
  limit >= params.budget
  charge wounds on hurt(n) = n
  charge defeats on loss = params.foe
  charge slips on reject = 2
}
channel life {
  start = 50
  limit <= params.foe - 1
  charge echo on hurt(n) = -pain
  charge pings on ping = 1000000000000     #: fault overflow chargeOverflow
}

game g {
  state { foe = params.foe; double = params.double; other = params.other; done = false; gone = kept == none }
  zone table of card
  setup { kept = copy token to table; kept.marks = encounter + 1 }
  command strike { done = true }
  command ouch { emit hurt(10) }
  command big { emit hurt(100) }
  command keep { move kept to bag }
  command pinged { emit ping }
  win when done
  invariant overridden = params.foe == foe
  digest { foe; seen = params.foe; table }
}

expedition road {
  encounters = params.rounds
  before {
    log = log * 10 + encounter + 1
    inBefore = params.foe
    if kept != none { stale = kept.marks }
  }
  fight g(foe = params.foe + 10 * (encounter + 1), other = params.foe)
  after {
    log = log * 10 + (if won then 9 else 8)
    inAfter = params.foe
    lingering = size(table)
    soundAfter = overridden
  }
}
expedition healing { encounters = 2; before { emit hurt(1) }; fight g(); after { emit hurt(-pain) } }

test overrides {
  play = road
  commands = "strike"
  expect foe == 21 and double == 2 and other == 1 and inBefore == 1 and inAfter == 1 and soundAfter
  expect encounter == 1 and not won and not ended and log == 192
}
test whole {
  play = road
  commands = "strike nope concede ouch strike"
  expect log == 192839 and encounter == 2 and won and ending == none and pain == 34 and life == 16
  expect wounds == 10 and defeats == 21 and slips == 2 and echo == -34 and params.foe == 1 and overridden
  #: ledger [{"encounter":0,"won":true,"rejects":0,"wounds":0,"defeats":0,"slips":0,"echo":0,"pings":0,"pain":1,"life":50,"crossed":null}, {"encounter":1,"won":false,"rejects":1,"wounds":0,"defeats":21,"slips":2,"echo":0,"pings":0,"pain":24,"life":50,"crossed":null}, {"encounter":2,"won":true,"rejects":0,"wounds":10,"defeats":0,"slips":0,"echo":-34,"pings":0,"pain":34,"life":16,"crossed":null}]
  #: digest {"bag":[],"ending":null,"foe":31,"inAfter":1,"inBefore":1,"kept":"token","life":16,"lingering":1,"log":192839,"pain":34,"rejects":1,"seen":31,"soundAfter":true,"stale":2,"table":["token"]}
}
test piecesGoAtTheNextFight { play = road; commands = "strike"; expect gone and stale == 1 and size(table) == 1 }
test piecesThatLeftStay { play = road; commands = "keep strike"; expect not gone and bag[0].marks == 1 }
test limitsWaitForTheEnd { play = road; commands = "big nope ouch"; expect ending == none and pain == 113 }
test firstChannelWins {
  play = road
  commands = "big strike strike"
  expect ending == pain and life < 0 and encounter == 0 and log == 19
  #: phase "over"
}
test exactlyOnTheLimit { play = road; set params.budget = 12; commands = "concede"; expect ending == pain and pain == 12 }
test oneBelowTheLimit { play = road; set params.budget = 13; commands = "concede"; expect ending == none }
test secondChannel { play = road; commands = "ouch ouch ouch strike"; expect ending == life and life == -13 }
test afterRunsBeforeLimits {
  play = healing
  set params.budget = 2
  commands = "strike"
  expect ending == none and encounter == 1 and pain == 1
  #: ledger [{"encounter":0,"won":true,"rejects":0,"wounds":-1,"defeats":0,"slips":0,"echo":-2,"pings":0,"pain":0,"life":48,"crossed":null}]
}
test limitOfALoneFight { play = g; commands = "big strike"; expect ending == pain }
test givenComesBeforeTheFirstFight { play = road; given { log = 7 }; expect log == 71 }
test noEncounters { play = road; set params.rounds = -1; expect log == 0 and foe == 1 and size(table) == 0 }
test chargeOverflow { play = g; commands = "pinged"; expect true }
