params { handSize = 5 }
state { health = 10; 金币 = 0 }
kind card { damage = 0; on play() { health -= damage } }  # error[UNKNOWN_NAME]: Write `self.damage`
card strike { damge = 3 }                     # error[UNKNOWN_NAME]: Did you mean `damage`?
crad guard {}                                 # error[UNKNOWN_NAME]: Did you mean `card`?
zone hand of card
zone pile of cards                            # error[UNKNOWN_NAME]: Did you mean `card`?
signal hurt

rule left() -> int { return health }
rule slips(c: crd) {                          # error[UNKNOWN_NAME]: no type `crd`
  helth += 1                                  # error[UNKNOWN_NAME]: Did you mean `health`?
  金帀 += 1                                   # error[UNKNOWN_NAME]: Did you mean `金币`?
  health = handSize                           # error[UNKNOWN_NAME]: Write `params.handSize`
  health = params.handsize                    # error[UNKNOWN_NAME]: Did you mean `handSize`?
  health = left                               # error[UNKNOWN_NAME]: Call it: `left()`  # fix: $1
  health = len(hand)                          # error[UNKNOWN_NAME]: size(ZONE)  # fix: len(hand) => size(hand)
  health = self.damage                        # error[UNKNOWN_NAME]: takes the piece as an argument  # fix: c
  health = strike.play                        # error[UNKNOWN_NAME]: It is a hook  # fix: strike.play => 0; strike.$1
  strike.paly()                               # error[UNKNOWN_NAME]: Did you mean `play`?
  play()                                      # error[UNKNOWN_NAME]: Call it on a piece  # fix: play() => strike.play()
  hurt()                                      # error[UNKNOWN_NAME]: `emit hurt`  # fix: hurt() => $1
  if True { let inner = 1 }                   # error[UNKNOWN_NAME]: Write `true`
  health = inner                              # error[UNKNOWN_NAME]: Nothing here is called `inner`
    # fix: + state { inner = 0 }
    # fix: health = inner => let inner = 1; health = inner
  health = active.score                       # error[UNKNOWN_NAME]: Give the game seats
    # fix: + game g { seats first, second { state { score = 0 } } }

  # What is wrong already is not reported again.
  health = c.damage + guard.damage + size(pile)
  move c to pile
}
