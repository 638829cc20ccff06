rule twice() -> int { return 2 * late }
rule outer() -> int { return twice() }
state {
  first = late                                # error[USED_TOO_EARLY]: Declare `late` before `first`
  second = outer()                            # error[USED_TOO_EARLY]: `outer` calls `twice`
  third = anger                               # error[USED_TOO_EARLY]: needs `anger`
  fourth = turn                               # error[USED_TOO_EARLY]: needs `turn`
  own: int = own + 1                          # error[USED_TOO_EARLY]: does not depend on itself
  late = roll(1, 6)
  fine = outer()
  hen = egg                                   # error[CYCLE]: hen → egg → hen
  egg = hen
}
channel anger { start = last }                # error[USED_TOO_EARLY]: needs `last`
state { last = anger }
game g {
  state { turn = last; lead = north.score }   # error[USED_TOO_EARLY]: needs `score`
  seats north, south { state { score = turn; best = self.score } }
  invariant one = two                         # error[CYCLE]: one → two → one
  invariant two = one
}
