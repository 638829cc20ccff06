kind card {}
game g {
  seats a, b, c { playing = turn; state { points = 0 } }  # error[NOT_CONSTANT]: `playing` may read only  # fix: 2
  state { turn = 0 }
  command pass {}                             # error[MISPLACED]: would never be offered
    # fix: command pass {} => && turn += 1 => choose { choice pass }
  flow { while true { turn += 1 } }           # error[ENDLESS_FLOW]: the flow never asks
    # fix: turn < 9
    # fix: turn += 1 => choose { choice wait }
  win when a.points > 3                       # error[MISPLACED]: Put this test in `end when`
    # fix: win when => $1 && s.points - => if s.points > 3 then 1 else 0 -
  score(s) = s.points - rank(s)               # error[CYCLE]: in terms of itself  # fix: - rank(s) =>
}
policy near(extra: int) {}
policy wordy(name: text) {}                   # error[WRONG_TYPE]: cannot take a text  # fix: int
policy level = near(0)
policy vague = near()                         # error[WRONG_ARGUMENTS]: takes 1 argument  # fix: near() => near(1)
policy heir from near {}                      # error[WRONG_ARGUMENTS]: `policy NAME = near(EXTRA)`
  # fix: mild && + policy mild = near(1)
policy moody = near(turn)                     # error[NOT_CONSTANT]: A policy's argument  # fix: 2
policy deep = think 100
rule lead() -> seat { return seatOf(level) }  # error[MISPLACED]: Use it in a metric
  # fix: … => test led { policy = level; expect seatOf(level) == a }
study s {
  policy = near, deep                         # error[WRONG_TYPE]: takes arguments  # fix: mild && + policy mild = near(1)
  seeds = 1
  metric m = permille(rank(seatOf(level)) == 1)  # error[WRONG_ARGUMENTS]: Name `near` or `deep`  # fix: $1  # fix: $2
}
study alone { policy = level rotated; seeds = 1 }  # error[WRONG_ARGUMENTS]: again and again
  # fix: level
  # fix: level, random rotated
test turned { policy = level, random rotated }  # error[MISPLACED]: cannot be `rotated`
  # fix: level, random && + test turnedBack { policy = random, level }
