# Params, `set`, `amend`, and the order in which a playthrough starts.

enum level { easy; hard }
kind card { cost = params.a + 1; power = self.cost * 2; on bonus() -> int { return 1 } }
card cheap { cost = 1 }
card dear {}

params { c = params.b * 10; a = 2 }
params { b = params.a + 1; pinned = params.a; mode = easy; lucky = false; favourite = cheap; top = dear.power }
set params.pinned = params.a * 100

amend card cheap { on bonus() -> int { return 5 } }
amend params { added = 7 }

state { log = 1; start = params.c + log }
channel meter { start = start + 1 }
state { later = meter + 1 }
setup { log = log * 10 + 2 }
game g {
  state { seen = log; twice = seen * 2 }
  setup { log = log * 10 + 4 }
  command go { log = 1 }
  setup { log = log * 10 + 5 }
}
setup { log = log * 10 + 3; if log > 0 { return }; log = 0 }
amend game g { command go { log = 2 }; command extra { log = 3 } }
expedition idle { encounters = 0; fight g() }

test derived { play = g; expect params.b == 3 and params.c == 30 and dear.cost == 3 and params.top == 6 and cheap.power == 2 }
test following {
  play = g
  set params.a = 5
  expect params.c == 60 and dear.power == 12 and params.top == 12 and params.pinned == 200 and cheap.cost == 1
}
test cutLoose { play = g; set params.b = 9; set params.a = 0; expect params.c == 90 and params.b == 9 }
test otherTypes {
  play = g
  set params.mode = hard
  set params.lucky = true
  set params.favourite = dear
  expect params.mode == hard and params.lucky and params.favourite == dear and params.favourite.cost == 3
}
test amended {
  play = g
  commands = "go"
  expect log == 2 and cheap.bonus() == 5 and dear.bonus() == 1 and params.added == 7
  #: legal ["go", "extra"]
}
test startOrder { play = g; given { log = log * 10 + 6 }; expect log == 123456 and seen == 123 and start == 31 and later == 33 }
test beforeAnyFight {
  play = idle
  expect log == 123 and twice == 246 and encounter == 0 and not ended and ending == none
  #: phase "over"
}
