# Scripts and scores.

params { times = 2 }
kind card { n = 0 }
card low { n = 1 }
card high { n = 5 }
state { log = 0; open = true }
rule note(n: int) { log = log * 10 + n }

game g {
  state { moves = 0 }
  zone hand of card
  setup { copy low to hand; copy high to hand; copy high to hand }
  command take(c in hand) as t when open { note(if c == hand[size(hand) - 1] then c.n + 1 else c.n); remove c }
  command pass when open and moves < 9 { note(9); moves += 1 }
  win when size(hand) == 0
  lose when moves == 3
}
expedition road { encounters = 2; fight g() }
story tale {
  scene gate { choice pass "Pass" { note(7) } -> yard }
  scene yard { fight g() won -> hall lost -> hall }
  scene hall { choice pass "Pass" { note(8) } -> finale; choice stay "Stay" { note(0) } -> other }
  ending finale {}
  ending other {}
}

policy passes = script "pass" * params.times
policy clumsy = script "t9 t0"
policy greedy { take(c) = c.n }
policy idle from greedy { pass = 3 }
policy gloomy { take(c) = -c.n; pass = -1000000000000 }
policy unnamed { take(c) = -1 }
policy stays from greedy { stay = 1 }
policy faulty { take(c) = 1; pass = 1 / moves }      #: fault divisionByZero faultInScore
policy ahead { take(c) = after(-log); pass = after(-log) }
policy solver = search 20
policy hoarder = search 30 for moves

test scriptConcedes { play = g; policy = passes; expect log == 99 and ended and not won }
test scriptRestarts { play = road; policy = clumsy; expect log == 11 and rejects == 2 }
test emptyScript { play = g; set params.times = 0; policy = passes; expect log == 0 and ended }
test scriptKeepsItsPlaceOutside { play = tale; policy = passes; expect log == 7998 and ending == finale }
test scriptRunsOutOutside { play = tale; set params.times = 1; policy = passes; expect log == 79 and ending == none }
test bestThenFirst { play = g; policy = greedy; expect log == 562 and won }
test derived { play = g; policy = idle; expect log == 56999 and not won }
test negativeScores { play = g; policy = gloomy; expect log == 156 }
test unnamedScoresZero { play = g; policy = unnamed; expect log == 999 }
test scoredChoices { play = tale; policy = stays; expect log == 75620 and ending == other }
test nothingLegal { play = g; given { open = false }; policy = random; expect ended and not won and rejects == 0 }
test nothingToScore { play = g; given { open = false }; policy = greedy; expect ended and not won }
test faultInScore { play = g; policy = faulty; expect true }

test lookingAhead { play = g; policy = ahead; expect log == 156 and won }
test searching { play = g; given { moves = 2 }; policy = solver; expect won and moves == 2 }
test searchingForAGoal { play = g; given { moves = 2; remove hand[0]; remove hand[0] }; policy = hoarder; expect log == 9 }
