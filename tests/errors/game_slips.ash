state { turn = 0 }
flow { turn = 1 }                             # error[MISPLACED]: in the `game`  # fix: … => && + amend game g { flow { turn = 1 } }
playing = 2                                   # error[MISPLACED]: `seats`  # fix: … => && bids = 0 } => bids = 0 }; playing = 2
score(s) = s.points                           # error[MISPLACED]: in the `game`  # fix: … => amend game g { score(s) = s.points }
score = 0                                     # error[SYNTAX]: To rank seats
  # fix: … => amend game g { score(s) = 0 }  # fix: … => state { score = 0 }
game g {
  seats a, b, c { state { points = 0; bids = 0 } }
  score(s: seat) = s.points                   # error[SYNTAX]: takes no type
  end if turn > 9                             # error[SYNTAX]: written with `when`
}
amend game g { playing = 2 }                  # error[MISPLACED]: `seats`  # fix: playing = 2 => seats a, b, c { playing = 2; state { points = 0 } }
amend game g { score = a.points }             # error[SYNTAX]: takes a seat
  # fix: score = a => score(s) = s  # fix: score = a.points => state { score = a.points }
amend game g { score(s) { return s.points } }  # error[SYNTAX]: is one value
  # fix: { return s.points } => = s.points  # fix: score(s) { return s.points } => state { score = 0 }
amend game g { draw when turn > 9 }           # error[SYNTAX]: the same `score`  # fix: draw when turn > 9 => $1; score(s) = 0
amend game g { flow main { turn = 1 } }       # error[SYNTAX]: no name
rule finish() {
  if turn > 9 { turn = 0 }
  end if                                      # error[SYNTAX]: `}` alone  # fix: … => && + amend game g { end when turn > 9 }
}
