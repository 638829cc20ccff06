kind card {}
game g {
  seats a, b, c { playing = turn; state { points = 0 } }  # error[NOT_CONSTANT]: `playing` may read only
  state { turn = 0 }
  command pass {}                             # error[MISPLACED]: would never be offered
  flow { while true { turn += 1 } }           # error[ENDLESS_FLOW]: the flow never asks
  win when a.points > 3                       # error[MISPLACED]: Put this test in `end when`
  score(s) = s.points - rank(s)               # error[CYCLE]: in terms of itself
}
policy near(extra: int) {}
policy wordy(name: text) {}                   # error[WRONG_TYPE]: cannot take a text
policy level = near(0)
policy vague = near()                         # error[WRONG_ARGUMENTS]: takes 1 argument
policy heir from near {}                      # error[WRONG_ARGUMENTS]: `policy NAME = near(extra)`
policy moody = near(turn)                     # error[NOT_CONSTANT]: A policy's argument
policy deep = think 100
rule lead() -> seat { return seatOf(level) }  # error[MISPLACED]: Use it in a metric
study s {
  policy = near, deep                         # error[WRONG_TYPE]: takes arguments  # error[WRONG_TYPE]: cannot play it
  seeds = 1
  metric m = permille(rank(seatOf(level)) == 1)  # error[WRONG_ARGUMENTS]: Name `near` or `deep`
}
study alone { policy = level rotated; seeds = 1 }  # error[WRONG_ARGUMENTS]: again and again
test turned { policy = level, random rotated }  # error[MISPLACED]: cannot be `rotated`
