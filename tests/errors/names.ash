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
  health = left                               # error[UNKNOWN_NAME]: Call it: `left() -> int`
  health = len(hand)                          # error[UNKNOWN_NAME]: size(ZONE)
  health = self.damage                        # error[UNKNOWN_NAME]: takes the piece as an argument
  health = strike.play                        # error[UNKNOWN_NAME]: It is a hook
  strike.paly()                               # error[UNKNOWN_NAME]: Did you mean `play`?
  play()                                      # error[UNKNOWN_NAME]: Call it on a piece
  hurt()                                      # error[UNKNOWN_NAME]: `emit hurt`
  if True { let inner = 1 }                   # error[UNKNOWN_NAME]: Write `true`
  health = inner                              # error[UNKNOWN_NAME]: Nothing here is called `inner`
  health = active.score                       # error[UNKNOWN_NAME]: Give the game seats

  # What is wrong already is not reported again.
  health = c.damage + guard.damage + size(pile)
  move c to pile
}
