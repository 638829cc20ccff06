rule twice() -> int { return 2 * late }
rule outer() -> int { return twice() }
state {
  first = late                                # error[USED_TOO_EARLY]: Declare `late` before `first`
    # fix: first = late => && late = roll(1, 6) => late = roll(1, 6); first = late
    # fix: 0 && + setup { first = late }
  second = outer()                            # error[USED_TOO_EARLY]: `outer` calls `twice`
    # fix: second = outer() => && fine = => second = outer(); fine =
    # fix: 0 && + setup { second = outer() }
  third = anger                               # error[USED_TOO_EARLY]: needs `anger`
    # fix: third = anger => && last = anger => last = anger; third = anger
    # fix: 0 && + setup { third = anger }
  fourth = turn                               # error[USED_TOO_EARLY]: needs `turn`
    # fix: fourth = turn => turn = 1; fourth = turn && turn = last; =>
  own: int = own + 1                          # error[USED_TOO_EARLY]: does not depend on itself  # fix: 1
  late = roll(1, 6)
  fine = outer()
  hen = egg                                   # error[CYCLE]: hen → egg → hen  # fix: egg => 1
  egg = hen
}
channel anger { start = last }                # error[USED_TOO_EARLY]: needs `last`
  # fix: state { last = anger } => && third = anger => last = 1; third = anger
state { last = anger }
game g {
  state { turn = last; lead = north.score }   # error[USED_TOO_EARLY]: needs `score`
    # fix: ; lead = north.score => && self.score } } => self.score } }; state { lead = north.score }
  seats north, south { state { score = turn; best = self.score } }
  invariant one = two                         # error[CYCLE]: one → two → one  # fix: two => turn > 0
  invariant two = one
}
